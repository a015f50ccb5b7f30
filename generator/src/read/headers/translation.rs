//! Runs bindgen, for the types, functions and enumerators.

use super::libclang::SOURCE;
use super::symbols::Symbols;
use crate::facts::Declaration;
use crate::io::Result;
use crate::read::rust;
use bindgen::callbacks::{MacroParsingBehavior, ParseCallbacks};

/// One pattern for the usual names is much quicker to compile than a list of them.
const USUAL_PREFIXES: [&str; 3] = ["cl_", "CL", "pfn_"];

#[derive(Debug)]
struct NoMacros;

impl ParseCallbacks for NoMacros {
    // bindgen drops a macro that holds a cast, and does not know C's type of the others.
    fn will_parse_macro(&self, _name: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }
}

/// A pattern for the wanted names.
fn allowlist(symbols: &Symbols) -> String {
    let is_usual = |name: &str| {
        USUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || name.strip_prefix("cl").is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    let unusual = symbols.wanted.iter().filter(|name| !is_usual(name));
    let usual = format!("(?:{}|cl[A-Z])[A-Za-z0-9_]*", USUAL_PREFIXES.join("|"));
    // bindgen puts a `_` after a word that Rust has taken.
    unusual.fold(usual, |pattern, name| format!("{pattern}|{name}_?"))
}

/// The wanted declarations and all that they use, without those that have no form in the model.
pub fn declarations(arguments: &[String], source: &str, symbols: &Symbols) -> Result<Vec<Declaration>> {
    let bindings = bindgen::builder()
        .allowlist_item(allowlist(symbols))
        .header_contents(SOURCE, source)
        .clang_args(arguments)
        // libclang hides the parameters of a type that has a calling convention. The survey has checked it.
        .clang_args(["-D__stdcall=", "-D__cdecl="])
        .detect_include_paths(false)
        .parse_callbacks(Box::new(NoMacros))
        .prepend_enum_name(false)
        .disable_nested_struct_naming()
        .generate_comments(false)
        .layout_tests(false)
        .derive_debug(false)
        .formatter(bindgen::Formatter::None)
        .generate()
        .map_err(|error| format!("bindgen cannot read the OpenCL headers: {error}"))?;
    rust::translated(&bindings.to_string())
}
