//! The function and the type of each query, and the type of the value that follows each property key.

use super::groups;
use super::precedence::Sources;
use crate::facts::{CType, Form, Problem, QueryRule, stated};
use crate::model::{Class, Gate, Length, Name, PRIMITIVES, Payload, Query, Shape, Type, Value};
use std::collections::HashMap;

/// The functions that take each type of query. Their last parameter returns a size, which a setter's does not.
pub fn functions_by_type(sources: &Sources, names: &[Name]) -> HashMap<Name, Vec<Name>> {
    let mut functions: HashMap<Name, Vec<Name>> = HashMap::new();
    for name in names {
        let Some(Form::Function(signature)) = sources.form(name) else {
            continue;
        };
        let gives_size = signature.parameters.last().is_some_and(|last| last.ty == Type::pointer_to("usize"));
        let asked =
            signature.parameters.iter().find(|it| it.name == sources.tables.well_known.query_parameter);
        let is_plain = |ty: &str| sources.tables.conventions.plain.iter().any(|plain| plain == ty);
        if let Some(ty) = asked.and_then(|it| it.ty.name()).filter(|ty| gives_size && !is_plain(ty)) {
            functions.entry(ty.to_owned()).or_default().push(name.clone());
        }
    }
    functions
}

pub fn query(
    sources: &Sources,
    name: &str,
    providers: &Gate,
    group: &str,
    functions: &[Name],
    problems: &mut Vec<Problem>,
) -> Query {
    // An extension's own function, where the group has one: an older driver lacks the core one.
    let is_there =
        |function: &&Name| sources.settle(function).is_some_and(|it| providers.implies(&it.providers));
    let function = functions.iter().find(is_there).unwrap_or(&functions[0]).clone();
    let rules = &sources.tables.queries;
    let rows: Vec<_> = sources.tables.returns.about(name).collect();
    let returns = rows.first().and_then(|row| payload(sources, row.as_ref()?)).map(|payload| Payload {
        group: stated!(rules, name, QueryRule::Group).cloned(),
        shape: stated!(rules, name, QueryRule::Sizes)
            .map_or(payload.shape, |it| Shape::Binaries { sizes: it.clone() }),
        ..payload
    });
    if rows.len() != 1 || rows[0].is_some() != returns.is_some() {
        let message = format!("{name} needs one type, or `unknown`, in generator/tables/returns.txt");
        problems.push(Problem::Unstated(message));
    }
    Query {
        group: group.to_owned(),
        short_name: groups::short_name(sources, group, name, &|_| true).to_owned(),
        function,
        returns,
        input: stated!(rules, name, QueryRule::Input).and_then(|ty| Some(payload(sources, ty)?.shape)),
        length: stated!(rules, name, QueryRule::Length).cloned().unwrap_or(Length::Asked),
    }
}

pub fn key_value(sources: &Sources, name: &str, problems: &mut Vec<Problem>) -> Option<Payload> {
    let ty = sources.tables.keys.about(name).next()?;
    payload(sources, ty).or_else(|| {
        problems
            .push(Problem::Unstated(format!("{name} has the unknown type `{}` in keys.txt", ty.spelling)));
        None
    })
}

/// `None` if these headers lack a name that it needs.
fn payload(sources: &Sources, ty: &CType) -> Option<Payload> {
    let element = element(sources, ty.element)?;
    let shape = match ty.length {
        None => Shape::One(element),
        Some("") if element.is(Class::Character) => Shape::Text,
        Some("") if element == Type::pointer_to("c_char") => Shape::Texts,
        Some("") if element == Type::named("u8") => Shape::Bytes,
        Some("") => Shape::List(element),
        Some(length) => match sources.form(length) {
            Some(Form::Constant(_, Value::Integer(n))) => Shape::Array(element, n.on_64_bit.try_into().ok()?),
            _ => Shape::Array(element, length.parse().ok()?),
        },
    };
    Some(Payload { shape, group: None, spelling: ty.spelling.into(), element_spelling: ty.element.into() })
}

fn element(sources: &Sources, c_name: &str) -> Option<Type> {
    let conventions = &sources.tables.conventions;
    let is_in = |names: &[Name]| names.iter().any(|name| name == c_name);
    Some(match PRIMITIVES.iter().find(|primitive| primitive.c == c_name) {
        Some(primitive) => Type::Primitive(primitive),
        None if c_name == "char*" => Type::pointer_to("c_char"),
        None if c_name.contains('*') || is_in(&conventions.sdk_pointers) => Type::pointer_to("c_void"),
        None if is_in(&conventions.sdk_integers) => Type::named("u32"),
        None => sources.settle(c_name).map(|_| sources.bind(&Type::named(c_name)))?,
    })
}
