/* Correct programs, which must have no finding and must not notice the quarantine. */
#include "scene.h"
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/socket.h>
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
    on_threads(4, churn);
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
    cl_mem part = new_part(whole, 0);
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

/* A context keeps each of its devices alive, after the queue that returned one has gone. */
static void queried_sub_device(void) {
    open_scene();
    cl_device_id parts[2], queried;
    cl_device_partition_property counts[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 1, 0, 0};
    cl_uint units;
    OK(clCreateSubDevices(device, counts, 2, parts, NULL));
    cl_context both = clCreateContext(NULL, 2, parts, NULL, NULL, NULL);
    cl_command_queue own = clCreateCommandQueue(both, parts[1], 0, NULL);
    OK(clReleaseDevice(parts[0]) | clReleaseDevice(parts[1]));
    OK(clGetCommandQueueInfo(own, CL_QUEUE_DEVICE, sizeof queried, &queried, NULL));
    OK(clReleaseCommandQueue(own));
    OK(clGetDeviceInfo(queried, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL));
    OK(clReleaseContext(both));
    close_scene();
}

/* A header is only text, so it can serve the programs of any context. */
static void shared_header(void) {
    open_scene();
    cl_context other = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    const char *name = "fill.h", *text = "#include \"fill.h\"";
    cl_program header = clCreateProgramWithSource(other, 1, &source, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &text, NULL, NULL);
    OK(clCompileProgram(program, 0, NULL, NULL, 1, &header, &name, NULL, NULL));
    OK(clReleaseProgram(program) | clReleaseProgram(header) | clReleaseContext(other));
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
        cl_mem part = new_part(whole, 0);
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

/* Goes through 40 buffers of as many MiB as MIB says. On rusticl each event keeps its buffer alive. */
static void large_buffers(void) {
    size_t size = atol(getenv("MIB")) << 20;
    open_scene();
    void *bytes = memset(malloc(size), 1, size);
    for (int i = 0; i < 40; i++) {
        cl_mem buffer = clCreateBuffer(context, 0, size, NULL, NULL);
        cl_event event;
        OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, size, bytes, 0, NULL, &event));
        OK(clFinish(queue));
        OK(i % 2 ? clReleaseEvent(event) : clReleaseMemObject(buffer));
        OK(i % 2 ? clReleaseMemObject(buffer) : clReleaseEvent(event));
        /* The driver's own thread may still hold the buffer for a moment. */
        usleep(2000);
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

/* A program cannot be built while it has a kernel. On rusticl an event keeps its kernel and its wait list alive. */
static void rebuilds(void) {
    open_scene();
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_mem buffer = new_buffer();
    OK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    for (int kernel_first = 0; kernel_first < 2; kernel_first++) {
        cl_kernel kernel = clCreateKernel(program, "fill", NULL);
        cl_event launched, marked;
        set_arguments(kernel, buffer, 1);
        OK(launch(kernel, &launched));
        if (kernel_first)
            OK(clReleaseKernel(kernel));
        OK(clEnqueueMarkerWithWaitList(queue, 1, &launched, &marked));
        OK(clFinish(queue));
        OK(clReleaseEvent(launched));
        OK(clReleaseEvent(marked));
        if (!kernel_first)
            OK(clReleaseKernel(kernel));
        /* The driver's own thread may still hold the event for a moment. */
        for (int tries = 0; clBuildProgram(program, 0, NULL, NULL, NULL, NULL) != CL_SUCCESS; usleep(10000))
            EXPECT(++tries < 300);
    }
    OK(clReleaseMemObject(buffer));
    OK(clReleaseProgram(program));
    close_scene();
}

static void *release_many_events(void *unused) {
    for (int i = 0; i < 200; i++) {
        cl_event event = clCreateUserEvent(context, NULL);
        OK(clSetUserEventStatus(event, CL_COMPLETE) | clReleaseEvent(event));
    }
    return NULL;
}

/* Another thread pushes the launch's event out of the quarantine, and scarce.c stalls that release. */
static void rebuilds_beside_a_thread(void) {
    open_scene();
    atomic_int *stall = dlsym(dlopen(getenv("SCARCE_LAYER"), RTLD_NOW), "stall");
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    OK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "fill", NULL);
    cl_mem buffer = new_buffer();
    cl_event launched;
    pthread_t thread;
    set_arguments(kernel, buffer, 1);
    OK(launch(kernel, &launched));
    /* The driver's own thread lets go of one event before it runs the next command. */
    OK(clFinish(queue));
    OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof one, &one, 0, NULL, NULL));
    OK(clReleaseEvent(launched));
    *stall = 1;
    OK(pthread_create(&thread, NULL, release_many_events, NULL));
    while (*stall)
        usleep(100);
    OK(clReleaseKernel(kernel));
    OK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    pthread_join(thread, NULL);
    OK(clReleaseMemObject(buffer) | clReleaseProgram(program));
    close_scene();
}

/* With these options the driver does not tell the arguments' types, and `malloc` reuses a released buffer's address. */
static void number_at_an_old_address(void) {
    open_scene();
    cl_kernel kernel = build_kernel("");
    int host[16];
    cl_mem gone = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, 64, host, NULL), out = new_buffer();
    OK(clReleaseMemObject(gone));
    set_arguments(kernel, out, (cl_ulong)gone);
    OK(launch(kernel, NULL));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    close_scene();
}

/* Every descriptor from 3 on becomes the program's own, and must stay open and silent. So does 0, which it has closed. */
static void closes_descriptors(void) {
    open_scene();
    int pairs[16][2], status;
    closefrom(3);
    for (int i = 0; i < 16; i++)
        OK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pairs[i]));
    if (fork() == 0) {
        for (int i = 0; i < 32; i++)
            EXPECT(fcntl(pairs[i / 2][i % 2], F_GETFD) == 0);
        _exit(0);
    }
    EXPECT(wait(&status) > 0 && status == 0);
    close(0);
    OK(clReleaseMemObject(new_buffer()));
    close_scene();
    EXPECT(open("/dev/null", O_RDONLY) == 0);
    for (int i = 0; i < 32; i++)
        EXPECT(read(pairs[i / 2][i % 2], &status, 1) == -1 && errno == EAGAIN);
}

static void free_with_queue(cl_command_queue given, cl_uint count, void **allocations, void *data) {
    cl_context owner;
    OK(clGetCommandQueueInfo(given, CL_QUEUE_CONTEXT, sizeof owner, &owner, NULL));
    clSVMFree(owner, allocations[0]);
    callbacks++;
}

static void queue_in_callback(void) {
    open_scene();
    cl_command_queue own = clCreateCommandQueue(context, device, 0, NULL);
    cl_event gate = clCreateUserEvent(context, NULL);
    void *allocation = clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0);
    OK(clEnqueueSVMFree(own, 1, &allocation, free_with_queue, NULL, 1, &gate, NULL));
    OK(clReleaseCommandQueue(own));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    wait_for_callbacks(1);
    OK(clFinish(queue));
    OK(clReleaseEvent(gate));
    close_scene();
}

/* A copy of the loader has the mock as its driver. */
static void two_loaders(void) {
    open_scene();
    setenv("OCL_ICD_VENDORS", getenv("MOCK_DRIVER"), 1);
    void *copy = dlopen(getenv("LOADER_COPY"), RTLD_NOW | RTLD_DEEPBIND);
    EXPECT(copy);
    cl_int (*other_platforms)(cl_uint, cl_platform_id *, cl_uint *) = dlsym(copy, "clGetPlatformIDs");
    for (int i = 0; i < 2; i++) {
        cl_platform_id found;
        OK(other_platforms(1, &found, NULL));
        EXPECT(found != platform);
        OK(clGetPlatformIDs(1, &found, NULL));
        EXPECT(found == platform);
    }
    OK(clReleaseMemObject(new_buffer()));
    close_scene();
}

static void *fail_a_call(void *kernel) {
    EXPECT(clSetKernelArg(kernel, 1, 2, &one) == CL_INVALID_ARG_SIZE);
    return NULL;
}

static void small_stack(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    OK(pthread_attr_setstacksize(&attributes, PTHREAD_STACK_MIN));
    OK(pthread_create(&thread, &attributes, fail_a_call, kernel));
    pthread_join(thread, NULL);
    OK(clReleaseKernel(kernel));
    close_scene();
}

static void lawful_mappings(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem buffer = clCreateBuffer(context, 0, 8192, NULL, NULL), other = new_buffer();
    cl_mem left = new_part(buffer, 0), right = new_part(buffer, 4096);
    /* A kernel and a copy may read what is mapped for reading, and it may be mapped twice. */
    void *first = map(buffer, CL_MAP_READ), *second = map(buffer, CL_MAP_READ);
    set_arguments(kernel, other, 1);
    OK(clSetKernelArg(kernel, 2, sizeof buffer, &buffer));
    OK(launch(kernel, NULL));
    OK(clEnqueueCopyBuffer(queue, buffer, other, 0, 0, 4, 0, NULL, NULL));
    unmap(buffer, first);
    unmap(buffer, second);
    /* Another part of the same buffer is free, and an unmap counts once it is enqueued. */
    first = map(left, CL_MAP_WRITE);
    OK(clEnqueueWriteBuffer(queue, right, CL_TRUE, 0, 4, first, 0, NULL, NULL));
    unmap(left, first);
    OK(launch(kernel, NULL));
    /* The launch cannot start before the unmap, on another queue, has ended. */
    cl_command_queue own = clCreateCommandQueue(context, device, 0, NULL);
    cl_event gate = clCreateUserEvent(context, NULL);
    first = map(other, CL_MAP_WRITE);
    OK(clEnqueueBarrierWithWaitList(own, 1, &gate, NULL));
    OK(clEnqueueNDRangeKernel(own, kernel, 1, NULL, &one, NULL, 0, NULL, NULL));
    unmap(other, first);
    OK(clFinish(queue));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clFinish(own));
    OK(clReleaseEvent(gate) | clReleaseCommandQueue(own) | clReleaseKernel(kernel));
    OK(clReleaseMemObject(left) | clReleaseMemObject(right) | clReleaseMemObject(buffer) | clReleaseMemObject(other));
    close_scene();
}

/* No command waits for the event, since the only one that would has failed. */
static void idle_user_event(void) {
    open_scene();
    cl_event gate = clCreateUserEvent(context, NULL);
    cl_mem buffer = new_buffer();
    EXPECT(clEnqueueCopyBuffer(queue, buffer, buffer, 0, 1000, 4, 1, &gate, NULL) == CL_INVALID_VALUE);
    OK(clReleaseEvent(gate));
    OK(clReleaseMemObject(buffer));
    close_scene();
}

static void probes(void) {
    open_scene();
    cl_uint value;
    size_t size;
    EXPECT(clGetDeviceInfo(device, 0x7FFF, sizeof value, &value, NULL) == CL_INVALID_VALUE);
    EXPECT(clGetDeviceInfo(device, 0x7FFF, 0, NULL, &size) == CL_INVALID_VALUE);
    EXPECT(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CUSTOM, 0, NULL, &value) != CL_SUCCESS);
    EXPECT(!clGetExtensionFunctionAddressForPlatform(platform, "clNothing"));
    close_scene();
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
    CASE(queried_sub_device);
    CASE(shared_header);
    CASE(exit_handler);
    CASE(library_destructor);
    CASE(forks);
    CASE(destructors);
    CASE(context_destructor);
    CASE(reference_counts);
    CASE(many_buffers);
    CASE(large_buffers);
    CASE(many_calls);
    CASE(rebuilds);
    CASE(rebuilds_beside_a_thread);
    CASE(number_at_an_old_address);
    CASE(closes_descriptors);
    CASE(queue_in_callback);
    CASE(two_loaders);
    CASE(small_stack);
    CASE(lawful_mappings);
    CASE(idle_user_event);
    CASE(probes);
    return 98;
}
