//! The command line.

use crate::shared::api::*;
use clap::{Parser, builder::NonEmptyStringValueParser, value_parser};
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::process::Command;

/// Runs a program, and reports its leaks and misuse of OpenCL.
#[derive(Clone, Default, Parser)]
#[command(
    version,
    after_help = "Exits with 1 on a finding, with 2 on its own error, and otherwise as the program did."
)]
pub struct Options {
    /// Print each call, with names for constants, flags and objects
    #[arg(long)]
    pub trace: bool,
    /// Hide each finding or note whose report has this text, such as a function's or a library's name
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    pub suppress: Vec<String>,
    /// Hide all leaks
    #[arg(long)]
    pub no_leaks: bool,
    /// Stop the program with SIGABRT at its first misuse, so that a debugger shows the place
    #[arg(long, conflicts_with = "sweep")]
    pub abort: bool,
    /// Make the Nth call of a function, from 1, fail with CODE or else CL_OUT_OF_RESOURCES
    #[arg(long, value_name = "FUNCTION:N[=CODE]", value_parser = Failure::parse)]
    pub fail: Vec<Failure>,
    /// Run the program once for each of its calls, failing that call, and report findings, crashes and hangs
    #[arg(long)]
    pub sweep: bool,
    /// The most calls that a sweep fails
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "sweep", value_parser = value_parser!(u32).range(1..))]
    pub max_runs: u32,
    /// When a run of a sweep counts as hung [default: 10 times the first run, and at least 10]
    #[arg(long, value_name = "SECONDS", requires = "sweep", value_parser = value_parser!(u32).range(1..))]
    pub timeout: Option<u32>,
    /// Write to this file, and not to standard error
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// The program and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    pub program: Vec<OsString>,
}

impl Options {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program[0]);
        command.args(&self.program[1..]);
        command
    }
}

/// A call that is to fail.
#[derive(Clone, Copy)]
pub struct Failure {
    pub function: &'static Function,
    pub number: u64,
    pub status: i32,
}

impl Failure {
    fn parse(text: &str) -> Result<Failure, String> {
        let (name, rest) =
            text.split_once(':').ok_or("write the function and the call's number, as in clCreateBuffer:1")?;
        let names = FUNCTIONS.iter().map(|function| function.name);
        let unknown = || format!("{name} is not an OpenCL function. {}", suggest(name, names));
        let function = Function::named(name).ok_or_else(unknown)?;
        if function.returns == Returns::Nothing {
            return Err(format!("{name} has no way to report a failure. Choose another function."));
        }
        let (number, code) = rest.split_once('=').map_or((rest, None), |(number, code)| (number, Some(code)));
        let number =
            number.parse().ok().filter(|&number| number > 0).ok_or("the call's number must be 1 or more")?;
        Ok(Failure { function, number, status: code.map_or(Ok(CL_OUT_OF_RESOURCES), parse_status)? })
    }
}

/// As the option is written.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.function.name, self.number)?;
        if self.status == CL_OUT_OF_RESOURCES { Ok(()) } else { write!(f, "={}", status_name(self.status)) }
    }
}

fn parse_status(code: &str) -> Result<i32, String> {
    let codes = STATUS_CODE.members.iter();
    match codes.clone().find(|known| known.0 == code).map(|known| known.1 as i32).or(code.parse().ok()) {
        Some(CL_SUCCESS) => Err(format!("{code} is not an error. Give one such as CL_OUT_OF_HOST_MEMORY.")),
        Some(status) => Ok(status),
        None => {
            Err(format!("{code} is not an OpenCL error code. {}", suggest(code, codes.map(|known| known.0))))
        }
    }
}

fn suggest(wrong: &str, names: impl Iterator<Item = &'static str>) -> String {
    let nearest = names.min_by_key(|name| strsim::levenshtein(&name.to_lowercase(), &wrong.to_lowercase()));
    format!("The nearest is {}.", nearest.unwrap_or_default())
}
