//! Runs the build script and rustc as cargo would. Through cargo, each test would compile the script again.

use crate::program::{Built, Program};
use crate::rustc::enabled_by;
use crate::{ROOT, attempt, c, read, succeed};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub const EMPTY: &str = "fn main() {}";

/// The features whose files the script writes only if they are on.
const LAYERS: [&str; 6] = ["LINK", "DYNAMIC", "SYMBOLS", "API", "QUERY", "ERROR"];

/// A build through cargo on the pinned headers. Its script serves every run.
pub static FRESH: LazyLock<Built> = LazyLock::new(|| {
    // Two test programs can run at once, so each has a build of its own.
    let program = std::env::current_exe().unwrap();
    Program::new(&format!("fresh-{}", program.file_stem().unwrap().display()), "bindgen", EMPTY).build()
});

/// Runs xtask, and gives its warnings and errors.
pub fn regenerate(headers: &Path, out: &Path) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package=xtask", "--"]);
    String::from_utf8_lossy(&cargo.args([headers, out]).current_dir(ROOT).output().unwrap().stderr)
        .into_owned()
}

pub struct Run {
    /// The checkout, or a copy of its library.
    root: PathBuf,
    pub out_dir: PathBuf,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Run {
    pub fn on(headers: &Path) -> Run {
        Run::with(headers, |script| script)
    }

    /// Writes below the first folder.
    pub fn on_all(folders: &[&Path]) -> Run {
        Run::with(folders[0], |script| {
            script.env("OPENCL_INCLUDE_DIR", std::env::join_paths(folders).unwrap())
        })
    }

    pub fn for_target(headers: &Path, target: &str) -> Run {
        Run::with(headers, |script| script.env("TARGET", target))
    }

    pub fn with(headers: &Path, adjust: impl FnOnce(&mut Command) -> &mut Command) -> Run {
        let out_dir = headers.join("out");
        let mut script = Command::new(&FRESH.script);
        script.current_dir(ROOT).env("TARGET", &*c::HOST).env("HOST", &*c::HOST);
        script.envs(LAYERS.map(|layer| (format!("CARGO_FEATURE_{layer}"), "1")));
        let printed = succeed(adjust(script.env("OPENCL_INCLUDE_DIR", headers).env("OUT_DIR", &out_dir)));
        let all = |key| printed.lines().filter_map(|line| Some(line.strip_prefix(key)?.to_owned())).collect();
        let root = script.get_current_dir().unwrap().to_owned();
        Run { root, out_dir, errors: all("cargo::error="), warnings: all("cargo::warning=") }
    }

    /// Requires that there was no error and no warning.
    #[track_caller]
    pub fn clean(self) -> Run {
        assert_eq!([&self.errors[..], &self.warnings].concat(), [""; 0]);
        self
    }

    /// The generated constants, types and linked functions, without their docs.
    #[track_caller]
    pub fn items(&self) -> String {
        assert_eq!(self.errors, [""; 0]);
        let files = fs::read_dir(self.out_dir.join("items")).unwrap().map(|file| file.unwrap().path());
        let text: String = files.chain([self.out_dir.join("link.rs")]).map(read).collect();
        text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("///")).collect()
    }

    /// Checks the crate on what was generated. A warning of rustc's is a failure.
    pub fn compile(&self, features: &str) -> Result<String, String> {
        attempt(self.library(features).arg("--emit=metadata"))
    }

    /// The same for another target, whose library the job in ci/ has put in `SYSROOT`.
    pub fn compile_for(&self, target: &str, features: &str) {
        let sysroot = std::env::var("SYSROOT").expect("run this through its job in ci/");
        succeed(self.library(features).args(["--emit=metadata", "--target", target, "--sysroot", &sysroot]));
    }

    /// Checks the crate, and a library that uses it.
    #[track_caller]
    pub fn accepts(&self, features: &str, code: &str) {
        self.compile(features).unwrap_or_else(|errors| panic!("{errors}"));
        succeed(self.user(code, "libopencl_sys.rmeta").args(["--crate-type=lib", "--emit=metadata"]));
    }

    /// What a user's program prints.
    pub fn output_of(&self, features: &str, main: &str) -> String {
        self.build_library(features);
        succeed(&mut Command::new(self.build_user(main)))
    }

    pub fn build_library(&self, features: &str) {
        succeed(&mut self.library(features));
    }

    /// Checks a library that uses the built one.
    pub fn check_user(&self, code: &str) {
        succeed(self.user(code, "libopencl_sys.rlib").args(["--crate-type=lib", "--emit=metadata"]));
    }

    /// A program on the built library. If a test has put a `libOpenCL.so` in `out_dir`, it is linked to that.
    pub fn build_user(&self, main: &str) -> PathBuf {
        let mut rustc = self.user(main, "libopencl_sys.rlib");
        succeed(rustc.arg("-L").arg(&self.out_dir).arg("-Clink-args=-Wl,--disable-new-dtags,-rpath,$ORIGIN"));
        self.out_dir.join("user")
    }

    fn library(&self, features: &str) -> Command {
        assert_eq!(self.errors, [""; 0]);
        let mut rustc = self.rustc(&self.root.join("src/lib.rs"));
        rustc.args(["--crate-type=lib", "--crate-name=opencl_sys", r#"--cfg=feature="bindgen""#]);
        rustc.args(enabled_by(features).iter().map(|feature| format!("--cfg=feature={feature:?}")));
        rustc
    }

    fn user(&self, code: &str, library: &str) -> Command {
        let source = self.out_dir.join("user.rs");
        fs::write(&source, code).unwrap();
        let mut rustc = self.rustc(&source);
        rustc.arg(format!("--extern=opencl_sys={}", self.out_dir.join(library).display()));
        rustc
    }

    fn rustc(&self, source: &Path) -> Command {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-Dwarnings", "--out-dir"]).arg(&self.out_dir).arg(source);
        rustc.env("OUT_DIR", &self.out_dir);
        rustc
    }
}
