//! The `-sys` crate of systest/c/calls_opencl.c, and a probe that prints the result of each call that it is given.

use opencl_sys::api::*;
use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};

#[cfg(feature = "second")]
extern crate second;

unsafe extern "C" {
    fn c_platforms() -> i32;
    fn c_finish() -> i32;
    fn c_wide_argument() -> i32;
    fn c_callback() -> i32;
    fn c_retain(device: cl_device_id) -> i32;
    fn c_square(context: cl_context, queue: cl_command_queue) -> i32;
    #[cfg(feature = "every_function")]
    fn c_every_function() -> i32;
}

/// With no arguments, it makes the calls that suit mock.c.
pub fn probe() {
    let mut calls: Vec<String> = std::env::args().skip(1).collect();
    if calls.is_empty() {
        calls = ["platforms", "finish", "api", "wide", "callback"].map(String::from).into();
    }
    // SAFETY: the tests give each library only the calls that it can take.
    let results: Vec<String> = calls.iter().map(|call| unsafe { result_of(call) }).collect();
    print!("{}", results.join(" "));
}

/// # Safety
/// The library must accept the call's made-up handles, unless the call is `square` or `device`.
unsafe fn result_of(call: &str) -> String {
    // SAFETY: the caller guarantees that.
    unsafe {
        match call {
            "platforms" => c_platforms(),
            "finish" => c_finish(),
            "wide" => c_wide_argument(),
            "callback" => c_callback(),
            "retain" => c_retain(first_device()),
            "api" => clFinish(cl_command_queue::null()),
            "square" => {
                let device = first_device();
                let context = clCreateContext(null(), 1, &device, None, null_mut(), null_mut());
                c_square(context, clCreateCommandQueue(context, device, 0, null_mut()))
            }
            "device" => {
                let mut name = [0; 256];
                let _ = clGetDeviceInfo(
                    first_device(),
                    CL_DEVICE_NAME,
                    255,
                    name.as_mut_ptr().cast(),
                    null_mut(),
                );
                return std::ffi::CStr::from_ptr(name.as_ptr()).to_string_lossy().into();
            }
            #[cfg(feature = "every_function")]
            "every-function" => c_every_function(),
            #[cfg(feature = "dynamic")]
            "install" => install(),
            _ => open(call),
        }
        .to_string()
    }
}

unsafe fn first_device() -> cl_device_id {
    let (mut platform, mut device) = (cl_platform_id::null(), cl_device_id::null());
    // SAFETY: each output holds one handle.
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
    }
    device
}

/// Installs a mock whose functions return 50, and whose field `clFinish` was then set to one that returns 60.
#[cfg(feature = "dynamic")]
unsafe fn install() -> i32 {
    extern "system" fn returns<const STATUS: i32>(_: *mut std::ffi::c_void) -> i32 {
        STATUS
    }
    // SAFETY: on the 64-bit systems that run this, a function may ignore its arguments.
    unsafe {
        let mut table = dynamic::OpenCl::load_with(|_| returns::<50> as _).unwrap();
        table.clFinish = Some(returns::<60>);
        dynamic::install(table).map_or(-1, |()| 0)
    }
}

/// Opens a library, as other code in the process might.
unsafe fn open(library: &str) -> i32 {
    let library = CString::new(library).unwrap();
    #[cfg(unix)]
    unsafe extern "C" {
        fn dlopen(path: *const c_char, flags: i32) -> *mut ();
    }
    #[cfg(windows)]
    unsafe extern "system" {
        fn LoadLibraryA(path: *const c_char) -> *mut ();
    }
    // SAFETY: the tests name only their own mocks. The flags are `RTLD_LAZY` and `RTLD_GLOBAL`.
    #[cfg(unix)]
    let handle = unsafe { dlopen(library.as_ptr(), 0x101) };
    // SAFETY: the tests name only their own mocks.
    #[cfg(windows)]
    let handle = unsafe { LoadLibraryA(library.as_ptr()) };
    assert!(!handle.is_null(), "{library:?} is neither a call nor a library");
    0
}

/// The entry point of the plug-in: what C code and `api` each get from `clFinish`, as the digits of one number.
#[unsafe(no_mangle)]
extern "C" fn plug_in() -> i32 {
    // SAFETY: the mocks read no handle.
    unsafe { 10 * c_finish() + clFinish(cl_command_queue::null()) }
}

/// Rust code may define one of OpenCL's symbols too.
#[cfg(feature = "rust_stub")]
#[unsafe(export_name = "clGetPlatformIDs")]
extern "system" fn stub(_: u32, _: usize, _: usize) -> i32 {
    88
}
