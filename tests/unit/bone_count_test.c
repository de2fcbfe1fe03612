/* The sweep that counts routes, alone: against brute force, and on boards past its reach. */
#include "board/board.h"
#include "bone/bone.h"
#include "core/bits.h"
#include "support/boards.h"
#include "support/bone_engines.h"
#include "support/brute.h"
#include "support/unit.h"

enum { EVERY_LENGTH = -1 };

/* Leaves the count in search->count. */
static void count(struct search *search, thinice_board *board, long steps)
{
    const struct count_request request = {steps == EVERY_LENGTH, THINICE_UNLIMITED, NULL, NULL};
    board->steps = steps == EVERY_LENGTH ? 0 : steps;
    search_restart(search);
    assert_int_not_equal(bone_count(search, board, &request), THINICE_UNKNOWN);
    assert_int_equal(search->budget.memory_held, 0);
}

static uint64_t low_bits_of_count(struct search *search, thinice_board *board, long steps)
{
    count(search, board, steps);
    uint64_t value = 0;
    for (const char *digit = buffer_text(&search->count); *digit; digit++) {
        value = 10 * value + (uint64_t)(*digit - '0');
    }
    return value;
}

static void check_against_brute_force(thinice_board *board, void *search)
{
    uint64_t routes[BRUTE_MAX_LENGTH + 1], total = 0;
    brute_bone_routes(board, routes);
    for (long steps = 1; steps < (long)board->rows * board->columns; steps++) {
        total += routes[steps];
        if (low_bits_of_count(search, board, steps) != routes[steps]) {
            print_board(board);
            fail_msg("there are %llu routes", (unsigned long long)routes[steps]);
        }
    }
    assert_int_equal(low_bits_of_count(search, board, EVERY_LENGTH), total);
}

TEST(counts_match_brute_force_with_walls_and_any_ends)
{
    struct search search;
    search_with_engines(&search, BONE_FRONTIER);
    for_each_board(THINICE_BONE, 3, 3, check_against_brute_force, &search);
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    for (int number = 0; number < 300; number++) {
        int rows = random_between(&random, 3, 8), columns = random_between(&random, 3, 8);
        scatter_board(board, &random, THINICE_BONE, rows, columns,
                      rows * columns <= 25 ? 0 : rows * columns / 2 - 6);
        check_against_brute_force(board, &search);
    }
    thinice_board_free(board);
    search_release(&search);
}

/* Turning a board gives the sweep another order, in which the ends come at other times. */
TEST(the_counts_of_each_length_add_up_to_the_total_of_every_turned_board)
{
    struct search search;
    search_with_engines(&search, BONE_FRONTIER);
    struct random random = {2};
    thinice_board *board = thinice_board_new(), *turned = thinice_board_new();
    int large_totals = 0;
    for (int side = 8; side <= 15; side++) {
        scatter_board(board, &random, THINICE_BONE, side, side, 4 * (side - 8));
        uint64_t sum = 0;
        for (long steps = 1; steps < (long)side * side; steps++) {
            sum += low_bits_of_count(&search, board, steps);
        }
        for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
            assert_int_equal(board_turn(turned, board, symmetry), THINICE_OK);
            assert_int_equal(low_bits_of_count(&search, turned, EVERY_LENGTH), sum);
        }
        large_totals += sum > UINT32_MAX;
    }
    assert_true(large_totals >= 4);
    thinice_board_free(board);
    thinice_board_free(turned);
    search_release(&search);
}

static void run_backward(void *most_jobs, int threads, int jobs, thinice_job *job, void *argument)
{
    (void)threads;
    *(int *)most_jobs = max_int(*(int *)most_jobs, jobs);
    while (jobs-- > 0) {
        job(argument, jobs);
    }
}

/* The count is from OEIS A007764. */
/* A count of all lengths uses no bound. The bound for one length folds a maze of over 64 lines. */
TEST(the_counts_of_each_length_add_up_in_long_mazes)
{
    struct search search;
    search_with_engines(&search, BONE_FRONTIER);
    struct random random = {3};
    thinice_board *board = thinice_board_new();
    for (int number = 0; number < 4; number++) {
        scatter_board(board, &random, THINICE_BONE, number % 2 ? 3 : 140, number % 2 ? 140 : 3, 2);
        uint64_t total = 0;
        for (long steps = 1; steps < 3 * 140; steps++) {
            total += low_bits_of_count(&search, board, steps);
        }
        assert_int_not_equal(total, 0);
        assert_int_equal(low_bits_of_count(&search, board, EVERY_LENGTH), total);
    }
    thinice_board_free(board);
    search_release(&search);
}

/* The sweep gives this count without the bound on what is left of a route too, but far later. */
TEST(routes_just_longer_than_the_shortest_take_little_work)
{
    struct search search;
    search_with_engines(&search, BONE_FRONTIER);
    thinice_board *board = thinice_board_new();
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, 16, 16), THINICE_OK);
    thinice_board_set_cell(board, 0, 0, THINICE_START);
    thinice_board_set_cell(board, 15, 15, THINICE_GOAL);
    assert_int_equal(low_bits_of_count(&search, board, 32), 3592795500);
    assert_in_range(search.budget.work, 1, 2000000);
    thinice_board_free(board);
    search_release(&search);
}

TEST(lent_threads_share_a_large_count_and_change_neither_it_nor_the_work)
{
    struct search search;
    search_with_engines(&search, BONE_FRONTIER);
    thinice_board *board = open_board(13, 13, 0);
    int most_jobs = 0;
    search.runner = run_backward;
    search.runner_context = &most_jobs;
    uint64_t work[2];
    for (int i = 0; i < 2; i++) {
        search.threads = 1 + 2 * i;
        count(&search, board, EVERY_LENGTH);
        assert_string_equal(buffer_text(&search.count), "64528039343270018963357185158482118");
        work[i] = search.budget.work;
    }
    assert_true(most_jobs > 1);
    assert_int_equal(work[0], work[1]);
    thinice_board_free(board);
    search_release(&search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_match_brute_force_with_walls_and_any_ends),
        cmocka_unit_test(the_counts_of_each_length_add_up_to_the_total_of_every_turned_board),
        cmocka_unit_test(the_counts_of_each_length_add_up_in_long_mazes),
        cmocka_unit_test(routes_just_longer_than_the_shortest_take_little_work),
        cmocka_unit_test(lent_threads_share_a_large_count_and_change_neither_it_nor_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
