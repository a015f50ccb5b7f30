//! All of OpenCL in one import: distinct handles, and every function as a free function.
//!
//! ```no_run
//! use opencl_sys::api::*;
//!
//! let mut platform = cl_platform_id::null();
//! // SAFETY: the output holds one platform.
//! let status = unsafe { clGetPlatformIDs(1, &mut platform, std::ptr::null_mut()) };
//! assert!(status == CL_SUCCESS || status == CL_PLATFORM_NOT_FOUND_KHR);
//! ```
//!
//! This module has everything that the crate root has, under the same names and features. This page lists
//! only what differs: the handles, the structs that hold a handle, and the functions. The `_fn` and `_t` types
//! and the tables use the crate root's `*mut c_void` handles, which `as_raw` and `from_raw` convert.
//!
//! # Linked or loaded
//!
//! Calls are linked, unless the feature `dynamic` is on anywhere in the build. With that feature, the first
//! call loads OpenCL, so the program can start on a machine that has none. A library should leave that choice
//! to the application. It turns on `api`, and also `symbols` if it has C code that calls OpenCL.
//!
//! If no OpenCL library can be loaded, [`clGetPlatformIDs`] returns [`CL_PLATFORM_NOT_FOUND_KHR`] and a count of
//! 0, and `dynamic::library` gives the reason. A function that the library lacks returns
//! `CL_INVALID_OPERATION`, or returns null and writes that code to `errcode_ret`.
//!
//! # Extension functions
//!
//! A call goes to the driver that owns its first object. Each function's page says which parameter that is.
//! The other arguments are passed on unchecked, as in C.
//!
//! - A core object, such as a queue, can come from any code.
//! - Some objects, such as command buffers, are defined by an extension. If several platforms support that
//!   extension, the call goes to the platform that created the object. Create, retain and release such objects
//!   through this module, or through [`Extensions::load_for_api`](extensions::Extensions::load_for_api).
//! - If the object is null or its platform is unknown, the call returns the object's `CL_INVALID_*` code. For
//!   a command buffer that other code created, use the table from `load_for_api`.
//! - If neither the platform nor one of its devices lists the extension, the call returns
//!   `CL_INVALID_OPERATION`.
//! - A few functions changed their signature between revisions of their extension. They also return
//!   `CL_INVALID_OPERATION` unless the driver reports a revision that has this crate's signature.
//! - If one of the queries behind these rules fails, the call returns one of those two errors. The next call
//!   asks again.
//!
//! These calls take no lock. They can allocate, so a `no_std` program that uses them needs an allocator.

// Each generated body is one call, whose contract is the function's own.
#![allow(unsafe_op_in_unsafe_fn, deprecated, clippy::missing_transmute_annotations)]

#[macro_use]
mod handle;
#[doc(hidden)]
#[path = "properties.rs"]
pub mod __properties;
mod table;

#[doc(inline)]
pub use crate::__properties as properties;
#[doc(no_inline)]
pub use crate::*;
pub use handle::RefCounted;

/// No platform was found. Any program can get this code, so it does not need the feature `cl_khr_icd`.
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = extensions::icd::PLATFORM_NOT_FOUND;

/// # Safety
/// The library must be trusted, since this may load it.
#[inline]
pub(crate) unsafe fn look_ups() -> extensions::finder::LookUps {
    #[cfg(feature = "dynamic")]
    return dynamic::table().look_ups();
    #[cfg(not(feature = "dynamic"))]
    extensions::finder::LookUps::linked()
}

/// The type of `clSetContextDestructorCallback`, whichever version features are on.
#[doc(hidden)]
pub type __SetContextDestructor = Option<
    unsafe extern "system" fn(
        cl_context,
        Option<unsafe extern "system" fn(cl_context, *mut c_void)>,
        *mut c_void,
    ) -> cl_int,
>;

/// Finds `clSetContextDestructorCallback` for `opencl-call`, whose programs must also start on a library that lacks it.
///
/// # Safety
/// The library must be trusted, since this may load it.
#[doc(hidden)]
#[inline]
pub unsafe fn __find_set_context_destructor() -> __SetContextDestructor {
    #[cfg(feature = "dynamic")]
    return core::mem::transmute(dynamic::table().set_context_destructor());
    #[cfg(not(feature = "dynamic"))]
    core::mem::transmute(crate::linked::exports::find(c"clSetContextDestructorCallback"))
}

generated!("api/types.rs"); // handles, the structs that hold one, and the two macros below
#[cfg(not(feature = "dynamic"))]
generated!("api/linked.rs");
#[cfg(feature = "dynamic")]
generated!("api/loaded.rs");

#[cfg(feature = "query")]
pub(crate) mod reader;

with_extension_functions! {
    #[cfg(not(feature = "query"))]
    mod reader;
    #[macro_use]
    mod route;
    generated!("api/routed.rs");
}
without_extension_functions! {
    #[inline]
    pub(crate) unsafe fn table_entry(_: &CStr, _: cl_platform_id) -> Option<*mut c_void> {
        None
    }
}
#[cfg(any())] // rustfmt finds no module inside a macro.
mod route;
