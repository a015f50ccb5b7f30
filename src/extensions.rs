//! A table of extension functions for each platform.
//!
//! An OpenCL loader exports the core functions and few others, so linking to an extension function usually
//! fails. Its address must come from the platform, and differs between platforms. The module `api` looks it up
//! for you. These tables are for code that keeps the addresses itself.
//!
//! The table from `Extensions::load_for_api` holds only functions that the platform supports. With any other
//! table, check two things before a call:
//!
//! - **Look for the extension in `CL_DEVICE_EXTENSIONS` and `CL_PLATFORM_EXTENSIONS`.** Loaders and drivers both
//!   return addresses for functions that a device does not support, and calling one of those can crash.
//! - **For a beta extension, compare its revision** in `CL_DEVICE_EXTENSIONS_WITH_VERSION` with the
//!   `*_EXTENSION_VERSION` constant. A function can change its signature between revisions and keep its name.
//!
//! If a query about the platform fails three times in a row, the table may lack functions. Make it again later.
//!
//! A platform older than OpenCL 1.2 has only `clGetExtensionFunctionAddress`, which takes no platform. If there
//! are other platforms, its table holds only the functions that are sure to reach it. Those are the ones that
//! the loader dispatches itself, such as `clRetainDeviceEXT`, and the ones whose names end in its ICD suffix,
//! provided that no other platform's suffix can match them.
//!
//! Apple's framework exports its extension functions. Without `api`, call those at the crate root, or on
//! `dynamic::OpenCl`.

pub(crate) mod finder;
#[cfg(any(feature = "api", feature = "dynamic"))]
pub(crate) mod icd;
pub(crate) mod text;

use crate::*;
use core::fmt;

/// `derive` is slow to compile for so many fields, and `Copy` would hide the copying of a large table.
macro_rules! clone_bitwise {
    ($table:ident) => {
        impl Clone for $table {
            #[inline]
            fn clone(&self) -> Self {
                // SAFETY: a table holds only function pointers.
                unsafe { core::ptr::read(self) }
            }
        }
    };
}
#[cfg(feature = "dynamic")]
pub(crate) use clone_bitwise;

macro_rules! table_docs {
    () => {
        "The extension functions of one platform, for the extensions whose features are on.

Each function is both a field and a method. If the function is missing, the field is `None`, and the method
returns `CL_INVALID_OPERATION`, or returns null and writes that code to `errcode_ret`.

Make one with `Extensions::load` under `link`, `load_for_api` under `api`, or `OpenCl::extensions` under `dynamic`.
[The module's page](self) says what to check before a call."
    };
}
generated!(".", "extensions.rs");

impl Extensions {
    /// Asks the linked library for the platform's functions. It needs neither `std` nor an allocator.
    ///
    /// # Safety
    /// `platform` must come from `clGetPlatformIDs` of that library.
    #[cfg(feature = "link")]
    #[inline]
    pub unsafe fn load(platform: cl_platform_id) -> Self {
        // SAFETY: the caller guarantees that `platform` comes from the linked library.
        unsafe { Self::of(finder::LookUps::linked(), platform) }
    }

    /// # Safety
    /// `platform` must come from the library of `look_ups`.
    #[cfg(any(feature = "link", feature = "dynamic"))]
    #[inline]
    pub(crate) unsafe fn of(look_ups: finder::LookUps, platform: cl_platform_id) -> Self {
        // SAFETY: the caller guarantees that the platform is valid, and OpenCL returns null or the named function.
        unsafe {
            let finder = look_ups.finder_for_table(platform);
            Self::fill(&mut |name| finder.find(name))
        }
    }

    /// Fills the table from your own look-up.
    ///
    /// # Safety
    /// `find` must return null, or the address of the function that it is asked for.
    pub unsafe fn load_with(mut find: impl FnMut(&CStr) -> *mut c_void) -> Self {
        // SAFETY: the caller guarantees that `find` returns null or the named function.
        unsafe { Self::fill(&mut find) }
    }
}

/// A table whose first fields have the addresses of these functions. Its other fields are `None`.
///
/// # Safety
/// `T` is a `repr(C)` struct of nothing but optional function pointers, and starts with one for each name, in order.
/// `find` returns null or the named function.
pub(crate) unsafe fn filled<T>(names: &[&CStr], find: &mut dyn FnMut(&CStr) -> *mut c_void) -> T {
    // SAFETY: the caller guarantees that each name has a field, for which null and the function are both valid.
    unsafe {
        let mut table: T = core::mem::zeroed();
        for (index, name) in names.iter().enumerate() {
            (&raw mut table).cast::<*mut c_void>().add(index).write(find(name));
        }
        table
    }
}

impl fmt::Debug for Extensions {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Extensions").finish_non_exhaustive()
    }
}

/// The result of a missing function. It is cold so that calls of existing functions take the straight path.
#[cold]
#[allow(dead_code)] // Some feature sets have no such function.
pub(crate) fn missing<T>(result: T) -> T {
    result
}

/// The result of a missing function that would have returned an object.
///
/// # Safety
/// `errcode_ret` must be null or writable.
#[cold]
#[allow(dead_code)] // Some feature sets have no such function.
pub(crate) unsafe fn missing_object<T>(errcode_ret: *mut cl_int) -> *mut T {
    // SAFETY: the caller guarantees that `errcode_ret` is null or writable.
    unsafe { no_object(CL_INVALID_OPERATION, errcode_ret) }.cast()
}

/// The result of a call that reaches no driver, and would have returned an object.
///
/// # Safety
/// `errcode_ret` must be null or writable.
#[cold]
#[inline] // So that a build with no such call compiles no code for it.
pub(crate) unsafe fn no_object(status: cl_int, errcode_ret: *mut cl_int) -> *mut c_void {
    if !errcode_ret.is_null() {
        // SAFETY: the pointer is not null, so the caller guarantees that it is writable.
        unsafe { errcode_ret.write(status) };
    }
    core::ptr::null_mut()
}

/// The result of a call that reaches no driver, and would have returned neither a status nor an object.
///
/// # Safety
/// `errcode_ret` must be null or writable, and zero must be valid for `T`, as it is for every C type.
#[cold]
#[allow(dead_code)] // Some feature sets have no such function.
pub(crate) unsafe fn no_value<T>(status: cl_int, errcode_ret: *mut cl_int) -> T {
    // SAFETY: the caller guarantees that `errcode_ret` is null or writable, and that zero is a valid `T`.
    unsafe {
        no_object(status, errcode_ret);
        core::mem::zeroed()
    }
}
