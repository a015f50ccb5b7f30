//! The targets for which there is no `std` here. Linked calls need none, and src/symbols/define.rs is tried alone.

use crate::package::{Package, SOURCE};
use crate::{PROGRAM, build, outcome};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::cross::Target;
use systest::{ROOT, assert_mentions, attempt, headers, scratch, succeed};

fn clang(target: &str) -> Command {
    let mut clang = Command::new("clang");
    // For MinGW, the headers would include intrinsics from a C library. Old clang takes Rust's name for macOS as iOS.
    clang.args(target.ends_with("gnu").then_some("-mno-sse"));
    let target = &target.replace("aarch64-apple-darwin", "arm64-apple-macos11");
    clang.args(["-target", target, "-O1", "-ffreestanding", "-nostdlibinc", "-I"]).arg(headers());
    clang
}

#[test]
fn an_msvc_program_links_c_code_with_no_import_library() {
    let manifest =
        format!("opencl-raw-sys = {{ path = '{ROOT}', default-features = false, features = ['symbols'] }}");
    let main = r#"#![no_std]
        #![no_main]
        extern crate opencl_sys;
        #[cfg_attr(target_arch = "x86", link(name = "kernel32", kind = "raw-dylib", import_name_type = "undecorated"))]
        #[cfg_attr(not(target_arch = "x86"), link(name = "kernel32", kind = "raw-dylib"))]
        unsafe extern "system" { safe fn ExitProcess(code: i32) -> !; }
        unsafe extern "C" { safe fn c_finish() -> i32; safe fn c_wide_argument() -> i32; safe fn c_callback() -> i32; }
        #[unsafe(no_mangle)]
        extern "C" fn start() -> ! { ExitProcess(c_finish() + c_wide_argument() + c_callback()) }
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { ExitProcess(1) }"#;
    for (name, target) in
        [("symbols_msvc_64", "x86_64-pc-windows-msvc"), ("symbols_msvc_32", "i686-pc-windows-msvc")]
    {
        let package = Package::with(name, "static:+verbatim=libcalls.a", &manifest, main);
        package.archive(clang(target).arg("-DFOR_MOCK"), SOURCE);
        let folder = build(&package, Target(target), "");
        Target(target).opencl_library(&folder, &["systest/c/mock.c", "-DFINISH=32"]);
        assert_eq!(outcome(Target(target), &folder).0, Some(42), "{target}");
    }
}

/// The object files of C code that calls `clFinish`, of a stub, and of two crates that each define the symbol.
fn objects(target: &str) -> PathBuf {
    let folder = scratch(&format!("symbols/objects-{target}"));
    let header = "#define CL_TARGET_OPENCL_VERSION 120\n#include <CL/cl.h>\n";
    let sources = [
        ("caller", "int start(void) { return clFinish(0); }"),
        ("stub", "cl_int CL_API_CALL clFinish(cl_command_queue queue) { return 77; }"),
    ];
    for (name, code) in sources {
        fs::write(folder.join(format!("{name}.c")), format!("{header}{code}")).unwrap();
        succeed(clang(target).args(["-c", &format!("{name}.c")]).current_dir(&folder));
    }
    let source = format!(
        "#![no_std]\n#![allow(non_snake_case)]\n#[macro_use]\n#[path = '{ROOT}/src/symbols/define.rs']\nmod define;\n\
         define!(clFinish, 4, UNUSED);\n#[inline(never)]\nextern 'system' fn clFinish(_: usize) -> i32 {{ 42 }}"
    );
    fs::write(folder.join("copy.rs"), source.replace('\'', "\"")).unwrap();
    for name in ["first", "second"] {
        let mut rustc = Command::new("rustc");
        rustc.args(["copy.rs", "--edition=2024", "--crate-type=lib", "--emit=obj", "-O", "-Cpanic=abort"]);
        rustc
            .args(["--crate-name", name, "--target", target, "--sysroot"])
            .arg(std::env::var("SYSROOT").unwrap());
        succeed(rustc.current_dir(&folder));
    }
    folder
}

/// Runs the LLD that comes with Rust.
fn lld(flavor: &str, arguments: &str, folder: &Path) -> Result<String, String> {
    let libraries = succeed(Command::new("rustc").args(["--print", "target-libdir"]));
    let mut lld = Command::new(Path::new(libraries.trim()).with_file_name("bin").join("rust-lld"));
    attempt(lld.args(["-flavor", flavor]).args(arguments.split(' ')).current_dir(folder))
}

/// LLD links for MinGW too, in place of GNU ld.
#[test]
fn with_coff_and_lld_the_definition_serves_c_code_and_yields() {
    for target in ["x86_64-pc-windows-msvc", "i686-pc-windows-msvc", "x86_64-pc-windows-gnu"] {
        let folder = objects(target);
        let mode = if target.ends_with("gnu") { "-lldmingw" } else { "/safeseh:no" };
        let exit_code = |objects: &str| {
            let options = format!("{mode} /entry:start /subsystem:console /nodefaultlib /out:{PROGRAM}.exe");
            lld("link", &format!("{options} caller.o {objects}"), &folder).unwrap();
            outcome(Target(target), &folder).0
        };
        assert_eq!(exit_code("first.o second.o"), Some(42), "{target}");
        assert_eq!(exit_code("first.o second.o stub.o"), Some(77), "{target}");
    }
}

#[test]
fn with_mach_o_the_definition_serves_c_code_and_yields_and_is_not_exported() {
    let folder = objects("aarch64-apple-darwin");
    let link = |objects: &str| {
        let options = "-arch arm64 -platform_version macos 11.0 11.0 -dylib -o plug-in.dylib -map map";
        lld("darwin", format!("{options} caller.o {objects}").trim(), &folder)
            .map(|_| systest::read(folder.join("map")))
    };
    // The map numbers the files, and then gives each symbol the number of its own.
    let assert_comes_from = |map: &str, file: &str| {
        let number = map.lines().find_map(|line| line.strip_suffix(file)).unwrap();
        assert_mentions(map, &[&format!("{number}_clFinish\n")]);
    };
    assert_mentions(&link("").unwrap_err(), &["undefined symbol", "clFinish"]);
    assert_comes_from(&link("first.o second.o stub.o").unwrap(), "stub.o");
    assert_comes_from(&link("first.o second.o").unwrap(), "first.o");
    let exports =
        succeed(Command::new("llvm-nm").args(["--extern-only", "plug-in.dylib"]).current_dir(&folder));
    assert!(exports.contains(" _start\n") && !exports.contains(" _clFinish\n"), "{exports}");
}
