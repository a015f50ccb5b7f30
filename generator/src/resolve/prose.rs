//! The sentences of each item's docs.

use super::precedence::Sources;
use crate::facts::{Meaning, Problem, function_of};
use crate::model::{Gate, Kind, Prose, Type};

pub fn of(
    sources: &Sources,
    name: &str,
    kind: &Kind,
    providers: &Gate,
    is_hand_written: bool,
    problems: &mut Vec<Problem>,
) -> Prose {
    let is_core_or_khr =
        providers.is_core() || providers.clauses().iter().any(|it| it.vendor().as_deref() == Some("khr"));
    let mut required = |subject: &str| {
        let sentence = meaning(sources, subject);
        if sentence.is_none() && is_core_or_khr && !is_hand_written {
            problems.push(Problem::Unstated(format!(
                "{subject} needs a sentence in generator/tables/meanings.txt"
            )));
        }
        sentence
    };
    let meaning = match kind {
        Kind::FunctionPointer(..) => None,
        Kind::Vector(element, length) => Some(vector(sources, element, *length)),
        _ => required(name),
    };
    let fields = if let Kind::Record(record) = kind { &record.fields[..] } else { &[] };
    let fields = fields.iter().filter_map(|field| {
        let sentence = match field.ty.name().and_then(function_of) {
            Some(function) => format!("The driver's `{function}`."),
            None => required(&format!("{name}.{}", field.name.trim_start_matches("r#")))?,
        };
        Some((field.name.clone(), sentence))
    });
    Prose { meaning, fields: fields.collect(), note: sources.tables.notes.about(name).next().cloned() }
}

fn meaning(sources: &Sources, subject: &str) -> Option<String> {
    match sources.tables.meanings.about(subject).next()? {
        Meaning::Sentence(sentence) => Some(sentence.clone()),
        Meaning::SameAs(other) => meaning(sources, other),
    }
}

fn vector(sources: &Sources, element: &Type, length: usize) -> String {
    let lanes = sources.tables.notes.about(&format!("{element}[]")).next().map(|note| format!(" {note}"));
    format!(
        "{length} lanes of `{element}`, aligned to their size as on a device.{}",
        lanes.unwrap_or_default()
    )
}
