#include "os/windows/wide.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* No code page takes less than a byte for a UTF-16 unit. */
wchar_t *decode_to_wide(UINT code_page, DWORD flags, const char *text, size_t size, size_t *length)
{
    wchar_t *wide = size < INT_MAX ? calloc(size + 1, sizeof *wide) : NULL;
    if (!wide) {
        SetLastError(ERROR_NOT_ENOUGH_MEMORY);
        return NULL;
    }
    *length = (size_t)MultiByteToWideChar(code_page, flags, text, (int)size, wide, (int)size);
    if (*length == 0 && size > 0) {
        free(wide);
        return NULL;
    }
    return wide;
}

wchar_t *to_wide(const char *text)
{
    size_t length = 0;
    return decode_to_wide(CP_UTF8, 0, text, strlen(text), &length);
}

wchar_t *to_wide_path(const char *path)
{
    enum { LONGEST_PLAIN = MAX_PATH - 16 }; /* a folder must leave room for a short name */
    wchar_t *given = to_wide(path);
    DWORD size = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *full = size ? calloc(size + sizeof "\\\\?\\UNC", sizeof *full) : NULL;
    DWORD length = full ? GetFullPathNameW(given, size, full, NULL) : 0;
    if (length > LONGEST_PLAIN && full[2] != L'?') {
        size_t is_shared = full[0] == L'\\';
        const wchar_t *prefix = is_shared ? L"\\\\?\\UNC" : L"\\\\?\\";
        wmemmove(full + wcslen(prefix), full + is_shared, length + 1);
        wmemcpy(full, prefix, wcslen(prefix));
    }
    free(given);
    return full;
}

void buffer_add_wide(struct buffer *out, const wchar_t *text, size_t length)
{
    char *room = buffer_reserve(out, 3 * length);
    if (room) {
        buffer_commit(out, (size_t)WideCharToMultiByte(CP_UTF8, 0, text, (int)length, room,
                                                       (int)(3 * length), NULL, NULL));
    }
}

const char *string_list_add_wide(struct string_list *list, const wchar_t *text)
{
    struct buffer narrow = {0};
    buffer_add_wide(&narrow, text, wcslen(text));
    list->failed |= narrow.failed;
    const char *added = string_list_add(list, "%s", buffer_text(&narrow));
    buffer_release(&narrow);
    return added;
}

int last_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
    case ERROR_COMMITMENT_LIMIT:
        return ENOMEM;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_BAD_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return ENOEXEC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    case ERROR_OPERATION_ABORTED:
        return EINTR;
    case ERROR_INVALID_HANDLE:
        return EBADF;
    default:
        return EIO;
    }
}

void close_handle(HANDLE *handle)
{
    if (*handle && *handle != INVALID_HANDLE_VALUE) {
        CloseHandle(*handle);
    }
    *handle = NULL;
}
