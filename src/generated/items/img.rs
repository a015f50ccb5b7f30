// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_yuv_image` with OpenCL 1.2.
#[cfg(feature = "cl_img_yuv_image")]
pub const CL_IMG_YUV_IMAGE_EXTENSION_NAME: &CStr = c"cl_img_yuv_image";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_yuv_image` with OpenCL 1.2.
#[cfg(feature = "cl_img_yuv_image")]
pub const CL_IMG_YUV_IMAGE_EXTENSION_VERSION: cl_version = 0x0;
/// A 2D image in the YUV format NV21; only with `CL_UNORM_INT8`.
///
/// In `channel_order`. From `cl_img_yuv_image` with OpenCL 1.2.
#[cfg(feature = "cl_img_yuv_image")]
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;
/// A 2D image in the YUV format YV12; only with `CL_UNORM_INT8`.
///
/// In `channel_order`. From `cl_img_yuv_image` with OpenCL 1.2.
#[cfg(feature = "cl_img_yuv_image")]
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_cached_allocations` with OpenCL 1.2.
#[cfg(feature = "cl_img_cached_allocations")]
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_NAME: &CStr = c"cl_img_cached_allocations";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_cached_allocations` with OpenCL 1.2.
#[cfg(feature = "cl_img_cached_allocations")]
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION: cl_version = 0x0;
/// Allocates device memory that is not cached when the host accesses it.
///
/// In `mem_flags`. From `cl_img_cached_allocations` with OpenCL 1.2.
#[cfg(feature = "cl_img_cached_allocations")]
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x4000000;
/// Allocates device memory that is cached when the host accesses it.
///
/// In `mem_flags`. From `cl_img_cached_allocations` with OpenCL 1.2.
#[cfg(feature = "cl_img_cached_allocations")]
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x8000000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_NAME: &CStr = c"cl_img_use_gralloc_ptr";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION: cl_version = 0x0;
/// A memory object from a gralloc allocation was used or released while it was not acquired.
///
/// In `status_code`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;
/// A memory object was not created from an Android gralloc allocation.
///
/// In `status_code`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;
/// `host_ptr` is an Android allocation: a `buffer_handle_t` for a buffer, with a `size` of 0, or an `ANativeWindowBuffer` for an image, with a null `image_desc`.
///
/// In `mem_flags`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 0x10000000;
/// The event came from `clEnqueueAcquireGrallocObjectsIMG`.
///
/// In `command_type`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;
/// The event came from `clEnqueueReleaseGrallocObjectsIMG`.
///
/// In `command_type`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_NAME: &CStr = c"cl_img_generate_mipmap";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION: cl_version = 0x0;
/// The device chooses the filter that scales the image down.
///
/// In `mipmap_filter_mode_img`. From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0x0;
/// A box filter scales the image down.
///
/// In `mipmap_filter_mode_img`. From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 0x1;
/// The event came from `clEnqueueGenerateMipmapIMG`.
///
/// In `command_type`. From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_img_mem_properties";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION: cl_version = 0x0;
/// Flags for how `clCreateBufferWithProperties` allocates the buffer's memory.
///
/// As a key, it takes `cl_mem_alloc_flags_img`. In `mem_properties`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;
/// Allows a buffer that is larger than `CL_DEVICE_MAX_MEM_ALLOC_SIZE`.
///
/// In `mem_alloc_flags_img`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_mem_alloc_flags_img = 0x1;
/// Allocates memory that is write-combined on the GPU; not with `CL_MEM_ALLOC_GPU_CACHED_IMG`.
///
/// In `mem_alloc_flags_img`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_mem_alloc_flags_img = 0x2;
/// Allocates memory that is cached on the GPU; not with `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`.
///
/// In `mem_alloc_flags_img`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_mem_alloc_flags_img = 0x4;
/// Allocates memory that both the CPU and the GPU can access; not with `CL_MEM_ALLOC_GPU_LOCAL_IMG` or `CL_MEM_ALLOC_GPU_PRIVATE_IMG`.
///
/// In `mem_alloc_flags_img`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_mem_alloc_flags_img = 0x8;
/// Allocates memory that both the CPU and the GPU can access; not with `CL_MEM_ALLOC_CPU_LOCAL_IMG` or `CL_MEM_ALLOC_GPU_PRIVATE_IMG`.
///
/// In `mem_alloc_flags_img`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_mem_alloc_flags_img = 0x10;
/// Allocates memory that only the GPU can access; not with `CL_MEM_ALLOC_CPU_LOCAL_IMG` or `CL_MEM_ALLOC_GPU_LOCAL_IMG`.
///
/// In `mem_alloc_flags_img`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_mem_alloc_flags_img = 0x20;
/// The kinds of memory that the device has, as flags for `CL_MEM_ALLOC_FLAGS_IMG`.
///
/// `clGetDeviceInfo` returns `cl_mem_alloc_flags_img`. Typed: [`query::device_info::MEMORY_CAPABILITIES_IMG`]. In `device_info`. From `cl_img_mem_properties` with OpenCL 3.0.
#[cfg(feature = "cl_img_mem_properties")]
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;
/// A key or a value in the zero-terminated list that configures an SVM allocation.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(any(all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_svm_alloc_properties_khr = cl_properties;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_cancel_command` with OpenCL 3.0.
#[cfg(feature = "cl_img_cancel_command")]
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_NAME: &CStr = c"cl_img_cancel_command";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_cancel_command` with OpenCL 3.0.
#[cfg(feature = "cl_img_cancel_command")]
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION: cl_version = 0x0;
/// The status of an event whose command was cancelled; if it was already submitted, it may still have run.
///
/// In `status_code` and `command_execution_status`. From `cl_img_cancel_command` with OpenCL 3.0.
#[cfg(feature = "cl_img_cancel_command")]
pub const CL_CANCELLED_IMG: cl_int = -1126;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_NAME: &CStr = c"cl_img_safety_mechanisms";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION: cl_version = 0x400000;
/// The safety mechanisms that apply to every command in a new context.
///
/// As a key, it takes `cl_context_safety_properties_img`. In `context_properties`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;
/// Checks each work-group's memory operations; every enqueued command must then ask for an event.
///
/// In `context_safety_properties_img`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 0x1;
/// Lets events report further statuses, such as `CL_PAGE_FAULT_IMG`.
///
/// In `context_safety_properties_img`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 0x2;
/// Which kinds of shared virtual memory the device has under work-group protection.
///
/// `clGetDeviceInfo` returns `cl_device_svm_capabilities`. Typed: [`query::device_info::WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`]. In `device_info`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;
/// The device's support for on-device queues under work-group protection; 0 if none.
///
/// `clGetDeviceInfo` returns `cl_device_device_enqueue_capabilities`. Typed: [`query::device_info::WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`]. In `device_info`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;
/// The size of the memory that holds objects under work-group protection; 0 if the device does not support that protection.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::SAFETY_MEM_SIZE_IMG`]. In `device_info`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;
/// The status of an event whose command completed after a memory error was corrected; treat it as `CL_COMPLETE`, although it is not 0.
///
/// In `command_execution_status`. `meta::status_code` lists it, but it is not valid there. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;
/// The status of an event whose command was running during a page fault, and so counts as failed.
///
/// In `status_code` and `command_execution_status`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;
/// The status of an event whose command was running when work-group protection found an error, and so counts as failed.
///
/// In `status_code` and `command_execution_status`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;
/// The status of an event whose command was running during a general fault, and so counts as failed.
///
/// In `status_code` and `command_execution_status`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;
/// The status of an event whose command was running during a memory error that could not be corrected, and so counts as failed.
///
/// In `status_code` and `command_execution_status`. From `cl_img_safety_mechanisms` with OpenCL 3.0.
#[cfg(feature = "cl_img_safety_mechanisms")]
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_img_unified_svm_external_memory_dma_buf` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr = c"cl_img_unified_svm_external_memory_dma_buf";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_img_unified_svm_external_memory_dma_buf` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 0x401000;
/// The virtual address at which an imported `dma_buf` must be mapped.
///
/// In `svm_alloc_properties_khr`. From `cl_img_unified_svm_external_memory_dma_buf` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr = 0x4220;
/// The `dma_buf` to import as a new SVM allocation; the list must give its virtual address too.
///
/// In `svm_alloc_properties_khr`. From `cl_img_unified_svm_external_memory_dma_buf` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;
/// A pointer to `clEnqueueAcquireGrallocObjectsIMG`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub type clEnqueueAcquireGrallocObjectsIMG_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueAcquireGrallocObjectsIMG`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub type clEnqueueAcquireGrallocObjectsIMG_fn = clEnqueueAcquireGrallocObjectsIMG_t;
/// A pointer to `clEnqueueReleaseGrallocObjectsIMG`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub type clEnqueueReleaseGrallocObjectsIMG_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseGrallocObjectsIMG`. From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
pub type clEnqueueReleaseGrallocObjectsIMG_fn = clEnqueueReleaseGrallocObjectsIMG_t;
/// A pointer to `clEnqueueGenerateMipmapIMG`. From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub type clEnqueueGenerateMipmapIMG_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const usize, mip_region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueGenerateMipmapIMG`. From `cl_img_generate_mipmap`.
#[cfg(feature = "cl_img_generate_mipmap")]
pub type clEnqueueGenerateMipmapIMG_fn = clEnqueueGenerateMipmapIMG_t;
/// A pointer to `clCancelCommandsIMG`. From `cl_img_cancel_command` with OpenCL 3.0.
#[cfg(feature = "cl_img_cancel_command")]
pub type clCancelCommandsIMG_t = Option<unsafe extern "system" fn(event_list: *const cl_event, num_events_in_list: usize) -> cl_int>;
/// A pointer to `clCancelCommandsIMG`. From `cl_img_cancel_command` with OpenCL 3.0.
#[cfg(feature = "cl_img_cancel_command")]
pub type clCancelCommandsIMG_fn = clCancelCommandsIMG_t;
