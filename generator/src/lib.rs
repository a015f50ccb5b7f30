//! Turns the OpenCL headers, the hand-written modules and the tables into Rust.
//!
//! It runs in the top folder of `opencl-raw-sys`, whose vendor modules it reads. Each module below uses only those
//! above it. The hidden ones are public for the repository's `xtask`, and change in any release.

#[doc(hidden)]
pub mod io;
#[doc(hidden)]
pub mod model; // the API, typed and immutable

#[doc(hidden)]
pub mod facts; // what each source says

#[doc(hidden)]
pub mod emit; // model -> text
#[doc(hidden)]
pub mod read; // sources -> facts
#[doc(hidden)]
pub mod resolve; // facts -> model

pub mod build_script;
