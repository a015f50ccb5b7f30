//! A hash table for handles. valgrind takes that of `std` for a possible leak, since it keeps no pointer to its start.
//!
//! Objects that are made together stay together in the processor's cache, so a million cost little more each than a few.

use crate::shared::api::Kind;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle(pub Kind, pub u64);

/// The end of a chain.
const END: usize = usize::MAX;

pub struct Table<T> {
    /// The first entry of each chain. Their number is a power of two.
    chains: Vec<usize>,
    /// Each entry's handle, the next entry of its chain, and its value. The last takes the place of one that is removed.
    entries: Vec<(Handle, usize, T)>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table { chains: vec![END], entries: Vec::new() }
    }
}

impl<T> Table<T> {
    /// Close addresses get close chains, and the higher bits spread those that are aligned to pages.
    fn chain(&self, Handle(_, address): Handle) -> usize {
        (address >> 7 ^ address >> 17 ^ address >> 27) as usize & (self.chains.len() - 1)
    }

    /// The first wanted entry in this handle's chain.
    fn search(&self, handle: Handle, is_wanted: impl Fn(&(Handle, usize, T)) -> bool) -> Option<usize> {
        let mut at = self.chains[self.chain(handle)];
        while !is_wanted(self.entries.get(at)?) {
            at = self.entries[at].1;
        }
        Some(at)
    }

    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.search(handle, |entry| entry.0 == handle).map(|at| &self.entries[at].2)
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.search(handle, |entry| entry.0 == handle).map(|at| &mut self.entries[at].2)
    }

    pub fn insert(&mut self, handle: Handle, value: T) -> Option<T> {
        if let Some(former) = self.get_mut(handle) {
            return Some(std::mem::replace(former, value));
        }
        let mut unlinked = self.entries.len();
        self.entries.push((handle, END, value));
        if 2 * self.entries.len() > self.chains.len() {
            (self.chains, unlinked) = (vec![END; 2 * self.chains.len()], 0);
        }
        for at in unlinked..self.entries.len() {
            let chain = self.chain(self.entries[at].0);
            (self.entries[at].1, self.chains[chain]) = (self.chains[chain], at);
        }
        None
    }

    pub fn remove(&mut self, handle: Handle) -> Option<T> {
        let at = self.search(handle, |entry| entry.0 == handle)?;
        self.relink(at, self.entries[at].1);
        if at != self.entries.len() - 1 {
            self.relink(self.entries.len() - 1, at);
        }
        Some(self.entries.swap_remove(at).2)
    }

    /// Has the link that leads to one entry lead to another.
    fn relink(&mut self, from: usize, to: usize) {
        let handle = self.entries[from].0;
        let (chain, before) = (self.chain(handle), self.search(handle, |entry| entry.1 == from));
        *before.map_or(&mut self.chains[chain], |before| &mut self.entries[before].1) = to;
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.2)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().map(|entry| &mut entry.2)
    }
}
