/* The pass on bit masks against the forward pass, and its search alone against brute force.
 * BITBOARD_TRIALS in the environment asks for more boards than the usual. */
#include "core/bits.h"
#include "core/cpu.h"
#include "curling/bitboard/deepening.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/curling_boards.h"
#include "support/unit.h"

#include <string.h>

enum { ANY_THROWS = 200, USUAL_TRIALS = 4000 };

struct bitboard_trial {
    struct search search;
    struct rink rink;
    struct bitboard_deepening engine;
};

static void begin_trial(struct bitboard_trial *trial, const thinice_board *board, bool avx2)
{
    assert_true(bitboard_fits(board));
    search_init(&trial->search);
    trial->search.avx2 = avx2 && cpu_runs_avx2();
    trial->search.lower = 1;
    assert_true(rink_init(&trial->rink, &trial->search.budget, board));
    bitboard_init(&trial->engine, &trial->search, &trial->rink, board);
}

static void end_trial(struct bitboard_trial *trial)
{
    bitboard_release(&trial->engine);
    rink_release(&trial->rink);
    assert_int_equal(trial->search.budget.memory_held, 0);
    search_release(&trial->search);
}

/* With the first `count` of the pivots. */
static int arrival_of(const thinice_board *board, const struct place *pivots, int count, int limit,
                      bool avx2)
{
    struct bitboard_trial trial;
    begin_trial(&trial, board, avx2);
    struct bit_rink *bits = &trial.engine.bits;
    memcpy(bits->pivots, pivots, sizeof bits->pivots);
    bits->pivot_count = count;
    int arrival = trial.engine.pass(bits, board->start, 0, limit).arrival;
    end_trial(&trial);
    return arrival;
}

/* Near the goal, where they matter most. They may repeat, or hold no block. */
static void draw_pivots(struct place *pivots, const thinice_board *board, struct random *random)
{
    for (struct place *pivot = pivots; pivot < pivots + MOST_PIVOTS; pivot++) {
        do {
            pivot->row = board->goal.row + random_between(random, -2, 2);
            pivot->column = board->goal.column + random_between(random, -2, 2);
        } while (!board_contains(board, pivot->row, pivot->column));
    }
}

/* A board on its side lies in the vectors quite differently. */
TEST(on_every_shape_the_pass_is_no_laxer_and_the_same_on_its_side)
{
    enum { TRANSPOSED = 4 };
    struct random random = {1};
    thinice_board *board = thinice_board_new(), *turned = thinice_board_new();
    int long_passes = 0, dead_passes = 0, equal_passes = 0;
    for (int round = 0; round < 6000; round++) {
        int rows = random_between(&random, 1, BITBOARD_MOST_ROWS);
        int columns = random_between(&random, 2, BITBOARD_MOST_COLUMNS);
        int percent = round % 3 == 0 ? random_between(&random, 1, 10) : round % 95;
        scatter_board(board, &random, THINICE_CURLING, rows, columns, percent);
        assert_int_equal(board_turn(turned, board, TRANSPOSED), THINICE_OK);
        struct place pivots[MOST_PIVOTS], turned_pivots[MOST_PIVOTS];
        draw_pivots(pivots, board, &random);
        for (int i = 0; i < MOST_PIVOTS; i++) {
            turned_pivots[i] = (struct place){pivots[i].column, pivots[i].row};
        }
        int count = round / 2 % (MOST_PIVOTS + 1), plain = forward_bound(board);
        int arrival = arrival_of(board, pivots, count, NEVER, round % 2);
        assert_true(arrival >= plain);
        assert_int_equal(arrival_of(board, pivots, count, NEVER, round % 2 == 0), arrival);
        if (bitboard_fits(turned)) {
            assert_int_equal(arrival_of(turned, turned_pivots, count, NEVER, round % 3), arrival);
        }
        if (arrival > 2 && arrival != NEVER) {
            assert_int_equal(arrival_of(board, pivots, count, arrival - 2, true), arrival - 1);
        }
        long_passes += arrival > 20 && arrival != NEVER;
        dead_passes += arrival == NEVER;
        equal_passes += arrival == plain && arrival != NEVER;
    }
    assert_true(long_passes > 100 && dead_passes > 100 && equal_passes > 1000);
    thinice_board_free(turned);
    thinice_board_free(board);
}

/* Tries each block as the last of `count` pivots, keeps the best, and returns the arrival. */
static int add_best_pivot(const thinice_board *board, struct place *pivots, int count, bool avx2)
{
    struct place *last = &pivots[count - 1], best = *last;
    int latest = arrival_of(board, pivots, count, NEVER, avx2);
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        *last = (struct place){cell / board->columns, cell % board->columns};
        int arrival = board_is_wall(board, last->row, last->column)
                          ? arrival_of(board, pivots, count, NEVER, avx2)
                          : 0;
        best = arrival > latest ? *last : best;
        latest = max_int(latest, arrival);
    }
    *last = best;
    return latest;
}

/* Every other board is so full that the stone must tunnel, which the rule for two blocks is for. */
TEST(no_route_is_shorter_than_the_pass_says_whatever_its_pivots)
{
    long trials = trials_wanted("BITBOARD_TRIALS", USUAL_TRIALS), by_rule = 0, by_pivots = 0,
         refuted = 0;
    struct random random = {3};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        for (int plain = NEVER; plain == NEVER || plain < 6; plain = forward_bound(board)) {
            int rows = random_between(&random, 4, 7), columns = random_between(&random, 4, 7);
            scatter_board(board, &random, THINICE_CURLING, rows, columns, trial % 2 ? 45 : 70);
        }
        int truth = brute_curling(board, ANY_THROWS, NULL);
        struct place pivots[MOST_PIVOTS];
        draw_pivots(pivots, board, &random);
        int bare = arrival_of(board, pivots, 0, NEVER, trial % 3), best = bare;
        for (int count = 1; count <= MOST_PIVOTS; count++) {
            best = max_int(best, add_best_pivot(board, pivots, count, trial % 3));
        }
        if (truth > 0 && best > truth) {
            print_board(board);
            fail_msg("the pass says %d or with pivots %d, but %d will do", bare, best, truth);
        }
        by_rule += truth > 0 && bare > forward_bound(board);
        by_pivots += truth > 0 && best > bare;
        refuted += best == NEVER && bare != NEVER;
    }
    print_message("Of %ld boards, with a route: the rule for two blocks raised the bound on %ld, "
                  "and pivots on %ld. Pivots refuted %ld more.\n",
                  trials, by_rule, by_pivots, refuted);
    assert_true(by_rule > trials / 100 && by_pivots > trials / 100 && refuted > trials / 100);
    thinice_board_free(board);
}

/* It is paused often and given other pivots, so that most answers rest on remembered bounds. */
static int deepen_in_turns(const thinice_board *board, bool avx2, uint64_t allowance,
                           struct random *random)
{
    struct bitboard_trial trial;
    begin_trial(&trial, board, avx2);
    struct bit_rink *bits = &trial.engine.bits;
    bool found = false;
    for (; !found && trial.search.lower <= ANY_THROWS; allowance += allowance / 4 + 1) {
        draw_pivots(bits->pivots, board, random);
        bits->pivot_count = random_between(random, 0, MOST_PIVOTS);
        found = bitboard_deepen(&trial.engine, ANY_THROWS, allowance);
    }
    int throws = found ? (int)trial.search.lower : -1;
    if (found) {
        assert_int_equal(trial.search.route.size, throws);
        assert_route_wins(board, trial.search.route.bytes);
    }
    end_trial(&trial);
    return throws;
}

TEST(deepening_alone_matches_brute_force)
{
    long trials = trials_wanted("BITBOARD_TRIALS", USUAL_TRIALS), raised = 0, refuted = 0;
    struct random random = {2};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        do {
            scatter_dense_curling(board, &random);
        } while (!bitboard_fits(board));
        int truth = brute_curling(board, ANY_THROWS, NULL);
        int throws = deepen_in_turns(board, trial % 2, (uint64_t)trial % 200, &random);
        if (throws != truth) {
            print_board(board);
            fail_msg("deepening says %d, not %d", throws, truth);
        }
        raised += truth > forward_bound(board);
        refuted += truth < 0;
    }
    print_message("Of %ld boards: %ld needed more than the first bound, and %ld were refuted.\n",
                  trials, raised, refuted);
    assert_true(raised > trials / 50 && refuted > trials / 50);
    thinice_board_free(board);
}

TEST(only_a_block_that_refutes_most_positions_becomes_a_pivot)
{
    struct bit_rink bits = {.blocks = {0, 0x7, 0x7}, .rows = 3, .columns = 3, .goal = {0, 1}};
    const struct place useful = {2, 2};
    struct pivot_trial trial = {0};
    for (int position = 0; position < 100000; position++) {
        if (pivot_trial_begin(&trial, &bits)) {
            bool is_useful = same_place(bits.pivots[bits.pivot_count - 1], useful);
            pivot_trial_end(&trial, &bits, random_below(&trial.random, 10) < (is_useful ? 9 : 1));
        }
    }
    assert_int_equal(bits.pivot_count, 1);
    assert_true(same_place(bits.pivots[0], useful));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_shape_the_pass_is_no_laxer_and_the_same_on_its_side),
        cmocka_unit_test(no_route_is_shorter_than_the_pass_says_whatever_its_pivots),
        cmocka_unit_test(only_a_block_that_refutes_most_positions_becomes_a_pivot),
        cmocka_unit_test(deepening_alone_matches_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
