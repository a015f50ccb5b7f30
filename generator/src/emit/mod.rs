//! Writes the model as Rust, an item to a line. Plain items compile faster than macros, and a file
//! that no feature needs is never parsed.

mod docs;
pub mod safety;
pub mod text; // pieces of Rust

mod api;
mod dispatch;
mod items;
pub mod layouts;
mod link;
mod meta;
mod query;
mod records;
mod shapes;
mod symbols;
mod tables;
mod vendor_docs;

use super::model::Api;

/// The first lines of every generated Rust file.
pub const NOTICE: &str =
    "// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.\n\n";

type Emitter = fn(&Api) -> Vec<(String, String)>;

/// Each file's path in `src/generated`, and its text. `is_on` says which of the crate's features need their files.
pub fn files(api: &Api, is_on: &dyn Fn(&str) -> bool) -> Vec<(String, String)> {
    let always: [Emitter; 4] = [items::files, link::macro_file, tables::files, vendor_docs::files];
    let optional: [(&str, Emitter); 6] = [
        ("link", link::files),
        ("dynamic", dispatch::files),
        ("symbols", symbols::files),
        ("api", api::files),
        ("query", query::files),
        ("error", meta::files),
    ];
    let emitters = always.into_iter().chain(optional.into_iter().filter(|it| is_on(it.0)).map(|it| it.1));
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(emitters.map(|emit| scope.spawn(move || emit(api))));
        let files = threads
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        files.map(|(name, text)| (name, NOTICE.to_owned() + &text)).collect()
    })
}
