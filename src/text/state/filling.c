/* Filling the reader's board cell by cell, for the tolerant and strict stages alike. */
#include "text/state/reader.h"

static const char *end_name(const thinice_reader *reader, thinice_cell cell)
{
    if (reader->puzzle == THINICE_BONE) {
        return cell == THINICE_START ? reader_tr(reader, "start (S)")
                                     : reader_tr(reader, "door (D)");
    }
    return cell == THINICE_START ? reader_tr(reader, "start (2)") : reader_tr(reader, "goal (3)");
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
            return reader_case_fault(
                reader, at, reader_tr(reader, "a second %s; the first is in row %d, column %d"),
                end_name(reader, cell), end->row + 1, end->column + 1);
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
    return reader_case_fault(reader, reader->at, reader_tr(reader, "the board has no %s"),
                             end_name(reader, missing));
}
