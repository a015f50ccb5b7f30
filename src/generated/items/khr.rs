// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer";
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION: cl_version = 0x9008;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "retired"))]
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_buffer_khr = *mut c_void;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_sync_point_khr = cl_uint;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_command_buffer_info_khr = cl_uint;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "retired"))]
pub type cl_command_buffer_state_khr = cl_uint;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_buffer_properties_khr = cl_properties;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_buffer_flags_khr = cl_bitfield;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_properties_khr = cl_properties;
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_mutable_command_khr = *mut c_void;
/// In `device_info`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_device_command_buffer_capabilities_khr`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;
/// In `device_info`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_command_queue_properties`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;
/// In `device_info`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_command_queue_properties`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 0x1;
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x2;
/// In `command_buffer_properties_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;
/// In `status_code`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;
/// In `status_code`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;
/// In `status_code`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;
/// In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_command_queue[]`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;
/// In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_uint`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;
/// In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_uint`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;
/// In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_command_buffer_state_khr`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;
/// In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_command_buffer_properties_khr[]`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;
/// In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). Returns `cl_context`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;
/// In `command_buffer_state_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;
/// In `command_buffer_state_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;
/// In `command_type`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;
/// A pointer to `clCreateCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCreateCommandBufferKHR_t = Option<unsafe extern "system" fn(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr>;
/// A pointer to `clCreateCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCreateCommandBufferKHR_fn = clCreateCommandBufferKHR_t;
/// A pointer to `clFinalizeCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clFinalizeCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;
/// A pointer to `clFinalizeCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clFinalizeCommandBufferKHR_fn = clFinalizeCommandBufferKHR_t;
/// A pointer to `clRetainCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRetainCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;
/// A pointer to `clRetainCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRetainCommandBufferKHR_fn = clRetainCommandBufferKHR_t;
/// A pointer to `clReleaseCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clReleaseCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;
/// A pointer to `clReleaseCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clReleaseCommandBufferKHR_fn = clReleaseCommandBufferKHR_t;
/// A pointer to `clEnqueueCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clEnqueueCommandBufferKHR_t = Option<unsafe extern "system" fn(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clEnqueueCommandBufferKHR_fn = clEnqueueCommandBufferKHR_t;
/// A pointer to `clCommandBarrierWithWaitListKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandBarrierWithWaitListKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandBarrierWithWaitListKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandBarrierWithWaitListKHR_fn = clCommandBarrierWithWaitListKHR_t;
/// A pointer to `clCommandCopyBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferKHR_fn = clCommandCopyBufferKHR_t;
/// A pointer to `clCommandCopyBufferRectKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferRectKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyBufferRectKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferRectKHR_fn = clCommandCopyBufferRectKHR_t;
/// A pointer to `clCommandCopyBufferToImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferToImageKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyBufferToImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferToImageKHR_fn = clCommandCopyBufferToImageKHR_t;
/// A pointer to `clCommandCopyImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageKHR_fn = clCommandCopyImageKHR_t;
/// A pointer to `clCommandCopyImageToBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageToBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyImageToBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageToBufferKHR_fn = clCommandCopyImageToBufferKHR_t;
/// A pointer to `clCommandFillBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandFillBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillBufferKHR_fn = clCommandFillBufferKHR_t;
/// A pointer to `clCommandFillImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillImageKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandFillImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillImageKHR_fn = clCommandFillImageKHR_t;
/// A pointer to `clCommandNDRangeKernelKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandNDRangeKernelKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandNDRangeKernelKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandNDRangeKernelKHR_fn = clCommandNDRangeKernelKHR_t;
/// A pointer to `clGetCommandBufferInfoKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetCommandBufferInfoKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetCommandBufferInfoKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetCommandBufferInfoKHR_fn = clGetCommandBufferInfoKHR_t;
/// A pointer to `clCommandSVMMemcpyKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemcpyKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandSVMMemcpyKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemcpyKHR_fn = clCommandSVMMemcpyKHR_t;
/// A pointer to `clCommandSVMMemFillKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemFillKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandSVMMemFillKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemFillKHR_fn = clCommandSVMMemFillKHR_t;
/// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer_multi_device";
/// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION: cl_version = 0x9002;
/// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;
/// In `platform_info`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change). Returns `cl_platform_command_buffer_capabilities_khr`.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;
/// In `platform_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 0x1;
/// In `platform_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 0x2;
/// In `platform_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 0x4;
/// In `device_info`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change). Returns `cl_uint`.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;
/// In `device_info`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change). Returns `cl_device_id[]`.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x10;
/// In `command_buffer_flags_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 0x4;
/// A pointer to `clRemapCommandBufferKHR`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRemapCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr>;
/// A pointer to `clRemapCommandBufferKHR`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRemapCommandBufferKHR_fn = clRemapCommandBufferKHR_t;
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer_mutable_dispatch";
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION: cl_version = 0x9005;
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_command_buffer_update_type_khr = cl_uint;
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(any(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "retired"))]
pub type cl_mutable_command_info_khr = cl_uint;
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_arg_khr {
    pub arg_index: cl_uint,
    pub arg_size: usize,
    pub arg_value: *const c_void,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_arg_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_exec_info_khr {
    pub param_name: cl_uint,
    pub param_value_size: usize,
    pub param_value: *const c_void,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_exec_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_config_khr {
    pub command: cl_mutable_command_khr,
    pub num_args: cl_uint,
    pub num_svm_args: cl_uint,
    pub num_exec_infos: cl_uint,
    pub work_dim: cl_uint,
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    pub global_work_offset: *const usize,
    pub global_work_size: *const usize,
    pub local_work_size: *const usize,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_config_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;
/// In `command_buffer_flags_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 0x1;
/// In `command_buffer_flags_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 0x2;
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 0x4;
/// In `status_code`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;
/// In `device_info`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_mutable_dispatch_fields_khr`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;
/// In `command_properties_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 0x1;
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 0x2;
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 0x4;
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 0x8;
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 0x10;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_command_queue`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_command_buffer_khr`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_command_type`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_command_properties_khr[]`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_kernel`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `cl_uint`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `size_t[]`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `size_t[]`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;
/// In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). Returns `size_t[]`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;
/// In `command_buffer_update_type_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;
/// In `command_buffer_properties_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;
/// In `command_properties_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;
/// In `mutable_dispatch_asserts_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 0x1;
/// A pointer to `clUpdateMutableCommandsKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clUpdateMutableCommandsKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int>;
/// A pointer to `clUpdateMutableCommandsKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clUpdateMutableCommandsKHR_fn = clUpdateMutableCommandsKHR_t;
/// A pointer to `clGetMutableCommandInfoKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetMutableCommandInfoKHR_t = Option<unsafe extern "system" fn(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetMutableCommandInfoKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetMutableCommandInfoKHR_fn = clGetMutableCommandInfoKHR_t;
/// In `command_buffer_state_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;
/// From `cl_khr_fp64`.
#[cfg(feature = "cl_khr_fp64")]
pub const CL_KHR_FP64_EXTENSION_NAME: &CStr = c"cl_khr_fp64";
/// From `cl_khr_fp64`.
#[cfg(feature = "cl_khr_fp64")]
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_fp16`.
#[cfg(feature = "cl_khr_fp16")]
pub const CL_KHR_FP16_EXTENSION_NAME: &CStr = c"cl_khr_fp16";
/// From `cl_khr_fp16`.
#[cfg(feature = "cl_khr_fp16")]
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_fp16`. Returns `cl_device_fp_config`.
#[cfg(feature = "cl_khr_fp16")]
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;
/// From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_KHR_ICD_EXTENSION_NAME: &CStr = c"cl_khr_icd";
/// From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_KHR_ICD_EXTENSION_VERSION: cl_version = 0x800001;
/// In `platform_info`. From `cl_khr_icd`. Returns `char[]`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;
/// In `status_code`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;
/// From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_ICD2_TAG_KHR: isize = if usize::BITS == 64 { 0x4F50454E434C3331_u64 as isize } else { 0x434C3331 };
/// A pointer to `clIcdGetPlatformIDsKHR`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub type clIcdGetPlatformIDsKHR_t = Option<unsafe extern "system" fn(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int>;
/// A pointer to `clIcdGetPlatformIDsKHR`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub type clIcdGetPlatformIDsKHR_fn = clIcdGetPlatformIDsKHR_t;
/// A pointer to `clIcdGetFunctionAddressForPlatformKHR`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub type clIcdGetFunctionAddressForPlatformKHR_t = Option<unsafe extern "system" fn(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void>;
/// A pointer to `clIcdGetFunctionAddressForPlatformKHR`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub type clIcdGetFunctionAddressForPlatformKHR_fn = clIcdGetFunctionAddressForPlatformKHR_t;
/// A pointer to `clIcdSetPlatformDispatchDataKHR`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub type clIcdSetPlatformDispatchDataKHR_t = Option<unsafe extern "system" fn(platform: cl_platform_id, dispatch_data: *mut c_void) -> cl_int>;
/// A pointer to `clIcdSetPlatformDispatchDataKHR`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub type clIcdSetPlatformDispatchDataKHR_fn = clIcdSetPlatformDispatchDataKHR_t;
/// From `cl_khr_icd_unloadable`.
#[cfg(feature = "cl_khr_icd_unloadable")]
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_NAME: &CStr = c"cl_khr_icd_unloadable";
/// From `cl_khr_icd_unloadable`.
#[cfg(feature = "cl_khr_icd_unloadable")]
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION: cl_version = 0x400000;
/// In `platform_info`. From `cl_khr_icd_unloadable`. Returns `cl_bool`.
#[cfg(feature = "cl_khr_icd_unloadable")]
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x921;
/// From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &CStr = c"cl_khr_il_program";
/// From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_il_program`. Returns `char[]`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;
/// In `program_info`. From `cl_khr_il_program`. Returns `char[]`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;
/// A pointer to `clCreateProgramWithILKHR`. From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub type clCreateProgramWithILKHR_t = Option<unsafe extern "system" fn(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clCreateProgramWithILKHR`. From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub type clCreateProgramWithILKHR_fn = clCreateProgramWithILKHR_t;
/// From `cl_khr_image2d_from_buffer`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_image2d_from_buffer";
/// From `cl_khr_image2d_from_buffer`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_image2d_from_buffer`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;
/// In `device_info`. From `cl_khr_image2d_from_buffer`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;
/// From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_initialize_memory";
/// From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION: cl_version = 0x400000;
/// In `context_properties`. From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;
/// In `context_memory_initialize_khr`. From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 0x1;
/// In `context_memory_initialize_khr`. From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 0x2;
/// From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME: &CStr = c"cl_khr_terminate_context";
/// From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_terminate_context`. Returns `cl_device_terminate_capability_khr`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;
/// In `context_properties`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;
/// In `device_terminate_capability_khr`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 0x1;
/// In `status_code`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;
/// A pointer to `clTerminateContextKHR`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub type clTerminateContextKHR_t = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;
/// A pointer to `clTerminateContextKHR`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub type clTerminateContextKHR_fn = clTerminateContextKHR_t;
/// From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_KHR_SPIR_EXTENSION_NAME: &CStr = c"cl_khr_spir";
/// From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_spir`. Returns `char[]`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;
/// In `program_binary_type`. From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;
/// From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &CStr = c"cl_khr_create_command_queue";
/// From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = 0x400000;
/// A pointer to `clCreateCommandQueueWithPropertiesKHR`. From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub type clCreateCommandQueueWithPropertiesKHR_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue>;
/// A pointer to `clCreateCommandQueueWithPropertiesKHR`. From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub type clCreateCommandQueueWithPropertiesKHR_fn = clCreateCommandQueueWithPropertiesKHR_t;
/// From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &CStr = c"cl_khr_subgroups";
/// From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = 0x400000;
/// In `kernel_sub_group_info`. From `cl_khr_subgroups`. Returns `size_t`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;
/// In `kernel_sub_group_info`. From `cl_khr_subgroups`. Returns `size_t`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;
/// A pointer to `clGetKernelSubGroupInfoKHR`. From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub type clGetKernelSubGroupInfoKHR_fn = clGetKernelSubGroupInfoKHR_t;
/// From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image";
/// From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;
/// In `sampler_properties` and `sampler_info`. From `cl_khr_mipmap_image`. Returns `cl_filter_mode`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;
/// In `sampler_properties` and `sampler_info`. From `cl_khr_mipmap_image`. Returns `cl_float`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;
/// In `sampler_properties` and `sampler_info`. From `cl_khr_mipmap_image`. Returns `cl_float`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;
/// From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_priority_hints";
/// From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION: cl_version = 0x400000;
/// In `queue_properties`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;
/// In `queue_priority_khr`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 0x1;
/// In `queue_priority_khr`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 0x2;
/// In `queue_priority_khr`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 0x4;
/// From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_throttle_hints";
/// From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION: cl_version = 0x400000;
/// In `queue_properties`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;
/// In `queue_throttle_khr`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 0x1;
/// In `queue_throttle_khr`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 0x2;
/// In `queue_throttle_khr`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 0x4;
/// From `cl_khr_subgroup_named_barrier`.
#[cfg(feature = "cl_khr_subgroup_named_barrier")]
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_named_barrier";
/// From `cl_khr_subgroup_named_barrier`.
#[cfg(feature = "cl_khr_subgroup_named_barrier")]
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_subgroup_named_barrier`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_subgroup_named_barrier")]
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME: &CStr = c"cl_khr_extended_versioning";
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION: cl_version = 0x400000;
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MAJOR_BITS_KHR: cl_version = 10;
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MINOR_BITS_KHR: cl_version = 10;
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_PATCH_BITS_KHR: cl_version = 12;
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MAJOR_MASK_KHR: cl_version = 0x3FF;
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MINOR_MASK_KHR: cl_version = 0x3FF;
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_PATCH_MASK_KHR: cl_version = 0xFFF;
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_name_version_khr {
    pub version: cl_version_khr,
    pub name: [c_char; 64],
}
#[cfg(feature = "cl_khr_extended_versioning")]
impl Default for cl_name_version_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// In `platform_info`. From `cl_khr_extended_versioning`. Returns `cl_version_khr`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;
/// In `platform_info`. From `cl_khr_extended_versioning`. Returns `cl_name_version_khr[]`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;
/// In `device_info`. From `cl_khr_extended_versioning`. Returns `cl_version_khr`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;
/// In `device_info`. From `cl_khr_extended_versioning`. Returns `cl_version_khr`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;
/// In `device_info`. From `cl_khr_extended_versioning`. Returns `cl_name_version_khr[]`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;
/// In `device_info`. From `cl_khr_extended_versioning`. Returns `cl_name_version_khr[]`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;
/// In `device_info`. From `cl_khr_extended_versioning`. Returns `cl_name_version_khr[]`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_KHR_DEVICE_UUID_EXTENSION_NAME: &CStr = c"cl_khr_device_uuid";
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_KHR_DEVICE_UUID_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_UUID_SIZE_KHR: usize = 16;
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_LUID_SIZE_KHR: usize = 8;
/// In `device_info`. From `cl_khr_device_uuid`. Returns `cl_uchar[CL_UUID_SIZE_KHR]`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;
/// In `device_info`. From `cl_khr_device_uuid`. Returns `cl_uchar[CL_UUID_SIZE_KHR]`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;
/// In `device_info`. From `cl_khr_device_uuid`. Returns `cl_bool`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;
/// In `device_info`. From `cl_khr_device_uuid`. Returns `cl_uchar[CL_LUID_SIZE_KHR]`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;
/// In `device_info`. From `cl_khr_device_uuid`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;
/// From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &CStr = c"cl_khr_pci_bus_info";
/// From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_device_pci_bus_info_khr {
    pub pci_domain: cl_uint,
    pub pci_bus: cl_uint,
    pub pci_device: cl_uint,
    pub pci_function: cl_uint,
}
#[cfg(feature = "cl_khr_pci_bus_info")]
impl Default for cl_device_pci_bus_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// In `device_info`. From `cl_khr_pci_bus_info`. Returns `cl_device_pci_bus_info_khr`.
#[cfg(feature = "cl_khr_pci_bus_info")]
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;
/// From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &CStr = c"cl_khr_suggested_local_work_size";
/// From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = 0x400000;
/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`. From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub type clGetKernelSuggestedLocalWorkSizeKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`. From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub type clGetKernelSuggestedLocalWorkSizeKHR_fn = clGetKernelSuggestedLocalWorkSizeKHR_t;
/// From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME: &CStr = c"cl_khr_integer_dot_product";
/// From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION: cl_version = 0x800000;
/// From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_device_integer_dot_product_acceleration_properties_khr {
    pub signed_accelerated: cl_bool,
    pub unsigned_accelerated: cl_bool,
    pub mixed_signedness_accelerated: cl_bool,
    pub accumulating_saturating_signed_accelerated: cl_bool,
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
#[cfg(feature = "cl_khr_integer_dot_product")]
impl Default for cl_device_integer_dot_product_acceleration_properties_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// In `device_integer_dot_product_capabilities_khr`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 0x1;
/// In `device_integer_dot_product_capabilities_khr`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 0x2;
/// In `device_info`. From `cl_khr_integer_dot_product`. Returns `cl_device_integer_dot_product_capabilities_khr`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;
/// In `device_info`. From `cl_khr_integer_dot_product`. Returns `cl_device_integer_dot_product_acceleration_properties_khr`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;
/// In `device_info`. From `cl_khr_integer_dot_product`. Returns `cl_device_integer_dot_product_acceleration_properties_khr`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;
/// From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_external_memory";
/// From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION: cl_version = 0x400001;
/// In `platform_info`. From `cl_khr_external_memory`. Returns `cl_external_memory_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;
/// In `device_info`. From `cl_khr_external_memory`. Returns `cl_external_memory_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;
/// In `device_info`. From `cl_khr_external_memory`. Returns `cl_external_memory_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;
/// In `mem_properties`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;
/// In `mem_properties`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;
/// In `command_type`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;
/// In `command_type`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;
/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueAcquireExternalMemObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueAcquireExternalMemObjectsKHR_fn = clEnqueueAcquireExternalMemObjectsKHR_t;
/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueReleaseExternalMemObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`. From `cl_khr_external_memory`.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueReleaseExternalMemObjectsKHR_fn = clEnqueueReleaseExternalMemObjectsKHR_t;
/// From `cl_khr_external_memory_dma_buf`.
#[cfg(feature = "cl_khr_external_memory_dma_buf")]
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_dma_buf";
/// From `cl_khr_external_memory_dma_buf`.
#[cfg(feature = "cl_khr_external_memory_dma_buf")]
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 0x400000;
/// In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_dma_buf`.
#[cfg(feature = "cl_khr_external_memory_dma_buf")]
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;
/// From `cl_khr_external_memory_opaque_fd`.
#[cfg(feature = "cl_khr_external_memory_opaque_fd")]
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_opaque_fd";
/// From `cl_khr_external_memory_opaque_fd`.
#[cfg(feature = "cl_khr_external_memory_opaque_fd")]
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_opaque_fd`.
#[cfg(feature = "cl_khr_external_memory_opaque_fd")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;
/// From `cl_khr_external_memory_win32`.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_win32";
/// From `cl_khr_external_memory_win32`.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION: cl_version = 0x401000;
/// In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_win32`.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;
/// In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_win32`.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;
/// In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_win32`.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;
/// From `cl_khr_external_semaphore`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore";
/// From `cl_khr_external_semaphore`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400001;
/// In `platform_info`. From `cl_khr_external_semaphore`. Returns `cl_external_semaphore_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;
/// In `platform_info`. From `cl_khr_external_semaphore`. Returns `cl_external_semaphore_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;
/// In `device_info`. From `cl_khr_external_semaphore`. Returns `cl_external_semaphore_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;
/// In `device_info`. From `cl_khr_external_semaphore`. Returns `cl_external_semaphore_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;
/// In `semaphore_properties_khr` and `semaphore_info_khr`. From `cl_khr_external_semaphore`. Returns `cl_external_semaphore_handle_type_khr[]`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;
/// In `semaphore_properties_khr`. From `cl_khr_external_semaphore`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// In `semaphore_info_khr`. From `cl_khr_external_semaphore`. Returns `cl_bool`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;
/// A pointer to `clGetSemaphoreHandleForTypeKHR`. From `cl_khr_external_semaphore`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub type clGetSemaphoreHandleForTypeKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize, handle_ptr: *mut c_void, handle_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetSemaphoreHandleForTypeKHR`. From `cl_khr_external_semaphore`.
#[cfg(feature = "cl_khr_external_semaphore")]
pub type clGetSemaphoreHandleForTypeKHR_fn = clGetSemaphoreHandleForTypeKHR_t;
/// From `cl_khr_external_semaphore_dx_fence` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_dx_fence";
/// From `cl_khr_external_semaphore_dx_fence` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version = 0x9000;
/// In `external_semaphore_handle_type_khr`. From `cl_khr_external_semaphore_dx_fence` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;
/// From `cl_khr_external_semaphore_opaque_fd`.
#[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_opaque_fd";
/// From `cl_khr_external_semaphore_opaque_fd`.
#[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// In `external_semaphore_handle_type_khr`. From `cl_khr_external_semaphore_opaque_fd`.
#[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;
/// From `cl_khr_external_semaphore_sync_fd`.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_sync_fd";
/// From `cl_khr_external_semaphore_sync_fd`.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// In `external_semaphore_handle_type_khr`. From `cl_khr_external_semaphore_sync_fd`.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;
/// A pointer to `clReImportSemaphoreSyncFdKHR`. From `cl_khr_external_semaphore_sync_fd`.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub type clReImportSemaphoreSyncFdKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int>;
/// A pointer to `clReImportSemaphoreSyncFdKHR`. From `cl_khr_external_semaphore_sync_fd`.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub type clReImportSemaphoreSyncFdKHR_fn = clReImportSemaphoreSyncFdKHR_t;
/// From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_win32";
/// From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION: cl_version = 0x9001;
/// In `external_semaphore_handle_type_khr`. From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;
/// In `external_semaphore_handle_type_khr`. From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;
/// In `external_semaphore_handle_type_khr`. From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;
/// From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_KHR_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_semaphore";
/// From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_KHR_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400000;
/// In `semaphore_type_khr`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;
/// In `platform_info`. From `cl_khr_semaphore`. Returns `cl_semaphore_type_khr[]`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;
/// In `device_info`. From `cl_khr_semaphore`. Returns `cl_semaphore_type_khr[]`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;
/// In `semaphore_info_khr`. From `cl_khr_semaphore`. Returns `cl_context`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;
/// In `semaphore_info_khr`. From `cl_khr_semaphore`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;
/// In `semaphore_info_khr`. From `cl_khr_semaphore`. Returns `cl_semaphore_properties_khr[]`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;
/// In `semaphore_info_khr`. From `cl_khr_semaphore`. Returns `cl_semaphore_payload_khr`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;
/// In `semaphore_info_khr` and `semaphore_properties_khr`. From `cl_khr_semaphore`. Returns `cl_semaphore_type_khr`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;
/// In `semaphore_info_khr` and `semaphore_properties_khr`. From `cl_khr_semaphore`. Returns `cl_device_id[]`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;
/// In `semaphore_properties_khr`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// In `command_type`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;
/// In `command_type`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;
/// In `status_code`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;
/// A pointer to `clCreateSemaphoreWithPropertiesKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clCreateSemaphoreWithPropertiesKHR_t = Option<unsafe extern "system" fn(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr>;
/// A pointer to `clCreateSemaphoreWithPropertiesKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clCreateSemaphoreWithPropertiesKHR_fn = clCreateSemaphoreWithPropertiesKHR_t;
/// A pointer to `clEnqueueWaitSemaphoresKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueWaitSemaphoresKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueWaitSemaphoresKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueWaitSemaphoresKHR_fn = clEnqueueWaitSemaphoresKHR_t;
/// A pointer to `clEnqueueSignalSemaphoresKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueSignalSemaphoresKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSignalSemaphoresKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueSignalSemaphoresKHR_fn = clEnqueueSignalSemaphoresKHR_t;
/// A pointer to `clGetSemaphoreInfoKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clGetSemaphoreInfoKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetSemaphoreInfoKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clGetSemaphoreInfoKHR_fn = clGetSemaphoreInfoKHR_t;
/// A pointer to `clReleaseSemaphoreKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clReleaseSemaphoreKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int>;
/// A pointer to `clReleaseSemaphoreKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clReleaseSemaphoreKHR_fn = clReleaseSemaphoreKHR_t;
/// A pointer to `clRetainSemaphoreKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clRetainSemaphoreKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int>;
/// A pointer to `clRetainSemaphoreKHR`. From `cl_khr_semaphore`.
#[cfg(feature = "cl_khr_semaphore")]
pub type clRetainSemaphoreKHR_fn = clRetainSemaphoreKHR_t;
/// From `cl_khr_depth_images`.
#[cfg(feature = "cl_khr_depth_images")]
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_depth_images";
/// From `cl_khr_depth_images`.
#[cfg(feature = "cl_khr_depth_images")]
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_3d_image_writes`.
#[cfg(feature = "cl_khr_3d_image_writes")]
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_3d_image_writes";
/// From `cl_khr_3d_image_writes`.
#[cfg(feature = "cl_khr_3d_image_writes")]
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_async_work_group_copy_fence`.
#[cfg(feature = "cl_khr_async_work_group_copy_fence")]
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &CStr = c"cl_khr_async_work_group_copy_fence";
/// From `cl_khr_async_work_group_copy_fence`.
#[cfg(feature = "cl_khr_async_work_group_copy_fence")]
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_byte_addressable_store`.
#[cfg(feature = "cl_khr_byte_addressable_store")]
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &CStr = c"cl_khr_byte_addressable_store";
/// From `cl_khr_byte_addressable_store`.
#[cfg(feature = "cl_khr_byte_addressable_store")]
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_device_enqueue_local_arg_types`.
#[cfg(feature = "cl_khr_device_enqueue_local_arg_types")]
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_device_enqueue_local_arg_types";
/// From `cl_khr_device_enqueue_local_arg_types`.
#[cfg(feature = "cl_khr_device_enqueue_local_arg_types")]
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_expect_assume`.
#[cfg(feature = "cl_khr_expect_assume")]
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &CStr = c"cl_khr_expect_assume";
/// From `cl_khr_expect_assume`.
#[cfg(feature = "cl_khr_expect_assume")]
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_extended_async_copies`.
#[cfg(feature = "cl_khr_extended_async_copies")]
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &CStr = c"cl_khr_extended_async_copies";
/// From `cl_khr_extended_async_copies`.
#[cfg(feature = "cl_khr_extended_async_copies")]
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_extended_bit_ops`.
#[cfg(feature = "cl_khr_extended_bit_ops")]
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &CStr = c"cl_khr_extended_bit_ops";
/// From `cl_khr_extended_bit_ops`.
#[cfg(feature = "cl_khr_extended_bit_ops")]
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_external_memory_android_hardware_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_android_hardware_buffer";
/// From `cl_khr_external_memory_android_hardware_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION: cl_version = 0x9002;
/// In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_android_hardware_buffer` (beta: it follows Khronos, and can change).
#[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;
/// From `cl_khr_global_int32_base_atomics`.
#[cfg(feature = "cl_khr_global_int32_base_atomics")]
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_global_int32_base_atomics";
/// From `cl_khr_global_int32_base_atomics`.
#[cfg(feature = "cl_khr_global_int32_base_atomics")]
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_global_int32_extended_atomics`.
#[cfg(feature = "cl_khr_global_int32_extended_atomics")]
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_global_int32_extended_atomics";
/// From `cl_khr_global_int32_extended_atomics`.
#[cfg(feature = "cl_khr_global_int32_extended_atomics")]
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_int64_base_atomics`.
#[cfg(feature = "cl_khr_int64_base_atomics")]
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_base_atomics";
/// From `cl_khr_int64_base_atomics`.
#[cfg(feature = "cl_khr_int64_base_atomics")]
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_int64_extended_atomics`.
#[cfg(feature = "cl_khr_int64_extended_atomics")]
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_extended_atomics";
/// From `cl_khr_int64_extended_atomics`.
#[cfg(feature = "cl_khr_int64_extended_atomics")]
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_NAME: &CStr = c"cl_khr_kernel_clock";
/// From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_kernel_clock`. Returns `cl_device_kernel_clock_capabilities_khr`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;
/// In `device_kernel_clock_capabilities_khr`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 0x1;
/// In `device_kernel_clock_capabilities_khr`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 0x2;
/// In `device_kernel_clock_capabilities_khr`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 0x4;
/// From `cl_khr_local_int32_base_atomics`.
#[cfg(feature = "cl_khr_local_int32_base_atomics")]
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_local_int32_base_atomics";
/// From `cl_khr_local_int32_base_atomics`.
#[cfg(feature = "cl_khr_local_int32_base_atomics")]
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_local_int32_extended_atomics`.
#[cfg(feature = "cl_khr_local_int32_extended_atomics")]
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_local_int32_extended_atomics";
/// From `cl_khr_local_int32_extended_atomics`.
#[cfg(feature = "cl_khr_local_int32_extended_atomics")]
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_mipmap_image_writes`.
#[cfg(feature = "cl_khr_mipmap_image_writes")]
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image_writes";
/// From `cl_khr_mipmap_image_writes`.
#[cfg(feature = "cl_khr_mipmap_image_writes")]
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_select_fprounding_mode`.
#[cfg(feature = "cl_khr_select_fprounding_mode")]
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &CStr = c"cl_khr_select_fprounding_mode";
/// From `cl_khr_select_fprounding_mode`.
#[cfg(feature = "cl_khr_select_fprounding_mode")]
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_spirv_extended_debug_info`.
#[cfg(feature = "cl_khr_spirv_extended_debug_info")]
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &CStr = c"cl_khr_spirv_extended_debug_info";
/// From `cl_khr_spirv_extended_debug_info`.
#[cfg(feature = "cl_khr_spirv_extended_debug_info")]
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_spirv_linkonce_odr`.
#[cfg(feature = "cl_khr_spirv_linkonce_odr")]
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &CStr = c"cl_khr_spirv_linkonce_odr";
/// From `cl_khr_spirv_linkonce_odr`.
#[cfg(feature = "cl_khr_spirv_linkonce_odr")]
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_spirv_no_integer_wrap_decoration`.
#[cfg(feature = "cl_khr_spirv_no_integer_wrap_decoration")]
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &CStr = c"cl_khr_spirv_no_integer_wrap_decoration";
/// From `cl_khr_spirv_no_integer_wrap_decoration`.
#[cfg(feature = "cl_khr_spirv_no_integer_wrap_decoration")]
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_NAME: &CStr = c"cl_khr_spirv_queries";
/// From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION: cl_version = 0x400000;
/// In `device_info`. From `cl_khr_spirv_queries`. Returns `char*[]`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;
/// In `device_info`. From `cl_khr_spirv_queries`. Returns `char*[]`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;
/// In `device_info`. From `cl_khr_spirv_queries`. Returns `cl_uint[]`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;
/// From `cl_khr_srgb_image_writes`.
#[cfg(feature = "cl_khr_srgb_image_writes")]
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_srgb_image_writes";
/// From `cl_khr_srgb_image_writes`.
#[cfg(feature = "cl_khr_srgb_image_writes")]
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_ballot`.
#[cfg(feature = "cl_khr_subgroup_ballot")]
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_ballot";
/// From `cl_khr_subgroup_ballot`.
#[cfg(feature = "cl_khr_subgroup_ballot")]
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_clustered_reduce`.
#[cfg(feature = "cl_khr_subgroup_clustered_reduce")]
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_clustered_reduce";
/// From `cl_khr_subgroup_clustered_reduce`.
#[cfg(feature = "cl_khr_subgroup_clustered_reduce")]
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_extended_types`.
#[cfg(feature = "cl_khr_subgroup_extended_types")]
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_extended_types";
/// From `cl_khr_subgroup_extended_types`.
#[cfg(feature = "cl_khr_subgroup_extended_types")]
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_non_uniform_arithmetic`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_arithmetic")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_non_uniform_arithmetic";
/// From `cl_khr_subgroup_non_uniform_arithmetic`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_arithmetic")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_non_uniform_vote`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_vote")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_non_uniform_vote";
/// From `cl_khr_subgroup_non_uniform_vote`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_vote")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_rotate`.
#[cfg(feature = "cl_khr_subgroup_rotate")]
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_rotate";
/// From `cl_khr_subgroup_rotate`.
#[cfg(feature = "cl_khr_subgroup_rotate")]
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_shuffle`.
#[cfg(feature = "cl_khr_subgroup_shuffle")]
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle";
/// From `cl_khr_subgroup_shuffle`.
#[cfg(feature = "cl_khr_subgroup_shuffle")]
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_subgroup_shuffle_relative`.
#[cfg(feature = "cl_khr_subgroup_shuffle_relative")]
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle_relative";
/// From `cl_khr_subgroup_shuffle_relative`.
#[cfg(feature = "cl_khr_subgroup_shuffle_relative")]
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_UNIFIED_SVM_EXTENSION_NAME: &CStr = c"cl_khr_unified_svm";
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_UNIFIED_SVM_EXTENSION_VERSION: cl_version = 0x9000;
/// In `platform_info`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_svm_capabilities_khr[]`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x909;
/// In `device_info`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_svm_capabilities_khr[]`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_capabilities_khr = cl_bitfield;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 0x1;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 0x2;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 0x4;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 0x8;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 0x10;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 0x20;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 0x40;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 0x80;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 0x100;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 0x200;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 0x400;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x800;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 0x1000;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x2000;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 0x4000;
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_free_properties_khr = cl_properties;
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_free_flags_khr = cl_bitfield;
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_pointer_info_khr = cl_uint;
/// In `svm_alloc_properties_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;
/// In `svm_alloc_properties_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;
/// In `svm_alloc_properties_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x1;
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x2;
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x100;
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x200;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_uint`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_svm_capabilities_khr`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_svm_alloc_properties_khr[]`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_svm_alloc_access_flags_khr`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `void*`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `size_t`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;
/// In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. Returns `cl_device_id`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;
/// In `kernel_exec_info`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0xF19;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;
/// A pointer to `clSVMAllocWithPropertiesKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clSVMAllocWithPropertiesKHR_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: usize, errcode_ret: *mut cl_int) -> *mut c_void>;
/// A pointer to `clSVMAllocWithPropertiesKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clSVMAllocWithPropertiesKHR_fn = clSVMAllocWithPropertiesKHR_t;
/// A pointer to `clSVMFreeWithPropertiesKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clSVMFreeWithPropertiesKHR_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int>;
/// A pointer to `clSVMFreeWithPropertiesKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clSVMFreeWithPropertiesKHR_fn = clSVMFreeWithPropertiesKHR_t;
/// A pointer to `clGetSVMPointerInfoKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetSVMPointerInfoKHR_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetSVMPointerInfoKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetSVMPointerInfoKHR_fn = clGetSVMPointerInfoKHR_t;
/// A pointer to `clGetSVMSuggestedTypeIndexKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetSVMSuggestedTypeIndexKHR_t = Option<unsafe extern "system" fn(context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: usize, suggested_svm_type_index: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSVMSuggestedTypeIndexKHR`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetSVMSuggestedTypeIndexKHR_fn = clGetSVMSuggestedTypeIndexKHR_t;
/// From `cl_khr_work_group_uniform_arithmetic`.
#[cfg(feature = "cl_khr_work_group_uniform_arithmetic")]
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr = c"cl_khr_work_group_uniform_arithmetic";
/// From `cl_khr_work_group_uniform_arithmetic`.
#[cfg(feature = "cl_khr_work_group_uniform_arithmetic")]
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_KHR_GL_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_sharing";
/// From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_KHR_GL_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// In `status_code`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;
/// In `gl_context_info`. From `cl_khr_gl_sharing`. Returns `cl_device_id`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;
/// In `gl_context_info`. From `cl_khr_gl_sharing`. Returns `cl_device_id[]`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;
/// In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;
/// In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;
/// In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;
/// In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;
/// In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;
/// In `gl_texture_info`. From `cl_khr_gl_sharing`. Returns `cl_GLenum`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;
/// In `gl_texture_info`. From `cl_khr_gl_sharing`. Returns `cl_GLint`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;
/// A pointer to `clGetGLContextInfoKHR`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clGetGLContextInfoKHR_fn = clGetGLContextInfoKHR_t;
/// A pointer to `clCreateFromGLBuffer`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clCreateFromGLBuffer_fn = clCreateFromGLBuffer_t;
/// A pointer to `clCreateFromGLTexture`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub type clCreateFromGLTexture_fn = clCreateFromGLTexture_t;
/// A pointer to `clCreateFromGLRenderbuffer`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clCreateFromGLRenderbuffer_fn = clCreateFromGLRenderbuffer_t;
/// A pointer to `clGetGLObjectInfo`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clGetGLObjectInfo_fn = clGetGLObjectInfo_t;
/// A pointer to `clGetGLTextureInfo`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clGetGLTextureInfo_fn = clGetGLTextureInfo_t;
/// A pointer to `clEnqueueAcquireGLObjects`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clEnqueueAcquireGLObjects_fn = clEnqueueAcquireGLObjects_t;
/// A pointer to `clEnqueueReleaseGLObjects`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clEnqueueReleaseGLObjects_fn = clEnqueueReleaseGLObjects_t;
/// A pointer to `clCreateFromGLTexture2D`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clCreateFromGLTexture2D_fn = clCreateFromGLTexture2D_t;
/// A pointer to `clCreateFromGLTexture3D`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub type clCreateFromGLTexture3D_fn = clCreateFromGLTexture3D_t;
/// From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_gl_event";
/// From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;
/// In `command_type`. From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;
/// A pointer to `clCreateEventFromGLsyncKHR`. From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub type clCreateEventFromGLsyncKHR_fn = clCreateEventFromGLsyncKHR_t;
/// From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_gl_depth_images";
/// From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;
/// In `channel_order`. From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;
/// In `channel_type`. From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;
/// From `cl_khr_gl_msaa_sharing`.
#[cfg(feature = "cl_khr_gl_msaa_sharing")]
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_msaa_sharing";
/// From `cl_khr_gl_msaa_sharing`.
#[cfg(feature = "cl_khr_gl_msaa_sharing")]
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// In `gl_texture_info`. From `cl_khr_gl_msaa_sharing`. Returns `cl_GLint`.
#[cfg(feature = "cl_khr_gl_msaa_sharing")]
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;
/// From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_KHR_EGL_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_egl_image";
/// From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_KHR_EGL_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;
/// In `command_type`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;
/// In `command_type`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;
/// In `command_type`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;
/// In `status_code`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;
/// In `status_code`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;
/// A pointer to `clCreateFromEGLImageKHR`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub type clCreateFromEGLImageKHR_fn = clCreateFromEGLImageKHR_t;
/// A pointer to `clEnqueueAcquireEGLObjectsKHR`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub type clEnqueueAcquireEGLObjectsKHR_fn = clEnqueueAcquireEGLObjectsKHR_t;
/// A pointer to `clEnqueueReleaseEGLObjectsKHR`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub type clEnqueueReleaseEGLObjectsKHR_fn = clEnqueueReleaseEGLObjectsKHR_t;
/// From `cl_khr_egl_event`.
#[cfg(feature = "cl_khr_egl_event")]
pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_egl_event";
/// From `cl_khr_egl_event`.
#[cfg(feature = "cl_khr_egl_event")]
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;
/// A pointer to `clCreateEventFromEGLSyncKHR`. From `cl_khr_egl_event`.
#[cfg(feature = "cl_khr_egl_event")]
pub type clCreateEventFromEGLSyncKHR_fn = clCreateEventFromEGLSyncKHR_t;
/// From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_KHR_D3D10_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d10_sharing";
/// From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_KHR_D3D10_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;
/// In `d3d10_device_source_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;
/// In `d3d10_device_source_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;
/// In `d3d10_device_set_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;
/// In `d3d10_device_set_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;
/// In `context_info` and `context_properties`. From `cl_khr_d3d10_sharing`. A property key, whose value is `ID3D10Device*`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_info = 0x4014;
/// In `context_info`. From `cl_khr_d3d10_sharing`. Returns `cl_bool`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;
/// In `mem_info`. From `cl_khr_d3d10_sharing`. Returns `ID3D10Resource*`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;
/// In `image_info`. From `cl_khr_d3d10_sharing`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;
/// In `command_type`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;
/// In `command_type`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;
/// A pointer to `clGetDeviceIDsFromD3D10KHR`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub type clGetDeviceIDsFromD3D10KHR_fn = clGetDeviceIDsFromD3D10KHR_t;
/// A pointer to `clCreateFromD3D10BufferKHR`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub type clCreateFromD3D10BufferKHR_fn = clCreateFromD3D10BufferKHR_t;
/// A pointer to `clCreateFromD3D10Texture2DKHR`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub type clCreateFromD3D10Texture2DKHR_fn = clCreateFromD3D10Texture2DKHR_t;
/// A pointer to `clCreateFromD3D10Texture3DKHR`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub type clCreateFromD3D10Texture3DKHR_fn = clCreateFromD3D10Texture3DKHR_t;
/// A pointer to `clEnqueueAcquireD3D10ObjectsKHR`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub type clEnqueueAcquireD3D10ObjectsKHR_fn = clEnqueueAcquireD3D10ObjectsKHR_t;
/// A pointer to `clEnqueueReleaseD3D10ObjectsKHR`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub type clEnqueueReleaseD3D10ObjectsKHR_fn = clEnqueueReleaseD3D10ObjectsKHR_t;
/// From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_KHR_D3D11_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d11_sharing";
/// From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_KHR_D3D11_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;
/// In `d3d11_device_source_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;
/// In `d3d11_device_source_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;
/// In `d3d11_device_set_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;
/// In `d3d11_device_set_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;
/// In `context_info` and `context_properties`. From `cl_khr_d3d11_sharing`. A property key, whose value is `ID3D11Device*`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_info = 0x401D;
/// In `context_info`. From `cl_khr_d3d11_sharing`. Returns `cl_bool`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;
/// In `mem_info`. From `cl_khr_d3d11_sharing`. Returns `ID3D11Resource*`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;
/// In `image_info`. From `cl_khr_d3d11_sharing`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;
/// In `command_type`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;
/// In `command_type`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;
/// A pointer to `clGetDeviceIDsFromD3D11KHR`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub type clGetDeviceIDsFromD3D11KHR_fn = clGetDeviceIDsFromD3D11KHR_t;
/// A pointer to `clCreateFromD3D11BufferKHR`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub type clCreateFromD3D11BufferKHR_fn = clCreateFromD3D11BufferKHR_t;
/// A pointer to `clCreateFromD3D11Texture2DKHR`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub type clCreateFromD3D11Texture2DKHR_fn = clCreateFromD3D11Texture2DKHR_t;
/// A pointer to `clCreateFromD3D11Texture3DKHR`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub type clCreateFromD3D11Texture3DKHR_fn = clCreateFromD3D11Texture3DKHR_t;
/// A pointer to `clEnqueueAcquireD3D11ObjectsKHR`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub type clEnqueueAcquireD3D11ObjectsKHR_fn = clEnqueueAcquireD3D11ObjectsKHR_t;
/// A pointer to `clEnqueueReleaseD3D11ObjectsKHR`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub type clEnqueueReleaseD3D11ObjectsKHR_fn = clEnqueueReleaseD3D11ObjectsKHR_t;
/// From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_dx9_media_sharing";
/// From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_dx9_surface_info_khr {
    pub resource: *mut c_void,
    pub shared_handle: *mut c_void,
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
impl Default for cl_dx9_surface_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;
/// In `dx9_media_adapter_type_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;
/// In `dx9_media_adapter_type_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;
/// In `dx9_media_adapter_type_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;
/// In `dx9_media_adapter_set_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;
/// In `dx9_media_adapter_set_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;
/// In `context_info` and `context_properties`. From `cl_khr_dx9_media_sharing`. A property key, whose value is `IDirect3DDevice9*`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_info = 0x2025;
/// In `context_info` and `context_properties`. From `cl_khr_dx9_media_sharing`. A property key, whose value is `IDirect3DDevice9Ex*`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_info = 0x2026;
/// In `context_info` and `context_properties`. From `cl_khr_dx9_media_sharing`. A property key, whose value is `IDXVAHD_Device*`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_info = 0x2027;
/// In `mem_info`. From `cl_khr_dx9_media_sharing`. Returns `cl_dx9_media_adapter_type_khr`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;
/// In `mem_info`. From `cl_khr_dx9_media_sharing`. Returns `cl_dx9_surface_info_khr`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;
/// In `image_info`. From `cl_khr_dx9_media_sharing`. Returns `cl_uint`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;
/// In `command_type`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;
/// In `command_type`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;
/// A pointer to `clGetDeviceIDsFromDX9MediaAdapterKHR`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_fn = clGetDeviceIDsFromDX9MediaAdapterKHR_t;
/// A pointer to `clCreateFromDX9MediaSurfaceKHR`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub type clCreateFromDX9MediaSurfaceKHR_fn = clCreateFromDX9MediaSurfaceKHR_t;
/// A pointer to `clEnqueueAcquireDX9MediaSurfacesKHR`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub type clEnqueueAcquireDX9MediaSurfacesKHR_fn = clEnqueueAcquireDX9MediaSurfacesKHR_t;
/// A pointer to `clEnqueueReleaseDX9MediaSurfacesKHR`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub type clEnqueueReleaseDX9MediaSurfacesKHR_fn = clEnqueueReleaseDX9MediaSurfacesKHR_t;
