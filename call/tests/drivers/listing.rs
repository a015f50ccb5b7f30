//! Listing devices on a driver for the CPU.

use crate::alone::alone;
use opencl_call::api::*;
use opencl_call::query::device_info;
use opencl_call::{self as cl, DeviceType};
use std::sync::{Barrier, OnceLock};
use std::time::Duration;
use std::{env, thread};
use systest::{ROOT, c, scratch, succeed};

/// A type of device that the driver does not have. Oclgrind's device has several.
fn absent_type() -> DeviceType {
    // SAFETY: the device comes from the library.
    let present =
        DeviceType::from_bits_retain(unsafe { device_info::TYPE.get(crate::first_device()) }.unwrap());
    if present.contains(DeviceType::ACCELERATOR) { DeviceType::CUSTOM } else { DeviceType::ACCELERATOR }
}

#[test]
fn no_device_of_a_type_is_an_empty_list() {
    // SAFETY: the platform comes from the library.
    let devices = unsafe { cl::get_device_ids(cl::get_platform_ids().unwrap()[0], absent_type()) };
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
            cl::create_context_from_type(&properties![CL_CONTEXT_PLATFORM => platform], absent_type())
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

/// The constructor runs under the system's lock on loading, which the other thread then needs in order to load OpenCL.
#[test]
fn a_plug_ins_constructor_and_another_thread_both_get_the_platforms() {
    static IN_CONSTRUCTOR: Barrier = Barrier::new(2);
    static FOUND: OnceLock<Vec<cl_platform_id>> = OnceLock::new();
    extern "C" fn constructor() {
        IN_CONSTRUCTOR.wait();
        thread::sleep(Duration::from_millis(300));
        // SAFETY: the system's library is trusted.
        FOUND.set(unsafe { cl::get_platform_ids() }.unwrap()).unwrap();
    }

    alone(1, || {
        let path = scratch(&format!("call/plug-in-{}", std::process::id())).join("libplug_in.so");
        succeed(
            c::compiler()
                .args(["-shared", "call/tests/drivers/plug_in.c", "-o"])
                .arg(&path)
                .current_dir(ROOT),
        );
        // SAFETY: no other thread reads the environment, and the plug-in only calls `constructor`.
        unsafe {
            env::set_var("PLUG_IN_CALLS", (constructor as *const ()).expose_provenance().to_string());
            let library = path.clone();
            let loader = thread::spawn(move || drop(libloading::Library::new(library).unwrap()));
            IN_CONSTRUCTOR.wait();
            let platforms = cl::get_platform_ids().unwrap();
            loader.join().unwrap();
            assert_eq!(FOUND.get(), Some(&platforms));
        }
        std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
    });
}
