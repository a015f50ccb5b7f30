//! What the rows of each file in `tables/` mean. A rule's `question` is the [`Question`](super::Question) of its table.

use super::Table;
use crate::model::{Gate, GroupKind, Length, Name, Revision, Type, Version, WellKnown};

/// Each is the file of its name in `tables/`, which says what it means.
pub struct Tables {
    /// The text of a `Behavior`, whose partners only a function can give.
    pub behavior: Table<&'static str>,
    pub constants: Table<ConstantRule>,
    pub deallocators: Table<Name>,
    pub errors: Table<Name>,
    pub extensions: Table<ExtensionRule>,
    pub groups: Table<GroupRule>,
    pub handles: Table<HandleRule>,
    pub headings: Table<Name>,
    pub ignored: Table<()>,
    pub keys: Table<CType>,
    pub meanings: Table<Meaning>,
    pub notes: Table<String>,
    pub pages: Table<PageRule>,
    /// The text of a `ParameterFact`, whose partners only a function can give.
    pub parameters: Table<&'static str>,
    pub parameter_notes: Table<String>,
    pub providers: Table<Gate>,
    pub queries: Table<QueryRule>,
    pub returns: Table<Option<CType>>,
    pub routes: Table<RouteRule>,
    pub second_types: Table<Name>,
    pub units: Table<String>,
    pub well_known: WellKnown,
    pub conventions: Conventions,
}

impl Tables {
    /// A message for each row that has had no effect.
    pub fn unused(&self) -> Vec<String> {
        macro_rules! of {
            ($($table:ident)*) => {{
                let Tables { $($table,)* well_known: _, conventions: _ } = self;
                [$($table.unused()),*].concat()
            }};
        }
        of!(
            constants deallocators errors extensions groups handles headings ignored keys meanings notes pages
            parameters parameter_notes providers queries returns routes second_types
            behavior units
        )
    }
}

/// The rows of `well_known.txt` that only the resolver needs.
#[derive(Default)]
pub struct Conventions {
    pub plain: Vec<Name>,
    pub bit_field: Name,
    pub floats: Vec<Name>,
    pub status_group: Name,
    pub status_parameter: Name,
    pub dispatched_by_loaders: Vec<Name>,
    pub sdk_integers: Vec<Name>,
    pub sdk_pointers: Vec<Name>,
}

pub enum ConstantRule {
    Type(Type),
    Group(Name),
    Also(Name),
    Guest(Name),
    Deprecated(Version),
}

impl ConstantRule {
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Type(_) | Self::Group(_) => Some("type"),
            Self::Deprecated(_) => Some("deprecated"),
            Self::Also(_) | Self::Guest(_) => None,
        }
    }
}

pub enum ExtensionRule {
    Version(Version),
    Needs(Name),
    Reported(Name),
    Unreported,
    Alias(Name),
}

impl ExtensionRule {
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Version(_) => Some("version"),
            Self::Reported(_) | Self::Unreported => Some("reported"),
            Self::Needs(_) | Self::Alias(_) => None,
        }
    }
}

pub enum Meaning {
    Sentence(String),
    SameAs(Name),
}

pub enum GroupRule {
    Type(Type),
    Kind(GroupKind),
    ShortName(&'static str),
    Exempt(&'static str),
}

impl GroupRule {
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Type(_) => Some("type"),
            Self::Kind(_) => Some("kind"),
            Self::ShortName(_) | Self::Exempt(_) => None,
        }
    }
}

pub enum HandleRule {
    Retain(Name),
    Release(Name),
    Invalid(Name),
    NotSync,
}

impl HandleRule {
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Retain(_) => Some("retain"),
            Self::Release(_) => Some("release"),
            Self::Invalid(_) => Some("invalid"),
            Self::NotSync => Some("sync"),
        }
    }
}

pub enum PageRule {
    Of(Name),
    Own,
    None,
    File(&'static str),
}

pub enum QueryRule {
    Input(CType),
    Sizes(Name),
    Length(Length),
    Group(Name),
}

impl QueryRule {
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Input(_) => Some("input"),
            Self::Sizes(_) => Some("sizes"),
            Self::Length(_) => Some("length"),
            Self::Group(_) => Some("group"),
        }
    }
}

pub enum RouteRule {
    Library,
    Properties(Name),
    Unlisted,
    Exported,
    Linkable,
    Listed(Name),
    Changed(Revision),
}

impl RouteRule {
    pub fn question(&self) -> Option<&'static str> {
        match self {
            Self::Library | Self::Properties(_) => Some("destination"),
            Self::Changed(_) => Some("revision"),
            Self::Unlisted | Self::Exported | Self::Linkable | Self::Listed(_) => None,
        }
    }
}

/// A type in C's notation, such as `size_t[3]`.
pub struct CType {
    pub spelling: &'static str,
    pub element: &'static str,
    /// What stands in the brackets, if it has any.
    pub length: Option<&'static str>,
}
