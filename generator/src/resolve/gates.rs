//! The features that compile each item: its providers', and those of whatever needs it.

use super::precedence::{OWN_HEADERS, Sources};
use crate::facts::Problem;
use crate::model::{Clause, Constant, Function, Gate, Item, Kind, Name, Type, Version};
use std::collections::{BTreeSet, HashMap};

pub fn applied(sources: &Sources, items: Vec<Item>, problems: &mut Vec<Problem>) -> Vec<Item> {
    let mut missing = BTreeSet::new();
    let mut gates: Vec<Gate> = items.iter().map(|item| own(sources, item, &mut missing)).collect();
    for name in missing {
        problems.push(Problem::Headers(format!(
            "the headers define {name}, which has no cargo feature yet: its items need none"
        )));
    }

    let positions: HashMap<&str, usize> = items.iter().map(|item| item.name.as_str()).zip(0..).collect();
    if sources.facts.pinned.is_some() {
        narrow_to_hand_written(&items, &positions, &mut gates);
    }
    let mut pending: Vec<usize> = (0..items.len()).collect();
    while let Some(user) = pending.pop() {
        for &used in items[user].kind.leaves().into_iter().filter_map(|ty| positions.get(ty.name()?)) {
            if !items[used].hand_written && !gates[user].implies(&gates[used]) {
                gates[used] = gates[used].or(&gates[user]);
                pending.push(used);
            }
        }
    }

    // Old headers use aliases that are retired now. Their `#[cfg]` is not ours to widen, so they are spelt out.
    let fixed = items.iter().filter(|item| item.hand_written).filter_map(|item| match &item.kind {
        Kind::Alias(target) => Some((item.name.clone(), (item.gate.clone(), target.clone()))),
        _ => None,
    });
    let fixed: HashMap<Name, (Gate, Type)> = fixed.collect();
    let apply = |(item, gate): (Item, Gate)| {
        let reachable = |leaf: &Type| match leaf.name().and_then(|name| fixed.get(name)) {
            Some((narrow, target)) if !gate.implies(narrow) => target.clone(),
            _ => leaf.clone(),
        };
        let kind = match item.kind {
            Kind::Constant(it) => Kind::Constant(Constant { ty: it.ty.map(&reachable), ..it }),
            Kind::Alias(ty) => Kind::Alias(ty.map(&reachable)),
            Kind::Record(record) => Kind::Record(record.map(&reachable)),
            Kind::Function(it) => Kind::Function(Function { signature: it.signature.map(&reachable), ..it }),
            Kind::FunctionPointer(function, ty) => Kind::FunctionPointer(function, ty.map(&reachable)),
            other => other,
        };
        Item { kind, gate, ..item }
    };
    items.into_iter().zip(gates).map(apply).collect()
}

/// A vendor's new item needs no feature, unless it uses a struct or a pointer type that a vendor module defines.
fn narrow_to_hand_written(items: &[Item], positions: &HashMap<&str, usize>, gates: &mut [Gate]) {
    // Hand-written aliases are spelt out where their gate is too narrow.
    let mut is_fixed: Vec<bool> =
        items.iter().map(|it| it.hand_written && !matches!(it.kind, Kind::Alias(_))).collect();
    let is_ungated = |gate: &Gate| gate.clauses().iter().all(|clause| clause.feature.is_none());
    let mut is_changed = true;
    while std::mem::take(&mut is_changed) {
        for (user, item) in items.iter().enumerate().filter(|(_, item)| !item.is_core() && !item.hand_written)
        {
            let mut used = item.kind.leaves().into_iter().filter_map(|ty| positions.get(ty.name()?).copied());
            let narrower = used.find(|&used| is_fixed[used] && !is_ungated(&gates[used]));
            if let Some(used) = narrower.filter(|_| is_ungated(&gates[user])) {
                (gates[user], is_fixed[user], is_changed) = (gates[used].clone(), true, true);
            }
        }
    }
}

fn own(sources: &Sources, item: &Item, missing: &mut BTreeSet<Name>) -> Gate {
    let gate: Gate =
        item.providers.clauses().iter().map(|clause| existing(sources, clause, missing)).collect();
    match item.kind {
        _ if item.hand_written => item.providers.clone(),
        // An alias costs almost nothing to compile, and a core struct's layout must not depend on features.
        Kind::Alias(_) | Kind::Handle(_) if !item.providers.clauses().iter().all(|it| it.beta) => {
            Gate::always()
        }
        Kind::Record(_) if item.is_core() => Gate::always(),
        _ => gate,
    }
}

/// Newer headers can name an extension or a version that Cargo.toml does not.
fn existing(sources: &Sources, clause: &Clause, missing: &mut BTreeSet<Name>) -> Clause {
    let mut clause = clause.clone();
    let Some(pinned) = &sources.facts.pinned else { return clause };
    clause.feature.take_if(|feature| feature == OWN_HEADERS);
    missing.extend(
        clause.feature.take_if(|feature| feature.starts_with("cl_") && !pinned.features.contains(feature)),
    );
    let has_feature =
        |version: &Version| *version == Version::FIRST || pinned.features.contains(&version.feature());
    if !has_feature(&clause.version) {
        missing.insert(clause.version.feature());
        clause.version = sources.versions.iter().copied().rfind(has_feature).unwrap_or(Version::FIRST);
    }
    clause
}
