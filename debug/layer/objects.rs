//! The references that the program holds, and the objects that it has released.

use crate::shared::api::Kind;
use crate::site::Site;
use crate::table::{Handle, Table};
use std::collections::{BTreeMap, VecDeque};
use std::{fmt, mem};

/// How many released objects of each kind are remembered.
pub const REMEMBERED: usize = 16_384;
/// An event inherits the lineage of each event that it waits for, so a chain of them needs a limit.
const LONGEST_LINEAGE: usize = 32;
/// How many of the places that retain one object are remembered.
pub const MOST_RETAINS: usize = 8;

/// One object. Unlike a handle, a name is never reused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub number: u64,
    pub handle: Handle,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", self.handle.0.name(), self.number)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Unset,
    Value,
    /// Neither a kernel nor a command buffer retains an argument.
    Object(Name),
}

impl Argument {
    pub fn object(self) -> Option<Name> {
        if let Argument::Object(name) = self { Some(name) } else { None }
    }
}

pub struct Object {
    pub name: Name,
    /// The call that gave the program its first reference, those that gave it more, and the one that took the last.
    pub made: Site,
    pub retained: Vec<Site>,
    pub released: Option<Site>,
    pub references: u64,
    /// How many of its callbacks are running.
    pub callbacks: u32,
    pub is_quarantined: bool,
    /// The number of its context, if it has one.
    pub context: Option<u64>,
    /// The objects that this one may keep alive in the driver, directly or not.
    pub lineage: Vec<Name>,
    /// How many objects have this one in their lineage: of those that the program holds, and of the quarantined.
    pub dependents: [i32; 2],
    /// Whether a query has returned it.
    is_lent: bool,
    /// The memory that it would keep from the program in the quarantine, or `None` if it must not go there.
    pub bytes: Option<usize>,
    /// A kernel's arguments, or those of a command buffer's kernels.
    pub arguments: Vec<Argument>,
}

impl Object {
    /// What it adds to the `dependents` of each object in its lineage.
    pub fn weight(&self) -> [i32; 2] {
        [(self.references > 0 || self.callbacks > 0).into(), self.is_quarantined.into()]
    }

    /// A handle from a query needs no reference while another object keeps it alive.
    pub fn is_usable(&self) -> bool {
        self.weight()[0] > 0 || (self.is_lent && self.dependents[0] > 0)
    }

    /// The objects among its arguments, each after its position.
    pub fn object_arguments(&self) -> impl Iterator<Item = (u64, Name)> {
        (0..).zip(&self.arguments).filter_map(|(at, argument)| Some((at, argument.object()?)))
    }
}

/// A handle that is not here, such as a root device, is never the subject of a finding.
#[derive(Default)]
pub struct Objects {
    table: Table<Object>,
    /// The numbers of the handles that only a trace has named.
    uncounted: BTreeMap<Handle, u64>,
    last_numbers: [u64; Kind::ALL.len()],
    released: [VecDeque<Name>; Kind::ALL.len()],
}

impl Objects {
    pub fn find(&self, handle: Handle) -> Option<&Object> {
        self.table.get(handle)
    }

    #[inline(always)]
    pub fn get(&self, name: Name) -> Option<&Object> {
        self.find(name.handle).filter(|object| object.name.number == name.number)
    }

    pub fn all(&self) -> impl Iterator<Item = &Object> {
        self.table.values()
    }

    /// The object of any kind that has this address now, other than an allocation.
    pub fn at(&self, address: u64) -> Option<&Object> {
        let kinds = [Kind::Mem].into_iter().chain(Kind::ALL).filter(|&kind| kind != Kind::Allocation);
        kinds.filter_map(|kind| self.find(Handle(kind, address))).find(|object| object.is_usable())
    }

    /// Changes an object, but not its lineage, and keeps the counts of dependents right.
    pub fn change<T>(&mut self, handle: Handle, change: impl FnOnce(&mut Object) -> T) -> Option<T> {
        let object = self.table.get_mut(handle)?;
        let (before, result, after) = (object.weight(), change(object), object.weight());
        if before != after {
            let lineage = mem::take(&mut object.lineage);
            self.count(&lineage, [after[0] - before[0], after[1] - before[1]]);
            self.table.get_mut(handle)?.lineage = lineage;
        }
        Some(result)
    }

    fn count(&mut self, lineage: &[Name], [held, quarantined]: [i32; 2]) {
        for name in lineage {
            if let Some(parent) = self.table.get_mut(name.handle).filter(|it| it.name.number == name.number) {
                parent.dependents = [parent.dependents[0] + held, parent.dependents[1] + quarantined];
            }
        }
    }

    /// A name for the trace. Platforms and root devices get theirs here, since no call creates them.
    pub fn name(&mut self, handle: Handle) -> Option<Name> {
        if matches!(handle.0, Kind::Platform | Kind::Device) && self.find(handle).is_none() {
            let last = &mut self.last_numbers[handle.0 as usize];
            let number = *self.uncounted.entry(handle).or_insert(*last + 1);
            *last = number.max(*last);
            return Some(Name { handle, number });
        }
        Some(self.find(handle)?.name)
    }

    pub fn create(&mut self, handle: Handle, made: Site, parents: &[Handle], bytes: Option<usize>) -> Name {
        // A driver may return one object twice, retained, as with sub-devices and the default device queue.
        if let Some(&Object { name, references: 1.., .. }) = self.find(handle)
            && handle.0 != Kind::Allocation
        {
            self.retain(handle, made);
            return name;
        }
        let (mut lineage, mut bytes) = (Vec::with_capacity(2 * parents.len()), bytes);
        for parent in parents.iter().filter_map(|&parent| self.find(parent)) {
            // A clone does not keep its original alive, and nothing can tell when an event ends.
            let is_kept = parent.name.handle.0 != handle.0 || matches!(handle.0, Kind::Mem | Kind::Device);
            inherit(&mut lineage, is_kept.then_some(parent.name).as_slice());
            inherit(&mut lineage, &parent.lineage);
            if lineage.len() > LONGEST_LINEAGE || (!is_kept && parent.bytes.is_none()) {
                lineage.truncate(LONGEST_LINEAGE);
                bytes = None;
            }
        }
        // An event keeps a program only through its kernel, and a shorter lineage makes each launch quicker.
        lineage.retain(|name| (handle.0, name.handle.0) != (Kind::Event, Kind::Program));
        self.count(&lineage, [1, 0]);
        self.last_numbers[handle.0 as usize] += 1;
        let name = Name { handle, number: self.last_numbers[handle.0 as usize] };
        let context = lineage.iter().chain([&name]).find(|it| it.handle.0 == Kind::Context).copied();
        let object = Object {
            name,
            made,
            retained: Vec::new(),
            released: None,
            references: 1,
            callbacks: 0,
            is_quarantined: false,
            context: context.map(|context| context.number),
            lineage,
            dependents: [0; 2],
            is_lent: false,
            bytes,
            arguments: Vec::new(),
        };
        let former = self.table.insert(handle, object);
        former.inspect(|former| self.count(&former.lineage, former.weight().map(|weight| -weight)));
        name
    }

    pub fn retain(&mut self, handle: Handle, site: Site) {
        self.change(handle, |object| {
            object.references += 1;
            if object.references == 1 {
                (object.made, object.retained) = (site, Vec::new());
            } else if !object.retained.contains(&site) {
                object.retained.truncate(MOST_RETAINS - 1);
                object.retained.push(site);
            }
        });
    }

    /// Returns the object's name if this was the program's last reference.
    pub fn release(&mut self, handle: Handle, site: Site) -> Option<Name> {
        let name = self.change(handle, |object| {
            object.references = object.references.checked_sub(1)?;
            object.released = Some(site);
            (object.references == 0).then_some(object.name)
        })??;
        let released = &mut self.released[handle.0 as usize];
        released.push_back(name);
        if released.len() > REMEMBERED
            && let Some(oldest) = released.pop_front().filter(|oldest| oldest.handle != handle)
            && self.get(oldest).is_some_and(|object| !object.is_usable() && !object.is_quarantined)
        {
            self.table.remove(oldest.handle);
        }
        Some(name)
    }

    /// A query of `subject` returned `handle`, which is therefore valid for at least as long as `subject`.
    pub fn lend(&mut self, subject: Option<Handle>, handle: Handle) {
        let Some(object) = self.table.get_mut(handle) else { return };
        object.is_lent = true;
        let (names, is_usable) = ([&[object.name], &object.lineage[..]].concat(), object.is_usable());
        match subject.and_then(|subject| self.table.get_mut(subject)) {
            Some(subject) => {
                let (known, weight) = (subject.lineage.len(), subject.weight());
                inherit(&mut subject.lineage, &names);
                let added = subject.lineage[known..].to_vec();
                self.count(&added, weight);
            }
            None if is_usable => {}
            None => self.forget(handle),
        }
    }

    /// Stops checking an object, also where it is an argument.
    pub fn forget(&mut self, handle: Handle) {
        let Some(object) = self.table.remove(handle) else { return };
        self.count(&object.lineage, object.weight().map(|weight| -weight));
        let arguments = self.table.values_mut().flat_map(|kernel| &mut kernel.arguments);
        arguments.filter(|it| **it == Argument::Object(object.name)).for_each(|it| *it = Argument::Value);
    }
}

fn inherit(lineage: &mut Vec<Name>, names: &[Name]) {
    for name in names {
        if !lineage.contains(name) {
            lineage.push(*name);
        }
    }
}
