//! Makes the model from the facts. Each step is a function of the steps above it, and changes none of them.

mod built_in; // what a user's headers lack
mod precedence; // which source wins

mod constants; // values and groups
mod discrepancies; // where the bindings differ from the headers
mod functions;
mod parameters; // what each means
mod prose;
mod queries; // what they return
mod records; // which traits they have

mod behavior;
mod features;
mod gates; // which features compile an item
mod groups;
mod routes; // how an extension call finds its driver

use super::facts::*;
use super::model::*;
use precedence::Sources;
use std::collections::{HashMap, HashSet};

pub fn api(facts: &Facts) -> (Api, Vec<Problem>) {
    let sources = &Sources::new(facts);
    let mut problems = discrepancies::problems(sources);
    let mut names = names(sources);
    let query_functions = queries::functions_by_type(sources, &names);
    let mut seen: HashSet<Name> = names.iter().cloned().collect();
    let mut items = Vec::new();
    let mut next = 0;
    while let Some(name) = names.get(next) {
        next += 1;
        let Some(item) = item(sources, &query_functions, name, &mut problems) else { continue };
        // A constant of an older beta extension can have a built-in alias as its type.
        let shape = item.constant().and_then(|it| Some(it.query.as_ref()?.returns.as_ref()?.shape.element()));
        let used = item.kind.leaves().into_iter().chain(&shape).filter_map(Type::name);
        names
            .extend(used.filter(|&name| seen.insert(name.to_owned())).map(str::to_owned).collect::<Vec<_>>());
        items.push(item);
    }
    let items = gates::applied(sources, items, &mut problems);

    let extensions = features::extensions(sources, &items);
    let extension_objects = routes::extension_objects(sources, &items);
    let api = Api {
        positions: items.iter().map(|item| item.name.clone()).zip(0..).collect(),
        groups: groups::all(sources, &items, &query_functions),
        features: features::all(sources, &items, &extensions),
        routes: routes::all(sources, &items, &extension_objects, &mut problems),
        behavior: behavior::all(sources, &items, &mut problems),
        units: behavior::units(sources, &items),
        extension_objects,
        slots: slots(sources, &items),
        extensions,
        items,
        vendors: facts.hand_written.vendors.clone(),
        well_known: facts.tables.well_known.clone(),
        conflicts: discrepancies::conflicts(sources),
        measures: measures(sources),
    };
    problems.extend(facts.tables.unused().into_iter().map(Problem::Stale));
    (api, problems)
}

/// What the headers and the hand-written modules declare, the functions that their pointer types imply, the
/// pointer types that each function gets, the second types, and the other built-in names.
fn names(sources: &Sources) -> Vec<Name> {
    let by_hand: HashSet<&Name> = sources.facts.hand_written.declarations.iter().map(|it| &it.name).collect();
    let theirs = sources.facts.headers.declarations.iter().filter(|it| !by_hand.contains(&it.name));
    let declared: Vec<&str> =
        theirs.chain(&sources.facts.hand_written.declarations).map(|it| it.name.as_str()).collect();
    let implied: Vec<&str> = declared.iter().filter_map(|name| function_of(name)).collect();
    let is_function = |name: &&&str| matches!(sources.form(name), Some(Form::Function(_)));
    let functions = declared.iter().chain(&implied).filter(is_function);
    let pointers =
        functions.flat_map(|name| POINTER_NAMES[..2].iter().map(|pattern| pattern.replace('*', name)));
    let mut built_in = Vec::from_iter(sources.facts.pinned.iter().flat_map(|pinned| &pinned.names));
    built_in.retain(|(name, _)| !sources.withheld.contains_key(name.as_str()));
    let mut seen = HashSet::new();
    let mut names: Vec<Name> = declared
        .iter()
        .chain(&implied)
        .map(|&name| name.to_owned())
        .chain(pointers)
        .chain(sources.tables.second_types.rows.iter().map(|row| row.subject.clone()))
        .chain(built_in.into_iter().map(|(name, _)| name.clone()))
        .filter(|name| seen.insert(name.clone()))
        .collect();
    // Of two equal names or functions the first is preferred, so the built-in ones keep their order.
    if let Some(pinned) = &sources.facts.pinned {
        names.sort_by_cached_key(|name| pinned.names.get(name).map_or(usize::MAX, |known| known.order));
    }
    names
}

/// The dispatch table is the first record whose fields are named after functions. A driver can be newer than a
/// user's headers, so the built-in table counts if it is longer.
fn slots(sources: &Sources, items: &[Item]) -> Vec<Field> {
    let is_table =
        |record: &&Record| record.fields.first().is_some_and(|first| is_function_name(&first.name));
    let known = sources.facts.pinned.iter().flat_map(|pinned| &pinned.names);
    let mut records = known.filter_map(|(name, known)| match &known.form {
        Some(Form::Record(record)) => Some((name, record)),
        _ => None,
    });
    let built_in = records
        .find(|(name, record)| is_table(record) && sources.tables.second_types.about(name).next().is_none());
    let own = items.iter().filter(|item| built_in.is_none_or(|(name, _)| *name == item.name));
    let own = own
        .filter_map(|item| if let Kind::Record(record) = &item.kind { Some(record) } else { None })
        .find(is_table);
    let longest =
        built_in.map(|(_, record)| record).into_iter().chain(own).max_by_key(|record| record.fields.len());
    longest.map(|record| record.fields.clone()).unwrap_or_default()
}

/// Only the headers' own types are measured. A second type that is made from one has the same layout.
fn measures(sources: &Sources) -> Vec<Measure> {
    let mut measures = sources.facts.headers.measures.clone();
    for row in
        sources.tables.second_types.rows.iter().filter(|row| sources.second_type(&row.subject).is_some())
    {
        let of_first = sources.facts.headers.measures.iter().filter(|measure| measure.of == row.fact);
        measures.extend(of_first.map(|measure| Measure { of: row.subject.clone(), ..measure.clone() }));
    }
    measures
}

fn item(
    sources: &Sources,
    query_functions: &HashMap<Name, Vec<Name>>,
    name: &str,
    problems: &mut Vec<Problem>,
) -> Option<Item> {
    let own = sources.settle(name);
    let hand_written = own.as_ref().is_some_and(|settled| settled.is_hand_written);
    let (kind, providers, deprecated_since) = match functions::pointer(sources, name) {
        Some((kind, providers)) => (kind, providers, None),
        None => {
            let settled = own?;
            let kind = match settled.form.map(&|leaf| sources.bind(leaf)) {
                Form::Constant(declared, value) => {
                    let typed = constants::typed(sources, name, &settled, declared, value, problems);
                    Kind::Constant(constants::constant(
                        sources,
                        name,
                        &settled,
                        typed,
                        query_functions,
                        problems,
                    ))
                }
                Form::Alias(ty) => Kind::Alias(ty),
                Form::Handle => Kind::Handle(functions::handle(sources, name, problems)),
                Form::Record(record) => Kind::Record(records::classified(sources, record)),
                Form::Vector(element, length) => Kind::Vector(element, length),
                Form::Function(signature) => {
                    Kind::Function(functions::function(sources, name, &settled, signature, problems))
                }
                Form::Helper(signature) => Kind::Helper(signature),
            };
            (kind, settled.providers, settled.deprecated_since)
        }
    };
    Some(Item {
        name: name.to_owned(),
        prose: prose::of(sources, name, &kind, &providers, hand_written, problems),
        kind,
        gate: providers.clone(),
        availability: features::availability(sources, &providers),
        providers,
        deprecated_since,
        hand_written,
    })
}
