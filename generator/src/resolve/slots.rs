//! The slots of a driver's dispatch table, which is the record whose fields are named after functions.

use super::precedence::Sources;
use crate::facts::{Form, is_function_name};
use crate::model::{Field, Item, Kind, Record};

/// A driver can be newer than a user's headers, so the built-in table counts if it is longer.
pub fn all(sources: &Sources, items: &[Item]) -> Vec<Field> {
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
