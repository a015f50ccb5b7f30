//! Times one OpenCL call against another.

use std::hint::black_box;

const CALLS: usize = 100_000;

/// Both must succeed.
pub fn compare(what: &str, ours: impl Fn() -> i32 + Copy, peer_name: &str, peer: impl Fn() -> i32 + Copy) {
    assert_eq!([ours(), peer()], [0, 0], "{what}");
    crate::timing::compare(what, CALLS, move || repeat(ours), peer_name, move || repeat(peer));
}

/// Shares the calls among copies of one loop: a loop's address alone moves its time by a cycle, or 7%.
fn repeat(call: impl Fn() -> i32 + Copy) {
    macro_rules! copies {
        ($($copy:literal)*) => { [$(run_copy::<$copy, _>),*] };
    }
    let copies = copies!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    for run in copies {
        run(call, CALLS / copies.len());
    }
}

#[inline(never)]
fn run_copy<const COPY: usize, F: Fn() -> i32>(call: F, times: usize) {
    // Keeps the compiler from merging the copies.
    black_box(COPY);
    (0..times).for_each(|_| _ = call());
}
