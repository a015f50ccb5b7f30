//! A call as text, with names for constants, flags and objects.

use crate::call::{Call, Facts, Outcome, element, property};
use crate::checks;
use crate::shared::api::*;
use crate::table::Handle;
use std::ffi::CStr;

/// Longer lists and strings are cut short.
const MOST_ELEMENTS: usize = 16;
const MOST_CHARACTERS: usize = 80;

/// The function and its arguments. The status is shown with the results.
pub fn arguments(call: Call<impl Facts>, follows_pointers: bool) -> String {
    let shown = call.function.parameters.iter().zip(call.words).filter_map(|(&(name, form), &word)| {
        Some(match form {
            Form::Status => return None,
            Form::One(Value::Opaque | Value::String) | Form::List(..) | Form::Properties { .. }
                if word == 0 || !follows_pointers =>
            {
                pointer(word)
            }
            Form::One(Value::Opaque) => {
                let object = checks::argument(call, &call.process.state().objects).map(|it| it.name);
                object.map_or_else(|| pointer(word), |object| format!("&{object}"))
            }
            Form::One(ty) => value(call, ty, word),
            Form::List(length, of) => {
                let length = match length {
                    Length::Fixed(length) => length,
                    Length::Counted(count) => call.words[count] as usize,
                };
                // SAFETY: the program passes a list of this length.
                list((0..length).map(|index| value(call, of, unsafe { element(word, index) })))
            }
            Form::Properties { keys, width } => properties(call, keys, width, word),
            Form::Created if word == 0 => pointer(word),
            Form::Created => format!("&{name}"),
        })
    });
    format!("{}({})", call.function.name, shown.collect::<Vec<_>>().join(", "))
}

/// What follows the arguments: the result, and the objects that the call wrote.
pub fn results(call: Call<impl Facts>, outcome: Outcome) -> String {
    let status = status_name(outcome.status);
    let result = match call.function.returns {
        Returns::Nothing => return String::new(),
        Returns::Status => status.clone(),
        Returns::Object { kind, .. } => value(call, Value::Object(kind), outcome.result),
        Returns::FunctionAddress | Returns::Pointer => pointer(outcome.result),
    };
    let name = call.function.output.map_or("", |(at, _)| call.function.parameters[at].0);
    let outputs =
        call.outputs(outcome).map(|Handle(kind, address)| value(call, Value::Object(kind), address));
    match &Vec::from_iter(outputs)[..] {
        [] if outcome.status == CL_SUCCESS || result == status => format!(" = {result}"),
        [] => format!(" = {result} ({status})"),
        [one] => format!(" = {result}, {name} = {one}"),
        many => format!(" = {result}, {name} = {}", list(many.iter().cloned())),
    }
}

fn value(call: Call<impl Facts>, ty: Value, word: u64) -> String {
    match ty {
        Value::Unsigned => word.to_string(),
        Value::Signed => (word as i64).to_string(),
        Value::Named(group) => group.display(word),
        Value::Object(kind) if word != 0 => {
            let name = call.process.state().objects.name(Handle(kind, word));
            name.map_or_else(|| pointer(word), |name| name.to_string())
        }
        Value::String if word != 0 => {
            // SAFETY: the program passed this string.
            let text = unsafe { CStr::from_ptr(word as *const _) }.to_string_lossy();
            let start: String = text.chars().take(MOST_CHARACTERS).collect();
            format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
        }
        _ => pointer(word),
    }
}

fn pointer(word: u64) -> String {
    if word == 0 { "NULL".to_owned() } else { format!("{word:#x}") }
}

fn list(mut elements: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<_> = elements.by_ref().take(MOST_ELEMENTS).collect();
    shown.extend(elements.next().map(|_| "...".to_owned()));
    format!("[{}]", shown.join(", "))
}

fn properties(call: Call<impl Facts>, keys: &Group, width: usize, address: u64) -> String {
    let mut shown = Vec::new();
    loop {
        // SAFETY: every element so far was a known key or its value, so the list has not ended.
        let key = unsafe { property(address, width, shown.len()) };
        let Some(&Constant(name, _, ty)) = keys.get(key).filter(|_| key != 0) else {
            shown.push(if key == 0 { "0".to_owned() } else { format!("{key:#X}, ...") });
            return list(shown.into_iter());
        };
        // SAFETY: a key is followed by a value.
        let word = unsafe { property(address, width, shown.len() + 1) };
        shown.extend([name.to_owned(), value(call, ty, word)]);
    }
}
