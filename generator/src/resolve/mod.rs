//! Makes the model from the facts. Each step is a function of the steps above it, and changes none of them.

mod built_in; // what a user's headers lack
mod precedence; // which source wins

mod constants; // values and groups
mod discrepancies; // where the bindings differ from the headers
mod functions;
mod names; // which exist, in which order
mod parameters; // what each means
mod prose;
mod queries; // what they return
mod records; // which traits they have

mod behavior;
mod features;
mod gates; // which features compile an item
mod groups;
mod routes; // how an extension call finds its driver
mod slots; // of a driver's dispatch table

use super::facts::*;
use super::model::*;
use precedence::Sources;
use std::collections::{HashMap, HashSet};

pub fn api(facts: &Facts) -> (Api, Vec<Problem>) {
    let sources = &Sources::new(facts);
    let mut problems = discrepancies::problems(sources);
    let mut names = names::all(sources);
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
        slots: slots::all(sources, &items),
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
