// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

handle! {
    /// Handle to a platform: one vendor's implementation with its devices, never retained or released.
///
/// Since OpenCL 1.0.
    cl_platform_id: Send, Sync
}
handle! {
    /// Handle to a device, such as a GPU or a CPU, or to a sub-device; only sub-devices are reference counted.
///
/// Since OpenCL 1.0.
    cl_device_id: Send, Sync
}
#[cfg(feature = "CL_VERSION_1_2")]
impl RefCounted for cl_device_id {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainDevice(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseDevice(self) }
}
handle! {
    /// Handle to a context: a set of devices, with the queues, memory and programs that they share.
///
/// Since OpenCL 1.0.
    cl_context: Send, Sync
}
impl RefCounted for cl_context {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainContext(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseContext(self) }
}
handle! {
    /// Handle to a queue of commands for one device, which run in order unless it was created otherwise.
///
/// Since OpenCL 1.0.
    cl_command_queue: Send, Sync
}
impl RefCounted for cl_command_queue {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainCommandQueue(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseCommandQueue(self) }
}
handle! {
    /// Handle to a buffer, an image or a pipe; not a pointer to its data.
///
/// Since OpenCL 1.0.
    cl_mem: Send, Sync
}
impl RefCounted for cl_mem {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainMemObject(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseMemObject(self) }
}
handle! {
    /// Handle to a program: the source or binaries of a set of kernels, with their build for each device.
///
/// Since OpenCL 1.0.
    cl_program: Send, Sync
}
impl RefCounted for cl_program {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainProgram(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseProgram(self) }
}
handle! {
    /// Handle to one kernel function with its argument values; it does not keep those objects alive.
///
/// Since OpenCL 1.0.
    /// It is not `Sync`, since two threads may not change one at once.
    cl_kernel: Send
}
impl RefCounted for cl_kernel {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainKernel(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseKernel(self) }
}
handle! {
    /// Handle to an event, which tracks one command's progress and lets others wait for it.
///
/// Since OpenCL 1.0.
    cl_event: Send, Sync
}
impl RefCounted for cl_event {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainEvent(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseEvent(self) }
}
handle! {
    /// Handle to a sampler, which says how a kernel turns coordinates into an image's values.
///
/// Since OpenCL 1.0.
    cl_sampler: Send, Sync
}
impl RefCounted for cl_sampler {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainSampler(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseSampler(self) }
}
/// The shape and size of an image to be created; leave unused fields at zero.
///
/// Since OpenCL 1.2.
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_image_desc {
    /// The shape: one of the `CL_MEM_OBJECT_IMAGE*` constants.
    pub image_type: cl_mem_object_type,
    /// How wide the image is, in pixels; at least 1.
    pub image_width: usize,
    /// How high the image is, in pixels; unused by the one-dimensional kinds.
    pub image_height: usize,
    /// How deep the image is, in pixels; used by 3D images alone.
    pub image_depth: usize,
    /// How many layers there are; used by image arrays alone.
    pub image_array_size: usize,
    /// Bytes from row to row; 0 for packed rows, for no memory supplied, or to let the driver decide on an import.
    pub image_row_pitch: usize,
    /// Bytes from slice or layer to the next; 0 if packed, for no `host_ptr`, or to let the driver decide on an import.
    pub image_slice_pitch: usize,
    /// 0, or with `cl_khr_mipmap_image` the number of mipmap levels, counting the base.
    pub num_mip_levels: cl_uint,
    /// Reserved for multisampling; always set it to 0.
    pub num_samples: cl_uint,
    /// The buffer or image whose storage the new image shares, or null; C also calls it `mem_object`.
    pub buffer: cl_mem,
}
impl Clone for cl_image_desc {
    #[inline]
    fn clone(&self) -> cl_image_desc {
        *self
    }
}
impl Default for cl_image_desc {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
impl cl_image_desc {
    /// Reads `mem_object`, which is in an anonymous union with `buffer`.
    #[inline]
    pub const fn mem_object(&self) -> cl_mem {
        self.buffer
    }
    /// Sets `mem_object`, which is in an anonymous union with `buffer`.
    #[inline]
    pub const fn set_mem_object(&mut self, value: cl_mem) {
        self.buffer = value;
    }
}
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
handle! {
    /// Handle to a command buffer: commands that are recorded once, to be enqueued many times.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    cl_command_buffer_khr: Send, Sync
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl RefCounted for cl_command_buffer_khr {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainCommandBufferKHR(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseCommandBufferKHR(self) }
}
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
handle! {
    /// Handle to a recorded command that can be updated; it lives as long as its command buffer.
///
/// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    cl_mutable_command_khr: Send, Sync
}
/// The changes to one recorded kernel run; whatever is zero or null stays as it was.
///
/// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_mutable_dispatch_config_khr {
    /// The kernel run to change, as `clCommandNDRangeKernelKHR` handed it out.
    pub command: cl_mutable_command_khr,
    /// How many entries `arg_list` has.
    pub num_args: cl_uint,
    /// How many entries `arg_svm_list` has.
    pub num_svm_args: cl_uint,
    /// How many entries `exec_info_list` has.
    pub num_exec_infos: cl_uint,
    /// The number of dimensions as recorded, or 0; it cannot be changed.
    pub work_dim: cl_uint,
    /// New arguments, as for `clSetKernelArg`; null if there are none.
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    /// New SVM arguments, as for `clSetKernelArgSVMPointer`; null if there are none.
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    /// New settings, as for `clSetKernelExecInfo`; null if there are none.
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    /// The new global offset, in work-items per dimension; null keeps the old one.
    pub global_work_offset: *const usize,
    /// The new global size, in work-items per dimension; null keeps the old one.
    pub global_work_size: *const usize,
    /// The new work-group size, in work-items per dimension; null keeps the old one.
    pub local_work_size: *const usize,
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Clone for cl_mutable_dispatch_config_khr {
    #[inline]
    fn clone(&self) -> cl_mutable_dispatch_config_khr {
        *self
    }
}
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Default for cl_mutable_dispatch_config_khr {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
handle! {
    /// Handle to a semaphore: a signal between queues or APIs that, unlike an event, can be reused.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
    cl_semaphore_khr: Send, Sync
}
#[cfg(feature = "cl_khr_semaphore")]
impl RefCounted for cl_semaphore_khr {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainSemaphoreKHR(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseSemaphoreKHR(self) }
}
handle! {
    /// Handle to an accelerator: the settings of a special engine, which a kernel takes as an argument.
///
/// From `cl_intel_accelerator` with OpenCL 1.2.
    cl_accelerator_intel: Send, Sync
}
#[cfg(feature = "cl_intel_accelerator")]
impl RefCounted for cl_accelerator_intel {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainAcceleratorINTEL(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseAcceleratorINTEL(self) }
}
#[cfg(feature = "amd")]
handle! {
    /// A handle to one of the performance counters in a device's hardware.
///
/// From `amd`.
    cl_perfcounter_amd: Send, Sync
}
#[cfg(feature = "amd")]
impl RefCounted for cl_perfcounter_amd {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainPerfCounterAMD(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleasePerfCounterAMD(self) }
}
#[cfg(feature = "amd")]
handle! {
    /// A handle to a thread trace, in which a device's hardware records what its wavefronts do.
///
/// From `amd`.
    /// It is not `Sync`, since two threads may not change one at once.
    cl_threadtrace_amd: Send
}
#[cfg(feature = "amd")]
impl RefCounted for cl_threadtrace_amd {
    #[inline]
    unsafe fn retain(self) -> cl_int { clRetainThreadTraceAMD(self) }
    #[inline]
    unsafe fn release(self) -> cl_int { clReleaseThreadTraceAMD(self) }
}
macro_rules! without_extension_functions {
    ($($item:item)*) => {$(
        #[cfg(not(any(feature = "amd", feature = "apple", feature = "cl_APPLE_ContextLoggingFunctions", feature = "cl_APPLE_SetMemObjectDestructor", feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units", feature = "cl_APPLE_gl_sharing", feature = "cl_amd_assembly_program", feature = "cl_amd_bus_addressable_memory", feature = "cl_amd_copy_buffer_p2p", feature = "cl_amd_planar_yuv", feature = "cl_arm_import_memory", feature = "cl_arm_shared_virtual_memory", feature = "cl_ext_buffer_device_address", feature = "cl_ext_device_fission", all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"), feature = "cl_ext_migrate_memobject", feature = "cl_img_cancel_command", feature = "cl_img_generate_mipmap", feature = "cl_img_use_gralloc_ptr", feature = "cl_intel_accelerator", feature = "cl_intel_create_buffer_with_properties", feature = "cl_intel_dx9_media_sharing", feature = "cl_intel_global_variable_access", feature = "cl_intel_program_scope_host_pipe", feature = "cl_intel_sharing_format_query_d3d10", feature = "cl_intel_sharing_format_query_d3d11", feature = "cl_intel_sharing_format_query_dx9", feature = "cl_intel_sharing_format_query_gl", feature = "cl_intel_sharing_format_query_va_api", feature = "cl_intel_unified_shared_memory", feature = "cl_intel_va_api_media_sharing", all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_create_command_queue", feature = "cl_khr_d3d10_sharing", feature = "cl_khr_d3d11_sharing", feature = "cl_khr_dx9_media_sharing", feature = "cl_khr_egl_event", feature = "cl_khr_egl_image", feature = "cl_khr_external_memory", feature = "cl_khr_external_semaphore", feature = "cl_khr_external_semaphore_sync_fd", feature = "cl_khr_gl_event", feature = "cl_khr_gl_sharing", feature = "cl_khr_icd", feature = "cl_khr_il_program", feature = "cl_khr_semaphore", feature = "cl_khr_subgroups", feature = "cl_khr_suggested_local_work_size", feature = "cl_khr_terminate_context", all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_loader_info", feature = "cl_loader_layers", feature = "cl_nv_create_buffer", feature = "cl_nv_d3d10_sharing", feature = "cl_nv_d3d11_sharing", feature = "cl_nv_d3d9_sharing", feature = "cl_nv_kernel_attribute", feature = "cl_pocl_content_size", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_perf_hint", feature = "intel", feature = "xilinx")))]
        $item
    )*};
}
macro_rules! with_extension_functions {
    ($($item:item)*) => {$(
        #[cfg(any(feature = "amd", feature = "apple", feature = "cl_APPLE_ContextLoggingFunctions", feature = "cl_APPLE_SetMemObjectDestructor", feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units", feature = "cl_APPLE_gl_sharing", feature = "cl_amd_assembly_program", feature = "cl_amd_bus_addressable_memory", feature = "cl_amd_copy_buffer_p2p", feature = "cl_amd_planar_yuv", feature = "cl_arm_import_memory", feature = "cl_arm_shared_virtual_memory", feature = "cl_ext_buffer_device_address", feature = "cl_ext_device_fission", all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"), feature = "cl_ext_migrate_memobject", feature = "cl_img_cancel_command", feature = "cl_img_generate_mipmap", feature = "cl_img_use_gralloc_ptr", feature = "cl_intel_accelerator", feature = "cl_intel_create_buffer_with_properties", feature = "cl_intel_dx9_media_sharing", feature = "cl_intel_global_variable_access", feature = "cl_intel_program_scope_host_pipe", feature = "cl_intel_sharing_format_query_d3d10", feature = "cl_intel_sharing_format_query_d3d11", feature = "cl_intel_sharing_format_query_dx9", feature = "cl_intel_sharing_format_query_gl", feature = "cl_intel_sharing_format_query_va_api", feature = "cl_intel_unified_shared_memory", feature = "cl_intel_va_api_media_sharing", all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_khr_create_command_queue", feature = "cl_khr_d3d10_sharing", feature = "cl_khr_d3d11_sharing", feature = "cl_khr_dx9_media_sharing", feature = "cl_khr_egl_event", feature = "cl_khr_egl_image", feature = "cl_khr_external_memory", feature = "cl_khr_external_semaphore", feature = "cl_khr_external_semaphore_sync_fd", feature = "cl_khr_gl_event", feature = "cl_khr_gl_sharing", feature = "cl_khr_icd", feature = "cl_khr_il_program", feature = "cl_khr_semaphore", feature = "cl_khr_subgroups", feature = "cl_khr_suggested_local_work_size", feature = "cl_khr_terminate_context", all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"), feature = "cl_loader_info", feature = "cl_loader_layers", feature = "cl_nv_create_buffer", feature = "cl_nv_d3d10_sharing", feature = "cl_nv_d3d11_sharing", feature = "cl_nv_d3d9_sharing", feature = "cl_nv_kernel_attribute", feature = "cl_pocl_content_size", feature = "cl_qcom_ext_host_ptr", feature = "cl_qcom_perf_hint", feature = "intel", feature = "xilinx"))]
        $item
    )*};
}
