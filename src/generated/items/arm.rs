// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_printf`.
#[cfg(feature = "cl_arm_printf")]
pub const CL_ARM_PRINTF_EXTENSION_NAME: &CStr = c"cl_arm_printf";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_printf`.
#[cfg(feature = "cl_arm_printf")]
pub const CL_ARM_PRINTF_EXTENSION_VERSION: cl_version = 0x0;
/// A function that receives the output of `printf` in kernels; without one, the output is discarded.
///
/// As a key, it takes `void(*)(const char*, size_t, size_t, void*)`. In `context_properties`. From `cl_arm_printf`.
#[cfg(feature = "cl_arm_printf")]
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;
/// The size of each device's `printf` buffer; the driver can round it up or ignore it.
///
/// As a key, it takes `size_t`. In `context_properties`. From `cl_arm_printf`.
#[cfg(feature = "cl_arm_printf")]
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_NAME: &CStr = c"cl_arm_import_memory";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION: cl_version = 0x0;
/// What kind of memory is imported; by default `CL_IMPORT_TYPE_HOST_ARM`.
///
/// As a key, it takes `cl_import_properties_arm`. In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;
/// Imports ordinary host memory; the driver must list `cl_arm_import_memory_host`.
///
/// In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;
/// Imports a Linux `dma_buf`, whose file descriptor `memory` points to; the driver must list `cl_arm_import_memory_dma_buf`.
///
/// In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;
/// Whether a `dma_buf` is imported as TrustZone-protected memory, which the host cannot access.
///
/// As a key, it takes `cl_bool`. In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;
/// Imports an `AHardwareBuffer`, which the new buffer keeps alive.
///
/// In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;
/// Whether the driver keeps the host's view of a `dma_buf` consistent; by default the program must.
///
/// As a key, it takes `cl_bool`. In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;
/// As the `size` of `clImportMemoryARM`, imports the whole of an `AHardwareBuffer`.
///
/// From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = if usize::BITS == 64 { 0xFFFFFFFFFFFFFFFF_u64 as usize } else { 0xFFFFFFFF };
/// Which plane of an `AHardwareBuffer` to import, counting from 0.
///
/// As a key, it takes `cl_import_properties_arm`. In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;
/// Which layer of an `AHardwareBuffer` to import, counting from 0.
///
/// As a key, it takes `cl_import_properties_arm`. In `import_properties_arm`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_arm_shared_virtual_memory";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION: cl_version = 0x0;
/// Which kinds of shared virtual memory the device has; 0 if none.
///
/// `clGetDeviceInfo` returns `cl_device_svm_capabilities_arm`. Typed: [`query::device_info::SVM_CAPABILITIES_ARM`]. In `device_info`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;
/// Whether the buffer was laid over shared virtual memory with `CL_MEM_USE_HOST_PTR`.
///
/// `clGetMemObjectInfo` returns `cl_bool`. Typed: [`query::mem_info::USES_SVM_POINTER_ARM`]. In `mem_info`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;
/// Lists the SVM allocations that the kernel reaches other than by arguments; replaces the last list.
///
/// As a key, it takes `void*[]`. In `kernel_exec_info_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;
/// Whether the kernel may reach ordinary host memory other than by arguments; by default, if the device can.
///
/// As a key, it takes `cl_bool`. In `kernel_exec_info_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;
/// The event came from `clEnqueueSVMFreeARM`; an OpenCL 2.0 driver reports `CL_COMMAND_SVM_FREE` instead.
///
/// In `command_type`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;
/// The event came from `clEnqueueSVMMemcpyARM`; an OpenCL 2.0 driver reports `CL_COMMAND_SVM_MEMCPY` instead.
///
/// In `command_type`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;
/// The event came from `clEnqueueSVMMemFillARM`; an OpenCL 2.0 driver reports `CL_COMMAND_SVM_MEMFILL` instead.
///
/// In `command_type`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;
/// The event came from `clEnqueueSVMMapARM`; an OpenCL 2.0 driver reports `CL_COMMAND_SVM_MAP` instead.
///
/// In `command_type`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;
/// The event came from `clEnqueueSVMUnmapARM`; an OpenCL 2.0 driver reports `CL_COMMAND_SVM_UNMAP` instead.
///
/// In `command_type`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;
/// Memory from `clSVMAllocARM` can be shared, if the host maps it around each access.
///
/// In `device_svm_capabilities_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 0x1;
/// Memory from `clSVMAllocARM` can be shared with no mapping.
///
/// In `device_svm_capabilities_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 0x2;
/// Kernels can use any address of the host process, such as one from `malloc`.
///
/// In `device_svm_capabilities_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 0x4;
/// Atomics on fine-grained memory synchronize the host with kernels while those run.
///
/// In `device_svm_capabilities_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 0x8;
/// Has `clSVMAllocARM` return memory that the host can use without mapping it.
///
/// In `svm_mem_flags_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 0x400;
/// Makes atomics in the allocation work between host and devices; needs `CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`.
///
/// In `svm_mem_flags_arm`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 0x800;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// Drivers list the extension as `cl_arm_core_id`, not by this name. From `cl_arm_get_core_id` with OpenCL 1.2.
#[cfg(all(feature = "cl_arm_get_core_id", feature = "CL_VERSION_1_2"))]
pub const CL_ARM_GET_CORE_ID_EXTENSION_NAME: &CStr = c"cl_arm_get_core_id";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_get_core_id` with OpenCL 1.2.
#[cfg(all(feature = "cl_arm_get_core_id", feature = "CL_VERSION_1_2"))]
pub const CL_ARM_GET_CORE_ID_EXTENSION_VERSION: cl_version = 0x0;
/// A mask with a bit set at the ID of each compute unit; the IDs need not be consecutive.
///
/// `clGetDeviceInfo` returns `cl_ulong`. Typed: [`query::device_info::COMPUTE_UNITS_BITFIELD_ARM`]. In `device_info`. From `cl_arm_get_core_id` with OpenCL 1.2.
#[cfg(all(feature = "cl_arm_get_core_id", feature = "CL_VERSION_1_2"))]
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_job_slot_selection`.
#[cfg(feature = "cl_arm_job_slot_selection")]
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_NAME: &CStr = c"cl_arm_job_slot_selection";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_job_slot_selection`.
#[cfg(feature = "cl_arm_job_slot_selection")]
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION: cl_version = 0x0;
/// A mask with a bit set for each job slot through which work can be submitted.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::JOB_SLOTS_ARM`]. In `device_info`. From `cl_arm_job_slot_selection`.
#[cfg(feature = "cl_arm_job_slot_selection")]
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;
/// The job slot through which a new queue submits its work.
///
/// As a key, it takes `cl_uint`. In `queue_properties`. From `cl_arm_job_slot_selection`.
#[cfg(feature = "cl_arm_job_slot_selection")]
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_NAME: &CStr = c"cl_arm_scheduling_controls";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION: cl_version = 0x0;
/// The device supports `CL_QUEUE_KERNEL_BATCHING_ARM`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = 0x1;
/// The device supports `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 0x2;
/// The device supports `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = 0x4;
/// The device supports `CL_QUEUE_DEFERRED_FLUSH_ARM`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = 0x8;
/// The device's compiler supports the option `-fregister-allocation`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = 0x10;
/// Warps can be limited with `CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM`, and `CL_DEVICE_MAX_WARP_COUNT_ARM` and `CL_KERNEL_MAX_WARP_COUNT_ARM` can be queried.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = 0x20;
/// The device supports `CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 0x40;
/// The device supports `CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM`.
///
/// In `device_scheduling_controls_capabilities_arm`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = 0x80;
/// Which controls over the scheduling of work the device supports.
///
/// `clGetDeviceInfo` returns `cl_device_scheduling_controls_capabilities_arm`. Typed: [`query::device_info::SCHEDULING_CONTROLS_CAPABILITIES_ARM`]. In `device_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;
/// The numbers of registers that the build option `-fregister-allocation` accepts.
///
/// `clGetDeviceInfo` returns `cl_int[]`. Typed: [`query::device_info::SUPPORTED_REGISTER_ALLOCATIONS_ARM`]. In `device_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;
/// The most warps that any kernel can use in one compute unit.
///
/// `clGetDeviceInfo` returns `cl_uint`. Typed: [`query::device_info::MAX_WARP_COUNT_ARM`]. In `device_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;
/// How many work-groups go to a compute unit in one batch; with 0, the default, the driver chooses.
///
/// As a key, it takes `cl_uint`. In `kernel_exec_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;
/// A signed number of work-groups to add to each batch; on a device that cannot set the batch size, the size is multiplied by 2 to this power instead.
///
/// As a key, it takes `cl_int`. In `kernel_exec_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;
/// The most warps of this kernel in one compute unit, from 1 to `CL_KERNEL_MAX_WARP_COUNT_ARM`.
///
/// As a key, it takes `cl_uint`. In `kernel_exec_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;
/// The most batches of work-groups that wait in one compute unit; with 0 the driver chooses.
///
/// As a key, it takes `cl_uint`. In `kernel_exec_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;
/// The most warps that this kernel can use in one compute unit.
///
/// `clGetKernelInfo` returns `cl_uint`. Typed: [`query::kernel_info::MAX_WARP_COUNT_ARM`]. In `kernel_info`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;
/// Whether the queue submits kernels to the device in batches; true by default.
///
/// As a key, it takes `cl_bool`. In `queue_properties`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;
/// Whether flushes run on one of the driver's threads instead of the calling thread; true by default.
///
/// As a key, it takes `cl_bool`. In `queue_properties`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;
/// The most compute units that the queue may use, from 1 to `CL_DEVICE_MAX_COMPUTE_UNITS`.
///
/// As a key, it takes `cl_uint`. In `queue_properties`. From `cl_arm_scheduling_controls` with OpenCL 2.0.
#[cfg(feature = "cl_arm_scheduling_controls")]
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_NAME: &CStr = c"cl_arm_controlled_kernel_termination";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION: cl_version = 0x0;
/// The status of an event whose kernel called `arm_terminate_kernel` with `ARM_TERMINATION_FAILURE`.
///
/// In `status_code` and `command_execution_status`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;
/// A kernel can call `arm_terminate_kernel` with `ARM_TERMINATION_SUCCESS`.
///
/// In `device_controlled_termination_capabilities_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = 0x1;
/// A kernel can call `arm_terminate_kernel` with `ARM_TERMINATION_FAILURE`.
///
/// In `device_controlled_termination_capabilities_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = 0x2;
/// The device reports why a kernel ended, through `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`.
///
/// In `device_controlled_termination_capabilities_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = 0x4;
/// Which features the device supports for kernels that end themselves early.
///
/// `clGetDeviceInfo` returns `cl_device_controlled_termination_capabilities_arm`. Typed: [`query::device_info::CONTROLLED_TERMINATION_CAPABILITIES_ARM`]. In `device_info`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;
/// Why the event's kernel ended; the query fails until the kernel has ended.
///
/// `clGetEventInfo` returns `cl_command_termination_reason_arm`. Typed: [`query::event_info::COMMAND_TERMINATION_REASON_ARM`]. In `event_info`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;
/// The command ran to its end.
///
/// In `command_termination_reason_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_command_termination_reason_arm = 0;
/// The kernel ended itself early, and reported success.
///
/// In `command_termination_reason_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_command_termination_reason_arm = 1;
/// The kernel ended itself early, and reported failure.
///
/// In `command_termination_reason_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_command_termination_reason_arm = 2;
/// An unexpected error ended the command.
///
/// In `command_termination_reason_arm`. From `cl_arm_controlled_kernel_termination`.
#[cfg(feature = "cl_arm_controlled_kernel_termination")]
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_command_termination_reason_arm = 3;
/// The extension's name, to look for in a platform's or a device's list of extensions.
///
/// From `cl_arm_protected_memory_allocation` with OpenCL 1.2.
#[cfg(feature = "cl_arm_protected_memory_allocation")]
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_NAME: &CStr = c"cl_arm_protected_memory_allocation";
/// The revision of the extension that these bindings describe, as a packed version; 0 if it has none.
///
/// From `cl_arm_protected_memory_allocation` with OpenCL 1.2.
#[cfg(feature = "cl_arm_protected_memory_allocation")]
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION: cl_version = 0x0;
/// Allocates TrustZone-protected memory, which the host cannot access.
///
/// In `mem_flags`. From `cl_arm_protected_memory_allocation` with OpenCL 1.2.
#[cfg(feature = "cl_arm_protected_memory_allocation")]
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 0x1000000000;
/// A pointer to `clImportMemoryARM`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub type clImportMemoryARM_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: usize, errcode_ret: *mut cl_int) -> cl_mem>;
/// A pointer to `clImportMemoryARM`. From `cl_arm_import_memory`.
#[cfg(feature = "cl_arm_import_memory")]
pub type clImportMemoryARM_fn = clImportMemoryARM_t;
/// A pointer to `clSVMAllocARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSVMAllocARM_t = Option<unsafe extern "system" fn(context: cl_context, flags: cl_svm_mem_flags_arm, size: usize, alignment: cl_uint) -> *mut c_void>;
/// A pointer to `clSVMAllocARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSVMAllocARM_fn = clSVMAllocARM_t;
/// A pointer to `clSVMFreeARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSVMFreeARM_t = Option<unsafe extern "system" fn(context: cl_context, svm_pointer: *mut c_void)>;
/// A pointer to `clSVMFreeARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSVMFreeARM_fn = clSVMFreeARM_t;
/// A pointer to `clEnqueueSVMFreeARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMFreeARM_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMFreeARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMFreeARM_fn = clEnqueueSVMFreeARM_t;
/// A pointer to `clEnqueueSVMMemcpyARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMMemcpyARM_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMemcpyARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMMemcpyARM_fn = clEnqueueSVMMemcpyARM_t;
/// A pointer to `clEnqueueSVMMemFillARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMMemFillARM_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMemFillARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMMemFillARM_fn = clEnqueueSVMMemFillARM_t;
/// A pointer to `clEnqueueSVMMapARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMMapARM_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMMapARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMMapARM_fn = clEnqueueSVMMapARM_t;
/// A pointer to `clEnqueueSVMUnmapARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMUnmapARM_t = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;
/// A pointer to `clEnqueueSVMUnmapARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clEnqueueSVMUnmapARM_fn = clEnqueueSVMUnmapARM_t;
/// A pointer to `clSetKernelArgSVMPointerARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSetKernelArgSVMPointerARM_t = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int>;
/// A pointer to `clSetKernelArgSVMPointerARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSetKernelArgSVMPointerARM_fn = clSetKernelArgSVMPointerARM_t;
/// A pointer to `clSetKernelExecInfoARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSetKernelExecInfoARM_t = Option<unsafe extern "system" fn(kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: usize, param_value: *const c_void) -> cl_int>;
/// A pointer to `clSetKernelExecInfoARM`. From `cl_arm_shared_virtual_memory` with OpenCL 1.2.
#[cfg(feature = "cl_arm_shared_virtual_memory")]
pub type clSetKernelExecInfoARM_fn = clSetKernelExecInfoARM_t;
