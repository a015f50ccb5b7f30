//! Looks up a symbol as the dynamic linker of a Unix system binds it for linked code.
//!
//! `dlsym` alone is not enough. It also finds what the program has since opened with `RTLD_GLOBAL`, such as a
//! driver, which linked code never calls.

pub mod dl;
#[cfg_attr(
    not(any(
        target_os = "android",
        target_os = "dragonfly",
        target_os = "freebsd",
        target_os = "illumos",
        target_os = "linux",
        target_os = "netbsd",
        target_os = "solaris",
    )),
    path = "no_link_map.rs"
)]
mod link_map;

use core::ffi::{CStr, c_void};
use core::ptr::null_mut;
use dl::{Image, RTLD_DEFAULT, RTLD_NEXT};

/// Returns the definition that linked code would call, or null. It is in a preloaded library, the program, or a
/// dependency of the program or of the plug-in that holds this code.
///
/// A shim or a driver that contains this crate looks a function up in order to forward its own export. It gets the
/// definition that follows its own, as a shim in C does from `RTLD_NEXT`.
#[inline]
pub fn find(name: &CStr) -> *mut c_void {
    // A static program has no symbols to look up.
    if cfg!(target_feature = "crt-static") {
        return null_mut();
    }
    let mut found = dl::symbol(RTLD_DEFAULT, name);
    if found.is_null() {
        return found;
    }
    let Some(ours) = Image::of_this_code() else { return found };
    if ours.contains(found) || ours.contains(ours.find(name)) {
        found = dl::symbol(RTLD_NEXT, name);
    }
    if link_map::is_loaded_first(found) || link_map::program_links(name, &|address| address == found) {
        return found;
    }
    link_map::in_own_dependencies(name, &|address| !ours.contains(address))
}

/// Returns whether a dependency of the program, or of the plug-in that holds this code, defines the name.
/// A library that was preloaded, or opened with `dlopen`, is not a dependency.
#[inline]
pub fn is_linked(name: &CStr) -> bool {
    let ours = Image::of_this_code();
    let is_another_s = &|address| !ours.as_ref().is_some_and(|ours| ours.contains(address));
    link_map::program_links(name, is_another_s)
        || !link_map::in_own_dependencies(name, is_another_s).is_null()
}
