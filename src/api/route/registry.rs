//! A map from the address of an object to its platform, which takes no lock.
//!
//! It is a hash trie. Nodes are never freed, so any thread can walk them at any time, and their entries are
//! reused. The root nodes are static, so the first few objects need no heap memory.
//!
//! systest/tests/registry checks this file with loom, and gives it the names that it takes from `super`.

use super::alloc::boxed::Box;
use super::platform::Platform;
use super::publish::publish;
use super::{AcqRel, Acquire, AtomicPtr, AtomicUsize, Relaxed, Release};
use crate::{CL_SUCCESS, cl_int};
use core::mem::zeroed;
use core::ptr::{from_ref, null_mut};

/// How many bits of the hash choose each node.
const BITS: u32 = 3;

pub struct Registry([Node; 1 << BITS]);

struct Node {
    entries: [Entry; 4],
    children: [AtomicPtr<Node>; 1 << BITS],
}

pub struct Entry {
    /// The object's address, or 0 once the entry is out of the map.
    object: AtomicUsize,
    platform: AtomicPtr<Platform>,
    /// The object's reference count, as far as calls through `api` have changed it.
    references: AtomicUsize,
    /// Counts the map, a list of parts, and each release in progress. The entry is free for reuse at 0.
    holders: AtomicUsize,
    /// A list of the objects that are freed with this one, as mutable commands are with their command buffer.
    first_part: AtomicPtr<Entry>,
    next_part: AtomicPtr<Entry>,
}

impl Registry {
    pub const fn new() -> Registry {
        // SAFETY: every field is an atomic, for which zero is valid.
        unsafe { zeroed() }
    }

    #[inline]
    pub fn find(&'static self, object: usize) -> Option<&'static Entry> {
        self.search(object, false, |entry| entry.object.load(Acquire) == object).filter(|_| object != 0)
    }

    /// Registers a new object. If it has a `whole`, its entry is removed together with that one.
    pub fn insert(&'static self, object: usize, platform: &'static Platform, whole: Option<&Entry>) {
        // An earlier object at this address is still being released, or was released outside `api`.
        if let Some(earlier) = self.find(object) {
            earlier.remove(object);
        }
        let holders = 1 + usize::from(whole.is_some());
        let claim = |entry: &Entry| entry.holders.compare_exchange(0, holders, Acquire, Relaxed).is_ok();
        let Some(entry) = self.search(object, true, claim) else { return };
        entry.platform.store(from_ref(platform).cast_mut(), Relaxed);
        entry.references.store(1, Relaxed);
        entry.object.store(object, Release);
        if let Some(whole) = whole {
            entry.next_part.store(whole.first_part.swap(from_ref(entry).cast_mut(), AcqRel), Release);
        }
    }

    pub fn retain(&'static self, object: usize) {
        if let Some(entry) = self.find(object) {
            entry.references.fetch_add(1, Relaxed);
        }
    }

    /// Runs the driver's release function. The entry is found and held first, since another thread may create
    /// an object at the same address before that function returns.
    pub fn release(&'static self, object: usize, call: &dyn Fn() -> cl_int) -> cl_int {
        let Some(entry) = self.find(object) else { return call() };
        entry.holders.fetch_add(1, Relaxed);
        let status = call();
        if status == CL_SUCCESS && entry.references.fetch_sub(1, AcqRel) == 1 {
            entry.remove(object);
        }
        entry.holders.fetch_sub(1, Release);
        status
    }

    /// The first entry on the object's path that `accept` takes.
    #[inline]
    fn search(
        &'static self,
        object: usize,
        grow: bool,
        accept: impl Fn(&Entry) -> bool,
    ) -> Option<&'static Entry> {
        // This is Fibonacci hashing, whose top bits are the best.
        let mut hash = (object as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut next_index = || {
            hash = hash.rotate_left(BITS);
            hash as usize % (1 << BITS)
        };
        let mut node = &self.0[next_index()];
        loop {
            if let Some(entry) = node.entries.iter().find(|entry| accept(entry)) {
                return Some(entry);
            }
            let child = &node.children[next_index()];
            // SAFETY: a child is null or is never freed, and zero is a valid `Node`.
            node = unsafe {
                child.load(Acquire).as_ref().or_else(|| grow.then(|| publish(child, Box::new(zeroed()))))
            }?;
        }
    }
}

impl Entry {
    #[inline]
    pub fn platform(&self) -> &'static Platform {
        // SAFETY: `insert` stores a `&'static Platform` before `find` can return the entry.
        unsafe { &*self.platform.load(Relaxed) }
    }

    /// Takes the entry and its parts out of the map, unless another thread already has.
    fn remove(&self, object: usize) {
        if object == 0 || self.object.compare_exchange(object, 0, AcqRel, Relaxed).is_err() {
            return;
        }
        let mut next = self.first_part.swap(null_mut(), Acquire);
        // SAFETY: a part is null or an entry, and entries are never freed.
        while let Some(part) = unsafe { next.as_ref() } {
            next = part.next_part.swap(null_mut(), Acquire);
            part.remove(part.object.load(Relaxed));
            part.holders.fetch_sub(1, Release);
        }
        self.holders.fetch_sub(1, Release);
    }
}
