// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_exec_by_local_thread`.
#[cfg(feature = "cl_intel_exec_by_local_thread")]
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_NAME: &CStr = c"cl_intel_exec_by_local_thread";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_exec_by_local_thread`.
#[cfg(feature = "cl_intel_exec_by_local_thread")]
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION: cl_version = 0x0;
/// Each command runs on the thread that enqueues it, before the call returns.
///
/// In `command_queue_properties`. From `cl_intel_exec_by_local_thread`.
#[cfg(feature = "cl_intel_exec_by_local_thread")]
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 0x80000000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_intel_device_attribute_query";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0x0;
/// In `device_feature_capabilities_intel`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 0x1;
/// In `device_feature_capabilities_intel`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 0x2;
/// The version of the device's hardware design, as the driver numbers it; expect it to grow with each generation.
///
/// `clGetDeviceInfo` returns `cl_version`. Typed: [`query::device_info::IP_VERSION_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;
/// Identifies the model of the device; for a PCI device it is the PCI device ID.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::ID_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;
/// How many slices the device has; a slice is a group of sub-slices.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NUM_SLICES_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;
/// The most sub-slices in one slice; a sub-slice is a group of execution units with their caches.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NUM_SUB_SLICES_PER_SLICE_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;
/// The most execution units in one sub-slice.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NUM_EUS_PER_SUB_SLICE_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;
/// The most threads that can be resident on one execution unit at a time.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NUM_THREADS_PER_EU_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;
/// The optional features that the device has, as `CL_DEVICE_FEATURE_FLAG_*_INTEL` bits.
///
/// `clGetDeviceInfo` returns `cl_device_feature_capabilities_intel`. Typed: [`query::device_info::FEATURE_CAPABILITIES_INTEL`]. In `device_info`. From `cl_intel_device_attribute_query`.
#[cfg(feature = "cl_intel_device_attribute_query")]
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_device_partition_by_names` with OpenCL 1.2.
#[cfg(feature = "cl_intel_device_partition_by_names")]
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_NAME: &CStr = c"cl_intel_device_partition_by_names";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_device_partition_by_names` with OpenCL 1.2.
#[cfg(feature = "cl_intel_device_partition_by_names")]
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION: cl_version = 0x0;
/// Makes one sub-device of the compute units whose indices follow, counting from 0.
///
/// As a key, it takes `cl_device_partition_property[]`. In `device_partition_property`. From `cl_intel_device_partition_by_names` with OpenCL 1.2.
#[cfg(feature = "cl_intel_device_partition_by_names")]
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;
/// Closes the indices after `CL_DEVICE_PARTITION_BY_NAMES_INTEL`; the list still needs its own final 0.
///
/// In `device_partition_property`. From `cl_intel_device_partition_by_names` with OpenCL 1.2.
#[cfg(feature = "cl_intel_device_partition_by_names")]
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_INTEL_ACCELERATOR_EXTENSION_NAME: &CStr = c"cl_intel_accelerator";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_INTEL_ACCELERATOR_EXTENSION_VERSION: cl_version = 0x0;
/// The descriptor that the accelerator was created with.
///
/// `clGetAcceleratorInfoINTEL` returns a type that no source states. In `accelerator_info_intel`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;
/// The accelerator's reference count.
///
/// `clGetAcceleratorInfoINTEL` returns `cl_uint`. Typed: [`query::accelerator_info_intel::REFERENCE_COUNT_INTEL`]. In `accelerator_info_intel`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;
/// The context that the accelerator was created in.
///
/// `clGetAcceleratorInfoINTEL` returns `cl_context`. Typed: [`query::accelerator_info_intel::CONTEXT_INTEL`]. In `accelerator_info_intel`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;
/// The kind of engine that the accelerator was created for.
///
/// `clGetAcceleratorInfoINTEL` returns `cl_accelerator_type_intel`. Typed: [`query::accelerator_info_intel::TYPE_INTEL`]. In `accelerator_info_intel`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;
/// The handle is not a valid accelerator.
///
/// In `status_code`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;
/// The type of accelerator is unknown, or is not the one that the kernel's argument needs.
///
/// In `status_code`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;
/// The accelerator's descriptor is null, has the wrong size, or holds values that are not valid.
///
/// In `status_code`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;
/// No device of the context supports this type of accelerator.
///
/// In `status_code`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_motion_estimation";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0x0;
/// The settings of an accelerator for motion estimation.
///
/// From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_motion_estimation_desc_intel {
    /// The size of the blocks that are matched: a `CL_ME_MB_TYPE_*_INTEL`.
    pub mb_block_type: cl_uint,
    /// The precision of the search: a `CL_ME_SUBPIXEL_MODE_*_INTEL`.
    pub subpixel_mode: cl_uint,
    /// How distortion is measured: a `CL_ME_SAD_ADJUST_MODE_*_INTEL`.
    pub sad_adjust_mode: cl_uint,
    /// How far the search reaches: a `CL_ME_SEARCH_PATH_RADIUS_*_INTEL`.
    pub search_path_type: cl_uint,
}
#[cfg(feature = "cl_intel_motion_estimation")]
impl Clone for cl_motion_estimation_desc_intel {
    #[inline]
    fn clone(&self) -> cl_motion_estimation_desc_intel {
        *self
    }
}
#[cfg(feature = "cl_intel_motion_estimation")]
impl Eq for cl_motion_estimation_desc_intel {
}
#[cfg(feature = "cl_intel_motion_estimation")]
impl Default for cl_motion_estimation_desc_intel {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// An accelerator for motion estimation, whose descriptor is a `cl_motion_estimation_desc_intel`.
///
/// In `accelerator_type_intel`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0x0;
/// Motion estimation matches blocks of 16x16 pixels.
///
/// In `mb_block_type`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0x0;
/// Motion estimation matches blocks of 8x8 pixels.
///
/// In `mb_block_type`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 0x1;
/// Motion estimation matches blocks of 4x4 pixels.
///
/// In `mb_block_type`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 0x2;
/// Motion is estimated in whole pixels.
///
/// In `subpixel_mode`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;
/// Motion is estimated in half pixels.
///
/// In `subpixel_mode`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;
/// Motion is estimated in quarter pixels.
///
/// In `subpixel_mode`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x2;
/// Distortion is the plain sum of absolute differences.
///
/// In `sad_adjust_mode`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;
/// Distortion is the sum of absolute differences after a Haar transform.
///
/// In `sad_adjust_mode`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x1;
/// Searches every position within 2 pixels across and 2 up or down.
///
/// In `search_path_type`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0x0;
/// Searches every position within 4 pixels across and 4 up or down.
///
/// In `search_path_type`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 0x1;
/// Searches every position within 16 pixels across and 12 up or down.
///
/// In `search_path_type`. From `cl_intel_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_motion_estimation")]
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 0x5;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_advanced_motion_estimation";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0x0;
/// The version of the built-in kernels for motion estimation that the device supports.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::ME_VERSION_INTEL`]. In `device_info`. From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0x0;
/// The device has the built-in kernel `block_advanced_motion_estimate_check_intel`.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 0x1;
/// The device also has the built-in kernel `block_advanced_motion_estimate_bidirectional_check_intel`.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 0x2;
/// Reserved for turning on intra-prediction of chroma, in the `flags` of a motion estimation kernel.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x1;
/// Turns on intra-prediction of luma, in the `flags` of a motion estimation kernel.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x2;
/// Skip checks use blocks of 16x16 pixels.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0x0;
/// Skip checks use blocks of 8x8 pixels.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 0x4;
/// A motion vector has no cost penalty.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0x0;
/// A motion vector has the cost penalty that suits low motion.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 0x1;
/// A motion vector has the cost penalty that suits normal motion.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 0x2;
/// A motion vector has the cost penalty that suits high motion.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 0x3;
/// The cost of a motion vector is computed from distances in quarter pixels.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;
/// The cost of a motion vector is computed from distances in half pixels.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;
/// The cost of a motion vector is computed from distances in whole pixels.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;
/// The cost of a motion vector is computed from distances in units of two pixels.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;
/// The vertical mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;
/// The horizontal mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// The DC mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;
/// The diagonal-down-left mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;
/// The diagonal-down-right mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;
/// The plane mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;
/// The vertical-right mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;
/// The horizontal-down mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;
/// The vertical-left mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;
/// The horizontal-up mode of intra-prediction, for a luma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;
/// The DC mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;
/// The horizontal mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// The vertical mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;
/// The plane mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;
/// The block's skip check uses the forward reference frame.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 0x1;
/// The block's skip check uses the backward reference frame.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 0x2;
/// The block's skip check uses both the forward and the backward reference frame.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 0x3;
/// The weight one quarter, for blending the forward and the backward reference block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;
/// The weight one third, for blending the forward and the backward reference block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;
/// The weight one half, for blending the forward and the backward reference block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;
/// The weight two thirds, for blending the forward and the backward reference block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;
/// The weight three quarters, for blending the forward and the backward reference block.
///
/// From `cl_intel_advanced_motion_estimation` with OpenCL 1.2.
#[cfg(feature = "cl_intel_advanced_motion_estimation")]
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_simultaneous_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_simultaneous_sharing")]
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_simultaneous_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_simultaneous_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_simultaneous_sharing")]
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION: cl_version = 0x0;
/// The combinations of graphics APIs that can be enabled together in one context; each is a zero-terminated list of context keys.
///
/// `clGetDeviceInfo` returns `cl_uint[]`. Typed: [`query::device_info::SIMULTANEOUS_INTEROPS_INTEL`]. In `device_info`. From `cl_intel_simultaneous_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_simultaneous_sharing")]
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;
/// How many combinations of graphics APIs `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL` lists; at least 1.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NUM_SIMULTANEOUS_INTEROPS_INTEL`]. In `device_info`. From `cl_intel_simultaneous_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_simultaneous_sharing")]
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_egl_image_yuv` with OpenCL 1.2.
#[cfg(feature = "cl_intel_egl_image_yuv")]
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_NAME: &CStr = c"cl_intel_egl_image_yuv";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_egl_image_yuv` with OpenCL 1.2.
#[cfg(feature = "cl_intel_egl_image_yuv")]
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION: cl_version = 0x0;
/// Which plane of a planar YUV image `clCreateFromEGLImageKHR` shares; -1, the default, means all.
///
/// As a key, it takes `cl_egl_image_properties_khr`. In `egl_image_properties_khr`. From `cl_intel_egl_image_yuv` with OpenCL 1.2.
#[cfg(feature = "cl_intel_egl_image_yuv")]
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_packed_yuv`.
#[cfg(feature = "cl_intel_packed_yuv")]
pub const CL_INTEL_PACKED_YUV_EXTENSION_NAME: &CStr = c"cl_intel_packed_yuv";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_packed_yuv`.
#[cfg(feature = "cl_intel_packed_yuv")]
pub const CL_INTEL_PACKED_YUV_EXTENSION_VERSION: cl_version = 0x0;
/// Packed YUV, in which two pixels are the bytes Y, U, Y and V; only with `CL_UNORM_INT8` and an even width.
///
/// In `channel_order`. From `cl_intel_packed_yuv`.
#[cfg(feature = "cl_intel_packed_yuv")]
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;
/// Packed YUV, in which two pixels are the bytes U, Y, V and Y; only with `CL_UNORM_INT8` and an even width.
///
/// In `channel_order`. From `cl_intel_packed_yuv`.
#[cfg(feature = "cl_intel_packed_yuv")]
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;
/// Packed YUV, in which two pixels are the bytes Y, V, Y and U; only with `CL_UNORM_INT8` and an even width.
///
/// In `channel_order`. From `cl_intel_packed_yuv`.
#[cfg(feature = "cl_intel_packed_yuv")]
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;
/// Packed YUV, in which two pixels are the bytes V, Y, U and Y; only with `CL_UNORM_INT8` and an even width.
///
/// In `channel_order`. From `cl_intel_packed_yuv`.
#[cfg(feature = "cl_intel_packed_yuv")]
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_required_subgroup_size`.
#[cfg(feature = "cl_intel_required_subgroup_size")]
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_NAME: &CStr = c"cl_intel_required_subgroup_size";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_required_subgroup_size`.
#[cfg(feature = "cl_intel_required_subgroup_size")]
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION: cl_version = 0x0;
/// The sub-group sizes that the device supports.
///
/// `clGetDeviceInfo` returns `size_t[]`. Typed: [`query::device_info::SUB_GROUP_SIZES_INTEL`]. In `device_info`. From `cl_intel_required_subgroup_size`.
#[cfg(feature = "cl_intel_required_subgroup_size")]
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;
/// How much memory the kernel uses for spilled registers; 0 means that it spills none.
///
/// `clGetKernelWorkGroupInfo` returns `cl_ulong`. Typed: [`query::kernel_work_group_info::SPILL_MEM_SIZE_INTEL`]. In `kernel_work_group_info`. From `cl_intel_required_subgroup_size`.
#[cfg(feature = "cl_intel_required_subgroup_size")]
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;
/// The sub-group size in the kernel's attribute `intel_reqd_sub_group_size`; 0 if it has none.
///
/// `clGetKernelSubGroupInfo` returns `size_t`. Typed: [`query::kernel_sub_group_info::COMPILE_SUB_GROUP_SIZE_INTEL`]. In `kernel_sub_group_info`. From `cl_intel_required_subgroup_size`.
#[cfg(feature = "cl_intel_required_subgroup_size")]
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_NAME: &CStr = c"cl_intel_driver_diagnostics";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION: cl_version = 0x0;
/// Which of the driver's diagnostic messages go to the context's callback; it must then have one.
///
/// As a key, it takes `cl_diagnostic_verbose_level_intel`. In `context_properties`. From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;
/// A mask that includes the bits of the good, the bad and the neutral messages.
///
/// In `diagnostic_verbose_level_intel`. From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 0xFF;
/// Reports where the program uses the driver well.
///
/// In `diagnostic_verbose_level_intel`. From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 0x1;
/// Reports what may make the program slower.
///
/// In `diagnostic_verbose_level_intel`. From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 0x2;
/// Reports what may or may not affect speed, and facts about the driver's inner workings.
///
/// In `diagnostic_verbose_level_intel`. From `cl_intel_driver_diagnostics` with OpenCL 1.2.
#[cfg(feature = "cl_intel_driver_diagnostics")]
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 0x4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_INTEL_PLANAR_YUV_EXTENSION_NAME: &CStr = c"cl_intel_planar_yuv";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_INTEL_PLANAR_YUV_EXTENSION_VERSION: cl_version = 0x0;
/// Planar YUV, with a plane of Y and then a plane of interleaved U and V; the image needs `CL_MEM_HOST_NO_ACCESS`.
///
/// In `channel_order`. From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_NV12_INTEL: cl_channel_order = 0x410E;
/// The device will neither read nor write the memory object.
///
/// In `mem_flags`. From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 0x1000000;
/// Objects that are created from this one can have any access flags, whatever this one has.
///
/// In `mem_flags`. From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 0x2000000;
/// The greatest width of a planar YUV image, in pixels.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PLANAR_YUV_MAX_WIDTH_INTEL`]. In `device_info`. From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;
/// The greatest height of a planar YUV image, in pixels.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PLANAR_YUV_MAX_HEIGHT_INTEL`]. In `device_info`. From `cl_intel_planar_yuv`.
#[cfg(feature = "cl_intel_planar_yuv")]
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_device_side_avc_motion_estimation";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0x0;
/// The version of the built-in functions for AVC motion estimation that the device supports.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::AVC_ME_VERSION_INTEL`]. In `device_info`. From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410B;
/// Whether a kernel can use the texture sampler together with AVC motion estimation.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`]. In `device_info`. From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410C;
/// Whether a kernel that uses AVC motion estimation can be preempted.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::AVC_ME_SUPPORTS_PREEMPTION_INTEL`]. In `device_info`. From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410D;
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0x0;
/// The value of `CL_DEVICE_AVC_ME_VERSION_INTEL` that the extension requires.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 0x1;
/// The macroblock is not partitioned.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0x0;
/// The macroblock is partitioned into blocks of 16x8 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 0x1;
/// The macroblock is partitioned into blocks of 8x16 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 0x2;
/// The macroblock is partitioned into blocks of 8x8 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 0x3;
/// The 8x8 block is not partitioned further.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0x0;
/// The 8x8 block is partitioned into blocks of 8x4 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 0x1;
/// The 8x8 block is partitioned into blocks of 4x8 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 0x2;
/// The 8x8 block is partitioned into blocks of 4x4 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 0x3;
/// The block is predicted from the forward reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0x0;
/// The block is predicted from the backward reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 0x1;
/// The block is predicted from both reference images.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 0x2;
/// Inter estimation considers blocks of every shape.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0x0;
/// Inter estimation considers blocks of 16x16 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 0x7E;
/// Inter estimation considers blocks of 16x8 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 0x7D;
/// Inter estimation considers blocks of 8x16 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 0x7B;
/// Inter estimation considers blocks of 8x8 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 0x77;
/// Inter estimation considers blocks of 8x4 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 0x6F;
/// Inter estimation considers blocks of 4x8 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 0x5F;
/// Inter estimation considers blocks of 4x4 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3F;
/// Searches all of a window of 48x40 pixels or, with two reference images, all of a window of 32x32 pixels in each.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0x0;
/// Searches all of a window of 28x28 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 0x1;
/// Searches all of a window of 24x24 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 0x2;
/// Searches all of a window of 20x20 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 0x3;
/// Searches the first 16 search units in a diamond pattern, or 7 per image with two reference images, and then follows the gradient.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 0x4;
/// Searches the first 32 search units in a diamond pattern, or 10 per image with two reference images, and then follows the gradient.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 0x5;
/// A reserved configuration of the search window.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 0x6;
/// A reserved configuration of the search window.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 0x7;
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 0x8;
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 0x9;
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 0x2;
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 0xA;
/// Distortion is the plain sum of absolute differences.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;
/// Distortion is the sum of absolute differences after a Haar transform.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x2;
/// Motion is estimated in whole pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;
/// Motion is estimated in half pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;
/// Motion is estimated in quarter pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x3;
/// The cost of a motion vector is computed from distances in quarter pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;
/// The cost of a motion vector is computed from distances in half pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;
/// The cost of a motion vector is computed from distances in whole pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;
/// The cost of a motion vector is computed from distances in units of two pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;
/// The weight one quarter, for blending the forward and the backward reference block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 0x10;
/// The weight one third, for blending the forward and the backward reference block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 0x15;
/// The weight one half, for blending the forward and the backward reference block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 0x20;
/// The weight two thirds, for blending the forward and the backward reference block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 0x2B;
/// The weight three quarters, for blending the forward and the backward reference block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 0x30;
/// A motion vector of the best shape reached the left border of the reference image; the value is 0, so it cannot be tested as a bit.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0x0;
/// A motion vector of the best shape reached the right border of the reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 0x2;
/// A motion vector of the best shape reached the top border of the reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 0x4;
/// A motion vector of the best shape reached the bottom border of the reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 0x8;
/// Skip checks use blocks of 16x16 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0x0;
/// Skip checks use blocks of 8x8 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;
/// The skip check uses the forward motion vector of the 16x16 block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;
/// The skip check uses the backward motion vector of the 16x16 block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;
/// The skip check uses both motion vectors of the 16x16 block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3000000;
/// The skip check uses the forward motion vector of all four 8x8 blocks.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55000000;
/// The skip check uses the backward motion vector of all four 8x8 blocks.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xAA000000;
/// The skip check uses both motion vectors of all four 8x8 blocks.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xFF000000;
/// The skip check uses the forward motion vector of 8x8 block 0.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;
/// The skip check uses the backward motion vector of 8x8 block 0.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;
/// The skip check uses the forward motion vector of 8x8 block 1.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x4000000;
/// The skip check uses the backward motion vector of 8x8 block 1.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x8000000;
/// The skip check uses the forward motion vector of 8x8 block 2.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x10000000;
/// The skip check uses the backward motion vector of 8x8 block 2.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x20000000;
/// The skip check uses the forward motion vector of 8x8 block 3.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x40000000;
/// The skip check uses the backward motion vector of 8x8 block 3.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x80000000;
/// A skip check reports the greatest sum of absolute differences of any 4x4 block, instead of the sum for the whole macroblock.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0x0;
/// A skip check reports the greatest sum of absolute differences of any 8x8 block, instead of the sum for the whole macroblock.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 0x80;
/// The macroblock is intra-predicted in blocks of 16x16 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0x0;
/// The macroblock is intra-predicted in blocks of 8x8 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 0x1;
/// The macroblock is intra-predicted in blocks of 4x4 pixels.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 0x2;
/// Intra-prediction considers luma blocks of 16x16 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 0x6;
/// Intra-prediction considers luma blocks of 8x8 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 0x5;
/// Intra-prediction considers luma blocks of 4x4 pixels; combine these masks with `&`.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3;
/// Intra-prediction can use the left neighbor of the macroblock.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x60;
/// Intra-prediction can use the upper neighbor of the macroblock.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 0x10;
/// Intra-prediction can use the upper-right neighbor of the macroblock.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 0x8;
/// Intra-prediction can use the upper-left neighbor of the macroblock.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x4;
/// The vertical mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;
/// The horizontal mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// The DC mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;
/// The diagonal-down-left mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;
/// The diagonal-down-right mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;
/// The plane mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;
/// The vertical-right mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;
/// The horizontal-down mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;
/// The vertical-left mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;
/// The horizontal-up mode of intra-prediction, for a luma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;
/// The DC mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;
/// The horizontal mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// The vertical mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;
/// The plane mode of intra-prediction, for a chroma block.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;
/// Selects the forward reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 0x1;
/// Selects the backward reference image.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 0x2;
/// Selects both reference images.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 0x3;
/// The type of a predicted slice, which selects default cost penalties.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0x0;
/// The type of a bi-predicted slice, which selects default cost penalties.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 0x1;
/// The type of an intra slice, which selects default cost penalties.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 0x2;
/// The image is the top field of an interlaced frame.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0x0;
/// The image is the bottom field of an interlaced frame.
///
/// From `cl_intel_device_side_avc_motion_estimation`.
#[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 0x1;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME: &CStr = c"cl_intel_unified_shared_memory";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION: cl_version = 0x401000;
/// How the device can access memory from `clHostMemAllocINTEL`.
///
/// `clGetDeviceInfo` returns `cl_device_unified_shared_memory_capabilities_intel`. Typed: [`query::device_info::HOST_MEM_CAPABILITIES_INTEL`]. In `device_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;
/// How the device can access its own memory from `clDeviceMemAllocINTEL`.
///
/// `clGetDeviceInfo` returns `cl_device_unified_shared_memory_capabilities_intel`. Typed: [`query::device_info::DEVICE_MEM_CAPABILITIES_INTEL`]. In `device_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;
/// How the device can access its own memory from `clSharedMemAllocINTEL`.
///
/// `clGetDeviceInfo` returns `cl_device_unified_shared_memory_capabilities_intel`. Typed: [`query::device_info::SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`]. In `device_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;
/// How the device can access memory from `clSharedMemAllocINTEL`, including that of other devices with the same capability.
///
/// `clGetDeviceInfo` returns `cl_device_unified_shared_memory_capabilities_intel`. Typed: [`query::device_info::CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`]. In `device_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;
/// How the device can access memory from the system's allocator, such as `malloc`.
///
/// `clGetDeviceInfo` returns `cl_device_unified_shared_memory_capabilities_intel`. Typed: [`query::device_info::SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`]. In `device_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;
/// The device can read and write this kind of memory.
///
/// In `device_unified_shared_memory_capabilities_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x1;
/// The device can use atomic operations on this kind of memory.
///
/// In `device_unified_shared_memory_capabilities_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x2;
/// The device can access this kind of memory while the host or another device does.
///
/// In `device_unified_shared_memory_capabilities_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x4;
/// The device can use atomic operations on this kind of memory while others do.
///
/// In `device_unified_shared_memory_capabilities_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x8;
/// The flags that an allocation of unified shared memory is made with; 0 if none.
///
/// `clGetMemAllocInfoINTEL` returns `cl_mem_alloc_flags_intel`. Typed: [`query::mem_info_intel::FLAGS_INTEL`]. As a key, it takes `cl_mem_alloc_flags_intel`. In `mem_properties_intel` and `mem_info_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;
/// Asks for write-combined memory, which is faster for some uses and slower for others.
///
/// In `mem_alloc_flags_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 0x1;
/// Hints to `clSharedMemAllocINTEL` that the device will access the memory first.
///
/// In `mem_alloc_flags_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 0x2;
/// Hints to `clSharedMemAllocINTEL` that the host will access the memory first.
///
/// In `mem_alloc_flags_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 0x4;
/// Whether the pointer lies in a host, a device or a shared allocation, or in none that is known.
///
/// `clGetMemAllocInfoINTEL` returns `cl_unified_shared_memory_type_intel`. Typed: [`query::mem_info_intel::TYPE_INTEL`]. In `mem_info_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;
/// The address at which the allocation starts; null if the pointer is in none.
///
/// `clGetMemAllocInfoINTEL` returns `void*`. Typed: [`query::mem_info_intel::BASE_PTR_INTEL`]. In `mem_info_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;
/// The size of the allocation, in bytes; 0 if the pointer is in none.
///
/// `clGetMemAllocInfoINTEL` returns `size_t`. Typed: [`query::mem_info_intel::SIZE_INTEL`]. In `mem_info_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;
/// The device that the allocation belongs to; null if there is none, as for a host allocation.
///
/// `clGetMemAllocInfoINTEL` returns `cl_device_id`. Typed: [`query::mem_info_intel::DEVICE_INTEL`]. In `mem_info_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;
/// The pointer is not into unified shared memory, or the driver cannot tell which kind.
///
/// In `unified_shared_memory_type_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;
/// The memory came from `clHostMemAllocINTEL`.
///
/// In `unified_shared_memory_type_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;
/// The memory came from `clDeviceMemAllocINTEL`.
///
/// In `unified_shared_memory_type_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;
/// The memory came from `clSharedMemAllocINTEL`.
///
/// In `unified_shared_memory_type_intel`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;
/// Whether the kernel may reach any host allocation other than by arguments; false by default.
///
/// As a key, it takes `cl_bool`. In `kernel_exec_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;
/// Whether the kernel may reach any device allocation other than by arguments; false by default.
///
/// As a key, it takes `cl_bool`. In `kernel_exec_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;
/// Whether the kernel may reach any shared allocation other than by arguments; false by default.
///
/// As a key, it takes `cl_bool`. In `kernel_exec_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;
/// Lists the USM allocations that the kernel reaches other than by arguments; replaces the last list.
///
/// As a key, it takes `void*[]`. In `kernel_exec_info`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;
/// The event came from `clEnqueueMemFillINTEL`.
///
/// In `command_type`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;
/// The event came from `clEnqueueMemcpyINTEL`.
///
/// In `command_type`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;
/// The event came from `clEnqueueMigrateMemINTEL`.
///
/// In `command_type`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;
/// The event came from `clEnqueueMemAdviseINTEL`.
///
/// In `command_type`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_mem_alloc_buffer_location`.
#[cfg(feature = "cl_intel_mem_alloc_buffer_location")]
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_NAME: &CStr = c"cl_intel_mem_alloc_buffer_location";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_mem_alloc_buffer_location`.
#[cfg(feature = "cl_intel_mem_alloc_buffer_location")]
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION: cl_version = 0x0;
/// The ID of the partition of global memory that holds an allocation; the driver defines the IDs.
///
/// `clGetMemAllocInfoINTEL` returns `cl_uint`. Typed: [`query::mem_info_intel::BUFFER_LOCATION_INTEL`]. As a key, it takes `cl_uint`. In `mem_properties_intel` and `mem_info_intel`. From `cl_intel_mem_alloc_buffer_location`.
#[cfg(feature = "cl_intel_mem_alloc_buffer_location")]
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_create_buffer_with_properties`.
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_intel_create_buffer_with_properties";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_create_buffer_with_properties`.
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_NAME: &CStr = c"cl_intel_program_scope_host_pipe";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION: cl_version = 0x0;
/// The event came from `clEnqueueReadHostPipeINTEL`.
///
/// In `command_type`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;
/// The event came from `clEnqueueWriteHostPipeINTEL`.
///
/// In `command_type`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;
/// How many host pipes the program has; it must be built first.
///
/// `clGetProgramInfo` returns `size_t`. Typed: [`query::program_info::NUM_HOST_PIPES_INTEL`]. In `program_info`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;
/// The names of the program's host pipes, separated by semicolons; it must be built first.
///
/// `clGetProgramInfo` returns `char[]`. Typed: [`query::program_info::HOST_PIPE_NAMES_INTEL`]. In `program_info`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_mem_channel_property`.
#[cfg(feature = "cl_intel_mem_channel_property")]
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_NAME: &CStr = c"cl_intel_mem_channel_property";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_mem_channel_property`.
#[cfg(feature = "cl_intel_mem_channel_property")]
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION: cl_version = 0x0;
/// The memory channel that the buffer should be in; a hint, which the driver can ignore without an error.
///
/// As a key, it takes `cl_uint`. In `mem_properties_intel`. From `cl_intel_mem_channel_property`.
#[cfg(feature = "cl_intel_mem_channel_property")]
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_mem_force_host_memory`.
#[cfg(feature = "cl_intel_mem_force_host_memory")]
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_NAME: &CStr = c"cl_intel_mem_force_host_memory";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_mem_force_host_memory`.
#[cfg(feature = "cl_intel_mem_force_host_memory")]
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION: cl_version = 0x0;
/// Puts the memory object in host memory, whatever the driver would have chosen.
///
/// In `mem_flags`. From `cl_intel_mem_force_host_memory`.
#[cfg(feature = "cl_intel_mem_force_host_memory")]
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 0x100000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_NAME: &CStr = c"cl_intel_command_queue_families";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION: cl_version = 0x0;
/// The size in bytes of the array that holds the name of a queue family.
///
/// From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: usize = 64;
/// Describes one family of a device's command queues.
///
/// From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_queue_family_properties_intel {
    /// The queue properties that the family supports.
    pub properties: cl_command_queue_properties,
    /// What its queues can do; `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL` means everything.
    pub capabilities: cl_command_queue_capabilities_intel,
    /// How many queues the family has.
    pub count: cl_uint,
    /// A name for people to read, which ends in NUL.
    pub name: [c_char; 64],
}
#[cfg(feature = "cl_intel_command_queue_families")]
impl Clone for cl_queue_family_properties_intel {
    #[inline]
    fn clone(&self) -> cl_queue_family_properties_intel {
        *self
    }
}
#[cfg(feature = "cl_intel_command_queue_families")]
impl Default for cl_queue_family_properties_intel {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The device's families of command queues, each with its capabilities and its number of queues.
///
/// `clGetDeviceInfo` returns `cl_queue_family_properties_intel[]`. Typed: [`query::device_info::QUEUE_FAMILY_PROPERTIES_INTEL`]. In `device_info`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;
/// The index of the family that the queue submits work to; as a key, it needs `CL_QUEUE_INDEX_INTEL` too.
///
/// `clGetCommandQueueInfo` returns `cl_uint`. Typed: [`query::command_queue_info::FAMILY_INTEL`]. As a key, it takes `cl_uint`. In `queue_properties` and `command_queue_info`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;
/// The index of the queue within its family; as a key, it needs `CL_QUEUE_FAMILY_INTEL` too.
///
/// `clGetCommandQueueInfo` returns `cl_uint`. Typed: [`query::command_queue_info::INDEX_INTEL`]. As a key, it takes `cl_uint`. In `queue_properties` and `command_queue_info`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;
/// The family has no restrictions: although it is 0, it means that every command is supported.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;
/// The queues can create events for profiling, for the host, and for commands in the same queue.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 0x1;
/// The queues can create events that commands in other queues wait for.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 0x2;
/// Commands can wait for events from the same queue.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 0x4;
/// Commands can wait for events from other queues.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 0x8;
/// The queues can read, write and copy buffers.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x100;
/// The queues can read, write and copy rectangular regions of buffers.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = 0x200;
/// The queues can map and unmap buffers.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x400;
/// The queues can fill buffers.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x800;
/// The queues can read, write and copy images.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x1000;
/// The queues can map and unmap images.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x2000;
/// The queues can fill images.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x4000;
/// The queues can copy from a buffer to an image.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x8000;
/// The queues can copy from an image to a buffer.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x10000;
/// The queues support markers.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 0x1000000;
/// The queues support barriers.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 0x2000000;
/// The queues can run kernels.
///
/// In `command_queue_capabilities_intel`. From `cl_intel_command_queue_families`.
#[cfg(feature = "cl_intel_command_queue_families")]
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 0x4000000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_queue_no_sync_operations`.
#[cfg(feature = "cl_intel_queue_no_sync_operations")]
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_NAME: &CStr = c"cl_intel_queue_no_sync_operations";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_queue_no_sync_operations`.
#[cfg(feature = "cl_intel_queue_no_sync_operations")]
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION: cl_version = 0x0;
/// In `command_queue_properties`. From `cl_intel_queue_no_sync_operations`.
#[cfg(feature = "cl_intel_queue_no_sync_operations")]
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 0x20000000;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_sharing_format_query`.
#[cfg(feature = "cl_intel_sharing_format_query")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_sharing_format_query`.
#[cfg(feature = "cl_intel_sharing_format_query")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_create_mem_object_properties`.
#[cfg(feature = "cl_intel_create_mem_object_properties")]
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_intel_create_mem_object_properties";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_create_mem_object_properties`.
#[cfg(feature = "cl_intel_create_mem_object_properties")]
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION: cl_version = 0x0;
/// In `mem_properties`. From `cl_intel_create_mem_object_properties`.
#[cfg(feature = "cl_intel_create_mem_object_properties")]
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;
/// In `mem_properties`. From `cl_intel_create_mem_object_properties`.
#[cfg(feature = "cl_intel_create_mem_object_properties")]
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_kernel_allocations_info` with OpenCL 2.0.
#[cfg(feature = "cl_intel_kernel_allocations_info")]
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_NAME: &CStr = c"cl_intel_kernel_allocations_info";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_kernel_allocations_info` with OpenCL 2.0.
#[cfg(feature = "cl_intel_kernel_allocations_info")]
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// One range of GPU memory that a kernel uses.
///
/// From `cl_intel_kernel_allocations_info` with OpenCL 2.0.
#[cfg(feature = "cl_intel_kernel_allocations_info")]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_kernel_allocation_info_intel {
    /// The address at which the allocation starts.
    pub base: *mut c_void,
    /// The size of the allocation, in bytes.
    pub size: usize,
    /// The kind of allocation; `CL_MEM_TYPE_UNKNOWN_INTEL` for one of the driver's own.
    pub r#type: cl_unified_shared_memory_type_intel,
    /// The index of its kernel argument; -1 for an allocation of the driver's own.
    pub arg_index: cl_int,
}
#[cfg(feature = "cl_intel_kernel_allocations_info")]
impl Clone for cl_kernel_allocation_info_intel {
    #[inline]
    fn clone(&self) -> cl_kernel_allocation_info_intel {
        *self
    }
}
#[cfg(feature = "cl_intel_kernel_allocations_info")]
impl Default for cl_kernel_allocation_info_intel {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The ranges of GPU memory that the kernel uses: its arguments, and the driver's own allocations.
///
/// `clGetKernelWorkGroupInfo` returns `cl_kernel_allocation_info_intel[]`. Typed: [`query::kernel_work_group_info::ALLOCATIONS_INFO_INTEL`]. In `kernel_work_group_info`. From `cl_intel_kernel_allocations_info` with OpenCL 2.0.
#[cfg(feature = "cl_intel_kernel_allocations_info")]
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// Drivers list `cl_intel_sharing_format_query`, not this name. From `cl_intel_sharing_format_query_gl`.
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_gl";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_sharing_format_query_gl`.
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// Drivers list `cl_intel_sharing_format_query`, not this name. From `cl_intel_sharing_format_query_d3d10`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_d3d10";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_sharing_format_query_d3d10`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// Drivers list `cl_intel_sharing_format_query`, not this name. From `cl_intel_sharing_format_query_d3d11`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_d3d11";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_sharing_format_query_d3d11`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_dx9_media_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0x0;
/// The DirectX 9 device is not valid, or the context's devices cannot share with it.
///
/// In `status_code`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;
/// The DirectX 9 surface cannot be shared, or the memory object was not created from one.
///
/// In `status_code`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;
/// A shared DirectX 9 surface is acquired already, and was not released.
///
/// In `status_code`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;
/// A shared DirectX 9 surface was used or released while it was not acquired.
///
/// In `status_code`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;
/// The object to find devices for is an `IDirect3DDevice9`.
///
/// In `dx9_device_source_intel`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;
/// The object to find devices for is an `IDirect3DDevice9Ex`.
///
/// In `dx9_device_source_intel`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;
/// The object to find devices for is an `IDXVAHD_Device`.
///
/// In `dx9_device_source_intel`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;
/// Lists only the devices that are associated with the DirectX 9 object.
///
/// In `dx9_device_set_intel`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;
/// Lists every device that can share with the DirectX 9 object.
///
/// In `dx9_device_set_intel`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;
/// Names the Direct3D 9 device whose surfaces a new context shares.
///
/// As a key, it takes `IDirect3DDevice9*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_info = 0x4026;
/// Names the Direct3D 9Ex device whose surfaces a new context shares.
///
/// As a key, it takes `IDirect3DDevice9Ex*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_info = 0x4072;
/// Names the DXVA-HD device whose surfaces a new context shares.
///
/// As a key, it takes `IDXVAHD_Device*`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_info = 0x4073;
/// The DirectX 9 surface that the memory object shares.
///
/// `clGetMemObjectInfo` returns `IDirect3DResource9*`. Typed: [`query::mem_info::DX9_RESOURCE_INTEL`]. In `mem_info`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;
/// The shared handle that was given to `clCreateFromDX9MediaSurfaceINTEL`.
///
/// `clGetMemObjectInfo` returns `HANDLE`. Typed: [`query::mem_info::DX9_SHARED_HANDLE_INTEL`]. In `mem_info`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;
/// Which plane of its surface the image shows, counting from 0.
///
/// `clGetImageInfo` returns `UINT`. Typed: [`query::image_info::DX9_PLANE_INTEL`]. In `image_info`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;
/// The event came from `clEnqueueAcquireDX9ObjectsINTEL`.
///
/// In `command_type`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;
/// The event came from `clEnqueueReleaseDX9ObjectsINTEL`.
///
/// In `command_type`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// Drivers list `cl_intel_sharing_format_query`, not this name. From `cl_intel_sharing_format_query_dx9`.
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_dx9";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_sharing_format_query_dx9`.
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// Drivers list `cl_intel_sharing_format_query`, not this name. From `cl_intel_sharing_format_query_va_api`.
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_va_api";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_sharing_format_query_va_api`.
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_va_api_media_sharing";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0x0;
/// The VA-API display is not valid, or the context's devices cannot share with it.
///
/// In `status_code`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;
/// The VA-API surface cannot be shared, or the memory object was not created from one.
///
/// In `status_code`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;
/// A shared VA-API surface is acquired already, and was not released.
///
/// In `status_code`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;
/// A shared VA-API surface was used or released while it was not acquired.
///
/// In `status_code`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;
/// The object to find devices for is a `VADisplay`.
///
/// In `va_api_device_source_intel`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;
/// Lists only the devices that are associated with the VA-API display.
///
/// In `va_api_device_set_intel`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;
/// Lists every device that can share with the VA-API display.
///
/// In `va_api_device_set_intel`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;
/// Names the VA-API display whose surfaces a new context shares.
///
/// As a key, it takes `VADisplay`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_info = 0x4097;
/// The `surface` that was given to `clCreateFromVA_APIMediaSurfaceINTEL`.
///
/// `clGetMemObjectInfo` returns `VASurfaceID*`. Typed: [`query::mem_info::VA_API_MEDIA_SURFACE_INTEL`]. In `mem_info`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;
/// Which plane of its VA-API surface the image shows.
///
/// `clGetImageInfo` returns `cl_uint`. Typed: [`query::image_info::VA_API_PLANE_INTEL`]. In `image_info`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;
/// The event came from `clEnqueueAcquireVA_APIMediaSurfacesINTEL`.
///
/// In `command_type`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;
/// The event came from `clEnqueueReleaseVA_APIMediaSurfacesINTEL`.
///
/// In `command_type`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;
/// A pointer to `clCreateAcceleratorINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clCreateAcceleratorINTEL_t = Option<unsafe extern "system" fn(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel>;
/// A pointer to `clCreateAcceleratorINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clCreateAcceleratorINTEL_fn = clCreateAcceleratorINTEL_t;
/// A pointer to `clGetAcceleratorInfoINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clGetAcceleratorInfoINTEL_t = Option<unsafe extern "system" fn(accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetAcceleratorInfoINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clGetAcceleratorInfoINTEL_fn = clGetAcceleratorInfoINTEL_t;
/// A pointer to `clRetainAcceleratorINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clRetainAcceleratorINTEL_t = Option<unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int>;
/// A pointer to `clRetainAcceleratorINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clRetainAcceleratorINTEL_fn = clRetainAcceleratorINTEL_t;
/// A pointer to `clReleaseAcceleratorINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clReleaseAcceleratorINTEL_t = Option<unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int>;
/// A pointer to `clReleaseAcceleratorINTEL`. From `cl_intel_accelerator` with OpenCL 1.2.
#[cfg(feature = "cl_intel_accelerator")]
pub type clReleaseAcceleratorINTEL_fn = clReleaseAcceleratorINTEL_t;
/// A pointer to `clHostMemAllocINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clHostMemAllocINTEL_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void>;
/// A pointer to `clHostMemAllocINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clHostMemAllocINTEL_fn = clHostMemAllocINTEL_t;
/// A pointer to `clDeviceMemAllocINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clDeviceMemAllocINTEL_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void>;
/// A pointer to `clDeviceMemAllocINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clDeviceMemAllocINTEL_fn = clDeviceMemAllocINTEL_t;
/// A pointer to `clSharedMemAllocINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clSharedMemAllocINTEL_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void>;
/// A pointer to `clSharedMemAllocINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clSharedMemAllocINTEL_fn = clSharedMemAllocINTEL_t;
/// A pointer to `clMemFreeINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clMemFreeINTEL_t = Option<unsafe extern "system" fn(context: cl_context, ptr: *mut c_void) -> cl_int>;
/// A pointer to `clMemFreeINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clMemFreeINTEL_fn = clMemFreeINTEL_t;
/// A pointer to `clMemBlockingFreeINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clMemBlockingFreeINTEL_t = Option<unsafe extern "system" fn(context: cl_context, ptr: *mut c_void) -> cl_int>;
/// A pointer to `clMemBlockingFreeINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clMemBlockingFreeINTEL_fn = clMemBlockingFreeINTEL_t;
/// A pointer to `clGetMemAllocInfoINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clGetMemAllocInfoINTEL_t = Option<unsafe extern "system" fn(context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetMemAllocInfoINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clGetMemAllocInfoINTEL_fn = clGetMemAllocInfoINTEL_t;
/// A pointer to `clSetKernelArgMemPointerINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clSetKernelArgMemPointerINTEL_t = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int>;
/// A pointer to `clSetKernelArgMemPointerINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clSetKernelArgMemPointerINTEL_fn = clSetKernelArgMemPointerINTEL_t;
/// A pointer to `clEnqueueMemFillINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemFillINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMemFillINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemFillINTEL_fn = clEnqueueMemFillINTEL_t;
/// A pointer to `clEnqueueMemcpyINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemcpyINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMemcpyINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemcpyINTEL_fn = clEnqueueMemcpyINTEL_t;
/// A pointer to `clEnqueueMemAdviseINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemAdviseINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, ptr: *const c_void, size: usize, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMemAdviseINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemAdviseINTEL_fn = clEnqueueMemAdviseINTEL_t;
/// A pointer to `clEnqueueMigrateMemINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
pub type clEnqueueMigrateMemINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, ptr: *const c_void, size: usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMigrateMemINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
pub type clEnqueueMigrateMemINTEL_fn = clEnqueueMigrateMemINTEL_t;
/// A pointer to `clEnqueueMemsetINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemsetINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMemsetINTEL`. From `cl_intel_unified_shared_memory` with OpenCL 2.0.
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub type clEnqueueMemsetINTEL_fn = clEnqueueMemsetINTEL_t;
/// A pointer to `clCreateBufferWithPropertiesINTEL`. From `cl_intel_create_buffer_with_properties`.
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
pub type clCreateBufferWithPropertiesINTEL_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateBufferWithPropertiesINTEL`. From `cl_intel_create_buffer_with_properties`.
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
pub type clCreateBufferWithPropertiesINTEL_fn = clCreateBufferWithPropertiesINTEL_t;
/// A pointer to `clEnqueueReadHostPipeINTEL`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub type clEnqueueReadHostPipeINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReadHostPipeINTEL`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub type clEnqueueReadHostPipeINTEL_fn = clEnqueueReadHostPipeINTEL_t;
/// A pointer to `clEnqueueWriteHostPipeINTEL`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub type clEnqueueWriteHostPipeINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueWriteHostPipeINTEL`. From `cl_intel_program_scope_host_pipe`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
pub type clEnqueueWriteHostPipeINTEL_fn = clEnqueueWriteHostPipeINTEL_t;
/// A pointer to `clGetSupportedGLTextureFormatsINTEL`. From `cl_intel_sharing_format_query_gl`.
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
pub type clGetSupportedGLTextureFormatsINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSupportedGLTextureFormatsINTEL`. From `cl_intel_sharing_format_query_gl`.
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
pub type clGetSupportedGLTextureFormatsINTEL_fn = clGetSupportedGLTextureFormatsINTEL_t;
/// A pointer to `clGetSupportedD3D10TextureFormatsINTEL`. From `cl_intel_sharing_format_query_d3d10`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
pub type clGetSupportedD3D10TextureFormatsINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSupportedD3D10TextureFormatsINTEL`. From `cl_intel_sharing_format_query_d3d10`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
pub type clGetSupportedD3D10TextureFormatsINTEL_fn = clGetSupportedD3D10TextureFormatsINTEL_t;
/// A pointer to `clGetSupportedD3D11TextureFormatsINTEL`. From `cl_intel_sharing_format_query_d3d11`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
pub type clGetSupportedD3D11TextureFormatsINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSupportedD3D11TextureFormatsINTEL`. From `cl_intel_sharing_format_query_d3d11`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
pub type clGetSupportedD3D11TextureFormatsINTEL_fn = clGetSupportedD3D11TextureFormatsINTEL_t;
/// A pointer to `clGetDeviceIDsFromDX9INTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clGetDeviceIDsFromDX9INTEL_t = Option<unsafe extern "system" fn(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetDeviceIDsFromDX9INTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clGetDeviceIDsFromDX9INTEL_fn = clGetDeviceIDsFromDX9INTEL_t;
/// A pointer to `clCreateFromDX9MediaSurfaceINTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clCreateFromDX9MediaSurfaceINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, sharedHandle: *mut c_void, plane: c_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromDX9MediaSurfaceINTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clCreateFromDX9MediaSurfaceINTEL_fn = clCreateFromDX9MediaSurfaceINTEL_t;
/// A pointer to `clEnqueueAcquireDX9ObjectsINTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clEnqueueAcquireDX9ObjectsINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueAcquireDX9ObjectsINTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clEnqueueAcquireDX9ObjectsINTEL_fn = clEnqueueAcquireDX9ObjectsINTEL_t;
/// A pointer to `clEnqueueReleaseDX9ObjectsINTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clEnqueueReleaseDX9ObjectsINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseDX9ObjectsINTEL`. From `cl_intel_dx9_media_sharing`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
pub type clEnqueueReleaseDX9ObjectsINTEL_fn = clEnqueueReleaseDX9ObjectsINTEL_t;
/// A pointer to `clGetSupportedDX9MediaSurfaceFormatsINTEL`. From `cl_intel_sharing_format_query_dx9`.
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut c_uint, num_surface_formats: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSupportedDX9MediaSurfaceFormatsINTEL`. From `cl_intel_sharing_format_query_dx9`.
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_fn = clGetSupportedDX9MediaSurfaceFormatsINTEL_t;
/// A pointer to `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`. From `cl_intel_sharing_format_query_va_api`.
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut c_void, num_surface_formats: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`. From `cl_intel_sharing_format_query_va_api`.
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn = clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t;
/// A pointer to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t = Option<unsafe extern "system" fn(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn = clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t;
/// A pointer to `clCreateFromVA_APIMediaSurfaceINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clCreateFromVA_APIMediaSurfaceINTEL_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, surface: *mut c_uint, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromVA_APIMediaSurfaceINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clCreateFromVA_APIMediaSurfaceINTEL_fn = clCreateFromVA_APIMediaSurfaceINTEL_t;
/// A pointer to `clEnqueueAcquireVA_APIMediaSurfacesINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueAcquireVA_APIMediaSurfacesINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn = clEnqueueAcquireVA_APIMediaSurfacesINTEL_t;
/// A pointer to `clEnqueueReleaseVA_APIMediaSurfacesINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseVA_APIMediaSurfacesINTEL`. From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn = clEnqueueReleaseVA_APIMediaSurfacesINTEL_t;
/// A pointer to `clTrackLiveObjectsIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clTrackLiveObjectsIntelFPGA_t = clTrackLiveObjectsIntelFPGA_fn;
/// A pointer to `clReportLiveObjectsIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clReportLiveObjectsIntelFPGA_t = clReportLiveObjectsIntelFPGA_fn;
/// A pointer to `clReadPipeIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clReadPipeIntelFPGA_t = clReadPipeIntelFPGA_fn;
/// A pointer to `clWritePipeIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clWritePipeIntelFPGA_t = clWritePipeIntelFPGA_fn;
/// A pointer to `clMapHostPipeIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clMapHostPipeIntelFPGA_t = clMapHostPipeIntelFPGA_fn;
/// A pointer to `clUnmapHostPipeIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clUnmapHostPipeIntelFPGA_t = clUnmapHostPipeIntelFPGA_fn;
/// A pointer to `clGetProfileInfoIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clGetProfileInfoIntelFPGA_t = clGetProfileInfoIntelFPGA_fn;
/// A pointer to `clGetProfileDataDeviceIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clGetProfileDataDeviceIntelFPGA_t = clGetProfileDataDeviceIntelFPGA_fn;
/// A pointer to `clGetBoardExtensionFunctionAddressIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clGetBoardExtensionFunctionAddressIntelFPGA_t = clGetBoardExtensionFunctionAddressIntelFPGA_fn;
/// A pointer to `clSetDeviceExceptionCallbackIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clSetDeviceExceptionCallbackIntelFPGA_t = clSetDeviceExceptionCallbackIntelFPGA_fn;
/// A pointer to `clCreateProgramWithBinaryAndProgramDeviceIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clCreateProgramWithBinaryAndProgramDeviceIntelFPGA_t = clCreateProgramWithBinaryAndProgramDeviceIntelFPGA_fn;
/// A pointer to `clReconfigurePLLIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clReconfigurePLLIntelFPGA_t = clReconfigurePLLIntelFPGA_fn;
/// A pointer to `clResetKernelsIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clResetKernelsIntelFPGA_t = clResetKernelsIntelFPGA_fn;
/// A pointer to `clSetBoardLibraryIntelFPGA`. From `intel`.
#[cfg(feature = "intel")]
pub type clSetBoardLibraryIntelFPGA_t = clSetBoardLibraryIntelFPGA_fn;
/// A pointer to `clEnqueueReadGlobalVariableINTEL`. From `cl_intel_global_variable_access`.
#[cfg(feature = "cl_intel_global_variable_access")]
pub type clEnqueueReadGlobalVariableINTEL_t = clEnqueueReadGlobalVariableINTEL_fn;
/// A pointer to `clEnqueueWriteGlobalVariableINTEL`. From `cl_intel_global_variable_access`.
#[cfg(feature = "cl_intel_global_variable_access")]
pub type clEnqueueWriteGlobalVariableINTEL_t = clEnqueueWriteGlobalVariableINTEL_fn;
