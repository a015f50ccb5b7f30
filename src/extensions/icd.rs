//! The values of `cl_khr_icd` that loading and routing need, whichever extension features are on.

/// `CL_PLATFORM_NOT_FOUND_KHR`
pub(crate) const PLATFORM_NOT_FOUND: crate::cl_int = -1001;
#[cfg(feature = "cl_khr_icd")]
const _: () = assert!(PLATFORM_NOT_FOUND == crate::CL_PLATFORM_NOT_FOUND_KHR);

/// `CL_ICD2_TAG_KHR`
#[allow(dead_code)] // A linked build with no extension function reads no dispatch table.
pub(crate) const ICD2_TAG: usize =
    if usize::BITS == 64 { 0x4F50_454E_434C_3331_u64 as usize } else { 0x434C_3331 };
#[cfg(all(feature = "cl_khr_icd", not(feature = "bindgen")))]
const _: () = assert!(ICD2_TAG == crate::CL_ICD2_TAG_KHR as usize);
