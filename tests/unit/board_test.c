/* Boards, and the rules that replay a route. */
#include "board/board.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/unit.h"
#include "text/write.h"

#include <string.h>

static void assert_verdict(thinice_board *board, const char *route, thinice_verdict expected)
{
    thinice_verdict verdict = THINICE_ROUTE_WINS;
    assert_int_equal(thinice_replay(board, route, &verdict, NULL, NULL), THINICE_OK);
    assert_int_equal(verdict, expected);
    thinice_board_free(board);
}

TEST(bone_routes_get_each_verdict)
{
    const char *picture = "S.D/.X./...";
    assert_verdict(bone_board(picture, 2), "RR", THINICE_ROUTE_WINS);
    assert_verdict(bone_board(picture, 6), "DDRRUU", THINICE_ROUTE_WINS);
    assert_verdict(bone_board(picture, 6), "RR", THINICE_ROUTE_WRONG_TIME);
    assert_verdict(bone_board(picture, 2), "DD", THINICE_ROUTE_UNFINISHED);
    assert_verdict(bone_board(picture, 0), "", THINICE_ROUTE_UNFINISHED);
    assert_verdict(bone_board(picture, 2), "U", THINICE_ROUTE_OFF_BOARD);
    assert_verdict(bone_board(picture, 2), "RD", THINICE_ROUTE_BLOCKED);
    assert_verdict(bone_board(picture, 4), "DURR", THINICE_ROUTE_REVISITS);
    assert_verdict(bone_board(picture, 4), "RRDU", THINICE_ROUTE_PAST_GOAL);
    assert_verdict(bone_board(picture, 2), "Rr", THINICE_ROUTE_BAD_LETTER);
}

TEST(curling_routes_get_each_verdict)
{
    assert_verdict(curling_board("S.G."), "R", THINICE_ROUTE_WINS);
    assert_verdict(curling_board("G#S.#"), "RLL", THINICE_ROUTE_WINS);
    assert_verdict(curling_board("G#S.#"), "L", THINICE_ROUTE_BLOCKED);
    assert_verdict(curling_board("G#S.#"), "RR", THINICE_ROUTE_OFF_BOARD);
    assert_verdict(curling_board("G#S.#"), "RL", THINICE_ROUTE_UNFINISHED);
    assert_verdict(curling_board("S.G."), "RL", THINICE_ROUTE_PAST_GOAL);
}

static void log_move(void *log, const thinice_move *move)
{
    buffer_printf(log, "%zu%c(%d,%d)x(%d,%d) ", move->number, move->letter, move->row, move->column,
                  move->broken_row, move->broken_column);
}

TEST(a_replay_reports_each_stop_and_what_broke)
{
    struct buffer log = {0};
    thinice_verdict verdict = THINICE_ROUTE_UNFINISHED;
    thinice_board *board = curling_board("G#S.#");
    assert_int_equal(thinice_replay(board, "RLL", &verdict, log_move, &log), THINICE_OK);
    assert_string_equal(log.bytes, "1R(0,3)x(0,4) 2L(0,2)x(0,1) 3L(0,0)x(-1,-1) ");
    assert_int_equal(thinice_board_cell(board, 0, 1), THINICE_WALL);
    buffer_release(&log);
    thinice_board_free(board);
}

TEST(placing_the_start_again_moves_it)
{
    thinice_board *board = bone_board("SX/.D", 2);
    thinice_board *expected = bone_board(".S/.D", 2);
    assert_false(board_equal(board, expected));
    assert_int_equal(thinice_board_set_cell(board, 0, 1, THINICE_START), THINICE_OK);
    assert_true(board_equal(board, expected));
    assert_int_equal(board_hash(board), board_hash(expected));
    assert_int_equal(thinice_board_set_cell(board, 0, 1, THINICE_GOAL), THINICE_OK);
    assert_false(board_is_complete(board));
    thinice_board_free(board);
    thinice_board_free(expected);
}

TEST(values_out_of_range_are_refused_and_change_nothing)
{
    thinice_board *board = bone_board("SD", 1);
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, 0, 5), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, 5, 1025), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_board_reset(board, THINICE_ANY_PUZZLE, 5, 5), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_board_set_cell(board, 1, 0, THINICE_WALL), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_board_set_cell(board, 0, 0, (thinice_cell)9), THINICE_ERROR_ARGUMENT);
    assert_int_equal(thinice_board_set_steps(board, -1), THINICE_ERROR_ARGUMENT);
    allocations_fail_after(0);
    assert_int_equal(thinice_board_reset(board, THINICE_BONE, 99, 99), THINICE_ERROR_MEMORY);
    assert_true(allocations_restore());
    assert_int_equal(thinice_board_cell(board, -1, 0), THINICE_WALL);
    assert_verdict(board, "R", THINICE_ROUTE_WINS);
}

TEST(formatting_clips_as_snprintf_does)
{
    const char *whole = "3 2\n2 0 1\n0 0 3\n";
    thinice_board *board = curling_board("S.#/..G");
    assert_int_equal(thinice_board_format(board, NULL, 0), strlen(whole));
    for (size_t size = 1; size <= strlen(whole) + 1; size++) {
        char text[32];
        memset(text, '!', sizeof text);
        assert_int_equal(thinice_board_format(board, text, size), strlen(whole));
        assert_int_equal(strlen(text), size - 1);
        assert_int_equal(strncmp(text, whole, size - 1), 0);
        assert_int_equal(text[size], '!');
    }
    thinice_board_free(board);
}

TEST(json_and_terminal_text_escape_what_is_not_plain)
{
    const char bytes[] = "a\"\\\n\x1b[m \xe5\x86\xb0 \xff\xc2\x9b\xe5\x86";
    struct buffer out = {0};
    write_json_text(&out, bytes);
    assert_string_equal(out.bytes,
                        "\"a\\\"\\\\\\n\\u001b[m \xe5\x86\xb0 \\ufffd\xc2\x9b\\ufffd\\ufffd\"");
    buffer_clear(&out);
    write_printable(&out, bytes, strlen(bytes));
    assert_string_equal(out.bytes, "a\"\\\\x0a\\x1b[m \xe5\x86\xb0 \\xff\\xc2\\x9b\\xe5\\x86");
    buffer_release(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bone_routes_get_each_verdict),
        cmocka_unit_test(curling_routes_get_each_verdict),
        cmocka_unit_test(a_replay_reports_each_stop_and_what_broke),
        cmocka_unit_test(placing_the_start_again_moves_it),
        cmocka_unit_test(values_out_of_range_are_refused_and_change_nothing),
        cmocka_unit_test(formatting_clips_as_snprintf_does),
        cmocka_unit_test(json_and_terminal_text_escape_what_is_not_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
