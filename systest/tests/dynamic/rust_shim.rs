//! A preloaded tool that is written with this crate. It wraps `clFinish`, and adds 1000 to its result.

use opencl_sys::api;

/// # Safety
/// `queue` must be one that the library accepts.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clFinish(queue: api::cl_command_queue) -> i32 {
    // SAFETY: the caller guarantees the queue.
    1000 + unsafe { api::clFinish(queue) }
}
