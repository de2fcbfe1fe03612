/* The mistakes that people are known to make, and the weaknesses that judges have let through. */
#ifndef THINICE_JUDGE_MISTAKES_MISTAKES_H
#define THINICE_JUDGE_MISTAKES_MISTAKES_H

#include "thinice.h"

#include <stdbool.h>

enum verdict { VERDICT_AC, VERDICT_WA, VERDICT_RE, VERDICT_TLE, VERDICT_MLE, VERDICT_CE };

/* "AC", "WA" and so on. */
const char *verdict_code(enum verdict verdict);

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
    MISTAKE_LIMIT_9,
    MISTAKE_LIMIT_11,
    MISTAKE_NO_UNDO,
    MISTAKE_ROWS_COLUMNS_SWAPPED,
    MISTAKE_STALE_STATE,
    MISTAKE_COUNT,
    MISTAKE_NONE = MISTAKE_COUNT /* has no entry in the table */
};

struct mistake_entry {
    const char *id;
    thinice_puzzle puzzle; /* THINICE_ANY_PUZZLE for both */
    enum verdict verdict;
    const char *behaviour; /* completes "a program that ..." */
    const char *hint;      /* whole sentences, which do not give the solution away */
};

const struct mistake_entry *mistake_entry(enum mistake mistake);

bool mistake_applies(enum mistake mistake, thinice_puzzle puzzle);

/* In the order in which they are printed. */
enum warning {
    WARNING_FRAGILE_INPUT,
    WARNING_NO_CELL_COUNT_CUT,
    WARNING_SLOW_ON_HARD_BOARDS,
    WARNING_REPAIRED_SOURCE,
    WARNING_COUNT
};

struct warning_entry {
    const char *id;
    thinice_puzzle puzzle;
    const char *behaviour;
    const char *hint;
};

const struct warning_entry *warning_entry(enum warning warning);

#endif
