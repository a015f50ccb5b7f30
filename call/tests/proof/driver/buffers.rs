//! Buffers and pipes.

use super::device::{Device, command_type, received};
use opencl_call::api::*;
use opencl_call::query::{device_info, mem_info, pipe_info};
use opencl_call::{self as cl, Contents, MapFlags, MemFlags, MemMigrationFlags, NoEvent, WithEvent};
use std::sync::mpsc::channel;

pub fn creation(device: &Device) {
    let (context, flags) = (&device.context, MemFlags::READ_ONLY);
    // SAFETY: the context is alive, and the values are copied.
    unsafe {
        for buffer in [
            call!(create_buffer(context, flags, Contents::copy(&[1, 2, 3]))),
            call!(create_buffer_with_properties(context, &[], flags, Contents::copy(&[1, 2, 3]))),
        ] {
            assert_eq!(
                mem_info::FLAGS.get(buffer.handle()).unwrap(),
                CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR
            );
            assert_eq!(mem_info::SIZE.get(buffer.handle()).unwrap(), 12);
            assert_eq!(device.read(&buffer), [1, 2, 3]);
        }
    }
}

pub fn host_storage(device: &Device) {
    let (storage, (sender, destroyed)) = (Box::into_raw(Box::<[i32]>::from([4, 5])), channel());
    // SAFETY: the storage is freed only once the buffer has been destroyed.
    unsafe {
        let buffer = call!(create_buffer(&device.context, MemFlags::READ_WRITE, Contents::use_host(storage)));
        let handle = buffer.handle();
        assert_eq!(mem_info::HOST_PTR.get(handle).unwrap(), storage.cast());
        assert_eq!(device.read(&buffer), [4, 5]);
        call!(set_mem_object_destructor_callback(&buffer, move |buffer| sender.send(buffer).unwrap()));
        assert!(destroyed.try_recv().is_err());
        drop(buffer);
        device.finish();
        assert_eq!(received(&destroyed), handle);
        drop(Box::from_raw(storage));
    }
}

pub fn sub_buffer(device: &Device) {
    let origin = device.info(device_info::MEM_BASE_ADDR_ALIGN) as usize / 8;
    let first = origin as i32 / 4;
    let whole = device.buffer(&Vec::from_iter(0..first + 4));
    // SAFETY: the buffer is alive.
    let part =
        unsafe { call!(create_sub_buffer(&whole, MemFlags::empty(), &cl_buffer_region { origin, size: 8 })) };
    assert_eq!(device.read(&part), [first, first + 1]);
}

pub fn transfers(device: &Device) {
    let (queue, buffer, other) = (&device.queue, device.buffer(&[0; 6]), device.buffer(&[0; 4]));
    let (source, mut middle, mut end) = (Vec::from([3, 4]), vec![0; 2], vec![0; 3]);
    // SAFETY: the objects are alive, and the vectors are left alone until the queue has finished.
    unsafe {
        call!(enqueue_write_buffer(queue, &buffer, 4, &[1, 2], &[], NoEvent));
        let written =
            call!(enqueue_write_buffer_nonblocking(queue, &buffer, 12, &raw const *source, &[], WithEvent));
        call!(enqueue_read_buffer(queue, &buffer, 8, &mut middle, &[written.handle()], NoEvent));
        call!(enqueue_read_buffer_nonblocking(queue, &buffer, 12, &raw mut *end, &[], NoEvent));
        call!(enqueue_fill_buffer(queue, &other, &[7, 8], 8, 8, &[], NoEvent));
        call!(enqueue_copy_buffer(queue, &buffer, &other, 16, 4, 4, &[], NoEvent));
        call!(finish(queue));
        assert_eq!(command_type(&written), CL_COMMAND_WRITE_BUFFER);
    }
    assert_eq!((middle, end), (vec![2, 3], vec![3, 4, 0]));
    assert_eq!(device.read(&other), [0, 4, 7, 8]);
}

/// The buffer has rows of 4 integers and the host rows of 3, which end with the rectangle's last byte.
pub fn rectangles(device: &Device) {
    let (queue, region) = (&device.queue, [8, 2, 1]);
    let (buffer, copy) = (device.buffer(&[0; 16]), device.buffer(&[0; 6]));
    let (source, mut first, mut second) = (Vec::from([0, 1, 2, 0, 3, 4]), vec![0; 6], vec![0; 5]);
    // SAFETY: the objects are alive, and the vectors are left alone until the queue has finished.
    unsafe {
        call!(enqueue_write_buffer_rect(
            queue,
            &buffer,
            [8, 0, 0],
            [4, 0, 0],
            region,
            16,
            0,
            12,
            0,
            &source,
            &[],
            NoEvent
        ));
        call!(enqueue_write_buffer_rect_nonblocking(
            queue,
            &buffer,
            [0, 2, 0],
            [0; 3],
            region,
            16,
            0,
            12,
            0,
            &raw const *source,
            &[],
            NoEvent
        ));
        call!(enqueue_read_buffer_rect(
            queue,
            &buffer,
            [8, 0, 0],
            [4, 0, 0],
            region,
            16,
            0,
            12,
            0,
            &mut first,
            &[],
            NoEvent
        ));
        call!(enqueue_read_buffer_rect_nonblocking(
            queue,
            &buffer,
            [4, 2, 0],
            [0; 3],
            region,
            16,
            0,
            12,
            0,
            &raw mut *second,
            &[],
            NoEvent
        ));
        call!(enqueue_copy_buffer_rect(
            queue,
            &buffer,
            &copy,
            [8, 0, 0],
            [4, 0, 0],
            region,
            16,
            0,
            12,
            0,
            &[],
            NoEvent
        ));
    }
    assert_eq!(device.read(&buffer), [0, 0, 1, 2, 0, 0, 3, 4, 0, 1, 0, 0, 0, 3, 0, 0]);
    assert_eq!((&first, second), (&source, vec![1, 0, 0, 3, 0]));
    assert_eq!(device.read::<6>(&copy), source[..]);
}

pub fn mapping(device: &Device) {
    let (queue, buffer, flags) =
        (&device.queue, device.buffer(&[1, 2, 3, 4]), MapFlags::READ | MapFlags::WRITE);
    // SAFETY: the map blocks, and its memory is not used after the unmap.
    unsafe {
        let mapped: *mut [i32] = call!(enqueue_map_buffer(queue, &buffer, true, flags, 4, 8, &[], NoEvent));
        assert_eq!(*mapped, [2, 3]);
        (*mapped)[1] = 9;
        let unmapped = call!(enqueue_unmap_mem_object(queue, &buffer, mapped, &[], WithEvent));
        assert_eq!(command_type(&unmapped), CL_COMMAND_UNMAP_MEM_OBJECT);
    }
    assert_eq!(device.read(&buffer), [1, 2, 9, 4]);
}

pub fn migration(device: &Device) {
    let buffers = [device.buffer(&[1]), device.buffer(&[2])];
    let handles = buffers.each_ref().map(cl::Owned::handle);
    // SAFETY: the objects are alive.
    let moved = unsafe {
        call!(enqueue_migrate_mem_objects(
            &device.queue,
            &handles,
            MemMigrationFlags::empty(),
            &[],
            WithEvent
        ))
    };
    assert_eq!(buffers.each_ref().map(|buffer| device.read(buffer)), [[1], [2]]);
    assert_eq!(command_type(&moved), CL_COMMAND_MIGRATE_MEM_OBJECTS);
}

pub fn pipe(device: &Device) {
    // SAFETY: the context is alive, and so is the pipe while it is asked.
    unsafe {
        let pipe = call!(create_pipe(&device.context, MemFlags::empty(), 4, 16));
        assert_eq!(pipe_info::PACKET_SIZE.get(pipe.handle()).unwrap(), 4);
        assert_eq!(pipe_info::MAX_PACKETS.get(pipe.handle()).unwrap(), 16);
    }
}

/// A copy stops at the size that the second buffer holds.
pub fn content_size(device: &Device) {
    let (source, size, target) =
        (device.buffer(&[1, 2, 3, 4]), device.buffer(&[8, 0]), device.buffer(&[0; 4]));
    // SAFETY: the objects are alive.
    unsafe {
        call!(set_content_size_buffer_pocl(&source, &size));
        cl::enqueue_copy_buffer(&device.queue, &source, &target, 0, 0, 16, &[], NoEvent).unwrap();
    }
    assert_eq!(device.read(&target), [1, 2, 0, 0]);
}

pub fn device_address(device: &Device) {
    let (kernel, properties) = (device.scale(2), properties![CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT => true]);
    // SAFETY: the kernel scales the last two integers of a buffer that is alive.
    unsafe {
        let contents = Contents::copy(&[1, 2, 3]);
        let buffer =
            cl::create_buffer_with_properties(&device.context, &properties, MemFlags::empty(), contents)
                .unwrap();
        let address = mem_info::DEVICE_ADDRESS_EXT.get(buffer.handle()).unwrap()[0];
        call!(set_kernel_arg_device_pointer_ext(&kernel, 0, address + 4));
        device.launch(&kernel, 2);
        assert_eq!(device.read(&buffer), [1, 4, 6]);
    }
}

pub fn buffer_nv(device: &Device) {
    let (flags, contents) = (MemFlags::READ_WRITE, Contents::copy(&[1, 2, 3]));
    // SAFETY: the context is alive, and the values are copied.
    let buffer =
        unsafe { call!(create_buffer_nv(&device.context, flags, cl::MemFlagsNv::empty(), contents)) };
    assert_eq!(device.read(&buffer), [1, 2, 3]);
}
