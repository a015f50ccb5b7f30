//! Listing devices on a driver for the CPU.

use opencl_call::api::*;
use opencl_call::{self as cl, DeviceType};
use std::process::Command;
use std::sync::Barrier;
use std::{env, thread};
use systest::{assert_mentions, succeed};

/// Runs the calling test again in new processes, where no other test has used the driver.
fn alone(processes: usize, test: impl FnOnce()) {
    const CHILD: &str = "OPENCL_CALL_TEST_IS_ALONE";
    if env::var_os(CHILD).is_some() {
        return test();
    }
    for _ in 0..processes {
        let mut child = Command::new(env::current_exe().unwrap());
        child.args(["--exact", thread::current().name().unwrap()]).env(CHILD, "1");
        assert_mentions(&succeed(&mut child), &["1 passed"]);
    }
}

#[test]
fn no_device_of_a_type_is_an_empty_list() {
    // SAFETY: the platform comes from the library.
    let devices = unsafe { cl::get_device_ids(cl::get_platform_ids().unwrap()[0], DeviceType::ACCELERATOR) };
    assert_eq!(devices, Ok(Vec::new()));
}

/// PoCL 3.1 returns a dummy context with the error, and aborts if that is released while one real context exists.
#[test]
fn no_device_of_a_type_gives_no_context_and_harms_no_other() {
    alone(1, || {
        let _real = crate::open();
        // SAFETY: the platform comes from the library.
        let context = unsafe {
            let platform = cl::get_platform_ids().unwrap()[0];
            cl::create_context_from_type(
                &properties![CL_CONTEXT_PLATFORM => platform],
                DeviceType::ACCELERATOR,
            )
        };
        assert_eq!(context.unwrap_err().code(), CL_DEVICE_NOT_FOUND);
    });
}

#[test]
fn four_threads_that_list_for_the_first_time_all_get_the_devices() {
    let barrier = Barrier::new(4);
    let list = || {
        // SAFETY: the platform comes from the library.
        unsafe {
            let platform = cl::get_platform_ids().unwrap()[0];
            barrier.wait();
            assert_ne!(cl::get_device_ids(platform, DeviceType::ALL).unwrap(), []);
        }
    };
    alone(5, || thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(list))));
}
