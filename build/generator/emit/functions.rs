//! The three ways to call a function: linked, loaded, and through a platform's extension table.

use super::docs::Docs;
use super::{cfg, indent};
use crate::generator::model::{Api, Item, Signature, Type, named_types};

/// `raw-dylib` needs no import library. 32-bit `OpenCL.dll` exports its names without stdcall's `@N`.
const LINK: &str = r#"// On other targets, build/link.rs names the library.
#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[cfg_attr(target_vendor = "apple", link(name = "OpenCL", kind = "framework"))]
"#;

pub fn files(api: &Api, docs: &Docs) -> [(String, String); 3] {
    let declare = |(item, signature): (&Item, &Signature)| {
        // Repeated on each, since rustdoc shows no `cfg` of an `include!` or an `extern` block.
        format!(
            "{}#[cfg(feature = \"link\")]\n{}pub fn {}{signature};\n",
            docs.of(item),
            attributes(item),
            item.name
        )
    };
    let declarations: String = api.functions().map(declare).collect();
    let (core, extensions): (Vec<_>, Vec<_>) = api.functions().partition(|(item, _)| item.is_core());
    [
        ("link.rs".to_owned(), format!("{LINK}unsafe extern \"system\" {{\n{}}}\n", indent(&declarations))),
        ("library.rs".to_owned(), table(api, docs, "OpenCl", &core, Some("Extensions"))),
        ("extensions.rs".to_owned(), table(api, docs, "Extensions", &extensions, None)),
    ]
}

fn attributes(item: &Item) -> String {
    let deprecated = item.deprecated_since.map(|version| {
        format!("#[cfg_attr(feature = {:?}, deprecated = \"since OpenCL {version}\")]\n", version.feature())
    });
    cfg(&item.gate) + &deprecated.unwrap_or_default()
}

/// A struct with a field and a method for each function. `nested` is a table that it holds too.
fn table(
    api: &Api,
    docs: &Docs,
    name: &str,
    functions: &[(&Item, &Signature)],
    nested: Option<&str>,
) -> String {
    let (mut fields, mut lookups, mut methods) = (String::new(), String::new(), String::new());
    for &(item, signature) in functions {
        let (function, cfg) = (&item.name, cfg(&item.gate));
        fields += &format!(
            "/// The address of `{function}`, or `None` if it is missing.\n{cfg}pub {function}: {function}_fn,\n"
        );
        lookups += &format!("{cfg}{function}: core::mem::transmute(find(c\"{function}\")),\n");
        methods += &method(api, docs, item, signature);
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

fn method(api: &Api, docs: &Docs, item: &Item, signature: &Signature) -> String {
    let names: Vec<&str> = signature.parameters.iter().map(|(name, _)| name.as_str()).collect();
    let missing = match &signature.result {
        None => "crate::extensions::missing(())",
        Some(ty) if ty.name() == Some("cl_int") => "crate::extensions::missing(CL_INVALID_OPERATION)",
        Some(ty) if matches!(api.resolve(ty), Type::Pointer { mutable: true, .. }) => {
            if names.contains(&"errcode_ret") {
                "crate::extensions::missing_object(errcode_ret)"
            } else {
                "crate::extensions::missing(core::ptr::null_mut())"
            }
        }
        Some(_) => "crate::extensions::missing(core::mem::zeroed())",
    };
    let result = signature.result.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
    let comma = if names.is_empty() { "" } else { ", " };
    format!(
        "{}/// # Safety\n/// The arguments must be as the C function requires.\n{}#[inline]\n\
         pub unsafe fn {name}(&self{comma}{}){result} {{\n    match self.{name} {{ Some(__f) => __f({}), None => {missing} }}\n}}\n",
        docs.of(item),
        attributes(item),
        named_types(&signature.parameters),
        names.join(", "),
        name = item.name,
    )
}
