//! The doc comment of each item.

use crate::generator::model::{Clause, Constant, Item, Kind, Page, Query, Version};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

/// One line, with its `///` and its line break.
pub fn of(item: &Item) -> String {
    let mut sentences = Vec::from_iter(item.note.clone());
    match &item.kind {
        Kind::Constant(constant) if !constant.groups.is_empty() => {
            sentences.push(format!("In `{}`.", constant.groups.join("` and `")));
        }
        Kind::FunctionPointer(function, _) => sentences.push(format!("A pointer to `{function}`.")),
        Kind::Vector(..) => sentences.push("A vector, aligned to its size as on a device.".to_owned()),
        _ => {}
    }
    let providers = item.providers.clauses().iter().map(provider).collect::<Vec<_>>().join(", or ");
    sentences.push(format!("{}{}.", providers[..1].to_uppercase(), &providers[1..]));
    sentences.extend(item.deprecated_since.map(|version| format!("Deprecated since OpenCL {version}.")));
    sentences.extend(match &item.kind {
        Kind::Constant(Constant { query: Some(Query { returns, .. }), .. }) => Some(match returns {
            Some(returns) => format!("Returns `{}`.", returns.spelling),
            None => "The type that it returns is unknown.".to_owned(),
        }),
        Kind::Constant(Constant { key_value: Some(value), .. }) => {
            Some(format!("A property key, whose value is `{}`.", value.spelling))
        }
        Kind::Function(function) => Some(link(&function.page)),
        _ => None,
    });
    format!("/// {}\n", sentences.join(" "))
}

fn link(page: &Page) -> String {
    match page {
        Page::Reference(name) => {
            format!("[Reference page]({REGISTRY}/specs/unified/refpages/man/html/{name}.html).")
        }
        Page::Specification(file) => format!("[Specification]({REGISTRY}/extensions/{file})."),
        Page::None => format!("No page of its own in the [Khronos registry]({REGISTRY}/)."),
    }
}

fn provider(clause: &Clause) -> String {
    let Some(feature) = &clause.feature else { return format!("since OpenCL {}", clause.version) };
    let beta = if clause.beta { " (beta: it follows Khronos, and can change)" } else { "" };
    let version = if clause.version > Version::FIRST {
        format!(" with OpenCL {}", clause.version)
    } else {
        String::new()
    };
    format!("from `{feature}`{beta}{version}")
}
