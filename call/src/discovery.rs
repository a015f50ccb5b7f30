//! Lets one thread at a time have a driver find its devices. PoCL 3.1 tells a second thread that there are none.
//!
//! A driver can load libraries meanwhile, which takes the system's own lock. A plug-in's constructor holds that lock
//! and may list devices too, so no thread waits here without a limit.

use crate::call::load_error;
use std::cell::Cell;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(5);

static IS_TAKEN: Mutex<bool> = Mutex::new(false);
static FREED: Condvar = Condvar::new();

thread_local! {
    /// A context's callback can run inside the call that holds the lock, and list devices itself.
    static IS_HOLDER: Cell<bool> = const { Cell::new(false) };
}

pub enum DiscoveryLock {
    Held,
    /// An outer call on this thread holds it.
    Nested,
    /// Another thread still holds it.
    TimedOut,
}

impl DiscoveryLock {
    /// # Safety
    /// The library must be trusted.
    #[inline]
    pub unsafe fn acquire() -> Self {
        if IS_HOLDER.get() {
            return DiscoveryLock::Nested;
        }
        // SAFETY: the caller trusts the library. This loads it, so that the lock is not held across that.
        unsafe { load_error() };
        let is_taken = IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = FREED.wait_timeout_while(is_taken, PATIENCE, |is_taken| *is_taken);
        let (mut is_taken, _) = waited.unwrap_or_else(PoisonError::into_inner);
        if *is_taken {
            return DiscoveryLock::TimedOut;
        }
        *is_taken = true;
        IS_HOLDER.set(true);
        DiscoveryLock::Held
    }
}

impl Drop for DiscoveryLock {
    #[inline]
    fn drop(&mut self) {
        if matches!(self, DiscoveryLock::Held) {
            IS_HOLDER.set(false);
            *IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = false;
            FREED.notify_one();
        }
    }
}
