// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// From `cl_amd_device_attribute_query`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_amd_device_attribute_query";
/// From `cl_amd_device_attribute_query`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0x0;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_ulong`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_device_topology_amd`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `char[]`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `size_t[]`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_bool`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `size_t`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `size_t`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_ulong`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;
/// In `device_info`. From `cl_amd_device_attribute_query`. Returns `cl_uint`.
#[cfg(feature = "cl_amd_device_attribute_query")]
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;
/// A pointer to `clEnqueueWaitSignalAMD`. From `cl_amd_bus_addressable_memory`.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
pub type clEnqueueWaitSignalAMD_t = clEnqueueWaitSignalAMD_fn;
/// A pointer to `clEnqueueWriteSignalAMD`. From `cl_amd_bus_addressable_memory`.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
pub type clEnqueueWriteSignalAMD_t = clEnqueueWriteSignalAMD_fn;
/// A pointer to `clEnqueueMakeBuffersResidentAMD`. From `cl_amd_bus_addressable_memory`.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
pub type clEnqueueMakeBuffersResidentAMD_t = clEnqueueMakeBuffersResidentAMD_fn;
/// A pointer to `clEnqueueCopyBufferP2PAMD`. From `cl_amd_copy_buffer_p2p`.
#[cfg(feature = "cl_amd_copy_buffer_p2p")]
pub type clEnqueueCopyBufferP2PAMD_t = clEnqueueCopyBufferP2PAMD_fn;
/// A pointer to `clCreateProgramWithAssemblyAMD`. From `cl_amd_assembly_program`.
#[cfg(feature = "cl_amd_assembly_program")]
pub type clCreateProgramWithAssemblyAMD_t = clCreateProgramWithAssemblyAMD_fn;
/// A pointer to `clGetPlaneFromImageAMD`. From `cl_amd_planar_yuv`.
#[cfg(feature = "cl_amd_planar_yuv")]
pub type clGetPlaneFromImageAMD_t = clGetPlaneFromImageAMD_fn;
