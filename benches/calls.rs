//! A call through the loaded table against a linked call to the same driver function.

mod timing;

use opencl_sys::dynamic::OpenCl;
use opencl_sys::*;
use std::hint::black_box;
use std::ptr::null_mut;
use std::time::Instant;

const CALLS: usize = 100_000;

fn main() {
    let (mut platform, mut device, mut units) = (null_mut(), null_mut(), [0_u32; 2]);
    // SAFETY: the system's library is trusted, and each call has the room that it names.
    unsafe {
        let start = Instant::now();
        let cl = OpenCl::load().unwrap();
        println!("load(): {:?}", start.elapsed());
        let start = Instant::now();
        assert_eq!(cl.clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        println!("the first call, in which the loader opens the drivers: {:?}", start.elapsed());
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
