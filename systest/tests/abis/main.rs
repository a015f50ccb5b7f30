//! Real calls on other ABIs, and what other targets link and load. ci/abis installs what they need.

mod calls;
mod windows;

use std::path::{Path, PathBuf};
use systest::cross::Target;
use systest::program::Program;
use systest::{ROOT, TMP, succeed};

const PROGRAMS: &str = "systest/tests/abis/programs";

/// A folder that outlives a run, so that cargo builds only what changed.
fn work(name: &str) -> PathBuf {
    Path::new(TMP).join("abis").join(name)
}

/// Builds programs that need `std`, each a name and a file, and gives their folder. No import library for OpenCL exists.
fn build_with_std(target: Target, name: &str, features: &str, programs: &[(&str, &str)]) -> PathBuf {
    let bin = |(name, path): &(&str, &str)| format!("[[bin]]\nname = '{name}'\npath = '{ROOT}/{path}'\n");
    let bins: String = programs.iter().map(bin).collect();
    let package = Program::with_dependencies(&format!("abis-{name}"), features, &bins, "fn main() {}").folder;
    let mut cargo = target.cargo_build(&package, &work(name));
    succeed(cargo.args(programs.iter().map(|(name, _)| format!("--bin={name}"))));
    work(name).join("bin")
}
