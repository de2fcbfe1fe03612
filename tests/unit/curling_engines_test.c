/* Each large-board curling engine alone, against brute force. */
#include "curling/bounds/relaxation.h"
#include "curling/curling.h"
#include "curling/search/beam.h"
#include "curling/search/sweep.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/curling_boards.h"
#include "support/unit.h"

#include <string.h>

enum { LIMIT = 13, TRIALS = 2000, MOST_SIDE = 9 };

/* A board with its answer within LIMIT, and the parts that every engine needs. */
struct engine_trial {
    const thinice_board *board;
    int throws;
    uint64_t routes;
    uint64_t first_allowance; /* of a sweep */
    struct search search;
    struct rink rink;
    struct bounds bounds;
};

static void begin_trial(struct engine_trial *trial, const thinice_board *board,
                        uint64_t switched_off)
{
    trial->board = board;
    trial->first_allowance = 8;
    search_init(&trial->search);
    assert_true(rink_init(&trial->rink, &trial->search.budget, board));
    bounds_init(&trial->bounds, &trial->rink, switched_off);
}

static void end_trial(struct engine_trial *trial)
{
    bounds_release(&trial->bounds);
    rink_release(&trial->rink);
    assert_int_equal(trial->search.budget.memory_held, 0);
    search_release(&trial->search);
}

/* Returns on how many boards the check said that the engine had shown its worth. */
static int run_trials(uint64_t seed, uint64_t switched_off, bool (*check)(struct engine_trial *))
{
    struct random random = {seed};
    thinice_board *board = thinice_board_new();
    int successes = 0;
    for (int i = 0; i < TRIALS; i++) {
        struct engine_trial trial;
        /* Most random boards are trivial, so every other one must take a few throws. */
        do {
            scatter_curling(board, &random, MOST_SIDE);
            trial.throws = brute_curling(board, LIMIT, &trial.routes);
        } while (i % 2 == 0 && trial.throws < 5);
        begin_trial(&trial, board, switched_off);
        successes += check(&trial);
        end_trial(&trial);
    }
    thinice_board_free(board);
    return successes;
}

/* Says whether the bound is exact. */
static bool check_lower_bound(const struct engine_trial *trial, int bound)
{
    if (trial->throws > 0 && bound > trial->throws) {
        print_board(trial->board);
        fail_msg("the bound is %d, but %d throws will do", bound, trial->throws);
    }
    return trial->throws > 0 ? bound == trial->throws : bound > LIMIT;
}

static bool check_forward_pass(struct engine_trial *trial)
{
    return check_lower_bound(trial, bounds_first(&trial->bounds, NEVER));
}

TEST(the_forward_pass_never_overestimates_and_is_mostly_exact)
{
    assert_true(run_trials(1, CURLING_CHAIN_BOUND, check_forward_pass) > TRIALS * 8 / 10);
}

static bool check_chain_bound(struct engine_trial *trial)
{
    int bound = NEVER;
    bool built = bounds_build(&trial->bounds, trial->throws > 0 ? trial->throws : LIMIT);
    for (int direction = 0; built && direction < DIRECTIONS; direction++) {
        int stop = rink_stop(&trial->rink, trial->rink.start, direction);
        int after = stop == trial->rink.goal ? 0 : NEVER;
        if (rink_breaks(&trial->rink, trial->rink.start, direction, stop)) {
            after = chain_after(trial->bounds.chain, hit_of(stop, direction));
        }
        bound = after + 1 < bound ? after + 1 : bound;
    }
    return check_lower_bound(trial, bound);
}

TEST(the_chain_bound_never_overestimates_and_is_mostly_exact)
{
    assert_true(run_trials(2, CURLING_FORWARD_PASS, check_chain_bound) > TRIALS * 6 / 10);
}

TEST(dropping_late_links_keeps_the_chain_of_a_shortest_route)
{
    assert_true(run_trials(3, 0, check_chain_bound) > TRIALS * 7 / 10);
}

static bool check_relaxation(struct engine_trial *trial)
{
    struct relaxation list = {0};
    bounds_build(&trial->bounds, LIMIT);
    return check_lower_bound(
        trial, relaxation_bound(&list, &trial->rink, trial->bounds.forward, LIMIT, 20000));
}

TEST(the_relaxation_never_overestimates_and_becomes_exact)
{
    uint64_t no_bounds = CURLING_FORWARD_PASS | CURLING_CHAIN_BOUND;
    assert_true(run_trials(4, no_bounds, check_relaxation) > TRIALS * 9 / 10);
    assert_true(run_trials(5, 0, check_relaxation) > TRIALS * 9 / 10);
}

static bool check_beam(struct engine_trial *trial)
{
    struct buffer *route = &trial->search.route;
    if (!bounds_build(&trial->bounds, LIMIT) ||
        beam_search(&trial->bounds, 8, LIMIT, UINT32_MAX, route) != BEAM_FOUND) {
        return trial->throws < 0;
    }
    assert_route_wins(trial->board, buffer_text(route));
    assert_in_range(route->size, trial->throws, LIMIT);
    return (int)route->size == trial->throws;
}

TEST(a_beam_finds_only_real_routes_and_mostly_the_shortest)
{
    assert_true(run_trials(6, 0, check_beam) > TRIALS * 95 / 100);
}

static uint64_t count_by_sweep(struct engine_trial *trial, enum sweep_manner manner, bool remembers,
                               int limit)
{
    struct curling_sweep sweep;
    curling_sweep_init(&sweep, &trial->rink, &trial->bounds, &trial->search.route, remembers);
    struct sweep_order order = {.manner = manner,
                                .limit = limit,
                                .allowance = trial->first_allowance,
                                .wanted = &(struct count_request){.limit = THINICE_UNLIMITED}};
    /* Every pause leaves entries behind for the next sweep to trust. */
    while (curling_sweep_run(&sweep, order) == SWEEP_PAUSED) {
        order.allowance *= 3;
    }
    curling_sweep_release(&sweep);
    return sweep.routes;
}

static bool check_sweeps(struct engine_trial *trial)
{
    int limit = trial->throws > 0 ? trial->throws : LIMIT;
    assert_int_equal(count_by_sweep(trial, SWEEP_PLAIN, false, limit), trial->routes);
    assert_int_equal(count_by_sweep(trial, SWEEP_PLAIN, true, limit), trial->routes);
    assert_int_equal(count_by_sweep(trial, SWEEP_REBUILDING, false, limit), trial->routes);
    assert_int_equal(count_by_sweep(trial, SWEEP_FORGETTING, true, limit), trial->routes);
    return trial->routes > 1;
}

TEST(every_manner_of_sweep_finds_every_shortest_route_under_any_bounds)
{
    assert_true(run_trials(7, 0, check_sweeps) > 50);
    assert_true(run_trials(8, CURLING_FORWARD_PASS, check_sweeps) > 50);
    assert_true(run_trials(9, CURLING_CHAIN_BOUND, check_sweeps) > 50);
    assert_true(run_trials(10, CURLING_FORWARD_PASS | CURLING_CHAIN_BOUND, check_sweeps) > 50);
}

/* Lines are forgotten and tables stacked only on boards too deep for brute force, so the plain
 * sweep, which brute force vouches for above, stands in. It counts a route that ends early as one,
 * so a limit above the optimum compares far more lines of play. */
TEST(rebuilding_and_forgetting_agree_with_the_plain_sweep_on_deep_boards)
{
    struct random random = {11};
    thinice_board *board = thinice_board_new();
    for (int compared = 0; compared < 600;) {
        struct engine_trial trial;
        scatter_curling(board, &random, 24);
        begin_trial(&trial, board, 0);
        int first = bounds_first(&trial.bounds, NEVER);
        if (first >= 10 && first != NEVER) {
            int limit = first + random_below(&random, 4);
            uint64_t routes = count_by_sweep(&trial, SWEEP_PLAIN, false, limit);
            assert_int_equal(count_by_sweep(&trial, SWEEP_REBUILDING, true, limit), routes);
            assert_int_equal(count_by_sweep(&trial, SWEEP_FORGETTING, true, limit), routes);
            compared += routes > 0;
        }
        end_trial(&trial);
    }
    thinice_board_free(board);
}

/* Random boards seldom show a fault in forgetting. Each of these shows the loss of one condition.
 */
static void assert_forgetting_changes_nothing(const char *picture, int limit)
{
    struct engine_trial trial;
    thinice_board *board = curling_board(picture);
    begin_trial(&trial, board, 0);
    uint64_t routes = count_by_sweep(&trial, SWEEP_PLAIN, false, limit);
    trial.first_allowance = UINT32_MAX;
    assert_int_equal(count_by_sweep(&trial, SWEEP_FORGETTING, true, limit), routes);
    end_trial(&trial);
    thinice_board_free(board);
}

TEST(a_broken_block_that_a_ray_crosses_is_not_forgotten)
{
    assert_forgetting_changes_nothing(".#####.##/###.#####/##..####./#.S#####G/.########", 15);
}

TEST(a_block_that_stops_a_ray_is_not_forgotten)
{
    assert_forgetting_changes_nothing(
        "##.##./#.###./G##.../#.#.../.....#/.#S.../#####./..##.#/...###/.###../.#...#", 13);
}

TEST(a_throw_that_could_have_hit_a_block_in_view_is_not_forgotten)
{
    assert_forgetting_changes_nothing(".##...#.####/..###.#.####/#.S.##..#.../#...##.####./"
                                      ".#######...#/##.#.####.#./####.G##..#.",
                                      13);
}

TEST(a_block_that_has_not_expired_is_not_forgotten)
{
    assert_forgetting_changes_nothing(
        "##..##.##.G../.#.#..##...##/#####..#.##../.##.#.##.###./#.#S##..##.##/..#.###.###.#/"
        "###.##.#.####/#.#.....####./.###...#.#.##/.#####...#..#/###.#######.#/.#.#..##.#.##",
        13);
}

TEST(what_a_later_throw_needs_is_not_forgotten)
{
    assert_forgetting_changes_nothing(".G.#..../......##/......../..#.S..#/#.#....#/#..#.#..", 10);
}

TEST(what_a_remembered_search_needed_is_not_forgotten)
{
    assert_forgetting_changes_nothing(".G#####.#..#.#/.#..#.#.##S.#./.#.##.......#./#....##.....#./"
                                      "#######...####/.##.###...##.#/.#..#.###.....",
                                      14);
}

TEST(a_rebuild_that_is_popped_leaves_the_table_as_it_was)
{
    struct engine_trial trial;
    thinice_board *board = hard_board();
    begin_trial(&trial, board, 0);
    assert_true(bounds_build(&trial.bounds, HARD_BOARD_THROWS));
    struct chain_costs before[22 * 22];
    assert_int_equal(trial.rink.cells, COUNT_OF(before));
    memcpy(before, trial.bounds.chain->costs, sizeof before);
    assert_int_equal(bounds_rebuild(&trial.bounds, trial.rink.start, 30), REBUILD_PUSHED_TABLE);
    assert_memory_not_equal(before, trial.bounds.chain->costs, sizeof before);
    chain_pop(trial.bounds.chain);
    assert_memory_equal(before, trial.bounds.chain->costs, sizeof before);
    end_trial(&trial);
    thinice_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forward_pass_never_overestimates_and_is_mostly_exact),
        cmocka_unit_test(the_chain_bound_never_overestimates_and_is_mostly_exact),
        cmocka_unit_test(dropping_late_links_keeps_the_chain_of_a_shortest_route),
        cmocka_unit_test(the_relaxation_never_overestimates_and_becomes_exact),
        cmocka_unit_test(a_beam_finds_only_real_routes_and_mostly_the_shortest),
        cmocka_unit_test(every_manner_of_sweep_finds_every_shortest_route_under_any_bounds),
        cmocka_unit_test(rebuilding_and_forgetting_agree_with_the_plain_sweep_on_deep_boards),
        cmocka_unit_test(a_broken_block_that_a_ray_crosses_is_not_forgotten),
        cmocka_unit_test(a_block_that_stops_a_ray_is_not_forgotten),
        cmocka_unit_test(a_throw_that_could_have_hit_a_block_in_view_is_not_forgotten),
        cmocka_unit_test(a_block_that_has_not_expired_is_not_forgotten),
        cmocka_unit_test(what_a_later_throw_needs_is_not_forgotten),
        cmocka_unit_test(what_a_remembered_search_needed_is_not_forgotten),
        cmocka_unit_test(a_rebuild_that_is_popped_leaves_the_table_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
