#include "bone/bounds/quick_bounds.h"

#include "bone/bounds/residue.h"

/* Dropping cells lengthens distances, which may drop more; the first passes do nearly all. */
enum { NARROWING_PASSES = 4 };

void quick_bounds_tighten(struct quick_bounds *bounds, long bound)
{
    bound -= (bound - bounds->shortest) % bounds->modulus;
    if (bound < bounds->longest) {
        bounds->longest = bound;
    }
    if (!bounds->narrowed) {
        bounds->search->upper = bounds->longest;
    }
}

/* Needs `from_start`, which dropping dead ends does not change. */
static bool study_chain(struct quick_bounds *bounds)
{
    struct maze *maze = &bounds->maze;
    if (!blocks_find(&bounds->blocks, maze) ||
        !maze_measure(maze, maze->door, bounds->to_door, bounds->blocks.preorder)) {
        return false;
    }
    if (engine_is_on(bounds->search, BONE_RESIDUE)) {
        bounds->modulus = residue_modulus(maze, &bounds->blocks, bounds->from_start);
    }
    bool counts = engine_is_on(bounds->search, BONE_COUNTING);
    quick_bounds_tighten(bounds, counts ? bounds->blocks.by_block_bound : maze->size);
    return !budget_stopped(maze->budget);
}

static int measure_from_start(struct quick_bounds *bounds)
{
    return maze_measure(&bounds->maze, bounds->maze.start, bounds->from_start,
                        bounds->blocks.preorder);
}

static void begin(struct quick_bounds *bounds, struct search *search)
{
    *bounds = (struct quick_bounds){
        .search = search, .arena = {.budget = &search->budget}, .longest = UNREACHED, .modulus = 2};
    search->stage = TR_LATER("bounds");
}

/* Follows the making of the maze, which may have failed. */
static thinice_status study_maze(struct quick_bounds *bounds)
{
    struct maze *maze = &bounds->maze;
    struct budget *budget = bounds->arena.budget;
    bounds->from_start = arena_take(&bounds->arena, maze->size, sizeof(int));
    bounds->to_door = arena_take(&bounds->arena, maze->size, sizeof(int));
    if (!blocks_open(&bounds->blocks, &bounds->arena, maze)) {
        budget_halt_for_memory(budget);
    }
    bounds->reachable = budget_stopped(budget) ? 0 : measure_from_start(bounds);
    if (bounds->reachable == 0) {
        return THINICE_UNKNOWN;
    }
    if (bounds->from_start[maze->door] == UNREACHED) {
        return THINICE_IMPOSSIBLE;
    }
    bounds->shortest = bounds->from_start[maze->door];
    return study_chain(bounds) ? THINICE_SOLVED : THINICE_UNKNOWN;
}

thinice_status quick_bounds_open(struct quick_bounds *bounds, struct search *search,
                                 const thinice_board *board)
{
    begin(bounds, search);
    maze_read(&bounds->maze, &bounds->arena, board);
    thinice_status status = study_maze(bounds);
    if (status == THINICE_IMPOSSIBLE) {
        return search_refute(
            search, REASON_WALLED_OFF,
            search_tr(search, "Walls cut S off from D, so there is no route of any length."));
    }
    if (bounds->shortest > 0) {
        search->lower = bounds->shortest;
    }
    return status;
}

static void keep_exits(struct maze *maze, int cell, unsigned kept)
{
    for (unsigned ways = maze->exits[cell] & ~kept; ways; ways &= ways - 1) {
        maze_toggle(maze, maze->exits, cell, lowest_bit_index(ways));
    }
}

thinice_status quick_bounds_open_branch(struct quick_bounds *branch,
                                        const struct quick_bounds *whole, unsigned start_exits,
                                        unsigned door_exits)
{
    begin(branch, whole->search);
    branch->narrowed = true;
    struct maze *maze = &branch->maze;
    if (maze_copy(maze, &branch->arena, &whole->maze)) {
        keep_exits(maze, maze->start, start_exits);
        keep_exits(maze, maze->door, door_exits);
    }
    return study_maze(branch);
}

thinice_status quick_bounds_open_without(struct quick_bounds *branch, struct search *search,
                                         const struct maze *maze, int cell, int way)
{
    begin(branch, search);
    branch->narrowed = true;
    if (maze_copy(&branch->maze, &branch->arena, maze) && cell != NONE) {
        maze_toggle(&branch->maze, branch->maze.exits, cell, way);
    }
    return study_maze(branch);
}

void quick_bounds_close(struct quick_bounds *bounds)
{
    arena_release(&bounds->arena);
}

thinice_status refute_by_search(struct search *search, long steps)
{
    return search_refute(
        search, REASON_NO_SUCH_LENGTH,
        search_tr(search, "S and D are connected, but an exact search shows that no route takes "
                          "exactly %ld step%s."),
        steps, PLURAL(steps));
}

static thinice_status refute_by_bound(struct search *search, const char *argument, long bound)
{
    search->upper = bound;
    return search_refute(search, REASON_TOO_LONG,
                         search_tr(search, "%s, so no route takes more than %ld step%s."),
                         search_tr(search, argument), bound, PLURAL(bound));
}

thinice_status quick_bounds_refute_as_too_long(const struct quick_bounds *bounds, long steps,
                                               const char *argument)
{
    return bounds->narrowed ? refute_by_search(bounds->search, steps)
                            : refute_by_bound(bounds->search, argument, bounds->longest);
}

/* Gives the simplest of the counting arguments that is enough. */
static bool refute_by_counting(const struct quick_bounds *bounds, long steps)
{
    struct search *search = bounds->search;
    const struct blocks *blocks = &bounds->blocks;
    if (steps >= bounds->reachable) {
        search->upper = bounds->reachable - 1;
        search_refute(
            search, REASON_TOO_LONG,
            search_tr(search,
                      "Only %d cells can be reached, counting S and D, so no route takes more "
                      "than %ld step%s."),
            bounds->reachable, search->upper, PLURAL(search->upper));
    } else if (steps >= blocks->cells) {
        search->upper = blocks->cells - 1;
        search_refute(
            search, REASON_TOO_LONG,
            search_tr(search,
                      "A route cannot come back out of a dead end. That leaves %d cells, counting "
                      "S and D, so no route takes more than %ld step%s."),
            blocks->cells, search->upper, PLURAL(search->upper));
    } else if (steps > blocks->colour_bound) {
        refute_by_bound(
            search,
            TR_LATER("Steps alternate between the chessboard's colours, and the usable cells "
                     "of one colour run out"),
            blocks->colour_bound);
    } else if (steps > blocks->by_block_bound) {
        refute_by_bound(
            search,
            TR_LATER("Every route passes the same bottlenecks, and between them the cells of "
                     "one chessboard colour run out"),
            blocks->by_block_bound);
    } else {
        return false;
    }
    return true;
}

bool quick_bounds_refutes(const struct quick_bounds *bounds, long steps)
{
    struct search *search = bounds->search;
    long shortest = bounds->shortest;
    if ((steps - shortest) % 2 != 0) {
        search_refute(search, REASON_PARITY, "%s",
                      shortest % 2
                          ? search_tr(search, "S and D are on different chessboard colours, so "
                                              "every route takes an odd number of steps.")
                          : search_tr(search, "S and D are on the same chessboard colour, so every "
                                              "route takes an even number of steps."));
        return true;
    }
    if (steps < shortest) {
        search_refute(search, REASON_TOO_FAR,
                      search_tr(search, "Even the shortest route from S to D takes %ld step%s."),
                      shortest, PLURAL(shortest));
        return true;
    }
    if (engine_is_on(search, BONE_COUNTING) && refute_by_counting(bounds, steps)) {
        return true;
    }
    if ((steps - shortest) % bounds->modulus != 0) {
        search_refute(
            search, REASON_RESIDUE,
            search_tr(search,
                      "The shortest route takes %ld step%s, and the corridors are such that every "
                      "detour adds a multiple of %ld."),
            shortest, PLURAL(shortest), bounds->modulus);
        return true;
    }
    return false;
}

/* A route through a cell is at least as long as the cell's distances from the two ends. */
static bool drop_far_cells(struct quick_bounds *bounds, long steps)
{
    bool dropped = false;
    for (int cell = 0; cell < bounds->maze.size; cell++) {
        if (bounds->maze.exits[cell] && bounds->from_start[cell] + bounds->to_door[cell] > steps) {
            maze_drop(&bounds->maze, cell);
            dropped = true;
        }
    }
    return dropped;
}

thinice_status quick_bounds_narrow(struct quick_bounds *bounds, long steps)
{
    if (steps < bounds->shortest) {
        return refute_by_search(bounds->search, steps);
    }
    int passes = engine_is_on(bounds->search, BONE_NARROWING) ? NARROWING_PASSES : 0;
    for (int pass = 0; pass < passes && drop_far_cells(bounds, steps); pass++) {
        bounds->narrowed = true;
        if (!measure_from_start(bounds) || !study_chain(bounds)) {
            return THINICE_UNKNOWN;
        }
    }
    if (steps > bounds->longest || (steps - bounds->shortest) % bounds->modulus != 0) {
        return refute_by_search(bounds->search, steps);
    }
    return THINICE_UNKNOWN;
}
