//! Checks the crate, and code against it, with rustc alone: many times quicker than through cargo.

use super::{ROOT, attempt, packages};
use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// These features, and all that they turn on.
pub fn enabled_by(features: &str) -> BTreeSet<String> {
    static IMPLIED: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
        let ours = packages(ROOT, false).into_iter().find(|it| it["name"] == "opencl-raw-sys");
        serde_json::from_value(ours.unwrap()["features"].clone()).unwrap()
    });
    let mut enabled = BTreeSet::new();
    let mut pending: Vec<&str> = features.split_terminator(',').collect();
    while let Some(feature) = pending.pop() {
        pending.extend(
            IMPLIED.get(feature).into_iter().flatten().map(String::as_str).filter(|it| !it.contains(':')),
        );
        enabled.insert(feature.to_owned());
    }
    enabled
}

/// Whether a gate of the catalog holds under these features.
pub fn is_met(gate: &str, enabled: &BTreeSet<String>) -> bool {
    gate.split(" | ")
        .any(|all| all.split(" + ").all(|feature| feature == "always" || enabled.contains(feature)))
}

fn rustc(source: &Path, emit: &str, out: &Path) -> Command {
    let mut command = Command::new("rustc");
    command
        .args(["--edition=2024", "--crate-type=lib", "-Dwarnings", "--emit", emit])
        .arg(source)
        .arg("-o")
        .arg(out);
    command
}

pub struct Checked {
    folder: PathBuf,
}

fn compile_crate(root: &Path, features: &str, emit: &str, out: &Path) {
    let mut command = rustc(&root.join("src/lib.rs"), emit, out);
    command.arg("--crate-name=opencl_sys").env_remove("CARGO_MANIFEST_DIR");
    command.args(enabled_by(features).iter().map(|feature| format!("--cfg=feature={feature:?}")));
    attempt(&mut command).unwrap_or_else(|errors| panic!("with the features `{features}`:\n{errors}"));
}

/// Checks the crate at `root` with exactly these features. A warning is a failure.
pub fn check_crate(root: &Path, features: &str, folder: &Path) -> Checked {
    compile_crate(root, features, "metadata", &folder.join("libopencl_sys.rmeta"));
    Checked { folder: folder.to_owned() }
}

/// The functions that a debug build of the crate compiles to machine code, each as the first line of its LLVM IR.
pub fn compiled_functions(features: &str, folder: &Path) -> Vec<String> {
    let out = folder.join("opencl_sys.ll");
    compile_crate(Path::new(ROOT), features, "llvm-ir", &out);
    let code = fs::read_to_string(out).unwrap();
    code.lines().filter(|line| line.starts_with("define ")).map(str::to_owned).collect()
}

impl Checked {
    /// Checks a library that uses the crate. A warning is a failure.
    pub fn accepts(&self, code: &str) -> Result<(), String> {
        let source = self.folder.join("user.rs");
        fs::write(&source, code).unwrap();
        let mut command = rustc(&source, "metadata", &self.folder.join("libuser.rmeta"));
        attempt(command.args(["--extern=opencl_sys", "-L"]).arg(&self.folder)).map(drop)
    }
}

/// A member's name as its scope spells it, since no identifier starts with a digit.
pub fn identifier(member: &str) -> String {
    if member.starts_with(char::is_numeric) { format!("_{member}") } else { member.to_owned() }
}

/// Code that compiles only if `module` has every name in `present`, and none in `absent`.
pub fn presence<T: Display>(module: &str, present: &[T], absent: &[T]) -> String {
    // A name that the crate has is ambiguous beside its decoy.
    let decoys: String = absent.iter().map(|name| format!("pub struct {name};\n")).collect();
    let uses: String = present.iter().chain(absent).map(|name| format!("use self::{name} as _;\n")).collect();
    format!(
        "#[allow(unused, deprecated, nonstandard_style)]\nmod in_{} {{\nmod decoys {{\n{decoys}}}\nuse decoys::*;\nuse {module}::*;\n{uses}}}\n",
        module.replace("::", "_")
    )
}
