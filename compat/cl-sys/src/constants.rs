// The constants of `cl-sys` that have another type than their group's, or are not in the OpenCL headers.

retyped!(cl_uint:
    CL_CONTEXT_INTEROP_USER_SYNC CL_CONTEXT_PLATFORM CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
    CL_DEVICE_PARTITION_BY_COUNTS CL_DEVICE_PARTITION_BY_COUNTS_LIST_END CL_DEVICE_PARTITION_EQUALLY);
retyped!(cl_bitfield:
    CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT CL_PROGRAM_BINARY_TYPE_EXECUTABLE CL_PROGRAM_BINARY_TYPE_LIBRARY
    CL_PROGRAM_BINARY_TYPE_NONE);

pub const CL_KHR_GL_SHARING: cl_int = 1;

// Source: Khronos's OpenGL registry, gl.xml.
pub const GL_TEXTURE_1D: cl_int = 0x0DE0;
pub const GL_TEXTURE_2D: cl_int = 0x0DE1;
pub const GL_TEXTURE_3D: cl_int = 0x806F;
pub const GL_TEXTURE_RECTANGLE: cl_int = 0x84F5;
pub const GL_TEXTURE_CUBE_MAP_POSITIVE_X: cl_int = 0x8515;
pub const GL_TEXTURE_CUBE_MAP_NEGATIVE_X: cl_int = 0x8516;
pub const GL_TEXTURE_CUBE_MAP_POSITIVE_Y: cl_int = 0x8517;
pub const GL_TEXTURE_CUBE_MAP_NEGATIVE_Y: cl_int = 0x8518;
pub const GL_TEXTURE_CUBE_MAP_POSITIVE_Z: cl_int = 0x8519;
pub const GL_TEXTURE_CUBE_MAP_NEGATIVE_Z: cl_int = 0x851A;
pub const GL_TEXTURE_1D_ARRAY: cl_int = 0x8C18;
pub const GL_TEXTURE_2D_ARRAY: cl_int = 0x8C1A;
pub const GL_TEXTURE_BUFFER: cl_int = 0x8C2A;
