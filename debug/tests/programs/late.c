/* A library that releases a buffer in its destructor. */
#include "scene.h"

cl_mem kept;

__attribute__((destructor)) static void release(void) { OK(clReleaseMemObject(kept)); }
