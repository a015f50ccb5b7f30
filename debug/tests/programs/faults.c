/* Planted faults. A comment that starts with @ marks a line that a report must name. */
#include "scene.h"
#include <dlfcn.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void leaks(void) {
    open_scene();
    clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL); // @leaked_buffer
    for (int i = 0; i < 100; i++) {
        cl_event event;
        OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &event)); // @leaked_events
    }
    close_scene();
}

/* The two calls have the same stack pointer, and the same return address in the helper. */
static void leaks_through_a_helper(void) {
    open_scene();
    for (int i = 0; i < 3; i++) {
        new_buffer(); // @first_caller
        if (i > 0)
            new_buffer(); // @second_caller
    }
    close_scene();
}

static void leaks_through_outputs(void) {
    open_scene();
    cl_kernel kernel = new_kernel(), listed[4];
    cl_program program;
    OK(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL));
    OK(clRetainProgram(program)); // @leaked_retain
    OK(clCreateKernelsInProgram(program, 4, listed, NULL)); // @leaked_kernels
    OK(clReleaseKernel(kernel));
    close_scene();
}

static void released(void) {
    open_scene();
    cl_mem stale = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL); // @stale_made
    OK(clReleaseMemObject(stale)); // @stale_released
    int value = 7, seen = 0;
    cl_mem fresh = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof seen, &seen, NULL);
    for (int i = 0; i < 3; i++) {
        cl_int status = clEnqueueWriteBuffer(queue, stale, CL_TRUE, 0, 4, &value, 0, NULL, NULL); // @stale_used
        EXPECT(status == CL_INVALID_MEM_OBJECT);
    }
    EXPECT(clReleaseMemObject(stale) == CL_INVALID_MEM_OBJECT); // @stale_released_again
    OK(clEnqueueReadBuffer(queue, fresh, CL_TRUE, 0, 4, &seen, 0, NULL, NULL));
    EXPECT(seen == 0);
    OK(clReleaseMemObject(fresh));

    cl_event events[2] = {clCreateUserEvent(context, NULL)};
    OK(clSetUserEventStatus(events[0], CL_COMPLETE));
    OK(clReleaseEvent(events[0]));
    events[1] = events[0];
    events[0] = clCreateUserEvent(context, NULL);
    OK(clSetUserEventStatus(events[0], CL_COMPLETE));
    EXPECT(clWaitForEvents(2, events) == CL_INVALID_EVENT); // @stale_event
    OK(clReleaseEvent(events[0]));
    close_scene();

    cl_int status = CL_SUCCESS;
    EXPECT(!clCreateBuffer(context, 0, 64, NULL, &status) && status == CL_INVALID_CONTEXT); // @stale_context
    puts("went on");
}

static cl_mem shared[1000];
static _Atomic int arrived, refused;

static void *release_each(void *unused) {
    for (arrived++; arrived % 2;)
        ;
    for (int i = 0; i < 1000; i++)
        refused += clReleaseMemObject(shared[i]) == CL_INVALID_MEM_OBJECT; // @raced
    return NULL;
}

static void racing_releases(void) {
    open_scene();
    for (int round = 1; round <= 20; round++) {
        for (int i = 0; i < 1000; i++)
            shared[i] = new_buffer();
        on_threads(2, release_each);
        EXPECT(refused == 1000 * round);
    }
    close_scene();
    puts("went on");
}

static void released_with_no_reference(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_program program;
    OK(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL));
    EXPECT(clReleaseProgram(program) == CL_INVALID_PROGRAM); // @borrowed_released
    OK(clReleaseKernel(kernel));
    EXPECT(clRetainProgram(program) == CL_INVALID_PROGRAM); // @borrowed_too_long
    close_scene();
    puts("went on");
}

static void released_argument(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem stale = new_buffer();
    set_arguments(kernel, stale, 1);
    OK(clReleaseMemObject(stale));
    cl_mem fresh = new_buffer();
    EXPECT(launch(kernel, NULL) == CL_INVALID_MEM_OBJECT); // @stale_launch
    EXPECT(clSetKernelArg(kernel, 2, sizeof stale, &stale) == CL_INVALID_MEM_OBJECT); // @stale_set
    set_arguments(kernel, fresh, 1);
    OK(launch(kernel, NULL));
    OK(clReleaseMemObject(fresh));
    OK(clReleaseKernel(kernel));
    close_scene();
    puts("went on");
}

static void lists(void) {
    open_scene();
    cl_event none[1];
    clEnqueueBarrierWithWaitList(queue, 0, none, NULL); // @empty_list
    cl_uint count;
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, &device, &count); // @empty_listing
    clWaitForEvents(2, NULL); // @null_list
    close_scene();
}

static void explained(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem buffer = new_buffer();
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    EXPECT(clSetKernelArg(kernel, 1, 2, &one) == CL_INVALID_ARG_SIZE);
    EXPECT(launch(kernel, NULL) == CL_INVALID_KERNEL_ARGS);
    OK(clReleaseMemObject(buffer));
    OK(clReleaseKernel(kernel));
    close_scene();
}

static void command_buffers(void) {
    open_scene();
    EXTENSION(clCreateCommandBufferKHR);
    EXTENSION(clReleaseCommandBufferKHR);
    EXTENSION(clFinalizeCommandBufferKHR);
    EXTENSION(clCommandCopyBufferKHR);
    EXPECT(clCommandCopyBufferKHR);
    EXPECT(clCreateCommandBufferKHR(1, &queue, NULL, NULL)); // @leaked_commands
    cl_command_buffer_khr stale = clCreateCommandBufferKHR(1, &queue, NULL, NULL);
    OK(clReleaseCommandBufferKHR(stale));
    EXPECT(clFinalizeCommandBufferKHR(stale) == CL_INVALID_COMMAND_BUFFER_KHR); // @stale_commands
    close_scene();
    puts("went on");
}

static void allocations(void) {
    open_scene();
    EXPECT(clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0)); // @leaked_svm
    void *queued = clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0);
    void *twice = clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0);
    OK(clEnqueueSVMFree(queue, 1, &queued, NULL, NULL, 0, NULL, NULL));
    clSVMFree(context, twice);
    clSVMFree(context, twice); // @freed_twice
    close_scene();
    puts("went on");
}

/* Each driver has its own address for an extension function. */
static void two_drivers(void) {
    cl_platform_id platforms[2];
    cl_uint count;
    OK(clGetPlatformIDs(2, platforms, &count));
    EXPECT(count == 2);
    clHostMemAllocINTEL_fn allocate[2];
    for (int i = 0; i < 2; i++)
        EXPECT(allocate[i] = clGetExtensionFunctionAddressForPlatform(platforms[i], "clHostMemAllocINTEL"));
    for (int i = 0; i < 2; i++) {
        open_platform(platforms[i]);
        EXTENSION(clMemBlockingFreeINTEL);
        EXPECT(allocate[i](context, NULL, 64, 0, NULL)); // @leaked_usm
        OK(clMemBlockingFreeINTEL(context, allocate[i](context, NULL, 64, 0, NULL)));
        close_scene();
    }
    puts("went on");
}

/* Starts a faulty child after the loader has read its variables. */
static void parent(void) {
    open_scene();
    if (fork() == 0)
        execl("/proc/self/exe", "faults", "leaks", NULL);
    wait(NULL);
    close_scene();
}

static void crash_in_callback(cl_event event, cl_int status, void *data) { raise(SIGKILL); }

static void crashes(void) {
    open_scene();
    cl_event event = clCreateUserEvent(context, NULL);
    OK(clSetEventCallback(event, CL_COMPLETE, crash_in_callback, NULL));
    clSetUserEventStatus(event, CL_COMPLETE);
}

static void bad_pointer(void) {
    open_scene();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    clWaitForEvents(1, (cl_event *)8);
}

static void hangs(void) {
    open_scene();
    cl_event event = clCreateUserEvent(context, NULL);
    clWaitForEvents(1, &event);
}

static void skips_exit_handlers(void) {
    open_scene();
    _exit(0);
}

/* Prints the status of three calls. */
static void three_buffers(void) {
    open_scene();
    for (int i = 0; i < 3; i++) {
        cl_int status;
        cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_HOST_READ_ONLY, 64, NULL, &status);
        printf("%d ", status);
        EXPECT((buffer != NULL) == (status == CL_SUCCESS));
        if (buffer)
            clReleaseMemObject(buffer);
    }
    close_scene();
}

/* Of its six calls, the error path of one leaks, of one crashes, and of one hangs, if `sound` is 0. */
static void error_paths(int sound) {
    if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL))
        exit(3);
    if (!(context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL))) // @swept_context
        exit(3);
    for (int i = 0; i < 3; i++) {
        cl_mem buffer = clCreateBuffer(context, 0, 64, NULL, NULL);
        if (buffer)
            clReleaseMemObject(buffer);
        else if (sound)
            break;
        else if (i == 0)
            exit(3);
        else
            i == 1 ? raise(SIGKILL) : pause();
    }
    clReleaseContext(context);
}

static void bad_error_paths(void) { error_paths(0); }
static void good_error_paths(void) { error_paths(1); }

static void extra_reference(void) {
    open_scene();
    cl_mem buffer = clCreateBuffer(context, 0, 64, NULL, NULL); // @extra_made
    OK(clRetainMemObject(buffer)); // @extra_retained
    OK(clReleaseMemObject(buffer));
    close_scene();
}

/* A buffer of the largest size that is held back, and an event, are released while their command is pending. */
static void released_while_pending(void) {
    open_scene();
    cl_event gate = clCreateUserEvent(context, NULL), stale_event, fresh_event;
    cl_mem stale = clCreateBuffer(context, 0, 1 << 20, NULL, NULL);
    OK(clEnqueueWriteBuffer(queue, stale, CL_FALSE, 0, sizeof one, &one, 1, &gate, &stale_event));
    OK(clReleaseMemObject(stale));
    OK(clReleaseEvent(stale_event));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clFinish(queue));
    /* Neither has anything to do with this kernel, or with this large buffer. */
    OK(clReleaseKernel(new_kernel()));
    OK(clReleaseMemObject(clCreateBuffer(context, 0, 8 << 20, NULL, NULL)));
    cl_mem fresh = clCreateBuffer(context, 0, 1 << 20, NULL, NULL);
    OK(clEnqueueWriteBuffer(queue, fresh, CL_TRUE, 0, sizeof one, &one, 0, NULL, &fresh_event));
    EXPECT(clRetainMemObject(stale) == CL_INVALID_MEM_OBJECT); // @pending_buffer
    EXPECT(clWaitForEvents(1, &stale_event) == CL_INVALID_EVENT); // @pending_event
    OK(clReleaseEvent(gate) | clReleaseEvent(fresh_event) | clReleaseMemObject(fresh));
    close_scene();
    puts("went on");
}

/* The quarantine does not take this buffer, and the driver does not tell the arguments' types. */
static void large_released_argument(void) {
    open_scene();
    cl_kernel kernel = build_kernel("");
    cl_mem stale = clCreateBuffer(context, 0, 8 << 20, NULL, NULL);
    set_arguments(kernel, stale, 1);
    OK(clReleaseMemObject(stale));
    EXPECT(clRetainMemObject(stale) == CL_INVALID_MEM_OBJECT); // @large_used
    cl_mem fresh = new_buffer();
    EXPECT(launch(kernel, NULL) == CL_INVALID_MEM_OBJECT); // @large_launched
    OK(clReleaseMemObject(fresh) | clReleaseKernel(kernel));
    close_scene();
    puts("went on");
}

static void never_unmapped(void) {
    open_scene();
    cl_mem released = new_buffer(), kept = new_buffer();
    for (int i = 0; i < 100; i++)
        map(released, CL_MAP_READ); // @mapped_often
    unmap(kept, map(kept, CL_MAP_READ));
    map(kept, CL_MAP_WRITE); // @mapped_at_exit
    OK(clReleaseMemObject(released));
    close_scene();
    puts("went on");
}

static void used_while_mapped(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem buffer = new_buffer(), part = new_part(buffer, 0), other = new_buffer();
    /* No command waits for this event, so it excuses nothing. */
    cl_event idle = clCreateUserEvent(context, NULL);
    void *mapping = map(buffer, CL_MAP_WRITE); // @mapped_for_writing
    set_arguments(kernel, other, 1);
    OK(clSetKernelArg(kernel, 2, sizeof buffer, &buffer));
    OK(launch(kernel, NULL)); // @mapped_launch
    OK(clEnqueueCopyBuffer(queue, part, other, 0, 0, 4, 0, NULL, NULL)); // @mapped_parent
    unmap(buffer, mapping);
    mapping = map(part, CL_MAP_READ);
    OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, 4, &one, 0, NULL, NULL)); // @mapped_part
    unmap(part, mapping);
    OK(clSetUserEventStatus(idle, CL_COMPLETE));
    OK(clFinish(queue) | clReleaseEvent(idle) | clReleaseKernel(kernel));
    OK(clReleaseMemObject(part) | clReleaseMemObject(buffer) | clReleaseMemObject(other));
    close_scene();
    puts("went on");
}

/* The queue cannot be finished. */
static void abandoned_user_events(void) {
    open_scene();
    cl_event released = clCreateUserEvent(context, NULL), kept = clCreateUserEvent(context, NULL);
    OK(clEnqueueMarkerWithWaitList(queue, 1, &released, NULL)); // @waits_for_released
    OK(clEnqueueMarkerWithWaitList(queue, 1, &kept, NULL)); // @waits_at_exit
    OK(clReleaseEvent(released)); // @abandoned
    puts("went on");
}

/* A driver may accept the first three of these calls, or crash, so the test has --fail stop them before the driver. */
static void wrong_objects(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_context second = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_mem foreign = clCreateBuffer(second, 0, 64, NULL, NULL);
    EXPECT(clSetKernelArg(kernel, 0, sizeof kernel, &kernel) == CL_OUT_OF_RESOURCES); // @kernel_as_argument
    EXPECT(clSetKernelArg(kernel, 0, sizeof foreign, &foreign) == CL_OUT_OF_RESOURCES); // @foreign_argument
    EXPECT(clEnqueueFillBuffer(queue, (cl_mem)kernel, &one, 4, 0, 4, 0, NULL, NULL) == CL_OUT_OF_RESOURCES); // @kernel_as_buffer
    EXPECT(clEnqueueWriteBuffer(queue, foreign, CL_TRUE, 0, 4, &one, 0, NULL, NULL) == CL_INVALID_CONTEXT); // @foreign_buffer
    /* This argument is a number. */
    OK(clSetKernelArg(kernel, 1, sizeof(cl_ulong), &(cl_ulong){(cl_ulong)kernel}));
    OK(clReleaseMemObject(foreign) | clReleaseContext(second) | clReleaseKernel(kernel));
    close_scene();
    puts("went on");
}

static void released_recorded_argument(void) {
    open_scene();
    EXTENSION(clCreateCommandBufferKHR);
    EXTENSION(clCommandNDRangeKernelKHR);
    EXTENSION(clFinalizeCommandBufferKHR);
    EXTENSION(clEnqueueCommandBufferKHR);
    EXTENSION(clReleaseCommandBufferKHR);
    cl_kernel kernel = new_kernel();
    cl_mem stale = new_buffer(), fresh = new_buffer();
    cl_command_buffer_khr commands = clCreateCommandBufferKHR(1, &queue, NULL, NULL);
    set_arguments(kernel, stale, 1);
    OK(clCommandNDRangeKernelKHR(commands, NULL, NULL, kernel, 1, NULL, &one, NULL, 0, NULL, NULL, NULL));
    OK(clFinalizeCommandBufferKHR(commands));
    set_arguments(kernel, fresh, 1);
    OK(clEnqueueCommandBufferKHR(0, NULL, commands, 0, NULL, NULL));
    OK(clFinish(queue));
    OK(clReleaseMemObject(stale));
    EXPECT(clEnqueueCommandBufferKHR(0, NULL, commands, 0, NULL, NULL) == CL_INVALID_MEM_OBJECT); // @stale_replay
    OK(clReleaseCommandBufferKHR(commands) | clReleaseKernel(kernel) | clReleaseMemObject(fresh));
    close_scene();
    puts("went on");
}

static void ignored_errors(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem buffer = new_buffer();
    char name;
    set_arguments(kernel, buffer, 1);
    for (int i = 0; i < 3; i++)
        clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){16}, &(size_t){5}, 0, NULL, NULL); // @uneven_groups
    clCreateBuffer(context, 0, 0, NULL, NULL); // @empty_buffer
    clGetDeviceInfo(device, CL_DEVICE_NAME, 1, &name, NULL); // @short_answer
    OK(clReleaseMemObject(buffer) | clReleaseKernel(kernel));
    close_scene();
}

/* On a CPU device the kernel crashes one of the driver's threads, once the program is waiting for it. */
static void crashing_kernel(void) {
    open_scene();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    source = "kernel void fill(global int *out, ulong value, global int *spare) {"
             "  for (volatile int i = 0; i < 100000000; i++); out[value] = 1; }";
    cl_kernel kernel = new_kernel();
    set_arguments(kernel, new_buffer(), 1ul << 60);
    OK(launch(kernel, NULL));
    clFinish(queue); // @crashed_during
}

/* The library leaks in every run. Two error paths leak the same event, and two crash at one place. */
static void repeated_error_paths(void) {
    open_scene();
    void (*leak_once)(cl_context) = dlsym(dlopen(getenv("LATE_LIBRARY"), RTLD_NOW), "leak_once");
    leak_once(context);
    cl_event held;
    OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &held)); // @leaked_on_error
    for (int i = 0; i < 4; i++) {
        cl_mem buffer = clCreateBuffer(context, 0, 64, NULL, NULL);
        if (!buffer && i < 2)
            exit(3);
        if (!buffer)
            raise(SIGKILL);
        clReleaseMemObject(buffer);
    }
    clReleaseEvent(held);
}

static void say_so(int signal) { EXPECT(write(1, "handled", 7) == 7); }

/* As Python's faulthandler does, it sets its handler before the driver is loaded. */
static void handles_abort(void) {
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = say_so, .sa_flags = SA_RESETHAND}, NULL);
    released_argument();
}

int main(int argc, char **argv) {
    CASE(leaks);
    CASE(leaks_through_a_helper);
    CASE(leaks_through_outputs);
    CASE(released);
    CASE(racing_releases);
    CASE(released_with_no_reference);
    CASE(released_argument);
    CASE(lists);
    CASE(explained);
    CASE(command_buffers);
    CASE(allocations);
    CASE(two_drivers);
    CASE(parent);
    CASE(crashes);
    CASE(bad_pointer);
    CASE(hangs);
    CASE(skips_exit_handlers);
    CASE(three_buffers);
    CASE(bad_error_paths);
    CASE(good_error_paths);
    CASE(extra_reference);
    CASE(released_while_pending);
    CASE(large_released_argument);
    CASE(never_unmapped);
    CASE(used_while_mapped);
    CASE(abandoned_user_events);
    CASE(wrong_objects);
    CASE(released_recorded_argument);
    CASE(ignored_errors);
    CASE(crashing_kernel);
    CASE(repeated_error_paths);
    CASE(handles_abort);
    return 98;
}
