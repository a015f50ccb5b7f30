//! What one run has found.

use super::options::Failure;
use crate::shared::api::Function;
use std::collections::HashMap;

#[derive(Default)]
pub struct Report {
    pub entries: Vec<Entry>,
    /// The position of each entry, by its key and whether it is hidden.
    positions: HashMap<(String, bool), usize>,
    pub calls: u64,
    /// The id of each process, and whether it has reported its leaks. A process that calls `exec` can be here twice.
    pub processes: Vec<(u32, bool)>,
    /// The id of the program's first process, whose exit status is known.
    pub program: u32,
    /// The calls of each function that the plan counts.
    pub counts: HashMap<String, u64>,
}

/// A finding, a note, or a line of a trace.
#[derive(Default)]
pub struct Entry {
    /// What tells it from others, in any run and any process. A line of a trace has none.
    pub key: String,
    /// How many objects or mappings have leaked, or 1.
    pub count: u64,
    pub is_finding: bool,
    pub is_hidden: bool,
    pub text: String,
}

impl Report {
    /// Adds an entry and returns it, unless another process or site has had the same one.
    pub fn add(&mut self, entry: Entry) -> Option<&Entry> {
        let key = (entry.key.clone(), entry.is_hidden);
        let position = *self.positions.entry(key).or_insert(self.entries.len());
        if let Some(same) = self.entries.get_mut(position) {
            same.count += entry.count;
            return None;
        }
        self.entries.push(entry);
        self.entries.last()
    }

    /// The entries that another run lacks, and the leaks that have grown.
    pub fn beyond(&self, other: &Report) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| {
            let position = other.positions.get(&(entry.key.clone(), entry.is_hidden));
            position.is_none_or(|&position| other.entries[position].count < entry.count)
        })
    }

    pub fn findings(&self, are_hidden: bool) -> u64 {
        self.entries.iter().filter(|entry| entry.is_finding && entry.is_hidden == are_hidden).count() as u64
    }

    pub fn unfinished(&self) -> impl Iterator<Item = u32> {
        self.processes.iter().filter(|(_, has_ended)| !has_ended).map(|&(id, _)| id)
    }

    pub fn calls_of(&self, function: &Function) -> u64 {
        self.counts.get(function.name).copied().unwrap_or(0)
    }

    pub fn reached(&self, failure: &Failure) -> bool {
        self.calls_of(failure.function) >= failure.number
    }
}
