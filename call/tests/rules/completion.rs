//! What a function makes of its command's event, and of the memory that the driver returns.

use crate::mock::{
    self, CONTEXT, EVENT, EVENT_STATUS, KERNEL, MEMORY, NEW_EVENT, QUEUE, RESULT, WAIT_STATUS,
};
use opencl_call::api::*;
use opencl_call::{self as cl, Error, MapFlags, NoEvent, Owned, SvmMemFlags, WithEvent};
use systest::assert_mentions;

fn read(wait_list: &[cl_event]) -> Result<(), Error> {
    // SAFETY: the mock follows no handle.
    unsafe { cl::enqueue_read_buffer(QUEUE, MEMORY, 0, &mut [0_u8], wait_list, NoEvent) }
}

#[test]
fn only_an_event_that_failed_fails_a_blocking_command() {
    let (ran, release) = ("read blocking=1 0 1", "release event 0xe0");
    let (complete, failed) = (Some(CL_COMPLETE), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    // It waits only for an event that is complete, and it releases the event that it asked for.
    for (statuses, of_wait, detail, calls) in [
        ([complete; 2], CL_SUCCESS, None, &["wait", ran, "wait", "wait", release][..]),
        ([complete, None], CL_OUT_OF_RESOURCES, None, &[ran, "wait", release]),
        ([Some(CL_SUBMITTED), Some(CL_RUNNING)], failed, None, &[ran, release]),
        ([None; 2], failed, None, &[ran, release]),
        ([Some(-5), None], CL_SUCCESS, Some("terminated, with the code -5"), &[ran, release]),
        ([complete, None], failed, Some("terminated, with the code -14"), &[ran, "wait", release]),
        ([complete, Some(-1)], CL_SUCCESS, Some("`event_wait_list[0]` failed with the code -1"), &[]),
        ([None, complete], failed, Some("`event_wait_list[0]` failed with the code -14"), &["wait"]),
    ] {
        mock::start();
        EVENT_STATUS.set(statuses);
        WAIT_STATUS.set(of_wait);
        match (read(&[EVENT]), detail) {
            (Ok(()), None) => {}
            (Err(error), Some(detail)) => {
                assert_mentions(&error.to_string(), &["clEnqueueReadBuffer", "(-14)", detail])
            }
            (result, _) => panic!("{result:?} for {statuses:?} and {of_wait}"),
        }
        assert_eq!(mock::calls(), calls, "{statuses:?} and {of_wait}");
    }
}

#[test]
fn a_command_that_does_not_block_is_not_judged() {
    mock::start();
    EVENT_STATUS.set([Some(-1); 2]);
    // SAFETY: the mock follows no handle or address.
    unsafe {
        cl::enqueue_read_buffer_nonblocking(QUEUE, MEMORY, 0, &mut [0_u8][..], &[EVENT], NoEvent).unwrap();
        assert_eq!(mock::calls(), ["read blocking=0 0 1"]);
        cl::enqueue_map_buffer::<u8, _>(QUEUE, MEMORY, false, MapFlags::READ, 0, 1, &[EVENT], NoEvent)
            .unwrap();
    }
}

/// A function has a variant that blocks if its C function has a blocking flag.
#[test]
fn every_function_that_can_block_checks_its_event() {
    let source =
        systest::read("call/src/generated/core.rs") + &systest::read("call/src/generated/extensions.rs");
    let blocking = systest::catalog::rows(systest::catalog::CURRENT)
        .filter(|row| row.kind == "fn" && row.ty.contains(" blocking"));
    let mut count = 0;
    for row in blocking {
        let (_, rest) = source.split_once(&format!("#[doc(alias = {:?})]", row.name)).unwrap();
        let body = rest.split("\n}\n").next().unwrap();
        assert!(body.contains("call.completed(") || body.contains("call.mapped::"), "{body}");
        assert!(body.contains("call.none_failed(event_wait_list)"), "{body}");
        count += 1;
    }
    assert!(count >= 15, "{count}");
}

#[test]
fn a_missing_event_is_an_error_only_if_it_is_wanted() {
    mock::start();
    NEW_EVENT.set(0);
    read(&[]).unwrap();
    // SAFETY: the mock follows no handle or address.
    let errors = unsafe {
        [
            cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, &[1], None, &[], WithEvent).unwrap_err(),
            cl::enqueue_read_buffer(QUEUE, MEMORY, 0, &mut [0_u8], &[], WithEvent).unwrap_err(),
            cl::enqueue_native_kernel(QUEUE, |_| {}, &[], &[], WithEvent).unwrap_err(),
            cl::enqueue_map_buffer::<u8, _>(QUEUE, MEMORY, false, MapFlags::READ, 0, 1, &[], WithEvent)
                .unwrap_err(),
        ]
    };
    errors
        .iter()
        .for_each(|error| assert_mentions(&error.to_string(), &["CL_INVALID_EVENT", "gave no event"]));
    assert_eq!(mock::calls().last().unwrap(), "unmap 0x10 after None");
    // SAFETY: the mock follows no handle.
    assert_mentions(&unsafe { cl::enqueue_marker(QUEUE) }.unwrap_err().to_string(), &["returned null"]);
}

#[test]
fn a_mapping_that_the_caller_cannot_have_is_unmapped() {
    type Map = fn(bool) -> Result<(), Error>;
    // SAFETY: the mock follows no handle or address.
    #[rustfmt::skip]
    let maps: [Map; 2] = unsafe { [
        |blocks| cl::enqueue_map_buffer::<u32, _>(QUEUE, MEMORY, blocks, MapFlags::READ, 0, 4, &[], NoEvent).map(drop),
        |blocks| cl::enqueue_map_image::<u32, _>(QUEUE, MEMORY, blocks, MapFlags::READ, [0; 3], [1; 3], &[], NoEvent).map(drop),
    ] };
    let (release, after_map) = ("release event 0xe0", "unmap 0x12 after Some([e0])");
    for map in maps {
        mock::start();
        map(true).unwrap();
        assert_eq!(mock::calls(), [release]);

        RESULT.set(0x12);
        assert_mentions(&map(false).unwrap_err().to_string(), &["`T` needs an alignment of 4", "0x12"]);
        assert_eq!(mock::calls(), [after_map, release, release]);
        map(true).unwrap_err();
        assert_eq!(mock::calls(), [after_map, "wait", release, release]);

        RESULT.set(0x10);
        EVENT_STATUS.set([Some(-1), None]);
        assert_eq!(map(true).unwrap_err().code(), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
        assert_eq!(mock::calls(), ["unmap 0x10 after None", release, release]);

        RESULT.set(0);
        assert_eq!(map(false).unwrap_err().code(), CL_MAP_FAILURE);
    }
}

#[test]
fn a_misaligned_allocation_is_freed() {
    mock::start();
    // SAFETY: nothing follows the mock's address.
    let error = unsafe { cl::svm_alloc::<cl_float8>(CONTEXT, SvmMemFlags::empty(), 32, 0) }.unwrap_err();
    assert_mentions(&error.to_string(), &["`T` needs an alignment of 32"]);
    assert_eq!(mock::calls(), ["allocate 0", "free 0x10"]);
}

#[test]
fn owned_events_are_a_wait_list_as_they_are() {
    mock::start();
    // SAFETY: the mock follows no handle.
    unsafe {
        let events = [1, 2].map(|number| Owned::from_handle(cl_event::from_raw(mock::address(number))));
        assert_eq!(Owned::handles(&events).as_ptr().addr(), events.as_ptr().addr());
        cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, &[1], None, Owned::handles(&events), NoEvent)
            .unwrap();
        assert_eq!(mock::calls(), ["launch None Some([1]) None Some([1, 2]) event=false"]);
    }
}
