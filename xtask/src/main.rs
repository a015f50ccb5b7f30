//! Rewrites every generated file of the repository. scripts/regenerate runs it.
//!
//! The generator emits the `-sys` crate. The emitters here write what a user's build never needs.

mod call;
mod catalog;
mod compat;
mod debug;
mod manifest;
mod pinned;
mod regenerate;

use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "give two folders: the one that holds the headers' CL/, and the one to write to. \
    Run this in the top folder of the repository, or through scripts/regenerate.";

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match <[PathBuf; 2]>::try_from(arguments) {
        Ok([headers, out]) => regenerate::run(headers, &out),
        Err(_) => Err(USAGE.to_owned()),
    };
    let Err(errors) = outcome else { return ExitCode::SUCCESS };
    errors.lines().for_each(|line| eprintln!("error: {line}"));
    ExitCode::FAILURE
}
