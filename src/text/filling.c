/* Filling the reader's board cell by cell, for the tolerant and strict stages alike. */
#include "text/reader.h"

int cell_of_letter(thinice_puzzle puzzle, int32_t letter)
{
    if (letter >= 'a' && letter <= 'z') {
        letter += 'A' - 'a';
    }
    const char *letters = puzzle_cell_letters(puzzle);
    for (int cell = THINICE_FLOOR; cell <= THINICE_GOAL; cell++) {
        if (letters[cell] == letter) {
            return cell;
        }
    }
    return -1;
}

bool token_is_cells(const struct token *token, thinice_puzzle puzzle)
{
    for (int i = 0; i < token->length; i++) {
        if (cell_of_letter(puzzle, token->text[i]) < 0) {
            return false;
        }
    }
    return token->length > 0;
}

static const char *end_name(thinice_puzzle puzzle, thinice_cell cell)
{
    if (puzzle == THINICE_BONE) {
        return cell == THINICE_START ? "start (S)" : "door (D)";
    }
    return cell == THINICE_START ? "start (2)" : "goal (3)";
}

enum step reader_begin_board(thinice_reader *reader)
{
    bool bone = reader->puzzle == THINICE_BONE;
    thinice_status status =
        thinice_board_reset(&reader->board, reader->puzzle, (int)reader->header[bone ? 0 : 1],
                            (int)reader->header[bone ? 1 : 0]);
    if (status != THINICE_OK) {
        return reader_stop(reader, status);
    }
    reader->board.steps = bone ? reader->header[2] : 0;
    reader->next_cell = (struct place){0, 0};
    return STEP_ON;
}

enum step reader_put_cell(thinice_reader *reader, thinice_cell cell, struct position at)
{
    thinice_board *board = &reader->board;
    struct place *next = &reader->next_cell;
    if (cell == THINICE_WALL) {
        board_set_wall(board, next->row, next->column, true);
    } else if (cell != THINICE_FLOOR) {
        struct place *end = cell == THINICE_START ? &board->start : &board->goal;
        if (end->row != NOWHERE) {
            return reader_case_fault(reader, at, "a second %s; the first is in row %d, column %d",
                                     end_name(reader->puzzle, cell), end->row + 1, end->column + 1);
        }
        *end = *next;
    }
    if (++next->column == board->columns) {
        *next = (struct place){next->row + 1, 0};
    }
    return STEP_ON;
}

enum step reader_end_board(thinice_reader *reader)
{
    if (board_is_complete(&reader->board)) {
        return STEP_CASE;
    }
    thinice_cell missing = reader->board.start.row == NOWHERE ? THINICE_START : THINICE_GOAL;
    return reader_case_fault(reader, reader->at, "the board has no %s",
                             end_name(reader->puzzle, missing));
}
