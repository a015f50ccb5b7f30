//! The last argument of a command, which says whether to make an event, and what that event tells.

use crate::api::*;
use crate::call::Call;
use crate::query::event_info;
use crate::sealed::Sealed;
use crate::values::CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
use crate::{Error, Owned};
use std::fmt;
use std::marker::PhantomData;
use std::ptr::null_mut;

/// Asks for no event. The driver then makes none, unless the function blocks or maps and so needs one itself.
#[derive(Clone, Copy, Debug)]
pub struct NoEvent;

/// Asks for the command's event. It is an error if the driver gives none, as Intel's runtime does for an empty fill.
#[derive(Clone, Copy, Debug)]
pub struct WithEvent;

/// [`NoEvent`] or [`WithEvent`]. It chooses what a command returns.
#[diagnostic::on_unimplemented(message = "expected `NoEvent` or `WithEvent`, found `{Self}`")]
pub trait EventRequest: Sealed {
    /// What a command with no other result returns: `()` or `Owned<cl_event>`.
    type Event;
    /// What a command with a result of type `T` returns: `T` or `(T, Owned<cl_event>)`.
    type With<T>;

    #[doc(hidden)]
    const IS_WANTED: bool;

    /// `None` if an event is wanted and there is none.
    #[doc(hidden)]
    fn choose(event: Option<Owned<cl_event>>) -> Option<Self::Event>;

    #[doc(hidden)]
    fn join<T>(value: T, event: Self::Event) -> Self::With<T>;
}

impl Sealed for NoEvent {}
impl EventRequest for NoEvent {
    type Event = ();
    type With<T> = T;
    const IS_WANTED: bool = false;

    #[inline]
    fn choose(_: Option<Owned<cl_event>>) -> Option<()> {
        Some(())
    }

    fn join<T>(value: T, (): ()) -> T {
        value
    }
}

impl Sealed for WithEvent {}
impl EventRequest for WithEvent {
    type Event = Owned<cl_event>;
    type With<T> = (T, Owned<cl_event>);
    const IS_WANTED: bool = true;

    #[inline]
    fn choose(event: Option<Owned<cl_event>>) -> Option<Owned<cl_event>> {
        event
    }

    fn join<T>(value: T, event: Owned<cl_event>) -> (T, Owned<cl_event>) {
        (value, event)
    }
}

/// Where the driver writes the event, if the caller wants one or the function needs one.
pub struct EventSlot<E> {
    event: cl_event,
    is_needed: bool,
    request: PhantomData<E>,
}

impl<E: EventRequest> EventSlot<E> {
    #[inline]
    pub fn new(request: E) -> Self {
        EventSlot::needed_if(false, request)
    }

    #[inline]
    pub fn needed_if(is_needed: bool, _: E) -> Self {
        EventSlot { event: cl_event::null(), is_needed, request: PhantomData }
    }

    #[inline]
    pub fn as_mut_ptr(&mut self) -> *mut cl_event {
        if E::IS_WANTED || self.is_needed { &raw mut self.event } else { null_mut() }
    }

    /// # Safety
    /// A call that was given `as_mut_ptr` must have succeeded.
    #[inline]
    pub unsafe fn take(self) -> Option<Owned<cl_event>> {
        // SAFETY: the call succeeded, so what it wrote is a new reference.
        (!self.event.is_null()).then(|| unsafe { Owned::from_handle(self.event) })
    }
}

impl Call {
    /// The result of a command that does not block.
    ///
    /// # Safety
    /// A call that was given the slot's pointer must have succeeded.
    #[inline]
    pub unsafe fn enqueued<E: EventRequest>(self, event: EventSlot<E>) -> Result<E::Event, Error> {
        // SAFETY: the caller guarantees that the call succeeded.
        self.wanted::<E>(unsafe { event.take() })
    }

    /// The result of a command that has blocked if its slot is needed.
    ///
    /// # Safety
    /// A call that was given the slot's pointer and these events must have succeeded.
    #[inline]
    pub unsafe fn completed<E: EventRequest>(
        self,
        event: EventSlot<E>,
        wait_list: &[cl_event],
    ) -> Result<E::Event, Error> {
        // SAFETY: the caller guarantees that the call succeeded, and so that the events are alive.
        unsafe {
            let (has_blocked, event) = (event.is_needed, event.take());
            if has_blocked {
                self.not_terminated(event.as_ref(), wait_list)?;
            }
            self.wanted::<E>(event)
        }
    }

    #[inline]
    pub fn wanted<E: EventRequest>(self, event: Option<Owned<cl_event>>) -> Result<E::Event, Error> {
        E::choose(event).ok_or_else(|| {
            Error::in_function(self.0, CL_INVALID_EVENT).with_detail(format_args!(
                "the driver accepted the command but gave no event; skip a command that is empty, or pass `NoEvent`"
            ))
        })
    }

    /// Fails if an event of a blocking command's wait list has. PoCL 3.1 would wait forever if it got such a command.
    ///
    /// # Safety
    /// The events must be alive.
    #[inline]
    pub unsafe fn none_failed(self, wait_list: &[cl_event]) -> Result<(), Error> {
        for (index, &waited) in wait_list.iter().enumerate() {
            // SAFETY: the caller guarantees that the event is alive.
            if let Some(code) = unsafe { failure(waited) } {
                return Err(self.terminated(format_args!(
                    "since `event_wait_list[{index}]` failed with the code {code}"
                )));
            }
        }
        Ok(())
    }

    /// Fails if a command that has blocked was terminated, which several drivers report as success.
    ///
    /// On PoCL an earlier command can cause that with no wait list.
    ///
    /// # Safety
    /// The events must be alive.
    #[inline]
    pub unsafe fn not_terminated(
        self,
        event: Option<&Owned<cl_event>>,
        wait_list: &[cl_event],
    ) -> Result<(), Error> {
        // SAFETY: the caller guarantees that the events are alive.
        unsafe { self.none_failed(wait_list) }?;
        // SAFETY: an `Owned` is alive.
        match event.and_then(|event| unsafe { failure(event.handle()) }) {
            Some(code) => {
                Err(self.terminated(format_args!("with the code {code}; an earlier command may have failed")))
            }
            None => Ok(()),
        }
    }

    #[cold]
    fn terminated(self, why: fmt::Arguments) -> Error {
        Error::in_function(self.0, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
            .with_detail(format_args!("the command was terminated, {why}"))
    }
}

/// The negative code of an event that has failed. It does not block.
///
/// A positive status is no failure, since OpenCL 1.2 lets a blocking write return before it is complete.
///
/// # Safety
/// `event` must be alive.
#[inline]
unsafe fn failure(event: cl_event) -> Option<cl_int> {
    // SAFETY: the caller guarantees that the event is alive.
    unsafe {
        match event_info::COMMAND_EXECUTION_STATUS.get(event).ok()? {
            // Intel's runtime gives a terminated command this status too, and tells the difference only in a wait.
            CL_COMPLETE => Some(clWaitForEvents(1, &event))
                .filter(|&code| code == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST),
            status => (status < 0).then_some(status),
        }
    }
}
