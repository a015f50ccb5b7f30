//! Runs a closure as a command.

use crate::api::*;
use crate::arguments::list;
use crate::call::Call;
use crate::closure::{Registration, take_and_run};
use crate::event::EventSlot;
use crate::query::mem_info;
use crate::values::CL_MEM_ASSOCIATED_MEMOBJECT;
use crate::{Error, EventRequest, Owned, WithEvent, platform};
use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

const CALL: Call = Call("clEnqueueNativeKernel");

/// The words before the buffers in a native kernel's arguments: the closure's key, and the number of buffers.
const HEADER: usize = 2;

/// Enqueues a closure as a command. It gets the address of each buffer in `mem_list`, in order.
///
/// Calls [`clEnqueueNativeKernel`]. A buffer can be listed more than once. If the command is terminated before it runs,
/// the closure is never dropped.
///
/// PoCL 3.1 reorders the addresses, so on PoCL each of several buffers is first located by a short command of its own.
/// It also gives a sub-buffer its parent's address, so on PoCL a sub-buffer is refused.
///
/// # Safety
/// The [general conditions](crate#safety) apply.
/// - The queue's device has `CL_EXEC_NATIVE_KERNEL` in its `CL_DEVICE_EXECUTION_CAPABILITIES`.
/// - `user_func` stays inside the buffers, and does not use their addresses after it returns.
#[doc(alias = "clEnqueueNativeKernel")]
#[inline]
pub unsafe fn enqueue_native_kernel<F: FnOnce(&[*mut c_void]) + Send + 'static, E: EventRequest>(
    command_queue: impl Into<cl_command_queue>,
    user_func: F,
    mem_list: &[cl_mem],
    event_wait_list: &[cl_event],
    event: E,
) -> Result<E::Event, Error> {
    let queue = command_queue.into();
    // SAFETY: the caller guarantees that the objects are alive, and that the device runs native kernels.
    unsafe {
        let is_pocl = !mem_list.is_empty() && platform::is_pocl(queue);
        if let Some(index) = mem_list.iter().position(|&buffer| is_pocl && has_parent(buffer)) {
            return Err(CALL.refuse(format_args!(
                "`mem_list` has a part of another buffer at index {index}, whose address PoCL does not give; map it \
                 instead, or copy it to a buffer of its own"
            )));
        }
        // PoCL leaves the handle in the place of a buffer that it has seen before.
        let (buffers, indices) = distinct(mem_list);
        let run = move |addresses: &[*mut c_void]| {
            user_func(&Vec::from_iter(indices.iter().map(|&index| addresses[index])));
        };
        if !is_pocl || buffers.len() < 2 {
            return enqueue(queue, run, &buffers, event_wait_list, event);
        }

        // PoCL never moves a buffer within a device, so an address that one command saw holds for the next.
        let located: Arc<[AtomicPtr<c_void>]> = buffers.iter().map(|_| AtomicPtr::default()).collect();
        let mut probes: Vec<Owned<cl_event>> = Vec::new();
        for (index, &buffer) in buffers.iter().enumerate() {
            let located = Arc::clone(&located);
            let locate = move |address: &[*mut c_void]| located[index].store(address[0], SeqCst);
            let after = if index == 0 { event_wait_list } else { Owned::handles(&probes[index - 1..]) };
            probes.push(enqueue(queue, locate, &[buffer], after, WithEvent)?);
        }
        let after = [probes[buffers.len() - 1].handle()];
        let run_located = move |_: &[*mut c_void]| {
            // PoCL 3.1 aborts if it terminates a native kernel whose event nobody holds.
            drop(probes);
            run(&Vec::from_iter(located.iter().map(|address| address.load(SeqCst))));
        };
        enqueue(queue, run_located, &buffers, &after, event)
    }
}

/// Each buffer of the list once, and for each element of the list its index among those.
#[inline]
fn distinct(mem_list: &[cl_mem]) -> (Vec<cl_mem>, Vec<usize>) {
    let mut buffers = Vec::new();
    let index = |buffer: &cl_mem| {
        buffers.iter().position(|seen| seen == buffer).unwrap_or_else(|| {
            buffers.push(*buffer);
            buffers.len() - 1
        })
    };
    let indices = mem_list.iter().map(index).collect();
    (buffers, indices)
}

/// # Safety
/// `buffer` must be alive, or null, for which the query fails.
#[inline]
unsafe fn has_parent(buffer: cl_mem) -> bool {
    // SAFETY: the caller guarantees that the buffer is alive or null, and the result is one handle.
    let parent = unsafe {
        mem_info::Query::<cl_mem>::new("CL_MEM_ASSOCIATED_MEMOBJECT", CL_MEM_ASSOCIATED_MEMOBJECT).get(buffer)
    };
    parent.is_ok_and(|parent| !parent.is_null())
}

/// Makes the C call. The closure gets the addresses as the driver gives them.
///
/// # Safety
/// The objects must be alive, and the device must run native kernels.
#[inline]
unsafe fn enqueue<F: FnOnce(&[*mut c_void]) + Send + 'static, E: EventRequest>(
    queue: cl_command_queue,
    closure: F,
    buffers: &[cl_mem],
    wait_list: &[cl_event],
    event: E,
) -> Result<E::Event, Error> {
    let (closure, mut event) = (Registration::once(closure), EventSlot::new(event));
    // The driver copies these words, and replaces each handle in the copy by the buffer's address.
    let mut args = vec![closure.user_data(), ptr::without_provenance_mut(buffers.len())];
    args.extend(buffers.iter().map(|buffer| buffer.as_raw()));
    let (size, args) = (size_of_val(&*args), args.as_mut_ptr());
    let places: Vec<*const c_void> =
        (0..buffers.len()).map(|index| args.wrapping_add(HEADER + index).cast_const().cast()).collect();
    // SAFETY: each list has the length that is passed, `places` points into `args`, and the caller guarantees that
    // the objects are alive.
    unsafe {
        CALL.check(clEnqueueNativeKernel(
            queue,
            Some(callback::<F>),
            args.cast(),
            size,
            CALL.count("mem_list", buffers.len())?,
            list(buffers),
            list(&places).cast_mut(),
            CALL.count("event_wait_list", wait_list.len())?,
            list(wait_list),
            event.as_mut_ptr(),
        ))?;
        closure.keep();
        CALL.enqueued(event)
    }
}

/// # Safety
/// `args` must be the driver's copy of the words that `enqueue` passed.
unsafe extern "system" fn callback<F: FnOnce(&[*mut c_void]) + 'static>(args: *mut c_void) {
    // SAFETY: the copy has the header and then one word for each buffer. Its alignment is not specified.
    let word = |index: usize| unsafe { args.cast::<*mut c_void>().add(index).read_unaligned() };
    let addresses: Vec<_> = (0..word(1).addr()).map(|index| word(HEADER + index)).collect();
    take_and_run(word(0), |closure: F| closure(&addresses));
}
