//! Command buffers. Each check shows that its commands run when the buffer does, and not when they are recorded.

use super::device::{Device, status};
use super::images::{PIXELS, WHOLE, image, pixels};
use super::shared_memory::{allocate, read, tail};
use opencl_call::api::*;
use opencl_call::query::{command_buffer_info_khr, device_info};
use opencl_call::{self as cl, CommandQueueProperties, NoEvent, Owned, WithEvent};

/// Whether the commands have today's arguments. PoCL 3.1 has an older revision.
pub fn is_current(device: &Device) -> bool {
    let is_it = |it: &cl_name_version| bytemuck::cast_slice(&it.name).starts_with(b"cl_khr_command_buffer\0");
    let extensions = device.info(device_info::EXTENSIONS_WITH_VERSION);
    extensions.iter().any(|it| is_it(it) && it.version >= CL_MAKE_VERSION(0, 9, 5))
}

fn new(device: &Device, properties: &[cl_command_buffer_properties_khr]) -> Owned<cl_command_buffer_khr> {
    // SAFETY: the queue is alive.
    unsafe { call!(create_command_buffer_khr(&[device.queue.handle()], properties)) }
}

/// # Safety
/// All that the commands use is alive.
unsafe fn run(device: &Device, commands: &Owned<cl_command_buffer_khr>) {
    // SAFETY: the caller guarantees what the commands use.
    let ran = unsafe {
        call!(finalize_command_buffer_khr(commands));
        call!(enqueue_command_buffer_khr(&[], commands, &[], WithEvent))
    };
    device.finish();
    assert_eq!(status(&ran), CL_COMPLETE);
}

pub fn buffers(device: &Device) {
    let (commands, kernel) = (new(device, &[]), device.scale(2));
    let (first, second) = (device.buffer(&[1, 2, 3, 4]), device.buffer(&[0; 6]));
    // SAFETY: the objects are alive, and the kernel scales the first buffer's four integers.
    unsafe {
        cl::set_kernel_arg(&kernel, 0, &first).unwrap();
        let filled = call!(command_fill_buffer_khr(&commands, None, &[], &first, &[7], 4, 4, &[]));
        let scaled = call!(command_nd_range_kernel_khr(
            &commands,
            None,
            &[],
            &kernel,
            None,
            &[4],
            Some(&[1]),
            &[filled],
            None
        ));
        let barrier = call!(command_barrier_with_wait_list_khr(&commands, None, &[], &[filled, scaled]));
        assert!(filled != scaled && scaled != barrier);
        call!(command_copy_buffer_khr(&commands, None, &[], &first, &second, 8, 0, 4, &[barrier]));
        call!(command_copy_buffer_rect_khr(
            &commands,
            None,
            &[],
            &first,
            &second,
            [4, 0, 0],
            [8, 0, 0],
            [4, 2, 1],
            8,
            0,
            12,
            0,
            &[barrier]
        ));
        assert_eq!(device.read(&first), [1, 2, 3, 4]);
        run(device, &commands);
    }
    assert_eq!(device.read(&second), [6, 0, 14, 0, 0, 8]);
}

pub fn images(device: &Device) {
    let (commands, source, target) = (new(device, &[]), image(device, PIXELS), image(device, [0; 6]));
    let buffer = device.buffer(&[0, 0, 0, 9]);
    // SAFETY: the objects are alive.
    unsafe {
        call!(command_copy_image_khr(
            &commands,
            None,
            &[],
            &source,
            &target,
            [1, 1, 0],
            [0; 3],
            [2, 1, 1],
            &[]
        ));
        let copied = call!(command_copy_image_to_buffer_khr(
            &commands,
            None,
            &[],
            &source,
            &buffer,
            [2, 0, 0],
            [1, 2, 1],
            4,
            &[]
        ));
        call!(command_copy_buffer_to_image_khr(
            &commands,
            None,
            &[],
            &buffer,
            &target,
            8,
            [1, 1, 0],
            [2, 1, 1],
            &[copied]
        ));
        call!(command_fill_image_khr(
            &commands,
            None,
            &[],
            &target,
            [7_u32, 0, 0, 0],
            [2, 0, 0],
            [1, 1, 1],
            &[]
        ));
        assert_eq!(pixels(device, &target, WHOLE), [0; 6]);
        run(device, &commands);
    }
    assert_eq!(pixels(device, &target, WHOLE), [5, 6, 7, 0, 6, 9]);
}

pub fn svm(device: &Device) {
    let (commands, first, second) = (new(device, &[]), allocate(device), allocate(device));
    // SAFETY: every range is inside its allocation, and those are freed last.
    unsafe {
        cl::enqueue_svm_mem_fill(&device.queue, second, &[0], &[], NoEvent).unwrap();
        let filled = call!(command_svm_mem_fill_khr(&commands, None, &[], first, &[1, 2], &[]));
        call!(command_svm_memcpy_khr(&commands, None, &[], tail(second, 1), tail(first, 1), &[filled]));
        assert_eq!(read(device, second), [0; 4]);
        run(device, &commands);
        assert_eq!(read(device, second), [0, 2, 1, 2]);
        drop(commands);
        cl::svm_free(&device.context, first);
        cl::svm_free(&device.context, second);
    }
}

pub fn update(device: &Device) {
    let commands = new(device, &properties![CL_COMMAND_BUFFER_FLAGS_KHR => CL_COMMAND_BUFFER_MUTABLE_KHR]);
    let fields = properties![CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR => CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR];
    let (kernel, data, mut command) =
        (device.scale(2), device.buffer(&[1; 4]), cl_mutable_command_khr::null());
    // SAFETY: the objects are alive, both ranges are inside the buffer, and the update has the type that is given.
    unsafe {
        cl::set_kernel_arg(&kernel, 0, &data).unwrap();
        call!(command_nd_range_kernel_khr(
            &commands,
            None,
            &fields,
            &kernel,
            None,
            &[4],
            Some(&[1]),
            &[],
            Some(&mut command)
        ));
        run(device, &commands);
        let update = cl_mutable_dispatch_config_khr {
            command,
            work_dim: 1,
            global_work_size: &2,
            ..Default::default()
        };
        let kind = CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR;
        call!(update_mutable_commands_khr(&commands, &[kind], &[(&raw const update).cast()]));
        cl::enqueue_command_buffer_khr(&[device.queue.handle()], &commands, &[], NoEvent).unwrap();
        assert_eq!(device.read(&data), [4, 4, 2, 2]);
    }
}

pub fn remap(device: &Device) {
    let (commands, data) = (new(device, &[]), device.buffer(&[0; 2]));
    // SAFETY: the objects are alive.
    unsafe {
        let other =
            cl::create_command_queue(&device.context, device.id, CommandQueueProperties::empty()).unwrap();
        cl::command_fill_buffer_khr(&commands, None, &[], &data, &[7], 0, 4, &[]).unwrap();
        cl::finalize_command_buffer_khr(&commands).unwrap();
        let (copy, handles) = call!(remap_command_buffer_khr(&commands, false, &[other.handle()], &[]));
        assert_eq!(handles, []);
        assert_eq!(command_buffer_info_khr::QUEUES_KHR.get(copy.handle()).unwrap(), [other.handle()]);
        cl::enqueue_command_buffer_khr(&[], &copy, &[], NoEvent).unwrap();
        cl::finish(&other).unwrap();
    }
    assert_eq!(device.read(&data), [7, 0]);
}
