//! Any set of features compiles with no warning, and gives exactly the names that the catalog says it does.

use opencl_sys::meta::{self, Kind};
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use systest::catalog::{CURRENT, rows};
use systest::program::Program;
use systest::rustc::{check_crate, compiled_functions, enabled_by, is_met, presence};
use systest::{ROOT, WHOLE_API, assert_mentions, in_parallel, scratch};

const BETA: &str = "CL_ENABLE_BETA_EXTENSIONS";
const SWITCHES: [&str; 8] = [BETA, "retired", "deprecated", "link", "meta", "api", "query", "error"];

/// Every feature that needs no other crate.
fn features() -> Vec<&'static str> {
    rows(CURRENT).filter(|row| row.kind == "feature").map(|row| row.name).chain(SWITCHES).collect()
}

fn expectations(features: &str) -> String {
    let enabled = enabled_by(features);
    let items: HashMap<_, _> = rows(CURRENT)
        .filter(|row| !["feature", "group", "scoped"].contains(&row.kind))
        .map(|row| (row.name, row))
        .collect();
    let is_there = |name: &str| is_met(items[name].gate, &enabled);
    let mut modules: BTreeMap<String, [Vec<&str>; 2]> = BTreeMap::new();
    let mut expect = |module: &str, name, is_present: bool| {
        modules.entry(format!("opencl_sys{module}")).or_default()[usize::from(is_present)].push(name);
    };
    for (&name, row) in &items {
        expect("", name, is_there(name) && (row.kind != "fn" || enabled.contains("link")));
        if enabled.contains("api") {
            expect("::api", name, is_there(name) || name == "CL_PLATFORM_NOT_FOUND_KHR");
        }
    }
    for row in rows(CURRENT).filter(|row| row.kind == "scoped" && !row.value.is_empty()) {
        if let Some((vendor, name)) = row.name.strip_prefix("vendor::").and_then(|path| path.split_once("::"))
        {
            let is_present = is_there(name) && (items[name].kind != "fn" || enabled.contains("link"));
            expect(&format!("::vendor::{vendor}"), name, is_present);
        }
        let Some((group, member)) = row.name.strip_prefix("meta::").and_then(|path| path.split_once("::"))
        else {
            continue;
        };
        if enabled.contains("meta") {
            expect(&format!("::meta::{group}"), member, is_there(row.value));
        }
        let query = &items[row.value];
        let is_its_group = query.attribute("guest in") != Some(group) && group.contains("_info");
        let function = query.attribute("query").filter(|function| is_its_group && is_there(function));
        if let Some(element) =
            query.attribute("returns as").filter(|_| function.is_some() && enabled.contains("query"))
        {
            let has_type = element.split(' ').all(|word| !items.contains_key(word) || is_there(word));
            expect(&format!("::query::{group}"), member, is_there(row.value) && has_type);
        }
    }
    modules.iter().map(|(module, [absent, present])| presence(module, present, absent)).collect()
}

#[test]
fn the_features_that_meta_names_give_the_item() {
    for row in rows(CURRENT).filter(|row| row.kind != "feature") {
        for provider in meta::lookup(row.name).iter().flat_map(|item| item.providers()) {
            let (major, minor) = provider.version();
            let features = [&format!("CL_VERSION_{major}_{minor}"), provider.feature().unwrap_or("always")];
            let beta = if provider.is_beta() { BETA } else { "" };
            assert!(is_met(row.gate, &enabled_by(&format!("{},{beta}", features.join(",")))), "{}", row.name);
        }
    }
}

fn check_sets(name: &str, sets: &[String]) {
    in_parallel(sets, |worker, features| {
        let checked = check_crate(Path::new(ROOT), features, &scratch(&format!("features/{name}-{worker}")));
        checked
            .accepts(&expectations(features))
            .unwrap_or_else(|errors| panic!("with `{features}`:\n{errors}"));
    });
    println!("{name}: {} feature sets", sets.len());
}

fn random_set(random: &mut fastrand::Rng) -> String {
    let chance = [0.01, 0.05, 0.3][random.usize(..3)];
    let is_switch = |feature: &str| SWITCHES.contains(&feature);
    let mut features = features();
    features
        .retain(|feature| *feature != "full" && random.f32() < if is_switch(feature) { 0.6 } else { chance });
    features.join(",")
}

#[test]
fn none_each_alone_and_all() {
    let mut sets = vec![String::new(), format!("{WHOLE_API},meta")];
    sets.extend(features().into_iter().map(str::to_owned));
    // Alone, these show none of their functions.
    for extension in meta::extensions() {
        if extension.is_beta() || extension.items().any(|item| item.kind() == Kind::Function) {
            let (major, minor) = extension.version();
            sets.push(format!("{},link,query,{BETA},CL_VERSION_{major}_{minor}", extension.name()));
        }
    }
    check_sets("alone", &sets);
}

#[test]
fn every_path_in_the_catalog_resolves() {
    let paths = rows(CURRENT).filter(|row| row.kind != "feature").map(|row| row.name);
    let uses: String = paths.map(|path| format!("use opencl_sys::{path} as _;\n")).collect();
    let checked = check_crate(Path::new(ROOT), &format!("{WHOLE_API},meta"), &scratch("features/catalog"));
    checked
        .accepts(&format!("#![allow(unused, deprecated)]\n{uses}"))
        .unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn seeded_random_sets() {
    let mut random = fastrand::Rng::with_seed(0x0C1);
    check_sets("random", &[(); 24].map(|()| random_set(&mut random)));
}

#[test]
fn the_features_that_need_other_crates() {
    let mut random = fastrand::Rng::with_seed(0x0C2);
    let mut sets = vec!["dynamic".to_owned(), "bytemuck".to_owned()];
    sets.extend([(); 4].map(|()| format!("dynamic,bytemuck,{}", random_set(&mut random))));
    for features in &sets {
        Program::without_defaults("crates", features, &(expectations(features) + "fn main() {}")).build();
    }
}

/// The first such function slows every clean build, since LLVM then has work to do.
#[test]
fn the_items_and_the_linked_functions_compile_to_no_machine_code() {
    let folder = scratch("features/machine-code");
    for features in ["default", &format!("full,link,retired,{BETA}")] {
        let functions = compiled_functions(features, &folder);
        assert!(
            functions.is_empty(),
            "Add `#[inline]`, or write `impl Eq` in place of deriving it: {functions:#?}"
        );
    }
    assert!(!compiled_functions("meta", &folder).is_empty(), "the control must find functions");
}

/// One crate's choice of version must not cause a warning in another crate of the build.
#[test]
fn a_function_warns_only_under_the_feature_deprecated_and_a_retired_name_always_does() {
    let folder = scratch("features/deprecated");
    let uses = [
        "pub fn a() { let _ = opencl_sys::clCreateCommandQueue; }",
        "pub fn a() { let _ = opencl_sys::api::clCreateCommandQueue; }",
        "pub fn a() { let _ = opencl_sys::extensions::Extensions::clCreateFromGLTexture2D; }",
    ];
    let everything = check_crate(Path::new(ROOT), "full,link,api,retired", &folder);
    assert_eq!(uses.map(|code| everything.accepts(code)), [Ok(()), Ok(()), Ok(())]);
    let retired = everything.accepts("pub use opencl_sys::CL_IMPORT_TYPE_SECURE_ARM;").unwrap_err();
    assert_mentions(&retired, &["use of deprecated"]);

    let opted_in = check_crate(Path::new(ROOT), "full,link,api,deprecated", &folder);
    for code in uses {
        assert_mentions(&opted_in.accepts(code).unwrap_err(), &["use of deprecated", "since OpenCL"]);
    }
    let before_2_0 = check_crate(Path::new(ROOT), "CL_VERSION_1_2,link,deprecated", &folder);
    assert_eq!(before_2_0.accepts(uses[0]), Ok(()));
}

#[test]
fn a_name_of_the_next_version_does_not_compile() {
    let newcomers = [
        ("", "CL_INVALID_PROPERTY"),
        ("CL_VERSION_1_1", "clCreateImage"),
        ("CL_VERSION_1_2", "clSVMAlloc"),
        ("CL_VERSION_2_0", "CL_DEVICE_IL_VERSION"),
        ("CL_VERSION_2_1", "CL_INVALID_SPEC_ID"),
        ("CL_VERSION_2_2", "clCreateBufferWithProperties"),
        ("CL_VERSION_3_0", "clGetKernelSuggestedLocalWorkSize"),
    ];
    let folder = scratch("features/next");
    for (version, name) in newcomers {
        let checked = check_crate(Path::new(ROOT), &format!("link,{version}"), &folder);
        assert_mentions(
            &checked.accepts(&format!("pub use opencl_sys::{name};")).unwrap_err(),
            &["unresolved import", name],
        );
        // The control for the other tests: their way of saying "absent" can fail.
        assert_mentions(
            &checked.accepts(&presence("opencl_sys", &[], &["clFinish"])).unwrap_err(),
            &["ambiguous"],
        );
    }
}
