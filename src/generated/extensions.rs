// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[doc = table_docs!()]
#[non_exhaustive]
#[repr(C)]
pub struct Extensions {
    /// The address of `clCreateCommandBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCreateCommandBufferKHR: clCreateCommandBufferKHR_fn,
    /// The address of `clFinalizeCommandBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clFinalizeCommandBufferKHR: clFinalizeCommandBufferKHR_fn,
    /// The address of `clRetainCommandBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clRetainCommandBufferKHR: clRetainCommandBufferKHR_fn,
    /// The address of `clReleaseCommandBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clReleaseCommandBufferKHR: clReleaseCommandBufferKHR_fn,
    /// The address of `clEnqueueCommandBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clEnqueueCommandBufferKHR: clEnqueueCommandBufferKHR_fn,
    /// The address of `clCommandBarrierWithWaitListKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandBarrierWithWaitListKHR: clCommandBarrierWithWaitListKHR_fn,
    /// The address of `clCommandCopyBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandCopyBufferKHR: clCommandCopyBufferKHR_fn,
    /// The address of `clCommandCopyBufferRectKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandCopyBufferRectKHR: clCommandCopyBufferRectKHR_fn,
    /// The address of `clCommandCopyBufferToImageKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandCopyBufferToImageKHR: clCommandCopyBufferToImageKHR_fn,
    /// The address of `clCommandCopyImageKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandCopyImageKHR: clCommandCopyImageKHR_fn,
    /// The address of `clCommandCopyImageToBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandCopyImageToBufferKHR: clCommandCopyImageToBufferKHR_fn,
    /// The address of `clCommandFillBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandFillBufferKHR: clCommandFillBufferKHR_fn,
    /// The address of `clCommandFillImageKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandFillImageKHR: clCommandFillImageKHR_fn,
    /// The address of `clCommandNDRangeKernelKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandNDRangeKernelKHR: clCommandNDRangeKernelKHR_fn,
    /// The address of `clGetCommandBufferInfoKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clGetCommandBufferInfoKHR: clGetCommandBufferInfoKHR_fn,
    /// The address of `clCommandSVMMemcpyKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandSVMMemcpyKHR: clCommandSVMMemcpyKHR_fn,
    /// The address of `clCommandSVMMemFillKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clCommandSVMMemFillKHR: clCommandSVMMemFillKHR_fn,
    /// The address of `clRemapCommandBufferKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clRemapCommandBufferKHR: clRemapCommandBufferKHR_fn,
    /// The address of `clUpdateMutableCommandsKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clUpdateMutableCommandsKHR: clUpdateMutableCommandsKHR_fn,
    /// The address of `clGetMutableCommandInfoKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clGetMutableCommandInfoKHR: clGetMutableCommandInfoKHR_fn,
    /// The address of `clSetMemObjectDestructorAPPLE`, or `None` if it is missing.
    #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
    pub clSetMemObjectDestructorAPPLE: clSetMemObjectDestructorAPPLE_fn,
    /// The address of `clLogMessagesToSystemLogAPPLE`, or `None` if it is missing.
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub clLogMessagesToSystemLogAPPLE: clLogMessagesToSystemLogAPPLE_fn,
    /// The address of `clLogMessagesToStdoutAPPLE`, or `None` if it is missing.
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub clLogMessagesToStdoutAPPLE: clLogMessagesToStdoutAPPLE_fn,
    /// The address of `clLogMessagesToStderrAPPLE`, or `None` if it is missing.
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub clLogMessagesToStderrAPPLE: clLogMessagesToStderrAPPLE_fn,
    /// The address of `clIcdGetPlatformIDsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_icd")]
    pub clIcdGetPlatformIDsKHR: clIcdGetPlatformIDsKHR_fn,
    /// The address of `clIcdGetFunctionAddressForPlatformKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_icd")]
    pub clIcdGetFunctionAddressForPlatformKHR: clIcdGetFunctionAddressForPlatformKHR_fn,
    /// The address of `clIcdSetPlatformDispatchDataKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_icd")]
    pub clIcdSetPlatformDispatchDataKHR: clIcdSetPlatformDispatchDataKHR_fn,
    /// The address of `clCreateProgramWithILKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_il_program")]
    pub clCreateProgramWithILKHR: clCreateProgramWithILKHR_fn,
    /// The address of `clTerminateContextKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_terminate_context")]
    pub clTerminateContextKHR: clTerminateContextKHR_fn,
    /// The address of `clCreateCommandQueueWithPropertiesKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_create_command_queue")]
    pub clCreateCommandQueueWithPropertiesKHR: clCreateCommandQueueWithPropertiesKHR_fn,
    /// The address of `clReleaseDeviceEXT`, or `None` if it is missing.
    #[cfg(feature = "cl_ext_device_fission")]
    pub clReleaseDeviceEXT: clReleaseDeviceEXT_fn,
    /// The address of `clRetainDeviceEXT`, or `None` if it is missing.
    #[cfg(feature = "cl_ext_device_fission")]
    pub clRetainDeviceEXT: clRetainDeviceEXT_fn,
    /// The address of `clCreateSubDevicesEXT`, or `None` if it is missing.
    #[cfg(feature = "cl_ext_device_fission")]
    pub clCreateSubDevicesEXT: clCreateSubDevicesEXT_fn,
    /// The address of `clEnqueueMigrateMemObjectEXT`, or `None` if it is missing.
    #[cfg(feature = "cl_ext_migrate_memobject")]
    pub clEnqueueMigrateMemObjectEXT: clEnqueueMigrateMemObjectEXT_fn,
    /// The address of `clGetDeviceImageInfoQCOM`, or `None` if it is missing.
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub clGetDeviceImageInfoQCOM: clGetDeviceImageInfoQCOM_fn,
    /// The address of `clEnqueueAcquireGrallocObjectsIMG`, or `None` if it is missing.
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub clEnqueueAcquireGrallocObjectsIMG: clEnqueueAcquireGrallocObjectsIMG_fn,
    /// The address of `clEnqueueReleaseGrallocObjectsIMG`, or `None` if it is missing.
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub clEnqueueReleaseGrallocObjectsIMG: clEnqueueReleaseGrallocObjectsIMG_fn,
    /// The address of `clEnqueueGenerateMipmapIMG`, or `None` if it is missing.
    #[cfg(feature = "cl_img_generate_mipmap")]
    pub clEnqueueGenerateMipmapIMG: clEnqueueGenerateMipmapIMG_fn,
    /// The address of `clGetKernelSubGroupInfoKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_subgroups")]
    pub clGetKernelSubGroupInfoKHR: clGetKernelSubGroupInfoKHR_fn,
    /// The address of `clGetKernelSuggestedLocalWorkSizeKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_suggested_local_work_size")]
    pub clGetKernelSuggestedLocalWorkSizeKHR: clGetKernelSuggestedLocalWorkSizeKHR_fn,
    /// The address of `clEnqueueAcquireExternalMemObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_external_memory")]
    pub clEnqueueAcquireExternalMemObjectsKHR: clEnqueueAcquireExternalMemObjectsKHR_fn,
    /// The address of `clEnqueueReleaseExternalMemObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_external_memory")]
    pub clEnqueueReleaseExternalMemObjectsKHR: clEnqueueReleaseExternalMemObjectsKHR_fn,
    /// The address of `clGetSemaphoreHandleForTypeKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub clGetSemaphoreHandleForTypeKHR: clGetSemaphoreHandleForTypeKHR_fn,
    /// The address of `clReImportSemaphoreSyncFdKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
    pub clReImportSemaphoreSyncFdKHR: clReImportSemaphoreSyncFdKHR_fn,
    /// The address of `clCreateSemaphoreWithPropertiesKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_semaphore")]
    pub clCreateSemaphoreWithPropertiesKHR: clCreateSemaphoreWithPropertiesKHR_fn,
    /// The address of `clEnqueueWaitSemaphoresKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_semaphore")]
    pub clEnqueueWaitSemaphoresKHR: clEnqueueWaitSemaphoresKHR_fn,
    /// The address of `clEnqueueSignalSemaphoresKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_semaphore")]
    pub clEnqueueSignalSemaphoresKHR: clEnqueueSignalSemaphoresKHR_fn,
    /// The address of `clGetSemaphoreInfoKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_semaphore")]
    pub clGetSemaphoreInfoKHR: clGetSemaphoreInfoKHR_fn,
    /// The address of `clReleaseSemaphoreKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_semaphore")]
    pub clReleaseSemaphoreKHR: clReleaseSemaphoreKHR_fn,
    /// The address of `clRetainSemaphoreKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_semaphore")]
    pub clRetainSemaphoreKHR: clRetainSemaphoreKHR_fn,
    /// The address of `clImportMemoryARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_import_memory")]
    pub clImportMemoryARM: clImportMemoryARM_fn,
    /// The address of `clSVMAllocARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clSVMAllocARM: clSVMAllocARM_fn,
    /// The address of `clSVMFreeARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clSVMFreeARM: clSVMFreeARM_fn,
    /// The address of `clEnqueueSVMFreeARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clEnqueueSVMFreeARM: clEnqueueSVMFreeARM_fn,
    /// The address of `clEnqueueSVMMemcpyARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clEnqueueSVMMemcpyARM: clEnqueueSVMMemcpyARM_fn,
    /// The address of `clEnqueueSVMMemFillARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clEnqueueSVMMemFillARM: clEnqueueSVMMemFillARM_fn,
    /// The address of `clEnqueueSVMMapARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clEnqueueSVMMapARM: clEnqueueSVMMapARM_fn,
    /// The address of `clEnqueueSVMUnmapARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clEnqueueSVMUnmapARM: clEnqueueSVMUnmapARM_fn,
    /// The address of `clSetKernelArgSVMPointerARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clSetKernelArgSVMPointerARM: clSetKernelArgSVMPointerARM_fn,
    /// The address of `clSetKernelExecInfoARM`, or `None` if it is missing.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub clSetKernelExecInfoARM: clSetKernelExecInfoARM_fn,
    /// The address of `clCreateAcceleratorINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_accelerator")]
    pub clCreateAcceleratorINTEL: clCreateAcceleratorINTEL_fn,
    /// The address of `clGetAcceleratorInfoINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_accelerator")]
    pub clGetAcceleratorInfoINTEL: clGetAcceleratorInfoINTEL_fn,
    /// The address of `clRetainAcceleratorINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_accelerator")]
    pub clRetainAcceleratorINTEL: clRetainAcceleratorINTEL_fn,
    /// The address of `clReleaseAcceleratorINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_accelerator")]
    pub clReleaseAcceleratorINTEL: clReleaseAcceleratorINTEL_fn,
    /// The address of `clHostMemAllocINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clHostMemAllocINTEL: clHostMemAllocINTEL_fn,
    /// The address of `clDeviceMemAllocINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clDeviceMemAllocINTEL: clDeviceMemAllocINTEL_fn,
    /// The address of `clSharedMemAllocINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clSharedMemAllocINTEL: clSharedMemAllocINTEL_fn,
    /// The address of `clMemFreeINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clMemFreeINTEL: clMemFreeINTEL_fn,
    /// The address of `clMemBlockingFreeINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clMemBlockingFreeINTEL: clMemBlockingFreeINTEL_fn,
    /// The address of `clGetMemAllocInfoINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clGetMemAllocInfoINTEL: clGetMemAllocInfoINTEL_fn,
    /// The address of `clSetKernelArgMemPointerINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clSetKernelArgMemPointerINTEL: clSetKernelArgMemPointerINTEL_fn,
    /// The address of `clEnqueueMemFillINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clEnqueueMemFillINTEL: clEnqueueMemFillINTEL_fn,
    /// The address of `clEnqueueMemcpyINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clEnqueueMemcpyINTEL: clEnqueueMemcpyINTEL_fn,
    /// The address of `clEnqueueMemAdviseINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clEnqueueMemAdviseINTEL: clEnqueueMemAdviseINTEL_fn,
    /// The address of `clEnqueueMigrateMemINTEL`, or `None` if it is missing.
    #[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
    pub clEnqueueMigrateMemINTEL: clEnqueueMigrateMemINTEL_fn,
    /// The address of `clEnqueueMemsetINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub clEnqueueMemsetINTEL: clEnqueueMemsetINTEL_fn,
    /// The address of `clCreateBufferWithPropertiesINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_create_buffer_with_properties")]
    pub clCreateBufferWithPropertiesINTEL: clCreateBufferWithPropertiesINTEL_fn,
    /// The address of `clEnqueueReadHostPipeINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub clEnqueueReadHostPipeINTEL: clEnqueueReadHostPipeINTEL_fn,
    /// The address of `clEnqueueWriteHostPipeINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub clEnqueueWriteHostPipeINTEL: clEnqueueWriteHostPipeINTEL_fn,
    /// The address of `clGetImageRequirementsInfoEXT`, or `None` if it is missing.
    #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
    pub clGetImageRequirementsInfoEXT: clGetImageRequirementsInfoEXT_fn,
    /// The address of `clGetICDLoaderInfoOCLICD`, or `None` if it is missing.
    #[cfg(feature = "cl_loader_info")]
    pub clGetICDLoaderInfoOCLICD: clGetICDLoaderInfoOCLICD_fn,
    /// The address of `clSetContentSizeBufferPoCL`, or `None` if it is missing.
    #[cfg(feature = "cl_pocl_content_size")]
    pub clSetContentSizeBufferPoCL: clSetContentSizeBufferPoCL_fn,
    /// The address of `clSVMAllocWithPropertiesKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clSVMAllocWithPropertiesKHR: clSVMAllocWithPropertiesKHR_fn,
    /// The address of `clSVMFreeWithPropertiesKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clSVMFreeWithPropertiesKHR: clSVMFreeWithPropertiesKHR_fn,
    /// The address of `clGetSVMPointerInfoKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clGetSVMPointerInfoKHR: clGetSVMPointerInfoKHR_fn,
    /// The address of `clGetSVMSuggestedTypeIndexKHR`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub clGetSVMSuggestedTypeIndexKHR: clGetSVMSuggestedTypeIndexKHR_fn,
    /// The address of `clSetKernelArgDevicePointerEXT`, or `None` if it is missing.
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub clSetKernelArgDevicePointerEXT: clSetKernelArgDevicePointerEXT_fn,
    /// The address of `clCancelCommandsIMG`, or `None` if it is missing.
    #[cfg(feature = "cl_img_cancel_command")]
    pub clCancelCommandsIMG: clCancelCommandsIMG_fn,
    /// The address of `clSetPerfHintQCOM`, or `None` if it is missing.
    #[cfg(feature = "cl_qcom_perf_hint")]
    pub clSetPerfHintQCOM: clSetPerfHintQCOM_fn,
    /// The address of `clGetGLContextInfoKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clGetGLContextInfoKHR: clGetGLContextInfoKHR_fn,
    /// The address of `clCreateFromGLBuffer`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clCreateFromGLBuffer: clCreateFromGLBuffer_fn,
    /// The address of `clCreateFromGLTexture`, or `None` if it is missing.
    #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
    pub clCreateFromGLTexture: clCreateFromGLTexture_fn,
    /// The address of `clCreateFromGLRenderbuffer`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clCreateFromGLRenderbuffer: clCreateFromGLRenderbuffer_fn,
    /// The address of `clGetGLObjectInfo`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clGetGLObjectInfo: clGetGLObjectInfo_fn,
    /// The address of `clGetGLTextureInfo`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clGetGLTextureInfo: clGetGLTextureInfo_fn,
    /// The address of `clEnqueueAcquireGLObjects`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clEnqueueAcquireGLObjects: clEnqueueAcquireGLObjects_fn,
    /// The address of `clEnqueueReleaseGLObjects`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clEnqueueReleaseGLObjects: clEnqueueReleaseGLObjects_fn,
    /// The address of `clCreateFromGLTexture2D`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clCreateFromGLTexture2D: clCreateFromGLTexture2D_fn,
    /// The address of `clCreateFromGLTexture3D`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub clCreateFromGLTexture3D: clCreateFromGLTexture3D_fn,
    /// The address of `clCreateEventFromGLsyncKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_gl_event")]
    pub clCreateEventFromGLsyncKHR: clCreateEventFromGLsyncKHR_fn,
    /// The address of `clGetSupportedGLTextureFormatsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_sharing_format_query_gl")]
    pub clGetSupportedGLTextureFormatsINTEL: clGetSupportedGLTextureFormatsINTEL_fn,
    /// The address of `clCreateFromEGLImageKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_egl_image")]
    pub clCreateFromEGLImageKHR: clCreateFromEGLImageKHR_fn,
    /// The address of `clEnqueueAcquireEGLObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_egl_image")]
    pub clEnqueueAcquireEGLObjectsKHR: clEnqueueAcquireEGLObjectsKHR_fn,
    /// The address of `clEnqueueReleaseEGLObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_egl_image")]
    pub clEnqueueReleaseEGLObjectsKHR: clEnqueueReleaseEGLObjectsKHR_fn,
    /// The address of `clCreateEventFromEGLSyncKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_egl_event")]
    pub clCreateEventFromEGLSyncKHR: clCreateEventFromEGLSyncKHR_fn,
    /// The address of `clGetDeviceIDsFromD3D10KHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub clGetDeviceIDsFromD3D10KHR: clGetDeviceIDsFromD3D10KHR_fn,
    /// The address of `clCreateFromD3D10BufferKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub clCreateFromD3D10BufferKHR: clCreateFromD3D10BufferKHR_fn,
    /// The address of `clCreateFromD3D10Texture2DKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub clCreateFromD3D10Texture2DKHR: clCreateFromD3D10Texture2DKHR_fn,
    /// The address of `clCreateFromD3D10Texture3DKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub clCreateFromD3D10Texture3DKHR: clCreateFromD3D10Texture3DKHR_fn,
    /// The address of `clEnqueueAcquireD3D10ObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub clEnqueueAcquireD3D10ObjectsKHR: clEnqueueAcquireD3D10ObjectsKHR_fn,
    /// The address of `clEnqueueReleaseD3D10ObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub clEnqueueReleaseD3D10ObjectsKHR: clEnqueueReleaseD3D10ObjectsKHR_fn,
    /// The address of `clGetSupportedD3D10TextureFormatsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
    pub clGetSupportedD3D10TextureFormatsINTEL: clGetSupportedD3D10TextureFormatsINTEL_fn,
    /// The address of `clGetDeviceIDsFromD3D11KHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub clGetDeviceIDsFromD3D11KHR: clGetDeviceIDsFromD3D11KHR_fn,
    /// The address of `clCreateFromD3D11BufferKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub clCreateFromD3D11BufferKHR: clCreateFromD3D11BufferKHR_fn,
    /// The address of `clCreateFromD3D11Texture2DKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub clCreateFromD3D11Texture2DKHR: clCreateFromD3D11Texture2DKHR_fn,
    /// The address of `clCreateFromD3D11Texture3DKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub clCreateFromD3D11Texture3DKHR: clCreateFromD3D11Texture3DKHR_fn,
    /// The address of `clEnqueueAcquireD3D11ObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub clEnqueueAcquireD3D11ObjectsKHR: clEnqueueAcquireD3D11ObjectsKHR_fn,
    /// The address of `clEnqueueReleaseD3D11ObjectsKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub clEnqueueReleaseD3D11ObjectsKHR: clEnqueueReleaseD3D11ObjectsKHR_fn,
    /// The address of `clGetSupportedD3D11TextureFormatsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
    pub clGetSupportedD3D11TextureFormatsINTEL: clGetSupportedD3D11TextureFormatsINTEL_fn,
    /// The address of `clGetDeviceIDsFromDX9MediaAdapterKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: clGetDeviceIDsFromDX9MediaAdapterKHR_fn,
    /// The address of `clCreateFromDX9MediaSurfaceKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub clCreateFromDX9MediaSurfaceKHR: clCreateFromDX9MediaSurfaceKHR_fn,
    /// The address of `clEnqueueAcquireDX9MediaSurfacesKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub clEnqueueAcquireDX9MediaSurfacesKHR: clEnqueueAcquireDX9MediaSurfacesKHR_fn,
    /// The address of `clEnqueueReleaseDX9MediaSurfacesKHR`, or `None` if it is missing.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub clEnqueueReleaseDX9MediaSurfacesKHR: clEnqueueReleaseDX9MediaSurfacesKHR_fn,
    /// The address of `clGetDeviceIDsFromDX9INTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub clGetDeviceIDsFromDX9INTEL: clGetDeviceIDsFromDX9INTEL_fn,
    /// The address of `clCreateFromDX9MediaSurfaceINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub clCreateFromDX9MediaSurfaceINTEL: clCreateFromDX9MediaSurfaceINTEL_fn,
    /// The address of `clEnqueueAcquireDX9ObjectsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub clEnqueueAcquireDX9ObjectsINTEL: clEnqueueAcquireDX9ObjectsINTEL_fn,
    /// The address of `clEnqueueReleaseDX9ObjectsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub clEnqueueReleaseDX9ObjectsINTEL: clEnqueueReleaseDX9ObjectsINTEL_fn,
    /// The address of `clGetSupportedDX9MediaSurfaceFormatsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_sharing_format_query_dx9")]
    pub clGetSupportedDX9MediaSurfaceFormatsINTEL: clGetSupportedDX9MediaSurfaceFormatsINTEL_fn,
    /// The address of `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_sharing_format_query_va_api")]
    pub clGetSupportedVA_APIMediaSurfaceFormatsINTEL: clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn,
    /// The address of `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub clGetDeviceIDsFromVA_APIMediaAdapterINTEL: clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn,
    /// The address of `clCreateFromVA_APIMediaSurfaceINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub clCreateFromVA_APIMediaSurfaceINTEL: clCreateFromVA_APIMediaSurfaceINTEL_fn,
    /// The address of `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub clEnqueueAcquireVA_APIMediaSurfacesINTEL: clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn,
    /// The address of `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub clEnqueueReleaseVA_APIMediaSurfacesINTEL: clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn,
    /// The address of `clGetLayerInfo`, or `None` if it is missing.
    #[cfg(feature = "cl_loader_layers")]
    pub clGetLayerInfo: clGetLayerInfo_fn,
    /// The address of `clInitLayer`, or `None` if it is missing.
    #[cfg(feature = "cl_loader_layers")]
    pub clInitLayer: clInitLayer_fn,
    /// The address of `clInitLayerWithProperties`, or `None` if it is missing.
    #[cfg(feature = "cl_loader_layers")]
    pub clInitLayerWithProperties: clInitLayerWithProperties_fn,
    /// The address of `clDeinitLayer`, or `None` if it is missing.
    #[cfg(feature = "cl_loader_layers")]
    pub clDeinitLayer: clDeinitLayer_fn,
    /// The address of `clEnqueueWaitSignalAMD`, or `None` if it is missing.
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub clEnqueueWaitSignalAMD: clEnqueueWaitSignalAMD_fn,
    /// The address of `clEnqueueWriteSignalAMD`, or `None` if it is missing.
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub clEnqueueWriteSignalAMD: clEnqueueWriteSignalAMD_fn,
    /// The address of `clEnqueueMakeBuffersResidentAMD`, or `None` if it is missing.
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub clEnqueueMakeBuffersResidentAMD: clEnqueueMakeBuffersResidentAMD_fn,
    /// The address of `clEnqueueCopyBufferP2PAMD`, or `None` if it is missing.
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    pub clEnqueueCopyBufferP2PAMD: clEnqueueCopyBufferP2PAMD_fn,
    /// The address of `clCreateProgramWithAssemblyAMD`, or `None` if it is missing.
    #[cfg(feature = "cl_amd_assembly_program")]
    pub clCreateProgramWithAssemblyAMD: clCreateProgramWithAssemblyAMD_fn,
    /// The address of `clGetPlaneFromImageAMD`, or `None` if it is missing.
    #[cfg(feature = "cl_amd_planar_yuv")]
    pub clGetPlaneFromImageAMD: clGetPlaneFromImageAMD_fn,
    /// The address of `clCreatePerfCounterAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clCreatePerfCounterAMD: clCreatePerfCounterAMD_fn,
    /// The address of `clRetainPerfCounterAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clRetainPerfCounterAMD: clRetainPerfCounterAMD_fn,
    /// The address of `clReleasePerfCounterAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clReleasePerfCounterAMD: clReleasePerfCounterAMD_fn,
    /// The address of `clEnqueueBeginPerfCounterAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clEnqueueBeginPerfCounterAMD: clEnqueueBeginPerfCounterAMD_fn,
    /// The address of `clEnqueueEndPerfCounterAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clEnqueueEndPerfCounterAMD: clEnqueueEndPerfCounterAMD_fn,
    /// The address of `clGetPerfCounterInfoAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clGetPerfCounterInfoAMD: clGetPerfCounterInfoAMD_fn,
    /// The address of `clSetDeviceClockModeAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clSetDeviceClockModeAMD: clSetDeviceClockModeAMD_fn,
    /// The address of `clGetKernelInfoAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clGetKernelInfoAMD: clGetKernelInfoAMD_fn,
    /// The address of `clUnloadPlatformAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clUnloadPlatformAMD: clUnloadPlatformAMD_fn,
    /// The address of `clCreateThreadTraceAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clCreateThreadTraceAMD: clCreateThreadTraceAMD_fn,
    /// The address of `clRetainThreadTraceAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clRetainThreadTraceAMD: clRetainThreadTraceAMD_fn,
    /// The address of `clReleaseThreadTraceAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clReleaseThreadTraceAMD: clReleaseThreadTraceAMD_fn,
    /// The address of `clSetThreadTraceParamAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clSetThreadTraceParamAMD: clSetThreadTraceParamAMD_fn,
    /// The address of `clEnqueueBindThreadTraceBufferAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clEnqueueBindThreadTraceBufferAMD: clEnqueueBindThreadTraceBufferAMD_fn,
    /// The address of `clEnqueueThreadTraceCommandAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clEnqueueThreadTraceCommandAMD: clEnqueueThreadTraceCommandAMD_fn,
    /// The address of `clGetThreadTraceInfoAMD`, or `None` if it is missing.
    #[cfg(feature = "amd")]
    pub clGetThreadTraceInfoAMD: clGetThreadTraceInfoAMD_fn,
    /// The address of `clGetGLContextInfoAPPLE`, or `None` if it is missing.
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    pub clGetGLContextInfoAPPLE: clGetGLContextInfoAPPLE_fn,
    /// The address of `clCreateImageFromIOSurface2DAPPLE`, or `None` if it is missing.
    #[cfg(feature = "apple")]
    pub clCreateImageFromIOSurface2DAPPLE: clCreateImageFromIOSurface2DAPPLE_fn,
    /// The address of `clCreateImageFromIOSurfaceWithPropertiesAPPLE`, or `None` if it is missing.
    #[cfg(feature = "apple")]
    pub clCreateImageFromIOSurfaceWithPropertiesAPPLE: clCreateImageFromIOSurfaceWithPropertiesAPPLE_fn,
    /// The address of `clCreateCommandQueueWithPropertiesAPPLE`, or `None` if it is missing.
    #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
    pub clCreateCommandQueueWithPropertiesAPPLE: clCreateCommandQueueWithPropertiesAPPLE_fn,
    /// The address of `clTrackLiveObjectsIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clTrackLiveObjectsIntelFPGA: clTrackLiveObjectsIntelFPGA_fn,
    /// The address of `clReportLiveObjectsIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clReportLiveObjectsIntelFPGA: clReportLiveObjectsIntelFPGA_fn,
    /// The address of `clReadPipeIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clReadPipeIntelFPGA: clReadPipeIntelFPGA_fn,
    /// The address of `clWritePipeIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clWritePipeIntelFPGA: clWritePipeIntelFPGA_fn,
    /// The address of `clMapHostPipeIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clMapHostPipeIntelFPGA: clMapHostPipeIntelFPGA_fn,
    /// The address of `clUnmapHostPipeIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clUnmapHostPipeIntelFPGA: clUnmapHostPipeIntelFPGA_fn,
    /// The address of `clGetProfileInfoIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clGetProfileInfoIntelFPGA: clGetProfileInfoIntelFPGA_fn,
    /// The address of `clGetProfileDataDeviceIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clGetProfileDataDeviceIntelFPGA: clGetProfileDataDeviceIntelFPGA_fn,
    /// The address of `clGetBoardExtensionFunctionAddressIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clGetBoardExtensionFunctionAddressIntelFPGA: clGetBoardExtensionFunctionAddressIntelFPGA_fn,
    /// The address of `clSetDeviceExceptionCallbackIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clSetDeviceExceptionCallbackIntelFPGA: clSetDeviceExceptionCallbackIntelFPGA_fn,
    /// The address of `clCreateProgramWithBinaryAndProgramDeviceIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clCreateProgramWithBinaryAndProgramDeviceIntelFPGA: clCreateProgramWithBinaryAndProgramDeviceIntelFPGA_fn,
    /// The address of `clReconfigurePLLIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clReconfigurePLLIntelFPGA: clReconfigurePLLIntelFPGA_fn,
    /// The address of `clResetKernelsIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clResetKernelsIntelFPGA: clResetKernelsIntelFPGA_fn,
    /// The address of `clSetBoardLibraryIntelFPGA`, or `None` if it is missing.
    #[cfg(feature = "intel")]
    pub clSetBoardLibraryIntelFPGA: clSetBoardLibraryIntelFPGA_fn,
    /// The address of `clEnqueueReadGlobalVariableINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_global_variable_access")]
    pub clEnqueueReadGlobalVariableINTEL: clEnqueueReadGlobalVariableINTEL_fn,
    /// The address of `clEnqueueWriteGlobalVariableINTEL`, or `None` if it is missing.
    #[cfg(feature = "cl_intel_global_variable_access")]
    pub clEnqueueWriteGlobalVariableINTEL: clEnqueueWriteGlobalVariableINTEL_fn,
    /// The address of `clCreateBufferNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_create_buffer")]
    pub clCreateBufferNV: clCreateBufferNV_fn,
    /// The address of `clSetKernelAttributeNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub clSetKernelAttributeNV: clSetKernelAttributeNV_fn,
    /// The address of `clGetKernelAttributeNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub clGetKernelAttributeNV: clGetKernelAttributeNV_fn,
    /// The address of `clGetDeviceIDsFromD3D9NV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clGetDeviceIDsFromD3D9NV: clGetDeviceIDsFromD3D9NV_fn,
    /// The address of `clCreateFromD3D9VertexBufferNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clCreateFromD3D9VertexBufferNV: clCreateFromD3D9VertexBufferNV_fn,
    /// The address of `clCreateFromD3D9IndexBufferNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clCreateFromD3D9IndexBufferNV: clCreateFromD3D9IndexBufferNV_fn,
    /// The address of `clCreateFromD3D9SurfaceNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clCreateFromD3D9SurfaceNV: clCreateFromD3D9SurfaceNV_fn,
    /// The address of `clCreateFromD3D9TextureNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clCreateFromD3D9TextureNV: clCreateFromD3D9TextureNV_fn,
    /// The address of `clCreateFromD3D9CubeTextureNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clCreateFromD3D9CubeTextureNV: clCreateFromD3D9CubeTextureNV_fn,
    /// The address of `clCreateFromD3D9VolumeTextureNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clCreateFromD3D9VolumeTextureNV: clCreateFromD3D9VolumeTextureNV_fn,
    /// The address of `clEnqueueAcquireD3D9ObjectsNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clEnqueueAcquireD3D9ObjectsNV: clEnqueueAcquireD3D9ObjectsNV_fn,
    /// The address of `clEnqueueReleaseD3D9ObjectsNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub clEnqueueReleaseD3D9ObjectsNV: clEnqueueReleaseD3D9ObjectsNV_fn,
    /// The address of `clGetDeviceIDsFromD3D10NV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub clGetDeviceIDsFromD3D10NV: clGetDeviceIDsFromD3D10NV_fn,
    /// The address of `clCreateFromD3D10BufferNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub clCreateFromD3D10BufferNV: clCreateFromD3D10BufferNV_fn,
    /// The address of `clCreateFromD3D10Texture2DNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub clCreateFromD3D10Texture2DNV: clCreateFromD3D10Texture2DNV_fn,
    /// The address of `clCreateFromD3D10Texture3DNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub clCreateFromD3D10Texture3DNV: clCreateFromD3D10Texture3DNV_fn,
    /// The address of `clEnqueueAcquireD3D10ObjectsNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub clEnqueueAcquireD3D10ObjectsNV: clEnqueueAcquireD3D10ObjectsNV_fn,
    /// The address of `clEnqueueReleaseD3D10ObjectsNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub clEnqueueReleaseD3D10ObjectsNV: clEnqueueReleaseD3D10ObjectsNV_fn,
    /// The address of `clGetDeviceIDsFromD3D11NV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub clGetDeviceIDsFromD3D11NV: clGetDeviceIDsFromD3D11NV_fn,
    /// The address of `clCreateFromD3D11BufferNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub clCreateFromD3D11BufferNV: clCreateFromD3D11BufferNV_fn,
    /// The address of `clCreateFromD3D11Texture2DNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub clCreateFromD3D11Texture2DNV: clCreateFromD3D11Texture2DNV_fn,
    /// The address of `clCreateFromD3D11Texture3DNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub clCreateFromD3D11Texture3DNV: clCreateFromD3D11Texture3DNV_fn,
    /// The address of `clEnqueueAcquireD3D11ObjectsNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub clEnqueueAcquireD3D11ObjectsNV: clEnqueueAcquireD3D11ObjectsNV_fn,
    /// The address of `clEnqueueReleaseD3D11ObjectsNV`, or `None` if it is missing.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub clEnqueueReleaseD3D11ObjectsNV: clEnqueueReleaseD3D11ObjectsNV_fn,
    /// The address of `xclGetMemObjDeviceAddress`, or `None` if it is missing.
    #[cfg(feature = "xilinx")]
    pub xclGetMemObjDeviceAddress: xclGetMemObjDeviceAddress_fn,
    /// The address of `xclGetMemObjectFd`, or `None` if it is missing.
    #[cfg(feature = "xilinx")]
    pub xclGetMemObjectFd: xclGetMemObjectFd_fn,
    /// The address of `xclGetMemObjectFromFd`, or `None` if it is missing.
    #[cfg(feature = "xilinx")]
    pub xclGetMemObjectFromFd: xclGetMemObjectFromFd_fn,
    /// The address of `xclGetXrtDevice`, or `None` if it is missing.
    #[cfg(feature = "xilinx")]
    pub xclGetXrtDevice: xclGetXrtDevice_fn,
    /// The address of `xclGetComputeUnitInfo`, or `None` if it is missing.
    #[cfg(feature = "xilinx")]
    pub xclGetComputeUnitInfo: xclGetComputeUnitInfo_fn,
}

clone_bitwise!(Extensions);

// Each body is one unsafe operation, whose contract is the function's own.
#[allow(unsafe_op_in_unsafe_fn)]
impl Extensions {
    /// # Safety
    /// `find` gives null, or the address of the function that it is asked for.
    #[inline]
    pub(crate) unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        const NAMES: &[&CStr] = &[
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCreateCommandBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clFinalizeCommandBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clRetainCommandBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clReleaseCommandBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clEnqueueCommandBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandBarrierWithWaitListKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandCopyBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandCopyBufferRectKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandCopyBufferToImageKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandCopyImageKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandCopyImageToBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandFillBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandFillImageKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandNDRangeKernelKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clGetCommandBufferInfoKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandSVMMemcpyKHR",
            #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clCommandSVMMemFillKHR",
            #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clRemapCommandBufferKHR",
            #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clUpdateMutableCommandsKHR",
            #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clGetMutableCommandInfoKHR",
            #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
            c"clSetMemObjectDestructorAPPLE",
            #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
            c"clLogMessagesToSystemLogAPPLE",
            #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
            c"clLogMessagesToStdoutAPPLE",
            #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
            c"clLogMessagesToStderrAPPLE",
            #[cfg(feature = "cl_khr_icd")]
            c"clIcdGetPlatformIDsKHR",
            #[cfg(feature = "cl_khr_icd")]
            c"clIcdGetFunctionAddressForPlatformKHR",
            #[cfg(feature = "cl_khr_icd")]
            c"clIcdSetPlatformDispatchDataKHR",
            #[cfg(feature = "cl_khr_il_program")]
            c"clCreateProgramWithILKHR",
            #[cfg(feature = "cl_khr_terminate_context")]
            c"clTerminateContextKHR",
            #[cfg(feature = "cl_khr_create_command_queue")]
            c"clCreateCommandQueueWithPropertiesKHR",
            #[cfg(feature = "cl_ext_device_fission")]
            c"clReleaseDeviceEXT",
            #[cfg(feature = "cl_ext_device_fission")]
            c"clRetainDeviceEXT",
            #[cfg(feature = "cl_ext_device_fission")]
            c"clCreateSubDevicesEXT",
            #[cfg(feature = "cl_ext_migrate_memobject")]
            c"clEnqueueMigrateMemObjectEXT",
            #[cfg(feature = "cl_qcom_ext_host_ptr")]
            c"clGetDeviceImageInfoQCOM",
            #[cfg(feature = "cl_img_use_gralloc_ptr")]
            c"clEnqueueAcquireGrallocObjectsIMG",
            #[cfg(feature = "cl_img_use_gralloc_ptr")]
            c"clEnqueueReleaseGrallocObjectsIMG",
            #[cfg(feature = "cl_img_generate_mipmap")]
            c"clEnqueueGenerateMipmapIMG",
            #[cfg(feature = "cl_khr_subgroups")]
            c"clGetKernelSubGroupInfoKHR",
            #[cfg(feature = "cl_khr_suggested_local_work_size")]
            c"clGetKernelSuggestedLocalWorkSizeKHR",
            #[cfg(feature = "cl_khr_external_memory")]
            c"clEnqueueAcquireExternalMemObjectsKHR",
            #[cfg(feature = "cl_khr_external_memory")]
            c"clEnqueueReleaseExternalMemObjectsKHR",
            #[cfg(feature = "cl_khr_external_semaphore")]
            c"clGetSemaphoreHandleForTypeKHR",
            #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
            c"clReImportSemaphoreSyncFdKHR",
            #[cfg(feature = "cl_khr_semaphore")]
            c"clCreateSemaphoreWithPropertiesKHR",
            #[cfg(feature = "cl_khr_semaphore")]
            c"clEnqueueWaitSemaphoresKHR",
            #[cfg(feature = "cl_khr_semaphore")]
            c"clEnqueueSignalSemaphoresKHR",
            #[cfg(feature = "cl_khr_semaphore")]
            c"clGetSemaphoreInfoKHR",
            #[cfg(feature = "cl_khr_semaphore")]
            c"clReleaseSemaphoreKHR",
            #[cfg(feature = "cl_khr_semaphore")]
            c"clRetainSemaphoreKHR",
            #[cfg(feature = "cl_arm_import_memory")]
            c"clImportMemoryARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clSVMAllocARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clSVMFreeARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clEnqueueSVMFreeARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clEnqueueSVMMemcpyARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clEnqueueSVMMemFillARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clEnqueueSVMMapARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clEnqueueSVMUnmapARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clSetKernelArgSVMPointerARM",
            #[cfg(feature = "cl_arm_shared_virtual_memory")]
            c"clSetKernelExecInfoARM",
            #[cfg(feature = "cl_intel_accelerator")]
            c"clCreateAcceleratorINTEL",
            #[cfg(feature = "cl_intel_accelerator")]
            c"clGetAcceleratorInfoINTEL",
            #[cfg(feature = "cl_intel_accelerator")]
            c"clRetainAcceleratorINTEL",
            #[cfg(feature = "cl_intel_accelerator")]
            c"clReleaseAcceleratorINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clHostMemAllocINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clDeviceMemAllocINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clSharedMemAllocINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clMemFreeINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clMemBlockingFreeINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clGetMemAllocInfoINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clSetKernelArgMemPointerINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clEnqueueMemFillINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clEnqueueMemcpyINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clEnqueueMemAdviseINTEL",
            #[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
            c"clEnqueueMigrateMemINTEL",
            #[cfg(feature = "cl_intel_unified_shared_memory")]
            c"clEnqueueMemsetINTEL",
            #[cfg(feature = "cl_intel_create_buffer_with_properties")]
            c"clCreateBufferWithPropertiesINTEL",
            #[cfg(feature = "cl_intel_program_scope_host_pipe")]
            c"clEnqueueReadHostPipeINTEL",
            #[cfg(feature = "cl_intel_program_scope_host_pipe")]
            c"clEnqueueWriteHostPipeINTEL",
            #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
            c"clGetImageRequirementsInfoEXT",
            #[cfg(feature = "cl_loader_info")]
            c"clGetICDLoaderInfoOCLICD",
            #[cfg(feature = "cl_pocl_content_size")]
            c"clSetContentSizeBufferPoCL",
            #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clSVMAllocWithPropertiesKHR",
            #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clSVMFreeWithPropertiesKHR",
            #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clGetSVMPointerInfoKHR",
            #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
            c"clGetSVMSuggestedTypeIndexKHR",
            #[cfg(feature = "cl_ext_buffer_device_address")]
            c"clSetKernelArgDevicePointerEXT",
            #[cfg(feature = "cl_img_cancel_command")]
            c"clCancelCommandsIMG",
            #[cfg(feature = "cl_qcom_perf_hint")]
            c"clSetPerfHintQCOM",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clGetGLContextInfoKHR",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clCreateFromGLBuffer",
            #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
            c"clCreateFromGLTexture",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clCreateFromGLRenderbuffer",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clGetGLObjectInfo",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clGetGLTextureInfo",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clEnqueueAcquireGLObjects",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clEnqueueReleaseGLObjects",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clCreateFromGLTexture2D",
            #[cfg(feature = "cl_khr_gl_sharing")]
            c"clCreateFromGLTexture3D",
            #[cfg(feature = "cl_khr_gl_event")]
            c"clCreateEventFromGLsyncKHR",
            #[cfg(feature = "cl_intel_sharing_format_query_gl")]
            c"clGetSupportedGLTextureFormatsINTEL",
            #[cfg(feature = "cl_khr_egl_image")]
            c"clCreateFromEGLImageKHR",
            #[cfg(feature = "cl_khr_egl_image")]
            c"clEnqueueAcquireEGLObjectsKHR",
            #[cfg(feature = "cl_khr_egl_image")]
            c"clEnqueueReleaseEGLObjectsKHR",
            #[cfg(feature = "cl_khr_egl_event")]
            c"clCreateEventFromEGLSyncKHR",
            #[cfg(feature = "cl_khr_d3d10_sharing")]
            c"clGetDeviceIDsFromD3D10KHR",
            #[cfg(feature = "cl_khr_d3d10_sharing")]
            c"clCreateFromD3D10BufferKHR",
            #[cfg(feature = "cl_khr_d3d10_sharing")]
            c"clCreateFromD3D10Texture2DKHR",
            #[cfg(feature = "cl_khr_d3d10_sharing")]
            c"clCreateFromD3D10Texture3DKHR",
            #[cfg(feature = "cl_khr_d3d10_sharing")]
            c"clEnqueueAcquireD3D10ObjectsKHR",
            #[cfg(feature = "cl_khr_d3d10_sharing")]
            c"clEnqueueReleaseD3D10ObjectsKHR",
            #[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
            c"clGetSupportedD3D10TextureFormatsINTEL",
            #[cfg(feature = "cl_khr_d3d11_sharing")]
            c"clGetDeviceIDsFromD3D11KHR",
            #[cfg(feature = "cl_khr_d3d11_sharing")]
            c"clCreateFromD3D11BufferKHR",
            #[cfg(feature = "cl_khr_d3d11_sharing")]
            c"clCreateFromD3D11Texture2DKHR",
            #[cfg(feature = "cl_khr_d3d11_sharing")]
            c"clCreateFromD3D11Texture3DKHR",
            #[cfg(feature = "cl_khr_d3d11_sharing")]
            c"clEnqueueAcquireD3D11ObjectsKHR",
            #[cfg(feature = "cl_khr_d3d11_sharing")]
            c"clEnqueueReleaseD3D11ObjectsKHR",
            #[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
            c"clGetSupportedD3D11TextureFormatsINTEL",
            #[cfg(feature = "cl_khr_dx9_media_sharing")]
            c"clGetDeviceIDsFromDX9MediaAdapterKHR",
            #[cfg(feature = "cl_khr_dx9_media_sharing")]
            c"clCreateFromDX9MediaSurfaceKHR",
            #[cfg(feature = "cl_khr_dx9_media_sharing")]
            c"clEnqueueAcquireDX9MediaSurfacesKHR",
            #[cfg(feature = "cl_khr_dx9_media_sharing")]
            c"clEnqueueReleaseDX9MediaSurfacesKHR",
            #[cfg(feature = "cl_intel_dx9_media_sharing")]
            c"clGetDeviceIDsFromDX9INTEL",
            #[cfg(feature = "cl_intel_dx9_media_sharing")]
            c"clCreateFromDX9MediaSurfaceINTEL",
            #[cfg(feature = "cl_intel_dx9_media_sharing")]
            c"clEnqueueAcquireDX9ObjectsINTEL",
            #[cfg(feature = "cl_intel_dx9_media_sharing")]
            c"clEnqueueReleaseDX9ObjectsINTEL",
            #[cfg(feature = "cl_intel_sharing_format_query_dx9")]
            c"clGetSupportedDX9MediaSurfaceFormatsINTEL",
            #[cfg(feature = "cl_intel_sharing_format_query_va_api")]
            c"clGetSupportedVA_APIMediaSurfaceFormatsINTEL",
            #[cfg(feature = "cl_intel_va_api_media_sharing")]
            c"clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
            #[cfg(feature = "cl_intel_va_api_media_sharing")]
            c"clCreateFromVA_APIMediaSurfaceINTEL",
            #[cfg(feature = "cl_intel_va_api_media_sharing")]
            c"clEnqueueAcquireVA_APIMediaSurfacesINTEL",
            #[cfg(feature = "cl_intel_va_api_media_sharing")]
            c"clEnqueueReleaseVA_APIMediaSurfacesINTEL",
            #[cfg(feature = "cl_loader_layers")]
            c"clGetLayerInfo",
            #[cfg(feature = "cl_loader_layers")]
            c"clInitLayer",
            #[cfg(feature = "cl_loader_layers")]
            c"clInitLayerWithProperties",
            #[cfg(feature = "cl_loader_layers")]
            c"clDeinitLayer",
            #[cfg(feature = "cl_amd_bus_addressable_memory")]
            c"clEnqueueWaitSignalAMD",
            #[cfg(feature = "cl_amd_bus_addressable_memory")]
            c"clEnqueueWriteSignalAMD",
            #[cfg(feature = "cl_amd_bus_addressable_memory")]
            c"clEnqueueMakeBuffersResidentAMD",
            #[cfg(feature = "cl_amd_copy_buffer_p2p")]
            c"clEnqueueCopyBufferP2PAMD",
            #[cfg(feature = "cl_amd_assembly_program")]
            c"clCreateProgramWithAssemblyAMD",
            #[cfg(feature = "cl_amd_planar_yuv")]
            c"clGetPlaneFromImageAMD",
            #[cfg(feature = "amd")]
            c"clCreatePerfCounterAMD",
            #[cfg(feature = "amd")]
            c"clRetainPerfCounterAMD",
            #[cfg(feature = "amd")]
            c"clReleasePerfCounterAMD",
            #[cfg(feature = "amd")]
            c"clEnqueueBeginPerfCounterAMD",
            #[cfg(feature = "amd")]
            c"clEnqueueEndPerfCounterAMD",
            #[cfg(feature = "amd")]
            c"clGetPerfCounterInfoAMD",
            #[cfg(feature = "amd")]
            c"clSetDeviceClockModeAMD",
            #[cfg(feature = "amd")]
            c"clGetKernelInfoAMD",
            #[cfg(feature = "amd")]
            c"clUnloadPlatformAMD",
            #[cfg(feature = "amd")]
            c"clCreateThreadTraceAMD",
            #[cfg(feature = "amd")]
            c"clRetainThreadTraceAMD",
            #[cfg(feature = "amd")]
            c"clReleaseThreadTraceAMD",
            #[cfg(feature = "amd")]
            c"clSetThreadTraceParamAMD",
            #[cfg(feature = "amd")]
            c"clEnqueueBindThreadTraceBufferAMD",
            #[cfg(feature = "amd")]
            c"clEnqueueThreadTraceCommandAMD",
            #[cfg(feature = "amd")]
            c"clGetThreadTraceInfoAMD",
            #[cfg(feature = "cl_APPLE_gl_sharing")]
            c"clGetGLContextInfoAPPLE",
            #[cfg(feature = "apple")]
            c"clCreateImageFromIOSurface2DAPPLE",
            #[cfg(feature = "apple")]
            c"clCreateImageFromIOSurfaceWithPropertiesAPPLE",
            #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
            c"clCreateCommandQueueWithPropertiesAPPLE",
            #[cfg(feature = "intel")]
            c"clTrackLiveObjectsIntelFPGA",
            #[cfg(feature = "intel")]
            c"clReportLiveObjectsIntelFPGA",
            #[cfg(feature = "intel")]
            c"clReadPipeIntelFPGA",
            #[cfg(feature = "intel")]
            c"clWritePipeIntelFPGA",
            #[cfg(feature = "intel")]
            c"clMapHostPipeIntelFPGA",
            #[cfg(feature = "intel")]
            c"clUnmapHostPipeIntelFPGA",
            #[cfg(feature = "intel")]
            c"clGetProfileInfoIntelFPGA",
            #[cfg(feature = "intel")]
            c"clGetProfileDataDeviceIntelFPGA",
            #[cfg(feature = "intel")]
            c"clGetBoardExtensionFunctionAddressIntelFPGA",
            #[cfg(feature = "intel")]
            c"clSetDeviceExceptionCallbackIntelFPGA",
            #[cfg(feature = "intel")]
            c"clCreateProgramWithBinaryAndProgramDeviceIntelFPGA",
            #[cfg(feature = "intel")]
            c"clReconfigurePLLIntelFPGA",
            #[cfg(feature = "intel")]
            c"clResetKernelsIntelFPGA",
            #[cfg(feature = "intel")]
            c"clSetBoardLibraryIntelFPGA",
            #[cfg(feature = "cl_intel_global_variable_access")]
            c"clEnqueueReadGlobalVariableINTEL",
            #[cfg(feature = "cl_intel_global_variable_access")]
            c"clEnqueueWriteGlobalVariableINTEL",
            #[cfg(feature = "cl_nv_create_buffer")]
            c"clCreateBufferNV",
            #[cfg(feature = "cl_nv_kernel_attribute")]
            c"clSetKernelAttributeNV",
            #[cfg(feature = "cl_nv_kernel_attribute")]
            c"clGetKernelAttributeNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clGetDeviceIDsFromD3D9NV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clCreateFromD3D9VertexBufferNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clCreateFromD3D9IndexBufferNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clCreateFromD3D9SurfaceNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clCreateFromD3D9TextureNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clCreateFromD3D9CubeTextureNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clCreateFromD3D9VolumeTextureNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clEnqueueAcquireD3D9ObjectsNV",
            #[cfg(feature = "cl_nv_d3d9_sharing")]
            c"clEnqueueReleaseD3D9ObjectsNV",
            #[cfg(feature = "cl_nv_d3d10_sharing")]
            c"clGetDeviceIDsFromD3D10NV",
            #[cfg(feature = "cl_nv_d3d10_sharing")]
            c"clCreateFromD3D10BufferNV",
            #[cfg(feature = "cl_nv_d3d10_sharing")]
            c"clCreateFromD3D10Texture2DNV",
            #[cfg(feature = "cl_nv_d3d10_sharing")]
            c"clCreateFromD3D10Texture3DNV",
            #[cfg(feature = "cl_nv_d3d10_sharing")]
            c"clEnqueueAcquireD3D10ObjectsNV",
            #[cfg(feature = "cl_nv_d3d10_sharing")]
            c"clEnqueueReleaseD3D10ObjectsNV",
            #[cfg(feature = "cl_nv_d3d11_sharing")]
            c"clGetDeviceIDsFromD3D11NV",
            #[cfg(feature = "cl_nv_d3d11_sharing")]
            c"clCreateFromD3D11BufferNV",
            #[cfg(feature = "cl_nv_d3d11_sharing")]
            c"clCreateFromD3D11Texture2DNV",
            #[cfg(feature = "cl_nv_d3d11_sharing")]
            c"clCreateFromD3D11Texture3DNV",
            #[cfg(feature = "cl_nv_d3d11_sharing")]
            c"clEnqueueAcquireD3D11ObjectsNV",
            #[cfg(feature = "cl_nv_d3d11_sharing")]
            c"clEnqueueReleaseD3D11ObjectsNV",
            #[cfg(feature = "xilinx")]
            c"xclGetMemObjDeviceAddress",
            #[cfg(feature = "xilinx")]
            c"xclGetMemObjectFd",
            #[cfg(feature = "xilinx")]
            c"xclGetMemObjectFromFd",
            #[cfg(feature = "xilinx")]
            c"xclGetXrtDevice",
            #[cfg(feature = "xilinx")]
            c"xclGetComputeUnitInfo",
        ];
        #[allow(unused_mut)]
        let mut table: Self = crate::extensions::filled(NAMES, find);
        table
    }
    /// Creates an empty command buffer for the given queues, ready to record.
    ///
    /// Release the result with `clReleaseCommandBufferKHR`. It can fail with `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateCommandBufferKHR`](crate::api::clCreateCommandBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCreateCommandBufferKHR(&self, num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr {
        match self.clCreateCommandBufferKHR { Some(__f) => __f(num_queues, queues, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Ends recording for good, so that the commands can run once all arguments are set; one thread at a time.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinalizeCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clFinalizeCommandBufferKHR`](crate::api::clFinalizeCommandBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clFinalizeCommandBufferKHR(&self, command_buffer: cl_command_buffer_khr) -> cl_int {
        match self.clFinalizeCommandBufferKHR { Some(__f) => __f(command_buffer), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Adds a reference to a command buffer, to be dropped with `clReleaseCommandBufferKHR`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clRetainCommandBufferKHR`](crate::api::clRetainCommandBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clRetainCommandBufferKHR(&self, command_buffer: cl_command_buffer_khr) -> cl_int {
        match self.clRetainCommandBufferKHR { Some(__f) => __f(command_buffer), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a command buffer, which is freed once none is left and it has stopped running.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clReleaseCommandBufferKHR`](crate::api::clReleaseCommandBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clReleaseCommandBufferKHR(&self, command_buffer: cl_command_buffer_khr) -> cl_int {
        match self.clReleaseCommandBufferKHR { Some(__f) => __f(command_buffer), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues one run of a command buffer in the executable state, on its own queues or on compatible ones.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCommandBufferKHR`](crate::api::clEnqueueCommandBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clEnqueueCommandBufferKHR(&self, num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCommandBufferKHR { Some(__f) => __f(num_queues, queues, command_buffer, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a barrier: later commands wait for the listed sync points or, with none, for all earlier ones.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandBarrierWithWaitListKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandBarrierWithWaitListKHR`](crate::api::clCommandBarrierWithWaitListKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandBarrierWithWaitListKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandBarrierWithWaitListKHR { Some(__f) => __f(command_buffer, command_queue, properties, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandCopyBufferKHR`](crate::api::clCommandCopyBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandCopyBufferKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandCopyBufferKHR { Some(__f) => __f(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferRectKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandCopyBufferRectKHR`](crate::api::clCommandCopyBufferRectKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandCopyBufferRectKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandCopyBufferRectKHR { Some(__f) => __f(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferToImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandCopyBufferToImageKHR`](crate::api::clCommandCopyBufferToImageKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandCopyBufferToImageKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandCopyBufferToImageKHR { Some(__f) => __f(command_buffer, command_queue, properties, src_buffer, dst_image, src_offset, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a copy between images of one format; origins and region are in pixels.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandCopyImageKHR`](crate::api::clCommandCopyImageKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandCopyImageKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandCopyImageKHR { Some(__f) => __f(command_buffer, command_queue, properties, src_image, dst_image, src_origin, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageToBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandCopyImageToBufferKHR`](crate::api::clCommandCopyImageToBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandCopyImageToBufferKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandCopyImageToBufferKHR { Some(__f) => __f(command_buffer, command_queue, properties, src_image, dst_buffer, src_origin, region, dst_offset, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a fill with a repeated pattern; offset and size are in bytes, and multiples of `pattern_size`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandFillBufferKHR`](crate::api::clCommandFillBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandFillBufferKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandFillBufferKHR { Some(__f) => __f(command_buffer, command_queue, properties, buffer, pattern, pattern_size, offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandFillImageKHR`](crate::api::clCommandFillImageKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandFillImageKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandFillImageKHR { Some(__f) => __f(command_buffer, command_queue, properties, image, fill_color, origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a kernel run with the arguments as they are now, but does not keep their objects alive.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandNDRangeKernelKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandNDRangeKernelKHR`](crate::api::clCommandNDRangeKernelKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandNDRangeKernelKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandNDRangeKernelKHR { Some(__f) => __f(command_buffer, command_queue, properties, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a command buffer, such as its state; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandBufferInfoKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetCommandBufferInfoKHR`](crate::api::clGetCommandBufferInfoKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clGetCommandBufferInfoKHR(&self, command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetCommandBufferInfoKHR { Some(__f) => __f(command_buffer, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a copy of `size` bytes in shared virtual memory; the ranges cannot overlap.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemcpyKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandSVMMemcpyKHR`](crate::api::clCommandSVMMemcpyKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandSVMMemcpyKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandSVMMemcpyKHR { Some(__f) => __f(command_buffer, command_queue, properties, dst_ptr, src_ptr, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Records a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemFillKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCommandSVMMemFillKHR`](crate::api::clCommandSVMMemFillKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clCommandSVMMemFillKHR(&self, command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int {
        match self.clCommandSVMMemFillKHR { Some(__f) => __f(command_buffer, command_queue, properties, svm_ptr, pattern, pattern_size, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a copy of a command buffer whose commands run on other queues, perhaps of other devices.
    ///
    /// Release the result with `clReleaseCommandBufferKHR`. It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRemapCommandBufferKHR.html). From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clRemapCommandBufferKHR`](crate::api::clRemapCommandBufferKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clRemapCommandBufferKHR(&self, command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr {
        match self.clRemapCommandBufferKHR { Some(__f) => __f(command_buffer, automatic, num_queues, queues, num_handles, handles, handles_ret, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Changes commands of a finalized, mutable command buffer, all or none; one thread at a time.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUpdateMutableCommandsKHR.html). From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clUpdateMutableCommandsKHR`](crate::api::clUpdateMutableCommandsKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clUpdateMutableCommandsKHR(&self, command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int {
        match self.clUpdateMutableCommandsKHR { Some(__f) => __f(command_buffer, num_configs, config_types, configs), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a recorded command, such as its work size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMutableCommandInfoKHR.html). From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetMutableCommandInfoKHR`](crate::api::clGetMutableCommandInfoKHR#safety).
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clGetMutableCommandInfoKHR(&self, command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetMutableCommandInfoKHR { Some(__f) => __f(command, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Registers a function to run as a memory object is destroyed; OpenCL 1.1 has `clSetMemObjectDestructorCallback`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_SetMemObjectDestructor`.
    /// # Safety
    /// The conditions are those of [`api::clSetMemObjectDestructorAPPLE`](crate::api::clSetMemObjectDestructorAPPLE#safety).
    #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
    #[inline]
    pub unsafe fn clSetMemObjectDestructorAPPLE(&self, memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clSetMemObjectDestructorAPPLE { Some(__f) => __f(memobj, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// A `pfn_notify` for `clCreateContext` that sends each message to Apple's system log.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
    /// # Safety
    /// The conditions are those of [`api::clLogMessagesToSystemLogAPPLE`](crate::api::clLogMessagesToSystemLogAPPLE#safety).
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    #[inline]
    pub unsafe fn clLogMessagesToSystemLogAPPLE(&self, errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
        match self.clLogMessagesToSystemLogAPPLE { Some(__f) => __f(errstr, private_info, cb, user_data), _ => crate::extensions::missing(()) }
    }
    /// A `pfn_notify` for `clCreateContext` that writes each message to standard output.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
    /// # Safety
    /// The conditions are those of [`api::clLogMessagesToStdoutAPPLE`](crate::api::clLogMessagesToStdoutAPPLE#safety).
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    #[inline]
    pub unsafe fn clLogMessagesToStdoutAPPLE(&self, errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
        match self.clLogMessagesToStdoutAPPLE { Some(__f) => __f(errstr, private_info, cb, user_data), _ => crate::extensions::missing(()) }
    }
    /// A `pfn_notify` for `clCreateContext` that writes each message to standard error.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
    /// # Safety
    /// The conditions are those of [`api::clLogMessagesToStderrAPPLE`](crate::api::clLogMessagesToStderrAPPLE#safety).
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    #[inline]
    pub unsafe fn clLogMessagesToStderrAPPLE(&self, errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
        match self.clLogMessagesToStderrAPPLE { Some(__f) => __f(errstr, private_info, cb, user_data), _ => crate::extensions::missing(()) }
    }
    /// A driver's entry point by which the ICD loader finds its platforms; programs use `clGetPlatformIDs`.
    ///
    /// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetPlatformIDsKHR.html). From `cl_khr_icd`.
    /// # Safety
    /// The conditions are those of [`api::clIcdGetPlatformIDsKHR`](crate::api::clIcdGetPlatformIDsKHR#safety).
    #[cfg(feature = "cl_khr_icd")]
    #[inline]
    pub unsafe fn clIcdGetPlatformIDsKHR(&self, num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int {
        match self.clIcdGetPlatformIDsKHR { Some(__f) => __f(num_entries, platforms, num_platforms), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// A driver's entry point by which the loader finds each function for ICD 2 dispatch; null if absent.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetFunctionAddressForPlatformKHR.html). From `cl_khr_icd`.
    /// # Safety
    /// The conditions are those of [`api::clIcdGetFunctionAddressForPlatformKHR`](crate::api::clIcdGetFunctionAddressForPlatformKHR#safety).
    #[cfg(feature = "cl_khr_icd")]
    #[inline]
    pub unsafe fn clIcdGetFunctionAddressForPlatformKHR(&self, platform: cl_platform_id, func_name: *const c_char) -> *mut c_void {
        match self.clIcdGetFunctionAddressForPlatformKHR { Some(__f) => __f(platform, func_name), _ => crate::extensions::missing(core::ptr::null_mut()) }
    }
    /// A driver's entry point that takes the loader's pointer, to be stored in each object of the platform.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdSetPlatformDispatchDataKHR.html). From `cl_khr_icd`.
    /// # Safety
    /// The conditions are those of [`api::clIcdSetPlatformDispatchDataKHR`](crate::api::clIcdSetPlatformDispatchDataKHR#safety).
    #[cfg(feature = "cl_khr_icd")]
    #[inline]
    pub unsafe fn clIcdSetPlatformDispatchDataKHR(&self, platform: cl_platform_id, dispatch_data: *mut c_void) -> cl_int {
        match self.clIcdSetPlatformDispatchDataKHR { Some(__f) => __f(platform, dispatch_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a program from a SPIR-V module or other IL, still to be built; the length is in bytes.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithILKHR.html). From `cl_khr_il_program`.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithILKHR`](crate::api::clCreateProgramWithILKHR#safety).
    #[cfg(feature = "cl_khr_il_program")]
    #[inline]
    pub unsafe fn clCreateProgramWithILKHR(&self, context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithILKHR { Some(__f) => __f(context, il, length, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Aborts all of a context's work and invalidates its data; its objects must still be released.
    ///
    /// It can fail with `CL_CONTEXT_TERMINATED_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clTerminateContextKHR.html). From `cl_khr_terminate_context`.
    /// # Safety
    /// The conditions are those of [`api::clTerminateContextKHR`](crate::api::clTerminateContextKHR#safety).
    #[cfg(feature = "cl_khr_terminate_context")]
    #[inline]
    pub unsafe fn clTerminateContextKHR(&self, context: cl_context) -> cl_int {
        match self.clTerminateContextKHR { Some(__f) => __f(context), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a queue for one device from a property list; with null, an in-order host queue.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithPropertiesKHR.html). From `cl_khr_create_command_queue`.
    /// # Safety
    /// The conditions are those of [`api::clCreateCommandQueueWithPropertiesKHR`](crate::api::clCreateCommandQueueWithPropertiesKHR#safety).
    #[cfg(feature = "cl_khr_create_command_queue")]
    #[inline]
    pub unsafe fn clCreateCommandQueueWithPropertiesKHR(&self, context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue {
        match self.clCreateCommandQueueWithPropertiesKHR { Some(__f) => __f(context, device, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Drops a reference to a sub-device, which is destroyed once none is left; it also succeeds on a root device.
    ///
    /// It can fail with `CL_INVALID_DEVICE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
    /// # Safety
    /// The conditions are those of [`api::clReleaseDeviceEXT`](crate::api::clReleaseDeviceEXT#safety).
    #[cfg(feature = "cl_ext_device_fission")]
    #[inline]
    pub unsafe fn clReleaseDeviceEXT(&self, device: cl_device_id) -> cl_int {
        match self.clReleaseDeviceEXT { Some(__f) => __f(device), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Adds a reference to a sub-device; it also succeeds on a root device.
    ///
    /// It can fail with `CL_INVALID_DEVICE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
    /// # Safety
    /// The conditions are those of [`api::clRetainDeviceEXT`](crate::api::clRetainDeviceEXT#safety).
    #[cfg(feature = "cl_ext_device_fission")]
    #[inline]
    pub unsafe fn clRetainDeviceEXT(&self, device: cl_device_id) -> cl_int {
        match self.clRetainDeviceEXT { Some(__f) => __f(device), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Splits a device into sub-devices, each with compute units of its own.
    ///
    /// Release what it puts in `out_devices` with `clReleaseDeviceEXT`. It can fail with `CL_DEVICE_PARTITION_FAILED_EXT`, `CL_INVALID_DEVICE`, `CL_INVALID_PARTITION_COUNT_EXT`, `CL_INVALID_PARTITION_NAME_EXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
    /// # Safety
    /// The conditions are those of [`api::clCreateSubDevicesEXT`](crate::api::clCreateSubDevicesEXT#safety).
    #[cfg(feature = "cl_ext_device_fission")]
    #[inline]
    pub unsafe fn clCreateSubDevicesEXT(&self, in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clCreateSubDevicesEXT { Some(__f) => __f(in_device, properties, num_entries, out_devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_migrate_memobject.txt). From `cl_ext_migrate_memobject`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMigrateMemObjectEXT`](crate::api::clEnqueueMigrateMemObjectEXT#safety).
    #[cfg(feature = "cl_ext_migrate_memobject")]
    #[inline]
    pub unsafe fn clEnqueueMigrateMemObjectEXT(&self, command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMigrateMemObjectEXT { Some(__f) => __f(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads the pitch or the alignment that a device needs for an image over an external allocation.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_ext_host_ptr.txt). From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceImageInfoQCOM`](crate::api::clGetDeviceImageInfoQCOM#safety).
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    #[inline]
    pub unsafe fn clGetDeviceImageInfoQCOM(&self, device: cl_device_id, image_width: usize, image_height: usize, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetDeviceImageInfoQCOM { Some(__f) => __f(device, image_width, image_height, image_format, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the handover of shared gralloc allocations from Android, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GRALLOC_OBJECT_IMG`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html). From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireGrallocObjectsIMG`](crate::api::clEnqueueAcquireGrallocObjectsIMG#safety).
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    #[inline]
    pub unsafe fn clEnqueueAcquireGrallocObjectsIMG(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireGrallocObjectsIMG { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return to Android of memory objects that `clEnqueueAcquireGrallocObjectsIMG` acquired.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GRALLOC_OBJECT_IMG`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html). From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseGrallocObjectsIMG`](crate::api::clEnqueueReleaseGrallocObjectsIMG#safety).
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    #[inline]
    pub unsafe fn clEnqueueReleaseGrallocObjectsIMG(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseGrallocObjectsIMG { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a command that computes the mipmap levels of `dst_image` from `src_image`; the two can be the same image.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_generate_mipmap.html). From `cl_img_generate_mipmap`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueGenerateMipmapIMG`](crate::api::clEnqueueGenerateMipmapIMG#safety).
    #[cfg(feature = "cl_img_generate_mipmap")]
    #[inline]
    pub unsafe fn clEnqueueGenerateMipmapIMG(&self, command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const usize, mip_region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueGenerateMipmapIMG { Some(__f) => __f(command_queue, src_image, dst_image, mipmap_filter_mode, array_region, mip_region, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads how a kernel's work-groups divide into sub-groups on one device; some queries take an input.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html). From `cl_khr_subgroups`. Deprecated since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelSubGroupInfoKHR`](crate::api::clGetKernelSubGroupInfoKHR#safety).
    #[cfg(feature = "cl_khr_subgroups")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_1"), deprecated = "since OpenCL 2.1")]
    #[inline]
    pub unsafe fn clGetKernelSubGroupInfoKHR(&self, in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelSubGroupInfoKHR { Some(__f) => __f(in_kernel, in_device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html). From `cl_khr_suggested_local_work_size`.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelSuggestedLocalWorkSizeKHR`](crate::api::clGetKernelSuggestedLocalWorkSizeKHR#safety).
    #[cfg(feature = "cl_khr_suggested_local_work_size")]
    #[inline]
    pub unsafe fn clGetKernelSuggestedLocalWorkSizeKHR(&self, command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int {
        match self.clGetKernelSuggestedLocalWorkSizeKHR { Some(__f) => __f(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the handover of imported memory to OpenCL, which must precede any command that uses it.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireExternalMemObjectsKHR.html). From `cl_khr_external_memory` with OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireExternalMemObjectsKHR`](crate::api::clEnqueueAcquireExternalMemObjectsKHR#safety).
    #[cfg(feature = "cl_khr_external_memory")]
    #[inline]
    pub unsafe fn clEnqueueAcquireExternalMemObjectsKHR(&self, command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireExternalMemObjectsKHR { Some(__f) => __f(command_queue, num_mem_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of imported memory to the other API; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseExternalMemObjectsKHR.html). From `cl_khr_external_memory` with OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseExternalMemObjectsKHR`](crate::api::clEnqueueReleaseExternalMemObjectsKHR#safety).
    #[cfg(feature = "cl_khr_external_memory")]
    #[inline]
    pub unsafe fn clEnqueueReleaseExternalMemObjectsKHR(&self, command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseExternalMemObjectsKHR { Some(__f) => __f(command_queue, num_mem_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Exports a semaphore as an operating system handle, of a type that was requested at its creation.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreHandleForTypeKHR.html). From `cl_khr_external_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetSemaphoreHandleForTypeKHR`](crate::api::clGetSemaphoreHandleForTypeKHR#safety).
    #[cfg(feature = "cl_khr_external_semaphore")]
    #[inline]
    pub unsafe fn clGetSemaphoreHandleForTypeKHR(&self, sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize, handle_ptr: *mut c_void, handle_size_ret: *mut usize) -> cl_int {
        match self.clGetSemaphoreHandleForTypeKHR { Some(__f) => __f(sema_object, device, handle_type, handle_size, handle_ptr, handle_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Loads a new sync file descriptor into a semaphore that was first imported from one.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReImportSemaphoreSyncFdKHR.html). From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clReImportSemaphoreSyncFdKHR`](crate::api::clReImportSemaphoreSyncFdKHR#safety).
    #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
    #[inline]
    pub unsafe fn clReImportSemaphoreSyncFdKHR(&self, sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int {
        match self.clReImportSemaphoreSyncFdKHR { Some(__f) => __f(sema_object, reimport_props, fd), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a semaphore, or imports one from another API; `CL_SEMAPHORE_TYPE_KHR` is a required key.
    ///
    /// Release the result with `clReleaseSemaphoreKHR`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSemaphoreWithPropertiesKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateSemaphoreWithPropertiesKHR`](crate::api::clCreateSemaphoreWithPropertiesKHR#safety).
    #[cfg(feature = "cl_khr_semaphore")]
    #[inline]
    pub unsafe fn clCreateSemaphoreWithPropertiesKHR(&self, context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr {
        match self.clCreateSemaphoreWithPropertiesKHR { Some(__f) => __f(context, sema_props, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues a wait until each semaphore is signaled; a binary one needs a new signal for every wait.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitSemaphoresKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWaitSemaphoresKHR`](crate::api::clEnqueueWaitSemaphoresKHR#safety).
    #[cfg(feature = "cl_khr_semaphore")]
    #[inline]
    pub unsafe fn clEnqueueWaitSemaphoresKHR(&self, command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWaitSemaphoresKHR { Some(__f) => __f(command_queue, num_sema_objects, sema_objects, sema_payload_list, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a signal of each semaphore; a binary one must be waited on before its next signal.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSignalSemaphoresKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSignalSemaphoresKHR`](crate::api::clEnqueueSignalSemaphoresKHR#safety).
    #[cfg(feature = "cl_khr_semaphore")]
    #[inline]
    pub unsafe fn clEnqueueSignalSemaphoresKHR(&self, command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSignalSemaphoresKHR { Some(__f) => __f(command_queue, num_sema_objects, sema_objects, sema_payload_list, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a semaphore, such as its state; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreInfoKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetSemaphoreInfoKHR`](crate::api::clGetSemaphoreInfoKHR#safety).
    #[cfg(feature = "cl_khr_semaphore")]
    #[inline]
    pub unsafe fn clGetSemaphoreInfoKHR(&self, sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetSemaphoreInfoKHR { Some(__f) => __f(sema_object, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a semaphore, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSemaphoreKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clReleaseSemaphoreKHR`](crate::api::clReleaseSemaphoreKHR#safety).
    #[cfg(feature = "cl_khr_semaphore")]
    #[inline]
    pub unsafe fn clReleaseSemaphoreKHR(&self, sema_object: cl_semaphore_khr) -> cl_int {
        match self.clReleaseSemaphoreKHR { Some(__f) => __f(sema_object), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Adds a reference to a semaphore, to be dropped with `clReleaseSemaphoreKHR`.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSemaphoreKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clRetainSemaphoreKHR`](crate::api::clRetainSemaphoreKHR#safety).
    #[cfg(feature = "cl_khr_semaphore")]
    #[inline]
    pub unsafe fn clRetainSemaphoreKHR(&self, sema_object: cl_semaphore_khr) -> cl_int {
        match self.clRetainSemaphoreKHR { Some(__f) => __f(sema_object), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over memory that was allocated elsewhere, and fails rather than copy it.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_import_memory.txt). From `cl_arm_import_memory`.
    /// # Safety
    /// The conditions are those of [`api::clImportMemoryARM`](crate::api::clImportMemoryARM#safety).
    #[cfg(feature = "cl_arm_import_memory")]
    #[inline]
    pub unsafe fn clImportMemoryARM(&self, context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: usize, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clImportMemoryARM { Some(__f) => __f(context, flags, properties, memory, size, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Allocates memory at one address for host and devices, with size and alignment in bytes; null on failure.
    ///
    /// Release the result with `clSVMFreeARM`. It has no status code, so a call that reaches no driver returns null. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clSVMAllocARM`](crate::api::clSVMAllocARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clSVMAllocARM(&self, context: cl_context, flags: cl_svm_mem_flags_arm, size: usize, alignment: cl_uint) -> *mut c_void {
        match self.clSVMAllocARM { Some(__f) => __f(context, flags, size, alignment), _ => crate::extensions::missing(core::ptr::null_mut()) }
    }
    /// Frees shared virtual memory without waiting for commands that use it, so finish those first.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clSVMFreeARM`](crate::api::clSVMFreeARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clSVMFreeARM(&self, context: cl_context, svm_pointer: *mut c_void) {
        match self.clSVMFreeARM { Some(__f) => __f(context, svm_pointer), _ => crate::extensions::missing(()) }
    }
    /// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMFreeARM`](crate::api::clEnqueueSVMFreeARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clEnqueueSVMFreeARM(&self, command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMFreeARM { Some(__f) => __f(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy of `size` bytes between addresses in SVM or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMemcpyARM`](crate::api::clEnqueueSVMMemcpyARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clEnqueueSVMMemcpyARM(&self, command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMemcpyARM { Some(__f) => __f(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMemFillARM`](crate::api::clEnqueueSVMMemFillARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clEnqueueSVMMemFillARM(&self, command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMemFillARM { Some(__f) => __f(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the start of host access to `size` bytes of SVM, as the coarse-grained kind requires.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMapARM`](crate::api::clEnqueueSVMMapARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clEnqueueSVMMapARM(&self, command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMapARM { Some(__f) => __f(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the end of the host access that `clEnqueueSVMMapARM` began, so that kernels can use the memory.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMUnmapARM`](crate::api::clEnqueueSVMUnmapARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clEnqueueSVMUnmapARM(&self, command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMUnmapARM { Some(__f) => __f(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
    ///
    /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelArgSVMPointerARM`](crate::api::clSetKernelArgSVMPointerARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clSetKernelArgSVMPointerARM(&self, kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int {
        match self.clSetKernelArgSVMPointerARM { Some(__f) => __f(kernel, arg_index, arg_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Declares what a kernel reaches besides its arguments, such as SVM; one thread at a time per kernel.
    ///
    /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelExecInfoARM`](crate::api::clSetKernelExecInfoARM#safety).
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    #[inline]
    pub unsafe fn clSetKernelExecInfoARM(&self, kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: usize, param_value: *const c_void) -> cl_int {
        match self.clSetKernelExecInfoARM { Some(__f) => __f(kernel, param_name, param_value_size, param_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates an accelerator from a descriptor, whose struct depends on `accelerator_type`.
    ///
    /// Release the result with `clReleaseAcceleratorINTEL`. It can fail with `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`, `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`, `CL_INVALID_ACCELERATOR_TYPE_INTEL`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateAcceleratorINTEL`](crate::api::clCreateAcceleratorINTEL#safety).
    #[cfg(feature = "cl_intel_accelerator")]
    #[inline]
    pub unsafe fn clCreateAcceleratorINTEL(&self, context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel {
        match self.clCreateAcceleratorINTEL { Some(__f) => __f(context, accelerator_type, descriptor_size, descriptor, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Reads one fact about an accelerator, such as its type.
    ///
    /// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetAcceleratorInfoINTEL`](crate::api::clGetAcceleratorInfoINTEL#safety).
    #[cfg(feature = "cl_intel_accelerator")]
    #[inline]
    pub unsafe fn clGetAcceleratorInfoINTEL(&self, accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetAcceleratorInfoINTEL { Some(__f) => __f(accelerator, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Adds a reference to an accelerator.
    ///
    /// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clRetainAcceleratorINTEL`](crate::api::clRetainAcceleratorINTEL#safety).
    #[cfg(feature = "cl_intel_accelerator")]
    #[inline]
    pub unsafe fn clRetainAcceleratorINTEL(&self, accelerator: cl_accelerator_intel) -> cl_int {
        match self.clRetainAcceleratorINTEL { Some(__f) => __f(accelerator), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to an accelerator, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clReleaseAcceleratorINTEL`](crate::api::clReleaseAcceleratorINTEL#safety).
    #[cfg(feature = "cl_intel_accelerator")]
    #[inline]
    pub unsafe fn clReleaseAcceleratorINTEL(&self, accelerator: cl_accelerator_intel) -> cl_int {
        match self.clReleaseAcceleratorINTEL { Some(__f) => __f(accelerator), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Allocates unified shared memory that stays on the host, where devices can access it too.
    ///
    /// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clHostMemAllocINTEL`](crate::api::clHostMemAllocINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clHostMemAllocINTEL(&self, context: cl_context, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clHostMemAllocINTEL { Some(__f) => __f(context, properties, size, alignment, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Allocates unified shared memory that one device owns, and that the host cannot access directly.
    ///
    /// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clDeviceMemAllocINTEL`](crate::api::clDeviceMemAllocINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clDeviceMemAllocINTEL(&self, context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clDeviceMemAllocINTEL { Some(__f) => __f(context, device, properties, size, alignment, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Allocates unified shared memory that can migrate between the host and a device; `device` can be null.
    ///
    /// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSharedMemAllocINTEL`](crate::api::clSharedMemAllocINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clSharedMemAllocINTEL(&self, context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clSharedMemAllocINTEL { Some(__f) => __f(context, device, properties, size, alignment, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Frees unified shared memory, perhaps without waiting for commands that use it, so finish those first.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clMemFreeINTEL`](crate::api::clMemFreeINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clMemFreeINTEL(&self, context: cl_context, ptr: *mut c_void) -> cl_int {
        match self.clMemFreeINTEL { Some(__f) => __f(context, ptr), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Waits for the commands that may use an allocation of unified shared memory, and then frees it.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clMemBlockingFreeINTEL`](crate::api::clMemBlockingFreeINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clMemBlockingFreeINTEL(&self, context: cl_context, ptr: *mut c_void) -> cl_int {
        match self.clMemBlockingFreeINTEL { Some(__f) => __f(context, ptr), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about the allocation of unified shared memory that `ptr` points into.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clGetMemAllocInfoINTEL`](crate::api::clGetMemAllocInfoINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clGetMemAllocInfoINTEL(&self, context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetMemAllocInfoINTEL { Some(__f) => __f(context, ptr, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets a kernel's argument to an address in unified shared memory, passed as it is.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelArgMemPointerINTEL`](crate::api::clSetKernelArgMemPointerINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clSetKernelArgMemPointerINTEL(&self, kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int {
        match self.clSetKernelArgMemPointerINTEL { Some(__f) => __f(kernel, arg_index, arg_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a fill of `size` bytes of unified shared memory; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMemFillINTEL`](crate::api::clEnqueueMemFillINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clEnqueueMemFillINTEL(&self, command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMemFillINTEL { Some(__f) => __f(command_queue, dst_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy of `size` bytes between addresses in unified shared memory or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMemcpyINTEL`](crate::api::clEnqueueMemcpyINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clEnqueueMemcpyINTEL(&self, command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMemcpyINTEL { Some(__f) => __f(command_queue, blocking, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a hint on how part of a shared allocation will be used; the device can ignore it.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMemAdviseINTEL`](crate::api::clEnqueueMemAdviseINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clEnqueueMemAdviseINTEL(&self, command_queue: cl_command_queue, ptr: *const c_void, size: usize, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMemAdviseINTEL { Some(__f) => __f(command_queue, ptr, size, advice, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a hint to move part of a shared allocation to the queue's device, or to where `flags` says.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMigrateMemINTEL`](crate::api::clEnqueueMigrateMemINTEL#safety).
    #[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
    #[inline]
    pub unsafe fn clEnqueueMigrateMemINTEL(&self, command_queue: cl_command_queue, ptr: *const c_void, size: usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMigrateMemINTEL { Some(__f) => __f(command_queue, ptr, size, flags, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Deprecated: use `clEnqueueMemFillINTEL`. Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMemsetINTEL`](crate::api::clEnqueueMemsetINTEL#safety).
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    #[inline]
    pub unsafe fn clEnqueueMemsetINTEL(&self, command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMemsetINTEL { Some(__f) => __f(command_queue, dst_ptr, value, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer with a property list, as `clCreateBufferWithProperties` does from OpenCL 3.0.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_create_buffer_with_properties.html). From `cl_intel_create_buffer_with_properties`.
    /// # Safety
    /// The conditions are those of [`api::clCreateBufferWithPropertiesINTEL`](crate::api::clCreateBufferWithPropertiesINTEL#safety).
    #[cfg(feature = "cl_intel_create_buffer_with_properties")]
    #[inline]
    pub unsafe fn clCreateBufferWithPropertiesINTEL(&self, context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateBufferWithPropertiesINTEL { Some(__f) => __f(context, properties, flags, size, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues a read of one element from a program-scope pipe, which `pipe_symbol` names.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_program_scope_host_pipe`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReadHostPipeINTEL`](crate::api::clEnqueueReadHostPipeINTEL#safety).
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    #[inline]
    pub unsafe fn clEnqueueReadHostPipeINTEL(&self, command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReadHostPipeINTEL { Some(__f) => __f(command_queue, program, pipe_symbol, blocking_read, ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a write of one element to a program-scope pipe, which `pipe_symbol` names.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_program_scope_host_pipe`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWriteHostPipeINTEL`](crate::api::clEnqueueWriteHostPipeINTEL#safety).
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    #[inline]
    pub unsafe fn clEnqueueWriteHostPipeINTEL(&self, command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWriteHostPipeINTEL { Some(__f) => __f(command_queue, program, pipe_symbol, blocking_write, ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads an alignment, a size or a limit that applies to an image, before the image is created.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageRequirementsInfoEXT.html). From `cl_ext_image_requirements_info` with OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clGetImageRequirementsInfoEXT`](crate::api::clGetImageRequirementsInfoEXT#safety).
    #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
    #[inline]
    pub unsafe fn clGetImageRequirementsInfoEXT(&self, context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetImageRequirementsInfoEXT { Some(__f) => __f(context, properties, flags, image_format, image_desc, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about the ICD loader itself, such as its name or version.
    ///
    /// It can fail with `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/loader/cl_loader_info.html). From `cl_loader_info`.
    /// # Safety
    /// The conditions are those of [`api::clGetICDLoaderInfoOCLICD`](crate::api::clGetICDLoaderInfoOCLICD#safety).
    #[cfg(feature = "cl_loader_info")]
    #[inline]
    pub unsafe fn clGetICDLoaderInfoOCLICD(&self, param_name: cl_icdl_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetICDLoaderInfoOCLICD { Some(__f) => __f(param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Names a second buffer that holds how many bytes of `buffer` are in use, as a little-endian `u64`, so that transfers can skip the rest.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/pocl/cl_pocl_content_size.html). From `cl_pocl_content_size`.
    /// # Safety
    /// The conditions are those of [`api::clSetContentSizeBufferPoCL`](crate::api::clSetContentSizeBufferPoCL#safety).
    #[cfg(feature = "cl_pocl_content_size")]
    #[inline]
    pub unsafe fn clSetContentSizeBufferPoCL(&self, buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int {
        match self.clSetContentSizeBufferPoCL { Some(__f) => __f(buffer, content_size_buffer), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Allocates `size` bytes of one SVM type, chosen by its index in the platform's list of types.
    ///
    /// Release the result with `clSVMFreeWithPropertiesKHR`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSVMAllocWithPropertiesKHR`](crate::api::clSVMAllocWithPropertiesKHR#safety).
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clSVMAllocWithPropertiesKHR(&self, context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: usize, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clSVMAllocWithPropertiesKHR { Some(__f) => __f(context, properties, svm_type_index, size, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Frees shared virtual memory; commands that use it must have finished already.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSVMFreeWithPropertiesKHR`](crate::api::clSVMFreeWithPropertiesKHR#safety).
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clSVMFreeWithPropertiesKHR(&self, context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int {
        match self.clSVMFreeWithPropertiesKHR { Some(__f) => __f(context, properties, flags, ptr), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about the allocation around an address; an unknown address is no error.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clGetSVMPointerInfoKHR`](crate::api::clGetSVMPointerInfoKHR#safety).
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clGetSVMPointerInfoKHR(&self, context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetSVMPointerInfoKHR { Some(__f) => __f(context, device, ptr, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Picks an SVM type with the required capabilities; the index is `CL_UINT_MAX` if none has them.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clGetSVMSuggestedTypeIndexKHR`](crate::api::clGetSVMSuggestedTypeIndexKHR#safety).
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    #[inline]
    pub unsafe fn clGetSVMSuggestedTypeIndexKHR(&self, context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: usize, suggested_svm_type_index: *mut cl_uint) -> cl_int {
        match self.clGetSVMSuggestedTypeIndexKHR { Some(__f) => __f(context, required_capabilities, desired_capabilities, properties, size, suggested_svm_type_index), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets a kernel's argument to a device address, which `CL_MEM_DEVICE_ADDRESS_EXT` reports.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgDevicePointerEXT.html). From `cl_ext_buffer_device_address` with OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelArgDevicePointerEXT`](crate::api::clSetKernelArgDevicePointerEXT#safety).
    #[cfg(feature = "cl_ext_buffer_device_address")]
    #[inline]
    pub unsafe fn clSetKernelArgDevicePointerEXT(&self, kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int {
        match self.clSetKernelArgDevicePointerEXT { Some(__f) => __f(kernel, arg_index, arg_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Cancels the events' commands, and the queued commands that wait for them; a running command is not affected, and a submitted one may still run.
    ///
    /// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_img_cancel_command` with OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clCancelCommandsIMG`](crate::api::clCancelCommandsIMG#safety).
    #[cfg(feature = "cl_img_cancel_command")]
    #[inline]
    pub unsafe fn clCancelCommandsIMG(&self, event_list: *const cl_event, num_events_in_list: usize) -> cl_int {
        match self.clCancelCommandsIMG { Some(__f) => __f(event_list, num_events_in_list), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Changes the performance level that a context requests from its devices; unfinished commands can run at the old level or the new one.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_perf_hint.html). From `cl_qcom_perf_hint` with OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clSetPerfHintQCOM`](crate::api::clSetPerfHintQCOM#safety).
    #[cfg(feature = "cl_qcom_perf_hint")]
    #[inline]
    pub unsafe fn clSetPerfHintQCOM(&self, context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int {
        match self.clSetPerfHintQCOM { Some(__f) => __f(context, perf_hint), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Finds the devices that can share with an OpenGL context; an empty result means that there are none.
    ///
    /// It can fail with `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLContextInfoKHR.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetGLContextInfoKHR`](crate::api::clGetGLContextInfoKHR#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clGetGLContextInfoKHR(&self, properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetGLContextInfoKHR { Some(__f) => __f(properties, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over the storage of an OpenGL buffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromGLBuffer`](crate::api::clCreateFromGLBuffer#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clCreateFromGLBuffer(&self, context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromGLBuffer { Some(__f) => __f(context, flags, bufobj, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one mipmap level of a complete OpenGL texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromGLTexture`](crate::api::clCreateFromGLTexture#safety).
    #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
    #[inline]
    pub unsafe fn clCreateFromGLTexture(&self, context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromGLTexture { Some(__f) => __f(context, flags, target, miplevel, texture, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 2D image over an OpenGL renderbuffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromGLRenderbuffer`](crate::api::clCreateFromGLRenderbuffer#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clCreateFromGLRenderbuffer(&self, context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromGLRenderbuffer { Some(__f) => __f(context, flags, renderbuffer, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Reports the kind and the name of the OpenGL object behind a memory object.
    ///
    /// It can fail with `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetGLObjectInfo`](crate::api::clGetGLObjectInfo#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clGetGLObjectInfo(&self, memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int {
        match self.clGetGLObjectInfo { Some(__f) => __f(memobj, gl_object_type, gl_object_name), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about the OpenGL texture behind an image; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetGLTextureInfo`](crate::api::clGetGLTextureInfo#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clGetGLTextureInfo(&self, memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetGLTextureInfo { Some(__f) => __f(memobj, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the handover of shared objects from OpenGL, whose work on them must be finished first.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireGLObjects`](crate::api::clEnqueueAcquireGLObjects#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireGLObjects(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireGLObjects { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared objects to OpenGL, which should wait for it; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseGLObjects`](crate::api::clEnqueueReleaseGLObjects#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseGLObjects(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseGLObjects { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a 2D image over an OpenGL 2D texture or a face of a cube map; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromGLTexture2D`](crate::api::clCreateFromGLTexture2D#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clCreateFromGLTexture2D(&self, context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromGLTexture2D { Some(__f) => __f(context, flags, target, miplevel, texture, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 3D image over an OpenGL 3D texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromGLTexture3D`](crate::api::clCreateFromGLTexture3D#safety).
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clCreateFromGLTexture3D(&self, context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromGLTexture3D { Some(__f) => __f(context, flags, target, miplevel, texture, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an event that completes with an OpenGL fence, for `clEnqueueAcquireGLObjects` to wait on.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromGLsyncKHR.html). From `cl_khr_gl_event`.
    /// # Safety
    /// The conditions are those of [`api::clCreateEventFromGLsyncKHR`](crate::api::clCreateEventFromGLsyncKHR#safety).
    #[cfg(feature = "cl_khr_gl_event")]
    #[inline]
    pub unsafe fn clCreateEventFromGLsyncKHR(&self, context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event {
        match self.clCreateEventFromGLsyncKHR { Some(__f) => __f(context, sync, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Lists the internal formats of OpenGL textures that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_gl`.
    /// # Safety
    /// The conditions are those of [`api::clGetSupportedGLTextureFormatsINTEL`](crate::api::clGetSupportedGLTextureFormatsINTEL#safety).
    #[cfg(feature = "cl_intel_sharing_format_query_gl")]
    #[inline]
    pub unsafe fn clGetSupportedGLTextureFormatsINTEL(&self, context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int {
        match self.clGetSupportedGLTextureFormatsINTEL { Some(__f) => __f(context, flags, image_type, num_entries, gl_formats, num_texture_formats), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates an image over an `EGLImage`, usable while acquired; of kernel access, only read-only is sure to work.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromEGLImageKHR.html). From `cl_khr_egl_image`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromEGLImageKHR`](crate::api::clCreateFromEGLImageKHR#safety).
    #[cfg(feature = "cl_khr_egl_image")]
    #[inline]
    pub unsafe fn clCreateFromEGLImageKHR(&self, context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromEGLImageKHR { Some(__f) => __f(context, egldisplay, eglimage, flags, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared images from EGL, whose clients must have finished with them.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireEGLObjectsKHR.html). From `cl_khr_egl_image`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireEGLObjectsKHR`](crate::api::clEnqueueAcquireEGLObjectsKHR#safety).
    #[cfg(feature = "cl_khr_egl_image")]
    #[inline]
    pub unsafe fn clEnqueueAcquireEGLObjectsKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireEGLObjectsKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared images to EGL and its clients; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseEGLObjectsKHR.html). From `cl_khr_egl_image`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseEGLObjectsKHR`](crate::api::clEnqueueReleaseEGLObjectsKHR#safety).
    #[cfg(feature = "cl_khr_egl_image")]
    #[inline]
    pub unsafe fn clEnqueueReleaseEGLObjectsKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseEGLObjectsKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates an event that completes with an EGL fence; only acquire and release commands can wait on it.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromEGLSyncKHR.html). From `cl_khr_egl_event`.
    /// # Safety
    /// The conditions are those of [`api::clCreateEventFromEGLSyncKHR`](crate::api::clCreateEventFromEGLSyncKHR#safety).
    #[cfg(feature = "cl_khr_egl_event")]
    #[inline]
    pub unsafe fn clCreateEventFromEGLSyncKHR(&self, context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event {
        match self.clCreateEventFromEGLSyncKHR { Some(__f) => __f(context, sync, display, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D10KHR.html). From `cl_khr_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromD3D10KHR`](crate::api::clGetDeviceIDsFromD3D10KHR#safety).
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D10KHR(&self, platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromD3D10KHR { Some(__f) => __f(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10BufferKHR.html). From `cl_khr_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D10BufferKHR`](crate::api::clCreateFromD3D10BufferKHR#safety).
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D10BufferKHR(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D10BufferKHR { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture2DKHR.html). From `cl_khr_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D10Texture2DKHR`](crate::api::clCreateFromD3D10Texture2DKHR#safety).
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture2DKHR(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D10Texture2DKHR { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture3DKHR.html). From `cl_khr_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D10Texture3DKHR`](crate::api::clCreateFromD3D10Texture3DKHR#safety).
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture3DKHR(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D10Texture3DKHR { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D10ObjectsKHR.html). From `cl_khr_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireD3D10ObjectsKHR`](crate::api::clEnqueueAcquireD3D10ObjectsKHR#safety).
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D10ObjectsKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireD3D10ObjectsKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D10ObjectsKHR.html). From `cl_khr_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseD3D10ObjectsKHR`](crate::api::clEnqueueReleaseD3D10ObjectsKHR#safety).
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D10ObjectsKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseD3D10ObjectsKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the formats of Direct3D 10 textures that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_d3d10`.
    /// # Safety
    /// The conditions are those of [`api::clGetSupportedD3D10TextureFormatsINTEL`](crate::api::clGetSupportedD3D10TextureFormatsINTEL#safety).
    #[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
    #[inline]
    pub unsafe fn clGetSupportedD3D10TextureFormatsINTEL(&self, context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int {
        match self.clGetSupportedD3D10TextureFormatsINTEL { Some(__f) => __f(context, flags, image_type, num_entries, d3d10_formats, num_texture_formats), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D11KHR.html). From `cl_khr_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromD3D11KHR`](crate::api::clGetDeviceIDsFromD3D11KHR#safety).
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D11KHR(&self, platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromD3D11KHR { Some(__f) => __f(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11BufferKHR.html). From `cl_khr_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D11BufferKHR`](crate::api::clCreateFromD3D11BufferKHR#safety).
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D11BufferKHR(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D11BufferKHR { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture2DKHR.html). From `cl_khr_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D11Texture2DKHR`](crate::api::clCreateFromD3D11Texture2DKHR#safety).
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture2DKHR(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D11Texture2DKHR { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture3DKHR.html). From `cl_khr_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D11Texture3DKHR`](crate::api::clCreateFromD3D11Texture3DKHR#safety).
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture3DKHR(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D11Texture3DKHR { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D11ObjectsKHR.html). From `cl_khr_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireD3D11ObjectsKHR`](crate::api::clEnqueueAcquireD3D11ObjectsKHR#safety).
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D11ObjectsKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireD3D11ObjectsKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D11ObjectsKHR.html). From `cl_khr_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseD3D11ObjectsKHR`](crate::api::clEnqueueReleaseD3D11ObjectsKHR#safety).
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D11ObjectsKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseD3D11ObjectsKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the formats of Direct3D 11 textures that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_d3d11`.
    /// # Safety
    /// The conditions are those of [`api::clGetSupportedD3D11TextureFormatsINTEL`](crate::api::clGetSupportedD3D11TextureFormatsINTEL#safety).
    #[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
    #[inline]
    pub unsafe fn clGetSupportedD3D11TextureFormatsINTEL(&self, context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int {
        match self.clGetSupportedD3D11TextureFormatsINTEL { Some(__f) => __f(context, flags, image_type, plane, num_entries, d3d11_formats, num_texture_formats), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share surfaces with the given DirectX 9 media adapters.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html). From `cl_khr_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromDX9MediaAdapterKHR`](crate::api::clGetDeviceIDsFromDX9MediaAdapterKHR#safety).
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromDX9MediaAdapterKHR(&self, platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromDX9MediaAdapterKHR { Some(__f) => __f(platform, num_media_adapters, media_adapter_type, media_adapters, media_adapter_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromDX9MediaSurfaceKHR.html). From `cl_khr_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromDX9MediaSurfaceKHR`](crate::api::clCreateFromDX9MediaSurfaceKHR#safety).
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clCreateFromDX9MediaSurfaceKHR(&self, context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromDX9MediaSurfaceKHR { Some(__f) => __f(context, flags, adapter_type, surface_info, plane, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html). From `cl_khr_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireDX9MediaSurfacesKHR`](crate::api::clEnqueueAcquireDX9MediaSurfacesKHR#safety).
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireDX9MediaSurfacesKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireDX9MediaSurfacesKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html). From `cl_khr_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseDX9MediaSurfacesKHR`](crate::api::clEnqueueReleaseDX9MediaSurfacesKHR#safety).
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseDX9MediaSurfacesKHR(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseDX9MediaSurfacesKHR { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share surfaces with the given DirectX 9 device.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromDX9INTEL`](crate::api::clGetDeviceIDsFromDX9INTEL#safety).
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromDX9INTEL(&self, platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromDX9INTEL { Some(__f) => __f(platform, dx9_device_source, dx9_object, dx9_device_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_RESOURCE_INTEL`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromDX9MediaSurfaceINTEL`](crate::api::clCreateFromDX9MediaSurfaceINTEL#safety).
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clCreateFromDX9MediaSurfaceINTEL(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, sharedHandle: *mut c_void, plane: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromDX9MediaSurfaceINTEL { Some(__f) => __f(context, flags, resource, sharedHandle, plane, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireDX9ObjectsINTEL`](crate::api::clEnqueueAcquireDX9ObjectsINTEL#safety).
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireDX9ObjectsINTEL(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireDX9ObjectsINTEL { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseDX9ObjectsINTEL`](crate::api::clEnqueueReleaseDX9ObjectsINTEL#safety).
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseDX9ObjectsINTEL(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseDX9ObjectsINTEL { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the formats of DirectX 9 media surfaces that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_dx9`.
    /// # Safety
    /// The conditions are those of [`api::clGetSupportedDX9MediaSurfaceFormatsINTEL`](crate::api::clGetSupportedDX9MediaSurfaceFormatsINTEL#safety).
    #[cfg(feature = "cl_intel_sharing_format_query_dx9")]
    #[inline]
    pub unsafe fn clGetSupportedDX9MediaSurfaceFormatsINTEL(&self, context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut c_uint, num_surface_formats: *mut cl_uint) -> cl_int {
        match self.clGetSupportedDX9MediaSurfaceFormatsINTEL { Some(__f) => __f(context, flags, image_type, plane, num_entries, dx9_formats, num_surface_formats), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the formats of VA-API images that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_va_api`.
    /// # Safety
    /// The conditions are those of [`api::clGetSupportedVA_APIMediaSurfaceFormatsINTEL`](crate::api::clGetSupportedVA_APIMediaSurfaceFormatsINTEL#safety).
    #[cfg(feature = "cl_intel_sharing_format_query_va_api")]
    #[inline]
    pub unsafe fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(&self, context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut c_void, num_surface_formats: *mut cl_uint) -> cl_int {
        match self.clGetSupportedVA_APIMediaSurfaceFormatsINTEL { Some(__f) => __f(context, flags, image_type, plane, num_entries, va_api_formats, num_surface_formats), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share surfaces with the given VA-API display.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromVA_APIMediaAdapterINTEL`](crate::api::clGetDeviceIDsFromVA_APIMediaAdapterINTEL#safety).
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(&self, platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromVA_APIMediaAdapterINTEL { Some(__f) => __f(platform, media_adapter_type, media_adapter, media_adapter_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a 2D image over one plane of a VA-API surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromVA_APIMediaSurfaceINTEL`](crate::api::clCreateFromVA_APIMediaSurfaceINTEL#safety).
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    #[inline]
    pub unsafe fn clCreateFromVA_APIMediaSurfaceINTEL(&self, context: cl_context, flags: cl_mem_flags, surface: *mut c_uint, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromVA_APIMediaSurfaceINTEL { Some(__f) => __f(context, flags, surface, plane, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared surfaces from VA-API, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireVA_APIMediaSurfacesINTEL`](crate::api::clEnqueueAcquireVA_APIMediaSurfacesINTEL#safety).
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireVA_APIMediaSurfacesINTEL { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared surfaces to VA-API; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseVA_APIMediaSurfacesINTEL`](crate::api::clEnqueueReleaseVA_APIMediaSurfacesINTEL#safety).
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseVA_APIMediaSurfacesINTEL { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// A layer's entry point by which the loader reads its API version and its name.
    ///
    /// It can fail with `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// # Safety
    /// The conditions are those of [`api::clGetLayerInfo`](crate::api::clGetLayerInfo#safety).
    #[cfg(feature = "cl_loader_layers")]
    #[inline]
    pub unsafe fn clGetLayerInfo(&self, param_name: cl_layer_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetLayerInfo { Some(__f) => __f(param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// A layer's entry point that takes the next dispatch table and returns the layer's own; the loader fills null entries from the next table.
    ///
    /// It can fail with `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// # Safety
    /// The conditions are those of [`api::clInitLayer`](crate::api::clInitLayer#safety).
    #[cfg(feature = "cl_loader_layers")]
    #[inline]
    pub unsafe fn clInitLayer(&self, num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch) -> cl_int {
        match self.clInitLayer { Some(__f) => __f(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Starts a layer as `clInitLayer` does; the layer then cleans up in `clDeinitLayer`, never through `atexit`.
    ///
    /// It can fail with `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// # Safety
    /// The conditions are those of [`api::clInitLayerWithProperties`](crate::api::clInitLayerWithProperties#safety).
    #[cfg(feature = "cl_loader_layers")]
    #[inline]
    pub unsafe fn clInitLayerWithProperties(&self, num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch, properties: *const cl_layer_properties) -> cl_int {
        match self.clInitLayerWithProperties { Some(__f) => __f(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret, properties), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// A layer's optional entry point for cleaning up after `clInitLayerWithProperties`; it can still call OpenCL.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// # Safety
    /// The conditions are those of [`api::clDeinitLayer`](crate::api::clDeinitLayer#safety).
    #[cfg(feature = "cl_loader_layers")]
    #[inline]
    pub unsafe fn clDeinitLayer(&self) -> cl_int {
        match self.clDeinitLayer { Some(__f) => __f(), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a wait until another device writes `value` to the signal of a bus-addressable buffer.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWaitSignalAMD`](crate::api::clEnqueueWaitSignalAMD#safety).
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    #[inline]
    pub unsafe fn clEnqueueWaitSignalAMD(&self, command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWaitSignalAMD { Some(__f) => __f(command_queue, mem_object, value, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a write of `value` to the signal of another device's buffer; the values must keep increasing.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWriteSignalAMD`](crate::api::clEnqueueWriteSignalAMD#safety).
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    #[inline]
    pub unsafe fn clEnqueueWriteSignalAMD(&self, command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, offset: cl_ulong, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWriteSignalAMD { Some(__f) => __f(command_queue, mem_object, value, offset, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the pinning of bus-addressable buffers, and stores their bus addresses for other devices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMakeBuffersResidentAMD`](crate::api::clEnqueueMakeBuffersResidentAMD#safety).
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    #[inline]
    pub unsafe fn clEnqueueMakeBuffersResidentAMD(&self, command_queue: cl_command_queue, num_mem_objs: cl_uint, mem_objects: *mut cl_mem, blocking_make_resident: cl_bool, bus_addresses: *mut cl_bus_address_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMakeBuffersResidentAMD { Some(__f) => __f(command_queue, num_mem_objs, mem_objects, blocking_make_resident, bus_addresses, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a peer-to-peer copy of `cb` bytes between buffers on two devices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_amd_copy_buffer_p2p`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCopyBufferP2PAMD`](crate::api::clEnqueueCopyBufferP2PAMD#safety).
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    #[inline]
    pub unsafe fn clEnqueueCopyBufferP2PAMD(&self, command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, cb: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCopyBufferP2PAMD { Some(__f) => __f(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, cb, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Release the result with `clReleaseProgram`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_amd_assembly_program`.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithAssemblyAMD`](crate::api::clCreateProgramWithAssemblyAMD#safety).
    #[cfg(feature = "cl_amd_assembly_program")]
    #[inline]
    pub unsafe fn clCreateProgramWithAssemblyAMD(&self, context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithAssemblyAMD { Some(__f) => __f(context, count, strings, lengths, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 2D image of one plane of an NV12 or P010 image that is shared with Direct3D 11.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_planar_yuv.txt). From `cl_amd_planar_yuv` with OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clGetPlaneFromImageAMD`](crate::api::clGetPlaneFromImageAMD#safety).
    #[cfg(feature = "cl_amd_planar_yuv")]
    #[inline]
    pub unsafe fn clGetPlaneFromImageAMD(&self, context: cl_context, mem: cl_mem, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clGetPlaneFromImageAMD { Some(__f) => __f(context, mem, plane, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a counter for the block, counter and hardware event that `properties` names.
    ///
    /// For a null list or an unknown key, the runtime returns null and leaves `errcode_ret` unwritten, so test the result too. Release the result with `clReleasePerfCounterAMD`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clCreatePerfCounterAMD`](crate::api::clCreatePerfCounterAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clCreatePerfCounterAMD(&self, device: cl_device_id, properties: *mut cl_perfcounter_property, errcode_ret: *mut cl_int) -> cl_perfcounter_amd {
        match self.clCreatePerfCounterAMD { Some(__f) => __f(device, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a counter, to be dropped with `clReleasePerfCounterAMD`.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clRetainPerfCounterAMD`](crate::api::clRetainPerfCounterAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clRetainPerfCounterAMD(&self, perf_counter: cl_perfcounter_amd) -> cl_int {
        match self.clRetainPerfCounterAMD { Some(__f) => __f(perf_counter), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a counter.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clReleasePerfCounterAMD`](crate::api::clReleasePerfCounterAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clReleasePerfCounterAMD(&self, perf_counter: cl_perfcounter_amd) -> cl_int {
        match self.clReleasePerfCounterAMD { Some(__f) => __f(perf_counter), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the start of counting, for counters of the queue's device.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueBeginPerfCounterAMD`](crate::api::clEnqueueBeginPerfCounterAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clEnqueueBeginPerfCounterAMD(&self, command_queue: cl_command_queue, num_perf_counters: cl_uint, perf_counters: *mut cl_perfcounter_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueBeginPerfCounterAMD { Some(__f) => __f(command_queue, num_perf_counters, perf_counters, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the end of counting, for counters of the queue's device.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueEndPerfCounterAMD`](crate::api::clEnqueueEndPerfCounterAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clEnqueueEndPerfCounterAMD(&self, command_queue: cl_command_queue, num_perf_counters: cl_uint, perf_counters: *mut cl_perfcounter_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueEndPerfCounterAMD { Some(__f) => __f(command_queue, num_perf_counters, perf_counters, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a counter, such as its count.
    ///
    /// Every query fails with `CL_INVALID_OPERATION` until the device has run a command that begins the counter. It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_PROFILING_INFO_NOT_AVAILABLE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clGetPerfCounterInfoAMD`](crate::api::clGetPerfCounterInfoAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clGetPerfCounterInfoAMD(&self, perf_counter: cl_perfcounter_amd, param_name: cl_perfcounter_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetPerfCounterInfoAMD { Some(__f) => __f(perf_counter, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets a device's clocks to a mode, or reports their ratios to their peaks; the runtime's ROCm backend succeeds, but changes no clock and reports nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clSetDeviceClockModeAMD`](crate::api::clSetDeviceClockModeAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clSetDeviceClockModeAMD(&self, device: cl_device_id, set_clock_mode_input: cl_set_device_clock_mode_input_amd, set_clock_mode_output: *mut cl_set_device_clock_mode_output_amd) -> cl_int {
        match self.clSetDeviceClockModeAMD { Some(__f) => __f(device, set_clock_mode_input, set_clock_mode_output), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a kernel's use of a device, such as how many registers it takes.
    ///
    /// The header says that `device` may be null, but the runtime then returns `CL_INVALID_DEVICE`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelInfoAMD`](crate::api::clGetKernelInfoAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clGetKernelInfoAMD(&self, kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_info_amd, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelInfoAMD { Some(__f) => __f(kernel, device, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Shuts down AMD's runtime and all of its devices.
    ///
    /// The loader goes on listing the platform. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clUnloadPlatformAMD`](crate::api::clUnloadPlatformAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clUnloadPlatformAMD(&self, platform: cl_platform_id) -> cl_int {
        match self.clUnloadPlatformAMD { Some(__f) => __f(platform), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a thread trace for a device; test `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD` first, since the runtime's ROCm backend succeeds and records nothing.
    ///
    /// Release the result with `clReleaseThreadTraceAMD`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clCreateThreadTraceAMD`](crate::api::clCreateThreadTraceAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clCreateThreadTraceAMD(&self, device: cl_device_id, errcode_ret: *mut cl_int) -> cl_threadtrace_amd {
        match self.clCreateThreadTraceAMD { Some(__f) => __f(device, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a thread trace, to be dropped with `clReleaseThreadTraceAMD`.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clRetainThreadTraceAMD`](crate::api::clRetainThreadTraceAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clRetainThreadTraceAMD(&self, thread_trace: cl_threadtrace_amd) -> cl_int {
        match self.clRetainThreadTraceAMD { Some(__f) => __f(thread_trace), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a thread trace.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clReleaseThreadTraceAMD`](crate::api::clReleaseThreadTraceAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clReleaseThreadTraceAMD(&self, thread_trace: cl_threadtrace_amd) -> cl_int {
        match self.clReleaseThreadTraceAMD { Some(__f) => __f(thread_trace), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets one option of a thread trace; AMD's runtime checks and stores the value, but does not apply it.
    ///
    /// It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clSetThreadTraceParamAMD`](crate::api::clSetThreadTraceParamAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clSetThreadTraceParamAMD(&self, thread_trace: cl_threadtrace_amd, config_param: cl_thread_trace_param, param_value: cl_uint) -> cl_int {
        match self.clSetThreadTraceParamAMD { Some(__f) => __f(thread_trace, config_param, param_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the binding of the buffers that take a thread trace, one for each shader engine and each of `buffer_size` bytes; `CL_THREAD_TRACE_SE` gives their number.
    ///
    /// Only a trace's first binding takes effect, and the runtime takes the sizes from the buffers themselves. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueBindThreadTraceBufferAMD`](crate::api::clEnqueueBindThreadTraceBufferAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clEnqueueBindThreadTraceBufferAMD(&self, command_queue: cl_command_queue, thread_trace: cl_threadtrace_amd, mem_objects: *mut cl_mem, mem_objects_num: cl_uint, buffer_size: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueBindThreadTraceBufferAMD { Some(__f) => __f(command_queue, thread_trace, mem_objects, mem_objects_num, buffer_size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the start, the end, a pause or the resumption of a thread trace.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueThreadTraceCommandAMD`](crate::api::clEnqueueThreadTraceCommandAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clEnqueueThreadTraceCommandAMD(&self, command_queue: cl_command_queue, thread_trace: cl_threadtrace_amd, command_name: cl_threadtrace_command_name_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueThreadTraceCommandAMD { Some(__f) => __f(command_queue, thread_trace, command_name, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a thread trace.
    ///
    /// For a query that it does not know, the runtime returns `CL_SUCCESS` and writes nothing. It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// # Safety
    /// The conditions are those of [`api::clGetThreadTraceInfoAMD`](crate::api::clGetThreadTraceInfoAMD#safety).
    #[cfg(feature = "amd")]
    #[inline]
    pub unsafe fn clGetThreadTraceInfoAMD(&self, thread_trace: cl_threadtrace_amd, param_name: cl_threadtrace_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetThreadTraceInfoAMD { Some(__f) => __f(thread_trace, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads which OpenCL devices belong to the virtual screens of a CGL context.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_gl_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetGLContextInfoAPPLE`](crate::api::clGetGLContextInfoAPPLE#safety).
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    #[inline]
    pub unsafe fn clGetGLContextInfoAPPLE(&self, context: cl_context, platform_gl_ctx: *mut c_void, param_name: cl_gl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetGLContextInfoAPPLE { Some(__f) => __f(context, platform_gl_ctx, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a 2D image from an IOSurface.
    ///
    /// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `apple`.
    /// # Safety
    /// The conditions are those of [`api::clCreateImageFromIOSurface2DAPPLE`](crate::api::clCreateImageFromIOSurface2DAPPLE#safety).
    #[cfg(feature = "apple")]
    #[inline]
    pub unsafe fn clCreateImageFromIOSurface2DAPPLE(&self, context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, iosurface: IOSurfaceRef, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateImageFromIOSurface2DAPPLE { Some(__f) => __f(context, flags, image_format, image_width, image_height, iosurface, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 2D image from the IOSurface and the plane that a property list names.
    ///
    /// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `apple`.
    /// # Safety
    /// The conditions are those of [`api::clCreateImageFromIOSurfaceWithPropertiesAPPLE`](crate::api::clCreateImageFromIOSurfaceWithPropertiesAPPLE#safety).
    #[cfg(feature = "apple")]
    #[inline]
    pub unsafe fn clCreateImageFromIOSurfaceWithPropertiesAPPLE(&self, context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, properties: *mut cl_iosurface_properties_APPLE, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateImageFromIOSurfaceWithPropertiesAPPLE { Some(__f) => __f(context, flags, image_format, image_desc, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a command queue from a zero-terminated list of properties, such as its priority.
    ///
    /// Release the result with `clReleaseCommandQueue`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_command_queue_priority`, or from `cl_APPLE_command_queue_select_compute_units`.
    /// # Safety
    /// The conditions are those of [`api::clCreateCommandQueueWithPropertiesAPPLE`](crate::api::clCreateCommandQueueWithPropertiesAPPLE#safety).
    #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
    #[inline]
    pub unsafe fn clCreateCommandQueueWithPropertiesAPPLE(&self, context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_APPLE, errcode_ret: *mut cl_int) -> cl_command_queue {
        match self.clCreateCommandQueueWithPropertiesAPPLE { Some(__f) => __f(context, device, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Starts tracking the platform's objects for `clReportLiveObjectsIntelFPGA`; call it before creating any objects.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clTrackLiveObjectsIntelFPGA`](crate::api::clTrackLiveObjectsIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clTrackLiveObjectsIntelFPGA(&self, platform: cl_platform_id) {
        match self.clTrackLiveObjectsIntelFPGA { Some(__f) => __f(platform), _ => crate::extensions::missing(()) }
    }
    /// Calls `report_fn` for each recorded object that is still alive, with its type's name and reference count.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clReportLiveObjectsIntelFPGA`](crate::api::clReportLiveObjectsIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clReportLiveObjectsIntelFPGA(&self, platform: cl_platform_id, report_fn: Option<unsafe extern "system" fn(user_data: *mut c_void, obj_ptr: *mut c_void, type_name: *const c_char, refcount: cl_uint)>, user_data: *mut c_void) {
        match self.clReportLiveObjectsIntelFPGA { Some(__f) => __f(platform, report_fn, user_data), _ => crate::extensions::missing(()) }
    }
    /// Reads one packet from a host pipe into `ptr`, or returns `CL_PIPE_EMPTY` without waiting.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clReadPipeIntelFPGA`](crate::api::clReadPipeIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clReadPipeIntelFPGA(&self, pipe: cl_mem, ptr: *mut c_void) -> cl_int {
        match self.clReadPipeIntelFPGA { Some(__f) => __f(pipe, ptr), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Writes one packet from `ptr` to a host pipe, or returns `CL_PIPE_FULL` without waiting.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clWritePipeIntelFPGA`](crate::api::clWritePipeIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clWritePipeIntelFPGA(&self, pipe: cl_mem, ptr: *mut c_void) -> cl_int {
        match self.clWritePipeIntelFPGA { Some(__f) => __f(pipe, ptr), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Maps part of a host pipe for reading or writing; `mapped_size` can be less than `requested_size`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clMapHostPipeIntelFPGA`](crate::api::clMapHostPipeIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clMapHostPipeIntelFPGA(&self, pipe: cl_mem, map_flags: cl_map_flags, requested_size: usize, mapped_size: *mut usize, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clMapHostPipeIntelFPGA { Some(__f) => __f(pipe, map_flags, requested_size, mapped_size, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Unmaps `size_to_unmap` bytes of a range from `clMapHostPipeIntelFPGA`; a range can be unmapped in several parts.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clUnmapHostPipeIntelFPGA`](crate::api::clUnmapHostPipeIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clUnmapHostPipeIntelFPGA(&self, pipe: cl_mem, mapped_ptr: *mut c_void, size_to_unmap: usize, unmapped_size: *mut usize) -> cl_int {
        match self.clUnmapHostPipeIntelFPGA { Some(__f) => __f(pipe, mapped_ptr, size_to_unmap, unmapped_size), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Collects the profiling counters of the kernel that the event tracks, which must still be running.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clGetProfileInfoIntelFPGA`](crate::api::clGetProfileInfoIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clGetProfileInfoIntelFPGA(&self, kernel_event: cl_event) -> cl_int {
        match self.clGetProfileInfoIntelFPGA { Some(__f) => __f(kernel_event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Collects the profiling counters of a device's autorun kernels if `read_auto_enqueued` is true; the runtime ignores `read_enqueue_kernels` and the last five arguments.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clGetProfileDataDeviceIntelFPGA`](crate::api::clGetProfileDataDeviceIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clGetProfileDataDeviceIntelFPGA(&self, device_id: cl_device_id, program: cl_program, read_enqueue_kernels: cl_bool, read_auto_enqueued: cl_bool, clear_counters_after_readback: cl_bool, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize, errcode_ret: *mut cl_int) -> cl_int {
        match self.clGetProfileDataDeviceIntelFPGA { Some(__f) => __f(device_id, program, read_enqueue_kernels, read_auto_enqueued, clear_counters_after_readback, param_value_size, param_value, param_value_size_ret, errcode_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Looks up a function by name in the device's board support package.
    ///
    /// It has no status code, so a call that reaches no driver returns null. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clGetBoardExtensionFunctionAddressIntelFPGA`](crate::api::clGetBoardExtensionFunctionAddressIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clGetBoardExtensionFunctionAddressIntelFPGA(&self, func_name: *const c_char, device: cl_device_id) -> *mut c_void {
        match self.clGetBoardExtensionFunctionAddressIntelFPGA { Some(__f) => __f(func_name, device), _ => crate::extensions::missing(core::ptr::null_mut()) }
    }
    /// Registers a function to run whenever one of the devices raises an exception in `listen_mask`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clSetDeviceExceptionCallbackIntelFPGA`](crate::api::clSetDeviceExceptionCallbackIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clSetDeviceExceptionCallbackIntelFPGA(&self, num_devices: cl_uint, devices: *const cl_device_id, listen_mask: CL_EXCEPTION_TYPE_INTEL, pfn_exception_notify: Option<unsafe extern "system" fn(exception_type: CL_EXCEPTION_TYPE_INTEL, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clSetDeviceExceptionCallbackIntelFPGA { Some(__f) => __f(num_devices, devices, listen_mask, pfn_exception_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a program from binaries, and programs the FPGAs with them at once.
    ///
    /// Release the result with `clReleaseProgram`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithBinaryAndProgramDeviceIntelFPGA`](crate::api::clCreateProgramWithBinaryAndProgramDeviceIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clCreateProgramWithBinaryAndProgramDeviceIntelFPGA(&self, context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithBinaryAndProgramDeviceIntelFPGA { Some(__f) => __f(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Changes the kernel clock; the string holds the nine settings of its PLL, separated by spaces.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clReconfigurePLLIntelFPGA`](crate::api::clReconfigurePLLIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clReconfigurePLLIntelFPGA(&self, device: cl_device_id, pll_settings_str: *const c_char) -> cl_int {
        match self.clReconfigurePLLIntelFPGA { Some(__f) => __f(device, pll_settings_str), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Resets every kernel on the listed devices, or with a null list on all the devices of the context.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clResetKernelsIntelFPGA`](crate::api::clResetKernelsIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clResetKernelsIntelFPGA(&self, context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id) -> cl_int {
        match self.clResetKernelsIntelFPGA { Some(__f) => __f(context, num_devices, device_list), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Adds a board's library to those that the runtime opens when it looks for devices.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// # Safety
    /// The conditions are those of [`api::clSetBoardLibraryIntelFPGA`](crate::api::clSetBoardLibraryIntelFPGA#safety).
    #[cfg(feature = "intel")]
    #[inline]
    pub unsafe fn clSetBoardLibraryIntelFPGA(&self, library_name: *mut c_char) {
        match self.clSetBoardLibraryIntelFPGA { Some(__f) => __f(library_name), _ => crate::extensions::missing(()) }
    }
    /// Enqueues a copy to `ptr` from a program's global variable on an FPGA, starting `offset` bytes into the variable.
    ///
    /// A blocking call returns `CL_SUCCESS` even if the copy fails, so test the status of its event. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_global_variable_access`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReadGlobalVariableINTEL`](crate::api::clEnqueueReadGlobalVariableINTEL#safety).
    #[cfg(feature = "cl_intel_global_variable_access")]
    #[inline]
    pub unsafe fn clEnqueueReadGlobalVariableINTEL(&self, command_queue: cl_command_queue, program: cl_program, name: *const c_char, blocking_read: cl_bool, size: usize, offset: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReadGlobalVariableINTEL { Some(__f) => __f(command_queue, program, name, blocking_read, size, offset, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy from `ptr` to a program's global variable on an FPGA, starting `offset` bytes into the variable.
    ///
    /// A blocking call returns `CL_SUCCESS` even if the copy fails, so test the status of its event. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_global_variable_access`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWriteGlobalVariableINTEL`](crate::api::clEnqueueWriteGlobalVariableINTEL#safety).
    #[cfg(feature = "cl_intel_global_variable_access")]
    #[inline]
    pub unsafe fn clEnqueueWriteGlobalVariableINTEL(&self, command_queue: cl_command_queue, program: cl_program, name: *const c_char, blocking_write: cl_bool, size: usize, offset: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWriteGlobalVariableINTEL { Some(__f) => __f(command_queue, program, name, blocking_write, size, offset, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer as `clCreateBuffer` does, with NVIDIA's own flags in `flags_NV`.
    ///
    /// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_create_buffer`.
    /// # Safety
    /// The conditions are those of [`api::clCreateBufferNV`](crate::api::clCreateBufferNV#safety).
    #[cfg(feature = "cl_nv_create_buffer")]
    #[inline]
    pub unsafe fn clCreateBufferNV(&self, context: cl_context, flags: cl_mem_flags, flags_NV: cl_mem_flags_NV, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateBufferNV { Some(__f) => __f(context, flags, flags_NV, size, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Sets an attribute of a kernel for one device.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_kernel_attribute`.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelAttributeNV`](crate::api::clSetKernelAttributeNV#safety).
    #[cfg(feature = "cl_nv_kernel_attribute")]
    #[inline]
    pub unsafe fn clSetKernelAttributeNV(&self, kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *const c_void) -> cl_int {
        match self.clSetKernelAttributeNV { Some(__f) => __f(kernel, device, k_attr, param_value_size, param_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads an attribute of a kernel for one device.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_kernel_attribute`.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelAttributeNV`](crate::api::clGetKernelAttributeNV#safety).
    #[cfg(feature = "cl_nv_kernel_attribute")]
    #[inline]
    pub unsafe fn clGetKernelAttributeNV(&self, kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelAttributeNV { Some(__f) => __f(kernel, device, k_attr, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share resources with Direct3D 9, given its device or an adapter's name.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromD3D9NV`](crate::api::clGetDeviceIDsFromD3D9NV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D9NV(&self, platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromD3D9NV { Some(__f) => __f(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over a Direct3D 9 vertex buffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D9VertexBufferNV`](crate::api::clCreateFromD3D9VertexBufferNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D9VertexBufferNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D9VertexBufferNV { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a buffer over a Direct3D 9 index buffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D9IndexBufferNV`](crate::api::clCreateFromD3D9IndexBufferNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D9IndexBufferNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D9IndexBufferNV { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 2D image over a Direct3D 9 surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D9SurfaceNV`](crate::api::clCreateFromD3D9SurfaceNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D9SurfaceNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D9SurfaceNV { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 2D image over one mipmap level of a Direct3D 9 texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D9TextureNV`](crate::api::clCreateFromD3D9TextureNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D9TextureNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D9TextureNV { Some(__f) => __f(context, flags, resource, miplevel, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 2D image over one face and level of a Direct3D 9 cube texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D9CubeTextureNV`](crate::api::clCreateFromD3D9CubeTextureNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D9CubeTextureNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, facetype: c_uint, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D9CubeTextureNV { Some(__f) => __f(context, flags, resource, facetype, miplevel, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a 3D image over one mipmap level of a Direct3D 9 volume texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D9VolumeTextureNV`](crate::api::clCreateFromD3D9VolumeTextureNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D9VolumeTextureNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D9VolumeTextureNV { Some(__f) => __f(context, flags, resource, miplevel, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared resources from Direct3D 9, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireD3D9ObjectsNV`](crate::api::clEnqueueAcquireD3D9ObjectsNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D9ObjectsNV(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireD3D9ObjectsNV { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared resources to Direct3D 9; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D9_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseD3D9ObjectsNV`](crate::api::clEnqueueReleaseD3D9ObjectsNV#safety).
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D9ObjectsNV(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseD3D9ObjectsNV { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromD3D10NV`](crate::api::clGetDeviceIDsFromD3D10NV#safety).
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D10NV(&self, platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromD3D10NV { Some(__f) => __f(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D10BufferNV`](crate::api::clCreateFromD3D10BufferNV#safety).
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D10BufferNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D10BufferNV { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D10Texture2DNV`](crate::api::clCreateFromD3D10Texture2DNV#safety).
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture2DNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D10Texture2DNV { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D10Texture3DNV`](crate::api::clCreateFromD3D10Texture3DNV#safety).
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture3DNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D10Texture3DNV { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireD3D10ObjectsNV`](crate::api::clEnqueueAcquireD3D10ObjectsNV#safety).
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D10ObjectsNV(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireD3D10ObjectsNV { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseD3D10ObjectsNV`](crate::api::clEnqueueReleaseD3D10ObjectsNV#safety).
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D10ObjectsNV(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseD3D10ObjectsNV { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDsFromD3D11NV`](crate::api::clGetDeviceIDsFromD3D11NV#safety).
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D11NV(&self, platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDsFromD3D11NV { Some(__f) => __f(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D11BufferNV`](crate::api::clCreateFromD3D11BufferNV#safety).
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D11BufferNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D11BufferNV { Some(__f) => __f(context, flags, resource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D11Texture2DNV`](crate::api::clCreateFromD3D11Texture2DNV#safety).
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture2DNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D11Texture2DNV { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clCreateFromD3D11Texture3DNV`](crate::api::clCreateFromD3D11Texture3DNV#safety).
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture3DNV(&self, context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateFromD3D11Texture3DNV { Some(__f) => __f(context, flags, resource, subresource, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueAcquireD3D11ObjectsNV`](crate::api::clEnqueueAcquireD3D11ObjectsNV#safety).
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D11ObjectsNV(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueAcquireD3D11ObjectsNV { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReleaseD3D11ObjectsNV`](crate::api::clEnqueueReleaseD3D11ObjectsNV#safety).
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D11ObjectsNV(&self, command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReleaseD3D11ObjectsNV { Some(__f) => __f(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Stores a buffer's address on a device in `address`; `size` must be the size of a `usize`.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// # Safety
    /// The conditions are those of [`api::xclGetMemObjDeviceAddress`](crate::api::xclGetMemObjDeviceAddress#safety).
    #[cfg(feature = "xilinx")]
    #[inline]
    pub unsafe fn xclGetMemObjDeviceAddress(&self, mem: cl_mem, device: cl_device_id, size: usize, address: *mut c_void) -> cl_int {
        match self.xclGetMemObjDeviceAddress { Some(__f) => __f(mem, device, size, address), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Exports a buffer as a file descriptor, so that another device or process can share it.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// # Safety
    /// The conditions are those of [`api::xclGetMemObjectFd`](crate::api::xclGetMemObjectFd#safety).
    #[cfg(feature = "xilinx")]
    #[inline]
    pub unsafe fn xclGetMemObjectFd(&self, mem: cl_mem, fd: *mut c_int) -> cl_int {
        match self.xclGetMemObjectFd { Some(__f) => __f(mem, fd), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Imports a file descriptor from `xclGetMemObjectFd` as a new buffer on `device`.
    ///
    /// Release what it puts in `mem` with `clReleaseMemObject`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// # Safety
    /// The conditions are those of [`api::xclGetMemObjectFromFd`](crate::api::xclGetMemObjectFromFd#safety).
    #[cfg(feature = "xilinx")]
    #[inline]
    pub unsafe fn xclGetMemObjectFromFd(&self, context: cl_context, device: cl_device_id, flags: cl_mem_flags, fd: c_int, mem: *mut cl_mem) -> cl_int {
        match self.xclGetMemObjectFromFd { Some(__f) => __f(context, device, flags, fd, mem), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Returns the device's low-level XRT object; it writes `errcode_ret` only if it fails.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// # Safety
    /// The conditions are those of [`api::xclGetXrtDevice`](crate::api::xclGetXrtDevice#safety).
    #[cfg(feature = "xilinx")]
    #[inline]
    pub unsafe fn xclGetXrtDevice(&self, device: cl_device_id, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.xclGetXrtDevice { Some(__f) => __f(device, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Reads one fact about a kernel's compute unit; `cu_id` must be less than `CL_KERNEL_COMPUTE_UNIT_COUNT`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// # Safety
    /// The conditions are those of [`api::xclGetComputeUnitInfo`](crate::api::xclGetComputeUnitInfo#safety).
    #[cfg(feature = "xilinx")]
    #[inline]
    pub unsafe fn xclGetComputeUnitInfo(&self, kernel: cl_kernel, cu_id: cl_uint, param_name: xcl_compute_unit_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.xclGetComputeUnitInfo { Some(__f) => __f(kernel, cu_id, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
}
