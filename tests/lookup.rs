//! The `lookup` example, as its user runs it.

mod support;

use support::program::Program;
use support::{assert_mentions, attempt};

#[test]
fn it_explains_names_and_numbers_and_says_what_it_cannot_read() {
    let lookup = Program::example("lookup", "meta", "lookup.rs").build();
    let ask = |words: &str| attempt(lookup.command().args(words.split_terminator(' ')));
    for spelling in [
        "CL_DEVICE_NAME",
        "cl_device_name",
        "Device_Name",
        "0x102B",
        "0X102b",
        "4139",
        "device_info 0x102B",
        "device_info name",
    ] {
        assert_mentions(
            &ask(spelling).unwrap(),
            &["CL_DEVICE_NAME = 0x102B", "device_info", "OpenCL 1.0", "char[]"],
        );
    }
    let answers = [
        ("-1001", "CL_PLATFORM_NOT_FOUND_KHR = -1001"),
        ("-0x1E", "CL_INVALID_VALUE = -30"),
        ("4294967266", "CL_INVALID_VALUE = -30"),
        ("device_type 6", "CPU|GPU"),
        ("CL_DEVICE_TYPE 0x102", "CPU|0x100"),
        ("srgba", "CL_sRGBA"),
        ("1rgb_apple", "CL_1RGB_APPLE"),
        ("clsvmalloc", "OpenCL 2.0"),
        ("map_flags", "CL_MAP_WRITE = 0x2"),
        ("cl_khr_fp16", "CL_DEVICE_HALF_FP_CONFIG"),
        ("status_code 0xFFFFFFE2", "CL_INVALID_VALUE = -30"),
        ("clSVMAlloc_fn", "a pointer to the function clSVMAlloc\n  available  OpenCL 2.0"),
        ("--help", "Give a name"),
        ("kernel_wave_size_qcom", "returns    unknown"),
    ];
    for (question, answer) in answers {
        assert_mentions(&ask(question).unwrap(), &[answer]);
    }
    assert!(ask("-2").unwrap().starts_with("CL_DEVICE_NOT_AVAILABLE"));
    let complaints = [
        ("CL_DEVCE_NAME", "\"CL_DEVCE_NAME\" is not an OpenCL name. Did you mean CL_DEVICE_NAME"),
        ("devic_type 6", "\"devic_type\" is not a group. Did you mean device_type"),
        ("device_type gpv", "Did you mean GPU"),
        ("0xZZ", "\"0xZZ\" is not a 64-bit number"),
        ("99999999999999999999", "\"99999999999999999999\" is not a 64-bit number"),
        ("77777", "No constant has the value \"77777\""),
        ("device_info 5", "No member of device_info has the value \"5\""),
        ("é", "\"é\""),
        ("a b c", "\"a b c\""),
        ("", "Give a name"),
    ];
    for (question, complaint) in complaints {
        assert_mentions(&ask(question).unwrap_err(), &[complaint]);
    }
}
