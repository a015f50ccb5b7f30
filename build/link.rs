//! Finds out which file there is to link on ELF targets, and tells src/linked.rs.
//!
//! Every linked build waits for this to compile, and generic code is what takes the time. So it
//! works on bytes, with no iterator or string pattern, and frees nothing, to need no destructors.

use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::Command;

/// The development name, the name that run-time packages install, and the archive. Each has the `cfg` that selects it.
const FILES: &[(&str, &str)] = &[
    ("libOpenCL.so", "opencl_development_name"),
    ("libOpenCL.so.1", "opencl_run_time_name"),
    ("libOpenCL.a", "opencl_archive"),
];

pub fn run() {
    println!(
        "cargo::rustc-check-cfg=cfg(opencl_development_name, opencl_run_time_name, opencl_archive)\n\
         cargo::rerun-if-env-changed=OPENCL_LIB_DIR\n\
         cargo::rerun-if-env-changed=LIBRARY_PATH"
    );
    // `cfg!` would describe the host here.
    if matches!(variable("CARGO_CFG_TARGET_OS"), b"windows")
        || matches!(variable("CARGO_CFG_TARGET_VENDOR"), b"apple")
    {
        return;
    }
    let folder = variable("OPENCL_LIB_DIR");
    let mut files = FILES;
    while let [(file, cfg), rest @ ..] = files {
        let path = match folder {
            [] => ask_linker(file).path,
            _ => text(keep(format_args!("{}/{file}", text(folder)))),
        };
        // A linker that finds nothing prints the bare name back.
        if Path::new(path).is_absolute() && Path::new(path).is_file() {
            println!("cargo::rerun-if-changed={path}\ncargo::rustc-cfg={cfg}");
            if let [_, ..] = folder {
                println!("cargo::rustc-link-search=native={}", text(folder));
            }
            return;
        }
        files = rest;
    }
    match folder {
        [] => wait_for_a_library(),
        _ => println!(
            "cargo::error=OPENCL_LIB_DIR is `{}`, which is not the absolute path of a folder with libOpenCL.so, \
             libOpenCL.so.1 or libOpenCL.a.\n\
             cargo::error=Point it at the folder of the target's OpenCL library, or unset it to let the linker search.",
            text(folder)
        ),
    }
}

/// Not an error: `cargo check` and `cargo doc` link nothing, and a `-L` flag may yet supply the file.
fn wait_for_a_library() {
    let Answer { path: libc, linker, sysroot } = ask_linker("libc.so");
    println!(
        "cargo::warning=the linker `{linker}` knows neither libOpenCL.so nor libOpenCL.so.1. Install the OpenCL \
         loader (Debian: ocl-icd-libopencl1), or set OPENCL_LIB_DIR to its folder."
    );
    // Installing a library changes one of these, so the next build asks again.
    if Path::new("/etc/ld.so.cache").is_file() {
        println!("cargo::rerun-if-changed=/etc/ld.so.cache");
    }
    let is_cross = !matches!(after(variable("TARGET"), variable("HOST")), Some([]));
    // A sysroot of `/` would have cargo scan the whole disk.
    if Path::new(text(sysroot)).is_absolute() && !matches!(sysroot, b"/") {
        println!("cargo::rerun-if-changed={}", text(sysroot));
    } else if is_cross && Path::new(libc).is_absolute() {
        // A cross compiler's sysroot is built in, and the loader goes beside its C library.
        if let Some(folder) = Path::new(libc).parent() {
            println!("cargo::rerun-if-changed={}", folder.display());
        }
    }
}

/// Where a linker finds a file.
struct Answer {
    path: &'static str,
    linker: &'static str,
    /// The `--sysroot` that it was given, or empty.
    sysroot: &'static [u8],
}

fn ask_linker(file: &str) -> Answer {
    // As rustc chooses: the last `-C linker=` flag, else cargo's setting, else `cc`.
    let mut linker: &[u8] = match variable("RUSTC_LINKER") {
        [] => b"cc",
        setting => setting,
    };
    each_option(&mut |option| {
        if let Some(name) = after(option, b"linker=") {
            linker = name;
        }
    });
    let command = &mut *ManuallyDrop::new(Command::new(text(linker)));
    command.arg(text(keep(format_args!("-print-file-name={file}"))));
    // rustc adds this one itself.
    if let b"x86" = variable("CARGO_CFG_TARGET_ARCH") {
        command.arg("-m32");
    }
    // The user's link arguments go too, since `--sysroot`, `--target` and their like decide where it looks.
    let (mut sysroot, mut previous): (&[u8], &[u8]) = (b"", b"");
    each_option(&mut |option| {
        let (mut arguments, separator) = match (after(option, b"link-arg="), after(option, b"link-args=")) {
            (Some(one), _) => (one, 0),
            (_, Some(several)) => (several, b' '),
            _ => return,
        };
        while let Some(argument) = take(&mut arguments, separator) {
            command.arg(text(argument));
            match (previous, after(argument, b"--sysroot=")) {
                (b"--sysroot", _) => sysroot = argument,
                (_, Some(folder)) => sysroot = folder,
                _ => {}
            }
            previous = argument;
        }
    });
    let path = match &*ManuallyDrop::new(command.output()) {
        Ok(output) => match output.stdout.as_slice() {
            [line @ .., b'\r', b'\n'] | [line @ .., b'\n'] | line => keep(format_args!("{}", text(line))),
        },
        Err(_) => b"",
    };
    Answer { path: text(path), linker: text(linker), sysroot }
}

/// Visits rustc's flags, each without the `-C` or `--codegen=` that may be joined to it.
fn each_option(visit: &mut dyn FnMut(&'static [u8])) {
    let mut flags = variable("CARGO_ENCODED_RUSTFLAGS");
    while let Some(flag) = take(&mut flags, 0x1f) {
        visit(match (after(flag, b"-C"), after(flag, b"--codegen=")) {
            (Some(option), _) | (_, Some(option)) => option,
            _ => flag,
        });
    }
}

/// Removes the first word.
fn take(words: &mut &'static [u8], separator: u8) -> Option<&'static [u8]> {
    let (all, mut length) = (*words, 0);
    while let [first, rest @ ..] = *words {
        *words = rest;
        if *first == separator {
            return if length == 0 { take(words, separator) } else { Some(all.split_at(length).0) };
        }
        length += 1;
    }
    if length == 0 { None } else { Some(all) }
}

/// What follows the prefix.
fn after(bytes: &'static [u8], prefix: &[u8]) -> Option<&'static [u8]> {
    match (bytes, prefix) {
        (_, []) => Some(bytes),
        ([a, bytes @ ..], [b, prefix @ ..]) if *a == *b => after(bytes, prefix),
        _ => None,
    }
}

/// Empty if it is unset.
fn variable(name: &str) -> &'static [u8] {
    match &*ManuallyDrop::new(std::env::var_os(name)) {
        Some(value) => keep(format_args!("{}", Path::new(value).display())),
        None => b"",
    }
}

fn keep(text: std::fmt::Arguments) -> &'static [u8] {
    std::fmt::format(text).into_bytes().leak()
}

#[allow(clippy::manual_unwrap_or_default)] // That is generic.
fn text(bytes: &[u8]) -> &str {
    match std::str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => "",
    }
}
