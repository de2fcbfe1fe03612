/* Cases as text, and the one container for them. */
#ifndef THINICE_PROBLEM_CASES_H
#define THINICE_PROBLEM_CASES_H

#include "core/buffer.h"

/* All zeros is an empty one. */
struct test_case {
    /* Where a file holds several cases, the input lacks what the problem puts round them. */
    struct buffer input, expected;

    /* Whatever the problem needs to make smaller cases from this one, such as the random choices
     * that made it. Others only copy it. */
    struct buffer recipe;

    /* The problem may leave these as zeros. */
    int size;          /* a smaller case is easier for a person to follow */
    int rows, columns; /* of the grid, if the input is one */
    bool is_tiny;      /* anyone might think of it, so showing it gives no secret test away */

    /* The input's last newline is ours. The answer may have been made without it. */
    bool lacked_newline;
};

void test_case_release(struct test_case *released);

/* A list that owns its cases, or a slice of one, which must be neither added to nor released. A
 * failed allocation is remembered, so a writer checks once. All zeros is an empty list. */
struct cases {
    struct test_case *items;
    size_t count, capacity;
    bool failed;
};

static inline struct cases cases_slice(struct cases cases, size_t first, size_t count)
{
    return (struct cases){.items = cases.items + first, .count = count};
}

/* Adds a copy of the case, which is not one of the list's own. */
void cases_add(struct cases *cases, const struct test_case *added);
void cases_add_all(struct cases *cases, struct cases added);

/* Empties the list and forgets a failure, but keeps its memory. */
void cases_clear(struct cases *cases);
void cases_release(struct cases *cases);

bool same_input(const struct test_case *a, const struct test_case *b);

/* Adds the expected outputs, one after another. */
void write_expected(struct buffer *out, struct cases cases);

#endif
