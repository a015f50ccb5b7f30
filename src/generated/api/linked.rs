// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

linked!({
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetPlatformIDs(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetPlatformInfo(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetDeviceIDs(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetDeviceInfo(device: cl_device_id, param_name: cl_device_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCreateSubDevices(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clRetainDevice(device: cl_device_id) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clReleaseDevice(device: cl_device_id) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clSetDefaultDeviceCommandQueue(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clGetDeviceAndHostTimer(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clGetHostTimer(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateContext(properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateContextFromType(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainContext(context: cl_context) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseContext(context: cl_context) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetContextInfo(context: cl_context, param_name: cl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_3_0")]
    #[must_use]
    pub fn clSetContextDestructorCallback(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clCreateCommandQueueWithProperties(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetCommandQueueInfo(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateBuffer(context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clCreateSubBuffer(buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCreateImage(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clCreatePipe(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_3_0")]
    #[must_use]
    pub fn clCreateBufferWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_3_0")]
    #[must_use]
    pub fn clCreateImageWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainMemObject(memobj: cl_mem) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseMemObject(memobj: cl_mem) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetSupportedImageFormats(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetMemObjectInfo(memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetImageInfo(image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clGetPipeInfo(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clSetMemObjectDestructorCallback(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clSVMAlloc(context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint) -> *mut c_void;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSVMFree(context: cl_context, svm_pointer: *mut c_void);
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clCreateSamplerWithProperties(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainSampler(sampler: cl_sampler) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseSampler(sampler: cl_sampler) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetSamplerInfo(sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateProgramWithSource(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateProgramWithBinary(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCreateProgramWithBuiltInKernels(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clCreateProgramWithIL(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainProgram(program: cl_program) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseProgram(program: cl_program) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clBuildProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCompileProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clLinkProgram(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 2.2. Deprecated since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_2")]
    #[cfg_attr(feature = "CL_VERSION_3_0", deprecated = "since OpenCL 3.0")]
    #[must_use]
    pub fn clSetProgramReleaseCallback(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 2.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_2")]
    #[must_use]
    pub fn clSetProgramSpecializationConstant(program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetProgramInfo(program: cl_program, param_name: cl_program_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetProgramBuildInfo(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateKernel(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clCreateKernelsInProgram(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clCloneKernel(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainKernel(kernel: cl_kernel) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseKernel(kernel: cl_kernel) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clSetKernelArg(kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clSetKernelArgSVMPointer(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clSetKernelExecInfo(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetKernelInfo(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clGetKernelArgInfo(kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetKernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clGetKernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetEventInfo(event: cl_event, param_name: cl_event_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clRetainEvent(event: cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clReleaseEvent(event: cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clSetEventCallback(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clGetEventProfilingInfo(event: cl_event, param_name: cl_profiling_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clFlush(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clFinish(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueReadBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clEnqueueReadBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueWriteBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: usize, size: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clEnqueueWriteBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueFillBuffer(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueCopyBuffer(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clEnqueueCopyBufferRect(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueReadImage(command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const usize, region: *const usize, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueWriteImage(command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const usize, region: *const usize, input_row_pitch: usize, input_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueFillImage(command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueCopyImage(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueCopyImageToBuffer(command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueCopyBufferToImage(command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueMapBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueMapImage(command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const usize, region: *const usize, image_row_pitch: *mut usize, image_slice_pitch: *mut usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueUnmapMemObject(command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueMigrateMemObjects(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueNDRangeKernel(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[must_use]
    pub fn clEnqueueNativeKernel(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueMarkerWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueBarrierWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMFree(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMMemcpy(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMMemFill(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMMap(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMUnmap(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clEnqueueSVMMigrateMem(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 3.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_3_1")]
    #[must_use]
    pub fn clGetKernelSuggestedLocalWorkSize(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clGetExtensionFunctionAddressForPlatform(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_1", deprecated = "since OpenCL 1.1")]
    #[must_use]
    pub fn clSetCommandQueueProperty(command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clCreateImage2D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clCreateImage3D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clEnqueueMarker(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clEnqueueWaitForEvents(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clUnloadCompiler() -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void;
    /// Since OpenCL 1.0. Deprecated since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_2_0", deprecated = "since OpenCL 2.0")]
    #[must_use]
    pub fn clCreateCommandQueue(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Since OpenCL 1.0. Deprecated since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_2_0", deprecated = "since OpenCL 2.0")]
    #[must_use]
    pub fn clCreateSampler(context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Since OpenCL 1.0. Deprecated since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html).
    /// # Safety
    /// The arguments must be as the C function requires.
    #[cfg_attr(feature = "CL_VERSION_2_0", deprecated = "since OpenCL 2.0")]
    #[must_use]
    pub fn clEnqueueTask(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
});
