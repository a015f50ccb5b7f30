//! What must not compile, each beside a twin that does.

use crate::support::rustc::check_crate;
use crate::support::{ROOT, assert_mentions, scratch};
use std::path::Path;

/// The right code, the wrong code, and what the compiler says of it.
const MISTAKES: &[(&str, &str, &str)] = &[
    ("device_info::NAME.get(device)", "device_info::NAME.get(platform)", "cl_device_id: From<"),
    (
        "{ let _: cl_uint = device_info::MAX_COMPUTE_UNITS.get(device)?; }",
        "{ let _: usize = device_info::MAX_COMPUTE_UNITS.get(device)?; }",
        "expected `usize`, found `u32`",
    ),
    (
        "program_build_info::LOG.get(program, device)",
        "program_build_info::LOG.get(program)",
        "takes 2 arguments",
    ),
    ("info(device_info::NAME, device)", "info(platform_info::NAME, device)", "clGetPlatformInfo"),
    (
        "kernel_sub_group_info::SUB_GROUP_COUNT_FOR_NDRANGE.get(kernel, device, &[8, 8])",
        "kernel_sub_group_info::SUB_GROUP_COUNT_FOR_NDRANGE.get(kernel, device)",
        "takes 3 arguments",
    ),
    (
        "kernel_sub_group_info::LOCAL_SIZE_FOR_SUB_GROUP_COUNT.get(kernel, device, 2)",
        "kernel_sub_group_info::LOCAL_SIZE_FOR_SUB_GROUP_COUNT.get(kernel, device, &[2])",
        "expected `usize`",
    ),
    (
        "kernel_sub_group_info::MAX_NUM_SUB_GROUPS.get(kernel, device)",
        "kernel_sub_group_info::MAX_NUM_SUB_GROUPS.get(kernel, device, 1)",
        "takes 2 arguments",
    ),
    // No source states this one's type.
    ("CL_KERNEL_WAVE_SIZE_QCOM", "kernel_work_group_info::WAVE_SIZE_QCOM", "cannot find value"),
    // This is a key of `clCreateContext`, which the headers list among the queries.
    ("CL_CONTEXT_D3D10_DEVICE_KHR", "context_info::D3D10_DEVICE_KHR", "cannot find value"),
];

fn program(statements: &str) -> String {
    format!(
        "#![no_std]\n#![allow(unused)]\nuse opencl_sys::{{api::*, query::*}};
        unsafe fn info<T: Answer>(query: device_info::Query<T>, device: cl_device_id) -> Result<T, Error> {{
            unsafe {{ query.get(device) }}
        }}
        pub unsafe fn run(platform: cl_platform_id, device: cl_device_id, program: cl_program, kernel: cl_kernel)
            -> Result<(), opencl_sys::error::Error> {{ unsafe {{ {statements} }} Ok(()) }}"
    )
}

#[test]
fn each_mistake_is_caught_and_its_twin_is_not() {
    let checked = check_crate(Path::new(ROOT), "query,api,error,full", &scratch("query/mistakes"));
    let twins: String = MISTAKES.iter().map(|(right, ..)| format!("let _ = {right};\n")).collect();
    checked.accepts(&program(&twins)).unwrap_or_else(|errors| panic!("{errors}"));
    for (_, wrong, complaint) in MISTAKES {
        assert_mentions(&checked.accepts(&program(&format!("let _ = {wrong};"))).unwrap_err(), &[complaint]);
    }
}
