// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_pocl_content_size`.
#[cfg(feature = "cl_pocl_content_size")]
pub const CL_POCL_CONTENT_SIZE_EXTENSION_NAME: &CStr = c"cl_pocl_content_size";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_pocl_content_size`.
#[cfg(feature = "cl_pocl_content_size")]
pub const CL_POCL_CONTENT_SIZE_EXTENSION_VERSION: cl_version = 0x0;
/// A pointer to `clSetContentSizeBufferPoCL`. From `cl_pocl_content_size`.
#[cfg(feature = "cl_pocl_content_size")]
pub type clSetContentSizeBufferPoCL_t = Option<unsafe extern "system" fn(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int>;
/// A pointer to `clSetContentSizeBufferPoCL`. From `cl_pocl_content_size`.
#[cfg(feature = "cl_pocl_content_size")]
pub type clSetContentSizeBufferPoCL_fn = clSetContentSizeBufferPoCL_t;
