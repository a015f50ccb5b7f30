//! `programs/program.rs` against the mock, and the targets that cannot run here.

use crate::{PROGRAMS, build_with_std, work};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::cross::{Target, WINDOWS_32, WINDOWS_64};
use systest::{ROOT, assert_mentions, attempt, succeed};

/// The exit codes of the program.
const ALL_RIGHT: i32 = 42;
const CALLBACK_MOVED_THE_STACK: i32 = 4;

fn library_folder(target: Target) -> PathBuf {
    work(target.0).join("bin")
}

fn build(target: Target, features: &str) -> Result<String, String> {
    let mut cargo = target.cargo_build(&Path::new(ROOT).join(PROGRAMS), &work(target.0));
    attempt(cargo.args(["--features", features]).env("OPENCL_LIB_DIR", library_folder(target)))
}

fn exit_code(target: Target, features: &str) -> Option<i32> {
    target.opencl_library(&library_folder(target), &["systest/c/mock.c"]);
    build(target, features).unwrap_or_else(|errors| panic!("{errors}"));
    target.run(&library_folder(target), "abi").status().unwrap().code()
}

#[track_caller]
fn assert_right(target: Target) {
    assert_eq!(exit_code(target, ""), Some(ALL_RIGHT), "{target:?}: {PROGRAMS}/program.rs explains the code");
}

#[test]
fn a_direct_call_a_pointer_call_and_a_callback_are_right_on_linux() {
    for name in ["i686-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "s390x-unknown-linux-gnu"] {
        assert_right(Target(name));
    }
}

#[test]
fn they_are_right_on_64_bit_windows() {
    assert_right(WINDOWS_64);
    assert_right(Target("x86_64-pc-windows-msvc"));
}

#[test]
fn they_are_right_on_32_bit_windows_where_a_c_callback_is_not() {
    assert_right(WINDOWS_32);
    assert_right(Target("i686-pc-windows-msvc"));
    assert_eq!(exit_code(WINDOWS_32, "control"), Some(CALLBACK_MOVED_THE_STACK));
}

/// musl is static by default, which a build script is not told.
#[test]
fn a_static_program_does_not_take_the_shared_library_in_reach() {
    let musl = Target("x86_64-unknown-linux-musl");
    musl.opencl_library(&library_folder(musl), &["systest/c/mock.c"]);
    assert_mentions(&build(musl, "").unwrap_err(), &["unable to find library -l:libOpenCL.a"]);
}

#[test]
fn a_named_library_replaces_apple_s_framework() {
    let apple = Target("aarch64-apple-darwin");
    fs::create_dir_all(library_folder(apple)).unwrap();
    fs::write(library_folder(apple).join("libOpenCL.dylib"), "").unwrap();
    let link = build(apple, "").unwrap_err();
    assert!(link.contains(r#""-lOpenCL""#) && !link.contains(r#""-framework" "OpenCL""#), "{link}");
}

#[test]
fn loading_fails_on_webassembly_and_says_why() {
    let source = format!("{PROGRAMS}/wasm.rs");
    let folder =
        build_with_std(Target("wasm32-unknown-unknown"), "wasm", "query,dynamic", &[("wasm", &source)]);
    let output = succeed(Command::new("wasm-interp").arg("--run-all-exports").arg(folder.join("wasm.wasm")));
    assert_mentions(&output, &["load_fails_and_says_why() => i32:1"]);
}
