//! Where the bindings fall short of the headers: what is left out, and what a hand-written item contradicts.

use super::built_in::Withheld;
use super::precedence::Sources;
use crate::facts::{Declaration, Form, Problem, is_in_tables, pointer_stem};
use crate::model::{Name, Primitive, Signature, Type, Value};

pub fn problems(sources: &Sources) -> Vec<Problem> {
    let headers = &sources.facts.headers;
    let left_out = headers.left_out.iter().filter(|(name, _)| sources.settle(name).is_none());
    let left_out = left_out.map(|(name, reason)| format!("`{name}` is left out, since {reason}"));
    let mut dependent = Vec::from_iter(sources.withheld.iter().filter_map(|(name, why)| match why {
        Withheld::Needs(used) => {
            Some(format!("`{name}` is left out, since it needs `{used}`, which is left out"))
        }
        Withheld::Untranslatable | Withheld::Beta => None,
    }));
    dependent.sort();
    let overruled = headers.declarations.iter().filter(|it| is_in_tables(&it.name)).filter_map(|it| {
        let (name, function) = (&it.name, pointer_stem(&it.name)?);
        let Form::Function(signature) = sources.declared(function)? else { return None };
        differing_pointer_type(sources, name, &signature)?;
        Some(format!(
            "the headers give `{name}` other parameters than `{function}`. It has the function's here."
        ))
    });
    headers
        .skipped
        .iter()
        .cloned()
        .chain(left_out)
        .chain(dependent)
        .chain(overruled)
        .map(Problem::Headers)
        .collect()
}

/// The headers' own definition of a pointer type, where it differs from its function's signature. A few of
/// the dispatch slots in old headers do.
pub fn own_pointer_type(sources: &Sources, name: &str, function: &Signature) -> Option<Type> {
    differing_pointer_type(sources, name, function).filter(|_| !is_in_tables(name))
}

fn differing_pointer_type(sources: &Sources, name: &str, function: &Signature) -> Option<Type> {
    let Form::Alias(Type::Function(own)) = sources.declared(name)? else { return None };
    let is_same = own.types().eq(function.types())
        || own.types().map(|ty| expanded(sources, ty)).eq(function.types().map(|ty| expanded(sources, ty)));
    (!is_same).then(|| Type::Function(own).map(&|leaf| sources.bind(leaf)))
}

/// The type with no aliases and no names of parameters.
fn expanded(sources: &Sources, ty: &Type) -> String {
    match sources.underlying(ty) {
        Type::Pointer { mutable, to } => format!("*{mutable} {}", expanded(sources, &to)),
        Type::Function(it) => format!("fn{:?}", Vec::from_iter(it.types().map(|ty| expanded(sources, ty)))),
        // C's `int` and `int32_t` are one type.
        Type::Primitive(Primitive { class, bits: Some(bits), .. }) => format!("{} {bits}", *class as u8),
        other => other.to_string(),
    }
}

/// A hand-written item is compiled whatever the headers say, so its value or signature must be theirs. The
/// assertions of layouts cover the types.
pub fn conflicts(sources: &Sources) -> Vec<(Name, String)> {
    let conflict = |Declaration { name, form, .. }: &Declaration| match (form, &sources.declared(name)?) {
        (Form::Constant(ty, Value::Integer(ours)), Form::Constant(_, Value::Integer(theirs))) => {
            let (ours, theirs) = (ours.on_64_bit, theirs.on_64_bit);
            // The same bits can be signed in one and unsigned in the other, as `1 << 31` and `-1` are.
            let bits = sources.integer(ty)?.bits.unwrap_or(64);
            let is_same = [0, 1 << 32, 1 << bits].contains(&(ours - theirs));
            (!is_same).then(|| (name.clone(), theirs.to_string()))
        }
        (Form::Function(ours), Form::Function(theirs)) => {
            (!is_same_call(sources, ours, theirs)).then(|| (name.clone(), format!("fn{theirs}")))
        }
        _ => None,
    };
    let functions =
        sources.facts.hand_written.declarations.iter().filter_map(|it| sources.implied_function(it));
    let functions: Vec<Declaration> = functions.collect();
    sources.facts.hand_written.declarations.iter().chain(&functions).filter_map(conflict).collect()
}

fn is_same_call(sources: &Sources, ours: &Signature, theirs: &Signature) -> bool {
    let passed_as = |ty: &Type| match sources.bind(&sources.underlying(ty)) {
        Type::Pointer { .. } | Type::Function(_) | Type::Handle(_) => "a pointer".to_owned(),
        other => {
            sources.integer(&other).map_or_else(|| other.to_string(), |it| format!("{:?} bits", it.bits))
        }
    };
    ours.parameters.len() == theirs.parameters.len()
        && ours.types().map(passed_as).eq(theirs.types().map(passed_as))
}
