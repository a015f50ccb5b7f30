//! Reads Rust source into declarations. bindgen's output and the hand-written modules both pass here.

use crate::facts::{Declaration, Form};
use crate::io::Result;
use crate::model::{Alignment, Clause, Field, Gate, Integer, Record, Signature, Type, Value};
use syn::punctuated::Punctuated;

/// What follows a record's name in bindgen's name for an unnamed type inside it.
pub const NESTED: &str = "__bindgen_ty_";
const FLEXIBLE_ARRAY: &str = "__IncompleteArrayField";

pub fn parse(rust: &str) -> Result<syn::File> {
    let file = syn::parse_file(rust).map_err(|error| format!("Rust source does not parse: {error}"))?;
    let within = file.items.iter().flat_map(|item| match item {
        syn::Item::Mod(it) => vec![&it.attrs],
        syn::Item::Struct(it) => it.fields.iter().map(|field| &field.attrs).collect(),
        syn::Item::Union(it) => it.fields.named.iter().map(|field| &field.attrs).collect(),
        _ => vec![],
    });
    if within.chain([&file.attrs]).any(|attributes| gate(attributes) != Some(Gate::always())) {
        return Err("the generator reads no `cfg` on a module or a field. Put it on each item.".into());
    }
    Ok(file)
}

pub fn is_public(visibility: &syn::Visibility) -> bool {
    matches!(visibility, syn::Visibility::Public(_))
}

/// The public constants, types and functions of a hand-written file.
pub fn declarations(rust: &str) -> Result<Vec<Declaration>> {
    let declaration = |(name, form, gate): Item| {
        let form =
            form.ok_or(format!("`{name}` has a form that the generator cannot read, such as `...`."))?;
        let gate = gate.ok_or(format!(
            "the generator cannot read the `cfg` of `{name}`. Write it with `feature = \"..\"`, `any` and `all`, so \
             that each way to meet it needs at most one feature besides a version and the beta switch."
        ))?;
        Ok(Declaration { name, form, gate })
    };
    items(rust)?.into_iter().map(declaration).collect()
}

/// The same of bindgen's output, without the items that have no form in the model.
pub fn translated(rust: &str) -> Result<Vec<Declaration>> {
    let declaration = |(name, form, gate): Item| Some(Declaration { name, form: form?, gate: gate? });
    Ok(items(rust)?.into_iter().filter_map(declaration).collect())
}

/// A name, with its form and its gate if they can be read.
type Item = (String, Option<Form>, Option<Gate>);

fn items(rust: &str) -> Result<Vec<Item>> {
    let file = parse(rust)?;
    let mut found = Vec::new();
    for item in &file.items {
        match item {
            syn::Item::Const(it) => found.push((&it.vis, &it.ident, &it.attrs, constant(&it.ty, &it.expr))),
            syn::Item::Type(it) => found.push((&it.vis, &it.ident, &it.attrs, ty(&it.ty).map(Form::Alias))),
            syn::Item::Struct(it) => {
                found.push((&it.vis, &it.ident, &it.attrs, record(false, &it.attrs, &it.fields)))
            }
            syn::Item::Union(it) => {
                found.push((&it.vis, &it.ident, &it.attrs, record(true, &it.attrs, &it.fields.named)))
            }
            syn::Item::Fn(it) => {
                found.push((&it.vis, &it.sig.ident, &it.attrs, function(&it.sig).map(Form::Helper)))
            }
            // bindgen writes the typedef of an enum as `pub use self::tag as name`.
            syn::Item::Use(it) => {
                let syn::UseTree::Path(path) = &it.tree else { continue };
                if let (syn::UseTree::Rename(new), true) = (&*path.tree, path.ident == "self") {
                    let target = Form::Alias(Type::named(&new.ident.to_string()));
                    found.push((&it.vis, &new.rename, &it.attrs, Some(target)))
                }
            }
            syn::Item::ForeignMod(block) => {
                for item in &block.items {
                    if let syn::ForeignItem::Fn(it) = item {
                        found.push((
                            &it.vis,
                            &it.sig.ident,
                            &it.attrs,
                            function(&it.sig).map(Form::Function),
                        ));
                    }
                }
            }
            _ => {}
        }
    }
    found.retain(|(visibility, name, ..)| is_public(visibility) && !is_helper(name));
    Ok(found
        .into_iter()
        .map(|(_, name, attributes, form)| (name.to_string(), form, gate(attributes)))
        .collect())
}

/// Whether it is one of the types that bindgen adds to its output.
fn is_helper(name: &syn::Ident) -> bool {
    name == FLEXIBLE_ARRAY || name.to_string().starts_with("__Bindgen")
}

pub fn parse_type(text: &str) -> Option<Type> {
    ty(&syn::parse_str(text).ok()?)
}

fn gate(attributes: &[syn::Attribute]) -> Option<Gate> {
    let conditions =
        attributes.iter().filter(|it| it.path().is_ident("cfg") || it.path().is_ident("cfg_attr"));
    let ways = every(conditions.map(|attribute| &attribute.meta))?;
    let clause = |features: &Vec<String>| {
        let clause = Clause::of(features.iter().map(String::as_str));
        features.iter().all(|feature| clause.implies(&Clause::of([feature.as_str()]))).then_some(clause)
    };
    ways.iter().map(clause).collect()
}

fn terms(list: &syn::Meta) -> Option<Punctuated<syn::Meta, syn::Token![,]>> {
    list.require_list().ok()?.parse_args_with(Punctuated::parse_terminated).ok()
}

/// Each set of features that meets a condition.
fn ways(condition: &syn::Meta) -> Option<Vec<Vec<String>>> {
    match condition.path().get_ident()?.to_string().as_str() {
        "feature" => match &condition.require_name_value().ok()?.value {
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(name), .. }) => Some(vec![vec![name.value()]]),
            _ => None,
        },
        "any" => Some(terms(condition)?.iter().map(ways).collect::<Option<Vec<_>>>()?.concat()),
        "all" | "cfg" => every(terms(condition)?.iter()),
        _ => None,
    }
}

fn every<'a>(mut conditions: impl Iterator<Item = &'a syn::Meta>) -> Option<Vec<Vec<String>>> {
    conditions.try_fold(vec![Vec::new()], |so_far, condition| {
        let join =
            |way: &Vec<String>| so_far.iter().map(|earlier| [&earlier[..], way].concat()).collect::<Vec<_>>();
        Some(ways(condition)?.iter().flat_map(join).collect())
    })
}

fn constant(declared: &syn::Type, expression: &syn::Expr) -> Option<Form> {
    Some(match value(expression)? {
        text @ Value::Text(_) => Form::Constant(Type::named("&CStr"), text),
        number => Form::Constant(ty(declared)?, number),
    })
}

fn value(expression: &syn::Expr) -> Option<Value> {
    let integer = |n, hex| Value::Integer(Integer { on_64_bit: n, on_32_bit: n, hex });
    Some(match expression {
        syn::Expr::Lit(literal) => match &literal.lit {
            syn::Lit::Int(n) => integer(n.base10_parse().ok()?, n.to_string().starts_with("0x")),
            syn::Lit::Float(x) => Value::Float(x.base10_parse().ok()?),
            syn::Lit::ByteStr(text) => Value::Text(String::from_utf8(text.value()).ok()?.replace('\0', "")),
            _ => return None,
        },
        syn::Expr::Unary(syn::ExprUnary { op: syn::UnOp::Neg(_), expr, .. }) => match value(expr)? {
            Value::Integer(n) => integer(-n.on_64_bit, false),
            Value::Float(x) => Value::Float(-x),
            Value::Text(_) => return None,
        },
        // bindgen writes `f64::NAN as _` and `f64::INFINITY as _`.
        syn::Expr::Cast(cast) => value(&cast.expr)?,
        syn::Expr::Path(path) => {
            let name = path.path.segments.last()?.ident.to_string();
            Value::Float(name.replace("NEG_", "-").parse().ok()?)
        }
        _ => return None,
    })
}

/// One with no public field is opaque. One with a private field among them has a layout that we cannot know.
fn record<'a>(
    is_union: bool,
    attributes: &[syn::Attribute],
    fields: impl IntoIterator<Item = &'a syn::Field>,
) -> Option<Form> {
    let (public, private): (Vec<_>, Vec<_>) = fields.into_iter().partition(|field| is_public(&field.vis));
    (public.is_empty() || private.is_empty()).then_some(())?;
    let fields = public.iter().map(|it| field(it.ident.as_ref()?, &it.ty)).collect::<Option<_>>()?;
    Some(Form::Record(Record { is_union, fields, alignment: alignment(attributes)?, ..Record::default() }))
}

/// Rust has no type that is both packed and aligned.
fn alignment(attributes: &[syn::Attribute]) -> Option<Alignment> {
    let hints = attributes.iter().filter(|it| it.path().is_ident("repr")).map(|it| terms(&it.meta));
    let mut alignment = Alignment::Natural;
    for hint in hints.collect::<Option<Vec<_>>>()?.iter().flatten() {
        let bytes = || hint.require_list().ok()?.parse_args::<syn::LitInt>().ok()?.base10_parse().ok();
        alignment = match (hint.path().get_ident()?.to_string().as_str(), alignment) {
            ("C", _) => alignment,
            ("packed", Alignment::Natural) => Alignment::Packed(bytes().unwrap_or(1)),
            ("align", Alignment::Natural) => Alignment::AtLeast(bytes()?),
            _ => return None,
        };
    }
    Some(alignment)
}

fn field(ident: &syn::Ident, declared: &syn::Type) -> Option<Field> {
    // Undoes bindgen's renaming of the one Rust keyword that the headers use.
    let name = if ident == "type_" { "r#type".to_owned() } else { ident.to_string() };
    Some(Field { name, ty: ty(declared)? })
}

fn function(signature: &syn::Signature) -> Option<Signature> {
    let parameter = |argument: &syn::FnArg| match argument {
        syn::FnArg::Typed(typed) => match &*typed.pat {
            syn::Pat::Ident(name) => field(&name.ident, &typed.ty),
            _ => None,
        },
        syn::FnArg::Receiver(_) => None,
    };
    signature.variadic.is_none().then_some(())?;
    with_result(signature.inputs.iter().map(parameter).collect::<Option<_>>()?, &signature.output)
}

fn with_result(parameters: Vec<Field>, output: &syn::ReturnType) -> Option<Signature> {
    let result = match output {
        syn::ReturnType::Default => None,
        syn::ReturnType::Type(_, result) => Some(ty(result)?),
    };
    // The generated functions' own variables start with two underscores, and would hide such a parameter.
    let parameter = |mut field: Field| {
        while field.name.starts_with("__") {
            field.name.remove(0);
        }
        field.into()
    };
    Some(Signature { parameters: parameters.into_iter().map(parameter).collect(), result })
}

fn ty(source: &syn::Type) -> Option<Type> {
    Some(match source {
        syn::Type::Path(path) => {
            let last = path.path.segments.last()?;
            match &last.arguments {
                syn::PathArguments::AngleBracketed(generic) => match generic.args.first()? {
                    syn::GenericArgument::Type(inner) if last.ident == "Option" => ty(inner)?,
                    syn::GenericArgument::Type(element) if last.ident == FLEXIBLE_ARRAY => {
                        Type::Array(Box::new(ty(element)?), 0)
                    }
                    _ => return None,
                },
                // bindgen's substitutes for `long double` and the like, which a call would pass wrongly.
                _ if last.ident == "u128" || is_helper(&last.ident) => return None,
                _ => Type::named(&last.ident.to_string()),
            }
        }
        syn::Type::Ptr(pointer) => Type::Pointer {
            mutable: matches!(pointer.mutability, syn::PointerMutability::Mut(_)),
            to: Box::new(ty(&pointer.elem)?),
        },
        syn::Type::Array(array) => match value(&array.len)? {
            Value::Integer(length) => {
                Type::Array(Box::new(ty(&array.elem)?), length.on_64_bit.try_into().ok()?)
            }
            _ => return None,
        },
        syn::Type::FnPtr(pointer) if pointer.variadic.is_none() => {
            let parameter = |it: &syn::NamedArg| field(&it.name.as_ref()?.0, &it.ty);
            let parameters = pointer.inputs.iter().map(parameter).collect::<Option<_>>()?;
            Type::Function(Box::new(with_result(parameters, &pointer.output)?))
        }
        _ => return None,
    })
}
