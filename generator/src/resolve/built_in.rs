//! What the built-in items add to a user's headers, and which of them cannot be added.

use crate::facts::{Facts, Form, Known, function_of};
use crate::model::{Class, Clause, Overlay, Parameter, Signature, Type};
use std::collections::{HashMap, HashSet};

/// Why a built-in name is not added.
pub enum Withheld<'a> {
    /// The headers have it in a form that Rust cannot have. The built-in one may have another layout.
    Untranslatable,
    /// The headers have a part of its beta extension, and revisions must not be mixed.
    Beta,
    /// It needs this name, which is missing.
    Needs(&'a str),
}

/// `is_defined` says whether the headers or a hand-written module define a name.
pub fn withheld<'a>(facts: &'a Facts, is_defined: &dyn Fn(&str) -> bool) -> HashMap<&'a str, Withheld<'a>> {
    let (Some(pinned), headers) = (&facts.pinned, &facts.headers) else { return HashMap::new() };
    let declared = headers.declarations.iter().map(|it| &it.name).chain(headers.left_out.keys());
    let providers = declared
        .filter_map(|name| Some(pinned.names.get(function_of(name).unwrap_or(name))?.providers.clauses()));
    let only_beta = providers.filter(|clauses| clauses.iter().all(|clause| clause.beta)).flatten();
    let in_headers: HashSet<&str> =
        only_beta.filter_map(Clause::extension).chain(headers.markers.iter().map(String::as_str)).collect();
    let is_replaced = |it: &Clause| it.beta && it.extension().is_some_and(|name| in_headers.contains(name));

    let (mut withheld, mut added) = (HashMap::new(), Vec::<(&str, &Known)>::new());
    for (name, known) in pinned.names.iter().filter(|(name, it)| it.form.is_some() && !is_defined(name)) {
        if headers.left_out.contains_key(name) {
            withheld.insert(name.as_str(), Withheld::Untranslatable);
        } else if known.providers.clauses().iter().all(is_replaced) {
            withheld.insert(name, Withheld::Beta);
        } else {
            added.push((name, known));
        }
    }
    added.sort_by_key(|(_, known)| known.order);
    let mut count = 0;
    while std::mem::replace(&mut count, withheld.len()) < count {
        added.retain(|&(name, known)| {
            let is_alias = |name| matches!(pinned.names[name].form, Some(Form::Alias(_)));
            let is_missing = |used: &&'a str| match withheld.get(used) {
                Some(Withheld::Beta) => !is_alias(*used),
                other => other.is_some(),
            };
            let used = known.form.iter().flat_map(Form::names_used).map(|it| function_of(it).unwrap_or(it));
            let Some(missing) = used.into_iter().find(is_missing) else { return true };
            let is_beta = known.providers.clauses().iter().all(|clause| clause.beta);
            let is_expected = is_beta && matches!(withheld[missing], Withheld::Beta);
            withheld.insert(name, if is_expected { Withheld::Beta } else { Withheld::Needs(missing) });
            false
        });
    }
    withheld
}

/// Gives what a type stands for in the end.
type Underlying<'a> = &'a dyn Fn(&Type) -> Type;

/// The headers' definition, with the built-in one's names for parameters and its members of anonymous unions.
/// The tables speak of parameters by those names, and old headers have other names or none.
pub fn completed(own: Form, built_in: &Form, underlying: Underlying) -> Form {
    match (own, built_in) {
        (Form::Function(mut own), Form::Function(built_in)) => {
            if own != *built_in && is_same_call(&own, built_in, underlying) {
                rename(&mut own, built_in);
            }
            Form::Function(own)
        }
        (Form::Record(mut own), Form::Record(built_in)) => {
            for Overlay { member, host } in &built_in.overlays {
                let is_lacking = !own.members().any(|it| it.name == member.name);
                if let Some(host) = own.fields.iter().find(|it| is_lacking && it.name == host.name) {
                    own.overlays.push(Overlay { member: member.clone(), host: host.clone() });
                }
            }
            Form::Record(own)
        }
        (own, _) => own,
    }
}

fn rename(own: &mut Signature, built_in: &Signature) {
    for (Parameter { name, ty, .. }, known) in own.parameters.iter_mut().zip(&built_in.parameters) {
        name.clone_from(&known.name);
        if let (Type::Function(callback), Type::Function(known)) = (ty, &known.ty) {
            rename(callback, known);
        }
    }
}

/// Whether the two differ at most in names, typedefs, signs and `const`.
pub fn is_same_call(first: &Signature, second: &Signature, underlying: Underlying) -> bool {
    first.parameters.len() == second.parameters.len()
        && first.result.is_some() == second.result.is_some()
        && first.types().zip(second.types()).all(|(first, second)| agree(first, second, underlying))
}

fn agree(first: &Type, second: &Type, underlying: Underlying) -> bool {
    let is_integer = |ty: &Type| ty.is(Class::Signed) || ty.is(Class::Unsigned);
    first == second
        || match (&underlying(first), &underlying(second)) {
            (Type::Pointer { to: first, .. }, Type::Pointer { to: second, .. }) => {
                agree(first, second, underlying)
            }
            (Type::Function(first), Type::Function(second)) => is_same_call(first, second, underlying),
            (first @ Type::Primitive(a), second @ Type::Primitive(b))
                if is_integer(first) && is_integer(second) =>
            {
                a.bits == b.bits
            }
            (first, second) => first == second,
        }
}
