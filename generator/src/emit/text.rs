//! Pieces of Rust that several emitters write.

use crate::model::{Gate, Integer, Item, Signature};
use std::collections::HashMap;

/// The gate's attribute and a line break, or nothing.
pub fn cfg(gate: &Gate) -> String {
    gate.predicate().map(|predicate| format!("#[cfg({predicate})]\n")).unwrap_or_default()
}

/// A function's gate and deprecation. The warning needs a feature of its own, because otherwise one crate's
/// choice of version would cause warnings in every other crate of the build.
pub fn attributes(item: &Item) -> String {
    let deprecated = item.deprecated_since.map(|version| {
        let condition = format!("all(feature = \"deprecated\", feature = {:?})", version.feature());
        format!("#[cfg_attr({condition}, deprecated = \"since OpenCL {version}\")]\n")
    });
    cfg(&item.gate) + &deprecated.unwrap_or_default()
}

/// A short name can start with a digit, which Rust cannot spell.
pub fn identifier(member: &str) -> String {
    if member.starts_with(|c: char| c.is_ascii_digit()) { format!("_{member}") } else { member.to_owned() }
}

pub fn indent(text: &str) -> String {
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}

/// Passes the parameters on to the function at `address`, whose type is `ty`. The text starts with `transmute`.
pub fn call_at(address: &str, ty: &str, signature: &Signature) -> String {
    format!(
        "transmute::<{ty}, unsafe extern \"system\" fn({}){}>({address})({})",
        vec!["_"; signature.parameters.len()].join(", "),
        signature.return_type(),
        signature.arguments()
    )
}

/// An expression of the given type.
pub fn integer(number: Integer, ty: &str) -> String {
    let [wide, narrow] = number.literals();
    if wide == narrow {
        return wide;
    }
    let suffix = if number.on_64_bit < 0 { "i64" } else { "u64" };
    format!("if usize::BITS == 64 {{ {wide}_{suffix} as {ty} }} else {{ {narrow} }}")
}

pub fn float(x: f64, primitive: &str) -> String {
    match x {
        _ if x.is_nan() => format!("{primitive}::NAN"),
        f64::INFINITY => format!("{primitive}::INFINITY"),
        f64::NEG_INFINITY => format!("{primitive}::NEG_INFINITY"),
        _ if primitive == "f32" => format!("{:?}", x as f32),
        _ => format!("{x:?}"),
    }
}

/// The rows of a `static` array. Equal rows are stored once.
#[derive(Default)]
pub struct Pool {
    rows: Vec<String>,
    index: HashMap<String, usize>,
}

impl Pool {
    pub fn add(&mut self, row: String) -> usize {
        *self.index.entry(row).or_insert_with_key(|row| {
            self.rows.push(row.clone());
            self.rows.len() - 1
        })
    }

    pub fn emit(&self, name: &str, ty: &str) -> String {
        array(name, ty, &self.rows)
    }
}

pub fn array(name: &str, ty: &str, rows: &[String]) -> String {
    let body: String = rows.iter().map(|row| format!("{row},\n")).collect();
    format!("pub(super) static {name}: [{ty}; {}] = [\n{}];\n", rows.len(), indent(&body))
}
