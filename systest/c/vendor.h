/* The vendors' types that Khronos does not ship, in C, so that the oracle can lay them out. */
typedef struct _cl_device_topology_raw_amd {
    cl_uint type;
    cl_uint data[5];
} cl_device_topology_raw_amd;

typedef struct _cl_device_topology_pcie_amd {
    cl_uint type;
    cl_uchar unused[17];
    cl_uchar bus, device, function;
} cl_device_topology_pcie_amd;

typedef union _cl_device_topology_amd {
    cl_device_topology_raw_amd raw;
    cl_device_topology_pcie_amd pcie;
} cl_device_topology_amd;

typedef struct _cl_bus_address_amd {
    cl_ulong surface_bus_address, marker_bus_address;
} cl_bus_address_amd;

typedef struct _cl_mem_ahardwarebuffer_host_ptr {
    cl_mem_ext_host_ptr ext_host_ptr;
    void *ahb_ptr;
} cl_mem_ahardwarebuffer_host_ptr;

typedef enum { an_nv_kernel_attribute } cl_kernel_attribute_nv;
typedef cl_bitfield cl_mem_flags_NV;
typedef intptr_t cl_queue_properties_APPLE, cl_iosurface_properties_APPLE;

typedef struct _cl_perfcounter_amd *cl_perfcounter_amd;
typedef struct _cl_threadtrace_amd *cl_threadtrace_amd;
typedef cl_ulong cl_perfcounter_property;
typedef cl_uint cl_perfcounter_info, cl_kernel_info_amd, cl_thread_trace_param, cl_threadtrace_info;
typedef enum { an_amd_clock_mode } cl_DeviceClockMode_AMD;
typedef enum { an_amd_thread_trace_command } cl_threadtrace_command_name_amd;

typedef struct _cl_set_device_clock_mode_input_amd {
    cl_DeviceClockMode_AMD clock_mode;
} cl_set_device_clock_mode_input_amd;

typedef struct _cl_set_device_clock_mode_output_amd {
    cl_float memory_clock_ratio_to_peak, engine_clock_ratio_to_peak;
} cl_set_device_clock_mode_output_amd;
