//! Finds the platform of an object that an extension defines, such as a command buffer.
//!
//! Only its own driver can query such an object, and it need not start with a dispatch table. So if there are
//! several platforms, its owner is registered when it is created.

use super::function::Function;
use super::platform::{self, Owner, Platform};
use super::registry::Registry;
use super::support::Reading;
use crate::extensions::finder::TRIES_FOR_A_TABLE;
use crate::{CL_INVALID_OPERATION, CL_SUCCESS, cl_int};
use core::ffi::c_void;
use core::sync::atomic::Ordering::Relaxed;

/// One type of handle.
pub struct Kind {
    /// The index in `EXTENSIONS` of the extension that creates these objects. If none is known, they can come from
    /// each platform that has their functions.
    extension: Option<usize>,
    invalid: cl_int,
    registry: Registry,
}

impl Kind {
    pub const fn new(extension: Option<usize>, invalid: cl_int) -> Kind {
        Kind { extension, invalid, registry: Registry::new() }
    }

    /// # Safety
    /// The library must be trusted, since this may load it.
    #[inline]
    pub unsafe fn owner(&'static self, object: *mut c_void, function: &Function) -> Owner {
        if object.is_null() {
            return Err(self.invalid);
        }
        // SAFETY: the caller guarantees that the library is trusted.
        match unsafe { platform::all() } {
            [only] => Ok(only),
            all => match self.registry.find(object.addr()) {
                Some(entry) => Ok(entry.platform()),
                None => self.only_creator(all, function),
            },
        }
    }

    /// An object with no entry has a known owner only if a single driver can have created it.
    fn only_creator(&self, platforms: &'static [Platform], function: &Function) -> Owner {
        if self.extension.is_none() {
            return function.only_address(platforms.iter(), self.invalid);
        }
        let mut creators = platforms.iter().filter(|platform| self.comes_from(platform) != Some(false));
        let first = creators.next().ok_or(CL_INVALID_OPERATION)?;
        if creators.next().is_none() { Ok(first) } else { Err(self.invalid) }
    }

    /// Returns whether the platform can create such objects, or `None` if a failed query leaves that open.
    fn comes_from(&self, platform: &Platform) -> Option<bool> {
        let Some(extension) = self.extension else { return Some(true) };
        let reading = platform.support.read(platform.id());
        let is_listed = platform.support.is_listed[extension].load(Relaxed);
        (is_listed || reading != Reading::Failed).then_some(is_listed)
    }

    /// Call this after `function` of `platform` has returned a new object, or null.
    pub fn created(&'static self, object: *mut c_void, platform: &'static Platform, function: &Function) {
        // SAFETY: the library is already in use, since it returned this platform.
        let all = unsafe { platform::all() };
        // A vendor's new handle may have no release function that would free its entry, so it gets one only if needed.
        let is_needed =
            || self.extension.is_some() || function.only_address(all.iter(), self.invalid).is_err();
        if !object.is_null() && all.len() > 1 && is_needed() {
            self.registry.insert(object.addr(), platform, None);
        }
    }

    /// Call this after a successful call that returned objects in `parts`, which `whole` will free.
    ///
    /// # Safety
    /// `parts` must be null, or be that call's output of `count` handles.
    pub unsafe fn created_in(
        &'static self,
        parts: *mut *mut c_void,
        count: usize,
        kind: &'static Kind,
        whole: *mut c_void,
    ) {
        let Some(whole) = kind.registry.find(whole.addr()) else { return };
        // A platform without the extension does not write the output. No later call can register the parts.
        let is_written = || (0..TRIES_FOR_A_TABLE).find_map(|_| self.comes_from(whole.platform()));
        if !parts.is_null() && is_written() == Some(true) {
            // SAFETY: the driver has written `count` handles.
            let parts = unsafe { core::slice::from_raw_parts(parts, count) };
            for part in parts.iter().filter(|part| !part.is_null()) {
                self.registry.insert(part.addr(), whole.platform(), Some(whole));
            }
        }
    }

    /// Call this after the driver's retain function has returned `status`.
    pub fn retained(&'static self, object: *mut c_void, status: cl_int) {
        if status == CL_SUCCESS {
            self.registry.retain(object.addr());
        }
    }

    /// Runs the driver's release function.
    pub fn release(&'static self, object: *mut c_void, call: &dyn Fn() -> cl_int) -> cl_int {
        self.registry.release(object.addr(), call)
    }
}
