/* Mistakes in the loop that reads the cases and prints their answers. They show in the text of the
 * input and the output alone, so they can be named in any problem. */
#ifndef THINICE_TESTER_CASE_LOOP_H
#define THINICE_TESTER_CASE_LOOP_H

#include "problem/judge.h"
#include "tester/explanation.h"

/* A task's own experiments may see this one too. */
extern const struct advice IGNORES_TERMINATOR;

/* Puts such a mistake in place of the explanation, if the judge's failure shows one and the task's
 * files bear it out. */
void explain_case_loop(struct judge *judge, struct explanation *explanation);

#endif
