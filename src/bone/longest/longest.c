#include "bone/longest/longest.h"

#include "bone/longest/factor.h"
#include "bone/longest/pockets.h"

#include <string.h>

enum { MOST_EFFORT = 1 << 10, PASSES_PER_MODEL = 2 };

static bool find_largest_cover(struct longest *longest)
{
    struct survey *survey = longest->survey;
    struct factor factor;
    bool found = factor_open(&factor, &longest->network);
    if (found && engine_is_on(survey->search, BONE_FACTOR)) {
        survey_tighten(survey, factor_bound(&factor));
    }
    if (found && factor_bound(&factor) < longest->steps) {
        longest->sat_state = SAT_GIVEN_UP;
    }
    if (found && survey->longest >= longest->steps) {
        found = factor_draw(&factor, longest->largest_cover);
    }
    factor_close(&factor);
    return found;
}

bool longest_open(struct longest *longest, struct survey *survey, long steps)
{
    struct search *search = survey->search;
    *longest = (struct longest){
        .survey = survey, .steps = steps, .pool = {.budget = &search->budget}, .effort = 1};
    struct maze *maze = &longest->maze;
    search->stage = "pockets";
    longest->largest_cover = pool_take(&longest->pool, survey->maze.size, 1);
    if (!maze_copy(maze, &longest->pool, &survey->maze) || !patch_open(&longest->patch, maze) ||
        (engine_is_on(search, BONE_POCKETS) && !pockets_straighten(maze, &longest->patch))) {
        return false;
    }
    search->stage = "matching";
    return network_open_whole(&longest->network, maze) && find_largest_cover(longest) &&
           cover_open(&longest->cover, maze) &&
           mender_open(&longest->mender, &longest->cover, &longest->patch);
}

void longest_close(struct longest *longest)
{
    sat_close(&longest->sat);
    mender_close(&longest->mender);
    cover_close(&longest->cover);
    network_close(&longest->network);
    patch_close(&longest->patch);
    pool_release(&longest->pool);
}

static thinice_status hand_over_route(struct longest *longest)
{
    maze_spell(&longest->maze, longest->cover.edges, &longest->survey->search->route);
    return THINICE_SOLVED;
}

thinice_status longest_mend(struct longest *longest)
{
    longest->survey->search->stage = "joining loops";
    memcpy(longest->cover.edges, longest->largest_cover, (size_t)longest->maze.size);
    bool long_enough = mend_cover(&longest->mender, longest->steps, longest->effort);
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
    bool long_enough = mend_loops(&longest->mender, longest->steps, 1, PASSES_PER_MODEL);
    sat_forbid_loops(&longest->sat, cover);
    return long_enough;
}

thinice_status longest_run_sat(struct longest *longest, uint64_t until)
{
    struct survey *survey = longest->survey;
    if (longest->sat_state == SAT_UNTRIED) {
        bool opened = sat_open(&longest->sat, &longest->network, longest->steps);
        longest->sat_state = opened ? SAT_RUNNING : SAT_GIVEN_UP;
    }
    thinice_status status = THINICE_UNKNOWN;
    if (longest->sat_state == SAT_RUNNING) {
        survey->search->stage = "SAT";
        do {
            status = sat_next_cover(&longest->sat, &longest->cover, until);
        } while (status == THINICE_SOLVED && !learn_from_cover(longest));
    }
    if (status == THINICE_IMPOSSIBLE) {
        survey_tighten(survey, longest->steps - 1);
    }
    if (longest->sat_state == SAT_GIVEN_UP || longest->sat.formula.failed) {
        longest->sat_state = SAT_GIVEN_UP;
        sat_close(&longest->sat);
    }
    return status == THINICE_SOLVED ? hand_over_route(longest) : status;
}
