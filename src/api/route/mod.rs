//! Takes an extension call to the driver that owns its first object.

#![allow(dead_code, unused_imports, unused_macros)] // Which routes are used depends on the features.
#![deny(unsafe_op_in_unsafe_fn)]

extern crate alloc;

mod core_objects;
mod extension_objects;
mod listing;
mod lock;
mod platform;

pub(crate) use crate::extensions::no_object;
pub use core_objects::{named_in, owner};
pub use extension_objects::Kind;

use super::*;
use core::ops::RangeInclusive;
use core::ptr::{null_mut, without_provenance_mut};
use core::sync::atomic::Ordering::{Acquire, Release};
use listing::Listing;
use platform::Platform;

/// The platform that owns an object, or the status that the call returns.
pub type Owner = Result<&'static Platform, cl_int>;

/// An empty list has no object to blame.
pub const EMPTY_LIST: Owner = Err(CL_INVALID_VALUE);

/// An extension function.
pub struct Function {
    pub name: &'static CStr,
    /// Its place among each platform's addresses.
    pub slot: usize,
    /// A platform or a device must list one of these, unless there are none.
    pub listed_as: &'static [&'static str],
    /// The revisions of the extension in which it has the signature that we call.
    pub revisions: RangeInclusive<cl_version>,
    /// Its address, if it is one that the library itself may export.
    pub export: Option<unsafe fn(&CStr) -> *mut c_void>,
}

/// The `export` of a [`Function`]. Naming the symbol to the linker would fail wherever it is missing.
macro_rules! export {
    ($function:ident) => {{
        #[cfg(feature = "dynamic")]
        let export = |_: &CStr| {
            // SAFETY: whoever calls through `api` trusts the library.
            unsafe { crate::dynamic::table() }.$function.map_or(core::ptr::null_mut(), |f| f as *mut c_void)
        };
        #[cfg(not(feature = "dynamic"))]
        let export = crate::linked::exports::find;
        Some(export)
    }};
}

/// In a slot: the platform was asked, and the function must not be called. Null is a slot not yet filled.
const REFUSED: *mut c_void = without_provenance_mut(1);

impl Function {
    /// The owner, and its address for this function.
    #[inline]
    pub fn at(&self, owner: Owner) -> Result<(&'static Platform, *mut c_void), cl_int> {
        let platform = owner?;
        let address = platform.addresses[self.slot].load(Acquire);
        Ok((platform, if address.addr() > REFUSED.addr() { address } else { self.look_up(platform)? }))
    }

    /// The address of a function that belongs to the library, and to no platform.
    ///
    /// # Safety
    /// The library must be trusted, since this may load it.
    pub unsafe fn in_library(&self) -> Result<*mut c_void, cl_int> {
        // SAFETY: the look-up takes any name, and the caller trusts the library.
        let address = unsafe { self.exported().or_else(|| found(look_ups().address?(self.name.as_ptr()))) };
        address.ok_or(CL_INVALID_OPERATION)
    }

    #[cold]
    fn look_up(&self, platform: &Platform) -> Result<*mut c_void, cl_int> {
        let slot = &platform.addresses[self.slot];
        if slot.load(Acquire) == REFUSED {
            return Err(CL_INVALID_OPERATION);
        }
        // SAFETY: the platform is the library's, which is therefore in use.
        unsafe {
            // A failure of the driver's may pass, so its outcome is not kept.
            let again = (!platform.listing.is_complete).then(|| Listing::of(platform.id));
            let listing = again.as_ref().unwrap_or(&platform.listing);
            let address = self.is_offered(listing).then(|| {
                self.exported().or_else(|| found(look_ups().finder(platform.id.raw).find(self.name)))
            });
            let address = address.flatten();
            if address.is_some() || listing.is_complete {
                slot.store(address.unwrap_or(REFUSED), Release);
            }
            address.ok_or(CL_INVALID_OPERATION)
        }
    }

    fn is_offered(&self, listing: &Listing) -> bool {
        let offers = |extension: &&str| {
            listing.has(extension)
                && listing.revision(extension).is_none_or(|revision| self.revisions.contains(&revision))
        };
        self.listed_as.is_empty() || self.listed_as.iter().any(offers)
    }

    /// # Safety
    /// As [`Self::in_library`].
    unsafe fn exported(&self) -> Option<*mut c_void> {
        // SAFETY: the contracts are the same.
        found(unsafe { self.export?(self.name) })
    }
}

fn found(address: *mut c_void) -> Option<*mut c_void> {
    (!address.is_null()).then_some(address)
}

/// The first object of a list, if it has one.
///
/// # Safety
/// `list` must be null, or hold `count` objects.
#[inline]
pub unsafe fn first<H: Copy>(list: *const H, count: usize) -> Option<H> {
    // SAFETY: it is not null, and not empty.
    if list.is_null() || count == 0 { None } else { Some(unsafe { *list }) }
}
