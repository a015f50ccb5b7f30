// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

// On other targets, build/link.rs names the library.
#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[cfg_attr(target_vendor = "apple", link(name = "OpenCL", kind = "framework"))]
unsafe extern "system" {
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html).
    #[cfg(feature = "link")]
    pub fn clGetPlatformIDs(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetPlatformInfo(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html).
    #[cfg(feature = "link")]
    pub fn clGetDeviceIDs(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetDeviceInfo(device: cl_device_id, param_name: cl_device_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCreateSubDevices(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clRetainDevice(device: cl_device_id) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clReleaseDevice(device: cl_device_id) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clSetDefaultDeviceCommandQueue(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clGetDeviceAndHostTimer(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clGetHostTimer(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html).
    #[cfg(feature = "link")]
    pub fn clCreateContext(properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html).
    #[cfg(feature = "link")]
    pub fn clCreateContextFromType(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html).
    #[cfg(feature = "link")]
    pub fn clRetainContext(context: cl_context) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html).
    #[cfg(feature = "link")]
    pub fn clReleaseContext(context: cl_context) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetContextInfo(context: cl_context, param_name: cl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_0")]
    pub fn clSetContextDestructorCallback(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clCreateCommandQueueWithProperties(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html).
    #[cfg(feature = "link")]
    pub fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html).
    #[cfg(feature = "link")]
    pub fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetCommandQueueInfo(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html).
    #[cfg(feature = "link")]
    pub fn clCreateBuffer(context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clCreateSubBuffer(buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCreateImage(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clCreatePipe(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_0")]
    pub fn clCreateBufferWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_0")]
    pub fn clCreateImageWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html).
    #[cfg(feature = "link")]
    pub fn clRetainMemObject(memobj: cl_mem) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html).
    #[cfg(feature = "link")]
    pub fn clReleaseMemObject(memobj: cl_mem) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html).
    #[cfg(feature = "link")]
    pub fn clGetSupportedImageFormats(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetMemObjectInfo(memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetImageInfo(image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clGetPipeInfo(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clSetMemObjectDestructorCallback(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSVMAlloc(context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint) -> *mut c_void;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSVMFree(context: cl_context, svm_pointer: *mut c_void);
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clCreateSamplerWithProperties(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html).
    #[cfg(feature = "link")]
    pub fn clRetainSampler(sampler: cl_sampler) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html).
    #[cfg(feature = "link")]
    pub fn clReleaseSampler(sampler: cl_sampler) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetSamplerInfo(sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html).
    #[cfg(feature = "link")]
    pub fn clCreateProgramWithSource(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html).
    #[cfg(feature = "link")]
    pub fn clCreateProgramWithBinary(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCreateProgramWithBuiltInKernels(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clCreateProgramWithIL(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html).
    #[cfg(feature = "link")]
    pub fn clRetainProgram(program: cl_program) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html).
    #[cfg(feature = "link")]
    pub fn clReleaseProgram(program: cl_program) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html).
    #[cfg(feature = "link")]
    pub fn clBuildProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCompileProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clLinkProgram(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program;
    /// Since OpenCL 2.2. Deprecated since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_2")]
    #[cfg_attr(feature = "CL_VERSION_3_0", deprecated = "since OpenCL 3.0")]
    pub fn clSetProgramReleaseCallback(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 2.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_2")]
    pub fn clSetProgramSpecializationConstant(program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetProgramInfo(program: cl_program, param_name: cl_program_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetProgramBuildInfo(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html).
    #[cfg(feature = "link")]
    pub fn clCreateKernel(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html).
    #[cfg(feature = "link")]
    pub fn clCreateKernelsInProgram(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clCloneKernel(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html).
    #[cfg(feature = "link")]
    pub fn clRetainKernel(kernel: cl_kernel) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html).
    #[cfg(feature = "link")]
    pub fn clReleaseKernel(kernel: cl_kernel) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html).
    #[cfg(feature = "link")]
    pub fn clSetKernelArg(kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSetKernelArgSVMPointer(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSetKernelExecInfo(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetKernelInfo(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clGetKernelArgInfo(kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetKernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clGetKernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html).
    #[cfg(feature = "link")]
    pub fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetEventInfo(event: cl_event, param_name: cl_event_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html).
    #[cfg(feature = "link")]
    pub fn clRetainEvent(event: cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html).
    #[cfg(feature = "link")]
    pub fn clReleaseEvent(event: cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clSetEventCallback(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html).
    #[cfg(feature = "link")]
    pub fn clGetEventProfilingInfo(event: cl_event, param_name: cl_profiling_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html).
    #[cfg(feature = "link")]
    pub fn clFlush(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html).
    #[cfg(feature = "link")]
    pub fn clFinish(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueReadBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clEnqueueReadBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueWriteBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: usize, size: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clEnqueueWriteBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueFillBuffer(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueCopyBuffer(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clEnqueueCopyBufferRect(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueReadImage(command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const usize, region: *const usize, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueWriteImage(command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const usize, region: *const usize, input_row_pitch: usize, input_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueFillImage(command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueCopyImage(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueCopyImageToBuffer(command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueCopyBufferToImage(command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueMapBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueMapImage(command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const usize, region: *const usize, image_row_pitch: *mut usize, image_slice_pitch: *mut usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueUnmapMemObject(command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueMigrateMemObjects(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueNDRangeKernel(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html).
    #[cfg(feature = "link")]
    pub fn clEnqueueNativeKernel(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueMarkerWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueBarrierWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMFree(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMMemcpy(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMMemFill(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMMap(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMUnmap(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clEnqueueSVMMigrateMem(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 3.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_1")]
    pub fn clGetKernelSuggestedLocalWorkSize(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int;
    /// Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clGetExtensionFunctionAddressForPlatform(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_1", deprecated = "since OpenCL 1.1")]
    pub fn clSetCommandQueueProperty(command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clCreateImage2D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clCreateImage3D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clEnqueueMarker(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clEnqueueWaitForEvents(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clUnloadCompiler() -> cl_int;
    /// Since OpenCL 1.0. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void;
    /// Since OpenCL 1.0. Deprecated since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_2_0", deprecated = "since OpenCL 2.0")]
    pub fn clCreateCommandQueue(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Since OpenCL 1.0. Deprecated since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_2_0", deprecated = "since OpenCL 2.0")]
    pub fn clCreateSampler(context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Since OpenCL 1.0. Deprecated since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html).
    #[cfg(feature = "link")]
    #[cfg_attr(feature = "CL_VERSION_2_0", deprecated = "since OpenCL 2.0")]
    pub fn clEnqueueTask(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCreateCommandBufferKHR(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinalizeCommandBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clFinalizeCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clRetainCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clReleaseCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCommandBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clEnqueueCommandBufferKHR(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandBarrierWithWaitListKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandBarrierWithWaitListKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferRectKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyBufferRectKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferToImageKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyBufferToImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageToBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyImageToBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandFillBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillImageKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandFillImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandNDRangeKernelKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandNDRangeKernelKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandBufferInfoKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetCommandBufferInfoKHR(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemcpyKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandSVMMemcpyKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemFillKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandSVMMemFillKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRemapCommandBufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clRemapCommandBufferKHR(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr;
    /// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUpdateMutableCommandsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clUpdateMutableCommandsKHR(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int;
    /// From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change). [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMutableCommandInfoKHR.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetMutableCommandInfoKHR(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_APPLE_SetMemObjectDestructor`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
    pub fn clSetMemObjectDestructorAPPLE(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// From `cl_APPLE_ContextLoggingFunctions`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub fn clLogMessagesToSystemLogAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void);
    /// From `cl_APPLE_ContextLoggingFunctions`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub fn clLogMessagesToStdoutAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void);
    /// From `cl_APPLE_ContextLoggingFunctions`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub fn clLogMessagesToStderrAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void);
    /// From `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetPlatformIDsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_icd")]
    pub fn clIcdGetPlatformIDsKHR(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
    /// From `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetFunctionAddressForPlatformKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_icd")]
    pub fn clIcdGetFunctionAddressForPlatformKHR(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
    /// From `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdSetPlatformDispatchDataKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_icd")]
    pub fn clIcdSetPlatformDispatchDataKHR(platform: cl_platform_id, dispatch_data: *mut c_void) -> cl_int;
    /// From `cl_khr_il_program`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithILKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_il_program")]
    pub fn clCreateProgramWithILKHR(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program;
    /// From `cl_khr_terminate_context`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clTerminateContextKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_terminate_context")]
    pub fn clTerminateContextKHR(context: cl_context) -> cl_int;
    /// From `cl_khr_create_command_queue`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithPropertiesKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_create_command_queue")]
    pub fn clCreateCommandQueueWithPropertiesKHR(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// From `cl_ext_device_fission`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_device_fission")]
    pub fn clReleaseDeviceEXT(device: cl_device_id) -> cl_int;
    /// From `cl_ext_device_fission`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_device_fission")]
    pub fn clRetainDeviceEXT(device: cl_device_id) -> cl_int;
    /// From `cl_ext_device_fission`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_device_fission")]
    pub fn clCreateSubDevicesEXT(in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_ext_migrate_memobject`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_migrate_memobject.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_migrate_memobject")]
    pub fn clEnqueueMigrateMemObjectEXT(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_qcom_ext_host_ptr`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_ext_host_ptr.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub fn clGetDeviceImageInfoQCOM(device: cl_device_id, image_width: usize, image_height: usize, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_img_use_gralloc_ptr`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub fn clEnqueueAcquireGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_img_use_gralloc_ptr`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub fn clEnqueueReleaseGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_img_generate_mipmap`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_generate_mipmap.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_generate_mipmap")]
    pub fn clEnqueueGenerateMipmapIMG(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const usize, mip_region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_subgroups`. Deprecated since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_subgroups")]
    #[cfg_attr(feature = "CL_VERSION_2_1", deprecated = "since OpenCL 2.1")]
    pub fn clGetKernelSubGroupInfoKHR(in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_suggested_local_work_size`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_suggested_local_work_size")]
    pub fn clGetKernelSuggestedLocalWorkSizeKHR(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int;
    /// From `cl_khr_external_memory`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireExternalMemObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_memory")]
    pub fn clEnqueueAcquireExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_external_memory`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseExternalMemObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_memory")]
    pub fn clEnqueueReleaseExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_external_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreHandleForTypeKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub fn clGetSemaphoreHandleForTypeKHR(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize, handle_ptr: *mut c_void, handle_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_external_semaphore_sync_fd`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReImportSemaphoreSyncFdKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
    pub fn clReImportSemaphoreSyncFdKHR(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int;
    /// From `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSemaphoreWithPropertiesKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clCreateSemaphoreWithPropertiesKHR(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr;
    /// From `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitSemaphoresKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clEnqueueWaitSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSignalSemaphoresKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clEnqueueSignalSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreInfoKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clGetSemaphoreInfoKHR(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSemaphoreKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clReleaseSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
    /// From `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSemaphoreKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clRetainSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
    /// From `cl_arm_import_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_import_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_import_memory")]
    pub fn clImportMemoryARM(context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: usize, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSVMAllocARM(context: cl_context, flags: cl_svm_mem_flags_arm, size: usize, alignment: cl_uint) -> *mut c_void;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSVMFreeARM(context: cl_context, svm_pointer: *mut c_void);
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMFreeARM(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMMemcpyARM(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMMemFillARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMMapARM(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMUnmapARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSetKernelArgSVMPointerARM(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// From `cl_arm_shared_virtual_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSetKernelExecInfoARM(kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// From `cl_intel_accelerator`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clCreateAcceleratorINTEL(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel;
    /// From `cl_intel_accelerator`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clGetAcceleratorInfoINTEL(accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_intel_accelerator`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clRetainAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
    /// From `cl_intel_accelerator`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clReleaseAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clHostMemAllocINTEL(context: cl_context, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clDeviceMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clSharedMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clMemFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clMemBlockingFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clGetMemAllocInfoINTEL(context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clSetKernelArgMemPointerINTEL(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemFillINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemcpyINTEL(command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemAdviseINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: usize, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_unified_shared_memory` with OpenCL 1.2. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
    pub fn clEnqueueMigrateMemINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_unified_shared_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemsetINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_create_buffer_with_properties`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_create_buffer_with_properties.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_create_buffer_with_properties")]
    pub fn clCreateBufferWithPropertiesINTEL(context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_intel_program_scope_host_pipe`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub fn clEnqueueReadHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_program_scope_host_pipe`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub fn clEnqueueWriteHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_ext_image_requirements_info` with OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageRequirementsInfoEXT.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
    pub fn clGetImageRequirementsInfoEXT(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_loader_info`. [Specification](https://registry.khronos.org/OpenCL/extensions/loader/cl_loader_info.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_info")]
    pub fn clGetICDLoaderInfoOCLICD(param_name: cl_icdl_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_pocl_content_size`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_pocl_content_size")]
    pub fn clSetContentSizeBufferPoCL(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int;
    /// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clSVMAllocWithPropertiesKHR(context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: usize, errcode_ret: *mut cl_int) -> *mut c_void;
    /// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clSVMFreeWithPropertiesKHR(context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int;
    /// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetSVMPointerInfoKHR(context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetSVMSuggestedTypeIndexKHR(context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: usize, suggested_svm_type_index: *mut cl_uint) -> cl_int;
    /// From `cl_ext_buffer_device_address`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgDevicePointerEXT.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub fn clSetKernelArgDevicePointerEXT(kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int;
    /// From `cl_img_cancel_command`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_cancel_command")]
    pub fn clCancelCommandsIMG(event_list: *const cl_event, num_events_in_list: usize) -> cl_int;
    /// From `cl_qcom_perf_hint`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_perf_hint.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_qcom_perf_hint")]
    pub fn clSetPerfHintQCOM(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLContextInfoKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clGetGLContextInfoKHR(properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clCreateFromGLBuffer(context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_gl_sharing` with OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
    pub fn clCreateFromGLTexture(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clCreateFromGLRenderbuffer(context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clGetGLObjectInfo(memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clGetGLTextureInfo(memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clEnqueueAcquireGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clEnqueueReleaseGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clCreateFromGLTexture2D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[cfg_attr(feature = "CL_VERSION_1_2", deprecated = "since OpenCL 1.2")]
    pub fn clCreateFromGLTexture3D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_gl_event`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromGLsyncKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_event")]
    pub fn clCreateEventFromGLsyncKHR(context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event;
    /// From `cl_intel_sharing_format_query_gl`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_gl")]
    pub fn clGetSupportedGLTextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int;
    /// From `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromEGLImageKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_image")]
    pub fn clCreateFromEGLImageKHR(context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireEGLObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_image")]
    pub fn clEnqueueAcquireEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseEGLObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_image")]
    pub fn clEnqueueReleaseEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_egl_event`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromEGLSyncKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_event")]
    pub fn clCreateEventFromEGLSyncKHR(context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event;
    /// From `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D10KHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clGetDeviceIDsFromD3D10KHR(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10BufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clCreateFromD3D10BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture2DKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture3DKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D10ObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clEnqueueAcquireD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D10ObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clEnqueueReleaseD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_sharing_format_query_d3d10`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
    pub fn clGetSupportedD3D10TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int;
    /// From `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D11KHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clGetDeviceIDsFromD3D11KHR(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11BufferKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clCreateFromD3D11BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture2DKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture3DKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D11ObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clEnqueueAcquireD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D11ObjectsKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clEnqueueReleaseD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_sharing_format_query_d3d11`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
    pub fn clGetSupportedD3D11TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int;
    /// From `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clGetDeviceIDsFromDX9MediaAdapterKHR(platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromDX9MediaSurfaceKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clCreateFromDX9MediaSurfaceKHR(context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clEnqueueAcquireDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clEnqueueReleaseDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_dx9_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clGetDeviceIDsFromDX9INTEL(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_intel_dx9_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clCreateFromDX9MediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, sharedHandle: *mut c_void, plane: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_intel_dx9_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clEnqueueAcquireDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_dx9_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clEnqueueReleaseDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_sharing_format_query_dx9`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_dx9")]
    pub fn clGetSupportedDX9MediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut c_uint, num_surface_formats: *mut cl_uint) -> cl_int;
    /// From `cl_intel_sharing_format_query_va_api`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_va_api")]
    pub fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut c_void, num_surface_formats: *mut cl_uint) -> cl_int;
    /// From `cl_intel_va_api_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_intel_va_api_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clCreateFromVA_APIMediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, surface: *mut c_uint, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_intel_va_api_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_intel_va_api_media_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_loader_layers`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clGetLayerInfo(param_name: cl_layer_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_loader_layers`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clInitLayer(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch) -> cl_int;
    /// From `cl_loader_layers`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clInitLayerWithProperties(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch, properties: *const cl_layer_properties) -> cl_int;
    /// From `cl_loader_layers`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clDeinitLayer() -> cl_int;
    /// From `cl_amd_bus_addressable_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub fn clEnqueueWaitSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_amd_bus_addressable_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub fn clEnqueueWriteSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, offset: cl_ulong, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_amd_bus_addressable_memory`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub fn clEnqueueMakeBuffersResidentAMD(command_queue: cl_command_queue, num_mem_objs: cl_uint, mem_objects: *mut cl_mem, blocking_make_resident: cl_bool, bus_addresses: *mut cl_bus_address_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_amd_copy_buffer_p2p`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    pub fn clEnqueueCopyBufferP2PAMD(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, cb: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_amd_assembly_program`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_assembly_program")]
    pub fn clCreateProgramWithAssemblyAMD(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program;
    /// From `cl_amd_planar_yuv`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_planar_yuv.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_planar_yuv")]
    pub fn clGetPlaneFromImageAMD(context: cl_context, mem: cl_mem, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_APPLE_gl_sharing`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    pub fn clGetGLContextInfoAPPLE(context: cl_context, platform_gl_ctx: *mut c_void, param_name: cl_gl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `apple`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "apple")]
    pub fn clCreateImageFromIOSurface2DAPPLE(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, iosurface: IOSurfaceRef, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `apple`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "apple")]
    pub fn clCreateImageFromIOSurfaceWithPropertiesAPPLE(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, properties: *mut cl_iosurface_properties_APPLE, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_APPLE_command_queue_priority`, or from `cl_APPLE_command_queue_select_compute_units`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
    pub fn clCreateCommandQueueWithPropertiesAPPLE(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_APPLE, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// From `cl_nv_create_buffer`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_create_buffer")]
    pub fn clCreateBufferNV(context: cl_context, flags: cl_mem_flags, flags_NV: cl_mem_flags_NV, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_kernel_attribute`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub fn clSetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// From `cl_nv_kernel_attribute`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub fn clGetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clGetDeviceIDsFromD3D9NV(platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9VertexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9IndexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9SurfaceNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9TextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9CubeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, facetype: c_uint, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9VolumeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clEnqueueAcquireD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_nv_d3d9_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clEnqueueReleaseD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_nv_d3d10_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clGetDeviceIDsFromD3D10NV(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_nv_d3d10_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clCreateFromD3D10BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d10_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d10_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d10_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clEnqueueAcquireD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_nv_d3d10_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clEnqueueReleaseD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_nv_d3d11_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clGetDeviceIDsFromD3D11NV(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// From `cl_nv_d3d11_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clCreateFromD3D11BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d11_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d11_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// From `cl_nv_d3d11_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clEnqueueAcquireD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// From `cl_nv_d3d11_sharing`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clEnqueueReleaseD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}
