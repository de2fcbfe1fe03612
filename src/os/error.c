#include "os/error.h"

#include "messages/messages.h"

#include <string.h>

/* Our own words, as the system's differ from one to the next and need an installed locale. */
static const struct {
    int error;
    const char *text;
} TEXTS[] = {{ENOENT, TR_LATER("No such file or directory")},
             {EACCES, TR_LATER("Permission denied")},
             {EPERM, TR_LATER("Operation not permitted")},
             {EEXIST, TR_LATER("File exists")},
             {ENOTDIR, TR_LATER("Not a directory")},
             {EISDIR, TR_LATER("Is a directory")},
             {ENOTEMPTY, TR_LATER("Directory not empty")},
             {ENAMETOOLONG, TR_LATER("File name too long")},
             {ELOOP, TR_LATER("Too many levels of symbolic links")},
             {ENOSPC, TR_LATER("No space left on device")},
#ifdef EDQUOT
             {EDQUOT, TR_LATER("Disk quota exceeded")},
#endif
             {EROFS, TR_LATER("Read-only file system")},
             {EFBIG, TR_LATER("File too large")},
             {EMFILE, TR_LATER("Too many open files")},
             {ENOMEM, TR_LATER("Cannot allocate memory")},
             {EAGAIN, TR_LATER("Resource temporarily unavailable")},
             {EBUSY, TR_LATER("Device or resource busy")},
             {ENXIO, TR_LATER("No such device or address")},
             {ENOEXEC, TR_LATER("Exec format error")},
             {ELIBACC, TR_LATER("A library that it needs (a DLL) is missing")},
             {ETXTBSY, TR_LATER("Text file busy")},
             {E2BIG, TR_LATER("Argument list too long")},
             {EBADF, TR_LATER("Bad file descriptor")},
             {EINVAL, TR_LATER("Invalid argument")},
             {EINTR, TR_LATER("Interrupted system call")},
             {EPIPE, TR_LATER("Broken pipe")},
             {EIO, TR_LATER("Input/output error")}};

const char *error_text(int error)
{
    for (size_t index = 0; index < COUNT_OF(TEXTS); index++) {
        if (TEXTS[index].error == error) {
            return tr(TEXTS[index].text);
        }
    }
    return strerror(error);
}
