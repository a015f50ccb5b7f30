//! The tables of functions: a library's, and a platform's extensions.

use super::text::{attributes, cfg, indent};
use super::{docs, safety};
use crate::model::{Api, Function, Item, Outcome, Parameter, Slot};

pub fn files(api: &Api) -> Vec<(String, String)> {
    let (core, extensions): (Vec<_>, Vec<_>) = api.functions().partition(|(item, _)| item.is_core());
    let library = table(api, "OpenCl", &core, &[("exported", "Extensions"), ("ungated", "Ungated")]);
    vec![
        ("library.rs".to_owned(), library + &slot_list(api)),
        ("extensions.rs".to_owned(), table(api, "Extensions", &extensions, &[])),
        ("dispatched_by_loaders.rs".to_owned(), dispatched(api)),
    ]
}

fn dispatched(api: &Api) -> String {
    let names = api.slots.iter().filter(|slot| slot.is_dispatched_by_loaders).map(|slot| &slot.name);
    format!(
        "/// The extension functions that a loader dispatches itself, so that one address serves every platform.\n\
         const DISPATCHED_BY_LOADERS: &[&CStr] = &[\n{}];\n",
        indent(&names.map(|name| format!("c\"{name}\",\n")).collect::<String>())
    )
}

fn slot_list(api: &Api) -> String {
    let row = |Slot { name, since, .. }: &Slot| format!("(c\"{name}\", ({}, {})),\n", since.0, since.1);
    format!(
        "\n/// The slots of a driver's table, each with the first version whose drivers are sure to have it.\n\
         pub const SLOTS: &[(&CStr, (u8, u8))] = &[\n{}];\n",
        indent(&api.slots.iter().map(row).collect::<String>())
    )
}

/// A struct with a field and a method for each function. `nested` are the tables that it holds too, as fields.
fn table(api: &Api, name: &str, functions: &[(&Item, &Function)], nested: &[(&str, &str)]) -> String {
    let [mut fields, mut names, mut nested_fills, mut methods]: [String; 4] = Default::default();
    for &(item, definition) in functions {
        let (function, cfg) = (&item.name, cfg(&item.gate));
        fields += &format!(
            "/// The address of `{function}`, or `None` if it is missing.\n{cfg}pub {function}: {function}_fn,\n"
        );
        names += &format!("{cfg}c\"{function}\",\n");
        methods += &method(api, item, definition);
    }
    for (field, nested) in nested {
        fields += &format!("#[allow(dead_code)] // Some feature sets leave it empty.\n{field}: {nested},\n");
        nested_fills += &format!("table.{field} = {nested}::fill(find);\n");
    }
    // A constant list of names compiles much faster than an expression for each field.
    let body = format!(
        "const NAMES: &[&CStr] = &[\n{}];\n\
         #[allow(unused_mut)]\nlet mut table: Self = crate::extensions::filled(NAMES, find);\n{nested_fills}table\n",
        indent(&names)
    );
    let fill = format!(
        "/// # Safety\n/// `find` gives null, or the address of the function that it is asked for.\n#[inline]\n\
         pub(crate) unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {{\n{}}}\n",
        indent(&body)
    );
    format!(
        "#[doc = table_docs!()]\n#[non_exhaustive]\n#[repr(C)]\npub struct {name} {{\n{}}}\n\nclone_bitwise!({name});\n\n\
         // Each body is one unsafe operation, whose contract is the function's own.\n\
         #[allow(unsafe_op_in_unsafe_fn)]\nimpl {name} {{\n{}}}\n",
        indent(&fields),
        indent(&(fill + &methods))
    )
}

/// What a call of a missing function returns. `cast` converts the parameter that takes the status.
pub(super) fn missing(api: &Api, function: &Function, cast: &str) -> String {
    let code = &api.well_known.missing_function;
    let call = match (&function.outcome, function.status_parameter()) {
        (Outcome::Status, _) => format!("missing({code})"),
        (Outcome::Pointer { .. }, Some(status)) => format!("missing_object({status}{cast})"),
        (Outcome::Nothing | Outcome::Other, Some(status)) => format!("no_value({code}, {status}{cast})"),
        (Outcome::Nothing, None) => "missing(())".to_owned(),
        (Outcome::Pointer { .. }, None) => "missing(core::ptr::null_mut())".to_owned(),
        (Outcome::Other, None) => "missing(core::mem::zeroed())".to_owned(),
    };
    format!("crate::extensions::{call}")
}

fn method(api: &Api, item: &Item, function: &Function) -> String {
    let signature = &function.signature;
    let missing = missing(api, function, "");
    let result = signature.return_type();
    let comma = if signature.parameters.is_empty() { "" } else { ", " };
    format!(
        "{}{}{}#[inline]\n\
         pub unsafe fn {name}(&self{comma}{}){result} {{\n    match self.{name} {{ Some(__f) => __f({}), _ => {missing} }}\n}}\n",
        docs::of(item),
        safety::reference(item),
        attributes(item),
        Parameter::join(&signature.parameters),
        signature.arguments(),
        name = item.name,
    )
}
