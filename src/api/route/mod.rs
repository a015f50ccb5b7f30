//! Routes an extension call to the driver that owns its first object.
//!
//! Nothing here takes a lock, so no thread ever waits for another. Threads that race to learn the same fact
//! each ask the driver, and store the same value.

#![allow(dead_code, unused_imports, unused_macros)] // Which routes are used depends on the features.
#![deny(unsafe_op_in_unsafe_fn)]

extern crate alloc;

mod core_objects;
mod extension_objects;
mod function;
mod platform;
mod publish;
mod registry;
mod support;

pub(crate) use crate::extensions::no_object;
pub use core_objects::{Core, named_in};
pub use extension_objects::Kind;
pub use function::Function;
pub use platform::{Owner, nth};

use crate::CL_INVALID_VALUE;
// `publish` and `registry` take their atomics from here, so that a test can give them loom's.
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::*};

/// The result for an empty list, which has no object to call invalid.
pub const EMPTY_LIST: Owner = Err(CL_INVALID_VALUE);

/// The `export` of a [`Function`]. Naming the symbol to the linker would fail wherever it is missing.
macro_rules! export {
    ($function:ident) => {{
        #[cfg(feature = "dynamic")]
        let export = |_: &CStr| {
            // SAFETY: every caller of `api` guarantees that the library is trusted.
            unsafe { crate::dynamic::table() }.$function.map_or(core::ptr::null_mut(), |f| f as *mut c_void)
        };
        #[cfg(not(feature = "dynamic"))]
        let export = crate::linked::exports::find;
        Some(export)
    }};
}

/// The `wrappers` of [`Function::for_table`]. A function pointer cannot carry a platform, so each of the first
/// platforms has its own copy of the function. The rest share `api`'s, which finds the platform itself.
macro_rules! wrappers {
    ($bound:ident, $routed:ident) => { wrappers!($bound, $routed, 0 1 2 3 4 5 6 7) };
    ($bound:ident, $routed:ident, $($index:literal)*) => { &[$($bound::<$index> as _,)* $routed as _] };
}

/// The first object of a list, if it has one.
///
/// # Safety
/// `list` must be null, or hold `count` objects.
#[inline]
pub unsafe fn first<H: Copy>(list: *const H, count: usize) -> Option<H> {
    // SAFETY: the list is neither null nor empty, so the caller guarantees its first object.
    if list.is_null() || count == 0 { None } else { Some(unsafe { *list }) }
}
