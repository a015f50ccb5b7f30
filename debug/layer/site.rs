//! Where the program made a call. Each distinct stack gets a number, and the command finds its names if it is reported.

use crate::channel::Channel;
use crate::lock::Lock;
use crate::shared::api::{FUNCTIONS, Id};
use crate::shared::protocol::SITE;
use crate::system::{self, Walk};
use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};

/// How many frames, the layer's own among them, tell one site from another.
const DEPTH: usize = 48;
/// Recursion can make any number of stacks, so those that come after this many are cut short.
const MOST_DEEP_SITES: usize = 16_384;
const SHORT_DEPTH: usize = 10;

/// How many lists of earlier walks there are, and how many walks each keeps.
const LISTS: usize = 251;
const MOST_WALKS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    /// It is never 0.
    pub number: u32,
    pub function: Id,
}

impl Site {
    pub fn function_name(self) -> &'static str {
        FUNCTIONS[self.function as usize].name
    }
}

/// Earlier walks, each after its stack pointer.
type Walks = Vec<(usize, Walk, Site)>;

pub struct Sites {
    by_addresses: Lock<BTreeMap<(Id, Vec<usize>), Site>>,
    /// A walk takes as long as a kernel launch, so earlier ones are kept by function and stack pointer.
    recent: Vec<Lock<Walks>>,
}

impl Sites {
    pub fn new() -> Sites {
        Sites { by_addresses: Lock::default(), recent: (0..LISTS).map(|_| Lock::default()).collect() }
    }

    #[inline(never)]
    pub fn capture(&self, function: Id, channel: &Channel) -> Site {
        let mut walk = Walk::new();
        let top = &raw const walk as usize;
        let is_current = |walk: &Walk| {
            // SAFETY: each place is in a caller's frame. For an earlier walk, that follows from the same stack
            // pointer and from the match of each return address before it, which tells the size of that frame.
            walk.iter().all(|&(place, address)| unsafe { (place as *const usize).read_volatile() == address })
        };
        let recent = &self.recent[(top + function as usize) % LISTS];
        if let Some(earlier) =
            recent.lock().iter().find(|it| (it.0, it.2.function) == (top, function) && is_current(&it.1))
        {
            return earlier.2;
        }
        // SAFETY: the unwinder passes its own frames to `visit`.
        unsafe { system::_Unwind_Backtrace(visit, &mut walk) };
        // The first frame is this function's own.
        let walk: Walk = walk.into_iter().skip(1).filter(|&(_, address)| address != 0).collect();
        let site = self.site_of((function, walk.iter().map(|&(_, address)| address).collect()), channel);
        // Where a processor keeps its return addresses elsewhere, every call walks the stack.
        if !walk.is_empty() && is_current(&walk) {
            let mut recent = recent.lock();
            recent.truncate(MOST_WALKS - 1);
            recent.insert(0, (top, walk, site));
        }
        site
    }

    fn site_of(&self, mut key: (Id, Vec<usize>), channel: &Channel) -> Site {
        let mut sites = self.by_addresses.lock();
        if sites.len() >= MOST_DEEP_SITES && !sites.contains_key(&key) {
            key.1.truncate(SHORT_DEPTH);
        }
        let site = Site { number: sites.len() as u32 + 1, function: key.0 };
        *sites.entry(key).or_insert_with_key(|(_, addresses)| {
            let modules = addresses.iter().map(|&address| system::module_at(address));
            let frames: String = modules.map(|(path, at)| format!("\n{at} {}", path.display())).collect();
            channel.send(SITE, &format!("{} {}{frames}", site.number, site.function_name()));
            site
        })
    }
}

/// # Safety
/// `frame` must come from the unwinder.
unsafe extern "C" fn visit(frame: *mut c_void, walk: &mut Walk) -> c_int {
    // SAFETY: the caller guarantees the frame.
    let (stack, address) = unsafe { (system::_Unwind_GetCFA(frame), system::_Unwind_GetIP(frame)) };
    walk.push((stack.wrapping_sub(size_of::<usize>()), address));
    // Any result but 0 ends the walk.
    (walk.len() == DEPTH).into()
}
