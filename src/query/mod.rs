//! The `clGet*Info` queries, each with the type of its result.
//!
//! Each group of queries is a module, and each query is a constant with the short name that `meta` gives it.
//! A query's `get` method takes the arguments that come before `param_name` in the C function. In place of a
//! reference-counted handle it takes anything that converts into one, such as `&Owned<_>` of `opencl-call`.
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
//! # Non-conforming drivers
//!
//! - A string ends at its first NUL, if it has one. A build log keeps the text after a NUL too.
//! - Bytes that are not UTF-8 become U+FFFD.
//! - An unsigned number or a `bool` that is returned in 1, 2 or 4 bytes is widened to its type. A handle that
//!   is too short is accepted only if it is null.
//! - Any other size that does not fit the type is an [`Error`]. So is a string above [`MAX_TEXT_SIZE`], and
//!   any result above [`MAX_ANSWER_SIZE`].
//! - A list of binaries, or of their sizes, is an [`Error`] unless it has one element for each device.
//! - A result that grows between the two calls, as a build log may, is read again.
//! - Buffers start zeroed, so bytes that a driver does not write read as zero.

#![allow(deprecated)] // An extension's query calls its own function, which a later version may deprecate.

extern crate alloc;

#[macro_use]
mod answer;
mod error;
mod read;
mod text;

pub use crate::api::reader::MAX_TEXT_SIZE;
pub use answer::Answer;
pub use error::Error;
pub use read::MAX_ANSWER_SIZE;
pub use text::{ExtensionName, has_extension, parse_version};

use crate::api::reader::Plain;
use crate::{api, cl_int, cl_uint};
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_void;
use core::fmt;
use core::marker::PhantomData;
use read::Length;

generated!("query.rs");

/// A query of the function `F`, whose result is a `T`. A few sub-group queries also take an `Input`.
///
/// Each group's module has an alias, such as [`device_info::Query`], whose page shows its `get`.
pub struct Query<F, T, Input: ?Sized = ()> {
    name: &'static str,
    value: cl_uint,
    length: Length,
    types: PhantomData<fn(F, &Input) -> T>,
}

impl<F, T, Input: ?Sized> Query<F, T, Input> {
    /// Defines a query that this crate does not have, such as a vendor's newest one.
    ///
    /// `T` must be an [`Answer`]. The main ones are `u8`, a 32-bit, 64-bit or pointer-sized integer, `f32`, a raw
    /// pointer, an array or `Vec` of one of those, `bool` and `String`. A handle or a struct works only if one
    /// of this module's queries returns it. For any other type, read the bytes as a `Vec<u8>`.
    ///
    /// ```
    /// use opencl_sys::query::device_info;
    ///
    /// // SAFETY: the result holds no pointers.
    /// const RAW_TYPE: device_info::Query<Vec<u8>> = unsafe { device_info::Query::new("CL_DEVICE_TYPE", 0x1000) };
    /// ```
    ///
    /// # Safety
    /// The driver must only write to the buffer, and not follow pointers in it as it does for
    /// `CL_PROGRAM_BINARIES`. So `T` must not be `Vec<Vec<u8>>`. `T` may be `Vec<String>` only if the result is a
    /// list of pointers to C strings.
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

    /// Runs the query through your own function, for a wrapper that uses raw handles or a table of functions.
    ///
    /// `call` receives `param_name`, `param_value_size`, `param_value` and `param_value_size_ret`, and returns
    /// the status. It supplies the other arguments itself, including a sub-group query's input. It may run
    /// several times, and must pass on the `param_name` that it receives: reading binaries takes three queries.
    ///
    /// ```no_run
    /// # use opencl_sys::*;
    /// # fn name(clGetDeviceInfo: clGetDeviceInfo_t, device: cl_device_id) -> Result<String, query::Error> {
    /// # let clGetDeviceInfo = clGetDeviceInfo.unwrap();
    /// // SAFETY: the device is alive, and this query belongs to `clGetDeviceInfo`.
    /// unsafe {
    ///     query::device_info::NAME
    ///         .get_with(|name, size, value, size_ret| clGetDeviceInfo(device, name, size, value, size_ret))
    /// }
    /// # }
    /// ```
    ///
    /// # Errors
    /// If `call` fails, or its result is malformed.
    ///
    /// # Safety
    /// `call` must write at most `param_value_size` bytes, and for a binary at most the size that it reported.
    /// Each pointer in a list of strings must be null, or point to a C string that outlives this call.
    #[inline]
    pub unsafe fn get_with(
        self,
        mut call: impl FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int,
    ) -> Result<T, Error>
    where
        T: Answer,
    {
        // SAFETY: the caller guarantees that `call` stays within each buffer, and returns valid pointers.
        match unsafe { T::read(self.value, self.length, &mut call) } {
            Ok(value) => Ok(value),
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
