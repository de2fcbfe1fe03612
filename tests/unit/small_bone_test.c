/* The bitboard kernel against brute force: on both code paths, and with each rule on and off. */
static unsigned rules_on;
#define RULE_IS_ON(rule) ((rules_on & (rule)) != 0)
#include "bone/small/kernel.h"

#include "core/cpu.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/unit.h"

#include <limits.h>

enum { ALL_RULES = 2 * RULE_FORCED_EDGES - 1 };

static thinice_status solve_with_switches(const thinice_board *board, int *nodes, char *route)
{
    return solve_small_bone(board, nodes, route);
}

static void check_every_length(thinice_board *board, const uint64_t *routes,
                               small_bone_solver *solve)
{
    assert_int_equal(board->layout, LAYOUT_PACKED);
    for (board->steps = 0; board->steps <= board->rows * board->columns + 1; board->steps++) {
        char route[SMALL_BONE_ROUTE_SIZE];
        int nodes = INT_MAX;
        thinice_status status = solve(board, &nodes, route);
        if (status != (routes[board->steps] ? THINICE_SOLVED : THINICE_IMPOSSIBLE)) {
            print_board(board);
            fail_msg("the kernel says %s, with rules %u", thinice_status_text(status), rules_on);
        }
        if (status == THINICE_SOLVED) {
            assert_route_wins(board, route);
        }
        nodes = INT_MAX; /* with no route wanted, growth gets a second try */
        assert_int_equal(solve(board, &nodes, NULL), status);
    }
}

static void check_both_paths(thinice_board *board, void *context)
{
    static int avx2 = -1;
    uint64_t routes[BRUTE_MAX_LENGTH + 1];
    (void)context;
    avx2 = avx2 < 0 ? cpu_runs_avx2() : avx2;
    brute_bone_routes(board, routes);
    check_every_length(board, routes, solve_small_bone_portable);
    check_every_length(board, routes, CPU_CHOOSE(solve_small_bone, avx2));
}

TEST(every_board_of_up_to_ten_cells_matches_brute_force)
{
    for (int rows = 1; rows <= 9; rows++) {
        for (int columns = 1; columns <= 9 && rows * columns <= 10; columns++) {
            for_each_board(THINICE_BONE, rows, columns, check_both_paths, NULL);
        }
    }
}

TEST(random_boards_of_every_packed_shape_match_brute_force)
{
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    for (int round = 0; round < 4000; round++) {
        int rows = random_between(&random, 1, round % 8 ? 7 : 32);
        int widest = min_int(64 / rows - 1, 62);
        int columns = round % 2 ? widest : random_between(&random, rows == 1 ? 2 : 1, widest);
        int fewest_walls = rows * columns > 36 && rows > 1 ? 30 : rows * columns > 25 ? 8 : 0;
        scatter_board(board, &random, THINICE_BONE, rows, columns,
                      fewest_walls + random_below(&random, 15));
        check_both_paths(board, NULL);
    }
    thinice_board_free(board);
}

TEST(no_choice_of_rules_changes_an_answer)
{
    struct random random = {2};
    thinice_board *board = thinice_board_new();
    for (int round = 0; round < 200; round++) {
        uint64_t routes[BRUTE_MAX_LENGTH + 1];
        scatter_board(board, &random, THINICE_BONE, 4 + round % 2, 5 - round % 3 / 2, round % 20);
        brute_bone_routes(board, routes);
        for (rules_on = 0; rules_on <= ALL_RULES; rules_on++) {
            check_every_length(board, routes, solve_with_switches);
        }
    }
    thinice_board_free(board);
}

static long nodes_over_sample(unsigned rules)
{
    struct random random = {3};
    thinice_board *board = thinice_board_new();
    int nodes = INT_MAX;
    rules_on = rules;
    for (int round = 0; round < 300; round++) {
        scatter_board(board, &random, THINICE_BONE, 5, 6, 10);
        board->steps = 18 + round % 9;
        solve_with_switches(board, &nodes, NULL);
    }
    thinice_board_free(board);
    return INT_MAX - nodes;
}

TEST(each_rule_saves_nodes)
{
    for (unsigned rule = 1; rule < ALL_RULES; rule *= 2) {
        assert_true(nodes_over_sample(ALL_RULES) < nodes_over_sample(ALL_RULES & ~rule));
    }
}

TEST(the_lengths_that_work_are_not_an_interval)
{
    const uint64_t routes[BRUTE_MAX_LENGTH + 1] = {[1] = 1, [7] = 1};
    thinice_board *board = bone_board("SD./.X./...", 0);
    check_every_length(board, routes, solve_small_bone_portable);
    thinice_board_free(board);
}

TEST(running_out_of_nodes_is_unknown_and_never_no)
{
    struct random random = {4};
    thinice_board *board = thinice_board_new();
    int unknowns = 0;
    for (int round = 0; round < 2000; round++) {
        int plenty = INT_MAX;
        int few = round % 12;
        scatter_board(board, &random, THINICE_BONE, 6, 6, 8);
        board->steps = 26 + round % 7;
        thinice_status status = solve_small_bone_portable(board, &few, NULL);
        unknowns += status == THINICE_UNKNOWN;
        assert_true(status == THINICE_UNKNOWN ||
                    status == solve_small_bone_portable(board, &plenty, NULL));
    }
    assert_true(unknowns > 100);
    thinice_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_of_up_to_ten_cells_matches_brute_force),
        cmocka_unit_test(random_boards_of_every_packed_shape_match_brute_force),
        cmocka_unit_test(no_choice_of_rules_changes_an_answer),
        cmocka_unit_test(each_rule_saves_nodes),
        cmocka_unit_test(the_lengths_that_work_are_not_an_interval),
        cmocka_unit_test(running_out_of_nodes_is_unknown_and_never_no),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
