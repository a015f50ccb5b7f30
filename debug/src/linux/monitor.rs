//! Acts on what the processes of one run report, prints it, and decides which calls fail.

use super::options::Options;
use super::output::{PREFIX, Result, print};
use super::report::{Entry, Report};
use super::stacks;
use crate::shared::api::CL_SUCCESS;
use crate::shared::protocol::*;
use blazesym::symbolize::Symbolizer;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a traced call runs before it is shown without its result.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Plan<'a> {
    pub options: Options,
    pub counts_all: bool,
    /// Where to print. Without it, a trace goes into [`Report::entries`] too.
    pub log: Option<&'a File>,
}

pub struct Monitor<'a> {
    plan: Plan<'a>,
    folder: &'a Path,
    symbolizer: &'a Symbolizer,
    report: Report,
    /// The first error in writing the log.
    written: Result<()>,
    /// The function and the frames of each site, by the number of its process and its own.
    sites: HashMap<usize, HashMap<u64, String>>,
    /// The traced calls that have not returned, by process and serial number, each with its start unless it is shown.
    running: BTreeMap<(usize, u64), (String, Option<Instant>)>,
}

impl<'a> Monitor<'a> {
    pub fn new(plan: Plan<'a>, folder: &'a Path, symbolizer: &'a Symbolizer) -> Self {
        let (report, sites, running) = Default::default();
        Monitor { plan, folder, symbolizer, report, written: Ok(()), sites, running }
    }

    /// Acts on one message from the process that has this number, and returns the reply.
    pub fn receive(&mut self, process: &mut usize, tag: u8, text: &str) -> io::Result<String> {
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        let (number, options) = (first.parse::<u64>().unwrap_or(0), &self.plan.options);
        match tag {
            START => {
                *process = self.report.processes.len();
                self.report.processes.push((number as u32, false));
                // A process of an earlier run may still have that run's file.
                _ = fs::remove_file(self.folder.join(process.to_string()));
                fs::write(self.folder.join(process.to_string()), [0; 4 * SLOTS])?;
                let mut settings = Vec::from_iter(options.fail.iter().map(|failure| failure.function.name));
                settings.extend(options.trace.then_some(TRACE));
                settings.extend(self.plan.counts_all.then_some(EVERY_FUNCTION));
                return Ok(format!("{process} {}", settings.join(" ")));
            }
            RESUME => *process = number as usize,
            SITE => _ = self.sites.entry(*process).or_default().insert(number, rest.to_owned()),
            STACK => return Ok(self.site(*process, number).unwrap_or_default().1),
            COUNT => {
                let count = self.report.counts.entry(text.to_owned()).or_default();
                *count += 1;
                let planned = options.fail.iter().find(|it| it.function.name == text && it.number == *count);
                return Ok(planned.map_or(CL_SUCCESS, |failure| failure.status).to_string());
            }
            ENTER => _ = self.running.insert((*process, number), (rest.to_owned(), Some(Instant::now()))),
            RETURN => {
                let (call, _) = self.running.remove(&(*process, number)).unwrap_or_default();
                self.trace(*process, call + rest);
            }
            END => {
                self.report.calls += number;
                self.report.processes.get_mut(*process).into_iter().for_each(|it| it.1 = true);
                self.sites.remove(process);
                _ = fs::remove_file(self.folder.join(process.to_string()));
            }
            _ => {
                let may_abort = options.abort && tag == FINDING;
                if self.add(*process, tag, number, rest) && may_abort {
                    // The finding has shown the call, which needs no note that it did not return.
                    _ = fs::remove_file(self.folder.join(process.to_string()));
                    return Ok(ABORT.to_owned());
                }
            }
        }
        Ok(String::new())
    }

    /// A site's function and stack.
    fn site(&self, process: usize, number: u64) -> Option<(&str, String)> {
        let site = self.sites.get(&process)?.get(&number)?;
        let (function, frames) = site.split_once('\n').unwrap_or((site, ""));
        Some((function, stacks::describe(self.symbolizer, function, frames)))
    }

    /// What stands before a process's lines.
    fn label(&self, process: usize) -> String {
        let later = self.report.processes.get(process).filter(|_| process > 0);
        later.map_or(String::new(), |(id, _)| format!("[process {id}] "))
    }

    /// Enters a finding or a note, and returns whether it is one to show.
    fn add(&mut self, process: usize, tag: u8, count: u64, message: &str) -> bool {
        let (Options { suppress, no_leaks, .. }, is_finding) = (&self.plan.options, tag != NOTE);
        let (key, text) = message.split_once(SEPARATOR).unwrap_or_default();
        let is_hidden = (*no_leaks && tag == LEAK) || suppress.iter().any(|part| text.contains(part));
        let text = [PREFIX, &self.label(process), if is_finding { "" } else { "note: " }, text].concat();
        let entry = self.report.add(Entry { key: key.to_owned(), count, is_finding, is_hidden, text });
        if let Some((entry, log)) = entry.filter(|_| !is_hidden).zip(self.plan.log) {
            self.written = self.written.clone().and(print(log, &entry.text));
        }
        !is_hidden
    }

    fn trace(&mut self, process: usize, line: String) {
        let text = self.label(process) + &line;
        match self.plan.log {
            Some(log) => self.written = self.written.clone().and(print(log, &text)),
            None => self.report.entries.push(Entry { text, ..Entry::default() }),
        }
    }

    pub fn show_slow_calls(&mut self) {
        let mut running = std::mem::take(&mut self.running);
        for (&(process, _), (call, start)) in &mut running {
            if start.take_if(|start| start.elapsed() > PATIENCE).is_some() {
                self.trace(process, format!("{call} is still running"));
            }
        }
        self.running = running;
    }

    /// Says which calls did not return, and gives the report. `program` is the id of the first process.
    pub fn finish(mut self, program: u32) -> Result<Report> {
        for ((process, _), (call, _)) in std::mem::take(&mut self.running) {
            self.trace(process, format!("{call} did not return"));
        }
        for process in 0..self.report.processes.len() {
            for &slot in fs::read(self.folder.join(process.to_string())).unwrap_or_default().as_chunks().0 {
                if let Some((function, stack)) = self.site(process, u32::from_ne_bytes(slot).into()) {
                    let text = format!("{function} did not return{stack}");
                    self.add(process, NOTE, 1, &format!("{text}{SEPARATOR}{text}"));
                }
            }
        }
        self.report.program = program;
        self.written.map(|()| self.report)
    }
}
