#include "os/tools.h"

#include "core/buffer.h"
#include "os/path.h"
#include "os/system.h"
#include "os/thread.h"
#include "os/windows/places.h"
#include "os/windows/tools.h"
#include "os/windows/wide.h"

#include <stdlib.h>
#include <string.h>

static struct mutex lock = MUTEX_INITIALIZER; /* guards the rest */
static bool has_searched;
static struct string_list installed; /* the folders off PATH that hold tools */
static struct string_list used;      /* those in which one was found */
static struct string_list visual_studio_settings;

static const struct string_list *installed_folders(void)
{
    if (!has_searched) {
        find_tool_folders(&installed);
        has_searched = true;
    }
    return &installed;
}

/* Some builds of gcc cannot link from a folder whose path has blanks; its short form has none. */
static const char *without_blanks(struct string_list *owner, const char *folder)
{
    wchar_t shortened[MAX_PATH];
    wchar_t *wide = strchr(folder, ' ') ? to_wide(folder) : NULL;
    DWORD length = wide ? GetShortPathNameW(wide, shortened, MAX_PATH) : 0;
    free(wide);
    return length > 0 && length < MAX_PATH ? string_list_add_wide(owner, shortened) : folder;
}

static bool find_in(struct string_list *command, const char *folder, const char *name)
{
    struct string_list tried = {0};
    bool is_gcc = strcmp(name, "gcc") == 0 || strcmp(name, "g++") == 0;
    const char *path = path_join(&tried, is_gcc ? without_blanks(&tried, folder) : folder, name);
    const char *program = string_list_add(&tried, "%s" EXECUTABLE_SUFFIX, path);
    if (path_kind(program) != PATH_FILE) {
        program = *path_suffix(name) && path_kind(path) == PATH_FILE ? path : NULL;
    }
    bool found = program && *path_absolute(command, program);
    string_list_release(&tried);
    return found;
}

/* Passes over WindowsApps, whose python.exe may only be an advertisement for the Store. */
static bool find_on_path(struct string_list *command, const char *name)
{
    struct string_list folders = {0};
    bool found = false;
    for (const char *rest = system_variable("PATH"); rest && *rest && !found;) {
        rest += strspn(rest, ";\"");
        int length = (int)strcspn(rest, ";\"");
        const char *folder = string_list_add(&folders, "%.*s", length, rest);
        found = length > 0 && !strstr(folder, "\\Microsoft\\WindowsApps") &&
                find_in(command, folder, name);
        rest += length;
    }
    string_list_release(&folders);
    return found;
}

/* What vcvars64.bat would set, for the compiler in MSVC\VERSION\bin\Hostx64\x64. */
static void prepare_visual_studio(const char *folder)
{
    struct string_list paths = {0};
    const char *tools = path_absolute(&paths, path_join(&paths, folder, "..\\..\\.."));
    const char *headers = find_sdk_folder(&paths, "Include");
    const char *libraries = find_sdk_folder(&paths, "Lib");
    string_list_add(&visual_studio_settings, "INCLUDE=%s\\include;%s\\ucrt;%s\\um;%s\\shared",
                    tools, headers, headers, headers);
    string_list_add(&visual_studio_settings, "LIB=%s\\lib\\x64;%s\\ucrt\\x64;%s\\um\\x64", tools,
                    libraries, libraries);
    string_list_release(&paths);
}

static bool find_installed(struct string_list *command, const char *name)
{
    mutex_lock(&lock);
    const struct string_list *folders = installed_folders();
    size_t index = 0;
    while (index < folders->count && !find_in(command, folders->items[index], name)) {
        index++;
    }
    bool found = index < folders->count;
    if (found && !string_list_contains(&used, folders->items[index])) {
        const char *folder = string_list_add(&used, "%s", folders->items[index]);
        if (_stricmp(path_name(folder), "x64") == 0) {
            prepare_visual_studio(folder);
        }
    }
    mutex_unlock(&lock);
    return found;
}

/* A bare "gcc" is never taken from the current folder, which may hold students' files. */
bool tool_find(struct string_list *command, const char *name)
{
    if (strpbrk(name, PATH_SEPARATORS ":")) {
        return find_in(command, "", name);
    }
    return (*path_suffix(name) && find_in(command, "", name)) || find_on_path(command, name) ||
           find_installed(command, name);
}

/* The folders that were not used come last: an .exe that an IDE built may need DLLs from one. */
void add_settings_for_tools(struct string_list *settings)
{
    const char *inherited = system_variable("PATH");
    struct buffer path = {0};
    mutex_lock(&lock);
    for (size_t index = 0; index < used.count; index++) {
        buffer_printf(&path, "%s;", used.items[index]);
    }
    buffer_add_text(&path, inherited ? inherited : "");
    for (size_t index = 0; index < installed_folders()->count; index++) {
        buffer_printf(&path, ";%s", installed.items[index]);
    }
    for (size_t index = 0; index < visual_studio_settings.count; index++) {
        string_list_add(settings, "%s", visual_studio_settings.items[index]);
    }
    mutex_unlock(&lock);
    string_list_add(settings, "PATH=%s", buffer_text(&path));
    settings->failed |= path.failed;
    buffer_release(&path);
}
