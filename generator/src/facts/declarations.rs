//! What the headers, the hand-written modules and the pinned catalog declare.

use crate::model::{Gate, Measure, Name, Record, Signature, Type, Value, Version};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

pub struct Declaration {
    pub name: Name,
    pub form: Form,
    /// From its `#[cfg]`.
    pub gate: Gate,
}

#[derive(Clone)]
pub enum Form {
    Constant(Type, Value),
    Alias(Type),
    Handle,
    Record(Record),
    Vector(Type, usize),
    Function(Signature),
    Helper(Signature),
}

impl Form {
    /// The types that its definition names.
    pub fn names_used(&self) -> Vec<&str> {
        let types: Vec<&Type> = match self {
            Form::Constant(ty, _) | Form::Alias(ty) | Form::Vector(ty, _) => vec![ty],
            Form::Handle => vec![],
            Form::Record(record) => record.members().map(|field| &field.ty).collect(),
            Form::Function(signature) | Form::Helper(signature) => signature.types().collect(),
        };
        types.into_iter().flat_map(Type::leaves).filter_map(Type::name).collect()
    }

    /// The same form, with each leaf of its types replaced.
    pub fn map(&self, leaf: &dyn Fn(&Type) -> Type) -> Form {
        match self {
            Form::Constant(ty, value) => Form::Constant(ty.map(leaf), value.clone()),
            Form::Alias(ty) => Form::Alias(ty.map(leaf)),
            Form::Handle => Form::Handle,
            Form::Record(record) => Form::Record(record.map(leaf)),
            Form::Vector(element, length) => Form::Vector(element.map(leaf), *length),
            Form::Function(signature) => Form::Function(signature.map(leaf)),
            Form::Helper(signature) => Form::Helper(signature.map(leaf)),
        }
    }
}

#[derive(Default)]
pub struct Headers {
    /// In the order of the text.
    pub declarations: Vec<Declaration>,
    pub places: FxHashMap<Name, Place>,
    pub versions: BTreeSet<Version>,
    /// The extensions whose names a macro states, as `#define cl_acme_tape 1` does.
    pub markers: BTreeSet<Name>,
    /// The names that cannot be translated, each with the reason as a clause.
    pub left_out: BTreeMap<Name, String>,
    /// A sentence for each header that is not read.
    pub skipped: Vec<String>,
    /// The width of the target's pointers. The pinned headers are read for every target, and have none.
    pub pointer_bits: Option<u32>,
    pub measures: Vec<Measure>,
}

/// What stands around a name in the headers.
pub struct Place {
    pub order: usize,
    pub providers: Gate,
    /// The comments above its run of macros, nearest last.
    pub headings: Vec<String>,
    /// How its value is written, if it is a macro.
    pub definition: Option<Macro>,
    /// The last version in which a function is not deprecated.
    pub deprecated_after: Option<Version>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Macro {
    Decimal,
    Bits,
    /// Bits too, from a `<<` that can overflow C's `int`.
    Shift,
}

#[derive(Default)]
pub struct HandWritten {
    pub declarations: Vec<Declaration>,
    /// The vendors that have a public module.
    pub vendors: Vec<Name>,
}

/// In `pinned.txt`, this stands for the cell above it. It makes the package smaller.
pub const DITTO: &str = "^";

/// What the committed catalog says, for reading other people's headers.
#[derive(Default)]
pub struct Pinned {
    pub names: FxHashMap<Name, Known>,
    pub features: BTreeSet<Name>,
}

pub struct Known {
    /// Its place among the built-in items.
    pub order: usize,
    pub providers: Gate,
    pub deprecated_since: Option<Version>,
    /// A constant's type and groups.
    pub typing: Option<(Type, Vec<Name>)>,
    /// Its definition, unless that is written by hand or follows from a function's.
    pub form: Option<Form>,
}
