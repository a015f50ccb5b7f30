//! The API check: nothing that was released is removed or changed, unless CHANGELOG.md names it.

mod catalogs;
mod signatures;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::{ROOT, read, scratch, succeed};

/// Together these show every item, linked and loaded. The short ones show an item that moved to another feature.
const FEATURE_SETS: [&str; 4] = [
    "full,CL_ENABLE_BETA_EXTENSIONS,retired,query,link,dynamic,meta,bytemuck",
    "query",
    "dynamic",
    "meta,error",
];
/// Each package of compat/, and the features that show all of its items.
const COMPAT: [(&str, &str); 3] = [
    ("compat/cl-sys", ""),
    ("compat/opencl-sys", "static,CL_HAS_ANON_UNION"),
    ("compat/.older/opencl-sys-0.2", ""),
];

/// A released item that is gone, or is not as it was.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Break {
    /// Its path from the crate root, or a feature's name.
    path: String,
    was: String,
}

fn released() -> PathBuf {
    std::env::var_os("RELEASED").expect("run this through scripts/test").into()
}

/// The breaks that the newest section of the changelog does not name in backticks, by their path or the end of it.
fn unannounced(breaks: Vec<Break>, changelog: &str) -> BTreeSet<Break> {
    let newest = changelog.split("\n## ").nth(1).expect("CHANGELOG.md has no section");
    let named: Vec<&str> = newest.split('`').skip(1).step_by(2).collect();
    let is_named =
        |path: &str| named.iter().any(|name| path == *name || path.ends_with(&format!("::{name}")));
    breaks.into_iter().filter(|it| !is_named(&it.path)).collect()
}

#[test]
fn every_removed_or_changed_item_is_in_the_changelog() {
    let (old, new) = (released(), Path::new(ROOT));
    let mut breaks = catalogs::values_and_gates(&old, new);
    for (package, features) in FEATURE_SETS.map(|features| ("", features)).into_iter().chain(COMPAT) {
        breaks.extend(signatures::breaks(&old.join(package), &new.join(package), features));
    }
    for package in COMPAT.map(|(package, _)| package).into_iter().chain([""]) {
        breaks.extend(catalogs::features(&old.join(package), &new.join(package)));
    }
    println!("Removed or changed: {:?}", BTreeSet::from_iter(breaks.iter().map(|it| &it.path)));
    let missing = unannounced(breaks, &read("CHANGELOG.md"));
    assert!(
        missing.is_empty(),
        "restore these, or name them in CHANGELOG.md with the step to upgrade: {missing:#?}"
    );
}

#[test]
fn a_changed_parameter_value_gate_or_feature_fails_until_it_is_named() {
    let (old, new) = (released(), scratch("stability/edited"));
    succeed(Command::new("cp").arg("-rT").args([&old, &new]));
    for (file, from, to) in [
        (
            "src/generated/link.rs",
            "fn clFinish(command_queue: cl_command_queue",
            "fn clFinish(command_queue: cl_int",
        ),
        ("src/generated/api.txt", "cl_device_info\t4139\t", "cl_device_info\t4140\t"),
        ("src/generated/api.txt", "\nclSVMFree\tfn\tCL_VERSION_2_0", "\nclSVMFree\tfn\tCL_VERSION_2_1"),
        ("src/error.rs", "pub const fn class(", "const fn class("),
        ("Cargo.toml", "\nbytemuck = [", "\npod = ["),
    ] {
        let text = read(new.join(file));
        assert!(text.contains(from), "{file} has no `{from}`. Give this test another edit.");
        fs::write(new.join(file), text.replace(from, to)).unwrap();
    }
    let breaks = [
        catalogs::values_and_gates(&old, &new),
        catalogs::features(&old, &new),
        signatures::breaks(&old, &new, "link,error"),
    ];
    let changelog = "# Changelog\n\n## Next\n`Error::class` is gone.\n\n## Earlier\n`clFinish` changed.";
    let missing = unannounced(breaks.into_iter().flatten().collect(), changelog);
    let paths = BTreeSet::from_iter(missing.iter().map(|it| it.path.as_str()));
    assert_eq!(paths, ["CL_DEVICE_NAME", "bytemuck", "clFinish", "clSVMFree"].into());
}
