/* Paths, which are UTF-8 on every system. '/' separates names everywhere, and on Windows so does
 * '\'. A call that takes an `owner` adds its result to that list, and gives "" if memory ran out.
 */
#ifndef THINICE_OS_PATH_H
#define THINICE_OS_PATH_H

#include "core/string_list.h"

#include <stdint.h>

#ifdef _WIN32
#define PATH_SEPARATORS "\\/"
#define PATH_LIST_SEPARATOR ";"
#define EXECUTABLE_SUFFIX ".exe"
#else
#define PATH_SEPARATORS "/"
#define PATH_LIST_SEPARATOR ":"
#define EXECUTABLE_SUFFIX ""
#endif

bool is_path_separator(char letter);

/* What follows the last separator. All before it is the folder. */
const char *path_name(const char *path);

/* From the name's last dot on, as in ".cpp"; "" if it has none. */
const char *path_suffix(const char *path);

/* Whether path_suffix is this one, which is in lower case, in either case. */
bool path_has_suffix(const char *path, const char *suffix);

/* All before the last separator; "" if there is none. */
const char *path_folder(struct string_list *owner, const char *path);

/* Whether the path is the folder or lies below it, as far as their spelling shows. */
bool path_lies_in(const char *path, const char *folder);

const char *path_join(struct string_list *owner, const char *folder, const char *name);

/* Gives a path to the same place that does not depend on the current folder. */
const char *path_absolute(struct string_list *owner, const char *path);

/* Gives the absolute path with every link resolved, or NULL if nothing is there. */
const char *path_resolved(struct string_list *owner, const char *path);

/* This program's own file; NULL if the system cannot tell. */
const char *path_of_self(struct string_list *owner);

enum path_kind {
    PATH_MISSING, /* or out of our sight */
    PATH_FILE,
    PATH_FOLDER,
    PATH_DEVICE /* a terminal, a pipe, /dev/null and the like */
};

struct path_facts {
    enum path_kind kind; /* of what a link leads to */
    bool is_link;        /* a symbolic link or a junction, even a broken one */
    bool is_executable;
    uint64_t size;
};

/* Returns 0, or the errno that says why the kind is PATH_MISSING. */
int path_examine(const char *path, struct path_facts *facts);

static inline enum path_kind path_kind(const char *path)
{
    struct path_facts facts;
    path_examine(path, &facts);
    return facts.kind;
}

/* Renames a file or a folder, unless the new name is taken. Returns 0 or an errno. */
int path_rename(const char *from, const char *to);

#endif
