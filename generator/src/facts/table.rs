//! A table of facts, looked up by name.

use super::matches;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::fmt;

/// Facts by name or by pattern. It remembers which rows were used, and which lost to an earlier row.
pub struct Table<F> {
    pub rows: Vec<Row<F>>,
    /// The rows of each subject that is a name.
    index: FxHashMap<String, Vec<usize>>,
    /// The rows whose subject is a pattern.
    patterns: Vec<usize>,
    question: Question<F>,
}

/// The question that a fact answers, if a name can have only one answer to it. The first row that matches wins.
pub type Question<F> = fn(&F) -> Option<&'static str>;

pub struct Row<F> {
    pub subject: String,
    pub fact: F,
    origin: Origin,
    is_used: Cell<bool>,
    /// A row that won in its place, and whether that row has the same subject.
    lost_to: Cell<Option<(bool, Origin)>>,
}

/// A row as its file has it, for a message.
#[derive(Clone, Copy)]
pub struct Origin {
    pub path: &'static str,
    pub line: usize,
    pub key: &'static str,
    pub value: &'static str,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Origin { path, line, key, value } = self;
        write!(f, "`{key}: {}` in {path}:{line}", value.lines().next().unwrap_or_default())
    }
}

impl<F> Row<F> {
    pub fn mark_used(&self) {
        self.is_used.set(true);
    }

    /// Notes that this row would have applied, but for `winner`.
    pub fn mark_lost(&self, winner: &Row<F>) {
        self.lost_to.set(Some((self.subject == winner.subject, winner.origin)));
    }
}

impl<F> Table<F> {
    pub fn new(question: Question<F>) -> Self {
        Table { rows: Vec::new(), index: FxHashMap::default(), patterns: Vec::new(), question }
    }

    pub fn push(&mut self, subject: String, fact: F, origin: Origin) {
        match subject.contains('*') {
            true => self.patterns.push(self.rows.len()),
            false => self.index.entry(subject.clone()).or_default().push(self.rows.len()),
        }
        self.rows.push(Row { subject, fact, origin, is_used: false.into(), lost_to: None.into() });
    }

    /// The facts about a name, in the order of the file, with at most one answer to each question.
    pub fn about(&self, name: &str) -> impl Iterator<Item = &F> + use<'_, F> {
        // A build script is not optimized, so a loop is much quicker here than a chain of iterators.
        let mut found = self.index.get(name).cloned().unwrap_or_default();
        for &row in &self.patterns {
            if matches(&self.rows[row].subject, name) {
                found.push(row);
            }
        }
        found.sort_unstable();
        let mut winners: Vec<&Row<F>> = Vec::new();
        for &row in &found {
            let row = &self.rows[row];
            let question = (self.question)(&row.fact);
            match winners.iter().find(|it| question.is_some() && (self.question)(&it.fact) == question) {
                Some(winner) => row.mark_lost(winner),
                None => {
                    row.mark_used();
                    winners.push(row);
                }
            }
        }
        winners.into_iter().map(|row| &row.fact)
    }

    /// A message for each row that has had no effect.
    pub fn unused(&self) -> Vec<String> {
        let message = |Row { origin, lost_to, .. }: &Row<F>| match lost_to.get() {
            Some((true, winner)) => format!("{origin} contradicts or repeats {winner}. Keep one of them."),
            Some((false, winner)) => {
                format!("{origin} is hidden by {winner}. Move it above that row, or delete it.")
            }
            None => format!("{origin} matches nothing. Correct it or delete it."),
        };
        self.rows.iter().filter(|row| !row.is_used.get()).map(message).collect()
    }
}

/// The fact about a name that has this variant.
macro_rules! stated {
    ($table:expr, $name:expr, $variant:path) => {
        $table.about($name).find_map(|fact| if let $variant(inner) = fact { Some(inner) } else { None })
    };
}
pub(crate) use stated;
