/* A driver as cl_khr_icd has it: one export, and a table that ends at a page which cannot be read.
 *   -DVERSION=1.1    what its platforms report
 *   -DLAST=clFoo     the last slot of its table
 *   -DSUFFIX=NV      its ICD suffix
 *   -DRESULT=n       what its functions return, and its platforms' name
 *   -DPLATFORMS=n    how many it has, up to two
 *   -DSECOND=1.2     what the second reports
 *   -DDIFFERENT      the second has a clGetDeviceIDs of its own
 *   -DOWN_TABLE      its device has another table, whose functions return -n or are missing
 *   -DPLATFORM_ONLY  its platforms' table lacks the functions of other objects
 *   -DTAGS=n         how many of the two tags of version 2 it sets. Its table then holds nothing else.
 *   -DDATA=n         the dispatch data that a loader has set already
 *   -DEXPORT_IDS     it exports clGetPlatformIDs too
 *   -DFAIL_LIST      its first listing of platforms fails
 *   -DFAIL_VERSION   its first query of a version fails */
#define CL_TARGET_OPENCL_VERSION 310
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl_icd.h>
#include <stddef.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef PLATFORMS
#define PLATFORMS 1
#endif
#ifndef SECOND
#define SECOND VERSION
#endif
#ifndef SUFFIX
#define SUFFIX MOCK
#endif
#ifndef DATA
#define DATA 0
#endif
#define QUOTE(text) #text
#define TEXT(text) QUOTE(text)

/* Each platform is its own device. */
static struct _cl_platform_id {
    cl_icd_dispatch *dispatch;
    size_t dispatch_data;
} platforms[2] = {{NULL, DATA}, {NULL, DATA}};

static cl_int platform_info(cl_platform_id platform, cl_platform_info query, size_t capacity, void *value, size_t *size) {
    const char *text = TEXT(RESULT);
#ifdef FAIL_VERSION
    static int queries;
    if (query == CL_PLATFORM_VERSION && queries++ == 0) return CL_OUT_OF_HOST_MEMORY;
#endif
    if (query == CL_PLATFORM_VERSION) text = platform == platforms ? "OpenCL " TEXT(VERSION) " mock" : "OpenCL " TEXT(SECOND) " mock";
    if (query == CL_PLATFORM_EXTENSIONS) text = "cl_khr_icd cl_khr_terminate_context cl_nv_create_buffer";
    if (query == CL_PLATFORM_ICD_SUFFIX_KHR) text = TEXT(SUFFIX);
    if (value && capacity <= strlen(text)) return CL_INVALID_VALUE;
    if (value) strcpy(value, text);
    if (size) *size = strlen(text) + 1;
    return CL_SUCCESS;
}

static cl_int result(void *object) { return RESULT; }
static cl_int negated_result(void *object) { return -RESULT; }

static cl_int device_ids(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id *devices, cl_uint *count) {
    if (!(type & CL_DEVICE_TYPE_CPU)) return CL_DEVICE_NOT_FOUND;
#ifdef OWN_TABLE
    static cl_icd_dispatch table = {
        .clFinish = (void *)negated_result, .clRetainDevice = (void *)negated_result, .clWaitForEvents = (void *)negated_result};
    static struct _cl_platform_id device = {&table};
    platform = &device;
#endif
    if (devices) *devices = (cl_device_id)platform;
    if (count) *count = 1;
    return CL_SUCCESS;
}

/* Non-conforming, as some drivers are: given too small a buffer, it writes nothing, and succeeds. */
static cl_int device_info(cl_device_id device, cl_device_info query, size_t capacity, void *value, size_t *size) {
    if (query == CL_DEVICE_EXTENSIONS) return platform_info((cl_platform_id)device, CL_PLATFORM_EXTENSIONS, capacity, value, size);
    if (query != CL_DEVICE_PLATFORM && query != CL_DEVICE_TYPE) return CL_INVALID_VALUE;
    cl_device_type type = CL_DEVICE_TYPE_CPU;
    size_t needed = query == CL_DEVICE_TYPE ? sizeof type : sizeof device;
    if (value && capacity >= needed) memcpy(value, query == CL_DEVICE_TYPE ? (void *)&type : (void *)&device, needed);
    if (size) *size = needed;
    return CL_SUCCESS;
}

/* The platform is its own context too. */
static cl_int context_info(cl_context context, cl_context_info query, size_t capacity, void *value, size_t *size) {
    if (query != CL_CONTEXT_DEVICES) return CL_INVALID_VALUE;
    return device_info((cl_device_id)context, CL_DEVICE_PLATFORM, capacity, value, size);
}

static cl_mem create_buffer_nv(cl_context context, cl_mem_flags flags, cl_bitfield flags_nv, size_t size, void *host,
                               cl_int *status) {
    *status = RESULT;
    return NULL;
}

static void *extension(cl_platform_id platform, const char *name) {
    if (strcmp(name, "clTerminateContextKHR") == 0) return (void *)result;
    return strcmp(name, "clCreateBufferNV") == 0 ? (void *)create_buffer_nv : NULL;
}

static void *core(cl_platform_id platform, const char *name) {
    if (strcmp(name, "clGetPlatformInfo") == 0) return (void *)platform_info;
    if (strcmp(name, "clGetExtensionFunctionAddressForPlatform") == 0) return (void *)extension;
    return strcmp(name, "clFinish") == 0 ? (void *)result : NULL;
}

static cl_int set_dispatch_data(cl_platform_id platform, void *data) {
    platform->dispatch_data = (size_t)data;
    return CL_SUCCESS;
}

static cl_icd_dispatch *new_table(int platform) {
    cl_icd_dispatch table = {0};
#ifdef TAGS
    table.clGetPlatformIDs_icd2_tag = CL_ICD2_TAG_KHR;
    table.clUnloadCompiler_icd2_tag = TAGS == 2 ? CL_ICD2_TAG_KHR : 0;
#else
    /* Each slot is filled, but for clFlush, so that a slot which is read shows. */
    for (size_t slot = 0; slot < sizeof table / sizeof(void *); slot++) ((void **)&table)[slot] = (void *)result;
    table.clFlush = NULL;
    table.clGetPlatformInfo = platform_info;
    table.clGetDeviceIDs = device_ids;
    table.clGetDeviceInfo = device_info;
    table.clGetContextInfo = context_info;
    table.clGetExtensionFunctionAddressForPlatform = extension;
#ifdef PLATFORM_ONLY
    table.clReleaseContext = NULL;
    table.clFinish = NULL;
#endif
#ifdef DIFFERENT
    if (platform == 1) table.clGetDeviceIDs = (clGetDeviceIDs_t *)negated_result;
#endif
#endif
    size_t page = sysconf(_SC_PAGESIZE), size = offsetof(cl_icd_dispatch, LAST) + sizeof(void *);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + page, page, PROT_NONE);
    return memcpy(pages + page - size, &table, size);
}

static cl_int platform_ids(cl_uint capacity, cl_platform_id *list, cl_uint *count) {
#ifdef FAIL_LIST
    static int listings;
    if (listings++ == 0) return CL_OUT_OF_HOST_MEMORY;
#endif
    for (int i = 0; i < PLATFORMS; i++) {
        if (!platforms[i].dispatch) platforms[i].dispatch = new_table(i);
        if (i < capacity) list[i] = &platforms[i];
    }
    if (count) *count = PLATFORMS;
    return PLATFORMS ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

#ifdef EXPORT_IDS
cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *list, cl_uint *count) { return platform_ids(capacity, list, count); }
#endif

void *clGetExtensionFunctionAddress(const char *name) {
    if (strcmp(name, "clIcdGetPlatformIDsKHR") == 0) return (void *)platform_ids;
    if (strcmp(name, "clGetPlatformInfo") == 0) return (void *)platform_info;
#ifdef TAGS
    if (strcmp(name, "clIcdGetFunctionAddressForPlatformKHR") == 0) return (void *)core;
    if (strcmp(name, "clIcdSetPlatformDispatchDataKHR") == 0) return (void *)set_dispatch_data;
#endif
    return extension(NULL, name);
}
