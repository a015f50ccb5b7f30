//! How each extension function finds its driver.

use super::features;
use super::precedence::Sources;
use crate::facts::{Form, Problem, RouteRule};
use crate::model::*;
use std::collections::BTreeMap;

/// The handles that extensions define. A handle belongs to the extension of its `CL_INVALID_*` code, since the
/// headers may declare the type itself under an earlier extension.
pub fn extension_objects(sources: &Sources, items: &[Item]) -> BTreeMap<Name, ExtensionObject> {
    let object = |item: &Item| {
        let Kind::Handle(handle) = &item.kind else { return None };
        let code = items.iter().find(|code| Some(&code.name) == handle.invalid.as_ref());
        let provider = code.unwrap_or(item).providers.clauses().iter().find_map(Clause::extension);
        // Nothing says which extension creates a vendor's new handle.
        let extension = provider.filter(|_| !sources.is_new(&item.name)).map(str::to_owned);
        let invalid = handle.invalid.as_ref().unwrap_or(&sources.tables.well_known.missing_function).clone();
        Some((item.name.clone(), ExtensionObject { extension, invalid }))
    };
    items.iter().filter(|item| !item.is_core()).filter_map(object).collect()
}

pub fn all(
    sources: &Sources,
    items: &[Item],
    objects: &BTreeMap<Name, ExtensionObject>,
    problems: &mut Vec<Problem>,
) -> BTreeMap<Name, Route> {
    let mut routes = BTreeMap::new();
    for item in items.iter().filter(|item| !item.is_core()) {
        let Some(Function { signature, .. }) = item.function() else { continue };
        let wider = item.providers.clauses().iter().filter_map(|clause| clause.feature.as_ref());
        let rules: Vec<&RouteRule> = [&item.name]
            .into_iter()
            .chain(wider)
            .flat_map(|name| sources.tables.routes.about(name))
            .collect();
        // A banner is no proof of the name that a driver lists.
        let is_proven =
            |name: &&str| !sources.is_new(&item.name) || sources.facts.headers.markers.contains(*name);
        let extensions = item.providers.clauses().iter().filter_map(Clause::extension).filter(is_proven);
        let mut route = Route {
            to: Destination::Library,
            listed_as: extensions.map(|name| features::extension(sources, name).reported_as).collect(),
            revisions: Revisions::All,
            is_exported: false,
            is_linkable: false,
            effect: effect(items, objects, &item.name, signature),
            parts: None,
        };
        let (mut stated, mut is_listed) = (None, true);
        let has = |name: &Name| signature.parameters.iter().any(|parameter| parameter.name == *name);
        for rule in rules {
            match rule {
                RouteRule::Properties(name) if has(name) => {
                    stated = Some(Destination::Properties(name.clone()))
                }
                RouteRule::Properties(_) => problems.push(Problem::Unstated(format!(
                    "{} needs a row that names its parameter in generator/tables/routes.txt",
                    item.name
                ))),
                RouteRule::Library => stated = Some(Destination::Library),
                RouteRule::Unlisted => is_listed = false,
                RouteRule::Exported => route.is_exported = true,
                RouteRule::Linkable => route.is_linkable = true,
                RouteRule::Listed(extension) => route.listed_as.push(extension.clone()),
                &RouteRule::Changed(revision) => route.revisions = revisions(sources, item, revision),
            }
        }
        let Some(to) = stated.or_else(|| destination(signature)) else {
            problems.push(Problem::Headers(format!(
                "{} is left out of `api`, since its driver cannot be told from its parameters. {}",
                item.name,
                match sources.is_new(&item.name) {
                    true => "Call it through `Extensions`, or at the crate root if the library exports it.",
                    false =>
                        "Call it through `Extensions`, or give it a route in generator/tables/routes.txt.",
                }
            )));
            continue;
        };
        route.to = to;
        let is_library_s = matches!(route.to, Destination::Library);
        route.is_exported |= is_library_s;
        if is_library_s || !is_listed {
            route.listed_as.clear();
        }
        let is_output = |parameter: &&Parameter| matches!(parameter.ty, Type::Pointer { mutable: true, .. });
        let mut outputs = signature.parameters.iter().filter(is_output).filter_map(list);
        let has_whole = match &route.to {
            _ if matches!(route.effect, Some(Effect::Creates(_))) => true,
            Destination::Object(first) => objects.contains_key(&first.handle),
            _ => false,
        };
        // In a vendor's new function, such a pointer may as well be an input.
        let has_parts = has_whole && !sources.is_new(&item.name);
        route.parts = outputs.find(|output| has_parts && objects.contains_key(&output.handle));
        routes.insert(item.name.clone(), route);
    }
    routes
}

fn destination(signature: &Signature) -> Option<Destination> {
    let mut parameters = signature.parameters.iter();
    let counted = |parameter| list(parameter).filter(|list| list.count.is_some());
    let first = parameters.find(|parameter| one(parameter).or(counted(parameter)).is_some())?;
    one(first)
        .map(Destination::Object)
        .or_else(|| Some(Destination::List(counted(first)?, parameters.find_map(one))))
}

fn one(parameter: &Parameter) -> Option<Objects> {
    let Type::Handle(handle) = &parameter.ty else { return None };
    Some(Objects { parameter: parameter.name.clone(), handle: handle.clone(), count: None })
}

fn list(parameter: &Parameter) -> Option<Objects> {
    let Type::Pointer { to, .. } = &parameter.ty else { return None };
    let Type::Handle(handle) = &**to else { return None };
    let count = parameter.role.length().cloned();
    Some(Objects { parameter: parameter.name.clone(), handle: handle.clone(), count })
}

fn effect(
    items: &[Item],
    objects: &BTreeMap<Name, ExtensionObject>,
    function: &Name,
    signature: &Signature,
) -> Option<Effect> {
    items.iter().find_map(|item| {
        let Kind::Handle(Handle { retain, release, .. }) = &item.kind else { return None };
        let name = objects.get_key_value(&item.name)?.0.clone();
        match () {
            () if retain.as_ref() == Some(function) => Some(Effect::Retains(name)),
            () if release.as_ref() == Some(function) => Some(Effect::Releases(name)),
            () => (signature.result == Some(Type::Handle(name.clone()))).then_some(Effect::Creates(name)),
        }
    })
}

/// Only the headers' own revision says anything of their signature. Those that give none are older than every change.
fn revisions(sources: &Sources, function: &Item, change: Revision) -> Revisions {
    let extension = function.providers.clauses().iter().find_map(Clause::extension).unwrap_or_default();
    match sources.declared(&format!("{}_EXTENSION_VERSION", extension.to_uppercase())) {
        Some(Form::Constant(_, Value::Integer(ours))) if ours.on_64_bit >= change.0.into() => {
            Revisions::Since(change)
        }
        _ if sources.has_built_in_signature(&function.name) => Revisions::Since(change),
        _ => Revisions::Before(change),
    }
}
