/* Which known mistake a program's answers point to, and the boards that tell mistakes apart. */
#ifndef THINICE_JUDGE_MISTAKES_DIAGNOSE_H
#define THINICE_JUDGE_MISTAKES_DIAGNOSE_H

#include "judge/mistakes/model.h"

struct diagnosis {
    enum mistake mistake; /* MISTAKE_NONE if the evidence names none */
    struct model model;   /* the variant that fits best */
    int probes;           /* boards on which that model or the program is wrong */
    int agreed;           /* those of them on which the two give the same answer */
};

/* Fills `boards` with different small boards, the same on every platform, that separate each
 * mistake from the truth and from its rivals, and `truths` with their answers. A shorter list is a
 * prefix of a longer one, and 100 are enough to name most mistakes. The boards hold no memory. */
thinice_status probes_make(thinice_puzzle puzzle, thinice_board *boards, int *truths, size_t count);

/* The boards fit the judge, and `answers` is what one run of the program printed for them, as
 * answer_parse reads it. Boards with ANSWER_MISSING are left out. */
struct diagnosis diagnose(const thinice_board *boards, const int *truths, const int *answers,
                          size_t count);

#endif
