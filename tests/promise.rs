//! What was released stays: no name is removed, and no type, value or gate is changed.
//! This is the part that needs only the listing. scripts/promise adds every signature.

#[path = "../tools/promise/src/corrections.rs"]
mod corrections;
#[path = "../tools/promise/src/facts.rs"]
mod facts;
mod support;

use corrections::{Corrections, REMEDY};
use facts::Comparison;
use support::listing::{self, CURRENT, rows};
use support::program::Program;

const RELEASED: &str = include_str!("released.txt");
const CORRECTED: &str = include_str!("corrected.txt");
const NONE: [&str; 0] = [];

fn breaks(released: &str, current: &str) -> Vec<String> {
    let breaks = Comparison::new(released, current).breaks();
    breaks.iter().map(|broken| format!("{} {}", broken.name, broken.fault)).collect()
}

/// A listing from rows whose columns are parted by `;`.
fn listing(rows: &[&str]) -> String {
    rows.iter().map(|row| row.replace(';', "\t") + "\n").collect()
}

#[test]
fn nothing_released_is_broken() {
    let released = facts::corrected(RELEASED, &Corrections::read(CORRECTED).unwrap());
    assert!(rows(&released).count() > 4000);
    let breaks: String =
        Comparison::new(&released, CURRENT).breaks().iter().map(|it| it.to_string()).collect();
    assert!(breaks.is_empty(), "\n{breaks}{REMEDY}");
}

/// Rustdoc's JSON leaves out a trait that is implemented for an alias.
#[test]
fn released_vectors_are_plain_data() {
    let vectors = rows(RELEASED).filter(|row| row.kind == "vector");
    let checks: String = vectors.map(|row| format!("is_pod::<opencl_sys::{}>();", row.name)).collect();
    assert!(checks.contains("cl_float4"));
    let main = format!("fn is_pod<T: bytemuck::Pod>() {{}}\nfn main() {{ {checks} }}");
    Program::with_dependencies("promised-vectors", "bytemuck", "bytemuck = '1'", &main).build();
}

#[test]
fn each_correction_is_of_a_released_line() {
    let mut known: Vec<String> = rows(RELEASED).map(|row| facts::line(&row)).collect();
    known.extend(include_str!("released_signatures.txt").lines().map(String::from));
    for (wrong, right) in Corrections::read(CORRECTED).unwrap().0 {
        assert!(known.contains(&wrong.into()), "tests/corrected.txt: `{wrong}` was never released");
        known.push(right.into());
    }
}

#[test]
fn a_correction_allows_its_own_value_and_no_other() {
    let with = |value: u32| listing(&[&format!("A;const;always;cl_uint;{value};more;columns")]);
    let printed = Comparison::new(&with(1), &with(2)).breaks()[0].to_string();
    let lines = printed.strip_prefix("A has another value:\n").unwrap();
    let corrected = facts::corrected(&with(1), &Corrections::read(&format!("# Source.\n{lines}")).unwrap());
    assert_eq!(breaks(&corrected, &with(2)), NONE);
    assert_eq!(breaks(&corrected, &with(1)), ["A has another value"]);
    assert_eq!(breaks(&corrected, &with(3)), ["A has another value"]);
    for bad in [lines, &format!("# Source.\n\n{lines}"), "# No successor.\n- A", "# Source.\n+ A"] {
        assert!(Corrections::read(bad).is_err(), "{bad}");
    }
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
    let finish = "clFinish\tfn\talways\t(command_queue: cl_command_queue";
    assert_eq!(after(finish, &finish.replace("cl_command_queue", "cl_int")), ["clFinish has another type"]);
    assert_eq!(after("origin: usize", "start: usize"), ["cl_buffer_region has another type"]);
    assert_eq!(after("size: usize\t", "size: usize, more: usize\t"), ["cl_buffer_region has another type"]);
    let pipe = "clCreatePipe\tfn\tCL_VERSION_2_0";
    assert_eq!(after(pipe, &pipe.replace("2_0", "2_1")), ["clCreatePipe needs other features"]);
    assert_eq!(
        after("CL_VERSION_2_0 | cl_khr_depth_images", "CL_VERSION_2_0"),
        ["CL_DEPTH needs other features"]
    );
    assert!(after(" cl_khr_fp16 ", " ").contains(&"CL_DEVICE_HALF_FP_CONFIG needs other features".into()));
    let dispatch = rows(CURRENT).find(|row| row.name == "cl_icd_dispatch").unwrap().ty;
    let dispatch = &format!("cl_icd_dispatch\tstruct\talways\t{dispatch}");
    let prepended = dispatch.replace("always\t", "always\tclNew: usize, ");
    assert_eq!(after(dispatch, &prepended), ["cl_icd_dispatch has another type"]);

    assert_eq!(after(dispatch, &format!("{dispatch}, clNew: usize")), NONE);
    assert_eq!(after(pipe, &pipe.replace("2_0", "1_2")), NONE);
    assert_eq!(after(finish, &finish.replace("(command_queue", "(queue")), NONE);
    assert_eq!(after("\nclRemapCommandBufferKHR\t", "\nclRenamedKHR\t"), NONE);
}

#[test]
fn gates_are_compared_through_what_features_turn_on() {
    let released =
        listing(&["A;const;old", "B;const;author", "old;feature;always", "author;feature;always;;old"]);
    let with = |old: &str, author: &str| {
        let features = [format!("old;feature;always;;{old}"), format!("author;feature;always;;{author}")];
        breaks(&released, &listing(&["A;const;new", "B;const;hint", &features[0], &features[1]]))
    };
    assert_eq!(with("new", "new hint"), NONE);
    assert_eq!(with("new", "old hint"), NONE);
    assert_eq!(with("", "new hint"), ["A needs other features"]);
    assert_eq!(with("new", "hint"), ["A needs other features"]);
    assert_eq!(with("new", "new"), ["B needs other features"]);
}

#[test]
fn a_name_keeps_only_the_gates_that_it_lost() {
    let features = listing(&["a;feature;always", "b;feature;always", "all;feature;always;;a b"]);
    let released =
        features.clone() + &listing(&["X;fn;a + V | b", "Y;fn;a + V", "Z;fn;a", "m::Y;scoped;a + V"]);
    let current = features + &listing(&["X;fn;b", "Y;fn;b + V", "Z;fn;a | b", "m::Y;scoped;b + V"]);
    assert_eq!(Comparison::new(&released, &current).gates_to_keep(), "a + V: X Y\n");
}
