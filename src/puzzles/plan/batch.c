#include "puzzles/plan/batch.h"

#include "puzzles/output/answer.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

void write_expected_line(struct buffer *out, thinice_puzzle puzzle, int answer)
{
    write_answer(out, puzzle, answer > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE, answer);
    buffer_add_char(out, '\n');
}

/* A case's recipe is its board, unless that is larger than any variant's. Such a small board holds
 * no memory, so its bytes can be copied. */
static void write_recipe(struct buffer *recipe, const thinice_board *board)
{
    thinice_board small;
    board_init(&small);
    if (board->rows <= VARIANT_CURLING_MAX_SIDE && board->columns <= VARIANT_CURLING_MAX_SIDE) {
        recipe->failed = thinice_board_copy(&small, board) != THINICE_OK;
        buffer_add(recipe, &small, sizeof small);
    }
}

void cases_add_boards(struct cases *cases, struct batch batch)
{
    struct test_case made = {0};
    for (size_t index = 0; index < batch.count; index++) {
        const thinice_board *board = &batch.boards[index];
        int cells = board->rows * board->columns;
        buffer_clear(&made.input);
        buffer_clear(&made.expected);
        buffer_clear(&made.recipe);
        write_case(&made.input, board);
        write_recipe(&made.recipe, board);
        if (batch.expected) {
            write_expected_line(&made.expected, board->puzzle, batch.expected[index]);
        }
        made.size = cells + (int)board->steps;
        made.rows = board->rows;
        made.columns = board->columns;
        made.is_tiny = cells <= SMALL_CELLS;
        cases_add(cases, &made);
    }
    buffer_release(&made.input);
    buffer_release(&made.expected);
    buffer_release(&made.recipe);
}

bool case_board(const struct test_case *read, const struct problem *problem, thinice_board *board)
{
    if (read->recipe.size != sizeof *board) {
        return false;
    }
    memcpy(board, read->recipe.bytes, sizeof *board);
    return problem_admits(problem, board);
}

int case_answer(const struct test_case *read)
{
    const char *line = buffer_text(&read->expected);
    return *line == 'Y' ? ANSWER_YES : *line == 'N' ? ANSWER_NO : (int)strtol(line, NULL, 10);
}
