//! Calls a function that systest/c/mock.c exports, and that no look-up gives. ci/abis runs it under wine.

use std::ptr::null_mut;

fn main() {
    // SAFETY: the mock reads no argument.
    println!("exported {}", unsafe { opencl_sys::api::clGetLayerInfo(0, 0, null_mut(), null_mut()) });
}
