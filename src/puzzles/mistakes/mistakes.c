#include "puzzles/mistakes/mistakes.h"

#include "messages/messages.h"
#include "puzzles/mistakes/queue_model.h"

/* The table wants only the models' switches and styles. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include "puzzles/mistakes/models/bone.h"
#include "puzzles/mistakes/models/curling.h"

#define SWITCH(name) .switch_name = #name, .switch_value = (name)
#define STYLES(...)                                                                                \
    .style_count = sizeof((int[]){__VA_ARGS__}) / sizeof(int), .styles = {__VA_ARGS__}

enum { MARKS_ALL_BUT_DOOR = BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR | BONE_SPARES_DOOR };

/* With no switch_name, the styles are those of queue_model.h. */
static const struct mistake_entry MISTAKES[MISTAKE_COUNT] =
    {
        [MISTAKE_AT_MOST_T] =
            {
                .id = "at-most-t",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("accepts an early arrival"),
                .hint = TR_LATER("The door is open at second T only, and nobody may wait for it."),
                .bone = {SWITCH(BONE_AT_MOST_T),
                         STYLES(BONE_SKIPS_PARITY, 0, BONE_SKIPS_PARITY | BONE_COUNTS_CELLS,
                                BONE_COUNTS_CELLS)},
            },
        [MISTAKE_SHORTEST_ONLY] =
            {
                .id = "shortest-only",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("tries only the shortest route"),
                .hint = TR_LATER("A detour may be just what it takes to arrive on time."),
                .bone = {SWITCH(BONE_SHORTEST_ONLY), STYLES(0)},
            },
        [MISTAKE_START_REUSED] =
            {
                .id = "start-reused",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("lets the route cross S again"),
                .hint = TR_LATER("What becomes of the first cell once the first step is taken?"),
                .bone = {SWITCH(BONE_START_REUSED), .common_style = BONE_STOPS_AT_DOOR,
                         STYLES(0, BONE_START_FREELY, BONE_COUNTS_CELLS,
                                BONE_COUNTS_CELLS | BONE_START_FREELY)},
            },
        [MISTAKE_THROUGH_DOOR] =
            {
                .id = "through-door",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("crosses D and comes back to it"),
                .hint = TR_LATER("The door's cell sinks like any other."),
                .bone = {SWITCH(BONE_THROUGH_DOOR), STYLES(BONE_DOOR_FREELY, 0, BONE_COUNTS_CELLS,
                                                           BONE_COUNTS_CELLS | BONE_DOOR_FREELY)},
            },
        [MISTAKE_ANSWER_SPELLING] =
            {
                .id = "answer-spelling",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("misspells YES or NO"),
                .hint = TR_LATER("The judge compares letter for letter, capitals included."),
                .bone = {SWITCH(BONE_ANSWER_SPELLING), STYLES(BONE_PRUNED)},
            },
        [MISTAKE_NO_PARITY_CUT] =
            {
                .id = "no-parity-cut",
                .verdict = VERDICT_TLE,
                .behaviour = TR_LATER("is right, but too slow without the parity cut"),
                .hint = TR_LATER("Colour the board like a chessboard. What does each step do?"),
                .bone = {SWITCH(BONE_NO_PARITY_CUT), STYLES(BONE_PRUNED)},
                .least_cells = 36,
            },
        [MISTAKE_START_BLOCKS] =
            {
                .id = "start-blocks",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("cannot slide across the start cell"),
                .hint = TR_LATER("What does the start cell hold once the stone has left it?"),
                .curling = {SWITCH(CURLING_START_BLOCKS), .common_style = CURLING_PRUNES,
                            STYLES(0, CURLING_START_HOLDS, CURLING_START_IS_WALL,
                                   CURLING_START_IS_BLOCK,
                                   CURLING_START_IS_BLOCK | CURLING_START_IS_NEAR)},
                .least_cells = 20,
            },
        [MISTAKE_BLOCKS_STAY] =
            {
                .id = "blocks-stay",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("never removes a block"),
                .hint = TR_LATER("A throw that ends at a block changes the board."),
                .curling = {SWITCH(CURLING_BLOCKS_STAY), STYLES(CURLING_PRUNES)},
            },
        [MISTAKE_ADJACENT_THROW] =
            {
                .id = "adjacent-throw",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("breaks an adjacent block"),
                .hint = TR_LATER("A stone must move before it can hit anything."),
                .curling = {SWITCH(CURLING_ADJACENT_THROW), STYLES(CURLING_PRUNES)},
            },
        [MISTAKE_EDGE_STOPS] =
            {
                .id = "edge-stops",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("stops at the edge, where it should fall off"),
                .hint = TR_LATER("The board has no rim."),
                .curling = {SWITCH(CURLING_EDGE_STOPS), STYLES(CURLING_PRUNES)},
            },
        [MISTAKE_GOAL_NEEDS_STOP] =
            {
                .id = "goal-needs-stop",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("wins only by stopping on the goal"),
                .hint = TR_LATER("The goal needs no block behind it."),
                .curling = {SWITCH(CURLING_GOAL_NEEDS_STOP), .common_style = CURLING_PRUNES,
                            STYLES(0, CURLING_RIM_HOLDS)},
            },
        [MISTAKE_MUST_TURN] =
            {
                .id = "must-turn",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("never repeats a direction"),
                .hint = TR_LATER("What lies ahead of the stone just after a hit?"),
                .curling = {SWITCH(CURLING_MUST_TURN), .common_style = CURLING_PRUNES,
                            STYLES(0, CURLING_NO_REVERSE)},
            },
        [MISTAKE_VISITED_CELLS] =
            {
                .id = "visited-cells",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("never returns to a cell"),
                .hint = TR_LATER("The same cell on a changed board is a new position."),
                .curling = {SWITCH(CURLING_VISITED_CELLS), .common_style = CURLING_PRUNES,
                            .ordered_count = 4,
                            STYLES(0, CURLING_START_UNSEEN, CURLING_MARKS_STAY,
                                   CURLING_MARKS_STAY | CURLING_START_UNSEEN, CURLING_KEEPS_DEPTHS,
                                   CURLING_KEEPS_DEPTHS | CURLING_TIE_IS_NEW)},
                .least_cells = 25,
                .least_throws = 6,
            },
        [MISTAKE_FIRST_FOUND] =
            {
                .id = "first-found",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("prints the first route's length"),
                .hint = TR_LATER("The first route that a search meets need not be the shortest."),
                .curling = {SWITCH(CURLING_FIRST_FOUND), .ordered_count = 1, STYLES(0)},
            },
        [MISTAKE_LIMIT_9] =
            {
                .id = "limit-9",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("allows only 9 throws"),
                .hint = TR_LATER("A win on the tenth throw counts. Check where your count starts."),
                .curling = {SWITCH(CURLING_LIMIT_9), STYLES(CURLING_PRUNES)},
                .variant_behaviour = TR_LATER("allows one throw fewer than the limit"),
                .variant_hint =
                    TR_LATER("A win on the last throw counts. Check where your count starts."),
                .needs_limit_reached = true,
            },
        [MISTAKE_LIMIT_11] =
            {
                .id = "limit-11",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("allows 11 throws"),
                .hint = TR_LATER("The tenth throw is the last. Check where your count starts."),
                .curling = {SWITCH(CURLING_LIMIT_11), STYLES(CURLING_PRUNES)},
                .variant_behaviour = TR_LATER("allows one throw more than the limit"),
                .variant_hint =
                    TR_LATER("No throw may follow the last. Check where your count starts."),
                .needs_limit_reached = true,
            },
        [MISTAKE_NO_UNDO] =
            {
                .id = "no-undo",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("does not restore the board when it backtracks"),
                .hint = TR_LATER("What does one attempt leave behind for the next?"),
                .bone = {SWITCH(BONE_NO_UNDO), .ordered_count = 19, .diagnosed_count = 7,
                         STYLES(BONE_STOPS_AT_DOOR, BONE_STOPS_AT_DOOR | BONE_SKIPS_DISTANCE,
                                BONE_STOPS_AT_DOOR | BONE_OVERRUNS, 0, BONE_SKIPS_DISTANCE,
                                BONE_OVERRUNS, BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR,
                                BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR | BONE_SKIPS_DISTANCE,
                                BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR | BONE_OVERRUNS,
                                BONE_MARKS_FIRST, BONE_MARKS_FIRST | BONE_SKIPS_DISTANCE,
                                BONE_MARKS_FIRST | BONE_OVERRUNS, BONE_SEARCHES_ON,
                                BONE_SEARCHES_ON | BONE_STOPS_AT_DOOR,
                                BONE_SEARCHES_ON | BONE_STOPS_AT_DOOR | BONE_MARKS_FIRST,
                                MARKS_ALL_BUT_DOOR, MARKS_ALL_BUT_DOOR | BONE_SKIPS_DISTANCE,
                                MARKS_ALL_BUT_DOOR | BONE_OVERRUNS,
                                BONE_MARKS_FIRST | BONE_SPARES_DOOR | BONE_SKIPS_DISTANCE)},
                .curling = {SWITCH(CURLING_NO_UNDO), .ordered_count = 4,
                            STYLES(0, CURLING_PRUNES, CURLING_RETURNS_ON_WIN,
                                   CURLING_PRUNES | CURLING_RETURNS_ON_WIN)},
            },
        [MISTAKE_ROWS_COLUMNS_SWAPPED] =
            {
                .id = "rows-columns-swapped",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("reads the header the wrong way round"),
                .hint = TR_LATER("Which of the header's numbers counts the rows?"),
                .bone = {SWITCH(BONE_ROWS_COLUMNS_SWAPPED), STYLES(BONE_PRUNED)},
                .curling = {SWITCH(CURLING_ROWS_COLUMNS_SWAPPED), STYLES(CURLING_PRUNES)},
            },
        [MISTAKE_STALE_STATE] =
            {
                .id = "stale-state",
                .verdict = VERDICT_WA,
                .behaviour = TR_LATER("is right on each case alone, and wrong after another"),
                .hint = TR_LATER("Which variables and arrays still hold the last case's values?"),
                .bone = {SWITCH(BONE_STALE_STATE), STYLES(BONE_PRUNED)},
                .curling = {SWITCH(CURLING_STALE_STATE), STYLES(CURLING_PRUNES)},
            },
        [MISTAKE_OUTSIDE_BOARD] =
            {
                .id = "outside-board",
                .verdict = VERDICT_WA,
                .test_only = true,
                .behaviour =
                    TR_LATER("uses a cell before, or without, testing that it is on the board"),
                .hint = TR_LATER("What does your array hold just outside the board? An "
                                 "earlier, larger case may have left something there."),
            },
        [MISTAKE_SHARED_MARKS] =
            {
                .id = "shared-marks",
                .verdict = VERDICT_WA,
                .test_only = true,
                .behaviour = TR_LATER("searches breadth first, with marks or broken blocks "
                                      "shared between branches"),
                .hint = TR_LATER("Each route changes the board in its own way. Which order of "
                                 "search can keep one route's changes from the others?"),
                .bone = {STYLES(0, QUEUE_DOOR_UNMARKED, QUEUE_DOOR_UNMARKED | QUEUE_START_UNMARKED,
                                QUEUE_DOOR_UNMARKED | QUEUE_CROSSES_DOOR,
                                QUEUE_DOOR_UNMARKED | QUEUE_CROSSES_DOOR | QUEUE_COUNTS_CELLS,
                                QUEUE_MARKS_BY_TIME, QUEUE_MARKS_BY_TIME | QUEUE_COUNTS_CELLS,
                                QUEUE_MARKS_BY_TIME | QUEUE_START_UNMARKED,
                                QUEUE_MARKS_BY_TIME | QUEUE_CROSSES_DOOR)},
                .curling = {.ordered_count = 10,
                            STYLES(QUEUE_NO_MARKS, 0, QUEUE_START_UNMARKED, QUEUE_SEEN_KEEPS_BLOCK,
                                   QUEUE_BREAKS_LATE | QUEUE_NO_MARKS, QUEUE_BREAKS_LATE,
                                   QUEUE_OWN_BOARDS, QUEUE_OWN_BOARDS | QUEUE_START_UNMARKED,
                                   QUEUE_OWN_BOARDS | QUEUE_MARKS_BY_DIRECTION,
                                   QUEUE_MARKS_BY_DIRECTION)},
            },
        [MISTAKE_NEVER_MARKS] =
            {
                .id = "never-marks",
                .verdict = VERDICT_RE,
                .test_only = true,
                .behaviour =
                    TR_LATER("never marks a cell as used, and so steps back and forth for ever"),
                .hint = TR_LATER("What keeps your search from stepping straight back onto the "
                                 "cell that it has just left?"),
            },
        [MISTAKE_NEWLINE_AS_CELL] =
            {
                .id = "newline-as-cell",
                .verdict = VERDICT_WA,
                .test_only = true,
                .behaviour = TR_LATER("reads line ends as cells"),
                .hint = TR_LATER("The end of a line is a character too. What does reading one "
                                 "character give just after a header or a row?"),
            },
        [MISTAKE_COPIES_BOARDS] =
            {
                .id = "copies-boards",
                .verdict = VERDICT_TLE,
                .test_only = true,
                .behaviour = TR_LATER("is too slow because it copies the board at each move"),
                .hint = TR_LATER("A move changes just one cell. Could one board serve the whole "
                                 "search?"),
            },
        [MISTAKE_IGNORES_VARIANT] =
            {
                .id = "ignores-variant",
                .verdict = VERDICT_WA,
                .test_only = true,
                .behaviour = TR_LATER("solves the judge's original problem, and not this variant"),
                .hint = TR_LATER("Read the limits in your own statement again. Which numbers in "
                                 "your program still come from the original?"),
            },
};

const struct advice NO_DEPTH_CUT = {
    "no-depth-cut", TR_LATER("searches on after T steps"),
    TR_LATER("Can a route that has used up its T seconds still lead to an escape?")};

const struct advice NO_CELL_COUNT_CUT = {
    "no-cell-count-cut", TR_LATER("is slow when T exceeds the open cells"),
    TR_LATER("How long can a route be, if it enters no cell twice?")};

const struct advice SLOW_ON_HARD_BOARDS = {
    "slow-on-hard-boards",
    TR_LATER("is slow or large on boards that also strain the textbook method"),
    TR_LATER("Judges have accepted programs like this.")};

const struct mistake_entry *mistake_entry(enum mistake mistake)
{
    return &MISTAKES[mistake];
}

const struct mistake_forms *mistake_forms(enum mistake mistake, thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? &MISTAKES[mistake].bone : &MISTAKES[mistake].curling;
}

struct advice mistake_advice(enum mistake mistake, const struct problem *problem)
{
    const struct mistake_entry *entry = &MISTAKES[mistake];
    return entry->variant_hint && problem->max_throws != JUDGE_CURLING_MAX_THROWS
               ? (struct advice){entry->id, entry->variant_behaviour, entry->variant_hint}
               : (struct advice){entry->id, entry->behaviour, entry->hint};
}

const char *mistake_behaviour(enum mistake mistake, const struct problem *problem)
{
    return tr(mistake_advice(mistake, problem).behaviour);
}

const char *mistake_hint(enum mistake mistake, const struct problem *problem)
{
    return tr(mistake_advice(mistake, problem).hint);
}

bool mistake_is_audited(enum mistake mistake, const struct problem *problem)
{
    const struct mistake_entry *entry = &MISTAKES[mistake];
    return !entry->test_only && mistake_forms(mistake, problem->puzzle)->style_count > 0 &&
           problem->max_rows * problem->max_columns >= entry->least_cells &&
           problem->max_throws >= entry->least_throws &&
           (!entry->needs_limit_reached || problem_reaches_limit(problem));
}
