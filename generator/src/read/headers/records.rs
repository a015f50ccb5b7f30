//! Undoes what bindgen makes of C's structs. A struct gets its typedef's name, a pointer to an opaque one of
//! OpenCL's is a handle, a vector is an array, and an anonymous union is its first member with the others
//! as overlays. Any other unnamed record is named after the field that holds it.

use super::symbols::Symbols;
use crate::facts::{Declaration, Form};
use crate::model::{Alignment, Class, Field, Gate, Name, Overlay, Record, TYPE_PREFIX, Type};
use crate::read::rust::NESTED;
use std::collections::HashMap;

/// How bindgen's names start for a field that has none, and for an enum at file scope that has none.
const UNNAMED_FIELD: &str = "__bindgen_anon_";
const UNNAMED_ENUM: &str = "_bindgen_ty_";
/// How ours starts for such a field.
pub const ANONYMOUS: &str = "anonymous_";

pub fn as_in_c(declarations: Vec<Declaration>, symbols: &Symbols) -> Vec<Declaration> {
    let mut source = Source { symbols, records: HashMap::new(), renamed: HashMap::new() };
    // The records go first, since a typedef can come before the struct that it names.
    let (records, others): (Vec<_>, Vec<_>) =
        declarations.iter().partition(|it| matches!(it.form, Form::Record(_)));
    for Declaration { name, form, .. } in records.into_iter().chain(others) {
        let (old, new) = match form {
            Form::Record(record) if record.fields.is_empty() && symbols.opaque.contains(name) => {
                (name, Type::named("c_void"))
            }
            Form::Alias(integer) if name.contains(UNNAMED_ENUM) => (name, integer.clone()),
            Form::Alias(Type::Alias(tag)) if tag.starts_with('_') && source.records.contains_key(&**tag) => {
                source.renamed.entry(tag).or_insert(Type::named(name));
                continue;
            }
            Form::Record(record) => {
                source.records.insert(name, record);
                continue;
            }
            _ => continue,
        };
        source.renamed.insert(old, new);
    }

    let mut kept = Vec::new();
    for Declaration { name, form, .. } in &declarations {
        if source.renamed.contains_key(name.as_str()) || name.contains(NESTED) {
            continue;
        }
        // A second name for a handle's struct is no new kind of object.
        let is_own_opaque = |tag: &str| {
            let owner = tag.trim_start_matches('_');
            source.renamed.get(tag).is_some_and(|ty| ty.is(Class::Other))
                && (tag.strip_prefix('_') == Some(name)
                    || owner.starts_with(TYPE_PREFIX)
                        && name.starts_with(TYPE_PREFIX)
                        && (owner == tag || !symbols.wanted.contains(owner)))
        };
        let form = match form {
            Form::Alias(Type::Alias(tag)) if source.renamed.get(&**tag) == Some(&Type::named(name)) => {
                match source.records.get(&**tag) {
                    Some(record) => source.record(name, record, &mut kept),
                    None => form.clone(),
                }
            }
            Form::Alias(Type::Pointer { mutable: true, to }) if to.name().is_some_and(is_own_opaque) => {
                Form::Handle
            }
            Form::Record(record) => source.record(name, record, &mut kept),
            other => other.clone(),
        };
        kept.push((name.clone(), form));
    }
    let rename = |leaf: &Type| leaf.name().and_then(|old| source.renamed.get(old)).unwrap_or(leaf).clone();
    kept.into_iter()
        .map(|(name, form)| Declaration { name, form: form.map(&rename), gate: Gate::always() })
        .collect()
}

/// The name of the unnamed record that a field holds.
pub fn nested_name(outer: &str, field: &Field) -> Name {
    format!("{outer}_{}", field.name.trim_start_matches("r#"))
}

/// bindgen's records, and what some of its names become.
struct Source<'a> {
    symbols: &'a Symbols,
    records: HashMap<&'a str, &'a Record>,
    renamed: HashMap<&'a str, Type>,
}

impl Source<'_> {
    /// Adds the unnamed records inside it to `kept`.
    fn record(&self, name: &str, record: &Record, kept: &mut Vec<(Name, Form)>) -> Form {
        if let Some(Field { name: lanes, ty: Type::Array(element, length) }) = record.fields.first() {
            if record.is_union && lanes == "s" && name.ends_with(&length.to_string()) {
                return Form::Vector((**element).clone(), *length);
            }
        }
        // Several fields can share one unnamed type.
        let mut nested: HashMap<Name, Type> = HashMap::new();
        let mut named = |field: &Field| {
            let field = Field { name: field.name.replace(UNNAMED_FIELD, ANONYMOUS), ty: field.ty.clone() };
            for old in field.ty.leaves().into_iter().filter_map(Type::name).filter(|old| old.contains(NESTED))
            {
                if let (Some(inner), false) = (self.records.get(old), nested.contains_key(old)) {
                    let new = nested_name(name, &field);
                    let form = self.record(&new, inner, kept);
                    nested.insert(old.to_owned(), Type::named(&new));
                    kept.push((new, form));
                }
            }
            field.map(&|leaf| leaf.name().and_then(|old| nested.get(old)).unwrap_or(leaf).clone())
        };
        let mut ours = Record { fields: Vec::new(), ..record.clone() };
        for field in &record.fields {
            let (first, others) = self.members(field).filter(|_| !record.is_union).unwrap_or((field, &[]));
            let host = named(first);
            ours.overlays.extend(others.iter().map(|it| Overlay { member: named(it), host: host.clone() }));
            ours.fields.push(host);
        }
        Form::Record(ours)
    }

    /// The first and the other members, if the field is an anonymous union whose first member fills it, and each
    /// member has a name.
    fn members(&self, field: &Field) -> Option<(&Field, &[Field])> {
        let is_unnamed = |field: &Field| field.name.starts_with(UNNAMED_FIELD);
        let inner = self.records.get(field.ty.name()?)?;
        let is_plain = inner.alignment == Alignment::Natural && !inner.fields.iter().any(is_unnamed);
        let names: Vec<Name> = inner.fields.iter().map(|it| self.symbols.c_name(it).to_owned()).collect();
        let is_even = !self.symbols.uneven_unions.contains(&names);
        inner.fields.split_first().filter(|_| is_unnamed(field) && inner.is_union && is_plain && is_even)
    }
}
