//! What rustdoc does not show: values, gates, calling conventions and features.

use crate::Break;
use serde_json::Value;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use systest::catalog::{Row, rows};
use systest::{packages, read};

/// Compares the `api.txt` of two checkouts.
pub fn values_and_gates(old: &Path, new: &Path) -> Vec<Break> {
    let [old, new] = [old, new].map(|root| read(root.join("src/generated/api.txt")));
    // A version is both a feature and a constant.
    let is_item = |row: &Row| row.kind != "feature";
    let facts = |row: &Row| [row.kind, row.gate, row.ty, row.value].join(" | ");
    let current: HashMap<&str, String> =
        rows(&new).filter(is_item).map(|row| (row.name, facts(&row))).collect();
    let is_broken = |row: &Row| is_item(row) && current.get(row.name) != Some(&facts(row));
    rows(&old).filter(is_broken).map(|row| Break { path: row.name.to_owned(), was: facts(&row) }).collect()
}

/// Each feature of a package must stay, and turn on the features that it did. So must each feature that a
/// compatibility crate asks of this one, since it re-exports what they give.
pub fn features(old: &Path, new: &Path) -> Vec<Break> {
    let [old, new] = [old, new].map(feature_facts);
    old.into_iter().filter(|fact| !new.contains(fact)).collect()
}

fn feature_facts(folder: &Path) -> BTreeSet<Break> {
    let manifest = folder.join("Cargo.toml");
    let is_it = |package: &Value| Path::new(package["manifest_path"].as_str().unwrap()) == manifest;
    let package = packages(folder, false).into_iter().find(is_it).unwrap();

    let names = |list: &Value| serde_json::from_value::<Vec<String>>(list.clone()).unwrap();
    let mut facts = BTreeSet::new();
    for (feature, implied) in package["features"].as_object().unwrap() {
        facts.insert(Break { path: feature.clone(), was: "a feature".to_owned() });
        for other in names(implied).into_iter().filter(|name| !name.starts_with("dep:")) {
            facts.insert(Break { path: other, was: format!("turned on by {feature}") });
        }
    }
    for raw in package["dependencies"].as_array().unwrap().iter().filter(|it| it["rename"] == "raw") {
        let was = format!("re-exported by {} {}", package["name"], package["version"]);
        facts.extend(names(&raw["features"]).into_iter().map(|path| Break { path, was: was.clone() }));
    }
    facts
}
