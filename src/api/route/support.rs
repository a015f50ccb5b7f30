//! Which extensions a platform and its devices support. A platform is read when a call first needs it.

use super::alloc::vec::Vec;
use crate::api::reader::{self, Call, Cause, MAX_TEXT_SIZE};
use crate::api::*;
use crate::extensions::text;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::*};

// Drivers know these whichever version features are on here.
const PLATFORM_REVISIONS: cl_platform_info = 0x0907;
const DEVICE_REVISIONS: cl_device_info = 0x1060;
const CUSTOM_DEVICES: cl_device_type = 1 << 4;
/// The bytes of a `cl_name_version`: the version, then the name.
type NameVersion = [u8; 4 + 64];
#[cfg(all(feature = "CL_VERSION_3_0", not(feature = "bindgen")))]
const _: () = assert!(
    PLATFORM_REVISIONS == CL_PLATFORM_EXTENSIONS_WITH_VERSION
        && DEVICE_REVISIONS == CL_DEVICE_EXTENSIONS_WITH_VERSION
        && CUSTOM_DEVICES == CL_DEVICE_TYPE_CUSTOM
        && size_of::<NameVersion>() == size_of::<cl_name_version>()
);

/// What is known about each of `EXTENSIONS`. Reading only adds to it.
pub struct Support {
    pub is_listed: [AtomicBool; EXTENSIONS.len()],
    /// The newest revision that was reported, or 0. A platform has one address for each function, and PoCL 7.1
    /// reports an outdated revision of `cl_ext_buffer_device_address` on the platform but not on the device.
    pub revisions: [AtomicU32; EXTENSIONS.len()],
    is_platform_read: AtomicBool,
    is_complete: AtomicBool,
}

/// Only a complete reading is final. PoCL reports no devices while another thread is listing them.
#[derive(PartialEq)]
pub enum Reading {
    Complete,
    NoDevices,
    Failed,
}

impl Support {
    /// Reads the lists of the library's platform `id` and of its devices, unless that is already done.
    pub fn read(&self, id: cl_platform_id) -> Reading {
        if self.is_complete.load(Acquire) {
            return Reading::Complete;
        }
        // SAFETY: the platform and its devices are the library's, and each buffer has the size passed with it.
        unsafe {
            let info = &mut |name, size, into, ret| clGetPlatformInfo(id, name, size, into, ret);
            let mut succeeded = self.is_platform_read.load(Acquire)
                || self.add(CL_PLATFORM_EXTENSIONS, PLATFORM_REVISIONS, info);
            self.is_platform_read.fetch_or(succeeded, Release);
            // "All" leaves out custom devices, and a platform older than 1.2 rejects their type.
            let [all, custom] = [CL_DEVICE_TYPE_ALL, CUSTOM_DEVICES]
                .map(|kind| handles(|size, list, count| clGetDeviceIDs(id, kind, size, list.cast(), count)));
            succeeded &= matches!(all, Ok(_) | Err(Cause::Driver(CL_DEVICE_NOT_FOUND)));
            succeeded &= matches!(
                custom,
                Ok(_) | Err(Cause::Driver(CL_DEVICE_NOT_FOUND | CL_INVALID_DEVICE_TYPE | CL_INVALID_VALUE))
            );
            let mut reading = Reading::NoDevices;
            for device in all.into_iter().chain(custom).flatten().map(cl_device_id::from_raw) {
                let info = &mut |name, size, into, ret| clGetDeviceInfo(device, name, size, into, ret);
                succeeded &= self.add(CL_DEVICE_EXTENSIONS, DEVICE_REVISIONS, info);
                reading = Reading::Complete;
            }
            self.is_complete.fetch_or(succeeded && reading == Reading::Complete, Release);
            if succeeded { reading } else { Reading::Failed }
        }
    }

    /// Adds the two lists of one platform or device, and returns whether the driver gave them.
    fn add(&self, names: cl_uint, revisions: cl_uint, info: &mut impl Call) -> bool {
        let index = |name: &[u8]| EXTENSIONS.binary_search_by_key(&name, |known| known.as_bytes()).ok();
        let Ok(names) = reader::list(names, MAX_TEXT_SIZE, info) else { return false };
        text::names(&names).filter_map(index).for_each(|index| self.is_listed[index].store(true, Relaxed));
        let revisions = reader::list(revisions, MAX_TEXT_SIZE, info);
        for entry in revisions.iter().flat_map(|bytes| bytes.chunks_exact(size_of::<NameVersion>())) {
            let Some((revision, name)) = entry.split_first_chunk() else { continue };
            if let Some(index) = text::names(name).next().and_then(index) {
                self.revisions[index].fetch_max(cl_version::from_ne_bytes(*revision), Relaxed);
            }
        }
        // A driver that is older than this query rejects it.
        matches!(revisions, Ok(_) | Err(Cause::Driver(CL_INVALID_VALUE)))
    }
}

/// The handles from a function such as `clGetDeviceIDs`, without any that it left null.
pub fn handles(get: impl Fn(u32, *mut c_void, &mut u32) -> cl_int) -> Result<Vec<*mut c_void>, Cause> {
    let in_bytes = &mut |_, capacity, list, size: *mut usize| {
        let mut count = (capacity / size_of::<*mut c_void>()) as u32;
        let status = get(count, list, &mut count);
        // SAFETY: the reader always passes a valid pointer for the size.
        unsafe { size.write((count as usize).saturating_mul(size_of::<*mut c_void>())) };
        status
    };
    let mut handles = reader::list::<*mut c_void>(0, MAX_TEXT_SIZE, in_bytes)?;
    handles.retain(|handle| !handle.is_null());
    Ok(handles)
}
