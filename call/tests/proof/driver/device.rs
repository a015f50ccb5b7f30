//! The device under test, and what the checks share.

use opencl_call::api::*;
use opencl_call::query::{device_info, event_info, has_extension, platform_info};
use opencl_call::{self as cl, CommandQueueProperties, Contents, DeviceType, MemFlags, NoEvent, Owned};
use std::sync::mpsc::Receiver;
use std::time::Duration;

/// One program serves most checks, since a build is slow under a memory checker.
pub const SOURCE: &str = "
kernel void scale(global int *data, int factor) { data[get_global_id(0)] *= factor; }
kernel void place(global int *out, local int *scratch) {
    scratch[get_local_id(0)] = get_local_size(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(1) * 4 + get_global_id(0)] = 100 * scratch[0] + 10 * get_global_id(1) + get_global_id(0);
}
kernel void follow(global ulong *address) { *(global int *)*address = 9; }
kernel void sample(read_only image2d_t image, sampler_t sampler, global uint *out) {
    *out = read_imageui(image, sampler, (int2)(9, 0)).x;
}";

pub struct Device {
    /// As ci/call-proof names it.
    pub driver: String,
    pub platform: cl_platform_id,
    pub id: cl_device_id,
    pub extensions: String,
    pub program: Owned<cl_program>,
    pub queue: Owned<cl_command_queue>,
    pub context: Owned<cl_context>,
}

impl Device {
    pub fn first(driver: &str) -> Device {
        // SAFETY: each object is one that the call before it made.
        unsafe {
            let platform = cl::get_platform_ids().unwrap()[0];
            let id = cl::get_device_ids(platform, DeviceType::ALL).unwrap()[0];
            let context = cl::create_context(&[], &[id]).unwrap();
            let queue = cl::create_command_queue(&context, id, CommandQueueProperties::empty()).unwrap();
            let program = cl::create_program_with_source(&context, &[SOURCE]).unwrap();
            cl::build_program(&program, &[], "").unwrap();
            let lists = [platform_info::EXTENSIONS.get(platform), device_info::EXTENSIONS.get(id)];
            let extensions = lists.map(Result::unwrap).join(" ");
            Device { driver: driver.to_owned(), platform, id, extensions, program, queue, context }
        }
    }

    pub fn has(&self, extension: &str) -> bool {
        has_extension(&self.extensions, extension)
    }

    pub fn info<T: cl::query::Answer>(&self, query: device_info::Query<T>) -> T {
        // SAFETY: a root device is always valid.
        unsafe { query.get(self.id) }.unwrap()
    }

    pub fn buffer(&self, values: &[i32]) -> Owned<cl_mem> {
        // SAFETY: the context is alive, and the values are copied.
        unsafe { cl::create_buffer(&self.context, MemFlags::READ_WRITE, Contents::copy(values)) }.unwrap()
    }

    pub fn read<const N: usize>(&self, buffer: &Owned<cl_mem>) -> [i32; N] {
        // The heap is where a memory checker sees an overrun.
        let mut values = vec![-1; N];
        // SAFETY: both objects are alive, and the read blocks.
        unsafe { cl::enqueue_read_buffer(&self.queue, buffer, 0, &mut values, &[], NoEvent) }.unwrap();
        values.try_into().unwrap()
    }

    pub fn finish(&self) {
        // SAFETY: the queue is alive.
        unsafe { cl::finish(&self.queue) }.unwrap();
    }

    /// A kernel that multiplies the integers of its first argument, which is not set.
    pub fn scale(&self, factor: i32) -> Owned<cl_kernel> {
        // SAFETY: the program is alive, and the argument is an `int`.
        unsafe {
            let kernel = cl::create_kernel(&self.program, "scale").unwrap();
            cl::set_kernel_arg(&kernel, 1, factor).unwrap();
            kernel
        }
    }

    /// Runs a kernel and waits for it.
    ///
    /// # Safety
    /// So many work-items stay inside the kernel's arguments.
    pub unsafe fn launch(&self, kernel: &Owned<cl_kernel>, items: usize) {
        // SAFETY: the caller guarantees the bounds, and both objects are alive.
        unsafe { cl::enqueue_nd_range_kernel(&self.queue, kernel, None, &[items], Some(&[1]), &[], NoEvent) }
            .unwrap();
        self.finish();
    }

    /// What a program's kernel `name(global int *)` makes of a 1.
    pub fn result_of(&self, program: &Owned<cl_program>, name: &str) -> i32 {
        let buffer = self.buffer(&[1]);
        // SAFETY: each such kernel of these tests touches one integer.
        unsafe {
            let kernel = cl::create_kernel(program, name).unwrap();
            cl::set_kernel_arg(&kernel, 0, &buffer).unwrap();
            self.launch(&kernel, 1);
        }
        self.read::<1>(&buffer)[0]
    }
}

pub fn status(event: &Owned<cl_event>) -> cl_int {
    // SAFETY: the event is alive.
    unsafe { event_info::COMMAND_EXECUTION_STATUS.get(event.handle()) }.unwrap()
}

pub fn command_type(event: &Owned<cl_event>) -> cl_command_type {
    // SAFETY: the event is alive.
    unsafe { event_info::COMMAND_TYPE.get(event.handle()) }.unwrap()
}

/// What a callback sends. The limit only keeps a failure from hanging.
#[track_caller]
pub fn received<T>(receiver: &Receiver<T>) -> T {
    receiver.recv_timeout(Duration::from_secs(60)).expect("the callback did not run")
}
