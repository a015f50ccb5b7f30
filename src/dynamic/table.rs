//! The table of one library's functions.

use crate::extensions::{Extensions, clone_bitwise, finder::LookUps};
use crate::*;
use std::{fmt, ops};

/// The address of a function, or null.
pub type Address = *mut c_void;

macro_rules! table_docs {
    () => {
        "The functions of an OpenCL library, for the versions and extensions whose features are on.

Each function is both a field and a method. The field is `None` if the library lacks the function. The method
then returns `CL_INVALID_OPERATION`, or null with that code in `errcode_ret`.

A field that is `Some` describes the loader, not the driver. A loader exports each function for every
platform, and may crash on a platform whose version lacks it. Check `CL_PLATFORM_VERSION` before the call.

The table dereferences to the few extension functions that the library itself exports, such as
`clCreateFromGLBuffer`. Get the others from `OpenCl::extensions`.

The library is never unloaded, since drivers leave threads and exit handlers behind. So a function pointer
stays valid after the table is dropped."
    };
}
generated!("library.rs");

impl OpenCl {
    /// Asks the library for a platform's extension functions, as [`Extensions`] describes.
    ///
    /// # Safety
    /// `platform` must come from this library's `clGetPlatformIDs`.
    #[inline]
    pub unsafe fn extensions(&self, platform: cl_platform_id) -> Extensions {
        // SAFETY: the caller guarantees that `platform` belongs to this library.
        unsafe { Extensions::of(self.look_ups(), platform) }
    }

    #[cfg(feature = "api")]
    #[inline]
    pub(crate) fn set_context_destructor(&self) -> Option<unsafe extern "system" fn()> {
        self.ungated.set_context_destructor
    }

    #[cfg(all(feature = "symbols", not(feature = "link")))]
    #[allow(dead_code)] // With every feature on, nothing is gated off.
    pub(crate) fn gated_off(&self) -> &GatedOff {
        &self.ungated.for_c
    }

    #[inline]
    pub(crate) fn look_ups(&self) -> LookUps {
        LookUps {
            platform_ids: self.clGetPlatformIDs,
            platform_info: self.clGetPlatformInfo,
            address: self.clGetExtensionFunctionAddress,
            #[cfg(feature = "CL_VERSION_1_2")]
            address_for_platform: self.clGetExtensionFunctionAddressForPlatform,
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            address_for_platform: self.ungated.address_for_platform,
        }
    }
}

/// The functions that this crate needs even when the version features leave them out of the table.
struct Ungated {
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    address_for_platform: crate::extensions::finder::AddressForPlatform,
    #[cfg(feature = "api")]
    set_context_destructor: Option<unsafe extern "system" fn()>,
    #[cfg(all(feature = "symbols", not(feature = "link")))]
    for_c: GatedOff,
}

#[cfg(all(feature = "symbols", not(feature = "link")))]
generated!("symbols/gated_off.rs");

impl Ungated {
    /// # Safety
    /// `find` must return null, or the address of the function that it is asked for.
    #[inline]
    #[allow(unused_variables, clippy::missing_transmute_annotations)]
    unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        Ungated {
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            // SAFETY: the caller guarantees that the address is null or that function.
            address_for_platform: unsafe { std::mem::transmute(find(c"clGetExtensionFunctionAddressForPlatform")) },
            #[cfg(all(feature = "symbols", not(feature = "link")))]
            // SAFETY: the caller guarantees that each address is null or a function.
            for_c: unsafe { GatedOff::fill(find) },
            #[cfg(feature = "api")]
            // SAFETY: the caller guarantees that the address is null or that function.
            set_context_destructor: unsafe { std::mem::transmute(find(c"clSetContextDestructorCallback")) },
        }
    }
}

impl ops::Deref for OpenCl {
    type Target = Extensions;

    #[inline]
    fn deref(&self) -> &Extensions {
        &self.exported
    }
}

impl fmt::Debug for OpenCl {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("OpenCl").finish_non_exhaustive()
    }
}
