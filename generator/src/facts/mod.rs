//! What the sources say, before anything is decided. Readers write this, and the resolver reads it.

mod declarations;
mod names;
mod pattern;
mod rules;
mod table;

pub(crate) use table::stated;
pub use {declarations::*, names::*, pattern::*, rules::*, table::*};

pub struct Facts {
    pub headers: Headers,
    pub hand_written: HandWritten,
    pub tables: Tables,
    /// `None` when regenerating: the generator would be checking itself.
    pub pinned: Option<Pinned>,
}

/// Where the facts fall short.
pub enum Problem {
    /// Something in the headers that the generator cannot place.
    Headers(String),
    /// A fact that the tables lack. With other people's headers that is normal.
    Unstated(String),
    /// The same, for a fact that the pinned headers must not lack.
    Missing(String),
    /// A row that has no effect, which is normal there too.
    Stale(String),
}
