//! Shared virtual memory. Every allocation is the mock's `arena`.

use super::scene::Scene;
use opencl_call::{MapFlags, NoEvent, SvmCapabilitiesKhr, SvmFreeFlagsKhr, SvmMemFlagsArm, WithEvent};
use std::ffi::c_void;
use std::sync::mpsc::channel;

pub fn arm(scene: &Scene) {
    let Scene { context, queue, kernel, wait, .. } = scene;
    let ((sender, freed), mut copy) = (channel(), vec![0_u32; 2]);
    // SAFETY: the objects are alive, every range is inside the arena, and the mock finishes each command at once.
    unsafe {
        let shared: *mut [u32] = call!(svm_alloc_arm(context, SvmMemFlagsArm::from_bits_retain(1), 8, 16));
        assert_eq!(scene.saw(shared.len(), "clSVMAllocARM(context, 1, 8, 16)"), 2);
        scene.made(
            call!(enqueue_svm_memcpy_arm(queue, &mut *shared, &[5, 6], wait, WithEvent)),
            "clEnqueueSVMMemcpyARM(queue, 1, arena+0, host, 8) after [gate]",
        );
        call!(enqueue_svm_memcpy_arm_nonblocking(queue, &raw mut *copy, shared, &[], NoEvent));
        assert_eq!(scene.saw(copy, "clEnqueueSVMMemcpyARM(queue, 0, host, arena+0, 8) after NULL"), [5, 6]);
        scene.made(
            call!(enqueue_svm_mem_fill_arm(queue, shared, &[0x0201], wait, WithEvent)),
            "clEnqueueSVMMemFillARM(queue, arena+0, [1 2 0 0], 8) after [gate]",
        );
        scene.made(
            call!(enqueue_svm_map_arm(queue, true, MapFlags::WRITE, shared, wait, WithEvent)),
            "clEnqueueSVMMapARM(queue, 1, 2, arena+0, 8) after [gate]",
        );
        scene.made(
            call!(enqueue_svm_unmap_arm(queue, shared, wait, WithEvent)),
            "clEnqueueSVMUnmapARM(queue, arena+0) after [gate]",
        );
        let second = shared.cast::<u32>().add(1);
        scene.saw(
            call!(set_kernel_arg_svm_pointer_arm(kernel, 3, second)),
            "clSetKernelArgSVMPointerARM(kernel, 3, arena+4)",
        );
        scene.saw(
            call!(set_kernel_exec_info_arm(kernel, 3, &[1_u16, 2])),
            "clSetKernelExecInfoARM(kernel, 3, [1 0 2 0])",
        );

        let list = [shared.cast(), second.cast()];
        scene.made(
            call!(enqueue_svm_free_arm(queue, &list, wait, WithEvent)),
            "clEnqueueSVMFreeARM(queue, [arena+0 arena+4], 0) after [gate]",
        );
        let report =
            move |queue, list: &[*mut c_void]| sender.send((queue, list.len(), list[1].addr())).unwrap();
        scene.saw(
            call!(enqueue_svm_free_arm_with_callback(queue, &list, report, &[], NoEvent)),
            "clEnqueueSVMFreeARM(queue, [arena+0 arena+4], 1) after NULL",
        );
        assert_eq!(freed.try_recv(), Ok((queue.handle(), 2, second.addr())));
        scene.saw(call!(svm_free_arm(context, shared)), "clSVMFreeARM(context, arena+0)");
    }
}

pub fn unified(scene: &Scene) {
    let (context, [required, desired]) = (&scene.context, [1, 2].map(SvmCapabilitiesKhr::from_bits_retain));
    // SAFETY: the context is alive, and the allocation is freed once.
    unsafe {
        let index = call!(get_svm_suggested_type_index_khr(context, required, desired, &[3, 4, 0], 8));
        assert_eq!(scene.saw(index, "clGetSVMSuggestedTypeIndexKHR(context, 1, 2, [3 4], 8)"), 7);
        let shared: *mut [u16] = call!(svm_alloc_with_properties_khr(context, &[3, 4, 0], index, 8));
        assert_eq!(scene.saw(shared.len(), "clSVMAllocWithPropertiesKHR(context, [3 4], 7, 8)"), 4);
        call!(svm_free_with_properties_khr(context, &[], SvmFreeFlagsKhr::from_bits_retain(1), shared));
        scene.saw((), "clSVMFreeWithPropertiesKHR(context, NULL, 1, arena+0)");
    }
}
