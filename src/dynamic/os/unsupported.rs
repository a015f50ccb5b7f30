//! Programs that cannot load a shared library: static Linux programs, and targets such as WebAssembly.

use crate::dynamic::error::Reason;
use crate::dynamic::table::Address;
use std::ffi::{CStr, OsStr, OsString};
use std::vec::Vec;

pub enum Library {}

impl Library {
    /// # Safety
    /// This loads nothing, so it has no condition.
    pub unsafe fn open(_: &OsStr) -> Result<Library, Reason> {
        Err(Reason::Unsupported)
    }

    pub fn find(&self, _: &CStr) -> Address {
        match *self {}
    }
}

pub fn locations(name: &OsStr) -> Vec<OsString> {
    [name.into()].into()
}

pub fn is_linked() -> bool {
    false
}

pub fn keep_bound_library() -> bool {
    false
}

pub fn bound(_: &CStr) -> Address {
    std::ptr::null_mut()
}

/// # Safety
/// This does nothing, so it has no condition.
pub unsafe fn make_global(_: &OsStr) {}

pub fn inherits(_: Address, _: &CStr) -> bool {
    false
}

pub fn is_privileged() -> bool {
    false
}
