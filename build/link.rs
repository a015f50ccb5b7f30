//! Chooses the file to link on ELF targets. Windows and Apple need no search, so their
//! `#[link]` attributes are on the generated `extern` block.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The development name, then the name that run-time packages install.
const FILES: [&str; 2] = ["libOpenCL.so", "libOpenCL.so.1"];

pub fn run() -> Result<(), String> {
    println!("cargo::rustc-check-cfg=cfg(opencl_run_time_name, opencl_archive)");
    // `cfg!` would describe the host here.
    let target_is = |key, value| env::var(key).is_ok_and(|found| found == value);
    if target_is("CARGO_CFG_TARGET_OS", "windows") || target_is("CARGO_CFG_TARGET_VENDOR", "apple") {
        return Ok(());
    }
    let file = match crate::path_variable("OPENCL_LIB_DIR") {
        Some(folder) => ask_folder(&folder)?,
        None => ask_linker(),
    };
    if file == FILES[1] {
        println!("cargo::rustc-cfg=opencl_run_time_name");
    }
    Ok(())
}

fn ask_folder(folder: &Path) -> Result<&'static str, String> {
    for file in FILES {
        let path = folder.join(file);
        if folder.is_absolute() && path.is_file() {
            println!("cargo::rerun-if-changed={}", path.display());
            println!("cargo::rustc-link-search=native={}", folder.display());
            return Ok(file);
        }
    }
    Err(format!(
        "OPENCL_LIB_DIR is `{}`, which is not the absolute path of a folder with libOpenCL.so or libOpenCL.so.1.\n\
         Point it at the folder of the target's OpenCL library, or unset it to let the linker search.",
        folder.display()
    ))
}

fn ask_linker() -> &'static str {
    println!("cargo::rerun-if-env-changed=LIBRARY_PATH");
    let linker = linker();
    for file in FILES {
        let Ok(output) = Command::new(&linker).arg(format!("-print-file-name={file}")).output() else {
            break;
        };
        // A linker that finds nothing prints the bare name back.
        let path = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim());
        if path.is_absolute() && path.is_file() {
            println!("cargo::rerun-if-changed={}", path.display());
            return file;
        }
    }
    // Not an error: `cargo check` and `cargo doc` link nothing, and a `-L` flag may yet supply it.
    println!(
        "cargo::warning=the linker `{linker}` knows neither libOpenCL.so nor libOpenCL.so.1. Install the OpenCL \
         loader (Debian: ocl-icd-libopencl1), or set OPENCL_LIB_DIR to its folder."
    );
    // Installing a library rewrites this file, so the next build asks again.
    if Path::new("/etc/ld.so.cache").exists() {
        println!("cargo::rerun-if-changed=/etc/ld.so.cache");
    }
    FILES[0]
}

/// The linker that rustc will use: the last `-C linker=` flag, else cargo's setting, else `cc`.
fn linker() -> String {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    for flag in flags.rsplit('\x1f') {
        if let Some(linker) = flag.trim_start_matches("-C").strip_prefix("linker=") {
            return linker.to_owned();
        }
    }
    env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".to_owned())
}
