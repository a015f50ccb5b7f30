/* A mock library for the extension functions of any SDK. The generated `functions.h` includes the SDK's headers, and
 * defines NAMES, the extensions that a platform can list, and FUNCTIONS(P), the functions of the platform P.
 *
 * The variable PLATFORMS has a letter for each of one or two platforms:
 *   h  it has every function, and lists every extension
 *   o  the same, at an old revision
 *   u  it has every function, and lists nothing
 *   l  it lists every extension, and lacks the functions
 *   n  it has and lists nothing
 * A platform's handle also serves as each of its objects. */
#include <stdlib.h>
#include <string.h>

/* What each function gives as its status, which MOCK_STATUS sets. */
static int answer(void) { return atoi(getenv("MOCK_STATUS")); }
/* One more than the index of the platform that the last call reached, or 0. */
static int reached;

#include "functions.h"

FUNCTIONS(0)
FUNCTIONS(1)

static void *tables[2][2];
static struct { void *table; } platforms[2] = {{tables[0]}, {tables[1]}};

static size_t count(void) { return strlen(getenv("PLATFORMS")); }
static size_t index_of(cl_platform_id platform) { return (void *)platform == &platforms[1]; }
static int is(size_t index, const char *letters) { return strchr(letters, getenv("PLATFORMS")[index]) != NULL; }

int mock_take_reached(void) {
    int result = reached;
    reached = 0;
    return result;
}

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *list, cl_uint *total) {
    for (size_t i = 0; i < capacity && i < count(); i++) list[i] = (cl_platform_id)&platforms[i];
    if (total) *total = count();
    return CL_SUCCESS;
}

static cl_int give(const void *from, size_t length, size_t capacity, void *value, size_t *size) {
    if (value && capacity < length) return CL_INVALID_VALUE;
    if (value) memcpy(value, from, length);
    if (size) *size = length;
    return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info query, size_t capacity, void *value, size_t *size) {
    enum { ALL = sizeof NAMES / sizeof *NAMES, EXTENSIONS_WITH_VERSION = 0x0907 };
    static struct { cl_uint revision; char name[64]; } revisions[ALL];
    static char text[ALL * 64 + 64];
    size_t listed = is(index_of(platform), "hol") ? ALL : 0;
    strcpy(text, query == CL_PLATFORM_VERSION ? "OpenCL 3.0 mock" : "cl_khr_icd");
    for (size_t i = 0; i < listed; i++) {
        if (query == CL_PLATFORM_EXTENSIONS) strcat(strcat(text, " "), NAMES[i]);
        revisions[i].revision = is(index_of(platform), "o") ? 9 << 12 : 9 << 22;
        strncpy(revisions[i].name, NAMES[i], 63);
    }
    if (query == EXTENSIONS_WITH_VERSION) return give(revisions, listed * sizeof *revisions, capacity, value, size);
    return give(text, strlen(text) + 1, capacity, value, size);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id *list,
                      cl_uint *total) {
    if (type != CL_DEVICE_TYPE_ALL) return CL_DEVICE_NOT_FOUND;
    if (capacity) *list = (cl_device_id)platform;
    if (total) *total = 1;
    return CL_SUCCESS;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t capacity, void *value, size_t *size) {
    return query == CL_DEVICE_EXTENSIONS ? give("", 1, capacity, value, size) : CL_INVALID_VALUE;
}

/* Each platform has a dispatch table of its own, so `api` has no need of these. */
cl_int clGetContextInfo(cl_context it, cl_context_info query, size_t capacity, void *value, size_t *size) { abort(); }
cl_int clGetProgramInfo(cl_program it, cl_program_info query, size_t capacity, void *value, size_t *size) { abort(); }
cl_int clGetCommandQueueInfo(cl_command_queue it, cl_command_queue_info query, size_t capacity, void *value,
                             size_t *size) {
    abort();
}

static void *address(size_t index, const char *name) {
    return !is(index, "hou") ? NULL : index == 0 ? find_0(name) : find_1(name);
}

void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) {
    return address(index_of(platform), name);
}

void *clGetExtensionFunctionAddress(const char *name) { return address(count() - 1, name); }
