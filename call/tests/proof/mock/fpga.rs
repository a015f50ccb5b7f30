//! Intel's and Xilinx's FPGA runtimes.

use super::scene::Scene;
use opencl_call::api::*;
use opencl_call::{MapFlags, MemFlags, NoEvent, WithEvent};
use std::sync::mpsc::channel;

pub fn intel(scene: &Scene) {
    let (Scene { context, program, device, wait, .. }, mut statuses) = (scene, vec![1; 2]);
    // SAFETY: the objects are alive, and the function's address is not called.
    unsafe {
        let (devices, binaries): (_, [&[u8]; 2]) = ([*device; 2], [&[1], &[2, 3]]);
        scene.made(
            call!(create_program_with_binary_and_program_device_intel_fpga(
                context,
                &devices,
                &binaries,
                Some(&mut statuses)
            )),
            "clCreateProgramWithBinaryAndProgramDeviceIntelFPGA(context, [device device], [2 3])",
        );
        assert_eq!(statuses, [CL_SUCCESS; 2]);
        let found = call!(get_board_extension_function_address_intel_fpga("name", *device));
        assert!(scene.saw(found, "clGetBoardExtensionFunctionAddressIntelFPGA('name', device)").is_some());
        call!(get_profile_data_device_intel_fpga(*device, program, true, false, true));
        scene.saw((), "clGetProfileDataDeviceIntelFPGA(device, program, 1, 0, 1)");
        scene.saw(call!(get_profile_info_intel_fpga(wait[0])), "clGetProfileInfoIntelFPGA(gate)");
        scene.saw(
            call!(reconfigure_pll_intel_fpga(*device, "1 2")),
            "clReconfigurePLLIntelFPGA(device, '1 2')",
        );
        scene.saw(call!(reset_kernels_intel_fpga(context, &[])), "clResetKernelsIntelFPGA(context, NULL)");
        scene.saw(
            call!(reset_kernels_intel_fpga(context, &[*device])),
            "clResetKernelsIntelFPGA(context, [device])",
        );
        scene.saw(call!(set_board_library_intel_fpga("board")), "clSetBoardLibraryIntelFPGA('board')");
    }
}

pub fn intel_callbacks(scene: &Scene) {
    let (Scene { platform, device, .. }, (report, reports), (notify, exceptions)) =
        (scene, channel(), channel());
    // SAFETY: the objects are alive.
    unsafe {
        scene.saw(call!(track_live_objects_intel_fpga(*platform)), "clTrackLiveObjectsIntelFPGA(platform)");
        scene.saw(
            call!(report_live_objects_intel_fpga(*platform)),
            "clReportLiveObjectsIntelFPGA(platform, 0)",
        );
        let first = device.as_raw().addr();
        call!(report_live_objects_intel_fpga_with_callback(*platform, move |object, kind, references| {
            report.send(format!("{} {kind} {references}", object.addr() == first)).unwrap()
        }));
        let reports =
            scene.saw(Vec::from_iter(reports.try_iter()), "clReportLiveObjectsIntelFPGA(platform, 1)");
        assert_eq!(reports, ["true cl_device_id 1", "false cl_device_id 2"]);

        call!(set_device_exception_callback_intel_fpga(&[*device], 3, move |kind, details| {
            notify.send((kind, details.to_vec())).unwrap()
        }));
        scene.saw((), "clSetDeviceExceptionCallbackIntelFPGA([device], 3)");
        assert_eq!(Vec::from_iter(exceptions.try_iter()), [(1, b"ab".to_vec()), (2, vec![])]);
    }
}

/// The runtime reads the name when the command runs, so a function that does not block cannot take a `&str`.
pub fn intel_global_variables(scene: &Scene) {
    let (Scene { queue, program, wait, .. }, name) = (scene, c"total".as_ptr());
    let (values, mut now, mut later) = (vec![0x0201_u16], vec![0_u16; 2], vec![0_u8; 3]);
    // SAFETY: the objects are alive, the name is static, and the mock finishes each command at once.
    unsafe {
        scene.made(
            call!(enqueue_write_global_variable_intel(queue, program, "total", 8, &values, wait, WithEvent)),
            "clEnqueueWriteGlobalVariableINTEL(queue, program, 'total', 1, 8, [1 2]) after [gate]",
        );
        let from = &raw const *values;
        call!(enqueue_write_global_variable_intel_nonblocking(queue, program, name, 8, from, &[], NoEvent));
        scene.saw((), "clEnqueueWriteGlobalVariableINTEL(queue, program, 'total', 0, 8, [1 2]) after NULL");
        scene.made(
            call!(enqueue_read_global_variable_intel(queue, program, "total", 8, &mut now, wait, WithEvent)),
            "clEnqueueReadGlobalVariableINTEL(queue, program, 'total', 1, 4, 8) after [gate]",
        );
        let into = &raw mut *later;
        call!(enqueue_read_global_variable_intel_nonblocking(queue, program, name, 8, into, &[], NoEvent));
        scene.saw((), "clEnqueueReadGlobalVariableINTEL(queue, program, 'total', 0, 3, 8) after NULL");
        assert_eq!((now, later), (vec![0x0707; 2], vec![7; 3]));
    }
}

pub fn intel_pipes(scene: &Scene) {
    let (pipe, mut packet) = (&scene.first, Vec::from([1_u8, 2]));
    // SAFETY: the pipe is alive, and its packets have two bytes.
    unsafe {
        scene.saw(
            call!(write_pipe_intel_fpga(pipe, packet.as_mut_ptr().cast())),
            "clWritePipeIntelFPGA(first, [1 2])",
        );
        call!(read_pipe_intel_fpga(pipe, packet.as_mut_ptr().cast()));
        assert_eq!(scene.saw(packet, "clReadPipeIntelFPGA(first)"), [7, 7]);
        let (mapped, size) = call!(map_host_pipe_intel_fpga(pipe, MapFlags::WRITE, 16));
        assert_eq!(scene.saw(size, "clMapHostPipeIntelFPGA(first, 2, 16)"), 8);
        let unmapped = call!(unmap_host_pipe_intel_fpga(pipe, mapped, size));
        assert_eq!(scene.saw(unmapped, "clUnmapHostPipeIntelFPGA(first, arena+0, 8)"), 4);
    }
}

pub fn xilinx(scene: &Scene) {
    let (Scene { context, first, device, .. }, mut address) = (scene, vec![0_usize]);
    // SAFETY: the objects are alive, and the mock does not use the file descriptor.
    unsafe {
        call!(xcl_get_mem_obj_device_address(first, *device, &mut address));
        assert_eq!(scene.saw(address, "xclGetMemObjDeviceAddress(first, device, 8)"), [7]);
        assert_eq!(scene.saw(call!(xcl_get_mem_object_fd(first)), "xclGetMemObjectFd(first)"), 7);
        scene.made(
            call!(xcl_get_mem_object_from_fd(context, *device, MemFlags::READ_ONLY, 7)),
            "xclGetMemObjectFromFd(context, device, 4, 7)",
        );
        assert!(!scene.saw(call!(xcl_get_xrt_device(*device)), "xclGetXrtDevice(device)").is_null());
    }
}
