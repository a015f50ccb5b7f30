//! Events, and the commands that only wait.

use super::device::{Device, command_type, received, status};
use opencl_call::api::*;
use opencl_call::{self as cl, NoEvent, Owned, WithEvent};
use std::sync::mpsc::channel;

/// Checks that the event which `enqueue` gives completes only once a user event has, and returns its command's type.
fn assert_waits(device: &Device, enqueue: impl FnOnce(cl_event) -> Owned<cl_event>) -> cl_command_type {
    // SAFETY: the objects are alive, and the user event completes before anything waits for it.
    unsafe {
        let gate = call!(create_user_event(&device.context));
        let held = enqueue(gate.handle());
        call!(flush(&device.queue));
        let before = [status(&gate), status(&held)];
        call!(set_user_event_status(&gate, CL_COMPLETE));
        call!(wait_for_events(&[gate.handle(), held.handle()]));
        assert!(before[0] == CL_SUBMITTED && before[1] > CL_COMPLETE, "{before:?}");
        assert_eq!([status(&gate), status(&held)], [CL_COMPLETE; 2]);
        command_type(&held)
    }
}

pub fn markers_and_barriers(device: &Device) {
    let queue = &device.queue;
    // SAFETY: the objects are alive.
    unsafe {
        let marker =
            assert_waits(device, |gate| call!(enqueue_marker_with_wait_list(queue, &[gate], WithEvent)));
        let barrier =
            assert_waits(device, |gate| call!(enqueue_barrier_with_wait_list(queue, &[gate], WithEvent)));
        let old_marker = assert_waits(device, |gate| {
            cl::enqueue_marker_with_wait_list(queue, &[gate], NoEvent).unwrap();
            call!(enqueue_barrier(queue));
            call!(enqueue_marker(queue))
        });
        assert_eq!(old_marker, CL_COMMAND_MARKER);
        // NVIDIA's driver gives both commands a type of its own, which no header names.
        let expected =
            if device.driver == "nvidia" { [0x4003; 2] } else { [CL_COMMAND_MARKER, CL_COMMAND_BARRIER] };
        assert_eq!([marker, barrier], expected);
    }
}

pub fn wait_in_queue(device: &Device) {
    // SAFETY: the objects are alive.
    assert_waits(device, |gate| unsafe {
        call!(enqueue_wait_for_events(&device.queue, &[gate]));
        cl::enqueue_marker(&device.queue).unwrap()
    });
}

pub fn callback(device: &Device) {
    let (sender, completed) = channel();
    // SAFETY: the objects are alive, and the callback only compares the handle.
    unsafe {
        let event = cl::create_user_event(&device.context).unwrap();
        call!(set_event_callback(&event, CL_COMPLETE, move |event, status| sender
            .send((event, status))
            .unwrap()));
        assert!(completed.try_recv().is_err());
        cl::set_user_event_status(&event, CL_COMPLETE).unwrap();
        assert_eq!(received(&completed), (event.handle(), CL_COMPLETE));
    }
}
