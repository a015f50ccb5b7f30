//! The handles, and the types that hold one.

use crate::emit::text::cfg;
use crate::emit::{docs, records};
use crate::model::{Api, Handle, Item, Kind, Type};
use std::collections::HashSet;

/// The names of the types that `api` defines anew. Function pointer types keep the root's handles.
pub fn with_handles(api: &Api) -> HashSet<&str> {
    let mut names = HashSet::new();
    loop {
        let is_new = |item: &&Item| match item.kind {
            Kind::Handle(_) => true,
            Kind::Record(_) => item.kind.leaves().iter().any(|leaf| holds(leaf, &names)),
            _ => false,
        };
        let found: HashSet<&str> = api.items.iter().filter(is_new).map(|item| item.name.as_str()).collect();
        if found == names {
            return names;
        }
        names = found;
    }
}

/// Whether the type is made of any of these.
pub fn holds(ty: &Type, names: &HashSet<&str>) -> bool {
    ty.leaves().iter().filter_map(|leaf| leaf.name()).any(|name| names.contains(name))
}

pub fn definitions(api: &Api, names: &HashSet<&str>) -> String {
    let define = |item: &Item| match &item.kind {
        Kind::Handle(facts) => Some(handle(api, item, facts)),
        Kind::Record(record) => {
            Some(format!("{}{}{}\n", docs::of(item), cfg(&item.gate), records::definition(api, item, record)))
        }
        _ => None,
    };
    api.items.iter().filter(|item| names.contains(item.name.as_str())).filter_map(define).collect()
}

fn handle(api: &Api, item: &Item, handle: &Handle) -> String {
    let name = &item.name;
    let (markers, note) = match handle.is_sync {
        true => ("Send, Sync", ""),
        false => ("Send", "    /// It is not `Sync`, since two threads may not change one at once.\n"),
    };
    let mut text =
        format!("{}handle! {{\n    {}{note}    {name}: {markers}\n}}\n", cfg(&item.gate), docs::of(item));
    let function = |name: &Option<String>| api.get(name.as_ref()?);
    if let (Some(retain), Some(release)) = (function(&handle.retain), function(&handle.release)) {
        text += &cfg(&retain.gate);
        if release.gate != retain.gate {
            text += &cfg(&release.gate);
        }
        text += &format!("impl RefCounted for {name} {{\n");
        for (method, function) in [("retain", retain), ("release", release)] {
            text += &format!(
                "    #[inline]\n    unsafe fn {method}(self) -> {} {{ {}(self) }}\n",
                api.well_known.status, function.name
            );
        }
        text += "}\n";
    }
    text
}
