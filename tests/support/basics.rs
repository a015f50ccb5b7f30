//! Scratch folders, files of the checkout, and commands.

use super::{ROOT, TMP};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Every feature that only adds, and needs no other crate.
pub const WHOLE_API: &str = "full,CL_ENABLE_BETA_EXTENSIONS,retired,link";

/// A new, empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(TMP).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = Path::new(ROOT).join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A command's own `Debug` can print the whole environment, which has no place in a log.
fn line(command: &Command) -> String {
    format!("{:?} {:?}", command.get_program(), Vec::from_iter(command.get_args()))
}

fn output(command: &mut Command) -> Output {
    command.output().unwrap_or_else(|error| panic!("{} did not start: {error}", line(command)))
}

/// Standard output if the command succeeds, else standard error.
pub fn attempt(command: &mut Command) -> Result<String, String> {
    let output = output(command);
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

pub fn succeed(command: &mut Command) -> String {
    attempt(command).unwrap_or_else(|error| panic!("{} failed:\n{error}", line(command)))
}

/// What cargo knows of the packages of the workspace in this folder, and perhaps of their dependencies.
pub fn packages(folder: impl AsRef<Path>, with_dependencies: bool) -> Vec<serde_json::Value> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--format-version=1"]).args((!with_dependencies).then_some("--no-deps"));
    let mut metadata: serde_json::Value = serde_json::from_str(&succeed(cargo.current_dir(folder))).unwrap();
    serde_json::from_value(metadata["packages"].take()).unwrap()
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

/// Runs the jobs on every core. Each worker has a number, to keep its files apart.
pub fn in_parallel<T: Sync>(jobs: &[T], run: impl Fn(usize, &T) + Sync) {
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for worker in 0..workers {
            let run = &run;
            scope.spawn(move || jobs.iter().skip(worker).step_by(workers).for_each(|job| run(worker, job)));
        }
    });
}
