//! A user's program for ci/call, which links it at the default features. It needs a driver of OpenCL 3.0.

use opencl_call::{self as cl, DeviceType};
use std::sync::Arc;

fn main() -> Result<(), cl::Error> {
    let captured = Arc::new(());
    // SAFETY: the devices come from the library.
    unsafe {
        let devices = cl::get_device_ids(cl::get_platform_ids()?[0], DeviceType::ALL)?;
        for _ in 0..5000 {
            let captured = Arc::clone(&captured);
            drop(cl::create_context_with_callback(&[], &devices, move |_, _| _ = &captured)?);
        }
    }
    assert_eq!(Arc::strong_count(&captured), 1);
    println!("Every context dropped its closure.");
    Ok(())
}
