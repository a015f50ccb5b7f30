//! Finds an extension function's address on a platform, and remembers it.

use super::platform::{self, Owner, Platform};
use super::support::Reading;
use crate::api::{CL_INVALID_OPERATION, cl_int, cl_platform_id, cl_version, look_ups};
use crate::extensions::finder::TRIES_FOR_A_TABLE;
use core::ffi::{CStr, c_void};
use core::ops::RangeInclusive;
use core::ptr::{null_mut, without_provenance_mut};
use core::sync::atomic::Ordering::*;

/// An extension function.
pub struct Function {
    pub name: &'static CStr,
    /// Its index among each platform's addresses.
    pub slot: usize,
    /// Indexes into `EXTENSIONS`. The platform must support one of them, unless there are none.
    pub listed_as: &'static [usize],
    /// If its signature has changed, the revisions of the extension that have the signature we call.
    pub revisions: Option<RangeInclusive<cl_version>>,
    /// Finds its address, if the library itself may export it.
    pub export: Option<unsafe fn(&CStr) -> *mut c_void>,
}

/// Marks the slot of a function that the platform does not support. A null slot has not been filled yet.
const REFUSED: *mut c_void = without_provenance_mut(1);

/// Why a platform has no address for a function.
#[derive(PartialEq)]
enum Refusal {
    Unsupported,
    /// A query failed, so the platform may have the function after all.
    Unknown,
}

impl Function {
    /// The owner, and its address for this function.
    #[inline]
    pub fn at(&self, owner: Owner) -> Result<(&'static Platform, *mut c_void), cl_int> {
        let platform = owner?;
        Ok((platform, self.address(platform).map_err(|_| CL_INVALID_OPERATION)?))
    }

    #[inline]
    fn address(&self, platform: &Platform) -> Result<*mut c_void, Refusal> {
        let address = platform.addresses[self.slot].load(Acquire);
        if address.addr() > REFUSED.addr() { Ok(address) } else { self.look_up(platform) }
    }

    /// The first of the candidates that has this function, provided that no other may have another address for it.
    pub(super) fn only_address(
        &self,
        candidates: impl Iterator<Item = &'static Platform>,
        ambiguous: cl_int,
    ) -> Owner {
        let mut first = None;
        for platform in candidates {
            match self.address(platform) {
                Ok(address) if first.get_or_insert((platform, address)).1 == address => {}
                Err(Refusal::Unsupported) => {}
                Ok(_) | Err(Refusal::Unknown) => return Err(ambiguous),
            }
        }
        first.map(|(platform, _)| platform).ok_or(CL_INVALID_OPERATION)
    }

    /// The entry of this function in a platform's table, or null if `api` would refuse the call.
    /// A function that must register objects has `wrappers`, which replace the driver's address.
    ///
    /// # Safety
    /// The library must be trusted, since this may load it.
    pub unsafe fn for_table(&self, id: cl_platform_id, wrappers: &[*mut c_void]) -> *mut c_void {
        // SAFETY: the caller guarantees that the library is trusted.
        let found = unsafe { platform::all() }.iter().enumerate().find(|(_, platform)| platform.id() == id);
        let Some((index, platform)) = found else { return null_mut() };
        let mut tries = (0..TRIES_FOR_A_TABLE).map(|_| self.address(platform));
        match tries.find(|address| *address != Err(Refusal::Unknown)) {
            Some(Ok(address)) => *wrappers.get(index).or(wrappers.last()).unwrap_or(&address),
            _ => null_mut(),
        }
    }

    /// The address of a function that belongs to the library, and not to a platform.
    ///
    /// # Safety
    /// The library must be trusted, since this may load it.
    pub unsafe fn in_library(&self) -> Result<*mut c_void, cl_int> {
        // SAFETY: the caller guarantees that the library is trusted, and the look-up takes any name.
        unsafe { self.exported_or(|| look_ups().address.map_or(null_mut(), |find| find(self.name.as_ptr()))) }
    }

    /// Fills the platform's slot, unless a query fails or the platform's devices are still to come.
    #[cold]
    fn look_up(&self, platform: &Platform) -> Result<*mut c_void, Refusal> {
        let slot = &platform.addresses[self.slot];
        if slot.load(Acquire) == REFUSED {
            return Err(Refusal::Unsupported);
        }
        let reading =
            if self.listed_as.is_empty() { Reading::Complete } else { platform.support.read(platform.id()) };
        let is_complete = reading == Reading::Complete;
        let is_supported = |&extension: &usize| {
            // A driver that reports no revision has 0 here. It may have either signature, so no range holds 0.
            let revision = platform.support.revisions[extension].load(Relaxed);
            platform.support.is_listed[extension].load(Relaxed)
                && self.revisions.as_ref().is_none_or(|ours| is_complete && ours.contains(&revision))
        };
        let mut has_failed = false;
        let address = if self.listed_as.is_empty() || self.listed_as.iter().any(is_supported) {
            // SAFETY: the library is already in use, since it returned this platform.
            let found = unsafe {
                self.exported_or(|| {
                    let finder = look_ups().finder(platform.id().raw);
                    has_failed = finder.has_failed;
                    finder.find(self.name)
                })
            };
            found.ok()
        } else {
            None
        };
        if !has_failed && (address.is_some() || is_complete) {
            slot.store(address.unwrap_or(REFUSED), Release);
        }
        let is_unknown = has_failed || reading == Reading::Failed;
        address.ok_or(if is_unknown { Refusal::Unknown } else { Refusal::Unsupported })
    }

    /// # Safety
    /// The library must be trusted, since this may load it.
    unsafe fn exported_or(&self, find: impl FnOnce() -> *mut c_void) -> Result<*mut c_void, cl_int> {
        // SAFETY: the caller guarantees that the library is trusted.
        let exported = self.export.map_or(null_mut(), |export| unsafe { export(self.name) });
        let address = if exported.is_null() { find() } else { exported };
        if address.is_null() { Err(CL_INVALID_OPERATION) } else { Ok(address) }
    }
}
