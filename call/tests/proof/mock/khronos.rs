//! The core functions that no driver here has, and the other extensions of Khronos.

use super::scene::Scene;
use opencl_call::api::*;
use opencl_call::{CommandQueueProperties, MemFlags, MemMigrationFlagsExt, NoEvent, WithEvent};
use std::sync::mpsc::channel;

pub fn core(scene: &Scene) {
    let (Scene { queue, kernel, program, .. }, (sender, released)) = (scene, channel());
    // SAFETY: the objects are alive, and the callback only compares its handle.
    unsafe {
        let old = call!(set_command_queue_property(queue, CommandQueueProperties::PROFILING_ENABLE, true));
        assert_eq!(
            scene.saw(old, "clSetCommandQueueProperty(queue, 2, 1)"),
            CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE
        );
        let local = call!(get_kernel_suggested_local_work_size(queue, kernel, Some(&[1, 2]), &[6, 8]));
        assert_eq!(
            scene.saw(local, "clGetKernelSuggestedLocalWorkSize(queue, kernel, [1 2], [6 8])"),
            [3, 4]
        );
        call!(set_program_release_callback(program, move |program| sender.send(program).unwrap()));
        assert_eq!(
            scene.saw(released.try_recv(), "clSetProgramReleaseCallback(program)"),
            Ok(program.handle())
        );
    }
}

/// Other drivers run these, but not the one that runs under the memory checker.
pub fn optional_core(scene: &Scene) {
    let (Scene { context, queue, program, device, wait, .. }, bytes) = (scene, Vec::from([1_u16, 2]));
    // SAFETY: the objects are alive.
    unsafe {
        scene.made(
            call!(create_pipe(context, MemFlags::READ_WRITE, 2, 3)),
            "clCreatePipe(context, 1, 2, 3, NULL)",
        );
        scene.made(
            call!(create_program_with_il(context, &bytes)),
            "clCreateProgramWithIL(context, [1 0 2 0])",
        );
        call!(set_program_specialization_constant(program, 7, &bytes));
        scene.saw((), "clSetProgramSpecializationConstant(program, 7, [1 0 2 0])");
        call!(set_default_device_command_queue(context, *device, queue));
        scene.saw((), "clSetDefaultDeviceCommandQueue(context, device, queue)");
        scene.saw(call!(enqueue_wait_for_events(queue, wait)), "clEnqueueWaitForEvents(queue, [gate])");
        assert_eq!(scene.saw(call!(get_host_timer(*device)), "clGetHostTimer(device)"), 1 << 32);
        let times = call!(get_device_and_host_timer(*device));
        assert_eq!(scene.saw(times, "clGetDeviceAndHostTimer(device)"), (7, 1 << 32));
    }
}

pub fn semaphores(scene: &Scene) {
    let (Scene { context, queue, device, wait, .. }, mut exported) = (scene, vec![0_i32; 2]);
    // SAFETY: the objects are alive, and the mock does not use the file descriptor.
    unsafe {
        let semaphore = call!(create_semaphore_with_properties_khr(context, &[1, 2, 0]));
        let semaphore = scene.saw(semaphore, "clCreateSemaphoreWithPropertiesKHR(context, [1 2])");
        let list = [semaphore.handle(); 2];
        scene.made(
            call!(enqueue_signal_semaphores_khr(queue, &list, Some(&[3, 4]), wait, WithEvent)),
            "clEnqueueSignalSemaphoresKHR(queue, [new new], [3 4]) after [gate]",
        );
        scene.saw(
            call!(enqueue_wait_semaphores_khr(queue, &list, None, &[], NoEvent)),
            "clEnqueueWaitSemaphoresKHR(queue, [new new], NULL*2) after NULL",
        );
        let size = call!(get_semaphore_handle_for_type_khr(&semaphore, *device, 1, &mut exported));
        assert_eq!(
            scene.saw((size, exported), "clGetSemaphoreHandleForTypeKHR(new, device, 1, 8)"),
            (4, vec![7, 0])
        );
        scene.saw(
            call!(re_import_semaphore_sync_fd_khr(&semaphore, &[], 7)),
            "clReImportSemaphoreSyncFdKHR(new, NULL, 7)",
        );
        scene.made(semaphore.clone(), "");
    }
}

pub fn others(scene: &Scene) {
    // SAFETY: the objects are alive, and each reference to a sub-device is released once.
    unsafe {
        scene.saw(call!(terminate_context_khr(&scene.context)), "clTerminateContextKHR(context)");
        let moved = call!(enqueue_migrate_mem_object_ext(
            &scene.queue,
            &scene.both(),
            MemMigrationFlagsExt::from_bits_retain(1),
            &scene.wait,
            WithEvent
        ));
        scene.made(moved, "clEnqueueMigrateMemObjectEXT(queue, [first second], 1) after [gate]");

        let parts = call!(create_sub_devices_ext(scene.device, &[CL_DEVICE_PARTITION_EQUALLY_EXT, 2, 0]));
        let [left, right] = scene.saw(parts, "clCreateSubDevicesEXT(device, [16464 2])")[..] else {
            panic!("not two parts")
        };
        scene.saw(call!(retain_device_ext(right)), "clRetainDeviceEXT(right)");
        scene.saw(call!(release_device_ext(left)), "clReleaseDeviceEXT(left)");
        for _ in 0..2 {
            scene.saw(call!(release_device_ext(right)), "clReleaseDeviceEXT(right)");
        }
    }
}
