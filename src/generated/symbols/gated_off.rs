// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The functions that C code may call, and that the features leave out of the table.
#[repr(C)]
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
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        crate::extensions::filled(&[
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clCreateSubDevices",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clRetainDevice",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clReleaseDevice",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clSetDefaultDeviceCommandQueue",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clGetDeviceAndHostTimer",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clGetHostTimer",
            #[cfg(not(feature = "CL_VERSION_3_0"))]
            c"clSetContextDestructorCallback",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clCreateCommandQueueWithProperties",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clCreateSubBuffer",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clCreateImage",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clCreatePipe",
            #[cfg(not(feature = "CL_VERSION_3_0"))]
            c"clCreateBufferWithProperties",
            #[cfg(not(feature = "CL_VERSION_3_0"))]
            c"clCreateImageWithProperties",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clGetPipeInfo",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clSetMemObjectDestructorCallback",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clSVMAlloc",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clSVMFree",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clCreateSamplerWithProperties",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clCreateProgramWithBuiltInKernels",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clCreateProgramWithIL",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clCompileProgram",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clLinkProgram",
            #[cfg(not(feature = "CL_VERSION_2_2"))]
            c"clSetProgramReleaseCallback",
            #[cfg(not(feature = "CL_VERSION_2_2"))]
            c"clSetProgramSpecializationConstant",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clUnloadPlatformCompiler",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clCloneKernel",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clSetKernelArgSVMPointer",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clSetKernelExecInfo",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clGetKernelArgInfo",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clGetKernelSubGroupInfo",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clCreateUserEvent",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clSetUserEventStatus",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clSetEventCallback",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clEnqueueReadBufferRect",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clEnqueueWriteBufferRect",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clEnqueueFillBuffer",
            #[cfg(not(feature = "CL_VERSION_1_1"))]
            c"clEnqueueCopyBufferRect",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clEnqueueFillImage",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clEnqueueMigrateMemObjects",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clEnqueueMarkerWithWaitList",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clEnqueueBarrierWithWaitList",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clEnqueueSVMFree",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clEnqueueSVMMemcpy",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clEnqueueSVMMemFill",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clEnqueueSVMMap",
            #[cfg(not(feature = "CL_VERSION_2_0"))]
            c"clEnqueueSVMUnmap",
            #[cfg(not(feature = "CL_VERSION_2_1"))]
            c"clEnqueueSVMMigrateMem",
            #[cfg(not(feature = "CL_VERSION_3_1"))]
            c"clGetKernelSuggestedLocalWorkSize",
            #[cfg(not(feature = "CL_VERSION_1_2"))]
            c"clGetExtensionFunctionAddressForPlatform",
            #[cfg(not(feature = "cl_APPLE_SetMemObjectDestructor"))]
            c"clSetMemObjectDestructorAPPLE",
            #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
            c"clLogMessagesToSystemLogAPPLE",
            #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
            c"clLogMessagesToStdoutAPPLE",
            #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
            c"clLogMessagesToStderrAPPLE",
            #[cfg(not(feature = "cl_ext_device_fission"))]
            c"clReleaseDeviceEXT",
            #[cfg(not(feature = "cl_ext_device_fission"))]
            c"clRetainDeviceEXT",
            #[cfg(not(feature = "cl_ext_device_fission"))]
            c"clCreateSubDevicesEXT",
            #[cfg(not(feature = "cl_khr_subgroups"))]
            c"clGetKernelSubGroupInfoKHR",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clGetGLContextInfoKHR",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clCreateFromGLBuffer",
            #[cfg(not(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2")))]
            c"clCreateFromGLTexture",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clCreateFromGLRenderbuffer",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clGetGLObjectInfo",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clGetGLTextureInfo",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clEnqueueAcquireGLObjects",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clEnqueueReleaseGLObjects",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clCreateFromGLTexture2D",
            #[cfg(not(feature = "cl_khr_gl_sharing"))]
            c"clCreateFromGLTexture3D",
            #[cfg(not(feature = "cl_khr_gl_event"))]
            c"clCreateEventFromGLsyncKHR",
            #[cfg(not(feature = "cl_khr_egl_image"))]
            c"clCreateFromEGLImageKHR",
            #[cfg(not(feature = "cl_khr_egl_image"))]
            c"clEnqueueAcquireEGLObjectsKHR",
            #[cfg(not(feature = "cl_khr_egl_image"))]
            c"clEnqueueReleaseEGLObjectsKHR",
            #[cfg(not(feature = "cl_khr_egl_event"))]
            c"clCreateEventFromEGLSyncKHR",
            #[cfg(not(feature = "cl_APPLE_gl_sharing"))]
            c"clGetGLContextInfoAPPLE",
            #[cfg(not(feature = "apple"))]
            c"clCreateImageFromIOSurface2DAPPLE",
            #[cfg(not(feature = "apple"))]
            c"clCreateImageFromIOSurfaceWithPropertiesAPPLE",
            #[cfg(not(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units")))]
            c"clCreateCommandQueueWithPropertiesAPPLE",
        ], find)
    }
}
