/* Shaped like what ROCm adds to its copy of Khronos's cl_ext.h. */

/**************************
* cl_acme_object_metadata *
***************************/
#define cl_acme_object_metadata 1

/* cl_mem flag - bitfield */
#define CL_MEM_PHYSICAL_ACME (1<<31) // The top bit.

/* cl_kernel_exec_info for overlays */
#define CL_KERNEL_EXEC_INFO_OVERLAY_ACME 0x7120

typedef size_t cl_key_acme;

typedef union {
    struct { cl_uint type; cl_uint data[5]; } raw;
    struct { cl_uint type; cl_uchar unused[17]; cl_uchar bus; } pcie;
} cl_topology_acme;

/* A function has only its pointer type, whose parameters have no names. */
typedef CL_API_ENTRY cl_key_acme (CL_API_CALL *clCreateKeyACME_fn)(
    cl_platform_id /* platform */,
    void (CL_CALLBACK * /* destructor */)(void * /* old_value */),
    cl_int * /* errcode_ret */) CL_EXT_SUFFIX__VERSION_1_1;

/* The runtime's own headers also have enums, and structs that are opaque or are named by their tags. */
typedef enum { CL_CLOCK_UNKNOWN_ACME = -1, CL_CLOCK_PEAK_ACME } cl_clock_mode_acme;
typedef struct _cl_agent_acme cl_agent_acme;
typedef struct _cl_clock_acme { cl_clock_mode_acme mode; struct _cl_clock_acme *next; } cl_clock_acme;
struct cl_ratio_acme { cl_float memory, engine; };
extern cl_int clSetClockACME(cl_device_id, cl_agent_acme *, const struct _cl_clock_acme *, struct cl_ratio_acme *);
