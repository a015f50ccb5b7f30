//! The C call, and what the Rust function makes of its result.

use super::callbacks::is_build;
use super::parameters::listing;
use super::wrapper::{Output, Source, Wrapper, null, pointee, variable};
use generator::model::{
    Address, Behavior, Elements, Extent, Memory, Name, Outcome, Parameter, Returned, Role, Type,
};

/// Returns the statements that make the call and check it. The result becomes the first of the outputs.
pub fn statements(source: Source, arguments: Vec<String>, wrapper: &mut Wrapper) -> Vec<String> {
    let free = matches!(source.function.returns, Returned::Allocation { .. }).then(|| free(source, wrapper));
    let is_converted = |name: &&str| wrapper.handles.iter().any(|handle| handle == name);
    let arguments: Vec<&str> =
        arguments.iter().map(|it| it.strip_suffix(".into()").filter(is_converted).unwrap_or(it)).collect();
    let call = format!("{}({})", source.item.name, arguments.join(", "));
    let explained = wrapper.explanations.concat();

    if let Some(list) = listing(source) {
        return vec![format!("let result = {}{explained}?;", read_list(source, list, &call, wrapper))];
    }
    let Some(ty) = &source.function.signature.result else { return vec![format!("{call};")] };
    let status = match &source.function.outcome {
        Outcome::Status => return vec![format!("{}{explained}?;", check_status(source, &call))],
        Outcome::Pointer { status } => status.as_deref().map(variable),
        Outcome::Nothing | Outcome::Other => None,
    };
    let mut check = status.as_ref().map(|status| format!("call.check({status}){explained}?;"));
    let (expression, ty, description) = match &source.function.returns {
        Returned::Object { despite_error } if source.package.object(ty).is_some() => {
            let method = if *despite_error { "own_linked" } else { "own" };
            let status = status.as_deref().unwrap_or("0");
            check = Some(format!("let result = call.{method}(result, {status}){explained}?;"));
            ("result", format!("Owned<{ty}>"), "the object")
        }
        Returned::Allocation { size } | Returned::Mapping { size: Some(size), .. } => {
            typed_memory(source, size, wrapper);
            ("slice_at(result, length)", "*mut [T]".to_owned(), "the memory")
        }
        Returned::Mapping { size: None, .. } => {
            wrapper.generic("T: Pod");
            wrapper.remarks.push(MISALIGNED.to_owned());
            ("result.cast()", "*mut T".to_owned(), "the address of the first pixel")
        }
        Returned::FunctionAddress => {
            ("NonNull::new(result)", "Option<NonNull<c_void>>".to_owned(), "the address")
        }
        _ => ("result", ty.to_string(), "the C function's result"),
    };
    wrapper
        .outputs
        .insert(0, Output { expression: expression.to_owned(), ty, description: description.to_owned() });
    let allocated = free.map(|free| format!("call.allocated::<T, _>(result, || {free})?;"));
    [format!("let result = {call};")].into_iter().chain(check).chain(allocated).collect()
}

const MISALIGNED: &str = "If the driver's address is misaligned for `T`, the call is undone and fails.";

/// The checks before a call that returns `size` bytes as a slice of `T`.
fn typed_memory(source: Source, size: &str, wrapper: &mut Wrapper) {
    wrapper.generic("T: Pod");
    wrapper.checks.push(format!("let length = call.elements::<T>({size:?}, {size})?;"));
    wrapper.remarks.push(format!("`{size}` must be a multiple of the size of `T`."));
    for behavior in source.behavior() {
        match behavior {
            Behavior::Range { offset, .. } => {
                wrapper.checks.push(format!("call.aligned::<T>({offset:?}, {offset})?;"));
                wrapper.remarks.push(format!("`{offset}` must be a multiple of the alignment of `T`."));
            }
            Behavior::AlignsTo(name) => {
                wrapper.conversions.push(format!("let {name} = arguments::alignment_for::<T>({name});"));
                wrapper
                    .remarks
                    .push(format!("`{name}` is raised to that of `T`, and 0 is the driver's default."));
            }
            _ => {}
        }
    }
    wrapper.remarks.push(MISALIGNED.to_owned());
}

/// The call that frees the new allocation.
fn free(source: Source, wrapper: &mut Wrapper) -> String {
    let name = &source.function.creates.first().expect("an allocation has a deallocator").released_by;
    let function = source.package.api.get(name).and_then(|item| item.function());
    let argument = |parameter: &Parameter| match parameter.role {
        Role::Object(_) => wrapper.handle(&parameter.name),
        Role::Address(Address::Freed) => "result".to_owned(),
        _ => null(&parameter.ty),
    };
    let arguments: Vec<String> =
        function.iter().flat_map(|it| &it.signature.parameters).map(argument).collect();
    format!("{name}({})", arguments.join(", "))
}

/// The expression that reads a list in two calls.
fn read_list(source: Source, list: &Parameter, call: &str, wrapper: &mut Wrapper) -> String {
    let (method, element) = list_method(source, list);
    let Role::Memory(Memory { extent: Extent::Listing { capacity, total }, .. }) = &list.role else {
        unreachable!("`listing` finds only this extent")
    };
    let (expression, description) = ("result".to_owned(), "the list".to_owned());
    wrapper.outputs.insert(0, Output { expression, ty: format!("Vec<{element}>"), description });
    wrapper.remarks.extend(match method {
        "platforms" => Some("Finding no platform is an error that says what to install.".to_owned()),
        "devices" => Some("Finding no device gives an empty list.".to_owned()),
        _ => None,
    });
    let mut entries = list.name.clone();
    if pointee(&list.ty).is_none() {
        wrapper.generic("T: Copy + Default");
        entries += ": *mut T";
    }
    format!("call.{method}(|{capacity}, {entries}, {total}| {call})")
}

/// The function that frees what this parameter or, with `None`, the result gives, unless `Owned` does that.
pub fn released_by_caller<'a>(source: Source<'a>, parameter: Option<&Name>, ty: &Type) -> Option<&'a Name> {
    let created = source.function.creates.iter().find(|created| created.parameter.as_ref() == parameter)?;
    let release = source.package.object(ty).and_then(|handle| handle.release.as_ref());
    Some(&created.released_by).filter(|&function| Some(function) != release)
}

/// The method of `Call` that reads the list, and the type of its elements.
fn list_method(source: Source, list: &Parameter) -> (&'static str, String) {
    let Some(element) = pointee(&list.ty) else { return ("entries", "T".to_owned()) };
    let has = |behavior| element.name().is_some_and(|name| source.package.api.has(name, behavior));
    let method = match &list.role {
        Role::Memory(Memory { elements: Elements::NewReferences, .. }) => {
            match released_by_caller(source, Some(&list.name), element) {
                Some(_) => "entries",
                None => return ("new_objects", format!("Owned<{element}>")),
            }
        }
        _ if has(Behavior::Platform) => "platforms",
        _ if has(Behavior::Device) => "devices",
        _ => "entries",
    };
    (method, element.to_string())
}

fn check_status(source: Source, call: &str) -> String {
    let index = source.behavior().iter().find_map(|behavior| match behavior {
        Behavior::SetsArgument(index) => Some(index),
        _ => None,
    });
    match index {
        Some(index) => format!("call.check_argument({call}, {index})"),
        None if is_build(source) => format!("call.check_build({call}, {})", source.parameters()[0].name),
        None => format!("call.check({call})"),
    }
}
