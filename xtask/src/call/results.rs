//! The C call, and what the Rust function makes of its result.

use super::callbacks::is_build;
use super::parameters::listing;
use super::wrapper::{Output, Source, Wrapper, pointee, variable};
use generator::model::{Elements, Extent, Memory, Name, Outcome, Parameter, Returned, Role, Type};

const MAPPING: &str = "The memory can be used from when the command completes until it is unmapped. Its address is \
                       aligned for `T` only if the object's storage is.";
/// The parameters on which the alignment of a mapping or an allocation depends.
const OFFSET: &str = "offset";
const ALIGNMENT: &str = "alignment";

/// Returns the statements that make the call and check it. The result becomes the first of the outputs.
pub fn statements(source: Source, call: &str, wrapper: &mut Wrapper) -> Vec<String> {
    let mut give = |expression: &str, ty: String, description: &str| {
        let output = Output { expression: expression.to_owned(), ty, description: description.to_owned() };
        wrapper.outputs.insert(0, output);
    };
    if let Some(list) = listing(source) {
        let (method, element) = list_method(source, list);
        let Role::Memory(Memory { extent: Extent::Listing { capacity, total }, .. }) = &list.role else {
            unreachable!("`listing` finds only this extent")
        };
        give("result", format!("Vec<{element}>"), "the list");
        if pointee(&list.ty).is_none() {
            wrapper.generic("T: Copy + Default");
        }
        wrapper.remarks.extend(match method {
            "platforms" => Some("Finding no platform is an error that says what to install.".to_owned()),
            "devices" => Some("Finding no device gives an empty list.".to_owned()),
            _ => None,
        });
        let entries =
            if pointee(&list.ty).is_none() { format!("{}: *mut T", list.name) } else { list.name.clone() };
        return vec![format!("let result = call.{method}(|{capacity}, {entries}, {total}| {call})?;")];
    }
    let Some(ty) = &source.function.signature.result else { return vec![format!("{call};")] };
    let status = match &source.function.outcome {
        Outcome::Status => return vec![check_status(source, call)],
        Outcome::Pointer { status } => status.as_deref().map(variable),
        Outcome::Nothing | Outcome::Other => None,
    };
    let check = status.as_ref().map(|status| format!("call.check({status})?;"));
    let check = match &source.function.returns {
        Returned::Object { despite_error } if source.package.object(ty).is_some() => {
            give("result", format!("Owned<{ty}>"), "the object");
            let method = if *despite_error { "own_linked" } else { "own" };
            Some(format!("let result = call.{method}(result, {})?;", status.as_deref().unwrap_or("0")))
        }
        Returned::Allocation { size } | Returned::Mapping { size: Some(size), .. } => {
            give("slice_at(result, length)", "*mut [T]".to_owned(), "the memory");
            wrapper.generic("T: Pod");
            wrapper.checks.push(format!("let length = call.elements::<T>({size:?}, {size})?;"));
            wrapper.remarks.push(format!("`{size}` is in bytes, and must be a multiple of the size of `T`."));
            if source.function.signature.parameter(OFFSET).is_some() {
                wrapper.checks.push(format!("call.aligned::<T>({OFFSET:?}, {OFFSET})?;"));
                wrapper
                    .remarks
                    .push(format!("`{OFFSET}` is in bytes, and must be a multiple of the alignment of `T`."));
            }
            if source.function.signature.parameter(ALIGNMENT).is_some() {
                wrapper
                    .conversions
                    .push(format!("let {ALIGNMENT} = arguments::alignment_for::<T>({ALIGNMENT});"));
                wrapper
                    .remarks
                    .push(format!("`{ALIGNMENT}` is raised to that of `T`, and 0 is the driver's default."));
            }
            check.or(Some("call.allocated(result)?;".to_owned()))
        }
        Returned::Mapping { size: None, .. } => {
            give("result.cast()", "*mut T".to_owned(), "the address of the first pixel");
            wrapper.generic("T: Pod");
            check
        }
        Returned::FunctionAddress => {
            give("NonNull::new(result)", "Option<NonNull<c_void>>".to_owned(), "the address");
            check
        }
        _ => {
            give("result", ty.to_string(), "the C function's result");
            check
        }
    };
    if let Returned::Mapping { .. } = source.function.returns {
        wrapper.remarks.push(MAPPING.to_owned());
    }
    [format!("let result = {call};")].into_iter().chain(check).collect()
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
    let exceptions = &source.package.exceptions;
    let is_in = |handles: &[&str]| element.name().is_some_and(|name| handles.contains(&name));
    let method = match &list.role {
        Role::Memory(Memory { elements: Elements::NewReferences, .. }) => {
            match released_by_caller(source, Some(&list.name), element) {
                Some(_) => "entries",
                None => return ("new_objects", format!("Owned<{element}>")),
            }
        }
        _ if is_in(&exceptions.platform) => "platforms",
        _ if is_in(&exceptions.device) => "devices",
        _ => "entries",
    };
    (method, element.to_string())
}

fn check_status(source: Source, call: &str) -> String {
    const ARGUMENT_INDEX: &str = "arg_index";
    if is_build(source) {
        format!("call.check_build({call}, {})?;", source.parameters()[0].name)
    } else if source.function.signature.parameter(ARGUMENT_INDEX).is_some() {
        format!("call.check_argument({call}, {ARGUMENT_INDEX})?;")
    } else {
        format!("call.check({call})?;")
    }
}
