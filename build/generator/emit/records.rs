//! Structs and unions, and what `bytemuck` may do with a type.

use super::text::cfg;
use crate::generator::model::{Api, Field, Item, Kind, Record};
use std::collections::BTreeSet;

pub fn definition(item: &Item, record: &Record) -> String {
    let name = &item.name;
    let (keyword, debug) = (record.keyword(), if record.is_union { "" } else { ", Debug" });
    let mut text = format!(
        "#[repr(C)]\n#[derive(Clone, Copy{debug})]\n#[allow(missing_docs)]\npub {keyword} {name} {{\n"
    );
    for Field { name: field, ty } in &record.fields {
        text += &format!("    pub {field}: {ty},\n");
    }
    text + &format!(
        "}}\n{}impl Default for {name} {{\n    #[inline]\n    fn default() -> Self {{\n        \
         // SAFETY: zero is valid for every C type.\n        unsafe {{ core::mem::zeroed() }}\n    }}\n}}",
        cfg(&item.gate)
    )
}

pub fn pod(api: &Api) -> String {
    // `cl_half4` and `cl_ushort4` are one type.
    let mut seen = BTreeSet::new();
    let mut text = String::new();
    for item in &api.items {
        let Kind::Vector(element, length) = &item.kind else { continue };
        if seen.insert((api.resolve(element).to_string(), length)) {
            for marker in ["Zeroable", "Pod"] {
                text += "// SAFETY: plain numbers fill it, with no padding.\n";
                text += &format!("unsafe impl bytemuck::{marker} for crate::{} {{}}\n", item.name);
            }
        }
    }
    text
}
