//! Each kind of finding, planted in a Rust program that loads OpenCL at run time.

#![allow(unused_must_use)]

use opencl_sys::api::*;
use std::ptr::{null, null_mut};

fn main() {
    let (mut platform, mut device) = Default::default();
    let source = c"kernel void fill(global int *out) { *out = 1; }";
    // The layer refuses each call that would be undefined.
    unsafe {
        clGetPlatformIDs(1, &mut platform, null_mut());
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut());
        let context = clCreateContext(null(), 1, &device, None, null_mut(), null_mut());
        let queue = clCreateCommandQueue(context, device, 0, null_mut()); // @leak
        let program =
            clCreateProgramWithSource(context, 1, [source.as_ptr()].as_mut_ptr(), null(), null_mut());
        clBuildProgram(program, 0, null(), null(), None, null_mut());
        let kernel = clCreateKernel(program, c"fill".as_ptr(), null_mut());

        let stale = clCreateBuffer(context, 0, 4, null_mut(), null_mut());
        clSetKernelArg(kernel, 0, size_of_val(&stale), (&raw const stale).cast());
        clReleaseMemObject(stale);
        let fresh = clCreateBuffer(context, 0, 4, null_mut(), null_mut());
        let statuses = [
            clEnqueueCopyBuffer(queue, stale, fresh, 0, 0, 4, 0, null(), null_mut()), // @use
            clEnqueueTask(queue, kernel, 0, null(), null_mut()),                      // @launch
            clReleaseMemObject(stale),                                                // @release
        ];
        assert_eq!(statuses, [CL_INVALID_MEM_OBJECT; 3]);

        let events: &[cl_event] = &[];
        clEnqueueBarrierWithWaitList(queue, 0, events.as_ptr(), null_mut()); // @list

        clReleaseMemObject(fresh);
        clReleaseKernel(kernel);
        clReleaseProgram(program);
        clReleaseContext(context);
    }
    println!("went on");
}
