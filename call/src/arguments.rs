//! Checks Rust's arguments and turns them into C's, so that the driver stays inside every slice.

use crate::Error;
use crate::api::cl_uint;
use crate::call::Call;
use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};

/// The pointer to a list. OpenCL wants null for an empty list, and an empty slice's pointer is never null.
#[inline]
pub fn list<T>(items: &[T]) -> *const T {
    if items.is_empty() { null() } else { items.as_ptr() }
}

/// The pointer to a list that the driver fills, or null for an empty one.
#[inline]
pub fn list_mut<T>(items: &mut [T]) -> *mut T {
    if items.is_empty() { null_mut() } else { items.as_mut_ptr() }
}

/// The alignment to ask for, so that an allocation can hold values of `T`.
#[inline]
pub fn alignment_for<T>(requested: cl_uint) -> cl_uint {
    // For 0, a driver aligns to the device's largest type, which is at least an `int16`.
    const SMALLEST_DEFAULT: cl_uint = 64;
    // Rust allows no alignment above 2^29.
    let needed = align_of::<T>() as cl_uint;
    if requested == 0 && needed <= SMALLEST_DEFAULT { 0 } else { requested.max(needed) }
}

/// Several strings or binaries, as an array of pointers and an array of lengths.
pub struct Pieces<T> {
    pub pointers: Vec<*const T>,
    pub lengths: Vec<usize>,
    /// The copies that `pointers` points into, for strings.
    _strings: Vec<CString>,
}

/// The result must not outlive `binaries`.
#[inline]
pub fn binaries(binaries: &[impl AsRef<[u8]>]) -> Pieces<u8> {
    let (pointers, lengths) =
        binaries.iter().map(AsRef::as_ref).map(|bytes| (list(bytes), bytes.len())).unzip();
    Pieces { pointers, lengths, _strings: Vec::new() }
}

// Each `name` is that of the parameter, for the error.
impl Call {
    /// A slice's length as C's count.
    #[inline]
    pub fn count<N: TryFrom<usize>>(self, name: &str, length: usize) -> Result<N, Error> {
        N::try_from(length).map_err(|_| self.too_long(name, length))
    }

    /// A slice's size in bytes, which can overflow for a raw slice.
    #[inline]
    pub fn size<T>(self, name: &str, data: *const [T]) -> Result<usize, Error> {
        data.len().checked_mul(size_of::<T>()).ok_or_else(|| self.too_long(name, data.len()))
    }

    #[cold]
    fn too_long(self, name: &str, length: usize) -> Error {
        self.refuse(format_args!("`{name}` has {length} elements, which is more than its C type can count"))
    }

    /// Refuses two slices that share one count in C, and differ in length.
    #[inline]
    pub fn same_length(self, name: &str, length: usize, first: &str, expected: usize) -> Result<(), Error> {
        if length == expected { Ok(()) } else { Err(self.unequal(name, length, first, expected)) }
    }

    #[cold]
    fn unequal(self, name: &str, length: usize, first: &str, expected: usize) -> Error {
        self.refuse(format_args!(
            "`{name}` must be as long as `{first}`, but their lengths are {length} and {expected}"
        ))
    }

    /// How many values of `T` fill `size` bytes.
    #[inline]
    pub fn elements<T>(self, name: &str, size: usize) -> Result<usize, Error> {
        let element = size_of::<T>();
        if size.checked_rem(element) == Some(0) {
            return Ok(size / element);
        }
        Err(self.refuse(format_args!(
            "`{name}` is {size} bytes, which is not a multiple of the element's {element}"
        )))
    }

    /// Refuses an offset at which values of `T` would be misaligned.
    #[inline]
    pub fn aligned<T>(self, name: &str, offset: usize) -> Result<(), Error> {
        let alignment = align_of::<T>();
        if offset % alignment == 0 {
            return Ok(());
        }
        Err(self.refuse(format_args!(
            "`{name}` is {offset} bytes, which is not a multiple of the element's alignment of {alignment}"
        )))
    }

    #[inline]
    pub fn string(self, name: &str, text: &str) -> Result<CString, Error> {
        CString::new(text).map_err(|error| {
            self.refuse(format_args!("`{name}` has a NUL at byte {}; remove it", error.nul_position()))
        })
    }

    /// Each string gets a closing NUL, because a length of 0 tells the driver to look for one.
    #[inline]
    pub fn strings(self, name: &str, texts: &[&str]) -> Result<Pieces<c_char>, Error> {
        let strings = texts.iter().map(|text| self.string(name, text)).collect::<Result<Vec<_>, _>>()?;
        let (pointers, lengths) = strings.iter().map(|text| (text.as_ptr(), text.count_bytes())).unzip();
        Ok(Pieces { pointers, lengths, _strings: strings })
    }

    /// The pointer to a property list, which must end inside the slice when it is read as the driver reads it.
    ///
    /// A key takes one value. A key in `inner_lists` takes values up to the end marker that stands beside it.
    #[inline]
    pub fn properties<T: Copy + Default + PartialEq>(
        self,
        name: &str,
        properties: &[T],
        inner_lists: &[(T, T)],
    ) -> Result<*const T, Error> {
        if properties.is_empty() {
            return Ok(null());
        }
        if properties[0] == T::default() {
            // Oclgrind looks for the closing 0 only from the second element on.
            static NO_KEYS: [u64; 2] = [0; 2];
            const { assert!(size_of::<T>() <= size_of::<u64>()) };
            return Ok(NO_KEYS.as_ptr().cast());
        }
        let (mut words, mut remedy) = (properties.iter(), "`properties!` adds one");
        while let Some(&key) = words.next() {
            if key == T::default() {
                return Ok(properties.as_ptr());
            }
            match inner_lists.iter().find(|(list_key, _)| *list_key == key) {
                Some((_, end)) => {
                    remedy = "a key that takes a list of values needs that list's end marker too";
                    words.find(|&word| word == end)
                }
                None => words.next(),
            };
        }
        Err(self.refuse(format_args!("`{name}` has no closing 0 after its last value; {remedy}")))
    }
}
