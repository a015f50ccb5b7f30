// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// The queries of [`clGetAcceleratorInfoINTEL`](api::clGetAcceleratorInfoINTEL).
#[cfg(feature = "cl_intel_accelerator")]
pub mod accelerator_info_intel {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetAcceleratorInfoINTEL, T>;
    /// Marks the queries of this function.
    pub enum clGetAcceleratorInfoINTEL {}
    impl<T: Answer> super::Query<clGetAcceleratorInfoINTEL, T> {
        /// Makes the query through [`clGetAcceleratorInfoINTEL`](api::clGetAcceleratorInfoINTEL), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, accelerator: impl Into<api::cl_accelerator_intel>) -> Result<T, Error> {
            let accelerator = accelerator.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetAcceleratorInfoINTEL(accelerator, name, size, value, size_ret)) }
        }
    }
    /// The accelerator's reference count.
    ///
    /// Its C name is [`CL_ACCELERATOR_REFERENCE_COUNT_INTEL`](crate::CL_ACCELERATOR_REFERENCE_COUNT_INTEL). Test first for the extension `cl_intel_accelerator`.
    pub const REFERENCE_COUNT_INTEL: Query<api::cl_uint> = Query { name: "CL_ACCELERATOR_REFERENCE_COUNT_INTEL", value: 0x4091, length: Length::Asked, types: PhantomData };
    /// The context that the accelerator was created in.
    ///
    /// Its C name is [`CL_ACCELERATOR_CONTEXT_INTEL`](crate::CL_ACCELERATOR_CONTEXT_INTEL). Test first for the extension `cl_intel_accelerator`.
    pub const CONTEXT_INTEL: Query<api::cl_context> = Query { name: "CL_ACCELERATOR_CONTEXT_INTEL", value: 0x4092, length: Length::Asked, types: PhantomData };
    /// The kind of engine that the accelerator was created for.
    ///
    /// Its C name is [`CL_ACCELERATOR_TYPE_INTEL`](crate::CL_ACCELERATOR_TYPE_INTEL). Test first for the extension `cl_intel_accelerator`.
    pub const TYPE_INTEL: Query<api::cl_accelerator_type_intel> = Query { name: "CL_ACCELERATOR_TYPE_INTEL", value: 0x4093, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetCommandBufferInfoKHR`](api::clGetCommandBufferInfoKHR).
#[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub mod command_buffer_info_khr {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetCommandBufferInfoKHR, T>;
    /// Marks the queries of this function.
    pub enum clGetCommandBufferInfoKHR {}
    impl<T: Answer> super::Query<clGetCommandBufferInfoKHR, T> {
        /// Makes the query through [`clGetCommandBufferInfoKHR`](api::clGetCommandBufferInfoKHR), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, command_buffer: impl Into<api::cl_command_buffer_khr>) -> Result<T, Error> {
            let command_buffer = command_buffer.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetCommandBufferInfoKHR(command_buffer, name, size, value, size_ret)) }
        }
    }
    /// The queues that the command buffer was created for.
    ///
    /// Its C name is [`CL_COMMAND_BUFFER_QUEUES_KHR`](crate::CL_COMMAND_BUFFER_QUEUES_KHR). Test first for the extension `cl_khr_command_buffer`.
    pub const QUEUES_KHR: Query<Vec<api::cl_command_queue>> = Query { name: "CL_COMMAND_BUFFER_QUEUES_KHR", value: 0x1294, length: Length::Asked, types: PhantomData };
    /// How many queues the command buffer was created for.
    ///
    /// Its C name is [`CL_COMMAND_BUFFER_NUM_QUEUES_KHR`](crate::CL_COMMAND_BUFFER_NUM_QUEUES_KHR). Test first for the extension `cl_khr_command_buffer`.
    pub const NUM_QUEUES_KHR: Query<api::cl_uint> = Query { name: "CL_COMMAND_BUFFER_NUM_QUEUES_KHR", value: 0x1295, length: Length::Asked, types: PhantomData };
    /// How many references the command buffer has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`](crate::CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR). Test first for the extension `cl_khr_command_buffer`.
    pub const REFERENCE_COUNT_KHR: Query<api::cl_uint> = Query { name: "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR", value: 0x1296, length: Length::Asked, types: PhantomData };
    /// Whether the command buffer is still recording, lacks arguments, or is ready to run.
    ///
    /// Its C name is [`CL_COMMAND_BUFFER_STATE_KHR`](crate::CL_COMMAND_BUFFER_STATE_KHR). Test first for the extension `cl_khr_command_buffer`.
    pub const STATE_KHR: Query<api::cl_command_buffer_state_khr> = Query { name: "CL_COMMAND_BUFFER_STATE_KHR", value: 0x1297, length: Length::Asked, types: PhantomData };
    /// The property list that the command buffer was created with; empty or a single 0 if none.
    ///
    /// Its C name is [`CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`](crate::CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR). Test first for the extension `cl_khr_command_buffer`.
    pub const PROPERTIES_ARRAY_KHR: Query<Vec<api::cl_command_buffer_properties_khr>> = Query { name: "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR", value: 0x1298, length: Length::Asked, types: PhantomData };
    /// The context that the command buffer belongs to.
    ///
    /// Its C name is [`CL_COMMAND_BUFFER_CONTEXT_KHR`](crate::CL_COMMAND_BUFFER_CONTEXT_KHR). Test first for the extension `cl_khr_command_buffer`.
    pub const CONTEXT_KHR: Query<api::cl_context> = Query { name: "CL_COMMAND_BUFFER_CONTEXT_KHR", value: 0x1299, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetCommandQueueInfo`](api::clGetCommandQueueInfo).
pub mod command_queue_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetCommandQueueInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetCommandQueueInfo {}
    impl<T: Answer> super::Query<clGetCommandQueueInfo, T> {
        /// Makes the query through [`clGetCommandQueueInfo`](api::clGetCommandQueueInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, command_queue: impl Into<api::cl_command_queue>) -> Result<T, Error> {
            let command_queue = command_queue.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetCommandQueueInfo(command_queue, name, size, value, size_ret)) }
        }
    }
    /// The context that the queue was created in.
    ///
    /// Its C name is [`CL_QUEUE_CONTEXT`](crate::CL_QUEUE_CONTEXT). It is in OpenCL 1.0.
    pub const CONTEXT: Query<api::cl_context> = Query { name: "CL_QUEUE_CONTEXT", value: 0x1090, length: Length::Asked, types: PhantomData };
    /// The device that runs the queue's commands.
    ///
    /// Its C name is [`CL_QUEUE_DEVICE`](crate::CL_QUEUE_DEVICE). It is in OpenCL 1.0.
    pub const DEVICE: Query<api::cl_device_id> = Query { name: "CL_QUEUE_DEVICE", value: 0x1091, length: Length::Asked, types: PhantomData };
    /// How many references the queue has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_QUEUE_REFERENCE_COUNT`](crate::CL_QUEUE_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_QUEUE_REFERENCE_COUNT", value: 0x1092, length: Length::Asked, types: PhantomData };
    /// The queue's flag bits, such as `CL_QUEUE_PROFILING_ENABLE`; both a query and a key at creation.
    ///
    /// Its C name is [`CL_QUEUE_PROPERTIES`](crate::CL_QUEUE_PROPERTIES). It is in OpenCL 1.0.
    pub const PROPERTIES: Query<api::cl_command_queue_properties> = Query { name: "CL_QUEUE_PROPERTIES", value: 0x1093, length: Length::Asked, types: PhantomData };
    /// Capacity of an on-device queue, in bytes; an error on a host queue, whether as query or as key.
    ///
    /// Its C name is [`CL_QUEUE_SIZE`](crate::CL_QUEUE_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const SIZE: Query<api::cl_uint> = Query { name: "CL_QUEUE_SIZE", value: 0x1094, length: Length::Asked, types: PhantomData };
    /// The on-device queue that is now the default on this queue's device.
    ///
    /// Its C name is [`CL_QUEUE_DEVICE_DEFAULT`](crate::CL_QUEUE_DEVICE_DEFAULT). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const DEVICE_DEFAULT: Query<api::cl_command_queue> = Query { name: "CL_QUEUE_DEVICE_DEFAULT", value: 0x1095, length: Length::Asked, types: PhantomData };
    /// The property list that the queue was created with; empty if there was none.
    ///
    /// Its C name is [`CL_QUEUE_PROPERTIES_ARRAY`](crate::CL_QUEUE_PROPERTIES_ARRAY). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const PROPERTIES_ARRAY: Query<Vec<api::cl_queue_properties>> = Query { name: "CL_QUEUE_PROPERTIES_ARRAY", value: 0x1098, length: Length::Asked, types: PhantomData };
    /// The index of the family that the queue submits work to; as a key, it needs `CL_QUEUE_INDEX_INTEL` too.
    ///
    /// Its C name is [`CL_QUEUE_FAMILY_INTEL`](crate::CL_QUEUE_FAMILY_INTEL). Test first for the extension `cl_intel_command_queue_families`.
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub const FAMILY_INTEL: Query<api::cl_uint> = Query { name: "CL_QUEUE_FAMILY_INTEL", value: 0x418C, length: Length::Asked, types: PhantomData };
    /// The index of the queue within its family; as a key, it needs `CL_QUEUE_FAMILY_INTEL` too.
    ///
    /// Its C name is [`CL_QUEUE_INDEX_INTEL`](crate::CL_QUEUE_INDEX_INTEL). Test first for the extension `cl_intel_command_queue_families`.
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub const INDEX_INTEL: Query<api::cl_uint> = Query { name: "CL_QUEUE_INDEX_INTEL", value: 0x418D, length: Length::Asked, types: PhantomData };
}
/// The queries of [`xclGetComputeUnitInfo`](api::xclGetComputeUnitInfo).
#[cfg(feature = "xilinx")]
pub mod compute_unit_info_xilinx {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<xclGetComputeUnitInfo, T>;
    /// Marks the queries of this function.
    pub enum xclGetComputeUnitInfo {}
    impl<T: Answer> super::Query<xclGetComputeUnitInfo, T> {
        /// Makes the query through [`xclGetComputeUnitInfo`](api::xclGetComputeUnitInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, cu_id: api::cl_uint) -> Result<T, Error> {
            let kernel = kernel.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::xclGetComputeUnitInfo(kernel, cu_id, name, size, value, size_ret)) }
        }
    }
    /// The name of the compute unit.
    ///
    /// Its C name is [`XCL_COMPUTE_UNIT_NAME`](crate::XCL_COMPUTE_UNIT_NAME). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const NAME: Query<String> = Query { name: "XCL_COMPUTE_UNIT_NAME", value: 0x1320, length: Length::Asked, types: PhantomData };
    /// The index of the compute unit in XRT's scheduler.
    ///
    /// Its C name is [`XCL_COMPUTE_UNIT_INDEX`](crate::XCL_COMPUTE_UNIT_INDEX). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const INDEX: Query<api::cl_uint> = Query { name: "XCL_COMPUTE_UNIT_INDEX", value: 0x1321, length: Length::Asked, types: PhantomData };
    /// For each global or constant argument, a mask of the memory banks that it is connected to.
    ///
    /// Its C name is [`XCL_COMPUTE_UNIT_CONNECTIONS`](crate::XCL_COMPUTE_UNIT_CONNECTIONS). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const CONNECTIONS: Query<Vec<api::cl_ulong>> = Query { name: "XCL_COMPUTE_UNIT_CONNECTIONS", value: 0x1322, length: Length::Asked, types: PhantomData };
    /// The base address of the compute unit.
    ///
    /// Its C name is [`XCL_COMPUTE_UNIT_BASE_ADDRESS`](crate::XCL_COMPUTE_UNIT_BASE_ADDRESS). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const BASE_ADDRESS: Query<usize> = Query { name: "XCL_COMPUTE_UNIT_BASE_ADDRESS", value: 0x1323, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetContextInfo`](api::clGetContextInfo).
pub mod context_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetContextInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetContextInfo {}
    impl<T: Answer> super::Query<clGetContextInfo, T> {
        /// Makes the query through [`clGetContextInfo`](api::clGetContextInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, context: impl Into<api::cl_context>) -> Result<T, Error> {
            let context = context.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetContextInfo(context, name, size, value, size_ret)) }
        }
    }
    /// How many references the context has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_CONTEXT_REFERENCE_COUNT`](crate::CL_CONTEXT_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_CONTEXT_REFERENCE_COUNT", value: 0x1080, length: Length::Asked, types: PhantomData };
    /// The devices that the context spans, sub-devices included.
    ///
    /// Its C name is [`CL_CONTEXT_DEVICES`](crate::CL_CONTEXT_DEVICES). It is in OpenCL 1.0.
    pub const DEVICES: Query<Vec<api::cl_device_id>> = Query { name: "CL_CONTEXT_DEVICES", value: 0x1081, length: Length::Asked, types: PhantomData };
    /// The property list that the context was created with; empty if that was null.
    ///
    /// Its C name is [`CL_CONTEXT_PROPERTIES`](crate::CL_CONTEXT_PROPERTIES). It is in OpenCL 1.0.
    pub const PROPERTIES: Query<Vec<api::cl_context_properties>> = Query { name: "CL_CONTEXT_PROPERTIES", value: 0x1082, length: Length::Asked, types: PhantomData };
    /// How many devices the context spans.
    ///
    /// Its C name is [`CL_CONTEXT_NUM_DEVICES`](crate::CL_CONTEXT_NUM_DEVICES). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NUM_DEVICES: Query<api::cl_uint> = Query { name: "CL_CONTEXT_NUM_DEVICES", value: 0x1083, length: Length::Asked, types: PhantomData };
    /// Whether sharing is faster for resources made with `D3D10_RESOURCE_MISC_SHARED`.
    ///
    /// Its C name is [`CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`](crate::CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR). Test first for the extension `cl_khr_d3d10_sharing`.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub const D3D10_PREFER_SHARED_RESOURCES_KHR: Query<bool> = Query { name: "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR", value: 0x402C, length: Length::Asked, types: PhantomData };
    /// Whether sharing is faster for resources made with `D3D11_RESOURCE_MISC_SHARED`.
    ///
    /// Its C name is [`CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`](crate::CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR). Test first for the extension `cl_khr_d3d11_sharing`.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub const D3D11_PREFER_SHARED_RESOURCES_KHR: Query<bool> = Query { name: "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR", value: 0x402D, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetDeviceInfo`](api::clGetDeviceInfo).
pub mod device_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetDeviceInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetDeviceInfo {}
    impl<T: Answer> super::Query<clGetDeviceInfo, T> {
        /// Makes the query through [`clGetDeviceInfo`](api::clGetDeviceInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, device: impl Into<api::cl_device_id>) -> Result<T, Error> {
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetDeviceInfo(device, name, size, value, size_ret)) }
        }
    }
    /// What kind of hardware the device is, such as `CL_DEVICE_TYPE_GPU`; it implies no capability.
    ///
    /// Its C name is [`CL_DEVICE_TYPE`](crate::CL_DEVICE_TYPE). It is in OpenCL 1.0.
    pub const TYPE: Query<api::cl_device_type> = Query { name: "CL_DEVICE_TYPE", value: 0x1000, length: Length::Asked, types: PhantomData };
    /// The vendor's PCI vendor ID, or a Khronos ID from 0x10000 upward for a vendor that has none.
    ///
    /// Its C name is [`CL_DEVICE_VENDOR_ID`](crate::CL_DEVICE_VENDOR_ID). It is in OpenCL 1.0.
    pub const VENDOR_ID: Query<api::cl_uint> = Query { name: "CL_DEVICE_VENDOR_ID", value: 0x1001, length: Length::Asked, types: PhantomData };
    /// How many compute units work in parallel; each work-group stays on one of them.
    ///
    /// Its C name is [`CL_DEVICE_MAX_COMPUTE_UNITS`](crate::CL_DEVICE_MAX_COMPUTE_UNITS). It is in OpenCL 1.0.
    pub const MAX_COMPUTE_UNITS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_COMPUTE_UNITS", value: 0x1002, length: Length::Asked, types: PhantomData };
    /// The most dimensions that a kernel's range can have; at least 3.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`](crate::CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS). It is in OpenCL 1.0.
    pub const MAX_WORK_ITEM_DIMENSIONS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", value: 0x1003, length: Length::Asked, types: PhantomData };
    /// The most work-items in one work-group; a kernel's `CL_KERNEL_WORK_GROUP_SIZE` may be lower.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WORK_GROUP_SIZE`](crate::CL_DEVICE_MAX_WORK_GROUP_SIZE). It is in OpenCL 1.0.
    pub const MAX_WORK_GROUP_SIZE: Query<usize> = Query { name: "CL_DEVICE_MAX_WORK_GROUP_SIZE", value: 0x1004, length: Length::Asked, types: PhantomData };
    /// The most work-items along each dimension of a work-group; their product has its own limit.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WORK_ITEM_SIZES`](crate::CL_DEVICE_MAX_WORK_ITEM_SIZES). It is in OpenCL 1.0. It is deprecated since OpenCL 3.1.
    pub const MAX_WORK_ITEM_SIZES: Query<Vec<usize>> = Query { name: "CL_DEVICE_MAX_WORK_ITEM_SIZES", value: 0x1005, length: Length::Asked, types: PhantomData };
    /// The most work-items along each dimension of a work-group; their product has its own limit.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WORK_GROUP_SIZES`](crate::CL_DEVICE_MAX_WORK_GROUP_SIZES). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const MAX_WORK_GROUP_SIZES: Query<Vec<usize>> = Query { name: "CL_DEVICE_MAX_WORK_GROUP_SIZES", value: 0x1005, length: Length::Asked, types: PhantomData };
    /// The length of `char` vector that kernels should favor, in elements.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR). It is in OpenCL 1.0.
    pub const PREFERRED_VECTOR_WIDTH_CHAR: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR", value: 0x1006, length: Length::Asked, types: PhantomData };
    /// The length of `short` vector that kernels should favor, in elements.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT). It is in OpenCL 1.0.
    pub const PREFERRED_VECTOR_WIDTH_SHORT: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT", value: 0x1007, length: Length::Asked, types: PhantomData };
    /// The length of `int` vector that kernels should favor, in elements.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT). It is in OpenCL 1.0.
    pub const PREFERRED_VECTOR_WIDTH_INT: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT", value: 0x1008, length: Length::Asked, types: PhantomData };
    /// The length of `long` vector that kernels should favor, in elements.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG). It is in OpenCL 1.0.
    pub const PREFERRED_VECTOR_WIDTH_LONG: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG", value: 0x1009, length: Length::Asked, types: PhantomData };
    /// The length of `float` vector that kernels should favor, in elements.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT). It is in OpenCL 1.0.
    pub const PREFERRED_VECTOR_WIDTH_FLOAT: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", value: 0x100A, length: Length::Asked, types: PhantomData };
    /// The length of `double` vector that kernels should favor, in elements; 0 without double precision.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE). It is in OpenCL 1.0.
    pub const PREFERRED_VECTOR_WIDTH_DOUBLE: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE", value: 0x100B, length: Length::Asked, types: PhantomData };
    /// The device's clock rate, in MHz; which clock, and whether at its peak, is up to the driver.
    ///
    /// Its C name is [`CL_DEVICE_MAX_CLOCK_FREQUENCY`](crate::CL_DEVICE_MAX_CLOCK_FREQUENCY). It is in OpenCL 1.0.
    pub const MAX_CLOCK_FREQUENCY: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_CLOCK_FREQUENCY", value: 0x100C, length: Length::Asked, types: PhantomData };
    /// Width of the device's global addresses, in bits: 32 or 64, which may differ from the host's.
    ///
    /// Its C name is [`CL_DEVICE_ADDRESS_BITS`](crate::CL_DEVICE_ADDRESS_BITS). It is in OpenCL 1.0.
    pub const ADDRESS_BITS: Query<api::cl_uint> = Query { name: "CL_DEVICE_ADDRESS_BITS", value: 0x100D, length: Length::Asked, types: PhantomData };
    /// The most `read_only` images that one kernel can take.
    ///
    /// Its C name is [`CL_DEVICE_MAX_READ_IMAGE_ARGS`](crate::CL_DEVICE_MAX_READ_IMAGE_ARGS). It is in OpenCL 1.0.
    pub const MAX_READ_IMAGE_ARGS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_READ_IMAGE_ARGS", value: 0x100E, length: Length::Asked, types: PhantomData };
    /// The most `write_only` images that one kernel can take.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WRITE_IMAGE_ARGS`](crate::CL_DEVICE_MAX_WRITE_IMAGE_ARGS). It is in OpenCL 1.0.
    pub const MAX_WRITE_IMAGE_ARGS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_WRITE_IMAGE_ARGS", value: 0x100F, length: Length::Asked, types: PhantomData };
    /// The largest single memory object, in bytes; it can be far less than all of global memory.
    ///
    /// Its C name is [`CL_DEVICE_MAX_MEM_ALLOC_SIZE`](crate::CL_DEVICE_MAX_MEM_ALLOC_SIZE). It is in OpenCL 1.0.
    pub const MAX_MEM_ALLOC_SIZE: Query<api::cl_ulong> = Query { name: "CL_DEVICE_MAX_MEM_ALLOC_SIZE", value: 0x1010, length: Length::Asked, types: PhantomData };
    /// The widest 2D image, in pixels; it also bounds 1D images that are not made from a buffer.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE2D_MAX_WIDTH`](crate::CL_DEVICE_IMAGE2D_MAX_WIDTH). It is in OpenCL 1.0.
    pub const IMAGE2D_MAX_WIDTH: Query<usize> = Query { name: "CL_DEVICE_IMAGE2D_MAX_WIDTH", value: 0x1011, length: Length::Asked, types: PhantomData };
    /// The highest 2D image, in pixels; 0 on a device without images.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE2D_MAX_HEIGHT`](crate::CL_DEVICE_IMAGE2D_MAX_HEIGHT). It is in OpenCL 1.0.
    pub const IMAGE2D_MAX_HEIGHT: Query<usize> = Query { name: "CL_DEVICE_IMAGE2D_MAX_HEIGHT", value: 0x1012, length: Length::Asked, types: PhantomData };
    /// The widest 3D image, in pixels; 0 on a device without images.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE3D_MAX_WIDTH`](crate::CL_DEVICE_IMAGE3D_MAX_WIDTH). It is in OpenCL 1.0.
    pub const IMAGE3D_MAX_WIDTH: Query<usize> = Query { name: "CL_DEVICE_IMAGE3D_MAX_WIDTH", value: 0x1013, length: Length::Asked, types: PhantomData };
    /// The highest 3D image, in pixels; 0 on a device without images.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE3D_MAX_HEIGHT`](crate::CL_DEVICE_IMAGE3D_MAX_HEIGHT). It is in OpenCL 1.0.
    pub const IMAGE3D_MAX_HEIGHT: Query<usize> = Query { name: "CL_DEVICE_IMAGE3D_MAX_HEIGHT", value: 0x1014, length: Length::Asked, types: PhantomData };
    /// The deepest 3D image, in pixels; 0 on a device without images.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE3D_MAX_DEPTH`](crate::CL_DEVICE_IMAGE3D_MAX_DEPTH). It is in OpenCL 1.0.
    pub const IMAGE3D_MAX_DEPTH: Query<usize> = Query { name: "CL_DEVICE_IMAGE3D_MAX_DEPTH", value: 0x1015, length: Length::Asked, types: PhantomData };
    /// Whether the device has images and samplers at all.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_SUPPORT`](crate::CL_DEVICE_IMAGE_SUPPORT). It is in OpenCL 1.0.
    pub const IMAGE_SUPPORT: Query<bool> = Query { name: "CL_DEVICE_IMAGE_SUPPORT", value: 0x1016, length: Length::Asked, types: PhantomData };
    /// Limit on all the arguments of one kernel together, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_MAX_PARAMETER_SIZE`](crate::CL_DEVICE_MAX_PARAMETER_SIZE). It is in OpenCL 1.0.
    pub const MAX_PARAMETER_SIZE: Query<usize> = Query { name: "CL_DEVICE_MAX_PARAMETER_SIZE", value: 0x1017, length: Length::Asked, types: PhantomData };
    /// The most samplers that one kernel can use; 0 on a device without images.
    ///
    /// Its C name is [`CL_DEVICE_MAX_SAMPLERS`](crate::CL_DEVICE_MAX_SAMPLERS). It is in OpenCL 1.0.
    pub const MAX_SAMPLERS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_SAMPLERS", value: 0x1018, length: Length::Asked, types: PhantomData };
    /// The alignment that a sub-buffer's origin needs, in bits, not bytes.
    ///
    /// Its C name is [`CL_DEVICE_MEM_BASE_ADDR_ALIGN`](crate::CL_DEVICE_MEM_BASE_ADDR_ALIGN). It is in OpenCL 1.0.
    pub const MEM_BASE_ADDR_ALIGN: Query<api::cl_uint> = Query { name: "CL_DEVICE_MEM_BASE_ADDR_ALIGN", value: 0x1019, length: Length::Asked, types: PhantomData };
    /// An alignment that suits every OpenCL data type on the device, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`](crate::CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE). It is in OpenCL 1.0. It is deprecated since OpenCL 1.2.
    pub const MIN_DATA_TYPE_ALIGN_SIZE: Query<api::cl_uint> = Query { name: "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE", value: 0x101A, length: Length::Asked, types: PhantomData };
    /// Which rounding modes and IEEE 754 features the device has for `float`.
    ///
    /// Its C name is [`CL_DEVICE_SINGLE_FP_CONFIG`](crate::CL_DEVICE_SINGLE_FP_CONFIG). It is in OpenCL 1.0.
    pub const SINGLE_FP_CONFIG: Query<api::cl_device_fp_config> = Query { name: "CL_DEVICE_SINGLE_FP_CONFIG", value: 0x101B, length: Length::Asked, types: PhantomData };
    /// Whether global memory is cached for reads, for reads and writes, or not at all.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`](crate::CL_DEVICE_GLOBAL_MEM_CACHE_TYPE). It is in OpenCL 1.0.
    pub const GLOBAL_MEM_CACHE_TYPE: Query<api::cl_device_mem_cache_type> = Query { name: "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", value: 0x101C, length: Length::Asked, types: PhantomData };
    /// Length of one line of the cache in front of global memory, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`](crate::CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE). It is in OpenCL 1.0.
    pub const GLOBAL_MEM_CACHELINE_SIZE: Query<api::cl_uint> = Query { name: "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", value: 0x101D, length: Length::Asked, types: PhantomData };
    /// Capacity of the cache in front of global memory, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`](crate::CL_DEVICE_GLOBAL_MEM_CACHE_SIZE). It is in OpenCL 1.0.
    pub const GLOBAL_MEM_CACHE_SIZE: Query<api::cl_ulong> = Query { name: "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", value: 0x101E, length: Length::Asked, types: PhantomData };
    /// All the device's global memory, in bytes; not how much of it is free.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_SIZE`](crate::CL_DEVICE_GLOBAL_MEM_SIZE). It is in OpenCL 1.0.
    pub const GLOBAL_MEM_SIZE: Query<api::cl_ulong> = Query { name: "CL_DEVICE_GLOBAL_MEM_SIZE", value: 0x101F, length: Length::Asked, types: PhantomData };
    /// The largest buffer that a kernel can take as `__constant` memory, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`](crate::CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE). It is in OpenCL 1.0.
    pub const MAX_CONSTANT_BUFFER_SIZE: Query<api::cl_ulong> = Query { name: "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", value: 0x1020, length: Length::Asked, types: PhantomData };
    /// The most `__constant` arguments that one kernel can have.
    ///
    /// Its C name is [`CL_DEVICE_MAX_CONSTANT_ARGS`](crate::CL_DEVICE_MAX_CONSTANT_ARGS). It is in OpenCL 1.0.
    pub const MAX_CONSTANT_ARGS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_CONSTANT_ARGS", value: 0x1021, length: Length::Asked, types: PhantomData };
    /// Whether local memory is storage of its own or a part of global memory.
    ///
    /// Its C name is [`CL_DEVICE_LOCAL_MEM_TYPE`](crate::CL_DEVICE_LOCAL_MEM_TYPE). It is in OpenCL 1.0.
    pub const LOCAL_MEM_TYPE: Query<api::cl_device_local_mem_type> = Query { name: "CL_DEVICE_LOCAL_MEM_TYPE", value: 0x1022, length: Length::Asked, types: PhantomData };
    /// How much local memory a work-group can have, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_LOCAL_MEM_SIZE`](crate::CL_DEVICE_LOCAL_MEM_SIZE). It is in OpenCL 1.0.
    pub const LOCAL_MEM_SIZE: Query<api::cl_ulong> = Query { name: "CL_DEVICE_LOCAL_MEM_SIZE", value: 0x1023, length: Length::Asked, types: PhantomData };
    /// Whether global and constant memory are protected by error correction (ECC).
    ///
    /// Its C name is [`CL_DEVICE_ERROR_CORRECTION_SUPPORT`](crate::CL_DEVICE_ERROR_CORRECTION_SUPPORT). It is in OpenCL 1.0.
    pub const ERROR_CORRECTION_SUPPORT: Query<bool> = Query { name: "CL_DEVICE_ERROR_CORRECTION_SUPPORT", value: 0x1024, length: Length::Asked, types: PhantomData };
    /// The resolution of the device's clock, which gives profiled commands their timestamps, in nanoseconds.
    ///
    /// Its C name is [`CL_DEVICE_PROFILING_TIMER_RESOLUTION`](crate::CL_DEVICE_PROFILING_TIMER_RESOLUTION). It is in OpenCL 1.0.
    pub const PROFILING_TIMER_RESOLUTION: Query<usize> = Query { name: "CL_DEVICE_PROFILING_TIMER_RESOLUTION", value: 0x1025, length: Length::Asked, types: PhantomData };
    /// Whether the device stores the least significant byte of a number first.
    ///
    /// Its C name is [`CL_DEVICE_ENDIAN_LITTLE`](crate::CL_DEVICE_ENDIAN_LITTLE). It is in OpenCL 1.0.
    pub const ENDIAN_LITTLE: Query<bool> = Query { name: "CL_DEVICE_ENDIAN_LITTLE", value: 0x1026, length: Length::Asked, types: PhantomData };
    /// Whether the device can be expected to run commands at present.
    ///
    /// Its C name is [`CL_DEVICE_AVAILABLE`](crate::CL_DEVICE_AVAILABLE). It is in OpenCL 1.0.
    pub const AVAILABLE: Query<bool> = Query { name: "CL_DEVICE_AVAILABLE", value: 0x1027, length: Length::Asked, types: PhantomData };
    /// Whether programs can be built from source or IL; if not, only binaries and built-in kernels run.
    ///
    /// Its C name is [`CL_DEVICE_COMPILER_AVAILABLE`](crate::CL_DEVICE_COMPILER_AVAILABLE). It is in OpenCL 1.0.
    pub const COMPILER_AVAILABLE: Query<bool> = Query { name: "CL_DEVICE_COMPILER_AVAILABLE", value: 0x1028, length: Length::Asked, types: PhantomData };
    /// What the device can run: OpenCL kernels always, and perhaps host functions too.
    ///
    /// Its C name is [`CL_DEVICE_EXECUTION_CAPABILITIES`](crate::CL_DEVICE_EXECUTION_CAPABILITIES). It is in OpenCL 1.0.
    pub const EXECUTION_CAPABILITIES: Query<api::cl_device_exec_capabilities> = Query { name: "CL_DEVICE_EXECUTION_CAPABILITIES", value: 0x1029, length: Length::Asked, types: PhantomData };
    /// The flag bits that a host queue can have on this device; profiling is always among them.
    ///
    /// Its C name is [`CL_DEVICE_QUEUE_PROPERTIES`](crate::CL_DEVICE_QUEUE_PROPERTIES). It is in OpenCL 1.0. It is deprecated since OpenCL 2.0.
    pub const QUEUE_PROPERTIES: Query<api::cl_command_queue_properties> = Query { name: "CL_DEVICE_QUEUE_PROPERTIES", value: 0x102A, length: Length::Asked, types: PhantomData };
    /// The flag bits that a host queue can have on this device; profiling is always among them.
    ///
    /// Its C name is [`CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`](crate::CL_DEVICE_QUEUE_ON_HOST_PROPERTIES). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const QUEUE_ON_HOST_PROPERTIES: Query<api::cl_command_queue_properties> = Query { name: "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", value: 0x102A, length: Length::Asked, types: PhantomData };
    /// The name of the device, for people to read; identical devices can share it.
    ///
    /// Its C name is [`CL_DEVICE_NAME`](crate::CL_DEVICE_NAME). It is in OpenCL 1.0.
    pub const NAME: Query<String> = Query { name: "CL_DEVICE_NAME", value: 0x102B, length: Length::Asked, types: PhantomData };
    /// The name of the device's vendor, for people to read.
    ///
    /// Its C name is [`CL_DEVICE_VENDOR`](crate::CL_DEVICE_VENDOR). It is in OpenCL 1.0.
    pub const VENDOR: Query<String> = Query { name: "CL_DEVICE_VENDOR", value: 0x102C, length: Length::Asked, types: PhantomData };
    /// The driver's own release, in whatever form the vendor likes; not an OpenCL version.
    ///
    /// Its C name is [`CL_DRIVER_VERSION`](crate::CL_DRIVER_VERSION). It is in OpenCL 1.0.
    pub const DRIVER_VERSION: Query<String> = Query { name: "CL_DRIVER_VERSION", value: 0x102D, length: Length::Asked, types: PhantomData };
    /// Which profile the device meets: `FULL_PROFILE`, or the reduced `EMBEDDED_PROFILE`.
    ///
    /// Its C name is [`CL_DEVICE_PROFILE`](crate::CL_DEVICE_PROFILE). It is in OpenCL 1.0.
    pub const PROFILE: Query<String> = Query { name: "CL_DEVICE_PROFILE", value: 0x102E, length: Length::Asked, types: PhantomData };
    /// The device's OpenCL version, as `OpenCL major.minor` and vendor text; not its language version.
    ///
    /// Its C name is [`CL_DEVICE_VERSION`](crate::CL_DEVICE_VERSION). It is in OpenCL 1.0.
    pub const VERSION: Query<String> = Query { name: "CL_DEVICE_VERSION", value: 0x102F, length: Length::Asked, types: PhantomData };
    /// The device's extensions, separated by spaces; compare whole names, as some are prefixes of others.
    ///
    /// Its C name is [`CL_DEVICE_EXTENSIONS`](crate::CL_DEVICE_EXTENSIONS). It is in OpenCL 1.0.
    pub const EXTENSIONS: Query<String> = Query { name: "CL_DEVICE_EXTENSIONS", value: 0x1030, length: Length::Asked, types: PhantomData };
    /// The platform that the device belongs to.
    ///
    /// Its C name is [`CL_DEVICE_PLATFORM`](crate::CL_DEVICE_PLATFORM). It is in OpenCL 1.0.
    pub const PLATFORM: Query<api::cl_platform_id> = Query { name: "CL_DEVICE_PLATFORM", value: 0x1031, length: Length::Asked, types: PhantomData };
    /// Which rounding modes and IEEE 754 features the device has for `double`; 0 if it lacks the type.
    ///
    /// Its C name is [`CL_DEVICE_DOUBLE_FP_CONFIG`](crate::CL_DEVICE_DOUBLE_FP_CONFIG). Test first for OpenCL 1.2 or later, or for the extension `cl_khr_fp64`.
    #[cfg(any(feature = "CL_VERSION_1_2", feature = "cl_khr_fp64"))]
    pub const DOUBLE_FP_CONFIG: Query<api::cl_device_fp_config> = Query { name: "CL_DEVICE_DOUBLE_FP_CONFIG", value: 0x1032, length: Length::Asked, types: PhantomData };
    /// The length of `half` vector that kernels should favor, in elements; 0 without `cl_khr_fp16`.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`](crate::CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const PREFERRED_VECTOR_WIDTH_HALF: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", value: 0x1034, length: Length::Asked, types: PhantomData };
    /// Whether device and host draw on the same memory, as with a CPU or an integrated GPU.
    ///
    /// Its C name is [`CL_DEVICE_HOST_UNIFIED_MEMORY`](crate::CL_DEVICE_HOST_UNIFIED_MEMORY). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const HOST_UNIFIED_MEMORY: Query<bool> = Query { name: "CL_DEVICE_HOST_UNIFIED_MEMORY", value: 0x1035, length: Length::Asked, types: PhantomData };
    /// How many `char` elements fit in a vector of the device's instruction set.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_CHAR: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR", value: 0x1036, length: Length::Asked, types: PhantomData };
    /// How many `short` elements fit in a vector of the device's instruction set.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_SHORT: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT", value: 0x1037, length: Length::Asked, types: PhantomData };
    /// How many `int` elements fit in a vector of the device's instruction set.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_INT). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_INT: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT", value: 0x1038, length: Length::Asked, types: PhantomData };
    /// How many `long` elements fit in a vector of the device's instruction set.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_LONG: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG", value: 0x1039, length: Length::Asked, types: PhantomData };
    /// How many `float` elements fit in a vector of the device's instruction set.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_FLOAT: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", value: 0x103A, length: Length::Asked, types: PhantomData };
    /// How many `double` elements fit in a vector of the device's instruction set; 0 without double precision.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_DOUBLE: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE", value: 0x103B, length: Length::Asked, types: PhantomData };
    /// How many `half` elements fit in a vector of the device's instruction set; 0 without `cl_khr_fp16`.
    ///
    /// Its C name is [`CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`](crate::CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const NATIVE_VECTOR_WIDTH_HALF: Query<api::cl_uint> = Query { name: "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF", value: 0x103C, length: Length::Asked, types: PhantomData };
    /// The newest fully backward compatible OpenCL C, as text; a 3.0 device may well say 1.2.
    ///
    /// Its C name is [`CL_DEVICE_OPENCL_C_VERSION`](crate::CL_DEVICE_OPENCL_C_VERSION). Test first for OpenCL 1.1 or later. It is deprecated since OpenCL 3.0.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const OPENCL_C_VERSION: Query<String> = Query { name: "CL_DEVICE_OPENCL_C_VERSION", value: 0x103D, length: Length::Asked, types: PhantomData };
    /// Whether `clLinkProgram` works for the device, as it does wherever there is a compiler.
    ///
    /// Its C name is [`CL_DEVICE_LINKER_AVAILABLE`](crate::CL_DEVICE_LINKER_AVAILABLE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const LINKER_AVAILABLE: Query<bool> = Query { name: "CL_DEVICE_LINKER_AVAILABLE", value: 0x103E, length: Length::Asked, types: PhantomData };
    /// The names of the kernels that come with the device, separated by semicolons; empty if none.
    ///
    /// Its C name is [`CL_DEVICE_BUILT_IN_KERNELS`](crate::CL_DEVICE_BUILT_IN_KERNELS). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const BUILT_IN_KERNELS: Query<String> = Query { name: "CL_DEVICE_BUILT_IN_KERNELS", value: 0x103F, length: Length::Asked, types: PhantomData };
    /// The longest 1D image that can be made from a buffer, in pixels, not bytes.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`](crate::CL_DEVICE_IMAGE_MAX_BUFFER_SIZE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const IMAGE_MAX_BUFFER_SIZE: Query<usize> = Query { name: "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE", value: 0x1040, length: Length::Asked, types: PhantomData };
    /// The most layers that an image array can have.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`](crate::CL_DEVICE_IMAGE_MAX_ARRAY_SIZE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const IMAGE_MAX_ARRAY_SIZE: Query<usize> = Query { name: "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE", value: 0x1041, length: Length::Asked, types: PhantomData };
    /// The device that this one was split from; null for a root device.
    ///
    /// Its C name is [`CL_DEVICE_PARENT_DEVICE`](crate::CL_DEVICE_PARENT_DEVICE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PARENT_DEVICE: Query<api::cl_device_id> = Query { name: "CL_DEVICE_PARENT_DEVICE", value: 0x1042, length: Length::Asked, types: PhantomData };
    /// The most sub-devices that one split of this device can yield.
    ///
    /// Its C name is [`CL_DEVICE_PARTITION_MAX_SUB_DEVICES`](crate::CL_DEVICE_PARTITION_MAX_SUB_DEVICES). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PARTITION_MAX_SUB_DEVICES: Query<api::cl_uint> = Query { name: "CL_DEVICE_PARTITION_MAX_SUB_DEVICES", value: 0x1043, length: Length::Asked, types: PhantomData };
    /// The ways in which the device can be split; a single 0 if there are none.
    ///
    /// Its C name is [`CL_DEVICE_PARTITION_PROPERTIES`](crate::CL_DEVICE_PARTITION_PROPERTIES). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PARTITION_PROPERTIES: Query<Vec<api::cl_device_partition_property>> = Query { name: "CL_DEVICE_PARTITION_PROPERTIES", value: 0x1044, length: Length::Asked, types: PhantomData };
    /// The cache and NUMA levels at which the device can be split; 0 if there are none.
    ///
    /// Its C name is [`CL_DEVICE_PARTITION_AFFINITY_DOMAIN`](crate::CL_DEVICE_PARTITION_AFFINITY_DOMAIN). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PARTITION_AFFINITY_DOMAIN: Query<api::cl_device_affinity_domain> = Query { name: "CL_DEVICE_PARTITION_AFFINITY_DOMAIN", value: 0x1045, length: Length::Asked, types: PhantomData };
    /// The property list that made this sub-device; empty or a single 0 for a root device.
    ///
    /// Its C name is [`CL_DEVICE_PARTITION_TYPE`](crate::CL_DEVICE_PARTITION_TYPE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PARTITION_TYPE: Query<Vec<api::cl_device_partition_property>> = Query { name: "CL_DEVICE_PARTITION_TYPE", value: 0x1046, length: Length::Asked, types: PhantomData };
    /// How many references a sub-device has, for finding leaks only; always 1 for a root device.
    ///
    /// Its C name is [`CL_DEVICE_REFERENCE_COUNT`](crate::CL_DEVICE_REFERENCE_COUNT). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_DEVICE_REFERENCE_COUNT", value: 0x1047, length: Length::Asked, types: PhantomData };
    /// Whether the device would rather have the program synchronize memory shared with APIs like DirectX.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`](crate::CL_DEVICE_PREFERRED_INTEROP_USER_SYNC). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PREFERRED_INTEROP_USER_SYNC: Query<bool> = Query { name: "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC", value: 0x1048, length: Length::Asked, types: PhantomData };
    /// The capacity of the buffer for what a kernel prints with `printf`, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_PRINTF_BUFFER_SIZE`](crate::CL_DEVICE_PRINTF_BUFFER_SIZE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const PRINTF_BUFFER_SIZE: Query<usize> = Query { name: "CL_DEVICE_PRINTF_BUFFER_SIZE", value: 0x1049, length: Length::Asked, types: PhantomData };
    /// What the row pitch of a 2D image over a buffer must be a multiple of, in pixels, not bytes.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_PITCH_ALIGNMENT`](crate::CL_DEVICE_IMAGE_PITCH_ALIGNMENT). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const IMAGE_PITCH_ALIGNMENT: Query<api::cl_uint> = Query { name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT", value: 0x104A, length: Length::Asked, types: PhantomData };
    /// The alignment of a buffer's `host_ptr` if a 2D image is to be laid over it, in pixels, not bytes.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`](crate::CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT: Query<api::cl_uint> = Query { name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT", value: 0x104B, length: Length::Asked, types: PhantomData };
    /// The most writable images, `read_write` included, for one kernel; 0 if `read_write` is unsupported.
    ///
    /// Its C name is [`CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`](crate::CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const MAX_READ_WRITE_IMAGE_ARGS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", value: 0x104C, length: Length::Asked, types: PhantomData };
    /// The largest single global variable of a program, in bytes; 0 if the device has no such variables.
    ///
    /// Its C name is [`CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`](crate::CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const MAX_GLOBAL_VARIABLE_SIZE: Query<usize> = Query { name: "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", value: 0x104D, length: Length::Asked, types: PhantomData };
    /// The flag bits that an on-device queue can have; 0 if the device has no such queues.
    ///
    /// Its C name is [`CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`](crate::CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const QUEUE_ON_DEVICE_PROPERTIES: Query<api::cl_command_queue_properties> = Query { name: "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", value: 0x104E, length: Length::Asked, types: PhantomData };
    /// The capacity at which an on-device queue performs well, in bytes; also the default.
    ///
    /// Its C name is [`CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`](crate::CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const QUEUE_ON_DEVICE_PREFERRED_SIZE: Query<api::cl_uint> = Query { name: "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE", value: 0x104F, length: Length::Asked, types: PhantomData };
    /// The largest on-device queue, in bytes; 0 if the device has no such queues.
    ///
    /// Its C name is [`CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`](crate::CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const QUEUE_ON_DEVICE_MAX_SIZE: Query<api::cl_uint> = Query { name: "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE", value: 0x1050, length: Length::Asked, types: PhantomData };
    /// The most on-device queues that one context can have here; 0 if they are unsupported.
    ///
    /// Its C name is [`CL_DEVICE_MAX_ON_DEVICE_QUEUES`](crate::CL_DEVICE_MAX_ON_DEVICE_QUEUES). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const MAX_ON_DEVICE_QUEUES: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_ON_DEVICE_QUEUES", value: 0x1051, length: Length::Asked, types: PhantomData };
    /// The most unreleased events that an on-device queue can have; 0 if such queues are unsupported.
    ///
    /// Its C name is [`CL_DEVICE_MAX_ON_DEVICE_EVENTS`](crate::CL_DEVICE_MAX_ON_DEVICE_EVENTS). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const MAX_ON_DEVICE_EVENTS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_ON_DEVICE_EVENTS", value: 0x1052, length: Length::Asked, types: PhantomData };
    /// Which kinds of shared virtual memory the device has; 0 if none.
    ///
    /// Its C name is [`CL_DEVICE_SVM_CAPABILITIES`](crate::CL_DEVICE_SVM_CAPABILITIES). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const SVM_CAPABILITIES: Query<api::cl_device_svm_capabilities> = Query { name: "CL_DEVICE_SVM_CAPABILITIES", value: 0x1053, length: Length::Asked, types: PhantomData };
    /// How many bytes of a program's global variables fit in faster storage; a hint, not a limit.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`](crate::CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: Query<usize> = Query { name: "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE", value: 0x1054, length: Length::Asked, types: PhantomData };
    /// The most pipes that one kernel can take; 0 on a device without pipes.
    ///
    /// Its C name is [`CL_DEVICE_MAX_PIPE_ARGS`](crate::CL_DEVICE_MAX_PIPE_ARGS). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const MAX_PIPE_ARGS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_PIPE_ARGS", value: 0x1055, length: Length::Asked, types: PhantomData };
    /// The most reservations that a work-item can hold on one pipe at a time.
    ///
    /// Its C name is [`CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`](crate::CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const PIPE_MAX_ACTIVE_RESERVATIONS: Query<api::cl_uint> = Query { name: "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS", value: 0x1056, length: Length::Asked, types: PhantomData };
    /// The largest packet that a pipe can carry, in bytes; 0 on a device without pipes.
    ///
    /// Its C name is [`CL_DEVICE_PIPE_MAX_PACKET_SIZE`](crate::CL_DEVICE_PIPE_MAX_PACKET_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const PIPE_MAX_PACKET_SIZE: Query<api::cl_uint> = Query { name: "CL_DEVICE_PIPE_MAX_PACKET_SIZE", value: 0x1057, length: Length::Asked, types: PhantomData };
    /// The best alignment for atomics in fine-grained SVM, in bytes; 0 means the type's own size.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`](crate::CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT", value: 0x1058, length: Length::Asked, types: PhantomData };
    /// The best alignment for atomics in global memory, in bytes; 0 means the type's own size.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`](crate::CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT", value: 0x1059, length: Length::Asked, types: PhantomData };
    /// The best alignment for atomics in local memory, in bytes; 0 means the type's own size.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`](crate::CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const PREFERRED_LOCAL_ATOMIC_ALIGNMENT: Query<api::cl_uint> = Query { name: "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT", value: 0x105A, length: Length::Asked, types: PhantomData };
    /// The intermediate languages accepted, like `SPIR-V_1.2`, separated by spaces; empty if none.
    ///
    /// Its C name is [`CL_DEVICE_IL_VERSION`](crate::CL_DEVICE_IL_VERSION). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const IL_VERSION: Query<String> = Query { name: "CL_DEVICE_IL_VERSION", value: 0x105B, length: Length::Asked, types: PhantomData };
    /// The most sub-groups that one work-group can hold; 0 if the device has no sub-groups.
    ///
    /// Its C name is [`CL_DEVICE_MAX_NUM_SUB_GROUPS`](crate::CL_DEVICE_MAX_NUM_SUB_GROUPS). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const MAX_NUM_SUB_GROUPS: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_NUM_SUB_GROUPS", value: 0x105C, length: Length::Asked, types: PhantomData };
    /// Whether each sub-group keeps advancing while others of its work-group are waiting.
    ///
    /// Its C name is [`CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`](crate::CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: Query<bool> = Query { name: "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", value: 0x105D, length: Length::Asked, types: PhantomData };
    /// The device's OpenCL version, with major, minor and patch packed into one number.
    ///
    /// Its C name is [`CL_DEVICE_NUMERIC_VERSION`](crate::CL_DEVICE_NUMERIC_VERSION). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const NUMERIC_VERSION: Query<api::cl_version> = Query { name: "CL_DEVICE_NUMERIC_VERSION", value: 0x105E, length: Length::Asked, types: PhantomData };
    /// The device's extensions, each with its name and revision.
    ///
    /// Its C name is [`CL_DEVICE_EXTENSIONS_WITH_VERSION`](crate::CL_DEVICE_EXTENSIONS_WITH_VERSION). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const EXTENSIONS_WITH_VERSION: Query<Vec<api::cl_name_version>> = Query { name: "CL_DEVICE_EXTENSIONS_WITH_VERSION", value: 0x1060, length: Length::Asked, types: PhantomData };
    /// The intermediate languages accepted, with one entry for each version of each.
    ///
    /// Its C name is [`CL_DEVICE_ILS_WITH_VERSION`](crate::CL_DEVICE_ILS_WITH_VERSION). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const ILS_WITH_VERSION: Query<Vec<api::cl_name_version>> = Query { name: "CL_DEVICE_ILS_WITH_VERSION", value: 0x1061, length: Length::Asked, types: PhantomData };
    /// The kernels that come with the device, each with its name and version.
    ///
    /// Its C name is [`CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`](crate::CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const BUILT_IN_KERNELS_WITH_VERSION: Query<Vec<api::cl_name_version>> = Query { name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION", value: 0x1062, length: Length::Asked, types: PhantomData };
    /// Which memory orders and scopes a kernel's atomic operations can use.
    ///
    /// Its C name is [`CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`](crate::CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const ATOMIC_MEMORY_CAPABILITIES: Query<api::cl_device_atomic_capabilities> = Query { name: "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", value: 0x1063, length: Length::Asked, types: PhantomData };
    /// Which memory orders and scopes a kernel's fences can use.
    ///
    /// Its C name is [`CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`](crate::CL_DEVICE_ATOMIC_FENCE_CAPABILITIES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const ATOMIC_FENCE_CAPABILITIES: Query<api::cl_device_atomic_capabilities> = Query { name: "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES", value: 0x1064, length: Length::Asked, types: PhantomData };
    /// Whether the work-group size need not divide the global size; source needs `-cl-std=CL2.0` or later too.
    ///
    /// Its C name is [`CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`](crate::CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const NON_UNIFORM_WORK_GROUP_SUPPORT: Query<bool> = Query { name: "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", value: 0x1065, length: Length::Asked, types: PhantomData };
    /// All the OpenCL C versions that can be compiled for the device; pick one with `-cl-std`.
    ///
    /// Its C name is [`CL_DEVICE_OPENCL_C_ALL_VERSIONS`](crate::CL_DEVICE_OPENCL_C_ALL_VERSIONS). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const OPENCL_C_ALL_VERSIONS: Query<Vec<api::cl_name_version>> = Query { name: "CL_DEVICE_OPENCL_C_ALL_VERSIONS", value: 0x1066, length: Length::Asked, types: PhantomData };
    /// Work-groups tend to run best at a multiple of this many work-items; a kernel's own hint may differ.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`](crate::CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Query<usize> = Query { name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", value: 0x1067, length: Length::Asked, types: PhantomData };
    /// Whether kernels can broadcast, reduce and scan across a work-group with built-in functions.
    ///
    /// Its C name is [`CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`](crate::CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: Query<bool> = Query { name: "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", value: 0x1068, length: Length::Asked, types: PhantomData };
    /// Whether kernels can use generic pointers, which reach global, local and private memory alike.
    ///
    /// Its C name is [`CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`](crate::CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const GENERIC_ADDRESS_SPACE_SUPPORT: Query<bool> = Query { name: "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", value: 0x1069, length: Length::Asked, types: PhantomData };
    /// Sixteen bytes that identify the device across processes and APIs; moving the card may change them.
    ///
    /// Its C name is [`CL_DEVICE_UUID`](crate::CL_DEVICE_UUID). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const UUID: Query<[api::cl_uchar; 16]> = Query { name: "CL_DEVICE_UUID", value: 0x106A, length: Length::Asked, types: PhantomData };
    /// Sixteen bytes that identify the device's driver.
    ///
    /// Its C name is [`CL_DRIVER_UUID`](crate::CL_DRIVER_UUID). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const DRIVER_UUID: Query<[api::cl_uchar; 16]> = Query { name: "CL_DRIVER_UUID", value: 0x106B, length: Length::Asked, types: PhantomData };
    /// Whether `CL_DEVICE_LUID` and `CL_DEVICE_NODE_MASK` mean anything; they succeed either way.
    ///
    /// Its C name is [`CL_DEVICE_LUID_VALID`](crate::CL_DEVICE_LUID_VALID). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const LUID_VALID: Query<bool> = Query { name: "CL_DEVICE_LUID_VALID", value: 0x106C, length: Length::Asked, types: PhantomData };
    /// Eight bytes that match the device to its DXGI adapter on Windows; check `CL_DEVICE_LUID_VALID` first.
    ///
    /// Its C name is [`CL_DEVICE_LUID`](crate::CL_DEVICE_LUID). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const LUID: Query<[api::cl_uchar; 8]> = Query { name: "CL_DEVICE_LUID", value: 0x106D, length: Length::Asked, types: PhantomData };
    /// One bit for the device's Direct3D 12 node in a linked adapter, else 1; undefined without a valid LUID.
    ///
    /// Its C name is [`CL_DEVICE_NODE_MASK`](crate::CL_DEVICE_NODE_MASK). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const NODE_MASK: Query<api::cl_uint> = Query { name: "CL_DEVICE_NODE_MASK", value: 0x106E, length: Length::Asked, types: PhantomData };
    /// The optional parts of OpenCL C that the compiler has, by macro name, such as `__opencl_c_fp64`.
    ///
    /// Its C name is [`CL_DEVICE_OPENCL_C_FEATURES`](crate::CL_DEVICE_OPENCL_C_FEATURES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const OPENCL_C_FEATURES: Query<Vec<api::cl_name_version>> = Query { name: "CL_DEVICE_OPENCL_C_FEATURES", value: 0x106F, length: Length::Asked, types: PhantomData };
    /// Whether kernels can enqueue further kernels, and whether their default queue can be replaced.
    ///
    /// Its C name is [`CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`](crate::CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const DEVICE_ENQUEUE_CAPABILITIES: Query<api::cl_device_device_enqueue_capabilities> = Query { name: "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", value: 0x1070, length: Length::Asked, types: PhantomData };
    /// Whether the device has pipes, which are optional from OpenCL 3.0 on.
    ///
    /// Its C name is [`CL_DEVICE_PIPE_SUPPORT`](crate::CL_DEVICE_PIPE_SUPPORT). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const PIPE_SUPPORT: Query<bool> = Query { name: "CL_DEVICE_PIPE_SUPPORT", value: 0x1071, length: Length::Asked, types: PhantomData };
    /// The newest release of Khronos's conformance tests that the device officially passed.
    ///
    /// Its C name is [`CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`](crate::CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const LATEST_CONFORMANCE_VERSION_PASSED: Query<String> = Query { name: "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", value: 0x1072, length: Length::Asked, types: PhantomData };
    /// Which forms of input the built-in integer dot products accept.
    ///
    /// Its C name is [`CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`](crate::CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES: Query<api::cl_device_integer_dot_product_capabilities> = Query { name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES", value: 0x1073, length: Length::Asked, types: PhantomData };
    /// Which dot products of 8-bit vectors run faster than equivalent code written in the kernel.
    ///
    /// Its C name is [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`](crate::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: Query<api::cl_device_integer_dot_product_acceleration_properties> = Query { name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT", value: 0x1074, length: Length::Asked, types: PhantomData };
    /// Which dot products of four bytes packed in 32 bits run faster than equivalent code written in the kernel.
    ///
    /// Its C name is [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`](crate::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: Query<api::cl_device_integer_dot_product_acceleration_properties> = Query { name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED", value: 0x1075, length: Length::Asked, types: PhantomData };
    /// The instruction sets that a SPIR-V module may import, as pointers to C strings.
    ///
    /// Its C name is [`CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`](crate::CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS: Query<Vec<String>> = Query { name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS", value: 0x12B9, length: Length::Asked, types: PhantomData };
    /// The SPIR-V extensions that a module may use, as pointers to C strings, not as one string.
    ///
    /// Its C name is [`CL_DEVICE_SPIRV_EXTENSIONS`](crate::CL_DEVICE_SPIRV_EXTENSIONS). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const SPIRV_EXTENSIONS: Query<Vec<String>> = Query { name: "CL_DEVICE_SPIRV_EXTENSIONS", value: 0x12BA, length: Length::Asked, types: PhantomData };
    /// The capabilities that a SPIR-V module may declare, by their numbers in SPIR-V.
    ///
    /// Its C name is [`CL_DEVICE_SPIRV_CAPABILITIES`](crate::CL_DEVICE_SPIRV_CAPABILITIES). Test first for OpenCL 3.1 or later.
    #[cfg(feature = "CL_VERSION_3_1")]
    pub const SPIRV_CAPABILITIES: Query<Vec<api::cl_uint>> = Query { name: "CL_DEVICE_SPIRV_CAPABILITIES", value: 0x12BB, length: Length::Asked, types: PhantomData };
    /// Which optional features of command buffers the device has.
    ///
    /// Its C name is [`CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`](crate::CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR). Test first for the extension `cl_khr_command_buffer`.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Query<api::cl_device_command_buffer_capabilities_khr> = Query { name: "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR", value: 0x12A9, length: Length::Asked, types: PhantomData };
    /// The flag bits that a queue may have and still run command buffers.
    ///
    /// Its C name is [`CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`](crate::CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR). Test first for the extension `cl_khr_command_buffer`.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: Query<api::cl_command_queue_properties> = Query { name: "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR", value: 0x129A, length: Length::Asked, types: PhantomData };
    /// The flag bits that a queue must have to run command buffers.
    ///
    /// Its C name is [`CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`](crate::CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR). Test first for the extension `cl_khr_command_buffer`.
    #[cfg(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: Query<api::cl_command_queue_properties> = Query { name: "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR", value: 0x12AA, length: Length::Asked, types: PhantomData };
    /// How many devices `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR` lists.
    ///
    /// Its C name is [`CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`](crate::CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR). Test first for the extension `cl_khr_command_buffer_multi_device`.
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: Query<api::cl_uint> = Query { name: "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR", value: 0x12AB, length: Length::Asked, types: PhantomData };
    /// The root devices that this one can synchronize with, in a command buffer, without the host.
    ///
    /// Its C name is [`CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`](crate::CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR). Test first for the extension `cl_khr_command_buffer_multi_device`.
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const COMMAND_BUFFER_SYNC_DEVICES_KHR: Query<Vec<api::cl_device_id>> = Query { name: "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR", value: 0x12AC, length: Length::Asked, types: PhantomData };
    /// Which parts of a recorded kernel run the device can change afterward.
    ///
    /// Its C name is [`CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`](crate::CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    #[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const MUTABLE_DISPATCH_CAPABILITIES_KHR: Query<api::cl_mutable_dispatch_fields_khr> = Query { name: "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR", value: 0x12B0, length: Length::Asked, types: PhantomData };
    /// Which rounding modes and IEEE 754 features the device has for `half`; needs `cl_khr_fp16`.
    ///
    /// Its C name is [`CL_DEVICE_HALF_FP_CONFIG`](crate::CL_DEVICE_HALF_FP_CONFIG). Test first for the extension `cl_khr_fp16`.
    #[cfg(feature = "cl_khr_fp16")]
    pub const HALF_FP_CONFIG: Query<api::cl_device_fp_config> = Query { name: "CL_DEVICE_HALF_FP_CONFIG", value: 0x1033, length: Length::Asked, types: PhantomData };
    /// The intermediate languages accepted, like `SPIR-V_1.2`, separated by spaces; empty if none.
    ///
    /// Its C name is [`CL_DEVICE_IL_VERSION_KHR`](crate::CL_DEVICE_IL_VERSION_KHR). Test first for the extension `cl_khr_il_program`.
    #[cfg(feature = "cl_khr_il_program")]
    pub const IL_VERSION_KHR: Query<String> = Query { name: "CL_DEVICE_IL_VERSION_KHR", value: 0x105B, length: Length::Asked, types: PhantomData };
    /// What the row pitch of a 2D image over a buffer must be a multiple of, in pixels, not bytes.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`](crate::CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR). Test first for the extension `cl_khr_image2d_from_buffer`.
    #[cfg(feature = "cl_khr_image2d_from_buffer")]
    pub const IMAGE_PITCH_ALIGNMENT_KHR: Query<api::cl_uint> = Query { name: "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR", value: 0x104A, length: Length::Asked, types: PhantomData };
    /// The alignment of a buffer's `host_ptr` if a 2D image is to be laid over it, in pixels, not bytes.
    ///
    /// Its C name is [`CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`](crate::CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR). Test first for the extension `cl_khr_image2d_from_buffer`.
    #[cfg(feature = "cl_khr_image2d_from_buffer")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: Query<api::cl_uint> = Query { name: "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR", value: 0x104B, length: Length::Asked, types: PhantomData };
    /// Whether the device can abort the work of a context, as a set of bits.
    ///
    /// Its C name is [`CL_DEVICE_TERMINATE_CAPABILITY_KHR`](crate::CL_DEVICE_TERMINATE_CAPABILITY_KHR). Test first for the extension `cl_khr_terminate_context`.
    #[cfg(feature = "cl_khr_terminate_context")]
    pub const TERMINATE_CAPABILITY_KHR: Query<api::cl_device_terminate_capability_khr> = Query { name: "CL_DEVICE_TERMINATE_CAPABILITY_KHR", value: 0x2031, length: Length::Asked, types: PhantomData };
    /// The versions of SPIR accepted, separated by spaces; this is the forerunner of SPIR-V.
    ///
    /// Its C name is [`CL_DEVICE_SPIR_VERSIONS`](crate::CL_DEVICE_SPIR_VERSIONS). Test first for the extension `cl_khr_spir`.
    #[cfg(feature = "cl_khr_spir")]
    pub const SPIR_VERSIONS: Query<String> = Query { name: "CL_DEVICE_SPIR_VERSIONS", value: 0x40E0, length: Length::Asked, types: PhantomData };
    /// The major number of the device's CUDA compute capability.
    ///
    /// Its C name is [`CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`](crate::CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const COMPUTE_CAPABILITY_MAJOR_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", value: 0x4000, length: Length::Asked, types: PhantomData };
    /// The minor number of the device's CUDA compute capability.
    ///
    /// Its C name is [`CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`](crate::CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const COMPUTE_CAPABILITY_MINOR_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", value: 0x4001, length: Length::Asked, types: PhantomData };
    /// The most 32-bit registers for a work-group; all the work-groups on a multiprocessor share them.
    ///
    /// Its C name is [`CL_DEVICE_REGISTERS_PER_BLOCK_NV`](crate::CL_DEVICE_REGISTERS_PER_BLOCK_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const REGISTERS_PER_BLOCK_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_REGISTERS_PER_BLOCK_NV", value: 0x4002, length: Length::Asked, types: PhantomData };
    /// How many work-items a warp has.
    ///
    /// Its C name is [`CL_DEVICE_WARP_SIZE_NV`](crate::CL_DEVICE_WARP_SIZE_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const WARP_SIZE_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_WARP_SIZE_NV", value: 0x4003, length: Length::Asked, types: PhantomData };
    /// Whether the device can copy between host and device memory while it runs a kernel.
    ///
    /// Its C name is [`CL_DEVICE_GPU_OVERLAP_NV`](crate::CL_DEVICE_GPU_OVERLAP_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const GPU_OVERLAP_NV: Query<bool> = Query { name: "CL_DEVICE_GPU_OVERLAP_NV", value: 0x4004, length: Length::Asked, types: PhantomData };
    /// Whether there is a limit on how long a kernel can run on the device.
    ///
    /// Its C name is [`CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`](crate::CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const KERNEL_EXEC_TIMEOUT_NV: Query<bool> = Query { name: "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV", value: 0x4005, length: Length::Asked, types: PhantomData };
    /// Whether the device is integrated with the system's memory.
    ///
    /// Its C name is [`CL_DEVICE_INTEGRATED_MEMORY_NV`](crate::CL_DEVICE_INTEGRATED_MEMORY_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const INTEGRATED_MEMORY_NV: Query<bool> = Query { name: "CL_DEVICE_INTEGRATED_MEMORY_NV", value: 0x4006, length: Length::Asked, types: PhantomData };
    /// How far the timestamps of events are from the time since the Epoch, in nanoseconds.
    ///
    /// Its C name is [`CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`](crate::CL_DEVICE_PROFILING_TIMER_OFFSET_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const PROFILING_TIMER_OFFSET_AMD: Query<api::cl_ulong> = Query { name: "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD", value: 0x4036, length: Length::Asked, types: PhantomData };
    /// Where the device sits in the system, such as its PCI bus, device and function.
    ///
    /// Its C name is [`CL_DEVICE_TOPOLOGY_AMD`](crate::CL_DEVICE_TOPOLOGY_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const TOPOLOGY_AMD: Query<api::cl_device_topology_amd> = Query { name: "CL_DEVICE_TOPOLOGY_AMD", value: 0x4037, length: Length::Asked, types: PhantomData };
    /// The product name of the device's board.
    ///
    /// Its C name is [`CL_DEVICE_BOARD_NAME_AMD`](crate::CL_DEVICE_BOARD_NAME_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const BOARD_NAME_AMD: Query<String> = Query { name: "CL_DEVICE_BOARD_NAME_AMD", value: 0x4038, length: Length::Asked, types: PhantomData };
    /// The free global memory in kilobytes; if the result buffer holds two values, AMD's runtime also reports the largest free block.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`](crate::CL_DEVICE_GLOBAL_FREE_MEMORY_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const GLOBAL_FREE_MEMORY_AMD: Query<Vec<usize>> = Query { name: "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD", value: 0x4039, length: Length::AtMost(2), types: PhantomData };
    /// How many SIMD units run in parallel in each compute unit.
    ///
    /// Its C name is [`CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`](crate::CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const SIMD_PER_COMPUTE_UNIT_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD", value: 0x4040, length: Length::Asked, types: PhantomData };
    /// How many of a work-group's work-items one SIMD unit can run at once.
    ///
    /// Its C name is [`CL_DEVICE_SIMD_WIDTH_AMD`](crate::CL_DEVICE_SIMD_WIDTH_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const SIMD_WIDTH_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_SIMD_WIDTH_AMD", value: 0x4041, length: Length::Asked, types: PhantomData };
    /// How many instructions a SIMD unit can run in parallel.
    ///
    /// Its C name is [`CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`](crate::CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const SIMD_INSTRUCTION_WIDTH_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD", value: 0x4042, length: Length::Asked, types: PhantomData };
    /// How many work-items a wavefront has.
    ///
    /// Its C name is [`CL_DEVICE_WAVEFRONT_WIDTH_AMD`](crate::CL_DEVICE_WAVEFRONT_WIDTH_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const WAVEFRONT_WIDTH_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_WAVEFRONT_WIDTH_AMD", value: 0x4043, length: Length::Asked, types: PhantomData };
    /// How many channels global memory has.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`](crate::CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const GLOBAL_MEM_CHANNELS_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD", value: 0x4044, length: Length::Asked, types: PhantomData };
    /// How many banks each channel of global memory has.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`](crate::CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const GLOBAL_MEM_CHANNEL_BANKS_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD", value: 0x4045, length: Length::Asked, types: PhantomData };
    /// The width of each bank of global memory, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`](crate::CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD", value: 0x4046, length: Length::Asked, types: PhantomData };
    /// The local memory of each compute unit, in bytes.
    ///
    /// Its C name is [`CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`](crate::CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD", value: 0x4047, length: Length::Asked, types: PhantomData };
    /// How many banks local memory has.
    ///
    /// Its C name is [`CL_DEVICE_LOCAL_MEM_BANKS_AMD`](crate::CL_DEVICE_LOCAL_MEM_BANKS_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const LOCAL_MEM_BANKS_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_LOCAL_MEM_BANKS_AMD", value: 0x4048, length: Length::Asked, types: PhantomData };
    /// Whether the device supports thread tracing.
    ///
    /// Its C name is [`CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`](crate::CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const THREAD_TRACE_SUPPORTED_AMD: Query<bool> = Query { name: "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD", value: 0x4049, length: Length::Asked, types: PhantomData };
    /// The major GFXIP version of the device's core engine.
    ///
    /// Its C name is [`CL_DEVICE_GFXIP_MAJOR_AMD`](crate::CL_DEVICE_GFXIP_MAJOR_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const GFXIP_MAJOR_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_GFXIP_MAJOR_AMD", value: 0x404A, length: Length::Asked, types: PhantomData };
    /// The minor GFXIP version of the device's core engine.
    ///
    /// Its C name is [`CL_DEVICE_GFXIP_MINOR_AMD`](crate::CL_DEVICE_GFXIP_MINOR_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const GFXIP_MINOR_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_GFXIP_MINOR_AMD", value: 0x404B, length: Length::Asked, types: PhantomData };
    /// How many asynchronous queues the device has available.
    ///
    /// Its C name is [`CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`](crate::CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const AVAILABLE_ASYNC_QUEUES_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD", value: 0x404C, length: Length::Asked, types: PhantomData };
    /// The work-group size that the device prefers.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`](crate::CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const PREFERRED_WORK_GROUP_SIZE_AMD: Query<usize> = Query { name: "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD", value: 0x4030, length: Length::Asked, types: PhantomData };
    /// The device's extended limit on the work-items in a work-group, which can be above `CL_DEVICE_MAX_WORK_GROUP_SIZE`.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`](crate::CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const MAX_WORK_GROUP_SIZE_AMD: Query<usize> = Query { name: "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD", value: 0x4031, length: Length::Asked, types: PhantomData };
    /// The size of constant buffer that the device prefers.
    ///
    /// Its C name is [`CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`](crate::CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const PREFERRED_CONSTANT_BUFFER_SIZE_AMD: Query<api::cl_ulong> = Query { name: "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD", value: 0x4033, length: Length::Asked, types: PhantomData };
    /// The device's PCIe ID.
    ///
    /// Its C name is [`CL_DEVICE_PCIE_ID_AMD`](crate::CL_DEVICE_PCIE_ID_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const PCIE_ID_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_PCIE_ID_AMD", value: 0x4034, length: Length::Asked, types: PhantomData };
    /// The device that this one was split from; null for a root device.
    ///
    /// Its C name is [`CL_DEVICE_PARENT_DEVICE_EXT`](crate::CL_DEVICE_PARENT_DEVICE_EXT). Test first for the extension `cl_ext_device_fission`.
    #[cfg(feature = "cl_ext_device_fission")]
    pub const PARENT_DEVICE_EXT: Query<api::cl_device_id> = Query { name: "CL_DEVICE_PARENT_DEVICE_EXT", value: 0x4054, length: Length::Asked, types: PhantomData };
    /// The ways in which `clCreateSubDevicesEXT` can split the device.
    ///
    /// Its C name is [`CL_DEVICE_PARTITION_TYPES_EXT`](crate::CL_DEVICE_PARTITION_TYPES_EXT). Test first for the extension `cl_ext_device_fission`.
    #[cfg(feature = "cl_ext_device_fission")]
    pub const PARTITION_TYPES_EXT: Query<Vec<api::cl_device_partition_property_ext>> = Query { name: "CL_DEVICE_PARTITION_TYPES_EXT", value: 0x4055, length: Length::Asked, types: PhantomData };
    /// The cache and NUMA levels at which the device can be split; empty if there are none.
    ///
    /// Its C name is [`CL_DEVICE_AFFINITY_DOMAINS_EXT`](crate::CL_DEVICE_AFFINITY_DOMAINS_EXT). Test first for the extension `cl_ext_device_fission`.
    #[cfg(feature = "cl_ext_device_fission")]
    pub const AFFINITY_DOMAINS_EXT: Query<Vec<api::cl_device_partition_property_ext>> = Query { name: "CL_DEVICE_AFFINITY_DOMAINS_EXT", value: 0x4056, length: Length::Asked, types: PhantomData };
    /// How many references a sub-device has; always 1 for a root device.
    ///
    /// Its C name is [`CL_DEVICE_REFERENCE_COUNT_EXT`](crate::CL_DEVICE_REFERENCE_COUNT_EXT). Test first for the extension `cl_ext_device_fission`.
    #[cfg(feature = "cl_ext_device_fission")]
    pub const REFERENCE_COUNT_EXT: Query<api::cl_uint> = Query { name: "CL_DEVICE_REFERENCE_COUNT_EXT", value: 0x4057, length: Length::Asked, types: PhantomData };
    /// The property list that made this sub-device.
    ///
    /// Its C name is [`CL_DEVICE_PARTITION_STYLE_EXT`](crate::CL_DEVICE_PARTITION_STYLE_EXT). Test first for the extension `cl_ext_device_fission`.
    #[cfg(feature = "cl_ext_device_fission")]
    pub const PARTITION_STYLE_EXT: Query<Vec<api::cl_device_partition_property_ext>> = Query { name: "CL_DEVICE_PARTITION_STYLE_EXT", value: 0x4058, length: Length::Asked, types: PhantomData };
    /// Which version of C++ for OpenCL can be compiled for the device, packed into one number.
    ///
    /// Its C name is [`CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`](crate::CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT). Test first for the extension `cl_ext_cxx_for_opencl`.
    #[cfg(feature = "cl_ext_cxx_for_opencl")]
    pub const CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: Query<api::cl_version> = Query { name: "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT", value: 0x4230, length: Length::Asked, types: PhantomData };
    /// How many bytes of padding each external allocation needs at its end.
    ///
    /// Its C name is [`CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`](crate::CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM). Test first for the extension `cl_qcom_ext_host_ptr`.
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub const EXT_MEM_PADDING_IN_BYTES_QCOM: Query<usize> = Query { name: "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM", value: 0x40A0, length: Length::Asked, types: PhantomData };
    /// The device's page size, to which an ION allocation must be aligned.
    ///
    /// Its C name is [`CL_DEVICE_PAGE_SIZE_QCOM`](crate::CL_DEVICE_PAGE_SIZE_QCOM). Test first for the extension `cl_qcom_ext_host_ptr`.
    #[cfg(feature = "cl_qcom_ext_host_ptr")]
    pub const PAGE_SIZE_QCOM: Query<usize> = Query { name: "CL_DEVICE_PAGE_SIZE_QCOM", value: 0x40A1, length: Length::Asked, types: PhantomData };
    /// The kinds of memory that the device has, as flags for `CL_MEM_ALLOC_FLAGS_IMG`.
    ///
    /// Its C name is [`CL_DEVICE_MEMORY_CAPABILITIES_IMG`](crate::CL_DEVICE_MEMORY_CAPABILITIES_IMG). Test first for the extension `cl_img_mem_properties`.
    #[cfg(feature = "cl_img_mem_properties")]
    pub const MEMORY_CAPABILITIES_IMG: Query<api::cl_mem_alloc_flags_img> = Query { name: "CL_DEVICE_MEMORY_CAPABILITIES_IMG", value: 0x40D8, length: Length::Asked, types: PhantomData };
    /// The most named barriers that one work-group can use; at least 8.
    ///
    /// Its C name is [`CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`](crate::CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR). Test first for the extension `cl_khr_subgroup_named_barrier`.
    #[cfg(feature = "cl_khr_subgroup_named_barrier")]
    pub const MAX_NAMED_BARRIER_COUNT_KHR: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR", value: 0x2035, length: Length::Asked, types: PhantomData };
    /// The device's OpenCL version, with major, minor and patch packed into one number.
    ///
    /// Its C name is [`CL_DEVICE_NUMERIC_VERSION_KHR`](crate::CL_DEVICE_NUMERIC_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const NUMERIC_VERSION_KHR: Query<api::cl_version_khr> = Query { name: "CL_DEVICE_NUMERIC_VERSION_KHR", value: 0x105E, length: Length::Asked, types: PhantomData };
    /// The version in `CL_DEVICE_OPENCL_C_VERSION`, packed into one number.
    ///
    /// Its C name is [`CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`](crate::CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const OPENCL_C_NUMERIC_VERSION_KHR: Query<api::cl_version_khr> = Query { name: "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR", value: 0x105F, length: Length::Asked, types: PhantomData };
    /// The device's extensions, each with its name and revision.
    ///
    /// Its C name is [`CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`](crate::CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Query<Vec<api::cl_name_version_khr>> = Query { name: "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR", value: 0x1060, length: Length::Asked, types: PhantomData };
    /// The intermediate languages accepted, with one entry for each version of each.
    ///
    /// Its C name is [`CL_DEVICE_ILS_WITH_VERSION_KHR`](crate::CL_DEVICE_ILS_WITH_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const ILS_WITH_VERSION_KHR: Query<Vec<api::cl_name_version_khr>> = Query { name: "CL_DEVICE_ILS_WITH_VERSION_KHR", value: 0x1061, length: Length::Asked, types: PhantomData };
    /// The kernels that come with the device, each with its name and version.
    ///
    /// Its C name is [`CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`](crate::CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const BUILT_IN_KERNELS_WITH_VERSION_KHR: Query<Vec<api::cl_name_version_khr>> = Query { name: "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR", value: 0x1062, length: Length::Asked, types: PhantomData };
    /// Sixteen bytes that identify the device across processes and APIs; moving the card may change them.
    ///
    /// Its C name is [`CL_DEVICE_UUID_KHR`](crate::CL_DEVICE_UUID_KHR). Test first for the extension `cl_khr_device_uuid`.
    #[cfg(feature = "cl_khr_device_uuid")]
    pub const UUID_KHR: Query<[api::cl_uchar; 16]> = Query { name: "CL_DEVICE_UUID_KHR", value: 0x106A, length: Length::Asked, types: PhantomData };
    /// Sixteen bytes that identify the device's driver.
    ///
    /// Its C name is [`CL_DRIVER_UUID_KHR`](crate::CL_DRIVER_UUID_KHR). Test first for the extension `cl_khr_device_uuid`.
    #[cfg(feature = "cl_khr_device_uuid")]
    pub const DRIVER_UUID_KHR: Query<[api::cl_uchar; 16]> = Query { name: "CL_DRIVER_UUID_KHR", value: 0x106B, length: Length::Asked, types: PhantomData };
    /// Whether `CL_DEVICE_LUID` and `CL_DEVICE_NODE_MASK` mean anything; they succeed either way.
    ///
    /// Its C name is [`CL_DEVICE_LUID_VALID_KHR`](crate::CL_DEVICE_LUID_VALID_KHR). Test first for the extension `cl_khr_device_uuid`.
    #[cfg(feature = "cl_khr_device_uuid")]
    pub const LUID_VALID_KHR: Query<bool> = Query { name: "CL_DEVICE_LUID_VALID_KHR", value: 0x106C, length: Length::Asked, types: PhantomData };
    /// Eight bytes that match the device to its DXGI adapter on Windows; check `CL_DEVICE_LUID_VALID` first.
    ///
    /// Its C name is [`CL_DEVICE_LUID_KHR`](crate::CL_DEVICE_LUID_KHR). Test first for the extension `cl_khr_device_uuid`.
    #[cfg(feature = "cl_khr_device_uuid")]
    pub const LUID_KHR: Query<[api::cl_uchar; 8]> = Query { name: "CL_DEVICE_LUID_KHR", value: 0x106D, length: Length::Asked, types: PhantomData };
    /// One bit for the device's Direct3D 12 node in a linked adapter, else 1; undefined without a valid LUID.
    ///
    /// Its C name is [`CL_DEVICE_NODE_MASK_KHR`](crate::CL_DEVICE_NODE_MASK_KHR). Test first for the extension `cl_khr_device_uuid`.
    #[cfg(feature = "cl_khr_device_uuid")]
    pub const NODE_MASK_KHR: Query<api::cl_uint> = Query { name: "CL_DEVICE_NODE_MASK_KHR", value: 0x106E, length: Length::Asked, types: PhantomData };
    /// Where the device sits on the PCI bus: its domain, bus, device and function numbers.
    ///
    /// Its C name is [`CL_DEVICE_PCI_BUS_INFO_KHR`](crate::CL_DEVICE_PCI_BUS_INFO_KHR). Test first for the extension `cl_khr_pci_bus_info`.
    #[cfg(feature = "cl_khr_pci_bus_info")]
    pub const PCI_BUS_INFO_KHR: Query<api::cl_device_pci_bus_info_khr> = Query { name: "CL_DEVICE_PCI_BUS_INFO_KHR", value: 0x410F, length: Length::Asked, types: PhantomData };
    /// Which forms of input the built-in integer dot products accept.
    ///
    /// Its C name is [`CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`](crate::CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR). Test first for the extension `cl_khr_integer_dot_product`.
    #[cfg(feature = "cl_khr_integer_dot_product")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: Query<api::cl_device_integer_dot_product_capabilities_khr> = Query { name: "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR", value: 0x1073, length: Length::Asked, types: PhantomData };
    /// Which dot products of 8-bit vectors run faster than equivalent code written in the kernel.
    ///
    /// Its C name is [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`](crate::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR). Test first for the extension `cl_khr_integer_dot_product`.
    #[cfg(feature = "cl_khr_integer_dot_product")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: Query<api::cl_device_integer_dot_product_acceleration_properties_khr> = Query { name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR", value: 0x1074, length: Length::Asked, types: PhantomData };
    /// Which dot products of four bytes packed in 32 bits run faster than equivalent code written in the kernel.
    ///
    /// Its C name is [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`](crate::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR). Test first for the extension `cl_khr_integer_dot_product`.
    #[cfg(feature = "cl_khr_integer_dot_product")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: Query<api::cl_device_integer_dot_product_acceleration_properties_khr> = Query { name: "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR", value: 0x1075, length: Length::Asked, types: PhantomData };
    /// The kinds of handle from which the device can import memory.
    ///
    /// Its C name is [`CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`](crate::CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_memory`.
    #[cfg(feature = "cl_khr_external_memory")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_memory_handle_type_khr>> = Query { name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR", value: 0x204F, length: Length::Asked, types: PhantomData };
    /// The kinds of handle whose images the device takes to be linear, not tiled, unless told otherwise.
    ///
    /// Its C name is [`CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`](crate::CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_memory`.
    #[cfg(feature = "cl_khr_external_memory")]
    pub const EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_memory_handle_type_khr>> = Query { name: "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR", value: 0x2052, length: Length::Asked, types: PhantomData };
    /// The kinds of handle from which the device can import a semaphore; it may be empty.
    ///
    /// Its C name is [`CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`](crate::CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_semaphore`.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_semaphore_handle_type_khr>> = Query { name: "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR", value: 0x204D, length: Length::Asked, types: PhantomData };
    /// The kinds of handle as which the device can export a semaphore; it may be empty.
    ///
    /// Its C name is [`CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`](crate::CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_semaphore`.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_semaphore_handle_type_khr>> = Query { name: "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", value: 0x204E, length: Length::Asked, types: PhantomData };
    /// The kinds of semaphore that the device can use.
    ///
    /// Its C name is [`CL_DEVICE_SEMAPHORE_TYPES_KHR`](crate::CL_DEVICE_SEMAPHORE_TYPES_KHR). Test first for the extension `cl_khr_semaphore`.
    #[cfg(feature = "cl_khr_semaphore")]
    pub const SEMAPHORE_TYPES_KHR: Query<Vec<api::cl_semaphore_type_khr>> = Query { name: "CL_DEVICE_SEMAPHORE_TYPES_KHR", value: 0x204C, length: Length::Asked, types: PhantomData };
    /// Which kinds of shared virtual memory the device has; 0 if none.
    ///
    /// Its C name is [`CL_DEVICE_SVM_CAPABILITIES_ARM`](crate::CL_DEVICE_SVM_CAPABILITIES_ARM). Test first for the extension `cl_arm_shared_virtual_memory`.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub const SVM_CAPABILITIES_ARM: Query<api::cl_device_svm_capabilities_arm> = Query { name: "CL_DEVICE_SVM_CAPABILITIES_ARM", value: 0x40B6, length: Length::Asked, types: PhantomData };
    /// A mask with a bit set at the ID of each compute unit; the IDs need not be consecutive.
    ///
    /// Its C name is [`CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`](crate::CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM). Test first for the extension `cl_arm_core_id`.
    #[cfg(all(feature = "cl_arm_get_core_id", feature = "CL_VERSION_1_2"))]
    pub const COMPUTE_UNITS_BITFIELD_ARM: Query<api::cl_ulong> = Query { name: "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM", value: 0x40BF, length: Length::Asked, types: PhantomData };
    /// A mask with a bit set for each job slot through which work can be submitted.
    ///
    /// Its C name is [`CL_DEVICE_JOB_SLOTS_ARM`](crate::CL_DEVICE_JOB_SLOTS_ARM). Test first for the extension `cl_arm_job_slot_selection`.
    #[cfg(feature = "cl_arm_job_slot_selection")]
    pub const JOB_SLOTS_ARM: Query<api::cl_uint> = Query { name: "CL_DEVICE_JOB_SLOTS_ARM", value: 0x41E0, length: Length::Asked, types: PhantomData };
    /// Which controls over the scheduling of work the device supports.
    ///
    /// Its C name is [`CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`](crate::CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM). Test first for the extension `cl_arm_scheduling_controls`.
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub const SCHEDULING_CONTROLS_CAPABILITIES_ARM: Query<api::cl_device_scheduling_controls_capabilities_arm> = Query { name: "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM", value: 0x41E4, length: Length::Asked, types: PhantomData };
    /// The numbers of registers that the build option `-fregister-allocation` accepts.
    ///
    /// Its C name is [`CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`](crate::CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM). Test first for the extension `cl_arm_scheduling_controls`.
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub const SUPPORTED_REGISTER_ALLOCATIONS_ARM: Query<Vec<api::cl_int>> = Query { name: "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM", value: 0x41EB, length: Length::Asked, types: PhantomData };
    /// The most warps that any kernel can use in one compute unit.
    ///
    /// Its C name is [`CL_DEVICE_MAX_WARP_COUNT_ARM`](crate::CL_DEVICE_MAX_WARP_COUNT_ARM). Test first for the extension `cl_arm_scheduling_controls`.
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub const MAX_WARP_COUNT_ARM: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_WARP_COUNT_ARM", value: 0x41EA, length: Length::Asked, types: PhantomData };
    /// Which features the device supports for kernels that end themselves early.
    ///
    /// Its C name is [`CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`](crate::CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM). Test first for the extension `cl_arm_controlled_kernel_termination`.
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub const CONTROLLED_TERMINATION_CAPABILITIES_ARM: Query<api::cl_device_controlled_termination_capabilities_arm> = Query { name: "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM", value: 0x41EE, length: Length::Asked, types: PhantomData };
    /// The version of the device's hardware design, as the driver numbers it; expect it to grow with each generation.
    ///
    /// Its C name is [`CL_DEVICE_IP_VERSION_INTEL`](crate::CL_DEVICE_IP_VERSION_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const IP_VERSION_INTEL: Query<api::cl_version> = Query { name: "CL_DEVICE_IP_VERSION_INTEL", value: 0x4250, length: Length::Asked, types: PhantomData };
    /// Identifies the model of the device; for a PCI device it is the PCI device ID.
    ///
    /// Its C name is [`CL_DEVICE_ID_INTEL`](crate::CL_DEVICE_ID_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const ID_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_ID_INTEL", value: 0x4251, length: Length::Asked, types: PhantomData };
    /// How many slices the device has; a slice is a group of sub-slices.
    ///
    /// Its C name is [`CL_DEVICE_NUM_SLICES_INTEL`](crate::CL_DEVICE_NUM_SLICES_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const NUM_SLICES_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_NUM_SLICES_INTEL", value: 0x4252, length: Length::Asked, types: PhantomData };
    /// The most sub-slices in one slice; a sub-slice is a group of execution units with their caches.
    ///
    /// Its C name is [`CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`](crate::CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const NUM_SUB_SLICES_PER_SLICE_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL", value: 0x4253, length: Length::Asked, types: PhantomData };
    /// The most execution units in one sub-slice.
    ///
    /// Its C name is [`CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`](crate::CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const NUM_EUS_PER_SUB_SLICE_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL", value: 0x4254, length: Length::Asked, types: PhantomData };
    /// The most threads that can be resident on one execution unit at a time.
    ///
    /// Its C name is [`CL_DEVICE_NUM_THREADS_PER_EU_INTEL`](crate::CL_DEVICE_NUM_THREADS_PER_EU_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const NUM_THREADS_PER_EU_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_NUM_THREADS_PER_EU_INTEL", value: 0x4255, length: Length::Asked, types: PhantomData };
    /// The optional features that the device has, as `CL_DEVICE_FEATURE_FLAG_*_INTEL` bits.
    ///
    /// Its C name is [`CL_DEVICE_FEATURE_CAPABILITIES_INTEL`](crate::CL_DEVICE_FEATURE_CAPABILITIES_INTEL). Test first for the extension `cl_intel_device_attribute_query`.
    #[cfg(feature = "cl_intel_device_attribute_query")]
    pub const FEATURE_CAPABILITIES_INTEL: Query<api::cl_device_feature_capabilities_intel> = Query { name: "CL_DEVICE_FEATURE_CAPABILITIES_INTEL", value: 0x4256, length: Length::Asked, types: PhantomData };
    /// The version of the built-in kernels for motion estimation that the device supports.
    ///
    /// Its C name is [`CL_DEVICE_ME_VERSION_INTEL`](crate::CL_DEVICE_ME_VERSION_INTEL). Test first for the extension `cl_intel_advanced_motion_estimation`.
    #[cfg(feature = "cl_intel_advanced_motion_estimation")]
    pub const ME_VERSION_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_ME_VERSION_INTEL", value: 0x407E, length: Length::Asked, types: PhantomData };
    /// The combinations of graphics APIs that can be enabled together in one context; each is a zero-terminated list of context keys.
    ///
    /// Its C name is [`CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`](crate::CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL). Test first for the extension `cl_intel_simultaneous_sharing`.
    #[cfg(feature = "cl_intel_simultaneous_sharing")]
    pub const SIMULTANEOUS_INTEROPS_INTEL: Query<Vec<api::cl_uint>> = Query { name: "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL", value: 0x4104, length: Length::Asked, types: PhantomData };
    /// How many combinations of graphics APIs `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL` lists; at least 1.
    ///
    /// Its C name is [`CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`](crate::CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL). Test first for the extension `cl_intel_simultaneous_sharing`.
    #[cfg(feature = "cl_intel_simultaneous_sharing")]
    pub const NUM_SIMULTANEOUS_INTEROPS_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL", value: 0x4105, length: Length::Asked, types: PhantomData };
    /// The sub-group sizes that the device supports.
    ///
    /// Its C name is [`CL_DEVICE_SUB_GROUP_SIZES_INTEL`](crate::CL_DEVICE_SUB_GROUP_SIZES_INTEL). Test first for the extension `cl_intel_required_subgroup_size`.
    #[cfg(feature = "cl_intel_required_subgroup_size")]
    pub const SUB_GROUP_SIZES_INTEL: Query<Vec<usize>> = Query { name: "CL_DEVICE_SUB_GROUP_SIZES_INTEL", value: 0x4108, length: Length::Asked, types: PhantomData };
    /// The greatest width of a planar YUV image, in pixels.
    ///
    /// Its C name is [`CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`](crate::CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL). Test first for the extension `cl_intel_planar_yuv`.
    #[cfg(feature = "cl_intel_planar_yuv")]
    pub const PLANAR_YUV_MAX_WIDTH_INTEL: Query<usize> = Query { name: "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL", value: 0x417E, length: Length::Asked, types: PhantomData };
    /// The greatest height of a planar YUV image, in pixels.
    ///
    /// Its C name is [`CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`](crate::CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL). Test first for the extension `cl_intel_planar_yuv`.
    #[cfg(feature = "cl_intel_planar_yuv")]
    pub const PLANAR_YUV_MAX_HEIGHT_INTEL: Query<usize> = Query { name: "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL", value: 0x417F, length: Length::Asked, types: PhantomData };
    /// The version of the built-in functions for AVC motion estimation that the device supports.
    ///
    /// Its C name is [`CL_DEVICE_AVC_ME_VERSION_INTEL`](crate::CL_DEVICE_AVC_ME_VERSION_INTEL). Test first for the extension `cl_intel_device_side_avc_motion_estimation`.
    #[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
    pub const AVC_ME_VERSION_INTEL: Query<api::cl_uint> = Query { name: "CL_DEVICE_AVC_ME_VERSION_INTEL", value: 0x410B, length: Length::Asked, types: PhantomData };
    /// Whether a kernel can use the texture sampler together with AVC motion estimation.
    ///
    /// Its C name is [`CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`](crate::CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL). Test first for the extension `cl_intel_device_side_avc_motion_estimation`.
    #[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
    pub const AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: Query<bool> = Query { name: "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL", value: 0x410C, length: Length::Asked, types: PhantomData };
    /// Whether a kernel that uses AVC motion estimation can be preempted.
    ///
    /// Its C name is [`CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`](crate::CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL). Test first for the extension `cl_intel_device_side_avc_motion_estimation`.
    #[cfg(feature = "cl_intel_device_side_avc_motion_estimation")]
    pub const AVC_ME_SUPPORTS_PREEMPTION_INTEL: Query<bool> = Query { name: "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL", value: 0x410D, length: Length::Asked, types: PhantomData };
    /// How the device can access memory from `clHostMemAllocINTEL`.
    ///
    /// Its C name is [`CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`](crate::CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub const HOST_MEM_CAPABILITIES_INTEL: Query<api::cl_device_unified_shared_memory_capabilities_intel> = Query { name: "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL", value: 0x4190, length: Length::Asked, types: PhantomData };
    /// How the device can access its own memory from `clDeviceMemAllocINTEL`.
    ///
    /// Its C name is [`CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`](crate::CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub const DEVICE_MEM_CAPABILITIES_INTEL: Query<api::cl_device_unified_shared_memory_capabilities_intel> = Query { name: "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL", value: 0x4191, length: Length::Asked, types: PhantomData };
    /// How the device can access its own memory from `clSharedMemAllocINTEL`.
    ///
    /// Its C name is [`CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`](crate::CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub const SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Query<api::cl_device_unified_shared_memory_capabilities_intel> = Query { name: "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", value: 0x4192, length: Length::Asked, types: PhantomData };
    /// How the device can access memory from `clSharedMemAllocINTEL`, including that of other devices with the same capability.
    ///
    /// Its C name is [`CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`](crate::CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub const CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Query<api::cl_device_unified_shared_memory_capabilities_intel> = Query { name: "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", value: 0x4193, length: Length::Asked, types: PhantomData };
    /// How the device can access memory from the system's allocator, such as `malloc`.
    ///
    /// Its C name is [`CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`](crate::CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    #[cfg(feature = "cl_intel_unified_shared_memory")]
    pub const SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: Query<api::cl_device_unified_shared_memory_capabilities_intel> = Query { name: "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL", value: 0x4194, length: Length::Asked, types: PhantomData };
    /// The device's families of command queues, each with its capabilities and its number of queues.
    ///
    /// Its C name is [`CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`](crate::CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL). Test first for the extension `cl_intel_command_queue_families`.
    #[cfg(feature = "cl_intel_command_queue_families")]
    pub const QUEUE_FAMILY_PROPERTIES_INTEL: Query<Vec<api::cl_queue_family_properties_intel>> = Query { name: "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL", value: 0x418B, length: Length::Asked, types: PhantomData };
    /// Which atomic operations the device supports on `float`.
    ///
    /// Its C name is [`CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`](crate::CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT). Test first for the extension `cl_ext_float_atomics`.
    #[cfg(feature = "cl_ext_float_atomics")]
    pub const SINGLE_FP_ATOMIC_CAPABILITIES_EXT: Query<api::cl_device_fp_atomic_capabilities_ext> = Query { name: "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT", value: 0x4231, length: Length::Asked, types: PhantomData };
    /// Which atomic operations the device supports on `double`.
    ///
    /// Its C name is [`CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`](crate::CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT). Test first for the extension `cl_ext_float_atomics`.
    #[cfg(feature = "cl_ext_float_atomics")]
    pub const DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: Query<api::cl_device_fp_atomic_capabilities_ext> = Query { name: "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT", value: 0x4232, length: Length::Asked, types: PhantomData };
    /// Which atomic operations the device supports on `half`.
    ///
    /// Its C name is [`CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`](crate::CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT). Test first for the extension `cl_ext_float_atomics`.
    #[cfg(feature = "cl_ext_float_atomics")]
    pub const HALF_FP_ATOMIC_CAPABILITIES_EXT: Query<api::cl_device_fp_atomic_capabilities_ext> = Query { name: "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT", value: 0x4233, length: Length::Asked, types: PhantomData };
    /// Which clocks a kernel can read: the device's, its work-group's or its sub-group's.
    ///
    /// Its C name is [`CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`](crate::CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR). Test first for the extension `cl_khr_kernel_clock`.
    #[cfg(feature = "cl_khr_kernel_clock")]
    pub const KERNEL_CLOCK_CAPABILITIES_KHR: Query<api::cl_device_kernel_clock_capabilities_khr> = Query { name: "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR", value: 0x1076, length: Length::Asked, types: PhantomData };
    /// The instruction sets that a SPIR-V module may import, as pointers to C strings.
    ///
    /// Its C name is [`CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`](crate::CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR). Test first for the extension `cl_khr_spirv_queries`.
    #[cfg(feature = "cl_khr_spirv_queries")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Query<Vec<String>> = Query { name: "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR", value: 0x12B9, length: Length::Asked, types: PhantomData };
    /// The SPIR-V extensions that a module may use, as pointers to C strings, not as one string.
    ///
    /// Its C name is [`CL_DEVICE_SPIRV_EXTENSIONS_KHR`](crate::CL_DEVICE_SPIRV_EXTENSIONS_KHR). Test first for the extension `cl_khr_spirv_queries`.
    #[cfg(feature = "cl_khr_spirv_queries")]
    pub const SPIRV_EXTENSIONS_KHR: Query<Vec<String>> = Query { name: "CL_DEVICE_SPIRV_EXTENSIONS_KHR", value: 0x12BA, length: Length::Asked, types: PhantomData };
    /// The capabilities that a SPIR-V module may declare, by their numbers in SPIR-V.
    ///
    /// Its C name is [`CL_DEVICE_SPIRV_CAPABILITIES_KHR`](crate::CL_DEVICE_SPIRV_CAPABILITIES_KHR). Test first for the extension `cl_khr_spirv_queries`.
    #[cfg(feature = "cl_khr_spirv_queries")]
    pub const SPIRV_CAPABILITIES_KHR: Query<Vec<api::cl_uint>> = Query { name: "CL_DEVICE_SPIRV_CAPABILITIES_KHR", value: 0x12BB, length: Length::Asked, types: PhantomData };
    /// What the device can do with each of the platform's SVM types, in the same order; 0 if unsupported.
    ///
    /// Its C name is [`CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`](crate::CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR). Test first for the extension `cl_khr_unified_svm`.
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const SVM_TYPE_CAPABILITIES_KHR: Query<Vec<api::cl_svm_capabilities_khr>> = Query { name: "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR", value: 0x1077, length: Length::Asked, types: PhantomData };
    /// Which kinds of shared virtual memory the device has under work-group protection.
    ///
    /// Its C name is [`CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`](crate::CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG). Test first for the extension `cl_img_safety_mechanisms`.
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub const WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: Query<api::cl_device_svm_capabilities> = Query { name: "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG", value: 0x40DA, length: Length::Asked, types: PhantomData };
    /// The device's support for on-device queues under work-group protection; 0 if none.
    ///
    /// Its C name is [`CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`](crate::CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG). Test first for the extension `cl_img_safety_mechanisms`.
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub const WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: Query<api::cl_device_device_enqueue_capabilities> = Query { name: "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG", value: 0x40DB, length: Length::Asked, types: PhantomData };
    /// The size of the memory that holds objects under work-group protection; 0 if the device does not support that protection.
    ///
    /// Its C name is [`CL_DEVICE_SAFETY_MEM_SIZE_IMG`](crate::CL_DEVICE_SAFETY_MEM_SIZE_IMG). Test first for the extension `cl_img_safety_mechanisms`.
    #[cfg(feature = "cl_img_safety_mechanisms")]
    pub const SAFETY_MEM_SIZE_IMG: Query<api::cl_ulong> = Query { name: "CL_DEVICE_SAFETY_MEM_SIZE_IMG", value: 0x40DC, length: Length::Asked, types: PhantomData };
    /// The temperature of the device's die, in degrees Celsius; 0 if the device cannot tell.
    ///
    /// Its C name is [`CL_DEVICE_CORE_TEMPERATURE_ALTERA`](crate::CL_DEVICE_CORE_TEMPERATURE_ALTERA). Test first for the extension `cl_altera_device_temperature`.
    #[cfg(feature = "cl_altera_device_temperature")]
    pub const CORE_TEMPERATURE_ALTERA: Query<api::cl_int> = Query { name: "CL_DEVICE_CORE_TEMPERATURE_ALTERA", value: 0x40F3, length: Length::Asked, types: PhantomData };
    /// How many devices `CL_DEVICE_P2P_DEVICES_AMD` lists.
    ///
    /// Its C name is [`CL_DEVICE_NUM_P2P_DEVICES_AMD`](crate::CL_DEVICE_NUM_P2P_DEVICES_AMD). Test first for the extension `cl_amd_copy_buffer_p2p`.
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    pub const NUM_P2P_DEVICES_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_NUM_P2P_DEVICES_AMD", value: 0x4088, length: Length::Asked, types: PhantomData };
    /// The peer devices that `clEnqueueCopyBufferP2PAMD` can use with this device.
    ///
    /// Its C name is [`CL_DEVICE_P2P_DEVICES_AMD`](crate::CL_DEVICE_P2P_DEVICES_AMD). Test first for the extension `cl_amd_copy_buffer_p2p`.
    #[cfg(feature = "cl_amd_copy_buffer_p2p")]
    pub const P2P_DEVICES_AMD: Query<Vec<api::cl_device_id>> = Query { name: "CL_DEVICE_P2P_DEVICES_AMD", value: 0x4089, length: Length::From(0x4088), types: PhantomData };
    /// How many real-time queues the device has available.
    ///
    /// Its C name is [`CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD`](crate::CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const MAX_REAL_TIME_COMPUTE_QUEUES_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD", value: 0x404D, length: Length::Asked, types: PhantomData };
    /// How many real-time compute units the device has available.
    ///
    /// Its C name is [`CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD`](crate::CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD). Test first for the extension `cl_amd_device_attribute_query`.
    #[cfg(feature = "cl_amd_device_attribute_query")]
    pub const MAX_REAL_TIME_COMPUTE_UNITS_AMD: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD", value: 0x404E, length: Length::Asked, types: PhantomData };
    /// The device's ID in the IOKit registry; it can be 0 for a software device.
    ///
    /// Its C name is [`CL_DEVICE_REGISTRY_ID_APPLE`](crate::CL_DEVICE_REGISTRY_ID_APPLE). It is one of the `apple` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "apple")]
    pub const REGISTRY_ID_APPLE: Query<api::cl_ulong> = Query { name: "CL_DEVICE_REGISTRY_ID_APPLE", value: 0x10000030, length: Length::Asked, types: PhantomData };
    /// Whether the device can be removed, as an external GPU can.
    ///
    /// Its C name is [`CL_DEVICE_REMOVABLE_APPLE`](crate::CL_DEVICE_REMOVABLE_APPLE). It is one of the `apple` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "apple")]
    pub const REMOVABLE_APPLE: Query<bool> = Query { name: "CL_DEVICE_REMOVABLE_APPLE", value: 0x10000031, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM`](crate::CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM). It is one of the `arm` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "arm")]
    pub const MATRIX_MULTIPLY_CAPABILITIES_ARM: Query<api::cl_ulong> = Query { name: "CL_DEVICE_MATRIX_MULTIPLY_CAPABILITIES_ARM", value: 0x41F4, length: Length::Asked, types: PhantomData };
    /// The most atomic counters that one kernel can use; at least 8.
    ///
    /// Its C name is [`CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT`](crate::CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT). Test first for the extension `cl_ext_atomic_counters_32`, or for the extension `cl_ext_atomic_counters_64`.
    #[cfg(any(feature = "cl_ext_atomic_counters_32", feature = "cl_ext_atomic_counters_64"))]
    pub const MAX_ATOMIC_COUNTERS_EXT: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT", value: 0x4032, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL`](crate::CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL). It is one of the `intel` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "intel")]
    pub const SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL: Query<Vec<api::cl_uint>> = Query { name: "CL_DEVICE_SUPPORTED_THREAD_ARBITRATION_POLICY_INTEL", value: 0x4208, length: Length::Asked, types: PhantomData };
    /// The temperature of the device's die, in degrees Celsius; 0 if the device cannot tell.
    ///
    /// Its C name is [`CL_DEVICE_CORE_TEMPERATURE_INTELFPGA`](crate::CL_DEVICE_CORE_TEMPERATURE_INTELFPGA). It is one of the `intel` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "intel")]
    pub const CORE_TEMPERATURE_INTELFPGA: Query<api::cl_int> = Query { name: "CL_DEVICE_CORE_TEMPERATURE_INTELFPGA", value: 0x40F3, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV`](crate::CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV", value: 0x4007, length: Length::Asked, types: PhantomData };
    /// The bus in the device's PCI address.
    ///
    /// Its C name is [`CL_DEVICE_PCI_BUS_ID_NV`](crate::CL_DEVICE_PCI_BUS_ID_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const PCI_BUS_ID_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_PCI_BUS_ID_NV", value: 0x4008, length: Length::Asked, types: PhantomData };
    /// The slot in the device's PCI address.
    ///
    /// Its C name is [`CL_DEVICE_PCI_SLOT_ID_NV`](crate::CL_DEVICE_PCI_SLOT_ID_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const PCI_SLOT_ID_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_PCI_SLOT_ID_NV", value: 0x4009, length: Length::Asked, types: PhantomData };
    /// The domain in the device's PCI address.
    ///
    /// Its C name is [`CL_DEVICE_PCI_DOMAIN_ID_NV`](crate::CL_DEVICE_PCI_DOMAIN_ID_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const PCI_DOMAIN_ID_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_PCI_DOMAIN_ID_NV", value: 0x400A, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV`](crate::CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV). Test first for the extension `cl_nv_device_attribute_query`.
    #[cfg(feature = "cl_nv_device_attribute_query")]
    pub const MAX_LOCAL_MEMORY_PER_SM_NV: Query<api::cl_uint> = Query { name: "CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV", value: 0x400B, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_DEVICE_DEVICE_ENQUEUE_SUPPORT`](crate::CL_DEVICE_DEVICE_ENQUEUE_SUPPORT). Khronos has retired that name.
    #[cfg(feature = "retired")]
    pub const DEVICE_ENQUEUE_SUPPORT: Query<api::cl_device_device_enqueue_capabilities> = Query { name: "CL_DEVICE_DEVICE_ENQUEUE_SUPPORT", value: 0x1070, length: Length::Asked, types: PhantomData };
    /// The bus, device and function of a PCIe device, as text.
    ///
    /// Its C name is [`CL_DEVICE_PCIE_BDF`](crate::CL_DEVICE_PCIE_BDF). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const PCIE_BDF: Query<String> = Query { name: "CL_DEVICE_PCIE_BDF", value: 0x1120, length: Length::Asked, types: PhantomData };
    /// The device's handle for XRT's low-level functions in `xrt.h`.
    ///
    /// Its C name is [`CL_DEVICE_HANDLE`](crate::CL_DEVICE_HANDLE). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const HANDLE: Query<*mut c_void> = Query { name: "CL_DEVICE_HANDLE", value: 0x1121, length: Length::Asked, types: PhantomData };
    /// Whether the card is one of Xilinx's No-DMA platforms, on which kernels access host memory directly to transfer data.
    ///
    /// Its C name is [`CL_DEVICE_NODMA`](crate::CL_DEVICE_NODMA). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const NODMA: Query<bool> = Query { name: "CL_DEVICE_NODMA", value: 0x1122, length: Length::Asked, types: PhantomData };
    /// How many kernel DMA blocks the device supports.
    ///
    /// Its C name is [`CL_DEVICE_KDMA_COUNT`](crate::CL_DEVICE_KDMA_COUNT). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const KDMA_COUNT: Query<api::cl_uint> = Query { name: "CL_DEVICE_KDMA_COUNT", value: 0x1123, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetEventInfo`](api::clGetEventInfo).
pub mod event_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetEventInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetEventInfo {}
    impl<T: Answer> super::Query<clGetEventInfo, T> {
        /// Makes the query through [`clGetEventInfo`](api::clGetEventInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, event: impl Into<api::cl_event>) -> Result<T, Error> {
            let event = event.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetEventInfo(event, name, size, value, size_ret)) }
        }
    }
    /// The queue of the event's command; null for an event with no single queue, such as a user event.
    ///
    /// Its C name is [`CL_EVENT_COMMAND_QUEUE`](crate::CL_EVENT_COMMAND_QUEUE). It is in OpenCL 1.0.
    pub const COMMAND_QUEUE: Query<api::cl_command_queue> = Query { name: "CL_EVENT_COMMAND_QUEUE", value: 0x11D0, length: Length::Asked, types: PhantomData };
    /// What kind of command the event tracks, as a `CL_COMMAND_*` constant.
    ///
    /// Its C name is [`CL_EVENT_COMMAND_TYPE`](crate::CL_EVENT_COMMAND_TYPE). It is in OpenCL 1.0.
    pub const COMMAND_TYPE: Query<api::cl_command_type> = Query { name: "CL_EVENT_COMMAND_TYPE", value: 0x11D1, length: Length::Asked, types: PhantomData };
    /// How many references the event has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_EVENT_REFERENCE_COUNT`](crate::CL_EVENT_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_EVENT_REFERENCE_COUNT", value: 0x11D2, length: Length::Asked, types: PhantomData };
    /// How far the command has come, counting down to `CL_COMPLETE`; a negative error code if it failed.
    ///
    /// Its C name is [`CL_EVENT_COMMAND_EXECUTION_STATUS`](crate::CL_EVENT_COMMAND_EXECUTION_STATUS). It is in OpenCL 1.0.
    pub const COMMAND_EXECUTION_STATUS: Query<api::cl_int> = Query { name: "CL_EVENT_COMMAND_EXECUTION_STATUS", value: 0x11D3, length: Length::Asked, types: PhantomData };
    /// The context that the event belongs to.
    ///
    /// Its C name is [`CL_EVENT_CONTEXT`](crate::CL_EVENT_CONTEXT). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const CONTEXT: Query<api::cl_context> = Query { name: "CL_EVENT_CONTEXT", value: 0x11D4, length: Length::Asked, types: PhantomData };
    /// Why the event's kernel ended; the query fails until the kernel has ended.
    ///
    /// Its C name is [`CL_EVENT_COMMAND_TERMINATION_REASON_ARM`](crate::CL_EVENT_COMMAND_TERMINATION_REASON_ARM). Test first for the extension `cl_arm_controlled_kernel_termination`.
    #[cfg(feature = "cl_arm_controlled_kernel_termination")]
    pub const COMMAND_TERMINATION_REASON_ARM: Query<api::cl_command_termination_reason_arm> = Query { name: "CL_EVENT_COMMAND_TERMINATION_REASON_ARM", value: 0x41ED, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetGLContextInfoKHR`](api::clGetGLContextInfoKHR).
#[cfg(feature = "cl_khr_gl_sharing")]
pub mod gl_context_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetGLContextInfoKHR, T>;
    /// Marks the queries of this function.
    pub enum clGetGLContextInfoKHR {}
    impl<T: Answer> super::Query<clGetGLContextInfoKHR, T> {
        /// Makes the query through [`clGetGLContextInfoKHR`](api::clGetGLContextInfoKHR), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, properties: *const api::cl_context_properties) -> Result<T, Error> {
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetGLContextInfoKHR(properties, name, size, value, size_ret)) }
        }
    }
    /// The device that drives the OpenGL context now, on which sharing may be fastest.
    ///
    /// Its C name is [`CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`](crate::CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR). Test first for the extension `cl_khr_gl_sharing`.
    pub const CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: Query<api::cl_device_id> = Query { name: "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR", value: 0x2006, length: Length::AtMost(1), types: PhantomData };
    /// Every device that could be paired with the OpenGL context.
    ///
    /// Its C name is [`CL_DEVICES_FOR_GL_CONTEXT_KHR`](crate::CL_DEVICES_FOR_GL_CONTEXT_KHR). Test first for the extension `cl_khr_gl_sharing`.
    pub const DEVICES_FOR_GL_CONTEXT_KHR: Query<Vec<api::cl_device_id>> = Query { name: "CL_DEVICES_FOR_GL_CONTEXT_KHR", value: 0x2007, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetGLContextInfoAPPLE`](api::clGetGLContextInfoAPPLE).
#[cfg(feature = "cl_APPLE_gl_sharing")]
pub mod gl_platform_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetGLContextInfoAPPLE, T>;
    /// Marks the queries of this function.
    pub enum clGetGLContextInfoAPPLE {}
    impl<T: Answer> super::Query<clGetGLContextInfoAPPLE, T> {
        /// Makes the query through [`clGetGLContextInfoAPPLE`](api::clGetGLContextInfoAPPLE), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, context: impl Into<api::cl_context>, platform_gl_ctx: *mut c_void) -> Result<T, Error> {
            let context = context.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetGLContextInfoAPPLE(context, platform_gl_ctx, name, size, value, size_ret)) }
        }
    }
    /// The device of the CGL context's current virtual screen.
    ///
    /// Its C name is [`CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE`](crate::CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE). Test first for the extension `cl_APPLE_gl_sharing`.
    pub const CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE: Query<api::cl_device_id> = Query { name: "CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE", value: 0x10000002, length: Length::Asked, types: PhantomData };
    /// The devices of all the CGL context's virtual screens.
    ///
    /// Its C name is [`CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE`](crate::CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE). Test first for the extension `cl_APPLE_gl_sharing`.
    pub const CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE: Query<Vec<api::cl_device_id>> = Query { name: "CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE", value: 0x10000003, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetGLTextureInfo`](api::clGetGLTextureInfo).
#[cfg(feature = "cl_khr_gl_sharing")]
pub mod gl_texture_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetGLTextureInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetGLTextureInfo {}
    impl<T: Answer> super::Query<clGetGLTextureInfo, T> {
        /// Makes the query through [`clGetGLTextureInfo`](api::clGetGLTextureInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, memobj: impl Into<api::cl_mem>) -> Result<T, Error> {
            let memobj = memobj.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetGLTextureInfo(memobj, name, size, value, size_ret)) }
        }
    }
    /// The OpenGL target that the image was created with, such as `GL_TEXTURE_2D`.
    ///
    /// Its C name is [`CL_GL_TEXTURE_TARGET`](crate::CL_GL_TEXTURE_TARGET). Test first for the extension `cl_khr_gl_sharing`.
    pub const TEXTURE_TARGET: Query<api::cl_GLenum> = Query { name: "CL_GL_TEXTURE_TARGET", value: 0x2004, length: Length::Asked, types: PhantomData };
    /// The mipmap level of the texture that the image was created from.
    ///
    /// Its C name is [`CL_GL_MIPMAP_LEVEL`](crate::CL_GL_MIPMAP_LEVEL). Test first for the extension `cl_khr_gl_sharing`.
    pub const MIPMAP_LEVEL: Query<api::cl_GLint> = Query { name: "CL_GL_MIPMAP_LEVEL", value: 0x2005, length: Length::Asked, types: PhantomData };
    /// How many samples each pixel of the texture has; 1 unless it is multisampled.
    ///
    /// Its C name is [`CL_GL_NUM_SAMPLES`](crate::CL_GL_NUM_SAMPLES). Test first for the extension `cl_khr_gl_msaa_sharing`.
    #[cfg(feature = "cl_khr_gl_msaa_sharing")]
    pub const NUM_SAMPLES: Query<api::cl_GLint> = Query { name: "CL_GL_NUM_SAMPLES", value: 0x2012, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetICDLoaderInfoOCLICD`](api::clGetICDLoaderInfoOCLICD).
#[cfg(feature = "cl_loader_info")]
pub mod icdl_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetICDLoaderInfoOCLICD, T>;
    /// Marks the queries of this function.
    pub enum clGetICDLoaderInfoOCLICD {}
    impl<T: Answer> super::Query<clGetICDLoaderInfoOCLICD, T> {
        /// Makes the query through [`clGetICDLoaderInfoOCLICD`](api::clGetICDLoaderInfoOCLICD), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self) -> Result<T, Error> {
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetICDLoaderInfoOCLICD(name, size, value, size_ret)) }
        }
    }
    /// The version of OpenCL that the loader supports, as text.
    ///
    /// Its C name is [`CL_ICDL_OCL_VERSION`](crate::CL_ICDL_OCL_VERSION). No driver lists its extension, `cl_loader_info`, so you cannot test for that.
    pub const OCL_VERSION: Query<String> = Query { name: "CL_ICDL_OCL_VERSION", value: 1, length: Length::Asked, types: PhantomData };
    /// The loader's own version, as text.
    ///
    /// Its C name is [`CL_ICDL_VERSION`](crate::CL_ICDL_VERSION). No driver lists its extension, `cl_loader_info`, so you cannot test for that.
    pub const VERSION: Query<String> = Query { name: "CL_ICDL_VERSION", value: 2, length: Length::Asked, types: PhantomData };
    /// The name of the loader.
    ///
    /// Its C name is [`CL_ICDL_NAME`](crate::CL_ICDL_NAME). No driver lists its extension, `cl_loader_info`, so you cannot test for that.
    pub const NAME: Query<String> = Query { name: "CL_ICDL_NAME", value: 3, length: Length::Asked, types: PhantomData };
    /// The name of the loader's vendor.
    ///
    /// Its C name is [`CL_ICDL_VENDOR`](crate::CL_ICDL_VENDOR). No driver lists its extension, `cl_loader_info`, so you cannot test for that.
    pub const VENDOR: Query<String> = Query { name: "CL_ICDL_VENDOR", value: 4, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetImageInfo`](api::clGetImageInfo).
pub mod image_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetImageInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetImageInfo {}
    impl<T: Answer> super::Query<clGetImageInfo, T> {
        /// Makes the query through [`clGetImageInfo`](api::clGetImageInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, image: impl Into<api::cl_mem>) -> Result<T, Error> {
            let image = image.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetImageInfo(image, name, size, value, size_ret)) }
        }
    }
    /// The order and the data type of the image's channels.
    ///
    /// Its C name is [`CL_IMAGE_FORMAT`](crate::CL_IMAGE_FORMAT). It is in OpenCL 1.0.
    pub const FORMAT: Query<api::cl_image_format> = Query { name: "CL_IMAGE_FORMAT", value: 0x1110, length: Length::Asked, types: PhantomData };
    /// Size of one pixel with all its channels, in bytes.
    ///
    /// Its C name is [`CL_IMAGE_ELEMENT_SIZE`](crate::CL_IMAGE_ELEMENT_SIZE). It is in OpenCL 1.0.
    pub const ELEMENT_SIZE: Query<usize> = Query { name: "CL_IMAGE_ELEMENT_SIZE", value: 0x1111, length: Length::Asked, types: PhantomData };
    /// Distance from one row of the image to the next, in bytes.
    ///
    /// Its C name is [`CL_IMAGE_ROW_PITCH`](crate::CL_IMAGE_ROW_PITCH). It is in OpenCL 1.0.
    pub const ROW_PITCH: Query<usize> = Query { name: "CL_IMAGE_ROW_PITCH", value: 0x1112, length: Length::Asked, types: PhantomData };
    /// Distance from one slice or array layer to the next, in bytes; 0 if the image has neither.
    ///
    /// Its C name is [`CL_IMAGE_SLICE_PITCH`](crate::CL_IMAGE_SLICE_PITCH). It is in OpenCL 1.0.
    pub const SLICE_PITCH: Query<usize> = Query { name: "CL_IMAGE_SLICE_PITCH", value: 0x1113, length: Length::Asked, types: PhantomData };
    /// How wide the image is, in pixels.
    ///
    /// Its C name is [`CL_IMAGE_WIDTH`](crate::CL_IMAGE_WIDTH). It is in OpenCL 1.0.
    pub const WIDTH: Query<usize> = Query { name: "CL_IMAGE_WIDTH", value: 0x1114, length: Length::Asked, types: PhantomData };
    /// How high the image is, in pixels; 0, not 1, for the one-dimensional kinds.
    ///
    /// Its C name is [`CL_IMAGE_HEIGHT`](crate::CL_IMAGE_HEIGHT). It is in OpenCL 1.0.
    pub const HEIGHT: Query<usize> = Query { name: "CL_IMAGE_HEIGHT", value: 0x1115, length: Length::Asked, types: PhantomData };
    /// How deep a 3D image is, in pixels; 0, not 1, for every other kind.
    ///
    /// Its C name is [`CL_IMAGE_DEPTH`](crate::CL_IMAGE_DEPTH). It is in OpenCL 1.0.
    pub const DEPTH: Query<usize> = Query { name: "CL_IMAGE_DEPTH", value: 0x1116, length: Length::Asked, types: PhantomData };
    /// How many layers an image array has; 0 for an image that is no array.
    ///
    /// Its C name is [`CL_IMAGE_ARRAY_SIZE`](crate::CL_IMAGE_ARRAY_SIZE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const ARRAY_SIZE: Query<usize> = Query { name: "CL_IMAGE_ARRAY_SIZE", value: 0x1117, length: Length::Asked, types: PhantomData };
    /// The buffer that stores the image's pixels, if it was made from one.
    ///
    /// Its C name is [`CL_IMAGE_BUFFER`](crate::CL_IMAGE_BUFFER). Test first for OpenCL 1.2 or later. It is deprecated since OpenCL 2.0.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const BUFFER: Query<api::cl_mem> = Query { name: "CL_IMAGE_BUFFER", value: 0x1118, length: Length::Asked, types: PhantomData };
    /// The `num_mip_levels` of the image's description, where 0 and 1 both mean no mipmaps.
    ///
    /// Its C name is [`CL_IMAGE_NUM_MIP_LEVELS`](crate::CL_IMAGE_NUM_MIP_LEVELS). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const NUM_MIP_LEVELS: Query<api::cl_uint> = Query { name: "CL_IMAGE_NUM_MIP_LEVELS", value: 0x1119, length: Length::Asked, types: PhantomData };
    /// The `num_samples` of the image's description, which core OpenCL keeps at 0.
    ///
    /// Its C name is [`CL_IMAGE_NUM_SAMPLES`](crate::CL_IMAGE_NUM_SAMPLES). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const NUM_SAMPLES: Query<api::cl_uint> = Query { name: "CL_IMAGE_NUM_SAMPLES", value: 0x111A, length: Length::Asked, types: PhantomData };
    /// The index of the subresource that the image shares in its Direct3D 10 texture.
    ///
    /// Its C name is [`CL_IMAGE_D3D10_SUBRESOURCE_KHR`](crate::CL_IMAGE_D3D10_SUBRESOURCE_KHR). Test first for the extension `cl_khr_d3d10_sharing`.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub const D3D10_SUBRESOURCE_KHR: Query<api::cl_uint> = Query { name: "CL_IMAGE_D3D10_SUBRESOURCE_KHR", value: 0x4016, length: Length::Asked, types: PhantomData };
    /// The index of the subresource that the image shares in its Direct3D 11 texture.
    ///
    /// Its C name is [`CL_IMAGE_D3D11_SUBRESOURCE_KHR`](crate::CL_IMAGE_D3D11_SUBRESOURCE_KHR). Test first for the extension `cl_khr_d3d11_sharing`.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub const D3D11_SUBRESOURCE_KHR: Query<api::cl_uint> = Query { name: "CL_IMAGE_D3D11_SUBRESOURCE_KHR", value: 0x401F, length: Length::Asked, types: PhantomData };
    /// Which plane of its surface the image shows, counting from 0.
    ///
    /// Its C name is [`CL_IMAGE_DX9_MEDIA_PLANE_KHR`](crate::CL_IMAGE_DX9_MEDIA_PLANE_KHR). Test first for the extension `cl_khr_dx9_media_sharing`.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub const DX9_MEDIA_PLANE_KHR: Query<api::cl_uint> = Query { name: "CL_IMAGE_DX9_MEDIA_PLANE_KHR", value: 0x202A, length: Length::Asked, types: PhantomData };
    /// Which plane of its surface the image shows, counting from 0.
    ///
    /// Its C name is [`CL_IMAGE_DX9_PLANE_INTEL`](crate::CL_IMAGE_DX9_PLANE_INTEL). Test first for the extension `cl_intel_dx9_media_sharing`.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub const DX9_PLANE_INTEL: Query<u32> = Query { name: "CL_IMAGE_DX9_PLANE_INTEL", value: 0x4075, length: Length::Asked, types: PhantomData };
    /// Which plane of its VA-API surface the image shows.
    ///
    /// Its C name is [`CL_IMAGE_VA_API_PLANE_INTEL`](crate::CL_IMAGE_VA_API_PLANE_INTEL). Test first for the extension `cl_intel_va_api_media_sharing`.
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub const VA_API_PLANE_INTEL: Query<api::cl_uint> = Query { name: "CL_IMAGE_VA_API_PLANE_INTEL", value: 0x4099, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_IMAGE_BYTE_PITCH_AMD`](crate::CL_IMAGE_BYTE_PITCH_AMD). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "amd")]
    pub const BYTE_PITCH_AMD: Query<usize> = Query { name: "CL_IMAGE_BYTE_PITCH_AMD", value: 0x4059, length: Length::Asked, types: PhantomData };
    /// The IOSurface that holds the image.
    ///
    /// Its C name is [`CL_IMAGE_IOSURFACE_APPLE`](crate::CL_IMAGE_IOSURFACE_APPLE). It is one of the `apple` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "apple")]
    pub const IOSURFACE_APPLE: Query<api::IOSurfaceRef> = Query { name: "CL_IMAGE_IOSURFACE_APPLE", value: 0x1000001B, length: Length::Asked, types: PhantomData };
    /// Which plane of its IOSurface the image shows.
    ///
    /// Its C name is [`CL_IMAGE_IOSURFACE_PLANE_APPLE`](crate::CL_IMAGE_IOSURFACE_PLANE_APPLE). It is one of the `apple` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "apple")]
    pub const IOSURFACE_PLANE_APPLE: Query<api::cl_uint> = Query { name: "CL_IMAGE_IOSURFACE_PLANE_APPLE", value: 0x1000001C, length: Length::Asked, types: PhantomData };
    /// The face that the image shares in its Direct3D 9 cube texture.
    ///
    /// Its C name is [`CL_IMAGE_D3D9_FACE_NV`](crate::CL_IMAGE_D3D9_FACE_NV). Test first for the extension `cl_nv_d3d9_sharing`.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub const D3D9_FACE_NV: Query<u32> = Query { name: "CL_IMAGE_D3D9_FACE_NV", value: 0x4028, length: Length::Asked, types: PhantomData };
    /// The mipmap level that the image shares in its Direct3D 9 texture.
    ///
    /// Its C name is [`CL_IMAGE_D3D9_LEVEL_NV`](crate::CL_IMAGE_D3D9_LEVEL_NV). Test first for the extension `cl_nv_d3d9_sharing`.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub const D3D9_LEVEL_NV: Query<u32> = Query { name: "CL_IMAGE_D3D9_LEVEL_NV", value: 0x4029, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetDeviceImageInfoQCOM`](api::clGetDeviceImageInfoQCOM).
#[cfg(feature = "cl_qcom_ext_host_ptr")]
pub mod image_pitch_info_qcom {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetDeviceImageInfoQCOM, T>;
    /// Marks the queries of this function.
    pub enum clGetDeviceImageInfoQCOM {}
    impl<T: Answer> super::Query<clGetDeviceImageInfoQCOM, T> {
        /// Makes the query through [`clGetDeviceImageInfoQCOM`](api::clGetDeviceImageInfoQCOM), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, device: impl Into<api::cl_device_id>, image_width: usize, image_height: usize, image_format: *const api::cl_image_format) -> Result<T, Error> {
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetDeviceImageInfoQCOM(device, image_width, image_height, image_format, name, size, value, size_ret)) }
        }
    }
    /// The row pitch of an image over an external allocation must be a multiple of this value.
    ///
    /// Its C name is [`CL_IMAGE_ROW_ALIGNMENT_QCOM`](crate::CL_IMAGE_ROW_ALIGNMENT_QCOM). Test first for the extension `cl_qcom_ext_host_ptr`.
    pub const ROW_ALIGNMENT_QCOM: Query<api::cl_uint> = Query { name: "CL_IMAGE_ROW_ALIGNMENT_QCOM", value: 0x40A2, length: Length::Asked, types: PhantomData };
    /// The slice pitch of an image over an external allocation must be a multiple of this value.
    ///
    /// Its C name is [`CL_IMAGE_SLICE_ALIGNMENT_QCOM`](crate::CL_IMAGE_SLICE_ALIGNMENT_QCOM). Test first for the extension `cl_qcom_ext_host_ptr`.
    pub const SLICE_ALIGNMENT_QCOM: Query<api::cl_uint> = Query { name: "CL_IMAGE_SLICE_ALIGNMENT_QCOM", value: 0x40A3, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetImageRequirementsInfoEXT`](api::clGetImageRequirementsInfoEXT).
#[cfg(all(feature = "cl_ext_image_requirements_info", feature = "CL_VERSION_3_0"))]
pub mod image_requirements_info_ext {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetImageRequirementsInfoEXT, T>;
    /// Marks the queries of this function.
    pub enum clGetImageRequirementsInfoEXT {}
    impl<T: Answer> super::Query<clGetImageRequirementsInfoEXT, T> {
        /// Makes the query through [`clGetImageRequirementsInfoEXT`](api::clGetImageRequirementsInfoEXT), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, context: impl Into<api::cl_context>, properties: *const api::cl_mem_properties, flags: api::cl_mem_flags, image_format: *const api::cl_image_format, image_desc: *const api::cl_image_desc) -> Result<T, Error> {
            let context = context.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetImageRequirementsInfoEXT(context, properties, flags, image_format, image_desc, name, size, value, size_ret)) }
        }
    }
    /// The alignment in bytes that the storage of the described image needs; a power of two.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`](crate::CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const BASE_ADDRESS_ALIGNMENT_EXT: Query<usize> = Query { name: "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT", value: 0x1292, length: Length::Asked, types: PhantomData };
    /// The alignment in bytes that the row pitch needs if the described image is created from a buffer; a power of two.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`](crate::CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const ROW_PITCH_ALIGNMENT_EXT: Query<usize> = Query { name: "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT", value: 0x1290, length: Length::Asked, types: PhantomData };
    /// The size in bytes of the smallest buffer that can hold the image; the format and descriptor cannot be null.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_SIZE_EXT`](crate::CL_IMAGE_REQUIREMENTS_SIZE_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const SIZE_EXT: Query<usize> = Query { name: "CL_IMAGE_REQUIREMENTS_SIZE_EXT", value: 0x12B2, length: Length::Asked, types: PhantomData };
    /// The greatest width that an image with the given flags, format and descriptor can have.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`](crate::CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const MAX_WIDTH_EXT: Query<api::cl_uint> = Query { name: "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT", value: 0x12B3, length: Length::Asked, types: PhantomData };
    /// The greatest height that an image with the given flags, format and descriptor can have.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`](crate::CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const MAX_HEIGHT_EXT: Query<api::cl_uint> = Query { name: "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT", value: 0x12B4, length: Length::Asked, types: PhantomData };
    /// The greatest depth that an image with the given flags, format and descriptor can have.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`](crate::CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const MAX_DEPTH_EXT: Query<api::cl_uint> = Query { name: "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT", value: 0x12B5, length: Length::Asked, types: PhantomData };
    /// The most layers that an image array with the given flags, format and descriptor can have.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`](crate::CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT). Test first for the extension `cl_ext_image_requirements_info`.
    pub const MAX_ARRAY_SIZE_EXT: Query<api::cl_uint> = Query { name: "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT", value: 0x12B6, length: Length::Asked, types: PhantomData };
    /// The alignment in bytes that the slice pitch needs if the described image is created from a buffer; a power of two.
    ///
    /// Its C name is [`CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`](crate::CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT). Test first for the extension `cl_ext_image_from_buffer`.
    #[cfg(all(feature = "cl_ext_image_from_buffer", feature = "CL_VERSION_3_0"))]
    pub const SLICE_PITCH_ALIGNMENT_EXT: Query<usize> = Query { name: "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT", value: 0x1291, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetKernelArgInfo`](api::clGetKernelArgInfo).
#[cfg(feature = "CL_VERSION_1_2")]
pub mod kernel_arg_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetKernelArgInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetKernelArgInfo {}
    impl<T: Answer> super::Query<clGetKernelArgInfo, T> {
        /// Makes the query through [`clGetKernelArgInfo`](api::clGetKernelArgInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, arg_indx: api::cl_uint) -> Result<T, Error> {
            let kernel = kernel.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelArgInfo(kernel, arg_indx, name, size, value, size_ret)) }
        }
    }
    /// The argument's address space: global, local, constant or, by default, private.
    ///
    /// Its C name is [`CL_KERNEL_ARG_ADDRESS_QUALIFIER`](crate::CL_KERNEL_ARG_ADDRESS_QUALIFIER). Test first for OpenCL 1.2 or later.
    pub const ADDRESS_QUALIFIER: Query<api::cl_kernel_arg_address_qualifier> = Query { name: "CL_KERNEL_ARG_ADDRESS_QUALIFIER", value: 0x1196, length: Length::Asked, types: PhantomData };
    /// Whether the kernel reads or writes an image or pipe argument; it says nothing of buffers.
    ///
    /// Its C name is [`CL_KERNEL_ARG_ACCESS_QUALIFIER`](crate::CL_KERNEL_ARG_ACCESS_QUALIFIER). Test first for OpenCL 1.2 or later.
    pub const ACCESS_QUALIFIER: Query<api::cl_kernel_arg_access_qualifier> = Query { name: "CL_KERNEL_ARG_ACCESS_QUALIFIER", value: 0x1197, length: Length::Asked, types: PhantomData };
    /// The argument's type as text, without spaces or qualifiers, such as `float4*` or `uint`.
    ///
    /// Its C name is [`CL_KERNEL_ARG_TYPE_NAME`](crate::CL_KERNEL_ARG_TYPE_NAME). Test first for OpenCL 1.2 or later.
    pub const TYPE_NAME: Query<String> = Query { name: "CL_KERNEL_ARG_TYPE_NAME", value: 0x1198, length: Length::Asked, types: PhantomData };
    /// Which of `const`, `restrict`, `volatile` and `pipe` apply to the argument.
    ///
    /// Its C name is [`CL_KERNEL_ARG_TYPE_QUALIFIER`](crate::CL_KERNEL_ARG_TYPE_QUALIFIER). Test first for OpenCL 1.2 or later.
    pub const TYPE_QUALIFIER: Query<api::cl_kernel_arg_type_qualifier> = Query { name: "CL_KERNEL_ARG_TYPE_QUALIFIER", value: 0x1199, length: Length::Asked, types: PhantomData };
    /// What the argument is called in the kernel's source.
    ///
    /// Its C name is [`CL_KERNEL_ARG_NAME`](crate::CL_KERNEL_ARG_NAME). Test first for OpenCL 1.2 or later.
    pub const NAME: Query<String> = Query { name: "CL_KERNEL_ARG_NAME", value: 0x119A, length: Length::Asked, types: PhantomData };
    /// Where the argument lies in each of the kernel's compute units, as an offset from that unit's base address.
    ///
    /// Its C name is [`CL_KERNEL_ARG_OFFSET`](crate::CL_KERNEL_ARG_OFFSET). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const OFFSET: Query<usize> = Query { name: "CL_KERNEL_ARG_OFFSET", value: 0x1320, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetKernelInfo`](api::clGetKernelInfo).
pub mod kernel_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetKernelInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetKernelInfo {}
    impl<T: Answer> super::Query<clGetKernelInfo, T> {
        /// Makes the query through [`clGetKernelInfo`](api::clGetKernelInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>) -> Result<T, Error> {
            let kernel = kernel.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelInfo(kernel, name, size, value, size_ret)) }
        }
    }
    /// The name of the kernel's function in its program.
    ///
    /// Its C name is [`CL_KERNEL_FUNCTION_NAME`](crate::CL_KERNEL_FUNCTION_NAME). It is in OpenCL 1.0.
    pub const FUNCTION_NAME: Query<String> = Query { name: "CL_KERNEL_FUNCTION_NAME", value: 0x1190, length: Length::Asked, types: PhantomData };
    /// How many arguments the kernel takes.
    ///
    /// Its C name is [`CL_KERNEL_NUM_ARGS`](crate::CL_KERNEL_NUM_ARGS). It is in OpenCL 1.0.
    pub const NUM_ARGS: Query<api::cl_uint> = Query { name: "CL_KERNEL_NUM_ARGS", value: 0x1191, length: Length::Asked, types: PhantomData };
    /// How many references the kernel has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_KERNEL_REFERENCE_COUNT`](crate::CL_KERNEL_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_KERNEL_REFERENCE_COUNT", value: 0x1192, length: Length::Asked, types: PhantomData };
    /// The context that the kernel belongs to.
    ///
    /// Its C name is [`CL_KERNEL_CONTEXT`](crate::CL_KERNEL_CONTEXT). It is in OpenCL 1.0.
    pub const CONTEXT: Query<api::cl_context> = Query { name: "CL_KERNEL_CONTEXT", value: 0x1193, length: Length::Asked, types: PhantomData };
    /// The program that the kernel was created from.
    ///
    /// Its C name is [`CL_KERNEL_PROGRAM`](crate::CL_KERNEL_PROGRAM). It is in OpenCL 1.0.
    pub const PROGRAM: Query<api::cl_program> = Query { name: "CL_KERNEL_PROGRAM", value: 0x1194, length: Length::Asked, types: PhantomData };
    /// The kernel's `__attribute__` entries, separated by spaces; empty unless it was built from source.
    ///
    /// Its C name is [`CL_KERNEL_ATTRIBUTES`](crate::CL_KERNEL_ATTRIBUTES). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const ATTRIBUTES: Query<String> = Query { name: "CL_KERNEL_ATTRIBUTES", value: 0x1195, length: Length::Asked, types: PhantomData };
    /// The most warps that this kernel can use in one compute unit.
    ///
    /// Its C name is [`CL_KERNEL_MAX_WARP_COUNT_ARM`](crate::CL_KERNEL_MAX_WARP_COUNT_ARM). Test first for the extension `cl_arm_scheduling_controls`.
    #[cfg(feature = "cl_arm_scheduling_controls")]
    pub const MAX_WARP_COUNT_ARM: Query<api::cl_uint> = Query { name: "CL_KERNEL_MAX_WARP_COUNT_ARM", value: 0x41E9, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_KERNEL_BINARY_PROGRAM_INTEL`](crate::CL_KERNEL_BINARY_PROGRAM_INTEL). No driver lists its extension, `cl_intel_debug_info`, so you cannot test for that.
    #[cfg(feature = "cl_intel_debug_info")]
    pub const BINARY_PROGRAM_INTEL: Query<Vec<u8>> = Query { name: "CL_KERNEL_BINARY_PROGRAM_INTEL", value: 0x407D, length: Length::Asked, types: PhantomData };
    /// How many compute units the kernel has.
    ///
    /// Its C name is [`CL_KERNEL_COMPUTE_UNIT_COUNT`](crate::CL_KERNEL_COMPUTE_UNIT_COUNT). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const COMPUTE_UNIT_COUNT: Query<api::cl_uint> = Query { name: "CL_KERNEL_COMPUTE_UNIT_COUNT", value: 0x1300, length: Length::Asked, types: PhantomData };
    /// The base address of each of the kernel's compute units.
    ///
    /// Its C name is [`CL_KERNEL_INSTANCE_BASE_ADDRESS`](crate::CL_KERNEL_INSTANCE_BASE_ADDRESS). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const INSTANCE_BASE_ADDRESS: Query<Vec<usize>> = Query { name: "CL_KERNEL_INSTANCE_BASE_ADDRESS", value: 0x1301, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetKernelInfoAMD`](api::clGetKernelInfoAMD).
#[cfg(feature = "amd")]
pub mod kernel_info_amd {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetKernelInfoAMD, T>;
    /// Marks the queries of this function.
    pub enum clGetKernelInfoAMD {}
    impl<T: Answer> super::Query<clGetKernelInfoAMD, T> {
        /// Makes the query through [`clGetKernelInfoAMD`](api::clGetKernelInfoAMD), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, device: impl Into<api::cl_device_id>) -> Result<T, Error> {
            let kernel = kernel.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelInfoAMD(kernel, device, name, size, value, size_ret)) }
        }
    }
    /// How many 32-bit scratch registers a work-item of the kernel uses; the runtime's ROCm backend always gives 0.
    ///
    /// Its C name is [`CL_KERNELINFO_SCRATCH_REGS`](crate::CL_KERNELINFO_SCRATCH_REGS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const SCRATCH_REGS: Query<usize> = Query { name: "CL_KERNELINFO_SCRATCH_REGS", value: 1, length: Length::Asked, types: PhantomData };
    /// How many wavefronts each SIMD unit has; the runtime's PAL backend gives the size of a wavefront instead.
    ///
    /// Its C name is [`CL_KERNELINFO_WAVEFRONT_PER_SIMD`](crate::CL_KERNELINFO_WAVEFRONT_PER_SIMD). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const WAVEFRONT_PER_SIMD: Query<usize> = Query { name: "CL_KERNELINFO_WAVEFRONT_PER_SIMD", value: 2, length: Length::Asked, types: PhantomData };
    /// How many work-items one of the kernel's wavefronts has.
    ///
    /// Its C name is [`CL_KERNELINFO_WAVEFRONT_SIZE`](crate::CL_KERNELINFO_WAVEFRONT_SIZE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const WAVEFRONT_SIZE: Query<usize> = Query { name: "CL_KERNELINFO_WAVEFRONT_SIZE", value: 3, length: Length::Asked, types: PhantomData };
    /// How many general-purpose registers the kernel can use; AMD's runtime now always gives 0.
    ///
    /// Its C name is [`CL_KERNELINFO_AVAILABLE_GPRS`](crate::CL_KERNELINFO_AVAILABLE_GPRS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const AVAILABLE_GPRS: Query<usize> = Query { name: "CL_KERNELINFO_AVAILABLE_GPRS", value: 4, length: Length::Asked, types: PhantomData };
    /// How many general-purpose registers the kernel uses; AMD's runtime now always gives 0.
    ///
    /// Its C name is [`CL_KERNELINFO_USED_GPRS`](crate::CL_KERNELINFO_USED_GPRS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const USED_GPRS: Query<usize> = Query { name: "CL_KERNELINFO_USED_GPRS", value: 5, length: Length::Asked, types: PhantomData };
    /// How many bytes of local memory a compute unit has for the kernel.
    ///
    /// Its C name is [`CL_KERNELINFO_AVAILABLE_LDS_SIZE`](crate::CL_KERNELINFO_AVAILABLE_LDS_SIZE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const AVAILABLE_LDS_SIZE: Query<usize> = Query { name: "CL_KERNELINFO_AVAILABLE_LDS_SIZE", value: 6, length: Length::Asked, types: PhantomData };
    /// How many bytes of local memory the kernel uses.
    ///
    /// Its C name is [`CL_KERNELINFO_USED_LDS_SIZE`](crate::CL_KERNELINFO_USED_LDS_SIZE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const USED_LDS_SIZE: Query<usize> = Query { name: "CL_KERNELINFO_USED_LDS_SIZE", value: 7, length: Length::Asked, types: PhantomData };
    /// The size of stack that the kernel can use; AMD's runtime now always gives 0.
    ///
    /// Its C name is [`CL_KERNELINFO_AVAILABLE_STACK_SIZE`](crate::CL_KERNELINFO_AVAILABLE_STACK_SIZE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const AVAILABLE_STACK_SIZE: Query<usize> = Query { name: "CL_KERNELINFO_AVAILABLE_STACK_SIZE", value: 8, length: Length::Asked, types: PhantomData };
    /// Whether the kernel has a dynamic call stack, as 1 or 0, although the name speaks of a size.
    ///
    /// Its C name is [`CL_KERNELINFO_USED_STACK_SIZE`](crate::CL_KERNELINFO_USED_STACK_SIZE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const USED_STACK_SIZE: Query<usize> = Query { name: "CL_KERNELINFO_USED_STACK_SIZE", value: 9, length: Length::Asked, types: PhantomData };
    /// How many scalar registers the kernel can use.
    ///
    /// Its C name is [`CL_KERNELINFO_AVAILABLE_SGPRS`](crate::CL_KERNELINFO_AVAILABLE_SGPRS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const AVAILABLE_SGPRS: Query<usize> = Query { name: "CL_KERNELINFO_AVAILABLE_SGPRS", value: 10, length: Length::Asked, types: PhantomData };
    /// How many scalar registers the kernel uses.
    ///
    /// Its C name is [`CL_KERNELINFO_USED_SGPRS`](crate::CL_KERNELINFO_USED_SGPRS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const USED_SGPRS: Query<usize> = Query { name: "CL_KERNELINFO_USED_SGPRS", value: 11, length: Length::Asked, types: PhantomData };
    /// How many vector registers the kernel can use.
    ///
    /// Its C name is [`CL_KERNELINFO_AVAILABLE_VGPRS`](crate::CL_KERNELINFO_AVAILABLE_VGPRS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const AVAILABLE_VGPRS: Query<usize> = Query { name: "CL_KERNELINFO_AVAILABLE_VGPRS", value: 12, length: Length::Asked, types: PhantomData };
    /// How many vector registers the kernel uses.
    ///
    /// Its C name is [`CL_KERNELINFO_USED_VGPRS`](crate::CL_KERNELINFO_USED_VGPRS). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const USED_VGPRS: Query<usize> = Query { name: "CL_KERNELINFO_USED_VGPRS", value: 13, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetKernelSubGroupInfo`](api::clGetKernelSubGroupInfo).
#[cfg(any(feature = "CL_VERSION_2_1", feature = "cl_khr_subgroups"))]
pub mod kernel_sub_group_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub type Query<T, Input = ()> = super::Query<clGetKernelSubGroupInfo, T, Input>;
    /// Marks the queries of this function.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub enum clGetKernelSubGroupInfo {}
    #[cfg(feature = "CL_VERSION_2_1")]
    impl<T: Answer> super::Query<clGetKernelSubGroupInfo, T, [usize]> {
        /// Makes the query through [`clGetKernelSubGroupInfo`](api::clGetKernelSubGroupInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, device: impl Into<api::cl_device_id>, input: &[usize]) -> Result<T, Error> {
            let kernel = kernel.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelSubGroupInfo(kernel, device, name, size_of_val(input), input.as_ptr().cast(), size, value, size_ret)) }
        }
    }
    #[cfg(feature = "CL_VERSION_2_1")]
    impl<T: Answer> super::Query<clGetKernelSubGroupInfo, T, usize> {
        /// Makes the query through [`clGetKernelSubGroupInfo`](api::clGetKernelSubGroupInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, device: impl Into<api::cl_device_id>, input: usize) -> Result<T, Error> {
            let kernel = kernel.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelSubGroupInfo(kernel, device, name, size_of_val(&input), (&raw const input).cast(), size, value, size_ret)) }
        }
    }
    #[cfg(feature = "CL_VERSION_2_1")]
    impl<T: Answer> super::Query<clGetKernelSubGroupInfo, T> {
        /// Makes the query through [`clGetKernelSubGroupInfo`](api::clGetKernelSubGroupInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, device: impl Into<api::cl_device_id>) -> Result<T, Error> {
            let kernel = kernel.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelSubGroupInfo(kernel, device, name, 0, core::ptr::null(), size, value, size_ret)) }
        }
    }
    /// Marks the queries of this function.
    #[cfg(feature = "cl_khr_subgroups")]
    pub enum clGetKernelSubGroupInfoKHR {}
    #[cfg(feature = "cl_khr_subgroups")]
    impl<T: Answer> super::Query<clGetKernelSubGroupInfoKHR, T, [usize]> {
        /// Makes the query through [`clGetKernelSubGroupInfoKHR`](api::clGetKernelSubGroupInfoKHR), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, in_kernel: impl Into<api::cl_kernel>, in_device: impl Into<api::cl_device_id>, input: &[usize]) -> Result<T, Error> {
            let in_kernel = in_kernel.into();
            let in_device = in_device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelSubGroupInfoKHR(in_kernel, in_device, name, size_of_val(input), input.as_ptr().cast(), size, value, size_ret)) }
        }
    }
    /// How many work-items a full sub-group has, given a local work size as the input.
    ///
    /// Its C name is [`CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`](crate::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE: Query<usize, [usize]> = Query { name: "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE", value: 0x2033, length: Length::Asked, types: PhantomData };
    /// How many sub-groups a work-group has, given a local work size as the input.
    ///
    /// Its C name is [`CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`](crate::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const SUB_GROUP_COUNT_FOR_NDRANGE: Query<usize, [usize]> = Query { name: "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE", value: 0x2034, length: Length::Asked, types: PhantomData };
    /// A local size, in work-items, that yields the number of sub-groups given as input; zeros if none.
    ///
    /// Its C name is [`CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`](crate::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const LOCAL_SIZE_FOR_SUB_GROUP_COUNT: Query<Vec<usize>, usize> = Query { name: "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", value: 0x11B8, length: Length::AtMost(3), types: PhantomData };
    /// The most sub-groups that a work-group of this kernel can have.
    ///
    /// Its C name is [`CL_KERNEL_MAX_NUM_SUB_GROUPS`](crate::CL_KERNEL_MAX_NUM_SUB_GROUPS). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const MAX_NUM_SUB_GROUPS: Query<usize> = Query { name: "CL_KERNEL_MAX_NUM_SUB_GROUPS", value: 0x11B9, length: Length::Asked, types: PhantomData };
    /// How many sub-groups per work-group the kernel's code demands; 0 if it does not say.
    ///
    /// Its C name is [`CL_KERNEL_COMPILE_NUM_SUB_GROUPS`](crate::CL_KERNEL_COMPILE_NUM_SUB_GROUPS). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const COMPILE_NUM_SUB_GROUPS: Query<usize> = Query { name: "CL_KERNEL_COMPILE_NUM_SUB_GROUPS", value: 0x11BA, length: Length::Asked, types: PhantomData };
    /// How many work-items a full sub-group has, given a local work size as the input.
    ///
    /// Its C name is [`CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`](crate::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR). Test first for the extension `cl_khr_subgroups`.
    #[cfg(feature = "cl_khr_subgroups")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: super::Query<clGetKernelSubGroupInfoKHR, usize, [usize]> = super::Query { name: "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR", value: 0x2033, length: Length::Asked, types: PhantomData };
    /// How many sub-groups a work-group has, given a local work size as the input.
    ///
    /// Its C name is [`CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`](crate::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR). Test first for the extension `cl_khr_subgroups`.
    #[cfg(feature = "cl_khr_subgroups")]
    pub const SUB_GROUP_COUNT_FOR_NDRANGE_KHR: super::Query<clGetKernelSubGroupInfoKHR, usize, [usize]> = super::Query { name: "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR", value: 0x2034, length: Length::Asked, types: PhantomData };
    /// The sub-group size in the kernel's attribute `intel_reqd_sub_group_size`; 0 if it has none.
    ///
    /// Its C name is [`CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`](crate::CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL). Test first for the extension `cl_intel_required_subgroup_size`.
    #[cfg(feature = "cl_intel_required_subgroup_size")]
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const COMPILE_SUB_GROUP_SIZE_INTEL: Query<usize> = Query { name: "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL", value: 0x410A, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetKernelWorkGroupInfo`](api::clGetKernelWorkGroupInfo).
pub mod kernel_work_group_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetKernelWorkGroupInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetKernelWorkGroupInfo {}
    impl<T: Answer> super::Query<clGetKernelWorkGroupInfo, T> {
        /// Makes the query through [`clGetKernelWorkGroupInfo`](api::clGetKernelWorkGroupInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, kernel: impl Into<api::cl_kernel>, device: impl Into<api::cl_device_id>) -> Result<T, Error> {
            let kernel = kernel.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret)) }
        }
    }
    /// The most work-items in one work-group of this kernel, which may be below the device's limit.
    ///
    /// Its C name is [`CL_KERNEL_WORK_GROUP_SIZE`](crate::CL_KERNEL_WORK_GROUP_SIZE). It is in OpenCL 1.0.
    pub const WORK_GROUP_SIZE: Query<usize> = Query { name: "CL_KERNEL_WORK_GROUP_SIZE", value: 0x11B0, length: Length::Asked, types: PhantomData };
    /// The work-group size that the kernel's code demands, in work-items per dimension; zeros if none.
    ///
    /// Its C name is [`CL_KERNEL_COMPILE_WORK_GROUP_SIZE`](crate::CL_KERNEL_COMPILE_WORK_GROUP_SIZE). It is in OpenCL 1.0.
    pub const COMPILE_WORK_GROUP_SIZE: Query<[usize; 3]> = Query { name: "CL_KERNEL_COMPILE_WORK_GROUP_SIZE", value: 0x11B1, length: Length::Asked, types: PhantomData };
    /// The local memory that the kernel uses, in bytes, counting the `__local` arguments set so far.
    ///
    /// Its C name is [`CL_KERNEL_LOCAL_MEM_SIZE`](crate::CL_KERNEL_LOCAL_MEM_SIZE). It is in OpenCL 1.0.
    pub const LOCAL_MEM_SIZE: Query<api::cl_ulong> = Query { name: "CL_KERNEL_LOCAL_MEM_SIZE", value: 0x11B2, length: Length::Asked, types: PhantomData };
    /// This kernel tends to run best when a work-group has a multiple of this many work-items.
    ///
    /// Its C name is [`CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`](crate::CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE). It is in OpenCL 1.0.
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Query<usize> = Query { name: "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", value: 0x11B3, length: Length::Asked, types: PhantomData };
    /// The least private memory that each work-item of the kernel needs, in bytes.
    ///
    /// Its C name is [`CL_KERNEL_PRIVATE_MEM_SIZE`](crate::CL_KERNEL_PRIVATE_MEM_SIZE). It is in OpenCL 1.0.
    pub const PRIVATE_MEM_SIZE: Query<api::cl_ulong> = Query { name: "CL_KERNEL_PRIVATE_MEM_SIZE", value: 0x11B4, length: Length::Asked, types: PhantomData };
    /// The largest range for a built-in kernel, in work-items per dimension; an error for ordinary kernels.
    ///
    /// Its C name is [`CL_KERNEL_GLOBAL_WORK_SIZE`](crate::CL_KERNEL_GLOBAL_WORK_SIZE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const GLOBAL_WORK_SIZE: Query<[usize; 3]> = Query { name: "CL_KERNEL_GLOBAL_WORK_SIZE", value: 0x11B5, length: Length::Asked, types: PhantomData };
    /// How much memory the kernel uses for spilled registers; 0 means that it spills none.
    ///
    /// Its C name is [`CL_KERNEL_SPILL_MEM_SIZE_INTEL`](crate::CL_KERNEL_SPILL_MEM_SIZE_INTEL). Test first for the extension `cl_intel_required_subgroup_size`.
    #[cfg(feature = "cl_intel_required_subgroup_size")]
    pub const SPILL_MEM_SIZE_INTEL: Query<api::cl_ulong> = Query { name: "CL_KERNEL_SPILL_MEM_SIZE_INTEL", value: 0x4109, length: Length::Asked, types: PhantomData };
    /// The ranges of GPU memory that the kernel uses: its arguments, and the driver's own allocations.
    ///
    /// Its C name is [`CL_KERNEL_ALLOCATIONS_INFO_INTEL`](crate::CL_KERNEL_ALLOCATIONS_INFO_INTEL). Test first for the extension `cl_intel_kernel_allocations_info`.
    #[cfg(feature = "cl_intel_kernel_allocations_info")]
    pub const ALLOCATIONS_INFO_INTEL: Query<Vec<api::cl_kernel_allocation_info_intel>> = Query { name: "CL_KERNEL_ALLOCATIONS_INFO_INTEL", value: 0x425A, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_KERNEL_REGISTER_COUNT_INTEL`](crate::CL_KERNEL_REGISTER_COUNT_INTEL). No driver lists its extension, `cl_intel_maximum_registers`, so you cannot test for that.
    #[cfg(feature = "cl_intel_maximum_registers")]
    pub const REGISTER_COUNT_INTEL: Query<api::cl_uint> = Query { name: "CL_KERNEL_REGISTER_COUNT_INTEL", value: 0x425B, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetLayerInfo`](api::clGetLayerInfo).
#[cfg(feature = "cl_loader_layers")]
pub mod layer_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetLayerInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetLayerInfo {}
    impl<T: Answer> super::Query<clGetLayerInfo, T> {
        /// Makes the query through [`clGetLayerInfo`](api::clGetLayerInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self) -> Result<T, Error> {
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetLayerInfo(name, size, value, size_ret)) }
        }
    }
    /// The version of the layer API that the layer implements.
    ///
    /// Its C name is [`CL_LAYER_API_VERSION`](crate::CL_LAYER_API_VERSION). No driver lists its extension, `cl_loader_layers`, so you cannot test for that.
    pub const API_VERSION: Query<api::cl_layer_api_version> = Query { name: "CL_LAYER_API_VERSION", value: 0x4240, length: Length::Asked, types: PhantomData };
    /// The name of the layer.
    ///
    /// Its C name is [`CL_LAYER_NAME`](crate::CL_LAYER_NAME). No driver lists its extension, `cl_loader_layers`, so you cannot test for that.
    pub const NAME: Query<String> = Query { name: "CL_LAYER_NAME", value: 0x4241, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetMemObjectInfo`](api::clGetMemObjectInfo).
pub mod mem_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetMemObjectInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetMemObjectInfo {}
    impl<T: Answer> super::Query<clGetMemObjectInfo, T> {
        /// Makes the query through [`clGetMemObjectInfo`](api::clGetMemObjectInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, memobj: impl Into<api::cl_mem>) -> Result<T, Error> {
            let memobj = memobj.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetMemObjectInfo(memobj, name, size, value, size_ret)) }
        }
    }
    /// Whether the object is a buffer, a pipe or an image, and of which shape.
    ///
    /// Its C name is [`CL_MEM_TYPE`](crate::CL_MEM_TYPE). It is in OpenCL 1.0.
    pub const TYPE: Query<api::cl_mem_object_type> = Query { name: "CL_MEM_TYPE", value: 0x1100, length: Length::Asked, types: PhantomData };
    /// The flags that the object was created with, plus any that a sub-buffer inherited from its parent.
    ///
    /// Its C name is [`CL_MEM_FLAGS`](crate::CL_MEM_FLAGS). It is in OpenCL 1.0.
    pub const FLAGS: Query<api::cl_mem_flags> = Query { name: "CL_MEM_FLAGS", value: 0x1101, length: Length::Asked, types: PhantomData };
    /// How much storage the object has, in bytes.
    ///
    /// Its C name is [`CL_MEM_SIZE`](crate::CL_MEM_SIZE). It is in OpenCL 1.0.
    pub const SIZE: Query<usize> = Query { name: "CL_MEM_SIZE", value: 0x1102, length: Length::Asked, types: PhantomData };
    /// The `host_ptr` of an object made with `CL_MEM_USE_HOST_PTR`, plus the origin for a sub-buffer; else null.
    ///
    /// Its C name is [`CL_MEM_HOST_PTR`](crate::CL_MEM_HOST_PTR). It is in OpenCL 1.0.
    pub const HOST_PTR: Query<*mut c_void> = Query { name: "CL_MEM_HOST_PTR", value: 0x1103, length: Length::Asked, types: PhantomData };
    /// How many mappings of the object are open; the count can change at any time, so use it only for debugging.
    ///
    /// Its C name is [`CL_MEM_MAP_COUNT`](crate::CL_MEM_MAP_COUNT). It is in OpenCL 1.0.
    pub const MAP_COUNT: Query<api::cl_uint> = Query { name: "CL_MEM_MAP_COUNT", value: 0x1104, length: Length::Asked, types: PhantomData };
    /// How many references the object has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_MEM_REFERENCE_COUNT`](crate::CL_MEM_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_MEM_REFERENCE_COUNT", value: 0x1105, length: Length::Asked, types: PhantomData };
    /// The context that the memory object belongs to.
    ///
    /// Its C name is [`CL_MEM_CONTEXT`](crate::CL_MEM_CONTEXT). It is in OpenCL 1.0.
    pub const CONTEXT: Query<api::cl_context> = Query { name: "CL_MEM_CONTEXT", value: 0x1106, length: Length::Asked, types: PhantomData };
    /// The object whose storage this sub-buffer or image was made from; null if there is none.
    ///
    /// Its C name is [`CL_MEM_ASSOCIATED_MEMOBJECT`](crate::CL_MEM_ASSOCIATED_MEMOBJECT). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const ASSOCIATED_MEMOBJECT: Query<api::cl_mem> = Query { name: "CL_MEM_ASSOCIATED_MEMOBJECT", value: 0x1107, length: Length::Asked, types: PhantomData };
    /// Where a sub-buffer starts in its parent, in bytes; 0 for any other object.
    ///
    /// Its C name is [`CL_MEM_OFFSET`](crate::CL_MEM_OFFSET). Test first for OpenCL 1.1 or later.
    #[cfg(feature = "CL_VERSION_1_1")]
    pub const OFFSET: Query<usize> = Query { name: "CL_MEM_OFFSET", value: 0x1108, length: Length::Asked, types: PhantomData };
    /// Whether the buffer was laid over shared virtual memory with `CL_MEM_USE_HOST_PTR`.
    ///
    /// Its C name is [`CL_MEM_USES_SVM_POINTER`](crate::CL_MEM_USES_SVM_POINTER). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const USES_SVM_POINTER: Query<bool> = Query { name: "CL_MEM_USES_SVM_POINTER", value: 0x1109, length: Length::Asked, types: PhantomData };
    /// The property list that the object was created with; empty if there was none.
    ///
    /// Its C name is [`CL_MEM_PROPERTIES`](crate::CL_MEM_PROPERTIES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const PROPERTIES: Query<Vec<api::cl_mem_properties>> = Query { name: "CL_MEM_PROPERTIES", value: 0x110A, length: Length::Asked, types: PhantomData };
    /// Whether the buffer was laid over shared virtual memory with `CL_MEM_USE_HOST_PTR`.
    ///
    /// Its C name is [`CL_MEM_USES_SVM_POINTER_ARM`](crate::CL_MEM_USES_SVM_POINTER_ARM). Test first for the extension `cl_arm_shared_virtual_memory`.
    #[cfg(feature = "cl_arm_shared_virtual_memory")]
    pub const USES_SVM_POINTER_ARM: Query<bool> = Query { name: "CL_MEM_USES_SVM_POINTER_ARM", value: 0x40B7, length: Length::Asked, types: PhantomData };
    /// The buffer's address on each of the context's devices; the buffer must have been created with `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`.
    ///
    /// Its C name is [`CL_MEM_DEVICE_ADDRESS_EXT`](crate::CL_MEM_DEVICE_ADDRESS_EXT). Test first for the extension `cl_ext_buffer_device_address`.
    #[cfg(feature = "cl_ext_buffer_device_address")]
    pub const DEVICE_ADDRESS_EXT: Query<Vec<api::cl_mem_device_address_ext>> = Query { name: "CL_MEM_DEVICE_ADDRESS_EXT", value: 0x5001, length: Length::Asked, types: PhantomData };
    /// The Direct3D 10 buffer or texture that the memory object shares.
    ///
    /// Its C name is [`CL_MEM_D3D10_RESOURCE_KHR`](crate::CL_MEM_D3D10_RESOURCE_KHR). Test first for the extension `cl_khr_d3d10_sharing`.
    #[cfg(feature = "cl_khr_d3d10_sharing")]
    pub const D3D10_RESOURCE_KHR: Query<*mut c_void> = Query { name: "CL_MEM_D3D10_RESOURCE_KHR", value: 0x4015, length: Length::Asked, types: PhantomData };
    /// The Direct3D 11 buffer or texture that the memory object shares.
    ///
    /// Its C name is [`CL_MEM_D3D11_RESOURCE_KHR`](crate::CL_MEM_D3D11_RESOURCE_KHR). Test first for the extension `cl_khr_d3d11_sharing`.
    #[cfg(feature = "cl_khr_d3d11_sharing")]
    pub const D3D11_RESOURCE_KHR: Query<*mut c_void> = Query { name: "CL_MEM_D3D11_RESOURCE_KHR", value: 0x401E, length: Length::Asked, types: PhantomData };
    /// The kind of media adapter whose surface the image shares.
    ///
    /// Its C name is [`CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`](crate::CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR). Test first for the extension `cl_khr_dx9_media_sharing`.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub const DX9_MEDIA_ADAPTER_TYPE_KHR: Query<api::cl_dx9_media_adapter_type_khr> = Query { name: "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR", value: 0x2028, length: Length::Asked, types: PhantomData };
    /// The surface and the shared handle that the image was created from.
    ///
    /// Its C name is [`CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`](crate::CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR). Test first for the extension `cl_khr_dx9_media_sharing`.
    #[cfg(feature = "cl_khr_dx9_media_sharing")]
    pub const DX9_MEDIA_SURFACE_INFO_KHR: Query<api::cl_dx9_surface_info_khr> = Query { name: "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR", value: 0x2029, length: Length::Asked, types: PhantomData };
    /// The DirectX 9 surface that the memory object shares.
    ///
    /// Its C name is [`CL_MEM_DX9_RESOURCE_INTEL`](crate::CL_MEM_DX9_RESOURCE_INTEL). Test first for the extension `cl_intel_dx9_media_sharing`.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub const DX9_RESOURCE_INTEL: Query<*mut c_void> = Query { name: "CL_MEM_DX9_RESOURCE_INTEL", value: 0x4027, length: Length::Asked, types: PhantomData };
    /// The shared handle that was given to `clCreateFromDX9MediaSurfaceINTEL`.
    ///
    /// Its C name is [`CL_MEM_DX9_SHARED_HANDLE_INTEL`](crate::CL_MEM_DX9_SHARED_HANDLE_INTEL). Test first for the extension `cl_intel_dx9_media_sharing`.
    #[cfg(feature = "cl_intel_dx9_media_sharing")]
    pub const DX9_SHARED_HANDLE_INTEL: Query<*mut c_void> = Query { name: "CL_MEM_DX9_SHARED_HANDLE_INTEL", value: 0x4074, length: Length::Asked, types: PhantomData };
    /// The `surface` that was given to `clCreateFromVA_APIMediaSurfaceINTEL`.
    ///
    /// Its C name is [`CL_MEM_VA_API_MEDIA_SURFACE_INTEL`](crate::CL_MEM_VA_API_MEDIA_SURFACE_INTEL). Test first for the extension `cl_intel_va_api_media_sharing`.
    #[cfg(feature = "cl_intel_va_api_media_sharing")]
    pub const VA_API_MEDIA_SURFACE_INTEL: Query<*mut c_void> = Query { name: "CL_MEM_VA_API_MEDIA_SURFACE_INTEL", value: 0x4098, length: Length::Asked, types: PhantomData };
    /// The Direct3D 9 resource that the memory object shares.
    ///
    /// Its C name is [`CL_MEM_D3D9_RESOURCE_NV`](crate::CL_MEM_D3D9_RESOURCE_NV). Test first for the extension `cl_nv_d3d9_sharing`.
    #[cfg(feature = "cl_nv_d3d9_sharing")]
    pub const D3D9_RESOURCE_NV: Query<*mut c_void> = Query { name: "CL_MEM_D3D9_RESOURCE_NV", value: 0x4027, length: Length::Asked, types: PhantomData };
    /// The Direct3D 10 buffer or texture that the memory object shares.
    ///
    /// Its C name is [`CL_MEM_D3D10_RESOURCE_NV`](crate::CL_MEM_D3D10_RESOURCE_NV). Test first for the extension `cl_nv_d3d10_sharing`.
    #[cfg(feature = "cl_nv_d3d10_sharing")]
    pub const D3D10_RESOURCE_NV: Query<*mut c_void> = Query { name: "CL_MEM_D3D10_RESOURCE_NV", value: 0x4015, length: Length::Asked, types: PhantomData };
    /// The Direct3D 11 buffer or texture that the memory object shares.
    ///
    /// Its C name is [`CL_MEM_D3D11_RESOURCE_NV`](crate::CL_MEM_D3D11_RESOURCE_NV). Test first for the extension `cl_nv_d3d11_sharing`.
    #[cfg(feature = "cl_nv_d3d11_sharing")]
    pub const D3D11_RESOURCE_NV: Query<*mut c_void> = Query { name: "CL_MEM_D3D11_RESOURCE_NV", value: 0x401E, length: Length::Asked, types: PhantomData };
    /// The index of the memory bank that holds the buffer.
    ///
    /// Its C name is [`CL_MEM_BANK`](crate::CL_MEM_BANK). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const BANK: Query<api::cl_int> = Query { name: "CL_MEM_BANK", value: 0x1109, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetMemAllocInfoINTEL`](api::clGetMemAllocInfoINTEL).
#[cfg(feature = "cl_intel_unified_shared_memory")]
pub mod mem_info_intel {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetMemAllocInfoINTEL, T>;
    /// Marks the queries of this function.
    pub enum clGetMemAllocInfoINTEL {}
    impl<T: Answer> super::Query<clGetMemAllocInfoINTEL, T> {
        /// Makes the query through [`clGetMemAllocInfoINTEL`](api::clGetMemAllocInfoINTEL), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, context: impl Into<api::cl_context>, ptr: *const c_void) -> Result<T, Error> {
            let context = context.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetMemAllocInfoINTEL(context, ptr, name, size, value, size_ret)) }
        }
    }
    /// The flags that an allocation of unified shared memory is made with; 0 if none.
    ///
    /// Its C name is [`CL_MEM_ALLOC_FLAGS_INTEL`](crate::CL_MEM_ALLOC_FLAGS_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    pub const FLAGS_INTEL: Query<api::cl_mem_alloc_flags_intel> = Query { name: "CL_MEM_ALLOC_FLAGS_INTEL", value: 0x4195, length: Length::Asked, types: PhantomData };
    /// Whether the pointer lies in a host, a device or a shared allocation, or in none that is known.
    ///
    /// Its C name is [`CL_MEM_ALLOC_TYPE_INTEL`](crate::CL_MEM_ALLOC_TYPE_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    pub const TYPE_INTEL: Query<api::cl_unified_shared_memory_type_intel> = Query { name: "CL_MEM_ALLOC_TYPE_INTEL", value: 0x419A, length: Length::Asked, types: PhantomData };
    /// The address at which the allocation starts; null if the pointer is in none.
    ///
    /// Its C name is [`CL_MEM_ALLOC_BASE_PTR_INTEL`](crate::CL_MEM_ALLOC_BASE_PTR_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    pub const BASE_PTR_INTEL: Query<*mut c_void> = Query { name: "CL_MEM_ALLOC_BASE_PTR_INTEL", value: 0x419B, length: Length::Asked, types: PhantomData };
    /// The size of the allocation, in bytes; 0 if the pointer is in none.
    ///
    /// Its C name is [`CL_MEM_ALLOC_SIZE_INTEL`](crate::CL_MEM_ALLOC_SIZE_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    pub const SIZE_INTEL: Query<usize> = Query { name: "CL_MEM_ALLOC_SIZE_INTEL", value: 0x419C, length: Length::Asked, types: PhantomData };
    /// The device that the allocation belongs to; null if there is none, as for a host allocation.
    ///
    /// Its C name is [`CL_MEM_ALLOC_DEVICE_INTEL`](crate::CL_MEM_ALLOC_DEVICE_INTEL). Test first for the extension `cl_intel_unified_shared_memory`.
    pub const DEVICE_INTEL: Query<api::cl_device_id> = Query { name: "CL_MEM_ALLOC_DEVICE_INTEL", value: 0x419D, length: Length::Asked, types: PhantomData };
    /// The ID of the partition of global memory that holds an allocation; the driver defines the IDs.
    ///
    /// Its C name is [`CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`](crate::CL_MEM_ALLOC_BUFFER_LOCATION_INTEL). Test first for the extension `cl_intel_mem_alloc_buffer_location`.
    #[cfg(feature = "cl_intel_mem_alloc_buffer_location")]
    pub const BUFFER_LOCATION_INTEL: Query<api::cl_uint> = Query { name: "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL", value: 0x419E, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetMutableCommandInfoKHR`](api::clGetMutableCommandInfoKHR).
#[cfg(all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub mod mutable_command_info_khr {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetMutableCommandInfoKHR, T>;
    /// Marks the queries of this function.
    pub enum clGetMutableCommandInfoKHR {}
    impl<T: Answer> super::Query<clGetMutableCommandInfoKHR, T> {
        /// Makes the query through [`clGetMutableCommandInfoKHR`](api::clGetMutableCommandInfoKHR), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, command: api::cl_mutable_command_khr) -> Result<T, Error> {
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetMutableCommandInfoKHR(command, name, size, value, size_ret)) }
        }
    }
    /// The queue that the command was recorded for.
    ///
    /// Its C name is [`CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`](crate::CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const COMMAND_QUEUE_KHR: Query<api::cl_command_queue> = Query { name: "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR", value: 0x12A0, length: Length::Asked, types: PhantomData };
    /// The command buffer that holds the command.
    ///
    /// Its C name is [`CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`](crate::CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const COMMAND_BUFFER_KHR: Query<api::cl_command_buffer_khr> = Query { name: "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR", value: 0x12A1, length: Length::Asked, types: PhantomData };
    /// What kind of command was recorded, as a `CL_COMMAND_*` constant.
    ///
    /// Its C name is [`CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`](crate::CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const COMMAND_TYPE_KHR: Query<api::cl_command_type> = Query { name: "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR", value: 0x12AD, length: Length::Asked, types: PhantomData };
    /// The property list that the command was recorded with; empty if that was null.
    ///
    /// Its C name is [`CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`](crate::CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const PROPERTIES_ARRAY_KHR: Query<Vec<api::cl_command_properties_khr>> = Query { name: "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR", value: 0x12A2, length: Length::Asked, types: PhantomData };
    /// The kernel that the command runs; empty for any other kind of command.
    ///
    /// Its C name is [`CL_MUTABLE_DISPATCH_KERNEL_KHR`](crate::CL_MUTABLE_DISPATCH_KERNEL_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const DISPATCH_KERNEL_KHR: Query<api::cl_kernel> = Query { name: "CL_MUTABLE_DISPATCH_KERNEL_KHR", value: 0x12A3, length: Length::Asked, types: PhantomData };
    /// How many dimensions the recorded kernel's range has.
    ///
    /// Its C name is [`CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`](crate::CL_MUTABLE_DISPATCH_DIMENSIONS_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const DISPATCH_DIMENSIONS_KHR: Query<api::cl_uint> = Query { name: "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR", value: 0x12A4, length: Length::Asked, types: PhantomData };
    /// The command's current global offset, in work-items per dimension; zeros if none was set.
    ///
    /// Its C name is [`CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`](crate::CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const DISPATCH_GLOBAL_WORK_OFFSET_KHR: Query<Vec<usize>> = Query { name: "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR", value: 0x12A5, length: Length::Asked, types: PhantomData };
    /// The command's current global size, in work-items per dimension; zeros if none was set.
    ///
    /// Its C name is [`CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`](crate::CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const DISPATCH_GLOBAL_WORK_SIZE_KHR: Query<Vec<usize>> = Query { name: "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR", value: 0x12A6, length: Length::Asked, types: PhantomData };
    /// The command's current work-group size, in work-items per dimension; zeros if none was set.
    ///
    /// Its C name is [`CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`](crate::CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR). Test first for the extension `cl_khr_command_buffer_mutable_dispatch`.
    pub const DISPATCH_LOCAL_WORK_SIZE_KHR: Query<Vec<usize>> = Query { name: "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR", value: 0x12A7, length: Length::Asked, types: PhantomData };
    /// The property list that the command was recorded with; empty if that was null.
    ///
    /// Its C name is [`CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR`](crate::CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR). Khronos has retired that name.
    #[cfg(feature = "retired")]
    pub const DISPATCH_PROPERTIES_ARRAY_KHR: Query<Vec<api::cl_properties>> = Query { name: "CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR", value: 0x12A2, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetPerfCounterInfoAMD`](api::clGetPerfCounterInfoAMD).
#[cfg(feature = "amd")]
pub mod perfcounter_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetPerfCounterInfoAMD, T>;
    /// Marks the queries of this function.
    pub enum clGetPerfCounterInfoAMD {}
    impl<T: Answer> super::Query<clGetPerfCounterInfoAMD, T> {
        /// Makes the query through [`clGetPerfCounterInfoAMD`](api::clGetPerfCounterInfoAMD), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, perf_counter: impl Into<api::cl_perfcounter_amd>) -> Result<T, Error> {
            let perf_counter = perf_counter.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetPerfCounterInfoAMD(perf_counter, name, size, value, size_ret)) }
        }
    }
    /// The index of the block of hardware that has the counter.
    ///
    /// Its C name is [`CL_PERFCOUNTER_GPU_BLOCK_INDEX`](crate::CL_PERFCOUNTER_GPU_BLOCK_INDEX). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const GPU_BLOCK_INDEX: Query<api::cl_ulong> = Query { name: "CL_PERFCOUNTER_GPU_BLOCK_INDEX", value: 3, length: Length::Asked, types: PhantomData };
    /// The index of the counter in its block.
    ///
    /// Its C name is [`CL_PERFCOUNTER_GPU_COUNTER_INDEX`](crate::CL_PERFCOUNTER_GPU_COUNTER_INDEX). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const GPU_COUNTER_INDEX: Query<api::cl_ulong> = Query { name: "CL_PERFCOUNTER_GPU_COUNTER_INDEX", value: 4, length: Length::Asked, types: PhantomData };
    /// The index of the kind of hardware event that the counter counts.
    ///
    /// Its C name is [`CL_PERFCOUNTER_GPU_EVENT_INDEX`](crate::CL_PERFCOUNTER_GPU_EVENT_INDEX). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const GPU_EVENT_INDEX: Query<api::cl_ulong> = Query { name: "CL_PERFCOUNTER_GPU_EVENT_INDEX", value: 5, length: Length::Asked, types: PhantomData };
    /// How many references the counter has.
    ///
    /// Its C name is [`CL_PERFCOUNTER_REFERENCE_COUNT`](crate::CL_PERFCOUNTER_REFERENCE_COUNT). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_PERFCOUNTER_REFERENCE_COUNT", value: 1, length: Length::Asked, types: PhantomData };
    /// The count between the commands of `clEnqueueBeginPerfCounterAMD` and `clEnqueueEndPerfCounterAMD`; wait for the second command before you ask.
    ///
    /// Its C name is [`CL_PERFCOUNTER_DATA`](crate::CL_PERFCOUNTER_DATA). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const DATA: Query<api::cl_ulong> = Query { name: "CL_PERFCOUNTER_DATA", value: 2, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetPipeInfo`](api::clGetPipeInfo).
#[cfg(feature = "CL_VERSION_2_0")]
pub mod pipe_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetPipeInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetPipeInfo {}
    impl<T: Answer> super::Query<clGetPipeInfo, T> {
        /// Makes the query through [`clGetPipeInfo`](api::clGetPipeInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, pipe: impl Into<api::cl_mem>) -> Result<T, Error> {
            let pipe = pipe.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetPipeInfo(pipe, name, size, value, size_ret)) }
        }
    }
    /// Size of each packet in the pipe, in bytes.
    ///
    /// Its C name is [`CL_PIPE_PACKET_SIZE`](crate::CL_PIPE_PACKET_SIZE). Test first for OpenCL 2.0 or later.
    pub const PACKET_SIZE: Query<api::cl_uint> = Query { name: "CL_PIPE_PACKET_SIZE", value: 0x1120, length: Length::Asked, types: PhantomData };
    /// How many packets the pipe holds when it is full.
    ///
    /// Its C name is [`CL_PIPE_MAX_PACKETS`](crate::CL_PIPE_MAX_PACKETS). Test first for OpenCL 2.0 or later.
    pub const MAX_PACKETS: Query<api::cl_uint> = Query { name: "CL_PIPE_MAX_PACKETS", value: 0x1121, length: Length::Asked, types: PhantomData };
    /// The property list that the pipe was created with; empty if that was null.
    ///
    /// Its C name is [`CL_PIPE_PROPERTIES`](crate::CL_PIPE_PROPERTIES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const PROPERTIES: Query<Vec<api::cl_pipe_properties>> = Query { name: "CL_PIPE_PROPERTIES", value: 0x1122, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetPlatformInfo`](api::clGetPlatformInfo).
pub mod platform_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetPlatformInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetPlatformInfo {}
    impl<T: Answer> super::Query<clGetPlatformInfo, T> {
        /// Makes the query through [`clGetPlatformInfo`](api::clGetPlatformInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, platform: api::cl_platform_id) -> Result<T, Error> {
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetPlatformInfo(platform, name, size, value, size_ret)) }
        }
    }
    /// Which profile the platform implements: `FULL_PROFILE`, or the reduced `EMBEDDED_PROFILE`.
    ///
    /// Its C name is [`CL_PLATFORM_PROFILE`](crate::CL_PLATFORM_PROFILE). It is in OpenCL 1.0.
    pub const PROFILE: Query<String> = Query { name: "CL_PLATFORM_PROFILE", value: 0x900, length: Length::Asked, types: PhantomData };
    /// The platform's OpenCL version, as `OpenCL major.minor` and vendor text; a device's may be lower.
    ///
    /// Its C name is [`CL_PLATFORM_VERSION`](crate::CL_PLATFORM_VERSION). It is in OpenCL 1.0.
    pub const VERSION: Query<String> = Query { name: "CL_PLATFORM_VERSION", value: 0x901, length: Length::Asked, types: PhantomData };
    /// The name of the platform, for people to read.
    ///
    /// Its C name is [`CL_PLATFORM_NAME`](crate::CL_PLATFORM_NAME). It is in OpenCL 1.0.
    pub const NAME: Query<String> = Query { name: "CL_PLATFORM_NAME", value: 0x902, length: Length::Asked, types: PhantomData };
    /// The name of the platform's vendor, for people to read.
    ///
    /// Its C name is [`CL_PLATFORM_VENDOR`](crate::CL_PLATFORM_VENDOR). It is in OpenCL 1.0.
    pub const VENDOR: Query<String> = Query { name: "CL_PLATFORM_VENDOR", value: 0x903, length: Length::Asked, types: PhantomData };
    /// The platform's extensions, separated by spaces; a single device may support more.
    ///
    /// Its C name is [`CL_PLATFORM_EXTENSIONS`](crate::CL_PLATFORM_EXTENSIONS). It is in OpenCL 1.0.
    pub const EXTENSIONS: Query<String> = Query { name: "CL_PLATFORM_EXTENSIONS", value: 0x904, length: Length::Asked, types: PhantomData };
    /// The resolution of the clock behind `clGetHostTimer`, in nanoseconds; 0 if timers cannot be correlated.
    ///
    /// Its C name is [`CL_PLATFORM_HOST_TIMER_RESOLUTION`](crate::CL_PLATFORM_HOST_TIMER_RESOLUTION). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const HOST_TIMER_RESOLUTION: Query<api::cl_ulong> = Query { name: "CL_PLATFORM_HOST_TIMER_RESOLUTION", value: 0x905, length: Length::Asked, types: PhantomData };
    /// The platform's OpenCL version, with major, minor and patch packed into one number.
    ///
    /// Its C name is [`CL_PLATFORM_NUMERIC_VERSION`](crate::CL_PLATFORM_NUMERIC_VERSION). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const NUMERIC_VERSION: Query<api::cl_version> = Query { name: "CL_PLATFORM_NUMERIC_VERSION", value: 0x906, length: Length::Asked, types: PhantomData };
    /// The platform's extensions, each with its name and revision.
    ///
    /// Its C name is [`CL_PLATFORM_EXTENSIONS_WITH_VERSION`](crate::CL_PLATFORM_EXTENSIONS_WITH_VERSION). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const EXTENSIONS_WITH_VERSION: Query<Vec<api::cl_name_version>> = Query { name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION", value: 0x907, length: Length::Asked, types: PhantomData };
    /// What the platform can do with command buffers across devices.
    ///
    /// Its C name is [`CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`](crate::CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR). Test first for the extension `cl_khr_command_buffer_multi_device`.
    #[cfg(all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Query<api::cl_platform_command_buffer_capabilities_khr> = Query { name: "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR", value: 0x908, length: Length::Asked, types: PhantomData };
    /// The ending of function names by which the loader routes a vendor's extensions to this platform.
    ///
    /// Its C name is [`CL_PLATFORM_ICD_SUFFIX_KHR`](crate::CL_PLATFORM_ICD_SUFFIX_KHR). Test first for the extension `cl_khr_icd`.
    #[cfg(feature = "cl_khr_icd")]
    pub const ICD_SUFFIX_KHR: Query<String> = Query { name: "CL_PLATFORM_ICD_SUFFIX_KHR", value: 0x920, length: Length::Asked, types: PhantomData };
    /// Whether the loader may unload this platform's driver when it shuts down.
    ///
    /// Its C name is [`CL_PLATFORM_UNLOADABLE_KHR`](crate::CL_PLATFORM_UNLOADABLE_KHR). Test first for the extension `cl_khr_icd_unloadable`.
    #[cfg(feature = "cl_khr_icd_unloadable")]
    pub const UNLOADABLE_KHR: Query<bool> = Query { name: "CL_PLATFORM_UNLOADABLE_KHR", value: 0x921, length: Length::Asked, types: PhantomData };
    /// The platform's OpenCL version, with major, minor and patch packed into one number.
    ///
    /// Its C name is [`CL_PLATFORM_NUMERIC_VERSION_KHR`](crate::CL_PLATFORM_NUMERIC_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const NUMERIC_VERSION_KHR: Query<api::cl_version_khr> = Query { name: "CL_PLATFORM_NUMERIC_VERSION_KHR", value: 0x906, length: Length::Asked, types: PhantomData };
    /// The platform's extensions, each with its name and revision.
    ///
    /// Its C name is [`CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`](crate::CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR). Test first for the extension `cl_khr_extended_versioning`.
    #[cfg(feature = "cl_khr_extended_versioning")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Query<Vec<api::cl_name_version_khr>> = Query { name: "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR", value: 0x907, length: Length::Asked, types: PhantomData };
    /// The kinds of handle from which every device of the platform can import memory.
    ///
    /// Its C name is [`CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`](crate::CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_memory`.
    #[cfg(feature = "cl_khr_external_memory")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_memory_handle_type_khr>> = Query { name: "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR", value: 0x2044, length: Length::Asked, types: PhantomData };
    /// The kinds of handle from which every device of the platform can import a semaphore.
    ///
    /// Its C name is [`CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`](crate::CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_semaphore`.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_semaphore_handle_type_khr>> = Query { name: "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR", value: 0x2037, length: Length::Asked, types: PhantomData };
    /// The kinds of handle as which every device of the platform can export a semaphore.
    ///
    /// Its C name is [`CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`](crate::CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_semaphore`.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_semaphore_handle_type_khr>> = Query { name: "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", value: 0x2038, length: Length::Asked, types: PhantomData };
    /// The kinds of semaphore that every device of the platform can use.
    ///
    /// Its C name is [`CL_PLATFORM_SEMAPHORE_TYPES_KHR`](crate::CL_PLATFORM_SEMAPHORE_TYPES_KHR). Test first for the extension `cl_khr_semaphore`.
    #[cfg(feature = "cl_khr_semaphore")]
    pub const SEMAPHORE_TYPES_KHR: Query<Vec<api::cl_semaphore_type_khr>> = Query { name: "CL_PLATFORM_SEMAPHORE_TYPES_KHR", value: 0x2036, length: Length::Asked, types: PhantomData };
    /// The capabilities of each SVM type on the platform; a type's index is its place in this list.
    ///
    /// Its C name is [`CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`](crate::CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR). Test first for the extension `cl_khr_unified_svm`.
    #[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
    pub const SVM_TYPE_CAPABILITIES_KHR: Query<Vec<api::cl_svm_capabilities_khr>> = Query { name: "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR", value: 0x909, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetEventProfilingInfo`](api::clGetEventProfilingInfo).
pub mod profiling_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetEventProfilingInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetEventProfilingInfo {}
    impl<T: Answer> super::Query<clGetEventProfilingInfo, T> {
        /// Makes the query through [`clGetEventProfilingInfo`](api::clGetEventProfilingInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, event: impl Into<api::cl_event>) -> Result<T, Error> {
            let event = event.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetEventProfilingInfo(event, name, size, value, size_ret)) }
        }
    }
    /// When the host enqueued the command, in nanoseconds on the device's clock.
    ///
    /// Its C name is [`CL_PROFILING_COMMAND_QUEUED`](crate::CL_PROFILING_COMMAND_QUEUED). It is in OpenCL 1.0.
    pub const QUEUED: Query<api::cl_ulong> = Query { name: "CL_PROFILING_COMMAND_QUEUED", value: 0x1280, length: Length::Asked, types: PhantomData };
    /// When the command was handed to the device, in nanoseconds on the device's clock.
    ///
    /// Its C name is [`CL_PROFILING_COMMAND_SUBMIT`](crate::CL_PROFILING_COMMAND_SUBMIT). It is in OpenCL 1.0.
    pub const SUBMIT: Query<api::cl_ulong> = Query { name: "CL_PROFILING_COMMAND_SUBMIT", value: 0x1281, length: Length::Asked, types: PhantomData };
    /// When the command began to run, in nanoseconds on the device's clock.
    ///
    /// Its C name is [`CL_PROFILING_COMMAND_START`](crate::CL_PROFILING_COMMAND_START). It is in OpenCL 1.0.
    pub const START: Query<api::cl_ulong> = Query { name: "CL_PROFILING_COMMAND_START", value: 0x1282, length: Length::Asked, types: PhantomData };
    /// When the command itself stopped running, in nanoseconds on the device's clock.
    ///
    /// Its C name is [`CL_PROFILING_COMMAND_END`](crate::CL_PROFILING_COMMAND_END). It is in OpenCL 1.0.
    pub const END: Query<api::cl_ulong> = Query { name: "CL_PROFILING_COMMAND_END", value: 0x1283, length: Length::Asked, types: PhantomData };
    /// When the command and all kernels that it enqueued were done, in nanoseconds on the device's clock.
    ///
    /// Its C name is [`CL_PROFILING_COMMAND_COMPLETE`](crate::CL_PROFILING_COMMAND_COMPLETE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const COMPLETE: Query<api::cl_ulong> = Query { name: "CL_PROFILING_COMMAND_COMPLETE", value: 0x1284, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetProgramBuildInfo`](api::clGetProgramBuildInfo).
pub mod program_build_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetProgramBuildInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetProgramBuildInfo {}
    impl<T: Answer> super::Query<clGetProgramBuildInfo, T> {
        /// Makes the query through [`clGetProgramBuildInfo`](api::clGetProgramBuildInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, program: impl Into<api::cl_program>, device: impl Into<api::cl_device_id>) -> Result<T, Error> {
            let program = program.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetProgramBuildInfo(program, device, name, size, value, size_ret)) }
        }
    }
    /// How the last build, compile or link for the device went, or that it is still going.
    ///
    /// Its C name is [`CL_PROGRAM_BUILD_STATUS`](crate::CL_PROGRAM_BUILD_STATUS). It is in OpenCL 1.0.
    pub const STATUS: Query<api::cl_build_status> = Query { name: "CL_PROGRAM_BUILD_STATUS", value: 0x1181, length: Length::Asked, types: PhantomData };
    /// The options given to the last build, compile or link for the device.
    ///
    /// Its C name is [`CL_PROGRAM_BUILD_OPTIONS`](crate::CL_PROGRAM_BUILD_OPTIONS). It is in OpenCL 1.0.
    pub const OPTIONS: Query<String> = Query { name: "CL_PROGRAM_BUILD_OPTIONS", value: 0x1182, length: Length::Asked, types: PhantomData };
    /// The errors and warnings from the last build, compile or link for the device.
    ///
    /// Its C name is [`CL_PROGRAM_BUILD_LOG`](crate::CL_PROGRAM_BUILD_LOG). It is in OpenCL 1.0.
    pub const LOG: Query<String> = Query { name: "CL_PROGRAM_BUILD_LOG", value: 0x1183, length: Length::Asked, types: PhantomData };
    /// Whether the program holds an object file, a library or an executable for the device.
    ///
    /// Its C name is [`CL_PROGRAM_BINARY_TYPE`](crate::CL_PROGRAM_BINARY_TYPE). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const BINARY_TYPE: Query<api::cl_program_binary_type> = Query { name: "CL_PROGRAM_BINARY_TYPE", value: 0x1184, length: Length::Asked, types: PhantomData };
    /// The total size of the program's global variables, in bytes.
    ///
    /// Its C name is [`CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`](crate::CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const GLOBAL_VARIABLE_TOTAL_SIZE: Query<usize> = Query { name: "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", value: 0x1185, length: Length::Asked, types: PhantomData };
    /// Whether the program was built for the hardware or for an emulator.
    ///
    /// Its C name is [`CL_PROGRAM_TARGET_TYPE`](crate::CL_PROGRAM_TARGET_TYPE). It is one of the `xilinx` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    #[cfg(feature = "xilinx")]
    pub const TARGET_TYPE: Query<api::cl_program_target_type> = Query { name: "CL_PROGRAM_TARGET_TYPE", value: 0x1110, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetProgramInfo`](api::clGetProgramInfo).
pub mod program_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetProgramInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetProgramInfo {}
    impl<T: Answer> super::Query<clGetProgramInfo, T> {
        /// Makes the query through [`clGetProgramInfo`](api::clGetProgramInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, program: impl Into<api::cl_program>) -> Result<T, Error> {
            let program = program.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetProgramInfo(program, name, size, value, size_ret)) }
        }
    }
    /// How many references the program has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_PROGRAM_REFERENCE_COUNT`](crate::CL_PROGRAM_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_PROGRAM_REFERENCE_COUNT", value: 0x1160, length: Length::Asked, types: PhantomData };
    /// The context that the program was created in.
    ///
    /// Its C name is [`CL_PROGRAM_CONTEXT`](crate::CL_PROGRAM_CONTEXT). It is in OpenCL 1.0.
    pub const CONTEXT: Query<api::cl_context> = Query { name: "CL_PROGRAM_CONTEXT", value: 0x1161, length: Length::Asked, types: PhantomData };
    /// How many devices the program is for.
    ///
    /// Its C name is [`CL_PROGRAM_NUM_DEVICES`](crate::CL_PROGRAM_NUM_DEVICES). It is in OpenCL 1.0.
    pub const NUM_DEVICES: Query<api::cl_uint> = Query { name: "CL_PROGRAM_NUM_DEVICES", value: 0x1162, length: Length::Asked, types: PhantomData };
    /// The devices that the program is for, in the order of its binaries.
    ///
    /// Its C name is [`CL_PROGRAM_DEVICES`](crate::CL_PROGRAM_DEVICES). It is in OpenCL 1.0.
    pub const DEVICES: Query<Vec<api::cl_device_id>> = Query { name: "CL_PROGRAM_DEVICES", value: 0x1163, length: Length::Asked, types: PhantomData };
    /// The program's source, joined into one string; it may be empty if the program came from elsewhere.
    ///
    /// Its C name is [`CL_PROGRAM_SOURCE`](crate::CL_PROGRAM_SOURCE). It is in OpenCL 1.0.
    pub const SOURCE: Query<String> = Query { name: "CL_PROGRAM_SOURCE", value: 0x1164, length: Length::Asked, types: PhantomData };
    /// Length of the program's binary for each device, in bytes; 0 where there is none.
    ///
    /// Its C name is [`CL_PROGRAM_BINARY_SIZES`](crate::CL_PROGRAM_BINARY_SIZES). It is in OpenCL 1.0.
    pub const BINARY_SIZES: Query<Vec<usize>> = Query { name: "CL_PROGRAM_BINARY_SIZES", value: 0x1165, length: Length::From(0x1162), types: PhantomData };
    /// Writes each device's binary to a buffer that you supply, whose size `CL_PROGRAM_BINARY_SIZES` gives.
    ///
    /// Its C name is [`CL_PROGRAM_BINARIES`](crate::CL_PROGRAM_BINARIES). It is in OpenCL 1.0.
    pub const BINARIES: Query<Vec<Vec<u8>>> = Query { name: "CL_PROGRAM_BINARIES", value: 0x1166, length: Length::From(0x1165), types: PhantomData };
    /// How many kernels the program has; an error before it is built.
    ///
    /// Its C name is [`CL_PROGRAM_NUM_KERNELS`](crate::CL_PROGRAM_NUM_KERNELS). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const NUM_KERNELS: Query<usize> = Query { name: "CL_PROGRAM_NUM_KERNELS", value: 0x1167, length: Length::Asked, types: PhantomData };
    /// The names of the program's kernels, separated by semicolons; an error before it is built.
    ///
    /// Its C name is [`CL_PROGRAM_KERNEL_NAMES`](crate::CL_PROGRAM_KERNEL_NAMES). Test first for OpenCL 1.2 or later.
    #[cfg(feature = "CL_VERSION_1_2")]
    pub const KERNEL_NAMES: Query<String> = Query { name: "CL_PROGRAM_KERNEL_NAMES", value: 0x1168, length: Length::Asked, types: PhantomData };
    /// The IL module that the program was made from, as raw bytes that need not be text; empty if none.
    ///
    /// Its C name is [`CL_PROGRAM_IL`](crate::CL_PROGRAM_IL). Test first for OpenCL 2.1 or later.
    #[cfg(feature = "CL_VERSION_2_1")]
    pub const IL: Query<Vec<u8>> = Query { name: "CL_PROGRAM_IL", value: 0x1169, length: Length::Asked, types: PhantomData };
    /// Whether constructors of global variables run before the program's first kernel.
    ///
    /// Its C name is [`CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`](crate::CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT). Test first for OpenCL 2.2 or later. It is deprecated since OpenCL 3.0.
    #[cfg(feature = "CL_VERSION_2_2")]
    pub const SCOPE_GLOBAL_CTORS_PRESENT: Query<bool> = Query { name: "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT", value: 0x116A, length: Length::Asked, types: PhantomData };
    /// Whether destructors of global variables run when the program is destroyed.
    ///
    /// Its C name is [`CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`](crate::CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT). Test first for OpenCL 2.2 or later. It is deprecated since OpenCL 3.0.
    #[cfg(feature = "CL_VERSION_2_2")]
    pub const SCOPE_GLOBAL_DTORS_PRESENT: Query<bool> = Query { name: "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT", value: 0x116B, length: Length::Asked, types: PhantomData };
    /// The IL module that the program was made from, as raw bytes that need not be text; empty if none.
    ///
    /// Its C name is [`CL_PROGRAM_IL_KHR`](crate::CL_PROGRAM_IL_KHR). Test first for the extension `cl_khr_il_program`.
    #[cfg(feature = "cl_khr_il_program")]
    pub const IL_KHR: Query<Vec<u8>> = Query { name: "CL_PROGRAM_IL_KHR", value: 0x1169, length: Length::Asked, types: PhantomData };
    /// How many host pipes the program has; it must be built first.
    ///
    /// Its C name is [`CL_PROGRAM_NUM_HOST_PIPES_INTEL`](crate::CL_PROGRAM_NUM_HOST_PIPES_INTEL). Test first for the extension `cl_intel_program_scope_host_pipe`.
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub const NUM_HOST_PIPES_INTEL: Query<usize> = Query { name: "CL_PROGRAM_NUM_HOST_PIPES_INTEL", value: 0x4216, length: Length::Asked, types: PhantomData };
    /// The names of the program's host pipes, separated by semicolons; it must be built first.
    ///
    /// Its C name is [`CL_PROGRAM_HOST_PIPE_NAMES_INTEL`](crate::CL_PROGRAM_HOST_PIPE_NAMES_INTEL). Test first for the extension `cl_intel_program_scope_host_pipe`.
    #[cfg(feature = "cl_intel_program_scope_host_pipe")]
    pub const HOST_PIPE_NAMES_INTEL: Query<String> = Query { name: "CL_PROGRAM_HOST_PIPE_NAMES_INTEL", value: 0x4217, length: Length::Asked, types: PhantomData };
    /// How many kernels the program has; it must be built first.
    ///
    /// Its C name is [`CL_PROGRAM_NUM_KERNELS_APPLE`](crate::CL_PROGRAM_NUM_KERNELS_APPLE). Test first for the extension `cl_APPLE_query_kernel_names`.
    #[cfg(feature = "cl_APPLE_query_kernel_names")]
    pub const NUM_KERNELS_APPLE: Query<api::cl_uint> = Query { name: "CL_PROGRAM_NUM_KERNELS_APPLE", value: 0x10000004, length: Length::Asked, types: PhantomData };
    /// The names of the program's kernels, separated by semicolons; it must be built first.
    ///
    /// Its C name is [`CL_PROGRAM_KERNEL_NAMES_APPLE`](crate::CL_PROGRAM_KERNEL_NAMES_APPLE). Test first for the extension `cl_APPLE_query_kernel_names`.
    #[cfg(feature = "cl_APPLE_query_kernel_names")]
    pub const KERNEL_NAMES_APPLE: Query<String> = Query { name: "CL_PROGRAM_KERNEL_NAMES_APPLE", value: 0x10000005, length: Length::Asked, types: PhantomData };
    /// Its C name is [`CL_PROGRAM_DEBUG_INFO_INTEL`](crate::CL_PROGRAM_DEBUG_INFO_INTEL). No driver lists its extension, `cl_intel_debug_info`, so you cannot test for that.
    #[cfg(feature = "cl_intel_debug_info")]
    pub const DEBUG_INFO_INTEL: Query<Vec<Vec<u8>>> = Query { name: "CL_PROGRAM_DEBUG_INFO_INTEL", value: 0x4100, length: Length::From(0x4101), types: PhantomData };
    /// Its C name is [`CL_PROGRAM_DEBUG_INFO_SIZES_INTEL`](crate::CL_PROGRAM_DEBUG_INFO_SIZES_INTEL). No driver lists its extension, `cl_intel_debug_info`, so you cannot test for that.
    #[cfg(feature = "cl_intel_debug_info")]
    pub const DEBUG_INFO_SIZES_INTEL: Query<Vec<usize>> = Query { name: "CL_PROGRAM_DEBUG_INFO_SIZES_INTEL", value: 0x4101, length: Length::From(0x1162), types: PhantomData };
}
/// The queries of [`clGetSamplerInfo`](api::clGetSamplerInfo).
pub mod sampler_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetSamplerInfo, T>;
    /// Marks the queries of this function.
    pub enum clGetSamplerInfo {}
    impl<T: Answer> super::Query<clGetSamplerInfo, T> {
        /// Makes the query through [`clGetSamplerInfo`](api::clGetSamplerInfo), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, sampler: impl Into<api::cl_sampler>) -> Result<T, Error> {
            let sampler = sampler.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetSamplerInfo(sampler, name, size, value, size_ret)) }
        }
    }
    /// How many references the sampler has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_SAMPLER_REFERENCE_COUNT`](crate::CL_SAMPLER_REFERENCE_COUNT). It is in OpenCL 1.0.
    pub const REFERENCE_COUNT: Query<api::cl_uint> = Query { name: "CL_SAMPLER_REFERENCE_COUNT", value: 0x1150, length: Length::Asked, types: PhantomData };
    /// The context that the sampler was created in.
    ///
    /// Its C name is [`CL_SAMPLER_CONTEXT`](crate::CL_SAMPLER_CONTEXT). It is in OpenCL 1.0.
    pub const CONTEXT: Query<api::cl_context> = Query { name: "CL_SAMPLER_CONTEXT", value: 0x1151, length: Length::Asked, types: PhantomData };
    /// Whether coordinates run from 0.0 to 1.0 rather than in pixels; as a key, true by default.
    ///
    /// Its C name is [`CL_SAMPLER_NORMALIZED_COORDS`](crate::CL_SAMPLER_NORMALIZED_COORDS). It is in OpenCL 1.0.
    pub const NORMALIZED_COORDS: Query<bool> = Query { name: "CL_SAMPLER_NORMALIZED_COORDS", value: 0x1152, length: Length::Asked, types: PhantomData };
    /// What a read outside the image yields; as a key, `CL_ADDRESS_CLAMP` by default.
    ///
    /// Its C name is [`CL_SAMPLER_ADDRESSING_MODE`](crate::CL_SAMPLER_ADDRESSING_MODE). It is in OpenCL 1.0.
    pub const ADDRESSING_MODE: Query<api::cl_addressing_mode> = Query { name: "CL_SAMPLER_ADDRESSING_MODE", value: 0x1153, length: Length::Asked, types: PhantomData };
    /// Whether reads blend neighboring pixels; as a key, `CL_FILTER_NEAREST` by default.
    ///
    /// Its C name is [`CL_SAMPLER_FILTER_MODE`](crate::CL_SAMPLER_FILTER_MODE). It is in OpenCL 1.0.
    pub const FILTER_MODE: Query<api::cl_filter_mode> = Query { name: "CL_SAMPLER_FILTER_MODE", value: 0x1154, length: Length::Asked, types: PhantomData };
    /// Whether reads of a mipmapped image blend two levels or, by default, take the nearest.
    ///
    /// Its C name is [`CL_SAMPLER_MIP_FILTER_MODE`](crate::CL_SAMPLER_MIP_FILTER_MODE). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const MIP_FILTER_MODE: Query<api::cl_filter_mode> = Query { name: "CL_SAMPLER_MIP_FILTER_MODE", value: 0x1155, length: Length::Asked, types: PhantomData };
    /// The floor on the level of detail in reads of a mipmapped image; 0.0 by default.
    ///
    /// Its C name is [`CL_SAMPLER_LOD_MIN`](crate::CL_SAMPLER_LOD_MIN). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const LOD_MIN: Query<api::cl_float> = Query { name: "CL_SAMPLER_LOD_MIN", value: 0x1156, length: Length::Asked, types: PhantomData };
    /// The ceiling on the level of detail in reads of a mipmapped image; none by default.
    ///
    /// Its C name is [`CL_SAMPLER_LOD_MAX`](crate::CL_SAMPLER_LOD_MAX). Test first for OpenCL 2.0 or later.
    #[cfg(feature = "CL_VERSION_2_0")]
    pub const LOD_MAX: Query<api::cl_float> = Query { name: "CL_SAMPLER_LOD_MAX", value: 0x1157, length: Length::Asked, types: PhantomData };
    /// The property list that the sampler was created with; empty if there was none.
    ///
    /// Its C name is [`CL_SAMPLER_PROPERTIES`](crate::CL_SAMPLER_PROPERTIES). Test first for OpenCL 3.0 or later.
    #[cfg(feature = "CL_VERSION_3_0")]
    pub const PROPERTIES: Query<Vec<api::cl_sampler_properties>> = Query { name: "CL_SAMPLER_PROPERTIES", value: 0x1158, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetSemaphoreInfoKHR`](api::clGetSemaphoreInfoKHR).
#[cfg(feature = "cl_khr_semaphore")]
pub mod semaphore_info_khr {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetSemaphoreInfoKHR, T>;
    /// Marks the queries of this function.
    pub enum clGetSemaphoreInfoKHR {}
    impl<T: Answer> super::Query<clGetSemaphoreInfoKHR, T> {
        /// Makes the query through [`clGetSemaphoreInfoKHR`](api::clGetSemaphoreInfoKHR), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, sema_object: impl Into<api::cl_semaphore_khr>) -> Result<T, Error> {
            let sema_object = sema_object.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetSemaphoreInfoKHR(sema_object, name, size, value, size_ret)) }
        }
    }
    /// The kinds of handle that the semaphore can be exported as; as a key, it takes at most one.
    ///
    /// Its C name is [`CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`](crate::CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR). Test first for the extension `cl_khr_external_semaphore`.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub const EXPORT_HANDLE_TYPES_KHR: Query<Vec<api::cl_external_semaphore_handle_type_khr>> = Query { name: "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", value: 0x203F, length: Length::Asked, types: PhantomData };
    /// Whether `clGetSemaphoreHandleForTypeKHR` can export the semaphore.
    ///
    /// Its C name is [`CL_SEMAPHORE_EXPORTABLE_KHR`](crate::CL_SEMAPHORE_EXPORTABLE_KHR). Test first for the extension `cl_khr_external_semaphore`.
    #[cfg(feature = "cl_khr_external_semaphore")]
    pub const EXPORTABLE_KHR: Query<bool> = Query { name: "CL_SEMAPHORE_EXPORTABLE_KHR", value: 0x2054, length: Length::Asked, types: PhantomData };
    /// The context that the semaphore was created in.
    ///
    /// Its C name is [`CL_SEMAPHORE_CONTEXT_KHR`](crate::CL_SEMAPHORE_CONTEXT_KHR). Test first for the extension `cl_khr_semaphore`.
    pub const CONTEXT_KHR: Query<api::cl_context> = Query { name: "CL_SEMAPHORE_CONTEXT_KHR", value: 0x2039, length: Length::Asked, types: PhantomData };
    /// How many references the semaphore has; the count can change at any time, so use it only for finding leaks.
    ///
    /// Its C name is [`CL_SEMAPHORE_REFERENCE_COUNT_KHR`](crate::CL_SEMAPHORE_REFERENCE_COUNT_KHR). Test first for the extension `cl_khr_semaphore`.
    pub const REFERENCE_COUNT_KHR: Query<api::cl_uint> = Query { name: "CL_SEMAPHORE_REFERENCE_COUNT_KHR", value: 0x203A, length: Length::Asked, types: PhantomData };
    /// The property list that the semaphore was created with.
    ///
    /// Its C name is [`CL_SEMAPHORE_PROPERTIES_KHR`](crate::CL_SEMAPHORE_PROPERTIES_KHR). Test first for the extension `cl_khr_semaphore`.
    pub const PROPERTIES_KHR: Query<Vec<api::cl_semaphore_properties_khr>> = Query { name: "CL_SEMAPHORE_PROPERTIES_KHR", value: 0x203B, length: Length::Asked, types: PhantomData };
    /// The semaphore's current value; for a binary one, 1 if signaled and 0 if not.
    ///
    /// Its C name is [`CL_SEMAPHORE_PAYLOAD_KHR`](crate::CL_SEMAPHORE_PAYLOAD_KHR). Test first for the extension `cl_khr_semaphore`.
    pub const PAYLOAD_KHR: Query<api::cl_semaphore_payload_khr> = Query { name: "CL_SEMAPHORE_PAYLOAD_KHR", value: 0x203C, length: Length::Asked, types: PhantomData };
    /// The kind of semaphore; both a query and a key that every creation must have.
    ///
    /// Its C name is [`CL_SEMAPHORE_TYPE_KHR`](crate::CL_SEMAPHORE_TYPE_KHR). Test first for the extension `cl_khr_semaphore`.
    pub const TYPE_KHR: Query<api::cl_semaphore_type_khr> = Query { name: "CL_SEMAPHORE_TYPE_KHR", value: 0x203D, length: Length::Asked, types: PhantomData };
    /// The device that uses the semaphore, as a list of one; a required key if the context has several.
    ///
    /// Its C name is [`CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`](crate::CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR). Test first for the extension `cl_khr_semaphore`.
    pub const DEVICE_HANDLE_LIST_KHR: Query<Vec<api::cl_device_id>> = Query { name: "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR", value: 0x2053, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetSVMPointerInfoKHR`](api::clGetSVMPointerInfoKHR).
#[cfg(all(feature = "cl_khr_unified_svm", feature = "CL_VERSION_2_0", feature = "CL_ENABLE_BETA_EXTENSIONS"))]
pub mod svm_pointer_info_khr {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetSVMPointerInfoKHR, T>;
    /// Marks the queries of this function.
    pub enum clGetSVMPointerInfoKHR {}
    impl<T: Answer> super::Query<clGetSVMPointerInfoKHR, T> {
        /// Makes the query through [`clGetSVMPointerInfoKHR`](api::clGetSVMPointerInfoKHR), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, context: impl Into<api::cl_context>, device: impl Into<api::cl_device_id>, ptr: *const c_void) -> Result<T, Error> {
            let context = context.into();
            let device = device.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetSVMPointerInfoKHR(context, device, ptr, name, size, value, size_ret)) }
        }
    }
    /// The index of the allocation's SVM type; `CL_UINT_MAX` for an unknown address.
    ///
    /// Its C name is [`CL_SVM_INFO_TYPE_INDEX_KHR`](crate::CL_SVM_INFO_TYPE_INDEX_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const TYPE_INDEX_KHR: Query<api::cl_uint> = Query { name: "CL_SVM_INFO_TYPE_INDEX_KHR", value: 0x2088, length: Length::Asked, types: PhantomData };
    /// What the device can do with the allocation; 0 for an unknown address.
    ///
    /// Its C name is [`CL_SVM_INFO_CAPABILITIES_KHR`](crate::CL_SVM_INFO_CAPABILITIES_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const CAPABILITIES_KHR: Query<api::cl_svm_capabilities_khr> = Query { name: "CL_SVM_INFO_CAPABILITIES_KHR", value: 0x2089, length: Length::Asked, types: PhantomData };
    /// The property list that the memory was allocated with; empty if there was none.
    ///
    /// Its C name is [`CL_SVM_INFO_PROPERTIES_KHR`](crate::CL_SVM_INFO_PROPERTIES_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const PROPERTIES_KHR: Query<Vec<api::cl_svm_alloc_properties_khr>> = Query { name: "CL_SVM_INFO_PROPERTIES_KHR", value: 0x208A, length: Length::Asked, types: PhantomData };
    /// The accesses that were ruled out at allocation; 0 if none, or for an unknown address.
    ///
    /// Its C name is [`CL_SVM_INFO_ACCESS_FLAGS_KHR`](crate::CL_SVM_INFO_ACCESS_FLAGS_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const ACCESS_FLAGS_KHR: Query<api::cl_svm_alloc_access_flags_khr> = Query { name: "CL_SVM_INFO_ACCESS_FLAGS_KHR", value: 0x208B, length: Length::Asked, types: PhantomData };
    /// Where the allocation around the address begins; null for an unknown address.
    ///
    /// Its C name is [`CL_SVM_INFO_BASE_PTR_KHR`](crate::CL_SVM_INFO_BASE_PTR_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const BASE_PTR_KHR: Query<*mut c_void> = Query { name: "CL_SVM_INFO_BASE_PTR_KHR", value: 0x419B, length: Length::Asked, types: PhantomData };
    /// Length of the whole allocation, in bytes; 0 for an unknown address.
    ///
    /// Its C name is [`CL_SVM_INFO_SIZE_KHR`](crate::CL_SVM_INFO_SIZE_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const SIZE_KHR: Query<usize> = Query { name: "CL_SVM_INFO_SIZE_KHR", value: 0x419C, length: Length::Asked, types: PhantomData };
    /// The device that the allocation is tied to; null if none, or for an unknown address.
    ///
    /// Its C name is [`CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`](crate::CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR). Test first for the extension `cl_khr_unified_svm`.
    pub const ASSOCIATED_DEVICE_HANDLE_KHR: Query<api::cl_device_id> = Query { name: "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR", value: 0x419D, length: Length::Asked, types: PhantomData };
}
/// The queries of [`clGetThreadTraceInfoAMD`](api::clGetThreadTraceInfoAMD).
#[cfg(feature = "amd")]
pub mod threadtrace_info {
    use super::*;
    /// A query of this module, whose value is a `T`.
    pub type Query<T> = super::Query<clGetThreadTraceInfoAMD, T>;
    /// Marks the queries of this function.
    pub enum clGetThreadTraceInfoAMD {}
    impl<T: Answer> super::Query<clGetThreadTraceInfoAMD, T> {
        /// Makes the query through [`clGetThreadTraceInfoAMD`](api::clGetThreadTraceInfoAMD), and returns its value.
        ///
        /// # Errors
        /// Fails if the driver returns an error, or a value that is malformed.
        ///
        /// # Safety
        /// The arguments must be valid for that function. If the driver returns pointers, or the sizes of binaries, they must be correct.
        #[inline]
        pub unsafe fn get(self, thread_trace: impl Into<api::cl_threadtrace_amd>) -> Result<T, Error> {
            let thread_trace = thread_trace.into();
            // SAFETY: `get_with` passes a buffer of `size` bytes, and the caller guarantees that the other arguments are valid.
            unsafe { self.get_with(move |name, size, value, size_ret| api::clGetThreadTraceInfoAMD(thread_trace, name, size, value, size_ret)) }
        }
    }
    /// How many shader engines the trace's device has.
    ///
    /// Its C name is [`CL_THREAD_TRACE_SE`](crate::CL_THREAD_TRACE_SE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const SE: Query<usize> = Query { name: "CL_THREAD_TRACE_SE", value: 0, length: Length::Asked, types: PhantomData };
    /// The size in bytes of each shader engine's buffer, once the buffers are bound.
    ///
    /// Its C name is [`CL_THREAD_TRACE_BUFFERS_SIZE`](crate::CL_THREAD_TRACE_BUFFERS_SIZE). It is one of the `amd` queries that belong to no extension. Check the platform's name first, because another driver can give the same number a different meaning.
    pub const BUFFERS_SIZE: Query<Vec<api::cl_uint>> = Query { name: "CL_THREAD_TRACE_BUFFERS_SIZE", value: 2, length: Length::Asked, types: PhantomData };
}
#[cfg(any(all(feature = "cl_khr_command_buffer", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_multi_device", feature = "CL_ENABLE_BETA_EXTENSIONS"), all(feature = "cl_khr_command_buffer_mutable_dispatch", feature = "CL_ENABLE_BETA_EXTENSIONS")))]
plain_handle!(cl_command_buffer_khr);
plain_handle!(cl_command_queue);
plain_handle!(cl_context);
plain_handle!(cl_device_id);
// SAFETY: its fields are numbers and pointers.
unsafe impl Plain for api::cl_device_integer_dot_product_acceleration_properties {}
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_khr_integer_dot_product")]
unsafe impl Plain for api::cl_device_integer_dot_product_acceleration_properties_khr {}
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_khr_pci_bus_info")]
unsafe impl Plain for api::cl_device_pci_bus_info_khr {}
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_amd_device_attribute_query")]
unsafe impl Plain for api::cl_device_topology_amd {}
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_khr_dx9_media_sharing")]
unsafe impl Plain for api::cl_dx9_surface_info_khr {}
// SAFETY: its fields are numbers and pointers.
unsafe impl Plain for api::cl_image_format {}
plain_handle!(cl_kernel);
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_intel_kernel_allocations_info")]
unsafe impl Plain for api::cl_kernel_allocation_info_intel {}
plain_handle!(cl_mem);
// SAFETY: its fields are numbers and pointers.
unsafe impl Plain for api::cl_name_version {}
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_khr_extended_versioning")]
unsafe impl Plain for api::cl_name_version_khr {}
plain_handle!(cl_platform_id);
plain_handle!(cl_program);
// SAFETY: its fields are numbers and pointers.
#[cfg(feature = "cl_intel_command_queue_families")]
unsafe impl Plain for api::cl_queue_family_properties_intel {}
