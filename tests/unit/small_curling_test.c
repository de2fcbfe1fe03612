/* The small curling kernel against brute force: on both code paths, and with each rule on and off.
 */
static unsigned rules_on;
#define RULE_IS_ON(rule) ((rules_on & (rule)) != 0)
#include "curling/small/kernel.h"

#include "core/cpu.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

#include <limits.h>

enum { ALL_RULES = 2 * RULE_LEAP - 1, LIMIT = SMALL_CURLING_MAX_THROWS };

static int solve_with_switches(const thinice_board *board, int max_throws, int *nodes, char *route)
{
    return solve_small_curling(board, max_throws, nodes, route);
}

/* Returns the nodes that it took. */
static int check(const thinice_board *board, int max_throws, int truth, small_curling_solver *solve)
{
    char route[LIMIT + 1];
    int nodes = INT_MAX;
    int throws = solve(board, max_throws, &nodes, route);
    if (throws != (truth <= max_throws ? truth : -1)) {
        print_board(board);
        fail_msg("the kernel says %d, not %d, with limit %d and rules %u", throws, truth,
                 max_throws, rules_on);
    }
    nodes = INT_MAX; /* with no route wanted, a tall board is turned */
    assert_int_equal(solve(board, max_throws, &nodes, NULL), throws);
    if (throws > 0) {
        assert_int_equal(strlen(route), throws);
        assert_route_wins(board, route);
    }
    return INT_MAX - nodes;
}

static void check_both_paths(thinice_board *board, void *answers_seen)
{
    static int avx2 = -1;
    avx2 = avx2 < 0 ? cpu_runs_avx2() : avx2;
    int truth = brute_curling(board, LIMIT, NULL);
    check(board, LIMIT, truth, solve_small_curling_portable);
    check(board, LIMIT, truth, CPU_CHOOSE(solve_small_curling, avx2));
    *(unsigned *)answers_seen |= 1U << max_int(truth, 0);
}

TEST(every_board_of_up_to_ten_cells_matches_brute_force)
{
    unsigned answers_seen = 0;
    for (int rows = 1; rows <= 9; rows++) {
        for (int columns = 1; columns <= 9 && rows * columns <= 10; columns++) {
            for_each_board(THINICE_CURLING, rows, columns, check_both_paths, &answers_seen);
        }
    }
    assert_int_equal(answers_seen & 0xFF, 0xFF);
}

TEST(random_boards_of_every_size_match_brute_force)
{
    struct random random = {1};
    unsigned answers_seen = 0;
    thinice_board *board = thinice_board_new();
    for (int round = 0; round < 20000; round++) {
        int rows = random_between(&random, 1, BOARD_LANES);
        int columns = random_between(&random, 2, BOARD_LANE_CELLS);
        scatter_board(board, &random, THINICE_CURLING, rows, columns, 3 + round % 60);
        check_both_paths(board, &answers_seen);
    }
    assert_int_equal(answers_seen, (2 << LIMIT) - 1);
    thinice_board_free(board);
}

TEST(no_choice_of_rules_or_limit_changes_an_answer)
{
    struct random random = {2};
    thinice_board *board = thinice_board_new();
    unsigned rules_that_acted = 0;
    for (int round = 0; round < 600; round++) {
        scatter_board(board, &random, THINICE_CURLING, 5 + round % 14, 5 + round % 11, 40);
        int truth = brute_curling(board, LIMIT, NULL);
        int nodes[ALL_RULES + 1];
        for (rules_on = 0; rules_on <= ALL_RULES; rules_on++) {
            nodes[rules_on] = check(board, LIMIT, truth, solve_with_switches);
        }
        for (unsigned rule = 1; rule < ALL_RULES; rule *= 2) {
            rules_that_acted |= nodes[ALL_RULES ^ rule] != nodes[ALL_RULES] ? rule : 0;
        }
        for (int limit = 0; limit < LIMIT; limit++) {
            check(board, limit, truth, solve_small_curling_portable);
        }
    }
    assert_int_equal(rules_that_acted, ALL_RULES);
    thinice_board_free(board);
}

/* SMALL_CURLING_TRIALS in the environment asks for a longer run. */
TEST(dense_boards_match_brute_force_with_each_cut_alone_and_with_all)
{
    static const unsigned CUTS[] = {RULE_ENTRIES, RULE_ORDER, RULE_WASTE};
    long trials = trials_wanted("SMALL_CURLING_TRIALS", 10000), fired[COUNT_OF(CUTS)] = {0};
    struct random random = {4};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        int rows = random_between(&random, 4, 12), columns = random_between(&random, 4, 12);
        scatter_board(board, &random, THINICE_CURLING, rows, columns, 25 + (int)(trial % 25));
        int truth = brute_curling(board, LIMIT, NULL);
        rules_on = ALL_RULES;
        check(board, LIMIT, truth, solve_with_switches);
        rules_on = RULE_CHAIN_BOUND;
        int uncut = check(board, LIMIT, truth, solve_with_switches);
        for (size_t i = 0; i < COUNT_OF(CUTS); i++) {
            rules_on = RULE_CHAIN_BOUND | CUTS[i];
            fired[i] += check(board, LIMIT, truth, solve_with_switches) < uncut;
        }
    }
    print_message("Of %ld boards: entries cut the search on %ld, order on %ld and waste on %ld.\n",
                  trials, fired[0], fired[1], fired[2]);
    for (size_t i = 0; i < COUNT_OF(CUTS); i++) {
        assert_true(fired[i] > trials / 20);
    }
    thinice_board_free(board);
}

/* Seeds depend on which of several shortest routes is given. */
TEST(the_rules_leave_the_route_that_plain_deepening_gives)
{
    struct random random = {5};
    thinice_board *board = thinice_board_new();
    const unsigned choices[] = {0, ALL_RULES};
    for (int round = 0; round < 2000; round++) {
        char routes[COUNT_OF(choices)][LIMIT + 1] = {{0}};
        scatter_board(board, &random, THINICE_CURLING, 8 + round % 7, 8 + round % 9, 35);
        for (size_t i = 0; i < COUNT_OF(choices); i++) {
            int nodes = INT_MAX;
            rules_on = choices[i];
            solve_with_switches(board, LIMIT, &nodes, routes[i]);
        }
        assert_string_equal(routes[0], routes[1]);
    }
    thinice_board_free(board);
}

TEST(boards_that_defeat_unsound_shortcuts_are_right_in_every_symmetry)
{
    static const struct {
        const char *picture;
        int throws;
    } TRAPS[] = {{"G#S.#", 3},                                   /* remembering positions */
                 {".###/G#../##.S", 3},                          /* positions and depths */
                 {"###..G./#....#./##.S###/..#.###", 9},         /* the broken set alone */
                 {"S.#G", 2},                                    /* blocks that never break */
                 {".###.##/#..#.../...#.../.G##..#/S...###", 7}, /* the same, as an upper bound */
                 {"..#./G#../...#/#..S", 5},                     /* no right-angle edge */
                 {"##../...#/S.#./..G#", 4}};                    /* a dearer right-angle edge */
    thinice_board *turned = thinice_board_new();
    for (size_t i = 0; i < COUNT_OF(TRAPS); i++) {
        thinice_board *board = curling_board(TRAPS[i].picture);
        for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
            unsigned answers_seen = 0;
            assert_int_equal(board_turn(turned, board, symmetry), THINICE_OK);
            check_both_paths(turned, &answers_seen);
            assert_int_equal(answers_seen, 1U << TRAPS[i].throws);
        }
        thinice_board_free(board);
    }
    thinice_board_free(turned);
}

TEST(running_out_of_nodes_gives_up_and_never_guesses)
{
    struct random random = {3};
    thinice_board *board = thinice_board_new();
    int given_up = 0;
    for (int round = 0; round < 3000; round++) {
        int plenty = INT_MAX;
        int few = round % 40;
        scatter_board(board, &random, THINICE_CURLING, 12, 12, 40);
        int throws = solve_small_curling_portable(board, LIMIT, &few, NULL);
        given_up += throws == SMALL_CURLING_GAVE_UP;
        assert_true(throws == SMALL_CURLING_GAVE_UP ||
                    throws == solve_small_curling_portable(board, LIMIT, &plenty, NULL));
    }
    assert_true(given_up > 100);
    thinice_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_of_up_to_ten_cells_matches_brute_force),
        cmocka_unit_test(random_boards_of_every_size_match_brute_force),
        cmocka_unit_test(no_choice_of_rules_or_limit_changes_an_answer),
        cmocka_unit_test(dense_boards_match_brute_force_with_each_cut_alone_and_with_all),
        cmocka_unit_test(the_rules_leave_the_route_that_plain_deepening_gives),
        cmocka_unit_test(boards_that_defeat_unsound_shortcuts_are_right_in_every_symmetry),
        cmocka_unit_test(running_out_of_nodes_gives_up_and_never_guesses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
