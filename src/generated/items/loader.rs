// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub const CL_LOADER_INFO_EXTENSION_NAME: &CStr = c"cl_loader_info";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub const CL_LOADER_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// The version of OpenCL that the loader supports, as text.
///
/// `clGetICDLoaderInfoOCLICD` returns `char[]`. Typed: [`query::icdl_info::OCL_VERSION`]. In `icdl_info`. From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;
/// The loader's own version, as text.
///
/// `clGetICDLoaderInfoOCLICD` returns `char[]`. Typed: [`query::icdl_info::VERSION`]. In `icdl_info`. From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub const CL_ICDL_VERSION: cl_icdl_info = 2;
/// The name of the loader.
///
/// `clGetICDLoaderInfoOCLICD` returns `char[]`. Typed: [`query::icdl_info::NAME`]. In `icdl_info`. From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub const CL_ICDL_NAME: cl_icdl_info = 3;
/// The name of the loader's vendor.
///
/// `clGetICDLoaderInfoOCLICD` returns `char[]`. Typed: [`query::icdl_info::VENDOR`]. In `icdl_info`. From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub const CL_LOADER_LAYERS_EXTENSION_NAME: &CStr = c"cl_loader_layers";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub const CL_LOADER_LAYERS_EXTENSION_VERSION: cl_version = 0x400001;
/// The version of the layer API that the layer implements.
///
/// `clGetLayerInfo` returns `cl_layer_api_version`. Typed: [`query::layer_info::API_VERSION`]. In `layer_info`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;
/// The name of the layer.
///
/// `clGetLayerInfo` returns `char[]`. Typed: [`query::layer_info::NAME`]. In `layer_info`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;
/// Version 1.0.0 of the layer API.
///
/// In `layer_api_version`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub const CL_LAYER_API_VERSION_100: cl_layer_api_version = 100;
/// Closes the property list of `clInitLayerWithProperties`.
///
/// In `layer_properties`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;
/// A pointer to `clGetLayerInfo`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type pfn_clGetLayerInfo = clGetLayerInfo_t;
/// A pointer to `clInitLayer`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type pfn_clInitLayer = clInitLayer_t;
/// A pointer to `clInitLayerWithProperties`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type pfn_clInitLayerWithProperties = clInitLayerWithProperties_t;
/// A pointer to `clDeinitLayer`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type pfn_clDeinitLayer = clDeinitLayer_t;
/// A pointer to `clGetICDLoaderInfoOCLICD`. From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub type clGetICDLoaderInfoOCLICD_t = Option<unsafe extern "system" fn(param_name: cl_icdl_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetICDLoaderInfoOCLICD`. From `cl_loader_info`.
#[cfg(feature = "cl_loader_info")]
pub type clGetICDLoaderInfoOCLICD_fn = clGetICDLoaderInfoOCLICD_t;
/// A pointer to `clGetLayerInfo`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clGetLayerInfo_t = Option<unsafe extern "system" fn(param_name: cl_layer_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetLayerInfo`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clGetLayerInfo_fn = clGetLayerInfo_t;
/// A pointer to `clInitLayer`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clInitLayer_t = Option<unsafe extern "system" fn(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch) -> cl_int>;
/// A pointer to `clInitLayer`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clInitLayer_fn = clInitLayer_t;
/// A pointer to `clInitLayerWithProperties`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clInitLayerWithProperties_t = Option<unsafe extern "system" fn(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch, properties: *const cl_layer_properties) -> cl_int>;
/// A pointer to `clInitLayerWithProperties`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clInitLayerWithProperties_fn = clInitLayerWithProperties_t;
/// A pointer to `clDeinitLayer`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clDeinitLayer_t = Option<unsafe extern "system" fn() -> cl_int>;
/// A pointer to `clDeinitLayer`. From `cl_loader_layers`.
#[cfg(feature = "cl_loader_layers")]
pub type clDeinitLayer_fn = clDeinitLayer_t;
