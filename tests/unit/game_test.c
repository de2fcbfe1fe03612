/* The calls that a game needs: parsing, playing, hints and pictures. */
#include "board/direction.h"
#include "core/compiler.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/brute_rating.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_GAME = 40 };

TEST(the_version_macros_agree_with_the_library)
{
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", THINICE_VERSION_MAJOR, THINICE_VERSION_MINOR,
             THINICE_VERSION_PATCH);
    assert_string_equal(text, thinice_version());
    assert_string_equal(text, THINICE_VERSION_STRING);
}

TEST(an_option_reads_back_as_it_was_set)
{
    static const uint64_t OPTIONS[][3] = {
        /* with its first value and another */
        {THINICE_OPTION_MAX_THROWS, 10, THINICE_UNLIMITED},
        {THINICE_OPTION_WORK_LIMIT, THINICE_UNLIMITED, 77},
        {THINICE_OPTION_MEMORY_LIMIT, 1 << 30, 4096},
        {THINICE_OPTION_ROUTE, 0, 1},
        {THINICE_OPTION_REASON, 0, 1},
        {THINICE_OPTION_PORTABLE, 0, 1},
        {THINICE_OPTION_RIGID_MEMORY, 0, 1},
        {THINICE_OPTION_LANGUAGE, THINICE_ENGLISH, THINICE_CHINESE},
        {THINICE_OPTION_TEXT_WIDTH, 80, 40}};
    thinice_solver *solver = thinice_solver_new();
    uint64_t value = 0;
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        thinice_option option = (thinice_option)OPTIONS[i][0];
        assert_int_equal(thinice_solver_get(solver, option, &value), THINICE_OK);
        assert_int_equal(value, OPTIONS[i][1]);
        thinice_solver_set(solver, option, OPTIONS[i][2]);
        thinice_solver_get(solver, option, &value);
        assert_int_equal(value, OPTIONS[i][2]);
    }
    assert_int_equal(thinice_solver_get(solver, 0, &value), THINICE_ERROR_ARGUMENT);
    thinice_solver_free(solver);
}

TEST(parsing_takes_one_case_and_places_any_fault)
{
    static const char *const FAULTS[][2] = {{"2 2 2\nS.\n?D\n", "3:1: "},
                                            {"", "1:1: "},
                                            {"0 0\n", "1:1: "},
                                            {"2 1\n2 3\n2 1\n3 2\n0 0\n", "3:1: a second case"}};
    thinice_board *board = thinice_board_new();
    char message[200];
    int row = 0, column = 0;
    assert_int_equal(thinice_board_start(board, &row, &column), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_board_parse(board, "3 1\n3 0 2", 0, message, sizeof message),
                     THINICE_OK);
    assert_string_equal(message, "");
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_int_equal(thinice_board_parse(board, FAULTS[i][0], 0, message, sizeof message),
                         THINICE_ERROR_INPUT);
        assert_memory_equal(message, FAULTS[i][1], strlen(FAULTS[i][1]));
    }
    assert_true(thinice_board_start(board, &row, &column) == THINICE_OK && row == 0 && column == 2);
    assert_true(thinice_board_goal(board, &row, &column) == THINICE_OK && row == 0 && column == 0);
    assert_int_equal(thinice_board_parse(board, "0 0\n", 0, NULL, 0), THINICE_ERROR_INPUT);
    thinice_board_parse(board, "0 0\n", THINICE_READ_CHINESE, message, sizeof "1:1: 文" + 2);
    assert_string_equal(message, "1:1: 文");
    thinice_board_free(board);
}

/* The most of the moves after which a solution remains, by brute force; -1 if there is none. */
static int last_chance(const thinice_board *positions, int count, int limit, int *moves_left)
{
    for (int kept = count; kept >= 0; kept--) {
        *moves_left = board_is_complete(&positions[kept])
                          ? brute_rate(&positions[kept], limit - kept).moves
                          : -1;
        if (*moves_left > 0) {
            return kept;
        }
    }
    return -1;
}

/* True if the hint says to go back. */
static bool check_hint(thinice_solver *solver, const thinice_board *positions, const char *played,
                       int limit)
{
    int count = (int)strlen(played), moves_left = 0;
    int kept = last_chance(positions, count, limit, &moves_left);
    char letter = '?';
    size_t undo = 0;
    assert_int_equal(thinice_hint(solver, positions, played, &letter, &undo),
                     kept >= 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE);
    if (kept < 0) {
        return false;
    }
    assert_int_equal(undo, count - kept);
    assert_int_equal(thinice_result_moves(solver), moves_left);
    thinice_board next = positions[kept];
    thinice_verdict verdict;
    thinice_board_play(&next, letter, &verdict, NULL, NULL);
    assert_int_equal(verdict, moves_left == 1 ? THINICE_ROUTE_WINS : THINICE_ROUTE_UNFINISHED);
    assert_true(moves_left == 1 || brute_rate(&next, limit).moves == moves_left - 1);
    return undo > 0;
}

/* Tries random letters, holds each verdict to a replay's, and returns how many hints went back. */
static int play_at_random(thinice_solver *solver, thinice_board *positions, struct random *random,
                          int limit)
{
    char played[LONGEST_GAME + 1] = "";
    int count = 0, gone_back = 0;
    for (int tries = 0; tries < LONGEST_GAME && board_is_complete(&positions[count]); tries++) {
        thinice_verdict verdict, replayed;
        played[count] = "UDLR?"[random_below(random, 5)];
        positions[count + 1] = positions[count];
        thinice_board_play(&positions[count + 1], played[count], &verdict, NULL, NULL);
        thinice_replay(positions, played, &replayed, NULL, NULL);
        assert_int_equal(verdict,
                         replayed == THINICE_ROUTE_REVISITS ? THINICE_ROUTE_BLOCKED : replayed);
        if (verdict == THINICE_ROUTE_WINS && (positions->puzzle == THINICE_BONE || count < limit)) {
            break;
        }
        if (board_equal(&positions[count + 1], &positions[count])) {
            assert_int_not_equal(verdict, THINICE_ROUTE_UNFINISHED);
            played[count] = '\0';
        } else {
            count++;
            gone_back += check_hint(solver, positions, played, limit);
        }
    }
    return gone_back;
}

TEST(moves_agree_with_a_replay_and_hints_with_brute_force)
{
    enum { LIMIT = 5 };
    thinice_solver *solver = thinice_solver_new();
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, LIMIT);
    struct random random = {15};
    thinice_board positions[LONGEST_GAME + 2];
    board_init(positions);
    for (thinice_puzzle puzzle = THINICE_BONE; puzzle <= THINICE_CURLING; puzzle++) {
        int gone_back = 0;
        for (int i = 0; i < 1000; i++) {
            bool bone = puzzle == THINICE_BONE;
            scatter_board(positions, &random, puzzle, bone ? 4 : 7, bone ? 4 : 6, bone ? 15 : 35);
            positions->steps = bone ? random_between(&random, 3, 12) : 0;
            check_hint(solver, positions, "", LIMIT);
            gone_back += play_at_random(solver, positions, &random, LIMIT);
        }
        assert_true(gone_back > 300);
    }
    thinice_solver_free(solver);
}

TEST(a_hint_knows_a_won_game_and_refuses_an_illegal_one)
{
    thinice_solver *solver = thinice_solver_new();
    thinice_board *board = curling_board("S..#.G");
    char letter = '?';
    size_t undo = 9;
    assert_int_equal(thinice_hint(solver, board, NULL, &letter, NULL), THINICE_SOLVED);
    assert_int_equal(letter, 'R');
    assert_int_equal(thinice_hint(solver, board, "RR", &letter, &undo), THINICE_SOLVED);
    assert_true(letter == '\0' && undo == 0 && thinice_result_moves(solver) == 0);
    assert_int_equal(thinice_hint(solver, board, "L", &letter, &undo), THINICE_ERROR_ARGUMENT);
    thinice_board_free(board);
    thinice_solver_free(solver);
}

TEST(a_finished_game_can_be_drawn_but_not_played)
{
    thinice_solver *solver = thinice_solver_new();
    thinice_board *board = bone_board("SD", 1);
    thinice_verdict verdict;
    const char *picture = NULL;
    thinice_board_play(board, 'R', &verdict, NULL, NULL);
    assert_int_equal(thinice_board_play(board, 'L', &verdict, NULL, NULL), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_draw_text(solver, board, NULL, 0, &picture), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_draw_svg(solver, board, NULL, THINICE_DRAW_UNSOLVED, &picture),
                     THINICE_OK);
    thinice_draw_text(solver, board, NULL, THINICE_DRAW_UNSOLVED, &picture);
    assert_non_null(strstr(picture, "| X  S |"));
    assert_int_equal(thinice_draw_text(solver, board, NULL, 1U << 20, &picture),
                     THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_draw_sheet(solver, &board, 0, 0, &picture), THINICE_ERROR_ARGUMENT);
    thinice_board_free(board);
    thinice_solver_free(solver);
}

TEST(any_allocation_may_fail)
{
    thinice_board *boards[] = {curling_board("S.##########G"), bone_board("SD./.X./...", 5)};
    bool refused = true;
    for (long successes = 0; refused; successes++) {
        thinice_solver *solver = thinice_solver_new();
        const char *picture = NULL;
        allocations_fail_after(successes);
        thinice_status status = thinice_board_parse(boards[1], "2 2 2\nSD\n..\n", 0, NULL, 0);
        if (status == THINICE_OK) {
            status = thinice_draw_sheet(solver, boards, 2, 0, &picture);
        }
        refused = allocations_restore();
        assert_true(status == THINICE_OK ? strstr(picture, "</svg>") != NULL
                                         : refused && status == THINICE_ERROR_MEMORY);
        thinice_solver_free(solver);
    }
    thinice_board_free(boards[0]);
    thinice_board_free(boards[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_macros_agree_with_the_library),
        cmocka_unit_test(an_option_reads_back_as_it_was_set),
        cmocka_unit_test(parsing_takes_one_case_and_places_any_fault),
        cmocka_unit_test(moves_agree_with_a_replay_and_hints_with_brute_force),
        cmocka_unit_test(a_hint_knows_a_won_game_and_refuses_an_illegal_one),
        cmocka_unit_test(a_finished_game_can_be_drawn_but_not_played),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
