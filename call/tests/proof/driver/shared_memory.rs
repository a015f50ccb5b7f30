//! Shared virtual memory, and Intel's unified shared memory.

use super::device::{Device, command_type, received};
use opencl_call::api::*;
use opencl_call::query::mem_info_intel;
use opencl_call::{self as cl, MapFlags, MemMigrationFlags, NoEvent, SvmMemFlags, WithEvent};
use std::ptr::slice_from_raw_parts_mut;
use std::sync::mpsc::channel;

/// Four integers, which the caller frees.
pub fn allocate(device: &Device) -> *mut [i32] {
    // SAFETY: the context is alive.
    unsafe { call!(svm_alloc(&device.context, SvmMemFlags::READ_WRITE, 16, 0)) }
}

/// # Safety
/// `shared` is a live SVM allocation of four integers.
pub unsafe fn read(device: &Device, shared: *mut [i32]) -> Vec<i32> {
    let mut values = vec![0; 4];
    // SAFETY: the caller guarantees the source, and the copy blocks.
    unsafe { call!(enqueue_svm_memcpy_nonblocking(&device.queue, &raw mut *values, shared, &[], NoEvent)) };
    device.finish();
    values
}

/// The integers from `start` on.
pub fn tail(memory: *mut [i32], start: usize) -> *mut [i32] {
    slice_from_raw_parts_mut(memory.cast::<i32>().wrapping_add(start), memory.len() - start)
}

pub fn svm(device: &Device) {
    let (queue, kernel, shared) = (&device.queue, device.scale(2), allocate(device));
    assert_eq!(shared.len(), 4);
    // SAFETY: every range is inside the allocation, which the host touches only while it is mapped.
    unsafe {
        call!(enqueue_svm_mem_fill(queue, shared, &[1, 2], &[], NoEvent));
        call!(enqueue_svm_map(queue, true, MapFlags::READ | MapFlags::WRITE, shared, &[], NoEvent));
        assert_eq!(*shared, [1, 2, 1, 2]);
        let unmapped = call!(enqueue_svm_unmap(queue, shared, &[], WithEvent));
        assert_eq!(command_type(&unmapped), CL_COMMAND_SVM_UNMAP);
        call!(enqueue_svm_memcpy(queue, tail(shared, 2), &[3, 4], &[], NoEvent));
        call!(set_kernel_arg_svm_pointer(&kernel, 0, tail(shared, 1)));
        device.launch(&kernel, 3);
        assert_eq!(read(device, shared), [1, 4, 6, 8]);
        call!(svm_free(&device.context, shared));
    }
}

pub fn svm_migration(device: &Device) {
    let (queue, shared, flags) = (&device.queue, allocate(device), MemMigrationFlags::empty());
    // SAFETY: the range is the allocation, which is freed last.
    unsafe {
        cl::enqueue_svm_mem_fill(queue, shared, &[5], &[], NoEvent).unwrap();
        let moved =
            call!(enqueue_svm_migrate_mem(queue, &[shared.cast()], Some(&[16]), flags, &[], WithEvent));
        assert_eq!(read(device, shared), [5; 4]);
        assert_eq!(command_type(&moved), CL_COMMAND_SVM_MIGRATE_MEM);
        cl::svm_free(&device.context, shared);
    }
}

/// The kernel reaches the allocation only through an address in a buffer.
pub fn svm_indirectly(device: &Device) {
    let shared = allocate(device);
    let address = device.buffer(bytemuck::cast_slice(&[shared.addr() as u64]));
    // SAFETY: the kernel writes the allocation's first integer, and the allocation is freed last.
    unsafe {
        cl::enqueue_svm_mem_fill(&device.queue, shared, &[0], &[], NoEvent).unwrap();
        let kernel = cl::create_kernel(&device.program, "follow").unwrap();
        cl::set_kernel_arg(&kernel, 0, &address).unwrap();
        call!(set_kernel_exec_info(&kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, &[shared.addr()]));
        device.launch(&kernel, 1);
        assert_eq!(read(device, shared), [9, 0, 0, 0]);
        cl::svm_free(&device.context, shared);
    }
}

pub fn svm_free_commands(device: &Device) {
    let (queue, first, second) = (&device.queue, allocate(device), allocate(device));
    let (sender, freed) = channel();
    // SAFETY: each allocation is freed once. The callback only reports the second, which is then freed here.
    unsafe {
        let event = call!(enqueue_svm_free(queue, &[first.cast()], &[], WithEvent));
        assert_eq!(command_type(&event), CL_COMMAND_SVM_FREE);
        let report = move |queue, pointers: &[*mut std::ffi::c_void]| {
            sender.send((queue, Vec::from_iter(pointers.iter().map(|it| it.addr())))).unwrap()
        };
        call!(enqueue_svm_free_with_callback(queue, &[second.cast()], report, &[], NoEvent));
        device.finish();
        assert_eq!(received(&freed), (queue.handle(), vec![second.addr()]));
        cl::svm_free(&device.context, second);
    }
}

pub fn usm(device: &Device) {
    let (context, queue, kernel) = (&device.context, &device.queue, device.scale(2));
    // SAFETY: every range is inside its allocation. The host uses only host and shared ones, while no command does.
    unsafe {
        let host: *mut [i32] = call!(host_mem_alloc_intel(context, &[], 16, 0));
        let private: *mut [i32] = call!(device_mem_alloc_intel(context, device.id, &[], 16, 0));
        let shared: *mut [i32] = call!(shared_mem_alloc_intel(context, Some(device.id), &[], 16, 0));
        let kind =
            |memory: *mut [i32]| mem_info_intel::TYPE_INTEL.get(context.handle(), memory.cast()).unwrap();
        let kinds = [CL_MEM_TYPE_HOST_INTEL, CL_MEM_TYPE_DEVICE_INTEL, CL_MEM_TYPE_SHARED_INTEL];
        assert_eq!([host, private, shared].map(kind), kinds);

        call!(enqueue_mem_fill_intel(queue, private, &[1, 2], &[], NoEvent));
        call!(set_kernel_arg_mem_pointer_intel(&kernel, 0, tail(private, 1)));
        device.launch(&kernel, 2);
        call!(enqueue_memcpy_intel_nonblocking(queue, shared, private, &[], NoEvent));
        device.finish();
        call!(enqueue_memcpy_intel(queue, host, shared, &[], NoEvent));
        assert_eq!(*host, [1, 4, 2, 2]);

        call!(mem_free_intel(context, host));
        call!(mem_blocking_free_intel(context, private));
        cl::mem_free_intel(context, shared).unwrap();
        assert_eq!([host, private].map(kind), [CL_MEM_TYPE_UNKNOWN_INTEL; 2]);
    }
}

/// Runs a command on four integers of shared memory, and gives them as it left them.
fn on_usm(
    device: &Device,
    kind: cl_command_type,
    enqueue: impl FnOnce(*mut [i32]) -> cl::Owned<cl_event>,
) -> Vec<i32> {
    // SAFETY: the host uses the allocation only while no command does, and frees it last.
    unsafe {
        let shared: *mut [i32] =
            cl::shared_mem_alloc_intel(&device.context, Some(device.id), &[], 16, 0).unwrap();
        (*shared).fill(5);
        assert_eq!(command_type(&enqueue(shared)), kind);
        device.finish();
        let values = (*shared).to_vec();
        cl::mem_free_intel(&device.context, shared).unwrap();
        values
    }
}

pub fn usm_memset(device: &Device) {
    // SAFETY: the range is inside the allocation.
    let set =
        |shared| unsafe { call!(enqueue_memset_intel(&device.queue, tail(shared, 2), 1, &[], WithEvent)) };
    assert_eq!(on_usm(device, CL_COMMAND_MEMFILL_INTEL, set), [5, 5, 0x0101_0101, 0x0101_0101]);
}

pub fn usm_migration(device: &Device) {
    let flags = MemMigrationFlags::HOST;
    // SAFETY: the range is the allocation.
    let migrate = |shared: *mut [i32]| unsafe {
        call!(enqueue_migrate_mem_intel(&device.queue, shared, flags, &[], WithEvent))
    };
    assert_eq!(on_usm(device, CL_COMMAND_MIGRATEMEM_INTEL, migrate), [5; 4]);
}

pub fn usm_advice(device: &Device) {
    // SAFETY: the range is the allocation.
    let advise = |shared: *mut [i32]| unsafe {
        call!(enqueue_mem_advise_intel(&device.queue, shared, 0, &[], WithEvent))
    };
    assert_eq!(on_usm(device, CL_COMMAND_MEMADVISE_INTEL, advise), [5; 4]);
}

/// PoCL 7.1 ignores the alignment that is asked for.
pub fn usm_alignment(device: &Device) {
    #[derive(Clone, Copy)]
    #[repr(C, align(4096))]
    struct Page([u8; 4096]);
    // SAFETY: it is only bytes, with no padding.
    unsafe impl bytemuck::Zeroable for Page {}
    // SAFETY: it is only bytes, with no padding.
    unsafe impl bytemuck::Pod for Page {}

    // SAFETY: the context is alive, and each allocation is freed once.
    unsafe {
        for allocation in [(); 4].map(|()| cl::host_mem_alloc_intel::<Page>(&device.context, &[], 4096, 0)) {
            match allocation {
                Ok(pages) => {
                    assert!(pages.cast::<Page>().is_aligned());
                    cl::mem_free_intel(&device.context, pages).unwrap();
                }
                Err(error) => assert_eq!(error.code(), CL_INVALID_VALUE, "{error}"),
            }
        }
    }
}

/// Intel's runtime accepts the command, and makes no event for it.
pub fn usm_empty_fill(device: &Device) {
    // SAFETY: the range is inside the allocation, which is freed last.
    unsafe {
        let shared: *mut [i32] =
            cl::shared_mem_alloc_intel(&device.context, Some(device.id), &[], 16, 0).unwrap();
        let nothing = slice_from_raw_parts_mut(shared.cast::<i32>(), 0);
        let event = cl::enqueue_mem_fill_intel(&device.queue, nothing, &[1], &[], WithEvent);
        assert!(!event.is_ok_and(|event| event.handle().is_null()));
        device.finish();
        cl::mem_free_intel(&device.context, shared).unwrap();
    }
}
