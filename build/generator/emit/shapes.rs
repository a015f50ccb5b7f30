//! The `meta::Type` table: the size and shape of each query's answer.

use super::meta::Pool;
use crate::generator::model::{Api, Item, Kind, Type};
use crate::generator::queries::{self, Answer};
use std::collections::BTreeMap;

/// The queries whose answer is of a group that has no type of its own.
const UNTYPED_GROUPS: [(&str, &str); 2] = [
    ("CL_EVENT_COMMAND_EXECUTION_STATUS", "command_execution_status"),
    ("CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM", "device_matrix_multiply_capabilities_arm"),
];

pub struct Shapes<'a> {
    api: &'a Api,
    types: Pool,
    /// Private twins of the structs, which give layouts even where a feature hides the real ones.
    layouts: BTreeMap<String, String>,
}

impl<'a> Shapes<'a> {
    pub fn new(api: &'a Api) -> Self {
        Shapes { api, types: Pool::default(), layouts: BTreeMap::new() }
    }

    pub fn emit(&self) -> String {
        self.types.emit("TYPES", "Type") + &self.layouts.values().cloned().collect::<String>()
    }

    /// The index in `TYPES` of what a query returns.
    pub fn answer_of(&mut self, item: &Item) -> Option<usize> {
        let name = item.constant()?.returns.as_deref()?;
        Some(match queries::parse(self.api, name)? {
            Answer::Single(ty) => match UNTYPED_GROUPS.iter().find(|(query, _)| *query == item.name) {
                Some((_, group)) => {
                    let size = format!("Some(size_of::<{}>())", self.layout(&ty));
                    self.add(name, &size, &self.group_shape(group)?)
                }
                None => self.single(name, &ty),
            },
            Answer::List(element) => {
                let shape = self.array_shape(name, &element);
                self.add(name, "None", &shape)
            }
        })
    }

    fn add(&mut self, name: &str, size: &str, shape: &str) -> usize {
        self.types.add(format!("Type {{ name: {name:?}, size: {size}, shape: Shape::{shape} }}"))
    }

    fn single(&mut self, name: &str, ty: &Type) -> usize {
        let api = self.api;
        let names: Vec<&str> = api.aliases(ty).filter_map(Type::name).collect();
        let group = names.first().and_then(|name| self.group_shape(name.strip_prefix("cl_")?));
        let shape = match api.resolve(ty) {
            _ if names.iter().any(|name| matches!(*name, "cl_version" | "cl_version_khr")) => {
                "Version".to_owned()
            }
            Type::Array(element, _) => self.array_shape(name, element),
            Type::Pointer { to, .. } if to.name() == Some("c_char") => "StringPointer".to_owned(),
            Type::Pointer { .. } if !names.is_empty() => "Handle".to_owned(),
            Type::Pointer { .. } | Type::Function(_) => "Pointer".to_owned(),
            Type::Named(resolved) => group.unwrap_or_else(|| self.named_shape(resolved)),
        };
        let size = format!("Some(size_of::<{}>())", self.layout(ty));
        self.add(name, &size, &shape)
    }

    fn group_shape(&self, group: &str) -> Option<String> {
        self.api.groups.keys().position(|name| name == group).map(|index| format!("Group(&GROUPS[{index}])"))
    }

    fn array_shape(&mut self, name: &str, element: &Type) -> String {
        if element.name() == Some("c_char") {
            return "String".to_owned();
        }
        format!("Array(&TYPES[{}])", self.single(name.split('[').next().unwrap_or(name), element))
    }

    fn named_shape(&mut self, name: &str) -> String {
        let api = self.api;
        let Some(Kind::Record(record)) = api.get(name).map(|item| &item.kind) else {
            return match api.integer_type(name) {
                Some(integer) if integer.starts_with('u') => "Unsigned",
                Some(_) => "Signed",
                None => "Float",
            }
            .to_owned();
        };
        let mut fields = Vec::new();
        for (field, ty) in &record.fields {
            let index = self.single(&c_name(ty), ty);
            let c_field = field.trim_start_matches("r#");
            fields.push(format!(
                "Field {{ name: {c_field:?}, offset: offset_of!({name}, {field}), ty: &TYPES[{index}] }}"
            ));
        }
        format!("Struct(&[{}])", fields.join(", "))
    }

    /// A type of the same layout that names nothing gated.
    fn layout(&mut self, ty: &Type) -> String {
        let api = self.api;
        match api.resolve(ty) {
            Type::Pointer { .. } | Type::Function(_) => "usize".to_owned(),
            Type::Array(element, length) => format!("[{}; {length}]", self.layout(element)),
            Type::Named(name) => {
                if let Some(Kind::Record(record)) = api.get(name).map(|item| &item.kind) {
                    let fields: Vec<String> = record
                        .fields
                        .iter()
                        .map(|(field, ty)| format!("{field}: {}", self.layout(ty)))
                        .collect();
                    let keyword = if record.is_union { "union" } else { "struct" };
                    let twin = format!(
                        "#[repr(C)]\n#[derive(Clone, Copy)]\n{keyword} {name} {{ {} }}\n",
                        fields.join(", ")
                    );
                    self.layouts.insert(name.clone(), twin);
                }
                name.clone()
            }
        }
    }
}

fn c_name(ty: &Type) -> String {
    match ty {
        Type::Named(name) if name == "usize" => "size_t".to_owned(),
        Type::Named(name) => name.trim_start_matches("c_").to_owned(),
        Type::Pointer { to, .. } => format!("{}*", c_name(to)),
        Type::Array(element, length) => format!("{}[{length}]", c_name(element)),
        Type::Function(_) => "void*".to_owned(),
    }
}
