//! Loads OpenCL at run time, so that a program can start on a machine that has none.
//!
//! ```no_run
//! use opencl_sys::dynamic::OpenCl;
//!
//! // SAFETY: the system's OpenCL library is trusted.
//! let cl = unsafe { OpenCl::load() }?;
//! let mut platforms = 0;
//! // SAFETY: a null list asks only for the count.
//! let status = unsafe { cl.clGetPlatformIDs(0, std::ptr::null_mut(), &mut platforms) };
//! assert!(cl.clFinish.is_some());
//! # Ok::<(), opencl_sys::dynamic::LoadError>(())
//! ```

mod dispatch;
mod driver;
mod error;
#[cfg(feature = "api")]
mod global;
mod os;
mod search;
mod systems;

pub use crate::extensions::Extensions;
pub use error::LoadError;
#[cfg(feature = "api")]
pub(crate) use global::table;
#[cfg(feature = "api")]
pub use global::{InstallError, install, library};

use crate::extensions::{clone_bitwise, finder::LookUps};
use crate::*;
use error::Request;
use std::ffi::OsStr;
use std::vec::Vec;
use std::{fmt, ops};

/// The address of a function, or null.
type Address = *mut c_void;

macro_rules! table_docs {
    () => {
        "The functions of an OpenCL library, for the versions and extensions whose features are on.

Each function is both a field and a method. The field is `None` if the library lacks the function. The method
then returns `CL_INVALID_OPERATION`, or null with that code in `errcode_ret`.

A field that is `Some` describes the loader, not the driver. A loader exports each function for every
platform, and may crash on a platform whose version lacks it. Check `CL_PLATFORM_VERSION` before the call.

The table dereferences to the few extension functions that the library itself exports, such as
`clCreateFromGLBuffer`. Get the others from `OpenCl::extensions`.

The library is never unloaded, since drivers leave threads and exit handlers behind. So a function pointer
stays valid after the table is dropped."
    };
}
generated!("library.rs");

impl OpenCl {
    /// Loads the OpenCL library that a linked program would use, including any that `LD_PRELOAD` names.
    ///
    /// The environment variable `OPENCL_DYLIB_PATH` replaces that search. It holds a path, or several separated
    /// by `;`, which are tried in order as by [`Self::load_from`]. A setuid, setgid or elevated program ignores
    /// the variable. On Windows the working folder is not searched.
    ///
    /// # Errors
    /// Fails if no OpenCL library loads, which is always so in a static Linux program and on a target with no
    /// shared libraries. A loader with no driver does load, and its `clGetPlatformIDs` returns -1001.
    ///
    /// # Safety
    /// This runs the library's initialisers, and trusts that the `cl*` symbols that it finds are OpenCL's.
    pub unsafe fn load() -> Result<Self, LoadError> {
        // SAFETY: the caller trusts the library.
        unsafe { search::variable_or_default() }
    }

    /// Loads one library, given its path or a name for the system to find.
    ///
    /// `OPENCL_DYLIB_PATH` has no effect, and a preloaded library does not replace any function. The library
    /// may be a driver, such as `libpocl.so.2` or `libnvidia-opencl.so.1`, and no loader need be installed. The
    /// table then holds the functions of the driver's version, and no layers are loaded.
    ///
    /// # Errors
    /// Fails if the library does not load, or is neither a loader nor a driver.
    ///
    /// # Safety
    /// This runs the library's initialisers, and trusts that its `cl*` symbols are OpenCL's.
    pub unsafe fn load_from(path: impl AsRef<OsStr>) -> Result<Self, LoadError> {
        // SAFETY: the caller trusts the library.
        unsafe { search::first_of(&[path.as_ref()], Request::Path) }
    }

    /// Fills the table by calling `find` with each name. Use it for a test's mock functions, or for a phone's
    /// `loadOpenCLPointer`.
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
    /// Fails if `find` returns null for `clGetPlatformIDs`.
    ///
    /// # Safety
    /// `find` must return null, or the address of the function that it is asked for. That address must stay
    /// valid for as long as it may be called.
    pub unsafe fn load_with(mut find: impl FnMut(&CStr) -> *mut c_void) -> Result<Self, LoadError> {
        // SAFETY: the caller guarantees that `find` returns null or the named function.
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
        // SAFETY: the caller guarantees that `platform` belongs to this library.
        unsafe { Extensions::of(self.look_ups(), platform) }
    }

    #[cfg(feature = "api")]
    #[inline]
    pub(crate) fn set_context_destructor(&self) -> api::__SetContextDestructor {
        self.ungated.set_context_destructor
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
}

/// The functions that this crate needs even when the version features leave them out of the table.
struct Ungated {
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    address_for_platform: crate::extensions::finder::AddressForPlatform,
    #[cfg(feature = "api")]
    set_context_destructor: api::__SetContextDestructor,
}

impl Ungated {
    /// # Safety
    /// `find` must return null, or the address of the function that it is asked for.
    #[inline]
    #[allow(unused_variables, clippy::missing_transmute_annotations)]
    unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        Ungated {
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            // SAFETY: the caller guarantees that the address is null or that function.
            address_for_platform: unsafe { std::mem::transmute(find(c"clGetExtensionFunctionAddressForPlatform")) },
            #[cfg(feature = "api")]
            // SAFETY: the caller guarantees that the address is null or that function.
            set_context_destructor: unsafe { std::mem::transmute(find(c"clSetContextDestructorCallback")) },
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
