#include "bone/bounds/quick_bounds.h"

#include "bone/bounds/residue.h"

/* Dropping cells lengthens distances, which may drop more; the first passes do nearly all. */
enum { NARROWING_PASSES = 4 };

void survey_tighten(struct survey *survey, long bound)
{
    bound -= (bound - survey->shortest) % survey->modulus;
    if (bound < survey->longest) {
        survey->longest = bound;
    }
    if (!survey->narrowed) {
        survey->search->upper = survey->longest;
    }
}

/* Needs `from_start`, which dropping dead ends does not change. */
static bool study_chain(struct survey *survey)
{
    struct maze *maze = &survey->maze;
    if (!blocks_find(&survey->blocks, maze) ||
        !maze_measure(maze, maze->door, survey->to_door, survey->blocks.preorder)) {
        return false;
    }
    if (engine_is_on(survey->search, BONE_RESIDUE)) {
        survey->modulus = residue_modulus(maze, &survey->blocks, survey->from_start);
    }
    bool counts = engine_is_on(survey->search, BONE_COUNTING);
    survey_tighten(survey, counts ? survey->blocks.by_block_bound : maze->size);
    return !budget_stopped(maze->budget);
}

static int measure_from_start(struct survey *survey)
{
    return maze_measure(&survey->maze, survey->maze.start, survey->from_start,
                        survey->blocks.preorder);
}

static void begin(struct survey *survey, struct search *search)
{
    *survey = (struct survey){
        .search = search, .pool = {.budget = &search->budget}, .longest = UNREACHED, .modulus = 2};
    search->stage = "bounds";
}

/* Follows the making of the maze, which may have failed. */
static thinice_status study_maze(struct survey *survey)
{
    struct maze *maze = &survey->maze;
    struct budget *budget = survey->pool.budget;
    survey->from_start = pool_take(&survey->pool, maze->size, sizeof(int));
    survey->to_door = pool_take(&survey->pool, maze->size, sizeof(int));
    if (!blocks_open(&survey->blocks, &survey->pool, maze)) {
        budget_halt_for_memory(budget);
    }
    survey->reachable = budget_stopped(budget) ? 0 : measure_from_start(survey);
    if (survey->reachable == 0) {
        return THINICE_UNKNOWN;
    }
    if (survey->from_start[maze->door] == UNREACHED) {
        return THINICE_IMPOSSIBLE;
    }
    survey->shortest = survey->from_start[maze->door];
    return study_chain(survey) ? THINICE_SOLVED : THINICE_UNKNOWN;
}

thinice_status survey_open(struct survey *survey, struct search *search, const thinice_board *board)
{
    begin(survey, search);
    maze_read(&survey->maze, &survey->pool, board);
    thinice_status status = study_maze(survey);
    if (status == THINICE_IMPOSSIBLE) {
        return search_refute(search, "walled-off",
                             "Walls cut S off from D, so there is no route of any length.");
    }
    if (survey->shortest > 0) {
        search->lower = survey->shortest;
    }
    return status;
}

static void keep_exits(struct maze *maze, int cell, unsigned kept)
{
    for (unsigned ways = maze->exits[cell] & ~kept; ways; ways &= ways - 1) {
        maze_toggle(maze, maze->exits, cell, lowest_bit_index(ways));
    }
}

thinice_status survey_open_branch(struct survey *branch, const struct survey *whole,
                                  unsigned start_exits, unsigned door_exits)
{
    begin(branch, whole->search);
    branch->narrowed = true;
    struct maze *maze = &branch->maze;
    if (maze_copy(maze, &branch->pool, &whole->maze)) {
        keep_exits(maze, maze->start, start_exits);
        keep_exits(maze, maze->door, door_exits);
    }
    return study_maze(branch);
}

void survey_close(struct survey *survey)
{
    pool_release(&survey->pool);
}

thinice_status refute_by_search(struct search *search, long steps)
{
    return search_refute(search, "no-such-length",
                         "S and D are connected, but an exact search shows that no route takes "
                         "exactly %ld step%s.",
                         steps, PLURAL(steps));
}

static thinice_status refute_by_bound(struct search *search, const char *argument, long bound)
{
    search->upper = bound;
    return search_refute(search, "too-long", "%s, so no route takes more than %ld step%s.",
                         argument, bound, PLURAL(bound));
}

thinice_status survey_refute_as_too_long(const struct survey *survey, long steps,
                                         const char *argument)
{
    return survey->narrowed ? refute_by_search(survey->search, steps)
                            : refute_by_bound(survey->search, argument, survey->longest);
}

/* Gives the simplest of the counting arguments that is enough. */
static bool refute_by_counting(const struct survey *survey, long steps)
{
    struct search *search = survey->search;
    const struct blocks *blocks = &survey->blocks;
    if (steps >= survey->reachable) {
        search->upper = survey->reachable - 1;
        search_refute(search, "too-long",
                      "Only %d cells can be reached, counting S and D, so no route takes more "
                      "than %ld step%s.",
                      survey->reachable, search->upper, PLURAL(search->upper));
    } else if (steps >= blocks->cells) {
        search->upper = blocks->cells - 1;
        search_refute(search, "too-long",
                      "A route cannot come back out of a dead end. That leaves %d cells, counting "
                      "S and D, so no route takes more than %ld step%s.",
                      blocks->cells, search->upper, PLURAL(search->upper));
    } else if (steps > blocks->colour_bound) {
        refute_by_bound(search,
                        "Steps alternate between the chessboard's colours, and the usable cells "
                        "of one colour run out",
                        blocks->colour_bound);
    } else if (steps > blocks->by_block_bound) {
        refute_by_bound(search,
                        "Every route passes the same bottlenecks, and between them the cells of "
                        "one chessboard colour run out",
                        blocks->by_block_bound);
    } else {
        return false;
    }
    return true;
}

bool survey_refutes(const struct survey *survey, long steps)
{
    struct search *search = survey->search;
    long shortest = survey->shortest;
    if ((steps - shortest) % 2 != 0) {
        search_refute(search, "parity",
                      "S and D are on %s, so every route takes an %s number of steps.",
                      shortest % 2 ? "different chessboard colours" : "the same chessboard colour",
                      shortest % 2 ? "odd" : "even");
        return true;
    }
    if (steps < shortest) {
        search_refute(search, "too-far", "Even the shortest route from S to D takes %ld step%s.",
                      shortest, PLURAL(shortest));
        return true;
    }
    if (engine_is_on(search, BONE_COUNTING) && refute_by_counting(survey, steps)) {
        return true;
    }
    if ((steps - shortest) % survey->modulus != 0) {
        search_refute(search, "residue",
                      "The shortest route takes %ld step%s, and the corridors are such that every "
                      "detour adds a multiple of %ld.",
                      shortest, PLURAL(shortest), survey->modulus);
        return true;
    }
    return false;
}

/* A route through a cell is at least as long as the cell's distances from the two ends. */
static bool drop_far_cells(struct survey *survey, long steps)
{
    bool dropped = false;
    for (int cell = 0; cell < survey->maze.size; cell++) {
        if (survey->maze.exits[cell] && survey->from_start[cell] + survey->to_door[cell] > steps) {
            maze_drop(&survey->maze, cell);
            dropped = true;
        }
    }
    return dropped;
}

thinice_status survey_narrow(struct survey *survey, long steps)
{
    if (steps < survey->shortest) {
        return refute_by_search(survey->search, steps);
    }
    int passes = engine_is_on(survey->search, BONE_NARROWING) ? NARROWING_PASSES : 0;
    for (int pass = 0; pass < passes && drop_far_cells(survey, steps); pass++) {
        survey->narrowed = true;
        if (!measure_from_start(survey) || !study_chain(survey)) {
            return THINICE_UNKNOWN;
        }
    }
    if (steps > survey->longest || (steps - survey->shortest) % survey->modulus != 0) {
        return refute_by_search(survey->search, steps);
    }
    return THINICE_UNKNOWN;
}
