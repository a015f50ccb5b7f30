//! A call through the loaded table against a linked call to the same driver function.

#[path = "../tests/support/mod.rs"]
mod support;
mod timing;

use opencl_sys::dynamic::OpenCl;
use opencl_sys::*;
use std::hint::black_box;
use std::ptr::null_mut;
use support::program::Program;

const CALLS: usize = 100_000;

const LOAD: &str = "fn main() {
    let start = std::time::Instant::now();
    let cl = unsafe { opencl_sys::dynamic::OpenCl::load() }.unwrap();
    let load = start.elapsed();
    assert_eq!(unsafe { cl.clGetPlatformIDs(0, std::ptr::null_mut(), &mut 0) }, 0);
    print!(\"{} {}\", load.as_micros(), (start.elapsed() - load).as_micros());
}";

/// In programs of their own, since this one has the library open before it starts.
fn time_loading() {
    let mut program = Program::new("load", "dynamic,full", LOAD);
    program.cargo.arg("--release");
    let built = program.build();
    let run = |_| -> Vec<u32> {
        support::succeed(&mut built.command()).split(' ').map(|time| time.parse().unwrap()).collect()
    };
    let best = (0..10).map(run).min().unwrap();
    println!("load(): {} µs. The first call, in which the loader opens the driver: {} µs", best[0], best[1]);
}

/// Shares the calls among copies of one loop: a loop's address alone moves its time by a cycle, or 7%.
fn repeat(call: impl Fn() -> cl_int + Copy) {
    macro_rules! copies {
        ($($copy:literal)*) => { [$(run_copy::<$copy, _>),*] };
    }
    let copies = copies!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    for run in copies {
        run(call, CALLS / copies.len());
    }
}

#[inline(never)]
fn run_copy<const COPY: usize, F: Fn() -> cl_int>(call: F, times: usize) {
    // Keeps the compiler from merging the copies.
    black_box(COPY);
    (0..times).for_each(|_| _ = call());
}

fn main() {
    time_loading();
    let (mut platform, mut device, mut units) = (null_mut(), null_mut(), [0_u32; 2]);
    // SAFETY: the system's library is trusted, and each call has the room that it names.
    unsafe {
        let cl = OpenCl::load().unwrap();
        assert_eq!(cl.clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);

        // One of the cheapest calls that reach the driver, so that the table's share is at its largest.
        let [a, b] = units.each_mut().map(|units| std::ptr::from_mut(units).cast());
        const QUERY: cl_device_info = CL_DEVICE_MAX_COMPUTE_UNITS;
        let cl = &cl;
        let loaded = move || repeat(move || cl.clGetDeviceInfo(black_box(device), QUERY, 4, a, null_mut()));
        let linked = move || repeat(move || clGetDeviceInfo(black_box(device), QUERY, 4, b, null_mut()));
        timing::compare("a call through the table", CALLS, loaded, "a linked call", linked);
    }
    assert!(units[0] > 0 && units[0] == units[1]);
}
