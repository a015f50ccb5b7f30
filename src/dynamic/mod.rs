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

mod architecture;
mod driver;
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

use crate::extensions::{clone_bitwise, finder::LookUps};
use crate::*;
use error::{Attempt, Reason, Request};
use std::ffi::{OsStr, OsString};
use std::vec::Vec;
use std::{env, fmt, mem, ops, ptr};

/// In a static program, a library that glibc opens crashes, and musl opens none.
const IS_STATIC: bool = cfg!(all(target_os = "linux", target_feature = "crt-static"));

macro_rules! table_docs {
    () => {
        "The functions of an OpenCL library, for the versions and extensions whose features are on.

Each is a field, which is `None` if the library lacks the symbol, and a method. The method of a missing
function returns `CL_INVALID_OPERATION`, or null with that code in `errcode_ret`.

A field that is `Some` describes the loader, not the driver. A loader exports each function for every
platform, and may crash on one whose version lacks it. Compare `CL_PLATFORM_VERSION` before the call.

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
    /// If the environment variable `OPENCL_DYLIB_PATH` is set and not empty, only that is tried, as
    /// by [`Self::load_from`]. On Windows the working folder is not searched.
    ///
    /// # Errors
    /// If none of them loads and is OpenCL, and always in a static Linux program. A loader with no
    /// driver does load: its `clGetPlatformIDs` then returns -1001.
    ///
    /// # Safety
    /// This runs the library's initialisers, and trusts that its `cl*` symbols are OpenCL's.
    pub unsafe fn load() -> Result<Self, LoadError> {
        // SAFETY: the contracts are the same.
        unsafe {
            match env::var_os(search::VARIABLE).filter(|path| !path.is_empty()) {
                Some(path) => Self::first_of(&[path], Request::Variable),
                None => Self::first_of(&search::candidates(), Request::Search),
            }
        }
    }

    /// Loads one library: a path, or a name for the system to find. `OPENCL_DYLIB_PATH` has no effect.
    ///
    /// It may be a driver itself, such as `libpocl.so.2` or `libnvidia-opencl.so.1`, with no loader installed.
    /// The table then holds what the driver has for its version, and no layer or check for a null handle
    /// stands before it.
    ///
    /// # Errors
    /// If it does not load, or is neither a loader nor a driver, and always in a static Linux program.
    ///
    /// # Safety
    /// This runs the library's initialisers, and trusts that its `cl*` symbols are OpenCL's.
    pub unsafe fn load_from(path: impl AsRef<OsStr>) -> Result<Self, LoadError> {
        // SAFETY: the contracts are the same.
        unsafe { Self::first_of(&[path.as_ref().into()], Request::Path) }
    }

    /// Fills the table from your own look-up: a phone's `loadOpenCLPointer`, or a test's mock functions.
    ///
    /// ```
    /// use opencl_sys::{dynamic::OpenCl, *};
    ///
    /// extern "system" fn no_platform(_: cl_uint, _: *mut cl_platform_id, _: *mut cl_uint) -> cl_int {
    ///     -1001
    /// }
    /// let find = |name: &std::ffi::CStr| match name.to_bytes() {
    ///     b"clGetPlatformIDs" => no_platform as *mut _,
    ///     _ => std::ptr::null_mut(),
    /// };
    /// // SAFETY: the one address is that of a function with the right signature.
    /// let cl = unsafe { OpenCl::load_with(find) }?;
    /// assert!(cl.clGetPlatformIDs.is_some() && cl.clFinish.is_none());
    /// # Ok::<(), opencl_sys::dynamic::LoadError>(())
    /// ```
    ///
    /// # Errors
    /// If `find` has no `clGetPlatformIDs`.
    ///
    /// # Safety
    /// `find` must give null, or the address of the function that it is asked for. That must stay valid for
    /// as long as it may be called.
    pub unsafe fn load_with(mut find: impl FnMut(&CStr) -> *mut c_void) -> Result<Self, LoadError> {
        // SAFETY: the contracts are the same.
        let table = unsafe { Self::fill(&mut find) };
        match table.clGetPlatformIDs {
            Some(_) => Ok(table),
            None => Err(LoadError { request: Request::LookUp, attempts: Vec::new() }),
        }
    }

    /// Asks the library for a platform's extension functions, as [`Extensions`] describes.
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
            address_for_platform: self.ungated.address_for_platform,
        }
    }

    /// # Safety
    /// As [`Self::load`].
    unsafe fn first_of(paths: &[OsString], request: Request) -> Result<Self, LoadError> {
        let mut attempts = Vec::new();
        for path in paths {
            // SAFETY: the contracts are the same.
            match unsafe { Self::open(path, request) } {
                Ok(table) => return Ok(table),
                Err(reason) => attempts.push(Attempt { path: path.clone(), reason }),
            }
        }
        Err(LoadError { request, attempts })
    }

    /// # Safety
    /// As [`Self::load`].
    unsafe fn open(path: &OsStr, request: Request) -> Result<Self, Reason> {
        if IS_STATIC {
            return Err(Reason::StaticProgram);
        }
        // `dlopen("")` would open the program itself.
        if path.is_empty() {
            return Err(Reason::EmptyPath);
        }
        // SAFETY: the caller trusts the library's initialisers.
        let library = unsafe {
            if let Request::Search = request { search::open(path) } else { libloading::Library::new(path) }
        };
        let library = library.map_err(|error| Reason::refused(path, &error))?;
        // SAFETY: a symbol is read as a bare address, and the caller trusts that it is OpenCL's.
        let exports = unsafe {
            Self::fill(&mut |name| {
                library.get::<*mut c_void>(name).map_or(ptr::null_mut(), |address| *address)
            })
        };
        if exports.clGetPlatformIDs.is_none() && exports.clGetExtensionFunctionAddress.is_none() {
            return Err(Reason::NotOpenCl);
        }
        // A driver that has been asked anything may have threads, even if it is then refused.
        mem::forget(library);
        // A loader exports everything, and to ask it more would start its drivers.
        if exports.clGetPlatformIDs.is_some() && exports.clCreateContext.is_some() {
            return Ok(exports);
        }
        // SAFETY: the caller trusts the symbols.
        match unsafe { driver::table(&exports) } {
            Err(_) if exports.clGetPlatformIDs.is_some() => Ok(exports),
            result => result,
        }
    }
}

/// What the crate itself needs of a library, where the version features leave it out of the table.
struct Ungated {
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    address_for_platform: crate::extensions::finder::AddressForPlatform,
}

impl Ungated {
    /// # Safety
    /// As [`OpenCl::load_with`].
    #[inline]
    #[allow(unused_variables, clippy::missing_transmute_annotations)]
    unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        Ungated {
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            // SAFETY: it is null, or that function.
            address_for_platform: unsafe { mem::transmute(find(c"clGetExtensionFunctionAddressForPlatform")) },
        }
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
