//! A compatibility crate that replaces `opencl-sys` 0.6.5. It re-exports `opencl-raw-sys`, and declares only what differs.
//! docs/migrating.md says how to use it.

#![no_std]
#![allow(non_camel_case_types, deprecated)]

// The compatibility crate in ../../.older includes these two as well.
include!("every_release.rs");
#[cfg(feature = "static")]
include!("functions.rs");

include!("anon_union.rs");
