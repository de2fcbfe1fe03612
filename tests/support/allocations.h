/* Makes malloc, calloc and realloc fail on demand. The linker sends every call here. */
#ifndef THINICE_TESTS_ALLOCATIONS_H
#define THINICE_TESTS_ALLOCATIONS_H

#include <stdbool.h>

/* Lets `successes` allocations through, and fails the one after. */
void allocations_fail_after(long successes);

/* Stops failing, and says whether an allocation did fail. */
bool allocations_restore(void);

#endif
