//! `opencl-debug` runs a program under a loader layer that finds leaks and misuse of OpenCL.
//!
//! The layer, in `layer/`, does the checking. This command carries it, starts the program, and prints what the
//! layer reports from each process.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
#[path = "../shared/mod.rs"]
mod shared;

use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    let result = linux::main();
    #[cfg(not(target_os = "linux"))]
    let result = Err::<ExitCode, _>("this operating system is not supported. Run the program on Linux.");
    result.unwrap_or_else(|error| {
        // `eprintln!` would panic if the error is that standard error is a closed pipe.
        _ = writeln!(std::io::stderr(), "opencl-debug: error: {error}");
        ExitCode::from(2)
    })
}
