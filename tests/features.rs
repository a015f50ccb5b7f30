//! Any set of features compiles with no warning, and gives exactly the names that `meta` says it does.

mod support;

use opencl_sys::meta::{self, Item, Kind};
use std::collections::BTreeSet;
use std::path::Path;
use support::program::Program;
use support::rustc::{check_crate, enabled_by, identifier, presence};
use support::{ROOT, WHOLE_API, assert_mentions, in_parallel, listing, scratch};

const BETA: &str = "CL_ENABLE_BETA_EXTENSIONS";
const SWITCHES: [&str; 4] = [BETA, "retired", "link", "meta"];

/// Every feature that needs no other crate.
fn features() -> Vec<&'static str> {
    let generated = listing::rows(listing::CURRENT).filter(|row| row.kind == "feature").map(|row| row.name);
    generated.chain(SWITCHES).collect()
}

fn is_available(item: &Item, enabled: &BTreeSet<String>) -> bool {
    let is_linked =
        item.kind() == Kind::Function && item.name().starts_with("cl") && !item.name().starts_with("cl_");
    let is_met = |provider: &meta::Provider| {
        let (major, minor) = provider.version();
        let version = format!("CL_VERSION_{major}_{minor}");
        let needs = [
            provider.feature(),
            provider.is_beta().then_some(BETA),
            is_linked.then_some("link"),
            Some(&version),
        ];
        needs.into_iter().flatten().all(|feature| feature == "CL_VERSION_1_0" || enabled.contains(feature))
    };
    item.providers().iter().any(is_met)
}

fn expectations(features: &str) -> String {
    let enabled = enabled_by(features);
    let (present, mut absent): (Vec<&Item>, Vec<&Item>) =
        meta::items().iter().partition(|item| is_available(item, &enabled));
    // A type is also there wherever another item needs it.
    absent.retain(|item| {
        item.kind() != Kind::Type
            || (item.is_beta() && !enabled.contains(BETA) && !enabled.contains("retired"))
    });
    let names = |items: Vec<&Item>| items.into_iter().map(Item::name).collect::<Vec<_>>();
    let mut code = presence("opencl_sys", &names(present), &names(absent));

    for group in meta::groups().iter().filter(|_| enabled.contains("meta")) {
        let names = |wanted: bool| -> Vec<String> {
            let members =
                group.members().iter().filter(|member| is_available(member.item(), &enabled) == wanted);
            members.map(|member| identifier(member.name())).collect()
        };
        code += &presence(&format!("opencl_sys::meta::{}", group.name()), &names(true), &names(false));
    }
    code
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
            sets.push(format!("{},link,{BETA}", extension.name()));
            sets.push(format!("{},link,{BETA},CL_VERSION_3_1", extension.name()));
        }
    }
    check_sets("alone", &sets);
}

#[test]
fn every_path_in_the_listing_resolves() {
    let paths = listing::rows(listing::CURRENT).filter(|row| row.kind != "feature").map(|row| row.name);
    let uses: String = paths.map(|path| format!("use opencl_sys::{path} as _;\n")).collect();
    let checked = check_crate(Path::new(ROOT), &format!("{WHOLE_API},meta"), &scratch("features/listing"));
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
