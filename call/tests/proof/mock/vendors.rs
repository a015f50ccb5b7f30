//! The vendors' own functions. In the record, the flags `READ_ONLY` are 4, and with `COPY_HOST_PTR` they are 36.

use super::scene::Scene;
use opencl_call::api::*;
use opencl_call::{Contents, MemFlags, MemFlagsNv, NoEvent, WithEvent};
use std::sync::mpsc::channel;

const FLAGS: MemFlags = MemFlags::READ_ONLY;

pub fn amd(scene: &Scene) {
    let Scene { context, queue, first, second, wait, .. } = scene;
    // SAFETY: the objects are alive, and the mock finishes each command at once.
    unsafe {
        scene.made(
            call!(enqueue_wait_signal_amd(queue, first, 7, wait, WithEvent)),
            "clEnqueueWaitSignalAMD(queue, first, 7) after [gate]",
        );
        scene.made(
            call!(enqueue_write_signal_amd(queue, first, 7, 1 << 32, wait, WithEvent)),
            "clEnqueueWriteSignalAMD(queue, first, 7, 4294967296) after [gate]",
        );
        scene.made(
            call!(enqueue_copy_buffer_p2p_amd(queue, first, second, 1, 2, 3, wait, WithEvent)),
            "clEnqueueCopyBufferP2PAMD(queue, first, second, 1, 2, 3) after [gate]",
        );
        scene.made(
            call!(create_program_with_assembly_amd(context, &["s_nop", "", &" 0, and more"[..2]])),
            "clCreateProgramWithAssemblyAMD(context, 's_nop 0')",
        );
        scene.made(
            call!(get_plane_from_image_amd(context, first, 1)),
            "clGetPlaneFromImageAMD(context, first, 1)",
        );

        let (mut now, mut later) =
            (vec![cl_bus_address_amd::default(); 2], vec![cl_bus_address_amd::default(); 2]);
        scene.made(
            call!(enqueue_make_buffers_resident_amd(queue, &scene.both(), &mut now, wait, WithEvent)),
            "clEnqueueMakeBuffersResidentAMD(queue, [first second], 1) after [gate]",
        );
        scene.saw(
            call!(enqueue_make_buffers_resident_amd_nonblocking(
                queue,
                &scene.both(),
                &raw mut *later,
                &[],
                NoEvent
            )),
            "clEnqueueMakeBuffersResidentAMD(queue, [first second], 0) after NULL",
        );
        assert_eq!([now[1].surface_bus_address, later[1].marker_bus_address], [11, 21]);
    }
}

pub fn apple(scene: &Scene) {
    let (Scene { context, first, device, surface, .. }, (sender, destroyed)) = (scene, channel());
    let format = cl_image_format { image_channel_order: 1, image_channel_data_type: 2 };
    let description = cl_image_desc { image_width: 3, ..Default::default() };
    // SAFETY: the objects are alive, and the callback only compares its handle.
    unsafe {
        call!(set_mem_object_destructor_apple(first, move |memory| sender.send(memory).unwrap()));
        assert_eq!(
            scene.saw(destroyed.try_recv(), "clSetMemObjectDestructorAPPLE(first)"),
            Ok(first.handle())
        );
        scene.made(
            call!(create_command_queue_with_properties_apple(context, *device, &[1, 2, 0])),
            "clCreateCommandQueueWithPropertiesAPPLE(context, device, [1 2])",
        );
        scene.made(
            call!(create_image_from_io_surface_2d_apple(context, FLAGS, &format, 5, 6, surface.cast())),
            "clCreateImageFromIOSurface2DAPPLE(context, 4, [1 2], 5, 6, surface)",
        );
        scene.made(
            call!(create_image_from_io_surface_with_properties_apple(
                context,
                FLAGS,
                &format,
                &description,
                &[5, 6, 0]
            )),
            "clCreateImageFromIOSurfaceWithPropertiesAPPLE(context, 4, [1 2], 3, [5 6])",
        );
    }
}

/// Arm, Imagination and Qualcomm.
pub fn mobile(scene: &Scene) {
    let (Scene { context, queue, first, second, wait, .. }, mut memory) = (scene, Vec::from([1_u8, 2, 3]));
    // SAFETY: the objects are alive, and the imported memory outlives its buffer.
    unsafe {
        scene.made(
            call!(import_memory_arm(context, FLAGS, &[5, 6, 0], memory.as_mut_ptr().cast(), 3)),
            "clImportMemoryARM(context, 4, [5 6], [1 2 3])",
        );
        scene.made(
            call!(enqueue_generate_mipmap_img(queue, first, second, 1, Some([2, 3]), None, wait, WithEvent)),
            "clEnqueueGenerateMipmapIMG(queue, first, second, 1, [2 3], NULL) after [gate]",
        );
        scene.saw(
            call!(enqueue_generate_mipmap_img(queue, first, second, 1, None, Some([4, 5]), &[], NoEvent)),
            "clEnqueueGenerateMipmapIMG(queue, first, second, 1, NULL, [4 5]) after NULL",
        );
        scene.saw(call!(cancel_commands_img(&[wait[0]; 2])), "clCancelCommandsIMG([gate gate])");
        scene.saw(call!(set_perf_hint_qcom(context, 7)), "clSetPerfHintQCOM(context, 7)");
    }
}

pub fn nvidia(scene: &Scene) {
    let (Scene { context, kernel, device, .. }, mut value) = (scene, vec![0_u32]);
    // SAFETY: the objects are alive.
    unsafe {
        scene.made(
            call!(create_buffer_nv(
                context,
                FLAGS,
                MemFlagsNv::from_bits_retain(2),
                Contents::copy(&[1_u16, 2])
            )),
            "clCreateBufferNV(context, 36, 2, [1 0 2 0])",
        );
        scene.saw(
            call!(set_kernel_attribute_nv(kernel, *device, 1, &[32_u32])),
            "clSetKernelAttributeNV(kernel, device, 1, [32 0 0 0])",
        );
        let size = call!(get_kernel_attribute_nv(kernel, *device, 1, &mut value));
        assert_eq!(scene.saw((size, value), "clGetKernelAttributeNV(kernel, device, 1, 4)"), (4, vec![7]));
    }
}

pub fn intel(scene: &Scene) {
    let Scene { context, queue, program, wait, .. } = scene;
    let (source, mut now, mut later) = (Vec::from([1_u16, 2]), vec![0_u16; 2], vec![0_u16; 1]);
    // SAFETY: the objects are alive, and the mock finishes each command at once.
    unsafe {
        let accelerator = scene.saw(
            call!(create_accelerator_intel(context, 1, &source)),
            "clCreateAcceleratorINTEL(context, 1, [1 0 2 0])",
        );
        scene.made(accelerator.clone(), "");
        scene.made(
            call!(create_buffer_with_properties_intel(context, &[5, 6, 0], FLAGS, Contents::uninit(8))),
            "clCreateBufferWithPropertiesINTEL(context, [5 6], 4, NULL*8)",
        );
        scene.made(
            call!(enqueue_write_host_pipe_intel(queue, program, "in", &source, wait, WithEvent)),
            "clEnqueueWriteHostPipeINTEL(queue, program, 'in', 1, [1 0 2 0]) after [gate]",
        );
        scene.saw(
            call!(enqueue_write_host_pipe_intel_nonblocking(
                queue,
                program,
                "in",
                &raw const *source,
                &[],
                NoEvent
            )),
            "clEnqueueWriteHostPipeINTEL(queue, program, 'in', 0, [1 0 2 0]) after NULL",
        );
        scene.made(
            call!(enqueue_read_host_pipe_intel(queue, program, "out", &mut now, wait, WithEvent)),
            "clEnqueueReadHostPipeINTEL(queue, program, 'out', 1, 4) after [gate]",
        );
        scene.saw(
            call!(enqueue_read_host_pipe_intel_nonblocking(
                queue,
                program,
                "out",
                &raw mut *later,
                &[],
                NoEvent
            )),
            "clEnqueueReadHostPipeINTEL(queue, program, 'out', 0, 2) after NULL",
        );
    }
    assert_eq!((now, later), (vec![0x0707; 2], vec![0x0707]));
}
