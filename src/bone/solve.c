/* Bounds first, then a schedule of the engines.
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

static thinice_status open_branch(struct quick_bounds *branch, const struct quick_bounds *whole,
                                  int index)
{
    const struct maze *maze = &whole->maze;
    return quick_bounds_open_branch(branch, whole, exits_on_side(maze, maze->start, index % 2),
                                    exits_on_side(maze, maze->door, index / 2));
}

/* Judges by the first branch that holds most of the cells; another may be a mere shortcut. */
static bool branches_hide_residues(const struct quick_bounds *bounds)
{
    const struct maze *maze = &bounds->maze;
    if (!engine_is_on(bounds->search, BONE_BRANCHING) ||
        !(is_in_corridor(maze, maze->start) || is_in_corridor(maze, maze->door))) {
        return false;
    }
    for (int index = 0; index < BRANCHES; index++) {
        struct quick_bounds branch;
        bool typical = open_branch(&branch, bounds, index) == THINICE_SOLVED &&
                       2 * branch.blocks.cells >= bounds->blocks.cells;
        bool hidden = branch.modulus > bounds->modulus;
        quick_bounds_close(&branch);
        if (typical) {
            return hidden;
        }
    }
    return false;
}

static thinice_status decide_branch(const struct quick_bounds *bounds, int index, long steps)
{
    struct quick_bounds branch;
    thinice_status status = open_branch(&branch, bounds, index);
    if (status == THINICE_SOLVED) {
        status = quick_bounds_narrow(&branch, steps);
    }
    if (status == THINICE_UNKNOWN && !budget_stopped(&bounds->search->budget)) {
        status = bone_schedule_run(&branch, steps, THINICE_UNLIMITED);
    }
    quick_bounds_close(&branch);
    return status;
}

thinice_status bone_decide(struct quick_bounds *bounds, long steps)
{
    bool branches = branches_hide_residues(bounds);
    thinice_status status =
        bone_schedule_run(bounds, steps, branches ? ROUNDS_BEFORE_BRANCHING : THINICE_UNLIMITED);
    if (status != THINICE_UNKNOWN || budget_stopped(&bounds->search->budget)) {
        return status;
    }
    for (int index = 0; index < BRANCHES; index++) {
        status = decide_branch(bounds, index, steps);
        if (status != THINICE_IMPOSSIBLE) {
            bounds->search->reason_kind = REASON_NONE;
            buffer_clear(&bounds->search->reason);
            return status;
        }
    }
    return refute_by_search(bounds->search, steps);
}

thinice_status bone_screen(struct quick_bounds *bounds, struct search *search,
                           const thinice_board *board, long steps)
{
    thinice_status status = quick_bounds_open(bounds, search, board);
    if (status != THINICE_SOLVED) {
        return status;
    }
    return quick_bounds_refutes(bounds, steps) ? THINICE_IMPOSSIBLE
                                               : quick_bounds_narrow(bounds, steps);
}

thinice_status bone_solve(struct search *search, const thinice_board *board)
{
    struct quick_bounds bounds;
    thinice_status status = bone_screen(&bounds, search, board, board->steps);
    if (status == THINICE_UNKNOWN && !budget_stopped(&search->budget)) {
        status = bone_decide(&bounds, board->steps);
    }
    quick_bounds_close(&bounds);
    if (status == THINICE_SOLVED) {
        search->moves = board->steps;
    } else {
        buffer_clear(&search->route);
    }
    return status;
}

void bone_explain(struct search *search, const thinice_board *board)
{
    struct quick_bounds bounds;
    thinice_status status = quick_bounds_open(&bounds, search, board);
    if (status == THINICE_UNKNOWN ||
        (status == THINICE_SOLVED && !quick_bounds_refutes(&bounds, board->steps))) {
        refute_by_search(search, board->steps);
    }
    quick_bounds_close(&bounds);
}
