//! The Safety section of each function, from what its parameters mean. src/guide/safety.md has what holds for all.

use crate::model::*;

const GENERAL: &str = "[conditions of every call](crate#safety)";

/// The specification's appendix "Alignment of Application Data Types" has both rules of alignment.
pub const PIXELS: &str =
    "It is aligned to the size of a pixel, or for `CL_RGB` and `CL_RGBx` to that of a channel.";
/// For host memory that becomes an object's storage.
pub const STORAGE: &str = "It is aligned for each type through which a kernel accesses it, such as `float8`, and is not \
                           the storage of another object.";

/// The section's `///` lines.
pub fn section(function: &Function) -> String {
    let Function { signature, returns, .. } = function;
    let is_plain_object = |it: &&Parameter| {
        it.role == Role::Object(Reference::Borrowed) && it.null == Null::Never && it.note.is_none()
    };
    let (objects, others): (Vec<_>, Vec<_>) = signature.parameters.iter().partition(is_plain_object);
    let objects = match &objects[..] {
        [] => None,
        [one] => Some(format!("`{}` is a valid object.", one.name)),
        several => Some(format!("{} are valid objects.", listed(several.iter().map(|it| &it.name)))),
    };
    let others = others.into_iter().filter_map(|parameter| condition(signature, parameter));
    let conditions: String =
        objects.into_iter().chain(others).chain(result(returns)).map(|it| format!("/// - {it}\n")).collect();
    if conditions.is_empty() {
        return format!("/// # Safety\n/// Only the {GENERAL} apply.\n");
    }
    format!("/// # Safety\n/// Beside the {GENERAL}:\n{conditions}")
}

/// A section that points to that of the same function in `api`.
pub fn reference(item: &Item) -> String {
    format!(
        "/// # Safety\n/// The conditions are those of [`api::{0}`](crate::api::{0}#safety).\n",
        item.name
    )
}

/// The sentences on one parameter. A number has none, unless a note speaks of it.
fn condition(signature: &Signature, parameter: &Parameter) -> Option<String> {
    let Parameter { name, role, null, note, ty } = parameter;
    let (predicate, more) = match role {
        Role::Value | Role::Length | Role::Blocking => return note.clone(),
        Role::Object(Reference::Borrowed | Reference::Retained) => ("is a valid object".to_owned(), None),
        Role::Object(Reference::Released) => (
            "is a valid object, and the caller gives up a reference that it owns".to_owned(),
            Some("After its last reference, the handle is not used again.".to_owned()),
        ),
        Role::Status | Role::Total { .. } => (format!("is writable for one {}", element(ty)), None),
        Role::Memory(memory) => {
            let is_pixels = matches!(memory.extent, Extent::Pixels { .. } | Extent::Image(_));
            let more: Vec<String> =
                is_pixels.then(|| PIXELS.to_owned()).into_iter().chain(lifetime(memory)).collect();
            (covers(memory, ty), (!more.is_empty()).then(|| more.join(" ")))
        }
        Role::Address(it) => (format!("is {}", address(it)), None),
        Role::Foreign => {
            ("is a live object of the other API, of the type that the extension asks for".to_owned(), None)
        }
        Role::Callback(Callback { runs, .. }) => {
            ("is a function that does not unwind".to_owned(), Some(when_it_runs(*runs).to_owned()))
        }
        Role::UserData { callback } => (user_data(signature, callback.as_ref()), None),
        Role::Unknown => {
            ("is as the C function requires, which is unknown to these bindings".to_owned(), None)
        }
    };
    let nothing = if matches!(role, Role::Callback(_)) { "`None`" } else { "null" };
    let first = match (null, role.length()) {
        (Null::Always, _) => return Some(format!("`{name}` is {nothing}.")),
        (Null::Allowed, Some(capacity)) if is_listing(role) => {
            format!("`{name}` is null, or {predicate}. It must be null if `{capacity}` is 0.")
        }
        (Null::Allowed, _) => format!("`{name}` is {nothing}, or {predicate}."),
        (Null::IfEmpty, Some(length)) => format!(
            "`{name}` is null if `{length}` is 0, which an empty slice's pointer is not. Otherwise it {predicate}."
        ),
        (Null::WithCallback, _) => {
            format!("`{name}` is null if there is no callback. Otherwise it {predicate}.")
        }
        (Null::ByFlags(flags), _) => {
            format!(
                "`{name}` is null, unless `{flags}` asks to copy or to use host memory. Then it {predicate}."
            )
        }
        (Null::Unknown, _) if *role != Role::Unknown => {
            format!("`{name}` {predicate}. No source says whether it may be null.")
        }
        _ => format!("`{name}` {predicate}."),
    };
    Some([Some(first), more, note.clone()].into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn is_listing(role: &Role) -> bool {
    role.memory().is_some_and(|memory| matches!(memory.extent, Extent::Listing { .. }))
}

/// `is readable for …`, with no full stop.
fn covers(Memory { access, extent, elements, .. }: &Memory, ty: &Type) -> String {
    let able = if *access == Access::Write { "writable" } else { "readable" };
    let amount = match extent {
        Extent::String => {
            return "points to a string that ends in NUL, as a `CStr` does and a `str` does not".to_owned();
        }
        Extent::Properties => return "points to keys and their values, followed by a key of 0".to_owned(),
        Extent::Partition => {
            return "points to a way of partitioning and its values, with that list's own end marker if it has one, \
                    followed by 0"
                .to_owned();
        }
        Extent::ChosenBy(chooser) => return format!("points to what `{chooser}` calls for"),
        Extent::KernelArgument(size) => {
            return format!(
                "is readable for `{size}` bytes. For a `local` argument it is null, and `{size}` is the size of the \
                 local memory"
            );
        }
        Extent::One => format!("one {}", element(ty)),
        Extent::Fixed(length) => format!("{length} elements"),
        Extent::ImageOrigin { image } => {
            format!("3 elements, or 4 if `{image}` is a mipmapped 2D array or 3D image")
        }
        Extent::Counted(count) | Extent::Listing { capacity: count, .. } => format!("`{count}` elements"),
        Extent::Bytes(size) => format!("`{size}` bytes"),
        Extent::Query { selector, size, .. } | Extent::Setting { selector, size } => {
            format!("`{size}` bytes, and is aligned for the type that `{selector}` chooses")
        }
        Extent::Rectangle { origin, region, row_pitch, slice_pitch } => format!(
            "`({origin}[2] + {region}[2] - 1) * {slice_pitch} + ({origin}[1] + {region}[1] - 1) * {row_pitch} + \
             {origin}[0] + {region}[0]` bytes, where a pitch of 0 stands for tightly packed rows or slices"
        ),
        Extent::Pixels { image, region, row_pitch, slice_pitch } => format!(
            "`{region}` pixels of `{image}`, whose rows are `{row_pitch}` bytes apart and whose slices or layers \
             `{slice_pitch}`, where a pitch of 0 stands for tightly packed ones"
        ),
        Extent::Image(description) => {
            format!(
                "the whole image that {} describe, with the padding of every row and slice",
                listed(description)
            )
        }
        Extent::Color { image } => format!("a color for `{image}`"),
    };
    let each = match elements {
        Elements::Objects if *access == Access::Read => "a valid object".to_owned(),
        Elements::Data | Elements::Objects | Elements::NewReferences => {
            return format!("is {able} for {amount}");
        }
        Elements::Strings { lengths: None } => "a string that ends in NUL".to_owned(),
        Elements::Strings { lengths: Some(lengths) } => format!(
            "a string of as many bytes as `{lengths}` gives for it. If that is 0 or `{lengths}` is null, the string \
             ends in NUL, which an empty `str` does not"
        ),
        Elements::Binaries { lengths } => format!("readable for as many bytes as `{lengths}` gives for it"),
        Elements::Addresses(it) => address(it),
        Elements::ChosenBy(types) => format!("a pointer to what the same element of `{types}` calls for"),
        Elements::PlacesIn(memory) => format!("the address of a pointer-sized place inside `{memory}`"),
        Elements::Foreign => "a pointer to a live object of the other API".to_owned(),
    };
    format!("is {able} for {amount}, each of which is {each}")
}

/// The sentences on memory that the driver uses after the call has returned.
fn lifetime(Memory { access, kept, .. }: &Memory) -> Option<String> {
    let untouched =
        if *access == Access::Read { "nothing writes to it" } else { "nothing else reads or writes it" };
    Some(match kept {
        Kept::Call => return None,
        Kept::Command { blocking: None } => {
            format!("It stays so until the command completes, and {untouched} meanwhile.")
        }
        Kept::Command { blocking: Some(blocking) } => format!(
            "It stays so until the command completes, and {untouched} meanwhile. Unless `{blocking}` is true, that can \
             be after the call returns."
        ),
        Kept::CommandBuffer => {
            format!("It is so whenever the command buffer runs, and {untouched} meanwhile.")
        }
        Kept::ByFlags(_) => format!(
            "Memory that is used and not copied is the object's storage. It is writable too, the host touches it only \
             while it is mapped, and it stays valid until the object is destroyed, which can be after the last \
             release. {STORAGE}"
        ),
        Kept::Object => {
            "It stays valid until the new object is destroyed, which can be after the last release."
                .to_owned()
        }
        Kept::Forever => "It stays valid until the library is unloaded.".to_owned(),
        Kept::Unknown => "No source says how long the driver keeps it.".to_owned(),
    })
}

fn address(address: &Address) -> String {
    match address {
        Address::Any => "any address, through which the call does not read".to_owned(),
        Address::Shared { size: None } => "an address in a live SVM or USM allocation".to_owned(),
        Address::Shared { size: Some(size) } => {
            format!("the address of `{size}` bytes in a live SVM or USM allocation")
        }
        Address::Freed => {
            "the start of a live allocation of the same context, which is not used once it is freed"
                .to_owned()
        }
        Address::Unmapped => "the start of a live mapping, which the host does not use again".to_owned(),
    }
}

fn when_it_runs(runs: Runs) -> &'static str {
    match runs {
        Runs::Repeatedly | Runs::UntilReplaced => {
            "It may run any number of times, on several threads at once, and before the call returns."
        }
        Runs::DuringCall => "It runs any number of times, on the caller's thread, and only during the call.",
        Runs::OnDestruction => {
            "It runs once, on any thread, when the object is destroyed, and must not use the object."
        }
        Runs::AfterBuild => {
            "It runs once, on any thread, when the build ends, which may be before the call returns. If the call fails, \
             it may or may not run."
        }
        Runs::OnStatus => {
            "It runs once, on any thread, when the event reaches the status or its command fails, which may be before \
             the call returns."
        }
        Runs::AsCommand => {
            "It runs at most once, on any thread, as the command, which may be before the call returns."
        }
    }
}

fn user_data(signature: &Signature, callback: Option<&Name>) -> String {
    let parameter = callback.and_then(|name| signature.parameter(name));
    let Some(Parameter { name, role: Role::Callback(Callback { runs, .. }), .. }) = parameter else {
        return "is the value that was registered with this function as a callback".to_owned();
    };
    let until = match runs {
        Runs::DuringCall => {
            return format!("is valid for what `{name}` does with it, until the call returns");
        }
        Runs::Repeatedly => "the context is destroyed, which can be after its last release",
        Runs::UntilReplaced => "the callback is replaced",
        Runs::OnDestruction | Runs::AfterBuild | Runs::OnStatus | Runs::AsCommand => {
            "the callback has returned"
        }
    };
    format!("is valid for what `{name}` does with it, on any thread, until {until}")
}

fn result(returns: &Returned) -> Option<String> {
    let address = "The result is called only with its function's own signature, and only for a device that has the \
                   function's extension. A result that is not null does not show that the function is supported.";
    returned_memory(returns).or((*returns == Returned::FunctionAddress).then(|| address.to_owned()))
}

/// The conditions on a result that is a mapping or an allocation.
pub fn returned_memory(returns: &Returned) -> Option<String> {
    let (object, extent) = match returns {
        Returned::Mapping { object, size: Some(size) } => (object, format!("`{size}` bytes")),
        Returned::Mapping { object, size: None } => {
            (object, "the region, with the pitches that the call gives".to_owned())
        }
        Returned::Allocation { size } => {
            return Some(format!(
                "The result is used for at most `{size}` bytes, is written before it is read, and is freed before its \
                 context is destroyed. The host touches coarse-grained SVM only while it is mapped, and a device's own \
                 memory never. Except by SVM atomics, it writes nothing that a running command uses, and reads nothing \
                 that one writes."
            ));
        }
        _ => return None,
    };
    Some(format!(
        "The result is used for at most {extent}, and only from when the command completes until it is unmapped or \
         `{object}` is destroyed, which its last release can do. It is written only if the flags ask for writing. If \
         they invalidate the region, it is written before it is read."
    ))
}

/// What a pointer points to, as code.
fn element(ty: &Type) -> String {
    if let Type::Pointer { to, .. } = ty { format!("`{to}`") } else { "value".to_owned() }
}

/// `a`, `b` and `c`
pub fn listed<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
