/* The planning graph and the backward search, each alone, against brute force.
 * PAIRS_TRIALS in the environment asks for more boards than the usual. */
#include "core/cpu.h"
#include "curling/curling.h"
#include "curling/pairs/regression.h"
#include "curling/rink/rink.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/curling_boards.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

enum { ANY_THROWS = 200, USUAL_TRIALS = 2500, UNLIMITED_SEARCH_WORK = 1 << 26 };

/* On how many boards each proof said more than the forward pass. */
struct firings {
    long higher_bounds, graph_refutations, search_refutations, routes;
    long given_up;
};

/* With no limit on throws it can take minutes, so it may give up. Returns whether it did. */
static bool check_backward_search(const struct planning_graph *graph, const thinice_board *board,
                                  int throws)
{
    struct memo refuted = {.budget = graph->budget};
    struct buffer route = {0};
    for (int limit = graph->arrival; limit <= throws; limit++) {
        assert_int_equal(regress(graph, &refuted, limit, UINT32_MAX, &route),
                         limit < throws ? THINICE_IMPOSSIBLE : THINICE_SOLVED);
    }
    if (throws > 0) {
        assert_int_equal(route.size, throws);
        assert_route_wins(board, route.bytes);
    }
    thinice_status status = regress(graph, &refuted, NEVER, UNLIMITED_SEARCH_WORK, &route);
    if (status != THINICE_UNKNOWN) {
        assert_int_equal(status, throws > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE);
    }
    buffer_release(&route);
    memo_release(&refuted);
    return status == THINICE_UNKNOWN;
}

static void check_board(const thinice_board *board, int radius, bool avx2, struct firings *firings)
{
    struct search search;
    struct planning_graph graph;
    search_init(&search);
    int throws = brute_curling(board, ANY_THROWS, NULL);
    int forward = forward_bound(board);
    assert_true(graph_init(&graph, &search.budget, board, radius, avx2));
    while (!graph.is_complete) {
        assert_true(graph_add_layer(&graph));
    }
    if (throws > 0 && (graph.arrival == 0 || graph.arrival > throws)) {
        print_board(board);
        fail_msg("at radius %d the bound is %d, but %d throws will do", radius, graph.arrival,
                 throws);
    }
    bool gave_up = check_backward_search(&graph, board, throws);
    firings->given_up += gave_up;
    firings->higher_bounds += throws > 0 && graph.arrival > forward;
    firings->graph_refutations += graph.arrival == 0;
    firings->search_refutations += graph.arrival > 0 && throws < 0 && !gave_up;
    firings->routes += throws > 0;
    graph_release(&graph);
    assert_int_equal(search.budget.memory_held, 0);
    search_release(&search);
}

TEST(the_graph_never_overestimates_and_the_backward_search_is_exact)
{
    static const int RADII[] = {1, 2, 3, 7};
    long trials = trials_wanted("PAIRS_TRIALS", USUAL_TRIALS);
    struct random random = {1};
    struct firings firings = {0};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        scatter_dense_curling(board, &random);
        check_board(board, RADII[trial % 4], trial % 8 < 4 && cpu_runs_avx2(), &firings);
    }
    print_message("Of %ld boards: %ld routes, %ld higher bounds, %ld refuted by the graph and %ld "
                  "by the backward search, which gave up on %ld.\n",
                  trials, firings.routes, firings.higher_bounds, firings.graph_refutations,
                  firings.search_refutations, firings.given_up);
    assert_true(firings.given_up <= trials / 5000); /* none in the usual run */
    assert_true(firings.higher_bounds > trials / 50 && firings.graph_refutations > trials / 50 &&
                firings.search_refutations > trials / 1000);
    thinice_board_free(board);
}

TEST(a_small_board_that_no_other_engine_decides_is_refuted_in_words)
{
    thinice_board *board =
        curling_board("....#S#.#/#......../G#.##..##/.#..#..../.###.##../...###..#/"
                      ".##.#..##/...#.##../####.#.../###.###.#/##.#..#.#");
    for (int with_pairs = 0; with_pairs < 2; with_pairs++) {
        struct search search;
        search_init(&search);
        search.max_throws = NO_THROW_LIMIT;
        search.wants_reason = true;
        search.budget.work_limit = 12000000;
        search.switched_off = with_pairs ? 0 : CURLING_PAIRS;
        assert_int_equal(curling_solve(&search, board),
                         with_pairs ? THINICE_IMPOSSIBLE : THINICE_UNKNOWN);
        assert_int_equal(strstr(buffer_text(&search.reason), "needs some block") != NULL,
                         with_pairs);
        assert_int_equal(search.budget.memory_held, 0);
        search_release(&search);
    }
    thinice_board_free(board);
}

TEST(a_deep_board_far_above_its_first_bound_is_solved)
{
    thinice_board *board = hard_board();
    struct search search;
    search_init(&search);
    search.max_throws = NO_THROW_LIMIT;
    search.budget.work_limit = 60000000;
    assert_int_equal(curling_solve(&search, board), THINICE_SOLVED);
    assert_int_equal(search.moves, HARD_BOARD_THROWS);
    assert_route_wins(board, search.route.bytes);
    search_release(&search);
    thinice_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_graph_never_overestimates_and_the_backward_search_is_exact),
        cmocka_unit_test(a_small_board_that_no_other_engine_decides_is_refuted_in_words),
        cmocka_unit_test(a_deep_board_far_above_its_first_bound_is_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
