//! Holds back the last release of small memory objects and of events. A driver reuses an address at once, and a stale
//! handle would then look alive.
//!
//! There is one rule: an object here keeps alive only what the program holds, or what is here too. On rusticl, for
//! example, an event keeps its kernel and its buffers alive, so it leaves when one of those is released for good.

use crate::objects::{Name, Object, Objects};
use crate::shared::api::Kind;
use crate::table::Handle;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};

pub const LARGEST: usize = 1 << 20;
pub const MOST_BYTES: usize = 4 << 20;
/// How many events and memory objects are held. More events would leave the processor's cache, and slow launches down.
pub const MOST: [usize; 2] = [128, 1024];

/// How many objects have left, and are yet to be released by the threads that took them out.
pub static LEAVING: AtomicUsize = AtomicUsize::new(0);

#[derive(Default)]
pub struct Quarantine {
    /// The events and the memory objects, each with its size, and the oldest first.
    held: [VecDeque<(Name, usize)>; 2],
    bytes: usize,
}

impl Quarantine {
    /// Decides whether to take an object's last release, and adds to `due` those that must be passed on now.
    pub fn admit(&mut self, objects: &mut Objects, name: Name, due: &mut Vec<Handle>) -> bool {
        // An object can be retained while it is here, and its first reference is enough.
        let Some(object) = objects.get(name).filter(|object| !object.is_quarantined) else { return false };
        let stays = |name| objects.get(name).is_some_and(|it| it.references > 0 || it.is_quarantined);
        // A sub-device is only there through a context, which keeps it alive anyway.
        let delays_none = object.lineage.iter().all(|&name| name.handle.0 == Kind::Device || stays(name));
        let Some(bytes) = object.bytes.filter(|&bytes| bytes <= LARGEST && delays_none) else {
            self.expel_dependents(objects, name, due);
            return false;
        };
        objects.change(name.handle, |object| object.is_quarantined = true);
        let queue = usize::from(name.handle.0 == Kind::Mem);
        self.held[queue].push_back((name, bytes));
        self.bytes += bytes;
        while (self.held[queue].len() > MOST[queue] || self.bytes > MOST_BYTES)
            && let Some(oldest) = self.held[queue].pop_front()
        {
            self.let_go(objects, oldest, due);
        }
        true
    }

    /// Returns every object, each of which must now be released.
    pub fn empty(&mut self, objects: &mut Objects) -> Vec<Handle> {
        let mut due = Vec::new();
        while let Some(oldest) = self.held.iter_mut().find_map(VecDeque::pop_front) {
            self.let_go(objects, oldest, &mut due);
        }
        due
    }

    fn let_go(&mut self, objects: &mut Objects, (name, bytes): (Name, usize), due: &mut Vec<Handle>) {
        self.bytes -= bytes;
        objects.change(name.handle, |object| object.is_quarantined = false);
        self.expel_dependents(objects, name, due);
        due.push(name.handle);
        LEAVING.fetch_add(1, Ordering::Relaxed);
    }

    fn expel_dependents(&mut self, objects: &mut Objects, parent: Name, due: &mut Vec<Handle>) {
        // The count spares most releases the search.
        let is_delayed = |parent: &Object| parent.references == 0 && parent.dependents[1] > 0;
        for queue in 0..2 {
            if objects.get(parent).is_some_and(is_delayed) {
                let depends = |name| objects.get(name).is_some_and(|it| it.lineage.contains(&parent));
                let dependents: VecDeque<_>;
                (dependents, self.held[queue]) = self.held[queue].iter().partition(|it| depends(it.0));
                dependents.into_iter().for_each(|dependent| self.let_go(objects, dependent, due));
            }
        }
    }
}
