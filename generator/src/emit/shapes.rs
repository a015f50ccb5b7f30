//! The `meta::Type` table: the size and shape of each query's value.

use super::text::Pool;
use crate::model::{Api, Class, Field, Item, Name, Shape, Type};
use std::collections::BTreeMap;

pub struct Shapes<'a> {
    api: &'a Api,
    types: Pool,
    /// Private copies of the structs, which give layouts even where a feature hides the real ones.
    layouts: BTreeMap<String, String>,
}

impl<'a> Shapes<'a> {
    pub fn new(api: &'a Api) -> Self {
        Shapes { api, types: Pool::default(), layouts: BTreeMap::new() }
    }

    pub fn emit(&self) -> String {
        self.types.emit("TYPES", "Type") + &self.layouts.values().cloned().collect::<String>()
    }

    /// The index in `TYPES` of what a query returns, or else of what follows a key.
    pub fn type_of(&mut self, item: &Item) -> Option<usize> {
        let constant = item.constant()?;
        let payload = constant.query.as_ref().map_or(&constant.key_value, |query| &query.returns).as_ref()?;
        let (name, element) = (&payload.spelling, payload.shape.element());
        Some(match payload.shape {
            Shape::One(_) => self.single(name, &element, payload.group.as_ref()),
            Shape::Array(_, length) => self.array(name, &payload.element_spelling, &element, Some(length)),
            _ => self.array(name, &payload.element_spelling, &element, None),
        })
    }

    fn add(&mut self, name: &str, sized: Option<&Type>, shape: &str) -> usize {
        let size = sized.map_or("None".to_owned(), |ty| format!("Some(size_of::<{}>())", self.layout(ty)));
        self.types.add(format!("Type {{ name: {name:?}, size: {size}, shape: Shape::{shape} }}"))
    }

    fn array(&mut self, name: &str, element_name: &str, element: &Type, length: Option<usize>) -> usize {
        let shape = match element.is(Class::Character) {
            true => "String".to_owned(),
            false => format!("Array(&TYPES[{}])", self.single(element_name, element, None)),
        };
        self.add(name, length.map(|length| Type::Array(Box::new(element.clone()), length)).as_ref(), &shape)
    }

    fn single(&mut self, name: &str, ty: &Type, group: Option<&Name>) -> usize {
        let api = self.api;
        let group =
            group.or(api.group_of(ty)).and_then(|group| api.groups.keys().position(|name| name == group));
        let is_version = |ty: &Type| api.well_known.versions.iter().any(|version| ty.name() == Some(version));
        let shape = match (api.resolve(ty), group) {
            (Type::Array(element, length), _) => {
                return self.array(name, &c_name(element), element, Some(*length));
            }
            _ if api.aliases(ty).any(is_version) => "Version".to_owned(),
            (Type::Handle(_), _) => "Handle".to_owned(),
            (Type::Pointer { to, .. }, _) if to.is(Class::Character) => "StringPointer".to_owned(),
            (Type::Pointer { .. } | Type::Function(_), _) => "Pointer".to_owned(),
            (_, Some(group)) => format!("Group(&GROUPS[{group}])"),
            (record @ Type::Record(_), _) => self.fields(record),
            (ty, _) if ty.is(Class::Unsigned) => "Unsigned".to_owned(),
            (ty, _) if ty.is(Class::Float) => "Float".to_owned(),
            _ => "Signed".to_owned(),
        };
        self.add(name, Some(ty), &shape)
    }

    fn fields(&mut self, record: &Type) -> String {
        let mut fields = Vec::new();
        let all = self.api.record(record).into_iter().flat_map(|record| &record.fields);
        for Field { name, ty } in all.filter(|field| !field.is_padding()) {
            let (c_field, index) = (name.trim_start_matches("r#"), self.single(&c_name(ty), ty, None));
            fields.push(format!(
                "Field {{ name: {c_field:?}, offset: offset_of!({record}, {name}), ty: &TYPES[{index}] }}"
            ));
        }
        format!("Struct(&[{}])", fields.join(", "))
    }

    /// A type of the same layout that names nothing gated.
    fn layout(&mut self, ty: &Type) -> String {
        let api = self.api;
        let ty = api.resolve(ty);
        if let Some(record) = api.record(ty) {
            let fields: Vec<_> =
                record.fields.iter().map(|it| format!("{}: {}", it.name, self.layout(&it.ty))).collect();
            let (keyword, alignment, fields) = (record.keyword(), record.alignment, fields.join(", "));
            self.layouts.insert(
                ty.to_string(),
                format!("#[repr(C{alignment})]\n#[derive(Clone, Copy)]\n{keyword} {ty} {{ {fields} }}\n"),
            );
        }
        match ty {
            Type::Handle(_) | Type::Pointer { .. } | Type::Function(_) => "usize".to_owned(),
            Type::Array(element, length) => format!("[{}; {length}]", self.layout(element)),
            named => named.to_string(),
        }
    }
}

fn c_name(ty: &Type) -> String {
    match ty {
        Type::Primitive(primitive) => primitive.c.to_owned(),
        Type::Pointer { to, .. } => format!("{}*", c_name(to)),
        Type::Array(element, length) => format!("{}[{length}]", c_name(element)),
        Type::Function(_) => "void*".to_owned(),
        named => named.to_string(),
    }
}
