/* The steps from a built program to its faulty line, in order. Each takes longer than the last, and
 * what is known can be shown between them. They leave their outcome in the assessment's `status`.
 */
#ifndef THINICE_TESTER_ASSESS_H
#define THINICE_TESTER_ASSESS_H

#include "tester/assessment.h"

/* Runs the program on a few cases of each puzzle to see which it answers. If it answers neither,
 * and so will fail whichever is chosen, its text may tell. THINICE_ANY_PUZZLE if nothing does. */
thinice_puzzle guess_puzzle(struct assessment *assessment);

/* Gives the verdict, with the failing input made small. The exam must be set. A program that did
 * not build gets CE, and needs none. */
void assess_verdict(struct assessment *assessment);

/* After a failure: looks for input from a file, a traceback, unset values and stray accesses. None
 * of that changes the verdict. */
void assess_clues(struct assessment *assessment);

/* After that: searches so long for the line, and for an edit that mends it. */
void assess_search(struct assessment *assessment, double seconds);

#endif
