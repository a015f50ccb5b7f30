//! Finds the platform of an object that an extension defines, such as a command buffer.
//!
//! Only its own driver can query such an object, and it need not start with a dispatch table. So if there are
//! several platforms, its owner is registered when it is created.

use super::*;

/// One type of handle.
pub struct Kind {
    /// The index in `EXTENSIONS` of the extension that creates these objects.
    extension: usize,
    invalid: cl_int,
    registry: Registry,
}

impl Kind {
    pub const fn new(extension: usize, invalid: cl_int) -> Kind {
        Kind { extension, invalid, registry: Registry::new() }
    }

    /// # Safety
    /// The library must be trusted, since this may load it.
    #[inline]
    pub unsafe fn owner(&'static self, object: *mut c_void) -> Owner {
        if object.is_null() {
            return Err(self.invalid);
        }
        // SAFETY: the caller guarantees that the library is trusted.
        match unsafe { platform::all() } {
            [only] => Ok(only),
            all => match self.registry.find(object.addr()) {
                Some(entry) => Ok(entry.platform()),
                None => self.only_creator(all),
            },
        }
    }

    /// An object with no entry has a known owner only if a single platform can have created it.
    fn only_creator(&self, platforms: &'static [Platform]) -> Owner {
        let mut creators = platforms.iter().filter(|platform| self.may_come_from(platform));
        let first = creators.next().ok_or(CL_INVALID_OPERATION)?;
        if creators.next().is_none() { Ok(first) } else { Err(self.invalid) }
    }

    fn may_come_from(&self, platform: &Platform) -> bool {
        let support = &platform.support;
        support.read(platform.id()) == Reading::Failed || support.is_listed[self.extension].load(Relaxed)
    }

    /// Call this after `platform` has returned a new object, or null.
    pub fn created(&'static self, object: *mut c_void, platform: &'static Platform) {
        // SAFETY: the library is already in use, since it returned this platform.
        if !object.is_null() && unsafe { platform::all() }.len() > 1 {
            self.registry.insert(object.addr(), platform, None);
        }
    }

    /// Call this after a successful call that returned objects in `parts`, which `whole` will free.
    ///
    /// # Safety
    /// `parts` must be null, or be that call's output of `count` handles.
    pub unsafe fn created_in(
        &'static self,
        parts: *mut *mut c_void,
        count: usize,
        kind: &'static Kind,
        whole: *mut c_void,
    ) {
        let Some(whole) = kind.registry.find(whole.addr()) else { return };
        // A platform without the extension does not write the output.
        if !parts.is_null() && self.may_come_from(whole.platform()) {
            // SAFETY: the driver has written `count` handles.
            let parts = unsafe { core::slice::from_raw_parts(parts, count) };
            for part in parts.iter().filter(|part| !part.is_null()) {
                self.registry.insert(part.addr(), whole.platform(), Some(whole));
            }
        }
    }

    /// Call this after the driver's retain function has returned `status`.
    pub fn retained(&'static self, object: *mut c_void, status: cl_int) {
        if let (CL_SUCCESS, Some(entry)) = (status, self.registry.find(object.addr())) {
            entry.references.fetch_add(1, Relaxed);
        }
    }

    /// Runs the driver's release function. The entry is found and held first, since another thread may create
    /// an object at the same address before that function returns.
    pub fn release(&'static self, object: *mut c_void, call: &dyn Fn() -> cl_int) -> cl_int {
        let Some(entry) = self.registry.find(object.addr()) else { return call() };
        entry.holders.fetch_add(1, Relaxed);
        let status = call();
        if status == CL_SUCCESS && entry.references.fetch_sub(1, AcqRel) == 1 {
            entry.remove(object.addr());
        }
        entry.holders.fetch_sub(1, Release);
        status
    }
}
