//! How a call of an extension function finds its driver.

use super::types::Name;
use std::fmt;

pub struct Route {
    pub to: Destination,
    /// A platform or one of its devices must list one of these extensions, unless there are none.
    pub listed_as: Vec<Name>,
    pub revisions: Revisions,
    /// Whether the library itself may export it.
    pub is_exported: bool,
    /// Whether some loader exports it, so that C code may call it by name.
    pub is_linkable: bool,
    /// What it does to an object that an extension defines.
    pub effect: Option<Effect>,
    /// The objects that it creates as parts of its result, or else of its first object, and that are freed with it.
    pub parts: Option<Objects>,
}

pub enum Destination {
    /// The library itself, and not a platform.
    Library,
    /// The platform that this parameter's property list names.
    Properties(Name),
    Object(Objects),
    /// The owner of the first in a list or, if that is empty, of a later parameter.
    List(Objects, Option<Objects>),
}

/// A parameter that is a handle, or points to some.
#[derive(Clone)]
pub struct Objects {
    pub parameter: Name,
    pub handle: Name,
    /// The parameter that says how many, if it can be more than one.
    pub count: Option<Name>,
}

/// Each names the type of handle.
pub enum Effect {
    Creates(Name),
    Retains(Name),
    Releases(Name),
}

/// A type of handle that an extension defines.
pub struct ExtensionObject {
    /// The extension that a driver lists if it creates these objects, where that is known.
    pub extension: Option<Name>,
    /// The status code for an invalid handle.
    pub invalid: Name,
}

/// The revisions of its extension in which a function has the headers' signature.
#[derive(Clone, Copy)]
pub enum Revisions {
    All,
    Since(Revision),
    /// For headers that are older than the change.
    Before(Revision),
}

/// Three numbers, packed as OpenCL does.
#[derive(Clone, Copy)]
pub struct Revision(pub u32);

impl Revision {
    pub fn parse(text: &str) -> Option<Revision> {
        let numbers: Vec<u32> = text.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let &[major, minor, patch] = numbers.as_slice() else { return None };
        Some(Revision(major << 22 | minor << 12 | patch)).filter(|revision| revision.0 != 0)
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0 >> 22, self.0 >> 12 & 0x3FF, self.0 & 0xFFF)
    }
}

impl fmt::Display for Objects {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.parameter)?;
        self.count.iter().try_for_each(|count| write!(f, "[{count}]"))
    }
}

/// As the catalog shows it.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.to {
            Destination::Library => write!(f, "route=library"),
            Destination::Properties(list) => write!(f, "route=platform-in:{list}"),
            Destination::Object(first) | Destination::List(first, None) => write!(f, "route={first}"),
            Destination::List(list, Some(otherwise)) => write!(f, "route={list},{otherwise}"),
        }?;
        self.listed_as.iter().try_for_each(|extension| write!(f, " listed={extension}"))?;
        match self.revisions {
            Revisions::All => Ok(()),
            Revisions::Since(revision) => write!(f, " since={revision}"),
            Revisions::Before(revision) => write!(f, " before={revision}"),
        }?;
        match &self.effect {
            None => Ok(()),
            Some(Effect::Creates(handle)) => write!(f, " creates={handle}"),
            Some(Effect::Retains(handle)) => write!(f, " retains={handle}"),
            Some(Effect::Releases(handle)) => write!(f, " releases={handle}"),
        }?;
        self.parts.iter().try_for_each(|parts| write!(f, " parts={parts}"))?;
        f.write_str(if self.is_exported { " exported" } else { "" })
    }
}
