/* Another layer, under which only four buffers fit. It also supplies a function that the drivers here lack. */
#include "scene.h"
#include <CL/cl_layer.h>
#include <stdatomic.h>

static cl_icd_dispatch below, ours;
static int buffers;

static cl_mem create(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *status) {
    if (buffers < 4)
        return buffers++, below.clCreateBuffer(context, flags, size, host, status);
    puts("out of buffers");
    if (status)
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
    return NULL;
}

static cl_int release(cl_mem buffer) { return buffers--, below.clReleaseMemObject(buffer); }

/* A program sets this to have the next release of an event take a while. */
atomic_int stall;

static cl_int release_event(cl_event event) {
    if (atomic_exchange(&stall, 0))
        usleep(50000);
    return below.clReleaseEvent(event);
}

cl_int clGetLayerInfo(cl_layer_info query, size_t capacity, void *value, size_t *size) {
    if (query != CL_LAYER_API_VERSION)
        return CL_INVALID_VALUE;
    *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch *target, cl_uint *count, const cl_icd_dispatch **table) {
    *count = entries < sizeof below / sizeof(void *) ? entries : sizeof below / sizeof(void *);
    memcpy(&below, target, *count * sizeof(void *));
    ours.clCreateBuffer = create;
    ours.clReleaseMemObject = release;
    ours.clReleaseEvent = release_event;
    ours.clRetainDeviceEXT = below.clRetainDevice;
    *table = &ours;
    return CL_SUCCESS;
}

cl_int clInitLayerWithProperties(cl_uint entries, const cl_icd_dispatch *target, cl_uint *count,
                                 const cl_icd_dispatch **table, const cl_layer_properties *properties) {
    return clInitLayer(entries, target, count, table);
}
