//! What threads can do to the registry at once. Each function is one loom model.

use super::registry::Registry;
use crate::platform::Platform;
use loom::thread::{JoinHandle, spawn};
use std::cell::Cell;

const A: &Platform = &Platform('A');
const B: &Platform = &Platform('B');
/// These addresses have one path through the first two levels of the trie, so they compete for its entries.
const OBJECTS: [usize; 6] = [0x1160, 0x11F0, 0x1280, 0x1310, 0x13A0, 0x2590];

fn new() -> &'static Registry {
    crate::atomics::fill_pool();
    Box::leak(Box::new(Registry::new()))
}

fn owner(registry: &'static Registry, object: usize) -> Option<char> {
    registry.find(object).map(|entry| entry.platform().0)
}

/// Releases an object, and runs `then` on another thread as soon as the driver has freed its memory.
fn release_then(registry: &'static Registry, object: usize, then: impl Fn() + Copy + 'static) {
    let thread: Cell<Option<JoinHandle<()>>> = Cell::new(None);
    registry.release(object, &|| {
        thread.set(Some(spawn(then)));
        0
    });
    thread.take().unwrap().join().unwrap();
}

/// With three taken, one thread gets the last entry of the node. With four, both race to add the next node.
pub fn two_threads_register_objects(taken: usize) {
    let registry = new();
    OBJECTS[..taken].iter().for_each(|&object| registry.insert(object, A, None));
    let [.., first, second] = OBJECTS;
    let thread = spawn(move || registry.insert(first, A, None));
    registry.insert(second, B, None);
    thread.join().unwrap();
    assert_eq!([first, second].map(|object| owner(registry, object)), [Some('A'), Some('B')]);
}

pub fn an_entry_that_is_found_has_its_new_platform() {
    let (registry, [old, object, ..]) = (new(), OBJECTS);
    registry.insert(old, A, None);
    registry.release(old, &|| 0);
    let thread = spawn(move || assert_ne!(owner(registry, object), Some('A'), "a stale platform"));
    registry.insert(object, B, None);
    thread.join().unwrap();
}

pub fn another_driver_takes_the_address_during_the_release() {
    let (registry, [object, other, ..]) = (new(), OBJECTS);
    registry.insert(object, A, None);
    release_then(registry, object, move || {
        registry.insert(object, B, None);
        assert_eq!(owner(registry, object), Some('B'));
    });
    registry.insert(other, A, None);
    assert_eq!([object, other].map(|object| owner(registry, object)), [Some('B'), Some('A')]);
}

pub fn only_the_last_release_frees_the_entry() {
    let (registry, [object, next, ..]) = (new(), OBJECTS);
    registry.insert(object, A, None);
    let entry = std::ptr::from_ref(registry.find(object).unwrap());
    registry.retain(object);
    let use_and_release = move || {
        assert_eq!(owner(registry, object), Some('A'));
        registry.release(object, &|| 0);
    };
    let thread = spawn(use_and_release);
    use_and_release();
    thread.join().unwrap();
    assert_eq!(owner(registry, object), None);
    registry.insert(next, B, None);
    assert!(std::ptr::eq(registry.find(next).unwrap(), entry), "the entry was not reused");
}

pub fn parts_from_two_threads_go_with_their_whole() {
    let (registry, [whole, first, second, ..]) = (new(), OBJECTS);
    registry.insert(whole, A, None);
    let thread = spawn(move || registry.insert(first, A, registry.find(whole)));
    registry.insert(second, A, registry.find(whole));
    thread.join().unwrap();
    assert_eq!([first, second].map(|part| owner(registry, part)), [Some('A'); 2]);
    registry.release(whole, &|| 0);
    assert_eq!([whole, first, second].map(|object| owner(registry, object)), [None; 3]);
}

pub fn another_driver_takes_a_part_s_address_during_the_release() {
    let (registry, [whole, part, other, ..]) = (new(), OBJECTS);
    registry.insert(whole, A, None);
    registry.insert(part, A, registry.find(whole));
    registry.insert(other, B, None);
    release_then(registry, whole, move || registry.insert(part, B, registry.find(other)));
    assert_eq!([whole, part].map(|object| owner(registry, object)), [None, Some('B')]);
    registry.release(other, &|| 0);
    assert_eq!(owner(registry, part), None);
}
