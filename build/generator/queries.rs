//! What each `clGet*Info` query returns.

use super::model::{Api, Kind, Type, Value};
use super::tables::table;
use super::{Mode, Result};

/// Gives each query its C type from `returns.txt`. A vendor token has it from its own docs.
pub fn attach(api: &mut Api, mode: Mode) -> Result<()> {
    let table = table!("returns.txt");
    for index in 0..api.items.len() {
        let item = &api.items[index];
        let Some(constant) = item.constant().filter(|constant| !constant.groups.is_empty()) else { continue };
        let stated = constant.returns.clone().or_else(|| table.keys_of(&item.name).pop().map(str::to_owned));
        let readable = stated.clone().filter(|c_type| parse(api, c_type).is_some());
        // Other headers may lack a query's row or its type. It is then unknown, as it says.
        if mode == Mode::Pin
            && constant.is_query()
            && readable.is_none()
            && stated.as_deref() != Some("unknown")
        {
            return Err(format!(
                "{} needs a type, or `unknown`, in build/generator/tables/returns.txt",
                item.name
            ));
        }
        if let Kind::Constant(constant) = &mut api.items[index].kind {
            constant.returns = readable;
        }
    }
    table.check_all_used(mode)
}

/// The type of an answer.
pub enum Answer {
    Single(Type),
    /// Any number of these.
    List(Type),
}

/// Reads C notation: `cl_uint`, `void*`, `size_t[3]`, `char[]`.
pub fn parse(api: &Api, c_type: &str) -> Option<Answer> {
    let Some((element, length)) = c_type.strip_suffix(']').and_then(|rest| rest.split_once('[')) else {
        return element_type(api, c_type).map(Answer::Single);
    };
    let element = element_type(api, element)?;
    let length = match api.get(length).and_then(|item| item.constant()).map(|constant| &constant.value) {
        _ if length.is_empty() => return Some(Answer::List(element)),
        Some(Value::Integer(size)) => size.on_64_bit.try_into().ok()?,
        _ => length.parse().ok()?,
    };
    Some(Answer::Single(Type::Array(Box::new(element), length)))
}

fn element_type(api: &Api, c_type: &str) -> Option<Type> {
    let pointer = |to| Type::Pointer { mutable: true, to: Box::new(Type::named(to)) };
    Some(match c_type {
        "char" => Type::named("c_char"),
        "char*" => pointer("c_char"),
        "unsigned char" => Type::named("u8"),
        "size_t" => Type::named("usize"),
        "UINT" | "D3DCUBEMAP_FACES" => Type::named("u32"),
        _ if c_type == "HANDLE" || c_type.ends_with('*') => pointer("c_void"),
        _ => Type::named(&api.get(c_type)?.name),
    })
}
