//! Adds two vectors on the first device of any platform.

use opencl_call::{self as cl, CommandQueueProperties, Contents, DeviceType, MemFlags, NoEvent};

const SOURCE: &str = "kernel void add(global float *sums, global const float *terms) {
    sums[get_global_id(0)] += terms[get_global_id(0)];
}";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut sums: Vec<f32> = (0..1000_u16).map(f32::from).collect();
    let terms: Vec<f32> = sums.iter().map(|x| 1000.0 - x).collect();

    // SAFETY: the objects are alive and of one context, and the kernel stays inside its buffers.
    unsafe {
        let mut devices = Vec::new();
        for platform in cl::get_platform_ids()? {
            devices.extend(cl::get_device_ids(platform, DeviceType::ALL)?);
        }
        let device = *devices.first().ok_or("no OpenCL platform has a device")?;
        let context = cl::create_context(&[], &[device])?;
        let queue = cl::create_command_queue(&context, device, CommandQueueProperties::empty())?;
        let program = cl::create_program_with_source(&context, &[SOURCE])?;
        cl::build_program(&program, &[], "")?;
        let kernel = cl::create_kernel(&program, "add")?;

        let sums_buffer = cl::create_buffer(&context, MemFlags::READ_WRITE, Contents::copy(&sums))?;
        let terms_buffer = cl::create_buffer(&context, MemFlags::READ_ONLY, Contents::copy(&terms))?;
        cl::set_kernel_arg(&kernel, 0, &sums_buffer)?;
        cl::set_kernel_arg(&kernel, 1, &terms_buffer)?;
        cl::enqueue_nd_range_kernel(&queue, &kernel, None, &[sums.len()], None, &[], NoEvent)?;
        // Exiting while a kernel runs can crash the driver, so a failure waits for the queue.
        cl::enqueue_read_buffer(&queue, &sums_buffer, 0, &mut sums, &[], NoEvent)
            .inspect_err(|_| _ = cl::finish(&queue))?;
    }
    assert!(sums.iter().all(|&sum| sum == 1000.0));
    println!("All {} sums are right.", sums.len());
    Ok(())
}
