//! The library's platforms. Listing them asks about no device, since that would start each driver's threads.

use super::alloc::{boxed::Box, vec::Vec};
use super::publish::publish;
use super::support::{Support, handles};
use crate::api::reader::{self, Cause, MAX_TEXT_SIZE};
use crate::api::*;
use crate::extensions::{icd::ICD2_TAG, text};
use core::mem::zeroed;
use core::ptr::null_mut;
use core::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::*};

/// The platform that owns an object, or the status that the call returns.
pub type Owner = Result<&'static Platform, cl_int>;

pub struct Platform {
    id: AtomicPtr<c_void>,
    /// Whether every core object in the process starts with a dispatch table, as `cl_khr_icd` requires.
    is_icd: AtomicBool,
    /// If so, this platform's dispatch table. It stays null if another platform has the same one.
    own_table: AtomicPtr<c_void>,
    /// Whether the two fields above are final.
    is_table_read: AtomicBool,
    pub support: Support,
    pub addresses: [AtomicPtr<c_void>; SLOTS],
}

/// The usual few platforms need no heap memory, which a plug-in would leak each time that it is unloaded.
// SAFETY: every field is an atomic, for which zero is valid.
static FEW: [Platform; 8] = unsafe { zeroed() };
static FEW_COUNT: AtomicUsize = AtomicUsize::new(0);
static MANY: AtomicPtr<Vec<Platform>> = AtomicPtr::new(null_mut());

/// Every platform. Once there is one, the list never changes.
///
/// # Safety
/// The library must be trusted, since this may load it.
#[inline]
pub unsafe fn all() -> &'static [Platform] {
    match FEW.get(..FEW_COUNT.load(Acquire)) {
        Some(platforms @ [_, ..]) => platforms,
        // SAFETY: the caller guarantees that the library is trusted, and `MANY` is never freed.
        _ => unsafe { MANY.load(Acquire).as_ref().map_or_else(|| list(), Vec::as_slice) },
    }
}

/// # Safety
/// The library must be trusted, since this may load it.
#[inline]
pub unsafe fn nth(index: usize) -> Owner {
    // SAFETY: the caller guarantees that the library is trusted.
    unsafe { all() }.get(index).ok_or(CL_INVALID_PLATFORM)
}

/// An empty list is not final, since the program may still install a table.
///
/// # Safety
/// The library must be trusted, since this may load it.
#[cold]
unsafe fn list() -> &'static [Platform] {
    // SAFETY: each buffer has the size that is passed with it, and the handles are the library's platforms.
    // Zero is a valid `Platform`, and a list is freed only if it was never shared.
    unsafe {
        let ids = handles(|size, list, count| clGetPlatformIDs(size, list.cast(), count)).unwrap_or_default();
        let fill = |platforms: &[Platform]| {
            for (platform, &id) in platforms.iter().zip(&ids) {
                platform.id.store(id, Relaxed);
            }
            if platforms.len() > 1 {
                // After a failure, the first call that needs the tables reads them.
                let _ = read_dispatch_tables(platforms);
            }
        };
        if let Some(few) = FEW.get(..ids.len()) {
            fill(few);
            FEW_COUNT.fetch_max(few.len(), Release);
            return few;
        }
        let many: Vec<Platform> = ids.iter().map(|_| zeroed()).collect();
        fill(&many);
        publish(&MANY, Box::new(many)).as_slice()
    }
}

/// Learns whether the objects of these platforms start with dispatch tables, unless that is already known.
/// It learns nothing if a query fails.
pub fn read_dispatch_tables(platforms: &[Platform]) -> Result<(), Cause> {
    if platforms.iter().all(|platform| platform.is_table_read.load(Acquire)) {
        return Ok(());
    }
    let mut is_icd = true;
    for platform in platforms {
        // SAFETY: the platform is the library's, and each buffer has the size that is passed with it.
        let info =
            &mut |name, size, into, ret| unsafe { clGetPlatformInfo(platform.id(), name, size, into, ret) };
        is_icd = is_icd
            && text::has_name(&reader::list(CL_PLATFORM_EXTENSIONS, MAX_TEXT_SIZE, info)?, b"cl_khr_icd");
    }
    for platform in platforms {
        if is_icd {
            // SAFETY: with `cl_khr_icd`, every platform starts with a pointer to its table.
            let table_of = |platform: &Platform| unsafe { word(platform.id().raw, 0) };
            if platforms.iter().filter(|other| table_of(other) == table_of(platform)).count() == 1 {
                platform.own_table.store(table_of(platform), Relaxed);
            }
        }
        platform.is_icd.store(is_icd, Relaxed);
        platform.is_table_read.store(true, Release);
    }
    Ok(())
}

impl Platform {
    #[inline]
    pub fn id(&self) -> cl_platform_id {
        cl_platform_id::from_raw(self.id.load(Relaxed))
    }

    /// Whether the object's dispatch table shows that it belongs to this platform.
    ///
    /// # Safety
    /// `object` must be a live core object.
    #[inline]
    pub unsafe fn owns(&self, object: *mut c_void) -> bool {
        let table = self.own_table.load(Relaxed);
        // SAFETY: a platform has a table only with `cl_khr_icd`, so every core object starts with a pointer.
        !table.is_null() && table == unsafe { word(object, 0) }
    }

    /// Whether the object can belong to this platform, as far as its memory shows.
    ///
    /// # Safety
    /// `object` must be a live core object.
    pub unsafe fn may_own(&self, object: *mut c_void) -> bool {
        // SAFETY: with `cl_khr_icd`, every core object starts with a pointer to its table. If that table starts
        // with the tag of version 2, the object's second word is its platform's `dispatch_data`.
        unsafe {
            if !self.is_icd.load(Relaxed) {
                return true;
            }
            // An object may have its own copy of the table, so compare the slot of `clGetPlatformInfo`.
            let (table, own) = (word(object, 0), word(self.id().raw, 0));
            word(table, 1) == word(own, 1)
                && (word(table, 0).addr() != ICD2_TAG || word(object, 1) == word(self.id().raw, 1))
        }
    }
}

/// # Safety
/// `start` must point to more than `index` pointers.
#[inline]
unsafe fn word(start: *mut c_void, index: usize) -> *mut c_void {
    // SAFETY: the caller guarantees that this pointer is there.
    unsafe { start.cast::<*mut c_void>().add(index).read() }
}
