//! The extension functions, each of which finds its driver.

use super::definition;
use crate::emit::text::{call_at, cfg, indent, integer};
use crate::model::*;
use std::collections::BTreeSet;

fn routed(api: &Api) -> impl Iterator<Item = (&Item, &Function, &Route)> {
    api.functions().filter_map(|(item, function)| Some((item, function, api.routes.get(&item.name)?)))
}

/// Two macros, which keep their items only if some extension function is on, and only if none is.
pub fn gate(api: &Api) -> String {
    let any: Gate = routed(api).flat_map(|(item, ..)| item.gate.clauses()).cloned().collect();
    let any = any.predicate().unwrap_or("all()".to_owned());
    let keep = |name, predicate| {
        format!(
            "macro_rules! {name}_extension_functions {{\n    ($($item:item)*) => {{$(\n        #[cfg({predicate})]\n        $item\n    )*}};\n}}\n"
        )
    };
    keep("without", format!("not({any})")) + &keep("with", any)
}

pub fn functions(api: &Api) -> String {
    let creators = api.extension_objects.values().flat_map(|object| &object.extension);
    let extensions: BTreeSet<&Name> =
        routed(api).flat_map(|(.., route)| &route.listed_as).chain(creators).collect();
    let index = |extension: &Name| extensions.range::<&Name, _>(..extension).count();
    let mut text = format!(
        "const SLOTS: usize = {};\n/// The extensions that a route can need, in sorted order.\nconst EXTENSIONS: &[&str] = &[\n{}];\n",
        api.routes.len(),
        indent(&extensions.iter().map(|name| format!("{name:?},\n")).collect::<String>())
    );
    for (handle, ExtensionObject { extension, invalid }) in &api.extension_objects {
        // By value, since the constant's feature can be off.
        let Some(Value::Integer(code)) = api.get(invalid).and_then(Item::constant).map(|it| &it.value) else {
            continue;
        };
        text += &format!(
            "#[allow(dead_code)]\nstatic {}: route::Kind = route::Kind::new({:?}, {});\n",
            kind(handle),
            extension.as_ref().map(index),
            integer(*code, &api.well_known.status)
        );
    }
    for (slot, (item, function, route)) in routed(api).enumerate() {
        text += &descriptor(item, route, slot, &route.listed_as.iter().map(index).collect::<Vec<_>>());
        text +=
            &definition(item, function, &docs(route), &body(item, function, route, owner(api, item, route)));
        if keeps_records(route) {
            text += &format!(
                "{}unsafe extern \"system\" fn bound_{}<const PLATFORM: usize>{} {{\n{}}}\n",
                cfg(&item.gate),
                item.name,
                function.signature,
                indent(&body(item, function, route, Some("route::nth(PLATFORM)".to_owned())))
            );
        }
    }
    text + &table_entry(api)
}

fn keeps_records(route: &Route) -> bool {
    route.effect.is_some() || route.parts.is_some()
}

/// The function that fills the table of `Extensions::load_for_api`.
fn table_entry(api: &Api) -> String {
    let arm = |(item, _, route): (&Item, &Function, &Route)| {
        let name = &item.name;
        let wrappers =
            if keeps_records(route) { format!("wrappers!(bound_{name}, {name})") } else { "&[]".to_owned() };
        format!("{}b{name:?} => Some(ROUTE_{name}.for_table(platform, {wrappers})),\n", cfg(&item.gate))
    };
    let arms: String =
        routed(api).filter(|(.., route)| !matches!(route.to, Destination::Library)).map(arm).collect();
    format!(
        "/// A function's entry in a platform's table, or `None` if `api` does not route it to a platform.\n\
         #[inline]\n#[allow(unused_variables, clippy::match_single_binding)]\n\
         pub(crate) unsafe fn table_entry(name: &CStr, platform: cl_platform_id) -> Option<*mut c_void> {{\n    \
         match name.to_bytes() {{\n{}        _ => None,\n    }}\n}}\n",
        indent(&indent(&arms))
    )
}

/// The `static` that knows the owners of a type of handle.
fn kind(handle: &str) -> String {
    format!("KIND_{}", handle.to_uppercase())
}

fn descriptor(item: &Item, route: &Route, slot: usize, listed_as: &[usize]) -> String {
    // Neither range holds 0, which stands for a driver that reports no revision.
    let revisions = match route.revisions {
        Revisions::All => "None".to_owned(),
        Revisions::Since(Revision(first)) => format!("Some({first:#X}..=u32::MAX)"),
        Revisions::Before(Revision(end)) => format!("Some(1..={:#X})", end - 1),
    };
    let name = &item.name;
    let export = if route.is_exported { format!("export!({name})") } else { "None".to_owned() };
    format!(
        "{}const ROUTE_{name}: route::Function = route::Function {{ name: c{name:?}, slot: {slot}, \
         listed_as: &{listed_as:?}, revisions: {revisions}, export: {export} }};\n",
        cfg(&item.gate)
    )
}

/// The expression that finds a call's platform, or `None` if the call goes to the library.
fn owner(api: &Api, item: &Item, route: &Route) -> Option<String> {
    let of = |object: &str, handle: &Name| match api.extension_objects.contains_key(handle) {
        true => format!("{}.owner({object}.raw, &ROUTE_{})", kind(handle), item.name),
        false => format!("route::Core::{handle}.owner({object}.raw, &ROUTE_{})", item.name),
    };
    Some(match &route.to {
        Destination::Library => return None,
        Destination::Properties(list) => format!("route::named_in({list}, &ROUTE_{})", item.name),
        Destination::Object(it) => of(&it.parameter, &it.handle),
        Destination::List(list, otherwise) => format!(
            "match route::first({}, {}) {{ Some(__first) => {}, None => {} }}",
            list.parameter,
            count(list),
            of("__first", &list.handle),
            otherwise.as_ref().map_or("route::EMPTY_LIST".to_owned(), |it| of(&it.parameter, &it.handle))
        ),
    })
}

fn body(item: &Item, function: &Function, route: &Route, owner: Option<String>) -> String {
    let Function { signature, outcome, .. } = function;
    let (find, found) = match owner {
        Some(owner) => (format!("at({owner})"), "(__platform, __address)"),
        None => ("in_library()".to_owned(), "__address"),
    };
    let call = format!("core::mem::{}", call_at("__address", "*mut c_void", signature));
    let null = |pointer: String| match &signature.result {
        Some(Type::Handle(handle)) => format!("{handle} {{ raw: {pointer} }}"),
        _ => format!("{pointer}.cast()"),
    };
    let failure = match (outcome, function.status_parameter()) {
        (Outcome::Status, _) => "__status".to_owned(),
        (Outcome::Pointer { .. }, Some(status)) => null(format!("route::no_object(__status, {status})")),
        (_, Some(status)) => format!("extensions::no_value(__status, {status})"),
        (Outcome::Nothing, None) => "()".to_owned(),
        (_, None) => "core::mem::zeroed()".to_owned(),
    };
    format!(
        "match ROUTE_{}.{find} {{\n    Ok({found}) => {},\n    Err(__status) => {failure},\n}}\n",
        item.name,
        with_records(&item.name, route, call)
    )
}

fn count(objects: &Objects) -> String {
    objects.count.as_ref().map_or("1".to_owned(), |count| format!("{count} as _"))
}

/// The call, and the code that keeps the records of extension objects up to date.
fn with_records(name: &str, route: &Route, call: String) -> String {
    let (Destination::Object(object) | Destination::List(object, _)) = &route.to else { return call };
    let first = &object.parameter;
    let mut after = match &route.effect {
        Some(Effect::Releases(handle)) => {
            return format!("{}.release({first}.raw, &|| {call})", kind(handle));
        }
        Some(Effect::Retains(handle)) => format!("{}.retained({first}.raw, __result); ", kind(handle)),
        Some(Effect::Creates(handle)) => {
            format!("{}.created(__result.raw, __platform, &ROUTE_{name}); ", kind(handle))
        }
        None => String::new(),
    };
    if let Some(parts) = &route.parts {
        let (succeeded, whole, handle) = match &route.effect {
            Some(Effect::Creates(handle)) => ("!__result.is_null()", "__result", handle),
            _ => ("__result == 0", first.as_str(), &object.handle),
        };
        after += &format!(
            "if {succeeded} {{ {}.created_in({}.cast(), {}, &{}, {whole}.raw) }} ",
            kind(&parts.handle),
            parts.parameter,
            count(parts),
            kind(handle)
        );
    }
    if after.is_empty() { call } else { format!("{{ let __result = {call}; {after}__result }}") }
}

fn docs(route: &Route) -> String {
    let mut text = match &route.to {
        Destination::Library => {
            "The call goes to the OpenCL library itself, and not to a platform".to_owned()
        }
        Destination::Properties(list) => {
            format!("The call goes to the platform in `{list}`, which must name one if there are several")
        }
        Destination::Object(object) => format!("The call goes to the platform of `{}`", object.parameter),
        Destination::List(list, otherwise) => {
            let otherwise = otherwise
                .iter()
                .map(|it| format!(", or to the platform of `{}` if the list is empty", it.parameter));
            format!(
                "The call goes to the platform of the first object in `{}`{}",
                list.parameter,
                otherwise.collect::<String>()
            )
        }
    } + ".";
    if !route.listed_as.is_empty() {
        text +=
            &format!(" That platform or one of its devices must list `{}`", route.listed_as.join("` or `"));
        text += &match route.revisions {
            Revisions::All => ".".to_owned(),
            Revisions::Since(revision) => format!(", and report revision {revision} or later."),
            Revisions::Before(revision) => format!(", and report a revision before {revision}."),
        };
    } else if !route.is_exported {
        text += " No source gives the name under which a driver lists it, so the call goes to whichever address the \
                 platform gives. Check first that the platform supports it.";
    }
    format!("///\n/// {text}\n")
}
