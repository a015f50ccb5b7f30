//! Takes the functions from a driver with no loader, in the way that `cl_khr_icd` prescribes for a loader.

use super::dispatch;
use super::error::Reason;
use super::table::{Address, OpenCl, SLOTS};
use crate::extensions::finder::platform_version;
use crate::extensions::icd::{ICD2_TAG, PLATFORM_NOT_FOUND};
use crate::*;
use std::mem::transmute;
use std::ptr::null_mut;

type Functions = [Address; SLOTS.len()];

// The extension's own name for this type exists only when its feature is on.
type GetFunction = Option<unsafe extern "system" fn(cl_platform_id, *const c_char) -> Address>;

/// Builds the table of a driver. The error is `NotOpenCl` if the library is not a driver.
///
/// # Safety
/// `look_up` must be null, or the library's `clGetExtensionFunctionAddress`.
pub(super) unsafe fn table(look_up: Address) -> Result<OpenCl, Reason> {
    // SAFETY: the caller guarantees that the address is null or that function.
    let address = unsafe { transmute::<Address, clGetExtensionFunctionAddress_fn>(look_up) };
    let address = address.ok_or(Reason::NotOpenCl)?;
    // SAFETY: the function accepts any C string.
    let find = &|name: &CStr| unsafe { address(name.as_ptr()) };
    let list = find(c"clIcdGetPlatformIDsKHR");
    let (mut platforms, mut count) = ([null_mut(); 64], 0);
    // SAFETY: that function has the signature of `clGetPlatformIDs`, and the list holds 64 platforms.
    let status = unsafe {
        let list = transmute::<Address, clGetPlatformIDs_fn>(list).ok_or(Reason::NotOpenCl)?;
        list(64, platforms.as_mut_ptr(), &mut count)
    };
    // A driver with no platform loads, as a loader with no driver does, and `clGetPlatformIDs` reports it.
    let count = match status {
        CL_SUCCESS => count as usize,
        PLATFORM_NOT_FOUND => 0,
        _ => return Err(Reason::FailedQuery(status)),
    };
    let platforms = platforms.get(..count).ok_or(Reason::Driver("it has more than 64 platforms"))?;

    // One table serves every platform, so it holds only what they all have.
    let mut shared = None;
    for &platform in platforms {
        // SAFETY: the platform came from this driver's `clIcdGetPlatformIDsKHR`.
        let own = unsafe { functions(platform, find) }?;
        let shared = shared.get_or_insert(own);
        for (shared, own) in shared.iter_mut().zip(own) {
            if own.is_null() {
                *shared = own;
            } else if !shared.is_null() && *shared != own {
                return Err(Reason::Driver("its platforms have different functions"));
            }
        }
    }
    // SAFETY: each slot holds null or the function of its name.
    Ok(unsafe {
        OpenCl::fill(&mut |name| match name.to_bytes() {
            b"clGetPlatformIDs" => list,
            b"clGetExtensionFunctionAddress" => look_up,
            _ => match (&shared, slot_of(name)) {
                (Some(shared), Some(slot)) => shared[slot],
                _ => null_mut(),
            },
        })
    })
}

fn slot_of(name: &CStr) -> Option<usize> {
    SLOTS.iter().position(|slot| slot.0 == name)
}

/// Returns a platform's function for each slot.
///
/// # Safety
/// `platform` must come from the `clIcdGetPlatformIDsKHR` of the driver that `find` asks.
unsafe fn functions(platform: cl_platform_id, find: &dyn Fn(&CStr) -> Address) -> Result<Functions, Reason> {
    // SAFETY: a platform starts with the address of its table.
    let table = unsafe { platform.cast::<*const Address>().as_ref() }.filter(|table| !table.is_null());
    let table = *table.ok_or(Reason::Driver("a platform has no dispatch table"))?;
    // SAFETY: this is only given names of OpenCL 1.0, whose slots every table has.
    let read = |name| slot_of(name).map_or(null_mut(), |slot| unsafe { *table.add(slot) });
    let tags = (read(c"clGetPlatformIDs").addr() == ICD2_TAG, read(c"clUnloadCompiler").addr() == ICD2_TAG);
    let mut functions = [null_mut(); SLOTS.len()];

    if tags == (false, false) {
        // SAFETY: the slot holds null or the driver's `clGetPlatformInfo`, which accepts its own platform.
        let version = unsafe {
            platform_version(transmute::<Address, clGetPlatformInfo_fn>(read(c"clGetPlatformInfo")), platform)
        };
        let version = version.map_err(Reason::FailedQuery)?;
        // Every driver has this function. A table that lacks it says nothing about the other objects' tables.
        let is_for_all_objects = !read(c"clReleaseContext").is_null();
        for (slot, _) in SLOTS.iter().enumerate().filter(|(_, slot)| slot.1 <= version) {
            // SAFETY: a driver of this version has the slot.
            let own = unsafe { *table.add(slot) };
            let is_missing = own.is_null() && is_for_all_objects;
            functions[slot] = dispatch::forwarder(slot).filter(|_| !is_missing).unwrap_or(own);
        }
        return Ok(functions);
    }

    // SAFETY: the driver returns null or the function of this name.
    let get = unsafe { transmute::<Address, GetFunction>(find(c"clIcdGetFunctionAddressForPlatformKHR")) };
    // The setter is never called. The dispatch data belongs to a loader, which may start later in this process.
    let has_setter = !find(c"clIcdSetPlatformDispatchDataKHR").is_null();
    let ((true, true), Some(get), true) = (tags, get, has_setter) else {
        return Err(Reason::Driver("it has only part of cl_khr_icd 2"));
    };
    for (function, (name, _)) in functions.iter_mut().zip(SLOTS) {
        // SAFETY: the platform is the driver's own, and the name ends in NUL.
        *function = unsafe { get(platform, name.as_ptr()) };
    }
    Ok(functions)
}
