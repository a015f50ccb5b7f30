//! Writes each function's documentation.

use super::callbacks::is_build;
use super::conditions;
use super::results::released_by_caller;
use super::wrapper::{Source, Variant, Wrapper, pointee, variable};
use generator::emit::safety::listed;
use generator::io::Result;

pub fn docs(source: Source, wrapper: &Wrapper) -> Result<String> {
    let own = source.package.exceptions.summaries.about(&source.item.name).next();
    let summary =
        own.or(source.item.prose.meaning.as_ref()).map(|it| format!("{it}\n\n")).unwrap_or_default();
    let calls = vec![format!("Calls [`{}`].", source.item.name)];
    let sentences = [calls, units(source, wrapper)?, remarks(source, wrapper)].concat().join(" ");
    let conditions: String = conditions::all(source, wrapper).iter().map(|it| format!("- {it}\n")).collect();
    let text = format!(
        "{summary}{sentences}\n\n# Safety\nThe [general conditions](crate#safety) apply.\n{conditions}"
    );
    Ok(text.lines().map(|line| format!("/// {line}").trim_end().to_owned() + "\n").collect())
}

/// A sentence for each unit among the parameters and the results. A `usize` that has none is an error.
fn units(source: Source, wrapper: &Wrapper) -> Result<Vec<String>> {
    let mut by_unit: Vec<(&String, Vec<String>)> = Vec::new();
    for parameter in source.parameters() {
        let (name, subject) = (variable(&parameter.name), format!("{}.{}", source.item.name, parameter.name));
        let output = wrapper.outputs.iter().find(|output| output.expression == name);
        let Some(ty) = wrapper.type_of(&name).or(output.map(|output| output.ty.as_str())) else { continue };
        match source.package.api.units.get(&subject) {
            None if ty.contains("usize") => {
                return Err(format!("`{subject}` needs a row in generator/tables/units.txt"));
            }
            None => {}
            Some(unit) => match by_unit.iter_mut().find(|(known, _)| *known == unit) {
                Some((_, names)) => names.push(name),
                None => by_unit.push((unit, vec![name])),
            },
        }
    }
    let sentence = |(unit, names): &(&String, Vec<String>)| {
        format!("{} {} in {unit}.", listed(names), if names.len() == 1 { "is" } else { "are" })
    };
    Ok(by_unit.iter().map(sentence).collect())
}

fn remarks(source: Source, wrapper: &Wrapper) -> Vec<String> {
    let mut remarks = Vec::new();
    for other in source.variants().into_iter().filter(|&other| other != source.variant) {
        let link = format!("[`{}`]", source.name(other));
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
