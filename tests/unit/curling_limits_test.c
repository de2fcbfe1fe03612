/* The large-board curling solver under limits on work and memory, and when malloc fails. */
#include "curling/curling.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/curling_boards.h"
#include "support/unit.h"

static void begin(struct search *search)
{
    search_init(search);
    search->max_throws = NO_THROW_LIMIT;
}

static void end(struct search *search)
{
    assert_int_equal(search->budget.memory_held, 0);
    search_release(search);
}

static void assert_bounds_hold(const struct search *search, const thinice_board *board, int throws)
{
    assert_in_range(search->lower, 1, throws);
    if (search->upper != NO_BOUND) {
        assert_true(search->upper >= throws);
        assert_int_equal(search->route.size, search->upper);
        assert_route_wins(board, search->route.bytes);
    }
}

/* A board whose solve takes several rounds, and so every engine; and its fewest throws. */
static thinice_board *middling_board(int *throws)
{
    struct random random = {5};
    thinice_board *board = thinice_board_new();
    for (bool found = false; !found;) {
        struct search search;
        begin(&search);
        search.budget.work_limit = 200000;
        scatter_curling(board, &random, 14);
        found = curling_solve(&search, board) == THINICE_SOLVED && search.budget.work > 50000;
        *throws = (int)search.moves;
        end(&search);
    }
    return board;
}

TEST(a_search_cut_short_anywhere_leaves_true_bounds)
{
    int throws = 0;
    thinice_board *board = middling_board(&throws);
    thinice_status status = THINICE_UNKNOWN;
    for (uint64_t limit = 0; status == THINICE_UNKNOWN; limit += 1 + limit / 16) {
        struct search search;
        begin(&search);
        search.budget.work_limit = limit;
        status = curling_count(&search, board, &(struct count_request){.limit = 1000});
        assert_int_equal(status, budget_stopped(&search.budget) ? THINICE_UNKNOWN : THINICE_SOLVED);
        assert_true(search.budget.work < limit + 2000);
        assert_bounds_hold(&search, board, throws);
        end(&search);
    }
    thinice_board_free(board);
}

TEST(a_hard_board_cut_short_has_a_good_route_and_a_raised_bound)
{
    thinice_board *board = hard_board();
    struct search search;
    begin(&search);
    search.budget.work_limit = 25000000;
    search.switched_off = CURLING_PAIRS | CURLING_BITBOARD;
    assert_int_equal(curling_solve(&search, board), THINICE_UNKNOWN);
    assert_bounds_hold(&search, board, HARD_BOARD_THROWS);
    assert_true(search.lower >= 30);
    assert_in_range(search.upper, HARD_BOARD_THROWS, HARD_BOARD_THROWS * 2);
    end(&search);
    thinice_board_free(board);
}

TEST(pivots_solve_that_board_in_a_small_part_of_the_work)
{
    thinice_board *board = hard_board();
    struct search search;
    begin(&search);
    search.budget.work_limit = 2000000;
    search.switched_off = CURLING_PAIRS;
    assert_int_equal(curling_solve(&search, board), THINICE_SOLVED);
    assert_int_equal(search.moves, HARD_BOARD_THROWS);
    end(&search);
    thinice_board_free(board);
}

TEST(the_relaxation_refutes_a_board_that_deepening_is_slow_on)
{
    thinice_board *board = wandering_board();
    for (int relaxes = 0; relaxes < 2; relaxes++) {
        struct search search;
        begin(&search);
        search.budget.work_limit = 2000000;
        search.switched_off = CURLING_PAIRS | CURLING_BITBOARD | (relaxes ? 0 : CURLING_RELAXATION);
        assert_int_equal(curling_solve(&search, board),
                         relaxes ? THINICE_IMPOSSIBLE : THINICE_UNKNOWN);
        end(&search);
    }
    thinice_board_free(board);
}

TEST(less_memory_costs_time_or_the_answer_but_never_the_truth)
{
    int throws = 0;
    thinice_board *board = middling_board(&throws);
    int solved = 0;
    int unknown = 0;
    for (size_t limit = 500; limit < 400000; limit += limit / 3) {
        struct search search;
        begin(&search);
        search.budget.memory_limit = limit;
        search.switched_off = limit % 2 ? CURLING_PATIENCE : 0;
        search.budget.work_limit = 1000000;
        thinice_status status = curling_solve(&search, board);
        assert_int_equal(status, budget_stopped(&search.budget) ? THINICE_UNKNOWN : THINICE_SOLVED);
        assert_bounds_hold(&search, board, throws);
        solved += status == THINICE_SOLVED;
        unknown += search.budget.stop == BUDGET_OUT_OF_MEMORY;
        end(&search);
    }
    assert_true(solved > 0 && unknown > 0);
    thinice_board_free(board);
}

TEST(any_allocation_may_fail)
{
    int throws = 0;
    thinice_board *board = middling_board(&throws);
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        struct search search;
        begin(&search);
        search.budget.work_limit = 400000;
        search.switched_off = CURLING_PATIENCE;
        allocations_fail_after(successes);
        thinice_status status = curling_count(&search, board, &(struct count_request){.limit = 9});
        failed = allocations_restore();
        assert_int_equal(status, budget_stopped(&search.budget) ? THINICE_UNKNOWN : THINICE_SOLVED);
        if (!search.route.failed) {
            assert_bounds_hold(&search, board, throws);
        }
        end(&search);
    }
    thinice_board_free(board);
}

struct polls {
    const struct budget *budget;
    uint64_t latest, widest_gap;
};

static bool note_poll(void *context)
{
    struct polls *polls = context;
    uint64_t gap = polls->budget->work - polls->latest;
    polls->widest_gap = gap > polls->widest_gap ? gap : polls->widest_gap;
    polls->latest = polls->budget->work;
    return false;
}

TEST(the_largest_board_is_solved_without_going_long_between_polls)
{
    struct random random = {3};
    thinice_board *board = thinice_board_new();
    scatter_board(board, &random, THINICE_CURLING, 1024, 1024, 5);
    struct search search;
    begin(&search);
    struct polls polls = {.budget = &search.budget};
    search.budget.cancelled = note_poll;
    search.budget.context = &polls;
    assert_int_equal(curling_solve(&search, board), THINICE_SOLVED);
    assert_route_wins(board, search.route.bytes);
    assert_in_range(polls.widest_gap, 1, 4 * BUDGET_POLL_INTERVAL);
    end(&search);
    thinice_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_cut_short_anywhere_leaves_true_bounds),
        cmocka_unit_test(a_hard_board_cut_short_has_a_good_route_and_a_raised_bound),
        cmocka_unit_test(pivots_solve_that_board_in_a_small_part_of_the_work),
        cmocka_unit_test(the_relaxation_refutes_a_board_that_deepening_is_slow_on),
        cmocka_unit_test(less_memory_costs_time_or_the_answer_but_never_the_truth),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(the_largest_board_is_solved_without_going_long_between_polls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
