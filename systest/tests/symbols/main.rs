//! The feature `symbols` on this machine: which library the C code in a build reaches.

mod package;

use package::{Package, SOURCE, exported_functions, loader_functions};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use systest::c::{compiler, library, mock};
use systest::{TMP, headers, scratch, succeed};

const VARIABLE: &str = "OPENCL_DYLIB_PATH";

struct Built {
    program: PathBuf,
    plug_in: PathBuf,
}

fn c_compiler() -> Command {
    let mut compiler = compiler();
    compiler.arg("-w").arg("-I").arg(headers());
    compiler
}

fn with_static_library(name: &'static str, link: &str, flags: &[&str]) -> Package {
    let package = Package::new(name, link);
    package.archive(c_compiler().args(flags), SOURCE);
    package
}

fn cargo(package: &Package, arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(&package.folder);
    cargo.env("CARGO_TARGET_DIR", Path::new(TMP).join("target"));
    cargo
}

fn outputs(package: &Package, profile: &str) -> Built {
    let folder = Path::new(TMP).join("target").join(profile);
    Built {
        program: folder.join(package.name),
        plug_in: folder.join(format!("examples/lib{}_plug_in.so", package.name)),
    }
}

fn build(package: &Package, arguments: &str) -> Built {
    succeed(&mut cargo(package, arguments));
    outputs(package, arguments.split_once("--profile=").map_or("debug", |(_, profile)| profile))
}

/// A static C library, with `dynamic`.
static LOADED: LazyLock<Built> = LazyLock::new(|| {
    let package = with_static_library("symbols_loaded", "static=calls", &[]);
    package.archive(c_compiler().arg("-DCALL"), package.every_function());
    build(&package, "build --bins --examples --features=dynamic,every_function")
});

/// A folder of mocks, each of whose `clFinish` returns its number, and of a program that runs a plug-in.
static MOCKS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = scratch("symbols/mocks");
    for (number, file) in (1..).zip(["libOpenCL.so.1", "2.so", "3.so"]) {
        mock(&folder, file, &[&format!("-DFINISH={number}")]);
    }
    let host = "#include <dlfcn.h>\n#include <stdio.h>\nint main(int count, char **libraries) {
        void *last;
        for (int i = 1; i < count; i++) last = dlopen(libraries[i], RTLD_LAZY | (i < count - 1 ? RTLD_GLOBAL : 0));
        printf(\"%d\", ((int (*)(void))dlsym(last, \"plug_in\"))());
    }";
    fs::write(folder.join("host.c"), host).unwrap();
    succeed(compiler().args(["host.c", "-o", "host", "-ldl"]).current_dir(&folder));
    folder
});

fn probe(built: &Built, calls: &str) -> Command {
    let mut command = Command::new(&built.program);
    command.args(calls.split_whitespace()).env_remove(VARIABLE);
    command
}

/// The probe, where the first mock is the system's loader.
fn among_mocks(built: &Built, calls: &str) -> Command {
    let mut command = probe(built, calls);
    command.env("LD_LIBRARY_PATH", &*MOCKS);
    command
}

/// A program in C that opens these libraries globally, and then runs the plug-in.
fn host(built: &Built, libraries: &[&str]) -> Command {
    let mut command = Command::new(MOCKS.join("host"));
    command.args(libraries).arg(&built.plug_in).env("LD_LIBRARY_PATH", &*MOCKS).env_remove(VARIABLE);
    command
}

fn needs_the_loader(file: &Path) -> bool {
    succeed(Command::new("readelf").arg("-d").arg(file)).contains("libOpenCL")
}

#[test]
fn without_dynamic_the_calls_are_linked_and_need_no_development_link() {
    let package = with_static_library("symbols_linked", "static=calls", &[]);
    let loader = succeed(compiler().arg("-print-file-name=libOpenCL.so.1"));
    fs::copy(loader.trim(), package.folder.join("libOpenCL.so.1")).unwrap();
    succeed(cargo(&package, "build").env("OPENCL_LIB_DIR", &package.folder));
    let built = outputs(&package, "debug");
    assert!(needs_the_loader(&built.program));
    assert_eq!(succeed(probe(&built, "platforms square").env(VARIABLE, "/no/such.so")), "1 144");
}

#[test]
fn beside_link_the_calls_are_linked_and_api_follows_them() {
    let package = with_static_library("symbols_both", "static=calls", &[]);
    let built = build(&package, "build --features=dynamic,opencl-raw-sys/link");
    assert!(needs_the_loader(&built.program));
    assert_eq!(succeed(probe(&built, "square").env(VARIABLE, MOCKS.join("2.so"))), "144");
}

#[test]
fn with_dynamic_c_code_runs_a_kernel_on_a_queue_from_api() {
    assert!(!needs_the_loader(&LOADED.program));
    assert_eq!(succeed(&mut probe(&LOADED, "platforms square")), "1 144");
    assert_eq!(succeed(probe(&LOADED, "square").env(VARIABLE, "libpocl.so.2")), "144");
}

#[test]
fn c_code_reaches_the_library_that_api_does() {
    assert_eq!(succeed(&mut among_mocks(&LOADED, "")), "3 1 1 0 10");
    assert_eq!(succeed(among_mocks(&LOADED, "").env(VARIABLE, "2.so")), "3 2 2 0 10");
    assert_eq!(succeed(among_mocks(&LOADED, "").env("LD_PRELOAD", "3.so")), "3 3 3 0 10");
    assert_eq!(succeed(&mut host(&LOADED, &[])), "11");
}

#[test]
fn with_no_library_c_code_finds_no_platform_until_a_mock_is_installed() {
    let calls = "platforms finish callback install platforms finish api callback";
    assert_eq!(succeed(probe(&LOADED, calls).env(VARIABLE, "/no/such.so")), "-1001 -59 -1 0 50 60 60 -1");
}

#[test]
fn each_function_of_the_loaders_reaches_its_namesake_with_no_version_feature() {
    let (names, folder) = (loader_functions(), scratch("symbols/namesakes"));
    let define = |name| format!("void {name}(void) {{ __builtin_puts(__func__); }}\n");
    fs::write(folder.join("all.c"), names.iter().map(define).collect::<String>()).unwrap();
    succeed(compiler().args(["-shared", "all.c", "-o", "all.so"]).current_dir(&folder));
    let output = succeed(probe(&LOADED, "every-function").env(VARIABLE, folder.join("all.so")));
    // The probe prints the count of its calls, before or after what C's own buffer holds.
    assert_eq!(output.replace(&names.len().to_string(), "").lines().collect::<Vec<_>>(), names);
}

#[test]
fn on_a_driver_with_no_loader_a_function_beyond_the_features_goes_through_its_object_s_table() {
    let flags = ["-DVERSION=1.2", "-DLAST=clCreateFromGLTexture", "-DRESULT=7", "-DOWN_TABLE"];
    let driver = library("bare_driver.c", scratch("symbols/driver").join("driver.so"), &flags);
    assert_eq!(succeed(probe(&LOADED, "retain").env(VARIABLE, driver)), "-7");
}

#[test]
fn gnu_ld_finds_them_for_a_library_that_comes_last_and_a_program_exports_none() {
    // With no kind, the library follows every Rust crate on the command line.
    let package = with_static_library("symbols_last", "calls", &[]);
    let flags = "-Clink-arg=-fuse-ld=bfd -Clink-arg=-Wl,--export-dynamic";
    let built = build(&package, &format!("rustc --bin=symbols_last --features=dynamic -- {flags}"));
    assert_eq!(succeed(&mut among_mocks(&built, "finish")), "1");
    for file in [&built.program, &LOADED.plug_in] {
        assert_eq!(exported_functions(file), [""; 0], "{}", file.display());
    }
}

#[test]
fn they_yield_to_a_stub_in_c_or_rust_and_to_a_second_copy() {
    let package = with_static_library("symbols_yield", "static=calls", &["-DSTUB=77"]);
    for profile in ["", " --profile=thin", " --profile=lto"] {
        let built =
            build(&package, &format!("build --bins --examples --features=dynamic,second,rust_stub{profile}"));
        assert_eq!(succeed(&mut among_mocks(&built, "")), "88 77 1 0 10", "{profile}");
        // A shim or a driver exports its own functions, and still none of ours.
        assert_eq!(exported_functions(&built.plug_in), ["clGetPlatformIDs"], "{profile}");
    }
}

#[test]
fn they_yield_to_a_stub_that_is_alone_in_its_file_of_the_archive() {
    let package = with_static_library("symbols_lone_stub", "static=calls", &[]);
    fs::write(package.folder.join("stub.c"), "int clFinish(void *queue) { return 77; }").unwrap();
    package.archive(&mut c_compiler(), package.folder.join("stub.c"));
    for profile in ["", " --profile=lto"] {
        let built = build(&package, &format!("build --features=dynamic{profile}"));
        assert_eq!(succeed(&mut among_mocks(&built, "finish api")), "77 1", "{profile}");
    }
}

#[test]
fn the_loader_that_a_shared_library_brings_is_the_one_that_api_uses() {
    let package = Package::new("symbols_shared", "calls");
    let loader = MOCKS.join("libOpenCL.so.1");
    let flags = ["-DFOR_MOCK", "-Wl,--no-as-needed", loader.to_str().unwrap()];
    let calls = library("calls_opencl.c", package.folder.join("libcalls.so"), &flags);
    fs::copy(calls, MOCKS.join("libcalls.so")).unwrap();
    let built = build(&package, "build --bins --examples --features=dynamic");
    assert!(!needs_the_loader(&built.program) && !needs_the_loader(&built.plug_in));

    assert_eq!(succeed(among_mocks(&built, "finish api").env(VARIABLE, "2.so")), "1 1");
    assert_eq!(
        succeed(among_mocks(&built, "finish api").env(VARIABLE, "2.so").env("LD_PRELOAD", "3.so")),
        "3 3"
    );
    assert_eq!(succeed(host(&built, &[]).env(VARIABLE, "2.so")), "11");
}

#[test]
fn a_plug_in_uses_the_loader_that_its_program_links() {
    let program = scratch("symbols/linked host").join("host");
    let mut link = compiler();
    link.args(["host.c", "-ldl", "-Wl,--no-as-needed", "./libOpenCL.so.1", "-o"]).arg(&program);
    succeed(link.current_dir(&*MOCKS));
    let mut host = Command::new(program);
    assert_eq!(
        succeed(host.arg(&LOADED.plug_in).env("LD_LIBRARY_PATH", &*MOCKS).env(VARIABLE, "2.so")),
        "11"
    );
}

#[test]
fn a_loader_that_someone_opened_does_not_count() {
    assert_eq!(succeed(among_mocks(&LOADED, "libOpenCL.so.1 finish api").env(VARIABLE, "2.so")), "0 2 2");
    assert_eq!(succeed(host(&LOADED, &["libOpenCL.so.1"]).env(VARIABLE, "2.so")), "22");
    assert_eq!(succeed(&mut host(&LOADED, &["3.so"])), "11");
}

#[test]
fn the_compatibility_crate_for_cl_sys_gives_c_code_its_symbols_and_links_no_library() {
    let package = Package::on_compatibility_crate("symbols_cl_sys", "cl-sys", "cl-sys", "");
    package.archive(&mut c_compiler(), SOURCE);
    let built = build(&package, "build");
    assert!(!needs_the_loader(&built.program));
    assert_eq!(succeed(&mut among_mocks(&built, "")), "1");
    assert_eq!(succeed(probe(&built, "").env(VARIABLE, "/no/such.so")), "-59");
}
