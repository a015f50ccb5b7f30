//! `api.txt` and `scoped.txt`: a row for every public name.
//!
//! The first is also the generator's memory. Old headers have irregular banners and few group comments, so
//! a name that the pin knows takes its type and gate from here, whichever headers are read.

use super::gate::{Gate, Version};
use super::model::{Api, Item, Kind, Type, Value, named_types};
use super::{Mode, Result, emit, source};
use std::collections::HashMap;
use std::path::Path;

const COLUMNS: &str = "name\tkind\tgate\ttype\tvalue\tprovided by\tgroups\tdeprecated since";

/// The paths in `meta` and `vendor` are apart, so that the package can leave them out.
pub fn files(api: &Api) -> [(String, String); 2] {
    let mut rows: Vec<String> = api.items.iter().map(row).collect();
    for (feature, implied) in emit::features(api) {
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
        for (member, item) in group.members.iter().filter_map(|(member, name)| Some((member, api.get(name)?)))
        {
            let path = format!("meta::{group_name}::{}", emit::identifier(member));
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
        Kind::Record(record) => {
            (if record.is_union { "union" } else { "struct" }, named_types(&record.fields))
        }
        Kind::Vector(element, length) => ("vector", format!("[{element}; {length}]")),
        Kind::Function(signature) => ("fn", signature.to_string()),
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

/// What the pin says of one name.
pub struct Known {
    pub kind: String,
    pub ty: String,
    pub providers: Gate,
    pub groups: Vec<String>,
    pub deprecated_since: Option<Version>,
}

#[derive(Default)]
pub struct Listing(HashMap<String, Known>);

impl Listing {
    /// Empty when regenerating: the generator would be checking itself.
    pub fn recall(mode: Mode) -> Result<Listing> {
        if mode == Mode::Pin {
            return Ok(Listing::default());
        }
        let mut listing = Listing::default();
        for line in super::read(Path::new("src/generated/api.txt"))?.lines().skip(1) {
            let columns: Vec<&str> = line.split('\t').collect();
            let column = |index: usize| columns.get(index).copied().unwrap_or_default();
            let known = Known {
                kind: column(1).to_owned(),
                ty: column(3).to_owned(),
                providers: Gate::parse(column(5)),
                groups: column(6).split_whitespace().map(str::to_owned).collect(),
                deprecated_since: Version::from_feature(column(7)),
            };
            // `CL_VERSION_1_2` is both a constant and a feature.
            let prefix = if known.kind == "feature" { "feature " } else { "" };
            listing.0.insert(format!("{prefix}{}", column(0)), known);
        }
        Ok(listing)
    }

    pub fn get(&self, name: &str) -> Option<&Known> {
        self.0.get(name)
    }

    pub fn has_feature(&self, name: &str) -> bool {
        self.0.contains_key(&format!("feature {name}"))
    }

    /// Adds an alias that the pin has and these headers lack.
    pub fn supply_alias(&self, api: &mut Api, name: &str) {
        let Some(known) = self.get(name).filter(|known| known.kind == "type" && api.get(name).is_none())
        else {
            return;
        };
        if let Some(ty) = source::parse_type(&known.ty) {
            if let Type::Named(target) = &ty {
                self.supply_alias(api, target);
            }
            api.add(Item::new(name, Kind::Alias(ty), known.providers.clone()));
        }
    }
}
