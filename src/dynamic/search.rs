//! Chooses the library: the one that the user names, or the one that a linked program would reach.

use super::driver;
use super::error::{Attempt, LoadError, Reason, Request};
use super::os::{self, Library};
use super::systems::{self, VARIABLE};
use super::table::{Address, OpenCl};
use std::ffi::OsStr;
use std::path::Path;
use std::vec::Vec;
use std::{env, mem};

/// Loads what the environment variable names, or else the system's library.
///
/// # Safety
/// The libraries that this may find must be trusted.
pub unsafe fn variable_or_default() -> Result<OpenCl, LoadError> {
    let value = env::var_os(VARIABLE).unwrap_or_default();
    let paths = paths_in(&value);
    // SAFETY: the caller trusts the libraries.
    unsafe {
        if paths.is_empty() {
            default(Request::Default)
        } else if os::is_privileged() {
            default(Request::VariableIgnored)
        } else {
            first_of(&paths, Request::Variable)
        }
    }
}

/// Splits the variable's value at each `;`, unless the whole value names a file.
fn paths_in(value: &OsStr) -> Vec<&OsStr> {
    if Path::new(value).is_file() {
        return [value].into();
    }
    let parts = value.as_encoded_bytes().split(|&byte| byte == b';').filter(|part| !part.is_empty());
    // SAFETY: the bytes of an `OsStr` may be split around an ASCII character.
    parts.map(|part| unsafe { OsStr::from_encoded_bytes_unchecked(part) }).collect()
}

/// Loads what a linked program would call.
///
/// # Safety
/// The libraries that this may find must be trusted.
pub unsafe fn default(request: Request) -> Result<OpenCl, LoadError> {
    // SAFETY: the caller trusts that the process's `cl*` symbols are OpenCL's.
    let bound = || os::keep_bound_library().then(|| unsafe { OpenCl::fill(&mut os::bound) });
    if let Some(table) = is_linked().then(bound).flatten() {
        return Ok(table);
    }
    let names: Vec<_> = systems::TARGET.libraries.iter().map(OsStr::new).collect();
    // SAFETY: the caller trusts the libraries.
    match unsafe { first_of(&names, request) } {
        Err(error) if !error.is_failed_query() => bound().ok_or(error),
        result => result,
    }
}

/// Returns whether other code in the build calls an OpenCL library that is linked: the crate root's functions, or a
/// shared C library. With `link` on there may be none, since the linker drops a library that nothing calls.
pub fn is_linked() -> bool {
    cfg!(any(feature = "link", feature = "symbols")) && os::is_linked()
}

/// # Safety
/// The libraries must be trusted.
pub unsafe fn first_of(names: &[&OsStr], request: Request) -> Result<OpenCl, LoadError> {
    let mut error = LoadError { request, attempts: Vec::new() };
    for name in names {
        for path in os::locations(name) {
            // SAFETY: the caller trusts the library.
            match unsafe { open(&path, request) } {
                Ok(table) => return Ok(table),
                Err(reason) => error.attempts.push(Attempt { path, reason }),
            }
            // Otherwise a passing failure would put the process on another driver for good.
            if error.is_failed_query() {
                return Err(error);
            }
        }
    }
    Err(error)
}

/// # Safety
/// The library must be trusted.
unsafe fn open(path: &OsStr, request: Request) -> Result<OpenCl, Reason> {
    // `dlopen("")` would open the program itself.
    if path.is_empty() {
        return Err(Reason::EmptyPath);
    }
    // SAFETY: the caller trusts the library's initialisers.
    let library = unsafe { Library::open(path) }?;
    let has = |name| !library.find(name).is_null();
    let (has_platforms, look_up) = (has(c"clGetPlatformIDs"), library.find(c"clGetExtensionFunctionAddress"));
    if !has_platforms && look_up.is_null() {
        return Err(Reason::NotOpenCl);
    }
    // A driver that has been asked anything may have threads, even if it is then refused.
    let library = mem::ManuallyDrop::new(library);

    // A loader defines every function, and asking it for more would start its drivers. A driver defines only
    // the look-up, but seems to have the rest too if it is linked to a loader.
    let defines = |name| !library.find(name).is_null() && !os::inherits(look_up, name);
    if !(defines(c"clGetPlatformIDs") && defines(c"clCreateContext")) {
        // SAFETY: the caller trusts that the symbol is OpenCL's.
        match unsafe { driver::table(look_up) } {
            Err(Reason::NotOpenCl) if has_platforms => {}
            result => return result,
        }
    }

    let (is_default, mut is_replaced) =
        (matches!(request, Request::Default | Request::VariableIgnored), false);
    let mut find = |name: &_| -> Address {
        let own = library.find(name);
        let replacement = is_default.then(|| os::bound(name)).filter(|&it| !it.is_null() && it != own);
        is_replaced |= replacement.is_some();
        replacement.unwrap_or(own)
    };
    // SAFETY: the caller trusts the library, and that `cl*` symbols are OpenCL's.
    unsafe {
        let table = OpenCl::fill(&mut find);
        // Otherwise the library stays private, so that it cannot capture the inner calls of a later one.
        if is_replaced {
            os::make_global(path);
        }
        Ok(table)
    }
}
