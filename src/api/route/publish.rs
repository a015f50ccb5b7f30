//! Sets a pointer once, with no lock.

use super::alloc::boxed::Box;
use super::{AcqRel, Acquire, AtomicPtr};
use core::ptr::null_mut;

/// Stores `value` in an empty `slot` for good. If another thread was first, its value is returned instead.
pub fn publish<T>(slot: &'static AtomicPtr<T>, value: Box<T>) -> &'static T {
    let ours = Box::into_raw(value);
    // SAFETY: a box that was stored is never freed, and ours is freed only if it was not stored.
    unsafe {
        let Err(theirs) = slot.compare_exchange(null_mut(), ours, AcqRel, Acquire) else { return &*ours };
        drop(Box::from_raw(ours));
        &*theirs
    }
}
