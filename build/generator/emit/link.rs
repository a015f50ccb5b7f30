//! The linked functions.

use super::docs;
use super::text::{attributes, indent};
use crate::generator::model::{Api, Function, Item};

/// `raw-dylib` needs no import library. 32-bit `OpenCL.dll` exports its names without stdcall's `@N`.
const LINK: &str = r#"// On other targets, build/link.rs names the library.
#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[cfg_attr(target_vendor = "apple", link(name = "OpenCL", kind = "framework"))]
"#;

pub fn files(api: &Api) -> Vec<(String, String)> {
    // The feature is repeated on each, since rustdoc shows no `cfg` of an `include!` or an `extern` block.
    let declare = |(item, Function { signature, .. }): (&Item, &Function)| {
        let (docs, attributes) = (docs::of(item), attributes(item));
        format!("{docs}#[cfg(feature = \"link\")]\n{attributes}pub fn {}{signature};\n", item.name)
    };
    let declarations: String = api.functions().map(declare).collect();
    vec![("link.rs".to_owned(), format!("{LINK}unsafe extern \"system\" {{\n{}}}\n", indent(&declarations)))]
}
