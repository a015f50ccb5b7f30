//! The messages from each checked process to the command, over a Unix socket.
//!
//! A message is a tag, its text and a NUL, and a reply is a text and a NUL. The command replies once it has printed
//! the message, so the report stays in order with the program's own output.

pub const LAYER_NAME: &str = "opencl-debug.so";
/// The socket's name, in the folder from which the layer was loaded.
pub const SOCKET: &str = "socket";

/// The process id. The reply is the process's number, and then lists `TRACE`, and `EVERY_FUNCTION` or the functions
/// that need a `COUNT`. The folder then has a file that is named by that number. It has `SLOTS` words of 32 bits, each
/// for the site of a running call or 0.
pub const START: u8 = b'S';
/// The process's number, on a new connection.
pub const RESUME: u8 = b'R';
/// A new site's number, a space, and its function. Each further line is a frame: an address in a file, and its path.
pub const SITE: u8 = b'@';
/// A site's number. The reply is its stack, as a report shows it.
pub const STACK: u8 = b'?';
/// A function that is about to be called. The reply is the status to fail it with, or 0.
pub const COUNT: u8 = b'C';
/// A call's serial number, a space, and its function and arguments.
pub const ENTER: u8 = b'(';
/// A call's serial number, a space, and its results.
pub const RETURN: u8 = b')';
/// How many cases there are, a space, what tells this finding from others, `SEPARATOR`, and the text to print.
/// The reply is `ABORT` or empty.
pub const FINDING: u8 = b'F';
/// A finding that is a leak, in the same form.
pub const LEAK: u8 = b'L';
/// Something to print that is not a finding, in the same form.
pub const NOTE: u8 = b'N';
/// The number of calls. The process has reported its leaks.
pub const END: u8 = b'E';

pub const TRACE: &str = "trace";
pub const EVERY_FUNCTION: &str = "*";
pub const ABORT: &str = "abort";
pub const SEPARATOR: char = '\x1F';
pub const SLOTS: usize = 1024;

/// A process must not wait at its end: a driver's threads may still run, and the driver's destructors have run.
pub fn has_reply(tag: u8) -> bool {
    ![ENTER, SITE, END].contains(&tag)
}
