//! The generator keeps the shape that docs/architecture.md gives it.

mod support;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use support::listing::{CURRENT, rows};
use support::{ROOT, read};

/// Each source file of the generator, by its module's path, without its comments.
fn modules() -> BTreeMap<Vec<String>, String> {
    let root = Path::new(ROOT).join("build/generator");
    let (mut modules, mut pending) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let module: PathBuf = path.strip_prefix(&root).unwrap().with_extension("");
            let names =
                module.iter().filter(|&name| name != "mod").map(|name| name.to_str().unwrap().to_owned());
            let code = read(&path)
                .lines()
                .filter(|line| !line.trim().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            modules.insert(names.collect(), code);
        }
    }
    modules
}

/// Leaves out the names of header files.
fn words(code: &str) -> impl Iterator<Item = &str> {
    let runs = code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    runs.filter(|run| !run.ends_with(".h")).flat_map(|run| run.split('.'))
}

#[test]
fn its_code_names_no_opencl_item() {
    let is_item = |kind| !["feature", "group", "scoped"].contains(&kind);
    let items: HashSet<&str> = rows(CURRENT).filter(|row| is_item(row.kind)).map(|row| row.name).collect();
    assert!(items.contains("cl_int") && modules().len() > 20);
    let mut named = BTreeSet::new();
    for (module, code) in modules() {
        named.extend(
            words(&code)
                .filter(|word| items.contains(word))
                .map(|word| format!("{}: {word}", module.join("::"))),
        );
    }
    assert!(named.is_empty(), "state these in build/generator/tables: {named:#?}");
}

/// The modules that one imports from.
fn imports<'a>(modules: &'a BTreeMap<Vec<String>, String>, module: &[String]) -> BTreeSet<&'a Vec<String>> {
    let mut found = BTreeSet::new();
    for statement in modules[module].split(';').filter_map(|text| text.trim().strip_prefix("use ")) {
        let supers = statement.matches("super::").count();
        let base = if supers > 0 { &module[..module.len() - supers] } else { &[] };
        let (path, list) = statement.split_once('{').unwrap_or((statement, ""));
        let path: Vec<&str> =
            words(path).filter(|word| !["", "super", "crate", "generator"].contains(word)).collect();
        for last in words(list).filter(|_| supers > 0 || statement.starts_with("crate::")) {
            let full = base.iter().map(String::as_str).chain(path.iter().copied()).chain([last]);
            let full: Vec<String> = full.map(str::to_owned).collect();
            found.extend(
                (1..=full.len()).rev().find_map(|length| Some(modules.get_key_value(&full[..length])?.0)),
            );
        }
    }
    found
}

#[test]
fn data_flows_one_way() {
    let modules = modules();
    let mut waiting: BTreeMap<_, _> =
        modules.keys().map(|module| (module, imports(&modules, module))).collect();
    for (module, imports) in waiting.iter().filter(|(module, _)| !module.is_empty()) {
        let allowed: &[&str] = match module[0].as_str() {
            "facts" => &["model"],
            "read" => &["facts", "model", "io"],
            "resolve" => &["facts", "model"],
            "emit" => &["model", "io"],
            _ => &[],
        };
        for import in imports {
            assert!(
                import[0] == module[0] || allowed.contains(&import[0].as_str()),
                "{module:?} imports {import:?}"
            );
        }
    }
    assert!(waiting.values().map(BTreeSet::len).sum::<usize>() > 50);
    // What is left, once every module that waits for none is taken away, is a circle.
    while let Some(&done) =
        waiting.iter().find(|(_, imports)| imports.iter().all(|it| !waiting.contains_key(it))).map(|it| it.0)
    {
        waiting.remove(done);
    }
    assert!(waiting.is_empty(), "{waiting:#?}");
}
