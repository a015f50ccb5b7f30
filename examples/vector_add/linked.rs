//! Adds two vectors in a kernel, with OpenCL linked: `cargo run --example vector_add --features link`

use std::process::ExitCode;

/// Linked functions are plain functions.
macro_rules! call {
    ($cl:ident.$function:ident $arguments:tt) => {{
        let () = $cl;
        opencl_sys::$function $arguments
    }};
}
type OpenCl = ();

mod add;

fn main() -> ExitCode {
    add::report(add::run(&()))
}
