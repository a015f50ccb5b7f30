//! The manual's comparison with the peers. One tool lists all three crates, and one rule counts them.

use crate::corrections::is_in_c;
use crate::crates::adding_features;
use crate::rustdoc::{self, Item, Items, name};
use std::collections::BTreeSet;
use systest::program::Program;
use systest::{ROOT, WHOLE_API, catalog, peer};

/// How many numeric constants, functions, types and extensions.
fn counts(items: &Items) -> [usize; 4] {
    // Pointer types and struct tags would count a thing twice.
    let is_second_name = |name: &str| {
        name.starts_with('_') || name.starts_with("pfn_") || name.ends_with("_t") || name.ends_with("_fn")
    };
    let [mut constants, mut functions, mut types] = <[BTreeSet<&str>; 3]>::default();
    // These two modules hold this crate's own helpers.
    let in_opencl =
        items.iter().filter(|(path, _)| !path.starts_with("extensions::") && !path.starts_with("vector::"));
    for (name, item) in in_opencl.map(|(path, item)| (name(path), item)) {
        match item {
            // Every extension has a revision, even one that adds nothing else.
            Item::Number if !name.ends_with("_EXTENSION_VERSION") => constants.insert(name),
            Item::Function { abi: Some(_), .. } => functions.insert(name),
            Item::Alias | Item::Record { .. } if !is_second_name(name) => types.insert(name),
            _ => continue,
        };
    }
    [constants.len(), functions.len(), types.len(), extensions(&(&constants | &functions)).len()]
}

/// The extensions that these names come from. One that core OpenCL has too counts for none.
fn extensions(names: &BTreeSet<&str>) -> BTreeSet<&'static str> {
    let rows = catalog::rows(catalog::CURRENT).filter(|row| names.contains(row.name));
    rows.filter(|row| row.gate.starts_with("cl_"))
        .flat_map(|row| row.gate.split(' ').filter(|feature| feature.starts_with("cl_")))
        .collect()
}

fn ours(features: &str) -> Items {
    let folder = Program::new("counts", features, "").folder;
    rustdoc::items(&folder, &peer::package(&folder, "opencl-raw-sys"))
}

/// With its default features, and with every one that adds a name.
fn theirs(name: &str, version: &str) -> [Items; 2] {
    let package = peer::package(format!("{ROOT}/systest"), name);
    assert_eq!(package["version"], version);
    [Vec::new(), adding_features(&package)].map(|features| {
        let dependency =
            format!("peer = {{ package = '{name}', version = '={version}', features = {features:?} }}");
        rustdoc::items(&Program::with_dependencies("counts", "", &dependency, "").folder, &package)
    })
}

fn rows(label: &str, builds: &[Items; 2]) -> String {
    let row = |(features, items)| {
        format!("| {label}, {features} | {} |\n", counts(items).map(|count| count.to_string()).join(" | "))
    };
    ["default features", "whole API"].into_iter().zip(builds).map(row).collect()
}

fn names(items: &Items) -> BTreeSet<&str> {
    items.keys().map(|path| name(path)).collect()
}

#[test]
fn the_whole_api_has_each_name_that_a_peer_takes_from_c() {
    let ours = ["", WHOLE_API].map(ours);
    let mut table = rows("This crate", &ours);
    for (peer, version) in [("opencl-sys", "0.6.5"), ("cl-sys", "0.4.3")] {
        let theirs = theirs(peer, version);
        table += &rows(&format!("`{peer}` {version}"), &theirs);
        let mut from_c = names(&theirs[1]);
        from_c.retain(|name| is_in_c(name));
        assert!(from_c.len() > 600, "only {} of the names of {peer} are in the headers", from_c.len());
        let lacking = &from_c - &names(&ours[1]);
        assert!(lacking.is_empty(), "{peer} and the headers have {lacking:?}, and this crate does not");
    }
    println!(
        "| | Numeric constants | Functions | Types | Extensions |\n| --- | --- | --- | --- | --- |\n{table}"
    );
}
