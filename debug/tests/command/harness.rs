//! Runs the command on the programs in `../programs`, under a chosen loader and driver.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use systest::program::Program;
use systest::{ROOT, assert_mentions, c, headers, read, scratch, succeed};

const PROGRAMS: &str = "debug/tests/programs";

pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| scratch("debug"));
pub static FAULTS: LazyLock<PathBuf> = LazyLock::new(|| build("faults", &[]));
pub static CORRECT: LazyLock<PathBuf> = LazyLock::new(|| build("correct", &[]));
pub static LATE: LazyLock<PathBuf> = LazyLock::new(|| build("late", &["-shared"]));
pub static SCARCE: LazyLock<PathBuf> = LazyLock::new(|| build("scarce", &["-shared"]));
pub static PLAIN: LazyLock<PathBuf> = LazyLock::new(|| build("plain", &[]));

/// The ICD file of `mock.c`.
pub static MOCK: LazyLock<PathBuf> = LazyLock::new(|| {
    let icd = FOLDER.join("mock.icd");
    std::fs::write(&icd, build("mock", &["-shared"]).to_str().unwrap()).unwrap();
    icd
});

/// The folder of the Rust programs, which share one build with line tables.
pub static RUST: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = |name| format!("[[bin]]\nname = 'debug-{name}'\npath = '{ROOT}/{PROGRAMS}/{name}.rs'\n");
    let targets = ["faults", "ocl_user", "opencl3_user"].map(target).concat();
    let manifest = format!(
        "ocl = '=0.19.7'\nopencl3 = '=0.12.4'\n{targets}[profile.dev.package.debug-programs]\ndebug = 'line-tables-only'"
    );
    let program = Program::with_dependencies("debug-programs", "api,dynamic", &manifest, "fn main() {}");
    program.build().executable.parent().unwrap().into()
});

/// Builds a C file, which `name` gives without its ending, or a C++ file.
pub fn build(name: &str, flags: &[&str]) -> PathBuf {
    let source = format!("{ROOT}/{PROGRAMS}/{name}{}", if name.ends_with(".cpp") { "" } else { ".c" });
    let is_library = flags.contains(&"-shared");
    let output =
        FOLDER.join(if is_library { format!("lib{name}.so") } else { format!("{name}{}", flags.concat()) });
    let mut compiler = c::compiler();
    compiler.args(["-O0", "-g", "-pthread", &source]).args(flags).arg("-I").arg(headers());
    succeed(compiler.arg("-o").arg(&output).arg("-lOpenCL"));
    output
}

/// The folder in which ci/debug has prepared `loaders/NAME` and `drivers/NAME`.
static PREPARED: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("OPENCL_DEBUG_TEST").map(Into::into));

/// Whether this run has that loader or driver. Every run has Debian's.
pub fn has(name: &str) -> bool {
    PREPARED.is_some() || ["ocl-icd", "pocl", "rusticl"].contains(&name)
}

pub fn loaders() -> Vec<&'static str> {
    ["ocl-icd", "khronos"].into_iter().filter(|loader| has(loader)).collect()
}

/// Khronos's loader where the run has it, and otherwise Debian's.
pub fn other_loader() -> &'static str {
    loaders().pop().unwrap()
}

/// `opencl-debug` with these options, to which the program is yet to be added.
pub fn command(loader: &str, driver: &str, options: &[&str]) -> Command {
    assert!(
        has(loader) && has(driver),
        "{driver} under {loader} needs a download: run this through ci/debug"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_opencl-debug"));
    match &*PREPARED {
        Some(folder) => command
            .env("LD_LIBRARY_PATH", folder.join("loaders").join(loader))
            .env("OCL_ICD_VENDORS", folder.join("drivers").join(driver)),
        None => command.env("OCL_ICD_VENDORS", format!("/etc/OpenCL/vendors/{driver}.icd")),
    };
    command.env("RUSTICL_ENABLE", "llvmpipe").args(options).arg("--");
    command
}

/// As [`command`], on `mock.c`.
pub fn on_mock(options: &[&str]) -> Command {
    let mut command = command("ocl-icd", "pocl", options);
    command.env("OCL_ICD_VENDORS", &*MOCK);
    command
}

/// One case of a C program, on PoCL.
pub fn case(loader: &str, options: &[&str], program: &Path, name: &str) -> Run {
    Run::of(command(loader, "pocl", options).arg(program).arg(name).env("LATE_LIBRARY", &*LATE))
}

pub fn shell(options: &[&str], script: &str, argument: impl AsRef<OsStr>) -> Run {
    Run::of(command("ocl-icd", "pocl", options).args(["sh", "-c", script]).arg(argument))
}

/// "FILE:LINE:" for the line of a program that ends in this marker.
pub fn line(file: &str, marker: &str) -> String {
    let source = read(format!("{PROGRAMS}/{file}"));
    let index = source.lines().position(|line| line.ends_with(&format!("// @{marker}"))).expect(marker);
    format!("{file}:{}:", index + 1)
}

pub struct Run {
    pub status: std::process::ExitStatus,
    pub output: String,
    pub report: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let Output { status, stdout, stderr } = command.output().unwrap();
        Run { status, output: String::from_utf8(stdout).unwrap(), report: String::from_utf8(stderr).unwrap() }
    }

    #[track_caller]
    pub fn exits(self, code: i32, parts: &[&str]) -> Run {
        assert_eq!(self.status.code(), Some(code), "{}", self.report);
        assert_mentions(&self.report, parts);
        self
    }

    /// The findings are exactly these, each as the start of its text and the marker of its line.
    #[track_caller]
    pub fn finds(self, file: &str, findings: &[(&str, &str)]) -> Run {
        for (start, marker) in findings {
            let is_it = |entry: &str| entry.starts_with(start) && entry.contains(&line(file, marker));
            assert!(
                self.report.split("opencl-debug: ").any(is_it),
                "no {start:?} at @{marker}:\n{}",
                self.report
            );
        }
        self.exits(1, &[&format!("opencl-debug: {} finding", findings.len())])
    }

    /// The program reached its end, so each of its own expectations held.
    #[track_caller]
    pub fn went_on(self) -> Run {
        assert_eq!(self.output, "went on\n", "{}", self.report);
        self
    }
}
