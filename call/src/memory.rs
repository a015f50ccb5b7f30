//! Checks the memory that a function allocated or mapped, and gives it back if the caller cannot have it.

use crate::api::*;
use crate::arguments::list;
use crate::call::Call;
use crate::event::EventSlot;
use crate::{Error, EventRequest, Owned};
use std::ffi::c_void;
use std::ptr;

/// What a map command returned, with what it takes to unmap that.
pub struct Mapping {
    pub queue: cl_command_queue,
    pub object: cl_mem,
    pub address: *mut c_void,
    pub is_blocking: bool,
}

impl Mapping {
    /// Nothing can be done if this fails, and the caller has an error to report already.
    ///
    /// # Safety
    /// The mapping must be current, and the events alive.
    #[inline]
    unsafe fn undo(&self, after: &[cl_event], wait: bool) {
        let (count, mut event) = (after.len() as cl_uint, cl_event::null());
        // SAFETY: the caller guarantees the mapping and the events, and a command that is enqueued gives a new event.
        unsafe {
            let status = clEnqueueUnmapMemObject(
                self.queue,
                self.object,
                self.address,
                count,
                list(after),
                &mut event,
            );
            if status == CL_SUCCESS && !event.is_null() {
                let _event = Owned::from_handle(event);
                if wait {
                    let _ = clWaitForEvents(1, &event);
                }
            }
        }
    }
}

impl Call {
    /// Checks a new allocation. `free` frees it.
    #[inline]
    pub fn allocated<T, R>(self, address: *mut c_void, free: impl FnOnce() -> R) -> Result<(), Error> {
        if address.is_null() {
            return Err(self.null_result(CL_MEM_OBJECT_ALLOCATION_FAILURE));
        }
        self.aligned_address::<T>(address).inspect_err(|_| drop(free()))
    }

    /// Checks a new mapping, and gives its event if one is wanted.
    ///
    /// # Safety
    /// The map command must have been enqueued, with these events and the slot's pointer.
    #[inline]
    pub unsafe fn mapped<T, E: EventRequest>(
        self,
        mapping: Mapping,
        event: EventSlot<E>,
        wait_list: &[cl_event],
    ) -> Result<E::Event, Error> {
        // SAFETY: the command has been enqueued, so the mapping is current and the events are alive.
        unsafe {
            let event = event.take();
            if mapping.address.is_null() {
                return Err(self.null_result(CL_MAP_FAILURE));
            }
            if mapping.is_blocking {
                // PoCL and Intel's runtime count a terminated map as a mapping, which keeps its object alive.
                self.not_terminated(event.as_ref(), wait_list).inspect_err(|_| mapping.undo(&[], false))?;
            }
            let after = Owned::handles(event.as_slice());
            self.aligned_address::<T>(mapping.address)
                .inspect_err(|_| mapping.undo(after, mapping.is_blocking))?;
            self.wanted::<E>(event).inspect_err(|_| mapping.undo(wait_list, mapping.is_blocking))
        }
    }

    #[inline]
    fn aligned_address<T>(self, address: *mut c_void) -> Result<(), Error> {
        let alignment = align_of::<T>();
        if address.addr() % alignment == 0 {
            return Ok(());
        }
        Err(self.refuse(format_args!(
            "`T` needs an alignment of {alignment}, but the driver gave the address {address:p}, so the call was \
             undone; choose an element type that needs less"
        )))
    }
}

#[inline]
pub fn slice_at<T>(address: *mut c_void, length: usize) -> *mut [T] {
    ptr::slice_from_raw_parts_mut(address.cast(), length)
}
