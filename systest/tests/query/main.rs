//! `query` and the wrapper example on a real driver: the first that the loader shows.

mod clinfo;

use opencl_sys::meta::{self, Group, Member};
use std::fs;
use std::path::Path;
use systest::examples::{LINKED, LOADED};
use systest::program::Program;
use systest::rustc::identifier;
use systest::{ROOT, TMP, assert_mentions, attempt, succeed};

/// The members that must have an item: real queries, whose type has a source.
fn typed(group: &Group) -> impl Iterator<Item = &'static Member> {
    // The other groups have keys of property lists, of which some are queries too, and `clSetKernelExecInfo`'s.
    let members = if group.name().contains("_info") { group.members() } else { &[] };
    members.iter().filter(|member| member.item().is_query() && member.item().returns().is_some())
}

/// The macros that `every_query.rs` calls. They name each item, from `meta`'s tables.
fn macros() -> String {
    let (mut text, mut assertions) = (String::new(), String::new());
    for group in meta::groups() {
        let mut calls = String::new();
        for member in typed(group) {
            let path = format!("query::{}::{}", group.name(), identifier(member.name()));
            let (name, ty) = (member.item().name(), member.item().returns().unwrap());
            assertions += &format!("assert_is({path}, {name:?}, {}, {:?});\n", member.value(), ty.size());
            let input = match name {
                _ if name.contains("FOR_NDRANGE") => "&[1, 1]",
                "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT" => "1",
                _ => "",
            };
            let printable =
                if ty.name() == "cl_device_topology_amd" { ".map(|union| union.raw)" } else { "" };
            calls += &format!("$report.add({name:?}, {path}.get($($object,)* {input}){printable});\n");
        }
        let pattern = "$report:ident, ($($object:expr),*)";
        text +=
            &format!("#[allow(unused)] macro_rules! {} {{ ({pattern}) => {{\n{calls}}} }}\n", group.name());
    }
    assert!(assertions.lines().count() >= 463);
    text + &format!("macro_rules! assert_each_item {{ () => {{\n{assertions}}} }}\n")
}

#[test]
fn every_query_has_an_item_and_the_device_s_results_are_clinfo_s() {
    // The file keeps its date, so that the next driver needs no new build.
    let main = Path::new(TMP).join("every-query.rs");
    let source = format!(
        "{}#[path = {:?}]\nmod program;\nuse program::main;\n",
        macros(),
        format!("{ROOT}/systest/tests/query/every_query.rs")
    );
    if !fs::read_to_string(&main).is_ok_and(|old| old == source) {
        fs::write(&main, source).unwrap();
    }
    let target = format!("[[bin]]\nname = 'every-query'\npath = '{}'", main.display());
    let features = "query,dynamic,full,CL_ENABLE_BETA_EXTENSIONS,retired";
    let program = Program::with_dependencies("every-query", features, &target, "").build();

    // PoCL's memory size follows what is free, unless it is fixed.
    let results = succeed(program.command().env("POCL_MEMORY_LIMIT", "1"));
    results.lines().filter(|line| line.starts_with('#')).for_each(|line| println!("{line}"));
    clinfo::assert_agrees(&results);

    // Every version of PoCL has two devices with this setting.
    print!("{}", succeed(program.command().arg("binaries").env("POCL_DEVICES", "basic basic")));
}

#[test]
fn the_wrapper_runs_linked_and_loaded_and_shows_a_build_log() {
    for examples in [&*LINKED, &*LOADED] {
        assert_mentions(&succeed(&mut examples.command("wrapper")), &["All 1024 sums are right"]);
    }
    let complaint = attempt(LOADED.command("wrapper").arg("--typo")).unwrap_err();
    let (_, log) = complaint.split_once("clBuildProgram: CL_BUILD_PROGRAM_FAILURE (-11)").expect(&complaint);
    assert_mentions(log, &["summ"]);
}
