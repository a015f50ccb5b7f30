// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_APPLE_SetMemObjectDestructor`.
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_NAME: &CStr = c"cl_APPLE_SetMemObjectDestructor";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_APPLE_SetMemObjectDestructor`.
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION: cl_version = 0x0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_NAME: &CStr = c"cl_APPLE_ContextLoggingFunctions";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION: cl_version = 0x0;
/// A pointer to `clSetMemObjectDestructorAPPLE`. From `cl_APPLE_SetMemObjectDestructor`.
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
pub type clSetMemObjectDestructorAPPLE_t = Option<unsafe extern "system" fn(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clSetMemObjectDestructorAPPLE`. From `cl_APPLE_SetMemObjectDestructor`.
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
pub type clSetMemObjectDestructorAPPLE_fn = clSetMemObjectDestructorAPPLE_t;
/// A pointer to `clLogMessagesToSystemLogAPPLE`. From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub type clLogMessagesToSystemLogAPPLE_t = Option<unsafe extern "system" fn(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>;
/// A pointer to `clLogMessagesToSystemLogAPPLE`. From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub type clLogMessagesToSystemLogAPPLE_fn = clLogMessagesToSystemLogAPPLE_t;
/// A pointer to `clLogMessagesToStdoutAPPLE`. From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub type clLogMessagesToStdoutAPPLE_t = Option<unsafe extern "system" fn(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>;
/// A pointer to `clLogMessagesToStdoutAPPLE`. From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub type clLogMessagesToStdoutAPPLE_fn = clLogMessagesToStdoutAPPLE_t;
/// A pointer to `clLogMessagesToStderrAPPLE`. From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub type clLogMessagesToStderrAPPLE_t = Option<unsafe extern "system" fn(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>;
/// A pointer to `clLogMessagesToStderrAPPLE`. From `cl_APPLE_ContextLoggingFunctions`.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
pub type clLogMessagesToStderrAPPLE_fn = clLogMessagesToStderrAPPLE_t;
/// A pointer to `clGetGLContextInfoAPPLE`. From `cl_APPLE_gl_sharing`.
#[cfg(feature = "cl_APPLE_gl_sharing")]
pub type clGetGLContextInfoAPPLE_t = clGetGLContextInfoAPPLE_fn;
/// A pointer to `clCreateImageFromIOSurface2DAPPLE`. From `apple`.
#[cfg(feature = "apple")]
pub type clCreateImageFromIOSurface2DAPPLE_t = clCreateImageFromIOSurface2DAPPLE_fn;
/// A pointer to `clCreateImageFromIOSurfaceWithPropertiesAPPLE`. From `apple`.
#[cfg(feature = "apple")]
pub type clCreateImageFromIOSurfaceWithPropertiesAPPLE_t = clCreateImageFromIOSurfaceWithPropertiesAPPLE_fn;
/// A pointer to `clCreateCommandQueueWithPropertiesAPPLE`. From `cl_APPLE_command_queue_priority`, or from `cl_APPLE_command_queue_select_compute_units`.
#[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
pub type clCreateCommandQueueWithPropertiesAPPLE_t = clCreateCommandQueueWithPropertiesAPPLE_fn;
