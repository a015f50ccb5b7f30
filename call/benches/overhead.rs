//! What opencl-call adds to the calls of a program's inner loop, beside what `cl3` adds.

use opencl_call::api::*;
use opencl_call::{self as cl, CommandQueueProperties, Contents, DeviceType, MemFlags, NoEvent};
use std::hint::black_box;
use std::ptr::{null, null_mut};
use systest::{allocations, timing};

#[global_allocator]
static ALLOCATOR: allocations::Counting = allocations::Counting;

const LAUNCHES: usize = 200;

/// # Safety
/// `kernel` must be alive, and take one `float`.
unsafe fn set_argument(kernel: cl_kernel) {
    // SAFETY: the caller guarantees that the kernel is alive and takes a `float`.
    unsafe {
        let ours = move || cl::set_kernel_arg(black_box(kernel), 0, 0.5_f32).is_ok();
        let bare = move || {
            let value = 0.5_f32;
            clSetKernelArg(black_box(kernel), 0, 4, (&raw const value).cast()) == CL_SUCCESS
        };
        let peer = move || {
            let value = 0.5_f32;
            cl3::kernel::set_kernel_arg(black_box(kernel).as_raw(), 0, 4, (&raw const value).cast()).is_ok()
        };
        timing::compare_calls("set_kernel_arg", true, ours, "the C call", bare);
        timing::compare_calls("cl3's set_kernel_arg", true, peer, "the C call", bare);
        println!(
            "set_kernel_arg allocates {} times, and cl3's {}",
            allocations::during(ours),
            allocations::during(peer)
        );
    }
}

/// # Safety
/// The objects must be alive, and the kernel's arguments set.
unsafe fn launch(context: cl_context, queue: cl_command_queue, kernel: cl_kernel) {
    let size = || black_box(&[1_usize][..]);
    // SAFETY: the caller guarantees that the objects are alive, and the kernel touches no memory.
    unsafe {
        let ours = || {
            cl::enqueue_nd_range_kernel(queue, kernel, None, size(), None, black_box(&[]), NoEvent).unwrap()
        };
        let bare = || {
            let status = clEnqueueNDRangeKernel(
                queue,
                kernel,
                1,
                null(),
                size().as_ptr(),
                null(),
                0,
                null(),
                null_mut(),
            );
            assert_eq!(status, CL_SUCCESS);
        };
        // `cl3` always asks for an event.
        let peer = || {
            let (queue, kernel, size) = (queue.as_raw(), kernel.as_raw(), size().as_ptr());
            let event = cl3::command_queue::enqueue_nd_range_kernel(
                queue,
                kernel,
                1,
                null(),
                size,
                null(),
                0,
                null(),
            );
            cl3::event::release_event(event.unwrap()).unwrap();
        };
        let [ours_time, bare_time, peer_time] = best_times(context, queue, [&ours, &bare, &peer]);
        for (what, time) in [("a kernel launch", ours_time), ("cl3's kernel launch", peer_time)] {
            println!("{what}: {time:.0} ns, {:.2} of the C call ({bare_time:.0} ns)", time / bare_time);
        }
        println!(
            "a kernel launch allocates {} times, and cl3's {}",
            allocations::during(ours),
            allocations::during(peer)
        );
        cl::finish(queue).unwrap();
    }
}

/// The best time of each launch in nanoseconds, from interleaved rounds. The queue is held while a round is timed, so
/// that running the kernels is not measured.
///
/// # Safety
/// The objects must be alive.
unsafe fn best_times(context: cl_context, queue: cl_command_queue, launches: [&dyn Fn(); 3]) -> [f64; 3] {
    let mut best = [f64::MAX; 3];
    for _ in 0..200 {
        for (best, launch) in best.iter_mut().zip(launches) {
            // SAFETY: the caller guarantees that the objects are alive.
            unsafe {
                let gate = cl::create_user_event(context).unwrap();
                cl::enqueue_marker_with_wait_list(queue, &[gate.handle()], NoEvent).unwrap();
                let start = std::time::Instant::now();
                (0..LAUNCHES).for_each(|_| launch());
                *best = best.min(start.elapsed().as_secs_f64() * 1e9 / LAUNCHES as f64);
                cl::set_user_event_status(&gate, CL_COMPLETE).unwrap();
                cl::finish(queue).unwrap();
            }
        }
    }
    best
}

/// Each blocks on the driver's thread, whose wake-ups vary widely, so this takes the median of interleaved calls.
///
/// # Safety
/// The objects must be alive, and the buffer must have four bytes.
unsafe fn transfer(queue: cl_command_queue, buffer: cl_mem) {
    // SAFETY: the caller guarantees the objects, and each call blocks while it uses its four bytes.
    let transfers: [&dyn Fn() -> bool; 4] = unsafe {
        [
            &|| cl::enqueue_read_buffer(queue, buffer, 0, &mut [0_u32], &[], NoEvent).is_ok(),
            &|| {
                let into = &mut [0_u8; 4];
                clEnqueueReadBuffer(
                    queue,
                    buffer,
                    CL_TRUE,
                    0,
                    4,
                    into.as_mut_ptr().cast(),
                    0,
                    null(),
                    null_mut(),
                ) == CL_SUCCESS
            },
            &|| cl::enqueue_write_buffer(queue, buffer, 0, &[0_u32], &[], NoEvent).is_ok(),
            &|| {
                let from = &[0_u8; 4];
                clEnqueueWriteBuffer(
                    queue,
                    buffer,
                    CL_TRUE,
                    0,
                    4,
                    from.as_ptr().cast(),
                    0,
                    null(),
                    null_mut(),
                ) == CL_SUCCESS
            },
        ]
    };
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..10_000 {
        for (times, transfer) in times.iter_mut().zip(transfers) {
            let start = std::time::Instant::now();
            assert!(transfer());
            times.push(start.elapsed());
        }
    }
    let [read, bare_read, write, bare_write] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e9
    });
    for (what, time, bare) in [("read", read, bare_read), ("write", write, bare_write)] {
        println!(
            "a blocking {what} of 4 bytes: {time:.0} ns, {:.2} of the C call ({bare:.0} ns)",
            time / bare
        );
    }
}

fn main() -> Result<(), cl::Error> {
    // SAFETY: the objects are alive until the end, and the kernel takes one `float`.
    unsafe {
        let device = cl::get_device_ids(cl::get_platform_ids()?[0], DeviceType::ALL)?[0];
        let context = cl::create_context(&[], &[device])?;
        let queue = cl::create_command_queue(&context, device, CommandQueueProperties::empty())?;
        let program = cl::create_program_with_source(&context, &["kernel void nothing(float x) {}"])?;
        cl::build_program(&program, &[], "")?;
        let kernel = cl::create_kernel(&program, "nothing")?;
        set_argument(kernel.handle());
        launch(context.handle(), queue.handle(), kernel.handle());
        let buffer = cl::create_buffer(&context, MemFlags::empty(), Contents::copy(&[0_u32]))?;
        transfer(queue.handle(), buffer.handle());
    }
    Ok(())
}
