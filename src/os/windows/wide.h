/* Between our UTF-8 and errno values, and Windows' UTF-16 and error codes. */
#ifndef THINICE_OS_WINDOWS_WIDE_H
#define THINICE_OS_WINDOWS_WIDE_H

#include "core/buffer.h"
#include "core/string_list.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* These three give text to be freed, or NULL with the last error set. The first takes any NULs
 * within `size`, adds one, and stores the length without it. */
wchar_t *decode_to_wide(UINT code_page, DWORD flags, const char *text, size_t size, size_t *length);
wchar_t *to_wide(const char *text);

/* A full path, in the form that may be longer than MAX_PATH where it needs that. */
wchar_t *to_wide_path(const char *path);

void buffer_add_wide(struct buffer *out, const wchar_t *text, size_t length);
const char *string_list_add_wide(struct string_list *list, const wchar_t *text);

/* GetLastError, as an errno. */
int last_errno(void);

/* Closes a handle unless it is NULL or invalid, and makes it NULL. */
void close_handle(HANDLE *handle);

enum { LONGEST_WIDE_PATH = 32768 };

#endif
