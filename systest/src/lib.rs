//! What the tests and benchmarks of every package share. It does not depend on the crate, so that it turns on none of
//! its features for them.

pub mod allocations;
#[path = "../../tests/support/basics.rs"]
mod basics;
pub mod c;
pub mod catalog;
pub mod cross;
pub mod examples;
pub mod generation;
pub mod half;
pub mod oracle;
pub mod peer;
pub mod program;
#[path = "../../tests/support/rustc.rs"]
pub mod rustc;
pub mod timing;

pub use basics::*;
use std::path::PathBuf;

/// The top of the checkout.
pub const ROOT: &str = env!("CHECKOUT");
pub const TMP: &str = env!("SCRATCH");

/// The folder that holds the pinned `CL/`.
pub fn headers() -> PathBuf {
    std::env::var_os("OPENCL_INCLUDE_DIR")
        .expect("this needs the pinned headers: run it through scripts/test")
        .into()
}

/// The manual's code, as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/first-program.md")]
#[doc = include_str!("../../docs/api.md")]
#[doc = include_str!("../../docs/query.md")]
#[doc = include_str!("../../docs/call.md")]
#[doc = include_str!("../../docs/linking-and-loading.md")]
#[doc = include_str!("../../docs/loaders-and-drivers.md")]
#[doc = include_str!("../../docs/vendor-extensions.md")]
#[doc = include_str!("../../docs/migrating.md")]
mod manual {}
