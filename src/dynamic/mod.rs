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
mod table;

pub use crate::extensions::Extensions;
pub use error::LoadError;
#[cfg(all(feature = "symbols", not(feature = "link")))]
pub(crate) use global::is_in_use;
#[cfg(feature = "api")]
pub(crate) use global::table;
#[cfg(feature = "api")]
pub use global::{InstallError, install, library};
pub use table::OpenCl;

use error::Request;
use std::ffi::{CStr, OsStr, c_void};
use std::vec::Vec;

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
}
