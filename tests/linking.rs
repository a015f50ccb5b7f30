//! `link`, against mock libraries and the system's loader.

mod support;

use opencl_sys::extensions::Extensions;
use opencl_sys::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::ptr::null_mut;
use support::c::mock;
use support::program::Program;
use support::{WHOLE_API, assert_mentions, scratch, succeed};

/// The mocks have only 1.2 symbols, and the program is built with every feature.
const MAIN: &str = "use opencl_sys::*;
    fn main() {
        let handle = std::ptr::without_provenance_mut;
        unsafe { print!(\"{} {}\", clFinish(handle(0)), extensions::Extensions::load(handle(2)).clTerminateContextKHR(handle(1))) }
    }";

fn program(name: &str) -> Program {
    Program::new(name, &format!("{WHOLE_API},dynamic,meta"), MAIN)
}

#[test]
fn a_folder_may_have_either_file() {
    for file in ["libOpenCL.so.1", "libOpenCL.so"] {
        let folder = scratch(&format!("linking/only {file}"));
        mock(&folder, file, &["-DFINISH=7"]);
        let built = program("folder").env("OPENCL_LIB_DIR", &folder).build();
        assert_eq!(succeed(built.command().env("LD_LIBRARY_PATH", &folder)), "7 201");
    }
}

/// A linker for a system whose OpenCL is whatever lies in this folder.
fn linker_of(folder: &Path) -> PathBuf {
    let script = r#"#!/bin/sh
        here=$(dirname "$0")
        case $1 in -print-file-name=*)
            file=${1#*=}
            if [ -e "$here/$file" ]; then echo "$here/$file"; else echo "$file"; fi
            exit
        esac
        exec cc -L "$here" "$@""#;
    let path = folder.join("linker");
    fs::write(&path, script).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

#[test]
fn the_target_s_linker_says_which_file_there_is() {
    let variable = format!("CARGO_TARGET_{}_LINKER", support::c::HOST.to_uppercase().replace('-', "_"));
    let program = |folder: &Path| Program::new("linker", WHOLE_API, MAIN).env(&variable, linker_of(folder));
    for file in ["libOpenCL.so.1", "libOpenCL.so"] {
        let folder = scratch(&format!("linking/system with {file}"));
        mock(&folder, file, &["-DFINISH=8"]);
        let built = program(&folder).build();
        assert_mentions(&built.script_output(), &[&format!("/{file}\n")]);
        assert_eq!(succeed(built.command().env("LD_LIBRARY_PATH", &folder)), "8 201");
    }
    let warnings = program(&scratch("linking/bare system")).try_build().unwrap().warnings;
    assert_mentions(&warnings.concat(), &["libOpenCL.so.1", "ocl-icd-libopencl1", "OPENCL_LIB_DIR"]);
}

#[test]
fn a_wrong_folder_is_an_error() {
    let error = program("wrong").env("OPENCL_LIB_DIR", "/no/such folder").build_error();
    assert_mentions(&error, &["OPENCL_LIB_DIR", "/no/such folder", "libOpenCL.so.1"]);
}

#[test]
fn without_the_feature_nothing_is_linked() {
    let built =
        Program::new("unlinked", "full,dynamic", "fn main() { print!(\"{}\", opencl_sys::CL_R) }").build();
    assert!(!built.script_output().contains("rustc-link"));
}

#[test]
fn one_program_holds_this_crate_and_both_peers() {
    let peers =
        "cl-sys = '0.4.3'\npeer = { package = 'opencl-sys', version = '=0.6.5', features = ['static'] }";
    let main = "fn main() {
        let mut platforms = [std::ptr::null_mut(); 4];
        let [a, b, c, d] = &mut platforms;
        unsafe {
            opencl_sys::clGetPlatformIDs(1, a, &mut 0);
            opencl_sys::dynamic::OpenCl::load().unwrap().clGetPlatformIDs(1, b, &mut 0);
            cl_sys::clGetPlatformIDs(1, c, &mut 0);
            peer::clGetPlatformIDs(1, d, &mut 0);
        }
        print!(\"{}\", platforms.iter().all(|&platform| !platform.is_null() && platform == platforms[0]));
    }";
    assert_eq!(
        succeed(&mut Program::with_dependencies("peers", "link,dynamic", peers, main).build().command()),
        "true"
    );
}

#[test]
fn the_example_adds_on_a_real_driver() {
    let example = Program::example("linked", "link", "vector_add/linked.rs").build();
    assert_mentions(&succeed(&mut example.command()), &["Device: ", "= [0.0, 3.0, 6.0, 9.0]"]);
}

#[test]
fn a_function_that_the_loader_does_not_export_is_called_through_the_table() {
    let (mut platform, mut own, mut count) = (null_mut(), null_mut(), 0);
    // SAFETY: each call has room for one platform.
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(Extensions::load(platform).clIcdGetPlatformIDsKHR(1, &mut own, &mut count), CL_SUCCESS);
    }
    assert_eq!((own, count), (platform, 1));
}
