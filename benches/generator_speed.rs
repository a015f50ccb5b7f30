//! What a `bindgen` build costs, and how the generator's own stages grow with the headers.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;
use support::program::Program;
use support::{headers, read, scratch, succeed};

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The pinned headers, with the extensions of cl_ext.h this many times over, under new names.
fn multiplied(times: usize) -> PathBuf {
    let folder = scratch(&format!("headers/times {times}"));
    succeed(Command::new("cp").arg("-r").arg(headers().join("CL")).arg(&folder));
    let core =
        ["cl.h", "cl_platform.h", "cl_version.h"].map(|file| read(folder.join("CL").join(file))).concat();
    let core: HashSet<&str> = core.split(|c| !is_word(c)).chain(["CL_ENABLE_BETA_EXTENSIONS"]).collect();
    let original = read(folder.join("CL/cl_ext.h"));
    let mut text = original.clone();
    for copy in 1..times {
        for piece in original.split_inclusive(|c| !is_word(c)) {
            let is_shared = core.contains(piece.trim_end_matches(|c| !is_word(c)));
            match ["CL_", "cl_", "_cl_", "cl", "OPENCL_"]
                .into_iter()
                .find(|prefix| piece.starts_with(prefix) && !is_shared)
            {
                Some(prefix) => text += &format!("{prefix}V{copy}{}", &piece[prefix.len()..]),
                None => text += piece,
            }
        }
    }
    std::fs::write(folder.join("CL/cl_ext.h"), text).unwrap();
    folder
}

/// The seconds in bindgen and in our own stages, best of three.
fn stages(times: usize) -> (f64, f64) {
    let run = |_| {
        let built = Program::new("stages", "bindgen", "fn main() {}")
            .env("OPENCL_INCLUDE_DIR", multiplied(times))
            .try_build()
            .unwrap();
        let output = built.script_output();
        let sum = |label| {
            output.lines().filter_map(|line| line.strip_prefix(label)?.parse::<f64>().ok()).sum::<f64>() / 1e6
        };
        let bindgen = sum("microseconds in bindgen: ");
        (bindgen, sum("microseconds in all: ") - bindgen)
    };
    (0..3).map(run).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

fn main() {
    let folder = Program::new("whole", "bindgen", "fn main() {}").folder;
    let mut timed = Command::new("time");
    timed.args([
        "-f",
        "a clean `bindgen` build: %e s, and %M KiB in its largest process",
        env!("CARGO"),
        "build",
        "--quiet",
    ]);
    assert!(
        timed.current_dir(&folder).env("CARGO_TARGET_DIR", folder.join("target")).status().unwrap().success()
    );

    let (pin, tenfold) = (stages(1), stages(10));
    println!("the pin: {:.2} s in bindgen, {:.2} s in our stages", pin.0, pin.1);
    println!(
        "ten times the extensions: {:.2} s in bindgen, {:.2} s in our stages, {:.1} times as long",
        tenfold.0,
        tenfold.1,
        tenfold.1 / pin.1
    );
}
