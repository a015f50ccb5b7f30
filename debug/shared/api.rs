//! OpenCL's functions and constants as data. Every argument is a 64-bit word, and a `usize` in these types is the
//! position of a parameter, unless it is a width or a fixed length.

include!("generated/api.rs");

pub struct Function {
    pub id: Id,
    pub name: &'static str,
    pub is_core: bool,
    /// Its position in a dispatch table.
    pub slot: Option<usize>,
    /// Its extension, and the first revision of that in which it has these parameters.
    pub since: Option<(&'static str, u32)>,
    pub returns: Returns,
    pub parameters: &'static [(&'static str, Form)],
    pub inputs: &'static [Input],
    pub lists: &'static [List],
    /// The parameter through which it can write handles.
    pub output: Option<(usize, Output)>,
    /// The parameter through which it writes its status.
    pub status: Option<usize>,
    pub callback: Option<Callback>,
    pub traits: &'static [Trait],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    /// Nothing, or a number that cannot report a failure.
    Nothing,
    Status,
    /// A new reference, or a new allocation.
    Object {
        kind: Kind,
        despite_error: bool,
    },
    FunctionAddress,
    Pointer,
}

/// What a function does beyond its parameters. `Behavior`, in the generator's model, explains each but `Maps`.
#[derive(Clone, Copy, PartialEq)]
pub enum Trait {
    SetsArgument,
    Launches,
    RecordsLaunch,
    Replays,
    WaitsOutside,
    CrossesContexts,
    Allocates,
    /// It returns a mapping of its second parameter, with the flags in its fourth.
    Maps,
}

/// A handle that the call takes, or a list of them.
pub struct Input {
    pub at: usize,
    pub kind: Kind,
    pub count: Option<usize>,
    pub change: Change,
    pub access: Access,
}

/// What a command is sure to do with the contents of a memory object.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    None,
    Read,
    Write,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    None,
    Retain,
    Release,
}

/// An array that must be null if its count is 0.
pub struct List {
    pub at: usize,
    pub count: usize,
    /// Whether it may be null with another count too.
    pub may_be_null: bool,
}

/// The first two are new references. A query's handles are not.
#[derive(Clone, Copy)]
pub enum Output {
    Created(Kind),
    Listing { kind: Kind, capacity: usize, total: usize },
    Query { selector: usize, size: usize, total: usize },
}

/// How a trace shows a parameter. A property list's elements have `width` bytes, and a list's are as wide as a pointer.
#[derive(Clone, Copy)]
pub enum Form {
    One(Value),
    List(Length, Value),
    Properties { keys: &'static Group, width: usize },
    Created,
    Status,
}

#[derive(Clone, Copy)]
pub enum Value {
    Unsigned,
    Signed,
    Named(&'static Group),
    Object(Kind),
    String,
    /// A pointer that is not followed.
    Opaque,
}

#[derive(Clone, Copy)]
pub enum Length {
    Fixed(usize),
    Counted(usize),
}

#[derive(Clone, Copy)]
pub struct Callback {
    pub runs: Runs,
    pub at: usize,
    pub data: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Runs {
    OnDestruction,
    AfterBuild,
    OnStatus,
    /// As a command that frees allocations.
    ToFree,
    Otherwise,
}

pub struct Group {
    pub is_mask: bool,
    /// Sorted by value, with the preferred name of each value first.
    pub members: &'static [Constant],
}

/// A name, its value, and what the query returns or what follows the key.
pub struct Constant(pub &'static str, pub u64, pub Value);

impl Group {
    pub fn get(&self, value: u64) -> Option<&'static Constant> {
        let first = self.members.get(self.members.partition_point(|member| member.1 < value))?;
        (first.1 == value).then_some(first)
    }

    /// The value's name, the names of its bits, or else its number.
    pub fn display(&self, value: u64) -> String {
        let name =
            |value| self.get(value).map_or_else(|| format!("{value:#X}"), |member| member.0.to_owned());
        match self.get(value) {
            None if value as i64 <= 0 => (value as i64).to_string(),
            None if self.is_mask => {
                let bits = (0..64).map(|shift| value & (1 << shift)).filter(|&bit| bit != 0);
                bits.map(name).collect::<Vec<_>>().join("|")
            }
            _ => name(value),
        }
    }
}

pub fn status_name(status: i32) -> String {
    STATUS_CODE.display(status as u64)
}

impl Function {
    pub fn named(name: &str) -> Option<&'static Function> {
        FUNCTIONS.get(FUNCTIONS.binary_search_by_key(&name, |function| function.name).ok()?)
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn creates(&self) -> bool {
        matches!(self.returns, Returns::Object { .. })
            || matches!(self.output, Some((_, Output::Created(_) | Output::Listing { .. })))
    }

    pub fn is_release(&self) -> bool {
        self.inputs.iter().any(|input| input.change == Change::Release)
    }
}
