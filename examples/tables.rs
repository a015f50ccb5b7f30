//! Calls OpenCL through tables of functions, for code that keeps its own and not `api`'s:
//! `cargo run --example tables --features dynamic,cl_loader_info`

use opencl_sys::dynamic::OpenCl;
use opencl_sys::*;
use std::error::Error;
use std::ffi::{CStr, c_void};
use std::io::{self, Write};
use std::process::ExitCode;
use std::ptr::null_mut;

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    // SAFETY: the system's OpenCL library is trusted.
    let cl = unsafe { OpenCl::load() }?;
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    // SAFETY: the list has room for 16.
    check("clGetPlatformIDs", unsafe { cl.clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count) })?;

    for platform in platforms.into_iter().take(count as usize) {
        // SAFETY: the platform is this library's, and `text` passes the room that it has.
        unsafe {
            let name = text("clGetPlatformInfo", |room, into| {
                cl.clGetPlatformInfo(platform, CL_PLATFORM_NAME, room, into, null_mut())
            })?;
            writeln!(io::stdout(), "Platform: {name}")?;

            // Each platform has its own table. A field says whether it gave an address, and a method calls it.
            let extensions = cl.extensions(platform);
            if extensions.clGetICDLoaderInfoOCLICD.is_some() {
                let loader = text("clGetICDLoaderInfoOCLICD", |room, into| {
                    extensions.clGetICDLoaderInfoOCLICD(CL_ICDL_NAME, room, into, null_mut())
                })?;
                writeln!(io::stdout(), "  reached through: {loader}")?;
            }
        }
    }
    Ok(())
}

fn check(call: &str, status: cl_int) -> Result<(), String> {
    if status == CL_SUCCESS { Ok(()) } else { Err(format!("{call} failed with OpenCL error {status}")) }
}

fn text(call: &str, ask: impl FnOnce(usize, *mut c_void) -> cl_int) -> Result<String, String> {
    let mut bytes = [0_u8; 1024];
    check(call, ask(bytes.len(), bytes.as_mut_ptr().cast()))?;
    Ok(CStr::from_bytes_until_nul(&bytes).unwrap_or_default().to_string_lossy().into_owned())
}
