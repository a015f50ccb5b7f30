//! Functions, their pointer types, and the handles that they count.

use super::parameters::Described;
use super::precedence::{Settled, Sources};
use super::{discrepancies, features};
use crate::facts::{Form, HandleRule, PageRule, Problem, function_of, is_in_tables, pointer_stem, stated};
use crate::model::{
    Class, Clause, Created, Elements, Function, Gate, Handle, Kind, Name, Outcome, Page, Parameter,
    Signature, Type,
};
use std::collections::BTreeSet;

pub fn function(
    sources: &Sources,
    name: &str,
    settled: &Settled,
    signature: Signature,
    problems: &mut Vec<Problem>,
) -> Function {
    let (outcome, status) = outcome(sources, &signature);
    let errors =
        sources.tables.errors.about(name).filter_map(|code| existing(sources, code, problems)).collect();
    let described = Described::new(sources, name, &signature);
    let (signature, returns) = (described.signature(status.as_ref(), problems), described.result(problems));
    let creates = creates(sources, name, &signature, problems);
    Function { signature, outcome, returns, page: page(sources, name, &settled.providers), errors, creates }
}

/// How a function reports a failure, and the parameter that takes its status. The types decide, since each vendor
/// has other names for that parameter, or none.
fn outcome(sources: &Sources, Signature { parameters, result }: &Signature) -> (Outcome, Option<Name>) {
    let is_int =
        |ty: &Type| sources.integer(ty).is_some_and(|it| (it.class, it.bits) == (Class::Signed, Some(32)));
    let can_take_status =
        |it: &&Parameter| matches!(&it.ty, Type::Pointer { mutable: true, to } if is_int(to));
    let named = parameters.iter().filter(|it| it.name == sources.tables.conventions.status_parameter);
    let status = named.chain(parameters.last()).find(can_take_status).map(|it| it.name.clone());
    let Some(result) = result else { return (Outcome::Nothing, status) };
    // A type of the vendor's own, such as a key, is the status only if no parameter is.
    let is_plain = result.name().is_none_or(|name| name == sources.tables.well_known.status);
    if is_int(result) && (is_plain || status.is_none()) {
        return (Outcome::Status, None);
    }
    match sources.bind(&sources.underlying(result)) {
        Type::Handle(_) | Type::Pointer { mutable: true, .. } => {
            (Outcome::Pointer { status: status.clone() }, status)
        }
        _ => (Outcome::Other, status),
    }
}

fn creates(
    sources: &Sources,
    name: &str,
    signature: &Signature,
    problems: &mut Vec<Problem>,
) -> Vec<Created> {
    let stated = sources.tables.deallocators.about(name).next();
    let is_created =
        |it: &&Parameter| it.role.memory().is_some_and(|memory| memory.elements == Elements::NewReferences);
    let given = signature.parameters.iter().filter(is_created).filter_map(|parameter| match &parameter.ty {
        Type::Pointer { mutable: true, to } => Some((Some(parameter.name.clone()), &**to)),
        _ => None,
    });
    let returned = signature.result.iter().filter(|ty| !matches!(ty, Type::Alias(_))).map(|ty| (None, ty));
    let created = |(parameter, ty): (Option<Name>, &Type)| {
        let release = stated.or_else(|| stated!(sources.tables.handles, ty.name()?, HandleRule::Release))?;
        Some(Created { parameter, released_by: existing(sources, release, problems)? })
    };
    returned.chain(given).filter_map(created).collect()
}

/// A name that a table gives, if these headers have it.
fn existing(sources: &Sources, name: &Name, problems: &mut Vec<Problem>) -> Option<Name> {
    let found = sources.form(name).map(|_| name.clone());
    problems.extend(
        found.is_none().then(|| Problem::Unstated(format!("the tables name {name}, which does not exist"))),
    );
    found
}

fn page(sources: &Sources, name: &str, providers: &Gate) -> Page {
    let clause = providers.clauses().first().unwrap_or(&Clause::ALWAYS);
    let (extension, vendor) = (clause.extension().unwrap_or_default(), clause.vendor().unwrap_or_default());
    let (pages, extension) = (&sources.tables.pages, features::extension(sources, extension).reported_as);
    match pages.about(name).next().or_else(|| pages.about(&extension).next()) {
        Some(PageRule::Of(other)) => Page::Reference(other.clone()),
        Some(PageRule::Own) => Page::Reference(name.to_owned()),
        None if providers.is_core() || vendor == "khr" => Page::Reference(name.to_owned()),
        Some(PageRule::None) | None => Page::None,
        Some(PageRule::File(ending)) => Page::Specification(format!("{vendor}/{extension}.{ending}")),
    }
}

/// If this name points to a function: its definition, and that function's providers.
pub fn pointer(sources: &Sources, name: &str) -> Option<(Kind, Gate)> {
    let function = pointer_stem(name)?;
    let Settled { form: Form::Function(signature), providers, .. } = sources.settle(function)? else {
        return None;
    };
    // Old headers have `void *` for the dispatch slots of the functions that they lack.
    if !is_in_tables(name) && sources.is_built_in(function) && sources.declared(name).is_some() {
        return None;
    }
    // One pointer type spells the signature out, and the others name it.
    let by_hand =
        Some(format!("{function}_fn")).filter(|it| sources.settle(it).is_some_and(|it| it.is_hand_written));
    let ty = match by_hand.unwrap_or_else(|| format!("{function}_t")) {
        spelt_out if spelt_out == name => Type::Function(Box::new(signature.map(&|leaf| sources.bind(leaf)))),
        spelt_out => {
            discrepancies::own_pointer_type(sources, name, &signature).unwrap_or(Type::Alias(spelt_out))
        }
    };
    Some((Kind::FunctionPointer(function.to_owned(), ty), providers))
}

pub fn handle(sources: &Sources, name: &str, problems: &mut Vec<Problem>) -> Handle {
    if sources.is_new(name) {
        let counter = |verb| counter(sources, name, verb);
        return Handle {
            retain: counter("Retain"),
            release: counter("Release"),
            invalid: None,
            is_sync: true,
        };
    }
    let rules = &sources.tables.handles;
    let mut existing = |other| existing(sources, other, problems);
    let handle = Handle {
        retain: stated!(rules, name, HandleRule::Retain).and_then(&mut existing),
        release: stated!(rules, name, HandleRule::Release).and_then(&mut existing),
        invalid: stated!(rules, name, HandleRule::Invalid).and_then(&mut existing),
        is_sync: !rules.about(name).any(|rule| matches!(rule, HandleRule::NotSync)),
    };
    if handle.invalid.is_none() {
        problems.push(Problem::Unstated(format!("{name} needs a row in generator/tables/handles.txt")));
    }
    handle
}

/// The one function that has OpenCL's name and signature for retaining or releasing a vendor's new handle.
fn counter(sources: &Sources, handle: &str, verb: &str) -> Option<Name> {
    let has_signature = |name: &&str| match sources.form(name) {
        Some(Form::Function(signature)) => {
            matches!(&signature.parameters[..], [only] if only.ty.name() == Some(handle))
                && matches!(outcome(sources, &signature).0, Outcome::Status)
        }
        _ => false,
    };
    let declared =
        sources.facts.headers.declarations.iter().map(|it| function_of(&it.name).unwrap_or(&it.name));
    let prefix = format!("cl{verb}");
    let found: BTreeSet<&str> =
        declared.filter(|name| name.starts_with(&prefix)).filter(has_signature).collect();
    found.first().filter(|_| found.len() == 1).map(|&name| name.to_owned())
}
