//! This crate against `cl-sys`, which was written by hand and shares no source with it.

use opencl_sys::{CL_DEVICE_TYPE_ALL, CL_SUCCESS, meta};
use std::ptr::{null, null_mut};
use systest::program::Program;
use systest::{ROOT, WHOLE_API, peer, read, succeed};

#[test]
fn shared_constants_agree() {
    let exports =
        read(peer::source_folder(&peer::package(format!("{ROOT}/systest"), "cl-sys")).join("lib.rs"));
    let code = exports.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let shared: Vec<&str> =
        words.filter(|word| meta::lookup(word).is_some_and(|item| item.value().is_some())).collect();
    assert!(shared.len() > 350, "only {} shared constants", shared.len());
    let compare = |name: &&str| {
        format!("if opencl_sys::{name} as i128 != cl_sys::{name} as i128 {{ println!({name:?}) }}\n")
    };
    let main =
        format!("#[allow(deprecated)]\nfn main() {{\n{}}}", shared.iter().map(compare).collect::<String>());
    let program =
        Program::with_dependencies("cl-sys-constants", WHOLE_API, "cl-sys = '0.4.3'", &main).build();
    println!("{} shared constants", shared.len());
    assert_eq!(succeed(&mut program.command()), "");
}

#[test]
fn handles_pass_between_the_two_without_casts() {
    let (mut platform, mut device, mut status) = (null_mut(), null_mut(), CL_SUCCESS);
    // SAFETY: each output holds one handle, and a handle is used only after its call has succeeded.
    unsafe {
        assert_eq!(opencl_sys::clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(
            cl_sys::clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()),
            CL_SUCCESS
        );
        let context: cl_sys::cl_context =
            opencl_sys::clCreateContext(null(), 1, &device, None, null_mut(), &mut status);
        assert_eq!(status, CL_SUCCESS);
        let buffer: opencl_sys::cl_mem =
            cl_sys::clCreateBuffer(context, opencl_sys::CL_MEM_READ_WRITE, 64, null_mut(), &mut status);
        assert_eq!(status, CL_SUCCESS);
        assert_eq!(
            (opencl_sys::clReleaseMemObject(buffer), cl_sys::clReleaseContext(context)),
            (CL_SUCCESS, CL_SUCCESS)
        );
    }
}
