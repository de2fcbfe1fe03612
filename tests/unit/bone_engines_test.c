/* Each of bone's large-board engines alone, against brute force. */
#include "bone/bone.h"
#include "support/boards.h"
#include "support/bone_engines.h"
#include "support/brute.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

/* An engine that cannot decide every case gets this much work for each. */
enum { BOUNDS_WORK = 2000, SHORT_WORK = 100000 };

struct truth {
    thinice_board *board;
    uint64_t routes[BRUTE_MAX_LENGTH + 1];
    long shortest, longest; /* -1 if there is no route */
};

/* The boards come in turn from three families: scattered walls, thin strips and lattices. */
static void draw_truth(struct truth *truth, struct random *random, int number)
{
    if (number % 4 == 3) {
        int rows = 1 + 2 * random_between(random, 1, 4);
        lattice_board(truth->board, random, rows, 9, random_between(random, 70, 100));
    } else if (number % 4 == 2) {
        int rows = random_between(random, 1, 3);
        int columns = random_between(random, 2, 11);
        scatter_board(truth->board, random, THINICE_BONE, rows, columns, 8);
    } else {
        int rows = random_between(random, 4, 7);
        int columns = random_between(random, 4, 7);
        scatter_board(truth->board, random, THINICE_BONE, rows, columns,
                      rows * columns * 2 / 3 - 5);
    }
    brute_bone_routes(truth->board, truth->routes);
    truth->shortest = truth->longest = -1;
    for (long steps = 0; steps <= BRUTE_MAX_LENGTH; steps++) {
        if (truth->routes[steps] > 0) {
            truth->shortest = truth->shortest < 0 ? steps : truth->shortest;
            truth->longest = steps;
        }
    }
}

typedef void truth_check(struct search *search, const struct truth *truth, void *context);

static void for_random_boards(uint64_t engines, uint64_t work, int boards, truth_check *check,
                              void *context)
{
    struct search search;
    search_with_engines(&search, engines);
    search.budget.work_limit = work;
    struct random random = {engines};
    struct truth truth = {.board = thinice_board_new()};
    for (int number = 0; number < boards; number++) {
        draw_truth(&truth, &random, number);
        check(&search, &truth, context);
    }
    thinice_board_free(truth.board);
    search_release(&search);
}

static thinice_status solve_truly(struct search *search, const struct truth *truth, long steps)
{
    thinice_status status = solve_checked(search, truth->board, steps);
    bool wrong_bounds = truth->longest >= 0 && search->upper != NO_BOUND &&
                        (search->lower != truth->shortest || search->upper < truth->longest);
    if ((status == THINICE_IMPOSSIBLE && truth->routes[steps] > 0) || wrong_bounds) {
        print_board(truth->board);
        fail_msg("%s, with bounds %ld and %ld", buffer_text(&search->reason), search->lower,
                 search->upper);
    }
    return status;
}

/* Cases that neither parity nor distance settles, by the truth and by whether they were decided. */
struct score {
    int yes, yes_found, no, no_proven;
};

static void add_to_score(struct score *score, bool truth, thinice_status status)
{
    score->yes += truth;
    score->yes_found += status == THINICE_SOLVED;
    score->no += !truth;
    score->no_proven += status == THINICE_IMPOSSIBLE;
}

static void score_every_length(struct search *search, const struct truth *truth, void *score)
{
    for (long steps = truth->shortest; steps >= 0 && steps <= truth->longest + 4; steps += 2) {
        add_to_score(score, truth->routes[steps] > 0, solve_truly(search, truth, steps));
    }
}

static void score_longest(struct search *search, const struct truth *truth, void *score)
{
    if (truth->longest >= 0) {
        add_to_score(score, true, solve_truly(search, truth, truth->longest));
        add_to_score(score, false, solve_truly(search, truth, truth->longest + 2));
    }
}

static struct score score_of(uint64_t engines, uint64_t work, int boards, truth_check *check)
{
    struct score score = {0};
    for_random_boards(engines, work, boards, check, &score);
    assert_true(score.yes > boards / 2 && score.no > boards / 2);
    return score;
}

static void assert_decides_all(struct score score)
{
    assert_int_equal(score.yes_found, score.yes);
    assert_int_equal(score.no_proven, score.no);
}

TEST(counting_cells_refutes_only_impossible_lengths)
{
    struct score score = score_of(BONE_COUNTING, BOUNDS_WORK, 300, score_every_length);
    assert_true(score.no_proven > score.no / 4);
}

TEST(residues_refute_only_impossible_lengths)
{
    struct score score = score_of(BONE_RESIDUE, BOUNDS_WORK, 300, score_every_length);
    assert_true(score.no_proven > score.no / 10);
}

TEST(dropping_far_cells_loses_no_route)
{
    assert_decides_all(score_of(BONE_NARROWING | BONE_COUNTING | BONE_RESIDUE | BONE_FRONTIER,
                                THINICE_UNLIMITED, 200, score_every_length));
}

TEST(steering_finds_nearly_every_length)
{
    struct score score = score_of(BONE_STEERING, SHORT_WORK / 4, 150, score_every_length);
    assert_true(score.yes_found > score.yes * 9 / 10);
}

TEST(factor_bound_holds_and_is_mostly_exact)
{
    struct score score = score_of(BONE_FACTOR, SHORT_WORK / 10, 400, score_longest);
    assert_true(score.no_proven > score.no * 7 / 10);
}

TEST(pockets_keep_the_longest_length_and_tighten_the_factor_bound)
{
    struct score score = score_of(BONE_FACTOR | BONE_POCKETS, SHORT_WORK / 5, 400, score_longest);
    assert_true(score.no_proven > score.no * 9 / 10);
}

TEST(joining_finds_the_longest_route)
{
    struct score score = score_of(BONE_JOIN_LOOPS, SHORT_WORK, 150, score_longest);
    assert_true(score.yes_found > score.yes * 95 / 100);
}

TEST(frontier_alone_decides_every_length)
{
    assert_decides_all(score_of(BONE_FRONTIER, THINICE_UNLIMITED, 200, score_every_length));
}

TEST(dfs_alone_decides_every_length)
{
    assert_decides_all(score_of(BONE_DFS, THINICE_UNLIMITED, 100, score_every_length));
    assert_decides_all(
        score_of(BONE_DFS | BONE_DFS_FLOOD, THINICE_UNLIMITED, 200, score_every_length));
}

TEST(all_engines_together_decide_every_length)
{
    assert_decides_all(score_of(BONE_EVERY_ENGINE, THINICE_UNLIMITED, 200, score_every_length));
}

/* Without the frontier, so that the first round leaves something to branch on. */
TEST(branching_on_the_ends_exits_loses_no_route)
{
    assert_decides_all(score_of(BONE_BRANCHING | BONE_RESIDUE | BONE_DFS, THINICE_UNLIMITED, 200,
                                score_every_length));
}

static void require_cadical(void)
{
#ifndef THINICE_HAVE_CADICAL
    skip();
#endif
}

TEST(sat_decides_the_longest_length)
{
    require_cadical();
    assert_decides_all(score_of(BONE_SAT | BONE_FACTOR, THINICE_UNLIMITED, 400, score_longest));
}

/* Descends from the bound. Says in `fired` whether that stage refuted a length on the way. */
static long longest_by(struct search *search, thinice_board *board, const char *stage, bool *fired)
{
    long steps = thinice_board_rows(board) * thinice_board_columns(board);
    *fired = false;
    while (steps >= 0 && solve_checked(search, board, steps) == THINICE_IMPOSSIBLE) {
        *fired |= strcmp(search->stage, stage) == 0;
        steps = search->upper < steps ? search->upper : steps - 1;
    }
    return steps;
}

/* Loops seldom matter on boards small enough for brute force, so here the frontier is the judge. */
static void compare_with_frontier(uint64_t engine, const char *stage)
{
    struct search exact;
    struct search tested;
    search_with_engines(&exact, BONE_FRONTIER);
    search_with_engines(&tested, engine | BONE_FACTOR | BONE_POCKETS);
    tested.budget.work_limit = 5000000;
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    for (int number = 0, compared = 0; compared < 15; number++) {
        assert_true(number < 1000);
        scatter_board(board, &random, THINICE_BONE, 10, 24, 24);
        bool fired;
        long longest = longest_by(&tested, board, stage, &fired);
        if (fired && !budget_stopped(&tested.budget)) {
            search_restart(&exact);
            assert_int_equal(bone_find_lengths(&exact, board), THINICE_SOLVED);
            assert_int_equal(exact.lengths[exact.length_count - 1], longest);
            compared++;
        }
    }
    thinice_board_free(board);
    search_release(&tested);
    search_release(&exact);
}

TEST(sat_refutations_agree_with_the_frontier_on_larger_boards)
{
    require_cadical();
    compare_with_frontier(BONE_SAT, "SAT");
}

/* BRANCHING_TRIALS in the environment asks for more boards than the usual. */
TEST(cutting_loops_refutes_only_lengths_past_the_longest)
{
    long trials = trials_wanted("BRANCHING_TRIALS", 800), fired = 0;
    struct random random = {2};
    struct search search;
    thinice_board *board = thinice_board_new();
    search_with_engines(&search, BONE_LOOP_BRANCHING | BONE_FACTOR);
    search.budget.work_limit = 1000000;
    for (long trial = 0; trial < trials; trial++) {
        uint64_t routes[BRUTE_MAX_LENGTH + 1];
        scatter_board(board, &random, THINICE_BONE, 5, random_between(&random, 5, 8), 18);
        brute_bone_routes(board, routes);
        int longest = BRUTE_MAX_LENGTH;
        while (longest > 0 && routes[longest] == 0) {
            longest--;
        }
        assert_true(longest == 0 || solve_checked(&search, board, longest) != THINICE_IMPOSSIBLE);
        fired += solve_checked(&search, board, longest + 2) == THINICE_IMPOSSIBLE &&
                 strcmp(search.stage, "cutting loops") == 0;
    }
    print_message("Cutting loops refuted a length on %ld of %ld boards.\n", fired, trials);
    assert_true(fired > trials / 100);
    thinice_board_free(board);
    search_release(&search);
}

TEST(cutting_loops_agrees_with_the_frontier_on_larger_boards)
{
    compare_with_frontier(BONE_LOOP_BRANCHING, "cutting loops");
}

static void check_lengths(struct search *search, const struct truth *truth, void *context)
{
    (void)context;
    search_restart(search);
    assert_int_equal(bone_find_lengths(search, truth->board),
                     truth->longest < 0 ? THINICE_IMPOSSIBLE : THINICE_SOLVED);
    size_t expected = 0;
    for (long steps = 0; steps <= truth->longest; steps++) {
        if (truth->routes[steps] > 0) {
            assert_true(expected < search->length_count);
            assert_int_equal(search->lengths[expected++], steps);
        }
    }
    assert_int_equal(search->length_count, expected);
}

TEST(lengths_are_exactly_those_of_the_routes)
{
    for_random_boards(BONE_FRONTIER, THINICE_UNLIMITED, 200, check_lengths, NULL);
    for_random_boards(BONE_EVERY_ENGINE & ~BONE_FRONTIER, THINICE_UNLIMITED, 200, check_lengths,
                      NULL);
    for_random_boards(BONE_EVERY_ENGINE, THINICE_UNLIMITED, 200, check_lengths, NULL);
}

enum { MOST_LISTED = 50 };

struct bone_listing {
    thinice_board *board;
    bool any_length;
    char routes[MOST_LISTED][BRUTE_MAX_LENGTH + 1];
    uint64_t count;
};

static bool list_route(void *context, const char *route)
{
    struct bone_listing *listing = context;
    if (listing->any_length) {
        thinice_board_set_steps(listing->board, (long)strlen(route));
    }
    assert_route_wins(listing->board, route);
    for (uint64_t i = 0; i < listing->count; i++) {
        assert_string_not_equal(listing->routes[i], route);
    }
    assert_true(listing->count < MOST_LISTED);
    memcpy(listing->routes[listing->count++], route, strlen(route) + 1);
    return true;
}

static void assert_count(struct search *search, thinice_board *board, struct count_request request,
                         uint64_t routes)
{
    search_restart(search);
    assert_int_equal(bone_count(search, board, &request),
                     routes > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE);
    assert_true(search->count.size > 0);
    assert_int_equal(strtoull(buffer_text(&search->count), NULL, 10),
                     routes < request.limit ? routes : request.limit);
    assert_int_equal(search->budget.memory_held, 0);
}

static void assert_counts(struct search *search, thinice_board *board, bool any, uint64_t routes)
{
    struct bone_listing listing = {.board = board, .any_length = any};
    assert_count(search, board, (struct count_request){any, THINICE_UNLIMITED, NULL, NULL}, routes);
    assert_count(search, board, (struct count_request){any, 2, NULL, NULL}, routes);
    assert_count(search, board, (struct count_request){any, MOST_LISTED, list_route, &listing},
                 routes);
    assert_int_equal(listing.count, routes < MOST_LISTED ? routes : MOST_LISTED);
}

static void check_counts(struct search *search, const struct truth *truth, void *context)
{
    (void)context;
    uint64_t total = 0;
    for (long steps = truth->shortest; steps >= 0 && steps <= truth->longest + 2; steps += 2) {
        thinice_board_set_steps(truth->board, steps);
        assert_counts(search, truth->board, false, truth->routes[steps]);
        total += truth->routes[steps];
    }
    assert_counts(search, truth->board, true, total);
}

TEST(counts_and_listed_routes_match_brute_force)
{
    for_random_boards(BONE_FRONTIER, THINICE_UNLIMITED, 60, check_counts, NULL);
    for_random_boards(BONE_DFS | BONE_DFS_FLOOD, THINICE_UNLIMITED, 60, check_counts, NULL);
    for_random_boards(BONE_EVERY_ENGINE, THINICE_UNLIMITED, 60, check_counts, NULL);
}

static void check_shortest_count(struct search *search, const struct truth *truth, void *context)
{
    (void)context;
    if (truth->shortest >= 0) {
        thinice_board_set_steps(truth->board, truth->shortest);
        assert_count(search, truth->board, (struct count_request){.limit = THINICE_UNLIMITED},
                     truth->routes[truth->shortest]);
    }
}

TEST(shortest_routes_are_counted_without_a_search)
{
    for_random_boards(BONE_SHORTEST_COUNT, SHORT_WORK, 200, check_shortest_count, NULL);
}

static void check_explanations(struct search *search, const struct truth *truth, void *context)
{
    (void)context;
    for (long steps = 0; steps <= truth->longest + 4; steps++) {
        if (truth->routes[steps] > 0) {
            continue;
        }
        thinice_board_set_steps(truth->board, steps);
        search_restart(search);
        bone_explain(search, truth->board);
        assert_int_equal(strcmp(reason_id(search->reason_kind), "walled-off") == 0,
                         truth->longest < 0);
        assert_int_equal(search->lower, truth->shortest);
        assert_true(search->upper >= truth->longest);
        assert_true(strcmp(reason_id(search->reason_kind), "too-long") != 0 ||
                    search->upper < steps);
        assert_true(strcmp(reason_id(search->reason_kind), "too-far") != 0 ||
                    search->lower > steps);
    }
}

TEST(explanations_are_true)
{
    for_random_boards(BONE_EVERY_ENGINE, THINICE_UNLIMITED, 200, check_explanations, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting_cells_refutes_only_impossible_lengths),
        cmocka_unit_test(residues_refute_only_impossible_lengths),
        cmocka_unit_test(dropping_far_cells_loses_no_route),
        cmocka_unit_test(steering_finds_nearly_every_length),
        cmocka_unit_test(factor_bound_holds_and_is_mostly_exact),
        cmocka_unit_test(pockets_keep_the_longest_length_and_tighten_the_factor_bound),
        cmocka_unit_test(joining_finds_the_longest_route),
        cmocka_unit_test(frontier_alone_decides_every_length),
        cmocka_unit_test(dfs_alone_decides_every_length),
        cmocka_unit_test(all_engines_together_decide_every_length),
        cmocka_unit_test(branching_on_the_ends_exits_loses_no_route),
        cmocka_unit_test(sat_decides_the_longest_length),
        cmocka_unit_test(cutting_loops_refutes_only_lengths_past_the_longest),
        cmocka_unit_test(cutting_loops_agrees_with_the_frontier_on_larger_boards),
        cmocka_unit_test(sat_refutations_agree_with_the_frontier_on_larger_boards),
        cmocka_unit_test(lengths_are_exactly_those_of_the_routes),
        cmocka_unit_test(counts_and_listed_routes_match_brute_force),
        cmocka_unit_test(shortest_routes_are_counted_without_a_search),
        cmocka_unit_test(explanations_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
