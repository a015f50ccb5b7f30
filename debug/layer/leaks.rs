//! Reports what the program has left behind, and ends the process's report.

use crate::checks::ABANDONED;
use crate::objects::{MOST_RETAINS, Name};
use crate::process::{Process, Step};
use crate::shared::protocol::*;
use crate::site::Site;
use crate::system;
use std::collections::{BTreeMap, BTreeSet};

/// The program may release objects in its exit handlers, and in the destructors of libraries that are finalized
/// after this one. An exit handler that is registered from here runs after all of those. `cl_loader_layers` forbids
/// one because a layer can be unloaded, but this layer never is, and its handler does not call the loader.
#[used]
#[unsafe(link_section = ".fini_array")]
static FINALIZER: extern "C" fn() = {
    extern "C" fn register() {
        // SAFETY: the handler ignores its data, and this library is never unloaded.
        if unsafe { system::__cxa_atexit(end, 0, 0) } != 0 {
            end(0);
        }
    }
    register
};

/// The driver's destructors have run by now, so a thread that is still at work can crash. Alone, the process would
/// have ended first, and so that thread waits. The wait has a limit, since the thread may hold a lock that `end` needs.
extern "C" fn put_off(signal: i32) {
    system::sleep(5);
    // SAFETY: this sets no handler.
    unsafe { system::signal(signal, None) };
    system::raise(signal);
}

extern "C" fn end(_: usize) {
    let Some(process) = Process::started() else { return };
    // SAFETY: the handler calls only what is safe in one.
    system::CRASHES.into_iter().for_each(|signal| _ = unsafe { system::signal(signal, Some(put_off)) });
    let state = process.state();
    let leaked = state.objects.all().filter(|object| object.references > 0);
    let leaked = Vec::from_iter(leaked.map(|object| (object.made, object.name)));
    let (mappings, user_events) = (state.mappings.all(), state.user_events.clone());
    let (unchecked, calls) = (Vec::from_iter(state.unchecked.clone()).join(", "), state.calls);
    drop(state);

    for (event, command) in user_events.into_iter().filter_map(|(event, command)| Some((event, command?))) {
        let text = format!("{ABANDONED}: {event} has no status at exit, and this command waits for it");
        let made = process.state().objects.get(event).map(|object| (event, "made", object.made));
        process.report(FINDING, command, (ABANDONED, 1), &text, made.as_slice());
    }
    report(process, true, &mappings, |_| Vec::new());
    // Nothing tells which of an object's references was the extra one.
    report(process, false, &leaked, |name| {
        let sites = process.state().objects.get(name).map_or(Vec::new(), |object| object.retained.clone());
        sites.into_iter().map(|site| (name, "retained", site)).collect()
    });
    if !unchecked.is_empty() {
        let text = format!("the program looked up functions whose calls cannot be checked: {unchecked}");
        process.channel.send(NOTE, &format!("1 {text}{SEPARATOR}{text}"));
    }
    process.channel.send(END, &calls.to_string());
}

/// Reports objects, or mappings of them, each with the site that made it. The leaks of one place are one finding.
pub fn report(process: &Process, mappings: bool, leaks: &[(Site, Name)], steps: impl Fn(Name) -> Vec<Step>) {
    // Sites are compared as text, since an optimizer may have copied one line to several addresses.
    let (mut stacks, mut places) = (BTreeMap::new(), BTreeMap::new());
    leaks.iter().for_each(|&(site, _)| _ = stacks.entry(site).or_insert_with(|| process.stack(site)));
    for &(site, name) in leaks {
        places.entry((site.function, &stacks[&site])).or_insert((site, Vec::new())).1.push(name);
    }
    for (site, mut names) in places.into_values() {
        names.sort();
        let (one, many) = if mappings { ("a mapping of ", "mappings") } else { ("", "objects") };
        let what = match &names[..] {
            [only] => format!("{one}{only}"),
            [first, second] => format!("2 {many} ({first}, {second})"),
            _ => format!("{} {many} ({}, {}, ...)", names.len(), names[0], names[1]),
        };
        let (mut seen, all) = (BTreeSet::new(), names.iter().flat_map(|&name| steps(name)));
        let steps = Vec::from_iter(all.filter(|&(.., site)| seen.insert(site)).take(MOST_RETAINS));
        let text = format!("leak: {what}, made by {}", site.function_name());
        process.report(LEAK, site, ("leak", names.len()), &text, &steps);
    }
}
