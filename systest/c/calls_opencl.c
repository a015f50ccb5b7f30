/* A library whose C code calls OpenCL, as CLBlast's does. Each function returns what its call did.
 *   -DFOR_MOCK  it calls only what mock.c has, so that it can be linked to that
 *   -DSTUB=n    it has a clFinish of its own, which returns n, as a library may carry a stub in place of the loader */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

/* The number of platforms, or the status. */
int c_platforms(void) {
    cl_uint count;
    cl_int status = clGetPlatformIDs(0, NULL, &count);
    return status ? status : (int)count;
}

int c_finish(void) { return clFinish(NULL); }

/* These two are for mock.c, which returns 0 if a 64-bit argument arrives whole, and if a callback keeps the stack. */
int c_wide_argument(void) {
    cl_uint count;
    return clGetDeviceIDs((cl_platform_id)1, 0x100000002ull, 7, NULL, &count);
}

static void CL_CALLBACK count_call(cl_event event, cl_int status, void *calls) { ++*(int *)calls; }

int c_callback(void) {
    int calls = 0;
    return clSetEventCallback(NULL, CL_COMPLETE, count_call, &calls) ? -1 : calls;
}

#ifdef FOR_MOCK
int c_retain(cl_device_id device) { return CL_INVALID_OPERATION; }
int c_square(cl_context context, cl_command_queue queue) { return CL_INVALID_OPERATION; }
#else
int c_retain(cl_device_id device) { return clRetainDevice(device); }

/* Has a kernel square 12, on a queue that the caller made. */
int c_square(cl_context context, cl_command_queue queue) {
    const char *source = "kernel void square(global int *x) { *x *= *x; }";
    cl_int value = 12;
    size_t one = 1;
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_int status = clBuildProgram(program, 0, NULL, "", NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "square", NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof value, &value, NULL);
    status = status ? status : clSetKernelArg(kernel, 0, sizeof buffer, &buffer);
    status = status ? status : clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, NULL, 0, NULL, NULL);
    status = status ? status : clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof value, &value, 0, NULL, NULL);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    return status ? status : value;
}
#endif

#ifdef STUB
cl_int CL_API_CALL clFinish(cl_command_queue queue) { return STUB; }
#endif
