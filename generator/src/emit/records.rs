//! Structs and unions, and what `bytemuck` may do with a type.

use super::docs;
use super::text::{cfg, indent};
use crate::model::{Api, Content, Field, Item, Kind, Overlay, Record};
use std::collections::BTreeSet;

const ZEROED: &str = "// SAFETY: zero is valid for every C type.\n    unsafe { core::mem::zeroed() }";

pub fn definition(api: &Api, item: &Item, record: &Record) -> String {
    let (name, keyword, alignment) = (&item.name, record.keyword(), record.alignment);
    let debug = debug(api, item, record);
    let (derives, is_eq) = match record.content {
        _ if debug.is_some() => ("", false),
        Content::Mixed => (", Debug", false),
        Content::Integers | Content::UnpaddedIntegers => (", Debug, PartialEq, Hash", true),
    };
    let mut text = format!(
        "#[repr(C{alignment})]\n#[derive(Copy{derives})]\n#[allow(missing_docs)]\npub {keyword} {name} {{\n"
    );
    for Field { name: field, ty } in &record.fields {
        text += &indent(&format!("{}pub {field}: {ty},", docs::field(item, field)));
    }
    text += "}";
    let mut implement = |what: &str, body: String| {
        text += &format!("\n{}impl {what}{name} {{\n{}}}", cfg(&item.gate), indent(&body));
    };
    // A derived `Clone` checks the type of each field, which is slow to compile.
    implement("Clone for ", format!("#[inline]\nfn clone(&self) -> {name} {{\n    *self\n}}"));
    if is_eq {
        // A derived `Eq` has a hidden method, which would be the only machine code of a default build.
        implement("Eq for ", String::new());
    }
    implement("Default for ", format!("#[inline]\nfn default() -> Self {{\n    {ZEROED}\n}}"));
    if let Some(body) = debug {
        let signature = "fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result";
        implement("core::fmt::Debug for ", format!("#[inline]\n{signature} {{\n{}}}", indent(&body)));
    }
    if !record.overlays.is_empty() {
        implement("", record.overlays.iter().map(accessors).collect());
    }
    if let Some(first) = &record.second_type_of {
        let methods = format!(
            "/// Every field zero or `None`, to build a `static` on.\n\
             pub const ZEROED: Self = {{\n    {ZEROED}\n}};\n\
             /// Its address, as C's one type for both.\n\
             #[inline]\npub const fn as_ptr(&self) -> *const {first} {{\n    core::ptr::from_ref(self).cast()\n}}"
        );
        implement("", methods);
    }
    text
}

/// The body of its `Debug`, where that is not derived.
fn debug(api: &Api, Item { name, .. }: &Item, record: &Record) -> Option<String> {
    if record.is_union {
        // Which member is set is unknown, but a struct that holds it must print.
        return Some(format!("f.debug_struct({name:?}).finish_non_exhaustive()"));
    }
    // Deriving it for a dispatch table takes an eighth of the default build.
    let Kind::Record(first) = &api.get(record.second_type_of.as_ref().unwrap_or(name))?.kind else {
        return None;
    };
    let kind = |field: &Field| Some(&api.get(field.ty.name()?)?.kind);
    let is_table = first.fields.iter().all(|field| matches!(kind(field), Some(Kind::FunctionPointer(..))));
    let names: Vec<&str> = record.fields.iter().map(|field| field.name.as_str()).collect();
    is_table.then(|| {
        format!(
            "let mut out = f.debug_struct({name:?});\n\
             for (index, name) in {:?}.split(' ').enumerate() {{\n    \
             // SAFETY: each field has the size of a function pointer, and any address can be printed.\n    \
             out.field(name, &unsafe {{ core::ptr::from_ref(self).cast::<Option<fn()>>().add(index).read_unaligned() }});\n\
             }}\nout.finish()",
            names.join(" ")
        )
    })
}

/// A field for each member of an anonymous union would break every struct literal, so the others get methods.
fn accessors(Overlay { member, host }: &Overlay) -> String {
    let (Field { name, ty }, field) = (member, &host.name);
    let (c_name, c_field) = (name.trim_start_matches("r#"), field.trim_start_matches("r#"));
    let method = |verb: &str, contract: &str, signature: String, plain: String, cast: String| {
        let doc = format!("/// {verb} `{c_name}`, which is in an anonymous union with `{c_field}`.\n");
        if *ty == host.ty {
            return format!("{doc}#[inline]\npub const fn {signature} {{\n    {plain}\n}}\n");
        }
        format!(
            "{doc}///\n/// # Safety\n/// {contract}\n#[inline]\npub const unsafe fn {signature} {{\n    \
             // SAFETY: the field is as large as the member, and the caller vouches for the bytes.\n    \
             unsafe {{ {cast} }}\n}}\n"
        )
    };
    let read = method(
        "Reads",
        &format!("The bytes of `{c_field}` must be a valid `{ty}`."),
        format!("{name}(&self) -> {ty}"),
        format!("self.{field}"),
        format!("(&raw const self.{field}).cast::<{ty}>().read_unaligned()"),
    );
    read + &method(
        "Sets",
        &format!("The bytes must stay a valid `{}`. In a constant, no integer is a valid function.", host.ty),
        format!("set_{c_name}(&mut self, value: {ty})"),
        format!("self.{field} = value;"),
        format!("(&raw mut self.{field}).cast::<{ty}>().write_unaligned(value)"),
    )
}

pub fn pod(api: &Api) -> String {
    // `cl_half4` and `cl_ushort4` are one type.
    let mut seen = BTreeSet::new();
    let is_pod = |item: &&Item| match &item.kind {
        Kind::Vector(element, length) => seen.insert((api.resolve(element).to_string(), *length)),
        Kind::Record(record) => record.content == Content::UnpaddedIntegers,
        _ => false,
    };
    let mut text = String::new();
    for item in api.items.iter().filter(is_pod) {
        for marker in ["Zeroable", "Pod"] {
            text += &format!("{}// SAFETY: plain numbers fill it, with no padding.\n", cfg(&item.gate));
            text += &format!("unsafe impl bytemuck::{marker} for crate::{} {{}}\n", item.name);
        }
    }
    text
}
