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
    #[cfg(feature = "link")]
    pub fn clGetPlatformIDs(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
    /// Reads one fact about a platform, such as its name or version; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object. It may be null, and the implementation then decides what happens.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetPlatformInfo(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Lists a platform's devices of the given types; finding none is an error, `CL_DEVICE_NOT_FOUND`.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object. It may be null, and the implementation then decides what happens.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    pub fn clGetDeviceIDs(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Reads one limit, capability or name of a device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCreateSubDevices(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int;
    /// Adds a reference to a sub-device; on a root device it succeeds and changes nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clRetainDevice(device: cl_device_id) -> cl_int;
    /// Drops a reference to a sub-device; on a root device it succeeds and changes nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clReleaseDevice(device: cl_device_id) -> cl_int;
    /// Makes another on-device queue the default one that kernels enqueue to.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context`, `device` and `command_queue` are valid objects.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clSetDefaultDeviceCommandQueue(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int;
    /// Samples the device's and the host's clocks at nearly the same moment, both in nanoseconds.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `device_timestamp` is writable for one `cl_ulong`.
    /// - `host_timestamp` is writable for one `cl_ulong`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clGetDeviceAndHostTimer(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int;
    /// Reads the host's clock quickly, in nanoseconds, comparable to the host timestamp of `clGetDeviceAndHostTimer`.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `host_timestamp` is writable for one `cl_ulong`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    pub fn clCreateContextFromType(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context;
    /// Adds a reference to a context, to be dropped with `clReleaseContext`.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainContext(context: cl_context) -> cl_int;
    /// Drops a reference to a context, which is freed once it has no references and no objects left.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    pub fn clReleaseContext(context: cl_context) -> cl_int;
    /// Reads one fact about a context, such as its devices; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetContextInfo(context: cl_context, param_name: cl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Registers a function to run when the context is destroyed; the last one registered runs first.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html). Since OpenCL 3.0.
    /// **A loader may lack it**, if older than 3.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_0")]
    pub fn clSetContextDestructorCallback(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Creates a queue for one device from a property list; with null, an in-order host queue.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clCreateCommandQueueWithProperties(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Adds a reference to a queue, to be dropped with `clReleaseCommandQueue`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Flushes a queue and drops a reference to it; do not rely on this to wait for its commands.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    pub fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// Reads one fact about a queue, such as its device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetCommandQueueInfo(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a buffer of `size` bytes, whose contents are undefined unless `host_ptr` supplies them.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    pub fn clCreateBuffer(context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a view of a part of a buffer, with the same storage; the parent cannot be a sub-buffer.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `buffer` is a valid object.
    /// - `buffer_create_info` points to what `buffer_create_type` calls for. For `CL_BUFFER_CREATE_TYPE_REGION`, that is a `cl_buffer_region`.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCreateImage(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a pipe, a queue of packets that only kernels can reach; the packet size is in bytes.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PIPE_SIZE`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clCreatePipe(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a buffer of `size` bytes, with a property list for extensions such as imported memory.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html). Since OpenCL 3.0.
    /// **A loader may lack it**, if older than 3.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0. If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it. An `AHardwareBuffer` that it imports has a usage that suits the device and the flags.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_0")]
    pub fn clCreateBufferWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image, with a property list for extensions such as imported memory.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html). Since OpenCL 3.0.
    /// **A loader may lack it**, if older than 3.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0. If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it. An `AHardwareBuffer` that it imports has a usage that suits the device and the flags.
    /// - `image_format` is readable for one `cl_image_format`. It must be null if the image is imported from an `AHardwareBuffer`, and only then.
    /// - `image_desc` is readable for one `cl_image_desc`. It must be null if the image is imported from an `AHardwareBuffer`, and only then.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for the whole image that `image_format` and `image_desc` describe, with the padding of every row and slice. It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_0")]
    pub fn clCreateImageWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Adds a reference to a buffer, image or pipe, to be dropped with `clReleaseMemObject`.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainMemObject(memobj: cl_mem) -> cl_int;
    /// Drops a reference to a memory object, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    pub fn clReleaseMemObject(memobj: cl_mem) -> cl_int;
    /// Lists the pixel formats usable for one shape and access, on at least one device of a context.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_image_formats` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    pub fn clGetSupportedImageFormats(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int;
    /// Reads one fact that buffers, images and pipes all have, such as the size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetMemObjectInfo(memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads one fact that only images have, such as the width or the format; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `image` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetImageInfo(image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads one fact that only pipes have, such as the packet size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `pipe` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clGetPipeInfo(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Registers a function to run as a memory object is destroyed, when its `host_ptr` can be freed.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clSetMemObjectDestructorCallback(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Allocates memory at one address for host and devices, with size and alignment in bytes; null on failure.
    ///
    /// Release the result with `clSVMFree`. It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSVMAlloc(context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint) -> *mut c_void;
    /// Frees shared virtual memory without waiting for commands that use it, so finish those first.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `svm_pointer` is null, or is the start of a live allocation of the same context, which is not used once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds. Each buffer that has the allocation as its storage has been released.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSVMFree(context: cl_context, svm_pointer: *mut c_void);
    /// Creates a sampler from a property list; null gives normalized coordinates, border color and nearest pixel.
    ///
    /// Release the result with `clReleaseSampler`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `sampler_properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clCreateSamplerWithProperties(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler;
    /// Adds a reference to a sampler, to be dropped with `clReleaseSampler`.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sampler` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainSampler(sampler: cl_sampler) -> cl_int;
    /// Drops a reference to a sampler, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sampler` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    pub fn clReleaseSampler(sampler: cl_sampler) -> cl_int;
    /// Reads one setting of a sampler, or its context; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sampler` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clCreateProgramWithBuiltInKernels(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program;
    /// Creates a program from a SPIR-V module or other IL, still to be built; the length is in bytes.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `il` is readable for `length` bytes. The driver parses and runs this code, so it comes from a source that you trust.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clCreateProgramWithIL(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Adds a reference to a program, to be dropped with `clReleaseProgram`.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainProgram(program: cl_program) -> cl_int;
    /// Drops a reference to a program, which is freed once it has no references and no kernels left.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clLinkProgram(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program;
    /// Registers a function to run after a program's global destructors; only 2.2 devices must support it.
    ///
    /// It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html). Since OpenCL 2.2. Deprecated since OpenCL 3.0.
    /// **A loader may lack it**, if older than 2.2. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_2")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_3_0"), deprecated = "since OpenCL 3.0")]
    pub fn clSetProgramReleaseCallback(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Sets a SPIR-V specialization constant for later builds; the size is in bytes, 1 for a boolean.
    ///
    /// It can fail with `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_SPEC_ID`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html). Since OpenCL 2.2.
    /// **A loader may lack it**, if older than 2.2. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `spec_value` is readable for `spec_size` bytes.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_2")]
    pub fn clSetProgramSpecializationConstant(program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void) -> cl_int;
    /// Hints that a platform can free its compiler's resources; the next build loads it again.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;
    /// Reads one fact about a program, such as its binaries or kernel names; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses. For `CL_PROGRAM_BINARIES` the caller fills it with pointers, each of which is null or writable for as many bytes as `CL_PROGRAM_BINARY_SIZES` gives for its device.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetProgramInfo(program: cl_program, param_name: cl_program_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads the log, status or options of a program's last build for one device; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` and `device` are valid objects.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetProgramBuildInfo(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a kernel from the `__kernel` function of the given name in a built program.
    ///
    /// Release the result with `clReleaseKernel`. It can fail with `CL_INVALID_KERNEL_DEFINITION`, `CL_INVALID_KERNEL_NAME`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `kernel_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    pub fn clCreateKernel(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Creates a kernel for each `__kernel` function of a built program; release every one.
    ///
    /// Release what it puts in `kernels` with `clReleaseKernel`. It can fail with `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `kernels` is null, or is writable for `num_kernels` elements. It must be null if `num_kernels` is 0.
    /// - `num_kernels_ret` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    pub fn clCreateKernelsInProgram(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int;
    /// Copies a kernel with its current arguments, such as for another thread; one thread at a time per kernel.
    ///
    /// Release the result with `clReleaseKernel`. It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `source_kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clCloneKernel(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel;
    /// Adds a reference to a kernel, to be dropped with `clReleaseKernel`.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainKernel(kernel: cl_kernel) -> cl_int;
    /// Drops a reference to a kernel, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    pub fn clReleaseKernel(kernel: cl_kernel) -> cl_int;
    /// Sets an argument to the `arg_size` bytes at `arg_value` (a buffer's are its `cl_mem`); one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_KERNEL`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_SAMPLER`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is readable for `arg_size` bytes. For a `local` argument it is null, and `arg_size` is the size of the local memory. The bytes have the argument's type, in the byte order that the device expects. For a buffer, an image or a sampler they are the handle, so pass the handle's address. A null pointer also sets a buffer argument to null. The kernel does not retain an object, so keep it alive until each launch with it has been enqueued.
    #[cfg(feature = "link")]
    pub fn clSetKernelArg(kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void) -> cl_int;
    /// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is an address in a live SVM or USM allocation. No source says whether it may be null. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSetKernelArgSVMPointer(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// Declares what a kernel reaches besides its arguments, such as SVM; one thread at a time per kernel.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `param_value` is null if `param_value_size` is 0, which an empty slice's pointer is not. Otherwise it is readable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses. Any pointers in it stay valid until each launch with them has completed.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clSetKernelExecInfo(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// Reads one fact about a kernel that holds on every device, such as its name; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetKernelInfo(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads how one argument was declared; build the program from source with `-cl-kernel-arg-info` first.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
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
    #[cfg(feature = "link")]
    pub fn clGetKernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads how a kernel's work-groups divide into sub-groups on one device; some queries take an input.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `device` is a valid object. It may be null if the kernel has only one device.
    /// - `input_value` is null, or is readable for `input_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clGetKernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Blocks the calling thread until each listed event has completed or failed; an empty list is an error.
    ///
    /// It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event_list` is readable for `num_events` elements, each of which is a valid object.
    #[cfg(feature = "link")]
    pub fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Reads one fact about an event, such as its status; polling it does not synchronize memory.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetEventInfo(event: cl_event, param_name: cl_event_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates an event that the host completes, with `clSetUserEventStatus`, to hold commands back.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event;
    /// Adds a reference to an event, to be dropped with `clReleaseEvent`.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    #[cfg(feature = "link")]
    pub fn clRetainEvent(event: cl_event) -> cl_int;
    /// Drops a reference to an event without stopping its command; every event that a call returns needs this.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    pub fn clReleaseEvent(event: cl_event) -> cl_int;
    /// Completes a user event, once only; a negative status aborts the commands that wait on it.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;
    /// Registers a function, which must not block, to run on any thread when an event reaches a status.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html). Since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the event reaches the status or its command fails, which may be before the call returns.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
    pub fn clSetEventCallback(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Reads a timestamp of a finished command, in nanoseconds; its queue needs `CL_QUEUE_PROFILING_ENABLE`.
    ///
    /// It can fail with `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_PROFILING_INFO_NOT_AVAILABLE`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    pub fn clGetEventProfilingInfo(event: cl_event, param_name: cl_profiling_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Submits a queue's commands to the device, without waiting for them to finish.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[cfg(feature = "link")]
    pub fn clFlush(command_queue: cl_command_queue) -> cl_int;
    /// Blocks the calling thread until everything enqueued so far on a queue has finished.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueFillBuffer(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html). Since OpenCL 1.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_buffer` and `dst_buffer` are valid objects.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_1")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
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
    #[cfg(feature = "link")]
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
    #[cfg(feature = "link")]
    pub fn clEnqueueNativeKernel(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues an event that completes after the listed ones or, with none, after all earlier commands.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueMarkerWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Holds later commands back until the listed events or, with none, all earlier commands are done.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clEnqueueBarrierWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_pointers` is null if `num_svm_pointers` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_svm_pointers` elements, each of which is the start of a live allocation of the same context, which is not used once it is freed. Each buffer that has the allocation as its storage has been released.
    /// - `pfn_free_func` is `None`, or is a function that does not unwind. It runs at most once, on any thread, as the command, which may be before the call returns. It frees the pointers in place of the driver, so they may then be of any allocator.
    /// - `user_data` is null, or is valid for what `pfn_free_func` does with it, on any thread, until the callback has returned.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMFree(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy of `size` bytes between addresses in SVM or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_copy` is true, that can be after the call returns. It does not overlap the source. Either may be in an allocation that only the device can reach.
    /// - `src_ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_copy` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMMemcpy(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMMemFill(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the start of host access to `size` bytes of SVM, as the coarse-grained kind requires.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is the address of `size` bytes in a live SVM or USM allocation. The host uses it only from when the command completes until it is unmapped, and writes it only if the flags ask for writing.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMMap(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the end of the host access that `clEnqueueSVMMap` began, so that kernels can use the memory.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html). Since OpenCL 2.0.
    /// **A loader may lack it**, if older than 2.0. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is the start of a live mapping, which the host does not use again.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_0")]
    pub fn clEnqueueSVMUnmap(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a move of SVM to a device or the host; sizes are in bytes, 0 for a whole allocation.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html). Since OpenCL 2.1.
    /// **A loader may lack it**, if older than 2.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_pointers` is readable for `num_svm_pointers` elements, each of which is an address in a live SVM or USM allocation.
    /// - `sizes` is null, or is readable for `num_svm_pointers` elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub fn clEnqueueSVMMigrateMem(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html). Since OpenCL 3.1.
    /// **A loader may lack it**, if older than 3.1. With `api` and `dynamic`, the program still starts.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `kernel` are valid objects.
    /// - `global_work_offset` is null, or is readable for `work_dim` elements.
    /// - `global_work_size` is readable for `work_dim` elements.
    /// - `suggested_local_work_size` is writable for `work_dim` elements.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_3_1")]
    pub fn clGetKernelSuggestedLocalWorkSize(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int;
    /// Looks up a platform's extension function by name; a non-null result is no proof of support.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html). Since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
    #[cfg(feature = "link")]
    #[cfg(feature = "CL_VERSION_1_2")]
    pub fn clGetExtensionFunctionAddressForPlatform(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
    /// Turns flags of an existing queue on or off; only OpenCL 1.0 devices have to support it.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_OPERATION`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html). Since OpenCL 1.0. Deprecated since OpenCL 1.1.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `old_properties` is null, or is writable for one `cl_command_queue_properties`.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_1"), deprecated = "since OpenCL 1.1")]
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
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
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
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clCreateImage3D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues an event that completes after all earlier commands of the queue, and holds nothing back.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event` is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clEnqueueMarker(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int;
    /// Holds a queue's later commands back until the listed events are done; the host does not wait.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `event_list` is readable for `num_events` elements, each of which is a valid object.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clEnqueueWaitForEvents(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// Holds a queue's later commands back until all its earlier ones have finished.
    ///
    /// It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
    /// Hints that the compiler's resources can be freed; through an ICD loader it does nothing.
    ///
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Only the [conditions of every call](crate#safety) apply.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clUnloadCompiler() -> cl_int;
    /// Looks up an extension function by name alone, which is ambiguous where there are several platforms.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html). Since OpenCL 1.0. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void;
    /// Creates a queue through which the host sends commands to one device, configured by flag bits.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    pub fn clCreateCommandQueue(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Creates a sampler from its three settings: kind of coordinates, addressing and filter.
    ///
    /// Release the result with `clReleaseSampler`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html). Since OpenCL 1.0. Deprecated since OpenCL 2.0.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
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
    #[cfg(feature = "link")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
    pub fn clEnqueueTask(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Creates an empty command buffer for the given queues, ready to record.
    ///
    /// Release the result with `clReleaseCommandBufferKHR`. It can fail with `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `queues` is readable for `num_queues` elements, each of which is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCreateCommandBufferKHR(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr;
    /// Ends recording for good, so that the commands can run once all arguments are set; one thread at a time.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinalizeCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object. No other thread uses this command buffer during the call.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clFinalizeCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// Adds a reference to a command buffer, to be dropped with `clReleaseCommandBufferKHR`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clRetainCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// Drops a reference to a command buffer, which is freed once none is left and it has stopped running.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clReleaseCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// Enqueues one run of a command buffer in the executable state, on its own queues or on compatible ones.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCommandBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `queues` is null if `num_queues` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_queues` elements, each of which is a valid object.
    /// - `command_buffer` is a valid object. Each of its earlier runs has completed or is ordered before this one, unless it was created with `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`. What its commands were recorded with is still valid.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clEnqueueCommandBufferKHR(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Records a barrier: later commands wait for the listed sync points or, with none, for all earlier ones.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandBarrierWithWaitListKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandBarrierWithWaitListKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer`, `src_buffer` and `dst_buffer` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferRectKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer`, `src_buffer` and `dst_buffer` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `src_origin` is readable for 3 elements.
    /// - `dst_origin` is readable for 3 elements.
    /// - `region` is readable for 3 elements.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyBufferRectKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferToImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer`, `src_buffer` and `dst_image` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `dst_origin` is readable for 3 elements, or 4 if `dst_image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyBufferToImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a copy between images of one format; origins and region are in pixels.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer`, `src_image` and `dst_image` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `src_origin` is readable for 3 elements, or 4 if `src_image` is a mipmapped 2D array or 3D image.
    /// - `dst_origin` is readable for 3 elements, or 4 if `dst_image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const usize, dst_origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageToBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer`, `src_image` and `dst_buffer` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `src_origin` is readable for 3 elements, or 4 if `src_image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandCopyImageToBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const usize, region: *const usize, dst_offset: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a fill with a repeated pattern; offset and size are in bytes, and multiples of `pattern_size`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillBufferKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` and `buffer` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandFillBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillImageKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` and `image` are valid objects.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `fill_color` is readable for a color for `image`. It is four floats, or four 32-bit integers if the channels are unnormalized integers. For the channel order `CL_DEPTH` it is one float.
    /// - `origin` is readable for 3 elements, or 4 if `image` is a mipmapped 2D array or 3D image.
    /// - `region` is readable for 3 elements.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandFillImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a kernel run with the arguments as they are now, but does not keep their objects alive.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandNDRangeKernelKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `kernel` is a valid object. The objects and pointers that were set as its arguments stay valid until the command buffer is released or an update replaces them, since neither a kernel nor a command buffer retains them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
    /// - `global_work_offset` is null, or is readable for `work_dim` elements.
    /// - `global_work_size` is readable for `work_dim` elements. From OpenCL 2.1 it may be null, and no work-item then runs.
    /// - `local_work_size` is null, or is readable for `work_dim` elements.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is writable for one `cl_mutable_command_khr`. It may be null, and must be without `cl_khr_command_buffer_mutable_dispatch`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandNDRangeKernelKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Reads one fact about a command buffer, such as its state; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandBufferInfoKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetCommandBufferInfoKHR(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Records a copy of `size` bytes in shared virtual memory; the ranges cannot overlap.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemcpyKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `dst_ptr` is writable for `size` bytes. It is so whenever the command buffer runs, and nothing else reads or writes it meanwhile. It is in an SVM allocation, unless the device supports system allocations.
    /// - `src_ptr` is readable for `size` bytes. It is so whenever the command buffer runs, and nothing writes to it meanwhile. It is in an SVM allocation, unless the device supports system allocations.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandSVMMemcpyKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Records a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemFillKHR.html). From `cl_khr_command_buffer` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    /// - `command_queue` is a valid object. It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `svm_ptr` is writable for `size` bytes. It is so whenever the command buffer runs, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `sync_point_wait_list` is null if `num_sync_points_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_sync_points_in_wait_list` elements.
    /// - `sync_point` is null, or is writable for one `cl_sync_point_khr`.
    /// - `mutable_handle` is null.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clCommandSVMMemFillKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// Creates a copy of a command buffer whose commands run on other queues, perhaps of other devices.
    ///
    /// Release the result with `clReleaseCommandBufferKHR`. It can fail with `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRemapCommandBufferKHR.html). From `cl_khr_command_buffer_multi_device` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object.
    /// - `queues` is readable for `num_queues` elements, each of which is a valid object.
    /// - `handles` is null if `num_handles` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_handles` elements, each of which is a valid object.
    /// - `handles_ret` is null if `num_handles` is 0, which an empty slice's pointer is not. Otherwise it is writable for `num_handles` elements.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clRemapCommandBufferKHR(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr;
    /// Changes commands of a finalized, mutable command buffer, all or none; one thread at a time.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUpdateMutableCommandsKHR.html). From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_buffer` is a valid object. No other thread uses this command buffer during the call.
    /// - `config_types` is null if `num_configs` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_configs` elements.
    /// - `configs` is null if `num_configs` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_configs` elements, each of which is a pointer to what the same element of `config_types` calls for. For `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`, that is a `cl_mutable_dispatch_config_khr`. The new arguments and sizes meet the conditions of `clCommandNDRangeKernelKHR`. They add no work-groups if `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR` was asserted.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clUpdateMutableCommandsKHR(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int;
    /// Reads one fact about a recorded command, such as its work size; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMutableCommandInfoKHR.html). From `cl_khr_command_buffer_mutable_dispatch` (beta: it follows Khronos, and can change) with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetMutableCommandInfoKHR(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Registers a function to run as a memory object is destroyed; OpenCL 1.1 has `clSetMemObjectDestructorCallback`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_SetMemObjectDestructor`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `pfn_notify` is a function that does not unwind. It runs once, on any thread, when the object is destroyed, and must not use the object.
    /// - `user_data` is null, or is valid for what `pfn_notify` does with it, on any thread, until the callback has returned.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
    pub fn clSetMemObjectDestructorAPPLE(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// A `pfn_notify` for `clCreateContext` that sends each message to Apple's system log.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `errstr` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `private_info` is readable for `cb` bytes. No source says whether it may be null.
    /// - `user_data` is null, or is the value that was registered with this function as a callback.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub fn clLogMessagesToSystemLogAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void);
    /// A `pfn_notify` for `clCreateContext` that writes each message to standard output.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `errstr` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `private_info` is readable for `cb` bytes. No source says whether it may be null.
    /// - `user_data` is null, or is the value that was registered with this function as a callback.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub fn clLogMessagesToStdoutAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void);
    /// A `pfn_notify` for `clCreateContext` that writes each message to standard error.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_ContextLoggingFunctions`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `errstr` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `private_info` is readable for `cb` bytes. No source says whether it may be null.
    /// - `user_data` is null, or is the value that was registered with this function as a callback.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
    pub fn clLogMessagesToStderrAPPLE(errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void);
    /// A driver's entry point by which the ICD loader finds its platforms; programs use `clGetPlatformIDs`.
    ///
    /// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetPlatformIDsKHR.html). From `cl_khr_icd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platforms` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_platforms` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_icd")]
    pub fn clIcdGetPlatformIDsKHR(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
    /// A driver's entry point by which the loader finds each function for ICD 2 dispatch; null if absent.
    ///
    /// It has no status code, so a call that reaches no driver returns null. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetFunctionAddressForPlatformKHR.html). From `cl_khr_icd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_icd")]
    pub fn clIcdGetFunctionAddressForPlatformKHR(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
    /// A driver's entry point that takes the loader's pointer, to be stored in each object of the platform.
    ///
    /// It can fail with `CL_INVALID_PLATFORM`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdSetPlatformDispatchDataKHR.html). From `cl_khr_icd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `dispatch_data` is any address, through which the call does not read. No source says whether it may be null. Only a loader may call this, since the loader's later calls go through the address.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_icd")]
    pub fn clIcdSetPlatformDispatchDataKHR(platform: cl_platform_id, dispatch_data: *mut c_void) -> cl_int;
    /// Creates a program from a SPIR-V module or other IL, still to be built; the length is in bytes.
    ///
    /// Release the result with `clReleaseProgram`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithILKHR.html). From `cl_khr_il_program`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `il` is readable for `length` bytes. The driver parses and runs this code, so it comes from a source that you trust.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_il_program")]
    pub fn clCreateProgramWithILKHR(context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Aborts all of a context's work and invalidates its data; its objects must still be released.
    ///
    /// It can fail with `CL_CONTEXT_TERMINATED_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clTerminateContextKHR.html). From `cl_khr_terminate_context`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object. Afterward its objects are only queried or released, and their memory is not read.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_terminate_context")]
    pub fn clTerminateContextKHR(context: cl_context) -> cl_int;
    /// Creates a queue for one device from a property list; with null, an in-order host queue.
    ///
    /// Release the result with `clReleaseCommandQueue`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithPropertiesKHR.html). From `cl_khr_create_command_queue`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_create_command_queue")]
    pub fn clCreateCommandQueueWithPropertiesKHR(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Drops a reference to a sub-device, which is destroyed once none is left; it also succeeds on a root device.
    ///
    /// It can fail with `CL_INVALID_DEVICE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_device_fission")]
    pub fn clReleaseDeviceEXT(device: cl_device_id) -> cl_int;
    /// Adds a reference to a sub-device; it also succeeds on a root device.
    ///
    /// It can fail with `CL_INVALID_DEVICE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_device_fission")]
    pub fn clRetainDeviceEXT(device: cl_device_id) -> cl_int;
    /// Splits a device into sub-devices, each with compute units of its own.
    ///
    /// Release what it puts in `out_devices` with `clReleaseDeviceEXT`. It can fail with `CL_DEVICE_PARTITION_FAILED_EXT`, `CL_INVALID_DEVICE`, `CL_INVALID_PARTITION_COUNT_EXT`, `CL_INVALID_PARTITION_NAME_EXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt). From `cl_ext_device_fission`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `in_device` is a valid object.
    /// - `properties` points to a way of partitioning and its values, with that list's own end marker if it has one, followed by 0.
    /// - `out_devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_device_fission")]
    pub fn clCreateSubDevicesEXT(in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_migrate_memobject.txt). From `cl_ext_migrate_memobject`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is readable for `num_mem_objects` elements, each of which is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_migrate_memobject")]
    pub fn clEnqueueMigrateMemObjectEXT(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reads the pitch or the alignment that a device needs for an image over an external allocation.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_ext_host_ptr.txt). From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `image_format` is readable for one `cl_image_format`.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub fn clGetDeviceImageInfoQCOM(device: cl_device_id, image_width: usize, image_height: usize, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Enqueues the handover of shared gralloc allocations from Android, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GRALLOC_OBJECT_IMG`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html). From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub fn clEnqueueAcquireGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return to Android of memory objects that `clEnqueueAcquireGrallocObjectsIMG` acquired.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GRALLOC_OBJECT_IMG`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html). From `cl_img_use_gralloc_ptr` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_use_gralloc_ptr")]
    pub fn clEnqueueReleaseGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a command that computes the mipmap levels of `dst_image` from `src_image`; the two can be the same image.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/img/cl_img_generate_mipmap.html). From `cl_img_generate_mipmap`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue`, `src_image` and `dst_image` are valid objects.
    /// - `array_region` is readable for 2 elements. It must be null if the images are not arrays, and only then.
    /// - `mip_region` is null, or is readable for 2 elements.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_generate_mipmap")]
    pub fn clEnqueueGenerateMipmapIMG(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const usize, mip_region: *const usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reads how a kernel's work-groups divide into sub-groups on one device; some queries take an input.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html). From `cl_khr_subgroups`. Deprecated since OpenCL 2.1.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `in_kernel` is a valid object.
    /// - `in_device` is a valid object. It may be null if the kernel has only one device.
    /// - `input_value` is null, or is readable for `input_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_subgroups")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_1"), deprecated = "since OpenCL 2.1")]
    pub fn clGetKernelSubGroupInfoKHR(in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: usize, input_value: *const c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
    ///
    /// It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html). From `cl_khr_suggested_local_work_size`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `kernel` are valid objects.
    /// - `global_work_offset` is null, or is readable for `work_dim` elements.
    /// - `global_work_size` is readable for `work_dim` elements.
    /// - `suggested_local_work_size` is writable for `work_dim` elements.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_suggested_local_work_size")]
    pub fn clGetKernelSuggestedLocalWorkSizeKHR(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const usize, global_work_size: *const usize, suggested_local_work_size: *mut usize) -> cl_int;
    /// Enqueues the handover of imported memory to OpenCL, which must precede any command that uses it.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireExternalMemObjectsKHR.html). From `cl_khr_external_memory` with OpenCL 3.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_mem_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_mem_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_memory")]
    pub fn clEnqueueAcquireExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of imported memory to the other API; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseExternalMemObjectsKHR.html). From `cl_khr_external_memory` with OpenCL 3.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_mem_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_mem_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_memory")]
    pub fn clEnqueueReleaseExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Exports a semaphore as an operating system handle, of a type that was requested at its creation.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreHandleForTypeKHR.html). From `cl_khr_external_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sema_object` and `device` are valid objects.
    /// - `handle_ptr` is null, or is writable for `handle_size` bytes, and is aligned for the type that `handle_type` chooses.
    /// - `handle_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub fn clGetSemaphoreHandleForTypeKHR(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize, handle_ptr: *mut c_void, handle_size_ret: *mut usize) -> cl_int;
    /// Loads a new sync file descriptor into a semaphore that was first imported from one.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReImportSemaphoreSyncFdKHR.html). From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sema_object` is a valid object.
    /// - `reimport_props` is null, or points to keys and their values, followed by a key of 0.
    /// - `fd` is a sync file descriptor that the caller owns, and gives up if the call succeeds.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
    pub fn clReImportSemaphoreSyncFdKHR(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int;
    /// Creates a semaphore, or imports one from another API; `CL_SEMAPHORE_TYPE_KHR` is a required key.
    ///
    /// Release the result with `clReleaseSemaphoreKHR`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSemaphoreWithPropertiesKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `sema_props` points to keys and their values, followed by a key of 0. If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clCreateSemaphoreWithPropertiesKHR(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr;
    /// Enqueues a wait until each semaphore is signaled; a binary one needs a new signal for every wait.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitSemaphoresKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `sema_objects` is readable for `num_sema_objects` elements, each of which is a valid object. A binary one is signaled between any two waits.
    /// - `sema_payload_list` is readable for `num_sema_objects` elements. It may be null if no semaphore needs a payload.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clEnqueueWaitSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a signal of each semaphore; a binary one must be waited on before its next signal.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSignalSemaphoresKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `sema_objects` is readable for `num_sema_objects` elements, each of which is a valid object. A binary one is waited for between any two signals.
    /// - `sema_payload_list` is readable for `num_sema_objects` elements. It may be null if no semaphore needs a payload.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clEnqueueSignalSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reads one fact about a semaphore, such as its state; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreInfoKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sema_object` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clGetSemaphoreInfoKHR(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Drops a reference to a semaphore, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSemaphoreKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sema_object` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clReleaseSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
    /// Adds a reference to a semaphore, to be dropped with `clReleaseSemaphoreKHR`.
    ///
    /// It can fail with `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSemaphoreKHR.html). From `cl_khr_semaphore` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `sema_object` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_semaphore")]
    pub fn clRetainSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
    /// Creates a buffer over memory that was allocated elsewhere, and fails rather than copy it.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_import_memory.txt). From `cl_arm_import_memory`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `memory` points to what `properties` calls for. It stays valid until the new object is destroyed, which can be after the last release. By default that is `size` bytes of host memory. For `CL_IMPORT_TYPE_DMA_BUF_ARM` it is a file descriptor, and for `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM` an `AHardwareBuffer`. The host may go on using the memory, but no part of it is written while the host or a device reads any part, even one that does not overlap.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_import_memory")]
    pub fn clImportMemoryARM(context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: usize, errcode_ret: *mut cl_int) -> cl_mem;
    /// Allocates memory at one address for host and devices, with size and alignment in bytes; null on failure.
    ///
    /// Release the result with `clSVMFreeARM`. It has no status code, so a call that reaches no driver returns null. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSVMAllocARM(context: cl_context, flags: cl_svm_mem_flags_arm, size: usize, alignment: cl_uint) -> *mut c_void;
    /// Frees shared virtual memory without waiting for commands that use it, so finish those first.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `svm_pointer` is null, or is the start of a live allocation of the same context, which is not used once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds. Each buffer that has the allocation as its storage has been released.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSVMFreeARM(context: cl_context, svm_pointer: *mut c_void);
    /// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_pointers` is null if `num_svm_pointers` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_svm_pointers` elements, each of which is the start of a live allocation of the same context, which is not used once it is freed. Each buffer that has the allocation as its storage has been released.
    /// - `pfn_free_func` is `None`, or is a function that does not unwind. It runs at most once, on any thread, as the command, which may be before the call returns. It frees the pointers in place of the driver, so they may then be of any allocator.
    /// - `user_data` is null, or is valid for what `pfn_free_func` does with it, on any thread, until the callback has returned.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMFreeARM(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy of `size` bytes between addresses in SVM or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_copy` is true, that can be after the call returns. It does not overlap the source. Either may be in an allocation that only the device can reach.
    /// - `src_ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_copy` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMMemcpyARM(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a fill of `size` bytes of SVM with a pattern; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMMemFillARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the start of host access to `size` bytes of SVM, as the coarse-grained kind requires.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is the address of `size` bytes in a live SVM or USM allocation. The host uses it only from when the command completes until it is unmapped, and writes it only if the flags ask for writing.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMMapARM(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the end of the host access that `clEnqueueSVMMapARM` began, so that kernels can use the memory.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `svm_ptr` is the start of a live mapping, which the host does not use again.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clEnqueueSVMUnmapARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
    ///
    /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is an address in a live SVM or USM allocation. No source says whether it may be null. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSetKernelArgSVMPointerARM(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// Declares what a kernel reaches besides its arguments, such as SVM; one thread at a time per kernel.
    ///
    /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt). From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `param_value` is readable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses. Any pointers in it stay valid until each launch with them has completed.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub fn clSetKernelExecInfoARM(kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// Creates an accelerator from a descriptor, whose struct depends on `accelerator_type`.
    ///
    /// Release the result with `clReleaseAcceleratorINTEL`. It can fail with `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`, `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`, `CL_INVALID_ACCELERATOR_TYPE_INTEL`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `descriptor` is readable for `descriptor_size` bytes, and is aligned for the type that `accelerator_type` chooses.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clCreateAcceleratorINTEL(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel;
    /// Reads one fact about an accelerator, such as its type.
    ///
    /// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `accelerator` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clGetAcceleratorInfoINTEL(accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Adds a reference to an accelerator.
    ///
    /// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `accelerator` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clRetainAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
    /// Drops a reference to an accelerator, which is freed once none is left and no command uses it.
    ///
    /// It can fail with `CL_INVALID_ACCELERATOR_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt). From `cl_intel_accelerator` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `accelerator` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_accelerator")]
    pub fn clReleaseAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
    /// Allocates unified shared memory that stays on the host, where devices can access it too.
    ///
    /// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clHostMemAllocINTEL(context: cl_context, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Allocates unified shared memory that one device owns, and that the host cannot access directly.
    ///
    /// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clDeviceMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Allocates unified shared memory that can migrate between the host and a device; `device` can be null.
    ///
    /// Release the result with `clMemFreeINTEL`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device` is null, or is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clSharedMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: usize, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Frees unified shared memory, perhaps without waiting for commands that use it, so finish those first.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `ptr` is null, or is the start of a live allocation of the same context, which is not used once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clMemFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;
    /// Waits for the commands that may use an allocation of unified shared memory, and then frees it.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `ptr` is null, or is the start of a live allocation of the same context, which is not used once it is freed.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clMemBlockingFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;
    /// Reads one fact about the allocation of unified shared memory that `ptr` points into.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `ptr` is null, or is any address, through which the call does not read.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clGetMemAllocInfoINTEL(context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Sets a kernel's argument to an address in unified shared memory, passed as it is.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is null, or is an address in a live SVM or USM allocation. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clSetKernelArgMemPointerINTEL(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// Enqueues a fill of `size` bytes of unified shared memory; address and size are multiples of `pattern_size`.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
    /// - `pattern` is readable for `pattern_size` bytes.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemFillINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy of `size` bytes between addresses in unified shared memory or on the host; the ranges cannot overlap.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking` is true, that can be after the call returns. It does not overlap the source. Either may be in an allocation that only the device can reach.
    /// - `src_ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemcpyINTEL(command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a hint on how part of a shared allocation will be used; the device can ignore it.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `ptr` is the address of `size` bytes in a live SVM or USM allocation. No source says whether it may be null.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemAdviseINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: usize, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a hint to move part of a shared allocation to the queue's device, or to where `flags` says.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `ptr` is the address of `size` bytes in a live SVM or USM allocation. No source says whether it may be null.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
    pub fn clEnqueueMigrateMemINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: usize, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Deprecated: use `clEnqueueMemFillINTEL`. Release what it puts in `event` with `clReleaseEvent`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). From `cl_intel_unified_shared_memory` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `dst_ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub fn clEnqueueMemsetINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Creates a buffer with a property list, as `clCreateBufferWithProperties` does from OpenCL 3.0.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_create_buffer_with_properties.html). From `cl_intel_create_buffer_with_properties`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_create_buffer_with_properties")]
    pub fn clCreateBufferWithPropertiesINTEL(context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues a read of one element from a program-scope pipe, which `pipe_symbol` names.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_program_scope_host_pipe`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `program` are valid objects.
    /// - `pipe_symbol` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub fn clEnqueueReadHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a write of one element to a program-scope pipe, which `pipe_symbol` names.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_program_scope_host_pipe`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `program` are valid objects.
    /// - `pipe_symbol` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - `ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub fn clEnqueueWriteHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reads an alignment, a size or a limit that applies to an image, before the image is created.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageRequirementsInfoEXT.html). From `cl_ext_image_requirements_info` with OpenCL 3.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `image_format` is readable for one `cl_image_format`. It may be null, except for the query `CL_IMAGE_REQUIREMENTS_SIZE_EXT`.
    /// - `image_desc` is readable for one `cl_image_desc`. It may be null, except for the query `CL_IMAGE_REQUIREMENTS_SIZE_EXT`.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
    pub fn clGetImageRequirementsInfoEXT(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads one fact about the ICD loader itself, such as its name or version.
    ///
    /// It can fail with `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/loader/cl_loader_info.html). From `cl_loader_info`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_info")]
    pub fn clGetICDLoaderInfoOCLICD(param_name: cl_icdl_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Names a second buffer that holds how many bytes of `buffer` are in use, as a little-endian `u64`, so that transfers can skip the rest.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/pocl/cl_pocl_content_size.html). From `cl_pocl_content_size`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `buffer` and `content_size_buffer` are valid objects.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_pocl_content_size")]
    pub fn clSetContentSizeBufferPoCL(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int;
    /// Allocates `size` bytes of one SVM type, chosen by its index in the platform's list of types.
    ///
    /// Release the result with `clSVMFreeWithPropertiesKHR`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    /// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clSVMAllocWithPropertiesKHR(context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: usize, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Frees shared virtual memory; commands that use it must have finished already.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `ptr` is null, or is the start of a live allocation of the same context, which is not used once it is freed.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clSVMFreeWithPropertiesKHR(context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int;
    /// Reads one fact about the allocation around an address; an unknown address is no error.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device` is null, or is a valid object.
    /// - `ptr` is null, or is any address, through which the call does not read.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetSVMPointerInfoKHR(context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Picks an SVM type with the required capabilities; the index is `CL_UINT_MAX` if none has them.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_khr_unified_svm` (beta: it follows Khronos, and can change) with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `suggested_svm_type_index` is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub fn clGetSVMSuggestedTypeIndexKHR(context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: usize, suggested_svm_type_index: *mut cl_uint) -> cl_int;
    /// Sets a kernel's argument to a device address, which `CL_MEM_DEVICE_ADDRESS_EXT` reports.
    ///
    /// It can fail with `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgDevicePointerEXT.html). From `cl_ext_buffer_device_address` with OpenCL 3.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object. No other thread uses this kernel during the call.
    /// - `arg_value` is a device address inside a buffer that lives until each launch with it has completed. It is aligned for the type that the kernel's parameter points to.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub fn clSetKernelArgDevicePointerEXT(kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int;
    /// Cancels the events' commands, and the queued commands that wait for them; a running command is not affected, and a submitted one may still run.
    ///
    /// It can fail with `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_img_cancel_command` with OpenCL 3.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `event_list` is null if `num_events_in_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_list` elements, each of which is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_img_cancel_command")]
    pub fn clCancelCommandsIMG(event_list: *const cl_event, num_events_in_list: usize) -> cl_int;
    /// Changes the performance level that a context requests from its devices; unfinished commands can run at the old level or the new one.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_perf_hint.html). From `cl_qcom_perf_hint` with OpenCL 1.1.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_qcom_perf_hint")]
    pub fn clSetPerfHintQCOM(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int;
    /// Finds the devices that can share with an OpenGL context; an empty result means that there are none.
    ///
    /// It can fail with `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLContextInfoKHR.html). From `cl_khr_gl_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `properties` points to keys and their values, followed by a key of 0.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clGetGLContextInfoKHR(properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a buffer over the storage of an OpenGL buffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `bufobj` is not deleted, and gets no new storage, while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clCreateFromGLBuffer(context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one mipmap level of a complete OpenGL texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing` with OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
    pub fn clCreateFromGLTexture(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 2D image over an OpenGL renderbuffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `renderbuffer` is not deleted, and gets no new storage, while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clCreateFromGLRenderbuffer(context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Reports the kind and the name of the OpenGL object behind a memory object.
    ///
    /// It can fail with `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `gl_object_type` is null, or is writable for one `cl_gl_object_type`.
    /// - `gl_object_name` is null, or is writable for one `cl_GLuint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clGetGLObjectInfo(memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int;
    /// Reads one fact about the OpenGL texture behind an image; `param_value_size` is in bytes.
    ///
    /// It can fail with `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `memobj` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clGetGLTextureInfo(memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Enqueues the handover of shared objects from OpenGL, whose work on them must be finished first.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clEnqueueAcquireGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared objects to OpenGL, which should wait for it; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html). From `cl_khr_gl_sharing`.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    pub fn clEnqueueReleaseGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Creates a 2D image over an OpenGL 2D texture or a face of a cube map; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clCreateFromGLTexture2D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 3D image over an OpenGL 3D texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html). From `cl_khr_gl_sharing`. Deprecated since OpenCL 1.2.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_sharing")]
    #[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
    pub fn clCreateFromGLTexture3D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an event that completes with an OpenGL fence, for `clEnqueueAcquireGLObjects` to wait on.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromGLsyncKHR.html). From `cl_khr_gl_event`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `sync` is a live object of the other API, of the type that the extension asks for.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_gl_event")]
    pub fn clCreateEventFromGLsyncKHR(context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event;
    /// Lists the internal formats of OpenGL textures that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_gl`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `gl_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_texture_formats` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_gl")]
    pub fn clGetSupportedGLTextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int;
    /// Creates an image over an `EGLImage`, usable while acquired; of kernel access, only read-only is sure to work.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromEGLImageKHR.html). From `cl_khr_egl_image`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `egldisplay` is a live object of the other API, of the type that the extension asks for.
    /// - `eglimage` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_image")]
    pub fn clCreateFromEGLImageKHR(context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared images from EGL, whose clients must have finished with them.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireEGLObjectsKHR.html). From `cl_khr_egl_image`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_image")]
    pub fn clEnqueueAcquireEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared images to EGL and its clients; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseEGLObjectsKHR.html). From `cl_khr_egl_image`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_image")]
    pub fn clEnqueueReleaseEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Creates an event that completes with an EGL fence; only acquire and release commands can wait on it.
    ///
    /// Release the result with `clReleaseEvent`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromEGLSyncKHR.html). From `cl_khr_egl_event`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `sync` is a live object of the other API, of the type that the extension asks for. The commands before the fence are flushed.
    /// - `display` is a live object of the other API, of the type that the extension asks for.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_egl_event")]
    pub fn clCreateEventFromEGLSyncKHR(context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event;
    /// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D10KHR.html). From `cl_khr_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clGetDeviceIDsFromD3D10KHR(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10BufferKHR.html). From `cl_khr_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clCreateFromD3D10BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture2DKHR.html). From `cl_khr_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture3DKHR.html). From `cl_khr_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D10ObjectsKHR.html). From `cl_khr_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clEnqueueAcquireD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D10ObjectsKHR.html). From `cl_khr_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub fn clEnqueueReleaseD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Lists the formats of Direct3D 10 textures that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_d3d10`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `d3d10_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_texture_formats` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
    pub fn clGetSupportedD3D10TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int;
    /// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D11KHR.html). From `cl_khr_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clGetDeviceIDsFromD3D11KHR(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11BufferKHR.html). From `cl_khr_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clCreateFromD3D11BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture2DKHR.html). From `cl_khr_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture3DKHR.html). From `cl_khr_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D11ObjectsKHR.html). From `cl_khr_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clEnqueueAcquireD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D11ObjectsKHR.html). From `cl_khr_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub fn clEnqueueReleaseD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Lists the formats of Direct3D 11 textures that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_d3d11`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `d3d11_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_texture_formats` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
    pub fn clGetSupportedD3D11TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut c_uint, num_texture_formats: *mut cl_uint) -> cl_int;
    /// Lists the devices that can share surfaces with the given DirectX 9 media adapters.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html). From `cl_khr_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `media_adapter_type` is readable for `num_media_adapters` elements.
    /// - `media_adapters` is readable for `num_media_adapters` elements, each of which is a pointer to a live object of the other API.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clGetDeviceIDsFromDX9MediaAdapterKHR(platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromDX9MediaSurfaceKHR.html). From `cl_khr_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `surface_info` points to what `adapter_type` calls for. For each Direct3D 9 adapter type, that is a `cl_dx9_surface_info_khr`. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clCreateFromDX9MediaSurfaceKHR(context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html). From `cl_khr_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clEnqueueAcquireDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html). From `cl_khr_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub fn clEnqueueReleaseDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Lists the devices that can share surfaces with the given DirectX 9 device.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `dx9_object` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clGetDeviceIDsFromDX9INTEL(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_RESOURCE_INTEL`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `sharedHandle` is null, or is a live object of the other API, of the type that the extension asks for.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clCreateFromDX9MediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, sharedHandle: *mut c_void, plane: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clEnqueueAcquireDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt). From `cl_intel_dx9_media_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub fn clEnqueueReleaseDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Lists the formats of DirectX 9 media surfaces that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_dx9`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `dx9_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_surface_formats` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_dx9")]
    pub fn clGetSupportedDX9MediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut c_uint, num_surface_formats: *mut cl_uint) -> cl_int;
    /// Lists the formats of VA-API images that some device of the context can share.
    ///
    /// It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html). From `cl_intel_sharing_format_query_va_api`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `va_api_formats` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0. Each is a `VAImageFormat` of libva, although the pointer has no type here.
    /// - `num_surface_formats` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_sharing_format_query_va_api")]
    pub fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut c_void, num_surface_formats: *mut cl_uint) -> cl_int;
    /// Lists the devices that can share surfaces with the given VA-API display.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `media_adapter` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a 2D image over one plane of a VA-API surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `surface` is readable for one `c_uint`. It stays valid until the new object is destroyed, which can be after the last release. It points to a `VASurfaceID`, and some drivers keep the pointer and not the value. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clCreateFromVA_APIMediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, surface: *mut c_uint, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared surfaces from VA-API, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared surfaces to VA-API; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`. [Specification](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt). From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// A layer's entry point by which the loader reads its API version and its name.
    ///
    /// It can fail with `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clGetLayerInfo(param_name: cl_layer_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// A layer's entry point that takes the next dispatch table and returns the layer's own; the loader fills null entries from the next table.
    ///
    /// It can fail with `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `target_dispatch` points to what `num_entries` calls for. It stays valid until the library is unloaded. That is a dispatch table with so many entries.
    /// - `num_entries_ret` is writable for one `cl_uint`.
    /// - `layer_dispatch_ret` is writable for one `*const cl_icd_dispatch`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clInitLayer(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch) -> cl_int;
    /// Starts a layer as `clInitLayer` does; the layer then cleans up in `clDeinitLayer`, never through `atexit`.
    ///
    /// It can fail with `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `target_dispatch` points to what `num_entries` calls for. It stays valid until the library is unloaded. That is a dispatch table with so many entries.
    /// - `num_entries_ret` is writable for one `cl_uint`.
    /// - `layer_dispatch_ret` is writable for one `*const cl_icd_dispatch`.
    /// - `properties` is null, or points to keys and their values, followed by a key of 0.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clInitLayerWithProperties(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch, properties: *const cl_layer_properties) -> cl_int;
    /// A layer's optional entry point for cleaning up after `clInitLayerWithProperties`; it can still call OpenCL.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_loader_layers`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Only the [conditions of every call](crate#safety) apply.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_loader_layers")]
    pub fn clDeinitLayer() -> cl_int;
    /// Enqueues a wait until another device writes `value` to the signal of a bus-addressable buffer.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `mem_object` are valid objects.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub fn clEnqueueWaitSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a write of `value` to the signal of another device's buffer; the values must keep increasing.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `mem_object` are valid objects.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub fn clEnqueueWriteSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, offset: cl_ulong, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the pinning of bus-addressable buffers, and stores their bus addresses for other devices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt). From `cl_amd_bus_addressable_memory` with OpenCL 1.1.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is readable for `num_mem_objs` elements, each of which is a valid object.
    /// - `bus_addresses` is writable for `num_mem_objs` elements. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_make_resident` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_bus_addressable_memory")]
    pub fn clEnqueueMakeBuffersResidentAMD(command_queue: cl_command_queue, num_mem_objs: cl_uint, mem_objects: *mut cl_mem, blocking_make_resident: cl_bool, bus_addresses: *mut cl_bus_address_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a peer-to-peer copy of `cb` bytes between buffers on two devices.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_amd_copy_buffer_p2p`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` and `src_buffer` are valid objects.
    /// - `dst_buffer` is a valid object. It may belong to another context than `src_buffer`.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    pub fn clEnqueueCopyBufferP2PAMD(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize, dst_offset: usize, cb: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Release the result with `clReleaseProgram`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_amd_assembly_program`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `strings` is readable for `count` elements, each of which is a string of as many bytes as `lengths` gives for it. If that is 0 or `lengths` is null, the string ends in NUL, which an empty `str` does not.
    /// - `lengths` is null, or is readable for `count` elements.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_assembly_program")]
    pub fn clCreateProgramWithAssemblyAMD(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize, errcode_ret: *mut cl_int) -> cl_program;
    /// Creates a 2D image of one plane of an NV12 or P010 image that is shared with Direct3D 11.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_planar_yuv.txt). From `cl_amd_planar_yuv` with OpenCL 2.0.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `mem` are valid objects.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_amd_planar_yuv")]
    pub fn clGetPlaneFromImageAMD(context: cl_context, mem: cl_mem, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a counter for the block, counter and hardware event that `properties` names.
    ///
    /// For a null list or an unknown key, the runtime returns null and leaves `errcode_ret` unwritten, so test the result too. Release the result with `clReleasePerfCounterAMD`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `properties` points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clCreatePerfCounterAMD(device: cl_device_id, properties: *mut cl_perfcounter_property, errcode_ret: *mut cl_int) -> cl_perfcounter_amd;
    /// Adds a reference to a counter, to be dropped with `clReleasePerfCounterAMD`.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `perf_counter` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clRetainPerfCounterAMD(perf_counter: cl_perfcounter_amd) -> cl_int;
    /// Drops a reference to a counter.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `perf_counter` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clReleasePerfCounterAMD(perf_counter: cl_perfcounter_amd) -> cl_int;
    /// Enqueues the start of counting, for counters of the queue's device.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `perf_counters` is readable for `num_perf_counters` elements, each of which is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clEnqueueBeginPerfCounterAMD(command_queue: cl_command_queue, num_perf_counters: cl_uint, perf_counters: *mut cl_perfcounter_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the end of counting, for counters of the queue's device.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `perf_counters` is readable for `num_perf_counters` elements, each of which is a valid object.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clEnqueueEndPerfCounterAMD(command_queue: cl_command_queue, num_perf_counters: cl_uint, perf_counters: *mut cl_perfcounter_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reads one fact about a counter, such as its count.
    ///
    /// Every query fails with `CL_INVALID_OPERATION` until the device has run a command that begins the counter. It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_PROFILING_INFO_NOT_AVAILABLE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `perf_counter` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clGetPerfCounterInfoAMD(perf_counter: cl_perfcounter_amd, param_name: cl_perfcounter_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Sets a device's clocks to a mode, or reports their ratios to their peaks; the runtime's ROCm backend succeeds, but changes no clock and reports nothing.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `set_clock_mode_output` is null, or is writable for one `cl_set_device_clock_mode_output_amd`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clSetDeviceClockModeAMD(device: cl_device_id, set_clock_mode_input: cl_set_device_clock_mode_input_amd, set_clock_mode_output: *mut cl_set_device_clock_mode_output_amd) -> cl_int;
    /// Reads one fact about a kernel's use of a device, such as how many registers it takes.
    ///
    /// The header says that `device` may be null, but the runtime then returns `CL_INVALID_DEVICE`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` and `device` are valid objects.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clGetKernelInfoAMD(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_info_amd, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Shuts down AMD's runtime and all of its devices.
    ///
    /// The loader goes on listing the platform. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object. Nothing in the process uses the platform, its devices or their objects during the call or afterwards, even to release them.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clUnloadPlatformAMD(platform: cl_platform_id) -> cl_int;
    /// Creates a thread trace for a device; test `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD` first, since the runtime's ROCm backend succeeds and records nothing.
    ///
    /// Release the result with `clReleaseThreadTraceAMD`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clCreateThreadTraceAMD(device: cl_device_id, errcode_ret: *mut cl_int) -> cl_threadtrace_amd;
    /// Adds a reference to a thread trace, to be dropped with `clReleaseThreadTraceAMD`.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `thread_trace` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clRetainThreadTraceAMD(thread_trace: cl_threadtrace_amd) -> cl_int;
    /// Drops a reference to a thread trace.
    ///
    /// It can fail with `CL_INVALID_OPERATION`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `thread_trace` is a valid object, and the caller gives up a reference that it owns. After its last reference, the handle is not used again.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clReleaseThreadTraceAMD(thread_trace: cl_threadtrace_amd) -> cl_int;
    /// Sets one option of a thread trace; AMD's runtime checks and stores the value, but does not apply it.
    ///
    /// It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `thread_trace` is a valid object. No other thread uses this trace during the call.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clSetThreadTraceParamAMD(thread_trace: cl_threadtrace_amd, config_param: cl_thread_trace_param, param_value: cl_uint) -> cl_int;
    /// Enqueues the binding of the buffers that take a thread trace, one for each shader engine and each of `buffer_size` bytes; `CL_THREAD_TRACE_SE` gives their number.
    ///
    /// Only a trace's first binding takes effect, and the runtime takes the sizes from the buffers themselves. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `thread_trace` is a valid object. No other thread uses this trace during the call.
    /// - `mem_objects` is readable for `mem_objects_num` elements, each of which is a valid object. They live as long as the trace does, since the trace does not retain them.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clEnqueueBindThreadTraceBufferAMD(command_queue: cl_command_queue, thread_trace: cl_threadtrace_amd, mem_objects: *mut cl_mem, mem_objects_num: cl_uint, buffer_size: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the start, the end, a pause or the resumption of a thread trace.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `thread_trace` is a valid object. No other thread uses this trace during the call.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clEnqueueThreadTraceCommandAMD(command_queue: cl_command_queue, thread_trace: cl_threadtrace_amd, command_name: cl_threadtrace_command_name_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Reads one fact about a thread trace.
    ///
    /// For a query that it does not know, the runtime returns `CL_SUCCESS` and writes nothing. It can fail with `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `amd`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `thread_trace` is a valid object.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "amd")]
    pub fn clGetThreadTraceInfoAMD(thread_trace: cl_threadtrace_amd, param_name: cl_threadtrace_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Reads which OpenCL devices belong to the virtual screens of a CGL context.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_gl_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `platform_gl_ctx` is a live object of the other API, of the type that the extension asks for.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_APPLE_gl_sharing")]
    pub fn clGetGLContextInfoAPPLE(context: cl_context, platform_gl_ctx: *mut c_void, param_name: cl_gl_platform_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Creates a 2D image from an IOSurface.
    ///
    /// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `apple`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_format` is readable for one `cl_image_format`.
    /// - `iosurface` is a live object of the other API, of the type that the extension asks for.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "apple")]
    pub fn clCreateImageFromIOSurface2DAPPLE(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: usize, image_height: usize, iosurface: IOSurfaceRef, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 2D image from the IOSurface and the plane that a property list names.
    ///
    /// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `apple`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `image_format` is readable for one `cl_image_format`.
    /// - `image_desc` is readable for one `cl_image_desc`.
    /// - `properties` points to keys and their values, followed by a key of 0.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "apple")]
    pub fn clCreateImageFromIOSurfaceWithPropertiesAPPLE(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, properties: *mut cl_iosurface_properties_APPLE, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a command queue from a zero-terminated list of properties, such as its priority.
    ///
    /// Release the result with `clReleaseCommandQueue`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_APPLE_command_queue_priority`, or from `cl_APPLE_command_queue_select_compute_units`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `properties` points to keys and their values, followed by a key of 0. No source says whether it may be null.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
    pub fn clCreateCommandQueueWithPropertiesAPPLE(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_APPLE, errcode_ret: *mut cl_int) -> cl_command_queue;
    /// Starts tracking the platform's objects for `clReportLiveObjectsIntelFPGA`; call it before creating any objects.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clTrackLiveObjectsIntelFPGA(platform: cl_platform_id);
    /// Calls `report_fn` for each recorded object that is still alive, with its type's name and reference count.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `report_fn` is `None`, or is a function that does not unwind. It runs any number of times, on the caller's thread, and only during the call.
    /// - `user_data` is null, or is valid for what `report_fn` does with it, until the call returns.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clReportLiveObjectsIntelFPGA(platform: cl_platform_id, report_fn: Option<unsafe extern "system" fn(user_data: *mut c_void, obj_ptr: *mut c_void, type_name: *const c_char, refcount: cl_uint)>, user_data: *mut c_void);
    /// Reads one packet from a host pipe into `ptr`, or returns `CL_PIPE_EMPTY` without waiting.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `pipe` is a valid object.
    /// - `ptr` points to what `pipe` calls for. That is space for one packet, of `CL_PIPE_PACKET_SIZE` bytes.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clReadPipeIntelFPGA(pipe: cl_mem, ptr: *mut c_void) -> cl_int;
    /// Writes one packet from `ptr` to a host pipe, or returns `CL_PIPE_FULL` without waiting.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `pipe` is a valid object.
    /// - `ptr` points to what `pipe` calls for. That is one packet, of `CL_PIPE_PACKET_SIZE` bytes.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clWritePipeIntelFPGA(pipe: cl_mem, ptr: *mut c_void) -> cl_int;
    /// Maps part of a host pipe for reading or writing; `mapped_size` can be less than `requested_size`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `pipe` is a valid object.
    /// - `mapped_size` is writable for one `usize`. The result is used for at most that many bytes, and only until they are unmapped.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clMapHostPipeIntelFPGA(pipe: cl_mem, map_flags: cl_map_flags, requested_size: usize, mapped_size: *mut usize, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Unmaps `size_to_unmap` bytes of a range from `clMapHostPipeIntelFPGA`; a range can be unmapped in several parts.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `pipe` is a valid object.
    /// - `mapped_ptr` is the start of a live mapping, which the host does not use again.
    /// - `unmapped_size` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clUnmapHostPipeIntelFPGA(pipe: cl_mem, mapped_ptr: *mut c_void, size_to_unmap: usize, unmapped_size: *mut usize) -> cl_int;
    /// Collects the profiling counters of the kernel that the event tracks, which must still be running.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel_event` is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clGetProfileInfoIntelFPGA(kernel_event: cl_event) -> cl_int;
    /// Collects the profiling counters of a device's autorun kernels if `read_auto_enqueued` is true; the runtime ignores `read_enqueue_kernels` and the last five arguments.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device_id` and `program` are valid objects.
    /// - `param_value` is null.
    /// - `param_value_size_ret` is null.
    /// - `errcode_ret` is null.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clGetProfileDataDeviceIntelFPGA(device_id: cl_device_id, program: cl_program, read_enqueue_kernels: cl_bool, read_auto_enqueued: cl_bool, clear_counters_after_readback: cl_bool, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize, errcode_ret: *mut cl_int) -> cl_int;
    /// Looks up a function by name in the device's board support package.
    ///
    /// It has no status code, so a call that reaches no driver returns null. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `func_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    /// - The result is called only with its function's own signature, and only for a device that has the function's extension. A result that is not null does not show that the function is supported.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clGetBoardExtensionFunctionAddressIntelFPGA(func_name: *const c_char, device: cl_device_id) -> *mut c_void;
    /// Registers a function to run whenever one of the devices raises an exception in `listen_mask`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `devices` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
    /// - `pfn_exception_notify` is a function that does not unwind. It may run any number of times, on several threads at once, and before the call returns.
    /// - `user_data` is null, or is valid for what `pfn_exception_notify` does with it, on any thread, until the callback is replaced.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clSetDeviceExceptionCallbackIntelFPGA(num_devices: cl_uint, devices: *const cl_device_id, listen_mask: CL_EXCEPTION_TYPE_INTEL, pfn_exception_notify: Option<unsafe extern "system" fn(exception_type: CL_EXCEPTION_TYPE_INTEL, private_info: *const c_void, cb: usize, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
    /// Creates a program from binaries, and programs the FPGAs with them at once.
    ///
    /// Release the result with `clReleaseProgram`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device_list` is readable for `num_devices` elements, each of which is a valid object.
    /// - `lengths` is readable for `num_devices` elements.
    /// - `binaries` is readable for `num_devices` elements, each of which is readable for as many bytes as `lengths` gives for it.
    /// - `binary_status` is null, or is writable for `num_devices` elements.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clCreateProgramWithBinaryAndProgramDeviceIntelFPGA(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program;
    /// Changes the kernel clock; the string holds the nine settings of its PLL, separated by spaces.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `pll_settings_str` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clReconfigurePLLIntelFPGA(device: cl_device_id, pll_settings_str: *const c_char) -> cl_int;
    /// Resets every kernel on the listed devices, or with a null list on all the devices of the context.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `device_list` is null if `num_devices` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_devices` elements, each of which is a valid object.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clResetKernelsIntelFPGA(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id) -> cl_int;
    /// Adds a board's library to those that the runtime opens when it looks for devices.
    ///
    /// It has no status code, so a call that reaches no driver does nothing. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `intel`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `library_name` points to a string that ends in NUL, as a `CStr` does and a `str` does not.
    #[cfg(feature = "link")]
    #[cfg(feature = "intel")]
    pub fn clSetBoardLibraryIntelFPGA(library_name: *mut c_char);
    /// Enqueues a copy to `ptr` from a program's global variable on an FPGA, starting `offset` bytes into the variable.
    ///
    /// A blocking call returns `CL_SUCCESS` even if the copy fails, so test the status of its event. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_global_variable_access`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `command_queue` is a valid object. Its device is the simulator, and already has the program loaded. The runtime checks neither.
    /// - `name` points to a string that ends in NUL, as a `CStr` does and a `str` does not. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_read` is true, that can be after the call returns. The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
    /// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
    /// - `ptr` is writable for `size` bytes. It stays so until the command completes, and nothing else reads or writes it meanwhile. Unless `blocking_read` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_global_variable_access")]
    pub fn clEnqueueReadGlobalVariableINTEL(command_queue: cl_command_queue, program: cl_program, name: *const c_char, blocking_read: cl_bool, size: usize, offset: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues a copy from `ptr` to a program's global variable on an FPGA, starting `offset` bytes into the variable.
    ///
    /// A blocking call returns `CL_SUCCESS` even if the copy fails, so test the status of its event. Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_INVALID_ARG_VALUE`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_intel_global_variable_access`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `program` is a valid object.
    /// - `command_queue` is a valid object. Its device is the simulator, and already has the program loaded. The runtime checks neither.
    /// - `name` points to a string that ends in NUL, as a `CStr` does and a `str` does not. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns. The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
    /// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
    /// - `ptr` is readable for `size` bytes. It stays so until the command completes, and nothing writes to it meanwhile. Unless `blocking_write` is true, that can be after the call returns.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_intel_global_variable_access")]
    pub fn clEnqueueWriteGlobalVariableINTEL(command_queue: cl_command_queue, program: cl_program, name: *const c_char, blocking_write: cl_bool, size: usize, offset: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Creates a buffer as `clCreateBuffer` does, with NVIDIA's own flags in `flags_NV`.
    ///
    /// Release the result with `clReleaseMemObject`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_create_buffer`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `host_ptr` is null, unless `flags` asks to copy or to use host memory. Then it is readable for `size` bytes. Memory that is used and not copied is the object's storage. It is writable too, the host touches it only while it is mapped, and it stays valid until the object is destroyed, which can be after the last release. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object. The two flags are `CL_MEM_COPY_HOST_PTR` and `CL_MEM_USE_HOST_PTR`. A vendor's flag, such as `CL_MEM_EXT_HOST_PTR_QCOM`, can make it point to a struct of that extension instead.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_create_buffer")]
    pub fn clCreateBufferNV(context: cl_context, flags: cl_mem_flags, flags_NV: cl_mem_flags_NV, size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Sets an attribute of a kernel for one device.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_kernel_attribute`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` and `device` are valid objects.
    /// - `param_value` is readable for `param_value_size` bytes, and is aligned for the type that `k_attr` chooses. No source says whether it may be null.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub fn clSetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *const c_void) -> cl_int;
    /// Reads an attribute of a kernel for one device.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `cl_nv_kernel_attribute`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` and `device` are valid objects.
    /// - `param_value` is writable for `param_value_size` bytes, and is aligned for the type that `k_attr` chooses. No source says whether it may be null.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_kernel_attribute")]
    pub fn clGetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
    /// Lists the devices that can share resources with Direct3D 9, given its device or an adapter's name.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clGetDeviceIDsFromD3D9NV(platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a buffer over a Direct3D 9 vertex buffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9VertexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a buffer over a Direct3D 9 index buffer; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9IndexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 2D image over a Direct3D 9 surface; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9SurfaceNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 2D image over one mipmap level of a Direct3D 9 texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9TextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 2D image over one face and level of a Direct3D 9 cube texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9CubeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, facetype: c_uint, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates a 3D image over one mipmap level of a Direct3D 9 volume texture; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D9_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clCreateFromD3D9VolumeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, miplevel: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared resources from Direct3D 9, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clEnqueueAcquireD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared resources to Direct3D 9; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D9_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt). From `cl_nv_d3d9_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub fn clEnqueueReleaseD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clGetDeviceIDsFromD3D10NV(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clCreateFromD3D10BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clCreateFromD3D10Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clEnqueueAcquireD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D10_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt). From `cl_nv_d3d10_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub fn clEnqueueReleaseD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
    ///
    /// It can fail with `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `platform` is a valid object.
    /// - `d3d_object` is a live object of the other API, of the type that the extension asks for.
    /// - `devices` is null, or is writable for `num_entries` elements. It must be null if `num_entries` is 0.
    /// - `num_devices` is null, or is writable for one `cl_uint`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clGetDeviceIDsFromD3D11NV(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clCreateFromD3D11BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
    ///
    /// Release the result with `clReleaseMemObject`. It can fail with `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_NV`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` is a valid object.
    /// - `resource` is a live object of the other API, of the type that the extension asks for. What it refers to is not destroyed while the new object is in use.
    /// - `errcode_ret` is null, or is writable for one `cl_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clCreateFromD3D11Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut c_void, subresource: c_uint, errcode_ret: *mut cl_int) -> cl_mem;
    /// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clEnqueueAcquireD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
    ///
    /// Release what it puts in `event` with `clReleaseEvent`. It can fail with `CL_D3D11_RESOURCE_NOT_ACQUIRED_NV`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`. [Specification](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt). From `cl_nv_d3d11_sharing`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `command_queue` is a valid object.
    /// - `mem_objects` is null if `num_objects` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_objects` elements, each of which is a valid object. The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
    /// - `event_wait_list` is null if `num_events_in_wait_list` is 0, which an empty slice's pointer is not. Otherwise it is readable for `num_events_in_wait_list` elements, each of which is a valid object.
    /// - `event` is null, or is writable for one `cl_event`.
    #[cfg(feature = "link")]
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub fn clEnqueueReleaseD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// Stores a buffer's address on a device in `address`; `size` must be the size of a `usize`.
    ///
    /// It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `mem` and `device` are valid objects.
    /// - `address` is writable for `size` bytes. That is one aligned `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "xilinx")]
    pub fn xclGetMemObjDeviceAddress(mem: cl_mem, device: cl_device_id, size: usize, address: *mut c_void) -> cl_int;
    /// Exports a buffer as a file descriptor, so that another device or process can share it.
    ///
    /// It can fail with `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `mem` is a valid object.
    /// - `fd` is writable for one `c_int`.
    #[cfg(feature = "link")]
    #[cfg(feature = "xilinx")]
    pub fn xclGetMemObjectFd(mem: cl_mem, fd: *mut c_int) -> cl_int;
    /// Imports a file descriptor from `xclGetMemObjectFd` as a new buffer on `device`.
    ///
    /// Release what it puts in `mem` with `clReleaseMemObject`. It can fail with `CL_INVALID_DEVICE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`. No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `context` and `device` are valid objects.
    /// - `mem` is writable for one `cl_mem`.
    #[cfg(feature = "link")]
    #[cfg(feature = "xilinx")]
    pub fn xclGetMemObjectFromFd(context: cl_context, device: cl_device_id, flags: cl_mem_flags, fd: c_int, mem: *mut cl_mem) -> cl_int;
    /// Returns the device's low-level XRT object; it writes `errcode_ret` only if it fails.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `device` is a valid object.
    /// - `errcode_ret` is null, or is writable for one `cl_int`. The driver writes it only on failure.
    #[cfg(feature = "link")]
    #[cfg(feature = "xilinx")]
    pub fn xclGetXrtDevice(device: cl_device_id, errcode_ret: *mut cl_int) -> *mut c_void;
    /// Reads one fact about a kernel's compute unit; `cu_id` must be less than `CL_KERNEL_COMPUTE_UNIT_COUNT`.
    ///
    /// No page of its own in the [Khronos registry](https://registry.khronos.org/OpenCL/). From `xilinx`.
    /// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.
    /// # Safety
    /// Beside the [conditions of every call](crate#safety):
    /// - `kernel` is a valid object.
    /// - `cu_id` is less than the kernel's `CL_KERNEL_COMPUTE_UNIT_COUNT`, which the driver does not check exactly.
    /// - `param_value` is null, or is writable for `param_value_size` bytes, and is aligned for the type that `param_name` chooses.
    /// - `param_value_size_ret` is null, or is writable for one `usize`.
    #[cfg(feature = "link")]
    #[cfg(feature = "xilinx")]
    pub fn xclGetComputeUnitInfo(kernel: cl_kernel, cu_id: cl_uint, param_name: xcl_compute_unit_info, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize) -> cl_int;
}
