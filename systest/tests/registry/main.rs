//! The lock-free registry of `api`, in each order of its threads' steps that loom finds.

mod atomics;

use opencl_sys::{CL_SUCCESS, cl_int};

mod platform {
    pub struct Platform(pub char);
}

/// Compiles the crate's own files on loom's atomics, with the names that they take from their parent.
macro_rules! on_loom {
    ($module:ident, $release:ident) => {
        #[path = "."]
        #[allow(
            dead_code,
            non_camel_case_types,
            non_upper_case_globals,
            private_interfaces,
            clippy::duplicate_mod
        )]
        mod $module {
            extern crate alloc;

            use crate::atomics::{AtomicPtr, AtomicUsize};
            use crate::platform;
            use std::sync::atomic::Ordering::{self, AcqRel, Acquire, Relaxed};

            const Release: Ordering = Ordering::$release;

            pub mod models;
            #[path = "../../../src/api/route/publish.rs"]
            mod publish;
            #[path = "../../../src/api/route/registry.rs"]
            mod registry;
        }
    };
}
on_loom!(real, Release);
on_loom!(weakened, Relaxed);

use real::models::*;

#[test]
fn threads_never_share_an_entry_or_lose_a_node() {
    loom::model(|| two_threads_register_objects(3));
    loom::model(|| two_threads_register_objects(4));
}

#[test]
fn a_reused_entry_never_shows_its_old_platform() {
    loom::model(an_entry_that_is_found_has_its_new_platform);
}

#[test]
#[should_panic = "a stale platform"]
fn with_a_weaker_ordering_it_does() {
    loom::model(weakened::models::an_entry_that_is_found_has_its_new_platform);
}

#[test]
fn a_release_never_removes_a_new_object_at_the_same_address() {
    loom::model(another_driver_takes_the_address_during_the_release);
    loom::model(another_driver_takes_a_part_s_address_during_the_release);
}

#[test]
fn an_entry_lives_until_the_last_release_of_its_object_or_whole() {
    loom::model(only_the_last_release_frees_the_entry);
    loom::model(parts_from_two_threads_go_with_their_whole);
}
