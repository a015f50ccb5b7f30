//! A static C library in a MinGW program, under wine. No import library for OpenCL exists.

use crate::package::{Package, SOURCE};
use crate::{PROGRAM, build, outcome};
use std::path::Path;
use systest::cross::{Target, WINDOWS_32, WINDOWS_64};
use systest::succeed;

/// What the probe prints on the mock, whose `clFinish` returns 4.
const ON_MOCK: &str = "3 4 4 0 10";

fn run(target: Target, folder: &Path) -> String {
    target.std_dll(folder);
    outcome(target, folder).1
}

fn run_on_mock(package: &Package, target: Target, arguments: &str) -> String {
    let folder = build(package, target, arguments);
    target.opencl_library(&folder, &["systest/c/mock.c", "-DFINISH=4"]);
    run(target, &folder)
}

fn imports(target: Target, folder: &Path) -> String {
    let program = folder.join(PROGRAM).with_extension("exe");
    succeed(std::process::Command::new(target.tool("objdump")).arg("-p").arg(program))
}

/// The compiler names each function's symbol, so the link checks our sizes of stdcall's arguments.
fn runs_linked_and_loaded(name: &'static str, target: Target) {
    let package = Package::new(name, "static=calls");
    package.archive(&mut target.c_compiler(), SOURCE);
    package.archive(target.c_compiler().arg("-w"), package.every_function());

    build(&package, target, "--features=every_function");
    // A program that imported more than it calls would not start on an older loader.
    let linked = imports(target, &build(&package, target, ""));
    assert!(linked.contains(" clEnqueueNDRangeKernel\n") && !linked.contains("clSVMAlloc"), "{linked}");
    assert_eq!(run_on_mock(&package, target, ""), ON_MOCK);

    let loaded = "--features=dynamic,every_function";
    let folder = build(&package, target, loaded);
    assert!(!imports(target, &folder).contains("OpenCL.dll"));
    assert_eq!(run(target, &folder), "-1001 -59 -59 -59 -1");
    assert_eq!(run_on_mock(&package, target, loaded), ON_MOCK);
}

#[test]
fn c_code_runs_linked_and_loaded_on_64_bits() {
    runs_linked_and_loaded("symbols_windows_64", WINDOWS_64);
}

#[test]
fn c_code_runs_linked_and_loaded_on_32_bits() {
    runs_linked_and_loaded("symbols_windows_32", WINDOWS_32);
}

#[test]
fn the_definitions_yield_to_a_stub_and_to_a_second_copy() {
    for (name, target) in [("symbols_yield_64", WINDOWS_64), ("symbols_yield_32", WINDOWS_32)] {
        let package = Package::new(name, "static=calls");
        package.archive(target.c_compiler().arg("-DSTUB=77"), SOURCE);
        assert_eq!(run_on_mock(&package, target, "--features=dynamic,second"), "3 77 4 0 10");
    }
}

#[test]
fn the_compatibility_crate_for_opencl_sys_gives_c_code_its_symbols() {
    let package =
        Package::on_compatibility_crate("symbols_opencl_sys", "opencl-sys", "opencl-sys", "'static'");
    package.archive(&mut WINDOWS_32.c_compiler(), SOURCE);
    assert_eq!(run_on_mock(&package, WINDOWS_32, ""), "4");
}

#[test]
fn a_loader_counts_if_a_dll_imports_it_and_not_if_someone_opened_it() {
    let target = WINDOWS_64;
    let probe = |folder: &Path, calls: &str| {
        target.std_dll(folder);
        target.opencl_library(folder, &["systest/c/mock.c", "-DFINISH=1"]);
        target.c_library(&folder.join("other.dll"), &["systest/c/mock.c", "-DFINISH=2"]);
        // Wine runs every program elevated, and such a program ignores the variable. This copy imports a mock instead.
        target.c_library(&folder.join("advapi00.dll"), &["systest/c/medium_integrity.c"]);
        let program = folder.join(PROGRAM).with_extension("exe");
        succeed(
            std::process::Command::new("sed")
                .args(["-i", r"s/advapi32\.dll/advapi00.dll/g"])
                .arg(program)
                .env("LC_ALL", "C"),
        );
        succeed(target.run(folder, PROGRAM).args(calls.split(' ')).env("OPENCL_DYLIB_PATH", "other.dll"))
    };

    let opener = Package::new("symbols_opener", "static=calls");
    opener.archive(&mut target.c_compiler(), SOURCE);
    let folder = build(&opener, target, "--features=dynamic");
    assert_eq!(probe(&folder, "OpenCL.dll finish api"), "0 2 2");

    let user = Package::new("symbols_dll_user", "calls");
    let loader = target.opencl_library(&user.folder, &["systest/c/mock.c"]);
    let calls = user.folder.join("calls.dll");
    target.c_library(&calls, &[SOURCE, "-DFOR_MOCK", loader.to_str().unwrap()]);
    let folder = build(&user, target, "--features=dynamic");
    std::fs::copy(calls, folder.join("calls.dll")).unwrap();
    assert_eq!(probe(&folder, "finish api"), "1 1");
}
