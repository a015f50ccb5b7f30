//! The version macros of cl.h, as `const fn`s.

use crate::{CL_VERSION_MAJOR_MASK, CL_VERSION_MINOR_BITS, CL_VERSION_MINOR_MASK};
use crate::{CL_VERSION_PATCH_BITS, CL_VERSION_PATCH_MASK, cl_uint, cl_version};

/// Packs a version. Each part is cut to its width: 10, 10 and 12 bits. Since OpenCL 1.0.
#[inline]
pub const fn CL_MAKE_VERSION(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version {
    let high = ((major & CL_VERSION_MAJOR_MASK) << CL_VERSION_MINOR_BITS) | (minor & CL_VERSION_MINOR_MASK);
    (high << CL_VERSION_PATCH_BITS) | (patch & CL_VERSION_PATCH_MASK)
}

/// The major part of a packed version. Since OpenCL 1.0.
#[inline]
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_uint {
    version >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
}

/// The minor part of a packed version. Since OpenCL 1.0.
#[inline]
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_uint {
    (version >> CL_VERSION_PATCH_BITS) & CL_VERSION_MINOR_MASK
}

/// The patch part of a packed version. Since OpenCL 1.0.
#[inline]
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_uint {
    version & CL_VERSION_PATCH_MASK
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
