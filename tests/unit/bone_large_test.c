/* bone past the reach of brute force: known answers, reasons, and the limits on a search. */
#include "bone/bone.h"
#include "bone/variations.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/bone_engines.h"
#include "support/brute.h"
#include "support/unit.h"

#include <string.h>

static const struct count_request ALL_ROUTES = {.all_lengths = true, .limit = THINICE_UNLIMITED};
static const struct count_request ROUTES_OF_T = {.limit = THINICE_UNLIMITED};

static void assert_count_is(thinice_board *board, struct count_request request, const char *count)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE);
    assert_int_equal(bone_count(&search, board, &request), THINICE_SOLVED);
    assert_string_equal(buffer_text(&search.count), count);
    search_release(&search);
    thinice_board_free(board);
}

/* OEIS A007764. */
TEST(corner_to_corner_counts_match_the_published_table)
{
    static const char *const COUNTS[] = {"2",
                                         "12",
                                         "184",
                                         "8512",
                                         "1262816",
                                         "575780564",
                                         "789360053252",
                                         "3266598486981642",
                                         "41044208702632496804",
                                         "1568758030464750013214100"};
    for (int side = 2; side <= 11; side++) {
        assert_count_is(open_board(side, side, 0), ALL_ROUTES, COUNTS[side - 2]);
    }
}

/* In two rows a route may change rows in any odd number of the columns, a step for each. */
TEST(counts_past_64_bits_are_exact)
{
    assert_count_is(open_board(2, 129, 0), ALL_ROUTES, "340282366920938463463374607431768211456");
    const char *choose_49_of_100 = "98913082887808032681188722800";
    assert_count_is(open_board(2, 100, 99 + 49), ROUTES_OF_T, choose_49_of_100);
    assert_count_is(open_board(50, 52, 49 + 51), ROUTES_OF_T, choose_49_of_100);
}

TEST(a_limit_ends_the_count_on_a_board_too_wide_to_sweep)
{
    assert_count_is(open_board(64, 64, 3000), (struct count_request){.limit = 2}, "2");
    assert_count_is(open_board(64, 64, 0), (struct count_request){true, 1000, NULL, NULL}, "1000");
}

static bool check_route(void *board, const char *route)
{
    assert_route_wins(board, route);
    return true;
}

TEST(a_limit_is_reached_at_once_between_ends_in_open_floor)
{
    thinice_board *board = open_board(128, 128, 4024);
    thinice_board_set_cell(board, 24, 45, THINICE_START);
    thinice_board_set_cell(board, 104, 93, THINICE_GOAL);
    for (int lists = 0; lists < 2; lists++) {
        struct search search;
        search_with_engines(&search, BONE_EVERY_ENGINE);
        search.budget.work_limit = 5000000;
        struct count_request request = {false, 20, lists ? check_route : NULL, board};
        assert_int_equal(bone_count(&search, board, &request), THINICE_SOLVED);
        assert_string_equal(buffer_text(&search.count), "20");
        search_release(&search);
    }
    thinice_board_free(board);
}

TEST(variations_are_never_more_than_the_routes_that_there_are)
{
    struct random random = {4};
    thinice_board *board = thinice_board_new();
    int reached = 0;
    for (int round = 0; round < 1500; round++) {
        uint64_t routes[BRUTE_MAX_LENGTH + 1];
        struct search search;
        struct quick_bounds bounds;
        scatter_board(board, &random, THINICE_BONE, 4, 5, 20);
        brute_bone_routes(board, routes);
        search_with_engines(&search, BONE_EVERY_ENGINE);
        int steps = random_between(&random, 3, 14);
        if (solve_checked(&search, board, steps) == THINICE_SOLVED) {
            assert_int_equal(quick_bounds_open(&bounds, &search, board), THINICE_SOLVED);
            struct count_request request = {false, routes[steps] + 1, check_route, board};
            assert_false(find_variations(&bounds, search.route.bytes, &request));
            request.limit = 3;
            reached += find_variations(&bounds, search.route.bytes, &request);
            quick_bounds_close(&bounds);
        }
        search_release(&search);
    }
    assert_true(reached > 100);
    thinice_board_free(board);
}

/* A lattice with two pillars gone has one length that only the frontier can rule out. */
static thinice_board *flawed_lattice(void)
{
    thinice_board *board = open_board(27, 26, 340);
    thinice_board_set_cell(board, 17, 7, THINICE_START);
    thinice_board_set_cell(board, 15, 7, THINICE_GOAL);
    for (int row = 0; row < 27; row += 2) {
        for (int column = row == 4 || row == 6 ? 2 : 0; column < 26; column += 2) {
            thinice_board_set_cell(board, row, column, THINICE_WALL);
        }
    }
    return board;
}

TEST(the_frontier_does_not_wait_long_behind_engines_that_cannot_finish)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE);
    thinice_board *board = flawed_lattice();
    search.budget.work_limit = 110000000;
    assert_int_equal(bone_find_lengths(&search, board), THINICE_SOLVED);
    assert_int_equal(search.lengths[search.length_count - 1], 338);
    thinice_board_free(board);
    search_release(&search);
}

TEST(a_search_whose_main_engines_are_refused_memory_ends_promptly)
{
    thinice_board *board = flawed_lattice();
    for (size_t limit = 50000; limit < 1000000; limit *= 4) {
        struct search search;
        search_with_engines(&search, BONE_EVERY_ENGINE);
        search.budget.memory_limit = limit;
        search.budget.work_limit = 50000000;
        assert_int_equal(bone_solve(&search, board), THINICE_UNKNOWN);
        assert_int_equal(search.budget.stop, BUDGET_OUT_OF_MEMORY);
        search_release(&search);
    }
    thinice_board_free(board);
}

TEST(a_wide_open_board_has_every_length_of_its_parity)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE);
    thinice_board *board = open_board(40, 40, 0);
    assert_int_equal(bone_find_lengths(&search, board), THINICE_SOLVED);
    assert_int_equal(search.length_count, (1598 - 78) / 2 + 1);
    for (size_t i = 0; i < search.length_count; i++) {
        assert_int_equal(search.lengths[i], 78 + 2 * i);
    }
    thinice_board_free(board);
    search_release(&search);
}

static void assert_reason(const char *picture, long steps, const char *kind, const char *words)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE & ~BONE_DFS);
    thinice_board *board = bone_board(picture, steps);
    assert_int_equal(solve_checked(&search, board, steps), THINICE_IMPOSSIBLE);
    assert_string_equal(reason_id(search.reason_kind), kind);
    if (!strstr(buffer_text(&search.reason), words)) {
        fail_msg("\"%s\" does not say \"%s\"", buffer_text(&search.reason), words);
    }
    thinice_board_free(board);
    search_release(&search);
}

TEST(each_reason_names_its_argument)
{
    assert_reason("SXD", 2, "walled-off", "no route of any length");
    assert_reason("S.D/...", 3, "parity", "same chessboard colour, so every route takes an even");
    assert_reason("SD./...", 2, "parity", "different chessboard colours");
    assert_reason("SXD/...", 2, "too-far", "takes 4 steps");
    assert_reason("S.D", 1000000000, "too-long", "Only 3 cells");
    assert_reason("S.D/X.X/X.X", 4, "too-long", "dead end");
    assert_reason(".S./.../.D.", 8, "too-long", "one colour run out");
    assert_reason("S.XXXX/....XX/XXX..X/XXX..D", 10, "too-long", "same bottlenecks");
    assert_reason("S..../.X.X./...../.X.X./....D", 10, "residue", "multiple of 4");
    assert_reason("SD./.X./...", 3, "residue", "multiple of 6");
    assert_reason("SD.../.XX../.XX../.....", 5, "no-such-length", "exactly 5 steps");
}

static thinice_board *pillared_board(int side)
{
    thinice_board *board = open_board(side, side, 0);
    for (int row = 1; row < side; row += 2) {
        for (int column = 1; column < side; column += 2) {
            thinice_board_set_cell(board, row, column, THINICE_WALL);
        }
    }
    return board;
}

TEST(a_wide_lattice_fixes_the_length_modulo_four)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE);
    search.budget.work_limit = 10000000;
    thinice_board *board = pillared_board(101);
    assert_int_equal(solve_checked(&search, board, 3000), THINICE_SOLVED);
    assert_int_equal(solve_checked(&search, board, 3002), THINICE_IMPOSSIBLE);
    assert_string_equal(reason_id(search.reason_kind), "residue");
    thinice_board_free(board);
    search_release(&search);
}

/* With an end mid-corridor, the board as a whole has no residue to refute anything by. */
TEST(each_exit_of_an_end_in_a_lattice_corridor_has_its_own_residue)
{
    const uint64_t engines = BONE_EVERY_ENGINE & ~(BONE_FRONTIER | BONE_DFS);
    struct search branching;
    struct search plain;
    struct search exact;
    search_with_engines(&branching, engines);
    search_with_engines(&plain, engines ^ BONE_BRANCHING);
    search_with_engines(&exact, BONE_FRONTIER);
    branching.budget.work_limit = plain.budget.work_limit = 1000000;
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    int gained = 0;
    for (int number = 0; number < 60; number++) {
        lattice_board(board, &random, 11, 13, 92);
        search_restart(&exact);
        if (bone_find_lengths(&exact, board) != THINICE_SOLVED || exact.length_count < 10) {
            continue;
        }
        for (size_t i = exact.length_count - 4; i + 1 < exact.length_count; i++) {
            long steps = exact.lengths[i] + 2;
            thinice_status truth =
                steps == exact.lengths[i + 1] ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
            assert_int_equal(solve_checked(&branching, board, steps), truth);
            gained += gained == 0 && solve_checked(&plain, board, steps) == THINICE_UNKNOWN;
        }
    }
    assert_true(gained > 0);
    thinice_board_free(board);
    search_release(&exact);
    search_release(&plain);
    search_release(&branching);
}

/* The factor's bound, which leaves work for every engine. */
static long bound_of(thinice_board *board)
{
    struct search search;
    search_with_engines(&search, BONE_COUNTING | BONE_POCKETS | BONE_FACTOR);
    long cells = thinice_board_rows(board) * thinice_board_columns(board);
    long steps = cells;
    search.budget.work_limit = 300 * (uint64_t)cells;
    while (solve_checked(&search, board, steps) == THINICE_IMPOSSIBLE) {
        assert_true(search.upper > cells / 4);
        steps = search.upper < steps ? search.upper : steps - 1;
    }
    search_release(&search);
    return steps;
}

static thinice_board *tight_board(int rows, int columns, uint64_t seed)
{
    thinice_board *board = thinice_board_new();
    scatter_board(board, &(struct random){seed}, THINICE_BONE, rows, columns, 20);
    thinice_board_set_steps(board, bound_of(board));
    return board;
}

TEST(joining_comes_close_to_the_bound_on_a_large_board)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE & ~BONE_SAT);
    search.budget.work_limit = 20000000;
    thinice_board *board = tight_board(64, 64, 1);
    assert_int_equal(solve_checked(&search, board, thinice_board_steps(board) - 30),
                     THINICE_SOLVED);
    thinice_board_free(board);
    search_release(&search);
}

enum task { SOLVE, LENGTHS, COUNT, LIST, TASKS };

static bool hear_route(void *context, const char *route)
{
    assert_route_wins(context, route);
    return true;
}

/* Checks that an unknown result has a cause, and that nothing leaks. */
static thinice_status run(struct search *search, thinice_board *board, enum task task)
{
    struct count_request request = ROUTES_OF_T;
    if (task == LIST) {
        request = (struct count_request){false, 3, hear_route, board};
    }
    search_restart(search);
    thinice_status status = task == SOLVE     ? bone_solve(search, board)
                            : task == LENGTHS ? bone_find_lengths(search, board)
                                              : bone_count(search, board, &request);
    assert_true(status != THINICE_UNKNOWN || budget_stopped(&search->budget));
    assert_true(search->lengths || search->budget.memory_held == 0);
    return status;
}

/* What a result says, short of its route. */
static uint64_t digest(const struct search *search, thinice_status status)
{
    uint64_t sum = (uint64_t)status;
    for (size_t i = 0; i < search->length_count; i++) {
        sum = random_mix(sum + (uint64_t)search->lengths[i]);
    }
    for (const char *digit = buffer_text(&search->count); *digit; digit++) {
        sum = random_mix(sum + (uint64_t)*digit);
    }
    return sum;
}

static const uint64_t ENGINE_SETS[] = {BONE_EVERY_ENGINE, BONE_FRONTIER,
                                       BONE_EVERY_ENGINE & ~(BONE_JOIN_LOOPS | BONE_STEERING)};

/* T is the longest length, and shorter than the factor's bound. */
static const char TIGHT_PICTURE[] = ".........X.X.X../"
                                    "X.....X........./"
                                    "X.X...X.X..X.X.X/"
                                    "XX...X..X.X...../"
                                    "................/"
                                    ".......XX...XD../"
                                    ".X.......S.X....";
enum { TIGHT_STEPS = 71 };

typedef void limit_check(struct search *search, thinice_board *board, enum task task,
                         uint64_t expected);

static void for_each_task(limit_check *check)
{
    thinice_board *board = bone_board(TIGHT_PICTURE, TIGHT_STEPS);
    for (size_t set = 0; set < COUNT_OF(ENGINE_SETS); set++) {
        for (enum task task = 0; task < TASKS; task++) {
            struct search search;
            search_with_engines(&search, ENGINE_SETS[set]);
            thinice_status status = run(&search, board, task);
            assert_int_equal(status, THINICE_SOLVED);
            check(&search, board, task, digest(&search, status));
            search_release(&search);
        }
    }
    thinice_board_free(board);
}

static void check_work_limits(struct search *search, thinice_board *board, enum task task,
                              uint64_t expected)
{
    uint64_t needed = search->budget.work;
    for (uint64_t limit = 0; limit < needed; limit += 1 + limit / 4) {
        search->budget.work_limit = limit;
        thinice_status status = run(search, board, task);
        assert_true(status == THINICE_UNKNOWN || digest(search, status) == expected);
    }
    search->budget.work_limit = needed;
    assert_int_equal(digest(search, run(search, board, task)), expected);
    assert_int_equal(search->budget.work, needed);
}

TEST(a_search_cut_short_anywhere_is_unknown_or_right)
{
    for_each_task(check_work_limits);
}

static void check_memory_limits(struct search *search, thinice_board *board, enum task task,
                                uint64_t expected)
{
    search->budget.work_limit = 4 * search->budget.work;
    int unknown = 0;
    for (size_t limit = 100; limit < 2000000; limit += limit / 2) {
        search_restart(search);
        search->budget.memory_limit = limit;
        thinice_status status = run(search, board, task);
        assert_true(status == THINICE_UNKNOWN || digest(search, status) == expected);
        unknown += search->budget.stop == BUDGET_OUT_OF_MEMORY;
    }
    assert_true(unknown > 0);
}

TEST(a_search_short_of_memory_is_unknown_or_right)
{
    for_each_task(check_memory_limits);
}

/* Leaves out SAT, which abandons its memory when the system refuses it more. */
static void check_failed_allocations(struct search *search, thinice_board *board, enum task task,
                                     uint64_t expected)
{
    search->switched_off |= BONE_SAT;
    search->budget.work_limit = 4 * search->budget.work;
    bool failed = task != LIST; /* whose callback allocates too */
    for (long successes = 0; failed; successes += 1 + successes / 8) {
        allocations_fail_after(successes);
        thinice_status status = run(search, board, task);
        failed = allocations_restore();
        assert_true(status == THINICE_UNKNOWN || search->count.failed ||
                    digest(search, status) == expected);
    }
}

TEST(a_failed_allocation_gives_no_wrong_answer_and_no_leak)
{
    for_each_task(check_failed_allocations);
}

struct poll_gaps {
    const struct budget *budget;
    uint64_t last_work, longest_gap, stop_at;
};

static bool note_poll(void *context)
{
    struct poll_gaps *gaps = context;
    uint64_t gap = gaps->budget->work - gaps->last_work;
    gaps->longest_gap = gap > gaps->longest_gap ? gap : gaps->longest_gap;
    gaps->last_work = gaps->budget->work;
    return gaps->budget->work >= gaps->stop_at;
}

TEST(every_engine_polls_often_and_stops_when_cancelled)
{
    static const uint64_t ENGINES[] = {BONE_STEERING, BONE_POCKETS | BONE_FACTOR | BONE_JOIN_LOOPS,
                                       BONE_SAT, BONE_FRONTIER, BONE_DFS | BONE_DFS_FLOOD};
    thinice_board *board = tight_board(20, 300, 1);
    for (size_t i = 0; i < COUNT_OF(ENGINES); i++) {
        struct search search;
        search_with_engines(&search, ENGINES[i]);
        struct poll_gaps gaps = {.budget = &search.budget, .stop_at = 4000000};
        search.budget.cancelled = note_poll;
        search.budget.context = &gaps;
        assert_int_equal(run(&search, board, SOLVE), THINICE_UNKNOWN);
        assert_int_equal(search.budget.stop, BUDGET_CANCELLED);
        assert_in_range(gaps.longest_gap, 1, 4 * BUDGET_POLL_INTERVAL);
        assert_in_range(search.budget.work - gaps.last_work, 0, BUDGET_POLL_INTERVAL);
        search_release(&search);
    }
    thinice_board_free(board);
}

TEST(the_largest_board_needs_no_deep_stack)
{
    struct search search;
    search_with_engines(&search, BONE_EVERY_ENGINE);
    thinice_board *board = open_board(1024, 1024, 0);
    assert_int_equal(solve_checked(&search, board, 1000000), THINICE_SOLVED);
    thinice_board_free(board);
    search_release(&search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corner_to_corner_counts_match_the_published_table),
        cmocka_unit_test(counts_past_64_bits_are_exact),
        cmocka_unit_test(a_limit_ends_the_count_on_a_board_too_wide_to_sweep),
        cmocka_unit_test(a_limit_is_reached_at_once_between_ends_in_open_floor),
        cmocka_unit_test(variations_are_never_more_than_the_routes_that_there_are),
        cmocka_unit_test(the_frontier_does_not_wait_long_behind_engines_that_cannot_finish),
        cmocka_unit_test(a_search_whose_main_engines_are_refused_memory_ends_promptly),
        cmocka_unit_test(a_wide_open_board_has_every_length_of_its_parity),
        cmocka_unit_test(each_reason_names_its_argument),
        cmocka_unit_test(a_wide_lattice_fixes_the_length_modulo_four),
        cmocka_unit_test(each_exit_of_an_end_in_a_lattice_corridor_has_its_own_residue),
        cmocka_unit_test(joining_comes_close_to_the_bound_on_a_large_board),
        cmocka_unit_test(a_search_cut_short_anywhere_is_unknown_or_right),
        cmocka_unit_test(a_search_short_of_memory_is_unknown_or_right),
        cmocka_unit_test(a_failed_allocation_gives_no_wrong_answer_and_no_leak),
        cmocka_unit_test(every_engine_polls_often_and_stops_when_cancelled),
        cmocka_unit_test(the_largest_board_needs_no_deep_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
