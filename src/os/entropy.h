/* The system's own source of random bytes, for seeds that nobody may guess. */
#ifndef THINICE_OS_ENTROPY_H
#define THINICE_OS_ENTROPY_H

#include <stdint.h>

/* Returns 0 or an errno. */
int entropy_read(uint64_t *number);

#endif
