//! Writes each function: its docs, its signature and its body.

use super::callbacks::{is_build, is_optional_callback};
use super::package::{Package, current};
use super::parameters::{argument, keeps_memory_unless_blocking};
use super::results::released_by_caller;
use super::wrapper::{Source, Variant, Wrapper, pointee};
use super::{conditions, results};
use generator::emit::text::{attributes, indent};
use generator::io::Result;
use generator::model::{Function, Item};
use std::collections::HashSet;

pub fn all(package: &Package, is_wanted: impl Fn(&Item) -> bool) -> Result<String> {
    let mut names = HashSet::new();
    let mut text = String::new();
    for (item, function) in package.functions().filter(|(item, _)| is_wanted(item)) {
        if package.exceptions.by_hand.contains(&item.name.as_str()) || current(&item.gate).is_none() {
            continue;
        }
        for variant in variants(function) {
            let source = Source { package, item, function, variant };
            if !names.insert(name(source, variant)) {
                return Err(format!(
                    "opencl-call would have two functions named `{}`",
                    name(source, variant)
                ));
            }
            text += &definition(source);
        }
    }
    Ok(text)
}

fn variants(function: &Function) -> Vec<Variant> {
    let parameters = &function.signature.parameters;
    let nonblocking = keeps_memory_unless_blocking(parameters).then_some(Variant::Nonblocking);
    let with_callback = parameters.iter().any(is_optional_callback).then_some(Variant::WithCallback);
    [Some(Variant::Plain), nonblocking, with_callback].into_iter().flatten().collect()
}

fn name(source: Source, variant: Variant) -> String {
    source.package.function_name(&source.item.name) + variant.suffix()
}

fn definition(source: Source) -> String {
    let c_name = &source.item.name;
    let mut wrapper = Wrapper::default();
    let arguments: Vec<String> =
        source.parameters().iter().map(|it| argument(source, it, &mut wrapper)).collect();
    let call = results::statements(source, &format!("{c_name}({})", arguments.join(", ")), &mut wrapper);
    if source.package.exceptions.find_devices.contains(&c_name.as_str()) {
        wrapper.conversions.push("let _lock = DiscoveryLock::acquire();".to_owned());
    }
    if wrapper.event.is_some() {
        wrapper.generic("E: EventRequest");
    }

    let mut body = [&wrapper.checks[..], &wrapper.conversions, &call, &wrapper.on_success].concat();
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
    format!(
        "{}{}#[doc(alias = {c_name:?})]\n#[inline]\npub unsafe fn {}{generics}({}){result} {{\n{}}}\n\n",
        docs(source, &wrapper),
        attributes(source.item),
        name(source, source.variant),
        parameters.join(", "),
        indent(&body.join("\n"))
    )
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
        Some(event) if wrapper.outputs.is_empty() => (format!("{event}.take()"), "E::Event".to_owned()),
        Some(event) => (format!("E::join({value}, {event}.take())"), format!("E::With<{ty}>")),
    }
}

fn docs(source: Source, wrapper: &Wrapper) -> String {
    // What follows a semicolon is advice on the C arguments.
    let meaning = source.item.prose.meaning.as_deref().and_then(|meaning| meaning.split(';').next());
    let meaning = source.package.exceptions.summaries.get(source.item.name.as_str()).copied().or(meaning);
    let summary =
        meaning.map(|meaning| format!("{}.\n\n", meaning.trim_end_matches('.'))).unwrap_or_default();
    let sentences =
        [vec![format!("Calls [`{}`].", source.item.name)], remarks(source, wrapper)].concat().join(" ");
    let conditions: String = conditions::all(source, wrapper).iter().map(|it| format!("- {it}\n")).collect();
    let text = format!(
        "{summary}{sentences}\n\n# Safety\nThe [general conditions](crate#safety) apply.\n{conditions}"
    );
    text.lines().map(|line| format!("/// {line}").trim_end().to_owned() + "\n").collect()
}

fn remarks(source: Source, wrapper: &Wrapper) -> Vec<String> {
    let mut remarks = Vec::new();
    for other in variants(source.function).into_iter().filter(|&other| other != source.variant) {
        let link = format!("[`{}`]", name(source, other));
        remarks.push(match (source.variant, other) {
            (_, Variant::Nonblocking) => {
                format!("It blocks until it is done with the memory, and {link} does not.")
            }
            (Variant::Nonblocking, _) => format!("It returns before the command completes, unlike {link}."),
            (_, Variant::WithCallback) => format!("{link} also takes a closure."),
            (_, Variant::Plain) => format!("It is {link} with a closure."),
        });
    }
    remarks.extend(wrapper.remarks.iter().cloned());
    if wrapper.outputs.iter().any(|output| output.description.starts_with('`')) {
        let outputs: Vec<&str> = wrapper.outputs.iter().map(|output| output.description.as_str()).collect();
        remarks.push(format!("It returns {}.", outputs.join(", then ")));
    }
    let results = source.function.signature.result.iter().map(|ty| (None, ty));
    let written = source.parameters().iter().filter_map(|it| Some((Some(&it.name), pointee(&it.ty)?)));
    for release in
        results.chain(written).filter_map(|(parameter, ty)| released_by_caller(source, parameter, ty))
    {
        remarks.push(format!("Release what it returns with [`{}`].", source.package.function_name(release)));
    }
    if !source.function.is_known() {
        remarks.push("A pointer that no public source documents is passed as it is in C.".to_owned());
    }
    if is_build(source) {
        remarks.push("An error from the compiler or the linker includes the log.".to_owned());
    }
    remarks
}
