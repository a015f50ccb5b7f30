//! The extensions, and the cargo features for them, for their vendors and for the versions.

use super::precedence::Sources;
use crate::facts::{ExtensionRule, stated};
use crate::model::{Clause, Extension, Gate, Item, Name, RETIRED, Version, vendor};
use std::collections::{BTreeMap, BTreeSet};

pub fn extensions(sources: &Sources, items: &[Item]) -> BTreeMap<Name, Extension> {
    let mut extensions = BTreeMap::new();
    for item in items {
        for clause in item.providers.clauses() {
            let Some(name) = clause.extension() else { continue };
            let extension = extensions.entry(name.to_owned()).or_insert_with(|| extension(sources, name));
            extension.is_beta |= clause.beta;
            extension.items.push(item.name.clone());
        }
    }
    extensions
}

/// What the tables say of an extension.
pub fn extension(sources: &Sources, name: &str) -> Extension {
    let rules = &sources.tables.extensions;
    let (mut needs, mut aliases, mut is_reported) = (Vec::new(), Vec::new(), true);
    for rule in rules.about(name) {
        match rule {
            ExtensionRule::Needs(other) => needs.push(other.clone()),
            ExtensionRule::Alias(other) => aliases.push(other.clone()),
            ExtensionRule::Unreported => is_reported = false,
            ExtensionRule::Version(_) | ExtensionRule::Reported(_) => {}
        }
    }
    let own = stated!(rules, name, ExtensionRule::Version).copied().unwrap_or(Version::FIRST);
    let version = needs.iter().map(|other| extension(sources, other).version).fold(own, Version::max);
    let reported_as = stated!(rules, name, ExtensionRule::Reported).map_or(name, String::as_str).to_owned();
    Extension { is_beta: false, items: Vec::new(), version, needs, reported_as, is_reported, aliases }
}

pub fn availability(sources: &Sources, providers: &Gate) -> Vec<Clause> {
    let asked =
        |clause: &Clause| clause.extension().map_or(Version::FIRST, |name| extension(sources, name).version);
    providers.clauses().iter().map(|it| Clause { version: it.version.max(asked(it)), ..it.clone() }).collect()
}

/// Each feature, with those that it turns on.
pub fn all(sources: &Sources, items: &[Item], known: &BTreeMap<Name, Extension>) -> Vec<(Name, Vec<Name>)> {
    let mut vendors: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    for clause in items.iter().flat_map(|item| item.providers.clauses().iter().chain(item.gate.clauses())) {
        if let Some(feature) = clause.feature.as_deref().filter(|&feature| feature != RETIRED) {
            vendors.entry(vendor(feature)).or_default().extend(clause.extension().map(str::to_owned));
        }
    }
    let versions: Vec<Version> = sources.versions.iter().copied().collect();
    let newest = versions.last().map(|version| version.feature());
    let mut features = vec![("full".to_owned(), newest.into_iter().chain(vendors.keys().cloned()).collect())];
    for pair in versions.windows(2) {
        features
            .push((pair[1].feature(), Vec::from_iter((pair[0] > Version::FIRST).then(|| pair[0].feature()))));
    }
    for (vendor, extensions) in vendors {
        let mut own = BTreeMap::new();
        for name in extensions {
            let extension = known.get(&name);
            own.extend(
                extension.iter().flat_map(|it| &it.aliases).map(|alias| (alias.clone(), vec![name.clone()])),
            );
            own.insert(name, extension.map(|it| it.needs.clone()).unwrap_or_default());
        }
        features.push((vendor, own.keys().cloned().collect()));
        features.extend(own);
    }
    features
}
