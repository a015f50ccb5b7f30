//! Why OpenCL did not load.

use super::systems::{self, VARIABLE};
use crate::cl_int;
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

/// No OpenCL library could be loaded. The message lists each path that was tried, why it failed, and what to do.
#[derive(Clone)]
pub struct LoadError {
    pub(super) request: Request,
    pub(super) attempts: Vec<Attempt>,
}

/// Where the paths came from.
#[derive(Clone, Copy)]
pub(super) enum Request {
    Default,
    /// The default search, in a privileged program that was given the variable.
    VariableIgnored,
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
#[allow(dead_code)] // A target gives either `System` or `Unsupported`.
pub(super) enum Reason {
    System(String),
    /// The program cannot load any library.
    Unsupported,
    NotOpenCl,
    /// The library is a driver, and the text says why it needs a loader.
    Driver(&'static str),
    /// The library is a driver, and failed a query with this status. A later try may succeed.
    FailedQuery(cl_int),
    EmptyPath,
}

impl Reason {
    /// Describes the system's refusal to load a path.
    #[allow(dead_code)] // Some targets load nothing.
    pub fn system(path: &OsStr, error: &dyn Error) -> Reason {
        // libloading's own text names only the call. The system's reason is its source.
        let mut text = error.source().unwrap_or(error).to_string();
        // glibc passes over a library of another architecture, and then reports that there is no such file.
        let path = Path::new(path);
        if path.components().count() > 1 && path.is_file() {
            text +=
                " (The file exists. It may be for another architecture, or need a library that is missing.)";
        }
        Reason::System(text)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reason::System(text) => f.write_str(text),
            Reason::Unsupported if cfg!(target_os = "linux") => {
                f.write_str("this program is statically linked, so it cannot load a library")
            }
            Reason::Unsupported => f.write_str("this target has no shared libraries"),
            Reason::NotOpenCl => f.write_str(
                "it has no clGetPlatformIDs or clIcdGetPlatformIDsKHR, so it is not an OpenCL library",
            ),
            Reason::Driver(fault) => write!(f, "this driver cannot be used without a loader, since {fault}"),
            Reason::FailedQuery(status) => {
                write!(f, "this driver failed a query about its platforms, with the status {status}")
            }
            Reason::EmptyPath => f.write_str("the path is empty"),
        }
    }
}

impl LoadError {
    /// Returns the names and paths that were tried, in order. There are none after `OpenCl::load_with`.
    pub fn paths(&self) -> impl Iterator<Item = &OsStr> {
        self.attempts.iter().map(|attempt| attempt.path.as_os_str())
    }

    /// Returns whether a driver's failed query ended the search.
    pub(super) fn is_failed_query(&self) -> bool {
        matches!(self.attempts[..], [.., Attempt { reason: Reason::FailedQuery(_), .. }])
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Request::LookUp = self.request {
            return f.write_str(
                "OpenCL could not be loaded: the function given to `OpenCl::load_with` returned null for \
                 clGetPlatformIDs. It must return that function's address.",
            );
        }
        writeln!(f, "OpenCL could not be loaded. Tried:")?;
        for Attempt { path, reason } in &self.attempts {
            writeln!(f, "  `{}`: {reason}", Path::new(path).display())?;
        }
        if let [Attempt { reason: Reason::Unsupported, .. }, ..] = self.attempts[..] {
            return f.write_str(if cfg!(target_os = "linux") {
                "Static linking rules out OpenCL's drivers, which are shared libraries. Build with \
                 `-C target-feature=-crt-static`, for the C library (glibc or musl) that the driver uses."
            } else {
                "If the program has OpenCL's functions from elsewhere, give them to `OpenCl::load_with`."
            });
        }
        if self.is_failed_query() {
            return f.write_str("Try again, since memory may have been short, or name another library.");
        }
        writeln!(f, "{}", systems::TARGET.how_to_install)?;
        match self.request {
            Request::Default => write!(f, "If the library is somewhere else, set {VARIABLE} to its path."),
            Request::VariableIgnored => write!(
                f,
                "{VARIABLE} was ignored, because this program is setuid, setgid or elevated. Run it without \
                 those rights, or install the library in one of the usual places."
            ),
            Request::Variable => {
                write!(f, "Each path is from {VARIABLE}: correct it, or unset it to search the usual places.")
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
