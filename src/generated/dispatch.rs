// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

unsafe extern "system" fn clGetDeviceInfo(device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(device, 3, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(device, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clCreateContext(properties: *mut c_void, num_devices: u32, devices: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry_of_first(num_devices, devices.cast(), 4, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(properties, num_devices, devices, pfn_notify, user_data, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clRetainContext(context: *mut c_void) -> i32 {
    match entry(context, 6, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(context), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseContext(context: *mut c_void) -> i32 {
    match entry(context, 7, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(context), Err(__status) => __status }
}
unsafe extern "system" fn clGetContextInfo(context: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(context, 8, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(context, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clCreateCommandQueue(context: *mut c_void, device: *mut c_void, properties: u64, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 9, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, device, properties, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clRetainCommandQueue(command_queue: *mut c_void) -> i32 {
    match entry(command_queue, 10, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(command_queue), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseCommandQueue(command_queue: *mut c_void) -> i32 {
    match entry(command_queue, 11, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(command_queue), Err(__status) => __status }
}
unsafe extern "system" fn clGetCommandQueueInfo(command_queue: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(command_queue, 12, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(command_queue, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clSetCommandQueueProperty(command_queue: *mut c_void, properties: u64, enable: u32, old_properties: *mut c_void) -> i32 {
    match entry(command_queue, 13, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(command_queue, properties, enable, old_properties), Err(__status) => __status }
}
unsafe extern "system" fn clCreateBuffer(context: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 14, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, flags, size, host_ptr, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clCreateImage2D(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 15, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clCreateImage3D(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 16, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clRetainMemObject(memobj: *mut c_void) -> i32 {
    match entry(memobj, 17, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(memobj), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseMemObject(memobj: *mut c_void) -> i32 {
    match entry(memobj, 18, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(memobj), Err(__status) => __status }
}
unsafe extern "system" fn clGetSupportedImageFormats(context: *mut c_void, flags: u64, image_type: u32, num_entries: u32, image_formats: *mut c_void, num_image_formats: *mut c_void) -> i32 {
    match entry(context, 19, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(context, flags, image_type, num_entries, image_formats, num_image_formats), Err(__status) => __status }
}
unsafe extern "system" fn clGetMemObjectInfo(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(memobj, 20, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(memobj, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clGetImageInfo(image: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(image, 21, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(image, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clCreateSampler(context: *mut c_void, normalized_coords: u32, addressing_mode: u32, filter_mode: u32, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 22, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, normalized_coords, addressing_mode, filter_mode, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clRetainSampler(sampler: *mut c_void) -> i32 {
    match entry(sampler, 23, CL_INVALID_SAMPLER) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(sampler), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseSampler(sampler: *mut c_void) -> i32 {
    match entry(sampler, 24, CL_INVALID_SAMPLER) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(sampler), Err(__status) => __status }
}
unsafe extern "system" fn clGetSamplerInfo(sampler: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(sampler, 25, CL_INVALID_SAMPLER) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(sampler, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clCreateProgramWithSource(context: *mut c_void, count: u32, strings: *mut c_void, lengths: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 26, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, count, strings, lengths, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clCreateProgramWithBinary(context: *mut c_void, num_devices: u32, device_list: *mut c_void, lengths: *mut c_void, binaries: *mut c_void, binary_status: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 27, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(__f)(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clRetainProgram(program: *mut c_void) -> i32 {
    match entry(program, 28, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(program), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseProgram(program: *mut c_void) -> i32 {
    match entry(program, 29, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(program), Err(__status) => __status }
}
unsafe extern "system" fn clBuildProgram(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    match entry(program, 30, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(program, num_devices, device_list, options, pfn_notify, user_data), Err(__status) => __status }
}
unsafe extern "system" fn clGetProgramInfo(program: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(program, 32, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(program, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clGetProgramBuildInfo(program: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(program, 33, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(program, device, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clCreateKernel(program: *mut c_void, kernel_name: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(program, 34, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> *mut c_void>(__f)(program, kernel_name, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clCreateKernelsInProgram(program: *mut c_void, num_kernels: u32, kernels: *mut c_void, num_kernels_ret: *mut c_void) -> i32 {
    match entry(program, 35, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(program, num_kernels, kernels, num_kernels_ret), Err(__status) => __status }
}
unsafe extern "system" fn clRetainKernel(kernel: *mut c_void) -> i32 {
    match entry(kernel, 36, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(kernel), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseKernel(kernel: *mut c_void) -> i32 {
    match entry(kernel, 37, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(kernel), Err(__status) => __status }
}
unsafe extern "system" fn clSetKernelArg(kernel: *mut c_void, arg_index: u32, arg_size: usize, arg_value: *mut c_void) -> i32 {
    match entry(kernel, 38, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(kernel, arg_index, arg_size, arg_value), Err(__status) => __status }
}
unsafe extern "system" fn clGetKernelInfo(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(kernel, 39, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(kernel, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clGetKernelWorkGroupInfo(kernel: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(kernel, 40, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(kernel, device, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clWaitForEvents(num_events: u32, event_list: *mut c_void) -> i32 {
    match entry_of_first(num_events, event_list.cast(), 41, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _) -> i32>(__f)(num_events, event_list), Err(__status) => __status }
}
unsafe extern "system" fn clGetEventInfo(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(event, 42, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(event, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clRetainEvent(event: *mut c_void) -> i32 {
    match entry(event, 43, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(event), Err(__status) => __status }
}
unsafe extern "system" fn clReleaseEvent(event: *mut c_void) -> i32 {
    match entry(event, 44, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(event), Err(__status) => __status }
}
unsafe extern "system" fn clGetEventProfilingInfo(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(event, 45, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(event, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
unsafe extern "system" fn clFlush(command_queue: *mut c_void) -> i32 {
    match entry(command_queue, 46, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(command_queue), Err(__status) => __status }
}
unsafe extern "system" fn clFinish(command_queue: *mut c_void) -> i32 {
    match entry(command_queue, 47, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(command_queue), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueReadBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 48, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueWriteBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 49, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueCopyBuffer(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 50, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueReadImage(command_queue: *mut c_void, image: *mut c_void, blocking_read: u32, origin: *mut c_void, region: *mut c_void, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 51, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueWriteImage(command_queue: *mut c_void, image: *mut c_void, blocking_write: u32, origin: *mut c_void, region: *mut c_void, input_row_pitch: usize, input_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 52, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueCopyImage(command_queue: *mut c_void, src_image: *mut c_void, dst_image: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 53, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, src_image, dst_image, src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueCopyImageToBuffer(command_queue: *mut c_void, src_image: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, region: *mut c_void, dst_offset: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 54, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueCopyBufferToImage(command_queue: *mut c_void, src_buffer: *mut c_void, dst_image: *mut c_void, src_offset: usize, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 55, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueMapBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_map: u32, map_flags: u64, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(command_queue, 56, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> *mut c_void>(__f)(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clEnqueueMapImage(command_queue: *mut c_void, image: *mut c_void, blocking_map: u32, map_flags: u64, origin: *mut c_void, region: *mut c_void, image_row_pitch: *mut c_void, image_slice_pitch: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(command_queue, 57, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> *mut c_void>(__f)(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list, event_wait_list, event, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
unsafe extern "system" fn clEnqueueUnmapMemObject(command_queue: *mut c_void, memobj: *mut c_void, mapped_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 58, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueNDRangeKernel(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, local_work_size: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 59, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueTask(command_queue: *mut c_void, kernel: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 60, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(command_queue, kernel, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueNativeKernel(command_queue: *mut c_void, user_func: *mut c_void, args: *mut c_void, cb_args: usize, num_mem_objects: u32, mem_list: *mut c_void, args_mem_loc: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 61, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueMarker(command_queue: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 62, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _) -> i32>(__f)(command_queue, event), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueWaitForEvents(command_queue: *mut c_void, num_events: u32, event_list: *mut c_void) -> i32 {
    match entry(command_queue, 63, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(command_queue, num_events, event_list), Err(__status) => __status }
}
unsafe extern "system" fn clEnqueueBarrier(command_queue: *mut c_void) -> i32 {
    match entry(command_queue, 64, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(command_queue), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clCreateFromGLBuffer(context: *mut c_void, flags: u64, bufobj: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 66, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, flags, bufobj, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clCreateFromGLTexture2D(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 67, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, target, miplevel, texture, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clCreateFromGLTexture3D(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 68, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, target, miplevel, texture, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clCreateFromGLRenderbuffer(context: *mut c_void, flags: u64, renderbuffer: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 69, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, flags, renderbuffer, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clGetGLObjectInfo(memobj: *mut c_void, gl_object_type: *mut c_void, gl_object_name: *mut c_void) -> i32 {
    match entry(memobj, 70, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(memobj, gl_object_type, gl_object_name), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clGetGLTextureInfo(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(memobj, 71, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(memobj, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clEnqueueAcquireGLObjects(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 72, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
unsafe extern "system" fn clEnqueueReleaseGLObjects(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 73, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
unsafe extern "system" fn clCreateFromD3D10BufferKHR(context: *mut c_void, flags: u64, resource: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 76, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, flags, resource, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
unsafe extern "system" fn clCreateFromD3D10Texture2DKHR(context: *mut c_void, flags: u64, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 77, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, flags, resource, subresource, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
unsafe extern "system" fn clCreateFromD3D10Texture3DKHR(context: *mut c_void, flags: u64, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 78, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, flags, resource, subresource, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
unsafe extern "system" fn clEnqueueAcquireD3D10ObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 79, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(feature = "cl_khr_d3d10_sharing")]
unsafe extern "system" fn clEnqueueReleaseD3D10ObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 80, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clSetEventCallback(event: *mut c_void, command_exec_callback_type: i32, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    match entry(event, 81, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(event, command_exec_callback_type, pfn_notify, user_data), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clCreateSubBuffer(buffer: *mut c_void, flags: u64, buffer_create_type: u32, buffer_create_info: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(buffer, 82, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(buffer, flags, buffer_create_type, buffer_create_info, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clSetMemObjectDestructorCallback(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    match entry(memobj, 83, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(memobj, pfn_notify, user_data), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clCreateUserEvent(context: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 84, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _) -> *mut c_void>(__f)(context, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clSetUserEventStatus(event: *mut c_void, execution_status: i32) -> i32 {
    match entry(event, 85, CL_INVALID_EVENT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _) -> i32>(__f)(event, execution_status), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clEnqueueReadBufferRect(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 86, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clEnqueueWriteBufferRect(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 87, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
unsafe extern "system" fn clEnqueueCopyBufferRect(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 88, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "cl_ext_device_fission", feature = "symbols"))]
unsafe extern "system" fn clCreateSubDevicesEXT(in_device: *mut c_void, properties: *mut c_void, num_entries: u32, out_devices: *mut c_void, num_devices: *mut c_void) -> i32 {
    match entry(in_device, 89, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(in_device, properties, num_entries, out_devices, num_devices), Err(__status) => __status }
}
#[cfg(any(feature = "cl_ext_device_fission", feature = "symbols"))]
unsafe extern "system" fn clRetainDeviceEXT(device: *mut c_void) -> i32 {
    match entry(device, 90, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(device), Err(__status) => __status }
}
#[cfg(any(feature = "cl_ext_device_fission", feature = "symbols"))]
unsafe extern "system" fn clReleaseDeviceEXT(device: *mut c_void) -> i32 {
    match entry(device, 91, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(device), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_gl_event", feature = "symbols"))]
unsafe extern "system" fn clCreateEventFromGLsyncKHR(context: *mut c_void, sync: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 92, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> *mut c_void>(__f)(context, sync, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clCreateSubDevices(in_device: *mut c_void, properties: *mut c_void, num_devices: u32, out_devices: *mut c_void, num_devices_ret: *mut c_void) -> i32 {
    match entry(in_device, 93, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(in_device, properties, num_devices, out_devices, num_devices_ret), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clRetainDevice(device: *mut c_void) -> i32 {
    match entry(device, 94, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(device), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clReleaseDevice(device: *mut c_void) -> i32 {
    match entry(device, 95, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_) -> i32>(__f)(device), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clCreateImage(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 96, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, image_format, image_desc, host_ptr, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clCreateProgramWithBuiltInKernels(context: *mut c_void, num_devices: u32, device_list: *mut c_void, kernel_names: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 97, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, num_devices, device_list, kernel_names, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clCompileProgram(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_headers: u32, input_headers: *mut c_void, header_include_names: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    match entry(program, 98, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clLinkProgram(context: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_programs: u32, input_programs: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 99, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> *mut c_void>(__f)(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clGetKernelArgInfo(kernel: *mut c_void, arg_indx: u32, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(kernel, 101, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(kernel, arg_indx, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clEnqueueFillBuffer(command_queue: *mut c_void, buffer: *mut c_void, pattern: *mut c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 102, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clEnqueueFillImage(command_queue: *mut c_void, image: *mut c_void, fill_color: *mut c_void, origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 103, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, image, fill_color, origin, region, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clEnqueueMigrateMemObjects(command_queue: *mut c_void, num_mem_objects: u32, mem_objects: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 104, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _) -> i32>(__f)(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clEnqueueMarkerWithWaitList(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 105, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(command_queue, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
unsafe extern "system" fn clEnqueueBarrierWithWaitList(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 106, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(command_queue, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"), feature = "symbols"))]
unsafe extern "system" fn clCreateFromGLTexture(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 108, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, target, miplevel, texture, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
unsafe extern "system" fn clCreateFromD3D11BufferKHR(context: *mut c_void, flags: u64, resource: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 110, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, flags, resource, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
unsafe extern "system" fn clCreateFromD3D11Texture2DKHR(context: *mut c_void, flags: u64, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 111, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, flags, resource, subresource, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
unsafe extern "system" fn clCreateFromD3D11Texture3DKHR(context: *mut c_void, flags: u64, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 112, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__f)(context, flags, resource, subresource, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
unsafe extern "system" fn clCreateFromDX9MediaSurfaceKHR(context: *mut c_void, flags: u64, adapter_type: u32, surface_info: *mut c_void, plane: u32, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 113, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, adapter_type, surface_info, plane, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
unsafe extern "system" fn clEnqueueAcquireD3D11ObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 114, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(feature = "cl_khr_d3d11_sharing")]
unsafe extern "system" fn clEnqueueReleaseD3D11ObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 115, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
unsafe extern "system" fn clEnqueueAcquireDX9MediaSurfacesKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 117, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(feature = "cl_khr_dx9_media_sharing")]
unsafe extern "system" fn clEnqueueReleaseDX9MediaSurfacesKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 118, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_egl_image", feature = "symbols"))]
unsafe extern "system" fn clCreateFromEGLImageKHR(context: *mut c_void, egldisplay: *mut c_void, eglimage: *mut c_void, flags: u64, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 119, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, egldisplay, eglimage, flags, properties, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "cl_khr_egl_image", feature = "symbols"))]
unsafe extern "system" fn clEnqueueAcquireEGLObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 120, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_egl_image", feature = "symbols"))]
unsafe extern "system" fn clEnqueueReleaseEGLObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 121, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_egl_event", feature = "symbols"))]
unsafe extern "system" fn clCreateEventFromEGLSyncKHR(context: *mut c_void, sync: *mut c_void, display: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 122, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, sync, display, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clCreateCommandQueueWithProperties(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 123, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, device, properties, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clCreatePipe(context: *mut c_void, flags: u64, pipe_packet_size: u32, pipe_max_packets: u32, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 124, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, flags, pipe_packet_size, pipe_max_packets, properties, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clGetPipeInfo(pipe: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(pipe, 125, CL_INVALID_MEM_OBJECT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(pipe, param_name, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clSVMAlloc(context: *mut c_void, flags: u64, size: usize, alignment: u32) -> *mut c_void {
    match entry(context, 126, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, flags, size, alignment), Err(_) => core::mem::zeroed() }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clSVMFree(context: *mut c_void, svm_pointer: *mut c_void) {
    match entry(context, 127, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _)>(__f)(context, svm_pointer), Err(_) => () }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clEnqueueSVMFree(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, pfn_free_func: *mut c_void, user_data: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 128, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clEnqueueSVMMemcpy(command_queue: *mut c_void, blocking_copy: u32, dst_ptr: *mut c_void, src_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 129, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clEnqueueSVMMemFill(command_queue: *mut c_void, svm_ptr: *mut c_void, pattern: *mut c_void, pattern_size: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 130, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clEnqueueSVMMap(command_queue: *mut c_void, blocking_map: u32, flags: u64, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 131, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clEnqueueSVMUnmap(command_queue: *mut c_void, svm_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 132, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__f)(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clCreateSamplerWithProperties(context: *mut c_void, sampler_properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 133, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> *mut c_void>(__f)(context, sampler_properties, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clSetKernelArgSVMPointer(kernel: *mut c_void, arg_index: u32, arg_value: *mut c_void) -> i32 {
    match entry(kernel, 134, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(kernel, arg_index, arg_value), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
unsafe extern "system" fn clSetKernelExecInfo(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void) -> i32 {
    match entry(kernel, 135, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(kernel, param_name, param_value_size, param_value), Err(__status) => __status }
}
#[cfg(any(feature = "cl_khr_subgroups", feature = "symbols"))]
unsafe extern "system" fn clGetKernelSubGroupInfoKHR(in_kernel: *mut c_void, in_device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(in_kernel, 136, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(in_kernel, in_device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clCloneKernel(source_kernel: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(source_kernel, 137, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _) -> *mut c_void>(__f)(source_kernel, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clCreateProgramWithIL(context: *mut c_void, il: *mut c_void, length: usize, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 138, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__f)(context, il, length, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clEnqueueSVMMigrateMem(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, sizes: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    match entry(command_queue, 139, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(command_queue, num_svm_pointers, svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clGetDeviceAndHostTimer(device: *mut c_void, device_timestamp: *mut c_void, host_timestamp: *mut c_void) -> i32 {
    match entry(device, 140, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(device, device_timestamp, host_timestamp), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clGetHostTimer(device: *mut c_void, host_timestamp: *mut c_void) -> i32 {
    match entry(device, 141, CL_INVALID_DEVICE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _) -> i32>(__f)(device, host_timestamp), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clGetKernelSubGroupInfo(kernel: *mut c_void, device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    match entry(kernel, 142, CL_INVALID_KERNEL) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__f)(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
unsafe extern "system" fn clSetDefaultDeviceCommandQueue(context: *mut c_void, device: *mut c_void, command_queue: *mut c_void) -> i32 {
    match entry(context, 143, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(context, device, command_queue), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_2", feature = "symbols"))]
unsafe extern "system" fn clSetProgramReleaseCallback(program: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    match entry(program, 144, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(program, pfn_notify, user_data), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_2_2", feature = "symbols"))]
unsafe extern "system" fn clSetProgramSpecializationConstant(program: *mut c_void, spec_id: u32, spec_size: usize, spec_value: *mut c_void) -> i32 {
    match entry(program, 145, CL_INVALID_PROGRAM) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _) -> i32>(__f)(program, spec_id, spec_size, spec_value), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_3_0", feature = "symbols"))]
unsafe extern "system" fn clCreateBufferWithProperties(context: *mut c_void, properties: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 146, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__f)(context, properties, flags, size, host_ptr, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_3_0", feature = "symbols"))]
unsafe extern "system" fn clCreateImageWithProperties(context: *mut c_void, properties: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    match entry(context, 147, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(__f)(context, properties, flags, image_format, image_desc, host_ptr, errcode_ret), Err(__status) => no_object(__status, errcode_ret.cast()) }
}
#[cfg(any(feature = "CL_VERSION_3_0", feature = "symbols"))]
unsafe extern "system" fn clSetContextDestructorCallback(context: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    match entry(context, 148, CL_INVALID_CONTEXT) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _) -> i32>(__f)(context, pfn_notify, user_data), Err(__status) => __status }
}
#[cfg(any(feature = "CL_VERSION_3_1", feature = "symbols"))]
unsafe extern "system" fn clGetKernelSuggestedLocalWorkSize(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, suggested_local_work_size: *mut c_void) -> i32 {
    match entry(command_queue, 149, CL_INVALID_COMMAND_QUEUE) { Ok(__f) => transmute::<_, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__f)(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size), Err(__status) => __status }
}

/// Returns the function that forwards this slot, if the slot's function takes an object.
pub(super) fn forwarder(slot: usize) -> Option<Address> {
    match slot {
        3 => Some(clGetDeviceInfo as Address),
        4 => Some(clCreateContext as Address),
        6 => Some(clRetainContext as Address),
        7 => Some(clReleaseContext as Address),
        8 => Some(clGetContextInfo as Address),
        9 => Some(clCreateCommandQueue as Address),
        10 => Some(clRetainCommandQueue as Address),
        11 => Some(clReleaseCommandQueue as Address),
        12 => Some(clGetCommandQueueInfo as Address),
        13 => Some(clSetCommandQueueProperty as Address),
        14 => Some(clCreateBuffer as Address),
        15 => Some(clCreateImage2D as Address),
        16 => Some(clCreateImage3D as Address),
        17 => Some(clRetainMemObject as Address),
        18 => Some(clReleaseMemObject as Address),
        19 => Some(clGetSupportedImageFormats as Address),
        20 => Some(clGetMemObjectInfo as Address),
        21 => Some(clGetImageInfo as Address),
        22 => Some(clCreateSampler as Address),
        23 => Some(clRetainSampler as Address),
        24 => Some(clReleaseSampler as Address),
        25 => Some(clGetSamplerInfo as Address),
        26 => Some(clCreateProgramWithSource as Address),
        27 => Some(clCreateProgramWithBinary as Address),
        28 => Some(clRetainProgram as Address),
        29 => Some(clReleaseProgram as Address),
        30 => Some(clBuildProgram as Address),
        32 => Some(clGetProgramInfo as Address),
        33 => Some(clGetProgramBuildInfo as Address),
        34 => Some(clCreateKernel as Address),
        35 => Some(clCreateKernelsInProgram as Address),
        36 => Some(clRetainKernel as Address),
        37 => Some(clReleaseKernel as Address),
        38 => Some(clSetKernelArg as Address),
        39 => Some(clGetKernelInfo as Address),
        40 => Some(clGetKernelWorkGroupInfo as Address),
        41 => Some(clWaitForEvents as Address),
        42 => Some(clGetEventInfo as Address),
        43 => Some(clRetainEvent as Address),
        44 => Some(clReleaseEvent as Address),
        45 => Some(clGetEventProfilingInfo as Address),
        46 => Some(clFlush as Address),
        47 => Some(clFinish as Address),
        48 => Some(clEnqueueReadBuffer as Address),
        49 => Some(clEnqueueWriteBuffer as Address),
        50 => Some(clEnqueueCopyBuffer as Address),
        51 => Some(clEnqueueReadImage as Address),
        52 => Some(clEnqueueWriteImage as Address),
        53 => Some(clEnqueueCopyImage as Address),
        54 => Some(clEnqueueCopyImageToBuffer as Address),
        55 => Some(clEnqueueCopyBufferToImage as Address),
        56 => Some(clEnqueueMapBuffer as Address),
        57 => Some(clEnqueueMapImage as Address),
        58 => Some(clEnqueueUnmapMemObject as Address),
        59 => Some(clEnqueueNDRangeKernel as Address),
        60 => Some(clEnqueueTask as Address),
        61 => Some(clEnqueueNativeKernel as Address),
        62 => Some(clEnqueueMarker as Address),
        63 => Some(clEnqueueWaitForEvents as Address),
        64 => Some(clEnqueueBarrier as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        66 => Some(clCreateFromGLBuffer as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        67 => Some(clCreateFromGLTexture2D as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        68 => Some(clCreateFromGLTexture3D as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        69 => Some(clCreateFromGLRenderbuffer as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        70 => Some(clGetGLObjectInfo as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        71 => Some(clGetGLTextureInfo as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        72 => Some(clEnqueueAcquireGLObjects as Address),
        #[cfg(any(feature = "cl_khr_gl_sharing", feature = "symbols"))]
        73 => Some(clEnqueueReleaseGLObjects as Address),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        76 => Some(clCreateFromD3D10BufferKHR as Address),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        77 => Some(clCreateFromD3D10Texture2DKHR as Address),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        78 => Some(clCreateFromD3D10Texture3DKHR as Address),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        79 => Some(clEnqueueAcquireD3D10ObjectsKHR as Address),
        #[cfg(feature = "cl_khr_d3d10_sharing")]
        80 => Some(clEnqueueReleaseD3D10ObjectsKHR as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        81 => Some(clSetEventCallback as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        82 => Some(clCreateSubBuffer as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        83 => Some(clSetMemObjectDestructorCallback as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        84 => Some(clCreateUserEvent as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        85 => Some(clSetUserEventStatus as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        86 => Some(clEnqueueReadBufferRect as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        87 => Some(clEnqueueWriteBufferRect as Address),
        #[cfg(any(feature = "CL_VERSION_1_1", feature = "symbols"))]
        88 => Some(clEnqueueCopyBufferRect as Address),
        #[cfg(any(feature = "cl_ext_device_fission", feature = "symbols"))]
        89 => Some(clCreateSubDevicesEXT as Address),
        #[cfg(any(feature = "cl_ext_device_fission", feature = "symbols"))]
        90 => Some(clRetainDeviceEXT as Address),
        #[cfg(any(feature = "cl_ext_device_fission", feature = "symbols"))]
        91 => Some(clReleaseDeviceEXT as Address),
        #[cfg(any(feature = "cl_khr_gl_event", feature = "symbols"))]
        92 => Some(clCreateEventFromGLsyncKHR as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        93 => Some(clCreateSubDevices as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        94 => Some(clRetainDevice as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        95 => Some(clReleaseDevice as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        96 => Some(clCreateImage as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        97 => Some(clCreateProgramWithBuiltInKernels as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        98 => Some(clCompileProgram as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        99 => Some(clLinkProgram as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        101 => Some(clGetKernelArgInfo as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        102 => Some(clEnqueueFillBuffer as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        103 => Some(clEnqueueFillImage as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        104 => Some(clEnqueueMigrateMemObjects as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        105 => Some(clEnqueueMarkerWithWaitList as Address),
        #[cfg(any(feature = "CL_VERSION_1_2", feature = "symbols"))]
        106 => Some(clEnqueueBarrierWithWaitList as Address),
        #[cfg(any(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"), feature = "symbols"))]
        108 => Some(clCreateFromGLTexture as Address),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        110 => Some(clCreateFromD3D11BufferKHR as Address),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        111 => Some(clCreateFromD3D11Texture2DKHR as Address),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        112 => Some(clCreateFromD3D11Texture3DKHR as Address),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        113 => Some(clCreateFromDX9MediaSurfaceKHR as Address),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        114 => Some(clEnqueueAcquireD3D11ObjectsKHR as Address),
        #[cfg(feature = "cl_khr_d3d11_sharing")]
        115 => Some(clEnqueueReleaseD3D11ObjectsKHR as Address),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        117 => Some(clEnqueueAcquireDX9MediaSurfacesKHR as Address),
        #[cfg(feature = "cl_khr_dx9_media_sharing")]
        118 => Some(clEnqueueReleaseDX9MediaSurfacesKHR as Address),
        #[cfg(any(feature = "cl_khr_egl_image", feature = "symbols"))]
        119 => Some(clCreateFromEGLImageKHR as Address),
        #[cfg(any(feature = "cl_khr_egl_image", feature = "symbols"))]
        120 => Some(clEnqueueAcquireEGLObjectsKHR as Address),
        #[cfg(any(feature = "cl_khr_egl_image", feature = "symbols"))]
        121 => Some(clEnqueueReleaseEGLObjectsKHR as Address),
        #[cfg(any(feature = "cl_khr_egl_event", feature = "symbols"))]
        122 => Some(clCreateEventFromEGLSyncKHR as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        123 => Some(clCreateCommandQueueWithProperties as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        124 => Some(clCreatePipe as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        125 => Some(clGetPipeInfo as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        126 => Some(clSVMAlloc as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        127 => Some(clSVMFree as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        128 => Some(clEnqueueSVMFree as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        129 => Some(clEnqueueSVMMemcpy as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        130 => Some(clEnqueueSVMMemFill as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        131 => Some(clEnqueueSVMMap as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        132 => Some(clEnqueueSVMUnmap as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        133 => Some(clCreateSamplerWithProperties as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        134 => Some(clSetKernelArgSVMPointer as Address),
        #[cfg(any(feature = "CL_VERSION_2_0", feature = "symbols"))]
        135 => Some(clSetKernelExecInfo as Address),
        #[cfg(any(feature = "cl_khr_subgroups", feature = "symbols"))]
        136 => Some(clGetKernelSubGroupInfoKHR as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        137 => Some(clCloneKernel as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        138 => Some(clCreateProgramWithIL as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        139 => Some(clEnqueueSVMMigrateMem as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        140 => Some(clGetDeviceAndHostTimer as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        141 => Some(clGetHostTimer as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        142 => Some(clGetKernelSubGroupInfo as Address),
        #[cfg(any(feature = "CL_VERSION_2_1", feature = "symbols"))]
        143 => Some(clSetDefaultDeviceCommandQueue as Address),
        #[cfg(any(feature = "CL_VERSION_2_2", feature = "symbols"))]
        144 => Some(clSetProgramReleaseCallback as Address),
        #[cfg(any(feature = "CL_VERSION_2_2", feature = "symbols"))]
        145 => Some(clSetProgramSpecializationConstant as Address),
        #[cfg(any(feature = "CL_VERSION_3_0", feature = "symbols"))]
        146 => Some(clCreateBufferWithProperties as Address),
        #[cfg(any(feature = "CL_VERSION_3_0", feature = "symbols"))]
        147 => Some(clCreateImageWithProperties as Address),
        #[cfg(any(feature = "CL_VERSION_3_0", feature = "symbols"))]
        148 => Some(clSetContextDestructorCallback as Address),
        #[cfg(any(feature = "CL_VERSION_3_1", feature = "symbols"))]
        149 => Some(clGetKernelSuggestedLocalWorkSize as Address),
        _ => None,
    }
}
