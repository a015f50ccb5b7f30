//! loom's atomics, in a form for which zero is a valid value, as the registry needs.
//!
//! To make a loom atomic counts as a write by that thread. So each takes one at its first use, from a pool that the
//! model filled before it had a second thread.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ptr::with_exposed_provenance_mut;
use std::sync::atomic::Ordering;

type Real = loom::sync::atomic::AtomicUsize;

thread_local! {
    // All threads of a model run on one thread of the system.
    static POOL: RefCell<Vec<&'static Real>> = const { RefCell::new(Vec::new()) };
}

pub fn fill_pool() {
    POOL.set(Vec::from_iter((0..64).map(|_| Real::new(0))).leak().iter().collect());
}

pub struct AtomicUsize(Cell<Option<&'static Real>>);

// SAFETY: loom runs one thread at a time, and switches only inside its own operations.
unsafe impl Sync for AtomicUsize {}

impl std::ops::Deref for AtomicUsize {
    type Target = Real;

    fn deref(&self) -> &Real {
        let real = self.0.get().or_else(|| POOL.with_borrow_mut(Vec::pop)).expect("the pool is too small");
        self.0.set(Some(real));
        real
    }
}

pub struct AtomicPtr<T>(AtomicUsize, PhantomData<fn() -> T>);

impl<T> AtomicPtr<T> {
    pub fn load(&self, order: Ordering) -> *mut T {
        with_exposed_provenance_mut(self.0.load(order))
    }

    pub fn store(&self, value: *mut T, order: Ordering) {
        self.0.store(value.expose_provenance(), order);
    }

    pub fn swap(&self, value: *mut T, order: Ordering) -> *mut T {
        with_exposed_provenance_mut(self.0.swap(value.expose_provenance(), order))
    }

    pub fn compare_exchange(
        &self,
        old: *mut T,
        new: *mut T,
        success: Ordering,
        failure: Ordering,
    ) -> Result<*mut T, *mut T> {
        let outcome = self.0.compare_exchange(old.addr(), new.expose_provenance(), success, failure);
        outcome.map(with_exposed_provenance_mut).map_err(with_exposed_provenance_mut)
    }
}
