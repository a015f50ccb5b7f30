//! The one description of the API. Every emitter reads it, and nothing else.

use super::gate::{Gate, RETIRED, Version};
use std::collections::{BTreeMap, HashMap};
use std::fmt;

#[derive(Default)]
pub struct Api {
    /// In the order of the headers, then of the hand-written modules.
    pub items: Vec<Item>,
    pub groups: BTreeMap<String, Group>,
    pub versions: Vec<Version>,
    /// The authors that have a public module in `src/vendor`.
    pub vendors: Vec<String>,
    index: HashMap<String, usize>,
}

impl Api {
    /// Adds an item, unless its name is taken.
    pub fn add(&mut self, item: Item) {
        if !self.index.contains_key(&item.name) {
            self.index.insert(item.name.clone(), self.items.len());
            self.items.push(item);
        }
    }

    pub fn get(&self, name: &str) -> Option<&Item> {
        self.index.get(name).map(|&index| &self.items[index])
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Item> {
        self.index.get(name).map(|&index| &mut self.items[index])
    }

    /// The type, then what each alias in turn stands for.
    pub fn aliases<'a>(&'a self, ty: &'a Type) -> impl Iterator<Item = &'a Type> {
        std::iter::successors(Some(ty), |ty| match &self.get(ty.name()?)?.kind {
            Kind::Alias(target) => Some(target),
            _ => None,
        })
    }

    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        self.aliases(ty).last().unwrap_or(ty)
    }

    /// The Rust integer type behind a name, if there is one.
    pub fn integer_type(&self, name: &str) -> Option<&'static str> {
        const INTEGERS: [&str; 10] = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "isize", "usize"];
        match self.resolve(&Type::named(name)).name()? {
            "c_int" => Some("i32"),
            "c_uint" => Some("u32"),
            name => INTEGERS.into_iter().find(|&integer| integer == name),
        }
    }

    pub fn constants(&self) -> impl Iterator<Item = (&Item, &Constant)> {
        self.items.iter().filter_map(|item| Some((item, item.constant()?)))
    }

    pub fn functions(&self) -> impl Iterator<Item = (&Item, &Signature)> {
        self.items.iter().filter_map(|item| match &item.kind {
            Kind::Function(signature) => Some((item, signature)),
            _ => None,
        })
    }

    /// Each extension, with its items.
    pub fn extensions(&self) -> BTreeMap<&str, Vec<&Item>> {
        let mut extensions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for item in &self.items {
            for extension in item.providers.clauses().iter().filter_map(|clause| clause.extension()) {
                extensions.entry(extension).or_default().push(item);
            }
        }
        extensions
    }
}

pub struct Item {
    pub name: String,
    pub kind: Kind,
    /// The versions and extensions that define it.
    pub providers: Gate,
    /// The features that compile it. For a type, this can be wider than `providers`.
    pub gate: Gate,
    pub deprecated_since: Option<Version>,
    pub hand_written: bool,
}

impl Item {
    pub fn new(name: &str, kind: Kind, providers: Gate) -> Item {
        let gate = providers.clone();
        Item { name: name.to_owned(), kind, providers, gate, deprecated_since: None, hand_written: false }
    }

    pub fn constant(&self) -> Option<&Constant> {
        match &self.kind {
            Kind::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    pub fn is_core(&self) -> bool {
        self.providers.clauses().iter().any(|clause| clause.feature.is_none())
    }

    pub fn is_by(&self, author: &str) -> bool {
        self.providers.clauses().iter().any(|clause| clause.author().as_deref() == Some(author))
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

pub enum Kind {
    Constant(Constant),
    Alias(Type),
    Record(Record),
    /// An element type and a length.
    Vector(String, usize),
    Function(Signature),
    /// The type of a pointer to the named function, and its definition.
    FunctionPointer(String, Type),
    /// A hand-written `const fn` in place of a macro or an inline function.
    Helper(Signature),
}

impl Kind {
    /// The types that its definition names.
    pub fn types_mut(&mut self) -> Vec<&mut Type> {
        let roots: Vec<&mut Type> = match self {
            Kind::Constant(constant) => vec![&mut constant.ty],
            Kind::Alias(ty) | Kind::FunctionPointer(_, ty) => vec![ty],
            Kind::Record(record) => record.fields.iter_mut().map(|(_, ty)| ty).collect(),
            Kind::Vector(..) => vec![],
            Kind::Function(signature) | Kind::Helper(signature) => signature.types_mut().collect(),
        };
        roots.into_iter().flat_map(Type::leaves_mut).collect()
    }
}

pub struct Constant {
    pub ty: Type,
    pub value: Value,
    pub groups: Vec<String>,
    /// The C type of a query's answer, where it is known.
    pub returns: Option<String>,
}

impl Constant {
    pub fn is_query(&self) -> bool {
        let asks = |group: &String| group.contains("_info") && !group.starts_with("kernel_exec_info");
        // The headers file some keys of `clCreateContext` under `cl_context_info`.
        self.groups.iter().any(asks) && !self.groups.iter().any(|group| group == "context_properties")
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
    pub hex: bool,
}

impl Integer {
    /// A Rust expression of the given type.
    pub fn expression(self, ty: &str) -> String {
        let literal = |n: i128| if self.hex && n >= 0 { format!("{n:#X}") } else { n.to_string() };
        let (wide, narrow) = (literal(self.on_64_bit), literal(self.on_32_bit));
        if wide == narrow {
            return wide;
        }
        let suffix = if self.on_64_bit < 0 { "i64" } else { "u64" };
        format!("if usize::BITS == 64 {{ {wide}_{suffix} as {ty} }} else {{ {narrow} }}")
    }
}

pub struct Group {
    pub ty: String,
    pub is_mask: bool,
    /// Each member's short name and C name.
    pub members: BTreeMap<String, String>,
}

#[derive(Clone)]
pub struct Record {
    pub is_union: bool,
    pub fields: Vec<(String, Type)>,
}

#[derive(Clone)]
pub enum Type {
    Named(String),
    Pointer {
        mutable: bool,
        to: Box<Type>,
    },
    Array(Box<Type>, usize),
    /// A nullable function pointer.
    Function(Box<Signature>),
}

impl Type {
    pub fn named(name: &str) -> Type {
        Type::Named(name.to_owned())
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Type::Named(name) => Some(name),
            _ => None,
        }
    }

    fn leaves_mut(&mut self) -> Vec<&mut Type> {
        match self {
            Type::Named(_) => vec![self],
            Type::Pointer { to: inner, .. } | Type::Array(inner, _) => inner.leaves_mut(),
            Type::Function(signature) => signature.types_mut().flat_map(Type::leaves_mut).collect(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Named(name) => f.write_str(name),
            Type::Pointer { mutable, to } => write!(f, "*{} {to}", if *mutable { "mut" } else { "const" }),
            Type::Array(element, length) => write!(f, "[{element}; {length}]"),
            // `CL_API_CALL` and `CL_CALLBACK` are stdcall on 32-bit Windows, as "system" is.
            Type::Function(signature) => write!(f, "Option<unsafe extern \"system\" fn{signature}>"),
        }
    }
}

#[derive(Clone)]
pub struct Signature {
    pub parameters: Vec<(String, Type)>,
    pub result: Option<Type>,
}

impl Signature {
    fn types_mut(&mut self) -> impl Iterator<Item = &mut Type> {
        self.parameters.iter_mut().map(|(_, ty)| ty).chain(&mut self.result)
    }
}

/// `a: A, b: B`
pub fn named_types(list: &[(String, Type)]) -> String {
    list.iter().map(|(name, ty)| format!("{name}: {ty}")).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({})", named_types(&self.parameters))?;
        self.result.iter().try_for_each(|result| write!(f, " -> {result}"))
    }
}

/// The function that a pointer type's name refers to: `clFinish` for `clFinish_fn`.
/// Headers before 2023.04.17 also spell it `cl_api_clFinish`.
pub fn function_of(name: &str) -> Option<&str> {
    let stem = (name.strip_suffix("_t").or(name.strip_suffix("_fn")))
        .or(name.strip_prefix("pfn_").or(name.strip_prefix("cl_api_")))?;
    is_function_name(stem).then_some(stem)
}

pub fn is_function_name(name: &str) -> bool {
    name.strip_prefix("cl").is_some_and(|rest| rest.starts_with(char::is_uppercase))
}
