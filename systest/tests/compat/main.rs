//! The compatibility crates against their originals.

mod comparison;
mod corrections;
mod counts;
mod crates;
mod rustdoc;
