//! What was released stays: no item is removed or changed, and no gate is narrowed.
//! scripts/regenerate moves `released.txt` forward only after this passes.

mod support;

use std::collections::HashMap;
use support::listing::{CURRENT, Row, rows};

const RELEASED: &str = include_str!("released.txt");
const BETA: &str = "CL_ENABLE_BETA_EXTENSIONS";

/// Whether every set of features that met the old gate meets the new one.
fn is_as_wide(new: &str, old: &str) -> bool {
    let is_version = |feature: &str| feature.starts_with("CL_VERSION_");
    old.split(" | ").filter(|clause| !clause.contains(BETA)).all(|old| {
        let gives = |had: &str, needed: &str| {
            had == needed || (is_version(had) && is_version(needed) && had > needed)
        };
        let is_met = |needed: &str| needed == "always" || old.split(" + ").any(|had| gives(had, needed));
        new.split(" | ").any(|clause| clause.split(" + ").all(is_met))
    })
}

/// A signature without its parameters' names, which no program depends on.
fn essence(row: &Row) -> String {
    if ["struct", "union"].contains(&row.kind) {
        return row.ty.to_owned();
    }
    row.ty.split_inclusive(['(', ',']).map(|part| part.split_once(": ").map_or(part, |(_, ty)| ty)).collect()
}

/// Khronos appends each new core function to this one struct, and its docs say so.
fn only_grew(new: &Row, old: &Row) -> bool {
    old.name == "cl_icd_dispatch" && new.ty.starts_with(&format!("{}, ", old.ty))
}

fn breaks(released: &str, current: &str) -> Vec<String> {
    let current: HashMap<_, Row> = rows(current).map(|row| ((row.name, row.kind), row)).collect();
    let fault = |old: &Row| match current.get(&(old.name, old.kind)) {
        None => Some("is gone"),
        Some(new) if old.kind == "feature" => {
            let is_kept = |feature| new.value.split(' ').any(|now| is_as_wide(feature, now));
            (!old.value.split_whitespace().all(is_kept)).then_some("turns on less")
        }
        Some(new) if essence(new) != essence(old) && !only_grew(new, old) => Some("has another type"),
        // Khronos revises extensions, and this constant says which revision the rest describes.
        Some(new) if new.value != old.value && !old.name.ends_with("_EXTENSION_VERSION") => {
            Some("has another value")
        }
        Some(new) => (!is_as_wide(new.gate, old.gate)).then_some("has a narrower gate"),
    };
    let is_promised = |row: &Row| !row.gate.split(" | ").all(|clause| clause.contains(BETA));
    rows(released)
        .filter(is_promised)
        .filter_map(|old| Some(format!("{} {}", old.name, fault(&old)?)))
        .collect()
}

#[test]
fn nothing_released_is_broken() {
    assert!(rows(RELEASED).count() > 4000);
    assert_eq!(breaks(RELEASED, CURRENT), [""; 0]);
}

#[test]
fn each_kind_of_break_is_seen_and_other_changes_are_not() {
    let after = |from: &str, to: &str| {
        assert!(CURRENT.contains(from), "{from}");
        breaks(CURRENT, &CURRENT.replacen(from, to, 1))
    };
    assert_eq!(after("\nCL_DEVICE_NAME\t", "\nCL_DEVICE_TITLE\t"), ["CL_DEVICE_NAME is gone"]);
    assert_eq!(after("cl_device_info\t4139", "cl_device_info\t4140"), ["CL_DEVICE_NAME has another value"]);
    assert_eq!(after("cl_device_info\t4139", "cl_int\t4139"), ["CL_DEVICE_NAME has another type"]);
    assert_eq!(after("origin: usize", "start: usize"), ["cl_buffer_region has another type"]);
    assert_eq!(
        after("clCreatePipe\tfn\tCL_VERSION_2_0", "clCreatePipe\tfn\tCL_VERSION_2_1"),
        ["clCreatePipe has a narrower gate"]
    );
    assert_eq!(
        after("CL_VERSION_2_0 | cl_khr_depth_images", "CL_VERSION_2_0"),
        ["CL_DEPTH has a narrower gate"]
    );
    assert_eq!(after(" cl_khr_fp16 ", " "), ["khr turns on less"]);
    assert_eq!(after("size: usize\t", "size: usize, more: usize\t"), ["cl_buffer_region has another type"]);
    let dispatch = rows(CURRENT).find(|row| row.name == "cl_icd_dispatch").unwrap().ty;
    assert_eq!(after(dispatch, &format!("clNew: usize, {dispatch}")), ["cl_icd_dispatch has another type"]);

    assert_eq!(after(dispatch, &format!("{dispatch}, clNew: usize")), [""; 0]);
    assert_eq!(after("clCreatePipe\tfn\tCL_VERSION_2_0", "clCreatePipe\tfn\tCL_VERSION_1_2"), [""; 0]);
    assert_eq!(after("clFinish\tfn\talways\t(command_queue:", "clFinish\tfn\talways\t(queue:"), [""; 0]);
    assert_eq!(
        after("full\tfeature\talways\t\tCL_VERSION_3_1", "full\tfeature\talways\t\tCL_VERSION_3_2"),
        [""; 0]
    );
    assert_eq!(after("\nclRemapCommandBufferKHR\t", "\nclRenamedKHR\t"), [""; 0]);
}
