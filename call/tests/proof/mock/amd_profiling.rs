//! AMD's counters, clock modes, facts about kernels and thread traces.

use super::scene::Scene;
use opencl_call::api::*;
use opencl_call::query::{kernel_info_amd, perfcounter_info, threadtrace_info};
use opencl_call::{NoEvent, WithEvent};

pub fn counters(scene: &Scene) {
    let Scene { device, queue, wait, .. } = scene;
    let properties =
        [CL_PERFCOUNTER_GPU_BLOCK_INDEX, 0, CL_PERFCOUNTER_GPU_EVENT_INDEX, 9, CL_PERFCOUNTER_NONE];
    // SAFETY: the objects are alive.
    unsafe {
        let counter = call!(create_perf_counter_amd(*device, &properties));
        let counter = scene.saw(counter, "clCreatePerfCounterAMD(device, [3 0 5 9])");
        let clone = counter.clone();
        let both = [counter.handle(), clone.handle()];
        scene.made(
            call!(enqueue_begin_perf_counter_amd(queue, &both, wait, WithEvent)),
            "clEnqueueBeginPerfCounterAMD(queue, [new new]) after [gate]",
        );
        call!(enqueue_end_perf_counter_amd(queue, &both[..1], &[], NoEvent));
        scene.saw((), "clEnqueueEndPerfCounterAMD(queue, [new]) after NULL");
        let count = perfcounter_info::DATA.get(counter.handle()).unwrap();
        assert_eq!(scene.saw(count, "clGetPerfCounterInfoAMD(new, 2)"), 1 << 32);
        assert!(
            opencl_call::create_perf_counter_amd(*device, &[6, 0, 0]).is_err(),
            "null with no status passed"
        );
    }
}

pub fn device_and_kernel(scene: &Scene) {
    let Scene { platform, device, kernel, .. } = scene;
    let peak = cl_set_device_clock_mode_input_amd { clock_mode: CL_DEVICE_CLOCK_MODE_PEAK_AMD };
    // SAFETY: the objects are alive, and the mock does not unload.
    unsafe {
        let ratios = call!(set_device_clock_mode_amd(*device, peak));
        scene.saw((), "clSetDeviceClockModeAMD(device, 5)");
        assert_eq!([ratios.memory_clock_ratio_to_peak, ratios.engine_clock_ratio_to_peak], [0.5, 0.25]);
        let registers = kernel_info_amd::USED_VGPRS.get(kernel.handle(), *device).unwrap();
        assert_eq!(scene.saw(registers, "clGetKernelInfoAMD(kernel, device, 13)"), 7);
        scene.saw(call!(unload_platform_amd(*platform)), "clUnloadPlatformAMD(platform)");
    }
}

pub fn thread_trace(scene: &Scene) {
    let Scene { device, queue, wait, .. } = scene;
    // SAFETY: the objects are alive, and the buffers outlive the trace.
    unsafe {
        let trace = scene.saw(call!(create_thread_trace_amd(*device)), "clCreateThreadTraceAMD(device)");
        call!(set_thread_trace_param_amd(&trace.clone(), CL_THREAD_TRACE_PARAM_SIMD_MASK, 3));
        scene.saw((), "clSetThreadTraceParamAMD(new, 4, 3)");
        scene.made(
            call!(enqueue_bind_thread_trace_buffer_amd(queue, &trace, &scene.both(), 64, wait, WithEvent)),
            "clEnqueueBindThreadTraceBufferAMD(queue, new, [first second], 64) after [gate]",
        );
        scene.made(
            call!(enqueue_thread_trace_command_amd(
                queue,
                &trace,
                CL_THREAD_TRACE_END_COMMAND,
                wait,
                WithEvent
            )),
            "clEnqueueThreadTraceCommandAMD(queue, new, 1) after [gate]",
        );
        assert_eq!(threadtrace_info::BUFFERS_SIZE.get(trace.handle()).unwrap(), [64, 128]);
    }
}
