//! Has clang evaluate many C expressions in one parse. One that fails does not spoil the others.

use super::compiler::Compiler;
use super::libclang::{Number, number};
use super::symbols::primitive;
use crate::facts::Form;
use crate::io::Result;
use crate::model::{Integer, Name, PRIMITIVES, Type, Value};
use clang::{Entity, EntityKind, TypeKind};
use std::collections::{HashMap, HashSet};

const VALUE: &str = "opencl_sys_value_";
/// A declaration after each probe shows that clang is back at file scope.
const END: &str = "opencl_sys_end_";
const LINES_PER_PROBE: usize = 4;
pub const NO_CONSTANT: &str = "it is not a number or a string";

pub enum Outcome {
    Constant(Constant),
    /// The macro that the probe depends on is not defined at the end of the headers.
    Undefined,
    /// The reason, as a clause.
    Failed(&'static str),
}

pub struct Constant {
    pub value: Value,
    /// C's own type, as Rust names it.
    pub primitive: Type,
    /// The typedef that a cast gives it.
    pub typedef: Option<Name>,
}

impl Constant {
    /// `has_type` says which typedefs a constant can take from a cast.
    pub fn into_form(self, has_type: &dyn Fn(&str) -> bool) -> Form {
        let cast = self.typedef.and_then(|typedef| match PRIMITIVES.iter().find(|it| it.c == typedef) {
            Some(primitive) => Some(Type::Primitive(primitive)),
            None => has_type(&typedef).then(|| Type::named(&typedef)),
        });
        Form::Constant(cast.unwrap_or(self.primitive), self.value)
    }
}

pub struct Probe {
    pub expression: String,
    /// Whether the expression is the name of a macro, which an `#undef` may have removed.
    pub is_macro: bool,
}

/// Evaluates the probes after the source, and returns their outcomes in order.
pub fn evaluate(compiler: &Compiler, source: &str, probes: &[Probe]) -> Result<Vec<Outcome>> {
    let mut outcomes: Vec<Outcome> = probes.iter().map(|_| Outcome::Failed(NO_CONSTANT)).collect();
    let mut pending: Vec<usize> = (0..probes.len()).collect();
    let first_line = source.lines().count() + 1;
    while !pending.is_empty() {
        let mut text = source.to_owned();
        for (index, Probe { expression, is_macro }) in pending.iter().map(|&it| &probes[it]).enumerate() {
            let condition = if *is_macro { format!("defined {expression}") } else { "1".to_owned() };
            text += &format!(
                "#if {condition}\nstatic const __auto_type {VALUE}{index} = {expression};\n#endif\nint {END}{index};\n"
            );
        }
        let unit = compiler.parse(&text)?;
        let lines = unit.errors().into_iter().filter_map(|error| error.source_line?.checked_sub(first_line));
        let failed: HashSet<usize> = lines.map(|line| line / LINES_PER_PROBE).collect();
        let variables: HashMap<String, Entity> =
            unit.all(EntityKind::VarDecl).filter_map(|it| Some((it.get_name()?, it))).collect();
        let has_ended = |index: usize| variables.contains_key(&format!("{END}{index}"));

        let mut swallowed = Vec::new();
        for (index, &probe) in pending.iter().enumerate() {
            if index > 0 && !has_ended(index - 1) {
                swallowed.push(probe);
            } else if has_ended(index) && !failed.contains(&index) {
                outcomes[probe] = match variables.get(&format!("{VALUE}{index}")) {
                    Some(&variable) => constant(variable).map_or_else(Outcome::Failed, Outcome::Constant),
                    None => Outcome::Undefined,
                };
            }
        }
        pending = swallowed;
    }
    Ok(outcomes)
}

fn constant(variable: Entity) -> std::result::Result<Constant, &'static str> {
    let initializer = variable.get_children().pop().ok_or(NO_CONSTANT)?;
    let ty = initializer.get_type().ok_or(NO_CONSTANT)?;
    if ty.get_canonical_type().get_kind() == TypeKind::Pointer {
        let value = Value::Text(string(initializer)?);
        return Ok(Constant { value, primitive: Type::named("&CStr"), typedef: None });
    }
    let number = number(variable).ok_or(NO_CONSTANT)?;
    Ok(Constant {
        primitive: Type::named(primitive(ty.get_canonical_type()).ok_or("Rust has no type for its value")?),
        typedef: ty
            .get_declaration()
            .filter(|it| it.get_kind() == EntityKind::TypedefDecl)
            .and_then(|it| it.get_name()),
        value: match number {
            Number::Integer(n) => Value::Integer(Integer { on_64_bit: n, on_32_bit: n, hex: false }),
            Number::Float(x) => Value::Float(x),
        },
    })
}

/// libclang's own evaluation cuts a string at a NUL and misreads a wide one, so this reads the literal as clang
/// prints it: in one piece, with octal for each byte that is not printable.
fn string(mut expression: Entity) -> std::result::Result<String, &'static str> {
    while expression.get_kind() != EntityKind::StringLiteral {
        expression = match (expression.get_kind(), &expression.get_children()[..]) {
            (EntityKind::UnexposedExpr | EntityKind::ParenExpr, &[inner]) => inner,
            _ => return Err("it is a pointer"),
        };
    }
    let literal = expression.get_name().unwrap_or_default();
    let body = literal.trim_start_matches("u8").strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let mut rest = body.ok_or("it is a wide string")?.bytes();
    let mut bytes = Vec::new();
    while let Some(byte) = rest.next() {
        bytes.push(match if byte == b'\\' { rest.next() } else { None } {
            None => byte,
            Some(high @ b'0'..=b'3') => {
                rest.by_ref().take(2).fold(high - b'0', |n, digit| n * 8 + (digit - b'0'))
            }
            // These letters stand for the codes from 7 on.
            Some(other) => {
                b"abtnvfr".iter().position(|&it| it == other).map_or(other, |index| 7 + index as u8)
            }
        });
    }
    if bytes.contains(&0) {
        return Err("its string has a NUL inside");
    }
    String::from_utf8(bytes).map_err(|_| "its string is not UTF-8")
}
