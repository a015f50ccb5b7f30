//! One reference to an OpenCL object.

use crate::Error;
use crate::api::{CL_OUT_OF_RESOURCES, RefCounted, cl_int};
use crate::call::Call;
use crate::sealed::Sealed;
use std::mem::ManuallyDrop;
use std::slice;

/// A handle that an [`Owned`] can hold: one whose references OpenCL counts.
pub trait Object: RefCounted + Default + PartialEq + Sealed {
    /// The name of the C function that adds a reference.
    #[doc(hidden)]
    const RETAIN: &'static str;
}

/// One reference to an OpenCL object, which is released on drop.
///
/// A function or a query that takes a handle also takes `&Owned<_>`, and [`Owned::handles`] serves a list. There is no
/// `Deref`, because handles are `Copy`: `*create_buffer(..)?` would compile, and give the handle of an object that is
/// already released.
#[derive(Debug, PartialEq, Eq, Hash)]
#[repr(transparent)] // Kernel arguments and lists are read through pointers to this.
#[must_use = "dropping an `Owned` releases the object"]
pub struct Owned<H: Object>(H);

impl<H: Object> Owned<H> {
    /// Takes over a reference that the caller holds. The reference count does not change.
    ///
    /// # Safety
    /// The caller must hold a reference to the object, and must not release that reference afterward.
    pub unsafe fn from_handle(handle: H) -> Self {
        Owned(handle)
    }

    /// Adds a reference to an object, such as one that a query returned.
    ///
    /// # Errors
    /// If the driver refuses to add the reference.
    ///
    /// # Safety
    /// The object must be alive, and its platform's version must have its `clRetain*` function.
    pub unsafe fn retain(handle: H) -> Result<Self, Error> {
        // SAFETY: the caller guarantees that the object is alive.
        unsafe { Call(H::RETAIN).check(handle.retain()) }?;
        Ok(Owned(handle))
    }

    /// Returns the bare handle, which is valid for as long as a reference to the object is held.
    pub fn handle(&self) -> H {
        self.0
    }

    /// Views owned objects as their bare handles, for a parameter that takes a list. Nothing is copied.
    ///
    /// ```no_run
    /// # use opencl_call::{self as cl, Owned, api::cl_event};
    /// # let events: Vec<Owned<cl_event>> = Vec::new();
    /// // SAFETY: the vector keeps the events alive.
    /// unsafe { cl::wait_for_events(Owned::handles(&events)) }?;
    /// # Ok::<(), cl::Error>(())
    /// ```
    pub fn handles(objects: &[Self]) -> &[H] {
        // SAFETY: `Owned` is `repr(transparent)`, and a shared slice cannot replace a handle.
        unsafe { slice::from_raw_parts(objects.as_ptr().cast(), objects.len()) }
    }

    /// Returns the bare handle together with its reference, which the caller must release.
    #[must_use = "the reference leaks unless the handle is released"]
    pub fn into_handle(self) -> H {
        ManuallyDrop::new(self).0
    }

    /// Adds a second reference to the same object.
    ///
    /// # Errors
    /// If the driver refuses to add the reference.
    pub fn try_clone(&self) -> Result<Self, Error> {
        // SAFETY: `self` holds a reference, so the object is alive.
        unsafe { Owned::retain(self.0) }
    }
}

impl<H: Object> Clone for Owned<H> {
    /// Adds a second reference to the same object. Two clones of a kernel therefore share their arguments, and
    /// `clone_kernel` or `create_kernel` makes one for another thread.
    ///
    /// # Panics
    /// If the driver is out of memory or resources. [`Owned::try_clone`] returns that as an error.
    fn clone(&self) -> Self {
        self.try_clone().expect("the driver should add a reference to a live object")
    }
}

impl<H: Object> Drop for Owned<H> {
    fn drop(&mut self) {
        // SAFETY: `self` holds one reference, and is not used again.
        let _ = unsafe { self.0.release() };
    }
}

impl Call {
    /// Takes the new reference that the C function gave.
    ///
    /// A handle that comes with an error is not one. PoCL 3.1 returns a dummy context, and releasing it can abort.
    ///
    /// # Safety
    /// `handle` and `status` must be the results of the C function.
    #[inline]
    pub unsafe fn own<H: Object>(self, handle: H, status: cl_int) -> Result<Owned<H>, Error> {
        // SAFETY: the C function has been called.
        unsafe { self.check(status) }?;
        if handle == H::default() {
            return Err(self.null_result(CL_OUT_OF_RESOURCES));
        }
        // SAFETY: the call succeeded, so the handle is a new reference.
        Ok(unsafe { Owned::from_handle(handle) })
    }
}
