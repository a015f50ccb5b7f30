//! Runs every function of `opencl-call`, and checks its effect. With no arguments it runs the checks of the loader's
//! first device, and then those of the mock. ci/call-proof takes these steps, on more drivers:
//!
//! - `driver NAME FOLDER` runs the checks that the loader's first device supports.
//! - `library FOLDER` builds c/call_mock.c there.
//! - `mock NAME FOLDER LIBRARY` runs the other functions against that library.
//! - `overrun LIBRARY` has the mock read past an allocation, which the memory checker must report.
//! - `verdict FOLDER` fails if a function is missing from the tallies that those steps left in the folder.

#[macro_use]
mod tally;

mod driver;
mod mock;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use systest::{ROOT, c, headers, scratch, succeed};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_ok = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["driver", name, folder] => driver::run(name).save(&Path::new(folder).join(name)),
        ["mock", name, folder, library] => mock::run(library).save(&Path::new(folder).join(name)),
        ["overrun", library] => mock::overrun(library),
        ["verdict", folder] => verdict::holds(Path::new(folder)),
        ["library", folder] => build_mock(Path::new(folder)).exists(),
        ["driver" | "library" | "mock" | "overrun" | "verdict", ..] => {
            panic!("wrong arguments: see {}", file!())
        }
        _ => on_first_device_and_mock(),
    };
    if is_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn on_first_device_and_mock() -> bool {
    let folder = scratch("call/proof");
    let library = build_mock(&folder);
    // A process has one OpenCL library, so the mock needs a process of its own.
    let mut on_mock = Command::new(std::env::current_exe().unwrap());
    on_mock.args(["mock", "mock"]).args([&folder, &library]).env("OPENCL_DYLIB_PATH", &library);
    driver::run(driver::name_of_first()).save(&folder.join("driver")) & on_mock.status().unwrap().success()
}

fn build_mock(folder: &Path) -> PathBuf {
    let library = folder.join("libmock.so");
    let mut compiler = c::compiler();
    compiler
        .args(["-O0", "-shared", "-Wall", "-Werror", "-Wno-deprecated-declarations", "-I"])
        .arg(headers());
    compiler.args(["-Igenerator/stub_headers/sdk", "-Isystest/c", "call/tests/proof/c/call_mock.c"]);
    succeed(compiler.arg("-o").arg(&library).current_dir(ROOT));
    library
}
