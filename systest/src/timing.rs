//! Times two things against each other.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Prints the best time of each, for one of its `operations`, from interleaved rounds.
pub fn compare(
    what: &str,
    operations: usize,
    mut ours: impl FnMut(),
    peer_name: &str,
    mut peer: impl FnMut(),
) {
    let time = |run: &mut dyn FnMut()| {
        let start = Instant::now();
        run();
        start.elapsed()
    };
    let mut best = [Duration::MAX; 2];
    for _ in 0..200 {
        best = [best[0].min(time(&mut ours)), best[1].min(time(&mut peer))];
    }
    let [ours, peer] = best.map(|time| time.as_secs_f64() * 1e9 / operations as f64);
    println!("{what}: {ours:.2} ns, {:.2} of {peer_name} ({peer:.2} ns)", ours / peer);
}

const CALLS: usize = 100_000;

/// Compares two calls that take a few nanoseconds. Both must give `expected`.
pub fn compare_calls<R: PartialEq + Debug>(
    what: &str,
    expected: R,
    ours: impl Fn() -> R + Copy,
    peer_name: &str,
    peer: impl Fn() -> R + Copy,
) {
    assert_eq!([&ours(), &peer()], [&expected; 2], "{what}");
    compare(what, CALLS, move || repeat(ours), peer_name, move || repeat(peer));
}

/// Shares the calls among copies of one loop: a loop's address alone moves its time by a cycle, or 7%.
fn repeat<R>(call: impl Fn() -> R + Copy) {
    macro_rules! copies {
        ($($copy:literal)*) => { [$(run_copy::<$copy, _, _>),*] };
    }
    let copies = copies!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    for run in copies {
        run(call, CALLS / copies.len());
    }
}

#[inline(never)]
fn run_copy<const COPY: usize, R, F: Fn() -> R>(call: F, times: usize) {
    // Keeps the compiler from merging the copies.
    black_box(COPY);
    (0..times).for_each(|_| _ = black_box(call()));
}
