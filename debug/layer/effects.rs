//! Enters what a call does in the books. What another thread or a callback can see at once is entered before the call
//! is passed on, and the rest after it has succeeded.

use crate::call::{Call, Facts, Outcome, property};
use crate::checks::{self, ABANDONED, Fault, Place, Problem};
use crate::driver;
use crate::kernel::Kernel;
use crate::objects::{Argument, Name, Object};
use crate::process::{Process, State};
use crate::quarantine::LEAVING;
use crate::shared::api::*;
use crate::site::Site;
use crate::table::Handle;
use std::{sync::atomic::Ordering, thread, time::Duration};

/// What was entered before a call, or is left to do for it.
#[derive(Default)]
pub struct Pending {
    /// The user events for which it is the first command to wait.
    pub awaited: Vec<Name>,
    /// The argument that it sets, if that is a change.
    argument: Option<Argument>,
    /// Whether the quarantine has taken its release, and the objects that have left the quarantine.
    pub is_held: bool,
    pub due: Vec<Handle>,
    /// The mappings of the object that it releases.
    pub leaked: Vec<(Site, Name)>,
}

/// An unmap or a status counts even if the call then fails, since the program can do no more than try.
#[inline(always)]
pub fn before(call: Call<impl Facts>, state: &mut State) -> Pending {
    let (State { objects, user_events, mappings, .. }, mut pending) = (state, Pending::default());
    let find = |kind| objects.find(call.object(Some(kind))?);
    match call.function.id {
        Id::clSetUserEventStatus => _ = find(Kind::Event).map(|event| user_events.remove(&event.name)),
        Id::clEnqueueUnmapMemObject => _ = find(Kind::Mem).map(|it| mappings.unmap(it, Some(call.words[2]))),
        _ if call.function.is(Trait::SetsArgument) => {
            let object = checks::argument(call, objects).filter(|it| it.is_usable()).map(|it| it.name);
            let object = object.filter(|name| Kind::ARGUMENTS.contains(&name.handle.0));
            let argument = object.map_or(Argument::Value, Argument::Object);
            let former = find(Kind::Kernel).and_then(|kernel| kernel.arguments.get(call.words[1] as usize));
            pending.argument = Some(argument).filter(|argument| former != Some(argument));
        }
        _ => {}
    }
    if !user_events.is_empty() && call.function.inputs.iter().any(|it| it.kind == Kind::CommandQueue) {
        for event in call.inputs(|input| input.kind == Kind::Event).filter_map(|event| objects.find(event)) {
            if let Some(command @ None) = user_events.get_mut(&event.name) {
                *command = Some(call.site);
                pending.awaited.push(event.name);
            }
        }
    }
    pending
}

/// Enters a release, since another thread may get the address at once. A last release can show further faults.
#[inline(always)]
pub fn release(call: Call<impl Facts>, state: &mut State, pending: &mut Pending, faults: &mut Vec<Fault>) {
    let State { objects, user_events, mappings, quarantine, .. } = state;
    for handle in call.inputs(|input| input.change == Change::Release) {
        let Some(object) = objects.release(handle, call.site) else { continue };
        if let Some(Some(command)) = user_events.remove(&object) {
            let text = "has no status, and a command waits for it".to_owned();
            let problem = Problem(ABANDONED, text, Some((object, "awaited", command)));
            faults.push((problem, object, Place::Parameter(0)));
        }
        while let Some(mapping) = objects.find(handle).and_then(|it| mappings.unmap(it, None)) {
            pending.leaked.push((mapping.site, object));
            // The quarantine would keep the mapped memory valid, and hide a crash.
            objects.change(handle, |object| object.bytes = None);
        }
        pending.is_held = quarantine.admit(objects, object, &mut pending.due);
    }
}

/// Enters what a successful call did, other than to create objects.
#[inline(always)]
pub fn after(call: Call<impl Facts>, outcome: Outcome, pending: &Pending) {
    let (process, function) = (call.process, call.function);
    let Some(subject) = call.object(None) else { return };
    let change = |handle, change: &dyn Fn(&mut Object)| _ = process.state().objects.change(handle, change);
    if let Some(argument) = pending.argument {
        change(subject, &|Object { arguments, .. }| {
            arguments.resize(arguments.len().max(call.words[1] as usize + 1), Argument::Unset);
            arguments[call.words[1] as usize] = argument;
        });
    } else if function.inputs[0].change == Change::Retain {
        process.state().objects.retain(subject, call.site);
    } else if call.callback().is_some_and(|callback| callback.runs == Runs::OnDestruction) {
        change(subject, &|object| object.bytes = None);
        // A parent that a query has returned can be in the quarantine already.
        let is_quarantined = process.state().objects.find(subject).is_some_and(|it| it.is_quarantined);
        _ = is_quarantined && empty_quarantine(process);
    } else if let (true, &[_, object, _, flags, ..]) = (function.is(Trait::Maps), call.words) {
        let State { objects, mappings, .. } = &mut *process.state();
        let writes = flags & (CL_MAP_WRITE | CL_MAP_WRITE_INVALIDATE_REGION) != 0;
        let object = objects.find(Handle(Kind::Mem, object));
        object.inspect(|object| mappings.map(object, outcome.result, writes, call.site));
    } else if function.id == Id::clCloneKernel {
        let arguments = Kernel(subject).arguments(process).unwrap_or_default();
        change(Handle(Kind::Kernel, outcome.result), &|clone| clone.arguments.extend(&arguments));
    } else if let Some(kernel) = Kernel::of(call).filter(|_| function.is(Trait::RecordsLaunch)) {
        // A launch whose last parameter asks for a mutable handle is left out, since its arguments can change.
        let all = kernel.arguments(process).filter(|_| call.words.ends_with(&[0])).unwrap_or_default();
        let is_object = |at, name: Name| kernel.takes(at, name.handle.0) != Some(false);
        let objects = (0..).zip(all).filter(|&(at, it)| it.object().is_some_and(|name| is_object(at, name)));
        let recorded = Vec::from_iter(objects.map(|(_, argument)| argument));
        change(subject, &|commands| commands.arguments.extend(&recorded));
    }
}

pub fn create(call: Call<impl Facts>, handle: Handle) {
    let (bytes, storage) = if handle.0 == Kind::Mem { assess(call, handle.1) } else { (None, None) };
    let State { objects, user_events, .. } = &mut *call.process.state();
    let (is_event, mut parents) = (handle.0 == Kind::Event, Vec::with_capacity(8));
    // A context keeps each of its devices alive, and an event may keep everything that its command uses.
    call.inputs(|_| true).for_each(|input| parents.push(input));
    if let Some(kernel) = Kernel::of(call).filter(|_| is_event).and_then(|kernel| objects.find(kernel.0)) {
        parents.extend(kernel.object_arguments().map(|(_, name)| name.handle));
    }
    parents.extend(storage);
    let name = objects.create(handle, call.site, &parents, if is_event { Some(0) } else { bytes });
    user_events.extend((call.function.id == Id::clCreateUserEvent).then_some((name, None)));
}

/// The size of a new memory object, if it may go into the quarantine, and the object whose storage it shares.
fn assess(call: Call<impl Facts>, address: u64) -> (Option<usize>, Option<Handle>) {
    // SAFETY: the driver has just made the object, and the specification gives these queries a word as their type.
    let word = |name| unsafe { driver::query::<usize>(Id::clGetMemObjectInfo, &[address, name]) };
    // SAFETY: the driver has just made the object, and its flags have 64 bits.
    let flags = unsafe { driver::query::<u64>(Id::clGetMemObjectInfo, &[address, CL_MEM_FLAGS]) };
    // Properties can import memory that belongs to another API.
    let has_properties = call.function.parameters.iter().zip(call.words).any(|(&(_, form), &list)| {
        // SAFETY: a property list has at least its end marker.
        matches!(form, Form::Properties { width, .. } if list != 0 && unsafe { property(list, width, 0) } != 0)
    });
    let flags = flags.filter(|_| call.function.is(Trait::Allocates) && !has_properties);
    let is_private = flags.is_some_and(|flags| flags & CL_MEM_USE_HOST_PTR == 0);
    let storage = word(CL_MEM_ASSOCIATED_MEMOBJECT).map(|storage| Handle(Kind::Mem, storage as u64));
    (word(CL_MEM_SIZE).filter(|_| is_private), storage)
}

/// Passes on every release that is held back, and returns whether there was one.
pub fn empty_quarantine(process: &Process) -> bool {
    let mut guard = process.state();
    let State { quarantine, objects, .. } = &mut *guard;
    let due = quarantine.empty(objects);
    drop(guard);
    pass_on(&due);
    !due.is_empty()
}

/// Releases objects that have left the quarantine.
pub fn pass_on(due: &[Handle]) {
    for &Handle(kind, address) in due {
        let release = if kind == Kind::Event { Id::clReleaseEvent } else { Id::clReleaseMemObject };
        // SAFETY: the quarantine owned this reference.
        unsafe { driver::call(release, &[address]) };
        LEAVING.fetch_sub(1, Ordering::Release);
    }
}

/// Waits until other threads have passed on what has left the quarantine. The wait has a limit, since one of those
/// releases may in turn be waiting for this thread.
pub fn await_leaving() {
    let is_leaving = |_: &u32| LEAVING.load(Ordering::Acquire) > 0;
    (0..1000).take_while(is_leaving).for_each(|_| thread::sleep(Duration::from_millis(1)));
}
