//! What an answer allocates.

use crate::driver::given;
use opencl_sys::CL_OUT_OF_HOST_MEMORY;
use opencl_sys::query::device_info;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static IS_FULL: Cell<bool> = const { Cell::new(false) };
}

struct Watched;

#[global_allocator]
static WATCHED: Watched = Watched;

// SAFETY: it is the system's allocator, or fails.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the contract is the same.
        if IS_FULL.take() { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn a_scalar_or_an_error_allocates_nothing_and_a_string_once() {
    let before = ALLOCATIONS.get();
    assert!(given(device_info::VENDOR_ID, &[1; 4]).is_ok() && given(device_info::UUID_KHR, &[1; 16]).is_ok());
    assert!(given(device_info::VENDOR_ID, &[1; 3]).is_err());
    assert_eq!(ALLOCATIONS.get(), before);
    assert!(given(device_info::NAME, b"GPU\0").is_ok());
    assert_eq!(ALLOCATIONS.get(), before + 1);
}

#[test]
fn no_memory_is_an_error_and_not_an_abort() {
    IS_FULL.set(true);
    assert_eq!(given(device_info::NAME, b"GPU\0").unwrap_err().code(), CL_OUT_OF_HOST_MEMORY);
}
