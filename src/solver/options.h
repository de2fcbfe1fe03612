/* For the library's own calls that put several questions to a solver that they were lent. */
#ifndef THINICE_SOLVER_OPTIONS_H
#define THINICE_SOLVER_OPTIONS_H

#include "core/buffer.h"
#include "thinice.h"

/* The options that differ from one question to the next. */
struct solver_options {
    uint64_t max_throws, work_limit;
    bool route, reason;
    thinice_language language;
};

struct solver_options solver_options_of(const thinice_solver *solver);

/* The latest result stays. */
void solver_set_options(thinice_solver *solver, const struct solver_options *options);

/* Asks the callback, which short searches never do, and is true if that cancels. */
bool solver_is_cancelled(const thinice_solver *solver);

/* Where the solver keeps its latest picture. */
struct buffer *solver_picture(thinice_solver *solver);

#endif
