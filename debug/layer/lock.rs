//! A mutex of the C library. ThreadSanitizer cannot see `std`'s, and would report the layer's data as races.

use crate::system::{pthread_mutex_lock, pthread_mutex_unlock};
use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// A `pthread_mutex_t` has at most 48 bytes, which are all zero at first.
#[derive(Default)]
pub struct Lock<T>(UnsafeCell<[u64; 8]>, UnsafeCell<T>);

// SAFETY: only the thread that holds the mutex reaches the value.
unsafe impl<T: Send> Sync for Lock<T> {}

pub struct Guard<'a, T>(&'a Lock<T>, PhantomData<*mut T>);

impl<T> Lock<T> {
    pub fn lock(&self) -> Guard<'_, T> {
        // SAFETY: the mutex cannot move while the guard borrows it.
        unsafe { pthread_mutex_lock(self.0.get()) };
        Guard(self, PhantomData)
    }
}

impl<T> Drop for Guard<'_, T> {
    fn drop(&mut self) {
        // SAFETY: this thread holds the mutex, since a guard is not `Send`.
        unsafe { pthread_mutex_unlock(self.0.0.get()) };
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        // SAFETY: the guard holds the mutex.
        unsafe { &*self.0.1.get() }
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: the guard holds the mutex.
        unsafe { &mut *self.0.1.get() }
    }
}
