// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

#[cfg(feature = "CL_VERSION_1_2")]
impl Sealed for cl_device_id {}
#[cfg(feature = "CL_VERSION_1_2")]
impl Object for cl_device_id {
    const RETAIN: &'static str = "clRetainDevice";
}
#[cfg(feature = "CL_VERSION_1_2")]
impl From<&Owned<cl_device_id>> for cl_device_id {
    #[inline]
    fn from(object: &Owned<cl_device_id>) -> Self { object.handle() }
}
impl Sealed for cl_context {}
impl Object for cl_context {
    const RETAIN: &'static str = "clRetainContext";
}
impl From<&Owned<cl_context>> for cl_context {
    #[inline]
    fn from(object: &Owned<cl_context>) -> Self { object.handle() }
}
impl Sealed for cl_command_queue {}
impl Object for cl_command_queue {
    const RETAIN: &'static str = "clRetainCommandQueue";
}
impl From<&Owned<cl_command_queue>> for cl_command_queue {
    #[inline]
    fn from(object: &Owned<cl_command_queue>) -> Self { object.handle() }
}
impl Sealed for cl_mem {}
impl Object for cl_mem {
    const RETAIN: &'static str = "clRetainMemObject";
}
impl From<&Owned<cl_mem>> for cl_mem {
    #[inline]
    fn from(object: &Owned<cl_mem>) -> Self { object.handle() }
}
impl Sealed for cl_program {}
impl Object for cl_program {
    const RETAIN: &'static str = "clRetainProgram";
}
impl From<&Owned<cl_program>> for cl_program {
    #[inline]
    fn from(object: &Owned<cl_program>) -> Self { object.handle() }
}
impl Sealed for cl_kernel {}
impl Object for cl_kernel {
    const RETAIN: &'static str = "clRetainKernel";
}
impl From<&Owned<cl_kernel>> for cl_kernel {
    #[inline]
    fn from(object: &Owned<cl_kernel>) -> Self { object.handle() }
}
impl Sealed for cl_event {}
impl Object for cl_event {
    const RETAIN: &'static str = "clRetainEvent";
}
impl From<&Owned<cl_event>> for cl_event {
    #[inline]
    fn from(object: &Owned<cl_event>) -> Self { object.handle() }
}
impl Sealed for cl_sampler {}
impl Object for cl_sampler {
    const RETAIN: &'static str = "clRetainSampler";
}
impl From<&Owned<cl_sampler>> for cl_sampler {
    #[inline]
    fn from(object: &Owned<cl_sampler>) -> Self { object.handle() }
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Sealed for cl_command_buffer_khr {}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl Object for cl_command_buffer_khr {
    const RETAIN: &'static str = "clRetainCommandBufferKHR";
}
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
impl From<&Owned<cl_command_buffer_khr>> for cl_command_buffer_khr {
    #[inline]
    fn from(object: &Owned<cl_command_buffer_khr>) -> Self { object.handle() }
}
#[cfg(feature = "cl_khr_semaphore")]
impl Sealed for cl_semaphore_khr {}
#[cfg(feature = "cl_khr_semaphore")]
impl Object for cl_semaphore_khr {
    const RETAIN: &'static str = "clRetainSemaphoreKHR";
}
#[cfg(feature = "cl_khr_semaphore")]
impl From<&Owned<cl_semaphore_khr>> for cl_semaphore_khr {
    #[inline]
    fn from(object: &Owned<cl_semaphore_khr>) -> Self { object.handle() }
}
#[cfg(feature = "cl_intel_accelerator")]
impl Sealed for cl_accelerator_intel {}
#[cfg(feature = "cl_intel_accelerator")]
impl Object for cl_accelerator_intel {
    const RETAIN: &'static str = "clRetainAcceleratorINTEL";
}
#[cfg(feature = "cl_intel_accelerator")]
impl From<&Owned<cl_accelerator_intel>> for cl_accelerator_intel {
    #[inline]
    fn from(object: &Owned<cl_accelerator_intel>) -> Self { object.handle() }
}
#[cfg(feature = "amd")]
impl Sealed for cl_perfcounter_amd {}
#[cfg(feature = "amd")]
impl Object for cl_perfcounter_amd {
    const RETAIN: &'static str = "clRetainPerfCounterAMD";
}
#[cfg(feature = "amd")]
impl From<&Owned<cl_perfcounter_amd>> for cl_perfcounter_amd {
    #[inline]
    fn from(object: &Owned<cl_perfcounter_amd>) -> Self { object.handle() }
}
#[cfg(feature = "amd")]
impl Sealed for cl_threadtrace_amd {}
#[cfg(feature = "amd")]
impl Object for cl_threadtrace_amd {
    const RETAIN: &'static str = "clRetainThreadTraceAMD";
}
#[cfg(feature = "amd")]
impl From<&Owned<cl_threadtrace_amd>> for cl_threadtrace_amd {
    #[inline]
    fn from(object: &Owned<cl_threadtrace_amd>) -> Self { object.handle() }
}
// SAFETY: a kernel takes this kind of object by its handle.
unsafe impl KernelArg for cl_command_queue {}
// SAFETY: a kernel takes this kind of object by its handle.
unsafe impl KernelArg for cl_mem {}
// SAFETY: a kernel takes this kind of object by its handle.
unsafe impl KernelArg for cl_sampler {}
// SAFETY: a kernel takes this kind of object by its handle.
unsafe impl KernelArg for cl_accelerator_intel {}
