//! Asks the system for a symbol of the linked library.

use core::ffi::{CStr, c_void};

/// The address of a function that the linked library may lack, or null. To name it to the linker would fail there.
#[inline]
pub fn find(name: &CStr) -> *mut c_void {
    #[cfg(all(unix, not(target_feature = "crt-static")))]
    {
        unsafe extern "C" {
            fn dlsym(library: isize, name: *const core::ffi::c_char) -> *mut c_void;
        }
        const RTLD_DEFAULT: isize = if cfg!(all(target_os = "android", target_pointer_width = "32")) {
            -1
        } else if cfg!(any(target_os = "linux", target_os = "android")) {
            0
        } else {
            -2 // Apple's, the BSDs' and illumos's.
        };
        // SAFETY: the name ends in NUL.
        unsafe { dlsym(RTLD_DEFAULT, name.as_ptr()) }
    }
    #[cfg(windows)]
    {
        #[cfg_attr(
            target_arch = "x86",
            link(name = "kernel32", kind = "raw-dylib", import_name_type = "undecorated")
        )]
        #[cfg_attr(not(target_arch = "x86"), link(name = "kernel32", kind = "raw-dylib"))]
        unsafe extern "system" {
            fn GetModuleHandleA(name: *const core::ffi::c_char) -> *mut c_void;
            fn GetProcAddress(library: *mut c_void, name: *const core::ffi::c_char) -> *mut c_void;
        }
        // SAFETY: both names end in NUL, and a linked library stays loaded.
        unsafe { GetProcAddress(GetModuleHandleA(c"OpenCL.dll".as_ptr()), name.as_ptr()) }
    }
    #[cfg(not(any(windows, all(unix, not(target_feature = "crt-static")))))]
    {
        let _ = name;
        core::ptr::null_mut()
    }
}
