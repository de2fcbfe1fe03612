#include "os/encoding.h"

#include <iconv.h>
#include <stdint.h>
#ifdef __APPLE__
#include <dlfcn.h>
#endif

struct iconv_calls {
    iconv_t (*open)(const char *to, const char *from);
    size_t (*convert)(iconv_t converter, char **from, size_t *size, char **to, size_t *room);
    int (*close)(iconv_t converter);
};

/* macOS keeps them in a library of their own, which a cross build has nothing to link with. */
static bool find_iconv(struct iconv_calls *calls)
{
#ifdef __APPLE__
    void *library = dlopen("/usr/lib/libiconv.2.dylib", RTLD_LAZY);
    return library && (*(void **)&calls->open = dlsym(library, "iconv_open")) &&
           (*(void **)&calls->convert = dlsym(library, "iconv")) &&
           (*(void **)&calls->close = dlsym(library, "iconv_close"));
#else
    *calls = (struct iconv_calls){iconv_open, iconv, iconv_close};
    return true;
#endif
}

bool convert_gbk(struct buffer *out, const char *bytes, size_t size, enum gbk_direction direction)
{
    struct iconv_calls calls;
    if (!find_iconv(&calls)) {
        return false;
    }
    iconv_t converter =
        direction == GBK_TO_UTF8 ? calls.open("UTF-8", "GB18030") : calls.open("GB18030", "UTF-8");
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t room = 2 * size; /* no character more than doubles, either way */
    char *from = (char *)bytes;
    char *start = buffer_reserve(out, room);
    char *to = start;
    bool converted = start && calls.convert(converter, &from, &size, &to, &room) != (size_t)-1;
    if (start) {
        buffer_commit(out, converted ? (size_t)(to - start) : 0);
    }
    calls.close(converter);
    return converted;
}
