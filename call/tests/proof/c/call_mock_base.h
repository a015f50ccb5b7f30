/* What the functions of call_mock.c stand on: its objects, its record of calls, and its one platform. Objects are on
 * the heap, so a memory checker sees a wrong release. */
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Objects, and what the test calls. */

struct object {
    void *dispatch;
    int references;
    char name[32];
};

static struct object platform = {NULL, 1, "platform"}, devices[] = {{NULL, 1, "device"}, {NULL, 1, "second"}};
/* Every allocation is this memory. */
static _Alignas(16) unsigned char arena[64];
static char calls[4096], extensions[16384];
static int references;

void *mock_object(const char *name) {
    struct object *object = calloc(1, sizeof *object);
    snprintf(object->name, sizeof object->name, "%s", name);
    object->references = 1;
    references++;
    return object;
}

int mock_references(void) { return references; }

void mock_list_extensions(const char *list) { snprintf(extensions, sizeof extensions, "%s", list); }

/* The calls since it was last asked. */
const char *mock_calls(void) {
    static char taken[sizeof calls];
    strcpy(taken, calls);
    calls[0] = 0;
    return taken;
}

static cl_int count_reference(void *handle, int change) {
    struct object *object = handle;
    references += change;
    if ((object->references += change) == 0) free(object);
    return CL_SUCCESS;
}

#define COUNTED(Type, Name) \
    cl_int clRetain##Name(Type object) { return count_reference(object, 1); } \
    cl_int clRelease##Name(Type object) { return count_reference(object, -1); }
COUNTED(cl_context, Context)
COUNTED(cl_command_queue, CommandQueue)
COUNTED(cl_mem, MemObject)
COUNTED(cl_program, Program)
COUNTED(cl_kernel, Kernel)
COUNTED(cl_event, Event)
COUNTED(cl_semaphore_khr, SemaphoreKHR)
COUNTED(cl_accelerator_intel, AcceleratorINTEL)

/* The record of a call. */

#define ADD(...) snprintf(calls + strlen(calls), sizeof calls - strlen(calls), __VA_ARGS__)

static void add_object(const struct object *object) { ADD("%s", object ? object->name : "NULL"); }

static void add_address(const unsigned char *address) {
    if (address >= arena && address < arena + sizeof arena) ADD("arena+%d", (int)(address - arena));
    else ADD("%s", address ? "host" : "NULL");
}

/* A null list shows its count unless that is 0, and a list with no elements is `[]`, so neither mistake is hidden. */
static void add_list(char kind, size_t count, const void *list) {
    if (!list) {
        count ? ADD("NULL*%zu", count) : ADD("NULL");
        return;
    }
    ADD("[");
    for (size_t i = 0; i < count; i++) {
        if (i) ADD(" ");
        if (kind == 'O') add_object(((void *const *)list)[i]);
        if (kind == 'A') add_address(((void *const *)list)[i]);
        if (kind == 'B') ADD("%u", ((const unsigned char *)list)[i]);
        if (kind == 'U') ADD("%u", ((const cl_uint *)list)[i]);
        if (kind == 'Z') ADD("%zu", ((const size_t *)list)[i]);
    }
    ADD("]");
}

_Static_assert(sizeof(cl_properties) == sizeof(size_t), "every property list here has elements of one size");

/* Each letter takes one argument: an object, an address, a string, a 32-bit or 64-bit number, or a property list. A
 * capital takes a size_t and a list: of objects, addresses, bytes, or 32-bit or 64-bit numbers. */
static void record(const char *function, const char *kinds, ...) {
    va_list arguments;
    va_start(arguments, kinds);
    ADD("%s%s(", calls[0] ? " " : "", function);
    for (const char *kind = kinds; *kind; kind++) {
        if (kind != kinds) ADD(", ");
        if (*kind == 'o') add_object(va_arg(arguments, void *));
        else if (*kind == 'a') add_address(va_arg(arguments, void *));
        else if (*kind == 's') ADD("'%s'", va_arg(arguments, char *));
        else if (*kind == 'u') ADD("%u", va_arg(arguments, cl_uint));
        else if (*kind == 'z') ADD("%zu", va_arg(arguments, size_t));
        else if (*kind == 'p') {
            size_t count = 0, *properties = va_arg(arguments, size_t *);
            while (properties && properties[count]) count += 2;
            add_list('Z', count, properties);
        } else {
            size_t count = va_arg(arguments, size_t);
            add_list(*kind, count, va_arg(arguments, void *));
        }
    }
    ADD(")");
    va_end(arguments);
}

#define RECORD(...) record(__func__, __VA_ARGS__)
#define LIST(count, list) (size_t)(count), list

static cl_int give(const void *value, size_t length, size_t size, void *into, size_t *size_ret) {
    if (into && size < length) return CL_INVALID_VALUE;
    if (into) memcpy(into, value, length);
    if (size_ret) *size_ret = length;
    return CL_SUCCESS;
}

/* Both calls of a listing of two elements. Only the second is recorded. */
static cl_int give_two(const void *pair, size_t length, cl_uint capacity, void *into, cl_uint *count) {
    if (!into) calls[0] = 0;
    if (into ? capacity != 2 : capacity || !count) return CL_INVALID_VALUE;
    if (count) *count = 2;
    return give(pair, length, length, into, NULL);
}

static void *with_success(void *result, cl_int *status) {
    if (status) *status = CL_SUCCESS;
    return result;
}

static cl_int enqueued(cl_uint waits, const cl_event *wait_list, cl_event *event) {
    ADD(" after ");
    add_list('O', waits, wait_list);
    if (event) *event = mock_object("done");
    return CL_SUCCESS;
}

/* The usual first and last parameters, and the usual ends of a function. */
#define QUEUE cl_command_queue queue
#define WAITS cl_uint waits, const cl_event *wait_list, cl_event *event
#define INFO size_t size, void *into, size_t *size_ret
#define ENQUEUE(...) return RECORD(__VA_ARGS__), enqueued(waits, wait_list, event)
#define CREATE(...) return RECORD(__VA_ARGS__), with_success(mock_object("new"), status)
#define SUCCEED(...) return RECORD(__VA_ARGS__), CL_SUCCESS

/* What `api` asks in order to find an extension's function. */

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *into, cl_uint *count) {
    if (into) *into = (cl_platform_id)&platform;
    if (count) *count = 1;
    return CL_SUCCESS;
}

cl_int clGetDeviceIDs(cl_platform_id id, cl_device_type type, cl_uint capacity, cl_device_id *into, cl_uint *count) {
    if (type == CL_DEVICE_TYPE_CUSTOM) return CL_DEVICE_NOT_FOUND;
    if (into) *into = (cl_device_id)devices;
    if (count) *count = 1;
    return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id id, cl_platform_info name, INFO) {
    const char *text = name == CL_PLATFORM_EXTENSIONS ? extensions : "OpenCL 3.1 mock";
    if (name == CL_PLATFORM_EXTENSIONS_WITH_VERSION) return CL_INVALID_VALUE;
    return give(text, strlen(text) + 1, size, into, size_ret);
}

cl_int clGetDeviceInfo(cl_device_id id, cl_device_info name, INFO) {
    void *owner = &platform;
    if (name == CL_DEVICE_PLATFORM) return give(&owner, sizeof owner, size, into, size_ret);
    if (name != CL_DEVICE_EXTENSIONS) return CL_INVALID_VALUE;
    return give(extensions, strlen(extensions) + 1, size, into, size_ret);
}

void *clGetExtensionFunctionAddressForPlatform(cl_platform_id id, const char *name) {
    Dl_info self;
    dladdr(arena, &self);
    return dlsym(dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD), name);
}
