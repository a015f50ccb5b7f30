//! The version macros of cl.h, as `const fn`s.

use crate::{cl_uint, cl_version};

// Headers before OpenCL 3.0 lack `CL_VERSION_MINOR_BITS` and its like.
const MAJOR_MASK: cl_uint = (1_u32 << 10) - 1;
const MINOR_BITS: cl_uint = 10;
const MINOR_MASK: cl_uint = (1_u32 << MINOR_BITS) - 1;
const PATCH_BITS: cl_uint = 12;
const PATCH_MASK: cl_uint = (1_u32 << PATCH_BITS) - 1;

/// Packs a version. Each part is cut to its width: 10, 10 and 12 bits. Since OpenCL 1.0.
#[inline]
pub const fn CL_MAKE_VERSION(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version {
    let high = ((major & MAJOR_MASK) << MINOR_BITS) | (minor & MINOR_MASK);
    (high << PATCH_BITS) | (patch & PATCH_MASK)
}

/// The major part of a packed version. Since OpenCL 1.0.
#[inline]
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_uint {
    version >> (MINOR_BITS + PATCH_BITS)
}

/// The minor part of a packed version. Since OpenCL 1.0.
#[inline]
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_uint {
    (version >> PATCH_BITS) & MINOR_MASK
}

/// The patch part of a packed version. Since OpenCL 1.0.
#[inline]
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_uint {
    version & PATCH_MASK
}

/// As [`CL_MAKE_VERSION`]. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
#[inline]
pub const fn CL_MAKE_VERSION_KHR(major: cl_uint, minor: cl_uint, patch: cl_uint) -> crate::cl_version_khr {
    CL_MAKE_VERSION(major, minor, patch)
}

/// As [`CL_VERSION_MAJOR`]. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
#[inline]
pub const fn CL_VERSION_MAJOR_KHR(version: crate::cl_version_khr) -> cl_uint {
    CL_VERSION_MAJOR(version)
}

/// As [`CL_VERSION_MINOR`]. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
#[inline]
pub const fn CL_VERSION_MINOR_KHR(version: crate::cl_version_khr) -> cl_uint {
    CL_VERSION_MINOR(version)
}

/// As [`CL_VERSION_PATCH`]. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
#[inline]
pub const fn CL_VERSION_PATCH_KHR(version: crate::cl_version_khr) -> cl_uint {
    CL_VERSION_PATCH(version)
}
