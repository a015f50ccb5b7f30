//! The cargo features for versions, authors and extensions.

use crate::generator::Result;
use crate::generator::gate::{RETIRED, Version, author};
use crate::generator::model::Api;
use std::collections::{BTreeMap, BTreeSet};

const MARKER: &str = "# Everything below is written by scripts/regenerate.\n";

/// Each author, with its extensions.
fn authors(api: &Api) -> BTreeMap<String, BTreeSet<String>> {
    let mut authors: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for clause in api.items.iter().flat_map(|item| item.providers.clauses()) {
        if let Some(feature) = clause.feature.as_deref().filter(|&feature| feature != RETIRED) {
            authors.entry(author(feature)).or_default().extend(clause.extension().map(str::to_owned));
        }
    }
    authors
}

/// Each feature, with those that it turns on.
pub fn features(api: &Api) -> Vec<(String, Vec<String>)> {
    let authors = authors(api);
    let newest = api.versions.last().map(|version| version.feature());
    let mut features = vec![("full".to_owned(), newest.into_iter().chain(authors.keys().cloned()).collect())];
    for pair in api.versions.windows(2) {
        let earlier = (pair[0] > Version::FIRST).then(|| pair[0].feature());
        features.push((pair[1].feature(), earlier.into_iter().collect()));
    }
    for (author, extensions) in authors {
        features.push((author, extensions.iter().cloned().collect()));
        features.extend(extensions.into_iter().map(|extension| (extension, Vec::new())));
    }
    features
}

pub fn manifest(api: &Api, current: &str) -> Result<String> {
    let (by_hand, _) =
        current.split_once(MARKER).ok_or(format!("Cargo.toml has lost its line `{}`", MARKER.trim()))?;
    let mut text = format!("{by_hand}{MARKER}");
    for (feature, implied) in features(api) {
        let list = match implied.len() {
            0 | 1 => format!("{implied:?}"),
            _ => implied.iter().fold("[\n".to_owned(), |list, name| list + &format!("    {name:?},\n")) + "]",
        };
        text += &format!("{feature} = {list}\n");
    }
    Ok(text)
}
