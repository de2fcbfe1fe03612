#include "os/tools.h"

#include "os/path.h"

#include <stdlib.h>
#include <string.h>

bool tool_find(struct string_list *command, const char *name)
{
    if (strchr(name, '/')) {
        return path_kind(name) != PATH_MISSING && *path_absolute(command, name);
    }
    const char *rest = getenv("PATH");
    struct string_list tried = {0};
    struct path_facts facts = {0};
    for (rest = rest ? rest : "/usr/bin:/bin"; rest && !facts.is_executable;) {
        int length = (int)strcspn(rest, ":");
        const char *path =
            string_list_add(&tried, "%.*s/%s", length ? length : 1, length ? rest : ".", name);
        if (path_examine(path, &facts) == 0 && facts.is_executable) {
            path_absolute(command, path);
        }
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    string_list_release(&tried);
    return facts.is_executable;
}
