//! Forwards each call through the table that its object starts with, as a loader does under version 1 of
//! `cl_khr_icd`. A driver may give each of its objects a different table.

// Each generated body is one call, whose contract is the function's own.
#![allow(unsafe_op_in_unsafe_fn, deprecated, clippy::missing_transmute_annotations, clippy::single_match)]

use super::table::Address;
use crate::extensions::no_object;
use crate::*;
use std::mem::transmute;

generated!("dispatch.rs"); // a function for each slot that takes an object, and `forwarder`

/// Returns the function in one slot of the object's table, or else the status that the call should return.
///
/// # Safety
/// `object` must be null, or a live object whose table reaches as far as `slot`.
#[inline]
unsafe fn entry(object: *mut c_void, slot: usize, invalid: cl_int) -> Result<Address, cl_int> {
    if object.is_null() {
        return Err(invalid);
    }
    // SAFETY: an object starts with the address of its table, and the caller guarantees that table's length.
    let function = unsafe { *(*object.cast::<*const Address>()).add(slot) };
    if function.is_null() { Err(CL_INVALID_OPERATION) } else { Ok(function) }
}

/// As [`entry`], for the first object in a list.
///
/// # Safety
/// `list` must be null or hold `count` objects, and the first must be as [`entry`] requires.
#[inline]
unsafe fn entry_of_first(
    count: cl_uint,
    list: *const *mut c_void,
    slot: usize,
    invalid: cl_int,
) -> Result<Address, cl_int> {
    if count == 0 || list.is_null() {
        return Err(CL_INVALID_VALUE);
    }
    // SAFETY: the list is not empty, and the caller guarantees its first object.
    unsafe { entry(*list, slot, invalid) }
}
