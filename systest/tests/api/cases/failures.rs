//! A query that fails, as when memory is short, misleads no call, and leaves no trace in later ones.

use super::scene::*;
use opencl_sys::api::*;
use std::ptr::null;

const TERMINATE: &str = "cl_khr_terminate_context";
const SHARED_MEMORY: &str = "cl_intel_unified_shared_memory";

/// Runs `call` while driver A fails this query, or the listing of this type of device.
fn while_failing<R>(query: impl ToString, call: impl FnOnce() -> R) -> R {
    set(&[("A_FAILING", &query.to_string())]);
    let result = call();
    set(&[("A_FAILING", "0")]);
    result
}

fn set_argument(scene: &Scene) -> cl_int {
    // SAFETY: the mock reads only the kernel.
    unsafe { clSetKernelArgMemPointerINTEL(scene.kernel, 0, null()) }
}

pub fn a_failed_list_of_extensions_gives_no_driver_another_s_kernel() {
    let [a, b] = two_platforms("", SHARED_MEMORY);
    assert_eq!(while_failing(CL_PLATFORM_EXTENSIONS, || set_argument(&a)), CL_INVALID_KERNEL);
    assert_eq!(set_argument(&a), CL_INVALID_OPERATION);
    b.gets(|| set_argument(&b));
}

pub fn a_failed_look_up_gives_no_platform_its_sibling_s_kernel() {
    set(&[("A_PLATFORMS", "2"), ("A_EXTENSIONS", SHARED_MEMORY)]);
    let scene = Scene::on("A0");
    set(&[("A_FAILING_ONCE", &CL_PLATFORM_VERSION.to_string())]);
    assert_eq!([set_argument(&scene), set_argument(&scene)], [CL_INVALID_KERNEL; 2]);
}

/// Checks that a supported function is refused only for as long as the query fails.
#[track_caller]
fn is_refused_only_while_failing(query: impl ToString) {
    let [a, _] = two_platforms(TERMINATE, "");
    assert_eq!(while_failing(query, || terminate(&a)), CL_INVALID_OPERATION);
    a.gets(|| terminate(&a));
}

pub fn a_failed_query_of_the_version_is_not_kept() {
    is_refused_only_while_failing(CL_PLATFORM_VERSION);
}

pub fn a_failed_query_of_the_suffix_is_not_kept() {
    set(&[("A_VERSION", "1.1"), ("A_SUFFIX", "KHR")]);
    is_refused_only_while_failing(CL_PLATFORM_ICD_SUFFIX_KHR);
}

pub fn a_failed_listing_of_custom_devices_is_not_kept() {
    set(&[("A_CUSTOM", "1")]);
    is_refused_only_while_failing(CL_DEVICE_TYPE_CUSTOM);
}

pub fn an_output_that_the_driver_may_not_have_written_is_not_registered() {
    let [a, b] = two_platforms(COMMANDS, MUTABLE_COMMANDS);
    let command = b.record(b.create(&[0]));
    while_failing(CL_DEVICE_TYPE_CUSTOM, || assert_eq!(a.record_over(a.create(&[0]), command), command));
    b.gets(|| ask(command));
}

pub fn a_command_is_registered_while_another_query_fails() {
    let [a, _] = two_platforms(MUTABLE_COMMANDS, MUTABLE_COMMANDS);
    let command = while_failing(CL_DEVICE_TYPE_CUSTOM, || a.record(a.create(&[0])));
    a.gets(|| ask(command));
}

pub fn one_failed_query_leaves_no_function_out_of_a_table() {
    let [a, _] = two_platforms(TERMINATE, "");
    let fail_once = || set(&[("A_FAILING_ONCE", &CL_PLATFORM_VERSION.to_string())]);
    fail_once();
    assert!(a.table().clTerminateContextKHR.is_some());
    #[cfg(feature = "dynamic")]
    {
        fail_once();
        // SAFETY: the platform is the library's.
        let table = unsafe { dynamic::library().unwrap().extensions(a.platform.as_raw()) };
        assert!(table.clTerminateContextKHR.is_some());
    }
}
