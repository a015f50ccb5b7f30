//! Constants and types, and each vendor module's view of them.

use super::text::{cfg, float, indent, integer};
use super::{docs, records};
use crate::model::{Api, Clause, Constant, Gate, Item, Kind, Value};
use std::collections::BTreeMap;

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut by_file: BTreeMap<String, Vec<(&Item, String)>> = BTreeMap::new();
    for item in api.items.iter().filter(|item| !item.hand_written) {
        if let Some(definition) = definition(api, item) {
            let text = format!("{}{}{definition}\n", docs::of(item), cfg(&item.gate));
            by_file.entry(file_of(item)).or_default().push((item, text));
        }
    }
    let mut root = String::new();
    let mut files = Vec::new();
    for (name, items) in by_file {
        let needed: Gate = items.iter().flat_map(|(item, _)| item.gate.clauses()).cloned().collect();
        root += &format!("{}include!({name:?});\n", cfg(&needed));
        files.push((name, items.into_iter().map(|(_, text)| text).collect()));
    }
    files.push(("root.rs".to_owned(), root + &vendor_switch(api)));
    files.push(("pod.rs".to_owned(), records::pod(api)));
    for vendor in &api.vendors {
        files.push((
            format!("vendor/{vendor}.rs"),
            re_exports(api.items.iter().filter(|item| is_re_exported(item, vendor))),
        ));
    }
    files
}

fn file_of(item: &Item) -> String {
    match (item.gate.clauses().first().and_then(|clause| clause.vendor()), &item.kind) {
        (Some(vendor), _) => format!("items/{vendor}.rs"),
        (None, Kind::Constant(_)) => "items/constants.rs".to_owned(),
        (None, Kind::FunctionPointer(..)) => "items/pointers.rs".to_owned(),
        (None, _) => "items/types.rs".to_owned(),
    }
}

fn definition(api: &Api, item: &Item) -> Option<String> {
    let name = &item.name;
    Some(match &item.kind {
        Kind::Constant(constant) => format!("pub const {name}: {} = {};", constant.ty, value(api, constant)),
        Kind::Alias(ty) | Kind::FunctionPointer(_, ty) => format!("pub type {name} = {ty};"),
        Kind::Handle(_) => format!("pub type {name} = *mut c_void;"),
        Kind::Record(record) => records::definition(api, item, record),
        Kind::Vector(element, length) => {
            let bits = api.resolve(element).primitive()?.bits? as usize;
            format!("pub type {name} = vector::Aligned{}<{element}, {length}>;", bits / 8 * length)
        }
        Kind::Function(_) | Kind::Helper(_) => return None,
    })
}

fn value(api: &Api, constant: &Constant) -> String {
    let ty = constant.ty.to_string();
    match &constant.value {
        Value::Integer(number) if ty == "bool" => (number.on_64_bit != 0).to_string(),
        Value::Integer(number) => integer(*number, &ty),
        Value::Text(text) => format!("c{text:?}"),
        &Value::Float(x) => float(x, &api.resolve(&constant.ty).to_string()),
    }
}

/// The macro `if_any_vendor!`. Unless a feature fills the vendor modules, it replaces them by the few aliases that need
/// no feature, since to parse their files would take an eighth of the build.
fn vendor_switch(api: &Api) -> String {
    let is_in_vendor_files = |item: &&Item| {
        !item.gate.is_core() && (item.hand_written || api.vendors.iter().any(|vendor| item.is_by(vendor)))
    };
    let features = api.items.iter().filter(is_in_vendor_files).flat_map(|item| item.gate.clauses());
    let gate: Gate =
        features.map(|clause| Clause { feature: clause.feature.clone(), ..Clause::ALWAYS }).collect();
    let is_needed = format!("any(doc, {})", gate.predicate().unwrap_or_default());
    let module = |vendor: &String| {
        let ungated = api.items.iter().filter(|item| item.gate.is_core() && is_re_exported(item, vendor));
        format!("pub mod {vendor} {{\n{}}}\n", indent(&re_exports(ungated)))
    };
    let modules = indent(&api.vendors.iter().map(module).collect::<String>());
    format!(
        "#[cfg({is_needed})]\nmacro_rules! if_any_vendor {{ ($($tokens:tt)*) => {{ $($tokens)* }} }}\n\
         #[cfg(not({is_needed}))]\nmacro_rules! if_any_vendor {{ ($($tokens:tt)*) => {{\n\
         #[allow(missing_docs)]\npub mod vendor {{\n{modules}}}\n}} }}\n"
    )
}

fn is_re_exported(item: &Item, vendor: &str) -> bool {
    !item.hand_written && item.is_by(vendor)
}

/// Re-exports items of the root in a vendor's module.
fn re_exports<'a>(items: impl Iterator<Item = &'a Item>) -> String {
    let mut by_cfg: BTreeMap<String, String> = BTreeMap::new();
    for item in items {
        let link = if matches!(item.kind, Kind::Function(_)) { "#[cfg(feature = \"link\")]\n" } else { "" };
        *by_cfg.entry(cfg(&item.gate) + link).or_default() += &format!("    {},\n", item.name);
    }
    by_cfg
        .iter()
        .map(|(cfg, names)| format!("{cfg}#[doc(inline)]\npub use crate::{{\n{names}}};\n"))
        .collect()
}
