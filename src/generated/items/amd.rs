// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_amd_device_attribute_query";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0x0;
/// How far the timestamps of events are from the time since the Epoch, in nanoseconds.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::PROFILING_TIMER_OFFSET_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;
/// Where the device sits in the system, such as its PCI bus, device and function.
///
/// `clGetDeviceInfo` returns `cl_device_topology_amd`. Typed: [`query::device_info::TOPOLOGY_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;
/// The product name of the device's board.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::BOARD_NAME_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;
/// The free global memory in kilobytes; if the result buffer holds two values, AMD's runtime also reports the largest free block.
///
/// `clGetDeviceInfo` returns `size_t[]`. Typed: [`query::device_info::GLOBAL_FREE_MEMORY_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;
/// How many SIMD units run in parallel in each compute unit.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::SIMD_PER_COMPUTE_UNIT_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;
/// How many of a work-group's work-items one SIMD unit can run at once.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::SIMD_WIDTH_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;
/// How many instructions a SIMD unit can run in parallel.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::SIMD_INSTRUCTION_WIDTH_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;
/// How many work-items a wavefront has.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::WAVEFRONT_WIDTH_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;
/// How many channels global memory has.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::GLOBAL_MEM_CHANNELS_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;
/// How many banks each channel of global memory has.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::GLOBAL_MEM_CHANNEL_BANKS_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;
/// The width of each bank of global memory, in bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;
/// The local memory of each compute unit, in bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;
/// How many banks local memory has.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::LOCAL_MEM_BANKS_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;
/// Whether the device supports thread tracing.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::THREAD_TRACE_SUPPORTED_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;
/// The major GFXIP version of the device's core engine.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::GFXIP_MAJOR_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;
/// The minor GFXIP version of the device's core engine.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::GFXIP_MINOR_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;
/// How many asynchronous queues the device has available.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::AVAILABLE_ASYNC_QUEUES_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;
/// The work-group size that the device prefers.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PREFERRED_WORK_GROUP_SIZE_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;
/// The device's extended limit on the work-items in a work-group, which can be above `CL_DEVICE_MAX_WORK_GROUP_SIZE`.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::MAX_WORK_GROUP_SIZE_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;
/// The size of constant buffer that the device prefers.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::PREFERRED_CONSTANT_BUFFER_SIZE_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;
/// The device's PCIe ID.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PCIE_ID_AMD`]. In `device_info`. From `cl_amd_device_attribute_query` with OpenCL 1.2.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;
/// A pointer to `clEnqueueWaitSignalAMD`. From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
pub type clEnqueueWaitSignalAMD_t = clEnqueueWaitSignalAMD_fn;
/// A pointer to `clEnqueueWriteSignalAMD`. From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
pub type clEnqueueWriteSignalAMD_t = clEnqueueWriteSignalAMD_fn;
/// A pointer to `clEnqueueMakeBuffersResidentAMD`. From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
pub type clEnqueueMakeBuffersResidentAMD_t = clEnqueueMakeBuffersResidentAMD_fn;
/// A pointer to `clEnqueueCopyBufferP2PAMD`. From `cl_amd_copy_buffer_p2p`.
#[cfg(feature = "cl_amd_copy_buffer_p2p")]
pub type clEnqueueCopyBufferP2PAMD_t = clEnqueueCopyBufferP2PAMD_fn;
/// A pointer to `clCreateProgramWithAssemblyAMD`. From `cl_amd_assembly_program`.
#[cfg(feature = "cl_amd_assembly_program")]
pub type clCreateProgramWithAssemblyAMD_t = clCreateProgramWithAssemblyAMD_fn;
/// A pointer to `clGetPlaneFromImageAMD`. From `cl_amd_planar_yuv` with OpenCL 2.0.
#[cfg(feature = "cl_amd_planar_yuv")]
pub type clGetPlaneFromImageAMD_t = clGetPlaneFromImageAMD_fn;
/// A pointer to `clCreatePerfCounterAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clCreatePerfCounterAMD_t = clCreatePerfCounterAMD_fn;
/// A pointer to `clRetainPerfCounterAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clRetainPerfCounterAMD_t = clRetainPerfCounterAMD_fn;
/// A pointer to `clReleasePerfCounterAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clReleasePerfCounterAMD_t = clReleasePerfCounterAMD_fn;
/// A pointer to `clEnqueueBeginPerfCounterAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clEnqueueBeginPerfCounterAMD_t = clEnqueueBeginPerfCounterAMD_fn;
/// A pointer to `clEnqueueEndPerfCounterAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clEnqueueEndPerfCounterAMD_t = clEnqueueEndPerfCounterAMD_fn;
/// A pointer to `clGetPerfCounterInfoAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clGetPerfCounterInfoAMD_t = clGetPerfCounterInfoAMD_fn;
/// A pointer to `clSetDeviceClockModeAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clSetDeviceClockModeAMD_t = clSetDeviceClockModeAMD_fn;
/// A pointer to `clGetKernelInfoAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clGetKernelInfoAMD_t = clGetKernelInfoAMD_fn;
/// A pointer to `clUnloadPlatformAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clUnloadPlatformAMD_t = clUnloadPlatformAMD_fn;
/// A pointer to `clCreateThreadTraceAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clCreateThreadTraceAMD_t = clCreateThreadTraceAMD_fn;
/// A pointer to `clRetainThreadTraceAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clRetainThreadTraceAMD_t = clRetainThreadTraceAMD_fn;
/// A pointer to `clReleaseThreadTraceAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clReleaseThreadTraceAMD_t = clReleaseThreadTraceAMD_fn;
/// A pointer to `clSetThreadTraceParamAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clSetThreadTraceParamAMD_t = clSetThreadTraceParamAMD_fn;
/// A pointer to `clEnqueueBindThreadTraceBufferAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clEnqueueBindThreadTraceBufferAMD_t = clEnqueueBindThreadTraceBufferAMD_fn;
/// A pointer to `clEnqueueThreadTraceCommandAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clEnqueueThreadTraceCommandAMD_t = clEnqueueThreadTraceCommandAMD_fn;
/// A pointer to `clGetThreadTraceInfoAMD`. From `amd`.
#[cfg(feature = "amd")]
pub type clGetThreadTraceInfoAMD_t = clGetThreadTraceInfoAMD_fn;
