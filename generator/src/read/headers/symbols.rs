//! What clang says of each declaration: whether it is wanted, and why Rust cannot have it.

use super::libclang::{Unit, number};
use super::scope::{Scope, is_in_library};
use crate::model::{Field, Name};
use clang::{CallingConvention, Entity, EntityKind, Type, TypeKind};
use std::collections::{BTreeSet, HashMap, HashSet};

#[derive(Default)]
pub struct Symbols {
    /// The names that the OpenCL headers declare.
    pub wanted: BTreeSet<Name>,
    /// Why a name cannot be translated, as a clause.
    pub faults: HashMap<Name, String>,
    /// How C spells each type that has a size.
    pub spellings: HashMap<Name, String>,
    /// The tags of the structs and unions that are declared and never defined.
    pub opaque: HashSet<Name>,
    /// The typedefs that align a number to its size where the target does not, as old headers do with `cl_long` on
    /// 32-bit x86. Rust's alias has the target's alignment, which matters only inside another type.
    pub realigned: HashSet<Name>,
    pub field_names: HashSet<Name>,
    /// The members of each anonymous union whose first member is smaller or less aligned than the whole.
    pub uneven_unions: HashSet<Vec<Name>>,
}

impl Symbols {
    /// bindgen puts a `_` after a word that Rust has taken.
    pub fn c_name<'a>(&self, Field { name, .. }: &'a Field) -> &'a str {
        match self.field_names.contains(name) {
            true => name,
            false => name.strip_suffix('_').unwrap_or(name.trim_start_matches("r#")),
        }
    }
}

pub fn survey(unit: &Unit, scope: &Scope) -> Symbols {
    let (triple, pointer_bits) = unit.target();
    let is_x86_windows = triple.starts_with('i') && triple.contains("-windows") && pointer_bits == 32;
    let system_convention =
        if is_x86_windows { CallingConvention::Stdcall } else { CallingConvention::Cdecl };
    let mut survey = Survey { scope, system_convention, symbols: Symbols::default() };
    unit.contents().into_iter().for_each(|entity| survey.declaration(entity));
    survey.symbols
}

struct Survey<'a> {
    scope: &'a Scope,
    /// What `extern "system"` is on the target. Every function is emitted with it.
    system_convention: CallingConvention,
    symbols: Symbols,
}

impl Survey<'_> {
    fn declaration(&mut self, entity: Entity) {
        let (keyword, fault) = match entity.get_kind() {
            EntityKind::StructDecl => ("struct ", self.record(entity)),
            EntityKind::UnionDecl => ("union ", self.record(entity)),
            EntityKind::EnumDecl => {
                entity.get_children().into_iter().for_each(|enumerator| self.declaration(enumerator));
                ("enum ", None)
            }
            EntityKind::TypedefDecl => ("", self.typedef(entity)),
            EntityKind::FunctionDecl => ("", self.function(entity)),
            EntityKind::VarDecl if number(entity).is_none() => ("", Some("it is a variable".to_owned())),
            EntityKind::VarDecl | EntityKind::EnumConstantDecl => ("", None),
            _ => return,
        };
        let name = entity.get_name().unwrap_or_default();
        // The name of an unnamed type is empty or a description, by the version of clang.
        if name.is_empty() || name.contains(' ') {
            return;
        }
        let (is_tag, has_size) = (!keyword.is_empty(), entity.get_type().is_some_and(has_size));
        if is_tag && !has_size {
            self.symbols.opaque.insert(name);
            return;
        }
        if has_size && (is_tag || entity.get_kind() == EntityKind::TypedefDecl) {
            self.symbols.spellings.insert(name.clone(), format!("{keyword}{name}"));
        }
        if self.scope.has(entity, &name) {
            self.symbols.wanted.insert(name.clone());
        }
        self.symbols.faults.extend(fault.map(|fault| (name, fault)));
    }

    fn function(&mut self, function: Entity) -> Option<String> {
        if !is_in_library(function) {
            return Some("it is defined in the header, and no library has it".to_owned());
        }
        if function.get_children().iter().any(|child| child.get_kind() == EntityKind::AsmLabelAttr) {
            return Some("its symbol has another name".to_owned());
        }
        self.fault_of(function.get_type()?)
    }

    fn typedef(&mut self, typedef: Entity) -> Option<String> {
        let target = typedef.get_typedef_underlying_type()?;
        let alignment = typedef.get_type()?.get_alignof().ok();
        if alignment != target.get_alignof().ok() {
            if primitive(target.get_canonical_type()).is_none() || alignment != target.get_sizeof().ok() {
                return Some("its typedef changes the alignment".to_owned());
            }
            self.symbols.realigned.extend(typedef.get_name());
        }
        match target.get_declaration() {
            Some(record) if matches!(record.get_kind(), EntityKind::StructDecl | EntityKind::UnionDecl) => {
                self.record(record)
            }
            _ => self.fault_of(target),
        }
    }

    fn record(&mut self, record: Entity) -> Option<String> {
        let (mut fields, mut fault) = (Vec::new(), None);
        for child in record.get_children() {
            match child.get_kind() {
                EntityKind::FieldDecl if child.is_bit_field() => {
                    fault = Some("it has a bit-field".to_owned())
                }
                EntityKind::FieldDecl => {
                    fault = fault.or_else(|| self.fault_of(child.get_type()?));
                    fields.push(child);
                }
                EntityKind::StructDecl | EntityKind::UnionDecl if child.is_anonymous_record_decl() => {
                    fault = fault.or(self.record(child))
                }
                EntityKind::StructDecl | EntityKind::UnionDecl => {
                    self.declaration(child);
                    fault = fault.or_else(|| self.record(child));
                }
                _ => self.declaration(child),
            }
        }
        let layout =
            |entity: Entity| entity.get_type().map(|ty| (ty.get_sizeof().ok(), ty.get_alignof().ok()));
        let is_uneven = fields.first().is_some_and(|&first| layout(first) != layout(record));
        if is_uneven && record.get_kind() == EntityKind::UnionDecl && record.is_anonymous_record_decl() {
            self.symbols
                .uneven_unions
                .insert(fields.iter().map(|field| field.get_name().unwrap_or_default()).collect());
        }
        self.symbols.field_names.extend(fields.iter().map(|field| field.get_name().unwrap_or_default()));
        let is_empty = record.is_definition() && record.get_type().is_some_and(|ty| ty.get_sizeof() == Ok(0));
        fault.or_else(|| is_empty.then(|| "it is empty".to_owned()))
    }

    /// A type that has a name is not followed, since its own declaration has the fault.
    fn fault_of(&self, ty: Type) -> Option<String> {
        if ty.get_declaration().is_some() {
            return None;
        }
        match ty.get_kind() {
            TypeKind::Pointer => self.fault_of(ty.get_pointee_type()?),
            TypeKind::ConstantArray | TypeKind::IncompleteArray => self.fault_of(ty.get_element_type()?),
            TypeKind::FunctionNoPrototype => Some("C does not declare its parameters".to_owned()),
            TypeKind::FunctionPrototype if ty.is_variadic() => Some("it takes `...`".to_owned()),
            TypeKind::FunctionPrototype if ty.get_calling_convention() != Some(self.system_convention) => {
                Some("its calling convention is not OpenCL's".to_owned())
            }
            TypeKind::FunctionPrototype => ty
                .get_argument_types()?
                .into_iter()
                .chain(ty.get_result_type())
                .find_map(|part| self.fault_of(part)),
            TypeKind::Void => None,
            // libclang has no kind for some of C's notation, such as `typeof`.
            TypeKind::Unexposed if ty.get_canonical_type().get_kind() != TypeKind::Unexposed => {
                self.fault_of(ty.get_canonical_type())
            }
            _ => primitive(ty).is_none().then(|| format!("Rust has no `{}`", ty.get_display_name())),
        }
    }
}

/// GNU C gives a function the size 1.
fn has_size(ty: Type) -> bool {
    !matches!(ty.get_canonical_type().get_kind(), TypeKind::FunctionPrototype | TypeKind::FunctionNoPrototype)
        && ty.get_sizeof().is_ok()
}

/// Rust's name for one of C's arithmetic types.
pub fn primitive(ty: Type) -> Option<&'static str> {
    Some(match ty.get_kind() {
        TypeKind::Bool => "bool",
        TypeKind::CharS | TypeKind::CharU => "c_char",
        TypeKind::SChar => "c_schar",
        TypeKind::UChar => "c_uchar",
        TypeKind::Short => "c_short",
        TypeKind::UShort => "c_ushort",
        TypeKind::Int => "c_int",
        TypeKind::UInt => "c_uint",
        TypeKind::Long => "c_long",
        TypeKind::ULong => "c_ulong",
        TypeKind::LongLong => "c_longlong",
        TypeKind::ULongLong => "c_ulonglong",
        TypeKind::Float => "f32",
        TypeKind::Double => "f64",
        TypeKind::Enum => {
            return primitive(ty.get_declaration()?.get_enum_underlying_type()?.get_canonical_type());
        }
        _ => return None,
    })
}
