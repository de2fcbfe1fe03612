/* Which known mistake a program's answers point to, and the boards that tell mistakes apart. */
#ifndef THINICE_PUZZLES_MISTAKES_DIAGNOSE_H
#define THINICE_PUZZLES_MISTAKES_DIAGNOSE_H

#include "puzzles/mistakes/model.h"

struct diagnosis {
    enum mistake mistake; /* MISTAKE_NONE if the evidence names none */
    enum mistake second;  /* another that the program makes too, or MISTAKE_NONE */
    struct model model;   /* the form that fits best */
    int probes;           /* boards on which that model or the program is wrong */
    int agreed;           /* those of them on which the two give the same answer */
};

/* Fills `boards` with different small boards, the same on every platform, that separate each
 * mistake from the right method and from its rivals, and `expected` with their answers. A shorter
 * list is a prefix of a longer one, and 100 are enough to name most mistakes. The boards hold no
 * memory. */
thinice_status probes_make(const struct problem *problem, thinice_board *boards, int *expected,
                           size_t count);

/* What one run of a program printed, as read_answers gives it, for boards of the problem. */
struct answer_sheet {
    const struct problem *problem;
    const thinice_board *boards;
    const int *expected, *answers; /* boards with ANSWER_MISSING are left out */
    size_t count;
    enum search_kind { SEARCH_UNKNOWN, SEARCH_RECURSIVE, SEARCH_WITH_QUEUE } search;
};

struct diagnosis diagnose_sheet(const struct answer_sheet *sheet);

#endif
