//! Gives each C type its Rust shape and its gate.

use super::Result;
use super::gate::Gate;
use super::listing::Listing;
use super::model::{Api, Kind, Record, Type};
use super::source::{Declaration, Form};
use std::collections::HashMap;

const ANONYMOUS: &str = "__bindgen_";

/// Rewrites bindgen's types as Rust OpenCL code expects them. Handles point to `c_void`, a struct has
/// its typedef's name, a vector is an array, and an anonymous union is its first member.
pub fn tidy(declarations: Vec<Declaration>) -> Vec<(String, Kind)> {
    let records: HashMap<String, Record> = (declarations.iter())
        .filter_map(|declaration| match &declaration.form {
            Form::Record(record) => Some((declaration.name.clone(), record.clone())),
            _ => None,
        })
        .collect();
    let mut renamed: HashMap<String, String> = HashMap::new();
    for Declaration { name, form, .. } in &declarations {
        match form {
            Form::Record(record) if record.fields.is_empty() => {
                renamed.insert(name.clone(), "c_void".to_owned())
            }
            Form::Alias(Type::Named(tag)) if tag.starts_with('_') && !renamed.contains_key(tag) => {
                renamed.insert(tag.clone(), name.clone())
            }
            _ => None,
        };
    }

    let mut items = Vec::new();
    for Declaration { name, form, .. } in declarations {
        if renamed.contains_key(&name) || name.contains(ANONYMOUS) {
            continue;
        }
        let mut kind = match form {
            Form::Alias(Type::Named(tag))
                if renamed.get(&tag) == Some(&name) && records.contains_key(&tag) =>
            {
                record_kind(&records[&tag], &records)
            }
            Form::Record(record) => record_kind(&record, &records),
            other => other.into(),
        };
        for ty in kind.types_mut() {
            if let Some(new_name) = ty.name().and_then(|old| renamed.get(old)) {
                *ty = Type::named(new_name);
            }
        }
        items.push((name, kind));
    }
    items
}

fn record_kind(record: &Record, records: &HashMap<String, Record>) -> Kind {
    if let Some((name, Type::Array(element, length))) = record.fields.first() {
        if record.is_union && name == "s" {
            return Kind::Vector(element.to_string(), *length);
        }
    }
    let flatten = |field: &(String, Type)| {
        let inner = field.1.name().and_then(|name| records.get(name));
        let union = inner.filter(|inner| inner.is_union && field.0.starts_with(ANONYMOUS));
        union.and_then(|union| union.fields.first()).unwrap_or(field).clone()
    };
    Kind::Record(Record { is_union: record.is_union, fields: record.fields.iter().map(flatten).collect() })
}

/// Makes sure that every type exists wherever something names it.
pub fn settle(api: &mut Api, listing: &Listing) -> Result<()> {
    for index in 0..api.items.len() {
        for name in named_by(api, index) {
            listing.supply_alias(api, &name);
            if name.contains(ANONYMOUS) {
                let item = &api.items[index].name;
                return Err(format!(
                    "`{item}` has a member that opencl-raw-sys cannot translate. Use other headers, or no `bindgen`."
                ));
            }
        }
    }
    // An alias costs almost nothing to compile, and a core struct's layout must not depend on features.
    for item in api.items.iter_mut().filter(|item| !item.hand_written) {
        let is_beta = item.providers.clauses().iter().all(|clause| clause.beta);
        match item.kind {
            Kind::Alias(_) if !is_beta => item.gate = Gate::always(),
            Kind::Record(_) if item.is_core() => item.gate = Gate::always(),
            _ => {}
        }
    }
    let index_of: HashMap<String, usize> = api.items.iter().map(|item| item.name.clone()).zip(0..).collect();
    let mut pending: Vec<usize> = (0..api.items.len()).collect();
    while let Some(user) = pending.pop() {
        let gate = api.items[user].gate.clone();
        for name in named_by(api, user) {
            let Some(used) = api.get_mut(&name).filter(|used| !gate.implies(&used.gate)) else { continue };
            match &used.kind {
                // Old headers use names that are retired now. Their `#[cfg]` is not ours to widen.
                Kind::Alias(target) if used.hand_written => {
                    let target = target.clone();
                    let uses = api.items[user].kind.types_mut().into_iter();
                    uses.filter(|ty| ty.name() == Some(&name)).for_each(|ty| *ty = target.clone());
                }
                _ => {
                    used.gate.widen(&gate);
                    pending.push(index_of[&name]);
                }
            }
        }
    }
    Ok(())
}

fn named_by(api: &mut Api, index: usize) -> Vec<String> {
    api.items[index].kind.types_mut().iter().filter_map(|ty| ty.name()).map(str::to_owned).collect()
}
