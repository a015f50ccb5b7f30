//! Which library a whole process reaches, given its environment and what it is linked to.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use systest::c::{library, mock};
use systest::program::Program;
use systest::{ROOT, assert_mentions, scratch, succeed};

const VARIABLE: &str = "OPENCL_DYLIB_PATH";
const PROBE: &str = include_str!("probe.rs");

/// The probe with `dynamic` alone. The shim in Rust is built beside it.
static LOADED: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = format!("{ROOT}/systest/tests/dynamic/rust_shim.rs");
    let shim = format!("[lib]\nname = 'rust_shim'\ncrate-type = ['cdylib']\npath = '{path}'");
    Program::with_dependencies("loaded-probe", "api,dynamic,CL_VERSION_2_0", &shim, PROBE).build().executable
});

/// A folder of mocks. Each one's `clFinish` returns its number.
static MOCKS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = scratch("loading/mocks");
    for (number, file) in (1..).zip(["libOpenCL.so.1", "2.so", "3.so"]) {
        mock(&folder, file, &[&format!("-DFINISH={number}")]);
    }
    for (file, flag) in [("wrap.so", "-DWRAP"), ("list.so", "-DWRAP_LIST"), ("plug-in.so", "-DPLUG_IN")] {
        library("shim.c", folder.join(file), &[flag]);
    }
    folder
});

/// Runs the probe with these calls. It finds libraries in `folder`, and then among the mocks.
fn probe(program: &Path, folder: Option<&Path>, calls: &str) -> Command {
    let mut command = Command::new(program);
    let folders = std::env::join_paths(folder.into_iter().chain([MOCKS.as_path()])).unwrap();
    command.args(calls.split(' ')).env("LD_LIBRARY_PATH", folders).env_remove(VARIABLE);
    command
}

fn loaded(calls: &str) -> Command {
    probe(&LOADED, None, calls)
}

/// A folder in which the usual names are not OpenCL, so that the system's loader is not found.
fn without_loader(name: &str) -> PathBuf {
    let folder = scratch(&format!("loading/{name}"));
    for file in ["libOpenCL.so.1", "libOpenCL.so"] {
        mock(&folder, file, &["-DNOT_OPENCL"]);
    }
    folder
}

#[test]
fn the_search_prefers_the_run_time_name_and_the_variable_replaces_it() {
    let folder = without_loader("search");
    let run = |variable: &str| succeed(probe(&LOADED, Some(&folder), "load").env(VARIABLE, variable));
    assert_mentions(&run(""), &["`libOpenCL.so.1`", "`libOpenCL.so`", "Install", "set OPENCL_DYLIB_PATH"]);
    mock(&folder, "libOpenCL.so", &["-DFINISH=5"]);
    assert_eq!(run(""), "5");
    mock(&folder, "libOpenCL.so.1", &["-DFINISH=4"]);
    assert_eq!([run(""), run("libOpenCL.so")], ["4", "5"]);
    assert_mentions(&run("/no/such.so"), &["/no/such.so", "from OPENCL_DYLIB_PATH"]);
}

#[test]
fn the_variable_is_a_list_unless_it_names_a_file() {
    let run = |variable: &OsStr| succeed(loaded("load").env(VARIABLE, variable));
    for (list, expected) in [("2.so;3.so", "2"), ("/no/such.so;wrap.so;;3.so;", "3"), (";", "1")] {
        assert_eq!(run(list.as_ref()), expected, "{list}");
    }
    assert_mentions(
        &run("/no/a.so;/no/b.so".as_ref()),
        &["`/no/a.so`", "`/no/b.so`", "from OPENCL_DYLIB_PATH"],
    );

    let folder = scratch("loading/list");
    let [with_separator, not_utf_8] =
        [&b"a;b.so"[..], b"\xff.so"].map(|it| folder.join(OsStr::from_bytes(it)));
    for path in [&with_separator, &not_utf_8] {
        std::fs::copy(MOCKS.join("3.so"), path).unwrap();
    }
    assert_eq!(run(with_separator.as_ref()), "3");
    assert_eq!(run(&OsString::from_iter([OsStr::new("/no/such.so;"), not_utf_8.as_ref()])), "3");
}

#[test]
fn a_preloaded_library_is_reached_unless_another_is_named() {
    assert_eq!(succeed(loaded("api load by-name").env("LD_PRELOAD", "2.so")), "2 2 1");
    assert_eq!(succeed(loaded("api load").env("LD_PRELOAD", "2.so").env(VARIABLE, "3.so")), "3 3");
    let folder = without_loader("preloaded alone");
    assert_eq!(succeed(probe(&LOADED, Some(&folder), "api").env("LD_PRELOAD", "2.so")), "2");
}

#[test]
fn a_shim_forwards_to_the_loader() {
    assert_eq!(succeed(loaded("api platforms").env("LD_PRELOAD", "wrap.so")), "101 0");
    assert_eq!(succeed(loaded("api platforms").env("LD_PRELOAD", "list.so")), "1 100");
    assert_eq!(succeed(loaded("api").env("LD_PRELOAD", "wrap.so 2.so")), "102");
    // With nothing to forward to, the shim is not called.
    let folder = without_loader("shim alone");
    assert_eq!(succeed(probe(&LOADED, Some(&folder), "api").env("LD_PRELOAD", "wrap.so")), "-59");
}

#[test]
fn a_shim_that_contains_this_crate_does_not_call_itself() {
    let shim = LOADED.with_file_name("librust_shim.so");
    assert_eq!(succeed(loaded("api").env("LD_PRELOAD", &shim)), "1001");
    assert_eq!(succeed(loaded("api").env("LD_PRELOAD", format!("wrap.so {}", shim.display()))), "1101");
}

#[test]
fn a_shim_that_contains_this_crate_forwards_to_the_tools_after_it() {
    let shim = LOADED.with_file_name("librust_shim.so");
    for (later, expected) in [("wrap.so", "1101"), ("2.so", "1002"), ("wrap.so 2.so", "1102")] {
        assert_eq!(succeed(loaded("api").env("LD_PRELOAD", format!("{} {later}", shim.display()))), expected);
    }
}

#[test]
fn a_library_that_the_program_opens_globally_replaces_nothing() {
    assert_eq!(succeed(&mut loaded("open-3-globally api load")), "true 1 1");
    assert_eq!(succeed(loaded("open-3-globally api").env("LD_PRELOAD", "2.so")), "true 2");
    let folder = without_loader("global alone");
    assert_eq!(succeed(&mut probe(&LOADED, Some(&folder), "open-3-globally api")), "true -59");
}

#[test]
fn a_library_that_a_linked_program_opens_globally_lends_the_loader_no_function() {
    let main = "use {opencl_sys::api::*, std::ptr::null_mut};
        unsafe extern \"C\" { fn dlopen(path: *const std::ffi::c_char, flags: i32) -> *mut (); }
        fn main() { unsafe {
            assert!(!dlopen(c\"3.so\".as_ptr(), 0x101).is_null());
            print!(\"{}\", clGetLayerInfo(0, 0, null_mut(), null_mut()));
        } }";
    let program = Program::new("linked-beside-global", "api,cl_loader_layers", main).build();
    let folder = scratch("loading/only 3");
    std::fs::copy(MOCKS.join("3.so"), folder.join("3.so")).unwrap();
    let run = |preload| succeed(program.command().env("LD_LIBRARY_PATH", &folder).env("LD_PRELOAD", preload));
    assert_eq!([run(""), run("3.so")], ["-59", "3"]);
}

#[test]
fn a_driver_that_fails_a_query_is_neither_misread_nor_passed_over() {
    for failure in ["-DFAIL_LIST", "-DFAIL_VERSION"] {
        let flags = ["-DVERSION=1.2", "-DLAST=clCreateFromGLTexture", "-DRESULT=7", failure];
        let driver = library("bare_driver.c", scratch("loading/failing").join("driver.so"), &flags);
        let said =
            succeed(loaded("has-images has-images").env(VARIABLE, format!("{};2.so", driver.display())));
        assert_mentions(&said, &["driver.so", "status -6", "Try again"]);
        assert!(said.ends_with(" true"), "{said}");
    }
}

#[test]
fn with_no_shim_the_loader_stays_out_of_the_global_scope() {
    assert_eq!(succeed(&mut loaded("api is-global")), "1 false");
}

#[test]
fn the_first_call_does_not_wait_for_a_plug_in_that_calls_api() {
    assert_eq!(succeed(&mut loaded("beside-plug-in")), "1 1");
}

#[test]
fn under_link_api_takes_the_library_that_the_process_has() {
    let folder = scratch("loading/linked");
    let build = || {
        let more = "[[bin]]\nname = 'calls-root'\npath = 'src/root.rs'";
        let program =
            Program::with_dependencies("mixed-probe", "api,link,dynamic,CL_VERSION_2_0", more, PROBE);
        std::fs::write(program.folder.join("src/root.rs"), PROBE).unwrap();
        let built = program.env("OPENCL_LIB_DIR", &folder).build();
        ["calls-root", "mixed-probe"].map(|name| built.executable.with_file_name(name))
    };
    let run = |program: &Path, calls, preload| {
        succeed(probe(program, Some(&folder), calls).env(VARIABLE, "2.so").env("LD_PRELOAD", preload))
    };

    mock(&folder, "libOpenCL.so", &["-DFINISH=4"]);
    let [linked, dropped] = build();
    assert_eq!(run(&linked, "root api load", ""), "4 4 2");
    assert_eq!(run(&linked, "root api", "wrap.so"), "104 104");
    assert_eq!(run(&linked, "install root api", ""), "true 4 2");
    // No function comes from the system's loader, although its name is the first to be searched.
    let mut beside_loader = Command::new(&linked);
    assert_eq!(succeed(beside_loader.args(["load", "has-pipes"]).env("LD_LIBRARY_PATH", &folder)), "4 false");
    assert_eq!([run(&dropped, "api", ""), run(&dropped, "api", "wrap.so")], ["2", "2"]);
    for opening in ["open-loader api", "open-loader-globally api"] {
        assert_eq!(run(&dropped, opening, ""), "true 2");
    }
    assert_eq!(run(&linked, "open-3-globally root api", ""), "true 4 4");
    assert_eq!(succeed(probe(&dropped, None, "platforms").env("LD_PRELOAD", "list.so")), "100");

    // A board's `libOpenCL.so` is often its GPU driver, which the program then asks for by another name.
    std::fs::copy(MOCKS.join("3.so"), folder.join("libOpenCL.so")).unwrap();
    let [linked, _] = build();
    assert_eq!(run(&linked, "root api load", ""), "3 3 2");
}
