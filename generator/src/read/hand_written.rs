//! Reads `src/vendor`, and the functions that stand for C's macros and inline functions.

use super::rust;
use crate::facts::{Declaration, Form, HandWritten};
use crate::io::{self, Result};
use crate::model::{TYPE_PREFIX, Type};
use std::path::Path;

pub fn read() -> Result<HandWritten> {
    let mut facts = HandWritten::default();
    let mut paths = Vec::new();
    for item in read_with(rust::parse, "src/vendor/mod.rs")?.items {
        if let syn::Item::Mod(module) = item {
            paths.push(format!("src/vendor/{}.rs", module.ident));
            facts.vendors.extend(rust::is_public(&module.vis).then(|| module.ident.to_string()));
        }
    }
    for path in paths.iter().map(String::as_str).chain(["src/version.rs", "src/half.rs"]) {
        facts.declarations.extend(read_with(rust::declarations, path)?);
    }
    for declaration in facts.declarations.iter_mut().filter(|it| is_handle(it)) {
        declaration.form = Form::Handle;
    }
    Ok(facts)
}

/// A handle is written as the crate root has it. A pointer to another SDK's object has a name of that SDK.
fn is_handle(Declaration { name, form, .. }: &Declaration) -> bool {
    name.starts_with(TYPE_PREFIX) && matches!(form, Form::Alias(ty) if *ty == Type::pointer_to("c_void"))
}

fn read_with<T>(reader: fn(&str) -> Result<T>, path: &str) -> Result<T> {
    reader(&io::read(Path::new(path))?).map_err(|error| format!("{path}: {error}"))
}
