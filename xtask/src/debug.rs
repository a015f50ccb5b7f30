//! What `opencl-debug` knows of OpenCL: each function as data, and a line for its wrapper.
//! `debug/shared/api.rs` defines the types that the data has.

use generator::emit::NOTICE;
use generator::emit::text::indent;
use generator::model::*;
use std::collections::{BTreeMap, BTreeSet};

/// Each file's path in the repository, and its text.
pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut functions: Vec<_> = api.functions().collect();
    functions.sort_by_key(|(item, _)| &item.name);
    let wrappers: String = functions.iter().map(|&(item, function)| wrapper(api, item, function)).collect();
    let mut emitter = Emitter { api, groups: BTreeSet::new() };
    let facts = kinds(api) + &emitter.functions(&functions) + &emitter.groups();
    vec![
        ("debug/shared/generated/api.rs".to_owned(), format!("{NOTICE}{facts}")),
        (
            "debug/layer/generated/wrappers.rs".to_owned(),
            format!("{NOTICE}wrappers! {{\n{}}}\n", indent(&wrappers)),
        ),
    ]
}

/// The integer type that is passed as this type is.
fn word_type(api: &Api, ty: &Type) -> String {
    match api.resolve(ty) {
        Type::Handle(_) | Type::Pointer { .. } | Type::Function(_) => "usize".to_owned(),
        Type::Primitive(Primitive { class: Class::Signed, bits: Some(bits), .. }) => format!("i{bits}"),
        Type::Primitive(Primitive { class: Class::Unsigned, bits: Some(bits), .. }) => format!("u{bits}"),
        other => match api.record(other).map(|record| &record.fields[..]) {
            // Each ABI of Linux passes a struct of one integer as it passes that integer.
            Some([only]) => word_type(api, &only.ty),
            _ => other.to_string(),
        },
    }
}

fn wrapper(api: &Api, item: &Item, Function { signature, .. }: &Function) -> String {
    let typed = |(position, parameter): (usize, &Parameter)| {
        format!("a{position}: {}", word_type(api, &parameter.ty))
    };
    let parameters: Vec<_> = signature.parameters.iter().enumerate().map(typed).collect();
    let result = signature.result.as_ref().map_or(String::new(), |ty| format!(" -> {}", word_type(api, ty)));
    // `wrappers!` would convert a float, and lose its fraction.
    assert!(!parameters.iter().any(|it| it.contains(": f")), "opencl-debug cannot wrap {}", item.name);
    let class = if item.is_core() { "core" } else { "extension" };
    format!("{class} {}({}){result};\n", item.name, parameters.join(", "))
}

/// What a trace calls a type of handle: its name without `cl_` and `_id`.
fn short_name(handle: &str) -> &str {
    handle.trim_start_matches(TYPE_PREFIX).trim_end_matches("_id")
}

fn variant(handle: &str) -> String {
    short_name(handle).split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// The kinds of object: each type of handle, and SVM or USM.
fn kinds(api: &Api) -> String {
    let handles = api.items.iter().filter_map(|item| match &item.kind {
        Kind::Handle(handle) => Some((item.name.as_str(), handle.invalid.as_ref())),
        _ => None,
    });
    let kinds: Vec<_> = handles.chain([("allocation", None)]).collect();
    let (mut variants, mut names, mut codes) = (String::new(), Vec::new(), Vec::new());
    let (mut all, mut arguments) = (Vec::new(), Vec::new());
    for &(handle, invalid) in &kinds {
        all.push(format!("Kind::{}", variant(handle)));
        if api.has(handle, Behavior::KernelArgument) {
            arguments.extend(all.last().cloned());
        }
        variants += &format!("    {},\n", variant(handle));
        names.push(format!("{:?}", short_name(handle)));
        codes.push(invalid.map_or("None".to_owned(), |code| format!("Some({code})")));
    }
    format!(
        "#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]\npub enum Kind {{\n{variants}}}\n\nimpl Kind {{\n    \
         pub const ALL: [Kind; {}] = [{}];\n    /// Those that a kernel can take.\n    \
         pub const ARGUMENTS: [Kind; {}] = [{}];\n    pub fn name(self) -> &'static str {{ [{}][self as usize] }}\n    \
         pub fn invalid(self) -> Option<i32> {{ [{}][self as usize] }}\n}}\n\n",
        all.len(),
        all.join(", "),
        arguments.len(),
        arguments.join(", "),
        names.join(", "),
        codes.join(", "),
    )
}

struct Emitter<'a> {
    api: &'a Api,
    /// The groups that the text so far refers to.
    groups: BTreeSet<&'a Name>,
}

impl<'a> Emitter<'a> {
    fn functions(&mut self, functions: &[(&'a Item, &'a Function)]) -> String {
        let ids: String = functions.iter().map(|(item, _)| format!("    {},\n", item.name)).collect();
        let rows: String = functions.iter().map(|&(item, function)| self.function(item, function)).collect();
        let most =
            functions.iter().map(|(_, function)| function.signature.parameters.len()).max().unwrap_or(0);
        format!(
            "/// A position in `FUNCTIONS`.\n#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]\n\
             #[allow(non_camel_case_types)]\n\
             pub enum Id {{\n{ids}}}\n\npub const MOST_PARAMETERS: usize = {most};\n\n/// Sorted by name.\n\
             pub static FUNCTIONS: [Function; {}] = [\n{}];\n",
            functions.len(),
            indent(&rows)
        )
    }

    fn function(&mut self, item: &'a Item, function: &'a Function) -> String {
        let (api, name) = (self.api, &item.name);
        let slot = api.slots.iter().position(|slot| &slot.name == name);
        let since = api.routes.get(name).and_then(|route| match route.revisions {
            Revisions::Since(revision) => Some((route.listed_as.first()?, revision.0)),
            Revisions::All | Revisions::Before(_) => None,
        });
        let object =
            |kind, despite_error| format!("Object {{ kind: {kind}, despite_error: {despite_error} }}");
        let returns = match (&function.returns, &function.outcome) {
            (_, Outcome::Status) => "Status".to_owned(),
            (_, Outcome::Nothing | Outcome::Other) => "Nothing".to_owned(),
            (&Returned::Object { despite_error }, _) => object(
                self.kind(function.signature.result.as_ref().expect("it returns an object")),
                despite_error,
            ),
            (Returned::Allocation { .. }, _) => object("Kind::Allocation".to_owned(), false),
            (Returned::FunctionAddress, _) if !self.api.has(&item.name, Behavior::GivesOwnFunctions) => {
                "FunctionAddress".to_owned()
            }
            _ => "Pointer".to_owned(),
        };
        let mut forms = Vec::new();
        for parameter in &function.signature.parameters {
            forms.push(format!("({:?}, Form::{})", parameter.name, self.form(item, function, parameter)));
        }
        let all = |fact: fn(&Self, &Item, &Function, usize) -> Option<String>| {
            Vec::from_iter((0..forms.len()).filter_map(|at| fact(self, item, function, at)))
        };
        let one = |fact| match &all(fact)[..] {
            [] => "None".to_owned(),
            [one] => format!("Some({one})"),
            several => panic!("opencl-debug expects one of these in {name}: {several:?}"),
        };
        format!(
            "Function {{ id: Id::{name}, name: {name:?}, is_core: {}, slot: {slot:?}, since: {since:?}, \
             returns: Returns::{returns}, parameters: &[{}], inputs: &[{}], lists: &[{}], output: {}, status: {:?}, \
             callback: {}, traits: &[{}] }},\n",
            item.is_core(),
            forms.join(", "),
            all(Self::input).join(", "),
            all(Self::list).join(", "),
            one(Self::output),
            function.signature.parameters.iter().position(|parameter| is_status(function, parameter)),
            one(Self::callback),
            self.traits(item, function).join(", "),
        )
    }

    fn traits(&self, item: &Item, function: &Function) -> Vec<&'static str> {
        let stated = self.api.behavior_of(&item.name).iter().filter_map(|behavior| {
            Some(match behavior {
                Behavior::SetsArgument(_) => "Trait::SetsArgument",
                Behavior::Launches => "Trait::Launches",
                Behavior::RecordsLaunch => "Trait::RecordsLaunch",
                Behavior::Replays => "Trait::Replays",
                Behavior::WaitsOutside => "Trait::WaitsOutside",
                Behavior::CrossesContexts => "Trait::CrossesContexts",
                Behavior::Allocates => "Trait::Allocates",
                _ => return None,
            })
        });
        stated.chain(matches!(function.returns, Returned::Mapping { .. }).then_some("Trait::Maps")).collect()
    }

    fn input(&self, item: &Item, function: &Function, at: usize) -> Option<String> {
        let Parameter { name, role, ty, .. } = &function.signature.parameters[at];
        let (kind, change) = match role {
            Role::Object(Reference::Borrowed) => (self.kind(ty), "None"),
            Role::Object(Reference::Retained) => (self.kind(ty), "Retain"),
            Role::Object(Reference::Released) => (self.kind(ty), "Release"),
            Role::Address(Address::Freed)
            | Role::Memory(Memory { elements: Elements::Addresses(Address::Freed), .. }) => {
                ("Kind::Allocation".to_owned(), "Release")
            }
            Role::Memory(Memory {
                elements: Elements::Objects,
                access: Access::Read,
                extent: Extent::Counted(_),
                ..
            }) => (self.kind(self.element(ty)?), "None"),
            _ => return None,
        };
        let count = role.length().map(|count| position(function, count));
        let access = match () {
            () if self.api.has(&item.name, Behavior::Writes(name.clone())) => "Write",
            () if self.api.has(&item.name, Behavior::Reads(name.clone())) => "Read",
            () => "None",
        };
        Some(format!(
            "Input {{ at: {at}, kind: {kind}, count: {count:?}, change: Change::{change}, access: Access::{access} }}"
        ))
    }

    fn list(&self, item: &Item, function: &Function, at: usize) -> Option<String> {
        let Parameter { role, null, .. } = &function.signature.parameters[at];
        let may_be_null = match (&role.memory()?.extent, null) {
            (Extent::Counted(_), Null::Never | Null::IfEmpty) | (Extent::Bytes(_), Null::IfEmpty) => false,
            (Extent::Listing { .. }, _) if !self.api.has(&item.name, Behavior::MayListNothing) => true,
            _ => return None,
        };
        let count = position(function, role.length()?);
        Some(format!("List {{ at: {at}, count: {count}, may_be_null: {may_be_null} }}"))
    }

    fn output(&self, _: &Item, function: &Function, at: usize) -> Option<String> {
        let Parameter { role, ty, .. } = &function.signature.parameters[at];
        let Memory { extent, elements, .. } = role.memory()?;
        let created =
            self.element(ty).filter(|_| *elements == Elements::NewReferences).map(|ty| self.kind(ty));
        let of = |name| position(function, name);
        let output = match extent {
            Extent::One => format!("Created({})", created?),
            Extent::Listing { capacity, total } => {
                format!("Listing {{ kind: {}, capacity: {}, total: {} }}", created?, of(capacity), of(total))
            }
            Extent::Query { selector, size, total } => {
                format!("Query {{ selector: {}, size: {}, total: {} }}", of(selector), of(size), of(total))
            }
            _ => return None,
        };
        Some(format!("({at}, Output::{output})"))
    }

    fn callback(&self, _: &Item, function: &Function, at: usize) -> Option<String> {
        let Role::Callback(Callback { runs, data }) = &function.signature.parameters[at].role else {
            return None;
        };
        let frees = |it: &Parameter| {
            it.role.memory().is_some_and(|memory| memory.elements == Elements::Addresses(Address::Freed))
        };
        let runs = match runs {
            Runs::AsCommand if function.signature.parameters.iter().any(frees) => "ToFree",
            Runs::OnDestruction => "OnDestruction",
            Runs::AfterBuild => "AfterBuild",
            Runs::OnStatus => "OnStatus",
            _ => "Otherwise",
        };
        Some(format!("Callback {{ runs: Runs::{runs}, at: {at}, data: {} }}", position(function, data)))
    }

    fn form(&mut self, item: &Item, function: &'a Function, parameter: &'a Parameter) -> String {
        let is_selector = function.signature.parameters.iter().filter_map(|other| other.role.memory()).any(
            |memory| matches!(&memory.extent, Extent::Query { selector, .. } if *selector == parameter.name),
        );
        let is_asked_here = |group: &Group| matches!(&group.kind, GroupKind::Queries { functions } if functions.contains(&item.name));
        let queries = self.api.groups.iter().find(|(_, group)| is_selector && is_asked_here(group));
        match &parameter.role {
            _ if is_status(function, parameter) => "Status".to_owned(),
            Role::Address(Address::Freed) => "One(Value::Object(Kind::Allocation))".to_owned(),
            Role::Memory(memory) => {
                self.memory(function, parameter, memory).unwrap_or("One(Value::Opaque)".to_owned())
            }
            _ => format!("One({})", self.value(&parameter.ty, queries.map(|(name, _)| name))),
        }
    }

    /// `None` for memory that a trace does not show.
    fn memory(&mut self, function: &Function, parameter: &'a Parameter, memory: &Memory) -> Option<String> {
        let element = self.element(&parameter.ty)?;
        let length = match &memory.extent {
            Extent::String => return Some("One(Value::String)".to_owned()),
            Extent::One if memory.elements == Elements::NewReferences => return Some("Created".to_owned()),
            Extent::Properties => {
                let keys = self.group_of(element).map_or("NO_NAMES".to_owned(), |group| self.refer_to(group));
                let width = word_type(self.api, element);
                return Some(format!("Properties {{ keys: &{keys}, width: size_of::<{width}>() }}"));
            }
            Extent::Fixed(length) => format!("Fixed({length})"),
            Extent::ImageOrigin { .. } => format!("Fixed({ORIGIN_ELEMENTS})"),
            Extent::Counted(count) => format!("Counted({})", position(function, count)),
            _ => return None,
        };
        let is_shown = match memory.elements {
            Elements::Data => word_type(self.api, element) == "usize",
            _ => memory.elements == Elements::Objects,
        };
        (is_shown && memory.access == Access::Read)
            .then(|| format!("List(Length::{length}, {})", self.value(element, None)))
    }

    fn element<'t>(&self, ty: &'t Type) -> Option<&'t Type>
    where
        'a: 't,
    {
        if let Type::Pointer { to, .. } = self.api.resolve(ty) { Some(to) } else { None }
    }

    fn kind(&self, ty: &Type) -> String {
        format!("Kind::{}", variant(self.api.resolve(ty).name().expect("the role is a handle's")))
    }

    fn group_of(&self, ty: &'a Type) -> Option<&'a Name> {
        self.api.aliases(ty).find_map(|ty| self.api.group_of(ty))
    }

    fn refer_to(&mut self, group: &'a Name) -> String {
        self.groups.insert(group);
        group.to_uppercase()
    }

    /// `group` is given where the type does not tell it.
    fn value(&mut self, ty: &'a Type, group: Option<&'a Name>) -> String {
        match (group.or(self.group_of(ty)), self.api.resolve(ty)) {
            (Some(group), _) => format!("Value::Named(&{})", self.refer_to(group)),
            (_, Type::Handle(_)) => format!("Value::Object({})", self.kind(ty)),
            (_, ty) if ty.is(Class::Signed) => "Value::Signed".to_owned(),
            (_, ty) if ty.is(Class::Unsigned) => "Value::Unsigned".to_owned(),
            _ => "Value::Opaque".to_owned(),
        }
    }

    /// The table of each group that is referred to, and a constant for each member.
    fn groups(&mut self) -> String {
        let errors = self.api.groups.iter().filter(|(_, group)| group.kind == GroupKind::Errors);
        self.groups.extend(errors.map(|(name, _)| name));
        let (mut tables, mut constants) = (BTreeMap::new(), BTreeMap::new());
        // A table can refer to further groups.
        while let Some(&name) = self.groups.iter().find(|name| !tables.contains_key(*name)) {
            tables.insert(name, self.group(name, &mut constants));
        }
        let empty = "\nstatic NO_NAMES: Group = Group { is_mask: false, members: &[] };\n".to_owned();
        let constants = format!(
            "\n#[allow(non_upper_case_globals)]\nmod constants {{\n{}}}\npub use constants::*;\n",
            indent(&String::from_iter(constants.into_values()))
        );
        empty + &String::from_iter(tables.into_values()) + &constants
    }

    fn group(&mut self, name: &'a Name, constants: &mut BTreeMap<&'a Name, String>) -> String {
        let group = &self.api.groups[name];
        let mut rows = Vec::new();
        for (_, item) in self.api.members(group) {
            let Some(constant @ Constant { value: Value::Integer(number), .. }) = item.constant() else {
                continue;
            };
            let (word, id) = (number.on_64_bit as u64, &item.name);
            let definition = match group.kind {
                GroupKind::Errors => format!("i32 = {}", number.on_64_bit),
                _ => format!("u64 = {word:#X}"),
            };
            if group.kind == GroupKind::Errors || !constants.contains_key(id) {
                constants.insert(id, format!("pub const {id}: {definition};\n"));
            }
            let payload = match group.kind {
                GroupKind::Queries { .. } => constant.query.as_ref().and_then(|query| query.returns.as_ref()),
                _ => constant.key_value.as_ref(),
            };
            let value = match payload {
                Some(Payload { shape: Shape::One(ty) | Shape::List(ty), group, .. }) => {
                    self.value(ty, group.as_ref())
                }
                _ => "Value::Opaque".to_owned(),
            };
            let order = (word, constant.guest_in.contains(name), item.rank());
            rows.push((order, format!("Constant({id:?}, {word:#X}, {value}),\n")));
        }
        rows.sort();
        format!(
            "\npub static {}: Group = Group {{ is_mask: {}, members: &[\n{}] }};\n",
            name.to_uppercase(),
            group.kind == GroupKind::Mask,
            indent(&rows.into_iter().map(|(_, row)| row).collect::<String>())
        )
    }
}

fn is_status(function: &Function, parameter: &Parameter) -> bool {
    parameter.role == Role::Status && matches!(function.outcome, Outcome::Pointer { .. })
}

fn position(function: &Function, name: &str) -> usize {
    let mut parameters = function.signature.parameters.iter();
    parameters.position(|parameter| parameter.name == name).expect("the resolver checked the name")
}
