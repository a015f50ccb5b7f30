//! Turns what a C function returns into a `Result`.

use crate::Error;
use crate::api::{self, CL_SUCCESS, cl_int, cl_uint};
use std::ffi::CStr;
use std::fmt;

/// A call of the C function that has this name. Other modules add the methods that check its arguments.
#[derive(Clone, Copy)]
pub struct Call(pub &'static str);

impl Call {
    /// The error for an argument that is not passed on. `reason` names the parameter.
    #[cold]
    pub fn refuse(self, reason: fmt::Arguments) -> Error {
        Error::in_function(self.0, api::CL_INVALID_VALUE).with_detail(reason)
    }

    /// # Safety
    /// The C function must have been called, so that the library is trusted.
    #[inline]
    pub unsafe fn check(self, status: cl_int) -> Result<(), Error> {
        // SAFETY: the caller has called the C function.
        if status == CL_SUCCESS { Ok(()) } else { Err(unsafe { self.failure(status) }) }
    }

    /// # Safety
    /// The C function must have been called, so that the library is trusted.
    #[cold]
    pub unsafe fn failure(self, status: cl_int) -> Error {
        let error = Error::in_function(self.0, status);
        // SAFETY: the caller has called the C function.
        match unsafe { load_error() } {
            Some(cause) => error.with_detail(format_args!("{cause}")),
            None => error,
        }
    }

    /// Checks the status of a function that sets the kernel argument `index`.
    ///
    /// # Safety
    /// The C function must have been called, so that the library is trusted.
    #[inline]
    pub unsafe fn check_argument(self, status: cl_int, index: cl_uint) -> Result<(), Error> {
        if status == CL_SUCCESS { Ok(()) } else { Err(self.argument_failure(status, index)) }
    }

    #[cold]
    fn argument_failure(self, status: cl_int, index: cl_uint) -> Error {
        Error::in_function(self.0, status).with_detail(format_args!("argument {index}"))
    }

    #[cold]
    pub fn null_result(self, code: cl_int) -> Error {
        Error::in_function(self.0, code).with_detail(format_args!(
            "the driver returned null with no status code; check the arguments, and that the device supports the call"
        ))
    }
}

/// Adds the likely cause to a driver's error, which is only a code.
pub trait Explain: Sized {
    fn explained(self, detail: fmt::Arguments) -> Self;

    /// For a list that OpenCL does not allow to be empty.
    #[inline]
    fn if_empty(self, parameter: &str, is_empty: bool) -> Self {
        if is_empty { self.explained(format_args!("`{parameter}` is empty")) } else { self }
    }

    /// For a name that the driver looks up.
    #[inline]
    fn looking_up(self, parameter: &str, name: &CStr) -> Self {
        self.explained(format_args!("`{parameter}` is {name:?}"))
    }
}

impl<T> Explain for Result<T, Error> {
    #[inline]
    fn explained(self, detail: fmt::Arguments) -> Self {
        self.map_err(|error| if error.has_detail() { error } else { error.with_detail(detail) })
    }
}

/// Loads the library if calls are loaded, and says why if that failed.
///
/// # Safety
/// The library must be trusted.
#[allow(dead_code, unused_imports)] // Only one of the two modules named `dynamic` is used.
pub unsafe fn load_error() -> Option<&'static dyn fmt::Display> {
    mod dynamic {
        pub unsafe fn library() -> Result<(), &'static std::convert::Infallible> {
            Ok(())
        }
    }
    // Any crate in the build can turn on `dynamic` in the -sys crate, which a `cfg` here would not see.
    // If one has, this import hides the module above.
    {
        use opencl_sys::*;
        // SAFETY: the caller guarantees that the library is trusted.
        Some(unsafe { dynamic::library() }.err()?)
    }
}
