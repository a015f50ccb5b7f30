//! C's types and values. Each prints as Rust spells it.

use super::parameters::{Null, Role};
use std::fmt;

pub type Name = String;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Signed,
    Unsigned,
    Float,
    Character,
    Other,
}

/// A type that Rust has already.
#[derive(PartialEq)]
pub struct Primitive {
    pub rust: &'static str,
    pub c: &'static str,
    pub class: Class,
    /// `None` where the target decides.
    pub bits: Option<u32>,
}

macro_rules! primitives {
    ($($class:ident: $($rust:literal $c:literal $bits:expr),*;)*) => {
        &[$($(Primitive { rust: $rust, c: $c, class: Class::$class, bits: $bits },)*)*]
    };
}
pub const PRIMITIVES: &[Primitive] = primitives! {
    Signed: "i8" "int8_t" Some(8), "i16" "int16_t" Some(16), "i32" "int32_t" Some(32), "i64" "int64_t" Some(64),
        "isize" "intptr_t" None, "c_schar" "signed char" Some(8), "c_short" "short" Some(16),
        "c_int" "int" Some(32), "c_long" "long" None, "c_longlong" "long long" Some(64);
    Unsigned: "u8" "unsigned char" Some(8), "u16" "uint16_t" Some(16), "u32" "uint32_t" Some(32),
        "u64" "uint64_t" Some(64), "usize" "size_t" None, "c_uchar" "unsigned char" Some(8),
        "c_ushort" "unsigned short" Some(16), "c_uint" "unsigned int" Some(32), "c_ulong" "unsigned long" None,
        "c_ulonglong" "unsigned long long" Some(64);
    Float: "f32" "float" Some(32), "f64" "double" Some(64);
    Character: "c_char" "char" Some(8);
    Other: "c_void" "void" None, "bool" "_Bool" Some(8), "&CStr" "const char*" None;
};

#[derive(Clone, PartialEq)]
pub enum Type {
    Primitive(&'static Primitive),
    /// An OpenCL object.
    Handle(Name),
    /// Another type's name, or a vector's. A reader gives every name as this, since it cannot know better.
    Alias(Name),
    Record(Name),
    Pointer {
        mutable: bool,
        to: Box<Type>,
    },
    Array(Box<Type>, usize),
    /// A nullable function pointer.
    Function(Box<Signature>),
}

impl Type {
    /// The type that Rust calls this.
    pub fn named(name: &str) -> Type {
        let primitive = PRIMITIVES.iter().find(|primitive| primitive.rust == name);
        primitive.map_or_else(|| Type::Alias(name.to_owned()), Type::Primitive)
    }

    pub fn pointer_to(name: &str) -> Type {
        Type::Pointer { mutable: true, to: Box::new(Type::named(name)) }
    }

    /// The item that it is.
    pub fn name(&self) -> Option<&str> {
        match self {
            Type::Handle(name) | Type::Alias(name) | Type::Record(name) => Some(name),
            _ => None,
        }
    }

    pub fn primitive(&self) -> Option<&'static Primitive> {
        if let Type::Primitive(primitive) = self { Some(primitive) } else { None }
    }

    pub fn is(&self, class: Class) -> bool {
        self.primitive().is_some_and(|primitive| primitive.class == class)
    }

    /// What it is made of, behind any pointers, arrays and callbacks.
    pub fn leaves(&self) -> Vec<&Type> {
        match self {
            Type::Pointer { to: inner, .. } | Type::Array(inner, _) => inner.leaves(),
            Type::Function(signature) => signature.types().flat_map(Type::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    /// The same type, with each leaf replaced.
    pub fn map(&self, leaf: &dyn Fn(&Type) -> Type) -> Type {
        match self {
            Type::Pointer { mutable, to } => Type::Pointer { mutable: *mutable, to: Box::new(to.map(leaf)) },
            Type::Array(element, length) => Type::Array(Box::new(element.map(leaf)), *length),
            Type::Function(signature) => Type::Function(Box::new(signature.map(leaf))),
            other => leaf(other),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Primitive(primitive) => f.write_str(primitive.rust),
            Type::Handle(name) | Type::Alias(name) | Type::Record(name) => f.write_str(name),
            Type::Pointer { mutable, to } => write!(f, "*{} {to}", if *mutable { "mut" } else { "const" }),
            Type::Array(element, length) => write!(f, "[{element}; {length}]"),
            // `CL_API_CALL` and `CL_CALLBACK` are stdcall on 32-bit Windows, as "system" is.
            Type::Function(signature) => write!(f, "Option<unsafe extern \"system\" fn{signature}>"),
        }
    }
}

/// A field of a record.
#[derive(Clone, PartialEq)]
pub struct Field {
    pub name: Name,
    pub ty: Type,
}

impl Field {
    pub fn map(&self, leaf: &dyn Fn(&Type) -> Type) -> Field {
        Field { name: self.name.clone(), ty: self.ty.map(leaf) }
    }

    /// Whether bindgen made it up, to move an over-aligned field.
    pub fn is_padding(&self) -> bool {
        self.name.starts_with("__bindgen_padding_")
    }

    /// `a: A, b: B`
    pub fn join(fields: &[Field]) -> String {
        fields.iter().map(|Field { name, ty }| format!("{name}: {ty}")).collect::<Vec<_>>().join(", ")
    }
}

#[derive(Clone, Default)]
pub struct Record {
    pub is_union: bool,
    /// The first member of an anonymous union stands here for the whole.
    pub fields: Vec<Field>,
    /// The other members of those unions.
    pub overlays: Vec<Overlay>,
    pub alignment: Alignment,
    pub content: Content,
    /// The struct whose layout it has, with overlays in place of their fields.
    pub second_type_of: Option<Name>,
}

#[derive(Clone)]
pub struct Overlay {
    pub member: Field,
    /// The field whose bytes it shares.
    pub host: Field,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Alignment {
    #[default]
    Natural,
    /// No field is aligned to more than this.
    Packed(usize),
    AtLeast(usize),
}

/// As it continues `repr(C`.
impl fmt::Display for Alignment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Alignment::Natural => Ok(()),
            Alignment::Packed(bytes) => write!(f, ", packed({bytes})"),
            Alignment::AtLeast(bytes) => write!(f, ", align({bytes})"),
        }
    }
}

/// What a record holds. A reader leaves it `Mixed`, for the resolver to decide.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Mixed,
    /// Integers and no text, so two can be compared.
    Integers,
    /// The same, and no target pads them.
    UnpaddedIntegers,
}

impl Record {
    pub fn keyword(&self) -> &'static str {
        if self.is_union { "union" } else { "struct" }
    }

    /// The fields, then the overlays.
    pub fn members(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().chain(self.overlays.iter().map(|overlay| &overlay.member))
    }

    /// The same layout with the second member of each anonymous union as its field, if it has any.
    pub fn second_type(&self, name: &str) -> Option<Record> {
        let second = |field| self.overlays.iter().find(|it| &it.host == field).map_or(field, |it| &it.member);
        let fields = self.fields.iter().map(second).cloned().collect();
        let record = Record { fields, overlays: Vec::new(), second_type_of: Some(name.to_owned()), ..*self };
        (!self.overlays.is_empty()).then_some(record)
    }

    pub fn map(&self, leaf: &dyn Fn(&Type) -> Type) -> Record {
        let overlay = |it: &Overlay| Overlay { member: it.member.map(leaf), host: it.host.map(leaf) };
        Record {
            fields: self.fields.iter().map(|field| field.map(leaf)).collect(),
            overlays: self.overlays.iter().map(overlay).collect(),
            second_type_of: self.second_type_of.clone(),
            ..*self
        }
    }
}

/// One number of a type's layout, as clang has it for the target.
#[derive(Clone)]
pub struct Measure {
    pub of: Name,
    pub quantity: Quantity,
    pub bytes: i128,
}

#[derive(Clone)]
pub enum Quantity {
    Size,
    Alignment,
    OffsetOf(Name),
    SizeOf(Name),
}

#[derive(Clone, PartialEq)]
pub struct Parameter {
    pub name: Name,
    pub ty: Type,
    pub role: Role,
    pub null: Null,
    /// Whole sentences, in Markdown, on what the other fields cannot express.
    pub note: Option<String>,
}

/// A reader knows only the name and the type. The resolver adds the rest.
impl From<Field> for Parameter {
    fn from(Field { name, ty }: Field) -> Self {
        Parameter { name, ty, role: Role::Unknown, null: Null::Unknown, note: None }
    }
}

impl Parameter {
    pub fn map(&self, leaf: &dyn Fn(&Type) -> Type) -> Parameter {
        Parameter { ty: self.ty.map(leaf), ..self.clone() }
    }

    /// `a: A, b: B`
    pub fn join(parameters: &[Parameter]) -> String {
        parameters.iter().map(|it| format!("{}: {}", it.name, it.ty)).collect::<Vec<_>>().join(", ")
    }
}

#[derive(Clone, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Option<Type>,
}

impl Signature {
    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// The pointers that share this count or size, in order.
    pub fn measured_by<'a>(&'a self, length: &'a str) -> impl Iterator<Item = &'a Parameter> {
        self.parameters.iter().filter(move |parameter| parameter.role.length().is_some_and(|it| it == length))
    }

    /// The parameters' names, as the arguments of a call that passes them on.
    pub fn arguments(&self) -> String {
        Vec::from_iter(self.parameters.iter().map(|parameter| parameter.name.as_str())).join(", ")
    }

    /// What follows the parameters: ` -> T`, or nothing.
    pub fn return_type(&self) -> String {
        self.result.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default()
    }

    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|parameter| &parameter.ty).chain(&self.result)
    }

    pub fn map(&self, leaf: &dyn Fn(&Type) -> Type) -> Signature {
        let parameters = self.parameters.iter().map(|parameter| parameter.map(leaf)).collect();
        Signature { parameters, result: self.result.as_ref().map(|result| result.map(leaf)) }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}){}", Parameter::join(&self.parameters), self.return_type())
    }
}

#[derive(Clone)]
pub enum Value {
    Integer(Integer),
    Float(f64),
    Text(String),
}

#[derive(Clone, Copy)]
pub struct Integer {
    pub on_64_bit: i128,
    pub on_32_bit: i128,
    /// Whether it reads better in hexadecimal.
    pub hex: bool,
}

impl Integer {
    /// Its literals for 64-bit and for 32-bit targets.
    pub fn literals(self) -> [String; 2] {
        [self.on_64_bit, self.on_32_bit]
            .map(|n| if self.hex && n >= 0 { format!("{n:#X}") } else { n.to_string() })
    }
}
