/* What each C program here starts from, and how it chooses a case by its first argument. */
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_ENABLE_BETA_EXTENSIONS
#include <CL/opencl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A program whose own expectation fails exits with 99. */
#define EXPECT(condition) \
    do { \
        if (!(condition)) { \
            fprintf(stderr, "line %d: expected %s\n", __LINE__, #condition); \
            exit(99); \
        } \
    } while (0)
#define OK(call) EXPECT((call) == CL_SUCCESS)
#define EXTENSION(name) name##_fn name = (name##_fn)clGetExtensionFunctionAddressForPlatform(platform, #name)
#define CASE(name) \
    if (!strcmp(argv[1], #name)) \
        return name(), 0

static cl_platform_id platform;
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static const size_t one = 1;
static const char *source = "kernel void fill(global int *out, ulong value, global int *spare) { *out = value; }";

static inline void open_platform(cl_platform_id chosen) {
    platform = chosen;
    OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    EXPECT(context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL));
    EXPECT(queue = clCreateCommandQueue(context, device, 0, NULL));
}

static inline void open_scene(void) {
    OK(clGetPlatformIDs(1, &platform, NULL));
    open_platform(platform);
}

static inline void close_scene(void) {
    OK(clFinish(queue));
    OK(clReleaseCommandQueue(queue));
    OK(clReleaseContext(context));
}

static inline void on_threads(int count, void *(*body)(void *)) {
    pthread_t threads[count];
    for (int i = 0; i < count; i++)
        pthread_create(&threads[i], NULL, body, NULL);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
}

static inline cl_mem new_buffer(void) {
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL);
    EXPECT(buffer);
    return buffer;
}

/* The kernel alone keeps its program alive. */
static inline cl_kernel build_kernel(const char *options) {
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    OK(clBuildProgram(program, 0, NULL, options, NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "fill", NULL);
    EXPECT(kernel);
    OK(clReleaseProgram(program));
    return kernel;
}

static inline cl_kernel new_kernel(void) { return build_kernel("-cl-kernel-arg-info"); }

static inline cl_mem new_part(cl_mem whole, size_t origin) {
    cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){origin, 16}, NULL);
    EXPECT(part);
    return part;
}

static inline void *map(cl_mem buffer, cl_map_flags flags) {
    void *mapping = clEnqueueMapBuffer(queue, buffer, CL_TRUE, flags, 0, 16, 0, NULL, NULL, NULL);
    EXPECT(mapping);
    return mapping;
}

static inline void unmap(cl_mem buffer, void *mapping) { OK(clEnqueueUnmapMemObject(queue, buffer, mapping, 0, NULL, NULL)); }

static inline void set_arguments(cl_kernel kernel, cl_mem out, cl_ulong value) {
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof value, &value));
    OK(clSetKernelArg(kernel, 2, sizeof out, &out));
}

static inline cl_int launch(cl_kernel kernel, cl_event *event) {
    return clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, NULL, 0, NULL, event);
}
