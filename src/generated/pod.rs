// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_image_format {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_image_format {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_buffer_region {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_buffer_region {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_device_integer_dot_product_acceleration_properties {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_device_integer_dot_product_acceleration_properties {}
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ion_host_ptr"))]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_mem_ext_host_ptr {}
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ion_host_ptr"))]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_mem_ext_host_ptr {}
#[cfg(feature = "cl_khr_pci_bus_info")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_device_pci_bus_info_khr {}
#[cfg(feature = "cl_khr_pci_bus_info")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_device_pci_bus_info_khr {}
#[cfg(feature = "cl_khr_integer_dot_product")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_device_integer_dot_product_acceleration_properties_khr {}
#[cfg(feature = "cl_khr_integer_dot_product")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_device_integer_dot_product_acceleration_properties_khr {}
#[cfg(feature = "cl_intel_motion_estimation")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_motion_estimation_desc_intel {}
#[cfg(feature = "cl_intel_motion_estimation")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_motion_estimation_desc_intel {}
#[cfg(feature = "cl_amd_device_attribute_query")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_device_topology_raw_amd {}
#[cfg(feature = "cl_amd_device_attribute_query")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_device_topology_raw_amd {}
#[cfg(feature = "cl_amd_device_attribute_query")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_device_topology_pcie_amd {}
#[cfg(feature = "cl_amd_device_attribute_query")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_device_topology_pcie_amd {}
#[cfg(feature = "cl_amd_bus_addressable_memory")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_bus_address_amd {}
#[cfg(feature = "cl_amd_bus_addressable_memory")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_bus_address_amd {}
#[cfg(feature = "amd")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_set_device_clock_mode_input_amd {}
#[cfg(feature = "amd")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_set_device_clock_mode_input_amd {}
#[cfg(feature = "xilinx")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_image_fillier_xilinx {}
#[cfg(feature = "xilinx")]
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_image_fillier_xilinx {}
