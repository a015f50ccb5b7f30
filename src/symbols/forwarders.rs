//! A function for each C symbol, which forwards to the table that `api` calls.
//!
//! Like an entry of a linker's procedure linkage table, each is one indirect jump, whose target is set at the first
//! call. The types are plain integers and untyped pointers, since the features may leave the real ones out.

// Each generated body is one call, whose contract is the function's own.
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_transmute_annotations, clippy::unit_arg)]
#![cfg_attr(all(opencl_symbols_archive, target_arch = "x86_64"), allow(dead_code))] // Only the pointers are used.

use crate::dynamic::{self, OpenCl};
use crate::*;
use core::mem::transmute;
use core::sync::atomic::{AtomicPtr, Ordering::*};

generated!("symbols/forwarders.rs");

/// Makes the linker read this module's object file, even if it meets the C code only after this crate's archive.
/// It still discards the functions that nothing calls.
#[used]
static ANCHOR: u8 = 0;

/// Returns whether the table has the function, and makes it the target of later calls. The table that stands in for a
/// missing library is never the target, since the program may still install another.
fn bind(target: &AtomicPtr<c_void>, table: &OpenCl, address: *mut c_void) -> bool {
    if !address.is_null() && dynamic::is_in_use(table) {
        target.store(address, Release);
    }
    !address.is_null()
}
