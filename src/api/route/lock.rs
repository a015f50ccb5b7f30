//! A lock for readers and writers that needs no `std`. It is never held while a driver runs.

use core::cell::UnsafeCell;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// Set while a writer holds the lock, or waits for the readers to leave. The other bits count those.
const WRITER: usize = 1 << (usize::BITS - 1);

pub struct Lock<T> {
    state: AtomicUsize,
    value: UnsafeCell<T>,
}

// SAFETY: the value is shared among readers, or lent to one writer.
unsafe impl<T: Send + Sync> Sync for Lock<T> {}

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Lock { state: AtomicUsize::new(0), value: UnsafeCell::new(value) }
    }

    pub fn read<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        self.enter(1);
        // SAFETY: a writer waits until this reader has left.
        let result = read(unsafe { &*self.value.get() });
        self.state.fetch_sub(1, Release);
        result
    }

    pub fn write<R>(&self, write: impl FnOnce(&mut T) -> R) -> R {
        self.enter(WRITER);
        while self.state.load(Acquire) != WRITER {
            wait();
        }
        // SAFETY: the readers have left, and nobody enters beside a writer.
        let result = write(unsafe { &mut *self.value.get() });
        self.state.store(0, Release);
        result
    }

    fn enter(&self, mark: usize) {
        loop {
            let state = self.state.load(Relaxed);
            if state & WRITER != 0 {
                wait();
            } else if self.state.compare_exchange_weak(state, state + mark, Acquire, Relaxed).is_ok() {
                return;
            }
        }
    }
}

/// Lets the holder run, in case it is waiting for this core.
fn wait() {
    #[cfg(unix)]
    {
        unsafe extern "C" {
            safe fn sched_yield() -> core::ffi::c_int;
        }
        sched_yield();
    }
    #[cfg(windows)]
    {
        #[cfg_attr(
            target_arch = "x86",
            link(name = "kernel32", kind = "raw-dylib", import_name_type = "undecorated")
        )]
        #[cfg_attr(not(target_arch = "x86"), link(name = "kernel32", kind = "raw-dylib"))]
        unsafe extern "system" {
            safe fn SwitchToThread() -> core::ffi::c_int;
        }
        SwitchToThread();
    }
    core::hint::spin_loop();
}
