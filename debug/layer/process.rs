//! The state of one process, and how it reports to the command.

use crate::channel::Channel;
use crate::lock::{Guard, Lock};
use crate::mappings::Mappings;
use crate::objects::{Name, Objects};
use crate::quarantine::{LEAVING, Quarantine};
use crate::shared::api::FUNCTIONS;
use crate::shared::protocol::*;
use crate::site::{RECENT, Site, Sites};
use crate::system;
use std::collections::{BTreeMap, BTreeSet};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering};
use std::sync::{Once, OnceLock};

/// Null or a leaked box. A forked child gets a new one, since its parent's objects and locks are not its own. The new
/// one points to the old, or else LeakSanitizer would report that.
static CURRENT: AtomicPtr<(OnceLock<Option<Process>>, usize)> = AtomicPtr::new(null_mut());

pub struct Process {
    pub traces: bool,
    /// For each function, whether the command counts its calls.
    pub counted: Vec<bool>,
    pub traced: AtomicU64,
    pub sites: Sites,
    pub channel: Channel,
    state: Lock<State>,
    reported: Lock<BTreeSet<(Site, String)>>,
}

/// The books. Their lock is never held while the driver runs, or while the command is asked.
#[derive(Default)]
pub struct State {
    pub calls: u64,
    pub objects: Objects,
    pub quarantine: Quarantine,
    pub mappings: Mappings,
    /// The user events that have no status yet, each with the first command that waits for it.
    pub user_events: BTreeMap<Name, Option<Site>>,
    /// Whether a command has waited for something other than a command or a user event.
    pub waits_outside: bool,
    /// The functions that the program looked up, and that have no wrapper.
    pub unchecked: BTreeSet<String>,
    /// Whether one of those may create an object, which could then have a released one's address.
    pub misses_objects: bool,
    /// The data of the callbacks that have not run. A driver may drop one, and LeakSanitizer would report it.
    pub watches: BTreeSet<usize>,
}

/// An earlier call that explains a report: an object, what was done to it, and where.
pub type Step = (Name, &'static str, Site);

extern "C" fn start_afresh() {
    RECENT.with(|recent| recent.iter().for_each(|walk| walk.set(None)));
    LEAVING.store(0, Ordering::Relaxed);
    let parent = CURRENT.load(Ordering::Acquire) as usize;
    CURRENT.store(Box::into_raw(Box::new((OnceLock::new(), parent))), Ordering::Release);
}

fn cell() -> Option<&'static OnceLock<Option<Process>>> {
    // SAFETY: the pointer is null or a box that is never freed.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }.map(|(cell, _)| cell)
}

impl Process {
    pub fn start() -> Option<&'static Process> {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| {
            start_afresh();
            system::pthread_atfork(0, 0, start_afresh);
        });
        Process::current()
    }

    /// `None` if the command has gone, in which case calls are only passed on.
    pub fn current() -> Option<&'static Process> {
        cell()?.get_or_init(Process::connect).as_ref()
    }

    /// `None` in a forked child that has made no call.
    pub fn started() -> Option<&'static Process> {
        cell()?.get()?.as_ref()
    }

    fn connect() -> Option<Process> {
        let (channel, settings) = Channel::open()?;
        let has = |setting| settings.split(' ').any(|word| word == setting);
        Some(Process {
            traces: has(TRACE),
            counted: FUNCTIONS.iter().map(|function| has(EVERY_FUNCTION) || has(function.name)).collect(),
            traced: AtomicU64::new(0),
            sites: Sites::default(),
            channel,
            state: Lock::default(),
            reported: Lock::default(),
        })
    }

    #[inline]
    pub fn state(&self) -> Guard<'_, State> {
        self.state.lock()
    }

    pub fn cannot_check(&self, function: &str, may_create: bool) {
        let mut state = self.state();
        state.unchecked.insert(function.to_owned());
        state.misses_objects |= may_create;
    }

    /// The program's own frames, each after a line break.
    pub fn stack(&self, site: Site) -> String {
        self.channel.send(STACK, &site.number.to_string())
    }

    /// Reports a subject at a site, unless that has been done, and returns whether the program is to abort.
    /// The subject names no object, so that it is the same in every run. It comes with its number of cases.
    pub fn report(&self, tag: u8, site: Site, subject: (&str, usize), text: &str, steps: &[Step]) -> bool {
        let (subject, count) = subject;
        if !self.reported.lock().insert((site, subject.to_owned())) {
            return false;
        }
        let (function, stack) = (site.function_name(), self.stack(site));
        let mut message = format!("{count} {subject} {function}{stack}{SEPARATOR}{text}{stack}");
        for &(name, verb, site) in steps {
            message += &format!("\n  {name} was {verb} by {}{}", site.function_name(), self.stack(site));
        }
        self.channel.send(tag, &message) == ABORT
    }
}
