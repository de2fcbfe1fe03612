/* A call in src/os that can fail returns 0 or an errno, on every system, and reports nothing. */
#ifndef THINICE_OS_ERROR_H
#define THINICE_OS_ERROR_H

#include <errno.h>

#ifndef ELIBACC
#define ELIBACC 1000 /* a program lacks a shared library; only Linux has a number for that */
#endif

/* As strerror, in the user's language. */
const char *error_text(int error);

#endif
