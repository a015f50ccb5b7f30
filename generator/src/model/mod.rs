//! The one description of the API. The resolver makes it, and every emitter reads it and nothing else.

mod behavior;
mod gate;
mod items;
mod notation;
mod parameters;
mod routes;
mod types;

pub use {behavior::*, gate::*, items::*, notation::*, parameters::*, routes::*, types::*};

use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, HashMap};

pub struct Api {
    /// In the order of the headers, then of the hand-written modules.
    pub items: Vec<Item>,
    /// Each name's place in `items`.
    pub positions: FxHashMap<Name, usize>,
    pub groups: BTreeMap<Name, Group>,
    pub extensions: BTreeMap<Name, Extension>,
    /// How each extension function finds its driver.
    pub routes: BTreeMap<Name, Route>,
    pub extension_objects: BTreeMap<Name, ExtensionObject>,
    /// What some items do, beyond what their signatures say.
    pub behavior: HashMap<Name, Vec<Behavior>>,
    /// The unit of each size, offset and position, by `function.parameter`.
    pub units: HashMap<Name, String>,
    /// The slots of a driver's dispatch table, each named after its function.
    pub slots: Vec<Slot>,
    /// Each cargo feature, with those that it turns on.
    pub features: Vec<(Name, Vec<Name>)>,
    /// The vendors that have a public module in `src/vendor`.
    pub vendors: Vec<Name>,
    pub well_known: WellKnown,
    /// The one fact that depends on the target, so no committed file shows it.
    pub measures: Vec<Measure>,
    /// The hand-written items that a user's headers define otherwise, each with the headers' definition.
    pub conflicts: Vec<(Name, String)>,
}

impl Api {
    pub fn get(&self, name: &str) -> Option<&Item> {
        self.positions.get(name).map(|&position| &self.items[position])
    }

    pub fn behavior_of(&self, name: &str) -> &[Behavior] {
        self.behavior.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, name: &str, behavior: Behavior) -> bool {
        self.behavior_of(name).contains(&behavior)
    }

    /// The type, then what each alias in turn stands for.
    pub fn aliases<'a>(&'a self, ty: &'a Type) -> impl Iterator<Item = &'a Type> {
        std::iter::successors(Some(ty), |ty| match &self.get(ty.name()?)?.kind {
            Kind::Alias(target) => Some(target),
            _ => None,
        })
    }

    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        self.aliases(ty).last().unwrap_or(ty)
    }

    pub fn record(&self, ty: &Type) -> Option<&Record> {
        if let Kind::Record(record) = &self.get(self.resolve(ty).name()?)?.kind { Some(record) } else { None }
    }

    /// The name of the group whose own type this is.
    pub fn group_of(&self, ty: &Type) -> Option<&Name> {
        Some(self.groups.get_key_value(ty.name()?.strip_prefix(TYPE_PREFIX)?)?.0)
    }

    pub fn functions(&self) -> impl Iterator<Item = (&Item, &Function)> {
        self.items.iter().filter_map(|item| Some((item, item.function()?)))
    }

    /// A group's members by short name, each with its constant.
    pub fn members<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = (&'a Member, &'a Item)> {
        group.members.iter().filter_map(|member| Some((member, self.get(&member.item)?)))
    }
}

/// What stands before a group's name in the name of its own type.
pub const TYPE_PREFIX: &str = "cl_";

pub struct Group {
    pub ty: Type,
    pub kind: GroupKind,
    /// Sorted by short name.
    pub members: Vec<Member>,
}

#[derive(Clone, PartialEq)]
pub enum GroupKind {
    Enumeration,
    Mask,
    Errors,
    PropertyKeys,
    /// Each of these functions takes them. A core one is first.
    Queries {
        functions: Vec<Name>,
    },
}

/// A function's place in a driver's dispatch table.
pub struct Slot {
    pub name: Name,
    /// The first version whose drivers are sure to have it.
    pub since: Version,
    /// Whether a loader dispatches this extension function itself, so that one address serves every platform.
    pub is_dispatched_by_loaders: bool,
    /// Whether every loader that is new enough exports it.
    pub is_exported: bool,
}

pub struct Member {
    pub short_name: Name,
    pub item: Name,
}

pub struct Extension {
    pub is_beta: bool,
    pub items: Vec<Name>,
    /// The lowest version that can have it. The gates do not ask for that, since C does not.
    pub version: Version,
    pub needs: Vec<Name>,
    /// The name that drivers list for it.
    pub reported_as: Name,
    /// Whether drivers list it at all.
    pub is_reported: bool,
    /// Other features that turn it on.
    pub aliases: Vec<Name>,
}

/// The names that have a part to play in every call. `tables/well_known.txt` says what each is.
#[derive(Clone)]
pub struct WellKnown {
    pub status: Name,
    pub boolean: Name,
    pub versions: Vec<Name>,
    pub missing_function: Name,
    pub query_parameter: Name,
    pub platform: Name,
    pub oldest_loader: Version,
}
