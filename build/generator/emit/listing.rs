//! `api.txt` and `scoped.txt`: a row for every public name.

use super::text::identifier;
use crate::generator::model::{Api, Field, Item, Kind, Value, Version};

const COLUMNS: &str = "name\tkind\tgate\ttype\tvalue\tprovided by\tgroups\tdeprecated since";

/// The paths in `meta` and `vendor` are apart, so that the package can leave them out.
pub fn files(api: &Api) -> [(String, String); 2] {
    let mut rows: Vec<String> = api.items.iter().map(row).collect();
    for (feature, implied) in &api.features {
        rows.push(format!("{feature}\tfeature\talways\t\t{}", implied.join(" ")));
    }
    let mut scoped = Vec::new();
    for vendor in &api.vendors {
        for item in api.items.iter().filter(|item| item.is_by(vendor)) {
            scoped.push(format!("vendor::{vendor}::{0}\tscoped\t{1}\t\t{0}", item.name, item.gate));
        }
    }
    for (group_name, group) in &api.groups {
        scoped.push(format!("meta::{group_name}::GROUP\tscoped\talways"));
        for (member, item) in api.members(group) {
            let path = format!("meta::{group_name}::{}", identifier(&member.short_name));
            scoped.push(format!("{path}\tscoped\t{}\t\t{}", item.gate, item.name));
        }
    }
    [("api.txt", rows), ("scoped.txt", scoped)].map(|(name, mut rows)| {
        rows.sort();
        (name.to_owned(), rows.iter().fold(format!("{COLUMNS}\n"), |text, row| text + row.trim_end() + "\n"))
    })
}

fn row(item: &Item) -> String {
    let (kind, ty) = match &item.kind {
        Kind::Constant(constant) => ("const", constant.ty.to_string()),
        Kind::Alias(ty) | Kind::FunctionPointer(_, ty) => ("type", ty.to_string()),
        Kind::Handle(_) => ("type", "*mut c_void".to_owned()),
        Kind::Record(record) => (record.keyword(), Field::join(&record.fields)),
        Kind::Vector(element, length) => ("vector", format!("[{element}; {length}]")),
        Kind::Function(function) => ("fn", function.signature.to_string()),
        Kind::Helper(signature) => ("const fn", signature.to_string()),
    };
    let value = match item.constant().map(|constant| &constant.value) {
        Some(Value::Integer(n)) if n.on_32_bit == n.on_64_bit => n.on_64_bit.to_string(),
        Some(Value::Integer(n)) => format!("{} (32-bit: {})", n.on_64_bit, n.on_32_bit),
        Some(Value::Float(x)) => format!("{x:?}"),
        Some(Value::Text(text)) => format!("{text:?}"),
        None => String::new(),
    };
    let groups = item.constant().map(|constant| constant.groups.join(" ")).unwrap_or_default();
    let deprecated = item.deprecated_since.map(Version::feature).unwrap_or_default();
    format!("{}\t{kind}\t{}\t{ty}\t{value}\t{}\t{groups}\t{deprecated}", item.name, item.gate, item.providers)
}
