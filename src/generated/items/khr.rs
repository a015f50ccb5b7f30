// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION: cl_version = 0x9008;
/// Bits for a device's optional features of command buffers.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "retired"))]
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;
/// Handle to a command buffer: commands that are recorded once, to be enqueued many times.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_buffer_khr = *mut c_void;
/// Names a recorded command so that others in its command buffer can wait for it; never released.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_sync_point_khr = cl_uint;
/// Selects what `clGetCommandBufferInfoKHR` reports.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_command_buffer_info_khr = cl_uint;
/// The stage that a command buffer has reached, from recording to ready.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "retired"))]
pub type cl_command_buffer_state_khr = cl_uint;
/// A key or a value in the zero-terminated list that configures a new command buffer.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_buffer_properties_khr = cl_properties;
/// Bits for how a command buffer may be used.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_buffer_flags_khr = cl_bitfield;
/// A key or a value in the zero-terminated list that configures one recorded command.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_command_properties_khr = cl_properties;
/// Handle to a recorded command that can be updated; it lives as long as its command buffer.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
pub type cl_mutable_command_khr = *mut c_void;
/// Which optional features of command buffers the device has.
///
/// `clGetDeviceInfo` returns `cl_device_command_buffer_capabilities_khr`. Typed: [`query::device_info::COMMAND_BUFFER_CAPABILITIES_KHR`]. In `device_info`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;
/// The flag bits that a queue may have and still run command buffers.
///
/// `clGetDeviceInfo` returns `cl_command_queue_properties`. Typed: [`query::device_info::COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`]. In `device_info`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;
/// The flag bits that a queue must have to run command buffers.
///
/// `clGetDeviceInfo` returns `cl_command_queue_properties`. Typed: [`query::device_info::COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`]. In `device_info`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;
/// Kernels that call `printf` can be recorded.
///
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 0x1;
/// Kernels that enqueue further kernels can be recorded.
///
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x2;
/// Gives a new command buffer its flag bits, such as `CL_COMMAND_BUFFER_MUTABLE_KHR`; none by default.
///
/// As a key, it takes `cl_command_buffer_flags_khr`. In `command_buffer_properties_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;
/// The handle is not a live command buffer.
///
/// In `status_code`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;
/// The list holds a bad sync point, or disagrees with its count; an empty one must be null.
///
/// In `status_code`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;
/// A queue's flags, or this mix of queues, will not work with the command buffer.
///
/// In `status_code`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;
/// The queues that the command buffer was created for.
///
/// `clGetCommandBufferInfoKHR` returns `cl_command_queue[]`. Typed: [`query::command_buffer_info_khr::QUEUES_KHR`]. In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;
/// How many queues the command buffer was created for.
///
/// `clGetCommandBufferInfoKHR` returns `cl_uint`. Typed: [`query::command_buffer_info_khr::NUM_QUEUES_KHR`]. In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;
/// How many references the command buffer has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetCommandBufferInfoKHR` returns `cl_uint`. Typed: [`query::command_buffer_info_khr::REFERENCE_COUNT_KHR`]. In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;
/// Whether the command buffer is still recording, lacks arguments, or is ready to run.
///
/// `clGetCommandBufferInfoKHR` returns `cl_command_buffer_state_khr`. Typed: [`query::command_buffer_info_khr::STATE_KHR`]. In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;
/// The property list that the command buffer was created with; empty or a single 0 if none.
///
/// `clGetCommandBufferInfoKHR` returns `cl_command_buffer_properties_khr[]`. Typed: [`query::command_buffer_info_khr::PROPERTIES_ARRAY_KHR`]. In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;
/// The context that the command buffer belongs to.
///
/// `clGetCommandBufferInfoKHR` returns `cl_context`. Typed: [`query::command_buffer_info_khr::CONTEXT_KHR`]. In `command_buffer_info_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;
/// Commands can still be added, and the command buffer cannot be enqueued yet.
///
/// In `command_buffer_state_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;
/// Recording is over and no argument is missing, so the command buffer can be enqueued.
///
/// In `command_buffer_state_khr`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;
/// The event tracks one run of a whole command buffer, and came from `clEnqueueCommandBufferKHR`.
///
/// In `command_type`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer_multi_device";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION: cl_version = 0x9002;
/// Bits for what a platform can do with command buffers across devices.
///
/// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;
/// What the platform can do with command buffers across devices.
///
/// `clGetPlatformInfo` returns `cl_platform_command_buffer_capabilities_khr`. Typed: [`query::platform_info::COMMAND_BUFFER_CAPABILITIES_KHR`]. In `platform_info`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;
/// Sync points work between any queues of a command buffer, through the host if need be.
///
/// In `platform_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 0x1;
/// `clRemapCommandBufferKHR` can copy a command buffer onto queues that you assign.
///
/// In `platform_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 0x2;
/// `clRemapCommandBufferKHR` can decide for itself which queue gets each command.
///
/// In `platform_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 0x4;
/// How many devices `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR` lists.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`]. In `device_info`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;
/// The root devices that this one can synchronize with, in a command buffer, without the host.
///
/// `clGetDeviceInfo` returns `cl_device_id[]`. Typed: [`query::device_info::COMMAND_BUFFER_SYNC_DEVICES_KHR`]. In `device_info`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;
/// One command buffer can span several queues of this device.
///
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x10;
/// Makes creation fail where the devices could only synchronize through the host.
///
/// In `command_buffer_flags_khr`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 0x4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer_mutable_dispatch";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION: cl_version = 0x9005;
/// Says which struct each pointer given to `clUpdateMutableCommandsKHR` leads to.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_command_buffer_update_type_khr = cl_uint;
/// Bits for the parts of a recorded kernel run that can be changed.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;
/// Selects what `clGetMutableCommandInfoKHR` reports.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(any(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "retired"))]
pub type cl_mutable_command_info_khr = cl_uint;
/// A new value for one argument of a recorded kernel run.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_arg_khr {
    /// Which argument to change, counting from 0.
    pub arg_index: cl_uint,
    /// Size of the value, or of the local memory to reserve, in bytes; ignored for an SVM argument.
    pub arg_size: usize,
    /// Points to the new value; for an SVM argument it is the address itself.
    pub arg_value: *const c_void,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Clone for cl_mutable_dispatch_arg_khr {
    #[inline]
    fn clone(&self) -> cl_mutable_dispatch_arg_khr {
        *self
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_arg_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// A new setting for a recorded kernel run, of the sort that `clSetKernelExecInfo` takes.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_exec_info_khr {
    /// Which setting to change: a `CL_KERNEL_EXEC_INFO_*` constant.
    pub param_name: cl_uint,
    /// Size of what `param_value` points to, in bytes.
    pub param_value_size: usize,
    /// Points to the setting's new value.
    pub param_value: *const c_void,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Clone for cl_mutable_dispatch_exec_info_khr {
    #[inline]
    fn clone(&self) -> cl_mutable_dispatch_exec_info_khr {
        *self
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_exec_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The changes to one recorded kernel run; whatever is zero or null stays as it was.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_config_khr {
    /// The kernel run to change, as `clCommandNDRangeKernelKHR` handed it out.
    pub command: cl_mutable_command_khr,
    /// How many entries `arg_list` has.
    pub num_args: cl_uint,
    /// How many entries `arg_svm_list` has.
    pub num_svm_args: cl_uint,
    /// How many entries `exec_info_list` has.
    pub num_exec_infos: cl_uint,
    /// The number of dimensions as recorded, or 0; it cannot be changed.
    pub work_dim: cl_uint,
    /// New arguments, as for `clSetKernelArg`; null if there are none.
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    /// New SVM arguments, as for `clSetKernelArgSVMPointer`; null if there are none.
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    /// New settings, as for `clSetKernelExecInfo`; null if there are none.
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    /// The new global offset, in work-items per dimension; null keeps the old one.
    pub global_work_offset: *const usize,
    /// The new global size, in work-items per dimension; null keeps the old one.
    pub global_work_size: *const usize,
    /// The new work-group size, in work-items per dimension; null keeps the old one.
    pub local_work_size: *const usize,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Clone for cl_mutable_dispatch_config_khr {
    #[inline]
    fn clone(&self) -> cl_mutable_dispatch_config_khr {
        *self
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_config_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// Bits for promises about updates; breaking one is undefined behavior.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;
/// Lets the command buffer be enqueued again with no dependency on its unfinished runs.
///
/// In `command_buffer_flags_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 0x1;
/// Lets `clUpdateMutableCommandsKHR` change the commands after recording.
///
/// In `command_buffer_flags_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 0x2;
/// Command buffers can have `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`, so that their runs may overlap.
///
/// In `device_command_buffer_capabilities_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 0x4;
/// The handle is not a mutable command, or belongs to another command buffer.
///
/// In `status_code`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;
/// Which parts of a recorded kernel run the device can change afterward.
///
/// `clGetDeviceInfo` returns `cl_mutable_dispatch_fields_khr`. Typed: [`query::device_info::MUTABLE_DISPATCH_CAPABILITIES_KHR`]. In `device_info`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;
/// Chooses which parts of this kernel run may change later; by default, all that the device allows.
///
/// As a key, it takes `cl_mutable_dispatch_fields_khr`. In `command_properties_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;
/// The global work offset can be changed after recording.
///
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 0x1;
/// The global work size can be changed after recording.
///
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 0x2;
/// The work-group size can be changed after recording.
///
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 0x4;
/// The kernel's arguments can be changed, or first set, after recording.
///
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 0x8;
/// What `clSetKernelExecInfo` sets can be changed after recording.
///
/// In `mutable_dispatch_fields_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 0x10;
/// The queue that the command was recorded for.
///
/// `clGetMutableCommandInfoKHR` returns `cl_command_queue`. Typed: [`query::mutable_command_info_khr::COMMAND_QUEUE_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;
/// The command buffer that holds the command.
///
/// `clGetMutableCommandInfoKHR` returns `cl_command_buffer_khr`. Typed: [`query::mutable_command_info_khr::COMMAND_BUFFER_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;
/// What kind of command was recorded, as a `CL_COMMAND_*` constant.
///
/// `clGetMutableCommandInfoKHR` returns `cl_command_type`. Typed: [`query::mutable_command_info_khr::COMMAND_TYPE_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;
/// The property list that the command was recorded with; empty if that was null.
///
/// `clGetMutableCommandInfoKHR` returns `cl_command_properties_khr[]`. Typed: [`query::mutable_command_info_khr::PROPERTIES_ARRAY_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;
/// The kernel that the command runs; empty for any other kind of command.
///
/// `clGetMutableCommandInfoKHR` returns `cl_kernel`. Typed: [`query::mutable_command_info_khr::DISPATCH_KERNEL_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;
/// How many dimensions the recorded kernel's range has.
///
/// `clGetMutableCommandInfoKHR` returns `cl_uint`. Typed: [`query::mutable_command_info_khr::DISPATCH_DIMENSIONS_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;
/// The command's current global offset, in work-items per dimension; zeros if none was set.
///
/// `clGetMutableCommandInfoKHR` returns `size_t[]`. Typed: [`query::mutable_command_info_khr::DISPATCH_GLOBAL_WORK_OFFSET_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;
/// The command's current global size, in work-items per dimension; zeros if none was set.
///
/// `clGetMutableCommandInfoKHR` returns `size_t[]`. Typed: [`query::mutable_command_info_khr::DISPATCH_GLOBAL_WORK_SIZE_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;
/// The command's current work-group size, in work-items per dimension; zeros if none was set.
///
/// `clGetMutableCommandInfoKHR` returns `size_t[]`. Typed: [`query::mutable_command_info_khr::DISPATCH_LOCAL_WORK_SIZE_KHR`]. In `mutable_command_info_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;
/// The update at the same index is a `cl_mutable_dispatch_config_khr`.
///
/// In `command_buffer_update_type_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;
/// Makes promises about later updates of every kernel run in the command buffer.
///
/// As a key, it takes `cl_mutable_dispatch_asserts_khr`. In `command_buffer_properties_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;
/// Makes promises about later updates of this one kernel run.
///
/// As a key, it takes `cl_mutable_dispatch_asserts_khr`. In `command_properties_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;
/// Promises that no update exceeds the recorded count of work-groups; needs an explicit local size.
///
/// In `mutable_dispatch_asserts_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 0x1;
/// Recording is over, but a mutable command still lacks an argument, so nothing can run yet.
///
/// In `command_buffer_state_khr`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_fp64`.
#[cfg(feature = "cl_khr_fp64")]
pub const CL_KHR_FP64_EXTENSION_NAME: &CStr = c"cl_khr_fp64";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_fp64`.
#[cfg(feature = "cl_khr_fp64")]
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_fp16`.
#[cfg(feature = "cl_khr_fp16")]
pub const CL_KHR_FP16_EXTENSION_NAME: &CStr = c"cl_khr_fp16";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_fp16`.
#[cfg(feature = "cl_khr_fp16")]
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = 0x400000;
/// Which rounding modes and IEEE 754 features the device has for `half`; needs `cl_khr_fp16`.
///
/// `clGetDeviceInfo` returns `cl_device_fp_config`. Typed: [`query::device_info::HALF_FP_CONFIG`]. In `device_info`. From `cl_khr_fp16`.
#[cfg(feature = "cl_khr_fp16")]
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_KHR_ICD_EXTENSION_NAME: &CStr = c"cl_khr_icd";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_KHR_ICD_EXTENSION_VERSION: cl_version = 0x800001;
/// The ending of function names by which the loader routes a vendor's extensions to this platform.
///
/// `clGetPlatformInfo` returns `char[]`. Typed: [`query::platform_info::ICD_SUFFIX_KHR`]. In `platform_info`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;
/// The ICD loader found no platform, which usually means that no driver is installed.
///
/// In `status_code`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;
/// Marks an ICD 2 driver when it fills the dispatch slots of `clGetPlatformIDs` and `clUnloadCompiler`.
///
/// From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
pub const CL_ICD2_TAG_KHR: isize = if usize::BITS == 64 { 0x4F50454E434C3331_u64 as isize } else { 0x434C3331 };
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_icd_unloadable`.
#[cfg(feature = "cl_khr_icd_unloadable")]
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_NAME: &CStr = c"cl_khr_icd_unloadable";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_icd_unloadable`.
#[cfg(feature = "cl_khr_icd_unloadable")]
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION: cl_version = 0x400000;
/// Whether the loader may unload this platform's driver when it shuts down.
///
/// `clGetPlatformInfo` returns `cl_bool`. Typed: [`query::platform_info::UNLOADABLE_KHR`]. In `platform_info`. From `cl_khr_icd_unloadable`.
#[cfg(feature = "cl_khr_icd_unloadable")]
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x921;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &CStr = c"cl_khr_il_program";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = 0x400000;
/// The intermediate languages accepted, like `SPIR-V_1.2`, separated by spaces; empty if none.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::IL_VERSION_KHR`]. In `device_info`. From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;
/// The IL module that the program was made from, as raw bytes that need not be text; empty if none.
///
/// `clGetProgramInfo` returns `unsigned char[]`. Typed: [`query::program_info::IL_KHR`]. In `program_info`. From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_image2d_from_buffer`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_image2d_from_buffer";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_image2d_from_buffer`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;
/// What the row pitch of a 2D image over a buffer must be a multiple of, in pixels, not bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::IMAGE_PITCH_ALIGNMENT_KHR`]. In `device_info`. From `cl_khr_image2d_from_buffer`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;
/// The alignment of a buffer's `host_ptr` if a 2D image is to be laid over it, in pixels, not bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`]. In `device_info`. From `cl_khr_image2d_from_buffer`.
#[cfg(feature = "cl_khr_image2d_from_buffer")]
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_initialize_memory";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION: cl_version = 0x400000;
/// Chooses the kinds of memory that are zeroed for kernels, so that no old data shows through.
///
/// As a key, it takes `cl_context_memory_initialize_khr`. In `context_properties`. From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;
/// Kernels find their local memory zeroed.
///
/// In `context_memory_initialize_khr`. From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 0x1;
/// Kernels find their private memory zeroed.
///
/// In `context_memory_initialize_khr`. From `cl_khr_initialize_memory`.
#[cfg(feature = "cl_khr_initialize_memory")]
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 0x2;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME: &CStr = c"cl_khr_terminate_context";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION: cl_version = 0x400000;
/// Whether the device can abort the work of a context, as a set of bits.
///
/// `clGetDeviceInfo` returns `cl_device_terminate_capability_khr`. Typed: [`query::device_info::TERMINATE_CAPABILITY_KHR`]. In `device_info`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;
/// If true, `clTerminateContextKHR` can be used on the new context; all its devices must support that.
///
/// As a key, it takes `cl_bool`. In `context_properties`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;
/// The device can abort a whole context, through `clTerminateContextKHR`.
///
/// In `device_terminate_capability_khr`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 0x1;
/// `clTerminateContextKHR` has ended the context; also the status of the commands that it aborted.
///
/// In `status_code`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_KHR_SPIR_EXTENSION_NAME: &CStr = c"cl_khr_spir";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = 0x400000;
/// The versions of SPIR accepted, separated by spaces; this is the forerunner of SPIR-V.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::SPIR_VERSIONS`]. In `device_info`. From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;
/// The binary is SPIR, which has yet to be compiled or built.
///
/// In `program_binary_type`. From `cl_khr_spir`.
#[cfg(feature = "cl_khr_spir")]
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &CStr = c"cl_khr_create_command_queue";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &CStr = c"cl_khr_subgroups";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = 0x400000;
/// How many work-items a full sub-group has, given a local work size as the input.
///
/// `clGetKernelSubGroupInfoKHR` returns `size_t`. It reads the caller's input. Typed: [`query::kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`]. In `kernel_sub_group_info`. From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;
/// How many sub-groups a work-group has, given a local work size as the input.
///
/// `clGetKernelSubGroupInfoKHR` returns `size_t`. It reads the caller's input. Typed: [`query::kernel_sub_group_info::SUB_GROUP_COUNT_FOR_NDRANGE_KHR`]. In `kernel_sub_group_info`. From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;
/// Whether reads of a mipmapped image blend two levels or, by default, take the nearest.
///
/// As a key, it takes `cl_filter_mode`. In `sampler_properties`. `meta::sampler_info` lists it, but it is not valid there. From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;
/// The floor on the level of detail in reads of a mipmapped image; 0.0 by default.
///
/// As a key, it takes `cl_float`. In `sampler_properties`. `meta::sampler_info` lists it, but it is not valid there. From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;
/// The ceiling on the level of detail in reads of a mipmapped image; none by default.
///
/// As a key, it takes `cl_float`. In `sampler_properties`. `meta::sampler_info` lists it, but it is not valid there. From `cl_khr_mipmap_image`.
#[cfg(feature = "cl_khr_mipmap_image")]
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_priority_hints";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION: cl_version = 0x400000;
/// Hints how a host queue ranks among the others of its context; medium by default.
///
/// As a key, it takes `cl_queue_priority_khr`. In `queue_properties`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;
/// Asks that the queue be served ahead of others; nothing is guaranteed.
///
/// In `queue_priority_khr`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 0x1;
/// Asks for ordinary priority, which a queue has by default.
///
/// In `queue_priority_khr`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 0x2;
/// Asks that the queue give way to others; nothing is guaranteed.
///
/// In `queue_priority_khr`. From `cl_khr_priority_hints`.
#[cfg(feature = "cl_khr_priority_hints")]
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 0x4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_throttle_hints";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION: cl_version = 0x400000;
/// Hints how a host queue should trade speed against energy; medium by default.
///
/// As a key, it takes `cl_queue_throttle_khr`. In `queue_properties`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;
/// Asks for full speed, even at a cost in energy; high means faster, not more restrained.
///
/// In `queue_throttle_khr`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 0x1;
/// Asks for the usual balance of speed and energy, which a queue has by default.
///
/// In `queue_throttle_khr`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 0x2;
/// Asks for the least use of energy, even at a cost in speed.
///
/// In `queue_throttle_khr`. From `cl_khr_throttle_hints`.
#[cfg(feature = "cl_khr_throttle_hints")]
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 0x4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_named_barrier`.
#[cfg(feature = "cl_khr_subgroup_named_barrier")]
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_named_barrier";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_named_barrier`.
#[cfg(feature = "cl_khr_subgroup_named_barrier")]
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = 0x400000;
/// The most named barriers that one work-group can use; at least 8.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_NAMED_BARRIER_COUNT_KHR`]. In `device_info`. From `cl_khr_subgroup_named_barrier`.
#[cfg(feature = "cl_khr_subgroup_named_barrier")]
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME: &CStr = c"cl_khr_extended_versioning";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION: cl_version = 0x400000;
/// How many bits of a packed version hold the major number.
///
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MAJOR_BITS_KHR: cl_version = 10;
/// How many bits of a packed version hold the minor number.
///
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MINOR_BITS_KHR: cl_version = 10;
/// How many bits of a packed version hold the patch number.
///
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_PATCH_BITS_KHR: cl_version = 12;
/// Isolates the major number of a packed version after a shift right by 22 bits.
///
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MAJOR_MASK_KHR: cl_version = 0x3FF;
/// Isolates the minor number of a packed version after a shift right by 12 bits.
///
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_MINOR_MASK_KHR: cl_version = 0x3FF;
/// Isolates the patch number of a packed version, with no shift.
///
/// In `version_bits`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_VERSION_PATCH_MASK_KHR: cl_version = 0xFFF;
/// The capacity of the name in a `cl_name_version`, in bytes, counting the terminator.
///
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;
/// The name of an extension, a language, a feature or a built-in kernel, with its version.
///
/// From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_name_version_khr {
    /// The version, packed; `CL_VERSION_MAJOR` and its siblings take it apart.
    pub version: cl_version_khr,
    /// The name, as a C string of at most 63 bytes; ignore whatever follows its terminator.
    pub name: [c_char; 64],
}
#[cfg(feature = "cl_khr_extended_versioning")]
impl Clone for cl_name_version_khr {
    #[inline]
    fn clone(&self) -> cl_name_version_khr {
        *self
    }
}
#[cfg(feature = "cl_khr_extended_versioning")]
impl Default for cl_name_version_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The platform's OpenCL version, with major, minor and patch packed into one number.
///
/// `clGetPlatformInfo` returns `cl_version_khr`. Typed: [`query::platform_info::NUMERIC_VERSION_KHR`]. In `platform_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;
/// The platform's extensions, each with its name and revision.
///
/// `clGetPlatformInfo` returns `cl_name_version_khr[]`. Typed: [`query::platform_info::EXTENSIONS_WITH_VERSION_KHR`]. In `platform_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;
/// The device's OpenCL version, with major, minor and patch packed into one number.
///
/// `clGetDeviceInfo` returns `cl_version_khr`. Typed: [`query::device_info::NUMERIC_VERSION_KHR`]. In `device_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;
/// The version in `CL_DEVICE_OPENCL_C_VERSION`, packed into one number.
///
/// `clGetDeviceInfo` returns `cl_version_khr`. Typed: [`query::device_info::OPENCL_C_NUMERIC_VERSION_KHR`]. In `device_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;
/// The device's extensions, each with its name and revision.
///
/// `clGetDeviceInfo` returns `cl_name_version_khr[]`. Typed: [`query::device_info::EXTENSIONS_WITH_VERSION_KHR`]. In `device_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;
/// The intermediate languages accepted, with one entry for each version of each.
///
/// `clGetDeviceInfo` returns `cl_name_version_khr[]`. Typed: [`query::device_info::ILS_WITH_VERSION_KHR`]. In `device_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;
/// The kernels that come with the device, each with its name and version.
///
/// `clGetDeviceInfo` returns `cl_name_version_khr[]`. Typed: [`query::device_info::BUILT_IN_KERNELS_WITH_VERSION_KHR`]. In `device_info`. From `cl_khr_extended_versioning`.
#[cfg(feature = "cl_khr_extended_versioning")]
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_KHR_DEVICE_UUID_EXTENSION_NAME: &CStr = c"cl_khr_device_uuid";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_KHR_DEVICE_UUID_EXTENSION_VERSION: cl_version = 0x400000;
/// Length of a device's or a driver's UUID, in bytes.
///
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_UUID_SIZE_KHR: usize = 16;
/// Length of a device's locally unique identifier, in bytes.
///
/// From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_LUID_SIZE_KHR: usize = 8;
/// Sixteen bytes that identify the device across processes and APIs; moving the card may change them.
///
/// `clGetDeviceInfo` returns `cl_uchar[CL_UUID_SIZE_KHR]`. Typed: [`query::device_info::UUID_KHR`]. In `device_info`. From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;
/// Sixteen bytes that identify the device's driver.
///
/// `clGetDeviceInfo` returns `cl_uchar[CL_UUID_SIZE_KHR]`. Typed: [`query::device_info::DRIVER_UUID_KHR`]. In `device_info`. From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;
/// Whether `CL_DEVICE_LUID` and `CL_DEVICE_NODE_MASK` mean anything; they succeed either way.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::LUID_VALID_KHR`]. In `device_info`. From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;
/// Eight bytes that match the device to its DXGI adapter on Windows; check `CL_DEVICE_LUID_VALID` first.
///
/// `clGetDeviceInfo` returns `cl_uchar[CL_LUID_SIZE_KHR]`. Typed: [`query::device_info::LUID_KHR`]. In `device_info`. From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;
/// One bit for the device's Direct3D 12 node in a linked adapter, else 1; undefined without a valid LUID.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NODE_MASK_KHR`]. In `device_info`. From `cl_khr_device_uuid`.
#[cfg(feature = "cl_khr_device_uuid")]
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &CStr = c"cl_khr_pci_bus_info";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// A device's PCI address, which is the value of `CL_DEVICE_PCI_BUS_INFO_KHR`.
///
/// From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_device_pci_bus_info_khr {
    /// The domain: the first part of an address written `domain:bus:device.function`.
    pub pci_domain: cl_uint,
    /// The number of the bus within its domain.
    pub pci_bus: cl_uint,
    /// The number of the device on its bus; not the product ID.
    pub pci_device: cl_uint,
    /// The number of the function within the PCI device.
    pub pci_function: cl_uint,
}
#[cfg(feature = "cl_khr_pci_bus_info")]
impl Clone for cl_device_pci_bus_info_khr {
    #[inline]
    fn clone(&self) -> cl_device_pci_bus_info_khr {
        *self
    }
}
#[cfg(feature = "cl_khr_pci_bus_info")]
impl Eq for cl_device_pci_bus_info_khr {
}
#[cfg(feature = "cl_khr_pci_bus_info")]
impl Default for cl_device_pci_bus_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// Where the device sits on the PCI bus: its domain, bus, device and function numbers.
///
/// `clGetDeviceInfo` returns `cl_device_pci_bus_info_khr`. Typed: [`query::device_info::PCI_BUS_INFO_KHR`]. In `device_info`. From `cl_khr_pci_bus_info`.
#[cfg(feature = "cl_khr_pci_bus_info")]
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &CStr = c"cl_khr_suggested_local_work_size";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME: &CStr = c"cl_khr_integer_dot_product";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION: cl_version = 0x800000;
/// Says, for each variant of the integer dot product, whether the device has a fast path.
///
/// From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_device_integer_dot_product_acceleration_properties_khr {
    /// Whether there is a fast path when both operands are signed.
    pub signed_accelerated: cl_bool,
    /// Whether there is a fast path when both operands are unsigned.
    pub unsigned_accelerated: cl_bool,
    /// Whether there is a fast path when one operand is signed and the other is not.
    pub mixed_signedness_accelerated: cl_bool,
    /// Whether there is a fast path for signed operands with a saturating add to an accumulator.
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// Whether there is a fast path for unsigned operands with a saturating add to an accumulator.
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// Whether there is a fast path for one signed and one unsigned operand with a saturating add.
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
#[cfg(feature = "cl_khr_integer_dot_product")]
impl Clone for cl_device_integer_dot_product_acceleration_properties_khr {
    #[inline]
    fn clone(&self) -> cl_device_integer_dot_product_acceleration_properties_khr {
        *self
    }
}
#[cfg(feature = "cl_khr_integer_dot_product")]
impl Eq for cl_device_integer_dot_product_acceleration_properties_khr {
}
#[cfg(feature = "cl_khr_integer_dot_product")]
impl Default for cl_device_integer_dot_product_acceleration_properties_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// Dot products accept four 8-bit integers packed in one 32-bit word.
///
/// In `device_integer_dot_product_capabilities_khr`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 0x1;
/// Dot products accept vectors of four 8-bit integers, such as `char4`.
///
/// In `device_integer_dot_product_capabilities_khr`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 0x2;
/// Which forms of input the built-in integer dot products accept.
///
/// `clGetDeviceInfo` returns `cl_device_integer_dot_product_capabilities_khr`. Typed: [`query::device_info::INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`]. In `device_info`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;
/// Which dot products of 8-bit vectors run faster than equivalent code written in the kernel.
///
/// `clGetDeviceInfo` returns `cl_device_integer_dot_product_acceleration_properties_khr`. Typed: [`query::device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`]. In `device_info`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;
/// Which dot products of four bytes packed in 32 bits run faster than equivalent code written in the kernel.
///
/// `clGetDeviceInfo` returns `cl_device_integer_dot_product_acceleration_properties_khr`. Typed: [`query::device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`]. In `device_info`. From `cl_khr_integer_dot_product`.
#[cfg(feature = "cl_khr_integer_dot_product")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_external_memory";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION: cl_version = 0x400001;
/// The kinds of handle from which every device of the platform can import memory.
///
/// `clGetPlatformInfo` returns `cl_external_memory_handle_type_khr[]`. Typed: [`query::platform_info::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`]. In `platform_info`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;
/// The kinds of handle from which the device can import memory.
///
/// `clGetDeviceInfo` returns `cl_external_memory_handle_type_khr[]`. Typed: [`query::device_info::EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`]. In `device_info`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;
/// The kinds of handle whose images the device takes to be linear, not tiled, unless told otherwise.
///
/// `clGetDeviceInfo` returns `cl_external_memory_handle_type_khr[]`. Typed: [`query::device_info::EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`]. In `device_info`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;
/// Lists the devices that may use imported memory; without it, all those of the context may.
///
/// As a key, it takes `cl_device_id[]`. In `mem_properties`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;
/// Closes the devices after `CL_MEM_DEVICE_HANDLE_LIST_KHR`; the list still needs its final 0.
///
/// In `mem_properties`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;
/// The event tracks the acquisition of imported memory, and came from `clEnqueueAcquireExternalMemObjectsKHR`.
///
/// In `command_type`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;
/// The event tracks the return of imported memory, and came from `clEnqueueReleaseExternalMemObjectsKHR`.
///
/// In `command_type`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_memory_dma_buf` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_dma_buf")]
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_dma_buf";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_memory_dma_buf` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_dma_buf")]
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 0x400000;
/// Memory as the file descriptor of a Linux `dma_buf`; a successful import owns it.
///
/// As a key, it takes `int`. In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_dma_buf` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_dma_buf")]
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_memory_opaque_fd` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_opaque_fd")]
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_opaque_fd";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_memory_opaque_fd` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_opaque_fd")]
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// Memory as a file descriptor that only compatible APIs understand; a successful import owns it.
///
/// As a key, it takes `int`. In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_opaque_fd` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_opaque_fd")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_memory_win32` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_win32";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_memory_win32` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION: cl_version = 0x401000;
/// Memory as a Windows NT handle, which remains yours to close after an import.
///
/// As a key, it takes `HANDLE`. In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_win32` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;
/// Memory as a Windows global share handle, which does not keep it alive.
///
/// As a key, it takes `HANDLE`. In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_win32` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;
/// Memory by the name of its Windows NT handle, in UTF-16 with a final zero.
///
/// As a key, it takes `wchar_t*`. In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_win32` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory_win32")]
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400001;
/// The kinds of handle from which every device of the platform can import a semaphore.
///
/// `clGetPlatformInfo` returns `cl_external_semaphore_handle_type_khr[]`. Typed: [`query::platform_info::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`]. In `platform_info`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;
/// The kinds of handle as which every device of the platform can export a semaphore.
///
/// `clGetPlatformInfo` returns `cl_external_semaphore_handle_type_khr[]`. Typed: [`query::platform_info::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`]. In `platform_info`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;
/// The kinds of handle from which the device can import a semaphore; it may be empty.
///
/// `clGetDeviceInfo` returns `cl_external_semaphore_handle_type_khr[]`. Typed: [`query::device_info::SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`]. In `device_info`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;
/// The kinds of handle as which the device can export a semaphore; it may be empty.
///
/// `clGetDeviceInfo` returns `cl_external_semaphore_handle_type_khr[]`. Typed: [`query::device_info::SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`]. In `device_info`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;
/// The kinds of handle that the semaphore can be exported as; as a key, it takes at most one.
///
/// `clGetSemaphoreInfoKHR` returns `cl_external_semaphore_handle_type_khr[]`. Typed: [`query::semaphore_info_khr::EXPORT_HANDLE_TYPES_KHR`]. As a key, it takes `cl_external_semaphore_handle_type_khr[]`. In `semaphore_properties_khr` and `semaphore_info_khr`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;
/// Closes the types after `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`; the list still needs its final 0.
///
/// In `semaphore_properties_khr`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// Whether `clGetSemaphoreHandleForTypeKHR` can export the semaphore.
///
/// `clGetSemaphoreInfoKHR` returns `cl_bool`. Typed: [`query::semaphore_info_khr::EXPORTABLE_KHR`]. In `semaphore_info_khr`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_semaphore_dx_fence` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_dx_fence";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_semaphore_dx_fence` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version = 0x9000;
/// The NT handle of a Direct3D 11 or 12 fence; each signal and wait needs a payload value.
///
/// As a key, it takes `HANDLE`. In `external_semaphore_handle_type_khr` and `semaphore_properties_khr`. From `cl_khr_external_semaphore_dx_fence` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_semaphore_opaque_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_opaque_fd";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_semaphore_opaque_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// A semaphore as a file descriptor that only compatible APIs understand; a successful import owns it.
///
/// As a key, it takes `int`. In `external_semaphore_handle_type_khr` and `semaphore_properties_khr`. From `cl_khr_external_semaphore_opaque_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_sync_fd";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// A sync file (Linux) or fence (Android), with -1 for one already signaled; a successful import owns it.
///
/// As a key, it takes `int`. In `external_semaphore_handle_type_khr` and `semaphore_properties_khr`. From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_win32";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION: cl_version = 0x9001;
/// A semaphore as a Windows NT handle, which remains yours to close after an import.
///
/// As a key, it takes `HANDLE`. In `external_semaphore_handle_type_khr` and `semaphore_properties_khr`. From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;
/// A semaphore as a Windows global share handle, which does not keep it alive.
///
/// As a key, it takes `HANDLE`. In `external_semaphore_handle_type_khr` and `semaphore_properties_khr`. From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;
/// A semaphore by the name of its Windows NT handle, in UTF-16 with a final zero.
///
/// As a key, it takes `wchar_t*`. In `external_semaphore_handle_type_khr` and `semaphore_properties_khr`. From `cl_khr_external_semaphore_win32` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_KHR_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_semaphore";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_KHR_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400000;
/// A semaphore that is either signaled or not, whose signals and waits must alternate.
///
/// In `semaphore_type_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;
/// The kinds of semaphore that every device of the platform can use.
///
/// `clGetPlatformInfo` returns `cl_semaphore_type_khr[]`. Typed: [`query::platform_info::SEMAPHORE_TYPES_KHR`]. In `platform_info`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;
/// The kinds of semaphore that the device can use.
///
/// `clGetDeviceInfo` returns `cl_semaphore_type_khr[]`. Typed: [`query::device_info::SEMAPHORE_TYPES_KHR`]. In `device_info`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;
/// The context that the semaphore was created in.
///
/// `clGetSemaphoreInfoKHR` returns `cl_context`. Typed: [`query::semaphore_info_khr::CONTEXT_KHR`]. In `semaphore_info_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;
/// How many references the semaphore has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetSemaphoreInfoKHR` returns `cl_uint`. Typed: [`query::semaphore_info_khr::REFERENCE_COUNT_KHR`]. In `semaphore_info_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;
/// The property list that the semaphore was created with.
///
/// `clGetSemaphoreInfoKHR` returns `cl_semaphore_properties_khr[]`. Typed: [`query::semaphore_info_khr::PROPERTIES_KHR`]. In `semaphore_info_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;
/// The semaphore's current value; for a binary one, 1 if signaled and 0 if not.
///
/// `clGetSemaphoreInfoKHR` returns `cl_semaphore_payload_khr`. Typed: [`query::semaphore_info_khr::PAYLOAD_KHR`]. In `semaphore_info_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;
/// The kind of semaphore; both a query and a key that every creation must have.
///
/// `clGetSemaphoreInfoKHR` returns `cl_semaphore_type_khr`. Typed: [`query::semaphore_info_khr::TYPE_KHR`]. As a key, it takes `cl_semaphore_type_khr`. In `semaphore_info_khr` and `semaphore_properties_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;
/// The device that uses the semaphore, as a list of one; a required key if the context has several.
///
/// `clGetSemaphoreInfoKHR` returns `cl_device_id[]`. Typed: [`query::semaphore_info_khr::DEVICE_HANDLE_LIST_KHR`]. As a key, it takes `cl_device_id[]`. In `semaphore_info_khr` and `semaphore_properties_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;
/// Closes the devices after `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`; the list still needs its final 0.
///
/// In `semaphore_properties_khr`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// The event tracks a wait for semaphores, and came from `clEnqueueWaitSemaphoresKHR`.
///
/// In `command_type`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;
/// The event tracks the signaling of semaphores, and came from `clEnqueueSignalSemaphoresKHR`.
///
/// In `command_type`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;
/// The handle is not a semaphore, or not one of the kind that the call needs.
///
/// In `status_code`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_depth_images`.
#[cfg(feature = "cl_khr_depth_images")]
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_depth_images";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_depth_images`.
#[cfg(feature = "cl_khr_depth_images")]
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_3d_image_writes`.
#[cfg(feature = "cl_khr_3d_image_writes")]
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_3d_image_writes";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_3d_image_writes`.
#[cfg(feature = "cl_khr_3d_image_writes")]
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_async_work_group_copy_fence`.
#[cfg(feature = "cl_khr_async_work_group_copy_fence")]
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &CStr = c"cl_khr_async_work_group_copy_fence";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_async_work_group_copy_fence`.
#[cfg(feature = "cl_khr_async_work_group_copy_fence")]
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_byte_addressable_store`.
#[cfg(feature = "cl_khr_byte_addressable_store")]
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &CStr = c"cl_khr_byte_addressable_store";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_byte_addressable_store`.
#[cfg(feature = "cl_khr_byte_addressable_store")]
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_device_enqueue_local_arg_types`.
#[cfg(feature = "cl_khr_device_enqueue_local_arg_types")]
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_device_enqueue_local_arg_types";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_device_enqueue_local_arg_types`.
#[cfg(feature = "cl_khr_device_enqueue_local_arg_types")]
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_expect_assume`.
#[cfg(feature = "cl_khr_expect_assume")]
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &CStr = c"cl_khr_expect_assume";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_expect_assume`.
#[cfg(feature = "cl_khr_expect_assume")]
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_extended_async_copies`.
#[cfg(feature = "cl_khr_extended_async_copies")]
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &CStr = c"cl_khr_extended_async_copies";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_extended_async_copies`.
#[cfg(feature = "cl_khr_extended_async_copies")]
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_extended_bit_ops`.
#[cfg(feature = "cl_khr_extended_bit_ops")]
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &CStr = c"cl_khr_extended_bit_ops";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_extended_bit_ops`.
#[cfg(feature = "cl_khr_extended_bit_ops")]
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_external_memory_android_hardware_buffer` (beta: it follows Khronos, and can change) with OpenCL 3.0.
#[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_android_hardware_buffer";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_external_memory_android_hardware_buffer` (beta: it follows Khronos, and can change) with OpenCL 3.0.
#[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION: cl_version = 0x9002;
/// Memory as an `AHardwareBuffer`, which describes itself: pass size 0, or a null format and description.
///
/// As a key, it takes `AHardwareBuffer*`. In `external_memory_handle_type_khr` and `mem_properties`. From `cl_khr_external_memory_android_hardware_buffer` (beta: it follows Khronos, and can change) with OpenCL 3.0.
#[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_global_int32_base_atomics`.
#[cfg(feature = "cl_khr_global_int32_base_atomics")]
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_global_int32_base_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_global_int32_base_atomics`.
#[cfg(feature = "cl_khr_global_int32_base_atomics")]
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_global_int32_extended_atomics`.
#[cfg(feature = "cl_khr_global_int32_extended_atomics")]
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_global_int32_extended_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_global_int32_extended_atomics`.
#[cfg(feature = "cl_khr_global_int32_extended_atomics")]
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_int64_base_atomics`.
#[cfg(feature = "cl_khr_int64_base_atomics")]
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_base_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_int64_base_atomics`.
#[cfg(feature = "cl_khr_int64_base_atomics")]
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_int64_extended_atomics`.
#[cfg(feature = "cl_khr_int64_extended_atomics")]
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_extended_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_int64_extended_atomics`.
#[cfg(feature = "cl_khr_int64_extended_atomics")]
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_NAME: &CStr = c"cl_khr_kernel_clock";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION: cl_version = 0x400000;
/// Which clocks a kernel can read: the device's, its work-group's or its sub-group's.
///
/// `clGetDeviceInfo` returns `cl_device_kernel_clock_capabilities_khr`. Typed: [`query::device_info::KERNEL_CLOCK_CAPABILITIES_KHR`]. In `device_info`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;
/// Kernels can read a clock common to the whole device, with `clock_read_device`.
///
/// In `device_kernel_clock_capabilities_khr`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 0x1;
/// Kernels can read a clock common to a work-group, with `clock_read_work_group`.
///
/// In `device_kernel_clock_capabilities_khr`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 0x2;
/// Kernels can read a clock common to a sub-group, with `clock_read_sub_group`.
///
/// In `device_kernel_clock_capabilities_khr`. From `cl_khr_kernel_clock`.
#[cfg(feature = "cl_khr_kernel_clock")]
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 0x4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_local_int32_base_atomics`.
#[cfg(feature = "cl_khr_local_int32_base_atomics")]
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_local_int32_base_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_local_int32_base_atomics`.
#[cfg(feature = "cl_khr_local_int32_base_atomics")]
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_local_int32_extended_atomics`.
#[cfg(feature = "cl_khr_local_int32_extended_atomics")]
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_local_int32_extended_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_local_int32_extended_atomics`.
#[cfg(feature = "cl_khr_local_int32_extended_atomics")]
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_mipmap_image_writes`.
#[cfg(feature = "cl_khr_mipmap_image_writes")]
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image_writes";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_mipmap_image_writes`.
#[cfg(feature = "cl_khr_mipmap_image_writes")]
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_select_fprounding_mode`.
#[cfg(feature = "cl_khr_select_fprounding_mode")]
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &CStr = c"cl_khr_select_fprounding_mode";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_select_fprounding_mode`.
#[cfg(feature = "cl_khr_select_fprounding_mode")]
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_spirv_extended_debug_info`.
#[cfg(feature = "cl_khr_spirv_extended_debug_info")]
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &CStr = c"cl_khr_spirv_extended_debug_info";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_spirv_extended_debug_info`.
#[cfg(feature = "cl_khr_spirv_extended_debug_info")]
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_spirv_linkonce_odr`.
#[cfg(feature = "cl_khr_spirv_linkonce_odr")]
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &CStr = c"cl_khr_spirv_linkonce_odr";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_spirv_linkonce_odr`.
#[cfg(feature = "cl_khr_spirv_linkonce_odr")]
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_spirv_no_integer_wrap_decoration`.
#[cfg(feature = "cl_khr_spirv_no_integer_wrap_decoration")]
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &CStr = c"cl_khr_spirv_no_integer_wrap_decoration";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_spirv_no_integer_wrap_decoration`.
#[cfg(feature = "cl_khr_spirv_no_integer_wrap_decoration")]
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_NAME: &CStr = c"cl_khr_spirv_queries";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION: cl_version = 0x400000;
/// The instruction sets that a SPIR-V module may import, as pointers to C strings.
///
/// `clGetDeviceInfo` returns `char*[]`. Typed: [`query::device_info::SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`]. In `device_info`. From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;
/// The SPIR-V extensions that a module may use, as pointers to C strings, not as one string.
///
/// `clGetDeviceInfo` returns `char*[]`. Typed: [`query::device_info::SPIRV_EXTENSIONS_KHR`]. In `device_info`. From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;
/// The capabilities that a SPIR-V module may declare, by their numbers in SPIR-V.
///
/// `clGetDeviceInfo` returns `cl_uint[]`. Typed: [`query::device_info::SPIRV_CAPABILITIES_KHR`]. In `device_info`. From `cl_khr_spirv_queries`.
#[cfg(feature = "cl_khr_spirv_queries")]
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_srgb_image_writes`.
#[cfg(feature = "cl_khr_srgb_image_writes")]
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_srgb_image_writes";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_srgb_image_writes`.
#[cfg(feature = "cl_khr_srgb_image_writes")]
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_ballot`.
#[cfg(feature = "cl_khr_subgroup_ballot")]
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_ballot";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_ballot`.
#[cfg(feature = "cl_khr_subgroup_ballot")]
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_clustered_reduce`.
#[cfg(feature = "cl_khr_subgroup_clustered_reduce")]
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_clustered_reduce";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_clustered_reduce`.
#[cfg(feature = "cl_khr_subgroup_clustered_reduce")]
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_extended_types`.
#[cfg(feature = "cl_khr_subgroup_extended_types")]
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_extended_types";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_extended_types`.
#[cfg(feature = "cl_khr_subgroup_extended_types")]
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_non_uniform_arithmetic`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_arithmetic")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_non_uniform_arithmetic";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_non_uniform_arithmetic`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_arithmetic")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_non_uniform_vote`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_vote")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_non_uniform_vote";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_non_uniform_vote`.
#[cfg(feature = "cl_khr_subgroup_non_uniform_vote")]
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_rotate`.
#[cfg(feature = "cl_khr_subgroup_rotate")]
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_rotate";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_rotate`.
#[cfg(feature = "cl_khr_subgroup_rotate")]
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_shuffle`.
#[cfg(feature = "cl_khr_subgroup_shuffle")]
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_shuffle`.
#[cfg(feature = "cl_khr_subgroup_shuffle")]
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_subgroup_shuffle_relative`.
#[cfg(feature = "cl_khr_subgroup_shuffle_relative")]
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle_relative";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_subgroup_shuffle_relative`.
#[cfg(feature = "cl_khr_subgroup_shuffle_relative")]
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_UNIFIED_SVM_EXTENSION_NAME: &CStr = c"cl_khr_unified_svm";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KHR_UNIFIED_SVM_EXTENSION_VERSION: cl_version = 0x9000;
/// The capabilities of each SVM type on the platform; a type's index is its place in this list.
///
/// `clGetPlatformInfo` returns `cl_svm_capabilities_khr[]`. Typed: [`query::platform_info::SVM_TYPE_CAPABILITIES_KHR`]. In `platform_info`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x909;
/// What the device can do with each of the platform's SVM types, in the same order; 0 if unsupported.
///
/// `clGetDeviceInfo` returns `cl_svm_capabilities_khr[]`. Typed: [`query::device_info::SVM_TYPE_CAPABILITIES_KHR`]. In `device_info`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;
/// Bits that together define one type of shared virtual memory.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_capabilities_khr = cl_bitfield;
/// An address means the same location to the host as to the device.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 0x1;
/// All the host's memory qualifies, heap and stack, with no OpenCL call to allocate it.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 0x2;
/// The memory stays on one device, which favors speed over wide accessibility.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 0x4;
/// The memory can be allocated without naming a device.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 0x8;
/// The context's other devices can use the memory too, if they have this SVM type.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 0x10;
/// The memory stays on the host, which favors wide accessibility over speed.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 0x20;
/// The host can read the memory directly, with no mapping.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 0x40;
/// The host can write the memory directly, with no mapping.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 0x80;
/// The host can reach the memory through `clEnqueueSVMMap`.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 0x100;
/// The device can read memory of this type.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 0x200;
/// The device can write memory of this type.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 0x400;
/// Kernels can use atomic functions on memory of this type.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x800;
/// The host and a device, or several devices, can use an allocation at the same time.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 0x1000;
/// The host and a device, or several devices, can apply atomics to an allocation at the same time.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x2000;
/// One switch lets a kernel reach all allocations of this type, with no list of pointers.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 0x4000;
/// Bits that each rule out one kind of access to an SVM allocation.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;
/// An entry of the list for `clSVMFreeWithPropertiesKHR`; none is defined yet, so pass null.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_free_properties_khr = cl_properties;
/// Bits for `clSVMFreeWithPropertiesKHR`; none is defined yet, so pass 0.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_free_flags_khr = cl_bitfield;
/// Selects what `clGetSVMPointerInfoKHR` reports.
///
/// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type cl_svm_pointer_info_khr = cl_uint;
/// Ties the allocation to a device, as is required unless its type can do without one.
///
/// As a key, it takes `cl_device_id`. In `svm_alloc_properties_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;
/// Promises that host or device will not read or write the allocation; no promise by default.
///
/// As a key, it takes `cl_svm_alloc_access_flags_khr`. In `svm_alloc_properties_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;
/// The allocation's alignment, in bytes: a power of two, or 0 for that of the largest data type.
///
/// As a key, it takes `size_t`. In `svm_alloc_properties_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;
/// Promises no reads by the host; breaking the promise is undefined behavior.
///
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x1;
/// Promises no writes by the host; breaking the promise is undefined behavior.
///
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x2;
/// Promises no reads by the device; breaking the promise is undefined behavior.
///
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x100;
/// Promises no writes by the device; breaking the promise is undefined behavior.
///
/// In `svm_alloc_access_flags_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x200;
/// The index of the allocation's SVM type; `CL_UINT_MAX` for an unknown address.
///
/// `clGetSVMPointerInfoKHR` returns `cl_uint`. Typed: [`query::svm_pointer_info_khr::TYPE_INDEX_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;
/// What the device can do with the allocation; 0 for an unknown address.
///
/// `clGetSVMPointerInfoKHR` returns `cl_svm_capabilities_khr`. Typed: [`query::svm_pointer_info_khr::CAPABILITIES_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;
/// The property list that the memory was allocated with; empty if there was none.
///
/// `clGetSVMPointerInfoKHR` returns `cl_svm_alloc_properties_khr[]`. Typed: [`query::svm_pointer_info_khr::PROPERTIES_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;
/// The accesses that were ruled out at allocation; 0 if none, or for an unknown address.
///
/// `clGetSVMPointerInfoKHR` returns `cl_svm_alloc_access_flags_khr`. Typed: [`query::svm_pointer_info_khr::ACCESS_FLAGS_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;
/// Where the allocation around the address begins; null for an unknown address.
///
/// `clGetSVMPointerInfoKHR` returns `void*`. Typed: [`query::svm_pointer_info_khr::BASE_PTR_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;
/// Length of the whole allocation, in bytes; 0 for an unknown address.
///
/// `clGetSVMPointerInfoKHR` returns `size_t`. Typed: [`query::svm_pointer_info_khr::SIZE_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;
/// The device that the allocation is tied to; null if none, or for an unknown address.
///
/// `clGetSVMPointerInfoKHR` returns `cl_device_id`. Typed: [`query::svm_pointer_info_khr::ASSOCIATED_DEVICE_HANDLE_KHR`]. In `svm_pointer_info_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;
/// If true, the kernel may reach unlisted SVM allocations whose type allows that; false by default.
///
/// As a key, it takes `cl_bool`. In `kernel_exec_info`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;
/// The minimum capabilities of coarse-grained buffer SVM, which the host maps before use.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0xF19;
/// The minimum capabilities of fine-grained buffer SVM, which host and devices use at once, unmapped.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;
/// The minimum capabilities of memory that one device owns and the host cannot touch directly.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;
/// The minimum capabilities of memory that stays on the host, where devices can reach it.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;
/// The minimum capabilities of memory that can migrate between the host and one device.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;
/// The minimum capabilities of system SVM, in which devices use the host's ordinary allocations.
///
/// In `svm_capabilities_khr`. From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_work_group_uniform_arithmetic`.
#[cfg(feature = "cl_khr_work_group_uniform_arithmetic")]
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr = c"cl_khr_work_group_uniform_arithmetic";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_work_group_uniform_arithmetic`.
#[cfg(feature = "cl_khr_work_group_uniform_arithmetic")]
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_KHR_GL_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_KHR_GL_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// The properties name no OpenGL context or share group that OpenCL can share with.
///
/// In `status_code`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;
/// The device that drives the OpenGL context now, on which sharing may be fastest.
///
/// `clGetGLContextInfoKHR` returns `cl_device_id`. Typed: [`query::gl_context_info::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`]. In `gl_context_info`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;
/// Every device that could be paired with the OpenGL context.
///
/// `clGetGLContextInfoKHR` returns `cl_device_id[]`. Typed: [`query::gl_context_info::DEVICES_FOR_GL_CONTEXT_KHR`]. In `gl_context_info`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;
/// Names the OpenGL context to share with: an `EGLContext`, a `GLXContext` or an `HGLRC`.
///
/// As a key, it takes `void*`. In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;
/// Names the display of the shared OpenGL context, where EGL created that context.
///
/// As a key, it takes `EGLDisplay`. In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;
/// Names the X11 display of the shared OpenGL context, where GLX created that context.
///
/// As a key, it takes `Display*`. In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;
/// Names the Windows device context of the shared OpenGL context, where WGL created that context.
///
/// As a key, it takes `HDC`. In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;
/// Names the CGL share group to share with, in place of `CL_GL_CONTEXT_KHR`.
///
/// As a key, it takes `CGLShareGroupObj`. In `context_properties`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;
/// The memory object shares an OpenGL buffer.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;
/// The image shares a two-dimensional OpenGL texture.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;
/// The image shares a three-dimensional OpenGL texture.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;
/// The image shares an OpenGL renderbuffer.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;
/// The image shares an OpenGL array of two-dimensional textures.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;
/// The image shares a one-dimensional OpenGL texture.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;
/// The image shares an OpenGL array of one-dimensional textures.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;
/// The image shares an OpenGL texture whose storage is a buffer.
///
/// In `gl_object_type`. From `cl_khr_gl_sharing` with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;
/// The OpenGL target that the image was created with, such as `GL_TEXTURE_2D`.
///
/// `clGetGLTextureInfo` returns `cl_GLenum`. Typed: [`query::gl_texture_info::TEXTURE_TARGET`]. In `gl_texture_info`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;
/// The mipmap level of the texture that the image was created from.
///
/// `clGetGLTextureInfo` returns `cl_GLint`. Typed: [`query::gl_texture_info::MIPMAP_LEVEL`]. In `gl_texture_info`. From `cl_khr_gl_sharing`.
#[cfg(feature = "cl_khr_gl_sharing")]
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_gl_event";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;
/// The event tracks an OpenGL fence, and came from `clCreateEventFromGLsyncKHR`.
///
/// In `command_type`. From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_gl_depth_images";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;
/// Pixels have a depth and a stencil value, of which kernels see only the depth; only for OpenGL textures.
///
/// In `channel_order`. From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;
/// A depth is 24 unsigned bits, which kernels see as 0.0 to 1.0; for `CL_DEPTH_STENCIL`.
///
/// In `channel_type`. From `cl_khr_gl_depth_images`.
#[cfg(feature = "cl_khr_gl_depth_images")]
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_gl_msaa_sharing`.
#[cfg(feature = "cl_khr_gl_msaa_sharing")]
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_msaa_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_gl_msaa_sharing`.
#[cfg(feature = "cl_khr_gl_msaa_sharing")]
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// How many samples each pixel of the texture has; 1 unless it is multisampled.
///
/// `clGetGLTextureInfo` returns `cl_GLint`. Typed: [`query::gl_texture_info::NUM_SAMPLES`]. In `gl_texture_info`. From `cl_khr_gl_msaa_sharing`.
#[cfg(feature = "cl_khr_gl_msaa_sharing")]
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_KHR_EGL_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_egl_image";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_KHR_EGL_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;
/// The event tracks an EGL fence, and came from `clCreateEventFromEGLSyncKHR`.
///
/// In `command_type`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;
/// The event tracks the acquisition of EGL images, and came from `clEnqueueAcquireEGLObjectsKHR`.
///
/// In `command_type`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;
/// The event tracks the return of EGL images, and came from `clEnqueueReleaseEGLObjectsKHR`.
///
/// In `command_type`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;
/// The EGL image or fence is not valid, or the memory object was not made from EGL.
///
/// In `status_code`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;
/// A command used an image shared with EGL before acquiring it; it may show as an event's status.
///
/// In `status_code`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_egl_event`.
#[cfg(feature = "cl_khr_egl_event")]
pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_egl_event";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_egl_event`.
#[cfg(feature = "cl_khr_egl_event")]
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_KHR_D3D10_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d10_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_KHR_D3D10_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// The Direct3D 10 device is not valid, or cannot share with the context's devices.
///
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;
/// The Direct3D 10 resource cannot be shared or already is, or the memory object shares none.
///
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;
/// The Direct3D 10 resource was acquired a second time, with no release in between.
///
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;
/// The Direct3D 10 resource was used or released while OpenCL did not hold it.
///
/// In `status_code`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;
/// The object to find devices for is an `ID3D10Device`.
///
/// In `d3d10_device_source_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;
/// The object to find devices for is an `IDXGIAdapter`.
///
/// In `d3d10_device_source_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;
/// Lists only the devices best suited to sharing with the Direct3D 10 object.
///
/// In `d3d10_device_set_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;
/// Lists every device that can share with the Direct3D 10 object, however slowly.
///
/// In `d3d10_device_set_khr`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;
/// Names the Direct3D 10 device whose resources a new context shares.
///
/// As a key, it takes `ID3D10Device*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_info = 0x4014;
/// Whether sharing is faster for resources made with `D3D10_RESOURCE_MISC_SHARED`.
///
/// `clGetContextInfo` returns `cl_bool`. Typed: [`query::context_info::D3D10_PREFER_SHARED_RESOURCES_KHR`]. In `context_info`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;
/// The Direct3D 10 buffer or texture that the memory object shares.
///
/// `clGetMemObjectInfo` returns `ID3D10Resource*`. Typed: [`query::mem_info::D3D10_RESOURCE_KHR`]. In `mem_info`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;
/// The index of the subresource that the image shares in its Direct3D 10 texture.
///
/// `clGetImageInfo` returns `cl_uint`. Typed: [`query::image_info::D3D10_SUBRESOURCE_KHR`]. In `image_info`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;
/// The event tracks the acquisition of Direct3D 10 resources, and came from `clEnqueueAcquireD3D10ObjectsKHR`.
///
/// In `command_type`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;
/// The event tracks the return of Direct3D 10 resources, and came from `clEnqueueReleaseD3D10ObjectsKHR`.
///
/// In `command_type`. From `cl_khr_d3d10_sharing`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_KHR_D3D11_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d11_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_KHR_D3D11_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// The Direct3D 11 device is not valid, or cannot share with the context's devices.
///
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;
/// The Direct3D 11 resource cannot be shared or already is, or the memory object shares none.
///
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;
/// The Direct3D 11 resource was acquired a second time, with no release in between.
///
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;
/// The Direct3D 11 resource was used or released while OpenCL did not hold it.
///
/// In `status_code`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;
/// The object to find devices for is an `ID3D11Device`.
///
/// In `d3d11_device_source_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;
/// The object to find devices for is an `IDXGIAdapter`.
///
/// In `d3d11_device_source_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;
/// Lists only the devices best suited to sharing with the Direct3D 11 object.
///
/// In `d3d11_device_set_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;
/// Lists every device that can share with the Direct3D 11 object, however slowly.
///
/// In `d3d11_device_set_khr`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;
/// Names the Direct3D 11 device whose resources a new context shares.
///
/// As a key, it takes `ID3D11Device*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_info = 0x401D;
/// Whether sharing is faster for resources made with `D3D11_RESOURCE_MISC_SHARED`.
///
/// `clGetContextInfo` returns `cl_bool`. Typed: [`query::context_info::D3D11_PREFER_SHARED_RESOURCES_KHR`]. In `context_info`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;
/// The Direct3D 11 buffer or texture that the memory object shares.
///
/// `clGetMemObjectInfo` returns `ID3D11Resource*`. Typed: [`query::mem_info::D3D11_RESOURCE_KHR`]. In `mem_info`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;
/// The index of the subresource that the image shares in its Direct3D 11 texture.
///
/// `clGetImageInfo` returns `cl_uint`. Typed: [`query::image_info::D3D11_SUBRESOURCE_KHR`]. In `image_info`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;
/// The event tracks the acquisition of Direct3D 11 resources, and came from `clEnqueueAcquireD3D11ObjectsKHR`.
///
/// In `command_type`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;
/// The event tracks the return of Direct3D 11 resources, and came from `clEnqueueReleaseD3D11ObjectsKHR`.
///
/// In `command_type`. From `cl_khr_d3d11_sharing`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_dx9_media_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// Identifies a DirectX 9 surface to `clCreateFromDX9MediaSurfaceKHR`.
///
/// From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_dx9_surface_info_khr {
    /// The surface to share, as a pointer to its `IDirect3DSurface9`.
    pub resource: *mut c_void,
    /// The surface's shared `HANDLE`; null is allowed, but may cost a copy.
    pub shared_handle: *mut c_void,
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
impl Clone for cl_dx9_surface_info_khr {
    #[inline]
    fn clone(&self) -> cl_dx9_surface_info_khr {
        *self
    }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
impl Default for cl_dx9_surface_info_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The DirectX 9 adapter is not valid, or cannot share with the context's devices.
///
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;
/// The DirectX 9 surface cannot be shared, or the memory object was not made from one.
///
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;
/// The DirectX 9 surface was acquired a second time, with no release in between.
///
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;
/// The DirectX 9 surface was used or released while OpenCL did not hold it.
///
/// In `status_code`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;
/// The media adapter is an `IDirect3DDevice9`.
///
/// In `dx9_media_adapter_type_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;
/// The media adapter is an `IDirect3DDevice9Ex`.
///
/// In `dx9_media_adapter_type_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;
/// The media adapter is an `IDXVAHD_Device`.
///
/// In `dx9_media_adapter_type_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;
/// Lists only the devices best suited to sharing with the media adapter.
///
/// In `dx9_media_adapter_set_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;
/// Lists every device that can share with the media adapter.
///
/// In `dx9_media_adapter_set_khr`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;
/// Names the Direct3D 9 device whose surfaces a new context shares.
///
/// As a key, it takes `IDirect3DDevice9*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_info = 0x2025;
/// Names the Direct3D 9Ex device whose surfaces a new context shares.
///
/// As a key, it takes `IDirect3DDevice9Ex*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_info = 0x2026;
/// Names the DXVA-HD device whose surfaces a new context shares.
///
/// As a key, it takes `IDXVAHD_Device*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_info = 0x2027;
/// The kind of media adapter whose surface the image shares.
///
/// `clGetMemObjectInfo` returns `cl_dx9_media_adapter_type_khr`. Typed: [`query::mem_info::DX9_MEDIA_ADAPTER_TYPE_KHR`]. In `mem_info`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;
/// The surface and the shared handle that the image was created from.
///
/// `clGetMemObjectInfo` returns `cl_dx9_surface_info_khr`. Typed: [`query::mem_info::DX9_MEDIA_SURFACE_INFO_KHR`]. In `mem_info`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;
/// Which plane of its surface the image shows, counting from 0.
///
/// `clGetImageInfo` returns `cl_uint`. Typed: [`query::image_info::DX9_MEDIA_PLANE_KHR`]. In `image_info`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;
/// The event tracks the acquisition of DirectX 9 surfaces, and came from `clEnqueueAcquireDX9MediaSurfacesKHR`.
///
/// In `command_type`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;
/// The event tracks the return of DirectX 9 surfaces, and came from `clEnqueueReleaseDX9MediaSurfacesKHR`.
///
/// In `command_type`. From `cl_khr_dx9_media_sharing`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;
/// `cl_icd_dispatch` for a driver of version 2 of `cl_khr_icd`, with integers in the two slots that take the tag.
///
/// It gains a field with each new core function, so build it with `..cl_icd_dispatch_tagged::ZEROED`. From `cl_khr_icd`.
#[cfg(feature = "cl_khr_icd")]
#[repr(C)]
#[derive(Copy)]
#[allow(missing_docs)]
pub struct cl_icd_dispatch_tagged {
    /// `CL_ICD2_TAG_KHR`, in the slot of `clGetPlatformIDs`.
    pub clGetPlatformIDs_icd2_tag: isize,
    /// The driver's `clGetPlatformInfo`.
    pub clGetPlatformInfo: clGetPlatformInfo_t,
    /// The driver's `clGetDeviceIDs`.
    pub clGetDeviceIDs: clGetDeviceIDs_t,
    /// The driver's `clGetDeviceInfo`.
    pub clGetDeviceInfo: clGetDeviceInfo_t,
    /// The driver's `clCreateContext`.
    pub clCreateContext: clCreateContext_t,
    /// The driver's `clCreateContextFromType`.
    pub clCreateContextFromType: clCreateContextFromType_t,
    /// The driver's `clRetainContext`.
    pub clRetainContext: clRetainContext_t,
    /// The driver's `clReleaseContext`.
    pub clReleaseContext: clReleaseContext_t,
    /// The driver's `clGetContextInfo`.
    pub clGetContextInfo: clGetContextInfo_t,
    /// The driver's `clCreateCommandQueue`.
    pub clCreateCommandQueue: clCreateCommandQueue_t,
    /// The driver's `clRetainCommandQueue`.
    pub clRetainCommandQueue: clRetainCommandQueue_t,
    /// The driver's `clReleaseCommandQueue`.
    pub clReleaseCommandQueue: clReleaseCommandQueue_t,
    /// The driver's `clGetCommandQueueInfo`.
    pub clGetCommandQueueInfo: clGetCommandQueueInfo_t,
    /// The driver's `clSetCommandQueueProperty`.
    pub clSetCommandQueueProperty: clSetCommandQueueProperty_t,
    /// The driver's `clCreateBuffer`.
    pub clCreateBuffer: clCreateBuffer_t,
    /// The driver's `clCreateImage2D`.
    pub clCreateImage2D: clCreateImage2D_t,
    /// The driver's `clCreateImage3D`.
    pub clCreateImage3D: clCreateImage3D_t,
    /// The driver's `clRetainMemObject`.
    pub clRetainMemObject: clRetainMemObject_t,
    /// The driver's `clReleaseMemObject`.
    pub clReleaseMemObject: clReleaseMemObject_t,
    /// The driver's `clGetSupportedImageFormats`.
    pub clGetSupportedImageFormats: clGetSupportedImageFormats_t,
    /// The driver's `clGetMemObjectInfo`.
    pub clGetMemObjectInfo: clGetMemObjectInfo_t,
    /// The driver's `clGetImageInfo`.
    pub clGetImageInfo: clGetImageInfo_t,
    /// The driver's `clCreateSampler`.
    pub clCreateSampler: clCreateSampler_t,
    /// The driver's `clRetainSampler`.
    pub clRetainSampler: clRetainSampler_t,
    /// The driver's `clReleaseSampler`.
    pub clReleaseSampler: clReleaseSampler_t,
    /// The driver's `clGetSamplerInfo`.
    pub clGetSamplerInfo: clGetSamplerInfo_t,
    /// The driver's `clCreateProgramWithSource`.
    pub clCreateProgramWithSource: clCreateProgramWithSource_t,
    /// The driver's `clCreateProgramWithBinary`.
    pub clCreateProgramWithBinary: clCreateProgramWithBinary_t,
    /// The driver's `clRetainProgram`.
    pub clRetainProgram: clRetainProgram_t,
    /// The driver's `clReleaseProgram`.
    pub clReleaseProgram: clReleaseProgram_t,
    /// The driver's `clBuildProgram`.
    pub clBuildProgram: clBuildProgram_t,
    /// `CL_ICD2_TAG_KHR`, in the slot of `clUnloadCompiler`.
    pub clUnloadCompiler_icd2_tag: isize,
    /// The driver's `clGetProgramInfo`.
    pub clGetProgramInfo: clGetProgramInfo_t,
    /// The driver's `clGetProgramBuildInfo`.
    pub clGetProgramBuildInfo: clGetProgramBuildInfo_t,
    /// The driver's `clCreateKernel`.
    pub clCreateKernel: clCreateKernel_t,
    /// The driver's `clCreateKernelsInProgram`.
    pub clCreateKernelsInProgram: clCreateKernelsInProgram_t,
    /// The driver's `clRetainKernel`.
    pub clRetainKernel: clRetainKernel_t,
    /// The driver's `clReleaseKernel`.
    pub clReleaseKernel: clReleaseKernel_t,
    /// The driver's `clSetKernelArg`.
    pub clSetKernelArg: clSetKernelArg_t,
    /// The driver's `clGetKernelInfo`.
    pub clGetKernelInfo: clGetKernelInfo_t,
    /// The driver's `clGetKernelWorkGroupInfo`.
    pub clGetKernelWorkGroupInfo: clGetKernelWorkGroupInfo_t,
    /// The driver's `clWaitForEvents`.
    pub clWaitForEvents: clWaitForEvents_t,
    /// The driver's `clGetEventInfo`.
    pub clGetEventInfo: clGetEventInfo_t,
    /// The driver's `clRetainEvent`.
    pub clRetainEvent: clRetainEvent_t,
    /// The driver's `clReleaseEvent`.
    pub clReleaseEvent: clReleaseEvent_t,
    /// The driver's `clGetEventProfilingInfo`.
    pub clGetEventProfilingInfo: clGetEventProfilingInfo_t,
    /// The driver's `clFlush`.
    pub clFlush: clFlush_t,
    /// The driver's `clFinish`.
    pub clFinish: clFinish_t,
    /// The driver's `clEnqueueReadBuffer`.
    pub clEnqueueReadBuffer: clEnqueueReadBuffer_t,
    /// The driver's `clEnqueueWriteBuffer`.
    pub clEnqueueWriteBuffer: clEnqueueWriteBuffer_t,
    /// The driver's `clEnqueueCopyBuffer`.
    pub clEnqueueCopyBuffer: clEnqueueCopyBuffer_t,
    /// The driver's `clEnqueueReadImage`.
    pub clEnqueueReadImage: clEnqueueReadImage_t,
    /// The driver's `clEnqueueWriteImage`.
    pub clEnqueueWriteImage: clEnqueueWriteImage_t,
    /// The driver's `clEnqueueCopyImage`.
    pub clEnqueueCopyImage: clEnqueueCopyImage_t,
    /// The driver's `clEnqueueCopyImageToBuffer`.
    pub clEnqueueCopyImageToBuffer: clEnqueueCopyImageToBuffer_t,
    /// The driver's `clEnqueueCopyBufferToImage`.
    pub clEnqueueCopyBufferToImage: clEnqueueCopyBufferToImage_t,
    /// The driver's `clEnqueueMapBuffer`.
    pub clEnqueueMapBuffer: clEnqueueMapBuffer_t,
    /// The driver's `clEnqueueMapImage`.
    pub clEnqueueMapImage: clEnqueueMapImage_t,
    /// The driver's `clEnqueueUnmapMemObject`.
    pub clEnqueueUnmapMemObject: clEnqueueUnmapMemObject_t,
    /// The driver's `clEnqueueNDRangeKernel`.
    pub clEnqueueNDRangeKernel: clEnqueueNDRangeKernel_t,
    /// The driver's `clEnqueueTask`.
    pub clEnqueueTask: clEnqueueTask_t,
    /// The driver's `clEnqueueNativeKernel`.
    pub clEnqueueNativeKernel: clEnqueueNativeKernel_t,
    /// The driver's `clEnqueueMarker`.
    pub clEnqueueMarker: clEnqueueMarker_t,
    /// The driver's `clEnqueueWaitForEvents`.
    pub clEnqueueWaitForEvents: clEnqueueWaitForEvents_t,
    /// The driver's `clEnqueueBarrier`.
    pub clEnqueueBarrier: clEnqueueBarrier_t,
    /// The driver's `clGetExtensionFunctionAddress`.
    pub clGetExtensionFunctionAddress: clGetExtensionFunctionAddress_t,
    /// The driver's `clCreateFromGLBuffer`.
    pub clCreateFromGLBuffer: clCreateFromGLBuffer_t,
    /// The driver's `clCreateFromGLTexture2D`.
    pub clCreateFromGLTexture2D: clCreateFromGLTexture2D_t,
    /// The driver's `clCreateFromGLTexture3D`.
    pub clCreateFromGLTexture3D: clCreateFromGLTexture3D_t,
    /// The driver's `clCreateFromGLRenderbuffer`.
    pub clCreateFromGLRenderbuffer: clCreateFromGLRenderbuffer_t,
    /// The driver's `clGetGLObjectInfo`.
    pub clGetGLObjectInfo: clGetGLObjectInfo_t,
    /// The driver's `clGetGLTextureInfo`.
    pub clGetGLTextureInfo: clGetGLTextureInfo_t,
    /// The driver's `clEnqueueAcquireGLObjects`.
    pub clEnqueueAcquireGLObjects: clEnqueueAcquireGLObjects_t,
    /// The driver's `clEnqueueReleaseGLObjects`.
    pub clEnqueueReleaseGLObjects: clEnqueueReleaseGLObjects_t,
    /// The driver's `clGetGLContextInfoKHR`.
    pub clGetGLContextInfoKHR: clGetGLContextInfoKHR_t,
    /// The driver's `clGetDeviceIDsFromD3D10KHR`.
    pub clGetDeviceIDsFromD3D10KHR: clGetDeviceIDsFromD3D10KHR_t,
    /// The driver's `clCreateFromD3D10BufferKHR`.
    pub clCreateFromD3D10BufferKHR: clCreateFromD3D10BufferKHR_t,
    /// The driver's `clCreateFromD3D10Texture2DKHR`.
    pub clCreateFromD3D10Texture2DKHR: clCreateFromD3D10Texture2DKHR_t,
    /// The driver's `clCreateFromD3D10Texture3DKHR`.
    pub clCreateFromD3D10Texture3DKHR: clCreateFromD3D10Texture3DKHR_t,
    /// The driver's `clEnqueueAcquireD3D10ObjectsKHR`.
    pub clEnqueueAcquireD3D10ObjectsKHR: clEnqueueAcquireD3D10ObjectsKHR_t,
    /// The driver's `clEnqueueReleaseD3D10ObjectsKHR`.
    pub clEnqueueReleaseD3D10ObjectsKHR: clEnqueueReleaseD3D10ObjectsKHR_t,
    /// The driver's `clSetEventCallback`.
    pub clSetEventCallback: clSetEventCallback_t,
    /// The driver's `clCreateSubBuffer`.
    pub clCreateSubBuffer: clCreateSubBuffer_t,
    /// The driver's `clSetMemObjectDestructorCallback`.
    pub clSetMemObjectDestructorCallback: clSetMemObjectDestructorCallback_t,
    /// The driver's `clCreateUserEvent`.
    pub clCreateUserEvent: clCreateUserEvent_t,
    /// The driver's `clSetUserEventStatus`.
    pub clSetUserEventStatus: clSetUserEventStatus_t,
    /// The driver's `clEnqueueReadBufferRect`.
    pub clEnqueueReadBufferRect: clEnqueueReadBufferRect_t,
    /// The driver's `clEnqueueWriteBufferRect`.
    pub clEnqueueWriteBufferRect: clEnqueueWriteBufferRect_t,
    /// The driver's `clEnqueueCopyBufferRect`.
    pub clEnqueueCopyBufferRect: clEnqueueCopyBufferRect_t,
    /// The driver's `clCreateSubDevicesEXT`.
    pub clCreateSubDevicesEXT: clCreateSubDevicesEXT_t,
    /// The driver's `clRetainDeviceEXT`.
    pub clRetainDeviceEXT: clRetainDeviceEXT_t,
    /// The driver's `clReleaseDeviceEXT`.
    pub clReleaseDeviceEXT: clReleaseDeviceEXT_t,
    /// The driver's `clCreateEventFromGLsyncKHR`.
    pub clCreateEventFromGLsyncKHR: clCreateEventFromGLsyncKHR_t,
    /// The driver's `clCreateSubDevices`.
    pub clCreateSubDevices: clCreateSubDevices_t,
    /// The driver's `clRetainDevice`.
    pub clRetainDevice: clRetainDevice_t,
    /// The driver's `clReleaseDevice`.
    pub clReleaseDevice: clReleaseDevice_t,
    /// The driver's `clCreateImage`.
    pub clCreateImage: clCreateImage_t,
    /// The driver's `clCreateProgramWithBuiltInKernels`.
    pub clCreateProgramWithBuiltInKernels: clCreateProgramWithBuiltInKernels_t,
    /// The driver's `clCompileProgram`.
    pub clCompileProgram: clCompileProgram_t,
    /// The driver's `clLinkProgram`.
    pub clLinkProgram: clLinkProgram_t,
    /// The driver's `clUnloadPlatformCompiler`.
    pub clUnloadPlatformCompiler: clUnloadPlatformCompiler_t,
    /// The driver's `clGetKernelArgInfo`.
    pub clGetKernelArgInfo: clGetKernelArgInfo_t,
    /// The driver's `clEnqueueFillBuffer`.
    pub clEnqueueFillBuffer: clEnqueueFillBuffer_t,
    /// The driver's `clEnqueueFillImage`.
    pub clEnqueueFillImage: clEnqueueFillImage_t,
    /// The driver's `clEnqueueMigrateMemObjects`.
    pub clEnqueueMigrateMemObjects: clEnqueueMigrateMemObjects_t,
    /// The driver's `clEnqueueMarkerWithWaitList`.
    pub clEnqueueMarkerWithWaitList: clEnqueueMarkerWithWaitList_t,
    /// The driver's `clEnqueueBarrierWithWaitList`.
    pub clEnqueueBarrierWithWaitList: clEnqueueBarrierWithWaitList_t,
    /// The driver's `clGetExtensionFunctionAddressForPlatform`.
    pub clGetExtensionFunctionAddressForPlatform: clGetExtensionFunctionAddressForPlatform_t,
    /// The driver's `clCreateFromGLTexture`.
    pub clCreateFromGLTexture: clCreateFromGLTexture_t,
    /// The driver's `clGetDeviceIDsFromD3D11KHR`.
    pub clGetDeviceIDsFromD3D11KHR: clGetDeviceIDsFromD3D11KHR_t,
    /// The driver's `clCreateFromD3D11BufferKHR`.
    pub clCreateFromD3D11BufferKHR: clCreateFromD3D11BufferKHR_t,
    /// The driver's `clCreateFromD3D11Texture2DKHR`.
    pub clCreateFromD3D11Texture2DKHR: clCreateFromD3D11Texture2DKHR_t,
    /// The driver's `clCreateFromD3D11Texture3DKHR`.
    pub clCreateFromD3D11Texture3DKHR: clCreateFromD3D11Texture3DKHR_t,
    /// The driver's `clCreateFromDX9MediaSurfaceKHR`.
    pub clCreateFromDX9MediaSurfaceKHR: clCreateFromDX9MediaSurfaceKHR_t,
    /// The driver's `clEnqueueAcquireD3D11ObjectsKHR`.
    pub clEnqueueAcquireD3D11ObjectsKHR: clEnqueueAcquireD3D11ObjectsKHR_t,
    /// The driver's `clEnqueueReleaseD3D11ObjectsKHR`.
    pub clEnqueueReleaseD3D11ObjectsKHR: clEnqueueReleaseD3D11ObjectsKHR_t,
    /// The driver's `clGetDeviceIDsFromDX9MediaAdapterKHR`.
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: clGetDeviceIDsFromDX9MediaAdapterKHR_t,
    /// The driver's `clEnqueueAcquireDX9MediaSurfacesKHR`.
    pub clEnqueueAcquireDX9MediaSurfacesKHR: clEnqueueAcquireDX9MediaSurfacesKHR_t,
    /// The driver's `clEnqueueReleaseDX9MediaSurfacesKHR`.
    pub clEnqueueReleaseDX9MediaSurfacesKHR: clEnqueueReleaseDX9MediaSurfacesKHR_t,
    /// The driver's `clCreateFromEGLImageKHR`.
    pub clCreateFromEGLImageKHR: clCreateFromEGLImageKHR_t,
    /// The driver's `clEnqueueAcquireEGLObjectsKHR`.
    pub clEnqueueAcquireEGLObjectsKHR: clEnqueueAcquireEGLObjectsKHR_t,
    /// The driver's `clEnqueueReleaseEGLObjectsKHR`.
    pub clEnqueueReleaseEGLObjectsKHR: clEnqueueReleaseEGLObjectsKHR_t,
    /// The driver's `clCreateEventFromEGLSyncKHR`.
    pub clCreateEventFromEGLSyncKHR: clCreateEventFromEGLSyncKHR_t,
    /// The driver's `clCreateCommandQueueWithProperties`.
    pub clCreateCommandQueueWithProperties: clCreateCommandQueueWithProperties_t,
    /// The driver's `clCreatePipe`.
    pub clCreatePipe: clCreatePipe_t,
    /// The driver's `clGetPipeInfo`.
    pub clGetPipeInfo: clGetPipeInfo_t,
    /// The driver's `clSVMAlloc`.
    pub clSVMAlloc: clSVMAlloc_t,
    /// The driver's `clSVMFree`.
    pub clSVMFree: clSVMFree_t,
    /// The driver's `clEnqueueSVMFree`.
    pub clEnqueueSVMFree: clEnqueueSVMFree_t,
    /// The driver's `clEnqueueSVMMemcpy`.
    pub clEnqueueSVMMemcpy: clEnqueueSVMMemcpy_t,
    /// The driver's `clEnqueueSVMMemFill`.
    pub clEnqueueSVMMemFill: clEnqueueSVMMemFill_t,
    /// The driver's `clEnqueueSVMMap`.
    pub clEnqueueSVMMap: clEnqueueSVMMap_t,
    /// The driver's `clEnqueueSVMUnmap`.
    pub clEnqueueSVMUnmap: clEnqueueSVMUnmap_t,
    /// The driver's `clCreateSamplerWithProperties`.
    pub clCreateSamplerWithProperties: clCreateSamplerWithProperties_t,
    /// The driver's `clSetKernelArgSVMPointer`.
    pub clSetKernelArgSVMPointer: clSetKernelArgSVMPointer_t,
    /// The driver's `clSetKernelExecInfo`.
    pub clSetKernelExecInfo: clSetKernelExecInfo_t,
    /// The driver's `clGetKernelSubGroupInfoKHR`.
    pub clGetKernelSubGroupInfoKHR: clGetKernelSubGroupInfoKHR_t,
    /// The driver's `clCloneKernel`.
    pub clCloneKernel: clCloneKernel_t,
    /// The driver's `clCreateProgramWithIL`.
    pub clCreateProgramWithIL: clCreateProgramWithIL_t,
    /// The driver's `clEnqueueSVMMigrateMem`.
    pub clEnqueueSVMMigrateMem: clEnqueueSVMMigrateMem_t,
    /// The driver's `clGetDeviceAndHostTimer`.
    pub clGetDeviceAndHostTimer: clGetDeviceAndHostTimer_t,
    /// The driver's `clGetHostTimer`.
    pub clGetHostTimer: clGetHostTimer_t,
    /// The driver's `clGetKernelSubGroupInfo`.
    pub clGetKernelSubGroupInfo: clGetKernelSubGroupInfo_t,
    /// The driver's `clSetDefaultDeviceCommandQueue`.
    pub clSetDefaultDeviceCommandQueue: clSetDefaultDeviceCommandQueue_t,
    /// The driver's `clSetProgramReleaseCallback`.
    pub clSetProgramReleaseCallback: clSetProgramReleaseCallback_t,
    /// The driver's `clSetProgramSpecializationConstant`.
    pub clSetProgramSpecializationConstant: clSetProgramSpecializationConstant_t,
    /// The driver's `clCreateBufferWithProperties`.
    pub clCreateBufferWithProperties: clCreateBufferWithProperties_t,
    /// The driver's `clCreateImageWithProperties`.
    pub clCreateImageWithProperties: clCreateImageWithProperties_t,
    /// The driver's `clSetContextDestructorCallback`.
    pub clSetContextDestructorCallback: clSetContextDestructorCallback_t,
    /// The driver's `clGetKernelSuggestedLocalWorkSize`.
    pub clGetKernelSuggestedLocalWorkSize: clGetKernelSuggestedLocalWorkSize_t,
}
#[cfg(feature = "cl_khr_icd")]
impl Clone for cl_icd_dispatch_tagged {
    #[inline]
    fn clone(&self) -> cl_icd_dispatch_tagged {
        *self
    }
}
#[cfg(feature = "cl_khr_icd")]
impl Default for cl_icd_dispatch_tagged {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
#[cfg(feature = "cl_khr_icd")]
impl core::fmt::Debug for cl_icd_dispatch_tagged {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        let mut out = f.debug_struct("cl_icd_dispatch_tagged");
        for (index, name) in "clGetPlatformIDs_icd2_tag clGetPlatformInfo clGetDeviceIDs clGetDeviceInfo clCreateContext clCreateContextFromType clRetainContext clReleaseContext clGetContextInfo clCreateCommandQueue clRetainCommandQueue clReleaseCommandQueue clGetCommandQueueInfo clSetCommandQueueProperty clCreateBuffer clCreateImage2D clCreateImage3D clRetainMemObject clReleaseMemObject clGetSupportedImageFormats clGetMemObjectInfo clGetImageInfo clCreateSampler clRetainSampler clReleaseSampler clGetSamplerInfo clCreateProgramWithSource clCreateProgramWithBinary clRetainProgram clReleaseProgram clBuildProgram clUnloadCompiler_icd2_tag clGetProgramInfo clGetProgramBuildInfo clCreateKernel clCreateKernelsInProgram clRetainKernel clReleaseKernel clSetKernelArg clGetKernelInfo clGetKernelWorkGroupInfo clWaitForEvents clGetEventInfo clRetainEvent clReleaseEvent clGetEventProfilingInfo clFlush clFinish clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueReadImage clEnqueueWriteImage clEnqueueCopyImage clEnqueueCopyImageToBuffer clEnqueueCopyBufferToImage clEnqueueMapBuffer clEnqueueMapImage clEnqueueUnmapMemObject clEnqueueNDRangeKernel clEnqueueTask clEnqueueNativeKernel clEnqueueMarker clEnqueueWaitForEvents clEnqueueBarrier clGetExtensionFunctionAddress clCreateFromGLBuffer clCreateFromGLTexture2D clCreateFromGLTexture3D clCreateFromGLRenderbuffer clGetGLObjectInfo clGetGLTextureInfo clEnqueueAcquireGLObjects clEnqueueReleaseGLObjects clGetGLContextInfoKHR clGetDeviceIDsFromD3D10KHR clCreateFromD3D10BufferKHR clCreateFromD3D10Texture2DKHR clCreateFromD3D10Texture3DKHR clEnqueueAcquireD3D10ObjectsKHR clEnqueueReleaseD3D10ObjectsKHR clSetEventCallback clCreateSubBuffer clSetMemObjectDestructorCallback clCreateUserEvent clSetUserEventStatus clEnqueueReadBufferRect clEnqueueWriteBufferRect clEnqueueCopyBufferRect clCreateSubDevicesEXT clRetainDeviceEXT clReleaseDeviceEXT clCreateEventFromGLsyncKHR clCreateSubDevices clRetainDevice clReleaseDevice clCreateImage clCreateProgramWithBuiltInKernels clCompileProgram clLinkProgram clUnloadPlatformCompiler clGetKernelArgInfo clEnqueueFillBuffer clEnqueueFillImage clEnqueueMigrateMemObjects clEnqueueMarkerWithWaitList clEnqueueBarrierWithWaitList clGetExtensionFunctionAddressForPlatform clCreateFromGLTexture clGetDeviceIDsFromD3D11KHR clCreateFromD3D11BufferKHR clCreateFromD3D11Texture2DKHR clCreateFromD3D11Texture3DKHR clCreateFromDX9MediaSurfaceKHR clEnqueueAcquireD3D11ObjectsKHR clEnqueueReleaseD3D11ObjectsKHR clGetDeviceIDsFromDX9MediaAdapterKHR clEnqueueAcquireDX9MediaSurfacesKHR clEnqueueReleaseDX9MediaSurfacesKHR clCreateFromEGLImageKHR clEnqueueAcquireEGLObjectsKHR clEnqueueReleaseEGLObjectsKHR clCreateEventFromEGLSyncKHR clCreateCommandQueueWithProperties clCreatePipe clGetPipeInfo clSVMAlloc clSVMFree clEnqueueSVMFree clEnqueueSVMMemcpy clEnqueueSVMMemFill clEnqueueSVMMap clEnqueueSVMUnmap clCreateSamplerWithProperties clSetKernelArgSVMPointer clSetKernelExecInfo clGetKernelSubGroupInfoKHR clCloneKernel clCreateProgramWithIL clEnqueueSVMMigrateMem clGetDeviceAndHostTimer clGetHostTimer clGetKernelSubGroupInfo clSetDefaultDeviceCommandQueue clSetProgramReleaseCallback clSetProgramSpecializationConstant clCreateBufferWithProperties clCreateImageWithProperties clSetContextDestructorCallback clGetKernelSuggestedLocalWorkSize".split(' ').enumerate() {
            // SAFETY: each field has the size of a function pointer, and any address can be printed.
            out.field(name, &unsafe { core::ptr::from_ref(self).cast::<Option<fn()>>().add(index).read_unaligned() });
        }
        out.finish()
    }
}
#[cfg(feature = "cl_khr_icd")]
impl cl_icd_dispatch_tagged {
    /// Every field zero or `None`, to build a `static` on.
    pub const ZEROED: Self = {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    };
    /// Its address, as C's one type for both.
    #[inline]
    pub const fn as_ptr(&self) -> *const cl_icd_dispatch {
        core::ptr::from_ref(self).cast()
    }
}
/// A pointer to `clCreateCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCreateCommandBufferKHR_t = Option<unsafe extern "system" fn(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr>;
/// A pointer to `clCreateCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCreateCommandBufferKHR_fn = clCreateCommandBufferKHR_t;
/// A pointer to `clFinalizeCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clFinalizeCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;
/// A pointer to `clFinalizeCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clFinalizeCommandBufferKHR_fn = clFinalizeCommandBufferKHR_t;
/// A pointer to `clRetainCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRetainCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;
/// A pointer to `clRetainCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRetainCommandBufferKHR_fn = clRetainCommandBufferKHR_t;
/// A pointer to `clReleaseCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clReleaseCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;
/// A pointer to `clReleaseCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clReleaseCommandBufferKHR_fn = clReleaseCommandBufferKHR_t;
/// A pointer to `clEnqueueCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clEnqueueCommandBufferKHR_t = Option<unsafe extern "system" fn(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCommandBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clEnqueueCommandBufferKHR_fn = clEnqueueCommandBufferKHR_t;
/// A pointer to `clCommandBarrierWithWaitListKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandBarrierWithWaitListKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandBarrierWithWaitListKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandBarrierWithWaitListKHR_fn = clCommandBarrierWithWaitListKHR_t;
/// A pointer to `clCommandCopyBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferKHR_fn = clCommandCopyBufferKHR_t;
/// A pointer to `clCommandCopyBufferRectKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferRectKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyBufferRectKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferRectKHR_fn = clCommandCopyBufferRectKHR_t;
/// A pointer to `clCommandCopyBufferToImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferToImageKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyBufferToImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyBufferToImageKHR_fn = clCommandCopyBufferToImageKHR_t;
/// A pointer to `clCommandCopyImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageKHR_fn = clCommandCopyImageKHR_t;
/// A pointer to `clCommandCopyImageToBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageToBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandCopyImageToBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandCopyImageToBufferKHR_fn = clCommandCopyImageToBufferKHR_t;
/// A pointer to `clCommandFillBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandFillBufferKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillBufferKHR_fn = clCommandFillBufferKHR_t;
/// A pointer to `clCommandFillImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillImageKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandFillImageKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandFillImageKHR_fn = clCommandFillImageKHR_t;
/// A pointer to `clCommandNDRangeKernelKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandNDRangeKernelKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandNDRangeKernelKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandNDRangeKernelKHR_fn = clCommandNDRangeKernelKHR_t;
/// A pointer to `clGetCommandBufferInfoKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetCommandBufferInfoKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetCommandBufferInfoKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetCommandBufferInfoKHR_fn = clGetCommandBufferInfoKHR_t;
/// A pointer to `clCommandSVMMemcpyKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemcpyKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandSVMMemcpyKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemcpyKHR_fn = clCommandSVMMemcpyKHR_t;
/// A pointer to `clCommandSVMMemFillKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemFillKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;
/// A pointer to `clCommandSVMMemFillKHR`. From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clCommandSVMMemFillKHR_fn = clCommandSVMMemFillKHR_t;
/// A pointer to `clRemapCommandBufferKHR`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRemapCommandBufferKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr>;
/// A pointer to `clRemapCommandBufferKHR`. From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clRemapCommandBufferKHR_fn = clRemapCommandBufferKHR_t;
/// A pointer to `clUpdateMutableCommandsKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clUpdateMutableCommandsKHR_t = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int>;
/// A pointer to `clUpdateMutableCommandsKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clUpdateMutableCommandsKHR_fn = clUpdateMutableCommandsKHR_t;
/// A pointer to `clGetMutableCommandInfoKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetMutableCommandInfoKHR_t = Option<unsafe extern "system" fn(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetMutableCommandInfoKHR`. From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub type clGetMutableCommandInfoKHR_fn = clGetMutableCommandInfoKHR_t;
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
/// A pointer to `clCreateProgramWithILKHR`. From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub type clCreateProgramWithILKHR_t = Option<unsafe extern "system" fn(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clCreateProgramWithILKHR`. From `cl_khr_il_program`.
#[cfg(feature = "cl_khr_il_program")]
pub type clCreateProgramWithILKHR_fn = clCreateProgramWithILKHR_t;
/// A pointer to `clTerminateContextKHR`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub type clTerminateContextKHR_t = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;
/// A pointer to `clTerminateContextKHR`. From `cl_khr_terminate_context`.
#[cfg(feature = "cl_khr_terminate_context")]
pub type clTerminateContextKHR_fn = clTerminateContextKHR_t;
/// A pointer to `clCreateCommandQueueWithPropertiesKHR`. From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub type clCreateCommandQueueWithPropertiesKHR_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue>;
/// A pointer to `clCreateCommandQueueWithPropertiesKHR`. From `cl_khr_create_command_queue`.
#[cfg(feature = "cl_khr_create_command_queue")]
pub type clCreateCommandQueueWithPropertiesKHR_fn = clCreateCommandQueueWithPropertiesKHR_t;
/// A pointer to `clGetKernelSubGroupInfoKHR`. From `cl_khr_subgroups`.
#[cfg(feature = "cl_khr_subgroups")]
pub type clGetKernelSubGroupInfoKHR_fn = clGetKernelSubGroupInfoKHR_t;
/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`. From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub type clGetKernelSuggestedLocalWorkSizeKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`. From `cl_khr_suggested_local_work_size`.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
pub type clGetKernelSuggestedLocalWorkSizeKHR_fn = clGetKernelSuggestedLocalWorkSizeKHR_t;
/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueAcquireExternalMemObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueAcquireExternalMemObjectsKHR_fn = clEnqueueAcquireExternalMemObjectsKHR_t;
/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueReleaseExternalMemObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`. From `cl_khr_external_memory` with OpenCL 3.0.
#[cfg(feature = "cl_khr_external_memory")]
pub type clEnqueueReleaseExternalMemObjectsKHR_fn = clEnqueueReleaseExternalMemObjectsKHR_t;
/// A pointer to `clGetSemaphoreHandleForTypeKHR`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub type clGetSemaphoreHandleForTypeKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize, handle_ptr: *mut c_void, handle_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetSemaphoreHandleForTypeKHR`. From `cl_khr_external_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore")]
pub type clGetSemaphoreHandleForTypeKHR_fn = clGetSemaphoreHandleForTypeKHR_t;
/// A pointer to `clReImportSemaphoreSyncFdKHR`. From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub type clReImportSemaphoreSyncFdKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int>;
/// A pointer to `clReImportSemaphoreSyncFdKHR`. From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
pub type clReImportSemaphoreSyncFdKHR_fn = clReImportSemaphoreSyncFdKHR_t;
/// A pointer to `clCreateSemaphoreWithPropertiesKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clCreateSemaphoreWithPropertiesKHR_t = Option<unsafe extern "system" fn(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr>;
/// A pointer to `clCreateSemaphoreWithPropertiesKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clCreateSemaphoreWithPropertiesKHR_fn = clCreateSemaphoreWithPropertiesKHR_t;
/// A pointer to `clEnqueueWaitSemaphoresKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueWaitSemaphoresKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueWaitSemaphoresKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueWaitSemaphoresKHR_fn = clEnqueueWaitSemaphoresKHR_t;
/// A pointer to `clEnqueueSignalSemaphoresKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueSignalSemaphoresKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSignalSemaphoresKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clEnqueueSignalSemaphoresKHR_fn = clEnqueueSignalSemaphoresKHR_t;
/// A pointer to `clGetSemaphoreInfoKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clGetSemaphoreInfoKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetSemaphoreInfoKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clGetSemaphoreInfoKHR_fn = clGetSemaphoreInfoKHR_t;
/// A pointer to `clReleaseSemaphoreKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clReleaseSemaphoreKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int>;
/// A pointer to `clReleaseSemaphoreKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clReleaseSemaphoreKHR_fn = clReleaseSemaphoreKHR_t;
/// A pointer to `clRetainSemaphoreKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clRetainSemaphoreKHR_t = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int>;
/// A pointer to `clRetainSemaphoreKHR`. From `cl_khr_semaphore` with OpenCL 1.2.
#[cfg(feature = "cl_khr_semaphore")]
pub type clRetainSemaphoreKHR_fn = clRetainSemaphoreKHR_t;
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
/// A pointer to `clCreateEventFromGLsyncKHR`. From `cl_khr_gl_event`.
#[cfg(feature = "cl_khr_gl_event")]
pub type clCreateEventFromGLsyncKHR_fn = clCreateEventFromGLsyncKHR_t;
/// A pointer to `clCreateFromEGLImageKHR`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub type clCreateFromEGLImageKHR_fn = clCreateFromEGLImageKHR_t;
/// A pointer to `clEnqueueAcquireEGLObjectsKHR`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub type clEnqueueAcquireEGLObjectsKHR_fn = clEnqueueAcquireEGLObjectsKHR_t;
/// A pointer to `clEnqueueReleaseEGLObjectsKHR`. From `cl_khr_egl_image`.
#[cfg(feature = "cl_khr_egl_image")]
pub type clEnqueueReleaseEGLObjectsKHR_fn = clEnqueueReleaseEGLObjectsKHR_t;
/// A pointer to `clCreateEventFromEGLSyncKHR`. From `cl_khr_egl_event`.
#[cfg(feature = "cl_khr_egl_event")]
pub type clCreateEventFromEGLSyncKHR_fn = clCreateEventFromEGLSyncKHR_t;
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
