#ifndef THINICE_OS_CLOCK_H
#define THINICE_OS_CLOCK_H

#include <stdint.h>

/* Seconds on a clock that never goes back; always positive. */
double clock_seconds(void);

/* A number that differs from one call and one process to the next, for a seed or a name. */
uint64_t clock_entropy(void);

#endif
