//! What only some drivers offer.

use crate::device::{Device, answer, made, ok};
use crate::queries::Tally;
use opencl_sys::vendor::nv;
use opencl_sys::*;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

pub fn svm(device: &Device) {
    let (cl, queue, kernel) = (&device.cl, device.queue, device.doubler());
    let mut data = [1, 2, 3, 4];
    // SAFETY: the allocation and `data` both have 16 bytes, and the copies block.
    unsafe {
        let shared = cl.clSVMAlloc(device.context, CL_MEM_READ_WRITE, 16, 0);
        assert!(!shared.is_null());
        ok(cl.clEnqueueSVMMemcpy(queue, CL_TRUE, shared, data.as_ptr().cast(), 16, 0, null(), null_mut()));
        ok(cl.clSetKernelArgSVMPointer(kernel, 0, shared));
        device.run(kernel, 4);
        ok(cl.clEnqueueSVMMemcpy(
            queue,
            CL_TRUE,
            data.as_mut_ptr().cast(),
            shared,
            16,
            0,
            null(),
            null_mut(),
        ));
        cl.clSVMFree(device.context, shared);
    }
    assert_eq!(data, [2, 4, 6, 8]);
}

pub fn usm(device: &Device) {
    let (ext, context, kernel) = (&device.extensions, device.context, device.doubler());
    // SAFETY: the host may use the 16 bytes of a host allocation while no kernel runs.
    unsafe {
        let memory = made(|status| ext.clHostMemAllocINTEL(context, null(), 16, 0, status));
        memory.cast::<[cl_int; 4]>().write([1, 2, 3, 4]);
        ok(ext.clSetKernelArgMemPointerINTEL(kernel, 0, memory));
        device.run(kernel, 4);
        assert_eq!(memory.cast::<[cl_int; 4]>().read(), [2, 4, 6, 8]);

        let info =
            |query, room, into, size| ext.clGetMemAllocInfoINTEL(context, memory, query, room, into, size);
        assert_eq!(
            answer::<cl_uint>(|room, into, size| info(CL_MEM_ALLOC_TYPE_INTEL, room, into, size)),
            [CL_MEM_TYPE_HOST_INTEL]
        );
        Tally::of(device).ask(meta::mem_info_intel::GROUP, info).verdict();
        ok(ext.clMemBlockingFreeINTEL(context, memory));
    }
}

fn revision(device: &Device, extension: &CStr) -> cl_version {
    let versions = device.info::<cl_name_version>(CL_DEVICE_EXTENSIONS_WITH_VERSION);
    let is_it = |entry: &&cl_name_version| {
        CStr::from_bytes_until_nul(bytemuck::cast_slice(&entry.name)) == Ok(extension)
    };
    versions.iter().find(is_it).unwrap().version
}

pub fn command_buffers(device: &Device) {
    let (ext, kernel, buffer) = (&device.extensions, device.doubler(), device.buffer(&[1, 2, 3, 4]));
    device.set(kernel, 0, &buffer);
    // The fill has no `properties` argument in revision 0.9.0, and has it in 0.9.6. The kernel command has it in both.
    let can_fill = revision(device, CL_KHR_COMMAND_BUFFER_EXTENSION_NAME) >= CL_MAKE_VERSION(0, 9, 6);
    // SAFETY: the revision has each signature that is called, and the ranges lie within the buffer.
    unsafe {
        let commands = made(|status| ext.clCreateCommandBufferKHR(1, &device.queue, null(), status));
        if can_fill {
            let pattern = std::ptr::from_ref(&7).cast();
            ok(ext.clCommandFillBufferKHR(
                commands,
                null_mut(),
                null(),
                buffer,
                pattern,
                4,
                0,
                4,
                0,
                null(),
                null_mut(),
                null_mut(),
            ));
        }
        ok(ext.clCommandNDRangeKernelKHR(
            commands,
            null_mut(),
            null(),
            kernel,
            1,
            null(),
            &4,
            null(),
            0,
            null(),
            null_mut(),
            null_mut(),
        ));
        ok(ext.clFinalizeCommandBufferKHR(commands));
        ok(ext.clEnqueueCommandBufferKHR(0, null_mut(), commands, 0, null(), null_mut()));
        ok(device.cl.clFinish(device.queue));
        let info = |query, room, into, size| ext.clGetCommandBufferInfoKHR(commands, query, room, into, size);
        Tally::of(device).ask(meta::command_buffer_info_khr::GROUP, info).verdict();
        ok(ext.clReleaseCommandBufferKHR(commands));
    }
    assert_eq!(device.read::<cl_int, 4>(buffer), [if can_fill { 14 } else { 2 }, 4, 6, 8]);
}

pub fn nv_queries(device: &Device) {
    let one = |query| <[cl_uint; 1]>::try_from(device.info(query)).unwrap()[0];
    // Khronos's own extension is the second opinion on the hand-written tokens.
    let pci = device.info::<cl_device_pci_bus_info_khr>(CL_DEVICE_PCI_BUS_INFO_KHR)[0];
    let ours = [nv::CL_DEVICE_PCI_DOMAIN_ID_NV, nv::CL_DEVICE_PCI_BUS_ID_NV, nv::CL_DEVICE_PCI_SLOT_ID_NV];
    assert_eq!(ours.map(one), [pci.pci_domain, pci.pci_bus, pci.pci_device]);
    assert_eq!(one(nv::CL_DEVICE_WARP_SIZE_NV), 32);
    assert!((1..64).contains(&one(nv::CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV)));
    assert!(
        u64::from(one(nv::CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV))
            >= device.info::<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE)[0]
    );
}

pub fn nv_buffer(device: &Device) {
    let kernel = device.doubler();
    for flags_nv in [0, nv::CL_MEM_LOCATION_HOST_NV, nv::CL_MEM_PINNED_NV] {
        let data = [1, 2, 3, 4];
        // SAFETY: the buffer and `data` both have 16 bytes, and the write blocks.
        let buffer = unsafe {
            let buffer = made(|status| {
                device.extensions.clCreateBufferNV(
                    device.context,
                    CL_MEM_READ_WRITE,
                    flags_nv,
                    16,
                    null_mut(),
                    status,
                )
            });
            ok(device.cl.clEnqueueWriteBuffer(
                device.queue,
                buffer,
                CL_TRUE,
                0,
                16,
                data.as_ptr().cast(),
                0,
                null(),
                null_mut(),
            ));
            buffer
        };
        device.set(kernel, 0, &buffer);
        device.run(kernel, 4);
        assert_eq!(device.read::<cl_int, 4>(buffer), [2, 4, 6, 8]);
    }
}

pub fn nv_attribute(device: &Device) {
    let (ext, kernel, attribute) =
        (&device.extensions, device.doubler(), nv::CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV);
    let (wanted, mut found): (cl_uint, cl_uint) = (32, 0);
    // SAFETY: both values have 4 bytes.
    unsafe {
        ok(ext.clSetKernelAttributeNV(kernel, device.id, attribute, 4, (&raw const wanted).cast()));
        ok(ext.clGetKernelAttributeNV(kernel, device.id, attribute, 4, (&raw mut found).cast(), &mut 0));
    }
    // It starts at 0, and the driver rounds it up to a step of its own.
    assert!((wanted..wanted + 4).contains(&found), "{found}");
}
