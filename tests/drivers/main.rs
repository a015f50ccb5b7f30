//! The bindings on a real driver: the first device that the loader shows. scripts/check-drivers chooses it.
//!
//! It has its own harness, so that what a driver does not offer is reported, and never counted as passed.

mod basics;
mod device;
mod optional;
mod queries;

use device::Device;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

type Check = (&'static str, fn(&Device) -> bool, fn(&Device));

const CHECKS: [Check; 11] = [
    ("buffers", |_| true, basics::buffers),
    ("vector and struct arguments", |_| true, basics::arguments),
    ("events and callbacks", |_| true, basics::events),
    ("queries", |_| true, queries::sizes),
    ("images", Device::has_images, basics::images),
    ("SVM", Device::has_svm, optional::svm),
    ("Intel USM", |device| device.has("cl_intel_unified_shared_memory"), optional::usm),
    ("command buffers", |device| device.has("cl_khr_command_buffer"), optional::command_buffers),
    ("NVIDIA queries", |device| device.has("cl_nv_device_attribute_query"), optional::nv_queries),
    ("clCreateBufferNV", |device| device.has("cl_nv_create_buffer"), optional::nv_buffer),
    ("NVIDIA kernel attributes", |device| device.has("cl_nv_kernel_attribute"), optional::nv_attribute),
];

fn main() -> ExitCode {
    let device = Device::first();
    println!("{}: {}", device.platform_version, device.text(opencl_sys::CL_DEVICE_NAME));
    let (offered, not_offered): (Vec<Check>, Vec<Check>) =
        CHECKS.iter().partition(|(_, is_offered, _)| is_offered(&device));
    let mut failed = 0;
    for (name, _, check) in &offered {
        let passed = catch_unwind(AssertUnwindSafe(|| check(&device))).is_ok();
        println!("test {name} ... {}", if passed { "ok" } else { "FAILED" });
        failed += usize::from(!passed);
    }
    println!("not offered: {}", not_offered.iter().map(|(name, ..)| *name).collect::<Vec<_>>().join(", "));
    println!("{} passed, {failed} failed", offered.len() - failed);
    ExitCode::from(u8::from(failed > 0))
}
