#include "os/system.h"

#include "os/thread.h"
#include "os/windows/wide.h"

#include <stdlib.h>
#include <string.h>

/* Callers do not free the result, so each different value is stored once and kept until we exit. */
const char *system_variable(const char *name)
{
    static struct mutex lock = MUTEX_INITIALIZER;
    static struct string_list values;
    wchar_t *wide_name = to_wide(name);
    const wchar_t *wide = wide_name ? _wgetenv(wide_name) : NULL;
    free(wide_name);
    if (!wide) {
        return NULL;
    }
    struct buffer text = {0};
    buffer_add_wide(&text, wide, wcslen(wide));
    mutex_lock(&lock);
    size_t index = 0;
    while (index < values.count && strcmp(values.items[index], buffer_text(&text)) != 0) {
        index++;
    }
    const char *value = index < values.count ? values.items[index]
                                             : string_list_add(&values, "%s", buffer_text(&text));
    mutex_unlock(&lock);
    buffer_release(&text);
    return value;
}

const char *system_language(void)
{
    static char tag[LOCALE_NAME_MAX_LENGTH];
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, tag, sizeof tag);
    return tag;
}
