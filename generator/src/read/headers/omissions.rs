//! Leaves out what Rust cannot have as C has it, and whatever depends on that. Each name gets its reason.

use super::symbols::Symbols;
use crate::facts::{Declaration, Form, POINTER_NAMES};
use crate::model::{Alignment, Name, Type};
use std::collections::{BTreeMap, HashMap, HashSet};

const REALIGNED: &str = "it holds a number that these headers align more than Rust does on this target";

/// The faults that show only in the translation. `is_msvc` says that C does not align its vectors.
pub fn faults(declarations: &[Declaration], symbols: &Symbols, is_msvc: bool) -> HashMap<Name, String> {
    let forms: HashMap<&str, &Form> = declarations.iter().map(|it| (it.name.as_str(), &it.form)).collect();
    let is_vector = |name: &str| matches!(forms[name], Form::Vector(..));
    let is_aligned = |name: &str| match forms[name] {
        Form::Record(record) => matches!(record.alignment, Alignment::AtLeast(_)),
        _ => is_vector(name),
    };
    let holds_realigned = |ty: &Type| holds_realigned(&forms, symbols, ty);
    let fault = |Declaration { name, form, .. }: &Declaration| match form {
        Form::Record(record) if record.members().any(|it| holds_realigned(&it.ty)) => Some(REALIGNED.into()),
        Form::Alias(array @ Type::Array(..)) if holds_realigned(array) => Some(REALIGNED.into()),
        Form::Record(record) => {
            let holds = |test: &dyn Fn(&str) -> bool| record.members().any(|it| holds(&forms, &it.ty, test));
            if matches!(record.alignment, Alignment::Packed(_)) && holds(&is_aligned) {
                return Some("Rust cannot pack a struct that holds an over-aligned type".to_owned());
            }
            (is_msvc && holds(&is_vector))
                .then(|| "it holds a vector, which MSVC does not align as a device does".into())
        }
        Form::Function(_) => {
            let mut pointers = POINTER_NAMES[..2].iter().map(|pattern| pattern.replace('*', name));
            let is_other = |ty: &Name| forms.contains_key(&**ty) && !is_function_pointer(&forms, ty);
            pointers.find(is_other).map(|ty| format!("the name of its pointer type, `{ty}`, is taken"))
        }
        _ => None,
    };
    declarations.iter().filter_map(|it| Some((it.name.clone(), fault(it)?))).collect()
}

/// Whether the type is or holds one of the typedefs that align a number more than Rust does.
pub fn holds_realigned(forms: &HashMap<&str, &Form>, symbols: &Symbols, ty: &Type) -> bool {
    holds(forms, ty, &|name| symbols.realigned.contains(name))
}

/// Whether a value of the type has a part whose declared name passes the test.
fn holds(forms: &HashMap<&str, &Form>, ty: &Type, test: &dyn Fn(&str) -> bool) -> bool {
    match (ty, ty.name().and_then(|name| forms.get(name))) {
        (_, Some(_)) if ty.name().is_some_and(test) => true,
        (Type::Array(inner, _), _) => holds(forms, inner, test),
        (_, Some(Form::Alias(inner))) => holds(forms, inner, test),
        (_, Some(Form::Record(record))) => record.members().any(|field| holds(forms, &field.ty, test)),
        _ => false,
    }
}

fn is_function_pointer(forms: &HashMap<&str, &Form>, name: &str) -> bool {
    match forms.get(name) {
        Some(Form::Alias(Type::Function(_))) => true,
        Some(Form::Alias(other)) => other.name().is_some_and(|other| is_function_pointer(forms, other)),
        _ => false,
    }
}

/// Keeps the wanted declarations that have no fault, and those that they use. Returns the others' reasons.
pub fn apply(
    declarations: &mut Vec<Declaration>,
    symbols: &Symbols,
    mut faults: HashMap<Name, String>,
) -> BTreeMap<Name, String> {
    faults.extend(symbols.faults.clone());
    let uses: HashMap<&str, Vec<&str>> =
        declarations.iter().map(|it| (it.name.as_str(), it.form.names_used())).collect();
    let mut users: HashMap<&str, Vec<&str>> = HashMap::new();
    for Declaration { name, .. } in &*declarations {
        uses[name.as_str()].iter().for_each(|used| users.entry(used).or_default().push(name));
    }
    let needed = symbols.wanted.iter().map(String::as_str).chain(users.keys().copied());
    for missing in needed.filter(|name| !uses.contains_key(name)) {
        faults
            .entry(missing.to_owned())
            .or_insert_with(|| "bindgen gives it no form that this crate can use".into());
    }

    let mut pending: Vec<Name> = faults.keys().cloned().collect();
    pending.sort();
    while let Some(used) = pending.pop() {
        for &user in users.get(used.as_str()).into_iter().flatten() {
            if !faults.contains_key(user) {
                let reason = match symbols.wanted.contains(&used) {
                    true => format!("it needs `{used}`, which is left out"),
                    false => format!("it needs `{used}`, and {}", faults[&used]),
                };
                faults.insert(user.to_owned(), reason);
                pending.push(user.to_owned());
            }
        }
    }

    let mut kept: HashSet<Name> = HashSet::new();
    let mut pending: Vec<&str> =
        symbols.wanted.iter().filter(|name| !faults.contains_key(*name)).map(String::as_str).collect();
    while let Some(name) = pending.pop() {
        if kept.insert(name.to_owned()) {
            pending.extend(&uses[name]);
        }
    }
    declarations.retain(|it| kept.remove(&it.name));
    faults.into_iter().filter(|(name, _)| symbols.wanted.contains(name)).collect()
}
