// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// A pointer to `clGetPlatformIDs`. Since OpenCL 1.0.
pub type clGetPlatformIDs_t = Option<unsafe extern "system" fn(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetPlatformIDs`. Since OpenCL 1.0.
pub type clGetPlatformIDs_fn = clGetPlatformIDs_t;
/// A pointer to `clGetPlatformInfo`. Since OpenCL 1.0.
pub type clGetPlatformInfo_t = Option<unsafe extern "system" fn(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetPlatformInfo`. Since OpenCL 1.0.
pub type clGetPlatformInfo_fn = clGetPlatformInfo_t;
/// A pointer to `clGetDeviceIDs`. Since OpenCL 1.0.
pub type clGetDeviceIDs_t = Option<unsafe extern "system" fn(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetDeviceIDs`. Since OpenCL 1.0.
pub type clGetDeviceIDs_fn = clGetDeviceIDs_t;
/// A pointer to `clGetDeviceInfo`. Since OpenCL 1.0.
pub type clGetDeviceInfo_t = Option<unsafe extern "system" fn(device: cl_device_id, param_name: cl_device_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetDeviceInfo`. Since OpenCL 1.0.
pub type clGetDeviceInfo_fn = clGetDeviceInfo_t;
/// A pointer to `clCreateSubDevices`. Since OpenCL 1.2.
pub type clCreateSubDevices_t = Option<unsafe extern "system" fn(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int>;
/// A pointer to `clCreateSubDevices`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clCreateSubDevices_fn = clCreateSubDevices_t;
/// A pointer to `clRetainDevice`. Since OpenCL 1.2.
pub type clRetainDevice_t = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;
/// A pointer to `clRetainDevice`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clRetainDevice_fn = clRetainDevice_t;
/// A pointer to `clReleaseDevice`. Since OpenCL 1.2.
pub type clReleaseDevice_t = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;
/// A pointer to `clReleaseDevice`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clReleaseDevice_fn = clReleaseDevice_t;
/// A pointer to `clSetDefaultDeviceCommandQueue`. Since OpenCL 2.1.
pub type clSetDefaultDeviceCommandQueue_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int>;
/// A pointer to `clSetDefaultDeviceCommandQueue`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clSetDefaultDeviceCommandQueue_fn = clSetDefaultDeviceCommandQueue_t;
/// A pointer to `clGetDeviceAndHostTimer`. Since OpenCL 2.1.
pub type clGetDeviceAndHostTimer_t = Option<unsafe extern "system" fn(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int>;
/// A pointer to `clGetDeviceAndHostTimer`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clGetDeviceAndHostTimer_fn = clGetDeviceAndHostTimer_t;
/// A pointer to `clGetHostTimer`. Since OpenCL 2.1.
pub type clGetHostTimer_t = Option<unsafe extern "system" fn(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int>;
/// A pointer to `clGetHostTimer`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clGetHostTimer_fn = clGetHostTimer_t;
/// A pointer to `clCreateContext`. Since OpenCL 1.0.
pub type clCreateContext_t = Option<unsafe extern "system" fn(properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context>;
/// A pointer to `clCreateContext`. Since OpenCL 1.0.
pub type clCreateContext_fn = clCreateContext_t;
/// A pointer to `clCreateContextFromType`. Since OpenCL 1.0.
pub type clCreateContextFromType_t = Option<unsafe extern "system" fn(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context>;
/// A pointer to `clCreateContextFromType`. Since OpenCL 1.0.
pub type clCreateContextFromType_fn = clCreateContextFromType_t;
/// A pointer to `clRetainContext`. Since OpenCL 1.0.
pub type clRetainContext_t = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;
/// A pointer to `clRetainContext`. Since OpenCL 1.0.
pub type clRetainContext_fn = clRetainContext_t;
/// A pointer to `clReleaseContext`. Since OpenCL 1.0.
pub type clReleaseContext_t = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;
/// A pointer to `clReleaseContext`. Since OpenCL 1.0.
pub type clReleaseContext_fn = clReleaseContext_t;
/// A pointer to `clGetContextInfo`. Since OpenCL 1.0.
pub type clGetContextInfo_t = Option<unsafe extern "system" fn(context: cl_context, param_name: cl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetContextInfo`. Since OpenCL 1.0.
pub type clGetContextInfo_fn = clGetContextInfo_t;
/// A pointer to `clSetContextDestructorCallback`. Since OpenCL 3.0.
pub type clSetContextDestructorCallback_t = Option<unsafe extern "system" fn(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clSetContextDestructorCallback`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub type clSetContextDestructorCallback_fn = clSetContextDestructorCallback_t;
/// A pointer to `clCreateCommandQueueWithProperties`. Since OpenCL 2.0.
pub type clCreateCommandQueueWithProperties_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue>;
/// A pointer to `clCreateCommandQueueWithProperties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clCreateCommandQueueWithProperties_fn = clCreateCommandQueueWithProperties_t;
/// A pointer to `clRetainCommandQueue`. Since OpenCL 1.0.
pub type clRetainCommandQueue_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;
/// A pointer to `clRetainCommandQueue`. Since OpenCL 1.0.
pub type clRetainCommandQueue_fn = clRetainCommandQueue_t;
/// A pointer to `clReleaseCommandQueue`. Since OpenCL 1.0.
pub type clReleaseCommandQueue_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;
/// A pointer to `clReleaseCommandQueue`. Since OpenCL 1.0.
pub type clReleaseCommandQueue_fn = clReleaseCommandQueue_t;
/// A pointer to `clGetCommandQueueInfo`. Since OpenCL 1.0.
pub type clGetCommandQueueInfo_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetCommandQueueInfo`. Since OpenCL 1.0.
pub type clGetCommandQueueInfo_fn = clGetCommandQueueInfo_t;
/// A pointer to `clCreateBuffer`. Since OpenCL 1.0.
pub type clCreateBuffer_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateBuffer`. Since OpenCL 1.0.
pub type clCreateBuffer_fn = clCreateBuffer_t;
/// A pointer to `clCreateSubBuffer`. Since OpenCL 1.1.
pub type clCreateSubBuffer_t = Option<unsafe extern "system" fn(buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateSubBuffer`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clCreateSubBuffer_fn = clCreateSubBuffer_t;
/// A pointer to `clCreateImage`. Since OpenCL 1.2.
pub type clCreateImage_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateImage`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clCreateImage_fn = clCreateImage_t;
/// A pointer to `clCreatePipe`. Since OpenCL 2.0.
pub type clCreatePipe_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreatePipe`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clCreatePipe_fn = clCreatePipe_t;
/// A pointer to `clCreateBufferWithProperties`. Since OpenCL 3.0.
pub type clCreateBufferWithProperties_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateBufferWithProperties`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub type clCreateBufferWithProperties_fn = clCreateBufferWithProperties_t;
/// A pointer to `clCreateImageWithProperties`. Since OpenCL 3.0.
pub type clCreateImageWithProperties_t = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateImageWithProperties`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub type clCreateImageWithProperties_fn = clCreateImageWithProperties_t;
/// A pointer to `clRetainMemObject`. Since OpenCL 1.0.
pub type clRetainMemObject_t = Option<unsafe extern "system" fn(memobj: cl_mem) -> cl_int>;
/// A pointer to `clRetainMemObject`. Since OpenCL 1.0.
pub type clRetainMemObject_fn = clRetainMemObject_t;
/// A pointer to `clReleaseMemObject`. Since OpenCL 1.0.
pub type clReleaseMemObject_t = Option<unsafe extern "system" fn(memobj: cl_mem) -> cl_int>;
/// A pointer to `clReleaseMemObject`. Since OpenCL 1.0.
pub type clReleaseMemObject_fn = clReleaseMemObject_t;
/// A pointer to `clGetSupportedImageFormats`. Since OpenCL 1.0.
pub type clGetSupportedImageFormats_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetSupportedImageFormats`. Since OpenCL 1.0.
pub type clGetSupportedImageFormats_fn = clGetSupportedImageFormats_t;
/// A pointer to `clGetMemObjectInfo`. Since OpenCL 1.0.
pub type clGetMemObjectInfo_t = Option<unsafe extern "system" fn(memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetMemObjectInfo`. Since OpenCL 1.0.
pub type clGetMemObjectInfo_fn = clGetMemObjectInfo_t;
/// A pointer to `clGetImageInfo`. Since OpenCL 1.0.
pub type clGetImageInfo_t = Option<unsafe extern "system" fn(image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetImageInfo`. Since OpenCL 1.0.
pub type clGetImageInfo_fn = clGetImageInfo_t;
/// A pointer to `clGetPipeInfo`. Since OpenCL 2.0.
pub type clGetPipeInfo_t = Option<unsafe extern "system" fn(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetPipeInfo`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clGetPipeInfo_fn = clGetPipeInfo_t;
/// A pointer to `clSetMemObjectDestructorCallback`. Since OpenCL 1.1.
pub type clSetMemObjectDestructorCallback_t = Option<unsafe extern "system" fn(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clSetMemObjectDestructorCallback`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clSetMemObjectDestructorCallback_fn = clSetMemObjectDestructorCallback_t;
/// A pointer to `clSVMAlloc`. Since OpenCL 2.0.
pub type clSVMAlloc_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint) -> *mut c_void>;
/// A pointer to `clSVMAlloc`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clSVMAlloc_fn = clSVMAlloc_t;
/// A pointer to `clSVMFree`. Since OpenCL 2.0.
pub type clSVMFree_t = Option<unsafe extern "system" fn(context: cl_context, svm_pointer: *mut c_void)>;
/// A pointer to `clSVMFree`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clSVMFree_fn = clSVMFree_t;
/// A pointer to `clCreateSamplerWithProperties`. Since OpenCL 2.0.
pub type clCreateSamplerWithProperties_t = Option<unsafe extern "system" fn(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler>;
/// A pointer to `clCreateSamplerWithProperties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clCreateSamplerWithProperties_fn = clCreateSamplerWithProperties_t;
/// A pointer to `clRetainSampler`. Since OpenCL 1.0.
pub type clRetainSampler_t = Option<unsafe extern "system" fn(sampler: cl_sampler) -> cl_int>;
/// A pointer to `clRetainSampler`. Since OpenCL 1.0.
pub type clRetainSampler_fn = clRetainSampler_t;
/// A pointer to `clReleaseSampler`. Since OpenCL 1.0.
pub type clReleaseSampler_t = Option<unsafe extern "system" fn(sampler: cl_sampler) -> cl_int>;
/// A pointer to `clReleaseSampler`. Since OpenCL 1.0.
pub type clReleaseSampler_fn = clReleaseSampler_t;
/// A pointer to `clGetSamplerInfo`. Since OpenCL 1.0.
pub type clGetSamplerInfo_t = Option<unsafe extern "system" fn(sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetSamplerInfo`. Since OpenCL 1.0.
pub type clGetSamplerInfo_fn = clGetSamplerInfo_t;
/// A pointer to `clCreateProgramWithSource`. Since OpenCL 1.0.
pub type clCreateProgramWithSource_t = Option<unsafe extern "system" fn(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clCreateProgramWithSource`. Since OpenCL 1.0.
pub type clCreateProgramWithSource_fn = clCreateProgramWithSource_t;
/// A pointer to `clCreateProgramWithBinary`. Since OpenCL 1.0.
pub type clCreateProgramWithBinary_t = Option<unsafe extern "system" fn(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clCreateProgramWithBinary`. Since OpenCL 1.0.
pub type clCreateProgramWithBinary_fn = clCreateProgramWithBinary_t;
/// A pointer to `clCreateProgramWithBuiltInKernels`. Since OpenCL 1.2.
pub type clCreateProgramWithBuiltInKernels_t = Option<unsafe extern "system" fn(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clCreateProgramWithBuiltInKernels`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clCreateProgramWithBuiltInKernels_fn = clCreateProgramWithBuiltInKernels_t;
/// A pointer to `clCreateProgramWithIL`. Since OpenCL 2.1.
pub type clCreateProgramWithIL_t = Option<unsafe extern "system" fn(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clCreateProgramWithIL`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clCreateProgramWithIL_fn = clCreateProgramWithIL_t;
/// A pointer to `clRetainProgram`. Since OpenCL 1.0.
pub type clRetainProgram_t = Option<unsafe extern "system" fn(program: cl_program) -> cl_int>;
/// A pointer to `clRetainProgram`. Since OpenCL 1.0.
pub type clRetainProgram_fn = clRetainProgram_t;
/// A pointer to `clReleaseProgram`. Since OpenCL 1.0.
pub type clReleaseProgram_t = Option<unsafe extern "system" fn(program: cl_program) -> cl_int>;
/// A pointer to `clReleaseProgram`. Since OpenCL 1.0.
pub type clReleaseProgram_fn = clReleaseProgram_t;
/// A pointer to `clBuildProgram`. Since OpenCL 1.0.
pub type clBuildProgram_t = Option<unsafe extern "system" fn(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clBuildProgram`. Since OpenCL 1.0.
pub type clBuildProgram_fn = clBuildProgram_t;
/// A pointer to `clCompileProgram`. Since OpenCL 1.2.
pub type clCompileProgram_t = Option<unsafe extern "system" fn(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clCompileProgram`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clCompileProgram_fn = clCompileProgram_t;
/// A pointer to `clLinkProgram`. Since OpenCL 1.2.
pub type clLinkProgram_t = Option<unsafe extern "system" fn(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program>;
/// A pointer to `clLinkProgram`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clLinkProgram_fn = clLinkProgram_t;
/// A pointer to `clSetProgramReleaseCallback`. Since OpenCL 2.2.
pub type clSetProgramReleaseCallback_t = Option<unsafe extern "system" fn(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clSetProgramReleaseCallback`. Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub type clSetProgramReleaseCallback_fn = clSetProgramReleaseCallback_t;
/// A pointer to `clSetProgramSpecializationConstant`. Since OpenCL 2.2.
pub type clSetProgramSpecializationConstant_t = Option<unsafe extern "system" fn(program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void) -> cl_int>;
/// A pointer to `clSetProgramSpecializationConstant`. Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub type clSetProgramSpecializationConstant_fn = clSetProgramSpecializationConstant_t;
/// A pointer to `clUnloadPlatformCompiler`. Since OpenCL 1.2.
pub type clUnloadPlatformCompiler_t = Option<unsafe extern "system" fn(platform: cl_platform_id) -> cl_int>;
/// A pointer to `clUnloadPlatformCompiler`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clUnloadPlatformCompiler_fn = clUnloadPlatformCompiler_t;
/// A pointer to `clGetProgramInfo`. Since OpenCL 1.0.
pub type clGetProgramInfo_t = Option<unsafe extern "system" fn(program: cl_program, param_name: cl_program_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetProgramInfo`. Since OpenCL 1.0.
pub type clGetProgramInfo_fn = clGetProgramInfo_t;
/// A pointer to `clGetProgramBuildInfo`. Since OpenCL 1.0.
pub type clGetProgramBuildInfo_t = Option<unsafe extern "system" fn(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetProgramBuildInfo`. Since OpenCL 1.0.
pub type clGetProgramBuildInfo_fn = clGetProgramBuildInfo_t;
/// A pointer to `clCreateKernel`. Since OpenCL 1.0.
pub type clCreateKernel_t = Option<unsafe extern "system" fn(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel>;
/// A pointer to `clCreateKernel`. Since OpenCL 1.0.
pub type clCreateKernel_fn = clCreateKernel_t;
/// A pointer to `clCreateKernelsInProgram`. Since OpenCL 1.0.
pub type clCreateKernelsInProgram_t = Option<unsafe extern "system" fn(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int>;
/// A pointer to `clCreateKernelsInProgram`. Since OpenCL 1.0.
pub type clCreateKernelsInProgram_fn = clCreateKernelsInProgram_t;
/// A pointer to `clCloneKernel`. Since OpenCL 2.1.
pub type clCloneKernel_t = Option<unsafe extern "system" fn(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel>;
/// A pointer to `clCloneKernel`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clCloneKernel_fn = clCloneKernel_t;
/// A pointer to `clRetainKernel`. Since OpenCL 1.0.
pub type clRetainKernel_t = Option<unsafe extern "system" fn(kernel: cl_kernel) -> cl_int>;
/// A pointer to `clRetainKernel`. Since OpenCL 1.0.
pub type clRetainKernel_fn = clRetainKernel_t;
/// A pointer to `clReleaseKernel`. Since OpenCL 1.0.
pub type clReleaseKernel_t = Option<unsafe extern "system" fn(kernel: cl_kernel) -> cl_int>;
/// A pointer to `clReleaseKernel`. Since OpenCL 1.0.
pub type clReleaseKernel_fn = clReleaseKernel_t;
/// A pointer to `clSetKernelArg`. Since OpenCL 1.0.
pub type clSetKernelArg_t = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void) -> cl_int>;
/// A pointer to `clSetKernelArg`. Since OpenCL 1.0.
pub type clSetKernelArg_fn = clSetKernelArg_t;
/// A pointer to `clSetKernelArgSVMPointer`. Since OpenCL 2.0.
pub type clSetKernelArgSVMPointer_t = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int>;
/// A pointer to `clSetKernelArgSVMPointer`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clSetKernelArgSVMPointer_fn = clSetKernelArgSVMPointer_t;
/// A pointer to `clSetKernelExecInfo`. Since OpenCL 2.0.
pub type clSetKernelExecInfo_t = Option<unsafe extern "system" fn(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize, param_value: *const c_void) -> cl_int>;
/// A pointer to `clSetKernelExecInfo`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clSetKernelExecInfo_fn = clSetKernelExecInfo_t;
/// A pointer to `clGetKernelInfo`. Since OpenCL 1.0.
pub type clGetKernelInfo_t = Option<unsafe extern "system" fn(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelInfo`. Since OpenCL 1.0.
pub type clGetKernelInfo_fn = clGetKernelInfo_t;
/// A pointer to `clGetKernelArgInfo`. Since OpenCL 1.2.
pub type clGetKernelArgInfo_t = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelArgInfo`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clGetKernelArgInfo_fn = clGetKernelArgInfo_t;
/// A pointer to `clGetKernelWorkGroupInfo`. Since OpenCL 1.0.
pub type clGetKernelWorkGroupInfo_t = Option<unsafe extern "system" fn(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelWorkGroupInfo`. Since OpenCL 1.0.
pub type clGetKernelWorkGroupInfo_fn = clGetKernelWorkGroupInfo_t;
/// A pointer to `clGetKernelSubGroupInfo`. Since OpenCL 2.1.
pub type clGetKernelSubGroupInfo_t = Option<unsafe extern "system" fn(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelSubGroupInfo`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clGetKernelSubGroupInfo_fn = clGetKernelSubGroupInfo_t;
/// A pointer to `clWaitForEvents`. Since OpenCL 1.0.
pub type clWaitForEvents_t = Option<unsafe extern "system" fn(num_events: cl_uint, event_list: *const cl_event) -> cl_int>;
/// A pointer to `clWaitForEvents`. Since OpenCL 1.0.
pub type clWaitForEvents_fn = clWaitForEvents_t;
/// A pointer to `clGetEventInfo`. Since OpenCL 1.0.
pub type clGetEventInfo_t = Option<unsafe extern "system" fn(event: cl_event, param_name: cl_event_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetEventInfo`. Since OpenCL 1.0.
pub type clGetEventInfo_fn = clGetEventInfo_t;
/// A pointer to `clCreateUserEvent`. Since OpenCL 1.1.
pub type clCreateUserEvent_t = Option<unsafe extern "system" fn(context: cl_context, errcode_ret: *mut cl_int) -> cl_event>;
/// A pointer to `clCreateUserEvent`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clCreateUserEvent_fn = clCreateUserEvent_t;
/// A pointer to `clRetainEvent`. Since OpenCL 1.0.
pub type clRetainEvent_t = Option<unsafe extern "system" fn(event: cl_event) -> cl_int>;
/// A pointer to `clRetainEvent`. Since OpenCL 1.0.
pub type clRetainEvent_fn = clRetainEvent_t;
/// A pointer to `clReleaseEvent`. Since OpenCL 1.0.
pub type clReleaseEvent_t = Option<unsafe extern "system" fn(event: cl_event) -> cl_int>;
/// A pointer to `clReleaseEvent`. Since OpenCL 1.0.
pub type clReleaseEvent_fn = clReleaseEvent_t;
/// A pointer to `clSetUserEventStatus`. Since OpenCL 1.1.
pub type clSetUserEventStatus_t = Option<unsafe extern "system" fn(event: cl_event, execution_status: cl_int) -> cl_int>;
/// A pointer to `clSetUserEventStatus`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clSetUserEventStatus_fn = clSetUserEventStatus_t;
/// A pointer to `clSetEventCallback`. Since OpenCL 1.1.
pub type clSetEventCallback_t = Option<unsafe extern "system" fn(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;
/// A pointer to `clSetEventCallback`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clSetEventCallback_fn = clSetEventCallback_t;
/// A pointer to `clGetEventProfilingInfo`. Since OpenCL 1.0.
pub type clGetEventProfilingInfo_t = Option<unsafe extern "system" fn(event: cl_event, param_name: cl_profiling_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetEventProfilingInfo`. Since OpenCL 1.0.
pub type clGetEventProfilingInfo_fn = clGetEventProfilingInfo_t;
/// A pointer to `clFlush`. Since OpenCL 1.0.
pub type clFlush_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;
/// A pointer to `clFlush`. Since OpenCL 1.0.
pub type clFlush_fn = clFlush_t;
/// A pointer to `clFinish`. Since OpenCL 1.0.
pub type clFinish_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;
/// A pointer to `clFinish`. Since OpenCL 1.0.
pub type clFinish_fn = clFinish_t;
/// A pointer to `clEnqueueReadBuffer`. Since OpenCL 1.0.
pub type clEnqueueReadBuffer_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReadBuffer`. Since OpenCL 1.0.
pub type clEnqueueReadBuffer_fn = clEnqueueReadBuffer_t;
/// A pointer to `clEnqueueReadBufferRect`. Since OpenCL 1.1.
pub type clEnqueueReadBufferRect_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReadBufferRect`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clEnqueueReadBufferRect_fn = clEnqueueReadBufferRect_t;
/// A pointer to `clEnqueueWriteBuffer`. Since OpenCL 1.0.
pub type clEnqueueWriteBuffer_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: usize, size: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueWriteBuffer`. Since OpenCL 1.0.
pub type clEnqueueWriteBuffer_fn = clEnqueueWriteBuffer_t;
/// A pointer to `clEnqueueWriteBufferRect`. Since OpenCL 1.1.
pub type clEnqueueWriteBufferRect_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueWriteBufferRect`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clEnqueueWriteBufferRect_fn = clEnqueueWriteBufferRect_t;
/// A pointer to `clEnqueueFillBuffer`. Since OpenCL 1.2.
pub type clEnqueueFillBuffer_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueFillBuffer`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clEnqueueFillBuffer_fn = clEnqueueFillBuffer_t;
/// A pointer to `clEnqueueCopyBuffer`. Since OpenCL 1.0.
pub type clEnqueueCopyBuffer_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCopyBuffer`. Since OpenCL 1.0.
pub type clEnqueueCopyBuffer_fn = clEnqueueCopyBuffer_t;
/// A pointer to `clEnqueueCopyBufferRect`. Since OpenCL 1.1.
pub type clEnqueueCopyBufferRect_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCopyBufferRect`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub type clEnqueueCopyBufferRect_fn = clEnqueueCopyBufferRect_t;
/// A pointer to `clEnqueueReadImage`. Since OpenCL 1.0.
pub type clEnqueueReadImage_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const usize, region: *const usize, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReadImage`. Since OpenCL 1.0.
pub type clEnqueueReadImage_fn = clEnqueueReadImage_t;
/// A pointer to `clEnqueueWriteImage`. Since OpenCL 1.0.
pub type clEnqueueWriteImage_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const usize, region: *const usize, input_row_pitch: usize, input_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueWriteImage`. Since OpenCL 1.0.
pub type clEnqueueWriteImage_fn = clEnqueueWriteImage_t;
/// A pointer to `clEnqueueFillImage`. Since OpenCL 1.2.
pub type clEnqueueFillImage_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueFillImage`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clEnqueueFillImage_fn = clEnqueueFillImage_t;
/// A pointer to `clEnqueueCopyImage`. Since OpenCL 1.0.
pub type clEnqueueCopyImage_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCopyImage`. Since OpenCL 1.0.
pub type clEnqueueCopyImage_fn = clEnqueueCopyImage_t;
/// A pointer to `clEnqueueCopyImageToBuffer`. Since OpenCL 1.0.
pub type clEnqueueCopyImageToBuffer_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCopyImageToBuffer`. Since OpenCL 1.0.
pub type clEnqueueCopyImageToBuffer_fn = clEnqueueCopyImageToBuffer_t;
/// A pointer to `clEnqueueCopyBufferToImage`. Since OpenCL 1.0.
pub type clEnqueueCopyBufferToImage_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueCopyBufferToImage`. Since OpenCL 1.0.
pub type clEnqueueCopyBufferToImage_fn = clEnqueueCopyBufferToImage_t;
/// A pointer to `clEnqueueMapBuffer`. Since OpenCL 1.0.
pub type clEnqueueMapBuffer_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void>;
/// A pointer to `clEnqueueMapBuffer`. Since OpenCL 1.0.
pub type clEnqueueMapBuffer_fn = clEnqueueMapBuffer_t;
/// A pointer to `clEnqueueMapImage`. Since OpenCL 1.0.
pub type clEnqueueMapImage_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const usize, region: *const usize, image_row_pitch: *mut usize, image_slice_pitch: *mut usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void>;
/// A pointer to `clEnqueueMapImage`. Since OpenCL 1.0.
pub type clEnqueueMapImage_fn = clEnqueueMapImage_t;
/// A pointer to `clEnqueueUnmapMemObject`. Since OpenCL 1.0.
pub type clEnqueueUnmapMemObject_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueUnmapMemObject`. Since OpenCL 1.0.
pub type clEnqueueUnmapMemObject_fn = clEnqueueUnmapMemObject_t;
/// A pointer to `clEnqueueMigrateMemObjects`. Since OpenCL 1.2.
pub type clEnqueueMigrateMemObjects_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMigrateMemObjects`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clEnqueueMigrateMemObjects_fn = clEnqueueMigrateMemObjects_t;
/// A pointer to `clEnqueueNDRangeKernel`. Since OpenCL 1.0.
pub type clEnqueueNDRangeKernel_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueNDRangeKernel`. Since OpenCL 1.0.
pub type clEnqueueNDRangeKernel_fn = clEnqueueNDRangeKernel_t;
/// A pointer to `clEnqueueNativeKernel`. Since OpenCL 1.0.
pub type clEnqueueNativeKernel_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueNativeKernel`. Since OpenCL 1.0.
pub type clEnqueueNativeKernel_fn = clEnqueueNativeKernel_t;
/// A pointer to `clEnqueueMarkerWithWaitList`. Since OpenCL 1.2.
pub type clEnqueueMarkerWithWaitList_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMarkerWithWaitList`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clEnqueueMarkerWithWaitList_fn = clEnqueueMarkerWithWaitList_t;
/// A pointer to `clEnqueueBarrierWithWaitList`. Since OpenCL 1.2.
pub type clEnqueueBarrierWithWaitList_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueBarrierWithWaitList`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clEnqueueBarrierWithWaitList_fn = clEnqueueBarrierWithWaitList_t;
/// A pointer to `clEnqueueSVMFree`. Since OpenCL 2.0.
pub type clEnqueueSVMFree_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMFree`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clEnqueueSVMFree_fn = clEnqueueSVMFree_t;
/// A pointer to `clEnqueueSVMMemcpy`. Since OpenCL 2.0.
pub type clEnqueueSVMMemcpy_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMemcpy`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clEnqueueSVMMemcpy_fn = clEnqueueSVMMemcpy_t;
/// A pointer to `clEnqueueSVMMemFill`. Since OpenCL 2.0.
pub type clEnqueueSVMMemFill_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMemFill`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clEnqueueSVMMemFill_fn = clEnqueueSVMMemFill_t;
/// A pointer to `clEnqueueSVMMap`. Since OpenCL 2.0.
pub type clEnqueueSVMMap_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMap`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clEnqueueSVMMap_fn = clEnqueueSVMMap_t;
/// A pointer to `clEnqueueSVMUnmap`. Since OpenCL 2.0.
pub type clEnqueueSVMUnmap_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMUnmap`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub type clEnqueueSVMUnmap_fn = clEnqueueSVMUnmap_t;
/// A pointer to `clEnqueueSVMMigrateMem`. Since OpenCL 2.1.
pub type clEnqueueSVMMigrateMem_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMigrateMem`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub type clEnqueueSVMMigrateMem_fn = clEnqueueSVMMigrateMem_t;
/// A pointer to `clGetKernelSuggestedLocalWorkSize`. Since OpenCL 3.1.
pub type clGetKernelSuggestedLocalWorkSize_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int>;
/// A pointer to `clGetKernelSuggestedLocalWorkSize`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub type clGetKernelSuggestedLocalWorkSize_fn = clGetKernelSuggestedLocalWorkSize_t;
/// A pointer to `clGetExtensionFunctionAddressForPlatform`. Since OpenCL 1.2.
pub type clGetExtensionFunctionAddressForPlatform_t = Option<unsafe extern "system" fn(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void>;
/// A pointer to `clGetExtensionFunctionAddressForPlatform`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub type clGetExtensionFunctionAddressForPlatform_fn = clGetExtensionFunctionAddressForPlatform_t;
/// A pointer to `clSetCommandQueueProperty`. Since OpenCL 1.0.
pub type clSetCommandQueueProperty_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int>;
/// A pointer to `clSetCommandQueueProperty`. Since OpenCL 1.0.
pub type clSetCommandQueueProperty_fn = clSetCommandQueueProperty_t;
/// A pointer to `clCreateImage2D`. Since OpenCL 1.0.
pub type clCreateImage2D_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateImage2D`. Since OpenCL 1.0.
pub type clCreateImage2D_fn = clCreateImage2D_t;
/// A pointer to `clCreateImage3D`. Since OpenCL 1.0.
pub type clCreateImage3D_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateImage3D`. Since OpenCL 1.0.
pub type clCreateImage3D_fn = clCreateImage3D_t;
/// A pointer to `clEnqueueMarker`. Since OpenCL 1.0.
pub type clEnqueueMarker_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueMarker`. Since OpenCL 1.0.
pub type clEnqueueMarker_fn = clEnqueueMarker_t;
/// A pointer to `clEnqueueWaitForEvents`. Since OpenCL 1.0.
pub type clEnqueueWaitForEvents_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int>;
/// A pointer to `clEnqueueWaitForEvents`. Since OpenCL 1.0.
pub type clEnqueueWaitForEvents_fn = clEnqueueWaitForEvents_t;
/// A pointer to `clEnqueueBarrier`. Since OpenCL 1.0.
pub type clEnqueueBarrier_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;
/// A pointer to `clEnqueueBarrier`. Since OpenCL 1.0.
pub type clEnqueueBarrier_fn = clEnqueueBarrier_t;
/// A pointer to `clUnloadCompiler`. Since OpenCL 1.0.
pub type clUnloadCompiler_t = Option<unsafe extern "system" fn() -> cl_int>;
/// A pointer to `clUnloadCompiler`. Since OpenCL 1.0.
pub type clUnloadCompiler_fn = clUnloadCompiler_t;
/// A pointer to `clGetExtensionFunctionAddress`. Since OpenCL 1.0.
pub type clGetExtensionFunctionAddress_t = Option<unsafe extern "system" fn(func_name: *const c_char) -> *mut c_void>;
/// A pointer to `clGetExtensionFunctionAddress`. Since OpenCL 1.0.
pub type clGetExtensionFunctionAddress_fn = clGetExtensionFunctionAddress_t;
/// A pointer to `clCreateCommandQueue`. Since OpenCL 1.0.
pub type clCreateCommandQueue_t = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue>;
/// A pointer to `clCreateCommandQueue`. Since OpenCL 1.0.
pub type clCreateCommandQueue_fn = clCreateCommandQueue_t;
/// A pointer to `clCreateSampler`. Since OpenCL 1.0.
pub type clCreateSampler_t = Option<unsafe extern "system" fn(context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler>;
/// A pointer to `clCreateSampler`. Since OpenCL 1.0.
pub type clCreateSampler_fn = clCreateSampler_t;
/// A pointer to `clEnqueueTask`. Since OpenCL 1.0.
pub type clEnqueueTask_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueTask`. Since OpenCL 1.0.
pub type clEnqueueTask_fn = clEnqueueTask_t;
/// A pointer to `clReleaseDeviceEXT`. From `cl_ext_device_fission`.
pub type clReleaseDeviceEXT_t = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;
/// A pointer to `clRetainDeviceEXT`. From `cl_ext_device_fission`.
pub type clRetainDeviceEXT_t = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;
/// A pointer to `clCreateSubDevicesEXT`. From `cl_ext_device_fission`.
pub type clCreateSubDevicesEXT_t = Option<unsafe extern "system" fn(in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clGetKernelSubGroupInfoKHR`. From `cl_khr_subgroups`.
pub type clGetKernelSubGroupInfoKHR_t = Option<unsafe extern "system" fn(in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clGetGLContextInfoKHR`. From `cl_khr_gl_sharing`.
pub type clGetGLContextInfoKHR_t = Option<unsafe extern "system" fn(properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clCreateFromGLBuffer`. From `cl_khr_gl_sharing`.
pub type clCreateFromGLBuffer_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromGLTexture`. From `cl_khr_gl_sharing` with OpenCL 1.2.
pub type clCreateFromGLTexture_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromGLRenderbuffer`. From `cl_khr_gl_sharing`.
pub type clCreateFromGLRenderbuffer_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clGetGLObjectInfo`. From `cl_khr_gl_sharing`.
pub type clGetGLObjectInfo_t = Option<unsafe extern "system" fn(memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int>;
/// A pointer to `clGetGLTextureInfo`. From `cl_khr_gl_sharing`.
pub type clGetGLTextureInfo_t = Option<unsafe extern "system" fn(memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int>;
/// A pointer to `clEnqueueAcquireGLObjects`. From `cl_khr_gl_sharing`.
pub type clEnqueueAcquireGLObjects_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseGLObjects`. From `cl_khr_gl_sharing`.
pub type clEnqueueReleaseGLObjects_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clCreateFromGLTexture2D`. From `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture2D_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromGLTexture3D`. From `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture3D_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateEventFromGLsyncKHR`. From `cl_khr_gl_event`.
pub type clCreateEventFromGLsyncKHR_t = Option<unsafe extern "system" fn(context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event>;
/// A pointer to `clCreateFromEGLImageKHR`. From `cl_khr_egl_image`.
pub type clCreateFromEGLImageKHR_t = Option<unsafe extern "system" fn(context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clEnqueueAcquireEGLObjectsKHR`. From `cl_khr_egl_image`.
pub type clEnqueueAcquireEGLObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseEGLObjectsKHR`. From `cl_khr_egl_image`.
pub type clEnqueueReleaseEGLObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clCreateEventFromEGLSyncKHR`. From `cl_khr_egl_event`.
pub type clCreateEventFromEGLSyncKHR_t = Option<unsafe extern "system" fn(context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event>;
/// A pointer to `clGetDeviceIDsFromD3D10KHR`. From `cl_khr_d3d10_sharing`.
pub type clGetDeviceIDsFromD3D10KHR_t = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clCreateFromD3D10BufferKHR`. From `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10BufferKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromD3D10Texture2DKHR`. From `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture2DKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromD3D10Texture3DKHR`. From `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture3DKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clEnqueueAcquireD3D10ObjectsKHR`. From `cl_khr_d3d10_sharing`.
pub type clEnqueueAcquireD3D10ObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseD3D10ObjectsKHR`. From `cl_khr_d3d10_sharing`.
pub type clEnqueueReleaseD3D10ObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clGetDeviceIDsFromD3D11KHR`. From `cl_khr_d3d11_sharing`.
pub type clGetDeviceIDsFromD3D11KHR_t = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clCreateFromD3D11BufferKHR`. From `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11BufferKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromD3D11Texture2DKHR`. From `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture2DKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clCreateFromD3D11Texture3DKHR`. From `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture3DKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clEnqueueAcquireD3D11ObjectsKHR`. From `cl_khr_d3d11_sharing`.
pub type clEnqueueAcquireD3D11ObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseD3D11ObjectsKHR`. From `cl_khr_d3d11_sharing`.
pub type clEnqueueReleaseD3D11ObjectsKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clGetDeviceIDsFromDX9MediaAdapterKHR`. From `cl_khr_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_t = Option<unsafe extern "system" fn(platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;
/// A pointer to `clCreateFromDX9MediaSurfaceKHR`. From `cl_khr_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceKHR_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clEnqueueAcquireDX9MediaSurfacesKHR`. From `cl_khr_dx9_media_sharing`.
pub type clEnqueueAcquireDX9MediaSurfacesKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueReleaseDX9MediaSurfacesKHR`. From `cl_khr_dx9_media_sharing`.
pub type clEnqueueReleaseDX9MediaSurfacesKHR_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
