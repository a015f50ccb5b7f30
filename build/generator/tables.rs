//! Reads `tables/*.txt`: the facts that the headers do not state.
//!
//! A row is `key: word word ...`, and an indented line continues it. `#` starts a comment.

use super::{Mode, Result};
use std::cell::RefCell;
use std::collections::BTreeSet;

pub struct Table {
    file: &'static str,
    /// Each word, with its row's key.
    entries: Vec<(&'static str, &'static str)>,
    used: RefCell<BTreeSet<usize>>,
}

macro_rules! table {
    ($file:literal) => {
        $crate::generator::tables::Table::parse(
            $file,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/build/generator/tables/", $file)),
        )
    };
}
pub(super) use table;

impl Table {
    pub fn parse(file: &'static str, text: &'static str) -> Table {
        let mut entries = Vec::new();
        let mut key = "";
        for line in text.lines() {
            let mut words = line.split('#').next().unwrap_or_default();
            if let Some(row) = words.split_once(':') {
                (key, words) = row;
            }
            entries.extend(words.split_whitespace().map(|word| (key, word)));
        }
        Table { file, entries, used: RefCell::default() }
    }

    /// The keys of the rows that list this name, by itself or by a pattern.
    pub fn keys_of(&self, name: &str) -> Vec<&'static str> {
        self.select(|(key, word)| capture(word, name).map(|_| key))
    }

    /// The words of this key's row.
    pub fn words_of(&self, wanted: &str) -> Vec<&'static str> {
        self.select(|(key, word)| (key == wanted).then_some(word))
    }

    /// The words of the rows whose key begins this text.
    pub fn words_of_start(&self, text: &str) -> Vec<&'static str> {
        self.select(|(key, word)| text.get(..key.len())?.eq_ignore_ascii_case(key).then_some(word))
    }

    fn select(
        &self,
        pick: impl Fn((&'static str, &'static str)) -> Option<&'static str>,
    ) -> Vec<&'static str> {
        let picked =
            self.entries.iter().enumerate().filter_map(|(index, &entry)| Some((index, pick(entry)?)));
        let (indices, found): (Vec<_>, Vec<_>) = picked.unzip();
        self.used.borrow_mut().extend(indices);
        found
    }

    /// An entry that the pinned headers never use is a typo, or is out of date.
    pub fn check_all_used(&self, mode: Mode) -> Result<()> {
        match (0..self.entries.len()).find(|index| !self.used.borrow().contains(index)) {
            Some(index) if mode == Mode::Pin => {
                let (key, word) = self.entries[index];
                Err(format!("`{key}: {word}` in build/generator/tables/{} matches nothing", self.file))
            }
            _ => Ok(()),
        }
    }
}

/// What the pattern's `*` stands for in the name. A pattern without one must equal the name.
pub fn capture<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((prefix, suffix)) => name.strip_prefix(prefix)?.strip_suffix(suffix),
        None => (pattern == name).then_some(name),
    }
}
