/* Descriptors are the C runtime's, but bytes go straight through their handles. */
#include "os/file.h"

#include "os/interrupt.h"
#include "os/path.h"
#include "os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

enum { LARGEST_TRANSFER = 1 << 30 };

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor);
}

int file_open(const char *path, enum file_access access, int *descriptor)
{
    bool creates = access == FILE_TO_CREATE || access == FILE_TO_CREATE_EXECUTABLE;
    wchar_t *wide = to_wide_path(path);
    HANDLE file = !wide ? INVALID_HANDLE_VALUE
                        : CreateFileW(wide, access == FILE_TO_READ ? GENERIC_READ : GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                      creates ? CREATE_NEW : OPEN_EXISTING, 0, NULL);
    int error = file == INVALID_HANDLE_VALUE ? last_errno() : 0;
    free(wide);
    if (error) {
        return path_kind(path) != PATH_FOLDER ? error : creates ? EEXIST : EISDIR;
    }
    if (access == FILE_TO_APPEND) {
        SetFilePointer(file, 0, NULL, FILE_END);
    }
    *descriptor = _open_osfhandle((intptr_t)file, _O_BINARY);
    if (*descriptor < 0) {
        CloseHandle(file);
        return EMFILE;
    }
    return 0;
}

int file_close(int descriptor)
{
    return _close(descriptor) == 0 ? 0 : errno;
}

/* A line that begins with Ctrl-Z is the end. Ctrl-C ends the read with no text. */
static int read_console(HANDLE console, char *bytes, size_t most, size_t *size)
{
    enum { CTRL_Z = 26, MOST_UNITS = 4096 };
    wchar_t line[MOST_UNITS];
    DWORD length = 0;
    if (!ReadConsoleW(console, line, most / 3 < MOST_UNITS ? (DWORD)most / 3 : MOST_UNITS, &length,
                      NULL)) {
        return last_errno();
    }
    if (length > 0 && line[0] != CTRL_Z) {
        *size = (size_t)WideCharToMultiByte(CP_UTF8, 0, line, (int)length, bytes, (int)(3 * length),
                                            NULL, NULL);
    }
    return length == 0 ? EINTR : 0;
}

int file_read_some(int descriptor, void *bytes, size_t most, size_t *size)
{
    *size = 0;
    if (file_is_terminal(descriptor)) {
        return read_console(handle_of(descriptor), bytes, most, size);
    }
    DWORD count = 0, wanted = most < LARGEST_TRANSFER ? (DWORD)most : LARGEST_TRANSFER;
    if (!ReadFile(handle_of(descriptor), bytes, wanted, &count, NULL)) {
        DWORD cause = GetLastError();
        return cause == ERROR_BROKEN_PIPE || cause == ERROR_HANDLE_EOF ? 0 : last_errno();
    }
    *size = count;
    return 0;
}

int file_write_all(int descriptor, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        DWORD count = size - done < LARGEST_TRANSFER ? (DWORD)(size - done) : LARGEST_TRANSFER;
        if (!WriteFile(handle_of(descriptor), (const char *)bytes + done, count, &count, NULL)) {
            return last_errno();
        }
        done += count;
    }
    return 0;
}

bool file_may_block(int descriptor)
{
    return GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK;
}

bool file_is_terminal(int descriptor)
{
    DWORD mode = 0;
    return GetFileType(handle_of(descriptor)) == FILE_TYPE_CHAR &&
           GetConsoleMode(handle_of(descriptor), &mode);
}

/* Nothing tells whether a console holds a whole line, and a pipe can only be peeked at. */
bool file_is_ready_within(int descriptor, int milliseconds)
{
    if (file_is_terminal(descriptor)) {
        return false;
    }
    ULONGLONG deadline = GetTickCount64() + (ULONGLONG)milliseconds;
    for (int look = 0;; look++) {
        DWORD waiting = 0;
        if (!PeekNamedPipe(handle_of(descriptor), NULL, 0, NULL, &waiting, NULL) || waiting > 0) {
            return true; /* the read will find any error */
        }
        if (GetTickCount64() >= deadline || interrupted()) {
            return false;
        }
        enum { QUICK_LOOKS = 200 }; /* the shortest sleep can take 16 ms */
        Sleep(look < QUICK_LOOKS ? 0 : 1);
    }
}

int file_remove(const char *path)
{
    wchar_t *wide = to_wide_path(path);
    DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    bool removed = false;
    if (attributes != INVALID_FILE_ATTRIBUTES) {
        if (attributes & FILE_ATTRIBUTE_READONLY) {
            SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
        }
        DWORD folder_link = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT;
        removed =
            (attributes & folder_link) == folder_link ? RemoveDirectoryW(wide) : DeleteFileW(wide);
    }
    int error = removed ? 0 : last_errno();
    free(wide);
    return error;
}
