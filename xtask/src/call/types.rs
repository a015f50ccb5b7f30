//! The flag types, the traits of handles, and the constants that the helpers need.

use super::package::{Package, current};
use generator::emit::text::{cfg, identifier, indent, integer};
use generator::model::{Behavior, Gate, Item, Type, Value};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A type for each mask that a function takes. It exists where one of those functions does.
pub fn flags(package: &Package) -> String {
    let mut masks: BTreeMap<String, (&Type, Gate)> = BTreeMap::new();
    for (item, function) in package.functions() {
        for ty in function.signature.parameters.iter().map(|parameter| &parameter.ty) {
            if let Some(name) = package.flags_type(ty) {
                let (_, gate) = masks.entry(name).or_insert((ty, Gate::default()));
                *gate = gate.or(&item.gate);
            }
        }
    }
    let define = |(name, (ty, gate)): (&String, &(&Type, Gate))| {
        let (cfg, members) = (cfg(gate), members(package, ty, gate) + "const _ = !0;\n");
        format!(
            "/// The bits of a [`{ty}`]. Bits that have no name here are kept.\n\
             {cfg}#[doc(alias = \"{ty}\")]\n\
             #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]\n\
             #[repr(transparent)]\n\
             pub struct {name}({ty});\n\
             {cfg}flags! {{\n    impl {name}: {ty} {{\n{}    }}\n}}\n",
            indent(&indent(&members))
        )
    };
    masks.iter().map(define).collect()
}

/// The values are written out, because the headers of a `bindgen` build may lack some of the constants.
fn members(package: &Package, ty: &Type, type_gate: &Gate) -> String {
    let Some(group) = package.api.group_of(ty) else { return String::new() };
    let mut members: Vec<_> = (package.api.members(&package.api.groups[group]))
        .filter_map(|(member, item)| {
            let constant = item.constant().filter(|constant| !constant.guest_in.contains(group))?;
            let Value::Integer(value) = constant.value else { return None };
            Some((member, item, value, current(&item.gate)?))
        })
        .collect();
    // `Debug` shows the first name that fits, so `ALL` stands before its parts, and a core name before a vendor's.
    members.sort_by_key(|(_, item, value, _)| {
        (Reverse(value.on_64_bit.count_ones()), value.on_64_bit, item.rank())
    });
    let mut text = String::new();
    for (member, item, value, gate) in members {
        let meaning = item.prose.meaning.as_ref().map(|meaning| format!("{meaning} ")).unwrap_or_default();
        let cfg = if type_gate.implies(&gate) { String::new() } else { cfg(&gate) };
        text += &format!(
            "/// {meaning}It is `{}`.\n{cfg}const {} = {};\n",
            item.name,
            identifier(&member.short_name),
            integer(value, &ty.to_string())
        );
    }
    text
}

pub fn objects(package: &Package) -> String {
    let mut text = String::new();
    for (item, handle) in package.objects() {
        let Some(retain) = handle.retain.as_ref().and_then(|name| package.api.get(name)) else { continue };
        let (name, gate) = (&item.name, cfg(&retain.gate));
        text += &format!(
            "{gate}impl Sealed for {name} {{}}\n\
             {gate}impl Object for {name} {{\n    const RETAIN: &'static str = {:?};\n}}\n\
             {gate}impl From<&Owned<{name}>> for {name} {{\n    #[inline]\n    \
                 fn from(object: &Owned<{name}>) -> Self {{ object.handle() }}\n}}\n",
            retain.name
        );
    }
    for item in package.api.items.iter().filter(|item| package.api.has(&item.name, Behavior::KernelArgument))
    {
        text += &format!(
            "{}// SAFETY: a kernel takes this kind of object by its handle.\nunsafe impl KernelArg for {} {{}}\n",
            cfg(&item.gate),
            item.name
        );
    }
    text
}

pub fn values(package: &Package) -> String {
    let api = package.api;
    let constants = package.exceptions.ungated.iter().flat_map(|&name| match api.groups.get(name) {
        Some(group) => api.members(group).map(|(_, item)| item).collect(),
        None => Vec::from_iter(api.get(name)),
    });
    let define = |item: &Item| {
        let constant = item.constant()?;
        let Value::Integer(value) = constant.value else { return None };
        let ty = api.resolve(&constant.ty).to_string();
        Some(format!("pub const {}: {ty} = {};\n", item.name, integer(value, &ty)))
    };
    constants.filter_map(define).collect()
}
