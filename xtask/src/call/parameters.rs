//! Turns each C parameter into Rust parameters and statements, by its role.

use super::wrapper::{Source, Variant, Wrapper, is_mutable, null, variable};
use super::{callbacks, memory};
use generator::model::{Address, Extent, Memory, Null, Parameter, Role};

/// Adds what the parameter needs to `wrapper`, and returns the C function's argument.
pub fn argument(source: Source, parameter: &Parameter, wrapper: &mut Wrapper) -> String {
    let (name, ty) = (variable(&parameter.name), &parameter.ty);
    if parameter.null == Null::Always {
        return null(ty);
    }
    match &parameter.role {
        Role::Blocking if source.keeps_memory_unless_blocking() => {
            format!("{}.into()", source.variant != Variant::Nonblocking)
        }
        Role::Value | Role::Blocking => value(source, parameter, wrapper),
        Role::Length => memory::length(source, parameter, wrapper),
        Role::Object(_) => object(source, parameter, wrapper),
        Role::Status => {
            // Some drivers write it only on failure.
            wrapper.conversions.push(format!("let mut {name} = 0;"));
            format!("&mut {name}")
        }
        Role::Total { .. } if listing(source).is_some() => name,
        Role::Total { .. } => memory::output(source, parameter, wrapper),
        Role::Memory(facts) => memory::argument(source, parameter, facts, wrapper),
        Role::Address(Address::Shared { size: Some(_) }) => {
            wrapper.generic("T");
            wrapper.take(&name, if is_mutable(ty) { "*mut [T]" } else { "*const [T]" });
            format!("{name}.cast()")
        }
        Role::Address(_) => {
            wrapper.take(&name, "impl Address");
            format!("{name}.address()")
        }
        Role::Callback(callback) => callbacks::argument(source, parameter, callback, wrapper),
        Role::UserData { callback: Some(callback) } => match wrapper.type_of(callback) {
            Some(_) => format!("{callback}.user_data()"),
            None => null(ty),
        },
        Role::UserData { callback: None } | Role::Foreign | Role::Unknown => {
            wrapper.take(&name, ty);
            name
        }
    }
}

/// The parameter that is a list read in two calls.
pub fn listing<'a>(source: Source<'a>) -> Option<&'a Parameter> {
    (source.parameters().iter())
        .find(|it| matches!(it.role, Role::Memory(Memory { extent: Extent::Listing { .. }, .. })))
}

fn value(source: Source, parameter: &Parameter, wrapper: &mut Wrapper) -> String {
    let (name, ty) = (variable(&parameter.name), &parameter.ty);
    if let Some(flags) = source.package.flags_type(ty) {
        wrapper.take(&name, flags);
        format!("{name}.bits()")
    } else if ty.name() == Some(&source.package.api.well_known.boolean) {
        wrapper.take(&name, "bool");
        format!("{name}.into()")
    } else {
        wrapper.take(&name, ty);
        name
    }
}

fn object(source: Source, parameter: &Parameter, wrapper: &mut Wrapper) -> String {
    let (name, ty) = (variable(&parameter.name), &parameter.ty);
    // What a null platform means is up to the implementation, so the first object is never optional.
    let is_first = source.parameters()[0].name == parameter.name;
    if matches!(parameter.null, Null::Allowed | Null::Sometimes) && !is_first {
        wrapper.take(&name, format!("Option<{ty}>"));
        return format!("{name}.unwrap_or_default()");
    }
    let is_bare = ty.name().is_some_and(|handle| source.package.exceptions.bare_handles.contains(&handle));
    if is_bare || source.package.object(ty).is_none() {
        wrapper.take(&name, ty);
        return name;
    }
    wrapper.take(&name, format!("impl Into<{ty}>"));
    // A listing makes two calls, and a failed build reads the program's log.
    if listing(source).is_some() || callbacks::is_build(source) {
        wrapper.handle(&name);
    }
    format!("{name}.into()")
}
