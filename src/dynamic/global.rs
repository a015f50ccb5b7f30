//! The one table that `api` calls through.

use super::{LoadError, OpenCl};
use crate::*;
use std::sync::OnceLock;
use std::{error, fmt, ptr};

static IN_USE: OnceLock<OpenCl> = OnceLock::new();

/// The table that [`api`] calls through. If there is none yet, this runs [`OpenCl::load`].
///
/// # Errors
/// If that load failed. It is not tried again, but [`install`] can still give a table.
///
/// # Safety
/// As [`OpenCl::load`].
pub unsafe fn library() -> Result<&'static OpenCl, &'static LoadError> {
    static LOADED: OnceLock<Result<OpenCl, LoadError>> = OnceLock::new();
    if let Some(table) = IN_USE.get() {
        return Ok(table);
    }
    // SAFETY: the contracts are the same.
    match LOADED.get_or_init(|| unsafe { OpenCl::load() }) {
        Ok(table) => Ok(IN_USE.get_or_init(|| table.clone())),
        Err(error) => IN_USE.get().ok_or(error),
    }
}

/// Chooses the table that [`api`] calls through, for the rest of the process.
///
/// # Errors
/// If a table is in use: one was installed, or a call or [`library`] has loaded one.
///
/// # Safety
/// All code in the process that uses `api` will call this table, so its functions must behave as OpenCL's.
pub unsafe fn install(table: OpenCl) -> Result<(), InstallError> {
    IN_USE.set(table).map_err(|_| InstallError)
}

/// [`install`] came too late: a table is in use.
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

/// The table in use, or with no library one that has no platform and lacks every other function.
///
/// # Safety
/// As [`OpenCl::load`].
#[inline]
pub(crate) unsafe fn table() -> &'static OpenCl {
    match IN_USE.get() {
        Some(table) => table,
        // SAFETY: the contracts are the same.
        None => unsafe { first_table() },
    }
}

/// # Safety
/// As [`OpenCl::load`].
#[cold]
unsafe fn first_table() -> &'static OpenCl {
    static NO_LIBRARY: OnceLock<OpenCl> = OnceLock::new();
    // SAFETY: the contracts are the same, and null is a missing function.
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
        // SAFETY: it is not null, so it is writable.
        unsafe { count.write(0) };
    }
    api::CL_PLATFORM_NOT_FOUND_KHR
}
