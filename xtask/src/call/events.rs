//! A command's event, which a function that blocks or maps needs even if its caller wants none.

use super::wrapper::{Source, Variant, Wrapper, pointee, variable};
use generator::model::{Access, Parameter, Returned, Role};

/// Takes `NoEvent` or `WithEvent`, and returns the C function's argument.
pub fn argument(source: Source, event: &Parameter, wrapper: &mut Wrapper) -> String {
    let name = variable(&event.name);
    wrapper.take(&name, "E");
    wrapper.conversions.push(match (&source.function.returns, blocks(source)) {
        (Returned::Mapping { .. }, _) => format!("let mut {name} = EventSlot::needed_if(true, {name});"),
        (_, Some(blocks)) => format!("let mut {name} = EventSlot::needed_if({blocks}, {name});"),
        (_, None) => format!("let mut {name} = EventSlot::new({name});"),
    });
    format!("{}.as_mut_ptr()", wrapper.event.insert(name))
}

/// The statement that follows a successful call, and leaves in the event's variable what the function returns for it.
/// A function that blocks also gets a check before its call.
pub fn statement(source: Source, wrapper: &mut Wrapper) -> Option<String> {
    let event = wrapper.event.clone()?;
    let blocks = blocks(source);
    if let Some(blocks) = &blocks {
        wrapper.remarks.push("If its command is terminated while it blocks, it fails.".to_owned());
        let check = format!("call.none_failed({})?;", wait_list(source, &event));
        wrapper.conversions.push(if blocks == "true" { check } else { format!("if {blocks} {{ {check} }}") });
    }
    let check = match (&source.function.returns, blocks) {
        (Returned::Mapping { object, .. }, blocks) => {
            let (queue, object) = (wrapper.handle(&source.parameters()[0].name), wrapper.handle(object));
            let blocks = blocks.as_deref().unwrap_or("false");
            let mapping = format!(
                "Mapping {{ queue: {queue}, object: {object}, address: result, is_blocking: {blocks} }}"
            );
            format!("mapped::<T, E>({mapping}, {event}, {})", wait_list(source, &event))
        }
        (_, Some(_)) => format!("completed({event}, {})", wait_list(source, &event)),
        (_, None) => format!("enqueued({event})"),
    };
    Some(format!("let {event} = call.{check}?;"))
}

/// The expression that says whether this variant blocks, unless it never does.
fn blocks(source: Source) -> Option<String> {
    let flag = source.parameters().iter().find(|it| it.role == Role::Blocking)?;
    match source.keeps_memory_unless_blocking() {
        true => (source.variant != Variant::Nonblocking).then(|| "true".to_owned()),
        false => Some(variable(&flag.name)),
    }
}

/// The parameter that the command reads, and whose elements have the type of its event.
fn wait_list(source: Source, event: &str) -> String {
    let ty = source.function.signature.parameter(event).and_then(|it| pointee(&it.ty));
    let is_read = |it: &&Parameter| it.role.memory().is_some_and(|memory| memory.access == Access::Read);
    let list = source.parameters().iter().filter(is_read).find(|it| pointee(&it.ty) == ty);
    list.map_or("&[]".to_owned(), |list| variable(&list.name))
}
