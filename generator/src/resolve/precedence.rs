//! Which source wins. `Sources::settle` and `Sources::form` are the whole rule.

use super::built_in::{self, Withheld};
use crate::facts::*;
use crate::model::{
    Class, Clause, Gate, Name, Primitive, Record, Signature, TYPE_PREFIX, Type, Value, Version,
};
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, HashMap};

/// The feature that provides a name which only a user's headers have, and which no banner gives to an extension.
pub const OWN_HEADERS: &str = "bindgen";

/// The words that a group comment may have besides its types.
const JOINERS: [&str; 8] = ["additional", "new", "and", "or", "bitfield", "enum", "enums", "values"];

/// The facts, by name.
pub struct Sources<'a> {
    pub facts: &'a Facts,
    pub tables: &'a Tables,
    hand_written: Index<'a>,
    declared: Index<'a>,
    /// The built-in names that cannot be added to these headers.
    pub withheld: HashMap<&'a str, Withheld<'a>>,
    /// Those of the headers, and the built-in ones.
    pub versions: BTreeSet<Version>,
}

/// What holds of one name.
pub struct Settled {
    pub form: Form,
    pub is_hand_written: bool,
    pub providers: Gate,
    pub deprecated_since: Option<Version>,
    /// A constant's type, if any source gives more than C's own, and its groups.
    pub typing: (Option<Type>, Vec<Name>),
}

impl<'a> Sources<'a> {
    pub fn new(facts: &'a Facts) -> Self {
        let (hand_written, declared) =
            (Index::new(&facts.hand_written.declarations), Index::new(&facts.headers.declarations));
        let features = facts.pinned.iter().flat_map(|pinned| &pinned.features);
        let mut versions = facts.headers.versions.clone();
        versions.extend(features.filter_map(|feature| Version::from_feature(feature)));
        let withheld = HashMap::new();
        let mut sources =
            Sources { facts, tables: &facts.tables, hand_written, declared, withheld, versions };
        let is_defined =
            |name: &str| sources.hand_written.get(name).is_some() || sources.declared(name).is_some();
        sources.withheld = built_in::withheld(facts, &is_defined);
        sources
    }

    /// In each chain of `or`s, the first source that speaks wins.
    pub fn settle(&self, name: &str) -> Option<Settled> {
        // A function is also defined by a type that points to it.
        let by_hand = self.hand_written.get(name);
        let pointer_by_hand = self.hand_written.pointer_to(name);
        let pinned = self.known(name);
        let place = self.facts.headers.places.get(name);

        let form = self.form(name)?;
        let providers = (by_hand.or(pointer_by_hand.map(|(pointer, _)| pointer)).map(|it| &it.gate))
            .or(self.tables.providers.about(name).next())
            .or(pinned.map(|known| &known.providers))
            .map_or_else(|| self.providers_by_place(name, place), Gate::clone);

        let next_version = |last| self.versions.iter().copied().find(|&next| next > last);
        let deprecated_since =
            (stated!(self.tables.constants, name, ConstantRule::Deprecated).copied().map(Some))
                .or(pinned.map(|known| known.deprecated_since))
                .unwrap_or_else(|| next_version(place?.deprecated_after?));

        let (ty, groups) = match &form {
            Form::Constant(declared, value) => (pinned.and_then(|known| known.typing.clone()))
                .or_else(|| {
                    stated!(self.tables.constants, name, ConstantRule::Type).map(|ty| (ty.clone(), vec![]))
                })
                .or_else(|| {
                    stated!(self.tables.constants, name, ConstantRule::Group).map(|it| self.in_group(it))
                })
                .or_else(|| match by_hand {
                    Some(_) => self.by_heading(&[], true, declared, value),
                    None => self.by_place(name, place, declared, value),
                })
                .map(|(ty, groups)| (if by_hand.is_some() { declared.clone() } else { ty }, groups))
                .unzip(),
            _ => (None, None),
        };
        let typing = (ty, groups.unwrap_or_default());
        Some(Settled { form, is_hand_written: by_hand.is_some(), providers, deprecated_since, typing })
    }

    /// The definition that wins. This alone is much quicker than `settle`.
    pub fn form(&self, name: &str) -> Option<Form> {
        (self.hand_written.get(name).map(|it| it.form.clone()))
            .or_else(|| self.hand_written.pointer_to(name).map(|(_, form)| form))
            .or_else(|| Some(self.completed(name, self.declared(name)?)))
            .or_else(|| self.second_type(name))
            .or_else(|| self.built_in(name))
    }

    /// The headers' definition, with what the built-in one adds to it.
    fn completed(&self, name: &str, form: Form) -> Form {
        match self.known(name).and_then(|known| known.form.as_ref()) {
            Some(built_in) => built_in::completed(form, built_in, &|ty| self.underlying(ty)),
            None => form,
        }
    }

    /// The built-in definition. An alias of a beta extension still serves as the type of the headers' constants.
    fn built_in(&self, name: &str) -> Option<Form> {
        match (self.known(name)?.form.clone()?, self.withheld.get(name)) {
            (Form::Record(record), None) => {
                let second_type_of = self.tables.second_types.about(name).next().cloned();
                Some(Form::Record(Record { second_type_of, ..record }))
            }
            (form, None) | (form @ Form::Alias(_), Some(Withheld::Beta)) => Some(form),
            _ => None,
        }
    }

    fn known(&self, name: &str) -> Option<&'a Known> {
        self.facts.pinned.as_ref()?.names.get(name)
    }

    /// Whether only a user's headers have the name, so that no table speaks of it.
    pub fn is_new(&self, name: &str) -> bool {
        self.facts.pinned.is_some() && self.known(name).is_none()
    }

    /// Whether the name has its built-in definition, because the headers lack it.
    pub fn is_built_in(&self, name: &str) -> bool {
        self.known(name).is_some_and(|known| known.form.is_some()) && self.declared(name).is_none()
    }

    pub fn has_built_in_signature(&self, function: &str) -> bool {
        match (self.form(function), self.known(function).and_then(|known| known.form.as_ref())) {
            (Some(Form::Function(own)), Some(Form::Function(built_in))) => {
                built_in::is_same_call(&own, built_in, &|ty| self.underlying(ty))
            }
            _ => false,
        }
    }

    /// What the headers alone say of a name.
    pub fn declared(&self, name: &str) -> Option<Form> {
        match self.declared.get(name) {
            // PoCL's headers point one handle at a struct with another name.
            Some(Declaration { form: Form::Alias(Type::Pointer { to, .. }), .. })
                if to.is(Class::Other) && self.tables.handles.about(name).next().is_some() =>
            {
                Some(Form::Handle)
            }
            Some(declaration) => Some(declaration.form.clone()),
            None if self.facts.headers.left_out.contains_key(name) => None,
            None => self.declared.pointer_to(name).map(|(_, form)| form),
        }
    }

    /// The function that a hand-written pointer type defines.
    pub fn implied_function(&self, pointer: &Declaration) -> Option<Declaration> {
        let name = function_of(&pointer.name)?;
        let (_, form) = self.hand_written.pointer_to(name).filter(|(it, _)| it.name == pointer.name)?;
        Some(Declaration { name: name.to_owned(), form, gate: pointer.gate.clone() })
    }

    /// The pinned headers say what the core API is, so a name that they lack is a vendor's, unless it is in a
    /// newer version of OpenCL.
    fn providers_by_place(&self, name: &str, place: Option<&Place>) -> Gate {
        let written = place.map(|place| place.providers.clone()).filter(|gate| !gate.clauses().is_empty());
        let written = written.unwrap_or_else(Gate::always);
        let Some(pinned) = &self.facts.pinned else { return written };
        let is_vendors = |clause: &Clause| match clause.vendor() {
            None if Version::from_feature(name).is_some() => false,
            None => clause.version == Version::FIRST || pinned.features.contains(&clause.version.feature()),
            // A name that is added below someone else's banner is not in that extension.
            Some(vendor) => {
                let has_feature = clause.extension().is_some_and(|it| pinned.features.contains(it));
                !has_tag(name, &vendor) && (has_feature || has_any_tag(name))
            }
        };
        let provider = |clause: &Clause| match is_vendors(clause) {
            true => Clause { feature: Some(OWN_HEADERS.to_owned()), ..clause.clone() },
            false => clause.clone(),
        };
        written.clauses().iter().map(provider).collect()
    }

    pub fn second_type(&self, name: &str) -> Option<Form> {
        let first = self.tables.second_types.about(name).next()?;
        let Form::Record(record) = self.declared(first)? else { return None };
        record.second_type(first).map(Form::Record)
    }

    /// The type, then what each alias in turn stands for.
    pub fn aliases(&self, ty: Type) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(ty), |ty| match self.form(ty.name()?)? {
            Form::Alias(target) => Some(target),
            _ => None,
        })
    }

    /// What the type stands for in the end.
    pub fn underlying(&self, ty: &Type) -> Type {
        self.aliases(ty.clone()).last().unwrap_or_else(|| ty.clone())
    }

    pub fn primitive(&self, ty: &Type) -> Option<&'static Primitive> {
        self.underlying(ty).primitive()
    }

    pub fn integer(&self, ty: &Type) -> Option<&'static Primitive> {
        self.primitive(ty).filter(|primitive| matches!(primitive.class, Class::Signed | Class::Unsigned))
    }

    /// Says whether a name that a reader gave is a handle or a record.
    pub fn bind(&self, leaf: &Type) -> Type {
        match leaf.name().and_then(|name| Some((name, self.form(name)?))) {
            Some((name, Form::Handle)) => Type::Handle(name.to_owned()),
            Some((name, Form::Record(_))) => Type::Record(name.to_owned()),
            _ => leaf.clone(),
        }
    }

    pub fn type_of_group(&self, group: &str) -> Type {
        let stated = stated!(self.tables.groups, group, GroupRule::Type).cloned();
        stated.unwrap_or_else(|| Type::named(&format!("{TYPE_PREFIX}{group}")))
    }

    fn in_group(&self, group: &str) -> (Type, Vec<Name>) {
        (self.type_of_group(group), vec![group.to_owned()])
    }

    fn by_place(
        &self,
        name: &str,
        place: Option<&Place>,
        declared: &Type,
        value: &Value,
    ) -> Option<(Type, Vec<Name>)> {
        let Some(Place { headings, definition: Some(notation), .. }) = place else {
            return self.by_heading(&[], false, declared, value);
        };
        let may_be_status = *notation == Macro::Decimal && name.contains("CL_");
        let is_flag_among_errors = |(_, groups): &(Type, Vec<Name>)| {
            *notation == Macro::Shift && groups.contains(&self.tables.conventions.status_group)
        };
        self.by_heading(headings, may_be_status, declared, value).filter(|it| !is_flag_among_errors(it))
    }

    /// What the comments above a macro say. A hand-written constant, an enumerator and a cast each name a type
    /// themselves.
    fn by_heading(
        &self,
        headings: &[String],
        may_be_status: bool,
        declared: &Type,
        value: &Value,
    ) -> Option<(Type, Vec<Name>)> {
        let conventions = &self.tables.conventions;
        let number = match value {
            Value::Integer(number) => number,
            Value::Text(_) => return Some((declared.clone(), vec![])),
            Value::Float(_) => {
                let mut floats = conventions.floats.iter().map(|name| Type::named(name));
                return Some((floats.find(|ty| self.primitive(ty) == self.primitive(declared))?, vec![]));
            }
        };
        let is_int = || self.integer(declared).is_some_and(|it| it.bits == Some(32));
        match headings
            .iter()
            .rev()
            .map(String::as_str)
            .chain(declared.name())
            .find_map(|text| self.read_heading(text))
        {
            Some((ty, groups)) if !groups.is_empty() => Some((ty, groups)),
            // A blank line parts half of the error codes from their comment.
            _ if may_be_status && number.on_64_bit < 0 && is_int() => {
                Some(self.in_group(&conventions.status_group))
            }
            plain => plain,
        }
    }

    /// A group comment is a row of `headings.txt`, or a list of types that a remark may follow. A sentence that
    /// mentions a type is neither.
    fn read_heading(&self, text: &str) -> Option<(Type, Vec<Name>)> {
        let groups: Vec<Name> = self.tables.headings.about(&text.to_lowercase()).cloned().collect();
        if let Some(first) = groups.first().filter(|_| !text.contains('.')) {
            return Some((self.type_of_group(first), groups));
        }
        let list = text.split(['-', ':', '(']).next().unwrap_or_default();
        let (types, others): (Vec<&str>, Vec<&str>) =
            words(list).partition(|word| self.integer(&Type::Alias((*word).to_owned())).is_some());
        let is_joiner =
            |word: &&str| word.starts_with(TYPE_PREFIX) || JOINERS.contains(&&*word.to_lowercase());
        let is_plain = |ty: &&str| self.tables.conventions.plain.iter().any(|plain| plain == ty);
        // A remark after such a type, as in `cl_bool: whether it is on`, tells what a query returns.
        let is_result =
            list != text && types.iter().any(|ty| is_plain(ty) || *ty == self.tables.well_known.boolean);
        if is_result || !others.iter().all(is_joiner) {
            return None;
        }
        let telling = types.iter().filter(|ty| !is_plain(ty));
        let groups: Vec<Name> =
            telling.filter_map(|ty| Some(ty.strip_prefix(TYPE_PREFIX)?.to_owned())).collect();
        let ty = groups
            .first()
            .map(|group| self.type_of_group(group))
            .or(types.first().map(|ty| Type::named(ty)))?;
        Some((ty, groups))
    }
}

/// The declarations of one source, by name.
struct Index<'a> {
    declarations: FxHashMap<&'a str, &'a Declaration>,
    /// For each function, a type that spells out a pointer to it, and that type's signature.
    pointers: FxHashMap<&'a str, (&'a Declaration, &'a Signature)>,
}

impl<'a> Index<'a> {
    fn new(list: &'a [Declaration]) -> Self {
        let mut pointers = FxHashMap::default();
        for pattern in POINTER_NAMES {
            for pointer in list {
                let Form::Alias(Type::Function(signature)) = &pointer.form else { continue };
                if let Some(function) = capture(pattern, &pointer.name).filter(|it| is_function_name(it)) {
                    pointers.entry(function).or_insert((pointer, &**signature));
                }
            }
        }
        Index { declarations: list.iter().rev().map(|it| (it.name.as_str(), it)).collect(), pointers }
    }

    fn get(&self, name: &str) -> Option<&'a Declaration> {
        self.declarations.get(name).copied()
    }

    /// A type that points to this function, and the function that it implies.
    fn pointer_to(&self, function: &str) -> Option<(&'a Declaration, Form)> {
        self.pointers.get(function).map(|&(pointer, signature)| (pointer, Form::Function(signature.clone())))
    }
}
