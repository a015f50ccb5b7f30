//! Shared libraries on Unix, where one library can replace or lend another's symbols.

use crate::dynamic::error::Reason;
use crate::dynamic::table::Address;
use crate::scope::{self, dl::Image};
use libloading::os::unix::{self as dl, RTLD_GLOBAL, RTLD_LAZY, RTLD_LOCAL};
use std::ffi::{CStr, OsStr, OsString};
use std::ptr::null_mut;
use std::vec::Vec;

pub struct Library(dl::Library);

impl Library {
    /// # Safety
    /// This runs the library's initialisers, so it must be trusted.
    pub unsafe fn open(path: &OsStr) -> Result<Library, Reason> {
        // SAFETY: the caller trusts the library.
        match unsafe { dl::Library::open(Some(path), RTLD_LAZY | RTLD_LOCAL) } {
            Ok(library) => Ok(Library(library)),
            Err(error) => Err(Reason::system(path, &error)),
        }
    }

    /// Returns a symbol of the library or of one of its dependencies, or null.
    pub fn find(&self, name: &CStr) -> Address {
        // SAFETY: the symbol is read as a bare address, which any symbol has.
        unsafe { self.0.get::<Address>(name) }.map_or(null_mut(), |address| *address)
    }
}

/// Returns the paths to try for a name. `dlopen` does its own search.
pub fn locations(name: &OsStr) -> Vec<OsString> {
    [name.into()].into()
}

/// Returns whether OpenCL is a dependency of the program, or of the plug-in that holds this code.
pub fn is_linked() -> bool {
    DEFINING_FUNCTIONS.into_iter().all(scope::is_linked)
}

/// A library with both of these implements OpenCL. A shim often wraps one of them, but seldom both.
const DEFINING_FUNCTIONS: [&CStr; 2] = [c"clGetPlatformIDs", c"clGetExtensionFunctionAddress"];

/// Returns whether linked code would reach an implementation, whatever its file is called. If so, that library
/// stays loaded from now on, even if the plug-in that brought it is closed.
pub fn keep_bound_library() -> bool {
    let functions = DEFINING_FUNCTIONS.map(scope::find);
    let is_bound = !functions.contains(&null_mut());
    if is_bound {
        functions.into_iter().filter_map(Image::containing).for_each(|image| image.keep_loaded());
    }
    is_bound
}

/// Returns the definition that linked code would call, or null.
pub fn bound(name: &CStr) -> Address {
    scope::find(name)
}

/// Adds a loaded library to the global scope, where a linked one is, and where a shim's `RTLD_NEXT` looks.
///
/// # Safety
/// The library must be trusted.
pub unsafe fn make_global(path: &OsStr) {
    // SAFETY: the caller trusts the library.
    std::mem::forget(unsafe { dl::Library::open(Some(path), RTLD_LAZY | RTLD_GLOBAL) });
}

/// Returns whether the library that defines `function` has `name` only through one of its dependencies.
pub fn inherits(function: Address, name: &CStr) -> bool {
    Image::containing(function).is_some_and(|image| {
        let address = image.find(name);
        !address.is_null() && !image.contains(address)
    })
}

/// Returns whether the program has rights that whoever set its environment may lack.
pub fn is_privileged() -> bool {
    // The kernel sets `AT_SECURE` for setuid, setgid and file capabilities, and it stays set.
    #[cfg(any(target_os = "linux", target_os = "android"))]
    {
        use std::ffi::c_ulong;
        const AT_SECURE: c_ulong = 23;
        unsafe extern "C" {
            safe fn getauxval(key: c_ulong) -> c_ulong;
        }
        getauxval(AT_SECURE) != 0
    }
    #[cfg(not(any(target_os = "linux", target_os = "android")))]
    {
        unsafe extern "C" {
            safe fn getuid() -> u32;
            safe fn geteuid() -> u32;
            safe fn getgid() -> u32;
            safe fn getegid() -> u32;
        }
        // This also knows a program that has made its real IDs equal to its effective ones.
        #[cfg(any(
            target_vendor = "apple",
            target_os = "dragonfly",
            target_os = "freebsd",
            target_os = "illumos",
            target_os = "netbsd",
            target_os = "openbsd",
            target_os = "solaris",
        ))]
        {
            unsafe extern "C" {
                safe fn issetugid() -> std::ffi::c_int;
            }
            if issetugid() != 0 {
                return true;
            }
        }
        getuid() != geteuid() || getgid() != getegid()
    }
}
