#include "os/path.h"

#include <ctype.h>
#include <string.h>

bool is_path_separator(char letter)
{
    return letter != '\0' && strchr(PATH_SEPARATORS, letter);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_path_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *path_suffix(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_has_suffix(const char *path, const char *suffix)
{
    const char *own = path_suffix(path);
    for (; *own && tolower((unsigned char)*own) == *suffix; own++) {
        suffix++;
    }
    return *own == '\0' && *suffix == '\0';
}

const char *path_folder(struct string_list *owner, const char *path)
{
    const char *name = path_name(path);
    return string_list_add(owner, "%.*s", (int)(name - path) - (name > path), path);
}

bool path_lies_in(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '\0' || is_path_separator(path[length]) ||
            (length > 0 && is_path_separator(folder[length - 1])));
}

const char *path_join(struct string_list *owner, const char *folder, const char *name)
{
    int separators = *path_name(folder) != '\0';
    return string_list_add(owner, "%s%.*s%s", folder, separators, PATH_SEPARATORS, name);
}
