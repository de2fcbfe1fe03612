#include "bone/longest/longest.h"

#include "bone/longest/factor.h"
#include "bone/longest/pockets.h"

#include <string.h>

enum { MOST_EFFORT = 1 << 10, PASSES_PER_MODEL = 2, FIRST_PASSES = 6 };

static bool find_largest_cover(struct longest *longest)
{
    struct quick_bounds *bounds = longest->bounds;
    struct factor factor;
    bool found = factor_open(&factor, &longest->graph);
    if (found && engine_is_on(bounds->search, BONE_FACTOR)) {
        quick_bounds_tighten(bounds, factor_bound(&factor));
    }
    if (found && factor_bound(&factor) < longest->steps) {
        longest->sat_state = SAT_GIVEN_UP;
    }
    if (found && bounds->longest >= longest->steps) {
        found = factor_draw(&factor, longest->largest_cover);
    }
    factor_close(&factor);
    return found;
}

bool longest_open(struct longest *longest, struct quick_bounds *bounds, long steps)
{
    struct search *search = bounds->search;
    *longest = (struct longest){
        .bounds = bounds, .steps = steps, .arena = {.budget = &search->budget}, .effort = 1};
    struct maze *maze = &longest->maze;
    search->stage = TR_LATER("pockets");
    longest->largest_cover = arena_take(&longest->arena, bounds->maze.size, 1);
    if (!maze_copy(maze, &longest->arena, &bounds->maze) || !window_open(&longest->window, maze) ||
        (engine_is_on(search, BONE_POCKETS) && !pockets_straighten(maze, &longest->window))) {
        return false;
    }
    search->stage = TR_LATER("matching");
    return junction_graph_open_whole(&longest->graph, maze) && find_largest_cover(longest) &&
           cover_open(&longest->cover, maze) &&
           joiner_open(&longest->joiner, &longest->cover, &longest->window);
}

void longest_close(struct longest *longest)
{
    sat_close(&longest->sat);
    joiner_close(&longest->joiner);
    cover_close(&longest->cover);
    junction_graph_close(&longest->graph);
    window_close(&longest->window);
    arena_release(&longest->arena);
}

static thinice_status hand_over_route(struct longest *longest)
{
    maze_spell(&longest->maze, longest->cover.edges, &longest->bounds->search->route);
    return THINICE_SOLVED;
}

thinice_status longest_join(struct longest *longest)
{
    longest->bounds->search->stage = TR_LATER("joining loops");
    memcpy(longest->cover.edges, longest->largest_cover, (size_t)longest->maze.size);
    bool long_enough = join_cover(&longest->joiner, longest->steps, longest->effort);
    longest->effort = min_int(2 * longest->effort, MOST_EFFORT);
    return long_enough ? hand_over_route(longest) : THINICE_UNKNOWN;
}

/* The loops that outlast the free joins are the real obstacles, so only they are forbidden. That
 * rules the model out too, as it has no link out of them. True if the route became long enough. */
static bool learn_from_cover(struct longest *longest)
{
    struct cover *cover = &longest->cover;
    cover_join_neighbours(cover);
    sat_forbid_loops(&longest->sat, cover);
    if (cover->cell_count - 1 < longest->steps) {
        return false;
    }
    bool long_enough = join_loops(&longest->joiner, longest->steps, 1, PASSES_PER_MODEL);
    sat_forbid_loops(&longest->sat, cover);
    sat_prefer_cover(&longest->sat, cover);
    return long_enough;
}

/* SAT begins from a largest cover with only the loops that are hard to join. True if there are none
 * and the route is long enough. */
static bool begin_sat(struct longest *longest)
{
    struct cover *cover = &longest->cover;
    if (!sat_open(&longest->sat, &longest->graph, longest->steps)) {
        longest->sat_state = SAT_GIVEN_UP;
        return false;
    }
    longest->sat_state = SAT_RUNNING;
    memcpy(cover->edges, longest->largest_cover, (size_t)longest->maze.size);
    cover_trace(cover);
    cover_join_neighbours(cover);
    return join_loops(&longest->joiner, longest->steps, 1, FIRST_PASSES) ||
           learn_from_cover(longest);
}

thinice_status longest_run_sat(struct longest *longest, uint64_t until)
{
    struct quick_bounds *bounds = longest->bounds;
    if (longest->sat_state == SAT_UNTRIED && begin_sat(longest)) {
        return hand_over_route(longest);
    }
    thinice_status status = THINICE_UNKNOWN;
    if (longest->sat_state == SAT_RUNNING) {
        bounds->search->stage = TR_LATER("SAT");
        do {
            status = sat_next_cover(&longest->sat, &longest->cover, until);
        } while (status == THINICE_SOLVED && !learn_from_cover(longest));
    }
    if (status == THINICE_IMPOSSIBLE) {
        quick_bounds_tighten(bounds, longest->steps - 1);
    }
    if (longest->sat_state == SAT_GIVEN_UP || longest->sat.formula.failed) {
        longest->sat_state = SAT_GIVEN_UP;
        sat_close(&longest->sat);
    }
    return status == THINICE_SOLVED ? hand_over_route(longest) : status;
}
