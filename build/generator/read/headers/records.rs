//! Undoes what bindgen makes of C's structs. A struct gets its typedef's name, a pointer to an opaque one of
//! its own name is a handle, a vector is an array, and an anonymous union is its first member.

use crate::generator::facts::{Declaration, Form};
use crate::generator::io::Result;
use crate::generator::model::{Class, Field, Record, Type};
use std::cell::Cell;
use std::collections::HashMap;

const ANONYMOUS: &str = "__bindgen_";

pub fn as_in_c(declarations: Vec<Declaration>) -> Result<Vec<Declaration>> {
    let (mut records, mut renamed) = (HashMap::new(), HashMap::new());
    for Declaration { name, form, .. } in &declarations {
        match form {
            Form::Record(record) if record.fields.is_empty() => {
                drop(renamed.insert(name, Type::named("c_void")))
            }
            Form::Record(record) => drop(records.insert(name.as_str(), record)),
            Form::Alias(Type::Alias(tag)) if tag.starts_with('_') => {
                drop(renamed.entry(tag).or_insert(Type::named(name)))
            }
            _ => {}
        }
    }

    let mut kept = Vec::new();
    for Declaration { name, form, gate } in &declarations {
        if renamed.contains_key(name) || name.contains(ANONYMOUS) {
            continue;
        }
        let is_opaque = |tag: &String| renamed.get(tag).is_some_and(|ty| ty.is(Class::Other));
        let form = match form {
            Form::Alias(Type::Alias(tag)) if renamed.get(tag) == Some(&Type::named(name)) => {
                records.get(tag.as_str()).map_or(form.clone(), |record| flattened(record, &records))
            }
            Form::Alias(ty)
                if *ty == Type::pointer_to(&format!("_{name}")) && is_opaque(&format!("_{name}")) =>
            {
                Form::Handle
            }
            Form::Record(record) => flattened(record, &records),
            other => other.clone(),
        };
        let is_lost = Cell::new(false);
        let form = form.map(&|leaf| {
            let leaf = if let Type::Alias(old) = leaf { renamed.get(old).unwrap_or(leaf) } else { leaf };
            is_lost.set(is_lost.get() || leaf.name().is_some_and(|name| name.contains(ANONYMOUS)));
            leaf.clone()
        });
        if is_lost.get() {
            return Err(format!(
                "`{name}` has a member that opencl-raw-sys cannot translate. Use other headers, or no `bindgen`."
            ));
        }
        kept.push(Declaration { name: name.clone(), form, gate: gate.clone() });
    }
    Ok(kept)
}

fn flattened(record: &Record, records: &HashMap<&str, &Record>) -> Form {
    if let Some(Field { name, ty: Type::Array(element, length) }) = record.fields.first() {
        if record.is_union && name == "s" {
            return Form::Vector((**element).clone(), *length);
        }
    }
    let flatten = |field: &Field| {
        let inner = field.ty.name().and_then(|name| records.get(name));
        let union = inner.filter(|inner| inner.is_union && field.name.starts_with(ANONYMOUS));
        union.and_then(|union| union.fields.first()).unwrap_or(field).clone()
    };
    Form::Record(Record { is_union: record.is_union, fields: record.fields.iter().map(flatten).collect() })
}
