//! Writes every generated file of the repository, from the pinned headers.

use crate::{call, catalog, compat, debug, manifest, pinned};
use generator::facts::Problem;
use generator::io::{self, Result};
use generator::model::Api;
use generator::{emit, read, resolve};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The name of each folder that holds nothing but generated files.
const GENERATED: &str = "generated";

/// Reads the headers in `headers/CL`, and writes the files below `out`.
///
/// # Errors
/// If the headers cannot be read, a table is wrong, or a file cannot be written.
pub fn run(headers: PathBuf, out: &Path) -> Result<()> {
    let scratch = tempfile::tempdir().map_err(|error| format!("cannot make a temporary folder: {error}"))?;
    let (api, problems) = resolve::api(&read::facts(&[headers], false, scratch.path())?);
    let mut errors = Vec::new();
    for problem in problems {
        match problem {
            Problem::Headers(message) | Problem::Unstated(message) => eprintln!("warning: {message}"),
            Problem::Missing(message) | Problem::Stale(message) => errors.push(message),
        }
    }
    if !errors.is_empty() {
        return Err(errors.join("\n"));
    }

    let files: Vec<_> = files(&api)?.into_iter().map(|(name, text)| (out.join(name), text)).collect();
    remove_others(&files.iter().map(|(path, _)| path.as_path()).collect())?;
    // A file that keeps its date does not make cargo build again.
    let mut changed = files.iter().filter(|(path, text)| io::read(path).as_ref() != Ok(text));
    changed.try_for_each(|(path, text)| io::write(path, text))
}

/// Each file's path from the top of the repository, and its text.
fn files(api: &Api) -> Result<Vec<(String, String)>> {
    let library = emit::files(api, &|_| true).into_iter().chain(catalog::files(api));
    let mut files: Vec<_> = library.map(|(name, text)| (format!("src/generated/{name}"), text)).collect();
    files.push(pinned::file(api));
    files.extend(debug::files(api));
    let manifest = manifest::with_features(&api.features, &io::read(Path::new("Cargo.toml"))?)?;
    files.push(("Cargo.toml".to_owned(), manifest));
    files.extend(call::files(api)?);
    files.extend(compat::files(api));
    Ok(files)
}

/// Removes what an earlier run left in the generated folders and this one does not write.
fn remove_others(written: &BTreeSet<&Path>) -> Result<()> {
    let is_generated = |folder: &&Path| folder.ancestors().take(2).any(|it| it.ends_with(GENERATED));
    let folders: BTreeSet<&Path> = written.iter().filter_map(|it| it.parent()).filter(is_generated).collect();
    let present = folders.into_iter().flat_map(std::fs::read_dir).flatten().flatten().map(|it| it.path());
    for path in present.filter(|path| path.is_file() && !written.contains(path.as_path())) {
        std::fs::remove_file(&path).map_err(|error| format!("cannot remove {}: {error}", path.display()))?;
    }
    Ok(())
}
