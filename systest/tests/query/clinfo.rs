//! Checks the typed results against `clinfo --raw`.

use opencl_sys::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
use opencl_sys::meta::{self, Shape, Value};
use std::collections::HashMap;
use std::process::Command;
use systest::succeed;

/// The numbers in a value, which either program may have spelt in hexadecimal or by name.
fn numbers(value: &str) -> Vec<i128> {
    let number = |word: &str| match (word, meta::lookup(word).and_then(meta::Item::value)) {
        (_, Some(Value::Integer(number))) => Some(number),
        ("true" | "false", _) => Some((word == "true").into()),
        _ => word.strip_prefix("0x").map_or(word.parse(), |hex| i128::from_str_radix(hex, 16)).ok(),
    };
    value.split([' ', '|', ',', '[', ']']).filter_map(number).collect()
}

pub fn assert_agrees(results: &str) {
    let ours: HashMap<&str, &str> = results.lines().filter_map(|line| line.split_once(' ')).collect();
    let mut compared = 0;
    let mut different = Vec::new();
    for line in succeed(Command::new("clinfo").arg("--raw").env("POCL_MEMORY_LIMIT", "1")).lines() {
        let Some((_, property)) = line.split_once("/0]") else { continue };
        let (name, theirs) = property.trim().split_once(' ').unwrap_or((property.trim(), ""));
        // clinfo builds a kernel of its own to ask this.
        if name.starts_with("CL_KERNEL_") {
            continue;
        }
        let is_refused = theirs.contains(": error -") && !ours.contains_key(name);
        let is_undefined = name == "CL_DEVICE_LUID_KHR" && ours["CL_DEVICE_LUID_VALID_KHR"] == "false";
        if is_refused || is_undefined {
            continue;
        }
        let ty =
            meta::lookup(name).and_then(meta::Item::returns).unwrap_or_else(|| panic!("{name} has no type"));
        let ours = ours.get(name).unwrap_or_else(|| panic!("{name} has no result, and clinfo has {theirs}"));
        let mask = |value| numbers(value).into_iter().fold(0, |mask, bit| mask | bit);
        let agrees = match ty.shape() {
            _ if matches!(ty.name(), "char[]" | "cl_name_version[]") => ours.trim() == theirs.trim(),
            _ if ty.name().starts_with("cl_uchar[") => {
                numbers(ours).iter().map(|byte| format!("{byte:02x}")).collect::<String>()
                    == theirs.replace(['-', ' '], "")
            }
            _ if name == "CL_DEVICE_PCI_BUS_INFO_KHR" => {
                let parts =
                    theirs.split([' ', ':', '.']).filter_map(|hex| i128::from_str_radix(hex, 16).ok());
                parts.eq(numbers(ours))
            }
            // clinfo shows this bit for single precision alone.
            _ if matches!(name, "CL_DEVICE_DOUBLE_FP_CONFIG" | "CL_DEVICE_HALF_FP_CONFIG") => {
                mask(ours) & !i128::from(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) == mask(theirs)
            }
            Shape::Group(group) if group.is_mask() => mask(ours) == mask(theirs),
            _ => numbers(ours) == numbers(theirs),
        };
        different.extend((!agrees).then(|| format!("{name}: {ours}, and clinfo has {}", theirs.trim())));
        compared += 1;
    }
    assert!(different.is_empty(), "{different:#?}");
    assert!(compared > 60, "{compared}");
    println!("# {compared} of the device's results are clinfo's");
}
