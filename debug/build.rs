//! Compiles the layer, which the program carries inside it because `cargo install` installs no libraries.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=layer");
    println!("cargo::rerun-if-changed=shared");
    let variable = |name| env::var(name).unwrap_or_else(|_| panic!("cargo did not set {name}"));
    if variable("CARGO_CFG_TARGET_OS") != "linux" {
        return;
    }
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.args(["layer/lib.rs", "--crate-name=layer", "--crate-type=cdylib", "--edition=2024"]);
    rustc.args(["--target", &variable("TARGET"), "--out-dir", &variable("OUT_DIR")]);
    // The layer runs in every call of the user's program, so it is optimized in every profile.
    rustc.args(["-Copt-level=3", "-Ccodegen-units=1", "-Cstrip=debuginfo"]);
    rustc.args(["-Cpanic=abort", "-Cforce-unwind-tables"]);
    // Khronos's loader unloads its layers before the last exit handler runs.
    rustc.arg("-Clink-arg=-Wl,-z,nodelete");
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    assert!(rustc.status().expect("rustc did not start").success(), "the layer did not compile");
}
