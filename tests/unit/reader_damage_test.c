/* Valid files, with one cell or one row deleted or added. */
#include "board/board.h"
#include "support/boards.h"
#include "support/transcript.h"
#include "support/unit.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

enum damage { CELL_DELETED, CELL_ADDED, ROW_DELETED, ROW_ADDED, DAMAGES, UNDAMAGED = DAMAGES };

struct typed_file {
    thinice_puzzle puzzle;
    const char *gap; /* between cells */
    struct buffer text;
    struct buffer earlier; /* the cases before the damaged one, in the judge's layout */
    size_t beyond_doubt;   /* where any curling boards two wide at the end of those begin */
    int lines;
    int header_line, damaged_line, end_line; /* of the damaged case; the last is just past it */
};

static void type_row(struct typed_file *file, const char *cells)
{
    for (const char *cell = cells; *cell != '\0'; cell++) {
        buffer_printf(&file->text, "%c%s", *cell, cell[1] != '\0' ? file->gap : "");
    }
    buffer_add_char(&file->text, '\n');
    file->lines++;
}

static void type_damaged_row(struct typed_file *file, char *cells, enum damage damage,
                             struct random *random)
{
    const char *letters = puzzle_cell_letters(file->puzzle);
    int columns = (int)strlen(cells);
    int at = random_below(random, columns + (damage == CELL_ADDED));
    file->damaged_line = file->lines + 1;
    if (damage == CELL_DELETED) {
        memmove(cells + at, cells + at + 1, (size_t)(columns - at));
    } else if (damage == CELL_ADDED) {
        memmove(cells + at + 1, cells + at, (size_t)(columns + 1 - at));
        cells[at] = letters[random_below(random, 4)];
    } else if (damage == ROW_ADDED) {
        type_row(file, cells);
        bool is_copy = random_below(random, 2);
        for (int column = 0; column < columns && !is_copy; column++) {
            cells[column] = letters[random_below(random, 2)];
        }
    }
    if (damage != ROW_DELETED) {
        type_row(file, cells);
    }
}

static void type_case(struct typed_file *file, const thinice_board *board, enum damage damage,
                      struct random *random)
{
    char cells[32];
    thinice_board_format(board, cells, sizeof cells);
    buffer_add(&file->text, cells, strcspn(cells, "\n") + 1);
    file->lines++;
    int damaged_row = damage == UNDAMAGED ? -1 : random_below(random, board->rows);
    for (int row = 0; row < board->rows; row++) {
        memset(cells, 0, sizeof cells);
        for (int column = 0; column < board->columns; column++) {
            cells[column] =
                puzzle_cell_letters(board->puzzle)[thinice_board_cell(board, row, column)];
        }
        if (row == damaged_row) {
            type_damaged_row(file, cells, damage, random);
        } else {
            type_row(file, cells);
        }
    }
}

/* Sides of 1 to 3 are the hard ones, as such a header can pass for cells. */
static void type_file(struct typed_file *file, enum damage damage, struct random *random)
{
    thinice_board *board = thinice_board_new();
    int count = random_between(random, 1, 7);
    int damaged = damage == UNDAMAGED ? count : random_below(random, count);
    for (int index = 0; index < count; index++) {
        int most = random_below(random, 3) ? 3 : file->puzzle == THINICE_BONE ? 6 : 20;
        scatter_board(board, random, file->puzzle, random_between(random, 1, most),
                      random_between(random, 2, most), 30);
        board->steps = file->puzzle == THINICE_BONE ? 5 : 0;
        if (index < damaged) {
            write_case(&file->earlier, board);
            bool is_narrow = file->puzzle == THINICE_CURLING && board->columns == 2;
            file->beyond_doubt = is_narrow ? file->beyond_doubt : file->earlier.size;
        }
        file->header_line = index == damaged ? file->lines + 1 : file->header_line;
        type_case(file, board, index == damaged ? damage : UNDAMAGED, random);
        file->end_line = index == damaged ? file->lines + 1 : file->end_line;
    }
    write_terminator(&file->text, file->puzzle);
    thinice_board_free(board);
}

/* As a judge's program reads curling: number by number, up to the terminator and no further. */
static bool is_valid_curling(const char *text)
{
    for (char *at = (char *)text;;) {
        char *before = at;
        long columns = strtol(at, &at, 10);
        char *between = at;
        long rows = strtol(at, &at, 10);
        if (at == between || between == before || columns == 0 || rows == 0) {
            return at != between && columns + rows == 0 && strcmp(at, "\n") == 0;
        }
        int found[4] = {0};
        for (long cell = 0; cell < columns * rows; cell++) {
            before = at;
            long digit = strtol(at, &at, 10);
            if (at == before || digit > THINICE_GOAL) {
                return false;
            }
            found[digit]++;
        }
        if (found[THINICE_START] != 1 || found[THINICE_GOAL] != 1) {
            return false;
        }
    }
}

static bool is_refused_rightly(const struct typed_file *file, enum damage damage,
                               const struct transcript *read)
{
    /* The rows of a board two wide look like headers, so damage just after such boards may be
     * explained as well by damage to one of them. Then that is the first to get no answer. */
    if (read->cases.size >= file->beyond_doubt && read->cases.size < file->earlier.size) {
        return read->status == THINICE_ERROR_INPUT;
    }
    long line = strtol(buffer_text(&read->message), NULL, 10);
    bool is_placed =
        damage == CELL_DELETED || damage == CELL_ADDED
            ? line == file->damaged_line
            : line >= file->header_line && line <= file->end_line + (*file->gap == '\0');
    return read->status == THINICE_ERROR_INPUT && is_placed &&
           strcmp(buffer_text(&read->cases), buffer_text(&file->earlier)) == 0;
}

TEST(a_damaged_case_gets_no_answer_and_its_line_is_named)
{
    struct random random = {1};
    for (int round = 0; round < 24000; round++) {
        struct typed_file file = {.puzzle = round % 4 ? THINICE_CURLING : THINICE_BONE};
        file.gap = round % 8 < 2 && round % 16 != 0 ? "" : " ";
        enum damage damage = (enum damage)random_below(&random, DAMAGES);
        type_file(&file, damage, &random);
        struct transcript read =
            transcribe(file.text.bytes, file.text.size, SIZE_MAX, file.puzzle, READ_MANY);
        struct transcript cut = transcribe(file.text.bytes, file.text.size, 7, file.puzzle, 0);
        assert_true(transcripts_agree(&read, &cut));
        if (!is_refused_rightly(&file, damage, &read) &&
            !(file.puzzle == THINICE_CURLING && is_valid_curling(file.text.bytes))) {
            fail_msg("line %d is damaged in\n%sbut \"%s\" comes after\n%s", file.damaged_line,
                     file.text.bytes, buffer_text(&read.message), buffer_text(&read.cases));
        }
        transcript_release(&read);
        transcript_release(&cut);
        buffer_release(&file.text);
        buffer_release(&file.earlier);
    }
}

/* Every blank of a valid file may become a line break, and every line break a blank. */
static void wrap(struct buffer *text, int words_on_a_line)
{
    int words = 0;
    for (char *at = text->bytes; *at != '\0'; at++) {
        if (*at == ' ' || *at == '\n') {
            *at = ++words % words_on_a_line == 0 ? '\n' : ' ';
        }
    }
}

TEST(a_sound_file_is_read_whole_in_the_judges_layout_on_one_line_or_a_word_to_a_line)
{
    struct random random = {2};
    for (int round = 0; round < 6000; round++) {
        struct typed_file file = {.puzzle = round % 4 ? THINICE_CURLING : THINICE_BONE, .gap = " "};
        type_file(&file, UNDAMAGED, &random);
        if (round % 3 != 0) {
            wrap(&file.text, round % 3 == 1 ? 1 : 1 << 20);
        }
        struct transcript read =
            transcribe(file.text.bytes, file.text.size, SIZE_MAX, THINICE_ANY_PUZZLE, READ_MANY);
        assert_string_equal(buffer_text(&read.message), "");
        assert_string_equal(buffer_text(&read.cases), file.earlier.bytes);
        transcript_release(&read);
        buffer_release(&file.text);
        buffer_release(&file.earlier);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_case_gets_no_answer_and_its_line_is_named),
        cmocka_unit_test(
            a_sound_file_is_read_whole_in_the_judges_layout_on_one_line_or_a_word_to_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
