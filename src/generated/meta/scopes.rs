// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// Values of type `cl_DeviceClockMode_AMD`.
pub mod DeviceClockMode_AMD {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[0];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_DEVICE_CLOCK_MODE_DEFAULT_AMD as DEFAULT_AMD,
        CL_DEVICE_CLOCK_MODE_MINIMUMENGINE_AMD as MINIMUMENGINE_AMD,
        CL_DEVICE_CLOCK_MODE_MINIMUMMEMORY_AMD as MINIMUMMEMORY_AMD,
        CL_DEVICE_CLOCK_MODE_PEAK_AMD as PEAK_AMD,
        CL_DEVICE_CLOCK_MODE_PROFILING_AMD as PROFILING_AMD,
        CL_DEVICE_CLOCK_MODE_QUERYPEAK_AMD as QUERYPEAK_AMD,
        CL_DEVICE_CLOCK_MODE_QUERYPROFILING_AMD as QUERYPROFILING_AMD,
        CL_DEVICE_CLOCK_MODE_QUERY_AMD as QUERY_AMD,
    };
}
/// Values of type `cl_accelerator_info_intel`.
pub mod accelerator_info_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[1];
    #[cfg(feature = "cl_intel_accelerator")]
    pub use crate::{
        CL_ACCELERATOR_CONTEXT_INTEL as CONTEXT_INTEL,
        CL_ACCELERATOR_DESCRIPTOR_INTEL as DESCRIPTOR_INTEL,
        CL_ACCELERATOR_REFERENCE_COUNT_INTEL as REFERENCE_COUNT_INTEL,
        CL_ACCELERATOR_TYPE_INTEL as TYPE_INTEL,
    };
}
/// Values of type `cl_accelerator_type_intel`.
pub mod accelerator_type_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[2];
    #[cfg(feature = "cl_intel_motion_estimation")]
    pub use crate::{
        CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL as MOTION_ESTIMATION_INTEL,
    };
}
/// Values of type `cl_addressing_mode`.
pub mod addressing_mode {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[3];
    pub use crate::{
        CL_ADDRESS_CLAMP as CLAMP,
        CL_ADDRESS_CLAMP_TO_EDGE as CLAMP_TO_EDGE,
        CL_ADDRESS_NONE as NONE,
        CL_ADDRESS_REPEAT as REPEAT,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_ADDRESS_MIRRORED_REPEAT as MIRRORED_REPEAT,
    };
}
/// Values of type `cl_uint`.
pub mod allocation_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[4];
    #[cfg(feature = "cl_qcom_android_ahardwarebuffer_host_ptr")]
    pub use crate::{
        CL_MEM_ANDROID_AHARDWAREBUFFER_HOST_PTR_QCOM as ANDROID_AHARDWAREBUFFER_HOST_PTR_QCOM,
    };
    #[cfg(feature = "cl_qcom_android_native_buffer_host_ptr")]
    pub use crate::{
        CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM as ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM,
    };
    #[cfg(feature = "cl_qcom_ion_host_ptr")]
    pub use crate::{
        CL_MEM_ION_HOST_PTR_QCOM as ION_HOST_PTR_QCOM,
    };
}
/// Values of type `cl_bool`.
pub mod bool {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[5];
    pub use crate::{
        CL_FALSE as FALSE,
        CL_TRUE as TRUE,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_BLOCKING as BLOCKING,
        CL_NON_BLOCKING as NON_BLOCKING,
    };
}
/// Values of type `cl_buffer_create_type`.
pub mod buffer_create_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[6];
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_BUFFER_CREATE_TYPE_REGION as REGION,
    };
}
/// Values of type `cl_build_status`.
pub mod build_status {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[7];
    pub use crate::{
        CL_BUILD_ERROR as ERROR,
        CL_BUILD_IN_PROGRESS as IN_PROGRESS,
        CL_BUILD_NONE as NONE,
        CL_BUILD_SUCCESS as SUCCESS,
    };
}
/// Values of type `cl_channel_order`.
pub mod channel_order {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[8];
    pub use crate::{
        CL_A as A,
        CL_ARGB as ARGB,
        CL_BGRA as BGRA,
        CL_INTENSITY as INTENSITY,
        CL_LUMINANCE as LUMINANCE,
        CL_R as R,
        CL_RA as RA,
        CL_RG as RG,
        CL_RGB as RGB,
        CL_RGBA as RGBA,
    };
    #[cfg(any(feature = "CL_VERSION_2_0", feature = "cl_khr_depth_images"))]
    pub use crate::{
        CL_DEPTH as DEPTH,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_RGBx as RGBx,
        CL_RGx as RGx,
        CL_Rx as Rx,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_ABGR as ABGR,
        CL_sBGRA as sBGRA,
        CL_sRGB as sRGB,
        CL_sRGBA as sRGBA,
        CL_sRGBx as sRGBx,
    };
    #[cfg(feature = "apple")]
    pub use crate::{
        CL_ABGR_APPLE as ABGR_APPLE,
        CL_CbYCrY_APPLE as CbYCrY_APPLE,
        CL_YCbYCr_APPLE as YCbYCr_APPLE,
    };
    #[cfg(feature = "cl_APPLE_fixed_alpha_channel_orders")]
    pub use crate::{
        CL_1RGB_APPLE as _1RGB_APPLE,
        CL_BGR1_APPLE as BGR1_APPLE,
    };
    #[cfg(feature = "cl_img_yuv_image")]
    pub use crate::{
        CL_NV21_IMG as NV21_IMG,
        CL_YV12_IMG as YV12_IMG,
    };
    #[cfg(feature = "cl_intel_packed_yuv")]
    pub use crate::{
        CL_UYVY_INTEL as UYVY_INTEL,
        CL_VYUY_INTEL as VYUY_INTEL,
        CL_YUYV_INTEL as YUYV_INTEL,
        CL_YVYU_INTEL as YVYU_INTEL,
    };
    #[cfg(feature = "cl_intel_planar_yuv")]
    pub use crate::{
        CL_NV12_INTEL as NV12_INTEL,
    };
    #[cfg(feature = "cl_khr_gl_depth_images")]
    pub use crate::{
        CL_DEPTH_STENCIL as DEPTH_STENCIL,
    };
}
/// Values of type `cl_channel_type`.
pub mod channel_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[9];
    pub use crate::{
        CL_FLOAT as FLOAT,
        CL_HALF_FLOAT as HALF_FLOAT,
        CL_SIGNED_INT16 as SIGNED_INT16,
        CL_SIGNED_INT32 as SIGNED_INT32,
        CL_SIGNED_INT8 as SIGNED_INT8,
        CL_SNORM_INT16 as SNORM_INT16,
        CL_SNORM_INT8 as SNORM_INT8,
        CL_UNORM_INT16 as UNORM_INT16,
        CL_UNORM_INT8 as UNORM_INT8,
        CL_UNORM_INT_101010 as UNORM_INT_101010,
        CL_UNORM_SHORT_555 as UNORM_SHORT_555,
        CL_UNORM_SHORT_565 as UNORM_SHORT_565,
        CL_UNSIGNED_INT16 as UNSIGNED_INT16,
        CL_UNSIGNED_INT32 as UNSIGNED_INT32,
        CL_UNSIGNED_INT8 as UNSIGNED_INT8,
    };
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_UNORM_INT_101010_2 as UNORM_INT_101010_2,
    };
    #[cfg(feature = "cl_APPLE_biased_fixed_point_image_formats")]
    pub use crate::{
        CL_BIASED_HALF_APPLE as BIASED_HALF_APPLE,
        CL_SFIXED14_APPLE as SFIXED14_APPLE,
    };
    #[cfg(feature = "cl_ext_image_raw10_raw12")]
    pub use crate::{
        CL_UNSIGNED_INT_RAW10_EXT as UNSIGNED_INT_RAW10_EXT,
        CL_UNSIGNED_INT_RAW12_EXT as UNSIGNED_INT_RAW12_EXT,
    };
    #[cfg(feature = "cl_ext_image_unorm_int_2_101010")]
    pub use crate::{
        CL_UNORM_INT_2_101010_EXT as UNORM_INT_2_101010_EXT,
    };
    #[cfg(feature = "cl_ext_image_unsigned_10x6_12x4_14x2")]
    pub use crate::{
        CL_UNORM_INT10X6_EXT as UNORM_INT10X6_EXT,
        CL_UNORM_INT12X4_EXT as UNORM_INT12X4_EXT,
        CL_UNORM_INT14X2_EXT as UNORM_INT14X2_EXT,
        CL_UNSIGNED_INT10X6_EXT as UNSIGNED_INT10X6_EXT,
        CL_UNSIGNED_INT12X4_EXT as UNSIGNED_INT12X4_EXT,
        CL_UNSIGNED_INT14X2_EXT as UNSIGNED_INT14X2_EXT,
    };
    #[cfg(feature = "cl_khr_gl_depth_images")]
    pub use crate::{
        CL_UNORM_INT24 as UNORM_INT24,
    };
}
/// Bits of type `cl_command_buffer_flags_khr`.
pub mod command_buffer_flags_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[10];
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR as DEVICE_SIDE_SYNC_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_MUTABLE_KHR as MUTABLE_KHR,
        CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR as SIMULTANEOUS_USE_KHR,
    };
}
/// Values of type `cl_command_buffer_info_khr`.
pub mod command_buffer_info_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[11];
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_CONTEXT_KHR as CONTEXT_KHR,
        CL_COMMAND_BUFFER_NUM_QUEUES_KHR as NUM_QUEUES_KHR,
        CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR as PROPERTIES_ARRAY_KHR,
        CL_COMMAND_BUFFER_QUEUES_KHR as QUEUES_KHR,
        CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR as REFERENCE_COUNT_KHR,
        CL_COMMAND_BUFFER_STATE_KHR as STATE_KHR,
    };
}
/// Values of type `cl_command_buffer_properties_khr`.
pub mod command_buffer_properties_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[12];
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_FLAGS_KHR as FLAGS_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR as MUTABLE_DISPATCH_ASSERTS_KHR,
    };
}
/// Values of type `cl_command_buffer_state_khr`.
pub mod command_buffer_state_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[13];
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR as EXECUTABLE_KHR,
        CL_COMMAND_BUFFER_STATE_RECORDING_KHR as RECORDING_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_STATE_FINALIZED_KHR as FINALIZED_KHR,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_COMMAND_BUFFER_STATE_INVALID_KHR as INVALID_KHR,
        CL_COMMAND_BUFFER_STATE_PENDING_KHR as PENDING_KHR,
    };
}
/// Values of type `cl_command_buffer_structure_type_khr`.
pub mod command_buffer_structure_type_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[14];
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR as MUTABLE_BASE_CONFIG_KHR,
    };
}
/// Values of type `cl_command_buffer_update_type_khr`.
pub mod command_buffer_update_type_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[15];
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR as MUTABLE_DISPATCH_CONFIG_KHR,
    };
}
/// Values of type `cl_int`.
pub mod command_execution_status {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[16];
    pub use crate::{
        CL_COMPLETE as COMPLETE,
        CL_QUEUED as QUEUED,
        CL_RUNNING as RUNNING,
        CL_SUBMITTED as SUBMITTED,
    };
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub use crate::{
        CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM as COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM,
    };
    #[cfg(feature = "cl_img_cancel_command")]
    pub use crate::{
        CL_CANCELLED_IMG as CANCELLED_IMG,
    };
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub use crate::{
        CL_ECC_RECOVERED_IMG as ECC_RECOVERED_IMG,
        CL_ECC_UNRECOVERED_IMG as ECC_UNRECOVERED_IMG,
        CL_GENERAL_FAULT_IMG as GENERAL_FAULT_IMG,
        CL_PAGE_FAULT_IMG as PAGE_FAULT_IMG,
        CL_SAFETY_FAULT_IMG as SAFETY_FAULT_IMG,
    };
}
/// Values of type `cl_command_properties_khr`.
pub mod command_properties_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[17];
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_MUTABLE_DISPATCH_ASSERTS_KHR as MUTABLE_DISPATCH_ASSERTS_KHR,
        CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR as MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR,
    };
}
/// Bits of type `cl_command_queue_capabilities_intel`.
pub mod command_queue_capabilities_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[18];
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub use crate::{
        CL_QUEUE_CAPABILITY_BARRIER_INTEL as BARRIER_INTEL,
        CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL as CREATE_CROSS_QUEUE_EVENTS_INTEL,
        CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL as CREATE_SINGLE_QUEUE_EVENTS_INTEL,
        CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL as CROSS_QUEUE_EVENT_WAIT_LIST_INTEL,
        CL_QUEUE_DEFAULT_CAPABILITIES_INTEL as DEFAULT_CAPABILITIES_INTEL,
        CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL as FILL_BUFFER_INTEL,
        CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL as FILL_IMAGE_INTEL,
        CL_QUEUE_CAPABILITY_KERNEL_INTEL as KERNEL_INTEL,
        CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL as MAP_BUFFER_INTEL,
        CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL as MAP_IMAGE_INTEL,
        CL_QUEUE_CAPABILITY_MARKER_INTEL as MARKER_INTEL,
        CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL as SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL,
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL as TRANSFER_BUFFER_IMAGE_INTEL,
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL as TRANSFER_BUFFER_INTEL,
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL as TRANSFER_BUFFER_RECT_INTEL,
        CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL as TRANSFER_IMAGE_BUFFER_INTEL,
        CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL as TRANSFER_IMAGE_INTEL,
    };
}
/// Values of type `cl_command_queue_info`.
pub mod command_queue_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[19];
    pub use crate::{
        CL_QUEUE_CONTEXT as CONTEXT,
        CL_QUEUE_DEVICE as DEVICE,
        CL_QUEUE_PROPERTIES as PROPERTIES,
        CL_QUEUE_REFERENCE_COUNT as REFERENCE_COUNT,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_QUEUE_SIZE as SIZE,
    };
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_QUEUE_DEVICE_DEFAULT as DEVICE_DEFAULT,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_QUEUE_PROPERTIES_ARRAY as PROPERTIES_ARRAY,
    };
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub use crate::{
        CL_QUEUE_FAMILY_INTEL as FAMILY_INTEL,
        CL_QUEUE_INDEX_INTEL as INDEX_INTEL,
    };
}
/// Bits of type `cl_command_queue_properties`.
pub mod command_queue_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[20];
    pub use crate::{
        CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE as OUT_OF_ORDER_EXEC_MODE_ENABLE,
        CL_QUEUE_PROFILING_ENABLE as PROFILING_ENABLE,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_QUEUE_ON_DEVICE as ON_DEVICE,
        CL_QUEUE_ON_DEVICE_DEFAULT as ON_DEVICE_DEFAULT,
    };
    #[cfg(feature = "cl_intel_exec_by_local_thread")]
    pub use crate::{
        CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL as THREAD_LOCAL_EXEC_ENABLE_INTEL,
    };
    #[cfg(feature = "cl_intel_queue_no_sync_operations")]
    pub use crate::{
        CL_QUEUE_NO_SYNC_OPERATIONS_INTEL as NO_SYNC_OPERATIONS_INTEL,
    };
}
/// Values of type `cl_command_termination_reason_arm`.
pub mod command_termination_reason_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[21];
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub use crate::{
        CL_COMMAND_TERMINATION_COMPLETION_ARM as COMPLETION_ARM,
        CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM as CONTROLLED_FAILURE_ARM,
        CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM as CONTROLLED_SUCCESS_ARM,
        CL_COMMAND_TERMINATION_ERROR_ARM as ERROR_ARM,
    };
}
/// Values of type `cl_command_type`.
pub mod command_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[22];
    pub use crate::{
        CL_COMMAND_ACQUIRE_GL_OBJECTS as ACQUIRE_GL_OBJECTS,
        CL_COMMAND_COPY_BUFFER as COPY_BUFFER,
        CL_COMMAND_COPY_BUFFER_TO_IMAGE as COPY_BUFFER_TO_IMAGE,
        CL_COMMAND_COPY_IMAGE as COPY_IMAGE,
        CL_COMMAND_COPY_IMAGE_TO_BUFFER as COPY_IMAGE_TO_BUFFER,
        CL_COMMAND_MAP_BUFFER as MAP_BUFFER,
        CL_COMMAND_MAP_IMAGE as MAP_IMAGE,
        CL_COMMAND_MARKER as MARKER,
        CL_COMMAND_NATIVE_KERNEL as NATIVE_KERNEL,
        CL_COMMAND_NDRANGE_KERNEL as NDRANGE_KERNEL,
        CL_COMMAND_READ_BUFFER as READ_BUFFER,
        CL_COMMAND_READ_IMAGE as READ_IMAGE,
        CL_COMMAND_RELEASE_GL_OBJECTS as RELEASE_GL_OBJECTS,
        CL_COMMAND_TASK as TASK,
        CL_COMMAND_UNMAP_MEM_OBJECT as UNMAP_MEM_OBJECT,
        CL_COMMAND_WRITE_BUFFER as WRITE_BUFFER,
        CL_COMMAND_WRITE_IMAGE as WRITE_IMAGE,
    };
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_COMMAND_BUFFER_KHR as COMMAND_BUFFER_KHR,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_COMMAND_COPY_BUFFER_RECT as COPY_BUFFER_RECT,
        CL_COMMAND_READ_BUFFER_RECT as READ_BUFFER_RECT,
        CL_COMMAND_USER as USER,
        CL_COMMAND_WRITE_BUFFER_RECT as WRITE_BUFFER_RECT,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_COMMAND_BARRIER as BARRIER,
        CL_COMMAND_FILL_BUFFER as FILL_BUFFER,
        CL_COMMAND_FILL_IMAGE as FILL_IMAGE,
        CL_COMMAND_MIGRATE_MEM_OBJECTS as MIGRATE_MEM_OBJECTS,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_COMMAND_SVM_FREE as SVM_FREE,
        CL_COMMAND_SVM_MAP as SVM_MAP,
        CL_COMMAND_SVM_MEMCPY as SVM_MEMCPY,
        CL_COMMAND_SVM_MEMFILL as SVM_MEMFILL,
        CL_COMMAND_SVM_UNMAP as SVM_UNMAP,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_COMMAND_SVM_MIGRATE_MEM as SVM_MIGRATE_MEM,
    };
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_COMMAND_THREAD_TRACE as THREAD_TRACE,
        CL_COMMAND_THREAD_TRACE_MEM as THREAD_TRACE_MEM,
    };
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub use crate::{
        CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD as MAKE_BUFFERS_RESIDENT_AMD,
        CL_COMMAND_WAIT_SIGNAL_AMD as WAIT_SIGNAL_AMD,
        CL_COMMAND_WRITE_SIGNAL_AMD as WRITE_SIGNAL_AMD,
    };
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub use crate::{
        CL_COMMAND_SVM_FREE_ARM as SVM_FREE_ARM,
        CL_COMMAND_SVM_MAP_ARM as SVM_MAP_ARM,
        CL_COMMAND_SVM_MEMCPY_ARM as SVM_MEMCPY_ARM,
        CL_COMMAND_SVM_MEMFILL_ARM as SVM_MEMFILL_ARM,
        CL_COMMAND_SVM_UNMAP_ARM as SVM_UNMAP_ARM,
    };
    #[cfg(feature = "cl_ext_migrate_memobject")]
    pub use crate::{
        CL_COMMAND_MIGRATE_MEM_OBJECT_EXT as MIGRATE_MEM_OBJECT_EXT,
    };
    #[cfg(feature = "cl_img_generate_mipmap")]
    pub use crate::{
        CL_COMMAND_GENERATE_MIPMAP_IMG as GENERATE_MIPMAP_IMG,
    };
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG as ACQUIRE_GRALLOC_OBJECTS_IMG,
        CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG as RELEASE_GRALLOC_OBJECTS_IMG,
    };
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL as ACQUIRE_DX9_OBJECTS_INTEL,
        CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL as RELEASE_DX9_OBJECTS_INTEL,
    };
    #[cfg(feature = "cl_intel_global_variable_access")]
    pub use crate::{
        CL_COMMAND_READ_GLOBAL_VARIABLE_INTEL as READ_GLOBAL_VARIABLE_INTEL,
        CL_COMMAND_WRITE_GLOBAL_VARIABLE_INTEL as WRITE_GLOBAL_VARIABLE_INTEL,
    };
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub use crate::{
        CL_COMMAND_READ_HOST_PIPE_INTEL as READ_HOST_PIPE_INTEL,
        CL_COMMAND_WRITE_HOST_PIPE_INTEL as WRITE_HOST_PIPE_INTEL,
    };
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_COMMAND_MEMADVISE_INTEL as MEMADVISE_INTEL,
        CL_COMMAND_MEMCPY_INTEL as MEMCPY_INTEL,
        CL_COMMAND_MEMFILL_INTEL as MEMFILL_INTEL,
        CL_COMMAND_MIGRATEMEM_INTEL as MIGRATEMEM_INTEL,
    };
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL as ACQUIRE_VA_API_MEDIA_SURFACES_INTEL,
        CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL as RELEASE_VA_API_MEDIA_SURFACES_INTEL,
    };
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR as ACQUIRE_D3D10_OBJECTS_KHR,
        CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR as RELEASE_D3D10_OBJECTS_KHR,
    };
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR as ACQUIRE_D3D11_OBJECTS_KHR,
        CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR as RELEASE_D3D11_OBJECTS_KHR,
    };
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR as ACQUIRE_DX9_MEDIA_SURFACES_KHR,
        CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR as RELEASE_DX9_MEDIA_SURFACES_KHR,
    };
    #[cfg(feature = "cl_khr_egl_image")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR as ACQUIRE_EGL_OBJECTS_KHR,
        CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR as EGL_FENCE_SYNC_OBJECT_KHR,
        CL_COMMAND_RELEASE_EGL_OBJECTS_KHR as RELEASE_EGL_OBJECTS_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR as ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR,
        CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR as RELEASE_EXTERNAL_MEM_OBJECTS_KHR,
    };
    #[cfg(feature = "cl_khr_gl_event")]
    pub use crate::{
        CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR as GL_FENCE_SYNC_OBJECT_KHR,
    };
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_COMMAND_SEMAPHORE_SIGNAL_KHR as SEMAPHORE_SIGNAL_KHR,
        CL_COMMAND_SEMAPHORE_WAIT_KHR as SEMAPHORE_WAIT_KHR,
    };
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV as ACQUIRE_D3D10_OBJECTS_NV,
        CL_COMMAND_RELEASE_D3D10_OBJECTS_NV as RELEASE_D3D10_OBJECTS_NV,
    };
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV as ACQUIRE_D3D11_OBJECTS_NV,
        CL_COMMAND_RELEASE_D3D11_OBJECTS_NV as RELEASE_D3D11_OBJECTS_NV,
    };
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV as ACQUIRE_D3D9_OBJECTS_NV,
        CL_COMMAND_RELEASE_D3D9_OBJECTS_NV as RELEASE_D3D9_OBJECTS_NV,
    };
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_COMMAND_MEMSET_INTEL as MEMSET_INTEL,
    };
}
/// Values of type `xcl_compute_unit_info`.
pub mod compute_unit_info_xilinx {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[23];
    #[cfg(feature = "xilinx")]
    pub use crate::{
        XCL_COMPUTE_UNIT_BASE_ADDRESS as BASE_ADDRESS,
        XCL_COMPUTE_UNIT_CONNECTIONS as CONNECTIONS,
        XCL_COMPUTE_UNIT_INDEX as INDEX,
        XCL_COMPUTE_UNIT_NAME as NAME,
    };
}
/// Values of type `cl_context_properties`.
pub mod context_compiler_mode_altera {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[24];
    #[cfg(feature = "cl_altera_compiler_mode")]
    pub use crate::{
        CL_CONTEXT_COMPILER_MODE_OFFLINE_ALTERA as OFFLINE_ALTERA,
        CL_CONTEXT_COMPILER_MODE_OFFLINE_CREATE_EXE_LIBRARY_ALTERA as OFFLINE_CREATE_EXE_LIBRARY_ALTERA,
        CL_CONTEXT_COMPILER_MODE_OFFLINE_USE_EXE_LIBRARY_ALTERA as OFFLINE_USE_EXE_LIBRARY_ALTERA,
        CL_CONTEXT_COMPILER_MODE_PRELOADED_BINARY_ONLY_ALTERA as PRELOADED_BINARY_ONLY_ALTERA,
    };
}
/// Values of type `cl_context_properties`.
pub mod context_compiler_mode_intelfpga {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[25];
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_CONTEXT_COMPILER_MODE_OFFLINE_CREATE_EXE_LIBRARY_INTELFPGA as OFFLINE_CREATE_EXE_LIBRARY_INTELFPGA,
        CL_CONTEXT_COMPILER_MODE_OFFLINE_INTELFPGA as OFFLINE_INTELFPGA,
        CL_CONTEXT_COMPILER_MODE_OFFLINE_USE_EXE_LIBRARY_INTELFPGA as OFFLINE_USE_EXE_LIBRARY_INTELFPGA,
        CL_CONTEXT_COMPILER_MODE_PRELOADED_BINARY_ONLY_INTELFPGA as PRELOADED_BINARY_ONLY_INTELFPGA,
    };
}
/// Values of type `cl_context_info`.
pub mod context_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[26];
    pub use crate::{
        CL_CONTEXT_DEVICES as DEVICES,
        CL_CONTEXT_PROPERTIES as PROPERTIES,
        CL_CONTEXT_REFERENCE_COUNT as REFERENCE_COUNT,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_CONTEXT_NUM_DEVICES as NUM_DEVICES,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_CONTEXT_INTEROP_USER_SYNC as INTEROP_USER_SYNC,
    };
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D9EX_DEVICE_INTEL as D3D9EX_DEVICE_INTEL,
        CL_CONTEXT_D3D9_DEVICE_INTEL as D3D9_DEVICE_INTEL,
        CL_CONTEXT_DXVA_DEVICE_INTEL as DXVA_DEVICE_INTEL,
    };
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_CONTEXT_VA_API_DISPLAY_INTEL as VA_API_DISPLAY_INTEL,
    };
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D10_DEVICE_KHR as D3D10_DEVICE_KHR,
        CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR as D3D10_PREFER_SHARED_RESOURCES_KHR,
    };
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D11_DEVICE_KHR as D3D11_DEVICE_KHR,
        CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR as D3D11_PREFER_SHARED_RESOURCES_KHR,
    };
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_CONTEXT_ADAPTER_D3D9EX_KHR as ADAPTER_D3D9EX_KHR,
        CL_CONTEXT_ADAPTER_D3D9_KHR as ADAPTER_D3D9_KHR,
        CL_CONTEXT_ADAPTER_DXVA_KHR as ADAPTER_DXVA_KHR,
    };
    #[cfg(feature = "cl_qcom_perf_hint")]
    pub use crate::{
        CL_CONTEXT_PERF_HINT_QCOM as PERF_HINT_QCOM,
    };
}
/// Bits of type `cl_context_memory_initialize_khr`.
pub mod context_memory_initialize_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[27];
    #[cfg(feature = "cl_khr_initialize_memory")]
    pub use crate::{
        CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR as LOCAL_KHR,
        CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR as PRIVATE_KHR,
    };
}
/// Values of type `cl_context_properties`.
pub mod context_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[28];
    pub use crate::{
        CL_CONTEXT_PLATFORM as PLATFORM,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_CONTEXT_INTEROP_USER_SYNC as INTEROP_USER_SYNC,
    };
    #[cfg(feature = "apple")]
    pub use crate::{
        CL_OBJECT_NAME_APPLE as OBJECT_NAME_APPLE,
    };
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    pub use crate::{
        CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE as CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE,
    };
    #[cfg(feature = "cl_altera_compiler_mode")]
    pub use crate::{
        CL_CONTEXT_COMPILER_MODE_ALTERA as COMPILER_MODE_ALTERA,
        CL_CONTEXT_OFFLINE_DEVICE_ALTERA as OFFLINE_DEVICE_ALTERA,
        CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA as PROGRAM_EXE_LIBRARY_ROOT_ALTERA,
    };
    #[cfg(feature = "cl_amd_offline_devices")]
    pub use crate::{
        CL_CONTEXT_OFFLINE_DEVICES_AMD as OFFLINE_DEVICES_AMD,
    };
    #[cfg(feature = "cl_arm_printf")]
    pub use crate::{
        CL_PRINTF_BUFFERSIZE_ARM as PRINTF_BUFFERSIZE_ARM,
        CL_PRINTF_CALLBACK_ARM as PRINTF_CALLBACK_ARM,
    };
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub use crate::{
        CL_CONTEXT_SAFETY_PROPERTIES_IMG as SAFETY_PROPERTIES_IMG,
    };
    #[cfg(feature = "cl_intel_driver_diagnostics")]
    pub use crate::{
        CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL as SHOW_DIAGNOSTICS_INTEL,
    };
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D9EX_DEVICE_INTEL as D3D9EX_DEVICE_INTEL,
        CL_CONTEXT_D3D9_DEVICE_INTEL as D3D9_DEVICE_INTEL,
        CL_CONTEXT_DXVA_DEVICE_INTEL as DXVA_DEVICE_INTEL,
    };
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_CONTEXT_VA_API_DISPLAY_INTEL as VA_API_DISPLAY_INTEL,
    };
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D10_DEVICE_KHR as D3D10_DEVICE_KHR,
    };
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D11_DEVICE_KHR as D3D11_DEVICE_KHR,
    };
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_CONTEXT_ADAPTER_D3D9EX_KHR as ADAPTER_D3D9EX_KHR,
        CL_CONTEXT_ADAPTER_D3D9_KHR as ADAPTER_D3D9_KHR,
        CL_CONTEXT_ADAPTER_DXVA_KHR as ADAPTER_DXVA_KHR,
    };
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub use crate::{
        CL_CGL_SHAREGROUP_KHR as CGL_SHAREGROUP_KHR,
        CL_EGL_DISPLAY_KHR as EGL_DISPLAY_KHR,
        CL_GLX_DISPLAY_KHR as GLX_DISPLAY_KHR,
        CL_GL_CONTEXT_KHR as GL_CONTEXT_KHR,
        CL_WGL_HDC_KHR as WGL_HDC_KHR,
    };
    #[cfg(feature = "cl_khr_initialize_memory")]
    pub use crate::{
        CL_CONTEXT_MEMORY_INITIALIZE_KHR as MEMORY_INITIALIZE_KHR,
    };
    #[cfg(feature = "cl_khr_terminate_context")]
    pub use crate::{
        CL_CONTEXT_TERMINATE_KHR as TERMINATE_KHR,
    };
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D10_DEVICE_NV as D3D10_DEVICE_NV,
    };
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D11_DEVICE_NV as D3D11_DEVICE_NV,
    };
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_CONTEXT_D3D9_DEVICE_NV as D3D9_DEVICE_NV,
    };
    #[cfg(feature = "cl_qcom_perf_hint")]
    pub use crate::{
        CL_CONTEXT_PERF_HINT_QCOM as PERF_HINT_QCOM,
    };
    #[cfg(feature = "cl_qcom_priority_hint")]
    pub use crate::{
        CL_CONTEXT_PRIORITY_HINT_QCOM as PRIORITY_HINT_QCOM,
    };
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_CONTEXT_COMPILER_MODE_INTELFPGA as COMPILER_MODE_INTELFPGA,
        CL_CONTEXT_OFFLINE_DEVICE_INTELFPGA as OFFLINE_DEVICE_INTELFPGA,
        CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_INTELFPGA as PROGRAM_EXE_LIBRARY_ROOT_INTELFPGA,
    };
}
/// Bits of type `cl_context_safety_properties_img`.
pub mod context_safety_properties_img {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[29];
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub use crate::{
        CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG as ENHANCED_EVENT_EXECUTION_STATUS_IMG,
        CL_CONTEXT_WORKGROUP_PROTECTION_IMG as WORKGROUP_PROTECTION_IMG,
    };
}
/// Values of type `cl_d3d10_device_set_khr`.
pub mod d3d10_device_set_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[30];
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_D3D10_KHR as ALL_DEVICES_FOR_D3D10_KHR,
        CL_PREFERRED_DEVICES_FOR_D3D10_KHR as PREFERRED_DEVICES_FOR_D3D10_KHR,
    };
}
/// Values of type `cl_d3d10_device_set_nv`.
pub mod d3d10_device_set_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[31];
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_D3D10_NV as ALL_DEVICES_FOR_D3D10_NV,
        CL_PREFERRED_DEVICES_FOR_D3D10_NV as PREFERRED_DEVICES_FOR_D3D10_NV,
    };
}
/// Values of type `cl_d3d10_device_source_khr`.
pub mod d3d10_device_source_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[32];
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_D3D10_DEVICE_KHR as D3D10_DEVICE_KHR,
        CL_D3D10_DXGI_ADAPTER_KHR as D3D10_DXGI_ADAPTER_KHR,
    };
}
/// Values of type `cl_d3d10_device_source_nv`.
pub mod d3d10_device_source_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[33];
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_D3D10_DEVICE_NV as D3D10_DEVICE_NV,
        CL_D3D10_DXGI_ADAPTER_NV as D3D10_DXGI_ADAPTER_NV,
    };
}
/// Values of type `cl_d3d11_device_set_khr`.
pub mod d3d11_device_set_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[34];
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_D3D11_KHR as ALL_DEVICES_FOR_D3D11_KHR,
        CL_PREFERRED_DEVICES_FOR_D3D11_KHR as PREFERRED_DEVICES_FOR_D3D11_KHR,
    };
}
/// Values of type `cl_d3d11_device_set_nv`.
pub mod d3d11_device_set_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[35];
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_D3D11_NV as ALL_DEVICES_FOR_D3D11_NV,
        CL_PREFERRED_DEVICES_FOR_D3D11_NV as PREFERRED_DEVICES_FOR_D3D11_NV,
    };
}
/// Values of type `cl_d3d11_device_source_khr`.
pub mod d3d11_device_source_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[36];
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_D3D11_DEVICE_KHR as D3D11_DEVICE_KHR,
        CL_D3D11_DXGI_ADAPTER_KHR as D3D11_DXGI_ADAPTER_KHR,
    };
}
/// Values of type `cl_d3d11_device_source_nv`.
pub mod d3d11_device_source_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[37];
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_D3D11_DEVICE_NV as D3D11_DEVICE_NV,
        CL_D3D11_DXGI_ADAPTER_NV as D3D11_DXGI_ADAPTER_NV,
    };
}
/// Values of type `cl_d3d9_device_set_nv`.
pub mod d3d9_device_set_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[38];
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_D3D9_NV as ALL_DEVICES_FOR_D3D9_NV,
        CL_PREFERRED_DEVICES_FOR_D3D9_NV as PREFERRED_DEVICES_FOR_D3D9_NV,
    };
}
/// Values of type `cl_d3d9_device_source_nv`.
pub mod d3d9_device_source_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[39];
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_D3D9_ADAPTER_NAME_NV as D3D9_ADAPTER_NAME_NV,
        CL_D3D9_DEVICE_NV as D3D9_DEVICE_NV,
    };
}
/// Bits of type `cl_device_affinity_domain`.
pub mod device_affinity_domain {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[40];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE as L1_CACHE,
        CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE as L2_CACHE,
        CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE as L3_CACHE,
        CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE as L4_CACHE,
        CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE as NEXT_PARTITIONABLE,
        CL_DEVICE_AFFINITY_DOMAIN_NUMA as NUMA,
    };
}
/// Bits of type `cl_device_atomic_capabilities`.
pub mod device_atomic_capabilities {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[41];
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_DEVICE_ATOMIC_ORDER_ACQ_REL as ORDER_ACQ_REL,
        CL_DEVICE_ATOMIC_ORDER_RELAXED as ORDER_RELAXED,
        CL_DEVICE_ATOMIC_ORDER_SEQ_CST as ORDER_SEQ_CST,
        CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES as SCOPE_ALL_DEVICES,
        CL_DEVICE_ATOMIC_SCOPE_DEVICE as SCOPE_DEVICE,
        CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP as SCOPE_WORK_GROUP,
        CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM as SCOPE_WORK_ITEM,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES as SCOPE_ALL_SVM_DEVICES,
    };
}
/// Bits of type `cl_device_command_buffer_capabilities_khr`.
pub mod device_command_buffer_capabilities_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[42];
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR as DEVICE_SIDE_ENQUEUE_KHR,
        CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR as KERNEL_PRINTF_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR as MULTIPLE_QUEUE_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR as SIMULTANEOUS_USE_KHR,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR as OUT_OF_ORDER_KHR,
    };
}
/// Bits of type `cl_device_controlled_termination_capabilities_arm`.
pub mod device_controlled_termination_capabilities_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[43];
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub use crate::{
        CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM as FAILURE_ARM,
        CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM as QUERY_ARM,
        CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM as SUCCESS_ARM,
    };
}
/// Bits of type `cl_device_device_enqueue_capabilities`.
pub mod device_device_enqueue_capabilities {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[44];
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT as REPLACEABLE_DEFAULT,
        CL_DEVICE_QUEUE_SUPPORTED as SUPPORTED,
    };
}
/// Bits of type `cl_device_exec_capabilities`.
pub mod device_exec_capabilities {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[45];
    pub use crate::{
        CL_EXEC_KERNEL as KERNEL,
        CL_EXEC_NATIVE_KERNEL as NATIVE_KERNEL,
    };
}
/// Bits of type `cl_device_feature_capabilities_intel`.
pub mod device_feature_capabilities_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[46];
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub use crate::{
        CL_DEVICE_FEATURE_FLAG_DP4A_INTEL as DP4A_INTEL,
        CL_DEVICE_FEATURE_FLAG_DPAS_INTEL as DPAS_INTEL,
    };
}
/// Bits of type `cl_device_fp_atomic_capabilities_ext`.
pub mod device_fp_atomic_capabilities_ext {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[47];
    #[cfg(feature = "cl_ext_float_atomics")]
    pub use crate::{
        CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT as GLOBAL_FP_ATOMIC_ADD_EXT,
        CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT as GLOBAL_FP_ATOMIC_LOAD_STORE_EXT,
        CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT as GLOBAL_FP_ATOMIC_MIN_MAX_EXT,
        CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT as LOCAL_FP_ATOMIC_ADD_EXT,
        CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT as LOCAL_FP_ATOMIC_LOAD_STORE_EXT,
        CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT as LOCAL_FP_ATOMIC_MIN_MAX_EXT,
    };
}
/// Bits of type `cl_device_fp_config`.
pub mod device_fp_config {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[48];
    pub use crate::{
        CL_FP_DENORM as DENORM,
        CL_FP_FMA as FMA,
        CL_FP_INF_NAN as INF_NAN,
        CL_FP_ROUND_TO_INF as ROUND_TO_INF,
        CL_FP_ROUND_TO_NEAREST as ROUND_TO_NEAREST,
        CL_FP_ROUND_TO_ZERO as ROUND_TO_ZERO,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_FP_SOFT_FLOAT as SOFT_FLOAT,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT as CORRECTLY_ROUNDED_DIVIDE_SQRT,
    };
}
/// Values of type `cl_device_info`.
pub mod device_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[49];
    pub use crate::{
        CL_DEVICE_ADDRESS_BITS as ADDRESS_BITS,
        CL_DEVICE_AVAILABLE as AVAILABLE,
        CL_DEVICE_COMPILER_AVAILABLE as COMPILER_AVAILABLE,
        CL_DRIVER_VERSION as DRIVER_VERSION,
        CL_DEVICE_ENDIAN_LITTLE as ENDIAN_LITTLE,
        CL_DEVICE_ERROR_CORRECTION_SUPPORT as ERROR_CORRECTION_SUPPORT,
        CL_DEVICE_EXECUTION_CAPABILITIES as EXECUTION_CAPABILITIES,
        CL_DEVICE_EXTENSIONS as EXTENSIONS,
        CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE as GLOBAL_MEM_CACHELINE_SIZE,
        CL_DEVICE_GLOBAL_MEM_CACHE_SIZE as GLOBAL_MEM_CACHE_SIZE,
        CL_DEVICE_GLOBAL_MEM_CACHE_TYPE as GLOBAL_MEM_CACHE_TYPE,
        CL_DEVICE_GLOBAL_MEM_SIZE as GLOBAL_MEM_SIZE,
        CL_DEVICE_IMAGE2D_MAX_HEIGHT as IMAGE2D_MAX_HEIGHT,
        CL_DEVICE_IMAGE2D_MAX_WIDTH as IMAGE2D_MAX_WIDTH,
        CL_DEVICE_IMAGE3D_MAX_DEPTH as IMAGE3D_MAX_DEPTH,
        CL_DEVICE_IMAGE3D_MAX_HEIGHT as IMAGE3D_MAX_HEIGHT,
        CL_DEVICE_IMAGE3D_MAX_WIDTH as IMAGE3D_MAX_WIDTH,
        CL_DEVICE_IMAGE_SUPPORT as IMAGE_SUPPORT,
        CL_DEVICE_LOCAL_MEM_SIZE as LOCAL_MEM_SIZE,
        CL_DEVICE_LOCAL_MEM_TYPE as LOCAL_MEM_TYPE,
        CL_DEVICE_MAX_CLOCK_FREQUENCY as MAX_CLOCK_FREQUENCY,
        CL_DEVICE_MAX_COMPUTE_UNITS as MAX_COMPUTE_UNITS,
        CL_DEVICE_MAX_CONSTANT_ARGS as MAX_CONSTANT_ARGS,
        CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE as MAX_CONSTANT_BUFFER_SIZE,
        CL_DEVICE_MAX_MEM_ALLOC_SIZE as MAX_MEM_ALLOC_SIZE,
        CL_DEVICE_MAX_PARAMETER_SIZE as MAX_PARAMETER_SIZE,
        CL_DEVICE_MAX_READ_IMAGE_ARGS as MAX_READ_IMAGE_ARGS,
        CL_DEVICE_MAX_SAMPLERS as MAX_SAMPLERS,
        CL_DEVICE_MAX_WORK_GROUP_SIZE as MAX_WORK_GROUP_SIZE,
        CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS as MAX_WORK_ITEM_DIMENSIONS,
        CL_DEVICE_MAX_WORK_ITEM_SIZES as MAX_WORK_ITEM_SIZES,
        CL_DEVICE_MAX_WRITE_IMAGE_ARGS as MAX_WRITE_IMAGE_ARGS,
        CL_DEVICE_MEM_BASE_ADDR_ALIGN as MEM_BASE_ADDR_ALIGN,
        CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE as MIN_DATA_TYPE_ALIGN_SIZE,
        CL_DEVICE_NAME as NAME,
        CL_DEVICE_PLATFORM as PLATFORM,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR as PREFERRED_VECTOR_WIDTH_CHAR,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE as PREFERRED_VECTOR_WIDTH_DOUBLE,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT as PREFERRED_VECTOR_WIDTH_FLOAT,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT as PREFERRED_VECTOR_WIDTH_INT,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG as PREFERRED_VECTOR_WIDTH_LONG,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT as PREFERRED_VECTOR_WIDTH_SHORT,
        CL_DEVICE_PROFILE as PROFILE,
        CL_DEVICE_PROFILING_TIMER_RESOLUTION as PROFILING_TIMER_RESOLUTION,
        CL_DEVICE_QUEUE_PROPERTIES as QUEUE_PROPERTIES,
        CL_DEVICE_SINGLE_FP_CONFIG as SINGLE_FP_CONFIG,
        CL_DEVICE_TYPE as TYPE,
        CL_DEVICE_VENDOR as VENDOR,
        CL_DEVICE_VENDOR_ID as VENDOR_ID,
        CL_DEVICE_VERSION as VERSION,
    };
    #[cfg(all(feature = "cl_arm_get_core_id", feature = "CL_VERSION_1_2"))]
    pub use crate::{
        CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM as COMPUTE_UNITS_BITFIELD_ARM,
    };
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR as COMMAND_BUFFER_CAPABILITIES_KHR,
        CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR as COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR,
        CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR as COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR as COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR,
        CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR as COMMAND_BUFFER_SYNC_DEVICES_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR as MUTABLE_DISPATCH_CAPABILITIES_KHR,
    };
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR as SVM_TYPE_CAPABILITIES_KHR,
    };
    #[cfg(any(feature = "CL_VERSION_1_2", feature = "cl_khr_fp64"))]
    pub use crate::{
        CL_DEVICE_DOUBLE_FP_CONFIG as DOUBLE_FP_CONFIG,
    };
    #[cfg(any(feature = "cl_ext_atomic_counters_32", feature = "cl_ext_atomic_counters_64"))]
    pub use crate::{
        CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT as MAX_ATOMIC_COUNTERS_EXT,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_DEVICE_HOST_UNIFIED_MEMORY as HOST_UNIFIED_MEMORY,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR as NATIVE_VECTOR_WIDTH_CHAR,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE as NATIVE_VECTOR_WIDTH_DOUBLE,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT as NATIVE_VECTOR_WIDTH_FLOAT,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF as NATIVE_VECTOR_WIDTH_HALF,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_INT as NATIVE_VECTOR_WIDTH_INT,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG as NATIVE_VECTOR_WIDTH_LONG,
        CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT as NATIVE_VECTOR_WIDTH_SHORT,
        CL_DEVICE_OPENCL_C_VERSION as OPENCL_C_VERSION,
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF as PREFERRED_VECTOR_WIDTH_HALF,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_DEVICE_BUILT_IN_KERNELS as BUILT_IN_KERNELS,
        CL_DEVICE_IMAGE_MAX_ARRAY_SIZE as IMAGE_MAX_ARRAY_SIZE,
        CL_DEVICE_IMAGE_MAX_BUFFER_SIZE as IMAGE_MAX_BUFFER_SIZE,
        CL_DEVICE_LINKER_AVAILABLE as LINKER_AVAILABLE,
        CL_DEVICE_PARENT_DEVICE as PARENT_DEVICE,
        CL_DEVICE_PARTITION_AFFINITY_DOMAIN as PARTITION_AFFINITY_DOMAIN,
        CL_DEVICE_PARTITION_MAX_SUB_DEVICES as PARTITION_MAX_SUB_DEVICES,
        CL_DEVICE_PARTITION_PROPERTIES as PARTITION_PROPERTIES,
        CL_DEVICE_PARTITION_TYPE as PARTITION_TYPE,
        CL_DEVICE_PREFERRED_INTEROP_USER_SYNC as PREFERRED_INTEROP_USER_SYNC,
        CL_DEVICE_PRINTF_BUFFER_SIZE as PRINTF_BUFFER_SIZE,
        CL_DEVICE_REFERENCE_COUNT as REFERENCE_COUNT,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE as GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT as IMAGE_BASE_ADDRESS_ALIGNMENT,
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT as IMAGE_PITCH_ALIGNMENT,
        CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE as MAX_GLOBAL_VARIABLE_SIZE,
        CL_DEVICE_MAX_ON_DEVICE_EVENTS as MAX_ON_DEVICE_EVENTS,
        CL_DEVICE_MAX_ON_DEVICE_QUEUES as MAX_ON_DEVICE_QUEUES,
        CL_DEVICE_MAX_PIPE_ARGS as MAX_PIPE_ARGS,
        CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS as MAX_READ_WRITE_IMAGE_ARGS,
        CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS as PIPE_MAX_ACTIVE_RESERVATIONS,
        CL_DEVICE_PIPE_MAX_PACKET_SIZE as PIPE_MAX_PACKET_SIZE,
        CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT as PREFERRED_GLOBAL_ATOMIC_ALIGNMENT,
        CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT as PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
        CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT as PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
        CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE as QUEUE_ON_DEVICE_MAX_SIZE,
        CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE as QUEUE_ON_DEVICE_PREFERRED_SIZE,
        CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES as QUEUE_ON_DEVICE_PROPERTIES,
        CL_DEVICE_QUEUE_ON_HOST_PROPERTIES as QUEUE_ON_HOST_PROPERTIES,
        CL_DEVICE_SVM_CAPABILITIES as SVM_CAPABILITIES,
    };
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_DEVICE_IL_VERSION as IL_VERSION,
        CL_DEVICE_MAX_NUM_SUB_GROUPS as MAX_NUM_SUB_GROUPS,
        CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS as SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_DEVICE_ATOMIC_FENCE_CAPABILITIES as ATOMIC_FENCE_CAPABILITIES,
        CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES as ATOMIC_MEMORY_CAPABILITIES,
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION as BUILT_IN_KERNELS_WITH_VERSION,
        CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES as DEVICE_ENQUEUE_CAPABILITIES,
        CL_DEVICE_EXTENSIONS_WITH_VERSION as EXTENSIONS_WITH_VERSION,
        CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT as GENERIC_ADDRESS_SPACE_SUPPORT,
        CL_DEVICE_ILS_WITH_VERSION as ILS_WITH_VERSION,
        CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED as LATEST_CONFORMANCE_VERSION_PASSED,
        CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT as NON_UNIFORM_WORK_GROUP_SUPPORT,
        CL_DEVICE_NUMERIC_VERSION as NUMERIC_VERSION,
        CL_DEVICE_OPENCL_C_ALL_VERSIONS as OPENCL_C_ALL_VERSIONS,
        CL_DEVICE_OPENCL_C_FEATURES as OPENCL_C_FEATURES,
        CL_DEVICE_PIPE_SUPPORT as PIPE_SUPPORT,
        CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE as PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
        CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT as WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
    };
    #[cfg(feature = "CL_VERSION_3_1")]
    pub use crate::{
        CL_DRIVER_UUID as DRIVER_UUID,
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED as INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED,
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT as INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT,
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES as INTEGER_DOT_PRODUCT_CAPABILITIES,
        CL_DEVICE_LUID as LUID,
        CL_DEVICE_LUID_VALID as LUID_VALID,
        CL_DEVICE_MAX_WORK_GROUP_SIZES as MAX_WORK_GROUP_SIZES,
        CL_DEVICE_NODE_MASK as NODE_MASK,
        CL_DEVICE_SPIRV_CAPABILITIES as SPIRV_CAPABILITIES,
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS as SPIRV_EXTENDED_INSTRUCTION_SETS,
        CL_DEVICE_SPIRV_EXTENSIONS as SPIRV_EXTENSIONS,
        CL_DEVICE_UUID as UUID,
    };
    #[cfg(feature = "apple")]
    pub use crate::{
        CL_DEVICE_REGISTRY_ID_APPLE as REGISTRY_ID_APPLE,
        CL_DEVICE_REMOVABLE_APPLE as REMOVABLE_APPLE,
    };
    #[cfg(feature = "arm")]
    pub use crate::{
        CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM as MATRIX_MULTIPLY_CAPABILITIES_ARM,
    };
    #[cfg(feature = "cl_altera_device_temperature")]
    pub use crate::{
        CL_DEVICE_CORE_TEMPERATURE_ALTERA as CORE_TEMPERATURE_ALTERA,
    };
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    pub use crate::{
        CL_DEVICE_NUM_P2P_DEVICES_AMD as NUM_P2P_DEVICES_AMD,
        CL_DEVICE_P2P_DEVICES_AMD as P2P_DEVICES_AMD,
    };
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub use crate::{
        CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD as AVAILABLE_ASYNC_QUEUES_AMD,
        CL_DEVICE_BOARD_NAME_AMD as BOARD_NAME_AMD,
        CL_DEVICE_GFXIP_MAJOR_AMD as GFXIP_MAJOR_AMD,
        CL_DEVICE_GFXIP_MINOR_AMD as GFXIP_MINOR_AMD,
        CL_DEVICE_GLOBAL_FREE_MEMORY_AMD as GLOBAL_FREE_MEMORY_AMD,
        CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD as GLOBAL_MEM_CHANNELS_AMD,
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD as GLOBAL_MEM_CHANNEL_BANKS_AMD,
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD as GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD,
        CL_DEVICE_LOCAL_MEM_BANKS_AMD as LOCAL_MEM_BANKS_AMD,
        CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD as LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD,
        CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD as MAX_REAL_TIME_COMPUTE_QUEUES_AMD,
        CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD as MAX_REAL_TIME_COMPUTE_UNITS_AMD,
        CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD as MAX_WORK_GROUP_SIZE_AMD,
        CL_DEVICE_PCIE_ID_AMD as PCIE_ID_AMD,
        CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD as PREFERRED_CONSTANT_BUFFER_SIZE_AMD,
        CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD as PREFERRED_WORK_GROUP_SIZE_AMD,
        CL_DEVICE_PROFILING_TIMER_OFFSET_AMD as PROFILING_TIMER_OFFSET_AMD,
        CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD as SIMD_INSTRUCTION_WIDTH_AMD,
        CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD as SIMD_PER_COMPUTE_UNIT_AMD,
        CL_DEVICE_SIMD_WIDTH_AMD as SIMD_WIDTH_AMD,
        CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD as THREAD_TRACE_SUPPORTED_AMD,
        CL_DEVICE_TOPOLOGY_AMD as TOPOLOGY_AMD,
        CL_DEVICE_WAVEFRONT_WIDTH_AMD as WAVEFRONT_WIDTH_AMD,
    };
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub use crate::{
        CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM as CONTROLLED_TERMINATION_CAPABILITIES_ARM,
    };
    #[cfg(feature = "cl_arm_job_slot_selection")]
    pub use crate::{
        CL_DEVICE_JOB_SLOTS_ARM as JOB_SLOTS_ARM,
    };
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub use crate::{
        CL_DEVICE_MAX_WARP_COUNT_ARM as MAX_WARP_COUNT_ARM,
        CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM as SCHEDULING_CONTROLS_CAPABILITIES_ARM,
        CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM as SUPPORTED_REGISTER_ALLOCATIONS_ARM,
    };
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub use crate::{
        CL_DEVICE_SVM_CAPABILITIES_ARM as SVM_CAPABILITIES_ARM,
    };
    #[cfg(feature = "cl_ext_cxx_for_opencl")]
    pub use crate::{
        CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT as CXX_FOR_OPENCL_NUMERIC_VERSION_EXT,
    };
    #[cfg(feature = "cl_ext_device_fission")]
    pub use crate::{
        CL_DEVICE_AFFINITY_DOMAINS_EXT as AFFINITY_DOMAINS_EXT,
        CL_DEVICE_PARENT_DEVICE_EXT as PARENT_DEVICE_EXT,
        CL_DEVICE_PARTITION_STYLE_EXT as PARTITION_STYLE_EXT,
        CL_DEVICE_PARTITION_TYPES_EXT as PARTITION_TYPES_EXT,
        CL_DEVICE_REFERENCE_COUNT_EXT as REFERENCE_COUNT_EXT,
    };
    #[cfg(feature = "cl_ext_float_atomics")]
    pub use crate::{
        CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT as DOUBLE_FP_ATOMIC_CAPABILITIES_EXT,
        CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT as HALF_FP_ATOMIC_CAPABILITIES_EXT,
        CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT as SINGLE_FP_ATOMIC_CAPABILITIES_EXT,
    };
    #[cfg(feature = "cl_img_mem_properties")]
    pub use crate::{
        CL_DEVICE_MEMORY_CAPABILITIES_IMG as MEMORY_CAPABILITIES_IMG,
    };
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub use crate::{
        CL_DEVICE_SAFETY_MEM_SIZE_IMG as SAFETY_MEM_SIZE_IMG,
        CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG as WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG,
        CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG as WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG,
    };
    #[cfg(feature = "cl_intel_advanced_motion_estimation")]
    pub use crate::{
        CL_DEVICE_ME_VERSION_INTEL as ME_VERSION_INTEL,
    };
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub use crate::{
        CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL as QUEUE_FAMILY_PROPERTIES_INTEL,
    };
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub use crate::{
        CL_DEVICE_FEATURE_CAPABILITIES_INTEL as FEATURE_CAPABILITIES_INTEL,
        CL_DEVICE_ID_INTEL as ID_INTEL,
        CL_DEVICE_IP_VERSION_INTEL as IP_VERSION_INTEL,
        CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL as NUM_EUS_PER_SUB_SLICE_INTEL,
        CL_DEVICE_NUM_SLICES_INTEL as NUM_SLICES_INTEL,
        CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL as NUM_SUB_SLICES_PER_SLICE_INTEL,
        CL_DEVICE_NUM_THREADS_PER_EU_INTEL as NUM_THREADS_PER_EU_INTEL,
    };
    #[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
    pub use crate::{
        CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL as AVC_ME_SUPPORTS_PREEMPTION_INTEL,
        CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL as AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL,
        CL_DEVICE_AVC_ME_VERSION_INTEL as AVC_ME_VERSION_INTEL,
    };
    #[cfg(feature = "cl_intel_planar_yuv")]
    pub use crate::{
        CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL as PLANAR_YUV_MAX_HEIGHT_INTEL,
        CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL as PLANAR_YUV_MAX_WIDTH_INTEL,
    };
    #[cfg(feature = "cl_intel_required_subgroup_size")]
    pub use crate::{
        CL_DEVICE_SUB_GROUP_SIZES_INTEL as SUB_GROUP_SIZES_INTEL,
    };
    #[cfg(feature = "cl_intel_simultaneous_sharing")]
    pub use crate::{
        CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL as NUM_SIMULTANEOUS_INTEROPS_INTEL,
        CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL as SIMULTANEOUS_INTEROPS_INTEL,
    };
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL as CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
        CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL as DEVICE_MEM_CAPABILITIES_INTEL,
        CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL as HOST_MEM_CAPABILITIES_INTEL,
        CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL as SHARED_SYSTEM_MEM_CAPABILITIES_INTEL,
        CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL as SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
    };
    #[cfg(feature = "cl_khr_device_uuid")]
    pub use crate::{
        CL_DRIVER_UUID_KHR as DRIVER_UUID_KHR,
        CL_DEVICE_LUID_KHR as LUID_KHR,
        CL_DEVICE_LUID_VALID_KHR as LUID_VALID_KHR,
        CL_DEVICE_NODE_MASK_KHR as NODE_MASK_KHR,
        CL_DEVICE_UUID_KHR as UUID_KHR,
    };
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub use crate::{
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR as BUILT_IN_KERNELS_WITH_VERSION_KHR,
        CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR as EXTENSIONS_WITH_VERSION_KHR,
        CL_DEVICE_ILS_WITH_VERSION_KHR as ILS_WITH_VERSION_KHR,
        CL_DEVICE_NUMERIC_VERSION_KHR as NUMERIC_VERSION_KHR,
        CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR as OPENCL_C_NUMERIC_VERSION_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory")]
    pub use crate::{
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR as EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR,
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR as EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub use crate::{
        CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
        CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR as SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
    };
    #[cfg(feature = "cl_khr_fp16")]
    pub use crate::{
        CL_DEVICE_HALF_FP_CONFIG as HALF_FP_CONFIG,
    };
    #[cfg(feature = "cl_khr_il_program")]
    pub use crate::{
        CL_DEVICE_IL_VERSION_KHR as IL_VERSION_KHR,
    };
    #[cfg(feature = "cl_khr_image2d_from_buffer")]
    pub use crate::{
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR as IMAGE_BASE_ADDRESS_ALIGNMENT_KHR,
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR as IMAGE_PITCH_ALIGNMENT_KHR,
    };
    #[cfg(feature = "cl_khr_integer_dot_product")]
    pub use crate::{
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR as INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR,
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR as INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR,
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR as INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
    };
    #[cfg(feature = "cl_khr_kernel_clock")]
    pub use crate::{
        CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR as KERNEL_CLOCK_CAPABILITIES_KHR,
    };
    #[cfg(feature = "cl_khr_pci_bus_info")]
    pub use crate::{
        CL_DEVICE_PCI_BUS_INFO_KHR as PCI_BUS_INFO_KHR,
    };
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_DEVICE_SEMAPHORE_TYPES_KHR as SEMAPHORE_TYPES_KHR,
    };
    #[cfg(feature = "cl_khr_spir")]
    pub use crate::{
        CL_DEVICE_SPIR_VERSIONS as SPIR_VERSIONS,
    };
    #[cfg(feature = "cl_khr_spirv_queries")]
    pub use crate::{
        CL_DEVICE_SPIRV_CAPABILITIES_KHR as SPIRV_CAPABILITIES_KHR,
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR as SPIRV_EXTENDED_INSTRUCTION_SETS_KHR,
        CL_DEVICE_SPIRV_EXTENSIONS_KHR as SPIRV_EXTENSIONS_KHR,
    };
    #[cfg(feature = "cl_khr_subgroup_named_barrier")]
    pub use crate::{
        CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR as MAX_NAMED_BARRIER_COUNT_KHR,
    };
    #[cfg(feature = "cl_khr_terminate_context")]
    pub use crate::{
        CL_DEVICE_TERMINATE_CAPABILITY_KHR as TERMINATE_CAPABILITY_KHR,
    };
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub use crate::{
        CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV as ATTRIBUTE_ASYNC_ENGINE_COUNT_NV,
        CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV as COMPUTE_CAPABILITY_MAJOR_NV,
        CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV as COMPUTE_CAPABILITY_MINOR_NV,
        CL_DEVICE_GPU_OVERLAP_NV as GPU_OVERLAP_NV,
        CL_DEVICE_INTEGRATED_MEMORY_NV as INTEGRATED_MEMORY_NV,
        CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV as KERNEL_EXEC_TIMEOUT_NV,
        CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV as MAX_LOCAL_MEMORY_PER_SM_NV,
        CL_DEVICE_PCI_BUS_ID_NV as PCI_BUS_ID_NV,
        CL_DEVICE_PCI_DOMAIN_ID_NV as PCI_DOMAIN_ID_NV,
        CL_DEVICE_PCI_SLOT_ID_NV as PCI_SLOT_ID_NV,
        CL_DEVICE_REGISTERS_PER_BLOCK_NV as REGISTERS_PER_BLOCK_NV,
        CL_DEVICE_WARP_SIZE_NV as WARP_SIZE_NV,
    };
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub use crate::{
        CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM as EXT_MEM_PADDING_IN_BYTES_QCOM,
        CL_DEVICE_PAGE_SIZE_QCOM as PAGE_SIZE_QCOM,
    };
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_DEVICE_CORE_TEMPERATURE_INTELFPGA as CORE_TEMPERATURE_INTELFPGA,
        CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL as SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_DEVICE_DEVICE_ENQUEUE_SUPPORT as DEVICE_ENQUEUE_SUPPORT,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_DEVICE_HANDLE as HANDLE,
        CL_DEVICE_KDMA_COUNT as KDMA_COUNT,
        CL_DEVICE_NODMA as NODMA,
        CL_DEVICE_PCIE_BDF as PCIE_BDF,
    };
}
/// Bits of type `cl_device_integer_dot_product_capabilities`.
pub mod device_integer_dot_product_capabilities {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[50];
    #[cfg(feature = "CL_VERSION_3_1")]
    pub use crate::{
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT as INPUT_4x8BIT,
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED as INPUT_4x8BIT_PACKED,
    };
}
/// Bits of type `cl_device_integer_dot_product_capabilities_khr`.
pub mod device_integer_dot_product_capabilities_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[51];
    #[cfg(feature = "cl_khr_integer_dot_product")]
    pub use crate::{
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR as INPUT_4x8BIT_KHR,
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR as INPUT_4x8BIT_PACKED_KHR,
    };
}
/// Bits of type `cl_device_kernel_clock_capabilities_khr`.
pub mod device_kernel_clock_capabilities_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[52];
    #[cfg(feature = "cl_khr_kernel_clock")]
    pub use crate::{
        CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR as SCOPE_DEVICE_KHR,
        CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR as SCOPE_SUB_GROUP_KHR,
        CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR as SCOPE_WORK_GROUP_KHR,
    };
}
/// Values of type `cl_device_local_mem_type`.
pub mod device_local_mem_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[53];
    pub use crate::{
        CL_GLOBAL as GLOBAL,
        CL_LOCAL as LOCAL,
        CL_NONE as NONE,
    };
}
/// Bits of type `cl_ulong`.
pub mod device_matrix_multiply_capabilities_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[54];
    #[cfg(feature = "arm")]
    pub use crate::{
        CL_DEVICE_MATRIX_MULTIPLY_FP16_WITH_FP16_ACCUMULATORS_ARM as FP16_WITH_FP16_ACCUMULATORS_ARM,
    };
}
/// Values of type `cl_device_mem_cache_type`.
pub mod device_mem_cache_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[55];
    pub use crate::{
        CL_NONE as NONE,
        CL_READ_ONLY_CACHE as READ_ONLY_CACHE,
        CL_READ_WRITE_CACHE as READ_WRITE_CACHE,
    };
}
/// Values of type `cl_device_partition_property`.
pub mod device_partition_property {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[56];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN as BY_AFFINITY_DOMAIN,
        CL_DEVICE_PARTITION_BY_COUNTS as BY_COUNTS,
        CL_DEVICE_PARTITION_BY_COUNTS_LIST_END as BY_COUNTS_LIST_END,
        CL_DEVICE_PARTITION_EQUALLY as EQUALLY,
    };
    #[cfg(feature = "cl_intel_device_partition_by_names")]
    pub use crate::{
        CL_DEVICE_PARTITION_BY_NAMES_INTEL as BY_NAMES_INTEL,
        CL_PARTITION_BY_NAMES_LIST_END_INTEL as BY_NAMES_LIST_END_INTEL,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_DEVICE_PARTITION_BY_CONNECTIVITY as BY_CONNECTIVITY,
    };
}
/// Values of type `cl_device_partition_property_ext`.
pub mod device_partition_property_ext {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[57];
    #[cfg(feature = "cl_ext_device_fission")]
    pub use crate::{
        CL_AFFINITY_DOMAIN_L1_CACHE_EXT as AFFINITY_DOMAIN_L1_CACHE_EXT,
        CL_AFFINITY_DOMAIN_L2_CACHE_EXT as AFFINITY_DOMAIN_L2_CACHE_EXT,
        CL_AFFINITY_DOMAIN_L3_CACHE_EXT as AFFINITY_DOMAIN_L3_CACHE_EXT,
        CL_AFFINITY_DOMAIN_L4_CACHE_EXT as AFFINITY_DOMAIN_L4_CACHE_EXT,
        CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT as AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT,
        CL_AFFINITY_DOMAIN_NUMA_EXT as AFFINITY_DOMAIN_NUMA_EXT,
        CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT as BY_AFFINITY_DOMAIN_EXT,
        CL_DEVICE_PARTITION_BY_COUNTS_EXT as BY_COUNTS_EXT,
        CL_PARTITION_BY_COUNTS_LIST_END_EXT as BY_COUNTS_LIST_END_EXT,
        CL_DEVICE_PARTITION_BY_NAMES_EXT as BY_NAMES_EXT,
        CL_PARTITION_BY_NAMES_LIST_END_EXT as BY_NAMES_LIST_END_EXT,
        CL_DEVICE_PARTITION_EQUALLY_EXT as EQUALLY_EXT,
        CL_PROPERTIES_LIST_END_EXT as PROPERTIES_LIST_END_EXT,
    };
}
/// Bits of type `cl_device_scheduling_controls_capabilities_arm`.
pub mod device_scheduling_controls_capabilities_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[58];
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub use crate::{
        CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM as COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM,
        CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM as COMPUTE_UNIT_LIMIT_ARM,
        CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM as DEFERRED_FLUSH_ARM,
        CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM as KERNEL_BATCHING_ARM,
        CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM as REGISTER_ALLOCATION_ARM,
        CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM as WARP_THROTTLING_ARM,
        CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM as WORKGROUP_BATCH_SIZE_ARM,
        CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM as WORKGROUP_BATCH_SIZE_MODIFIER_ARM,
    };
}
/// Bits of type `cl_device_svm_capabilities`.
pub mod device_svm_capabilities {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[59];
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_DEVICE_SVM_ATOMICS as ATOMICS,
        CL_DEVICE_SVM_COARSE_GRAIN_BUFFER as COARSE_GRAIN_BUFFER,
        CL_DEVICE_SVM_FINE_GRAIN_BUFFER as FINE_GRAIN_BUFFER,
        CL_DEVICE_SVM_FINE_GRAIN_SYSTEM as FINE_GRAIN_SYSTEM,
    };
}
/// Bits of type `cl_device_svm_capabilities_arm`.
pub mod device_svm_capabilities_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[60];
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub use crate::{
        CL_DEVICE_SVM_ATOMICS_ARM as ATOMICS_ARM,
        CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM as COARSE_GRAIN_BUFFER_ARM,
        CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM as FINE_GRAIN_BUFFER_ARM,
        CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM as FINE_GRAIN_SYSTEM_ARM,
    };
}
/// Bits of type `cl_device_terminate_capability_khr`.
pub mod device_terminate_capability_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[61];
    #[cfg(feature = "cl_khr_terminate_context")]
    pub use crate::{
        CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR as CONTEXT_KHR,
    };
}
/// Values of type `cl_uint`.
pub mod device_topology_type_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[62];
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub use crate::{
        CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD as PCIE,
    };
}
/// Bits of type `cl_device_type`.
pub mod device_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[63];
    pub use crate::{
        CL_DEVICE_TYPE_ACCELERATOR as ACCELERATOR,
        CL_DEVICE_TYPE_ALL as ALL,
        CL_DEVICE_TYPE_CPU as CPU,
        CL_DEVICE_TYPE_DEFAULT as DEFAULT,
        CL_DEVICE_TYPE_GPU as GPU,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_DEVICE_TYPE_CUSTOM as CUSTOM,
    };
}
/// Bits of type `cl_device_unified_shared_memory_capabilities_intel`.
pub mod device_unified_shared_memory_capabilities_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[64];
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL as ACCESS_INTEL,
        CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL as ATOMIC_ACCESS_INTEL,
        CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL as CONCURRENT_ACCESS_INTEL,
        CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL as CONCURRENT_ATOMIC_ACCESS_INTEL,
    };
}
/// Bits of type `cl_diagnostic_verbose_level_intel`.
pub mod diagnostic_verbose_level_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[65];
    #[cfg(feature = "cl_intel_driver_diagnostics")]
    pub use crate::{
        CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL as ALL_INTEL,
        CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL as BAD_INTEL,
        CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL as GOOD_INTEL,
        CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL as NEUTRAL_INTEL,
    };
}
/// Values of type `cl_dx9_device_set_intel`.
pub mod dx9_device_set_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[66];
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_DX9_INTEL as ALL_DEVICES_FOR_DX9_INTEL,
        CL_PREFERRED_DEVICES_FOR_DX9_INTEL as PREFERRED_DEVICES_FOR_DX9_INTEL,
    };
}
/// Values of type `cl_dx9_device_source_intel`.
pub mod dx9_device_source_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[67];
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_D3D9EX_DEVICE_INTEL as D3D9EX_DEVICE_INTEL,
        CL_D3D9_DEVICE_INTEL as D3D9_DEVICE_INTEL,
        CL_DXVA_DEVICE_INTEL as DXVA_DEVICE_INTEL,
    };
}
/// Values of type `cl_dx9_media_adapter_set_khr`.
pub mod dx9_media_adapter_set_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[68];
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR as ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR,
        CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR as PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR,
    };
}
/// Values of type `cl_dx9_media_adapter_type_khr`.
pub mod dx9_media_adapter_type_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[69];
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_ADAPTER_D3D9EX_KHR as D3D9EX_KHR,
        CL_ADAPTER_D3D9_KHR as D3D9_KHR,
        CL_ADAPTER_DXVA_KHR as DXVA_KHR,
    };
}
/// Values of type `cl_egl_image_properties_khr`.
pub mod egl_image_properties_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[70];
    #[cfg(feature = "cl_intel_egl_image_yuv")]
    pub use crate::{
        CL_EGL_YUV_PLANE_INTEL as EGL_YUV_PLANE_INTEL,
    };
}
/// Values of type `cl_event_info`.
pub mod event_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[71];
    pub use crate::{
        CL_EVENT_COMMAND_EXECUTION_STATUS as COMMAND_EXECUTION_STATUS,
        CL_EVENT_COMMAND_QUEUE as COMMAND_QUEUE,
        CL_EVENT_COMMAND_TYPE as COMMAND_TYPE,
        CL_EVENT_REFERENCE_COUNT as REFERENCE_COUNT,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_EVENT_CONTEXT as CONTEXT,
    };
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub use crate::{
        CL_EVENT_COMMAND_TERMINATION_REASON_ARM as COMMAND_TERMINATION_REASON_ARM,
    };
}
/// Bits of type `CL_EXCEPTION_TYPE_INTEL`.
pub mod exception_type_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[72];
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_DEVICE_EXCEPTION_ECC_CORRECTABLE_INTEL as ECC_CORRECTABLE_INTEL,
        CL_DEVICE_EXCEPTION_ECC_NON_CORRECTABLE_INTEL as ECC_NON_CORRECTABLE_INTEL,
    };
}
/// Values of type `cl_external_memory_handle_type_khr`.
pub mod external_memory_handle_type_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[73];
    #[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR as ANDROID_HARDWARE_BUFFER_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory_dma_buf")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR as DMA_BUF_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory_opaque_fd")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR as OPAQUE_FD_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory_win32")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR as OPAQUE_WIN32_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR as OPAQUE_WIN32_KMT_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR as OPAQUE_WIN32_NAME_KHR,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR as D3D11_TEXTURE_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR as D3D11_TEXTURE_KMT_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR as D3D12_HEAP_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR as D3D12_RESOURCE_KHR,
    };
}
/// Values of type `cl_external_semaphore_handle_type_khr`.
pub mod external_semaphore_handle_type_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[74];
    #[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR as D3D12_FENCE_KHR,
    };
    #[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR as OPAQUE_WIN32_KHR,
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR as OPAQUE_WIN32_KMT_KHR,
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR as OPAQUE_WIN32_NAME_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR as OPAQUE_FD_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_SYNC_FD_KHR as SYNC_FD_KHR,
    };
}
/// Values of type `cl_filter_mode`.
pub mod filter_mode {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[75];
    pub use crate::{
        CL_FILTER_LINEAR as LINEAR,
        CL_FILTER_NEAREST as NEAREST,
    };
}
/// Values of type `cl_gl_context_info`.
pub mod gl_context_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[76];
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub use crate::{
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR as CURRENT_DEVICE_FOR_GL_CONTEXT_KHR,
        CL_DEVICES_FOR_GL_CONTEXT_KHR as DEVICES_FOR_GL_CONTEXT_KHR,
    };
}
/// Values of type `cl_gl_object_type`.
pub mod gl_object_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[77];
    #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
    pub use crate::{
        CL_GL_OBJECT_TEXTURE1D as TEXTURE1D,
        CL_GL_OBJECT_TEXTURE1D_ARRAY as TEXTURE1D_ARRAY,
        CL_GL_OBJECT_TEXTURE2D_ARRAY as TEXTURE2D_ARRAY,
        CL_GL_OBJECT_TEXTURE_BUFFER as TEXTURE_BUFFER,
    };
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub use crate::{
        CL_GL_OBJECT_BUFFER as BUFFER,
        CL_GL_OBJECT_RENDERBUFFER as RENDERBUFFER,
        CL_GL_OBJECT_TEXTURE2D as TEXTURE2D,
        CL_GL_OBJECT_TEXTURE3D as TEXTURE3D,
    };
}
/// Values of type `cl_gl_platform_info`.
pub mod gl_platform_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[78];
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    pub use crate::{
        CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE as CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE,
        CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE as CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE,
    };
}
/// Values of type `cl_gl_texture_info`.
pub mod gl_texture_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[79];
    #[cfg(feature = "cl_khr_gl_msaa_sharing")]
    pub use crate::{
        CL_GL_NUM_SAMPLES as NUM_SAMPLES,
    };
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub use crate::{
        CL_GL_MIPMAP_LEVEL as MIPMAP_LEVEL,
        CL_GL_TEXTURE_TARGET as TEXTURE_TARGET,
    };
}
/// Values of type `cl_half_rounding_mode`.
pub mod half_rounding_mode {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[80];
    pub use crate::{
        CL_HALF_RTE as RTE,
        CL_HALF_RTN as RTN,
        CL_HALF_RTP as RTP,
        CL_HALF_RTZ as RTZ,
    };
}
/// Values of type `cl_uint`.
pub mod host_cache_policy {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[81];
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub use crate::{
        CL_MEM_HOST_UNCACHED_QCOM as UNCACHED_QCOM,
        CL_MEM_HOST_WRITEBACK_QCOM as WRITEBACK_QCOM,
        CL_MEM_HOST_WRITETHROUGH_QCOM as WRITETHROUGH_QCOM,
        CL_MEM_HOST_WRITE_COMBINING_QCOM as WRITE_COMBINING_QCOM,
    };
    #[cfg(feature = "cl_qcom_ext_host_ptr_iocoherent")]
    pub use crate::{
        CL_MEM_HOST_IOCOHERENT_QCOM as IOCOHERENT_QCOM,
    };
}
/// Values of type `cl_icdl_info`.
pub mod icdl_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[82];
    #[cfg(feature = "cl_loader_info")]
    pub use crate::{
        CL_ICDL_NAME as NAME,
        CL_ICDL_OCL_VERSION as OCL_VERSION,
        CL_ICDL_VENDOR as VENDOR,
        CL_ICDL_VERSION as VERSION,
    };
}
/// Values of type `cl_image_info`.
pub mod image_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[83];
    pub use crate::{
        CL_IMAGE_DEPTH as DEPTH,
        CL_IMAGE_ELEMENT_SIZE as ELEMENT_SIZE,
        CL_IMAGE_FORMAT as FORMAT,
        CL_IMAGE_HEIGHT as HEIGHT,
        CL_IMAGE_ROW_PITCH as ROW_PITCH,
        CL_IMAGE_SLICE_PITCH as SLICE_PITCH,
        CL_IMAGE_WIDTH as WIDTH,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_IMAGE_ARRAY_SIZE as ARRAY_SIZE,
        CL_IMAGE_BUFFER as BUFFER,
        CL_IMAGE_NUM_MIP_LEVELS as NUM_MIP_LEVELS,
        CL_IMAGE_NUM_SAMPLES as NUM_SAMPLES,
    };
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_IMAGE_BYTE_PITCH_AMD as BYTE_PITCH_AMD,
    };
    #[cfg(feature = "apple")]
    pub use crate::{
        CL_IMAGE_IOSURFACE_APPLE as IOSURFACE_APPLE,
        CL_IMAGE_IOSURFACE_PLANE_APPLE as IOSURFACE_PLANE_APPLE,
    };
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_IMAGE_DX9_PLANE_INTEL as DX9_PLANE_INTEL,
    };
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_IMAGE_VA_API_PLANE_INTEL as VA_API_PLANE_INTEL,
    };
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_IMAGE_D3D10_SUBRESOURCE_KHR as D3D10_SUBRESOURCE_KHR,
    };
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_IMAGE_D3D11_SUBRESOURCE_KHR as D3D11_SUBRESOURCE_KHR,
    };
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_IMAGE_DX9_MEDIA_PLANE_KHR as DX9_MEDIA_PLANE_KHR,
    };
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_IMAGE_D3D10_SUBRESOURCE_NV as D3D10_SUBRESOURCE_NV,
    };
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_IMAGE_D3D11_SUBRESOURCE_NV as D3D11_SUBRESOURCE_NV,
    };
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_IMAGE_D3D9_FACE_NV as D3D9_FACE_NV,
        CL_IMAGE_D3D9_LEVEL_NV as D3D9_LEVEL_NV,
    };
}
/// Values of type `cl_image_pitch_info_qcom`.
pub mod image_pitch_info_qcom {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[84];
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub use crate::{
        CL_IMAGE_ROW_ALIGNMENT_QCOM as ROW_ALIGNMENT_QCOM,
        CL_IMAGE_SLICE_ALIGNMENT_QCOM as SLICE_ALIGNMENT_QCOM,
    };
}
/// Values of type `cl_image_requirements_info_ext`.
pub mod image_requirements_info_ext {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[85];
    #[cfg(all(feature = "cl_ext_image_from_buffer", feature = "CL_VERSION_3_0"))]
    pub use crate::{
        CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT as SLICE_PITCH_ALIGNMENT_EXT,
    };
    #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
    pub use crate::{
        CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT as BASE_ADDRESS_ALIGNMENT_EXT,
        CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT as MAX_ARRAY_SIZE_EXT,
        CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT as MAX_DEPTH_EXT,
        CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT as MAX_HEIGHT_EXT,
        CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT as MAX_WIDTH_EXT,
        CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT as ROW_PITCH_ALIGNMENT_EXT,
        CL_IMAGE_REQUIREMENTS_SIZE_EXT as SIZE_EXT,
    };
}
/// Values of type `cl_import_properties_arm`.
pub mod import_properties_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[86];
    #[cfg(feature = "cl_arm_import_memory")]
    pub use crate::{
        CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM as ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM,
        CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM as ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM,
        CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM as DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM,
        CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM as TYPE_ANDROID_HARDWARE_BUFFER_ARM,
        CL_IMPORT_TYPE_ARM as TYPE_ARM,
        CL_IMPORT_TYPE_DMA_BUF_ARM as TYPE_DMA_BUF_ARM,
        CL_IMPORT_TYPE_HOST_ARM as TYPE_HOST_ARM,
        CL_IMPORT_TYPE_PROTECTED_ARM as TYPE_PROTECTED_ARM,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_IMPORT_TYPE_SECURE_ARM as TYPE_SECURE_ARM,
    };
}
/// Values of type `cl_iosurface_properties_APPLE`.
pub mod iosurface_properties_APPLE {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[87];
    #[cfg(feature = "apple")]
    pub use crate::{
        CL_IOSURFACE_PLANE_APPLE as PLANE_APPLE,
        CL_IOSURFACE_REF_APPLE as REF_APPLE,
    };
}
/// Values of type `cl_kernel_arg_access_qualifier`.
pub mod kernel_arg_access_qualifier {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[88];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_KERNEL_ARG_ACCESS_NONE as NONE,
        CL_KERNEL_ARG_ACCESS_READ_ONLY as READ_ONLY,
        CL_KERNEL_ARG_ACCESS_READ_WRITE as READ_WRITE,
        CL_KERNEL_ARG_ACCESS_WRITE_ONLY as WRITE_ONLY,
    };
}
/// Values of type `cl_kernel_arg_address_qualifier`.
pub mod kernel_arg_address_qualifier {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[89];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_KERNEL_ARG_ADDRESS_CONSTANT as CONSTANT,
        CL_KERNEL_ARG_ADDRESS_GLOBAL as GLOBAL,
        CL_KERNEL_ARG_ADDRESS_LOCAL as LOCAL,
        CL_KERNEL_ARG_ADDRESS_PRIVATE as PRIVATE,
    };
}
/// Values of type `cl_kernel_arg_info`.
pub mod kernel_arg_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[90];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_KERNEL_ARG_ACCESS_QUALIFIER as ACCESS_QUALIFIER,
        CL_KERNEL_ARG_ADDRESS_QUALIFIER as ADDRESS_QUALIFIER,
        CL_KERNEL_ARG_NAME as NAME,
        CL_KERNEL_ARG_TYPE_NAME as TYPE_NAME,
        CL_KERNEL_ARG_TYPE_QUALIFIER as TYPE_QUALIFIER,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_KERNEL_ARG_OFFSET as OFFSET,
    };
}
/// Bits of type `cl_kernel_arg_type_qualifier`.
pub mod kernel_arg_type_qualifier {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[91];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_KERNEL_ARG_TYPE_CONST as CONST,
        CL_KERNEL_ARG_TYPE_NONE as NONE,
        CL_KERNEL_ARG_TYPE_RESTRICT as RESTRICT,
        CL_KERNEL_ARG_TYPE_VOLATILE as VOLATILE,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_KERNEL_ARG_TYPE_PIPE as PIPE,
    };
}
/// Values of type `cl_kernel_attribute_nv`.
pub mod kernel_attribute_nv {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[92];
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub use crate::{
        CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV as PREFERRED_LOCAL_MEMORY_SIZE_NV,
    };
}
/// Values of type `cl_kernel_exec_info`.
pub mod kernel_exec_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[93];
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR as SVM_INDIRECT_ACCESS_KHR,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM as SVM_FINE_GRAIN_SYSTEM,
        CL_KERNEL_EXEC_INFO_SVM_PTRS as SVM_PTRS,
    };
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub use crate::{
        CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM as COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM,
        CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM as WARP_COUNT_LIMIT_ARM,
        CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM as WORKGROUP_BATCH_SIZE_ARM,
        CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM as WORKGROUP_BATCH_SIZE_MODIFIER_ARM,
    };
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub use crate::{
        CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT as DEVICE_PTRS_EXT,
    };
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL as INDIRECT_DEVICE_ACCESS_INTEL,
        CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL as INDIRECT_HOST_ACCESS_INTEL,
        CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL as INDIRECT_SHARED_ACCESS_INTEL,
        CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL as USM_PTRS_INTEL,
    };
}
/// Values of type `cl_kernel_exec_info_arm`.
pub mod kernel_exec_info_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[94];
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub use crate::{
        CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM as SVM_FINE_GRAIN_SYSTEM_ARM,
        CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM as SVM_PTRS_ARM,
    };
}
/// Values of type `cl_kernel_info`.
pub mod kernel_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[95];
    pub use crate::{
        CL_KERNEL_CONTEXT as CONTEXT,
        CL_KERNEL_FUNCTION_NAME as FUNCTION_NAME,
        CL_KERNEL_NUM_ARGS as NUM_ARGS,
        CL_KERNEL_PROGRAM as PROGRAM,
        CL_KERNEL_REFERENCE_COUNT as REFERENCE_COUNT,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_KERNEL_ATTRIBUTES as ATTRIBUTES,
    };
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub use crate::{
        CL_KERNEL_MAX_WARP_COUNT_ARM as MAX_WARP_COUNT_ARM,
    };
    #[cfg(feature = "cl_intel_debug_info")]
    pub use crate::{
        CL_KERNEL_BINARY_PROGRAM_INTEL as BINARY_PROGRAM_INTEL,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_KERNEL_COMPUTE_UNIT_COUNT as COMPUTE_UNIT_COUNT,
        CL_KERNEL_INSTANCE_BASE_ADDRESS as INSTANCE_BASE_ADDRESS,
    };
}
/// Values of type `cl_kernel_info_amd`.
pub mod kernel_info_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[96];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_KERNELINFO_AVAILABLE_GPRS as AVAILABLE_GPRS,
        CL_KERNELINFO_AVAILABLE_LDS_SIZE as AVAILABLE_LDS_SIZE,
        CL_KERNELINFO_AVAILABLE_SGPRS as AVAILABLE_SGPRS,
        CL_KERNELINFO_AVAILABLE_STACK_SIZE as AVAILABLE_STACK_SIZE,
        CL_KERNELINFO_AVAILABLE_VGPRS as AVAILABLE_VGPRS,
        CL_KERNELINFO_SCRATCH_REGS as SCRATCH_REGS,
        CL_KERNELINFO_USED_GPRS as USED_GPRS,
        CL_KERNELINFO_USED_LDS_SIZE as USED_LDS_SIZE,
        CL_KERNELINFO_USED_SGPRS as USED_SGPRS,
        CL_KERNELINFO_USED_STACK_SIZE as USED_STACK_SIZE,
        CL_KERNELINFO_USED_VGPRS as USED_VGPRS,
        CL_KERNELINFO_WAVEFRONT_PER_SIMD as WAVEFRONT_PER_SIMD,
        CL_KERNELINFO_WAVEFRONT_SIZE as WAVEFRONT_SIZE,
    };
}
/// Values of type `cl_kernel_sub_group_info`.
pub mod kernel_sub_group_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[97];
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_KERNEL_COMPILE_NUM_SUB_GROUPS as COMPILE_NUM_SUB_GROUPS,
        CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT as LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
        CL_KERNEL_MAX_NUM_SUB_GROUPS as MAX_NUM_SUB_GROUPS,
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE as MAX_SUB_GROUP_SIZE_FOR_NDRANGE,
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE as SUB_GROUP_COUNT_FOR_NDRANGE,
    };
    #[cfg(feature = "cl_intel_required_subgroup_size")]
    pub use crate::{
        CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL as COMPILE_SUB_GROUP_SIZE_INTEL,
    };
    #[cfg(feature = "cl_khr_subgroups")]
    pub use crate::{
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR as MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR,
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR as SUB_GROUP_COUNT_FOR_NDRANGE_KHR,
    };
}
/// Values of type `cl_kernel_work_group_info`.
pub mod kernel_work_group_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[98];
    pub use crate::{
        CL_KERNEL_COMPILE_WORK_GROUP_SIZE as COMPILE_WORK_GROUP_SIZE,
        CL_KERNEL_LOCAL_MEM_SIZE as LOCAL_MEM_SIZE,
        CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE as PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
        CL_KERNEL_PRIVATE_MEM_SIZE as PRIVATE_MEM_SIZE,
        CL_KERNEL_WORK_GROUP_SIZE as WORK_GROUP_SIZE,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_KERNEL_GLOBAL_WORK_SIZE as GLOBAL_WORK_SIZE,
    };
    #[cfg(feature = "cl_intel_kernel_allocations_info")]
    pub use crate::{
        CL_KERNEL_ALLOCATIONS_INFO_INTEL as ALLOCATIONS_INFO_INTEL,
    };
    #[cfg(feature = "cl_intel_maximum_registers")]
    pub use crate::{
        CL_KERNEL_REGISTER_COUNT_INTEL as REGISTER_COUNT_INTEL,
    };
    #[cfg(feature = "cl_intel_required_subgroup_size")]
    pub use crate::{
        CL_KERNEL_SPILL_MEM_SIZE_INTEL as SPILL_MEM_SIZE_INTEL,
    };
    #[cfg(feature = "qcom")]
    pub use crate::{
        CL_KERNEL_WAVE_SIZE_QCOM as WAVE_SIZE_QCOM,
    };
}
/// Values of type `cl_khronos_vendor_id`.
pub mod khronos_vendor_id {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[99];
    pub use crate::{
        CL_KHRONOS_VENDOR_ID_CODEPLAY as CODEPLAY,
    };
}
/// Values of type `cl_layer_api_version`.
pub mod layer_api_version {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[100];
    #[cfg(feature = "cl_loader_layers")]
    pub use crate::{
        CL_LAYER_API_VERSION_100 as VERSION_100,
    };
}
/// Values of type `cl_layer_info`.
pub mod layer_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[101];
    #[cfg(feature = "cl_loader_layers")]
    pub use crate::{
        CL_LAYER_API_VERSION as API_VERSION,
        CL_LAYER_NAME as NAME,
    };
}
/// Values of type `cl_layer_properties`.
pub mod layer_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[102];
    #[cfg(feature = "cl_loader_layers")]
    pub use crate::{
        CL_LAYER_PROPERTIES_LIST_END as LIST_END,
    };
}
/// Bits of type `cl_map_flags`.
pub mod map_flags {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[103];
    pub use crate::{
        CL_MAP_READ as READ,
        CL_MAP_WRITE as WRITE,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_MAP_WRITE_INVALIDATE_REGION as WRITE_INVALIDATE_REGION,
    };
}
/// Values of type `cl_uint`.
pub mod mb_block_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[104];
    #[cfg(feature = "cl_intel_motion_estimation")]
    pub use crate::{
        CL_ME_MB_TYPE_16x16_INTEL as TYPE_16x16_INTEL,
        CL_ME_MB_TYPE_4x4_INTEL as TYPE_4x4_INTEL,
        CL_ME_MB_TYPE_8x8_INTEL as TYPE_8x8_INTEL,
    };
}
/// Bits of type `cl_mem_alloc_flags_img`.
pub mod mem_alloc_flags_img {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[105];
    #[cfg(feature = "cl_img_mem_properties")]
    pub use crate::{
        CL_MEM_ALLOC_CPU_LOCAL_IMG as CPU_LOCAL_IMG,
        CL_MEM_ALLOC_GPU_CACHED_IMG as GPU_CACHED_IMG,
        CL_MEM_ALLOC_GPU_LOCAL_IMG as GPU_LOCAL_IMG,
        CL_MEM_ALLOC_GPU_PRIVATE_IMG as GPU_PRIVATE_IMG,
        CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG as GPU_WRITE_COMBINE_IMG,
        CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG as RELAX_REQUIREMENTS_IMG,
    };
}
/// Bits of type `cl_mem_alloc_flags_intel`.
pub mod mem_alloc_flags_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[106];
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL as INITIAL_PLACEMENT_DEVICE_INTEL,
        CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL as INITIAL_PLACEMENT_HOST_INTEL,
        CL_MEM_ALLOC_WRITE_COMBINED_INTEL as WRITE_COMBINED_INTEL,
    };
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_MEM_ALLOC_DEFAULT_INTEL as DEFAULT_INTEL,
    };
}
/// Bits of type `cl_uint`.
pub mod mem_ext_flags_xilinx {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[107];
    #[cfg(feature = "xilinx")]
    pub use crate::{
        XCL_MEM_DDR_BANK0 as DDR_BANK0,
        XCL_MEM_DDR_BANK1 as DDR_BANK1,
        XCL_MEM_DDR_BANK2 as DDR_BANK2,
        XCL_MEM_DDR_BANK3 as DDR_BANK3,
        XCL_MEM_EXT_HOST_ONLY as EXT_HOST_ONLY,
        XCL_MEM_EXT_P2P_BUFFER as EXT_P2P_BUFFER,
        XCL_MEM_LEGACY as LEGACY,
        XCL_MEM_TOPOLOGY as TOPOLOGY,
    };
}
/// Bits of type `cl_mem_flags`.
pub mod mem_flags {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[108];
    pub use crate::{
        CL_MEM_ALLOC_HOST_PTR as ALLOC_HOST_PTR,
        CL_MEM_COPY_HOST_PTR as COPY_HOST_PTR,
        CL_MEM_READ_ONLY as READ_ONLY,
        CL_MEM_READ_WRITE as READ_WRITE,
        CL_MEM_USE_HOST_PTR as USE_HOST_PTR,
        CL_MEM_WRITE_ONLY as WRITE_ONLY,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_MEM_HOST_NO_ACCESS as HOST_NO_ACCESS,
        CL_MEM_HOST_READ_ONLY as HOST_READ_ONLY,
        CL_MEM_HOST_WRITE_ONLY as HOST_WRITE_ONLY,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_MEM_KERNEL_READ_AND_WRITE as KERNEL_READ_AND_WRITE,
        CL_MEM_SVM_ATOMICS as SVM_ATOMICS,
        CL_MEM_SVM_FINE_GRAIN_BUFFER as SVM_FINE_GRAIN_BUFFER,
    };
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub use crate::{
        CL_MEM_BUS_ADDRESSABLE_AMD as BUS_ADDRESSABLE_AMD,
        CL_MEM_EXTERNAL_PHYSICAL_AMD as EXTERNAL_PHYSICAL_AMD,
    };
    #[cfg(feature = "cl_amd_device_memory_flags")]
    pub use crate::{
        CL_MEM_USE_PERSISTENT_MEM_AMD as USE_PERSISTENT_MEM_AMD,
    };
    #[cfg(feature = "cl_arm_protected_memory_allocation")]
    pub use crate::{
        CL_MEM_PROTECTED_ALLOC_ARM as PROTECTED_ALLOC_ARM,
    };
    #[cfg(feature = "cl_ext_immutable_memory_objects")]
    pub use crate::{
        CL_MEM_IMMUTABLE_EXT as IMMUTABLE_EXT,
    };
    #[cfg(feature = "cl_img_cached_allocations")]
    pub use crate::{
        CL_MEM_USE_CACHED_CPU_MEMORY_IMG as USE_CACHED_CPU_MEMORY_IMG,
        CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG as USE_UNCACHED_CPU_MEMORY_IMG,
    };
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub use crate::{
        CL_MEM_USE_GRALLOC_PTR_IMG as USE_GRALLOC_PTR_IMG,
    };
    #[cfg(feature = "cl_intel_mem_compression_hints")]
    pub use crate::{
        CL_MEM_COMPRESSED_HINT_INTEL as COMPRESSED_HINT_INTEL,
        CL_MEM_UNCOMPRESSED_HINT_INTEL as UNCOMPRESSED_HINT_INTEL,
    };
    #[cfg(feature = "cl_intel_mem_force_host_memory")]
    pub use crate::{
        CL_MEM_FORCE_HOST_MEMORY_INTEL as FORCE_HOST_MEMORY_INTEL,
    };
    #[cfg(feature = "cl_intel_planar_yuv")]
    pub use crate::{
        CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL as ACCESS_FLAGS_UNRESTRICTED_INTEL,
        CL_MEM_NO_ACCESS_INTEL as NO_ACCESS_INTEL,
    };
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub use crate::{
        CL_MEM_EXT_HOST_PTR_QCOM as EXT_HOST_PTR_QCOM,
    };
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL as ALLOW_UNRESTRICTED_SIZE_INTEL,
        CL_CHANNEL_1_INTELFPGA as CHANNEL_1_INTELFPGA,
        CL_CHANNEL_2_INTELFPGA as CHANNEL_2_INTELFPGA,
        CL_CHANNEL_3_INTELFPGA as CHANNEL_3_INTELFPGA,
        CL_CHANNEL_4_INTELFPGA as CHANNEL_4_INTELFPGA,
        CL_CHANNEL_5_INTELFPGA as CHANNEL_5_INTELFPGA,
        CL_CHANNEL_6_INTELFPGA as CHANNEL_6_INTELFPGA,
        CL_CHANNEL_7_INTELFPGA as CHANNEL_7_INTELFPGA,
        CL_CHANNEL_AUTO_INTELFPGA as CHANNEL_AUTO_INTELFPGA,
        CL_MEM_FORCE_LINEAR_STORAGE_INTEL as FORCE_LINEAR_STORAGE_INTEL,
        CL_MEM_HETEROGENEOUS_INTELFPGA as HETEROGENEOUS_INTELFPGA,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_MEM_EXT_PTR_XILINX as EXT_PTR_XILINX,
        CL_MEM_REGISTER_MAP as REGISTER_MAP,
    };
}
/// Bits of type `cl_mem_flags_NV`.
pub mod mem_flags_NV {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[109];
    #[cfg(feature = "cl_nv_create_buffer")]
    pub use crate::{
        CL_MEM_LOCATION_HOST_NV as LOCATION_HOST_NV,
        CL_MEM_PINNED_NV as PINNED_NV,
    };
}
/// Values of type `cl_mem_info`.
pub mod mem_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[110];
    pub use crate::{
        CL_MEM_CONTEXT as CONTEXT,
        CL_MEM_FLAGS as FLAGS,
        CL_MEM_HOST_PTR as HOST_PTR,
        CL_MEM_MAP_COUNT as MAP_COUNT,
        CL_MEM_REFERENCE_COUNT as REFERENCE_COUNT,
        CL_MEM_SIZE as SIZE,
        CL_MEM_TYPE as TYPE,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_MEM_ASSOCIATED_MEMOBJECT as ASSOCIATED_MEMOBJECT,
        CL_MEM_OFFSET as OFFSET,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_MEM_USES_SVM_POINTER as USES_SVM_POINTER,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_MEM_PROPERTIES as PROPERTIES,
    };
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub use crate::{
        CL_MEM_USES_SVM_POINTER_ARM as USES_SVM_POINTER_ARM,
    };
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub use crate::{
        CL_MEM_DEVICE_ADDRESS_EXT as DEVICE_ADDRESS_EXT,
    };
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_MEM_DX9_RESOURCE_INTEL as DX9_RESOURCE_INTEL,
        CL_MEM_DX9_SHARED_HANDLE_INTEL as DX9_SHARED_HANDLE_INTEL,
    };
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_MEM_VA_API_MEDIA_SURFACE_INTEL as VA_API_MEDIA_SURFACE_INTEL,
    };
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_MEM_D3D10_RESOURCE_KHR as D3D10_RESOURCE_KHR,
    };
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_MEM_D3D11_RESOURCE_KHR as D3D11_RESOURCE_KHR,
    };
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR as DX9_MEDIA_ADAPTER_TYPE_KHR,
        CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR as DX9_MEDIA_SURFACE_INFO_KHR,
    };
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_MEM_D3D10_RESOURCE_NV as D3D10_RESOURCE_NV,
    };
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_MEM_D3D11_RESOURCE_NV as D3D11_RESOURCE_NV,
    };
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_MEM_D3D9_RESOURCE_NV as D3D9_RESOURCE_NV,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_MEM_BANK as BANK,
    };
}
/// Values of type `cl_mem_info_intel`.
pub mod mem_info_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[111];
    #[cfg(feature = "cl_intel_mem_alloc_buffer_location")]
    pub use crate::{
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL as BUFFER_LOCATION_INTEL,
    };
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_MEM_ALLOC_BASE_PTR_INTEL as BASE_PTR_INTEL,
        CL_MEM_ALLOC_DEVICE_INTEL as DEVICE_INTEL,
        CL_MEM_ALLOC_FLAGS_INTEL as FLAGS_INTEL,
        CL_MEM_ALLOC_SIZE_INTEL as SIZE_INTEL,
        CL_MEM_ALLOC_TYPE_INTEL as TYPE_INTEL,
    };
}
/// Bits of type `cl_mem_migration_flags`.
pub mod mem_migration_flags {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[112];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED as CONTENT_UNDEFINED,
        CL_MIGRATE_MEM_OBJECT_HOST as HOST,
    };
}
/// Bits of type `cl_mem_migration_flags_ext`.
pub mod mem_migration_flags_ext {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[113];
    #[cfg(feature = "cl_ext_migrate_memobject")]
    pub use crate::{
        CL_MIGRATE_MEM_OBJECT_HOST_EXT as HOST_EXT,
    };
}
/// Values of type `cl_mem_object_type`.
pub mod mem_object_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[114];
    pub use crate::{
        CL_MEM_OBJECT_BUFFER as BUFFER,
        CL_MEM_OBJECT_IMAGE2D as IMAGE2D,
        CL_MEM_OBJECT_IMAGE3D as IMAGE3D,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_MEM_OBJECT_IMAGE1D as IMAGE1D,
        CL_MEM_OBJECT_IMAGE1D_ARRAY as IMAGE1D_ARRAY,
        CL_MEM_OBJECT_IMAGE1D_BUFFER as IMAGE1D_BUFFER,
        CL_MEM_OBJECT_IMAGE2D_ARRAY as IMAGE2D_ARRAY,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_MEM_OBJECT_PIPE as PIPE,
    };
}
/// Values of type `cl_mem_properties`.
pub mod mem_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[115];
    #[cfg(all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR as EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR,
    };
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub use crate::{
        CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT as DEVICE_PRIVATE_ADDRESS_EXT,
    };
    #[cfg(feature = "cl_img_mem_properties")]
    pub use crate::{
        CL_MEM_ALLOC_FLAGS_IMG as ALLOC_FLAGS_IMG,
    };
    #[cfg(feature = "cl_intel_create_mem_object_properties")]
    pub use crate::{
        CL_MEM_DEVICE_ID_INTEL as DEVICE_ID_INTEL,
        CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL as LOCALLY_UNCACHED_RESOURCE_INTEL,
    };
    #[cfg(feature = "cl_khr_external_memory")]
    pub use crate::{
        CL_MEM_DEVICE_HANDLE_LIST_END_KHR as DEVICE_HANDLE_LIST_END_KHR,
        CL_MEM_DEVICE_HANDLE_LIST_KHR as DEVICE_HANDLE_LIST_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory_dma_buf")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR as EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory_opaque_fd")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR as EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory_win32")]
    pub use crate::{
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR as EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR as EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR as EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR,
    };
    #[cfg(feature = "cl_qcom_large_buffer")]
    pub use crate::{
        CL_LARGE_BUFFER_QCOM as LARGE_BUFFER_QCOM,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_DEVICE_HANDLE_LIST_END_KHR as CL_DEVICE_HANDLE_LIST_END_KHR,
        CL_DEVICE_HANDLE_LIST_KHR as CL_DEVICE_HANDLE_LIST_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR as EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR as EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR as EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR,
        CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR as EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR,
    };
}
/// Values of type `cl_mem_properties_intel`.
pub mod mem_properties_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[116];
    #[cfg(feature = "cl_intel_mem_alloc_buffer_location")]
    pub use crate::{
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL as ALLOC_BUFFER_LOCATION_INTEL,
    };
    #[cfg(feature = "cl_intel_mem_channel_property")]
    pub use crate::{
        CL_MEM_CHANNEL_INTEL as CHANNEL_INTEL,
    };
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_MEM_ALLOC_FLAGS_INTEL as ALLOC_FLAGS_INTEL,
    };
}
/// Values of type `cl_mipmap_filter_mode_img`.
pub mod mipmap_filter_mode_img {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[117];
    #[cfg(feature = "cl_img_generate_mipmap")]
    pub use crate::{
        CL_MIPMAP_FILTER_ANY_IMG as ANY_IMG,
        CL_MIPMAP_FILTER_BOX_IMG as BOX_IMG,
    };
}
/// Values of type `cl_mutable_command_info_khr`.
pub mod mutable_command_info_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[118];
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR as COMMAND_BUFFER_KHR,
        CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR as COMMAND_QUEUE_KHR,
        CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR as COMMAND_TYPE_KHR,
        CL_MUTABLE_DISPATCH_DIMENSIONS_KHR as DISPATCH_DIMENSIONS_KHR,
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR as DISPATCH_GLOBAL_WORK_OFFSET_KHR,
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR as DISPATCH_GLOBAL_WORK_SIZE_KHR,
        CL_MUTABLE_DISPATCH_KERNEL_KHR as DISPATCH_KERNEL_KHR,
        CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR as DISPATCH_LOCAL_WORK_SIZE_KHR,
        CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR as PROPERTIES_ARRAY_KHR,
    };
    #[cfg(feature = "retired")]
    pub use crate::{
        CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR as DISPATCH_PROPERTIES_ARRAY_KHR,
    };
}
/// Bits of type `cl_mutable_dispatch_asserts_khr`.
pub mod mutable_dispatch_asserts_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[119];
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR as NO_ADDITIONAL_WORK_GROUPS_KHR,
    };
}
/// Bits of type `cl_mutable_dispatch_fields_khr`.
pub mod mutable_dispatch_fields_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[120];
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_MUTABLE_DISPATCH_ARGUMENTS_KHR as ARGUMENTS_KHR,
        CL_MUTABLE_DISPATCH_EXEC_INFO_KHR as EXEC_INFO_KHR,
        CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR as GLOBAL_OFFSET_KHR,
        CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR as GLOBAL_SIZE_KHR,
        CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR as LOCAL_SIZE_KHR,
    };
}
/// Values of type `cl_perf_hint_qcom`.
pub mod perf_hint_qcom {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[121];
    #[cfg(feature = "cl_qcom_perf_hint")]
    pub use crate::{
        CL_PERF_HINT_HIGH_QCOM as HIGH_QCOM,
        CL_PERF_HINT_LOW_QCOM as LOW_QCOM,
        CL_PERF_HINT_NORMAL_QCOM as NORMAL_QCOM,
    };
}
/// Values of type `cl_perfcounter_info`.
pub mod perfcounter_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[122];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_PERFCOUNTER_DATA as DATA,
        CL_PERFCOUNTER_GPU_BLOCK_INDEX as GPU_BLOCK_INDEX,
        CL_PERFCOUNTER_GPU_COUNTER_INDEX as GPU_COUNTER_INDEX,
        CL_PERFCOUNTER_GPU_EVENT_INDEX as GPU_EVENT_INDEX,
        CL_PERFCOUNTER_REFERENCE_COUNT as REFERENCE_COUNT,
    };
}
/// Values of type `cl_perfcounter_property`.
pub mod perfcounter_property {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[123];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_PERFCOUNTER_GPU_BLOCK_INDEX as GPU_BLOCK_INDEX,
        CL_PERFCOUNTER_GPU_COUNTER_INDEX as GPU_COUNTER_INDEX,
        CL_PERFCOUNTER_GPU_EVENT_INDEX as GPU_EVENT_INDEX,
        CL_PERFCOUNTER_NONE as NONE,
    };
}
/// Values of type `cl_pipe_info`.
pub mod pipe_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[124];
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_PIPE_MAX_PACKETS as MAX_PACKETS,
        CL_PIPE_PACKET_SIZE as PACKET_SIZE,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_PIPE_PROPERTIES as PROPERTIES,
    };
}
/// Values of type `cl_pipe_properties`.
pub mod pipe_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[125];
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_PIPE_MAX_PACKETS as MAX_PACKETS,
        CL_PIPE_PACKET_SIZE as PACKET_SIZE,
    };
}
/// Bits of type `cl_platform_command_buffer_capabilities_khr`.
pub mod platform_command_buffer_capabilities_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[126];
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR as AUTOMATIC_REMAP_KHR,
        CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR as REMAP_QUEUES_KHR,
        CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR as UNIVERSAL_SYNC_KHR,
    };
}
/// Values of type `cl_platform_info`.
pub mod platform_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[127];
    pub use crate::{
        CL_PLATFORM_EXTENSIONS as EXTENSIONS,
        CL_PLATFORM_NAME as NAME,
        CL_PLATFORM_PROFILE as PROFILE,
        CL_PLATFORM_VENDOR as VENDOR,
        CL_PLATFORM_VERSION as VERSION,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR as COMMAND_BUFFER_CAPABILITIES_KHR,
    };
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR as SVM_TYPE_CAPABILITIES_KHR,
    };
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_PLATFORM_HOST_TIMER_RESOLUTION as HOST_TIMER_RESOLUTION,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_PLATFORM_EXTENSIONS_WITH_VERSION as EXTENSIONS_WITH_VERSION,
        CL_PLATFORM_NUMERIC_VERSION as NUMERIC_VERSION,
    };
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub use crate::{
        CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR as EXTENSIONS_WITH_VERSION_KHR,
        CL_PLATFORM_NUMERIC_VERSION_KHR as NUMERIC_VERSION_KHR,
    };
    #[cfg(feature = "cl_khr_external_memory")]
    pub use crate::{
        CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR as EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub use crate::{
        CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
        CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR as SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
    };
    #[cfg(feature = "cl_khr_icd")]
    pub use crate::{
        CL_PLATFORM_ICD_SUFFIX_KHR as ICD_SUFFIX_KHR,
    };
    #[cfg(feature = "cl_khr_icd_unloadable")]
    pub use crate::{
        CL_PLATFORM_UNLOADABLE_KHR as UNLOADABLE_KHR,
    };
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_PLATFORM_SEMAPHORE_TYPES_KHR as SEMAPHORE_TYPES_KHR,
    };
}
/// Values of type `cl_priority_hint`.
pub mod priority_hint {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[128];
    #[cfg(feature = "cl_qcom_priority_hint")]
    pub use crate::{
        CL_PRIORITY_HINT_HIGH_QCOM as HIGH_QCOM,
        CL_PRIORITY_HINT_LOW_QCOM as LOW_QCOM,
        CL_PRIORITY_HINT_NONE_QCOM as NONE_QCOM,
        CL_PRIORITY_HINT_NORMAL_QCOM as NORMAL_QCOM,
    };
}
/// Values of type `cl_profiling_info`.
pub mod profiling_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[129];
    pub use crate::{
        CL_PROFILING_COMMAND_END as END,
        CL_PROFILING_COMMAND_QUEUED as QUEUED,
        CL_PROFILING_COMMAND_START as START,
        CL_PROFILING_COMMAND_SUBMIT as SUBMIT,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_PROFILING_COMMAND_COMPLETE as COMPLETE,
    };
}
/// Values of type `cl_program_binary_type`.
pub mod program_binary_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[130];
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT as COMPILED_OBJECT,
        CL_PROGRAM_BINARY_TYPE_EXECUTABLE as EXECUTABLE,
        CL_PROGRAM_BINARY_TYPE_LIBRARY as LIBRARY,
        CL_PROGRAM_BINARY_TYPE_NONE as NONE,
    };
    #[cfg(feature = "cl_khr_spir")]
    pub use crate::{
        CL_PROGRAM_BINARY_TYPE_INTERMEDIATE as INTERMEDIATE,
    };
}
/// Values of type `cl_program_build_info`.
pub mod program_build_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[131];
    pub use crate::{
        CL_PROGRAM_BUILD_LOG as LOG,
        CL_PROGRAM_BUILD_OPTIONS as OPTIONS,
        CL_PROGRAM_BUILD_STATUS as STATUS,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_PROGRAM_BINARY_TYPE as BINARY_TYPE,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE as GLOBAL_VARIABLE_TOTAL_SIZE,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_PROGRAM_TARGET_TYPE as TARGET_TYPE,
    };
}
/// Values of type `cl_program_info`.
pub mod program_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[132];
    pub use crate::{
        CL_PROGRAM_BINARIES as BINARIES,
        CL_PROGRAM_BINARY_SIZES as BINARY_SIZES,
        CL_PROGRAM_CONTEXT as CONTEXT,
        CL_PROGRAM_DEVICES as DEVICES,
        CL_PROGRAM_NUM_DEVICES as NUM_DEVICES,
        CL_PROGRAM_REFERENCE_COUNT as REFERENCE_COUNT,
        CL_PROGRAM_SOURCE as SOURCE,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_PROGRAM_KERNEL_NAMES as KERNEL_NAMES,
        CL_PROGRAM_NUM_KERNELS as NUM_KERNELS,
    };
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_PROGRAM_IL as IL,
    };
    #[cfg(feature = "CL_VERSION_2_2")]
    pub use crate::{
        CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT as SCOPE_GLOBAL_CTORS_PRESENT,
        CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT as SCOPE_GLOBAL_DTORS_PRESENT,
    };
    #[cfg(feature = "cl_APPLE_query_kernel_names")]
    pub use crate::{
        CL_PROGRAM_KERNEL_NAMES_APPLE as KERNEL_NAMES_APPLE,
        CL_PROGRAM_NUM_KERNELS_APPLE as NUM_KERNELS_APPLE,
    };
    #[cfg(feature = "cl_intel_debug_info")]
    pub use crate::{
        CL_PROGRAM_DEBUG_INFO_INTEL as DEBUG_INFO_INTEL,
        CL_PROGRAM_DEBUG_INFO_SIZES_INTEL as DEBUG_INFO_SIZES_INTEL,
    };
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub use crate::{
        CL_PROGRAM_HOST_PIPE_NAMES_INTEL as HOST_PIPE_NAMES_INTEL,
        CL_PROGRAM_NUM_HOST_PIPES_INTEL as NUM_HOST_PIPES_INTEL,
    };
    #[cfg(feature = "cl_khr_il_program")]
    pub use crate::{
        CL_PROGRAM_IL_KHR as IL_KHR,
    };
}
/// Values of type `cl_program_target_type`.
pub mod program_target_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[133];
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_PROGRAM_TARGET_TYPE_HW as HW,
        CL_PROGRAM_TARGET_TYPE_HW_EMU as HW_EMU,
        CL_PROGRAM_TARGET_TYPE_NONE as NONE,
        CL_PROGRAM_TARGET_TYPE_SW_EMU as SW_EMU,
    };
}
/// Values of type `cl_queue_priority_khr`.
pub mod queue_priority_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[134];
    #[cfg(feature = "cl_khr_priority_hints")]
    pub use crate::{
        CL_QUEUE_PRIORITY_HIGH_KHR as HIGH_KHR,
        CL_QUEUE_PRIORITY_LOW_KHR as LOW_KHR,
        CL_QUEUE_PRIORITY_MED_KHR as MED_KHR,
    };
}
/// Values of type `cl_queue_properties`.
pub mod queue_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[135];
    pub use crate::{
        CL_QUEUE_PROPERTIES as PROPERTIES,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_QUEUE_SIZE as SIZE,
    };
    #[cfg(feature = "CL_VERSION_2_1")]
    pub use crate::{
        CL_QUEUE_DEVICE_DEFAULT as DEVICE_DEFAULT,
    };
    #[cfg(feature = "cl_arm_job_slot_selection")]
    pub use crate::{
        CL_QUEUE_JOB_SLOT_ARM as JOB_SLOT_ARM,
    };
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub use crate::{
        CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM as COMPUTE_UNIT_LIMIT_ARM,
        CL_QUEUE_DEFERRED_FLUSH_ARM as DEFERRED_FLUSH_ARM,
        CL_QUEUE_KERNEL_BATCHING_ARM as KERNEL_BATCHING_ARM,
    };
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub use crate::{
        CL_QUEUE_FAMILY_INTEL as FAMILY_INTEL,
        CL_QUEUE_INDEX_INTEL as INDEX_INTEL,
    };
    #[cfg(feature = "cl_khr_priority_hints")]
    pub use crate::{
        CL_QUEUE_PRIORITY_KHR as PRIORITY_KHR,
    };
    #[cfg(feature = "cl_khr_throttle_hints")]
    pub use crate::{
        CL_QUEUE_THROTTLE_KHR as THROTTLE_KHR,
    };
}
/// Values of type `cl_queue_properties_APPLE`.
pub mod queue_properties_APPLE {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[136];
    #[cfg(feature = "cl_APPLE_command_queue_priority")]
    pub use crate::{
        CL_QUEUE_PRIORITY_APPLE as PRIORITY_APPLE,
        CL_QUEUE_PRIORITY_BACKGROUND_APPLE as PRIORITY_BACKGROUND_APPLE,
        CL_QUEUE_PRIORITY_DEFAULT_APPLE as PRIORITY_DEFAULT_APPLE,
    };
    #[cfg(feature = "cl_APPLE_command_queue_select_compute_units")]
    pub use crate::{
        CL_QUEUE_NUM_COMPUTE_UNITS_APPLE as NUM_COMPUTE_UNITS_APPLE,
    };
}
/// Values of type `cl_queue_throttle_khr`.
pub mod queue_throttle_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[137];
    #[cfg(feature = "cl_khr_throttle_hints")]
    pub use crate::{
        CL_QUEUE_THROTTLE_HIGH_KHR as HIGH_KHR,
        CL_QUEUE_THROTTLE_LOW_KHR as LOW_KHR,
        CL_QUEUE_THROTTLE_MED_KHR as MED_KHR,
    };
}
/// Values of type `cl_uint`.
pub mod sad_adjust_mode {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[138];
    #[cfg(feature = "cl_intel_motion_estimation")]
    pub use crate::{
        CL_ME_SAD_ADJUST_MODE_HAAR_INTEL as HAAR_INTEL,
        CL_ME_SAD_ADJUST_MODE_NONE_INTEL as NONE_INTEL,
    };
}
/// Values of type `cl_sampler_info`.
pub mod sampler_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[139];
    pub use crate::{
        CL_SAMPLER_ADDRESSING_MODE as ADDRESSING_MODE,
        CL_SAMPLER_CONTEXT as CONTEXT,
        CL_SAMPLER_FILTER_MODE as FILTER_MODE,
        CL_SAMPLER_NORMALIZED_COORDS as NORMALIZED_COORDS,
        CL_SAMPLER_REFERENCE_COUNT as REFERENCE_COUNT,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_SAMPLER_LOD_MAX as LOD_MAX,
        CL_SAMPLER_LOD_MIN as LOD_MIN,
        CL_SAMPLER_MIP_FILTER_MODE as MIP_FILTER_MODE,
    };
    #[cfg(feature = "CL_VERSION_3_0")]
    pub use crate::{
        CL_SAMPLER_PROPERTIES as PROPERTIES,
    };
    #[cfg(feature = "cl_khr_mipmap_image")]
    pub use crate::{
        CL_SAMPLER_LOD_MAX_KHR as LOD_MAX_KHR,
        CL_SAMPLER_LOD_MIN_KHR as LOD_MIN_KHR,
        CL_SAMPLER_MIP_FILTER_MODE_KHR as MIP_FILTER_MODE_KHR,
    };
}
/// Values of type `cl_sampler_properties`.
pub mod sampler_properties {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[140];
    pub use crate::{
        CL_SAMPLER_ADDRESSING_MODE as ADDRESSING_MODE,
        CL_SAMPLER_FILTER_MODE as FILTER_MODE,
        CL_SAMPLER_NORMALIZED_COORDS as NORMALIZED_COORDS,
    };
    #[cfg(feature = "cl_khr_mipmap_image")]
    pub use crate::{
        CL_SAMPLER_LOD_MAX_KHR as LOD_MAX_KHR,
        CL_SAMPLER_LOD_MIN_KHR as LOD_MIN_KHR,
        CL_SAMPLER_MIP_FILTER_MODE_KHR as MIP_FILTER_MODE_KHR,
    };
}
/// Values of type `cl_uint`.
pub mod search_path_type {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[141];
    #[cfg(feature = "cl_intel_motion_estimation")]
    pub use crate::{
        CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL as RADIUS_16_12_INTEL,
        CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL as RADIUS_2_2_INTEL,
        CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL as RADIUS_4_4_INTEL,
    };
}
/// Values of type `cl_semaphore_info_khr`.
pub mod semaphore_info_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[142];
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub use crate::{
        CL_SEMAPHORE_EXPORTABLE_KHR as EXPORTABLE_KHR,
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as EXPORT_HANDLE_TYPES_KHR,
    };
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_SEMAPHORE_CONTEXT_KHR as CONTEXT_KHR,
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR as DEVICE_HANDLE_LIST_KHR,
        CL_SEMAPHORE_PAYLOAD_KHR as PAYLOAD_KHR,
        CL_SEMAPHORE_PROPERTIES_KHR as PROPERTIES_KHR,
        CL_SEMAPHORE_REFERENCE_COUNT_KHR as REFERENCE_COUNT_KHR,
        CL_SEMAPHORE_TYPE_KHR as TYPE_KHR,
    };
}
/// Values of type `cl_semaphore_properties_khr`.
pub mod semaphore_properties_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[143];
    #[cfg(all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR as HANDLE_D3D12_FENCE_KHR,
    };
    #[cfg(all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR as HANDLE_OPAQUE_WIN32_KHR,
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR as HANDLE_OPAQUE_WIN32_KMT_KHR,
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR as HANDLE_OPAQUE_WIN32_NAME_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub use crate::{
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as EXPORT_HANDLE_TYPES_KHR,
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR as EXPORT_HANDLE_TYPES_LIST_END_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore_opaque_fd")]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR as HANDLE_OPAQUE_FD_KHR,
    };
    #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
    pub use crate::{
        CL_SEMAPHORE_HANDLE_SYNC_FD_KHR as HANDLE_SYNC_FD_KHR,
    };
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR as DEVICE_HANDLE_LIST_END_KHR,
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR as DEVICE_HANDLE_LIST_KHR,
        CL_SEMAPHORE_TYPE_KHR as TYPE_KHR,
    };
}
/// Values of type `cl_semaphore_type_khr`.
pub mod semaphore_type_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[144];
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_SEMAPHORE_TYPE_BINARY_KHR as BINARY_KHR,
    };
}
/// Values of type `cl_int`.
pub mod status_code {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[145];
    pub use crate::{
        CL_BUILD_PROGRAM_FAILURE as BUILD_PROGRAM_FAILURE,
        CL_COMPILER_NOT_AVAILABLE as COMPILER_NOT_AVAILABLE,
        CL_DEVICE_NOT_AVAILABLE as DEVICE_NOT_AVAILABLE,
        CL_DEVICE_NOT_FOUND as DEVICE_NOT_FOUND,
        CL_IMAGE_FORMAT_MISMATCH as IMAGE_FORMAT_MISMATCH,
        CL_IMAGE_FORMAT_NOT_SUPPORTED as IMAGE_FORMAT_NOT_SUPPORTED,
        CL_INVALID_ARG_INDEX as INVALID_ARG_INDEX,
        CL_INVALID_ARG_SIZE as INVALID_ARG_SIZE,
        CL_INVALID_ARG_VALUE as INVALID_ARG_VALUE,
        CL_INVALID_BINARY as INVALID_BINARY,
        CL_INVALID_BUFFER_SIZE as INVALID_BUFFER_SIZE,
        CL_INVALID_BUILD_OPTIONS as INVALID_BUILD_OPTIONS,
        CL_INVALID_COMMAND_QUEUE as INVALID_COMMAND_QUEUE,
        CL_INVALID_CONTEXT as INVALID_CONTEXT,
        CL_INVALID_DEVICE as INVALID_DEVICE,
        CL_INVALID_DEVICE_TYPE as INVALID_DEVICE_TYPE,
        CL_INVALID_EVENT as INVALID_EVENT,
        CL_INVALID_EVENT_WAIT_LIST as INVALID_EVENT_WAIT_LIST,
        CL_INVALID_GLOBAL_OFFSET as INVALID_GLOBAL_OFFSET,
        CL_INVALID_GLOBAL_WORK_SIZE as INVALID_GLOBAL_WORK_SIZE,
        CL_INVALID_GL_OBJECT as INVALID_GL_OBJECT,
        CL_INVALID_HOST_PTR as INVALID_HOST_PTR,
        CL_INVALID_IMAGE_FORMAT_DESCRIPTOR as INVALID_IMAGE_FORMAT_DESCRIPTOR,
        CL_INVALID_IMAGE_SIZE as INVALID_IMAGE_SIZE,
        CL_INVALID_KERNEL as INVALID_KERNEL,
        CL_INVALID_KERNEL_ARGS as INVALID_KERNEL_ARGS,
        CL_INVALID_KERNEL_DEFINITION as INVALID_KERNEL_DEFINITION,
        CL_INVALID_KERNEL_NAME as INVALID_KERNEL_NAME,
        CL_INVALID_MEM_OBJECT as INVALID_MEM_OBJECT,
        CL_INVALID_MIP_LEVEL as INVALID_MIP_LEVEL,
        CL_INVALID_OPERATION as INVALID_OPERATION,
        CL_INVALID_PLATFORM as INVALID_PLATFORM,
        CL_INVALID_PROGRAM as INVALID_PROGRAM,
        CL_INVALID_PROGRAM_EXECUTABLE as INVALID_PROGRAM_EXECUTABLE,
        CL_INVALID_QUEUE_PROPERTIES as INVALID_QUEUE_PROPERTIES,
        CL_INVALID_SAMPLER as INVALID_SAMPLER,
        CL_INVALID_VALUE as INVALID_VALUE,
        CL_INVALID_WORK_DIMENSION as INVALID_WORK_DIMENSION,
        CL_INVALID_WORK_GROUP_SIZE as INVALID_WORK_GROUP_SIZE,
        CL_INVALID_WORK_ITEM_SIZE as INVALID_WORK_ITEM_SIZE,
        CL_MAP_FAILURE as MAP_FAILURE,
        CL_MEM_COPY_OVERLAP as MEM_COPY_OVERLAP,
        CL_MEM_OBJECT_ALLOCATION_FAILURE as MEM_OBJECT_ALLOCATION_FAILURE,
        CL_OUT_OF_HOST_MEMORY as OUT_OF_HOST_MEMORY,
        CL_OUT_OF_RESOURCES as OUT_OF_RESOURCES,
        CL_PROFILING_INFO_NOT_AVAILABLE as PROFILING_INFO_NOT_AVAILABLE,
        CL_SUCCESS as SUCCESS,
    };
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_INCOMPATIBLE_COMMAND_QUEUE_KHR as INCOMPATIBLE_COMMAND_QUEUE_KHR,
        CL_INVALID_COMMAND_BUFFER_KHR as INVALID_COMMAND_BUFFER_KHR,
        CL_INVALID_SYNC_POINT_WAIT_LIST_KHR as INVALID_SYNC_POINT_WAIT_LIST_KHR,
    };
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_INVALID_MUTABLE_COMMAND_KHR as INVALID_MUTABLE_COMMAND_KHR,
    };
    #[cfg(feature = "CL_VERSION_1_1")]
    pub use crate::{
        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST as EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
        CL_INVALID_PROPERTY as INVALID_PROPERTY,
        CL_MISALIGNED_SUB_BUFFER_OFFSET as MISALIGNED_SUB_BUFFER_OFFSET,
    };
    #[cfg(feature = "CL_VERSION_1_2")]
    pub use crate::{
        CL_COMPILE_PROGRAM_FAILURE as COMPILE_PROGRAM_FAILURE,
        CL_DEVICE_PARTITION_FAILED as DEVICE_PARTITION_FAILED,
        CL_INVALID_COMPILER_OPTIONS as INVALID_COMPILER_OPTIONS,
        CL_INVALID_DEVICE_PARTITION_COUNT as INVALID_DEVICE_PARTITION_COUNT,
        CL_INVALID_IMAGE_DESCRIPTOR as INVALID_IMAGE_DESCRIPTOR,
        CL_INVALID_LINKER_OPTIONS as INVALID_LINKER_OPTIONS,
        CL_KERNEL_ARG_INFO_NOT_AVAILABLE as KERNEL_ARG_INFO_NOT_AVAILABLE,
        CL_LINKER_NOT_AVAILABLE as LINKER_NOT_AVAILABLE,
        CL_LINK_PROGRAM_FAILURE as LINK_PROGRAM_FAILURE,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_INVALID_DEVICE_QUEUE as INVALID_DEVICE_QUEUE,
        CL_INVALID_PIPE_SIZE as INVALID_PIPE_SIZE,
    };
    #[cfg(feature = "CL_VERSION_2_2")]
    pub use crate::{
        CL_INVALID_SPEC_ID as INVALID_SPEC_ID,
        CL_MAX_SIZE_RESTRICTION_EXCEEDED as MAX_SIZE_RESTRICTION_EXCEEDED,
    };
    #[cfg(feature = "cl_APPLE_clut")]
    pub use crate::{
        CL_INVALID_ARG_NAME_APPLE as INVALID_ARG_NAME_APPLE,
    };
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    pub use crate::{
        CL_INVALID_GL_CONTEXT_APPLE as INVALID_GL_CONTEXT_APPLE,
    };
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub use crate::{
        CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM as COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM,
    };
    #[cfg(feature = "cl_ext_device_fission")]
    pub use crate::{
        CL_DEVICE_PARTITION_FAILED_EXT as DEVICE_PARTITION_FAILED_EXT,
        CL_INVALID_PARTITION_COUNT_EXT as INVALID_PARTITION_COUNT_EXT,
        CL_INVALID_PARTITION_NAME_EXT as INVALID_PARTITION_NAME_EXT,
    };
    #[cfg(feature = "cl_img_cancel_command")]
    pub use crate::{
        CL_CANCELLED_IMG as CANCELLED_IMG,
    };
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub use crate::{
        CL_ECC_RECOVERED_IMG as ECC_RECOVERED_IMG,
        CL_ECC_UNRECOVERED_IMG as ECC_UNRECOVERED_IMG,
        CL_GENERAL_FAULT_IMG as GENERAL_FAULT_IMG,
        CL_PAGE_FAULT_IMG as PAGE_FAULT_IMG,
        CL_SAFETY_FAULT_IMG as SAFETY_FAULT_IMG,
    };
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub use crate::{
        CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG as GRALLOC_RESOURCE_NOT_ACQUIRED_IMG,
        CL_INVALID_GRALLOC_OBJECT_IMG as INVALID_GRALLOC_OBJECT_IMG,
    };
    #[cfg(feature = "cl_intel_accelerator")]
    pub use crate::{
        CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL as ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL,
        CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL as INVALID_ACCELERATOR_DESCRIPTOR_INTEL,
        CL_INVALID_ACCELERATOR_INTEL as INVALID_ACCELERATOR_INTEL,
        CL_INVALID_ACCELERATOR_TYPE_INTEL as INVALID_ACCELERATOR_TYPE_INTEL,
    };
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub use crate::{
        CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL as DX9_RESOURCE_ALREADY_ACQUIRED_INTEL,
        CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL as DX9_RESOURCE_NOT_ACQUIRED_INTEL,
        CL_INVALID_DX9_DEVICE_INTEL as INVALID_DX9_DEVICE_INTEL,
        CL_INVALID_DX9_RESOURCE_INTEL as INVALID_DX9_RESOURCE_INTEL,
    };
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL as INVALID_VA_API_MEDIA_ADAPTER_INTEL,
        CL_INVALID_VA_API_MEDIA_SURFACE_INTEL as INVALID_VA_API_MEDIA_SURFACE_INTEL,
        CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL as VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL,
        CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL as VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL,
    };
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub use crate::{
        CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR as D3D10_RESOURCE_ALREADY_ACQUIRED_KHR,
        CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR as D3D10_RESOURCE_NOT_ACQUIRED_KHR,
        CL_INVALID_D3D10_DEVICE_KHR as INVALID_D3D10_DEVICE_KHR,
        CL_INVALID_D3D10_RESOURCE_KHR as INVALID_D3D10_RESOURCE_KHR,
    };
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub use crate::{
        CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR as D3D11_RESOURCE_ALREADY_ACQUIRED_KHR,
        CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR as D3D11_RESOURCE_NOT_ACQUIRED_KHR,
        CL_INVALID_D3D11_DEVICE_KHR as INVALID_D3D11_DEVICE_KHR,
        CL_INVALID_D3D11_RESOURCE_KHR as INVALID_D3D11_RESOURCE_KHR,
    };
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub use crate::{
        CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR as DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR,
        CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR as DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR,
        CL_INVALID_DX9_MEDIA_ADAPTER_KHR as INVALID_DX9_MEDIA_ADAPTER_KHR,
        CL_INVALID_DX9_MEDIA_SURFACE_KHR as INVALID_DX9_MEDIA_SURFACE_KHR,
    };
    #[cfg(feature = "cl_khr_egl_image")]
    pub use crate::{
        CL_EGL_RESOURCE_NOT_ACQUIRED_KHR as EGL_RESOURCE_NOT_ACQUIRED_KHR,
        CL_INVALID_EGL_OBJECT_KHR as INVALID_EGL_OBJECT_KHR,
    };
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub use crate::{
        CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR as INVALID_GL_SHAREGROUP_REFERENCE_KHR,
    };
    #[cfg(feature = "cl_khr_icd")]
    pub use crate::{
        CL_PLATFORM_NOT_FOUND_KHR as PLATFORM_NOT_FOUND_KHR,
    };
    #[cfg(feature = "cl_khr_semaphore")]
    pub use crate::{
        CL_INVALID_SEMAPHORE_KHR as INVALID_SEMAPHORE_KHR,
    };
    #[cfg(feature = "cl_khr_terminate_context")]
    pub use crate::{
        CL_CONTEXT_TERMINATED_KHR as CONTEXT_TERMINATED_KHR,
    };
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub use crate::{
        CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV as D3D10_RESOURCE_ALREADY_ACQUIRED_NV,
        CL_D3D10_RESOURCE_NOT_ACQUIRED_NV as D3D10_RESOURCE_NOT_ACQUIRED_NV,
        CL_INVALID_D3D10_DEVICE_NV as INVALID_D3D10_DEVICE_NV,
        CL_INVALID_D3D10_RESOURCE_NV as INVALID_D3D10_RESOURCE_NV,
    };
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub use crate::{
        CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV as D3D11_RESOURCE_ALREADY_ACQUIRED_NV,
        CL_D3D11_RESOURCE_NOT_ACQUIRED_NV as D3D11_RESOURCE_NOT_ACQUIRED_NV,
        CL_INVALID_D3D11_DEVICE_NV as INVALID_D3D11_DEVICE_NV,
        CL_INVALID_D3D11_RESOURCE_NV as INVALID_D3D11_RESOURCE_NV,
    };
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub use crate::{
        CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV as D3D9_RESOURCE_ALREADY_ACQUIRED_NV,
        CL_D3D9_RESOURCE_NOT_ACQUIRED_NV as D3D9_RESOURCE_NOT_ACQUIRED_NV,
        CL_INVALID_D3D9_DEVICE_NV as INVALID_D3D9_DEVICE_NV,
        CL_INVALID_D3D9_RESOURCE_NV as INVALID_D3D9_RESOURCE_NV,
    };
    #[cfg(feature = "intel")]
    pub use crate::{
        CL_PIPE_EMPTY as PIPE_EMPTY,
        CL_PIPE_FULL as PIPE_FULL,
    };
    #[cfg(feature = "xilinx")]
    pub use crate::{
        CL_XILINX_UNIMPLEMENTED as XILINX_UNIMPLEMENTED,
    };
}
/// Values of type `cl_uint`.
pub mod subpixel_mode {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[146];
    #[cfg(feature = "cl_intel_motion_estimation")]
    pub use crate::{
        CL_ME_SUBPIXEL_MODE_HPEL_INTEL as HPEL_INTEL,
        CL_ME_SUBPIXEL_MODE_INTEGER_INTEL as INTEGER_INTEL,
        CL_ME_SUBPIXEL_MODE_QPEL_INTEL as QPEL_INTEL,
    };
}
/// Bits of type `cl_svm_alloc_access_flags_khr`.
pub mod svm_alloc_access_flags_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[147];
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR as DEVICE_NOREAD_KHR,
        CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR as DEVICE_NOWRITE_KHR,
        CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR as HOST_NOREAD_KHR,
        CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR as HOST_NOWRITE_KHR,
    };
}
/// Values of type `cl_svm_alloc_properties_khr`.
pub mod svm_alloc_properties_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[148];
    #[cfg(all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG as EXTERNAL_MEMORY_DMA_BUF_IMG,
        CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG as EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG,
    };
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SVM_ALLOC_ACCESS_FLAGS_KHR as ACCESS_FLAGS_KHR,
        CL_SVM_ALLOC_ALIGNMENT_KHR as ALIGNMENT_KHR,
        CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR as ASSOCIATED_DEVICE_HANDLE_KHR,
    };
}
/// Bits of type `cl_svm_capabilities_khr`.
pub mod svm_capabilities_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[149];
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR as CONCURRENT_ACCESS_KHR,
        CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR as CONCURRENT_ATOMIC_ACCESS_KHR,
        CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR as CONTEXT_ACCESS_KHR,
        CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR as DEVICE_ATOMIC_ACCESS_KHR,
        CL_SVM_CAPABILITY_DEVICE_OWNED_KHR as DEVICE_OWNED_KHR,
        CL_SVM_CAPABILITY_DEVICE_READ_KHR as DEVICE_READ_KHR,
        CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR as DEVICE_UNASSOCIATED_KHR,
        CL_SVM_CAPABILITY_DEVICE_WRITE_KHR as DEVICE_WRITE_KHR,
        CL_SVM_CAPABILITY_HOST_MAP_KHR as HOST_MAP_KHR,
        CL_SVM_CAPABILITY_HOST_OWNED_KHR as HOST_OWNED_KHR,
        CL_SVM_CAPABILITY_HOST_READ_KHR as HOST_READ_KHR,
        CL_SVM_CAPABILITY_HOST_WRITE_KHR as HOST_WRITE_KHR,
        CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR as INDIRECT_ACCESS_KHR,
        CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR as SINGLE_ADDRESS_SPACE_KHR,
        CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR as SYSTEM_ALLOCATED_KHR,
        CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR as TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR,
        CL_SVM_TYPE_MACRO_DEVICE_KHR as TYPE_MACRO_DEVICE_KHR,
        CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR as TYPE_MACRO_FINE_GRAIN_BUFFER_KHR,
        CL_SVM_TYPE_MACRO_HOST_KHR as TYPE_MACRO_HOST_KHR,
        CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR as TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR,
        CL_SVM_TYPE_MACRO_SYSTEM_KHR as TYPE_MACRO_SYSTEM_KHR,
    };
}
/// Bits of type `cl_svm_mem_flags`.
pub mod svm_mem_flags {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[150];
    pub use crate::{
        CL_MEM_READ_ONLY as READ_ONLY,
        CL_MEM_READ_WRITE as READ_WRITE,
        CL_MEM_WRITE_ONLY as WRITE_ONLY,
    };
    #[cfg(feature = "CL_VERSION_2_0")]
    pub use crate::{
        CL_MEM_SVM_ATOMICS as SVM_ATOMICS,
        CL_MEM_SVM_FINE_GRAIN_BUFFER as SVM_FINE_GRAIN_BUFFER,
    };
}
/// Bits of type `cl_svm_mem_flags_arm`.
pub mod svm_mem_flags_arm {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[151];
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub use crate::{
        CL_MEM_SVM_ATOMICS_ARM as SVM_ATOMICS_ARM,
        CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM as SVM_FINE_GRAIN_BUFFER_ARM,
    };
}
/// Values of type `cl_svm_pointer_info_khr`.
pub mod svm_pointer_info_khr {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[152];
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub use crate::{
        CL_SVM_INFO_ACCESS_FLAGS_KHR as ACCESS_FLAGS_KHR,
        CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR as ASSOCIATED_DEVICE_HANDLE_KHR,
        CL_SVM_INFO_BASE_PTR_KHR as BASE_PTR_KHR,
        CL_SVM_INFO_CAPABILITIES_KHR as CAPABILITIES_KHR,
        CL_SVM_INFO_PROPERTIES_KHR as PROPERTIES_KHR,
        CL_SVM_INFO_SIZE_KHR as SIZE_KHR,
        CL_SVM_INFO_TYPE_INDEX_KHR as TYPE_INDEX_KHR,
    };
}
/// Values of type `cl_uint`.
pub mod thread_trace_capture_mode_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[153];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_CAPTURE_ALL as ALL,
        CL_THREAD_TRACE_CAPTURE_SELECT as SELECT,
        CL_THREAD_TRACE_CAPTURE_SELECT_DETAIL as SELECT_DETAIL,
    };
}
/// Values of type `cl_uint`.
pub mod thread_trace_instruction_mask_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[154];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_INST_MASK_ALL as ALL,
        CL_THREAD_TRACE_INST_MASK_IMMEDIATE_CI as IMMEDIATE_CI,
        CL_THREAD_TRACE_INST_MASK_STALLED as STALLED,
        CL_THREAD_TRACE_INST_MASK_STALLED_AND_IMMEDIATE as STALLED_AND_IMMEDIATE,
    };
}
/// Values of type `cl_thread_trace_param`.
pub mod thread_trace_param {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[155];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_PARAM_CAPTURE_MODE as CAPTURE_MODE,
        CL_THREAD_TRACE_PARAM_COMPUTE_UNIT_TARGET as COMPUTE_UNIT_TARGET,
        CL_THREAD_TRACE_PARAM_INSTRUCTION_MASK as INSTRUCTION_MASK,
        CL_THREAD_TRACE_PARAM_IS_WRAPPED as IS_WRAPPED,
        CL_THREAD_TRACE_PARAM_RANDOM_SEED as RANDOM_SEED,
        CL_THREAD_TRACE_PARAM_REG_MASK as REG_MASK,
        CL_THREAD_TRACE_PARAM_SHADER_ARRAY_TARGET as SHADER_ARRAY_TARGET,
        CL_THREAD_TRACE_PARAM_SIMD_MASK as SIMD_MASK,
        CL_THREAD_TRACE_PARAM_TOKEN_MASK as TOKEN_MASK,
        CL_THREAD_TRACE_PARAM_USER_DATA as USER_DATA,
        CL_THREAD_TRACE_PARAM_VM_ID_MASK as VM_ID_MASK,
    };
}
/// Bits of type `cl_uint`.
pub mod thread_trace_reg_mask_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[156];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_REG_MASK_ALL_SI as ALL_SI,
        CL_THREAD_TRACE_REG_MASK_DISPATCH_SI as DISPATCH_SI,
        CL_THREAD_TRACE_REG_MASK_DRAW_SI as DRAW_SI,
        CL_THREAD_TRACE_REG_MASK_EVENT_SI as EVENT_SI,
        CL_THREAD_TRACE_REG_MASK_GFXDEC_SI as GFXDEC_SI,
        CL_THREAD_TRACE_REG_MASK_OTHER_SI as OTHER_SI,
        CL_THREAD_TRACE_REG_MASK_SHDEC_SI as SHDEC_SI,
        CL_THREAD_TRACE_REG_MASK_USERDATA_SI as USERDATA_SI,
    };
}
/// Bits of type `cl_uint`.
pub mod thread_trace_token_mask_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[157];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_TOKEN_MASK_ALL_SI as ALL_SI,
        CL_THREAD_TRACE_TOKEN_MASK_EVENT_CS_SI as EVENT_CS_SI,
        CL_THREAD_TRACE_TOKEN_MASK_EVENT_GFX_SI as EVENT_GFX_SI,
        CL_THREAD_TRACE_TOKEN_MASK_EVENT_SI as EVENT_SI,
        CL_THREAD_TRACE_TOKEN_MASK_INST_PC_SI as INST_PC_SI,
        CL_THREAD_TRACE_TOKEN_MASK_INST_SI as INST_SI,
        CL_THREAD_TRACE_TOKEN_MASK_INST_USERDATA_SI as INST_USERDATA_SI,
        CL_THREAD_TRACE_TOKEN_MASK_ISSUE_SI as ISSUE_SI,
        CL_THREAD_TRACE_TOKEN_MASK_MISC_SI as MISC_SI,
        CL_THREAD_TRACE_TOKEN_MASK_PERF_SI as PERF_SI,
        CL_THREAD_TRACE_TOKEN_MASK_REG_SI as REG_SI,
        CL_THREAD_TRACE_TOKEN_MASK_TIMESTAMP_SI as TIMESTAMP_SI,
        CL_THREAD_TRACE_TOKEN_MASK_TIME_SI as TIME_SI,
        CL_THREAD_TRACE_TOKEN_MASK_WAVE_END_SI as WAVE_END_SI,
        CL_THREAD_TRACE_TOKEN_MASK_WAVE_PS_ALLOC_SI as WAVE_PS_ALLOC_SI,
        CL_THREAD_TRACE_TOKEN_MASK_WAVE_START_SI as WAVE_START_SI,
        CL_THREAD_TRACE_TOKEN_MASK_WAVE_VS_ALLOC_SI as WAVE_VS_ALLOC_SI,
    };
}
/// Values of type `cl_uint`.
pub mod thread_trace_vm_id_mask_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[158];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_VM_ID_MASK_ALL as ALL,
        CL_THREAD_TRACE_VM_ID_MASK_SINGLE as SINGLE,
        CL_THREAD_TRACE_VM_ID_MASK_SINGLE_DETAIL as SINGLE_DETAIL,
    };
}
/// Values of type `cl_threadtrace_command_name_amd`.
pub mod threadtrace_command_name_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[159];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_BEGIN_COMMAND as BEGIN,
        CL_THREAD_TRACE_END_COMMAND as END,
        CL_THREAD_TRACE_PAUSE_COMMAND as PAUSE,
        CL_THREAD_TRACE_RESUME_COMMAND as RESUME,
    };
}
/// Values of type `cl_threadtrace_info`.
pub mod threadtrace_info {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[160];
    #[cfg(feature = "amd")]
    pub use crate::{
        CL_THREAD_TRACE_BUFFERS_SIZE as BUFFERS_SIZE,
        CL_THREAD_TRACE_SE as SE,
    };
}
/// Values of type `cl_unified_shared_memory_type_intel`.
pub mod unified_shared_memory_type_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[161];
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub use crate::{
        CL_MEM_TYPE_DEVICE_INTEL as DEVICE_INTEL,
        CL_MEM_TYPE_HOST_INTEL as HOST_INTEL,
        CL_MEM_TYPE_SHARED_INTEL as SHARED_INTEL,
        CL_MEM_TYPE_UNKNOWN_INTEL as UNKNOWN_INTEL,
    };
}
/// Values of type `cl_va_api_device_set_intel`.
pub mod va_api_device_set_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[162];
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_ALL_DEVICES_FOR_VA_API_INTEL as ALL_DEVICES_FOR_VA_API_INTEL,
        CL_PREFERRED_DEVICES_FOR_VA_API_INTEL as PREFERRED_DEVICES_FOR_VA_API_INTEL,
    };
}
/// Values of type `cl_va_api_device_source_intel`.
pub mod va_api_device_source_intel {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[163];
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub use crate::{
        CL_VA_API_DISPLAY_INTEL as VA_API_DISPLAY_INTEL,
    };
}
/// Values of type `cl_version`.
pub mod version_bits {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[164];
    pub use crate::{
        CL_VERSION_MAJOR_BITS as MAJOR_BITS,
        CL_VERSION_MAJOR_MASK as MAJOR_MASK,
        CL_VERSION_MINOR_BITS as MINOR_BITS,
        CL_VERSION_MINOR_MASK as MINOR_MASK,
        CL_VERSION_PATCH_BITS as PATCH_BITS,
        CL_VERSION_PATCH_MASK as PATCH_MASK,
    };
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub use crate::{
        CL_VERSION_MAJOR_BITS_KHR as MAJOR_BITS_KHR,
        CL_VERSION_MAJOR_MASK_KHR as MAJOR_MASK_KHR,
        CL_VERSION_MINOR_BITS_KHR as MINOR_BITS_KHR,
        CL_VERSION_MINOR_MASK_KHR as MINOR_MASK_KHR,
        CL_VERSION_PATCH_BITS_KHR as PATCH_BITS_KHR,
        CL_VERSION_PATCH_MASK_KHR as PATCH_MASK_KHR,
    };
}
/// Values of type `cl_uint`.
pub mod yuv_image_plane_amd {
    /// This group's table.
    pub static GROUP: &super::Group = &super::tables::GROUPS[165];
    #[cfg(feature = "cl_amd_planar_yuv")]
    pub use crate::{
        CL_YUV_IMAGE_UV_PLANE_AMD as UV_PLANE_AMD,
        CL_YUV_IMAGE_Y_PLANE_AMD as Y_PLANE_AMD,
    };
}
