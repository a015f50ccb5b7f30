//! The macros of the OpenCL headers. Clang says which exist, and what each is worth.

use super::compiler::Compiler;
use super::libclang::{Unit, position};
use super::probes::{self, Constant, NO_CONSTANT, Outcome, Probe};
use super::scope::Scope;
use crate::facts::{Form, Macro};
use crate::io::Result;
use crate::model::{Name, TYPE_PREFIX, Value};
use clang::{EntityKind, token::TokenKind};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

/// A macro that holds one of these steers the C compiler, and means nothing in Rust.
const SPECIFIERS: [&str; 7] =
    ["__attribute__", "__declspec", "__stdcall", "__cdecl", "__extension__", "extern", "inline"];

/// A macro's last definition.
pub struct Definition {
    pub position: (PathBuf, usize),
    is_function: bool,
    is_wanted: bool,
    tokens: Vec<String>,
}

pub struct Macros(pub BTreeMap<Name, Definition>);

#[derive(Default)]
pub struct Evaluated {
    pub constants: BTreeMap<Name, Constant>,
    /// Each with the reason, as a clause.
    pub left_out: BTreeMap<Name, String>,
}

impl Macros {
    pub fn of(unit: &Unit, scope: &Scope, is_ignored: &dyn Fn(&str) -> bool) -> Macros {
        let mut macros = BTreeMap::new();
        for entity in unit.all(EntityKind::MacroDefinition) {
            let name = entity.get_name().unwrap_or_default();
            if let Some(position) = position(entity.get_location()).filter(|_| scope.has(entity, &name)) {
                let body = entity.get_range().into_iter().flat_map(|range| range.tokenize()).skip(1);
                let code = body.filter(|token| token.get_kind() != TokenKind::Comment);
                let tokens: Vec<String> = code.map(|token| token.get_spelling()).collect();
                let is_function = entity.is_function_like_macro();
                // An extension's own name only says that the header has it, as a cargo feature does here.
                let is_marker = name.starts_with(TYPE_PREFIX) && tokens == ["1"];
                let is_wanted = !is_marker && !tokens.is_empty() && !is_ignored(&name);
                macros.insert(name, Definition { position, is_function, is_wanted, tokens });
            }
        }
        Macros(macros)
    }

    /// The tokens of a macro and of each macro that it names, without those names.
    fn reachable_tokens<'a>(&'a self, name: &'a str) -> Vec<&'a str> {
        let (mut seen, mut pending, mut tokens) = (HashSet::new(), vec![name], Vec::new());
        while let Some(token) = pending.pop() {
            match self.0.get(token) {
                Some(inner) if seen.insert(token) => pending.extend(inner.tokens.iter().map(String::as_str)),
                Some(_) => {}
                None => tokens.push(token),
            }
        }
        tokens
    }

    /// How a constant is written, which says whether it is a number or a set of bits.
    pub fn notation(&self, name: &str, form: &Form) -> Option<Macro> {
        let tokens = match form {
            // A negative flag can take its sign from another macro.
            Form::Constant(_, Value::Integer(n)) if n.on_64_bit < 0 => self.reachable_tokens(name),
            _ => self.0.get(name)?.tokens.iter().map(String::as_str).collect(),
        };
        let has = |sign: &str| tokens.iter().any(|token| token.contains(sign));
        Some(match () {
            () if has("<<") && !has("~") && !has("-") => Macro::Shift,
            // A comma means a packed version.
            () if ["0x", "0X", "<<", "|", "~", ",", "_MAX"].into_iter().any(has) => Macro::Bits,
            () => Macro::Decimal,
        })
    }

    /// Evaluates or reports every wanted macro, so that none goes missing in silence.
    pub fn evaluate(&self, compiler: &Compiler, source: &str) -> Result<Evaluated> {
        let mut evaluated = Evaluated::default();
        let mut names = Vec::new();
        let mut probes = Vec::new();
        for (name, _) in self.0.iter().filter(|(_, definition)| definition.is_wanted) {
            let tokens = self.reachable_tokens(name);
            let count = |sign: &str| tokens.iter().filter(|token| **token == sign).count();
            if tokens.is_empty() && self.0[name].tokens != [name.as_str()]
                || SPECIFIERS.iter().any(|it| count(it) > 0)
            {
                continue;
            }
            // Old headers end a few constants with a semicolon, which an initializer tolerates.
            let inner_semicolons =
                count(";") - usize::from(self.0[name].tokens.last().is_some_and(|it| it == ";"));
            // Each of these would swallow the probes after it, and so cost another parse.
            let is_open = count("(") != count(")")
                || count("[") != count("]")
                || count("{") + count("}") + inner_semicolons > 0;
            if is_open {
                evaluated.left_out.insert(name.clone(), NO_CONSTANT.to_owned());
            } else {
                names.push(name);
                probes.push(Probe { expression: name.clone(), is_macro: true });
            }
        }
        for (name, outcome) in names.into_iter().zip(probes::evaluate(compiler, source, &probes)?) {
            let reason = match outcome {
                Outcome::Undefined => continue,
                _ if self.0[name].is_function => "it is a macro with arguments",
                Outcome::Failed(reason) => reason,
                Outcome::Constant(it) => {
                    evaluated.constants.insert(name.clone(), it);
                    continue;
                }
            };
            evaluated.left_out.insert(name.clone(), reason.to_owned());
        }
        Ok(evaluated)
    }
}
