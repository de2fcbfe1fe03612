/* A static program can load no library, so libarchive is linked into it. */
#include "os/libarchive.h"

#include <locale.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration. */
#define DECLARE(result, name, parameters) result archive_##name parameters;
#define TAKE(result, name, parameters) calls->name = archive_##name;

LIBARCHIVE_CALLS(DECLARE)

bool libarchive_load(struct libarchive *calls)
{
    LIBARCHIVE_CALLS(TAKE)
    setlocale(LC_CTYPE, "C.UTF-8"); /* in the C locale libarchive drops a Chinese name */
    return true;
}
