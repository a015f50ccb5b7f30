//! Why a query has no answer.

use super::MAX_ANSWER_SIZE;
use crate::pad::pad;
use crate::{CL_INVALID_VALUE, CL_OUT_OF_HOST_MEMORY, cl_int, error};
use core::fmt;

/// A query that failed, or whose answer was malformed. It prints as `CL_DEVICE_NAME: CL_INVALID_DEVICE (-33)`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error {
    pub(super) query: &'static str,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Driver(cl_int),
    WrongSize(usize),
    TooLarge(usize),
    NoMemory(usize),
    KeepsGrowing,
    NullString,
}

impl Error {
    /// The driver's status code. A malformed answer has `CL_INVALID_VALUE`, and one for which there is no
    /// memory `CL_OUT_OF_HOST_MEMORY`.
    #[inline]
    pub const fn code(&self) -> cl_int {
        match self.cause {
            Cause::Driver(code) => code,
            Cause::NoMemory(_) => CL_OUT_OF_HOST_MEMORY,
            _ => CL_INVALID_VALUE,
        }
    }

    /// Whether the driver succeeded with an answer that cannot be right. A driver that merely lacks the query
    /// gives the same [`code`](Self::code), and `false` here.
    #[inline]
    pub const fn is_malformed(&self) -> bool {
        !matches!(self.cause, Cause::Driver(_) | Cause::NoMemory(_))
    }
}

impl From<Error> for error::Error {
    #[inline]
    fn from(error: Error) -> Self {
        Self::new(error.code())
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        pad(f, format_args!("{}: {}{}", self.query, error::Error::from(*self), self.cause))
    }
}

/// What follows the status code.
impl fmt::Display for Cause {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cause::Driver(_) => Ok(()),
            Cause::WrongSize(size) => write!(f, ": the driver's {size}-byte answer does not fit the type"),
            Cause::TooLarge(size) => {
                write!(f, ": the driver's {size}-byte answer is above the limit of {MAX_ANSWER_SIZE}")
            }
            Cause::NoMemory(size) => write!(f, ": no memory for the driver's {size}-byte answer"),
            Cause::KeepsGrowing => f.write_str(": the driver's answer grows each time that it is read"),
            Cause::NullString => f.write_str(": the driver's answer has a null pointer for a string"),
        }
    }
}

// `unwrap` and a `main` that returns the error print this form.
impl fmt::Debug for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
