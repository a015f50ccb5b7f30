//! What is known of one name.

use super::gate::{Clause, Gate, RETIRED, Version};
use super::parameters::{Returned, Role};
use super::types::{Name, Record, Signature, Type, Value};
use std::collections::HashMap;

pub struct Item {
    pub name: Name,
    pub kind: Kind,
    /// The versions and extensions that define it.
    pub providers: Gate,
    /// The features that compile it, which can be wider than `providers`.
    pub gate: Gate,
    pub deprecated_since: Option<Version>,
    /// Whether `src` defines it, so that no emitter does.
    pub hand_written: bool,
    /// `providers` for people: each with the version that its extension asks for.
    pub availability: Vec<Clause>,
    pub prose: Prose,
}

/// Sentences for the docs.
pub struct Prose {
    pub meaning: Option<String>,
    /// What this crate asks of its users.
    pub note: Option<String>,
    /// The meaning of each field.
    pub fields: HashMap<Name, String>,
}

impl Item {
    pub fn constant(&self) -> Option<&Constant> {
        if let Kind::Constant(constant) = &self.kind { Some(constant) } else { None }
    }

    pub fn function(&self) -> Option<&Function> {
        if let Kind::Function(function) = &self.kind { Some(function) } else { None }
    }

    pub fn is_core(&self) -> bool {
        self.providers.is_core()
    }

    pub fn is_by(&self, vendor: &str) -> bool {
        self.providers.clauses().iter().any(|clause| clause.vendor().as_deref() == Some(vendor))
    }

    /// Of several names for one value, the lowest rank is shown.
    pub fn rank(&self) -> u8 {
        match () {
            () if self.is_by(RETIRED) => 5,
            () if self.deprecated_since.is_some() => 4,
            () if self.is_core() => 0,
            () if self.is_by("khr") => 1,
            () if self.is_by("ext") => 2,
            () => 3,
        }
    }
}

#[allow(clippy::large_enum_variant)] // Most items are constants, the largest variant.
pub enum Kind {
    Constant(Constant),
    Alias(Type),
    Handle(Handle),
    Record(Record),
    /// An element type and a length.
    Vector(Type, usize),
    Function(Function),
    /// The type of a pointer to the named function, and its definition.
    FunctionPointer(Name, Type),
    /// A hand-written `const fn` in place of a macro or an inline function.
    Helper(Signature),
}

impl Kind {
    /// The types that its definition is made of.
    pub fn leaves(&self) -> Vec<&Type> {
        let roots: Vec<&Type> = match self {
            Kind::Constant(Constant { ty, .. }) | Kind::Alias(ty) => vec![ty],
            Kind::FunctionPointer(_, ty) | Kind::Vector(ty, _) => vec![ty],
            Kind::Handle(_) => vec![],
            Kind::Record(record) => record.members().map(|field| &field.ty).collect(),
            Kind::Function(Function { signature, .. }) | Kind::Helper(signature) => {
                signature.types().collect()
            }
        };
        roots.into_iter().flat_map(Type::leaves).collect()
    }
}

#[derive(Default)]
pub struct Handle {
    /// The functions that count its references, if OpenCL does.
    pub retain: Option<Name>,
    pub release: Option<Name>,
    /// The status code for a wrong one. A handle that only other people's headers have lacks it.
    pub invalid: Option<Name>,
    /// Whether threads may use one object at once.
    pub is_sync: bool,
}

pub struct Function {
    pub signature: Signature,
    pub outcome: Outcome,
    pub returns: Returned,
    pub page: Page,
    /// The status codes that its specification lists.
    pub errors: Vec<Name>,
    pub creates: Vec<Created>,
}

impl Function {
    /// The parameter that takes its status code, if it does not return that.
    pub fn status_parameter(&self) -> Option<&Name> {
        self.signature.parameters.iter().find(|it| it.role == Role::Status).map(|it| &it.name)
    }

    /// Whether some source says what each of its pointers is.
    pub fn is_known(&self) -> bool {
        self.returns != Returned::Unknown
            && self.signature.parameters.iter().all(|it| it.role != Role::Unknown)
    }
}

/// Something that a function makes, and the caller must give back.
pub struct Created {
    /// `None` for the result.
    pub parameter: Option<Name>,
    pub released_by: Name,
}

/// What a function's result says of a failure. With `Nothing` and `Other` too, a parameter can take a status code.
pub enum Outcome {
    /// It returns nothing.
    Nothing,
    /// It returns a status code.
    Status,
    /// It returns a handle or an address, or null. This parameter takes its status code.
    Pointer {
        status: Option<Name>,
    },
    Other,
}

/// Where Khronos documents a function.
pub enum Page {
    /// On the reference page of this function.
    Reference(Name),
    /// In this file of the registry's `extensions` folder.
    Specification(String),
    None,
}

pub struct Constant {
    pub ty: Type,
    pub value: Value,
    /// The first gives it its type.
    pub groups: Vec<Name>,
    /// Those of its groups that only list it: OpenCL does not take it as one of theirs.
    pub guest_in: Vec<Name>,
    /// Set if it is a real member of a group of queries.
    pub query: Option<Query>,
    /// What follows it, if it is a key of a property list.
    pub key_value: Option<Payload>,
}

pub struct Query {
    /// Its group, and its name there.
    pub group: Name,
    pub short_name: Name,
    /// The function to ask it of.
    pub function: Name,
    /// `None` where no source states it.
    pub returns: Option<Payload>,
    /// What the caller passes in the function's `input_value`.
    pub input: Option<Shape>,
    pub length: Length,
}

/// How to learn the length of a list.
#[derive(Clone)]
pub enum Length {
    /// Ask for the result's size.
    Asked,
    /// Ask this query.
    CountedBy(Name),
    /// Pass a buffer for this many elements.
    AtMost(usize),
}

impl Query {
    /// Whether the driver reads something that the caller prepares.
    pub fn needs_input(&self) -> bool {
        let is_filled = |returns: &Payload| matches!(returns.shape, Shape::Binaries { .. });
        self.input.is_some() || self.returns.as_ref().is_some_and(is_filled)
    }
}

/// What a query returns, or what follows a key.
pub struct Payload {
    pub shape: Shape,
    /// The group that its integer is of, where its type does not say.
    pub group: Option<Name>,
    /// How C writes it and its element, for people: `size_t[3]` and `size_t`.
    pub spelling: String,
    pub element_spelling: String,
}

pub enum Shape {
    /// Characters, ended by a NUL.
    Text,
    /// Pointers to strings that the driver owns.
    Texts,
    Bytes,
    One(Type),
    Array(Type, usize),
    List(Type),
    /// Pointers to the caller's buffers, which the driver fills. The query `sizes` gives their sizes.
    Binaries {
        sizes: Name,
    },
}

impl Shape {
    /// The type that it is one or more of.
    pub fn element(&self) -> Type {
        match self {
            Shape::Text => Type::named("c_char"),
            Shape::Texts => Type::pointer_to("c_char"),
            Shape::Bytes => Type::named("u8"),
            Shape::Binaries { .. } => Type::pointer_to("u8"),
            Shape::One(ty) | Shape::Array(ty, _) | Shape::List(ty) => ty.clone(),
        }
    }
}
