/* A console is written to in UTF-16, so its code page and font stay as the user set them. */
#include "os/terminal.h"

#include "os/file.h"
#include "os/windows/wide.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

bool stream_is_terminal(FILE *stream)
{
    return file_is_terminal(_fileno(stream));
}

/* system_start has asked for that mode, which consoles before Windows 10 refuse. */
bool stream_takes_escapes(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int stream_width(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 0;
}

static bool write_console(HANDLE console, const char *text, size_t size)
{
    enum { MOST_UNITS = 8192 }; /* Windows 7 refuses much more */
    size_t length = 0;
    wchar_t *wide = decode_to_wide(CP_UTF8, 0, text, size, &length);
    bool written = wide;
    for (size_t done = 0; written && done < length;) {
        DWORD count = length - done < MOST_UNITS ? (DWORD)(length - done) : MOST_UNITS;
        count -= count > 1 && IS_HIGH_SURROGATE(wide[done + count - 1]);
        written = WriteConsoleW(console, wide + done, count, &count, NULL) && count > 0;
        done += count;
    }
    free(wide);
    return written;
}

bool stream_write(FILE *stream, const char *text, size_t size)
{
    bool written = stream_is_terminal(stream)
                       ? fflush(stream) == 0 && write_console(handle_of(stream), text, size)
                       : fwrite(text, 1, size, stream) == size;
    if (!written) {
        errno = last_errno(); /* the runtime calls a closed pipe an invalid argument */
    }
    return written;
}

bool stream_flush(FILE *stream)
{
    bool flushed = fflush(stream) == 0;
    if (!flushed) {
        errno = last_errno();
    }
    return flushed && !ferror(stream);
}
