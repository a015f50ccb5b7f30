//! Reads Rust source into declarations. bindgen's output and the hand-written modules both pass here.

use super::Result;
use super::gate::{Clause, Gate};
use super::model::{Integer, Record, Signature, Type, Value};

pub struct Declaration {
    pub name: String,
    pub form: Form,
    /// From its `#[cfg]`.
    pub gate: Gate,
    pub docs: String,
}

pub enum Form {
    Constant(Type, Value),
    Alias(Type),
    Record(Record),
    ExternFunction(Signature),
    ConstFunction(Signature),
}

/// The public constants, types and functions of a file.
pub fn read(rust: &str) -> Result<Vec<Declaration>> {
    let file = syn::parse_file(rust).map_err(|error| format!("Rust source does not parse: {error}"))?;
    let mut declarations = Vec::new();
    let mut add = |vis: &syn::Visibility,
                   ident: &syn::Ident,
                   attributes: &[syn::Attribute],
                   form: Option<Form>| {
        if matches!(vis, syn::Visibility::Public(_)) {
            let form = form.ok_or_else(|| {
                format!("`{ident}` has a form that opencl-raw-sys cannot translate. Use other headers, or no `bindgen`.")
            })?;
            declarations.push(Declaration {
                name: ident.to_string(),
                form,
                gate: gate(attributes),
                docs: docs(attributes),
            });
        }
        Result::Ok(())
    };
    for item in &file.items {
        match item {
            syn::Item::Const(it) => add(&it.vis, &it.ident, &it.attrs, constant(&it.ty, &it.expr))?,
            syn::Item::Type(it) => add(&it.vis, &it.ident, &it.attrs, ty(&it.ty).map(Form::Alias))?,
            syn::Item::Struct(it) => add(&it.vis, &it.ident, &it.attrs, record(false, &it.fields))?,
            syn::Item::Union(it) => add(&it.vis, &it.ident, &it.attrs, record(true, &it.fields.named))?,
            syn::Item::Fn(it) => {
                add(&it.vis, &it.sig.ident, &it.attrs, function(&it.sig).map(Form::ConstFunction))?
            }
            syn::Item::ForeignMod(block) => {
                for item in &block.items {
                    if let syn::ForeignItem::Fn(it) = item {
                        add(&it.vis, &it.sig.ident, &it.attrs, function(&it.sig).map(Form::ExternFunction))?;
                    }
                }
            }
            _ => {}
        }
    }
    Ok(declarations)
}

pub fn parse_type(text: &str) -> Option<Type> {
    ty(&syn::parse_str(text).ok()?)
}

/// Understands `feature = ".."`, and `any(..)` of those.
fn gate(attributes: &[syn::Attribute]) -> Gate {
    let cfg = attributes.iter().find(|attribute| attribute.path().is_ident("cfg"));
    match cfg.and_then(|cfg| cfg.meta.require_list().ok()) {
        Some(list) => {
            list.tokens.to_string().split('"').skip(1).step_by(2).map(|f| Clause::of([f])).collect()
        }
        None => Gate::always(),
    }
}

fn docs(attributes: &[syn::Attribute]) -> String {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    };
    attributes.iter().filter(|attribute| attribute.path().is_ident("doc")).filter_map(line).collect()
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

fn record<'a>(is_union: bool, fields: impl IntoIterator<Item = &'a syn::Field>) -> Option<Form> {
    let public = fields.into_iter().filter(|field| matches!(field.vis, syn::Visibility::Public(_)));
    let fields = public.map(|field| Some((identifier(field.ident.as_ref()?), ty(&field.ty)?)));
    Some(Form::Record(Record { is_union, fields: fields.collect::<Option<_>>()? }))
}

/// Undoes bindgen's renaming of the one Rust keyword that the headers use.
fn identifier(ident: &syn::Ident) -> String {
    if ident == "type_" { "r#type".to_owned() } else { ident.to_string() }
}

fn function(signature: &syn::Signature) -> Option<Signature> {
    let parameter = |argument: &syn::FnArg| match argument {
        syn::FnArg::Typed(typed) => match &*typed.pat {
            syn::Pat::Ident(name) => Some((identifier(&name.ident), ty(&typed.ty)?)),
            _ => None,
        },
        syn::FnArg::Receiver(_) => None,
    };
    signature.variadic.is_none().then_some(())?;
    with_result(signature.inputs.iter().map(parameter).collect::<Option<_>>()?, &signature.output)
}

fn with_result(parameters: Vec<(String, Type)>, output: &syn::ReturnType) -> Option<Signature> {
    let result = match output {
        syn::ReturnType::Default => None,
        syn::ReturnType::Type(_, result) => Some(ty(result)?),
    };
    Some(Signature { parameters, result })
}

fn ty(source: &syn::Type) -> Option<Type> {
    Some(match source {
        syn::Type::Path(path) => {
            let last = path.path.segments.last()?;
            match &last.arguments {
                syn::PathArguments::AngleBracketed(generic) => match generic.args.first()? {
                    syn::GenericArgument::Type(inner) if last.ident == "Option" => ty(inner)?,
                    _ => return None,
                },
                _ => Type::Named(last.ident.to_string()),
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
            let parameter = |it: &syn::NamedArg| Some((identifier(&it.name.as_ref()?.0), ty(&it.ty)?));
            let parameters = pointer.inputs.iter().map(parameter).collect::<Option<_>>()?;
            Type::Function(Box::new(with_result(parameters, &pointer.output)?))
        }
        _ => return None,
    })
}
