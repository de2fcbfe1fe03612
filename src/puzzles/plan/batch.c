#include "puzzles/plan/batch.h"

#include "puzzles/output/answer.h"
#include "text/write.h"

#include <stdlib.h>

void write_expected_line(struct buffer *out, thinice_puzzle puzzle, int answer)
{
    write_answer(out, puzzle, answer > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE, answer);
    buffer_add_char(out, '\n');
}

void cases_add_boards(struct cases *cases, struct batch batch)
{
    struct test_case made = {0};
    for (size_t index = 0; index < batch.count; index++) {
        const thinice_board *board = &batch.boards[index];
        int cells = board->rows * board->columns;
        buffer_clear(&made.input);
        buffer_clear(&made.expected);
        write_case(&made.input, board);
        if (batch.truths) {
            write_expected_line(&made.expected, board->puzzle, batch.truths[index]);
        }
        made.size = cells + (int)board->steps;
        made.rows = board->rows;
        made.columns = board->columns;
        made.is_tiny = cells <= SMALL_CELLS;
        cases_add(cases, &made);
    }
    buffer_release(&made.input);
    buffer_release(&made.expected);
}

thinice_status case_board(const struct test_case *read, thinice_board *board)
{
    return thinice_board_parse(board, buffer_text(&read->input), 0, NULL, 0);
}

int case_answer(const struct test_case *read)
{
    const char *line = buffer_text(&read->expected);
    return *line == 'Y' ? ANSWER_YES : *line == 'N' ? ANSWER_NO : (int)strtol(line, NULL, 10);
}
