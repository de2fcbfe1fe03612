/* curling's kernel as a whole program. cmake/amalgamate.cmake makes one file of it. */
#include "puzzles/export/programs/fast/judge.h"

#include "curling/small/kernel.h"

enum { MOST_THROWS = 10 };

/* Takes four cells at once if they are ice or blocks, with one blank after each, and returns a bit
 * for each block. Otherwise it takes nothing and returns -1, as it always does if the processor is
 * big-endian. */
static ALWAYS_INLINE int read_four_cells(struct input *input)
{
    const uint64_t blocks = UINT64_C(0x0001000100010001), ice = UINT64_C(0x3020302030203000);
    uint64_t word;
    if (input->end - input->at < (int)sizeof word || input->at[7] > ' ') {
        return -1;
    }
    memcpy(&word, input->at, sizeof word);
    if ((word & ~blocks) << 8 != ice) {
        return -1;
    }
    input->at += sizeof word;
    return (int)((word & blocks) * UINT64_C(0x0001000200040008) >> 48);
}

static uint32_t read_row(struct input *input, thinice_board *board, int row)
{
    uint32_t blocks = 0;
    for (int column = 0; column < board->columns;) {
        int four = board->columns - column >= 4 ? read_four_cells(input) : -1;
        if (four >= 0) {
            blocks |= (uint32_t)four << column;
            column += 4;
            continue;
        }
        require(peek_past_blanks(input) != EOF);
        int cell = read_number(input);
        peek_past_blanks(input);
        if (cell == THINICE_START || cell == THINICE_GOAL) {
            *(cell == THINICE_START ? &board->start : &board->goal) = (struct place){row, column};
        }
        blocks |= (uint32_t)(cell == THINICE_WALL) << column++;
    }
    return blocks;
}

int main(void)
{
    static thinice_board board;
    struct input input = read_more();
    while ((board.columns = read_number(&input)) != 0) {
        board.rows = read_number(&input);
        require(board.rows <= BOARD_LANES && board.columns <= BOARD_LANE_CELLS);
        board.start.row = board.goal.row = NOWHERE;
        memset(board.lanes, 0, sizeof board.lanes);
        for (int row = 0; row < board.rows; row++) {
            peek_past_blanks(&input);
            board.lanes[row] = read_row(&input, &board, row);
        }
        require(board_is_complete(&board));
        int nodes = INT_MAX;
        int throws = solve_small_curling(&board, MOST_THROWS, &nodes, NULL);
        require(throws != SMALL_CURLING_GAVE_UP);
        printf("%d\n", throws == SMALL_CURLING_TOO_FEW ? -1 : throws);
    }
    return 0;
}
