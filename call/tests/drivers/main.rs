//! The rules of opencl-call that only a real driver can confirm. They take the first that the loader shows.

#[path = "../support/alone.rs"]
mod alone;
mod builds;
mod extents;
mod listing;
mod objects;
mod terminated;

use opencl_call::api::*;
use opencl_call::{self as cl, CommandQueueProperties, Contents, DeviceType, MemFlags, Owned};

fn first_device() -> cl_device_id {
    // SAFETY: the platform comes from the library.
    unsafe { cl::get_device_ids(cl::get_platform_ids().unwrap()[0], DeviceType::ALL) }.unwrap()[0]
}

/// A context and a queue on the first device.
fn open() -> (Owned<cl_context>, Owned<cl_command_queue>) {
    let device = first_device();
    // SAFETY: the handles come from the library.
    unsafe {
        let context = cl::create_context(&[], &[device]).unwrap();
        let queue = cl::create_command_queue(&context, device, CommandQueueProperties::empty()).unwrap();
        (context, queue)
    }
}

/// An image of four channels, each of whose bytes is 1. `size` is given as a region is.
fn image(
    context: &Owned<cl_context>,
    image_type: cl_mem_object_type,
    channel: cl_channel_type,
    [width, height, depth]: [usize; 3],
) -> Owned<cl_mem> {
    let format = cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: channel };
    let mut shape = cl_image_desc { image_type, image_width: width, ..Default::default() };
    match image_type {
        CL_MEM_OBJECT_IMAGE1D => {}
        CL_MEM_OBJECT_IMAGE1D_ARRAY => shape.image_array_size = height,
        CL_MEM_OBJECT_IMAGE2D => shape.image_height = height,
        CL_MEM_OBJECT_IMAGE2D_ARRAY => (shape.image_height, shape.image_array_size) = (height, depth),
        _ => (shape.image_height, shape.image_depth) = (height, depth),
    }
    let ones = vec![cl_uint4::from([0x0101_0101; 4]); width * height * depth];
    // SAFETY: the context is alive, and the contents are aligned for any pixel.
    unsafe { cl::create_image(context, MemFlags::READ_WRITE, &format, &shape, Contents::copy(&ones)) }
        .unwrap()
}
