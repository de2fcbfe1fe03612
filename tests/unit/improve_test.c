#include "board/board.h"
#include "core/compiler.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute_rating.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>

static int count_changes(const thinice_board *a, const thinice_board *b)
{
    int changes = 0;
    for (int row = 0; row < a->rows; row++) {
        for (int column = 0; column < a->columns; column++) {
            changes += thinice_board_cell(a, row, column) != thinice_board_cell(b, row, column);
        }
    }
    assert_int_equal(board_distance(a, b), changes);
    return changes;
}

static bool is_unique(const thinice_board *board, int moves)
{
    struct brute_rating truth = brute_rate(board, moves);
    return truth.moves == moves && truth.solutions == 1;
}

static thinice_generator *unique_levels(thinice_puzzle puzzle, int moves, uint64_t effort)
{
    thinice_generator *generator = thinice_generator_new(puzzle);
    thinice_generator_set(generator, THINICE_LEVEL_MOVES, (uint64_t)moves);
    thinice_generator_set(generator, THINICE_LEVEL_UNIQUE, 1);
    thinice_generator_set(generator, THINICE_LEVEL_EFFORT, effort);
    return generator;
}

struct nearest_level {
    const thinice_board *drawn;
    int moves, changes; /* -1 until one is seen */
};

static void keep_if_nearer(thinice_board *board, void *context)
{
    struct nearest_level *nearest = context;
    board->steps = board->puzzle == THINICE_BONE ? nearest->moves : 0;
    int changes = count_changes(board, nearest->drawn);
    if ((nearest->changes < 0 || changes < nearest->changes) && is_unique(board, nearest->moves)) {
        nearest->changes = changes;
    }
}

TEST(on_tiny_boards_no_level_is_nearer_and_impossible_is_true)
{
    struct random random = {3};
    thinice_board *drawn = thinice_board_new(), *level = thinice_board_new();
    int impossible = 0, most_changes = 0;
    for (int i = 0; i < 80; i++) {
        thinice_puzzle puzzle = i % 2 ? THINICE_BONE : THINICE_CURLING;
        struct nearest_level nearest = {drawn, random_between(&random, 1, 8), -1};
        scatter_board(drawn, &random, puzzle, 3, 3, 30);
        for_each_board(puzzle, 3, 3, keep_if_nearer, &nearest);
        thinice_generator *generator = unique_levels(puzzle, nearest.moves, 100);
        assert_int_equal(thinice_improve_level(generator, drawn, level),
                         nearest.changes < 0 ? THINICE_IMPOSSIBLE : THINICE_OK);
        if (nearest.changes >= 0) {
            assert_true(is_unique(level, nearest.moves));
            assert_int_equal(count_changes(drawn, level), nearest.changes);
        }
        impossible += nearest.changes < 0;
        most_changes = nearest.changes > most_changes ? nearest.changes : most_changes;
        thinice_generator_free(generator);
    }
    assert_true(impossible > 5 && most_changes >= 4);
    thinice_board_free(drawn);
    thinice_board_free(level);
}

/* So little effort cuts short the trying of every change, and leaves the work to annealing. */
TEST(annealing_finds_true_levels_near_the_drawing)
{
    struct random random = {4};
    thinice_board *drawn = thinice_board_new(), *level = thinice_board_new();
    for (int i = 0; i < 16; i++) {
        thinice_puzzle puzzle = i % 2 ? THINICE_BONE : THINICE_CURLING;
        int moves = puzzle == THINICE_BONE ? 15 + i / 2 : 9;
        scatter_board(drawn, &random, puzzle, 6, 6, 15 + i);
        thinice_generator *generator = unique_levels(puzzle, moves, 4);
        assert_int_equal(thinice_improve_level(generator, drawn, level), THINICE_OK);
        assert_true(is_unique(level, moves));
        int changes = count_changes(drawn, level);
        assert_in_range(changes, 1, 9);
        char words[32];
        snprintf(words, sizeof words, "changed %d cell", changes);
        assert_non_null(strstr(thinice_generator_message(generator), words));
        thinice_generator_free(generator);
    }
    thinice_board_free(drawn);
    thinice_board_free(level);
}

TEST(a_level_keeps_its_own_moves_or_gains_some)
{
    static const struct {
        const char *picture;
        int changes, moves;
    } CASES[] = {{"S.##########G", 0, 11}, {"S..#/..../#.G./.#..", 0, 2}, {"S#.G", 1, 1}};
    thinice_generator *generator = unique_levels(THINICE_CURLING, 0, 100);
    thinice_board *level = thinice_board_new();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        thinice_board *drawn = curling_board(CASES[i].picture);
        assert_int_equal(thinice_improve_level(generator, drawn, level), THINICE_OK);
        assert_int_equal(count_changes(drawn, level), CASES[i].changes);
        assert_true(is_unique(level, CASES[i].moves));
        thinice_board_free(drawn);
    }
    thinice_board *other = bone_board("SD", 1);
    assert_int_equal(thinice_improve_level(generator, other, level), THINICE_ERROR_ARGUMENT);
    thinice_board_free(other);
    thinice_board_free(level);
    thinice_generator_free(generator);
}

TEST(any_allocation_may_fail_in_improving_or_in_a_pack)
{
    thinice_board *drawn = bone_board("S../.../..D", 4), *level = thinice_board_new();
    for (int pack = 0; pack < 2; pack++) {
        bool refused = true;
        for (long successes = 0; refused; successes += 1 + successes / 8) {
            thinice_generator *generator = unique_levels(THINICE_BONE, 4, 100);
            thinice_generator_set(generator, THINICE_LEVEL_LAST_MOVES, 6);
            allocations_fail_after(successes);
            thinice_status status = pack ? thinice_generate_level(generator, level)
                                         : thinice_improve_level(generator, drawn, level);
            refused = allocations_restore();
            assert_true(status == THINICE_OK ? is_unique(level, 4)
                                             : refused && status == THINICE_ERROR_MEMORY);
            thinice_generator_free(generator);
        }
    }
    thinice_board_free(drawn);
    thinice_board_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_tiny_boards_no_level_is_nearer_and_impossible_is_true),
        cmocka_unit_test(annealing_finds_true_levels_near_the_drawing),
        cmocka_unit_test(a_level_keeps_its_own_moves_or_gains_some),
        cmocka_unit_test(any_allocation_may_fail_in_improving_or_in_a_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
