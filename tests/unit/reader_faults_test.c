/* Bad input is refused at the right place, for the right cause, and never misread. */
#include "board/board.h"
#include "support/transcript.h"
#include "support/unit.h"
#include "text/write.h"

#include <string.h>

struct fault {
    const char *input, *place, *cause;
};

static void assert_fault(struct fault fault, thinice_puzzle puzzle, unsigned flags)
{
    struct transcript whole =
        transcribe(fault.input, strlen(fault.input), SIZE_MAX, puzzle, flags | READ_MANY);
    struct transcript cut = transcribe(fault.input, strlen(fault.input), 1, puzzle, flags);
    const char *message = buffer_text(&whole.message);
    if (strncmp(message, fault.place, strlen(fault.place)) != 0 || !strstr(message, fault.cause)) {
        fail_msg("%.300s\ngives \"%s\", not %s %s", fault.input, message, fault.place, fault.cause);
    }
    assert_true(transcripts_agree(&whole, &cut));
    transcript_release(&whole);
    transcript_release(&cut);
}

static void assert_faults(const struct fault *faults, size_t count, unsigned flags)
{
    for (size_t i = 0; i < count; i++) {
        assert_fault(faults[i], THINICE_ANY_PUZZLE, flags);
    }
}

TEST(faults_of_bone_are_named)
{
    static const struct fault FAULTS[] = {
        {"2 3 3\nS.\n..D\n0 0 0\n", "2:1:", "too short: it has 2 cells, but the header on line 1"},
        {"2 3 3\nS..\n.D\n", "3:1:", "too short"},
        {"2 3 3\nS . . .\n. . D\n", "2:1:", "too long: it has 4 cells"},
        {"1 3 3\nS . D .\n0 0 0\n", "2:1:", "too long"},
        {"2 4 3\nS . .\n. . D\n0 0 0\n", "2:1:", "too short"},
        {"3 2 3\nS..\n..D\n0 0 0\n", "1:1:", "swapped"},
        {"2 3 3\nS .\n. .\n. D\n0 0 0\n", "1:1:", "swapped"},
        {"3 2 3\nS..\n..D\n...\n", "2:1:", "too long"},
        {"2 4 3\nS. ..\n...D\n", "2:1:", "neither one cell nor a whole row"},
        {"2 2 1 SD\n..\n", "1:7:", "header's line"},
        {"2 2 1\nSD\n.. 0 0 0\n", "3:4:", "shares a line"},
        {"2 2 1\nSD\n..\n..\n0 0 0\n", "4:1:", "extra row"},
        {"3 2 1\nSD\n..\n0 0 0\n", "4:1:", "a row is missing"},
        {"3 2 1\nSD\n..\n", "1:1:", "cut short"},
        {"2 3 1\nSD.\n..", "1:1:", "cut short"},
        {"1 2 1\nSD\n2 2", "3:1:", "cut short"},
        {"1 2 1\nSD\n2 2\nSD\n..\n", "3:1:", "lacks a number"},
        {"2 2 1\n..\n.D\n", "1:1:", "no start"},
        {"2 2 1\nSD\n.D\n", "3:2:", "second door"},
        {"1 3 1\nS\xe2\x80\xa6"
         "D\n",
         "2:2:", "ellipsis"},
        {"1 3 1\nS\xff"
         "D\n",
         "2:2:", "not valid text"},
        {"1 2 1\nSD\n\x1a\n0 0 0\n", "3:1:", "Ctrl-Z"},
        {"1 2 1\nSD\n2 1\n2 3\n0 0\n", "4:3:", "curling input"},
        {"1 2 1\nSD\n0 0 0 0\n", "3:7:", "follows the terminator"},
        {"1 2 1\nSD\n0 0 5\n", "3:1:", "is 0"},
        {"2 2 1\nSO\n.D\n", "2:2:", "not one of . X S D"},
        {"1025 2 1\nSD\n", "1:1:", "limit of 1024"},
        {"1 2 1000000001\nSD\n", "1:5:", "limit of 1000000000"},
        {"-1 2 1\nSD\n", "1:1:", "no sign"},
        {"1 2 1.5\nSD\n", "1:5:", "whole number"},
        {"Title\nS . D\n1 2 1\nSD\n", "2:1:", "no header"},
        {"\nSample Input\n", "2:1:", "no case follows"}};
    assert_faults(FAULTS, COUNT_OF(FAULTS), 0);
}

TEST(faults_of_curling_are_named)
{
    static const struct fault FAULTS[] = {
        {"2 1q\n3 2\n6 1\n1 1 2 1 1 3\n0 0\n", "1:3:", "'1q'"},
        {"Sample\n2q 1\n3 2\n0 0\n", "2:1:", "'2q'"},
        {"2 l\n3 2\n0 0\n", "1:3:", "'l'"},
        {"3 2\n2 0\n0 0 3\n0 0\n", "2:1:", "too short"},
        {"3 2\n2 0 3 0\n0 0 0\n0 0\n", "2:1:", "too long"},
        {"3 2\n2 0 0\n0 0 3 0\n0 0\n", "3:1:", "too long"},
        {"4 1\n2 0 3\n2 1\n2 3\n0 0\n", "2:1:", "too short"},
        {"2 3\n0 0 3\n0 0 2\n0 0\n", "1:1:", "swapped"},
        {"3 2\n2 0\n0 0\n0 3\n0 0\n", "1:1:", "swapped"},
        {"3 2\n20\n00\n03\n0 0\n", "1:1:", "swapped"},
        {"4 1\n2 10 3\n", "2:3:", "run together"},
        {"3 1\n2 0 3\n1 0 1\n0 0\n", "3:1:", "extra row"},
        {"3 1\n203\n000\n000\n", "3:1:", "extra row"},
        {"3 1\n2 0 3\n0 0 0\n0 0\n", "3:1:", "extra row"},
        {"3 1\n2 0 0\n0 0\n", "1:1:", "no goal"},
        {"3 1\n2 2 3\n0 0\n", "2:3:", "second start"},
        {"3 1\n2 7 3\n0 0\n", "2:3:", "unknown cell: '7'"},
        {"2 1\n2 3\n2 2 5\nSD\n..\n", "3:5:", "bone input"},
        {"13 1\n2 0 1 1 1 1 1 1 1 1 3\n0 0\n", "2:1:", "too short: it has 11"},
        {"4 2\n2 0 0\n0 0 3\n0 0\n", "2:1:", "too short"},
        {"2 3\n2 0\n0 3\n0 0\n", "4:1:", "a row is missing"},
        {"4 1 2 0 3 0 0", "1:1:", "fewer cells"},
        {"4 2\n1 O 0 2\n0 0 3 0\n0 0\n", "2:3:", "'O' is not one of 0 1 2 3"},
        {"4 2\n1 x 0 2\n0 0 3 0\n0 0\n", "2:3:", "'x' is not one of 0 1 2 3"},
        {"4 2\nO O 0 2\n0 0 3 0\n0 0\n", "2:1:", "'O' is not one of 0 1 2 3"},
        {"4 2 1 O 0 2 0 0 3 0 0 0", "1:7:", "'O' is not one of 0 1 2 3"},
        {"2 1\n2 3\n0 0 end\n", "3:5:", "later line"}};
    assert_faults(FAULTS, COUNT_OF(FAULTS), 0);
}

TEST(naming_the_wrong_puzzle_is_told)
{
    assert_fault((struct fault){"2 1\n2 3\n0 0\n", "2:3:", "curling input"}, THINICE_BONE, 0);
    assert_fault((struct fault){"2 2 1\nSD\n..\n", "2:1:", "bone input"}, THINICE_CURLING, 0);
}

TEST(endless_titles_and_rows_are_refused)
{
    struct buffer text = {0};
    while (text.size <= 1 << 20) {
        buffer_add_text(&text, "................................................................");
    }
    assert_fault((struct fault){text.bytes, "1:1:", "1 MiB"}, THINICE_ANY_PUZZLE, 0);
    memcpy(text.bytes, "2 2 1\n", strlen("2 2 1\n"));
    assert_fault((struct fault){text.bytes, "2:1:", "too long"}, THINICE_ANY_PUZZLE, 0);
    buffer_release(&text);
}

TEST(strict_mode_names_the_first_byte_out_of_place)
{
    static const struct fault FAULTS[] = {{"", "1:1:", "empty"},
                                          {"\xef\xbb\xbf"
                                           "0 0\n",
                                           "1:1:", "byte order mark"},
                                          {"2 2 1\r\nSD\r\n", "1:6:", "LF alone"},
                                          {"2 1\r\n2 3\r\n", "1:4:", "LF alone"},
                                          {"2 1 \n2 3\n0 0\n", "1:4:", "space"},
                                          {"2  2 1\nSD\n..\n0 0 0\n", "1:3:", "a space"},
                                          {"2 02 1\nSD\n..\n0 0 0\n", "1:3:", "leading zero"},
                                          {"2 7 1\nSD\n..\n0 0 0\n", "1:3:", "2 to 6"},
                                          {"2 2 50\nSD\n..\n0 0 0\n", "1:5:", "1 to 49"},
                                          {"20 21\n", "1:4:", "1 to 20"},
                                          {"1 2\n2\n3\n0 0\n", "1:1:", "2 to 20"},
                                          {"2 2 1\nSd\n..\n0 0 0\n", "2:2:", "'d'"},
                                          {"2 2 1\nSD \n..\n0 0 0\n", "2:3:", "a space"},
                                          {"2 2 1\nSD\n.\n0 0 0\n", "3:2:", "end of the line"},
                                          {"2 2 1\nS.\n..\n0 0 0\n", "1:1:", "no door"},
                                          {"2 2 1\nSD\n", "1:1:", "cut short"},
                                          {"2 1\n23\n0 0\n", "2:2:", "a space"},
                                          {"2 1\n2 3\n\n0 0\n", "3:1:", "a header"},
                                          {"2 1\n2 3\n", "3:1:", "terminator"},
                                          {"2 1\n2 3\n0 0", "3:4:", "end of the input"},
                                          {"2 1\n2 3\n0 0\n\n", "4:1:", "empty line"}};
    assert_faults(FAULTS, COUNT_OF(FAULTS), THINICE_READ_STRICT);
}

TEST(strict_curling_allows_a_hundred_cases_and_no_more)
{
    for (int cases = 100; cases <= 101; cases++) {
        struct buffer text = {0};
        for (int i = 0; i < cases; i++) {
            buffer_add_text(&text, "2 1\n2 3\n");
        }
        write_terminator(&text, THINICE_CURLING);
        struct transcript read =
            transcribe(text.bytes, text.size, 5, THINICE_ANY_PUZZLE, THINICE_READ_STRICT);
        assert_int_equal(read.status, cases == 100 ? THINICE_END : THINICE_ERROR_INPUT);
        transcript_release(&read);
        buffer_release(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_of_bone_are_named),
        cmocka_unit_test(faults_of_curling_are_named),
        cmocka_unit_test(naming_the_wrong_puzzle_is_told),
        cmocka_unit_test(endless_titles_and_rows_are_refused),
        cmocka_unit_test(strict_mode_names_the_first_byte_out_of_place),
        cmocka_unit_test(strict_curling_allows_a_hundred_cases_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
