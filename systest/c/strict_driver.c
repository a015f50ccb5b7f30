/* A mock driver for a real loader. It aborts when it is given an object of another driver or platform, and
 * hands out an address for every name. -DNAME='"A"' names it, and these variables then shape it:
 *   A_EXTENSIONS           what its last device lists. `name=0x9005` reports a revision too
 *   A_PLATFORM_EXTENSIONS  what its platforms list
 *   A_VERSION              its OpenCL version. Before 1.2, the slot of that version's look-up is empty
 *   A_PLATFORMS=2          two platforms, A0 and A1, which share one dispatch table
 *   A_SECOND_ONLY=1        only A1 has the extensions
 *   A_OWN_TABLE=1          its kernels point to a copy of the dispatch table
 *   A_ICD2=1               version 2 of cl_khr_icd
 *   A_CONTEXT_DEVICES      how many devices a context says that it has
 *   A_CUSTOM=1             its last device is a custom one
 *   A_FAILURES             how many queries of a device's extensions fail first
 *   A_FAILING=n            while this is set, the query or the device type with this number fails
 *   A_FAILING_ONCE=n       the same, but the first failure unsets it
 *   A_NO_DEVICES=1         it reports no devices while this is set
 *   A_SUFFIX               its ICD suffix. The look-up that takes no platform then returns addresses too
 *   A_SAME_ADDRESSES=1     both platforms have the same address for a function, which takes a core object
 *   A_RELEASED=1           while this is set, the program has released its contexts and programs */
#define CL_TARGET_OPENCL_VERSION 300
#define CL_ENABLE_BETA_EXTENSIONS
#define CL_NO_PROTOTYPES
#include <CL/cl_icd.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Queries of the platform: how many extension calls it has had, and how often the driver has listed devices. */
#define CALLS 0x7000
#define DEVICE_LISTS 0x7001

enum { PLATFORM, DEVICE, LAST_DEVICE, CONTEXT, QUEUE, MEMORY, PROGRAM, KERNEL, EVENT, KINDS };

static cl_icd_dispatch table;
static struct core { cl_icd_dispatch *dispatch; void *dispatch_data; } objects[2][KINDS];
static atomic_uint calls[2], failures, device_lists;

/* An extension's object. It has no dispatch table. */
struct own {
    void *unused[2];
    struct core *platform;
    atomic_int references;
    /* From the properties of a command buffer: runs inside the last release, or makes the first one fail. */
    void (*after_free)(void);
    int refuses_release;
    struct own *parts, *next;
};

static const char *setting(const char *name, const char *otherwise) {
    char variable[64];
    snprintf(variable, sizeof variable, NAME "_%s", name);
    return getenv(variable) ? getenv(variable) : otherwise;
}

static int fails(cl_ulong query) {
    if (query == strtoull(setting("FAILING_ONCE", "0"), NULL, 0)) return unsetenv(NAME "_FAILING_ONCE") == 0;
    return query == strtoull(setting("FAILING", "0"), NULL, 0);
}

static void foreign(void) {
    fputs("driver " NAME " was given an object that is not its own\n", stderr);
    abort();
}

static int is_core(const void *object) { return (size_t)object - (size_t)objects < sizeof objects; }

static int platform_of(const void *object) {
    const struct core *core = is_core(object) ? object : ((const struct own *)object)->platform;
    if (!is_core(core)) foreign();
    return (core - objects[0]) / KINDS;
}

static void *sibling(const void *object, int kind) { return &objects[platform_of(object)][kind]; }

static cl_int reply(const void *value, size_t length, size_t capacity, void *into, size_t *size) {
    if (into && capacity < length) return CL_INVALID_VALUE;
    if (into) memcpy(into, value, length);
    if (size) *size = length;
    return CL_SUCCESS;
}

static cl_int reply_text(const char *text, size_t capacity, void *into, size_t *size) {
    return reply(text, strlen(text) + 1, capacity, into, size);
}

static cl_int reply_list(const char *list, int with_revisions, size_t capacity, void *into, size_t *size) {
    char names[8192] = "";
    cl_name_version revisions[16] = {0}, entry;
    int count = 0, length;
    for (; sscanf(list, " %63[^ =]%n", entry.name, &length) == 1; list += length) {
        strcat(strcat(names, entry.name), " ");
        if (list[length] != '=') continue;
        list += length;
        sscanf(list, "=%x%n", &entry.version, &length);
        revisions[count++] = entry;
    }
    if (!with_revisions) return reply_text(names, capacity, into, size);
    return count ? reply(revisions, count * sizeof entry, capacity, into, size) : CL_INVALID_VALUE;
}

static cl_int platform_info(void *platform, cl_uint query, size_t capacity, void *into, size_t *size) {
    char text[256];
    cl_uint count = query == CALLS ? calls[platform_of(platform)] : device_lists;
    if (fails(query)) return CL_OUT_OF_HOST_MEMORY;
    if (query == CL_PLATFORM_ICD_SUFFIX_KHR && setting("SUFFIX", NULL))
        return reply_text(setting("SUFFIX", NULL), capacity, into, size);
    switch (query) {
    case CALLS:
    case DEVICE_LISTS: return reply(&count, sizeof count, capacity, into, size);
    case CL_PLATFORM_EXTENSIONS:
    case CL_PLATFORM_EXTENSIONS_WITH_VERSION:
        snprintf(text, sizeof text, "cl_khr_icd %s", setting("PLATFORM_EXTENSIONS", ""));
        return reply_list(text, query != CL_PLATFORM_EXTENSIONS, capacity, into, size);
    case CL_PLATFORM_VERSION: snprintf(text, sizeof text, "OpenCL %s strict", setting("VERSION", "3.0")); break;
    default: snprintf(text, sizeof text, NAME "%d", platform_of(platform));
    }
    return reply_text(text, capacity, into, size);
}

static cl_int device_ids(void *platform, cl_device_type type, cl_uint capacity, void **devices, cl_uint *count) {
    cl_uint first = 0, end = 2, has_custom = atoi(setting("CUSTOM", "0"));
    device_lists++;
    if (fails(type)) return CL_OUT_OF_HOST_MEMORY;
    if (setting("NO_DEVICES", NULL)) return CL_DEVICE_NOT_FOUND;
    if (type == CL_DEVICE_TYPE_CUSTOM) first = 2 - has_custom;
    else end -= has_custom;
    for (cl_uint i = 0; i < capacity && first + i < end; i++) devices[i] = sibling(platform, DEVICE + first + i);
    if (count) *count = end - first;
    return first == end ? CL_DEVICE_NOT_FOUND : CL_SUCCESS;
}

/* Every other query of a core object. */
static cl_int object_info(void *object, cl_uint query, size_t capacity, void *into, size_t *size) {
    void *handles[1000];
    int count = 1, kind;
    if (setting("RELEASED", NULL) && (object == sibling(object, CONTEXT) || object == sibling(object, PROGRAM))) {
        fputs("driver " NAME " was queried about an object that the program has released\n", stderr);
        abort();
    }
    switch (query) {
    case CL_DEVICE_EXTENSIONS:
        if (failures++ < (unsigned)atoi(setting("FAILURES", "0"))) return CL_OUT_OF_HOST_MEMORY;
        /* fall through */
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
        if (setting("SECOND_ONLY", NULL) && platform_of(object) == 0) return reply_text("", capacity, into, size);
        return reply_list(object == sibling(object, LAST_DEVICE) ? setting("EXTENSIONS", "") : "",
                           query != CL_DEVICE_EXTENSIONS, capacity, into, size);
    case CL_DEVICE_PLATFORM: kind = PLATFORM; break;
    case CL_CONTEXT_DEVICES: count = atoi(setting("CONTEXT_DEVICES", "2")); /* fall through */
    case CL_QUEUE_DEVICE: kind = DEVICE; break;
    case CL_MEM_CONTEXT:
    case CL_KERNEL_CONTEXT:
    case CL_EVENT_CONTEXT: kind = CONTEXT; break;
    default: return CL_INVALID_VALUE;
    }
    for (int i = 0; i < count; i++) handles[i] = sibling(object, kind);
    return reply(handles, count * sizeof(void *), capacity, into, size);
}

/* These leave `errcode_ret` alone. */
static void *create_context(void *properties, cl_uint count, void **devices) { return sibling(*devices, CONTEXT); }
static void *create_queue(void *context) { return sibling(context, QUEUE); }
static void *create_buffer(void *context) { return sibling(context, MEMORY); }
static void *create_program(void *context) { return sibling(context, PROGRAM); }
static void *create_kernel(void *program) { return sibling(program, KERNEL); }
static void *create_event(void *context) { return sibling(context, EVENT); }

static void count_call(int platform, const void *object) {
    if (platform_of(object) != platform) foreign();
    calls[platform]++;
}

static struct own *make(int platform, struct own *whole) {
    struct own *object = malloc(sizeof *object);
    *object = (struct own){.platform = objects[platform], .references = 1};
    if (whole) object->next = whole->parts, whole->parts = object;
    return object;
}

/* The extension functions, which are told the platform whose address was called, and its arguments. */
static intptr_t any(int platform, void **a) { return count_call(platform, a[0]), 0; }
static intptr_t on_events(int platform, void **a) { return any(platform, a[0]); }
static intptr_t create(int platform, void **a) { return any(platform, a), (intptr_t)make(platform, NULL); }
static intptr_t enqueue_commands(int platform, void **a) { return any(platform, a + 2); }

static intptr_t create_commands(int platform, void **a) {
    struct own *buffer = (struct own *)create(platform, a[1]);
    for (cl_properties *property = a[2]; property && *property; property += 2) {
        if (*property == 1) buffer->after_free = (void (*)(void))property[1];
        if (*property == 2) buffer->refuses_release = 1;
    }
    return (intptr_t)buffer;
}

static intptr_t record_kernel(int platform, void **a) {
    any(platform, a);
    if (a[11] && strstr(setting("EXTENSIONS", ""), "mutable_dispatch")) *(void **)a[11] = make(platform, a[0]);
    return CL_SUCCESS;
}

static intptr_t remap(int platform, void **a) {
    struct own *buffer = (struct own *)create(platform, a);
    for (cl_uint i = 0; a[6] && i < (cl_uint)(size_t)a[4]; i++) ((void **)a[6])[i] = make(platform, buffer);
    return (intptr_t)buffer;
}

static intptr_t retain(int platform, void **a) {
    any(platform, a);
    ((struct own *)a[0])->references++;
    return CL_SUCCESS;
}

static intptr_t release(int platform, void **a) {
    struct own *object = a[0];
    any(platform, a);
    if (object->refuses_release) return object->refuses_release = 0, CL_OUT_OF_RESOURCES;
    if (--object->references > 0) return CL_SUCCESS;
    void (*after_free)(void) = object->after_free;
    for (struct own *part = object->parts, *next; part; part = next) next = part->next, free(part);
    free(object);
    if (after_free) after_free();
    return CL_SUCCESS;
}

#define EXTENSION_FUNCTIONS(X)                                                                                  \
    X("clCancelCommandsIMG", on_events) X("clCreateCommandBufferKHR", create_commands)                          \
    X("clEnqueueCommandBufferKHR", enqueue_commands) X("clCommandNDRangeKernelKHR", record_kernel)              \
    X("clRemapCommandBufferKHR", remap) X("clCreateSemaphoreWith clCreateAccelerator", create)                  \
    X("clRetainCommandBuffer clRetainSemaphore clRetainAccelerator", retain)                                    \
    X("clReleaseCommandBuffer clReleaseSemaphore clReleaseAccelerator", release) X("cl", any)

/* On the 64-bit systems that run this, a function may read more arguments than it was given. */
#define ENTRY(function, platform)                                                                               \
    static intptr_t function##_##platform(void *a, void *b, void *c, void *d, void *e, void *f, void *g,        \
                                          void *h, void *i, void *j, void *k, void *l) {                        \
        return function(platform, (void *[]){a, b, c, d, e, f, g, h, i, j, k, l});                              \
    }
#define ENTRIES(names, function) ENTRY(function, 0) ENTRY(function, 1)
EXTENSION_FUNCTIONS(ENTRIES)

static int starts_with_one_of(const char *name, const char *starts) {
    for (size_t length; (length = strcspn(starts, " ")); starts += length + (starts[length] == ' '))
        if (strncmp(name, starts, length) == 0) return 1;
    return 0;
}

/* What a loader calls through the table for the extension functions that it exports. */
static intptr_t through_table(void *object) { return count_call(platform_of(object), object), 0; }
static intptr_t gl_context_info(void **properties) { return through_table(properties[1]); }

static void *address_for_platform(void *platform, const char *name) {
    if (setting("SAME_ADDRESSES", NULL)) return through_table;
#define FIND(names, function) \
    if (starts_with_one_of(name, names)) return platform_of(platform) ? function##_1 : function##_0;
    EXTENSION_FUNCTIONS(FIND)
    return NULL;
}


#define CORE_FUNCTIONS(X)                                                                                       \
    X(clGetPlatformInfo, platform_info) X(clGetDeviceIDs, device_ids) X(clGetDeviceInfo, object_info)           \
    X(clGetContextInfo, object_info) X(clGetCommandQueueInfo, object_info) X(clGetMemObjectInfo, object_info)   \
    X(clGetKernelInfo, object_info) X(clGetEventInfo, object_info) X(clCreateContext, create_context)           \
    X(clCreateCommandQueue, create_queue) X(clCreateBuffer, create_buffer) X(clCreateKernel, create_kernel)     \
    X(clCreateProgramWithSource, create_program) X(clCreateUserEvent, create_event)                             \
    X(clGetGLContextInfoKHR, gl_context_info) X(clGetExtensionFunctionAddressForPlatform, address_for_platform)

static void *icd2_address(void *platform, const char *name) {
#define FIND_CORE(slot, function) if (strcmp(name, #slot) == 0) return function;
    CORE_FUNCTIONS(FIND_CORE)
    return through_table;
}

static cl_int icd2_set_data(void *platform, void *data) {
    for (int kind = 0; kind < KINDS; kind++) ((struct core *)sibling(platform, kind))->dispatch_data = data;
    return CL_SUCCESS;
}

static cl_int platform_ids(cl_uint capacity, void **platforms, cl_uint *count) {
    cl_uint total = atoi(setting("PLATFORMS", "1"));
    for (cl_uint i = 0; i < capacity && i < total; i++) platforms[i] = objects[i];
    if (count) *count = total;
    return CL_SUCCESS;
}

__attribute__((constructor)) static void fill_table(void) {
    for (size_t i = 0; i < sizeof table / sizeof(void *); i++) ((void **)&table)[i] = through_table;
#define FILL(slot, function) table.slot = (void *)function;
    CORE_FUNCTIONS(FILL)
    if (strcmp(setting("VERSION", "3.0"), "1.2") < 0) table.clGetExtensionFunctionAddressForPlatform = NULL;
    if (setting("ICD2", NULL)) table.clGetPlatformIDs_icd2_tag = table.clUnloadCompiler_icd2_tag = CL_ICD2_TAG_KHR;
    for (int i = 0; i < 2 * KINDS; i++) objects[i / KINDS][i % KINDS].dispatch = &table;
    static cl_icd_dispatch copy;
    copy = table;
    if (setting("OWN_TABLE", NULL)) objects[0][KERNEL].dispatch = &copy;
    /* A loader that knows version 2 replaces these. */
    for (int i = 0; i < 2 && setting("ICD2", NULL); i++) icd2_set_data(objects[i], objects[i]);
}

void *clGetExtensionFunctionAddress(const char *name) {
    if (strcmp(name, "clIcdGetPlatformIDsKHR") == 0) return platform_ids;
    if (strcmp(name, "clGetPlatformInfo") == 0) return platform_info;
    if (setting("SUFFIX", NULL) && strncmp(name, "clIcd", 5) != 0) return address_for_platform(objects, name);
    if (!setting("ICD2", NULL)) return NULL;
    if (strcmp(name, "clIcdGetFunctionAddressForPlatformKHR") == 0) return icd2_address;
    return strcmp(name, "clIcdSetPlatformDispatchDataKHR") == 0 ? icd2_set_data : NULL;
}
