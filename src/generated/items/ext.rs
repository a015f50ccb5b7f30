// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_EXT_DEVICE_FISSION_EXTENSION_NAME: &CStr = c"cl_ext_device_fission";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_EXT_DEVICE_FISSION_EXTENSION_VERSION: cl_version = 0x400000;
/// The driver supports this way of splitting, but cannot split this device any further by it.
///
/// In `status_code`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;
/// The split asks for more compute units than the device has, or for a sub-device with none.
///
/// In `status_code`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;
/// The index of a compute unit after `CL_DEVICE_PARTITION_BY_NAMES_EXT` is out of range.
///
/// In `status_code`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;
/// The device that this one was split from; null for a root device.
///
/// `clGetDeviceInfo` returns `cl_device_id`. Typed: [`query::device_info::PARENT_DEVICE_EXT`]. In `device_info`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;
/// The ways in which `clCreateSubDevicesEXT` can split the device.
///
/// `clGetDeviceInfo` returns `cl_device_partition_property_ext[]`. Typed: [`query::device_info::PARTITION_TYPES_EXT`]. In `device_info`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;
/// The cache and NUMA levels at which the device can be split; empty if there are none.
///
/// `clGetDeviceInfo` returns `cl_device_partition_property_ext[]`. Typed: [`query::device_info::AFFINITY_DOMAINS_EXT`]. In `device_info`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;
/// How many references a sub-device has; always 1 for a root device.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::REFERENCE_COUNT_EXT`]. In `device_info`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;
/// The property list that made this sub-device.
///
/// `clGetDeviceInfo` returns `cl_device_partition_property_ext[]`. Typed: [`query::device_info::PARTITION_STYLE_EXT`]. In `device_info`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;
/// Splits into as many sub-devices as fit, each of this many compute units; leftovers go unused.
///
/// As a key, it takes `cl_device_partition_property_ext`. In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;
/// Makes one sub-device for each number that follows, with that many compute units.
///
/// As a key, it takes `cl_device_partition_property_ext[]`. In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;
/// Makes one sub-device of the compute units whose indices follow, counting from 0.
///
/// As a key, it takes `cl_device_partition_property_ext[]`. In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;
/// Splits so that each sub-device's compute units have a cache or NUMA node in common.
///
/// As a key, it takes `cl_device_partition_property_ext`. In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;
/// Groups compute units by the L1 data cache that they use.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 0x1;
/// Groups compute units by the L2 data cache that they use.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 0x2;
/// Groups compute units by the L3 data cache that they use.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 0x3;
/// Groups compute units by the L4 data cache that they use.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 0x4;
/// Groups compute units by the NUMA node that they are on.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 0x10;
/// Groups compute units at the outermost level that still divides, from NUMA down to L1.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x100;
/// Closes the property list of `clCreateSubDevicesEXT`.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;
/// Closes the numbers after `CL_DEVICE_PARTITION_BY_COUNTS_EXT`; the list still needs its own final 0.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;
/// Closes the indices after `CL_DEVICE_PARTITION_BY_NAMES_EXT`; the list still needs its own final 0.
///
/// In `device_partition_property_ext`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = 18446744073709551615;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_migrate_memobject`.
#[cfg(feature = "cl_ext_migrate_memobject")]
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_NAME: &CStr = c"cl_ext_migrate_memobject";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_migrate_memobject`.
#[cfg(feature = "cl_ext_migrate_memobject")]
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION: cl_version = 0x400000;
/// Moves the memory to the host instead of the queue's device.
///
/// In `mem_migration_flags_ext`. From `cl_ext_migrate_memobject`.
#[cfg(feature = "cl_ext_migrate_memobject")]
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 0x1;
/// The event tracks a move of memory objects, and came from `clEnqueueMigrateMemObjectEXT`.
///
/// In `command_type`. From `cl_ext_migrate_memobject`.
#[cfg(feature = "cl_ext_migrate_memobject")]
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_cxx_for_opencl` with OpenCL 2.0.
#[cfg(feature = "cl_ext_cxx_for_opencl")]
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_NAME: &CStr = c"cl_ext_cxx_for_opencl";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_cxx_for_opencl` with OpenCL 2.0.
#[cfg(feature = "cl_ext_cxx_for_opencl")]
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION: cl_version = 0x400000;
/// Which version of C++ for OpenCL can be compiled for the device, packed into one number.
///
/// `clGetDeviceInfo` returns `cl_version`. Typed: [`query::device_info::CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`]. In `device_info`. From `cl_ext_cxx_for_opencl` with OpenCL 2.0.
#[cfg(feature = "cl_ext_cxx_for_opencl")]
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_NAME: &CStr = c"cl_ext_image_requirements_info";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION: cl_version = 0x5000;
/// The alignment in bytes that the storage of the described image needs; a power of two.
///
/// `clGetImageRequirementsInfoEXT` returns `size_t`. Typed: [`query::image_requirements_info_ext::BASE_ADDRESS_ALIGNMENT_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;
/// The alignment in bytes that the row pitch needs if the described image is created from a buffer; a power of two.
///
/// `clGetImageRequirementsInfoEXT` returns `size_t`. Typed: [`query::image_requirements_info_ext::ROW_PITCH_ALIGNMENT_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;
/// The size in bytes of the smallest buffer that can hold the image; the format and descriptor cannot be null.
///
/// `clGetImageRequirementsInfoEXT` returns `size_t`. Typed: [`query::image_requirements_info_ext::SIZE_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;
/// The greatest width that an image with the given flags, format and descriptor can have.
///
/// `clGetImageRequirementsInfoEXT` returns `cl_uint`. Typed: [`query::image_requirements_info_ext::MAX_WIDTH_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;
/// The greatest height that an image with the given flags, format and descriptor can have.
///
/// `clGetImageRequirementsInfoEXT` returns `cl_uint`. Typed: [`query::image_requirements_info_ext::MAX_HEIGHT_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;
/// The greatest depth that an image with the given flags, format and descriptor can have.
///
/// `clGetImageRequirementsInfoEXT` returns `cl_uint`. Typed: [`query::image_requirements_info_ext::MAX_DEPTH_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;
/// The most layers that an image array with the given flags, format and descriptor can have.
///
/// `clGetImageRequirementsInfoEXT` returns `cl_uint`. Typed: [`query::image_requirements_info_ext::MAX_ARRAY_SIZE_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_image_from_buffer` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_from_buffer", feature = "CL_VERSION_3_0"))]
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_ext_image_from_buffer";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_image_from_buffer` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_from_buffer", feature = "CL_VERSION_3_0"))]
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;
/// The alignment in bytes that the slice pitch needs if the described image is created from a buffer; a power of two.
///
/// `clGetImageRequirementsInfoEXT` returns `size_t`. Typed: [`query::image_requirements_info_ext::SLICE_PITCH_ALIGNMENT_EXT`]. In `image_requirements_info_ext`. From `cl_ext_image_from_buffer` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_from_buffer", feature = "CL_VERSION_3_0"))]
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_NAME: &CStr = c"cl_ext_float_atomics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// Kernels can atomically load, store and exchange floating-point values in global memory.
///
/// In `device_fp_atomic_capabilities_ext`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x1;
/// Kernels can atomically add and subtract floating-point values in global memory.
///
/// In `device_fp_atomic_capabilities_ext`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x2;
/// Kernels can atomically take the minimum and maximum of floating-point values in global memory.
///
/// In `device_fp_atomic_capabilities_ext`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x4;
/// Kernels can atomically load, store and exchange floating-point values in local memory.
///
/// In `device_fp_atomic_capabilities_ext`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x10000;
/// Kernels can atomically add and subtract floating-point values in local memory.
///
/// In `device_fp_atomic_capabilities_ext`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x20000;
/// Kernels can atomically take the minimum and maximum of floating-point values in local memory.
///
/// In `device_fp_atomic_capabilities_ext`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x40000;
/// Which atomic operations the device supports on `float`.
///
/// `clGetDeviceInfo` returns `cl_device_fp_atomic_capabilities_ext`. Typed: [`query::device_info::SINGLE_FP_ATOMIC_CAPABILITIES_EXT`]. In `device_info`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;
/// Which atomic operations the device supports on `double`.
///
/// `clGetDeviceInfo` returns `cl_device_fp_atomic_capabilities_ext`. Typed: [`query::device_info::DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`]. In `device_info`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;
/// Which atomic operations the device supports on `half`.
///
/// `clGetDeviceInfo` returns `cl_device_fp_atomic_capabilities_ext`. Typed: [`query::device_info::HALF_FP_ATOMIC_CAPABILITIES_EXT`]. In `device_info`. From `cl_ext_float_atomics` with OpenCL 2.0.
#[cfg(feature = "cl_ext_float_atomics")]
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_image_raw10_raw12` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_raw10_raw12")]
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_NAME: &CStr = c"cl_ext_image_raw10_raw12";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_image_raw10_raw12` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_raw10_raw12")]
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION: cl_version = 0x400000;
/// Pixels are 10-bit unsigned integers, with four pixels in every five bytes; only with `CL_R` and a width that is a multiple of 4.
///
/// In `channel_type`. From `cl_ext_image_raw10_raw12` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_raw10_raw12")]
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;
/// Pixels are 12-bit unsigned integers, with two pixels in every three bytes; only with `CL_R` and an even width.
///
/// In `channel_type`. From `cl_ext_image_raw10_raw12` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_raw10_raw12")]
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME: &CStr = c"cl_ext_buffer_device_address";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION: cl_version = 0x400002;
/// Whether the buffer keeps one fixed address on each device for its whole lifetime.
///
/// As a key, it takes `cl_bool`. In `mem_properties`. From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;
/// The buffer's address on each of the context's devices; the buffer must have been created with `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`.
///
/// `clGetMemObjectInfo` returns `cl_mem_device_address_ext[]`. Typed: [`query::mem_info::DEVICE_ADDRESS_EXT`]. In `mem_info`. From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;
/// Lists the device addresses of the buffers that the kernel reaches other than by arguments.
///
/// As a key, it takes `cl_mem_device_address_ext[]`. In `kernel_exec_info`. From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_image_unorm_int_2_101010` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unorm_int_2_101010")]
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_NAME: &CStr = c"cl_ext_image_unorm_int_2_101010";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_image_unorm_int_2_101010` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unorm_int_2_101010")]
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION: cl_version = 0x400000;
/// A pixel is 32 bits: from the top, 2 of alpha, then 10 each of blue, green and red, seen as 0.0 to 1.0; only with `CL_ABGR`.
///
/// In `channel_type`. From `cl_ext_image_unorm_int_2_101010` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unorm_int_2_101010")]
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_NAME: &CStr = c"cl_ext_image_unsigned_10x6_12x4_14x2";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION: cl_version = 0x400000;
/// Each channel is an unsigned integer in the top 10 of 16 bits.
///
/// In `channel_type`. From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;
/// Each channel is an unsigned integer in the top 12 of 16 bits.
///
/// In `channel_type`. From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;
/// Each channel is an unsigned integer in the top 14 of 16 bits.
///
/// In `channel_type`. From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;
/// Each channel is an unsigned integer in the top 10 of 16 bits, seen as 0.0 to 1.0.
///
/// In `channel_type`. From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;
/// Each channel is an unsigned integer in the top 12 of 16 bits, seen as 0.0 to 1.0.
///
/// In `channel_type`. From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;
/// Each channel is an unsigned integer in the top 14 of 16 bits, seen as 0.0 to 1.0.
///
/// In `channel_type`. From `cl_ext_image_unsigned_10x6_12x4_14x2` with OpenCL 1.2.
#[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_ext_immutable_memory_objects` with OpenCL 1.2.
#[cfg(feature = "cl_ext_immutable_memory_objects")]
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME: &CStr = c"cl_ext_immutable_memory_objects";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_ext_immutable_memory_objects` with OpenCL 1.2.
#[cfg(feature = "cl_ext_immutable_memory_objects")]
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION: cl_version = 0x400000;
/// OpenCL cannot change the contents of the memory object once it is created.
///
/// In `mem_flags`. From `cl_ext_immutable_memory_objects` with OpenCL 1.2.
#[cfg(feature = "cl_ext_immutable_memory_objects")]
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 0x40;
/// A pointer to `clReleaseDeviceEXT`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub type clReleaseDeviceEXT_fn = clReleaseDeviceEXT_t;
/// A pointer to `clRetainDeviceEXT`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub type clRetainDeviceEXT_fn = clRetainDeviceEXT_t;
/// A pointer to `clCreateSubDevicesEXT`. From `cl_ext_device_fission`.
#[cfg(feature = "cl_ext_device_fission")]
pub type clCreateSubDevicesEXT_fn = clCreateSubDevicesEXT_t;
/// A pointer to `clEnqueueMigrateMemObjectEXT`. From `cl_ext_migrate_memobject`.
#[cfg(feature = "cl_ext_migrate_memobject")]
pub type clEnqueueMigrateMemObjectEXT_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMigrateMemObjectEXT`. From `cl_ext_migrate_memobject`.
#[cfg(feature = "cl_ext_migrate_memobject")]
pub type clEnqueueMigrateMemObjectEXT_fn = clEnqueueMigrateMemObjectEXT_t;
/// A pointer to `clGetImageRequirementsInfoEXT`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub type clGetImageRequirementsInfoEXT_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetImageRequirementsInfoEXT`. From `cl_ext_image_requirements_info` with OpenCL 3.0.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub type clGetImageRequirementsInfoEXT_fn = clGetImageRequirementsInfoEXT_t;
/// A pointer to `clSetKernelArgDevicePointerEXT`. From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub type clSetKernelArgDevicePointerEXT_t = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int>;
/// A pointer to `clSetKernelArgDevicePointerEXT`. From `cl_ext_buffer_device_address` with OpenCL 3.0.
#[cfg(feature = "cl_ext_buffer_device_address")]
pub type clSetKernelArgDevicePointerEXT_fn = clSetKernelArgDevicePointerEXT_t;
