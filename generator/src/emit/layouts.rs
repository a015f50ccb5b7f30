//! Has rustc hold each type to the layout that clang gives it on the target, and reject a hand-written item that
//! the headers contradict. Only a `bindgen` build has this file.

use super::text::cfg;
use crate::model::{Api, Item, Kind, Measure, Overlay, Quantity, Record};
use std::collections::HashMap;

pub fn file(api: &Api) -> (String, String) {
    let mut measures: HashMap<&str, Vec<&Measure>> = HashMap::new();
    api.measures.iter().for_each(|measure| measures.entry(&measure.of).or_default().push(measure));
    let no_record = Record::default();
    // A call is much quicker to compile than an `assert!`.
    let mut text =
        "const fn check(holds: bool, message: &str) {\n    assert!(holds, \"{}\", message);\n}\n".to_owned();
    for item @ Item { name, .. } in &api.items {
        let record = if let Kind::Record(record) = &item.kind { record } else { &no_record };
        let measures = measures.get(name.as_str());
        let checks = measures.into_iter().flatten().filter_map(|measure| check(name, record, measure));
        let assertions: String = (record.overlays.iter().map(fits).chain(checks))
            .map(|(claim, fault)| {
                let message = format!(
                    "opencl-raw-sys cannot give `{name}` the layout that C has on this target, where {fault}. Use \
                     other headers, or no `bindgen`."
                );
                format!("    check({claim}, {message:?});\n")
            })
            .collect();
        if !assertions.is_empty() {
            text += &format!("{}const _: () = {{\n{assertions}}};\n", cfg(&item.gate));
        }
    }
    for (name, theirs) in &api.conflicts {
        let message = format!(
            "the headers define `{name}` as `{theirs}`, and opencl-raw-sys's vendor module defines it otherwise. \
             Turn its feature off, or use other headers."
        );
        text += &api
            .get(name)
            .map(|it| format!("{}compile_error!({message:?});\n", cfg(&it.gate)))
            .unwrap_or_default();
    }
    ("layouts.rs".to_owned(), text)
}

/// A claim, and what to say if it is false. A hand-written struct need not have the headers' names for its fields.
fn check(name: &str, record: &Record, Measure { quantity, bytes, .. }: &Measure) -> Option<(String, String)> {
    let member = |name: &String| record.members().find(|member| member.name == *name);
    let (ours, what) = match quantity {
        Quantity::Size => (format!("size_of::<{name}>()"), "its size".to_owned()),
        Quantity::Alignment => (format!("align_of::<{name}>()"), "its alignment".to_owned()),
        Quantity::SizeOf(field) => {
            (format!("size_of::<{}>()", member(field)?.ty), format!("the size of `{field}`"))
        }
        Quantity::OffsetOf(field) => {
            let host = record.overlays.iter().find(|it| it.member.name == *field).map(|it| &it.host);
            (
                format!("core::mem::offset_of!({name}, {})", host.or(member(field))?.name),
                format!("the offset of `{field}`"),
            )
        }
    };
    Some((format!("{ours} == {bytes}"), format!("{what} is {bytes}")))
}

fn fits(Overlay { member, host }: &Overlay) -> (String, String) {
    (
        format!("size_of::<{}>() <= size_of::<{}>()", member.ty, host.ty),
        format!("`{}` is larger than `{}`, the first member of its union", member.name, host.name),
    )
}
