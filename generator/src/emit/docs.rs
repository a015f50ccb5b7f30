//! The doc comment of each item.

use super::text::identifier;
use crate::model::{Clause, Constant, Created, Function, Item, Kind, Outcome, Page, Returned, Version};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

/// Its `///` lines: what it means, then what the model knows.
pub fn of(item: &Item) -> String {
    let providers = item.availability.iter().map(provider).collect::<Vec<_>>().join(", or ");
    let mut origin = vec![format!("{}{}.", providers[..1].to_uppercase(), &providers[1..])];
    origin.extend(item.deprecated_since.map(|version| format!("Deprecated since OpenCL {version}.")));
    let facts = match &item.kind {
        Kind::Constant(it) => constant(it),
        Kind::Function(it) => function(it),
        Kind::FunctionPointer(function, _) => vec![format!("A pointer to `{function}`.")],
        _ => Vec::new(),
    };
    let rest = [Vec::from_iter(item.prose.note.clone()), facts, origin].concat().join(" ");
    match &item.prose.meaning {
        Some(meaning) => format!("/// {meaning}\n///\n/// {rest}\n"),
        None => format!("/// {rest}\n"),
    }
}

/// A field's `///` line, or nothing.
pub fn field(record: &Item, name: &str) -> String {
    record.prose.fields.get(name).map(|meaning| format!("/// {meaning}\n")).unwrap_or_default()
}

fn constant(Constant { groups, guest_in, query, key_value, .. }: &Constant) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(query) = query {
        let input = if query.needs_input() { " It reads the caller's input." } else { "" };
        sentences.push(match &query.returns {
            Some(returns) => format!(
                "`{}` returns `{}`.{input} Typed: [`query::{}::{}`].",
                query.function,
                returns.spelling,
                query.group,
                identifier(&query.short_name)
            ),
            None => format!("`{}` returns a type that no source states.", query.function),
        });
    }
    sentences.extend(key_value.iter().map(|value| format!("As a key, it takes `{}`.", value.spelling)));
    let real: Vec<&str> =
        groups.iter().filter(|group| !guest_in.contains(group)).map(String::as_str).collect();
    sentences.extend((!real.is_empty()).then(|| format!("In `{}`.", real.join("` and `"))));
    sentences
        .extend(guest_in.iter().map(|group| format!("`meta::{group}` lists it, but it is not valid there.")));
    sentences
}

fn function(function: &Function) -> Vec<String> {
    let Function { page, errors, creates, returns, .. } = function;
    let release = |Created { parameter, released_by }: &Created| match parameter {
        Some(name) => format!("Release what it puts in `{name}` with `{released_by}`."),
        None => format!("Release the result with `{released_by}`."),
    };
    let errors = (!errors.is_empty()).then(|| format!("It can fail with `{}`.", errors.join("`, `")));
    let despite_error = (*returns == Returned::Object { despite_error: true })
        .then(|| "A result that is not null must be released even if it comes with an error.".to_owned());
    creates
        .iter()
        .map(release)
        .chain(despite_error)
        .chain(errors)
        .chain(refusal(function))
        .chain([link(page)])
        .collect()
}

/// What shows that a call failed, for a function that has no status code.
fn refusal(function: &Function) -> Option<String> {
    let effect = match function.outcome {
        _ if function.status_parameter().is_some() => return None,
        Outcome::Status => return None,
        Outcome::Nothing => "does nothing",
        Outcome::Pointer { .. } => "returns null",
        Outcome::Other => "returns zero",
    };
    Some(format!("It has no status code, so a call that reaches no driver {effect}."))
}

fn link(page: &Page) -> String {
    match page {
        Page::Reference(name) => {
            format!("[Reference page]({REGISTRY}/specs/unified/refpages/man/html/{name}.html).")
        }
        Page::Specification(file) => format!("[Specification]({REGISTRY}/extensions/{file})."),
        Page::None => format!("No page of its own in the [Khronos registry]({REGISTRY}/)."),
    }
}

fn provider(clause: &Clause) -> String {
    let Some(feature) = &clause.feature else { return format!("since OpenCL {}", clause.version) };
    let beta = if clause.beta { " (beta: it follows Khronos, and can change)" } else { "" };
    let version = if clause.version > Version::FIRST {
        format!(" with OpenCL {}", clause.version)
    } else {
        String::new()
    };
    format!("from `{feature}`{beta}{version}")
}
