/* Prints the CPU time, in nanoseconds, of one case with as many objects as the second argument says. */
#include "../tests/programs/scene.h"
#include <time.h>

enum { THREADS = 16 };

static long count;

/* Each part's parent is queried, and released before the part. */
static void sub_buffers(void) {
    cl_mem *wholes = malloc(count * sizeof *wholes), *parts = malloc(count * sizeof *parts);
    for (long i = 0; i < count; i++) {
        parts[i] = new_part(new_buffer(), 0);
        OK(clGetMemObjectInfo(parts[i], CL_MEM_ASSOCIATED_MEMOBJECT, sizeof *wholes, &wholes[i], NULL));
        OK(clReleaseMemObject(wholes[i]));
    }
    for (long i = 0; i < count; i++)
        OK(clReleaseMemObject(parts[i]));
}

static void live_buffers(void) {
    cl_mem *buffers = malloc(count * sizeof *buffers);
    for (long i = 0; i < count; i++)
        buffers[i] = new_buffer();
    for (long i = 0; i < count; i++)
        OK(clReleaseMemObject(buffers[i]));
}

static void *churn(void *unused) {
    for (long i = 0; i < count / THREADS; i++) {
        cl_mem buffer = new_buffer();
        OK(clRetainMemObject(buffer));
        OK(clReleaseMemObject(buffer));
        OK(clReleaseMemObject(buffer));
    }
    return NULL;
}

static void threads(void) { on_threads(THREADS, churn); }

static int run(char **argv) {
    CASE(sub_buffers);
    CASE(live_buffers);
    CASE(threads);
    return 98;
}

int main(int argc, char **argv) {
    count = atol(argv[2]);
    open_scene();
    clock_t start = clock();
    OK(run(argv));
    printf("%s: %.0f\n", argv[1], (clock() - start) * 1e9 / CLOCKS_PER_SEC);
    close_scene();
}
