//! The catalog against a clone of KhronosGroup/OpenCL-Docs. scripts/check-specification runs this.
//!
//! It shares no code with the generator, and reads none of its tables.

mod error_codes;
mod registry;
mod value_types;
mod verdict;

use std::path::PathBuf;
use systest::catalog::CURRENT;
use systest::{assert_mentions, read};
use verdict::Verdict;

const API_CHAPTERS: [&str; 2] = ["api/opencl_platform_layer.asciidoc", "api/opencl_runtime_layer.asciidoc"];

fn clone() -> PathBuf {
    std::env::var_os("OPENCL_DOCS_DIR").expect("run this through scripts/check-specification").into()
}

fn document(path: &str) -> String {
    read(clone().join(path))
}

/// Changes one attribute of one row at a time, and checks that the comparison names that row and no other.
#[track_caller]
fn assert_sees(compare: fn(&str) -> Verdict, faults: &[(&str, &str, &str)]) {
    let before = compare(CURRENT).differences;
    for (name, right, wrong) in faults {
        let line = CURRENT.lines().find(|line| line.starts_with(&format!("{name}\t"))).unwrap();
        assert_mentions(line, &[right]);
        let verdict = compare(&CURRENT.replace(line, &line.replace(right, wrong)));
        let mut changed = verdict.differences.symmetric_difference(&before).peekable();
        assert!(changed.peek().is_some() && verdict.check().is_err(), "`{wrong}` for {name} passed");
        assert!(changed.all(|difference| difference.name.starts_with(name)), "`{wrong}` for {name}");
    }
}

#[test]
fn each_name_is_in_the_registry_s_extensions() {
    registry::extensions(CURRENT).assert_expected(2500);
}

#[test]
fn each_constant_is_in_the_registry_s_groups() {
    registry::groups(CURRENT).assert_expected(1000);
}

#[test]
fn each_function_has_the_specification_s_error_codes() {
    error_codes::compare(CURRENT).assert_expected(175);
}

#[test]
fn each_query_and_key_has_the_specification_s_type() {
    value_types::compare(CURRENT).assert_expected(380);
}

#[test]
fn a_name_in_the_wrong_extension_is_seen() {
    assert_sees(
        registry::extensions,
        &[
            ("CL_QUEUE_PRIORITY_KHR", "cl_khr_priority_hints", "cl_khr_throttle_hints"),
            ("CL_DEVICE_HALF_FP_CONFIG", "cl_khr_fp16", "always"),
            ("CL_DEVICE_NAME", "always", "cl_khr_icd"),
            ("CL_KHR_SPIR_EXTENSION_NAME", "\tcl_khr_spir", "\tcl_khr_icd"),
            ("clTerminateContextKHR", "cl_khr_terminate_context", "cl_khr_icd"),
            ("clTerminateContextKHR_fn", "cl_khr_terminate_context", "cl_khr_icd"),
        ],
    );
}

#[test]
fn a_wrong_group_is_seen() {
    assert_sees(
        registry::groups,
        &[
            ("CL_DEVICE_NAME", "\tdevice_info", "\tplatform_info"),
            ("CL_MEM_READ_ONLY", " svm_mem_flags", ""),
            ("CL_MAP_READ", "\tmap_flags", "\tmap_flags mem_flags"),
        ],
    );
}

#[test]
fn a_wrong_error_code_is_seen() {
    assert_sees(
        error_codes::compare,
        &[
            ("clFinish", "CL_INVALID_COMMAND_QUEUE", "CL_INVALID_CONTEXT"),
            ("clFlush", " CL_OUT_OF_RESOURCES", ""),
            // The specification gives this function the errors of another, and replaces this one.
            ("clCommandCopyBufferKHR", "errors=", "errors=CL_INVALID_EVENT_WAIT_LIST "),
        ],
    );
}

#[test]
fn a_wrong_type_is_seen() {
    assert_sees(
        value_types::compare,
        &[
            ("CL_DEVICE_MAX_COMPUTE_UNITS", "returns=cl_uint", "returns=size_t"),
            ("CL_CONTEXT_DEVICES", "returns=cl_device_id[]", "returns=cl_device_id"),
            ("CL_DEVICE_NUM_SLICES_INTEL", "returns=cl_uint", "returns=cl_ulong"),
            ("CL_QUEUE_PRIORITY_KHR", "takes=cl_queue_priority_khr", "takes=cl_bool"),
        ],
    );
}
