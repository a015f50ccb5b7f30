//! Writes each function's signature and body.

use super::package::{Package, current};
use super::parameters::argument;
use super::wrapper::{Source, Variant, Wrapper};
use super::{bounds, events, pages, results};
use generator::emit::text::{attributes, indent};
use generator::io::Result;
use generator::model::{Behavior, Item};
use std::collections::HashSet;

pub fn all(package: &Package, is_wanted: impl Fn(&Item) -> bool) -> Result<String> {
    let mut names = HashSet::new();
    let mut text = String::new();
    for (item, function) in package.functions().filter(|(item, _)| is_wanted(item)) {
        if package.exceptions.by_hand.contains(&item.name.as_str()) || current(&item.gate).is_none() {
            continue;
        }
        let plain = Source { package, item, function, variant: Variant::Plain };
        for variant in plain.variants() {
            if !names.insert(plain.name(variant)) {
                return Err(format!("opencl-call would have two functions named `{}`", plain.name(variant)));
            }
            text += &definition(Source { variant, ..plain })?;
        }
    }
    Ok(text)
}

fn definition(source: Source) -> Result<String> {
    let c_name = &source.item.name;
    let mut wrapper = Wrapper::default();
    let arguments: Vec<String> =
        source.parameters().iter().map(|it| argument(source, it, &mut wrapper)).collect();
    bounds::add(source, &mut wrapper);
    if source.behavior().contains(&Behavior::FindsDevices) {
        wrapper.conversions.push("let _lock = DiscoveryLock::acquire();".to_owned());
    }
    let event = events::statement(source, &mut wrapper);
    let call = results::statements(source, arguments, &mut wrapper);
    if event.is_some() {
        wrapper.generic("E: EventRequest");
    }

    let handles = wrapper.handles.iter().map(|name| format!("let {name} = {name}.into();")).collect();
    let Wrapper { checks, conversions, on_success, .. } = &wrapper;
    let mut body = [&handles, checks, conversions, &call, on_success].map(Vec::as_slice).concat();
    body.extend(event);
    let can_fail = body.iter().any(|statement| statement.contains("call."));
    let (value, ty) = returned(&wrapper);
    let result = if can_fail {
        body.insert(0, format!("let call = Call({c_name:?});"));
        body.push(format!("Ok({value})"));
        format!(" -> Result<{ty}, Error>")
    } else if wrapper.outputs.is_empty() {
        String::new()
    } else {
        body.push(value);
        format!(" -> {ty}")
    };
    let generics = if wrapper.generics.is_empty() {
        String::new()
    } else {
        format!("<{}>", wrapper.generics.join(", "))
    };
    let parameters: Vec<String> =
        wrapper.parameters.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
    Ok(format!(
        "{}{}#[doc(alias = {c_name:?})]\n#[inline]\npub unsafe fn {}{generics}({}){result} {{\n{}}}\n\n",
        pages::docs(source, &wrapper)?,
        attributes(source.item),
        source.name(source.variant),
        parameters.join(", "),
        indent(&body.join("\n"))
    ))
}

/// The expression and the type of all that a call gives when it succeeds.
fn returned(wrapper: &Wrapper) -> (String, String) {
    let tuple = |parts: Vec<&str>| {
        if let [only] = parts[..] { only.to_owned() } else { format!("({})", parts.join(", ")) }
    };
    let value = tuple(wrapper.outputs.iter().map(|output| output.expression.as_str()).collect());
    let ty = tuple(wrapper.outputs.iter().map(|output| output.ty.as_str()).collect());
    match &wrapper.event {
        None => (value, ty),
        Some(event) if wrapper.outputs.is_empty() => (event.clone(), "E::Event".to_owned()),
        Some(event) => (format!("E::join({value}, {event})"), format!("E::With<{ty}>")),
    }
}
