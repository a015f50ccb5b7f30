//! The modules of `opencl_sys::query`.

use super::text::{cfg, identifier, indent, integer};
use crate::model::{Api, Gate, Item, Kind, Length, Parameter, Query, RETIRED, Shape, Type, Value, Version};
use std::collections::{BTreeMap, BTreeSet};

/// A query that gets an item in `query`, because its type is documented.
struct Typed<'a> {
    item: &'a Item,
    query: &'a Query,
    shape: &'a Shape,
    function: &'a Item,
}

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut by_group: BTreeMap<&str, Vec<Typed>> = BTreeMap::new();
    let mut plain = BTreeMap::new();
    for typed in api.items.iter().filter_map(|item| typed(api, item)) {
        plain.extend(plain_impl(api, &typed.shape.element()));
        by_group.entry(&typed.query.group).or_default().push(typed);
    }
    let modules = by_group.iter().map(|(name, queries)| module(api, name, queries));
    vec![("query.rs".to_owned(), modules.chain(plain.into_values()).collect())]
}

fn typed<'a>(api: &'a Api, item: &'a Item) -> Option<Typed<'a>> {
    let query = item.constant()?.query.as_ref()?;
    Some(Typed { item, query, shape: &query.returns.as_ref()?.shape, function: api.get(&query.function)? })
}

fn module(api: &Api, name: &str, queries: &[Typed]) -> String {
    let mut functions: Vec<&Item> = queries.iter().map(|typed| typed.function).collect();
    functions.sort_by_key(|function| (function.rank(), &function.name));
    functions.dedup_by_key(|function| &function.name);
    let Some(main) = functions.first() else { return String::new() };
    let gate = functions.iter().fold(Gate::default(), |gate, function| gate.or(&function.gate));

    let takes_input = queries.iter().any(|typed| typed.query.input.is_some());
    let [declared, passed] = if takes_input { [", Input = ()", ", Input"] } else { ["", ""] };
    let mut body = format!(
        "use super::*;\n/// A query of this module, whose value is a `T`.\n{}\
         pub type Query<T{declared}> = super::Query<{}, T{passed}>;\n",
        narrower(&main.gate, &gate),
        main.name
    );
    for function in &functions {
        let cfg = narrower(&function.gate, &gate);
        body += &format!("/// Marks the queries of this function.\n{cfg}pub enum {} {{}}\n", function.name);
        let of_function = queries.iter().filter(|typed| typed.function.name == function.name);
        let mut seen = BTreeSet::new();
        for input in of_function.map(|typed| typed.query.input.as_ref()) {
            if seen.insert(input_type(input)) {
                body += &format!("{cfg}{}", getter(api, function, input));
            }
        }
    }
    body.extend(queries.iter().map(|typed| constant(api, typed, main, &gate)));
    let docs = format!("/// The queries of [`{0}`](api::{0}).\n", main.name);
    format!("{docs}{}pub mod {name} {{\n{}}}\n", cfg(&gate), indent(&body))
}

/// The gate's attribute, unless it holds wherever `known` does.
fn narrower(gate: &Gate, known: &Gate) -> String {
    if known.implies(gate) { String::new() } else { cfg(gate) }
}

fn in_api(ty: &Type) -> Type {
    ty.map(&|leaf| leaf.name().map_or(leaf.clone(), |name| Type::Alias(format!("api::{name}"))))
}

/// The last argument of `Query`, with its comma.
fn input_type(input: Option<&Shape>) -> String {
    match input {
        None => String::new(),
        Some(Shape::One(ty)) => format!(", {}", in_api(ty)),
        Some(list) => format!(", [{}]", in_api(&list.element())),
    }
}

fn getter(api: &Api, function: &Item, input: Option<&Shape>) -> String {
    /// The query, the buffer's size, the buffer and the value's size. A function with more parameters takes an input.
    const PLAIN_TAIL: usize = 4;
    let all = function.function().map_or(&[][..], |function| &function.signature.parameters);
    let objects = all.iter().take_while(|parameter| parameter.name != api.well_known.query_parameter);
    let objects: Vec<&Parameter> = objects.collect();
    let (input_parameter, input_arguments) = match input {
        None if all.len() - objects.len() == PLAIN_TAIL => (String::new(), ""),
        None => (String::new(), "0, core::ptr::null(), "),
        Some(Shape::One(ty)) => {
            (format!(", input: {}", in_api(ty)), "size_of_val(&input), (&raw const input).cast(), ")
        }
        Some(list) => (
            format!(", input: &[{}]", in_api(&list.element())),
            "size_of_val(input), input.as_ptr().cast(), ",
        ),
    };
    let (mut parameters, mut conversions) = (String::new(), String::new());
    for Parameter { name, ty, .. } in &objects {
        if is_counted(api, ty) {
            parameters += &format!(", {name}: impl Into<{}>", in_api(ty));
            conversions += &format!("let {name} = {name}.into();\n        ");
        } else {
            parameters += &format!(", {name}: {}", in_api(ty));
        }
    }
    let arguments: String = objects.iter().map(|object| format!("{}, ", object.name)).collect();
    let (name, input) = (&function.name, input_type(input));
    format!(
        "impl<T: Answer> super::Query<{name}, T{input}> {{
    /// Makes the query through [`{name}`](api::{name}), and returns its value.
    ///
    /// # Errors
    /// Fails if the driver returns an error, or a value that is malformed.
    ///
    /// # Safety
    /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
    #[inline]
    pub unsafe fn get(self{parameters}{input_parameter}) -> Result<T, Error> {{
        {conversions}// SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
        unsafe {{ self.get_with(move |name, size, value, size_ret| api::{name}({arguments}name, {input_arguments}size, value, size_ret)) }}
    }}
}}\n"
    )
}

/// Whether OpenCL counts references to this type, so that a program is likely to hold it inside an owning type.
fn is_counted(api: &Api, ty: &Type) -> bool {
    let kind = ty.name().and_then(|name| api.get(name)).map(|item| &item.kind);
    matches!(kind, Some(Kind::Handle(handle)) if handle.release.is_some())
}

fn constant(api: &Api, typed: &Typed, main: &Item, module_gate: &Gate) -> String {
    let Typed { item, query, shape, function } = typed;
    let (element, element_cfg) = element(api, &shape.element(), &item.gate);
    let ty = match shape {
        Shape::Text => "String".to_owned(),
        Shape::Texts => "Vec<String>".to_owned(),
        Shape::Binaries { .. } => "Vec<Vec<u8>>".to_owned(),
        Shape::One(ty) if ty.name() == Some(&api.well_known.boolean) => "bool".to_owned(),
        Shape::One(_) => element.to_string(),
        Shape::Array(_, length) => format!("[{element}; {length}]"),
        Shape::Bytes | Shape::List(_) => format!("Vec<{element}>"),
    };
    let input = input_type(query.input.as_ref());
    let (path, marker) = if function.name == main.name {
        ("Query", String::new())
    } else {
        ("super::Query", format!("{}, ", function.name))
    };
    let length = match (shape, &query.length) {
        (Shape::Binaries { sizes: other }, _) | (_, Length::CountedBy(other)) => {
            format!("From({})", value(api, other))
        }
        (_, Length::AtMost(count)) => format!("AtMost({count})"),
        (_, Length::Asked) => "Asked".to_owned(),
    };
    let docs = docs(api, item);
    let is_function_there = item.gate.implies(&function.gate) || module_gate.implies(&function.gate);
    let function_cfg = if is_function_there { String::new() } else { cfg(&function.gate) };
    format!(
        "{docs}{1}{function_cfg}{element_cfg}\
         pub const {2}: {path}<{marker}{ty}{input}> = {path} {{ name: {0:?}, value: {3}, length: Length::{length}, types: PhantomData }};\n",
        item.name,
        narrower(&item.gate, module_gate),
        identifier(&query.short_name),
        value(api, &item.name),
    )
}

/// What the query means, its C name, and what a program should test for before it makes the query.
fn docs(api: &Api, item: &Item) -> String {
    let meaning =
        item.prose.meaning.iter().map(|meaning| format!("/// {meaning}\n///\n")).collect::<String>();
    let deprecated =
        item.deprecated_since.map(|version| format!(" It is deprecated since OpenCL {version}."));
    let (name, support) = (&item.name, support(api, item));
    format!(
        "{meaning}/// Its C name is [`{name}`](crate::{name}). {support}{}\n",
        deprecated.unwrap_or_default()
    )
}

fn support(api: &Api, item: &Item) -> String {
    if item.is_by(RETIRED) {
        return "Khronos has retired that name.".to_owned();
    }
    let mut tests = Vec::new();
    for clause in &item.availability {
        let extension = clause.extension().and_then(|name| api.extensions.get(name));
        tests.push(match (extension, &clause.feature) {
            (None, None) if clause.version == Version::FIRST => return "It is in OpenCL 1.0.".to_owned(),
            (None, None) => format!("OpenCL {} or later", clause.version),
            (Some(extension), _) if extension.is_reported => format!("the extension `{}`", extension.reported_as),
            (Some(extension), _) => {
                return format!("No driver lists its extension, `{}`, so you cannot test for that.", extension.reported_as);
            }
            (None, Some(vendor)) => {
                return format!(
                    "It is one of the `{vendor}` queries that belong to no extension. Check the platform's name \
                     first, because another driver can give the same number a different meaning."
                );
            }
        });
    }
    format!("Test first for {}.", tests.join(", or for "))
}

/// A number, since the constant of a query that is also a property key has the key's type.
fn value(api: &Api, query: &str) -> String {
    match api.get(query).and_then(Item::constant).map(|constant| &constant.value) {
        Some(Value::Integer(number)) => integer(*number, "u32"),
        _ => format!("crate::{query}"),
    }
}

/// The type under its first alias that is compiled whenever the query is. Failing that, the underlying type and its gate.
fn element(api: &Api, ty: &Type, gate: &Gate) -> (Type, String) {
    let needs = |ty: &Type| Some(narrower(&api.get(ty.name()?)?.gate, gate));
    let usable = api.aliases(ty).find(|ty| needs(ty).is_none_or(|cfg| cfg.is_empty()));
    let usable = usable.unwrap_or(api.resolve(ty));
    (in_api(usable), needs(usable).unwrap_or_default())
}

/// Lets a query return a handle or a record. Numbers and pointers need no such impl.
fn plain_impl(api: &Api, ty: &Type) -> Option<(String, String)> {
    let ty = api.resolve(ty);
    let (name, cfg) = ty.name().and_then(|name| api.get(name)).map(|item| (&item.name, cfg(&item.gate)))?;
    let text = match ty {
        Type::Handle(_) => format!("{cfg}plain_handle!({name});\n"),
        _ => format!(
            "// SAFETY: its fields are numbers and pointers.\n{cfg}unsafe impl Plain for api::{name} {{}}\n"
        ),
    };
    Some((name.clone(), text))
}
