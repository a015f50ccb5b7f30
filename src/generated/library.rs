// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[doc = table_docs!()]
#[non_exhaustive]
#[repr(C)]
pub struct OpenCl {
    /// The address of `clGetPlatformIDs`, or `None` if it is missing.
    pub clGetPlatformIDs: clGetPlatformIDs_fn,
    /// The address of `clGetPlatformInfo`, or `None` if it is missing.
    pub clGetPlatformInfo: clGetPlatformInfo_fn,
    /// The address of `clGetDeviceIDs`, or `None` if it is missing.
    pub clGetDeviceIDs: clGetDeviceIDs_fn,
    /// The address of `clGetDeviceInfo`, or `None` if it is missing.
    pub clGetDeviceInfo: clGetDeviceInfo_fn,
    /// The address of `clCreateSubDevices`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clCreateSubDevices: clCreateSubDevices_fn,
    /// The address of `clRetainDevice`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clRetainDevice: clRetainDevice_fn,
    /// The address of `clReleaseDevice`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clReleaseDevice: clReleaseDevice_fn,
    /// The address of `clSetDefaultDeviceCommandQueue`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clSetDefaultDeviceCommandQueue: clSetDefaultDeviceCommandQueue_fn,
    /// The address of `clGetDeviceAndHostTimer`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clGetDeviceAndHostTimer: clGetDeviceAndHostTimer_fn,
    /// The address of `clGetHostTimer`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clGetHostTimer: clGetHostTimer_fn,
    /// The address of `clCreateContext`, or `None` if it is missing.
    pub clCreateContext: clCreateContext_fn,
    /// The address of `clCreateContextFromType`, or `None` if it is missing.
    pub clCreateContextFromType: clCreateContextFromType_fn,
    /// The address of `clRetainContext`, or `None` if it is missing.
    pub clRetainContext: clRetainContext_fn,
    /// The address of `clReleaseContext`, or `None` if it is missing.
    pub clReleaseContext: clReleaseContext_fn,
    /// The address of `clGetContextInfo`, or `None` if it is missing.
    pub clGetContextInfo: clGetContextInfo_fn,
    /// The address of `clSetContextDestructorCallback`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub clSetContextDestructorCallback: clSetContextDestructorCallback_fn,
    /// The address of `clCreateCommandQueueWithProperties`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clCreateCommandQueueWithProperties: clCreateCommandQueueWithProperties_fn,
    /// The address of `clRetainCommandQueue`, or `None` if it is missing.
    pub clRetainCommandQueue: clRetainCommandQueue_fn,
    /// The address of `clReleaseCommandQueue`, or `None` if it is missing.
    pub clReleaseCommandQueue: clReleaseCommandQueue_fn,
    /// The address of `clGetCommandQueueInfo`, or `None` if it is missing.
    pub clGetCommandQueueInfo: clGetCommandQueueInfo_fn,
    /// The address of `clCreateBuffer`, or `None` if it is missing.
    pub clCreateBuffer: clCreateBuffer_fn,
    /// The address of `clCreateSubBuffer`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clCreateSubBuffer: clCreateSubBuffer_fn,
    /// The address of `clCreateImage`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clCreateImage: clCreateImage_fn,
    /// The address of `clCreatePipe`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clCreatePipe: clCreatePipe_fn,
    /// The address of `clCreateBufferWithProperties`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub clCreateBufferWithProperties: clCreateBufferWithProperties_fn,
    /// The address of `clCreateImageWithProperties`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub clCreateImageWithProperties: clCreateImageWithProperties_fn,
    /// The address of `clRetainMemObject`, or `None` if it is missing.
    pub clRetainMemObject: clRetainMemObject_fn,
    /// The address of `clReleaseMemObject`, or `None` if it is missing.
    pub clReleaseMemObject: clReleaseMemObject_fn,
    /// The address of `clGetSupportedImageFormats`, or `None` if it is missing.
    pub clGetSupportedImageFormats: clGetSupportedImageFormats_fn,
    /// The address of `clGetMemObjectInfo`, or `None` if it is missing.
    pub clGetMemObjectInfo: clGetMemObjectInfo_fn,
    /// The address of `clGetImageInfo`, or `None` if it is missing.
    pub clGetImageInfo: clGetImageInfo_fn,
    /// The address of `clGetPipeInfo`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clGetPipeInfo: clGetPipeInfo_fn,
    /// The address of `clSetMemObjectDestructorCallback`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clSetMemObjectDestructorCallback: clSetMemObjectDestructorCallback_fn,
    /// The address of `clSVMAlloc`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clSVMAlloc: clSVMAlloc_fn,
    /// The address of `clSVMFree`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clSVMFree: clSVMFree_fn,
    /// The address of `clCreateSamplerWithProperties`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clCreateSamplerWithProperties: clCreateSamplerWithProperties_fn,
    /// The address of `clRetainSampler`, or `None` if it is missing.
    pub clRetainSampler: clRetainSampler_fn,
    /// The address of `clReleaseSampler`, or `None` if it is missing.
    pub clReleaseSampler: clReleaseSampler_fn,
    /// The address of `clGetSamplerInfo`, or `None` if it is missing.
    pub clGetSamplerInfo: clGetSamplerInfo_fn,
    /// The address of `clCreateProgramWithSource`, or `None` if it is missing.
    pub clCreateProgramWithSource: clCreateProgramWithSource_fn,
    /// The address of `clCreateProgramWithBinary`, or `None` if it is missing.
    pub clCreateProgramWithBinary: clCreateProgramWithBinary_fn,
    /// The address of `clCreateProgramWithBuiltInKernels`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clCreateProgramWithBuiltInKernels: clCreateProgramWithBuiltInKernels_fn,
    /// The address of `clCreateProgramWithIL`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clCreateProgramWithIL: clCreateProgramWithIL_fn,
    /// The address of `clRetainProgram`, or `None` if it is missing.
    pub clRetainProgram: clRetainProgram_fn,
    /// The address of `clReleaseProgram`, or `None` if it is missing.
    pub clReleaseProgram: clReleaseProgram_fn,
    /// The address of `clBuildProgram`, or `None` if it is missing.
    pub clBuildProgram: clBuildProgram_fn,
    /// The address of `clCompileProgram`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clCompileProgram: clCompileProgram_fn,
    /// The address of `clLinkProgram`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clLinkProgram: clLinkProgram_fn,
    /// The address of `clSetProgramReleaseCallback`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_2")]
    pub clSetProgramReleaseCallback: clSetProgramReleaseCallback_fn,
    /// The address of `clSetProgramSpecializationConstant`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_2")]
    pub clSetProgramSpecializationConstant: clSetProgramSpecializationConstant_fn,
    /// The address of `clUnloadPlatformCompiler`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clUnloadPlatformCompiler: clUnloadPlatformCompiler_fn,
    /// The address of `clGetProgramInfo`, or `None` if it is missing.
    pub clGetProgramInfo: clGetProgramInfo_fn,
    /// The address of `clGetProgramBuildInfo`, or `None` if it is missing.
    pub clGetProgramBuildInfo: clGetProgramBuildInfo_fn,
    /// The address of `clCreateKernel`, or `None` if it is missing.
    pub clCreateKernel: clCreateKernel_fn,
    /// The address of `clCreateKernelsInProgram`, or `None` if it is missing.
    pub clCreateKernelsInProgram: clCreateKernelsInProgram_fn,
    /// The address of `clCloneKernel`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clCloneKernel: clCloneKernel_fn,
    /// The address of `clRetainKernel`, or `None` if it is missing.
    pub clRetainKernel: clRetainKernel_fn,
    /// The address of `clReleaseKernel`, or `None` if it is missing.
    pub clReleaseKernel: clReleaseKernel_fn,
    /// The address of `clSetKernelArg`, or `None` if it is missing.
    pub clSetKernelArg: clSetKernelArg_fn,
    /// The address of `clSetKernelArgSVMPointer`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clSetKernelArgSVMPointer: clSetKernelArgSVMPointer_fn,
    /// The address of `clSetKernelExecInfo`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clSetKernelExecInfo: clSetKernelExecInfo_fn,
    /// The address of `clGetKernelInfo`, or `None` if it is missing.
    pub clGetKernelInfo: clGetKernelInfo_fn,
    /// The address of `clGetKernelArgInfo`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clGetKernelArgInfo: clGetKernelArgInfo_fn,
    /// The address of `clGetKernelWorkGroupInfo`, or `None` if it is missing.
    pub clGetKernelWorkGroupInfo: clGetKernelWorkGroupInfo_fn,
    /// The address of `clGetKernelSubGroupInfo`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clGetKernelSubGroupInfo: clGetKernelSubGroupInfo_fn,
    /// The address of `clWaitForEvents`, or `None` if it is missing.
    pub clWaitForEvents: clWaitForEvents_fn,
    /// The address of `clGetEventInfo`, or `None` if it is missing.
    pub clGetEventInfo: clGetEventInfo_fn,
    /// The address of `clCreateUserEvent`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clCreateUserEvent: clCreateUserEvent_fn,
    /// The address of `clRetainEvent`, or `None` if it is missing.
    pub clRetainEvent: clRetainEvent_fn,
    /// The address of `clReleaseEvent`, or `None` if it is missing.
    pub clReleaseEvent: clReleaseEvent_fn,
    /// The address of `clSetUserEventStatus`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clSetUserEventStatus: clSetUserEventStatus_fn,
    /// The address of `clSetEventCallback`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clSetEventCallback: clSetEventCallback_fn,
    /// The address of `clGetEventProfilingInfo`, or `None` if it is missing.
    pub clGetEventProfilingInfo: clGetEventProfilingInfo_fn,
    /// The address of `clFlush`, or `None` if it is missing.
    pub clFlush: clFlush_fn,
    /// The address of `clFinish`, or `None` if it is missing.
    pub clFinish: clFinish_fn,
    /// The address of `clEnqueueReadBuffer`, or `None` if it is missing.
    pub clEnqueueReadBuffer: clEnqueueReadBuffer_fn,
    /// The address of `clEnqueueReadBufferRect`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clEnqueueReadBufferRect: clEnqueueReadBufferRect_fn,
    /// The address of `clEnqueueWriteBuffer`, or `None` if it is missing.
    pub clEnqueueWriteBuffer: clEnqueueWriteBuffer_fn,
    /// The address of `clEnqueueWriteBufferRect`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clEnqueueWriteBufferRect: clEnqueueWriteBufferRect_fn,
    /// The address of `clEnqueueFillBuffer`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clEnqueueFillBuffer: clEnqueueFillBuffer_fn,
    /// The address of `clEnqueueCopyBuffer`, or `None` if it is missing.
    pub clEnqueueCopyBuffer: clEnqueueCopyBuffer_fn,
    /// The address of `clEnqueueCopyBufferRect`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub clEnqueueCopyBufferRect: clEnqueueCopyBufferRect_fn,
    /// The address of `clEnqueueReadImage`, or `None` if it is missing.
    pub clEnqueueReadImage: clEnqueueReadImage_fn,
    /// The address of `clEnqueueWriteImage`, or `None` if it is missing.
    pub clEnqueueWriteImage: clEnqueueWriteImage_fn,
    /// The address of `clEnqueueFillImage`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clEnqueueFillImage: clEnqueueFillImage_fn,
    /// The address of `clEnqueueCopyImage`, or `None` if it is missing.
    pub clEnqueueCopyImage: clEnqueueCopyImage_fn,
    /// The address of `clEnqueueCopyImageToBuffer`, or `None` if it is missing.
    pub clEnqueueCopyImageToBuffer: clEnqueueCopyImageToBuffer_fn,
    /// The address of `clEnqueueCopyBufferToImage`, or `None` if it is missing.
    pub clEnqueueCopyBufferToImage: clEnqueueCopyBufferToImage_fn,
    /// The address of `clEnqueueMapBuffer`, or `None` if it is missing.
    pub clEnqueueMapBuffer: clEnqueueMapBuffer_fn,
    /// The address of `clEnqueueMapImage`, or `None` if it is missing.
    pub clEnqueueMapImage: clEnqueueMapImage_fn,
    /// The address of `clEnqueueUnmapMemObject`, or `None` if it is missing.
    pub clEnqueueUnmapMemObject: clEnqueueUnmapMemObject_fn,
    /// The address of `clEnqueueMigrateMemObjects`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clEnqueueMigrateMemObjects: clEnqueueMigrateMemObjects_fn,
    /// The address of `clEnqueueNDRangeKernel`, or `None` if it is missing.
    pub clEnqueueNDRangeKernel: clEnqueueNDRangeKernel_fn,
    /// The address of `clEnqueueNativeKernel`, or `None` if it is missing.
    pub clEnqueueNativeKernel: clEnqueueNativeKernel_fn,
    /// The address of `clEnqueueMarkerWithWaitList`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clEnqueueMarkerWithWaitList: clEnqueueMarkerWithWaitList_fn,
    /// The address of `clEnqueueBarrierWithWaitList`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clEnqueueBarrierWithWaitList: clEnqueueBarrierWithWaitList_fn,
    /// The address of `clEnqueueSVMFree`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clEnqueueSVMFree: clEnqueueSVMFree_fn,
    /// The address of `clEnqueueSVMMemcpy`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clEnqueueSVMMemcpy: clEnqueueSVMMemcpy_fn,
    /// The address of `clEnqueueSVMMemFill`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clEnqueueSVMMemFill: clEnqueueSVMMemFill_fn,
    /// The address of `clEnqueueSVMMap`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clEnqueueSVMMap: clEnqueueSVMMap_fn,
    /// The address of `clEnqueueSVMUnmap`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub clEnqueueSVMUnmap: clEnqueueSVMUnmap_fn,
    /// The address of `clEnqueueSVMMigrateMem`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub clEnqueueSVMMigrateMem: clEnqueueSVMMigrateMem_fn,
    /// The address of `clGetKernelSuggestedLocalWorkSize`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub clGetKernelSuggestedLocalWorkSize: clGetKernelSuggestedLocalWorkSize_fn,
    /// The address of `clGetExtensionFunctionAddressForPlatform`, or `None` if it is missing.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub clGetExtensionFunctionAddressForPlatform: clGetExtensionFunctionAddressForPlatform_fn,
    /// The address of `clSetCommandQueueProperty`, or `None` if it is missing.
    pub clSetCommandQueueProperty: clSetCommandQueueProperty_fn,
    /// The address of `clCreateImage2D`, or `None` if it is missing.
    pub clCreateImage2D: clCreateImage2D_fn,
    /// The address of `clCreateImage3D`, or `None` if it is missing.
    pub clCreateImage3D: clCreateImage3D_fn,
    /// The address of `clEnqueueMarker`, or `None` if it is missing.
    pub clEnqueueMarker: clEnqueueMarker_fn,
    /// The address of `clEnqueueWaitForEvents`, or `None` if it is missing.
    pub clEnqueueWaitForEvents: clEnqueueWaitForEvents_fn,
    /// The address of `clEnqueueBarrier`, or `None` if it is missing.
    pub clEnqueueBarrier: clEnqueueBarrier_fn,
    /// The address of `clUnloadCompiler`, or `None` if it is missing.
    pub clUnloadCompiler: clUnloadCompiler_fn,
    /// The address of `clGetExtensionFunctionAddress`, or `None` if it is missing.
    pub clGetExtensionFunctionAddress: clGetExtensionFunctionAddress_fn,
    /// The address of `clCreateCommandQueue`, or `None` if it is missing.
    pub clCreateCommandQueue: clCreateCommandQueue_fn,
    /// The address of `clCreateSampler`, or `None` if it is missing.
    pub clCreateSampler: clCreateSampler_fn,
    /// The address of `clEnqueueTask`, or `None` if it is missing.
    pub clEnqueueTask: clEnqueueTask_fn,
    #[allow(dead_code)] // Some feature sets leave it empty.
    exported: Extensions,
    #[allow(dead_code)] // Some feature sets leave it empty.
    ungated: Ungated,
}

clone_bitwise!(OpenCl);

// Each body is one unsafe operation, whose contract is the function's own.
#[allow(unsafe_op_in_unsafe_fn)]
impl OpenCl {
    /// # Safety
    /// `find` gives null, or the address of the function that it is asked for.
    #[inline]
    pub(crate) unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {
        const NAMES: &[&CStr] = &[
            c"clGetPlatformIDs",
            c"clGetPlatformInfo",
            c"clGetDeviceIDs",
            c"clGetDeviceInfo",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clCreateSubDevices",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clRetainDevice",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clReleaseDevice",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clSetDefaultDeviceCommandQueue",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clGetDeviceAndHostTimer",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clGetHostTimer",
            c"clCreateContext",
            c"clCreateContextFromType",
            c"clRetainContext",
            c"clReleaseContext",
            c"clGetContextInfo",
            #[cfg(feature = "CL_VERSION_3_0")]
            c"clSetContextDestructorCallback",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clCreateCommandQueueWithProperties",
            c"clRetainCommandQueue",
            c"clReleaseCommandQueue",
            c"clGetCommandQueueInfo",
            c"clCreateBuffer",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clCreateSubBuffer",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clCreateImage",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clCreatePipe",
            #[cfg(feature = "CL_VERSION_3_0")]
            c"clCreateBufferWithProperties",
            #[cfg(feature = "CL_VERSION_3_0")]
            c"clCreateImageWithProperties",
            c"clRetainMemObject",
            c"clReleaseMemObject",
            c"clGetSupportedImageFormats",
            c"clGetMemObjectInfo",
            c"clGetImageInfo",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clGetPipeInfo",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clSetMemObjectDestructorCallback",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clSVMAlloc",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clSVMFree",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clCreateSamplerWithProperties",
            c"clRetainSampler",
            c"clReleaseSampler",
            c"clGetSamplerInfo",
            c"clCreateProgramWithSource",
            c"clCreateProgramWithBinary",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clCreateProgramWithBuiltInKernels",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clCreateProgramWithIL",
            c"clRetainProgram",
            c"clReleaseProgram",
            c"clBuildProgram",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clCompileProgram",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clLinkProgram",
            #[cfg(feature = "CL_VERSION_2_2")]
            c"clSetProgramReleaseCallback",
            #[cfg(feature = "CL_VERSION_2_2")]
            c"clSetProgramSpecializationConstant",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clUnloadPlatformCompiler",
            c"clGetProgramInfo",
            c"clGetProgramBuildInfo",
            c"clCreateKernel",
            c"clCreateKernelsInProgram",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clCloneKernel",
            c"clRetainKernel",
            c"clReleaseKernel",
            c"clSetKernelArg",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clSetKernelArgSVMPointer",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clSetKernelExecInfo",
            c"clGetKernelInfo",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clGetKernelArgInfo",
            c"clGetKernelWorkGroupInfo",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clGetKernelSubGroupInfo",
            c"clWaitForEvents",
            c"clGetEventInfo",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clCreateUserEvent",
            c"clRetainEvent",
            c"clReleaseEvent",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clSetUserEventStatus",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clSetEventCallback",
            c"clGetEventProfilingInfo",
            c"clFlush",
            c"clFinish",
            c"clEnqueueReadBuffer",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clEnqueueReadBufferRect",
            c"clEnqueueWriteBuffer",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clEnqueueWriteBufferRect",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clEnqueueFillBuffer",
            c"clEnqueueCopyBuffer",
            #[cfg(feature = "CL_VERSION_1_1")]
            c"clEnqueueCopyBufferRect",
            c"clEnqueueReadImage",
            c"clEnqueueWriteImage",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clEnqueueFillImage",
            c"clEnqueueCopyImage",
            c"clEnqueueCopyImageToBuffer",
            c"clEnqueueCopyBufferToImage",
            c"clEnqueueMapBuffer",
            c"clEnqueueMapImage",
            c"clEnqueueUnmapMemObject",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clEnqueueMigrateMemObjects",
            c"clEnqueueNDRangeKernel",
            c"clEnqueueNativeKernel",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clEnqueueMarkerWithWaitList",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clEnqueueBarrierWithWaitList",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clEnqueueSVMFree",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clEnqueueSVMMemcpy",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clEnqueueSVMMemFill",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clEnqueueSVMMap",
            #[cfg(feature = "CL_VERSION_2_0")]
            c"clEnqueueSVMUnmap",
            #[cfg(feature = "CL_VERSION_2_1")]
            c"clEnqueueSVMMigrateMem",
            #[cfg(feature = "CL_VERSION_3_1")]
            c"clGetKernelSuggestedLocalWorkSize",
            #[cfg(feature = "CL_VERSION_1_2")]
            c"clGetExtensionFunctionAddressForPlatform",
            c"clSetCommandQueueProperty",
            c"clCreateImage2D",
            c"clCreateImage3D",
            c"clEnqueueMarker",
            c"clEnqueueWaitForEvents",
            c"clEnqueueBarrier",
            c"clUnloadCompiler",
            c"clGetExtensionFunctionAddress",
            c"clCreateCommandQueue",
            c"clCreateSampler",
            c"clEnqueueTask",
        ];
        #[allow(unused_mut)]
        let mut table: Self = crate::extensions::filled(NAMES, find);
        table.exported = Extensions::fill(find);
        table.ungated = Ungated::fill(find);
        table
    }
    /// Lists the installed platforms; call it with a null array first to learn how many there are.
    ///
    /// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetPlatformIDs`](crate::api::clGetPlatformIDs#safety).
    #[inline]
    pub unsafe fn clGetPlatformIDs(&self, num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int {
        match self.clGetPlatformIDs { Some(__f) => __f(num_entries, platforms, num_platforms), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a platform, such as its name or version; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetPlatformInfo`](crate::api::clGetPlatformInfo#safety).
    #[inline]
    pub unsafe fn clGetPlatformInfo(&self, platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetPlatformInfo { Some(__f) => __f(platform, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists a platform's devices of the given types; finding none is an error, `CL_DEVICE_NOT_FOUND`.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceIDs`](crate::api::clGetDeviceIDs#safety).
    #[inline]
    pub unsafe fn clGetDeviceIDs(&self, platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int {
        match self.clGetDeviceIDs { Some(__f) => __f(platform, device_type, num_entries, devices, num_devices), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one limit, capability or name of a device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceInfo`](crate::api::clGetDeviceInfo#safety).
    #[inline]
    pub unsafe fn clGetDeviceInfo(&self, device: cl_device_id, param_name: cl_device_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetDeviceInfo { Some(__f) => __f(device, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Splits a device into sub-devices, each with compute units of its own.
    ///
    /// Release what it puts in `out_devices` with `clReleaseDevice`. It can fail with `CL_DEVICE_PARTITION_FAILED`, `CL_INVALID_DEVICE`, `CL_INVALID_DEVICE_PARTITION_COUNT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateSubDevices`](crate::api::clCreateSubDevices#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clCreateSubDevices(&self, in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int {
        match self.clCreateSubDevices { Some(__f) => __f(in_device, properties, num_devices, out_devices, num_devices_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Adds a reference to a sub-device; on a root device it succeeds and changes nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clRetainDevice`](crate::api::clRetainDevice#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clRetainDevice(&self, device: cl_device_id) -> cl_int {
        match self.clRetainDevice { Some(__f) => __f(device), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a sub-device; on a root device it succeeds and changes nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clReleaseDevice`](crate::api::clReleaseDevice#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clReleaseDevice(&self, device: cl_device_id) -> cl_int {
        match self.clReleaseDevice { Some(__f) => __f(device), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Makes another on-device queue the default one that kernels enqueue to.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clSetDefaultDeviceCommandQueue`](crate::api::clSetDefaultDeviceCommandQueue#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clSetDefaultDeviceCommandQueue(&self, context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int {
        match self.clSetDefaultDeviceCommandQueue { Some(__f) => __f(context, device, command_queue), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Samples the device's and the host's clocks at nearly the same moment, both in nanoseconds.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clGetDeviceAndHostTimer`](crate::api::clGetDeviceAndHostTimer#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clGetDeviceAndHostTimer(&self, device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int {
        match self.clGetDeviceAndHostTimer { Some(__f) => __f(device, device_timestamp, host_timestamp), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads the host's clock quickly, in nanoseconds, comparable to the host timestamp of `clGetDeviceAndHostTimer`.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clGetHostTimer`](crate::api::clGetHostTimer#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clGetHostTimer(&self, device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int {
        match self.clGetHostTimer { Some(__f) => __f(device, host_timestamp), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a context over the listed devices, which all belong to one platform.
    ///
    /// Release the result with `clReleaseContext`. It can fail with `CL_DEVICE_NOT_AVAILABLE`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateContext`](crate::api::clCreateContext#safety).
    #[inline]
    pub unsafe fn clCreateContext(&self, properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context {
        match self.clCreateContext { Some(__f) => __f(properties, num_devices, devices, pfn_notify, user_data, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a context over a platform's devices of the given types; name the platform in the properties.
    ///
    /// Release the result with `clReleaseContext`. It can fail with `CL_DEVICE_NOT_AVAILABLE`, `CL_DEVICE_NOT_FOUND`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateContextFromType`](crate::api::clCreateContextFromType#safety).
    #[inline]
    pub unsafe fn clCreateContextFromType(&self, properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context {
        match self.clCreateContextFromType { Some(__f) => __f(properties, device_type, pfn_notify, user_data, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a context, to be dropped with `clReleaseContext`.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainContext`](crate::api::clRetainContext#safety).
    #[inline]
    pub unsafe fn clRetainContext(&self, context: cl_context) -> cl_int {
        match self.clRetainContext { Some(__f) => __f(context), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a context, which is freed once it has no references and no objects left.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseContext`](crate::api::clReleaseContext#safety).
    #[inline]
    pub unsafe fn clReleaseContext(&self, context: cl_context) -> cl_int {
        match self.clReleaseContext { Some(__f) => __f(context), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a context, such as its devices; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetContextInfo`](crate::api::clGetContextInfo#safety).
    #[inline]
    pub unsafe fn clGetContextInfo(&self, context: cl_context, param_name: cl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetContextInfo { Some(__f) => __f(context, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Registers a function to run when the context is destroyed; the last one registered runs first.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html). Since OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clSetContextDestructorCallback`](crate::api::clSetContextDestructorCallback#safety).
    #[cfg(feature = "CL_VERSION_3_0")]
    #[inline]
    pub unsafe fn clSetContextDestructorCallback(&self, context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clSetContextDestructorCallback { Some(__f) => __f(context, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a queue for one device from a property list; with null, an in-order host queue.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateCommandQueueWithProperties`](crate::api::clCreateCommandQueueWithProperties#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clCreateCommandQueueWithProperties(&self, context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue {
        match self.clCreateCommandQueueWithProperties { Some(__f) => __f(context, device, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a queue, to be dropped with `clReleaseCommandQueue`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainCommandQueue`](crate::api::clRetainCommandQueue#safety).
    #[inline]
    pub unsafe fn clRetainCommandQueue(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clRetainCommandQueue { Some(__f) => __f(command_queue), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Flushes a queue and drops a reference to it; do not rely on this to wait for its commands.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseCommandQueue`](crate::api::clReleaseCommandQueue#safety).
    #[inline]
    pub unsafe fn clReleaseCommandQueue(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clReleaseCommandQueue { Some(__f) => __f(command_queue), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a queue, such as its device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetCommandQueueInfo`](crate::api::clGetCommandQueueInfo#safety).
    #[inline]
    pub unsafe fn clGetCommandQueueInfo(&self, command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetCommandQueueInfo { Some(__f) => __f(command_queue, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a buffer of `size` bytes, whose contents are undefined unless `host_ptr` supplies them.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateBuffer`](crate::api::clCreateBuffer#safety).
    #[inline]
    pub unsafe fn clCreateBuffer(&self, context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateBuffer { Some(__f) => __f(context, flags, size, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a view of a part of a buffer, with the same storage; the parent cannot be a sub-buffer.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clCreateSubBuffer`](crate::api::clCreateSubBuffer#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clCreateSubBuffer(&self, buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateSubBuffer { Some(__f) => __f(buffer, flags, buffer_create_type, buffer_create_info, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image or an array of images, from a pixel format and a description of its shape.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateImage`](crate::api::clCreateImage#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clCreateImage(&self, context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateImage { Some(__f) => __f(context, flags, image_format, image_desc, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a pipe, a queue of packets that only kernels can reach; the packet size is in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PIPE_SIZE`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clCreatePipe`](crate::api::clCreatePipe#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clCreatePipe(&self, context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreatePipe { Some(__f) => __f(context, flags, pipe_packet_size, pipe_max_packets, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a buffer of `size` bytes, with a property list for extensions such as imported memory.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html). Since OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateBufferWithProperties`](crate::api::clCreateBufferWithProperties#safety).
    #[cfg(feature = "CL_VERSION_3_0")]
    #[inline]
    pub unsafe fn clCreateBufferWithProperties(&self, context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateBufferWithProperties { Some(__f) => __f(context, properties, flags, size, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates an image, with a property list for extensions such as imported memory.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html). Since OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateImageWithProperties`](crate::api::clCreateImageWithProperties#safety).
    #[cfg(feature = "CL_VERSION_3_0")]
    #[inline]
    pub unsafe fn clCreateImageWithProperties(&self, context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateImageWithProperties { Some(__f) => __f(context, properties, flags, image_format, image_desc, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a buffer, image or pipe, to be dropped with `clReleaseMemObject`.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainMemObject`](crate::api::clRetainMemObject#safety).
    #[inline]
    pub unsafe fn clRetainMemObject(&self, memobj: cl_mem) -> cl_int {
        match self.clRetainMemObject { Some(__f) => __f(memobj), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a memory object, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseMemObject`](crate::api::clReleaseMemObject#safety).
    #[inline]
    pub unsafe fn clReleaseMemObject(&self, memobj: cl_mem) -> cl_int {
        match self.clReleaseMemObject { Some(__f) => __f(memobj), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Lists the pixel formats usable for one shape and access, on at least one device of a context.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetSupportedImageFormats`](crate::api::clGetSupportedImageFormats#safety).
    #[inline]
    pub unsafe fn clGetSupportedImageFormats(&self, context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int {
        match self.clGetSupportedImageFormats { Some(__f) => __f(context, flags, image_type, num_entries, image_formats, num_image_formats), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact that buffers, images and pipes all have, such as the size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetMemObjectInfo`](crate::api::clGetMemObjectInfo#safety).
    #[inline]
    pub unsafe fn clGetMemObjectInfo(&self, memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetMemObjectInfo { Some(__f) => __f(memobj, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact that only images have, such as the width or the format; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetImageInfo`](crate::api::clGetImageInfo#safety).
    #[inline]
    pub unsafe fn clGetImageInfo(&self, image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetImageInfo { Some(__f) => __f(image, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact that only pipes have, such as the packet size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clGetPipeInfo`](crate::api::clGetPipeInfo#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clGetPipeInfo(&self, pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetPipeInfo { Some(__f) => __f(pipe, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Registers a function to run as a memory object is destroyed, when its `host_ptr` can be freed.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clSetMemObjectDestructorCallback`](crate::api::clSetMemObjectDestructorCallback#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clSetMemObjectDestructorCallback(&self, memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clSetMemObjectDestructorCallback { Some(__f) => __f(memobj, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Allocates memory at one address for host and devices, with size and alignment in bytes; null on failure.
    ///
    /// Release the result with `clSVMFree`. It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSVMAlloc`](crate::api::clSVMAlloc#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clSVMAlloc(&self, context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint) -> *mut c_void {
        match self.clSVMAlloc { Some(__f) => __f(context, flags, size, alignment), _ => crate::extensions::missing(core::ptr::null_mut()) }
    }
    /// Frees shared virtual memory without waiting for commands that use it, so finish those first.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSVMFree`](crate::api::clSVMFree#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clSVMFree(&self, context: cl_context, svm_pointer: *mut c_void) {
        match self.clSVMFree { Some(__f) => __f(context, svm_pointer), _ => crate::extensions::missing(()) }
    }
    /// Creates a sampler from a property list; null gives normalized coordinates, border color and nearest pixel.
    ///
    /// Release the result with `clReleaseSampler`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateSamplerWithProperties`](crate::api::clCreateSamplerWithProperties#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clCreateSamplerWithProperties(&self, context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler {
        match self.clCreateSamplerWithProperties { Some(__f) => __f(context, sampler_properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a sampler, to be dropped with `clReleaseSampler`.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainSampler`](crate::api::clRetainSampler#safety).
    #[inline]
    pub unsafe fn clRetainSampler(&self, sampler: cl_sampler) -> cl_int {
        match self.clRetainSampler { Some(__f) => __f(sampler), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a sampler, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseSampler`](crate::api::clReleaseSampler#safety).
    #[inline]
    pub unsafe fn clReleaseSampler(&self, sampler: cl_sampler) -> cl_int {
        match self.clReleaseSampler { Some(__f) => __f(sampler), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one setting of a sampler, or its context; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetSamplerInfo`](crate::api::clGetSamplerInfo#safety).
    #[inline]
    pub unsafe fn clGetSamplerInfo(&self, sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetSamplerInfo { Some(__f) => __f(sampler, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a program from pieces of source text, not yet compiled; lengths are in bytes, 0 for a C string.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithSource`](crate::api::clCreateProgramWithSource#safety).
    #[inline]
    pub unsafe fn clCreateProgramWithSource(&self, context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithSource { Some(__f) => __f(context, count, strings, lengths, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a program from one saved binary per device, of lengths in bytes; it must still be built.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_BINARY`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithBinary`](crate::api::clCreateProgramWithBinary#safety).
    #[inline]
    pub unsafe fn clCreateProgramWithBinary(&self, context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithBinary { Some(__f) => __f(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a program from kernels that come with the devices, their names separated by semicolons.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithBuiltInKernels`](crate::api::clCreateProgramWithBuiltInKernels#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clCreateProgramWithBuiltInKernels(&self, context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithBuiltInKernels { Some(__f) => __f(context, num_devices, device_list, kernel_names, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a program from a SPIR-V module or other IL, still to be built; the length is in bytes.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clCreateProgramWithIL`](crate::api::clCreateProgramWithIL#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clCreateProgramWithIL(&self, context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program {
        match self.clCreateProgramWithIL { Some(__f) => __f(context, il, length, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a program, to be dropped with `clReleaseProgram`.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainProgram`](crate::api::clRetainProgram#safety).
    #[inline]
    pub unsafe fn clRetainProgram(&self, program: cl_program) -> cl_int {
        match self.clRetainProgram { Some(__f) => __f(program), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a program, which is freed once it has no references and no kernels left.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseProgram`](crate::api::clReleaseProgram#safety).
    #[inline]
    pub unsafe fn clReleaseProgram(&self, program: cl_program) -> cl_int {
        match self.clReleaseProgram { Some(__f) => __f(program), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Compiles and links a program for its devices; on failure, `CL_PROGRAM_BUILD_LOG` says why.
    ///
    /// It can fail with `CL_BUILD_PROGRAM_FAILURE`, `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_BINARY`, `CL_INVALID_BUILD_OPTIONS`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clBuildProgram`](crate::api::clBuildProgram#safety).
    #[inline]
    pub unsafe fn clBuildProgram(&self, program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clBuildProgram { Some(__f) => __f(program, num_devices, device_list, options, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Compiles a program without linking it, optionally with other programs as its headers.
    ///
    /// It can fail with `CL_COMPILER_NOT_AVAILABLE`, `CL_COMPILE_PROGRAM_FAILURE`, `CL_INVALID_COMPILER_OPTIONS`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCompileProgram`](crate::api::clCompileProgram#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clCompileProgram(&self, program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clCompileProgram { Some(__f) => __f(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Links compiled programs into a new one, which can be non-null, and need releasing, even on failure.
    ///
    /// Release the result with `clReleaseProgram`. A result that is not null must be released even if it comes with an error. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_LINKER_OPTIONS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_LINKER_NOT_AVAILABLE`, `CL_LINK_PROGRAM_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clLinkProgram`](crate::api::clLinkProgram#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clLinkProgram(&self, context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program {
        match self.clLinkProgram { Some(__f) => __f(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Registers a function to run after a program's global destructors; only 2.2 devices must support it.
    ///
    /// It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html). Since OpenCL 2.2. Deprecated since OpenCL 3.0.
    /// # Safety
    /// The conditions are those of [`api::clSetProgramReleaseCallback`](crate::api::clSetProgramReleaseCallback#safety).
    #[cfg(feature = "CL_VERSION_2_2")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_3_0"), deprecated = "since OpenCL 3.0")]
    #[inline]
    pub unsafe fn clSetProgramReleaseCallback(&self, program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clSetProgramReleaseCallback { Some(__f) => __f(program, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets a SPIR-V specialization constant for later builds; the size is in bytes, 1 for a boolean.
    ///
    /// It can fail with `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_SPEC_ID`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html). Since OpenCL 2.2.
    /// # Safety
    /// The conditions are those of [`api::clSetProgramSpecializationConstant`](crate::api::clSetProgramSpecializationConstant#safety).
    #[cfg(feature = "CL_VERSION_2_2")]
    #[inline]
    pub unsafe fn clSetProgramSpecializationConstant(&self, program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void) -> cl_int {
        match self.clSetProgramSpecializationConstant { Some(__f) => __f(program, spec_id, spec_size, spec_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Hints that a platform can free its compiler's resources; the next build loads it again.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clUnloadPlatformCompiler`](crate::api::clUnloadPlatformCompiler#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clUnloadPlatformCompiler(&self, platform: cl_platform_id) -> cl_int {
        match self.clUnloadPlatformCompiler { Some(__f) => __f(platform), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a program, such as its binaries or kernel names; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetProgramInfo`](crate::api::clGetProgramInfo#safety).
    #[inline]
    pub unsafe fn clGetProgramInfo(&self, program: cl_program, param_name: cl_program_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetProgramInfo { Some(__f) => __f(program, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads the log, status or options of a program's last build for one device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetProgramBuildInfo`](crate::api::clGetProgramBuildInfo#safety).
    #[inline]
    pub unsafe fn clGetProgramBuildInfo(&self, program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetProgramBuildInfo { Some(__f) => __f(program, device, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a kernel from the `__kernel` function of the given name in a built program.
    ///
    /// Release the result with `clReleaseKernel`. It can fail with `CL_INVALID_KERNEL_DEFINITION`, `CL_INVALID_KERNEL_NAME`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateKernel`](crate::api::clCreateKernel#safety).
    #[inline]
    pub unsafe fn clCreateKernel(&self, program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel {
        match self.clCreateKernel { Some(__f) => __f(program, kernel_name, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a kernel for each `__kernel` function of a built program; release every one.
    ///
    /// Release what it puts in `kernels` with `clReleaseKernel`. It can fail with `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateKernelsInProgram`](crate::api::clCreateKernelsInProgram#safety).
    #[inline]
    pub unsafe fn clCreateKernelsInProgram(&self, program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int {
        match self.clCreateKernelsInProgram { Some(__f) => __f(program, num_kernels, kernels, num_kernels_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Copies a kernel with its current arguments, such as for another thread; one thread at a time per kernel.
    ///
    /// Release the result with `clReleaseKernel`. It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clCloneKernel`](crate::api::clCloneKernel#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clCloneKernel(&self, source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel {
        match self.clCloneKernel { Some(__f) => __f(source_kernel, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to a kernel, to be dropped with `clReleaseKernel`.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainKernel`](crate::api::clRetainKernel#safety).
    #[inline]
    pub unsafe fn clRetainKernel(&self, kernel: cl_kernel) -> cl_int {
        match self.clRetainKernel { Some(__f) => __f(kernel), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to a kernel, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseKernel`](crate::api::clReleaseKernel#safety).
    #[inline]
    pub unsafe fn clReleaseKernel(&self, kernel: cl_kernel) -> cl_int {
        match self.clReleaseKernel { Some(__f) => __f(kernel), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets an argument to the `arg_size` bytes at `arg_value` (a buffer's are its `cl_mem`); one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_KERNEL`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_SAMPLER`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelArg`](crate::api::clSetKernelArg#safety).
    #[inline]
    pub unsafe fn clSetKernelArg(&self, kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void) -> cl_int {
        match self.clSetKernelArg { Some(__f) => __f(kernel, arg_index, arg_size, arg_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelArgSVMPointer`](crate::api::clSetKernelArgSVMPointer#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clSetKernelArgSVMPointer(&self, kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int {
        match self.clSetKernelArgSVMPointer { Some(__f) => __f(kernel, arg_index, arg_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Declares what a kernel reaches besides its arguments, such as SVM; one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clSetKernelExecInfo`](crate::api::clSetKernelExecInfo#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clSetKernelExecInfo(&self, kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize, param_value: *const c_void) -> cl_int {
        match self.clSetKernelExecInfo { Some(__f) => __f(kernel, param_name, param_value_size, param_value), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about a kernel that holds on every device, such as its name; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelInfo`](crate::api::clGetKernelInfo#safety).
    #[inline]
    pub unsafe fn clGetKernelInfo(&self, kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelInfo { Some(__f) => __f(kernel, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads how one argument was declared; build the program from source with `-cl-kernel-arg-info` first.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelArgInfo`](crate::api::clGetKernelArgInfo#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clGetKernelArgInfo(&self, kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelArgInfo { Some(__f) => __f(kernel, arg_indx, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads a kernel's work-group limits or memory use on one device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelWorkGroupInfo`](crate::api::clGetKernelWorkGroupInfo#safety).
    #[inline]
    pub unsafe fn clGetKernelWorkGroupInfo(&self, kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelWorkGroupInfo { Some(__f) => __f(kernel, device, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads how a kernel's work-groups divide into sub-groups on one device; some queries take an input.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelSubGroupInfo`](crate::api::clGetKernelSubGroupInfo#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clGetKernelSubGroupInfo(&self, kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetKernelSubGroupInfo { Some(__f) => __f(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Blocks the calling thread until each listed event has completed or failed; an empty list is an error.
    ///
    /// It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clWaitForEvents`](crate::api::clWaitForEvents#safety).
    #[inline]
    pub unsafe fn clWaitForEvents(&self, num_events: cl_uint, event_list: *const cl_event) -> cl_int {
        match self.clWaitForEvents { Some(__f) => __f(num_events, event_list), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads one fact about an event, such as its status; polling it does not synchronize memory.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetEventInfo`](crate::api::clGetEventInfo#safety).
    #[inline]
    pub unsafe fn clGetEventInfo(&self, event: cl_event, param_name: cl_event_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetEventInfo { Some(__f) => __f(event, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates an event that the host completes, with `clSetUserEventStatus`, to hold commands back.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clCreateUserEvent`](crate::api::clCreateUserEvent#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clCreateUserEvent(&self, context: cl_context, errcode_ret: *mut cl_int) -> cl_event {
        match self.clCreateUserEvent { Some(__f) => __f(context, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Adds a reference to an event, to be dropped with `clReleaseEvent`.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clRetainEvent`](crate::api::clRetainEvent#safety).
    #[inline]
    pub unsafe fn clRetainEvent(&self, event: cl_event) -> cl_int {
        match self.clRetainEvent { Some(__f) => __f(event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Drops a reference to an event without stopping its command; every event that a call returns needs this.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clReleaseEvent`](crate::api::clReleaseEvent#safety).
    #[inline]
    pub unsafe fn clReleaseEvent(&self, event: cl_event) -> cl_int {
        match self.clReleaseEvent { Some(__f) => __f(event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Completes a user event, once only; a negative status aborts the commands that wait on it.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clSetUserEventStatus`](crate::api::clSetUserEventStatus#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clSetUserEventStatus(&self, event: cl_event, execution_status: cl_int) -> cl_int {
        match self.clSetUserEventStatus { Some(__f) => __f(event, execution_status), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Registers a function, which must not block, to run on any thread when an event reaches a status.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clSetEventCallback`](crate::api::clSetEventCallback#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clSetEventCallback(&self, event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int {
        match self.clSetEventCallback { Some(__f) => __f(event, command_exec_callback_type, pfn_notify, user_data), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reads a timestamp of a finished command, in nanoseconds; its queue needs `CL_QUEUE_PROFILING_ENABLE`.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_PROFILING_INFO_NOT_AVAILABLE`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clGetEventProfilingInfo`](crate::api::clGetEventProfilingInfo#safety).
    #[inline]
    pub unsafe fn clGetEventProfilingInfo(&self, event: cl_event, param_name: cl_profiling_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int {
        match self.clGetEventProfilingInfo { Some(__f) => __f(event, param_name, param_value_size, param_value, param_value_size_ret), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Submits a queue's commands to the device, without waiting for them to finish.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clFlush`](crate::api::clFlush#safety).
    #[inline]
    pub unsafe fn clFlush(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clFlush { Some(__f) => __f(command_queue), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Blocks the calling thread until everything enqueued so far on a queue has finished.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clFinish`](crate::api::clFinish#safety).
    #[inline]
    pub unsafe fn clFinish(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clFinish { Some(__f) => __f(command_queue), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy from a buffer to the host, with offset and size in bytes; leave `ptr` alone until it is done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReadBuffer`](crate::api::clEnqueueReadBuffer#safety).
    #[inline]
    pub unsafe fn clEnqueueReadBuffer(&self, command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReadBuffer { Some(__f) => __f(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a block copy from a buffer to the host; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReadBufferRect`](crate::api::clEnqueueReadBufferRect#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clEnqueueReadBufferRect(&self, command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReadBufferRect { Some(__f) => __f(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy from the host to a buffer, with offset and size in bytes; leave `ptr` intact until it is done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWriteBuffer`](crate::api::clEnqueueWriteBuffer#safety).
    #[inline]
    pub unsafe fn clEnqueueWriteBuffer(&self, command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: usize, size: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWriteBuffer { Some(__f) => __f(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a block copy from the host to a buffer; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWriteBufferRect`](crate::api::clEnqueueWriteBufferRect#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clEnqueueWriteBufferRect(&self, command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWriteBufferRect { Some(__f) => __f(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a fill with a repeated pattern; offset and size are in bytes, and multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueFillBuffer`](crate::api::clEnqueueFillBuffer#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clEnqueueFillBuffer(&self, command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueFillBuffer { Some(__f) => __f(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCopyBuffer`](crate::api::clEnqueueCopyBuffer#safety).
    #[inline]
    pub unsafe fn clEnqueueCopyBuffer(&self, command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCopyBuffer { Some(__f) => __f(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html). Since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCopyBufferRect`](crate::api::clEnqueueCopyBufferRect#safety).
    #[cfg(feature = "CL_VERSION_1_1")]
    #[inline]
    pub unsafe fn clEnqueueCopyBufferRect(&self, command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCopyBufferRect { Some(__f) => __f(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy from an image to the host; origin and region are in pixels, pitches in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueReadImage`](crate::api::clEnqueueReadImage#safety).
    #[inline]
    pub unsafe fn clEnqueueReadImage(&self, command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const usize, region: *const usize, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueReadImage { Some(__f) => __f(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy from the host to an image; origin and region are in pixels, pitches in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWriteImage`](crate::api::clEnqueueWriteImage#safety).
    #[inline]
    pub unsafe fn clEnqueueWriteImage(&self, command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const usize, region: *const usize, input_row_pitch: usize, input_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueWriteImage { Some(__f) => __f(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueFillImage`](crate::api::clEnqueueFillImage#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clEnqueueFillImage(&self, command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueFillImage { Some(__f) => __f(command_queue, image, fill_color, origin, region, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy between images of one format; origins and region are in pixels.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCopyImage`](crate::api::clEnqueueCopyImage#safety).
    #[inline]
    pub unsafe fn clEnqueueCopyImage(&self, command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCopyImage { Some(__f) => __f(command_queue, src_image, dst_image, src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCopyImageToBuffer`](crate::api::clEnqueueCopyImageToBuffer#safety).
    #[inline]
    pub unsafe fn clEnqueueCopyImageToBuffer(&self, command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCopyImageToBuffer { Some(__f) => __f(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueCopyBufferToImage`](crate::api::clEnqueueCopyBufferToImage#safety).
    #[inline]
    pub unsafe fn clEnqueueCopyBufferToImage(&self, command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueCopyBufferToImage { Some(__f) => __f(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a mapping for the host, with offset and size in bytes; use the pointer only once it is done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMapBuffer`](crate::api::clEnqueueMapBuffer#safety).
    #[inline]
    pub unsafe fn clEnqueueMapBuffer(&self, command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clEnqueueMapBuffer { Some(__f) => __f(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues a mapping of a region, in pixels, for the host; step by the pitches it reports, in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMapImage`](crate::api::clEnqueueMapImage#safety).
    #[inline]
    pub unsafe fn clEnqueueMapImage(&self, command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const usize, region: *const usize, image_row_pitch: *mut usize, image_slice_pitch: *mut usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void {
        match self.clEnqueueMapImage { Some(__f) => __f(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list, event_wait_list, event, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues the end of a mapping, which hands the host's writes back; the pointer is then invalid.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueUnmapMemObject`](crate::api::clEnqueueUnmapMemObject#safety).
    #[inline]
    pub unsafe fn clEnqueueUnmapMemObject(&self, command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueUnmapMemObject { Some(__f) => __f(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMigrateMemObjects`](crate::api::clEnqueueMigrateMemObjects#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clEnqueueMigrateMemObjects(&self, command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMigrateMemObjects { Some(__f) => __f(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a kernel over a grid; the global size counts work-items, not work-groups.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueNDRangeKernel`](crate::api::clEnqueueNDRangeKernel#safety).
    #[inline]
    pub unsafe fn clEnqueueNDRangeKernel(&self, command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueNDRangeKernel { Some(__f) => __f(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a host function with a copy of its arguments; the device needs `CL_EXEC_NATIVE_KERNEL`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueNativeKernel`](crate::api::clEnqueueNativeKernel#safety).
    #[inline]
    pub unsafe fn clEnqueueNativeKernel(&self, command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueNativeKernel { Some(__f) => __f(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues an event that completes after the listed ones or, with none, after all earlier commands.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMarkerWithWaitList`](crate::api::clEnqueueMarkerWithWaitList#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clEnqueueMarkerWithWaitList(&self, command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMarkerWithWaitList { Some(__f) => __f(command_queue, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Holds later commands back until the listed events or, with none, all earlier commands are done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueBarrierWithWaitList`](crate::api::clEnqueueBarrierWithWaitList#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clEnqueueBarrierWithWaitList(&self, command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueBarrierWithWaitList { Some(__f) => __f(command_queue, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMFree`](crate::api::clEnqueueSVMFree#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clEnqueueSVMFree(&self, command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMFree { Some(__f) => __f(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a copy of `size` bytes between addresses in SVM or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMemcpy`](crate::api::clEnqueueSVMMemcpy#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clEnqueueSVMMemcpy(&self, command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMemcpy { Some(__f) => __f(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMemFill`](crate::api::clEnqueueSVMMemFill#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clEnqueueSVMMemFill(&self, command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMemFill { Some(__f) => __f(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the start of host access to `size` bytes of SVM, as the coarse-grained kind requires.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMap`](crate::api::clEnqueueSVMMap#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clEnqueueSVMMap(&self, command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMap { Some(__f) => __f(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues the end of the host access that `clEnqueueSVMMap` began, so that kernels can use the memory.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html). Since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMUnmap`](crate::api::clEnqueueSVMUnmap#safety).
    #[cfg(feature = "CL_VERSION_2_0")]
    #[inline]
    pub unsafe fn clEnqueueSVMUnmap(&self, command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMUnmap { Some(__f) => __f(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Enqueues a move of SVM to a device or the host; sizes are in bytes, 0 for a whole allocation.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html). Since OpenCL 2.1.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueSVMMigrateMem`](crate::api::clEnqueueSVMMigrateMem#safety).
    #[cfg(feature = "CL_VERSION_2_1")]
    #[inline]
    pub unsafe fn clEnqueueSVMMigrateMem(&self, command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueSVMMigrateMem { Some(__f) => __f(command_queue, num_svm_pointers, svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html). Since OpenCL 3.1.
    /// # Safety
    /// The conditions are those of [`api::clGetKernelSuggestedLocalWorkSize`](crate::api::clGetKernelSuggestedLocalWorkSize#safety).
    #[cfg(feature = "CL_VERSION_3_1")]
    #[inline]
    pub unsafe fn clGetKernelSuggestedLocalWorkSize(&self, command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int {
        match self.clGetKernelSuggestedLocalWorkSize { Some(__f) => __f(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Looks up a platform's extension function by name; a non-null result is no proof of support.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html). Since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetExtensionFunctionAddressForPlatform`](crate::api::clGetExtensionFunctionAddressForPlatform#safety).
    #[cfg(feature = "CL_VERSION_1_2")]
    #[inline]
    pub unsafe fn clGetExtensionFunctionAddressForPlatform(&self, platform: cl_platform_id, func_name: *const c_char) -> *mut c_void {
        match self.clGetExtensionFunctionAddressForPlatform { Some(__f) => __f(platform, func_name), _ => crate::extensions::missing(core::ptr::null_mut()) }
    }
    /// Turns flags of an existing queue on or off; only OpenCL 1.0 devices have to support it.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_OPERATION`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html). Since OpenCL 1.0. Deprecated since OpenCL 1.1.
    /// # Safety
    /// The conditions are those of [`api::clSetCommandQueueProperty`](crate::api::clSetCommandQueueProperty#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_1"), deprecated = "since OpenCL 1.1")]
    #[inline]
    pub unsafe fn clSetCommandQueueProperty(&self, command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int {
        match self.clSetCommandQueueProperty { Some(__f) => __f(command_queue, properties, enable, old_properties), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Creates a two-dimensional image; its extent is in pixels and its row pitch in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateImage2D`](crate::api::clCreateImage2D#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clCreateImage2D(&self, context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateImage2D { Some(__f) => __f(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a three-dimensional image of depth 2 or more; its extent is in pixels, its pitches in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clCreateImage3D`](crate::api::clCreateImage3D#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clCreateImage3D(&self, context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem {
        match self.clCreateImage3D { Some(__f) => __f(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues an event that completes after all earlier commands of the queue, and holds nothing back.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueMarker`](crate::api::clEnqueueMarker#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clEnqueueMarker(&self, command_queue: cl_command_queue, event: *mut cl_event) -> cl_int {
        match self.clEnqueueMarker { Some(__f) => __f(command_queue, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Holds a queue's later commands back until the listed events are done; the host does not wait.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueWaitForEvents`](crate::api::clEnqueueWaitForEvents#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clEnqueueWaitForEvents(&self, command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int {
        match self.clEnqueueWaitForEvents { Some(__f) => __f(command_queue, num_events, event_list), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Holds a queue's later commands back until all its earlier ones have finished.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueBarrier`](crate::api::clEnqueueBarrier#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clEnqueueBarrier(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clEnqueueBarrier { Some(__f) => __f(command_queue), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Hints that the compiler's resources can be freed; through an ICD loader it does nothing.
    ///
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clUnloadCompiler`](crate::api::clUnloadCompiler#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clUnloadCompiler(&self) -> cl_int {
        match self.clUnloadCompiler { Some(__f) => __f(), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    /// Looks up an extension function by name alone, which is ambiguous where there are several platforms.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// The conditions are those of [`api::clGetExtensionFunctionAddress`](crate::api::clGetExtensionFunctionAddress#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[inline]
    pub unsafe fn clGetExtensionFunctionAddress(&self, func_name: *const c_char) -> *mut c_void {
        match self.clGetExtensionFunctionAddress { Some(__f) => __f(func_name), _ => crate::extensions::missing(core::ptr::null_mut()) }
    }
    /// Creates a queue through which the host sends commands to one device, configured by flag bits.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateCommandQueue`](crate::api::clCreateCommandQueue#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    #[inline]
    pub unsafe fn clCreateCommandQueue(&self, context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue {
        match self.clCreateCommandQueue { Some(__f) => __f(context, device, properties, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Creates a sampler from its three settings: kind of coordinates, addressing and filter.
    ///
    /// Release the result with `clReleaseSampler`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clCreateSampler`](crate::api::clCreateSampler#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    #[inline]
    pub unsafe fn clCreateSampler(&self, context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler {
        match self.clCreateSampler { Some(__f) => __f(context, normalized_coords, addressing_mode, filter_mode, errcode_ret), _ => crate::extensions::missing_object(errcode_ret) }
    }
    /// Enqueues a kernel to run once, as a single work-item.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// The conditions are those of [`api::clEnqueueTask`](crate::api::clEnqueueTask#safety).
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    #[inline]
    pub unsafe fn clEnqueueTask(&self, command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int {
        match self.clEnqueueTask { Some(__f) => __f(command_queue, kernel, num_events_in_wait_list, event_wait_list, event), _ => crate::extensions::missing(CL_INVALID_OPERATION) }
    }
}

/// The slots of a driver's table, each with the first version whose drivers are sure to have it.
pub const SLOTS: &[(&CStr, (u8, u8))] = &[
    (c"clGetPlatformIDs", (1, 0)),
    (c"clGetPlatformInfo", (1, 0)),
    (c"clGetDeviceIDs", (1, 0)),
    (c"clGetDeviceInfo", (1, 0)),
    (c"clCreateContext", (1, 0)),
    (c"clCreateContextFromType", (1, 0)),
    (c"clRetainContext", (1, 0)),
    (c"clReleaseContext", (1, 0)),
    (c"clGetContextInfo", (1, 0)),
    (c"clCreateCommandQueue", (1, 0)),
    (c"clRetainCommandQueue", (1, 0)),
    (c"clReleaseCommandQueue", (1, 0)),
    (c"clGetCommandQueueInfo", (1, 0)),
    (c"clSetCommandQueueProperty", (1, 0)),
    (c"clCreateBuffer", (1, 0)),
    (c"clCreateImage2D", (1, 0)),
    (c"clCreateImage3D", (1, 0)),
    (c"clRetainMemObject", (1, 0)),
    (c"clReleaseMemObject", (1, 0)),
    (c"clGetSupportedImageFormats", (1, 0)),
    (c"clGetMemObjectInfo", (1, 0)),
    (c"clGetImageInfo", (1, 0)),
    (c"clCreateSampler", (1, 0)),
    (c"clRetainSampler", (1, 0)),
    (c"clReleaseSampler", (1, 0)),
    (c"clGetSamplerInfo", (1, 0)),
    (c"clCreateProgramWithSource", (1, 0)),
    (c"clCreateProgramWithBinary", (1, 0)),
    (c"clRetainProgram", (1, 0)),
    (c"clReleaseProgram", (1, 0)),
    (c"clBuildProgram", (1, 0)),
    (c"clUnloadCompiler", (1, 0)),
    (c"clGetProgramInfo", (1, 0)),
    (c"clGetProgramBuildInfo", (1, 0)),
    (c"clCreateKernel", (1, 0)),
    (c"clCreateKernelsInProgram", (1, 0)),
    (c"clRetainKernel", (1, 0)),
    (c"clReleaseKernel", (1, 0)),
    (c"clSetKernelArg", (1, 0)),
    (c"clGetKernelInfo", (1, 0)),
    (c"clGetKernelWorkGroupInfo", (1, 0)),
    (c"clWaitForEvents", (1, 0)),
    (c"clGetEventInfo", (1, 0)),
    (c"clRetainEvent", (1, 0)),
    (c"clReleaseEvent", (1, 0)),
    (c"clGetEventProfilingInfo", (1, 0)),
    (c"clFlush", (1, 0)),
    (c"clFinish", (1, 0)),
    (c"clEnqueueReadBuffer", (1, 0)),
    (c"clEnqueueWriteBuffer", (1, 0)),
    (c"clEnqueueCopyBuffer", (1, 0)),
    (c"clEnqueueReadImage", (1, 0)),
    (c"clEnqueueWriteImage", (1, 0)),
    (c"clEnqueueCopyImage", (1, 0)),
    (c"clEnqueueCopyImageToBuffer", (1, 0)),
    (c"clEnqueueCopyBufferToImage", (1, 0)),
    (c"clEnqueueMapBuffer", (1, 0)),
    (c"clEnqueueMapImage", (1, 0)),
    (c"clEnqueueUnmapMemObject", (1, 0)),
    (c"clEnqueueNDRangeKernel", (1, 0)),
    (c"clEnqueueTask", (1, 0)),
    (c"clEnqueueNativeKernel", (1, 0)),
    (c"clEnqueueMarker", (1, 0)),
    (c"clEnqueueWaitForEvents", (1, 0)),
    (c"clEnqueueBarrier", (1, 0)),
    (c"clGetExtensionFunctionAddress", (1, 0)),
    (c"clCreateFromGLBuffer", (1, 1)),
    (c"clCreateFromGLTexture2D", (1, 1)),
    (c"clCreateFromGLTexture3D", (1, 1)),
    (c"clCreateFromGLRenderbuffer", (1, 1)),
    (c"clGetGLObjectInfo", (1, 1)),
    (c"clGetGLTextureInfo", (1, 1)),
    (c"clEnqueueAcquireGLObjects", (1, 1)),
    (c"clEnqueueReleaseGLObjects", (1, 1)),
    (c"clGetGLContextInfoKHR", (1, 1)),
    (c"clGetDeviceIDsFromD3D10KHR", (1, 1)),
    (c"clCreateFromD3D10BufferKHR", (1, 1)),
    (c"clCreateFromD3D10Texture2DKHR", (1, 1)),
    (c"clCreateFromD3D10Texture3DKHR", (1, 1)),
    (c"clEnqueueAcquireD3D10ObjectsKHR", (1, 1)),
    (c"clEnqueueReleaseD3D10ObjectsKHR", (1, 1)),
    (c"clSetEventCallback", (1, 1)),
    (c"clCreateSubBuffer", (1, 1)),
    (c"clSetMemObjectDestructorCallback", (1, 1)),
    (c"clCreateUserEvent", (1, 1)),
    (c"clSetUserEventStatus", (1, 1)),
    (c"clEnqueueReadBufferRect", (1, 1)),
    (c"clEnqueueWriteBufferRect", (1, 1)),
    (c"clEnqueueCopyBufferRect", (1, 1)),
    (c"clCreateSubDevicesEXT", (1, 2)),
    (c"clRetainDeviceEXT", (1, 2)),
    (c"clReleaseDeviceEXT", (1, 2)),
    (c"clCreateEventFromGLsyncKHR", (1, 2)),
    (c"clCreateSubDevices", (1, 2)),
    (c"clRetainDevice", (1, 2)),
    (c"clReleaseDevice", (1, 2)),
    (c"clCreateImage", (1, 2)),
    (c"clCreateProgramWithBuiltInKernels", (1, 2)),
    (c"clCompileProgram", (1, 2)),
    (c"clLinkProgram", (1, 2)),
    (c"clUnloadPlatformCompiler", (1, 2)),
    (c"clGetKernelArgInfo", (1, 2)),
    (c"clEnqueueFillBuffer", (1, 2)),
    (c"clEnqueueFillImage", (1, 2)),
    (c"clEnqueueMigrateMemObjects", (1, 2)),
    (c"clEnqueueMarkerWithWaitList", (1, 2)),
    (c"clEnqueueBarrierWithWaitList", (1, 2)),
    (c"clGetExtensionFunctionAddressForPlatform", (1, 2)),
    (c"clCreateFromGLTexture", (1, 2)),
    (c"clGetDeviceIDsFromD3D11KHR", (2, 0)),
    (c"clCreateFromD3D11BufferKHR", (2, 0)),
    (c"clCreateFromD3D11Texture2DKHR", (2, 0)),
    (c"clCreateFromD3D11Texture3DKHR", (2, 0)),
    (c"clCreateFromDX9MediaSurfaceKHR", (2, 0)),
    (c"clEnqueueAcquireD3D11ObjectsKHR", (2, 0)),
    (c"clEnqueueReleaseD3D11ObjectsKHR", (2, 0)),
    (c"clGetDeviceIDsFromDX9MediaAdapterKHR", (2, 0)),
    (c"clEnqueueAcquireDX9MediaSurfacesKHR", (2, 0)),
    (c"clEnqueueReleaseDX9MediaSurfacesKHR", (2, 0)),
    (c"clCreateFromEGLImageKHR", (2, 0)),
    (c"clEnqueueAcquireEGLObjectsKHR", (2, 0)),
    (c"clEnqueueReleaseEGLObjectsKHR", (2, 0)),
    (c"clCreateEventFromEGLSyncKHR", (2, 0)),
    (c"clCreateCommandQueueWithProperties", (2, 0)),
    (c"clCreatePipe", (2, 0)),
    (c"clGetPipeInfo", (2, 0)),
    (c"clSVMAlloc", (2, 0)),
    (c"clSVMFree", (2, 0)),
    (c"clEnqueueSVMFree", (2, 0)),
    (c"clEnqueueSVMMemcpy", (2, 0)),
    (c"clEnqueueSVMMemFill", (2, 0)),
    (c"clEnqueueSVMMap", (2, 0)),
    (c"clEnqueueSVMUnmap", (2, 0)),
    (c"clCreateSamplerWithProperties", (2, 0)),
    (c"clSetKernelArgSVMPointer", (2, 0)),
    (c"clSetKernelExecInfo", (2, 0)),
    (c"clGetKernelSubGroupInfoKHR", (2, 1)),
    (c"clCloneKernel", (2, 1)),
    (c"clCreateProgramWithIL", (2, 1)),
    (c"clEnqueueSVMMigrateMem", (2, 1)),
    (c"clGetDeviceAndHostTimer", (2, 1)),
    (c"clGetHostTimer", (2, 1)),
    (c"clGetKernelSubGroupInfo", (2, 1)),
    (c"clSetDefaultDeviceCommandQueue", (2, 1)),
    (c"clSetProgramReleaseCallback", (2, 2)),
    (c"clSetProgramSpecializationConstant", (2, 2)),
    (c"clCreateBufferWithProperties", (3, 0)),
    (c"clCreateImageWithProperties", (3, 0)),
    (c"clSetContextDestructorCallback", (3, 0)),
    (c"clGetKernelSuggestedLocalWorkSize", (3, 1)),
];
