//! The parameters that point to memory, and the counts and sizes that go with them.

use super::bounds::rectangle;
use super::events;
use super::wrapper::{Source, Variant, Wrapper, const_pointer_as, null, pointee, variable};
use generator::model::{
    Access, Behavior, Elements, Extent, GroupKind, Kept, Memory, Name, Null, Parameter, Role, Shape, Type,
    Value,
};

/// The argument for a parameter whose role is `Memory`.
pub fn argument(source: Source, parameter: &Parameter, memory: &Memory, wrapper: &mut Wrapper) -> String {
    let (name, ty) = (variable(&parameter.name), &parameter.ty);
    if let Null::ByFlags(flags) = &parameter.null {
        return contents(source, memory, flags, wrapper);
    }
    match &memory.extent {
        Extent::Listing { .. } if pointee(ty).is_none() => format!("{name}.cast()"),
        Extent::Listing { .. } => name,
        Extent::Counted(_) => array(source, parameter, memory, wrapper),
        Extent::Bytes(_) | Extent::Setting { .. } | Extent::Query { .. } => {
            data(source, parameter, memory, wrapper)
        }
        Extent::Rectangle { origin, region, row_pitch, slice_pitch } => {
            let rectangle = rectangle(origin, region, row_pitch, slice_pitch);
            wrapper.checks.push(format!("call.covers({name:?}, {name}, {rectangle})?;"));
            data(source, parameter, memory, wrapper)
        }
        Extent::Pixels { image, region, row_pitch, slice_pitch } => {
            let arguments = format!("{}, {region}, [{row_pitch}, {slice_pitch}]", wrapper.handle(image));
            wrapper.checks.push(format!("call.covers_pixels({name:?}, {name}, {arguments})?;"));
            data(source, parameter, memory, wrapper)
        }
        _ if is_raw(source, memory) => as_in_c(parameter, wrapper),
        Extent::One if memory.access == Access::Write => written_value(source, parameter, memory, wrapper),
        Extent::One if memory.access == Access::Read => match pointee(ty) {
            Some(value) if is_optional(parameter) => {
                wrapper.take(&name, format!("Option<&{value}>"));
                const_pointer_as(format!("{name}.map_or(ptr::null(), ptr::from_ref)"), ty)
            }
            Some(value) => {
                wrapper.take(&name, format!("&{value}"));
                const_pointer_as(format!("ptr::from_ref({name})"), ty)
            }
            None => as_in_c(parameter, wrapper),
        },
        Extent::Fixed(length) if memory.access == Access::Read => match pointee(ty) {
            Some(element) if is_optional(parameter) => {
                wrapper.take(&name, format!("Option<[{element}; {length}]>"));
                const_pointer_as(format!("{name}.as_ref().map_or(ptr::null(), |it| it.as_ptr())"), ty)
            }
            Some(element) => {
                wrapper.take(&name, format!("[{element}; {length}]"));
                const_pointer_as(format!("{name}.as_ptr()"), ty)
            }
            None => as_in_c(parameter, wrapper),
        },
        Extent::ImageOrigin { .. } => {
            wrapper.take(&name, "impl ImageOrigin");
            wrapper.conversions.push(format!("let {name} = {name}.padded();"));
            format!("{name}.as_ptr()")
        }
        Extent::Color { .. } => {
            wrapper.take(&name, "impl FillColor");
            wrapper.conversions.push(format!("let {name} = {name}.padded();"));
            format!("{name}.s.as_ptr().cast()")
        }
        Extent::String if memory.access == Access::Read => {
            wrapper.take(&name, "&str");
            wrapper.conversions.push(format!("let {name} = call.string({name:?}, {name})?;"));
            if source.behavior().contains(&Behavior::LooksUp(parameter.name.clone())) {
                wrapper.explanations.push(format!(".looking_up({name:?}, &{name})"));
            }
            const_pointer_as(format!("{name}.as_ptr()"), ty)
        }
        Extent::Properties | Extent::Partition => match pointee(ty) {
            Some(element) => {
                wrapper.take(&name, format!("&[{element}]"));
                if !is_optional(parameter) {
                    wrapper
                        .conversions
                        .push(format!("let {name} = if {name}.is_empty() {{ &[0] }} else {{ {name} }};"));
                }
                let inner = inner_lists(source, &memory.extent, element);
                wrapper
                    .conversions
                    .push(format!("let {name} = call.properties({name:?}, {name}, &[{inner}])?;"));
                const_pointer_as(name, ty)
            }
            None => as_in_c(parameter, wrapper),
        },
        _ => as_in_c(parameter, wrapper),
    }
}

/// The argument for a parameter whose role is `Length`. It comes from the first slice that it measures.
pub fn length(source: Source, parameter: &Parameter, wrapper: &mut Wrapper) -> String {
    let name = variable(&parameter.name);
    let Some(first) = first_slice(source, &parameter.name) else { return as_in_c(parameter, wrapper) };
    if matches!(extent(first), Some(Extent::Listing { .. })) {
        return name;
    }
    match first.null {
        Null::ByFlags(_) => return "contents.size".to_owned(),
        Null::Always => return "0".to_owned(),
        _ => {}
    }
    let slice = variable(&first.name);
    if matches!(first.null, Null::Never | Null::Sometimes) {
        wrapper.explanations.push(format!(".if_empty({slice:?}, {name} == 0)"));
    }
    wrapper.checks.push(match extent(first) {
        Some(Extent::Counted(_)) => format!("let {name} = call.count({slice:?}, {slice}.len())?;"),
        _ => format!("let {name} = call.size({slice:?}, {slice})?;"),
    });
    name
}

/// A value that the C function writes, and the Rust function returns.
pub fn output(source: Source, parameter: &Parameter, wrapper: &mut Wrapper) -> String {
    let name = variable(&parameter.name);
    let Some(value) = pointee(&parameter.ty) else { return as_in_c(parameter, wrapper) };
    wrapper.conversions.push(format!("let mut {name} = {};", null(value)));
    match source.package.flags_type(value) {
        Some(flags) => wrapper.give(&name, format!("{flags}::from_bits_retain({name})"), flags),
        None => wrapper.give(&name, &name, value),
    }
    format!("&mut {name}")
}

/// Whether the memory cannot be a borrow: the driver may use it after this variant returns, or the host cannot reach it.
pub fn is_raw(source: Source, memory: &Memory) -> bool {
    match memory.kept {
        Kept::Call => false,
        Kept::Command { blocking: Some(_) } => {
            source.variant == Variant::Nonblocking
                || source.behavior().contains(&Behavior::CopiesDeviceMemory)
        }
        _ => true,
    }
}

fn as_in_c(parameter: &Parameter, wrapper: &mut Wrapper) -> String {
    let name = variable(&parameter.name);
    wrapper.take(&name, &parameter.ty);
    name
}

fn is_optional(parameter: &Parameter) -> bool {
    matches!(parameter.null, Null::Allowed | Null::Sometimes)
}

fn extent(parameter: &Parameter) -> Option<&Extent> {
    Some(&parameter.role.memory()?.extent)
}

/// The strings or binaries whose lengths this parameter holds.
fn pieces_measured_by<'a>(source: Source<'a>, parameter: &Parameter) -> Option<&'a Parameter> {
    source.parameters().iter().find(|it| match &it.role {
        Role::Memory(Memory {
            elements: Elements::Strings { lengths: Some(lengths) } | Elements::Binaries { lengths },
            ..
        }) => *lengths == parameter.name,
        _ => false,
    })
}

/// Of the slices that share a length, the one that the others must match: an input that is always there.
fn first_slice<'a>(source: Source<'a>, length: &'a str) -> Option<&'a Parameter> {
    let is_output_array = |it: &Parameter| {
        matches!(it.role, Role::Memory(Memory { access: Access::Write, extent: Extent::Counted(_), .. }))
    };
    (source.function.signature.measured_by(length))
        .filter(|it| pieces_measured_by(source, it).is_none())
        .min_by_key(|it| (is_output_array(it), it.null == Null::Allowed, it.null == Null::Sometimes))
}

/// The name of the slice whose length this one must have, unless it is that slice.
fn slice_to_match(source: Source, parameter: &Parameter) -> Option<String> {
    let first = first_slice(source, parameter.role.length()?)?;
    (first.name != parameter.name).then(|| variable(&first.name))
}

fn same_length(name: &str, first: &str) -> String {
    format!("call.same_length({name:?}, {name}.len(), {first:?}, {first}.len())?;")
}

/// `&[T]` or `&mut [T]`, or the raw slice if the memory cannot be a borrow.
fn slice_type(source: Source, memory: &Memory, element: &str) -> String {
    let pointer = match (is_raw(source, memory), memory.access) {
        (false, Access::Read) => "&",
        (false, _) => "&mut ",
        (true, Access::Read) => "*const ",
        (true, _) => "*mut ",
    };
    format!("{pointer}[{element}]")
}

/// Bytes, as a slice of any plain type.
fn data(source: Source, parameter: &Parameter, memory: &Memory, wrapper: &mut Wrapper) -> String {
    let name = variable(&parameter.name);
    let first = slice_to_match(source, parameter);
    // A fill's pattern need not have the type of the memory that it fills.
    let is_unrelated = first.is_none() && wrapper.generics.iter().any(|generic| generic == "T: Pod");
    let element = if is_unrelated { "P" } else { "T" };
    let is_struct = source.behavior().contains(&Behavior::TakesStruct);
    wrapper.generic(&format!("{element}: {}", if is_struct { "Copy" } else { "Pod" }));
    wrapper.take(&name, slice_type(source, memory, element));
    wrapper.checks.extend(first.map(|first| same_length(&name, &first)));
    // A transfer refuses null even for a size of 0.
    let pointer = match (&memory.kept, memory.access) {
        _ if is_raw(source, memory) => name,
        (Kept::Call, Access::Read) => format!("list({name})"),
        (Kept::Call, _) => format!("list_mut({name})"),
        (_, Access::Read) => format!("{name}.as_ptr()"),
        (_, _) => format!("{name}.as_mut_ptr()"),
    };
    cast(pointer, memory, &parameter.ty)
}

/// Casts the pointer of a slice whose element type is not C's.
fn cast(pointer: String, memory: &Memory, ty: &Type) -> String {
    let needs_mutability = memory.access == Access::Read && matches!(ty, Type::Pointer { mutable: true, .. });
    format!("{pointer}{}.cast()", if needs_mutability { ".cast_mut()" } else { "" })
}

fn array(source: Source, parameter: &Parameter, memory: &Memory, wrapper: &mut Wrapper) -> String {
    let (name, ty) = (variable(&parameter.name), &parameter.ty);
    if let Some(pieces) = pieces_measured_by(source, parameter) {
        return format!("list(&{}.lengths)", variable(&pieces.name));
    }
    let element = pointee(ty).map_or("*mut c_void".to_owned(), Type::to_string);
    let first = slice_to_match(source, parameter);
    let slice = slice_type(source, memory, &element);
    let is_read = memory.access == Access::Read;
    if let Some(first) = &first {
        if is_optional(parameter) && !is_raw(source, memory) {
            wrapper.take(&name, format!("Option<{slice}>"));
            wrapper.checks.push(format!("if let Some({name}) = &{name} {{ {} }}", same_length(&name, first)));
            return match is_read {
                true => const_pointer_as(format!("{name}.map_or(ptr::null(), list)"), ty),
                false => format!("{name}.map_or(ptr::null_mut(), list_mut)"),
            };
        }
        if !is_read && memory.kept == Kept::Call {
            wrapper.checks.push(format!("let mut {name} = vec![Default::default(); {first}.len()];"));
            wrapper.give(&name, &name, format!("Vec<{element}>"));
            return format!("list_mut(&mut {name})");
        }
        wrapper.checks.push(same_length(&name, first));
    }
    let (slice, pointer) = match memory.elements {
        Elements::Strings { .. } => {
            wrapper.conversions.push(format!("let {name} = call.strings({name:?}, {name})?;"));
            ("&[&str]".to_owned(), const_pointer_as(format!("list(&{name}.pointers)"), ty))
        }
        Elements::Binaries { .. } => {
            wrapper.conversions.push(format!("let {name} = arguments::binaries({name});"));
            ("&[impl AsRef<[u8]>]".to_owned(), const_pointer_as(format!("list(&{name}.pointers)"), ty))
        }
        _ if is_raw(source, memory) => (slice, cast(name.clone(), memory, ty)),
        _ if is_read => (slice, const_pointer_as(format!("list({name})"), ty)),
        _ => (slice, format!("list_mut({name})")),
    };
    wrapper.take(&name, slice);
    pointer
}

fn written_value(source: Source, parameter: &Parameter, memory: &Memory, wrapper: &mut Wrapper) -> String {
    let name = variable(&parameter.name);
    match (&memory.elements, pointee(&parameter.ty)) {
        (Elements::NewReferences, _) if is_optional(parameter) => {
            events::argument(source, parameter, wrapper)
        }
        (Elements::NewReferences, Some(handle)) => {
            wrapper.conversions.push(format!("let mut {name} = {handle}::null();"));
            wrapper.on_success.push(format!("let {name} = call.own({name}, CL_SUCCESS)?;"));
            wrapper.give(&name, &name, format!("Owned<{handle}>"));
            format!("&mut {name}")
        }
        // Asking for it can be an error, so the caller chooses.
        (Elements::Objects, Some(handle)) if parameter.null == Null::Sometimes => {
            wrapper.take(&name, format!("Option<&mut {handle}>"));
            format!("{name}.map_or(ptr::null_mut(), ptr::from_mut)")
        }
        _ => output(source, parameter, wrapper),
    }
}

/// The `host_ptr` of a new buffer or image.
fn contents(source: Source, memory: &Memory, flags: &Name, wrapper: &mut Wrapper) -> String {
    wrapper.take("contents", "Contents<'_>");
    wrapper
        .remarks
        .push("`contents` takes the place of `host_ptr`, and of a buffer's `size` in bytes.".to_owned());
    wrapper.checks.push(format!("let {flags} = call.host_flags({flags}, contents)?;"));
    if let Extent::Image(names) = &memory.extent {
        let optional = |name: &Name| match source.function.signature.parameter(name).is_some_and(is_optional)
        {
            true => name.clone(),
            false => format!("Some({name})"),
        };
        // The format comes first. After it stands a descriptor, or the sizes and pitches of two or three dimensions.
        let image = match &names[1..] {
            [descriptor] => optional(descriptor),
            sizes => format!("Some(&image_{}d({}))", sizes.len().div_ceil(2), sizes.join(", ")),
        };
        wrapper.checks.push(format!("call.covers_image(contents, {}, {image})?;", optional(&names[0])));
    }
    "contents.host_ptr".to_owned()
}

/// The keys that take a list of values, each with its end marker.
///
/// A property list gets those of every type, because a key that is also a query has the query's type, and a driver can
/// read several types of list with one parser. A driver that takes such a key's values as pairs stops no later.
fn inner_lists(source: Source, list: &Extent, element: &Type) -> String {
    let partition_types: Vec<&Type> = (source.package.api.functions())
        .flat_map(|(_, function)| &function.signature.parameters)
        .filter(|it| matches!(extent(it), Some(Extent::Partition)))
        .filter_map(|it| pointee(&it.ty))
        .collect();
    let applies = |key_type: &Type| match list {
        Extent::Partition => key_type == element,
        _ => !partition_types.contains(&key_type),
    };
    // A setter's key can take an array too, but is never in a list.
    let is_list_key = |group: &Name| source.package.api.groups[group].kind == GroupKind::PropertyKeys;
    let mut pairs: Vec<String> = (source.package.api.items.iter())
        .filter_map(|item| {
            let constant =
                item.constant().filter(|it| applies(&it.ty) && it.groups.iter().any(is_list_key))?;
            let (Shape::List(_), Value::Integer(key)) =
                (&constant.key_value.as_ref()?.shape, &constant.value)
            else {
                return None;
            };
            let ends_in_minus_one = source.package.api.has(&item.name, Behavior::EndsInMinusOne);
            Some(format!("({:#X}, {})", key.on_64_bit, if ends_in_minus_one { "!0" } else { "0" }))
        })
        .collect();
    pairs.sort();
    pairs.dedup();
    pairs.join(", ")
}
