/* Tells from a source that it cannot go round for a second case. */
#ifndef THINICE_TESTER_CLUES_SINGLE_PASS_H
#define THINICE_TESTER_CLUES_SINGLE_PASS_H

#include "source/source.h"

/* Whether no loop, outside the search, prints or calls a function of the program's own. False if
 * the source cannot be followed. */
bool lacks_case_loop(const struct source *source);

#endif
