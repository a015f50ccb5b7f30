//! Adds two vectors in a kernel, with OpenCL loaded at run time:
//! `cargo run --example vector_add_loaded --features dynamic`

use opencl_sys::dynamic::OpenCl;
use std::process::ExitCode;

/// Loaded functions are methods of the table.
macro_rules! call {
    ($cl:ident.$function:ident $arguments:tt) => {
        $cl.$function $arguments
    };
}

mod add;

fn main() -> ExitCode {
    // SAFETY: the system's OpenCL library is trusted.
    let loaded = unsafe { OpenCl::load() };
    add::report(loaded.map_err(|error| error.to_string()).and_then(|cl| add::run(&cl)))
}
