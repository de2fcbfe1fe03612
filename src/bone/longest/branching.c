/* A route holds no loop, so it leaves out at least one corridor of any loop. If the maze without
 * each of them in turn has no route that is long enough, the whole maze has none. Each such maze
 * gets its own matching, which counts over the whole board; SAT is slow where a proof needs that.
 */
#include "bone/longest/branching.h"

#include "bone/bounds/quick_bounds.h"
#include "bone/longest/factor.h"
#include "bone/longest/join_loops.h"

enum { MOST_DEPTH = 12, MOST_CORRIDORS = 24 };

struct branching {
    struct search *search;
    long steps;
    int passes;
    uint64_t until;
};

/* A cell on each corridor of a loop, and the way by which the loop leaves it. */
struct loop_corridors {
    int count;
    int cells[MOST_CORRIDORS], ways[MOST_CORRIDORS];
};

/* False if it has too many. */
static bool list_corridors(const struct cover *cover, int loop, struct loop_corridors *corridors)
{
    const struct maze *maze = cover->maze;
    const int *cells = cover->cells + cover->loops[loop].first;
    int size = cover->loops[loop].size;
    corridors->count = 0;
    for (int i = 0; i < size; i++) {
        if (count_ways(maze->exits[cells[i]]) == 2) {
            continue;
        }
        if (corridors->count == MOST_CORRIDORS) {
            return false;
        }
        int way = 0;
        while (cells[i] + maze->offsets[way] != cells[(i + 1) % size]) {
            way++;
        }
        corridors->cells[corridors->count] = cells[i];
        corridors->ways[corridors->count++] = way;
    }
    return corridors->count > 0;
}

static void choose_loop(const struct cover *cover, struct loop_corridors *chosen)
{
    chosen->count = 0;
    for (int loop = 1; loop < cover->loop_count; loop++) {
        struct loop_corridors corridors;
        if (list_corridors(cover, loop, &corridors) &&
            (chosen->count == 0 || corridors.count < chosen->count)) {
            *chosen = corridors;
        }
    }
}

/* Joins what loops it can. Unless that gives a route, it chooses one of those that are left. */
static thinice_status study_cover(const struct branching *branching, struct factor *factor,
                                  struct loop_corridors *loop)
{
    const struct maze *maze = factor->graph->maze;
    struct cover cover = {0};
    struct window window = {0};
    struct joiner joiner = {0};
    thinice_status status = THINICE_UNKNOWN;
    if (cover_open(&cover, maze) && factor_draw(factor, cover.edges) &&
        window_open(&window, maze) && joiner_open(&joiner, &cover, &window)) {
        cover_trace(&cover);
        cover_join_neighbours(&cover);
        if (join_loops(&joiner, branching->steps, 1, branching->passes)) {
            maze_spell(maze, cover.edges, &branching->search->route);
            status = THINICE_SOLVED;
        } else if (!budget_stopped(maze->budget)) {
            choose_loop(&cover, loop);
        }
    }
    joiner_close(&joiner);
    window_close(&window);
    cover_close(&cover);
    return status;
}

static thinice_status study_branch(const struct branching *branching, const struct maze *maze,
                                   struct loop_corridors *loop)
{
    struct junction_graph graph = {0};
    struct factor factor = {0};
    thinice_status status = THINICE_UNKNOWN;
    if (junction_graph_open_whole(&graph, maze) && factor_open(&factor, &graph)) {
        status = factor_bound(&factor) < branching->steps ? THINICE_IMPOSSIBLE
                                                          : study_cover(branching, &factor, loop);
    }
    factor_close(&factor);
    junction_graph_close(&graph);
    return status;
}

/* Decides the maze without one of its edges; the whole maze if `cell` is NONE. */
static thinice_status decide_without(const struct branching *branching, const struct maze *maze,
                                     int cell, int way, int depth)
{
    if (depth > MOST_DEPTH || !turn_spend(maze->budget, branching->until, 1)) {
        return THINICE_UNKNOWN;
    }
    const char *stage = branching->search->stage;
    struct quick_bounds branch;
    struct loop_corridors loop = {0};
    thinice_status status = quick_bounds_open_without(&branch, branching->search, maze, cell, way);
    branching->search->stage = stage;
    if (status == THINICE_SOLVED) {
        status = study_branch(branching, &branch.maze, &loop);
    }
    status = loop.count > 0 ? THINICE_IMPOSSIBLE : status;
    for (int i = 0; i < loop.count && status == THINICE_IMPOSSIBLE; i++) {
        status = decide_without(branching, &branch.maze, loop.cells[i], loop.ways[i], depth + 1);
    }
    quick_bounds_close(&branch);
    return status;
}

thinice_status branch_on_loops(struct search *search, const struct maze *maze, long steps,
                               int passes, uint64_t until)
{
    const struct branching branching = {search, steps, passes, until};
    thinice_status status = decide_without(&branching, maze, NONE, 0, 0);
    return budget_stopped(&search->budget) ? THINICE_UNKNOWN : status;
}
