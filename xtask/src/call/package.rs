//! The model as opencl-call sees it: which functions it has, and what it calls things.

use super::exceptions::Exceptions;
use generator::model::{
    Api, Behavior, Function, Gate, GroupKind, Handle, Item, Kind, RETIRED, TYPE_PREFIX, Type,
};

pub struct Package<'a> {
    pub api: &'a Api,
    pub exceptions: Exceptions,
}

impl<'a> Package<'a> {
    /// The functions that the package has, whether generated or written by hand.
    pub fn functions(&self) -> impl Iterator<Item = (&'a Item, &'a Function)> {
        self.api.functions().filter(|(item, _)| {
            let name = &item.name;
            let is_query = self.api.groups.values().any(|group| match &group.kind {
                GroupKind::Queries { functions } => functions.contains(name),
                _ => false,
            });
            let counts_references = self.objects().any(|(_, handle)| {
                [&handle.retain, &handle.release].iter().any(|function| function.as_ref() == Some(name))
            });
            !is_query && !counts_references && !self.exceptions.omitted.contains(&name.as_str())
        })
    }

    /// The handles that `Owned` can hold.
    pub fn objects(&self) -> impl Iterator<Item = (&'a Item, &'a Handle)> {
        self.api.items.iter().filter_map(|item| match &item.kind {
            Kind::Handle(handle) if handle.retain.is_some() && handle.release.is_some() => {
                Some((item, handle))
            }
            _ => None,
        })
    }

    pub fn object(&self, ty: &Type) -> Option<&'a Handle> {
        self.objects().find(|(item, _)| Some(item.name.as_str()) == ty.name()).map(|(_, handle)| handle)
    }

    /// The name of the type that stands for a mask: `MemFlags`.
    pub fn flags_type(&self, ty: &Type) -> Option<String> {
        let is_mask =
            self.api.group_of(ty).is_some_and(|group| self.api.groups[group].kind == GroupKind::Mask);
        let name = ty.name().filter(|name| is_mask || self.api.has(name, Behavior::EmptyMask))?;
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..].to_lowercase();
        Some(name.strip_prefix(TYPE_PREFIX)?.split('_').map(capitalized).collect())
    }

    /// A C function's name in snake case, without its `cl`.
    pub fn function_name(&self, c_name: &str) -> String {
        let listed = |text: &str| self.exceptions.words.iter().find(|word| text.starts_with(**word)).copied();
        let mut rest = c_name.strip_prefix("cl").unwrap_or(c_name);
        let mut words = Vec::new();
        while !rest.is_empty() {
            let is_lower = |at: usize| rest.as_bytes().get(at).is_some_and(u8::is_ascii_lowercase);
            let is_upper = |at: usize| rest.as_bytes().get(at).is_some_and(u8::is_ascii_uppercase);
            let starts_word = |&at: &usize| {
                rest[at..].starts_with('_')
                    || (is_lower(at - 1) && !is_lower(at))
                    || (is_upper(at) && is_lower(at + 1))
            };
            let length =
                listed(rest).map(str::len).or((1..rest.len()).find(starts_word)).unwrap_or(rest.len());
            words.push(rest[..length].to_lowercase());
            rest = rest[length..].trim_start_matches('_');
        }
        words.join("_")
    }
}

/// The gate without the feature `retired`, which the package does not have. `None` if nothing else meets it.
pub fn current(gate: &Gate) -> Option<Gate> {
    let clauses = gate.clauses().iter().filter(|clause| clause.feature.as_deref() != Some(RETIRED));
    Some(clauses.cloned().collect::<Gate>()).filter(|gate| !gate.clauses().is_empty())
}
