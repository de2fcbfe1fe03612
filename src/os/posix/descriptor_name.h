#ifndef THINICE_OS_POSIX_DESCRIPTOR_NAME_H
#define THINICE_OS_POSIX_DESCRIPTOR_NAME_H

/* The descriptor that a path such as /dev/stdout or /dev/fd/3 stands for, or -1. */
int descriptor_named(const char *path);

#endif
