//! Loads OpenCL at run time, so that a program starts on a machine that has none.
//!
//! ```no_run
//! use opencl_sys::dynamic::OpenCl;
//!
//! // SAFETY: the system's OpenCL library is trusted.
//! let cl = unsafe { OpenCl::load() }?;
//! let mut platforms = 0;
//! // SAFETY: a null list asks for the count alone.
//! let status = unsafe { cl.clGetPlatformIDs(0, std::ptr::null_mut(), &mut platforms) };
//! assert!(cl.clFinish.is_some());
//! # Ok::<(), opencl_sys::dynamic::LoadError>(())
//! ```

mod error;
#[cfg(feature = "api")]
mod global;
mod search;

pub use crate::extensions::Extensions;
pub use error::LoadError;
#[cfg(feature = "api")]
pub(crate) use global::table;
#[cfg(feature = "api")]
pub use global::{InstallError, install, library};

use crate::extensions::finder::LookUps;
use crate::*;
use error::{Attempt, Request};
use std::ffi::{OsStr, OsString};
use std::vec::Vec;
use std::{env, fmt, mem, ops, ptr};

macro_rules! table_docs {
    () => {
        "The functions of an OpenCL library, for the versions and extensions whose features are on.

Each is a field, which is `None` if the library lacks the symbol, and a method. The method of a missing
function returns `CL_INVALID_OPERATION`, or null with that code in `errcode_ret`.

It dereferences to the extension functions that the library itself exports, such as
`clCreateFromGLBuffer`. Those are few: get the others from `OpenCl::extensions`.

The library is never unloaded, since drivers leave threads and exit handlers behind. So a pointer
copied from the table outlives it."
    };
}
generated!("library.rs");

impl OpenCl {
    /// Loads the first of the target's usual libraries that is there.
    ///
    /// If the environment variable `OPENCL_DYLIB_PATH` is set and not empty, only that is tried.
    ///
    /// # Errors
    /// If none of them loads and has `clGetPlatformIDs`. A loader with no driver does load: its
    /// `clGetPlatformIDs` then returns -1001.
    ///
    /// # Safety
    /// This runs the library's initialisers, and trusts that its `cl*` symbols are OpenCL's.
    pub unsafe fn load() -> Result<Self, LoadError> {
        // SAFETY: the contracts are the same.
        unsafe {
            match env::var_os(search::VARIABLE).filter(|path| !path.is_empty()) {
                Some(path) => Self::first_of(&[path], Request::Variable),
                None => Self::first_of(search::NAMES, Request::Search),
            }
        }
    }

    /// Loads one library: a path, or a name for the system to find. `OPENCL_DYLIB_PATH` has no effect.
    ///
    /// # Errors
    /// If it does not load, or lacks `clGetPlatformIDs`.
    ///
    /// # Safety
    /// This runs the library's initialisers, and trusts that its `cl*` symbols are OpenCL's.
    pub unsafe fn load_from(path: impl AsRef<OsStr>) -> Result<Self, LoadError> {
        // SAFETY: the contracts are the same.
        unsafe { Self::first_of(&[path.as_ref()], Request::Path) }
    }

    /// Asks the library for a platform's extension functions.
    ///
    /// # Safety
    /// `platform` must come from this library's `clGetPlatformIDs`.
    #[inline]
    pub unsafe fn extensions(&self, platform: cl_platform_id) -> Extensions {
        // SAFETY: the contracts are the same.
        unsafe { Extensions::of(self.look_ups(), platform) }
    }

    #[inline]
    pub(crate) fn look_ups(&self) -> LookUps {
        LookUps {
            platform_ids: self.clGetPlatformIDs,
            platform_info: self.clGetPlatformInfo,
            address: self.clGetExtensionFunctionAddress,
            #[cfg(feature = "CL_VERSION_1_2")]
            address_for_platform: self.clGetExtensionFunctionAddressForPlatform,
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            address_for_platform: None,
        }
    }

    /// # Safety
    /// As [`Self::load`].
    unsafe fn first_of(paths: &[impl AsRef<OsStr>], request: Request) -> Result<Self, LoadError> {
        let mut attempts = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            // SAFETY: the contracts are the same.
            match unsafe { Self::open(path) } {
                Ok(table) => return Ok(table),
                Err(reason) => attempts.push(Attempt { path: OsString::from(path), reason }),
            }
        }
        Err(LoadError { request, attempts })
    }

    /// # Safety
    /// As [`Self::load`].
    unsafe fn open(path: &OsStr) -> Result<Self, error::Reason> {
        // `dlopen("")` would open the program itself.
        if path.is_empty() {
            return Err(error::Reason::EmptyPath);
        }
        // SAFETY: the caller trusts the library's initialisers.
        let library = unsafe { libloading::Library::new(path) }.map_err(error::Reason::System)?;
        // SAFETY: a symbol is read as a bare address, and the caller trusts that it is OpenCL's.
        let table = unsafe {
            Self::fill(&mut |name| {
                library.get::<*mut c_void>(name).map_or(ptr::null_mut(), |address| *address)
            })
        };
        table.clGetPlatformIDs.ok_or(error::Reason::NotOpenCl)?;
        mem::forget(library);
        Ok(table)
    }
}

impl ops::Deref for OpenCl {
    type Target = Extensions;

    #[inline]
    fn deref(&self) -> &Extensions {
        &self.exported
    }
}

impl fmt::Debug for OpenCl {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("OpenCl").finish_non_exhaustive()
    }
}
