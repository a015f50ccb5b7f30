//! The command.

mod loader; // a loader that supports layers
mod monitor; // what the messages of the checked processes mean
mod options; // the command line
mod output;
mod report; // the findings of one run
mod server; // the sockets
mod session; // the layer and the program
mod signals;
mod stacks; // names, files and lines
mod sweep;

use clap::Parser;
use monitor::Plan;
use options::Options;
use output::*;
use session::Session;
use std::fs::File;
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitCode;

pub fn main() -> Result<ExitCode> {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == loader::PROBE) {
        return Ok(loader::probe());
    }
    let options = Options::parse();
    let log = match &options.log {
        Some(path) => {
            File::create(path).map_err(|error| format!("cannot write the log {}: {error}", path.display()))?
        }
        None => std::io::stderr().as_fd().try_clone_to_owned().map_err(|error| error.to_string())?.into(),
    };
    signals::install();
    let session = Session::new().map_err(|error| {
        format!("cannot set up the layer: {error}. It needs /proc, and a writable folder in TMPDIR.")
    })?;
    let exit = loader::choose(&session, &log).and_then(|()| match options.sweep {
        true => sweep::sweep(&session, &options, &log),
        false => check(&session, &options, &log),
    });
    drop(session);
    match (exit, signals::received()) {
        (Ok(Exit::Code(code)), _) => Ok(code.into()),
        (Ok(Exit::Signal(signal)), _) | (Err(_), Some(signal)) => signals::die_of(signal),
        (Err(error), None) => Err(error),
    }
}

/// Runs the program once, with its own input and output.
fn check(session: &Session, options: &Options, log: &File) -> Result<Exit> {
    let plan = Plan { options: options.clone(), counts_all: false, log: Some(log) };
    let (status, report) = session.run(&mut options.command(), plan, None)?;
    let status = status.expect("there is no time limit");
    for failure in options.fail.iter().filter(|failure| !report.reached(failure)) {
        let (name, calls) = (failure.function.name, plural(report.calls_of(failure.function), "call"));
        say(log, format!("--fail {failure} had no effect: the program made {calls} of {name}"))?;
    }
    if let Some(signal) = status.signal() {
        say(log, format!("the program was killed by {}", signals::name(signal)))?;
    }
    let unfinished = Vec::from_iter(report.unfinished());
    if let [first, others @ ..] = &unfinished[..] {
        let like = format!(", like {},", plural(others.len() as u64, "other"));
        let process = format!("process {first}{}", if others.is_empty() { "" } else { &like });
        say(log, format!("{process} did not run its exit handlers, so it was not checked for leaks"))?;
    }
    let (findings, calls) = (plural(report.findings(false), "finding"), plural(report.calls, "call"));
    let summary = match report.processes.len() {
        0 => NO_CALLS.to_owned(),
        _ if !unfinished.is_empty() => format!("{findings}, but the check is incomplete"),
        1 => format!("{findings} in {calls}"),
        processes => format!("{findings} in {calls} of {processes} processes"),
    };
    say(log, summary + &hidden(report.findings(true)))?;
    Ok(match status.signal() {
        _ if report.findings(false) > 0 => Exit::Code(1),
        Some(signal) => Exit::Signal(signal),
        None => Exit::Code(status.code().unwrap_or(0) as u8),
    })
}
