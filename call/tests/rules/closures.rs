//! A closure that runs once is dropped exactly once, whatever the driver does, and no panic reaches the driver.

use crate::mock::{
    self, CALLS_BACK_AT_ONCE, CONTEXT, EVENT, MEMORY, PROGRAM, QUEUE, STATUS, SUB_BUFFER, VERSION,
};
use opencl_call::api::*;
use opencl_call::{self as cl, DeviceType, Error, NoEvent};
use std::sync::mpsc::{Receiver, Sender, channel};

/// Says when it runs and when it is dropped.
struct Witness(Sender<&'static str>);

impl Witness {
    fn new() -> (Witness, Receiver<&'static str>) {
        let (sender, receiver) = channel();
        (Witness(sender), receiver)
    }

    fn run(&self) {
        self.0.send("ran").unwrap();
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        self.0.send("dropped").unwrap();
    }
}

fn seen<T>(receiver: &Receiver<T>) -> Vec<T> {
    receiver.try_iter().collect()
}

/// Each registers a closure that runs once.
// SAFETY: the mock follows no handle.
const REGISTRARS: [fn(Witness) -> Result<(), Error>; 6] = unsafe {
    [
        |it| cl::set_event_callback(EVENT, CL_COMPLETE, move |_, _| it.run()),
        |it| cl::build_program_with_callback(PROGRAM, &[], "", move |_| it.run()),
        |it| cl::compile_program_with_callback(PROGRAM, &[], "", &[], &[], move |_| it.run()),
        |it| cl::link_program_with_callback(CONTEXT, &[], "", &[PROGRAM], move |_| it.run()).map(drop),
        |it| cl::enqueue_native_kernel(QUEUE, move |_| it.run(), &[], &[], NoEvent),
        |it| {
            cl::enqueue_svm_free_with_callback(QUEUE, &[mock::address(1)], move |_, _| it.run(), &[], NoEvent)
        },
    ]
};

#[test]
fn a_closure_is_dropped_once_whenever_the_driver_calls_back() {
    let (nothing, ran, dropped) = (&[][..], &["ran", "dropped"][..], &["dropped"][..]);
    for (status, at_once, during_call, afterward) in [
        (CL_SUCCESS, false, nothing, ran),
        (CL_SUCCESS, true, ran, nothing),
        (CL_BUILD_PROGRAM_FAILURE, true, ran, nothing),
        (CL_BUILD_PROGRAM_FAILURE, false, dropped, nothing),
    ] {
        for register in REGISTRARS {
            mock::start();
            STATUS.set(status);
            CALLS_BACK_AT_ONCE.set(at_once);
            let (witness, receiver) = Witness::new();
            assert_eq!(register(witness).is_ok(), status == CL_SUCCESS);
            assert_eq!(seen(&receiver), during_call);
            // A driver may call back after a failed call, and a faulty one twice.
            mock::call_back();
            mock::call_back();
            assert_eq!(seen(&receiver), afterward);
        }
    }
}

#[test]
fn a_closure_is_dropped_if_an_argument_is_refused() {
    mock::start();
    let (witness, receiver) = Witness::new();
    // SAFETY: the mock follows no handle.
    unsafe { cl::build_program_with_callback(PROGRAM, &[], "\0", move |_| witness.run()) }.unwrap_err();
    assert_eq!(seen(&receiver), ["dropped"]);
}

#[test]
fn a_closure_gets_the_drivers_arguments() {
    mock::start();
    let (sender, receiver) = channel();
    let [a, b, c] = [(); 3].map(|()| {
        let sender = sender.clone();
        move |text: String| sender.send(text).unwrap()
    });
    let (buffers, pointers) = ([MEMORY, cl_mem::from_raw(mock::address(0x20))], [1, 2].map(mock::address));
    // SAFETY: the mock follows no handle or address.
    unsafe {
        cl::set_event_callback(EVENT, CL_RUNNING, move |event, status| a(format!("{event:?} {status}")))
            .unwrap();
        cl::enqueue_native_kernel(QUEUE, move |memory| b(format!("{memory:?}")), &buffers, &[], NoEvent)
            .unwrap();
        let free = move |queue, pointers: &[_]| c(format!("{queue:?} {pointers:?}"));
        cl::enqueue_svm_free_with_callback(QUEUE, &pointers, free, &[], NoEvent).unwrap();
    }
    mock::call_back();
    assert_eq!(seen(&receiver), ["cl_event(0x8) 1", "[0x6, 0x21]", "cl_command_queue(0x4) [0x1, 0x2]"]);
}

#[test]
fn a_contexts_closure_runs_many_times_and_is_dropped_if_the_call_fails() {
    mock::start();
    let (sender, receiver) = channel();
    let report = move |text: &str, data: &[u8]| sender.send(format!("{text} {data:?}")).unwrap();
    // SAFETY: the mock follows no handle.
    let _context =
        unsafe { cl::create_context_from_type_with_callback(&[], DeviceType::ALL, report) }.unwrap();
    mock::call_back();
    mock::call_back();
    assert_eq!(seen(&receiver), ["bad \u{FFFD} [1, 2]", " []"].repeat(2));

    mock::start();
    STATUS.set(CL_DEVICE_NOT_FOUND);
    let (witness, receiver) = Witness::new();
    // SAFETY: the mock follows no handle.
    unsafe { cl::create_context_from_type_with_callback(&[], DeviceType::ALL, move |_, _| witness.run()) }
        .unwrap_err();
    mock::call_back();
    assert_eq!(seen(&receiver), ["dropped"]);
}

/// A loader has the function for every platform, and on an older one it would jump to null.
#[test]
fn a_contexts_closure_is_dropped_with_it_only_from_opencl_3_0() {
    for (version, calls, events) in [
        (Some(c"OpenCL 3.0 mock"), &["context None", "set destructor"][..], &["ran", "ran", "dropped"][..]),
        (Some(c"OpenCL 2.2 mock"), &["context None"], &["ran", "ran"]),
        (None, &["context None"], &["ran", "ran"]),
    ] {
        mock::start();
        VERSION.set(version);
        let (witness, receiver) = Witness::new();
        // SAFETY: the mock follows no handle.
        let context = unsafe {
            cl::create_context_from_type_with_callback(&[], DeviceType::ALL, move |_, _| witness.run())
        };
        assert_eq!(mock::calls(), calls);
        mock::call_back();
        assert_eq!(seen(&receiver), events);
        drop(context.unwrap());
    }
}

#[test]
fn a_native_kernel_takes_a_buffer_twice_and_a_sub_buffer_except_on_pocl() {
    mock::start();
    let (sender, receiver) = channel();
    let report = move |memory: &[_]| sender.send(format!("{memory:?}")).unwrap();
    let buffers = [MEMORY, SUB_BUFFER, MEMORY];
    // SAFETY: the mock follows no handle or address.
    unsafe {
        cl::enqueue_native_kernel(QUEUE, report, &buffers, &[], NoEvent).unwrap();
        VERSION.set(Some(c"OpenCL 3.0 PoCL 3.1+debian"));
        crate::guards::refused(
            cl::enqueue_native_kernel(QUEUE, |_| {}, &[MEMORY, SUB_BUFFER], &[], NoEvent),
            "mem_list",
        );
    }
    mock::call_back();
    assert_eq!(seen(&receiver), ["[0x6, 0xa, 0x6]"]);
}

#[test]
fn a_closure_can_register_another() {
    mock::start();
    CALLS_BACK_AT_ONCE.set(true);
    let (witness, receiver) = Witness::new();
    // SAFETY: the mock follows no handle.
    unsafe { cl::set_event_callback(EVENT, CL_COMPLETE, move |_, _| REGISTRARS[0](witness).unwrap()) }
        .unwrap();
    assert_eq!(seen(&receiver), ["ran", "dropped"]);
}

/// The mock's functions cannot unwind, so a panic that reached one would abort this process.
#[test]
fn a_panic_does_not_reach_the_driver() {
    struct PanicsOnDrop;
    impl Drop for PanicsOnDrop {
        fn drop(&mut self) {
            panic!("in the payload's destructor");
        }
    }

    mock::start();
    let (witness, receiver) = Witness::new();
    let panics = move |_, _| {
        witness.run();
        panic!("in a closure");
    };
    // SAFETY: the mock follows no handle.
    unsafe {
        cl::set_event_callback(EVENT, CL_COMPLETE, panics).unwrap();
        cl::set_event_callback(EVENT, CL_COMPLETE, |_, _| std::panic::panic_any(PanicsOnDrop)).unwrap();
        cl::enqueue_native_kernel(QUEUE, |_| panic!("in a native kernel"), &[], &[], NoEvent).unwrap();
        drop(
            cl::create_context_from_type_with_callback(&[], DeviceType::ALL, |_, _| panic!("in a report"))
                .unwrap(),
        );
    }
    mock::call_back();
    assert_eq!(seen(&receiver), ["ran", "dropped"]);
}
