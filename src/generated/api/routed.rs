// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

const SLOTS: usize = 208;
/// The extensions that a route can need, in sorted order.
const EXTENSIONS: &[&str] = &[
    "cl_APPLE_gl_sharing",
    "cl_amd_assembly_program",
    "cl_amd_bus_addressable_memory",
    "cl_amd_copy_buffer_p2p",
    "cl_amd_planar_yuv",
    "cl_arm_import_memory",
    "cl_arm_shared_virtual_memory",
    "cl_ext_buffer_device_address",
    "cl_ext_device_fission",
    "cl_ext_image_requirements_info",
    "cl_ext_migrate_memobject",
    "cl_img_cancel_command",
    "cl_img_generate_mipmap",
    "cl_img_use_gralloc_ptr",
    "cl_intel_accelerator",
    "cl_intel_create_buffer_with_properties",
    "cl_intel_dx9_media_sharing",
    "cl_intel_global_variable_access",
    "cl_intel_program_scope_host_pipe",
    "cl_intel_sharing_format_query",
    "cl_intel_subgroups",
    "cl_intel_unified_shared_memory",
    "cl_intel_va_api_media_sharing",
    "cl_khr_command_buffer",
    "cl_khr_command_buffer_multi_device",
    "cl_khr_command_buffer_mutable_dispatch",
    "cl_khr_create_command_queue",
    "cl_khr_d3d10_sharing",
    "cl_khr_d3d11_sharing",
    "cl_khr_dx9_media_sharing",
    "cl_khr_egl_event",
    "cl_khr_egl_image",
    "cl_khr_external_memory",
    "cl_khr_external_semaphore",
    "cl_khr_external_semaphore_sync_fd",
    "cl_khr_gl_event",
    "cl_khr_gl_sharing",
    "cl_khr_icd",
    "cl_khr_il_program",
    "cl_khr_semaphore",
    "cl_khr_subgroups",
    "cl_khr_suggested_local_work_size",
    "cl_khr_terminate_context",
    "cl_khr_unified_svm",
    "cl_nv_create_buffer",
    "cl_nv_d3d10_sharing",
    "cl_nv_d3d11_sharing",
    "cl_nv_d3d9_sharing",
    "cl_nv_kernel_attribute",
    "cl_pocl_content_size",
    "cl_qcom_ext_host_ptr",
    "cl_qcom_perf_hint",
];
#[allow(dead_code)]
static KIND_CL_ACCELERATOR_INTEL: route::Kind = route::Kind::new(Some(14), -1094);
#[allow(dead_code)]
static KIND_CL_COMMAND_BUFFER_KHR: route::Kind = route::Kind::new(Some(23), -1138);
#[allow(dead_code)]
static KIND_CL_MUTABLE_COMMAND_KHR: route::Kind = route::Kind::new(Some(25), -1141);
#[allow(dead_code)]
static KIND_CL_PERFCOUNTER_AMD: route::Kind = route::Kind::new(None, -59);
#[allow(dead_code)]
static KIND_CL_SEMAPHORE_KHR: route::Kind = route::Kind::new(Some(39), -1142);
#[allow(dead_code)]
static KIND_CL_THREADTRACE_AMD: route::Kind = route::Kind::new(None, -59);
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCreateCommandBufferKHR: route::Function = route::Function { name: c"clCreateCommandBufferKHR", slot: 0, listed_as: &[23], revisions: None, export: None };
/// Creates an empty command buffer for the given queues, ready to record.
///
/// Release the result with `clReleaseCommandBufferKHR`. It can fail with `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of the first object in `queues`. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `queues` is readable for `num_queues` elements, each of which is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateCommandBufferKHR(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr {
    match ROUTE_clCreateCommandBufferKHR.at(match route::first(queues, num_queues as _) { Some(__first) => route::Core::cl_command_queue.owner(__first.raw, &ROUTE_clCreateCommandBufferKHR), None => route::EMPTY_LIST }) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_command_buffer_khr>(__address)(num_queues, queues, properties, errcode_ret); KIND_CL_COMMAND_BUFFER_KHR.created(__result.raw, __platform, &ROUTE_clCreateCommandBufferKHR); __result },
        Err(__status) => cl_command_buffer_khr { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCreateCommandBufferKHR<const PLATFORM: usize>(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr {
    match ROUTE_clCreateCommandBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_command_buffer_khr>(__address)(num_queues, queues, properties, errcode_ret); KIND_CL_COMMAND_BUFFER_KHR.created(__result.raw, __platform, &ROUTE_clCreateCommandBufferKHR); __result },
        Err(__status) => cl_command_buffer_khr { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clFinalizeCommandBufferKHR: route::Function = route::Function { name: c"clFinalizeCommandBufferKHR", slot: 1, listed_as: &[23], revisions: None, export: None };
/// Ends recording for good, so that the commands can run once all arguments are set; one thread at a time.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinalizeCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object. No other thread uses this command buffer during the call.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clFinalizeCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int {
    match ROUTE_clFinalizeCommandBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clFinalizeCommandBufferKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(command_buffer),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clRetainCommandBufferKHR: route::Function = route::Function { name: c"clRetainCommandBufferKHR", slot: 2, listed_as: &[23], revisions: None, export: None };
/// Adds a reference to a command buffer, to be dropped with `clReleaseCommandBufferKHR`.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRetainCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int {
    match ROUTE_clRetainCommandBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clRetainCommandBufferKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(command_buffer); KIND_CL_COMMAND_BUFFER_KHR.retained(command_buffer.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clRetainCommandBufferKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr) -> cl_int {
    match ROUTE_clRetainCommandBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(command_buffer); KIND_CL_COMMAND_BUFFER_KHR.retained(command_buffer.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clReleaseCommandBufferKHR: route::Function = route::Function { name: c"clReleaseCommandBufferKHR", slot: 3, listed_as: &[23], revisions: None, export: None };
/// Drops a reference to a command buffer, which is freed once none is left and it has stopped running.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReleaseCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int {
    match ROUTE_clReleaseCommandBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clReleaseCommandBufferKHR)) {
        Ok((__platform, __address)) => KIND_CL_COMMAND_BUFFER_KHR.release(command_buffer.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(command_buffer)),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clReleaseCommandBufferKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr) -> cl_int {
    match ROUTE_clReleaseCommandBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => KIND_CL_COMMAND_BUFFER_KHR.release(command_buffer.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(command_buffer)),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clEnqueueCommandBufferKHR: route::Function = route::Function { name: c"clEnqueueCommandBufferKHR", slot: 4, listed_as: &[23], revisions: None, export: None };
/// Enqueues one run of a command buffer in the executable state, on its own queues or on compatible ones.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of the first object in `queues`, or to the platform of `command_buffer` if the list is empty. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `queues` is null if `num_queues` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_queues` elements, each of which is a valid object.
/// - `command_buffer` is a valid object. Each of its earlier runs has completed or is ordered before this one, unless it was created with `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`. What its commands were recorded with is still valid.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueCommandBufferKHR(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueCommandBufferKHR.at(match route::first(queues, num_queues as _) { Some(__first) => route::Core::cl_command_queue.owner(__first.raw, &ROUTE_clEnqueueCommandBufferKHR), None => KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clEnqueueCommandBufferKHR) }) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(num_queues, queues, command_buffer, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandBarrierWithWaitListKHR: route::Function = route::Function { name: c"clCommandBarrierWithWaitListKHR", slot: 5, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a barrier: later commands wait for the listed sync points or, with none, for all earlier ones.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandBarrierWithWaitListKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandBarrierWithWaitListKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandBarrierWithWaitListKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandBarrierWithWaitListKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandBarrierWithWaitListKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandBarrierWithWaitListKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandCopyBufferKHR: route::Function = route::Function { name: c"clCommandCopyBufferKHR", slot: 6, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer`, `src_buffer` and `dst_buffer` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandCopyBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandCopyBufferKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandCopyBufferKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandCopyBufferRectKHR: route::Function = route::Function { name: c"clCommandCopyBufferRectKHR", slot: 7, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferRectKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer`, `src_buffer` and `dst_buffer` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `src_origin` is readable for 3 elements.
/// - `dst_origin` is readable for 3 elements.
/// - `region` is readable for 3 elements.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandCopyBufferRectKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyBufferRectKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandCopyBufferRectKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandCopyBufferRectKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyBufferRectKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandCopyBufferToImageKHR: route::Function = route::Function { name: c"clCommandCopyBufferToImageKHR", slot: 8, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
///
/// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferToImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer`, `src_buffer` and `dst_image` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `dst_origin` is readable for 3 elements, or 4 if `dst_image` is a mipmapped 2D array or 3D image.
/// - `region` is readable for 3 elements.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandCopyBufferToImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyBufferToImageKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandCopyBufferToImageKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_buffer, dst_image, src_offset, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandCopyBufferToImageKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyBufferToImageKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_buffer, dst_image, src_offset, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandCopyImageKHR: route::Function = route::Function { name: c"clCommandCopyImageKHR", slot: 9, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a copy between images of one format; origins and region are in pixels.
///
/// It can fail with `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer`, `src_image` and `dst_image` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `src_origin` is readable for 3 elements, or 4 if `src_image` is a mipmapped 2D array or 3D image.
/// - `dst_origin` is readable for 3 elements, or 4 if `dst_image` is a mipmapped 2D array or 3D image.
/// - `region` is readable for 3 elements.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandCopyImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyImageKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandCopyImageKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_image, dst_image, src_origin, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandCopyImageKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyImageKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_image, dst_image, src_origin, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandCopyImageToBufferKHR: route::Function = route::Function { name: c"clCommandCopyImageToBufferKHR", slot: 10, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
///
/// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageToBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer`, `src_image` and `dst_buffer` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `src_origin` is readable for 3 elements, or 4 if `src_image` is a mipmapped 2D array or 3D image.
/// - `region` is readable for 3 elements.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandCopyImageToBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyImageToBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandCopyImageToBufferKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_image, dst_buffer, src_origin, region, dst_offset, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandCopyImageToBufferKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandCopyImageToBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, src_image, dst_buffer, src_origin, region, dst_offset, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandFillBufferKHR: route::Function = route::Function { name: c"clCommandFillBufferKHR", slot: 11, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a fill with a repeated pattern; offset and size are in bytes, and multiples of `pattern_size`.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` and `buffer` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `pattern` is readable for `pattern_size` bytes.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandFillBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandFillBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandFillBufferKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, buffer, pattern, pattern_size, offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandFillBufferKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandFillBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, buffer, pattern, pattern_size, offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandFillImageKHR: route::Function = route::Function { name: c"clCommandFillImageKHR", slot: 12, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
///
/// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` and `image` are valid objects.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `fill_color` is readable for a color for `image`. It is four floats, or four 32-bit integers if the channels are unnormalized integers. For the channel order `CL_DEPTH` it is one float.
/// - `origin` is readable for 3 elements, or 4 if `image` is a mipmapped 2D array or 3D image.
/// - `region` is readable for 3 elements.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandFillImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandFillImageKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandFillImageKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, image, fill_color, origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandFillImageKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandFillImageKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, image, fill_color, origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandNDRangeKernelKHR: route::Function = route::Function { name: c"clCommandNDRangeKernelKHR", slot: 13, listed_as: &[23], revisions: None, export: None };
/// Records a kernel run with the arguments as they are now, but does not keep their objects alive.
///
/// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandNDRangeKernelKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `kernel` is a valid object. The objects and pointers that were set as its arguments stay valid until the command buffer is released or an update replaces them, since neither a kernel nor a command buffer retains them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
/// - `global_work_offset` is null, or is readable for `work_dim` elements.
/// - `global_work_size` is readable for `work_dim` elements. From OpenCL 2.1 it may be null, and no work-item then runs.
/// - `local_work_size` is null, or is readable for `work_dim` elements.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is writable for one `cl_mutable_command_khr`. It may be null, and must be without `cl_khr_command_buffer_mutable_dispatch`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandNDRangeKernelKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandNDRangeKernelKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandNDRangeKernelKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandNDRangeKernelKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandNDRangeKernelKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clGetCommandBufferInfoKHR: route::Function = route::Function { name: c"clGetCommandBufferInfoKHR", slot: 14, listed_as: &[23], revisions: None, export: None };
/// Reads one fact about a command buffer, such as its state; `param_value_size` is in bytes.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandBufferInfoKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetCommandBufferInfoKHR(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetCommandBufferInfoKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clGetCommandBufferInfoKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(command_buffer, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandSVMMemcpyKHR: route::Function = route::Function { name: c"clCommandSVMMemcpyKHR", slot: 15, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a copy of `size` bytes in shared virtual memory; the ranges cannot overlap.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemcpyKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `dst_ptr` is writable for `size` bytes. It is so whenever the command buffer runs, and nothing else reads or writes it meanwhile. It is in an SVM allocation, unless the device supports system allocations.
/// - `src_ptr` is readable for `size` bytes. It is so whenever the command buffer runs, and nothing writes to it meanwhile. It is in an SVM allocation, unless the device supports system allocations.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandSVMMemcpyKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandSVMMemcpyKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandSVMMemcpyKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, dst_ptr, src_ptr, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandSVMMemcpyKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandSVMMemcpyKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, dst_ptr, src_ptr, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clCommandSVMMemFillKHR: route::Function = route::Function { name: c"clCommandSVMMemFillKHR", slot: 16, listed_as: &[23], revisions: Some(0x9005..=u32::MAX), export: None };
/// Records a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
///
/// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemFillKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer`, and report revision 0.9.5 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
/// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `svm_ptr` is writable for `size` bytes. It is so whenever the command buffer runs, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
/// - `pattern` is readable for `pattern_size` bytes.
/// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
/// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
/// - `mutable_handle` is null.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCommandSVMMemFillKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandSVMMemFillKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clCommandSVMMemFillKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, svm_ptr, pattern, pattern_size, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clCommandSVMMemFillKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
    match ROUTE_clCommandSVMMemFillKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_buffer, command_queue, properties, svm_ptr, pattern, pattern_size, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle); if __result == 0 { KIND_CL_MUTABLE_COMMAND_KHR.created_in(mutable_handle.cast(), 1, &KIND_CL_COMMAND_BUFFER_KHR, command_buffer.raw) } __result },
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clRemapCommandBufferKHR: route::Function = route::Function { name: c"clRemapCommandBufferKHR", slot: 17, listed_as: &[24], revisions: None, export: None };
/// Creates a copy of a command buffer whose commands run on other queues, perhaps of other devices.
///
/// Release the result with `clReleaseCommandBufferKHR`. It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRemapCommandBufferKHR.html). From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer_multi_device`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object.
/// - `queues` is readable for `num_queues` elements, each of which is a valid object.
/// - `handles` is null if `num_handles` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_handles` elements, each of which is a valid object.
/// - `handles_ret` is null if `num_handles` is 0, which an empty slice's pointer is not. Otherwise it is writable for `num_handles` elements.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRemapCommandBufferKHR(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr {
    match ROUTE_clRemapCommandBufferKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clRemapCommandBufferKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_command_buffer_khr>(__address)(command_buffer, automatic, num_queues, queues, num_handles, handles, handles_ret, errcode_ret); KIND_CL_COMMAND_BUFFER_KHR.created(__result.raw, __platform, &ROUTE_clRemapCommandBufferKHR); if !__result.is_null() { KIND_CL_MUTABLE_COMMAND_KHR.created_in(handles_ret.cast(), num_handles as _, &KIND_CL_COMMAND_BUFFER_KHR, __result.raw) } __result },
        Err(__status) => cl_command_buffer_khr { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
unsafe extern "system" fn bound_clRemapCommandBufferKHR<const PLATFORM: usize>(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr {
    match ROUTE_clRemapCommandBufferKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_command_buffer_khr>(__address)(command_buffer, automatic, num_queues, queues, num_handles, handles, handles_ret, errcode_ret); KIND_CL_COMMAND_BUFFER_KHR.created(__result.raw, __platform, &ROUTE_clRemapCommandBufferKHR); if !__result.is_null() { KIND_CL_MUTABLE_COMMAND_KHR.created_in(handles_ret.cast(), num_handles as _, &KIND_CL_COMMAND_BUFFER_KHR, __result.raw) } __result },
        Err(__status) => cl_command_buffer_khr { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clUpdateMutableCommandsKHR: route::Function = route::Function { name: c"clUpdateMutableCommandsKHR", slot: 18, listed_as: &[25], revisions: Some(0x9002..=u32::MAX), export: None };
/// Changes commands of a finalized, mutable command buffer, all or none; one thread at a time.
///
/// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUpdateMutableCommandsKHR.html). From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command_buffer`. That platform or one of its devices must list `cl_khr_command_buffer_mutable_dispatch`, and report revision 0.9.2 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_buffer` is a valid object. No other thread uses this command buffer during the call.
/// - `config_types` is null if `num_configs` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_configs` elements.
/// - `configs` is null if `num_configs` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_configs` elements, each of which is a pointer to what the same element of `config_types` calls for. For `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`, that is a `cl_mutable_dispatch_config_khr`. The new arguments and sizes meet the conditions of `clCommandNDRangeKernelKHR`. They add no work-groups if `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR` was asserted.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clUpdateMutableCommandsKHR(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int {
    match ROUTE_clUpdateMutableCommandsKHR.at(KIND_CL_COMMAND_BUFFER_KHR.owner(command_buffer.raw, &ROUTE_clUpdateMutableCommandsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(command_buffer, num_configs, config_types, configs),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clGetMutableCommandInfoKHR: route::Function = route::Function { name: c"clGetMutableCommandInfoKHR", slot: 19, listed_as: &[25], revisions: None, export: None };
/// Reads one fact about a recorded command, such as its work size; `param_value_size` is in bytes.
///
/// It can fail with `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMutableCommandInfoKHR.html). From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
///
/// The call goes to the platform of `command`. That platform or one of its devices must list `cl_khr_command_buffer_mutable_dispatch`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetMutableCommandInfoKHR(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetMutableCommandInfoKHR.at(KIND_CL_MUTABLE_COMMAND_KHR.owner(command.raw, &ROUTE_clGetMutableCommandInfoKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(command, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
const ROUTE_clSetMemObjectDestructorAPPLE: route::Function = route::Function { name: c"clSetMemObjectDestructorAPPLE", slot: 20, listed_as: &[], revisions: None, export: export!(clSetMemObjectDestructorAPPLE) };
/// Registers a function to run as a memory object is destroyed; OpenCL 1.1 has `clSetMemObjectDestructorCallback`.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_SetMemObjectDestructor`.
///
/// The call goes to the platform of `memobj`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `memobj` is a valid object.
/// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
/// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetMemObjectDestructorAPPLE(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
    match ROUTE_clSetMemObjectDestructorAPPLE.at(route::Core::cl_mem.owner(memobj.raw, &ROUTE_clSetMemObjectDestructorAPPLE)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(memobj, pfn_notify, user_data),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
const ROUTE_clLogMessagesToSystemLogAPPLE: route::Function = route::Function { name: c"clLogMessagesToSystemLogAPPLE", slot: 21, listed_as: &[], revisions: None, export: export!(clLogMessagesToSystemLogAPPLE) };
/// A `pfn_notify` for `clCreateContext` that sends each message to Apple's system log.
///
/// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `errstr` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - `private_info` is readable for `cb` bytes. No source says whether it may be null.
/// - `user_data` is null, or is the value that was registered with this function as a callback.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
#[inline]
pub unsafe extern "system" fn clLogMessagesToSystemLogAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
    match ROUTE_clLogMessagesToSystemLogAPPLE.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(__address)(errstr, private_info, cb, user_data),
        Err(__status) => (),
    }
}
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
const ROUTE_clLogMessagesToStdoutAPPLE: route::Function = route::Function { name: c"clLogMessagesToStdoutAPPLE", slot: 22, listed_as: &[], revisions: None, export: export!(clLogMessagesToStdoutAPPLE) };
/// A `pfn_notify` for `clCreateContext` that writes each message to standard output.
///
/// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `errstr` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - `private_info` is readable for `cb` bytes. No source says whether it may be null.
/// - `user_data` is null, or is the value that was registered with this function as a callback.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
#[inline]
pub unsafe extern "system" fn clLogMessagesToStdoutAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
    match ROUTE_clLogMessagesToStdoutAPPLE.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(__address)(errstr, private_info, cb, user_data),
        Err(__status) => (),
    }
}
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
const ROUTE_clLogMessagesToStderrAPPLE: route::Function = route::Function { name: c"clLogMessagesToStderrAPPLE", slot: 23, listed_as: &[], revisions: None, export: export!(clLogMessagesToStderrAPPLE) };
/// A `pfn_notify` for `clCreateContext` that writes each message to standard error.
///
/// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `errstr` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - `private_info` is readable for `cb` bytes. No source says whether it may be null.
/// - `user_data` is null, or is the value that was registered with this function as a callback.
#[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
#[inline]
pub unsafe extern "system" fn clLogMessagesToStderrAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
    match ROUTE_clLogMessagesToStderrAPPLE.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(__address)(errstr, private_info, cb, user_data),
        Err(__status) => (),
    }
}
#[cfg(feature = "cl_khr_icd")]
const ROUTE_clIcdGetPlatformIDsKHR: route::Function = route::Function { name: c"clIcdGetPlatformIDsKHR", slot: 24, listed_as: &[], revisions: None, export: export!(clIcdGetPlatformIDsKHR) };
/// A driver's entry point by which the ICD loader finds its platforms; programs use `clGetPlatformIDs`.
///
/// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetPlatformIDsKHR.html). From `cl_khr_icd`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platforms` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_platforms` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_khr_icd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clIcdGetPlatformIDsKHR(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int {
    match ROUTE_clIcdGetPlatformIDsKHR.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(num_entries, platforms, num_platforms),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_icd")]
const ROUTE_clIcdGetFunctionAddressForPlatformKHR: route::Function = route::Function { name: c"clIcdGetFunctionAddressForPlatformKHR", slot: 25, listed_as: &[37], revisions: None, export: None };
/// A driver's entry point by which the loader finds each function for ICD 2 dispatch; null if absent.
///
/// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetFunctionAddressForPlatformKHR.html). From `cl_khr_icd`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_khr_icd`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
#[cfg(feature = "cl_khr_icd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clIcdGetFunctionAddressForPlatformKHR(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void {
    match ROUTE_clIcdGetFunctionAddressForPlatformKHR.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clIcdGetFunctionAddressForPlatformKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(__address)(platform, func_name),
        Err(__status) => core::mem::zeroed(),
    }
}
#[cfg(feature = "cl_khr_icd")]
const ROUTE_clIcdSetPlatformDispatchDataKHR: route::Function = route::Function { name: c"clIcdSetPlatformDispatchDataKHR", slot: 26, listed_as: &[37], revisions: None, export: None };
/// A driver's entry point that takes the loader's pointer, to be stored in each object of the platform.
///
/// It can fail with `CL_INVALID_PLATFORM`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdSetPlatformDispatchDataKHR.html). From `cl_khr_icd`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_khr_icd`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `dispatch_data` is any address, through which the call does not read. No source says whether it may be null. Only a loader may call this, since the loader's later calls go through the address.
#[cfg(feature = "cl_khr_icd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clIcdSetPlatformDispatchDataKHR(platform: cl_platform_id, dispatch_data: *mut c_void) -> cl_int {
    match ROUTE_clIcdSetPlatformDispatchDataKHR.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clIcdSetPlatformDispatchDataKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(platform, dispatch_data),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_il_program")]
const ROUTE_clCreateProgramWithILKHR: route::Function = route::Function { name: c"clCreateProgramWithILKHR", slot: 27, listed_as: &[38], revisions: None, export: None };
/// Creates a program from a SPIR-V module or other IL, still to be built; the length is in bytes.
///
/// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithILKHR.html). From `cl_khr_il_program`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_il_program`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `il` is readable for `length` bytes. The driver parses and runs this code, so it comes from a source that you trust.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_il_program")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithILKHR(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program {
    match ROUTE_clCreateProgramWithILKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateProgramWithILKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_program>(__address)(context, il, length, errcode_ret),
        Err(__status) => cl_program { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_terminate_context")]
const ROUTE_clTerminateContextKHR: route::Function = route::Function { name: c"clTerminateContextKHR", slot: 28, listed_as: &[42], revisions: None, export: None };
/// Aborts all of a context's work and invalidates its data; its objects must still be released.
///
/// It can fail with `CL_CONTEXT_TERMINATED_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clTerminateContextKHR.html). From `cl_khr_terminate_context`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_terminate_context`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object. Afterward its objects are only queried or released, and their memory is not read.
#[cfg(feature = "cl_khr_terminate_context")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clTerminateContextKHR(context: cl_context) -> cl_int {
    match ROUTE_clTerminateContextKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clTerminateContextKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(context),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_create_command_queue")]
const ROUTE_clCreateCommandQueueWithPropertiesKHR: route::Function = route::Function { name: c"clCreateCommandQueueWithPropertiesKHR", slot: 29, listed_as: &[26], revisions: None, export: None };
/// Creates a queue for one device from a property list; with null, an in-order host queue.
///
/// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithPropertiesKHR.html). From `cl_khr_create_command_queue`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_create_command_queue`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` and `device` are valid objects.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_create_command_queue")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateCommandQueueWithPropertiesKHR(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue {
    match ROUTE_clCreateCommandQueueWithPropertiesKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateCommandQueueWithPropertiesKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_command_queue>(__address)(context, device, properties, errcode_ret),
        Err(__status) => cl_command_queue { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_ext_device_fission")]
const ROUTE_clReleaseDeviceEXT: route::Function = route::Function { name: c"clReleaseDeviceEXT", slot: 30, listed_as: &[8], revisions: None, export: None };
/// Drops a reference to a sub-device, which is destroyed once none is left; it also succeeds on a root device.
///
/// It can fail with `CL_INVALID_DEVICE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
///
/// The call goes to the platform of `device`. That platform or one of its devices must list `cl_ext_device_fission`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
#[cfg(feature = "cl_ext_device_fission")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReleaseDeviceEXT(device: cl_device_id) -> cl_int {
    match ROUTE_clReleaseDeviceEXT.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clReleaseDeviceEXT)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(device),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_ext_device_fission")]
const ROUTE_clRetainDeviceEXT: route::Function = route::Function { name: c"clRetainDeviceEXT", slot: 31, listed_as: &[8], revisions: None, export: None };
/// Adds a reference to a sub-device; it also succeeds on a root device.
///
/// It can fail with `CL_INVALID_DEVICE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
///
/// The call goes to the platform of `device`. That platform or one of its devices must list `cl_ext_device_fission`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
#[cfg(feature = "cl_ext_device_fission")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRetainDeviceEXT(device: cl_device_id) -> cl_int {
    match ROUTE_clRetainDeviceEXT.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clRetainDeviceEXT)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(device),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_ext_device_fission")]
const ROUTE_clCreateSubDevicesEXT: route::Function = route::Function { name: c"clCreateSubDevicesEXT", slot: 32, listed_as: &[8], revisions: None, export: None };
/// Splits a device into sub-devices, each with compute units of its own.
///
/// Release what it puts in `out_devices` with `clReleaseDeviceEXT`. It can fail with `CL_DEVICE_PARTITION_FAILED_EXT`, `CL_INVALID_DEVICE`, `CL_INVALID_PARTITION_COUNT_EXT`, `CL_INVALID_PARTITION_NAME_EXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
///
/// The call goes to the platform of `in_device`. That platform or one of its devices must list `cl_ext_device_fission`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `in_device` is a valid object.
/// - `properties` points to a way of partitioning and its values, with that list's own end marker if it has one, followed by 0.
/// - `out_devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_ext_device_fission")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateSubDevicesEXT(in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clCreateSubDevicesEXT.at(route::Core::cl_device_id.owner(in_device.raw, &ROUTE_clCreateSubDevicesEXT)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(in_device, properties, num_entries, out_devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_ext_migrate_memobject")]
const ROUTE_clEnqueueMigrateMemObjectEXT: route::Function = route::Function { name: c"clEnqueueMigrateMemObjectEXT", slot: 33, listed_as: &[10], revisions: None, export: None };
/// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_migrate_memobject.txt). From `cl_ext_migrate_memobject`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_ext_migrate_memobject`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is readable for `num_mem_objects` elements, each of which is a valid object.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_ext_migrate_memobject")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMigrateMemObjectEXT(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMigrateMemObjectEXT.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMigrateMemObjectEXT)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_qcom_ext_host_ptr")]
const ROUTE_clGetDeviceImageInfoQCOM: route::Function = route::Function { name: c"clGetDeviceImageInfoQCOM", slot: 34, listed_as: &[50], revisions: None, export: None };
/// Reads the pitch or the alignment that a device needs for an image over an external allocation.
///
/// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_ext_host_ptr.txt). From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
///
/// The call goes to the platform of `device`. That platform or one of its devices must list `cl_qcom_ext_host_ptr`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `image_format` is readable for one `cl_image_format`.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_qcom_ext_host_ptr")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceImageInfoQCOM(device: cl_device_id, image_width: usize, image_height: usize, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetDeviceImageInfoQCOM.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clGetDeviceImageInfoQCOM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(device, image_width, image_height, image_format, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_img_use_gralloc_ptr")]
const ROUTE_clEnqueueAcquireGrallocObjectsIMG: route::Function = route::Function { name: c"clEnqueueAcquireGrallocObjectsIMG", slot: 35, listed_as: &[13], revisions: None, export: None };
/// Enqueues the handover of shared gralloc allocations from Android, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GRALLOC_OBJECT_IMG`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html). From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_img_use_gralloc_ptr`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireGrallocObjectsIMG.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireGrallocObjectsIMG)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_img_use_gralloc_ptr")]
const ROUTE_clEnqueueReleaseGrallocObjectsIMG: route::Function = route::Function { name: c"clEnqueueReleaseGrallocObjectsIMG", slot: 36, listed_as: &[13], revisions: None, export: None };
/// Enqueues the return to Android of memory objects that `clEnqueueAcquireGrallocObjectsIMG` acquired.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GRALLOC_OBJECT_IMG`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html). From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_img_use_gralloc_ptr`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseGrallocObjectsIMG.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseGrallocObjectsIMG)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_img_generate_mipmap")]
const ROUTE_clEnqueueGenerateMipmapIMG: route::Function = route::Function { name: c"clEnqueueGenerateMipmapIMG", slot: 37, listed_as: &[12], revisions: None, export: None };
/// Enqueues a command that computes the mipmap levels of `dst_image` from `src_image`; the two can be the same image.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_generate_mipmap.html). From `cl_img_generate_mipmap`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_img_generate_mipmap`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue`, `src_image` and `dst_image` are valid objects.
/// - `array_region` is readable for 2 elements. It must be null if the images are not arrays, and only then.
/// - `mip_region` is null, or is readable for 2 elements.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_img_generate_mipmap")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueGenerateMipmapIMG(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const usize, mip_region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueGenerateMipmapIMG.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueGenerateMipmapIMG)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, src_image, dst_image, mipmap_filter_mode, array_region, mip_region, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_subgroups")]
const ROUTE_clGetKernelSubGroupInfoKHR: route::Function = route::Function { name: c"clGetKernelSubGroupInfoKHR", slot: 38, listed_as: &[40, 20], revisions: None, export: None };
/// Reads how a kernel's work-groups divide into sub-groups on one device; some queries take an input.
///
/// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html). From `cl_khr_subgroups`. Deprecated since OpenCL 2.1.
///
/// The call goes to the platform of `in_kernel`. That platform or one of its devices must list `cl_khr_subgroups` or `cl_intel_subgroups`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `in_kernel` is a valid object.
/// - `in_device` is a valid object. It may be null if the kernel has only one device.
/// - `input_value` is null, or is readable for `input_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_khr_subgroups")]
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_1"), deprecated = "since OpenCL 2.1")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetKernelSubGroupInfoKHR(in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetKernelSubGroupInfoKHR.at(route::Core::cl_kernel.owner(in_kernel.raw, &ROUTE_clGetKernelSubGroupInfoKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(in_kernel, in_device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_suggested_local_work_size")]
const ROUTE_clGetKernelSuggestedLocalWorkSizeKHR: route::Function = route::Function { name: c"clGetKernelSuggestedLocalWorkSizeKHR", slot: 39, listed_as: &[41], revisions: None, export: None };
/// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
///
/// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html). From `cl_khr_suggested_local_work_size`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_suggested_local_work_size`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` and `kernel` are valid objects.
/// - `global_work_offset` is null, or is readable for `work_dim` elements.
/// - `global_work_size` is readable for `work_dim` elements.
/// - `suggested_local_work_size` is writable for `work_dim` elements.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetKernelSuggestedLocalWorkSizeKHR(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int {
    match ROUTE_clGetKernelSuggestedLocalWorkSizeKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clGetKernelSuggestedLocalWorkSizeKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_external_memory")]
const ROUTE_clEnqueueAcquireExternalMemObjectsKHR: route::Function = route::Function { name: c"clEnqueueAcquireExternalMemObjectsKHR", slot: 40, listed_as: &[32], revisions: None, export: None };
/// Enqueues the handover of imported memory to OpenCL, which must precede any command that uses it.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireExternalMemObjectsKHR.html). From `cl_khr_external_memory` with OpenCL 3.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_external_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_mem_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_mem_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_external_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireExternalMemObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireExternalMemObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_mem_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_external_memory")]
const ROUTE_clEnqueueReleaseExternalMemObjectsKHR: route::Function = route::Function { name: c"clEnqueueReleaseExternalMemObjectsKHR", slot: 41, listed_as: &[32], revisions: None, export: None };
/// Enqueues the return of imported memory to the other API; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseExternalMemObjectsKHR.html). From `cl_khr_external_memory` with OpenCL 3.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_external_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_mem_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_mem_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_external_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseExternalMemObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseExternalMemObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_mem_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_external_semaphore")]
const ROUTE_clGetSemaphoreHandleForTypeKHR: route::Function = route::Function { name: c"clGetSemaphoreHandleForTypeKHR", slot: 42, listed_as: &[33], revisions: None, export: None };
/// Exports a semaphore as an operating system handle, of a type that was requested at its creation.
///
/// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreHandleForTypeKHR.html). From `cl_khr_external_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `sema_object`. That platform or one of its devices must list `cl_khr_external_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `sema_object` and `device` are valid objects.
/// - `handle_ptr` is null, or is writable for `handle_size` bytes, and is aligned for the type that `handle_type` chooses.
/// - `handle_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_khr_external_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSemaphoreHandleForTypeKHR(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize, handle_ptr: *mut c_void, handle_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetSemaphoreHandleForTypeKHR.at(KIND_CL_SEMAPHORE_KHR.owner(sema_object.raw, &ROUTE_clGetSemaphoreHandleForTypeKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(sema_object, device, handle_type, handle_size, handle_ptr, handle_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
const ROUTE_clReImportSemaphoreSyncFdKHR: route::Function = route::Function { name: c"clReImportSemaphoreSyncFdKHR", slot: 43, listed_as: &[34], revisions: None, export: None };
/// Loads a new sync file descriptor into a semaphore that was first imported from one.
///
/// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReImportSemaphoreSyncFdKHR.html). From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
///
/// The call goes to the platform of `sema_object`. That platform or one of its devices must list `cl_khr_external_semaphore_sync_fd`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `sema_object` is a valid object.
/// - `reimport_props` is null, or points to keys and their values, followed by a key of 0.
/// - `fd` is a sync file descriptor that the caller owns, and gives up if the call succeeds.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReImportSemaphoreSyncFdKHR(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int {
    match ROUTE_clReImportSemaphoreSyncFdKHR.at(KIND_CL_SEMAPHORE_KHR.owner(sema_object.raw, &ROUTE_clReImportSemaphoreSyncFdKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(sema_object, reimport_props, fd),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
const ROUTE_clCreateSemaphoreWithPropertiesKHR: route::Function = route::Function { name: c"clCreateSemaphoreWithPropertiesKHR", slot: 44, listed_as: &[39], revisions: None, export: None };
/// Creates a semaphore, or imports one from another API; `CL_SEMAPHORE_TYPE_KHR` is a required key.
///
/// Release the result with `clReleaseSemaphoreKHR`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSemaphoreWithPropertiesKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `sema_props` points to keys and their values, followed by a key of 0. If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateSemaphoreWithPropertiesKHR(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr {
    match ROUTE_clCreateSemaphoreWithPropertiesKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateSemaphoreWithPropertiesKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_semaphore_khr>(__address)(context, sema_props, errcode_ret); KIND_CL_SEMAPHORE_KHR.created(__result.raw, __platform, &ROUTE_clCreateSemaphoreWithPropertiesKHR); __result },
        Err(__status) => cl_semaphore_khr { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_semaphore")]
unsafe extern "system" fn bound_clCreateSemaphoreWithPropertiesKHR<const PLATFORM: usize>(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr {
    match ROUTE_clCreateSemaphoreWithPropertiesKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_semaphore_khr>(__address)(context, sema_props, errcode_ret); KIND_CL_SEMAPHORE_KHR.created(__result.raw, __platform, &ROUTE_clCreateSemaphoreWithPropertiesKHR); __result },
        Err(__status) => cl_semaphore_khr { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_semaphore")]
const ROUTE_clEnqueueWaitSemaphoresKHR: route::Function = route::Function { name: c"clEnqueueWaitSemaphoresKHR", slot: 45, listed_as: &[39], revisions: None, export: None };
/// Enqueues a wait until each semaphore is signaled; a binary one needs a new signal for every wait.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitSemaphoresKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `sema_objects` is readable for `num_sema_objects` elements, each of which is a valid object. A binary one is signaled between any two waits.
/// - `sema_payload_list` is readable for `num_sema_objects` elements. It may be null if no semaphore needs a payload.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueWaitSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueWaitSemaphoresKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueWaitSemaphoresKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_sema_objects, sema_objects, sema_payload_list, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
const ROUTE_clEnqueueSignalSemaphoresKHR: route::Function = route::Function { name: c"clEnqueueSignalSemaphoresKHR", slot: 46, listed_as: &[39], revisions: None, export: None };
/// Enqueues a signal of each semaphore; a binary one must be waited on before its next signal.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSignalSemaphoresKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `sema_objects` is readable for `num_sema_objects` elements, each of which is a valid object. A binary one is waited for between any two signals.
/// - `sema_payload_list` is readable for `num_sema_objects` elements. It may be null if no semaphore needs a payload.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueSignalSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueSignalSemaphoresKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueSignalSemaphoresKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_sema_objects, sema_objects, sema_payload_list, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
const ROUTE_clGetSemaphoreInfoKHR: route::Function = route::Function { name: c"clGetSemaphoreInfoKHR", slot: 47, listed_as: &[39], revisions: None, export: None };
/// Reads one fact about a semaphore, such as its state; `param_value_size` is in bytes.
///
/// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreInfoKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `sema_object`. That platform or one of its devices must list `cl_khr_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `sema_object` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_khr_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSemaphoreInfoKHR(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetSemaphoreInfoKHR.at(KIND_CL_SEMAPHORE_KHR.owner(sema_object.raw, &ROUTE_clGetSemaphoreInfoKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(sema_object, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
const ROUTE_clReleaseSemaphoreKHR: route::Function = route::Function { name: c"clReleaseSemaphoreKHR", slot: 48, listed_as: &[39], revisions: None, export: None };
/// Drops a reference to a semaphore, which is freed once none is left and no command uses it.
///
/// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSemaphoreKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `sema_object`. That platform or one of its devices must list `cl_khr_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `sema_object` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
#[cfg(feature = "cl_khr_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReleaseSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int {
    match ROUTE_clReleaseSemaphoreKHR.at(KIND_CL_SEMAPHORE_KHR.owner(sema_object.raw, &ROUTE_clReleaseSemaphoreKHR)) {
        Ok((__platform, __address)) => KIND_CL_SEMAPHORE_KHR.release(sema_object.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(sema_object)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
unsafe extern "system" fn bound_clReleaseSemaphoreKHR<const PLATFORM: usize>(sema_object: cl_semaphore_khr) -> cl_int {
    match ROUTE_clReleaseSemaphoreKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => KIND_CL_SEMAPHORE_KHR.release(sema_object.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(sema_object)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
const ROUTE_clRetainSemaphoreKHR: route::Function = route::Function { name: c"clRetainSemaphoreKHR", slot: 49, listed_as: &[39], revisions: None, export: None };
/// Adds a reference to a semaphore, to be dropped with `clReleaseSemaphoreKHR`.
///
/// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSemaphoreKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
///
/// The call goes to the platform of `sema_object`. That platform or one of its devices must list `cl_khr_semaphore`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `sema_object` is a valid object.
#[cfg(feature = "cl_khr_semaphore")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRetainSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int {
    match ROUTE_clRetainSemaphoreKHR.at(KIND_CL_SEMAPHORE_KHR.owner(sema_object.raw, &ROUTE_clRetainSemaphoreKHR)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(sema_object); KIND_CL_SEMAPHORE_KHR.retained(sema_object.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_semaphore")]
unsafe extern "system" fn bound_clRetainSemaphoreKHR<const PLATFORM: usize>(sema_object: cl_semaphore_khr) -> cl_int {
    match ROUTE_clRetainSemaphoreKHR.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(sema_object); KIND_CL_SEMAPHORE_KHR.retained(sema_object.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_import_memory")]
const ROUTE_clImportMemoryARM: route::Function = route::Function { name: c"clImportMemoryARM", slot: 50, listed_as: &[5], revisions: None, export: None };
/// Creates a buffer over memory that was allocated elsewhere, and fails rather than copy it.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_import_memory.txt). From `cl_arm_import_memory`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_arm_import_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `memory` points to what `properties` calls for. It stays valid until the new object is destroyed, which can be after the last release. By default that is `size` bytes of host memory. For `CL_IMPORT_TYPE_DMA_BUF_ARM` it is a file descriptor, and for `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM` an `AHardwareBuffer`. The host may go on using the memory, but no part of it is written while the host or a device reads any part, even one that does not overlap.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_arm_import_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clImportMemoryARM(context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: usize, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clImportMemoryARM.at(route::Core::cl_context.owner(context.raw, &ROUTE_clImportMemoryARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, properties, memory, size, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clSVMAllocARM: route::Function = route::Function { name: c"clSVMAllocARM", slot: 51, listed_as: &[6], revisions: None, export: None };
/// Allocates memory at one address for host and devices, with size and alignment in bytes; null on failure.
///
/// Release the result with `clSVMFreeARM`. It has no status code, so a call that reaches no driver returns null. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSVMAllocARM(context: cl_context, flags: cl_svm_mem_flags_arm, size: usize, alignment: cl_uint) -> *mut c_void {
    match ROUTE_clSVMAllocARM.at(route::Core::cl_context.owner(context.raw, &ROUTE_clSVMAllocARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, flags, size, alignment),
        Err(__status) => core::mem::zeroed(),
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clSVMFreeARM: route::Function = route::Function { name: c"clSVMFreeARM", slot: 52, listed_as: &[6], revisions: None, export: None };
/// Frees shared virtual memory without waiting for commands that use it, so finish those first.
///
/// It has no status code, so a call that reaches no driver does nothing. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `svm_pointer` is null, or is the start of a live allocation of the same context, which is not used once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds. Each buffer that has the allocation as its storage has been released.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[inline]
pub unsafe extern "system" fn clSVMFreeARM(context: cl_context, svm_pointer: *mut c_void) {
    match ROUTE_clSVMFreeARM.at(route::Core::cl_context.owner(context.raw, &ROUTE_clSVMFreeARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _)>(__address)(context, svm_pointer),
        Err(__status) => (),
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clEnqueueSVMFreeARM: route::Function = route::Function { name: c"clEnqueueSVMFreeARM", slot: 53, listed_as: &[6], revisions: None, export: None };
/// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
///
/// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `svm_pointers` is null if `num_svm_pointers` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_svm_pointers` elements, each of which is the start of a live allocation of the same context, which is not used once it is freed. Each buffer that has the allocation as its storage has been released.
/// - `pfn_free_func` is `None`, or is a function that does not unwind. It runs at most once, on any thread, as the command, which may be before the call returns. It frees the pointers in place of the driver, so they may then be of any allocator.
/// - `user_data` is null, or is valid for what `pfn_free_func` does with it, on any thread, until the callback has returned.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMFreeARM(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueSVMFreeARM.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueSVMFreeARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clEnqueueSVMMemcpyARM: route::Function = route::Function { name: c"clEnqueueSVMMemcpyARM", slot: 54, listed_as: &[6], revisions: None, export: None };
/// Enqueues a copy of `size` bytes between addresses in SVM or on the host; the ranges cannot overlap.
///
/// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_copy` is true, that can be after the call returns. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_copy` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMemcpyARM(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueSVMMemcpyARM.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueSVMMemcpyARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clEnqueueSVMMemFillARM: route::Function = route::Function { name: c"clEnqueueSVMMemFillARM", slot: 55, listed_as: &[6], revisions: None, export: None };
/// Enqueues a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
///
/// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `svm_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
/// - `pattern` is readable for `pattern_size` bytes.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMemFillARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueSVMMemFillARM.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueSVMMemFillARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clEnqueueSVMMapARM: route::Function = route::Function { name: c"clEnqueueSVMMapARM", slot: 56, listed_as: &[6], revisions: None, export: None };
/// Enqueues the start of host access to `size` bytes of SVM, as the coarse-grained kind requires.
///
/// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `svm_ptr` is the address of `size` bytes in a live SVM or USM allocation. The host uses it only from when the command completes until it is unmapped, and writes it only if the flags ask for writing.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMapARM(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueSVMMapARM.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueSVMMapARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clEnqueueSVMUnmapARM: route::Function = route::Function { name: c"clEnqueueSVMUnmapARM", slot: 57, listed_as: &[6], revisions: None, export: None };
/// Enqueues the end of the host access that `clEnqueueSVMMapARM` began, so that kernels can use the memory.
///
/// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `svm_ptr` is the start of a live mapping, which the host does not use again.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMUnmapARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueSVMUnmapARM.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueSVMUnmapARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clSetKernelArgSVMPointerARM: route::Function = route::Function { name: c"clSetKernelArgSVMPointerARM", slot: 58, listed_as: &[6], revisions: None, export: None };
/// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
///
/// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `kernel`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` is a valid object. No other thread uses this kernel during the call.
/// - `arg_value` is an address in a live SVM or USM allocation. No source says whether it may be null. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetKernelArgSVMPointerARM(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int {
    match ROUTE_clSetKernelArgSVMPointerARM.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clSetKernelArgSVMPointerARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(kernel, arg_index, arg_value),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_arm_shared_virtual_memory")]
const ROUTE_clSetKernelExecInfoARM: route::Function = route::Function { name: c"clSetKernelExecInfoARM", slot: 59, listed_as: &[6], revisions: None, export: None };
/// Declares what a kernel reaches besides its arguments, such as SVM; one thread at a time per kernel.
///
/// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
///
/// The call goes to the platform of `kernel`. That platform or one of its devices must list `cl_arm_shared_virtual_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` is a valid object. No other thread uses this kernel during the call.
/// - `param_value` is readable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses. Any pointers in it stay valid until each launch with them has completed.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetKernelExecInfoARM(kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: usize, param_value: *const c_void) -> cl_int {
    match ROUTE_clSetKernelExecInfoARM.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clSetKernelExecInfoARM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(kernel, param_name, param_value_size, param_value),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_accelerator")]
const ROUTE_clCreateAcceleratorINTEL: route::Function = route::Function { name: c"clCreateAcceleratorINTEL", slot: 60, listed_as: &[14], revisions: None, export: None };
/// Creates an accelerator from a descriptor, whose struct depends on `accelerator_type`.
///
/// Release the result with `clReleaseAcceleratorINTEL`. It can fail with `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`, `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`, `CL_INVALID_ACCELERATOR_TYPE_INTEL`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_accelerator`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `descriptor` is readable for `descriptor_size` bytes, and is aligned for the type that `accelerator_type` chooses.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_intel_accelerator")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateAcceleratorINTEL(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel {
    match ROUTE_clCreateAcceleratorINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateAcceleratorINTEL)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_accelerator_intel>(__address)(context, accelerator_type, descriptor_size, descriptor, errcode_ret); KIND_CL_ACCELERATOR_INTEL.created(__result.raw, __platform, &ROUTE_clCreateAcceleratorINTEL); __result },
        Err(__status) => cl_accelerator_intel { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_intel_accelerator")]
unsafe extern "system" fn bound_clCreateAcceleratorINTEL<const PLATFORM: usize>(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel {
    match ROUTE_clCreateAcceleratorINTEL.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_accelerator_intel>(__address)(context, accelerator_type, descriptor_size, descriptor, errcode_ret); KIND_CL_ACCELERATOR_INTEL.created(__result.raw, __platform, &ROUTE_clCreateAcceleratorINTEL); __result },
        Err(__status) => cl_accelerator_intel { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_intel_accelerator")]
const ROUTE_clGetAcceleratorInfoINTEL: route::Function = route::Function { name: c"clGetAcceleratorInfoINTEL", slot: 61, listed_as: &[14], revisions: None, export: None };
/// Reads one fact about an accelerator, such as its type.
///
/// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
///
/// The call goes to the platform of `accelerator`. That platform or one of its devices must list `cl_intel_accelerator`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `accelerator` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_intel_accelerator")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetAcceleratorInfoINTEL(accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetAcceleratorInfoINTEL.at(KIND_CL_ACCELERATOR_INTEL.owner(accelerator.raw, &ROUTE_clGetAcceleratorInfoINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(accelerator, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_accelerator")]
const ROUTE_clRetainAcceleratorINTEL: route::Function = route::Function { name: c"clRetainAcceleratorINTEL", slot: 62, listed_as: &[14], revisions: None, export: None };
/// Adds a reference to an accelerator.
///
/// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
///
/// The call goes to the platform of `accelerator`. That platform or one of its devices must list `cl_intel_accelerator`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `accelerator` is a valid object.
#[cfg(feature = "cl_intel_accelerator")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRetainAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int {
    match ROUTE_clRetainAcceleratorINTEL.at(KIND_CL_ACCELERATOR_INTEL.owner(accelerator.raw, &ROUTE_clRetainAcceleratorINTEL)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(accelerator); KIND_CL_ACCELERATOR_INTEL.retained(accelerator.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_accelerator")]
unsafe extern "system" fn bound_clRetainAcceleratorINTEL<const PLATFORM: usize>(accelerator: cl_accelerator_intel) -> cl_int {
    match ROUTE_clRetainAcceleratorINTEL.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(accelerator); KIND_CL_ACCELERATOR_INTEL.retained(accelerator.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_accelerator")]
const ROUTE_clReleaseAcceleratorINTEL: route::Function = route::Function { name: c"clReleaseAcceleratorINTEL", slot: 63, listed_as: &[14], revisions: None, export: None };
/// Drops a reference to an accelerator, which is freed once none is left and no command uses it.
///
/// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
///
/// The call goes to the platform of `accelerator`. That platform or one of its devices must list `cl_intel_accelerator`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `accelerator` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
#[cfg(feature = "cl_intel_accelerator")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReleaseAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int {
    match ROUTE_clReleaseAcceleratorINTEL.at(KIND_CL_ACCELERATOR_INTEL.owner(accelerator.raw, &ROUTE_clReleaseAcceleratorINTEL)) {
        Ok((__platform, __address)) => KIND_CL_ACCELERATOR_INTEL.release(accelerator.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(accelerator)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_accelerator")]
unsafe extern "system" fn bound_clReleaseAcceleratorINTEL<const PLATFORM: usize>(accelerator: cl_accelerator_intel) -> cl_int {
    match ROUTE_clReleaseAcceleratorINTEL.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => KIND_CL_ACCELERATOR_INTEL.release(accelerator.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(accelerator)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clHostMemAllocINTEL: route::Function = route::Function { name: c"clHostMemAllocINTEL", slot: 64, listed_as: &[21], revisions: None, export: None };
/// Allocates unified shared memory that stays on the host, where devices can access it too.
///
/// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clHostMemAllocINTEL(context: cl_context, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void {
    match ROUTE_clHostMemAllocINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clHostMemAllocINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(context, properties, size, alignment, errcode_ret),
        Err(__status) => route::no_object(__status, errcode_ret).cast(),
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clDeviceMemAllocINTEL: route::Function = route::Function { name: c"clDeviceMemAllocINTEL", slot: 65, listed_as: &[21], revisions: None, export: None };
/// Allocates unified shared memory that one device owns, and that the host cannot access directly.
///
/// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` and `device` are valid objects.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clDeviceMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void {
    match ROUTE_clDeviceMemAllocINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clDeviceMemAllocINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, device, properties, size, alignment, errcode_ret),
        Err(__status) => route::no_object(__status, errcode_ret).cast(),
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clSharedMemAllocINTEL: route::Function = route::Function { name: c"clSharedMemAllocINTEL", slot: 66, listed_as: &[21], revisions: None, export: None };
/// Allocates unified shared memory that can migrate between the host and a device; `device` can be null.
///
/// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `device` is null, or is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSharedMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void {
    match ROUTE_clSharedMemAllocINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clSharedMemAllocINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, device, properties, size, alignment, errcode_ret),
        Err(__status) => route::no_object(__status, errcode_ret).cast(),
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clMemFreeINTEL: route::Function = route::Function { name: c"clMemFreeINTEL", slot: 67, listed_as: &[21], revisions: None, export: None };
/// Frees unified shared memory, perhaps without waiting for commands that use it, so finish those first.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `ptr` is null, or is the start of a live allocation of the same context, which is not used once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clMemFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int {
    match ROUTE_clMemFreeINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clMemFreeINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(context, ptr),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clMemBlockingFreeINTEL: route::Function = route::Function { name: c"clMemBlockingFreeINTEL", slot: 68, listed_as: &[21], revisions: None, export: None };
/// Waits for the commands that may use an allocation of unified shared memory, and then frees it.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `ptr` is null, or is the start of a live allocation of the same context, which is not used once it is freed.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clMemBlockingFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int {
    match ROUTE_clMemBlockingFreeINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clMemBlockingFreeINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(context, ptr),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clGetMemAllocInfoINTEL: route::Function = route::Function { name: c"clGetMemAllocInfoINTEL", slot: 69, listed_as: &[21], revisions: None, export: None };
/// Reads one fact about the allocation of unified shared memory that `ptr` points into.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `ptr` is null, or is any address, through which the call does not read.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetMemAllocInfoINTEL(context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetMemAllocInfoINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetMemAllocInfoINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(context, ptr, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clSetKernelArgMemPointerINTEL: route::Function = route::Function { name: c"clSetKernelArgMemPointerINTEL", slot: 70, listed_as: &[21], revisions: None, export: None };
/// Sets a kernel's argument to an address in unified shared memory, passed as it is.
///
/// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `kernel`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` is a valid object. No other thread uses this kernel during the call.
/// - `arg_value` is null, or is an address in a live SVM or USM allocation. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetKernelArgMemPointerINTEL(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int {
    match ROUTE_clSetKernelArgMemPointerINTEL.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clSetKernelArgMemPointerINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(kernel, arg_index, arg_value),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clEnqueueMemFillINTEL: route::Function = route::Function { name: c"clEnqueueMemFillINTEL", slot: 71, listed_as: &[21], revisions: None, export: None };
/// Enqueues a fill of `size` bytes of unified shared memory; address and size are multiples of `pattern_size`.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
/// - `pattern` is readable for `pattern_size` bytes.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMemFillINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMemFillINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMemFillINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, dst_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clEnqueueMemcpyINTEL: route::Function = route::Function { name: c"clEnqueueMemcpyINTEL", slot: 72, listed_as: &[21], revisions: None, export: None };
/// Enqueues a copy of `size` bytes between addresses in unified shared memory or on the host; the ranges cannot overlap.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking` is true, that can be after the call returns. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMemcpyINTEL(command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMemcpyINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMemcpyINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, blocking, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clEnqueueMemAdviseINTEL: route::Function = route::Function { name: c"clEnqueueMemAdviseINTEL", slot: 73, listed_as: &[21], revisions: None, export: None };
/// Enqueues a hint on how part of a shared allocation will be used; the device can ignore it.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `ptr` is the address of `size` bytes in a live SVM or USM allocation. No source says whether it may be null.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMemAdviseINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: usize, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMemAdviseINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMemAdviseINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, ptr, size, advice, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
const ROUTE_clEnqueueMigrateMemINTEL: route::Function = route::Function { name: c"clEnqueueMigrateMemINTEL", slot: 74, listed_as: &[21], revisions: None, export: None };
/// Enqueues a hint to move part of a shared allocation to the queue's device, or to where `flags` says.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `ptr` is the address of `size` bytes in a live SVM or USM allocation. No source says whether it may be null.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMigrateMemINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMigrateMemINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMigrateMemINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, ptr, size, flags, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_unified_shared_memory")]
const ROUTE_clEnqueueMemsetINTEL: route::Function = route::Function { name: c"clEnqueueMemsetINTEL", slot: 75, listed_as: &[21], revisions: None, export: None };
/// Deprecated: use `clEnqueueMemFillINTEL`. Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_unified_shared_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMemsetINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMemsetINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMemsetINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, dst_ptr, value, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
const ROUTE_clCreateBufferWithPropertiesINTEL: route::Function = route::Function { name: c"clCreateBufferWithPropertiesINTEL", slot: 76, listed_as: &[15], revisions: None, export: None };
/// Creates a buffer with a property list, as `clCreateBufferWithProperties` does from OpenCL 3.0.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_create_buffer_with_properties.html). From `cl_intel_create_buffer_with_properties`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_create_buffer_with_properties`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateBufferWithPropertiesINTEL(context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateBufferWithPropertiesINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateBufferWithPropertiesINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, properties, flags, size, host_ptr, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
const ROUTE_clEnqueueReadHostPipeINTEL: route::Function = route::Function { name: c"clEnqueueReadHostPipeINTEL", slot: 77, listed_as: &[18], revisions: None, export: None };
/// Enqueues a read of one element from a program-scope pipe, which `pipe_symbol` names.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_program_scope_host_pipe`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_program_scope_host_pipe`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` and `program` are valid objects.
/// - `pipe_symbol` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - `ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReadHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReadHostPipeINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReadHostPipeINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, program, pipe_symbol, blocking_read, ptr, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
const ROUTE_clEnqueueWriteHostPipeINTEL: route::Function = route::Function { name: c"clEnqueueWriteHostPipeINTEL", slot: 78, listed_as: &[18], revisions: None, export: None };
/// Enqueues a write of one element to a program-scope pipe, which `pipe_symbol` names.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_program_scope_host_pipe`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_program_scope_host_pipe`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` and `program` are valid objects.
/// - `pipe_symbol` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - `ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueWriteHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueWriteHostPipeINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueWriteHostPipeINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, program, pipe_symbol, blocking_write, ptr, size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
const ROUTE_clGetImageRequirementsInfoEXT: route::Function = route::Function { name: c"clGetImageRequirementsInfoEXT", slot: 79, listed_as: &[9], revisions: None, export: None };
/// Reads an alignment, a size or a limit that applies to an image, before the image is created.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageRequirementsInfoEXT.html). From `cl_ext_image_requirements_info` with OpenCL 3.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_ext_image_requirements_info`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `image_format` is readable for one `cl_image_format`. It may be null, except for the query `CL_IMAGE_REQUIREMENTS_SIZE_EXT`.
/// - `image_desc` is readable for one `cl_image_desc`. It may be null, except for the query `CL_IMAGE_REQUIREMENTS_SIZE_EXT`.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetImageRequirementsInfoEXT(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetImageRequirementsInfoEXT.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetImageRequirementsInfoEXT)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> cl_int>(__address)(context, properties, flags, image_format, image_desc, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_loader_info")]
const ROUTE_clGetICDLoaderInfoOCLICD: route::Function = route::Function { name: c"clGetICDLoaderInfoOCLICD", slot: 80, listed_as: &[], revisions: None, export: export!(clGetICDLoaderInfoOCLICD) };
/// Reads one fact about the ICD loader itself, such as its name or version.
///
/// It can fail with `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/loader/cl_loader_info.html). From `cl_loader_info`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_loader_info")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetICDLoaderInfoOCLICD(param_name: cl_icdl_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetICDLoaderInfoOCLICD.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_pocl_content_size")]
const ROUTE_clSetContentSizeBufferPoCL: route::Function = route::Function { name: c"clSetContentSizeBufferPoCL", slot: 81, listed_as: &[49], revisions: None, export: None };
/// Names a second buffer that holds how many bytes of `buffer` are in use, as a little-endian `u64`, so that transfers can skip the rest.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/pocl/cl_pocl_content_size.html). From `cl_pocl_content_size`.
///
/// The call goes to the platform of `buffer`. That platform or one of its devices must list `cl_pocl_content_size`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `buffer` and `content_size_buffer` are valid objects.
#[cfg(feature = "cl_pocl_content_size")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetContentSizeBufferPoCL(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int {
    match ROUTE_clSetContentSizeBufferPoCL.at(route::Core::cl_mem.owner(buffer.raw, &ROUTE_clSetContentSizeBufferPoCL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(buffer, content_size_buffer),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clSVMAllocWithPropertiesKHR: route::Function = route::Function { name: c"clSVMAllocWithPropertiesKHR", slot: 82, listed_as: &[43], revisions: None, export: None };
/// Allocates `size` bytes of one SVM type, chosen by its index in the platform's list of types.
///
/// Release the result with `clSVMFreeWithPropertiesKHR`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_unified_svm`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSVMAllocWithPropertiesKHR(context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: usize, errcode_ret: *mut cl_int) -> *mut c_void {
    match ROUTE_clSVMAllocWithPropertiesKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clSVMAllocWithPropertiesKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(context, properties, svm_type_index, size, errcode_ret),
        Err(__status) => route::no_object(__status, errcode_ret).cast(),
    }
}
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clSVMFreeWithPropertiesKHR: route::Function = route::Function { name: c"clSVMFreeWithPropertiesKHR", slot: 83, listed_as: &[43], revisions: None, export: None };
/// Frees shared virtual memory; commands that use it must have finished already.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_unified_svm`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `ptr` is null, or is the start of a live allocation of the same context, which is not used once it is freed.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSVMFreeWithPropertiesKHR(context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int {
    match ROUTE_clSVMFreeWithPropertiesKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clSVMFreeWithPropertiesKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(context, properties, flags, ptr),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clGetSVMPointerInfoKHR: route::Function = route::Function { name: c"clGetSVMPointerInfoKHR", slot: 84, listed_as: &[43], revisions: None, export: None };
/// Reads one fact about the allocation around an address; an unknown address is no error.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_unified_svm`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `device` is null, or is a valid object.
/// - `ptr` is null, or is any address, through which the call does not read.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSVMPointerInfoKHR(context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetSVMPointerInfoKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSVMPointerInfoKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(context, device, ptr, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
const ROUTE_clGetSVMSuggestedTypeIndexKHR: route::Function = route::Function { name: c"clGetSVMSuggestedTypeIndexKHR", slot: 85, listed_as: &[43], revisions: None, export: None };
/// Picks an SVM type with the required capabilities; the index is `CL_UINT_MAX` if none has them.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_unified_svm`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `suggested_svm_type_index` is writable for one `cl_uint`.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSVMSuggestedTypeIndexKHR(context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: usize, suggested_svm_type_index: *mut cl_uint) -> cl_int {
    match ROUTE_clGetSVMSuggestedTypeIndexKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSVMSuggestedTypeIndexKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(context, required_capabilities, desired_capabilities, properties, size, suggested_svm_type_index),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_ext_buffer_device_address")]
const ROUTE_clSetKernelArgDevicePointerEXT: route::Function = route::Function { name: c"clSetKernelArgDevicePointerEXT", slot: 86, listed_as: &[7], revisions: Some(0x400002..=u32::MAX), export: None };
/// Sets a kernel's argument to a device address, which `CL_MEM_DEVICE_ADDRESS_EXT` reports.
///
/// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgDevicePointerEXT.html). From `cl_ext_buffer_device_address` with OpenCL 3.0.
///
/// The call goes to the platform of `kernel`. That platform or one of its devices must list `cl_ext_buffer_device_address`, and report revision 1.0.2 or later.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` is a valid object. No other thread uses this kernel during the call.
/// - `arg_value` is a device address inside a buffer that lives until each launch with it has completed. It is aligned for the type that the kernel's parameter points to.
#[cfg(feature = "cl_ext_buffer_device_address")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetKernelArgDevicePointerEXT(kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int {
    match ROUTE_clSetKernelArgDevicePointerEXT.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clSetKernelArgDevicePointerEXT)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(kernel, arg_index, arg_value),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_img_cancel_command")]
const ROUTE_clCancelCommandsIMG: route::Function = route::Function { name: c"clCancelCommandsIMG", slot: 87, listed_as: &[11], revisions: None, export: None };
/// Cancels the events' commands, and the queued commands that wait for them; a running command is not affected, and a submitted one may still run.
///
/// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_img_cancel_command` with OpenCL 3.0.
///
/// The call goes to the platform of the first object in `event_list`. That platform or one of its devices must list `cl_img_cancel_command`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `event_list` is null if `num_events_in_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_list` elements, each of which is a valid object.
#[cfg(feature = "cl_img_cancel_command")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCancelCommandsIMG(event_list: *const cl_event, num_events_in_list: usize) -> cl_int {
    match ROUTE_clCancelCommandsIMG.at(match route::first(event_list, num_events_in_list as _) { Some(__first) => route::Core::cl_event.owner(__first.raw, &ROUTE_clCancelCommandsIMG), None => route::EMPTY_LIST }) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(event_list, num_events_in_list),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_qcom_perf_hint")]
const ROUTE_clSetPerfHintQCOM: route::Function = route::Function { name: c"clSetPerfHintQCOM", slot: 88, listed_as: &[51], revisions: None, export: None };
/// Changes the performance level that a context requests from its devices; unfinished commands can run at the old level or the new one.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_perf_hint.html). From `cl_qcom_perf_hint` with OpenCL 1.1.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_qcom_perf_hint`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
#[cfg(feature = "cl_qcom_perf_hint")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetPerfHintQCOM(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int {
    match ROUTE_clSetPerfHintQCOM.at(route::Core::cl_context.owner(context.raw, &ROUTE_clSetPerfHintQCOM)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(context, perf_hint),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clGetGLContextInfoKHR: route::Function = route::Function { name: c"clGetGLContextInfoKHR", slot: 89, listed_as: &[36, 0], revisions: None, export: export!(clGetGLContextInfoKHR) };
/// Finds the devices that can share with an OpenGL context; an empty result means that there are none.
///
/// It can fail with `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLContextInfoKHR.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform in `properties`, which must name one if there are several. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `properties` points to keys and their values, followed by a key of 0.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetGLContextInfoKHR(properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetGLContextInfoKHR.at(route::named_in(properties, &ROUTE_clGetGLContextInfoKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(properties, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clCreateFromGLBuffer: route::Function = route::Function { name: c"clCreateFromGLBuffer", slot: 90, listed_as: &[36, 0], revisions: None, export: export!(clCreateFromGLBuffer) };
/// Creates a buffer over the storage of an OpenGL buffer; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `bufobj` is not deleted, and gets no new storage, while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromGLBuffer(context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromGLBuffer.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromGLBuffer)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, bufobj, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
const ROUTE_clCreateFromGLTexture: route::Function = route::Function { name: c"clCreateFromGLTexture", slot: 91, listed_as: &[36, 0], revisions: None, export: export!(clCreateFromGLTexture) };
/// Creates an image over one mipmap level of a complete OpenGL texture; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing` with OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromGLTexture(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromGLTexture.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromGLTexture)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, target, miplevel, texture, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clCreateFromGLRenderbuffer: route::Function = route::Function { name: c"clCreateFromGLRenderbuffer", slot: 92, listed_as: &[36, 0], revisions: None, export: export!(clCreateFromGLRenderbuffer) };
/// Creates a 2D image over an OpenGL renderbuffer; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `renderbuffer` is not deleted, and gets no new storage, while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromGLRenderbuffer(context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromGLRenderbuffer.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromGLRenderbuffer)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, renderbuffer, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clGetGLObjectInfo: route::Function = route::Function { name: c"clGetGLObjectInfo", slot: 93, listed_as: &[36, 0], revisions: None, export: export!(clGetGLObjectInfo) };
/// Reports the kind and the name of the OpenGL object behind a memory object.
///
/// It can fail with `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform of `memobj`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `memobj` is a valid object.
/// - `gl_object_type` is null, or is writable for one `cl_gl_object_type`.
/// - `gl_object_name` is null, or is writable for one `cl_GLuint`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetGLObjectInfo(memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int {
    match ROUTE_clGetGLObjectInfo.at(route::Core::cl_mem.owner(memobj.raw, &ROUTE_clGetGLObjectInfo)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(memobj, gl_object_type, gl_object_name),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clGetGLTextureInfo: route::Function = route::Function { name: c"clGetGLTextureInfo", slot: 94, listed_as: &[36, 0], revisions: None, export: export!(clGetGLTextureInfo) };
/// Reads one fact about the OpenGL texture behind an image; `param_value_size` is in bytes.
///
/// It can fail with `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform of `memobj`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `memobj` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetGLTextureInfo(memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetGLTextureInfo.at(route::Core::cl_mem.owner(memobj.raw, &ROUTE_clGetGLTextureInfo)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(memobj, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clEnqueueAcquireGLObjects: route::Function = route::Function { name: c"clEnqueueAcquireGLObjects", slot: 95, listed_as: &[36, 0], revisions: None, export: export!(clEnqueueAcquireGLObjects) };
/// Enqueues the handover of shared objects from OpenGL, whose work on them must be finished first.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireGLObjects.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireGLObjects)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clEnqueueReleaseGLObjects: route::Function = route::Function { name: c"clEnqueueReleaseGLObjects", slot: 96, listed_as: &[36, 0], revisions: None, export: export!(clEnqueueReleaseGLObjects) };
/// Enqueues the return of shared objects to OpenGL, which should wait for it; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html). From `cl_khr_gl_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseGLObjects.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseGLObjects)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clCreateFromGLTexture2D: route::Function = route::Function { name: c"clCreateFromGLTexture2D", slot: 97, listed_as: &[36, 0], revisions: None, export: export!(clCreateFromGLTexture2D) };
/// Creates a 2D image over an OpenGL 2D texture or a face of a cube map; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromGLTexture2D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromGLTexture2D.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromGLTexture2D)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, target, miplevel, texture, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_gl_sharing")]
const ROUTE_clCreateFromGLTexture3D: route::Function = route::Function { name: c"clCreateFromGLTexture3D", slot: 98, listed_as: &[36, 0], revisions: None, export: export!(clCreateFromGLTexture3D) };
/// Creates a 3D image over an OpenGL 3D texture; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_gl_sharing")]
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromGLTexture3D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromGLTexture3D.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromGLTexture3D)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, target, miplevel, texture, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_gl_event")]
const ROUTE_clCreateEventFromGLsyncKHR: route::Function = route::Function { name: c"clCreateEventFromGLsyncKHR", slot: 99, listed_as: &[35], revisions: None, export: None };
/// Creates an event that completes with an OpenGL fence, for `clEnqueueAcquireGLObjects` to wait on.
///
/// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromGLsyncKHR.html). From `cl_khr_gl_event`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_gl_event`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `sync` is a live object of the other API, of the type that the extension asks for.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_gl_event")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateEventFromGLsyncKHR(context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event {
    match ROUTE_clCreateEventFromGLsyncKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateEventFromGLsyncKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_event>(__address)(context, sync, errcode_ret),
        Err(__status) => cl_event { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
const ROUTE_clGetSupportedGLTextureFormatsINTEL: route::Function = route::Function { name: c"clGetSupportedGLTextureFormatsINTEL", slot: 100, listed_as: &[19], revisions: None, export: None };
/// Lists the internal formats of OpenGL textures that some device of the context can share.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_gl`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_sharing_format_query`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `gl_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_texture_formats` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSupportedGLTextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int {
    match ROUTE_clGetSupportedGLTextureFormatsINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSupportedGLTextureFormatsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(context, flags, image_type, num_entries, gl_formats, num_texture_formats),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_egl_image")]
const ROUTE_clCreateFromEGLImageKHR: route::Function = route::Function { name: c"clCreateFromEGLImageKHR", slot: 101, listed_as: &[31], revisions: None, export: None };
/// Creates an image over an `EGLImage`, usable while acquired; of kernel access, only read-only is sure to work.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromEGLImageKHR.html). From `cl_khr_egl_image`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_egl_image`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `egldisplay` is a live object of the other API, of the type that the extension asks for.
/// - `eglimage` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_egl_image")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromEGLImageKHR(context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromEGLImageKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromEGLImageKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, egldisplay, eglimage, flags, properties, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_egl_image")]
const ROUTE_clEnqueueAcquireEGLObjectsKHR: route::Function = route::Function { name: c"clEnqueueAcquireEGLObjectsKHR", slot: 102, listed_as: &[31], revisions: None, export: None };
/// Enqueues the handover of shared images from EGL, whose clients must have finished with them.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireEGLObjectsKHR.html). From `cl_khr_egl_image`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_egl_image`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_egl_image")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireEGLObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireEGLObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_egl_image")]
const ROUTE_clEnqueueReleaseEGLObjectsKHR: route::Function = route::Function { name: c"clEnqueueReleaseEGLObjectsKHR", slot: 103, listed_as: &[31], revisions: None, export: None };
/// Enqueues the return of shared images to EGL and its clients; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseEGLObjectsKHR.html). From `cl_khr_egl_image`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_egl_image`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_egl_image")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseEGLObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseEGLObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_egl_event")]
const ROUTE_clCreateEventFromEGLSyncKHR: route::Function = route::Function { name: c"clCreateEventFromEGLSyncKHR", slot: 104, listed_as: &[30], revisions: None, export: None };
/// Creates an event that completes with an EGL fence; only acquire and release commands can wait on it.
///
/// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromEGLSyncKHR.html). From `cl_khr_egl_event`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_egl_event`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `sync` is a live object of the other API, of the type that the extension asks for. The commands before the fence are flushed.
/// - `display` is a live object of the other API, of the type that the extension asks for.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_egl_event")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateEventFromEGLSyncKHR(context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event {
    match ROUTE_clCreateEventFromEGLSyncKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateEventFromEGLSyncKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_event>(__address)(context, sync, display, errcode_ret),
        Err(__status) => cl_event { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
const ROUTE_clGetDeviceIDsFromD3D10KHR: route::Function = route::Function { name: c"clGetDeviceIDsFromD3D10KHR", slot: 105, listed_as: &[27], revisions: None, export: None };
/// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D10KHR.html). From `cl_khr_d3d10_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_khr_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromD3D10KHR(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromD3D10KHR.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromD3D10KHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
const ROUTE_clCreateFromD3D10BufferKHR: route::Function = route::Function { name: c"clCreateFromD3D10BufferKHR", slot: 106, listed_as: &[27], revisions: None, export: None };
/// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10BufferKHR.html). From `cl_khr_d3d10_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D10BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D10BufferKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D10BufferKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
const ROUTE_clCreateFromD3D10Texture2DKHR: route::Function = route::Function { name: c"clCreateFromD3D10Texture2DKHR", slot: 107, listed_as: &[27], revisions: None, export: None };
/// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture2DKHR.html). From `cl_khr_d3d10_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D10Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D10Texture2DKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D10Texture2DKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
const ROUTE_clCreateFromD3D10Texture3DKHR: route::Function = route::Function { name: c"clCreateFromD3D10Texture3DKHR", slot: 108, listed_as: &[27], revisions: None, export: None };
/// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture3DKHR.html). From `cl_khr_d3d10_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D10Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D10Texture3DKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D10Texture3DKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
const ROUTE_clEnqueueAcquireD3D10ObjectsKHR: route::Function = route::Function { name: c"clEnqueueAcquireD3D10ObjectsKHR", slot: 109, listed_as: &[27], revisions: None, export: None };
/// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D10ObjectsKHR.html). From `cl_khr_d3d10_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireD3D10ObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireD3D10ObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
const ROUTE_clEnqueueReleaseD3D10ObjectsKHR: route::Function = route::Function { name: c"clEnqueueReleaseD3D10ObjectsKHR", slot: 110, listed_as: &[27], revisions: None, export: None };
/// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D10ObjectsKHR.html). From `cl_khr_d3d10_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseD3D10ObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseD3D10ObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
const ROUTE_clGetSupportedD3D10TextureFormatsINTEL: route::Function = route::Function { name: c"clGetSupportedD3D10TextureFormatsINTEL", slot: 111, listed_as: &[19], revisions: None, export: None };
/// Lists the formats of Direct3D 10 textures that some device of the context can share.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_d3d10`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_sharing_format_query`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `d3d10_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_texture_formats` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSupportedD3D10TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int {
    match ROUTE_clGetSupportedD3D10TextureFormatsINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSupportedD3D10TextureFormatsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(context, flags, image_type, num_entries, d3d10_formats, num_texture_formats),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
const ROUTE_clGetDeviceIDsFromD3D11KHR: route::Function = route::Function { name: c"clGetDeviceIDsFromD3D11KHR", slot: 112, listed_as: &[28], revisions: None, export: None };
/// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D11KHR.html). From `cl_khr_d3d11_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_khr_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromD3D11KHR(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromD3D11KHR.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromD3D11KHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
const ROUTE_clCreateFromD3D11BufferKHR: route::Function = route::Function { name: c"clCreateFromD3D11BufferKHR", slot: 113, listed_as: &[28], revisions: None, export: None };
/// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11BufferKHR.html). From `cl_khr_d3d11_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D11BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D11BufferKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D11BufferKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
const ROUTE_clCreateFromD3D11Texture2DKHR: route::Function = route::Function { name: c"clCreateFromD3D11Texture2DKHR", slot: 114, listed_as: &[28], revisions: None, export: None };
/// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture2DKHR.html). From `cl_khr_d3d11_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D11Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D11Texture2DKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D11Texture2DKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
const ROUTE_clCreateFromD3D11Texture3DKHR: route::Function = route::Function { name: c"clCreateFromD3D11Texture3DKHR", slot: 115, listed_as: &[28], revisions: None, export: None };
/// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture3DKHR.html). From `cl_khr_d3d11_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D11Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D11Texture3DKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D11Texture3DKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
const ROUTE_clEnqueueAcquireD3D11ObjectsKHR: route::Function = route::Function { name: c"clEnqueueAcquireD3D11ObjectsKHR", slot: 116, listed_as: &[28], revisions: None, export: None };
/// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D11ObjectsKHR.html). From `cl_khr_d3d11_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireD3D11ObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireD3D11ObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
const ROUTE_clEnqueueReleaseD3D11ObjectsKHR: route::Function = route::Function { name: c"clEnqueueReleaseD3D11ObjectsKHR", slot: 117, listed_as: &[28], revisions: None, export: None };
/// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D11ObjectsKHR.html). From `cl_khr_d3d11_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseD3D11ObjectsKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseD3D11ObjectsKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
const ROUTE_clGetSupportedD3D11TextureFormatsINTEL: route::Function = route::Function { name: c"clGetSupportedD3D11TextureFormatsINTEL", slot: 118, listed_as: &[19], revisions: None, export: None };
/// Lists the formats of Direct3D 11 textures that some device of the context can share.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_d3d11`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_sharing_format_query`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `d3d11_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_texture_formats` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSupportedD3D11TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int {
    match ROUTE_clGetSupportedD3D11TextureFormatsINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSupportedD3D11TextureFormatsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(context, flags, image_type, plane, num_entries, d3d11_formats, num_texture_formats),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
const ROUTE_clGetDeviceIDsFromDX9MediaAdapterKHR: route::Function = route::Function { name: c"clGetDeviceIDsFromDX9MediaAdapterKHR", slot: 119, listed_as: &[29], revisions: None, export: None };
/// Lists the devices that can share surfaces with the given DirectX 9 media adapters.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html). From `cl_khr_dx9_media_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_khr_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `media_adapter_type` is readable for `num_media_adapters` elements.
/// - `media_adapters` is readable for `num_media_adapters` elements, each of which is a pointer to a live object of the other API.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromDX9MediaAdapterKHR(platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromDX9MediaAdapterKHR.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromDX9MediaAdapterKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(platform, num_media_adapters, media_adapter_type, media_adapters, media_adapter_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
const ROUTE_clCreateFromDX9MediaSurfaceKHR: route::Function = route::Function { name: c"clCreateFromDX9MediaSurfaceKHR", slot: 120, listed_as: &[29], revisions: None, export: None };
/// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromDX9MediaSurfaceKHR.html). From `cl_khr_dx9_media_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_khr_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `surface_info` points to what `adapter_type` calls for. For each Direct3D 9 adapter type, that is a `cl_dx9_surface_info_khr`. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromDX9MediaSurfaceKHR(context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromDX9MediaSurfaceKHR.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromDX9MediaSurfaceKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, adapter_type, surface_info, plane, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
const ROUTE_clEnqueueAcquireDX9MediaSurfacesKHR: route::Function = route::Function { name: c"clEnqueueAcquireDX9MediaSurfacesKHR", slot: 121, listed_as: &[29], revisions: None, export: None };
/// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html). From `cl_khr_dx9_media_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireDX9MediaSurfacesKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireDX9MediaSurfacesKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
const ROUTE_clEnqueueReleaseDX9MediaSurfacesKHR: route::Function = route::Function { name: c"clEnqueueReleaseDX9MediaSurfacesKHR", slot: 122, listed_as: &[29], revisions: None, export: None };
/// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html). From `cl_khr_dx9_media_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_khr_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseDX9MediaSurfacesKHR.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseDX9MediaSurfacesKHR)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_dx9_media_sharing")]
const ROUTE_clGetDeviceIDsFromDX9INTEL: route::Function = route::Function { name: c"clGetDeviceIDsFromDX9INTEL", slot: 123, listed_as: &[16], revisions: None, export: None };
/// Lists the devices that can share surfaces with the given DirectX 9 device.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_intel_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `dx9_object` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromDX9INTEL(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromDX9INTEL.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromDX9INTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, dx9_device_source, dx9_object, dx9_device_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_dx9_media_sharing")]
const ROUTE_clCreateFromDX9MediaSurfaceINTEL: route::Function = route::Function { name: c"clCreateFromDX9MediaSurfaceINTEL", slot: 124, listed_as: &[16], revisions: None, export: None };
/// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_RESOURCE_INTEL`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `sharedHandle` is null, or is a live object of the other API, of the type that the extension asks for.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromDX9MediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, sharedHandle: *mut c_void, plane: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromDX9MediaSurfaceINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromDX9MediaSurfaceINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, sharedHandle, plane, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_intel_dx9_media_sharing")]
const ROUTE_clEnqueueAcquireDX9ObjectsINTEL: route::Function = route::Function { name: c"clEnqueueAcquireDX9ObjectsINTEL", slot: 125, listed_as: &[16], revisions: None, export: None };
/// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireDX9ObjectsINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireDX9ObjectsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_dx9_media_sharing")]
const ROUTE_clEnqueueReleaseDX9ObjectsINTEL: route::Function = route::Function { name: c"clEnqueueReleaseDX9ObjectsINTEL", slot: 126, listed_as: &[16], revisions: None, export: None };
/// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_dx9_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseDX9ObjectsINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseDX9ObjectsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
const ROUTE_clGetSupportedDX9MediaSurfaceFormatsINTEL: route::Function = route::Function { name: c"clGetSupportedDX9MediaSurfaceFormatsINTEL", slot: 127, listed_as: &[19], revisions: None, export: None };
/// Lists the formats of DirectX 9 media surfaces that some device of the context can share.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_dx9`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_sharing_format_query`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `dx9_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_surface_formats` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSupportedDX9MediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut c_uint, num_surface_formats: *mut cl_uint) -> cl_int {
    match ROUTE_clGetSupportedDX9MediaSurfaceFormatsINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSupportedDX9MediaSurfaceFormatsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(context, flags, image_type, plane, num_entries, dx9_formats, num_surface_formats),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
const ROUTE_clGetSupportedVA_APIMediaSurfaceFormatsINTEL: route::Function = route::Function { name: c"clGetSupportedVA_APIMediaSurfaceFormatsINTEL", slot: 128, listed_as: &[19], revisions: None, export: None };
/// Lists the formats of VA-API images that some device of the context can share.
///
/// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_va_api`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_sharing_format_query`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `va_api_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0. Each is a `VAImageFormat` of libva, although the pointer has no type here.
/// - `num_surface_formats` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut c_void, num_surface_formats: *mut cl_uint) -> cl_int {
    match ROUTE_clGetSupportedVA_APIMediaSurfaceFormatsINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetSupportedVA_APIMediaSurfaceFormatsINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(context, flags, image_type, plane, num_entries, va_api_formats, num_surface_formats),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_va_api_media_sharing")]
const ROUTE_clGetDeviceIDsFromVA_APIMediaAdapterINTEL: route::Function = route::Function { name: c"clGetDeviceIDsFromVA_APIMediaAdapterINTEL", slot: 129, listed_as: &[22], revisions: None, export: None };
/// Lists the devices that can share surfaces with the given VA-API display.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_intel_va_api_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `media_adapter` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromVA_APIMediaAdapterINTEL.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromVA_APIMediaAdapterINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, media_adapter_type, media_adapter, media_adapter_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_va_api_media_sharing")]
const ROUTE_clCreateFromVA_APIMediaSurfaceINTEL: route::Function = route::Function { name: c"clCreateFromVA_APIMediaSurfaceINTEL", slot: 130, listed_as: &[22], revisions: None, export: None };
/// Creates a 2D image over one plane of a VA-API surface; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_intel_va_api_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `surface` is readable for one `c_uint`. It stays valid until the new object is destroyed, which can be after the last release. It points to a `VASurfaceID`, and some drivers keep the pointer and not the value. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromVA_APIMediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, surface: *mut c_uint, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromVA_APIMediaSurfaceINTEL.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromVA_APIMediaSurfaceINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, surface, plane, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_intel_va_api_media_sharing")]
const ROUTE_clEnqueueAcquireVA_APIMediaSurfacesINTEL: route::Function = route::Function { name: c"clEnqueueAcquireVA_APIMediaSurfacesINTEL", slot: 131, listed_as: &[22], revisions: None, export: None };
/// Enqueues the handover of shared surfaces from VA-API, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_va_api_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireVA_APIMediaSurfacesINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireVA_APIMediaSurfacesINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_va_api_media_sharing")]
const ROUTE_clEnqueueReleaseVA_APIMediaSurfacesINTEL: route::Function = route::Function { name: c"clEnqueueReleaseVA_APIMediaSurfacesINTEL", slot: 132, listed_as: &[22], revisions: None, export: None };
/// Enqueues the return of shared surfaces to VA-API; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_va_api_media_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseVA_APIMediaSurfacesINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseVA_APIMediaSurfacesINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_loader_layers")]
const ROUTE_clGetLayerInfo: route::Function = route::Function { name: c"clGetLayerInfo", slot: 133, listed_as: &[], revisions: None, export: export!(clGetLayerInfo) };
/// A layer's entry point by which the loader reads its API version and its name.
///
/// It can fail with `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_loader_layers")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetLayerInfo(param_name: cl_layer_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetLayerInfo.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_loader_layers")]
const ROUTE_clInitLayer: route::Function = route::Function { name: c"clInitLayer", slot: 134, listed_as: &[], revisions: None, export: export!(clInitLayer) };
/// A layer's entry point that takes the next dispatch table and returns the layer's own; the loader fills null entries from the next table.
///
/// It can fail with `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `target_dispatch` points to what `num_entries` calls for. It stays valid until the library is unloaded. That is a dispatch table with so many entries.
/// - `num_entries_ret` is writable for one `cl_uint`.
/// - `layer_dispatch_ret` is writable for one `*const cl_icd_dispatch`.
#[cfg(feature = "cl_loader_layers")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clInitLayer(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch) -> cl_int {
    match ROUTE_clInitLayer.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_loader_layers")]
const ROUTE_clInitLayerWithProperties: route::Function = route::Function { name: c"clInitLayerWithProperties", slot: 135, listed_as: &[], revisions: None, export: export!(clInitLayerWithProperties) };
/// Starts a layer as `clInitLayer` does; the layer then cleans up in `clDeinitLayer`, never through `atexit`.
///
/// It can fail with `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `target_dispatch` points to what `num_entries` calls for. It stays valid until the library is unloaded. That is a dispatch table with so many entries.
/// - `num_entries_ret` is writable for one `cl_uint`.
/// - `layer_dispatch_ret` is writable for one `*const cl_icd_dispatch`.
/// - `properties` is null, or points to keys and their values, followed by a key of 0.
#[cfg(feature = "cl_loader_layers")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clInitLayerWithProperties(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch, properties: *const cl_layer_properties) -> cl_int {
    match ROUTE_clInitLayerWithProperties.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret, properties),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_loader_layers")]
const ROUTE_clDeinitLayer: route::Function = route::Function { name: c"clDeinitLayer", slot: 136, listed_as: &[], revisions: None, export: export!(clDeinitLayer) };
/// A layer's optional entry point for cleaning up after `clInitLayerWithProperties`; it can still call OpenCL.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Only the [conditions of every call](crate#safety) apply.
#[cfg(feature = "cl_loader_layers")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clDeinitLayer() -> cl_int {
    match ROUTE_clDeinitLayer.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn() -> cl_int>(__address)(),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_amd_bus_addressable_memory")]
const ROUTE_clEnqueueWaitSignalAMD: route::Function = route::Function { name: c"clEnqueueWaitSignalAMD", slot: 137, listed_as: &[2], revisions: None, export: None };
/// Enqueues a wait until another device writes `value` to the signal of a bus-addressable buffer.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_amd_bus_addressable_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` and `mem_object` are valid objects.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueWaitSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueWaitSignalAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueWaitSignalAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, mem_object, value, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_amd_bus_addressable_memory")]
const ROUTE_clEnqueueWriteSignalAMD: route::Function = route::Function { name: c"clEnqueueWriteSignalAMD", slot: 138, listed_as: &[2], revisions: None, export: None };
/// Enqueues a write of `value` to the signal of another device's buffer; the values must keep increasing.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_amd_bus_addressable_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` and `mem_object` are valid objects.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueWriteSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, offset: cl_ulong, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueWriteSignalAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueWriteSignalAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, mem_object, value, offset, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_amd_bus_addressable_memory")]
const ROUTE_clEnqueueMakeBuffersResidentAMD: route::Function = route::Function { name: c"clEnqueueMakeBuffersResidentAMD", slot: 139, listed_as: &[2], revisions: None, export: None };
/// Enqueues the pinning of bus-addressable buffers, and stores their bus addresses for other devices.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_amd_bus_addressable_memory`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is readable for `num_mem_objs` elements, each of which is a valid object.
/// - `bus_addresses` is writable for `num_mem_objs` elements. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_make_resident` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueMakeBuffersResidentAMD(command_queue: cl_command_queue, num_mem_objs: cl_uint, mem_objects: *mut cl_mem, blocking_make_resident: cl_bool, bus_addresses: *mut cl_bus_address_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueMakeBuffersResidentAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueMakeBuffersResidentAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_mem_objs, mem_objects, blocking_make_resident, bus_addresses, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_amd_copy_buffer_p2p")]
const ROUTE_clEnqueueCopyBufferP2PAMD: route::Function = route::Function { name: c"clEnqueueCopyBufferP2PAMD", slot: 140, listed_as: &[3], revisions: None, export: None };
/// Enqueues a peer-to-peer copy of `cb` bytes between buffers on two devices.
///
/// Release what it puts in `event` with `clReleaseEvent`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_amd_copy_buffer_p2p`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_amd_copy_buffer_p2p`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` and `src_buffer` are valid objects.
/// - `dst_buffer` is a valid object. It may belong to another context than `src_buffer`.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_amd_copy_buffer_p2p")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueCopyBufferP2PAMD(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, cb: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueCopyBufferP2PAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueCopyBufferP2PAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, cb, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_amd_assembly_program")]
const ROUTE_clCreateProgramWithAssemblyAMD: route::Function = route::Function { name: c"clCreateProgramWithAssemblyAMD", slot: 141, listed_as: &[1], revisions: None, export: None };
/// Release the result with `clReleaseProgram`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_amd_assembly_program`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_amd_assembly_program`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `strings` is readable for `count` elements, each of which is a string of as many bytes as `lengths` gives for it. If that is 0 or `lengths` is null, the string ends in NUL, which an empty `str` does not.
/// - `lengths` is null, or is readable for `count` elements.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_amd_assembly_program")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithAssemblyAMD(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program {
    match ROUTE_clCreateProgramWithAssemblyAMD.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateProgramWithAssemblyAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_program>(__address)(context, count, strings, lengths, errcode_ret),
        Err(__status) => cl_program { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_amd_planar_yuv")]
const ROUTE_clGetPlaneFromImageAMD: route::Function = route::Function { name: c"clGetPlaneFromImageAMD", slot: 142, listed_as: &[4], revisions: None, export: None };
/// Creates a 2D image of one plane of an NV12 or P010 image that is shared with Direct3D 11.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_planar_yuv.txt). From `cl_amd_planar_yuv` with OpenCL 2.0.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_amd_planar_yuv`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` and `mem` are valid objects.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_amd_planar_yuv")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetPlaneFromImageAMD(context: cl_context, mem: cl_mem, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clGetPlaneFromImageAMD.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetPlaneFromImageAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, mem, plane, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "amd")]
const ROUTE_clCreatePerfCounterAMD: route::Function = route::Function { name: c"clCreatePerfCounterAMD", slot: 143, listed_as: &[], revisions: None, export: None };
/// Creates a counter for the block, counter and hardware event that `properties` names.
///
/// For a null list or an unknown key, the runtime returns null and leaves `errcode_ret` unwritten, so test the result too. Release the result with `clReleasePerfCounterAMD`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `device`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `properties` points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreatePerfCounterAMD(device: cl_device_id, properties: *mut cl_perfcounter_property, errcode_ret: *mut cl_int) -> cl_perfcounter_amd {
    match ROUTE_clCreatePerfCounterAMD.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clCreatePerfCounterAMD)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_perfcounter_amd>(__address)(device, properties, errcode_ret); KIND_CL_PERFCOUNTER_AMD.created(__result.raw, __platform, &ROUTE_clCreatePerfCounterAMD); __result },
        Err(__status) => cl_perfcounter_amd { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "amd")]
unsafe extern "system" fn bound_clCreatePerfCounterAMD<const PLATFORM: usize>(device: cl_device_id, properties: *mut cl_perfcounter_property, errcode_ret: *mut cl_int) -> cl_perfcounter_amd {
    match ROUTE_clCreatePerfCounterAMD.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_perfcounter_amd>(__address)(device, properties, errcode_ret); KIND_CL_PERFCOUNTER_AMD.created(__result.raw, __platform, &ROUTE_clCreatePerfCounterAMD); __result },
        Err(__status) => cl_perfcounter_amd { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "amd")]
const ROUTE_clRetainPerfCounterAMD: route::Function = route::Function { name: c"clRetainPerfCounterAMD", slot: 144, listed_as: &[], revisions: None, export: None };
/// Adds a reference to a counter, to be dropped with `clReleasePerfCounterAMD`.
///
/// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `perf_counter`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `perf_counter` is a valid object.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRetainPerfCounterAMD(perf_counter: cl_perfcounter_amd) -> cl_int {
    match ROUTE_clRetainPerfCounterAMD.at(KIND_CL_PERFCOUNTER_AMD.owner(perf_counter.raw, &ROUTE_clRetainPerfCounterAMD)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(perf_counter); KIND_CL_PERFCOUNTER_AMD.retained(perf_counter.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
unsafe extern "system" fn bound_clRetainPerfCounterAMD<const PLATFORM: usize>(perf_counter: cl_perfcounter_amd) -> cl_int {
    match ROUTE_clRetainPerfCounterAMD.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(perf_counter); KIND_CL_PERFCOUNTER_AMD.retained(perf_counter.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clReleasePerfCounterAMD: route::Function = route::Function { name: c"clReleasePerfCounterAMD", slot: 145, listed_as: &[], revisions: None, export: None };
/// Drops a reference to a counter.
///
/// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `perf_counter`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `perf_counter` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReleasePerfCounterAMD(perf_counter: cl_perfcounter_amd) -> cl_int {
    match ROUTE_clReleasePerfCounterAMD.at(KIND_CL_PERFCOUNTER_AMD.owner(perf_counter.raw, &ROUTE_clReleasePerfCounterAMD)) {
        Ok((__platform, __address)) => KIND_CL_PERFCOUNTER_AMD.release(perf_counter.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(perf_counter)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
unsafe extern "system" fn bound_clReleasePerfCounterAMD<const PLATFORM: usize>(perf_counter: cl_perfcounter_amd) -> cl_int {
    match ROUTE_clReleasePerfCounterAMD.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => KIND_CL_PERFCOUNTER_AMD.release(perf_counter.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(perf_counter)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clEnqueueBeginPerfCounterAMD: route::Function = route::Function { name: c"clEnqueueBeginPerfCounterAMD", slot: 146, listed_as: &[], revisions: None, export: None };
/// Enqueues the start of counting, for counters of the queue's device.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `command_queue`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `perf_counters` is readable for `num_perf_counters` elements, each of which is a valid object.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueBeginPerfCounterAMD(command_queue: cl_command_queue, num_perf_counters: cl_uint, perf_counters: *mut cl_perfcounter_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueBeginPerfCounterAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueBeginPerfCounterAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_perf_counters, perf_counters, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clEnqueueEndPerfCounterAMD: route::Function = route::Function { name: c"clEnqueueEndPerfCounterAMD", slot: 147, listed_as: &[], revisions: None, export: None };
/// Enqueues the end of counting, for counters of the queue's device.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `command_queue`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `perf_counters` is readable for `num_perf_counters` elements, each of which is a valid object.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueEndPerfCounterAMD(command_queue: cl_command_queue, num_perf_counters: cl_uint, perf_counters: *mut cl_perfcounter_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueEndPerfCounterAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueEndPerfCounterAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_perf_counters, perf_counters, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clGetPerfCounterInfoAMD: route::Function = route::Function { name: c"clGetPerfCounterInfoAMD", slot: 148, listed_as: &[], revisions: None, export: None };
/// Reads one fact about a counter, such as its count.
///
/// Every query fails with `CL_INVALID_OPERATION` until the device has run a command that begins the counter. It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_PROFILING_INFO_NOT_AVAILABLE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `perf_counter`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `perf_counter` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetPerfCounterInfoAMD(perf_counter: cl_perfcounter_amd, param_name: cl_perfcounter_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetPerfCounterInfoAMD.at(KIND_CL_PERFCOUNTER_AMD.owner(perf_counter.raw, &ROUTE_clGetPerfCounterInfoAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(perf_counter, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clSetDeviceClockModeAMD: route::Function = route::Function { name: c"clSetDeviceClockModeAMD", slot: 149, listed_as: &[], revisions: None, export: None };
/// Sets a device's clocks to a mode, or reports their ratios to their peaks; the runtime's ROCm backend succeeds, but changes no clock and reports nothing.
///
/// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `device`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `set_clock_mode_output` is null, or is writable for one `cl_set_device_clock_mode_output_amd`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetDeviceClockModeAMD(device: cl_device_id, set_clock_mode_input: cl_set_device_clock_mode_input_amd, set_clock_mode_output: *mut cl_set_device_clock_mode_output_amd) -> cl_int {
    match ROUTE_clSetDeviceClockModeAMD.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clSetDeviceClockModeAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(device, set_clock_mode_input, set_clock_mode_output),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clGetKernelInfoAMD: route::Function = route::Function { name: c"clGetKernelInfoAMD", slot: 150, listed_as: &[], revisions: None, export: None };
/// Reads one fact about a kernel's use of a device, such as how many registers it takes.
///
/// The header says that `device` may be null, but the runtime then returns `CL_INVALID_DEVICE`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `kernel`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` and `device` are valid objects.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetKernelInfoAMD(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_info_amd, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetKernelInfoAMD.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clGetKernelInfoAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(kernel, device, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clUnloadPlatformAMD: route::Function = route::Function { name: c"clUnloadPlatformAMD", slot: 151, listed_as: &[], revisions: None, export: None };
/// Shuts down AMD's runtime and all of its devices.
///
/// The loader goes on listing the platform. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `platform`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object. Nothing in the process uses the platform, its devices or their objects during the call or afterwards, even to release them.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clUnloadPlatformAMD(platform: cl_platform_id) -> cl_int {
    match ROUTE_clUnloadPlatformAMD.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clUnloadPlatformAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(platform),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clCreateThreadTraceAMD: route::Function = route::Function { name: c"clCreateThreadTraceAMD", slot: 152, listed_as: &[], revisions: None, export: None };
/// Creates a thread trace for a device; test `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD` first, since the runtime's ROCm backend succeeds and records nothing.
///
/// Release the result with `clReleaseThreadTraceAMD`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `device`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateThreadTraceAMD(device: cl_device_id, errcode_ret: *mut cl_int) -> cl_threadtrace_amd {
    match ROUTE_clCreateThreadTraceAMD.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clCreateThreadTraceAMD)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_threadtrace_amd>(__address)(device, errcode_ret); KIND_CL_THREADTRACE_AMD.created(__result.raw, __platform, &ROUTE_clCreateThreadTraceAMD); __result },
        Err(__status) => cl_threadtrace_amd { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "amd")]
unsafe extern "system" fn bound_clCreateThreadTraceAMD<const PLATFORM: usize>(device: cl_device_id, errcode_ret: *mut cl_int) -> cl_threadtrace_amd {
    match ROUTE_clCreateThreadTraceAMD.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_threadtrace_amd>(__address)(device, errcode_ret); KIND_CL_THREADTRACE_AMD.created(__result.raw, __platform, &ROUTE_clCreateThreadTraceAMD); __result },
        Err(__status) => cl_threadtrace_amd { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "amd")]
const ROUTE_clRetainThreadTraceAMD: route::Function = route::Function { name: c"clRetainThreadTraceAMD", slot: 153, listed_as: &[], revisions: None, export: None };
/// Adds a reference to a thread trace, to be dropped with `clReleaseThreadTraceAMD`.
///
/// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `thread_trace`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `thread_trace` is a valid object.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clRetainThreadTraceAMD(thread_trace: cl_threadtrace_amd) -> cl_int {
    match ROUTE_clRetainThreadTraceAMD.at(KIND_CL_THREADTRACE_AMD.owner(thread_trace.raw, &ROUTE_clRetainThreadTraceAMD)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(thread_trace); KIND_CL_THREADTRACE_AMD.retained(thread_trace.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
unsafe extern "system" fn bound_clRetainThreadTraceAMD<const PLATFORM: usize>(thread_trace: cl_threadtrace_amd) -> cl_int {
    match ROUTE_clRetainThreadTraceAMD.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => { let __result = core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(thread_trace); KIND_CL_THREADTRACE_AMD.retained(thread_trace.raw, __result); __result },
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clReleaseThreadTraceAMD: route::Function = route::Function { name: c"clReleaseThreadTraceAMD", slot: 154, listed_as: &[], revisions: None, export: None };
/// Drops a reference to a thread trace.
///
/// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `thread_trace`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `thread_trace` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReleaseThreadTraceAMD(thread_trace: cl_threadtrace_amd) -> cl_int {
    match ROUTE_clReleaseThreadTraceAMD.at(KIND_CL_THREADTRACE_AMD.owner(thread_trace.raw, &ROUTE_clReleaseThreadTraceAMD)) {
        Ok((__platform, __address)) => KIND_CL_THREADTRACE_AMD.release(thread_trace.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(thread_trace)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
unsafe extern "system" fn bound_clReleaseThreadTraceAMD<const PLATFORM: usize>(thread_trace: cl_threadtrace_amd) -> cl_int {
    match ROUTE_clReleaseThreadTraceAMD.at(route::nth(PLATFORM)) {
        Ok((__platform, __address)) => KIND_CL_THREADTRACE_AMD.release(thread_trace.raw, &|| core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(thread_trace)),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clSetThreadTraceParamAMD: route::Function = route::Function { name: c"clSetThreadTraceParamAMD", slot: 155, listed_as: &[], revisions: None, export: None };
/// Sets one option of a thread trace; AMD's runtime checks and stores the value, but does not apply it.
///
/// It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `thread_trace`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `thread_trace` is a valid object. No other thread uses this trace during the call.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetThreadTraceParamAMD(thread_trace: cl_threadtrace_amd, config_param: cl_thread_trace_param, param_value: cl_uint) -> cl_int {
    match ROUTE_clSetThreadTraceParamAMD.at(KIND_CL_THREADTRACE_AMD.owner(thread_trace.raw, &ROUTE_clSetThreadTraceParamAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(thread_trace, config_param, param_value),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clEnqueueBindThreadTraceBufferAMD: route::Function = route::Function { name: c"clEnqueueBindThreadTraceBufferAMD", slot: 156, listed_as: &[], revisions: None, export: None };
/// Enqueues the binding of the buffers that take a thread trace, one for each shader engine and each of `buffer_size` bytes; `CL_THREAD_TRACE_SE` gives their number.
///
/// Only a trace's first binding takes effect, and the runtime takes the sizes from the buffers themselves. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `command_queue`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `thread_trace` is a valid object. No other thread uses this trace during the call.
/// - `mem_objects` is readable for `mem_objects_num` elements, each of which is a valid object. They live as long as the trace does, since the trace does not retain them.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueBindThreadTraceBufferAMD(command_queue: cl_command_queue, thread_trace: cl_threadtrace_amd, mem_objects: *mut cl_mem, mem_objects_num: cl_uint, buffer_size: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueBindThreadTraceBufferAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueBindThreadTraceBufferAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, thread_trace, mem_objects, mem_objects_num, buffer_size, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clEnqueueThreadTraceCommandAMD: route::Function = route::Function { name: c"clEnqueueThreadTraceCommandAMD", slot: 157, listed_as: &[], revisions: None, export: None };
/// Enqueues the start, the end, a pause or the resumption of a thread trace.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `command_queue`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `thread_trace` is a valid object. No other thread uses this trace during the call.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueThreadTraceCommandAMD(command_queue: cl_command_queue, thread_trace: cl_threadtrace_amd, command_name: cl_threadtrace_command_name_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueThreadTraceCommandAMD.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueThreadTraceCommandAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, thread_trace, command_name, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "amd")]
const ROUTE_clGetThreadTraceInfoAMD: route::Function = route::Function { name: c"clGetThreadTraceInfoAMD", slot: 158, listed_as: &[], revisions: None, export: None };
/// Reads one fact about a thread trace.
///
/// For a query that it does not know, the runtime returns `CL_SUCCESS` and writes nothing. It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
///
/// The call goes to the platform of `thread_trace`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `thread_trace` is a valid object.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "amd")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetThreadTraceInfoAMD(thread_trace: cl_threadtrace_amd, param_name: cl_threadtrace_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetThreadTraceInfoAMD.at(KIND_CL_THREADTRACE_AMD.owner(thread_trace.raw, &ROUTE_clGetThreadTraceInfoAMD)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(thread_trace, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_APPLE_gl_sharing")]
const ROUTE_clGetGLContextInfoAPPLE: route::Function = route::Function { name: c"clGetGLContextInfoAPPLE", slot: 159, listed_as: &[], revisions: None, export: export!(clGetGLContextInfoAPPLE) };
/// Reads which OpenCL devices belong to the virtual screens of a CGL context.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_gl_sharing`.
///
/// The call goes to the platform of `context`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `platform_gl_ctx` is a live object of the other API, of the type that the extension asks for.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_APPLE_gl_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetGLContextInfoAPPLE(context: cl_context, platform_gl_ctx: *mut c_void, param_name: cl_gl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetGLContextInfoAPPLE.at(route::Core::cl_context.owner(context.raw, &ROUTE_clGetGLContextInfoAPPLE)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(context, platform_gl_ctx, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "apple")]
const ROUTE_clCreateImageFromIOSurface2DAPPLE: route::Function = route::Function { name: c"clCreateImageFromIOSurface2DAPPLE", slot: 160, listed_as: &[], revisions: None, export: export!(clCreateImageFromIOSurface2DAPPLE) };
/// Creates a 2D image from an IOSurface.
///
/// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `apple`.
///
/// The call goes to the platform of `context`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `image_format` is readable for one `cl_image_format`.
/// - `iosurface` is a live object of the other API, of the type that the extension asks for.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "apple")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateImageFromIOSurface2DAPPLE(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, iosurface: IOSurfaceRef, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateImageFromIOSurface2DAPPLE.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateImageFromIOSurface2DAPPLE)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_mem>(__address)(context, flags, image_format, image_width, image_height, iosurface, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "apple")]
const ROUTE_clCreateImageFromIOSurfaceWithPropertiesAPPLE: route::Function = route::Function { name: c"clCreateImageFromIOSurfaceWithPropertiesAPPLE", slot: 161, listed_as: &[], revisions: None, export: export!(clCreateImageFromIOSurfaceWithPropertiesAPPLE) };
/// Creates a 2D image from the IOSurface and the plane that a property list names.
///
/// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `apple`.
///
/// The call goes to the platform of `context`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `image_format` is readable for one `cl_image_format`.
/// - `image_desc` is readable for one `cl_image_desc`.
/// - `properties` points to keys and their values, followed by a key of 0.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "apple")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateImageFromIOSurfaceWithPropertiesAPPLE(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, properties: *mut cl_iosurface_properties_APPLE, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateImageFromIOSurfaceWithPropertiesAPPLE.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateImageFromIOSurfaceWithPropertiesAPPLE)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, image_format, image_desc, properties, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
const ROUTE_clCreateCommandQueueWithPropertiesAPPLE: route::Function = route::Function { name: c"clCreateCommandQueueWithPropertiesAPPLE", slot: 162, listed_as: &[], revisions: None, export: export!(clCreateCommandQueueWithPropertiesAPPLE) };
/// Creates a command queue from a zero-terminated list of properties, such as its priority.
///
/// Release the result with `clReleaseCommandQueue`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_command_queue_priority`, or from `cl_APPLE_command_queue_select_compute_units`.
///
/// The call goes to the platform of `context`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` and `device` are valid objects.
/// - `properties` points to keys and their values, followed by a key of 0. No source says whether it may be null.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateCommandQueueWithPropertiesAPPLE(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_APPLE, errcode_ret: *mut cl_int) -> cl_command_queue {
    match ROUTE_clCreateCommandQueueWithPropertiesAPPLE.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateCommandQueueWithPropertiesAPPLE)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_command_queue>(__address)(context, device, properties, errcode_ret),
        Err(__status) => cl_command_queue { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "intel")]
const ROUTE_clTrackLiveObjectsIntelFPGA: route::Function = route::Function { name: c"clTrackLiveObjectsIntelFPGA", slot: 163, listed_as: &[], revisions: None, export: None };
/// Starts tracking the platform's objects for `clReportLiveObjectsIntelFPGA`; call it before creating any objects.
///
/// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `platform`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
#[cfg(feature = "intel")]
#[inline]
pub unsafe extern "system" fn clTrackLiveObjectsIntelFPGA(platform: cl_platform_id) {
    match ROUTE_clTrackLiveObjectsIntelFPGA.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clTrackLiveObjectsIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_)>(__address)(platform),
        Err(__status) => (),
    }
}
#[cfg(feature = "intel")]
const ROUTE_clReportLiveObjectsIntelFPGA: route::Function = route::Function { name: c"clReportLiveObjectsIntelFPGA", slot: 164, listed_as: &[], revisions: None, export: None };
/// Calls `report_fn` for each recorded object that is still alive, with its type's name and reference count.
///
/// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `platform`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `report_fn` is `None`, or is a function that does not unwind. It runs any number of times, on the caller's thread, and only during the call.
/// - `user_data` is null, or is valid for what `report_fn` does with it, until the call returns.
#[cfg(feature = "intel")]
#[inline]
pub unsafe extern "system" fn clReportLiveObjectsIntelFPGA(platform: cl_platform_id, report_fn: Option<unsafe extern "system" fn(user_data: *mut c_void, obj_ptr: *mut c_void, type_name: *const c_char, refcount: cl_uint)>, user_data: *mut c_void) {
    match ROUTE_clReportLiveObjectsIntelFPGA.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clReportLiveObjectsIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _)>(__address)(platform, report_fn, user_data),
        Err(__status) => (),
    }
}
#[cfg(feature = "intel")]
const ROUTE_clReadPipeIntelFPGA: route::Function = route::Function { name: c"clReadPipeIntelFPGA", slot: 165, listed_as: &[], revisions: None, export: None };
/// Reads one packet from a host pipe into `ptr`, or returns `CL_PIPE_EMPTY` without waiting.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `pipe`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `pipe` is a valid object.
/// - `ptr` points to what `pipe` calls for. That is space for one packet, of `CL_PIPE_PACKET_SIZE` bytes.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReadPipeIntelFPGA(pipe: cl_mem, ptr: *mut c_void) -> cl_int {
    match ROUTE_clReadPipeIntelFPGA.at(route::Core::cl_mem.owner(pipe.raw, &ROUTE_clReadPipeIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(pipe, ptr),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clWritePipeIntelFPGA: route::Function = route::Function { name: c"clWritePipeIntelFPGA", slot: 166, listed_as: &[], revisions: None, export: None };
/// Writes one packet from `ptr` to a host pipe, or returns `CL_PIPE_FULL` without waiting.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `pipe`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `pipe` is a valid object.
/// - `ptr` points to what `pipe` calls for. That is one packet, of `CL_PIPE_PACKET_SIZE` bytes.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clWritePipeIntelFPGA(pipe: cl_mem, ptr: *mut c_void) -> cl_int {
    match ROUTE_clWritePipeIntelFPGA.at(route::Core::cl_mem.owner(pipe.raw, &ROUTE_clWritePipeIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(pipe, ptr),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clMapHostPipeIntelFPGA: route::Function = route::Function { name: c"clMapHostPipeIntelFPGA", slot: 167, listed_as: &[], revisions: None, export: None };
/// Maps part of a host pipe for reading or writing; `mapped_size` can be less than `requested_size`.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `pipe`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `pipe` is a valid object.
/// - `mapped_size` is writable for one `usize`. The result is used for at most that many bytes, and only until they are unmapped.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clMapHostPipeIntelFPGA(pipe: cl_mem, map_flags: cl_map_flags, requested_size: usize, mapped_size: *mut usize, errcode_ret: *mut cl_int) -> *mut c_void {
    match ROUTE_clMapHostPipeIntelFPGA.at(route::Core::cl_mem.owner(pipe.raw, &ROUTE_clMapHostPipeIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(pipe, map_flags, requested_size, mapped_size, errcode_ret),
        Err(__status) => route::no_object(__status, errcode_ret).cast(),
    }
}
#[cfg(feature = "intel")]
const ROUTE_clUnmapHostPipeIntelFPGA: route::Function = route::Function { name: c"clUnmapHostPipeIntelFPGA", slot: 168, listed_as: &[], revisions: None, export: None };
/// Unmaps `size_to_unmap` bytes of a range from `clMapHostPipeIntelFPGA`; a range can be unmapped in several parts.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `pipe`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `pipe` is a valid object.
/// - `mapped_ptr` is the start of a live mapping, which the host does not use again.
/// - `unmapped_size` is null, or is writable for one `usize`.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clUnmapHostPipeIntelFPGA(pipe: cl_mem, mapped_ptr: *mut c_void, size_to_unmap: usize, unmapped_size: *mut usize) -> cl_int {
    match ROUTE_clUnmapHostPipeIntelFPGA.at(route::Core::cl_mem.owner(pipe.raw, &ROUTE_clUnmapHostPipeIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(pipe, mapped_ptr, size_to_unmap, unmapped_size),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clGetProfileInfoIntelFPGA: route::Function = route::Function { name: c"clGetProfileInfoIntelFPGA", slot: 169, listed_as: &[], revisions: None, export: None };
/// Collects the profiling counters of the kernel that the event tracks, which must still be running.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `kernel_event`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel_event` is a valid object.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetProfileInfoIntelFPGA(kernel_event: cl_event) -> cl_int {
    match ROUTE_clGetProfileInfoIntelFPGA.at(route::Core::cl_event.owner(kernel_event.raw, &ROUTE_clGetProfileInfoIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_) -> cl_int>(__address)(kernel_event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clGetProfileDataDeviceIntelFPGA: route::Function = route::Function { name: c"clGetProfileDataDeviceIntelFPGA", slot: 170, listed_as: &[], revisions: None, export: None };
/// Collects the profiling counters of a device's autorun kernels if `read_auto_enqueued` is true; the runtime ignores `read_enqueue_kernels` and the last five arguments.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `device_id`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device_id` and `program` are valid objects.
/// - `param_value` is null.
/// - `param_value_size_ret` is null.
/// - `errcode_ret` is null.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetProfileDataDeviceIntelFPGA(device_id: cl_device_id, program: cl_program, read_enqueue_kernels: cl_bool, read_auto_enqueued: cl_bool, clear_counters_after_readback: cl_bool, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize, errcode_ret: *mut cl_int) -> cl_int {
    match ROUTE_clGetProfileDataDeviceIntelFPGA.at(route::Core::cl_device_id.owner(device_id.raw, &ROUTE_clGetProfileDataDeviceIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> cl_int>(__address)(device_id, program, read_enqueue_kernels, read_auto_enqueued, clear_counters_after_readback, param_value_size, param_value, param_value_size_ret, errcode_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clGetBoardExtensionFunctionAddressIntelFPGA: route::Function = route::Function { name: c"clGetBoardExtensionFunctionAddressIntelFPGA", slot: 171, listed_as: &[], revisions: None, export: None };
/// Looks up a function by name in the device's board support package.
///
/// It has no status code, so a call that reaches no driver returns null. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `device`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
/// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetBoardExtensionFunctionAddressIntelFPGA(func_name: *const c_char, device: cl_device_id) -> *mut c_void {
    match ROUTE_clGetBoardExtensionFunctionAddressIntelFPGA.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clGetBoardExtensionFunctionAddressIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(__address)(func_name, device),
        Err(__status) => core::mem::zeroed(),
    }
}
#[cfg(feature = "intel")]
const ROUTE_clSetDeviceExceptionCallbackIntelFPGA: route::Function = route::Function { name: c"clSetDeviceExceptionCallbackIntelFPGA", slot: 172, listed_as: &[], revisions: None, export: None };
/// Registers a function to run whenever one of the devices raises an exception in `listen_mask`.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of the first object in `devices`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `devices` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
/// - `pfn_exception_notify` is a function that does not unwind. It may run any number of times, on several threads at once, and before the call returns.
/// - `user_data` is null, or is valid for what `pfn_exception_notify` does with it, on any thread, until the callback is replaced.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetDeviceExceptionCallbackIntelFPGA(num_devices: cl_uint, devices: *const cl_device_id, listen_mask: CL_EXCEPTION_TYPE_INTEL, pfn_exception_notify: Option<unsafe extern "system" fn(exception_type: CL_EXCEPTION_TYPE_INTEL, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
    match ROUTE_clSetDeviceExceptionCallbackIntelFPGA.at(match route::first(devices, num_devices as _) { Some(__first) => route::Core::cl_device_id.owner(__first.raw, &ROUTE_clSetDeviceExceptionCallbackIntelFPGA), None => route::EMPTY_LIST }) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(num_devices, devices, listen_mask, pfn_exception_notify, user_data),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clCreateProgramWithBinaryAndProgramDeviceIntelFPGA: route::Function = route::Function { name: c"clCreateProgramWithBinaryAndProgramDeviceIntelFPGA", slot: 173, listed_as: &[], revisions: None, export: None };
/// Creates a program from binaries, and programs the FPGAs with them at once.
///
/// Release the result with `clReleaseProgram`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `context`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `device_list` is readable for `num_devices` elements, each of which is a valid object.
/// - `lengths` is readable for `num_devices` elements.
/// - `binaries` is readable for `num_devices` elements, each of which is readable for as many bytes as `lengths` gives for it.
/// - `binary_status` is null, or is writable for `num_devices` elements.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithBinaryAndProgramDeviceIntelFPGA(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program {
    match ROUTE_clCreateProgramWithBinaryAndProgramDeviceIntelFPGA.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateProgramWithBinaryAndProgramDeviceIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_program>(__address)(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret),
        Err(__status) => cl_program { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "intel")]
const ROUTE_clReconfigurePLLIntelFPGA: route::Function = route::Function { name: c"clReconfigurePLLIntelFPGA", slot: 174, listed_as: &[], revisions: None, export: None };
/// Changes the kernel clock; the string holds the nine settings of its PLL, separated by spaces.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `device`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `pll_settings_str` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clReconfigurePLLIntelFPGA(device: cl_device_id, pll_settings_str: *const c_char) -> cl_int {
    match ROUTE_clReconfigurePLLIntelFPGA.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_clReconfigurePLLIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(device, pll_settings_str),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clResetKernelsIntelFPGA: route::Function = route::Function { name: c"clResetKernelsIntelFPGA", slot: 175, listed_as: &[], revisions: None, export: None };
/// Resets every kernel on the listed devices, or with a null list on all the devices of the context.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the platform of `context`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `device_list` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
#[cfg(feature = "intel")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clResetKernelsIntelFPGA(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id) -> cl_int {
    match ROUTE_clResetKernelsIntelFPGA.at(route::Core::cl_context.owner(context.raw, &ROUTE_clResetKernelsIntelFPGA)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> cl_int>(__address)(context, num_devices, device_list),
        Err(__status) => __status,
    }
}
#[cfg(feature = "intel")]
const ROUTE_clSetBoardLibraryIntelFPGA: route::Function = route::Function { name: c"clSetBoardLibraryIntelFPGA", slot: 176, listed_as: &[], revisions: None, export: export!(clSetBoardLibraryIntelFPGA) };
/// Adds a board's library to those that the runtime opens when it looks for devices.
///
/// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
///
/// The call goes to the OpenCL library itself, and not to a platform.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `library_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
#[cfg(feature = "intel")]
#[inline]
pub unsafe extern "system" fn clSetBoardLibraryIntelFPGA(library_name: *mut c_char) {
    match ROUTE_clSetBoardLibraryIntelFPGA.in_library() {
        Ok(__address) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_)>(__address)(library_name),
        Err(__status) => (),
    }
}
#[cfg(feature = "cl_intel_global_variable_access")]
const ROUTE_clEnqueueReadGlobalVariableINTEL: route::Function = route::Function { name: c"clEnqueueReadGlobalVariableINTEL", slot: 177, listed_as: &[17], revisions: None, export: None };
/// Enqueues a copy to `ptr` from a program's global variable on an FPGA, starting `offset` bytes into the variable.
///
/// A blocking call returns `CL_SUCCESS` even if the copy fails, so test the status of its event. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_global_variable_access`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_global_variable_access`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `program` is a valid object.
/// - `command_queue` is a valid object. Its device is the simulator, and already has the program loaded. The runtime checks neither.
/// - `name` points to a string that ends in NUL, as a `CStr` does and a `str` does not. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_read` is true, that can be after the call returns. The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
/// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
/// - `ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_global_variable_access")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReadGlobalVariableINTEL(command_queue: cl_command_queue, program: cl_program, name: *const c_char, blocking_read: cl_bool, size: usize, offset: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReadGlobalVariableINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReadGlobalVariableINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, program, name, blocking_read, size, offset, ptr, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_intel_global_variable_access")]
const ROUTE_clEnqueueWriteGlobalVariableINTEL: route::Function = route::Function { name: c"clEnqueueWriteGlobalVariableINTEL", slot: 178, listed_as: &[17], revisions: None, export: None };
/// Enqueues a copy from `ptr` to a program's global variable on an FPGA, starting `offset` bytes into the variable.
///
/// A blocking call returns `CL_SUCCESS` even if the copy fails, so test the status of its event. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_global_variable_access`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_intel_global_variable_access`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `program` is a valid object.
/// - `command_queue` is a valid object. Its device is the simulator, and already has the program loaded. The runtime checks neither.
/// - `name` points to a string that ends in NUL, as a `CStr` does and a `str` does not. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns. The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
/// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
/// - `ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_intel_global_variable_access")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueWriteGlobalVariableINTEL(command_queue: cl_command_queue, program: cl_program, name: *const c_char, blocking_write: cl_bool, size: usize, offset: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueWriteGlobalVariableINTEL.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueWriteGlobalVariableINTEL)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> cl_int>(__address)(command_queue, program, name, blocking_write, size, offset, ptr, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_create_buffer")]
const ROUTE_clCreateBufferNV: route::Function = route::Function { name: c"clCreateBufferNV", slot: 179, listed_as: &[44], revisions: None, export: None };
/// Creates a buffer as `clCreateBuffer` does, with NVIDIA's own flags in `flags_NV`.
///
/// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_create_buffer`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_create_buffer`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_create_buffer")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateBufferNV(context: cl_context, flags: cl_mem_flags, flags_NV: cl_mem_flags_NV, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateBufferNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateBufferNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, flags_NV, size, host_ptr, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_kernel_attribute")]
const ROUTE_clSetKernelAttributeNV: route::Function = route::Function { name: c"clSetKernelAttributeNV", slot: 180, listed_as: &[48], revisions: None, export: None };
/// Sets an attribute of a kernel for one device.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_kernel_attribute`.
///
/// The call goes to the platform of `kernel`. That platform or one of its devices must list `cl_nv_kernel_attribute`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` and `device` are valid objects.
/// - `param_value` is readable for `param_value_size` bytes, and is aligned for the type that `k_attr` chooses. No source says whether it may be null.
#[cfg(feature = "cl_nv_kernel_attribute")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clSetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *const c_void) -> cl_int {
    match ROUTE_clSetKernelAttributeNV.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clSetKernelAttributeNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(kernel, device, k_attr, param_value_size, param_value),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_kernel_attribute")]
const ROUTE_clGetKernelAttributeNV: route::Function = route::Function { name: c"clGetKernelAttributeNV", slot: 181, listed_as: &[48], revisions: None, export: None };
/// Reads an attribute of a kernel for one device.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_kernel_attribute`.
///
/// The call goes to the platform of `kernel`. That platform or one of its devices must list `cl_nv_kernel_attribute`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` and `device` are valid objects.
/// - `param_value` is writable for `param_value_size` bytes, and is aligned for the type that `k_attr` chooses. No source says whether it may be null.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "cl_nv_kernel_attribute")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_clGetKernelAttributeNV.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_clGetKernelAttributeNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(kernel, device, k_attr, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clGetDeviceIDsFromD3D9NV: route::Function = route::Function { name: c"clGetDeviceIDsFromD3D9NV", slot: 182, listed_as: &[47], revisions: None, export: None };
/// Lists the devices that can share resources with Direct3D 9, given its device or an adapter's name.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromD3D9NV(platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromD3D9NV.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromD3D9NV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clCreateFromD3D9VertexBufferNV: route::Function = route::Function { name: c"clCreateFromD3D9VertexBufferNV", slot: 183, listed_as: &[47], revisions: None, export: None };
/// Creates a buffer over a Direct3D 9 vertex buffer; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D9VertexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D9VertexBufferNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D9VertexBufferNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clCreateFromD3D9IndexBufferNV: route::Function = route::Function { name: c"clCreateFromD3D9IndexBufferNV", slot: 184, listed_as: &[47], revisions: None, export: None };
/// Creates a buffer over a Direct3D 9 index buffer; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D9IndexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D9IndexBufferNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D9IndexBufferNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clCreateFromD3D9SurfaceNV: route::Function = route::Function { name: c"clCreateFromD3D9SurfaceNV", slot: 185, listed_as: &[47], revisions: None, export: None };
/// Creates a 2D image over a Direct3D 9 surface; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D9SurfaceNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D9SurfaceNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D9SurfaceNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clCreateFromD3D9TextureNV: route::Function = route::Function { name: c"clCreateFromD3D9TextureNV", slot: 186, listed_as: &[47], revisions: None, export: None };
/// Creates a 2D image over one mipmap level of a Direct3D 9 texture; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D9TextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D9TextureNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D9TextureNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, miplevel, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clCreateFromD3D9CubeTextureNV: route::Function = route::Function { name: c"clCreateFromD3D9CubeTextureNV", slot: 187, listed_as: &[47], revisions: None, export: None };
/// Creates a 2D image over one face and level of a Direct3D 9 cube texture; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D9CubeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, facetype: c_uint, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D9CubeTextureNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D9CubeTextureNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, facetype, miplevel, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clCreateFromD3D9VolumeTextureNV: route::Function = route::Function { name: c"clCreateFromD3D9VolumeTextureNV", slot: 188, listed_as: &[47], revisions: None, export: None };
/// Creates a 3D image over one mipmap level of a Direct3D 9 volume texture; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D9VolumeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D9VolumeTextureNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D9VolumeTextureNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, miplevel, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clEnqueueAcquireD3D9ObjectsNV: route::Function = route::Function { name: c"clEnqueueAcquireD3D9ObjectsNV", slot: 189, listed_as: &[47], revisions: None, export: None };
/// Enqueues the handover of shared resources from Direct3D 9, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireD3D9ObjectsNV.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireD3D9ObjectsNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d9_sharing")]
const ROUTE_clEnqueueReleaseD3D9ObjectsNV: route::Function = route::Function { name: c"clEnqueueReleaseD3D9ObjectsNV", slot: 190, listed_as: &[47], revisions: None, export: None };
/// Enqueues the return of shared resources to Direct3D 9; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D9_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_nv_d3d9_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseD3D9ObjectsNV.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseD3D9ObjectsNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d10_sharing")]
const ROUTE_clGetDeviceIDsFromD3D10NV: route::Function = route::Function { name: c"clGetDeviceIDsFromD3D10NV", slot: 191, listed_as: &[45], revisions: None, export: None };
/// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_nv_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromD3D10NV(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromD3D10NV.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromD3D10NV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d10_sharing")]
const ROUTE_clCreateFromD3D10BufferNV: route::Function = route::Function { name: c"clCreateFromD3D10BufferNV", slot: 192, listed_as: &[45], revisions: None, export: None };
/// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D10BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D10BufferNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D10BufferNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d10_sharing")]
const ROUTE_clCreateFromD3D10Texture2DNV: route::Function = route::Function { name: c"clCreateFromD3D10Texture2DNV", slot: 193, listed_as: &[45], revisions: None, export: None };
/// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D10Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D10Texture2DNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D10Texture2DNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d10_sharing")]
const ROUTE_clCreateFromD3D10Texture3DNV: route::Function = route::Function { name: c"clCreateFromD3D10Texture3DNV", slot: 194, listed_as: &[45], revisions: None, export: None };
/// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D10Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D10Texture3DNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D10Texture3DNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d10_sharing")]
const ROUTE_clEnqueueAcquireD3D10ObjectsNV: route::Function = route::Function { name: c"clEnqueueAcquireD3D10ObjectsNV", slot: 195, listed_as: &[45], revisions: None, export: None };
/// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_nv_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireD3D10ObjectsNV.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireD3D10ObjectsNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d10_sharing")]
const ROUTE_clEnqueueReleaseD3D10ObjectsNV: route::Function = route::Function { name: c"clEnqueueReleaseD3D10ObjectsNV", slot: 196, listed_as: &[45], revisions: None, export: None };
/// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_nv_d3d10_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseD3D10ObjectsNV.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseD3D10ObjectsNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d11_sharing")]
const ROUTE_clGetDeviceIDsFromD3D11NV: route::Function = route::Function { name: c"clGetDeviceIDsFromD3D11NV", slot: 197, listed_as: &[46], revisions: None, export: None };
/// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
///
/// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
///
/// The call goes to the platform of `platform`. That platform or one of its devices must list `cl_nv_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `platform` is a valid object.
/// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
/// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
/// - `num_devices` is null, or is writable for one `cl_uint`.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDsFromD3D11NV(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
    match ROUTE_clGetDeviceIDsFromD3D11NV.at(route::Core::cl_platform_id.owner(platform.raw, &ROUTE_clGetDeviceIDsFromD3D11NV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> cl_int>(__address)(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d11_sharing")]
const ROUTE_clCreateFromD3D11BufferNV: route::Function = route::Function { name: c"clCreateFromD3D11BufferNV", slot: 198, listed_as: &[46], revisions: None, export: None };
/// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D11BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D11BufferNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D11BufferNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_mem>(__address)(context, flags, resource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d11_sharing")]
const ROUTE_clCreateFromD3D11Texture2DNV: route::Function = route::Function { name: c"clCreateFromD3D11Texture2DNV", slot: 199, listed_as: &[46], revisions: None, export: None };
/// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D11Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D11Texture2DNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D11Texture2DNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d11_sharing")]
const ROUTE_clCreateFromD3D11Texture3DNV: route::Function = route::Function { name: c"clCreateFromD3D11Texture3DNV", slot: 200, listed_as: &[46], revisions: None, export: None };
/// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
///
/// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
///
/// The call goes to the platform of `context`. That platform or one of its devices must list `cl_nv_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` is a valid object.
/// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
/// - `errcode_ret` is null, or is writable for one `cl_int`.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clCreateFromD3D11Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
    match ROUTE_clCreateFromD3D11Texture3DNV.at(route::Core::cl_context.owner(context.raw, &ROUTE_clCreateFromD3D11Texture3DNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_mem>(__address)(context, flags, resource, subresource, errcode_ret),
        Err(__status) => cl_mem { raw: route::no_object(__status, errcode_ret) },
    }
}
#[cfg(feature = "cl_nv_d3d11_sharing")]
const ROUTE_clEnqueueAcquireD3D11ObjectsNV: route::Function = route::Function { name: c"clEnqueueAcquireD3D11ObjectsNV", slot: 201, listed_as: &[46], revisions: None, export: None };
/// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_nv_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueAcquireD3D11ObjectsNV.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueAcquireD3D11ObjectsNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "cl_nv_d3d11_sharing")]
const ROUTE_clEnqueueReleaseD3D11ObjectsNV: route::Function = route::Function { name: c"clEnqueueReleaseD3D11ObjectsNV", slot: 202, listed_as: &[46], revisions: None, export: None };
/// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
///
/// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
///
/// The call goes to the platform of `command_queue`. That platform or one of its devices must list `cl_nv_d3d11_sharing`.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `command_queue` is a valid object.
/// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
/// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
/// - `event` is null, or is writable for one `cl_event`.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[must_use]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
    match ROUTE_clEnqueueReleaseD3D11ObjectsNV.at(route::Core::cl_command_queue.owner(command_queue.raw, &ROUTE_clEnqueueReleaseD3D11ObjectsNV)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event),
        Err(__status) => __status,
    }
}
#[cfg(feature = "xilinx")]
const ROUTE_xclGetMemObjDeviceAddress: route::Function = route::Function { name: c"xclGetMemObjDeviceAddress", slot: 203, listed_as: &[], revisions: None, export: None };
/// Stores a buffer's address on a device in `address`; `size` must be the size of a `usize`.
///
/// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
///
/// The call goes to the platform of `mem`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `mem` and `device` are valid objects.
/// - `address` is writable for `size` bytes. That is one aligned `usize`.
#[cfg(feature = "xilinx")]
#[must_use]
#[inline]
pub unsafe extern "system" fn xclGetMemObjDeviceAddress(mem: cl_mem, device: cl_device_id, size: usize, address: *mut c_void) -> cl_int {
    match ROUTE_xclGetMemObjDeviceAddress.at(route::Core::cl_mem.owner(mem.raw, &ROUTE_xclGetMemObjDeviceAddress)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> cl_int>(__address)(mem, device, size, address),
        Err(__status) => __status,
    }
}
#[cfg(feature = "xilinx")]
const ROUTE_xclGetMemObjectFd: route::Function = route::Function { name: c"xclGetMemObjectFd", slot: 204, listed_as: &[], revisions: None, export: None };
/// Exports a buffer as a file descriptor, so that another device or process can share it.
///
/// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
///
/// The call goes to the platform of `mem`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `mem` is a valid object.
/// - `fd` is writable for one `c_int`.
#[cfg(feature = "xilinx")]
#[must_use]
#[inline]
pub unsafe extern "system" fn xclGetMemObjectFd(mem: cl_mem, fd: *mut c_int) -> cl_int {
    match ROUTE_xclGetMemObjectFd.at(route::Core::cl_mem.owner(mem.raw, &ROUTE_xclGetMemObjectFd)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> cl_int>(__address)(mem, fd),
        Err(__status) => __status,
    }
}
#[cfg(feature = "xilinx")]
const ROUTE_xclGetMemObjectFromFd: route::Function = route::Function { name: c"xclGetMemObjectFromFd", slot: 205, listed_as: &[], revisions: None, export: None };
/// Imports a file descriptor from `xclGetMemObjectFd` as a new buffer on `device`.
///
/// Release what it puts in `mem` with `clReleaseMemObject`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
///
/// The call goes to the platform of `context`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `context` and `device` are valid objects.
/// - `mem` is writable for one `cl_mem`.
#[cfg(feature = "xilinx")]
#[must_use]
#[inline]
pub unsafe extern "system" fn xclGetMemObjectFromFd(context: cl_context, device: cl_device_id, flags: cl_mem_flags, fd: c_int, mem: *mut cl_mem) -> cl_int {
    match ROUTE_xclGetMemObjectFromFd.at(route::Core::cl_context.owner(context.raw, &ROUTE_xclGetMemObjectFromFd)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> cl_int>(__address)(context, device, flags, fd, mem),
        Err(__status) => __status,
    }
}
#[cfg(feature = "xilinx")]
const ROUTE_xclGetXrtDevice: route::Function = route::Function { name: c"xclGetXrtDevice", slot: 206, listed_as: &[], revisions: None, export: None };
/// Returns the device's low-level XRT object; it writes `errcode_ret` only if it fails.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
///
/// The call goes to the platform of `device`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `device` is a valid object.
/// - `errcode_ret` is null, or is writable for one `cl_int`. The driver writes it only on failure.
#[cfg(feature = "xilinx")]
#[must_use]
#[inline]
pub unsafe extern "system" fn xclGetXrtDevice(device: cl_device_id, errcode_ret: *mut cl_int) -> *mut c_void {
    match ROUTE_xclGetXrtDevice.at(route::Core::cl_device_id.owner(device.raw, &ROUTE_xclGetXrtDevice)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(__address)(device, errcode_ret),
        Err(__status) => route::no_object(__status, errcode_ret).cast(),
    }
}
#[cfg(feature = "xilinx")]
const ROUTE_xclGetComputeUnitInfo: route::Function = route::Function { name: c"xclGetComputeUnitInfo", slot: 207, listed_as: &[], revisions: None, export: None };
/// Reads one fact about a kernel's compute unit; `cu_id` must be less than `CL_KERNEL_COMPUTE_UNIT_COUNT`.
///
/// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
///
/// The call goes to the platform of `kernel`. No source gives the name under which a driver lists it, so the call goes to whichever address the platform gives. Check first that the platform supports it.
/// # Safety
/// Beside the [conditions of every call](crate#safety):
/// - `kernel` is a valid object.
/// - `cu_id` is less than the kernel's `CL_KERNEL_COMPUTE_UNIT_COUNT`, which the driver does not check exactly.
/// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
/// - `param_value_size_ret` is null, or is writable for one `usize`.
#[cfg(feature = "xilinx")]
#[must_use]
#[inline]
pub unsafe extern "system" fn xclGetComputeUnitInfo(kernel: cl_kernel, cu_id: cl_uint, param_name: xcl_compute_unit_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
    match ROUTE_xclGetComputeUnitInfo.at(route::Core::cl_kernel.owner(kernel.raw, &ROUTE_xclGetComputeUnitInfo)) {
        Ok((__platform, __address)) => core::mem::transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> cl_int>(__address)(kernel, cu_id, param_name, param_value_size, param_value, param_value_size_ret),
        Err(__status) => __status,
    }
}
/// A function's entry in a platform's table, or `None` if `api` does not route it to a platform.
#[inline]
#[allow(unused_variables, clippy::match_single_binding)]
pub(crate) unsafe fn table_entry(name: &CStr, platform: cl_platform_id) -> Option<*mut c_void> {
    match name.to_bytes() {
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCreateCommandBufferKHR" => Some(ROUTE_clCreateCommandBufferKHR.for_table(platform, wrappers!(bound_clCreateCommandBufferKHR, clCreateCommandBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clFinalizeCommandBufferKHR" => Some(ROUTE_clFinalizeCommandBufferKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clRetainCommandBufferKHR" => Some(ROUTE_clRetainCommandBufferKHR.for_table(platform, wrappers!(bound_clRetainCommandBufferKHR, clRetainCommandBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clReleaseCommandBufferKHR" => Some(ROUTE_clReleaseCommandBufferKHR.for_table(platform, wrappers!(bound_clReleaseCommandBufferKHR, clReleaseCommandBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clEnqueueCommandBufferKHR" => Some(ROUTE_clEnqueueCommandBufferKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandBarrierWithWaitListKHR" => Some(ROUTE_clCommandBarrierWithWaitListKHR.for_table(platform, wrappers!(bound_clCommandBarrierWithWaitListKHR, clCommandBarrierWithWaitListKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandCopyBufferKHR" => Some(ROUTE_clCommandCopyBufferKHR.for_table(platform, wrappers!(bound_clCommandCopyBufferKHR, clCommandCopyBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandCopyBufferRectKHR" => Some(ROUTE_clCommandCopyBufferRectKHR.for_table(platform, wrappers!(bound_clCommandCopyBufferRectKHR, clCommandCopyBufferRectKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandCopyBufferToImageKHR" => Some(ROUTE_clCommandCopyBufferToImageKHR.for_table(platform, wrappers!(bound_clCommandCopyBufferToImageKHR, clCommandCopyBufferToImageKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandCopyImageKHR" => Some(ROUTE_clCommandCopyImageKHR.for_table(platform, wrappers!(bound_clCommandCopyImageKHR, clCommandCopyImageKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandCopyImageToBufferKHR" => Some(ROUTE_clCommandCopyImageToBufferKHR.for_table(platform, wrappers!(bound_clCommandCopyImageToBufferKHR, clCommandCopyImageToBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandFillBufferKHR" => Some(ROUTE_clCommandFillBufferKHR.for_table(platform, wrappers!(bound_clCommandFillBufferKHR, clCommandFillBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandFillImageKHR" => Some(ROUTE_clCommandFillImageKHR.for_table(platform, wrappers!(bound_clCommandFillImageKHR, clCommandFillImageKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandNDRangeKernelKHR" => Some(ROUTE_clCommandNDRangeKernelKHR.for_table(platform, wrappers!(bound_clCommandNDRangeKernelKHR, clCommandNDRangeKernelKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clGetCommandBufferInfoKHR" => Some(ROUTE_clGetCommandBufferInfoKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandSVMMemcpyKHR" => Some(ROUTE_clCommandSVMMemcpyKHR.for_table(platform, wrappers!(bound_clCommandSVMMemcpyKHR, clCommandSVMMemcpyKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clCommandSVMMemFillKHR" => Some(ROUTE_clCommandSVMMemFillKHR.for_table(platform, wrappers!(bound_clCommandSVMMemFillKHR, clCommandSVMMemFillKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clRemapCommandBufferKHR" => Some(ROUTE_clRemapCommandBufferKHR.for_table(platform, wrappers!(bound_clRemapCommandBufferKHR, clRemapCommandBufferKHR))),
        #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clUpdateMutableCommandsKHR" => Some(ROUTE_clUpdateMutableCommandsKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clGetMutableCommandInfoKHR" => Some(ROUTE_clGetMutableCommandInfoKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
        b"clSetMemObjectDestructorAPPLE" => Some(ROUTE_clSetMemObjectDestructorAPPLE.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_icd")]
        b"clIcdGetFunctionAddressForPlatformKHR" => Some(ROUTE_clIcdGetFunctionAddressForPlatformKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_icd")]
        b"clIcdSetPlatformDispatchDataKHR" => Some(ROUTE_clIcdSetPlatformDispatchDataKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_il_program")]
        b"clCreateProgramWithILKHR" => Some(ROUTE_clCreateProgramWithILKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_terminate_context")]
        b"clTerminateContextKHR" => Some(ROUTE_clTerminateContextKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_create_command_queue")]
        b"clCreateCommandQueueWithPropertiesKHR" => Some(ROUTE_clCreateCommandQueueWithPropertiesKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_ext_device_fission")]
        b"clReleaseDeviceEXT" => Some(ROUTE_clReleaseDeviceEXT.for_table(platform, &[])),
        #[cfg(feature = "cl_ext_device_fission")]
        b"clRetainDeviceEXT" => Some(ROUTE_clRetainDeviceEXT.for_table(platform, &[])),
        #[cfg(feature = "cl_ext_device_fission")]
        b"clCreateSubDevicesEXT" => Some(ROUTE_clCreateSubDevicesEXT.for_table(platform, &[])),
        #[cfg(feature = "cl_ext_migrate_memobject")]
        b"clEnqueueMigrateMemObjectEXT" => Some(ROUTE_clEnqueueMigrateMemObjectEXT.for_table(platform, &[])),
        #[cfg(feature = "cl_qcom_ext_host_ptr")]
        b"clGetDeviceImageInfoQCOM" => Some(ROUTE_clGetDeviceImageInfoQCOM.for_table(platform, &[])),
        #[cfg(feature = "cl_img_use_gralloc_ptr")]
        b"clEnqueueAcquireGrallocObjectsIMG" => Some(ROUTE_clEnqueueAcquireGrallocObjectsIMG.for_table(platform, &[])),
        #[cfg(feature = "cl_img_use_gralloc_ptr")]
        b"clEnqueueReleaseGrallocObjectsIMG" => Some(ROUTE_clEnqueueReleaseGrallocObjectsIMG.for_table(platform, &[])),
        #[cfg(feature = "cl_img_generate_mipmap")]
        b"clEnqueueGenerateMipmapIMG" => Some(ROUTE_clEnqueueGenerateMipmapIMG.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_subgroups")]
        b"clGetKernelSubGroupInfoKHR" => Some(ROUTE_clGetKernelSubGroupInfoKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_suggested_local_work_size")]
        b"clGetKernelSuggestedLocalWorkSizeKHR" => Some(ROUTE_clGetKernelSuggestedLocalWorkSizeKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_external_memory")]
        b"clEnqueueAcquireExternalMemObjectsKHR" => Some(ROUTE_clEnqueueAcquireExternalMemObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_external_memory")]
        b"clEnqueueReleaseExternalMemObjectsKHR" => Some(ROUTE_clEnqueueReleaseExternalMemObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_external_semaphore")]
        b"clGetSemaphoreHandleForTypeKHR" => Some(ROUTE_clGetSemaphoreHandleForTypeKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
        b"clReImportSemaphoreSyncFdKHR" => Some(ROUTE_clReImportSemaphoreSyncFdKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_semaphore")]
        b"clCreateSemaphoreWithPropertiesKHR" => Some(ROUTE_clCreateSemaphoreWithPropertiesKHR.for_table(platform, wrappers!(bound_clCreateSemaphoreWithPropertiesKHR, clCreateSemaphoreWithPropertiesKHR))),
        #[cfg(feature = "cl_khr_semaphore")]
        b"clEnqueueWaitSemaphoresKHR" => Some(ROUTE_clEnqueueWaitSemaphoresKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_semaphore")]
        b"clEnqueueSignalSemaphoresKHR" => Some(ROUTE_clEnqueueSignalSemaphoresKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_semaphore")]
        b"clGetSemaphoreInfoKHR" => Some(ROUTE_clGetSemaphoreInfoKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_semaphore")]
        b"clReleaseSemaphoreKHR" => Some(ROUTE_clReleaseSemaphoreKHR.for_table(platform, wrappers!(bound_clReleaseSemaphoreKHR, clReleaseSemaphoreKHR))),
        #[cfg(feature = "cl_khr_semaphore")]
        b"clRetainSemaphoreKHR" => Some(ROUTE_clRetainSemaphoreKHR.for_table(platform, wrappers!(bound_clRetainSemaphoreKHR, clRetainSemaphoreKHR))),
        #[cfg(feature = "cl_arm_import_memory")]
        b"clImportMemoryARM" => Some(ROUTE_clImportMemoryARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clSVMAllocARM" => Some(ROUTE_clSVMAllocARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clSVMFreeARM" => Some(ROUTE_clSVMFreeARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clEnqueueSVMFreeARM" => Some(ROUTE_clEnqueueSVMFreeARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clEnqueueSVMMemcpyARM" => Some(ROUTE_clEnqueueSVMMemcpyARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clEnqueueSVMMemFillARM" => Some(ROUTE_clEnqueueSVMMemFillARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clEnqueueSVMMapARM" => Some(ROUTE_clEnqueueSVMMapARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clEnqueueSVMUnmapARM" => Some(ROUTE_clEnqueueSVMUnmapARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clSetKernelArgSVMPointerARM" => Some(ROUTE_clSetKernelArgSVMPointerARM.for_table(platform, &[])),
        #[cfg(feature = "cl_arm_shared_virtual_memory")]
        b"clSetKernelExecInfoARM" => Some(ROUTE_clSetKernelExecInfoARM.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_accelerator")]
        b"clCreateAcceleratorINTEL" => Some(ROUTE_clCreateAcceleratorINTEL.for_table(platform, wrappers!(bound_clCreateAcceleratorINTEL, clCreateAcceleratorINTEL))),
        #[cfg(feature = "cl_intel_accelerator")]
        b"clGetAcceleratorInfoINTEL" => Some(ROUTE_clGetAcceleratorInfoINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_accelerator")]
        b"clRetainAcceleratorINTEL" => Some(ROUTE_clRetainAcceleratorINTEL.for_table(platform, wrappers!(bound_clRetainAcceleratorINTEL, clRetainAcceleratorINTEL))),
        #[cfg(feature = "cl_intel_accelerator")]
        b"clReleaseAcceleratorINTEL" => Some(ROUTE_clReleaseAcceleratorINTEL.for_table(platform, wrappers!(bound_clReleaseAcceleratorINTEL, clReleaseAcceleratorINTEL))),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clHostMemAllocINTEL" => Some(ROUTE_clHostMemAllocINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clDeviceMemAllocINTEL" => Some(ROUTE_clDeviceMemAllocINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clSharedMemAllocINTEL" => Some(ROUTE_clSharedMemAllocINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clMemFreeINTEL" => Some(ROUTE_clMemFreeINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clMemBlockingFreeINTEL" => Some(ROUTE_clMemBlockingFreeINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clGetMemAllocInfoINTEL" => Some(ROUTE_clGetMemAllocInfoINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clSetKernelArgMemPointerINTEL" => Some(ROUTE_clSetKernelArgMemPointerINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clEnqueueMemFillINTEL" => Some(ROUTE_clEnqueueMemFillINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clEnqueueMemcpyINTEL" => Some(ROUTE_clEnqueueMemcpyINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clEnqueueMemAdviseINTEL" => Some(ROUTE_clEnqueueMemAdviseINTEL.for_table(platform, &[])),
        #[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
        b"clEnqueueMigrateMemINTEL" => Some(ROUTE_clEnqueueMigrateMemINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_unified_shared_memory")]
        b"clEnqueueMemsetINTEL" => Some(ROUTE_clEnqueueMemsetINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_create_buffer_with_properties")]
        b"clCreateBufferWithPropertiesINTEL" => Some(ROUTE_clCreateBufferWithPropertiesINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_program_scope_host_pipe")]
        b"clEnqueueReadHostPipeINTEL" => Some(ROUTE_clEnqueueReadHostPipeINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_program_scope_host_pipe")]
        b"clEnqueueWriteHostPipeINTEL" => Some(ROUTE_clEnqueueWriteHostPipeINTEL.for_table(platform, &[])),
        #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
        b"clGetImageRequirementsInfoEXT" => Some(ROUTE_clGetImageRequirementsInfoEXT.for_table(platform, &[])),
        #[cfg(feature = "cl_pocl_content_size")]
        b"clSetContentSizeBufferPoCL" => Some(ROUTE_clSetContentSizeBufferPoCL.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clSVMAllocWithPropertiesKHR" => Some(ROUTE_clSVMAllocWithPropertiesKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clSVMFreeWithPropertiesKHR" => Some(ROUTE_clSVMFreeWithPropertiesKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clGetSVMPointerInfoKHR" => Some(ROUTE_clGetSVMPointerInfoKHR.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
        b"clGetSVMSuggestedTypeIndexKHR" => Some(ROUTE_clGetSVMSuggestedTypeIndexKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_ext_buffer_device_address")]
        b"clSetKernelArgDevicePointerEXT" => Some(ROUTE_clSetKernelArgDevicePointerEXT.for_table(platform, &[])),
        #[cfg(feature = "cl_img_cancel_command")]
        b"clCancelCommandsIMG" => Some(ROUTE_clCancelCommandsIMG.for_table(platform, &[])),
        #[cfg(feature = "cl_qcom_perf_hint")]
        b"clSetPerfHintQCOM" => Some(ROUTE_clSetPerfHintQCOM.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clGetGLContextInfoKHR" => Some(ROUTE_clGetGLContextInfoKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clCreateFromGLBuffer" => Some(ROUTE_clCreateFromGLBuffer.for_table(platform, &[])),
        #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
        b"clCreateFromGLTexture" => Some(ROUTE_clCreateFromGLTexture.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clCreateFromGLRenderbuffer" => Some(ROUTE_clCreateFromGLRenderbuffer.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clGetGLObjectInfo" => Some(ROUTE_clGetGLObjectInfo.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clGetGLTextureInfo" => Some(ROUTE_clGetGLTextureInfo.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clEnqueueAcquireGLObjects" => Some(ROUTE_clEnqueueAcquireGLObjects.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clEnqueueReleaseGLObjects" => Some(ROUTE_clEnqueueReleaseGLObjects.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clCreateFromGLTexture2D" => Some(ROUTE_clCreateFromGLTexture2D.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_sharing")]
        b"clCreateFromGLTexture3D" => Some(ROUTE_clCreateFromGLTexture3D.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_gl_event")]
        b"clCreateEventFromGLsyncKHR" => Some(ROUTE_clCreateEventFromGLsyncKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_sharing_format_query_gl")]
        b"clGetSupportedGLTextureFormatsINTEL" => Some(ROUTE_clGetSupportedGLTextureFormatsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_egl_image")]
        b"clCreateFromEGLImageKHR" => Some(ROUTE_clCreateFromEGLImageKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_egl_image")]
        b"clEnqueueAcquireEGLObjectsKHR" => Some(ROUTE_clEnqueueAcquireEGLObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_egl_image")]
        b"clEnqueueReleaseEGLObjectsKHR" => Some(ROUTE_clEnqueueReleaseEGLObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_egl_event")]
        b"clCreateEventFromEGLSyncKHR" => Some(ROUTE_clCreateEventFromEGLSyncKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        b"clGetDeviceIDsFromD3D10KHR" => Some(ROUTE_clGetDeviceIDsFromD3D10KHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        b"clCreateFromD3D10BufferKHR" => Some(ROUTE_clCreateFromD3D10BufferKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        b"clCreateFromD3D10Texture2DKHR" => Some(ROUTE_clCreateFromD3D10Texture2DKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        b"clCreateFromD3D10Texture3DKHR" => Some(ROUTE_clCreateFromD3D10Texture3DKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        b"clEnqueueAcquireD3D10ObjectsKHR" => Some(ROUTE_clEnqueueAcquireD3D10ObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        b"clEnqueueReleaseD3D10ObjectsKHR" => Some(ROUTE_clEnqueueReleaseD3D10ObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
        b"clGetSupportedD3D10TextureFormatsINTEL" => Some(ROUTE_clGetSupportedD3D10TextureFormatsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        b"clGetDeviceIDsFromD3D11KHR" => Some(ROUTE_clGetDeviceIDsFromD3D11KHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        b"clCreateFromD3D11BufferKHR" => Some(ROUTE_clCreateFromD3D11BufferKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        b"clCreateFromD3D11Texture2DKHR" => Some(ROUTE_clCreateFromD3D11Texture2DKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        b"clCreateFromD3D11Texture3DKHR" => Some(ROUTE_clCreateFromD3D11Texture3DKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        b"clEnqueueAcquireD3D11ObjectsKHR" => Some(ROUTE_clEnqueueAcquireD3D11ObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        b"clEnqueueReleaseD3D11ObjectsKHR" => Some(ROUTE_clEnqueueReleaseD3D11ObjectsKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
        b"clGetSupportedD3D11TextureFormatsINTEL" => Some(ROUTE_clGetSupportedD3D11TextureFormatsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        b"clGetDeviceIDsFromDX9MediaAdapterKHR" => Some(ROUTE_clGetDeviceIDsFromDX9MediaAdapterKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        b"clCreateFromDX9MediaSurfaceKHR" => Some(ROUTE_clCreateFromDX9MediaSurfaceKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        b"clEnqueueAcquireDX9MediaSurfacesKHR" => Some(ROUTE_clEnqueueAcquireDX9MediaSurfacesKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        b"clEnqueueReleaseDX9MediaSurfacesKHR" => Some(ROUTE_clEnqueueReleaseDX9MediaSurfacesKHR.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_dx9_media_sharing")]
        b"clGetDeviceIDsFromDX9INTEL" => Some(ROUTE_clGetDeviceIDsFromDX9INTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_dx9_media_sharing")]
        b"clCreateFromDX9MediaSurfaceINTEL" => Some(ROUTE_clCreateFromDX9MediaSurfaceINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_dx9_media_sharing")]
        b"clEnqueueAcquireDX9ObjectsINTEL" => Some(ROUTE_clEnqueueAcquireDX9ObjectsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_dx9_media_sharing")]
        b"clEnqueueReleaseDX9ObjectsINTEL" => Some(ROUTE_clEnqueueReleaseDX9ObjectsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_sharing_format_query_dx9")]
        b"clGetSupportedDX9MediaSurfaceFormatsINTEL" => Some(ROUTE_clGetSupportedDX9MediaSurfaceFormatsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_sharing_format_query_va_api")]
        b"clGetSupportedVA_APIMediaSurfaceFormatsINTEL" => Some(ROUTE_clGetSupportedVA_APIMediaSurfaceFormatsINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_va_api_media_sharing")]
        b"clGetDeviceIDsFromVA_APIMediaAdapterINTEL" => Some(ROUTE_clGetDeviceIDsFromVA_APIMediaAdapterINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_va_api_media_sharing")]
        b"clCreateFromVA_APIMediaSurfaceINTEL" => Some(ROUTE_clCreateFromVA_APIMediaSurfaceINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_va_api_media_sharing")]
        b"clEnqueueAcquireVA_APIMediaSurfacesINTEL" => Some(ROUTE_clEnqueueAcquireVA_APIMediaSurfacesINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_va_api_media_sharing")]
        b"clEnqueueReleaseVA_APIMediaSurfacesINTEL" => Some(ROUTE_clEnqueueReleaseVA_APIMediaSurfacesINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_amd_bus_addressable_memory")]
        b"clEnqueueWaitSignalAMD" => Some(ROUTE_clEnqueueWaitSignalAMD.for_table(platform, &[])),
        #[cfg(feature = "cl_amd_bus_addressable_memory")]
        b"clEnqueueWriteSignalAMD" => Some(ROUTE_clEnqueueWriteSignalAMD.for_table(platform, &[])),
        #[cfg(feature = "cl_amd_bus_addressable_memory")]
        b"clEnqueueMakeBuffersResidentAMD" => Some(ROUTE_clEnqueueMakeBuffersResidentAMD.for_table(platform, &[])),
        #[cfg(feature = "cl_amd_copy_buffer_p2p")]
        b"clEnqueueCopyBufferP2PAMD" => Some(ROUTE_clEnqueueCopyBufferP2PAMD.for_table(platform, &[])),
        #[cfg(feature = "cl_amd_assembly_program")]
        b"clCreateProgramWithAssemblyAMD" => Some(ROUTE_clCreateProgramWithAssemblyAMD.for_table(platform, &[])),
        #[cfg(feature = "cl_amd_planar_yuv")]
        b"clGetPlaneFromImageAMD" => Some(ROUTE_clGetPlaneFromImageAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clCreatePerfCounterAMD" => Some(ROUTE_clCreatePerfCounterAMD.for_table(platform, wrappers!(bound_clCreatePerfCounterAMD, clCreatePerfCounterAMD))),
        #[cfg(feature = "amd")]
        b"clRetainPerfCounterAMD" => Some(ROUTE_clRetainPerfCounterAMD.for_table(platform, wrappers!(bound_clRetainPerfCounterAMD, clRetainPerfCounterAMD))),
        #[cfg(feature = "amd")]
        b"clReleasePerfCounterAMD" => Some(ROUTE_clReleasePerfCounterAMD.for_table(platform, wrappers!(bound_clReleasePerfCounterAMD, clReleasePerfCounterAMD))),
        #[cfg(feature = "amd")]
        b"clEnqueueBeginPerfCounterAMD" => Some(ROUTE_clEnqueueBeginPerfCounterAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clEnqueueEndPerfCounterAMD" => Some(ROUTE_clEnqueueEndPerfCounterAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clGetPerfCounterInfoAMD" => Some(ROUTE_clGetPerfCounterInfoAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clSetDeviceClockModeAMD" => Some(ROUTE_clSetDeviceClockModeAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clGetKernelInfoAMD" => Some(ROUTE_clGetKernelInfoAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clUnloadPlatformAMD" => Some(ROUTE_clUnloadPlatformAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clCreateThreadTraceAMD" => Some(ROUTE_clCreateThreadTraceAMD.for_table(platform, wrappers!(bound_clCreateThreadTraceAMD, clCreateThreadTraceAMD))),
        #[cfg(feature = "amd")]
        b"clRetainThreadTraceAMD" => Some(ROUTE_clRetainThreadTraceAMD.for_table(platform, wrappers!(bound_clRetainThreadTraceAMD, clRetainThreadTraceAMD))),
        #[cfg(feature = "amd")]
        b"clReleaseThreadTraceAMD" => Some(ROUTE_clReleaseThreadTraceAMD.for_table(platform, wrappers!(bound_clReleaseThreadTraceAMD, clReleaseThreadTraceAMD))),
        #[cfg(feature = "amd")]
        b"clSetThreadTraceParamAMD" => Some(ROUTE_clSetThreadTraceParamAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clEnqueueBindThreadTraceBufferAMD" => Some(ROUTE_clEnqueueBindThreadTraceBufferAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clEnqueueThreadTraceCommandAMD" => Some(ROUTE_clEnqueueThreadTraceCommandAMD.for_table(platform, &[])),
        #[cfg(feature = "amd")]
        b"clGetThreadTraceInfoAMD" => Some(ROUTE_clGetThreadTraceInfoAMD.for_table(platform, &[])),
        #[cfg(feature = "cl_APPLE_gl_sharing")]
        b"clGetGLContextInfoAPPLE" => Some(ROUTE_clGetGLContextInfoAPPLE.for_table(platform, &[])),
        #[cfg(feature = "apple")]
        b"clCreateImageFromIOSurface2DAPPLE" => Some(ROUTE_clCreateImageFromIOSurface2DAPPLE.for_table(platform, &[])),
        #[cfg(feature = "apple")]
        b"clCreateImageFromIOSurfaceWithPropertiesAPPLE" => Some(ROUTE_clCreateImageFromIOSurfaceWithPropertiesAPPLE.for_table(platform, &[])),
        #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
        b"clCreateCommandQueueWithPropertiesAPPLE" => Some(ROUTE_clCreateCommandQueueWithPropertiesAPPLE.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clTrackLiveObjectsIntelFPGA" => Some(ROUTE_clTrackLiveObjectsIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clReportLiveObjectsIntelFPGA" => Some(ROUTE_clReportLiveObjectsIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clReadPipeIntelFPGA" => Some(ROUTE_clReadPipeIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clWritePipeIntelFPGA" => Some(ROUTE_clWritePipeIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clMapHostPipeIntelFPGA" => Some(ROUTE_clMapHostPipeIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clUnmapHostPipeIntelFPGA" => Some(ROUTE_clUnmapHostPipeIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clGetProfileInfoIntelFPGA" => Some(ROUTE_clGetProfileInfoIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clGetProfileDataDeviceIntelFPGA" => Some(ROUTE_clGetProfileDataDeviceIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clGetBoardExtensionFunctionAddressIntelFPGA" => Some(ROUTE_clGetBoardExtensionFunctionAddressIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clSetDeviceExceptionCallbackIntelFPGA" => Some(ROUTE_clSetDeviceExceptionCallbackIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clCreateProgramWithBinaryAndProgramDeviceIntelFPGA" => Some(ROUTE_clCreateProgramWithBinaryAndProgramDeviceIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clReconfigurePLLIntelFPGA" => Some(ROUTE_clReconfigurePLLIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "intel")]
        b"clResetKernelsIntelFPGA" => Some(ROUTE_clResetKernelsIntelFPGA.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_global_variable_access")]
        b"clEnqueueReadGlobalVariableINTEL" => Some(ROUTE_clEnqueueReadGlobalVariableINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_intel_global_variable_access")]
        b"clEnqueueWriteGlobalVariableINTEL" => Some(ROUTE_clEnqueueWriteGlobalVariableINTEL.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_create_buffer")]
        b"clCreateBufferNV" => Some(ROUTE_clCreateBufferNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_kernel_attribute")]
        b"clSetKernelAttributeNV" => Some(ROUTE_clSetKernelAttributeNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_kernel_attribute")]
        b"clGetKernelAttributeNV" => Some(ROUTE_clGetKernelAttributeNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clGetDeviceIDsFromD3D9NV" => Some(ROUTE_clGetDeviceIDsFromD3D9NV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clCreateFromD3D9VertexBufferNV" => Some(ROUTE_clCreateFromD3D9VertexBufferNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clCreateFromD3D9IndexBufferNV" => Some(ROUTE_clCreateFromD3D9IndexBufferNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clCreateFromD3D9SurfaceNV" => Some(ROUTE_clCreateFromD3D9SurfaceNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clCreateFromD3D9TextureNV" => Some(ROUTE_clCreateFromD3D9TextureNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clCreateFromD3D9CubeTextureNV" => Some(ROUTE_clCreateFromD3D9CubeTextureNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clCreateFromD3D9VolumeTextureNV" => Some(ROUTE_clCreateFromD3D9VolumeTextureNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clEnqueueAcquireD3D9ObjectsNV" => Some(ROUTE_clEnqueueAcquireD3D9ObjectsNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d9_sharing")]
        b"clEnqueueReleaseD3D9ObjectsNV" => Some(ROUTE_clEnqueueReleaseD3D9ObjectsNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d10_sharing")]
        b"clGetDeviceIDsFromD3D10NV" => Some(ROUTE_clGetDeviceIDsFromD3D10NV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d10_sharing")]
        b"clCreateFromD3D10BufferNV" => Some(ROUTE_clCreateFromD3D10BufferNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d10_sharing")]
        b"clCreateFromD3D10Texture2DNV" => Some(ROUTE_clCreateFromD3D10Texture2DNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d10_sharing")]
        b"clCreateFromD3D10Texture3DNV" => Some(ROUTE_clCreateFromD3D10Texture3DNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d10_sharing")]
        b"clEnqueueAcquireD3D10ObjectsNV" => Some(ROUTE_clEnqueueAcquireD3D10ObjectsNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d10_sharing")]
        b"clEnqueueReleaseD3D10ObjectsNV" => Some(ROUTE_clEnqueueReleaseD3D10ObjectsNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d11_sharing")]
        b"clGetDeviceIDsFromD3D11NV" => Some(ROUTE_clGetDeviceIDsFromD3D11NV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d11_sharing")]
        b"clCreateFromD3D11BufferNV" => Some(ROUTE_clCreateFromD3D11BufferNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d11_sharing")]
        b"clCreateFromD3D11Texture2DNV" => Some(ROUTE_clCreateFromD3D11Texture2DNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d11_sharing")]
        b"clCreateFromD3D11Texture3DNV" => Some(ROUTE_clCreateFromD3D11Texture3DNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d11_sharing")]
        b"clEnqueueAcquireD3D11ObjectsNV" => Some(ROUTE_clEnqueueAcquireD3D11ObjectsNV.for_table(platform, &[])),
        #[cfg(feature = "cl_nv_d3d11_sharing")]
        b"clEnqueueReleaseD3D11ObjectsNV" => Some(ROUTE_clEnqueueReleaseD3D11ObjectsNV.for_table(platform, &[])),
        #[cfg(feature = "xilinx")]
        b"xclGetMemObjDeviceAddress" => Some(ROUTE_xclGetMemObjDeviceAddress.for_table(platform, &[])),
        #[cfg(feature = "xilinx")]
        b"xclGetMemObjectFd" => Some(ROUTE_xclGetMemObjectFd.for_table(platform, &[])),
        #[cfg(feature = "xilinx")]
        b"xclGetMemObjectFromFd" => Some(ROUTE_xclGetMemObjectFromFd.for_table(platform, &[])),
        #[cfg(feature = "xilinx")]
        b"xclGetXrtDevice" => Some(ROUTE_xclGetXrtDevice.for_table(platform, &[])),
        #[cfg(feature = "xilinx")]
        b"xclGetComputeUnitInfo" => Some(ROUTE_xclGetComputeUnitInfo.for_table(platform, &[])),
        _ => None,
    }
}
