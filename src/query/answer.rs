//! The types that answers have, and how each is made from a driver's bytes.

use super::error::Cause;
use super::read::{self, Call, Length};
use super::{String, Vec};
use crate::{CL_FALSE, CL_INVALID_VALUE, cl_bool, cl_uint};
use core::ffi::{CStr, c_char};
use core::ptr::null_mut;

/// The type of some query's answer. It is a bound for generic code, and cannot be implemented elsewhere.
pub trait Answer: Read {}

impl<T: Read> Answer for T {}

pub trait Read: Sized {
    /// # Safety
    /// As for `Query::get_with`.
    unsafe fn read(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Self, Cause>;
}

/// A type that a driver writes directly.
///
/// # Safety
/// Any bytes are a value of it, and it has at least one.
pub unsafe trait Plain: Copy {
    /// The value that a driver meant who wrote only the first 1, 2 or 4 bytes of this one.
    #[inline]
    fn widen(self, _size: usize) -> Option<Self> {
        None
    }
}

macro_rules! unsigned {
    ($($ty:ty)*) => {$(
        // SAFETY: it is an integer.
        unsafe impl Plain for $ty {
            #[inline]
            fn widen(self, size: usize) -> Option<Self> {
                let [a, b, c, d, ..] = self.to_ne_bytes();
                Some(match size {
                    1 => a as Self,
                    2 => u16::from_ne_bytes([a, b]) as Self,
                    _ => u32::from_ne_bytes([a, b, c, d]) as Self,
                })
            }
        }
    )*};
}
unsigned!(u32 u64 usize);

macro_rules! exact {
    ($($ty:ty)*) => {$(
        // SAFETY: it is a number.
        unsafe impl Plain for $ty {}
    )*};
}
exact!(u8 i32 i64 isize f32);

macro_rules! plain_handle {
    ($handle:ident) => {
        // SAFETY: it is a pointer, which may hold any address.
        unsafe impl Plain for api::$handle {
            // NVIDIA's null has 4 bytes. Any other short handle has lost a part of its address.
            #[inline]
            fn widen(self, _: usize) -> Option<Self> {
                if self.is_null() { Some(self) } else { None }
            }
        }
    };
}

// SAFETY: a raw pointer may hold any address.
unsafe impl<T> Plain for *mut T {}

// SAFETY: each element is plain, and C has no empty arrays.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

impl<T: Plain> Read for T {
    #[inline]
    unsafe fn read(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Self, Cause> {
        match (read::one(name, call), length) {
            // SAFETY: any bytes are a `T`.
            (Err(Cause::WrongSize(0)), Length::AtMost(_)) => Ok(unsafe { core::mem::zeroed() }),
            (result, _) => result,
        }
    }
}

impl Read for bool {
    #[inline]
    unsafe fn read(name: cl_uint, _: Length, call: &mut impl Call) -> Result<Self, Cause> {
        Ok(read::one::<cl_bool>(name, call)? != CL_FALSE)
    }
}

impl<T: Plain> Read for Vec<T> {
    #[inline]
    unsafe fn read(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Self, Cause> {
        read::list(name, length, call)
    }
}

impl Read for String {
    #[inline]
    unsafe fn read(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Self, Cause> {
        let mut bytes = read::list::<u8>(name, length, call)?;
        if let Ok(text) = CStr::from_bytes_until_nul(&bytes) {
            bytes.truncate(text.count_bytes());
        }
        Ok(match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        })
    }
}

/// The driver gives pointers to strings of its own.
impl Read for Vec<String> {
    unsafe fn read(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Self, Cause> {
        let mut texts = Vec::new();
        for pointer in read::list::<*mut c_char>(name, length, call)? {
            if pointer.is_null() {
                return Err(Cause::NullString);
            }
            // SAFETY: the caller promises a C string.
            texts.push(unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into_owned());
        }
        Ok(texts)
    }
}

/// The driver takes pointers to buffers of ours, and fills those.
impl Read for Vec<Vec<u8>> {
    unsafe fn read(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Self, Cause> {
        let Length::From(sizes) = length else { return Err(Cause::Driver(CL_INVALID_VALUE)) };
        let mut binaries = Vec::new();
        for size in read::list(sizes, Length::Asked, call)? {
            binaries.push(read::zeroed::<u8>(size)?);
        }
        let mut pointers = Vec::new();
        for binary in &mut binaries {
            // A null pointer has the driver skip a device.
            pointers.push(if binary.is_empty() { null_mut() } else { binary.as_mut_ptr() });
        }
        let room = size_of_val(&*pointers);
        let size = if room == 0 { 0 } else { read::fill(name, room, pointers.as_mut_ptr().cast(), call)? };
        if size == room { Ok(binaries) } else { Err(Cause::WrongSize(size)) }
    }
}
