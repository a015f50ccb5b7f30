//! The extensions, and the cargo features for them, their authors and the versions.

use super::precedence::Sources;
use crate::generator::model::{Extension, Item, Name, RETIRED, Version, author};
use std::collections::{BTreeMap, BTreeSet};

pub fn extensions(items: &[Item]) -> BTreeMap<Name, Extension> {
    let mut extensions = BTreeMap::new();
    for item in items {
        for clause in item.providers.clauses() {
            let Some(name) = clause.extension() else { continue };
            let extension =
                extensions.entry(name.to_owned()).or_insert(Extension { is_beta: false, items: Vec::new() });
            extension.is_beta |= clause.beta;
            extension.items.push(item.name.clone());
        }
    }
    extensions
}

/// Each feature, with those that it turns on.
pub fn all(sources: &Sources, items: &[Item]) -> Vec<(Name, Vec<Name>)> {
    let mut authors: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    for clause in items.iter().flat_map(|item| item.providers.clauses().iter().chain(item.gate.clauses())) {
        if let Some(feature) = clause.feature.as_deref().filter(|&feature| feature != RETIRED) {
            authors.entry(author(feature)).or_default().extend(clause.extension().map(str::to_owned));
        }
    }
    let versions: Vec<Version> = sources.facts.headers.versions.iter().copied().collect();
    let newest = versions.last().map(|version| version.feature());
    let mut features = vec![("full".to_owned(), newest.into_iter().chain(authors.keys().cloned()).collect())];
    for pair in versions.windows(2) {
        features
            .push((pair[1].feature(), Vec::from_iter((pair[0] > Version::FIRST).then(|| pair[0].feature()))));
    }
    for (author, extensions) in authors {
        features.push((author, extensions.iter().cloned().collect()));
        features.extend(extensions.into_iter().map(|extension| (extension, Vec::new())));
    }
    features
}
