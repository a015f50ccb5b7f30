// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// Marks that the names of OpenCL 3.1 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_VERSION_3_1: cl_uint = 1;
/// Marks that the names of OpenCL 3.0 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_VERSION_3_0: cl_uint = 1;
/// Marks that the names of OpenCL 2.2 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_VERSION_2_2: cl_uint = 1;
/// Marks that the names of OpenCL 2.1 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_VERSION_2_1: cl_uint = 1;
/// Marks that the names of OpenCL 2.0 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_VERSION_2_0: cl_uint = 1;
/// Marks that the names of OpenCL 1.2 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_VERSION_1_2: cl_uint = 1;
/// Marks that the names of OpenCL 1.1 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_VERSION_1_1: cl_uint = 1;
/// Marks that the names of OpenCL 1.0 are declared; it is 1, not a version to compare.
///
/// Since OpenCL 1.0.
pub const CL_VERSION_1_0: cl_uint = 1;
/// How many bits a `cl_char` has.
///
/// Since OpenCL 1.0.
pub const CL_CHAR_BIT: cl_int = 8;
/// The greatest number that a `cl_char` holds.
///
/// Since OpenCL 1.0.
pub const CL_SCHAR_MAX: cl_char = 127;
/// The most negative number that a `cl_char` holds.
///
/// Since OpenCL 1.0.
pub const CL_SCHAR_MIN: cl_char = -128;
/// The greatest number that a `cl_char` holds.
///
/// Since OpenCL 1.0.
pub const CL_CHAR_MAX: cl_char = 0x7F;
/// The most negative number that a `cl_char` holds.
///
/// Since OpenCL 1.0.
pub const CL_CHAR_MIN: cl_char = -128;
/// The greatest number that a `cl_uchar` holds.
///
/// Since OpenCL 1.0.
pub const CL_UCHAR_MAX: cl_uchar = 255;
/// The greatest number that a `cl_short` holds.
///
/// Since OpenCL 1.0.
pub const CL_SHRT_MAX: cl_short = 32767;
/// The most negative number that a `cl_short` holds.
///
/// Since OpenCL 1.0.
pub const CL_SHRT_MIN: cl_short = -32768;
/// The greatest number that a `cl_ushort` holds.
///
/// Since OpenCL 1.0.
pub const CL_USHRT_MAX: cl_ushort = 65535;
/// The greatest number that a `cl_int` holds.
///
/// Since OpenCL 1.0.
pub const CL_INT_MAX: cl_int = 2147483647;
/// The most negative number that a `cl_int` holds.
///
/// Since OpenCL 1.0.
pub const CL_INT_MIN: cl_int = -2147483648;
/// The greatest number that a `cl_uint` holds.
///
/// Since OpenCL 1.0.
pub const CL_UINT_MAX: cl_uint = 0xFFFFFFFF;
/// The greatest number that a `cl_long` holds.
///
/// Since OpenCL 1.0.
pub const CL_LONG_MAX: cl_long = 0x7FFFFFFFFFFFFFFF;
/// The most negative number that a `cl_long` holds.
///
/// Since OpenCL 1.0.
pub const CL_LONG_MIN: cl_long = -9223372036854775808;
/// The greatest number that a `cl_ulong` holds.
///
/// Since OpenCL 1.0.
pub const CL_ULONG_MAX: cl_ulong = 0xFFFFFFFFFFFFFFFF;
/// How many decimal digits always survive a round trip through single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_DIG: cl_int = 6;
/// How many bits the significand has in single precision, counting the implicit one.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MANT_DIG: cl_int = 24;
/// The exponent of the greatest power of ten that is finite in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MAX_10_EXP: cl_int = 38;
/// One more than the exponent of the greatest finite power of two in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MAX_EXP: cl_int = 128;
/// The exponent of the smallest power of ten that is normal in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MIN_10_EXP: cl_int = -37;
/// One more than the exponent of the smallest normal power of two in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MIN_EXP: cl_int = -125;
/// The base that the exponent applies to in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_RADIX: cl_int = 2;
/// The greatest finite value in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MAX: cl_float = 3.4028235e38;
/// The smallest positive normal value in single precision, not the most negative.
///
/// Since OpenCL 1.0.
pub const CL_FLT_MIN: cl_float = 1.1754944e-38;
/// The gap between 1.0 and the next greater value in single precision.
///
/// Since OpenCL 1.0.
pub const CL_FLT_EPSILON: cl_float = 1.1920929e-7;
/// How many decimal digits always survive a round trip through half precision.
///
/// Since OpenCL 1.0.
pub const CL_HALF_DIG: cl_int = 3;
/// How many bits the significand has in half precision, counting the implicit one.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MANT_DIG: cl_int = 11;
/// The exponent of the greatest power of ten that is finite in half precision.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MAX_10_EXP: cl_int = 4;
/// One more than the exponent of the greatest finite power of two in half precision.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MAX_EXP: cl_int = 16;
/// The exponent of the smallest power of ten that is normal in half precision.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MIN_10_EXP: cl_int = -4;
/// One more than the exponent of the smallest normal power of two in half precision.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MIN_EXP: cl_int = -13;
/// The base that the exponent applies to in half precision.
///
/// Since OpenCL 1.0.
pub const CL_HALF_RADIX: cl_int = 2;
/// The greatest finite value in half precision; a number, not `cl_half` bits.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MAX: cl_float = 65504.0;
/// The smallest positive normal value in half precision; a number, not `cl_half` bits.
///
/// Since OpenCL 1.0.
pub const CL_HALF_MIN: cl_float = 6.1035156e-5;
/// The gap between 1.0 and the next greater value in half precision; a number, not `cl_half` bits.
///
/// Since OpenCL 1.0.
pub const CL_HALF_EPSILON: cl_float = 0.0009765625;
/// How many decimal digits always survive a round trip through double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_DIG: cl_int = 15;
/// How many bits the significand has in double precision, counting the implicit one.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MANT_DIG: cl_int = 53;
/// The exponent of the greatest power of ten that is finite in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MAX_10_EXP: cl_int = 308;
/// One more than the exponent of the greatest finite power of two in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MAX_EXP: cl_int = 1024;
/// The exponent of the smallest power of ten that is normal in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MIN_10_EXP: cl_int = -307;
/// One more than the exponent of the smallest normal power of two in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MIN_EXP: cl_int = -1021;
/// The base that the exponent applies to in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_RADIX: cl_int = 2;
/// The greatest finite value in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MAX: cl_double = 1.7976931348623157e308;
/// The smallest positive normal value in double precision, not the most negative.
///
/// Since OpenCL 1.0.
pub const CL_DBL_MIN: cl_double = 2.2250738585072014e-308;
/// The gap between 1.0 and the next greater value in double precision.
///
/// Since OpenCL 1.0.
pub const CL_DBL_EPSILON: cl_double = 2.220446049250313e-16;
/// Euler's number e, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_E: cl_double = 2.718281828459045;
/// The logarithm of e to base 2, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LOG2E: cl_double = 1.4426950408889634;
/// The logarithm of e to base 10, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LOG10E: cl_double = 0.4342944819032518;
/// The natural logarithm of 2, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LN2: cl_double = 0.6931471805599453;
/// The natural logarithm of 10, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LN10: cl_double = 2.302585092994046;
/// Pi, half a turn in radians, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_PI: cl_double = 3.141592653589793;
/// Pi divided by 2, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_PI_2: cl_double = 1.5707963267948966;
/// Pi divided by 4, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_PI_4: cl_double = 0.7853981633974483;
/// 1 divided by pi, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_1_PI: cl_double = 0.3183098861837907;
/// 2 divided by pi (not 2 times pi), in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_2_PI: cl_double = 0.6366197723675814;
/// 2 divided by the square root of pi, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_2_SQRTPI: cl_double = 1.1283791670955126;
/// The square root of 2, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_SQRT2: cl_double = 1.4142135623730951;
/// The square root of one half, in double precision.
///
/// Since OpenCL 1.0.
pub const CL_M_SQRT1_2: cl_double = 0.7071067811865476;
/// Euler's number e, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_E_F: cl_float = 2.7182817;
/// The logarithm of e to base 2, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LOG2E_F: cl_float = 1.442695;
/// The logarithm of e to base 10, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LOG10E_F: cl_float = 0.4342945;
/// The natural logarithm of 2, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LN2_F: cl_float = 0.6931472;
/// The natural logarithm of 10, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_LN10_F: cl_float = 2.3025851;
/// Pi, half a turn in radians, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_PI_F: cl_float = 3.1415927;
/// Pi divided by 2, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_PI_2_F: cl_float = 1.5707964;
/// Pi divided by 4, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_PI_4_F: cl_float = 0.7853982;
/// 1 divided by pi, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_1_PI_F: cl_float = 0.31830987;
/// 2 divided by pi (not 2 times pi), in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_2_PI_F: cl_float = 0.63661975;
/// 2 divided by the square root of pi, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_2_SQRTPI_F: cl_float = 1.1283792;
/// The square root of 2, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_SQRT2_F: cl_float = 1.4142135;
/// The square root of one half, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_M_SQRT1_2_F: cl_float = 0.70710677;
/// Not a number, in single precision; it is unequal even to itself, so test with `is_nan`.
///
/// Since OpenCL 1.0.
pub const CL_NAN: cl_float = f32::NAN;
/// What an overflow yields in single precision: positive infinity, not a finite number.
///
/// Since OpenCL 1.0.
pub const CL_HUGE_VALF: cl_float = f32::INFINITY;
/// What an overflow yields in double precision: positive infinity, not a finite number.
///
/// Since OpenCL 1.0.
pub const CL_HUGE_VAL: cl_double = f64::INFINITY;
/// The greatest finite value in single precision.
///
/// Since OpenCL 1.0.
pub const CL_MAXFLOAT: cl_float = 3.4028235e38;
/// Positive infinity, in single precision.
///
/// Since OpenCL 1.0.
pub const CL_INFINITY: cl_float = f32::INFINITY;
/// The capacity of the name in a `cl_name_version`, in bytes, counting the terminator.
///
/// Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;
/// The call worked; for a command, that may mean only that it was enqueued.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_SUCCESS: cl_int = 0;
/// No device matches the request, as is normal on a platform that lacks that type.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;
/// The device exists, but cannot take work at present.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;
/// The device has no compiler, so it cannot build source or IL.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;
/// Memory for a buffer or image could not be allocated, which may show only when a command first uses the object.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;
/// The driver could not get something that it needs on the device, such as memory or registers.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;
/// The driver could not get the memory that it needs on the host.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;
/// There are no timestamps: profiling is off, the command is unfinished, or it is a user event.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;
/// A copy would read and write some of the same memory.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;
/// The two images of a copy differ in channel order or channel type.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;
/// The pixel format is well formed, but the device lacks it; see `clGetSupportedImageFormats`.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;
/// The program did not build; `CL_PROGRAM_BUILD_LOG` has the compiler's messages.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;
/// The region could not be made visible in the host's memory.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_MAP_FAILURE: cl_int = -12;
/// A sub-buffer's origin does not meet `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, which is in bits.
///
/// In `status_code`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;
/// An event that the call waited for has failed; that event's own status holds the cause.
///
/// In `status_code`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;
/// The program did not compile; `CL_PROGRAM_BUILD_LOG` has the compiler's messages.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;
/// The device has no linker, so `clLinkProgram` cannot work for it.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;
/// The programs did not link; if a program was returned, its `CL_PROGRAM_BUILD_LOG` says why.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;
/// The device supports this way of splitting, but cannot be split any further by it.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;
/// The kernel has no record of its arguments; build it from source with `-cl-kernel-arg-info`.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;
/// An argument is wrong, such as an unknown query, too small a result buffer or a range out of bounds.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_VALUE: cl_int = -30;
/// The bits given do not form a valid `cl_device_type`.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;
/// The handle is not a platform, or none was named and none could be chosen.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_PLATFORM: cl_int = -32;
/// The handle is not a device, or not one of those that the context or program has.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_DEVICE: cl_int = -33;
/// The handle is not a context, or the call mixes objects of different contexts.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_CONTEXT: cl_int = -34;
/// The queue's properties are well formed, but this device cannot provide them.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;
/// The handle is not a queue, or not one that this call can use.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;
/// `host_ptr` is null though the flags say to use or copy it, or is given though they do not.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_HOST_PTR: cl_int = -37;
/// The handle is not a memory object, or is of the wrong kind, such as an image for a buffer.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;
/// The pixel format is missing, ill formed or not shareable, or an image over a buffer is misaligned.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;
/// The image's dimensions are not allowed, as when they exceed the device's limits.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;
/// The handle is not a sampler, though the call or the kernel's argument needs one.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_SAMPLER: cl_int = -41;
/// The binary is damaged, or was not made for this device.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_BINARY: cl_int = -42;
/// `clBuildProgram` does not accept something in its string of options.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;
/// The handle is not a program, or not one of the kind that the call needs.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_PROGRAM: cl_int = -44;
/// The program has had no successful build, or none for this device.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;
/// The program has no `__kernel` function of that name.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;
/// The kernel's parameters differ between the devices that its program was built for.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;
/// The handle is not a live kernel.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL: cl_int = -48;
/// The kernel has no argument at that index, which counts from 0.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_ARG_INDEX: cl_int = -49;
/// The value does not suit the argument, such as a write-only image for a `read_only` one.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_ARG_VALUE: cl_int = -50;
/// The size in bytes is not that of the argument's type; for a buffer, give that of `cl_mem`.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_ARG_SIZE: cl_int = -51;
/// At least one of the kernel's arguments has not been set.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;
/// `work_dim` is 0, or more than `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;
/// The local size is 0, too large, not what the kernel demands, or fails to divide the global size where it must.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;
/// The local size exceeds `CL_DEVICE_MAX_WORK_ITEM_SIZES` in some dimension.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;
/// Offset plus global size overflows the device's `size_t`, or an OpenCL 1.0 device got an offset.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;
/// The wait list holds a bad event, or disagrees with its count; an empty one must be null.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;
/// The handle is not an event, or not one of the kind that the call needs.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_EVENT: cl_int = -58;
/// The call is not allowed in the object's present state, or the device lacks the feature.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;
/// The OpenGL object is missing, incomplete or of the wrong kind, or the memory object shares none.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_GL_OBJECT: cl_int = -60;
/// The buffer would be empty or too large, as when it exceeds `CL_DEVICE_MAX_MEM_ALLOC_SIZE`.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;
/// The image or texture has no such mipmap level, or the driver cannot share that level.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;
/// The global size overflows the device's `size_t`, or is null or zero where that is not allowed.
///
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;
/// A property list has an unknown key, a repeated key, or a value that does not suit its key.
///
/// In `status_code`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_INVALID_PROPERTY: cl_int = -64;
/// The `cl_image_desc` is missing, or one of its fields is not allowed.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;
/// `clCompileProgram` does not accept something in its string of options.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;
/// `clLinkProgram` does not accept something in its string of options.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;
/// The counts ask for more sub-devices or compute units than there can be, or one is negative.
///
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;
/// The pipe's packet size or capacity is 0, or its packets exceed `CL_DEVICE_PIPE_MAX_PACKET_SIZE`.
///
/// In `status_code`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;
/// A kernel's `queue_t` argument was given something other than an on-device queue.
///
/// In `status_code`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;
/// The program's module has no specialization constant with that ID.
///
/// In `status_code`. Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_INVALID_SPEC_ID: cl_int = -71;
/// The argument's memory is larger than the kernel declares, as with SPIR-V's `MaxByteOffset`.
///
/// In `status_code`. Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;
/// False, as a `cl_bool`.
///
/// In `bool`. Since OpenCL 1.0.
pub const CL_FALSE: cl_bool = 0;
/// True, as a `cl_bool`.
///
/// In `bool`. Since OpenCL 1.0.
pub const CL_TRUE: cl_bool = 1;
/// Makes a read, write or map return only when the host's memory is safe to use.
///
/// In `bool`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_BLOCKING: cl_bool = 1;
/// Lets a read, write or map return at once; leave the host's memory alone until it completes.
///
/// In `bool`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_NON_BLOCKING: cl_bool = 0;
/// Which profile the platform implements: `FULL_PROFILE`, or the reduced `EMBEDDED_PROFILE`.
///
/// `clGetPlatformInfo` returns `char[]`. Typed: [`query::platform_info::PROFILE`]. In `platform_info`. Since OpenCL 1.0.
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;
/// The platform's OpenCL version, as `OpenCL major.minor` and vendor text; a device's may be lower.
///
/// `clGetPlatformInfo` returns `char[]`. Typed: [`query::platform_info::VERSION`]. In `platform_info`. Since OpenCL 1.0.
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;
/// The name of the platform, for people to read.
///
/// `clGetPlatformInfo` returns `char[]`. Typed: [`query::platform_info::NAME`]. In `platform_info`. Since OpenCL 1.0.
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;
/// The name of the platform's vendor, for people to read.
///
/// `clGetPlatformInfo` returns `char[]`. Typed: [`query::platform_info::VENDOR`]. In `platform_info`. Since OpenCL 1.0.
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;
/// The platform's extensions, separated by spaces; a single device may support more.
///
/// `clGetPlatformInfo` returns `char[]`. Typed: [`query::platform_info::EXTENSIONS`]. In `platform_info`. Since OpenCL 1.0.
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;
/// The resolution of the clock behind `clGetHostTimer`, in nanoseconds; 0 if timers cannot be correlated.
///
/// `clGetPlatformInfo` returns `cl_ulong`. Typed: [`query::platform_info::HOST_TIMER_RESOLUTION`]. In `platform_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;
/// The platform's OpenCL version, with major, minor and patch packed into one number.
///
/// `clGetPlatformInfo` returns `cl_version`. Typed: [`query::platform_info::NUMERIC_VERSION`]. In `platform_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;
/// The platform's extensions, each with its name and revision.
///
/// `clGetPlatformInfo` returns `cl_name_version[]`. Typed: [`query::platform_info::EXTENSIONS_WITH_VERSION`]. In `platform_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;
/// Asks for the one device that the platform prefers; a filter, not a kind of hardware.
///
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 0x1;
/// A general-purpose processor, which may be the one that runs the host program.
///
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 0x2;
/// A graphics processor, or a device built like one.
///
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 0x4;
/// Dedicated hardware that is neither CPU nor GPU, such as an FPGA, a DSP or an AI processor.
///
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 0x8;
/// Special-purpose hardware that does not conform to OpenCL and may lack its minimum capabilities.
///
/// In `device_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 0x10;
/// Asks for every device of the platform; a filter, not a kind of hardware.
///
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;
/// What kind of hardware the device is, such as `CL_DEVICE_TYPE_GPU`; it implies no capability.
///
/// `clGetDeviceInfo` returns `cl_device_type`. Typed: [`query::device_info::TYPE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;
/// The vendor's PCI vendor ID, or a Khronos ID from 0x10000 upward for a vendor that has none.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::VENDOR_ID`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;
/// How many compute units work in parallel; each work-group stays on one of them.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_COMPUTE_UNITS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;
/// The most dimensions that a kernel's range can have; at least 3.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_WORK_ITEM_DIMENSIONS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;
/// The most work-items in one work-group; a kernel's `CL_KERNEL_WORK_GROUP_SIZE` may be lower.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::MAX_WORK_GROUP_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;
/// The most work-items along each dimension of a work-group; their product has its own limit.
///
/// `clGetDeviceInfo` returns `size_t[]`. Typed: [`query::device_info::MAX_WORK_ITEM_SIZES`]. In `device_info`. Since OpenCL 1.0. Deprecated since OpenCL 3.1.
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;
/// The most work-items along each dimension of a work-group; their product has its own limit.
///
/// `clGetDeviceInfo` returns `size_t[]`. Typed: [`query::device_info::MAX_WORK_GROUP_SIZES`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;
/// The length of `char` vector that kernels should favor, in elements.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_CHAR`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;
/// The length of `short` vector that kernels should favor, in elements.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_SHORT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;
/// The length of `int` vector that kernels should favor, in elements.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_INT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;
/// The length of `long` vector that kernels should favor, in elements.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_LONG`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;
/// The length of `float` vector that kernels should favor, in elements.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_FLOAT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;
/// The length of `double` vector that kernels should favor, in elements; 0 without double precision.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_DOUBLE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;
/// The device's clock rate, in MHz; which clock, and whether at its peak, is up to the driver.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_CLOCK_FREQUENCY`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;
/// Width of the device's global addresses, in bits: 32 or 64, which may differ from the host's.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::ADDRESS_BITS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;
/// The most `read_only` images that one kernel can take.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_READ_IMAGE_ARGS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;
/// The most `write_only` images that one kernel can take.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_WRITE_IMAGE_ARGS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;
/// The largest single memory object, in bytes; it can be far less than all of global memory.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::MAX_MEM_ALLOC_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;
/// The widest 2D image, in pixels; it also bounds 1D images that are not made from a buffer.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE2D_MAX_WIDTH`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;
/// The highest 2D image, in pixels; 0 on a device without images.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE2D_MAX_HEIGHT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;
/// The widest 3D image, in pixels; 0 on a device without images.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE3D_MAX_WIDTH`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;
/// The highest 3D image, in pixels; 0 on a device without images.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE3D_MAX_HEIGHT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;
/// The deepest 3D image, in pixels; 0 on a device without images.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE3D_MAX_DEPTH`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;
/// Whether the device has images and samplers at all.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::IMAGE_SUPPORT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;
/// Limit on all the arguments of one kernel together, in bytes.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::MAX_PARAMETER_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;
/// The most samplers that one kernel can use; 0 on a device without images.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_SAMPLERS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;
/// The alignment that a sub-buffer's origin needs, in bits, not bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MEM_BASE_ADDR_ALIGN`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;
/// An alignment that suits every OpenCL data type on the device, in bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MIN_DATA_TYPE_ALIGN_SIZE`]. In `device_info`. Since OpenCL 1.0. Deprecated since OpenCL 1.2.
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;
/// Which rounding modes and IEEE 754 features the device has for `float`.
///
/// `clGetDeviceInfo` returns `cl_device_fp_config`. Typed: [`query::device_info::SINGLE_FP_CONFIG`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;
/// Whether global memory is cached for reads, for reads and writes, or not at all.
///
/// `clGetDeviceInfo` returns `cl_device_mem_cache_type`. Typed: [`query::device_info::GLOBAL_MEM_CACHE_TYPE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;
/// Length of one line of the cache in front of global memory, in bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::GLOBAL_MEM_CACHELINE_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;
/// Capacity of the cache in front of global memory, in bytes.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::GLOBAL_MEM_CACHE_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;
/// All the device's global memory, in bytes; not how much of it is free.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::GLOBAL_MEM_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;
/// The largest buffer that a kernel can take as `__constant` memory, in bytes.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::MAX_CONSTANT_BUFFER_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;
/// The most `__constant` arguments that one kernel can have.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_CONSTANT_ARGS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;
/// Whether local memory is storage of its own or a part of global memory.
///
/// `clGetDeviceInfo` returns `cl_device_local_mem_type`. Typed: [`query::device_info::LOCAL_MEM_TYPE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;
/// How much local memory a work-group can have, in bytes.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::LOCAL_MEM_SIZE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;
/// Whether global and constant memory are protected by error correction (ECC).
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::ERROR_CORRECTION_SUPPORT`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;
/// The resolution of the device's clock, which gives profiled commands their timestamps, in nanoseconds.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PROFILING_TIMER_RESOLUTION`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;
/// Whether the device stores the least significant byte of a number first.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::ENDIAN_LITTLE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;
/// Whether the device can be expected to run commands at present.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::AVAILABLE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;
/// Whether programs can be built from source or IL; if not, only binaries and built-in kernels run.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::COMPILER_AVAILABLE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;
/// What the device can run: OpenCL kernels always, and perhaps host functions too.
///
/// `clGetDeviceInfo` returns `cl_device_exec_capabilities`. Typed: [`query::device_info::EXECUTION_CAPABILITIES`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;
/// The flag bits that a host queue can have on this device; profiling is always among them.
///
/// `clGetDeviceInfo` returns `cl_command_queue_properties`. Typed: [`query::device_info::QUEUE_PROPERTIES`]. In `device_info`. Since OpenCL 1.0. Deprecated since OpenCL 2.0.
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;
/// The flag bits that a host queue can have on this device; profiling is always among them.
///
/// `clGetDeviceInfo` returns `cl_command_queue_properties`. Typed: [`query::device_info::QUEUE_ON_HOST_PROPERTIES`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;
/// The name of the device, for people to read; identical devices can share it.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::NAME`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;
/// The name of the device's vendor, for people to read.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::VENDOR`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;
/// The driver's own release, in whatever form the vendor likes; not an OpenCL version.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::DRIVER_VERSION`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;
/// Which profile the device meets: `FULL_PROFILE`, or the reduced `EMBEDDED_PROFILE`.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::PROFILE`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;
/// The device's OpenCL version, as `OpenCL major.minor` and vendor text; not its language version.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::VERSION`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;
/// The device's extensions, separated by spaces; compare whole names, as some are prefixes of others.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::EXTENSIONS`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;
/// The platform that the device belongs to.
///
/// `clGetDeviceInfo` returns `cl_platform_id`. Typed: [`query::device_info::PLATFORM`]. In `device_info`. Since OpenCL 1.0.
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;
/// Which rounding modes and IEEE 754 features the device has for `double`; 0 if it lacks the type.
///
/// `clGetDeviceInfo` returns `cl_device_fp_config`. Typed: [`query::device_info::DOUBLE_FP_CONFIG`]. In `device_info`. Since OpenCL 1.2, or from `cl_khr_fp64`.
#[cfg(any(feature = "CL_VERSION_1_2", feature = "cl_khr_fp64"))]
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;
/// The length of `half` vector that kernels should favor, in elements; 0 without `cl_khr_fp16`.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_VECTOR_WIDTH_HALF`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;
/// Whether device and host draw on the same memory, as with a CPU or an integrated GPU.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::HOST_UNIFIED_MEMORY`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;
/// How many `char` elements fit in a vector of the device's instruction set.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_CHAR`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;
/// How many `short` elements fit in a vector of the device's instruction set.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_SHORT`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;
/// How many `int` elements fit in a vector of the device's instruction set.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_INT`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;
/// How many `long` elements fit in a vector of the device's instruction set.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_LONG`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;
/// How many `float` elements fit in a vector of the device's instruction set.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_FLOAT`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;
/// How many `double` elements fit in a vector of the device's instruction set; 0 without double precision.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_DOUBLE`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;
/// How many `half` elements fit in a vector of the device's instruction set; 0 without `cl_khr_fp16`.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NATIVE_VECTOR_WIDTH_HALF`]. In `device_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;
/// The newest fully backward compatible OpenCL C, as text; a 3.0 device may well say 1.2.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::OPENCL_C_VERSION`]. In `device_info`. Since OpenCL 1.1. Deprecated since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;
/// Whether `clLinkProgram` works for the device, as it does wherever there is a compiler.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::LINKER_AVAILABLE`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;
/// The names of the kernels that come with the device, separated by semicolons; empty if none.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::BUILT_IN_KERNELS`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;
/// The longest 1D image that can be made from a buffer, in pixels, not bytes.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE_MAX_BUFFER_SIZE`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;
/// The most layers that an image array can have.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::IMAGE_MAX_ARRAY_SIZE`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;
/// The device that this one was split from; null for a root device.
///
/// `clGetDeviceInfo` returns `cl_device_id`. Typed: [`query::device_info::PARENT_DEVICE`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;
/// The most sub-devices that one split of this device can yield.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PARTITION_MAX_SUB_DEVICES`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;
/// The ways in which the device can be split; a single 0 if there are none.
///
/// `clGetDeviceInfo` returns `cl_device_partition_property[]`. Typed: [`query::device_info::PARTITION_PROPERTIES`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;
/// The cache and NUMA levels at which the device can be split; 0 if there are none.
///
/// `clGetDeviceInfo` returns `cl_device_affinity_domain`. Typed: [`query::device_info::PARTITION_AFFINITY_DOMAIN`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;
/// The property list that made this sub-device; empty or a single 0 for a root device.
///
/// `clGetDeviceInfo` returns `cl_device_partition_property[]`. Typed: [`query::device_info::PARTITION_TYPE`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;
/// How many references a sub-device has, for finding leaks only; always 1 for a root device.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::REFERENCE_COUNT`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;
/// Whether the device would rather have the program synchronize memory shared with APIs like DirectX.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::PREFERRED_INTEROP_USER_SYNC`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;
/// The capacity of the buffer for what a kernel prints with `printf`, in bytes.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PRINTF_BUFFER_SIZE`]. In `device_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;
/// What the row pitch of a 2D image over a buffer must be a multiple of, in pixels, not bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::IMAGE_PITCH_ALIGNMENT`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;
/// The alignment of a buffer's `host_ptr` if a 2D image is to be laid over it, in pixels, not bytes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::IMAGE_BASE_ADDRESS_ALIGNMENT`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;
/// The most writable images, `read_write` included, for one kernel; 0 if `read_write` is unsupported.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_READ_WRITE_IMAGE_ARGS`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;
/// The largest single global variable of a program, in bytes; 0 if the device has no such variables.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::MAX_GLOBAL_VARIABLE_SIZE`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;
/// The flag bits that an on-device queue can have; 0 if the device has no such queues.
///
/// `clGetDeviceInfo` returns `cl_command_queue_properties`. Typed: [`query::device_info::QUEUE_ON_DEVICE_PROPERTIES`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;
/// The capacity at which an on-device queue performs well, in bytes; also the default.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::QUEUE_ON_DEVICE_PREFERRED_SIZE`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;
/// The largest on-device queue, in bytes; 0 if the device has no such queues.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::QUEUE_ON_DEVICE_MAX_SIZE`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;
/// The most on-device queues that one context can have here; 0 if they are unsupported.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_ON_DEVICE_QUEUES`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;
/// The most unreleased events that an on-device queue can have; 0 if such queues are unsupported.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_ON_DEVICE_EVENTS`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;
/// Which kinds of shared virtual memory the device has; 0 if none.
///
/// `clGetDeviceInfo` returns `cl_device_svm_capabilities`. Typed: [`query::device_info::SVM_CAPABILITIES`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;
/// How many bytes of a program's global variables fit in faster storage; a hint, not a limit.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;
/// The most pipes that one kernel can take; 0 on a device without pipes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_PIPE_ARGS`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;
/// The most reservations that a work-item can hold on one pipe at a time.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PIPE_MAX_ACTIVE_RESERVATIONS`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;
/// The largest packet that a pipe can carry, in bytes; 0 on a device without pipes.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PIPE_MAX_PACKET_SIZE`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;
/// The best alignment for atomics in fine-grained SVM, in bytes; 0 means the type's own size.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;
/// The best alignment for atomics in global memory, in bytes; 0 means the type's own size.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;
/// The best alignment for atomics in local memory, in bytes; 0 means the type's own size.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::PREFERRED_LOCAL_ATOMIC_ALIGNMENT`]. In `device_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;
/// The intermediate languages accepted, like `SPIR-V_1.2`, separated by spaces; empty if none.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::IL_VERSION`]. In `device_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;
/// The most sub-groups that one work-group can hold; 0 if the device has no sub-groups.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_NUM_SUB_GROUPS`]. In `device_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;
/// Whether each sub-group keeps advancing while others of its work-group are waiting.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`]. In `device_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;
/// The device's OpenCL version, with major, minor and patch packed into one number.
///
/// `clGetDeviceInfo` returns `cl_version`. Typed: [`query::device_info::NUMERIC_VERSION`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;
/// The device's extensions, each with its name and revision.
///
/// `clGetDeviceInfo` returns `cl_name_version[]`. Typed: [`query::device_info::EXTENSIONS_WITH_VERSION`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;
/// The intermediate languages accepted, with one entry for each version of each.
///
/// `clGetDeviceInfo` returns `cl_name_version[]`. Typed: [`query::device_info::ILS_WITH_VERSION`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;
/// The kernels that come with the device, each with its name and version.
///
/// `clGetDeviceInfo` returns `cl_name_version[]`. Typed: [`query::device_info::BUILT_IN_KERNELS_WITH_VERSION`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;
/// Which memory orders and scopes a kernel's atomic operations can use.
///
/// `clGetDeviceInfo` returns `cl_device_atomic_capabilities`. Typed: [`query::device_info::ATOMIC_MEMORY_CAPABILITIES`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;
/// Which memory orders and scopes a kernel's fences can use.
///
/// `clGetDeviceInfo` returns `cl_device_atomic_capabilities`. Typed: [`query::device_info::ATOMIC_FENCE_CAPABILITIES`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;
/// Whether the work-group size need not divide the global size; source needs `-cl-std=CL2.0` or later too.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::NON_UNIFORM_WORK_GROUP_SUPPORT`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;
/// All the OpenCL C versions that can be compiled for the device; pick one with `-cl-std`.
///
/// `clGetDeviceInfo` returns `cl_name_version[]`. Typed: [`query::device_info::OPENCL_C_ALL_VERSIONS`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;
/// Work-groups tend to run best at a multiple of this many work-items; a kernel's own hint may differ.
///
/// `clGetDeviceInfo` returns `size_t`. Typed: [`query::device_info::PREFERRED_WORK_GROUP_SIZE_MULTIPLE`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;
/// Whether kernels can broadcast, reduce and scan across a work-group with built-in functions.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;
/// Whether kernels can use generic pointers, which reach global, local and private memory alike.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::GENERIC_ADDRESS_SPACE_SUPPORT`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;
/// Sixteen bytes that identify the device across processes and APIs; moving the card may change them.
///
/// `clGetDeviceInfo` returns `cl_uchar[CL_UUID_SIZE]`. Typed: [`query::device_info::UUID`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;
/// Sixteen bytes that identify the device's driver.
///
/// `clGetDeviceInfo` returns `cl_uchar[CL_UUID_SIZE]`. Typed: [`query::device_info::DRIVER_UUID`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;
/// Whether `CL_DEVICE_LUID` and `CL_DEVICE_NODE_MASK` mean anything; they succeed either way.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::LUID_VALID`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;
/// Eight bytes that match the device to its DXGI adapter on Windows; check `CL_DEVICE_LUID_VALID` first.
///
/// `clGetDeviceInfo` returns `cl_uchar[CL_LUID_SIZE]`. Typed: [`query::device_info::LUID`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;
/// One bit for the device's Direct3D 12 node in a linked adapter, else 1; undefined without a valid LUID.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::NODE_MASK`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;
/// The optional parts of OpenCL C that the compiler has, by macro name, such as `__opencl_c_fp64`.
///
/// `clGetDeviceInfo` returns `cl_name_version[]`. Typed: [`query::device_info::OPENCL_C_FEATURES`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;
/// Whether kernels can enqueue further kernels, and whether their default queue can be replaced.
///
/// `clGetDeviceInfo` returns `cl_device_device_enqueue_capabilities`. Typed: [`query::device_info::DEVICE_ENQUEUE_CAPABILITIES`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;
/// Whether the device has pipes, which are optional from OpenCL 3.0 on.
///
/// `clGetDeviceInfo` returns `cl_bool`. Typed: [`query::device_info::PIPE_SUPPORT`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;
/// The newest release of Khronos's conformance tests that the device officially passed.
///
/// `clGetDeviceInfo` returns `char[]`. Typed: [`query::device_info::LATEST_CONFORMANCE_VERSION_PASSED`]. In `device_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;
/// Which forms of input the built-in integer dot products accept.
///
/// `clGetDeviceInfo` returns `cl_device_integer_dot_product_capabilities`. Typed: [`query::device_info::INTEGER_DOT_PRODUCT_CAPABILITIES`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;
/// Which dot products of 8-bit vectors run faster than equivalent code written in the kernel.
///
/// `clGetDeviceInfo` returns `cl_device_integer_dot_product_acceleration_properties`. Typed: [`query::device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;
/// Which dot products of four bytes packed in 32 bits run faster than equivalent code written in the kernel.
///
/// `clGetDeviceInfo` returns `cl_device_integer_dot_product_acceleration_properties`. Typed: [`query::device_info::INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;
/// The instruction sets that a SPIR-V module may import, as pointers to C strings.
///
/// `clGetDeviceInfo` returns `char*[]`. Typed: [`query::device_info::SPIRV_EXTENDED_INSTRUCTION_SETS`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;
/// The SPIR-V extensions that a module may use, as pointers to C strings, not as one string.
///
/// `clGetDeviceInfo` returns `char*[]`. Typed: [`query::device_info::SPIRV_EXTENSIONS`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;
/// The capabilities that a SPIR-V module may declare, by their numbers in SPIR-V.
///
/// `clGetDeviceInfo` returns `cl_uint[]`. Typed: [`query::device_info::SPIRV_CAPABILITIES`]. In `device_info`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;
/// Subnormal numbers are supported, rather than flushed to zero.
///
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_DENORM: cl_device_fp_config = 0x1;
/// Infinities and quiet NaNs are supported.
///
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_INF_NAN: cl_device_fp_config = 0x2;
/// Results can be rounded to the nearest value, with ties going to the even one.
///
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 0x4;
/// Results can be rounded toward zero.
///
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 0x8;
/// Results can be rounded upward and downward, toward either infinity.
///
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 0x10;
/// `fma` runs in hardware, as a multiplication and an addition with a single rounding.
///
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_FMA: cl_device_fp_config = 0x20;
/// Even addition and multiplication are emulated in software, so expect them to be slow.
///
/// In `device_fp_config`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 0x40;
/// Division and `sqrt` can round correctly; build with `-cl-fp32-correctly-rounded-divide-sqrt`.
///
/// In `device_fp_config`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 0x80;
/// The device has no cache for global memory or, as a custom device's local memory type, no local memory.
///
/// In `device_mem_cache_type` and `device_local_mem_type`. Since OpenCL 1.0.
pub const CL_NONE: cl_device_mem_cache_type = 0x0;
/// The device caches reads of global memory, but not writes.
///
/// In `device_mem_cache_type`. Since OpenCL 1.0.
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 0x1;
/// The device caches both reads and writes of global memory.
///
/// In `device_mem_cache_type`. Since OpenCL 1.0.
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 0x2;
/// Local memory is storage of its own, such as SRAM on the chip.
///
/// In `device_local_mem_type`. Since OpenCL 1.0.
pub const CL_LOCAL: cl_device_local_mem_type = 0x1;
/// Local memory is carved out of global memory, with no dedicated storage.
///
/// In `device_local_mem_type`. Since OpenCL 1.0.
pub const CL_GLOBAL: cl_device_local_mem_type = 0x2;
/// The device runs OpenCL kernels, as every device must.
///
/// In `device_exec_capabilities`. Since OpenCL 1.0.
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 0x1;
/// The device runs host functions given to `clEnqueueNativeKernel`.
///
/// In `device_exec_capabilities`. Since OpenCL 1.0.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 0x2;
/// Lets commands run in any order, so that only events and barriers sequence them.
///
/// In `command_queue_properties`. Since OpenCL 1.0.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 0x1;
/// Records timestamps for each command, which `clGetEventProfilingInfo` reads.
///
/// In `command_queue_properties`. Since OpenCL 1.0.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 0x2;
/// Makes a queue that takes its commands from kernels, not from the host; it must be out of order too.
///
/// In `command_queue_properties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 0x4;
/// With `CL_QUEUE_ON_DEVICE`, creates the default queue for kernels, or retains and returns the existing one.
///
/// In `command_queue_properties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 0x8;
/// How many references the context has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetContextInfo` returns `cl_uint`. Typed: [`query::context_info::REFERENCE_COUNT`]. In `context_info`. Since OpenCL 1.0.
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;
/// The devices that the context spans, sub-devices included.
///
/// `clGetContextInfo` returns `cl_device_id[]`. Typed: [`query::context_info::DEVICES`]. In `context_info`. Since OpenCL 1.0.
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;
/// The property list that the context was created with; empty if that was null.
///
/// `clGetContextInfo` returns `cl_context_properties[]`. Typed: [`query::context_info::PROPERTIES`]. In `context_info`. Since OpenCL 1.0.
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;
/// How many devices the context spans.
///
/// `clGetContextInfo` returns `cl_uint`. Typed: [`query::context_info::NUM_DEVICES`]. In `context_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;
/// Names the platform of a new context; without it, the implementation chooses.
///
/// As a key, it takes `cl_platform_id`. In `context_properties`. Since OpenCL 1.0.
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;
/// If true, the program itself synchronizes memory shared with another API; not for OpenGL sharing.
///
/// As a key, it takes `cl_bool`. In `context_properties`. `meta::context_info` lists it, but it is not valid there. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;
/// Splits into as many sub-devices as fit, each of this many compute units; leftovers go unused.
///
/// As a key, it takes `cl_uint`. In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;
/// Makes one sub-device for each number that follows, with that many compute units.
///
/// As a key, it takes `cl_uint[]`. In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;
/// Closes the numbers after `CL_DEVICE_PARTITION_BY_COUNTS`; the list still needs its own final 0.
///
/// In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0x0;
/// Splits so that each sub-device's compute units have a cache or NUMA node in common.
///
/// As a key, it takes `cl_device_affinity_domain`. In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;
/// Groups compute units by the NUMA node that they are on.
///
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 0x1;
/// Groups compute units by the L4 data cache that they use.
///
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 0x2;
/// Groups compute units by the L3 data cache that they use.
///
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 0x4;
/// Groups compute units by the L2 data cache that they use.
///
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 0x8;
/// Groups compute units by the L1 data cache that they use.
///
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 0x10;
/// Groups compute units at the outermost level that still divides, from NUMA down to L1.
///
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 0x20;
/// Memory from `clSVMAlloc` can be shared, if the host maps it around each access.
///
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 0x1;
/// Memory from `clSVMAlloc` can be shared with no mapping.
///
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 0x2;
/// Kernels can use any address of the host process, such as one from `malloc`.
///
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 0x4;
/// Atomics on fine-grained memory synchronize the host with kernels while those run.
///
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 0x8;
/// The context that the queue was created in.
///
/// `clGetCommandQueueInfo` returns `cl_context`. Typed: [`query::command_queue_info::CONTEXT`]. In `command_queue_info`. Since OpenCL 1.0.
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;
/// The device that runs the queue's commands.
///
/// `clGetCommandQueueInfo` returns `cl_device_id`. Typed: [`query::command_queue_info::DEVICE`]. In `command_queue_info`. Since OpenCL 1.0.
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;
/// How many references the queue has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetCommandQueueInfo` returns `cl_uint`. Typed: [`query::command_queue_info::REFERENCE_COUNT`]. In `command_queue_info`. Since OpenCL 1.0.
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;
/// The queue's flag bits, such as `CL_QUEUE_PROFILING_ENABLE`; both a query and a key at creation.
///
/// `clGetCommandQueueInfo` returns `cl_command_queue_properties`. Typed: [`query::command_queue_info::PROPERTIES`]. As a key, it takes `cl_command_queue_properties`. In `command_queue_info` and `queue_properties`. Since OpenCL 1.0.
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;
/// Capacity of an on-device queue, in bytes; an error on a host queue, whether as query or as key.
///
/// `clGetCommandQueueInfo` returns `cl_uint`. Typed: [`query::command_queue_info::SIZE`]. As a key, it takes `cl_uint`. In `command_queue_info` and `queue_properties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;
/// The on-device queue that is now the default on this queue's device.
///
/// `clGetCommandQueueInfo` returns `cl_command_queue`. Typed: [`query::command_queue_info::DEVICE_DEFAULT`]. In `command_queue_info`. `meta::queue_properties` lists it, but it is not valid there. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;
/// The property list that the queue was created with; empty if there was none.
///
/// `clGetCommandQueueInfo` returns `cl_queue_properties[]`. Typed: [`query::command_queue_info::PROPERTIES_ARRAY`]. In `command_queue_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;
/// Kernels may both read and write the memory, which is the default.
///
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 0x1;
/// Kernels only write the memory, and a read from one is undefined; the host is not restricted.
///
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 0x2;
/// Kernels only read the memory, and a write from one is undefined; the host is not restricted.
///
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 0x4;
/// Stores the object in the memory at `host_ptr`, which must outlive it; map it to see current data.
///
/// In `mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 0x8;
/// Has the driver allocate memory that the host can reach; not with `CL_MEM_USE_HOST_PTR`.
///
/// In `mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 0x10;
/// Fills the new object from `host_ptr`, which is free for other use as soon as the call returns.
///
/// In `mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 0x20;
/// The host only writes the object, so reading it to the host or mapping it for reading fails.
///
/// In `mem_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 0x80;
/// The host only reads the object, so writing it from the host or mapping it for writing fails.
///
/// In `mem_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 0x100;
/// The host never reads, writes or maps the object; copies and fills still work.
///
/// In `mem_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 0x200;
/// Has `clSVMAlloc` return memory that the host can use without mapping it.
///
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = 0x400;
/// Makes atomics in the allocation work between host and devices; needs `CL_MEM_SVM_FINE_GRAIN_BUFFER`.
///
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = 0x800;
/// Asks `clGetSupportedImageFormats` for formats fit for `read_write` images; not for creating one.
///
/// In `mem_flags`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 0x1000;
/// Moves the memory to the host instead of the queue's device.
///
/// In `mem_migration_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 0x1;
/// Moves the storage but not the data, which is undefined afterward.
///
/// In `mem_migration_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 0x2;
/// Pixels have one channel: red.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_R: cl_channel_order = 0x10B0;
/// Pixels have one channel: alpha.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_A: cl_channel_order = 0x10B1;
/// Pixels have two channels: red, then green.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RG: cl_channel_order = 0x10B2;
/// Pixels have two channels: red, then alpha.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RA: cl_channel_order = 0x10B3;
/// Pixels have red, green and blue channels, as with packed types like `CL_UNORM_SHORT_565`.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RGB: cl_channel_order = 0x10B4;
/// Pixels have four channels, stored red first, then green, blue and alpha.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RGBA: cl_channel_order = 0x10B5;
/// Pixels have four channels, stored blue first, then green, red and alpha.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_BGRA: cl_channel_order = 0x10B6;
/// Pixels have four channels, stored alpha first, then red, green and blue.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_ARGB: cl_channel_order = 0x10B7;
/// Pixels have one channel, which kernels see in all four components, alpha too.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;
/// Pixels have one channel, which kernels see in red, green and blue alike.
///
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;
/// Pixels have a red channel, then one that is ignored.
///
/// In `channel_order`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_Rx: cl_channel_order = 0x10BA;
/// Pixels have red and green channels, then one that is ignored.
///
/// In `channel_order`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_RGx: cl_channel_order = 0x10BB;
/// Pixels have red, green and blue channels, and a fourth that is ignored.
///
/// In `channel_order`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_RGBx: cl_channel_order = 0x10BC;
/// Pixels have one channel: a depth, as in a depth buffer.
///
/// In `channel_order`. Since OpenCL 2.0, or from `cl_khr_depth_images`.
#[cfg(any(feature = "CL_VERSION_2_0", feature = "cl_khr_depth_images"))]
pub const CL_DEPTH: cl_channel_order = 0x10BD;
/// Pixels have red, green and blue channels, encoded as sRGB.
///
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sRGB: cl_channel_order = 0x10BF;
/// Pixels have red, green and blue encoded as sRGB, then a channel that is ignored.
///
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sRGBx: cl_channel_order = 0x10C0;
/// Pixels have red, green and blue encoded as sRGB, then alpha.
///
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sRGBA: cl_channel_order = 0x10C1;
/// Pixels have blue, green and red encoded as sRGB, then alpha.
///
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sBGRA: cl_channel_order = 0x10C2;
/// Pixels have four channels, stored alpha first, then blue, green and red.
///
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_ABGR: cl_channel_order = 0x10C3;
/// Channels are 8 signed bits, which kernels see as floats from -1.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;
/// Channels are 16 signed bits, which kernels see as floats from -1.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;
/// Channels are 8 unsigned bits, which kernels see as floats from 0.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;
/// Channels are 16 unsigned bits, which kernels see as floats from 0.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;
/// A pixel is 16 bits: from the top, 5 of red, 6 of green and 5 of blue, each seen as 0.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;
/// A pixel is 16 bits: from the top, 1 unused, then 5 each of red, green and blue, seen as 0.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;
/// A pixel is 32 bits: from the top, 2 unused, then 10 each of red, green and blue, seen as 0.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;
/// Channels are signed integers of 8 bits, which `read_imagei` returns unscaled.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;
/// Channels are signed integers of 16 bits, which `read_imagei` returns unscaled.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;
/// Channels are signed integers of 32 bits, which `read_imagei` returns unscaled.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;
/// Channels are unsigned integers of 8 bits, which `read_imageui` returns unscaled.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;
/// Channels are unsigned integers of 16 bits, which `read_imageui` returns unscaled.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;
/// Channels are unsigned integers of 32 bits, which `read_imageui` returns unscaled.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;
/// Channels are floating-point numbers of 16 bits, which the host holds as `cl_half`.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;
/// Channels are floating-point numbers of 32 bits.
///
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_FLOAT: cl_channel_type = 0x10DE;
/// A pixel is 32 bits: from the top, 10 each of red, green and blue, then 2 of alpha, seen as 0.0 to 1.0.
///
/// In `channel_type`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;
/// A plain run of bytes: a buffer or a sub-buffer.
///
/// In `mem_object_type`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;
/// An image with a width and a height.
///
/// In `mem_object_type`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;
/// An image with a width, a height and a depth.
///
/// In `mem_object_type`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;
/// A stack of two-dimensional images, all of one size and format.
///
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;
/// An image that is a single row of pixels.
///
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;
/// A stack of one-dimensional images, all of one width and format.
///
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;
/// A one-dimensional image whose pixels are stored in an existing buffer.
///
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;
/// A first-in, first-out channel of packets between kernels.
///
/// In `mem_object_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;
/// Whether the object is a buffer, a pipe or an image, and of which shape.
///
/// `clGetMemObjectInfo` returns `cl_mem_object_type`. Typed: [`query::mem_info::TYPE`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;
/// The flags that the object was created with, plus any that a sub-buffer inherited from its parent.
///
/// `clGetMemObjectInfo` returns `cl_mem_flags`. Typed: [`query::mem_info::FLAGS`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;
/// How much storage the object has, in bytes.
///
/// `clGetMemObjectInfo` returns `size_t`. Typed: [`query::mem_info::SIZE`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;
/// The `host_ptr` of an object made with `CL_MEM_USE_HOST_PTR`, plus the origin for a sub-buffer; else null.
///
/// `clGetMemObjectInfo` returns `void*`. Typed: [`query::mem_info::HOST_PTR`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;
/// How many mappings of the object are open; the count can change at any time, so use it only for debugging.
///
/// `clGetMemObjectInfo` returns `cl_uint`. Typed: [`query::mem_info::MAP_COUNT`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;
/// How many references the object has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetMemObjectInfo` returns `cl_uint`. Typed: [`query::mem_info::REFERENCE_COUNT`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;
/// The context that the memory object belongs to.
///
/// `clGetMemObjectInfo` returns `cl_context`. Typed: [`query::mem_info::CONTEXT`]. In `mem_info`. Since OpenCL 1.0.
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;
/// The object whose storage this sub-buffer or image was made from; null if there is none.
///
/// `clGetMemObjectInfo` returns `cl_mem`. Typed: [`query::mem_info::ASSOCIATED_MEMOBJECT`]. In `mem_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;
/// Where a sub-buffer starts in its parent, in bytes; 0 for any other object.
///
/// `clGetMemObjectInfo` returns `size_t`. Typed: [`query::mem_info::OFFSET`]. In `mem_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;
/// Whether the buffer was laid over shared virtual memory with `CL_MEM_USE_HOST_PTR`.
///
/// `clGetMemObjectInfo` returns `cl_bool`. Typed: [`query::mem_info::USES_SVM_POINTER`]. In `mem_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;
/// The property list that the object was created with; empty if there was none.
///
/// `clGetMemObjectInfo` returns `cl_mem_properties[]`. Typed: [`query::mem_info::PROPERTIES`]. In `mem_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;
/// The order and the data type of the image's channels.
///
/// `clGetImageInfo` returns `cl_image_format`. Typed: [`query::image_info::FORMAT`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;
/// Size of one pixel with all its channels, in bytes.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::ELEMENT_SIZE`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;
/// Distance from one row of the image to the next, in bytes.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::ROW_PITCH`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;
/// Distance from one slice or array layer to the next, in bytes; 0 if the image has neither.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::SLICE_PITCH`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;
/// How wide the image is, in pixels.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::WIDTH`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;
/// How high the image is, in pixels; 0, not 1, for the one-dimensional kinds.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::HEIGHT`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;
/// How deep a 3D image is, in pixels; 0, not 1, for every other kind.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::DEPTH`]. In `image_info`. Since OpenCL 1.0.
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;
/// How many layers an image array has; 0 for an image that is no array.
///
/// `clGetImageInfo` returns `size_t`. Typed: [`query::image_info::ARRAY_SIZE`]. In `image_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;
/// The buffer that stores the image's pixels, if it was made from one.
///
/// `clGetImageInfo` returns `cl_mem`. Typed: [`query::image_info::BUFFER`]. In `image_info`. Since OpenCL 1.2. Deprecated since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;
/// The `num_mip_levels` of the image's description, where 0 and 1 both mean no mipmaps.
///
/// `clGetImageInfo` returns `cl_uint`. Typed: [`query::image_info::NUM_MIP_LEVELS`]. In `image_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;
/// The `num_samples` of the image's description, which core OpenCL keeps at 0.
///
/// `clGetImageInfo` returns `cl_uint`. Typed: [`query::image_info::NUM_SAMPLES`]. In `image_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;
/// Size of each packet in the pipe, in bytes.
///
/// `clGetPipeInfo` returns `cl_uint`. Typed: [`query::pipe_info::PACKET_SIZE`]. In `pipe_info`. `meta::pipe_properties` lists it, but it is not valid there. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;
/// How many packets the pipe holds when it is full.
///
/// `clGetPipeInfo` returns `cl_uint`. Typed: [`query::pipe_info::MAX_PACKETS`]. In `pipe_info`. `meta::pipe_properties` lists it, but it is not valid there. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;
/// The property list that the pipe was created with; empty if that was null.
///
/// `clGetPipeInfo` returns `cl_pipe_properties[]`. Typed: [`query::pipe_info::PROPERTIES`]. In `pipe_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;
/// The kernel promises to stay inside the image; a read outside it is undefined.
///
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;
/// A read outside the image yields the nearest pixel at its edge.
///
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;
/// A read outside the image yields the border color, not the pixel at the edge.
///
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;
/// Coordinates wrap around, so that the image tiles; for normalized coordinates only.
///
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;
/// The image tiles, flipped at each edge; for normalized coordinates only.
///
/// In `addressing_mode`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;
/// Takes the closest pixel, or mipmap level, as it is.
///
/// In `filter_mode`. Since OpenCL 1.0.
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;
/// Blends the surrounding pixels, or two mipmap levels, by their distance.
///
/// In `filter_mode`. Since OpenCL 1.0.
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;
/// How many references the sampler has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetSamplerInfo` returns `cl_uint`. Typed: [`query::sampler_info::REFERENCE_COUNT`]. In `sampler_info`. Since OpenCL 1.0.
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;
/// The context that the sampler was created in.
///
/// `clGetSamplerInfo` returns `cl_context`. Typed: [`query::sampler_info::CONTEXT`]. In `sampler_info`. Since OpenCL 1.0.
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;
/// Whether coordinates run from 0.0 to 1.0 rather than in pixels; as a key, true by default.
///
/// `clGetSamplerInfo` returns `cl_bool`. Typed: [`query::sampler_info::NORMALIZED_COORDS`]. As a key, it takes `cl_bool`. In `sampler_info` and `sampler_properties`. Since OpenCL 1.0.
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;
/// What a read outside the image yields; as a key, `CL_ADDRESS_CLAMP` by default.
///
/// `clGetSamplerInfo` returns `cl_addressing_mode`. Typed: [`query::sampler_info::ADDRESSING_MODE`]. As a key, it takes `cl_addressing_mode`. In `sampler_info` and `sampler_properties`. Since OpenCL 1.0.
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;
/// Whether reads blend neighboring pixels; as a key, `CL_FILTER_NEAREST` by default.
///
/// `clGetSamplerInfo` returns `cl_filter_mode`. Typed: [`query::sampler_info::FILTER_MODE`]. As a key, it takes `cl_filter_mode`. In `sampler_info` and `sampler_properties`. Since OpenCL 1.0.
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;
/// Whether reads of a mipmapped image blend two levels or, by default, take the nearest.
///
/// `clGetSamplerInfo` returns `cl_filter_mode`. Typed: [`query::sampler_info::MIP_FILTER_MODE`]. As a key, it takes `cl_filter_mode`. In `sampler_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;
/// The floor on the level of detail in reads of a mipmapped image; 0.0 by default.
///
/// `clGetSamplerInfo` returns `cl_float`. Typed: [`query::sampler_info::LOD_MIN`]. As a key, it takes `cl_float`. In `sampler_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;
/// The ceiling on the level of detail in reads of a mipmapped image; none by default.
///
/// `clGetSamplerInfo` returns `cl_float`. Typed: [`query::sampler_info::LOD_MAX`]. As a key, it takes `cl_float`. In `sampler_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;
/// The property list that the sampler was created with; empty if there was none.
///
/// `clGetSamplerInfo` returns `cl_sampler_properties[]`. Typed: [`query::sampler_info::PROPERTIES`]. In `sampler_info`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;
/// Maps for reading: the region holds current data once the map command has finished.
///
/// In `map_flags`. Since OpenCL 1.0.
pub const CL_MAP_READ: cl_map_flags = 0x1;
/// Maps for writing, with the current data in place, so that a part of it can be changed.
///
/// In `map_flags`. Since OpenCL 1.0.
pub const CL_MAP_WRITE: cl_map_flags = 0x2;
/// Maps for overwriting, which can spare a copy as the old data is dropped; use no other map flag.
///
/// In `map_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 0x4;
/// How many references the program has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetProgramInfo` returns `cl_uint`. Typed: [`query::program_info::REFERENCE_COUNT`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;
/// The context that the program was created in.
///
/// `clGetProgramInfo` returns `cl_context`. Typed: [`query::program_info::CONTEXT`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;
/// How many devices the program is for.
///
/// `clGetProgramInfo` returns `cl_uint`. Typed: [`query::program_info::NUM_DEVICES`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;
/// The devices that the program is for, in the order of its binaries.
///
/// `clGetProgramInfo` returns `cl_device_id[]`. Typed: [`query::program_info::DEVICES`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;
/// The program's source, joined into one string; it may be empty if the program came from elsewhere.
///
/// `clGetProgramInfo` returns `char[]`. Typed: [`query::program_info::SOURCE`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;
/// Length of the program's binary for each device, in bytes; 0 where there is none.
///
/// `clGetProgramInfo` returns `size_t[]`. Typed: [`query::program_info::BINARY_SIZES`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;
/// Writes each device's binary to a buffer that you supply, whose size `CL_PROGRAM_BINARY_SIZES` gives.
///
/// `clGetProgramInfo` returns `unsigned char*[]`. It reads the caller's input. Typed: [`query::program_info::BINARIES`]. In `program_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;
/// How many kernels the program has; an error before it is built.
///
/// `clGetProgramInfo` returns `size_t`. Typed: [`query::program_info::NUM_KERNELS`]. In `program_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;
/// The names of the program's kernels, separated by semicolons; an error before it is built.
///
/// `clGetProgramInfo` returns `char[]`. Typed: [`query::program_info::KERNEL_NAMES`]. In `program_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;
/// The IL module that the program was made from, as raw bytes that need not be text; empty if none.
///
/// `clGetProgramInfo` returns `unsigned char[]`. Typed: [`query::program_info::IL`]. In `program_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;
/// Whether constructors of global variables run before the program's first kernel.
///
/// `clGetProgramInfo` returns `cl_bool`. Typed: [`query::program_info::SCOPE_GLOBAL_CTORS_PRESENT`]. In `program_info`. Since OpenCL 2.2. Deprecated since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;
/// Whether destructors of global variables run when the program is destroyed.
///
/// `clGetProgramInfo` returns `cl_bool`. Typed: [`query::program_info::SCOPE_GLOBAL_DTORS_PRESENT`]. In `program_info`. Since OpenCL 2.2. Deprecated since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;
/// How the last build, compile or link for the device went, or that it is still going.
///
/// `clGetProgramBuildInfo` returns `cl_build_status`. Typed: [`query::program_build_info::STATUS`]. In `program_build_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;
/// The options given to the last build, compile or link for the device.
///
/// `clGetProgramBuildInfo` returns `char[]`. Typed: [`query::program_build_info::OPTIONS`]. In `program_build_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;
/// The errors and warnings from the last build, compile or link for the device.
///
/// `clGetProgramBuildInfo` returns `char[]`. Typed: [`query::program_build_info::LOG`]. In `program_build_info`. Since OpenCL 1.0.
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;
/// Whether the program holds an object file, a library or an executable for the device.
///
/// `clGetProgramBuildInfo` returns `cl_program_binary_type`. Typed: [`query::program_build_info::BINARY_TYPE`]. In `program_build_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;
/// The total size of the program's global variables, in bytes.
///
/// `clGetProgramBuildInfo` returns `size_t`. Typed: [`query::program_build_info::GLOBAL_VARIABLE_TOTAL_SIZE`]. In `program_build_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;
/// The program has no binary for the device yet.
///
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0x0;
/// The binary is compiled, and needs linking before its kernels can run.
///
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 0x1;
/// The binary is a library, linked with `-create-library` for use in further links.
///
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 0x2;
/// The binary is fully linked code for the device, whose kernels can run.
///
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 0x4;
/// The last build, compile or link succeeded.
///
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_SUCCESS: cl_build_status = 0;
/// The program has not been built, compiled or linked for this device yet.
///
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_NONE: cl_build_status = -1;
/// The last build, compile or link failed; `CL_PROGRAM_BUILD_LOG` says why.
///
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_ERROR: cl_build_status = -2;
/// A build, compile or link is still running.
///
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;
/// The name of the kernel's function in its program.
///
/// `clGetKernelInfo` returns `char[]`. Typed: [`query::kernel_info::FUNCTION_NAME`]. In `kernel_info`. Since OpenCL 1.0.
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;
/// How many arguments the kernel takes.
///
/// `clGetKernelInfo` returns `cl_uint`. Typed: [`query::kernel_info::NUM_ARGS`]. In `kernel_info`. Since OpenCL 1.0.
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;
/// How many references the kernel has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetKernelInfo` returns `cl_uint`. Typed: [`query::kernel_info::REFERENCE_COUNT`]. In `kernel_info`. Since OpenCL 1.0.
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;
/// The context that the kernel belongs to.
///
/// `clGetKernelInfo` returns `cl_context`. Typed: [`query::kernel_info::CONTEXT`]. In `kernel_info`. Since OpenCL 1.0.
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;
/// The program that the kernel was created from.
///
/// `clGetKernelInfo` returns `cl_program`. Typed: [`query::kernel_info::PROGRAM`]. In `kernel_info`. Since OpenCL 1.0.
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;
/// The kernel's `__attribute__` entries, separated by spaces; empty unless it was built from source.
///
/// `clGetKernelInfo` returns `char[]`. Typed: [`query::kernel_info::ATTRIBUTES`]. In `kernel_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;
/// The argument's address space: global, local, constant or, by default, private.
///
/// `clGetKernelArgInfo` returns `cl_kernel_arg_address_qualifier`. Typed: [`query::kernel_arg_info::ADDRESS_QUALIFIER`]. In `kernel_arg_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;
/// Whether the kernel reads or writes an image or pipe argument; it says nothing of buffers.
///
/// `clGetKernelArgInfo` returns `cl_kernel_arg_access_qualifier`. Typed: [`query::kernel_arg_info::ACCESS_QUALIFIER`]. In `kernel_arg_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;
/// The argument's type as text, without spaces or qualifiers, such as `float4*` or `uint`.
///
/// `clGetKernelArgInfo` returns `char[]`. Typed: [`query::kernel_arg_info::TYPE_NAME`]. In `kernel_arg_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;
/// Which of `const`, `restrict`, `volatile` and `pipe` apply to the argument.
///
/// `clGetKernelArgInfo` returns `cl_kernel_arg_type_qualifier`. Typed: [`query::kernel_arg_info::TYPE_QUALIFIER`]. In `kernel_arg_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;
/// What the argument is called in the kernel's source.
///
/// `clGetKernelArgInfo` returns `char[]`. Typed: [`query::kernel_arg_info::NAME`]. In `kernel_arg_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;
/// The argument is in `__global` memory, which all work-items share.
///
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;
/// The argument points to `__local` memory; set it with a size in bytes and a null value.
///
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;
/// The argument points to `__constant` memory, which the kernel cannot write.
///
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;
/// The argument is passed by value, so each work-item has a copy of its own.
///
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;
/// The image or pipe is `read_only`, whether declared so or by default.
///
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;
/// The image or pipe is declared `write_only`.
///
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;
/// The image is declared `read_write`.
///
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;
/// The argument is neither an image nor a pipe, so no access qualifier applies.
///
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;
/// No qualifier applies, as with any argument passed by value; it is 0, so compare rather than mask.
///
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;
/// The argument points to `const` data or into `__constant` memory.
///
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 0x1;
/// The argument is a `restrict` pointer, which promises that no other one aliases it.
///
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 0x2;
/// The argument points to `volatile` data.
///
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 0x4;
/// The argument is declared as a `pipe`.
///
/// In `kernel_arg_type_qualifier`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 0x8;
/// The most work-items in one work-group of this kernel, which may be below the device's limit.
///
/// `clGetKernelWorkGroupInfo` returns `size_t`. Typed: [`query::kernel_work_group_info::WORK_GROUP_SIZE`]. In `kernel_work_group_info`. Since OpenCL 1.0.
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;
/// The work-group size that the kernel's code demands, in work-items per dimension; zeros if none.
///
/// `clGetKernelWorkGroupInfo` returns `size_t[3]`. Typed: [`query::kernel_work_group_info::COMPILE_WORK_GROUP_SIZE`]. In `kernel_work_group_info`. Since OpenCL 1.0.
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;
/// The local memory that the kernel uses, in bytes, counting the `__local` arguments set so far.
///
/// `clGetKernelWorkGroupInfo` returns `cl_ulong`. Typed: [`query::kernel_work_group_info::LOCAL_MEM_SIZE`]. In `kernel_work_group_info`. Since OpenCL 1.0.
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;
/// This kernel tends to run best when a work-group has a multiple of this many work-items.
///
/// `clGetKernelWorkGroupInfo` returns `size_t`. Typed: [`query::kernel_work_group_info::PREFERRED_WORK_GROUP_SIZE_MULTIPLE`]. In `kernel_work_group_info`. Since OpenCL 1.0.
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;
/// The least private memory that each work-item of the kernel needs, in bytes.
///
/// `clGetKernelWorkGroupInfo` returns `cl_ulong`. Typed: [`query::kernel_work_group_info::PRIVATE_MEM_SIZE`]. In `kernel_work_group_info`. Since OpenCL 1.0.
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;
/// The largest range for a built-in kernel, in work-items per dimension; an error for ordinary kernels.
///
/// `clGetKernelWorkGroupInfo` returns `size_t[3]`. Typed: [`query::kernel_work_group_info::GLOBAL_WORK_SIZE`]. In `kernel_work_group_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;
/// How many work-items a full sub-group has, given a local work size as the input.
///
/// `clGetKernelSubGroupInfo` returns `size_t`. It reads the caller's input. Typed: [`query::kernel_sub_group_info::MAX_SUB_GROUP_SIZE_FOR_NDRANGE`]. In `kernel_sub_group_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;
/// How many sub-groups a work-group has, given a local work size as the input.
///
/// `clGetKernelSubGroupInfo` returns `size_t`. It reads the caller's input. Typed: [`query::kernel_sub_group_info::SUB_GROUP_COUNT_FOR_NDRANGE`]. In `kernel_sub_group_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;
/// A local size, in work-items, that yields the number of sub-groups given as input; zeros if none.
///
/// `clGetKernelSubGroupInfo` returns `size_t[]`. It reads the caller's input. Typed: [`query::kernel_sub_group_info::LOCAL_SIZE_FOR_SUB_GROUP_COUNT`]. In `kernel_sub_group_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;
/// The most sub-groups that a work-group of this kernel can have.
///
/// `clGetKernelSubGroupInfo` returns `size_t`. Typed: [`query::kernel_sub_group_info::MAX_NUM_SUB_GROUPS`]. In `kernel_sub_group_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;
/// How many sub-groups per work-group the kernel's code demands; 0 if it does not say.
///
/// `clGetKernelSubGroupInfo` returns `size_t`. Typed: [`query::kernel_sub_group_info::COMPILE_NUM_SUB_GROUPS`]. In `kernel_sub_group_info`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;
/// Lists the SVM allocations that the kernel reaches other than by arguments; replaces the last list.
///
/// As a key, it takes `void*[]`. In `kernel_exec_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;
/// Whether the kernel may reach ordinary host memory other than by arguments; by default, if the device can.
///
/// As a key, it takes `cl_bool`. In `kernel_exec_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;
/// The queue of the event's command; null for an event with no single queue, such as a user event.
///
/// `clGetEventInfo` returns `cl_command_queue`. Typed: [`query::event_info::COMMAND_QUEUE`]. In `event_info`. Since OpenCL 1.0.
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;
/// What kind of command the event tracks, as a `CL_COMMAND_*` constant.
///
/// `clGetEventInfo` returns `cl_command_type`. Typed: [`query::event_info::COMMAND_TYPE`]. In `event_info`. Since OpenCL 1.0.
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;
/// How many references the event has; the count can change at any time, so use it only for finding leaks.
///
/// `clGetEventInfo` returns `cl_uint`. Typed: [`query::event_info::REFERENCE_COUNT`]. In `event_info`. Since OpenCL 1.0.
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;
/// How far the command has come, counting down to `CL_COMPLETE`; a negative error code if it failed.
///
/// `clGetEventInfo` returns `cl_int`. Typed: [`query::event_info::COMMAND_EXECUTION_STATUS`]. In `event_info`. Since OpenCL 1.0.
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;
/// The context that the event belongs to.
///
/// `clGetEventInfo` returns `cl_context`. Typed: [`query::event_info::CONTEXT`]. In `event_info`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;
/// The event tracks a kernel run over a grid, and came from `clEnqueueNDRangeKernel`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;
/// The event tracks a kernel run as one work-item, and came from `clEnqueueTask`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;
/// The event tracks a call of a host function, and came from `clEnqueueNativeKernel`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;
/// The event tracks a copy from a buffer to the host, and came from `clEnqueueReadBuffer`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;
/// The event tracks a copy from the host to a buffer, and came from `clEnqueueWriteBuffer`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;
/// The event tracks a copy between buffers, and came from `clEnqueueCopyBuffer`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;
/// The event tracks a copy from an image to the host, and came from `clEnqueueReadImage`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;
/// The event tracks a copy from the host to an image, and came from `clEnqueueWriteImage`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;
/// The event tracks a copy between images, and came from `clEnqueueCopyImage`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;
/// The event tracks a copy of pixels into a buffer, and came from `clEnqueueCopyImageToBuffer`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;
/// The event tracks a copy of a buffer's data into an image, and came from `clEnqueueCopyBufferToImage`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;
/// The event tracks the mapping of a buffer, and came from `clEnqueueMapBuffer`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;
/// The event tracks the mapping of an image, and came from `clEnqueueMapImage`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;
/// The event tracks the end of a mapping, and came from `clEnqueueUnmapMemObject`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;
/// The event tracks a marker, and came from `clEnqueueMarkerWithWaitList` or `clEnqueueMarker`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;
/// The event tracks the acquisition of OpenGL objects, and came from `clEnqueueAcquireGLObjects`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;
/// The event tracks the return of OpenGL objects, and came from `clEnqueueReleaseGLObjects`.
///
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;
/// The event tracks a block copy from a buffer to the host, and came from `clEnqueueReadBufferRect`.
///
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;
/// The event tracks a block copy from the host to a buffer, and came from `clEnqueueWriteBufferRect`.
///
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;
/// The event tracks a block copy between buffers, and came from `clEnqueueCopyBufferRect`.
///
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;
/// The event tracks no command but the host's own signal, and came from `clCreateUserEvent`.
///
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_USER: cl_command_type = 0x1204;
/// The event tracks a barrier, and came from `clEnqueueBarrierWithWaitList`.
///
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;
/// The event tracks a move of memory objects, and came from `clEnqueueMigrateMemObjects`.
///
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;
/// The event tracks a fill of a buffer with a pattern, and came from `clEnqueueFillBuffer`.
///
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;
/// The event tracks a fill of an image with a color, and came from `clEnqueueFillImage`.
///
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;
/// The event tracks the freeing of SVM, and came from `clEnqueueSVMFree`.
///
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;
/// The event tracks a copy between addresses, and came from `clEnqueueSVMMemcpy`.
///
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;
/// The event tracks a fill of SVM, and came from `clEnqueueSVMMemFill`.
///
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;
/// The event tracks the start of host access to SVM, and came from `clEnqueueSVMMap`.
///
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;
/// The event tracks the end of host access to SVM, and came from `clEnqueueSVMUnmap`.
///
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;
/// The event tracks a move of SVM, and came from `clEnqueueSVMMigrateMem`.
///
/// In `command_type`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;
/// The command has finished without error; a failed one has a negative status instead.
///
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_COMPLETE: cl_int = 0x0;
/// The device is at work on the command.
///
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_RUNNING: cl_int = 0x1;
/// The command has gone to the device but not started; a user event begins in this state.
///
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_SUBMITTED: cl_int = 0x2;
/// The command waits in its queue, and may stay there until the queue is flushed.
///
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_QUEUED: cl_int = 0x3;
/// The sub-buffer is a range of its parent's bytes, given by a `cl_buffer_region`.
///
/// In `buffer_create_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;
/// When the host enqueued the command, in nanoseconds on the device's clock.
///
/// `clGetEventProfilingInfo` returns `cl_ulong`. Typed: [`query::profiling_info::QUEUED`]. In `profiling_info`. Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;
/// When the command was handed to the device, in nanoseconds on the device's clock.
///
/// `clGetEventProfilingInfo` returns `cl_ulong`. Typed: [`query::profiling_info::SUBMIT`]. In `profiling_info`. Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;
/// When the command began to run, in nanoseconds on the device's clock.
///
/// `clGetEventProfilingInfo` returns `cl_ulong`. Typed: [`query::profiling_info::START`]. In `profiling_info`. Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;
/// When the command itself stopped running, in nanoseconds on the device's clock.
///
/// `clGetEventProfilingInfo` returns `cl_ulong`. Typed: [`query::profiling_info::END`]. In `profiling_info`. Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;
/// When the command and all kernels that it enqueued were done, in nanoseconds on the device's clock.
///
/// `clGetEventProfilingInfo` returns `cl_ulong`. Typed: [`query::profiling_info::COMPLETE`]. In `profiling_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;
/// Relaxed ordering is available: atomic, but with no order imposed on other accesses.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 0x1;
/// Acquire and release orderings are available, apart and combined.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 0x2;
/// Sequentially consistent ordering is available, and so is every weaker one.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 0x4;
/// Ordering can be confined to one work-item, which matters only to fences; not implied by wider scopes.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 0x8;
/// Ordering can span the work-items of one work-group.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 0x10;
/// Ordering can span every work-item on the device.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 0x20;
/// Ordering can span the host and all devices that share SVM; without SVM atomics, just this device.
///
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 0x40;
/// Kernels can enqueue further kernels, through on-device queues.
///
/// In `device_device_enqueue_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 0x1;
/// `clSetDefaultDeviceCommandQueue` works on this device.
///
/// In `device_device_enqueue_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 0x2;
/// What `CL_DEVICE_VENDOR_ID` reports for Codeplay Software.
///
/// In `khronos_vendor_id`. Since OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;
/// How many bits of a packed version hold the major number.
///
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;
/// How many bits of a packed version hold the minor number.
///
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MINOR_BITS: cl_version = 10;
/// How many bits of a packed version hold the patch number.
///
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_PATCH_BITS: cl_version = 12;
/// Isolates the major number of a packed version after a shift right by 22 bits.
///
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MAJOR_MASK: cl_version = 0x3FF;
/// Isolates the minor number of a packed version after a shift right by 12 bits.
///
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MINOR_MASK: cl_version = 0x3FF;
/// Isolates the patch number of a packed version, with no shift.
///
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_PATCH_MASK: cl_version = 0xFFF;
/// Length of a device's or a driver's UUID, in bytes.
///
/// Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_UUID_SIZE: usize = 16;
/// Length of a device's locally unique identifier, in bytes.
///
/// Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_LUID_SIZE: usize = 8;
/// Dot products accept four 8-bit integers packed in one 32-bit word.
///
/// In `device_integer_dot_product_capabilities`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 0x1;
/// Dot products accept vectors of four 8-bit integers, such as `char4`.
///
/// In `device_integer_dot_product_capabilities`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 0x2;
