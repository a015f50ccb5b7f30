// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// A kernel's `char`: 8 bits, and always signed, unlike C's.
///
/// Since OpenCL 1.0.
pub type cl_char = i8;
/// A kernel's `uchar`: an unsigned integer of 8 bits.
///
/// Since OpenCL 1.0.
pub type cl_uchar = u8;
/// A kernel's `short`: a signed integer of 16 bits.
///
/// Since OpenCL 1.0.
pub type cl_short = i16;
/// A kernel's `ushort`: an unsigned integer of 16 bits.
///
/// Since OpenCL 1.0.
pub type cl_ushort = u16;
/// A kernel's `int`: a signed integer of 32 bits; also the type of status codes.
///
/// Since OpenCL 1.0.
pub type cl_int = i32;
/// A kernel's `uint`: an unsigned integer of 32 bits.
///
/// Since OpenCL 1.0.
pub type cl_uint = u32;
/// A kernel's `long`: a signed integer of 64 bits on every platform, unlike C's.
///
/// Since OpenCL 1.0.
pub type cl_long = i64;
/// A kernel's `ulong`: an unsigned integer of 64 bits on every platform.
///
/// Since OpenCL 1.0.
pub type cl_ulong = u64;
/// A 16-bit float's bits in an integer: convert with `cl_half_from_float` and `cl_half_to_float`.
///
/// Since OpenCL 1.0.
pub type cl_half = u16;
/// A kernel's `float`: an IEEE 754 number of 32 bits.
///
/// Since OpenCL 1.0.
pub type cl_float = f32;
/// A kernel's `double`: an IEEE 754 number of 64 bits, which not every device has.
///
/// Since OpenCL 1.0.
pub type cl_double = f64;
/// 2 lanes of `cl_char`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_char2 = vector::Aligned2<cl_char, 2>;
/// 4 lanes of `cl_char`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_char4 = vector::Aligned4<cl_char, 4>;
/// A kernel's `char3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_char3 = cl_char4;
/// 8 lanes of `cl_char`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_char8 = vector::Aligned8<cl_char, 8>;
/// 16 lanes of `cl_char`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_char16 = vector::Aligned16<cl_char, 16>;
/// 2 lanes of `cl_uchar`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uchar2 = vector::Aligned2<cl_uchar, 2>;
/// 4 lanes of `cl_uchar`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uchar4 = vector::Aligned4<cl_uchar, 4>;
/// A kernel's `uchar3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_uchar3 = cl_uchar4;
/// 8 lanes of `cl_uchar`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uchar8 = vector::Aligned8<cl_uchar, 8>;
/// 16 lanes of `cl_uchar`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uchar16 = vector::Aligned16<cl_uchar, 16>;
/// 2 lanes of `cl_short`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_short2 = vector::Aligned4<cl_short, 2>;
/// 4 lanes of `cl_short`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_short4 = vector::Aligned8<cl_short, 4>;
/// A kernel's `short3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_short3 = cl_short4;
/// 8 lanes of `cl_short`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_short8 = vector::Aligned16<cl_short, 8>;
/// 16 lanes of `cl_short`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_short16 = vector::Aligned32<cl_short, 16>;
/// 2 lanes of `cl_ushort`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ushort2 = vector::Aligned4<cl_ushort, 2>;
/// 4 lanes of `cl_ushort`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ushort4 = vector::Aligned8<cl_ushort, 4>;
/// A kernel's `ushort3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_ushort3 = cl_ushort4;
/// 8 lanes of `cl_ushort`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ushort8 = vector::Aligned16<cl_ushort, 8>;
/// 16 lanes of `cl_ushort`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ushort16 = vector::Aligned32<cl_ushort, 16>;
/// 2 lanes of `cl_half`, aligned to their size as on a device. Each holds bits, not a number: convert with `cl_half_from_float` and `cl_half_to_float`.
///
/// Since OpenCL 1.0.
pub type cl_half2 = vector::Aligned4<cl_half, 2>;
/// 4 lanes of `cl_half`, aligned to their size as on a device. Each holds bits, not a number: convert with `cl_half_from_float` and `cl_half_to_float`.
///
/// Since OpenCL 1.0.
pub type cl_half4 = vector::Aligned8<cl_half, 4>;
/// Three halves padded to four, as bits: convert with `cl_half_from_float` and `cl_half_to_float`.
///
/// Since OpenCL 1.0.
pub type cl_half3 = cl_half4;
/// 8 lanes of `cl_half`, aligned to their size as on a device. Each holds bits, not a number: convert with `cl_half_from_float` and `cl_half_to_float`.
///
/// Since OpenCL 1.0.
pub type cl_half8 = vector::Aligned16<cl_half, 8>;
/// 16 lanes of `cl_half`, aligned to their size as on a device. Each holds bits, not a number: convert with `cl_half_from_float` and `cl_half_to_float`.
///
/// Since OpenCL 1.0.
pub type cl_half16 = vector::Aligned32<cl_half, 16>;
/// 2 lanes of `cl_int`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_int2 = vector::Aligned8<cl_int, 2>;
/// 4 lanes of `cl_int`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_int4 = vector::Aligned16<cl_int, 4>;
/// A kernel's `int3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_int3 = cl_int4;
/// 8 lanes of `cl_int`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_int8 = vector::Aligned32<cl_int, 8>;
/// 16 lanes of `cl_int`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_int16 = vector::Aligned64<cl_int, 16>;
/// 2 lanes of `cl_uint`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uint2 = vector::Aligned8<cl_uint, 2>;
/// 4 lanes of `cl_uint`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uint4 = vector::Aligned16<cl_uint, 4>;
/// A kernel's `uint3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_uint3 = cl_uint4;
/// 8 lanes of `cl_uint`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uint8 = vector::Aligned32<cl_uint, 8>;
/// 16 lanes of `cl_uint`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_uint16 = vector::Aligned64<cl_uint, 16>;
/// 2 lanes of `cl_long`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_long2 = vector::Aligned16<cl_long, 2>;
/// 4 lanes of `cl_long`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_long4 = vector::Aligned32<cl_long, 4>;
/// A kernel's `long3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_long3 = cl_long4;
/// 8 lanes of `cl_long`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_long8 = vector::Aligned64<cl_long, 8>;
/// 16 lanes of `cl_long`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_long16 = vector::Aligned128<cl_long, 16>;
/// 2 lanes of `cl_ulong`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ulong2 = vector::Aligned16<cl_ulong, 2>;
/// 4 lanes of `cl_ulong`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ulong4 = vector::Aligned32<cl_ulong, 4>;
/// A kernel's `ulong3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_ulong3 = cl_ulong4;
/// 8 lanes of `cl_ulong`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ulong8 = vector::Aligned64<cl_ulong, 8>;
/// 16 lanes of `cl_ulong`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_ulong16 = vector::Aligned128<cl_ulong, 16>;
/// 2 lanes of `cl_float`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_float2 = vector::Aligned8<cl_float, 2>;
/// 4 lanes of `cl_float`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_float4 = vector::Aligned16<cl_float, 4>;
/// A kernel's `float3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_float3 = cl_float4;
/// 8 lanes of `cl_float`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_float8 = vector::Aligned32<cl_float, 8>;
/// 16 lanes of `cl_float`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_float16 = vector::Aligned64<cl_float, 16>;
/// 2 lanes of `cl_double`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_double2 = vector::Aligned16<cl_double, 2>;
/// 4 lanes of `cl_double`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_double4 = vector::Aligned32<cl_double, 4>;
/// A kernel's `double3`, which has the size of four elements; the last is padding.
///
/// Since OpenCL 1.0.
pub type cl_double3 = cl_double4;
/// 8 lanes of `cl_double`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_double8 = vector::Aligned64<cl_double, 8>;
/// 16 lanes of `cl_double`, aligned to their size as on a device.
///
/// Since OpenCL 1.0.
pub type cl_double16 = vector::Aligned128<cl_double, 16>;
/// Handle to a platform: one vendor's implementation with its devices, never retained or released.
///
/// Since OpenCL 1.0.
pub type cl_platform_id = *mut c_void;
/// Handle to a device, such as a GPU or a CPU, or to a sub-device; only sub-devices are reference counted.
///
/// Since OpenCL 1.0.
pub type cl_device_id = *mut c_void;
/// Handle to a context: a set of devices, with the queues, memory and programs that they share.
///
/// Since OpenCL 1.0.
pub type cl_context = *mut c_void;
/// Handle to a queue of commands for one device, which run in order unless it was created otherwise.
///
/// Since OpenCL 1.0.
pub type cl_command_queue = *mut c_void;
/// Handle to a buffer, an image or a pipe; not a pointer to its data.
///
/// Since OpenCL 1.0.
pub type cl_mem = *mut c_void;
/// Handle to a program: the source or binaries of a set of kernels, with their build for each device.
///
/// Since OpenCL 1.0.
pub type cl_program = *mut c_void;
/// Handle to one kernel function with its argument values; it does not keep those objects alive.
///
/// Since OpenCL 1.0.
pub type cl_kernel = *mut c_void;
/// Handle to an event, which tracks one command's progress and lets others wait for it.
///
/// Since OpenCL 1.0.
pub type cl_event = *mut c_void;
/// Handle to a sampler, which says how a kernel turns coordinates into an image's values.
///
/// Since OpenCL 1.0.
pub type cl_sampler = *mut c_void;
/// A truth value of 32 bits, `CL_TRUE` or `CL_FALSE`; neither Rust's `bool` nor a kernel's.
///
/// Since OpenCL 1.0.
pub type cl_bool = cl_uint;
/// A set of flags in 64 bits, on which the types of flags are built.
///
/// Since OpenCL 1.0.
pub type cl_bitfield = cl_ulong;
/// A key or a value of 64 bits in a property list, on which the newer types of list are built.
///
/// Since OpenCL 1.0.
pub type cl_properties = cl_ulong;
/// Bits for the kinds of device, to filter by or to describe one.
///
/// Since OpenCL 1.0.
pub type cl_device_type = cl_bitfield;
/// Selects what `clGetPlatformInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_platform_info = cl_uint;
/// Selects what `clGetDeviceInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_device_info = cl_uint;
/// Bits for what a device can do in one floating-point precision.
///
/// Since OpenCL 1.0.
pub type cl_device_fp_config = cl_bitfield;
/// How a device caches its global memory.
///
/// Since OpenCL 1.0.
pub type cl_device_mem_cache_type = cl_uint;
/// What a device's local memory is made of.
///
/// Since OpenCL 1.0.
pub type cl_device_local_mem_type = cl_uint;
/// Bits for the kinds of kernel that a device can run.
///
/// Since OpenCL 1.0.
pub type cl_device_exec_capabilities = cl_bitfield;
/// Bits for the kinds of shared virtual memory that a device has.
///
/// Since OpenCL 2.0.
pub type cl_device_svm_capabilities = cl_bitfield;
/// Flag bits of a queue; not the entries of a property list, which are `cl_queue_properties`.
///
/// Since OpenCL 1.0.
pub type cl_command_queue_properties = cl_bitfield;
/// One entry of the zero-terminated list that tells `clCreateSubDevices` how to split.
///
/// Since OpenCL 1.2.
pub type cl_device_partition_property = isize;
/// Bits for the levels of the memory hierarchy at which a device can be split.
///
/// Since OpenCL 1.2.
pub type cl_device_affinity_domain = cl_bitfield;
/// A key or a value in the zero-terminated list that configures a new context; as wide as a pointer.
///
/// Since OpenCL 1.0.
pub type cl_context_properties = isize;
/// Selects what `clGetContextInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_context_info = cl_uint;
/// A key or a value in the zero-terminated list that configures a new queue.
///
/// Since OpenCL 2.0.
pub type cl_queue_properties = cl_properties;
/// Selects what `clGetCommandQueueInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_command_queue_info = cl_uint;
/// Which channels a pixel has, and their sequence in memory.
///
/// Since OpenCL 1.0.
pub type cl_channel_order = cl_uint;
/// How the channels of a pixel are encoded.
///
/// Since OpenCL 1.0.
pub type cl_channel_type = cl_uint;
/// Bits for where a memory object is stored and who may read or write it; 0 gives the defaults.
///
/// Since OpenCL 1.0.
pub type cl_mem_flags = cl_bitfield;
/// Bits for how kernels may use memory from `clSVMAlloc`, and how finely it is shared.
///
/// Since OpenCL 2.0.
pub type cl_svm_mem_flags = cl_bitfield;
/// Whether a memory object is a buffer, a pipe or one of the shapes of image.
///
/// Since OpenCL 1.0.
pub type cl_mem_object_type = cl_uint;
/// Selects what `clGetMemObjectInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_mem_info = cl_uint;
/// Bits for how memory is migrated; 0 moves it, with its contents, to the queue's device.
///
/// Since OpenCL 1.2.
pub type cl_mem_migration_flags = cl_bitfield;
/// Selects what `clGetImageInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_image_info = cl_uint;
/// Says which struct describes a new sub-buffer to `clCreateSubBuffer`.
///
/// Since OpenCL 1.1.
pub type cl_buffer_create_type = cl_uint;
/// What a sampler does with coordinates that fall outside the image.
///
/// Since OpenCL 1.0.
pub type cl_addressing_mode = cl_uint;
/// How a sampler treats coordinates that fall between pixels or between mipmap levels.
///
/// Since OpenCL 1.0.
pub type cl_filter_mode = cl_uint;
/// Selects what `clGetSamplerInfo` reports; some of its values are also keys at creation.
///
/// Since OpenCL 1.0.
pub type cl_sampler_info = cl_uint;
/// Bits for what the host will do with a mapped region.
///
/// Since OpenCL 1.0.
pub type cl_map_flags = cl_bitfield;
/// An entry of a new pipe's property list; core OpenCL defines none, so pass null.
///
/// Since OpenCL 2.0.
pub type cl_pipe_properties = isize;
/// Selects what `clGetPipeInfo` reports.
///
/// Since OpenCL 2.0.
pub type cl_pipe_info = cl_uint;
/// Selects what `clGetProgramInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_program_info = cl_uint;
/// Selects what `clGetProgramBuildInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_program_build_info = cl_uint;
/// How far a program's binary has come, from none to executable.
///
/// Since OpenCL 1.2.
pub type cl_program_binary_type = cl_uint;
/// The state of a program's last build, compile or link for one device.
///
/// Since OpenCL 1.0.
pub type cl_build_status = cl_int;
/// Selects what `clGetKernelInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_kernel_info = cl_uint;
/// Selects what `clGetKernelArgInfo` reports.
///
/// Since OpenCL 1.2.
pub type cl_kernel_arg_info = cl_uint;
/// The address space of a kernel's argument.
///
/// Since OpenCL 1.2.
pub type cl_kernel_arg_address_qualifier = cl_uint;
/// How a kernel may use an image or pipe argument.
///
/// Since OpenCL 1.2.
pub type cl_kernel_arg_access_qualifier = cl_uint;
/// Bits for the qualifiers on the type of a kernel's argument.
///
/// Since OpenCL 1.2.
pub type cl_kernel_arg_type_qualifier = cl_bitfield;
/// Selects what `clGetKernelWorkGroupInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_kernel_work_group_info = cl_uint;
/// Selects what `clGetKernelSubGroupInfo` reports.
///
/// Since OpenCL 2.1, or from `cl_khr_subgroups`.
pub type cl_kernel_sub_group_info = cl_uint;
/// Selects what `clGetEventInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_event_info = cl_uint;
/// The kind of command that an event tracks.
///
/// Since OpenCL 1.0.
pub type cl_command_type = cl_uint;
/// Selects which timestamp `clGetEventProfilingInfo` reports.
///
/// Since OpenCL 1.0.
pub type cl_profiling_info = cl_uint;
/// A key or a value in the zero-terminated list that configures a new sampler.
///
/// Since OpenCL 2.0.
pub type cl_sampler_properties = cl_properties;
/// Selects what `clSetKernelExecInfo` sets.
///
/// Since OpenCL 2.0.
pub type cl_kernel_exec_info = cl_uint;
/// Bits for the memory orders and scopes of a device's atomics or fences.
///
/// Since OpenCL 3.0.
pub type cl_device_atomic_capabilities = cl_bitfield;
/// Bits for how far a device supports kernels that enqueue kernels.
///
/// Since OpenCL 3.0.
pub type cl_device_device_enqueue_capabilities = cl_bitfield;
/// An ID that Khronos assigns to a vendor without a PCI vendor ID, from 0x10000 upward.
///
/// Since OpenCL 3.0.
pub type cl_khronos_vendor_id = cl_uint;
/// A key or a value in the zero-terminated list that configures a new buffer or image.
///
/// Since OpenCL 3.0.
pub type cl_mem_properties = cl_properties;
/// A version in 32 bits: 10 of major, 10 of minor and 12 of patch, so that newer compares as greater.
///
/// Since OpenCL 1.0.
pub type cl_version = cl_uint;
/// Bits for the forms of input that integer dot products accept.
///
/// Since OpenCL 3.1.
pub type cl_device_integer_dot_product_capabilities = cl_bitfield;
/// The layout of one pixel: which channels it has, and how each is stored.
///
/// Since OpenCL 1.0.
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_image_format {
    /// Which channels a pixel has, and their sequence in memory, such as `CL_RGBA`.
    pub image_channel_order: cl_channel_order,
    /// How each channel is encoded, such as `CL_UNORM_INT8`.
    pub image_channel_data_type: cl_channel_type,
}
impl Clone for cl_image_format {
    #[inline]
    fn clone(&self) -> cl_image_format {
        *self
    }
}
impl Eq for cl_image_format {
}
impl Default for cl_image_format {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The shape and size of an image to be created; leave unused fields at zero.
///
/// Since OpenCL 1.2.
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_image_desc {
    /// The shape: one of the `CL_MEM_OBJECT_IMAGE*` constants.
    pub image_type: cl_mem_object_type,
    /// How wide the image is, in pixels; at least 1.
    pub image_width: usize,
    /// How high the image is, in pixels; unused by the one-dimensional kinds.
    pub image_height: usize,
    /// How deep the image is, in pixels; used by 3D images alone.
    pub image_depth: usize,
    /// How many layers there are; used by image arrays alone.
    pub image_array_size: usize,
    /// Bytes from row to row; 0 for packed rows, for no memory supplied, or to let the driver decide on an import.
    pub image_row_pitch: usize,
    /// Bytes from slice or layer to the next; 0 if packed, for no `host_ptr`, or to let the driver decide on an import.
    pub image_slice_pitch: usize,
    /// 0, or with `cl_khr_mipmap_image` the number of mipmap levels, counting the base.
    pub num_mip_levels: cl_uint,
    /// Reserved for multisampling; always set it to 0.
    pub num_samples: cl_uint,
    /// The buffer or image whose storage the new image shares, or null; C also calls it `mem_object`.
    pub buffer: cl_mem,
}
impl Clone for cl_image_desc {
    #[inline]
    fn clone(&self) -> cl_image_desc {
        *self
    }
}
impl Default for cl_image_desc {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
impl cl_image_desc {
    /// Reads `mem_object`, which is in an anonymous union with `buffer`.
    #[inline]
    pub const fn mem_object(&self) -> cl_mem {
        self.buffer
    }
    /// Sets `mem_object`, which is in an anonymous union with `buffer`.
    #[inline]
    pub const fn set_mem_object(&mut self, value: cl_mem) {
        self.buffer = value;
    }
}
/// The range of a buffer's bytes that a sub-buffer covers.
///
/// Since OpenCL 1.1.
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_buffer_region {
    /// Where the range starts, in bytes; align it to `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, which is in bits.
    pub origin: usize,
    /// Length of the range, in bytes; it cannot be 0.
    pub size: usize,
}
impl Clone for cl_buffer_region {
    #[inline]
    fn clone(&self) -> cl_buffer_region {
        *self
    }
}
impl Eq for cl_buffer_region {
}
impl Default for cl_buffer_region {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// The name of an extension, a language, a feature or a built-in kernel, with its version.
///
/// Since OpenCL 3.0.
#[repr(C)]
#[derive(Copy, Debug)]
#[allow(missing_docs)]
pub struct cl_name_version {
    /// The version, packed; `CL_VERSION_MAJOR` and its siblings take it apart.
    pub version: cl_version,
    /// The name, as a C string of at most 63 bytes; ignore whatever follows its terminator.
    pub name: [c_char; 64],
}
impl Clone for cl_name_version {
    #[inline]
    fn clone(&self) -> cl_name_version {
        *self
    }
}
impl Default for cl_name_version {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// Says, for each variant of the integer dot product, whether the device has a fast path.
///
/// Since OpenCL 3.1.
#[repr(C)]
#[derive(Copy, Debug, PartialEq, Hash)]
#[allow(missing_docs)]
pub struct cl_device_integer_dot_product_acceleration_properties {
    /// Whether there is a fast path when both operands are signed.
    pub signed_accelerated: cl_bool,
    /// Whether there is a fast path when both operands are unsigned.
    pub unsigned_accelerated: cl_bool,
    /// Whether there is a fast path when one operand is signed and the other is not.
    pub mixed_signedness_accelerated: cl_bool,
    /// Whether there is a fast path for signed operands with a saturating add to an accumulator.
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// Whether there is a fast path for unsigned operands with a saturating add to an accumulator.
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// Whether there is a fast path for one signed and one unsigned operand with a saturating add.
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
impl Clone for cl_device_integer_dot_product_acceleration_properties {
    #[inline]
    fn clone(&self) -> cl_device_integer_dot_product_acceleration_properties {
        *self
    }
}
impl Eq for cl_device_integer_dot_product_acceleration_properties {
}
impl Default for cl_device_integer_dot_product_acceleration_properties {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
/// Bits for the kinds of memory that a context zeroes for its kernels.
///
/// From `cl_khr_initialize_memory`.
pub type cl_context_memory_initialize_khr = cl_bitfield;
/// Bits for what a device is able to abort.
///
/// From `cl_khr_terminate_context`.
pub type cl_device_terminate_capability_khr = cl_bitfield;
/// A key or a value in the zero-terminated list that configures a new queue.
///
/// From `cl_khr_create_command_queue`.
pub type cl_queue_properties_khr = cl_properties;
/// One entry of the zero-terminated list that tells `clCreateSubDevicesEXT` how to split.
///
/// From `cl_ext_device_fission`.
pub type cl_device_partition_property_ext = cl_ulong;
/// Bits for where memory is migrated; 0 moves it to the queue's device.
///
/// From `cl_ext_migrate_memobject`.
pub type cl_mem_migration_flags_ext = cl_bitfield;
/// Selects what `clGetDeviceImageInfoQCOM` reports.
///
/// From `cl_qcom_ext_host_ptr` with OpenCL 1.1.
pub type cl_image_pitch_info_qcom = cl_uint;
/// How `clEnqueueGenerateMipmapIMG` scales an image down.
///
/// From `cl_img_generate_mipmap`.
pub type cl_mipmap_filter_mode_img = cl_uint;
/// How urgent a queue's commands are, as a hint.
///
/// From `cl_khr_priority_hints`.
pub type cl_queue_priority_khr = cl_uint;
/// How a queue trades speed against energy, as a hint.
///
/// From `cl_khr_throttle_hints`.
pub type cl_queue_throttle_khr = cl_uint;
/// A version in 32 bits: 10 of major, 10 of minor and 12 of patch, so that newer compares as greater.
///
/// From `cl_khr_extended_versioning`.
pub type cl_version_khr = cl_uint;
/// Bits for the forms of input that integer dot products accept.
///
/// From `cl_khr_integer_dot_product`.
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;
/// A kind of operating system handle for memory; also the key that imports such a handle.
///
/// From `cl_khr_external_memory` with OpenCL 3.0.
pub type cl_external_memory_handle_type_khr = cl_uint;
/// Handle to a semaphore: a signal between queues or APIs that, unlike an event, can be reused.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
pub type cl_semaphore_khr = *mut c_void;
/// A kind of operating system handle for a semaphore; also the key that imports such a handle.
///
/// From `cl_khr_external_semaphore` with OpenCL 1.2.
pub type cl_external_semaphore_handle_type_khr = cl_uint;
/// An entry of the list for `clReImportSemaphoreSyncFdKHR`; none is defined yet, so pass null.
///
/// From `cl_khr_external_semaphore_sync_fd` with OpenCL 1.2.
pub type cl_semaphore_reimport_properties_khr = cl_properties;
/// A key or a value in the zero-terminated list that configures a new semaphore.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
pub type cl_semaphore_properties_khr = cl_properties;
/// Selects what `clGetSemaphoreInfoKHR` reports.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
pub type cl_semaphore_info_khr = cl_uint;
/// The kind of a semaphore, which decides what values it can hold.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
pub type cl_semaphore_type_khr = cl_uint;
/// The value that a semaphore holds; for a binary one, 1 if signaled and 0 if not.
///
/// From `cl_khr_semaphore` with OpenCL 1.2.
pub type cl_semaphore_payload_khr = cl_ulong;
/// A key or a value in the zero-terminated list for `clImportMemoryARM`.
///
/// From `cl_arm_import_memory`.
pub type cl_import_properties_arm = isize;
/// Bits for how kernels may use memory from `clSVMAllocARM`, and how finely it is shared.
///
/// From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
pub type cl_svm_mem_flags_arm = cl_bitfield;
/// Selects what `clSetKernelExecInfoARM` sets.
///
/// From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
pub type cl_kernel_exec_info_arm = cl_uint;
/// Bits for the kinds of shared virtual memory that a device has.
///
/// From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
pub type cl_device_svm_capabilities_arm = cl_bitfield;
/// Bits for the controls that a device has over the scheduling of work.
///
/// From `cl_arm_scheduling_controls` with OpenCL 2.0.
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;
/// Bits for a device's support of kernels that end themselves early.
///
/// From `cl_arm_controlled_kernel_termination`.
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;
/// Bits for the optional features of an Intel device.
///
/// From `cl_intel_device_attribute_query`.
pub type cl_device_feature_capabilities_intel = cl_bitfield;
/// Handle to an accelerator: the settings of a special engine, which a kernel takes as an argument.
///
/// From `cl_intel_accelerator` with OpenCL 1.2.
pub type cl_accelerator_intel = *mut c_void;
/// The kind of engine that an accelerator controls.
///
/// From `cl_intel_accelerator` with OpenCL 1.2.
pub type cl_accelerator_type_intel = cl_uint;
/// Selects what `clGetAcceleratorInfoINTEL` reports.
///
/// From `cl_intel_accelerator` with OpenCL 1.2.
pub type cl_accelerator_info_intel = cl_uint;
/// Bits for the kinds of diagnostic message that the driver reports.
///
/// From `cl_intel_driver_diagnostics` with OpenCL 1.2.
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;
/// Bits for how a device can access one kind of unified shared memory.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;
/// A key or a value in the zero-terminated list that configures a buffer or a USM allocation.
///
/// From `cl_intel_create_buffer_with_properties`, or from `cl_intel_unified_shared_memory` with OpenCL 2.0.
pub type cl_mem_properties_intel = cl_properties;
/// Bits for how unified shared memory is allocated.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
pub type cl_mem_alloc_flags_intel = cl_bitfield;
/// Selects what `clGetMemAllocInfoINTEL` reports.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
pub type cl_mem_info_intel = cl_uint;
/// The kind of an allocation of unified shared memory.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
pub type cl_unified_shared_memory_type_intel = cl_uint;
/// A hint for `clEnqueueMemAdviseINTEL`.
///
/// From `cl_intel_unified_shared_memory` with OpenCL 2.0.
pub type cl_mem_advice_intel = cl_uint;
/// Bits for the commands and events that a family of queues supports.
///
/// From `cl_intel_command_queue_families`.
pub type cl_command_queue_capabilities_intel = cl_bitfield;
/// Selects what `clGetImageRequirementsInfoEXT` reports.
///
/// From `cl_ext_image_requirements_info` with OpenCL 3.0.
pub type cl_image_requirements_info_ext = cl_uint;
/// Selects what `clGetICDLoaderInfoOCLICD` reports.
///
/// From `cl_loader_info`.
pub type cl_icdl_info = cl_uint;
/// Bits for the atomic operations that a device supports on one floating-point type.
///
/// From `cl_ext_float_atomics` with OpenCL 2.0.
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;
/// Bits for the clocks that kernels can read.
///
/// From `cl_khr_kernel_clock`.
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;
/// The address of a buffer on one device.
///
/// From `cl_ext_buffer_device_address` with OpenCL 3.0.
pub type cl_mem_device_address_ext = cl_ulong;
/// Bits for the mechanisms by which a context detects faults.
///
/// From `cl_img_safety_mechanisms` with OpenCL 3.0.
pub type cl_context_safety_properties_img = cl_bitfield;
/// A performance level; a higher one means higher clock frequencies.
///
/// From `cl_qcom_perf_hint` with OpenCL 1.1.
pub type cl_perf_hint_qcom = cl_uint;
/// OpenGL's `GLint`: a signed integer of 32 bits, such as a mipmap level.
///
/// From `cl_khr_gl_sharing`.
pub type cl_GLint = c_int;
/// OpenGL's `GLenum`: one of its named constants, such as a texture target.
///
/// From `cl_khr_gl_sharing`.
pub type cl_GLenum = c_uint;
/// OpenGL's `GLuint`, which here holds the name of a buffer, texture or renderbuffer.
///
/// From `cl_khr_gl_sharing`.
pub type cl_GLuint = c_uint;
/// Selects what `clGetGLContextInfoKHR` reports.
///
/// From `cl_khr_gl_sharing`.
pub type cl_gl_context_info = cl_uint;
/// The kind of OpenGL object behind a memory object, as `clGetGLObjectInfo` reports it.
///
/// From `cl_khr_gl_sharing`.
pub type cl_gl_object_type = cl_uint;
/// Selects what `clGetGLTextureInfo` reports.
///
/// From `cl_khr_gl_sharing`.
pub type cl_gl_texture_info = cl_uint;
/// Selects what `clGetGLContextInfoAPPLE` reports.
///
/// From `cl_khr_gl_sharing`.
pub type cl_gl_platform_info = cl_uint;
/// OpenGL's `GLsync`: the handle of a fence from `glFenceSync`.
///
/// From `cl_khr_gl_event`.
pub type cl_GLsync = *mut c_void;
/// An `EGLImageKHR`, under a name that needs no EGL header.
///
/// From `cl_khr_egl_image`.
pub type CLeglImageKHR = *mut c_void;
/// An `EGLDisplay`, under a name that needs no EGL header.
///
/// From `cl_khr_egl_image`.
pub type CLeglDisplayKHR = *mut c_void;
/// A key or a value in the zero-terminated list for `clCreateFromEGLImageKHR`, such as `CL_EGL_YUV_PLANE_INTEL`.
///
/// From `cl_khr_egl_image`.
pub type cl_egl_image_properties_khr = isize;
/// An `EGLSyncKHR` fence, under a name that needs no EGL header.
///
/// From `cl_khr_egl_event`.
pub type CLeglSyncKHR = *mut c_void;
/// Says what kind of object is given to `clGetDeviceIDsFromD3D10KHR`.
///
/// From `cl_khr_d3d10_sharing`.
pub type cl_d3d10_device_source_khr = cl_uint;
/// Whether to list all the devices that can share with Direct3D 10, or only the best.
///
/// From `cl_khr_d3d10_sharing`.
pub type cl_d3d10_device_set_khr = cl_uint;
/// Says what kind of object is given to `clGetDeviceIDsFromD3D11KHR`.
///
/// From `cl_khr_d3d11_sharing`.
pub type cl_d3d11_device_source_khr = cl_uint;
/// Whether to list all the devices that can share with Direct3D 11, or only the best.
///
/// From `cl_khr_d3d11_sharing`.
pub type cl_d3d11_device_set_khr = cl_uint;
/// Which DirectX 9 interface a media adapter is.
///
/// From `cl_khr_dx9_media_sharing`.
pub type cl_dx9_media_adapter_type_khr = cl_uint;
/// Whether to list all the devices that can share with a media adapter, or only the best.
///
/// From `cl_khr_dx9_media_sharing`.
pub type cl_dx9_media_adapter_set_khr = cl_uint;
/// Says what kind of object is given to `clGetDeviceIDsFromDX9INTEL`.
///
/// From `cl_intel_dx9_media_sharing`.
pub type cl_dx9_device_source_intel = cl_uint;
/// Whether to list all the devices that can share with DirectX 9, or only the best.
///
/// From `cl_intel_dx9_media_sharing`.
pub type cl_dx9_device_set_intel = cl_uint;
/// Says what kind of object is given to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`.
///
/// From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
pub type cl_va_api_device_source_intel = cl_uint;
/// Whether to list all the devices that can share with a VA-API display, or only the best.
///
/// From `cl_intel_va_api_media_sharing` with OpenCL 1.2.
pub type cl_va_api_device_set_intel = cl_uint;
/// A driver's table of functions, to which the first word of each of its core objects points.
///
/// It gains a field with each new core function, so build it with `..Default::default()`. Since OpenCL 1.0.
#[repr(C)]
#[derive(Copy)]
#[allow(missing_docs)]
pub struct cl_icd_dispatch {
    /// The driver's `clGetPlatformIDs`.
    pub clGetPlatformIDs: clGetPlatformIDs_t,
    /// The driver's `clGetPlatformInfo`.
    pub clGetPlatformInfo: clGetPlatformInfo_t,
    /// The driver's `clGetDeviceIDs`.
    pub clGetDeviceIDs: clGetDeviceIDs_t,
    /// The driver's `clGetDeviceInfo`.
    pub clGetDeviceInfo: clGetDeviceInfo_t,
    /// The driver's `clCreateContext`.
    pub clCreateContext: clCreateContext_t,
    /// The driver's `clCreateContextFromType`.
    pub clCreateContextFromType: clCreateContextFromType_t,
    /// The driver's `clRetainContext`.
    pub clRetainContext: clRetainContext_t,
    /// The driver's `clReleaseContext`.
    pub clReleaseContext: clReleaseContext_t,
    /// The driver's `clGetContextInfo`.
    pub clGetContextInfo: clGetContextInfo_t,
    /// The driver's `clCreateCommandQueue`.
    pub clCreateCommandQueue: clCreateCommandQueue_t,
    /// The driver's `clRetainCommandQueue`.
    pub clRetainCommandQueue: clRetainCommandQueue_t,
    /// The driver's `clReleaseCommandQueue`.
    pub clReleaseCommandQueue: clReleaseCommandQueue_t,
    /// The driver's `clGetCommandQueueInfo`.
    pub clGetCommandQueueInfo: clGetCommandQueueInfo_t,
    /// The driver's `clSetCommandQueueProperty`.
    pub clSetCommandQueueProperty: clSetCommandQueueProperty_t,
    /// The driver's `clCreateBuffer`.
    pub clCreateBuffer: clCreateBuffer_t,
    /// The driver's `clCreateImage2D`.
    pub clCreateImage2D: clCreateImage2D_t,
    /// The driver's `clCreateImage3D`.
    pub clCreateImage3D: clCreateImage3D_t,
    /// The driver's `clRetainMemObject`.
    pub clRetainMemObject: clRetainMemObject_t,
    /// The driver's `clReleaseMemObject`.
    pub clReleaseMemObject: clReleaseMemObject_t,
    /// The driver's `clGetSupportedImageFormats`.
    pub clGetSupportedImageFormats: clGetSupportedImageFormats_t,
    /// The driver's `clGetMemObjectInfo`.
    pub clGetMemObjectInfo: clGetMemObjectInfo_t,
    /// The driver's `clGetImageInfo`.
    pub clGetImageInfo: clGetImageInfo_t,
    /// The driver's `clCreateSampler`.
    pub clCreateSampler: clCreateSampler_t,
    /// The driver's `clRetainSampler`.
    pub clRetainSampler: clRetainSampler_t,
    /// The driver's `clReleaseSampler`.
    pub clReleaseSampler: clReleaseSampler_t,
    /// The driver's `clGetSamplerInfo`.
    pub clGetSamplerInfo: clGetSamplerInfo_t,
    /// The driver's `clCreateProgramWithSource`.
    pub clCreateProgramWithSource: clCreateProgramWithSource_t,
    /// The driver's `clCreateProgramWithBinary`.
    pub clCreateProgramWithBinary: clCreateProgramWithBinary_t,
    /// The driver's `clRetainProgram`.
    pub clRetainProgram: clRetainProgram_t,
    /// The driver's `clReleaseProgram`.
    pub clReleaseProgram: clReleaseProgram_t,
    /// The driver's `clBuildProgram`.
    pub clBuildProgram: clBuildProgram_t,
    /// The driver's `clUnloadCompiler`.
    pub clUnloadCompiler: clUnloadCompiler_t,
    /// The driver's `clGetProgramInfo`.
    pub clGetProgramInfo: clGetProgramInfo_t,
    /// The driver's `clGetProgramBuildInfo`.
    pub clGetProgramBuildInfo: clGetProgramBuildInfo_t,
    /// The driver's `clCreateKernel`.
    pub clCreateKernel: clCreateKernel_t,
    /// The driver's `clCreateKernelsInProgram`.
    pub clCreateKernelsInProgram: clCreateKernelsInProgram_t,
    /// The driver's `clRetainKernel`.
    pub clRetainKernel: clRetainKernel_t,
    /// The driver's `clReleaseKernel`.
    pub clReleaseKernel: clReleaseKernel_t,
    /// The driver's `clSetKernelArg`.
    pub clSetKernelArg: clSetKernelArg_t,
    /// The driver's `clGetKernelInfo`.
    pub clGetKernelInfo: clGetKernelInfo_t,
    /// The driver's `clGetKernelWorkGroupInfo`.
    pub clGetKernelWorkGroupInfo: clGetKernelWorkGroupInfo_t,
    /// The driver's `clWaitForEvents`.
    pub clWaitForEvents: clWaitForEvents_t,
    /// The driver's `clGetEventInfo`.
    pub clGetEventInfo: clGetEventInfo_t,
    /// The driver's `clRetainEvent`.
    pub clRetainEvent: clRetainEvent_t,
    /// The driver's `clReleaseEvent`.
    pub clReleaseEvent: clReleaseEvent_t,
    /// The driver's `clGetEventProfilingInfo`.
    pub clGetEventProfilingInfo: clGetEventProfilingInfo_t,
    /// The driver's `clFlush`.
    pub clFlush: clFlush_t,
    /// The driver's `clFinish`.
    pub clFinish: clFinish_t,
    /// The driver's `clEnqueueReadBuffer`.
    pub clEnqueueReadBuffer: clEnqueueReadBuffer_t,
    /// The driver's `clEnqueueWriteBuffer`.
    pub clEnqueueWriteBuffer: clEnqueueWriteBuffer_t,
    /// The driver's `clEnqueueCopyBuffer`.
    pub clEnqueueCopyBuffer: clEnqueueCopyBuffer_t,
    /// The driver's `clEnqueueReadImage`.
    pub clEnqueueReadImage: clEnqueueReadImage_t,
    /// The driver's `clEnqueueWriteImage`.
    pub clEnqueueWriteImage: clEnqueueWriteImage_t,
    /// The driver's `clEnqueueCopyImage`.
    pub clEnqueueCopyImage: clEnqueueCopyImage_t,
    /// The driver's `clEnqueueCopyImageToBuffer`.
    pub clEnqueueCopyImageToBuffer: clEnqueueCopyImageToBuffer_t,
    /// The driver's `clEnqueueCopyBufferToImage`.
    pub clEnqueueCopyBufferToImage: clEnqueueCopyBufferToImage_t,
    /// The driver's `clEnqueueMapBuffer`.
    pub clEnqueueMapBuffer: clEnqueueMapBuffer_t,
    /// The driver's `clEnqueueMapImage`.
    pub clEnqueueMapImage: clEnqueueMapImage_t,
    /// The driver's `clEnqueueUnmapMemObject`.
    pub clEnqueueUnmapMemObject: clEnqueueUnmapMemObject_t,
    /// The driver's `clEnqueueNDRangeKernel`.
    pub clEnqueueNDRangeKernel: clEnqueueNDRangeKernel_t,
    /// The driver's `clEnqueueTask`.
    pub clEnqueueTask: clEnqueueTask_t,
    /// The driver's `clEnqueueNativeKernel`.
    pub clEnqueueNativeKernel: clEnqueueNativeKernel_t,
    /// The driver's `clEnqueueMarker`.
    pub clEnqueueMarker: clEnqueueMarker_t,
    /// The driver's `clEnqueueWaitForEvents`.
    pub clEnqueueWaitForEvents: clEnqueueWaitForEvents_t,
    /// The driver's `clEnqueueBarrier`.
    pub clEnqueueBarrier: clEnqueueBarrier_t,
    /// The driver's `clGetExtensionFunctionAddress`.
    pub clGetExtensionFunctionAddress: clGetExtensionFunctionAddress_t,
    /// The driver's `clCreateFromGLBuffer`.
    pub clCreateFromGLBuffer: clCreateFromGLBuffer_t,
    /// The driver's `clCreateFromGLTexture2D`.
    pub clCreateFromGLTexture2D: clCreateFromGLTexture2D_t,
    /// The driver's `clCreateFromGLTexture3D`.
    pub clCreateFromGLTexture3D: clCreateFromGLTexture3D_t,
    /// The driver's `clCreateFromGLRenderbuffer`.
    pub clCreateFromGLRenderbuffer: clCreateFromGLRenderbuffer_t,
    /// The driver's `clGetGLObjectInfo`.
    pub clGetGLObjectInfo: clGetGLObjectInfo_t,
    /// The driver's `clGetGLTextureInfo`.
    pub clGetGLTextureInfo: clGetGLTextureInfo_t,
    /// The driver's `clEnqueueAcquireGLObjects`.
    pub clEnqueueAcquireGLObjects: clEnqueueAcquireGLObjects_t,
    /// The driver's `clEnqueueReleaseGLObjects`.
    pub clEnqueueReleaseGLObjects: clEnqueueReleaseGLObjects_t,
    /// The driver's `clGetGLContextInfoKHR`.
    pub clGetGLContextInfoKHR: clGetGLContextInfoKHR_t,
    /// The driver's `clGetDeviceIDsFromD3D10KHR`.
    pub clGetDeviceIDsFromD3D10KHR: clGetDeviceIDsFromD3D10KHR_t,
    /// The driver's `clCreateFromD3D10BufferKHR`.
    pub clCreateFromD3D10BufferKHR: clCreateFromD3D10BufferKHR_t,
    /// The driver's `clCreateFromD3D10Texture2DKHR`.
    pub clCreateFromD3D10Texture2DKHR: clCreateFromD3D10Texture2DKHR_t,
    /// The driver's `clCreateFromD3D10Texture3DKHR`.
    pub clCreateFromD3D10Texture3DKHR: clCreateFromD3D10Texture3DKHR_t,
    /// The driver's `clEnqueueAcquireD3D10ObjectsKHR`.
    pub clEnqueueAcquireD3D10ObjectsKHR: clEnqueueAcquireD3D10ObjectsKHR_t,
    /// The driver's `clEnqueueReleaseD3D10ObjectsKHR`.
    pub clEnqueueReleaseD3D10ObjectsKHR: clEnqueueReleaseD3D10ObjectsKHR_t,
    /// The driver's `clSetEventCallback`.
    pub clSetEventCallback: clSetEventCallback_t,
    /// The driver's `clCreateSubBuffer`.
    pub clCreateSubBuffer: clCreateSubBuffer_t,
    /// The driver's `clSetMemObjectDestructorCallback`.
    pub clSetMemObjectDestructorCallback: clSetMemObjectDestructorCallback_t,
    /// The driver's `clCreateUserEvent`.
    pub clCreateUserEvent: clCreateUserEvent_t,
    /// The driver's `clSetUserEventStatus`.
    pub clSetUserEventStatus: clSetUserEventStatus_t,
    /// The driver's `clEnqueueReadBufferRect`.
    pub clEnqueueReadBufferRect: clEnqueueReadBufferRect_t,
    /// The driver's `clEnqueueWriteBufferRect`.
    pub clEnqueueWriteBufferRect: clEnqueueWriteBufferRect_t,
    /// The driver's `clEnqueueCopyBufferRect`.
    pub clEnqueueCopyBufferRect: clEnqueueCopyBufferRect_t,
    /// The driver's `clCreateSubDevicesEXT`.
    pub clCreateSubDevicesEXT: clCreateSubDevicesEXT_t,
    /// The driver's `clRetainDeviceEXT`.
    pub clRetainDeviceEXT: clRetainDeviceEXT_t,
    /// The driver's `clReleaseDeviceEXT`.
    pub clReleaseDeviceEXT: clReleaseDeviceEXT_t,
    /// The driver's `clCreateEventFromGLsyncKHR`.
    pub clCreateEventFromGLsyncKHR: clCreateEventFromGLsyncKHR_t,
    /// The driver's `clCreateSubDevices`.
    pub clCreateSubDevices: clCreateSubDevices_t,
    /// The driver's `clRetainDevice`.
    pub clRetainDevice: clRetainDevice_t,
    /// The driver's `clReleaseDevice`.
    pub clReleaseDevice: clReleaseDevice_t,
    /// The driver's `clCreateImage`.
    pub clCreateImage: clCreateImage_t,
    /// The driver's `clCreateProgramWithBuiltInKernels`.
    pub clCreateProgramWithBuiltInKernels: clCreateProgramWithBuiltInKernels_t,
    /// The driver's `clCompileProgram`.
    pub clCompileProgram: clCompileProgram_t,
    /// The driver's `clLinkProgram`.
    pub clLinkProgram: clLinkProgram_t,
    /// The driver's `clUnloadPlatformCompiler`.
    pub clUnloadPlatformCompiler: clUnloadPlatformCompiler_t,
    /// The driver's `clGetKernelArgInfo`.
    pub clGetKernelArgInfo: clGetKernelArgInfo_t,
    /// The driver's `clEnqueueFillBuffer`.
    pub clEnqueueFillBuffer: clEnqueueFillBuffer_t,
    /// The driver's `clEnqueueFillImage`.
    pub clEnqueueFillImage: clEnqueueFillImage_t,
    /// The driver's `clEnqueueMigrateMemObjects`.
    pub clEnqueueMigrateMemObjects: clEnqueueMigrateMemObjects_t,
    /// The driver's `clEnqueueMarkerWithWaitList`.
    pub clEnqueueMarkerWithWaitList: clEnqueueMarkerWithWaitList_t,
    /// The driver's `clEnqueueBarrierWithWaitList`.
    pub clEnqueueBarrierWithWaitList: clEnqueueBarrierWithWaitList_t,
    /// The driver's `clGetExtensionFunctionAddressForPlatform`.
    pub clGetExtensionFunctionAddressForPlatform: clGetExtensionFunctionAddressForPlatform_t,
    /// The driver's `clCreateFromGLTexture`.
    pub clCreateFromGLTexture: clCreateFromGLTexture_t,
    /// The driver's `clGetDeviceIDsFromD3D11KHR`.
    pub clGetDeviceIDsFromD3D11KHR: clGetDeviceIDsFromD3D11KHR_t,
    /// The driver's `clCreateFromD3D11BufferKHR`.
    pub clCreateFromD3D11BufferKHR: clCreateFromD3D11BufferKHR_t,
    /// The driver's `clCreateFromD3D11Texture2DKHR`.
    pub clCreateFromD3D11Texture2DKHR: clCreateFromD3D11Texture2DKHR_t,
    /// The driver's `clCreateFromD3D11Texture3DKHR`.
    pub clCreateFromD3D11Texture3DKHR: clCreateFromD3D11Texture3DKHR_t,
    /// The driver's `clCreateFromDX9MediaSurfaceKHR`.
    pub clCreateFromDX9MediaSurfaceKHR: clCreateFromDX9MediaSurfaceKHR_t,
    /// The driver's `clEnqueueAcquireD3D11ObjectsKHR`.
    pub clEnqueueAcquireD3D11ObjectsKHR: clEnqueueAcquireD3D11ObjectsKHR_t,
    /// The driver's `clEnqueueReleaseD3D11ObjectsKHR`.
    pub clEnqueueReleaseD3D11ObjectsKHR: clEnqueueReleaseD3D11ObjectsKHR_t,
    /// The driver's `clGetDeviceIDsFromDX9MediaAdapterKHR`.
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: clGetDeviceIDsFromDX9MediaAdapterKHR_t,
    /// The driver's `clEnqueueAcquireDX9MediaSurfacesKHR`.
    pub clEnqueueAcquireDX9MediaSurfacesKHR: clEnqueueAcquireDX9MediaSurfacesKHR_t,
    /// The driver's `clEnqueueReleaseDX9MediaSurfacesKHR`.
    pub clEnqueueReleaseDX9MediaSurfacesKHR: clEnqueueReleaseDX9MediaSurfacesKHR_t,
    /// The driver's `clCreateFromEGLImageKHR`.
    pub clCreateFromEGLImageKHR: clCreateFromEGLImageKHR_t,
    /// The driver's `clEnqueueAcquireEGLObjectsKHR`.
    pub clEnqueueAcquireEGLObjectsKHR: clEnqueueAcquireEGLObjectsKHR_t,
    /// The driver's `clEnqueueReleaseEGLObjectsKHR`.
    pub clEnqueueReleaseEGLObjectsKHR: clEnqueueReleaseEGLObjectsKHR_t,
    /// The driver's `clCreateEventFromEGLSyncKHR`.
    pub clCreateEventFromEGLSyncKHR: clCreateEventFromEGLSyncKHR_t,
    /// The driver's `clCreateCommandQueueWithProperties`.
    pub clCreateCommandQueueWithProperties: clCreateCommandQueueWithProperties_t,
    /// The driver's `clCreatePipe`.
    pub clCreatePipe: clCreatePipe_t,
    /// The driver's `clGetPipeInfo`.
    pub clGetPipeInfo: clGetPipeInfo_t,
    /// The driver's `clSVMAlloc`.
    pub clSVMAlloc: clSVMAlloc_t,
    /// The driver's `clSVMFree`.
    pub clSVMFree: clSVMFree_t,
    /// The driver's `clEnqueueSVMFree`.
    pub clEnqueueSVMFree: clEnqueueSVMFree_t,
    /// The driver's `clEnqueueSVMMemcpy`.
    pub clEnqueueSVMMemcpy: clEnqueueSVMMemcpy_t,
    /// The driver's `clEnqueueSVMMemFill`.
    pub clEnqueueSVMMemFill: clEnqueueSVMMemFill_t,
    /// The driver's `clEnqueueSVMMap`.
    pub clEnqueueSVMMap: clEnqueueSVMMap_t,
    /// The driver's `clEnqueueSVMUnmap`.
    pub clEnqueueSVMUnmap: clEnqueueSVMUnmap_t,
    /// The driver's `clCreateSamplerWithProperties`.
    pub clCreateSamplerWithProperties: clCreateSamplerWithProperties_t,
    /// The driver's `clSetKernelArgSVMPointer`.
    pub clSetKernelArgSVMPointer: clSetKernelArgSVMPointer_t,
    /// The driver's `clSetKernelExecInfo`.
    pub clSetKernelExecInfo: clSetKernelExecInfo_t,
    /// The driver's `clGetKernelSubGroupInfoKHR`.
    pub clGetKernelSubGroupInfoKHR: clGetKernelSubGroupInfoKHR_t,
    /// The driver's `clCloneKernel`.
    pub clCloneKernel: clCloneKernel_t,
    /// The driver's `clCreateProgramWithIL`.
    pub clCreateProgramWithIL: clCreateProgramWithIL_t,
    /// The driver's `clEnqueueSVMMigrateMem`.
    pub clEnqueueSVMMigrateMem: clEnqueueSVMMigrateMem_t,
    /// The driver's `clGetDeviceAndHostTimer`.
    pub clGetDeviceAndHostTimer: clGetDeviceAndHostTimer_t,
    /// The driver's `clGetHostTimer`.
    pub clGetHostTimer: clGetHostTimer_t,
    /// The driver's `clGetKernelSubGroupInfo`.
    pub clGetKernelSubGroupInfo: clGetKernelSubGroupInfo_t,
    /// The driver's `clSetDefaultDeviceCommandQueue`.
    pub clSetDefaultDeviceCommandQueue: clSetDefaultDeviceCommandQueue_t,
    /// The driver's `clSetProgramReleaseCallback`.
    pub clSetProgramReleaseCallback: clSetProgramReleaseCallback_t,
    /// The driver's `clSetProgramSpecializationConstant`.
    pub clSetProgramSpecializationConstant: clSetProgramSpecializationConstant_t,
    /// The driver's `clCreateBufferWithProperties`.
    pub clCreateBufferWithProperties: clCreateBufferWithProperties_t,
    /// The driver's `clCreateImageWithProperties`.
    pub clCreateImageWithProperties: clCreateImageWithProperties_t,
    /// The driver's `clSetContextDestructorCallback`.
    pub clSetContextDestructorCallback: clSetContextDestructorCallback_t,
    /// The driver's `clGetKernelSuggestedLocalWorkSize`.
    pub clGetKernelSuggestedLocalWorkSize: clGetKernelSuggestedLocalWorkSize_t,
}
impl Clone for cl_icd_dispatch {
    #[inline]
    fn clone(&self) -> cl_icd_dispatch {
        *self
    }
}
impl Default for cl_icd_dispatch {
    #[inline]
    fn default() -> Self {
        // SAFETY: zero is valid for every C type.
        unsafe { core::mem::zeroed() }
    }
}
impl core::fmt::Debug for cl_icd_dispatch {
    #[inline]
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        let mut out = f.debug_struct("cl_icd_dispatch");
        for (index, name) in "clGetPlatformIDs clGetPlatformInfo clGetDeviceIDs clGetDeviceInfo clCreateContext clCreateContextFromType clRetainContext clReleaseContext clGetContextInfo clCreateCommandQueue clRetainCommandQueue clReleaseCommandQueue clGetCommandQueueInfo clSetCommandQueueProperty clCreateBuffer clCreateImage2D clCreateImage3D clRetainMemObject clReleaseMemObject clGetSupportedImageFormats clGetMemObjectInfo clGetImageInfo clCreateSampler clRetainSampler clReleaseSampler clGetSamplerInfo clCreateProgramWithSource clCreateProgramWithBinary clRetainProgram clReleaseProgram clBuildProgram clUnloadCompiler clGetProgramInfo clGetProgramBuildInfo clCreateKernel clCreateKernelsInProgram clRetainKernel clReleaseKernel clSetKernelArg clGetKernelInfo clGetKernelWorkGroupInfo clWaitForEvents clGetEventInfo clRetainEvent clReleaseEvent clGetEventProfilingInfo clFlush clFinish clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueReadImage clEnqueueWriteImage clEnqueueCopyImage clEnqueueCopyImageToBuffer clEnqueueCopyBufferToImage clEnqueueMapBuffer clEnqueueMapImage clEnqueueUnmapMemObject clEnqueueNDRangeKernel clEnqueueTask clEnqueueNativeKernel clEnqueueMarker clEnqueueWaitForEvents clEnqueueBarrier clGetExtensionFunctionAddress clCreateFromGLBuffer clCreateFromGLTexture2D clCreateFromGLTexture3D clCreateFromGLRenderbuffer clGetGLObjectInfo clGetGLTextureInfo clEnqueueAcquireGLObjects clEnqueueReleaseGLObjects clGetGLContextInfoKHR clGetDeviceIDsFromD3D10KHR clCreateFromD3D10BufferKHR clCreateFromD3D10Texture2DKHR clCreateFromD3D10Texture3DKHR clEnqueueAcquireD3D10ObjectsKHR clEnqueueReleaseD3D10ObjectsKHR clSetEventCallback clCreateSubBuffer clSetMemObjectDestructorCallback clCreateUserEvent clSetUserEventStatus clEnqueueReadBufferRect clEnqueueWriteBufferRect clEnqueueCopyBufferRect clCreateSubDevicesEXT clRetainDeviceEXT clReleaseDeviceEXT clCreateEventFromGLsyncKHR clCreateSubDevices clRetainDevice clReleaseDevice clCreateImage clCreateProgramWithBuiltInKernels clCompileProgram clLinkProgram clUnloadPlatformCompiler clGetKernelArgInfo clEnqueueFillBuffer clEnqueueFillImage clEnqueueMigrateMemObjects clEnqueueMarkerWithWaitList clEnqueueBarrierWithWaitList clGetExtensionFunctionAddressForPlatform clCreateFromGLTexture clGetDeviceIDsFromD3D11KHR clCreateFromD3D11BufferKHR clCreateFromD3D11Texture2DKHR clCreateFromD3D11Texture3DKHR clCreateFromDX9MediaSurfaceKHR clEnqueueAcquireD3D11ObjectsKHR clEnqueueReleaseD3D11ObjectsKHR clGetDeviceIDsFromDX9MediaAdapterKHR clEnqueueAcquireDX9MediaSurfacesKHR clEnqueueReleaseDX9MediaSurfacesKHR clCreateFromEGLImageKHR clEnqueueAcquireEGLObjectsKHR clEnqueueReleaseEGLObjectsKHR clCreateEventFromEGLSyncKHR clCreateCommandQueueWithProperties clCreatePipe clGetPipeInfo clSVMAlloc clSVMFree clEnqueueSVMFree clEnqueueSVMMemcpy clEnqueueSVMMemFill clEnqueueSVMMap clEnqueueSVMUnmap clCreateSamplerWithProperties clSetKernelArgSVMPointer clSetKernelExecInfo clGetKernelSubGroupInfoKHR clCloneKernel clCreateProgramWithIL clEnqueueSVMMigrateMem clGetDeviceAndHostTimer clGetHostTimer clGetKernelSubGroupInfo clSetDefaultDeviceCommandQueue clSetProgramReleaseCallback clSetProgramSpecializationConstant clCreateBufferWithProperties clCreateImageWithProperties clSetContextDestructorCallback clGetKernelSuggestedLocalWorkSize".split(' ').enumerate() {
            // SAFETY: each field has the size of a function pointer, and any address can be printed.
            out.field(name, &unsafe { core::ptr::from_ref(self).cast::<Option<fn()>>().add(index).read_unaligned() });
        }
        out.finish()
    }
}
impl cl_icd_dispatch {
    /// Reads `clGetPlatformIDs_icd2_tag`, which is in an anonymous union with `clGetPlatformIDs`.
    ///
    /// # Safety
    /// The bytes of `clGetPlatformIDs` must be a valid `isize`.
    #[inline]
    pub const unsafe fn clGetPlatformIDs_icd2_tag(&self) -> isize {
        // SAFETY: the field is as large as the member, and the caller vouches for the bytes.
        unsafe { (&raw const self.clGetPlatformIDs).cast::<isize>().read_unaligned() }
    }
    /// Sets `clGetPlatformIDs_icd2_tag`, which is in an anonymous union with `clGetPlatformIDs`.
    ///
    /// # Safety
    /// The bytes must stay a valid `clGetPlatformIDs_t`. In a constant, no integer is a valid function.
    #[inline]
    pub const unsafe fn set_clGetPlatformIDs_icd2_tag(&mut self, value: isize) {
        // SAFETY: the field is as large as the member, and the caller vouches for the bytes.
        unsafe { (&raw mut self.clGetPlatformIDs).cast::<isize>().write_unaligned(value) }
    }
    /// Reads `clUnloadCompiler_icd2_tag`, which is in an anonymous union with `clUnloadCompiler`.
    ///
    /// # Safety
    /// The bytes of `clUnloadCompiler` must be a valid `isize`.
    #[inline]
    pub const unsafe fn clUnloadCompiler_icd2_tag(&self) -> isize {
        // SAFETY: the field is as large as the member, and the caller vouches for the bytes.
        unsafe { (&raw const self.clUnloadCompiler).cast::<isize>().read_unaligned() }
    }
    /// Sets `clUnloadCompiler_icd2_tag`, which is in an anonymous union with `clUnloadCompiler`.
    ///
    /// # Safety
    /// The bytes must stay a valid `clUnloadCompiler_t`. In a constant, no integer is a valid function.
    #[inline]
    pub const unsafe fn set_clUnloadCompiler_icd2_tag(&mut self, value: isize) {
        // SAFETY: the field is as large as the member, and the caller vouches for the bytes.
        unsafe { (&raw mut self.clUnloadCompiler).cast::<isize>().write_unaligned(value) }
    }
}
/// Selects what `clGetLayerInfo` reports.
///
/// From `cl_loader_layers`.
pub type cl_layer_info = cl_uint;
/// A version of the interface between the loader and a layer.
///
/// From `cl_loader_layers`.
pub type cl_layer_api_version = cl_uint;
/// An entry of the list for `clInitLayerWithProperties`; no property is defined yet.
///
/// From `cl_loader_layers`.
pub type cl_layer_properties = cl_properties;
