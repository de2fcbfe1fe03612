#include "support/allocations.h"

#include <stddef.h>

static long countdown = -1;
static bool failed;

void allocations_fail_after(long successes)
{
    countdown = successes;
    failed = false;
}

bool allocations_restore(void)
{
    countdown = -1;
    return failed;
}

static bool fails_now(void)
{
    bool fails = countdown >= 0 && countdown-- == 0;
    failed |= fails;
    return fails;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails_now() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails_now() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails_now() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
