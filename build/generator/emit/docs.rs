//! The doc comment of each item.

use crate::generator::gate::{Clause, Version};
use crate::generator::model::{Item, Kind};
use crate::generator::tables::{Table, table};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

pub struct Docs {
    pub pages: Table,
}

impl Docs {
    pub fn new() -> Docs {
        Docs { pages: table!("pages.txt") }
    }

    /// One line, with its `///` and its line break.
    pub fn of(&self, item: &Item) -> String {
        let mut sentences = Vec::new();
        match &item.kind {
            Kind::Constant(constant) if !constant.groups.is_empty() => {
                sentences.push(format!("In `{}`.", constant.groups.join("` and `")));
            }
            Kind::FunctionPointer(function, _) => sentences.push(format!("A pointer to `{function}`.")),
            Kind::Vector(..) => sentences.push("A vector, aligned to its size as on a device.".to_owned()),
            Kind::Record(_) if item.name == "cl_icd_dispatch" => sentences.push(
                "It gains a field with each new core function, so build it with `..Default::default()`."
                    .to_owned(),
            ),
            _ => {}
        }
        let providers: Vec<String> = item.providers.clauses().iter().map(provider).collect();
        let providers = providers.join(", or ");
        sentences.push(format!("{}{}.", providers[..1].to_uppercase(), &providers[1..]));
        sentences.extend(item.deprecated_since.map(|version| format!("Deprecated since OpenCL {version}.")));
        sentences.extend(match &item.kind {
            Kind::Constant(constant) => match (&constant.returns, constant.is_query()) {
                (Some(ty), true) => Some(format!("Returns `{ty}`.")),
                (Some(ty), false) => Some(format!("A property key, whose value is `{ty}`.")),
                (None, true) => Some("The type that it returns is unknown.".to_owned()),
                (None, false) => None,
            },
            Kind::Function(_) => Some(self.link(item)),
            _ => None,
        });
        format!("/// {}\n", sentences.join(" "))
    }

    fn link(&self, function: &Item) -> String {
        let page =
            |name: &str| format!("[Reference page]({REGISTRY}/specs/unified/refpages/man/html/{name}.html).");
        if let Some(other) =
            self.pages.keys_of(&function.name).first().and_then(|key| key.strip_prefix("page "))
        {
            return page(other);
        }
        let clause = function.providers.clauses().first().unwrap_or(&Clause::ALWAYS);
        let (extension, author) =
            (clause.extension().unwrap_or_default(), clause.author().unwrap_or_default());
        match self.pages.keys_of(extension).first() {
            Some(&"pages") => page(&function.name),
            None if function.is_core() || author == "khr" => page(&function.name),
            Some(&"none") | None => format!("No page of its own in the [Khronos registry]({REGISTRY}/)."),
            Some(file_type) => {
                format!("[Specification]({REGISTRY}/extensions/{author}/{extension}.{file_type}).")
            }
        }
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
