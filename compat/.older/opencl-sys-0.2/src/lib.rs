//! A compatibility crate that replaces `opencl-sys` 0.2.9, which always links. docs/migrating.md says how to use it.

#![no_std]
#![allow(non_camel_case_types, deprecated)]

include!("../../../opencl-sys/src/every_release.rs");
include!("../../../opencl-sys/src/functions.rs");

include!("constants.rs");
include!("older_headers.rs");
include!("generated/functions.rs");
