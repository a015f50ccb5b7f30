//! The slots of a driver's dispatch table, which is the record whose fields are named after functions.

use super::precedence::Sources;
use crate::facts::{Form, is_function_name, matches};
use crate::model::{Field, Item, Kind, Record, Slot, Version};
use std::collections::HashMap;

pub fn all(sources: &Sources, items: &[Item]) -> Vec<Slot> {
    let functions = items.iter().filter(|item| item.function().is_some());
    let functions: HashMap<&str, &Item> = functions.map(|item| (item.name.as_str(), item)).collect();
    let dispatched = &sources.tables.conventions.dispatched_by_loaders;
    let mut since = Version(u8::MAX, 0);
    let slot = |Field { name, .. }: Field| {
        let clauses = functions.get(name.as_str()).map_or(&[][..], |item| item.providers.clauses());
        // The table also grew between versions, so an extension's slot takes the version of the next slot that has one.
        let dated =
            clauses.iter().filter(|clause| clause.feature.is_none() || clause.version > Version::FIRST);
        since = dated.map(|clause| clause.version).fold(since, Version::min);
        // Beside the core functions, those with no vendor's suffix are OpenGL's.
        let is_exported =
            !clauses.iter().filter_map(|it| it.vendor()).any(|it| name.ends_with(&it.to_uppercase()));
        let is_dispatched_by_loaders = dispatched.iter().any(|pattern| matches(pattern, &name));
        Slot { name, since, is_dispatched_by_loaders, is_exported }
    };
    let mut slots: Vec<Slot> = fields(sources, items).into_iter().rev().map(slot).collect();
    slots.reverse();
    slots
}

/// A driver can be newer than a user's headers, so the built-in table counts if it is longer.
fn fields(sources: &Sources, items: &[Item]) -> Vec<Field> {
    let is_table = |record: &Record| record.fields.first().is_some_and(|first| is_function_name(&first.name));
    let is_second_type = |name| sources.tables.second_types.about(name).next().is_some();
    let mut known = sources.facts.pinned.iter().flat_map(|pinned| &pinned.names);
    let built_in = known.find_map(|(name, known)| match &known.form {
        Some(Form::Record(record)) if is_table(record) && !is_second_type(name) => Some((name, record)),
        _ => None,
    });
    // A vendor can have another struct of functions.
    let own = items.iter().find_map(|item| match &item.kind {
        Kind::Record(record) if is_table(record) && built_in.is_none_or(|(name, _)| *name == item.name) => {
            Some(record)
        }
        _ => None,
    });
    let tables = built_in.map(|(_, record)| record).into_iter().chain(own);
    tables.max_by_key(|record| record.fields.len()).map(|record| record.fields.clone()).unwrap_or_default()
}
