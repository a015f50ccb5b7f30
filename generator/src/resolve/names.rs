//! Which names get an item, and in which order.

use super::precedence::Sources;
use crate::facts::{Form, POINTER_NAMES, function_of, is_in_tables, pointer_stem};
use crate::model::Name;
use rustc_hash::FxHashSet;

/// What the headers and the hand-written modules declare, the functions that their pointer types imply, the second
/// types and the other built-in names. The pointer types that each function gets come last.
pub fn all(sources: &Sources) -> Vec<Name> {
    let facts = sources.facts;
    let by_hand: FxHashSet<&str> =
        facts.hand_written.declarations.iter().map(|it| it.name.as_str()).collect();
    let theirs = facts.headers.declarations.iter().filter(|it| !by_hand.contains(it.name.as_str()));
    let declared: Vec<&str> =
        theirs.chain(&facts.hand_written.declarations).map(|it| it.name.as_str()).collect();
    let implied = declared.iter().filter_map(|name| function_of(name));
    let second_types = sources.tables.second_types.rows.iter().map(|row| row.subject.as_str());
    let built_in = facts.pinned.iter().flat_map(|pinned| pinned.names.keys()).map(String::as_str);
    let built_in = built_in.filter(|name| !sources.withheld.contains_key(name));

    let mut seen = FxHashSet::default();
    let mut names =
        Vec::from_iter(declared.iter().copied().chain(implied).chain(second_types).chain(built_in));
    names.retain(|&name| seen.insert(name));
    // Of two equal names or functions the first is preferred, so the built-in ones keep their order.
    if let Some(pinned) = &facts.pinned {
        names.sort_by_cached_key(|&name| pinned.names.get(name).map_or(usize::MAX, |known| known.order));
    }

    let is_function = |name: &str| matches!(sources.form(name), Some(Form::Function(_)));
    names.retain(|name| {
        by_hand.contains(name) || !(is_in_tables(name) && pointer_stem(name).is_some_and(is_function))
    });
    let functions = names.iter().filter(|name| is_function(name));
    let pointers =
        functions.flat_map(|name| POINTER_NAMES[..2].iter().map(|pattern| pattern.replace('*', name)));
    names
        .iter()
        .map(|&name| name.to_owned())
        .chain(pointers.filter(|name| !by_hand.contains(name.as_str())))
        .collect()
}
