//! Generates the bindings for a user's headers, as the build script does under the feature `bindgen`.

use crate::facts::{Facts, Problem};
use crate::io::{self, Result};
use crate::{emit, read, resolve};
use std::env;
use std::path::PathBuf;

/// Writes the bindings to `OUT_DIR`, and reports to cargo.
pub fn run() {
    io::report_to_cargo();
    // bindgen panics on some input. An error alone fails the build, where a panic would bury the cause.
    std::panic::set_hook(Box::new(|failure| {
        let cause = failure.to_string().replacen("panicked at", "stopped at", 1);
        report(&format!(
            "the headers cannot be translated, since the generator {cause}\nPlease report this."
        ));
    }));
    if let Ok(Err(error)) = std::panic::catch_unwind(generate) {
        report(&error);
    }
    drop(std::panic::take_hook());
}

fn report(error: &str) {
    error.lines().for_each(|line| println!("cargo::error={line}"));
}

fn generate() -> Result<()> {
    let out_dir: PathBuf = env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?.into();
    io::watch_variable("OPENCL_INCLUDE_DIR");
    let list = env::var_os("OPENCL_INCLUDE_DIR").unwrap_or_default();
    let folders: Vec<PathBuf> = env::split_paths(&list).filter(|it| !it.as_os_str().is_empty()).collect();
    let facts = read::facts(&folders, true, &out_dir)?;
    check_core_is_whole(&facts)?;
    let (api, problems) = resolve::api(&facts);
    for problem in problems {
        if let Problem::Headers(message) = problem {
            println!("cargo::warning={message}");
        }
    }
    let is_on = |feature: &str| env::var_os(format!("CARGO_FEATURE_{}", feature.to_uppercase())).is_some();
    for (name, text) in emit::files(&api, &is_on).iter().chain([&emit::layouts::file(&api)]) {
        io::write(&out_dir.join(name), text)?;
    }
    Ok(())
}

/// The crate's own code uses the core API, and rustc's errors for a gap in it would hide the cause.
fn check_core_is_whole(facts: &Facts) -> Result<()> {
    let is_core = |name: &str| {
        facts.pinned.iter().filter_map(|pinned| pinned.names.get(name)).any(|known| known.providers.is_core())
            && !facts.hand_written.declarations.iter().any(|it| it.name == name)
    };
    let mut gaps: Vec<_> = facts.headers.left_out.iter().filter(|(name, _)| is_core(name)).collect();
    // The others follow from one whose reason names no other item.
    gaps.sort_by_key(|(_, reason)| reason.contains("left out"));
    gaps.first().map_or(Ok(()), |(name, reason)| {
        Err(format!(
            "`{name}` is in the core API, and cannot be translated, since {reason}. Use other headers."
        ))
    })
}
