// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[cfg(any(feature = "amd", feature = "cl_amd_assembly_program", feature = "cl_amd_bus_addressable_memory", feature = "cl_amd_copy_buffer_p2p", feature = "cl_amd_device_attribute_query", feature = "cl_amd_planar_yuv"))]
include!("items/amd.rs");
#[cfg(any(feature = "apple", feature = "cl_APPLE_ContextLoggingFunctions", feature = "cl_APPLE_SetMemObjectDestructor", feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units", feature = "cl_APPLE_gl_sharing"))]
include!("items/apple.rs");
#[cfg(any(feature = "cl_arm_controlled_kernel_termination", all(feature = "cl_arm_get_core_id", feature = "CL_VERSION_1_2"), feature = "cl_arm_import_memory", feature = "cl_arm_job_slot_selection", feature = "cl_arm_printf", feature = "cl_arm_protected_memory_allocation", feature = "cl_arm_scheduling_controls", feature = "cl_arm_shared_virtual_memory"))]
include!("items/arm.rs");
include!("items/constants.rs");
#[cfg(any(feature = "cl_ext_buffer_device_address", feature = "cl_ext_cxx_for_opencl", feature = "cl_ext_device_fission", feature = "cl_ext_float_atomics", all(feature = "cl_ext_image_from_buffer", feature = "CL_VERSION_3_0"), feature = "cl_ext_image_raw10_raw12", all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"), feature = "cl_ext_image_unorm_int_2_101010", feature = "cl_ext_image_unsigned_10x6_12x4_14x2", feature = "cl_ext_immutable_memory_objects", feature = "cl_ext_migrate_memobject"))]
include!("items/ext.rs");
#[cfg(any(feature = "cl_img_cached_allocations", feature = "cl_img_cancel_command", feature = "cl_img_generate_mipmap", feature = "cl_img_mem_properties", feature = "cl_img_safety_mechanisms", all(feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_img_use_gralloc_ptr", feature = "cl_img_yuv_image", all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
include!("items/img.rs");
#[cfg(any(feature = "cl_intel_accelerator", feature = "cl_intel_advanced_motion_estimation", feature = "cl_intel_command_queue_families", feature = "cl_intel_create_buffer_with_properties", feature = "cl_intel_create_mem_object_properties", feature = "cl_intel_device_attribute_query", feature = "cl_intel_device_partition_by_names", feature = "cl_intel_device_side_avc_motion_estimation", feature = "cl_intel_driver_diagnostics", feature = "cl_intel_dx9_media_sharing", feature = "cl_intel_egl_image_yuv", feature = "cl_intel_exec_by_local_thread", feature = "cl_intel_global_variable_access", feature = "cl_intel_kernel_allocations_info", feature = "cl_intel_mem_alloc_buffer_location", feature = "cl_intel_mem_channel_property", feature = "cl_intel_mem_force_host_memory", feature = "cl_intel_motion_estimation", feature = "cl_intel_packed_yuv", feature = "cl_intel_planar_yuv", feature = "cl_intel_program_scope_host_pipe", feature = "cl_intel_queue_no_sync_operations", feature = "cl_intel_required_subgroup_size", feature = "cl_intel_sharing_format_query", feature = "cl_intel_sharing_format_query_d3d10", feature = "cl_intel_sharing_format_query_d3d11", feature = "cl_intel_sharing_format_query_dx9", feature = "cl_intel_sharing_format_query_gl", feature = "cl_intel_sharing_format_query_va_api", feature = "cl_intel_simultaneous_sharing", feature = "cl_intel_unified_shared_memory", feature = "cl_intel_va_api_media_sharing", feature = "intel"))]
include!("items/intel.rs");
#[cfg(any(feature = "cl_khr_3d_image_writes", feature = "cl_khr_async_work_group_copy_fence", feature = "cl_khr_byte_addressable_store", all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_create_command_queue", feature = "cl_khr_d3d10_sharing", feature = "cl_khr_d3d11_sharing", feature = "cl_khr_depth_images", feature = "cl_khr_device_enqueue_local_arg_types", feature = "cl_khr_device_uuid", feature = "cl_khr_dx9_media_sharing", feature = "cl_khr_egl_event", feature = "cl_khr_egl_image", feature = "cl_khr_expect_assume", feature = "cl_khr_extended_async_copies", feature = "cl_khr_extended_bit_ops", feature = "cl_khr_extended_versioning", feature = "cl_khr_external_memory", all(feature = "cl_khr_external_memory_android_hardware_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_external_memory_dma_buf", feature = "cl_khr_external_memory_opaque_fd", feature = "cl_khr_external_memory_win32", feature = "cl_khr_external_semaphore", all(feature = "cl_khr_external_semaphore_dx_fence", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_external_semaphore_opaque_fd", feature = "cl_khr_external_semaphore_sync_fd", all(feature = "cl_khr_external_semaphore_win32", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_fp16", feature = "cl_khr_fp64", feature = "cl_khr_gl_depth_images", feature = "cl_khr_gl_event", feature = "cl_khr_gl_msaa_sharing", feature = "cl_khr_gl_sharing", feature = "cl_khr_global_int32_base_atomics", feature = "cl_khr_global_int32_extended_atomics", feature = "cl_khr_icd", feature = "cl_khr_icd_unloadable", feature = "cl_khr_il_program", feature = "cl_khr_image2d_from_buffer", feature = "cl_khr_initialize_memory", feature = "cl_khr_int64_base_atomics", feature = "cl_khr_int64_extended_atomics", feature = "cl_khr_integer_dot_product", feature = "cl_khr_kernel_clock", feature = "cl_khr_local_int32_base_atomics", feature = "cl_khr_local_int32_extended_atomics", feature = "cl_khr_mipmap_image", feature = "cl_khr_mipmap_image_writes", feature = "cl_khr_pci_bus_info", feature = "cl_khr_priority_hints", feature = "cl_khr_select_fprounding_mode", feature = "cl_khr_semaphore", feature = "cl_khr_spir", feature = "cl_khr_spirv_extended_debug_info", feature = "cl_khr_spirv_linkonce_odr", feature = "cl_khr_spirv_no_integer_wrap_decoration", feature = "cl_khr_spirv_queries", feature = "cl_khr_srgb_image_writes", feature = "cl_khr_subgroup_ballot", feature = "cl_khr_subgroup_clustered_reduce", feature = "cl_khr_subgroup_extended_types", feature = "cl_khr_subgroup_named_barrier", feature = "cl_khr_subgroup_non_uniform_arithmetic", feature = "cl_khr_subgroup_non_uniform_vote", feature = "cl_khr_subgroup_rotate", feature = "cl_khr_subgroup_shuffle", feature = "cl_khr_subgroup_shuffle_relative", feature = "cl_khr_subgroups", feature = "cl_khr_suggested_local_work_size", feature = "cl_khr_terminate_context", feature = "cl_khr_throttle_hints", all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_work_group_uniform_arithmetic", feature = "retired"))]
include!("items/khr.rs");
#[cfg(any(feature = "cl_loader_info", feature = "cl_loader_layers"))]
include!("items/loader.rs");
#[cfg(any(feature = "cl_nv_create_buffer", feature = "cl_nv_d3d10_sharing", feature = "cl_nv_d3d11_sharing", feature = "cl_nv_d3d9_sharing", feature = "cl_nv_device_attribute_query", feature = "cl_nv_kernel_attribute"))]
include!("items/nv.rs");
#[cfg(feature = "cl_pocl_content_size")]
include!("items/pocl.rs");
include!("items/pointers.rs");
#[cfg(any(feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ext_host_ptr_iocoherent", feature = "cl_qcom_ion_host_ptr", feature = "cl_qcom_perf_hint"))]
include!("items/qcom.rs");
include!("items/types.rs");
#[cfg(feature = "xilinx")]
include!("items/xilinx.rs");
#[cfg(any(doc, any(feature = "amd", feature = "apple", feature = "arm", feature = "cl_APPLE_ContextLoggingFunctions", feature = "cl_APPLE_SetMemObjectDestructor", feature = "cl_APPLE_biased_fixed_point_image_formats", feature = "cl_APPLE_clut", feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units", feature = "cl_APPLE_fixed_alpha_channel_orders", feature = "cl_APPLE_gl_sharing", feature = "cl_APPLE_query_kernel_names", feature = "cl_altera_compiler_mode", feature = "cl_altera_device_temperature", feature = "cl_amd_assembly_program", feature = "cl_amd_bus_addressable_memory", feature = "cl_amd_copy_buffer_p2p", feature = "cl_amd_device_attribute_query", feature = "cl_amd_device_memory_flags", feature = "cl_amd_offline_devices", feature = "cl_amd_planar_yuv", feature = "cl_arm_controlled_kernel_termination", feature = "cl_arm_get_core_id", feature = "cl_arm_import_memory", feature = "cl_arm_job_slot_selection", feature = "cl_arm_printf", feature = "cl_arm_protected_memory_allocation", feature = "cl_arm_scheduling_controls", feature = "cl_arm_shared_virtual_memory", feature = "cl_ext_atomic_counters_32", feature = "cl_ext_atomic_counters_64", feature = "cl_img_cached_allocations", feature = "cl_img_cancel_command", feature = "cl_img_generate_mipmap", feature = "cl_img_mem_properties", feature = "cl_img_safety_mechanisms", feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "cl_img_use_gralloc_ptr", feature = "cl_img_yuv_image", feature = "cl_intel_accelerator", feature = "cl_intel_advanced_motion_estimation", feature = "cl_intel_command_queue_families", feature = "cl_intel_create_buffer_with_properties", feature = "cl_intel_create_mem_object_properties", feature = "cl_intel_debug_info", feature = "cl_intel_device_attribute_query", feature = "cl_intel_device_partition_by_names", feature = "cl_intel_device_side_avc_motion_estimation", feature = "cl_intel_driver_diagnostics", feature = "cl_intel_dx9_media_sharing", feature = "cl_intel_egl_image_yuv", feature = "cl_intel_exec_by_local_thread", feature = "cl_intel_global_variable_access", feature = "cl_intel_kernel_allocations_info", feature = "cl_intel_maximum_registers", feature = "cl_intel_mem_alloc_buffer_location", feature = "cl_intel_mem_channel_property", feature = "cl_intel_mem_compression_hints", feature = "cl_intel_mem_force_host_memory", feature = "cl_intel_motion_estimation", feature = "cl_intel_packed_yuv", feature = "cl_intel_planar_yuv", feature = "cl_intel_program_scope_host_pipe", feature = "cl_intel_queue_no_sync_operations", feature = "cl_intel_required_subgroup_size", feature = "cl_intel_sharing_format_query", feature = "cl_intel_sharing_format_query_d3d10", feature = "cl_intel_sharing_format_query_d3d11", feature = "cl_intel_sharing_format_query_dx9", feature = "cl_intel_sharing_format_query_gl", feature = "cl_intel_sharing_format_query_va_api", feature = "cl_intel_simultaneous_sharing", feature = "cl_intel_unified_shared_memory", feature = "cl_intel_va_api_media_sharing", feature = "cl_khr_extended_versioning", feature = "cl_nv_create_buffer", feature = "cl_nv_d3d10_sharing", feature = "cl_nv_d3d11_sharing", feature = "cl_nv_d3d9_sharing", feature = "cl_nv_device_attribute_query", feature = "cl_nv_kernel_attribute", feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ext_host_ptr_iocoherent", feature = "cl_qcom_ion_host_ptr", feature = "cl_qcom_large_buffer", feature = "cl_qcom_perf_hint", feature = "cl_qcom_priority_hint", feature = "intel", feature = "qcom", feature = "retired", feature = "xilinx")))]
macro_rules! if_any_vendor { ($($tokens:tt)*) => { $($tokens)* } }
#[cfg(not(any(doc, any(feature = "amd", feature = "apple", feature = "arm", feature = "cl_APPLE_ContextLoggingFunctions", feature = "cl_APPLE_SetMemObjectDestructor", feature = "cl_APPLE_biased_fixed_point_image_formats", feature = "cl_APPLE_clut", feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units", feature = "cl_APPLE_fixed_alpha_channel_orders", feature = "cl_APPLE_gl_sharing", feature = "cl_APPLE_query_kernel_names", feature = "cl_altera_compiler_mode", feature = "cl_altera_device_temperature", feature = "cl_amd_assembly_program", feature = "cl_amd_bus_addressable_memory", feature = "cl_amd_copy_buffer_p2p", feature = "cl_amd_device_attribute_query", feature = "cl_amd_device_memory_flags", feature = "cl_amd_offline_devices", feature = "cl_amd_planar_yuv", feature = "cl_arm_controlled_kernel_termination", feature = "cl_arm_get_core_id", feature = "cl_arm_import_memory", feature = "cl_arm_job_slot_selection", feature = "cl_arm_printf", feature = "cl_arm_protected_memory_allocation", feature = "cl_arm_scheduling_controls", feature = "cl_arm_shared_virtual_memory", feature = "cl_ext_atomic_counters_32", feature = "cl_ext_atomic_counters_64", feature = "cl_img_cached_allocations", feature = "cl_img_cancel_command", feature = "cl_img_generate_mipmap", feature = "cl_img_mem_properties", feature = "cl_img_safety_mechanisms", feature = "cl_img_unified_svm_external_memory_dma_buf", feature = "cl_img_use_gralloc_ptr", feature = "cl_img_yuv_image", feature = "cl_intel_accelerator", feature = "cl_intel_advanced_motion_estimation", feature = "cl_intel_command_queue_families", feature = "cl_intel_create_buffer_with_properties", feature = "cl_intel_create_mem_object_properties", feature = "cl_intel_debug_info", feature = "cl_intel_device_attribute_query", feature = "cl_intel_device_partition_by_names", feature = "cl_intel_device_side_avc_motion_estimation", feature = "cl_intel_driver_diagnostics", feature = "cl_intel_dx9_media_sharing", feature = "cl_intel_egl_image_yuv", feature = "cl_intel_exec_by_local_thread", feature = "cl_intel_global_variable_access", feature = "cl_intel_kernel_allocations_info", feature = "cl_intel_maximum_registers", feature = "cl_intel_mem_alloc_buffer_location", feature = "cl_intel_mem_channel_property", feature = "cl_intel_mem_compression_hints", feature = "cl_intel_mem_force_host_memory", feature = "cl_intel_motion_estimation", feature = "cl_intel_packed_yuv", feature = "cl_intel_planar_yuv", feature = "cl_intel_program_scope_host_pipe", feature = "cl_intel_queue_no_sync_operations", feature = "cl_intel_required_subgroup_size", feature = "cl_intel_sharing_format_query", feature = "cl_intel_sharing_format_query_d3d10", feature = "cl_intel_sharing_format_query_d3d11", feature = "cl_intel_sharing_format_query_dx9", feature = "cl_intel_sharing_format_query_gl", feature = "cl_intel_sharing_format_query_va_api", feature = "cl_intel_simultaneous_sharing", feature = "cl_intel_unified_shared_memory", feature = "cl_intel_va_api_media_sharing", feature = "cl_khr_extended_versioning", feature = "cl_nv_create_buffer", feature = "cl_nv_d3d10_sharing", feature = "cl_nv_d3d11_sharing", feature = "cl_nv_d3d9_sharing", feature = "cl_nv_device_attribute_query", feature = "cl_nv_kernel_attribute", feature = "cl_qcom_android_ahardwarebuffer_host_ptr", feature = "cl_qcom_android_native_buffer_host_ptr", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_ext_host_ptr_iocoherent", feature = "cl_qcom_ion_host_ptr", feature = "cl_qcom_large_buffer", feature = "cl_qcom_perf_hint", feature = "cl_qcom_priority_hint", feature = "intel", feature = "qcom", feature = "retired", feature = "xilinx"))))]
macro_rules! if_any_vendor { ($($tokens:tt)*) => {
#[allow(missing_docs)]
pub mod vendor {
    pub mod altera {
    }
    pub mod amd {
    }
    pub mod apple {
    }
    pub mod arm {
        #[doc(inline)]
        pub use crate::{
            cl_import_properties_arm,
            cl_svm_mem_flags_arm,
            cl_kernel_exec_info_arm,
            cl_device_svm_capabilities_arm,
            cl_device_scheduling_controls_capabilities_arm,
            cl_device_controlled_termination_capabilities_arm,
        };
    }
    pub mod img {
        #[doc(inline)]
        pub use crate::{
            cl_mipmap_filter_mode_img,
            cl_context_safety_properties_img,
        };
    }
    pub mod intel {
        #[doc(inline)]
        pub use crate::{
            cl_device_feature_capabilities_intel,
            cl_accelerator_intel,
            cl_accelerator_type_intel,
            cl_accelerator_info_intel,
            cl_diagnostic_verbose_level_intel,
            cl_device_unified_shared_memory_capabilities_intel,
            cl_mem_properties_intel,
            cl_mem_alloc_flags_intel,
            cl_mem_info_intel,
            cl_unified_shared_memory_type_intel,
            cl_mem_advice_intel,
            cl_command_queue_capabilities_intel,
            cl_dx9_device_source_intel,
            cl_dx9_device_set_intel,
            cl_va_api_device_source_intel,
            cl_va_api_device_set_intel,
        };
    }
    pub mod nv {
    }
    pub mod qcom {
        #[doc(inline)]
        pub use crate::{
            cl_image_pitch_info_qcom,
            cl_perf_hint_qcom,
        };
    }
    pub mod xilinx {
    }
}
} }
