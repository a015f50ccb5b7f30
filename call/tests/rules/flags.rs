//! The types of the masks.

use crate::user_code;
use opencl_call::{DeviceType, MapFlags, MemFlags};

#[test]
fn unknown_bits_are_kept() {
    let unknown = MemFlags::from_bits_retain(1 << 62);
    let flags = unknown | MemFlags::READ_ONLY;
    assert_eq!(MemFlags::from_bits_truncate(flags.bits()), flags);
    assert_eq!(flags & !MemFlags::READ_ONLY, unknown);
    assert_eq!(flags - MemFlags::READ_ONLY, unknown);
    assert_eq!(format!("{flags:?}"), "MemFlags(READ_ONLY | 0x4000000000000000)");
}

#[test]
fn debug_shows_the_names() {
    assert_eq!(format!("{:?}", MapFlags::READ | MapFlags::WRITE), "MapFlags(READ | WRITE)");
    assert_eq!(format!("{:?} {:#x}", MapFlags::empty(), MapFlags::WRITE), "MapFlags(0x0) 0x2");
    assert_eq!(format!("{:?}", DeviceType::ALL), "DeviceType(ALL)");
    assert_eq!(format!("{:?}", DeviceType::GPU), "DeviceType(GPU)");
}

/// Other tests check those constants against a C compiler.
#[test]
fn each_flag_has_the_value_of_the_constant_that_it_is_named_after() {
    let generated = systest::read("call/src/generated/flags.rs");
    let mut assertions = Vec::new();
    for definition in generated.split("    impl ").skip(1) {
        let (name, rest) = definition.split_once(": cl_").unwrap();
        let scope = format!("meta::{}::", rest.split_once(' ').unwrap().0);
        let members =
            rest.lines().filter_map(|line| Some(line.trim().strip_prefix("const ")?.split_once(' ')?.0));
        for member in members.filter(|&member| member != "_") {
            assertions
                .push(format!("const _: () = assert!(cl::{name}::{member}.bits() == api::{scope}{member});"));
        }
    }
    assert!(assertions.len() > 60);
    let code =
        format!("#![allow(deprecated)]\nuse opencl_call::{{self as cl, api}};\n{}", assertions.join("\n"));
    user_code::check("flags", &code).unwrap_or_else(|errors| panic!("{errors}"));
}
