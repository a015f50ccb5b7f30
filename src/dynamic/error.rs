//! Why OpenCL did not load.

use super::architecture::Architecture;
use super::search::{VARIABLE, WHAT_TO_INSTALL};
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

/// No OpenCL library could be loaded. It prints each path tried, why that failed, and what to do.
#[derive(Clone)]
pub struct LoadError {
    pub(super) request: Request,
    pub(super) attempts: Vec<Attempt>,
}

#[derive(Clone, Copy)]
pub(super) enum Request {
    Search,
    Variable,
    Path,
    LookUp,
}

#[derive(Clone)]
pub(super) struct Attempt {
    pub path: OsString,
    pub reason: Reason,
}

#[derive(Clone)]
pub(super) enum Reason {
    System(String),
    Architecture(Architecture),
    NotOpenCl,
    /// It is a driver, and the text says why it cannot serve without a loader.
    Driver(&'static str),
    EmptyPath,
    StaticProgram,
}

impl Reason {
    /// Why the system refused a path. glibc passes over a library of another architecture, and then finds no file.
    pub fn refused(path: &OsStr, error: &libloading::Error) -> Reason {
        match Architecture::if_foreign(Path::new(path)) {
            Some(architecture) => Reason::Architecture(architecture),
            // libloading's own text names only the call. The system's reason is its source.
            None => Reason::System(error.source().unwrap_or(error).to_string()),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reason::System(text) => f.write_str(text),
            Reason::Architecture(found) => {
                write!(
                    f,
                    "it is for another architecture, {found}, and this program is for {}",
                    Architecture::OURS
                )
            }
            Reason::NotOpenCl => f.write_str(
                "it has no clGetPlatformIDs or clIcdGetPlatformIDsKHR, so it is not an OpenCL library",
            ),
            Reason::Driver(fault) => write!(f, "it is a driver that cannot be used by itself, since {fault}"),
            Reason::EmptyPath => f.write_str("the path is empty"),
            Reason::StaticProgram => {
                f.write_str("this program is statically linked, so it cannot load a library")
            }
        }
    }
}

impl LoadError {
    /// The names and paths that were tried, in order. There are none after `OpenCl::load_with`.
    pub fn paths(&self) -> impl Iterator<Item = &OsStr> {
        self.attempts.iter().map(|attempt| attempt.path.as_os_str())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Request::LookUp = self.request {
            return f.write_str(
                "OpenCL could not be loaded: the look-up given to `OpenCl::load_with` has no clGetPlatformIDs. It must \
                 answer that name with the function's address.",
            );
        }
        writeln!(f, "OpenCL could not be loaded. Tried:")?;
        for Attempt { path, reason } in &self.attempts {
            writeln!(f, "  `{}`: {reason}", Path::new(path).display())?;
        }
        if super::IS_STATIC {
            return f.write_str(
                "Static linking rules out OpenCL's drivers, which are shared libraries. Build with \
                 `-C target-feature=-crt-static`, for the C library (glibc or musl) that the driver uses.",
            );
        }
        writeln!(f, "{WHAT_TO_INSTALL}")?;
        match self.request {
            Request::Search => write!(f, "If the library is somewhere else, set {VARIABLE} to its path."),
            Request::Variable => {
                write!(f, "That path is from {VARIABLE}: correct it, or unset it to search the usual places.")
            }
            _ => write!(f, "If it is installed, check that the path names the library itself."),
        }
    }
}

// `unwrap` and a `main` that returns the error print this form, and their reader needs the remedy too.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for LoadError {}
