// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[allow(clashing_extern_declarations)]
unsafe extern "system" {
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetPlatformIDs@12 == clGetPlatformIDs")]
    fn clGetPlatformIDs(num_entries: u32, platforms: *mut c_void, num_platforms: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetPlatformInfo@20 == clGetPlatformInfo")]
    fn clGetPlatformInfo(platform: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetDeviceIDs@24 == clGetDeviceIDs")]
    fn clGetDeviceIDs(platform: *mut c_void, device_type: u64, num_entries: u32, devices: *mut c_void, num_devices: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetDeviceInfo@20 == clGetDeviceInfo")]
    fn clGetDeviceInfo(device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateSubDevices@20 == clCreateSubDevices")]
    fn clCreateSubDevices(in_device: *mut c_void, properties: *mut c_void, num_devices: u32, out_devices: *mut c_void, num_devices_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainDevice@4 == clRetainDevice")]
    fn clRetainDevice(device: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseDevice@4 == clReleaseDevice")]
    fn clReleaseDevice(device: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetDefaultDeviceCommandQueue@12 == clSetDefaultDeviceCommandQueue")]
    fn clSetDefaultDeviceCommandQueue(context: *mut c_void, device: *mut c_void, command_queue: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetDeviceAndHostTimer@12 == clGetDeviceAndHostTimer")]
    fn clGetDeviceAndHostTimer(device: *mut c_void, device_timestamp: *mut c_void, host_timestamp: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetHostTimer@8 == clGetHostTimer")]
    fn clGetHostTimer(device: *mut c_void, host_timestamp: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateContext@24 == clCreateContext")]
    fn clCreateContext(properties: *mut c_void, num_devices: u32, devices: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateContextFromType@24 == clCreateContextFromType")]
    fn clCreateContextFromType(properties: *mut c_void, device_type: u64, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainContext@4 == clRetainContext")]
    fn clRetainContext(context: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseContext@4 == clReleaseContext")]
    fn clReleaseContext(context: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetContextInfo@20 == clGetContextInfo")]
    fn clGetContextInfo(context: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetContextDestructorCallback@12 == clSetContextDestructorCallback")]
    fn clSetContextDestructorCallback(context: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateCommandQueueWithProperties@16 == clCreateCommandQueueWithProperties")]
    fn clCreateCommandQueueWithProperties(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainCommandQueue@4 == clRetainCommandQueue")]
    fn clRetainCommandQueue(command_queue: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseCommandQueue@4 == clReleaseCommandQueue")]
    fn clReleaseCommandQueue(command_queue: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetCommandQueueInfo@20 == clGetCommandQueueInfo")]
    fn clGetCommandQueueInfo(command_queue: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateBuffer@24 == clCreateBuffer")]
    fn clCreateBuffer(context: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateSubBuffer@24 == clCreateSubBuffer")]
    fn clCreateSubBuffer(buffer: *mut c_void, flags: u64, buffer_create_type: u32, buffer_create_info: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateImage@28 == clCreateImage")]
    fn clCreateImage(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreatePipe@28 == clCreatePipe")]
    fn clCreatePipe(context: *mut c_void, flags: u64, pipe_packet_size: u32, pipe_max_packets: u32, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateBufferWithProperties@28 == clCreateBufferWithProperties")]
    fn clCreateBufferWithProperties(context: *mut c_void, properties: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateImageWithProperties@32 == clCreateImageWithProperties")]
    fn clCreateImageWithProperties(context: *mut c_void, properties: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainMemObject@4 == clRetainMemObject")]
    fn clRetainMemObject(memobj: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseMemObject@4 == clReleaseMemObject")]
    fn clReleaseMemObject(memobj: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetSupportedImageFormats@28 == clGetSupportedImageFormats")]
    fn clGetSupportedImageFormats(context: *mut c_void, flags: u64, image_type: u32, num_entries: u32, image_formats: *mut c_void, num_image_formats: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetMemObjectInfo@20 == clGetMemObjectInfo")]
    fn clGetMemObjectInfo(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetImageInfo@20 == clGetImageInfo")]
    fn clGetImageInfo(image: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetPipeInfo@20 == clGetPipeInfo")]
    fn clGetPipeInfo(pipe: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetMemObjectDestructorCallback@12 == clSetMemObjectDestructorCallback")]
    fn clSetMemObjectDestructorCallback(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSVMAlloc@20 == clSVMAlloc")]
    fn clSVMAlloc(context: *mut c_void, flags: u64, size: usize, alignment: u32) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSVMFree@8 == clSVMFree")]
    fn clSVMFree(context: *mut c_void, svm_pointer: *mut c_void);
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateSamplerWithProperties@12 == clCreateSamplerWithProperties")]
    fn clCreateSamplerWithProperties(context: *mut c_void, sampler_properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainSampler@4 == clRetainSampler")]
    fn clRetainSampler(sampler: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseSampler@4 == clReleaseSampler")]
    fn clReleaseSampler(sampler: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetSamplerInfo@20 == clGetSamplerInfo")]
    fn clGetSamplerInfo(sampler: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateProgramWithSource@20 == clCreateProgramWithSource")]
    fn clCreateProgramWithSource(context: *mut c_void, count: u32, strings: *mut c_void, lengths: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateProgramWithBinary@28 == clCreateProgramWithBinary")]
    fn clCreateProgramWithBinary(context: *mut c_void, num_devices: u32, device_list: *mut c_void, lengths: *mut c_void, binaries: *mut c_void, binary_status: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateProgramWithBuiltInKernels@20 == clCreateProgramWithBuiltInKernels")]
    fn clCreateProgramWithBuiltInKernels(context: *mut c_void, num_devices: u32, device_list: *mut c_void, kernel_names: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateProgramWithIL@16 == clCreateProgramWithIL")]
    fn clCreateProgramWithIL(context: *mut c_void, il: *mut c_void, length: usize, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainProgram@4 == clRetainProgram")]
    fn clRetainProgram(program: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseProgram@4 == clReleaseProgram")]
    fn clReleaseProgram(program: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clBuildProgram@24 == clBuildProgram")]
    fn clBuildProgram(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCompileProgram@36 == clCompileProgram")]
    fn clCompileProgram(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_headers: u32, input_headers: *mut c_void, header_include_names: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clLinkProgram@36 == clLinkProgram")]
    fn clLinkProgram(context: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_programs: u32, input_programs: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetProgramReleaseCallback@12 == clSetProgramReleaseCallback")]
    fn clSetProgramReleaseCallback(program: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetProgramSpecializationConstant@16 == clSetProgramSpecializationConstant")]
    fn clSetProgramSpecializationConstant(program: *mut c_void, spec_id: u32, spec_size: usize, spec_value: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clUnloadPlatformCompiler@4 == clUnloadPlatformCompiler")]
    fn clUnloadPlatformCompiler(platform: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetProgramInfo@20 == clGetProgramInfo")]
    fn clGetProgramInfo(program: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetProgramBuildInfo@24 == clGetProgramBuildInfo")]
    fn clGetProgramBuildInfo(program: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateKernel@12 == clCreateKernel")]
    fn clCreateKernel(program: *mut c_void, kernel_name: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateKernelsInProgram@16 == clCreateKernelsInProgram")]
    fn clCreateKernelsInProgram(program: *mut c_void, num_kernels: u32, kernels: *mut c_void, num_kernels_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCloneKernel@8 == clCloneKernel")]
    fn clCloneKernel(source_kernel: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainKernel@4 == clRetainKernel")]
    fn clRetainKernel(kernel: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseKernel@4 == clReleaseKernel")]
    fn clReleaseKernel(kernel: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetKernelArg@16 == clSetKernelArg")]
    fn clSetKernelArg(kernel: *mut c_void, arg_index: u32, arg_size: usize, arg_value: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetKernelArgSVMPointer@12 == clSetKernelArgSVMPointer")]
    fn clSetKernelArgSVMPointer(kernel: *mut c_void, arg_index: u32, arg_value: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetKernelExecInfo@16 == clSetKernelExecInfo")]
    fn clSetKernelExecInfo(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetKernelInfo@20 == clGetKernelInfo")]
    fn clGetKernelInfo(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetKernelArgInfo@24 == clGetKernelArgInfo")]
    fn clGetKernelArgInfo(kernel: *mut c_void, arg_indx: u32, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetKernelWorkGroupInfo@24 == clGetKernelWorkGroupInfo")]
    fn clGetKernelWorkGroupInfo(kernel: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetKernelSubGroupInfo@32 == clGetKernelSubGroupInfo")]
    fn clGetKernelSubGroupInfo(kernel: *mut c_void, device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clWaitForEvents@8 == clWaitForEvents")]
    fn clWaitForEvents(num_events: u32, event_list: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetEventInfo@20 == clGetEventInfo")]
    fn clGetEventInfo(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateUserEvent@8 == clCreateUserEvent")]
    fn clCreateUserEvent(context: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainEvent@4 == clRetainEvent")]
    fn clRetainEvent(event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseEvent@4 == clReleaseEvent")]
    fn clReleaseEvent(event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetUserEventStatus@8 == clSetUserEventStatus")]
    fn clSetUserEventStatus(event: *mut c_void, execution_status: i32) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetEventCallback@16 == clSetEventCallback")]
    fn clSetEventCallback(event: *mut c_void, command_exec_callback_type: i32, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetEventProfilingInfo@20 == clGetEventProfilingInfo")]
    fn clGetEventProfilingInfo(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clFlush@4 == clFlush")]
    fn clFlush(command_queue: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clFinish@4 == clFinish")]
    fn clFinish(command_queue: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueReadBuffer@36 == clEnqueueReadBuffer")]
    fn clEnqueueReadBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueReadBufferRect@56 == clEnqueueReadBufferRect")]
    fn clEnqueueReadBufferRect(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueWriteBuffer@36 == clEnqueueWriteBuffer")]
    fn clEnqueueWriteBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueWriteBufferRect@56 == clEnqueueWriteBufferRect")]
    fn clEnqueueWriteBufferRect(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueFillBuffer@36 == clEnqueueFillBuffer")]
    fn clEnqueueFillBuffer(command_queue: *mut c_void, buffer: *mut c_void, pattern: *mut c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueCopyBuffer@36 == clEnqueueCopyBuffer")]
    fn clEnqueueCopyBuffer(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueCopyBufferRect@52 == clEnqueueCopyBufferRect")]
    fn clEnqueueCopyBufferRect(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueReadImage@44 == clEnqueueReadImage")]
    fn clEnqueueReadImage(command_queue: *mut c_void, image: *mut c_void, blocking_read: u32, origin: *mut c_void, region: *mut c_void, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueWriteImage@44 == clEnqueueWriteImage")]
    fn clEnqueueWriteImage(command_queue: *mut c_void, image: *mut c_void, blocking_write: u32, origin: *mut c_void, region: *mut c_void, input_row_pitch: usize, input_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueFillImage@32 == clEnqueueFillImage")]
    fn clEnqueueFillImage(command_queue: *mut c_void, image: *mut c_void, fill_color: *mut c_void, origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueCopyImage@36 == clEnqueueCopyImage")]
    fn clEnqueueCopyImage(command_queue: *mut c_void, src_image: *mut c_void, dst_image: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueCopyImageToBuffer@36 == clEnqueueCopyImageToBuffer")]
    fn clEnqueueCopyImageToBuffer(command_queue: *mut c_void, src_image: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, region: *mut c_void, dst_offset: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueCopyBufferToImage@36 == clEnqueueCopyBufferToImage")]
    fn clEnqueueCopyBufferToImage(command_queue: *mut c_void, src_buffer: *mut c_void, dst_image: *mut c_void, src_offset: usize, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueMapBuffer@44 == clEnqueueMapBuffer")]
    fn clEnqueueMapBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_map: u32, map_flags: u64, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueMapImage@52 == clEnqueueMapImage")]
    fn clEnqueueMapImage(command_queue: *mut c_void, image: *mut c_void, blocking_map: u32, map_flags: u64, origin: *mut c_void, region: *mut c_void, image_row_pitch: *mut c_void, image_slice_pitch: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueUnmapMemObject@24 == clEnqueueUnmapMemObject")]
    fn clEnqueueUnmapMemObject(command_queue: *mut c_void, memobj: *mut c_void, mapped_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueMigrateMemObjects@32 == clEnqueueMigrateMemObjects")]
    fn clEnqueueMigrateMemObjects(command_queue: *mut c_void, num_mem_objects: u32, mem_objects: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueNDRangeKernel@36 == clEnqueueNDRangeKernel")]
    fn clEnqueueNDRangeKernel(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, local_work_size: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueNativeKernel@40 == clEnqueueNativeKernel")]
    fn clEnqueueNativeKernel(command_queue: *mut c_void, user_func: *mut c_void, args: *mut c_void, cb_args: usize, num_mem_objects: u32, mem_list: *mut c_void, args_mem_loc: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueMarkerWithWaitList@16 == clEnqueueMarkerWithWaitList")]
    fn clEnqueueMarkerWithWaitList(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueBarrierWithWaitList@16 == clEnqueueBarrierWithWaitList")]
    fn clEnqueueBarrierWithWaitList(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueSVMFree@32 == clEnqueueSVMFree")]
    fn clEnqueueSVMFree(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, pfn_free_func: *mut c_void, user_data: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueSVMMemcpy@32 == clEnqueueSVMMemcpy")]
    fn clEnqueueSVMMemcpy(command_queue: *mut c_void, blocking_copy: u32, dst_ptr: *mut c_void, src_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueSVMMemFill@32 == clEnqueueSVMMemFill")]
    fn clEnqueueSVMMemFill(command_queue: *mut c_void, svm_ptr: *mut c_void, pattern: *mut c_void, pattern_size: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueSVMMap@36 == clEnqueueSVMMap")]
    fn clEnqueueSVMMap(command_queue: *mut c_void, blocking_map: u32, flags: u64, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueSVMUnmap@20 == clEnqueueSVMUnmap")]
    fn clEnqueueSVMUnmap(command_queue: *mut c_void, svm_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueSVMMigrateMem@36 == clEnqueueSVMMigrateMem")]
    fn clEnqueueSVMMigrateMem(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, sizes: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetKernelSuggestedLocalWorkSize@24 == clGetKernelSuggestedLocalWorkSize")]
    fn clGetKernelSuggestedLocalWorkSize(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, suggested_local_work_size: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetExtensionFunctionAddressForPlatform@8 == clGetExtensionFunctionAddressForPlatform")]
    fn clGetExtensionFunctionAddressForPlatform(platform: *mut c_void, func_name: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetCommandQueueProperty@20 == clSetCommandQueueProperty")]
    fn clSetCommandQueueProperty(command_queue: *mut c_void, properties: u64, enable: u32, old_properties: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateImage2D@36 == clCreateImage2D")]
    fn clCreateImage2D(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateImage3D@44 == clCreateImage3D")]
    fn clCreateImage3D(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueMarker@8 == clEnqueueMarker")]
    fn clEnqueueMarker(command_queue: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueWaitForEvents@12 == clEnqueueWaitForEvents")]
    fn clEnqueueWaitForEvents(command_queue: *mut c_void, num_events: u32, event_list: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueBarrier@4 == clEnqueueBarrier")]
    fn clEnqueueBarrier(command_queue: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clUnloadCompiler@0 == clUnloadCompiler")]
    fn clUnloadCompiler() -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetExtensionFunctionAddress@4 == clGetExtensionFunctionAddress")]
    fn clGetExtensionFunctionAddress(func_name: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateCommandQueue@20 == clCreateCommandQueue")]
    fn clCreateCommandQueue(context: *mut c_void, device: *mut c_void, properties: u64, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateSampler@20 == clCreateSampler")]
    fn clCreateSampler(context: *mut c_void, normalized_coords: u32, addressing_mode: u32, filter_mode: u32, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueTask@20 == clEnqueueTask")]
    fn clEnqueueTask(command_queue: *mut c_void, kernel: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clSetMemObjectDestructorAPPLE@12 == clSetMemObjectDestructorAPPLE")]
    fn clSetMemObjectDestructorAPPLE(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clLogMessagesToSystemLogAPPLE@16 == clLogMessagesToSystemLogAPPLE")]
    fn clLogMessagesToSystemLogAPPLE(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void);
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clLogMessagesToStdoutAPPLE@16 == clLogMessagesToStdoutAPPLE")]
    fn clLogMessagesToStdoutAPPLE(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void);
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clLogMessagesToStderrAPPLE@16 == clLogMessagesToStderrAPPLE")]
    fn clLogMessagesToStderrAPPLE(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void);
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clReleaseDeviceEXT@4 == clReleaseDeviceEXT")]
    fn clReleaseDeviceEXT(device: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clRetainDeviceEXT@4 == clRetainDeviceEXT")]
    fn clRetainDeviceEXT(device: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateSubDevicesEXT@20 == clCreateSubDevicesEXT")]
    fn clCreateSubDevicesEXT(in_device: *mut c_void, properties: *mut c_void, num_entries: u32, out_devices: *mut c_void, num_devices: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetKernelSubGroupInfoKHR@32 == clGetKernelSubGroupInfoKHR")]
    fn clGetKernelSubGroupInfoKHR(in_kernel: *mut c_void, in_device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetGLContextInfoKHR@20 == clGetGLContextInfoKHR")]
    fn clGetGLContextInfoKHR(properties: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateFromGLBuffer@20 == clCreateFromGLBuffer")]
    fn clCreateFromGLBuffer(context: *mut c_void, flags: u64, bufobj: c_uint, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateFromGLTexture@28 == clCreateFromGLTexture")]
    fn clCreateFromGLTexture(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateFromGLRenderbuffer@20 == clCreateFromGLRenderbuffer")]
    fn clCreateFromGLRenderbuffer(context: *mut c_void, flags: u64, renderbuffer: c_uint, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetGLObjectInfo@12 == clGetGLObjectInfo")]
    fn clGetGLObjectInfo(memobj: *mut c_void, gl_object_type: *mut c_void, gl_object_name: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetGLTextureInfo@20 == clGetGLTextureInfo")]
    fn clGetGLTextureInfo(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueAcquireGLObjects@24 == clEnqueueAcquireGLObjects")]
    fn clEnqueueAcquireGLObjects(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueReleaseGLObjects@24 == clEnqueueReleaseGLObjects")]
    fn clEnqueueReleaseGLObjects(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateFromGLTexture2D@28 == clCreateFromGLTexture2D")]
    fn clCreateFromGLTexture2D(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateFromGLTexture3D@28 == clCreateFromGLTexture3D")]
    fn clCreateFromGLTexture3D(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateEventFromGLsyncKHR@12 == clCreateEventFromGLsyncKHR")]
    fn clCreateEventFromGLsyncKHR(context: *mut c_void, sync: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateFromEGLImageKHR@28 == clCreateFromEGLImageKHR")]
    fn clCreateFromEGLImageKHR(context: *mut c_void, egldisplay: *mut c_void, eglimage: *mut c_void, flags: u64, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueAcquireEGLObjectsKHR@24 == clEnqueueAcquireEGLObjectsKHR")]
    fn clEnqueueAcquireEGLObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clEnqueueReleaseEGLObjectsKHR@24 == clEnqueueReleaseEGLObjectsKHR")]
    fn clEnqueueReleaseEGLObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateEventFromEGLSyncKHR@16 == clCreateEventFromEGLSyncKHR")]
    fn clCreateEventFromEGLSyncKHR(context: *mut c_void, sync: *mut c_void, display: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clGetGLContextInfoAPPLE@24 == clGetGLContextInfoAPPLE")]
    fn clGetGLContextInfoAPPLE(context: *mut c_void, platform_gl_ctx: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateImageFromIOSurface2DAPPLE@32 == clCreateImageFromIOSurface2DAPPLE")]
    fn clCreateImageFromIOSurface2DAPPLE(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, iosurface: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateImageFromIOSurfaceWithPropertiesAPPLE@28 == clCreateImageFromIOSurfaceWithPropertiesAPPLE")]
    fn clCreateImageFromIOSurfaceWithPropertiesAPPLE(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
    #[cfg_attr(all(target_arch = "x86", target_env = "gnu", not(target_abi = "llvm")), link_name = "_clCreateCommandQueueWithPropertiesAPPLE@16 == clCreateCommandQueueWithPropertiesAPPLE")]
    fn clCreateCommandQueueWithPropertiesAPPLE(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void;
}
