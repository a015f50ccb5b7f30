//! Which functions the package has, under which gates and names.

use crate::user_code;
use std::collections::{BTreeMap, BTreeSet};
use systest::catalog::{CURRENT, rows};
use systest::read;

/// The functions that no application calls: a loader's entry points in layers and drivers, and ready-made callbacks.
const NOT_FOR_APPLICATIONS: [&str; 4] = ["clInitLayer", "clDeinitLayer", "clIcd", "clLogMessagesTo"];

struct Definition {
    c_name: String,
    name: String,
    /// The features that its `cfg` names.
    features: BTreeSet<String>,
}

fn definitions() -> Vec<Definition> {
    let source = ["generated/core.rs", "generated/extensions.rs", "irregular.rs", "native_kernel.rs"]
        .map(|it| read(format!("call/src/{it}")));
    let (mut definitions, mut features, mut alias) = (Vec::new(), BTreeSet::new(), None);
    for line in source.concat().lines() {
        let mut quoted = line.split('"').skip(1).step_by(2).map(str::to_owned);
        if line.starts_with("#[cfg(") {
            features = quoted.collect();
        } else if line.starts_with("#[doc(alias") {
            alias = quoted.next();
        } else if let Some(rest) = line.strip_prefix("pub unsafe fn ") {
            let name = rest.split(['(', '<']).next().unwrap().to_owned();
            let c_name = alias.take().unwrap_or_else(|| panic!("`{name}` has no doc alias"));
            definitions.push(Definition { c_name, name, features: std::mem::take(&mut features) });
        }
    }
    definitions
}

#[test]
fn every_function_is_there_unless_query_or_owned_serves_it() {
    let present: BTreeSet<String> = definitions().into_iter().map(|it| it.c_name).collect();
    let (queries, handles) = (read("src/generated/query.rs"), read("src/generated/api/types.rs"));
    for name in rows(CURRENT).filter(|row| row.kind == "fn").map(|row| row.name) {
        let is_served =
            queries.contains(&format!("api::{name}(")) || handles.contains(&format!("{name}(self)"));
        let is_left_out = is_served || NOT_FOR_APPLICATIONS.iter().any(|start| name.starts_with(start));
        assert_ne!(present.contains(name), is_left_out, "{name}");
    }
    assert!(present.len() > 200);
}

#[test]
fn each_function_has_the_gate_and_the_words_of_its_c_function() {
    let gates: BTreeMap<&str, &str> = rows(CURRENT).map(|row| (row.name, row.gate)).collect();
    for Definition { c_name, name, features } in definitions() {
        let gate = gates[&*c_name].split([' ', '+', '|']).filter(|word| !["", "always"].contains(word));
        assert_eq!(features, gate.map(str::to_owned).collect(), "{name}");
        let stem = name.trim_end_matches("_nonblocking").trim_end_matches("_with_callback");
        assert_eq!(stem.replace('_', ""), c_name.trim_start_matches("cl").to_lowercase().replace('_', ""));
    }
}

#[test]
fn no_name_clashes_when_the_package_and_api_are_both_imported_whole() {
    let api = rows(CURRENT)
        .filter(|row| !["feature", "group", "scoped"].contains(&row.kind) && row.gate != "retired");
    let names = api.map(|row| row.name.to_owned()).chain(definitions().into_iter().map(|it| it.name));
    let others = "Address Contents Error EventRequest FillColor ImageOrigin KernelArg Local NoEvent Object Owned \
                  WithEvent MemFlags RefCounted api dynamic query error properties";
    let uses: String = names
        .chain(others.split_whitespace().map(str::to_owned))
        .map(|it| format!("use {it} as _;\n"))
        .collect();
    let code = format!(
        "#![allow(unused, deprecated)]\nuse opencl_call::{{api::*, *}};\n{uses}fn standard() -> Result<u8, u8> {{ Ok(0) }}"
    );
    user_code::check("names", &code).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn each_feature_for_a_version_extension_or_vendor_is_forwarded() {
    let manifest = read("call/Cargo.toml");
    let features = rows(CURRENT).filter(|row| row.kind == "feature").map(|row| row.name);
    for feature in features.chain(["dynamic", "deprecated", "CL_ENABLE_BETA_EXTENSIONS"]) {
        let (_, rest) = manifest.split_once(&format!("\n{feature} = [")).expect(feature);
        assert!(
            rest.split(']').next().unwrap().contains(&format!("\"opencl-raw-sys/{feature}\"")),
            "{feature}"
        );
    }
}
