//! The feature `query`, with no driver. `systest/tests/query` asks real ones.

mod allocation;
mod decoding;
mod driver;
mod mistakes;
mod random;
#[path = "../support/mod.rs"]
mod support;
mod texts;
