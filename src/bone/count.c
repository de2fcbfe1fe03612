/* Counts routes. A depth-first search finds them one by one, which is quickest when they are short
 * or few are asked for; the frontier method counts them all at once, if the maze is narrow. They
 * take turns.
 */
#include "bone/bone.h"

#include "board/board.h"
#include "bone/dfs.h"
#include "bone/frontier/counts.h"
#include "bone/frontier/lengths.h"
#include "bone/schedule.h"
#include "bone/shortest.h"
#include "bone/solve.h"
#include "bone/variations.h"

enum {
    FIRST_TURN = 30000,
    SMALL_MAZE = 6 * 7, /* in maze.size: the judge's largest board */
    SMALL_TURN = 1000,  /* about what the whole sweep of a small maze costs */
    MINOR_SHARE = 16,   /* the engine that is unlikely to finish gets a turn this much shorter */
    LISTING_TURN = 1 << 26,    /* for the sweep, before routes are listed by the search instead */
    STARVED_TURN = 1 << 25,    /* for the search, once the sweep has been refused its memory */
    REACHABLE_COUNT = 1 << 24, /* a limit up to this is one that the search may reach */
    FRONTIER_OVERESTIMATE = 16
};

struct counter {
    struct search *search;
    const struct count_request *request;
    struct quick_bounds bounds;
    long least, most; /* steps */
    struct dfs dfs;
    uint64_t found; /* one by one */
    struct frontier_order order;
    struct frontier_counts counts;
};

static bool running(const struct counter *counter)
{
    return !budget_stopped(&counter->search->budget);
}

static thinice_status report(struct counter *counter, limb *count, size_t limbs)
{
    natural_clamp(count, limbs, counter->request->limit);
    natural_write(&counter->search->count, count, limbs);
    return natural_size(count, limbs) > 0 ? THINICE_SOLVED
                                          : refute_by_search(counter->search, counter->least);
}

static thinice_status report_found(struct counter *counter)
{
    limb count = counter->found;
    return report(counter, &count, 1);
}

/* False if no more routes are wanted. */
static bool accept_route(struct counter *counter, const char *route)
{
    const struct count_request *request = counter->request;
    counter->found++;
    return (!request->on_route || request->on_route(request->context, route)) &&
           counter->found < request->limit;
}

static bool restart_dfs(struct counter *counter)
{
    dfs_close(&counter->dfs);
    counter->found = 0;
    if (!dfs_open(&counter->dfs, &counter->bounds, counter->least, counter->most)) {
        budget_halt_for_memory(&counter->search->budget);
    }
    return running(counter);
}

static thinice_status dfs_on(struct counter *counter, uint64_t turn)
{
    struct search *search = counter->search;
    uint64_t until = search->budget.work + turn;
    thinice_status status = THINICE_UNKNOWN;
    search->stage = TR_LATER("searching");
    while (engine_is_on(search, BONE_DFS)) {
        status = dfs_next(&counter->dfs, until);
        if (status != THINICE_SOLVED || !accept_route(counter, counter->dfs.route)) {
            break;
        }
    }
    return status != THINICE_UNKNOWN && running(counter) ? report_found(counter) : THINICE_UNKNOWN;
}

/* A search that has found nothing may be lost on a large board. The solver either proves that there
 * is nothing to find, or gives it a route to begin from. */
static thinice_status guide_dfs(struct counter *counter)
{
    struct search *search = counter->search;
    if (counter->found > 0 || !engine_is_on(search, BONE_DFS)) {
        return THINICE_UNKNOWN;
    }
    thinice_status status = bone_decide(&counter->bounds, counter->least);
    if (search->route.failed) {
        budget_halt(&search->budget, BUDGET_SYSTEM_FAILED);
    }
    if (status != THINICE_SOLVED) {
        buffer_clear(&search->route);
    } else if (restart_dfs(counter)) {
        dfs_guide(&counter->dfs, buffer_text(&search->route));
        return dfs_on(counter, FIRST_TURN + 8 * (uint64_t)counter->most);
    }
    return status == THINICE_IMPOSSIBLE ? status : THINICE_UNKNOWN;
}

/* Reaches the limit by varying one route, if that is easy. */
static thinice_status count_variations(struct counter *counter)
{
    struct search *search = counter->search;
    const struct count_request *request = counter->request;
    if (request->limit > REACHABLE_COUNT || !engine_is_on(search, BONE_STEERING)) {
        return THINICE_UNKNOWN;
    }
    /* Any length will do for a count of all lengths, and a middling one has the most routes. */
    long steps = counter->least + (counter->most - counter->least) / counter->bounds.modulus / 4 *
                                      counter->bounds.modulus;
    if ((search->route.size == 0 &&
         bone_schedule_run(&counter->bounds, steps, 0) != THINICE_SOLVED) ||
        search->route.failed ||
        !find_variations(&counter->bounds, search->route.bytes,
                         &(struct count_request){.limit = request->limit})) {
        return THINICE_UNKNOWN;
    }
    if (request->on_route && !find_variations(&counter->bounds, search->route.bytes, request)) {
        budget_halt_for_memory(
            &search->budget); /* unless it has stopped, nothing else can differ */
        return THINICE_UNKNOWN;
    }
    counter->found = request->limit;
    return report_found(counter);
}

static thinice_status count_shortest(struct counter *counter)
{
    if (counter->request->on_route || counter->most != counter->bounds.shortest ||
        !engine_is_on(counter->search, BONE_SHORTEST_COUNT)) {
        return THINICE_UNKNOWN;
    }
    counter->search->stage = TR_LATER("counting");
    size_t limbs = 0;
    limb *count = shortest_count(&counter->bounds, &limbs);
    if (!count) {
        budget_halt_for_memory(&counter->search->budget);
        return THINICE_UNKNOWN;
    }
    thinice_status status = report(counter, count, limbs);
    budget_free(&counter->search->budget, count);
    return status;
}

/* Routes that have been heard of cannot be taken back, so whichever engine begins must finish. */
static thinice_status list_by_frontier(struct counter *counter)
{
    struct search *search = counter->search;
    struct frontier_lengths length_sets = {0};
    thinice_status status = THINICE_UNKNOWN;
    search->stage = TR_LATER("frontier");
    if (engine_is_on(search, BONE_FRONTIER) &&
        frontier_order_open(&counter->order, &counter->bounds.maze) &&
        counter->order.cost / FRONTIER_OVERESTIMATE < LISTING_TURN &&
        frontier_lengths_open(&length_sets, &counter->order, counter->least, counter->most, true)) {
        status = frontier_lengths_run(&length_sets, search->budget.work + LISTING_TURN);
    }
    while (status == THINICE_SOLVED) {
        status = frontier_lengths_next_route(&length_sets, &search->route);
        if (search->route.failed) {
            budget_halt(&search->budget, BUDGET_SYSTEM_FAILED);
            break;
        }
        if (status == THINICE_SOLVED && !accept_route(counter, buffer_text(&search->route))) {
            break;
        }
    }
    if (status == THINICE_UNKNOWN && counter->found > 0) {
        budget_halt_for_memory(&search->budget);
    }
    frontier_lengths_close(&length_sets);
    return status != THINICE_UNKNOWN && running(counter) ? report_found(counter) : THINICE_UNKNOWN;
}

/* Whether a silent search finds all the routes that are wanted, or at least finds them quickly. */
static bool dfs_looks_able(struct counter *counter)
{
    uint64_t until = counter->search->budget.work + MINOR_SHARE * FIRST_TURN;
    thinice_status status = THINICE_SOLVED;
    for (uint64_t found = 0; status == THINICE_SOLVED && found < counter->request->limit; found++) {
        status = dfs_next(&counter->dfs, until);
    }
    return status != THINICE_UNKNOWN;
}

static thinice_status list_routes(struct counter *counter)
{
    thinice_status status = THINICE_UNKNOWN;
    if (!engine_is_on(counter->search, BONE_DFS) || !dfs_looks_able(counter)) {
        status = count_variations(counter);
        status = status == THINICE_UNKNOWN && running(counter) ? list_by_frontier(counter) : status;
    }
    if (status == THINICE_UNKNOWN && running(counter) && restart_dfs(counter)) {
        status = dfs_on(counter, MINOR_SHARE * FIRST_TURN);
    }
    if (status == THINICE_UNKNOWN && running(counter)) {
        status = guide_dfs(counter);
    }
    while (status == THINICE_UNKNOWN && budget_spend(&counter->search->budget, 1)) {
        status = dfs_on(counter, LISTING_TURN);
    }
    return status;
}

static thinice_status frontier_counts_on(struct counter *counter, uint64_t turn)
{
    struct search *search = counter->search;
    search->stage = TR_LATER("frontier");
    thinice_status status = frontier_counts_run(&counter->counts, search->budget.work + turn);
    if (status == THINICE_UNKNOWN) {
        return status;
    }
    return report(counter, counter->counts.total, counter->counts.total_limbs);
}

static thinice_status take_turns(struct counter *counter)
{
    struct budget *budget = &counter->search->budget;
    bool narrow = engine_is_on(counter->search, BONE_FRONTIER) &&
                  frontier_order_open(&counter->order, &counter->bounds.maze);
    if (narrow) {
        frontier_counts_open(&counter->counts, &counter->bounds, &counter->order,
                             counter->request->all_lengths ? ANY_LENGTH : counter->least);
    }
    uint64_t dfs_share = counter->request->limit <= REACHABLE_COUNT ? 1 : MINOR_SHARE;
    thinice_status status = THINICE_UNKNOWN;
    for (uint64_t turn = FIRST_TURN; status == THINICE_UNKNOWN && budget_spend(budget, 1);
         turn = turn_doubled(turn)) {
        if (counter->counts.search) {
            status = frontier_counts_on(counter, turn);
        }
        bool starved =
            narrow ? !counter->counts.search : frontier_order_was_refused(&counter->order);
        if (status == THINICE_UNKNOWN) {
            status = dfs_on(counter, starved ? STARVED_TURN : turn / dfs_share);
        }
        if (status == THINICE_UNKNOWN && starved) {
            budget_halt_for_memory(budget);
        }
    }
    return status;
}

static thinice_status count_routes(struct counter *counter)
{
    thinice_status status = count_shortest(counter);
    if (status != THINICE_UNKNOWN || !running(counter) || !restart_dfs(counter)) {
        return status;
    }
    if (counter->request->on_route) {
        return list_routes(counter);
    }
    bool is_small = counter->bounds.maze.size <= SMALL_MAZE;
    status = dfs_on(counter, is_small ? SMALL_TURN : FIRST_TURN);
    if (status == THINICE_UNKNOWN && running(counter) && !is_small) {
        status = guide_dfs(counter);
    }
    if (status == THINICE_UNKNOWN && running(counter) && !is_small) {
        status = count_variations(counter);
    }
    return status == THINICE_UNKNOWN && running(counter) ? take_turns(counter) : status;
}

thinice_status bone_count(struct search *search, const thinice_board *board,
                          const struct count_request *request)
{
    struct counter counter = {
        .search = search, .request = request, .least = board->steps, .most = board->steps};
    thinice_status status;
    if (request->all_lengths) {
        status = quick_bounds_open(&counter.bounds, search, board);
        status = status == THINICE_SOLVED ? THINICE_UNKNOWN : status;
        counter.least = counter.bounds.shortest;
        counter.most = counter.bounds.longest;
    } else {
        status = bone_screen(&counter.bounds, search, board, board->steps);
    }
    if (status == THINICE_UNKNOWN && running(&counter)) {
        status = count_routes(&counter);
    }
    frontier_counts_close(&counter.counts);
    frontier_order_close(&counter.order);
    dfs_close(&counter.dfs);
    quick_bounds_close(&counter.bounds);
    buffer_clear(&search->route);
    if (status == THINICE_IMPOSSIBLE && search->count.size == 0) {
        buffer_add_char(&search->count, '0');
    }
    if (status == THINICE_SOLVED && !request->all_lengths) {
        search->moves = board->steps;
    }
    return status;
}
