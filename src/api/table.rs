//! A platform's table of extension functions, as `api` would call them.

use super::{cl_platform_id, look_ups, table_entry};
use crate::extensions::Extensions;

impl Extensions {
    /// The platform's functions as [`api`](crate::api) calls them, whether OpenCL is linked or loaded.
    ///
    /// A function is missing if `api` would refuse to call it: if the platform does not support its extension,
    /// or may have another signature for it. That is decided now, so list the platform's devices first.
    ///
    /// Objects such as command buffers can be created, retained and released through this table and `api` in
    /// any mix. The table also accepts those that other code created. On the ninth and later platforms, however,
    /// it cannot retain them, release them or record commands in them unless `api` can.
    ///
    /// # Safety
    /// `platform` must come from [`api::clGetPlatformIDs`](super::clGetPlatformIDs).
    #[inline]
    pub unsafe fn load_for_api(platform: cl_platform_id) -> Self {
        // SAFETY: the caller guarantees that `platform` comes from `api`'s library, which is therefore in use.
        // Each entry is null, or has the signature of the named function.
        unsafe {
            let finder = look_ups().finder_for_table(platform.as_raw());
            Self::fill(&mut |name| table_entry(name, platform).unwrap_or_else(|| finder.find(name)))
        }
    }
}
