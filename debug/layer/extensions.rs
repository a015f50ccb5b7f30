//! Older revisions of a few extensions have other parameters, which a wrapper would misread.

use crate::driver;
use crate::shared::api::*;
use std::ffi::CStr;

/// # Safety
/// The platform must be valid.
pub unsafe fn has_known_signature(function: &Function, platform: Option<&u64>) -> bool {
    let Some((extension, since)) = function.since else { return true };
    let Some(&platform) = platform else { return false };
    let list = |rest: [u64; 3]| {
        let words = [&[platform, CL_DEVICE_TYPE_ALL], &rest[..]].concat();
        // SAFETY: the caller guarantees the platform, and each buffer has the capacity that is passed.
        unsafe { driver::call(Id::clGetDeviceIDs, &words) }
    };
    let mut count = 0u32;
    list([0, 0, &raw mut count as u64]);
    let mut devices = vec![0usize; count as usize];
    list([count.into(), devices.as_mut_ptr() as u64, 0]);
    let revisions = devices.into_iter().filter_map(|device| {
        let leading = [device as u64, CL_DEVICE_EXTENSIONS_WITH_VERSION];
        // SAFETY: the driver has just listed the device.
        let list = unsafe { driver::query_bytes(Id::clGetDeviceInfo, &leading) }?;
        // Each `cl_name_version` is a version of 4 bytes and a name of 64.
        let mut entries = list.chunks_exact(4 + 64).filter_map(|entry| entry.split_first_chunk());
        let is_wanted =
            |name| CStr::from_bytes_until_nul(name).is_ok_and(|name| name.to_bytes() == extension.as_bytes());
        entries.find(|(_, name)| is_wanted(name)).map(|(version, _)| u32::from_ne_bytes(*version))
    });
    revisions.min().is_some_and(|oldest| oldest >= since)
}
