//! The type of each query's value. systest/tests/drivers also compares the sizes that real drivers return.

use crate::{catalog_with, hpp};
use std::collections::BTreeSet;
use systest::catalog::{CURRENT, rows};

/// Where `opencl.hpp` departs from the specification, which the crate follows.
const DEPARTURES: [&str; 3] = [
    "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_scheduling_controls_capabilities_arm, not cl_bitfield",
    "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: list of cl_int, not list of cl_uint",
    "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: list of usize, not 3 of usize",
];

/// A C++ type, as the catalog spells it.
fn spelt(cpp: &str) -> String {
    let cpp = cpp.trim_start_matches("cl::").trim_start_matches("detail::");
    match cpp {
        "string" => "text",
        "vector<unsigned char>" => "bytes",
        "vector<cl::vector<unsigned char>>" => "binaries of CL_PROGRAM_BINARY_SIZES",
        "size_t_array" => "3 of usize",
        "uuid_array" => "16 of cl_uchar",
        "luid_array" => "8 of cl_uchar",
        "size_type" => "usize",
        "void*" => "*mut c_void",
        "Buffer" | "Memory" => "cl_mem",
        "CommandQueue" | "DeviceCommandQueue" => "cl_command_queue",
        "Context" => "cl_context",
        "Device" => "cl_device_id",
        "Program" => "cl_program",
        _ => match cpp.strip_prefix("vector<").and_then(|rest| rest.strip_suffix('>')) {
            Some(element) => return format!("list of {}", spelt(element)),
            None => cpp,
        },
    }
    .to_owned()
}

/// How many queries were checked, and each that differs.
fn verdict(catalog: &str) -> (usize, Vec<String>) {
    // Queries are matched by number, and Xilinx reuses one of Khronos's.
    let queries: Vec<_> =
        rows(catalog).filter(|row| row.attribute("query").is_some() && row.providers != "xilinx").collect();
    let (mut checked, mut differences) = (BTreeSet::new(), BTreeSet::new());
    for (ty, value, cpp) in hpp::queries() {
        let is_it = |group: &str| ty.strip_prefix("cl_") == Some(group);
        for query in
            queries.iter().filter(|it| it.value == value.to_string() && it.groups.split(' ').any(is_it))
        {
            // A promoted query and its KHR twin share a value, and their types a definition.
            let (ours, theirs) = (query.attribute("returns as").unwrap_or("unknown"), spelt(cpp));
            if ours.trim_end_matches("_khr") != theirs.trim_end_matches("_khr") {
                differences.insert(format!("{}: {ours}, not {theirs}", query.name));
            }
            checked.insert(query.name);
        }
    }
    (checked.len(), differences.into_iter().collect())
}

#[test]
fn they_are_those_of_opencl_hpp() {
    let (checked, differences) = verdict(CURRENT);
    println!("{checked} queries checked by opencl.hpp");
    assert!(checked > 240, "only {checked}");
    assert_eq!(differences, DEPARTURES);
}

#[test]
fn a_changed_one_is_seen() {
    for (name, right, wrong) in [
        ("CL_DEVICE_MAX_COMPUTE_UNITS", "as=cl_uint", "as=usize"),
        ("CL_DEVICE_AVAILABLE", "as=cl_bool", "as=cl_uint"),
        ("CL_QUEUE_CONTEXT", "as=cl_context", "as=cl_device_id"),
        ("CL_PROGRAM_IL", "as=bytes", "as=text"),
    ] {
        let mut differences = verdict(&catalog_with(name, right, wrong)).1;
        differences.retain(|difference| !DEPARTURES.contains(&difference.as_str()));
        assert!(differences.len() == 1 && differences[0].starts_with(name), "{differences:?}");
    }
}
