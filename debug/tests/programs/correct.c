/* Correct programs, which must have no finding and must not notice the quarantine. */
#include "scene.h"
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/wait.h>

static atomic_int callbacks;

static void wait_for_callbacks(int count) {
    for (int tries = 0; callbacks < count && tries < 5000; tries++)
        usleep(1000);
    EXPECT(callbacks == count);
}

static void *churn(void *unused) {
    cl_command_queue own = clCreateCommandQueue(context, device, 0, NULL);
    for (int i = 0, host[16]; i < 600; i++) {
        /* A buffer with host memory is never held back, so its address is reused at once. */
        cl_mem buffer = i % 2 ? new_buffer() : clCreateBuffer(context, CL_MEM_USE_HOST_PTR, 64, host, NULL);
        cl_event event;
        OK(clEnqueueWriteBuffer(own, buffer, CL_TRUE, 0, sizeof i, &i, 0, NULL, &event));
        OK(clRetainEvent(event));
        OK(clReleaseEvent(event));
        OK(clWaitForEvents(1, &event));
        OK(clReleaseEvent(event));
        OK(clReleaseMemObject(buffer));
    }
    OK(clReleaseCommandQueue(own));
    return NULL;
}

static void threads(void) {
    open_scene();
    pthread_t workers[4];
    for (int i = 0; i < 4; i++)
        pthread_create(&workers[i], NULL, churn, NULL);
    for (int i = 0; i < 4; i++)
        pthread_join(workers[i], NULL);
    close_scene();
}

static void use_event(cl_event event, cl_int status, void *data) {
    cl_context owner;
    EXPECT(status == CL_COMPLETE && data == &callbacks);
    OK(clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof owner, &owner, NULL));
    EXPECT(owner == context);
    OK(clRetainEvent(event));
    OK(clReleaseEvent(event));
    callbacks++;
}

static void release_event(cl_event event, cl_int status, void *data) {
    OK(clReleaseEvent(event));
    callbacks++;
}

static void event_callbacks(void) {
    open_scene();
    cl_event gate = clCreateUserEvent(context, NULL), first, second;
    OK(clEnqueueMarkerWithWaitList(queue, 1, &gate, &first));
    OK(clEnqueueMarkerWithWaitList(queue, 1, &gate, &second));
    OK(clSetEventCallback(first, CL_COMPLETE, use_event, &callbacks));
    OK(clSetEventCallback(second, CL_COMPLETE, release_event, NULL));
    OK(clReleaseEvent(first));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clFinish(queue));
    wait_for_callbacks(2);
    OK(clReleaseEvent(gate));
    close_scene();
}

static void keep_program(cl_program program, void *data) {
    OK(clRetainProgram(program));
    *(cl_program *)data = program;
    callbacks++;
}

/* A link's callback can get the program before the call returns it. */
static void link_callback(void) {
    open_scene();
    cl_program part = clCreateProgramWithSource(context, 1, &source, NULL, NULL), kept;
    OK(clCompileProgram(part, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL));
    OK(clReleaseProgram(clCreateProgramWithSource(context, 1, &source, NULL, NULL)));
    cl_program linked = clLinkProgram(context, 1, &device, NULL, 1, &part, keep_program, &kept, NULL);
    wait_for_callbacks(1);
    OK(clReleaseProgram(linked));
    OK(clReleaseProgram(kept));
    OK(clReleaseProgram(part));
    close_scene();
}

static void queried_handles(void) {
    open_scene();
    OK(clRetainDevice(device));
    for (int i = 0; i < 3; i++)
        OK(clReleaseDevice(device));
    cl_mem whole = new_buffer(), parent;
    cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, 16}, NULL);
    OK(clReleaseMemObject(whole));
    OK(clGetMemObjectInfo(part, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof parent, &parent, NULL));
    OK(clEnqueueWriteBuffer(queue, parent, CL_TRUE, 0, sizeof one, &one, 0, NULL, NULL));
    OK(clRetainMemObject(parent));
    OK(clReleaseMemObject(part));
    OK(clEnqueueWriteBuffer(queue, parent, CL_TRUE, 0, sizeof one, &one, 0, NULL, NULL));
    OK(clReleaseMemObject(parent));

    /* The queue keeps the context alive after the event that returned it has gone. */
    cl_event event;
    OK(clReleaseContext(context));
    OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &event));
    OK(clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof context, &context, NULL));
    OK(clReleaseEvent(event));
    OK(clReleaseMemObject(new_buffer()));
    OK(clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL));
    OK(clReleaseMemObject(new_buffer()));
    OK(clRetainContext(context));
    close_scene();
}

/* PoCL 3.1 returns a dummy context with the error. */
static void failed_creation(void) {
    open_scene();
    cl_int status;
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    clCreateContextFromType(properties, CL_DEVICE_TYPE_CUSTOM, NULL, NULL, &status);
    EXPECT(status != CL_SUCCESS);
    close_scene();
}

/* Under --fail, the first release fails. */
static void failed_release(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem buffer = new_buffer();
    set_arguments(kernel, buffer, 1);
    EXPECT(clReleaseMemObject(buffer) == CL_OUT_OF_RESOURCES);
    OK(launch(kernel, NULL));
    OK(clReleaseMemObject(buffer));
    OK(clReleaseKernel(kernel));
    close_scene();
}

static void number_like_a_handle(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem gone = new_buffer(), out = new_buffer();
    OK(clReleaseMemObject(gone));
    set_arguments(kernel, out, (cl_ulong)gone);
    OK(launch(kernel, NULL));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    close_scene();
}

/* The loader's address for this function enters the layer a second time. */
static void sub_devices(void) {
    open_scene();
    cl_device_id parts[2];
    cl_device_partition_property counts[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0};
    OK(clCreateSubDevices(device, counts, 2, parts, NULL));
    clRetainDeviceEXT_fn retain = clGetExtensionFunctionAddress("clRetainDeviceEXT");
    OK(retain(parts[0]));
    OK(clReleaseDevice(parts[0]));
    OK(clReleaseDevice(parts[0]));
    close_scene();
}

static void exit_handler(void) {
    atexit(close_scene);
    open_scene();
}

/* The library is loaded after the layer, and so is finalized after it. */
static void library_destructor(void) {
    open_scene();
    cl_mem *kept = dlsym(dlopen(getenv("LATE_LIBRARY"), RTLD_NOW), "kept");
    *kept = new_buffer();
    close_scene();
}

static void forks(void) {
    open_scene();
    pid_t child = fork();
    if (child == 0) {
        /* The driver's threads are gone, so its exit handlers might wait for ever. */
        alarm(5);
        exit(0);
    }
    waitpid(child, NULL, 0);
    close_scene();
}

static void count_destruction(cl_mem buffer, void *data) { callbacks++; }

static void destructors(void) {
    open_scene();
    for (int part_first = 0; part_first < 2; part_first++) {
        cl_mem whole = new_buffer();
        cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, 16}, NULL);
        cl_event event;
        OK(clSetMemObjectDestructorCallback(whole, count_destruction, NULL));
        OK(clEnqueueWriteBuffer(queue, whole, CL_TRUE, 0, sizeof one, &one, 0, NULL, &event));
        OK(clFinish(queue));
        OK(clReleaseMemObject(part_first ? part : whole));
        if (part_first)
            OK(clReleaseEvent(event));
        OK(clReleaseMemObject(part_first ? whole : part));
        if (!part_first)
            OK(clReleaseEvent(event));
        wait_for_callbacks(part_first + 1);
    }
    close_scene();
}

static void count_context(cl_context context, void *data) { callbacks++; }

static void context_destructor(void) {
    open_scene();
    OK(clSetContextDestructorCallback(context, count_context, NULL));
    cl_mem late = new_buffer();
    OK(clReleaseMemObject(new_buffer()));
    close_scene();
    OK(clReleaseMemObject(late));
    wait_for_callbacks(1);
}

static void reference_counts(void) {
    open_scene();
    cl_uint before, after;
    OK(clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, sizeof before, &before, NULL));
    OK(clReleaseMemObject(new_buffer()));
    OK(clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, sizeof after, &after, NULL));
    EXPECT(before == after);
    close_scene();
}

/* Under scarce.c, only four buffers fit. */
static void many_buffers(void) {
    open_scene();
    for (int i = 0; i < 20; i++)
        OK(clReleaseMemObject(new_buffer()));
    close_scene();
}

static void print_peak_memory(void) {
    char line[256];
    for (FILE *status = fopen("/proc/self/status", "r"); fgets(line, sizeof line, status);)
        if (!strncmp(line, "VmHWM:", 6))
            printf("%ld", atol(line + 6));
}

/* Goes through 1.5 GiB. On rusticl each event keeps its buffer alive. */
static void large_buffers(void) {
    enum { SIZE = 32 << 20 };
    open_scene();
    void *bytes = calloc(SIZE, 1);
    for (int i = 0; i < 48; i++) {
        cl_mem buffer = clCreateBuffer(context, 0, SIZE, NULL, NULL);
        cl_event event;
        OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, SIZE, bytes, 0, NULL, &event));
        OK(clReleaseMemObject(buffer));
        OK(clReleaseEvent(event));
    }
    close_scene();
    print_peak_memory();
}

/* Makes as many calls as CALLS says, and prints the process's peak memory in KiB. */
static void many_calls(void) {
    open_scene();
    for (long left = atol(getenv("CALLS")); left > 0; left -= 10) {
        cl_mem buffer = new_buffer();
        cl_event event = clCreateUserEvent(context, NULL);
        cl_context owner;
        for (int i = 0; i < 3; i++)
            OK(clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof owner, &owner, NULL));
        OK(clSetUserEventStatus(event, CL_COMPLETE));
        OK(clRetainEvent(event));
        OK(clReleaseEvent(event));
        OK(clReleaseEvent(event));
        OK(clReleaseMemObject(buffer));
    }
    close_scene();
    print_peak_memory();
}

int main(int argc, char **argv) {
    CASE(threads);
    CASE(event_callbacks);
    CASE(link_callback);
    CASE(queried_handles);
    CASE(failed_creation);
    CASE(failed_release);
    CASE(number_like_a_handle);
    CASE(sub_devices);
    CASE(exit_handler);
    CASE(library_destructor);
    CASE(forks);
    CASE(destructors);
    CASE(context_destructor);
    CASE(reference_counts);
    CASE(many_buffers);
    CASE(large_buffers);
    CASE(many_calls);
    return 98;
}
