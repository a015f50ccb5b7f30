// What the compatibility crates for both releases of `opencl-sys` have in common. Their files are included at the crate's
// root, since a name that is declared there wins over the one from this glob.
pub use raw::*;

use core::ffi::c_void;

include!("../../macros.rs");
hide!(api error query);

include!("types.rs");

pub const CL_KHR_GL_SHARING: cl_int = 1;

pub use raw::{
    CL_MAKE_VERSION as make_version, CL_MAKE_VERSION_KHR as make_version_khr,
    CL_VERSION_MAJOR as version_major, CL_VERSION_MAJOR_KHR as version_major_khr,
    CL_VERSION_MINOR as version_minor, CL_VERSION_MINOR_KHR as version_minor_khr,
    CL_VERSION_PATCH as version_patch, CL_VERSION_PATCH_KHR as version_patch_khr,
};

/// `opencl-sys` keeps some headers' items in modules.
macro_rules! modules {
    ($($name:ident)*) => {$(
        pub mod $name {
            pub use crate::*;
        }
    )*};
}
modules!(cl_d3d10 cl_d3d11 cl_dx9_media_sharing cl_egl cl_function_types cl_icd cl_layer);
