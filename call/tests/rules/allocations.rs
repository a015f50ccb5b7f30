//! The calls in a program's inner loop allocate nothing.

use crate::mock::{self, EVENT, KERNEL, MEMORY, PROGRAM, QUEUE};
use opencl_call::{self as cl, Local, NoEvent, WithEvent};
use systest::allocations;

#[global_allocator]
static ALLOCATOR: allocations::Counting = allocations::Counting;

#[test]
fn setting_an_argument_and_launching_allocate_nothing() {
    mock::start_without_recording();
    // SAFETY: the mock follows no handle.
    let launch = || unsafe {
        cl::set_kernel_arg(KERNEL, 0, MEMORY).unwrap();
        cl::set_kernel_arg(KERNEL, 1, Local(4)).unwrap();
        cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, &[8], Some(&[2]), &[EVENT], NoEvent).unwrap();
        drop(cl::enqueue_nd_range_kernel(QUEUE, KERNEL, None, &[8], None, &[], WithEvent).unwrap());
        cl::enqueue_read_buffer(QUEUE, MEMORY, 0, &mut [0_u8; 4], &[], NoEvent).unwrap();
    };
    assert_eq!(allocations::during(launch), 0);
    // SAFETY: the mock follows no handle.
    assert!(allocations::during(|| unsafe { cl::build_program(PROGRAM, &[], "a string is copied") }) > 0);
}
