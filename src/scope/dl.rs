//! The functions of `dlfcn.h` that ask about what is already loaded. They need neither `std` nor an allocator.

#![allow(unexpected_cfgs)] // Rust 1.85 does not know Cygwin.

use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::{null, null_mut};

// These are the values in each system's `dlfcn.h`.
const IS_32_BIT_ANDROID: bool = cfg!(all(target_os = "android", target_pointer_width = "32"));

pub const RTLD_DEFAULT: isize = if cfg!(target_os = "aix") || IS_32_BIT_ANDROID {
    -1
} else if cfg!(any(
    target_vendor = "apple",
    target_os = "dragonfly",
    target_os = "freebsd",
    target_os = "illumos",
    target_os = "netbsd",
    target_os = "nto",
    target_os = "openbsd",
    target_os = "rtems",
    target_os = "solaris",
)) {
    -2
} else {
    0
};

pub const RTLD_NEXT: isize = if cfg!(any(target_os = "aix", target_os = "nto")) {
    -3
} else if IS_32_BIT_ANDROID {
    -2
} else {
    -1
};

/// `None` where the system lacks it, or its value is not known.
const RTLD_NOLOAD: Option<c_int> = if cfg!(any(target_vendor = "apple", target_os = "cygwin")) {
    Some(0x10)
} else if cfg!(any(target_os = "freebsd", target_os = "dragonfly", target_os = "netbsd")) {
    Some(0x2000)
} else if cfg!(all(
    target_env = "gnu",
    any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6")
)) {
    Some(8)
} else if cfg!(any(target_os = "linux", target_os = "android", target_os = "illumos", target_os = "solaris"))
{
    Some(4)
} else {
    None
};

// These two are needed only on a system that has an `RTLD_NOLOAD` above.
const RTLD_LAZY: c_int = 1;
const RTLD_LOCAL: c_int = if cfg!(target_vendor = "apple") {
    4
} else if cfg!(target_os = "netbsd") {
    0x200
} else {
    0
};

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn dlclose(library: *mut c_void) -> c_int;
    #[cfg(not(target_os = "aix"))]
    fn dladdr(address: *const c_void, info: *mut Image) -> c_int;
}

/// AIX has no `dladdr`.
#[cfg(target_os = "aix")]
unsafe fn dladdr(_: *const c_void, _: *mut Image) -> c_int {
    0
}

/// Looks the name up from `RTLD_DEFAULT` or `RTLD_NEXT`, and returns its address or null.
#[inline]
pub fn symbol(start: isize, name: &CStr) -> *mut c_void {
    // SAFETY: the name ends in NUL, and `dlsym` accepts those two values in place of a library.
    unsafe { dlsym(start as *mut c_void, name.as_ptr()) }
}

/// Returns a new reference to the library, only if the process has it already.
#[inline]
fn reference(library: &CStr) -> Option<*mut c_void> {
    // SAFETY: the name ends in NUL. `RTLD_NOLOAD` loads nothing, so no initialiser runs.
    Some(unsafe { dlopen(library.as_ptr(), RTLD_LAZY | RTLD_LOCAL | RTLD_NOLOAD?) })
        .filter(|it| !it.is_null())
}

/// Looks the name up in a library that the process has, and then in that library's dependencies.
#[inline]
pub fn symbol_in(library: &CStr, name: &CStr) -> *mut c_void {
    let Some(library) = reference(library) else { return null_mut() };
    // SAFETY: the name ends in NUL, and the reference is ours to use and to give back.
    unsafe {
        let address = dlsym(library, name.as_ptr());
        dlclose(library);
        address
    }
}

/// A program or library in memory. This is C's `Dl_info`.
#[repr(C)]
pub struct Image {
    path: *const c_char,
    base: *mut c_void,
    symbol_name: *const c_char,
    symbol: *mut c_void,
}

/// An address in the program or library that holds this copy of the crate.
#[inline]
pub fn own_address() -> *mut c_void {
    own_address as *mut c_void
}

impl Image {
    /// Returns the image that holds the address. That image must stay loaded while the result is in use.
    #[inline]
    pub fn containing(address: *mut c_void) -> Option<Image> {
        let mut image = Image { path: null(), base: null_mut(), symbol_name: null(), symbol: null_mut() };
        // SAFETY: `dladdr` only compares the address, and `image` is a writable `Dl_info`.
        (unsafe { dladdr(address, &mut image) } != 0 && !image.path.is_null()).then_some(image)
    }

    #[inline]
    pub fn of_this_code() -> Option<Image> {
        Image::containing(own_address())
    }

    #[inline]
    pub fn contains(&self, address: *mut c_void) -> bool {
        Image::containing(address).is_some_and(|image| image.base == self.base)
    }

    /// Looks the name up in this library, and then in its dependencies.
    #[inline]
    pub fn find(&self, name: &CStr) -> *mut c_void {
        symbol_in(self.path(), name)
    }

    /// Keeps the library loaded until the process ends.
    #[inline]
    pub fn keep_loaded(&self) {
        reference(self.path());
    }

    #[inline]
    fn path(&self) -> &CStr {
        // SAFETY: `dladdr` gave a C string that lives as long as the image, which is this code's or is held open.
        unsafe { CStr::from_ptr(self.path) }
    }
}
