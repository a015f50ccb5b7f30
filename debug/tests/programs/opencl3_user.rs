//! A correct user of `opencl3`.

use opencl3::{command_queue::CommandQueue, context::Context, device};

fn main() -> opencl3::Result<()> {
    let device = device::Device::new(device::get_all_devices(device::CL_DEVICE_TYPE_ALL)?[0]);
    let context = Context::from_device(&device)?;
    CommandQueue::create_default(&context, 0)?.finish()
}
