// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_VERSION_3_1: cl_uint = 1;
/// Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_VERSION_3_0: cl_uint = 1;
/// Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_VERSION_2_2: cl_uint = 1;
/// Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_VERSION_2_1: cl_uint = 1;
/// Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_VERSION_2_0: cl_uint = 1;
/// Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_VERSION_1_2: cl_uint = 1;
/// Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_VERSION_1_1: cl_uint = 1;
/// Since OpenCL 1.0.
pub const CL_VERSION_1_0: cl_uint = 1;
/// Since OpenCL 1.0.
pub const CL_CHAR_BIT: cl_int = 8;
/// Since OpenCL 1.0.
pub const CL_SCHAR_MAX: cl_char = 127;
/// Since OpenCL 1.0.
pub const CL_SCHAR_MIN: cl_char = -128;
/// Since OpenCL 1.0.
pub const CL_CHAR_MAX: cl_char = 0x7F;
/// Since OpenCL 1.0.
pub const CL_CHAR_MIN: cl_char = -128;
/// Since OpenCL 1.0.
pub const CL_UCHAR_MAX: cl_uchar = 255;
/// Since OpenCL 1.0.
pub const CL_SHRT_MAX: cl_short = 32767;
/// Since OpenCL 1.0.
pub const CL_SHRT_MIN: cl_short = -32768;
/// Since OpenCL 1.0.
pub const CL_USHRT_MAX: cl_ushort = 65535;
/// Since OpenCL 1.0.
pub const CL_INT_MAX: cl_int = 2147483647;
/// Since OpenCL 1.0.
pub const CL_INT_MIN: cl_int = -2147483648;
/// Since OpenCL 1.0.
pub const CL_UINT_MAX: cl_uint = 0xFFFFFFFF;
/// Since OpenCL 1.0.
pub const CL_LONG_MAX: cl_long = 0x7FFFFFFFFFFFFFFF;
/// Since OpenCL 1.0.
pub const CL_LONG_MIN: cl_long = -9223372036854775808;
/// Since OpenCL 1.0.
pub const CL_ULONG_MAX: cl_ulong = 0xFFFFFFFFFFFFFFFF;
/// Since OpenCL 1.0.
pub const CL_FLT_DIG: cl_int = 6;
/// Since OpenCL 1.0.
pub const CL_FLT_MANT_DIG: cl_int = 24;
/// Since OpenCL 1.0.
pub const CL_FLT_MAX_10_EXP: cl_int = 38;
/// Since OpenCL 1.0.
pub const CL_FLT_MAX_EXP: cl_int = 128;
/// Since OpenCL 1.0.
pub const CL_FLT_MIN_10_EXP: cl_int = -37;
/// Since OpenCL 1.0.
pub const CL_FLT_MIN_EXP: cl_int = -125;
/// Since OpenCL 1.0.
pub const CL_FLT_RADIX: cl_int = 2;
/// Since OpenCL 1.0.
pub const CL_FLT_MAX: cl_float = 3.4028235e38;
/// Since OpenCL 1.0.
pub const CL_FLT_MIN: cl_float = 1.1754944e-38;
/// Since OpenCL 1.0.
pub const CL_FLT_EPSILON: cl_float = 1.1920929e-7;
/// Since OpenCL 1.0.
pub const CL_HALF_DIG: cl_int = 3;
/// Since OpenCL 1.0.
pub const CL_HALF_MANT_DIG: cl_int = 11;
/// Since OpenCL 1.0.
pub const CL_HALF_MAX_10_EXP: cl_int = 4;
/// Since OpenCL 1.0.
pub const CL_HALF_MAX_EXP: cl_int = 16;
/// Since OpenCL 1.0.
pub const CL_HALF_MIN_10_EXP: cl_int = -4;
/// Since OpenCL 1.0.
pub const CL_HALF_MIN_EXP: cl_int = -13;
/// Since OpenCL 1.0.
pub const CL_HALF_RADIX: cl_int = 2;
/// Since OpenCL 1.0.
pub const CL_HALF_MAX: cl_float = 65504.0;
/// Since OpenCL 1.0.
pub const CL_HALF_MIN: cl_float = 6.1035156e-5;
/// Since OpenCL 1.0.
pub const CL_HALF_EPSILON: cl_float = 0.0009765625;
/// Since OpenCL 1.0.
pub const CL_DBL_DIG: cl_int = 15;
/// Since OpenCL 1.0.
pub const CL_DBL_MANT_DIG: cl_int = 53;
/// Since OpenCL 1.0.
pub const CL_DBL_MAX_10_EXP: cl_int = 308;
/// Since OpenCL 1.0.
pub const CL_DBL_MAX_EXP: cl_int = 1024;
/// Since OpenCL 1.0.
pub const CL_DBL_MIN_10_EXP: cl_int = -307;
/// Since OpenCL 1.0.
pub const CL_DBL_MIN_EXP: cl_int = -1021;
/// Since OpenCL 1.0.
pub const CL_DBL_RADIX: cl_int = 2;
/// Since OpenCL 1.0.
pub const CL_DBL_MAX: cl_double = 1.7976931348623157e308;
/// Since OpenCL 1.0.
pub const CL_DBL_MIN: cl_double = 2.2250738585072014e-308;
/// Since OpenCL 1.0.
pub const CL_DBL_EPSILON: cl_double = 2.220446049250313e-16;
/// Since OpenCL 1.0.
pub const CL_M_E: cl_double = 2.718281828459045;
/// Since OpenCL 1.0.
pub const CL_M_LOG2E: cl_double = 1.4426950408889634;
/// Since OpenCL 1.0.
pub const CL_M_LOG10E: cl_double = 0.4342944819032518;
/// Since OpenCL 1.0.
pub const CL_M_LN2: cl_double = 0.6931471805599453;
/// Since OpenCL 1.0.
pub const CL_M_LN10: cl_double = 2.302585092994046;
/// Since OpenCL 1.0.
pub const CL_M_PI: cl_double = 3.141592653589793;
/// Since OpenCL 1.0.
pub const CL_M_PI_2: cl_double = 1.5707963267948966;
/// Since OpenCL 1.0.
pub const CL_M_PI_4: cl_double = 0.7853981633974483;
/// Since OpenCL 1.0.
pub const CL_M_1_PI: cl_double = 0.3183098861837907;
/// Since OpenCL 1.0.
pub const CL_M_2_PI: cl_double = 0.6366197723675814;
/// Since OpenCL 1.0.
pub const CL_M_2_SQRTPI: cl_double = 1.1283791670955126;
/// Since OpenCL 1.0.
pub const CL_M_SQRT2: cl_double = 1.4142135623730951;
/// Since OpenCL 1.0.
pub const CL_M_SQRT1_2: cl_double = 0.7071067811865476;
/// Since OpenCL 1.0.
pub const CL_M_E_F: cl_float = 2.7182817;
/// Since OpenCL 1.0.
pub const CL_M_LOG2E_F: cl_float = 1.442695;
/// Since OpenCL 1.0.
pub const CL_M_LOG10E_F: cl_float = 0.4342945;
/// Since OpenCL 1.0.
pub const CL_M_LN2_F: cl_float = 0.6931472;
/// Since OpenCL 1.0.
pub const CL_M_LN10_F: cl_float = 2.3025851;
/// Since OpenCL 1.0.
pub const CL_M_PI_F: cl_float = 3.1415927;
/// Since OpenCL 1.0.
pub const CL_M_PI_2_F: cl_float = 1.5707964;
/// Since OpenCL 1.0.
pub const CL_M_PI_4_F: cl_float = 0.7853982;
/// Since OpenCL 1.0.
pub const CL_M_1_PI_F: cl_float = 0.31830987;
/// Since OpenCL 1.0.
pub const CL_M_2_PI_F: cl_float = 0.63661975;
/// Since OpenCL 1.0.
pub const CL_M_2_SQRTPI_F: cl_float = 1.1283792;
/// Since OpenCL 1.0.
pub const CL_M_SQRT2_F: cl_float = 1.4142135;
/// Since OpenCL 1.0.
pub const CL_M_SQRT1_2_F: cl_float = 0.70710677;
/// Since OpenCL 1.0.
pub const CL_NAN: cl_float = f32::NAN;
/// Since OpenCL 1.0.
pub const CL_HUGE_VALF: cl_float = f32::INFINITY;
/// Since OpenCL 1.0.
pub const CL_HUGE_VAL: cl_double = f64::INFINITY;
/// Since OpenCL 1.0.
pub const CL_MAXFLOAT: cl_float = 3.4028235e38;
/// Since OpenCL 1.0.
pub const CL_INFINITY: cl_float = f32::INFINITY;
/// Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_SUCCESS: cl_int = 0;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_MAP_FAILURE: cl_int = -12;
/// In `status_code`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;
/// In `status_code`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_VALUE: cl_int = -30;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_PLATFORM: cl_int = -32;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_DEVICE: cl_int = -33;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_CONTEXT: cl_int = -34;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_HOST_PTR: cl_int = -37;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_SAMPLER: cl_int = -41;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_BINARY: cl_int = -42;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_PROGRAM: cl_int = -44;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL: cl_int = -48;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_ARG_INDEX: cl_int = -49;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_ARG_VALUE: cl_int = -50;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_ARG_SIZE: cl_int = -51;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_EVENT: cl_int = -58;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_GL_OBJECT: cl_int = -60;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;
/// In `status_code`. Since OpenCL 1.0.
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;
/// In `status_code`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_INVALID_PROPERTY: cl_int = -64;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;
/// In `status_code`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;
/// In `status_code`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;
/// In `status_code`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;
/// In `status_code`. Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_INVALID_SPEC_ID: cl_int = -71;
/// In `status_code`. Since OpenCL 2.2.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;
/// In `bool`. Since OpenCL 1.0.
pub const CL_FALSE: cl_bool = 0;
/// In `bool`. Since OpenCL 1.0.
pub const CL_TRUE: cl_bool = 1;
/// In `bool`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_BLOCKING: cl_bool = 1;
/// In `bool`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_NON_BLOCKING: cl_bool = 0;
/// In `platform_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;
/// In `platform_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;
/// In `platform_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;
/// In `platform_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;
/// In `platform_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;
/// In `platform_info`. Since OpenCL 2.1. Returns `cl_ulong`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;
/// In `platform_info`. Since OpenCL 3.0. Returns `cl_version`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;
/// In `platform_info`. Since OpenCL 3.0. Returns `cl_name_version[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 0x1;
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 0x2;
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 0x4;
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 0x8;
/// In `device_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 0x10;
/// In `device_type`. Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_device_type`.
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;
/// In `device_info`. Since OpenCL 1.0. Deprecated since OpenCL 3.1. Returns `size_t[]`.
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;
/// In `device_info`. Since OpenCL 3.1. Returns `size_t[]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_bool`.
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;
/// In `device_info`. Since OpenCL 1.0. Deprecated since OpenCL 1.2. Returns `cl_uint`.
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_device_fp_config`.
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_device_mem_cache_type`.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_device_local_mem_type`.
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_bool`.
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;
/// In `device_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_bool`.
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_bool`.
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_bool`.
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_device_exec_capabilities`.
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;
/// In `device_info`. Since OpenCL 1.0. Deprecated since OpenCL 2.0. Returns `cl_command_queue_properties`.
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_command_queue_properties`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;
/// In `device_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;
/// In `device_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;
/// In `device_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;
/// In `device_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;
/// In `device_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;
/// In `device_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;
/// In `device_info`. Since OpenCL 1.0. Returns `cl_platform_id`.
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;
/// In `device_info`. Since OpenCL 1.2, or from `cl_khr_fp64`. Returns `cl_device_fp_config`.
#[cfg(any(feature = "CL_VERSION_1_2", feature = "cl_khr_fp64"))]
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;
/// In `device_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;
/// In `device_info`. Since OpenCL 1.1. Deprecated since OpenCL 3.0. Returns `char[]`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;
/// In `device_info`. Since OpenCL 1.2. Returns `char[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;
/// In `device_info`. Since OpenCL 1.2. Returns `size_t`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;
/// In `device_info`. Since OpenCL 1.2. Returns `size_t`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_device_id`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_device_partition_property[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_device_affinity_domain`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_device_partition_property[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;
/// In `device_info`. Since OpenCL 1.2. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;
/// In `device_info`. Since OpenCL 1.2. Returns `size_t`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;
/// In `device_info`. Since OpenCL 2.0. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_command_queue_properties`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_device_svm_capabilities`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;
/// In `device_info`. Since OpenCL 2.0. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;
/// In `device_info`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;
/// In `device_info`. Since OpenCL 2.1. Returns `char[]`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;
/// In `device_info`. Since OpenCL 2.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;
/// In `device_info`. Since OpenCL 2.1. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_version`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_name_version[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_name_version[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_name_version[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_device_atomic_capabilities`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_device_atomic_capabilities`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_name_version[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;
/// In `device_info`. Since OpenCL 3.0. Returns `size_t`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_uchar[CL_UUID_SIZE]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_uchar[CL_UUID_SIZE]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_uchar[CL_LUID_SIZE]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_name_version[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_device_device_enqueue_capabilities`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;
/// In `device_info`. Since OpenCL 3.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;
/// In `device_info`. Since OpenCL 3.0. Returns `char[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_device_integer_dot_product_capabilities`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_device_integer_dot_product_acceleration_properties`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_device_integer_dot_product_acceleration_properties`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;
/// In `device_info`. Since OpenCL 3.1. Returns `char*[]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;
/// In `device_info`. Since OpenCL 3.1. Returns `char*[]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;
/// In `device_info`. Since OpenCL 3.1. Returns `cl_uint[]`.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_DENORM: cl_device_fp_config = 0x1;
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_INF_NAN: cl_device_fp_config = 0x2;
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 0x4;
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 0x8;
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 0x10;
/// In `device_fp_config`. Since OpenCL 1.0.
pub const CL_FP_FMA: cl_device_fp_config = 0x20;
/// In `device_fp_config`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 0x40;
/// In `device_fp_config`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 0x80;
/// In `device_mem_cache_type` and `device_local_mem_type`. Since OpenCL 1.0.
pub const CL_NONE: cl_device_mem_cache_type = 0x0;
/// In `device_mem_cache_type`. Since OpenCL 1.0.
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 0x1;
/// In `device_mem_cache_type`. Since OpenCL 1.0.
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 0x2;
/// In `device_local_mem_type`. Since OpenCL 1.0.
pub const CL_LOCAL: cl_device_local_mem_type = 0x1;
/// In `device_local_mem_type`. Since OpenCL 1.0.
pub const CL_GLOBAL: cl_device_local_mem_type = 0x2;
/// In `device_exec_capabilities`. Since OpenCL 1.0.
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 0x1;
/// In `device_exec_capabilities`. Since OpenCL 1.0.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 0x2;
/// In `command_queue_properties`. Since OpenCL 1.0.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 0x1;
/// In `command_queue_properties`. Since OpenCL 1.0.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 0x2;
/// In `command_queue_properties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 0x4;
/// In `command_queue_properties`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 0x8;
/// In `context_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;
/// In `context_info`. Since OpenCL 1.0. Returns `cl_device_id[]`.
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;
/// In `context_info`. Since OpenCL 1.0. Returns `cl_context_properties[]`.
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;
/// In `context_info`. Since OpenCL 1.1. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;
/// In `context_properties`. Since OpenCL 1.0.
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;
/// In `context_properties` and `context_info`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;
/// In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;
/// In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;
/// In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0x0;
/// In `device_partition_property`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 0x1;
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 0x2;
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 0x4;
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 0x8;
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 0x10;
/// In `device_affinity_domain`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 0x20;
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 0x1;
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 0x2;
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 0x4;
/// In `device_svm_capabilities`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 0x8;
/// In `command_queue_info`. Since OpenCL 1.0. Returns `cl_context`.
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;
/// In `command_queue_info`. Since OpenCL 1.0. Returns `cl_device_id`.
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;
/// In `command_queue_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;
/// In `command_queue_info` and `queue_properties`. Since OpenCL 1.0. Returns `cl_command_queue_properties`.
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;
/// In `command_queue_info` and `queue_properties`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;
/// In `command_queue_info` and `queue_properties`. Since OpenCL 2.1. Returns `cl_command_queue`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;
/// In `command_queue_info`. Since OpenCL 3.0. Returns `cl_queue_properties[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 0x1;
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 0x2;
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 0x4;
/// In `mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 0x8;
/// In `mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 0x10;
/// In `mem_flags`. Since OpenCL 1.0.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 0x20;
/// In `mem_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 0x80;
/// In `mem_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 0x100;
/// In `mem_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 0x200;
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = 0x400;
/// In `mem_flags` and `svm_mem_flags`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = 0x800;
/// In `mem_flags`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 0x1000;
/// In `mem_migration_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 0x1;
/// In `mem_migration_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 0x2;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_R: cl_channel_order = 0x10B0;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_A: cl_channel_order = 0x10B1;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RG: cl_channel_order = 0x10B2;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RA: cl_channel_order = 0x10B3;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RGB: cl_channel_order = 0x10B4;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_RGBA: cl_channel_order = 0x10B5;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_BGRA: cl_channel_order = 0x10B6;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_ARGB: cl_channel_order = 0x10B7;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;
/// In `channel_order`. Since OpenCL 1.0.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;
/// In `channel_order`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_Rx: cl_channel_order = 0x10BA;
/// In `channel_order`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_RGx: cl_channel_order = 0x10BB;
/// In `channel_order`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_RGBx: cl_channel_order = 0x10BC;
/// In `channel_order`. Since OpenCL 2.0, or from `cl_khr_depth_images`.
#[cfg(any(feature = "CL_VERSION_2_0", feature = "cl_khr_depth_images"))]
pub const CL_DEPTH: cl_channel_order = 0x10BD;
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sRGB: cl_channel_order = 0x10BF;
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sRGBx: cl_channel_order = 0x10C0;
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sRGBA: cl_channel_order = 0x10C1;
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_sBGRA: cl_channel_order = 0x10C2;
/// In `channel_order`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_ABGR: cl_channel_order = 0x10C3;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;
/// In `channel_type`. Since OpenCL 1.0.
pub const CL_FLOAT: cl_channel_type = 0x10DE;
/// In `channel_type`. Since OpenCL 2.1.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;
/// In `mem_object_type`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;
/// In `mem_object_type`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;
/// In `mem_object_type`. Since OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;
/// In `mem_object_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;
/// In `mem_object_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;
/// In `mem_info`. Since OpenCL 1.0. Returns `cl_mem_object_type`.
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;
/// In `mem_info`. Since OpenCL 1.0. Returns `cl_mem_flags`.
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;
/// In `mem_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;
/// In `mem_info`. Since OpenCL 1.0. Returns `void*`.
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;
/// In `mem_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;
/// In `mem_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;
/// In `mem_info`. Since OpenCL 1.0. Returns `cl_context`.
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;
/// In `mem_info`. Since OpenCL 1.1. Returns `cl_mem`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;
/// In `mem_info`. Since OpenCL 1.1. Returns `size_t`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;
/// In `mem_info`. Since OpenCL 2.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;
/// In `mem_info`. Since OpenCL 3.0. Returns `cl_mem_properties[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;
/// In `image_info`. Since OpenCL 1.0. Returns `cl_image_format`.
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;
/// In `image_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;
/// In `image_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;
/// In `image_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;
/// In `image_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;
/// In `image_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;
/// In `image_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;
/// In `image_info`. Since OpenCL 1.2. Returns `size_t`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;
/// In `image_info`. Since OpenCL 1.2. Deprecated since OpenCL 2.0. Returns `cl_mem`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;
/// In `image_info`. Since OpenCL 1.2. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;
/// In `image_info`. Since OpenCL 1.2. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;
/// In `pipe_info` and `pipe_properties`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;
/// In `pipe_info` and `pipe_properties`. Since OpenCL 2.0. Returns `cl_uint`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;
/// In `pipe_info`. Since OpenCL 3.0. Returns `cl_pipe_properties[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;
/// In `addressing_mode`. Since OpenCL 1.0.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;
/// In `addressing_mode`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;
/// In `filter_mode`. Since OpenCL 1.0.
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;
/// In `filter_mode`. Since OpenCL 1.0.
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;
/// In `sampler_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;
/// In `sampler_info`. Since OpenCL 1.0. Returns `cl_context`.
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;
/// In `sampler_info` and `sampler_properties`. Since OpenCL 1.0. Returns `cl_bool`.
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;
/// In `sampler_info` and `sampler_properties`. Since OpenCL 1.0. Returns `cl_addressing_mode`.
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;
/// In `sampler_info` and `sampler_properties`. Since OpenCL 1.0. Returns `cl_filter_mode`.
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;
/// In `sampler_info`. Since OpenCL 2.0. Returns `cl_filter_mode`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;
/// In `sampler_info`. Since OpenCL 2.0. Returns `cl_float`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;
/// In `sampler_info`. Since OpenCL 2.0. Returns `cl_float`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;
/// In `sampler_info`. Since OpenCL 3.0. Returns `cl_sampler_properties[]`.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;
/// In `map_flags`. Since OpenCL 1.0.
pub const CL_MAP_READ: cl_map_flags = 0x1;
/// In `map_flags`. Since OpenCL 1.0.
pub const CL_MAP_WRITE: cl_map_flags = 0x2;
/// In `map_flags`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 0x4;
/// In `program_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;
/// In `program_info`. Since OpenCL 1.0. Returns `cl_context`.
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;
/// In `program_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;
/// In `program_info`. Since OpenCL 1.0. Returns `cl_device_id[]`.
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;
/// In `program_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;
/// In `program_info`. Since OpenCL 1.0. Returns `size_t[]`.
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;
/// In `program_info`. Since OpenCL 1.0. Returns `unsigned char*[]`.
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;
/// In `program_info`. Since OpenCL 1.2. Returns `size_t`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;
/// In `program_info`. Since OpenCL 1.2. Returns `char[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;
/// In `program_info`. Since OpenCL 2.1. Returns `char[]`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;
/// In `program_info`. Since OpenCL 2.2. Deprecated since OpenCL 3.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;
/// In `program_info`. Since OpenCL 2.2. Deprecated since OpenCL 3.0. Returns `cl_bool`.
#[cfg(feature = "CL_VERSION_2_2")]
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;
/// In `program_build_info`. Since OpenCL 1.0. Returns `cl_build_status`.
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;
/// In `program_build_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;
/// In `program_build_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;
/// In `program_build_info`. Since OpenCL 1.2. Returns `cl_program_binary_type`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;
/// In `program_build_info`. Since OpenCL 2.0. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0x0;
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 0x1;
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 0x2;
/// In `program_binary_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 0x4;
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_SUCCESS: cl_build_status = 0;
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_NONE: cl_build_status = -1;
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_ERROR: cl_build_status = -2;
/// In `build_status`. Since OpenCL 1.0.
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;
/// In `kernel_info`. Since OpenCL 1.0. Returns `char[]`.
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;
/// In `kernel_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;
/// In `kernel_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;
/// In `kernel_info`. Since OpenCL 1.0. Returns `cl_context`.
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;
/// In `kernel_info`. Since OpenCL 1.0. Returns `cl_program`.
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;
/// In `kernel_info`. Since OpenCL 1.2. Returns `char[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;
/// In `kernel_arg_info`. Since OpenCL 1.2. Returns `cl_kernel_arg_address_qualifier`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;
/// In `kernel_arg_info`. Since OpenCL 1.2. Returns `cl_kernel_arg_access_qualifier`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;
/// In `kernel_arg_info`. Since OpenCL 1.2. Returns `char[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;
/// In `kernel_arg_info`. Since OpenCL 1.2. Returns `cl_kernel_arg_type_qualifier`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;
/// In `kernel_arg_info`. Since OpenCL 1.2. Returns `char[]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;
/// In `kernel_arg_address_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;
/// In `kernel_arg_access_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 0x1;
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 0x2;
/// In `kernel_arg_type_qualifier`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 0x4;
/// In `kernel_arg_type_qualifier`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 0x8;
/// In `kernel_work_group_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;
/// In `kernel_work_group_info`. Since OpenCL 1.0. Returns `size_t[3]`.
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;
/// In `kernel_work_group_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;
/// In `kernel_work_group_info`. Since OpenCL 1.0. Returns `size_t`.
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;
/// In `kernel_work_group_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;
/// In `kernel_work_group_info`. Since OpenCL 1.2. Returns `size_t[3]`.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;
/// In `kernel_sub_group_info`. Since OpenCL 2.1. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;
/// In `kernel_sub_group_info`. Since OpenCL 2.1. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;
/// In `kernel_sub_group_info`. Since OpenCL 2.1. Returns `size_t[]`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;
/// In `kernel_sub_group_info`. Since OpenCL 2.1. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;
/// In `kernel_sub_group_info`. Since OpenCL 2.1. Returns `size_t`.
#[cfg(feature = "CL_VERSION_2_1")]
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;
/// In `kernel_exec_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;
/// In `kernel_exec_info`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;
/// In `event_info`. Since OpenCL 1.0. Returns `cl_command_queue`.
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;
/// In `event_info`. Since OpenCL 1.0. Returns `cl_command_type`.
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;
/// In `event_info`. Since OpenCL 1.0. Returns `cl_uint`.
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;
/// In `event_info`. Since OpenCL 1.0. Returns `cl_int`.
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;
/// In `event_info`. Since OpenCL 1.1. Returns `cl_context`.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;
/// In `command_type`. Since OpenCL 1.0.
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;
/// In `command_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_COMMAND_USER: cl_command_type = 0x1204;
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;
/// In `command_type`. Since OpenCL 1.2.
#[cfg(feature = "CL_VERSION_1_2")]
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;
/// In `command_type`. Since OpenCL 2.0.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;
/// In `command_type`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_COMPLETE: cl_int = 0x0;
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_RUNNING: cl_int = 0x1;
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_SUBMITTED: cl_int = 0x2;
/// In `command_execution_status`. Since OpenCL 1.0.
pub const CL_QUEUED: cl_int = 0x3;
/// In `buffer_create_type`. Since OpenCL 1.1.
#[cfg(feature = "CL_VERSION_1_1")]
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;
/// In `profiling_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;
/// In `profiling_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;
/// In `profiling_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;
/// In `profiling_info`. Since OpenCL 1.0. Returns `cl_ulong`.
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;
/// In `profiling_info`. Since OpenCL 2.0. Returns `cl_ulong`.
#[cfg(feature = "CL_VERSION_2_0")]
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 0x1;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 0x2;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 0x4;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 0x8;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 0x10;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 0x20;
/// In `device_atomic_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 0x40;
/// In `device_device_enqueue_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 0x1;
/// In `device_device_enqueue_capabilities`. Since OpenCL 3.0.
#[cfg(feature = "CL_VERSION_3_0")]
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 0x2;
/// In `khronos_vendor_id`. Since OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MINOR_BITS: cl_version = 10;
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_PATCH_BITS: cl_version = 12;
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MAJOR_MASK: cl_version = 0x3FF;
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_MINOR_MASK: cl_version = 0x3FF;
/// In `version_bits`. Since OpenCL 1.0.
pub const CL_VERSION_PATCH_MASK: cl_version = 0xFFF;
/// Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_UUID_SIZE: usize = 16;
/// Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_LUID_SIZE: usize = 8;
/// In `device_integer_dot_product_capabilities`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 0x1;
/// In `device_integer_dot_product_capabilities`. Since OpenCL 3.1.
#[cfg(feature = "CL_VERSION_3_1")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 0x2;
