#include "judge/mistakes/mistakes.h"

static const struct mistake_entry MISTAKES[MISTAKE_COUNT] = {
    [MISTAKE_AT_MOST_T] = {"at-most-t", THINICE_BONE, VERDICT_WA, "accepts an early arrival",
                           "The door is open at second T only, and nobody may wait for it."},
    [MISTAKE_SHORTEST_ONLY] = {"shortest-only", THINICE_BONE, VERDICT_WA,
                               "tries only the shortest route",
                               "A detour may be just what it takes to arrive on time."},
    [MISTAKE_START_REUSED] = {"start-reused", THINICE_BONE, VERDICT_WA,
                              "lets the route cross S again",
                              "What becomes of the first cell once the first step is taken?"},
    [MISTAKE_THROUGH_DOOR] = {"through-door", THINICE_BONE, VERDICT_WA,
                              "crosses D and comes back to it",
                              "The door's cell sinks like any other."},
    [MISTAKE_ANSWER_SPELLING] = {"answer-spelling", THINICE_BONE, VERDICT_WA, "misspells YES or NO",
                                 "The judge compares letter for letter, capitals included."},
    [MISTAKE_NO_PARITY_CUT] = {"no-parity-cut", THINICE_BONE, VERDICT_TLE,
                               "is right, but too slow without the parity cut",
                               "Colour the board like a chessboard. What does each step do?"},
    [MISTAKE_START_BLOCKS] = {"start-blocks", THINICE_CURLING, VERDICT_WA,
                              "cannot slide across the start cell",
                              "What does the start cell hold once the stone has left it?"},
    [MISTAKE_BLOCKS_STAY] = {"blocks-stay", THINICE_CURLING, VERDICT_WA, "never removes a block",
                             "A throw that ends at a block changes the board."},
    [MISTAKE_ADJACENT_THROW] = {"adjacent-throw", THINICE_CURLING, VERDICT_WA,
                                "breaks an adjacent block",
                                "A stone must move before it can hit anything."},
    [MISTAKE_EDGE_STOPS] = {"edge-stops", THINICE_CURLING, VERDICT_WA,
                            "stops at the edge, where it should fall off", "The board has no rim."},
    [MISTAKE_GOAL_NEEDS_STOP] = {"goal-needs-stop", THINICE_CURLING, VERDICT_WA,
                                 "wins only by stopping on the goal",
                                 "The goal needs no block behind it."},
    [MISTAKE_MUST_TURN] = {"must-turn", THINICE_CURLING, VERDICT_WA, "never repeats a direction",
                           "What lies ahead of the stone just after a hit?"},
    [MISTAKE_VISITED_CELLS] = {"visited-cells", THINICE_CURLING, VERDICT_WA,
                               "never returns to a cell",
                               "The same cell on a changed board is a new position."},
    [MISTAKE_FIRST_FOUND] = {"first-found", THINICE_CURLING, VERDICT_WA,
                             "prints the first route's length",
                             "The first route that a search meets need not be the shortest."},
    [MISTAKE_LIMIT_9] = {"limit-9", THINICE_CURLING, VERDICT_WA, "allows only 9 throws",
                         "A win on the tenth throw counts. Check where your count starts."},
    [MISTAKE_LIMIT_11] = {"limit-11", THINICE_CURLING, VERDICT_WA, "allows 11 throws",
                          "The tenth throw is the last. Check where your count starts."},
    [MISTAKE_NO_UNDO] = {"no-undo", THINICE_ANY_PUZZLE, VERDICT_WA,
                         "does not restore the board when it backtracks",
                         "What does one attempt leave behind for the next?"},
    [MISTAKE_ROWS_COLUMNS_SWAPPED] = {"rows-columns-swapped", THINICE_ANY_PUZZLE, VERDICT_WA,
                                      "reads the header the wrong way round",
                                      "Which of the header's numbers counts the rows?"},
    [MISTAKE_STALE_STATE] = {"stale-state", THINICE_ANY_PUZZLE, VERDICT_WA,
                             "is right on each case alone, and wrong after another",
                             "Which variables and arrays still hold the last case's values?"},
};

static const struct warning_entry WARNINGS[WARNING_COUNT] = {
    [WARNING_FRAGILE_INPUT] = {"fragile-input", THINICE_ANY_PUZZLE,
                               "breaks on CRLF, trailing blanks or blank lines",
                               "People report this as the cause of their rejection. Read words "
                               "and numbers, not single characters or whole lines."},
    [WARNING_NO_CELL_COUNT_CUT] = {"no-cell-count-cut", THINICE_BONE,
                                   "is slow when T exceeds the open cells",
                                   "How long can a route be, if it enters no cell twice?"},
    [WARNING_SLOW_ON_HARD_BOARDS] = {"slow-on-hard-boards", THINICE_ANY_PUZZLE,
                                     "is slow or large on boards that also strain the textbook "
                                     "method",
                                     "Judges have accepted programs like this."},
    [WARNING_REPAIRED_SOURCE] = {"repaired-source", THINICE_ANY_PUZZLE,
                                 "compiled only after a repair, made in a copy",
                                 "Make the same change before you submit it."},
};

const char *verdict_code(enum verdict verdict)
{
    static const char *const CODES[] = {"AC", "WA", "RE", "TLE", "MLE", "CE"};
    return CODES[verdict];
}

const struct mistake_entry *mistake_entry(enum mistake mistake)
{
    return &MISTAKES[mistake];
}

bool mistake_applies(enum mistake mistake, thinice_puzzle puzzle)
{
    return MISTAKES[mistake].puzzle == puzzle || MISTAKES[mistake].puzzle == THINICE_ANY_PUZZLE;
}

const struct warning_entry *warning_entry(enum warning warning)
{
    return &WARNINGS[warning];
}
