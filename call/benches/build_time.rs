//! The time of a clean debug build of an empty program on opencl-call, against one on `cl3`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use systest::{ROOT, scratch, succeed};

/// In milliseconds. The downloads are not counted.
fn build_time(dependency: &str) -> f64 {
    let folder = scratch("bench/call-build");
    let manifest =
        format!("[package]\nname = 'empty'\nedition = '2024'\n[workspace]\n[dependencies]\n{dependency}\n");
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    fs::create_dir(folder.join("src")).unwrap();
    fs::write(folder.join("src/main.rs"), "fn main() {}").unwrap();
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        // Cargo never builds a registry crate incrementally, so a path dependency must not be either.
        cargo
            .current_dir(&folder)
            .env("CARGO_TARGET_DIR", folder.join("target"))
            .env("CARGO_INCREMENTAL", "0");
        succeed(cargo.args(arguments));
    };
    cargo(&["fetch"]);
    let start = Instant::now();
    cargo(&["build", "--offline"]);
    start.elapsed().as_secs_f64() * 1e3
}

fn main() {
    let peer = build_time("cl3 = '=0.13.2'");
    // `cl3` loads OpenCL by default, as `dynamic` does.
    for (what, features) in [("opencl-call", ""), ("opencl-call with dynamic", "'dynamic'")] {
        let ours = build_time(&format!("opencl-call = {{ path = '{ROOT}/call', features = [{features}] }}"));
        println!("a clean build of {what}: {ours:.0} ms, {:.2} of cl3 ({peer:.0} ms)", ours / peer);
    }
}
