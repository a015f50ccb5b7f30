//! Why OpenCL did not load.

use super::search::{VARIABLE, WHAT_TO_INSTALL};
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::vec::Vec;

/// No OpenCL library could be loaded. It prints each path tried, why that failed, and what to do.
pub struct LoadError {
    pub(super) request: Request,
    pub(super) attempts: Vec<Attempt>,
}

pub(super) enum Request {
    Search,
    Variable,
    Path,
}

pub(super) struct Attempt {
    pub path: OsString,
    pub reason: Reason,
}

pub(super) enum Reason {
    System(libloading::Error),
    NotOpenCl,
    EmptyPath,
}

impl LoadError {
    /// The names and paths that were tried, in order.
    pub fn paths(&self) -> impl Iterator<Item = &OsStr> {
        self.attempts.iter().map(|attempt| attempt.path.as_os_str())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "OpenCL could not be loaded. Tried:")?;
        for Attempt { path, reason } in &self.attempts {
            write!(f, "  `{}`: ", Path::new(path).display())?;
            match reason {
                // libloading's own text names only the call. The system's reason is its source.
                Reason::System(error) => writeln!(f, "{}", error.source().unwrap_or(error))?,
                Reason::NotOpenCl => {
                    writeln!(f, "it has no clGetPlatformIDs, so it is not an OpenCL library")?
                }
                Reason::EmptyPath => writeln!(f, "the path is empty")?,
            }
        }
        writeln!(f, "{WHAT_TO_INSTALL}")?;
        match self.request {
            Request::Search => write!(f, "If the library is somewhere else, set {VARIABLE} to its path."),
            Request::Variable => {
                write!(f, "That path is from {VARIABLE}: correct it, or unset it to search the usual places.")
            }
            Request::Path => write!(f, "If it is installed, check that the path names the library itself."),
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
