/* Prints the median time of a small kernel launch, in nanoseconds, for each way of launching. */
#include "../tests/programs/scene.h"
#include <time.h>

enum { LAUNCHES = 1000, ROUNDS = 7, BATCH = 100 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static int compare(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

int main(void) {
    open_scene();
    cl_kernel kernel = new_kernel();
    cl_mem buffer = new_buffer();
    for (int way = 0; way < 4; way++) {
        int with_event = way % 2, batch = way < 2 ? BATCH : 1;
        double times[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double start = now();
            for (int i = 1; i <= LAUNCHES; i++) {
                cl_event event;
                set_arguments(kernel, buffer, i);
                OK(launch(kernel, with_event ? &event : NULL));
                if (i % batch == 0)
                    OK(clFinish(queue));
                if (with_event)
                    OK(clReleaseEvent(event));
            }
            times[round] = (now() - start) / LAUNCHES;
        }
        /* The best round would be one in which the driver's threads happened not to compete for its locks. */
        qsort(times, ROUNDS, sizeof *times, compare);
        printf("launch %s, %s: %.0f\n", with_event ? "with an event" : "with no event",
               batch > 1 ? "in batches" : "each waited for", times[ROUNDS / 2]);
    }
    OK(clReleaseMemObject(buffer));
    OK(clReleaseKernel(kernel));
    close_scene();
}
