//! The rules of opencl-call that only a real driver can confirm. They take the first that the loader shows.

mod builds;
mod extents;
mod listing;

use opencl_call::api::*;
use opencl_call::{self as cl, CommandQueueProperties, DeviceType, Owned};

/// A context and a queue on the first device.
fn open() -> (Owned<cl_context>, Owned<cl_command_queue>) {
    // SAFETY: the handles come from the library.
    unsafe {
        let device = cl::get_device_ids(cl::get_platform_ids().unwrap()[0], DeviceType::ALL).unwrap()[0];
        let context = cl::create_context(&[], &[device]).unwrap();
        let queue = cl::create_command_queue(&context, device, CommandQueueProperties::empty()).unwrap();
        (context, queue)
    }
}
