/* Programs to submit to the judge: short.c to learn from, and fast.c, which is our own kernel. */
#ifndef THINICE_PUZZLES_EXPORT_FORMATS_SOLUTION_H
#define THINICE_PUZZLES_EXPORT_FORMATS_SOLUTION_H

#include "board/problem.h"

/* Whether the kernel takes every board of the problem. If not, only short.c is written. */
bool solution_has_fast_source(const struct problem *problem);

#endif
