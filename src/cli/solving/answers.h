/* One line of `solve`'s output. */
#ifndef THINICE_CLI_SOLVING_ANSWERS_H
#define THINICE_CLI_SOLVING_ANSWERS_H

#include "cli/limits.h"
#include "core/buffer.h"

enum answer_style { ANSWER_BARE, ANSWER_WITH_ROUTE, ANSWER_AS_JSON };

/* The line for the solver's latest result, which was `status`, in the case that `timer` names. */
void write_answer_line(struct buffer *out, enum answer_style style, thinice_puzzle puzzle,
                       thinice_status status, const thinice_solver *solver,
                       const struct case_timer *timer);

/* The judge's lines for decided cases, from their moves. Returns how many of them are solved. */
size_t write_bare_lines(struct buffer *out, bool bone, const long *moves, size_t count);

/* Says on standard error which limit stopped the latest case, and what had been proven by then. */
void report_unknown(thinice_puzzle puzzle, const thinice_solver *solver,
                    const struct case_timer *timer);

#endif
