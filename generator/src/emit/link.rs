//! The linked functions. Outside Windows, src/linked.rs names their library.

use super::text::{attributes, indent};
use super::{docs, safety};
use crate::model::{Api, Function, Item, Version};

/// `raw-dylib` needs no import library, and applies only to its own block. The 32-bit `OpenCL.dll` exports its names
/// without stdcall's `@N`. Declarations clash because `api` declares the same functions with its own handles.
const BLOCK_HEADING: &str = r#"#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[allow(clashing_extern_declarations)]
unsafe extern "system""#;

pub fn files(api: &Api) -> Vec<(String, String)> {
    // The feature is repeated on each, since rustdoc shows no `cfg` of an `include!` or an `extern` block.
    let declare = |(item, function): (&Item, &Function)| {
        let docs = docs::of(item) + &warning(api, item) + &safety::section(function);
        let (attributes, signature) = (attributes(item), &function.signature);
        format!("{docs}#[cfg(feature = \"link\")]\n{attributes}pub fn {}{signature};\n", item.name)
    };
    let declarations: String = api.functions().map(declare).collect();
    vec![("link.rs".to_owned(), block(&declarations))]
}

/// An `extern` block of the OpenCL library. It does not use `linked!`, since a macro is slow to copy so much text.
pub fn block(declarations: &str) -> String {
    format!("{BLOCK_HEADING} {{\n{}}}\n", indent(declarations))
}

/// The macro `linked!`, through which hand-written code declares functions in the same way.
pub fn macro_file(_: &Api) -> Vec<(String, String)> {
    let text = format!(
        "/// Turns a braced list of declarations into an `extern` block of the OpenCL library.\n\
         macro_rules! linked {{ ($functions:tt) => {{\n{BLOCK_HEADING} $functions\n}} }}\n"
    );
    vec![("linked.rs".to_owned(), text)]
}

/// A line of docs for a function that a loader may lack.
fn warning(api: &Api, item: &Item) -> String {
    match core_version(item) {
        Some(version) if version > api.well_known.oldest_loader => format!(
            "/// **A loader may lack it**, if older than {version}. With `api` and `dynamic`, the program still starts.\n"
        ),
        Some(_) => String::new(),
        None if api.slots.iter().any(|slot| slot.is_exported && slot.name == item.name) => String::new(),
        None => {
            "/// **A loader may lack it**, and a call then does not link. `api` finds it in the driver.\n"
                .to_owned()
        }
    }
}

/// The version that made it core, if one has.
fn core_version(item: &Item) -> Option<Version> {
    item.providers.clauses().iter().find(|clause| clause.feature.is_none()).map(|clause| clause.version)
}
