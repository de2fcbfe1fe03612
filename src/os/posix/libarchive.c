#include "os/libarchive.h"

#include "core/compiler.h"

#include <dlfcn.h>
#include <locale.h>

#define FIND(result, name, parameters)                                                             \
    *(void **)&calls->name = dlsym(library, "archive_" #name);                                     \
    found &= calls->name != NULL;

bool libarchive_load(struct libarchive *calls)
{
    static const char *const NAMES[] = {"libarchive.so.13", "libarchive.so", "libarchive.13.dylib",
                                        "libarchive.dylib"};
    void *library = NULL;
    for (size_t i = 0; i < COUNT_OF(NAMES) && !library; i++) {
        library = dlopen(NAMES[i], RTLD_LAZY);
    }
    bool found = library;
    if (found) {
        LIBARCHIVE_CALLS(FIND)
    }
    /* In the C locale libarchive drops a Chinese name. The second spelling is macOS's. */
    if (found && !setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    return found;
}
