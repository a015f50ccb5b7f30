//! The tables of functions: a library's, and a platform's extensions.

use super::docs;
use super::text::{attributes, cfg, indent};
use crate::generator::model::{Api, Field, Function, Item, Outcome};

pub fn files(api: &Api) -> Vec<(String, String)> {
    let (core, extensions): (Vec<_>, Vec<_>) = api.functions().partition(|(item, _)| item.is_core());
    vec![
        ("library.rs".to_owned(), table(api, "OpenCl", &core, Some("Extensions"))),
        ("extensions.rs".to_owned(), table(api, "Extensions", &extensions, None)),
    ]
}

/// A struct with a field and a method for each function. `nested` is a table that it holds too.
fn table(api: &Api, name: &str, functions: &[(&Item, &Function)], nested: Option<&str>) -> String {
    let (mut fields, mut lookups, mut methods) = (String::new(), String::new(), String::new());
    for &(item, definition) in functions {
        let (function, cfg) = (&item.name, cfg(&item.gate));
        fields += &format!(
            "/// The address of `{function}`, or `None` if it is missing.\n{cfg}pub {function}: {function}_fn,\n"
        );
        lookups += &format!("{cfg}{function}: core::mem::transmute(find(c\"{function}\")),\n");
        methods += &method(api, item, definition);
    }
    if let Some(nested) = nested {
        fields += &format!("exported: {nested},\n");
        lookups += &format!("exported: {nested}::fill(find),\n");
    }
    let fill = format!(
        "/// # Safety\n/// `find` gives null, or the address of the function that it is asked for.\n#[inline]\n\
         #[allow(clippy::missing_transmute_annotations, unused_variables)]\n\
         pub(crate) unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {{\n    Self {{\n{}    }}\n}}\n",
        indent(&indent(&lookups))
    );
    format!(
        "#[doc = table_docs!()]\n#[derive(Clone)]\n#[non_exhaustive]\npub struct {name} {{\n{}}}\n\n\
         // Each body is one unsafe operation, whose contract is the function's own.\n\
         #[allow(unsafe_op_in_unsafe_fn)]\nimpl {name} {{\n{}}}\n",
        indent(&fields),
        indent(&(fill + &methods))
    )
}

fn method(api: &Api, item: &Item, Function { signature, outcome, .. }: &Function) -> String {
    let names: Vec<&str> = signature.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    let missing = match outcome {
        Outcome::Nothing => "missing(())".to_owned(),
        Outcome::Status => format!("missing({})", api.roles.missing_function),
        Outcome::Pointer { status: Some(status) } => format!("missing_object({status})"),
        Outcome::Pointer { status: None } => "missing(core::ptr::null_mut())".to_owned(),
        Outcome::Other => "missing(core::mem::zeroed())".to_owned(),
    };
    let result = signature.result.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
    let comma = if names.is_empty() { "" } else { ", " };
    format!(
        "{}/// # Safety\n/// The arguments must be as the C function requires.\n{}#[inline]\n\
         pub unsafe fn {name}(&self{comma}{}){result} {{\n    match self.{name} {{ Some(__f) => __f({}), None => crate::extensions::{missing} }}\n}}\n",
        docs::of(item),
        attributes(item),
        Field::join(&signature.parameters),
        names.join(", "),
        name = item.name,
    )
}
