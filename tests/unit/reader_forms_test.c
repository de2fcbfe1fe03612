/* Input as people really have it reads as the clean file does, however it is cut into pieces. */
#include "board/board.h"
#include "support/allocations.h"
#include "support/boards.h"
#include "support/transcript.h"
#include "support/unit.h"
#include "text/write.h"

#include <string.h>

enum saved_encoding { UTF8, UTF8_WITH_MARK, UTF16_LITTLE, UTF16_BIG, ENCODINGS };

/* One way to type and save a file. Its texts hold ASCII, and these stand-ins. */
enum { NO_BREAK_SPACE = '~', IDEOGRAPHIC_SPACE = '^' };

struct saved_form {
    const char *line_end, *indent, *gap, *cell_gap, *row_end, *ending;
    bool lower_case, full_width;
    enum saved_encoding encoding;
};

static const char *pick(struct random *random, const char *const *choices, size_t count)
{
    return choices[random_below(random, 2) ? 0 : random_below(random, (int)count)];
}

static struct saved_form random_form(struct random *random)
{
    static const char *const LINE_ENDS[] = {"\n",   "\r\n",   "\r",    " \t\n",
                                            "\n\n", "\r\r\n", "~\n \n"};
    static const char *const INDENTS[] = {"", "    ", "\t", "^"};
    static const char *const GAPS[] = {" ", "  ", "\t", "~", "^", ","};
    static const char *const CELL_GAPS[] = {" ", "", ",", ", ", ";", "\t", "^"};
    static const char *const ENDINGS[] = {"", "\n", "\x1a", "\r\n\x1a"};
    struct saved_form form;
    form.line_end = form.row_end = pick(random, LINE_ENDS, COUNT_OF(LINE_ENDS));
    form.indent = pick(random, INDENTS, COUNT_OF(INDENTS));
    form.gap = pick(random, GAPS, COUNT_OF(GAPS));
    form.cell_gap = CELL_GAPS[random_below(random, COUNT_OF(CELL_GAPS))];
    form.ending = pick(random, ENDINGS, COUNT_OF(ENDINGS));
    form.lower_case = random_below(random, 4) == 0;
    form.full_width = random_below(random, 6) == 0;
    form.encoding =
        random_below(random, 2) ? UTF8 : (enum saved_encoding)random_below(random, ENCODINGS);
    int flow = random_below(random, 8);
    if (flow == 0) { /* the whole file on one line */
        form.line_end = form.row_end = " ";
    } else if (flow == 1) { /* a token on each line */
        form.gap = form.cell_gap = form.line_end;
    }
    return form;
}

static void type_case(struct buffer *out, const thinice_board *board, const struct saved_form *form)
{
    if (board->puzzle == THINICE_BONE) {
        buffer_printf(out, "%s%d%s%d%s%ld", form->indent, board->rows, form->gap, board->columns,
                      form->gap, board->steps);
    } else {
        buffer_printf(out, "%s%d%s%d", form->indent, board->columns, form->gap, board->rows);
    }
    buffer_add_text(out, form->line_end);
    const char *letters = puzzle_cell_letters(board->puzzle);
    letters = form->lower_case && board->puzzle == THINICE_BONE ? ".xsd" : letters;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            buffer_add_text(out, column == 0 ? form->indent : form->cell_gap);
            buffer_add_char(out, letters[thinice_board_cell(board, row, column)]);
        }
        buffer_add_text(out, form->row_end);
    }
}

static void add_character(struct buffer *out, unsigned code, enum saved_encoding encoding)
{
    if (encoding >= UTF16_LITTLE) {
        buffer_add_char(out, (char)(encoding == UTF16_BIG ? code >> 8 : code & 0xFF));
        buffer_add_char(out, (char)(encoding == UTF16_BIG ? code & 0xFF : code >> 8));
    } else if (code < 0x80) {
        buffer_add_char(out, (char)code);
    } else if (code < 0x800) {
        buffer_printf(out, "%c%c", 0xC0 | code >> 6, 0x80 | (code & 0x3F));
    } else {
        buffer_printf(out, "%c%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F),
                      0x80 | (code & 0x3F));
    }
}

static struct buffer save(const char *text, const struct saved_form *form)
{
    struct buffer bytes = {0};
    if (form->encoding != UTF8) {
        add_character(&bytes, 0xFEFF, form->encoding);
    }
    for (; *text != '\0'; text++) {
        unsigned code = (unsigned)*text;
        if (code == NO_BREAK_SPACE || code == IDEOGRAPHIC_SPACE) {
            code = code == NO_BREAK_SPACE ? 0xA0 : 0x3000;
        } else if (form->full_width && code > ' ') {
            code += 0xFEE0;
        }
        add_character(&bytes, code, form->encoding);
    }
    return bytes;
}

static void assert_reads_as(const char *bytes, size_t size, const char *cases, const char *notes)
{
    static const size_t PIECES[] = {2, 3, 101, 997, SIZE_MAX};
    struct transcript tolerant = transcribe(bytes, size, 1, THINICE_ANY_PUZZLE, 0);
    assert_string_equal(buffer_text(&tolerant.message), "");
    assert_string_equal(buffer_text(&tolerant.cases), cases);
    assert_string_equal(buffer_text(&tolerant.notes), notes);
    for (size_t i = 0; i < 2 * COUNT_OF(PIECES); i++) {
        struct transcript other = transcribe(bytes, size, PIECES[i / 2], THINICE_ANY_PUZZLE,
                                             i % 2 ? THINICE_READ_PORTABLE : 0);
        assert_true(transcripts_agree(&other, &tolerant));
        transcript_release(&other);
    }
    transcript_release(&tolerant);
}

static void assert_text_reads_as(const char *text, const char *cases, const char *notes)
{
    assert_reads_as(text, strlen(text), cases, notes);
}

static void check_form(struct random *random, thinice_puzzle puzzle, const struct saved_form *form)
{
    struct buffer clean = {0};
    struct buffer typed = {0};
    thinice_board *board = thinice_board_new();
    for (int count = 0; count < 8; count++) {
        int most = puzzle == THINICE_BONE || count % 2 ? 10 : 26;
        int rows = random_between(random, 1, most);
        int columns = random_between(random, rows == 1 ? 2 : 1, most);
        scatter_board(board, random, puzzle, rows, columns, 30);
        board->steps = puzzle == THINICE_BONE ? random_below(random, 120) : 0;
        write_case(&clean, board);
        type_case(&typed, board, form);
    }
    buffer_printf(&typed, "0%s0%s%s%s", form->gap, form->gap, puzzle == THINICE_BONE ? "0" : "",
                  form->ending);
    struct buffer bytes = save(typed.bytes, form);
    assert_reads_as(bytes.bytes, bytes.size, clean.bytes, "");
    buffer_release(&bytes);
    buffer_release(&typed);
    buffer_release(&clean);
    thinice_board_free(board);
}

TEST(any_mixture_of_forms_reads_as_the_clean_file)
{
    struct random random = {1};
    for (int round = 0; round < 400; round++) {
        struct saved_form form = random_form(&random);
        check_form(&random, round % 2 ? THINICE_BONE : THINICE_CURLING, &form);
    }
}

TEST(the_fast_path_reads_lf_and_crlf_as_the_tolerant_one_does)
{
    struct random random = {2};
    for (int round = 0; round < 200; round++) {
        const char *line_end = round % 4 < 2 ? "\n" : "\r\n";
        struct saved_form form = {line_end, "", " ", round % 2 ? "" : " ", line_end, line_end,
                                  0,        0,  UTF8};
        check_form(&random, round % 2 ? THINICE_BONE : THINICE_CURLING, &form);
    }
}

TEST(titles_trailing_text_and_a_missing_terminator_get_notes)
{
    const char *bone = "1 2 1\nSD\n";
    assert_text_reads_as("\nSample Input\n1010 \xb9\xc7\n1 2 1\nSD\n0 0 0\n", bone,
                         "2: skipped the title above the first header\n");
    assert_text_reads_as("1 2 1\nSD\n0 0 0\n\nSample Output\nYES\n1 2 3\n", bone,
                         "5: ignored the text after the terminator\n");
    assert_text_reads_as("1 2 1\nSD", bone, "2: the input ends without the terminator '0 0 0'\n");
    assert_text_reads_as("2 1 23\n", "2 1\n2 3\n",
                         "1: the input ends without the terminator '0 0'\n");
}

TEST(a_title_may_be_only_the_number_of_the_problem)
{
    const char *note = "1: skipped the title above the first header\n";
    assert_text_reads_as("1010\n1 2 1\nSD\n0 0 0\n", "1 2 1\nSD\n", note);
    assert_text_reads_as("3009\n\n2 1\n2 3\n0 0\n", "2 1\n2 3\n", note);
    assert_text_reads_as("1 A\nQ1\n2 P3009\n2 1\n2 3\n0 0\n", "2 1\n2 3\n", note);
    assert_text_reads_as("7\nCurling 2.0\n2 1\n2 3\n0 0\n", "2 1\n2 3\n", note);
}

TEST(the_note_on_joined_files_says_that_cases_were_dropped)
{
    static const char *const SECOND_FILES[] = {"1 2 1\nSD\n0 0 0\n", "Sample\n3 1\n2 0 3\n0 0\n",
                                               "\357\273\2773 1 2 0 3 0 0"};
    for (size_t i = 0; i < COUNT_OF(SECOND_FILES); i++) {
        struct buffer text = {0};
        buffer_printf(&text, "3 1\n3 0 2\n0 0\n%s", SECOND_FILES[i]);
        assert_text_reads_as(text.bytes, "3 1\n3 0 2\n",
                             "4: more cases follow the terminator, as when two files are joined, "
                             "and they were dropped; remove the terminator above to read them\n");
        buffer_release(&text);
    }
    assert_text_reads_as("3 1\n3 0 2\n0 0\n1\n4\n2\n1\n3\n", "3 1\n3 0 2\n",
                         "4: ignored the text after the terminator\n");
}

TEST(input_with_no_cases_is_not_a_fault)
{
    static const char *const EMPTY[] = {"",        " \n\t\r\n", "\xef\xbb\xbf", "\xff\xfe",
                                        "0 0 0\n", "0 0",       "\x1a"};
    for (size_t i = 0; i < COUNT_OF(EMPTY); i++) {
        assert_text_reads_as(EMPTY[i], "", "");
    }
    assert_text_reads_as("0 0\nSample Output\n", "", "2: ignored the text after the terminator\n");
}

TEST(lines_may_break_anywhere_if_none_looks_like_a_row)
{
    assert_text_reads_as("4\n2 2 0\n0 0 1 1 1\n3 2 1\n2\n3 0\n0",
                         "4 2\n2 0 0 0\n1 1 1 3\n2 1\n2 3\n", "");
    assert_text_reads_as("2 3\n5 S..\n. .\nD 0 0 0", "2 3 5\nS..\n..D\n", "");
}

TEST(the_largest_board_and_time_are_read)
{
    struct random random = {3};
    struct buffer text = {0};
    thinice_board *board = thinice_board_new();
    scatter_board(board, &random, THINICE_BONE, BOARD_MAX_SIDE, BOARD_MAX_SIDE, 30);
    board->steps = BOARD_MAX_STEPS;
    write_case(&text, board);
    struct transcript read = transcribe(text.bytes, text.size, 5000, THINICE_ANY_PUZZLE, READ_MANY);
    assert_int_equal(read.status, THINICE_END);
    assert_true(strcmp(read.cases.bytes, text.bytes) == 0);
    transcript_release(&read);
    buffer_release(&text);
    thinice_board_free(board);
}

TEST(a_case_is_given_as_soon_as_its_last_line_ends)
{
    static const char *const LINES[] = {"2 2\n", "2 0\n", "0 3\r", "\n0 0\n"};
    static const thinice_status AFTER[] = {THINICE_NEED_MORE, THINICE_NEED_MORE, THINICE_OK,
                                           THINICE_NEED_MORE};
    thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, 0);
    thinice_board *board = thinice_board_new();
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_false(thinice_reader_terminated(reader));
        assert_int_equal(thinice_reader_feed(reader, LINES[i], strlen(LINES[i])), THINICE_OK);
        assert_int_equal(thinice_reader_feed(reader, "x", 1), THINICE_ERROR_ARGUMENT);
        assert_int_equal(thinice_reader_next(reader, board), AFTER[i]);
        assert_int_equal(thinice_reader_next(reader, board), THINICE_NEED_MORE);
    }
    assert_true(thinice_reader_terminated(reader));
    thinice_board_free(board);
    thinice_reader_free(reader);
}

TEST(each_failed_allocation_is_an_error)
{
    struct buffer large = {0}; /* too large for a board to hold in itself */
    buffer_add_text(&large, "2 200\n23\n");
    for (int row = 1; row < 200; row++) {
        buffer_add_text(&large, "01\n");
    }
    const char *text = large.bytes;
    bool failed = true;
    long successes = 0;
    for (; failed; successes++) {
        allocations_fail_after(successes);
        thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, 0);
        thinice_board *board = thinice_board_new();
        thinice_status status = THINICE_ERROR_MEMORY;
        if (reader && board) {
            thinice_reader_feed(reader, text, strlen(text));
            thinice_reader_finish(reader);
            status = thinice_reader_next(reader, board);
        }
        failed = allocations_restore();
        assert_int_equal(status, failed ? THINICE_ERROR_MEMORY : THINICE_OK);
        thinice_board_free(board);
        thinice_reader_free(reader);
    }
    assert_true(successes > 3);
    buffer_release(&large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mixture_of_forms_reads_as_the_clean_file),
        cmocka_unit_test(the_fast_path_reads_lf_and_crlf_as_the_tolerant_one_does),
        cmocka_unit_test(titles_trailing_text_and_a_missing_terminator_get_notes),
        cmocka_unit_test(a_title_may_be_only_the_number_of_the_problem),
        cmocka_unit_test(the_note_on_joined_files_says_that_cases_were_dropped),
        cmocka_unit_test(input_with_no_cases_is_not_a_fault),
        cmocka_unit_test(lines_may_break_anywhere_if_none_looks_like_a_row),
        cmocka_unit_test(the_largest_board_and_time_are_read),
        cmocka_unit_test(a_case_is_given_as_soon_as_its_last_line_ends),
        cmocka_unit_test(each_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
