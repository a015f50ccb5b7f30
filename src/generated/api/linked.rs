// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[allow(clashing_extern_declarations)]
unsafe extern "system" {
    /// Lists the installed platforms; call it with a null array first to learn how many there are.
    ///
    /// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platforms` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_platforms` is null, or is writable for one `cl_uint`.
    #[must_use]
    pub fn clGetPlatformIDs(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
    /// Reads one fact about a platform, such as its name or version; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object. It may be null, and the implementation then decides what happens.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetPlatformInfo(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Lists a platform's devices of the given types; finding none is an error, `CL_DEVICE_NOT_FOUND`.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object. It may be null, and the implementation then decides what happens.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[must_use]
    pub fn clGetDeviceIDs(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Reads one limit, capability or name of a device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetDeviceInfo(device: cl_device_id, param_name: cl_device_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Splits a device into sub-devices, each with compute units of its own.
    ///
    /// Release what it puts in `out_devices` with `clReleaseDevice`. It can fail with `CL_DEVICE_PARTITION_FAILED`, `CL_INVALID_DEVICE`, `CL_INVALID_DEVICE_PARTITION_COUNT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `in_device` is a valid object. Its `CL_DEVICE_PARTITION_PROPERTIES` list a way to partition it.
    /// - `properties` points to a way of partitioning and its values, with that list's own end marker if it has one, followed by 0.
    /// - `out_devices` is null, or is writable for `num_devices` elements. It must be null if `num_devices` is 0.
    /// - `num_devices_ret` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCreateSubDevices(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int;
    /// Adds a reference to a sub-device; on a root device it succeeds and changes nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clRetainDevice(device: cl_device_id) -> cl_int;
    /// Drops a reference to a sub-device; on a root device it succeeds and changes nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clReleaseDevice(device: cl_device_id) -> cl_int;
    /// Makes another on-device queue the default one that kernels enqueue to.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context`, `device` and `command_queue` are valid objects.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clSetDefaultDeviceCommandQueue(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int;
    /// Samples the device's and the host's clocks at nearly the same moment, both in nanoseconds.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `device_timestamp` is writable for one `cl_ulong`.
    /// - `host_timestamp` is writable for one `cl_ulong`.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clGetDeviceAndHostTimer(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Reads the host's clock quickly, in nanoseconds, comparable to the host timestamp of `clGetDeviceAndHostTimer`.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `host_timestamp` is writable for one `cl_ulong`.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clGetHostTimer(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Creates a context over the listed devices, which all belong to one platform.
    ///
    /// Release the result with `clReleaseContext`. It can fail with `CL_DEVICE_NOT_AVAILABLE`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `properties` is null, or points to keys and their values, followed by a key of 0. An OpenGL context or a Direct3D device that it names outlives the new context and its queues.
    /// - `devices` is readable for `num_devices` elements, each of which is a valid object. With a share group of `cl_APPLE_gl_sharing` in the properties, it may be null and empty.
    /// - `pfn_notify` is `None`, or is a function that does not unwind. It may run any number of times, on several threads at once, and before the call returns.
    /// - `user_data` is null if there is no callback. Otherwise it is valid for what `pfn_notify` does with it, on any thread, until the context is destroyed, which can be after its last release.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[must_use]
    pub fn clCreateContext(properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Creates a context over a platform's devices of the given types; name the platform in the properties.
    ///
    /// Release the result with `clReleaseContext`. It can fail with `CL_DEVICE_NOT_AVAILABLE`, `CL_DEVICE_NOT_FOUND`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `properties` is null, or points to keys and their values, followed by a key of 0. An OpenGL context or a Direct3D device that it names outlives the new context and its queues.
    /// - `pfn_notify` is `None`, or is a function that does not unwind. It may run any number of times, on several threads at once, and before the call returns.
    /// - `user_data` is null if there is no callback. Otherwise it is valid for what `pfn_notify` does with it, on any thread, until the context is destroyed, which can be after its last release.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[must_use]
    pub fn clCreateContextFromType(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Adds a reference to a context, to be dropped with `clReleaseContext`.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    #[must_use]
    pub fn clRetainContext(context: cl_context) -> cl_int;
    /// Drops a reference to a context, which is freed once it has no references and no objects left.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseContext(context: cl_context) -> cl_int;
    /// Reads one fact about a context, such as its devices; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetContextInfo(context: cl_context, param_name: cl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Registers a function to run when the context is destroyed; the last one registered runs first.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html). Since OpenCL 3.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "CL_VERSION_3_0")]
    #[must_use]
    pub fn clSetContextDestructorCallback(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Creates a queue for one device from a property list; with null, an in-order host queue.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clCreateCommandQueueWithProperties(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Adds a reference to a queue, to be dropped with `clReleaseCommandQueue`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[must_use]
    pub fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Flushes a queue and drops a reference to it; do not rely on this to wait for its commands.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Reads one fact about a queue, such as its device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetCommandQueueInfo(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a buffer of `size` bytes, whose contents are undefined unless `host_ptr` supplies them.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[must_use]
    pub fn clCreateBuffer(context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a view of a part of a buffer, with the same storage; the parent cannot be a sub-buffer.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `buffer` is a valid object.
    /// - `buffer_create_info` points to what `buffer_create_type` calls for. For `CL_BUFFER_CREATE_TYPE_REGION`, that is a `cl_buffer_region`.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clCreateSubBuffer(buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image or an array of images, from a pixel format and a description of its shape.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_format` is readable for one `cl_image_format`.
    /// - `image_desc` is readable for one `cl_image_desc`.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for the whole image that `image_format` and `image_desc` describe, with the padding of every row and slice. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCreateImage(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a pipe, a queue of packets that only kernels can reach; the packet size is in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PIPE_SIZE`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clCreatePipe(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a buffer of `size` bytes, with a property list for extensions such as imported memory.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html). Since OpenCL 3.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0. If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it. An `AHardwareBuffer` that it imports has a usage that suits the device and the flags.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_3_0")]
    #[must_use]
    pub fn clCreateBufferWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image, with a property list for extensions such as imported memory.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html). Since OpenCL 3.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0. If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it. An `AHardwareBuffer` that it imports has a usage that suits the device and the flags.
    /// - `image_format` is readable for one `cl_image_format`. It must be null if the image is imported from an `AHardwareBuffer`, and only then.
    /// - `image_desc` is readable for one `cl_image_desc`. It must be null if the image is imported from an `AHardwareBuffer`, and only then.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for the whole image that `image_format` and `image_desc` describe, with the padding of every row and slice. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_3_0")]
    #[must_use]
    pub fn clCreateImageWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Adds a reference to a buffer, image or pipe, to be dropped with `clReleaseMemObject`.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    #[must_use]
    pub fn clRetainMemObject(memobj: cl_mem) -> cl_int;
    /// Drops a reference to a memory object, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseMemObject(memobj: cl_mem) -> cl_int;
    /// Lists the pixel formats usable for one shape and access, on at least one device of a context.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_image_formats` is null, or is writable for one `cl_uint`.
    #[must_use]
    pub fn clGetSupportedImageFormats(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int;
    /// Reads one fact that buffers, images and pipes all have, such as the size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetMemObjectInfo(memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads one fact that only images have, such as the width or the format; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `image` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetImageInfo(image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads one fact that only pipes have, such as the packet size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `pipe` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clGetPipeInfo(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Registers a function to run as a memory object is destroyed, when its `host_ptr` can be freed.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clSetMemObjectDestructorCallback(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Allocates memory at one address for host and devices, with size and alignment in bytes; null on failure.
    ///
    /// Release the result with `clSVMFree`. It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clSVMAlloc(context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint) -> *mut c_void;
    /// Frees shared virtual memory without waiting for commands that use it, so finish those first.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `svm_pointer` is null, or is the start of a live allocation of the same context, which is not used once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds. Each buffer that has the allocation as its storage has been released.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSVMFree(context: cl_context, svm_pointer: *mut c_void);
    /// Creates a sampler from a property list; null gives normalized coordinates, border color and nearest pixel.
    ///
    /// Release the result with `clReleaseSampler`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `sampler_properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clCreateSamplerWithProperties(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Adds a reference to a sampler, to be dropped with `clReleaseSampler`.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sampler` is a valid object.
    #[must_use]
    pub fn clRetainSampler(sampler: cl_sampler) -> cl_int;
    /// Drops a reference to a sampler, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sampler` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseSampler(sampler: cl_sampler) -> cl_int;
    /// Reads one setting of a sampler, or its context; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sampler` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetSamplerInfo(sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a program from pieces of source text, not yet compiled; lengths are in bytes, 0 for a C string.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `strings` is readable for `count` elements, each of which is a string of as many bytes as `lengths` gives for it. If that is 0 or `lengths` is null, the string ends in NUL, which an empty `str` does not.
    /// - `lengths` is null, or is readable for `count` elements.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[must_use]
    pub fn clCreateProgramWithSource(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Creates a program from one saved binary per device, of lengths in bytes; it must still be built.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_BINARY`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device_list` is readable for `num_devices` elements, each of which is a valid object.
    /// - `lengths` is readable for `num_devices` elements.
    /// - `binaries` is readable for `num_devices` elements, each of which is readable for as many bytes as `lengths` gives for it. The driver parses and runs this code, so it comes from a source that you trust.
    /// - `binary_status` is null, or is writable for `num_devices` elements.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[must_use]
    pub fn clCreateProgramWithBinary(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program;
    /// Creates a program from kernels that come with the devices, their names separated by semicolons.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device_list` is readable for `num_devices` elements, each of which is a valid object.
    /// - `kernel_names` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCreateProgramWithBuiltInKernels(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program;
    /// Creates a program from a SPIR-V module or other IL, still to be built; the length is in bytes.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `il` is readable for `length` bytes. The driver parses and runs this code, so it comes from a source that you trust.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clCreateProgramWithIL(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Adds a reference to a program, to be dropped with `clReleaseProgram`.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    #[must_use]
    pub fn clRetainProgram(program: cl_program) -> cl_int;
    /// Drops a reference to a program, which is freed once it has no references and no kernels left.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseProgram(program: cl_program) -> cl_int;
    /// Compiles and links a program for its devices; on failure, `CL_PROGRAM_BUILD_LOG` says why.
    ///
    /// It can fail with `CL_BUILD_PROGRAM_FAILURE`, `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_BINARY`, `CL_INVALID_BUILD_OPTIONS`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `device_list` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
    /// - `options` is null, or points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `pfn_notify` is `None`, or is a function that does not unwind. It runs once, on any thread, when the build ends, which may be before the call returns. If the call fails, it may or may not run.
    /// - `user_data` is null if there is no callback. Otherwise it is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[must_use]
    pub fn clBuildProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Compiles a program without linking it, optionally with other programs as its headers.
    ///
    /// It can fail with `CL_COMPILER_NOT_AVAILABLE`, `CL_COMPILE_PROGRAM_FAILURE`, `CL_INVALID_COMPILER_OPTIONS`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `device_list` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
    /// - `options` is null, or points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `input_headers` is null if `num_input_headers` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_input_headers` elements, each of which is a valid object.
    /// - `header_include_names` is null if `num_input_headers` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_input_headers` elements, each of which is a string that ends in NUL.
    /// - `pfn_notify` is `None`, or is a function that does not unwind. It runs once, on any thread, when the build ends, which may be before the call returns. If the call fails, it may or may not run.
    /// - `user_data` is null if there is no callback. Otherwise it is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clCompileProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Links compiled programs into a new one, which can be non-null, and need releasing, even on failure.
    ///
    /// Release the result with `clReleaseProgram`. A result that is not null must be released even if it comes with an error. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_LINKER_OPTIONS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_LINKER_NOT_AVAILABLE`, `CL_LINK_PROGRAM_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device_list` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
    /// - `options` is null, or points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `input_programs` is readable for `num_input_programs` elements, each of which is a valid object.
    /// - `pfn_notify` is `None`, or is a function that does not unwind. It runs once, on any thread, when the build ends, which may be before the call returns. If the call fails, it may or may not run.
    /// - `user_data` is null if there is no callback. Otherwise it is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clLinkProgram(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program;
    /// Registers a function to run after a program's global destructors; only 2.2 devices must support it.
    ///
    /// It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html). Since OpenCL 2.2. Deprecated since OpenCL 3.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "CL_VERSION_2_2")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_3_0"), deprecated = "since OpenCL 3.0")]
    #[must_use]
    pub fn clSetProgramReleaseCallback(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Sets a SPIR-V specialization constant for later builds; the size is in bytes, 1 for a boolean.
    ///
    /// It can fail with `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_SPEC_ID`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html). Since OpenCL 2.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `spec_value` is readable for `spec_size` bytes.
    #[cfg(feature = "CL_VERSION_2_2")]
    #[must_use]
    pub fn clSetProgramSpecializationConstant(program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void) -> cl_int;
    /// Hints that a platform can free its compiler's resources; the next build loads it again.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;
    /// Reads one fact about a program, such as its binaries or kernel names; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses. For `CL_PROGRAM_BINARIES` the caller fills it with pointers, each of which is null or writable for as many bytes as `CL_PROGRAM_BINARY_SIZES` gives for its device.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetProgramInfo(program: cl_program, param_name: cl_program_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads the log, status or options of a program's last build for one device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` and `device` are valid objects.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetProgramBuildInfo(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a kernel from the `__kernel` function of the given name in a built program.
    ///
    /// Release the result with `clReleaseKernel`. It can fail with `CL_INVALID_KERNEL_DEFINITION`, `CL_INVALID_KERNEL_NAME`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `kernel_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[must_use]
    pub fn clCreateKernel(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Creates a kernel for each `__kernel` function of a built program; release every one.
    ///
    /// Release what it puts in `kernels` with `clReleaseKernel`. It can fail with `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `kernels` is null, or is writable for `num_kernels` elements. It must be null if `num_kernels` is 0.
    /// - `num_kernels_ret` is null, or is writable for one `cl_uint`.
    #[must_use]
    pub fn clCreateKernelsInProgram(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int;
    /// Copies a kernel with its current arguments, such as for another thread; one thread at a time per kernel.
    ///
    /// Release the result with `clReleaseKernel`. It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `source_kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clCloneKernel(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Adds a reference to a kernel, to be dropped with `clReleaseKernel`.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    #[must_use]
    pub fn clRetainKernel(kernel: cl_kernel) -> cl_int;
    /// Drops a reference to a kernel, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseKernel(kernel: cl_kernel) -> cl_int;
    /// Sets an argument to the `arg_size` bytes at `arg_value` (a buffer's are its `cl_mem`); one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_KERNEL`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_SAMPLER`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is readable for `arg_size` bytes. For a `local` argument it is null, and `arg_size` is the size of the local memory. The bytes have the argument's type, in the byte order that the device expects. For a buffer, an image or a sampler they are the handle, so pass the handle's address. A null pointer also sets a buffer argument to null. The kernel does not retain an object, so keep it alive until each launch with it has been enqueued.
    #[must_use]
    pub fn clSetKernelArg(kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void) -> cl_int;
    /// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is an address in a live SVM or USM allocation. No source says whether it may be null. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clSetKernelArgSVMPointer(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// Declares what a kernel reaches besides its arguments, such as SVM; one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `param_value` is null if `param_value_size` is 0, which an empty slice's pointer is not. Otherwise it is readable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses. Any pointers in it stay valid until each launch with them has completed.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clSetKernelExecInfo(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// Reads one fact about a kernel that holds on every device, such as its name; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetKernelInfo(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads how one argument was declared; build the program from source with `-cl-kernel-arg-info` first.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clGetKernelArgInfo(kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads a kernel's work-group limits or memory use on one device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `device` is a valid object. It may be null if the kernel has only one device.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetKernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads how a kernel's work-groups divide into sub-groups on one device; some queries take an input.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `device` is a valid object. It may be null if the kernel has only one device.
    /// - `input_value` is null, or is readable for `input_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clGetKernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Blocks the calling thread until each listed event has completed or failed; an empty list is an error.
    ///
    /// It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event_list` is readable for `num_events` elements, each of which is a valid object.
    #[must_use]
    pub fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Reads one fact about an event, such as its status; polling it does not synchronize memory.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetEventInfo(event: cl_event, param_name: cl_event_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates an event that the host completes, with `clSetUserEventStatus`, to hold commands back.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event;
    /// Adds a reference to an event, to be dropped with `clReleaseEvent`.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    #[must_use]
    pub fn clRetainEvent(event: cl_event) -> cl_int;
    /// Drops a reference to an event without stopping its command; every event that a call returns needs this.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[must_use]
    pub fn clReleaseEvent(event: cl_event) -> cl_int;
    /// Completes a user event, once only; a negative status aborts the commands that wait on it.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;
    /// Registers a function, which must not block, to run on any thread when an event reaches a status.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the event reaches the status or its command fails, which may be before the call returns.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clSetEventCallback(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Reads a timestamp of a finished command, in nanoseconds; its queue needs `CL_QUEUE_PROFILING_ENABLE`.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_PROFILING_INFO_NOT_AVAILABLE`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[must_use]
    pub fn clGetEventProfilingInfo(event: cl_event, param_name: cl_profiling_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Submits a queue's commands to the device, without waiting for them to finish.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[must_use]
    pub fn clFlush(command_queue: cl_command_queue) -> cl_int;
    /// Blocks the calling thread until everything enqueued so far on a queue has finished.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[must_use]
    pub fn clFinish(command_queue: cl_command_queue) -> cl_int;
    /// Enqueues a copy from a buffer to the host, with offset and size in bytes; leave `ptr` alone until it is done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `buffer` are valid objects.
    /// - `ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueReadBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a block copy from a buffer to the host; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `buffer` are valid objects.
    /// - `buffer_origin` is readable for 3 elements.
    /// - `host_origin` is readable for 3 elements.
    /// - `region` is readable for 3 elements.
    /// - `ptr` is writable for `(host_origin[2] + region[2] - 1) * host_slice_pitch + (host_origin[1] + region[1] - 1) * host_row_pitch + host_origin[0] + region[0]` bytes, where a pitch of 0 stands for tightly packed rows or slices. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clEnqueueReadBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy from the host to a buffer, with offset and size in bytes; leave `ptr` intact until it is done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `buffer` are valid objects.
    /// - `ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueWriteBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: usize, size: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a block copy from the host to a buffer; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `buffer` are valid objects.
    /// - `buffer_origin` is readable for 3 elements.
    /// - `host_origin` is readable for 3 elements.
    /// - `region` is readable for 3 elements.
    /// - `ptr` is readable for `(host_origin[2] + region[2] - 1) * host_slice_pitch + (host_origin[1] + region[1] - 1) * host_row_pitch + host_origin[0] + region[0]` bytes, where a pitch of 0 stands for tightly packed rows or slices. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clEnqueueWriteBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const usize, host_origin: *const usize, region: *const usize, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a fill with a repeated pattern; offset and size are in bytes, and multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `buffer` are valid objects.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueFillBuffer(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_buffer` and `dst_buffer` are valid objects.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueCopyBuffer(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_buffer` and `dst_buffer` are valid objects.
    /// - `src_origin` is readable for 3 elements.
    /// - `dst_origin` is readable for 3 elements.
    /// - `region` is readable for 3 elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_1")]
    #[must_use]
    pub fn clEnqueueCopyBufferRect(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy from an image to the host; origin and region are in pixels, pitches in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `image` are valid objects.
    /// - `origin` is readable for 3 elements, or 4 if `image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `ptr` is writable for `region` pixels of `image`, whose rows are `row_pitch` bytes apart and whose slices or layers `slice_pitch`, where a pitch of 0 stands for tightly packed ones. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueReadImage(command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const usize, region: *const usize, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy from the host to an image; origin and region are in pixels, pitches in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `image` are valid objects.
    /// - `origin` is readable for 3 elements, or 4 if `image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `ptr` is readable for `region` pixels of `image`, whose rows are `input_row_pitch` bytes apart and whose slices or layers `input_slice_pitch`, where a pitch of 0 stands for tightly packed ones. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueWriteImage(command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const usize, region: *const usize, input_row_pitch: usize, input_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `image` are valid objects.
    /// - `fill_color` is readable for a color for `image`. It is four floats, or four 32-bit integers if the channels are unnormalized integers. For the channel order `CL_DEPTH` it is one float.
    /// - `origin` is readable for 3 elements, or 4 if `image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueFillImage(command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy between images of one format; origins and region are in pixels.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_image` and `dst_image` are valid objects.
    /// - `src_origin` is readable for 3 elements, or 4 if `src_image` is a mipmapped 2D array or 3D image.
    /// - `dst_origin` is readable for 3 elements, or 4 if `dst_image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueCopyImage(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_image` and `dst_buffer` are valid objects.
    /// - `src_origin` is readable for 3 elements, or 4 if `src_image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueCopyImageToBuffer(command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_buffer` and `dst_image` are valid objects.
    /// - `dst_origin` is readable for 3 elements, or 4 if `dst_image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueCopyBufferToImage(command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a mapping for the host, with offset and size in bytes; use the pointer only once it is done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `buffer` are valid objects.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    /// - The result is used for at most `size` bytes, and only from when the command completes until it is unmapped or `buffer` is destroyed, which its last release can do. It is written only if the flags ask for writing. If they invalidate the region, it is written before it is read.
    #[must_use]
    pub fn clEnqueueMapBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Enqueues a mapping of a region, in pixels, for the host; step by the pitches it reports, in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `image` are valid objects.
    /// - `origin` is readable for 3 elements, or 4 if `image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `image_row_pitch` is writable for one `usize`.
    /// - `image_slice_pitch` is writable for one `usize`. It may be null, except for a 3D image or an image array.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    /// - The result is used for at most the region, with the pitches that the call gives, and only from when the command completes until it is unmapped or `image` is destroyed, which its last release can do. It is written only if the flags ask for writing. If they invalidate the region, it is written before it is read.
    #[must_use]
    pub fn clEnqueueMapImage(command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const usize, region: *const usize, image_row_pitch: *mut usize, image_slice_pitch: *mut usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Enqueues the end of a mapping, which hands the host's writes back; the pointer is then invalid.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `memobj` are valid objects.
    /// - `mapped_ptr` is the start of a live mapping, which the host does not use again.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueUnmapMemObject(command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is readable for `num_mem_objects` elements, each of which is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueMigrateMemObjects(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a kernel over a grid; the global size counts work-items, not work-groups.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `kernel` is a valid object. The objects and pointers that were set as its arguments are still valid, since a kernel does not retain them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
    /// - `global_work_offset` is null, or is readable for `work_dim` elements.
    /// - `global_work_size` is readable for `work_dim` elements. From OpenCL 2.1 it may be null, and no work-item then runs.
    /// - `local_work_size` is null, or is readable for `work_dim` elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueNDRangeKernel(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a host function with a copy of its arguments; the device needs `CL_EXEC_NATIVE_KERNEL`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object. Its device has `CL_EXEC_NATIVE_KERNEL` in its `CL_DEVICE_EXECUTION_CAPABILITIES`.
    /// - `user_func` is a function that does not unwind. It runs at most once, on any thread, as the command, which may be before the call returns.
    /// - `args` is null if `cb_args` is 0, which an empty slice's pointer is not. Otherwise it is readable for `cb_args` bytes.
    /// - `mem_list` is null if `num_mem_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_mem_objects` elements, each of which is a valid object.
    /// - `args_mem_loc` is null if `num_mem_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_mem_objects` elements, each of which is the address of a pointer-sized place inside `args`. In the copy that the function gets, the driver puts a pointer to the matching buffer's memory in each place.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[must_use]
    pub fn clEnqueueNativeKernel(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues an event that completes after the listed ones or, with none, after all earlier commands.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueMarkerWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Holds later commands back until the listed events or, with none, all earlier commands are done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clEnqueueBarrierWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_pointers` is null if `num_svm_pointers` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_svm_pointers` elements, each of which is the start of a live allocation of the same context, which is not used once it is freed. Each buffer that has the allocation as its storage has been released.
    /// - `pfn_free_func` is `None`, or is a function that does not unwind. It runs at most once, on any thread, as the command, which may be before the call returns. It frees the pointers in place of the driver, so they may then be of any allocator.
    /// - `user_data` is null, or is valid for what `pfn_free_func` does with it, on any thread, until the callback has returned.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMFree(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy of `size` bytes between addresses in SVM or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_copy` is true, that can be after the call returns. It does not overlap the source. Either may be in an allocation that only the device can reach.
    /// - `src_ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_copy` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMMemcpy(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMMemFill(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the start of host access to `size` bytes of SVM, as the coarse-grained kind requires.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is the address of `size` bytes in a live SVM or USM allocation. The host uses it only from when the command completes until it is unmapped, and writes it only if the flags ask for writing.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMMap(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the end of the host access that `clEnqueueSVMMap` began, so that kernels can use the memory.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html). Since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is the start of a live mapping, which the host does not use again.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_2_0")]
    #[must_use]
    pub fn clEnqueueSVMUnmap(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a move of SVM to a device or the host; sizes are in bytes, 0 for a whole allocation.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html). Since OpenCL 2.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_pointers` is readable for `num_svm_pointers` elements, each of which is an address in a live SVM or USM allocation.
    /// - `sizes` is null, or is readable for `num_svm_pointers` elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "CL_VERSION_2_1")]
    #[must_use]
    pub fn clEnqueueSVMMigrateMem(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html). Since OpenCL 3.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `kernel` are valid objects.
    /// - `global_work_offset` is null, or is readable for `work_dim` elements.
    /// - `global_work_size` is readable for `work_dim` elements.
    /// - `suggested_local_work_size` is writable for `work_dim` elements.
    #[cfg(feature = "CL_VERSION_3_1")]
    #[must_use]
    pub fn clGetKernelSuggestedLocalWorkSize(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int;
    /// Looks up a platform's extension function by name; a non-null result is no proof of support.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
    #[cfg(feature = "CL_VERSION_1_2")]
    #[must_use]
    pub fn clGetExtensionFunctionAddressForPlatform(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
    /// Turns flags of an existing queue on or off; only OpenCL 1.0 devices have to support it.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_OPERATION`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html). Since OpenCL 1.0. Deprecated since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `old_properties` is null, or is writable for one `cl_command_queue_properties`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_1"), deprecated = "since OpenCL 1.1")]
    #[must_use]
    pub fn clSetCommandQueueProperty(command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int;
    /// Creates a two-dimensional image; its extent is in pixels and its row pitch in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_format` is readable for one `cl_image_format`.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for the whole image that `image_format`, `image_width`, `image_height` and `image_row_pitch` describe, with the padding of every row and slice. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clCreateImage2D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a three-dimensional image of depth 2 or more; its extent is in pixels, its pitches in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_format` is readable for one `cl_image_format`.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for the whole image that `image_format`, `image_width`, `image_height`, `image_depth`, `image_row_pitch` and `image_slice_pitch` describe, with the padding of every row and slice. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clCreateImage3D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues an event that completes after all earlier commands of the queue, and holds nothing back.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event` is writable for one `cl_event`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clEnqueueMarker(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int;
    /// Holds a queue's later commands back until the listed events are done; the host does not wait.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event_list` is readable for `num_events` elements, each of which is a valid object.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clEnqueueWaitForEvents(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Holds a queue's later commands back until all its earlier ones have finished.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
    /// Hints that the compiler's resources can be freed; through an ICD loader it does nothing.
    ///
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Only the [conditions of every call](crate#safety) apply.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clUnloadCompiler() -> cl_int;
    /// Looks up an extension function by name alone, which is ambiguous where there are several platforms.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    #[must_use]
    pub fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void;
    /// Creates a queue through which the host sends commands to one device, configured by flag bits.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    #[must_use]
    pub fn clCreateCommandQueue(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Creates a sampler from its three settings: kind of coordinates, addressing and filter.
    ///
    /// Release the result with `clReleaseSampler`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    #[must_use]
    pub fn clCreateSampler(context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Enqueues a kernel to run once, as a single work-item.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `kernel` is a valid object. The objects and pointers that were set as its arguments are still valid, since a kernel does not retain them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    #[must_use]
    pub fn clEnqueueTask(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}
