//! Which extensions and groups each name is in, by `xml/cl.xml`.

use crate::{Verdict, document};
use roxmltree::{Document, Node};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use systest::catalog::{Row, rows};

type Sets = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
pub struct Registry {
    /// The extensions that require each name. A name that only core OpenCL has is here too, with none.
    extensions: Sets,
    /// The constants and functions.
    values: BTreeSet<String>,
    /// The types that the comment above each constant names, without their `cl_`.
    groups: Sets,
    pub error_codes: BTreeSet<String>,
}

pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let text = document("xml/cl.xml");
    let xml = Document::parse(&text).expect("cl.xml is well-formed");
    let mut registry = Registry::default();
    for list in xml.descendants().filter(|node| node.has_tag_name("require")) {
        let extension = list.parent().filter(|parent| parent.has_tag_name("extension")).map(name);
        for item in list.children().filter(|node| node.has_attribute("name")) {
            registry.extensions.entry(name(item)).or_default().extend(extension.clone());
            registry.values.extend((!item.has_tag_name("type")).then(|| name(item)));
            if item.has_tag_name("enum") {
                let groups = groups_in(list.attribute("comment").unwrap_or_default());
                registry.groups.entry(name(item)).or_default().extend(groups);
            }
        }
    }
    let is_error = |node: &Node| {
        let is_negative = node.attribute("value").is_some_and(|value| value.starts_with('-'));
        is_negative && node.parent().is_some_and(|block| name(block).starts_with("ErrorCodes"))
    };
    registry.error_codes = xml.descendants().filter(is_error).map(name).collect();
    for code in &registry.error_codes {
        registry.groups.entry(code.clone()).or_default().insert("status_code".to_owned());
    }
    registry
});

fn name(node: Node) -> String {
    node.attribute("name").unwrap_or_default().to_owned()
}

/// A comment names groups if it starts with a type, as `cl_mem_flags and cl_svm_mem_flags - bitfield` does.
fn groups_in(comment: &str) -> Vec<String> {
    match Vec::from_iter(comment.split(' '))[..] {
        ["cl_uint", field] => vec![field.to_owned()],
        ["Additional", ty] => groups_in(ty),
        ref words => (words.iter().filter(|word| !["and", "or"].contains(word)))
            .map_while(|word| word.strip_prefix("cl_").filter(|ty| !ty.contains('.')))
            .map(str::to_owned)
            .collect(),
    }
}

/// The items of the Khronos headers, by name. The vendors' own are in no registry, and ci/vendors checks those.
fn from_khronos(catalog: &str) -> BTreeMap<&str, Row<'_>> {
    let by_hand = rows(catalog).filter(|row| row.attribute("hand-written").is_some());
    let by_hand = BTreeSet::from_iter(by_hand.map(|row| function_of(row.name).unwrap_or(row.name)));
    let is_item = |row: &Row| row.kind != "feature" && !row.name.contains("::");
    let is_by_hand =
        |name| by_hand.contains(name) || function_of(name).is_some_and(|it| by_hand.contains(it));
    rows(catalog).filter(|row| is_item(row) && !is_by_hand(row.name)).map(|row| (row.name, row)).collect()
}

/// The function, if the name has the form of a pointer type's.
fn function_of(name: &str) -> Option<&str> {
    name.strip_prefix("pfn_").or(name.strip_suffix("_fn")).or(name.strip_suffix("_t"))
}

pub fn extensions(catalog: &str) -> Verdict {
    let mut verdict = Verdict::new("extensions");
    for (name, row) in from_khronos(catalog) {
        let ours = Vec::from_iter(row.providers.split(' ').filter(|word| word.starts_with("cl_")));
        // The headers derive the names of pointer types, and those of an extension's name and version.
        let listed = REGISTRY.extensions.get(name).or_else(|| REGISTRY.extensions.get(function_of(name)?));
        let theirs = match (listed, name.rsplit_once("_EXTENSION_")) {
            (Some(extensions), _) => extensions.clone(),
            (None, Some((stem, "NAME" | "VERSION"))) => {
                let spelt = ours.iter().find(|extension| extension.eq_ignore_ascii_case(stem));
                BTreeSet::from([spelt.map_or(stem.to_lowercase(), |it| it.to_string())])
            }
            (None, _) => BTreeSet::new(),
        };
        verdict.compare(name, ours, &theirs);
    }
    let all = BTreeSet::from_iter(rows(catalog).map(|row| row.name));
    for name in REGISTRY.values.iter().filter(|name| !all.contains(name.as_str())) {
        verdict.compare(name, [], &BTreeSet::from(["exists".to_owned()]));
    }
    verdict
}

pub fn groups(catalog: &str) -> Verdict {
    let mut verdict = Verdict::new("groups");
    for (name, row) in from_khronos(catalog) {
        if let Some(theirs) = REGISTRY.groups.get(name).filter(|groups| !groups.is_empty()) {
            verdict.compare(name, row.groups.split_whitespace(), theirs);
        }
    }
    verdict
}
