//! The calls that fetch an answer. No size that a driver reports is trusted here.

use super::alloc::alloc::{Layout, alloc_zeroed};
use super::error::Cause;
use super::{Plain, Vec};
use crate::{CL_INVALID_VALUE, CL_SUCCESS, cl_int, cl_uint};
use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::ptr::null_mut;

/// The most bytes that an answer, or one binary, may have: 1 GiB. A larger size is taken for garbage.
pub const MAX_ANSWER_SIZE: usize = 1 << 30;

/// How often a growing answer is read before giving up.
const ATTEMPTS: u32 = 8;

/// A `clGet*Info` function with its objects bound.
pub trait Call: FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int {}

impl<F: FnMut(cl_uint, usize, *mut c_void, *mut usize) -> cl_int> Call for F {}

/// Where the length of a list comes from.
#[derive(Clone, Copy)]
#[allow(dead_code)] // Only later versions and extensions have some of these.
pub enum Length {
    /// The query itself reports it.
    Asked,
    /// The query answers by the room that it gets, with no more elements than this. A single value may be absent.
    AtMost(u32),
    /// This other query gives it: as a count, or for binaries as the size of each.
    From(cl_uint),
}

/// Offers `room` bytes, and gives the size of the answer. A driver that reports none has filled the room.
#[inline]
pub fn fill(name: cl_uint, room: usize, into: *mut c_void, call: &mut impl Call) -> Result<usize, Cause> {
    let mut size = room;
    match call(name, room, into, &mut size) {
        CL_SUCCESS => Ok(size),
        code => Err(Cause::Driver(code)),
    }
}

/// An answer of a fixed size, in one call.
#[inline]
pub fn one<T: Plain>(name: cl_uint, call: &mut impl Call) -> Result<T, Cause> {
    let mut value = MaybeUninit::<T>::zeroed();
    let size = fill(name, size_of::<T>(), value.as_mut_ptr().cast(), call)?;
    // SAFETY: every byte is zero or the driver's, and any bytes are a `T`.
    let value = unsafe { value.assume_init() };
    if size == size_of::<T>() { Ok(value) } else { resized(value, size) }
}

#[cold]
#[inline(never)] // Inlined, it would lose that hint, and lie in the way of every call.
fn resized<T: Plain>(value: T, size: usize) -> Result<T, Cause> {
    let is_short = matches!(size, 1 | 2 | 4) && size < size_of::<T>();
    match value.widen(size) {
        Some(value) if is_short => Ok(value),
        _ => Err(Cause::WrongSize(size)),
    }
}

/// An answer of any length.
#[inline]
pub fn list<T: Plain>(name: cl_uint, length: Length, call: &mut impl Call) -> Result<Vec<T>, Cause> {
    let count = match length {
        Length::Asked => return list_of_asked_length(name, call),
        Length::AtMost(count) => count,
        Length::From(other) => one(other, call)?,
    };
    let mut list = zeroed::<T>((count as usize).saturating_mul(size_of::<T>()))?;
    let room = size_of_val(&*list);
    if room == 0 {
        return Ok(list);
    }
    match fill(name, room, list.as_mut_ptr().cast(), call)? {
        size if size <= room => shortened(list, size),
        size => Err(Cause::WrongSize(size)),
    }
}

fn list_of_asked_length<T: Plain>(name: cl_uint, call: &mut impl Call) -> Result<Vec<T>, Cause> {
    let mut asked = fill(name, 0, null_mut(), call)?;
    let mut room = asked;
    for _ in 0..ATTEMPTS {
        let mut list = zeroed::<T>(room)?;
        if room == 0 {
            return Ok(list);
        }
        let mut size = asked;
        // Given too little room, a driver should fail. Some cut the answer short, and report its whole size.
        match call(name, room, list.as_mut_ptr().cast(), &mut size) {
            CL_SUCCESS if size <= room => return shortened(list, size),
            CL_SUCCESS => asked = size,
            CL_INVALID_VALUE => {
                asked = fill(name, 0, null_mut(), call)?;
                if asked <= room {
                    return Err(Cause::Driver(CL_INVALID_VALUE));
                }
            }
            code => return Err(Cause::Driver(code)),
        }
        // Room to spare catches up with a log that is still being written.
        room = if asked <= MAX_ANSWER_SIZE / 2 && asked % size_of::<T>() == 0 { 2 * asked } else { asked };
    }
    Err(Cause::KeepsGrowing)
}

/// A list of `size` bytes. Unlike `vec!`, it zeroes padding, and does not abort where there is no memory.
#[inline]
pub fn zeroed<T: Plain>(size: usize) -> Result<Vec<T>, Cause> {
    if size > MAX_ANSWER_SIZE {
        return Err(Cause::TooLarge(size));
    }
    let count = count_in::<T>(size)?;
    if count == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the layout is that of `count` elements, and is neither empty nor near `isize::MAX`. Zeroes are a `T`.
    unsafe {
        let start = alloc_zeroed(Layout::from_size_align_unchecked(size, align_of::<T>()));
        if start.is_null() {
            return Err(Cause::NoMemory(size));
        }
        Ok(Vec::from_raw_parts(start.cast(), count, count))
    }
}

#[inline]
fn shortened<T>(mut list: Vec<T>, size: usize) -> Result<Vec<T>, Cause> {
    list.truncate(count_in::<T>(size)?);
    Ok(list)
}

#[inline]
fn count_in<T>(size: usize) -> Result<usize, Cause> {
    if size % size_of::<T>() == 0 { Ok(size / size_of::<T>()) } else { Err(Cause::WrongSize(size)) }
}
