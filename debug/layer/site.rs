//! Where the program made a call. Each distinct stack gets a number, and the command finds its names if it is reported.

use crate::channel::Channel;
use crate::lock::Lock;
use crate::shared::api::{FUNCTIONS, Id};
use crate::shared::protocol::SITE;
use crate::system::{self, Walk};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};

/// How many frames, the layer's own among them, tell one site from another.
const DEPTH: usize = 48;
/// Recursion can make any number of stacks, so those that come after this many are cut short.
const MOST_DEEP_SITES: usize = 16_384;
const SHORT_DEPTH: usize = 10;

thread_local! {
    /// A walk takes as long as a kernel launch, so each thread keeps its latest ones by function and stack pointer.
    /// This has no destructor, since registering one would wait for a `dlopen` on another thread.
    pub static RECENT: [Cell<Recent>; 1024] = const { [const { Cell::new(None) }; 1024] };
}
/// How many entries of `RECENT`, from the first for a function and stack pointer, are tried.
const WAYS: usize = 16;

/// A stack pointer, and a site with its walk, whose places are relative to that pointer.
type Recent = Option<(usize, &'static (Site, Walk))>;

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

#[derive(Default)]
pub struct Sites(Lock<BTreeMap<Key, &'static (Site, Walk)>>);
type Key = (Id, Vec<usize>);

impl Sites {
    #[inline(never)]
    pub fn capture(&self, function: Id, channel: &Channel) -> Site {
        let mut walk = Walk::new();
        let top = &raw const walk as usize;
        // SAFETY: each place is in a caller's frame. For an earlier walk, that follows from the same thread and stack
        // pointer and from the match of each return address before it, which tells the size of that frame.
        let read = |place: usize| unsafe { (top.wrapping_add(place) as *const usize).read_volatile() };
        let is_current = |walk: &Walk| walk.iter().all(|&(place, address)| read(place) == address);
        // SAFETY: the array has no destructor, and so lasts for as long as this thread.
        let ways =
            unsafe { &(&*RECENT.with(std::ptr::from_ref))[(top + 17 * function as usize) % 997..][..WAYS] };
        for (at, (site, walk)) in ways.iter().map_while(Cell::get) {
            if (at, site.function) == (top, function) && is_current(walk) {
                return *site;
            }
        }
        // SAFETY: the unwinder passes its own frames to `visit`.
        unsafe { system::_Unwind_Backtrace(visit, &mut walk) };
        // The first frame is this function's own.
        let frames = walk.into_iter().skip(1).filter(|&(_, address)| address != 0);
        let walk: Walk = frames.map(|(place, address)| (place.wrapping_sub(top), address)).collect();
        let known = self.site_of(function, walk.clone(), channel);
        // Where a processor keeps its return addresses elsewhere, or a frame's size varies, every call walks the stack.
        if !walk.is_empty() && walk.starts_with(&known.1) && is_current(&known.1) {
            _ = ways.iter().try_fold((top, known), |newer, way| way.replace(Some(newer)));
        }
        known.0
    }

    fn site_of(&self, function: Id, mut walk: Walk, channel: &Channel) -> &'static (Site, Walk) {
        let (mut sites, mut key) = (self.0.lock(), (function, Vec::from_iter(walk.iter().map(|it| it.1))));
        if sites.len() >= MOST_DEEP_SITES && !sites.contains_key(&key) {
            key.1.truncate(SHORT_DEPTH);
            walk.truncate(SHORT_DEPTH);
        }
        let site = Site { number: sites.len() as u32 + 1, function };
        sites.entry(key).or_insert_with(|| {
            let modules = walk.iter().map(|&(_, address)| system::module_at(address));
            let frames: String = modules.map(|(path, at)| format!("\n{at} {}", path.display())).collect();
            channel.send(SITE, &format!("{} {}{frames}", site.number, site.function_name()));
            Box::leak(Box::new((site, walk)))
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
