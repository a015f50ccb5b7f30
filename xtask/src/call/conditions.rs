//! What a function's Safety section adds to the general conditions: all that its checks and types cannot ensure.

use super::memory::is_raw;
use super::wrapper::{Source, Wrapper, pointee, variable};
use generator::emit::safety;
use generator::model::{Access, Address, Elements, Extent, Kept, Memory, Null, Parameter, Reference, Role};

pub fn all(source: Source, wrapper: &Wrapper) -> Vec<String> {
    let mut conditions = Vec::new();
    for parameter in source.parameters() {
        let name = variable(&parameter.name);
        let mut sentences = match &parameter.role {
            Role::Memory(memory) if matches!(parameter.null, Null::ByFlags(_)) => contents(memory),
            Role::Memory(Memory { extent: Extent::Listing { .. }, .. })
                if pointee(&parameter.ty).is_none() =>
            {
                vec!["`T` has the layout of the list's C element type, which another SDK defines.".to_owned()]
            }
            _ if wrapper.type_of(&name).is_none() => continue,
            Role::Memory(facts) => memory(source, &name, parameter, facts, wrapper),
            Role::Address(kind) => Vec::from_iter(address(kind).map(|it| format!("`{name}` {it}."))),
            Role::Foreign if parameter.null == Null::Allowed => {
                vec![format!("`{name}` is a null pointer, or a live object of the other API.")]
            }
            Role::Foreign => vec![format!("`{name}` is a live object of the other API.")],
            Role::Object(Reference::Released) => {
                vec![format!("The caller gives up a reference to `{name}`.")]
            }
            Role::Unknown => {
                vec![format!("`{name}` is as the vendor requires, which no public source states.")]
            }
            _ => Vec::new(),
        };
        if let Some(note) = parameter.note.as_ref().filter(|_| note_applies(parameter, wrapper)) {
            let subject = if sentences.is_empty() && !note.starts_with('`') {
                format!("`{name}`: ")
            } else {
                String::new()
            };
            sentences.push(subject + note);
        }
        conditions.extend((!sentences.is_empty()).then(|| sentences.join(" ")));
    }
    conditions.extend(safety::returned_memory(&source.function.returns));
    conditions
}

/// A note on when a pointer may be null does not apply where the Rust type cannot be null.
fn note_applies(parameter: &Parameter, wrapper: &Wrapper) -> bool {
    let ty = wrapper.type_of(&variable(&parameter.name));
    match parameter.null {
        Null::ByFlags(_) => false,
        Null::Sometimes => ty.is_some_and(|ty| ty.starts_with("Option<")),
        _ => true,
    }
}

fn contents(memory: &Memory) -> Vec<String> {
    let kept = format!(
        "Memory given by [`Contents::use_host`] stays valid until the driver destroys the object, and the host uses it \
         meanwhile only through a mapping. {}",
        safety::STORAGE
    );
    let aligned =
        matches!(memory.extent, Extent::Image(_)).then(|| format!("`contents`: {}", safety::PIXELS));
    aligned.into_iter().chain((memory.kept != Kept::Call).then_some(kept)).collect()
}

fn memory(
    source: Source,
    name: &str,
    parameter: &Parameter,
    memory: &Memory,
    wrapper: &Wrapper,
) -> Vec<String> {
    let mut sentences = Vec::new();
    let is_as_in_c = wrapper.type_of(name) == Some(&parameter.ty.to_string());
    match &memory.extent {
        Extent::Pixels { .. } => sentences.push(format!("`{name}`: {}", safety::PIXELS)),
        Extent::Setting { selector, .. } => {
            sentences.push(format!("`{name}` holds a valid value of the type that `{selector}` chooses."));
        }
        Extent::ChosenBy(selector) => {
            sentences
                .push(format!("`{name}` points to a valid value of the type that `{selector}` chooses."));
        }
        _ if is_as_in_c => sentences.push(format!("`{name}` is as the C function requires.")),
        _ => {}
    }
    sentences.extend(match &memory.elements {
        Elements::Addresses(kind) => address(kind).map(|it| format!("Each element of `{name}` {it}.")),
        Elements::ChosenBy(types) => Some(format!(
            "Each element of `{name}` points to a valid struct of the type that `{types}` has at the same index."
        )),
        Elements::Foreign => Some(format!("Each element of `{name}` is a live object of the other API.")),
        _ => None,
    });
    if is_raw(source, memory) {
        let access = match memory.access {
            Access::Read => "readable, and nothing writes to it,",
            Access::Write => "writable, and nothing else uses it,",
            // An object's storage is shared with the host, on the terms that the parameter's note gives.
            Access::ReadWrite => "readable and writable",
        };
        let period = match memory.kept {
            Kept::Call | Kept::Command { .. } => "until the command completes",
            Kept::CommandBuffer => "whenever the command buffer runs",
            Kept::ByFlags(_) | Kept::Object => "until the driver destroys the new object",
            Kept::Forever | Kept::Unknown => "for as long as the library is loaded",
        };
        sentences.push(format!("`{name}` stays {access} {period}."));
    }
    sentences
}

fn address(kind: &Address) -> Option<&'static str> {
    Some(match kind {
        Address::Any => return None,
        Address::Shared { .. } => {
            "lies in an SVM or USM allocation that lives until the commands that use it complete"
        }
        Address::Freed => "is the start of a live allocation, which nothing uses once it is freed",
        Address::Unmapped => "is a current mapping, which the host does not use afterward",
    })
}
