//! Kernels and their launches.

use super::device::{Device, command_type};
use opencl_call::api::*;
use opencl_call::query::kernel_info;
use opencl_call::{self as cl, Local, NoEvent, WithEvent};

pub fn creation(device: &Device) {
    // SAFETY: the program is built, and each kernel is alive while it is asked.
    unsafe {
        let name = |kernel: &cl::Owned<cl_kernel>| kernel_info::FUNCTION_NAME.get(kernel.handle()).unwrap();
        assert_eq!(name(&call!(create_kernel(&device.program, "place"))), "place");
        let mut names = Vec::from_iter(call!(create_kernels_in_program(&device.program)).iter().map(name));
        names.sort();
        assert_eq!(names, ["follow", "place", "sample", "scale"]);
    }
}

/// Each work-item writes its group's width, its row and its column as three digits.
pub fn ranges(device: &Device) {
    let out = device.buffer(&[0; 12]);
    // SAFETY: the arguments have the kernel's types, and the range is inside three rows of four.
    unsafe {
        let kernel = cl::create_kernel(&device.program, "place").unwrap();
        call!(set_kernel_arg(&kernel, 0, &out));
        call!(set_kernel_arg(&kernel, 1, Local(8)));
        let ran = call!(enqueue_nd_range_kernel(
            &device.queue,
            &kernel,
            Some(&[0, 1]),
            &[4, 2],
            Some(&[2, 1]),
            &[],
            WithEvent
        ));
        assert_eq!(command_type(&ran), CL_COMMAND_NDRANGE_KERNEL);
    }
    assert_eq!(device.read(&out), [0, 0, 0, 0, 210, 211, 212, 213, 220, 221, 222, 223]);
}

pub fn clone_and_task(device: &Device) {
    let (kernel, data) = (device.scale(3), device.buffer(&[1, 1]));
    // SAFETY: the arguments have the kernel's types, and a task scales one integer.
    unsafe {
        cl::set_kernel_arg(&kernel, 0, &data).unwrap();
        let clone = call!(clone_kernel(&kernel));
        call!(set_kernel_arg(&kernel, 1, 5_i32));
        call!(enqueue_task(&device.queue, &clone, &[], NoEvent));
        assert_eq!(device.read(&data), [3, 1]);
    }
}

pub fn native(device: &Device) {
    let (from, to) = (device.buffer(&[20]), device.buffer(&[0]));
    // SAFETY: the function gets the memory of both buffers, each of which holds an integer.
    unsafe {
        let add_one =
            |memory: &[*mut std::ffi::c_void]| *memory[1].cast::<i32>() = *memory[0].cast::<i32>() + 1;
        call!(enqueue_native_kernel(&device.queue, add_one, &[from.handle(), to.handle()], &[], NoEvent));
    }
    assert_eq!(device.read(&to), [21]);
}

pub fn suggested_size(device: &Device) {
    let (kernel, data, global) = (device.scale(1), device.buffer(&[0]), [35, 1]);
    // SAFETY: the objects are alive, and nothing is launched.
    let local = unsafe {
        cl::set_kernel_arg(&kernel, 0, &data).unwrap();
        call!(get_kernel_suggested_local_work_size_khr(&device.queue, &kernel, None, &global))
    };
    assert!(matches!(local[..], [1 | 5 | 7 | 35, 1]), "{local:?}");
}

pub fn attribute_nv(device: &Device) {
    let (kernel, attribute, mut found) =
        (device.scale(1), CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV, vec![0_u32]);
    // SAFETY: the objects are alive, and the attribute is a `cl_uint`.
    unsafe {
        call!(set_kernel_attribute_nv(&kernel, device.id, attribute, &[32_u32]));
        call!(get_kernel_attribute_nv(&kernel, device.id, attribute, &mut found));
    }
    // The driver rounds it up to a step of its own.
    assert!((32..36).contains(&found[0]), "{found:?}");
}
