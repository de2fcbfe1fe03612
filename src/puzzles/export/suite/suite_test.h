/* One test file. */
#ifndef THINICE_PUZZLES_EXPORT_SUITE_SUITE_TEST_H
#define THINICE_PUZZLES_EXPORT_SUITE_SUITE_TEST_H

#include "board/problem.h"
#include "core/buffer.h"
#include "puzzles/mistakes/model.h"

struct suite_test {
    const char *name;          /* static */
    struct buffer description; /* a sentence or two on one line, with no quotation marks */
    struct buffer input, output;

    thinice_board *boards; /* a problem's boards hold no memory of their own */
    int *answers;
    size_t case_count;
};

/* The program that a package files under the mistake's verdict. */
static inline struct model exported_model(const struct problem *problem, enum mistake mistake)
{
    return model_form(problem, mistake, 0);
}

#endif
