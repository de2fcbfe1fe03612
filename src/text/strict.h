#ifndef THINICE_TEXT_STRICT_H
#define THINICE_TEXT_STRICT_H

#include "board/problem.h"

/* Holds a new strict reader to this problem's sizes, in place of the judge's. Only the sizes are
 * taken, so the reader may still work out the puzzle itself. */
void reader_expect_problem(thinice_reader *reader, const struct problem *problem);

#endif
