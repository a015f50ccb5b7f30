// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The functions that C code may call, and that the features leave out of the table.
pub struct GatedOff {
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clCreateSubDevices: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clRetainDevice: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clReleaseDevice: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clSetDefaultDeviceCommandQueue: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clGetDeviceAndHostTimer: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clGetHostTimer: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_3_0"))]
    pub clSetContextDestructorCallback: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clCreateCommandQueueWithProperties: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clCreateSubBuffer: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clCreateImage: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clCreatePipe: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_3_0"))]
    pub clCreateBufferWithProperties: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_3_0"))]
    pub clCreateImageWithProperties: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clGetPipeInfo: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clSetMemObjectDestructorCallback: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clSVMAlloc: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clSVMFree: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clCreateSamplerWithProperties: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clCreateProgramWithBuiltInKernels: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clCreateProgramWithIL: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clCompileProgram: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clLinkProgram: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_2"))]
    pub clSetProgramReleaseCallback: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_2"))]
    pub clSetProgramSpecializationConstant: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clUnloadPlatformCompiler: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clCloneKernel: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clSetKernelArgSVMPointer: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clSetKernelExecInfo: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clGetKernelArgInfo: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clGetKernelSubGroupInfo: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clCreateUserEvent: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clSetUserEventStatus: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clSetEventCallback: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clEnqueueReadBufferRect: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clEnqueueWriteBufferRect: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clEnqueueFillBuffer: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_1"))]
    pub clEnqueueCopyBufferRect: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clEnqueueFillImage: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clEnqueueMigrateMemObjects: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clEnqueueMarkerWithWaitList: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clEnqueueBarrierWithWaitList: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clEnqueueSVMFree: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clEnqueueSVMMemcpy: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clEnqueueSVMMemFill: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clEnqueueSVMMap: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_0"))]
    pub clEnqueueSVMUnmap: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_2_1"))]
    pub clEnqueueSVMMigrateMem: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_3_1"))]
    pub clGetKernelSuggestedLocalWorkSize: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "CL_VERSION_1_2"))]
    pub clGetExtensionFunctionAddressForPlatform: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_APPLE_SetMemObjectDestructor"))]
    pub clSetMemObjectDestructorAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
    pub clLogMessagesToSystemLogAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
    pub clLogMessagesToStdoutAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
    pub clLogMessagesToStderrAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_ext_device_fission"))]
    pub clReleaseDeviceEXT: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_ext_device_fission"))]
    pub clRetainDeviceEXT: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_ext_device_fission"))]
    pub clCreateSubDevicesEXT: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_subgroups"))]
    pub clGetKernelSubGroupInfoKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clGetGLContextInfoKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clCreateFromGLBuffer: Option<unsafe extern "system" fn()>,
    #[cfg(not(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2")))]
    pub clCreateFromGLTexture: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clCreateFromGLRenderbuffer: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clGetGLObjectInfo: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clGetGLTextureInfo: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clEnqueueAcquireGLObjects: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clEnqueueReleaseGLObjects: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clCreateFromGLTexture2D: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_sharing"))]
    pub clCreateFromGLTexture3D: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_gl_event"))]
    pub clCreateEventFromGLsyncKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_egl_image"))]
    pub clCreateFromEGLImageKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_egl_image"))]
    pub clEnqueueAcquireEGLObjectsKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_egl_image"))]
    pub clEnqueueReleaseEGLObjectsKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_khr_egl_event"))]
    pub clCreateEventFromEGLSyncKHR: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "cl_APPLE_gl_sharing"))]
    pub clGetGLContextInfoAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "apple"))]
    pub clCreateImageFromIOSurface2DAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(feature = "apple"))]
    pub clCreateImageFromIOSurfaceWithPropertiesAPPLE: Option<unsafe extern "system" fn()>,
    #[cfg(not(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units")))]
    pub clCreateCommandQueueWithPropertiesAPPLE: Option<unsafe extern "system" fn()>,
}

impl GatedOff {
    /// # Safety
    /// `find` must return null, or the address of a function.
    #[allow(unsafe_op_in_unsafe_fn, unused_variables, clippy::missing_transmute_annotations)]
    unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        Self {
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clCreateSubDevices: core::mem::transmute(find(c"clCreateSubDevices")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clRetainDevice: core::mem::transmute(find(c"clRetainDevice")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clReleaseDevice: core::mem::transmute(find(c"clReleaseDevice")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clSetDefaultDeviceCommandQueue: core::mem::transmute(find(c"clSetDefaultDeviceCommandQueue")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clGetDeviceAndHostTimer: core::mem::transmute(find(c"clGetDeviceAndHostTimer")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clGetHostTimer: core::mem::transmute(find(c"clGetHostTimer")),
            #[cfg(not(feature = "CL_VERSION_3_0"))]
            clSetContextDestructorCallback: core::mem::transmute(find(c"clSetContextDestructorCallback")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clCreateCommandQueueWithProperties: core::mem::transmute(find(c"clCreateCommandQueueWithProperties")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clCreateSubBuffer: core::mem::transmute(find(c"clCreateSubBuffer")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clCreateImage: core::mem::transmute(find(c"clCreateImage")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clCreatePipe: core::mem::transmute(find(c"clCreatePipe")),
            #[cfg(not(feature = "CL_VERSION_3_0"))]
            clCreateBufferWithProperties: core::mem::transmute(find(c"clCreateBufferWithProperties")),
            #[cfg(not(feature = "CL_VERSION_3_0"))]
            clCreateImageWithProperties: core::mem::transmute(find(c"clCreateImageWithProperties")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clGetPipeInfo: core::mem::transmute(find(c"clGetPipeInfo")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clSetMemObjectDestructorCallback: core::mem::transmute(find(c"clSetMemObjectDestructorCallback")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clSVMAlloc: core::mem::transmute(find(c"clSVMAlloc")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clSVMFree: core::mem::transmute(find(c"clSVMFree")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clCreateSamplerWithProperties: core::mem::transmute(find(c"clCreateSamplerWithProperties")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clCreateProgramWithBuiltInKernels: core::mem::transmute(find(c"clCreateProgramWithBuiltInKernels")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clCreateProgramWithIL: core::mem::transmute(find(c"clCreateProgramWithIL")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clCompileProgram: core::mem::transmute(find(c"clCompileProgram")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clLinkProgram: core::mem::transmute(find(c"clLinkProgram")),
            #[cfg(not(feature = "CL_VERSION_2_2"))]
            clSetProgramReleaseCallback: core::mem::transmute(find(c"clSetProgramReleaseCallback")),
            #[cfg(not(feature = "CL_VERSION_2_2"))]
            clSetProgramSpecializationConstant: core::mem::transmute(find(c"clSetProgramSpecializationConstant")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clUnloadPlatformCompiler: core::mem::transmute(find(c"clUnloadPlatformCompiler")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clCloneKernel: core::mem::transmute(find(c"clCloneKernel")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clSetKernelArgSVMPointer: core::mem::transmute(find(c"clSetKernelArgSVMPointer")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clSetKernelExecInfo: core::mem::transmute(find(c"clSetKernelExecInfo")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clGetKernelArgInfo: core::mem::transmute(find(c"clGetKernelArgInfo")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clGetKernelSubGroupInfo: core::mem::transmute(find(c"clGetKernelSubGroupInfo")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clCreateUserEvent: core::mem::transmute(find(c"clCreateUserEvent")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clSetUserEventStatus: core::mem::transmute(find(c"clSetUserEventStatus")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clSetEventCallback: core::mem::transmute(find(c"clSetEventCallback")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clEnqueueReadBufferRect: core::mem::transmute(find(c"clEnqueueReadBufferRect")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clEnqueueWriteBufferRect: core::mem::transmute(find(c"clEnqueueWriteBufferRect")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clEnqueueFillBuffer: core::mem::transmute(find(c"clEnqueueFillBuffer")),
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            clEnqueueCopyBufferRect: core::mem::transmute(find(c"clEnqueueCopyBufferRect")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clEnqueueFillImage: core::mem::transmute(find(c"clEnqueueFillImage")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clEnqueueMigrateMemObjects: core::mem::transmute(find(c"clEnqueueMigrateMemObjects")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clEnqueueMarkerWithWaitList: core::mem::transmute(find(c"clEnqueueMarkerWithWaitList")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clEnqueueBarrierWithWaitList: core::mem::transmute(find(c"clEnqueueBarrierWithWaitList")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clEnqueueSVMFree: core::mem::transmute(find(c"clEnqueueSVMFree")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clEnqueueSVMMemcpy: core::mem::transmute(find(c"clEnqueueSVMMemcpy")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clEnqueueSVMMemFill: core::mem::transmute(find(c"clEnqueueSVMMemFill")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clEnqueueSVMMap: core::mem::transmute(find(c"clEnqueueSVMMap")),
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            clEnqueueSVMUnmap: core::mem::transmute(find(c"clEnqueueSVMUnmap")),
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            clEnqueueSVMMigrateMem: core::mem::transmute(find(c"clEnqueueSVMMigrateMem")),
            #[cfg(not(feature = "CL_VERSION_3_1"))]
            clGetKernelSuggestedLocalWorkSize: core::mem::transmute(find(c"clGetKernelSuggestedLocalWorkSize")),
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            clGetExtensionFunctionAddressForPlatform: core::mem::transmute(find(c"clGetExtensionFunctionAddressForPlatform")),
            #[cfg(not(feature = "cl_APPLE_SetMemObjectDestructor"))]
            clSetMemObjectDestructorAPPLE: core::mem::transmute(find(c"clSetMemObjectDestructorAPPLE")),
            #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
            clLogMessagesToSystemLogAPPLE: core::mem::transmute(find(c"clLogMessagesToSystemLogAPPLE")),
            #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
            clLogMessagesToStdoutAPPLE: core::mem::transmute(find(c"clLogMessagesToStdoutAPPLE")),
            #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
            clLogMessagesToStderrAPPLE: core::mem::transmute(find(c"clLogMessagesToStderrAPPLE")),
            #[cfg(not(feature = "cl_ext_device_fission"))]
            clReleaseDeviceEXT: core::mem::transmute(find(c"clReleaseDeviceEXT")),
            #[cfg(not(feature = "cl_ext_device_fission"))]
            clRetainDeviceEXT: core::mem::transmute(find(c"clRetainDeviceEXT")),
            #[cfg(not(feature = "cl_ext_device_fission"))]
            clCreateSubDevicesEXT: core::mem::transmute(find(c"clCreateSubDevicesEXT")),
            #[cfg(not(feature = "cl_khr_subgroups"))]
            clGetKernelSubGroupInfoKHR: core::mem::transmute(find(c"clGetKernelSubGroupInfoKHR")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clGetGLContextInfoKHR: core::mem::transmute(find(c"clGetGLContextInfoKHR")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clCreateFromGLBuffer: core::mem::transmute(find(c"clCreateFromGLBuffer")),
            #[cfg(not(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2")))]
            clCreateFromGLTexture: core::mem::transmute(find(c"clCreateFromGLTexture")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clCreateFromGLRenderbuffer: core::mem::transmute(find(c"clCreateFromGLRenderbuffer")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clGetGLObjectInfo: core::mem::transmute(find(c"clGetGLObjectInfo")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clGetGLTextureInfo: core::mem::transmute(find(c"clGetGLTextureInfo")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clEnqueueAcquireGLObjects: core::mem::transmute(find(c"clEnqueueAcquireGLObjects")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clEnqueueReleaseGLObjects: core::mem::transmute(find(c"clEnqueueReleaseGLObjects")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clCreateFromGLTexture2D: core::mem::transmute(find(c"clCreateFromGLTexture2D")),
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            clCreateFromGLTexture3D: core::mem::transmute(find(c"clCreateFromGLTexture3D")),
            #[cfg(not(feature = "cl_khr_gl_event"))]
            clCreateEventFromGLsyncKHR: core::mem::transmute(find(c"clCreateEventFromGLsyncKHR")),
            #[cfg(not(feature = "cl_khr_egl_image"))]
            clCreateFromEGLImageKHR: core::mem::transmute(find(c"clCreateFromEGLImageKHR")),
            #[cfg(not(feature = "cl_khr_egl_image"))]
            clEnqueueAcquireEGLObjectsKHR: core::mem::transmute(find(c"clEnqueueAcquireEGLObjectsKHR")),
            #[cfg(not(feature = "cl_khr_egl_image"))]
            clEnqueueReleaseEGLObjectsKHR: core::mem::transmute(find(c"clEnqueueReleaseEGLObjectsKHR")),
            #[cfg(not(feature = "cl_khr_egl_event"))]
            clCreateEventFromEGLSyncKHR: core::mem::transmute(find(c"clCreateEventFromEGLSyncKHR")),
            #[cfg(not(feature = "cl_APPLE_gl_sharing"))]
            clGetGLContextInfoAPPLE: core::mem::transmute(find(c"clGetGLContextInfoAPPLE")),
            #[cfg(not(feature = "apple"))]
            clCreateImageFromIOSurface2DAPPLE: core::mem::transmute(find(c"clCreateImageFromIOSurface2DAPPLE")),
            #[cfg(not(feature = "apple"))]
            clCreateImageFromIOSurfaceWithPropertiesAPPLE: core::mem::transmute(find(c"clCreateImageFromIOSurfaceWithPropertiesAPPLE")),
            #[cfg(not(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units")))]
            clCreateCommandQueueWithPropertiesAPPLE: core::mem::transmute(find(c"clCreateCommandQueueWithPropertiesAPPLE")),
        }
    }
}
