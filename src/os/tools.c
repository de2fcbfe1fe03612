/* Finds the installed program behind a version manager's shim or a link. */
#include "os/tools.h"

#include "os/file.h"
#include "os/path.h"
#include "os/process.h"

#include <string.h>

enum { MIB = 1 << 20, ASKING_SECONDS = 30, ASKING_MIB = 2048 };

bool tool_is_script(const char *path)
{
    char start[2];
    int descriptor;
    size_t size = 0;
    if (file_open(path, FILE_TO_READ, &descriptor) != 0) {
        return false;
    }
    int error = file_read_some(descriptor, start, sizeof start, &size);
    file_close(descriptor);
    return !error && size == sizeof start && memcmp(start, "#!", sizeof start) == 0;
}

/* Runs the tool, and returns the rest of the line of its standard error that has the label; NULL if
 * there is none. It runs in the current folder, as that may be what selects a version. */
static const char *ask(struct string_list *owner, const char *tool, const char *flags,
                       const char *label)
{
    struct string_list command = {0};
    struct run result = {0};
    string_list_add(&command, "%s", tool);
    string_list_split(&command, flags);
    const struct process process = {.command = &command,
                                    .folder = ".",
                                    .seconds = ASKING_SECONDS,
                                    .memory_bytes = (uint64_t)ASKING_MIB * MIB,
                                    .output_bytes = MIB};
    const char *said =
        process_execute(&process, &result) == 0 ? strstr(buffer_text(&result.errors), label) : NULL;
    if (said) {
        said += strlen(label);
        said = string_list_add(owner, "%.*s", (int)strcspn(said, "\r\n"), said);
    }
    run_release(&result);
    string_list_release(&command);
    return said;
}

/* With -E and -S, Python loads no module from the current folder, which may hold students' files.
 */
static const char *python_behind(struct string_list *owner, const char *shim)
{
    return ask(owner, shim, "-E -S -c s=__import__('sys');s.stderr.write('found'+'='+s.executable)",
               "found=");
}

static const char *javac_behind(struct string_list *owner, const char *path)
{
    const char *home =
        tool_is_script(path)
            ? ask(owner, path, "-J-XshowSettings:properties -version", "java.home = ")
            : NULL;
    if (home) {
        bool is_inside_jdk = strcmp(path_name(home), "jre") == 0; /* as it is up to Java 8 */
        path = path_join(owner, home, is_inside_jdk ? "../bin/javac" : "bin/javac");
    }
    return path_resolved(owner, path);
}

bool tool_find_real(struct string_list *command, const char *name)
{
    struct string_list paths = {0};
    const char *path = tool_find(&paths, name) && !paths.failed ? paths.items[0] : NULL;
    if (path && strcmp(name, "javac") == 0) {
        path = javac_behind(&paths, path);
    } else if (path && (strstr(name, "python") == name || strstr(name, "pypy") == name) &&
               tool_is_script(path)) {
        path = python_behind(&paths, path);
    }
    bool found = path && *path && *string_list_add(command, "%s", path);
    string_list_release(&paths);
    return found;
}
