#![doc = include_str!("guide/ways.md")]
#![cfg_attr(
    all(feature = "query", feature = "link", feature = "dynamic", feature = "meta", feature = "full"),
    doc = include_str!("guide/calls.md")
)]
#![doc = include_str!("guide/items.md")]
#![doc = include_str!("guide/safety.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// Docs link to items of other features.
#![cfg_attr(not(docsrs), allow(rustdoc::broken_intra_doc_links))]
// The names, signatures and digits are C's.
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::approx_constant)]

#[cfg(feature = "dynamic")]
extern crate std;

use core::ffi::*;

/// Includes a file of the generator's output: the committed one, or under `bindgen` a fresh one.
/// `include!` is relative to the calling file. A file that is not exactly one folder below `src` passes the
/// relative path from its own folder to `src`.
#[cfg(not(feature = "bindgen"))]
macro_rules! generated {
    ($file:literal) => {
        generated!("..", $file);
    };
    ($src:literal, $file:literal) => {
        include!(concat!($src, "/generated/", $file));
    };
}
#[cfg(feature = "bindgen")]
macro_rules! generated {
    ($file:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $file));
    };
    ($src:literal, $file:literal) => {
        generated!($file);
    };
}

#[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
#[macro_use]
mod linked;

generated!(".", "root.rs"); // constants, types and function pointer types
#[cfg(feature = "link")]
generated!(".", "link.rs"); // functions

#[cfg(feature = "api")]
pub mod api;
#[cfg(feature = "dynamic")]
pub mod dynamic;
#[cfg(feature = "error")]
pub mod error;
#[cfg(any(feature = "link", feature = "dynamic", feature = "api"))]
pub mod extensions;
mod half;
/// Holds each type to the layout that clang gives it on this target.
#[cfg(feature = "bindgen")]
#[allow(deprecated, clippy::all)]
mod layouts {
    use crate::*;
    generated!("layouts.rs");
}
#[cfg(feature = "meta")]
pub mod meta;
#[cfg(feature = "error")]
mod pad;
#[cfg(feature = "query")]
pub mod query;
#[cfg(unix)]
#[cfg(any(feature = "dynamic", feature = "api", all(feature = "link", not(feature = "CL_VERSION_1_2"))))]
#[allow(dead_code)] // Some feature sets look nothing up.
mod scope;
#[cfg(feature = "symbols")]
mod symbols;
pub mod vector;
mod version;

pub use half::*;
pub use version::*;

// A build with no vendor's feature does not even parse these files.
if_any_vendor! {
    pub mod vendor;

    #[doc(inline)]
    #[allow(unused_imports)] // Most are empty until a feature fills them.
    pub use vendor::{
        altera::*, amd::*, apple::*, arm::*, ext::*, img::*, intel::*, nv::*, qcom::*, retired::*, xilinx::*,
    };
}
