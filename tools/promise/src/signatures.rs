//! Every public item with its signature, a line for each, as `public-api` reads them from rustdoc's JSON.

use super::corrections::Break;
use super::facts::may_grow;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Auto traits that stable Rust cannot name, and that come and go with the compiler.
const UNSTABLE: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

fn is_in_path(character: char) -> bool {
    character.is_alphanumeric() || "_:".contains(character)
}

fn map_paths(line: &str, change: impl Fn(&str) -> Option<String>) -> String {
    let map = |piece: &str| {
        let path = piece.trim_end_matches(|c| !is_in_path(c) || c == ':');
        change(path).map_or(piece.to_owned(), |new| new + &piece[path.len()..])
    };
    line.split_inclusive(|c| !is_in_path(c)).map(map).collect()
}

/// The first of the crate's paths in a line, which is the item that the line is about.
fn subject(line: &str) -> &str {
    let path = line.split(|c| !is_in_path(c)).find(|path| path.starts_with("crate::"));
    path.unwrap_or(line).trim_end_matches(':')
}

/// Drops the modules from another crate's path, since they are often private, and move.
fn shorten(path: &str) -> Option<String> {
    match path.split_once("::")? {
        ("opencl_sys", rest) => Some(format!("crate::{rest}")),
        ("core" | "alloc" | "std", rest) => Some(format!("std::{}", rest.rsplit("::").next()?)),
        (other, rest) => Some(format!("{other}::{}", rest.rsplit("::").next()?)),
    }
}

/// The safety and calling convention of each function pointer in an item, which `public-api` leaves out.
fn conventions(json: &Value) -> String {
    let inner: String = match json {
        Value::Array(values) => values.iter().map(conventions).collect(),
        Value::Object(fields) => fields.values().map(conventions).collect(),
        _ => return String::new(),
    };
    let Some(header) = json.get("function_pointer").map(|pointer| &pointer["header"]) else { return inner };
    let abi = header["abi"].as_object().and_then(|abi| abi.keys().next()).map_or("Rust", String::as_str);
    format!(" [{}{abi}]{inner}", if header["is_unsafe"] == true { "unsafe " } else { "" })
}

/// What a user has to name in full, so that one more is a break: a struct's fields, an enum's
/// variants, or a trait's required items.
fn closed_list(item: &Value, index: &Value) -> Option<String> {
    let (kind, inner) = item["inner"].as_object()?.iter().next()?;
    let is_open = item["attrs"].as_array()?.contains(&"non_exhaustive".into());
    let plain = &inner["kind"]["plain"];
    let members = match kind.as_str() {
        _ if is_open || may_grow(item["name"].as_str()?) => return None,
        "struct" if plain["has_stripped_fields"] == false => &plain["fields"],
        "enum" => &inner["variants"],
        "trait" => &inner["items"],
        _ => return None,
    };
    let members = members.as_array()?.iter().map(|id| &index[id.to_string()]);
    let required = members.filter(|member| member["inner"]["function"]["has_body"] != true);
    Some(required.filter_map(|member| member["name"].as_str()).collect::<Vec<_>>().join(", "))
}

pub struct Signatures {
    pub lines: BTreeSet<String>,
    /// For each further path of a re-exported item, the one that the lines use.
    chief_paths: HashMap<String, String>,
}

impl Signatures {
    /// Of the package in the current folder, with exactly these features.
    pub fn with(features: &str) -> Result<Self, Box<dyn Error>> {
        let target = env::var_os("CARGO_TARGET_DIR").ok_or("run this through scripts/promise")?;
        let json = Path::new(&target).join("doc/opencl_sys.json");
        // Every set of features and every checkout writes this one file, so cargo must not trust it.
        let _ = fs::remove_file(&json);
        let mut cargo = Command::new("cargo");
        cargo.args(["rustdoc", "--quiet", "--lib", "--no-default-features", "--features", features]);
        cargo.args(["-Zunstable-options", "--output-format=json", "--", "--cap-lints=allow"]);
        if !cargo.env("RUSTC_BOOTSTRAP", "1").status()?.success() {
            return Err(format!("the crate does not build with the features `{features}`").into());
        }
        Self::read(&json).map_err(|error| {
            format!(
                "{}: {error}. A newer Rust may need a newer `public-api` in tools/promise.",
                json.display()
            )
            .into()
        })
    }

    fn read(json: &Path) -> Result<Self, Box<dyn Error>> {
        let api =
            public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).sorted(false).build()?;
        let index = serde_json::from_slice::<Value>(&fs::read(json)?)?["index"].take();
        let mut lines = BTreeSet::new();
        let mut paths: BTreeMap<u32, BTreeSet<String>> = BTreeMap::new();
        for item in api.items() {
            let own = &index[item.id().0.to_string()];
            let parent = item.parent_id().map_or(&Value::Null, |id| &index[id.0.to_string()]["inner"]);
            let implemented = own["inner"]["impl"]["trait"]["path"].as_str().unwrap_or_default();
            // The trait fixes these.
            let is_trait_method = parent["impl"]["trait"].is_object() && own["inner"]["function"].is_object();
            let line = map_paths(&item.to_string(), shorten);
            // To gain an auto trait breaks nothing.
            if is_trait_method || UNSTABLE.contains(&implemented) || line.contains(" !std::") {
                continue;
            }
            if parent["module"].is_object() && !own["inner"]["use"].is_object() {
                paths.entry(item.id().0).or_default().insert(subject(&line).to_owned());
            }
            let closed = closed_list(own, &index);
            lines.extend(closed.map(|members| format!("all of {} {{ {members} }}", subject(&line))));
            lines.insert(line + &conventions(&own["inner"]));
        }
        Ok(Self::under_chief_paths(&lines, &paths))
    }

    /// Lists each item once, under its shortest path, and each other path as a `use`.
    fn under_chief_paths(lines: &BTreeSet<String>, paths: &BTreeMap<u32, BTreeSet<String>>) -> Self {
        // An item and one that it shadows have the same path, which then names neither for sure.
        let mut seen = HashSet::new();
        let shared: HashSet<_> = paths.values().flatten().filter(|path| !seen.insert(*path)).collect();
        let mut signatures = Signatures { lines: BTreeSet::new(), chief_paths: HashMap::new() };
        for paths in paths.values() {
            let mut paths: Vec<_> = paths.iter().filter(|path| !shared.contains(path)).collect();
            paths.sort_by_key(|path| path.matches("::").count());
            for &path in paths.iter().skip(1) {
                signatures.lines.insert(format!("pub use {path} = {}", paths[0]));
                signatures.chief_paths.insert(path.clone(), paths[0].clone());
            }
        }
        let lines: Vec<_> = lines.iter().map(|line| signatures.in_chief_paths(line)).collect();
        signatures.lines.extend(lines);
        signatures
    }

    fn in_chief_paths(&self, line: &str) -> String {
        map_paths(line, |path| {
            let mut ends = [path.len()].into_iter().chain(path.rmatch_indices("::").map(|(end, _)| end));
            ends.find_map(|end| Some(self.chief_paths.get(&path[..end])?.clone() + &path[end..]))
        })
    }

    /// The released lines that are not here, wherever their items are defined now.
    pub fn breaks(&self, released: &[&str]) -> Vec<Break> {
        let mut offered = HashSet::new();
        for line in self.lines.iter().map(|line| self.in_chief_paths(line)) {
            // An item that is its own re-export, and a function that became `const`.
            offered.insert(format!("pub use {0} = {0}", subject(&line)));
            offered.extend(line.contains(" fn crate::").then(|| line.replacen("pub const ", "pub ", 1)));
            offered.insert(line);
        }
        let broken = |old: &&str| {
            let line = Some(self.in_chief_paths(old)).filter(|line| !offered.contains(line))?;
            let is_successor = |new: &&String| {
                let is_alike = new.split(' ').next() == line.split(' ').next() && !line.starts_with("impl");
                is_alike && subject(new) == subject(&line)
            };
            let current = self.lines.iter().find(is_successor).cloned();
            let fault = if current.is_some() { "has another signature" } else { "is gone" };
            Some(Break { name: subject(old).into(), fault, released: old.to_string(), current })
        };
        released.iter().filter_map(broken).collect()
    }
}
