//! A constant's value in its type, its groups, and its part in a query or a property list.

use super::precedence::{Settled, Sources};
use super::queries;
use crate::facts::{ConstantRule, Macro, Problem};
use crate::model::{Class, Constant, Integer, Name, Type, Value};
use std::collections::HashMap;

/// The settled type with the value as that holds it, or else C's own.
pub fn typed(
    sources: &Sources,
    name: &str,
    settled: &Settled,
    declared: Type,
    value: Value,
    problems: &mut Vec<Problem>,
) -> (Type, Value) {
    let is_from_headers = !settled.is_hand_written && !sources.is_built_in(name);
    let place = sources.facts.headers.places.get(name).filter(|_| is_from_headers);
    let convert =
        |ty: &Type| Some((ty.clone(), converted(sources, &value, ty, place.and_then(|it| it.definition))?));
    settled.typing.0.as_ref().and_then(convert).unwrap_or_else(|| {
        problems.push(match &settled.typing.0 {
            Some(ty) => {
                Problem::Headers(format!("`{ty}` cannot hold `{name}`, which keeps C's type `{declared}`"))
            }
            None => {
                Problem::Unstated(format!("no group or rule gives `{name}` a type, beyond C's `{declared}`"))
            }
        });
        (declared, value)
    })
}

fn converted(sources: &Sources, value: &Value, ty: &Type, definition: Option<Macro>) -> Option<Value> {
    let target_bits = sources.facts.headers.pointer_bits;
    let number = match value {
        // A built-in constant has a value for each width of pointer, and a user's build has one width.
        &Value::Integer(n) if target_bits == Some(32) => Integer { on_64_bit: n.on_32_bit, ..n },
        &Value::Integer(n) if target_bits.is_some() => Integer { on_32_bit: n.on_64_bit, ..n },
        &Value::Integer(n) => n,
        Value::Float(_) => return (sources.primitive(ty)?.class == Class::Float).then(|| value.clone()),
        Value::Text(_) => return (sources.primitive(ty)?.class == Class::Other).then(|| value.clone()),
    };
    let primitive = sources.integer(ty)?;
    let fit = |mut n: i128, pointer_bits: u32| {
        let bits = primitive.bits.or(target_bits).unwrap_or(pointer_bits);
        if primitive.class == Class::Signed {
            return (-(1 << (bits - 1))..1 << (bits - 1)).contains(&n).then_some(n);
        }
        if n < 0 {
            // `1 << 31` overflows C's `int`, and means that one bit. `-1` means every bit.
            n += 1 << if definition == Some(Macro::Shift) && n >= i32::MIN.into() { 32 } else { bits };
        }
        (0..1 << bits).contains(&n).then_some(n)
    };
    Some(Value::Integer(Integer {
        on_64_bit: fit(number.on_64_bit, 64)?,
        on_32_bit: fit(number.on_32_bit, 32)?,
        hex: definition.map_or(number.hex, |body| matches!(body, Macro::Bits | Macro::Shift)),
    }))
}

pub fn constant(
    sources: &Sources,
    name: &str,
    settled: &Settled,
    (ty, value): (Type, Value),
    query_functions: &HashMap<Name, Vec<Name>>,
    problems: &mut Vec<Problem>,
) -> Constant {
    let (mut groups, mut guest_in) = (settled.typing.1.clone(), Vec::new());
    for rule in sources.tables.constants.about(name) {
        let (ConstantRule::Also(group) | ConstantRule::Guest(group)) = rule else { continue };
        groups.extend((!groups.contains(group)).then(|| group.clone()));
        guest_in.extend(matches!(rule, ConstantRule::Guest(_)).then(|| group.clone()));
    }
    let query = groups.iter().filter(|group| !guest_in.contains(group)).find_map(|group| {
        let functions = query_functions.get(sources.type_of_group(group).name()?)?;
        Some(queries::query(sources, name, &settled.providers, group, functions, problems))
    });
    Constant { ty, value, groups, guest_in, query, key_value: queries::key_value(sources, name, problems) }
}
