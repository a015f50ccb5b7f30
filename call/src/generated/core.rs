// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// Lists the installed platforms.
///
/// Calls [`clGetPlatformIDs`]. Finding no platform is an error that says what to install.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clGetPlatformIDs")]
#[inline]
pub unsafe fn get_platform_ids() -> Result<Vec<cl_platform_id>, Error> {
    let call = Call("clGetPlatformIDs");
    let result = call.platforms(|num_entries, platforms, num_platforms| clGetPlatformIDs(num_entries, platforms, num_platforms))?;
    Ok(result)
}

/// Lists a platform's devices of the given types.
///
/// Calls [`clGetDeviceIDs`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clGetDeviceIDs")]
#[inline]
pub unsafe fn get_device_ids(platform: cl_platform_id, device_type: DeviceType) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDs");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDs(platform, device_type.bits(), num_entries, devices, num_devices))?;
    Ok(result)
}

/// Splits a device into sub-devices, each with compute units of its own.
///
/// Calls [`clCreateSubDevices`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `in_device`: Its `CL_DEVICE_PARTITION_PROPERTIES` list a way to partition it.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clCreateSubDevices")]
#[inline]
pub unsafe fn create_sub_devices(in_device: cl_device_id, properties: &[cl_device_partition_property]) -> Result<Vec<Owned<cl_device_id>>, Error> {
    let call = Call("clCreateSubDevices");
    let properties = if properties.is_empty() { &[0] } else { properties };
    let properties = call.properties("properties", properties, &[(0x1087, 0), (0x4052, !0)])?;
    let result = call.new_objects(|num_devices, out_devices, num_devices_ret| clCreateSubDevices(in_device, properties, num_devices, out_devices, num_devices_ret))?;
    Ok(result)
}

/// Makes another on-device queue the default one that kernels enqueue to.
///
/// Calls [`clSetDefaultDeviceCommandQueue`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_1")]
#[doc(alias = "clSetDefaultDeviceCommandQueue")]
#[inline]
pub unsafe fn set_default_device_command_queue(context: impl Into<cl_context>, device: cl_device_id, command_queue: impl Into<cl_command_queue>) -> Result<(), Error> {
    let call = Call("clSetDefaultDeviceCommandQueue");
    call.check(clSetDefaultDeviceCommandQueue(context.into(), device, command_queue.into()))?;
    Ok(())
}

/// Samples the device's and the host's clocks at nearly the same moment, both in nanoseconds.
///
/// Calls [`clGetDeviceAndHostTimer`]. It returns `device_timestamp`, then `host_timestamp`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_1")]
#[doc(alias = "clGetDeviceAndHostTimer")]
#[inline]
pub unsafe fn get_device_and_host_timer(device: cl_device_id) -> Result<(cl_ulong, cl_ulong), Error> {
    let call = Call("clGetDeviceAndHostTimer");
    let mut device_timestamp = Default::default();
    let mut host_timestamp = Default::default();
    call.check(clGetDeviceAndHostTimer(device, &mut device_timestamp, &mut host_timestamp))?;
    Ok((device_timestamp, host_timestamp))
}

/// Reads the host's clock quickly, in nanoseconds, comparable to the host timestamp of `clGetDeviceAndHostTimer`.
///
/// Calls [`clGetHostTimer`]. It returns `host_timestamp`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_1")]
#[doc(alias = "clGetHostTimer")]
#[inline]
pub unsafe fn get_host_timer(device: cl_device_id) -> Result<cl_ulong, Error> {
    let call = Call("clGetHostTimer");
    let mut host_timestamp = Default::default();
    call.check(clGetHostTimer(device, &mut host_timestamp))?;
    Ok(host_timestamp)
}

/// Creates a context over the listed devices, which all belong to one platform.
///
/// Calls [`clCreateContext`]. [`create_context_with_callback`] also takes a closure.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `properties`: An OpenGL context or a Direct3D device that it names outlives the new context and its queues.
/// - `devices`: With a share group of `cl_APPLE_gl_sharing` in the properties, it may be null and empty.
#[doc(alias = "clCreateContext")]
#[inline]
pub unsafe fn create_context(properties: &[cl_context_properties], devices: &[cl_device_id]) -> Result<Owned<cl_context>, Error> {
    let call = Call("clCreateContext");
    let num_devices = call.count("devices", devices.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateContext(properties, num_devices, list(devices), None, ptr::null_mut(), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("devices", num_devices == 0)?;
    Ok(result)
}

/// Creates a context over the listed devices, which all belong to one platform.
///
/// Calls [`clCreateContext`]. It is [`create_context`] with a closure. `pfn_notify` runs any number of times, on any thread. It is dropped when the context is destroyed, if the platform and the library have OpenCL 3.0. Otherwise it is kept until the process ends.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `properties`: An OpenGL context or a Direct3D device that it names outlives the new context and its queues.
/// - `devices`: With a share group of `cl_APPLE_gl_sharing` in the properties, it may be null and empty.
#[doc(alias = "clCreateContext")]
#[inline]
pub unsafe fn create_context_with_callback<F: Fn(&str, &[u8]) + Send + Sync + 'static>(properties: &[cl_context_properties], devices: &[cl_device_id], pfn_notify: F) -> Result<Owned<cl_context>, Error> {
    let call = Call("clCreateContext");
    let num_devices = call.count("devices", devices.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    unsafe extern "system" fn callback<F: Fn(&str, &[u8]) + Send + Sync + 'static>(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
        closure::run_shared(user_data, |closure: &F| closure(&closure::text_or_empty(errinfo), closure::slice_or_empty(private_info.cast(), cb)));
    }
    let pfn_notify = Registration::repeated(pfn_notify);
    let mut errcode_ret = 0;
    let result = clCreateContext(properties, num_devices, list(devices), Some(callback::<F>), pfn_notify.user_data(), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("devices", num_devices == 0)?;
    pfn_notify.keep_until_destroyed(result.handle());
    Ok(result)
}

/// Creates a context over a platform's devices of the given types; name the platform in the properties.
///
/// Calls [`clCreateContextFromType`]. [`create_context_from_type_with_callback`] also takes a closure.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `properties`: An OpenGL context or a Direct3D device that it names outlives the new context and its queues.
#[doc(alias = "clCreateContextFromType")]
#[inline]
pub unsafe fn create_context_from_type(properties: &[cl_context_properties], device_type: DeviceType) -> Result<Owned<cl_context>, Error> {
    let call = Call("clCreateContextFromType");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let _lock = DiscoveryLock::acquire();
    let result = clCreateContextFromType(properties, device_type.bits(), None, ptr::null_mut(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a context over a platform's devices of the given types; name the platform in the properties.
///
/// Calls [`clCreateContextFromType`]. It is [`create_context_from_type`] with a closure. `pfn_notify` runs any number of times, on any thread. It is dropped when the context is destroyed, if the platform and the library have OpenCL 3.0. Otherwise it is kept until the process ends.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `properties`: An OpenGL context or a Direct3D device that it names outlives the new context and its queues.
#[doc(alias = "clCreateContextFromType")]
#[inline]
pub unsafe fn create_context_from_type_with_callback<F: Fn(&str, &[u8]) + Send + Sync + 'static>(properties: &[cl_context_properties], device_type: DeviceType, pfn_notify: F) -> Result<Owned<cl_context>, Error> {
    let call = Call("clCreateContextFromType");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    unsafe extern "system" fn callback<F: Fn(&str, &[u8]) + Send + Sync + 'static>(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
        closure::run_shared(user_data, |closure: &F| closure(&closure::text_or_empty(errinfo), closure::slice_or_empty(private_info.cast(), cb)));
    }
    let pfn_notify = Registration::repeated(pfn_notify);
    let mut errcode_ret = 0;
    let _lock = DiscoveryLock::acquire();
    let result = clCreateContextFromType(properties, device_type.bits(), Some(callback::<F>), pfn_notify.user_data(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    pfn_notify.keep_until_destroyed(result.handle());
    Ok(result)
}

/// Registers a function to run when the context is destroyed; the last one registered runs first.
///
/// Calls [`clSetContextDestructorCallback`]. `pfn_notify` runs once, on any thread, when the object is destroyed. Its handle is no longer valid then.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_3_0")]
#[doc(alias = "clSetContextDestructorCallback")]
#[inline]
pub unsafe fn set_context_destructor_callback<F: FnOnce(cl_context) + Send + 'static>(context: impl Into<cl_context>, pfn_notify: F) -> Result<(), Error> {
    let call = Call("clSetContextDestructorCallback");
    unsafe extern "system" fn callback<F: FnOnce(cl_context) + Send + 'static>(context: cl_context, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(context));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check(clSetContextDestructorCallback(context.into(), Some(callback::<F>), pfn_notify.user_data()))?;
    pfn_notify.keep();
    Ok(())
}

/// Creates a queue for one device from a property list; with an empty one, an in-order host queue.
///
/// Calls [`clCreateCommandQueueWithProperties`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clCreateCommandQueueWithProperties")]
#[inline]
pub unsafe fn create_command_queue_with_properties(context: impl Into<cl_context>, device: cl_device_id, properties: &[cl_queue_properties]) -> Result<Owned<cl_command_queue>, Error> {
    let call = Call("clCreateCommandQueueWithProperties");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateCommandQueueWithProperties(context.into(), device, properties, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a buffer, whose values are unspecified unless `contents` supplies them.
///
/// Calls [`clCreateBuffer`]. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[doc(alias = "clCreateBuffer")]
#[inline]
pub unsafe fn create_buffer(context: impl Into<cl_context>, flags: MemFlags, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateBuffer");
    let flags = call.host_flags(flags, contents)?;
    let mut errcode_ret = 0;
    let result = clCreateBuffer(context.into(), flags.bits(), contents.size, contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image or an array of images, from a pixel format and a description of its shape.
///
/// Calls [`clCreateImage`]. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `contents`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clCreateImage")]
#[inline]
pub unsafe fn create_image(context: impl Into<cl_context>, flags: MemFlags, image_format: &cl_image_format, image_desc: &cl_image_desc, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateImage");
    let flags = call.host_flags(flags, contents)?;
    call.covers_image(contents, Some(image_format), Some(image_desc))?;
    let mut errcode_ret = 0;
    let result = clCreateImage(context.into(), flags.bits(), ptr::from_ref(image_format), ptr::from_ref(image_desc), contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a pipe, a queue of packets that only kernels can reach; the packet size is in bytes.
///
/// Calls [`clCreatePipe`]. `pipe_packet_size` is in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clCreatePipe")]
#[inline]
pub unsafe fn create_pipe(context: impl Into<cl_context>, flags: MemFlags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreatePipe");
    let mut errcode_ret = 0;
    let result = clCreatePipe(context.into(), flags.bits(), pipe_packet_size, pipe_max_packets, ptr::null(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a buffer, with a property list for extensions such as imported memory.
///
/// Calls [`clCreateBufferWithProperties`]. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `properties`: If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it. An `AHardwareBuffer` that it imports has a usage that suits the device and the flags.
/// - Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg(feature = "CL_VERSION_3_0")]
#[doc(alias = "clCreateBufferWithProperties")]
#[inline]
pub unsafe fn create_buffer_with_properties(context: impl Into<cl_context>, properties: &[cl_mem_properties], flags: MemFlags, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateBufferWithProperties");
    let flags = call.host_flags(flags, contents)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateBufferWithProperties(context.into(), properties, flags.bits(), contents.size, contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image, with a property list for extensions such as imported memory.
///
/// Calls [`clCreateImageWithProperties`]. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `properties`: If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it. An `AHardwareBuffer` that it imports has a usage that suits the device and the flags.
/// - `image_format`: It must be null if the image is imported from an `AHardwareBuffer`, and only then.
/// - `image_desc`: It must be null if the image is imported from an `AHardwareBuffer`, and only then.
/// - `contents`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg(feature = "CL_VERSION_3_0")]
#[doc(alias = "clCreateImageWithProperties")]
#[inline]
pub unsafe fn create_image_with_properties(context: impl Into<cl_context>, properties: &[cl_mem_properties], flags: MemFlags, image_format: Option<&cl_image_format>, image_desc: Option<&cl_image_desc>, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateImageWithProperties");
    let flags = call.host_flags(flags, contents)?;
    call.covers_image(contents, image_format, image_desc)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateImageWithProperties(context.into(), properties, flags.bits(), image_format.map_or(ptr::null(), ptr::from_ref), image_desc.map_or(ptr::null(), ptr::from_ref), contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Lists the pixel formats usable for one shape and access, on at least one device of a context.
///
/// Calls [`clGetSupportedImageFormats`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clGetSupportedImageFormats")]
#[inline]
pub unsafe fn get_supported_image_formats(context: impl Into<cl_context>, flags: MemFlags, image_type: cl_mem_object_type) -> Result<Vec<cl_image_format>, Error> {
    let call = Call("clGetSupportedImageFormats");
    let context = context.into();
    let result = call.entries(|num_entries, image_formats, num_image_formats| clGetSupportedImageFormats(context, flags.bits(), image_type, num_entries, image_formats, num_image_formats))?;
    Ok(result)
}

/// Registers a closure to run as a memory object is destroyed, when its host memory can be freed.
///
/// Calls [`clSetMemObjectDestructorCallback`]. `pfn_notify` runs once, on any thread, when the object is destroyed. Its handle is no longer valid then.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clSetMemObjectDestructorCallback")]
#[inline]
pub unsafe fn set_mem_object_destructor_callback<F: FnOnce(cl_mem) + Send + 'static>(memobj: impl Into<cl_mem>, pfn_notify: F) -> Result<(), Error> {
    let call = Call("clSetMemObjectDestructorCallback");
    unsafe extern "system" fn callback<F: FnOnce(cl_mem) + Send + 'static>(memobj: cl_mem, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(memobj));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check(clSetMemObjectDestructorCallback(memobj.into(), Some(callback::<F>), pfn_notify.user_data()))?;
    pfn_notify.keep();
    Ok(())
}

/// Allocates memory at one address for host and devices.
///
/// Calls [`clSVMAlloc`]. `size` and `alignment` are in bytes. `size` must be a multiple of the size of `T`. `alignment` is raised to that of `T`, and 0 is the driver's default. If the driver's address is misaligned for `T`, the call is undone and fails. Release what it returns with [`svm_free`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clSVMAlloc")]
#[inline]
pub unsafe fn svm_alloc<T: Pod>(context: impl Into<cl_context>, flags: SvmMemFlags, size: usize, alignment: cl_uint) -> Result<*mut [T], Error> {
    let call = Call("clSVMAlloc");
    let context = context.into();
    let length = call.elements::<T>("size", size)?;
    let alignment = arguments::alignment_for::<T>(alignment);
    let result = clSVMAlloc(context, flags.bits(), size, alignment);
    call.allocated::<T, _>(result, || clSVMFree(context, result))?;
    Ok(slice_at(result, length))
}

/// Frees shared virtual memory without waiting for commands that use it, so finish those first.
///
/// Calls [`clSVMFree`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_pointer` is the start of a live allocation, which nothing uses once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds. Each buffer that has the allocation as its storage has been released.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clSVMFree")]
#[inline]
pub unsafe fn svm_free(context: impl Into<cl_context>, svm_pointer: impl Address) {
    clSVMFree(context.into(), svm_pointer.address());
}

/// Creates a sampler from a property list; an empty one gives normalized coordinates, border color and nearest pixel.
///
/// Calls [`clCreateSamplerWithProperties`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clCreateSamplerWithProperties")]
#[inline]
pub unsafe fn create_sampler_with_properties(context: impl Into<cl_context>, sampler_properties: &[cl_sampler_properties]) -> Result<Owned<cl_sampler>, Error> {
    let call = Call("clCreateSamplerWithProperties");
    let sampler_properties = call.properties("sampler_properties", sampler_properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateSamplerWithProperties(context.into(), sampler_properties, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a program from pieces of source text, not yet compiled.
///
/// Calls [`clCreateProgramWithSource`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clCreateProgramWithSource")]
#[inline]
pub unsafe fn create_program_with_source(context: impl Into<cl_context>, strings: &[&str]) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithSource");
    let count = call.count("strings", strings.len())?;
    let strings = call.strings("strings", strings)?;
    let mut errcode_ret = 0;
    let result = clCreateProgramWithSource(context.into(), count, list(&strings.pointers).cast_mut(), list(&strings.lengths), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("strings", count == 0)?;
    Ok(result)
}

/// Creates a program from one saved binary for each device; it must still be built.
///
/// Calls [`clCreateProgramWithBinary`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `binaries`: The driver parses and runs this code, so it comes from a source that you trust.
#[doc(alias = "clCreateProgramWithBinary")]
#[inline]
pub unsafe fn create_program_with_binary(context: impl Into<cl_context>, device_list: &[cl_device_id], binaries: &[impl AsRef<[u8]>], binary_status: Option<&mut [cl_int]>) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithBinary");
    let num_devices = call.count("device_list", device_list.len())?;
    call.same_length("binaries", binaries.len(), "device_list", device_list.len())?;
    if let Some(binary_status) = &binary_status { call.same_length("binary_status", binary_status.len(), "device_list", device_list.len())?; }
    let binaries = arguments::binaries(binaries);
    let mut errcode_ret = 0;
    let result = clCreateProgramWithBinary(context.into(), num_devices, list(device_list), list(&binaries.lengths), list(&binaries.pointers).cast_mut(), binary_status.map_or(ptr::null_mut(), list_mut), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("device_list", num_devices == 0)?;
    Ok(result)
}

/// Creates a program from kernels that come with the devices, their names separated by semicolons.
///
/// Calls [`clCreateProgramWithBuiltInKernels`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clCreateProgramWithBuiltInKernels")]
#[inline]
pub unsafe fn create_program_with_built_in_kernels(context: impl Into<cl_context>, device_list: &[cl_device_id], kernel_names: &str) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithBuiltInKernels");
    let num_devices = call.count("device_list", device_list.len())?;
    let kernel_names = call.string("kernel_names", kernel_names)?;
    let mut errcode_ret = 0;
    let result = clCreateProgramWithBuiltInKernels(context.into(), num_devices, list(device_list), kernel_names.as_ptr(), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("device_list", num_devices == 0).looking_up("kernel_names", &kernel_names)?;
    Ok(result)
}

/// Creates a program from a SPIR-V module or other IL, still to be built.
///
/// Calls [`clCreateProgramWithIL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `il`: The driver parses and runs this code, so it comes from a source that you trust.
#[cfg(feature = "CL_VERSION_2_1")]
#[doc(alias = "clCreateProgramWithIL")]
#[inline]
pub unsafe fn create_program_with_il<T: Pod>(context: impl Into<cl_context>, il: &[T]) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithIL");
    let length = call.size("il", il)?;
    let mut errcode_ret = 0;
    let result = clCreateProgramWithIL(context.into(), list(il).cast(), length, &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("il", length == 0)?;
    Ok(result)
}

/// Compiles and links a program for the listed devices or, with an empty list, for all of its devices.
///
/// Calls [`clBuildProgram`]. [`build_program_with_callback`] also takes a closure. An error from the compiler or the linker includes the log.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clBuildProgram")]
#[inline]
pub unsafe fn build_program(program: impl Into<cl_program>, device_list: &[cl_device_id], options: &str) -> Result<(), Error> {
    let call = Call("clBuildProgram");
    let program = program.into();
    let num_devices = call.count("device_list", device_list.len())?;
    let options = call.string("options", options)?;
    call.check_build(clBuildProgram(program, num_devices, list(device_list), options.as_ptr(), None, ptr::null_mut()), program)?;
    Ok(())
}

/// Compiles and links a program for the listed devices or, with an empty list, for all of its devices.
///
/// Calls [`clBuildProgram`]. It is [`build_program`] with a closure. `pfn_notify` runs once, on any thread, when the build ends. This call may return before that, and then reports no failure of the compiler. If this call fails, the closure has started or is dropped. An error from the compiler or the linker includes the log.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clBuildProgram")]
#[inline]
pub unsafe fn build_program_with_callback<F: FnOnce(cl_program) + Send + 'static>(program: impl Into<cl_program>, device_list: &[cl_device_id], options: &str, pfn_notify: F) -> Result<(), Error> {
    let call = Call("clBuildProgram");
    let program = program.into();
    let num_devices = call.count("device_list", device_list.len())?;
    let options = call.string("options", options)?;
    unsafe extern "system" fn callback<F: FnOnce(cl_program) + Send + 'static>(program: cl_program, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(program));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check_build(clBuildProgram(program, num_devices, list(device_list), options.as_ptr(), Some(callback::<F>), pfn_notify.user_data()), program)?;
    pfn_notify.keep();
    Ok(())
}

/// Compiles a program without linking it, optionally with other programs as its headers.
///
/// Calls [`clCompileProgram`]. [`compile_program_with_callback`] also takes a closure. An error from the compiler or the linker includes the log.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clCompileProgram")]
#[inline]
pub unsafe fn compile_program(program: impl Into<cl_program>, device_list: &[cl_device_id], options: &str, input_headers: &[cl_program], header_include_names: &[&str]) -> Result<(), Error> {
    let call = Call("clCompileProgram");
    let program = program.into();
    let num_devices = call.count("device_list", device_list.len())?;
    let num_input_headers = call.count("input_headers", input_headers.len())?;
    call.same_length("header_include_names", header_include_names.len(), "input_headers", input_headers.len())?;
    let options = call.string("options", options)?;
    let header_include_names = call.strings("header_include_names", header_include_names)?;
    call.check_build(clCompileProgram(program, num_devices, list(device_list), options.as_ptr(), num_input_headers, list(input_headers), list(&header_include_names.pointers).cast_mut(), None, ptr::null_mut()), program)?;
    Ok(())
}

/// Compiles a program without linking it, optionally with other programs as its headers.
///
/// Calls [`clCompileProgram`]. It is [`compile_program`] with a closure. `pfn_notify` runs once, on any thread, when the build ends. This call may return before that, and then reports no failure of the compiler. If this call fails, the closure has started or is dropped. An error from the compiler or the linker includes the log.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clCompileProgram")]
#[inline]
pub unsafe fn compile_program_with_callback<F: FnOnce(cl_program) + Send + 'static>(program: impl Into<cl_program>, device_list: &[cl_device_id], options: &str, input_headers: &[cl_program], header_include_names: &[&str], pfn_notify: F) -> Result<(), Error> {
    let call = Call("clCompileProgram");
    let program = program.into();
    let num_devices = call.count("device_list", device_list.len())?;
    let num_input_headers = call.count("input_headers", input_headers.len())?;
    call.same_length("header_include_names", header_include_names.len(), "input_headers", input_headers.len())?;
    let options = call.string("options", options)?;
    let header_include_names = call.strings("header_include_names", header_include_names)?;
    unsafe extern "system" fn callback<F: FnOnce(cl_program) + Send + 'static>(program: cl_program, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(program));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check_build(clCompileProgram(program, num_devices, list(device_list), options.as_ptr(), num_input_headers, list(input_headers), list(&header_include_names.pointers).cast_mut(), Some(callback::<F>), pfn_notify.user_data()), program)?;
    pfn_notify.keep();
    Ok(())
}

/// Links compiled programs into a new one.
///
/// Calls [`clLinkProgram`]. [`link_program_with_callback`] also takes a closure. An error from the compiler or the linker includes the log.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clLinkProgram")]
#[inline]
pub unsafe fn link_program(context: impl Into<cl_context>, device_list: &[cl_device_id], options: &str, input_programs: &[cl_program]) -> Result<Owned<cl_program>, Error> {
    let call = Call("clLinkProgram");
    let context = context.into();
    let num_devices = call.count("device_list", device_list.len())?;
    let num_input_programs = call.count("input_programs", input_programs.len())?;
    let options = call.string("options", options)?;
    let mut errcode_ret = 0;
    let result = clLinkProgram(context, num_devices, list(device_list), options.as_ptr(), num_input_programs, list(input_programs), None, ptr::null_mut(), &mut errcode_ret);
    let result = call.own_linked(result, errcode_ret).if_empty("input_programs", num_input_programs == 0)?;
    Ok(result)
}

/// Links compiled programs into a new one.
///
/// Calls [`clLinkProgram`]. It is [`link_program`] with a closure. `pfn_notify` runs once, on any thread, when the build ends. This call may return before that, and then reports no failure of the compiler. If this call fails, the closure has started or is dropped. An error from the compiler or the linker includes the log.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clLinkProgram")]
#[inline]
pub unsafe fn link_program_with_callback<F: FnOnce(cl_program) + Send + 'static>(context: impl Into<cl_context>, device_list: &[cl_device_id], options: &str, input_programs: &[cl_program], pfn_notify: F) -> Result<Owned<cl_program>, Error> {
    let call = Call("clLinkProgram");
    let context = context.into();
    let num_devices = call.count("device_list", device_list.len())?;
    let num_input_programs = call.count("input_programs", input_programs.len())?;
    let options = call.string("options", options)?;
    unsafe extern "system" fn callback<F: FnOnce(cl_program) + Send + 'static>(program: cl_program, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(program));
    }
    let pfn_notify = Registration::once(pfn_notify);
    let mut errcode_ret = 0;
    let result = clLinkProgram(context, num_devices, list(device_list), options.as_ptr(), num_input_programs, list(input_programs), Some(callback::<F>), pfn_notify.user_data(), &mut errcode_ret);
    let result = call.own_linked(result, errcode_ret).if_empty("input_programs", num_input_programs == 0)?;
    pfn_notify.keep();
    Ok(result)
}

/// Registers a function to run after a program's global destructors; only 2.2 devices must support it.
///
/// Calls [`clSetProgramReleaseCallback`]. `pfn_notify` runs once, on any thread, when the object is destroyed. Its handle is no longer valid then.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_2")]
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_3_0"), deprecated = "since OpenCL 3.0")]
#[doc(alias = "clSetProgramReleaseCallback")]
#[inline]
pub unsafe fn set_program_release_callback<F: FnOnce(cl_program) + Send + 'static>(program: impl Into<cl_program>, pfn_notify: F) -> Result<(), Error> {
    let call = Call("clSetProgramReleaseCallback");
    unsafe extern "system" fn callback<F: FnOnce(cl_program) + Send + 'static>(program: cl_program, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(program));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check(clSetProgramReleaseCallback(program.into(), Some(callback::<F>), pfn_notify.user_data()))?;
    pfn_notify.keep();
    Ok(())
}

/// Sets a SPIR-V specialization constant for later builds; a boolean is one `u8`.
///
/// Calls [`clSetProgramSpecializationConstant`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_2_2")]
#[doc(alias = "clSetProgramSpecializationConstant")]
#[inline]
pub unsafe fn set_program_specialization_constant<T: Pod>(program: impl Into<cl_program>, spec_id: cl_uint, spec_value: &[T]) -> Result<(), Error> {
    let call = Call("clSetProgramSpecializationConstant");
    let spec_size = call.size("spec_value", spec_value)?;
    call.check(clSetProgramSpecializationConstant(program.into(), spec_id, spec_size, list(spec_value).cast())).if_empty("spec_value", spec_size == 0)?;
    Ok(())
}

/// Hints that a platform can free its compiler's resources; the next build loads it again.
///
/// Calls [`clUnloadPlatformCompiler`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clUnloadPlatformCompiler")]
#[inline]
pub unsafe fn unload_platform_compiler(platform: cl_platform_id) -> Result<(), Error> {
    let call = Call("clUnloadPlatformCompiler");
    call.check(clUnloadPlatformCompiler(platform))?;
    Ok(())
}

/// Creates a kernel from the `__kernel` function of the given name in a built program.
///
/// Calls [`clCreateKernel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clCreateKernel")]
#[inline]
pub unsafe fn create_kernel(program: impl Into<cl_program>, kernel_name: &str) -> Result<Owned<cl_kernel>, Error> {
    let call = Call("clCreateKernel");
    let kernel_name = call.string("kernel_name", kernel_name)?;
    let mut errcode_ret = 0;
    let result = clCreateKernel(program.into(), kernel_name.as_ptr(), &mut errcode_ret);
    let result = call.own(result, errcode_ret).looking_up("kernel_name", &kernel_name)?;
    Ok(result)
}

/// Creates a kernel for each `__kernel` function of a built program.
///
/// Calls [`clCreateKernelsInProgram`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clCreateKernelsInProgram")]
#[inline]
pub unsafe fn create_kernels_in_program(program: impl Into<cl_program>) -> Result<Vec<Owned<cl_kernel>>, Error> {
    let call = Call("clCreateKernelsInProgram");
    let program = program.into();
    let result = call.new_objects(|num_kernels, kernels, num_kernels_ret| clCreateKernelsInProgram(program, num_kernels, kernels, num_kernels_ret))?;
    Ok(result)
}

/// Copies a kernel with its current arguments, such as for another thread; one thread at a time per kernel.
///
/// Calls [`clCloneKernel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `source_kernel`: No other thread uses this kernel during the call.
#[cfg(feature = "CL_VERSION_2_1")]
#[doc(alias = "clCloneKernel")]
#[inline]
pub unsafe fn clone_kernel(source_kernel: impl Into<cl_kernel>) -> Result<Owned<cl_kernel>, Error> {
    let call = Call("clCloneKernel");
    let mut errcode_ret = 0;
    let result = clCloneKernel(source_kernel.into(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
///
/// Calls [`clSetKernelArgSVMPointer`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: No other thread uses this kernel during the call.
/// - `arg_value` lies in an SVM or USM allocation that lives until the commands that use it complete. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clSetKernelArgSVMPointer")]
#[inline]
pub unsafe fn set_kernel_arg_svm_pointer(kernel: impl Into<cl_kernel>, arg_index: cl_uint, arg_value: impl Address) -> Result<(), Error> {
    let call = Call("clSetKernelArgSVMPointer");
    call.check_argument(clSetKernelArgSVMPointer(kernel.into(), arg_index, arg_value.address()), arg_index)?;
    Ok(())
}

/// Declares what a kernel reaches besides its arguments, such as SVM, whose addresses are passed as `usize`; one thread at a time per kernel.
///
/// Calls [`clSetKernelExecInfo`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: No other thread uses this kernel during the call.
/// - `param_value` holds a valid value of the type that `param_name` chooses. Any pointers in it stay valid until each launch with them has completed.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clSetKernelExecInfo")]
#[inline]
pub unsafe fn set_kernel_exec_info<T: Pod>(kernel: impl Into<cl_kernel>, param_name: cl_kernel_exec_info, param_value: &[T]) -> Result<(), Error> {
    let call = Call("clSetKernelExecInfo");
    let param_value_size = call.size("param_value", param_value)?;
    call.check(clSetKernelExecInfo(kernel.into(), param_name, param_value_size, list(param_value).cast()))?;
    Ok(())
}

/// Blocks the calling thread until each listed event has completed or failed; an empty list is an error.
///
/// Calls [`clWaitForEvents`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clWaitForEvents")]
#[inline]
pub unsafe fn wait_for_events(event_list: &[cl_event]) -> Result<(), Error> {
    let call = Call("clWaitForEvents");
    let num_events = call.count("event_list", event_list.len())?;
    call.check(clWaitForEvents(num_events, list(event_list))).if_empty("event_list", num_events == 0)?;
    Ok(())
}

/// Creates an event that the host completes, with `clSetUserEventStatus`, to hold commands back.
///
/// Calls [`clCreateUserEvent`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clCreateUserEvent")]
#[inline]
pub unsafe fn create_user_event(context: impl Into<cl_context>) -> Result<Owned<cl_event>, Error> {
    let call = Call("clCreateUserEvent");
    let mut errcode_ret = 0;
    let result = clCreateUserEvent(context.into(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Completes a user event, once only; a negative status aborts the commands that wait on it.
///
/// Calls [`clSetUserEventStatus`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clSetUserEventStatus")]
#[inline]
pub unsafe fn set_user_event_status(event: impl Into<cl_event>, execution_status: cl_int) -> Result<(), Error> {
    let call = Call("clSetUserEventStatus");
    call.check(clSetUserEventStatus(event.into(), execution_status))?;
    Ok(())
}

/// Registers a function, which must not block, to run on any thread when an event reaches a status.
///
/// Calls [`clSetEventCallback`]. `pfn_notify` runs once, on any thread, and possibly before this call returns. Some drivers never run it for an event that fails, so wait for the event and not for the closure.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clSetEventCallback")]
#[inline]
pub unsafe fn set_event_callback<F: FnOnce(cl_event, cl_int) + Send + 'static>(event: impl Into<cl_event>, command_exec_callback_type: cl_int, pfn_notify: F) -> Result<(), Error> {
    let call = Call("clSetEventCallback");
    unsafe extern "system" fn callback<F: FnOnce(cl_event, cl_int) + Send + 'static>(event: cl_event, event_command_status: cl_int, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(event, event_command_status));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check(clSetEventCallback(event.into(), command_exec_callback_type, Some(callback::<F>), pfn_notify.user_data()))?;
    pfn_notify.keep();
    Ok(())
}

/// Submits a queue's commands to the device, without waiting for them to finish.
///
/// Calls [`clFlush`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clFlush")]
#[inline]
pub unsafe fn flush(command_queue: impl Into<cl_command_queue>) -> Result<(), Error> {
    let call = Call("clFlush");
    call.check(clFlush(command_queue.into()))?;
    Ok(())
}

/// Blocks the calling thread until everything enqueued so far on a queue has finished.
///
/// Calls [`clFinish`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clFinish")]
#[inline]
pub unsafe fn finish(command_queue: impl Into<cl_command_queue>) -> Result<(), Error> {
    let call = Call("clFinish");
    call.check(clFinish(command_queue.into()))?;
    Ok(())
}

/// Enqueues a copy that fills `ptr` from a buffer, starting at `offset`.
///
/// Calls [`clEnqueueReadBuffer`]. `offset` is in bytes. It blocks until it is done with the memory, and [`enqueue_read_buffer_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clEnqueueReadBuffer")]
#[inline]
pub unsafe fn enqueue_read_buffer<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, offset: usize, ptr: &mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadBuffer");
    let buffer = buffer.into();
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.range("offset", buffer, offset, size)?;
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueReadBuffer(command_queue.into(), buffer, true.into(), offset, size, ptr.as_mut_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy that fills `ptr` from a buffer, starting at `offset`.
///
/// Calls [`clEnqueueReadBuffer`]. `offset` is in bytes. It returns before the command completes, unlike [`enqueue_read_buffer`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` stays writable, and nothing else uses it, until the command completes.
#[doc(alias = "clEnqueueReadBuffer")]
#[inline]
pub unsafe fn enqueue_read_buffer_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, offset: usize, ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadBuffer");
    let buffer = buffer.into();
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.range("offset", buffer, offset, size)?;
    call.check(clEnqueueReadBuffer(command_queue.into(), buffer, false.into(), offset, size, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a block copy from a buffer to the host; x, width and pitches are in bytes, y in rows, z in slices.
///
/// Calls [`clEnqueueReadBufferRect`]. `buffer_origin`, `host_origin` and `region` are in bytes, rows and slices. `buffer_row_pitch`, `buffer_slice_pitch`, `host_row_pitch` and `host_slice_pitch` are in bytes. It blocks until it is done with the memory, and [`enqueue_read_buffer_rect_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clEnqueueReadBufferRect")]
#[inline]
pub unsafe fn enqueue_read_buffer_rect<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, buffer_origin: [usize; 3], host_origin: [usize; 3], region: [usize; 3], buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: &mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadBufferRect");
    let buffer = buffer.into();
    call.covers("ptr", ptr, Rectangle { origin: host_origin, region, row_pitch: host_row_pitch, slice_pitch: host_slice_pitch })?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.block("buffer_origin", buffer, Rectangle { origin: buffer_origin, region, row_pitch: buffer_row_pitch, slice_pitch: buffer_slice_pitch })?;
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueReadBufferRect(command_queue.into(), buffer, true.into(), buffer_origin.as_ptr(), host_origin.as_ptr(), region.as_ptr(), buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr.as_mut_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a block copy from a buffer to the host; x, width and pitches are in bytes, y in rows, z in slices.
///
/// Calls [`clEnqueueReadBufferRect`]. `buffer_origin`, `host_origin` and `region` are in bytes, rows and slices. `buffer_row_pitch`, `buffer_slice_pitch`, `host_row_pitch` and `host_slice_pitch` are in bytes. It returns before the command completes, unlike [`enqueue_read_buffer_rect`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` stays writable, and nothing else uses it, until the command completes.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clEnqueueReadBufferRect")]
#[inline]
pub unsafe fn enqueue_read_buffer_rect_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, buffer_origin: [usize; 3], host_origin: [usize; 3], region: [usize; 3], buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadBufferRect");
    let buffer = buffer.into();
    call.covers("ptr", ptr, Rectangle { origin: host_origin, region, row_pitch: host_row_pitch, slice_pitch: host_slice_pitch })?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.block("buffer_origin", buffer, Rectangle { origin: buffer_origin, region, row_pitch: buffer_row_pitch, slice_pitch: buffer_slice_pitch })?;
    call.check(clEnqueueReadBufferRect(command_queue.into(), buffer, false.into(), buffer_origin.as_ptr(), host_origin.as_ptr(), region.as_ptr(), buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy of all of `ptr` to a buffer, starting at `offset`.
///
/// Calls [`clEnqueueWriteBuffer`]. `offset` is in bytes. It blocks until it is done with the memory, and [`enqueue_write_buffer_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clEnqueueWriteBuffer")]
#[inline]
pub unsafe fn enqueue_write_buffer<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, offset: usize, ptr: &[T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteBuffer");
    let buffer = buffer.into();
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.range("offset", buffer, offset, size)?;
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueWriteBuffer(command_queue.into(), buffer, true.into(), offset, size, ptr.as_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy of all of `ptr` to a buffer, starting at `offset`.
///
/// Calls [`clEnqueueWriteBuffer`]. `offset` is in bytes. It returns before the command completes, unlike [`enqueue_write_buffer`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` stays readable, and nothing writes to it, until the command completes.
#[doc(alias = "clEnqueueWriteBuffer")]
#[inline]
pub unsafe fn enqueue_write_buffer_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, offset: usize, ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteBuffer");
    let buffer = buffer.into();
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.range("offset", buffer, offset, size)?;
    call.check(clEnqueueWriteBuffer(command_queue.into(), buffer, false.into(), offset, size, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a block copy from the host to a buffer; x, width and pitches are in bytes, y in rows, z in slices.
///
/// Calls [`clEnqueueWriteBufferRect`]. `buffer_origin`, `host_origin` and `region` are in bytes, rows and slices. `buffer_row_pitch`, `buffer_slice_pitch`, `host_row_pitch` and `host_slice_pitch` are in bytes. It blocks until it is done with the memory, and [`enqueue_write_buffer_rect_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clEnqueueWriteBufferRect")]
#[inline]
pub unsafe fn enqueue_write_buffer_rect<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, buffer_origin: [usize; 3], host_origin: [usize; 3], region: [usize; 3], buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: &[T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteBufferRect");
    let buffer = buffer.into();
    call.covers("ptr", ptr, Rectangle { origin: host_origin, region, row_pitch: host_row_pitch, slice_pitch: host_slice_pitch })?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.block("buffer_origin", buffer, Rectangle { origin: buffer_origin, region, row_pitch: buffer_row_pitch, slice_pitch: buffer_slice_pitch })?;
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueWriteBufferRect(command_queue.into(), buffer, true.into(), buffer_origin.as_ptr(), host_origin.as_ptr(), region.as_ptr(), buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr.as_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a block copy from the host to a buffer; x, width and pitches are in bytes, y in rows, z in slices.
///
/// Calls [`clEnqueueWriteBufferRect`]. `buffer_origin`, `host_origin` and `region` are in bytes, rows and slices. `buffer_row_pitch`, `buffer_slice_pitch`, `host_row_pitch` and `host_slice_pitch` are in bytes. It returns before the command completes, unlike [`enqueue_write_buffer_rect`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clEnqueueWriteBufferRect")]
#[inline]
pub unsafe fn enqueue_write_buffer_rect_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, buffer_origin: [usize; 3], host_origin: [usize; 3], region: [usize; 3], buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteBufferRect");
    let buffer = buffer.into();
    call.covers("ptr", ptr, Rectangle { origin: host_origin, region, row_pitch: host_row_pitch, slice_pitch: host_slice_pitch })?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.block("buffer_origin", buffer, Rectangle { origin: buffer_origin, region, row_pitch: buffer_row_pitch, slice_pitch: buffer_slice_pitch })?;
    call.check(clEnqueueWriteBufferRect(command_queue.into(), buffer, false.into(), buffer_origin.as_ptr(), host_origin.as_ptr(), region.as_ptr(), buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a fill with a repeated pattern; `offset` and `size` are multiples of the pattern's size.
///
/// Calls [`clEnqueueFillBuffer`]. `offset` and `size` are in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clEnqueueFillBuffer")]
#[inline]
pub unsafe fn enqueue_fill_buffer<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, pattern: &[T], offset: usize, size: usize, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueFillBuffer");
    let buffer = buffer.into();
    let pattern_size = call.size("pattern", pattern)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.range("offset", buffer, offset, size)?;
    call.check(clEnqueueFillBuffer(command_queue.into(), buffer, list(pattern).cast(), pattern_size, offset, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("pattern", pattern_size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
///
/// Calls [`clEnqueueCopyBuffer`]. `src_offset`, `dst_offset` and `size` are in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clEnqueueCopyBuffer")]
#[inline]
pub unsafe fn enqueue_copy_buffer<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_buffer: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_offset: usize, dst_offset: usize, size: usize, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCopyBuffer");
    let src_buffer = src_buffer.into();
    let dst_buffer = dst_buffer.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.range("src_offset", src_buffer, src_offset, size)?;
    call.range("dst_offset", dst_buffer, dst_offset, size)?;
    call.check(clEnqueueCopyBuffer(command_queue.into(), src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
///
/// Calls [`clEnqueueCopyBufferRect`]. `src_origin`, `dst_origin` and `region` are in bytes, rows and slices. `src_row_pitch`, `src_slice_pitch`, `dst_row_pitch` and `dst_slice_pitch` are in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_1")]
#[doc(alias = "clEnqueueCopyBufferRect")]
#[inline]
pub unsafe fn enqueue_copy_buffer_rect<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_buffer: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_origin: [usize; 3], dst_origin: [usize; 3], region: [usize; 3], src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCopyBufferRect");
    let src_buffer = src_buffer.into();
    let dst_buffer = dst_buffer.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.block("src_origin", src_buffer, Rectangle { origin: src_origin, region, row_pitch: src_row_pitch, slice_pitch: src_slice_pitch })?;
    call.block("dst_origin", dst_buffer, Rectangle { origin: dst_origin, region, row_pitch: dst_row_pitch, slice_pitch: dst_slice_pitch })?;
    call.check(clEnqueueCopyBufferRect(command_queue.into(), src_buffer, dst_buffer, src_origin.as_ptr(), dst_origin.as_ptr(), region.as_ptr(), src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy from an image to the host; origin and region are in pixels, pitches in bytes.
///
/// Calls [`clEnqueueReadImage`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array. `row_pitch` and `slice_pitch` are in bytes. It blocks until it is done with the memory, and [`enqueue_read_image_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel.
#[doc(alias = "clEnqueueReadImage")]
#[inline]
pub unsafe fn enqueue_read_image<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, image: impl Into<cl_mem>, origin: impl ImageOrigin, region: [usize; 3], row_pitch: usize, slice_pitch: usize, ptr: &mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadImage");
    let image = image.into();
    call.covers_pixels("ptr", ptr, image, region, [row_pitch, slice_pitch])?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let origin = origin.padded();
    let mut event = EventSlot::needed_if(true, event);
    call.pixels("origin", image, origin, region)?;
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueReadImage(command_queue.into(), image, true.into(), origin.as_ptr(), region.as_ptr(), row_pitch, slice_pitch, ptr.as_mut_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy from an image to the host; origin and region are in pixels, pitches in bytes.
///
/// Calls [`clEnqueueReadImage`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array. `row_pitch` and `slice_pitch` are in bytes. It returns before the command completes, unlike [`enqueue_read_image`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. `ptr` stays writable, and nothing else uses it, until the command completes.
#[doc(alias = "clEnqueueReadImage")]
#[inline]
pub unsafe fn enqueue_read_image_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, image: impl Into<cl_mem>, origin: impl ImageOrigin, region: [usize; 3], row_pitch: usize, slice_pitch: usize, ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadImage");
    let image = image.into();
    call.covers_pixels("ptr", ptr, image, region, [row_pitch, slice_pitch])?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let origin = origin.padded();
    let mut event = EventSlot::new(event);
    call.pixels("origin", image, origin, region)?;
    call.check(clEnqueueReadImage(command_queue.into(), image, false.into(), origin.as_ptr(), region.as_ptr(), row_pitch, slice_pitch, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy from the host to an image; origin and region are in pixels, pitches in bytes.
///
/// Calls [`clEnqueueWriteImage`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array. `input_row_pitch` and `input_slice_pitch` are in bytes. It blocks until it is done with the memory, and [`enqueue_write_image_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel.
#[doc(alias = "clEnqueueWriteImage")]
#[inline]
pub unsafe fn enqueue_write_image<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, image: impl Into<cl_mem>, origin: impl ImageOrigin, region: [usize; 3], input_row_pitch: usize, input_slice_pitch: usize, ptr: &[T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteImage");
    let image = image.into();
    call.covers_pixels("ptr", ptr, image, region, [input_row_pitch, input_slice_pitch])?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let origin = origin.padded();
    let mut event = EventSlot::needed_if(true, event);
    call.pixels("origin", image, origin, region)?;
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueWriteImage(command_queue.into(), image, true.into(), origin.as_ptr(), region.as_ptr(), input_row_pitch, input_slice_pitch, ptr.as_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy from the host to an image; origin and region are in pixels, pitches in bytes.
///
/// Calls [`clEnqueueWriteImage`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array. `input_row_pitch` and `input_slice_pitch` are in bytes. It returns before the command completes, unlike [`enqueue_write_image`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. `ptr` stays readable, and nothing writes to it, until the command completes.
#[doc(alias = "clEnqueueWriteImage")]
#[inline]
pub unsafe fn enqueue_write_image_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, image: impl Into<cl_mem>, origin: impl ImageOrigin, region: [usize; 3], input_row_pitch: usize, input_slice_pitch: usize, ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteImage");
    let image = image.into();
    call.covers_pixels("ptr", ptr, image, region, [input_row_pitch, input_slice_pitch])?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let origin = origin.padded();
    let mut event = EventSlot::new(event);
    call.pixels("origin", image, origin, region)?;
    call.check(clEnqueueWriteImage(command_queue.into(), image, false.into(), origin.as_ptr(), region.as_ptr(), input_row_pitch, input_slice_pitch, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
///
/// Calls [`clEnqueueFillImage`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `fill_color`: It is four floats, or four 32-bit integers if the channels are unnormalized integers. For the channel order `CL_DEPTH` it is one float.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clEnqueueFillImage")]
#[inline]
pub unsafe fn enqueue_fill_image<E: EventRequest>(command_queue: impl Into<cl_command_queue>, image: impl Into<cl_mem>, fill_color: impl FillColor, origin: impl ImageOrigin, region: [usize; 3], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueFillImage");
    let image = image.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let fill_color = fill_color.padded();
    let origin = origin.padded();
    let mut event = EventSlot::new(event);
    call.pixels("origin", image, origin, region)?;
    call.check(clEnqueueFillImage(command_queue.into(), image, fill_color.s.as_ptr().cast(), origin.as_ptr(), region.as_ptr(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy between images of one format; origins and region are in pixels.
///
/// Calls [`clEnqueueCopyImage`]. `src_origin`, `dst_origin` and `region` are in pixels, and in layers along the last dimension of an image array.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clEnqueueCopyImage")]
#[inline]
pub unsafe fn enqueue_copy_image<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_image: impl Into<cl_mem>, dst_image: impl Into<cl_mem>, src_origin: impl ImageOrigin, dst_origin: impl ImageOrigin, region: [usize; 3], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCopyImage");
    let src_image = src_image.into();
    let dst_image = dst_image.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let src_origin = src_origin.padded();
    let dst_origin = dst_origin.padded();
    let mut event = EventSlot::new(event);
    call.pixels("src_origin", src_image, src_origin, region)?;
    call.pixels("dst_origin", dst_image, dst_origin, region)?;
    call.check(clEnqueueCopyImage(command_queue.into(), src_image, dst_image, src_origin.as_ptr(), dst_origin.as_ptr(), region.as_ptr(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
///
/// Calls [`clEnqueueCopyImageToBuffer`]. `src_origin` and `region` are in pixels, and in layers along the last dimension of an image array. `dst_offset` is in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clEnqueueCopyImageToBuffer")]
#[inline]
pub unsafe fn enqueue_copy_image_to_buffer<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_image: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_origin: impl ImageOrigin, region: [usize; 3], dst_offset: usize, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCopyImageToBuffer");
    let src_image = src_image.into();
    let dst_buffer = dst_buffer.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let src_origin = src_origin.padded();
    let mut event = EventSlot::new(event);
    call.pixels("src_origin", src_image, src_origin, region)?;
    call.packed("dst_offset", dst_buffer, dst_offset, src_image, region)?;
    call.check(clEnqueueCopyImageToBuffer(command_queue.into(), src_image, dst_buffer, src_origin.as_ptr(), region.as_ptr(), dst_offset, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
///
/// Calls [`clEnqueueCopyBufferToImage`]. `src_offset` is in bytes. `dst_origin` and `region` are in pixels, and in layers along the last dimension of an image array.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[doc(alias = "clEnqueueCopyBufferToImage")]
#[inline]
pub unsafe fn enqueue_copy_buffer_to_image<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_buffer: impl Into<cl_mem>, dst_image: impl Into<cl_mem>, src_offset: usize, dst_origin: impl ImageOrigin, region: [usize; 3], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCopyBufferToImage");
    let dst_image = dst_image.into();
    let src_buffer = src_buffer.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let dst_origin = dst_origin.padded();
    let mut event = EventSlot::new(event);
    call.pixels("dst_origin", dst_image, dst_origin, region)?;
    call.packed("src_offset", src_buffer, src_offset, dst_image, region)?;
    call.check(clEnqueueCopyBufferToImage(command_queue.into(), src_buffer, dst_image, src_offset, dst_origin.as_ptr(), region.as_ptr(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a mapping for the host, with offset and size in bytes; use the pointer only once it is done.
///
/// Calls [`clEnqueueMapBuffer`]. `offset` and `size` are in bytes. If its command is terminated while it blocks, it fails. `size` must be a multiple of the size of `T`. `offset` must be a multiple of the alignment of `T`. If the driver's address is misaligned for `T`, the call is undone and fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, and only from when the command completes until it is unmapped or `buffer` is destroyed, which its last release can do. It is written only if the flags ask for writing. If they invalidate the region, it is written before it is read.
#[doc(alias = "clEnqueueMapBuffer")]
#[inline]
pub unsafe fn enqueue_map_buffer<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, buffer: impl Into<cl_mem>, blocking_map: bool, map_flags: MapFlags, offset: usize, size: usize, event_wait_list: &[cl_event], event: E) -> Result<E::With<*mut [T]>, Error> {
    let call = Call("clEnqueueMapBuffer");
    let buffer = buffer.into();
    let command_queue = command_queue.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let length = call.elements::<T>("size", size)?;
    call.aligned::<T>("offset", offset)?;
    let mut event = EventSlot::needed_if(true, event);
    let mut errcode_ret = 0;
    call.range("offset", buffer, offset, size)?;
    if blocking_map { call.none_failed(event_wait_list)?; }
    let result = clEnqueueMapBuffer(command_queue, buffer, blocking_map.into(), map_flags.bits(), offset, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr(), &mut errcode_ret);
    call.check(errcode_ret)?;
    let event = call.mapped::<T, E>(Mapping { queue: command_queue, object: buffer, address: result, is_blocking: blocking_map }, event, event_wait_list)?;
    Ok(E::join(slice_at(result, length), event))
}

/// Enqueues a mapping of a region, in pixels, for the host; step by the pitches it reports, in bytes.
///
/// Calls [`clEnqueueMapImage`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array. `image_row_pitch` and `image_slice_pitch` are in bytes. If its command is terminated while it blocks, it fails. If the driver's address is misaligned for `T`, the call is undone and fails. It returns the address of the first pixel, then `image_row_pitch`, then `image_slice_pitch`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most the region, with the pitches that the call gives, and only from when the command completes until it is unmapped or `image` is destroyed, which its last release can do. It is written only if the flags ask for writing. If they invalidate the region, it is written before it is read.
#[doc(alias = "clEnqueueMapImage")]
#[inline]
pub unsafe fn enqueue_map_image<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, image: impl Into<cl_mem>, blocking_map: bool, map_flags: MapFlags, origin: impl ImageOrigin, region: [usize; 3], event_wait_list: &[cl_event], event: E) -> Result<E::With<(*mut T, usize, usize)>, Error> {
    let call = Call("clEnqueueMapImage");
    let image = image.into();
    let command_queue = command_queue.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let origin = origin.padded();
    let mut image_row_pitch = Default::default();
    let mut image_slice_pitch = Default::default();
    let mut event = EventSlot::needed_if(true, event);
    let mut errcode_ret = 0;
    call.pixels("origin", image, origin, region)?;
    if blocking_map { call.none_failed(event_wait_list)?; }
    let result = clEnqueueMapImage(command_queue, image, blocking_map.into(), map_flags.bits(), origin.as_ptr(), region.as_ptr(), &mut image_row_pitch, &mut image_slice_pitch, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr(), &mut errcode_ret);
    call.check(errcode_ret)?;
    let event = call.mapped::<T, E>(Mapping { queue: command_queue, object: image, address: result, is_blocking: blocking_map }, event, event_wait_list)?;
    Ok(E::join((result.cast(), image_row_pitch, image_slice_pitch), event))
}

/// Enqueues the end of a mapping, which hands the host's writes back; the pointer is then invalid.
///
/// Calls [`clEnqueueUnmapMemObject`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mapped_ptr` is a current mapping, which the host does not use afterward.
#[doc(alias = "clEnqueueUnmapMemObject")]
#[inline]
pub unsafe fn enqueue_unmap_mem_object<E: EventRequest>(command_queue: impl Into<cl_command_queue>, memobj: impl Into<cl_mem>, mapped_ptr: impl Address, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueUnmapMemObject");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueUnmapMemObject(command_queue.into(), memobj.into(), mapped_ptr.address(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
///
/// Calls [`clEnqueueMigrateMemObjects`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clEnqueueMigrateMemObjects")]
#[inline]
pub unsafe fn enqueue_migrate_mem_objects<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], flags: MemMigrationFlags, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMigrateMemObjects");
    let num_mem_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMigrateMemObjects(command_queue.into(), num_mem_objects, list(mem_objects), flags.bits(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("mem_objects", num_mem_objects == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a kernel over a grid; the global size counts work-items, not work-groups.
///
/// Calls [`clEnqueueNDRangeKernel`]. `global_work_offset`, `global_work_size` and `local_work_size` are in work-items.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: The objects and pointers that were set as its arguments are still valid, since a kernel does not retain them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
#[doc(alias = "clEnqueueNDRangeKernel")]
#[inline]
pub unsafe fn enqueue_nd_range_kernel<E: EventRequest>(command_queue: impl Into<cl_command_queue>, kernel: impl Into<cl_kernel>, global_work_offset: Option<&[usize]>, global_work_size: &[usize], local_work_size: Option<&[usize]>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueNDRangeKernel");
    let work_dim = call.count("global_work_size", global_work_size.len())?;
    if let Some(global_work_offset) = &global_work_offset { call.same_length("global_work_offset", global_work_offset.len(), "global_work_size", global_work_size.len())?; }
    if let Some(local_work_size) = &local_work_size { call.same_length("local_work_size", local_work_size.len(), "global_work_size", global_work_size.len())?; }
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueNDRangeKernel(command_queue.into(), kernel.into(), work_dim, global_work_offset.map_or(ptr::null(), list), list(global_work_size), local_work_size.map_or(ptr::null(), list), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("global_work_size", work_dim == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues an event that completes after the listed ones or, with none, after all earlier commands.
///
/// Calls [`clEnqueueMarkerWithWaitList`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clEnqueueMarkerWithWaitList")]
#[inline]
pub unsafe fn enqueue_marker_with_wait_list<E: EventRequest>(command_queue: impl Into<cl_command_queue>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMarkerWithWaitList");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMarkerWithWaitList(command_queue.into(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Holds later commands back until the listed events or, with none, all earlier commands are done.
///
/// Calls [`clEnqueueBarrierWithWaitList`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clEnqueueBarrierWithWaitList")]
#[inline]
pub unsafe fn enqueue_barrier_with_wait_list<E: EventRequest>(command_queue: impl Into<cl_command_queue>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueBarrierWithWaitList");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueBarrierWithWaitList(command_queue.into(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
///
/// Calls [`clEnqueueSVMFree`]. [`enqueue_svm_free_with_callback`] also takes a closure.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Each element of `svm_pointers` is the start of a live allocation, which nothing uses once it is freed. Each buffer that has the allocation as its storage has been released.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMFree")]
#[inline]
pub unsafe fn enqueue_svm_free<E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_pointers: &[*mut c_void], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMFree");
    let num_svm_pointers = call.count("svm_pointers", svm_pointers.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMFree(command_queue.into(), num_svm_pointers, list(svm_pointers).cast_mut(), None, ptr::null_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
///
/// Calls [`clEnqueueSVMFree`]. It is [`enqueue_svm_free`] with a closure. `pfn_free_func` runs once, as the command. If the command is terminated first, it is never dropped.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Each element of `svm_pointers` is the start of a live allocation, which nothing uses once it is freed. Each buffer that has the allocation as its storage has been released.
/// - `pfn_free_func`: It frees the pointers in place of the driver, so they may then be of any allocator.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMFree")]
#[inline]
pub unsafe fn enqueue_svm_free_with_callback<F: FnOnce(cl_command_queue, &[*mut c_void]) + Send + 'static, E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_pointers: &[*mut c_void], pfn_free_func: F, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMFree");
    let num_svm_pointers = call.count("svm_pointers", svm_pointers.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    unsafe extern "system" fn callback<F: FnOnce(cl_command_queue, &[*mut c_void]) + Send + 'static>(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(queue, closure::slice_or_empty(svm_pointers, num_svm_pointers as usize)));
    }
    let pfn_free_func = Registration::once(pfn_free_func);
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMFree(command_queue.into(), num_svm_pointers, list(svm_pointers).cast_mut(), Some(callback::<F>), pfn_free_func.user_data(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    pfn_free_func.keep();
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy between two slices of one length, in SVM or on the host; they cannot overlap.
///
/// Calls [`clEnqueueSVMMemcpy`]. It blocks until it is done with the memory, and [`enqueue_svm_memcpy_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMMemcpy")]
#[inline]
pub unsafe fn enqueue_svm_memcpy<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], src_ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMemcpy");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueSVMMemcpy(command_queue.into(), true.into(), dst_ptr.cast(), src_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy between two slices of one length, in SVM or on the host; they cannot overlap.
///
/// Calls [`clEnqueueSVMMemcpy`]. It returns before the command completes, unlike [`enqueue_svm_memcpy`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMMemcpy")]
#[inline]
pub unsafe fn enqueue_svm_memcpy_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], src_ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMemcpy");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMMemcpy(command_queue.into(), false.into(), dst_ptr.cast(), src_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a fill of a slice of SVM with a pattern; its address and its size in bytes are multiples of the pattern's size.
///
/// Calls [`clEnqueueSVMMemFill`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_ptr` stays writable, and nothing else uses it, until the command completes. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMMemFill")]
#[inline]
pub unsafe fn enqueue_svm_mem_fill<T: Pod, P: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_ptr: *mut [T], pattern: &[P], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMemFill");
    let pattern_size = call.size("pattern", pattern)?;
    let size = call.size("svm_ptr", svm_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMMemFill(command_queue.into(), svm_ptr.cast(), list(pattern).cast(), pattern_size, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("pattern", pattern_size == 0).if_empty("svm_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the start of host access to a slice of SVM, as the coarse-grained kind requires.
///
/// Calls [`clEnqueueSVMMap`]. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_ptr` lies in an SVM or USM allocation that lives until the commands that use it complete. The host uses it only from when the command completes until it is unmapped, and writes it only if the flags ask for writing.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMMap")]
#[inline]
pub unsafe fn enqueue_svm_map<T, E: EventRequest>(command_queue: impl Into<cl_command_queue>, blocking_map: bool, flags: MapFlags, svm_ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMap");
    let size = call.size("svm_ptr", svm_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(blocking_map, event);
    if blocking_map { call.none_failed(event_wait_list)?; }
    call.check(clEnqueueSVMMap(command_queue.into(), blocking_map.into(), flags.bits(), svm_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("svm_ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues the end of the host access that `clEnqueueSVMMap` began, so that kernels can use the memory.
///
/// Calls [`clEnqueueSVMUnmap`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_ptr` is a current mapping, which the host does not use afterward.
#[cfg(feature = "CL_VERSION_2_0")]
#[doc(alias = "clEnqueueSVMUnmap")]
#[inline]
pub unsafe fn enqueue_svm_unmap<E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_ptr: impl Address, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMUnmap");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMUnmap(command_queue.into(), svm_ptr.address(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a move of SVM to a device or the host; sizes are in bytes, 0 for a whole allocation.
///
/// Calls [`clEnqueueSVMMigrateMem`]. `sizes` is in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Each element of `svm_pointers` lies in an SVM or USM allocation that lives until the commands that use it complete.
#[cfg(feature = "CL_VERSION_2_1")]
#[doc(alias = "clEnqueueSVMMigrateMem")]
#[inline]
pub unsafe fn enqueue_svm_migrate_mem<E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_pointers: &[*const c_void], sizes: Option<&[usize]>, flags: MemMigrationFlags, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMigrateMem");
    let num_svm_pointers = call.count("svm_pointers", svm_pointers.len())?;
    if let Some(sizes) = &sizes { call.same_length("sizes", sizes.len(), "svm_pointers", svm_pointers.len())?; }
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMMigrateMem(command_queue.into(), num_svm_pointers, list(svm_pointers).cast_mut(), sizes.map_or(ptr::null(), list), flags.bits(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("svm_pointers", num_svm_pointers == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
///
/// Calls [`clGetKernelSuggestedLocalWorkSize`]. `global_work_offset`, `global_work_size` and `suggested_local_work_size` are in work-items. It returns `suggested_local_work_size`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_3_1")]
#[doc(alias = "clGetKernelSuggestedLocalWorkSize")]
#[inline]
pub unsafe fn get_kernel_suggested_local_work_size(command_queue: impl Into<cl_command_queue>, kernel: impl Into<cl_kernel>, global_work_offset: Option<&[usize]>, global_work_size: &[usize]) -> Result<Vec<usize>, Error> {
    let call = Call("clGetKernelSuggestedLocalWorkSize");
    let work_dim = call.count("global_work_size", global_work_size.len())?;
    if let Some(global_work_offset) = &global_work_offset { call.same_length("global_work_offset", global_work_offset.len(), "global_work_size", global_work_size.len())?; }
    let mut suggested_local_work_size = vec![Default::default(); global_work_size.len()];
    call.check(clGetKernelSuggestedLocalWorkSize(command_queue.into(), kernel.into(), work_dim, global_work_offset.map_or(ptr::null(), list), list(global_work_size), list_mut(&mut suggested_local_work_size))).if_empty("global_work_size", work_dim == 0)?;
    Ok(suggested_local_work_size)
}

/// Looks up a platform's extension function by name; a non-null result is no proof of support.
///
/// Calls [`clGetExtensionFunctionAddressForPlatform`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "CL_VERSION_1_2")]
#[doc(alias = "clGetExtensionFunctionAddressForPlatform")]
#[inline]
pub unsafe fn get_extension_function_address_for_platform(platform: cl_platform_id, func_name: &str) -> Result<Option<NonNull<c_void>>, Error> {
    let call = Call("clGetExtensionFunctionAddressForPlatform");
    let func_name = call.string("func_name", func_name)?;
    let result = clGetExtensionFunctionAddressForPlatform(platform, func_name.as_ptr());
    Ok(NonNull::new(result))
}

/// Turns flags of an existing queue on or off; only OpenCL 1.0 devices have to support it.
///
/// Calls [`clSetCommandQueueProperty`]. It returns `old_properties`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_1"), deprecated = "since OpenCL 1.1")]
#[doc(alias = "clSetCommandQueueProperty")]
#[inline]
pub unsafe fn set_command_queue_property(command_queue: impl Into<cl_command_queue>, properties: CommandQueueProperties, enable: bool) -> Result<CommandQueueProperties, Error> {
    let call = Call("clSetCommandQueueProperty");
    let mut old_properties = Default::default();
    call.check(clSetCommandQueueProperty(command_queue.into(), properties.bits(), enable.into(), &mut old_properties))?;
    Ok(CommandQueueProperties::from_bits_retain(old_properties))
}

/// Creates a two-dimensional image; its extent is in pixels and its row pitch in bytes.
///
/// Calls [`clCreateImage2D`]. `image_width` and `image_height` are in pixels. `image_row_pitch` is in bytes. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `contents`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clCreateImage2D")]
#[inline]
pub unsafe fn create_image_2d(context: impl Into<cl_context>, flags: MemFlags, image_format: &cl_image_format, image_width: usize, image_height: usize, image_row_pitch: usize, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateImage2D");
    let flags = call.host_flags(flags, contents)?;
    call.covers_image(contents, Some(image_format), Some(&image_2d(image_width, image_height, image_row_pitch)))?;
    let mut errcode_ret = 0;
    let result = clCreateImage2D(context.into(), flags.bits(), ptr::from_ref(image_format), image_width, image_height, image_row_pitch, contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a three-dimensional image of depth 2 or more; its extent is in pixels, its pitches in bytes.
///
/// Calls [`clCreateImage3D`]. `image_width`, `image_height` and `image_depth` are in pixels. `image_row_pitch` and `image_slice_pitch` are in bytes. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `contents`: It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel. Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clCreateImage3D")]
#[inline]
pub unsafe fn create_image_3d(context: impl Into<cl_context>, flags: MemFlags, image_format: &cl_image_format, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateImage3D");
    let flags = call.host_flags(flags, contents)?;
    call.covers_image(contents, Some(image_format), Some(&image_3d(image_width, image_height, image_depth, image_row_pitch, image_slice_pitch)))?;
    let mut errcode_ret = 0;
    let result = clCreateImage3D(context.into(), flags.bits(), ptr::from_ref(image_format), image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues an event that completes after all earlier commands of the queue, and holds nothing back.
///
/// Calls [`clEnqueueMarker`]. It returns `event`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clEnqueueMarker")]
#[inline]
pub unsafe fn enqueue_marker(command_queue: impl Into<cl_command_queue>) -> Result<Owned<cl_event>, Error> {
    let call = Call("clEnqueueMarker");
    let mut event = cl_event::null();
    call.check(clEnqueueMarker(command_queue.into(), &mut event))?;
    let event = call.own(event, CL_SUCCESS)?;
    Ok(event)
}

/// Holds a queue's later commands back until the listed events are done; the host does not wait.
///
/// Calls [`clEnqueueWaitForEvents`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clEnqueueWaitForEvents")]
#[inline]
pub unsafe fn enqueue_wait_for_events(command_queue: impl Into<cl_command_queue>, event_list: &[cl_event]) -> Result<(), Error> {
    let call = Call("clEnqueueWaitForEvents");
    let num_events = call.count("event_list", event_list.len())?;
    call.check(clEnqueueWaitForEvents(command_queue.into(), num_events, list(event_list))).if_empty("event_list", num_events == 0)?;
    Ok(())
}

/// Holds a queue's later commands back until all its earlier ones have finished.
///
/// Calls [`clEnqueueBarrier`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clEnqueueBarrier")]
#[inline]
pub unsafe fn enqueue_barrier(command_queue: impl Into<cl_command_queue>) -> Result<(), Error> {
    let call = Call("clEnqueueBarrier");
    call.check(clEnqueueBarrier(command_queue.into()))?;
    Ok(())
}

/// Hints that the compiler's resources can be freed; through an ICD loader it does nothing.
///
/// Calls [`clUnloadCompiler`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clUnloadCompiler")]
#[inline]
pub unsafe fn unload_compiler() -> Result<(), Error> {
    let call = Call("clUnloadCompiler");
    call.check(clUnloadCompiler())?;
    Ok(())
}

/// Looks up an extension function by name alone, which is ambiguous where there are several platforms.
///
/// Calls [`clGetExtensionFunctionAddress`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clGetExtensionFunctionAddress")]
#[inline]
pub unsafe fn get_extension_function_address(func_name: &str) -> Result<Option<NonNull<c_void>>, Error> {
    let call = Call("clGetExtensionFunctionAddress");
    let func_name = call.string("func_name", func_name)?;
    let result = clGetExtensionFunctionAddress(func_name.as_ptr());
    Ok(NonNull::new(result))
}

/// Creates a queue through which the host sends commands to one device, configured by flag bits.
///
/// Calls [`clCreateCommandQueue`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
#[doc(alias = "clCreateCommandQueue")]
#[inline]
pub unsafe fn create_command_queue(context: impl Into<cl_context>, device: cl_device_id, properties: CommandQueueProperties) -> Result<Owned<cl_command_queue>, Error> {
    let call = Call("clCreateCommandQueue");
    let mut errcode_ret = 0;
    let result = clCreateCommandQueue(context.into(), device, properties.bits(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a sampler from its three settings: kind of coordinates, addressing and filter.
///
/// Calls [`clCreateSampler`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
#[doc(alias = "clCreateSampler")]
#[inline]
pub unsafe fn create_sampler(context: impl Into<cl_context>, normalized_coords: bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode) -> Result<Owned<cl_sampler>, Error> {
    let call = Call("clCreateSampler");
    let mut errcode_ret = 0;
    let result = clCreateSampler(context.into(), normalized_coords.into(), addressing_mode, filter_mode, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues a kernel to run once, as a single work-item.
///
/// Calls [`clEnqueueTask`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: The objects and pointers that were set as its arguments are still valid, since a kernel does not retain them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_2_0"), deprecated = "since OpenCL 2.0")]
#[doc(alias = "clEnqueueTask")]
#[inline]
pub unsafe fn enqueue_task<E: EventRequest>(command_queue: impl Into<cl_command_queue>, kernel: impl Into<cl_kernel>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueTask");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueTask(command_queue.into(), kernel.into(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

