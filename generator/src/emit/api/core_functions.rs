//! The core functions: declared to the linker, or forwarded to the loaded table.

use super::types::holds;
use super::{definition, heading};
use crate::emit::link;
use crate::model::{Api, Function, Item, Parameter, Type};
use std::collections::HashSet;

fn core(api: &Api) -> impl Iterator<Item = (&Item, &Function)> {
    api.functions().filter(|(item, _)| item.is_core())
}

pub fn linked(api: &Api) -> String {
    let declare = |(item, function): (&Item, &Function)| {
        format!("{}pub fn {}{};\n", heading(item, function, ""), item.name, function.signature)
    };
    link::block(&core(api).map(declare).collect::<String>())
}

pub fn loaded(api: &Api, with_handles: &HashSet<&str>) -> String {
    // Each type has the same layout as that of the crate root.
    let convert = |value: String, ty: &Type| match ty {
        _ if !holds(ty, with_handles) => value,
        Type::Pointer { .. } => format!("{value}.cast()"),
        _ => format!("core::mem::transmute({value})"),
    };
    let forward = |(item, function): (&Item, &Function)| {
        let argument = |Parameter { name, ty, .. }: &Parameter| match ty {
            Type::Handle(_) => format!("{name}.raw"),
            _ => convert(name.clone(), ty),
        };
        let arguments: Vec<String> = function.signature.parameters.iter().map(argument).collect();
        let call = format!("dynamic::table().{}({})", item.name, arguments.join(", "));
        let body = match &function.signature.result {
            Some(Type::Handle(handle)) => format!("{handle} {{ raw: {call} }}"),
            _ => call,
        };
        definition(item, function, "", &body)
    };
    core(api).map(forward).collect()
}
