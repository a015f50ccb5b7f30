//! The type of each query's value and of each key's, by the tables in the specification and in its extensions.

use crate::{API_CHAPTERS, Verdict, clone, document};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use systest::catalog::rows;
use systest::read;

/// The headings of a second column that holds types.
const HEADINGS: [&str; 3] = ["return type", "type", "property value"];

/// The types that the tables give each constant.
static TYPES: LazyLock<BTreeMap<String, BTreeSet<String>>> = LazyLock::new(|| {
    let extensions = std::fs::read_dir(clone().join("extensions")).unwrap();
    let extensions = extensions.map(|file| read(file.unwrap().path()));
    let mut types: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for text in API_CHAPTERS.map(document).into_iter().chain(extensions) {
        // Long names have invisible places for a line break.
        let text = text.replace("{zwsp}", "").replace("&#8203;", "");
        for table in text.split("\n|===").skip(1).step_by(2) {
            let cells = Vec::from_iter(table.split('|').skip(1).map(str::trim));
            if !cells.get(1).is_some_and(|cell| HEADINGS.contains(&&*cell.trim_matches('*').to_lowercase())) {
                continue;
            }
            for pair in cells.windows(2) {
                for name in constants(pair[0]) {
                    types.entry(name.to_owned()).or_default().insert(c_type(pair[1]));
                }
            }
        }
    }
    types
});

/// The constants that a row's first cell defines: one on its first line, and any others that have an anchor there.
fn constants(cell: &str) -> Vec<&str> {
    let first = cell.lines().next().unwrap_or_default().trim_matches(['{', '}', '`', '*', ' ']);
    let is_name = first.starts_with("CL_") && !first.contains([' ', '}']);
    let anchors = cell.split(['{', '}']).filter_map(|word| word.strip_suffix("_anchor"));
    anchors
        .chain(is_name.then(|| first.trim_end_matches("_anchor")))
        .filter(|_| first.starts_with("CL_"))
        .collect()
}

/// A cell's first line, without its markup.
fn c_type(cell: &str) -> String {
    let line = cell.lines().next().unwrap_or_default().split("footnote:").next().unwrap();
    normalized(
        &line.replace("_TYPE}", "").replace("unsigned_", "unsigned ").replace(['{', '}', '`', '\\'], ""),
    )
}

/// A query that became core shares its row with its KHR twin, whose type has that suffix and the same definition.
fn normalized(ty: &str) -> String {
    ty.replace("const ", "").replace("_khr", "").replace("_KHR", "").replace(' ', "")
}

pub fn compare(catalog: &str) -> Verdict {
    let mut verdict = Verdict::new("types");
    for row in rows(catalog).filter(|row| row.attribute("hand-written").is_none()) {
        let Some(theirs) = TYPES.get(row.name) else { continue };
        let ours =
            Vec::from_iter(["returns", "takes"].iter().filter_map(|key| row.attribute(key)).map(normalized));
        verdict.compare(row.name, ours.iter().map(String::as_str), theirs);
    }
    verdict
}
