//! The error codes of each function, by its reference page in the specification's source.

use crate::registry::REGISTRY;
use crate::{API_CHAPTERS, Verdict, document};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use systest::catalog::rows;

/// The part of each function's page that lists its errors. Some pages have several functions.
static SECTIONS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let mut sections = BTreeMap::new();
    let text = API_CHAPTERS.map(document).concat();
    for page in text.split("\n[open,refpage=").skip(1) {
        let body = page.split("\n--\n").nth(1).unwrap_or_default();
        // A few pages lack the mark that starts this part.
        let start = body.split_once("// refError").or_else(|| body.split_once("returns {CL_SUCCESS}"));
        let Some((_, section)) = start else { continue };
        for rest in body.split("include::{generated}/api/protos/").skip(1) {
            sections.insert(rest.split('.').next().unwrap().to_owned(), section.to_owned());
        }
    }
    sections
});

/// The names in braces, which is how the source writes a name of the API.
fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// A section can give a function the errors of another, and replace some of them.
fn codes(function: &str) -> BTreeSet<&'static str> {
    let section = &SECTIONS[function];
    let mut found = BTreeSet::from_iter(names(section).filter(|name| REGISTRY.error_codes.contains(*name)));
    for rest in section.split("errors defined by").skip(1) {
        let others = names(rest).take_while(|name| *name != function && SECTIONS.contains_key(*name));
        found.extend(others.flat_map(codes));
    }
    for (before, after) in section.match_indices(" is replaced with:").map(|(at, _)| section.split_at(at)) {
        let replaced = names(before).last().unwrap();
        if names(after).next() != Some(replaced) {
            found.remove(replaced);
        }
    }
    found
}

pub fn compare(catalog: &str) -> Verdict {
    let mut verdict = Verdict::new("error codes");
    for row in rows(catalog).filter(|row| SECTIONS.contains_key(row.name)) {
        let theirs = codes(row.name).into_iter().map(str::to_owned).collect();
        verdict.compare(row.name, row.attribute("errors").unwrap_or_default().split_whitespace(), &theirs);
    }
    verdict
}
