//! Takes the functions from a driver with no loader, as `cl_khr_icd` has a loader do.

use super::error::Reason;
use super::{OpenCl, SLOTS};
use crate::extensions::finder::platform_version;
use crate::*;
use std::mem::transmute;
use std::ptr::null_mut;

type Address = *mut c_void;
type Functions = [Address; SLOTS.len()];

// The extension's own names are there only with its feature.
type GetFunction = Option<unsafe extern "system" fn(cl_platform_id, *const c_char) -> Address>;
type SetDispatchData = Option<unsafe extern "system" fn(cl_platform_id, *mut c_void) -> cl_int>;
const ICD2_TAG: usize = if usize::BITS == 64 { 0x4F50_454E_434C_3331_u64 as usize } else { 0x434C_3331 };
#[cfg(all(feature = "cl_khr_icd", not(feature = "bindgen")))]
const _: () = assert!(ICD2_TAG == CL_ICD2_TAG_KHR as usize);

/// How each of a driver's objects starts. Only version 2 has the second field.
#[repr(C)]
struct Object {
    dispatch: *const Address,
    dispatch_data: *mut c_void,
}

/// The table of a driver, given that of its exports.
///
/// # Safety
/// `exports` must hold OpenCL's functions.
pub(super) unsafe fn table(exports: &OpenCl) -> Result<OpenCl, Reason> {
    let address = exports.clGetExtensionFunctionAddress.ok_or(Reason::NotOpenCl)?;
    // SAFETY: the look-up takes any name.
    let find = &|name: &CStr| unsafe { address(name.as_ptr()) };
    let list = find(c"clIcdGetPlatformIDsKHR");
    let (mut platforms, mut count) = ([null_mut(); 64], 0);
    // SAFETY: it has the signature of `clGetPlatformIDs`, and there is room for 64.
    let status = unsafe {
        transmute::<Address, clGetPlatformIDs_fn>(list).ok_or(Reason::NotOpenCl)?(
            64,
            platforms.as_mut_ptr(),
            &mut count,
        )
    };
    // A driver with no platform loads, as a loader with no driver does, and says so itself.
    let count = if status == CL_SUCCESS { count as usize } else { 0 };
    let platforms = platforms.get(..count).ok_or(Reason::Driver("it has more than 64 platforms"))?;

    // One table serves every platform, so it holds what they all have.
    let mut shared = None;
    for &platform in platforms {
        // SAFETY: the platform is the driver's.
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
            b"clGetExtensionFunctionAddress" => address as Address,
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

/// A platform's function for each slot.
///
/// # Safety
/// `platform` must come from the `clIcdGetPlatformIDsKHR` of the driver that `find` asks.
unsafe fn functions(platform: cl_platform_id, find: &dyn Fn(&CStr) -> Address) -> Result<Functions, Reason> {
    let object = platform.cast::<Object>();
    let mut functions = [null_mut(); SLOTS.len()];
    // SAFETY: a platform starts with its table, which has at least the slots of OpenCL 1.0. Later slots are
    // read only if its version has them, and the second field only if both tags say that it is there.
    unsafe {
        if object.is_null() || (*object).dispatch.is_null() {
            return Err(Reason::Driver("a platform has no dispatch table"));
        }
        let dispatch = (*object).dispatch;
        let read = |name| slot_of(name).map_or(null_mut(), |slot| *dispatch.add(slot));
        let tags =
            (read(c"clGetPlatformIDs").addr() == ICD2_TAG, read(c"clUnloadCompiler").addr() == ICD2_TAG);
        if tags == (false, false) {
            let info = transmute::<Address, clGetPlatformInfo_fn>(read(c"clGetPlatformInfo"));
            let version = platform_version(info, platform);
            for (slot, &(_, since)) in SLOTS.iter().enumerate() {
                if since <= version {
                    functions[slot] = *dispatch.add(slot);
                }
            }
            return Ok(functions);
        }
        let get = transmute::<Address, GetFunction>(find(c"clIcdGetFunctionAddressForPlatformKHR"));
        let set = transmute::<Address, SetDispatchData>(find(c"clIcdSetPlatformDispatchDataKHR"));
        let ((true, true), Some(get), Some(set)) = (tags, get, set) else {
            return Err(Reason::Driver("it has only part of cl_khr_icd 2"));
        };
        for (slot, (name, _)) in SLOTS.iter().enumerate() {
            functions[slot] = get(platform, name.as_ptr());
        }
        // The data marks which platform an object is from. A loader in this process needs its own left there.
        if (*object).dispatch_data.is_null() {
            set(platform, platform);
        }
    }
    Ok(functions)
}
