//! The functions of `cl_loader_layers`.

use crate::process::Process;
use crate::shared::api::*;
use crate::{system, wrappers};
use std::ffi::CStr;
use std::os::unix::ffi::OsStrExt;

type Table = *const usize;

/// # Safety
/// `value` must be null or have `capacity` bytes, and `size` must be null or writable.
#[unsafe(no_mangle)]
unsafe extern "C" fn clGetLayerInfo(query: u32, capacity: usize, value: *mut u8, size: *mut usize) -> i32 {
    let bytes = match query.into() {
        CL_LAYER_API_VERSION => &(CL_LAYER_API_VERSION_100 as u32).to_ne_bytes(),
        CL_LAYER_NAME => c"opencl-debug".to_bytes_with_nul(),
        _ => return CL_INVALID_VALUE,
    };
    if !value.is_null() && capacity < bytes.len() {
        return CL_INVALID_VALUE;
    }
    // SAFETY: each is written only if it is not null, and the capacity was checked.
    unsafe {
        (!value.is_null()).then(|| bytes.as_ptr().copy_to(value, bytes.len()));
        (!size.is_null()).then(|| size.write(bytes.len()));
    }
    CL_SUCCESS
}

/// Khronos's loader skips a layer that lacks this function. No property is defined yet.
///
/// # Safety
/// As [`clInitLayer`].
#[unsafe(no_mangle)]
unsafe extern "C" fn clInitLayerWithProperties(
    entries: u32,
    below: Table,
    count: *mut u32,
    ours: *mut Table,
    _properties: *const u64,
) -> i32 {
    // SAFETY: the caller guarantees the length of `below`, and that the results are writable.
    unsafe { clInitLayer(entries, below, count, ours) }
}

/// # Safety
/// `below` must be a dispatch table of `entries` functions, and the two results must be writable.
#[unsafe(no_mangle)]
unsafe extern "C" fn clInitLayer(entries: u32, below: Table, count: *mut u32, ours: *mut Table) -> i32 {
    let process = Process::start();
    // SAFETY: the caller guarantees the length of `below`, and that the results are writable. A loader calls this
    // function only while it walks the variable, which lists this layer.
    unsafe {
        restore_layer_list();
        let table = wrappers::wrap_table(std::slice::from_raw_parts(below, entries as usize));
        process.filter(|_| table.is_none()).inspect(|it| it.cannot_check("those of a further loader", true));
        count.write(entries);
        ours.write(table.unwrap_or(below));
    }
    CL_SUCCESS
}

/// ocl-icd overwrites each colon of `OPENCL_LAYERS` with a NUL, in the environment itself. This puts back those
/// before this layer's entry, or else the program's children would not be checked.
///
/// # Safety
/// The variable must be unset, or have listed this layer before the loader split it.
unsafe fn restore_layer_list() {
    let own = system::own_path();
    // SAFETY: an entry that comes before this layer's is followed by another, in the same allocation.
    unsafe {
        let list = system::getenv(c"OPENCL_LAYERS".as_ptr());
        while !list.is_null() {
            let text = CStr::from_ptr(list).to_bytes();
            if text.split(|&byte| byte == b':').any(|entry| entry == own.as_os_str().as_bytes()) {
                return;
            }
            list.add(text.len()).write(b':' as _);
        }
    }
}
