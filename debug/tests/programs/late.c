/* A library that releases a buffer in its destructor, and can leak another. */
#include "scene.h"

cl_mem kept;

__attribute__((destructor)) static void release(void) {
    if (kept)
        OK(clReleaseMemObject(kept));
}

void leak_once(cl_context of) { clCreateBuffer(of, 0, 64, NULL, NULL); }
