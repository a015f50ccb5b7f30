// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Platform,
    Device,
    Context,
    CommandQueue,
    Mem,
    Program,
    Kernel,
    Event,
    Sampler,
    CommandBufferKhr,
    MutableCommandKhr,
    SemaphoreKhr,
    AcceleratorIntel,
    PerfcounterAmd,
    ThreadtraceAmd,
    Allocation,
}

impl Kind {
    pub const ALL: [Kind; 16] = [Kind::Platform, Kind::Device, Kind::Context, Kind::CommandQueue, Kind::Mem, Kind::Program, Kind::Kernel, Kind::Event, Kind::Sampler, Kind::CommandBufferKhr, Kind::MutableCommandKhr, Kind::SemaphoreKhr, Kind::AcceleratorIntel, Kind::PerfcounterAmd, Kind::ThreadtraceAmd, Kind::Allocation];
    /// Those that a kernel can take.
    pub const ARGUMENTS: [Kind; 4] = [Kind::CommandQueue, Kind::Mem, Kind::Sampler, Kind::AcceleratorIntel];
    pub fn name(self) -> &'static str { ["platform", "device", "context", "command_queue", "mem", "program", "kernel", "event", "sampler", "command_buffer_khr", "mutable_command_khr", "semaphore_khr", "accelerator_intel", "perfcounter_amd", "threadtrace_amd", "allocation"][self as usize] }
    pub fn invalid(self) -> Option<i32> { [Some(CL_INVALID_PLATFORM), Some(CL_INVALID_DEVICE), Some(CL_INVALID_CONTEXT), Some(CL_INVALID_COMMAND_QUEUE), Some(CL_INVALID_MEM_OBJECT), Some(CL_INVALID_PROGRAM), Some(CL_INVALID_KERNEL), Some(CL_INVALID_EVENT), Some(CL_INVALID_SAMPLER), Some(CL_INVALID_COMMAND_BUFFER_KHR), Some(CL_INVALID_MUTABLE_COMMAND_KHR), Some(CL_INVALID_SEMAPHORE_KHR), Some(CL_INVALID_ACCELERATOR_INTEL), Some(CL_INVALID_OPERATION), Some(CL_INVALID_OPERATION), None][self as usize] }
}

/// A position in `FUNCTIONS`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(non_camel_case_types)]
pub enum Id {
    clBuildProgram,
    clCancelCommandsIMG,
    clCloneKernel,
    clCommandBarrierWithWaitListKHR,
    clCommandCopyBufferKHR,
    clCommandCopyBufferRectKHR,
    clCommandCopyBufferToImageKHR,
    clCommandCopyImageKHR,
    clCommandCopyImageToBufferKHR,
    clCommandFillBufferKHR,
    clCommandFillImageKHR,
    clCommandNDRangeKernelKHR,
    clCommandSVMMemFillKHR,
    clCommandSVMMemcpyKHR,
    clCompileProgram,
    clCreateAcceleratorINTEL,
    clCreateBuffer,
    clCreateBufferNV,
    clCreateBufferWithProperties,
    clCreateBufferWithPropertiesINTEL,
    clCreateCommandBufferKHR,
    clCreateCommandQueue,
    clCreateCommandQueueWithProperties,
    clCreateCommandQueueWithPropertiesAPPLE,
    clCreateCommandQueueWithPropertiesKHR,
    clCreateContext,
    clCreateContextFromType,
    clCreateEventFromEGLSyncKHR,
    clCreateEventFromGLsyncKHR,
    clCreateFromD3D10BufferKHR,
    clCreateFromD3D10BufferNV,
    clCreateFromD3D10Texture2DKHR,
    clCreateFromD3D10Texture2DNV,
    clCreateFromD3D10Texture3DKHR,
    clCreateFromD3D10Texture3DNV,
    clCreateFromD3D11BufferKHR,
    clCreateFromD3D11BufferNV,
    clCreateFromD3D11Texture2DKHR,
    clCreateFromD3D11Texture2DNV,
    clCreateFromD3D11Texture3DKHR,
    clCreateFromD3D11Texture3DNV,
    clCreateFromD3D9CubeTextureNV,
    clCreateFromD3D9IndexBufferNV,
    clCreateFromD3D9SurfaceNV,
    clCreateFromD3D9TextureNV,
    clCreateFromD3D9VertexBufferNV,
    clCreateFromD3D9VolumeTextureNV,
    clCreateFromDX9MediaSurfaceINTEL,
    clCreateFromDX9MediaSurfaceKHR,
    clCreateFromEGLImageKHR,
    clCreateFromGLBuffer,
    clCreateFromGLRenderbuffer,
    clCreateFromGLTexture,
    clCreateFromGLTexture2D,
    clCreateFromGLTexture3D,
    clCreateFromVA_APIMediaSurfaceINTEL,
    clCreateImage,
    clCreateImage2D,
    clCreateImage3D,
    clCreateImageFromIOSurface2DAPPLE,
    clCreateImageFromIOSurfaceWithPropertiesAPPLE,
    clCreateImageWithProperties,
    clCreateKernel,
    clCreateKernelsInProgram,
    clCreatePerfCounterAMD,
    clCreatePipe,
    clCreateProgramWithAssemblyAMD,
    clCreateProgramWithBinary,
    clCreateProgramWithBinaryAndProgramDeviceIntelFPGA,
    clCreateProgramWithBuiltInKernels,
    clCreateProgramWithIL,
    clCreateProgramWithILKHR,
    clCreateProgramWithSource,
    clCreateSampler,
    clCreateSamplerWithProperties,
    clCreateSemaphoreWithPropertiesKHR,
    clCreateSubBuffer,
    clCreateSubDevices,
    clCreateSubDevicesEXT,
    clCreateThreadTraceAMD,
    clCreateUserEvent,
    clDeinitLayer,
    clDeviceMemAllocINTEL,
    clEnqueueAcquireD3D10ObjectsKHR,
    clEnqueueAcquireD3D10ObjectsNV,
    clEnqueueAcquireD3D11ObjectsKHR,
    clEnqueueAcquireD3D11ObjectsNV,
    clEnqueueAcquireD3D9ObjectsNV,
    clEnqueueAcquireDX9MediaSurfacesKHR,
    clEnqueueAcquireDX9ObjectsINTEL,
    clEnqueueAcquireEGLObjectsKHR,
    clEnqueueAcquireExternalMemObjectsKHR,
    clEnqueueAcquireGLObjects,
    clEnqueueAcquireGrallocObjectsIMG,
    clEnqueueAcquireVA_APIMediaSurfacesINTEL,
    clEnqueueBarrier,
    clEnqueueBarrierWithWaitList,
    clEnqueueBeginPerfCounterAMD,
    clEnqueueBindThreadTraceBufferAMD,
    clEnqueueCommandBufferKHR,
    clEnqueueCopyBuffer,
    clEnqueueCopyBufferP2PAMD,
    clEnqueueCopyBufferRect,
    clEnqueueCopyBufferToImage,
    clEnqueueCopyImage,
    clEnqueueCopyImageToBuffer,
    clEnqueueEndPerfCounterAMD,
    clEnqueueFillBuffer,
    clEnqueueFillImage,
    clEnqueueGenerateMipmapIMG,
    clEnqueueMakeBuffersResidentAMD,
    clEnqueueMapBuffer,
    clEnqueueMapImage,
    clEnqueueMarker,
    clEnqueueMarkerWithWaitList,
    clEnqueueMemAdviseINTEL,
    clEnqueueMemFillINTEL,
    clEnqueueMemcpyINTEL,
    clEnqueueMemsetINTEL,
    clEnqueueMigrateMemINTEL,
    clEnqueueMigrateMemObjectEXT,
    clEnqueueMigrateMemObjects,
    clEnqueueNDRangeKernel,
    clEnqueueNativeKernel,
    clEnqueueReadBuffer,
    clEnqueueReadBufferRect,
    clEnqueueReadGlobalVariableINTEL,
    clEnqueueReadHostPipeINTEL,
    clEnqueueReadImage,
    clEnqueueReleaseD3D10ObjectsKHR,
    clEnqueueReleaseD3D10ObjectsNV,
    clEnqueueReleaseD3D11ObjectsKHR,
    clEnqueueReleaseD3D11ObjectsNV,
    clEnqueueReleaseD3D9ObjectsNV,
    clEnqueueReleaseDX9MediaSurfacesKHR,
    clEnqueueReleaseDX9ObjectsINTEL,
    clEnqueueReleaseEGLObjectsKHR,
    clEnqueueReleaseExternalMemObjectsKHR,
    clEnqueueReleaseGLObjects,
    clEnqueueReleaseGrallocObjectsIMG,
    clEnqueueReleaseVA_APIMediaSurfacesINTEL,
    clEnqueueSVMFree,
    clEnqueueSVMFreeARM,
    clEnqueueSVMMap,
    clEnqueueSVMMapARM,
    clEnqueueSVMMemFill,
    clEnqueueSVMMemFillARM,
    clEnqueueSVMMemcpy,
    clEnqueueSVMMemcpyARM,
    clEnqueueSVMMigrateMem,
    clEnqueueSVMUnmap,
    clEnqueueSVMUnmapARM,
    clEnqueueSignalSemaphoresKHR,
    clEnqueueTask,
    clEnqueueThreadTraceCommandAMD,
    clEnqueueUnmapMemObject,
    clEnqueueWaitForEvents,
    clEnqueueWaitSemaphoresKHR,
    clEnqueueWaitSignalAMD,
    clEnqueueWriteBuffer,
    clEnqueueWriteBufferRect,
    clEnqueueWriteGlobalVariableINTEL,
    clEnqueueWriteHostPipeINTEL,
    clEnqueueWriteImage,
    clEnqueueWriteSignalAMD,
    clFinalizeCommandBufferKHR,
    clFinish,
    clFlush,
    clGetAcceleratorInfoINTEL,
    clGetBoardExtensionFunctionAddressIntelFPGA,
    clGetCommandBufferInfoKHR,
    clGetCommandQueueInfo,
    clGetContextInfo,
    clGetDeviceAndHostTimer,
    clGetDeviceIDs,
    clGetDeviceIDsFromD3D10KHR,
    clGetDeviceIDsFromD3D10NV,
    clGetDeviceIDsFromD3D11KHR,
    clGetDeviceIDsFromD3D11NV,
    clGetDeviceIDsFromD3D9NV,
    clGetDeviceIDsFromDX9INTEL,
    clGetDeviceIDsFromDX9MediaAdapterKHR,
    clGetDeviceIDsFromVA_APIMediaAdapterINTEL,
    clGetDeviceImageInfoQCOM,
    clGetDeviceInfo,
    clGetEventInfo,
    clGetEventProfilingInfo,
    clGetExtensionFunctionAddress,
    clGetExtensionFunctionAddressForPlatform,
    clGetGLContextInfoAPPLE,
    clGetGLContextInfoKHR,
    clGetGLObjectInfo,
    clGetGLTextureInfo,
    clGetHostTimer,
    clGetICDLoaderInfoOCLICD,
    clGetImageInfo,
    clGetImageRequirementsInfoEXT,
    clGetKernelArgInfo,
    clGetKernelAttributeNV,
    clGetKernelInfo,
    clGetKernelInfoAMD,
    clGetKernelSubGroupInfo,
    clGetKernelSubGroupInfoKHR,
    clGetKernelSuggestedLocalWorkSize,
    clGetKernelSuggestedLocalWorkSizeKHR,
    clGetKernelWorkGroupInfo,
    clGetLayerInfo,
    clGetMemAllocInfoINTEL,
    clGetMemObjectInfo,
    clGetMutableCommandInfoKHR,
    clGetPerfCounterInfoAMD,
    clGetPipeInfo,
    clGetPlaneFromImageAMD,
    clGetPlatformIDs,
    clGetPlatformInfo,
    clGetProfileDataDeviceIntelFPGA,
    clGetProfileInfoIntelFPGA,
    clGetProgramBuildInfo,
    clGetProgramInfo,
    clGetSVMPointerInfoKHR,
    clGetSVMSuggestedTypeIndexKHR,
    clGetSamplerInfo,
    clGetSemaphoreHandleForTypeKHR,
    clGetSemaphoreInfoKHR,
    clGetSupportedD3D10TextureFormatsINTEL,
    clGetSupportedD3D11TextureFormatsINTEL,
    clGetSupportedDX9MediaSurfaceFormatsINTEL,
    clGetSupportedGLTextureFormatsINTEL,
    clGetSupportedImageFormats,
    clGetSupportedVA_APIMediaSurfaceFormatsINTEL,
    clGetThreadTraceInfoAMD,
    clHostMemAllocINTEL,
    clIcdGetFunctionAddressForPlatformKHR,
    clIcdGetPlatformIDsKHR,
    clIcdSetPlatformDispatchDataKHR,
    clImportMemoryARM,
    clInitLayer,
    clInitLayerWithProperties,
    clLinkProgram,
    clLogMessagesToStderrAPPLE,
    clLogMessagesToStdoutAPPLE,
    clLogMessagesToSystemLogAPPLE,
    clMapHostPipeIntelFPGA,
    clMemBlockingFreeINTEL,
    clMemFreeINTEL,
    clReImportSemaphoreSyncFdKHR,
    clReadPipeIntelFPGA,
    clReconfigurePLLIntelFPGA,
    clReleaseAcceleratorINTEL,
    clReleaseCommandBufferKHR,
    clReleaseCommandQueue,
    clReleaseContext,
    clReleaseDevice,
    clReleaseDeviceEXT,
    clReleaseEvent,
    clReleaseKernel,
    clReleaseMemObject,
    clReleasePerfCounterAMD,
    clReleaseProgram,
    clReleaseSampler,
    clReleaseSemaphoreKHR,
    clReleaseThreadTraceAMD,
    clRemapCommandBufferKHR,
    clReportLiveObjectsIntelFPGA,
    clResetKernelsIntelFPGA,
    clRetainAcceleratorINTEL,
    clRetainCommandBufferKHR,
    clRetainCommandQueue,
    clRetainContext,
    clRetainDevice,
    clRetainDeviceEXT,
    clRetainEvent,
    clRetainKernel,
    clRetainMemObject,
    clRetainPerfCounterAMD,
    clRetainProgram,
    clRetainSampler,
    clRetainSemaphoreKHR,
    clRetainThreadTraceAMD,
    clSVMAlloc,
    clSVMAllocARM,
    clSVMAllocWithPropertiesKHR,
    clSVMFree,
    clSVMFreeARM,
    clSVMFreeWithPropertiesKHR,
    clSetBoardLibraryIntelFPGA,
    clSetCommandQueueProperty,
    clSetContentSizeBufferPoCL,
    clSetContextDestructorCallback,
    clSetDefaultDeviceCommandQueue,
    clSetDeviceClockModeAMD,
    clSetDeviceExceptionCallbackIntelFPGA,
    clSetEventCallback,
    clSetKernelArg,
    clSetKernelArgDevicePointerEXT,
    clSetKernelArgMemPointerINTEL,
    clSetKernelArgSVMPointer,
    clSetKernelArgSVMPointerARM,
    clSetKernelAttributeNV,
    clSetKernelExecInfo,
    clSetKernelExecInfoARM,
    clSetMemObjectDestructorAPPLE,
    clSetMemObjectDestructorCallback,
    clSetPerfHintQCOM,
    clSetProgramReleaseCallback,
    clSetProgramSpecializationConstant,
    clSetThreadTraceParamAMD,
    clSetUserEventStatus,
    clSharedMemAllocINTEL,
    clTerminateContextKHR,
    clTrackLiveObjectsIntelFPGA,
    clUnloadCompiler,
    clUnloadPlatformAMD,
    clUnloadPlatformCompiler,
    clUnmapHostPipeIntelFPGA,
    clUpdateMutableCommandsKHR,
    clWaitForEvents,
    clWritePipeIntelFPGA,
    xclGetComputeUnitInfo,
    xclGetMemObjDeviceAddress,
    xclGetMemObjectFd,
    xclGetMemObjectFromFd,
    xclGetXrtDevice,
}

pub const MOST_PARAMETERS: usize = 16;

/// Sorted by name.
pub static FUNCTIONS: [Function; 323] = [
    Function { id: Id::clBuildProgram, name: "clBuildProgram", is_core: true, slot: Some(30), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("options", Form::One(Value::String)), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: None, callback: Some(Callback { runs: Runs::AfterBuild, at: 4, data: 5 }), traits: &[] },
    Function { id: Id::clCancelCommandsIMG, name: "clCancelCommandsIMG", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("event_list", Form::List(Length::Counted(1), Value::Object(Kind::Event))), ("num_events_in_list", Form::One(Value::Unsigned))], inputs: &[Input { at: 0, kind: Kind::Event, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 0, count: 1, may_be_null: false }], output: None, status: None, callback: None, traits: &[Trait::CrossesContexts] },
    Function { id: Id::clCloneKernel, name: "clCloneKernel", is_core: true, slot: Some(137), since: None, returns: Returns::Object { kind: Kind::Kernel, despite_error: false }, parameters: &[("source_kernel", Form::One(Value::Object(Kind::Kernel))), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(1), callback: None, traits: &[] },
    Function { id: Id::clCommandBarrierWithWaitListKHR, name: "clCommandBarrierWithWaitListKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandCopyBufferKHR, name: "clCommandCopyBufferKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_offset", Form::One(Value::Unsigned)), ("dst_offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandCopyBufferRectKHR, name: "clCommandCopyBufferRectKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("dst_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("src_row_pitch", Form::One(Value::Unsigned)), ("src_slice_pitch", Form::One(Value::Unsigned)), ("dst_row_pitch", Form::One(Value::Unsigned)), ("dst_slice_pitch", Form::One(Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 13, count: 12, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandCopyBufferToImageKHR, name: "clCommandCopyBufferToImageKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_image", Form::One(Value::Object(Kind::Mem))), ("src_offset", Form::One(Value::Unsigned)), ("dst_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandCopyImageKHR, name: "clCommandCopyImageKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("src_image", Form::One(Value::Object(Kind::Mem))), ("dst_image", Form::One(Value::Object(Kind::Mem))), ("src_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("dst_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandCopyImageToBufferKHR, name: "clCommandCopyImageToBufferKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("src_image", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("dst_offset", Form::One(Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandFillBufferKHR, name: "clCommandFillBufferKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("buffer", Form::One(Value::Object(Kind::Mem))), ("pattern", Form::One(Value::Opaque)), ("pattern_size", Form::One(Value::Unsigned)), ("offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandFillImageKHR, name: "clCommandFillImageKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("image", Form::One(Value::Object(Kind::Mem))), ("fill_color", Form::One(Value::Opaque)), ("origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 8, count: 7, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandNDRangeKernelKHR, name: "clCommandNDRangeKernelKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("kernel", Form::One(Value::Object(Kind::Kernel))), ("work_dim", Form::One(Value::Unsigned)), ("global_work_offset", Form::List(Length::Counted(4), Value::Unsigned)), ("global_work_size", Form::List(Length::Counted(4), Value::Unsigned)), ("local_work_size", Form::List(Length::Counted(4), Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: None, status: None, callback: None, traits: &[Trait::RecordsLaunch] },
    Function { id: Id::clCommandSVMMemFillKHR, name: "clCommandSVMMemFillKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("svm_ptr", Form::One(Value::Opaque)), ("pattern", Form::One(Value::Opaque)), ("pattern_size", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 8, count: 7, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCommandSVMMemcpyKHR, name: "clCommandSVMMemcpyKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer", 36869)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_PROPERTIES_KHR, width: size_of::<u64>() }), ("dst_ptr", Form::One(Value::Opaque)), ("src_ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_sync_points_in_wait_list", Form::One(Value::Unsigned)), ("sync_point_wait_list", Form::One(Value::Opaque)), ("sync_point", Form::One(Value::Opaque)), ("mutable_handle", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clCompileProgram, name: "clCompileProgram", is_core: true, slot: Some(98), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("options", Form::One(Value::String)), ("num_input_headers", Form::One(Value::Unsigned)), ("input_headers", Form::List(Length::Counted(4), Value::Object(Kind::Program))), ("header_include_names", Form::One(Value::Opaque)), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Program, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }, List { at: 6, count: 4, may_be_null: false }], output: None, status: None, callback: Some(Callback { runs: Runs::AfterBuild, at: 7, data: 8 }), traits: &[Trait::CrossesContexts] },
    Function { id: Id::clCreateAcceleratorINTEL, name: "clCreateAcceleratorINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::AcceleratorIntel, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("accelerator_type", Form::One(Value::Named(&ACCELERATOR_TYPE_INTEL))), ("descriptor_size", Form::One(Value::Unsigned)), ("descriptor", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateBuffer, name: "clCreateBuffer", is_core: true, slot: Some(14), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("size", Form::One(Value::Unsigned)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateBufferNV, name: "clCreateBufferNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("flags_NV", Form::One(Value::Named(&MEM_FLAGS_NV))), ("size", Form::One(Value::Unsigned)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateBufferWithProperties, name: "clCreateBufferWithProperties", is_core: true, slot: Some(146), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &MEM_PROPERTIES, width: size_of::<u64>() }), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("size", Form::One(Value::Unsigned)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateBufferWithPropertiesINTEL, name: "clCreateBufferWithPropertiesINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &MEM_PROPERTIES_INTEL, width: size_of::<u64>() }), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("size", Form::One(Value::Unsigned)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateCommandBufferKHR, name: "clCreateCommandBufferKHR", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::CommandBufferKhr, despite_error: false }, parameters: &[("num_queues", Form::One(Value::Unsigned)), ("queues", Form::List(Length::Counted(0), Value::Object(Kind::CommandQueue))), ("properties", Form::Properties { keys: &COMMAND_BUFFER_PROPERTIES_KHR, width: size_of::<u64>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 1, kind: Kind::CommandQueue, count: Some(0), change: Change::None, access: Access::None }], lists: &[List { at: 1, count: 0, may_be_null: false }], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateCommandQueue, name: "clCreateCommandQueue", is_core: true, slot: Some(9), since: None, returns: Returns::Object { kind: Kind::CommandQueue, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::One(Value::Named(&COMMAND_QUEUE_PROPERTIES))), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateCommandQueueWithProperties, name: "clCreateCommandQueueWithProperties", is_core: true, slot: Some(123), since: None, returns: Returns::Object { kind: Kind::CommandQueue, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::Properties { keys: &QUEUE_PROPERTIES, width: size_of::<u64>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateCommandQueueWithPropertiesAPPLE, name: "clCreateCommandQueueWithPropertiesAPPLE", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::CommandQueue, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::Properties { keys: &QUEUE_PROPERTIES_APPLE, width: size_of::<isize>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateCommandQueueWithPropertiesKHR, name: "clCreateCommandQueueWithPropertiesKHR", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::CommandQueue, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::Properties { keys: &NO_NAMES, width: size_of::<u64>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateContext, name: "clCreateContext", is_core: true, slot: Some(4), since: None, returns: Returns::Object { kind: Kind::Context, despite_error: false }, parameters: &[("properties", Form::Properties { keys: &CONTEXT_PROPERTIES, width: size_of::<isize>() }), ("num_devices", Form::One(Value::Unsigned)), ("devices", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: Some(5), callback: Some(Callback { runs: Runs::Otherwise, at: 3, data: 4 }), traits: &[] },
    Function { id: Id::clCreateContextFromType, name: "clCreateContextFromType", is_core: true, slot: Some(5), since: None, returns: Returns::Object { kind: Kind::Context, despite_error: false }, parameters: &[("properties", Form::Properties { keys: &CONTEXT_PROPERTIES, width: size_of::<isize>() }), ("device_type", Form::One(Value::Named(&DEVICE_TYPE))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[], lists: &[], output: None, status: Some(4), callback: Some(Callback { runs: Runs::Otherwise, at: 2, data: 3 }), traits: &[] },
    Function { id: Id::clCreateEventFromEGLSyncKHR, name: "clCreateEventFromEGLSyncKHR", is_core: false, slot: Some(122), since: None, returns: Returns::Object { kind: Kind::Event, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("sync", Form::One(Value::Opaque)), ("display", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[Trait::WaitsOutside] },
    Function { id: Id::clCreateEventFromGLsyncKHR, name: "clCreateEventFromGLsyncKHR", is_core: false, slot: Some(92), since: None, returns: Returns::Object { kind: Kind::Event, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("sync", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(2), callback: None, traits: &[Trait::WaitsOutside] },
    Function { id: Id::clCreateFromD3D10BufferKHR, name: "clCreateFromD3D10BufferKHR", is_core: false, slot: Some(76), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D10BufferNV, name: "clCreateFromD3D10BufferNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D10Texture2DKHR, name: "clCreateFromD3D10Texture2DKHR", is_core: false, slot: Some(77), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D10Texture2DNV, name: "clCreateFromD3D10Texture2DNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D10Texture3DKHR, name: "clCreateFromD3D10Texture3DKHR", is_core: false, slot: Some(78), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D10Texture3DNV, name: "clCreateFromD3D10Texture3DNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D11BufferKHR, name: "clCreateFromD3D11BufferKHR", is_core: false, slot: Some(110), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D11BufferNV, name: "clCreateFromD3D11BufferNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D11Texture2DKHR, name: "clCreateFromD3D11Texture2DKHR", is_core: false, slot: Some(111), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D11Texture2DNV, name: "clCreateFromD3D11Texture2DNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D11Texture3DKHR, name: "clCreateFromD3D11Texture3DKHR", is_core: false, slot: Some(112), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D11Texture3DNV, name: "clCreateFromD3D11Texture3DNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("subresource", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D9CubeTextureNV, name: "clCreateFromD3D9CubeTextureNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("facetype", Form::One(Value::Unsigned)), ("miplevel", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D9IndexBufferNV, name: "clCreateFromD3D9IndexBufferNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D9SurfaceNV, name: "clCreateFromD3D9SurfaceNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D9TextureNV, name: "clCreateFromD3D9TextureNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("miplevel", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D9VertexBufferNV, name: "clCreateFromD3D9VertexBufferNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromD3D9VolumeTextureNV, name: "clCreateFromD3D9VolumeTextureNV", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("miplevel", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateFromDX9MediaSurfaceINTEL, name: "clCreateFromDX9MediaSurfaceINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("resource", Form::One(Value::Opaque)), ("sharedHandle", Form::One(Value::Opaque)), ("plane", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromDX9MediaSurfaceKHR, name: "clCreateFromDX9MediaSurfaceKHR", is_core: false, slot: Some(113), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("adapter_type", Form::One(Value::Named(&DX9_MEDIA_ADAPTER_TYPE_KHR))), ("surface_info", Form::One(Value::Opaque)), ("plane", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromEGLImageKHR, name: "clCreateFromEGLImageKHR", is_core: false, slot: Some(119), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("egldisplay", Form::One(Value::Opaque)), ("eglimage", Form::One(Value::Opaque)), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("properties", Form::Properties { keys: &EGL_IMAGE_PROPERTIES_KHR, width: size_of::<isize>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromGLBuffer, name: "clCreateFromGLBuffer", is_core: false, slot: Some(66), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("bufobj", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromGLRenderbuffer, name: "clCreateFromGLRenderbuffer", is_core: false, slot: Some(69), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("renderbuffer", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateFromGLTexture, name: "clCreateFromGLTexture", is_core: false, slot: Some(108), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("target", Form::One(Value::Unsigned)), ("miplevel", Form::One(Value::Signed)), ("texture", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromGLTexture2D, name: "clCreateFromGLTexture2D", is_core: false, slot: Some(67), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("target", Form::One(Value::Unsigned)), ("miplevel", Form::One(Value::Signed)), ("texture", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromGLTexture3D, name: "clCreateFromGLTexture3D", is_core: false, slot: Some(68), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("target", Form::One(Value::Unsigned)), ("miplevel", Form::One(Value::Signed)), ("texture", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateFromVA_APIMediaSurfaceINTEL, name: "clCreateFromVA_APIMediaSurfaceINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("surface", Form::One(Value::Opaque)), ("plane", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateImage, name: "clCreateImage", is_core: true, slot: Some(96), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_desc", Form::One(Value::Opaque)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateImage2D, name: "clCreateImage2D", is_core: true, slot: Some(15), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_width", Form::One(Value::Unsigned)), ("image_height", Form::One(Value::Unsigned)), ("image_row_pitch", Form::One(Value::Unsigned)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(7), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateImage3D, name: "clCreateImage3D", is_core: true, slot: Some(16), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_width", Form::One(Value::Unsigned)), ("image_height", Form::One(Value::Unsigned)), ("image_depth", Form::One(Value::Unsigned)), ("image_row_pitch", Form::One(Value::Unsigned)), ("image_slice_pitch", Form::One(Value::Unsigned)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(9), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateImageFromIOSurface2DAPPLE, name: "clCreateImageFromIOSurface2DAPPLE", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_width", Form::One(Value::Unsigned)), ("image_height", Form::One(Value::Unsigned)), ("iosurface", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(6), callback: None, traits: &[] },
    Function { id: Id::clCreateImageFromIOSurfaceWithPropertiesAPPLE, name: "clCreateImageFromIOSurfaceWithPropertiesAPPLE", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_desc", Form::One(Value::Opaque)), ("properties", Form::Properties { keys: &IOSURFACE_PROPERTIES_APPLE, width: size_of::<isize>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clCreateImageWithProperties, name: "clCreateImageWithProperties", is_core: true, slot: Some(147), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &MEM_PROPERTIES, width: size_of::<u64>() }), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_desc", Form::One(Value::Opaque)), ("host_ptr", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(6), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateKernel, name: "clCreateKernel", is_core: true, slot: Some(34), since: None, returns: Returns::Object { kind: Kind::Kernel, despite_error: false }, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("kernel_name", Form::One(Value::String)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(2), callback: None, traits: &[] },
    Function { id: Id::clCreateKernelsInProgram, name: "clCreateKernelsInProgram", is_core: true, slot: Some(35), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("num_kernels", Form::One(Value::Unsigned)), ("kernels", Form::One(Value::Opaque)), ("num_kernels_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((2, Output::Listing { kind: Kind::Kernel, capacity: 1, total: 3 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clCreatePerfCounterAMD, name: "clCreatePerfCounterAMD", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::PerfcounterAmd, despite_error: false }, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::Properties { keys: &PERFCOUNTER_PROPERTY, width: size_of::<u64>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(2), callback: None, traits: &[] },
    Function { id: Id::clCreatePipe, name: "clCreatePipe", is_core: true, slot: Some(124), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("pipe_packet_size", Form::One(Value::Unsigned)), ("pipe_max_packets", Form::One(Value::Unsigned)), ("properties", Form::Properties { keys: &PIPE_PROPERTIES, width: size_of::<isize>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateProgramWithAssemblyAMD, name: "clCreateProgramWithAssemblyAMD", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("count", Form::One(Value::Unsigned)), ("strings", Form::One(Value::Opaque)), ("lengths", Form::List(Length::Counted(1), Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateProgramWithBinary, name: "clCreateProgramWithBinary", is_core: true, slot: Some(27), since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("lengths", Form::List(Length::Counted(1), Value::Unsigned)), ("binaries", Form::One(Value::Opaque)), ("binary_status", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 3, count: 1, may_be_null: false }, List { at: 4, count: 1, may_be_null: false }], output: None, status: Some(6), callback: None, traits: &[] },
    Function { id: Id::clCreateProgramWithBinaryAndProgramDeviceIntelFPGA, name: "clCreateProgramWithBinaryAndProgramDeviceIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("lengths", Form::List(Length::Counted(1), Value::Unsigned)), ("binaries", Form::One(Value::Opaque)), ("binary_status", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 3, count: 1, may_be_null: false }, List { at: 4, count: 1, may_be_null: false }], output: None, status: Some(6), callback: None, traits: &[] },
    Function { id: Id::clCreateProgramWithBuiltInKernels, name: "clCreateProgramWithBuiltInKernels", is_core: true, slot: Some(97), since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("kernel_names", Form::One(Value::String)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateProgramWithIL, name: "clCreateProgramWithIL", is_core: true, slot: Some(138), since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("il", Form::One(Value::Opaque)), ("length", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateProgramWithILKHR, name: "clCreateProgramWithILKHR", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("il", Form::One(Value::Opaque)), ("length", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clCreateProgramWithSource, name: "clCreateProgramWithSource", is_core: true, slot: Some(26), since: None, returns: Returns::Object { kind: Kind::Program, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("count", Form::One(Value::Unsigned)), ("strings", Form::One(Value::Opaque)), ("lengths", Form::List(Length::Counted(1), Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateSampler, name: "clCreateSampler", is_core: true, slot: Some(22), since: None, returns: Returns::Object { kind: Kind::Sampler, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("normalized_coords", Form::One(Value::Named(&BOOL))), ("addressing_mode", Form::One(Value::Named(&ADDRESSING_MODE))), ("filter_mode", Form::One(Value::Named(&FILTER_MODE))), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clCreateSamplerWithProperties, name: "clCreateSamplerWithProperties", is_core: true, slot: Some(133), since: None, returns: Returns::Object { kind: Kind::Sampler, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("sampler_properties", Form::Properties { keys: &SAMPLER_PROPERTIES, width: size_of::<u64>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(2), callback: None, traits: &[] },
    Function { id: Id::clCreateSemaphoreWithPropertiesKHR, name: "clCreateSemaphoreWithPropertiesKHR", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::SemaphoreKhr, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("sema_props", Form::Properties { keys: &SEMAPHORE_PROPERTIES_KHR, width: size_of::<u64>() }), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(2), callback: None, traits: &[] },
    Function { id: Id::clCreateSubBuffer, name: "clCreateSubBuffer", is_core: true, slot: Some(82), since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("buffer", Form::One(Value::Object(Kind::Mem))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("buffer_create_type", Form::One(Value::Named(&BUFFER_CREATE_TYPE))), ("buffer_create_info", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[Trait::Allocates] },
    Function { id: Id::clCreateSubDevices, name: "clCreateSubDevices", is_core: true, slot: Some(93), since: None, returns: Returns::Status, parameters: &[("in_device", Form::One(Value::Object(Kind::Device))), ("properties", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Unsigned)), ("out_devices", Form::One(Value::Opaque)), ("num_devices_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: true }], output: Some((3, Output::Listing { kind: Kind::Device, capacity: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clCreateSubDevicesEXT, name: "clCreateSubDevicesEXT", is_core: false, slot: Some(89), since: None, returns: Returns::Status, parameters: &[("in_device", Form::One(Value::Object(Kind::Device))), ("properties", Form::One(Value::Opaque)), ("num_entries", Form::One(Value::Unsigned)), ("out_devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: true }], output: Some((3, Output::Listing { kind: Kind::Device, capacity: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clCreateThreadTraceAMD, name: "clCreateThreadTraceAMD", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::ThreadtraceAmd, despite_error: false }, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(1), callback: None, traits: &[] },
    Function { id: Id::clCreateUserEvent, name: "clCreateUserEvent", is_core: true, slot: Some(84), since: None, returns: Returns::Object { kind: Kind::Event, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(1), callback: None, traits: &[] },
    Function { id: Id::clDeinitLayer, name: "clDeinitLayer", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clDeviceMemAllocINTEL, name: "clDeviceMemAllocINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Allocation, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::Properties { keys: &MEM_PROPERTIES_INTEL, width: size_of::<u64>() }), ("size", Form::One(Value::Unsigned)), ("alignment", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireD3D10ObjectsKHR, name: "clEnqueueAcquireD3D10ObjectsKHR", is_core: false, slot: Some(79), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireD3D10ObjectsNV, name: "clEnqueueAcquireD3D10ObjectsNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireD3D11ObjectsKHR, name: "clEnqueueAcquireD3D11ObjectsKHR", is_core: false, slot: Some(114), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireD3D11ObjectsNV, name: "clEnqueueAcquireD3D11ObjectsNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireD3D9ObjectsNV, name: "clEnqueueAcquireD3D9ObjectsNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireDX9MediaSurfacesKHR, name: "clEnqueueAcquireDX9MediaSurfacesKHR", is_core: false, slot: Some(117), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireDX9ObjectsINTEL, name: "clEnqueueAcquireDX9ObjectsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireEGLObjectsKHR, name: "clEnqueueAcquireEGLObjectsKHR", is_core: false, slot: Some(120), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireExternalMemObjectsKHR, name: "clEnqueueAcquireExternalMemObjectsKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_mem_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireGLObjects, name: "clEnqueueAcquireGLObjects", is_core: false, slot: Some(72), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireGrallocObjectsIMG, name: "clEnqueueAcquireGrallocObjectsIMG", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueAcquireVA_APIMediaSurfacesINTEL, name: "clEnqueueAcquireVA_APIMediaSurfacesINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueBarrier, name: "clEnqueueBarrier", is_core: true, slot: Some(64), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue)))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueBarrierWithWaitList, name: "clEnqueueBarrierWithWaitList", is_core: true, slot: Some(106), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(1), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Event, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: Some((3, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueBeginPerfCounterAMD, name: "clEnqueueBeginPerfCounterAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_perf_counters", Form::One(Value::Unsigned)), ("perf_counters", Form::List(Length::Counted(1), Value::Object(Kind::PerfcounterAmd))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::PerfcounterAmd, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueBindThreadTraceBufferAMD, name: "clEnqueueBindThreadTraceBufferAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("thread_trace", Form::One(Value::Object(Kind::ThreadtraceAmd))), ("mem_objects", Form::List(Length::Counted(3), Value::Object(Kind::Mem))), ("mem_objects_num", Form::One(Value::Unsigned)), ("buffer_size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::ThreadtraceAmd, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(3), change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 3, may_be_null: false }, List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueCommandBufferKHR, name: "clEnqueueCommandBufferKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("num_queues", Form::One(Value::Unsigned)), ("queues", Form::List(Length::Counted(0), Value::Object(Kind::CommandQueue))), ("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 1, kind: Kind::CommandQueue, count: Some(0), change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 1, count: 0, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[Trait::Replays] },
    Function { id: Id::clEnqueueCopyBuffer, name: "clEnqueueCopyBuffer", is_core: true, slot: Some(50), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_offset", Form::One(Value::Unsigned)), ("dst_offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueCopyBufferP2PAMD, name: "clEnqueueCopyBufferP2PAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_offset", Form::One(Value::Unsigned)), ("dst_offset", Form::One(Value::Unsigned)), ("cb", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[Trait::CrossesContexts] },
    Function { id: Id::clEnqueueCopyBufferRect, name: "clEnqueueCopyBufferRect", is_core: true, slot: Some(88), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("dst_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("src_row_pitch", Form::One(Value::Unsigned)), ("src_slice_pitch", Form::One(Value::Unsigned)), ("dst_row_pitch", Form::One(Value::Unsigned)), ("dst_slice_pitch", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(10), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 11, kind: Kind::Event, count: Some(10), change: Change::None, access: Access::None }], lists: &[List { at: 11, count: 10, may_be_null: false }], output: Some((12, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueCopyBufferToImage, name: "clEnqueueCopyBufferToImage", is_core: true, slot: Some(55), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_buffer", Form::One(Value::Object(Kind::Mem))), ("dst_image", Form::One(Value::Object(Kind::Mem))), ("src_offset", Form::One(Value::Unsigned)), ("dst_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueCopyImage, name: "clEnqueueCopyImage", is_core: true, slot: Some(53), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_image", Form::One(Value::Object(Kind::Mem))), ("dst_image", Form::One(Value::Object(Kind::Mem))), ("src_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("dst_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueCopyImageToBuffer, name: "clEnqueueCopyImageToBuffer", is_core: true, slot: Some(54), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_image", Form::One(Value::Object(Kind::Mem))), ("dst_buffer", Form::One(Value::Object(Kind::Mem))), ("src_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("dst_offset", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueEndPerfCounterAMD, name: "clEnqueueEndPerfCounterAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_perf_counters", Form::One(Value::Unsigned)), ("perf_counters", Form::List(Length::Counted(1), Value::Object(Kind::PerfcounterAmd))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::PerfcounterAmd, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueFillBuffer, name: "clEnqueueFillBuffer", is_core: true, slot: Some(102), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("buffer", Form::One(Value::Object(Kind::Mem))), ("pattern", Form::One(Value::Opaque)), ("pattern_size", Form::One(Value::Unsigned)), ("offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueFillImage, name: "clEnqueueFillImage", is_core: true, slot: Some(103), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("image", Form::One(Value::Object(Kind::Mem))), ("fill_color", Form::One(Value::Opaque)), ("origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueGenerateMipmapIMG, name: "clEnqueueGenerateMipmapIMG", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("src_image", Form::One(Value::Object(Kind::Mem))), ("dst_image", Form::One(Value::Object(Kind::Mem))), ("mipmap_filter_mode", Form::One(Value::Named(&MIPMAP_FILTER_MODE_IMG))), ("array_region", Form::List(Length::Fixed(2), Value::Unsigned)), ("mip_region", Form::List(Length::Fixed(2), Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMakeBuffersResidentAMD, name: "clEnqueueMakeBuffersResidentAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_mem_objs", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("blocking_make_resident", Form::One(Value::Named(&BOOL))), ("bus_addresses", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 1, may_be_null: false }, List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMapBuffer, name: "clEnqueueMapBuffer", is_core: true, slot: Some(56), since: None, returns: Returns::Pointer, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("buffer", Form::One(Value::Object(Kind::Mem))), ("blocking_map", Form::One(Value::Named(&BOOL))), ("map_flags", Form::One(Value::Named(&MAP_FLAGS))), ("offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: Some(9), callback: None, traits: &[Trait::Maps] },
    Function { id: Id::clEnqueueMapImage, name: "clEnqueueMapImage", is_core: true, slot: Some(57), since: None, returns: Returns::Pointer, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("image", Form::One(Value::Object(Kind::Mem))), ("blocking_map", Form::One(Value::Named(&BOOL))), ("map_flags", Form::One(Value::Named(&MAP_FLAGS))), ("origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("image_row_pitch", Form::One(Value::Opaque)), ("image_slice_pitch", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(8), Value::Object(Kind::Event))), ("event", Form::Created), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 9, kind: Kind::Event, count: Some(8), change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: Some((10, Output::Created(Kind::Event))), status: Some(11), callback: None, traits: &[Trait::Maps] },
    Function { id: Id::clEnqueueMarker, name: "clEnqueueMarker", is_core: true, slot: Some(62), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((1, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMarkerWithWaitList, name: "clEnqueueMarkerWithWaitList", is_core: true, slot: Some(105), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(1), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Event, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: Some((3, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMemAdviseINTEL, name: "clEnqueueMemAdviseINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("advice", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMemFillINTEL, name: "clEnqueueMemFillINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("dst_ptr", Form::One(Value::Opaque)), ("pattern", Form::One(Value::Opaque)), ("pattern_size", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMemcpyINTEL, name: "clEnqueueMemcpyINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("blocking", Form::One(Value::Named(&BOOL))), ("dst_ptr", Form::One(Value::Opaque)), ("src_ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMemsetINTEL, name: "clEnqueueMemsetINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("dst_ptr", Form::One(Value::Opaque)), ("value", Form::One(Value::Signed)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMigrateMemINTEL, name: "clEnqueueMigrateMemINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("flags", Form::One(Value::Named(&MEM_MIGRATION_FLAGS))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMigrateMemObjectEXT, name: "clEnqueueMigrateMemObjectEXT", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_mem_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("flags", Form::One(Value::Named(&MEM_MIGRATION_FLAGS_EXT))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueMigrateMemObjects, name: "clEnqueueMigrateMemObjects", is_core: true, slot: Some(104), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_mem_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("flags", Form::One(Value::Named(&MEM_MIGRATION_FLAGS))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueNDRangeKernel, name: "clEnqueueNDRangeKernel", is_core: true, slot: Some(59), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("kernel", Form::One(Value::Object(Kind::Kernel))), ("work_dim", Form::One(Value::Unsigned)), ("global_work_offset", Form::List(Length::Counted(2), Value::Unsigned)), ("global_work_size", Form::List(Length::Counted(2), Value::Unsigned)), ("local_work_size", Form::List(Length::Counted(2), Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[Trait::Launches] },
    Function { id: Id::clEnqueueNativeKernel, name: "clEnqueueNativeKernel", is_core: true, slot: Some(61), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("user_func", Form::One(Value::Opaque)), ("args", Form::One(Value::Opaque)), ("cb_args", Form::One(Value::Unsigned)), ("num_mem_objects", Form::One(Value::Unsigned)), ("mem_list", Form::List(Length::Counted(4), Value::Object(Kind::Mem))), ("args_mem_loc", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(7), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Mem, count: Some(4), change: Change::None, access: Access::None }, Input { at: 8, kind: Kind::Event, count: Some(7), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 3, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }, List { at: 6, count: 4, may_be_null: false }, List { at: 8, count: 7, may_be_null: false }], output: Some((9, Output::Created(Kind::Event))), status: None, callback: Some(Callback { runs: Runs::Otherwise, at: 1, data: 2 }), traits: &[Trait::WaitsOutside] },
    Function { id: Id::clEnqueueReadBuffer, name: "clEnqueueReadBuffer", is_core: true, slot: Some(48), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("buffer", Form::One(Value::Object(Kind::Mem))), ("blocking_read", Form::One(Value::Named(&BOOL))), ("offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReadBufferRect, name: "clEnqueueReadBufferRect", is_core: true, slot: Some(86), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("buffer", Form::One(Value::Object(Kind::Mem))), ("blocking_read", Form::One(Value::Named(&BOOL))), ("buffer_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("host_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("buffer_row_pitch", Form::One(Value::Unsigned)), ("buffer_slice_pitch", Form::One(Value::Unsigned)), ("host_row_pitch", Form::One(Value::Unsigned)), ("host_slice_pitch", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(11), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 12, kind: Kind::Event, count: Some(11), change: Change::None, access: Access::None }], lists: &[List { at: 12, count: 11, may_be_null: false }], output: Some((13, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReadGlobalVariableINTEL, name: "clEnqueueReadGlobalVariableINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("program", Form::One(Value::Object(Kind::Program))), ("name", Form::One(Value::String)), ("blocking_read", Form::One(Value::Named(&BOOL))), ("size", Form::One(Value::Unsigned)), ("offset", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(7), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 8, kind: Kind::Event, count: Some(7), change: Change::None, access: Access::None }], lists: &[List { at: 8, count: 7, may_be_null: false }], output: Some((9, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReadHostPipeINTEL, name: "clEnqueueReadHostPipeINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("program", Form::One(Value::Object(Kind::Program))), ("pipe_symbol", Form::One(Value::String)), ("blocking_read", Form::One(Value::Named(&BOOL))), ("ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReadImage, name: "clEnqueueReadImage", is_core: true, slot: Some(51), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("image", Form::One(Value::Object(Kind::Mem))), ("blocking_read", Form::One(Value::Named(&BOOL))), ("origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("row_pitch", Form::One(Value::Unsigned)), ("slice_pitch", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(8), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Read }, Input { at: 9, kind: Kind::Event, count: Some(8), change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: Some((10, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseD3D10ObjectsKHR, name: "clEnqueueReleaseD3D10ObjectsKHR", is_core: false, slot: Some(80), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseD3D10ObjectsNV, name: "clEnqueueReleaseD3D10ObjectsNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseD3D11ObjectsKHR, name: "clEnqueueReleaseD3D11ObjectsKHR", is_core: false, slot: Some(115), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseD3D11ObjectsNV, name: "clEnqueueReleaseD3D11ObjectsNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseD3D9ObjectsNV, name: "clEnqueueReleaseD3D9ObjectsNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseDX9MediaSurfacesKHR, name: "clEnqueueReleaseDX9MediaSurfacesKHR", is_core: false, slot: Some(118), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseDX9ObjectsINTEL, name: "clEnqueueReleaseDX9ObjectsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseEGLObjectsKHR, name: "clEnqueueReleaseEGLObjectsKHR", is_core: false, slot: Some(121), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseExternalMemObjectsKHR, name: "clEnqueueReleaseExternalMemObjectsKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_mem_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseGLObjects, name: "clEnqueueReleaseGLObjects", is_core: false, slot: Some(73), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseGrallocObjectsIMG, name: "clEnqueueReleaseGrallocObjectsIMG", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueReleaseVA_APIMediaSurfacesINTEL, name: "clEnqueueReleaseVA_APIMediaSurfacesINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_objects", Form::One(Value::Unsigned)), ("mem_objects", Form::List(Length::Counted(1), Value::Object(Kind::Mem))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Mem, count: Some(1), change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMFree, name: "clEnqueueSVMFree", is_core: true, slot: Some(128), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_svm_pointers", Form::One(Value::Unsigned)), ("svm_pointers", Form::One(Value::Opaque)), ("pfn_free_func", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Allocation, count: Some(1), change: Change::Release, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: Some(Callback { runs: Runs::ToFree, at: 3, data: 4 }), traits: &[] },
    Function { id: Id::clEnqueueSVMFreeARM, name: "clEnqueueSVMFreeARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_svm_pointers", Form::One(Value::Unsigned)), ("svm_pointers", Form::One(Value::Opaque)), ("pfn_free_func", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Allocation, count: Some(1), change: Change::Release, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: Some(Callback { runs: Runs::ToFree, at: 3, data: 4 }), traits: &[] },
    Function { id: Id::clEnqueueSVMMap, name: "clEnqueueSVMMap", is_core: true, slot: Some(131), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("blocking_map", Form::One(Value::Named(&BOOL))), ("flags", Form::One(Value::Named(&MAP_FLAGS))), ("svm_ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMMapARM, name: "clEnqueueSVMMapARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("blocking_map", Form::One(Value::Named(&BOOL))), ("flags", Form::One(Value::Named(&MAP_FLAGS))), ("svm_ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMMemFill, name: "clEnqueueSVMMemFill", is_core: true, slot: Some(130), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("svm_ptr", Form::One(Value::Opaque)), ("pattern", Form::One(Value::Opaque)), ("pattern_size", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMMemFillARM, name: "clEnqueueSVMMemFillARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("svm_ptr", Form::One(Value::Opaque)), ("pattern", Form::One(Value::Opaque)), ("pattern_size", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMMemcpy, name: "clEnqueueSVMMemcpy", is_core: true, slot: Some(129), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("blocking_copy", Form::One(Value::Named(&BOOL))), ("dst_ptr", Form::One(Value::Opaque)), ("src_ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMMemcpyARM, name: "clEnqueueSVMMemcpyARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("blocking_copy", Form::One(Value::Named(&BOOL))), ("dst_ptr", Form::One(Value::Opaque)), ("src_ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMMigrateMem, name: "clEnqueueSVMMigrateMem", is_core: true, slot: Some(139), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_svm_pointers", Form::One(Value::Unsigned)), ("svm_pointers", Form::One(Value::Opaque)), ("sizes", Form::List(Length::Counted(1), Value::Unsigned)), ("flags", Form::One(Value::Named(&MEM_MIGRATION_FLAGS))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(5), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 6, kind: Kind::Event, count: Some(5), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 6, count: 5, may_be_null: false }], output: Some((7, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMUnmap, name: "clEnqueueSVMUnmap", is_core: true, slot: Some(132), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("svm_ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(2), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Event, count: Some(2), change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: false }], output: Some((4, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSVMUnmapARM, name: "clEnqueueSVMUnmapARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("svm_ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(2), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Event, count: Some(2), change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: false }], output: Some((4, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueSignalSemaphoresKHR, name: "clEnqueueSignalSemaphoresKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_sema_objects", Form::One(Value::Unsigned)), ("sema_objects", Form::List(Length::Counted(1), Value::Object(Kind::SemaphoreKhr))), ("sema_payload_list", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::SemaphoreKhr, count: Some(1), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueTask, name: "clEnqueueTask", is_core: true, slot: Some(60), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("kernel", Form::One(Value::Object(Kind::Kernel))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(2), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Event, count: Some(2), change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: false }], output: Some((4, Output::Created(Kind::Event))), status: None, callback: None, traits: &[Trait::Launches] },
    Function { id: Id::clEnqueueThreadTraceCommandAMD, name: "clEnqueueThreadTraceCommandAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("thread_trace", Form::One(Value::Object(Kind::ThreadtraceAmd))), ("command_name", Form::One(Value::Named(&THREADTRACE_COMMAND_NAME_AMD))), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::ThreadtraceAmd, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueUnmapMemObject, name: "clEnqueueUnmapMemObject", is_core: true, slot: Some(58), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("memobj", Form::One(Value::Object(Kind::Mem))), ("mapped_ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWaitForEvents, name: "clEnqueueWaitForEvents", is_core: true, slot: Some(63), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_events", Form::One(Value::Unsigned)), ("event_list", Form::List(Length::Counted(1), Value::Object(Kind::Event)))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Event, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWaitSemaphoresKHR, name: "clEnqueueWaitSemaphoresKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("num_sema_objects", Form::One(Value::Unsigned)), ("sema_objects", Form::List(Length::Counted(1), Value::Object(Kind::SemaphoreKhr))), ("sema_payload_list", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::SemaphoreKhr, count: Some(1), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[Trait::WaitsOutside] },
    Function { id: Id::clEnqueueWaitSignalAMD, name: "clEnqueueWaitSignalAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("mem_object", Form::One(Value::Object(Kind::Mem))), ("value", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(3), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 4, kind: Kind::Event, count: Some(3), change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: false }], output: Some((5, Output::Created(Kind::Event))), status: None, callback: None, traits: &[Trait::WaitsOutside] },
    Function { id: Id::clEnqueueWriteBuffer, name: "clEnqueueWriteBuffer", is_core: true, slot: Some(49), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("buffer", Form::One(Value::Object(Kind::Mem))), ("blocking_write", Form::One(Value::Named(&BOOL))), ("offset", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWriteBufferRect, name: "clEnqueueWriteBufferRect", is_core: true, slot: Some(87), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("buffer", Form::One(Value::Object(Kind::Mem))), ("blocking_write", Form::One(Value::Named(&BOOL))), ("buffer_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("host_origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("buffer_row_pitch", Form::One(Value::Unsigned)), ("buffer_slice_pitch", Form::One(Value::Unsigned)), ("host_row_pitch", Form::One(Value::Unsigned)), ("host_slice_pitch", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(11), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 12, kind: Kind::Event, count: Some(11), change: Change::None, access: Access::None }], lists: &[List { at: 12, count: 11, may_be_null: false }], output: Some((13, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWriteGlobalVariableINTEL, name: "clEnqueueWriteGlobalVariableINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("program", Form::One(Value::Object(Kind::Program))), ("name", Form::One(Value::String)), ("blocking_write", Form::One(Value::Named(&BOOL))), ("size", Form::One(Value::Unsigned)), ("offset", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(7), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 8, kind: Kind::Event, count: Some(7), change: Change::None, access: Access::None }], lists: &[List { at: 8, count: 7, may_be_null: false }], output: Some((9, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWriteHostPipeINTEL, name: "clEnqueueWriteHostPipeINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("program", Form::One(Value::Object(Kind::Program))), ("pipe_symbol", Form::One(Value::String)), ("blocking_write", Form::One(Value::Named(&BOOL))), ("ptr", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(6), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 7, kind: Kind::Event, count: Some(6), change: Change::None, access: Access::None }], lists: &[List { at: 7, count: 6, may_be_null: false }], output: Some((8, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWriteImage, name: "clEnqueueWriteImage", is_core: true, slot: Some(52), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("image", Form::One(Value::Object(Kind::Mem))), ("blocking_write", Form::One(Value::Named(&BOOL))), ("origin", Form::List(Length::Fixed(3), Value::Unsigned)), ("region", Form::List(Length::Fixed(3), Value::Unsigned)), ("input_row_pitch", Form::One(Value::Unsigned)), ("input_slice_pitch", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Opaque)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(8), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::Write }, Input { at: 9, kind: Kind::Event, count: Some(8), change: Change::None, access: Access::None }], lists: &[List { at: 9, count: 8, may_be_null: false }], output: Some((10, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clEnqueueWriteSignalAMD, name: "clEnqueueWriteSignalAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("mem_object", Form::One(Value::Object(Kind::Mem))), ("value", Form::One(Value::Unsigned)), ("offset", Form::One(Value::Unsigned)), ("num_events_in_wait_list", Form::One(Value::Unsigned)), ("event_wait_list", Form::List(Length::Counted(4), Value::Object(Kind::Event))), ("event", Form::Created)], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Event, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: false }], output: Some((6, Output::Created(Kind::Event))), status: None, callback: None, traits: &[] },
    Function { id: Id::clFinalizeCommandBufferKHR, name: "clFinalizeCommandBufferKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr)))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clFinish, name: "clFinish", is_core: true, slot: Some(47), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue)))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clFlush, name: "clFlush", is_core: true, slot: Some(46), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue)))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetAcceleratorInfoINTEL, name: "clGetAcceleratorInfoINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("accelerator", Form::One(Value::Object(Kind::AcceleratorIntel))), ("param_name", Form::One(Value::Named(&ACCELERATOR_INFO_INTEL))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::AcceleratorIntel, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetBoardExtensionFunctionAddressIntelFPGA, name: "clGetBoardExtensionFunctionAddressIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Pointer, parameters: &[("func_name", Form::One(Value::String)), ("device", Form::One(Value::Object(Kind::Device)))], inputs: &[Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetCommandBufferInfoKHR, name: "clGetCommandBufferInfoKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("param_name", Form::One(Value::Named(&COMMAND_BUFFER_INFO_KHR))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetCommandQueueInfo, name: "clGetCommandQueueInfo", is_core: true, slot: Some(12), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("param_name", Form::One(Value::Named(&COMMAND_QUEUE_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetContextInfo, name: "clGetContextInfo", is_core: true, slot: Some(8), since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("param_name", Form::One(Value::Named(&CONTEXT_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceAndHostTimer, name: "clGetDeviceAndHostTimer", is_core: true, slot: Some(140), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("device_timestamp", Form::One(Value::Opaque)), ("host_timestamp", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDs, name: "clGetDeviceIDs", is_core: true, slot: Some(2), since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("device_type", Form::One(Value::Named(&DEVICE_TYPE))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromD3D10KHR, name: "clGetDeviceIDsFromD3D10KHR", is_core: false, slot: Some(75), since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("d3d_device_source", Form::One(Value::Named(&D3D10_DEVICE_SOURCE_KHR))), ("d3d_object", Form::One(Value::Opaque)), ("d3d_device_set", Form::One(Value::Named(&D3D10_DEVICE_SET_KHR))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromD3D10NV, name: "clGetDeviceIDsFromD3D10NV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("d3d_device_source", Form::One(Value::Named(&D3D10_DEVICE_SOURCE_NV))), ("d3d_object", Form::One(Value::Opaque)), ("d3d_device_set", Form::One(Value::Named(&D3D10_DEVICE_SET_NV))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromD3D11KHR, name: "clGetDeviceIDsFromD3D11KHR", is_core: false, slot: Some(109), since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("d3d_device_source", Form::One(Value::Named(&D3D11_DEVICE_SOURCE_KHR))), ("d3d_object", Form::One(Value::Opaque)), ("d3d_device_set", Form::One(Value::Named(&D3D11_DEVICE_SET_KHR))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromD3D11NV, name: "clGetDeviceIDsFromD3D11NV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("d3d_device_source", Form::One(Value::Named(&D3D11_DEVICE_SOURCE_NV))), ("d3d_object", Form::One(Value::Opaque)), ("d3d_device_set", Form::One(Value::Named(&D3D11_DEVICE_SET_NV))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromD3D9NV, name: "clGetDeviceIDsFromD3D9NV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("d3d_device_source", Form::One(Value::Named(&D3D9_DEVICE_SOURCE_NV))), ("d3d_object", Form::One(Value::Opaque)), ("d3d_device_set", Form::One(Value::Named(&D3D9_DEVICE_SET_NV))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromDX9INTEL, name: "clGetDeviceIDsFromDX9INTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("dx9_device_source", Form::One(Value::Named(&DX9_DEVICE_SOURCE_INTEL))), ("dx9_object", Form::One(Value::Opaque)), ("dx9_device_set", Form::One(Value::Named(&DX9_DEVICE_SET_INTEL))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromDX9MediaAdapterKHR, name: "clGetDeviceIDsFromDX9MediaAdapterKHR", is_core: false, slot: Some(116), since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("num_media_adapters", Form::One(Value::Unsigned)), ("media_adapter_type", Form::One(Value::Opaque)), ("media_adapters", Form::One(Value::Opaque)), ("media_adapter_set", Form::One(Value::Named(&DX9_MEDIA_ADAPTER_SET_KHR))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 3, count: 1, may_be_null: false }, List { at: 6, count: 5, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceIDsFromVA_APIMediaAdapterINTEL, name: "clGetDeviceIDsFromVA_APIMediaAdapterINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("media_adapter_type", Form::One(Value::Named(&VA_API_DEVICE_SOURCE_INTEL))), ("media_adapter", Form::One(Value::Opaque)), ("media_adapter_set", Form::One(Value::Named(&VA_API_DEVICE_SET_INTEL))), ("num_entries", Form::One(Value::Unsigned)), ("devices", Form::One(Value::Opaque)), ("num_devices", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceImageInfoQCOM, name: "clGetDeviceImageInfoQCOM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("image_width", Form::One(Value::Unsigned)), ("image_height", Form::One(Value::Unsigned)), ("image_format", Form::One(Value::Opaque)), ("param_name", Form::One(Value::Named(&IMAGE_PITCH_INFO_QCOM))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((6, Output::Query { selector: 4, size: 5, total: 7 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetDeviceInfo, name: "clGetDeviceInfo", is_core: true, slot: Some(3), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("param_name", Form::One(Value::Named(&DEVICE_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetEventInfo, name: "clGetEventInfo", is_core: true, slot: Some(42), since: None, returns: Returns::Status, parameters: &[("event", Form::One(Value::Object(Kind::Event))), ("param_name", Form::One(Value::Named(&EVENT_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetEventProfilingInfo, name: "clGetEventProfilingInfo", is_core: true, slot: Some(45), since: None, returns: Returns::Status, parameters: &[("event", Form::One(Value::Object(Kind::Event))), ("param_name", Form::One(Value::Named(&PROFILING_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetExtensionFunctionAddress, name: "clGetExtensionFunctionAddress", is_core: true, slot: Some(65), since: None, returns: Returns::FunctionAddress, parameters: &[("func_name", Form::One(Value::String))], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetExtensionFunctionAddressForPlatform, name: "clGetExtensionFunctionAddressForPlatform", is_core: true, slot: Some(107), since: None, returns: Returns::FunctionAddress, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("func_name", Form::One(Value::String))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetGLContextInfoAPPLE, name: "clGetGLContextInfoAPPLE", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("platform_gl_ctx", Form::One(Value::Opaque)), ("param_name", Form::One(Value::Named(&GL_PLATFORM_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetGLContextInfoKHR, name: "clGetGLContextInfoKHR", is_core: false, slot: Some(74), since: None, returns: Returns::Status, parameters: &[("properties", Form::Properties { keys: &CONTEXT_PROPERTIES, width: size_of::<isize>() }), ("param_name", Form::One(Value::Named(&GL_CONTEXT_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetGLObjectInfo, name: "clGetGLObjectInfo", is_core: false, slot: Some(70), since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem))), ("gl_object_type", Form::One(Value::Opaque)), ("gl_object_name", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetGLTextureInfo, name: "clGetGLTextureInfo", is_core: false, slot: Some(71), since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem))), ("param_name", Form::One(Value::Named(&GL_TEXTURE_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetHostTimer, name: "clGetHostTimer", is_core: true, slot: Some(141), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("host_timestamp", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetICDLoaderInfoOCLICD, name: "clGetICDLoaderInfoOCLICD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("param_name", Form::One(Value::Named(&ICDL_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: Some((2, Output::Query { selector: 0, size: 1, total: 3 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetImageInfo, name: "clGetImageInfo", is_core: true, slot: Some(21), since: None, returns: Returns::Status, parameters: &[("image", Form::One(Value::Object(Kind::Mem))), ("param_name", Form::One(Value::Named(&IMAGE_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetImageRequirementsInfoEXT, name: "clGetImageRequirementsInfoEXT", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &MEM_PROPERTIES, width: size_of::<u64>() }), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_format", Form::One(Value::Opaque)), ("image_desc", Form::One(Value::Opaque)), ("param_name", Form::One(Value::Named(&IMAGE_REQUIREMENTS_INFO_EXT))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((7, Output::Query { selector: 5, size: 6, total: 8 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelArgInfo, name: "clGetKernelArgInfo", is_core: true, slot: Some(101), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("arg_indx", Form::One(Value::Unsigned)), ("param_name", Form::One(Value::Named(&KERNEL_ARG_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelAttributeNV, name: "clGetKernelAttributeNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("device", Form::One(Value::Object(Kind::Device))), ("k_attr", Form::One(Value::Named(&KERNEL_ATTRIBUTE_NV))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelInfo, name: "clGetKernelInfo", is_core: true, slot: Some(39), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("param_name", Form::One(Value::Named(&KERNEL_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelInfoAMD, name: "clGetKernelInfoAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("device", Form::One(Value::Object(Kind::Device))), ("param_name", Form::One(Value::Named(&KERNEL_INFO_AMD))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelSubGroupInfo, name: "clGetKernelSubGroupInfo", is_core: true, slot: Some(142), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("device", Form::One(Value::Object(Kind::Device))), ("param_name", Form::One(Value::Named(&KERNEL_SUB_GROUP_INFO))), ("input_value_size", Form::One(Value::Unsigned)), ("input_value", Form::One(Value::Opaque)), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((6, Output::Query { selector: 2, size: 5, total: 7 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelSubGroupInfoKHR, name: "clGetKernelSubGroupInfoKHR", is_core: false, slot: Some(136), since: None, returns: Returns::Status, parameters: &[("in_kernel", Form::One(Value::Object(Kind::Kernel))), ("in_device", Form::One(Value::Object(Kind::Device))), ("param_name", Form::One(Value::Named(&KERNEL_SUB_GROUP_INFO))), ("input_value_size", Form::One(Value::Unsigned)), ("input_value", Form::One(Value::Opaque)), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((6, Output::Query { selector: 2, size: 5, total: 7 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelSuggestedLocalWorkSize, name: "clGetKernelSuggestedLocalWorkSize", is_core: true, slot: Some(149), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("kernel", Form::One(Value::Object(Kind::Kernel))), ("work_dim", Form::One(Value::Unsigned)), ("global_work_offset", Form::List(Length::Counted(2), Value::Unsigned)), ("global_work_size", Form::List(Length::Counted(2), Value::Unsigned)), ("suggested_local_work_size", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 2, may_be_null: false }, List { at: 5, count: 2, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelSuggestedLocalWorkSizeKHR, name: "clGetKernelSuggestedLocalWorkSizeKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("kernel", Form::One(Value::Object(Kind::Kernel))), ("work_dim", Form::One(Value::Unsigned)), ("global_work_offset", Form::List(Length::Counted(2), Value::Unsigned)), ("global_work_size", Form::List(Length::Counted(2), Value::Unsigned)), ("suggested_local_work_size", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 2, may_be_null: false }, List { at: 5, count: 2, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetKernelWorkGroupInfo, name: "clGetKernelWorkGroupInfo", is_core: true, slot: Some(40), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("device", Form::One(Value::Object(Kind::Device))), ("param_name", Form::One(Value::Named(&KERNEL_WORK_GROUP_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetLayerInfo, name: "clGetLayerInfo", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("param_name", Form::One(Value::Named(&LAYER_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: Some((2, Output::Query { selector: 0, size: 1, total: 3 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetMemAllocInfoINTEL, name: "clGetMemAllocInfoINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("ptr", Form::One(Value::Opaque)), ("param_name", Form::One(Value::Named(&MEM_INFO_INTEL))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetMemObjectInfo, name: "clGetMemObjectInfo", is_core: true, slot: Some(20), since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem))), ("param_name", Form::One(Value::Named(&MEM_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetMutableCommandInfoKHR, name: "clGetMutableCommandInfoKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command", Form::One(Value::Object(Kind::MutableCommandKhr))), ("param_name", Form::One(Value::Named(&MUTABLE_COMMAND_INFO_KHR))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::MutableCommandKhr, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetPerfCounterInfoAMD, name: "clGetPerfCounterInfoAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("perf_counter", Form::One(Value::Object(Kind::PerfcounterAmd))), ("param_name", Form::One(Value::Named(&PERFCOUNTER_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::PerfcounterAmd, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetPipeInfo, name: "clGetPipeInfo", is_core: true, slot: Some(125), since: None, returns: Returns::Status, parameters: &[("pipe", Form::One(Value::Object(Kind::Mem))), ("param_name", Form::One(Value::Named(&PIPE_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetPlaneFromImageAMD, name: "clGetPlaneFromImageAMD", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("mem", Form::One(Value::Object(Kind::Mem))), ("plane", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(3), callback: None, traits: &[] },
    Function { id: Id::clGetPlatformIDs, name: "clGetPlatformIDs", is_core: true, slot: Some(0), since: None, returns: Returns::Status, parameters: &[("num_entries", Form::One(Value::Unsigned)), ("platforms", Form::One(Value::Opaque)), ("num_platforms", Form::One(Value::Opaque))], inputs: &[], lists: &[List { at: 1, count: 0, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetPlatformInfo, name: "clGetPlatformInfo", is_core: true, slot: Some(1), since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("param_name", Form::One(Value::Named(&PLATFORM_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetProfileDataDeviceIntelFPGA, name: "clGetProfileDataDeviceIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("device_id", Form::One(Value::Object(Kind::Device))), ("program", Form::One(Value::Object(Kind::Program))), ("read_enqueue_kernels", Form::One(Value::Named(&BOOL))), ("read_auto_enqueued", Form::One(Value::Named(&BOOL))), ("clear_counters_after_readback", Form::One(Value::Named(&BOOL))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque)), ("errcode_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Program, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetProfileInfoIntelFPGA, name: "clGetProfileInfoIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel_event", Form::One(Value::Object(Kind::Event)))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetProgramBuildInfo, name: "clGetProgramBuildInfo", is_core: true, slot: Some(33), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("device", Form::One(Value::Object(Kind::Device))), ("param_name", Form::One(Value::Named(&PROGRAM_BUILD_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetProgramInfo, name: "clGetProgramInfo", is_core: true, slot: Some(32), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("param_name", Form::One(Value::Named(&PROGRAM_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSVMPointerInfoKHR, name: "clGetSVMPointerInfoKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("ptr", Form::One(Value::Opaque)), ("param_name", Form::One(Value::Named(&SVM_POINTER_INFO_KHR))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((5, Output::Query { selector: 3, size: 4, total: 6 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSVMSuggestedTypeIndexKHR, name: "clGetSVMSuggestedTypeIndexKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("required_capabilities", Form::One(Value::Named(&SVM_CAPABILITIES_KHR))), ("desired_capabilities", Form::One(Value::Named(&SVM_CAPABILITIES_KHR))), ("properties", Form::Properties { keys: &SVM_ALLOC_PROPERTIES_KHR, width: size_of::<u64>() }), ("size", Form::One(Value::Unsigned)), ("suggested_svm_type_index", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSamplerInfo, name: "clGetSamplerInfo", is_core: true, slot: Some(25), since: None, returns: Returns::Status, parameters: &[("sampler", Form::One(Value::Object(Kind::Sampler))), ("param_name", Form::One(Value::Named(&SAMPLER_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Sampler, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSemaphoreHandleForTypeKHR, name: "clGetSemaphoreHandleForTypeKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("sema_object", Form::One(Value::Object(Kind::SemaphoreKhr))), ("device", Form::One(Value::Object(Kind::Device))), ("handle_type", Form::One(Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR))), ("handle_size", Form::One(Value::Unsigned)), ("handle_ptr", Form::One(Value::Opaque)), ("handle_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::SemaphoreKhr, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSemaphoreInfoKHR, name: "clGetSemaphoreInfoKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("sema_object", Form::One(Value::Object(Kind::SemaphoreKhr))), ("param_name", Form::One(Value::Named(&SEMAPHORE_INFO_KHR))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::SemaphoreKhr, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSupportedD3D10TextureFormatsINTEL, name: "clGetSupportedD3D10TextureFormatsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_type", Form::One(Value::Named(&MEM_OBJECT_TYPE))), ("num_entries", Form::One(Value::Unsigned)), ("d3d10_formats", Form::One(Value::Opaque)), ("num_texture_formats", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSupportedD3D11TextureFormatsINTEL, name: "clGetSupportedD3D11TextureFormatsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_type", Form::One(Value::Named(&MEM_OBJECT_TYPE))), ("plane", Form::One(Value::Unsigned)), ("num_entries", Form::One(Value::Unsigned)), ("d3d11_formats", Form::One(Value::Opaque)), ("num_texture_formats", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSupportedDX9MediaSurfaceFormatsINTEL, name: "clGetSupportedDX9MediaSurfaceFormatsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_type", Form::One(Value::Named(&MEM_OBJECT_TYPE))), ("plane", Form::One(Value::Unsigned)), ("num_entries", Form::One(Value::Unsigned)), ("dx9_formats", Form::One(Value::Opaque)), ("num_surface_formats", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSupportedGLTextureFormatsINTEL, name: "clGetSupportedGLTextureFormatsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_type", Form::One(Value::Named(&MEM_OBJECT_TYPE))), ("num_entries", Form::One(Value::Unsigned)), ("gl_formats", Form::One(Value::Opaque)), ("num_texture_formats", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSupportedImageFormats, name: "clGetSupportedImageFormats", is_core: true, slot: Some(19), since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_type", Form::One(Value::Named(&MEM_OBJECT_TYPE))), ("num_entries", Form::One(Value::Unsigned)), ("image_formats", Form::One(Value::Opaque)), ("num_image_formats", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 4, count: 3, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetSupportedVA_APIMediaSurfaceFormatsINTEL, name: "clGetSupportedVA_APIMediaSurfaceFormatsINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("image_type", Form::One(Value::Named(&MEM_OBJECT_TYPE))), ("plane", Form::One(Value::Unsigned)), ("num_entries", Form::One(Value::Unsigned)), ("va_api_formats", Form::One(Value::Opaque)), ("num_surface_formats", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 5, count: 4, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clGetThreadTraceInfoAMD, name: "clGetThreadTraceInfoAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("thread_trace", Form::One(Value::Object(Kind::ThreadtraceAmd))), ("param_name", Form::One(Value::Named(&THREADTRACE_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::ThreadtraceAmd, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((3, Output::Query { selector: 1, size: 2, total: 4 })), status: None, callback: None, traits: &[] },
    Function { id: Id::clHostMemAllocINTEL, name: "clHostMemAllocINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Allocation, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &MEM_PROPERTIES_INTEL, width: size_of::<u64>() }), ("size", Form::One(Value::Unsigned)), ("alignment", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clIcdGetFunctionAddressForPlatformKHR, name: "clIcdGetFunctionAddressForPlatformKHR", is_core: false, slot: None, since: None, returns: Returns::Pointer, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("func_name", Form::One(Value::String))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clIcdGetPlatformIDsKHR, name: "clIcdGetPlatformIDsKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("num_entries", Form::One(Value::Unsigned)), ("platforms", Form::One(Value::Opaque)), ("num_platforms", Form::One(Value::Opaque))], inputs: &[], lists: &[List { at: 1, count: 0, may_be_null: true }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clIcdSetPlatformDispatchDataKHR, name: "clIcdSetPlatformDispatchDataKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("dispatch_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clImportMemoryARM, name: "clImportMemoryARM", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Mem, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("properties", Form::Properties { keys: &IMPORT_PROPERTIES_ARM, width: size_of::<isize>() }), ("memory", Form::One(Value::Opaque)), ("size", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clInitLayer, name: "clInitLayer", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("num_entries", Form::One(Value::Unsigned)), ("target_dispatch", Form::One(Value::Opaque)), ("num_entries_ret", Form::One(Value::Opaque)), ("layer_dispatch_ret", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clInitLayerWithProperties, name: "clInitLayerWithProperties", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("num_entries", Form::One(Value::Unsigned)), ("target_dispatch", Form::One(Value::Opaque)), ("num_entries_ret", Form::One(Value::Opaque)), ("layer_dispatch_ret", Form::One(Value::Opaque)), ("properties", Form::Properties { keys: &LAYER_PROPERTIES, width: size_of::<u64>() })], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clLinkProgram, name: "clLinkProgram", is_core: true, slot: Some(99), since: None, returns: Returns::Object { kind: Kind::Program, despite_error: true }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device))), ("options", Form::One(Value::String)), ("num_input_programs", Form::One(Value::Unsigned)), ("input_programs", Form::List(Length::Counted(4), Value::Object(Kind::Program))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::Program, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }], output: None, status: Some(8), callback: Some(Callback { runs: Runs::AfterBuild, at: 6, data: 7 }), traits: &[Trait::CrossesContexts] },
    Function { id: Id::clLogMessagesToStderrAPPLE, name: "clLogMessagesToStderrAPPLE", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("errstr", Form::One(Value::String)), ("private_info", Form::One(Value::Opaque)), ("cb", Form::One(Value::Unsigned)), ("user_data", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clLogMessagesToStdoutAPPLE, name: "clLogMessagesToStdoutAPPLE", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("errstr", Form::One(Value::String)), ("private_info", Form::One(Value::Opaque)), ("cb", Form::One(Value::Unsigned)), ("user_data", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clLogMessagesToSystemLogAPPLE, name: "clLogMessagesToSystemLogAPPLE", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("errstr", Form::One(Value::String)), ("private_info", Form::One(Value::Opaque)), ("cb", Form::One(Value::Unsigned)), ("user_data", Form::One(Value::Opaque))], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clMapHostPipeIntelFPGA, name: "clMapHostPipeIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Pointer, parameters: &[("pipe", Form::One(Value::Object(Kind::Mem))), ("map_flags", Form::One(Value::Named(&MAP_FLAGS))), ("requested_size", Form::One(Value::Unsigned)), ("mapped_size", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clMemBlockingFreeINTEL, name: "clMemBlockingFreeINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("ptr", Form::One(Value::Object(Kind::Allocation)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Allocation, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clMemFreeINTEL, name: "clMemFreeINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("ptr", Form::One(Value::Object(Kind::Allocation)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Allocation, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReImportSemaphoreSyncFdKHR, name: "clReImportSemaphoreSyncFdKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("sema_object", Form::One(Value::Object(Kind::SemaphoreKhr))), ("reimport_props", Form::Properties { keys: &NO_NAMES, width: size_of::<u64>() }), ("fd", Form::One(Value::Signed))], inputs: &[Input { at: 0, kind: Kind::SemaphoreKhr, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReadPipeIntelFPGA, name: "clReadPipeIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("pipe", Form::One(Value::Object(Kind::Mem))), ("ptr", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReconfigurePLLIntelFPGA, name: "clReconfigurePLLIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("pll_settings_str", Form::One(Value::String))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseAcceleratorINTEL, name: "clReleaseAcceleratorINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("accelerator", Form::One(Value::Object(Kind::AcceleratorIntel)))], inputs: &[Input { at: 0, kind: Kind::AcceleratorIntel, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseCommandBufferKHR, name: "clReleaseCommandBufferKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr)))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseCommandQueue, name: "clReleaseCommandQueue", is_core: true, slot: Some(11), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue)))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseContext, name: "clReleaseContext", is_core: true, slot: Some(7), since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseDevice, name: "clReleaseDevice", is_core: true, slot: Some(95), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device)))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseDeviceEXT, name: "clReleaseDeviceEXT", is_core: false, slot: Some(91), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device)))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseEvent, name: "clReleaseEvent", is_core: true, slot: Some(44), since: None, returns: Returns::Status, parameters: &[("event", Form::One(Value::Object(Kind::Event)))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseKernel, name: "clReleaseKernel", is_core: true, slot: Some(37), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel)))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseMemObject, name: "clReleaseMemObject", is_core: true, slot: Some(18), since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem)))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleasePerfCounterAMD, name: "clReleasePerfCounterAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("perf_counter", Form::One(Value::Object(Kind::PerfcounterAmd)))], inputs: &[Input { at: 0, kind: Kind::PerfcounterAmd, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseProgram, name: "clReleaseProgram", is_core: true, slot: Some(29), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program)))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseSampler, name: "clReleaseSampler", is_core: true, slot: Some(24), since: None, returns: Returns::Status, parameters: &[("sampler", Form::One(Value::Object(Kind::Sampler)))], inputs: &[Input { at: 0, kind: Kind::Sampler, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseSemaphoreKHR, name: "clReleaseSemaphoreKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("sema_object", Form::One(Value::Object(Kind::SemaphoreKhr)))], inputs: &[Input { at: 0, kind: Kind::SemaphoreKhr, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clReleaseThreadTraceAMD, name: "clReleaseThreadTraceAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("thread_trace", Form::One(Value::Object(Kind::ThreadtraceAmd)))], inputs: &[Input { at: 0, kind: Kind::ThreadtraceAmd, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRemapCommandBufferKHR, name: "clRemapCommandBufferKHR", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::CommandBufferKhr, despite_error: false }, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("automatic", Form::One(Value::Named(&BOOL))), ("num_queues", Form::One(Value::Unsigned)), ("queues", Form::List(Length::Counted(2), Value::Object(Kind::CommandQueue))), ("num_handles", Form::One(Value::Unsigned)), ("handles", Form::List(Length::Counted(4), Value::Object(Kind::MutableCommandKhr))), ("handles_ret", Form::One(Value::Opaque)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::CommandQueue, count: Some(2), change: Change::None, access: Access::None }, Input { at: 5, kind: Kind::MutableCommandKhr, count: Some(4), change: Change::None, access: Access::None }], lists: &[List { at: 3, count: 2, may_be_null: false }, List { at: 5, count: 4, may_be_null: false }, List { at: 6, count: 4, may_be_null: false }], output: None, status: Some(7), callback: None, traits: &[] },
    Function { id: Id::clReportLiveObjectsIntelFPGA, name: "clReportLiveObjectsIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("platform", Form::One(Value::Object(Kind::Platform))), ("report_fn", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: Some(Callback { runs: Runs::Otherwise, at: 1, data: 2 }), traits: &[] },
    Function { id: Id::clResetKernelsIntelFPGA, name: "clResetKernelsIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("num_devices", Form::One(Value::Unsigned)), ("device_list", Form::List(Length::Counted(1), Value::Object(Kind::Device)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::Device, count: Some(1), change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainAcceleratorINTEL, name: "clRetainAcceleratorINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("accelerator", Form::One(Value::Object(Kind::AcceleratorIntel)))], inputs: &[Input { at: 0, kind: Kind::AcceleratorIntel, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainCommandBufferKHR, name: "clRetainCommandBufferKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr)))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainCommandQueue, name: "clRetainCommandQueue", is_core: true, slot: Some(10), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue)))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainContext, name: "clRetainContext", is_core: true, slot: Some(6), since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainDevice, name: "clRetainDevice", is_core: true, slot: Some(94), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device)))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainDeviceEXT, name: "clRetainDeviceEXT", is_core: false, slot: Some(90), since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device)))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainEvent, name: "clRetainEvent", is_core: true, slot: Some(43), since: None, returns: Returns::Status, parameters: &[("event", Form::One(Value::Object(Kind::Event)))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainKernel, name: "clRetainKernel", is_core: true, slot: Some(36), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel)))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainMemObject, name: "clRetainMemObject", is_core: true, slot: Some(17), since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem)))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainPerfCounterAMD, name: "clRetainPerfCounterAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("perf_counter", Form::One(Value::Object(Kind::PerfcounterAmd)))], inputs: &[Input { at: 0, kind: Kind::PerfcounterAmd, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainProgram, name: "clRetainProgram", is_core: true, slot: Some(28), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program)))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainSampler, name: "clRetainSampler", is_core: true, slot: Some(23), since: None, returns: Returns::Status, parameters: &[("sampler", Form::One(Value::Object(Kind::Sampler)))], inputs: &[Input { at: 0, kind: Kind::Sampler, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainSemaphoreKHR, name: "clRetainSemaphoreKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("sema_object", Form::One(Value::Object(Kind::SemaphoreKhr)))], inputs: &[Input { at: 0, kind: Kind::SemaphoreKhr, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clRetainThreadTraceAMD, name: "clRetainThreadTraceAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("thread_trace", Form::One(Value::Object(Kind::ThreadtraceAmd)))], inputs: &[Input { at: 0, kind: Kind::ThreadtraceAmd, count: None, change: Change::Retain, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSVMAlloc, name: "clSVMAlloc", is_core: true, slot: Some(126), since: None, returns: Returns::Object { kind: Kind::Allocation, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&SVM_MEM_FLAGS))), ("size", Form::One(Value::Unsigned)), ("alignment", Form::One(Value::Unsigned))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSVMAllocARM, name: "clSVMAllocARM", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Allocation, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("flags", Form::One(Value::Named(&SVM_MEM_FLAGS_ARM))), ("size", Form::One(Value::Unsigned)), ("alignment", Form::One(Value::Unsigned))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSVMAllocWithPropertiesKHR, name: "clSVMAllocWithPropertiesKHR", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Allocation, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &SVM_ALLOC_PROPERTIES_KHR, width: size_of::<u64>() }), ("svm_type_index", Form::One(Value::Unsigned)), ("size", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(4), callback: None, traits: &[] },
    Function { id: Id::clSVMFree, name: "clSVMFree", is_core: true, slot: Some(127), since: None, returns: Returns::Nothing, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("svm_pointer", Form::One(Value::Object(Kind::Allocation)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Allocation, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSVMFreeARM, name: "clSVMFreeARM", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("svm_pointer", Form::One(Value::Object(Kind::Allocation)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Allocation, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSVMFreeWithPropertiesKHR, name: "clSVMFreeWithPropertiesKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("properties", Form::Properties { keys: &NO_NAMES, width: size_of::<u64>() }), ("flags", Form::One(Value::Unsigned)), ("ptr", Form::One(Value::Object(Kind::Allocation)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 3, kind: Kind::Allocation, count: None, change: Change::Release, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetBoardLibraryIntelFPGA, name: "clSetBoardLibraryIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("library_name", Form::One(Value::String))], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetCommandQueueProperty, name: "clSetCommandQueueProperty", is_core: true, slot: Some(13), since: None, returns: Returns::Status, parameters: &[("command_queue", Form::One(Value::Object(Kind::CommandQueue))), ("properties", Form::One(Value::Named(&COMMAND_QUEUE_PROPERTIES))), ("enable", Form::One(Value::Named(&BOOL))), ("old_properties", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetContentSizeBufferPoCL, name: "clSetContentSizeBufferPoCL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("buffer", Form::One(Value::Object(Kind::Mem))), ("content_size_buffer", Form::One(Value::Object(Kind::Mem)))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetContextDestructorCallback, name: "clSetContextDestructorCallback", is_core: true, slot: Some(148), since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: Some(Callback { runs: Runs::OnDestruction, at: 1, data: 2 }), traits: &[] },
    Function { id: Id::clSetDefaultDeviceCommandQueue, name: "clSetDefaultDeviceCommandQueue", is_core: true, slot: Some(143), since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("command_queue", Form::One(Value::Object(Kind::CommandQueue)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }, Input { at: 2, kind: Kind::CommandQueue, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetDeviceClockModeAMD, name: "clSetDeviceClockModeAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("set_clock_mode_input", Form::One(Value::Opaque)), ("set_clock_mode_output", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetDeviceExceptionCallbackIntelFPGA, name: "clSetDeviceExceptionCallbackIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("num_devices", Form::One(Value::Unsigned)), ("devices", Form::List(Length::Counted(0), Value::Object(Kind::Device))), ("listen_mask", Form::One(Value::Unsigned)), ("pfn_exception_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 1, kind: Kind::Device, count: Some(0), change: Change::None, access: Access::None }], lists: &[List { at: 1, count: 0, may_be_null: false }], output: None, status: None, callback: Some(Callback { runs: Runs::Otherwise, at: 3, data: 4 }), traits: &[] },
    Function { id: Id::clSetEventCallback, name: "clSetEventCallback", is_core: true, slot: Some(81), since: None, returns: Returns::Status, parameters: &[("event", Form::One(Value::Object(Kind::Event))), ("command_exec_callback_type", Form::One(Value::Signed)), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: Some(Callback { runs: Runs::OnStatus, at: 2, data: 3 }), traits: &[] },
    Function { id: Id::clSetKernelArg, name: "clSetKernelArg", is_core: true, slot: Some(38), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("arg_index", Form::One(Value::Unsigned)), ("arg_size", Form::One(Value::Unsigned)), ("arg_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[Trait::SetsArgument] },
    Function { id: Id::clSetKernelArgDevicePointerEXT, name: "clSetKernelArgDevicePointerEXT", is_core: false, slot: None, since: Some(("cl_ext_buffer_device_address", 4194306)), returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("arg_index", Form::One(Value::Unsigned)), ("arg_value", Form::One(Value::Unsigned))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[Trait::SetsArgument] },
    Function { id: Id::clSetKernelArgMemPointerINTEL, name: "clSetKernelArgMemPointerINTEL", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("arg_index", Form::One(Value::Unsigned)), ("arg_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[Trait::SetsArgument] },
    Function { id: Id::clSetKernelArgSVMPointer, name: "clSetKernelArgSVMPointer", is_core: true, slot: Some(134), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("arg_index", Form::One(Value::Unsigned)), ("arg_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[Trait::SetsArgument] },
    Function { id: Id::clSetKernelArgSVMPointerARM, name: "clSetKernelArgSVMPointerARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("arg_index", Form::One(Value::Unsigned)), ("arg_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[Trait::SetsArgument] },
    Function { id: Id::clSetKernelAttributeNV, name: "clSetKernelAttributeNV", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("device", Form::One(Value::Object(Kind::Device))), ("k_attr", Form::One(Value::Named(&KERNEL_ATTRIBUTE_NV))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetKernelExecInfo, name: "clSetKernelExecInfo", is_core: true, slot: Some(135), since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("param_name", Form::One(Value::Named(&KERNEL_EXEC_INFO))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetKernelExecInfoARM, name: "clSetKernelExecInfoARM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("param_name", Form::One(Value::Named(&KERNEL_EXEC_INFO_ARM))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetMemObjectDestructorAPPLE, name: "clSetMemObjectDestructorAPPLE", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: Some(Callback { runs: Runs::OnDestruction, at: 1, data: 2 }), traits: &[] },
    Function { id: Id::clSetMemObjectDestructorCallback, name: "clSetMemObjectDestructorCallback", is_core: true, slot: Some(83), since: None, returns: Returns::Status, parameters: &[("memobj", Form::One(Value::Object(Kind::Mem))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: Some(Callback { runs: Runs::OnDestruction, at: 1, data: 2 }), traits: &[] },
    Function { id: Id::clSetPerfHintQCOM, name: "clSetPerfHintQCOM", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("perf_hint", Form::One(Value::Named(&PERF_HINT_QCOM)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetProgramReleaseCallback, name: "clSetProgramReleaseCallback", is_core: true, slot: Some(144), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("pfn_notify", Form::One(Value::Opaque)), ("user_data", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: Some(Callback { runs: Runs::OnDestruction, at: 1, data: 2 }), traits: &[] },
    Function { id: Id::clSetProgramSpecializationConstant, name: "clSetProgramSpecializationConstant", is_core: true, slot: Some(145), since: None, returns: Returns::Status, parameters: &[("program", Form::One(Value::Object(Kind::Program))), ("spec_id", Form::One(Value::Unsigned)), ("spec_size", Form::One(Value::Unsigned)), ("spec_value", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Program, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetThreadTraceParamAMD, name: "clSetThreadTraceParamAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("thread_trace", Form::One(Value::Object(Kind::ThreadtraceAmd))), ("config_param", Form::One(Value::Named(&THREAD_TRACE_PARAM))), ("param_value", Form::One(Value::Unsigned))], inputs: &[Input { at: 0, kind: Kind::ThreadtraceAmd, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSetUserEventStatus, name: "clSetUserEventStatus", is_core: true, slot: Some(85), since: None, returns: Returns::Status, parameters: &[("event", Form::One(Value::Object(Kind::Event))), ("execution_status", Form::One(Value::Signed))], inputs: &[Input { at: 0, kind: Kind::Event, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clSharedMemAllocINTEL, name: "clSharedMemAllocINTEL", is_core: false, slot: None, since: None, returns: Returns::Object { kind: Kind::Allocation, despite_error: false }, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("properties", Form::Properties { keys: &MEM_PROPERTIES_INTEL, width: size_of::<u64>() }), ("size", Form::One(Value::Unsigned)), ("alignment", Form::One(Value::Unsigned)), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(5), callback: None, traits: &[] },
    Function { id: Id::clTerminateContextKHR, name: "clTerminateContextKHR", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context)))], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clTrackLiveObjectsIntelFPGA, name: "clTrackLiveObjectsIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Nothing, parameters: &[("platform", Form::One(Value::Object(Kind::Platform)))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clUnloadCompiler, name: "clUnloadCompiler", is_core: true, slot: Some(31), since: None, returns: Returns::Status, parameters: &[], inputs: &[], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clUnloadPlatformAMD, name: "clUnloadPlatformAMD", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform)))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clUnloadPlatformCompiler, name: "clUnloadPlatformCompiler", is_core: true, slot: Some(100), since: None, returns: Returns::Status, parameters: &[("platform", Form::One(Value::Object(Kind::Platform)))], inputs: &[Input { at: 0, kind: Kind::Platform, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clUnmapHostPipeIntelFPGA, name: "clUnmapHostPipeIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("pipe", Form::One(Value::Object(Kind::Mem))), ("mapped_ptr", Form::One(Value::Opaque)), ("size_to_unmap", Form::One(Value::Unsigned)), ("unmapped_size", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clUpdateMutableCommandsKHR, name: "clUpdateMutableCommandsKHR", is_core: false, slot: None, since: Some(("cl_khr_command_buffer_mutable_dispatch", 36866)), returns: Returns::Status, parameters: &[("command_buffer", Form::One(Value::Object(Kind::CommandBufferKhr))), ("num_configs", Form::One(Value::Unsigned)), ("config_types", Form::One(Value::Opaque)), ("configs", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::CommandBufferKhr, count: None, change: Change::None, access: Access::None }], lists: &[List { at: 2, count: 1, may_be_null: false }, List { at: 3, count: 1, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clWaitForEvents, name: "clWaitForEvents", is_core: true, slot: Some(41), since: None, returns: Returns::Status, parameters: &[("num_events", Form::One(Value::Unsigned)), ("event_list", Form::List(Length::Counted(0), Value::Object(Kind::Event)))], inputs: &[Input { at: 1, kind: Kind::Event, count: Some(0), change: Change::None, access: Access::None }], lists: &[List { at: 1, count: 0, may_be_null: false }], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::clWritePipeIntelFPGA, name: "clWritePipeIntelFPGA", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("pipe", Form::One(Value::Object(Kind::Mem))), ("ptr", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::xclGetComputeUnitInfo, name: "xclGetComputeUnitInfo", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("kernel", Form::One(Value::Object(Kind::Kernel))), ("cu_id", Form::One(Value::Unsigned)), ("param_name", Form::One(Value::Named(&COMPUTE_UNIT_INFO_XILINX))), ("param_value_size", Form::One(Value::Unsigned)), ("param_value", Form::One(Value::Opaque)), ("param_value_size_ret", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Kernel, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Query { selector: 2, size: 3, total: 5 })), status: None, callback: None, traits: &[] },
    Function { id: Id::xclGetMemObjDeviceAddress, name: "xclGetMemObjDeviceAddress", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("mem", Form::One(Value::Object(Kind::Mem))), ("device", Form::One(Value::Object(Kind::Device))), ("size", Form::One(Value::Unsigned)), ("address", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::xclGetMemObjectFd, name: "xclGetMemObjectFd", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("mem", Form::One(Value::Object(Kind::Mem))), ("fd", Form::One(Value::Opaque))], inputs: &[Input { at: 0, kind: Kind::Mem, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: None, callback: None, traits: &[] },
    Function { id: Id::xclGetMemObjectFromFd, name: "xclGetMemObjectFromFd", is_core: false, slot: None, since: None, returns: Returns::Status, parameters: &[("context", Form::One(Value::Object(Kind::Context))), ("device", Form::One(Value::Object(Kind::Device))), ("flags", Form::One(Value::Named(&MEM_FLAGS))), ("fd", Form::One(Value::Signed)), ("mem", Form::Created)], inputs: &[Input { at: 0, kind: Kind::Context, count: None, change: Change::None, access: Access::None }, Input { at: 1, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: Some((4, Output::Created(Kind::Mem))), status: None, callback: None, traits: &[] },
    Function { id: Id::xclGetXrtDevice, name: "xclGetXrtDevice", is_core: false, slot: None, since: None, returns: Returns::Pointer, parameters: &[("device", Form::One(Value::Object(Kind::Device))), ("errcode_ret", Form::Status)], inputs: &[Input { at: 0, kind: Kind::Device, count: None, change: Change::None, access: Access::None }], lists: &[], output: None, status: Some(1), callback: None, traits: &[] },
];

static NO_NAMES: Group = Group { is_mask: false, members: &[] };

pub static ACCELERATOR_INFO_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_ACCELERATOR_DESCRIPTOR_INTEL", 0x4090, Value::Opaque),
    Constant("CL_ACCELERATOR_REFERENCE_COUNT_INTEL", 0x4091, Value::Unsigned),
    Constant("CL_ACCELERATOR_CONTEXT_INTEL", 0x4092, Value::Object(Kind::Context)),
    Constant("CL_ACCELERATOR_TYPE_INTEL", 0x4093, Value::Named(&ACCELERATOR_TYPE_INTEL)),
] };

pub static ACCELERATOR_TYPE_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL", 0x0, Value::Opaque),
] };

pub static ADDRESSING_MODE: Group = Group { is_mask: false, members: &[
    Constant("CL_ADDRESS_NONE", 0x1130, Value::Opaque),
    Constant("CL_ADDRESS_CLAMP_TO_EDGE", 0x1131, Value::Opaque),
    Constant("CL_ADDRESS_CLAMP", 0x1132, Value::Opaque),
    Constant("CL_ADDRESS_REPEAT", 0x1133, Value::Opaque),
    Constant("CL_ADDRESS_MIRRORED_REPEAT", 0x1134, Value::Opaque),
] };

pub static BOOL: Group = Group { is_mask: false, members: &[
    Constant("CL_FALSE", 0x0, Value::Opaque),
    Constant("CL_NON_BLOCKING", 0x0, Value::Opaque),
    Constant("CL_BLOCKING", 0x1, Value::Opaque),
    Constant("CL_TRUE", 0x1, Value::Opaque),
] };

pub static BUFFER_CREATE_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_BUFFER_CREATE_TYPE_REGION", 0x1220, Value::Opaque),
] };

pub static BUILD_STATUS: Group = Group { is_mask: false, members: &[
    Constant("CL_BUILD_SUCCESS", 0x0, Value::Opaque),
    Constant("CL_BUILD_IN_PROGRESS", 0xFFFFFFFFFFFFFFFD, Value::Opaque),
    Constant("CL_BUILD_ERROR", 0xFFFFFFFFFFFFFFFE, Value::Opaque),
    Constant("CL_BUILD_NONE", 0xFFFFFFFFFFFFFFFF, Value::Opaque),
] };

pub static COMMAND_BUFFER_FLAGS_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR", 0x1, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_MUTABLE_KHR", 0x2, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR", 0x4, Value::Opaque),
] };

pub static COMMAND_BUFFER_INFO_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_COMMAND_BUFFER_QUEUES_KHR", 0x1294, Value::Object(Kind::CommandQueue)),
    Constant("CL_COMMAND_BUFFER_NUM_QUEUES_KHR", 0x1295, Value::Unsigned),
    Constant("CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR", 0x1296, Value::Unsigned),
    Constant("CL_COMMAND_BUFFER_STATE_KHR", 0x1297, Value::Named(&COMMAND_BUFFER_STATE_KHR)),
    Constant("CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR", 0x1298, Value::Named(&COMMAND_BUFFER_PROPERTIES_KHR)),
    Constant("CL_COMMAND_BUFFER_CONTEXT_KHR", 0x1299, Value::Object(Kind::Context)),
] };

pub static COMMAND_BUFFER_PROPERTIES_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_COMMAND_BUFFER_FLAGS_KHR", 0x1293, Value::Named(&COMMAND_BUFFER_FLAGS_KHR)),
    Constant("CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR", 0x12B7, Value::Named(&MUTABLE_DISPATCH_ASSERTS_KHR)),
] };

pub static COMMAND_BUFFER_STATE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_COMMAND_BUFFER_STATE_RECORDING_KHR", 0x0, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR", 0x1, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_STATE_FINALIZED_KHR", 0x2, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_STATE_PENDING_KHR", 0x2, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_STATE_INVALID_KHR", 0x3, Value::Opaque),
] };

pub static COMMAND_EXECUTION_STATUS: Group = Group { is_mask: false, members: &[
    Constant("CL_COMPLETE", 0x0, Value::Opaque),
    Constant("CL_RUNNING", 0x1, Value::Opaque),
    Constant("CL_SUBMITTED", 0x2, Value::Opaque),
    Constant("CL_QUEUED", 0x3, Value::Opaque),
    Constant("CL_ECC_RECOVERED_IMG", 0x40DD, Value::Opaque),
    Constant("CL_ECC_UNRECOVERED_IMG", 0xFFFFFFFFFFFFFB96, Value::Opaque),
    Constant("CL_GENERAL_FAULT_IMG", 0xFFFFFFFFFFFFFB97, Value::Opaque),
    Constant("CL_SAFETY_FAULT_IMG", 0xFFFFFFFFFFFFFB98, Value::Opaque),
    Constant("CL_PAGE_FAULT_IMG", 0xFFFFFFFFFFFFFB99, Value::Opaque),
    Constant("CL_CANCELLED_IMG", 0xFFFFFFFFFFFFFB9A, Value::Opaque),
    Constant("CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM", 0xFFFFFFFFFFFFFBAC, Value::Opaque),
] };

pub static COMMAND_PROPERTIES_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR", 0x12B1, Value::Named(&MUTABLE_DISPATCH_FIELDS_KHR)),
    Constant("CL_MUTABLE_DISPATCH_ASSERTS_KHR", 0x12B8, Value::Named(&MUTABLE_DISPATCH_ASSERTS_KHR)),
] };

pub static COMMAND_QUEUE_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_QUEUE_CONTEXT", 0x1090, Value::Object(Kind::Context)),
    Constant("CL_QUEUE_DEVICE", 0x1091, Value::Object(Kind::Device)),
    Constant("CL_QUEUE_REFERENCE_COUNT", 0x1092, Value::Unsigned),
    Constant("CL_QUEUE_PROPERTIES", 0x1093, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_QUEUE_SIZE", 0x1094, Value::Unsigned),
    Constant("CL_QUEUE_DEVICE_DEFAULT", 0x1095, Value::Object(Kind::CommandQueue)),
    Constant("CL_QUEUE_PROPERTIES_ARRAY", 0x1098, Value::Named(&QUEUE_PROPERTIES)),
    Constant("CL_QUEUE_FAMILY_INTEL", 0x418C, Value::Unsigned),
    Constant("CL_QUEUE_INDEX_INTEL", 0x418D, Value::Unsigned),
] };

pub static COMMAND_QUEUE_PROPERTIES: Group = Group { is_mask: true, members: &[
    Constant("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", 0x1, Value::Opaque),
    Constant("CL_QUEUE_PROFILING_ENABLE", 0x2, Value::Opaque),
    Constant("CL_QUEUE_ON_DEVICE", 0x4, Value::Opaque),
    Constant("CL_QUEUE_ON_DEVICE_DEFAULT", 0x8, Value::Opaque),
    Constant("CL_QUEUE_NO_SYNC_OPERATIONS_INTEL", 0x20000000, Value::Opaque),
    Constant("CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL", 0x80000000, Value::Opaque),
] };

pub static COMMAND_TERMINATION_REASON_ARM: Group = Group { is_mask: false, members: &[
    Constant("CL_COMMAND_TERMINATION_COMPLETION_ARM", 0x0, Value::Opaque),
    Constant("CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM", 0x1, Value::Opaque),
    Constant("CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM", 0x2, Value::Opaque),
    Constant("CL_COMMAND_TERMINATION_ERROR_ARM", 0x3, Value::Opaque),
] };

pub static COMMAND_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_COMMAND_NDRANGE_KERNEL", 0x11F0, Value::Opaque),
    Constant("CL_COMMAND_TASK", 0x11F1, Value::Opaque),
    Constant("CL_COMMAND_NATIVE_KERNEL", 0x11F2, Value::Opaque),
    Constant("CL_COMMAND_READ_BUFFER", 0x11F3, Value::Opaque),
    Constant("CL_COMMAND_WRITE_BUFFER", 0x11F4, Value::Opaque),
    Constant("CL_COMMAND_COPY_BUFFER", 0x11F5, Value::Opaque),
    Constant("CL_COMMAND_READ_IMAGE", 0x11F6, Value::Opaque),
    Constant("CL_COMMAND_WRITE_IMAGE", 0x11F7, Value::Opaque),
    Constant("CL_COMMAND_COPY_IMAGE", 0x11F8, Value::Opaque),
    Constant("CL_COMMAND_COPY_IMAGE_TO_BUFFER", 0x11F9, Value::Opaque),
    Constant("CL_COMMAND_COPY_BUFFER_TO_IMAGE", 0x11FA, Value::Opaque),
    Constant("CL_COMMAND_MAP_BUFFER", 0x11FB, Value::Opaque),
    Constant("CL_COMMAND_MAP_IMAGE", 0x11FC, Value::Opaque),
    Constant("CL_COMMAND_UNMAP_MEM_OBJECT", 0x11FD, Value::Opaque),
    Constant("CL_COMMAND_MARKER", 0x11FE, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_GL_OBJECTS", 0x11FF, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_GL_OBJECTS", 0x1200, Value::Opaque),
    Constant("CL_COMMAND_READ_BUFFER_RECT", 0x1201, Value::Opaque),
    Constant("CL_COMMAND_WRITE_BUFFER_RECT", 0x1202, Value::Opaque),
    Constant("CL_COMMAND_COPY_BUFFER_RECT", 0x1203, Value::Opaque),
    Constant("CL_COMMAND_USER", 0x1204, Value::Opaque),
    Constant("CL_COMMAND_BARRIER", 0x1205, Value::Opaque),
    Constant("CL_COMMAND_MIGRATE_MEM_OBJECTS", 0x1206, Value::Opaque),
    Constant("CL_COMMAND_FILL_BUFFER", 0x1207, Value::Opaque),
    Constant("CL_COMMAND_FILL_IMAGE", 0x1208, Value::Opaque),
    Constant("CL_COMMAND_SVM_FREE", 0x1209, Value::Opaque),
    Constant("CL_COMMAND_SVM_MEMCPY", 0x120A, Value::Opaque),
    Constant("CL_COMMAND_SVM_MEMFILL", 0x120B, Value::Opaque),
    Constant("CL_COMMAND_SVM_MAP", 0x120C, Value::Opaque),
    Constant("CL_COMMAND_SVM_UNMAP", 0x120D, Value::Opaque),
    Constant("CL_COMMAND_SVM_MIGRATE_MEM", 0x120E, Value::Opaque),
    Constant("CL_COMMAND_COMMAND_BUFFER_KHR", 0x12A8, Value::Opaque),
    Constant("CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR", 0x200D, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR", 0x202B, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR", 0x202C, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR", 0x202D, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_EGL_OBJECTS_KHR", 0x202E, Value::Opaque),
    Constant("CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR", 0x202F, Value::Opaque),
    Constant("CL_COMMAND_SEMAPHORE_WAIT_KHR", 0x2042, Value::Opaque),
    Constant("CL_COMMAND_SEMAPHORE_SIGNAL_KHR", 0x2043, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR", 0x2047, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR", 0x2048, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR", 0x4017, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV", 0x4017, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR", 0x4018, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_D3D10_OBJECTS_NV", 0x4018, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR", 0x4020, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV", 0x4020, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR", 0x4021, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_D3D11_OBJECTS_NV", 0x4021, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV", 0x402A, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL", 0x402A, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_D3D9_OBJECTS_NV", 0x402B, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL", 0x402B, Value::Opaque),
    Constant("CL_COMMAND_MIGRATE_MEM_OBJECT_EXT", 0x4040, Value::Opaque),
    Constant("CL_COMMAND_WAIT_SIGNAL_AMD", 0x4080, Value::Opaque),
    Constant("CL_COMMAND_WRITE_SIGNAL_AMD", 0x4081, Value::Opaque),
    Constant("CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD", 0x4082, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL", 0x409A, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL", 0x409B, Value::Opaque),
    Constant("CL_COMMAND_SVM_FREE_ARM", 0x40BA, Value::Opaque),
    Constant("CL_COMMAND_SVM_MEMCPY_ARM", 0x40BB, Value::Opaque),
    Constant("CL_COMMAND_SVM_MEMFILL_ARM", 0x40BC, Value::Opaque),
    Constant("CL_COMMAND_SVM_MAP_ARM", 0x40BD, Value::Opaque),
    Constant("CL_COMMAND_SVM_UNMAP_ARM", 0x40BE, Value::Opaque),
    Constant("CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG", 0x40D2, Value::Opaque),
    Constant("CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG", 0x40D3, Value::Opaque),
    Constant("CL_COMMAND_GENERATE_MIPMAP_IMG", 0x40D6, Value::Opaque),
    Constant("CL_COMMAND_READ_GLOBAL_VARIABLE_INTEL", 0x418E, Value::Opaque),
    Constant("CL_COMMAND_WRITE_GLOBAL_VARIABLE_INTEL", 0x418F, Value::Opaque),
    Constant("CL_COMMAND_MEMFILL_INTEL", 0x4204, Value::Opaque),
    Constant("CL_COMMAND_MEMSET_INTEL", 0x4204, Value::Opaque),
    Constant("CL_COMMAND_MEMCPY_INTEL", 0x4205, Value::Opaque),
    Constant("CL_COMMAND_MIGRATEMEM_INTEL", 0x4206, Value::Opaque),
    Constant("CL_COMMAND_MEMADVISE_INTEL", 0x4207, Value::Opaque),
    Constant("CL_COMMAND_READ_HOST_PIPE_INTEL", 0x4214, Value::Opaque),
    Constant("CL_COMMAND_WRITE_HOST_PIPE_INTEL", 0x4215, Value::Opaque),
    Constant("CL_COMMAND_THREAD_TRACE_MEM", 0x4500, Value::Opaque),
    Constant("CL_COMMAND_THREAD_TRACE", 0x4501, Value::Opaque),
] };

pub static COMPUTE_UNIT_INFO_XILINX: Group = Group { is_mask: false, members: &[
    Constant("XCL_COMPUTE_UNIT_NAME", 0x1320, Value::Opaque),
    Constant("XCL_COMPUTE_UNIT_INDEX", 0x1321, Value::Unsigned),
    Constant("XCL_COMPUTE_UNIT_CONNECTIONS", 0x1322, Value::Unsigned),
    Constant("XCL_COMPUTE_UNIT_BASE_ADDRESS", 0x1323, Value::Unsigned),
] };

pub static CONTEXT_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_CONTEXT_REFERENCE_COUNT", 0x1080, Value::Unsigned),
    Constant("CL_CONTEXT_DEVICES", 0x1081, Value::Object(Kind::Device)),
    Constant("CL_CONTEXT_PROPERTIES", 0x1082, Value::Named(&CONTEXT_PROPERTIES)),
    Constant("CL_CONTEXT_NUM_DEVICES", 0x1083, Value::Unsigned),
    Constant("CL_CONTEXT_INTEROP_USER_SYNC", 0x1085, Value::Opaque),
    Constant("CL_CONTEXT_ADAPTER_D3D9_KHR", 0x2025, Value::Opaque),
    Constant("CL_CONTEXT_ADAPTER_D3D9EX_KHR", 0x2026, Value::Opaque),
    Constant("CL_CONTEXT_ADAPTER_DXVA_KHR", 0x2027, Value::Opaque),
    Constant("CL_CONTEXT_D3D10_DEVICE_KHR", 0x4014, Value::Opaque),
    Constant("CL_CONTEXT_D3D11_DEVICE_KHR", 0x401D, Value::Opaque),
    Constant("CL_CONTEXT_D3D9_DEVICE_INTEL", 0x4026, Value::Opaque),
    Constant("CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR", 0x402C, Value::Named(&BOOL)),
    Constant("CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR", 0x402D, Value::Named(&BOOL)),
    Constant("CL_CONTEXT_D3D9EX_DEVICE_INTEL", 0x4072, Value::Opaque),
    Constant("CL_CONTEXT_DXVA_DEVICE_INTEL", 0x4073, Value::Opaque),
    Constant("CL_CONTEXT_VA_API_DISPLAY_INTEL", 0x4097, Value::Opaque),
    Constant("CL_CONTEXT_PERF_HINT_QCOM", 0x40C2, Value::Opaque),
] };

pub static CONTEXT_MEMORY_INITIALIZE_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR", 0x1, Value::Opaque),
    Constant("CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR", 0x2, Value::Opaque),
] };

pub static CONTEXT_PROPERTIES: Group = Group { is_mask: false, members: &[
    Constant("CL_CONTEXT_PLATFORM", 0x1084, Value::Object(Kind::Platform)),
    Constant("CL_CONTEXT_INTEROP_USER_SYNC", 0x1085, Value::Named(&BOOL)),
    Constant("CL_GL_CONTEXT_KHR", 0x2008, Value::Opaque),
    Constant("CL_EGL_DISPLAY_KHR", 0x2009, Value::Opaque),
    Constant("CL_GLX_DISPLAY_KHR", 0x200A, Value::Opaque),
    Constant("CL_WGL_HDC_KHR", 0x200B, Value::Opaque),
    Constant("CL_CGL_SHAREGROUP_KHR", 0x200C, Value::Opaque),
    Constant("CL_CONTEXT_ADAPTER_D3D9_KHR", 0x2025, Value::Opaque),
    Constant("CL_CONTEXT_ADAPTER_D3D9EX_KHR", 0x2026, Value::Opaque),
    Constant("CL_CONTEXT_ADAPTER_DXVA_KHR", 0x2027, Value::Opaque),
    Constant("CL_CONTEXT_MEMORY_INITIALIZE_KHR", 0x2030, Value::Named(&CONTEXT_MEMORY_INITIALIZE_KHR)),
    Constant("CL_CONTEXT_TERMINATE_KHR", 0x2032, Value::Named(&BOOL)),
    Constant("CL_CONTEXT_D3D10_DEVICE_KHR", 0x4014, Value::Opaque),
    Constant("CL_CONTEXT_D3D10_DEVICE_NV", 0x4014, Value::Opaque),
    Constant("CL_CONTEXT_D3D11_DEVICE_KHR", 0x401D, Value::Opaque),
    Constant("CL_CONTEXT_D3D11_DEVICE_NV", 0x401D, Value::Opaque),
    Constant("CL_CONTEXT_D3D9_DEVICE_INTEL", 0x4026, Value::Opaque),
    Constant("CL_CONTEXT_D3D9_DEVICE_NV", 0x4026, Value::Opaque),
    Constant("CL_CONTEXT_OFFLINE_DEVICES_AMD", 0x403F, Value::Named(&CONTEXT_PROPERTIES)),
    Constant("CL_CONTEXT_D3D9EX_DEVICE_INTEL", 0x4072, Value::Opaque),
    Constant("CL_CONTEXT_DXVA_DEVICE_INTEL", 0x4073, Value::Opaque),
    Constant("CL_CONTEXT_VA_API_DISPLAY_INTEL", 0x4097, Value::Opaque),
    Constant("CL_PRINTF_CALLBACK_ARM", 0x40B0, Value::Opaque),
    Constant("CL_PRINTF_BUFFERSIZE_ARM", 0x40B1, Value::Unsigned),
    Constant("CL_CONTEXT_PERF_HINT_QCOM", 0x40C2, Value::Named(&PERF_HINT_QCOM)),
    Constant("CL_CONTEXT_PRIORITY_HINT_QCOM", 0x40C9, Value::Named(&PRIORITY_HINT)),
    Constant("CL_CONTEXT_SAFETY_PROPERTIES_IMG", 0x40D9, Value::Named(&CONTEXT_SAFETY_PROPERTIES_IMG)),
    Constant("CL_CONTEXT_COMPILER_MODE_ALTERA", 0x40F0, Value::Unsigned),
    Constant("CL_CONTEXT_COMPILER_MODE_INTELFPGA", 0x40F0, Value::Named(&CONTEXT_PROPERTIES)),
    Constant("CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA", 0x40F1, Value::Opaque),
    Constant("CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_INTELFPGA", 0x40F1, Value::Opaque),
    Constant("CL_CONTEXT_OFFLINE_DEVICE_ALTERA", 0x40F2, Value::Opaque),
    Constant("CL_CONTEXT_OFFLINE_DEVICE_INTELFPGA", 0x40F2, Value::Opaque),
    Constant("CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL", 0x4106, Value::Named(&DIAGNOSTIC_VERBOSE_LEVEL_INTEL)),
    Constant("CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE", 0x10000000, Value::Opaque),
    Constant("CL_OBJECT_NAME_APPLE", 0x10000018, Value::Opaque),
] };

pub static CONTEXT_SAFETY_PROPERTIES_IMG: Group = Group { is_mask: true, members: &[
    Constant("CL_CONTEXT_WORKGROUP_PROTECTION_IMG", 0x1, Value::Opaque),
    Constant("CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG", 0x2, Value::Opaque),
] };

pub static D3D10_DEVICE_SET_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_D3D10_KHR", 0x4012, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_D3D10_KHR", 0x4013, Value::Opaque),
] };

pub static D3D10_DEVICE_SET_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_D3D10_NV", 0x4012, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_D3D10_NV", 0x4013, Value::Opaque),
] };

pub static D3D10_DEVICE_SOURCE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_D3D10_DEVICE_KHR", 0x4010, Value::Opaque),
    Constant("CL_D3D10_DXGI_ADAPTER_KHR", 0x4011, Value::Opaque),
] };

pub static D3D10_DEVICE_SOURCE_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_D3D10_DEVICE_NV", 0x4010, Value::Opaque),
    Constant("CL_D3D10_DXGI_ADAPTER_NV", 0x4011, Value::Opaque),
] };

pub static D3D11_DEVICE_SET_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_D3D11_KHR", 0x401B, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_D3D11_KHR", 0x401C, Value::Opaque),
] };

pub static D3D11_DEVICE_SET_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_D3D11_NV", 0x401B, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_D3D11_NV", 0x401C, Value::Opaque),
] };

pub static D3D11_DEVICE_SOURCE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_D3D11_DEVICE_KHR", 0x4019, Value::Opaque),
    Constant("CL_D3D11_DXGI_ADAPTER_KHR", 0x401A, Value::Opaque),
] };

pub static D3D11_DEVICE_SOURCE_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_D3D11_DEVICE_NV", 0x4019, Value::Opaque),
    Constant("CL_D3D11_DXGI_ADAPTER_NV", 0x401A, Value::Opaque),
] };

pub static D3D9_DEVICE_SET_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_D3D9_NV", 0x4024, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_D3D9_NV", 0x4025, Value::Opaque),
] };

pub static D3D9_DEVICE_SOURCE_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_D3D9_DEVICE_NV", 0x4022, Value::Opaque),
    Constant("CL_D3D9_ADAPTER_NAME_NV", 0x4023, Value::Opaque),
] };

pub static DEVICE_AFFINITY_DOMAIN: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_AFFINITY_DOMAIN_NUMA", 0x1, Value::Opaque),
    Constant("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE", 0x2, Value::Opaque),
    Constant("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE", 0x4, Value::Opaque),
    Constant("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE", 0x8, Value::Opaque),
    Constant("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE", 0x10, Value::Opaque),
    Constant("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE", 0x20, Value::Opaque),
] };

pub static DEVICE_ATOMIC_CAPABILITIES: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_ATOMIC_ORDER_RELAXED", 0x1, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", 0x2, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", 0x4, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", 0x8, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", 0x10, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_SCOPE_DEVICE", 0x20, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", 0x40, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES", 0x40, Value::Opaque),
] };

pub static DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR", 0x1, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR", 0x2, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR", 0x4, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR", 0x8, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR", 0x10, Value::Opaque),
] };

pub static DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM", 0x1, Value::Opaque),
    Constant("CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM", 0x2, Value::Opaque),
    Constant("CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM", 0x4, Value::Opaque),
] };

pub static DEVICE_DEVICE_ENQUEUE_CAPABILITIES: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_QUEUE_SUPPORTED", 0x1, Value::Opaque),
    Constant("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT", 0x2, Value::Opaque),
] };

pub static DEVICE_EXEC_CAPABILITIES: Group = Group { is_mask: true, members: &[
    Constant("CL_EXEC_KERNEL", 0x1, Value::Opaque),
    Constant("CL_EXEC_NATIVE_KERNEL", 0x2, Value::Opaque),
] };

pub static DEVICE_FEATURE_CAPABILITIES_INTEL: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_FEATURE_FLAG_DP4A_INTEL", 0x1, Value::Opaque),
    Constant("CL_DEVICE_FEATURE_FLAG_DPAS_INTEL", 0x2, Value::Opaque),
] };

pub static DEVICE_FP_ATOMIC_CAPABILITIES_EXT: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT", 0x1, Value::Opaque),
    Constant("CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT", 0x2, Value::Opaque),
    Constant("CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT", 0x4, Value::Opaque),
    Constant("CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT", 0x10000, Value::Opaque),
    Constant("CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT", 0x20000, Value::Opaque),
    Constant("CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT", 0x40000, Value::Opaque),
] };

pub static DEVICE_FP_CONFIG: Group = Group { is_mask: true, members: &[
    Constant("CL_FP_DENORM", 0x1, Value::Opaque),
    Constant("CL_FP_INF_NAN", 0x2, Value::Opaque),
    Constant("CL_FP_ROUND_TO_NEAREST", 0x4, Value::Opaque),
    Constant("CL_FP_ROUND_TO_ZERO", 0x8, Value::Opaque),
    Constant("CL_FP_ROUND_TO_INF", 0x10, Value::Opaque),
    Constant("CL_FP_FMA", 0x20, Value::Opaque),
    Constant("CL_FP_SOFT_FLOAT", 0x40, Value::Opaque),
    Constant("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", 0x80, Value::Opaque),
] };

pub static DEVICE_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_DEVICE_TYPE", 0x1000, Value::Named(&DEVICE_TYPE)),
    Constant("CL_DEVICE_VENDOR_ID", 0x1001, Value::Unsigned),
    Constant("CL_DEVICE_MAX_COMPUTE_UNITS", 0x1002, Value::Unsigned),
    Constant("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", 0x1003, Value::Unsigned),
    Constant("CL_DEVICE_MAX_WORK_GROUP_SIZE", 0x1004, Value::Unsigned),
    Constant("CL_DEVICE_MAX_WORK_GROUP_SIZES", 0x1005, Value::Unsigned),
    Constant("CL_DEVICE_MAX_WORK_ITEM_SIZES", 0x1005, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR", 0x1006, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT", 0x1007, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT", 0x1008, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG", 0x1009, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", 0x100A, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE", 0x100B, Value::Unsigned),
    Constant("CL_DEVICE_MAX_CLOCK_FREQUENCY", 0x100C, Value::Unsigned),
    Constant("CL_DEVICE_ADDRESS_BITS", 0x100D, Value::Unsigned),
    Constant("CL_DEVICE_MAX_READ_IMAGE_ARGS", 0x100E, Value::Unsigned),
    Constant("CL_DEVICE_MAX_WRITE_IMAGE_ARGS", 0x100F, Value::Unsigned),
    Constant("CL_DEVICE_MAX_MEM_ALLOC_SIZE", 0x1010, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE2D_MAX_WIDTH", 0x1011, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE2D_MAX_HEIGHT", 0x1012, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE3D_MAX_WIDTH", 0x1013, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE3D_MAX_HEIGHT", 0x1014, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE3D_MAX_DEPTH", 0x1015, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE_SUPPORT", 0x1016, Value::Named(&BOOL)),
    Constant("CL_DEVICE_MAX_PARAMETER_SIZE", 0x1017, Value::Unsigned),
    Constant("CL_DEVICE_MAX_SAMPLERS", 0x1018, Value::Unsigned),
    Constant("CL_DEVICE_MEM_BASE_ADDR_ALIGN", 0x1019, Value::Unsigned),
    Constant("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE", 0x101A, Value::Unsigned),
    Constant("CL_DEVICE_SINGLE_FP_CONFIG", 0x101B, Value::Named(&DEVICE_FP_CONFIG)),
    Constant("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", 0x101C, Value::Named(&DEVICE_MEM_CACHE_TYPE)),
    Constant("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", 0x101D, Value::Unsigned),
    Constant("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", 0x101E, Value::Unsigned),
    Constant("CL_DEVICE_GLOBAL_MEM_SIZE", 0x101F, Value::Unsigned),
    Constant("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", 0x1020, Value::Unsigned),
    Constant("CL_DEVICE_MAX_CONSTANT_ARGS", 0x1021, Value::Unsigned),
    Constant("CL_DEVICE_LOCAL_MEM_TYPE", 0x1022, Value::Named(&DEVICE_LOCAL_MEM_TYPE)),
    Constant("CL_DEVICE_LOCAL_MEM_SIZE", 0x1023, Value::Unsigned),
    Constant("CL_DEVICE_ERROR_CORRECTION_SUPPORT", 0x1024, Value::Named(&BOOL)),
    Constant("CL_DEVICE_PROFILING_TIMER_RESOLUTION", 0x1025, Value::Unsigned),
    Constant("CL_DEVICE_ENDIAN_LITTLE", 0x1026, Value::Named(&BOOL)),
    Constant("CL_DEVICE_AVAILABLE", 0x1027, Value::Named(&BOOL)),
    Constant("CL_DEVICE_COMPILER_AVAILABLE", 0x1028, Value::Named(&BOOL)),
    Constant("CL_DEVICE_EXECUTION_CAPABILITIES", 0x1029, Value::Named(&DEVICE_EXEC_CAPABILITIES)),
    Constant("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", 0x102A, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_DEVICE_QUEUE_PROPERTIES", 0x102A, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_DEVICE_NAME", 0x102B, Value::Opaque),
    Constant("CL_DEVICE_VENDOR", 0x102C, Value::Opaque),
    Constant("CL_DRIVER_VERSION", 0x102D, Value::Opaque),
    Constant("CL_DEVICE_PROFILE", 0x102E, Value::Opaque),
    Constant("CL_DEVICE_VERSION", 0x102F, Value::Opaque),
    Constant("CL_DEVICE_EXTENSIONS", 0x1030, Value::Opaque),
    Constant("CL_DEVICE_PLATFORM", 0x1031, Value::Object(Kind::Platform)),
    Constant("CL_DEVICE_DOUBLE_FP_CONFIG", 0x1032, Value::Named(&DEVICE_FP_CONFIG)),
    Constant("CL_DEVICE_HALF_FP_CONFIG", 0x1033, Value::Named(&DEVICE_FP_CONFIG)),
    Constant("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", 0x1034, Value::Unsigned),
    Constant("CL_DEVICE_HOST_UNIFIED_MEMORY", 0x1035, Value::Named(&BOOL)),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR", 0x1036, Value::Unsigned),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT", 0x1037, Value::Unsigned),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT", 0x1038, Value::Unsigned),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG", 0x1039, Value::Unsigned),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", 0x103A, Value::Unsigned),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE", 0x103B, Value::Unsigned),
    Constant("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF", 0x103C, Value::Unsigned),
    Constant("CL_DEVICE_OPENCL_C_VERSION", 0x103D, Value::Opaque),
    Constant("CL_DEVICE_LINKER_AVAILABLE", 0x103E, Value::Named(&BOOL)),
    Constant("CL_DEVICE_BUILT_IN_KERNELS", 0x103F, Value::Opaque),
    Constant("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE", 0x1040, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE", 0x1041, Value::Unsigned),
    Constant("CL_DEVICE_PARENT_DEVICE", 0x1042, Value::Object(Kind::Device)),
    Constant("CL_DEVICE_PARTITION_MAX_SUB_DEVICES", 0x1043, Value::Unsigned),
    Constant("CL_DEVICE_PARTITION_PROPERTIES", 0x1044, Value::Named(&DEVICE_PARTITION_PROPERTY)),
    Constant("CL_DEVICE_PARTITION_AFFINITY_DOMAIN", 0x1045, Value::Named(&DEVICE_AFFINITY_DOMAIN)),
    Constant("CL_DEVICE_PARTITION_TYPE", 0x1046, Value::Named(&DEVICE_PARTITION_PROPERTY)),
    Constant("CL_DEVICE_REFERENCE_COUNT", 0x1047, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC", 0x1048, Value::Named(&BOOL)),
    Constant("CL_DEVICE_PRINTF_BUFFER_SIZE", 0x1049, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE_PITCH_ALIGNMENT", 0x104A, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR", 0x104A, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT", 0x104B, Value::Unsigned),
    Constant("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR", 0x104B, Value::Unsigned),
    Constant("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", 0x104C, Value::Unsigned),
    Constant("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", 0x104D, Value::Unsigned),
    Constant("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", 0x104E, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE", 0x104F, Value::Unsigned),
    Constant("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE", 0x1050, Value::Unsigned),
    Constant("CL_DEVICE_MAX_ON_DEVICE_QUEUES", 0x1051, Value::Unsigned),
    Constant("CL_DEVICE_MAX_ON_DEVICE_EVENTS", 0x1052, Value::Unsigned),
    Constant("CL_DEVICE_SVM_CAPABILITIES", 0x1053, Value::Named(&DEVICE_SVM_CAPABILITIES)),
    Constant("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE", 0x1054, Value::Unsigned),
    Constant("CL_DEVICE_MAX_PIPE_ARGS", 0x1055, Value::Unsigned),
    Constant("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS", 0x1056, Value::Unsigned),
    Constant("CL_DEVICE_PIPE_MAX_PACKET_SIZE", 0x1057, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT", 0x1058, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT", 0x1059, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT", 0x105A, Value::Unsigned),
    Constant("CL_DEVICE_IL_VERSION", 0x105B, Value::Opaque),
    Constant("CL_DEVICE_IL_VERSION_KHR", 0x105B, Value::Opaque),
    Constant("CL_DEVICE_MAX_NUM_SUB_GROUPS", 0x105C, Value::Unsigned),
    Constant("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", 0x105D, Value::Named(&BOOL)),
    Constant("CL_DEVICE_NUMERIC_VERSION", 0x105E, Value::Unsigned),
    Constant("CL_DEVICE_NUMERIC_VERSION_KHR", 0x105E, Value::Unsigned),
    Constant("CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR", 0x105F, Value::Unsigned),
    Constant("CL_DEVICE_EXTENSIONS_WITH_VERSION", 0x1060, Value::Opaque),
    Constant("CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR", 0x1060, Value::Opaque),
    Constant("CL_DEVICE_ILS_WITH_VERSION", 0x1061, Value::Opaque),
    Constant("CL_DEVICE_ILS_WITH_VERSION_KHR", 0x1061, Value::Opaque),
    Constant("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION", 0x1062, Value::Opaque),
    Constant("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR", 0x1062, Value::Opaque),
    Constant("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", 0x1063, Value::Named(&DEVICE_ATOMIC_CAPABILITIES)),
    Constant("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES", 0x1064, Value::Named(&DEVICE_ATOMIC_CAPABILITIES)),
    Constant("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", 0x1065, Value::Named(&BOOL)),
    Constant("CL_DEVICE_OPENCL_C_ALL_VERSIONS", 0x1066, Value::Opaque),
    Constant("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", 0x1067, Value::Unsigned),
    Constant("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", 0x1068, Value::Named(&BOOL)),
    Constant("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", 0x1069, Value::Named(&BOOL)),
    Constant("CL_DEVICE_UUID", 0x106A, Value::Opaque),
    Constant("CL_DEVICE_UUID_KHR", 0x106A, Value::Opaque),
    Constant("CL_DRIVER_UUID", 0x106B, Value::Opaque),
    Constant("CL_DRIVER_UUID_KHR", 0x106B, Value::Opaque),
    Constant("CL_DEVICE_LUID_VALID", 0x106C, Value::Named(&BOOL)),
    Constant("CL_DEVICE_LUID_VALID_KHR", 0x106C, Value::Named(&BOOL)),
    Constant("CL_DEVICE_LUID", 0x106D, Value::Opaque),
    Constant("CL_DEVICE_LUID_KHR", 0x106D, Value::Opaque),
    Constant("CL_DEVICE_NODE_MASK", 0x106E, Value::Unsigned),
    Constant("CL_DEVICE_NODE_MASK_KHR", 0x106E, Value::Unsigned),
    Constant("CL_DEVICE_OPENCL_C_FEATURES", 0x106F, Value::Opaque),
    Constant("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 0x1070, Value::Named(&DEVICE_DEVICE_ENQUEUE_CAPABILITIES)),
    Constant("CL_DEVICE_DEVICE_ENQUEUE_SUPPORT", 0x1070, Value::Named(&DEVICE_DEVICE_ENQUEUE_CAPABILITIES)),
    Constant("CL_DEVICE_PIPE_SUPPORT", 0x1071, Value::Named(&BOOL)),
    Constant("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", 0x1072, Value::Opaque),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES", 0x1073, Value::Named(&DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES)),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR", 0x1073, Value::Named(&DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR)),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT", 0x1074, Value::Opaque),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR", 0x1074, Value::Opaque),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED", 0x1075, Value::Opaque),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR", 0x1075, Value::Opaque),
    Constant("CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR", 0x1076, Value::Named(&DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR)),
    Constant("CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR", 0x1077, Value::Named(&SVM_CAPABILITIES_KHR)),
    Constant("CL_DEVICE_PCIE_BDF", 0x1120, Value::Opaque),
    Constant("CL_DEVICE_HANDLE", 0x1121, Value::Opaque),
    Constant("CL_DEVICE_NODMA", 0x1122, Value::Named(&BOOL)),
    Constant("CL_DEVICE_KDMA_COUNT", 0x1123, Value::Unsigned),
    Constant("CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR", 0x129A, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR", 0x12A9, Value::Named(&DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR)),
    Constant("CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR", 0x12AA, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR", 0x12AB, Value::Unsigned),
    Constant("CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR", 0x12AC, Value::Object(Kind::Device)),
    Constant("CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR", 0x12B0, Value::Named(&MUTABLE_DISPATCH_FIELDS_KHR)),
    Constant("CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS", 0x12B9, Value::Opaque),
    Constant("CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR", 0x12B9, Value::Opaque),
    Constant("CL_DEVICE_SPIRV_EXTENSIONS", 0x12BA, Value::Opaque),
    Constant("CL_DEVICE_SPIRV_EXTENSIONS_KHR", 0x12BA, Value::Opaque),
    Constant("CL_DEVICE_SPIRV_CAPABILITIES", 0x12BB, Value::Unsigned),
    Constant("CL_DEVICE_SPIRV_CAPABILITIES_KHR", 0x12BB, Value::Unsigned),
    Constant("CL_DEVICE_TERMINATE_CAPABILITY_KHR", 0x2031, Value::Named(&DEVICE_TERMINATE_CAPABILITY_KHR)),
    Constant("CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR", 0x2035, Value::Unsigned),
    Constant("CL_DEVICE_SEMAPHORE_TYPES_KHR", 0x204C, Value::Named(&SEMAPHORE_TYPE_KHR)),
    Constant("CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR", 0x204D, Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR)),
    Constant("CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x204E, Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR)),
    Constant("CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR", 0x204F, Value::Named(&EXTERNAL_MEMORY_HANDLE_TYPE_KHR)),
    Constant("CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR", 0x2052, Value::Named(&EXTERNAL_MEMORY_HANDLE_TYPE_KHR)),
    Constant("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", 0x4000, Value::Unsigned),
    Constant("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", 0x4001, Value::Unsigned),
    Constant("CL_DEVICE_REGISTERS_PER_BLOCK_NV", 0x4002, Value::Unsigned),
    Constant("CL_DEVICE_WARP_SIZE_NV", 0x4003, Value::Unsigned),
    Constant("CL_DEVICE_GPU_OVERLAP_NV", 0x4004, Value::Named(&BOOL)),
    Constant("CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV", 0x4005, Value::Named(&BOOL)),
    Constant("CL_DEVICE_INTEGRATED_MEMORY_NV", 0x4006, Value::Named(&BOOL)),
    Constant("CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV", 0x4007, Value::Unsigned),
    Constant("CL_DEVICE_PCI_BUS_ID_NV", 0x4008, Value::Unsigned),
    Constant("CL_DEVICE_PCI_SLOT_ID_NV", 0x4009, Value::Unsigned),
    Constant("CL_DEVICE_PCI_DOMAIN_ID_NV", 0x400A, Value::Unsigned),
    Constant("CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV", 0x400B, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD", 0x4030, Value::Unsigned),
    Constant("CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD", 0x4031, Value::Unsigned),
    Constant("CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT", 0x4032, Value::Unsigned),
    Constant("CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD", 0x4033, Value::Unsigned),
    Constant("CL_DEVICE_PCIE_ID_AMD", 0x4034, Value::Unsigned),
    Constant("CL_DEVICE_PROFILING_TIMER_OFFSET_AMD", 0x4036, Value::Unsigned),
    Constant("CL_DEVICE_TOPOLOGY_AMD", 0x4037, Value::Opaque),
    Constant("CL_DEVICE_BOARD_NAME_AMD", 0x4038, Value::Opaque),
    Constant("CL_DEVICE_GLOBAL_FREE_MEMORY_AMD", 0x4039, Value::Unsigned),
    Constant("CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD", 0x4040, Value::Unsigned),
    Constant("CL_DEVICE_SIMD_WIDTH_AMD", 0x4041, Value::Unsigned),
    Constant("CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD", 0x4042, Value::Unsigned),
    Constant("CL_DEVICE_WAVEFRONT_WIDTH_AMD", 0x4043, Value::Unsigned),
    Constant("CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD", 0x4044, Value::Unsigned),
    Constant("CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD", 0x4045, Value::Unsigned),
    Constant("CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD", 0x4046, Value::Unsigned),
    Constant("CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD", 0x4047, Value::Unsigned),
    Constant("CL_DEVICE_LOCAL_MEM_BANKS_AMD", 0x4048, Value::Unsigned),
    Constant("CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD", 0x4049, Value::Named(&BOOL)),
    Constant("CL_DEVICE_GFXIP_MAJOR_AMD", 0x404A, Value::Unsigned),
    Constant("CL_DEVICE_GFXIP_MINOR_AMD", 0x404B, Value::Unsigned),
    Constant("CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD", 0x404C, Value::Unsigned),
    Constant("CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD", 0x404D, Value::Unsigned),
    Constant("CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD", 0x404E, Value::Unsigned),
    Constant("CL_DEVICE_PARENT_DEVICE_EXT", 0x4054, Value::Object(Kind::Device)),
    Constant("CL_DEVICE_PARTITION_TYPES_EXT", 0x4055, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_DEVICE_AFFINITY_DOMAINS_EXT", 0x4056, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_DEVICE_REFERENCE_COUNT_EXT", 0x4057, Value::Unsigned),
    Constant("CL_DEVICE_PARTITION_STYLE_EXT", 0x4058, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_DEVICE_ME_VERSION_INTEL", 0x407E, Value::Unsigned),
    Constant("CL_DEVICE_NUM_P2P_DEVICES_AMD", 0x4088, Value::Unsigned),
    Constant("CL_DEVICE_P2P_DEVICES_AMD", 0x4089, Value::Object(Kind::Device)),
    Constant("CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM", 0x40A0, Value::Unsigned),
    Constant("CL_DEVICE_PAGE_SIZE_QCOM", 0x40A1, Value::Unsigned),
    Constant("CL_DEVICE_SVM_CAPABILITIES_ARM", 0x40B6, Value::Named(&DEVICE_SVM_CAPABILITIES_ARM)),
    Constant("CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM", 0x40BF, Value::Unsigned),
    Constant("CL_DEVICE_MEMORY_CAPABILITIES_IMG", 0x40D8, Value::Named(&MEM_ALLOC_FLAGS_IMG)),
    Constant("CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG", 0x40DA, Value::Named(&DEVICE_SVM_CAPABILITIES)),
    Constant("CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG", 0x40DB, Value::Named(&DEVICE_DEVICE_ENQUEUE_CAPABILITIES)),
    Constant("CL_DEVICE_SAFETY_MEM_SIZE_IMG", 0x40DC, Value::Unsigned),
    Constant("CL_DEVICE_SPIR_VERSIONS", 0x40E0, Value::Opaque),
    Constant("CL_DEVICE_CORE_TEMPERATURE_ALTERA", 0x40F3, Value::Signed),
    Constant("CL_DEVICE_CORE_TEMPERATURE_INTELFPGA", 0x40F3, Value::Signed),
    Constant("CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL", 0x4104, Value::Unsigned),
    Constant("CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL", 0x4105, Value::Unsigned),
    Constant("CL_DEVICE_SUB_GROUP_SIZES_INTEL", 0x4108, Value::Unsigned),
    Constant("CL_DEVICE_AVC_ME_VERSION_INTEL", 0x410B, Value::Unsigned),
    Constant("CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL", 0x410C, Value::Named(&BOOL)),
    Constant("CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL", 0x410D, Value::Named(&BOOL)),
    Constant("CL_DEVICE_PCI_BUS_INFO_KHR", 0x410F, Value::Opaque),
    Constant("CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL", 0x417E, Value::Unsigned),
    Constant("CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL", 0x417F, Value::Unsigned),
    Constant("CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL", 0x418B, Value::Opaque),
    Constant("CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL", 0x4190, Value::Named(&DEVICE_UNIFIED_SHARED_MEMORY_CAPABILITIES_INTEL)),
    Constant("CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL", 0x4191, Value::Named(&DEVICE_UNIFIED_SHARED_MEMORY_CAPABILITIES_INTEL)),
    Constant("CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", 0x4192, Value::Named(&DEVICE_UNIFIED_SHARED_MEMORY_CAPABILITIES_INTEL)),
    Constant("CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", 0x4193, Value::Named(&DEVICE_UNIFIED_SHARED_MEMORY_CAPABILITIES_INTEL)),
    Constant("CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL", 0x4194, Value::Named(&DEVICE_UNIFIED_SHARED_MEMORY_CAPABILITIES_INTEL)),
    Constant("CL_DEVICE_JOB_SLOTS_ARM", 0x41E0, Value::Unsigned),
    Constant("CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM", 0x41E4, Value::Named(&DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM)),
    Constant("CL_DEVICE_MAX_WARP_COUNT_ARM", 0x41EA, Value::Unsigned),
    Constant("CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM", 0x41EB, Value::Signed),
    Constant("CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM", 0x41EE, Value::Named(&DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM)),
    Constant("CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM", 0x41F4, Value::Named(&DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM)),
    Constant("CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL", 0x4208, Value::Unsigned),
    Constant("CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT", 0x4230, Value::Unsigned),
    Constant("CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT", 0x4231, Value::Named(&DEVICE_FP_ATOMIC_CAPABILITIES_EXT)),
    Constant("CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT", 0x4232, Value::Named(&DEVICE_FP_ATOMIC_CAPABILITIES_EXT)),
    Constant("CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT", 0x4233, Value::Named(&DEVICE_FP_ATOMIC_CAPABILITIES_EXT)),
    Constant("CL_DEVICE_IP_VERSION_INTEL", 0x4250, Value::Unsigned),
    Constant("CL_DEVICE_ID_INTEL", 0x4251, Value::Unsigned),
    Constant("CL_DEVICE_NUM_SLICES_INTEL", 0x4252, Value::Unsigned),
    Constant("CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL", 0x4253, Value::Unsigned),
    Constant("CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL", 0x4254, Value::Unsigned),
    Constant("CL_DEVICE_NUM_THREADS_PER_EU_INTEL", 0x4255, Value::Unsigned),
    Constant("CL_DEVICE_FEATURE_CAPABILITIES_INTEL", 0x4256, Value::Named(&DEVICE_FEATURE_CAPABILITIES_INTEL)),
    Constant("CL_DEVICE_REGISTRY_ID_APPLE", 0x10000030, Value::Unsigned),
    Constant("CL_DEVICE_REMOVABLE_APPLE", 0x10000031, Value::Named(&BOOL)),
] };

pub static DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED", 0x1, Value::Opaque),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT", 0x2, Value::Opaque),
] };

pub static DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR", 0x1, Value::Opaque),
    Constant("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR", 0x2, Value::Opaque),
] };

pub static DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR", 0x1, Value::Opaque),
    Constant("CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR", 0x2, Value::Opaque),
    Constant("CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR", 0x4, Value::Opaque),
] };

pub static DEVICE_LOCAL_MEM_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_NONE", 0x0, Value::Opaque),
    Constant("CL_LOCAL", 0x1, Value::Opaque),
    Constant("CL_GLOBAL", 0x2, Value::Opaque),
] };

pub static DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_MATRIX_MULTIPLY_FP16_WITH_FP16_ACCUMULATORS_ARM", 0x1, Value::Opaque),
] };

pub static DEVICE_MEM_CACHE_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_NONE", 0x0, Value::Opaque),
    Constant("CL_READ_ONLY_CACHE", 0x1, Value::Opaque),
    Constant("CL_READ_WRITE_CACHE", 0x2, Value::Opaque),
] };

pub static DEVICE_PARTITION_PROPERTY: Group = Group { is_mask: false, members: &[
    Constant("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END", 0x0, Value::Opaque),
    Constant("CL_DEVICE_PARTITION_EQUALLY", 0x1086, Value::Unsigned),
    Constant("CL_DEVICE_PARTITION_BY_COUNTS", 0x1087, Value::Unsigned),
    Constant("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN", 0x1088, Value::Named(&DEVICE_AFFINITY_DOMAIN)),
    Constant("CL_DEVICE_PARTITION_BY_NAMES_INTEL", 0x4052, Value::Named(&DEVICE_PARTITION_PROPERTY)),
    Constant("CL_DEVICE_PARTITION_BY_CONNECTIVITY", 0xFFFFFFFF80000000, Value::Opaque),
    Constant("CL_PARTITION_BY_NAMES_LIST_END_INTEL", 0xFFFFFFFFFFFFFFFF, Value::Opaque),
] };

pub static DEVICE_PARTITION_PROPERTY_EXT: Group = Group { is_mask: false, members: &[
    Constant("CL_PARTITION_BY_COUNTS_LIST_END_EXT", 0x0, Value::Opaque),
    Constant("CL_PROPERTIES_LIST_END_EXT", 0x0, Value::Opaque),
    Constant("CL_AFFINITY_DOMAIN_L1_CACHE_EXT", 0x1, Value::Opaque),
    Constant("CL_AFFINITY_DOMAIN_L2_CACHE_EXT", 0x2, Value::Opaque),
    Constant("CL_AFFINITY_DOMAIN_L3_CACHE_EXT", 0x3, Value::Opaque),
    Constant("CL_AFFINITY_DOMAIN_L4_CACHE_EXT", 0x4, Value::Opaque),
    Constant("CL_AFFINITY_DOMAIN_NUMA_EXT", 0x10, Value::Opaque),
    Constant("CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT", 0x100, Value::Opaque),
    Constant("CL_DEVICE_PARTITION_EQUALLY_EXT", 0x4050, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_DEVICE_PARTITION_BY_COUNTS_EXT", 0x4051, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_DEVICE_PARTITION_BY_NAMES_EXT", 0x4052, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT", 0x4053, Value::Named(&DEVICE_PARTITION_PROPERTY_EXT)),
    Constant("CL_PARTITION_BY_NAMES_LIST_END_EXT", 0xFFFFFFFFFFFFFFFF, Value::Opaque),
] };

pub static DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM", 0x1, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM", 0x2, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM", 0x4, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM", 0x8, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM", 0x10, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM", 0x20, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM", 0x40, Value::Opaque),
    Constant("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM", 0x80, Value::Opaque),
] };

pub static DEVICE_SVM_CAPABILITIES: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", 0x1, Value::Opaque),
    Constant("CL_DEVICE_SVM_FINE_GRAIN_BUFFER", 0x2, Value::Opaque),
    Constant("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", 0x4, Value::Opaque),
    Constant("CL_DEVICE_SVM_ATOMICS", 0x8, Value::Opaque),
] };

pub static DEVICE_SVM_CAPABILITIES_ARM: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM", 0x1, Value::Opaque),
    Constant("CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM", 0x2, Value::Opaque),
    Constant("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM", 0x4, Value::Opaque),
    Constant("CL_DEVICE_SVM_ATOMICS_ARM", 0x8, Value::Opaque),
] };

pub static DEVICE_TERMINATE_CAPABILITY_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR", 0x1, Value::Opaque),
] };

pub static DEVICE_TYPE: Group = Group { is_mask: true, members: &[
    Constant("CL_DEVICE_TYPE_DEFAULT", 0x1, Value::Opaque),
    Constant("CL_DEVICE_TYPE_CPU", 0x2, Value::Opaque),
    Constant("CL_DEVICE_TYPE_GPU", 0x4, Value::Opaque),
    Constant("CL_DEVICE_TYPE_ACCELERATOR", 0x8, Value::Opaque),
    Constant("CL_DEVICE_TYPE_CUSTOM", 0x10, Value::Opaque),
    Constant("CL_DEVICE_TYPE_ALL", 0xFFFFFFFF, Value::Opaque),
] };

pub static DEVICE_UNIFIED_SHARED_MEMORY_CAPABILITIES_INTEL: Group = Group { is_mask: true, members: &[
    Constant("CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL", 0x1, Value::Opaque),
    Constant("CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL", 0x2, Value::Opaque),
    Constant("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL", 0x4, Value::Opaque),
    Constant("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL", 0x8, Value::Opaque),
] };

pub static DIAGNOSTIC_VERBOSE_LEVEL_INTEL: Group = Group { is_mask: true, members: &[
    Constant("CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL", 0x1, Value::Opaque),
    Constant("CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL", 0x2, Value::Opaque),
    Constant("CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL", 0x4, Value::Opaque),
    Constant("CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL", 0xFF, Value::Opaque),
] };

pub static DX9_DEVICE_SET_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_DX9_INTEL", 0x4024, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_DX9_INTEL", 0x4025, Value::Opaque),
] };

pub static DX9_DEVICE_SOURCE_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_D3D9_DEVICE_INTEL", 0x4022, Value::Opaque),
    Constant("CL_D3D9EX_DEVICE_INTEL", 0x4070, Value::Opaque),
    Constant("CL_DXVA_DEVICE_INTEL", 0x4071, Value::Opaque),
] };

pub static DX9_MEDIA_ADAPTER_SET_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR", 0x2023, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR", 0x2024, Value::Opaque),
] };

pub static DX9_MEDIA_ADAPTER_TYPE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_ADAPTER_D3D9_KHR", 0x2020, Value::Opaque),
    Constant("CL_ADAPTER_D3D9EX_KHR", 0x2021, Value::Opaque),
    Constant("CL_ADAPTER_DXVA_KHR", 0x2022, Value::Opaque),
] };

pub static EGL_IMAGE_PROPERTIES_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_EGL_YUV_PLANE_INTEL", 0x4107, Value::Named(&EGL_IMAGE_PROPERTIES_KHR)),
] };

pub static EVENT_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_EVENT_COMMAND_QUEUE", 0x11D0, Value::Object(Kind::CommandQueue)),
    Constant("CL_EVENT_COMMAND_TYPE", 0x11D1, Value::Named(&COMMAND_TYPE)),
    Constant("CL_EVENT_REFERENCE_COUNT", 0x11D2, Value::Unsigned),
    Constant("CL_EVENT_COMMAND_EXECUTION_STATUS", 0x11D3, Value::Named(&COMMAND_EXECUTION_STATUS)),
    Constant("CL_EVENT_CONTEXT", 0x11D4, Value::Object(Kind::Context)),
    Constant("CL_EVENT_COMMAND_TERMINATION_REASON_ARM", 0x41ED, Value::Named(&COMMAND_TERMINATION_REASON_ARM)),
] };

pub static EXTERNAL_MEMORY_HANDLE_TYPE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR", 0x2060, Value::Signed),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR", 0x2061, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2062, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR", 0x2063, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR", 0x2064, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR", 0x2065, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR", 0x2066, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR", 0x2067, Value::Signed),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2069, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR", 0x2070, Value::Opaque),
] };

pub static EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR", 0x2055, Value::Signed),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR", 0x2056, Value::Opaque),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2057, Value::Opaque),
    Constant("CL_SEMAPHORE_HANDLE_SYNC_FD_KHR", 0x2058, Value::Signed),
    Constant("CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR", 0x2059, Value::Opaque),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2068, Value::Opaque),
] };

pub static FILTER_MODE: Group = Group { is_mask: false, members: &[
    Constant("CL_FILTER_NEAREST", 0x1140, Value::Opaque),
    Constant("CL_FILTER_LINEAR", 0x1141, Value::Opaque),
] };

pub static GL_CONTEXT_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR", 0x2006, Value::Object(Kind::Device)),
    Constant("CL_DEVICES_FOR_GL_CONTEXT_KHR", 0x2007, Value::Object(Kind::Device)),
] };

pub static GL_PLATFORM_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE", 0x10000002, Value::Object(Kind::Device)),
    Constant("CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE", 0x10000003, Value::Object(Kind::Device)),
] };

pub static GL_TEXTURE_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_GL_TEXTURE_TARGET", 0x2004, Value::Unsigned),
    Constant("CL_GL_MIPMAP_LEVEL", 0x2005, Value::Signed),
    Constant("CL_GL_NUM_SAMPLES", 0x2012, Value::Signed),
] };

pub static ICDL_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_ICDL_OCL_VERSION", 0x1, Value::Opaque),
    Constant("CL_ICDL_VERSION", 0x2, Value::Opaque),
    Constant("CL_ICDL_NAME", 0x3, Value::Opaque),
    Constant("CL_ICDL_VENDOR", 0x4, Value::Opaque),
] };

pub static IMAGE_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_IMAGE_FORMAT", 0x1110, Value::Opaque),
    Constant("CL_IMAGE_ELEMENT_SIZE", 0x1111, Value::Unsigned),
    Constant("CL_IMAGE_ROW_PITCH", 0x1112, Value::Unsigned),
    Constant("CL_IMAGE_SLICE_PITCH", 0x1113, Value::Unsigned),
    Constant("CL_IMAGE_WIDTH", 0x1114, Value::Unsigned),
    Constant("CL_IMAGE_HEIGHT", 0x1115, Value::Unsigned),
    Constant("CL_IMAGE_DEPTH", 0x1116, Value::Unsigned),
    Constant("CL_IMAGE_ARRAY_SIZE", 0x1117, Value::Unsigned),
    Constant("CL_IMAGE_BUFFER", 0x1118, Value::Object(Kind::Mem)),
    Constant("CL_IMAGE_NUM_MIP_LEVELS", 0x1119, Value::Unsigned),
    Constant("CL_IMAGE_NUM_SAMPLES", 0x111A, Value::Unsigned),
    Constant("CL_IMAGE_DX9_MEDIA_PLANE_KHR", 0x202A, Value::Unsigned),
    Constant("CL_IMAGE_D3D10_SUBRESOURCE_KHR", 0x4016, Value::Unsigned),
    Constant("CL_IMAGE_D3D10_SUBRESOURCE_NV", 0x4016, Value::Opaque),
    Constant("CL_IMAGE_D3D11_SUBRESOURCE_KHR", 0x401F, Value::Unsigned),
    Constant("CL_IMAGE_D3D11_SUBRESOURCE_NV", 0x401F, Value::Opaque),
    Constant("CL_IMAGE_D3D9_FACE_NV", 0x4028, Value::Unsigned),
    Constant("CL_IMAGE_D3D9_LEVEL_NV", 0x4029, Value::Unsigned),
    Constant("CL_IMAGE_BYTE_PITCH_AMD", 0x4059, Value::Unsigned),
    Constant("CL_IMAGE_DX9_PLANE_INTEL", 0x4075, Value::Unsigned),
    Constant("CL_IMAGE_VA_API_PLANE_INTEL", 0x4099, Value::Unsigned),
    Constant("CL_IMAGE_IOSURFACE_APPLE", 0x1000001B, Value::Opaque),
    Constant("CL_IMAGE_IOSURFACE_PLANE_APPLE", 0x1000001C, Value::Unsigned),
] };

pub static IMAGE_PITCH_INFO_QCOM: Group = Group { is_mask: false, members: &[
    Constant("CL_IMAGE_ROW_ALIGNMENT_QCOM", 0x40A2, Value::Unsigned),
    Constant("CL_IMAGE_SLICE_ALIGNMENT_QCOM", 0x40A3, Value::Unsigned),
] };

pub static IMAGE_REQUIREMENTS_INFO_EXT: Group = Group { is_mask: false, members: &[
    Constant("CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT", 0x1290, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT", 0x1291, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT", 0x1292, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_SIZE_EXT", 0x12B2, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT", 0x12B3, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT", 0x12B4, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT", 0x12B5, Value::Unsigned),
    Constant("CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT", 0x12B6, Value::Unsigned),
] };

pub static IMPORT_PROPERTIES_ARM: Group = Group { is_mask: false, members: &[
    Constant("CL_IMPORT_TYPE_ARM", 0x40B2, Value::Named(&IMPORT_PROPERTIES_ARM)),
    Constant("CL_IMPORT_TYPE_HOST_ARM", 0x40B3, Value::Opaque),
    Constant("CL_IMPORT_TYPE_DMA_BUF_ARM", 0x40B4, Value::Opaque),
    Constant("CL_IMPORT_TYPE_PROTECTED_ARM", 0x40B5, Value::Named(&BOOL)),
    Constant("CL_IMPORT_TYPE_SECURE_ARM", 0x40B5, Value::Opaque),
    Constant("CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM", 0x41E2, Value::Opaque),
    Constant("CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM", 0x41E3, Value::Named(&BOOL)),
    Constant("CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM", 0x41EF, Value::Named(&IMPORT_PROPERTIES_ARM)),
    Constant("CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM", 0x41F0, Value::Named(&IMPORT_PROPERTIES_ARM)),
] };

pub static IOSURFACE_PROPERTIES_APPLE: Group = Group { is_mask: false, members: &[
    Constant("CL_IOSURFACE_REF_APPLE", 0x10000019, Value::Opaque),
    Constant("CL_IOSURFACE_PLANE_APPLE", 0x1000001A, Value::Named(&IOSURFACE_PROPERTIES_APPLE)),
] };

pub static KERNEL_ARG_ACCESS_QUALIFIER: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_ARG_ACCESS_READ_ONLY", 0x11A0, Value::Opaque),
    Constant("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", 0x11A1, Value::Opaque),
    Constant("CL_KERNEL_ARG_ACCESS_READ_WRITE", 0x11A2, Value::Opaque),
    Constant("CL_KERNEL_ARG_ACCESS_NONE", 0x11A3, Value::Opaque),
] };

pub static KERNEL_ARG_ADDRESS_QUALIFIER: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_ARG_ADDRESS_GLOBAL", 0x119B, Value::Opaque),
    Constant("CL_KERNEL_ARG_ADDRESS_LOCAL", 0x119C, Value::Opaque),
    Constant("CL_KERNEL_ARG_ADDRESS_CONSTANT", 0x119D, Value::Opaque),
    Constant("CL_KERNEL_ARG_ADDRESS_PRIVATE", 0x119E, Value::Opaque),
] };

pub static KERNEL_ARG_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_ARG_ADDRESS_QUALIFIER", 0x1196, Value::Named(&KERNEL_ARG_ADDRESS_QUALIFIER)),
    Constant("CL_KERNEL_ARG_ACCESS_QUALIFIER", 0x1197, Value::Named(&KERNEL_ARG_ACCESS_QUALIFIER)),
    Constant("CL_KERNEL_ARG_TYPE_NAME", 0x1198, Value::Opaque),
    Constant("CL_KERNEL_ARG_TYPE_QUALIFIER", 0x1199, Value::Named(&KERNEL_ARG_TYPE_QUALIFIER)),
    Constant("CL_KERNEL_ARG_NAME", 0x119A, Value::Opaque),
    Constant("CL_KERNEL_ARG_OFFSET", 0x1320, Value::Unsigned),
] };

pub static KERNEL_ARG_TYPE_QUALIFIER: Group = Group { is_mask: true, members: &[
    Constant("CL_KERNEL_ARG_TYPE_NONE", 0x0, Value::Opaque),
    Constant("CL_KERNEL_ARG_TYPE_CONST", 0x1, Value::Opaque),
    Constant("CL_KERNEL_ARG_TYPE_RESTRICT", 0x2, Value::Opaque),
    Constant("CL_KERNEL_ARG_TYPE_VOLATILE", 0x4, Value::Opaque),
    Constant("CL_KERNEL_ARG_TYPE_PIPE", 0x8, Value::Opaque),
] };

pub static KERNEL_ATTRIBUTE_NV: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV", 0x0, Value::Opaque),
] };

pub static KERNEL_EXEC_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_EXEC_INFO_SVM_PTRS", 0x11B6, Value::Opaque),
    Constant("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM", 0x11B7, Value::Named(&BOOL)),
    Constant("CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR", 0x11BB, Value::Named(&BOOL)),
    Constant("CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM", 0x41E5, Value::Unsigned),
    Constant("CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM", 0x41E6, Value::Signed),
    Constant("CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM", 0x41E8, Value::Unsigned),
    Constant("CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM", 0x41F1, Value::Unsigned),
    Constant("CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL", 0x4200, Value::Named(&BOOL)),
    Constant("CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL", 0x4201, Value::Named(&BOOL)),
    Constant("CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL", 0x4202, Value::Named(&BOOL)),
    Constant("CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL", 0x4203, Value::Opaque),
    Constant("CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT", 0x5002, Value::Unsigned),
] };

pub static KERNEL_EXEC_INFO_ARM: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM", 0x40B8, Value::Opaque),
    Constant("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM", 0x40B9, Value::Named(&BOOL)),
] };

pub static KERNEL_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_FUNCTION_NAME", 0x1190, Value::Opaque),
    Constant("CL_KERNEL_NUM_ARGS", 0x1191, Value::Unsigned),
    Constant("CL_KERNEL_REFERENCE_COUNT", 0x1192, Value::Unsigned),
    Constant("CL_KERNEL_CONTEXT", 0x1193, Value::Object(Kind::Context)),
    Constant("CL_KERNEL_PROGRAM", 0x1194, Value::Object(Kind::Program)),
    Constant("CL_KERNEL_ATTRIBUTES", 0x1195, Value::Opaque),
    Constant("CL_KERNEL_COMPUTE_UNIT_COUNT", 0x1300, Value::Unsigned),
    Constant("CL_KERNEL_INSTANCE_BASE_ADDRESS", 0x1301, Value::Unsigned),
    Constant("CL_KERNEL_BINARY_PROGRAM_INTEL", 0x407D, Value::Opaque),
    Constant("CL_KERNEL_MAX_WARP_COUNT_ARM", 0x41E9, Value::Unsigned),
] };

pub static KERNEL_INFO_AMD: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNELINFO_SCRATCH_REGS", 0x1, Value::Unsigned),
    Constant("CL_KERNELINFO_WAVEFRONT_PER_SIMD", 0x2, Value::Unsigned),
    Constant("CL_KERNELINFO_WAVEFRONT_SIZE", 0x3, Value::Unsigned),
    Constant("CL_KERNELINFO_AVAILABLE_GPRS", 0x4, Value::Unsigned),
    Constant("CL_KERNELINFO_USED_GPRS", 0x5, Value::Unsigned),
    Constant("CL_KERNELINFO_AVAILABLE_LDS_SIZE", 0x6, Value::Unsigned),
    Constant("CL_KERNELINFO_USED_LDS_SIZE", 0x7, Value::Unsigned),
    Constant("CL_KERNELINFO_AVAILABLE_STACK_SIZE", 0x8, Value::Unsigned),
    Constant("CL_KERNELINFO_USED_STACK_SIZE", 0x9, Value::Unsigned),
    Constant("CL_KERNELINFO_AVAILABLE_SGPRS", 0xA, Value::Unsigned),
    Constant("CL_KERNELINFO_USED_SGPRS", 0xB, Value::Unsigned),
    Constant("CL_KERNELINFO_AVAILABLE_VGPRS", 0xC, Value::Unsigned),
    Constant("CL_KERNELINFO_USED_VGPRS", 0xD, Value::Unsigned),
] };

pub static KERNEL_SUB_GROUP_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", 0x11B8, Value::Unsigned),
    Constant("CL_KERNEL_MAX_NUM_SUB_GROUPS", 0x11B9, Value::Unsigned),
    Constant("CL_KERNEL_COMPILE_NUM_SUB_GROUPS", 0x11BA, Value::Unsigned),
    Constant("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE", 0x2033, Value::Unsigned),
    Constant("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR", 0x2033, Value::Unsigned),
    Constant("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE", 0x2034, Value::Unsigned),
    Constant("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR", 0x2034, Value::Unsigned),
    Constant("CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL", 0x410A, Value::Unsigned),
] };

pub static KERNEL_WORK_GROUP_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_KERNEL_WORK_GROUP_SIZE", 0x11B0, Value::Unsigned),
    Constant("CL_KERNEL_COMPILE_WORK_GROUP_SIZE", 0x11B1, Value::Opaque),
    Constant("CL_KERNEL_LOCAL_MEM_SIZE", 0x11B2, Value::Unsigned),
    Constant("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", 0x11B3, Value::Unsigned),
    Constant("CL_KERNEL_PRIVATE_MEM_SIZE", 0x11B4, Value::Unsigned),
    Constant("CL_KERNEL_GLOBAL_WORK_SIZE", 0x11B5, Value::Opaque),
    Constant("CL_KERNEL_SPILL_MEM_SIZE_INTEL", 0x4109, Value::Unsigned),
    Constant("CL_KERNEL_ALLOCATIONS_INFO_INTEL", 0x425A, Value::Opaque),
    Constant("CL_KERNEL_REGISTER_COUNT_INTEL", 0x425B, Value::Unsigned),
    Constant("CL_KERNEL_WAVE_SIZE_QCOM", 0xAA02, Value::Opaque),
] };

pub static LAYER_API_VERSION: Group = Group { is_mask: false, members: &[
    Constant("CL_LAYER_API_VERSION_100", 0x64, Value::Opaque),
] };

pub static LAYER_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_LAYER_API_VERSION", 0x4240, Value::Named(&LAYER_API_VERSION)),
    Constant("CL_LAYER_NAME", 0x4241, Value::Opaque),
] };

pub static LAYER_PROPERTIES: Group = Group { is_mask: false, members: &[
    Constant("CL_LAYER_PROPERTIES_LIST_END", 0x0, Value::Opaque),
] };

pub static MAP_FLAGS: Group = Group { is_mask: true, members: &[
    Constant("CL_MAP_READ", 0x1, Value::Opaque),
    Constant("CL_MAP_WRITE", 0x2, Value::Opaque),
    Constant("CL_MAP_WRITE_INVALIDATE_REGION", 0x4, Value::Opaque),
] };

pub static MEM_ALLOC_FLAGS_IMG: Group = Group { is_mask: true, members: &[
    Constant("CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG", 0x1, Value::Opaque),
    Constant("CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG", 0x2, Value::Opaque),
    Constant("CL_MEM_ALLOC_GPU_CACHED_IMG", 0x4, Value::Opaque),
    Constant("CL_MEM_ALLOC_CPU_LOCAL_IMG", 0x8, Value::Opaque),
    Constant("CL_MEM_ALLOC_GPU_LOCAL_IMG", 0x10, Value::Opaque),
    Constant("CL_MEM_ALLOC_GPU_PRIVATE_IMG", 0x20, Value::Opaque),
] };

pub static MEM_ALLOC_FLAGS_INTEL: Group = Group { is_mask: true, members: &[
    Constant("CL_MEM_ALLOC_DEFAULT_INTEL", 0x0, Value::Opaque),
    Constant("CL_MEM_ALLOC_WRITE_COMBINED_INTEL", 0x1, Value::Opaque),
    Constant("CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL", 0x2, Value::Opaque),
    Constant("CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL", 0x4, Value::Opaque),
] };

pub static MEM_FLAGS: Group = Group { is_mask: true, members: &[
    Constant("CL_CHANNEL_AUTO_INTELFPGA", 0x0, Value::Opaque),
    Constant("CL_MEM_READ_WRITE", 0x1, Value::Opaque),
    Constant("CL_MEM_WRITE_ONLY", 0x2, Value::Opaque),
    Constant("CL_MEM_READ_ONLY", 0x4, Value::Opaque),
    Constant("CL_MEM_USE_HOST_PTR", 0x8, Value::Opaque),
    Constant("CL_MEM_ALLOC_HOST_PTR", 0x10, Value::Opaque),
    Constant("CL_MEM_COPY_HOST_PTR", 0x20, Value::Opaque),
    Constant("CL_MEM_IMMUTABLE_EXT", 0x40, Value::Opaque),
    Constant("CL_MEM_USE_PERSISTENT_MEM_AMD", 0x40, Value::Opaque),
    Constant("CL_MEM_HOST_WRITE_ONLY", 0x80, Value::Opaque),
    Constant("CL_MEM_HOST_READ_ONLY", 0x100, Value::Opaque),
    Constant("CL_MEM_HOST_NO_ACCESS", 0x200, Value::Opaque),
    Constant("CL_MEM_SVM_FINE_GRAIN_BUFFER", 0x400, Value::Opaque),
    Constant("CL_MEM_SVM_ATOMICS", 0x800, Value::Opaque),
    Constant("CL_MEM_KERNEL_READ_AND_WRITE", 0x1000, Value::Opaque),
    Constant("CL_CHANNEL_1_INTELFPGA", 0x10000, Value::Opaque),
    Constant("CL_CHANNEL_2_INTELFPGA", 0x20000, Value::Opaque),
    Constant("CL_CHANNEL_3_INTELFPGA", 0x30000, Value::Opaque),
    Constant("CL_CHANNEL_4_INTELFPGA", 0x40000, Value::Opaque),
    Constant("CL_CHANNEL_5_INTELFPGA", 0x50000, Value::Opaque),
    Constant("CL_CHANNEL_6_INTELFPGA", 0x60000, Value::Opaque),
    Constant("CL_CHANNEL_7_INTELFPGA", 0x70000, Value::Opaque),
    Constant("CL_MEM_FORCE_LINEAR_STORAGE_INTEL", 0x80000, Value::Opaque),
    Constant("CL_MEM_HETEROGENEOUS_INTELFPGA", 0x80000, Value::Opaque),
    Constant("CL_MEM_FORCE_HOST_MEMORY_INTEL", 0x100000, Value::Opaque),
    Constant("CL_MEM_COMPRESSED_HINT_INTEL", 0x200000, Value::Opaque),
    Constant("CL_MEM_UNCOMPRESSED_HINT_INTEL", 0x400000, Value::Opaque),
    Constant("CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL", 0x800000, Value::Opaque),
    Constant("CL_MEM_NO_ACCESS_INTEL", 0x1000000, Value::Opaque),
    Constant("CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL", 0x2000000, Value::Opaque),
    Constant("CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG", 0x4000000, Value::Opaque),
    Constant("CL_MEM_REGISTER_MAP", 0x8000000, Value::Opaque),
    Constant("CL_MEM_USE_CACHED_CPU_MEMORY_IMG", 0x8000000, Value::Opaque),
    Constant("CL_MEM_USE_GRALLOC_PTR_IMG", 0x10000000, Value::Opaque),
    Constant("CL_MEM_EXT_HOST_PTR_QCOM", 0x20000000, Value::Opaque),
    Constant("CL_MEM_BUS_ADDRESSABLE_AMD", 0x40000000, Value::Opaque),
    Constant("CL_MEM_EXTERNAL_PHYSICAL_AMD", 0x80000000, Value::Opaque),
    Constant("CL_MEM_EXT_PTR_XILINX", 0x80000000, Value::Opaque),
    Constant("CL_MEM_PROTECTED_ALLOC_ARM", 0x1000000000, Value::Opaque),
] };

pub static MEM_FLAGS_NV: Group = Group { is_mask: true, members: &[
    Constant("CL_MEM_LOCATION_HOST_NV", 0x1, Value::Opaque),
    Constant("CL_MEM_PINNED_NV", 0x2, Value::Opaque),
] };

pub static MEM_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_MEM_TYPE", 0x1100, Value::Named(&MEM_OBJECT_TYPE)),
    Constant("CL_MEM_FLAGS", 0x1101, Value::Named(&MEM_FLAGS)),
    Constant("CL_MEM_SIZE", 0x1102, Value::Unsigned),
    Constant("CL_MEM_HOST_PTR", 0x1103, Value::Opaque),
    Constant("CL_MEM_MAP_COUNT", 0x1104, Value::Unsigned),
    Constant("CL_MEM_REFERENCE_COUNT", 0x1105, Value::Unsigned),
    Constant("CL_MEM_CONTEXT", 0x1106, Value::Object(Kind::Context)),
    Constant("CL_MEM_ASSOCIATED_MEMOBJECT", 0x1107, Value::Object(Kind::Mem)),
    Constant("CL_MEM_OFFSET", 0x1108, Value::Unsigned),
    Constant("CL_MEM_USES_SVM_POINTER", 0x1109, Value::Named(&BOOL)),
    Constant("CL_MEM_BANK", 0x1109, Value::Signed),
    Constant("CL_MEM_PROPERTIES", 0x110A, Value::Named(&MEM_PROPERTIES)),
    Constant("CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR", 0x2028, Value::Named(&DX9_MEDIA_ADAPTER_TYPE_KHR)),
    Constant("CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR", 0x2029, Value::Opaque),
    Constant("CL_MEM_D3D10_RESOURCE_KHR", 0x4015, Value::Opaque),
    Constant("CL_MEM_D3D10_RESOURCE_NV", 0x4015, Value::Opaque),
    Constant("CL_MEM_D3D11_RESOURCE_KHR", 0x401E, Value::Opaque),
    Constant("CL_MEM_D3D11_RESOURCE_NV", 0x401E, Value::Opaque),
    Constant("CL_MEM_D3D9_RESOURCE_NV", 0x4027, Value::Opaque),
    Constant("CL_MEM_DX9_RESOURCE_INTEL", 0x4027, Value::Opaque),
    Constant("CL_MEM_DX9_SHARED_HANDLE_INTEL", 0x4074, Value::Opaque),
    Constant("CL_MEM_VA_API_MEDIA_SURFACE_INTEL", 0x4098, Value::Opaque),
    Constant("CL_MEM_USES_SVM_POINTER_ARM", 0x40B7, Value::Named(&BOOL)),
    Constant("CL_MEM_DEVICE_ADDRESS_EXT", 0x5001, Value::Unsigned),
] };

pub static MEM_INFO_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_MEM_ALLOC_FLAGS_INTEL", 0x4195, Value::Named(&MEM_ALLOC_FLAGS_INTEL)),
    Constant("CL_MEM_ALLOC_TYPE_INTEL", 0x419A, Value::Named(&UNIFIED_SHARED_MEMORY_TYPE_INTEL)),
    Constant("CL_MEM_ALLOC_BASE_PTR_INTEL", 0x419B, Value::Opaque),
    Constant("CL_MEM_ALLOC_SIZE_INTEL", 0x419C, Value::Unsigned),
    Constant("CL_MEM_ALLOC_DEVICE_INTEL", 0x419D, Value::Object(Kind::Device)),
    Constant("CL_MEM_ALLOC_BUFFER_LOCATION_INTEL", 0x419E, Value::Unsigned),
] };

pub static MEM_MIGRATION_FLAGS: Group = Group { is_mask: true, members: &[
    Constant("CL_MIGRATE_MEM_OBJECT_HOST", 0x1, Value::Opaque),
    Constant("CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED", 0x2, Value::Opaque),
] };

pub static MEM_MIGRATION_FLAGS_EXT: Group = Group { is_mask: true, members: &[
    Constant("CL_MIGRATE_MEM_OBJECT_HOST_EXT", 0x1, Value::Opaque),
] };

pub static MEM_OBJECT_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_MEM_OBJECT_BUFFER", 0x10F0, Value::Opaque),
    Constant("CL_MEM_OBJECT_IMAGE2D", 0x10F1, Value::Opaque),
    Constant("CL_MEM_OBJECT_IMAGE3D", 0x10F2, Value::Opaque),
    Constant("CL_MEM_OBJECT_IMAGE2D_ARRAY", 0x10F3, Value::Opaque),
    Constant("CL_MEM_OBJECT_IMAGE1D", 0x10F4, Value::Opaque),
    Constant("CL_MEM_OBJECT_IMAGE1D_ARRAY", 0x10F5, Value::Opaque),
    Constant("CL_MEM_OBJECT_IMAGE1D_BUFFER", 0x10F6, Value::Opaque),
    Constant("CL_MEM_OBJECT_PIPE", 0x10F7, Value::Opaque),
] };

pub static MEM_PROPERTIES: Group = Group { is_mask: false, members: &[
    Constant("CL_MEM_DEVICE_HANDLE_LIST_END_KHR", 0x0, Value::Opaque),
    Constant("CL_DEVICE_HANDLE_LIST_END_KHR", 0x0, Value::Opaque),
    Constant("CL_MEM_DEVICE_HANDLE_LIST_KHR", 0x2051, Value::Object(Kind::Device)),
    Constant("CL_DEVICE_HANDLE_LIST_KHR", 0x2051, Value::Object(Kind::Device)),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR", 0x2060, Value::Signed),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR", 0x2061, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2062, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR", 0x2063, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR", 0x2064, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR", 0x2065, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR", 0x2066, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR", 0x2067, Value::Signed),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2069, Value::Opaque),
    Constant("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR", 0x2070, Value::Opaque),
    Constant("CL_MEM_ALLOC_FLAGS_IMG", 0x40D7, Value::Named(&MEM_ALLOC_FLAGS_IMG)),
    Constant("CL_LARGE_BUFFER_QCOM", 0x41A6, Value::Named(&MEM_PROPERTIES)),
    Constant("CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL", 0x4218, Value::Opaque),
    Constant("CL_MEM_DEVICE_ID_INTEL", 0x4219, Value::Opaque),
    Constant("CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT", 0x5000, Value::Named(&BOOL)),
] };

pub static MEM_PROPERTIES_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_MEM_ALLOC_FLAGS_INTEL", 0x4195, Value::Named(&MEM_ALLOC_FLAGS_INTEL)),
    Constant("CL_MEM_ALLOC_BUFFER_LOCATION_INTEL", 0x419E, Value::Unsigned),
    Constant("CL_MEM_CHANNEL_INTEL", 0x4213, Value::Unsigned),
] };

pub static MIPMAP_FILTER_MODE_IMG: Group = Group { is_mask: false, members: &[
    Constant("CL_MIPMAP_FILTER_ANY_IMG", 0x0, Value::Opaque),
    Constant("CL_MIPMAP_FILTER_BOX_IMG", 0x1, Value::Opaque),
] };

pub static MUTABLE_COMMAND_INFO_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR", 0x12A0, Value::Object(Kind::CommandQueue)),
    Constant("CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR", 0x12A1, Value::Object(Kind::CommandBufferKhr)),
    Constant("CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR", 0x12A2, Value::Named(&COMMAND_PROPERTIES_KHR)),
    Constant("CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR", 0x12A2, Value::Named(&COMMAND_PROPERTIES_KHR)),
    Constant("CL_MUTABLE_DISPATCH_KERNEL_KHR", 0x12A3, Value::Object(Kind::Kernel)),
    Constant("CL_MUTABLE_DISPATCH_DIMENSIONS_KHR", 0x12A4, Value::Unsigned),
    Constant("CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR", 0x12A5, Value::Unsigned),
    Constant("CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR", 0x12A6, Value::Unsigned),
    Constant("CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR", 0x12A7, Value::Unsigned),
    Constant("CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR", 0x12AD, Value::Named(&COMMAND_TYPE)),
] };

pub static MUTABLE_DISPATCH_ASSERTS_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR", 0x1, Value::Opaque),
] };

pub static MUTABLE_DISPATCH_FIELDS_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR", 0x1, Value::Opaque),
    Constant("CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR", 0x2, Value::Opaque),
    Constant("CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR", 0x4, Value::Opaque),
    Constant("CL_MUTABLE_DISPATCH_ARGUMENTS_KHR", 0x8, Value::Opaque),
    Constant("CL_MUTABLE_DISPATCH_EXEC_INFO_KHR", 0x10, Value::Opaque),
] };

pub static PERF_HINT_QCOM: Group = Group { is_mask: false, members: &[
    Constant("CL_PERF_HINT_HIGH_QCOM", 0x40C3, Value::Opaque),
    Constant("CL_PERF_HINT_NORMAL_QCOM", 0x40C4, Value::Opaque),
    Constant("CL_PERF_HINT_LOW_QCOM", 0x40C5, Value::Opaque),
] };

pub static PERFCOUNTER_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_PERFCOUNTER_REFERENCE_COUNT", 0x1, Value::Unsigned),
    Constant("CL_PERFCOUNTER_DATA", 0x2, Value::Unsigned),
    Constant("CL_PERFCOUNTER_GPU_BLOCK_INDEX", 0x3, Value::Unsigned),
    Constant("CL_PERFCOUNTER_GPU_COUNTER_INDEX", 0x4, Value::Unsigned),
    Constant("CL_PERFCOUNTER_GPU_EVENT_INDEX", 0x5, Value::Unsigned),
] };

pub static PERFCOUNTER_PROPERTY: Group = Group { is_mask: false, members: &[
    Constant("CL_PERFCOUNTER_NONE", 0x0, Value::Opaque),
    Constant("CL_PERFCOUNTER_GPU_BLOCK_INDEX", 0x3, Value::Named(&PERFCOUNTER_PROPERTY)),
    Constant("CL_PERFCOUNTER_GPU_COUNTER_INDEX", 0x4, Value::Named(&PERFCOUNTER_PROPERTY)),
    Constant("CL_PERFCOUNTER_GPU_EVENT_INDEX", 0x5, Value::Named(&PERFCOUNTER_PROPERTY)),
] };

pub static PIPE_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_PIPE_PACKET_SIZE", 0x1120, Value::Unsigned),
    Constant("CL_PIPE_MAX_PACKETS", 0x1121, Value::Unsigned),
    Constant("CL_PIPE_PROPERTIES", 0x1122, Value::Named(&PIPE_PROPERTIES)),
] };

pub static PIPE_PROPERTIES: Group = Group { is_mask: false, members: &[
    Constant("CL_PIPE_PACKET_SIZE", 0x1120, Value::Opaque),
    Constant("CL_PIPE_MAX_PACKETS", 0x1121, Value::Opaque),
] };

pub static PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR", 0x1, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR", 0x2, Value::Opaque),
    Constant("CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR", 0x4, Value::Opaque),
] };

pub static PLATFORM_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_PLATFORM_PROFILE", 0x900, Value::Opaque),
    Constant("CL_PLATFORM_VERSION", 0x901, Value::Opaque),
    Constant("CL_PLATFORM_NAME", 0x902, Value::Opaque),
    Constant("CL_PLATFORM_VENDOR", 0x903, Value::Opaque),
    Constant("CL_PLATFORM_EXTENSIONS", 0x904, Value::Opaque),
    Constant("CL_PLATFORM_HOST_TIMER_RESOLUTION", 0x905, Value::Unsigned),
    Constant("CL_PLATFORM_NUMERIC_VERSION", 0x906, Value::Unsigned),
    Constant("CL_PLATFORM_NUMERIC_VERSION_KHR", 0x906, Value::Unsigned),
    Constant("CL_PLATFORM_EXTENSIONS_WITH_VERSION", 0x907, Value::Opaque),
    Constant("CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR", 0x907, Value::Opaque),
    Constant("CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR", 0x908, Value::Named(&PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR)),
    Constant("CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR", 0x909, Value::Named(&SVM_CAPABILITIES_KHR)),
    Constant("CL_PLATFORM_ICD_SUFFIX_KHR", 0x920, Value::Opaque),
    Constant("CL_PLATFORM_UNLOADABLE_KHR", 0x921, Value::Named(&BOOL)),
    Constant("CL_PLATFORM_SEMAPHORE_TYPES_KHR", 0x2036, Value::Named(&SEMAPHORE_TYPE_KHR)),
    Constant("CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR", 0x2037, Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR)),
    Constant("CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x2038, Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR)),
    Constant("CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR", 0x2044, Value::Named(&EXTERNAL_MEMORY_HANDLE_TYPE_KHR)),
] };

pub static PRIORITY_HINT: Group = Group { is_mask: false, members: &[
    Constant("CL_PRIORITY_HINT_NONE_QCOM", 0x0, Value::Opaque),
    Constant("CL_PRIORITY_HINT_HIGH_QCOM", 0x40CA, Value::Opaque),
    Constant("CL_PRIORITY_HINT_NORMAL_QCOM", 0x40CB, Value::Opaque),
    Constant("CL_PRIORITY_HINT_LOW_QCOM", 0x40CC, Value::Opaque),
] };

pub static PROFILING_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_PROFILING_COMMAND_QUEUED", 0x1280, Value::Unsigned),
    Constant("CL_PROFILING_COMMAND_SUBMIT", 0x1281, Value::Unsigned),
    Constant("CL_PROFILING_COMMAND_START", 0x1282, Value::Unsigned),
    Constant("CL_PROFILING_COMMAND_END", 0x1283, Value::Unsigned),
    Constant("CL_PROFILING_COMMAND_COMPLETE", 0x1284, Value::Unsigned),
] };

pub static PROGRAM_BINARY_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_PROGRAM_BINARY_TYPE_NONE", 0x0, Value::Opaque),
    Constant("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT", 0x1, Value::Opaque),
    Constant("CL_PROGRAM_BINARY_TYPE_LIBRARY", 0x2, Value::Opaque),
    Constant("CL_PROGRAM_BINARY_TYPE_EXECUTABLE", 0x4, Value::Opaque),
    Constant("CL_PROGRAM_BINARY_TYPE_INTERMEDIATE", 0x40E1, Value::Opaque),
] };

pub static PROGRAM_BUILD_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_PROGRAM_TARGET_TYPE", 0x1110, Value::Named(&PROGRAM_TARGET_TYPE)),
    Constant("CL_PROGRAM_BUILD_STATUS", 0x1181, Value::Named(&BUILD_STATUS)),
    Constant("CL_PROGRAM_BUILD_OPTIONS", 0x1182, Value::Opaque),
    Constant("CL_PROGRAM_BUILD_LOG", 0x1183, Value::Opaque),
    Constant("CL_PROGRAM_BINARY_TYPE", 0x1184, Value::Named(&PROGRAM_BINARY_TYPE)),
    Constant("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", 0x1185, Value::Unsigned),
] };

pub static PROGRAM_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_PROGRAM_REFERENCE_COUNT", 0x1160, Value::Unsigned),
    Constant("CL_PROGRAM_CONTEXT", 0x1161, Value::Object(Kind::Context)),
    Constant("CL_PROGRAM_NUM_DEVICES", 0x1162, Value::Unsigned),
    Constant("CL_PROGRAM_DEVICES", 0x1163, Value::Object(Kind::Device)),
    Constant("CL_PROGRAM_SOURCE", 0x1164, Value::Opaque),
    Constant("CL_PROGRAM_BINARY_SIZES", 0x1165, Value::Unsigned),
    Constant("CL_PROGRAM_BINARIES", 0x1166, Value::Opaque),
    Constant("CL_PROGRAM_NUM_KERNELS", 0x1167, Value::Unsigned),
    Constant("CL_PROGRAM_KERNEL_NAMES", 0x1168, Value::Opaque),
    Constant("CL_PROGRAM_IL", 0x1169, Value::Opaque),
    Constant("CL_PROGRAM_IL_KHR", 0x1169, Value::Opaque),
    Constant("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT", 0x116A, Value::Named(&BOOL)),
    Constant("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT", 0x116B, Value::Named(&BOOL)),
    Constant("CL_PROGRAM_DEBUG_INFO_INTEL", 0x4100, Value::Opaque),
    Constant("CL_PROGRAM_DEBUG_INFO_SIZES_INTEL", 0x4101, Value::Unsigned),
    Constant("CL_PROGRAM_NUM_HOST_PIPES_INTEL", 0x4216, Value::Unsigned),
    Constant("CL_PROGRAM_HOST_PIPE_NAMES_INTEL", 0x4217, Value::Opaque),
    Constant("CL_PROGRAM_NUM_KERNELS_APPLE", 0x10000004, Value::Unsigned),
    Constant("CL_PROGRAM_KERNEL_NAMES_APPLE", 0x10000005, Value::Opaque),
] };

pub static PROGRAM_TARGET_TYPE: Group = Group { is_mask: false, members: &[
    Constant("CL_PROGRAM_TARGET_TYPE_NONE", 0x0, Value::Opaque),
    Constant("CL_PROGRAM_TARGET_TYPE_HW", 0x1, Value::Opaque),
    Constant("CL_PROGRAM_TARGET_TYPE_SW_EMU", 0x2, Value::Opaque),
    Constant("CL_PROGRAM_TARGET_TYPE_HW_EMU", 0x4, Value::Opaque),
] };

pub static QUEUE_PRIORITY_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_QUEUE_PRIORITY_HIGH_KHR", 0x1, Value::Opaque),
    Constant("CL_QUEUE_PRIORITY_MED_KHR", 0x2, Value::Opaque),
    Constant("CL_QUEUE_PRIORITY_LOW_KHR", 0x4, Value::Opaque),
] };

pub static QUEUE_PROPERTIES: Group = Group { is_mask: false, members: &[
    Constant("CL_QUEUE_PROPERTIES", 0x1093, Value::Named(&COMMAND_QUEUE_PROPERTIES)),
    Constant("CL_QUEUE_SIZE", 0x1094, Value::Unsigned),
    Constant("CL_QUEUE_DEVICE_DEFAULT", 0x1095, Value::Opaque),
    Constant("CL_QUEUE_PRIORITY_KHR", 0x1096, Value::Named(&QUEUE_PRIORITY_KHR)),
    Constant("CL_QUEUE_THROTTLE_KHR", 0x1097, Value::Named(&QUEUE_THROTTLE_KHR)),
    Constant("CL_QUEUE_FAMILY_INTEL", 0x418C, Value::Unsigned),
    Constant("CL_QUEUE_INDEX_INTEL", 0x418D, Value::Unsigned),
    Constant("CL_QUEUE_JOB_SLOT_ARM", 0x41E1, Value::Unsigned),
    Constant("CL_QUEUE_KERNEL_BATCHING_ARM", 0x41E7, Value::Named(&BOOL)),
    Constant("CL_QUEUE_DEFERRED_FLUSH_ARM", 0x41EC, Value::Named(&BOOL)),
    Constant("CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM", 0x41F3, Value::Unsigned),
] };

pub static QUEUE_PROPERTIES_APPLE: Group = Group { is_mask: false, members: &[
    Constant("CL_QUEUE_PRIORITY_APPLE", 0x10000013, Value::Named(&QUEUE_PROPERTIES_APPLE)),
    Constant("CL_QUEUE_NUM_COMPUTE_UNITS_APPLE", 0x10000014, Value::Named(&QUEUE_PROPERTIES_APPLE)),
    Constant("CL_QUEUE_PRIORITY_BACKGROUND_APPLE", 0x10000015, Value::Opaque),
    Constant("CL_QUEUE_PRIORITY_DEFAULT_APPLE", 0x10000016, Value::Opaque),
] };

pub static QUEUE_THROTTLE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_QUEUE_THROTTLE_HIGH_KHR", 0x1, Value::Opaque),
    Constant("CL_QUEUE_THROTTLE_MED_KHR", 0x2, Value::Opaque),
    Constant("CL_QUEUE_THROTTLE_LOW_KHR", 0x4, Value::Opaque),
] };

pub static SAMPLER_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_SAMPLER_REFERENCE_COUNT", 0x1150, Value::Unsigned),
    Constant("CL_SAMPLER_CONTEXT", 0x1151, Value::Object(Kind::Context)),
    Constant("CL_SAMPLER_NORMALIZED_COORDS", 0x1152, Value::Named(&BOOL)),
    Constant("CL_SAMPLER_ADDRESSING_MODE", 0x1153, Value::Named(&ADDRESSING_MODE)),
    Constant("CL_SAMPLER_FILTER_MODE", 0x1154, Value::Named(&FILTER_MODE)),
    Constant("CL_SAMPLER_MIP_FILTER_MODE", 0x1155, Value::Named(&FILTER_MODE)),
    Constant("CL_SAMPLER_MIP_FILTER_MODE_KHR", 0x1155, Value::Opaque),
    Constant("CL_SAMPLER_LOD_MIN", 0x1156, Value::Opaque),
    Constant("CL_SAMPLER_LOD_MIN_KHR", 0x1156, Value::Opaque),
    Constant("CL_SAMPLER_LOD_MAX", 0x1157, Value::Opaque),
    Constant("CL_SAMPLER_LOD_MAX_KHR", 0x1157, Value::Opaque),
    Constant("CL_SAMPLER_PROPERTIES", 0x1158, Value::Named(&SAMPLER_PROPERTIES)),
] };

pub static SAMPLER_PROPERTIES: Group = Group { is_mask: false, members: &[
    Constant("CL_SAMPLER_NORMALIZED_COORDS", 0x1152, Value::Named(&BOOL)),
    Constant("CL_SAMPLER_ADDRESSING_MODE", 0x1153, Value::Named(&ADDRESSING_MODE)),
    Constant("CL_SAMPLER_FILTER_MODE", 0x1154, Value::Named(&FILTER_MODE)),
    Constant("CL_SAMPLER_MIP_FILTER_MODE_KHR", 0x1155, Value::Named(&FILTER_MODE)),
    Constant("CL_SAMPLER_LOD_MIN_KHR", 0x1156, Value::Opaque),
    Constant("CL_SAMPLER_LOD_MAX_KHR", 0x1157, Value::Opaque),
] };

pub static SEMAPHORE_INFO_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_SEMAPHORE_CONTEXT_KHR", 0x2039, Value::Object(Kind::Context)),
    Constant("CL_SEMAPHORE_REFERENCE_COUNT_KHR", 0x203A, Value::Unsigned),
    Constant("CL_SEMAPHORE_PROPERTIES_KHR", 0x203B, Value::Named(&SEMAPHORE_PROPERTIES_KHR)),
    Constant("CL_SEMAPHORE_PAYLOAD_KHR", 0x203C, Value::Unsigned),
    Constant("CL_SEMAPHORE_TYPE_KHR", 0x203D, Value::Named(&SEMAPHORE_TYPE_KHR)),
    Constant("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x203F, Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR)),
    Constant("CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR", 0x2053, Value::Object(Kind::Device)),
    Constant("CL_SEMAPHORE_EXPORTABLE_KHR", 0x2054, Value::Named(&BOOL)),
] };

pub static SEMAPHORE_PROPERTIES_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR", 0x0, Value::Opaque),
    Constant("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR", 0x0, Value::Opaque),
    Constant("CL_SEMAPHORE_TYPE_KHR", 0x203D, Value::Named(&SEMAPHORE_TYPE_KHR)),
    Constant("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x203F, Value::Named(&EXTERNAL_SEMAPHORE_HANDLE_TYPE_KHR)),
    Constant("CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR", 0x2053, Value::Object(Kind::Device)),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR", 0x2055, Value::Signed),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR", 0x2056, Value::Opaque),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2057, Value::Opaque),
    Constant("CL_SEMAPHORE_HANDLE_SYNC_FD_KHR", 0x2058, Value::Signed),
    Constant("CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR", 0x2059, Value::Opaque),
    Constant("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2068, Value::Opaque),
] };

pub static SEMAPHORE_TYPE_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_SEMAPHORE_TYPE_BINARY_KHR", 0x1, Value::Opaque),
] };

pub static STATUS_CODE: Group = Group { is_mask: false, members: &[
    Constant("CL_SUCCESS", 0x0, Value::Opaque),
    Constant("CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG", 0x40D4, Value::Opaque),
    Constant("CL_INVALID_GRALLOC_OBJECT_IMG", 0x40D5, Value::Opaque),
    Constant("CL_ECC_RECOVERED_IMG", 0x40DD, Value::Opaque),
    Constant("CL_INVALID_SEMAPHORE_KHR", 0xFFFFFFFFFFFFFB8A, Value::Opaque),
    Constant("CL_INVALID_MUTABLE_COMMAND_KHR", 0xFFFFFFFFFFFFFB8B, Value::Opaque),
    Constant("CL_INCOMPATIBLE_COMMAND_QUEUE_KHR", 0xFFFFFFFFFFFFFB8C, Value::Opaque),
    Constant("CL_INVALID_SYNC_POINT_WAIT_LIST_KHR", 0xFFFFFFFFFFFFFB8D, Value::Opaque),
    Constant("CL_INVALID_COMMAND_BUFFER_KHR", 0xFFFFFFFFFFFFFB8E, Value::Opaque),
    Constant("CL_ECC_UNRECOVERED_IMG", 0xFFFFFFFFFFFFFB96, Value::Opaque),
    Constant("CL_GENERAL_FAULT_IMG", 0xFFFFFFFFFFFFFB97, Value::Opaque),
    Constant("CL_SAFETY_FAULT_IMG", 0xFFFFFFFFFFFFFB98, Value::Opaque),
    Constant("CL_PAGE_FAULT_IMG", 0xFFFFFFFFFFFFFB99, Value::Opaque),
    Constant("CL_CANCELLED_IMG", 0xFFFFFFFFFFFFFB9A, Value::Opaque),
    Constant("CL_CONTEXT_TERMINATED_KHR", 0xFFFFFFFFFFFFFB9F, Value::Opaque),
    Constant("CL_PIPE_EMPTY", 0xFFFFFFFFFFFFFBA8, Value::Opaque),
    Constant("CL_PIPE_FULL", 0xFFFFFFFFFFFFFBA9, Value::Opaque),
    Constant("CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM", 0xFFFFFFFFFFFFFBAC, Value::Opaque),
    Constant("CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL", 0xFFFFFFFFFFFFFBB3, Value::Opaque),
    Constant("CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL", 0xFFFFFFFFFFFFFBB4, Value::Opaque),
    Constant("CL_INVALID_VA_API_MEDIA_SURFACE_INTEL", 0xFFFFFFFFFFFFFBB5, Value::Opaque),
    Constant("CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL", 0xFFFFFFFFFFFFFBB6, Value::Opaque),
    Constant("CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL", 0xFFFFFFFFFFFFFBB7, Value::Opaque),
    Constant("CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL", 0xFFFFFFFFFFFFFBB8, Value::Opaque),
    Constant("CL_INVALID_ACCELERATOR_TYPE_INTEL", 0xFFFFFFFFFFFFFBB9, Value::Opaque),
    Constant("CL_INVALID_ACCELERATOR_INTEL", 0xFFFFFFFFFFFFFBBA, Value::Opaque),
    Constant("CL_INVALID_EGL_OBJECT_KHR", 0xFFFFFFFFFFFFFBBB, Value::Opaque),
    Constant("CL_EGL_RESOURCE_NOT_ACQUIRED_KHR", 0xFFFFFFFFFFFFFBBC, Value::Opaque),
    Constant("CL_INVALID_ARG_NAME_APPLE", 0xFFFFFFFFFFFFFBDC, Value::Opaque),
    Constant("CL_INVALID_PARTITION_NAME_EXT", 0xFFFFFFFFFFFFFBDD, Value::Opaque),
    Constant("CL_INVALID_PARTITION_COUNT_EXT", 0xFFFFFFFFFFFFFBDE, Value::Opaque),
    Constant("CL_DEVICE_PARTITION_FAILED_EXT", 0xFFFFFFFFFFFFFBDF, Value::Opaque),
    Constant("CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR", 0xFFFFFFFFFFFFFC0B, Value::Opaque),
    Constant("CL_D3D9_RESOURCE_NOT_ACQUIRED_NV", 0xFFFFFFFFFFFFFC0B, Value::Opaque),
    Constant("CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL", 0xFFFFFFFFFFFFFC0B, Value::Opaque),
    Constant("CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR", 0xFFFFFFFFFFFFFC0C, Value::Opaque),
    Constant("CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV", 0xFFFFFFFFFFFFFC0C, Value::Opaque),
    Constant("CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL", 0xFFFFFFFFFFFFFC0C, Value::Opaque),
    Constant("CL_INVALID_DX9_MEDIA_SURFACE_KHR", 0xFFFFFFFFFFFFFC0D, Value::Opaque),
    Constant("CL_INVALID_D3D9_RESOURCE_NV", 0xFFFFFFFFFFFFFC0D, Value::Opaque),
    Constant("CL_INVALID_DX9_RESOURCE_INTEL", 0xFFFFFFFFFFFFFC0D, Value::Opaque),
    Constant("CL_INVALID_DX9_MEDIA_ADAPTER_KHR", 0xFFFFFFFFFFFFFC0E, Value::Opaque),
    Constant("CL_INVALID_D3D9_DEVICE_NV", 0xFFFFFFFFFFFFFC0E, Value::Opaque),
    Constant("CL_INVALID_DX9_DEVICE_INTEL", 0xFFFFFFFFFFFFFC0E, Value::Opaque),
    Constant("CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR", 0xFFFFFFFFFFFFFC0F, Value::Opaque),
    Constant("CL_D3D11_RESOURCE_NOT_ACQUIRED_NV", 0xFFFFFFFFFFFFFC0F, Value::Opaque),
    Constant("CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR", 0xFFFFFFFFFFFFFC10, Value::Opaque),
    Constant("CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV", 0xFFFFFFFFFFFFFC10, Value::Opaque),
    Constant("CL_INVALID_D3D11_RESOURCE_KHR", 0xFFFFFFFFFFFFFC11, Value::Opaque),
    Constant("CL_INVALID_D3D11_RESOURCE_NV", 0xFFFFFFFFFFFFFC11, Value::Opaque),
    Constant("CL_INVALID_D3D11_DEVICE_KHR", 0xFFFFFFFFFFFFFC12, Value::Opaque),
    Constant("CL_INVALID_D3D11_DEVICE_NV", 0xFFFFFFFFFFFFFC12, Value::Opaque),
    Constant("CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR", 0xFFFFFFFFFFFFFC13, Value::Opaque),
    Constant("CL_D3D10_RESOURCE_NOT_ACQUIRED_NV", 0xFFFFFFFFFFFFFC13, Value::Opaque),
    Constant("CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR", 0xFFFFFFFFFFFFFC14, Value::Opaque),
    Constant("CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV", 0xFFFFFFFFFFFFFC14, Value::Opaque),
    Constant("CL_INVALID_D3D10_RESOURCE_KHR", 0xFFFFFFFFFFFFFC15, Value::Opaque),
    Constant("CL_INVALID_D3D10_RESOURCE_NV", 0xFFFFFFFFFFFFFC15, Value::Opaque),
    Constant("CL_INVALID_D3D10_DEVICE_KHR", 0xFFFFFFFFFFFFFC16, Value::Opaque),
    Constant("CL_INVALID_D3D10_DEVICE_NV", 0xFFFFFFFFFFFFFC16, Value::Opaque),
    Constant("CL_PLATFORM_NOT_FOUND_KHR", 0xFFFFFFFFFFFFFC17, Value::Opaque),
    Constant("CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR", 0xFFFFFFFFFFFFFC18, Value::Opaque),
    Constant("CL_INVALID_GL_CONTEXT_APPLE", 0xFFFFFFFFFFFFFC18, Value::Opaque),
    Constant("CL_MAX_SIZE_RESTRICTION_EXCEEDED", 0xFFFFFFFFFFFFFFB8, Value::Opaque),
    Constant("CL_INVALID_SPEC_ID", 0xFFFFFFFFFFFFFFB9, Value::Opaque),
    Constant("CL_INVALID_DEVICE_QUEUE", 0xFFFFFFFFFFFFFFBA, Value::Opaque),
    Constant("CL_INVALID_PIPE_SIZE", 0xFFFFFFFFFFFFFFBB, Value::Opaque),
    Constant("CL_INVALID_DEVICE_PARTITION_COUNT", 0xFFFFFFFFFFFFFFBC, Value::Opaque),
    Constant("CL_INVALID_LINKER_OPTIONS", 0xFFFFFFFFFFFFFFBD, Value::Opaque),
    Constant("CL_INVALID_COMPILER_OPTIONS", 0xFFFFFFFFFFFFFFBE, Value::Opaque),
    Constant("CL_INVALID_IMAGE_DESCRIPTOR", 0xFFFFFFFFFFFFFFBF, Value::Opaque),
    Constant("CL_INVALID_PROPERTY", 0xFFFFFFFFFFFFFFC0, Value::Opaque),
    Constant("CL_INVALID_GLOBAL_WORK_SIZE", 0xFFFFFFFFFFFFFFC1, Value::Opaque),
    Constant("CL_INVALID_MIP_LEVEL", 0xFFFFFFFFFFFFFFC2, Value::Opaque),
    Constant("CL_INVALID_BUFFER_SIZE", 0xFFFFFFFFFFFFFFC3, Value::Opaque),
    Constant("CL_INVALID_GL_OBJECT", 0xFFFFFFFFFFFFFFC4, Value::Opaque),
    Constant("CL_INVALID_OPERATION", 0xFFFFFFFFFFFFFFC5, Value::Opaque),
    Constant("CL_INVALID_EVENT", 0xFFFFFFFFFFFFFFC6, Value::Opaque),
    Constant("CL_INVALID_EVENT_WAIT_LIST", 0xFFFFFFFFFFFFFFC7, Value::Opaque),
    Constant("CL_INVALID_GLOBAL_OFFSET", 0xFFFFFFFFFFFFFFC8, Value::Opaque),
    Constant("CL_INVALID_WORK_ITEM_SIZE", 0xFFFFFFFFFFFFFFC9, Value::Opaque),
    Constant("CL_INVALID_WORK_GROUP_SIZE", 0xFFFFFFFFFFFFFFCA, Value::Opaque),
    Constant("CL_INVALID_WORK_DIMENSION", 0xFFFFFFFFFFFFFFCB, Value::Opaque),
    Constant("CL_INVALID_KERNEL_ARGS", 0xFFFFFFFFFFFFFFCC, Value::Opaque),
    Constant("CL_INVALID_ARG_SIZE", 0xFFFFFFFFFFFFFFCD, Value::Opaque),
    Constant("CL_INVALID_ARG_VALUE", 0xFFFFFFFFFFFFFFCE, Value::Opaque),
    Constant("CL_INVALID_ARG_INDEX", 0xFFFFFFFFFFFFFFCF, Value::Opaque),
    Constant("CL_INVALID_KERNEL", 0xFFFFFFFFFFFFFFD0, Value::Opaque),
    Constant("CL_INVALID_KERNEL_DEFINITION", 0xFFFFFFFFFFFFFFD1, Value::Opaque),
    Constant("CL_INVALID_KERNEL_NAME", 0xFFFFFFFFFFFFFFD2, Value::Opaque),
    Constant("CL_INVALID_PROGRAM_EXECUTABLE", 0xFFFFFFFFFFFFFFD3, Value::Opaque),
    Constant("CL_INVALID_PROGRAM", 0xFFFFFFFFFFFFFFD4, Value::Opaque),
    Constant("CL_INVALID_BUILD_OPTIONS", 0xFFFFFFFFFFFFFFD5, Value::Opaque),
    Constant("CL_INVALID_BINARY", 0xFFFFFFFFFFFFFFD6, Value::Opaque),
    Constant("CL_INVALID_SAMPLER", 0xFFFFFFFFFFFFFFD7, Value::Opaque),
    Constant("CL_INVALID_IMAGE_SIZE", 0xFFFFFFFFFFFFFFD8, Value::Opaque),
    Constant("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR", 0xFFFFFFFFFFFFFFD9, Value::Opaque),
    Constant("CL_INVALID_MEM_OBJECT", 0xFFFFFFFFFFFFFFDA, Value::Opaque),
    Constant("CL_INVALID_HOST_PTR", 0xFFFFFFFFFFFFFFDB, Value::Opaque),
    Constant("CL_INVALID_COMMAND_QUEUE", 0xFFFFFFFFFFFFFFDC, Value::Opaque),
    Constant("CL_INVALID_QUEUE_PROPERTIES", 0xFFFFFFFFFFFFFFDD, Value::Opaque),
    Constant("CL_INVALID_CONTEXT", 0xFFFFFFFFFFFFFFDE, Value::Opaque),
    Constant("CL_INVALID_DEVICE", 0xFFFFFFFFFFFFFFDF, Value::Opaque),
    Constant("CL_INVALID_PLATFORM", 0xFFFFFFFFFFFFFFE0, Value::Opaque),
    Constant("CL_INVALID_DEVICE_TYPE", 0xFFFFFFFFFFFFFFE1, Value::Opaque),
    Constant("CL_INVALID_VALUE", 0xFFFFFFFFFFFFFFE2, Value::Opaque),
    Constant("CL_XILINX_UNIMPLEMENTED", 0xFFFFFFFFFFFFFFEC, Value::Opaque),
    Constant("CL_KERNEL_ARG_INFO_NOT_AVAILABLE", 0xFFFFFFFFFFFFFFED, Value::Opaque),
    Constant("CL_DEVICE_PARTITION_FAILED", 0xFFFFFFFFFFFFFFEE, Value::Opaque),
    Constant("CL_LINK_PROGRAM_FAILURE", 0xFFFFFFFFFFFFFFEF, Value::Opaque),
    Constant("CL_LINKER_NOT_AVAILABLE", 0xFFFFFFFFFFFFFFF0, Value::Opaque),
    Constant("CL_COMPILE_PROGRAM_FAILURE", 0xFFFFFFFFFFFFFFF1, Value::Opaque),
    Constant("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", 0xFFFFFFFFFFFFFFF2, Value::Opaque),
    Constant("CL_MISALIGNED_SUB_BUFFER_OFFSET", 0xFFFFFFFFFFFFFFF3, Value::Opaque),
    Constant("CL_MAP_FAILURE", 0xFFFFFFFFFFFFFFF4, Value::Opaque),
    Constant("CL_BUILD_PROGRAM_FAILURE", 0xFFFFFFFFFFFFFFF5, Value::Opaque),
    Constant("CL_IMAGE_FORMAT_NOT_SUPPORTED", 0xFFFFFFFFFFFFFFF6, Value::Opaque),
    Constant("CL_IMAGE_FORMAT_MISMATCH", 0xFFFFFFFFFFFFFFF7, Value::Opaque),
    Constant("CL_MEM_COPY_OVERLAP", 0xFFFFFFFFFFFFFFF8, Value::Opaque),
    Constant("CL_PROFILING_INFO_NOT_AVAILABLE", 0xFFFFFFFFFFFFFFF9, Value::Opaque),
    Constant("CL_OUT_OF_HOST_MEMORY", 0xFFFFFFFFFFFFFFFA, Value::Opaque),
    Constant("CL_OUT_OF_RESOURCES", 0xFFFFFFFFFFFFFFFB, Value::Opaque),
    Constant("CL_MEM_OBJECT_ALLOCATION_FAILURE", 0xFFFFFFFFFFFFFFFC, Value::Opaque),
    Constant("CL_COMPILER_NOT_AVAILABLE", 0xFFFFFFFFFFFFFFFD, Value::Opaque),
    Constant("CL_DEVICE_NOT_AVAILABLE", 0xFFFFFFFFFFFFFFFE, Value::Opaque),
    Constant("CL_DEVICE_NOT_FOUND", 0xFFFFFFFFFFFFFFFF, Value::Opaque),
] };

pub static SVM_ALLOC_ACCESS_FLAGS_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR", 0x1, Value::Opaque),
    Constant("CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR", 0x2, Value::Opaque),
    Constant("CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR", 0x100, Value::Opaque),
    Constant("CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR", 0x200, Value::Opaque),
] };

pub static SVM_ALLOC_PROPERTIES_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR", 0x2078, Value::Object(Kind::Device)),
    Constant("CL_SVM_ALLOC_ACCESS_FLAGS_KHR", 0x2079, Value::Named(&SVM_ALLOC_ACCESS_FLAGS_KHR)),
    Constant("CL_SVM_ALLOC_ALIGNMENT_KHR", 0x207A, Value::Unsigned),
    Constant("CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG", 0x4220, Value::Opaque),
    Constant("CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG", 0x4221, Value::Opaque),
] };

pub static SVM_CAPABILITIES_KHR: Group = Group { is_mask: true, members: &[
    Constant("CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR", 0x1, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR", 0x2, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_DEVICE_OWNED_KHR", 0x4, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR", 0x8, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR", 0x10, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_HOST_OWNED_KHR", 0x20, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_HOST_READ_KHR", 0x40, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_HOST_WRITE_KHR", 0x80, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_HOST_MAP_KHR", 0x100, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_DEVICE_READ_KHR", 0x200, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_DEVICE_WRITE_KHR", 0x400, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR", 0x800, Value::Opaque),
    Constant("CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR", 0xF19, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR", 0x1000, Value::Opaque),
    Constant("CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR", 0x1FD9, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR", 0x2000, Value::Opaque),
    Constant("CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR", 0x4000, Value::Opaque),
    Constant("CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR", 0x46C1, Value::Opaque),
    Constant("CL_SVM_TYPE_MACRO_HOST_KHR", 0x46F9, Value::Opaque),
    Constant("CL_SVM_TYPE_MACRO_DEVICE_KHR", 0x4E05, Value::Opaque),
    Constant("CL_SVM_TYPE_MACRO_SYSTEM_KHR", 0x7FDB, Value::Opaque),
] };

pub static SVM_MEM_FLAGS: Group = Group { is_mask: true, members: &[
    Constant("CL_MEM_READ_WRITE", 0x1, Value::Opaque),
    Constant("CL_MEM_WRITE_ONLY", 0x2, Value::Opaque),
    Constant("CL_MEM_READ_ONLY", 0x4, Value::Opaque),
    Constant("CL_MEM_SVM_FINE_GRAIN_BUFFER", 0x400, Value::Opaque),
    Constant("CL_MEM_SVM_ATOMICS", 0x800, Value::Opaque),
] };

pub static SVM_MEM_FLAGS_ARM: Group = Group { is_mask: true, members: &[
    Constant("CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM", 0x400, Value::Opaque),
    Constant("CL_MEM_SVM_ATOMICS_ARM", 0x800, Value::Opaque),
] };

pub static SVM_POINTER_INFO_KHR: Group = Group { is_mask: false, members: &[
    Constant("CL_SVM_INFO_TYPE_INDEX_KHR", 0x2088, Value::Unsigned),
    Constant("CL_SVM_INFO_CAPABILITIES_KHR", 0x2089, Value::Named(&SVM_CAPABILITIES_KHR)),
    Constant("CL_SVM_INFO_PROPERTIES_KHR", 0x208A, Value::Named(&SVM_ALLOC_PROPERTIES_KHR)),
    Constant("CL_SVM_INFO_ACCESS_FLAGS_KHR", 0x208B, Value::Named(&SVM_ALLOC_ACCESS_FLAGS_KHR)),
    Constant("CL_SVM_INFO_BASE_PTR_KHR", 0x419B, Value::Opaque),
    Constant("CL_SVM_INFO_SIZE_KHR", 0x419C, Value::Unsigned),
    Constant("CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR", 0x419D, Value::Object(Kind::Device)),
] };

pub static THREAD_TRACE_PARAM: Group = Group { is_mask: false, members: &[
    Constant("CL_THREAD_TRACE_PARAM_TOKEN_MASK", 0x0, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_REG_MASK", 0x1, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_COMPUTE_UNIT_TARGET", 0x2, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_SHADER_ARRAY_TARGET", 0x3, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_SIMD_MASK", 0x4, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_VM_ID_MASK", 0x5, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_RANDOM_SEED", 0x6, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_CAPTURE_MODE", 0x7, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_INSTRUCTION_MASK", 0x8, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_USER_DATA", 0x9, Value::Opaque),
    Constant("CL_THREAD_TRACE_PARAM_IS_WRAPPED", 0xA, Value::Opaque),
] };

pub static THREADTRACE_COMMAND_NAME_AMD: Group = Group { is_mask: false, members: &[
    Constant("CL_THREAD_TRACE_BEGIN_COMMAND", 0x0, Value::Opaque),
    Constant("CL_THREAD_TRACE_END_COMMAND", 0x1, Value::Opaque),
    Constant("CL_THREAD_TRACE_PAUSE_COMMAND", 0x2, Value::Opaque),
    Constant("CL_THREAD_TRACE_RESUME_COMMAND", 0x3, Value::Opaque),
] };

pub static THREADTRACE_INFO: Group = Group { is_mask: false, members: &[
    Constant("CL_THREAD_TRACE_SE", 0x0, Value::Unsigned),
    Constant("CL_THREAD_TRACE_BUFFERS_SIZE", 0x2, Value::Unsigned),
] };

pub static UNIFIED_SHARED_MEMORY_TYPE_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_MEM_TYPE_UNKNOWN_INTEL", 0x4196, Value::Opaque),
    Constant("CL_MEM_TYPE_HOST_INTEL", 0x4197, Value::Opaque),
    Constant("CL_MEM_TYPE_DEVICE_INTEL", 0x4198, Value::Opaque),
    Constant("CL_MEM_TYPE_SHARED_INTEL", 0x4199, Value::Opaque),
] };

pub static VA_API_DEVICE_SET_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_PREFERRED_DEVICES_FOR_VA_API_INTEL", 0x4095, Value::Opaque),
    Constant("CL_ALL_DEVICES_FOR_VA_API_INTEL", 0x4096, Value::Opaque),
] };

pub static VA_API_DEVICE_SOURCE_INTEL: Group = Group { is_mask: false, members: &[
    Constant("CL_VA_API_DISPLAY_INTEL", 0x4094, Value::Opaque),
] };

#[allow(non_upper_case_globals)]
mod constants {
    pub const CL_ACCELERATOR_CONTEXT_INTEL: u64 = 0x4092;
    pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: u64 = 0x4090;
    pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: u64 = 0x4091;
    pub const CL_ACCELERATOR_TYPE_INTEL: u64 = 0x4093;
    pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: u64 = 0x0;
    pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: i32 = -1097;
    pub const CL_ADAPTER_D3D9EX_KHR: u64 = 0x2021;
    pub const CL_ADAPTER_D3D9_KHR: u64 = 0x2020;
    pub const CL_ADAPTER_DXVA_KHR: u64 = 0x2022;
    pub const CL_ADDRESS_CLAMP: u64 = 0x1132;
    pub const CL_ADDRESS_CLAMP_TO_EDGE: u64 = 0x1131;
    pub const CL_ADDRESS_MIRRORED_REPEAT: u64 = 0x1134;
    pub const CL_ADDRESS_NONE: u64 = 0x1130;
    pub const CL_ADDRESS_REPEAT: u64 = 0x1133;
    pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: u64 = 0x1;
    pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: u64 = 0x2;
    pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: u64 = 0x3;
    pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: u64 = 0x4;
    pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: u64 = 0x100;
    pub const CL_AFFINITY_DOMAIN_NUMA_EXT: u64 = 0x10;
    pub const CL_ALL_DEVICES_FOR_D3D10_KHR: u64 = 0x4013;
    pub const CL_ALL_DEVICES_FOR_D3D10_NV: u64 = 0x4013;
    pub const CL_ALL_DEVICES_FOR_D3D11_KHR: u64 = 0x401C;
    pub const CL_ALL_DEVICES_FOR_D3D11_NV: u64 = 0x401C;
    pub const CL_ALL_DEVICES_FOR_D3D9_NV: u64 = 0x4025;
    pub const CL_ALL_DEVICES_FOR_DX9_INTEL: u64 = 0x4025;
    pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: u64 = 0x2024;
    pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: u64 = 0x4096;
    pub const CL_BLOCKING: u64 = 0x1;
    pub const CL_BUFFER_CREATE_TYPE_REGION: u64 = 0x1220;
    pub const CL_BUILD_ERROR: u64 = 0xFFFFFFFFFFFFFFFE;
    pub const CL_BUILD_IN_PROGRESS: u64 = 0xFFFFFFFFFFFFFFFD;
    pub const CL_BUILD_NONE: u64 = 0xFFFFFFFFFFFFFFFF;
    pub const CL_BUILD_PROGRAM_FAILURE: i32 = -11;
    pub const CL_BUILD_SUCCESS: u64 = 0x0;
    pub const CL_CANCELLED_IMG: i32 = -1126;
    pub const CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE: u64 = 0x10000003;
    pub const CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE: u64 = 0x10000002;
    pub const CL_CGL_SHAREGROUP_KHR: u64 = 0x200C;
    pub const CL_CHANNEL_1_INTELFPGA: u64 = 0x10000;
    pub const CL_CHANNEL_2_INTELFPGA: u64 = 0x20000;
    pub const CL_CHANNEL_3_INTELFPGA: u64 = 0x30000;
    pub const CL_CHANNEL_4_INTELFPGA: u64 = 0x40000;
    pub const CL_CHANNEL_5_INTELFPGA: u64 = 0x50000;
    pub const CL_CHANNEL_6_INTELFPGA: u64 = 0x60000;
    pub const CL_CHANNEL_7_INTELFPGA: u64 = 0x70000;
    pub const CL_CHANNEL_AUTO_INTELFPGA: u64 = 0x0;
    pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: u64 = 0x4017;
    pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV: u64 = 0x4017;
    pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: u64 = 0x4020;
    pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV: u64 = 0x4020;
    pub const CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV: u64 = 0x402A;
    pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: u64 = 0x202B;
    pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: u64 = 0x402A;
    pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: u64 = 0x202D;
    pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: u64 = 0x2047;
    pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: u64 = 0x11FF;
    pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: u64 = 0x40D2;
    pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: u64 = 0x409A;
    pub const CL_COMMAND_BARRIER: u64 = 0x1205;
    pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: u64 = 0x2;
    pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: u64 = 0x1;
    pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: u64 = 0x10;
    pub const CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR: u64 = 0x8;
    pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: u64 = 0x4;
    pub const CL_COMMAND_BUFFER_CONTEXT_KHR: u64 = 0x1299;
    pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: u64 = 0x4;
    pub const CL_COMMAND_BUFFER_FLAGS_KHR: u64 = 0x1293;
    pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: u64 = 0x12B7;
    pub const CL_COMMAND_BUFFER_MUTABLE_KHR: u64 = 0x2;
    pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: u64 = 0x1295;
    pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: u64 = 0x4;
    pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: u64 = 0x2;
    pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: u64 = 0x1;
    pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: u64 = 0x1298;
    pub const CL_COMMAND_BUFFER_QUEUES_KHR: u64 = 0x1294;
    pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: u64 = 0x1296;
    pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: u64 = 0x1;
    pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: u64 = 0x1;
    pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: u64 = 0x2;
    pub const CL_COMMAND_BUFFER_STATE_INVALID_KHR: u64 = 0x3;
    pub const CL_COMMAND_BUFFER_STATE_KHR: u64 = 0x1297;
    pub const CL_COMMAND_BUFFER_STATE_PENDING_KHR: u64 = 0x2;
    pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: u64 = 0x0;
    pub const CL_COMMAND_COMMAND_BUFFER_KHR: u64 = 0x12A8;
    pub const CL_COMMAND_COPY_BUFFER: u64 = 0x11F5;
    pub const CL_COMMAND_COPY_BUFFER_RECT: u64 = 0x1203;
    pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: u64 = 0x11FA;
    pub const CL_COMMAND_COPY_IMAGE: u64 = 0x11F8;
    pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: u64 = 0x11F9;
    pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: u64 = 0x202F;
    pub const CL_COMMAND_FILL_BUFFER: u64 = 0x1207;
    pub const CL_COMMAND_FILL_IMAGE: u64 = 0x1208;
    pub const CL_COMMAND_GENERATE_MIPMAP_IMG: u64 = 0x40D6;
    pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: u64 = 0x200D;
    pub const CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD: u64 = 0x4082;
    pub const CL_COMMAND_MAP_BUFFER: u64 = 0x11FB;
    pub const CL_COMMAND_MAP_IMAGE: u64 = 0x11FC;
    pub const CL_COMMAND_MARKER: u64 = 0x11FE;
    pub const CL_COMMAND_MEMADVISE_INTEL: u64 = 0x4207;
    pub const CL_COMMAND_MEMCPY_INTEL: u64 = 0x4205;
    pub const CL_COMMAND_MEMFILL_INTEL: u64 = 0x4204;
    pub const CL_COMMAND_MEMSET_INTEL: u64 = 0x4204;
    pub const CL_COMMAND_MIGRATEMEM_INTEL: u64 = 0x4206;
    pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: u64 = 0x1206;
    pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: u64 = 0x4040;
    pub const CL_COMMAND_NATIVE_KERNEL: u64 = 0x11F2;
    pub const CL_COMMAND_NDRANGE_KERNEL: u64 = 0x11F0;
    pub const CL_COMMAND_READ_BUFFER: u64 = 0x11F3;
    pub const CL_COMMAND_READ_BUFFER_RECT: u64 = 0x1201;
    pub const CL_COMMAND_READ_GLOBAL_VARIABLE_INTEL: u64 = 0x418E;
    pub const CL_COMMAND_READ_HOST_PIPE_INTEL: u64 = 0x4214;
    pub const CL_COMMAND_READ_IMAGE: u64 = 0x11F6;
    pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: u64 = 0x4018;
    pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_NV: u64 = 0x4018;
    pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: u64 = 0x4021;
    pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_NV: u64 = 0x4021;
    pub const CL_COMMAND_RELEASE_D3D9_OBJECTS_NV: u64 = 0x402B;
    pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: u64 = 0x202C;
    pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: u64 = 0x402B;
    pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: u64 = 0x202E;
    pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: u64 = 0x2048;
    pub const CL_COMMAND_RELEASE_GL_OBJECTS: u64 = 0x1200;
    pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: u64 = 0x40D3;
    pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: u64 = 0x409B;
    pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: u64 = 0x2043;
    pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: u64 = 0x2042;
    pub const CL_COMMAND_SVM_FREE: u64 = 0x1209;
    pub const CL_COMMAND_SVM_FREE_ARM: u64 = 0x40BA;
    pub const CL_COMMAND_SVM_MAP: u64 = 0x120C;
    pub const CL_COMMAND_SVM_MAP_ARM: u64 = 0x40BD;
    pub const CL_COMMAND_SVM_MEMCPY: u64 = 0x120A;
    pub const CL_COMMAND_SVM_MEMCPY_ARM: u64 = 0x40BB;
    pub const CL_COMMAND_SVM_MEMFILL: u64 = 0x120B;
    pub const CL_COMMAND_SVM_MEMFILL_ARM: u64 = 0x40BC;
    pub const CL_COMMAND_SVM_MIGRATE_MEM: u64 = 0x120E;
    pub const CL_COMMAND_SVM_UNMAP: u64 = 0x120D;
    pub const CL_COMMAND_SVM_UNMAP_ARM: u64 = 0x40BE;
    pub const CL_COMMAND_TASK: u64 = 0x11F1;
    pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: i32 = -1108;
    pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: u64 = 0x0;
    pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: u64 = 0x2;
    pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: u64 = 0x1;
    pub const CL_COMMAND_TERMINATION_ERROR_ARM: u64 = 0x3;
    pub const CL_COMMAND_THREAD_TRACE: u64 = 0x4501;
    pub const CL_COMMAND_THREAD_TRACE_MEM: u64 = 0x4500;
    pub const CL_COMMAND_UNMAP_MEM_OBJECT: u64 = 0x11FD;
    pub const CL_COMMAND_USER: u64 = 0x1204;
    pub const CL_COMMAND_WAIT_SIGNAL_AMD: u64 = 0x4080;
    pub const CL_COMMAND_WRITE_BUFFER: u64 = 0x11F4;
    pub const CL_COMMAND_WRITE_BUFFER_RECT: u64 = 0x1202;
    pub const CL_COMMAND_WRITE_GLOBAL_VARIABLE_INTEL: u64 = 0x418F;
    pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: u64 = 0x4215;
    pub const CL_COMMAND_WRITE_IMAGE: u64 = 0x11F7;
    pub const CL_COMMAND_WRITE_SIGNAL_AMD: u64 = 0x4081;
    pub const CL_COMPILER_NOT_AVAILABLE: i32 = -3;
    pub const CL_COMPILE_PROGRAM_FAILURE: i32 = -15;
    pub const CL_COMPLETE: u64 = 0x0;
    pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: u64 = 0x2026;
    pub const CL_CONTEXT_ADAPTER_D3D9_KHR: u64 = 0x2025;
    pub const CL_CONTEXT_ADAPTER_DXVA_KHR: u64 = 0x2027;
    pub const CL_CONTEXT_COMPILER_MODE_ALTERA: u64 = 0x40F0;
    pub const CL_CONTEXT_COMPILER_MODE_INTELFPGA: u64 = 0x40F0;
    pub const CL_CONTEXT_D3D10_DEVICE_KHR: u64 = 0x4014;
    pub const CL_CONTEXT_D3D10_DEVICE_NV: u64 = 0x4014;
    pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: u64 = 0x402C;
    pub const CL_CONTEXT_D3D11_DEVICE_KHR: u64 = 0x401D;
    pub const CL_CONTEXT_D3D11_DEVICE_NV: u64 = 0x401D;
    pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: u64 = 0x402D;
    pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: u64 = 0x4072;
    pub const CL_CONTEXT_D3D9_DEVICE_INTEL: u64 = 0x4026;
    pub const CL_CONTEXT_D3D9_DEVICE_NV: u64 = 0x4026;
    pub const CL_CONTEXT_DEVICES: u64 = 0x1081;
    pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: u64 = 0xFF;
    pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: u64 = 0x2;
    pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: u64 = 0x1;
    pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: u64 = 0x4;
    pub const CL_CONTEXT_DXVA_DEVICE_INTEL: u64 = 0x4073;
    pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: u64 = 0x2;
    pub const CL_CONTEXT_INTEROP_USER_SYNC: u64 = 0x1085;
    pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: u64 = 0x2030;
    pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: u64 = 0x1;
    pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: u64 = 0x2;
    pub const CL_CONTEXT_NUM_DEVICES: u64 = 0x1083;
    pub const CL_CONTEXT_OFFLINE_DEVICES_AMD: u64 = 0x403F;
    pub const CL_CONTEXT_OFFLINE_DEVICE_ALTERA: u64 = 0x40F2;
    pub const CL_CONTEXT_OFFLINE_DEVICE_INTELFPGA: u64 = 0x40F2;
    pub const CL_CONTEXT_PERF_HINT_QCOM: u64 = 0x40C2;
    pub const CL_CONTEXT_PLATFORM: u64 = 0x1084;
    pub const CL_CONTEXT_PRIORITY_HINT_QCOM: u64 = 0x40C9;
    pub const CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA: u64 = 0x40F1;
    pub const CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_INTELFPGA: u64 = 0x40F1;
    pub const CL_CONTEXT_PROPERTIES: u64 = 0x1082;
    pub const CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE: u64 = 0x10000000;
    pub const CL_CONTEXT_REFERENCE_COUNT: u64 = 0x1080;
    pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: u64 = 0x40D9;
    pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: u64 = 0x4106;
    pub const CL_CONTEXT_TERMINATED_KHR: i32 = -1121;
    pub const CL_CONTEXT_TERMINATE_KHR: u64 = 0x2032;
    pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: u64 = 0x4097;
    pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: u64 = 0x1;
    pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: u64 = 0x2006;
    pub const CL_D3D10_DEVICE_KHR: u64 = 0x4010;
    pub const CL_D3D10_DEVICE_NV: u64 = 0x4010;
    pub const CL_D3D10_DXGI_ADAPTER_KHR: u64 = 0x4011;
    pub const CL_D3D10_DXGI_ADAPTER_NV: u64 = 0x4011;
    pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: i32 = -1004;
    pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV: i32 = -1004;
    pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: i32 = -1005;
    pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_NV: i32 = -1005;
    pub const CL_D3D11_DEVICE_KHR: u64 = 0x4019;
    pub const CL_D3D11_DEVICE_NV: u64 = 0x4019;
    pub const CL_D3D11_DXGI_ADAPTER_KHR: u64 = 0x401A;
    pub const CL_D3D11_DXGI_ADAPTER_NV: u64 = 0x401A;
    pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: i32 = -1008;
    pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV: i32 = -1008;
    pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: i32 = -1009;
    pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_NV: i32 = -1009;
    pub const CL_D3D9EX_DEVICE_INTEL: u64 = 0x4070;
    pub const CL_D3D9_ADAPTER_NAME_NV: u64 = 0x4023;
    pub const CL_D3D9_DEVICE_INTEL: u64 = 0x4022;
    pub const CL_D3D9_DEVICE_NV: u64 = 0x4022;
    pub const CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV: i32 = -1012;
    pub const CL_D3D9_RESOURCE_NOT_ACQUIRED_NV: i32 = -1013;
    pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: u64 = 0x2007;
    pub const CL_DEVICE_ADDRESS_BITS: u64 = 0x100D;
    pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: u64 = 0x4056;
    pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: u64 = 0x10;
    pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: u64 = 0x8;
    pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: u64 = 0x4;
    pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: u64 = 0x2;
    pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: u64 = 0x20;
    pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: u64 = 0x1;
    pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: u64 = 0x1064;
    pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: u64 = 0x1063;
    pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: u64 = 0x2;
    pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: u64 = 0x1;
    pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: u64 = 0x4;
    pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: u64 = 0x40;
    pub const CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES: u64 = 0x40;
    pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: u64 = 0x20;
    pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: u64 = 0x10;
    pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: u64 = 0x8;
    pub const CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: u64 = 0x4007;
    pub const CL_DEVICE_AVAILABLE: u64 = 0x1027;
    pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: u64 = 0x404C;
    pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: u64 = 0x410D;
    pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: u64 = 0x410C;
    pub const CL_DEVICE_AVC_ME_VERSION_INTEL: u64 = 0x410B;
    pub const CL_DEVICE_BOARD_NAME_AMD: u64 = 0x4038;
    pub const CL_DEVICE_BUILT_IN_KERNELS: u64 = 0x103F;
    pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: u64 = 0x1062;
    pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: u64 = 0x1062;
    pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: u64 = 0x12A9;
    pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: u64 = 0x12AB;
    pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: u64 = 0x12AA;
    pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: u64 = 0x129A;
    pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: u64 = 0x12AC;
    pub const CL_DEVICE_COMPILER_AVAILABLE: u64 = 0x1028;
    pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: u64 = 0x4000;
    pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: u64 = 0x4001;
    pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: u64 = 0x40BF;
    pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: u64 = 0x41EE;
    pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: u64 = 0x2;
    pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: u64 = 0x4;
    pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: u64 = 0x1;
    pub const CL_DEVICE_CORE_TEMPERATURE_ALTERA: u64 = 0x40F3;
    pub const CL_DEVICE_CORE_TEMPERATURE_INTELFPGA: u64 = 0x40F3;
    pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: u64 = 0x4193;
    pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: u64 = 0x4230;
    pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: u64 = 0x1070;
    pub const CL_DEVICE_DEVICE_ENQUEUE_SUPPORT: u64 = 0x1070;
    pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: u64 = 0x4191;
    pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: u64 = 0x4232;
    pub const CL_DEVICE_DOUBLE_FP_CONFIG: u64 = 0x1032;
    pub const CL_DEVICE_ENDIAN_LITTLE: u64 = 0x1026;
    pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: u64 = 0x1024;
    pub const CL_DEVICE_EXECUTION_CAPABILITIES: u64 = 0x1029;
    pub const CL_DEVICE_EXTENSIONS: u64 = 0x1030;
    pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: u64 = 0x1060;
    pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: u64 = 0x1060;
    pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: u64 = 0x2052;
    pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: u64 = 0x204F;
    pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: u64 = 0x40A0;
    pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: u64 = 0x4256;
    pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: u64 = 0x1;
    pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: u64 = 0x2;
    pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: u64 = 0x1069;
    pub const CL_DEVICE_GFXIP_MAJOR_AMD: u64 = 0x404A;
    pub const CL_DEVICE_GFXIP_MINOR_AMD: u64 = 0x404B;
    pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: u64 = 0x2;
    pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: u64 = 0x1;
    pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: u64 = 0x4;
    pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: u64 = 0x4039;
    pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: u64 = 0x101D;
    pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: u64 = 0x101E;
    pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: u64 = 0x101C;
    pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: u64 = 0x4044;
    pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: u64 = 0x4045;
    pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: u64 = 0x4046;
    pub const CL_DEVICE_GLOBAL_MEM_SIZE: u64 = 0x101F;
    pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: u64 = 0x1054;
    pub const CL_DEVICE_GPU_OVERLAP_NV: u64 = 0x4004;
    pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: u64 = 0x4233;
    pub const CL_DEVICE_HALF_FP_CONFIG: u64 = 0x1033;
    pub const CL_DEVICE_HANDLE: u64 = 0x1121;
    pub const CL_DEVICE_HANDLE_LIST_END_KHR: u64 = 0x0;
    pub const CL_DEVICE_HANDLE_LIST_KHR: u64 = 0x2051;
    pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: u64 = 0x4190;
    pub const CL_DEVICE_HOST_UNIFIED_MEMORY: u64 = 0x1035;
    pub const CL_DEVICE_ID_INTEL: u64 = 0x4251;
    pub const CL_DEVICE_ILS_WITH_VERSION: u64 = 0x1061;
    pub const CL_DEVICE_ILS_WITH_VERSION_KHR: u64 = 0x1061;
    pub const CL_DEVICE_IL_VERSION: u64 = 0x105B;
    pub const CL_DEVICE_IL_VERSION_KHR: u64 = 0x105B;
    pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: u64 = 0x1012;
    pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: u64 = 0x1011;
    pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: u64 = 0x1015;
    pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: u64 = 0x1014;
    pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: u64 = 0x1013;
    pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: u64 = 0x104B;
    pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: u64 = 0x104B;
    pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: u64 = 0x1041;
    pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: u64 = 0x1040;
    pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: u64 = 0x104A;
    pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: u64 = 0x104A;
    pub const CL_DEVICE_IMAGE_SUPPORT: u64 = 0x1016;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: u64 = 0x1075;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: u64 = 0x1075;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: u64 = 0x1074;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: u64 = 0x1074;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: u64 = 0x1073;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: u64 = 0x1073;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: u64 = 0x2;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: u64 = 0x2;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: u64 = 0x1;
    pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: u64 = 0x1;
    pub const CL_DEVICE_INTEGRATED_MEMORY_NV: u64 = 0x4006;
    pub const CL_DEVICE_IP_VERSION_INTEL: u64 = 0x4250;
    pub const CL_DEVICE_JOB_SLOTS_ARM: u64 = 0x41E0;
    pub const CL_DEVICE_KDMA_COUNT: u64 = 0x1123;
    pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: u64 = 0x1076;
    pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: u64 = 0x1;
    pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: u64 = 0x4;
    pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: u64 = 0x2;
    pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: u64 = 0x4005;
    pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: u64 = 0x1072;
    pub const CL_DEVICE_LINKER_AVAILABLE: u64 = 0x103E;
    pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: u64 = 0x20000;
    pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: u64 = 0x10000;
    pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: u64 = 0x40000;
    pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: u64 = 0x4048;
    pub const CL_DEVICE_LOCAL_MEM_SIZE: u64 = 0x1023;
    pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: u64 = 0x4047;
    pub const CL_DEVICE_LOCAL_MEM_TYPE: u64 = 0x1022;
    pub const CL_DEVICE_LUID: u64 = 0x106D;
    pub const CL_DEVICE_LUID_KHR: u64 = 0x106D;
    pub const CL_DEVICE_LUID_VALID: u64 = 0x106C;
    pub const CL_DEVICE_LUID_VALID_KHR: u64 = 0x106C;
    pub const CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM: u64 = 0x41F4;
    pub const CL_DEVICE_MATRIX_MULTIPLY_FP16_WITH_FP16_ACCUMULATORS_ARM: u64 = 0x1;
    pub const CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT: u64 = 0x4032;
    pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: u64 = 0x100C;
    pub const CL_DEVICE_MAX_COMPUTE_UNITS: u64 = 0x1002;
    pub const CL_DEVICE_MAX_CONSTANT_ARGS: u64 = 0x1021;
    pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: u64 = 0x1020;
    pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: u64 = 0x104D;
    pub const CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV: u64 = 0x400B;
    pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: u64 = 0x1010;
    pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: u64 = 0x2035;
    pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: u64 = 0x105C;
    pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: u64 = 0x1052;
    pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: u64 = 0x1051;
    pub const CL_DEVICE_MAX_PARAMETER_SIZE: u64 = 0x1017;
    pub const CL_DEVICE_MAX_PIPE_ARGS: u64 = 0x1055;
    pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: u64 = 0x100E;
    pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: u64 = 0x104C;
    pub const CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD: u64 = 0x404D;
    pub const CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD: u64 = 0x404E;
    pub const CL_DEVICE_MAX_SAMPLERS: u64 = 0x1018;
    pub const CL_DEVICE_MAX_WARP_COUNT_ARM: u64 = 0x41EA;
    pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: u64 = 0x1004;
    pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: u64 = 0x1005;
    pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: u64 = 0x4031;
    pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: u64 = 0x1003;
    pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: u64 = 0x1005;
    pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: u64 = 0x100F;
    pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: u64 = 0x40D8;
    pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: u64 = 0x1019;
    pub const CL_DEVICE_ME_VERSION_INTEL: u64 = 0x407E;
    pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: u64 = 0x101A;
    pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: u64 = 0x12B0;
    pub const CL_DEVICE_NAME: u64 = 0x102B;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: u64 = 0x1036;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: u64 = 0x103B;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: u64 = 0x103A;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: u64 = 0x103C;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: u64 = 0x1038;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: u64 = 0x1039;
    pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: u64 = 0x1037;
    pub const CL_DEVICE_NODE_MASK: u64 = 0x106E;
    pub const CL_DEVICE_NODE_MASK_KHR: u64 = 0x106E;
    pub const CL_DEVICE_NODMA: u64 = 0x1122;
    pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: u64 = 0x1065;
    pub const CL_DEVICE_NOT_AVAILABLE: i32 = -2;
    pub const CL_DEVICE_NOT_FOUND: i32 = -1;
    pub const CL_DEVICE_NUMERIC_VERSION: u64 = 0x105E;
    pub const CL_DEVICE_NUMERIC_VERSION_KHR: u64 = 0x105E;
    pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: u64 = 0x4254;
    pub const CL_DEVICE_NUM_P2P_DEVICES_AMD: u64 = 0x4088;
    pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: u64 = 0x4105;
    pub const CL_DEVICE_NUM_SLICES_INTEL: u64 = 0x4252;
    pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: u64 = 0x4253;
    pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: u64 = 0x4255;
    pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: u64 = 0x1066;
    pub const CL_DEVICE_OPENCL_C_FEATURES: u64 = 0x106F;
    pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: u64 = 0x105F;
    pub const CL_DEVICE_OPENCL_C_VERSION: u64 = 0x103D;
    pub const CL_DEVICE_P2P_DEVICES_AMD: u64 = 0x4089;
    pub const CL_DEVICE_PAGE_SIZE_QCOM: u64 = 0x40A1;
    pub const CL_DEVICE_PARENT_DEVICE: u64 = 0x1042;
    pub const CL_DEVICE_PARENT_DEVICE_EXT: u64 = 0x4054;
    pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: u64 = 0x1045;
    pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: u64 = 0x1088;
    pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: u64 = 0x4053;
    pub const CL_DEVICE_PARTITION_BY_CONNECTIVITY: u64 = 0xFFFFFFFF80000000;
    pub const CL_DEVICE_PARTITION_BY_COUNTS: u64 = 0x1087;
    pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: u64 = 0x4051;
    pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: u64 = 0x0;
    pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: u64 = 0x4052;
    pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: u64 = 0x4052;
    pub const CL_DEVICE_PARTITION_EQUALLY: u64 = 0x1086;
    pub const CL_DEVICE_PARTITION_EQUALLY_EXT: u64 = 0x4050;
    pub const CL_DEVICE_PARTITION_FAILED: i32 = -18;
    pub const CL_DEVICE_PARTITION_FAILED_EXT: i32 = -1057;
    pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: u64 = 0x1043;
    pub const CL_DEVICE_PARTITION_PROPERTIES: u64 = 0x1044;
    pub const CL_DEVICE_PARTITION_STYLE_EXT: u64 = 0x4058;
    pub const CL_DEVICE_PARTITION_TYPE: u64 = 0x1046;
    pub const CL_DEVICE_PARTITION_TYPES_EXT: u64 = 0x4055;
    pub const CL_DEVICE_PCIE_BDF: u64 = 0x1120;
    pub const CL_DEVICE_PCIE_ID_AMD: u64 = 0x4034;
    pub const CL_DEVICE_PCI_BUS_ID_NV: u64 = 0x4008;
    pub const CL_DEVICE_PCI_BUS_INFO_KHR: u64 = 0x410F;
    pub const CL_DEVICE_PCI_DOMAIN_ID_NV: u64 = 0x400A;
    pub const CL_DEVICE_PCI_SLOT_ID_NV: u64 = 0x4009;
    pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: u64 = 0x1056;
    pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: u64 = 0x1057;
    pub const CL_DEVICE_PIPE_SUPPORT: u64 = 0x1071;
    pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: u64 = 0x417F;
    pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: u64 = 0x417E;
    pub const CL_DEVICE_PLATFORM: u64 = 0x1031;
    pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: u64 = 0x4033;
    pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: u64 = 0x1059;
    pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: u64 = 0x1048;
    pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: u64 = 0x105A;
    pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: u64 = 0x1058;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: u64 = 0x1006;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: u64 = 0x100B;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: u64 = 0x100A;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: u64 = 0x1034;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: u64 = 0x1008;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: u64 = 0x1009;
    pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: u64 = 0x1007;
    pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: u64 = 0x4030;
    pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: u64 = 0x1067;
    pub const CL_DEVICE_PRINTF_BUFFER_SIZE: u64 = 0x1049;
    pub const CL_DEVICE_PROFILE: u64 = 0x102E;
    pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: u64 = 0x4036;
    pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: u64 = 0x1025;
    pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: u64 = 0x418B;
    pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: u64 = 0x1050;
    pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: u64 = 0x104F;
    pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: u64 = 0x104E;
    pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: u64 = 0x102A;
    pub const CL_DEVICE_QUEUE_PROPERTIES: u64 = 0x102A;
    pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: u64 = 0x2;
    pub const CL_DEVICE_QUEUE_SUPPORTED: u64 = 0x1;
    pub const CL_DEVICE_REFERENCE_COUNT: u64 = 0x1047;
    pub const CL_DEVICE_REFERENCE_COUNT_EXT: u64 = 0x4057;
    pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: u64 = 0x4002;
    pub const CL_DEVICE_REGISTRY_ID_APPLE: u64 = 0x10000030;
    pub const CL_DEVICE_REMOVABLE_APPLE: u64 = 0x10000031;
    pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: u64 = 0x40DC;
    pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: u64 = 0x40;
    pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: u64 = 0x80;
    pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: u64 = 0x41E4;
    pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: u64 = 0x8;
    pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: u64 = 0x1;
    pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: u64 = 0x10;
    pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: u64 = 0x20;
    pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: u64 = 0x2;
    pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: u64 = 0x4;
    pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: u64 = 0x204E;
    pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: u64 = 0x204D;
    pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: u64 = 0x204C;
    pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: u64 = 0x4194;
    pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: u64 = 0x4042;
    pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: u64 = 0x4040;
    pub const CL_DEVICE_SIMD_WIDTH_AMD: u64 = 0x4041;
    pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: u64 = 0x4104;
    pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: u64 = 0x4192;
    pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: u64 = 0x4231;
    pub const CL_DEVICE_SINGLE_FP_CONFIG: u64 = 0x101B;
    pub const CL_DEVICE_SPIRV_CAPABILITIES: u64 = 0x12BB;
    pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: u64 = 0x12BB;
    pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: u64 = 0x12B9;
    pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: u64 = 0x12B9;
    pub const CL_DEVICE_SPIRV_EXTENSIONS: u64 = 0x12BA;
    pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: u64 = 0x12BA;
    pub const CL_DEVICE_SPIR_VERSIONS: u64 = 0x40E0;
    pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: u64 = 0x105D;
    pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: u64 = 0x4108;
    pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: u64 = 0x41EB;
    pub const CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL: u64 = 0x4208;
    pub const CL_DEVICE_SVM_ATOMICS: u64 = 0x8;
    pub const CL_DEVICE_SVM_ATOMICS_ARM: u64 = 0x8;
    pub const CL_DEVICE_SVM_CAPABILITIES: u64 = 0x1053;
    pub const CL_DEVICE_SVM_CAPABILITIES_ARM: u64 = 0x40B6;
    pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: u64 = 0x1;
    pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: u64 = 0x1;
    pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: u64 = 0x2;
    pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: u64 = 0x2;
    pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: u64 = 0x4;
    pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: u64 = 0x4;
    pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: u64 = 0x1077;
    pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: u64 = 0x1;
    pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: u64 = 0x2031;
    pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: u64 = 0x4049;
    pub const CL_DEVICE_TOPOLOGY_AMD: u64 = 0x4037;
    pub const CL_DEVICE_TYPE: u64 = 0x1000;
    pub const CL_DEVICE_TYPE_ACCELERATOR: u64 = 0x8;
    pub const CL_DEVICE_TYPE_ALL: u64 = 0xFFFFFFFF;
    pub const CL_DEVICE_TYPE_CPU: u64 = 0x2;
    pub const CL_DEVICE_TYPE_CUSTOM: u64 = 0x10;
    pub const CL_DEVICE_TYPE_DEFAULT: u64 = 0x1;
    pub const CL_DEVICE_TYPE_GPU: u64 = 0x4;
    pub const CL_DEVICE_UUID: u64 = 0x106A;
    pub const CL_DEVICE_UUID_KHR: u64 = 0x106A;
    pub const CL_DEVICE_VENDOR: u64 = 0x102C;
    pub const CL_DEVICE_VENDOR_ID: u64 = 0x1001;
    pub const CL_DEVICE_VERSION: u64 = 0x102F;
    pub const CL_DEVICE_WARP_SIZE_NV: u64 = 0x4003;
    pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: u64 = 0x4043;
    pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: u64 = 0x40DB;
    pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: u64 = 0x40DA;
    pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: u64 = 0x1068;
    pub const CL_DRIVER_UUID: u64 = 0x106B;
    pub const CL_DRIVER_UUID_KHR: u64 = 0x106B;
    pub const CL_DRIVER_VERSION: u64 = 0x102D;
    pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: i32 = -1012;
    pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: i32 = -1013;
    pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: i32 = -1012;
    pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: i32 = -1013;
    pub const CL_DXVA_DEVICE_INTEL: u64 = 0x4071;
    pub const CL_ECC_RECOVERED_IMG: i32 = 16605;
    pub const CL_ECC_UNRECOVERED_IMG: i32 = -1130;
    pub const CL_EGL_DISPLAY_KHR: u64 = 0x2009;
    pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: i32 = -1092;
    pub const CL_EGL_YUV_PLANE_INTEL: u64 = 0x4107;
    pub const CL_EVENT_COMMAND_EXECUTION_STATUS: u64 = 0x11D3;
    pub const CL_EVENT_COMMAND_QUEUE: u64 = 0x11D0;
    pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: u64 = 0x41ED;
    pub const CL_EVENT_COMMAND_TYPE: u64 = 0x11D1;
    pub const CL_EVENT_CONTEXT: u64 = 0x11D4;
    pub const CL_EVENT_REFERENCE_COUNT: u64 = 0x11D2;
    pub const CL_EXEC_KERNEL: u64 = 0x1;
    pub const CL_EXEC_NATIVE_KERNEL: u64 = 0x2;
    pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: i32 = -14;
    pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: u64 = 0x2070;
    pub const CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR: u64 = 0x2063;
    pub const CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR: u64 = 0x2064;
    pub const CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR: u64 = 0x2065;
    pub const CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR: u64 = 0x2066;
    pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: u64 = 0x2067;
    pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: u64 = 0x2060;
    pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: u64 = 0x2061;
    pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: u64 = 0x2062;
    pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: u64 = 0x2069;
    pub const CL_FALSE: u64 = 0x0;
    pub const CL_FILTER_LINEAR: u64 = 0x1141;
    pub const CL_FILTER_NEAREST: u64 = 0x1140;
    pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: u64 = 0x80;
    pub const CL_FP_DENORM: u64 = 0x1;
    pub const CL_FP_FMA: u64 = 0x20;
    pub const CL_FP_INF_NAN: u64 = 0x2;
    pub const CL_FP_ROUND_TO_INF: u64 = 0x10;
    pub const CL_FP_ROUND_TO_NEAREST: u64 = 0x4;
    pub const CL_FP_ROUND_TO_ZERO: u64 = 0x8;
    pub const CL_FP_SOFT_FLOAT: u64 = 0x40;
    pub const CL_GENERAL_FAULT_IMG: i32 = -1129;
    pub const CL_GLOBAL: u64 = 0x2;
    pub const CL_GLX_DISPLAY_KHR: u64 = 0x200A;
    pub const CL_GL_CONTEXT_KHR: u64 = 0x2008;
    pub const CL_GL_MIPMAP_LEVEL: u64 = 0x2005;
    pub const CL_GL_NUM_SAMPLES: u64 = 0x2012;
    pub const CL_GL_TEXTURE_TARGET: u64 = 0x2004;
    pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: i32 = 16596;
    pub const CL_ICDL_NAME: u64 = 0x3;
    pub const CL_ICDL_OCL_VERSION: u64 = 0x1;
    pub const CL_ICDL_VENDOR: u64 = 0x4;
    pub const CL_ICDL_VERSION: u64 = 0x2;
    pub const CL_IMAGE_ARRAY_SIZE: u64 = 0x1117;
    pub const CL_IMAGE_BUFFER: u64 = 0x1118;
    pub const CL_IMAGE_BYTE_PITCH_AMD: u64 = 0x4059;
    pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: u64 = 0x4016;
    pub const CL_IMAGE_D3D10_SUBRESOURCE_NV: u64 = 0x4016;
    pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: u64 = 0x401F;
    pub const CL_IMAGE_D3D11_SUBRESOURCE_NV: u64 = 0x401F;
    pub const CL_IMAGE_D3D9_FACE_NV: u64 = 0x4028;
    pub const CL_IMAGE_D3D9_LEVEL_NV: u64 = 0x4029;
    pub const CL_IMAGE_DEPTH: u64 = 0x1116;
    pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: u64 = 0x202A;
    pub const CL_IMAGE_DX9_PLANE_INTEL: u64 = 0x4075;
    pub const CL_IMAGE_ELEMENT_SIZE: u64 = 0x1111;
    pub const CL_IMAGE_FORMAT: u64 = 0x1110;
    pub const CL_IMAGE_FORMAT_MISMATCH: i32 = -9;
    pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: i32 = -10;
    pub const CL_IMAGE_HEIGHT: u64 = 0x1115;
    pub const CL_IMAGE_IOSURFACE_APPLE: u64 = 0x1000001B;
    pub const CL_IMAGE_IOSURFACE_PLANE_APPLE: u64 = 0x1000001C;
    pub const CL_IMAGE_NUM_MIP_LEVELS: u64 = 0x1119;
    pub const CL_IMAGE_NUM_SAMPLES: u64 = 0x111A;
    pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: u64 = 0x1292;
    pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: u64 = 0x12B6;
    pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: u64 = 0x12B5;
    pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: u64 = 0x12B4;
    pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: u64 = 0x12B3;
    pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: u64 = 0x1290;
    pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: u64 = 0x12B2;
    pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: u64 = 0x1291;
    pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: u64 = 0x40A2;
    pub const CL_IMAGE_ROW_PITCH: u64 = 0x1112;
    pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: u64 = 0x40A3;
    pub const CL_IMAGE_SLICE_PITCH: u64 = 0x1113;
    pub const CL_IMAGE_VA_API_PLANE_INTEL: u64 = 0x4099;
    pub const CL_IMAGE_WIDTH: u64 = 0x1114;
    pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: u64 = 0x41F0;
    pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: u64 = 0x41EF;
    pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: u64 = 0x41E3;
    pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: u64 = 0x41E2;
    pub const CL_IMPORT_TYPE_ARM: u64 = 0x40B2;
    pub const CL_IMPORT_TYPE_DMA_BUF_ARM: u64 = 0x40B4;
    pub const CL_IMPORT_TYPE_HOST_ARM: u64 = 0x40B3;
    pub const CL_IMPORT_TYPE_PROTECTED_ARM: u64 = 0x40B5;
    pub const CL_IMPORT_TYPE_SECURE_ARM: u64 = 0x40B5;
    pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: i32 = -1140;
    pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: i32 = -1096;
    pub const CL_INVALID_ACCELERATOR_INTEL: i32 = -1094;
    pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: i32 = -1095;
    pub const CL_INVALID_ARG_INDEX: i32 = -49;
    pub const CL_INVALID_ARG_NAME_APPLE: i32 = -1060;
    pub const CL_INVALID_ARG_SIZE: i32 = -51;
    pub const CL_INVALID_ARG_VALUE: i32 = -50;
    pub const CL_INVALID_BINARY: i32 = -42;
    pub const CL_INVALID_BUFFER_SIZE: i32 = -61;
    pub const CL_INVALID_BUILD_OPTIONS: i32 = -43;
    pub const CL_INVALID_COMMAND_BUFFER_KHR: i32 = -1138;
    pub const CL_INVALID_COMMAND_QUEUE: i32 = -36;
    pub const CL_INVALID_COMPILER_OPTIONS: i32 = -66;
    pub const CL_INVALID_CONTEXT: i32 = -34;
    pub const CL_INVALID_D3D10_DEVICE_KHR: i32 = -1002;
    pub const CL_INVALID_D3D10_DEVICE_NV: i32 = -1002;
    pub const CL_INVALID_D3D10_RESOURCE_KHR: i32 = -1003;
    pub const CL_INVALID_D3D10_RESOURCE_NV: i32 = -1003;
    pub const CL_INVALID_D3D11_DEVICE_KHR: i32 = -1006;
    pub const CL_INVALID_D3D11_DEVICE_NV: i32 = -1006;
    pub const CL_INVALID_D3D11_RESOURCE_KHR: i32 = -1007;
    pub const CL_INVALID_D3D11_RESOURCE_NV: i32 = -1007;
    pub const CL_INVALID_D3D9_DEVICE_NV: i32 = -1010;
    pub const CL_INVALID_D3D9_RESOURCE_NV: i32 = -1011;
    pub const CL_INVALID_DEVICE: i32 = -33;
    pub const CL_INVALID_DEVICE_PARTITION_COUNT: i32 = -68;
    pub const CL_INVALID_DEVICE_QUEUE: i32 = -70;
    pub const CL_INVALID_DEVICE_TYPE: i32 = -31;
    pub const CL_INVALID_DX9_DEVICE_INTEL: i32 = -1010;
    pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: i32 = -1010;
    pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: i32 = -1011;
    pub const CL_INVALID_DX9_RESOURCE_INTEL: i32 = -1011;
    pub const CL_INVALID_EGL_OBJECT_KHR: i32 = -1093;
    pub const CL_INVALID_EVENT: i32 = -58;
    pub const CL_INVALID_EVENT_WAIT_LIST: i32 = -57;
    pub const CL_INVALID_GLOBAL_OFFSET: i32 = -56;
    pub const CL_INVALID_GLOBAL_WORK_SIZE: i32 = -63;
    pub const CL_INVALID_GL_CONTEXT_APPLE: i32 = -1000;
    pub const CL_INVALID_GL_OBJECT: i32 = -60;
    pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: i32 = -1000;
    pub const CL_INVALID_GRALLOC_OBJECT_IMG: i32 = 16597;
    pub const CL_INVALID_HOST_PTR: i32 = -37;
    pub const CL_INVALID_IMAGE_DESCRIPTOR: i32 = -65;
    pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: i32 = -39;
    pub const CL_INVALID_IMAGE_SIZE: i32 = -40;
    pub const CL_INVALID_KERNEL: i32 = -48;
    pub const CL_INVALID_KERNEL_ARGS: i32 = -52;
    pub const CL_INVALID_KERNEL_DEFINITION: i32 = -47;
    pub const CL_INVALID_KERNEL_NAME: i32 = -46;
    pub const CL_INVALID_LINKER_OPTIONS: i32 = -67;
    pub const CL_INVALID_MEM_OBJECT: i32 = -38;
    pub const CL_INVALID_MIP_LEVEL: i32 = -62;
    pub const CL_INVALID_MUTABLE_COMMAND_KHR: i32 = -1141;
    pub const CL_INVALID_OPERATION: i32 = -59;
    pub const CL_INVALID_PARTITION_COUNT_EXT: i32 = -1058;
    pub const CL_INVALID_PARTITION_NAME_EXT: i32 = -1059;
    pub const CL_INVALID_PIPE_SIZE: i32 = -69;
    pub const CL_INVALID_PLATFORM: i32 = -32;
    pub const CL_INVALID_PROGRAM: i32 = -44;
    pub const CL_INVALID_PROGRAM_EXECUTABLE: i32 = -45;
    pub const CL_INVALID_PROPERTY: i32 = -64;
    pub const CL_INVALID_QUEUE_PROPERTIES: i32 = -35;
    pub const CL_INVALID_SAMPLER: i32 = -41;
    pub const CL_INVALID_SEMAPHORE_KHR: i32 = -1142;
    pub const CL_INVALID_SPEC_ID: i32 = -71;
    pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: i32 = -1139;
    pub const CL_INVALID_VALUE: i32 = -30;
    pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: i32 = -1098;
    pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: i32 = -1099;
    pub const CL_INVALID_WORK_DIMENSION: i32 = -53;
    pub const CL_INVALID_WORK_GROUP_SIZE: i32 = -54;
    pub const CL_INVALID_WORK_ITEM_SIZE: i32 = -55;
    pub const CL_IOSURFACE_PLANE_APPLE: u64 = 0x1000001A;
    pub const CL_IOSURFACE_REF_APPLE: u64 = 0x10000019;
    pub const CL_KERNELINFO_AVAILABLE_GPRS: u64 = 0x4;
    pub const CL_KERNELINFO_AVAILABLE_LDS_SIZE: u64 = 0x6;
    pub const CL_KERNELINFO_AVAILABLE_SGPRS: u64 = 0xA;
    pub const CL_KERNELINFO_AVAILABLE_STACK_SIZE: u64 = 0x8;
    pub const CL_KERNELINFO_AVAILABLE_VGPRS: u64 = 0xC;
    pub const CL_KERNELINFO_SCRATCH_REGS: u64 = 0x1;
    pub const CL_KERNELINFO_USED_GPRS: u64 = 0x5;
    pub const CL_KERNELINFO_USED_LDS_SIZE: u64 = 0x7;
    pub const CL_KERNELINFO_USED_SGPRS: u64 = 0xB;
    pub const CL_KERNELINFO_USED_STACK_SIZE: u64 = 0x9;
    pub const CL_KERNELINFO_USED_VGPRS: u64 = 0xD;
    pub const CL_KERNELINFO_WAVEFRONT_PER_SIMD: u64 = 0x2;
    pub const CL_KERNELINFO_WAVEFRONT_SIZE: u64 = 0x3;
    pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: u64 = 0x425A;
    pub const CL_KERNEL_ARG_ACCESS_NONE: u64 = 0x11A3;
    pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: u64 = 0x1197;
    pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: u64 = 0x11A0;
    pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: u64 = 0x11A2;
    pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: u64 = 0x11A1;
    pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: u64 = 0x119D;
    pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: u64 = 0x119B;
    pub const CL_KERNEL_ARG_ADDRESS_LOCAL: u64 = 0x119C;
    pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: u64 = 0x119E;
    pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: u64 = 0x1196;
    pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: i32 = -19;
    pub const CL_KERNEL_ARG_NAME: u64 = 0x119A;
    pub const CL_KERNEL_ARG_OFFSET: u64 = 0x1320;
    pub const CL_KERNEL_ARG_TYPE_CONST: u64 = 0x1;
    pub const CL_KERNEL_ARG_TYPE_NAME: u64 = 0x1198;
    pub const CL_KERNEL_ARG_TYPE_NONE: u64 = 0x0;
    pub const CL_KERNEL_ARG_TYPE_PIPE: u64 = 0x8;
    pub const CL_KERNEL_ARG_TYPE_QUALIFIER: u64 = 0x1199;
    pub const CL_KERNEL_ARG_TYPE_RESTRICT: u64 = 0x2;
    pub const CL_KERNEL_ARG_TYPE_VOLATILE: u64 = 0x4;
    pub const CL_KERNEL_ATTRIBUTES: u64 = 0x1195;
    pub const CL_KERNEL_BINARY_PROGRAM_INTEL: u64 = 0x407D;
    pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: u64 = 0x11BA;
    pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: u64 = 0x410A;
    pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: u64 = 0x11B1;
    pub const CL_KERNEL_COMPUTE_UNIT_COUNT: u64 = 0x1300;
    pub const CL_KERNEL_CONTEXT: u64 = 0x1193;
    pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: u64 = 0x41F1;
    pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: u64 = 0x5002;
    pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: u64 = 0x4201;
    pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: u64 = 0x4200;
    pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: u64 = 0x4202;
    pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: u64 = 0x11B7;
    pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: u64 = 0x40B9;
    pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: u64 = 0x11BB;
    pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: u64 = 0x11B6;
    pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: u64 = 0x40B8;
    pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: u64 = 0x4203;
    pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: u64 = 0x41E8;
    pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: u64 = 0x41E5;
    pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: u64 = 0x41E6;
    pub const CL_KERNEL_FUNCTION_NAME: u64 = 0x1190;
    pub const CL_KERNEL_GLOBAL_WORK_SIZE: u64 = 0x11B5;
    pub const CL_KERNEL_INSTANCE_BASE_ADDRESS: u64 = 0x1301;
    pub const CL_KERNEL_LOCAL_MEM_SIZE: u64 = 0x11B2;
    pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: u64 = 0x11B8;
    pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: u64 = 0x11B9;
    pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: u64 = 0x2033;
    pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: u64 = 0x2033;
    pub const CL_KERNEL_MAX_WARP_COUNT_ARM: u64 = 0x41E9;
    pub const CL_KERNEL_NUM_ARGS: u64 = 0x1191;
    pub const CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV: u64 = 0x0;
    pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: u64 = 0x11B3;
    pub const CL_KERNEL_PRIVATE_MEM_SIZE: u64 = 0x11B4;
    pub const CL_KERNEL_PROGRAM: u64 = 0x1194;
    pub const CL_KERNEL_REFERENCE_COUNT: u64 = 0x1192;
    pub const CL_KERNEL_REGISTER_COUNT_INTEL: u64 = 0x425B;
    pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: u64 = 0x4109;
    pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: u64 = 0x2034;
    pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: u64 = 0x2034;
    pub const CL_KERNEL_WAVE_SIZE_QCOM: u64 = 0xAA02;
    pub const CL_KERNEL_WORK_GROUP_SIZE: u64 = 0x11B0;
    pub const CL_LARGE_BUFFER_QCOM: u64 = 0x41A6;
    pub const CL_LAYER_API_VERSION: u64 = 0x4240;
    pub const CL_LAYER_API_VERSION_100: u64 = 0x64;
    pub const CL_LAYER_NAME: u64 = 0x4241;
    pub const CL_LAYER_PROPERTIES_LIST_END: u64 = 0x0;
    pub const CL_LINKER_NOT_AVAILABLE: i32 = -16;
    pub const CL_LINK_PROGRAM_FAILURE: i32 = -17;
    pub const CL_LOCAL: u64 = 0x1;
    pub const CL_MAP_FAILURE: i32 = -12;
    pub const CL_MAP_READ: u64 = 0x1;
    pub const CL_MAP_WRITE: u64 = 0x2;
    pub const CL_MAP_WRITE_INVALIDATE_REGION: u64 = 0x4;
    pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: i32 = -72;
    pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: u64 = 0x2000000;
    pub const CL_MEM_ALLOC_BASE_PTR_INTEL: u64 = 0x419B;
    pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: u64 = 0x419E;
    pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: u64 = 0x8;
    pub const CL_MEM_ALLOC_DEFAULT_INTEL: u64 = 0x0;
    pub const CL_MEM_ALLOC_DEVICE_INTEL: u64 = 0x419D;
    pub const CL_MEM_ALLOC_FLAGS_IMG: u64 = 0x40D7;
    pub const CL_MEM_ALLOC_FLAGS_INTEL: u64 = 0x4195;
    pub const CL_MEM_ALLOC_GPU_CACHED_IMG: u64 = 0x4;
    pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: u64 = 0x10;
    pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: u64 = 0x20;
    pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: u64 = 0x2;
    pub const CL_MEM_ALLOC_HOST_PTR: u64 = 0x10;
    pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: u64 = 0x2;
    pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: u64 = 0x4;
    pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: u64 = 0x1;
    pub const CL_MEM_ALLOC_SIZE_INTEL: u64 = 0x419C;
    pub const CL_MEM_ALLOC_TYPE_INTEL: u64 = 0x419A;
    pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: u64 = 0x1;
    pub const CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL: u64 = 0x800000;
    pub const CL_MEM_ASSOCIATED_MEMOBJECT: u64 = 0x1107;
    pub const CL_MEM_BANK: u64 = 0x1109;
    pub const CL_MEM_BUS_ADDRESSABLE_AMD: u64 = 0x40000000;
    pub const CL_MEM_CHANNEL_INTEL: u64 = 0x4213;
    pub const CL_MEM_COMPRESSED_HINT_INTEL: u64 = 0x200000;
    pub const CL_MEM_CONTEXT: u64 = 0x1106;
    pub const CL_MEM_COPY_HOST_PTR: u64 = 0x20;
    pub const CL_MEM_COPY_OVERLAP: i32 = -8;
    pub const CL_MEM_D3D10_RESOURCE_KHR: u64 = 0x4015;
    pub const CL_MEM_D3D10_RESOURCE_NV: u64 = 0x4015;
    pub const CL_MEM_D3D11_RESOURCE_KHR: u64 = 0x401E;
    pub const CL_MEM_D3D11_RESOURCE_NV: u64 = 0x401E;
    pub const CL_MEM_D3D9_RESOURCE_NV: u64 = 0x4027;
    pub const CL_MEM_DEVICE_ADDRESS_EXT: u64 = 0x5001;
    pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: u64 = 0x0;
    pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: u64 = 0x2051;
    pub const CL_MEM_DEVICE_ID_INTEL: u64 = 0x4219;
    pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: u64 = 0x5000;
    pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: u64 = 0x2028;
    pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: u64 = 0x2029;
    pub const CL_MEM_DX9_RESOURCE_INTEL: u64 = 0x4027;
    pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: u64 = 0x4074;
    pub const CL_MEM_EXTERNAL_PHYSICAL_AMD: u64 = 0x80000000;
    pub const CL_MEM_EXT_HOST_PTR_QCOM: u64 = 0x20000000;
    pub const CL_MEM_EXT_PTR_XILINX: u64 = 0x80000000;
    pub const CL_MEM_FLAGS: u64 = 0x1101;
    pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: u64 = 0x100000;
    pub const CL_MEM_FORCE_LINEAR_STORAGE_INTEL: u64 = 0x80000;
    pub const CL_MEM_HETEROGENEOUS_INTELFPGA: u64 = 0x80000;
    pub const CL_MEM_HOST_NO_ACCESS: u64 = 0x200;
    pub const CL_MEM_HOST_PTR: u64 = 0x1103;
    pub const CL_MEM_HOST_READ_ONLY: u64 = 0x100;
    pub const CL_MEM_HOST_WRITE_ONLY: u64 = 0x80;
    pub const CL_MEM_IMMUTABLE_EXT: u64 = 0x40;
    pub const CL_MEM_KERNEL_READ_AND_WRITE: u64 = 0x1000;
    pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: u64 = 0x4218;
    pub const CL_MEM_LOCATION_HOST_NV: u64 = 0x1;
    pub const CL_MEM_MAP_COUNT: u64 = 0x1104;
    pub const CL_MEM_NO_ACCESS_INTEL: u64 = 0x1000000;
    pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: i32 = -4;
    pub const CL_MEM_OBJECT_BUFFER: u64 = 0x10F0;
    pub const CL_MEM_OBJECT_IMAGE1D: u64 = 0x10F4;
    pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: u64 = 0x10F5;
    pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: u64 = 0x10F6;
    pub const CL_MEM_OBJECT_IMAGE2D: u64 = 0x10F1;
    pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: u64 = 0x10F3;
    pub const CL_MEM_OBJECT_IMAGE3D: u64 = 0x10F2;
    pub const CL_MEM_OBJECT_PIPE: u64 = 0x10F7;
    pub const CL_MEM_OFFSET: u64 = 0x1108;
    pub const CL_MEM_PINNED_NV: u64 = 0x2;
    pub const CL_MEM_PROPERTIES: u64 = 0x110A;
    pub const CL_MEM_PROTECTED_ALLOC_ARM: u64 = 0x1000000000;
    pub const CL_MEM_READ_ONLY: u64 = 0x4;
    pub const CL_MEM_READ_WRITE: u64 = 0x1;
    pub const CL_MEM_REFERENCE_COUNT: u64 = 0x1105;
    pub const CL_MEM_REGISTER_MAP: u64 = 0x8000000;
    pub const CL_MEM_SIZE: u64 = 0x1102;
    pub const CL_MEM_SVM_ATOMICS: u64 = 0x800;
    pub const CL_MEM_SVM_ATOMICS_ARM: u64 = 0x800;
    pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: u64 = 0x400;
    pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: u64 = 0x400;
    pub const CL_MEM_TYPE: u64 = 0x1100;
    pub const CL_MEM_TYPE_DEVICE_INTEL: u64 = 0x4198;
    pub const CL_MEM_TYPE_HOST_INTEL: u64 = 0x4197;
    pub const CL_MEM_TYPE_SHARED_INTEL: u64 = 0x4199;
    pub const CL_MEM_TYPE_UNKNOWN_INTEL: u64 = 0x4196;
    pub const CL_MEM_UNCOMPRESSED_HINT_INTEL: u64 = 0x400000;
    pub const CL_MEM_USES_SVM_POINTER: u64 = 0x1109;
    pub const CL_MEM_USES_SVM_POINTER_ARM: u64 = 0x40B7;
    pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: u64 = 0x8000000;
    pub const CL_MEM_USE_GRALLOC_PTR_IMG: u64 = 0x10000000;
    pub const CL_MEM_USE_HOST_PTR: u64 = 0x8;
    pub const CL_MEM_USE_PERSISTENT_MEM_AMD: u64 = 0x40;
    pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: u64 = 0x4000000;
    pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: u64 = 0x4098;
    pub const CL_MEM_WRITE_ONLY: u64 = 0x2;
    pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: u64 = 0x2;
    pub const CL_MIGRATE_MEM_OBJECT_HOST: u64 = 0x1;
    pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: u64 = 0x1;
    pub const CL_MIPMAP_FILTER_ANY_IMG: u64 = 0x0;
    pub const CL_MIPMAP_FILTER_BOX_IMG: u64 = 0x1;
    pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: i32 = -13;
    pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: u64 = 0x12A1;
    pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: u64 = 0x12A0;
    pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: u64 = 0x12AD;
    pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: u64 = 0x12A2;
    pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: u64 = 0x8;
    pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: u64 = 0x12B8;
    pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: u64 = 0x1;
    pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: u64 = 0x12A4;
    pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: u64 = 0x10;
    pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: u64 = 0x1;
    pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: u64 = 0x2;
    pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: u64 = 0x12A5;
    pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: u64 = 0x12A6;
    pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: u64 = 0x12A3;
    pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: u64 = 0x4;
    pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: u64 = 0x12A7;
    pub const CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR: u64 = 0x12A2;
    pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: u64 = 0x12B1;
    pub const CL_NONE: u64 = 0x0;
    pub const CL_NON_BLOCKING: u64 = 0x0;
    pub const CL_OBJECT_NAME_APPLE: u64 = 0x10000018;
    pub const CL_OUT_OF_HOST_MEMORY: i32 = -6;
    pub const CL_OUT_OF_RESOURCES: i32 = -5;
    pub const CL_PAGE_FAULT_IMG: i32 = -1127;
    pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: u64 = 0x0;
    pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: u64 = 0xFFFFFFFFFFFFFFFF;
    pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: u64 = 0xFFFFFFFFFFFFFFFF;
    pub const CL_PERFCOUNTER_DATA: u64 = 0x2;
    pub const CL_PERFCOUNTER_GPU_BLOCK_INDEX: u64 = 0x3;
    pub const CL_PERFCOUNTER_GPU_COUNTER_INDEX: u64 = 0x4;
    pub const CL_PERFCOUNTER_GPU_EVENT_INDEX: u64 = 0x5;
    pub const CL_PERFCOUNTER_NONE: u64 = 0x0;
    pub const CL_PERFCOUNTER_REFERENCE_COUNT: u64 = 0x1;
    pub const CL_PERF_HINT_HIGH_QCOM: u64 = 0x40C3;
    pub const CL_PERF_HINT_LOW_QCOM: u64 = 0x40C5;
    pub const CL_PERF_HINT_NORMAL_QCOM: u64 = 0x40C4;
    pub const CL_PIPE_EMPTY: i32 = -1112;
    pub const CL_PIPE_FULL: i32 = -1111;
    pub const CL_PIPE_MAX_PACKETS: u64 = 0x1121;
    pub const CL_PIPE_PACKET_SIZE: u64 = 0x1120;
    pub const CL_PIPE_PROPERTIES: u64 = 0x1122;
    pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: u64 = 0x908;
    pub const CL_PLATFORM_EXTENSIONS: u64 = 0x904;
    pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: u64 = 0x907;
    pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: u64 = 0x907;
    pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: u64 = 0x2044;
    pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: u64 = 0x905;
    pub const CL_PLATFORM_ICD_SUFFIX_KHR: u64 = 0x920;
    pub const CL_PLATFORM_NAME: u64 = 0x902;
    pub const CL_PLATFORM_NOT_FOUND_KHR: i32 = -1001;
    pub const CL_PLATFORM_NUMERIC_VERSION: u64 = 0x906;
    pub const CL_PLATFORM_NUMERIC_VERSION_KHR: u64 = 0x906;
    pub const CL_PLATFORM_PROFILE: u64 = 0x900;
    pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: u64 = 0x2038;
    pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: u64 = 0x2037;
    pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: u64 = 0x2036;
    pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: u64 = 0x909;
    pub const CL_PLATFORM_UNLOADABLE_KHR: u64 = 0x921;
    pub const CL_PLATFORM_VENDOR: u64 = 0x903;
    pub const CL_PLATFORM_VERSION: u64 = 0x901;
    pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: u64 = 0x4012;
    pub const CL_PREFERRED_DEVICES_FOR_D3D10_NV: u64 = 0x4012;
    pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: u64 = 0x401B;
    pub const CL_PREFERRED_DEVICES_FOR_D3D11_NV: u64 = 0x401B;
    pub const CL_PREFERRED_DEVICES_FOR_D3D9_NV: u64 = 0x4024;
    pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: u64 = 0x4024;
    pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: u64 = 0x2023;
    pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: u64 = 0x4095;
    pub const CL_PRINTF_BUFFERSIZE_ARM: u64 = 0x40B1;
    pub const CL_PRINTF_CALLBACK_ARM: u64 = 0x40B0;
    pub const CL_PRIORITY_HINT_HIGH_QCOM: u64 = 0x40CA;
    pub const CL_PRIORITY_HINT_LOW_QCOM: u64 = 0x40CC;
    pub const CL_PRIORITY_HINT_NONE_QCOM: u64 = 0x0;
    pub const CL_PRIORITY_HINT_NORMAL_QCOM: u64 = 0x40CB;
    pub const CL_PROFILING_COMMAND_COMPLETE: u64 = 0x1284;
    pub const CL_PROFILING_COMMAND_END: u64 = 0x1283;
    pub const CL_PROFILING_COMMAND_QUEUED: u64 = 0x1280;
    pub const CL_PROFILING_COMMAND_START: u64 = 0x1282;
    pub const CL_PROFILING_COMMAND_SUBMIT: u64 = 0x1281;
    pub const CL_PROFILING_INFO_NOT_AVAILABLE: i32 = -7;
    pub const CL_PROGRAM_BINARIES: u64 = 0x1166;
    pub const CL_PROGRAM_BINARY_SIZES: u64 = 0x1165;
    pub const CL_PROGRAM_BINARY_TYPE: u64 = 0x1184;
    pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: u64 = 0x1;
    pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: u64 = 0x4;
    pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: u64 = 0x40E1;
    pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: u64 = 0x2;
    pub const CL_PROGRAM_BINARY_TYPE_NONE: u64 = 0x0;
    pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: u64 = 0x1185;
    pub const CL_PROGRAM_BUILD_LOG: u64 = 0x1183;
    pub const CL_PROGRAM_BUILD_OPTIONS: u64 = 0x1182;
    pub const CL_PROGRAM_BUILD_STATUS: u64 = 0x1181;
    pub const CL_PROGRAM_CONTEXT: u64 = 0x1161;
    pub const CL_PROGRAM_DEBUG_INFO_INTEL: u64 = 0x4100;
    pub const CL_PROGRAM_DEBUG_INFO_SIZES_INTEL: u64 = 0x4101;
    pub const CL_PROGRAM_DEVICES: u64 = 0x1163;
    pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: u64 = 0x4217;
    pub const CL_PROGRAM_IL: u64 = 0x1169;
    pub const CL_PROGRAM_IL_KHR: u64 = 0x1169;
    pub const CL_PROGRAM_KERNEL_NAMES: u64 = 0x1168;
    pub const CL_PROGRAM_KERNEL_NAMES_APPLE: u64 = 0x10000005;
    pub const CL_PROGRAM_NUM_DEVICES: u64 = 0x1162;
    pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: u64 = 0x4216;
    pub const CL_PROGRAM_NUM_KERNELS: u64 = 0x1167;
    pub const CL_PROGRAM_NUM_KERNELS_APPLE: u64 = 0x10000004;
    pub const CL_PROGRAM_REFERENCE_COUNT: u64 = 0x1160;
    pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: u64 = 0x116A;
    pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: u64 = 0x116B;
    pub const CL_PROGRAM_SOURCE: u64 = 0x1164;
    pub const CL_PROGRAM_TARGET_TYPE: u64 = 0x1110;
    pub const CL_PROGRAM_TARGET_TYPE_HW: u64 = 0x1;
    pub const CL_PROGRAM_TARGET_TYPE_HW_EMU: u64 = 0x4;
    pub const CL_PROGRAM_TARGET_TYPE_NONE: u64 = 0x0;
    pub const CL_PROGRAM_TARGET_TYPE_SW_EMU: u64 = 0x2;
    pub const CL_PROPERTIES_LIST_END_EXT: u64 = 0x0;
    pub const CL_QUEUED: u64 = 0x3;
    pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: u64 = 0x41F3;
    pub const CL_QUEUE_CONTEXT: u64 = 0x1090;
    pub const CL_QUEUE_DEFERRED_FLUSH_ARM: u64 = 0x41EC;
    pub const CL_QUEUE_DEVICE: u64 = 0x1091;
    pub const CL_QUEUE_DEVICE_DEFAULT: u64 = 0x1095;
    pub const CL_QUEUE_FAMILY_INTEL: u64 = 0x418C;
    pub const CL_QUEUE_INDEX_INTEL: u64 = 0x418D;
    pub const CL_QUEUE_JOB_SLOT_ARM: u64 = 0x41E1;
    pub const CL_QUEUE_KERNEL_BATCHING_ARM: u64 = 0x41E7;
    pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: u64 = 0x20000000;
    pub const CL_QUEUE_NUM_COMPUTE_UNITS_APPLE: u64 = 0x10000014;
    pub const CL_QUEUE_ON_DEVICE: u64 = 0x4;
    pub const CL_QUEUE_ON_DEVICE_DEFAULT: u64 = 0x8;
    pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: u64 = 0x1;
    pub const CL_QUEUE_PRIORITY_APPLE: u64 = 0x10000013;
    pub const CL_QUEUE_PRIORITY_BACKGROUND_APPLE: u64 = 0x10000015;
    pub const CL_QUEUE_PRIORITY_DEFAULT_APPLE: u64 = 0x10000016;
    pub const CL_QUEUE_PRIORITY_HIGH_KHR: u64 = 0x1;
    pub const CL_QUEUE_PRIORITY_KHR: u64 = 0x1096;
    pub const CL_QUEUE_PRIORITY_LOW_KHR: u64 = 0x4;
    pub const CL_QUEUE_PRIORITY_MED_KHR: u64 = 0x2;
    pub const CL_QUEUE_PROFILING_ENABLE: u64 = 0x2;
    pub const CL_QUEUE_PROPERTIES: u64 = 0x1093;
    pub const CL_QUEUE_PROPERTIES_ARRAY: u64 = 0x1098;
    pub const CL_QUEUE_REFERENCE_COUNT: u64 = 0x1092;
    pub const CL_QUEUE_SIZE: u64 = 0x1094;
    pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: u64 = 0x80000000;
    pub const CL_QUEUE_THROTTLE_HIGH_KHR: u64 = 0x1;
    pub const CL_QUEUE_THROTTLE_KHR: u64 = 0x1097;
    pub const CL_QUEUE_THROTTLE_LOW_KHR: u64 = 0x4;
    pub const CL_QUEUE_THROTTLE_MED_KHR: u64 = 0x2;
    pub const CL_READ_ONLY_CACHE: u64 = 0x1;
    pub const CL_READ_WRITE_CACHE: u64 = 0x2;
    pub const CL_RUNNING: u64 = 0x1;
    pub const CL_SAFETY_FAULT_IMG: i32 = -1128;
    pub const CL_SAMPLER_ADDRESSING_MODE: u64 = 0x1153;
    pub const CL_SAMPLER_CONTEXT: u64 = 0x1151;
    pub const CL_SAMPLER_FILTER_MODE: u64 = 0x1154;
    pub const CL_SAMPLER_LOD_MAX: u64 = 0x1157;
    pub const CL_SAMPLER_LOD_MAX_KHR: u64 = 0x1157;
    pub const CL_SAMPLER_LOD_MIN: u64 = 0x1156;
    pub const CL_SAMPLER_LOD_MIN_KHR: u64 = 0x1156;
    pub const CL_SAMPLER_MIP_FILTER_MODE: u64 = 0x1155;
    pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: u64 = 0x1155;
    pub const CL_SAMPLER_NORMALIZED_COORDS: u64 = 0x1152;
    pub const CL_SAMPLER_PROPERTIES: u64 = 0x1158;
    pub const CL_SAMPLER_REFERENCE_COUNT: u64 = 0x1150;
    pub const CL_SEMAPHORE_CONTEXT_KHR: u64 = 0x2039;
    pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: u64 = 0x0;
    pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: u64 = 0x2053;
    pub const CL_SEMAPHORE_EXPORTABLE_KHR: u64 = 0x2054;
    pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: u64 = 0x203F;
    pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: u64 = 0x0;
    pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: u64 = 0x2059;
    pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: u64 = 0x2055;
    pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: u64 = 0x2056;
    pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: u64 = 0x2057;
    pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: u64 = 0x2068;
    pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: u64 = 0x2058;
    pub const CL_SEMAPHORE_PAYLOAD_KHR: u64 = 0x203C;
    pub const CL_SEMAPHORE_PROPERTIES_KHR: u64 = 0x203B;
    pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: u64 = 0x203A;
    pub const CL_SEMAPHORE_TYPE_BINARY_KHR: u64 = 0x1;
    pub const CL_SEMAPHORE_TYPE_KHR: u64 = 0x203D;
    pub const CL_SUBMITTED: u64 = 0x2;
    pub const CL_SUCCESS: i32 = 0;
    pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: u64 = 0x100;
    pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: u64 = 0x200;
    pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: u64 = 0x2079;
    pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: u64 = 0x1;
    pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: u64 = 0x2;
    pub const CL_SVM_ALLOC_ALIGNMENT_KHR: u64 = 0x207A;
    pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: u64 = 0x2078;
    pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: u64 = 0x4221;
    pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: u64 = 0x4220;
    pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: u64 = 0x1000;
    pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: u64 = 0x2000;
    pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: u64 = 0x10;
    pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: u64 = 0x800;
    pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: u64 = 0x4;
    pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: u64 = 0x200;
    pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: u64 = 0x8;
    pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: u64 = 0x400;
    pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: u64 = 0x100;
    pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: u64 = 0x20;
    pub const CL_SVM_CAPABILITY_HOST_READ_KHR: u64 = 0x40;
    pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: u64 = 0x80;
    pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: u64 = 0x4000;
    pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: u64 = 0x1;
    pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: u64 = 0x2;
    pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: u64 = 0x208B;
    pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: u64 = 0x419D;
    pub const CL_SVM_INFO_BASE_PTR_KHR: u64 = 0x419B;
    pub const CL_SVM_INFO_CAPABILITIES_KHR: u64 = 0x2089;
    pub const CL_SVM_INFO_PROPERTIES_KHR: u64 = 0x208A;
    pub const CL_SVM_INFO_SIZE_KHR: u64 = 0x419C;
    pub const CL_SVM_INFO_TYPE_INDEX_KHR: u64 = 0x2088;
    pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: u64 = 0xF19;
    pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: u64 = 0x4E05;
    pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: u64 = 0x1FD9;
    pub const CL_SVM_TYPE_MACRO_HOST_KHR: u64 = 0x46F9;
    pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: u64 = 0x46C1;
    pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: u64 = 0x7FDB;
    pub const CL_THREAD_TRACE_BEGIN_COMMAND: u64 = 0x0;
    pub const CL_THREAD_TRACE_BUFFERS_SIZE: u64 = 0x2;
    pub const CL_THREAD_TRACE_END_COMMAND: u64 = 0x1;
    pub const CL_THREAD_TRACE_PARAM_CAPTURE_MODE: u64 = 0x7;
    pub const CL_THREAD_TRACE_PARAM_COMPUTE_UNIT_TARGET: u64 = 0x2;
    pub const CL_THREAD_TRACE_PARAM_INSTRUCTION_MASK: u64 = 0x8;
    pub const CL_THREAD_TRACE_PARAM_IS_WRAPPED: u64 = 0xA;
    pub const CL_THREAD_TRACE_PARAM_RANDOM_SEED: u64 = 0x6;
    pub const CL_THREAD_TRACE_PARAM_REG_MASK: u64 = 0x1;
    pub const CL_THREAD_TRACE_PARAM_SHADER_ARRAY_TARGET: u64 = 0x3;
    pub const CL_THREAD_TRACE_PARAM_SIMD_MASK: u64 = 0x4;
    pub const CL_THREAD_TRACE_PARAM_TOKEN_MASK: u64 = 0x0;
    pub const CL_THREAD_TRACE_PARAM_USER_DATA: u64 = 0x9;
    pub const CL_THREAD_TRACE_PARAM_VM_ID_MASK: u64 = 0x5;
    pub const CL_THREAD_TRACE_PAUSE_COMMAND: u64 = 0x2;
    pub const CL_THREAD_TRACE_RESUME_COMMAND: u64 = 0x3;
    pub const CL_THREAD_TRACE_SE: u64 = 0x0;
    pub const CL_TRUE: u64 = 0x1;
    pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: u64 = 0x1;
    pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: u64 = 0x2;
    pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: u64 = 0x4;
    pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: u64 = 0x8;
    pub const CL_VA_API_DISPLAY_INTEL: u64 = 0x4094;
    pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: i32 = -1100;
    pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: i32 = -1101;
    pub const CL_WGL_HDC_KHR: u64 = 0x200B;
    pub const CL_XILINX_UNIMPLEMENTED: i32 = -20;
    pub const XCL_COMPUTE_UNIT_BASE_ADDRESS: u64 = 0x1323;
    pub const XCL_COMPUTE_UNIT_CONNECTIONS: u64 = 0x1322;
    pub const XCL_COMPUTE_UNIT_INDEX: u64 = 0x1321;
    pub const XCL_COMPUTE_UNIT_NAME: u64 = 0x1320;
}
pub use constants::*;
