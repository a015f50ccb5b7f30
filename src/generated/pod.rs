// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_char16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_char16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uchar16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uchar16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_short16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_short16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ushort16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ushort16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_int16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_int16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_uint16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_uint16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_long16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_long16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_ulong16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_ulong16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_float16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_float16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double2 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double4 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double8 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Zeroable for crate::cl_double16 {}
// SAFETY: plain numbers fill it, with no padding.
unsafe impl bytemuck::Pod for crate::cl_double16 {}
