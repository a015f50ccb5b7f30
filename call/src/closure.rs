//! Passes closures to the driver as callbacks.
//!
//! The specification does not say whether a build's callback runs when the call fails, or when. So `user_data` is not
//! a pointer to the closure but a key in a table. Whoever removes the entry first owns the closure, and a callback
//! that comes later finds nothing.

use crate::api::{self, cl_context};
use crate::platform;
use std::any::Any;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{mem, ptr, slice};

struct Table {
    last_key: usize,
    closures: BTreeMap<usize, Box<dyn Any + Send>>,
}

/// No closure runs or is dropped while this is locked, since either can call OpenCL.
static TABLE: Mutex<Table> = Mutex::new(Table { last_key: 0, closures: BTreeMap::new() });

#[inline]
fn table() -> MutexGuard<'static, Table> {
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[inline]
fn remove(key: usize) -> Option<Box<dyn Any + Send>> {
    table().closures.remove(&key)
}

/// A closure in the table. Dropping this drops the closure, unless it has already run.
pub struct Registration(usize);

impl Registration {
    /// Registers a closure for `take_and_run`.
    pub fn once<F: Send + 'static>(closure: F) -> Self {
        let mut table = table();
        let mut key = table.last_key.wrapping_add(1);
        while table.closures.contains_key(&key) {
            key = key.wrapping_add(1);
        }
        table.last_key = key;
        table.closures.insert(key, Box::new(closure));
        Registration(key)
    }

    /// Registers a closure for `run_shared`.
    pub fn repeated<F: Send + Sync + 'static>(closure: F) -> Self {
        Registration::once(Arc::new(closure))
    }

    #[inline]
    pub fn user_data(&self) -> *mut c_void {
        ptr::without_provenance_mut(self.0)
    }

    /// Leaves the closure to the driver, after a call that succeeded.
    #[inline]
    pub fn keep(self) {
        mem::forget(self);
    }

    /// Leaves the closure to the driver, and drops it when the context is destroyed if the driver can say when that is.
    ///
    /// # Safety
    /// `context` must be alive.
    #[inline]
    pub unsafe fn keep_until_destroyed(self, context: cl_context) {
        // SAFETY: the caller guarantees that the context is alive. A loader has the function for every platform, so the
        // platform's version is checked too. If the call fails, the closure stays.
        unsafe {
            let set_destructor = api::__find_set_context_destructor();
            if let Some(set) = set_destructor.filter(|_| platform::version(context) >= Some((3, 0))) {
                set(context, Some(drop_closure), self.user_data());
            }
        }
        self.keep();
    }
}

impl Drop for Registration {
    #[inline]
    fn drop(&mut self) {
        drop(remove(self.0));
    }
}

/// Stops a panic before it reaches the driver. As in a thread, the panic hook has printed it.
fn contain_panic(run: impl FnOnce()) {
    if let Err(payload) = catch_unwind(AssertUnwindSafe(run)) {
        // Dropping the payload can panic too.
        catch_unwind(AssertUnwindSafe(|| drop(payload))).unwrap_or_else(mem::forget);
    }
}

#[inline]
extern "system" fn drop_closure(_: cl_context, user_data: *mut c_void) {
    contain_panic(|| drop(remove(user_data.addr())));
}

/// Takes the closure out of the table and gives it to `run`, if it is still there.
pub fn take_and_run<F: 'static>(user_data: *mut c_void, run: impl FnOnce(F)) {
    contain_panic(|| {
        if let Some(Ok(closure)) = remove(user_data.addr()).map(|closure| closure.downcast::<F>()) {
            run(*closure);
        }
    });
}

/// Gives the closure to `run` and leaves it in the table. Several threads may do so at once.
pub fn run_shared<F: 'static>(user_data: *mut c_void, run: impl FnOnce(&F)) {
    let closure =
        table().closures.get(&user_data.addr()).and_then(|entry| entry.downcast_ref::<Arc<F>>()).cloned();
    if let Some(closure) = closure {
        contain_panic(move || run(&closure));
    }
}

/// # Safety
/// `text` must be null, or end in a NUL and be readable during `'a`.
#[inline]
pub unsafe fn text_or_empty<'a>(text: *const c_char) -> Cow<'a, str> {
    // SAFETY: the caller guarantees that a pointer that is not null is to a C string.
    if text.is_null() { Cow::Borrowed("") } else { unsafe { CStr::from_ptr(text) }.to_string_lossy() }
}

/// # Safety
/// `items` must be null, or readable for `length` elements during `'a`.
pub unsafe fn slice_or_empty<'a, T>(items: *const T, length: usize) -> &'a [T] {
    // SAFETY: the caller guarantees that a pointer that is not null is readable.
    if items.is_null() { &[] } else { unsafe { slice::from_raw_parts(items, length) } }
}
