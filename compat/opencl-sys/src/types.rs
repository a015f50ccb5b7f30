// The types of `opencl-sys` that have another name or shape in the headers, or are not in them.

pub type _cl_device_integer_dot_product_acceleration_properties =
    raw::cl_device_integer_dot_product_acceleration_properties;
pub type _cl_icd_dispatch = raw::cl_icd_dispatch;
pub type _cl_image_desc = raw::cl_image_desc;
pub type _cl_kernel_allocation_info_intel = cl_kernel_allocation_info_intel;
pub type cl_amd_device_topology = raw::cl_device_topology_pcie_amd;

macro_rules! aliases {
    ($ty:ty: $($name:ident)*) => {$(pub type $name = $ty;)*};
}
aliases!(cl_uint: D3DFORMAT DXGI_FORMAT cl_amd_device_attribute_query cl_intel_avc_motion_estimation
    cl_motion_detect_desc_intel cl_nv_device_attribute_query cl_qcom_ext_host_ptr);
aliases!(*mut c_void: HANDLE IDirect3DSurface9_ptr ID3D10Buffer_ptr ID3D10Texture2D_ptr ID3D10Texture3D_ptr
    ID3D11Buffer_ptr ID3D11Texture2D_ptr ID3D11Texture3D_ptr);

macro_rules! structs {
    ($($name:ident { $($field:ident: $ty:ty),* })*) => {$(
        #[derive(Clone, Copy, Debug)]
        #[repr(C)]
        pub struct $name {
            $(pub $field: $ty),*
        }
        const _: () = assert!(size_of::<$name>() == size_of::<raw::$name>());
    )*};
}
// Their names are bytes, not `c_char`s, and `type` is `type_`.
structs! {
    cl_name_version { version: raw::cl_version, name: [u8; raw::CL_NAME_VERSION_MAX_NAME_SIZE] }
    cl_name_version_khr { version: raw::cl_version_khr, name: [u8; raw::CL_NAME_VERSION_MAX_NAME_SIZE_KHR] }
    cl_queue_family_properties_intel {
        properties: raw::cl_command_queue_properties,
        capabilities: raw::cl_command_queue_capabilities_intel,
        count: cl_uint,
        name: [u8; raw::CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL]
    }
    cl_kernel_allocation_info_intel { base: *mut c_void, size: usize, type_: cl_uint, arg_index: cl_int }
}
