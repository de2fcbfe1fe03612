#include "os/path.h"

#include "os/windows/wide.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

/* Leaves out the prefix that only long paths need, as other programs may not take it. */
static const char *add_plain_path(struct string_list *owner, wchar_t *path)
{
    if (wcsncmp(path, L"\\\\?\\UNC\\", 8) == 0) {
        path[6] = L'\\';
        return string_list_add_wide(owner, path + 6);
    }
    return string_list_add_wide(owner, wcsncmp(path, L"\\\\?\\", 4) == 0 ? path + 4 : path);
}

const char *path_absolute(struct string_list *owner, const char *path)
{
    wchar_t *full = to_wide_path(path);
    const char *added = full ? add_plain_path(owner, full) : string_list_add(owner, "%s", path);
    free(full);
    return added;
}

/* Follows links, and asks for no right to the contents. */
static HANDLE open_to_ask(const wchar_t *path)
{
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

const char *path_resolved(struct string_list *owner, const char *path)
{
    wchar_t resolved[LONGEST_WIDE_PATH];
    wchar_t *wide = to_wide_path(path);
    HANDLE file = wide ? open_to_ask(wide) : INVALID_HANDLE_VALUE;
    DWORD length = GetFinalPathNameByHandleW(file, resolved, LONGEST_WIDE_PATH, 0);
    close_handle(&file);
    free(wide);
    return length > 0 && length < LONGEST_WIDE_PATH ? add_plain_path(owner, resolved) : NULL;
}

const char *path_of_self(struct string_list *owner)
{
    wchar_t path[LONGEST_WIDE_PATH];
    return GetModuleFileNameW(NULL, path, LONGEST_WIDE_PATH) ? add_plain_path(owner, path) : NULL;
}

/* Files kept in the cloud and the Store's programs are reparse points too, but no links. */
static bool is_link(const wchar_t *path)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(path, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return true;
    }
    FindClose(search);
    return entry.dwReserved0 == 0 || IsReparseTagNameSurrogate(entry.dwReserved0);
}

static int examine(const wchar_t *path, struct path_facts *facts)
{
    if (wcsncmp(path, L"\\\\.\\", 4) == 0) { /* what NUL, CON and pipes come to */
        facts->kind = PATH_DEVICE;
        return 0;
    }
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!GetFileAttributesExW(path, GetFileExInfoStandard, &about)) {
        return last_errno();
    }
    facts->size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    facts->is_link = (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && is_link(path);
    if (facts->is_link) {
        LARGE_INTEGER size = {0};
        HANDLE target = open_to_ask(path);
        if (target == INVALID_HANDLE_VALUE) {
            return last_errno();
        }
        GetFileSizeEx(target, &size);
        CloseHandle(target);
        facts->size = (uint64_t)size.QuadPart;
    }
    facts->kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
    return 0;
}

int path_examine(const char *path, struct path_facts *facts)
{
    *facts = (struct path_facts){.kind = PATH_MISSING};
    wchar_t *wide = to_wide_path(path);
    int error = wide ? examine(wide, facts) : ENOENT;
    facts->is_executable = facts->kind == PATH_FILE && path_has_suffix(path, EXECUTABLE_SUFFIX);
    free(wide);
    return error;
}

/* A virus scanner may hold new files for a moment, which shows as a refusal. */
int path_rename(const char *from, const char *to)
{
    enum { TRIES = 10, PAUSE_MILLISECONDS = 50 };
    wchar_t *old_name = to_wide_path(from), *new_name = to_wide_path(to);
    int error = ENOENT;
    for (int tried = 0; old_name && new_name && tried < TRIES; tried++) {
        error = MoveFileW(old_name, new_name) ? 0 : last_errno();
        if (error != EACCES && error != EBUSY) {
            break;
        }
        Sleep(PAUSE_MILLISECONDS);
    }
    free(old_name);
    free(new_name);
    return error;
}
