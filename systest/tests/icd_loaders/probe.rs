//! Prints a line for each platform that the loader shows. systest/main.rs builds and runs it.

use opencl_sys::{dynamic::OpenCl, extensions::Extensions, *};
use std::ptr::null_mut;

fn main() {
    let (mut platforms, mut count) = ([null_mut(); 8], 0);
    // SAFETY: each buffer has the size that its call states, and the mock's extension functions read no handle.
    unsafe {
        let cl = OpenCl::load().unwrap();
        assert_eq!(clGetPlatformIDs(8, platforms.as_mut_ptr(), &mut count), CL_SUCCESS);
        for &platform in &platforms[..count as usize] {
            let mut name = [0_u8; 64];
            clGetPlatformInfo(platform, CL_PLATFORM_NAME, 64, name.as_mut_ptr().cast(), null_mut());
            print!("{}:", std::ffi::CStr::from_bytes_until_nul(&name).unwrap().to_string_lossy());
            if std::env::args().nth(1).unwrap() == "extensions" {
                let results = [Extensions::load(platform), cl.extensions(platform)].map(|table| {
                    let mut status = 0;
                    table.clCreateBufferNV(null_mut(), 0, 0, 0, null_mut(), &mut status);
                    (table.clTerminateContextKHR(null_mut()), status)
                });
                // The mock's platform is its own context.
                let (context, mut status) = (api::cl_context::from_raw(platform), 0);
                let _ = api::clCreateBufferNV(context, 0, 0, 0, null_mut(), &mut status);
                assert_eq!(results, [(api::clTerminateContextKHR(context), status); 2]);
                println!(" KHR {}, NV {}", results[0].0, results[0].1);
            } else {
                print_gpu(platform);
            }
        }
    }
}

/// # Safety
/// `platform` must be the loader's.
unsafe fn print_gpu(platform: cl_platform_id) {
    let (mut device, mut kind, mut status) = (null_mut(), 0_u64, 1);
    // SAFETY: each buffer has at least the size that its call states.
    unsafe {
        let found = clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &mut device, null_mut());
        clGetDeviceInfo(device, CL_DEVICE_TYPE, 8, (&raw mut kind).cast(), null_mut());
        let mut untouched = u64::MAX;
        let cramped = clGetDeviceInfo(device, CL_DEVICE_TYPE, 4, (&raw mut untouched).cast(), null_mut());
        print!(" found {found}, type {kind}, cramped {cramped} {}", untouched == u64::MAX);
        if std::env::args().nth(1).unwrap() == "context" {
            let properties = [CL_CONTEXT_PLATFORM, platform as cl_context_properties, 0];
            clCreateContextFromType(properties.as_ptr(), CL_DEVICE_TYPE_GPU, None, null_mut(), &mut status);
            print!(", context {status}");
        }
    }
}
