//! Lists that are read in two calls.

use crate::alone::alone;
use crate::mock::{self, CALLS_BACK_AT_ONCE, LISTER, PLATFORM, PROGRAM};
use opencl_call::api::*;
use opencl_call::{self as cl, DeviceType, Error};
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};
use std::sync::{Barrier, mpsc};
use std::thread;
use std::time::Duration;
use systest::assert_mentions;

/// Has the mock list the handles from 1 up. `total` gets the capacity, and gives their number or a status.
fn serve(total: impl Fn(cl_uint) -> Result<cl_uint, cl_int> + 'static) {
    mock::start();
    LISTER.set(Some(Box::new(move |capacity, entries, length| {
        let total = match total(capacity) {
            Ok(total) => total,
            Err(status) => return status,
        };
        // SAFETY: opencl-call passes the capacity of `entries`, and a place for the length.
        unsafe {
            (0..total.min(capacity) as usize)
                .for_each(|index| entries.add(index).write(mock::address(index + 1)));
            length.write(total);
        }
        CL_SUCCESS
    })));
}

fn devices() -> Result<Vec<usize>, Error> {
    // SAFETY: the mock follows no handle.
    let devices = unsafe { cl::get_device_ids(PLATFORM, DeviceType::GPU) }?;
    Ok(devices.iter().map(|device| device.as_raw().addr()).collect())
}

#[test]
fn a_list_has_only_what_the_second_call_wrote() {
    for (first, second, expected) in [(2, 2, &[1, 2][..]), (3, 1, &[1]), (1, 3, &[1])] {
        serve(move |capacity| Ok(if capacity == 0 { first } else { second }));
        assert_eq!(devices().unwrap(), expected);
        assert_eq!(mock::calls(), ["list 0 null", &format!("list {first} entries")]);
    }
}

#[test]
fn no_device_is_an_empty_list_and_any_other_failure_an_error() {
    for nothing in [Ok(0), Err(CL_DEVICE_NOT_FOUND)] {
        serve(move |_| nothing);
        assert_eq!(devices(), Ok(Vec::new()));
        assert_eq!(mock::calls(), ["list 0 null"]);
    }
    serve(|capacity| if capacity == 0 { Ok(1) } else { Err(CL_OUT_OF_RESOURCES) });
    assert_eq!(devices().unwrap_err().to_string(), "clGetDeviceIDs: CL_OUT_OF_RESOURCES (-5)");
}

#[test]
fn no_platform_is_an_error_that_says_what_to_install() {
    for nothing in [Ok(0), Err(CL_PLATFORM_NOT_FOUND_KHR)] {
        serve(move |_| nothing);
        // SAFETY: the mock is trusted.
        let error = unsafe { cl::get_platform_ids() }.unwrap_err();
        assert_mentions(
            &error.to_string(),
            &["clGetPlatformIDs: CL_PLATFORM_NOT_FOUND_KHR (-1001)", "Install", "to see why it did not load"],
        );
    }
}

#[test]
fn each_new_reference_in_a_list_is_owned() {
    serve(|_| Ok(2));
    // SAFETY: the mock follows no handle.
    drop(unsafe { cl::create_kernels_in_program(PROGRAM) }.unwrap());
    assert_eq!(mock::calls(), ["list 0 null", "list 2 entries", "release kernel 0x1", "release kernel 0x2"]);
}

/// The mock does as PoCL 3.1: while one thread finds the devices, the others are told that there are none.
#[test]
fn threads_that_list_for_the_first_time_all_get_the_devices() {
    const NEW: u8 = 0;
    const BUSY: u8 = 1;
    const READY: u8 = 2;
    static STATE: AtomicU8 = AtomicU8::new(NEW);
    let barrier = Barrier::new(4);
    let list = || {
        serve(|_| {
            if STATE.compare_exchange(NEW, BUSY, SeqCst, SeqCst).is_ok() {
                thread::sleep(Duration::from_millis(100));
                STATE.store(READY, SeqCst);
            }
            if STATE.load(SeqCst) == READY { Ok(1) } else { Err(CL_DEVICE_NOT_FOUND) }
        });
        barrier.wait();
        assert_eq!(devices().unwrap(), [1]);
    };
    thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(list)));
}

/// The first thread stands for one whose driver waits to load a library, and the second for a plug-in's constructor.
#[test]
fn a_thread_that_the_first_listing_waits_for_is_not_held_for_ever() {
    static STEP: Barrier = Barrier::new(2);
    alone(1, || {
        let first = thread::spawn(|| {
            serve(|capacity| {
                (0..if capacity == 0 { 2 } else { 0 }).for_each(|_| _ = STEP.wait());
                Ok(1)
            });
            devices()
        });
        serve(|_| Err(CL_DEVICE_NOT_FOUND));
        STEP.wait();
        assert_mentions(&devices().unwrap_err().to_string(), &["another thread is still finding devices"]);
        STEP.wait();
        assert_eq!(first.join().unwrap(), Ok(vec![1]));
    });
}

#[test]
fn a_contexts_closure_can_list_devices_while_the_context_is_made() {
    serve(|_| Ok(1));
    CALLS_BACK_AT_ONCE.set(true);
    let (sender, receiver) = mpsc::channel();
    let report = move |_: &str, _: &[u8]| sender.send(devices()).unwrap();
    // SAFETY: the mock follows no handle.
    drop(unsafe { cl::create_context_from_type_with_callback(&[], DeviceType::ALL, report) }.unwrap());
    assert_eq!(receiver.try_recv(), Ok(Ok(vec![1])));
}
