/* cmocka, with the headers that it needs first, and what every unit test may use. */
#ifndef THINICE_TESTS_UNIT_H
#define THINICE_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* How many random trials a test makes: the usual, unless this environment variable says. */
static inline long trials_wanted(const char *variable, long usual)
{
    const char *asked = getenv(variable);
    return asked ? strtol(asked, NULL, 10) : usual;
}

#endif
