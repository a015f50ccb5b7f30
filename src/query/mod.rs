//! The `clGet*Info` queries, each with the type of its answer.
//!
//! Each group of queries has a module, with the short names that `meta` gives them. An item's `get` takes
//! the arguments that the C function takes before the query's name.
//!
//! ```no_run
//! use opencl_sys::{api::*, query};
//!
//! # fn main() -> Result<(), query::Error> {
//! # let (device, program) = (cl_device_id::null(), cl_program::null());
//! // SAFETY: the device and the program are alive.
//! unsafe {
//!     let name: String = query::device_info::NAME.get(device)?;
//!     let units: cl_uint = query::device_info::MAX_COMPUTE_UNITS.get(device)?;
//!     let log: String = query::program_build_info::LOG.get(program, device)?;
//! }
//! # Ok(()) }
//! ```
//!
//! One method of a wrapper can serve a whole group:
//!
//! ```
//! use opencl_sys::api::cl_device_id;
//! use opencl_sys::query::{Answer, Error, device_info};
//!
//! struct Device(cl_device_id);
//!
//! impl Device {
//!     fn info<T: Answer>(&self, query: device_info::Query<T>) -> Result<T, Error> {
//!         // SAFETY: a `Device` holds a live device.
//!         unsafe { query.get(self.0) }
//!     }
//! }
//! ```
//!
//! # Sloppy drivers
//!
//! - A string ends at its first NUL, or at its end. Bytes that are not UTF-8 become U+FFFD.
//! - An unsigned or `bool` answer of 1, 2 or 4 bytes that is shorter than its type is widened. A handle
//!   that short is taken only if it is null.
//! - Any other size that does not fit the type, or that is above [`MAX_ANSWER_SIZE`], is an [`Error`].
//! - An answer that grows after its size was asked, as a build log may, is read again.
//! - Buffers start zeroed, so what a driver leaves unwritten reads as zero.

#![allow(deprecated)] // An extension's query calls its own function, which a later version may deprecate.

extern crate alloc;

#[macro_use]
mod answer;
mod error;
mod read;
mod text;

pub use answer::Answer;
pub use error::Error;
pub use read::MAX_ANSWER_SIZE;
pub use text::{ExtensionName, has_extension, parse_version};

use crate::{api, cl_int, cl_uint};
use alloc::string::String;
use alloc::vec::Vec;
use answer::Plain;
use core::ffi::c_void;
use core::fmt;
use core::marker::PhantomData;
use read::Length;

generated!("query.rs");

/// A query that the function `F` answers with a `T`. A few sub-group queries also take an `Input`.
///
/// Each group's module has an alias, such as [`device_info::Query`], whose page shows its `get`.
pub struct Query<F, T, Input: ?Sized = ()> {
    name: &'static str,
    value: cl_uint,
    length: Length,
    types: PhantomData<fn(F, &Input) -> T>,
}

impl<F, T, Input: ?Sized> Query<F, T, Input> {
    /// A query that has no item here, such as a vendor's newest. `Vec<u8>` reads its bytes, whatever its type.
    ///
    /// ```
    /// use opencl_sys::query::device_info;
    ///
    /// // SAFETY: the answer holds no pointers.
    /// const RAW_TYPE: device_info::Query<Vec<u8>> = unsafe { device_info::Query::new("CL_DEVICE_TYPE", 0x1000) };
    /// ```
    ///
    /// # Safety
    /// The driver must only write the answer, and not follow pointers in it as for `CL_PROGRAM_BINARIES`. So
    /// `T` is not `Vec<Vec<u8>>`. It is `Vec<String>` only if the answer is a list of pointers to C strings.
    #[inline]
    pub const unsafe fn new(name: &'static str, value: cl_uint) -> Self {
        Query { name, value, length: Length::Asked, types: PhantomData }
    }

    /// The constant's C name, such as `CL_DEVICE_NAME`.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The constant's value: the `param_name` of the C function.
    #[inline]
    pub const fn value(self) -> cl_uint {
        self.value
    }

    /// Reads the answer through your own function, for a wrapper that keeps the root's handles or a table.
    ///
    /// `call` gets `param_name`, `param_value_size`, `param_value` and `param_value_size_ret`, and returns the
    /// status. It supplies the other arguments itself, a sub-group query's input among them. It may run
    /// several times, and must pass on the name that it gets: a binary's size is a query of its own.
    ///
    /// ```no_run
    /// # use opencl_sys::*;
    /// # fn name(clGetDeviceInfo: clGetDeviceInfo_t, device: cl_device_id) -> Result<String, query::Error> {
    /// # let clGetDeviceInfo = clGetDeviceInfo.unwrap();
    /// // SAFETY: the device is alive, and the function is the query's.
    /// unsafe {
    ///     query::device_info::NAME
    ///         .get_with(|name, size, value, size_ret| clGetDeviceInfo(device, name, size, value, size_ret))
    /// }
    /// # }
    /// ```
    ///
    /// # Errors
    /// If `call` fails, or its answer is malformed.
    ///
    /// # Safety
    /// `call` writes no more than the room that it is given, which for a binary is the size that it reported.
    /// Each pointer in a list of strings is null, or is to a C string that outlives this call.
    #[inline]
    pub unsafe fn get_with(
        self,
        mut call: impl FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int,
    ) -> Result<T, Error>
    where
        T: Answer,
    {
        // SAFETY: the caller's contract is the same.
        match unsafe { T::read(self.value, self.length, &mut call) } {
            Ok(answer) => Ok(answer),
            Err(cause) => Err(Error { query: self.name, cause }),
        }
    }
}

impl<F, T, Input: ?Sized> Clone for Query<F, T, Input> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F, T, Input: ?Sized> Copy for Query<F, T, Input> {}

impl<F, T, Input: ?Sized> fmt::Debug for Query<F, T, Input> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}
