//! The stand-in against the real `opencl-sys` 0.6.5. Run it with scripts/check-compat.

mod support;

use std::collections::BTreeSet;
use support::program::Program;
use support::{ROOT, listing, peer, read, succeed};

const MODULES: [&str; 7] =
    ["cl_d3d10", "cl_d3d11", "cl_dx9_media_sharing", "cl_egl", "cl_function_types", "cl_icd", "cl_layer"];

fn features(package: &serde_json::Value) -> Vec<&String> {
    package["features"].as_object().unwrap().keys().collect()
}

/// Each public item's keyword and path.
fn items(package: &serde_json::Value) -> BTreeSet<(String, String)> {
    let mut items = BTreeSet::new();
    for file in std::fs::read_dir(peer::source_folder(package)).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = file.file_stem().unwrap().to_str().unwrap();
        let module = if MODULES.contains(&stem) { format!("{stem}::") } else { String::new() };
        for line in read(&file).lines() {
            let line = line.trim().replace("const fn", "fn");
            let words: Vec<&str> = line.split([' ', ':', '(', ';']).collect();
            if let ["pub", keyword @ ("const" | "type" | "struct" | "union" | "fn" | "mod"), name, ..] =
                words[..]
            {
                items.insert((keyword.to_owned(), format!("{module}{name}")));
            }
        }
    }
    items
}

#[test]
fn it_has_every_feature_and_name_and_corrects_only_the_known_values() {
    let real = peer::package(ROOT, "opencl-sys");
    assert_eq!(real["version"], "0.6.5");
    assert_eq!(features(&peer::package(format!("{ROOT}/compat/opencl-sys"), "opencl-sys")), features(&real));
    assert_eq!(features(&real).len(), 52);

    let items = items(&real);
    assert!(items.len() > 2100);
    let uses: String = items.iter().map(|(_, path)| format!("use stand_in::{path} as _;\n")).collect();
    let compare = |path: &String| {
        format!("if real::{path} as i128 != stand_in::{path} as i128 {{ println!({path:?}) }}\n")
    };
    let comparisons: String =
        items.iter().filter(|(keyword, _)| keyword == "const").map(|(_, path)| compare(path)).collect();
    let dependencies = format!(
        "real = {{ package = 'opencl-sys', version = '=0.6.5', features = {0:?} }}\n\
         stand_in = {{ package = 'opencl-sys', path = '{ROOT}/compat/opencl-sys', features = {0:?} }}",
        features(&real)
    );
    let main = format!("#![allow(warnings)]\n{uses}fn main() {{\n{comparisons}}}");
    let differing =
        succeed(&mut Program::with_dependencies("compat", "", &dependencies, &main).build().command());
    assert_eq!(
        differing.lines().collect::<Vec<_>>(),
        [
            "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR",
            "CL_COMMAND_SVM_UNMAP_ARM",
            "CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM",
            "CL_PARTITION_BY_NAMES_LIST_END_EXT",
            "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR",
        ]
    );
    println!("{} public names of opencl-sys 0.6.5 resolve", items.len());
}

/// The README's comparison: how many of this crate's names each peer also defines.
#[test]
fn it_defines_more_than_either_peer() {
    for name in ["opencl-sys", "cl-sys"] {
        let theirs: BTreeSet<String> = items(&peer::package(ROOT, name))
            .iter()
            .map(|(_, path)| path.rsplit("::").next().unwrap().into())
            .collect();
        for (what, kinds) in [
            ("numeric constants", &["const"][..]),
            ("types", &["type", "struct", "union", "vector"]),
            ("functions", &["fn"]),
        ] {
            let is_pointer =
                |name: &str| name.ends_with("_t") || name.ends_with("_fn") || name.starts_with("pfn_");
            let is_counted =
                |row: &listing::Row| kinds.contains(&row.kind) && row.ty != "&CStr" && !is_pointer(row.name);
            let ours: Vec<&str> =
                listing::rows(listing::CURRENT).filter(is_counted).map(|row| row.name).collect();
            let shared = ours.iter().filter(|&&name| theirs.contains(name)).count();
            println!("{name} has {shared} of {} {what}", ours.len());
            assert!(0 < shared && shared < ours.len());
        }
    }
}
