//! Checks code against opencl-call with rustc alone, which is many times quicker than through cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use systest::{ROOT, TMP, attempt, scratch, succeed};

/// The package's metadata, with every function.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT).env("CARGO_TARGET_DIR", Path::new(TMP).join("target"));
    cargo.args(["check", "--package=opencl-call", "--message-format=json"]);
    let messages =
        succeed(cargo.arg("--features=dynamic,full,CL_ENABLE_BETA_EXTENSIONS,opencl-raw-sys/meta"));
    let mut messages = messages.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let artifact =
        messages.find(|it| it["reason"] == "compiler-artifact" && it["target"]["name"] == "opencl_call");
    artifact.unwrap()["filenames"][0].as_str().unwrap().into()
});

/// Checks a library that uses the package, in the scratch folder `name`. A warning is a failure.
pub fn check(name: &str, code: &str) -> Result<(), String> {
    let folder = scratch(&format!("call/{name}"));
    std::fs::write(folder.join("user.rs"), code).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(folder).args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "-Dwarnings",
        "user.rs",
    ]);
    rustc.arg(format!("--extern=opencl_call={}", LIBRARY.display())).arg("-L").arg(LIBRARY.parent().unwrap());
    attempt(&mut rustc).map(drop)
}
