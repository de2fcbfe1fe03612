#include "os/folder.h"

#include "os/clock.h"
#include "os/path.h"
#include "os/windows/wide.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

int folder_list(const char *path, struct string_list *names)
{
    struct string_list paths = {0};
    wchar_t *pattern = to_wide_path(path_join(&paths, path, "*"));
    WIN32_FIND_DATAW entry;
    HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    int error = search == INVALID_HANDLE_VALUE ? last_errno() : 0;
    free(pattern);
    string_list_release(&paths);
    if (error) {
        enum path_kind kind = path_kind(path);
        bool is_empty_drive = kind == PATH_FOLDER && error == ENOENT;
        return is_empty_drive ? 0 : kind == PATH_FILE || kind == PATH_DEVICE ? ENOTDIR : error;
    }
    size_t first = names->count;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0) {
            string_list_add_wide(names, entry.cFileName);
        }
    } while (FindNextFileW(search, &entry));
    error = GetLastError() == ERROR_NO_MORE_FILES ? 0 : last_errno();
    FindClose(search);
    if (names->count > first) {
        qsort(names->items + first, names->count - first, sizeof *names->items, compare_names);
    }
    return names->failed ? ENOMEM : error;
}

int folder_make(const char *path)
{
    wchar_t *wide = to_wide_path(path);
    int error = wide && CreateDirectoryW(wide, NULL) ? 0 : last_errno();
    free(wide);
    return error;
}

/* It has its parent's rights, which in the user's temporary folder are the user's alone. */
int folder_make_unique(char *path)
{
    static const char LETTERS[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    enum { TRIES = 100 };
    char *unique = path + strlen(path) - strlen("XXXXXX");
    int error = EEXIST;
    for (int tried = 0; tried < TRIES && error == EEXIST; tried++) {
        uint64_t number = clock_entropy();
        for (char *at = unique; *at; at++, number /= sizeof LETTERS - 1) {
            *at = LETTERS[number % (sizeof LETTERS - 1)];
        }
        error = folder_make(path);
    }
    return error;
}

int folder_unlock(const char *path)
{
    wchar_t *wide = to_wide_path(path);
    int error = wide && SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL) ? 0 : last_errno();
    free(wide);
    return error;
}

int folder_remove_empty(const char *path)
{
    wchar_t *wide = to_wide_path(path);
    int error = wide && RemoveDirectoryW(wide) ? 0 : last_errno();
    free(wide);
    return error;
}

int folder_free_bytes(const char *path, uint64_t *bytes)
{
    wchar_t *wide = to_wide_path(path);
    ULARGE_INTEGER available = {.QuadPart = 0};
    int error = wide && GetDiskFreeSpaceExW(wide, &available, NULL, NULL) ? 0 : last_errno();
    *bytes = available.QuadPart;
    free(wide);
    return error;
}
