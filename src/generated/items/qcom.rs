// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_ext_host_ptr";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION: cl_version = 0x0;
/// The start of each struct that describes an external allocation, for `CL_MEM_EXT_HOST_PTR_QCOM`.
///
/// From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ion_host_ptr"))]
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_mem_ext_host_ptr {
    /// The kind of allocation, such as `CL_MEM_ION_HOST_PTR_QCOM`, which says what the enclosing struct is.
    pub allocation_type: cl_uint,
    /// How the host caches the allocation, such as `CL_MEM_HOST_WRITEBACK_QCOM`.
    pub host_cache_policy: cl_uint,
}
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ion_host_ptr"))]
impl Clone for cl_mem_ext_host_ptr {
    #[inline]
    fn clone(&self) -> cl_mem_ext_host_ptr {
        *self
    }
}
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ion_host_ptr"))]
impl Eq for cl_mem_ext_host_ptr {
}
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ion_host_ptr"))]
impl Default for cl_mem_ext_host_ptr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// `host_ptr` points to a `cl_mem_ext_host_ptr`, which describes memory to map; needs `CL_MEM_USE_HOST_PTR`.
///
/// In `mem_flags`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 0x20000000;
/// How many bytes of padding each external allocation needs at its end.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::EXT_MEM_PADDING_IN_BYTES_QCOM`]. In `device_info`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;
/// The device's page size, to which an ION allocation must be aligned.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PAGE_SIZE_QCOM`]. In `device_info`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;
/// The row pitch of an image over an external allocation must be a multiple of this value.
///
/// `clGetDeviceImageInfoQCOM` returns `cl_uint`. Typed: [`query::image_pitch_info_qcom::ROW_ALIGNMENT_QCOM`]. In `image_pitch_info_qcom`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;
/// The slice pitch of an image over an external allocation must be a multiple of this value.
///
/// `clGetDeviceImageInfoQCOM` returns `cl_uint`. Typed: [`query::image_pitch_info_qcom::SLICE_ALIGNMENT_QCOM`]. In `image_pitch_info_qcom`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;
/// The host does not cache the external allocation.
///
/// In `host_cache_policy`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;
/// The host caches the external allocation with a write-back policy.
///
/// In `host_cache_policy`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;
/// The host caches the external allocation with a write-through policy.
///
/// In `host_cache_policy`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;
/// The host combines its writes to the external allocation.
///
/// In `host_cache_policy`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_qcom_ext_host_ptr_iocoherent` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr_iocoherent")]
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_NAME: &CStr = c"cl_qcom_ext_host_ptr_iocoherent";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_qcom_ext_host_ptr_iocoherent` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr_iocoherent")]
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION: cl_version = 0x0;
/// Maps a cached allocation as I/O-coherent for the GPU, so that the driver need not maintain the CPU's caches.
///
/// In `host_cache_policy`. From `cl_qcom_ext_host_ptr_iocoherent` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr_iocoherent")]
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_qcom_ion_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ion_host_ptr")]
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_ion_host_ptr";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_qcom_ion_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ion_host_ptr")]
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION: cl_version = 0x0;
/// A `host_ptr` that describes an ION allocation, for `CL_MEM_EXT_HOST_PTR_QCOM`.
///
/// From `cl_qcom_ion_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ion_host_ptr")]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mem_ion_host_ptr {
    /// Set its `allocation_type` to `CL_MEM_ION_HOST_PTR_QCOM`.
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// The file descriptor of the ION allocation.
    pub ion_filedesc: c_int,
    /// The allocation's address on the host; it can be null if the host never accesses the memory object.
    pub ion_hostptr: *mut c_void,
}
#[cfg(feature = "cl_qcom_ion_host_ptr")]
impl Clone for cl_mem_ion_host_ptr {
    #[inline]
    fn clone(&self) -> cl_mem_ion_host_ptr {
        *self
    }
}
#[cfg(feature = "cl_qcom_ion_host_ptr")]
impl Default for cl_mem_ion_host_ptr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The `allocation_type` of a `cl_mem_ion_host_ptr`.
///
/// In `allocation_type`. From `cl_qcom_ion_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ion_host_ptr")]
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_qcom_android_native_buffer_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_android_native_buffer_host_ptr";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_qcom_android_native_buffer_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION: cl_version = 0x0;
/// A `host_ptr` that describes an Android graphics buffer, for `CL_MEM_EXT_HOST_PTR_QCOM`.
///
/// From `cl_qcom_android_native_buffer_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mem_android_native_buffer_host_ptr {
    /// Set its `allocation_type` to `CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM`.
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// The `ANativeWindowBuffer`, which must stay alive while the memory object is in use.
    pub anb_ptr: *mut c_void,
}
#[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
impl Clone for cl_mem_android_native_buffer_host_ptr {
    #[inline]
    fn clone(&self) -> cl_mem_android_native_buffer_host_ptr {
        *self
    }
}
#[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
impl Default for cl_mem_android_native_buffer_host_ptr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The `allocation_type` of a `cl_mem_android_native_buffer_host_ptr`.
///
/// In `allocation_type`. From `cl_qcom_android_native_buffer_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub const CL_QCOM_PERF_HINT_EXTENSION_NAME: &CStr = c"cl_qcom_perf_hint";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub const CL_QCOM_PERF_HINT_EXTENSION_VERSION: cl_version = 0x400005;
/// Asks for the device's highest performance; the default.
///
/// In `perf_hint_qcom`. From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;
/// Asks for a balance of performance and power use, which the GPU adjusts as it runs.
///
/// In `perf_hint_qcom`. From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;
/// Asks the device to save power, even at a cost in performance.
///
/// In `perf_hint_qcom`. From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;
/// The performance level that a new context requests from its devices.
///
/// As a key, it takes `cl_perf_hint_qcom`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_info = 0x40C2;
/// A pointer to `clGetDeviceImageInfoQCOM`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub type clGetDeviceImageInfoQCOM_t = Option<unsafe extern "system" fn(device: cl_device_id, image_width: usize, image_height: usize, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetDeviceImageInfoQCOM`. From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub type clGetDeviceImageInfoQCOM_fn = clGetDeviceImageInfoQCOM_t;
/// A pointer to `clSetPerfHintQCOM`. From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub type clSetPerfHintQCOM_t = Option<unsafe extern "system" fn(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int>;
/// A pointer to `clSetPerfHintQCOM`. From `cl_qcom_perf_hint` with OpenCL 1.1.
#[cfg(feature = "cl_qcom_perf_hint")]
pub type clSetPerfHintQCOM_fn = clSetPerfHintQCOM_t;
