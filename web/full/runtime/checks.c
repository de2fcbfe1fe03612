/* Reports what Clang's -fsanitize checks find, in the words of its own runtime, which has no build
 * for WebAssembly. Each place is reported once, and the program goes on. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

static const uint32_t REPORTED = UINT32_MAX; /* in place of a column */

/* The compiler lays these out. */
struct source_place {
    const char *file;
    uint32_t line, column;
};

struct type_description {
    uint16_t kind;
    uint16_t details; /* of an integer: twice the logarithm of its bits, plus 1 if it is signed */
    char name[];
};

struct bounds_check {
    struct source_place place;
    const struct type_description *array, *index;
};

/* A value that is wider than a pointer is passed by its address. */
static long long integer_value(const struct type_description *type, uintptr_t value)
{
    int bits = 1 << (type->details >> 1);
    if (bits > 32) {
        return *(const long long *)value;
    }
    long long sign = type->details & 1 ? 1LL << (bits - 1) : 0;
    return ((long long)value ^ sign) - sign;
}

/* False if the place has been reported before. */
static bool begin_report(struct source_place *place)
{
    if (place->column == REPORTED) {
        return false;
    }
    fprintf(stderr, "%s:%u:%u: runtime error: ", place->file, place->line, place->column);
    place->column = REPORTED;
    return true;
}

void __ubsan_handle_out_of_bounds(struct bounds_check *check, uintptr_t index)
{
    if (begin_report(&check->place)) {
        fprintf(stderr, "index %lld out of bounds for type %s\n",
                integer_value(check->index, index), check->array->name);
    }
}

void __ubsan_handle_divrem_overflow(struct source_place *place, uintptr_t dividend,
                                    uintptr_t divisor)
{
    (void)dividend;
    (void)divisor;
    if (begin_report(place)) {
        fputs("division by zero\n", stderr);
    }
}
