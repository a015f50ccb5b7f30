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
        let query = CL_DEVICE_MAX_COMPUTE_UNITS;
        let loaded =
            || (0..CALLS).for_each(|_| _ = black_box(&cl).clGetDeviceInfo(device, query, 4, a, null_mut()));
        let linked =
            || (0..CALLS).for_each(|_| _ = clGetDeviceInfo(black_box(device), query, 4, b, null_mut()));
        timing::compare("a call through the table", CALLS, loaded, "a linked call", linked);
    }
    assert!(units[0] > 0 && units[0] == units[1]);
}
