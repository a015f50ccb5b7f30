//! Asks clang for the layout of each type on the target. rustc then checks the translation against it.

use super::compiler::Compiler;
use super::omissions::holds_realigned;
use super::probes::{self, Outcome, Probe};
use super::records::{ANONYMOUS, nested_name};
use super::symbols::Symbols;
use crate::facts::{Declaration, Form};
use crate::io::Result;
use crate::model::{Field, Measure, Name, Quantity, Record, Type, Value};
use std::collections::{HashMap, HashSet};

/// Returns the measures, and the types for which some are lacking. Those must not be emitted.
pub fn measure(
    compiler: &Compiler,
    source: &str,
    declarations: &[Declaration],
    symbols: &Symbols,
    is_msvc: bool,
) -> Result<(Vec<Measure>, HashSet<Name>)> {
    let forms = declarations.iter().map(|it| (it.name.as_str(), &it.form)).collect();
    let mut questions = Questions { symbols, forms, is_msvc, list: Vec::new() };
    for Declaration { name, form, .. } in declarations {
        let has_own_layout = match form {
            // The survey has found each typedef that changes a layout, so an alias is checked with the type that it
            // names. All pointers are alike, and the handles check them.
            Form::Alias(ty) => matches!(ty, Type::Primitive(_) | Type::Array(..)),
            other => matches!(other, Form::Record(_) | Form::Vector(..) | Form::Handle),
        };
        if let Some(spelling) = symbols.spellings.get(name).filter(|_| has_own_layout) {
            questions.about(name, spelling);
        }
    }

    let asked: HashSet<&str> = questions.list.iter().map(|(name, ..)| *name).collect();
    let records = declarations.iter().filter(|it| matches!(it.form, Form::Record(_)));
    let mut unmeasured: HashSet<Name> =
        records.filter(|it| !asked.contains(it.name.as_str())).map(|it| it.name.clone()).collect();
    let probes: Vec<Probe> =
        questions.list.iter().map(|(.., c)| Probe { expression: c.clone(), is_macro: false }).collect();
    let mut measures = Vec::new();
    for ((name, quantity, _), outcome) in
        questions.list.into_iter().zip(probes::evaluate(compiler, source, &probes)?)
    {
        match outcome {
            Outcome::Constant(probes::Constant { value: Value::Integer(n), .. }) => {
                measures.push(Measure { of: name.into(), quantity, bytes: n.on_64_bit })
            }
            _ => unmeasured.extend([name.to_owned()]),
        }
    }
    Ok((measures, unmeasured))
}

struct Questions<'a> {
    symbols: &'a Symbols,
    forms: HashMap<&'a str, &'a Form>,
    is_msvc: bool,
    /// A type, what is asked of it, and the same in C.
    list: Vec<(&'a str, Quantity, String)>,
}

impl<'a> Questions<'a> {
    fn about(&mut self, name: &'a str, spelling: &str) {
        self.list.push((name, Quantity::Size, format!("sizeof({spelling})")));
        // Under MSVC the header gives up on aligning vectors. Ours keep a device's alignment.
        let is_unaligned_in_c = self.is_msvc && matches!(self.forms.get(name), Some(Form::Vector(..)));
        // A hand-written struct with such a number is still held to C's size and offsets.
        let is_realigned = holds_realigned(&self.forms, self.symbols, &Type::named(name));
        if !is_unaligned_in_c && !is_realigned {
            self.list.push((name, Quantity::Alignment, format!("_Alignof({spelling})")));
        }
        if let Some(Form::Record(record)) = self.forms.get(name) {
            self.about_members(name, record, spelling, "0");
        }
    }

    /// C counts the members of an anonymous record among those of `outer`, in which it lies at `start`.
    fn about_members(&mut self, name: &'a str, record: &'a Record, outer: &str, start: &str) {
        for field in record.members().filter(|field| !field.is_padding()) {
            let c_name = self.c_name(field);
            let offset = format!("__builtin_offsetof({outer}, {c_name})");
            self.list.push((name, Quantity::OffsetOf(field.name.clone()), format!("{offset} - {start}")));
            if let Some((inner_name, inner)) = self.anonymous(field) {
                self.about_members(inner_name, inner, outer, &offset);
                continue;
            }
            let (mut place, mut ty) = (format!("(({outer} *)0)->{c_name}"), &field.ty);
            if !matches!(ty, Type::Array(_, 0)) {
                self.list.push((name, Quantity::SizeOf(field.name.clone()), format!("sizeof({place})")));
            }
            while let Type::Array(inner, _) | Type::Pointer { to: inner, .. } = ty {
                (place, ty) = (place + "[0]", inner);
            }
            if let Some(nested) = ty.name().filter(|&it| it == nested_name(name, field)) {
                self.about(nested, &format!("__typeof__({place})"));
            }
        }
    }

    fn anonymous(&self, field: &'a Field) -> Option<(&'a str, &'a Record)> {
        let name = field.ty.name().filter(|_| {
            field.name.starts_with(ANONYMOUS) && !self.symbols.field_names.contains(&field.name)
        })?;
        if let Form::Record(record) = self.forms.get(name)? { Some((name, record)) } else { None }
    }

    /// For an anonymous record, this is the name of its first member.
    fn c_name(&self, field: &'a Field) -> &'a str {
        match self.anonymous(field).and_then(|(_, record)| record.fields.iter().find(|it| !it.is_padding())) {
            Some(first) => self.c_name(first),
            None => self.symbols.c_name(field),
        }
    }
}
