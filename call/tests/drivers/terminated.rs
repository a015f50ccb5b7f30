//! A function that blocks fails if its command is terminated, whatever the driver returns.

use crate::alone::alone;
use crate::{first_device, image, open};
use opencl_call::api::*;
use opencl_call::query::{event_info, mem_info};
use opencl_call::{
    self as cl, CommandQueueProperties, Contents, Error, MapFlags, MemFlags, NoEvent, Owned, WithEvent,
};
use std::thread;
use std::time::Duration;

/// Runs `command` while another thread fails the user event that it is given.
fn with_failing_gate<T>(context: &Owned<cl_context>, command: impl FnOnce(&[cl_event]) -> T) -> T {
    // SAFETY: the context is alive, and the event gets its status before it is released.
    let gate = unsafe { cl::create_user_event(context) }.unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            // The command should be waiting by then, which cannot be observed.
            thread::sleep(Duration::from_millis(500));
            // SAFETY: the event is alive.
            unsafe { cl::set_user_event_status(&gate, -1) }.unwrap();
        });
        command(&[gate.handle()])
    })
}

#[test]
fn each_blocking_command_fails_if_its_wait_list_does() {
    type Command = fn(cl_command_queue, [cl_mem; 2], &[cl_event]) -> Result<(), Error>;
    const AT: [usize; 3] = [0; 3];
    const ONE: [usize; 3] = [1; 3];
    const WRITES: [usize; 3] = [2, 4, 7];
    // SAFETY: the objects are alive, and no mapping is used.
    #[rustfmt::skip]
    let commands: [Command; 9] = unsafe { [
        |queue, [buffer, _], gate| cl::enqueue_read_buffer(queue, buffer, 0, &mut [0; 4], gate, NoEvent),
        |queue, [buffer, _], gate| cl::enqueue_read_buffer(queue, buffer, 0, &mut [0; 4], gate, WithEvent).map(drop),
        |queue, [buffer, _], gate| cl::enqueue_write_buffer(queue, buffer, 0, &[0; 4], gate, NoEvent),
        |queue, [buffer, _], gate| cl::enqueue_read_buffer_rect(queue, buffer, AT, AT, ONE, 0, 0, 0, 0, &mut [0], gate, NoEvent),
        |queue, [buffer, _], gate| cl::enqueue_write_buffer_rect(queue, buffer, AT, AT, ONE, 0, 0, 0, 0, &[0], gate, NoEvent),
        |queue, [buffer, _], gate| cl::enqueue_map_buffer::<i32, _>(queue, buffer, true, MapFlags::WRITE, 0, 16, gate, NoEvent).map(drop),
        |queue, [_, image], gate| cl::enqueue_read_image(queue, image, AT, ONE, 0, 0, &mut [0], gate, NoEvent),
        |queue, [_, image], gate| cl::enqueue_write_image(queue, image, AT, ONE, 0, 0, &[0], gate, NoEvent),
        |queue, [_, image], gate| cl::enqueue_map_image::<i32, _>(queue, image, true, MapFlags::READ, AT, ONE, gate, NoEvent).map(drop),
    ] };
    for (index, command) in commands.into_iter().enumerate() {
        let (context, queue) = open();
        // SAFETY: the objects are alive.
        unsafe {
            let buffer = cl::create_buffer(&context, MemFlags::empty(), Contents::copy(&[7; 4])).unwrap();
            let image = image(&context, CL_MEM_OBJECT_IMAGE2D, CL_UNSIGNED_INT8, [2, 2, 1]);
            let objects = [buffer.handle(), image.handle()];
            let (result, gate_status) = with_failing_gate(&context, |gate| {
                (command(queue.handle(), objects, gate), event_info::COMMAND_EXECUTION_STATUS.get(gate[0]))
            });
            _ = cl::finish(&queue);
            match result.map_err(|error| error.code()) {
                Err(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) => {
                    assert_eq!(objects.map(|it| mem_info::MAP_COUNT.get(it)), [Ok(0); 2], "command {index}");
                }
                // NVIDIA's driver fails by itself, with the event's status as its code.
                Err(code) => assert_eq!(code, -1, "command {index}"),
                // Intel's runtime copies a write's data and returns at once, before the event has failed.
                Ok(()) => {
                    assert!(WRITES.contains(&index) && gate_status == Ok(CL_SUBMITTED), "command {index}")
                }
            }
        }
    }
}

/// PoCL 3.1 would wait forever for an event that has failed already.
#[test]
fn a_blocking_command_fails_if_its_wait_list_did_before_the_call() {
    alone(1, || {
        let (context, queue) = open();
        // SAFETY: the objects are alive, and no mapping is used.
        unsafe {
            let buffer = cl::create_buffer(&context, MemFlags::empty(), Contents::copy(&[7; 4])).unwrap();
            let gate = cl::create_user_event(&context).unwrap();
            cl::set_user_event_status(&gate, -1).unwrap();
            let gate = &[gate.handle()];
            for result in [
                cl::enqueue_read_buffer(&queue, &buffer, 0, &mut [0; 4], gate, NoEvent),
                cl::enqueue_write_buffer(&queue, &buffer, 0, &[0; 4], gate, NoEvent),
                cl::enqueue_map_buffer::<i32, _>(&queue, &buffer, true, MapFlags::READ, 0, 16, gate, NoEvent)
                    .map(drop),
            ] {
                assert_eq!(result.unwrap_err().code(), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
            }
        }
    });
}

/// Intel's runtime gives both commands the status `CL_COMPLETE`.
#[test]
fn a_read_fails_if_it_waits_for_a_terminated_command() {
    let (context, queue) = open();
    // SAFETY: the objects are alive, and the other queue is flushed before the read waits for its event.
    unsafe {
        let other =
            cl::create_command_queue(&context, first_device(), CommandQueueProperties::empty()).unwrap();
        let buffer = cl::create_buffer(&context, MemFlags::empty(), Contents::copy(&[7; 4])).unwrap();
        for fills in [&other, &queue] {
            let (_fill, read) = with_failing_gate(&context, |gate| {
                let fill = cl::enqueue_fill_buffer(fills, &buffer, &[1], 0, 16, gate, WithEvent).unwrap();
                _ = cl::flush(fills);
                let read =
                    cl::enqueue_read_buffer(&queue, &buffer, 0, &mut [0; 4], &[fill.handle()], NoEvent);
                (fill, read)
            });
            read.unwrap_err();
        }
    }
}

/// Drivers differ in whether a terminated command ends those behind it in the queue.
#[test]
fn a_read_behind_a_terminated_command_gives_the_data_or_fails() {
    let (context, queue) = open();
    let mut numbers = [0; 4];
    // SAFETY: the objects are alive.
    unsafe {
        let buffer = cl::create_buffer(&context, MemFlags::empty(), Contents::copy(&[7; 4])).unwrap();
        let (fill, read) = with_failing_gate(&context, |gate| {
            let fill = cl::enqueue_fill_buffer(&queue, &buffer, &[7], 0, 16, gate, WithEvent).unwrap();
            (fill, cl::enqueue_read_buffer(&queue, &buffer, 0, &mut numbers, &[], NoEvent))
        });
        let status = event_info::COMMAND_EXECUTION_STATUS.get(&fill);
        assert_eq!(read.is_ok(), numbers == [7; 4], "{read:?}, after a fill with the status {status:?}");
    }
}
