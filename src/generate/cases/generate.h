/* Seeded boards: one at a time from a family, or a stream of distinct ones.
 *
 * The boards depend on the seed and the calls alone. The arithmetic is in integers, and the solver
 * is asked only for answers, so neither the platform nor a faster solver changes them. */
#ifndef THINICE_GENERATE_CASES_GENERATE_H
#define THINICE_GENERATE_CASES_GENERATE_H

#include "board/problem.h"
#include "core/random.h"
#include "generate/cases/cases.h"

/* ---- Families -------------------------------------------------------------------------------- */

enum family {
    FAMILY_RANDOM,
    FAMILY_EMPTIEST,   /* no walls, or next to none */
    FAMILY_FULLEST,    /* no floor that the answer does not need, or next to none */
    FAMILY_CORNERS,    /* the start and the goal are in corners */
    FAMILY_LONGEST,    /* bone: a route through every cell; curling: a slide from edge to edge */
    FAMILY_NEIGHBOURS, /* the start is next to the goal, or in curling one block from it */
    FAMILY_BARRIER,    /* a wall across the board, or around the goal */
    FAMILY_HARD,       /* the textbook search explores a large tree */

    FAMILY_CORRIDOR,      /* bone: one winding corridor, or a ring */
    FAMILY_EXTREME_STEPS, /* bone: T is 1, or at or just under the limit */
    FAMILY_NEAR_SHORTEST, /* bone: T is within 2 of the shortest route */
    FAMILY_NEAR_LONGEST,  /* bone: T is within 2 of the longest route */

    FAMILY_UNDER_LIMIT, /* curling, whatever the wish: the optimum is one under the limit on throws,
                         */
    FAMILY_AT_LIMIT,    /* at it, */
    FAMILY_OVER_LIMIT   /* or one over it */
};

/* The puzzle's families other than FAMILY_RANDOM and FAMILY_HARD. */
const enum family *edge_families(thinice_puzzle puzzle, int *count);

struct generator {
    struct problem problem;
    struct random random; /* callers may draw from it too */

    /* curling: unless 0, a layout is dropped if the search of it stands in more positions. The
     * lines of play multiply with each throw, so a variant with more throws starts with a bound. */
    uint32_t most_positions;

    thinice_solver *solver; /* these two are made on first use */
    struct buffer scratch;
};

void generator_init(struct generator *generator, const struct problem *problem, uint64_t seed);
void generator_release(struct generator *generator);

/* Makes a board of one of the puzzle's families, with at least two cells. It is valid for the
 * problem if its size is. `solvable` wishes for an answer other than NO or -1. Where the size is
 * too small for the family or the wish, the board is a near miss, so solve it to learn its answer.
 *
 * Only FAMILY_HARD aims to be slow, but an open bone board with a large T is slow for the textbook
 * search in any family. */
thinice_status generate_board(struct generator *generator, enum family family,
                              struct board_size size, bool solvable, thinice_board *board);

/* ---- Streams --------------------------------------------------------------------------------- */

enum case_kind { KIND_RANDOM, KIND_EDGE, KIND_HARD };

struct case_stream {
    struct generator generator;
    enum case_kind kind;
    struct board_size size;
    struct case_set seen;
    uint64_t shuffle; /* where the cycles of sizes and answers begin */
    int droughts;     /* cases in a row for which the kind had nothing new */
};

/* A size of all zeros stands for every size that the problem allows. */
void case_stream_init(struct case_stream *stream, const struct problem *problem,
                      enum case_kind kind, struct board_size size, uint64_t seed);
void case_stream_release(struct case_stream *stream);

/* The largest T that a bone board of this size is given. */
long most_steps_generated(const struct problem *problem, struct board_size size);

/* How many distinct cases the stream holds, or UINT64_MAX if it is too many to matter. */
uint64_t case_stream_capacity(const struct case_stream *stream);

/* The next case, which differs from all before it; THINICE_END once there are no more. Answers
 * are mixed. When the kind runs out of boards of a small size, any other board follows. */
thinice_status case_stream_next(struct case_stream *stream, thinice_board *board);

/* Adds the first `count` cases of such a stream, less any that the list already has. */
thinice_status generate_cases(struct case_list *list, const struct problem *problem,
                              enum case_kind kind, size_t count, uint64_t seed);

#endif
