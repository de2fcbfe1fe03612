/* Makes an input of unknown layout smaller: it deletes lines and words together with the count that
 * announces them, and lowers numbers. Each edit is a guess, which the caller must validate. */
#ifndef THINICE_PROBLEM_ANY_REDUCE_H
#define THINICE_PROBLEM_ANY_REDUCE_H

#include "core/buffer.h"

enum edit_outcome {
    EDIT_INVALID,
    EDIT_PASSED, /* it is valid, but no longer shows the failure */
    EDIT_KEPT,
    EDIT_STOP
};

typedef enum edit_outcome edit_judge(void *context, const struct buffer *edited);

/* Replaces the text by each edit that is kept, until none is or the judge says to stop. */
void reduce_text(struct buffer *text, edit_judge *judge, void *context);

#endif
