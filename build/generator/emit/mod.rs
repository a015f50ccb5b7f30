//! Writes the model as Rust, an item to a line. Plain items compile faster than macros, and a file
//! that no feature needs is never parsed.

mod docs;
mod features;
mod functions;
mod items;
mod meta;
mod shapes;

pub use features::{features, manifest};

use super::gate::Gate;
use super::model::Api;
use super::{Mode, Result};

/// Each file's path in `src/generated`, and its text.
pub fn files(api: &Api, mode: Mode) -> Result<Vec<(String, String)>> {
    let docs = docs::Docs::new();
    let mut files = items::files(api, &docs);
    files.extend(functions::files(api, &docs));
    files.extend(meta::files(api));
    docs.pages.check_all_used(mode)?;
    for (_, text) in &mut files {
        text.insert_str(0, "// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.\n\n");
    }
    Ok(files)
}

/// The gate's attribute and a line break, or nothing.
fn cfg(gate: &Gate) -> String {
    gate.predicate().map(|predicate| format!("#[cfg({predicate})]\n")).unwrap_or_default()
}

/// `CL_1RGB_APPLE` has a short name that Rust cannot spell.
pub fn identifier(member: &str) -> String {
    if member.starts_with(|c: char| c.is_ascii_digit()) { format!("_{member}") } else { member.to_owned() }
}

fn indent(text: &str) -> String {
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
