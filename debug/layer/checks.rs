//! Finds the faults of a call, from its arguments and the books. It runs under the lock, and so reports nothing.

use crate::call::{Call, Facts, element};
use crate::mappings::Mapping;
use crate::objects::{Name, Object, Objects};
use crate::process::{State, Step};
use crate::shared::api::*;
use crate::table::Handle;

/// The titles of the two problems for which a call is refused, and of one that shows at a release or at exit.
const STALE_USE: &str = "use of a released object";
const DOUBLE_RELEASE: &str = "release of a released object";
pub const ABANDONED: &str = "abandoned user event";

/// A title, what is wrong with the object, and the call that led to that.
pub struct Problem(pub &'static str, pub String, pub Option<Step>);

impl Problem {
    pub fn is_refused(&self) -> bool {
        self.0 == STALE_USE || self.0 == DOUBLE_RELEASE
    }
}

pub type Fault = (Problem, Name, Place);

#[derive(Clone, Copy)]
pub enum Place {
    Parameter(usize),
    /// An argument of the call's kernel, and whether its bytes are surely a handle. They are if that address was a
    /// live object's, or in the quarantine. Otherwise `malloc` may have handed it out since.
    Argument(u64, bool),
    /// An argument of a kernel in the call's command buffer.
    Recorded,
}

/// What a call of `clSetKernelArg` passes, if its bytes are the handle of an object, or once were.
#[inline]
pub fn argument<'a>(call: Call<impl Facts>, objects: &'a Objects) -> Option<&'a Object> {
    let (Id::clSetKernelArg, &[_, _, size, value @ (1..)]) = (call.function.id, call.words) else {
        return None;
    };
    // SAFETY: the value has as many bytes as the size says.
    let address = (size == size_of::<usize>() as u64).then(|| unsafe { element(value, 0) })?;
    // A handle is the address of a struct, which rules most numbers out.
    (address >= 4096 && address % size == 0).then_some(())?;
    let released = || Kind::ARGUMENTS.iter().find_map(|&kind| objects.find(Handle(kind, address)));
    objects.at(address).or_else(released)
}

#[inline(always)]
pub fn faults(call: Call<impl Facts>, state: &State) -> Vec<Fault> {
    let (objects, function, mut faults, mut context) = (&state.objects, call.function, Vec::new(), None);
    let mut add = |problem: Option<Problem>, name, place| {
        if let Some(problem) = problem {
            faults.push((problem, name, place));
        }
    };
    let has_one_context = !function.is(Trait::CrossesContexts);
    // The call's context is that of its first object.
    let mut examine =
        |object: &Object, access| match object.context.map(|it| (it, *context.get_or_insert(it))) {
            Some((own, of_call)) if own != of_call && has_one_context && object.is_usable() => {
                Some(in_other_context(own, of_call))
            }
            _ => in_use(state, object, access),
        };
    for input in function.inputs {
        for handle @ Handle(kind, address) in call.handles(input) {
            let Some(object) = objects.find(handle).or_else(|| objects.at(address)) else { continue };
            let problem = match object.references {
                _ if object.name.handle != handle => (kind != Kind::Allocation).then(|| not_of(kind)),
                0 if state.misses_objects && !object.is_quarantined => None,
                0 if input.change == Change::Release => Some(released(DOUBLE_RELEASE, object.name, objects)),
                _ => examine(object, input.access),
            };
            add(problem, object.name, Place::Parameter(input.at));
        }
    }
    if let Some(object) = argument(call, objects) {
        let is_sure = object.is_usable() || object.is_quarantined;
        let can_be_one = Kind::ARGUMENTS.contains(&object.name.handle.0);
        let problem = if can_be_one { examine(object, Access::None) } else { Some(not_of(Kind::Mem)) };
        let place = Place::Argument(call.words[1], is_sure);
        add(problem.filter(|_| is_sure || !state.misses_objects), object.name, place);
    }
    let (holder, access) = match () {
        // Nothing tells whether a kernel writes to an argument.
        () if function.is(Trait::Launches) => (Kind::Kernel, Access::Read),
        () if function.is(Trait::RecordsLaunch) => (Kind::Kernel, Access::None),
        () if function.is(Trait::Replays) => (Kind::CommandBufferKhr, Access::Read),
        () => return faults,
    };
    let user = call.object(Some(holder)).and_then(|handle| objects.find(handle)).filter(|it| it.is_usable());
    let Some(user) = user else { return faults };
    for (index, name) in user.object_arguments() {
        let gone = || Some(released(STALE_USE, name, objects));
        let place = if holder == Kind::Kernel { Place::Argument(index, true) } else { Place::Recorded };
        add(objects.get(name).map_or_else(gone, |object| in_use(state, object, access)), name, place);
    }
    faults
}

/// What is wrong with using an object now.
#[inline(always)]
fn in_use(state: &State, object: &Object, access: Access) -> Option<Problem> {
    if !object.is_usable() {
        return Some(released(STALE_USE, object.name, &state.objects));
    }
    mapped(state, state.mappings.conflict(object, access)?)
}

#[cold]
fn mapped(state: &State, mapping: Mapping) -> Option<Problem> {
    // The program may still enqueue the unmap in time if a command cannot start until the program lets it.
    let is_gated = state.waits_outside || state.user_events.values().any(Option::is_some);
    let (verb, purpose) = if mapping.writes { ("used", "writing") } else { ("written", "reading") };
    let text = format!("is {verb} while it is mapped for {purpose}");
    let step = (mapping.object, "mapped", mapping.site);
    (!is_gated).then_some(Problem("use of a mapped object", text, Some(step)))
}

#[cold]
fn released(title: &'static str, name: Name, objects: &Objects) -> Problem {
    let step = objects.get(name).and_then(|object| Some((name, "released", object.released?)));
    let status = status_name(name.handle.0.invalid().unwrap_or(CL_INVALID_VALUE));
    Problem(title, format!("is refused with {status}"), step)
}

fn not_of(kind: Kind) -> Problem {
    Problem("object of another kind", format!("is not of the kind `{}`", kind.name()), None)
}

#[cold]
fn in_other_context(own: u64, of_call: u64) -> Problem {
    let text = format!("belongs to context#{own}, and the call to context#{of_call}");
    Problem("object of another context", text, None)
}
