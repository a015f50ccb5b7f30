//! Lists that are read in two calls: one for the length, and one for the entries.

use crate::api::*;
use crate::call::Call;
use crate::discovery::DiscoveryLock;
use crate::{Error, Object, Owned};
use std::ptr::null_mut;

/// The C function, given the capacity, the entries and where to write the length.
pub trait List<T>: FnMut(cl_uint, *mut T, *mut cl_uint) -> cl_int {}
impl<T, F: FnMut(cl_uint, *mut T, *mut cl_uint) -> cl_int> List<T> for F {}

const WHAT_TO_INSTALL: &str = if cfg!(windows) {
    "Install your GPU's driver (AMD, Intel or NVIDIA), or Intel's CPU runtime for OpenCL. \
     If one is installed, set OCL_ICD_ENABLE_TRACE=1 to see why it did not load."
} else if cfg!(any(target_vendor = "apple", target_os = "android")) {
    "On this system, OpenCL comes with the device if it has it at all."
} else {
    "Install your GPU vendor's driver, or PoCL for the CPU (Debian and Ubuntu: pocl-opencl-icd). \
     A driver needs its .icd file in /etc/OpenCL/vendors. If one is there, run `ldd` on the library that it names \
     to see why it did not load, or with Khronos's loader set OCL_ICD_ENABLE_TRACE=1."
};

impl Call {
    /// # Safety
    /// `list` must call the C function, and every bit pattern that it writes must be a valid `T`.
    #[inline]
    pub unsafe fn entries<T: Clone + Default>(self, mut list: impl List<T>) -> Result<Vec<T>, Error> {
        let mut capacity = 0;
        // SAFETY: `list` has called the C function.
        unsafe { self.check(list(0, null_mut(), &mut capacity)) }?;
        let mut entries = Vec::new();
        // A capacity of 0 with a pointer is an error.
        if capacity == 0 {
            return Ok(entries);
        }
        if entries.try_reserve_exact(capacity as usize).is_err() {
            let error = Error::in_function(self.0, CL_OUT_OF_HOST_MEMORY);
            return Err(
                error.with_detail(format_args!("there is no memory for the driver's {capacity} entries"))
            );
        }
        entries.resize(capacity as usize, T::default());
        let mut length = capacity;
        // SAFETY: `list` has called the C function.
        unsafe { self.check(list(capacity, entries.as_mut_ptr(), &mut length)) }?;
        entries.truncate(length as usize);
        Ok(entries)
    }

    /// # Safety
    /// `list` must call the C function, which writes new references.
    #[inline]
    pub unsafe fn new_objects<H: Object>(self, list: impl List<H>) -> Result<Vec<Owned<H>>, Error> {
        // SAFETY: `list` calls the C function, and each entry is a new reference.
        unsafe { Ok(self.entries(list)?.into_iter().map(|handle| Owned::from_handle(handle)).collect()) }
    }

    /// Finding no device is an empty list.
    ///
    /// # Safety
    /// `list` must call the C function.
    #[inline]
    pub unsafe fn devices(self, list: impl List<cl_device_id>) -> Result<Vec<cl_device_id>, Error> {
        // SAFETY: `list` calls the C function, whose library the caller trusts.
        let (lock, devices) = unsafe { (DiscoveryLock::acquire(), self.entries(list)) };
        let devices = match devices {
            Err(error) if error.code() == CL_DEVICE_NOT_FOUND => Vec::new(),
            devices => devices?,
        };
        if devices.is_empty() && matches!(lock, DiscoveryLock::TimedOut) {
            return Err(Error::in_function(self.0, CL_DEVICE_NOT_FOUND).with_detail(format_args!(
                "another thread is still finding devices, so there may be some; try again later"
            )));
        }
        Ok(devices)
    }

    /// Finding no platform is an error that says what to install. A loader reports it by a code or by a count of 0.
    ///
    /// # Safety
    /// `list` must call the C function.
    #[inline]
    pub unsafe fn platforms(self, list: impl List<cl_platform_id>) -> Result<Vec<cl_platform_id>, Error> {
        // This loads the drivers, so it must hold no lock. A loader has its own.
        // SAFETY: `list` calls the C function.
        let error = match unsafe { self.entries(list) } {
            Ok(platforms) if platforms.is_empty() => Error::in_function(self.0, CL_PLATFORM_NOT_FOUND_KHR),
            Err(error) if error.code() == CL_PLATFORM_NOT_FOUND_KHR && !error.has_detail() => error,
            platforms => return platforms,
        };
        Err(error.with_detail(format_args!("no OpenCL driver was found. {WHAT_TO_INSTALL}")))
    }
}
