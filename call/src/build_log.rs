//! Adds the compiler's log to the error of a build, a compile or a link.

use crate::api::{cl_int, cl_program};
use crate::call::Call;
use crate::query::{program_build_info, program_info};
use crate::values::*;
use crate::{Error, Owned};

/// After any other code the compiler has not run, and the log is that of an earlier build.
const COMPILER_FAILURES: [cl_int; 6] = [
    CL_BUILD_PROGRAM_FAILURE,
    CL_COMPILE_PROGRAM_FAILURE,
    CL_LINK_PROGRAM_FAILURE,
    CL_INVALID_BUILD_OPTIONS,
    CL_INVALID_COMPILER_OPTIONS,
    CL_INVALID_LINKER_OPTIONS,
];

impl Call {
    /// Checks the status of a build or a compile.
    ///
    /// # Safety
    /// The C function must have been called, with `program`.
    #[inline]
    pub unsafe fn check_build(self, status: cl_int, program: cl_program) -> Result<(), Error> {
        // SAFETY: the caller has called the C function, which needs a live program.
        unsafe { self.check(status).map_err(|error| with_log(error, program)) }
    }

    /// Takes the result of a link. A failed link can return a program that only holds the log.
    ///
    /// # Safety
    /// `program` and `status` must be the results of the C function.
    #[inline]
    pub unsafe fn own_linked(self, program: cl_program, status: cl_int) -> Result<Owned<cl_program>, Error> {
        if program.is_null() {
            // SAFETY: these are the results of the C function.
            return unsafe { self.own(program, status) };
        }
        // SAFETY: a program that is not null is a new reference.
        unsafe {
            let program = Owned::from_handle(program);
            self.check_build(status, program.handle())?;
            Ok(program)
        }
    }
}

/// Adds each distinct log of the program's devices. A query that fails must not hide the build's own error.
///
/// # Safety
/// `program` must be alive.
#[cold]
#[inline]
unsafe fn with_log(error: Error, program: cl_program) -> Error {
    if !COMPILER_FAILURES.contains(&error.code()) {
        return error;
    }
    let mut logs: Vec<String> = Vec::new();
    // SAFETY: the caller guarantees that the program is alive.
    for device in unsafe { program_info::DEVICES.get(program) }.unwrap_or_default() {
        // SAFETY: the program is alive, and keeps its devices alive.
        let log = unsafe { program_build_info::LOG.get(program, device) }.unwrap_or_default();
        let log = log.trim_end().to_owned();
        if !log.is_empty() && !logs.contains(&log) {
            logs.push(log);
        }
    }
    if logs.is_empty() { error } else { error.with_build_log(logs.join("\n")) }
}
