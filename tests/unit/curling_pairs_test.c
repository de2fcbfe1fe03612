/* The planning graph and the backward search, each alone, against brute force.
 * PAIRS_TRIALS in the environment asks for more boards than the usual. */
#include "curling/curling.h"
#include "curling/pairs/regression.h"
#include "curling/rink/rink.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/curling_boards.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

enum { ANY_THROWS = 200, USUAL_TRIALS = 2500 };

static const char SMALL_AND_HARD[] = "....#S#.#/#......../G#.##..##/.#..#..../.###.##../...###..#/"
                                     ".##.#..##/...#.##../####.#.../###.###.#/##.#..#.#";

/* On how many boards each proof said more than what came before it. */
struct firings {
    long routes, higher_bounds;
    long first_pass_refutations, later_pass_refutations, search_refutations;
};

/* The bound must allow the position, whatever the pairs and lemmas that it rests on. */
static void assert_allows(const struct lemmas *lemmas, int stone, const struct facts *facts,
                          int throws)
{
    assert_in_range(lemmas_bound(lemmas, stone, facts, UNREACHED, NULL), 0, throws);
}

/* Plays every line of up to `left` more throws, and says whether one wins. Each position on a line
 * that does is held against the lemmas. */
static bool check_winning_lines(const struct lemmas *lemmas, struct rink *rink, int stone,
                                struct facts facts, int throws, int left)
{
    bool wins = false;
    for (int direction = 0; direction < DIRECTIONS && left > 0; direction++) {
        int stop = rink_stop(rink, stone, direction);
        wins |= stop == rink->goal;
        if (rink_breaks(rink, stone, direction, stop)) {
            struct facts after = facts;
            facts_remove(&after, fact_present(lemmas->graph->sites[stop]));
            facts_add(&after, fact_gone(lemmas->graph->sites[stop]));
            rink_toggle(rink, stop);
            wins |= check_winning_lines(lemmas, rink, stop - rink->step[direction], after,
                                        throws + 1, left - 1);
            rink_toggle(rink, stop);
        }
    }
    if (wins) {
        assert_allows(lemmas, stone, &facts, throws);
    }
    return wins;
}

/* The turns are short, so that the search is paused and taken up again at every kind of place. */
static void check_backward_search(const struct planning_graph *graph, struct rink *rink,
                                  const thinice_board *board, int throws)
{
    struct regression search;
    regression_init(&search, graph);
    while (search.route_size == 0 && search.lower != NEVER) {
        assert_false(search.is_spent);
        regression_run(&search, graph->budget->work + 2000);
    }
    if (search.lower != (throws > 0 ? throws : NEVER)) {
        print_board(board);
        fail_msg("the search says %d, not %d", search.lower, throws);
    }
    if (throws > 0) {
        assert_int_equal(search.route_size, throws);
        assert_route_wins(board, search.route);
        assert_true(check_winning_lines(&search.lemmas, rink, rink->start, graph->given, 0,
                                        min_int(throws + 3, max_int(throws, 14))));
    }
    regression_release(&search);
}

static void check_board(const thinice_board *board, struct firings *firings)
{
    struct search search;
    struct rink rink;
    struct planning_graph graph;
    search_init(&search);
    int throws = brute_curling(board, ANY_THROWS, NULL);
    assert_true(rink_init(&rink, &search.budget, board));
    assert_true(graph_init(&graph, &rink, &search.budget));
    while (!graph.is_complete) {
        graph_step(&graph);
    }
    if (throws > 0 && graph.lower > throws) {
        print_board(board);
        fail_msg("the bound is %d, but %d throws will do", graph.lower, throws);
    }
    if (graph.lower != NEVER) {
        check_backward_search(&graph, &rink, board, throws);
    }
    firings->routes += throws > 0;
    firings->higher_bounds += throws > 0 && graph.lower > forward_bound(board);
    firings->first_pass_refutations += graph.lower == NEVER && graph.pass == 0;
    firings->later_pass_refutations += graph.lower == NEVER && graph.pass > 0;
    firings->search_refutations += graph.lower != NEVER && throws < 0;
    graph_release(&graph);
    rink_release(&rink);
    assert_int_equal(search.budget.memory_held, 0);
    search_release(&search);
}

TEST(the_graph_never_overestimates_and_the_backward_search_is_exact)
{
    long trials = trials_wanted("PAIRS_TRIALS", USUAL_TRIALS);
    struct random random = {1};
    struct firings firings = {0};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        scatter_dense_curling(board, &random);
        check_board(board, &firings);
    }
    print_message("Of %ld boards: %ld routes and %ld higher bounds. The first pass refuted %ld, a "
                  "later one %ld, and the backward search %ld.\n",
                  trials, firings.routes, firings.higher_bounds, firings.first_pass_refutations,
                  firings.later_pass_refutations, firings.search_refutations);
    assert_true(firings.higher_bounds > trials / 50 &&
                firings.first_pass_refutations > trials / 50);
    thinice_board_free(board);
}

/* Few random boards that brute force can finish get past the first pass with no route. */
TEST(later_passes_and_lemmas_refute_boards_that_the_first_pass_cannot)
{
    static const char *const PICTURES[] = {
        "##G.#./.###.#/.#...#/..#.../#.S#.#/#.#.#./#.#.#.",
        ".G#....../##.#.##../.##.##.../..#.#..##/###...###/##..#..S.",
        ".##.../....#./#.####/#.#.#./##.#../##.#../..S..#/.#.G..",
        "......##/#.#####./....##.#/S.#.#..#/##.#..#G/###.#.../#.#..#.#",
        "##...#G#/#S.####./#..###../.######./#####.##/...#.#.#",
        "#.##.#.#/..#####./#####..S/.#.#..../.#.####./G.#.####/.#....#./#...#.#./........"};
    struct firings firings = {0};
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        thinice_board *board = curling_board(PICTURES[i]);
        check_board(board, &firings);
        thinice_board_free(board);
    }
    assert_int_equal(firings.later_pass_refutations, 4);
    assert_int_equal(firings.search_refutations, 2);
}

/* Backward passes leave the search few boards to refute, so here it gets no help. */
TEST(the_backward_search_is_exact_with_a_graph_that_rules_out_nothing)
{
    long trials = trials_wanted("PAIRS_TRIALS", USUAL_TRIALS) / 5, refutations = 0;
    struct random random = {2};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        struct search search;
        struct rink rink;
        struct planning_graph graph;
        do {
            scatter_dense_curling(board, &random);
        } while (board->rows * board->columns > 36);
        search_init(&search);
        assert_true(rink_init(&rink, &search.budget, board));
        assert_true(graph_init(&graph, &rink, &search.budget));
        for (int cell = 0; cell < graph.cells; cell++) {
            if (graph.at[cell].margins) {
                memset(graph.at[cell].margins, UNREACHED,
                       (size_t)graph_margins_of(&graph, graph.facts - 1) + (size_t)graph.facts);
            }
        }
        int throws = brute_curling(board, ANY_THROWS, NULL);
        check_backward_search(&graph, &rink, board, throws);
        refutations += throws < 0;
        graph_release(&graph);
        rink_release(&rink);
        search_release(&search);
    }
    assert_true(refutations > trials / 20);
    thinice_board_free(board);
}

static void run_last_job_first(void *context, int threads, int count, thinice_job *job,
                               void *argument)
{
    assert_int_equal(threads, 2);
    ++*(int *)context;
    while (count-- > 0) {
        job(argument, count);
    }
}

TEST(the_order_in_which_lent_threads_work_changes_nothing)
{
    thinice_board *board = curling_board(SMALL_AND_HARD);
    struct search searches[2];
    int calls = 0;
    for (int i = 0; i < 2; i++) {
        search_init(&searches[i]);
        searches[i].max_throws = NO_THROW_LIMIT;
        searches[i].threads = i + 1;
        searches[i].runner = run_last_job_first;
        searches[i].runner_context = &calls;
        assert_int_equal(curling_solve(&searches[i], board), THINICE_IMPOSSIBLE);
        search_release(&searches[i]);
    }
    assert_true(calls > 0);
    assert_int_equal(searches[0].budget.work, searches[1].budget.work);
    thinice_board_free(board);
}

TEST(a_small_board_that_no_other_engine_decides_is_refuted_in_words)
{
    thinice_board *board = curling_board(SMALL_AND_HARD);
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
        cmocka_unit_test(later_passes_and_lemmas_refute_boards_that_the_first_pass_cannot),
        cmocka_unit_test(the_backward_search_is_exact_with_a_graph_that_rules_out_nothing),
        cmocka_unit_test(the_order_in_which_lent_threads_work_changes_nothing),
        cmocka_unit_test(a_small_board_that_no_other_engine_decides_is_refuted_in_words),
        cmocka_unit_test(a_deep_board_far_above_its_first_bound_is_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
