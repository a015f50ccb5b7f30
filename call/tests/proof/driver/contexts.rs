//! Platforms, devices, contexts and queues.

use super::device::{Device, received};
use opencl_call::api::*;
use opencl_call::query::{command_queue_info, context_info, device_info, platform_info};
use opencl_call::{self as cl, CommandQueueProperties, DeviceType, Owned};
use std::sync::mpsc::channel;

pub fn listing(device: &Device) {
    // SAFETY: the platform and the device come from the driver.
    unsafe {
        assert_eq!(call!(get_platform_ids()), [device.platform]);
        let kind = DeviceType::from_bits_retain(device.info(device_info::TYPE));
        assert_eq!(call!(get_device_ids(device.platform, kind))[0], device.id);
        assert_eq!(call!(get_device_ids(device.platform, DeviceType::ACCELERATOR)), []);
    }
}

pub fn addresses(device: &Device) {
    // SAFETY: the platform comes from the driver, and no address is called.
    unsafe {
        let find = |name| call!(get_extension_function_address_for_platform(device.platform, name));
        assert!(find("clIcdGetPlatformIDsKHR").is_some());
        assert!(find("clNoSuchFunction").is_none());
        // Every loader dispatches this function itself.
        assert!(call!(get_extension_function_address("clCreateSubDevicesEXT")).is_some());
        assert!(call!(get_extension_function_address("clNoSuchFunction")).is_none());
    }
}

pub fn contexts(device: &Device) {
    let properties = properties![CL_CONTEXT_PLATFORM => device.platform];
    // SAFETY: the platform and the device come from the driver, and each context is alive while it is asked.
    unsafe {
        for context in [
            call!(create_context(&properties, &[device.id])),
            call!(create_context_with_callback(&properties, &[device.id], |_, _| {})),
            call!(create_context_from_type(&properties, DeviceType::ALL)),
            call!(create_context_from_type_with_callback(&properties, DeviceType::ALL, |_, _| {})),
        ] {
            assert_eq!(context_info::DEVICES.get(context.handle()).unwrap()[0], device.id);
            assert_eq!(context_info::PROPERTIES.get(context.handle()).unwrap(), properties[..]);
        }
    }
}

pub fn context_destructor(device: &Device) {
    let (sender, destroyed) = channel();
    // SAFETY: the device comes from the driver, and the callback only compares the handle.
    unsafe {
        let context = cl::create_context(&[], &[device.id]).unwrap();
        let handle = context.handle();
        call!(set_context_destructor_callback(&context, move |context| sender.send(context).unwrap()));
        assert!(destroyed.try_recv().is_err());
        drop(context);
        assert_eq!(received(&destroyed), handle);
    }
}

fn assert_profiles(device: &Device, queue: &Owned<cl_command_queue>) {
    // SAFETY: the queue is alive.
    unsafe {
        assert_eq!(command_queue_info::PROPERTIES.get(queue.handle()).unwrap(), CL_QUEUE_PROFILING_ENABLE);
        assert_eq!(command_queue_info::DEVICE.get(queue.handle()).unwrap(), device.id);
    }
}

pub fn queues(device: &Device) {
    let (context, properties) =
        (&device.context, properties![CL_QUEUE_PROPERTIES => CL_QUEUE_PROFILING_ENABLE]);
    // SAFETY: the context has the device.
    unsafe {
        assert_profiles(
            device,
            &call!(create_command_queue(context, device.id, CommandQueueProperties::PROFILING_ENABLE)),
        );
        assert_profiles(
            device,
            &call!(create_command_queue_with_properties(context, device.id, &properties)),
        );
    }
}

pub fn queues_khr(device: &Device) {
    let properties = properties![CL_QUEUE_PROPERTIES => CL_QUEUE_PROFILING_ENABLE];
    // SAFETY: the context has the device.
    let queue =
        unsafe { call!(create_command_queue_with_properties_khr(&device.context, device.id, &properties)) };
    assert_profiles(device, &queue);
}

pub fn device_queue(device: &Device) {
    let on_device = CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    // SAFETY: the context has the device, and the queues are alive while they are asked.
    unsafe {
        let context = cl::create_context(&[], &[device.id]).unwrap();
        let [first, second] = [on_device | CL_QUEUE_ON_DEVICE_DEFAULT, on_device].map(|flags| {
            cl::create_command_queue_with_properties(
                &context,
                device.id,
                &properties![CL_QUEUE_PROPERTIES => flags],
            )
            .unwrap()
        });
        let default = || command_queue_info::DEVICE_DEFAULT.get(first.handle()).unwrap();
        assert_eq!(default(), first.handle());
        call!(set_default_device_command_queue(&context, device.id, &second));
        assert_eq!(default(), second.handle());
    }
}

pub fn sub_devices(device: &Device) {
    let partition = [CL_DEVICE_PARTITION_BY_COUNTS, 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0];
    // SAFETY: the device comes from the driver, and the part is alive while it is asked.
    unsafe {
        let [part] = &call!(create_sub_devices(device.id, &partition))[..] else { panic!("not one part") };
        assert_eq!(device_info::MAX_COMPUTE_UNITS.get(part.handle()).unwrap(), 1);
        assert_eq!(device_info::PARENT_DEVICE.get(part.handle()).unwrap(), device.id);
    }
}

pub fn has_timers(device: &Device) -> bool {
    // SAFETY: the platform comes from the driver.
    unsafe { platform_info::HOST_TIMER_RESOLUTION.get(device.platform) }.unwrap() > 0
}

pub fn timers(device: &Device) {
    // SAFETY: the device comes from the driver.
    let (before, (on_device, on_host), after) = unsafe {
        (
            call!(get_host_timer(device.id)),
            call!(get_device_and_host_timer(device.id)),
            call!(get_host_timer(device.id)),
        )
    };
    assert!(
        0 < before && before <= on_host && on_host <= after && on_device > 0,
        "{before} {on_host} {after}"
    );
}
