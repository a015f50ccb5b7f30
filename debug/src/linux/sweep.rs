//! Runs the program once for each call that it makes, failing that call.

use super::monitor::Plan;
use super::options::{Failure, Options};
use super::output::*;
use super::report::{Entry, Report};
use super::session::{Run, Session};
use super::signals;
use crate::shared::api::{CL_OUT_OF_RESOURCES, FUNCTIONS, Returns};
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::HashSet;
use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// The limit on the first run, whose time sets the limit on the others.
const FIRST_LIMIT: Duration = Duration::from_secs(600);
/// How often progress is printed where there is no terminal for a bar.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(10);

pub fn sweep(session: &Session, options: &Options, log: &File) -> Result<Exit> {
    let chosen_limit = options.timeout.map(|seconds| Duration::from_secs(seconds.into()));
    let (start, limit) = (Instant::now(), chosen_limit.unwrap_or(FIRST_LIMIT));
    let (status, first) = run(session, options, None, limit)?;
    if let Some(problem) = breakdown(status, false, limit) {
        let text = format!("the program {problem} before the sweep fails any call. Fix that first.");
        return say(log, text + &details(&first.entries)).map(|()| Exit::Code(1));
    }
    if first.processes.is_empty() {
        return say(log, NO_CALLS.to_owned()).map(|()| Exit::Code(1));
    }
    if let Some(code @ 1..) = status.and_then(|status| status.code()) {
        say(log, format!("the program exits with {code} before the sweep fails any call"))?;
    }
    if let own @ 1.. = first.findings(false) {
        say(log, format!("the sweep leaves out {} of the run with no failure", plural(own, "finding")))?;
    }
    let limit = chosen_limit.unwrap_or((start.elapsed() * 10).max(Duration::from_secs(10)));
    let (failures, possible) = failures(&first, options.max_runs as usize);
    let runs = failures.len() as u64;
    let (calls, seconds) = (plural(runs, "call"), limit.as_secs());
    say(log, format!("sweeping {calls}, with a limit of {seconds} s for each run"))?;

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left: {msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new(runs).with_style(style);
    let (mut bad, mut missed, mut unfinished, mut last_progress) = (0, 0, 0, Instant::now());
    let lost_child = |run: &Report| run.unfinished().any(|id| id != run.program);
    // Each finding is reported once, with the first failure that leads to it.
    let (mut seen, mut all_hidden) = (HashSet::new(), HashSet::new());
    for failure in failures {
        bar.set_message(failure.to_string());
        let (status, report) = run(session, options, Some(failure), limit)?;
        let (hidden, mut new): (Vec<_>, Vec<_>) = report.beyond(&first).partition(|entry| entry.is_hidden);
        all_hidden.extend(hidden.iter().filter(|entry| entry.is_finding).map(|entry| entry.key.clone()));
        let breakdown = breakdown(status, lost_child(&report) && !lost_child(&first), limit);
        if breakdown.is_some() || new.iter().any(|entry| entry.is_finding) {
            bad += 1;
            new.retain(|entry| !entry.is_finding || seen.insert(entry.key.clone()));
            let findings = new.iter().filter(|entry| entry.is_finding).count() as u64;
            // The notes tell which call failed where, and which call did not return.
            let notes = String::from_iter(new.iter().filter(|it| !it.is_finding).map(|it| it.key.as_str()));
            if breakdown.as_ref().is_some_and(|text| seen.insert(notes + text)) || findings > 0 {
                let problem = breakdown.unwrap_or_else(|| format!("has {}", plural(findings, "finding")));
                let repeat: String =
                    options.fail.iter().chain([&failure]).map(|it| format!(" --fail {it}")).collect();
                bar.suspend(|| say(log, format!("with{repeat} the program {problem}{}", details(new))))?;
            }
        } else {
            missed += u64::from(!report.reached(&failure));
            unfinished += u64::from(report.unfinished().next().is_some());
        }
        bar.inc(1);
        if bar.is_hidden() && last_progress.elapsed() > PROGRESS_INTERVAL {
            say(log, format!("{} of {runs} runs are done", bar.position()))?;
            last_progress = Instant::now();
        }
    }
    bar.finish_and_clear();

    let gaps = [
        (possible - runs, "call", "did not get a run. Raise --max-runs to fail them too"),
        (missed, "run", "never made the call that was to fail, so the program's calls vary"),
        (unfinished, "run", "skipped the exit handlers, and so the check for leaks"),
    ];
    for (count, noun, what) in gaps.into_iter().filter(|&(count, ..)| count > 0) {
        say(log, format!("the sweep is incomplete: {} {what}", plural(count, noun)))?;
    }
    let hidden = hidden(all_hidden.len() as u64);
    say(log, format!("{bad} of {} had a finding, crashed or hung{hidden}", plural(runs, "run")))?;
    Ok(Exit::Code((bad > 0).into()))
}

/// The calls to fail, and how many there would be with no limit. Each function's first call comes before any
/// second call, so that a limit cuts the repeats of a loop.
fn failures(first: &Report, limit: usize) -> (Vec<Failure>, u64) {
    let functions =
        FUNCTIONS.iter().filter(|function| !function.is_release() && function.returns != Returns::Nothing);
    let counts: Vec<_> = functions.map(|function| (function, first.calls_of(function))).collect();
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let round = |number| {
        let functions = counts.iter().filter(move |&&(_, count)| count >= number);
        functions.map(move |&(function, _)| Failure { function, number, status: CL_OUT_OF_RESOURCES })
    };
    ((1..=most).flat_map(round).take(limit).collect(), counts.iter().map(|(_, count)| count).sum())
}

fn run(session: &Session, options: &Options, failure: Option<Failure>, limit: Duration) -> Result<Run> {
    // Only a file can give each run the same input.
    let is_file = fs::metadata("/dev/stdin").is_ok_and(|input| input.is_file());
    let input =
        is_file.then(|| File::open("/dev/stdin").ok()).flatten().map_or_else(Stdio::null, Stdio::from);
    let mut plan = Plan { options: options.clone(), counts_all: failure.is_none(), log: None };
    plan.options.fail.extend(failure);
    session.run(options.command().stdin(input).stdout(Stdio::null()).stderr(Stdio::null()), plan, Some(limit))
}

fn details<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let shown = entries.into_iter().filter(|entry| !entry.is_hidden);
    shown.flat_map(|entry| entry.text.lines()).map(|line| format!("\n  {line}")).collect()
}

/// How a run crashed or hung. An exit with an error is neither.
fn breakdown(status: Option<ExitStatus>, lost_child: bool, limit: Duration) -> Option<String> {
    match status.map(|status| status.signal()) {
        None => Some(format!("hangs: it did not end in {} s", limit.as_secs())),
        Some(Some(signal)) => Some(format!("crashes with {}", signals::name(signal))),
        Some(None) => lost_child.then(|| "has a child process that crashes or calls _exit".to_owned()),
    }
}
