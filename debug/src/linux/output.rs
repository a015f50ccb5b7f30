//! What the command prints, and how it ends.

use std::fs::File;
use std::io::Write;

/// An error of the command itself, with its cause and remedy.
pub type Result<T> = std::result::Result<T, String>;

pub const PREFIX: &str = "opencl-debug: ";
pub const NO_CALLS: &str = "no OpenCL call was seen, so nothing was checked. If the program makes some, it has no \
    platform, or it opens a driver or a loader of its own, or it clears OPENCL_LAYERS.";

pub enum Exit {
    Code(u8),
    Signal(i32),
}

pub fn say(log: &File, text: String) -> Result<()> {
    print(log, &format!("{PREFIX}{text}"))
}

pub fn print(mut log: &File, line: &str) -> Result<()> {
    let written = log.write_all(format!("{line}\n").as_bytes());
    written.map_err(|error| format!("cannot write the report: {error}. Choose another file with --log."))
}

/// "no calls", "1 call" or "2 calls".
pub fn plural(count: u64, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// The end of the last line.
pub fn hidden(count: u64) -> String {
    if count == 0 { String::new() } else { format!(", with {} hidden", plural(count, "finding")) }
}
