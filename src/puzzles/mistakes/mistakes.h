/* The mistakes that people are known to make in the puzzles.
 *
 * A mistake is one row of the table in mistakes.c. What recognises it is either a switch in
 * models/, which the row names, or an experiment in puzzles/experiments/. */
#ifndef THINICE_PUZZLES_MISTAKES_MISTAKES_H
#define THINICE_PUZZLES_MISTAKES_MISTAKES_H

#include "board/problem.h"
#include "problem/verdict.h"

/* A seed's exported tests depend on the order of the audited ones. */
enum mistake {
    MISTAKE_AT_MOST_T,
    MISTAKE_SHORTEST_ONLY,
    MISTAKE_START_REUSED,
    MISTAKE_THROUGH_DOOR,
    MISTAKE_ANSWER_SPELLING,
    MISTAKE_NO_PARITY_CUT,
    MISTAKE_START_BLOCKS,
    MISTAKE_BLOCKS_STAY,
    MISTAKE_ADJACENT_THROW,
    MISTAKE_EDGE_STOPS,
    MISTAKE_GOAL_NEEDS_STOP,
    MISTAKE_MUST_TURN,
    MISTAKE_VISITED_CELLS,
    MISTAKE_FIRST_FOUND,
    MISTAKE_LIMIT_9,  /* one throw fewer than the limit, whatever that is */
    MISTAKE_LIMIT_11, /* one more */
    MISTAKE_NO_UNDO,
    MISTAKE_ROWS_COLUMNS_SWAPPED,
    MISTAKE_STALE_STATE,
    MISTAKE_OUTSIDE_BOARD,
    MISTAKE_SHARED_MARKS,
    MISTAKE_NEVER_MARKS,
    MISTAKE_NEWLINE_AS_CELL,
    MISTAKE_COPIES_BOARDS,
    MISTAKE_IGNORES_VARIANT,
    MISTAKE_COUNT,
    MISTAKE_NONE = MISTAKE_COUNT /* has no entry in the table */
};

enum { MOST_STYLES = 20 };

/* The ways in which one mistake is made in one puzzle. All zeros if it has no model there. */
struct mistake_forms {
    const char *switch_name; /* its enumerator in the model's source, such as "BONE_AT_MOST_T" */
    int switch_value;
    int common_style;
    int style_count;
    int ordered_count; /* so many of the last styles answer differently in each order */
    /* So many of the last styles serve diagnosis alone. The probes and a seed's exported tests are
     * drawn from the others, and must stay as they are. */
    int diagnosed_count;
    int styles[MOST_STYLES];
};

/* The words are English; mistake_behaviour and mistake_hint give the user's. */
struct mistake_entry {
    const char *id;
    const char *behaviour; /* completes "a program that ..." */
    const char *hint;      /* whole sentences, which do not give the solution away */

    /* Where the words above name the judge's limit on throws, those for any other limit. */
    const char *variant_behaviour, *variant_hint;

    struct mistake_forms bone, curling;
    enum verdict verdict;

    /* `audit` and `export` leave the mistake out in a variant with fewer cells or throws than this,
     * as tests could not be sure to catch it there. */
    int least_cells, least_throws;
    bool needs_limit_reached;
    bool test_only; /* `audit` and `export` leave it out in every variant */
};

const struct mistake_entry *mistake_entry(enum mistake mistake);
const struct mistake_forms *mistake_forms(enum mistake mistake, thinice_puzzle puzzle);

/* The English words for this variant. */
struct advice mistake_advice(enum mistake mistake, const struct problem *problem);

/* The same in the user's language. */
const char *mistake_behaviour(enum mistake mistake, const struct problem *problem);
const char *mistake_hint(enum mistake mistake, const struct problem *problem);

/* Whether `audit` asks that tests of this problem catch it, and `export` writes such tests. */
bool mistake_is_audited(enum mistake mistake, const struct problem *problem);

/* The warnings for slowness that judges accept. The first can be the cause of a TLE too. */
extern const struct advice NO_DEPTH_CUT, NO_CELL_COUNT_CUT, SLOW_ON_HARD_BOARDS;

#endif
