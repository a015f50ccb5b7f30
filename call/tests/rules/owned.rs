//! Each reference is released exactly once, on an error path too.

use crate::mock::{self, CONTEXT, KERNEL, MEMORY, PROGRAM, QUEUE, RESULT, STATUS};
use opencl_call::api::*;
use opencl_call::{self as cl, Contents, DeviceType, MemFlags, Owned, WithEvent};

#[test]
fn a_clone_retains_and_a_drop_releases() {
    mock::start();
    // SAFETY: the mock follows no handle.
    let buffer = unsafe { cl::create_buffer(CONTEXT, MemFlags::empty(), Contents::uninit(1)) }.unwrap();
    let clone = buffer.clone();
    assert_eq!((&clone, format!("{clone:?}").as_str()), (&buffer, "Owned(cl_mem(0x10))"));
    drop(buffer);
    assert_eq!(mock::calls(), ["buffer 0x0 1 None", "retain memory 0x10", "release memory 0x10"]);

    let bare = clone.into_handle();
    assert_eq!(mock::calls(), [""; 0]);
    // SAFETY: `bare` came with a reference.
    drop(unsafe { Owned::from_handle(bare) });
    assert_eq!(mock::calls(), ["release memory 0x10"]);
}

#[test]
fn a_failed_retain_releases_nothing() {
    mock::start();
    // SAFETY: the mock follows no handle.
    let buffer = unsafe { Owned::retain(MEMORY) }.unwrap();
    STATUS.set(CL_OUT_OF_RESOURCES);
    assert_eq!(buffer.try_clone().unwrap_err().to_string(), "clRetainMemObject: CL_OUT_OF_RESOURCES (-5)");
    assert!(std::panic::catch_unwind(|| buffer.clone()).is_err());
    drop(buffer);
    let retain = "retain memory 0x5";
    assert_eq!(mock::calls(), [retain, retain, retain, "release memory 0x5"]);
}

#[test]
fn only_a_link_gives_a_reference_together_with_an_error() {
    mock::start();
    // SAFETY: the mock follows no handle.
    unsafe {
        STATUS.set(CL_DEVICE_NOT_FOUND);
        assert_eq!(
            cl::create_context_from_type(&[], DeviceType::GPU).unwrap_err().code(),
            CL_DEVICE_NOT_FOUND
        );
        assert_eq!(mock::calls(), ["context None"]);

        STATUS.set(CL_LINK_PROGRAM_FAILURE);
        assert_eq!(
            cl::link_program(CONTEXT, &[], "", &[PROGRAM]).unwrap_err().code(),
            CL_LINK_PROGRAM_FAILURE
        );
        assert_eq!(mock::calls(), ["release program 0x10"]);

        RESULT.set(0);
        assert_eq!(
            cl::link_program(CONTEXT, &[], "", &[PROGRAM]).unwrap_err().code(),
            CL_LINK_PROGRAM_FAILURE
        );
        assert_eq!(mock::calls(), [""; 0]);
    }
}

#[test]
fn an_event_is_owned_only_if_the_command_was_enqueued() {
    mock::start();
    // SAFETY: the mock follows no handle.
    let launch = || unsafe { cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, &[1], None, &[], WithEvent) };
    let call = "launch None Some([1]) None None event=true";
    drop(launch().unwrap());
    assert_eq!(mock::calls(), [call, "release event 0xe0"]);
    STATUS.set(CL_INVALID_KERNEL_ARGS);
    launch().unwrap_err();
    assert_eq!(mock::calls(), [call]);
}
