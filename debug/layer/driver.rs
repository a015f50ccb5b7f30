//! Calls the functions below this layer. A *route* says whose: a loader's, or one driver's address for an extension.

use crate::shared::api::{CL_SUCCESS, FUNCTIONS, Id};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The first routes are the loaders'. A process can have several, as when a Python wheel brings its own.
pub const LOADERS: usize = 4;
pub const ROUTES: usize = LOADERS + 6;

pub static BELOW: [[AtomicUsize; ROUTES]; FUNCTIONS.len()] =
    [const { [const { AtomicUsize::new(0) }; ROUTES] }; FUNCTIONS.len()];

/// The loader that the program called last. Any loader serves any object, but an earlier one may be unloaded.
pub static LATEST_LOADER: AtomicUsize = AtomicUsize::new(0);

macro_rules! wrappers {
    ($($class:ident $name:ident($($parameter:ident: $ty:ty),*) $(-> $result:ty)?;)*) => {
        /// # Safety
        /// The route must be set, and the words must be valid arguments.
        pub unsafe fn forward(id: Id, route: usize, words: &[u64]) -> u64 {
            let address = BELOW[id as usize][route].load(Ordering::Acquire);
            match (id, words) {
                // SAFETY: the address was given for the function of this name.
                $((Id::$name, &[$($parameter),*]) => unsafe {
                    let function = std::mem::transmute::<usize, unsafe extern "C" fn($($ty),*) $(-> $result)?>(address);
                    let _result = function($($parameter as $ty),*);
                    0 $(+ _result as $result as u64)?
                })*
                _ => unreachable!("the number of arguments is wrong"),
            }
        }
    };
}
include!("generated/wrappers.rs");

/// The layer's own call of a core function.
///
/// # Safety
/// The words must be valid arguments.
pub unsafe fn call(id: Id, words: &[u64]) -> u64 {
    // SAFETY: a loader's table has each core function, and the caller guarantees the arguments.
    unsafe { forward(id, LATEST_LOADER.load(Ordering::Relaxed), words) }
}

/// The layer's own query of a fixed size. `leading` are the arguments before the buffer's size.
///
/// # Safety
/// `id` must be a core query, `leading` must be valid for it, and the value must be a `T`.
pub unsafe fn query<T: Default>(id: Id, leading: &[u64]) -> Option<T> {
    let mut value = T::default();
    let words = [leading, &[size_of::<T>() as u64, &raw mut value as u64, 0]].concat();
    // SAFETY: the caller guarantees the leading arguments, and `value` has the size that is passed.
    (unsafe { call(id, &words) } as i32 == CL_SUCCESS).then_some(value)
}

/// The layer's own query of any size.
///
/// # Safety
/// `id` must be a core query, and `leading` must be valid for it.
pub unsafe fn query_bytes(id: Id, leading: &[u64]) -> Option<Vec<u8>> {
    // SAFETY: the caller guarantees the leading arguments, and each buffer has the size that is passed.
    let ask = |rest: [u64; 3]| unsafe { call(id, &[leading, &rest].concat()) } as i32 == CL_SUCCESS;
    let mut size = 0usize;
    ask([0, 0, &raw mut size as u64]).then_some(())?;
    let mut bytes = vec![0; size];
    ask([size as u64, bytes.as_mut_ptr() as u64, 0]).then_some(bytes)
}
