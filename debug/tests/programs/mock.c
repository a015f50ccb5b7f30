/* A driver for scenes with buffers and markers. It starts quickly under a sanitizer, and leaks nothing. Like Intel's GPU
 * runtime, it returns the same sub-devices from each partition. */
#include "scene.h"
#include <CL/cl_icd.h>
#include <stdatomic.h>

typedef struct {
    cl_icd_dispatch *dispatch;
    atomic_int references;
} Object;

static cl_icd_dispatch table;
static Object the_platform = {&table}, root = {&table}, parts[2] = {{&table}, {&table}};

static void *make(void) {
    Object *object = malloc(sizeof *object);
    *object = (Object){&table, 1};
    return object;
}

static cl_int retain(Object *object) { return object->references++, CL_SUCCESS; }
static cl_int succeed(void) { return CL_SUCCESS; }

static cl_int release(Object *object) {
    if (--object->references == 0)
        free(object);
    return CL_SUCCESS;
}

static cl_int answer(const void *bytes, size_t length, size_t capacity, void *value, size_t *size) {
    if (value && capacity < length)
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, bytes, length);
    if (size)
        *size = length;
    return CL_SUCCESS;
}

static cl_int platform_info(Object *platform, cl_uint name, size_t capacity, void *value, size_t *size) {
    const char *text = name == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd" : "Mock";
    return answer(text, strlen(text) + 1, capacity, value, size);
}

static cl_int buffer_info(Object *buffer, cl_uint name, size_t capacity, void *value, size_t *size) {
    return answer(&(size_t){name == CL_MEM_SIZE ? 64 : 0}, sizeof(size_t), capacity, value, size);
}

static cl_int list(Object *object, Object **out, cl_uint *count) {
    if (out)
        *out = object;
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

static cl_int platforms(cl_uint capacity, Object **out, cl_uint *count) { return list(&the_platform, out, count); }
static cl_int devices(Object *of, cl_ulong type, cl_uint capacity, Object **out, cl_uint *count) { return list(&root, out, count); }
static cl_int marker(Object *queue, cl_uint count, Object **events, Object **event) { return list(make(), event, NULL); }

static cl_int partition(Object *device, void *properties, cl_uint capacity, Object **out, cl_uint *count) {
    out[0] = &parts[0], out[1] = &parts[1], *count = 2;
    return CL_SUCCESS;
}

static void *extension(Object *platform, const char *name) { return strcmp(name, "clCreateContextMOCK") ? NULL : make; }

/* This is what the loader calls first. */
void *clGetExtensionFunctionAddress(const char *name) {
    table.clGetPlatformInfo = (void *)platform_info;
    table.clGetExtensionFunctionAddressForPlatform = (void *)extension;
    table.clGetDeviceIDs = (void *)devices;
    table.clCreateSubDevices = (void *)partition;
    table.clGetMemObjectInfo = (void *)buffer_info;
    table.clEnqueueMarkerWithWaitList = (void *)marker;
    table.clCreateContext = (void *)make, table.clCreateCommandQueue = (void *)make, table.clCreateBuffer = (void *)make;
    table.clReleaseContext = (void *)release, table.clReleaseCommandQueue = (void *)release;
    table.clReleaseMemObject = (void *)release, table.clReleaseEvent = (void *)release;
    table.clRetainMemObject = (void *)retain;
    table.clFinish = (void *)succeed, table.clRetainDevice = (void *)succeed, table.clReleaseDevice = (void *)succeed;
    /* It drops each callback, as PoCL does for an event that fails. */
    table.clSetEventCallback = (void *)succeed;
    if (!strcmp(name, "clGetPlatformInfo"))
        return platform_info;
    return strcmp(name, "clIcdGetPlatformIDsKHR") ? NULL : platforms;
}
