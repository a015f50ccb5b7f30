//! What must not compile, each beside a twin that does.

use std::path::Path;
use systest::rustc::{check_crate, enabled_by, is_met, presence};
use systest::{ROOT, assert_mentions, catalog, in_parallel, scratch};

const PRELUDE: &str = "#![allow(unused_variables, unused_unsafe, unused_mut, unused_imports, dead_code)]
    use core::{ffi::c_void, ptr::{null, null_mut}};
    use opencl_sys::api::*;
    unsafe extern \"system\" fn on_event(_: cl_event, _: cl_int, _: *mut c_void) {}
    unsafe extern \"system\" fn on_memory(_: cl_mem, _: cl_int, _: *mut c_void) {}
    fn shared(_: impl Send + Sync) {}
    fn sent(_: impl Send) {}
    fn counted(_: impl RefCounted) {}";

const OBJECTS: &str = "platform: cl_platform_id, context: cl_context, queue: cl_command_queue, mut memory: cl_mem, \
    kernel: cl_kernel, mut event: cl_event, commands: cl_command_buffer_khr, command: cl_mutable_command_khr";

/// The code, what fills its `@` rightly and wrongly, and what the compiler must then say.
const MISTAKES: [(&str, &str, &str, &str); 17] = [
    ("let _ = clReleaseMemObject(@);", "memory", "context", "expected `cl_mem`, found `cl_context`"),
    (
        "let _ = clEnqueueNDRangeKernel(@, 1, null(), &1, null(), 0, null(), null_mut());",
        "queue, kernel",
        "kernel, queue",
        "expected `cl_command_queue`, found `cl_kernel`",
    ),
    (
        "let _ = clEnqueueMarkerWithWaitList(queue, 0, null(), &mut @);",
        "event",
        "memory",
        "expected `*mut cl_event`",
    ),
    (
        "let _ = clSetEventCallback(event, CL_COMPLETE, Some(@), null_mut());",
        "on_event",
        "on_memory",
        "on_memory",
    ),
    ("let _ = cl_image_desc { buffer: @, ..Default::default() };", "memory", "context", "expected `cl_mem`"),
    (
        "let _ = cl_mutable_dispatch_config_khr { command: @, ..Default::default() };",
        "command",
        "commands",
        "expected `cl_mutable_command_khr`",
    ),
    ("let _ = clFinalizeCommandBufferKHR(@);", "commands", "queue", "expected `cl_command_buffer_khr`"),
    (
        "let _ = clFinish(@);",
        "cl_command_queue::from_raw(null_mut())",
        "null_mut()",
        "expected `cl_command_queue`",
    ),
    ("let _: clFinish_fn = Some(@);", "opencl_sys::clFinish", "clFinish", "mismatched types"),
    ("@(kernel);", "sent", "shared", "cannot be shared between threads"),
    ("counted(@);", "commands", "command", "RefCounted"),
    ("counted(@);", "context", "platform", "RefCounted"),
    ("@clFinish(queue);", "let _ = ", "", "must be used"),
    ("@clCreateBufferNV(context, 0, 0, 1, null_mut(), null_mut());", "let _ = ", "", "must be used"),
    ("let _: [isize; 3] = properties![CL_CONTEXT_PLATFORM@];", " => platform", "", "unexpected end of macro"),
    ("let _: [u64; 3] = properties![1 => @];", "1", "1.5_f32", "cannot be in a property list"),
    ("let _: [@; 3] = properties![1 => 2];", "u64", "u32", "no property list has elements"),
];

#[test]
fn each_mistake_fails_to_compile_and_its_twin_does_not() {
    let features = "api,link,cl_khr_command_buffer,cl_khr_command_buffer_mutable_dispatch,cl_nv_create_buffer,\
        CL_ENABLE_BETA_EXTENSIONS,CL_VERSION_1_2";
    let checked = check_crate(Path::new(ROOT), features, &scratch("api/mistakes"));
    for (code, right, wrong, complaint) in MISTAKES {
        let check = |filling| {
            checked.accepts(&format!(
                "{PRELUDE} fn user({OBJECTS}) {{ unsafe {{ {} }} }}",
                code.replace('@', filling)
            ))
        };
        check(right).unwrap_or_else(|errors| panic!("{errors}"));
        assert_mentions(&check(wrong).expect_err(code).replace("opencl_sys::api::", ""), &[complaint]);
    }
}

#[test]
fn api_has_each_name_under_its_gate_and_no_link_is_needed() {
    let sets = [
        "api",
        "api,CL_VERSION_1_2",
        "api,cl_khr_external_semaphore",
        "api,cl_khr_command_buffer_mutable_dispatch,CL_ENABLE_BETA_EXTENSIONS,cl_APPLE_ContextLoggingFunctions",
        "api,full,retired,CL_ENABLE_BETA_EXTENSIONS",
    ];
    in_parallel(&sets, |worker, features| {
        let on = enabled_by(features);
        let is_on = |row: &catalog::Row| is_met(row.gate, &on) || row.name == "CL_PLATFORM_NOT_FOUND_KHR";
        let items =
            catalog::rows(catalog::CURRENT).filter(|row| row.kind != "feature" && !row.name.contains("::"));
        let (present, absent): (Vec<_>, Vec<_>) = items.partition(is_on);
        let [present, absent] = [present, absent].map(|rows| Vec::from_iter(rows.iter().map(|row| row.name)));
        let checked = check_crate(Path::new(ROOT), features, &scratch(&format!("api/names {worker}")));
        let code =
            presence("opencl_sys::api", &present, &absent) + &presence("opencl_sys", &[], &["clFinish"]);
        checked.accepts(&code).unwrap_or_else(|errors| panic!("with `{features}`:\n{errors}"));
    });
}
