//! Stands in for `opencl-sys` 0.6.5. It re-exports `opencl-raw-sys`, and declares only what differs.
//! docs/migrating.md says how to use it.

#![no_std]
#![allow(non_camel_case_types, deprecated)]

#[cfg(feature = "static")]
mod functions;
mod types;

// A name that is spelt out here wins over the one from the glob.
pub use raw::*;

#[cfg(feature = "static")]
pub use functions::{
    clBuildProgram, clCompileProgram, clCreateContext, clCreateContextFromType, clCreateProgramWithBinary,
    clCreateProgramWithSource, clEnqueueNativeKernel, clEnqueueReleaseDX9ObjectsINTEL, clEnqueueSVMFree,
    clEnqueueSVMFreeARM, clEnqueueSVMMigrateMem, clLinkProgram, clSetContextDestructorCallback,
    clSetEventCallback, clSetMemObjectDestructorAPPLE, clSetMemObjectDestructorCallback,
    clSetProgramReleaseCallback,
};
#[cfg(all(feature = "static", feature = "CL_HAS_ANON_UNION"))]
pub use functions::{clCreateImage, clCreateImageWithProperties, clGetImageRequirementsInfoEXT};
#[cfg(feature = "CL_HAS_ANON_UNION")]
pub use types::_cl_image_desc_anon_union as cl_image_desc;
pub use types::*;
pub use types::{
    cl_kernel_allocation_info_intel, cl_name_version, cl_name_version_khr, cl_queue_family_properties_intel,
};

pub use raw::{
    CL_MAKE_VERSION as make_version, CL_MAKE_VERSION_KHR as make_version_khr,
    CL_VERSION_MAJOR as version_major, CL_VERSION_MAJOR_KHR as version_major_khr,
    CL_VERSION_MINOR as version_minor, CL_VERSION_MINOR_KHR as version_minor_khr,
    CL_VERSION_PATCH as version_patch, CL_VERSION_PATCH_KHR as version_patch_khr,
};

pub const CL_KHR_GL_SHARING: cl_int = 1;

/// 0.6.5 keeps some headers' items in modules.
macro_rules! modules {
    ($($name:ident)*) => {$(
        pub mod $name {
            pub use crate::*;
        }
    )*};
}
modules!(cl_d3d10 cl_d3d11 cl_dx9_media_sharing cl_egl cl_function_types cl_icd cl_layer);
