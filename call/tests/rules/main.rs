//! The rules of opencl-call, against a mock and against the compiler. `../drivers` has those that need a real driver.

mod allocations;
mod closures;
mod coverage;
mod errors;
mod flags;
mod guards;
mod listing;
mod mistakes;
mod mock;
mod owned;
mod user_code;
