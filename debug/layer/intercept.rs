//! What happens around each call.

use crate::call::{CALLING_BY_ADDRESS, Call, Facts, Outcome};
use crate::driver::{self, LATEST_LOADER, LOADERS};
use crate::process::Process;
use crate::shared::api::*;
use crate::shared::protocol::{ENTER, RETURN};
use crate::table::Handle;
use crate::{callbacks, checks, effects, failures, findings, leaks, trace};
use std::sync::atomic::Ordering::Relaxed;

/// # Safety
/// The route must be set, and each pointer among the words must be null or as valid as the function requires.
#[inline(never)]
pub unsafe fn intercept(function: impl Facts, route: usize, words: &[u64]) -> u64 {
    let id = function.id;
    let is_second_entry = route < LOADERS && !function.is_core && CALLING_BY_ADDRESS.get() == Some(id);
    let Some(process) = Process::current().filter(|_| !is_second_entry) else {
        // SAFETY: the caller guarantees the route and the arguments.
        return unsafe { driver::forward(id, route, words) };
    };
    if route < LOADERS && route != LATEST_LOADER.load(Relaxed) {
        LATEST_LOADER.store(route, Relaxed);
    }
    let channel = &process.channel;
    let call = Call { process, function, route, words, site: process.sites.capture(id, channel) };
    let serial = process.traces.then(|| process.traced.fetch_add(1, Relaxed));
    if let Some(serial) = serial {
        // The first form stands if a bad pointer crashes the second.
        for follows_pointers in [false, true] {
            channel.send(ENTER, &format!("{serial} {}", trace::arguments(call, follows_pointers)));
        }
    }
    let outcome = check_and_run(call);
    if let Some(serial) = serial {
        channel.send(RETURN, &format!("{serial} {}", trace::results(call, outcome)));
    }
    if let Some(status @ 1..) = call.function.status.map(|at| call.words[at]) {
        // SAFETY: the program passed this pointer for the status.
        unsafe { (status as *mut i32).write(outcome.status) };
    }
    outcome.result
}

/// Runs the call, unless it is refused or is to fail.
#[inline(always)]
fn check_and_run(call: Call<impl Facts>) -> Outcome {
    let process = call.process;
    findings::report_lists(call);
    let planned = if process.counted[call.function.id as usize] { failures::planned(call) } else { None };

    // One lock covers the check and the release, so that two threads cannot both pass with the same last release.
    let mut state = process.state();
    let running = process.channel.show_running(call.site.number);
    state.calls += 1;
    state.waits_outside |= call.function.is(Trait::WaitsOutside);
    let mut pending = effects::before(call, &mut state);
    let mut faults = checks::faults(call, &state);
    let is_refused = faults.iter().any(|(problem, ..)| problem.is_refused());
    let releases = call.function.is_release() && planned.is_none() && !is_refused;
    if releases {
        effects::release(call, &mut state, &mut pending, &mut faults);
    }
    drop(state);

    if !pending.leaked.is_empty() {
        leaks::report(process, true, &pending.leaked, |object| vec![(object, "released", call.site)]);
    }
    let refusal = faults.into_iter().find_map(|fault| findings::report_fault(call, fault));
    effects::pass_on(&pending.due);
    let outcome = match refusal.or(planned).or(pending.is_held.then_some(CL_SUCCESS)) {
        Some(status) => call.skip(status),
        None => run(call),
    };
    running.inspect(|slot| slot.store(0, Relaxed));
    if outcome.status == CL_SUCCESS {
        effects::after(call, outcome, &pending);
        return outcome;
    }
    // No command waits, and the program still has its reference.
    let mut state = process.state();
    pending.awaited.iter().for_each(|&event| _ = state.user_events.entry(event).and_modify(|it| *it = None));
    for handle in call.inputs(|input| releases && input.change == Change::Release) {
        state.objects.change(handle, |object| object.references += 1);
    }
    outcome
}

/// Passes the call on, and enters the objects that it returns.
#[inline(always)]
fn run(call: Call<impl Facts>) -> Outcome {
    let (process, query) = (call.process, call.selector());
    if query.is_some_and(|query| query.0.contains("_REFERENCE_COUNT")) {
        effects::empty_quarantine(process);
    } else if call.function.callback.is_some_and(|callback| callback.runs == Runs::AfterBuild) {
        // A build fails while an event keeps one of the program's kernels alive.
        effects::await_leaving();
    }
    let watch = callbacks::wrap(call);
    let call = Call { words: watch.as_ref().map_or(call.words, |(words, _)| words), ..call };
    let mut outcome = call.forward();
    // A memory pool frees a block and tries again, and that must be enough however little the quarantine holds.
    if ran_out(call, outcome) && call.callback().is_none() && effects::empty_quarantine(process) {
        outcome = call.forward();
    }
    failures::note_failure(call, outcome);
    for handle in call.outputs(outcome) {
        match query {
            Some(_) => process.state().objects.lend(call.object(None), handle),
            None => effects::create(call, handle),
        }
    }
    if let (Returns::Object { kind, despite_error }, 1..) = (call.function.returns, outcome.result) {
        let handle = Handle(kind, outcome.result);
        match watch.as_ref().and_then(|&(_, link)| link) {
            Some(link) => link.record(handle),
            None if despite_error || outcome.status == CL_SUCCESS => effects::create(call, handle),
            // PoCL returns a dummy context with an error. Programs differ on whether they release it.
            None => process.state().objects.forget(handle),
        }
    }
    outcome
}

/// Whether an allocation failed. A command's other errors can report an earlier command's fault, which a second try
/// would hide.
fn ran_out(call: Call<impl Facts>, outcome: Outcome) -> bool {
    let allocates = matches!(call.function.returns, Returns::Object { .. }) && outcome.result == 0;
    outcome.status == CL_MEM_OBJECT_ALLOCATION_FAILURE
        || (allocates && matches!(outcome.status, CL_OUT_OF_RESOURCES | CL_OUT_OF_HOST_MEMORY | CL_SUCCESS))
}
