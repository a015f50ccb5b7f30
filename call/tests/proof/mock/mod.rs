//! The checks against c/call_mock.c. Each compares what a C function received with what the Rust one was given.

#![allow(clippy::unit_arg)] // `Scene::saw` takes the result of a call, which can be `()`.

mod amd_profiling;
mod fpga;
mod khronos;
mod scene;
mod shared_memory;
mod sharing;
mod vendors;

use crate::tally::Tally;
use scene::Scene;

macro_rules! checks {
    ($($check:path),* $(,)?) => { &[$((stringify!($check), $check)),*] };
}

type Check = (&'static str, fn(&Scene));

const CHECKS: &[Check] = checks![
    khronos::core,
    khronos::optional_core,
    khronos::semaphores,
    khronos::others,
    sharing::acquire_and_release,
    sharing::devices,
    sharing::direct3d,
    sharing::media,
    sharing::opengl,
    sharing::formats,
    shared_memory::arm,
    shared_memory::unified,
    vendors::amd,
    amd_profiling::counters,
    amd_profiling::device_and_kernel,
    amd_profiling::thread_trace,
    vendors::apple,
    vendors::mobile,
    vendors::nvidia,
    vendors::intel,
    fpga::intel,
    fpga::intel_callbacks,
    fpga::intel_global_variables,
    fpga::intel_pipes,
    fpga::xilinx,
];

pub fn run(library: &str) -> Tally {
    let (scene, mut tally) = (Scene::new(library), Tally::default());
    for (name, check) in CHECKS {
        tally.check(name, || {
            let (_, before) = (scene.calls(), scene.references());
            check(&scene);
            assert_eq!(
                (scene.calls().as_str(), scene.references()),
                ("", before),
                "an unchecked call, or a leak"
            );
        });
    }
    tally
}

/// The control for the memory checker. Says whether the call succeeded.
pub fn overrun(library: &str) -> bool {
    let (scene, mut memory) = (Scene::new(library), vec![0_u8; 3]);
    let (flags, memory) = (opencl_call::MemFlags::empty(), memory.as_mut_ptr().cast());
    // SAFETY: it is not safe, on purpose. The mock reads one byte too many, inside the allocator's padding.
    unsafe { opencl_call::import_memory_arm(&scene.context, flags, &[], memory, 4) }.is_ok()
}
