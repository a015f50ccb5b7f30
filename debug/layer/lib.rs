//! The loader layer that `opencl-debug` puts into each process. It depends on `std` alone.
//!
//! Every function has a generated wrapper, which passes its arguments as words to [`intercept::intercept`].
//! A module uses only those in the groups above its own, and those in its own group that do not use it.

#![cfg(target_os = "linux")]

#[path = "../shared/mod.rs"]
mod shared;

// Plumbing.
mod channel; // the connection to the command
mod driver; // the functions below this layer
mod lock;
mod site; // where a call was made
mod system; // the C library

// Bookkeeping, which calls neither the driver nor the command.
mod mappings;
mod objects; // the program's references
mod quarantine; // releases that are held back
mod table; // values by handle

// The process, and one call of it.
mod call;
mod kernel; // what the driver tells of a kernel
mod process;

// What is done with a call.
mod callbacks; // objects that are valid inside a callback
mod checks; // finds the faults of a call
mod effects; // enters a call in the books
mod extensions; // which functions that come by address can be wrapped
mod failures; // notes on calls that fail
mod findings; // reports the faults of a call
mod leaks; // the report at exit
mod trace; // calls as text

// The way in.
mod exports; // what the loader calls
mod intercept; // the order of the steps around each call
mod wrappers;

#[cfg(test)]
mod tests;
