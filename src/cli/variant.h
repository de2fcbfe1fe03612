/* The flags that change the problem that is set. */
#ifndef THINICE_CLI_VARIANT_H
#define THINICE_CLI_VARIANT_H

#include "board/problem.h"
#include "cli/command.h"

extern const struct flag variant_flags[]; /* --max-throws, --max-size */

/* The judge's problem, as those flags change it. On false a value was bad, and it has said so. */
bool flag_problem(const struct arguments *arguments, thinice_puzzle puzzle,
                  struct problem *problem);

#endif
