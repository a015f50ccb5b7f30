//! A typed query against the bare C call, and against `cl3`.

use opencl_sys::api::*;
use opencl_sys::query::device_info;
use std::hint::black_box;
use std::ptr::null_mut;
use systest::timing::compare_calls;

fn scalars(device: cl_device_id) {
    // SAFETY: the device is alive.
    let typed = move || unsafe { device_info::MAX_COMPUTE_UNITS.get(black_box(device)) }.unwrap_or(0);
    let bare = move |wants_size: bool| {
        let (mut units, mut size) = (0, 0);
        let (into, size_ret) = ((&raw mut units).cast(), if wants_size { &raw mut size } else { null_mut() });
        // SAFETY: the device is alive, and the buffer has the size passed with it.
        let status =
            unsafe { clGetDeviceInfo(black_box(device), CL_DEVICE_MAX_COMPUTE_UNITS, 4, into, size_ret) };
        if status == CL_SUCCESS { units } else { 0 }
    };
    assert!(bare(false) > 0);
    compare_calls("a scalar query", bare(false), typed, "the bare call", move || bare(false));
    compare_calls("a scalar query", bare(false), typed, "the bare call that takes the size", move || {
        bare(true)
    });
}

fn strings(device: cl_device_id, what: &str, query: device_info::Query<String>) {
    // SAFETY: the device is alive.
    let ours = move || unsafe { query.get(black_box(device)) }.unwrap();
    let peer = move || {
        String::from(cl3::device::get_device_info(black_box(device).as_raw(), query.value()).unwrap())
    };
    assert!(!peer().is_empty());
    compare_calls(what, peer(), ours, "cl3", peer);
}

fn main() {
    let (mut platform, mut device) = Default::default();
    // SAFETY: each output holds one handle.
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
    }
    scalars(device);
    strings(device, "the device's name", device_info::NAME);
    strings(device, "the device's extensions", device_info::EXTENSIONS);
}
