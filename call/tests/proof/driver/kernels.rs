//! Kernels and their launches.

use super::device::{Device, command_type, received};
use opencl_call::api::*;
use opencl_call::query::{device_info, kernel_info};
use opencl_call::{self as cl, Local, NoEvent, WithEvent};
use std::ffi::c_void;
use std::sync::mpsc::channel;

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
        let add_one = |memory: &[*mut c_void]| *memory[1].cast::<i32>() = *memory[0].cast::<i32>() + 1;
        call!(enqueue_native_kernel(&device.queue, add_one, &[from.handle(), to.handle()], &[], NoEvent));
    }
    assert_eq!(device.read(&to), [21]);
}

/// PoCL 3.1 sorts the buffers by age, and PoCL leaves a handle in the place of a buffer that it has seen before.
pub fn native_addresses(device: &Device) {
    let buffers = [1, 2, 3].map(|value| device.buffer(&[value]));
    for order in [&[2, 0, 1][..], &[1, 0], &[0, 0], &[2, 1, 2, 0, 1], &[1], &[]] {
        let (list, (sender, seen)) =
            (Vec::from_iter(order.iter().map(|&index| buffers[index].handle())), channel());
        // SAFETY: each buffer holds an integer, and the user event completes before anything is released.
        unsafe {
            let report = move |memory: &[*mut c_void]| {
                sender.send(Vec::from_iter(memory.iter().map(|it| *it.cast::<i32>() as usize - 1))).unwrap();
            };
            let gate = cl::create_user_event(&device.context).unwrap();
            let ran = call!(enqueue_native_kernel(&device.queue, report, &list, &[gate.handle()], WithEvent));
            let is_early = seen.try_recv().is_ok();
            cl::set_user_event_status(&gate, CL_COMPLETE).unwrap();
            cl::wait_for_events(&[ran.handle()]).unwrap();
            assert_eq!((is_early, &received(&seen)[..]), (false, order));
            assert_eq!(command_type(&ran), CL_COMMAND_NATIVE_KERNEL);
        }
    }
}

pub fn native_sub_buffer(device: &Device) {
    let origin = device.info(device_info::MEM_BASE_ADDR_ALIGN) as usize / 8;
    let (whole, (sender, seen)) = (device.buffer(&Vec::from_iter(0..origin as i32)), channel());
    // SAFETY: the objects are alive, and the sub-buffer holds an integer.
    unsafe {
        let part =
            cl::create_sub_buffer(&whole, cl::MemFlags::empty(), &cl_buffer_region { origin, size: 4 })
                .unwrap();
        let report = move |memory: &[*mut c_void]| sender.send(*memory[0].cast::<i32>()).unwrap();
        let result = cl::enqueue_native_kernel(&device.queue, report, &[part.handle()], &[], NoEvent);
        device.finish();
        assert_eq!(result.is_err(), device.driver.starts_with("pocl"), "{result:?}");
        assert_eq!(seen.try_recv().ok(), result.ok().map(|()| origin as i32 / 4));
    }
}

/// On PoCL, the commands that locate the buffers are terminated too.
pub fn native_terminated(device: &Device) {
    let (buffers, (sender, ran)) = ([1, 2, 3].map(|value| device.buffer(&[value])), channel());
    // SAFETY: the objects are alive, and the user event gets its status before anything is released.
    unsafe {
        let queue = cl::create_command_queue(&device.context, device.id, Default::default()).unwrap();
        let gate = cl::create_user_event(&device.context).unwrap();
        let report = move |_: &[_]| sender.send(()).unwrap();
        let list = cl::Owned::handles(&buffers);
        let event = cl::enqueue_native_kernel(&queue, report, list, &[gate.handle()], WithEvent).unwrap();
        cl::set_user_event_status(&gate, -1).unwrap();
        let waited = cl::wait_for_events(&[event.handle()]);
        assert!(waited.is_err() && ran.try_recv().is_err(), "{waited:?}");
    }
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
