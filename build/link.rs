//! Finds the OpenCL library that the target can link, and names it to src/linked.rs with a `cfg`.
//!
//! The crate waits while this file compiles. Plain loops compile in much less time than chains of iterators.

use std::env;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The files that can be linked, in order of preference, each with the `cfg` that selects it.
/// Run-time packages install only `libOpenCL.so.1`.
const ELF_FILES: &[(&str, &str)] = &[
    ("libOpenCL.so", "opencl_development_name"),
    ("libOpenCL.so.1", "opencl_run_time_name"),
    ("libOpenCL.a", "opencl_archive"),
];
const APPLE_FILES: &[(&str, &str)] = &[
    ("libOpenCL.dylib", "opencl_apple_library"),
    ("libOpenCL.a", "opencl_apple_library"),
    ("OpenCL.framework", "opencl_apple_framework"),
];

pub fn run() {
    declare(ELF_FILES);
    declare(APPLE_FILES);
    println!("cargo::rerun-if-env-changed=OPENCL_LIB_DIR\ncargo::rerun-if-env-changed=LIBRARY_PATH");
    // `cfg!` would describe the host here. Windows needs no file, and Apple's SDK has the framework.
    let is_apple = variable("CARGO_CFG_TARGET_VENDOR") == "apple";
    let folder = variable("OPENCL_LIB_DIR");
    if variable("CARGO_CFG_TARGET_OS") == "windows" || (is_apple && folder.is_empty()) {
        return;
    }
    let files = if is_apple { APPLE_FILES } else { ELF_FILES };
    if folder.is_empty() {
        search(&Linker::of_this_build());
    } else if !select_in(Path::new(&folder), files) {
        println!(
            "cargo::error=OPENCL_LIB_DIR is `{folder}`, which is not the absolute path of a folder with {}, {} \
             or {}.\n\
             cargo::error=Point it at the folder of the target's OpenCL library, or unset it to use the default.",
            files[0].0, files[1].0, files[2].0
        );
    }
}

fn declare(files: &[(&str, &str)]) {
    for (_, cfg) in files {
        println!("cargo::rustc-check-cfg=cfg({cfg})");
    }
}

/// Has cargo run the script again when the path changes, if it exists. A missing one would make every build do so.
fn watch(path: &Path) -> bool {
    let exists = path.exists();
    if exists {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    exists
}

/// Selects the file, if it exists.
fn select(path: &Path, cfg: &str) -> bool {
    // A linker that finds nothing prints the bare name back.
    let exists = path.is_absolute() && watch(path);
    if exists {
        println!("cargo::rustc-cfg={cfg}");
    }
    exists
}

/// Selects the first of the files that the folder has, and adds the folder to the linker's search.
fn select_in(folder: &Path, files: &[(&str, &str)]) -> bool {
    for &(file, cfg) in files {
        if select(&folder.join(file), cfg) {
            let kind = if file.ends_with(".framework") { "framework" } else { "native" };
            println!("cargo::rustc-link-search={kind}={}", folder.display());
            return true;
        }
    }
    false
}

/// Finding nothing is not an error: `cargo check` links nothing, and a `-L` flag may yet supply the file.
fn search(linker: &Linker) {
    for &(file, cfg) in ELF_FILES {
        if linker.find(file).is_some_and(|path| select(&path, cfg)) {
            return;
        }
    }
    let libc = linker.find("libc.so");
    // A cross compiler's sysroot may be built in. Its C library is then the only sign of where that is.
    let is_cross = variable("TARGET") != variable("HOST");
    let libc_folder = libc.as_deref().filter(|libc| is_cross && libc.is_absolute()).and_then(Path::parent);
    let os = variable("CARGO_CFG_TARGET_OS");
    // The ports collection installs the loader in a folder that the system's linker does not search.
    let has_ports = os == "freebsd" || os == "dragonfly";
    let ports = match (linker.sysroot(), libc_folder) {
        _ if !has_ports => None,
        (Some(sysroot), _) => Some(sysroot.join("usr/local/lib")),
        (None, Some(folder)) => Some(folder.with_file_name("local/lib")),
        (None, None) => (!is_cross).then(|| "/usr/local/lib".into()),
    };
    if ports.as_ref().is_some_and(|folder| select_in(folder, ELF_FILES)) {
        return;
    }

    // A linker that cannot be asked, such as `rust-lld`, may still find the library.
    if libc.is_some() {
        let remedy = match os.as_str() {
            _ if os == "android" || variable("CARGO_CFG_TARGET_ENV") == "ohos" => {
                "Turn on the feature `dynamic` in place of `link`"
            }
            _ if has_ports => "Install the OpenCL loader (pkg install ocl-icd)",
            "linux" => "Install the OpenCL loader (Debian: ocl-icd-libopencl1)",
            _ => "Install an OpenCL loader",
        };
        println!(
            "cargo::warning=the linker `{}` knows neither libOpenCL.so nor libOpenCL.so.1. {remedy}, or set \
             OPENCL_LIB_DIR to the folder of the target's OpenCL library.",
            linker.program.display()
        );
    }
    // Installing a library changes one of these, so the next build searches again.
    watch(Path::new("/etc/ld.so.cache"));
    if let Some(folder) = &ports {
        watch(folder);
    }
    if let Some(folder) = linker.sysroot().or(libc_folder) {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
}

struct Linker {
    program: PathBuf,
    /// The user's link arguments, since `--sysroot`, `--target` and their like decide where it looks.
    arguments: Vec<String>,
}

impl Linker {
    /// As rustc chooses: the last `-C linker=` flag, or else cargo's setting, or else `cc`.
    fn of_this_build() -> Linker {
        let mut program = env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".into());
        let mut arguments = Vec::new();
        // rustc adds this one itself.
        if variable("CARGO_CFG_TARGET_ARCH") == "x86" {
            arguments.push("-m32".into());
        }
        for flag in variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f') {
            let option = flag.strip_prefix("-C").or(flag.strip_prefix("--codegen=")).unwrap_or(flag);
            if let Some(name) = option.strip_prefix("linker=") {
                program = name.into();
            } else if let Some(one) = option.strip_prefix("link-arg=") {
                arguments.push(one.into());
            } else if let Some(several) = option.strip_prefix("link-args=") {
                for one in several.split_whitespace() {
                    arguments.push(one.into());
                }
            }
        }
        Linker { program: in_workspace(Path::new(&program)).unwrap_or(program.into()), arguments }
    }

    /// What the linker prints for the file, or `None` if it cannot be asked.
    fn find(&self, file: &str) -> Option<PathBuf> {
        // The script is about to end, and the code that drops a command is an eighth of its time to compile.
        let mut command = ManuallyDrop::new(Command::new(&self.program));
        let output = command.arg(format!("-print-file-name={file}")).args(&self.arguments).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim_ascii_end().into())
    }

    /// The last `--sysroot`. One of `/` does not count, since cargo would watch the whole disk.
    fn sysroot(&self) -> Option<&Path> {
        let last = self.arguments.iter().rposition(|argument| argument.starts_with("--sysroot"))?;
        let joined = self.arguments[last].strip_prefix("--sysroot=");
        let folder = Path::new(joined.or(self.arguments.get(last + 1).map(String::as_str))?);
        (folder.is_absolute() && folder.parent().is_some()).then_some(folder)
    }
}

/// Resolves a relative path as rustc will, from the root of the user's workspace. Cargo does not name that
/// folder to a build script, but it normally holds the shell's working folder or the target folder.
fn in_workspace(program: &Path) -> Option<PathBuf> {
    if program.is_absolute() || program.components().count() < 2 {
        return None;
    }
    for start in &["PWD", "OUT_DIR"] {
        for folder in Path::new(&variable(start)).ancestors() {
            let path = folder.join(program);
            if folder.is_absolute() && folder.join("Cargo.toml").is_file() && path.is_file() {
                return Some(path);
            }
        }
    }
    None
}

/// The variable's value, which is empty if it is unset.
fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}
