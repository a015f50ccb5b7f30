//! Turns the Khronos headers and the hand-written modules into `src/generated`.
//! docs/architecture.md has the picture; the stages below are in the order that data flows.

mod headers; // finds the files

mod clang; // runs bindgen, for declarations and macro values
mod outline; // scans the text, for what bindgen discards: `#if`s, banners, comments
mod source; // reads Rust, both bindgen's and ours

mod assemble; // joins those into the model
mod constants; // gives each constant its type and groups
mod listing; // api.txt: writes it, and recalls it for other headers
mod queries; // what each query returns
mod tables; // the facts that no header states
mod types; // gives each type its Rust shape and its gate

mod gate;
mod model;

mod emit; // writes Rust from the model

use std::path::Path;
use std::time::Instant;
use std::{env, fs};

type Result<T> = std::result::Result<T, String>;

/// What to do about something in the headers that the generator cannot place.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Writing the committed bindings: it is an error.
    Pin,
    /// Reading a user's headers: it is a warning, and the build goes on.
    User,
}

impl Mode {
    fn complain(self, message: String) -> Result<()> {
        match self {
            Mode::Pin => return Err(message),
            Mode::User => println!("cargo::warning={message}"),
        }
        Ok(())
    }
}

pub fn run() -> Result<()> {
    // scripts/regenerate names a folder here to get a fresh Cargo.toml and src/generated.
    let regenerate = crate::path_variable("OPENCL_SYS_REGENERATE");
    let mode = if regenerate.is_some() { Mode::Pin } else { Mode::User };

    clang::load()?;
    let headers = headers::find(mode)?;
    let start = Instant::now();
    let api = assemble::api(&headers, mode)?;
    let files = emit::files(&api, mode)?;
    println!("microseconds in all: {}", start.elapsed().as_micros());

    let out_dir = env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?;
    for (name, text) in &files {
        write(&Path::new(&out_dir).join(name), text)?;
    }
    if let Some(root) = regenerate {
        for (name, text) in files.iter().chain(&listing::files(&api)) {
            write(&root.join("src/generated").join(name), text)?;
        }
        write(&root.join("Cargo.toml"), &emit::manifest(&api, &read(Path::new("Cargo.toml"))?)?)?;
    }
    Ok(())
}

/// Reads an input, and has cargo watch it.
fn read(path: &Path) -> Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
