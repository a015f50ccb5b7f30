//! What each parameter and result means: its type says so, or else tables/parameters.txt does.

use super::precedence::Sources;
use crate::facts::{Problem, Row, Table, matches};
use crate::model::*;

/// What the tables call a function's result.
const RESULT: &str = "return";

/// A function, or a callback of one, whose parameters are being described.
pub struct Described<'a> {
    sources: &'a Sources<'a>,
    name: &'a str,
    signature: &'a Signature,
    /// The rows are rules on names. They would be guesses for a function that only other people's headers have.
    is_in_tables: bool,
}

impl<'a> Described<'a> {
    pub fn new(sources: &'a Sources<'a>, name: &'a str, signature: &'a Signature) -> Self {
        Described { sources, name, signature, is_in_tables: !sources.is_new(name) }
    }

    /// The signature with every role filled in. `status` is the parameter that takes the status code.
    pub fn signature(&self, status: Option<&Name>, problems: &mut Vec<Problem>) -> Signature {
        let indices = 0..self.signature.parameters.len();
        let stated: Vec<_> = indices.clone().map(|index| self.stated_role(index)).collect();
        let parameter = |index: usize| {
            let Parameter { name, ty, .. } = &self.signature.parameters[index];
            let role = stated[index].clone().or_else(|| self.derived_role(index, &stated, status));
            let (role, null) = role.unwrap_or_else(|| {
                problems.push(self.lacks(name, "a role in generator/tables/parameters.txt"));
                (Role::Unknown, Null::Unknown)
            });
            let ty = match (&role, ty) {
                (Role::Callback(_), Type::Function(signature)) => {
                    Type::Function(Box::new(Described { name, signature, ..*self }.signature(None, problems)))
                }
                _ => ty.clone(),
            };
            let null = self.stated_null(index).unwrap_or(null);
            let parameter = Parameter { name: name.clone(), ty, role, null, note: self.note(name) };
            if needs_note(&parameter) && parameter.note.is_none() {
                problems.push(self.lacks(name, "a row in generator/tables/parameter_notes.txt"));
            }
            parameter
        };
        Signature { parameters: indices.map(parameter).collect(), result: self.signature.result.clone() }
    }

    pub fn result(&self, problems: &mut Vec<Problem>) -> Returned {
        let stated = self.first_fact(RESULT, self.signature.parameters.len(), |fact| match fact {
            ParameterFact::Returned(returned) => Some(returned),
            _ => None,
        });
        stated.unwrap_or_else(|| match self.signature.result.as_ref().map(|ty| self.underlying(ty)) {
            Some(Type::Handle(_)) => Returned::Object { despite_error: false },
            Some(Type::Pointer { .. } | Type::Function(_)) => {
                problems.push(self.lacks(RESULT, "a role in generator/tables/parameters.txt"));
                Returned::Unknown
            }
            _ => Returned::Value,
        })
    }

    fn stated_role(&self, index: usize) -> Option<(Role, Null)> {
        let Parameter { name, ty, .. } = &self.signature.parameters[index];
        let ty = self.underlying(ty);
        let (mut role, null) = self.first_fact(name, index, |fact| match fact {
            ParameterFact::Role(role, null) if fits(&role, &ty) => Some((role, null)),
            _ => None,
        })?;
        if let (Role::Memory(memory), Type::Pointer { to, .. }) = (&mut role, &ty) {
            let holds_handles = matches!(**to, Type::Handle(_)) && memory.elements == Elements::Data;
            memory.elements = if holds_handles { Elements::Objects } else { memory.elements.clone() };
        }
        Some((role, null))
    }

    fn stated_null(&self, index: usize) -> Option<Null> {
        self.first_fact(&self.signature.parameters[index].name, index, |fact| match fact {
            ParameterFact::Null(null) => Some(null),
            _ => None,
        })
    }

    /// The role that follows from the parameter's type, or from the role of a pointer that names it.
    fn derived_role(
        &self,
        index: usize,
        stated: &[Option<(Role, Null)>],
        status: Option<&Name>,
    ) -> Option<(Role, Null)> {
        let Parameter { name, ty, .. } = &self.signature.parameters[index];
        let named_by = |partner: fn(&Role) -> Option<&Name>| {
            let names_it =
                |it: &Option<(Role, Null)>| it.as_ref().and_then(|it| partner(&it.0)) == Some(name);
            Some(self.signature.parameters[stated.iter().position(names_it)?].name.clone())
        };
        Some(match self.underlying(ty) {
            Type::Handle(_) if self.is_in_tables => (Role::Object(Reference::Borrowed), Null::Never),
            Type::Handle(_) => (Role::Object(Reference::Borrowed), Null::Unknown),
            Type::Pointer { .. } if status == Some(name) && self.is_in_tables => {
                (Role::Status, Null::Allowed)
            }
            Type::Pointer { .. } if status == Some(name) => (Role::Status, Null::Unknown),
            Type::Pointer { .. } | Type::Function(_) => {
                (Role::Total { of: named_by(Role::total)? }, Null::Allowed)
            }
            _ if named_by(Role::length).is_some() => (Role::Length, Null::Never),
            _ => (Role::Value, Null::Never),
        })
    }

    fn note(&self, parameter: &str) -> Option<String> {
        let rows = self.rows(&self.sources.tables.parameter_notes, parameter);
        let lines: Vec<&str> = rows.inspect(|row| row.mark_used()).map(|row| row.fact.as_str()).collect();
        (!lines.is_empty()).then(|| lines.join(" "))
    }

    /// The first fact about the parameter at `index` whose partners all exist and that `accept` takes.
    fn first_fact<T>(
        &self,
        name: &str,
        index: usize,
        accept: impl Fn(ParameterFact) -> Option<T>,
    ) -> Option<T> {
        let mut fitting = self.rows(&self.sources.tables.parameters, name).filter_map(|row| {
            Some((row, accept(ParameterFact::parse(row.fact, &|pattern| self.partner(pattern, index))?)?))
        });
        let (winner, fact) = fitting.next()?;
        winner.mark_used();
        // Only regeneration reports rows, so a user's build saves the time.
        if self.sources.facts.pinned.is_none() {
            fitting.for_each(|(row, _)| row.mark_lost(winner));
        }
        Some(fact)
    }

    fn rows<F>(&self, table: &'a Table<F>, parameter: &str) -> impl Iterator<Item = &'a Row<F>> {
        // The last character rules most rows out, at a tenth of the cost in a build script, which is not optimized.
        let end = parameter.as_bytes().last().copied();
        let may_match = move |row: &&Row<F>| matches!(row.subject.as_bytes(), &[.., last] if last == b'*' || Some(last) == end);
        table.rows.iter().filter(may_match).filter(move |row| {
            let (function, name) = row.subject.split_once('.').unwrap_or(("*", &row.subject));
            self.is_in_tables && matches(name, parameter) && matches(function, self.name)
        })
    }

    fn partner(&self, pattern: &str, index: usize) -> Option<Name> {
        let (before, rest) = self.signature.parameters.split_at(index);
        let (before, pattern) = pattern.strip_prefix('>').map_or((before, pattern), |after| (&[], after));
        let mut nearest_first = before.iter().rev().chain(rest.iter().skip(1));
        Some(nearest_first.find(|it| matches(pattern, &it.name))?.name.clone())
    }

    fn underlying(&self, ty: &Type) -> Type {
        self.sources.underlying(ty).map(&|leaf| self.sources.bind(leaf))
    }

    fn lacks(&self, parameter: &str, what: &str) -> Problem {
        Problem::Missing(format!("`{}.{parameter}` needs {what}", self.name))
    }
}

/// Whether a parameter of this type can have the role.
fn fits(role: &Role, ty: &Type) -> bool {
    match (role, ty) {
        (Role::Memory(memory), Type::Pointer { mutable, .. }) => *mutable || memory.access == Access::Read,
        (Role::Address(_) | Role::Foreign | Role::UserData { .. }, Type::Pointer { .. }) => true,
        (Role::Unknown, Type::Pointer { .. } | Type::Function(_)) => true,
        (Role::Callback(_), Type::Function(_)) => true,
        (Role::Object(_), Type::Handle(_)) => true,
        (Role::Blocking, Type::Primitive(_)) => true,
        _ => false,
    }
}

/// Whether its facts leave a condition open that only a sentence can state.
fn needs_note(parameter: &Parameter) -> bool {
    let is_chosen = |it: &Memory| {
        matches!(it.extent, Extent::ChosenBy(_)) || matches!(it.elements, Elements::ChosenBy(_))
    };
    parameter.null == Null::Sometimes || parameter.role.memory().is_some_and(is_chosen)
}
