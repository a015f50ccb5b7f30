//! The one table that `api` calls through.
//!
//! No lock is held while a library loads. Loading takes the system's own lock, and a thread that holds that
//! one, such as a plug-in's constructor, may call `api`. So threads that race each load, and the first table
//! to be stored is kept.

use super::error::{LoadError, Request};
use super::{search, table::OpenCl};
use crate::extensions::icd::PLATFORM_NOT_FOUND;
use crate::*;
use std::sync::OnceLock;
use std::{error, fmt, ptr};

static IN_USE: OnceLock<OpenCl> = OnceLock::new();

/// Returns the table that [`api`] calls through, and loads it if there is none yet.
///
/// The table comes from [`OpenCl::load`], with one exception. If the feature `link` or `symbols` is on, and OpenCL is a
/// dependency of the program or plug-in, that library is used and `OPENCL_DYLIB_PATH` is ignored. So a handle can pass
/// between `api`, the functions of the crate root and a shared C library, unless you [`install`] another table.
///
/// # Errors
/// Returns the reason if the library could not be loaded. The load is tried again only if a driver failed a
/// query, but [`install`] can still supply a table.
///
/// # Safety
/// This may run a library's initialisers, and trusts that its `cl*` symbols are OpenCL's.
pub unsafe fn library() -> Result<&'static OpenCl, &'static LoadError> {
    static FAILURE: OnceLock<LoadError> = OnceLock::new();
    static FAILED_QUERY: OnceLock<LoadError> = OnceLock::new();
    if let Some(table) = IN_USE.get() {
        return Ok(table);
    }
    if let Some(error) = FAILURE.get() {
        return Err(error);
    }
    // SAFETY: the caller trusts the library.
    let loaded = unsafe {
        if search::is_linked() { search::default(Request::Default) } else { search::variable_or_default() }
    };
    match loaded {
        Ok(table) => Ok(IN_USE.get_or_init(|| table)),
        Err(error) => IN_USE.get().ok_or_else(|| {
            let kept = if error.is_failed_query() { &FAILED_QUERY } else { &FAILURE };
            kept.get_or_init(|| error)
        }),
    }
}

/// Chooses the table that [`api`] calls through, for the rest of the process.
///
/// # Errors
/// Fails if a table is already in use, because one was installed, or a call or [`library`] has loaded one.
///
/// # Safety
/// All code that uses this copy of `api` will call the table, so its functions must behave as OpenCL's do.
pub unsafe fn install(table: OpenCl) -> Result<(), InstallError> {
    IN_USE.set(table).map_err(|_| InstallError)
}

/// [`install`] was called when a table was already in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InstallError;

impl fmt::Display for InstallError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(
            "an OpenCL library is already in use. Install a table once, before the first call through `api`.",
        )
    }
}

impl error::Error for InstallError {}

/// Returns the table in use. With no library, that is one which has no platform and lacks every other function.
///
/// # Safety
/// The library must be trusted, since this may load it.
#[inline]
pub(crate) unsafe fn table() -> &'static OpenCl {
    match IN_USE.get() {
        Some(table) => table,
        // SAFETY: the caller trusts the library.
        None => unsafe { first_table() },
    }
}

/// Returns whether this is the table that will stay in use, and not the one for no library.
#[cfg(all(feature = "symbols", not(feature = "link")))]
pub(crate) fn is_in_use(table: &OpenCl) -> bool {
    IN_USE.get().is_some_and(|in_use| ptr::eq(in_use, table))
}

/// # Safety
/// The library must be trusted, since this may load it.
#[cold]
unsafe fn first_table() -> &'static OpenCl {
    static NO_LIBRARY: OnceLock<OpenCl> = OnceLock::new();
    // SAFETY: the caller trusts the library, and `fill` takes null for a missing function.
    unsafe {
        library().unwrap_or_else(|_| {
            NO_LIBRARY.get_or_init(|| {
                let mut table = OpenCl::fill(&mut |_| ptr::null_mut());
                table.clGetPlatformIDs = Some(no_platforms);
                table
            })
        })
    }
}

/// # Safety
/// `count` must be null or writable.
unsafe extern "system" fn no_platforms(_: cl_uint, _: *mut cl_platform_id, count: *mut cl_uint) -> cl_int {
    if !count.is_null() {
        // SAFETY: the caller guarantees that `count` is writable when it is not null.
        unsafe { count.write(0) };
    }
    PLATFORM_NOT_FOUND
}
