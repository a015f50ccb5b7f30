// What Khronos has changed since this release. These are not faults: they are what the drivers of
// those days take. Source: the Khronos headers, `cl_ext.h` at v2024.05.08.

retyped!(cl_diagnostics_verbose_level:
    CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL
    CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL);

include!("generated/pointers.rs");

pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_structure_type_khr = 1;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mutable_base_config_khr {
    pub t_type: cl_command_buffer_structure_type_khr,
    pub next: *const c_void,
    pub num_mutable_dispatch: cl_uint,
    pub mutable_dispatch_list: *const cl_mutable_dispatch_config_khr,
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mutable_dispatch_config_khr {
    pub t_type: cl_command_buffer_structure_type_khr,
    pub next: *const c_void,
    pub command: cl_mutable_command_khr,
    pub num_args: cl_uint,
    pub num_svm_args: cl_uint,
    pub num_exec_infos: cl_uint,
    pub work_dim: cl_uint,
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    pub global_work_offset: *const usize,
    pub global_work_size: *const usize,
    pub local_work_size: *const usize,
}
