/* Bounds first, then a contest of the engines.
 *
 * In a lattice maze, an end in the middle of a corridor can give each of its two exits a residue
 * of its own. That hides the residues from the bounds, and a change far from that end never helps.
 * Every route uses one exit at each end, so such a board is decided for each pair of exits. */
#include "bone/solve.h"

#include "board/board.h"
#include "bone/bone.h"
#include "bone/schedule.h"

enum { BRANCHES = 4, ROUNDS_BEFORE_BRANCHING = 1 };

static bool is_in_corridor(const struct maze *maze, int cell)
{
    return count_ways(maze->exits[cell]) == 2;
}

/* The exits that an end keeps on one side of a choice. With no choice, side 0 keeps them all. */
static unsigned exits_on_side(const struct maze *maze, int end, int side)
{
    uint64_t exits = maze->exits[end];
    uint64_t first_side = is_in_corridor(maze, end) ? lowest_bit(exits) : exits;
    return (unsigned)(side == 0 ? first_side : exits ^ first_side);
}

static thinice_status open_branch(struct survey *branch, const struct survey *whole, int index)
{
    const struct maze *maze = &whole->maze;
    return survey_open_branch(branch, whole, exits_on_side(maze, maze->start, index % 2),
                              exits_on_side(maze, maze->door, index / 2));
}

/* Judges by the first branch that holds most of the cells; another may be a mere shortcut. */
static bool branches_hide_residues(const struct survey *survey)
{
    const struct maze *maze = &survey->maze;
    if (!engine_is_on(survey->search, BONE_BRANCHING) ||
        !(is_in_corridor(maze, maze->start) || is_in_corridor(maze, maze->door))) {
        return false;
    }
    for (int index = 0; index < BRANCHES; index++) {
        struct survey branch;
        bool typical = open_branch(&branch, survey, index) == THINICE_SOLVED &&
                       2 * branch.blocks.cells >= survey->blocks.cells;
        bool hidden = branch.modulus > survey->modulus;
        survey_close(&branch);
        if (typical) {
            return hidden;
        }
    }
    return false;
}

static thinice_status decide_branch(const struct survey *survey, int index, long steps)
{
    struct survey branch;
    thinice_status status = open_branch(&branch, survey, index);
    if (status == THINICE_SOLVED) {
        status = survey_narrow(&branch, steps);
    }
    if (status == THINICE_UNKNOWN && !budget_stopped(&survey->search->budget)) {
        status = contest_run(&branch, steps, THINICE_UNLIMITED);
    }
    survey_close(&branch);
    return status;
}

thinice_status bone_decide(struct survey *survey, long steps)
{
    bool branches = branches_hide_residues(survey);
    thinice_status status =
        contest_run(survey, steps, branches ? ROUNDS_BEFORE_BRANCHING : THINICE_UNLIMITED);
    if (status != THINICE_UNKNOWN || budget_stopped(&survey->search->budget)) {
        return status;
    }
    for (int index = 0; index < BRANCHES; index++) {
        status = decide_branch(survey, index, steps);
        if (status != THINICE_IMPOSSIBLE) {
            survey->search->reason_kind = NULL;
            buffer_clear(&survey->search->reason);
            return status;
        }
    }
    return refute_by_search(survey->search, steps);
}

thinice_status bone_screen(struct survey *survey, struct search *search, const thinice_board *board,
                           long steps)
{
    thinice_status status = survey_open(survey, search, board);
    if (status != THINICE_SOLVED) {
        return status;
    }
    return survey_refutes(survey, steps) ? THINICE_IMPOSSIBLE : survey_narrow(survey, steps);
}

thinice_status bone_solve(struct search *search, const thinice_board *board)
{
    struct survey survey;
    thinice_status status = bone_screen(&survey, search, board, board->steps);
    if (status == THINICE_UNKNOWN && !budget_stopped(&search->budget)) {
        status = bone_decide(&survey, board->steps);
    }
    survey_close(&survey);
    if (status == THINICE_SOLVED) {
        search->moves = board->steps;
    } else {
        buffer_clear(&search->route);
    }
    return status;
}

void bone_explain(struct search *search, const thinice_board *board)
{
    struct survey survey;
    thinice_status status = survey_open(&survey, search, board);
    if (status == THINICE_UNKNOWN ||
        (status == THINICE_SOLVED && !survey_refutes(&survey, board->steps))) {
        refute_by_search(search, board->steps);
    }
    survey_close(&survey);
}
