//! The API check: nothing that was released is removed or changed, unless CHANGELOG.md lists it as a break.

mod catalogs;
mod signatures;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::{ROOT, read, scratch, succeed};

/// Each package's name and folder, and sets of features that together show every item, linked and loaded. The short
/// sets show an item that moved to another feature.
const PACKAGES: [(&str, &str, &[&str]); 5] = [
    (
        RAW,
        "",
        &[
            "full,CL_ENABLE_BETA_EXTENSIONS,retired,query,link,dynamic,meta,bytemuck",
            "query",
            "dynamic",
            "meta,error",
        ],
    ),
    ("opencl-call", "call", &["full,CL_ENABLE_BETA_EXTENSIONS,dynamic", ""]),
    ("cl-sys", "compat/cl-sys", &[""]),
    ("opencl-sys", "compat/opencl-sys", &["static,CL_HAS_ANON_UNION"]),
    ("opencl-sys", "compat/.older/opencl-sys-0.2", &[""]),
];
const RAW: &str = "opencl-raw-sys";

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

/// The items of a package that the changelog's newest section lists under "Breaking changes", in a row
/// `| package | items | change | to upgrade |` that has a step to upgrade.
fn announced<'a>(package: &str, changelog: &'a str) -> Vec<&'a str> {
    let newest = changelog.split("\n## ").nth(1).expect("CHANGELOG.md has no section");
    let table =
        newest.split("\n### ").find(|part| part.starts_with("Breaking changes\n")).unwrap_or_default();
    let items = |row: &'a str| match Vec::from_iter(row.split('|').map(str::trim))[..] {
        ["", name, items, _, step, ""] if name.trim_matches('`') == package && !step.is_empty() => items,
        _ => "",
    };
    table.lines().flat_map(|row| items(row).split('`').skip(1).step_by(2)).collect()
}

/// An item is announced by its path or the end of it.
fn unannounced(package: &str, breaks: Vec<Break>, changelog: &str) -> BTreeSet<Break> {
    let names = announced(package, changelog);
    let is_named =
        |path: &str| names.iter().any(|name| path == *name || path.ends_with(&format!("::{name}")));
    breaks.into_iter().filter(|it| !is_named(&it.path)).collect()
}

#[test]
fn every_removed_or_changed_item_is_in_the_changelog() {
    let mut missing = Vec::new();
    for (package, folder, feature_sets) in PACKAGES {
        let (old, new) = (released().join(folder), Path::new(ROOT).join(folder));
        let mut breaks = catalogs::features(&old, &new);
        breaks.extend(feature_sets.iter().flat_map(|features| signatures::breaks(&old, &new, features)));
        if package == RAW {
            breaks.extend(catalogs::values_and_gates(&old, &new));
        }
        missing
            .extend(unannounced(package, breaks, &read("CHANGELOG.md")).into_iter().map(|it| (package, it)));
    }
    assert!(
        missing.is_empty(),
        "restore these, or list them in CHANGELOG.md under \"Breaking changes\": {missing:#?}"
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
        ("Cargo.toml", "\nbindgen = [", "\ngenerate = ["),
        ("call/src/owned.rs", "pub fn try_clone(", "fn try_clone("),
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
    // Only `Error::class` is announced. The others are in passing, of another package, with no step, or too old.
    let changelog = "# Changelog\n\n## Next\n\n### New\n| `opencl-raw-sys` | `clFinish` | Quicker | Nothing |\n\n\
        ### Breaking changes\n`clFinish` is as it was.\n\
        | `opencl-raw-sys` | `Error::class` | It is gone, unlike `clFinish`. | Use `CL_DEVICE_NAME`. |\n\
        | `opencl-call` | `clSVMFree` | It is gone. | Do without. |\n\
        | `opencl-raw-sys` | `bindgen` | It is gone. | |\n\n\
        ## Earlier\n\n### Breaking changes\n| `opencl-raw-sys` | `clFinish` | It changed. | Cast. |\n";
    let paths = |breaks: BTreeSet<Break>| BTreeSet::from_iter(breaks.into_iter().map(|it| it.path));
    let missing = unannounced(RAW, breaks.into_iter().flatten().collect(), changelog);
    assert_eq!(Vec::from_iter(paths(missing)), ["CL_DEVICE_NAME", "bindgen", "clFinish", "clSVMFree"]);
    let missing =
        unannounced("opencl-call", signatures::breaks(&old.join("call"), &new.join("call"), ""), changelog);
    assert_eq!(Vec::from_iter(paths(missing)), ["Owned::try_clone"]);
}
