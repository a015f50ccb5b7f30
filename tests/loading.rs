//! `dynamic` and the extension tables, against mock libraries.

mod support;

use opencl_sys::dynamic::{Extensions, LoadError, OpenCl};
use opencl_sys::*;
use std::ffi::OsStr;
use std::ptr::{null, null_mut, without_provenance_mut as handle};
use support::c::mock;
use support::program::Program;
use support::{assert_mentions, attempt, scratch, succeed};

fn load(path: impl AsRef<OsStr>) -> Result<OpenCl, LoadError> {
    // SAFETY: every library here is our own mock.
    unsafe { OpenCl::load_from(path) }
}

fn load_mock(name: &str, flags: &[&str]) -> OpenCl {
    load(mock(&scratch(&format!("loading/{name}")), "libOpenCL.so.1", flags)).unwrap()
}

#[test]
fn a_missing_symbol_is_none_and_its_method_reports_it() {
    let cl = load_mock("a path with spaces", &[]);
    assert!(cl.clFinish.is_some() && cl.clCreatePipe.is_none() && cl.clCreateFromGLBuffer.is_none());
    let mut status = CL_SUCCESS;
    // SAFETY: the mock reads no handle, and the other functions are missing.
    unsafe {
        assert_eq!(cl.clFinish(handle(5)), 5);
        assert_eq!(cl.clGetHostTimer(null_mut(), null_mut()), CL_INVALID_OPERATION);
        assert!(cl.clCreatePipe(null_mut(), 0, 0, 0, null(), &mut status).is_null());
        assert!(cl.clCreatePipe(null_mut(), 0, 0, 0, null(), null_mut()).is_null());
        assert!(cl.clSVMAlloc(null_mut(), 0, 8, 0).is_null());
        cl.clSVMFree(null_mut(), null_mut());
    }
    assert_eq!(status, CL_INVALID_OPERATION);
}

#[test]
fn a_loader_with_no_driver_loads_and_says_so() {
    // SAFETY: a null list asks for the count alone.
    let status = unsafe { load_mock("no driver", &["-DNO_DRIVER"]).clGetPlatformIDs(0, null_mut(), &mut 0) };
    assert_eq!(status, -1001);
}

#[test]
fn what_is_not_opencl_is_an_error_that_says_why() {
    let folder = scratch("loading/errors");
    std::fs::write(
        folder.join("text.so"),
        "This is a text file, long enough to be read as a header. ".repeat(9),
    )
    .unwrap();
    let cases = [
        (folder.join("absent.so"), "No such file"),
        (folder.join("text.so"), "invalid ELF header"),
        (mock(&folder, "other.so", &["-DNOT_OPENCL"]), "no clGetPlatformIDs"),
        (folder.clone(), "Is a directory"),
        ("a\0b".into(), "zero"),
        ("".into(), "empty"),
    ];
    for (path, reason) in cases {
        let error = load(&path).unwrap_err();
        assert_eq!(error.paths().collect::<Vec<_>>(), [&path]);
        let error: Box<dyn std::error::Error + Send + Sync> = error.into();
        assert_mentions(&error.to_string(), &[path.to_str().unwrap(), reason, "ocl-icd-libopencl1"]);
    }
}

#[test]
fn the_search_prefers_the_run_time_name_and_the_variable_replaces_it() {
    let main = "fn main() -> Result<(), opencl_sys::dynamic::LoadError> {
        Ok(print!(\"{}\", unsafe { opencl_sys::dynamic::OpenCl::load()?.clFinish(std::ptr::null_mut()) }))
    }";
    let program = Program::new("search", "dynamic", main).build();
    let folder = scratch("loading/search");
    let run = |variable: &OsStr| {
        attempt(program.command().env("LD_LIBRARY_PATH", &folder).env("OPENCL_DYLIB_PATH", variable))
    };

    mock(&folder, "libOpenCL.so.1", &["-DFINISH=1"]);
    assert_eq!(run("".as_ref()).unwrap(), "1");
    let development = mock(&folder, "libOpenCL.so", &["-DFINISH=2"]);
    assert_eq!(run("".as_ref()).unwrap(), "1");
    assert_eq!(run(development.as_ref()).unwrap(), "2");
    assert_mentions(&run("/no/such.so".as_ref()).unwrap_err(), &["/no/such.so", "from OPENCL_DYLIB_PATH"]);

    mock(&folder, "libOpenCL.so.1", &["-DNOT_OPENCL"]);
    assert_eq!(run("".as_ref()).unwrap(), "2");
    mock(&folder, "libOpenCL.so", &["-DNOT_OPENCL"]);
    assert_mentions(
        &run("".as_ref()).unwrap_err(),
        &["`libOpenCL.so.1`", "`libOpenCL.so`", "Install", "set OPENCL_DYLIB_PATH"],
    );
}

#[test]
fn each_platform_has_its_own_extension_functions() {
    let cl = load_mock("platforms", &[]);
    let (mut platforms, mut status) = ([null_mut(); 3], CL_INVALID_VALUE);
    // SAFETY: there is room for three platforms, and the mock reads no handle.
    unsafe {
        assert_eq!(cl.clGetPlatformIDs(3, platforms.as_mut_ptr(), null_mut()), CL_SUCCESS);
        let tables = platforms.map(|platform| cl.extensions(platform));
        assert_eq!(tables.each_ref().map(|table| table.clTerminateContextKHR.is_some()), [true, true, false]);
        assert_eq!(
            tables.each_ref().map(|table| table.clTerminateContextKHR(handle(3))),
            [103, 203, CL_INVALID_OPERATION]
        );

        let mut create = |table: &Extensions| {
            (
                table
                    .clCreateBufferNV(
                        null_mut(),
                        CL_MEM_READ_ONLY,
                        CL_MEM_PINNED_NV,
                        7,
                        null_mut(),
                        &mut status,
                    )
                    .addr(),
                status,
            )
        };
        assert_eq!([create(&tables[0]), create(&tables[1])], [(427, CL_SUCCESS), (0, CL_INVALID_OPERATION)]);
    }
}

#[test]
fn a_pointer_outlives_its_table() {
    let finish = load_mock("dropped", &["-DFINISH=40"]).clFinish.unwrap();
    // SAFETY: the library is never unloaded, and reads no handle.
    assert_eq!(unsafe { finish(handle(2)) }, 42);
}

#[test]
fn sixty_four_threads_load_and_call_at_once() {
    fn is_shareable<T: Send + Sync>(_: &T) {}
    let path = mock(&scratch("loading/threads"), "libOpenCL.so.1", &[]);
    let start = std::sync::Barrier::new(64);
    std::thread::scope(|scope| {
        for thread in 0..64 {
            let (path, start) = (&path, &start);
            scope.spawn(move || {
                start.wait();
                let cl = load(path).unwrap();
                // SAFETY: the mock reads no handle.
                unsafe {
                    let extensions = cl.extensions(handle(2));
                    is_shareable(&(&cl, &extensions));
                    assert_eq!(cl.clFinish(handle(thread)), thread as cl_int);
                    assert_eq!(extensions.clTerminateContextKHR(handle(thread)), 200 + thread as cl_int);
                }
            });
        }
    });
}

#[test]
fn the_example_adds_on_a_real_driver_and_helps_where_there_is_none() {
    let example = Program::example("loaded", "dynamic", "vector_add/loaded.rs").build();
    assert_mentions(&succeed(&mut example.command()), &["Device: ", "= [0.0, 3.0, 6.0, 9.0]"]);
    let no_driver = attempt(example.command().env("OCL_ICD_VENDORS", scratch("loading/no vendors")));
    assert_mentions(&no_driver.unwrap_err(), &["no device", "pocl-opencl-icd"]);
}
