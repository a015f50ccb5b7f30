//! A loader layer that shows every device as a GPU, for programs that will take nothing else.
//!
//! ```text
//! cargo build --example gpu_layer --features cl_loader_layers
//! OPENCL_LAYERS=$PWD/target/debug/examples/libgpu_layer.so clinfo
//! ```
//!
//! A layer exports `clGetLayerInfo` and `clInitLayer`. The loader hands it the table of the layer
//! below, and takes a table in return.

use opencl_sys::*;
use std::ffi::c_void;
use std::sync::OnceLock;

static BELOW: OnceLock<cl_icd_dispatch> = OnceLock::new();
static OURS: OnceLock<cl_icd_dispatch> = OnceLock::new();
const ENTRIES: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();

// The compiler checks both exports against the headers.
const _: (clGetLayerInfo_fn, clInitLayer_fn) = (Some(clGetLayerInfo), Some(clInitLayer));

/// # Safety
/// `value` must be null or have `room` bytes, and `size` must be null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetLayerInfo(
    query: cl_layer_info,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    let needed = size_of::<cl_layer_api_version>();
    if query != CL_LAYER_API_VERSION || (!value.is_null() && room < needed) {
        return CL_INVALID_VALUE;
    }
    // SAFETY: each is written only if it is not null, and the room was checked.
    unsafe {
        if !value.is_null() {
            value.cast::<cl_layer_api_version>().write_unaligned(CL_LAYER_API_VERSION_100);
        }
        if !size.is_null() {
            size.write(needed);
        }
    }
    CL_SUCCESS
}

/// # Safety
/// `target` must have `entries` function pointers, and the two results must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clInitLayer(
    entries: cl_uint,
    target: *const cl_icd_dispatch,
    entries_ret: *mut cl_uint,
    dispatch_ret: *mut *const cl_icd_dispatch,
) -> cl_int {
    if target.is_null() || entries_ret.is_null() || dispatch_ret.is_null() {
        return CL_INVALID_VALUE;
    }
    // An older loader's table is shorter than ours.
    let shared = ENTRIES.min(entries as usize);
    let below = BELOW.get_or_init(|| {
        let mut table = cl_icd_dispatch::default();
        // SAFETY: both tables have at least `shared` entries.
        unsafe { target.cast::<usize>().copy_to((&raw mut table).cast(), shared) };
        table
    });
    let ours = OURS.get_or_init(|| cl_icd_dispatch {
        clGetDeviceIDs: Some(get_device_ids),
        clGetDeviceInfo: Some(get_device_info),
        ..*below
    });
    // SAFETY: neither is null, so both are writable.
    unsafe {
        entries_ret.write(shared as cl_uint);
        dispatch_ret.write(ours);
    }
    CL_SUCCESS
}

/// # Safety
/// As `clGetDeviceIDs`.
unsafe extern "system" fn get_device_ids(
    platform: cl_platform_id,
    device_type: cl_device_type,
    room: cl_uint,
    devices: *mut cl_device_id,
    count: *mut cl_uint,
) -> cl_int {
    let Some(next) = BELOW.get().and_then(|below| below.clGetDeviceIDs) else { return CL_INVALID_OPERATION };
    let wanted = if device_type & CL_DEVICE_TYPE_GPU == 0 { device_type } else { CL_DEVICE_TYPE_ALL };
    // SAFETY: the pointers are the caller's own.
    unsafe { next(platform, wanted, room, devices, count) }
}

/// # Safety
/// As `clGetDeviceInfo`.
unsafe extern "system" fn get_device_info(
    device: cl_device_id,
    query: cl_device_info,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    let Some(next) = BELOW.get().and_then(|below| below.clGetDeviceInfo) else { return CL_INVALID_OPERATION };
    // SAFETY: the pointers are the caller's own.
    let status = unsafe { next(device, query, room, value, size) };
    if status == CL_SUCCESS && query == CL_DEVICE_TYPE && !value.is_null() {
        // SAFETY: the driver has just written a `cl_device_type` there.
        unsafe { value.cast::<cl_device_type>().write_unaligned(CL_DEVICE_TYPE_GPU) };
    }
    status
}
