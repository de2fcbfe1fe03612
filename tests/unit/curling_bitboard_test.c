/* The pass on bit masks against the forward pass, and its search alone against brute force.
 * BITBOARD_TRIALS in the environment asks for more boards than the usual. */
#include "core/cpu.h"
#include "curling/bitboard/deepening.h"
#include "support/boards.h"
#include "support/brute.h"
#include "support/curling_boards.h"
#include "support/unit.h"

#include <stdlib.h>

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

TEST(both_passes_arrive_together_on_boards_of_every_shape)
{
    struct random random = {1};
    thinice_board *board = thinice_board_new();
    int long_passes = 0, dead_passes = 0;
    for (int round = 0; round < 6000; round++) {
        int rows = random_between(&random, 1, BITBOARD_MOST_ROWS);
        int columns = random_between(&random, 2, BITBOARD_MOST_COLUMNS);
        int percent = round % 3 == 0 ? random_between(&random, 1, 10) : round % 95;
        scatter_board(board, &random, THINICE_CURLING, rows, columns, percent);
        int expected = forward_bound(board);
        long_passes += expected > 20 && expected != NEVER;
        dead_passes += expected == NEVER;
        for (int avx2 = 0; avx2 < 2; avx2++) {
            struct bitboard_trial trial;
            begin_trial(&trial, board, avx2);
            const struct bitboard_deepening *engine = &trial.engine;
            assert_int_equal(engine->pass(&engine->bits, board->start, NEVER).arrival, expected);
            if (expected > 2 && expected != NEVER) {
                assert_int_equal(engine->pass(&engine->bits, board->start, expected - 2).arrival,
                                 expected - 1);
            }
            end_trial(&trial);
        }
    }
    assert_true(long_passes > 100 && dead_passes > 100);
    thinice_board_free(board);
}

/* It is paused often, so that most of its answers rest on remembered bounds. */
static int deepen_in_turns(const thinice_board *board, bool avx2, uint64_t allowance)
{
    struct bitboard_trial trial;
    begin_trial(&trial, board, avx2);
    bool found = false;
    for (; !found && trial.search.lower <= ANY_THROWS; allowance += allowance / 4 + 1) {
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
    const char *asked = getenv("BITBOARD_TRIALS");
    long trials = asked ? strtol(asked, NULL, 10) : USUAL_TRIALS, raised = 0, refuted = 0;
    struct random random = {2};
    thinice_board *board = thinice_board_new();
    for (long trial = 0; trial < trials; trial++) {
        do {
            scatter_dense_curling(board, &random);
        } while (!bitboard_fits(board));
        int truth = brute_curling(board, ANY_THROWS, NULL);
        int throws = deepen_in_turns(board, trial % 2, (uint64_t)trial % 200);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_passes_arrive_together_on_boards_of_every_shape),
        cmocka_unit_test(deepening_alone_matches_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
