//! The program itself. `call!` is all that differs between the linked and the loaded one.

// `clCreateCommandQueue` is deprecated from OpenCL 2.0, and is the one that every driver has.
#![allow(deprecated)]

use super::OpenCl;
use opencl_sys::*;
use std::ffi::CStr;
use std::process::ExitCode;
use std::ptr::{null, null_mut};

const SOURCE: &CStr = c"
kernel void add(global const float *a, global const float *b, global float *sum) {
    size_t i = get_global_id(0);
    sum[i] = a[i] + b[i];
}";

const NO_DEVICE: &str = "OpenCL is installed, but it has no device. Install a driver: your GPU vendor's, or PoCL \
    for the CPU (Debian and Ubuntu: pocl-opencl-icd).";

pub fn report(result: Result<(), String>) -> ExitCode {
    result.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn check(what: &str, status: cl_int) -> Result<(), String> {
    if status == CL_SUCCESS { Ok(()) } else { Err(format!("{what} failed with OpenCL error {status}")) }
}

pub fn run(cl: &OpenCl) -> Result<(), String> {
    let device = first_device(cl).ok_or(NO_DEVICE)?;
    let mut name = [0_u8; 1024];
    // SAFETY: the size is that of `name`.
    check("clGetDeviceInfo", unsafe {
        call!(cl.clGetDeviceInfo(device, CL_DEVICE_NAME, name.len(), name.as_mut_ptr().cast(), null_mut()))
    })?;
    println!("Device: {}", CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy());

    let a: Vec<f32> = (0..1024_u16).map(f32::from).collect();
    let b: Vec<f32> = a.iter().map(|x| 2.0 * x).collect();
    let sum = add(cl, device, &a, &b)?;
    if sum.iter().zip(&a).any(|(&sum, &x)| sum != 3.0 * x) {
        return Err(format!("The sum is wrong: {sum:?}"));
    }
    println!("{:?} + {:?} = {:?}", &a[..4], &b[..4], &sum[..4]);
    println!("All {} sums are right.", sum.len());
    Ok(())
}

fn first_device(cl: &OpenCl) -> Option<cl_device_id> {
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    // SAFETY: the list has room for 16.
    unsafe { call!(cl.clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count)) };
    platforms.into_iter().take(count as usize).find_map(|platform| {
        let mut device = null_mut();
        // SAFETY: the platform is the driver's, and there is room for one device.
        let status =
            unsafe { call!(cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut())) };
        (status == CL_SUCCESS).then_some(device)
    })
}

fn add(cl: &OpenCl, device: cl_device_id, a: &[f32], b: &[f32]) -> Result<Vec<f32>, String> {
    assert_eq!(a.len(), b.len());
    let mut sum = vec![0.0_f32; a.len()];
    let (bytes, mut status) = (size_of_val(a), CL_SUCCESS);
    // SAFETY: each object is checked before it is used, and the three vectors are `bytes` long.
    // On an error the program ends, which releases them.
    unsafe {
        let context = call!(cl.clCreateContext(null(), 1, &device, None, null_mut(), &mut status));
        check("clCreateContext", status)?;
        let queue = call!(cl.clCreateCommandQueue(context, device, 0, &mut status));
        check("clCreateCommandQueue", status)?;
        let program =
            call!(cl.clCreateProgramWithSource(context, 1, &mut SOURCE.as_ptr(), null(), &mut status));
        check("clCreateProgramWithSource", status)?;
        check(
            "clBuildProgram",
            call!(cl.clBuildProgram(program, 1, &device, c"".as_ptr(), None, null_mut())),
        )?;
        let kernel = call!(cl.clCreateKernel(program, c"add".as_ptr(), &mut status));
        check("clCreateKernel", status)?;

        let mut buffers = Vec::new();
        for (index, data) in (0..).zip([a, b, &sum]) {
            let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
            let buffer =
                call!(cl.clCreateBuffer(context, flags, bytes, data.as_ptr().cast_mut().cast(), &mut status));
            check("clCreateBuffer", status)?;
            let argument = (&raw const buffer).cast();
            check("clSetKernelArg", call!(cl.clSetKernelArg(kernel, index, size_of::<cl_mem>(), argument)))?;
            buffers.push(buffer);
        }
        status = call!(cl.clEnqueueNDRangeKernel(
            queue,
            kernel,
            1,
            null(),
            &a.len(),
            null(),
            0,
            null(),
            null_mut()
        ));
        check("clEnqueueNDRangeKernel", status)?;
        let into = sum.as_mut_ptr().cast();
        status =
            call!(cl.clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, bytes, into, 0, null(), null_mut()));
        check("clEnqueueReadBuffer", status)?;

        for buffer in buffers {
            call!(cl.clReleaseMemObject(buffer));
        }
        call!(cl.clReleaseKernel(kernel));
        call!(cl.clReleaseProgram(program));
        call!(cl.clReleaseCommandQueue(queue));
        call!(cl.clReleaseContext(context));
    }
    Ok(sum)
}
