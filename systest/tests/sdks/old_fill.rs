//! A program for Debian's headers, whose `clCommandFillBufferKHR` lacks the parameter that revision 0.9.5 added.
//! It prints that call's status, and what the buffer then holds.

use core::ptr::{null, null_mut};
use opencl_sys::api::*;

fn main() {
    let (mut platform, mut device, mut value, seven) =
        (cl_platform_id::null(), cl_device_id::null(), 0_u32, 7_u32);
    // SAFETY: each object is the result of the call before, and each pointer covers the four bytes that are named.
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
        let context = clCreateContext(null(), 1, &device, None, null_mut(), null_mut());
        let queue = clCreateCommandQueue(context, device, 0, null_mut());
        let buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 4, (&raw mut value).cast(), null_mut());
        let commands = clCreateCommandBufferKHR(1, &queue, null(), null_mut());
        assert!(!commands.is_null());

        let (same, pattern) = (cl_command_queue::null(), (&raw const seven).cast());
        let status = clCommandFillBufferKHR(
            commands,
            same,
            buffer,
            pattern,
            4,
            0,
            4,
            0,
            null(),
            null_mut(),
            null_mut(),
        );
        if status == CL_SUCCESS {
            assert_eq!(clFinalizeCommandBufferKHR(commands), CL_SUCCESS);
            assert_eq!(clEnqueueCommandBufferKHR(0, null_mut(), commands, 0, null(), null_mut()), CL_SUCCESS);
        }
        assert_eq!(clFinish(queue), CL_SUCCESS);
        let into = (&raw mut value).cast();
        assert_eq!(
            clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 4, into, 0, null(), null_mut()),
            CL_SUCCESS
        );
        print!("{status} {value}");
    }
}
