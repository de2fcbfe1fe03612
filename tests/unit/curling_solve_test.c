/* The large-board curling solver as a whole: its answers, reasons and counts. */
#include "board/board.h"
#include "curling/curling.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/curling_boards.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

enum { ALL_SWITCHES = CURLING_PATIENCE * 2 - 1 };

static struct search search;

static void begin(int max_throws, uint64_t switched_off)
{
    search_restart(&search);
    search.max_throws = max_throws;
    search.switched_off = switched_off;
    search.wants_reason = false;
}

static void assert_answer(const thinice_board *board, int max_throws, uint64_t switched_off,
                          int throws)
{
    begin(max_throws, switched_off);
    thinice_status status = curling_solve(&search, board);
    if (status != (throws > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE) || search.moves != throws) {
        print_board(board);
        fail_msg("with switches %#x off: %ld, not %d", (unsigned)switched_off, search.moves,
                 throws);
    }
    if (throws > 0) {
        assert_int_equal(search.route.size, throws);
        assert_route_wins(board, search.route.bytes);
    }
    assert_int_equal(search.budget.memory_held, 0);
}

/* Checks every mirror image under every choice of engines. */
static void assert_always_takes(const char *picture, int throws)
{
    thinice_board *board = curling_board(picture);
    thinice_board *turned = thinice_board_new();
    assert_int_equal(brute_curling(board, 10, NULL), throws);
    for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
        assert_int_equal(board_turn(turned, board, symmetry), THINICE_OK);
        for (uint64_t switched_off = 0; switched_off <= ALL_SWITCHES; switched_off++) {
            assert_answer(turned, NO_THROW_LIMIT, switched_off, throws);
        }
    }
    thinice_board_free(turned);
    thinice_board_free(board);
}

TEST(a_route_may_reverse_and_return_to_a_cell)
{
    assert_always_takes("G#S.#", 3);
}

TEST(the_same_cell_at_the_same_depth_is_not_the_same_position)
{
    assert_always_takes(".###/G#../##.S", 3);
}

TEST(the_same_broken_blocks_are_not_the_same_position)
{
    assert_always_takes("###..G./#....#./##.S###/..#.###", 9);
}

TEST(a_route_may_go_through_the_block_that_it_broke)
{
    assert_always_takes("S.#G", 2);
}

TEST(a_broken_block_cannot_stop_the_stone_again)
{
    assert_always_takes(".###.##/#..#.../...#.../.G##..#/S...###", 7);
}

TEST(a_route_may_cross_a_broken_block_at_right_angles)
{
    assert_always_takes("..#./G#../...#/#..S", 5);
}

TEST(crossing_at_right_angles_may_take_only_three_throws)
{
    assert_always_takes("##../...#/S.#./..G#", 4);
}

static void check_without_limit(thinice_board *board, void *context)
{
    (void)context;
    assert_answer(board, NO_THROW_LIMIT, 0, brute_curling(board, 12, NULL));
}

TEST(every_tiny_board_agrees_with_brute_force)
{
    for_each_board(THINICE_CURLING, 1, 8, check_without_limit, NULL);
    for_each_board(THINICE_CURLING, 3, 3, check_without_limit, NULL);
}

TEST(no_choice_of_engines_or_limit_changes_an_answer)
{
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    for (int trial = 0; trial < 12000; trial++) {
        bool unlimited = trial % 2;
        scatter_curling(board, &random, unlimited ? 6 : 10);
        int limit = unlimited ? 36 : random_below(&random, 14);
        uint64_t switched_off = random_next(&random) & ALL_SWITCHES;
        assert_answer(board, unlimited ? NO_THROW_LIMIT : limit, switched_off,
                      brute_curling(board, limit, NULL));
    }
    thinice_board_free(board);
}

static void assert_reason(thinice_board *board, int max_throws, const char *kind, long lower,
                          long upper)
{
    begin(max_throws, 0);
    search.wants_reason = true;
    assert_int_equal(curling_solve(&search, board), THINICE_IMPOSSIBLE);
    assert_string_equal(reason_id(search.reason_kind), kind);
    assert_int_equal(search.lower, lower);
    assert_int_equal(search.upper, upper);
    thinice_board_free(board);
}

TEST(each_kind_of_reason_comes_with_its_bounds)
{
    assert_reason(curling_board("S#G"), 10, "stuck", NO_BOUND, NO_BOUND);
    assert_reason(curling_board("S.#/..G"), 10, "unreachable", NO_BOUND, NO_BOUND);
    assert_reason(wandering_board(), NO_THROW_LIMIT, "exhausted", NO_BOUND, NO_BOUND);
    /* This one takes most of the work that an explanation may spend. */
    assert_reason(curling_board(".......G##/....##..../....#.#.../...#..#.../#.#......./.#.##...../"
                                "#........./...#..#.../........../.#..#..#../......S.../..#..#..../"
                                ".......#../.#...##.#./##...##.../.....##.#."),
                  10, "exhausted", NO_BOUND, NO_BOUND);
    assert_reason(curling_board("SG"), 0, "throw-limit", 1, 1);
    assert_reason(curling_board("S.##########G"), 10, "throw-limit", 11, 11);
    assert_string_equal(search.reason.bytes, "This needs 11 throws, and the limit is 10.");
}

TEST(the_bounds_of_a_reason_agree_with_brute_force)
{
    struct random random = {3};
    thinice_board *board = thinice_board_new();
    int past_ten = 0, refuted = 0;
    for (int trial = 0; trial < 1500; trial++) {
        scatter_dense_curling(board, &random);
        int throws = brute_curling(board, 200, NULL);
        begin(4, 0);
        search.wants_reason = true;
        assert_int_equal(curling_solve(&search, board), THINICE_IMPOSSIBLE);
        if (search.reason_kind != REASON_THROW_LIMIT) {
            assert_int_equal(throws, -1);
            refuted++;
        } else if (throws > 0 || search.upper != NO_BOUND) {
            assert_in_range(search.lower, 5, throws);
            assert_true(throws > 0 && (search.upper == NO_BOUND || search.upper == throws));
            past_ten += search.upper > 10;
        }
    }
    assert_true(past_ten > 30 && refuted > 30);
    thinice_board_free(board);
}

TEST(an_explanation_that_runs_out_of_work_leaves_the_answer_proven)
{
    thinice_board *board = hard_board();
    begin(10, 0);
    search.wants_reason = true;
    search.budget.work_limit = 2000;
    assert_int_equal(curling_solve(&search, board), THINICE_IMPOSSIBLE);
    search.budget.work_limit = THINICE_UNLIMITED;
    assert_false(budget_stopped(&search.budget));
    assert_string_equal(reason_id(search.reason_kind), "throw-limit");
    assert_in_range(search.lower, 11, HARD_BOARD_THROWS - 1);
    thinice_board_free(board);
}

struct curling_listing {
    const thinice_board *board;
    char routes[256][40];
    size_t count;
};

static bool note_route(void *context, const char *route)
{
    struct curling_listing *listing = context;
    assert_route_wins(listing->board, route);
    assert_int_equal(strlen(route), search.upper);
    assert_true(listing->count < COUNT_OF(listing->routes));
    for (size_t i = 0; i < listing->count; i++) {
        assert_string_not_equal(listing->routes[i], route);
    }
    memcpy(listing->routes[listing->count++], route, strlen(route) + 1);
    return true;
}

static void assert_lists(const thinice_board *board, uint64_t limit, uint64_t routes)
{
    struct curling_listing listing;
    listing.board = board;
    listing.count = 0;
    struct count_request request = {.limit = limit, .on_route = note_route, .context = &listing};
    assert_int_equal(curling_count(&search, board, &request),
                     routes > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE);
    assert_int_equal(strtoull(buffer_text(&search.count), NULL, 10), routes);
    assert_int_equal(listing.count, routes);
    assert_int_equal(search.budget.memory_held, 0);
}

TEST(counts_and_listings_agree_with_brute_force_up_to_their_limit)
{
    struct random random = {2};
    thinice_board *board = thinice_board_new();
    int limited = 0;
    for (int trial = 0; trial < 5000; trial++) {
        scatter_curling(board, &random, 12);
        uint64_t routes = 0;
        brute_curling(board, 10, &routes);
        uint64_t limit = trial % 2 ? THINICE_UNLIMITED : (uint64_t)random_between(&random, 1, 3);
        begin(10, random_next(&random) & ALL_SWITCHES);
        assert_lists(board, limit, routes < limit ? routes : limit);
        limited += routes > limit;
    }
    assert_true(limited > 20);
    thinice_board_free(board);
}

TEST(each_fork_doubles_the_routes)
{
    thinice_board *board = forked_board(7);
    uint64_t routes = 0;
    assert_int_equal(brute_curling(board, 28, &routes), 28);
    assert_int_equal(routes, 128);
    begin(NO_THROW_LIMIT, 0);
    assert_lists(board, THINICE_UNLIMITED, 128);
    thinice_board_free(board);
}

static void assert_forks_count(int forks, uint64_t limit, const char *expected)
{
    thinice_board *board = forked_board(forks);
    begin(NO_THROW_LIMIT, 0);
    assert_int_equal(curling_count(&search, board, &(struct count_request){.limit = limit}),
                     THINICE_SOLVED);
    assert_string_equal(search.count.bytes, expected);
    thinice_board_free(board);
}

TEST(counts_are_exact_past_64_bits)
{
    assert_forks_count(63, THINICE_UNLIMITED, "9223372036854775808");
    assert_forks_count(70, UINT64_MAX - 1, "18446744073709551614");
    assert_forks_count(130, THINICE_UNLIMITED, "1361129467683753853853498429727072845824");
}

static int set_up(void **state)
{
    (void)state;
    search_init(&search);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    search_release(&search);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_may_reverse_and_return_to_a_cell),
        cmocka_unit_test(the_same_cell_at_the_same_depth_is_not_the_same_position),
        cmocka_unit_test(the_same_broken_blocks_are_not_the_same_position),
        cmocka_unit_test(a_route_may_go_through_the_block_that_it_broke),
        cmocka_unit_test(a_broken_block_cannot_stop_the_stone_again),
        cmocka_unit_test(a_route_may_cross_a_broken_block_at_right_angles),
        cmocka_unit_test(crossing_at_right_angles_may_take_only_three_throws),
        cmocka_unit_test(every_tiny_board_agrees_with_brute_force),
        cmocka_unit_test(no_choice_of_engines_or_limit_changes_an_answer),
        cmocka_unit_test(each_kind_of_reason_comes_with_its_bounds),
        cmocka_unit_test(the_bounds_of_a_reason_agree_with_brute_force),
        cmocka_unit_test(an_explanation_that_runs_out_of_work_leaves_the_answer_proven),
        cmocka_unit_test(counts_and_listings_agree_with_brute_force_up_to_their_limit),
        cmocka_unit_test(each_fork_doubles_the_routes),
        cmocka_unit_test(counts_are_exact_past_64_bits),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
