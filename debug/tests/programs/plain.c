/* Programs for mock.c, which the tests also build with each sanitizer. */
#include "scene.h"
#include <signal.h>
#include <sys/wait.h>

static void never_called(cl_event event, cl_int status, void *data) { abort(); }

static void *churn(void *unused) {
    for (int i = 0; i < 400; i++) {
        cl_mem buffer = new_buffer();
        cl_event event;
        OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &event));
        OK(clSetEventCallback(event, CL_COMPLETE, never_called, NULL));
        OK(clRetainMemObject(buffer));
        OK(clReleaseMemObject(buffer));
        OK(clReleaseMemObject(buffer));
        OK(clReleaseEvent(event));
    }
    return NULL;
}

static void threads(void) {
    open_scene();
    on_threads(4, churn);
    close_scene();
}

/* The context and the queue can be reached at exit, so they are no leaks to a sanitizer. The quarantine is not empty. */
static void keeps_its_context(void) {
    open_scene();
    churn(NULL);
}

static void forks(void) {
    open_scene();
    int status;
    if (fork() == 0)
        exit(0);
    EXPECT(wait(&status) > 0 && status == 0);
    close_scene();
}

static void same_sub_devices(void) {
    open_scene();
    cl_device_id first[2], second[2];
    cl_device_partition_property equally[] = {CL_DEVICE_PARTITION_EQUALLY, 1, 0};
    cl_uint count;
    OK(clCreateSubDevices(device, equally, 2, first, &count));
    OK(clCreateSubDevices(device, equally, 2, second, &count));
    for (int i = 0; i < 2; i++) {
        EXPECT(first[i] == second[i]);
        OK(clReleaseDevice(first[i]));
        OK(clReleaseContext(clCreateContext(NULL, 1, &second[i], NULL, NULL, NULL)));
        OK(clReleaseDevice(second[i]));
    }
    close_scene();
}

/* The layer does not know this function, whose object gets the address of a released one. */
static void unknown_function(void) {
    open_scene();
    cl_context (*create)(void) = clGetExtensionFunctionAddressForPlatform(platform, "clCreateContextMOCK");
    int reused = 0;
    for (int i = 0; i < 10; i++) {
        cl_context known = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
        OK(clReleaseContext(known));
        cl_context unknown = create();
        reused += unknown == known;
        OK(clReleaseContext(unknown));
    }
    EXPECT(reused);
    close_scene();
}

/* Waits for the end of its input. */
static void lingers(void) {
    open_scene();
    puts("started");
    fflush(stdout);
    getchar();
    close_scene();
}

static void *crash_late(void *unused) {
    usleep(300000);
    kill(getppid(), SIGCONT);
    abort();
}

/* The thread crashes while the layer waits for the command to report the leaks. Alone, the process has ended by then. */
static void busy_at_exit(void) {
    pthread_t thread;
    open_scene();
    kill(getppid(), SIGSTOP);
    pthread_create(&thread, NULL, crash_late, NULL);
}

int main(int argc, char **argv) {
    CASE(threads);
    CASE(keeps_its_context);
    CASE(forks);
    CASE(same_sub_devices);
    CASE(unknown_function);
    CASE(lingers);
    CASE(busy_at_exit);
    return 98;
}
