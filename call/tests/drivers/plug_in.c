/* A plug-in whose constructor calls back into the test, while the system holds its lock on loading. */
#include <stdint.h>
#include <stdlib.h>

__attribute__((constructor)) static void start(void) {
    ((void (*)(void))(uintptr_t)strtoull(getenv("PLUG_IN_CALLS"), NULL, 10))();
}
