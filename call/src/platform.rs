//! Asks what the platform of an object is, where that decides how to call it.

use crate::api::{cl_command_queue, cl_context, cl_device_id};
use crate::query::{command_queue_info, context_info, device_info, parse_version, platform_info};

/// # Safety
/// `device` must be alive.
#[inline]
unsafe fn version_text(device: cl_device_id) -> Option<String> {
    // SAFETY: the caller guarantees that the device is alive, and a platform always is.
    unsafe { platform_info::VERSION.get(device_info::PLATFORM.get(device).ok()?).ok() }
}

/// The major and minor version of the context's platform, unless a query fails.
///
/// # Safety
/// `context` must be alive.
#[inline]
pub unsafe fn version(context: cl_context) -> Option<(u32, u32)> {
    // SAFETY: the caller guarantees that the context is alive, and so its devices are.
    parse_version(&unsafe { version_text(*context_info::DEVICES.get(context).ok()?.first()?) }?)
}

/// # Safety
/// `queue` must be alive.
#[inline]
pub unsafe fn is_pocl(queue: cl_command_queue) -> bool {
    // SAFETY: the caller guarantees that the queue is alive, and so its device is.
    let text = unsafe { command_queue_info::DEVICE.get(queue).ok().and_then(|device| version_text(device)) };
    text.is_some_and(|text| text.to_ascii_lowercase().contains(" pocl "))
}
