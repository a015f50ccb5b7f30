//! The functions that forward a call through its object's own dispatch table, for a driver with no loader.

use super::symbols::{has_symbol, untyped};
use super::text::{call_at, cfg, indent};
use crate::model::{Api, Extent, Function, Kind, Memory, Name, Outcome, Parameter, Role, Type};

pub fn files(api: &Api) -> Vec<(String, String)> {
    let (mut functions, mut arms) = (String::new(), String::new());
    for (slot, field) in api.slots.iter().enumerate() {
        let Some(item) = api.get(&field.name) else { continue };
        let Some(body) = item.function().and_then(|function| forwarder(api, function, slot)) else {
            continue;
        };
        let name = &item.name;
        let cfg = match item.gate.predicate() {
            Some(gate) if has_symbol(api, item) => format!("#[cfg(any({gate}, feature = \"symbols\"))]\n"),
            _ => cfg(&item.gate),
        };
        functions += &format!("{cfg}unsafe extern \"system\" fn {name}{body}\n");
        arms += &format!("{cfg}{slot} => Some({name} as Address),\n");
    }
    let text = format!(
        "{functions}\n/// Returns the function that forwards this slot, if the slot's function takes an object.\n\
         pub(super) fn forwarder(slot: usize) -> Option<Address> {{\n    match slot {{\n{}        _ => None,\n    }}\n}}\n",
        indent(&indent(&arms))
    );
    vec![("dispatch.rs".to_owned(), text)]
}

/// The signature and body, if the function takes an object or a list of them.
fn forwarder(api: &Api, Function { signature, outcome, .. }: &Function, slot: usize) -> Option<String> {
    let (handle, look_up) = signature.parameters.iter().find_map(object_in)?;
    // A platform's table is known at load time, so its functions are called directly.
    let Kind::Handle(handle) = &api.get(handle).filter(|item| item.name != api.well_known.platform)?.kind
    else {
        return None;
    };
    let failure = match outcome {
        Outcome::Nothing => "Err(_) => ()".to_owned(),
        Outcome::Status => "Err(__status) => __status".to_owned(),
        Outcome::Pointer { status: Some(status) } => {
            format!("Err(__status) => no_object(__status, {status}.cast())")
        }
        Outcome::Pointer { status: None } | Outcome::Other => "Err(_) => core::mem::zeroed()".to_owned(),
    };
    let signature = untyped(api, signature);
    Some(format!(
        "{signature} {{\n    match {look_up}, {slot}, {}) {{ Ok(__f) => {}, {failure} }}\n}}",
        handle.invalid.as_ref()?,
        call_at("__f", "_", &signature),
    ))
}

/// If the parameter holds objects, returns their type and the start of the call that reads the first one's table.
fn object_in(Parameter { name, ty, role, .. }: &Parameter) -> Option<(&Name, String)> {
    match (ty, role) {
        (Type::Handle(handle), _) => Some((handle, format!("entry({name}"))),
        (Type::Pointer { to, .. }, Role::Memory(Memory { extent: Extent::Counted(count), .. })) => {
            let Type::Handle(handle) = &**to else { return None };
            Some((handle, format!("entry_of_first({count}, {name}.cast()")))
        }
        _ => None,
    }
}
