//! The linked functions. src/linked.rs names their library.

use super::text::{attributes, indent};
use super::{docs, safety};
use crate::model::{Api, Function, Item, Version};

pub fn files(api: &Api) -> Vec<(String, String)> {
    // The feature is repeated on each, since rustdoc shows no `cfg` of an `include!` or an `extern` block.
    let declare = |(item, function): (&Item, &Function)| {
        let docs = docs::of(item) + &warning(api, item) + &safety::section(function);
        let (attributes, signature) = (attributes(item), &function.signature);
        format!("{docs}#[cfg(feature = \"link\")]\n{attributes}pub fn {}{signature};\n", item.name)
    };
    let declarations: String = api.functions().map(declare).collect();
    vec![("link.rs".to_owned(), format!("linked!({{\n{}}});\n", indent(&declarations)))]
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
