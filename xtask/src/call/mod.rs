//! The generated part of opencl-call. A function's body checks its arguments through the helpers in `call/src`, and
//! makes one C call.

mod exceptions;
mod package; // which functions there are, and the names of things
mod wrapper; // the pieces of one Rust function

mod bounds;
mod callbacks;
mod events;
mod memory;
mod parameters; // a parameter's role -> pieces
mod results;

mod conditions;
mod functions;
mod pages;
mod types;

use crate::manifest;
use exceptions::Exceptions;
use generator::emit::NOTICE;
use generator::io::{self, Result};
use generator::model::{Api, Name};
use package::Package;
use std::path::Path;

const MANIFEST: &str = "call/Cargo.toml";

/// Each file's path from the top of the repository, and its text.
pub fn files(api: &Api) -> Result<Vec<(String, String)>> {
    let package = Package { api, exceptions: Exceptions::read(api)? };
    let files = [
        ("core", functions::all(&package, |item| item.is_core())?),
        ("extensions", functions::all(&package, |item| !item.is_core())?),
        ("flags", types::flags(&package)),
        ("objects", types::objects(&package)),
        ("values", types::values(&package)),
    ];
    let manifest = manifest::with_features(&features(api), &io::read(Path::new(MANIFEST))?)?;
    let files =
        files.map(|(name, text)| (format!("call/src/generated/{name}.rs"), NOTICE.to_owned() + &text));
    Ok(files.into_iter().chain([(MANIFEST.to_owned(), manifest)]).collect())
}

/// The features of the -sys crate, each of which also turns on its namesake there.
fn features(api: &Api) -> Vec<(Name, Vec<Name>)> {
    let forward = |(feature, implied): &(Name, Vec<Name>)| {
        (feature.clone(), [&[format!("opencl-raw-sys/{feature}")], &implied[..]].concat())
    };
    api.features.iter().map(forward).collect()
}
