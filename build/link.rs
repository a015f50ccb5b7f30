//! Finds the OpenCL library that the target can link, and names it to src/linked.rs with a `cfg`.
//!
//! The crate waits while this file compiles, and most of that time goes to the generic code that it takes from `std`.
//! So it uses plain loops, and leaks its few strings, which spares the code that would drop them.

use std::env;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::Split;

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
    } else if !select_in(Path::new(folder), files) {
        println!(
            "cargo::error=OPENCL_LIB_DIR is `{folder}`, which is not the absolute path of a folder with {}, {} \
             or {}.\n\
             cargo::error=Point it at the folder of the target's OpenCL library, or unset it to use the default.",
            files[0].0, files[1].0, files[2].0
        );
    }
}

fn declare(files: &[(&str, &str)]) {
    for &(_, cfg) in files {
        println!("cargo::rustc-check-cfg=cfg({cfg})");
    }
}

/// Has cargo run the script again when the path changes, if it exists. A missing one would make every build do so.
fn watch(path: &Path) -> bool {
    // `Path::exists` would bring the code of `io::Error` with it.
    let exists = path.is_file() || path.is_dir();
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
        if select(join(folder, file), cfg) {
            let kind = if cfg == "opencl_apple_framework" { "framework" } else { "native" };
            println!("cargo::rustc-link-search={kind}={}", folder.display());
            return true;
        }
    }
    false
}

/// Finding nothing is not an error: `cargo check` links nothing, and a `-L` flag may yet supply the file.
fn search(linker: &Linker) {
    for &(file, cfg) in ELF_FILES {
        if matches!(linker.find(file), Some(path) if select(path, cfg)) {
            return;
        }
    }
    let libc = linker.find("libc.so");
    // A cross compiler's sysroot may be built in. Its C library is then the only sign of where that is.
    let is_cross = variable("TARGET") != variable("HOST");
    let libc_folder = match libc {
        Some(libc) if is_cross && libc.is_absolute() => libc.parent(),
        _ => None,
    };
    let os = variable("CARGO_CFG_TARGET_OS");
    // The ports collection installs the loader in a folder that the system's linker does not search.
    let has_ports = os == "freebsd" || os == "dragonfly";
    let ports = match (linker.sysroot, libc_folder) {
        _ if !has_ports => None,
        (Some(sysroot), _) => Some(join(sysroot, "usr/local/lib")),
        (None, Some(folder)) => Some(leak(folder.with_file_name("local/lib"))),
        (None, None) if is_cross => None,
        (None, None) => Some(Path::new("/usr/local/lib")),
    };
    if matches!(ports, Some(folder) if select_in(folder, ELF_FILES)) {
        return;
    }

    // A linker that cannot be asked, such as `rust-lld`, may still find the library.
    if libc.is_some() {
        let remedy = match os {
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
    if let Some(folder) = ports {
        watch(folder);
    }
    if let (Some(folder), _) | (_, Some(folder)) = (linker.sysroot, libc_folder) {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
}

struct Linker {
    program: &'static Path,
    /// The user's link arguments, since `--sysroot`, `--target` and their like decide where it looks.
    arguments: ManuallyDrop<Vec<&'static str>>,
    /// The last `--sysroot` among them.
    sysroot: Option<&'static Path>,
}

impl Linker {
    /// As rustc chooses: the last `-C linker=` flag, or else cargo's setting, or else `cc`.
    fn of_this_build() -> Linker {
        let mut program = variable("RUSTC_LINKER");
        let mut arguments = ManuallyDrop::new(Vec::new());
        // rustc adds this one itself.
        if variable("CARGO_CFG_TARGET_ARCH") == "x86" {
            arguments.push("-m32");
        }
        for flag in split(variable("CARGO_ENCODED_RUSTFLAGS"), |c| c == '\x1f') {
            let option = flag.strip_prefix("-C").unwrap_or(flag.strip_prefix("--codegen=").unwrap_or(flag));
            if let Some(name) = option.strip_prefix("linker=") {
                program = name;
            } else if let Some(one) = option.strip_prefix("link-arg=") {
                arguments.push(one);
            } else if let Some(several) = option.strip_prefix("link-args=") {
                for one in split(several, char::is_whitespace) {
                    if !one.is_empty() {
                        arguments.push(one);
                    }
                }
            }
        }
        let program = in_workspace(if program.is_empty() { "cc" } else { program });
        Linker { program, sysroot: sysroot(&arguments), arguments }
    }

    /// What the linker prints for the file, or `None` if it cannot be asked.
    fn find(&self, file: &str) -> Option<&'static Path> {
        let mut command = ManuallyDrop::new(Command::new(self.program));
        command.arg(&*format!("-print-file-name={file}").leak());
        for &argument in self.arguments.as_slice() {
            command.arg(argument);
        }
        match &*ManuallyDrop::new(command.output()) {
            Ok(output) if output.status.success() => {
                Some(Path::new(String::from_utf8_lossy(&output.stdout).into_owned().leak().trim_ascii_end()))
            }
            _ => None,
        }
    }
}

/// The last `--sysroot`. One of `/` does not count, since cargo would watch the whole disk.
fn sysroot(arguments: &[&'static str]) -> Option<&'static Path> {
    let (mut folder, mut previous) = ("", "");
    for &argument in arguments {
        if previous == "--sysroot" {
            folder = argument;
        } else if let Some(joined) = argument.strip_prefix("--sysroot=") {
            folder = joined;
        }
        previous = argument;
    }
    let folder = Path::new(folder);
    if folder.is_absolute() && folder.parent().is_some() { Some(folder) } else { None }
}

/// Resolves a relative path as rustc will, from the root of the user's workspace. Cargo does not name that
/// folder to a build script, but it normally holds the shell's working folder or the target folder.
fn in_workspace(program: &'static str) -> &'static Path {
    let as_given = Path::new(program);
    let mut parts = as_given.components();
    let is_bare_name = parts.next().is_some() && parts.next().is_none();
    if as_given.is_absolute() || is_bare_name {
        return as_given;
    }
    for &start in ["PWD", "OUT_DIR"].as_slice() {
        let mut next = Some(Path::new(variable(start)));
        while let Some(folder) = next {
            let path = join(folder, program);
            if folder.is_absolute() && join(folder, "Cargo.toml").is_file() && path.is_file() {
                return path;
            }
            next = folder.parent();
        }
    }
    as_given
}

/// Takes a function pointer, so that all callers share one copy of the iterator's code.
fn split(text: &str, is_separator: fn(char) -> bool) -> Split<'_, fn(char) -> bool> {
    text.split(is_separator)
}

fn join(folder: &Path, name: &str) -> &'static Path {
    leak(folder.join(name))
}

fn leak(path: PathBuf) -> &'static Path {
    Box::leak(path.into_boxed_path())
}

/// The variable's value, which is empty if it is unset.
fn variable(name: &str) -> &'static str {
    match &*ManuallyDrop::new(env::var_os(name)) {
        Some(value) => value.to_string_lossy().into_owned().leak(),
        None => "",
    }
}
