//! The checks on a real driver.

mod buffers;
mod command_buffers;
mod contexts;
mod device;
mod events;
mod images;
mod kernels;
mod programs;
mod shared_memory;
mod spirv;

use crate::tally::Tally;
use device::Device;
use opencl_call::api::*;
use opencl_call::query::{device_info, platform_info};

/// A name, whether the device supports the check, and the check.
type Check = (&'static str, fn(&Device) -> bool, fn(&Device));

macro_rules! checks {
    ($($condition:expr => $($check:path),+;)*) => { &[$($((stringify!($check), $condition, $check),)+)*] };
}

const CHECKS: &[Check] = checks! {
    |_| true => contexts::listing, contexts::addresses, contexts::contexts, contexts::context_destructor, contexts::queues,
        buffers::creation, buffers::host_storage, buffers::sub_buffer, buffers::transfers, buffers::rectangles,
        buffers::mapping, buffers::migration,
        images::creation, images::transfers, images::copies, images::mapping, images::samplers,
        programs::source_and_binary, programs::compile_and_link, programs::unload_compiler,
        kernels::creation, kernels::ranges, kernels::clone_and_task,
        events::markers_and_barriers, events::wait_in_queue, events::callback;
    contexts::has_timers => contexts::timers;
    |it| it.info(device_info::PARTITION_PROPERTIES).contains(&CL_DEVICE_PARTITION_BY_COUNTS) => contexts::sub_devices;
    |it| it.info(device_info::MAX_ON_DEVICE_QUEUES) > 1 => contexts::device_queue;
    |it| it.info(device_info::PIPE_SUPPORT) => buffers::pipe;
    |it| it.info(device_info::BUILT_IN_KERNELS).contains("pocl.add.i8") => programs::built_in;
    |it| it.info(device_info::IL_VERSION).contains("SPIR-V") => programs::il;
    |it| it.info(device_info::EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL != 0 => kernels::native,
        kernels::native_addresses, kernels::native_sub_buffer, kernels::native_terminated;
    |it| it.info(device_info::SVM_CAPABILITIES) != 0 => shared_memory::svm, shared_memory::svm_migration,
        shared_memory::svm_indirectly, shared_memory::svm_free_commands;
    command_buffers::is_current => command_buffers::buffers, command_buffers::images, command_buffers::svm;
    |it| it.has("cl_khr_command_buffer_mutable_dispatch") => command_buffers::update;
    |it| it.has("cl_khr_command_buffer_multi_device") => command_buffers::remap;
    |it| it.has("cl_khr_create_command_queue") => contexts::queues_khr;
    |it| it.has("cl_khr_il_program") => programs::il_khr;
    |it| it.has("cl_khr_suggested_local_work_size") => kernels::suggested_size;
    |it| it.has("cl_ext_buffer_device_address") => buffers::device_address;
    |it| it.has("cl_intel_unified_shared_memory") => shared_memory::usm, shared_memory::usm_memset,
        shared_memory::usm_migration, shared_memory::usm_advice, shared_memory::usm_alignment,
        shared_memory::usm_empty_fill;
    |it| it.has("cl_nv_create_buffer") => buffers::buffer_nv;
    |it| it.has("cl_nv_kernel_attribute") => kernels::attribute_nv;
    |it| it.has("cl_pocl_content_size") => buffers::content_size;
};

/// The checks that a driver cannot pass, although it claims what they need. The verdict sees that another does.
const DRIVER_FAULTS: &[(&str, &str, &str)] = &[
    ("pocl", "events::wait_in_queue", "the function is not implemented, and ends the process"),
    ("pocl-7.1", "events::wait_in_queue", "the function is not implemented"),
    ("rusticl", "events::wait_in_queue", "the function is missing from the dispatch table"),
    ("pocl-7.1", "shared_memory::usm_memset", "the deprecated function is missing"),
    ("intel", "shared_memory::usm_advice", "the driver refuses the advice 0, and no other is defined"),
];

/// The name that `use_driver` has for the loader's first platform, so that its faults are known.
pub fn name_of_first() -> &'static str {
    // SAFETY: the platform comes from the library.
    let text = unsafe {
        let platform = opencl_call::get_platform_ids().unwrap()[0];
        [platform_info::NAME, platform_info::VERSION].map(|query| query.get(platform).unwrap()).join(" ")
    };
    let names = [
        ("PoCL 3.", "pocl"),
        ("PoCL 7.", "pocl-7.1"),
        ("rusticl", "rusticl"),
        ("Intel", "intel"),
        ("NVIDIA", "nvidia"),
    ];
    names.into_iter().find(|(mark, _)| text.contains(mark)).map_or("other", |(_, name)| name)
}

/// `name` is a driver of `use_driver`, with `+` and a tool after it if it runs under one.
pub fn run(name: &str) -> Tally {
    let device = Device::first(name.split('+').next().unwrap());
    println!("{}: {}", device.info(device_info::NAME), device.info(device_info::VERSION));
    let mut tally = Tally::default();
    tally.extensions = device.extensions.split_whitespace().map(str::to_owned).collect();
    for &(name, is_supported, check) in CHECKS {
        match DRIVER_FAULTS.iter().find(|&&(driver, check, _)| driver == device.driver && check == name) {
            Some((.., fault)) => println!("not run: {name}, since {fault}"),
            None if is_supported(&device) => tally.check(name, || check(&device)),
            None => println!("not supported: {name}"),
        }
    }
    tally
}
