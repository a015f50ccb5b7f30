//! Reads `pinned.txt`, which has each built-in item. A user's headers take from it the names that they lack, and the
//! type and gate of those that they share, since old headers have irregular banners and few group comments.

use super::rust;
use crate::facts::{DITTO, Form, Known, Pinned};
use crate::io::Result;
use crate::model::{Field, Gate, Integer, Overlay, Record, Signature, Type, Value, Version};

const TEXT: &str = include_str!("../../pinned.txt");

pub fn read() -> Result<Pinned> {
    let mut pinned = Pinned::default();
    let mut row = [""; 7];
    for (order, line) in TEXT.lines().skip(1).enumerate() {
        let mut cells = line.split('\t');
        row = row.map(|above| {
            Some(cells.next().unwrap_or_default()).filter(|&cell| cell != DITTO).unwrap_or(above)
        });
        let [name, kind, providers, ty, value, groups, deprecated] = row;
        if kind == "feature" {
            pinned.features.insert(name.to_owned());
            continue;
        }
        let is_defined_elsewhere = kind == "other" || kind == "const" && value.is_empty();
        let unreadable = || {
            format!(
                "generator/pinned.txt has a row for `{name}` that cannot be read. Run scripts/regenerate."
            )
        };
        let groups = groups.split_whitespace().map(str::to_owned).collect();
        let known = Known {
            order,
            providers: Gate::parse(providers),
            deprecated_since: Version::from_feature(deprecated),
            typing: (kind == "const").then(|| (Type::named(ty), groups)),
            form: (!is_defined_elsewhere)
                .then(|| form(kind, ty, value).ok_or_else(unreadable))
                .transpose()?,
        };
        pinned.names.insert(name.to_owned(), known);
    }
    Ok(pinned)
}

fn form(kind: &str, ty: &str, value: &str) -> Option<Form> {
    Some(match kind {
        "const" => constant(ty, value)?,
        "type" => Form::Alias(rust::parse_type(ty)?),
        "handle" => Form::Handle,
        "vector" => Form::Vector(Type::named(ty), value.parse().ok()?),
        "fn" => Form::Function(signature(ty)?),
        "struct" | "union" => {
            let fields = fields(ty)?;
            let overlay = |text: &str| {
                let (host, member) = text.split_once(" = ")?;
                let host = fields.iter().find(|field| field.name == host)?.clone();
                Some(Overlay { member: self::fields(member)?.pop()?, host })
            };
            let overlays = value.split_terminator(" | ").map(overlay).collect::<Option<_>>()?;
            Form::Record(Record { is_union: kind == "union", fields, overlays, ..Record::default() })
        }
        _ => return None,
    })
}

/// An integer gets a type that holds it whatever the headers make of its own.
fn constant(ty: &str, value: &str) -> Option<Form> {
    if let Some(text) = value.strip_prefix('"') {
        return Some(Form::Constant(Type::named(ty), Value::Text(text.strip_suffix('"')?.to_owned())));
    }
    if let Some(float) = value.strip_prefix("float ") {
        return Some(Form::Constant(Type::named(ty), Value::Float(float.parse().ok()?)));
    }
    let number = |text: &str| match text.strip_prefix("0x") {
        Some(digits) => i128::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    };
    let (wide, narrow) = value.split_once(' ').unwrap_or((value, value));
    let integer = Integer { on_64_bit: number(wide)?, on_32_bit: number(narrow)?, hex: value.contains("0x") };
    Some(Form::Constant(
        Type::named(if integer.on_64_bit < 0 { "i64" } else { "u64" }),
        Value::Integer(integer),
    ))
}

fn signature(text: &str) -> Option<Signature> {
    if let Type::Function(signature) = rust::parse_type(&format!("fn{text}"))? {
        Some(*signature)
    } else {
        None
    }
}

/// Fields are written as parameters are.
fn fields(text: &str) -> Option<Vec<Field>> {
    let parameters = signature(&format!("({text})"))?.parameters;
    Some(parameters.into_iter().map(|it| Field { name: it.name, ty: it.ty }).collect())
}
