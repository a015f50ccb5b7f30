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
pub mod tables;
mod vendor_docs;

use super::model::Api;

/// The first lines of every generated Rust file.
pub const NOTICE: &str =
    "// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.\n\n";

/// Each file's path in `src/generated`, and its text.
pub fn files(api: &Api) -> Vec<(String, String)> {
    let emitters = [
        items::files,
        link::files,
        tables::files,
        dispatch::files,
        symbols::files,
        api::files,
        query::files,
        meta::files,
        vendor_docs::files,
    ];
    std::thread::scope(|scope| {
        let threads = emitters.map(|emit| scope.spawn(move || emit(api)));
        let files = threads
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        files.map(|(name, text)| (name, NOTICE.to_owned() + &text)).collect()
    })
}
