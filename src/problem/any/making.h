/* The steps by which a case is made, whether it is one of the user's tests or a random one. */
#ifndef THINICE_PROBLEM_ANY_MAKING_H
#define THINICE_PROBLEM_ANY_MAKING_H

#include "problem/any/state.h"

enum { REMEMBERED_INPUTS = 1 << 15 }; /* more than can be drawn */

struct making {
    struct any_task *any;
    struct jury *jury;
    struct test_case next;
    uint64_t seen[REMEMBERED_INPUTS]; /* hashes, with linear probing */
    size_t made, bytes;               /* by the shape or the generator, whichever is at work */
};

/* These empty the next case, and add it to the task. */
void begin_case(struct making *making, struct any_recipe recipe);
thinice_status keep_case(struct making *making);

/* As jury_answer, and notes how long the reference took. */
thinice_status ask_reference(struct making *making, const struct buffer *input, struct buffer *out);

/* An output that equals the answer is never shown to the checker, so it is tried on some here. An
 * empty answer is one that the checker does without. */
thinice_status check_answer(struct making *making, const char *flags);

/* These add the shape's cases, and the generator's. */
thinice_status add_drawn_cases(struct making *making);
thinice_status add_generated_cases(struct making *making);

#endif
