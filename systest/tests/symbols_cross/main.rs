//! The feature `symbols` on other targets, under Oclgrind, and with CLBlast. ci/symbols installs what they need.

mod elf;
mod manual;
mod musl;
mod object_formats;
#[allow(dead_code)] // The tests of this machine use the rest.
#[path = "../symbols/package.rs"]
mod package;
mod windows;

use package::{Package, SOURCE};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use systest::cross::Target;
use systest::{TMP, assert_mentions, headers, succeed};

/// 32-bit wine makes a prefix for each name of a program, which is slow. So all have this name, and run in turn.
const PROGRAM: &str = "symbols";

/// Builds the package's program, and returns a new folder that holds it alone.
fn build(package: &Package, target: Target, arguments: &str) -> PathBuf {
    // Each target has one folder, which outlives a run, so that cargo builds only what changed.
    let work = Path::new(TMP).join("symbols-cross").join(target.0);
    succeed(target.cargo_build(&package.folder, &work).args(arguments.split_whitespace()));
    let extension = if target.is_windows() { "exe" } else { "" };
    let folder = systest::scratch(&format!("symbols/{}-run", package.name));
    let built = work.join("bin").join(package.name).with_extension(extension);
    std::fs::copy(built, folder.join(PROGRAM).with_extension(extension)).unwrap();
    folder
}

/// Runs the program in a folder, and returns its exit code and what it printed.
fn outcome(target: Target, folder: &Path) -> (Option<i32>, String) {
    static IN_TURN: Mutex<()> = Mutex::new(());
    let _turn = IN_TURN.lock();
    let output = target.run(folder, PROGRAM).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn c_code_links_for_aarch64_with_no_opencl_in_the_sysroot_and_then_finds_one() {
    let target = Target("aarch64-unknown-linux-gnu");
    for file in ["libOpenCL.so", "libOpenCL.so.1"] {
        // A linker that finds nothing prints the bare name back.
        assert_eq!(succeed(target.c_compiler().arg(format!("-print-file-name={file}"))).trim(), file);
    }
    let package = Package::new("symbols_aarch64", "static=calls");
    package.archive(&mut target.c_compiler(), SOURCE);
    let folder = build(&package, target, "--features=dynamic");
    assert_eq!(outcome(target, &folder).1, "-1001 -59 -59 -59 -1");
    target.opencl_library(&folder, &["systest/c/mock.c", "-DFINISH=4"]);
    assert_eq!(outcome(target, &folder).1, "3 4 4 0 10");
}

#[test]
fn c_code_runs_its_kernel_on_oclgrind_when_that_is_preloaded() {
    let package = Package::new("symbols_oclgrind", "static=calls");
    package.archive(systest::c::compiler().arg("-I").arg(headers()), SOURCE);
    let work = Path::new(TMP).join("target");
    let mut cargo = Command::new(env!("CARGO"));
    succeed(
        cargo.args(["build", "--features=dynamic", "--target-dir"]).arg(&work).current_dir(&package.folder),
    );
    let program = work.join("debug").join(package.name);
    let output = succeed(Command::new("oclgrind").arg(program).args(["device", "square"]));
    assert_mentions(&output, &["Oclgrind Simulator 144"]);
}
