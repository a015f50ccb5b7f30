//! Finds another crate's source, as cargo fetched it.

use super::succeed;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What cargo knows of a package that the one in this folder depends on.
pub fn package(folder: impl AsRef<Path>, name: &str) -> Value {
    let metadata =
        succeed(Command::new(env!("CARGO")).args(["metadata", "--format-version=1"]).current_dir(folder));
    let metadata: Value = serde_json::from_str(&metadata).unwrap();
    metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == name).unwrap().clone()
}

pub fn source_folder(package: &Value) -> PathBuf {
    Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src")
}
