//! The rules of opencl-call, against a mock and against the compiler. `../drivers` has those that need a real driver.

mod allocations;
#[path = "../support/alone.rs"]
mod alone;
mod closures;
mod completion;
mod coverage;
mod errors;
mod flags;
mod guards;
mod listing;
mod mistakes;
mod mock;
mod owned;
mod pages;
mod ranges;
mod user_code;
