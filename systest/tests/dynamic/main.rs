//! `dynamic` and the extension tables, against mock libraries.

mod driver;
mod process;
mod systems;

use opencl_sys::dynamic::{Extensions, LoadError, OpenCl};
use opencl_sys::*;
use std::ffi::{CStr, OsStr};
use std::ptr::{null, null_mut, without_provenance_mut as handle};
use systest::c::mock;
use systest::program::Program;
use systest::{assert_mentions, scratch, succeed};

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
fn a_look_up_of_the_caller_s_fills_the_table() {
    extern "system" fn finish(queue: cl_command_queue) -> cl_int {
        queue.addr() as cl_int + 1
    }
    let real = load_mock("look-up", &[]);
    let find = |name: &CStr| match name.to_bytes() {
        b"clGetPlatformIDs" => real.clGetPlatformIDs.unwrap() as _,
        b"clFinish" | b"clTerminateContextKHR" => finish as _,
        _ => null_mut(),
    };
    // SAFETY: each address is of a function with that signature, and none reads a handle.
    unsafe {
        let cl = OpenCl::load_with(find).unwrap();
        assert_eq!([cl.clFinish(handle(4)), cl.clTerminateContextKHR(handle(5))], [5, 6]);
        assert_eq!(cl.clFlush(handle(4)), CL_INVALID_OPERATION);
        assert!(cl.extensions(handle(1)).clTerminateContextKHR.is_none());

        let error = OpenCl::load_with(|_| null_mut()).unwrap_err();
        assert_eq!(error.paths().count(), 0);
        assert_mentions(&error.clone().to_string(), &["load_with", "clGetPlatformIDs"]);
    }
}

#[test]
fn a_static_program_is_told_why_it_cannot_load() {
    let main = "use opencl_sys::dynamic::OpenCl;
        fn main() { unsafe { print!(\"{}|{}\", OpenCl::load().unwrap_err(), OpenCl::load_from(\"libOpenCL.so.1\").unwrap_err()) } }";
    let program =
        Program::new("static_loaded", "dynamic", main).env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    let errors = succeed(&mut program.build().command());
    for error in errors.split('|') {
        assert_mentions(error, &["Static linking", "-crt-static"]);
        assert!(!error.contains("Install"), "{error}");
    }
}

#[test]
fn each_platform_has_its_own_extension_functions() {
    let cl = load_mock("platforms", &[]);
    let (mut platforms, mut status) = ([null_mut(); 3], CL_INVALID_VALUE);
    // SAFETY: the list holds three platforms, and the mock reads no handle.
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
fn a_file_that_exists_and_does_not_load_gets_a_hint() {
    let path = mock(&scratch("loading/architecture"), "libOpenCL.so.1", &[]);
    let mut bytes = std::fs::read(&path).unwrap();
    // This makes the ELF header name a machine that does not exist.
    bytes[18..20].fill(0xee);
    std::fs::write(&path, bytes).unwrap();
    assert_mentions(&load(&path).unwrap_err().to_string(), &["The file exists", "another architecture"]);
    assert!(!load(path.with_extension("2")).unwrap_err().to_string().contains("exists"));
}
