// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// Creates an empty command buffer for the given queues, ready to record.
///
/// Calls [`clCreateCommandBufferKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCreateCommandBufferKHR")]
#[inline]
pub unsafe fn create_command_buffer_khr(queues: &[cl_command_queue], properties: &[cl_command_buffer_properties_khr]) -> Result<Owned<cl_command_buffer_khr>, Error> {
    let call = Call("clCreateCommandBufferKHR");
    let num_queues = call.count("queues", queues.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateCommandBufferKHR(num_queues, list(queues), properties, &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("queues", num_queues == 0)?;
    Ok(result)
}

/// Ends recording for good, so that the commands can run once all arguments are set; one thread at a time.
///
/// Calls [`clFinalizeCommandBufferKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_buffer`: No other thread uses this command buffer during the call.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clFinalizeCommandBufferKHR")]
#[inline]
pub unsafe fn finalize_command_buffer_khr(command_buffer: impl Into<cl_command_buffer_khr>) -> Result<(), Error> {
    let call = Call("clFinalizeCommandBufferKHR");
    call.check(clFinalizeCommandBufferKHR(command_buffer.into()))?;
    Ok(())
}

/// Enqueues one run of a command buffer in the executable state, on its own queues or on compatible ones.
///
/// Calls [`clEnqueueCommandBufferKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_buffer`: Each of its earlier runs has completed or is ordered before this one, unless it was created with `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`. What its commands were recorded with is still valid.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clEnqueueCommandBufferKHR")]
#[inline]
pub unsafe fn enqueue_command_buffer_khr<E: EventRequest>(queues: &[cl_command_queue], command_buffer: impl Into<cl_command_buffer_khr>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCommandBufferKHR");
    let num_queues = call.count("queues", queues.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueCommandBufferKHR(num_queues, list(queues).cast_mut(), command_buffer.into(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Records a barrier: later commands wait for the listed sync points or, with none, for all earlier ones.
///
/// Calls [`clCommandBarrierWithWaitListKHR`]. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandBarrierWithWaitListKHR")]
#[inline]
pub unsafe fn command_barrier_with_wait_list_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandBarrierWithWaitListKHR");
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.check(clCommandBarrierWithWaitListKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a copy between buffers, or disjoint ranges of one; offsets and size are in bytes.
///
/// Calls [`clCommandCopyBufferKHR`]. `src_offset`, `dst_offset` and `size` are in bytes. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandCopyBufferKHR")]
#[inline]
pub unsafe fn command_copy_buffer_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], src_buffer: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_offset: usize, dst_offset: usize, size: usize, sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandCopyBufferKHR");
    let src_buffer = src_buffer.into();
    let dst_buffer = dst_buffer.into();
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.range("src_offset", src_buffer, src_offset, size)?;
    call.range("dst_offset", dst_buffer, dst_offset, size)?;
    call.check(clCommandCopyBufferKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a 2D or 3D block copy between buffers; x, width and pitches are in bytes, y in rows, z in slices.
///
/// Calls [`clCommandCopyBufferRectKHR`]. `src_origin`, `dst_origin` and `region` are in bytes, rows and slices. `src_row_pitch`, `src_slice_pitch`, `dst_row_pitch` and `dst_slice_pitch` are in bytes. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandCopyBufferRectKHR")]
#[inline]
pub unsafe fn command_copy_buffer_rect_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], src_buffer: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_origin: [usize; 3], dst_origin: [usize; 3], region: [usize; 3], src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandCopyBufferRectKHR");
    let src_buffer = src_buffer.into();
    let dst_buffer = dst_buffer.into();
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.block("src_origin", src_buffer, Rectangle { origin: src_origin, region, row_pitch: src_row_pitch, slice_pitch: src_slice_pitch })?;
    call.block("dst_origin", dst_buffer, Rectangle { origin: dst_origin, region, row_pitch: dst_row_pitch, slice_pitch: dst_slice_pitch })?;
    call.check(clCommandCopyBufferRectKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, src_buffer, dst_buffer, src_origin.as_ptr(), dst_origin.as_ptr(), region.as_ptr(), src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a copy of tightly packed data, from an offset in bytes, to an image region in pixels.
///
/// Calls [`clCommandCopyBufferToImageKHR`]. `src_offset` is in bytes. `dst_origin` and `region` are in pixels, and in layers along the last dimension of an image array. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandCopyBufferToImageKHR")]
#[inline]
pub unsafe fn command_copy_buffer_to_image_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], src_buffer: impl Into<cl_mem>, dst_image: impl Into<cl_mem>, src_offset: usize, dst_origin: impl ImageOrigin, region: [usize; 3], sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandCopyBufferToImageKHR");
    let dst_image = dst_image.into();
    let src_buffer = src_buffer.into();
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let dst_origin = dst_origin.padded();
    let mut sync_point = Default::default();
    call.pixels("dst_origin", dst_image, dst_origin, region)?;
    call.packed("src_offset", src_buffer, src_offset, dst_image, region)?;
    call.check(clCommandCopyBufferToImageKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, src_buffer, dst_image, src_offset, dst_origin.as_ptr(), region.as_ptr(), num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a copy between images of one format; origins and region are in pixels.
///
/// Calls [`clCommandCopyImageKHR`]. `src_origin`, `dst_origin` and `region` are in pixels, and in layers along the last dimension of an image array. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandCopyImageKHR")]
#[inline]
pub unsafe fn command_copy_image_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], src_image: impl Into<cl_mem>, dst_image: impl Into<cl_mem>, src_origin: impl ImageOrigin, dst_origin: impl ImageOrigin, region: [usize; 3], sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandCopyImageKHR");
    let src_image = src_image.into();
    let dst_image = dst_image.into();
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let src_origin = src_origin.padded();
    let dst_origin = dst_origin.padded();
    let mut sync_point = Default::default();
    call.pixels("src_origin", src_image, src_origin, region)?;
    call.pixels("dst_origin", dst_image, dst_origin, region)?;
    call.check(clCommandCopyImageKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, src_image, dst_image, src_origin.as_ptr(), dst_origin.as_ptr(), region.as_ptr(), num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a copy of an image region, in pixels, to a buffer, tightly packed from an offset in bytes.
///
/// Calls [`clCommandCopyImageToBufferKHR`]. `src_origin` and `region` are in pixels, and in layers along the last dimension of an image array. `dst_offset` is in bytes. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandCopyImageToBufferKHR")]
#[inline]
pub unsafe fn command_copy_image_to_buffer_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], src_image: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_origin: impl ImageOrigin, region: [usize; 3], dst_offset: usize, sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandCopyImageToBufferKHR");
    let src_image = src_image.into();
    let dst_buffer = dst_buffer.into();
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let src_origin = src_origin.padded();
    let mut sync_point = Default::default();
    call.pixels("src_origin", src_image, src_origin, region)?;
    call.packed("dst_offset", dst_buffer, dst_offset, src_image, region)?;
    call.check(clCommandCopyImageToBufferKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, src_image, dst_buffer, src_origin.as_ptr(), region.as_ptr(), dst_offset, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a fill with a repeated pattern; `offset` and `size` are multiples of the pattern's size.
///
/// Calls [`clCommandFillBufferKHR`]. `offset` and `size` are in bytes. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandFillBufferKHR")]
#[inline]
pub unsafe fn command_fill_buffer_khr<T: Pod>(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], buffer: impl Into<cl_mem>, pattern: &[T], offset: usize, size: usize, sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandFillBufferKHR");
    let buffer = buffer.into();
    let pattern_size = call.size("pattern", pattern)?;
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.range("offset", buffer, offset, size)?;
    call.check(clCommandFillBufferKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, buffer, list(pattern).cast(), pattern_size, offset, size, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut())).if_empty("pattern", pattern_size == 0)?;
    Ok(sync_point)
}

/// Records a fill of a region, in pixels, with a color of four 32-bit values (one for a depth image).
///
/// Calls [`clCommandFillImageKHR`]. `origin` and `region` are in pixels, and in layers along the last dimension of an image array. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `fill_color`: It is four floats, or four 32-bit integers if the channels are unnormalized integers. For the channel order `CL_DEPTH` it is one float.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandFillImageKHR")]
#[inline]
pub unsafe fn command_fill_image_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], image: impl Into<cl_mem>, fill_color: impl FillColor, origin: impl ImageOrigin, region: [usize; 3], sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandFillImageKHR");
    let image = image.into();
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let fill_color = fill_color.padded();
    let origin = origin.padded();
    let mut sync_point = Default::default();
    call.pixels("origin", image, origin, region)?;
    call.check(clCommandFillImageKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, image, fill_color.s.as_ptr().cast(), origin.as_ptr(), region.as_ptr(), num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut()))?;
    Ok(sync_point)
}

/// Records a kernel run with the arguments as they are now, but does not keep their objects alive.
///
/// Calls [`clCommandNDRangeKernelKHR`]. `global_work_offset`, `global_work_size` and `local_work_size` are in work-items. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `kernel`: The objects and pointers that were set as its arguments stay valid until the command buffer is released or an update replaces them, since neither a kernel nor a command buffer retains them. No other thread changes it between the setting of its arguments and this call. Its code has no undefined behavior, which neither OpenCL nor Rust checks: above all, it stays inside the memory that it is given, and obeys that memory's read-only or write-only flag. SVM or USM that it reaches other than through an argument has been declared with `clSetKernelExecInfo`. It does not take one image with two kinds of access, or write an image and read the object that it was made from, or the reverse. If it enqueues to the default device queue, there is one.
/// - `mutable_handle`: It may be null, and must be without `cl_khr_command_buffer_mutable_dispatch`.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandNDRangeKernelKHR")]
#[inline]
pub unsafe fn command_nd_range_kernel_khr(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], kernel: impl Into<cl_kernel>, global_work_offset: Option<&[usize]>, global_work_size: &[usize], local_work_size: Option<&[usize]>, sync_point_wait_list: &[cl_sync_point_khr], mutable_handle: Option<&mut cl_mutable_command_khr>) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandNDRangeKernelKHR");
    let work_dim = call.count("global_work_size", global_work_size.len())?;
    if let Some(global_work_offset) = &global_work_offset { call.same_length("global_work_offset", global_work_offset.len(), "global_work_size", global_work_size.len())?; }
    if let Some(local_work_size) = &local_work_size { call.same_length("local_work_size", local_work_size.len(), "global_work_size", global_work_size.len())?; }
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.check(clCommandNDRangeKernelKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, kernel.into(), work_dim, global_work_offset.map_or(ptr::null(), list), list(global_work_size), local_work_size.map_or(ptr::null(), list), num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, mutable_handle.map_or(ptr::null_mut(), ptr::from_mut))).if_empty("global_work_size", work_dim == 0)?;
    Ok(sync_point)
}

/// Records a copy between two slices of one length in shared virtual memory; they cannot overlap.
///
/// Calls [`clCommandSVMMemcpyKHR`]. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `dst_ptr` stays writable, and nothing else uses it, whenever the command buffer runs. It is in an SVM allocation, unless the device supports system allocations.
/// - `src_ptr` stays readable, and nothing writes to it, whenever the command buffer runs. It is in an SVM allocation, unless the device supports system allocations.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandSVMMemcpyKHR")]
#[inline]
pub unsafe fn command_svm_memcpy_khr<T: Pod>(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], dst_ptr: *mut [T], src_ptr: *const [T], sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandSVMMemcpyKHR");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.check(clCommandSVMMemcpyKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, dst_ptr.cast(), src_ptr.cast(), size, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut())).if_empty("dst_ptr", size == 0)?;
    Ok(sync_point)
}

/// Records a fill of a slice of SVM with a pattern; its address and its size in bytes are multiples of the pattern's size.
///
/// Calls [`clCommandSVMMemFillKHR`]. It returns `sync_point`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: It must be null without `cl_khr_command_buffer_multi_device`. With that extension, it may be null if the command buffer has only one queue.
/// - `svm_ptr` stays writable, and nothing else uses it, whenever the command buffer runs. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clCommandSVMMemFillKHR")]
#[inline]
pub unsafe fn command_svm_mem_fill_khr<T: Pod, P: Pod>(command_buffer: impl Into<cl_command_buffer_khr>, command_queue: Option<cl_command_queue>, properties: &[cl_command_properties_khr], svm_ptr: *mut [T], pattern: &[P], sync_point_wait_list: &[cl_sync_point_khr]) -> Result<cl_sync_point_khr, Error> {
    let call = Call("clCommandSVMMemFillKHR");
    let pattern_size = call.size("pattern", pattern)?;
    let size = call.size("svm_ptr", svm_ptr)?;
    let num_sync_points_in_wait_list = call.count("sync_point_wait_list", sync_point_wait_list.len())?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut sync_point = Default::default();
    call.check(clCommandSVMMemFillKHR(command_buffer.into(), command_queue.unwrap_or_default(), properties, svm_ptr.cast(), list(pattern).cast(), pattern_size, size, num_sync_points_in_wait_list, list(sync_point_wait_list), &mut sync_point, ptr::null_mut())).if_empty("pattern", pattern_size == 0).if_empty("svm_ptr", size == 0)?;
    Ok(sync_point)
}

/// Creates a copy of a command buffer whose commands run on other queues, perhaps of other devices.
///
/// Calls [`clRemapCommandBufferKHR`]. It returns the object, then `handles_ret`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clRemapCommandBufferKHR")]
#[inline]
pub unsafe fn remap_command_buffer_khr(command_buffer: impl Into<cl_command_buffer_khr>, automatic: bool, queues: &[cl_command_queue], handles: &[cl_mutable_command_khr]) -> Result<(Owned<cl_command_buffer_khr>, Vec<cl_mutable_command_khr>), Error> {
    let call = Call("clRemapCommandBufferKHR");
    let num_queues = call.count("queues", queues.len())?;
    let num_handles = call.count("handles", handles.len())?;
    let mut handles_ret = vec![Default::default(); handles.len()];
    let mut errcode_ret = 0;
    let result = clRemapCommandBufferKHR(command_buffer.into(), automatic.into(), num_queues, list(queues), num_handles, list(handles), list_mut(&mut handles_ret), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("queues", num_queues == 0)?;
    Ok((result, handles_ret))
}

/// Changes commands of a finalized, mutable command buffer, all or none; one thread at a time.
///
/// Calls [`clUpdateMutableCommandsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_buffer`: No other thread uses this command buffer during the call.
/// - Each element of `configs` points to a valid struct of the type that `config_types` has at the same index. For `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`, that is a `cl_mutable_dispatch_config_khr`. The new arguments and sizes meet the conditions of `clCommandNDRangeKernelKHR`. They add no work-groups if `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR` was asserted.
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clUpdateMutableCommandsKHR")]
#[inline]
pub unsafe fn update_mutable_commands_khr(command_buffer: impl Into<cl_command_buffer_khr>, config_types: &[cl_command_buffer_update_type_khr], configs: &[*const c_void]) -> Result<(), Error> {
    let call = Call("clUpdateMutableCommandsKHR");
    let num_configs = call.count("config_types", config_types.len())?;
    call.same_length("configs", configs.len(), "config_types", config_types.len())?;
    call.check(clUpdateMutableCommandsKHR(command_buffer.into(), num_configs, list(config_types), list(configs).cast_mut()))?;
    Ok(())
}

/// Registers a function to run as a memory object is destroyed; OpenCL 1.1 has `clSetMemObjectDestructorCallback`.
///
/// Calls [`clSetMemObjectDestructorAPPLE`]. `pfn_notify` runs once, on any thread, when the object is destroyed. Its handle is no longer valid then.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
#[doc(alias = "clSetMemObjectDestructorAPPLE")]
#[inline]
pub unsafe fn set_mem_object_destructor_apple<F: FnOnce(cl_mem) + Send + 'static>(memobj: impl Into<cl_mem>, pfn_notify: F) -> Result<(), Error> {
    let call = Call("clSetMemObjectDestructorAPPLE");
    unsafe extern "system" fn callback<F: FnOnce(cl_mem) + Send + 'static>(memobj: cl_mem, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(memobj));
    }
    let pfn_notify = Registration::once(pfn_notify);
    call.check(clSetMemObjectDestructorAPPLE(memobj.into(), Some(callback::<F>), pfn_notify.user_data()))?;
    pfn_notify.keep();
    Ok(())
}

/// Creates a program from a SPIR-V module or other IL, still to be built.
///
/// Calls [`clCreateProgramWithILKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `il`: The driver parses and runs this code, so it comes from a source that you trust.
#[cfg(feature = "cl_khr_il_program")]
#[doc(alias = "clCreateProgramWithILKHR")]
#[inline]
pub unsafe fn create_program_with_il_khr<T: Pod>(context: impl Into<cl_context>, il: &[T]) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithILKHR");
    let length = call.size("il", il)?;
    let mut errcode_ret = 0;
    let result = clCreateProgramWithILKHR(context.into(), list(il).cast(), length, &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("il", length == 0)?;
    Ok(result)
}

/// Aborts all of a context's work and invalidates its data; its objects must still be released.
///
/// Calls [`clTerminateContextKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `context`: Afterward its objects are only queried or released, and their memory is not read.
#[cfg(feature = "cl_khr_terminate_context")]
#[doc(alias = "clTerminateContextKHR")]
#[inline]
pub unsafe fn terminate_context_khr(context: impl Into<cl_context>) -> Result<(), Error> {
    let call = Call("clTerminateContextKHR");
    call.check(clTerminateContextKHR(context.into()))?;
    Ok(())
}

/// Creates a queue for one device from a property list; with an empty one, an in-order host queue.
///
/// Calls [`clCreateCommandQueueWithPropertiesKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_khr_create_command_queue")]
#[doc(alias = "clCreateCommandQueueWithPropertiesKHR")]
#[inline]
pub unsafe fn create_command_queue_with_properties_khr(context: impl Into<cl_context>, device: cl_device_id, properties: &[cl_queue_properties_khr]) -> Result<Owned<cl_command_queue>, Error> {
    let call = Call("clCreateCommandQueueWithPropertiesKHR");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateCommandQueueWithPropertiesKHR(context.into(), device, properties, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Drops a reference to a sub-device, which is destroyed once none is left; it also succeeds on a root device.
///
/// Calls [`clReleaseDeviceEXT`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The caller gives up a reference to `device`.
#[cfg(feature = "cl_ext_device_fission")]
#[doc(alias = "clReleaseDeviceEXT")]
#[inline]
pub unsafe fn release_device_ext(device: cl_device_id) -> Result<(), Error> {
    let call = Call("clReleaseDeviceEXT");
    call.check(clReleaseDeviceEXT(device))?;
    Ok(())
}

/// Adds a reference to a sub-device; it also succeeds on a root device.
///
/// Calls [`clRetainDeviceEXT`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_ext_device_fission")]
#[doc(alias = "clRetainDeviceEXT")]
#[inline]
pub unsafe fn retain_device_ext(device: cl_device_id) -> Result<(), Error> {
    let call = Call("clRetainDeviceEXT");
    call.check(clRetainDeviceEXT(device))?;
    Ok(())
}

/// Splits a device into sub-devices, each with compute units of its own.
///
/// Calls [`clCreateSubDevicesEXT`]. Release what it returns with [`release_device_ext`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_ext_device_fission")]
#[doc(alias = "clCreateSubDevicesEXT")]
#[inline]
pub unsafe fn create_sub_devices_ext(in_device: cl_device_id, properties: &[cl_device_partition_property_ext]) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clCreateSubDevicesEXT");
    let properties = if properties.is_empty() { &[0] } else { properties };
    let properties = call.properties("properties", properties, &[(0x4051, 0), (0x4052, !0)])?;
    let result = call.entries(|num_entries, out_devices, num_devices| clCreateSubDevicesEXT(in_device, properties, num_entries, out_devices, num_devices))?;
    Ok(result)
}

/// Enqueues a move of memory objects to the queue's device, or to the host, ahead of their use.
///
/// Calls [`clEnqueueMigrateMemObjectEXT`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_ext_migrate_memobject")]
#[doc(alias = "clEnqueueMigrateMemObjectEXT")]
#[inline]
pub unsafe fn enqueue_migrate_mem_object_ext<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], flags: MemMigrationFlagsExt, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMigrateMemObjectEXT");
    let num_mem_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMigrateMemObjectEXT(command_queue.into(), num_mem_objects, list(mem_objects), flags.bits(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("mem_objects", num_mem_objects == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the handover of shared gralloc allocations from Android, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireGrallocObjectsIMG`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
#[doc(alias = "clEnqueueAcquireGrallocObjectsIMG")]
#[inline]
pub unsafe fn enqueue_acquire_gralloc_objects_img<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireGrallocObjectsIMG");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireGrallocObjectsIMG(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return to Android of memory objects that `clEnqueueAcquireGrallocObjectsIMG` acquired.
///
/// Calls [`clEnqueueReleaseGrallocObjectsIMG`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_img_use_gralloc_ptr")]
#[doc(alias = "clEnqueueReleaseGrallocObjectsIMG")]
#[inline]
pub unsafe fn enqueue_release_gralloc_objects_img<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseGrallocObjectsIMG");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseGrallocObjectsIMG(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a command that computes the mipmap levels of `dst_image` from `src_image`; the two can be the same image.
///
/// Calls [`clEnqueueGenerateMipmapIMG`]. `array_region` is in layers of the image array. `mip_region` is in mipmap levels.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `array_region`: It must be null if the images are not arrays, and only then.
#[cfg(feature = "cl_img_generate_mipmap")]
#[doc(alias = "clEnqueueGenerateMipmapIMG")]
#[inline]
pub unsafe fn enqueue_generate_mipmap_img<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_image: impl Into<cl_mem>, dst_image: impl Into<cl_mem>, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: Option<[usize; 2]>, mip_region: Option<[usize; 2]>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueGenerateMipmapIMG");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueGenerateMipmapIMG(command_queue.into(), src_image.into(), dst_image.into(), mipmap_filter_mode, array_region.as_ref().map_or(ptr::null(), |it| it.as_ptr()), mip_region.as_ref().map_or(ptr::null(), |it| it.as_ptr()), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Reports the work-group size, in work-items, that the driver would pick; set the arguments first.
///
/// Calls [`clGetKernelSuggestedLocalWorkSizeKHR`]. `global_work_offset`, `global_work_size` and `suggested_local_work_size` are in work-items. It returns `suggested_local_work_size`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_khr_suggested_local_work_size")]
#[doc(alias = "clGetKernelSuggestedLocalWorkSizeKHR")]
#[inline]
pub unsafe fn get_kernel_suggested_local_work_size_khr(command_queue: impl Into<cl_command_queue>, kernel: impl Into<cl_kernel>, global_work_offset: Option<&[usize]>, global_work_size: &[usize]) -> Result<Vec<usize>, Error> {
    let call = Call("clGetKernelSuggestedLocalWorkSizeKHR");
    let work_dim = call.count("global_work_size", global_work_size.len())?;
    if let Some(global_work_offset) = &global_work_offset { call.same_length("global_work_offset", global_work_offset.len(), "global_work_size", global_work_size.len())?; }
    let mut suggested_local_work_size = vec![Default::default(); global_work_size.len()];
    call.check(clGetKernelSuggestedLocalWorkSizeKHR(command_queue.into(), kernel.into(), work_dim, global_work_offset.map_or(ptr::null(), list), list(global_work_size), list_mut(&mut suggested_local_work_size))).if_empty("global_work_size", work_dim == 0)?;
    Ok(suggested_local_work_size)
}

/// Enqueues the handover of imported memory to OpenCL, which must precede any command that uses it.
///
/// Calls [`clEnqueueAcquireExternalMemObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_khr_external_memory")]
#[doc(alias = "clEnqueueAcquireExternalMemObjectsKHR")]
#[inline]
pub unsafe fn enqueue_acquire_external_mem_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireExternalMemObjectsKHR");
    let num_mem_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireExternalMemObjectsKHR(command_queue.into(), num_mem_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of imported memory to the other API; it drops no reference.
///
/// Calls [`clEnqueueReleaseExternalMemObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_khr_external_memory")]
#[doc(alias = "clEnqueueReleaseExternalMemObjectsKHR")]
#[inline]
pub unsafe fn enqueue_release_external_mem_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseExternalMemObjectsKHR");
    let num_mem_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseExternalMemObjectsKHR(command_queue.into(), num_mem_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Exports a semaphore as an operating system handle, of a type that was requested at its creation.
///
/// Calls [`clGetSemaphoreHandleForTypeKHR`]. `handle_size_ret` is in bytes. It returns `handle_size_ret`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_khr_external_semaphore")]
#[doc(alias = "clGetSemaphoreHandleForTypeKHR")]
#[inline]
pub unsafe fn get_semaphore_handle_for_type_khr<T: Pod>(sema_object: impl Into<cl_semaphore_khr>, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_ptr: &mut [T]) -> Result<usize, Error> {
    let call = Call("clGetSemaphoreHandleForTypeKHR");
    let handle_size = call.size("handle_ptr", handle_ptr)?;
    let mut handle_size_ret = Default::default();
    call.check(clGetSemaphoreHandleForTypeKHR(sema_object.into(), device, handle_type, handle_size, list_mut(handle_ptr).cast(), &mut handle_size_ret))?;
    Ok(handle_size_ret)
}

/// Loads a new sync file descriptor into a semaphore that was first imported from one.
///
/// Calls [`clReImportSemaphoreSyncFdKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `fd` is a sync file descriptor that the caller owns, and gives up if the call succeeds.
#[cfg(feature = "cl_khr_external_semaphore_sync_fd")]
#[doc(alias = "clReImportSemaphoreSyncFdKHR")]
#[inline]
pub unsafe fn re_import_semaphore_sync_fd_khr(sema_object: impl Into<cl_semaphore_khr>, reimport_props: &[cl_semaphore_reimport_properties_khr], fd: c_int) -> Result<(), Error> {
    let call = Call("clReImportSemaphoreSyncFdKHR");
    let reimport_props = call.properties("reimport_props", reimport_props, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    call.check(clReImportSemaphoreSyncFdKHR(sema_object.into(), reimport_props.cast_mut(), fd))?;
    Ok(())
}

/// Creates a semaphore, or imports one from another API; `CL_SEMAPHORE_TYPE_KHR` is a required key.
///
/// Calls [`clCreateSemaphoreWithPropertiesKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `sema_props`: If the call succeeds, a file descriptor that it imports belongs to the driver, and the caller neither uses nor closes it.
#[cfg(feature = "cl_khr_semaphore")]
#[doc(alias = "clCreateSemaphoreWithPropertiesKHR")]
#[inline]
pub unsafe fn create_semaphore_with_properties_khr(context: impl Into<cl_context>, sema_props: &[cl_semaphore_properties_khr]) -> Result<Owned<cl_semaphore_khr>, Error> {
    let call = Call("clCreateSemaphoreWithPropertiesKHR");
    let sema_props = if sema_props.is_empty() { &[0] } else { sema_props };
    let sema_props = call.properties("sema_props", sema_props, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateSemaphoreWithPropertiesKHR(context.into(), sema_props, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues a wait until each semaphore is signaled; a binary one needs a new signal for every wait.
///
/// Calls [`clEnqueueWaitSemaphoresKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `sema_objects`: A binary one is signaled between any two waits.
/// - `sema_payload_list`: It may be null if no semaphore needs a payload.
#[cfg(feature = "cl_khr_semaphore")]
#[doc(alias = "clEnqueueWaitSemaphoresKHR")]
#[inline]
pub unsafe fn enqueue_wait_semaphores_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, sema_objects: &[cl_semaphore_khr], sema_payload_list: Option<&[cl_semaphore_payload_khr]>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWaitSemaphoresKHR");
    let num_sema_objects = call.count("sema_objects", sema_objects.len())?;
    if let Some(sema_payload_list) = &sema_payload_list { call.same_length("sema_payload_list", sema_payload_list.len(), "sema_objects", sema_objects.len())?; }
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueWaitSemaphoresKHR(command_queue.into(), num_sema_objects, list(sema_objects), sema_payload_list.map_or(ptr::null(), list), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("sema_objects", num_sema_objects == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a signal of each semaphore; a binary one must be waited on before its next signal.
///
/// Calls [`clEnqueueSignalSemaphoresKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `sema_objects`: A binary one is waited for between any two signals.
/// - `sema_payload_list`: It may be null if no semaphore needs a payload.
#[cfg(feature = "cl_khr_semaphore")]
#[doc(alias = "clEnqueueSignalSemaphoresKHR")]
#[inline]
pub unsafe fn enqueue_signal_semaphores_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, sema_objects: &[cl_semaphore_khr], sema_payload_list: Option<&[cl_semaphore_payload_khr]>, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSignalSemaphoresKHR");
    let num_sema_objects = call.count("sema_objects", sema_objects.len())?;
    if let Some(sema_payload_list) = &sema_payload_list { call.same_length("sema_payload_list", sema_payload_list.len(), "sema_objects", sema_objects.len())?; }
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSignalSemaphoresKHR(command_queue.into(), num_sema_objects, list(sema_objects), sema_payload_list.map_or(ptr::null(), list), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("sema_objects", num_sema_objects == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates a buffer over memory that was allocated elsewhere, and fails rather than copy it.
///
/// Calls [`clImportMemoryARM`]. `size` is in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `memory` points to a valid value of the type that `properties` chooses. `memory` stays readable and writable until the driver destroys the new object. By default that is `size` bytes of host memory. For `CL_IMPORT_TYPE_DMA_BUF_ARM` it is a file descriptor, and for `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM` an `AHardwareBuffer`. The host may go on using the memory, but no part of it is written while the host or a device reads any part, even one that does not overlap.
#[cfg(feature = "cl_arm_import_memory")]
#[doc(alias = "clImportMemoryARM")]
#[inline]
pub unsafe fn import_memory_arm(context: impl Into<cl_context>, flags: MemFlags, properties: &[cl_import_properties_arm], memory: *mut c_void, size: usize) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clImportMemoryARM");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clImportMemoryARM(context.into(), flags.bits(), properties, memory, size, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Allocates memory at one address for host and devices.
///
/// Calls [`clSVMAllocARM`]. `size` and `alignment` are in bytes. `size` must be a multiple of the size of `T`. `alignment` is raised to that of `T`, and 0 is the driver's default. If the driver's address is misaligned for `T`, the call is undone and fails. Release what it returns with [`svm_free_arm`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clSVMAllocARM")]
#[inline]
pub unsafe fn svm_alloc_arm<T: Pod>(context: impl Into<cl_context>, flags: SvmMemFlagsArm, size: usize, alignment: cl_uint) -> Result<*mut [T], Error> {
    let call = Call("clSVMAllocARM");
    let context = context.into();
    let length = call.elements::<T>("size", size)?;
    let alignment = arguments::alignment_for::<T>(alignment);
    let result = clSVMAllocARM(context, flags.bits(), size, alignment);
    call.allocated::<T, _>(result, || clSVMFreeARM(context, result))?;
    Ok(slice_at(result, length))
}

/// Frees shared virtual memory without waiting for commands that use it, so finish those first.
///
/// Calls [`clSVMFreeARM`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_pointer` is the start of a live allocation, which nothing uses once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds. Each buffer that has the allocation as its storage has been released.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clSVMFreeARM")]
#[inline]
pub unsafe fn svm_free_arm(context: impl Into<cl_context>, svm_pointer: impl Address) {
    clSVMFreeARM(context.into(), svm_pointer.address());
}

/// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
///
/// Calls [`clEnqueueSVMFreeARM`]. [`enqueue_svm_free_arm_with_callback`] also takes a closure.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Each element of `svm_pointers` is the start of a live allocation, which nothing uses once it is freed. Each buffer that has the allocation as its storage has been released.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMFreeARM")]
#[inline]
pub unsafe fn enqueue_svm_free_arm<E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_pointers: &[*mut c_void], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMFreeARM");
    let num_svm_pointers = call.count("svm_pointers", svm_pointers.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMFreeARM(command_queue.into(), num_svm_pointers, list(svm_pointers).cast_mut(), None, ptr::null_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the freeing of shared virtual memory, by the driver or by a callback of yours.
///
/// Calls [`clEnqueueSVMFreeARM`]. It is [`enqueue_svm_free_arm`] with a closure. `pfn_free_func` runs once, as the command. If the command is terminated first, it is never dropped.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Each element of `svm_pointers` is the start of a live allocation, which nothing uses once it is freed. Each buffer that has the allocation as its storage has been released.
/// - `pfn_free_func`: It frees the pointers in place of the driver, so they may then be of any allocator.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMFreeARM")]
#[inline]
pub unsafe fn enqueue_svm_free_arm_with_callback<F: FnOnce(cl_command_queue, &[*mut c_void]) + Send + 'static, E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_pointers: &[*mut c_void], pfn_free_func: F, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMFreeARM");
    let num_svm_pointers = call.count("svm_pointers", svm_pointers.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    unsafe extern "system" fn callback<F: FnOnce(cl_command_queue, &[*mut c_void]) + Send + 'static>(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void) {
        closure::take_and_run(user_data, |closure: F| closure(queue, closure::slice_or_empty(svm_pointers, num_svm_pointers as usize)));
    }
    let pfn_free_func = Registration::once(pfn_free_func);
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMFreeARM(command_queue.into(), num_svm_pointers, list(svm_pointers).cast_mut(), Some(callback::<F>), pfn_free_func.user_data(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    pfn_free_func.keep();
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy between two slices of one length, in SVM or on the host; they cannot overlap.
///
/// Calls [`clEnqueueSVMMemcpyARM`]. It blocks until it is done with the memory, and [`enqueue_svm_memcpy_arm_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMMemcpyARM")]
#[inline]
pub unsafe fn enqueue_svm_memcpy_arm<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], src_ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMemcpyARM");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueSVMMemcpyARM(command_queue.into(), true.into(), dst_ptr.cast(), src_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy between two slices of one length, in SVM or on the host; they cannot overlap.
///
/// Calls [`clEnqueueSVMMemcpyARM`]. It returns before the command completes, unlike [`enqueue_svm_memcpy_arm`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMMemcpyARM")]
#[inline]
pub unsafe fn enqueue_svm_memcpy_arm_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], src_ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMemcpyARM");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMMemcpyARM(command_queue.into(), false.into(), dst_ptr.cast(), src_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a fill of a slice of SVM with a pattern; its address and its size in bytes are multiples of the pattern's size.
///
/// Calls [`clEnqueueSVMMemFillARM`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_ptr` stays writable, and nothing else uses it, until the command completes. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMMemFillARM")]
#[inline]
pub unsafe fn enqueue_svm_mem_fill_arm<T: Pod, P: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_ptr: *mut [T], pattern: &[P], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMemFillARM");
    let pattern_size = call.size("pattern", pattern)?;
    let size = call.size("svm_ptr", svm_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMMemFillARM(command_queue.into(), svm_ptr.cast(), list(pattern).cast(), pattern_size, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("pattern", pattern_size == 0).if_empty("svm_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the start of host access to a slice of SVM, as the coarse-grained kind requires.
///
/// Calls [`clEnqueueSVMMapARM`]. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_ptr` lies in an SVM or USM allocation that lives until the commands that use it complete. The host uses it only from when the command completes until it is unmapped, and writes it only if the flags ask for writing.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMMapARM")]
#[inline]
pub unsafe fn enqueue_svm_map_arm<T, E: EventRequest>(command_queue: impl Into<cl_command_queue>, blocking_map: bool, flags: MapFlags, svm_ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMMapARM");
    let size = call.size("svm_ptr", svm_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(blocking_map, event);
    if blocking_map { call.none_failed(event_wait_list)?; }
    call.check(clEnqueueSVMMapARM(command_queue.into(), blocking_map.into(), flags.bits(), svm_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("svm_ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues the end of the host access that `clEnqueueSVMMapARM` began, so that kernels can use the memory.
///
/// Calls [`clEnqueueSVMUnmapARM`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `svm_ptr` is a current mapping, which the host does not use afterward.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clEnqueueSVMUnmapARM")]
#[inline]
pub unsafe fn enqueue_svm_unmap_arm<E: EventRequest>(command_queue: impl Into<cl_command_queue>, svm_ptr: impl Address, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueSVMUnmapARM");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueSVMUnmapARM(command_queue.into(), svm_ptr.address(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Sets an argument to an address in shared virtual memory, passed as it is; one thread at a time per kernel.
///
/// Calls [`clSetKernelArgSVMPointerARM`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: No other thread uses this kernel during the call.
/// - `arg_value` lies in an SVM or USM allocation that lives until the commands that use it complete. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clSetKernelArgSVMPointerARM")]
#[inline]
pub unsafe fn set_kernel_arg_svm_pointer_arm(kernel: impl Into<cl_kernel>, arg_index: cl_uint, arg_value: impl Address) -> Result<(), Error> {
    let call = Call("clSetKernelArgSVMPointerARM");
    call.check_argument(clSetKernelArgSVMPointerARM(kernel.into(), arg_index, arg_value.address()), arg_index)?;
    Ok(())
}

/// Declares what a kernel reaches besides its arguments, such as SVM, whose addresses are passed as `usize`; one thread at a time per kernel.
///
/// Calls [`clSetKernelExecInfoARM`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: No other thread uses this kernel during the call.
/// - `param_value` holds a valid value of the type that `param_name` chooses. Any pointers in it stay valid until each launch with them has completed.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
#[doc(alias = "clSetKernelExecInfoARM")]
#[inline]
pub unsafe fn set_kernel_exec_info_arm<T: Pod>(kernel: impl Into<cl_kernel>, param_name: cl_kernel_exec_info_arm, param_value: &[T]) -> Result<(), Error> {
    let call = Call("clSetKernelExecInfoARM");
    let param_value_size = call.size("param_value", param_value)?;
    call.check(clSetKernelExecInfoARM(kernel.into(), param_name, param_value_size, list(param_value).cast())).if_empty("param_value", param_value_size == 0)?;
    Ok(())
}

/// Creates an accelerator from a descriptor, whose struct depends on `accelerator_type`.
///
/// Calls [`clCreateAcceleratorINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `descriptor` holds a valid value of the type that `accelerator_type` chooses.
#[cfg(feature = "cl_intel_accelerator")]
#[doc(alias = "clCreateAcceleratorINTEL")]
#[inline]
pub unsafe fn create_accelerator_intel<T: Copy>(context: impl Into<cl_context>, accelerator_type: cl_accelerator_type_intel, descriptor: &[T]) -> Result<Owned<cl_accelerator_intel>, Error> {
    let call = Call("clCreateAcceleratorINTEL");
    let descriptor_size = call.size("descriptor", descriptor)?;
    let mut errcode_ret = 0;
    let result = clCreateAcceleratorINTEL(context.into(), accelerator_type, descriptor_size, list(descriptor).cast(), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("descriptor", descriptor_size == 0)?;
    Ok(result)
}

/// Allocates unified shared memory that stays on the host, where devices can access it too.
///
/// Calls [`clHostMemAllocINTEL`]. `size` and `alignment` are in bytes. `size` must be a multiple of the size of `T`. `alignment` is raised to that of `T`, and 0 is the driver's default. If the driver's address is misaligned for `T`, the call is undone and fails. Release what it returns with [`mem_free_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clHostMemAllocINTEL")]
#[inline]
pub unsafe fn host_mem_alloc_intel<T: Pod>(context: impl Into<cl_context>, properties: &[cl_mem_properties_intel], size: usize, alignment: cl_uint) -> Result<*mut [T], Error> {
    let call = Call("clHostMemAllocINTEL");
    let context = context.into();
    let length = call.elements::<T>("size", size)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let alignment = arguments::alignment_for::<T>(alignment);
    let result = clHostMemAllocINTEL(context, properties, size, alignment, &mut errcode_ret);
    call.check(errcode_ret)?;
    call.allocated::<T, _>(result, || clMemFreeINTEL(context, result))?;
    Ok(slice_at(result, length))
}

/// Allocates unified shared memory that one device owns, and that the host cannot access directly.
///
/// Calls [`clDeviceMemAllocINTEL`]. `size` and `alignment` are in bytes. `size` must be a multiple of the size of `T`. `alignment` is raised to that of `T`, and 0 is the driver's default. If the driver's address is misaligned for `T`, the call is undone and fails. Release what it returns with [`mem_free_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clDeviceMemAllocINTEL")]
#[inline]
pub unsafe fn device_mem_alloc_intel<T: Pod>(context: impl Into<cl_context>, device: cl_device_id, properties: &[cl_mem_properties_intel], size: usize, alignment: cl_uint) -> Result<*mut [T], Error> {
    let call = Call("clDeviceMemAllocINTEL");
    let context = context.into();
    let length = call.elements::<T>("size", size)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let alignment = arguments::alignment_for::<T>(alignment);
    let result = clDeviceMemAllocINTEL(context, device, properties, size, alignment, &mut errcode_ret);
    call.check(errcode_ret)?;
    call.allocated::<T, _>(result, || clMemFreeINTEL(context, result))?;
    Ok(slice_at(result, length))
}

/// Allocates unified shared memory that can migrate between the host and a device; `device` can be null.
///
/// Calls [`clSharedMemAllocINTEL`]. `size` and `alignment` are in bytes. `size` must be a multiple of the size of `T`. `alignment` is raised to that of `T`, and 0 is the driver's default. If the driver's address is misaligned for `T`, the call is undone and fails. Release what it returns with [`mem_free_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clSharedMemAllocINTEL")]
#[inline]
pub unsafe fn shared_mem_alloc_intel<T: Pod>(context: impl Into<cl_context>, device: Option<cl_device_id>, properties: &[cl_mem_properties_intel], size: usize, alignment: cl_uint) -> Result<*mut [T], Error> {
    let call = Call("clSharedMemAllocINTEL");
    let context = context.into();
    let length = call.elements::<T>("size", size)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let alignment = arguments::alignment_for::<T>(alignment);
    let result = clSharedMemAllocINTEL(context, device.unwrap_or_default(), properties, size, alignment, &mut errcode_ret);
    call.check(errcode_ret)?;
    call.allocated::<T, _>(result, || clMemFreeINTEL(context, result))?;
    Ok(slice_at(result, length))
}

/// Frees unified shared memory, perhaps without waiting for commands that use it, so finish those first.
///
/// Calls [`clMemFreeINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` is the start of a live allocation, which nothing uses once it is freed. The call does not wait, so every command that uses the allocation has completed. A kernel with indirect access to USM uses every allocation of those kinds.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clMemFreeINTEL")]
#[inline]
pub unsafe fn mem_free_intel(context: impl Into<cl_context>, ptr: impl Address) -> Result<(), Error> {
    let call = Call("clMemFreeINTEL");
    call.check(clMemFreeINTEL(context.into(), ptr.address()))?;
    Ok(())
}

/// Waits for the commands that may use an allocation of unified shared memory, and then frees it.
///
/// Calls [`clMemBlockingFreeINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` is the start of a live allocation, which nothing uses once it is freed.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clMemBlockingFreeINTEL")]
#[inline]
pub unsafe fn mem_blocking_free_intel(context: impl Into<cl_context>, ptr: impl Address) -> Result<(), Error> {
    let call = Call("clMemBlockingFreeINTEL");
    call.check(clMemBlockingFreeINTEL(context.into(), ptr.address()))?;
    Ok(())
}

/// Sets a kernel's argument to an address in unified shared memory, passed as it is.
///
/// Calls [`clSetKernelArgMemPointerINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: No other thread uses this kernel during the call.
/// - `arg_value` lies in an SVM or USM allocation that lives until the commands that use it complete. Pass the pointer itself, not its address. It is aligned for the type that the kernel's parameter points to. The allocation lives until each launch with it has completed. A device that supports system allocations also takes a pointer to ordinary memory.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clSetKernelArgMemPointerINTEL")]
#[inline]
pub unsafe fn set_kernel_arg_mem_pointer_intel(kernel: impl Into<cl_kernel>, arg_index: cl_uint, arg_value: impl Address) -> Result<(), Error> {
    let call = Call("clSetKernelArgMemPointerINTEL");
    call.check_argument(clSetKernelArgMemPointerINTEL(kernel.into(), arg_index, arg_value.address()), arg_index)?;
    Ok(())
}

/// Enqueues a fill of a slice of unified shared memory with a pattern; its address and its size in bytes are multiples of the pattern's size.
///
/// Calls [`clEnqueueMemFillINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It is in an SVM or USM allocation, unless the device supports system allocations, and is aligned to the pattern's size.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clEnqueueMemFillINTEL")]
#[inline]
pub unsafe fn enqueue_mem_fill_intel<T: Pod, P: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], pattern: &[P], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMemFillINTEL");
    let pattern_size = call.size("pattern", pattern)?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMemFillINTEL(command_queue.into(), dst_ptr.cast(), list(pattern).cast(), pattern_size, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("pattern", pattern_size == 0).if_empty("dst_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy between two slices of one length, in unified shared memory or on the host; they cannot overlap.
///
/// Calls [`clEnqueueMemcpyINTEL`]. It blocks until it is done with the memory, and [`enqueue_memcpy_intel_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clEnqueueMemcpyINTEL")]
#[inline]
pub unsafe fn enqueue_memcpy_intel<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], src_ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMemcpyINTEL");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueMemcpyINTEL(command_queue.into(), true.into(), dst_ptr.cast(), src_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy between two slices of one length, in unified shared memory or on the host; they cannot overlap.
///
/// Calls [`clEnqueueMemcpyINTEL`]. It returns before the command completes, unlike [`enqueue_memcpy_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes. It does not overlap the source. Either may be in an allocation that only the device can reach.
/// - `src_ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clEnqueueMemcpyINTEL")]
#[inline]
pub unsafe fn enqueue_memcpy_intel_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], src_ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMemcpyINTEL");
    call.same_length("src_ptr", src_ptr.len(), "dst_ptr", dst_ptr.len())?;
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMemcpyINTEL(command_queue.into(), false.into(), dst_ptr.cast(), src_ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a hint on how part of a shared allocation will be used; the device can ignore it.
///
/// Calls [`clEnqueueMemAdviseINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` lies in an SVM or USM allocation that lives until the commands that use it complete.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clEnqueueMemAdviseINTEL")]
#[inline]
pub unsafe fn enqueue_mem_advise_intel<T, E: EventRequest>(command_queue: impl Into<cl_command_queue>, ptr: *const [T], advice: cl_mem_advice_intel, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMemAdviseINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMemAdviseINTEL(command_queue.into(), ptr.cast(), size, advice, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a hint to move part of a shared allocation to the queue's device, or to where `flags` says.
///
/// Calls [`clEnqueueMigrateMemINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` lies in an SVM or USM allocation that lives until the commands that use it complete.
#[cfg(all(feature = "cl_intel_unified_shared_memory", feature = "CL_VERSION_1_2"))]
#[doc(alias = "clEnqueueMigrateMemINTEL")]
#[inline]
pub unsafe fn enqueue_migrate_mem_intel<T, E: EventRequest>(command_queue: impl Into<cl_command_queue>, ptr: *const [T], flags: MemMigrationFlags, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMigrateMemINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMigrateMemINTEL(command_queue.into(), ptr.cast(), size, flags.bits(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a fill of a slice of unified shared memory. It is deprecated: use `enqueue_mem_fill_intel`.
///
/// Calls [`clEnqueueMemsetINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_ptr` stays writable, and nothing else uses it, until the command completes.
#[cfg(feature = "cl_intel_unified_shared_memory")]
#[doc(alias = "clEnqueueMemsetINTEL")]
#[inline]
pub unsafe fn enqueue_memset_intel<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, dst_ptr: *mut [T], value: cl_int, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMemsetINTEL");
    let size = call.size("dst_ptr", dst_ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMemsetINTEL(command_queue.into(), dst_ptr.cast(), value, size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("dst_ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates a buffer with a property list, as `clCreateBufferWithProperties` does from OpenCL 3.0.
///
/// Calls [`clCreateBufferWithPropertiesINTEL`]. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg(feature = "cl_intel_create_buffer_with_properties")]
#[doc(alias = "clCreateBufferWithPropertiesINTEL")]
#[inline]
pub unsafe fn create_buffer_with_properties_intel(context: impl Into<cl_context>, properties: &[cl_mem_properties_intel], flags: MemFlags, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateBufferWithPropertiesINTEL");
    let flags = call.host_flags(flags, contents)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateBufferWithPropertiesINTEL(context.into(), properties, flags.bits(), contents.size, contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues a read of one element from a program-scope pipe, which `pipe_symbol` names.
///
/// Calls [`clEnqueueReadHostPipeINTEL`]. It blocks until it is done with the memory, and [`enqueue_read_host_pipe_intel_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
#[doc(alias = "clEnqueueReadHostPipeINTEL")]
#[inline]
pub unsafe fn enqueue_read_host_pipe_intel<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, pipe_symbol: &str, ptr: &mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadHostPipeINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let pipe_symbol = call.string("pipe_symbol", pipe_symbol)?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueReadHostPipeINTEL(command_queue.into(), program.into(), pipe_symbol.as_ptr(), true.into(), ptr.as_mut_ptr().cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).looking_up("pipe_symbol", &pipe_symbol).if_empty("ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a read of one element from a program-scope pipe, which `pipe_symbol` names.
///
/// Calls [`clEnqueueReadHostPipeINTEL`]. It returns before the command completes, unlike [`enqueue_read_host_pipe_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` stays writable, and nothing else uses it, until the command completes.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
#[doc(alias = "clEnqueueReadHostPipeINTEL")]
#[inline]
pub unsafe fn enqueue_read_host_pipe_intel_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, pipe_symbol: &str, ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadHostPipeINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let pipe_symbol = call.string("pipe_symbol", pipe_symbol)?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReadHostPipeINTEL(command_queue.into(), program.into(), pipe_symbol.as_ptr(), false.into(), ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).looking_up("pipe_symbol", &pipe_symbol).if_empty("ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a write of one element to a program-scope pipe, which `pipe_symbol` names.
///
/// Calls [`clEnqueueWriteHostPipeINTEL`]. It blocks until it is done with the memory, and [`enqueue_write_host_pipe_intel_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
#[doc(alias = "clEnqueueWriteHostPipeINTEL")]
#[inline]
pub unsafe fn enqueue_write_host_pipe_intel<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, pipe_symbol: &str, ptr: &[T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteHostPipeINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let pipe_symbol = call.string("pipe_symbol", pipe_symbol)?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueWriteHostPipeINTEL(command_queue.into(), program.into(), pipe_symbol.as_ptr(), true.into(), ptr.as_ptr().cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).looking_up("pipe_symbol", &pipe_symbol).if_empty("ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a write of one element to a program-scope pipe, which `pipe_symbol` names.
///
/// Calls [`clEnqueueWriteHostPipeINTEL`]. It returns before the command completes, unlike [`enqueue_write_host_pipe_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "cl_intel_program_scope_host_pipe")]
#[doc(alias = "clEnqueueWriteHostPipeINTEL")]
#[inline]
pub unsafe fn enqueue_write_host_pipe_intel_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, pipe_symbol: &str, ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteHostPipeINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let pipe_symbol = call.string("pipe_symbol", pipe_symbol)?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueWriteHostPipeINTEL(command_queue.into(), program.into(), pipe_symbol.as_ptr(), false.into(), ptr.cast(), size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).looking_up("pipe_symbol", &pipe_symbol).if_empty("ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Names a second buffer that holds how many bytes of `buffer` are in use, as a little-endian `u64`, so that transfers can skip the rest.
///
/// Calls [`clSetContentSizeBufferPoCL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_pocl_content_size")]
#[doc(alias = "clSetContentSizeBufferPoCL")]
#[inline]
pub unsafe fn set_content_size_buffer_pocl(buffer: impl Into<cl_mem>, content_size_buffer: impl Into<cl_mem>) -> Result<(), Error> {
    let call = Call("clSetContentSizeBufferPoCL");
    call.check(clSetContentSizeBufferPoCL(buffer.into(), content_size_buffer.into()))?;
    Ok(())
}

/// Allocates `size` bytes of one SVM type, chosen by its index in the platform's list of types.
///
/// Calls [`clSVMAllocWithPropertiesKHR`]. `size` is in bytes. `size` must be a multiple of the size of `T`. If the driver's address is misaligned for `T`, the call is undone and fails. Release what it returns with [`svm_free_with_properties_khr`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The result is used for at most `size` bytes, is written before it is read, and is freed before its context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing that one writes.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clSVMAllocWithPropertiesKHR")]
#[inline]
pub unsafe fn svm_alloc_with_properties_khr<T: Pod>(context: impl Into<cl_context>, properties: &[cl_svm_alloc_properties_khr], svm_type_index: cl_uint, size: usize) -> Result<*mut [T], Error> {
    let call = Call("clSVMAllocWithPropertiesKHR");
    let context = context.into();
    let length = call.elements::<T>("size", size)?;
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clSVMAllocWithPropertiesKHR(context, properties, svm_type_index, size, &mut errcode_ret);
    call.check(errcode_ret)?;
    call.allocated::<T, _>(result, || clSVMFreeWithPropertiesKHR(context, ptr::null(), Default::default(), result))?;
    Ok(slice_at(result, length))
}

/// Frees shared virtual memory; commands that use it must have finished already.
///
/// Calls [`clSVMFreeWithPropertiesKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` is the start of a live allocation, which nothing uses once it is freed.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clSVMFreeWithPropertiesKHR")]
#[inline]
pub unsafe fn svm_free_with_properties_khr(context: impl Into<cl_context>, properties: &[cl_svm_free_properties_khr], flags: SvmFreeFlagsKhr, ptr: impl Address) -> Result<(), Error> {
    let call = Call("clSVMFreeWithPropertiesKHR");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    call.check(clSVMFreeWithPropertiesKHR(context.into(), properties, flags.bits(), ptr.address()))?;
    Ok(())
}

/// Picks an SVM type with the required capabilities; the index is `CL_UINT_MAX` if none has them.
///
/// Calls [`clGetSVMSuggestedTypeIndexKHR`]. `size` is in bytes. It returns `suggested_svm_type_index`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
#[doc(alias = "clGetSVMSuggestedTypeIndexKHR")]
#[inline]
pub unsafe fn get_svm_suggested_type_index_khr(context: impl Into<cl_context>, required_capabilities: SvmCapabilitiesKhr, desired_capabilities: SvmCapabilitiesKhr, properties: &[cl_svm_alloc_properties_khr], size: usize) -> Result<cl_uint, Error> {
    let call = Call("clGetSVMSuggestedTypeIndexKHR");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut suggested_svm_type_index = Default::default();
    call.check(clGetSVMSuggestedTypeIndexKHR(context.into(), required_capabilities.bits(), desired_capabilities.bits(), properties, size, &mut suggested_svm_type_index))?;
    Ok(suggested_svm_type_index)
}

/// Sets a kernel's argument to a device address, which `CL_MEM_DEVICE_ADDRESS_EXT` reports.
///
/// Calls [`clSetKernelArgDevicePointerEXT`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `kernel`: No other thread uses this kernel during the call.
/// - `arg_value` is a device address inside a buffer that lives until each launch with it has completed. It is aligned for the type that the kernel's parameter points to.
#[cfg(feature = "cl_ext_buffer_device_address")]
#[doc(alias = "clSetKernelArgDevicePointerEXT")]
#[inline]
pub unsafe fn set_kernel_arg_device_pointer_ext(kernel: impl Into<cl_kernel>, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> Result<(), Error> {
    let call = Call("clSetKernelArgDevicePointerEXT");
    call.check_argument(clSetKernelArgDevicePointerEXT(kernel.into(), arg_index, arg_value), arg_index)?;
    Ok(())
}

/// Cancels the events' commands, and the queued commands that wait for them; a running command is not affected, and a submitted one may still run.
///
/// Calls [`clCancelCommandsIMG`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_img_cancel_command")]
#[doc(alias = "clCancelCommandsIMG")]
#[inline]
pub unsafe fn cancel_commands_img(event_list: &[cl_event]) -> Result<(), Error> {
    let call = Call("clCancelCommandsIMG");
    let num_events_in_list = call.count("event_list", event_list.len())?;
    call.check(clCancelCommandsIMG(list(event_list), num_events_in_list))?;
    Ok(())
}

/// Changes the performance level that a context requests from its devices; unfinished commands can run at the old level or the new one.
///
/// Calls [`clSetPerfHintQCOM`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_qcom_perf_hint")]
#[doc(alias = "clSetPerfHintQCOM")]
#[inline]
pub unsafe fn set_perf_hint_qcom(context: impl Into<cl_context>, perf_hint: cl_perf_hint_qcom) -> Result<(), Error> {
    let call = Call("clSetPerfHintQCOM");
    call.check(clSetPerfHintQCOM(context.into(), perf_hint))?;
    Ok(())
}

/// Creates a buffer over the storage of an OpenGL buffer; use it only while it is acquired.
///
/// Calls [`clCreateFromGLBuffer`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `bufobj` is not deleted, and gets no new storage, while the new object is in use.
#[cfg(feature = "cl_khr_gl_sharing")]
#[doc(alias = "clCreateFromGLBuffer")]
#[inline]
pub unsafe fn create_from_gl_buffer(context: impl Into<cl_context>, flags: MemFlags, bufobj: cl_GLuint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromGLBuffer");
    let mut errcode_ret = 0;
    let result = clCreateFromGLBuffer(context.into(), flags.bits(), bufobj, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one mipmap level of a complete OpenGL texture; use it only while it is acquired.
///
/// Calls [`clCreateFromGLTexture`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
#[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
#[doc(alias = "clCreateFromGLTexture")]
#[inline]
pub unsafe fn create_from_gl_texture(context: impl Into<cl_context>, flags: MemFlags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromGLTexture");
    let mut errcode_ret = 0;
    let result = clCreateFromGLTexture(context.into(), flags.bits(), target, miplevel, texture, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 2D image over an OpenGL renderbuffer; use it only while it is acquired.
///
/// Calls [`clCreateFromGLRenderbuffer`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `renderbuffer` is not deleted, and gets no new storage, while the new object is in use.
#[cfg(feature = "cl_khr_gl_sharing")]
#[doc(alias = "clCreateFromGLRenderbuffer")]
#[inline]
pub unsafe fn create_from_gl_renderbuffer(context: impl Into<cl_context>, flags: MemFlags, renderbuffer: cl_GLuint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromGLRenderbuffer");
    let mut errcode_ret = 0;
    let result = clCreateFromGLRenderbuffer(context.into(), flags.bits(), renderbuffer, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Reports the kind and the name of the OpenGL object behind a memory object.
///
/// Calls [`clGetGLObjectInfo`]. It returns `gl_object_type`, then `gl_object_name`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_khr_gl_sharing")]
#[doc(alias = "clGetGLObjectInfo")]
#[inline]
pub unsafe fn get_gl_object_info(memobj: impl Into<cl_mem>) -> Result<(cl_gl_object_type, cl_GLuint), Error> {
    let call = Call("clGetGLObjectInfo");
    let mut gl_object_type = Default::default();
    let mut gl_object_name = Default::default();
    call.check(clGetGLObjectInfo(memobj.into(), &mut gl_object_type, &mut gl_object_name))?;
    Ok((gl_object_type, gl_object_name))
}

/// Enqueues the handover of shared objects from OpenGL, whose work on them must be finished first.
///
/// Calls [`clEnqueueAcquireGLObjects`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_khr_gl_sharing")]
#[doc(alias = "clEnqueueAcquireGLObjects")]
#[inline]
pub unsafe fn enqueue_acquire_gl_objects<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireGLObjects");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireGLObjects(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared objects to OpenGL, which should wait for it; it drops no reference.
///
/// Calls [`clEnqueueReleaseGLObjects`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_khr_gl_sharing")]
#[doc(alias = "clEnqueueReleaseGLObjects")]
#[inline]
pub unsafe fn enqueue_release_gl_objects<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseGLObjects");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseGLObjects(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates a 2D image over an OpenGL 2D texture or a face of a cube map; use it only while it is acquired.
///
/// Calls [`clCreateFromGLTexture2D`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
#[cfg(feature = "cl_khr_gl_sharing")]
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clCreateFromGLTexture2D")]
#[inline]
pub unsafe fn create_from_gl_texture_2d(context: impl Into<cl_context>, flags: MemFlags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromGLTexture2D");
    let mut errcode_ret = 0;
    let result = clCreateFromGLTexture2D(context.into(), flags.bits(), target, miplevel, texture, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 3D image over an OpenGL 3D texture; use it only while it is acquired.
///
/// Calls [`clCreateFromGLTexture3D`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `texture` is not deleted, and gets no new storage or levels, while the new object is in use.
#[cfg(feature = "cl_khr_gl_sharing")]
#[cfg_attr(all(feature = "deprecated", feature = "CL_VERSION_1_2"), deprecated = "since OpenCL 1.2")]
#[doc(alias = "clCreateFromGLTexture3D")]
#[inline]
pub unsafe fn create_from_gl_texture_3d(context: impl Into<cl_context>, flags: MemFlags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromGLTexture3D");
    let mut errcode_ret = 0;
    let result = clCreateFromGLTexture3D(context.into(), flags.bits(), target, miplevel, texture, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an event that completes with an OpenGL fence, for `clEnqueueAcquireGLObjects` to wait on.
///
/// Calls [`clCreateEventFromGLsyncKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `sync` is a live object of the other API.
#[cfg(feature = "cl_khr_gl_event")]
#[doc(alias = "clCreateEventFromGLsyncKHR")]
#[inline]
pub unsafe fn create_event_from_gl_sync_khr(context: impl Into<cl_context>, sync: cl_GLsync) -> Result<Owned<cl_event>, Error> {
    let call = Call("clCreateEventFromGLsyncKHR");
    let mut errcode_ret = 0;
    let result = clCreateEventFromGLsyncKHR(context.into(), sync, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Lists the internal formats of OpenGL textures that some device of the context can share.
///
/// Calls [`clGetSupportedGLTextureFormatsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_intel_sharing_format_query_gl")]
#[doc(alias = "clGetSupportedGLTextureFormatsINTEL")]
#[inline]
pub unsafe fn get_supported_gl_texture_formats_intel(context: impl Into<cl_context>, flags: MemFlags, image_type: cl_mem_object_type) -> Result<Vec<cl_GLenum>, Error> {
    let call = Call("clGetSupportedGLTextureFormatsINTEL");
    let context = context.into();
    let result = call.entries(|num_entries, gl_formats, num_texture_formats| clGetSupportedGLTextureFormatsINTEL(context, flags.bits(), image_type, num_entries, gl_formats, num_texture_formats))?;
    Ok(result)
}

/// Creates an image over an `EGLImage`, usable while acquired; of kernel access, only read-only is sure to work.
///
/// Calls [`clCreateFromEGLImageKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `egldisplay` is a live object of the other API.
/// - `eglimage` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_egl_image")]
#[doc(alias = "clCreateFromEGLImageKHR")]
#[inline]
pub unsafe fn create_from_egl_image_khr(context: impl Into<cl_context>, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: MemFlags, properties: &[cl_egl_image_properties_khr]) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromEGLImageKHR");
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateFromEGLImageKHR(context.into(), egldisplay, eglimage, flags.bits(), properties, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared images from EGL, whose clients must have finished with them.
///
/// Calls [`clEnqueueAcquireEGLObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_khr_egl_image")]
#[doc(alias = "clEnqueueAcquireEGLObjectsKHR")]
#[inline]
pub unsafe fn enqueue_acquire_egl_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireEGLObjectsKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireEGLObjectsKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared images to EGL and its clients; it drops no reference.
///
/// Calls [`clEnqueueReleaseEGLObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_khr_egl_image")]
#[doc(alias = "clEnqueueReleaseEGLObjectsKHR")]
#[inline]
pub unsafe fn enqueue_release_egl_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseEGLObjectsKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseEGLObjectsKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates an event that completes with an EGL fence; only acquire and release commands can wait on it.
///
/// Calls [`clCreateEventFromEGLSyncKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `sync` is a live object of the other API. The commands before the fence are flushed.
/// - `display` is a live object of the other API.
#[cfg(feature = "cl_khr_egl_event")]
#[doc(alias = "clCreateEventFromEGLSyncKHR")]
#[inline]
pub unsafe fn create_event_from_egl_sync_khr(context: impl Into<cl_context>, sync: CLeglSyncKHR, display: CLeglDisplayKHR) -> Result<Owned<cl_event>, Error> {
    let call = Call("clCreateEventFromEGLSyncKHR");
    let mut errcode_ret = 0;
    let result = clCreateEventFromEGLSyncKHR(context.into(), sync, display, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
///
/// Calls [`clGetDeviceIDsFromD3D10KHR`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `d3d_object` is a live object of the other API.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[doc(alias = "clGetDeviceIDsFromD3D10KHR")]
#[inline]
pub unsafe fn get_device_ids_from_d3d10_khr(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromD3D10KHR");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromD3D10KHR(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D10BufferKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[doc(alias = "clCreateFromD3D10BufferKHR")]
#[inline]
pub unsafe fn create_from_d3d10_buffer_khr(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D10BufferKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D10BufferKHR(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D10Texture2DKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[doc(alias = "clCreateFromD3D10Texture2DKHR")]
#[inline]
pub unsafe fn create_from_d3d10_texture_2d_khr(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D10Texture2DKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D10Texture2DKHR(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D10Texture3DKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[doc(alias = "clCreateFromD3D10Texture3DKHR")]
#[inline]
pub unsafe fn create_from_d3d10_texture_3d_khr(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D10Texture3DKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D10Texture3DKHR(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireD3D10ObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[doc(alias = "clEnqueueAcquireD3D10ObjectsKHR")]
#[inline]
pub unsafe fn enqueue_acquire_d3d10_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireD3D10ObjectsKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireD3D10ObjectsKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
///
/// Calls [`clEnqueueReleaseD3D10ObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_khr_d3d10_sharing")]
#[doc(alias = "clEnqueueReleaseD3D10ObjectsKHR")]
#[inline]
pub unsafe fn enqueue_release_d3d10_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseD3D10ObjectsKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseD3D10ObjectsKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Lists the formats of Direct3D 10 textures that some device of the context can share.
///
/// Calls [`clGetSupportedD3D10TextureFormatsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_intel_sharing_format_query_d3d10")]
#[doc(alias = "clGetSupportedD3D10TextureFormatsINTEL")]
#[inline]
pub unsafe fn get_supported_d3d10_texture_formats_intel(context: impl Into<cl_context>, flags: MemFlags, image_type: cl_mem_object_type) -> Result<Vec<c_uint>, Error> {
    let call = Call("clGetSupportedD3D10TextureFormatsINTEL");
    let context = context.into();
    let result = call.entries(|num_entries, d3d10_formats, num_texture_formats| clGetSupportedD3D10TextureFormatsINTEL(context, flags.bits(), image_type, num_entries, d3d10_formats, num_texture_formats))?;
    Ok(result)
}

/// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
///
/// Calls [`clGetDeviceIDsFromD3D11KHR`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `d3d_object` is a live object of the other API.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[doc(alias = "clGetDeviceIDsFromD3D11KHR")]
#[inline]
pub unsafe fn get_device_ids_from_d3d11_khr(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromD3D11KHR");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromD3D11KHR(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D11BufferKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[doc(alias = "clCreateFromD3D11BufferKHR")]
#[inline]
pub unsafe fn create_from_d3d11_buffer_khr(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D11BufferKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D11BufferKHR(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D11Texture2DKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[doc(alias = "clCreateFromD3D11Texture2DKHR")]
#[inline]
pub unsafe fn create_from_d3d11_texture_2d_khr(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D11Texture2DKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D11Texture2DKHR(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D11Texture3DKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[doc(alias = "clCreateFromD3D11Texture3DKHR")]
#[inline]
pub unsafe fn create_from_d3d11_texture_3d_khr(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D11Texture3DKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D11Texture3DKHR(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireD3D11ObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[doc(alias = "clEnqueueAcquireD3D11ObjectsKHR")]
#[inline]
pub unsafe fn enqueue_acquire_d3d11_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireD3D11ObjectsKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireD3D11ObjectsKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
///
/// Calls [`clEnqueueReleaseD3D11ObjectsKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_khr_d3d11_sharing")]
#[doc(alias = "clEnqueueReleaseD3D11ObjectsKHR")]
#[inline]
pub unsafe fn enqueue_release_d3d11_objects_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseD3D11ObjectsKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseD3D11ObjectsKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Lists the formats of Direct3D 11 textures that some device of the context can share.
///
/// Calls [`clGetSupportedD3D11TextureFormatsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_intel_sharing_format_query_d3d11")]
#[doc(alias = "clGetSupportedD3D11TextureFormatsINTEL")]
#[inline]
pub unsafe fn get_supported_d3d11_texture_formats_intel(context: impl Into<cl_context>, flags: MemFlags, image_type: cl_mem_object_type, plane: cl_uint) -> Result<Vec<c_uint>, Error> {
    let call = Call("clGetSupportedD3D11TextureFormatsINTEL");
    let context = context.into();
    let result = call.entries(|num_entries, d3d11_formats, num_texture_formats| clGetSupportedD3D11TextureFormatsINTEL(context, flags.bits(), image_type, plane, num_entries, d3d11_formats, num_texture_formats))?;
    Ok(result)
}

/// Lists the devices that can share surfaces with the given DirectX 9 media adapters.
///
/// Calls [`clGetDeviceIDsFromDX9MediaAdapterKHR`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Each element of `media_adapters` is a live object of the other API.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[doc(alias = "clGetDeviceIDsFromDX9MediaAdapterKHR")]
#[inline]
pub unsafe fn get_device_ids_from_dx9_media_adapter_khr(platform: cl_platform_id, media_adapter_type: &[cl_dx9_media_adapter_type_khr], media_adapters: &[*mut c_void], media_adapter_set: cl_dx9_media_adapter_set_khr) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromDX9MediaAdapterKHR");
    let num_media_adapters = call.count("media_adapter_type", media_adapter_type.len())?;
    call.same_length("media_adapters", media_adapters.len(), "media_adapter_type", media_adapter_type.len())?;
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromDX9MediaAdapterKHR(platform, num_media_adapters, list(media_adapter_type).cast_mut(), list(media_adapters).cast_mut().cast(), media_adapter_set, num_entries, devices, num_devices)).if_empty("media_adapter_type", num_media_adapters == 0)?;
    Ok(result)
}

/// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
///
/// Calls [`clCreateFromDX9MediaSurfaceKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `surface_info` points to a valid value of the type that `adapter_type` chooses. For each Direct3D 9 adapter type, that is a `cl_dx9_surface_info_khr`. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[doc(alias = "clCreateFromDX9MediaSurfaceKHR")]
#[inline]
pub unsafe fn create_from_dx9_media_surface_khr(context: impl Into<cl_context>, flags: MemFlags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromDX9MediaSurfaceKHR");
    let mut errcode_ret = 0;
    let result = clCreateFromDX9MediaSurfaceKHR(context.into(), flags.bits(), adapter_type, surface_info, plane, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireDX9MediaSurfacesKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[doc(alias = "clEnqueueAcquireDX9MediaSurfacesKHR")]
#[inline]
pub unsafe fn enqueue_acquire_dx9_media_surfaces_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireDX9MediaSurfacesKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireDX9MediaSurfacesKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
///
/// Calls [`clEnqueueReleaseDX9MediaSurfacesKHR`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
#[doc(alias = "clEnqueueReleaseDX9MediaSurfacesKHR")]
#[inline]
pub unsafe fn enqueue_release_dx9_media_surfaces_khr<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseDX9MediaSurfacesKHR");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseDX9MediaSurfacesKHR(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Lists the devices that can share surfaces with the given DirectX 9 device.
///
/// Calls [`clGetDeviceIDsFromDX9INTEL`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dx9_object` is a live object of the other API.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[doc(alias = "clGetDeviceIDsFromDX9INTEL")]
#[inline]
pub unsafe fn get_device_ids_from_dx9_intel(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromDX9INTEL");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromDX9INTEL(platform, dx9_device_source, dx9_object, dx9_device_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a 2D image over one plane of a DirectX 9 surface; use it only while it is acquired.
///
/// Calls [`clCreateFromDX9MediaSurfaceINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
/// - `sharedhandle` is a null pointer, or a live object of the other API.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[doc(alias = "clCreateFromDX9MediaSurfaceINTEL")]
#[inline]
pub unsafe fn create_from_dx9_media_surface_intel(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, sharedhandle: *mut c_void, plane: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromDX9MediaSurfaceINTEL");
    let mut errcode_ret = 0;
    let result = clCreateFromDX9MediaSurfaceINTEL(context.into(), flags.bits(), resource, sharedhandle, plane, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared surfaces from DirectX 9, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireDX9ObjectsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[doc(alias = "clEnqueueAcquireDX9ObjectsINTEL")]
#[inline]
pub unsafe fn enqueue_acquire_dx9_objects_intel<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireDX9ObjectsINTEL");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireDX9ObjectsINTEL(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared surfaces to DirectX 9; it drops no reference.
///
/// Calls [`clEnqueueReleaseDX9ObjectsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_intel_dx9_media_sharing")]
#[doc(alias = "clEnqueueReleaseDX9ObjectsINTEL")]
#[inline]
pub unsafe fn enqueue_release_dx9_objects_intel<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseDX9ObjectsINTEL");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseDX9ObjectsINTEL(command_queue.into(), num_objects, list(mem_objects).cast_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Lists the formats of DirectX 9 media surfaces that some device of the context can share.
///
/// Calls [`clGetSupportedDX9MediaSurfaceFormatsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_intel_sharing_format_query_dx9")]
#[doc(alias = "clGetSupportedDX9MediaSurfaceFormatsINTEL")]
#[inline]
pub unsafe fn get_supported_dx9_media_surface_formats_intel(context: impl Into<cl_context>, flags: MemFlags, image_type: cl_mem_object_type, plane: cl_uint) -> Result<Vec<c_uint>, Error> {
    let call = Call("clGetSupportedDX9MediaSurfaceFormatsINTEL");
    let context = context.into();
    let result = call.entries(|num_entries, dx9_formats, num_surface_formats| clGetSupportedDX9MediaSurfaceFormatsINTEL(context, flags.bits(), image_type, plane, num_entries, dx9_formats, num_surface_formats))?;
    Ok(result)
}

/// Lists the formats of VA-API images that some device of the context can share.
///
/// Calls [`clGetSupportedVA_APIMediaSurfaceFormatsINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `T` has the layout of the list's C element type, which another SDK defines. Each is a `VAImageFormat` of libva, although the pointer has no type here.
#[cfg(feature = "cl_intel_sharing_format_query_va_api")]
#[doc(alias = "clGetSupportedVA_APIMediaSurfaceFormatsINTEL")]
#[inline]
pub unsafe fn get_supported_va_api_media_surface_formats_intel<T: Copy + Default>(context: impl Into<cl_context>, flags: MemFlags, image_type: cl_mem_object_type, plane: cl_uint) -> Result<Vec<T>, Error> {
    let call = Call("clGetSupportedVA_APIMediaSurfaceFormatsINTEL");
    let context = context.into();
    let result = call.entries(|num_entries, va_api_formats: *mut T, num_surface_formats| clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context, flags.bits(), image_type, plane, num_entries, va_api_formats.cast(), num_surface_formats))?;
    Ok(result)
}

/// Lists the devices that can share surfaces with the given VA-API display.
///
/// Calls [`clGetDeviceIDsFromVA_APIMediaAdapterINTEL`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `media_adapter` is a live object of the other API.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[doc(alias = "clGetDeviceIDsFromVA_APIMediaAdapterINTEL")]
#[inline]
pub unsafe fn get_device_ids_from_va_api_media_adapter_intel(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromVA_APIMediaAdapterINTEL");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform, media_adapter_type, media_adapter, media_adapter_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a 2D image over one plane of a VA-API surface; use it only while it is acquired.
///
/// Calls [`clCreateFromVA_APIMediaSurfaceINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `surface` is as the C function requires. `surface` stays readable, and nothing writes to it, until the driver destroys the new object. It points to a `VASurfaceID`, and some drivers keep the pointer and not the value. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[doc(alias = "clCreateFromVA_APIMediaSurfaceINTEL")]
#[inline]
pub unsafe fn create_from_va_api_media_surface_intel(context: impl Into<cl_context>, flags: MemFlags, surface: *mut c_uint, plane: cl_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromVA_APIMediaSurfaceINTEL");
    let mut errcode_ret = 0;
    let result = clCreateFromVA_APIMediaSurfaceINTEL(context.into(), flags.bits(), surface, plane, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared surfaces from VA-API, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireVA_APIMediaSurfacesINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[doc(alias = "clEnqueueAcquireVA_APIMediaSurfacesINTEL")]
#[inline]
pub unsafe fn enqueue_acquire_va_api_media_surfaces_intel<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireVA_APIMediaSurfacesINTEL");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireVA_APIMediaSurfacesINTEL(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared surfaces to VA-API; it drops no reference.
///
/// Calls [`clEnqueueReleaseVA_APIMediaSurfacesINTEL`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_intel_va_api_media_sharing")]
#[doc(alias = "clEnqueueReleaseVA_APIMediaSurfacesINTEL")]
#[inline]
pub unsafe fn enqueue_release_va_api_media_surfaces_intel<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseVA_APIMediaSurfacesINTEL");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseVA_APIMediaSurfacesINTEL(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a wait until another device writes `value` to the signal of a bus-addressable buffer.
///
/// Calls [`clEnqueueWaitSignalAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[doc(alias = "clEnqueueWaitSignalAMD")]
#[inline]
pub unsafe fn enqueue_wait_signal_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_object: impl Into<cl_mem>, value: cl_uint, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWaitSignalAMD");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueWaitSignalAMD(command_queue.into(), mem_object.into(), value, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a write of `value` to the signal of another device's buffer; the values must keep increasing.
///
/// Calls [`clEnqueueWriteSignalAMD`]. `offset` is in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[doc(alias = "clEnqueueWriteSignalAMD")]
#[inline]
pub unsafe fn enqueue_write_signal_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_object: impl Into<cl_mem>, value: cl_uint, offset: cl_ulong, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteSignalAMD");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueWriteSignalAMD(command_queue.into(), mem_object.into(), value, offset, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the pinning of bus-addressable buffers, and stores their bus addresses for other devices.
///
/// Calls [`clEnqueueMakeBuffersResidentAMD`]. It blocks until it is done with the memory, and [`enqueue_make_buffers_resident_amd_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[doc(alias = "clEnqueueMakeBuffersResidentAMD")]
#[inline]
pub unsafe fn enqueue_make_buffers_resident_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], bus_addresses: &mut [cl_bus_address_amd], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMakeBuffersResidentAMD");
    let num_mem_objs = call.count("mem_objects", mem_objects.len())?;
    call.same_length("bus_addresses", bus_addresses.len(), "mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueMakeBuffersResidentAMD(command_queue.into(), num_mem_objs, list(mem_objects).cast_mut(), true.into(), list_mut(bus_addresses), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("mem_objects", num_mem_objs == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues the pinning of bus-addressable buffers, and stores their bus addresses for other devices.
///
/// Calls [`clEnqueueMakeBuffersResidentAMD`]. It returns before the command completes, unlike [`enqueue_make_buffers_resident_amd`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `bus_addresses` stays writable, and nothing else uses it, until the command completes.
#[cfg(feature = "cl_amd_bus_addressable_memory")]
#[doc(alias = "clEnqueueMakeBuffersResidentAMD")]
#[inline]
pub unsafe fn enqueue_make_buffers_resident_amd_nonblocking<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], bus_addresses: *mut [cl_bus_address_amd], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueMakeBuffersResidentAMD");
    let num_mem_objs = call.count("mem_objects", mem_objects.len())?;
    call.same_length("bus_addresses", bus_addresses.len(), "mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueMakeBuffersResidentAMD(command_queue.into(), num_mem_objs, list(mem_objects).cast_mut(), false.into(), bus_addresses.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("mem_objects", num_mem_objs == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a peer-to-peer copy of `cb` bytes between buffers on two devices.
///
/// Calls [`clEnqueueCopyBufferP2PAMD`]. `src_offset`, `dst_offset` and `cb` are in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `dst_buffer`: It may belong to another context than `src_buffer`.
#[cfg(feature = "cl_amd_copy_buffer_p2p")]
#[doc(alias = "clEnqueueCopyBufferP2PAMD")]
#[inline]
pub unsafe fn enqueue_copy_buffer_p2p_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, src_buffer: impl Into<cl_mem>, dst_buffer: impl Into<cl_mem>, src_offset: usize, dst_offset: usize, cb: usize, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueCopyBufferP2PAMD");
    let src_buffer = src_buffer.into();
    let dst_buffer = dst_buffer.into();
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.range("src_offset", src_buffer, src_offset, cb)?;
    call.range("dst_offset", dst_buffer, dst_offset, cb)?;
    call.check(clEnqueueCopyBufferP2PAMD(command_queue.into(), src_buffer, dst_buffer, src_offset, dst_offset, cb, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates a program from pieces of assembly text.
///
/// Calls [`clCreateProgramWithAssemblyAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_amd_assembly_program")]
#[doc(alias = "clCreateProgramWithAssemblyAMD")]
#[inline]
pub unsafe fn create_program_with_assembly_amd(context: impl Into<cl_context>, strings: &[&str]) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithAssemblyAMD");
    let count = call.count("strings", strings.len())?;
    let strings = call.strings("strings", strings)?;
    let mut errcode_ret = 0;
    let result = clCreateProgramWithAssemblyAMD(context.into(), count, list(&strings.pointers).cast_mut(), list(&strings.lengths), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("strings", count == 0)?;
    Ok(result)
}

/// Creates a 2D image of one plane of an NV12 or P010 image that is shared with Direct3D 11.
///
/// Calls [`clGetPlaneFromImageAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_amd_planar_yuv")]
#[doc(alias = "clGetPlaneFromImageAMD")]
#[inline]
pub unsafe fn get_plane_from_image_amd(context: impl Into<cl_context>, mem: impl Into<cl_mem>, plane: cl_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clGetPlaneFromImageAMD");
    let mut errcode_ret = 0;
    let result = clGetPlaneFromImageAMD(context.into(), mem.into(), plane, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a counter for the block, counter and hardware event that `properties` names.
///
/// Calls [`clCreatePerfCounterAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "amd")]
#[doc(alias = "clCreatePerfCounterAMD")]
#[inline]
pub unsafe fn create_perf_counter_amd(device: cl_device_id, properties: &[cl_perfcounter_property]) -> Result<Owned<cl_perfcounter_amd>, Error> {
    let call = Call("clCreatePerfCounterAMD");
    let properties = if properties.is_empty() { &[0] } else { properties };
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreatePerfCounterAMD(device, properties.cast_mut(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the start of counting, for counters of the queue's device.
///
/// Calls [`clEnqueueBeginPerfCounterAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "amd")]
#[doc(alias = "clEnqueueBeginPerfCounterAMD")]
#[inline]
pub unsafe fn enqueue_begin_perf_counter_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, perf_counters: &[cl_perfcounter_amd], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueBeginPerfCounterAMD");
    let num_perf_counters = call.count("perf_counters", perf_counters.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueBeginPerfCounterAMD(command_queue.into(), num_perf_counters, list(perf_counters).cast_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("perf_counters", num_perf_counters == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the end of counting, for counters of the queue's device.
///
/// Calls [`clEnqueueEndPerfCounterAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "amd")]
#[doc(alias = "clEnqueueEndPerfCounterAMD")]
#[inline]
pub unsafe fn enqueue_end_perf_counter_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, perf_counters: &[cl_perfcounter_amd], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueEndPerfCounterAMD");
    let num_perf_counters = call.count("perf_counters", perf_counters.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueEndPerfCounterAMD(command_queue.into(), num_perf_counters, list(perf_counters).cast_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("perf_counters", num_perf_counters == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Sets a device's clocks to a mode, or reports their ratios to their peaks; the runtime's ROCm backend succeeds, but changes no clock and reports nothing.
///
/// Calls [`clSetDeviceClockModeAMD`]. It returns `set_clock_mode_output`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "amd")]
#[doc(alias = "clSetDeviceClockModeAMD")]
#[inline]
pub unsafe fn set_device_clock_mode_amd(device: cl_device_id, set_clock_mode_input: cl_set_device_clock_mode_input_amd) -> Result<cl_set_device_clock_mode_output_amd, Error> {
    let call = Call("clSetDeviceClockModeAMD");
    let mut set_clock_mode_output = Default::default();
    call.check(clSetDeviceClockModeAMD(device, set_clock_mode_input, &mut set_clock_mode_output))?;
    Ok(set_clock_mode_output)
}

/// Shuts down AMD's runtime and all of its devices.
///
/// Calls [`clUnloadPlatformAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `platform`: Nothing in the process uses the platform, its devices or their objects during the call or afterwards, even to release them.
#[cfg(feature = "amd")]
#[doc(alias = "clUnloadPlatformAMD")]
#[inline]
pub unsafe fn unload_platform_amd(platform: cl_platform_id) -> Result<(), Error> {
    let call = Call("clUnloadPlatformAMD");
    call.check(clUnloadPlatformAMD(platform))?;
    Ok(())
}

/// Creates a thread trace for a device; test `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD` first, since the runtime's ROCm backend succeeds and records nothing.
///
/// Calls [`clCreateThreadTraceAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "amd")]
#[doc(alias = "clCreateThreadTraceAMD")]
#[inline]
pub unsafe fn create_thread_trace_amd(device: cl_device_id) -> Result<Owned<cl_threadtrace_amd>, Error> {
    let call = Call("clCreateThreadTraceAMD");
    let mut errcode_ret = 0;
    let result = clCreateThreadTraceAMD(device, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Sets one option of a thread trace; AMD's runtime checks and stores the value, but does not apply it.
///
/// Calls [`clSetThreadTraceParamAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `thread_trace`: No other thread uses this trace during the call.
#[cfg(feature = "amd")]
#[doc(alias = "clSetThreadTraceParamAMD")]
#[inline]
pub unsafe fn set_thread_trace_param_amd(thread_trace: impl Into<cl_threadtrace_amd>, config_param: cl_thread_trace_param, param_value: cl_uint) -> Result<(), Error> {
    let call = Call("clSetThreadTraceParamAMD");
    call.check(clSetThreadTraceParamAMD(thread_trace.into(), config_param, param_value))?;
    Ok(())
}

/// Enqueues the binding of the buffers that take a thread trace, one for each shader engine and each of `buffer_size` bytes; `CL_THREAD_TRACE_SE` gives their number.
///
/// Calls [`clEnqueueBindThreadTraceBufferAMD`]. `buffer_size` is in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `thread_trace`: No other thread uses this trace during the call.
/// - `mem_objects`: They live as long as the trace does, since the trace does not retain them.
#[cfg(feature = "amd")]
#[doc(alias = "clEnqueueBindThreadTraceBufferAMD")]
#[inline]
pub unsafe fn enqueue_bind_thread_trace_buffer_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, thread_trace: impl Into<cl_threadtrace_amd>, mem_objects: &[cl_mem], buffer_size: cl_uint, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueBindThreadTraceBufferAMD");
    let mem_objects_num = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueBindThreadTraceBufferAMD(command_queue.into(), thread_trace.into(), list(mem_objects).cast_mut(), mem_objects_num, buffer_size, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("mem_objects", mem_objects_num == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the start, the end, a pause or the resumption of a thread trace.
///
/// Calls [`clEnqueueThreadTraceCommandAMD`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `thread_trace`: No other thread uses this trace during the call.
#[cfg(feature = "amd")]
#[doc(alias = "clEnqueueThreadTraceCommandAMD")]
#[inline]
pub unsafe fn enqueue_thread_trace_command_amd<E: EventRequest>(command_queue: impl Into<cl_command_queue>, thread_trace: impl Into<cl_threadtrace_amd>, command_name: cl_threadtrace_command_name_amd, event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueThreadTraceCommandAMD");
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueThreadTraceCommandAMD(command_queue.into(), thread_trace.into(), command_name, num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates a 2D image from an IOSurface.
///
/// Calls [`clCreateImageFromIOSurface2DAPPLE`]. `image_width` and `image_height` are in pixels.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `iosurface` is a live object of the other API.
#[cfg(feature = "apple")]
#[doc(alias = "clCreateImageFromIOSurface2DAPPLE")]
#[inline]
pub unsafe fn create_image_from_io_surface_2d_apple(context: impl Into<cl_context>, flags: MemFlags, image_format: &cl_image_format, image_width: usize, image_height: usize, iosurface: IOSurfaceRef) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateImageFromIOSurface2DAPPLE");
    let mut errcode_ret = 0;
    let result = clCreateImageFromIOSurface2DAPPLE(context.into(), flags.bits(), ptr::from_ref(image_format), image_width, image_height, iosurface, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 2D image from the IOSurface and the plane that a property list names.
///
/// Calls [`clCreateImageFromIOSurfaceWithPropertiesAPPLE`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "apple")]
#[doc(alias = "clCreateImageFromIOSurfaceWithPropertiesAPPLE")]
#[inline]
pub unsafe fn create_image_from_io_surface_with_properties_apple(context: impl Into<cl_context>, flags: MemFlags, image_format: &cl_image_format, image_desc: &cl_image_desc, properties: &[cl_iosurface_properties_APPLE]) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateImageFromIOSurfaceWithPropertiesAPPLE");
    let properties = if properties.is_empty() { &[0] } else { properties };
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateImageFromIOSurfaceWithPropertiesAPPLE(context.into(), flags.bits(), ptr::from_ref(image_format), ptr::from_ref(image_desc), properties.cast_mut(), &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a command queue from a property list, which can give its priority.
///
/// Calls [`clCreateCommandQueueWithPropertiesAPPLE`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
#[doc(alias = "clCreateCommandQueueWithPropertiesAPPLE")]
#[inline]
pub unsafe fn create_command_queue_with_properties_apple(context: impl Into<cl_context>, device: cl_device_id, properties: &[cl_queue_properties_APPLE]) -> Result<Owned<cl_command_queue>, Error> {
    let call = Call("clCreateCommandQueueWithPropertiesAPPLE");
    let properties = if properties.is_empty() { &[0] } else { properties };
    let properties = call.properties("properties", properties, &[(0x203F, 0), (0x2051, 0), (0x2053, 0)])?;
    let mut errcode_ret = 0;
    let result = clCreateCommandQueueWithPropertiesAPPLE(context.into(), device, properties, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Starts tracking the platform's objects for `clReportLiveObjectsIntelFPGA`; call it before creating any objects.
///
/// Calls [`clTrackLiveObjectsIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clTrackLiveObjectsIntelFPGA")]
#[inline]
pub unsafe fn track_live_objects_intel_fpga(platform: cl_platform_id) {
    clTrackLiveObjectsIntelFPGA(platform);
}

/// Reports each recorded object that is still alive to a closure, with its type's name and reference count.
///
/// Calls [`clReportLiveObjectsIntelFPGA`]. [`report_live_objects_intel_fpga_with_callback`] also takes a closure.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clReportLiveObjectsIntelFPGA")]
#[inline]
pub unsafe fn report_live_objects_intel_fpga(platform: cl_platform_id) {
    clReportLiveObjectsIntelFPGA(platform, None, ptr::null_mut());
}

/// Reports each recorded object that is still alive to a closure, with its type's name and reference count.
///
/// Calls [`clReportLiveObjectsIntelFPGA`]. It is [`report_live_objects_intel_fpga`] with a closure. `report_fn` runs before this call returns, and is then dropped.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clReportLiveObjectsIntelFPGA")]
#[inline]
pub unsafe fn report_live_objects_intel_fpga_with_callback<F: Fn(*mut c_void, &str, cl_uint) + Send + Sync + 'static>(platform: cl_platform_id, report_fn: F) {
    unsafe extern "system" fn callback<F: Fn(*mut c_void, &str, cl_uint) + Send + Sync + 'static>(user_data: *mut c_void, obj_ptr: *mut c_void, type_name: *const c_char, refcount: cl_uint) {
        closure::run_shared(user_data, |closure: &F| closure(obj_ptr, &closure::text_or_empty(type_name), refcount));
    }
    let report_fn = Registration::repeated(report_fn);
    clReportLiveObjectsIntelFPGA(platform, Some(callback::<F>), report_fn.user_data());
}

/// Reads one packet from a host pipe into `ptr`, or returns `CL_PIPE_EMPTY` without waiting.
///
/// Calls [`clReadPipeIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` points to a valid value of the type that `pipe` chooses. That is space for one packet, of `CL_PIPE_PACKET_SIZE` bytes.
#[cfg(feature = "intel")]
#[doc(alias = "clReadPipeIntelFPGA")]
#[inline]
pub unsafe fn read_pipe_intel_fpga(pipe: impl Into<cl_mem>, ptr: *mut c_void) -> Result<(), Error> {
    let call = Call("clReadPipeIntelFPGA");
    call.check(clReadPipeIntelFPGA(pipe.into(), ptr))?;
    Ok(())
}

/// Writes one packet from `ptr` to a host pipe, or returns `CL_PIPE_FULL` without waiting.
///
/// Calls [`clWritePipeIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `ptr` points to a valid value of the type that `pipe` chooses. That is one packet, of `CL_PIPE_PACKET_SIZE` bytes.
#[cfg(feature = "intel")]
#[doc(alias = "clWritePipeIntelFPGA")]
#[inline]
pub unsafe fn write_pipe_intel_fpga(pipe: impl Into<cl_mem>, ptr: *mut c_void) -> Result<(), Error> {
    let call = Call("clWritePipeIntelFPGA");
    call.check(clWritePipeIntelFPGA(pipe.into(), ptr))?;
    Ok(())
}

/// Maps part of a host pipe for reading or writing; `mapped_size` can be less than `requested_size`.
///
/// Calls [`clMapHostPipeIntelFPGA`]. `requested_size` and `mapped_size` are in bytes. It returns the C function's result, then `mapped_size`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clMapHostPipeIntelFPGA")]
#[inline]
pub unsafe fn map_host_pipe_intel_fpga(pipe: impl Into<cl_mem>, map_flags: MapFlags, requested_size: usize) -> Result<(*mut c_void, usize), Error> {
    let call = Call("clMapHostPipeIntelFPGA");
    let mut mapped_size = Default::default();
    let mut errcode_ret = 0;
    let result = clMapHostPipeIntelFPGA(pipe.into(), map_flags.bits(), requested_size, &mut mapped_size, &mut errcode_ret);
    call.check(errcode_ret)?;
    Ok((result, mapped_size))
}

/// Unmaps `size_to_unmap` bytes of a range from `clMapHostPipeIntelFPGA`; a range can be unmapped in several parts.
///
/// Calls [`clUnmapHostPipeIntelFPGA`]. `size_to_unmap` and `unmapped_size` are in bytes. It returns `unmapped_size`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mapped_ptr` is a current mapping, which the host does not use afterward.
#[cfg(feature = "intel")]
#[doc(alias = "clUnmapHostPipeIntelFPGA")]
#[inline]
pub unsafe fn unmap_host_pipe_intel_fpga(pipe: impl Into<cl_mem>, mapped_ptr: impl Address, size_to_unmap: usize) -> Result<usize, Error> {
    let call = Call("clUnmapHostPipeIntelFPGA");
    let mut unmapped_size = Default::default();
    call.check(clUnmapHostPipeIntelFPGA(pipe.into(), mapped_ptr.address(), size_to_unmap, &mut unmapped_size))?;
    Ok(unmapped_size)
}

/// Collects the profiling counters of the kernel that the event tracks, which must still be running.
///
/// Calls [`clGetProfileInfoIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clGetProfileInfoIntelFPGA")]
#[inline]
pub unsafe fn get_profile_info_intel_fpga(kernel_event: impl Into<cl_event>) -> Result<(), Error> {
    let call = Call("clGetProfileInfoIntelFPGA");
    call.check(clGetProfileInfoIntelFPGA(kernel_event.into()))?;
    Ok(())
}

/// Collects the profiling counters of a device's autorun kernels if `read_auto_enqueued` is true; the runtime ignores `read_enqueue_kernels` and `clear_counters_after_readback`.
///
/// Calls [`clGetProfileDataDeviceIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clGetProfileDataDeviceIntelFPGA")]
#[inline]
pub unsafe fn get_profile_data_device_intel_fpga(device_id: cl_device_id, program: impl Into<cl_program>, read_enqueue_kernels: bool, read_auto_enqueued: bool, clear_counters_after_readback: bool) -> Result<(), Error> {
    let call = Call("clGetProfileDataDeviceIntelFPGA");
    call.check(clGetProfileDataDeviceIntelFPGA(device_id, program.into(), read_enqueue_kernels.into(), read_auto_enqueued.into(), clear_counters_after_readback.into(), 0, ptr::null_mut(), ptr::null_mut(), ptr::null_mut()))?;
    Ok(())
}

/// Looks up a function by name in the device's board support package.
///
/// Calls [`clGetBoardExtensionFunctionAddressIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clGetBoardExtensionFunctionAddressIntelFPGA")]
#[inline]
pub unsafe fn get_board_extension_function_address_intel_fpga(func_name: &str, device: cl_device_id) -> Result<Option<NonNull<c_void>>, Error> {
    let call = Call("clGetBoardExtensionFunctionAddressIntelFPGA");
    let func_name = call.string("func_name", func_name)?;
    let result = clGetBoardExtensionFunctionAddressIntelFPGA(func_name.as_ptr(), device);
    Ok(NonNull::new(result))
}

/// Registers a function to run whenever one of the devices raises an exception in `listen_mask`.
///
/// Calls [`clSetDeviceExceptionCallbackIntelFPGA`]. `pfn_exception_notify` runs any number of times, on any thread. If this call succeeds, it is kept until the process ends.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clSetDeviceExceptionCallbackIntelFPGA")]
#[inline]
pub unsafe fn set_device_exception_callback_intel_fpga<F: Fn(CL_EXCEPTION_TYPE_INTEL, &[u8]) + Send + Sync + 'static>(devices: &[cl_device_id], listen_mask: CL_EXCEPTION_TYPE_INTEL, pfn_exception_notify: F) -> Result<(), Error> {
    let call = Call("clSetDeviceExceptionCallbackIntelFPGA");
    let num_devices = call.count("devices", devices.len())?;
    unsafe extern "system" fn callback<F: Fn(CL_EXCEPTION_TYPE_INTEL, &[u8]) + Send + Sync + 'static>(exception_type: CL_EXCEPTION_TYPE_INTEL, private_info: *const c_void, cb: usize, user_data: *mut c_void) {
        closure::run_shared(user_data, |closure: &F| closure(exception_type, closure::slice_or_empty(private_info.cast(), cb)));
    }
    let pfn_exception_notify = Registration::repeated(pfn_exception_notify);
    call.check(clSetDeviceExceptionCallbackIntelFPGA(num_devices, list(devices), listen_mask, Some(callback::<F>), pfn_exception_notify.user_data()))?;
    pfn_exception_notify.keep();
    Ok(())
}

/// Creates a program from binaries, and programs the FPGAs with them at once.
///
/// Calls [`clCreateProgramWithBinaryAndProgramDeviceIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clCreateProgramWithBinaryAndProgramDeviceIntelFPGA")]
#[inline]
pub unsafe fn create_program_with_binary_and_program_device_intel_fpga(context: impl Into<cl_context>, device_list: &[cl_device_id], binaries: &[impl AsRef<[u8]>], binary_status: Option<&mut [cl_int]>) -> Result<Owned<cl_program>, Error> {
    let call = Call("clCreateProgramWithBinaryAndProgramDeviceIntelFPGA");
    let num_devices = call.count("device_list", device_list.len())?;
    call.same_length("binaries", binaries.len(), "device_list", device_list.len())?;
    if let Some(binary_status) = &binary_status { call.same_length("binary_status", binary_status.len(), "device_list", device_list.len())?; }
    let binaries = arguments::binaries(binaries);
    let mut errcode_ret = 0;
    let result = clCreateProgramWithBinaryAndProgramDeviceIntelFPGA(context.into(), num_devices, list(device_list), list(&binaries.lengths), list(&binaries.pointers).cast_mut(), binary_status.map_or(ptr::null_mut(), list_mut), &mut errcode_ret);
    let result = call.own(result, errcode_ret).if_empty("device_list", num_devices == 0)?;
    Ok(result)
}

/// Changes the kernel clock; the string holds the nine settings of its PLL, separated by spaces.
///
/// Calls [`clReconfigurePLLIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clReconfigurePLLIntelFPGA")]
#[inline]
pub unsafe fn reconfigure_pll_intel_fpga(device: cl_device_id, pll_settings_str: &str) -> Result<(), Error> {
    let call = Call("clReconfigurePLLIntelFPGA");
    let pll_settings_str = call.string("pll_settings_str", pll_settings_str)?;
    call.check(clReconfigurePLLIntelFPGA(device, pll_settings_str.as_ptr()))?;
    Ok(())
}

/// Resets every kernel on the listed devices, or with an empty list on all the devices of the context.
///
/// Calls [`clResetKernelsIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clResetKernelsIntelFPGA")]
#[inline]
pub unsafe fn reset_kernels_intel_fpga(context: impl Into<cl_context>, device_list: &[cl_device_id]) -> Result<(), Error> {
    let call = Call("clResetKernelsIntelFPGA");
    let num_devices = call.count("device_list", device_list.len())?;
    call.check(clResetKernelsIntelFPGA(context.into(), num_devices, list(device_list)))?;
    Ok(())
}

/// Adds a board's library to those that the runtime opens when it looks for devices.
///
/// Calls [`clSetBoardLibraryIntelFPGA`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "intel")]
#[doc(alias = "clSetBoardLibraryIntelFPGA")]
#[inline]
pub unsafe fn set_board_library_intel_fpga(library_name: &str) -> Result<(), Error> {
    let call = Call("clSetBoardLibraryIntelFPGA");
    let library_name = call.string("library_name", library_name)?;
    clSetBoardLibraryIntelFPGA(library_name.as_ptr().cast_mut());
    Ok(())
}

/// Enqueues a copy to `ptr` from a program's global variable on an FPGA, starting `offset` bytes into the variable.
///
/// Calls [`clEnqueueReadGlobalVariableINTEL`]. `offset` is in bytes. It blocks until it is done with the memory, and [`enqueue_read_global_variable_intel_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: Its device is the simulator, and already has the program loaded. The runtime checks neither.
/// - `name`: The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
/// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
#[cfg(feature = "cl_intel_global_variable_access")]
#[doc(alias = "clEnqueueReadGlobalVariableINTEL")]
#[inline]
pub unsafe fn enqueue_read_global_variable_intel<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, name: &str, offset: usize, ptr: &mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadGlobalVariableINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let name = call.string("name", name)?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueReadGlobalVariableINTEL(command_queue.into(), program.into(), name.as_ptr(), true.into(), size, offset, ptr.as_mut_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).looking_up("name", &name).if_empty("ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy to `ptr` from a program's global variable on an FPGA, starting `offset` bytes into the variable.
///
/// Calls [`clEnqueueReadGlobalVariableINTEL`]. `offset` is in bytes. It returns before the command completes, unlike [`enqueue_read_global_variable_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: Its device is the simulator, and already has the program loaded. The runtime checks neither.
/// - `name` is as the C function requires. `name` stays readable, and nothing writes to it, until the command completes. The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
/// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
/// - `ptr` stays writable, and nothing else uses it, until the command completes.
#[cfg(feature = "cl_intel_global_variable_access")]
#[doc(alias = "clEnqueueReadGlobalVariableINTEL")]
#[inline]
pub unsafe fn enqueue_read_global_variable_intel_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, name: *const c_char, offset: usize, ptr: *mut [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReadGlobalVariableINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReadGlobalVariableINTEL(command_queue.into(), program.into(), name, false.into(), size, offset, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues a copy from `ptr` to a program's global variable on an FPGA, starting `offset` bytes into the variable.
///
/// Calls [`clEnqueueWriteGlobalVariableINTEL`]. `offset` is in bytes. It blocks until it is done with the memory, and [`enqueue_write_global_variable_intel_nonblocking`] does not. If its command is terminated while it blocks, it fails.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: Its device is the simulator, and already has the program loaded. The runtime checks neither.
/// - `name`: The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
/// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
#[cfg(feature = "cl_intel_global_variable_access")]
#[doc(alias = "clEnqueueWriteGlobalVariableINTEL")]
#[inline]
pub unsafe fn enqueue_write_global_variable_intel<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, name: &str, offset: usize, ptr: &[T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteGlobalVariableINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let name = call.string("name", name)?;
    let mut event = EventSlot::needed_if(true, event);
    call.none_failed(event_wait_list)?;
    call.check(clEnqueueWriteGlobalVariableINTEL(command_queue.into(), program.into(), name.as_ptr(), true.into(), size, offset, ptr.as_ptr().cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).looking_up("name", &name).if_empty("ptr", size == 0)?;
    let event = call.completed(event, event_wait_list)?;
    Ok(event)
}

/// Enqueues a copy from `ptr` to a program's global variable on an FPGA, starting `offset` bytes into the variable.
///
/// Calls [`clEnqueueWriteGlobalVariableINTEL`]. `offset` is in bytes. It returns before the command completes, unlike [`enqueue_write_global_variable_intel`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `command_queue`: Its device is the simulator, and already has the program loaded. The runtime checks neither.
/// - `name` is as the C function requires. `name` stays readable, and nothing writes to it, until the command completes. The loaded program has that variable. Otherwise the runtime can return `CL_SUCCESS` with no copy made and no event written.
/// - `offset` and the size of the copy give a range inside the variable, which the runtime does not check.
/// - `ptr` stays readable, and nothing writes to it, until the command completes.
#[cfg(feature = "cl_intel_global_variable_access")]
#[doc(alias = "clEnqueueWriteGlobalVariableINTEL")]
#[inline]
pub unsafe fn enqueue_write_global_variable_intel_nonblocking<T: Pod, E: EventRequest>(command_queue: impl Into<cl_command_queue>, program: impl Into<cl_program>, name: *const c_char, offset: usize, ptr: *const [T], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueWriteGlobalVariableINTEL");
    let size = call.size("ptr", ptr)?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueWriteGlobalVariableINTEL(command_queue.into(), program.into(), name, false.into(), size, offset, ptr.cast(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr())).if_empty("ptr", size == 0)?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Creates a buffer as `create_buffer` does, with NVIDIA's own flags in `flags_nv`.
///
/// Calls [`clCreateBufferNV`]. `contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it meanwhile only through a mapping. It is aligned for each type through which a kernel accesses it, such as `float8`, and is not the storage of another object.
#[cfg(feature = "cl_nv_create_buffer")]
#[doc(alias = "clCreateBufferNV")]
#[inline]
pub unsafe fn create_buffer_nv(context: impl Into<cl_context>, flags: MemFlags, flags_nv: MemFlagsNv, contents: Contents<'_>) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateBufferNV");
    let flags = call.host_flags(flags, contents)?;
    let mut errcode_ret = 0;
    let result = clCreateBufferNV(context.into(), flags.bits(), flags_nv.bits(), contents.size, contents.host_ptr, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Sets an attribute of a kernel for one device.
///
/// Calls [`clSetKernelAttributeNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `param_value` holds a valid value of the type that `k_attr` chooses.
#[cfg(feature = "cl_nv_kernel_attribute")]
#[doc(alias = "clSetKernelAttributeNV")]
#[inline]
pub unsafe fn set_kernel_attribute_nv<T: Pod>(kernel: impl Into<cl_kernel>, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value: &[T]) -> Result<(), Error> {
    let call = Call("clSetKernelAttributeNV");
    let param_value_size = call.size("param_value", param_value)?;
    call.check(clSetKernelAttributeNV(kernel.into(), device, k_attr, param_value_size, list(param_value).cast()))?;
    Ok(())
}

/// Reads an attribute of a kernel for one device.
///
/// Calls [`clGetKernelAttributeNV`]. `param_value_size_ret` is in bytes. It returns `param_value_size_ret`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "cl_nv_kernel_attribute")]
#[doc(alias = "clGetKernelAttributeNV")]
#[inline]
pub unsafe fn get_kernel_attribute_nv<T: Pod>(kernel: impl Into<cl_kernel>, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value: &mut [T]) -> Result<usize, Error> {
    let call = Call("clGetKernelAttributeNV");
    let param_value_size = call.size("param_value", param_value)?;
    let mut param_value_size_ret = Default::default();
    call.check(clGetKernelAttributeNV(kernel.into(), device, k_attr, param_value_size, list_mut(param_value).cast(), &mut param_value_size_ret))?;
    Ok(param_value_size_ret)
}

/// Lists the devices that can share resources with Direct3D 9, given its device or an adapter's name.
///
/// Calls [`clGetDeviceIDsFromD3D9NV`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `d3d_object` is a live object of the other API.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clGetDeviceIDsFromD3D9NV")]
#[inline]
pub unsafe fn get_device_ids_from_d3d9_nv(platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromD3D9NV");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromD3D9NV(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a buffer over a Direct3D 9 vertex buffer; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D9VertexBufferNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clCreateFromD3D9VertexBufferNV")]
#[inline]
pub unsafe fn create_from_d3d9_vertex_buffer_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D9VertexBufferNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D9VertexBufferNV(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a buffer over a Direct3D 9 index buffer; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D9IndexBufferNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clCreateFromD3D9IndexBufferNV")]
#[inline]
pub unsafe fn create_from_d3d9_index_buffer_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D9IndexBufferNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D9IndexBufferNV(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 2D image over a Direct3D 9 surface; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D9SurfaceNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clCreateFromD3D9SurfaceNV")]
#[inline]
pub unsafe fn create_from_d3d9_surface_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D9SurfaceNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D9SurfaceNV(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 2D image over one mipmap level of a Direct3D 9 texture; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D9TextureNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clCreateFromD3D9TextureNV")]
#[inline]
pub unsafe fn create_from_d3d9_texture_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, miplevel: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D9TextureNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D9TextureNV(context.into(), flags.bits(), resource, miplevel, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 2D image over one face and level of a Direct3D 9 cube texture; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D9CubeTextureNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clCreateFromD3D9CubeTextureNV")]
#[inline]
pub unsafe fn create_from_d3d9_cube_texture_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, facetype: c_uint, miplevel: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D9CubeTextureNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D9CubeTextureNV(context.into(), flags.bits(), resource, facetype, miplevel, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates a 3D image over one mipmap level of a Direct3D 9 volume texture; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D9VolumeTextureNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clCreateFromD3D9VolumeTextureNV")]
#[inline]
pub unsafe fn create_from_d3d9_volume_texture_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, miplevel: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D9VolumeTextureNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D9VolumeTextureNV(context.into(), flags.bits(), resource, miplevel, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared resources from Direct3D 9, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireD3D9ObjectsNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clEnqueueAcquireD3D9ObjectsNV")]
#[inline]
pub unsafe fn enqueue_acquire_d3d9_objects_nv<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireD3D9ObjectsNV");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireD3D9ObjectsNV(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared resources to Direct3D 9; it drops no reference.
///
/// Calls [`clEnqueueReleaseD3D9ObjectsNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_nv_d3d9_sharing")]
#[doc(alias = "clEnqueueReleaseD3D9ObjectsNV")]
#[inline]
pub unsafe fn enqueue_release_d3d9_objects_nv<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseD3D9ObjectsNV");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseD3D9ObjectsNV(command_queue.into(), num_objects, list(mem_objects).cast_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Lists the devices that can share resources with Direct3D 10, given its device or a DXGI adapter.
///
/// Calls [`clGetDeviceIDsFromD3D10NV`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `d3d_object` is a live object of the other API.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[doc(alias = "clGetDeviceIDsFromD3D10NV")]
#[inline]
pub unsafe fn get_device_ids_from_d3d10_nv(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromD3D10NV");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromD3D10NV(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a buffer over a Direct3D 10 buffer, which it keeps alive; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D10BufferNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[doc(alias = "clCreateFromD3D10BufferNV")]
#[inline]
pub unsafe fn create_from_d3d10_buffer_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D10BufferNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D10BufferNV(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 2D texture in Direct3D 10; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D10Texture2DNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[doc(alias = "clCreateFromD3D10Texture2DNV")]
#[inline]
pub unsafe fn create_from_d3d10_texture_2d_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D10Texture2DNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D10Texture2DNV(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 3D texture in Direct3D 10; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D10Texture3DNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[doc(alias = "clCreateFromD3D10Texture3DNV")]
#[inline]
pub unsafe fn create_from_d3d10_texture_3d_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D10Texture3DNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D10Texture3DNV(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared resources from Direct3D 10, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireD3D10ObjectsNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[doc(alias = "clEnqueueAcquireD3D10ObjectsNV")]
#[inline]
pub unsafe fn enqueue_acquire_d3d10_objects_nv<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireD3D10ObjectsNV");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireD3D10ObjectsNV(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared resources to Direct3D 10; it drops no reference.
///
/// Calls [`clEnqueueReleaseD3D10ObjectsNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_nv_d3d10_sharing")]
#[doc(alias = "clEnqueueReleaseD3D10ObjectsNV")]
#[inline]
pub unsafe fn enqueue_release_d3d10_objects_nv<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseD3D10ObjectsNV");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseD3D10ObjectsNV(command_queue.into(), num_objects, list(mem_objects).cast_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Lists the devices that can share resources with Direct3D 11, given its device or a DXGI adapter.
///
/// Calls [`clGetDeviceIDsFromD3D11NV`]. Finding no device gives an empty list.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `d3d_object` is a live object of the other API.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[doc(alias = "clGetDeviceIDsFromD3D11NV")]
#[inline]
pub unsafe fn get_device_ids_from_d3d11_nv(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv) -> Result<Vec<cl_device_id>, Error> {
    let call = Call("clGetDeviceIDsFromD3D11NV");
    let result = call.devices(|num_entries, devices, num_devices| clGetDeviceIDsFromD3D11NV(platform, d3d_device_source, d3d_object, d3d_device_set, num_entries, devices, num_devices))?;
    Ok(result)
}

/// Creates a buffer over a Direct3D 11 buffer, which it keeps alive; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D11BufferNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[doc(alias = "clCreateFromD3D11BufferNV")]
#[inline]
pub unsafe fn create_from_d3d11_buffer_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D11BufferNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D11BufferNV(context.into(), flags.bits(), resource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 2D texture in Direct3D 11; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D11Texture2DNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[doc(alias = "clCreateFromD3D11Texture2DNV")]
#[inline]
pub unsafe fn create_from_d3d11_texture_2d_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D11Texture2DNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D11Texture2DNV(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Creates an image over one subresource of a 3D texture in Direct3D 11; use it only while it is acquired.
///
/// Calls [`clCreateFromD3D11Texture3DNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `resource` is a live object of the other API. What it refers to is not destroyed while the new object is in use.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[doc(alias = "clCreateFromD3D11Texture3DNV")]
#[inline]
pub unsafe fn create_from_d3d11_texture_3d_nv(context: impl Into<cl_context>, flags: MemFlags, resource: *mut c_void, subresource: c_uint) -> Result<Owned<cl_mem>, Error> {
    let call = Call("clCreateFromD3D11Texture3DNV");
    let mut errcode_ret = 0;
    let result = clCreateFromD3D11Texture3DNV(context.into(), flags.bits(), resource, subresource, &mut errcode_ret);
    let result = call.own(result, errcode_ret)?;
    Ok(result)
}

/// Enqueues the handover of shared resources from Direct3D 11, which must precede their use in OpenCL.
///
/// Calls [`clEnqueueAcquireD3D11ObjectsNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API's work on them is finished, or is ordered before this command as the extension provides. That API does not use them again until they are released.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[doc(alias = "clEnqueueAcquireD3D11ObjectsNV")]
#[inline]
pub unsafe fn enqueue_acquire_d3d11_objects_nv<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueAcquireD3D11ObjectsNV");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueAcquireD3D11ObjectsNV(command_queue.into(), num_objects, list(mem_objects), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Enqueues the return of shared resources to Direct3D 11; it drops no reference.
///
/// Calls [`clEnqueueReleaseD3D11ObjectsNV`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `mem_objects`: The other API uses them only once this command has completed, or is ordered before that use as the extension provides.
#[cfg(feature = "cl_nv_d3d11_sharing")]
#[doc(alias = "clEnqueueReleaseD3D11ObjectsNV")]
#[inline]
pub unsafe fn enqueue_release_d3d11_objects_nv<E: EventRequest>(command_queue: impl Into<cl_command_queue>, mem_objects: &[cl_mem], event_wait_list: &[cl_event], event: E) -> Result<E::Event, Error> {
    let call = Call("clEnqueueReleaseD3D11ObjectsNV");
    let num_objects = call.count("mem_objects", mem_objects.len())?;
    let num_events_in_wait_list = call.count("event_wait_list", event_wait_list.len())?;
    let mut event = EventSlot::new(event);
    call.check(clEnqueueReleaseD3D11ObjectsNV(command_queue.into(), num_objects, list(mem_objects).cast_mut(), num_events_in_wait_list, list(event_wait_list), event.as_mut_ptr()))?;
    let event = call.enqueued(event)?;
    Ok(event)
}

/// Stores a buffer's address on a device in `address`, which must be one `usize`.
///
/// Calls [`xclGetMemObjDeviceAddress`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - `address`: That is one aligned `usize`.
#[cfg(feature = "xilinx")]
#[doc(alias = "xclGetMemObjDeviceAddress")]
#[inline]
pub unsafe fn xcl_get_mem_obj_device_address<T: Pod>(mem: impl Into<cl_mem>, device: cl_device_id, address: &mut [T]) -> Result<(), Error> {
    let call = Call("xclGetMemObjDeviceAddress");
    let size = call.size("address", address)?;
    call.check(xclGetMemObjDeviceAddress(mem.into(), device, size, list_mut(address).cast())).if_empty("address", size == 0)?;
    Ok(())
}

/// Exports a buffer as a file descriptor, so that another device or process can share it.
///
/// Calls [`xclGetMemObjectFd`]. It returns `fd`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "xilinx")]
#[doc(alias = "xclGetMemObjectFd")]
#[inline]
pub unsafe fn xcl_get_mem_object_fd(mem: impl Into<cl_mem>) -> Result<c_int, Error> {
    let call = Call("xclGetMemObjectFd");
    let mut fd = Default::default();
    call.check(xclGetMemObjectFd(mem.into(), &mut fd))?;
    Ok(fd)
}

/// Imports a file descriptor from `xclGetMemObjectFd` as a new buffer on `device`.
///
/// Calls [`xclGetMemObjectFromFd`]. It returns `mem`.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "xilinx")]
#[doc(alias = "xclGetMemObjectFromFd")]
#[inline]
pub unsafe fn xcl_get_mem_object_from_fd(context: impl Into<cl_context>, device: cl_device_id, flags: MemFlags, fd: c_int) -> Result<Owned<cl_mem>, Error> {
    let call = Call("xclGetMemObjectFromFd");
    let mut mem = cl_mem::null();
    call.check(xclGetMemObjectFromFd(context.into(), device, flags.bits(), fd, &mut mem))?;
    let mem = call.own(mem, CL_SUCCESS)?;
    Ok(mem)
}

/// Returns the device's low-level XRT object.
///
/// Calls [`xclGetXrtDevice`].
///
/// # Safety
/// The [general conditions](crate#safety) apply.
#[cfg(feature = "xilinx")]
#[doc(alias = "xclGetXrtDevice")]
#[inline]
pub unsafe fn xcl_get_xrt_device(device: cl_device_id) -> Result<*mut c_void, Error> {
    let call = Call("xclGetXrtDevice");
    let mut errcode_ret = 0;
    let result = xclGetXrtDevice(device, &mut errcode_ret);
    call.check(errcode_ret)?;
    Ok(result)
}

