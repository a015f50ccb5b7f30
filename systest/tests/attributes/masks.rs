//! Which groups are masks.

use crate::{C, catalog_with};
use systest::catalog::{CURRENT, rows};

/// Whether C makes the type a `cl_bitfield`, or writes a member as one shifted bit.
fn is_mask_in_c(ty: &str, members: &[&str]) -> bool {
    let mut typedefs = std::iter::successors(Some(ty), |ty| C.typedefs.get(*ty).map(String::as_str));
    let is_bit = |body: &String| body.contains("1 << ") && !body.contains('-');
    typedefs.any(|ty| ty == "cl_bitfield")
        || members.iter().filter_map(|name| C.constants.get(*name)).any(is_bit)
}

fn differences(catalog: &str) -> Vec<&str> {
    let constants: Vec<_> = rows(catalog).filter(|row| row.kind == "const").collect();
    let groups = rows(catalog).filter(|row| row.kind == "group").filter(|group| {
        let members =
            constants.iter().filter(|it| it.groups.split(' ').next() == group.name.strip_prefix("meta::"));
        group.attribute("mask").is_some()
            != is_mask_in_c(group.ty, &members.map(|it| it.name).collect::<Vec<_>>())
    });
    groups.map(|group| group.name).collect()
}

/// The Khronos headers lack the vendors' groups, whose own code or headers treat them as bits. C writes the two for queues
/// as bits, but a queue takes only one of each.
const EXCEPTIONS: [&str; 7] = [
    "meta::device_matrix_multiply_capabilities_arm",
    "meta::exception_type_intel",
    "meta::mem_ext_flags_xilinx",
    "meta::queue_priority_khr",
    "meta::queue_throttle_khr",
    "meta::thread_trace_reg_mask_amd",
    "meta::thread_trace_token_mask_amd",
];

#[test]
fn they_are_c_s_bit_fields() {
    assert_eq!(differences(CURRENT), EXCEPTIONS);
}

#[test]
fn a_changed_flag_is_seen() {
    for (name, right, wrong) in
        [("meta::mem_flags", "\tmask", "\tenumeration"), ("meta::filter_mode", "enumeration", "mask")]
    {
        let catalog = catalog_with(name, right, wrong);
        assert_eq!(
            differences(&catalog).into_iter().filter(|it| !EXCEPTIONS.contains(it)).collect::<Vec<_>>(),
            [name]
        );
    }
}
