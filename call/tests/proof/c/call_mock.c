/* An OpenCL library with the functions that our drivers lack, for tests/call_proof. Each function reads all of
 * its arguments into one line of text, which the test compares, and fills its outputs with known values. The Khronos
 * headers check each signature that they declare. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 310
#define CL_ENABLE_BETA_EXTENSIONS
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#include <d3d9.h>

#include <CL/cl_d3d10.h>
#include <CL/cl_d3d11.h>
#include <CL/cl_dx9_media_sharing.h>
#include <CL/cl_egl.h>
#include <CL/cl_va_api_media_sharing_intel.h>
#include <CL/opencl.h>

#include "call_mock_base.h"
#include "vendor.h"

/* Core functions. */

cl_int clSetCommandQueueProperty(QUEUE, cl_command_queue_properties bits, cl_bool enable,
                                 cl_command_queue_properties *old) {
    if (old) *old = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    SUCCEED("ozu", queue, bits, enable);
}

cl_int clGetKernelSuggestedLocalWorkSize(QUEUE, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                                         const size_t *global, size_t *local) {
    for (cl_uint i = 0; i < dimensions; i++) local[i] = global[i] / 2;
    SUCCEED("ooZZ", queue, kernel, LIST(dimensions, offset), LIST(dimensions, global));
}

cl_mem clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint packet_size, cl_uint packets,
                    const cl_pipe_properties *properties, cl_int *status) {
    CREATE("ozuup", context, flags, packet_size, packets, properties);
}

cl_program clCreateProgramWithIL(cl_context context, const void *il, size_t size, cl_int *status) {
    CREATE("oB", context, LIST(size, il));
}

cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) {
    SUCCEED("ouB", program, id, LIST(size, value));
}

cl_int clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, QUEUE) {
    SUCCEED("ooo", context, device, queue);
}
cl_int clEnqueueWaitForEvents(QUEUE, cl_uint count, const cl_event *events) {
    SUCCEED("oO", queue, LIST(count, events));
}

cl_int clGetHostTimer(cl_device_id device, cl_ulong *on_host) {
    *on_host = 1ULL << 32;
    SUCCEED("o", device);
}

cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *on_device, cl_ulong *on_host) {
    *on_device = 7;
    *on_host = 1ULL << 32;
    SUCCEED("o", device);
}

/* These two call back at once. */
cl_int clSetProgramReleaseCallback(cl_program program, void (*notify)(cl_program, void *), void *data) {
    notify(program, data);
    SUCCEED("o", program);
}

cl_int clSetMemObjectDestructorAPPLE(cl_mem memory, void (*notify)(cl_mem, void *), void *data) {
    notify(memory, data);
    SUCCEED("o", memory);
}

/* Sharing with other APIs. */

#define ON_OBJECTS(name, Const) \
    cl_int name(QUEUE, cl_uint count, Const cl_mem *objects, WAITS) { ENQUEUE("oO", queue, LIST(count, objects)); }
#define ACQUIRE_AND_RELEASE(Name, Const) \
    ON_OBJECTS(clEnqueueAcquire##Name, const) ON_OBJECTS(clEnqueueRelease##Name, Const)
ACQUIRE_AND_RELEASE(GLObjects, const)
ACQUIRE_AND_RELEASE(EGLObjectsKHR, const)
ACQUIRE_AND_RELEASE(D3D10ObjectsKHR, const)
ACQUIRE_AND_RELEASE(D3D11ObjectsKHR, const)
ACQUIRE_AND_RELEASE(DX9MediaSurfacesKHR, const)
ACQUIRE_AND_RELEASE(ExternalMemObjectsKHR, const)
ACQUIRE_AND_RELEASE(GrallocObjectsIMG, const)
ACQUIRE_AND_RELEASE(VA_APIMediaSurfacesINTEL, const)
ACQUIRE_AND_RELEASE(DX9ObjectsINTEL, )
ACQUIRE_AND_RELEASE(D3D9ObjectsNV, )
ACQUIRE_AND_RELEASE(D3D10ObjectsNV, )
ACQUIRE_AND_RELEASE(D3D11ObjectsNV, )

#define DEVICES cl_uint capacity, cl_device_id *into, cl_uint *count
#define GIVE_DEVICES(...) \
    void *pair[] = {devices, devices + 1}; \
    return RECORD(__VA_ARGS__), give_two(pair, sizeof pair, capacity, into, count)
#define DEVICES_FROM(Name) \
    cl_int clGetDeviceIDsFrom##Name(cl_platform_id id, cl_uint source, void *object, cl_uint set, DEVICES) { \
        GIVE_DEVICES("ouou", id, source, object, set); \
    }
DEVICES_FROM(D3D10KHR)
DEVICES_FROM(D3D11KHR)
DEVICES_FROM(DX9INTEL)
DEVICES_FROM(VA_APIMediaAdapterINTEL)
DEVICES_FROM(D3D9NV)
DEVICES_FROM(D3D10NV)
DEVICES_FROM(D3D11NV)

cl_int clGetDeviceIDsFromDX9MediaAdapterKHR(cl_platform_id id, cl_uint length, cl_uint *types, void *adapters,
                                            cl_uint set, DEVICES) {
    GIVE_DEVICES("oUOu", id, LIST(length, types), LIST(length, adapters), set);
}

#define CREATE_FROM(Name, ...) \
    cl_mem clCreateFrom##Name(cl_context context, cl_mem_flags flags, __VA_ARGS__, cl_int *status)
#define FROM_RESOURCE(Name) \
    CREATE_FROM(Name, void *resource) { CREATE("ozo", context, flags, resource); }
FROM_RESOURCE(D3D10BufferKHR)
FROM_RESOURCE(D3D11BufferKHR)
FROM_RESOURCE(D3D9VertexBufferNV)
FROM_RESOURCE(D3D9IndexBufferNV)
FROM_RESOURCE(D3D9SurfaceNV)
FROM_RESOURCE(D3D10BufferNV)
FROM_RESOURCE(D3D11BufferNV)

#define FROM_PART(Name) \
    CREATE_FROM(Name, void *resource, UINT part) { CREATE("ozou", context, flags, resource, part); }
FROM_PART(D3D10Texture2DKHR)
FROM_PART(D3D10Texture3DKHR)
FROM_PART(D3D11Texture2DKHR)
FROM_PART(D3D11Texture3DKHR)
FROM_PART(D3D9TextureNV)
FROM_PART(D3D9VolumeTextureNV)
FROM_PART(D3D10Texture2DNV)
FROM_PART(D3D10Texture3DNV)
FROM_PART(D3D11Texture2DNV)
FROM_PART(D3D11Texture3DNV)

#define FROM_TEXTURE(Name) \
    CREATE_FROM(Name, cl_GLenum target, cl_GLint level, cl_GLuint name) { \
        CREATE("ozuuu", context, flags, target, level, name); \
    }
FROM_TEXTURE(GLTexture)
FROM_TEXTURE(GLTexture2D)
FROM_TEXTURE(GLTexture3D)

CREATE_FROM(GLBuffer, cl_GLuint name) { CREATE("ozu", context, flags, name); }
CREATE_FROM(GLRenderbuffer, cl_GLuint name) { CREATE("ozu", context, flags, name); }
CREATE_FROM(D3D9CubeTextureNV, void *cube, UINT face, UINT level) {
    CREATE("ozouu", context, flags, cube, face, level);
}
CREATE_FROM(DX9MediaSurfaceKHR, cl_uint type, void *info, cl_uint plane) {
    CREATE("ozuou", context, flags, type, info, plane);
}
CREATE_FROM(DX9MediaSurfaceINTEL, void *surface, HANDLE shared, UINT plane) {
    CREATE("ozoou", context, flags, surface, shared, plane);
}
CREATE_FROM(VA_APIMediaSurfaceINTEL, VASurfaceID *surface, cl_uint plane) {
    CREATE("ozuu", context, flags, *surface, plane);
}

cl_mem clCreateFromEGLImageKHR(cl_context context, CLeglDisplayKHR display, CLeglImageKHR image, cl_mem_flags flags,
                               const cl_egl_image_properties_khr *properties, cl_int *status) {
    CREATE("ooozp", context, display, image, flags, properties);
}

cl_event clCreateEventFromEGLSyncKHR(cl_context context, CLeglSyncKHR sync, CLeglDisplayKHR display, cl_int *status) {
    CREATE("ooo", context, sync, display);
}

cl_event clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *status) { CREATE("oo", context, sync); }

cl_int clGetGLObjectInfo(cl_mem memory, cl_gl_object_type *type, cl_GLuint *name) {
    if (type) *type = CL_GL_OBJECT_BUFFER;
    if (name) *name = 7;
    SUCCEED("o", memory);
}

#define FORMATS(Name, ...) \
    cl_int clGetSupported##Name##FormatsINTEL(cl_context context, cl_mem_flags flags, cl_mem_object_type type, \
                                              ##__VA_ARGS__, cl_uint capacity, cl_uint *into, cl_uint *count)
#define GIVE_FORMATS(...) return RECORD(__VA_ARGS__), give_two((cl_uint[]){11, 12}, 8, capacity, into, count)
FORMATS(GLTexture) { GIVE_FORMATS("ozu", context, flags, type); }
FORMATS(D3D10Texture) { GIVE_FORMATS("ozu", context, flags, type); }
FORMATS(D3D11Texture, cl_uint plane) { GIVE_FORMATS("ozuu", context, flags, type, plane); }
FORMATS(DX9MediaSurface, cl_uint plane) { GIVE_FORMATS("ozuu", context, flags, type, plane); }

/* libva's VAImageFormat has 48 bytes, and starts with a 32-bit code. */
cl_int clGetSupportedVA_APIMediaSurfaceFormatsINTEL(cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                                                    cl_uint plane, cl_uint capacity, VAImageFormat *into,
                                                    cl_uint *count) {
    cl_uint pair[2][12] = {{11}, {12}};
    return RECORD("ozuu", context, flags, type, plane), give_two(pair, sizeof pair, capacity, into, count);
}

cl_mem clCreateImageFromIOSurface2DAPPLE(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                                         size_t width, size_t height, void *surface, cl_int *status) {
    CREATE("ozUzzo", context, flags, LIST(2, format), width, height, surface);
}

cl_mem clCreateImageFromIOSurfaceWithPropertiesAPPLE(cl_context context, cl_mem_flags flags,
                                                     const cl_image_format *format, const cl_image_desc *desc,
                                                     intptr_t *properties, cl_int *status) {
    CREATE("ozUzp", context, flags, LIST(2, format), desc->image_width, properties);
}

/* Semaphores. */

cl_semaphore_khr clCreateSemaphoreWithPropertiesKHR(cl_context context, const cl_properties *properties,
                                                    cl_int *status) {
    CREATE("op", context, properties);
}

#define ON_SEMAPHORES(name) \
    cl_int name(QUEUE, cl_uint count, const cl_semaphore_khr *semaphores, const cl_semaphore_payload_khr *payloads, \
                WAITS) { \
        ENQUEUE("oOZ", queue, LIST(count, semaphores), LIST(count, payloads)); \
    }
ON_SEMAPHORES(clEnqueueWaitSemaphoresKHR)
ON_SEMAPHORES(clEnqueueSignalSemaphoresKHR)

cl_int clGetSemaphoreHandleForTypeKHR(cl_semaphore_khr semaphore, cl_device_id device, cl_uint type, INFO) {
    return RECORD("oouz", semaphore, device, type, size), give(&(int){7}, sizeof(int), size, into, size_ret);
}

cl_int clReImportSemaphoreSyncFdKHR(cl_semaphore_khr semaphore, cl_properties *properties, int fd) {
    SUCCEED("opu", semaphore, properties, fd);
}

/* Shared virtual memory, as Arm has it and as Khronos proposes it. */

void *clSVMAllocARM(cl_context context, cl_svm_mem_flags_arm flags, size_t size, cl_uint alignment) {
    return RECORD("ozzu", context, flags, size, alignment), arena;
}

void clSVMFreeARM(cl_context context, void *address) { RECORD("oa", context, address); }

cl_int clEnqueueSVMFreeARM(QUEUE, cl_uint count, void *addresses[],
                           void (*free_them)(cl_command_queue, cl_uint, void *[], void *), void *data, WAITS) {
    if (free_them) free_them(queue, count, addresses, data);
    ENQUEUE("oAu", queue, LIST(count, addresses), free_them != NULL);
}

cl_int clEnqueueSVMMemcpyARM(QUEUE, cl_bool blocking, void *to, const void *from, size_t size, WAITS) {
    memcpy(to, from, size);
    ENQUEUE("ouaaz", queue, blocking, to, from, size);
}

cl_int clEnqueueSVMMemFillARM(QUEUE, void *address, const void *pattern, size_t pattern_size, size_t size, WAITS) {
    ENQUEUE("oaBz", queue, address, LIST(pattern_size, pattern), size);
}

cl_int clEnqueueSVMMapARM(QUEUE, cl_bool blocking, cl_map_flags flags, void *address, size_t size, WAITS) {
    ENQUEUE("ouzaz", queue, blocking, flags, address, size);
}

cl_int clEnqueueSVMUnmapARM(QUEUE, void *address, WAITS) { ENQUEUE("oa", queue, address); }

cl_int clSetKernelArgSVMPointerARM(cl_kernel kernel, cl_uint index, const void *address) {
    SUCCEED("oua", kernel, index, address);
}

cl_int clSetKernelExecInfoARM(cl_kernel kernel, cl_kernel_exec_info_arm name, size_t size, const void *value) {
    SUCCEED("ouB", kernel, name, LIST(size, value));
}

void *clSVMAllocWithPropertiesKHR(cl_context context, const cl_properties *properties, cl_uint type, size_t size,
                                  cl_int *status) {
    return RECORD("opuz", context, properties, type, size), with_success(arena, status);
}

cl_int clSVMFreeWithPropertiesKHR(cl_context context, const cl_properties *properties, cl_svm_free_flags_khr flags,
                                  void *address) {
    SUCCEED("opza", context, properties, flags, address);
}

cl_int clGetSVMSuggestedTypeIndexKHR(cl_context context, cl_svm_capabilities_khr required,
                                     cl_svm_capabilities_khr desired, const cl_properties *properties, size_t size,
                                     cl_uint *index) {
    *index = 7;
    SUCCEED("ozzpz", context, required, desired, properties, size);
}

/* The other extensions of Khronos and of several vendors. */

cl_int clTerminateContextKHR(cl_context context) { SUCCEED("o", context); }
cl_int clRetainDeviceEXT(cl_device_id device) { return RECORD("o", device), count_reference(device, 1); }
cl_int clReleaseDeviceEXT(cl_device_id device) { return RECORD("o", device), count_reference(device, -1); }

cl_int clCreateSubDevicesEXT(cl_device_id device, const cl_device_partition_property_ext *partition, DEVICES) {
    void *pair[] = {into ? mock_object("left") : NULL, into ? mock_object("right") : NULL};
    return RECORD("op", device, partition), give_two(pair, sizeof pair, capacity, into, count);
}

cl_int clEnqueueMigrateMemObjectEXT(QUEUE, cl_uint count, const cl_mem *objects, cl_mem_migration_flags_ext flags,
                                    WAITS) {
    ENQUEUE("oOz", queue, LIST(count, objects), flags);
}

/* AMD. */

cl_int clEnqueueWaitSignalAMD(QUEUE, cl_mem memory, cl_uint value, WAITS) { ENQUEUE("oou", queue, memory, value); }

cl_int clEnqueueWriteSignalAMD(QUEUE, cl_mem memory, cl_uint value, cl_ulong offset, WAITS) {
    ENQUEUE("oouz", queue, memory, value, offset);
}

cl_int clEnqueueMakeBuffersResidentAMD(QUEUE, cl_uint count, cl_mem *objects, cl_bool blocking,
                                       cl_bus_address_amd *into, WAITS) {
    for (cl_uint i = 0; i < count; i++) into[i] = (cl_bus_address_amd){10 + i, 20 + i};
    ENQUEUE("oOu", queue, LIST(count, objects), blocking);
}

cl_int clEnqueueCopyBufferP2PAMD(QUEUE, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t size,
                                 WAITS) {
    ENQUEUE("ooozzz", queue, from, to, from_offset, to_offset, size);
}

cl_program clCreateProgramWithAssemblyAMD(cl_context context, cl_uint count, const char **parts, const size_t *lengths,
                                          cl_int *status) {
    char text[64] = "";
    for (cl_uint i = 0; i < count; i++) strncat(text, parts[i], lengths && lengths[i] ? lengths[i] : strlen(parts[i]));
    CREATE("os", context, text);
}

cl_mem clGetPlaneFromImageAMD(cl_context context, cl_mem image, cl_uint plane, cl_int *status) {
    CREATE("oou", context, image, plane);
}

COUNTED(cl_perfcounter_amd, PerfCounterAMD)
COUNTED(cl_threadtrace_amd, ThreadTraceAMD)

/* As AMD's does, it refuses an unknown key with null alone, and leaves the status as it was. */
cl_perfcounter_amd clCreatePerfCounterAMD(cl_device_id device, cl_perfcounter_property *properties, cl_int *status) {
    if (properties[0] > 5) return NULL;
    CREATE("op", device, properties);
}

#define ON_COUNTERS(name) \
    cl_int name(QUEUE, cl_uint count, cl_perfcounter_amd *counters, WAITS) { ENQUEUE("oO", queue, LIST(count, counters)); }
ON_COUNTERS(clEnqueueBeginPerfCounterAMD)
ON_COUNTERS(clEnqueueEndPerfCounterAMD)

cl_int clGetPerfCounterInfoAMD(cl_perfcounter_amd counter, cl_perfcounter_info name, INFO) {
    return RECORD("ou", counter, name), give(&(cl_ulong){1ULL << 32}, sizeof(cl_ulong), size, into, size_ret);
}

cl_int clGetKernelInfoAMD(cl_kernel kernel, cl_device_id device, cl_kernel_info_amd name, INFO) {
    return RECORD("oou", kernel, device, name), give(&(size_t){7}, sizeof(size_t), size, into, size_ret);
}

cl_int clSetDeviceClockModeAMD(cl_device_id device, cl_set_device_clock_mode_input_amd input,
                               cl_set_device_clock_mode_output_amd *output) {
    if (output) *output = (cl_set_device_clock_mode_output_amd){0.5f, 0.25f};
    SUCCEED("ou", device, input.clock_mode);
}

cl_int clUnloadPlatformAMD(cl_platform_id id) { SUCCEED("o", id); }
cl_threadtrace_amd clCreateThreadTraceAMD(cl_device_id device, cl_int *status) { CREATE("o", device); }

cl_int clSetThreadTraceParamAMD(cl_threadtrace_amd trace, cl_thread_trace_param name, cl_uint value) {
    SUCCEED("ouu", trace, name, value);
}

cl_int clEnqueueBindThreadTraceBufferAMD(QUEUE, cl_threadtrace_amd trace, cl_mem *buffers, cl_uint count, cl_uint size,
                                         WAITS) {
    ENQUEUE("ooOu", queue, trace, LIST(count, buffers), size);
}

cl_int clEnqueueThreadTraceCommandAMD(QUEUE, cl_threadtrace_amd trace, cl_threadtrace_command_name_amd name, WAITS) {
    ENQUEUE("oou", queue, trace, name);
}

cl_int clGetThreadTraceInfoAMD(cl_threadtrace_amd trace, cl_threadtrace_info name, INFO) {
    return give((cl_uint[]){64, 128}, 2 * sizeof(cl_uint), size, into, size_ret);
}

/* Apple, Arm, Imagination, NVIDIA and Qualcomm. */

cl_command_queue clCreateCommandQueueWithPropertiesAPPLE(cl_context context, cl_device_id device,
                                                         const intptr_t *properties, cl_int *status) {
    CREATE("oop", context, device, properties);
}

cl_mem clImportMemoryARM(cl_context context, cl_mem_flags flags, const cl_import_properties_arm *properties,
                         void *memory, size_t size, cl_int *status) {
    CREATE("ozpB", context, flags, properties, LIST(size, memory));
}

cl_int clEnqueueGenerateMipmapIMG(QUEUE, cl_mem from, cl_mem to, cl_mipmap_filter_mode_img mode, const size_t *layers,
                                  const size_t *levels, WAITS) {
    ENQUEUE("ooouZZ", queue, from, to, mode, LIST(layers ? 2 : 0, layers), LIST(levels ? 2 : 0, levels));
}

cl_int clCancelCommandsIMG(const cl_event *events, size_t count) { SUCCEED("O", LIST(count, events)); }

cl_mem clCreateBufferNV(cl_context context, cl_mem_flags flags, cl_mem_flags_NV more, size_t size, void *host,
                        cl_int *status) {
    CREATE("ozzB", context, flags, more, LIST(size, host));
}

cl_int clSetKernelAttributeNV(cl_kernel kernel, cl_device_id device, cl_kernel_attribute_nv name, size_t size,
                              const void *value) {
    SUCCEED("oouB", kernel, device, name, LIST(size, value));
}

cl_int clGetKernelAttributeNV(cl_kernel kernel, cl_device_id device, cl_kernel_attribute_nv name, INFO) {
    return RECORD("oouz", kernel, device, name, size), give(&(cl_uint){7}, sizeof(cl_uint), size, into, size_ret);
}

cl_int clSetPerfHintQCOM(cl_context context, cl_perf_hint_qcom hint) { SUCCEED("ou", context, hint); }

/* Intel. */

cl_accelerator_intel clCreateAcceleratorINTEL(cl_context context, cl_uint type, size_t size, const void *descriptor,
                                              cl_int *status) {
    CREATE("ouB", context, type, LIST(size, descriptor));
}

cl_mem clCreateBufferWithPropertiesINTEL(cl_context context, const cl_properties *properties, cl_mem_flags flags,
                                         size_t size, void *host, cl_int *status) {
    CREATE("opzB", context, properties, flags, LIST(size, host));
}

cl_int clEnqueueReadHostPipeINTEL(QUEUE, cl_program program, const char *pipe, cl_bool blocking, void *into,
                                  size_t size, WAITS) {
    memset(into, 7, size);
    ENQUEUE("oosuz", queue, program, pipe, blocking, size);
}

cl_int clEnqueueWriteHostPipeINTEL(QUEUE, cl_program program, const char *pipe, cl_bool blocking, const void *from,
                                   size_t size, WAITS) {
    ENQUEUE("oosuB", queue, program, pipe, blocking, LIST(size, from));
}

/* Intel's and Xilinx's FPGA runtimes. Both kinds of callback run at once. */

cl_program clCreateProgramWithBinaryAndProgramDeviceIntelFPGA(cl_context context, cl_uint count,
                                                              const cl_device_id *list, const size_t *lengths,
                                                              const unsigned char **binaries, cl_int *statuses,
                                                              cl_int *status) {
    for (cl_uint i = 0; statuses && i < count; i++) statuses[i] = CL_SUCCESS;
    CREATE("oOB", context, LIST(count, list), LIST(lengths[count - 1], binaries[count - 1]));
}

void *clGetBoardExtensionFunctionAddressIntelFPGA(const char *name, cl_device_id device) {
    return RECORD("so", name, device), arena;
}

cl_int clGetProfileDataDeviceIntelFPGA(cl_device_id device, cl_program program, cl_bool enqueued, cl_bool automatic,
                                       cl_bool clear, INFO, cl_int *status) {
    SUCCEED("oouuu", device, program, enqueued, automatic, clear);
}

cl_int clEnqueueReadGlobalVariableINTEL(QUEUE, cl_program program, const char *name, cl_bool blocking, size_t size,
                                        size_t offset, void *into, WAITS) {
    memset(into, 7, size);
    ENQUEUE("oosuzz", queue, program, name, blocking, size, offset);
}

cl_int clEnqueueWriteGlobalVariableINTEL(QUEUE, cl_program program, const char *name, cl_bool blocking, size_t size,
                                         size_t offset, const void *from, WAITS) {
    ENQUEUE("oosuzB", queue, program, name, blocking, offset, LIST(size, from));
}

cl_int clGetProfileInfoIntelFPGA(cl_event event) { SUCCEED("o", event); }
cl_int clReconfigurePLLIntelFPGA(cl_device_id device, const char *settings) { SUCCEED("os", device, settings); }
cl_int clResetKernelsIntelFPGA(cl_context context, cl_uint count, const cl_device_id *list) {
    SUCCEED("oO", context, LIST(count, list));
}
void clSetBoardLibraryIntelFPGA(char *name) { RECORD("s", name); }
void clTrackLiveObjectsIntelFPGA(cl_platform_id id) { RECORD("o", id); }

void clReportLiveObjectsIntelFPGA(cl_platform_id id, void (*report)(void *, void *, const char *, cl_uint),
                                  void *data) {
    for (cl_uint i = 0; report && i < 2; i++) report(data, devices + i, "cl_device_id", i + 1);
    RECORD("ou", id, report != NULL);
}

cl_int clSetDeviceExceptionCallbackIntelFPGA(cl_uint count, const cl_device_id *list, cl_ulong mask,
                                             void (*notify)(cl_ulong, const void *, size_t, void *), void *data) {
    notify(1, "ab", 2, data);
    notify(2, NULL, 0, data);
    SUCCEED("Oz", LIST(count, list), mask);
}

/* A packet has two bytes. */
cl_int clReadPipeIntelFPGA(cl_mem pipe, void *packet) { return memset(packet, 7, 2), RECORD("o", pipe), CL_SUCCESS; }
cl_int clWritePipeIntelFPGA(cl_mem pipe, void *packet) { SUCCEED("oB", pipe, LIST(2, packet)); }

void *clMapHostPipeIntelFPGA(cl_mem pipe, cl_map_flags flags, size_t size, size_t *mapped, cl_int *status) {
    *mapped = size / 2;
    return RECORD("ozz", pipe, flags, size), with_success(arena, status);
}

cl_int clUnmapHostPipeIntelFPGA(cl_mem pipe, void *address, size_t size, size_t *unmapped) {
    if (unmapped) *unmapped = size / 2;
    SUCCEED("oaz", pipe, address, size);
}

cl_int xclGetMemObjDeviceAddress(cl_mem memory, cl_device_id device, size_t size, void *into) {
    return RECORD("ooz", memory, device, size), give(&(size_t){7}, sizeof(size_t), size, into, NULL);
}

cl_int xclGetMemObjectFd(cl_mem memory, int *fd) { return *fd = 7, RECORD("o", memory), CL_SUCCESS; }

cl_int xclGetMemObjectFromFd(cl_context context, cl_device_id device, cl_mem_flags flags, int fd, cl_mem *memory) {
    *memory = mock_object("new");
    SUCCEED("oozu", context, device, flags, fd);
}

/* As Xilinx's does, it leaves the status alone when it succeeds. */
void *xclGetXrtDevice(cl_device_id device, cl_int *status) { return RECORD("o", device), arena; }
