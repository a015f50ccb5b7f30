//! Takes the place of `link_map.rs` on a system that lacks `dl_iterate_phdr` or `RTLD_NOLOAD`, such as Apple's.

use super::dl::{self, RTLD_NEXT};
use core::ffi::{CStr, c_void};

/// The order of loading is not known, so any library in the global scope may be a preloaded one.
#[inline]
pub fn is_loaded_first(address: *mut c_void) -> bool {
    !address.is_null()
}

/// A plug-in cannot ask about its program's dependencies, and a program finds its own below.
#[inline]
pub fn program_links(_: &CStr, _: &dyn Fn(*mut c_void) -> bool) -> bool {
    false
}

/// On Apple's systems, `RTLD_NEXT` searches the libraries that the caller was linked to.
#[inline]
pub fn in_own_dependencies(name: &CStr, accept: &dyn Fn(*mut c_void) -> bool) -> *mut c_void {
    let address = dl::symbol(RTLD_NEXT, name);
    if accept(address) { address } else { core::ptr::null_mut() }
}
