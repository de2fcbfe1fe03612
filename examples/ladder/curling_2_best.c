/* This one stops when one more throw could not beat the best answer so far. */
#include <stdio.h>

enum { ICE, BLOCK, START, GOAL, MOST_THROWS = 10 };
static const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};
static int board[20][20], width, height, best;

static int is_inside(int row, int column)
{
    return row >= 0 && row < height && column >= 0 && column < width;
}

/* Tries each throw of a stone that stands on this cell after so many throws. */
static void search(int row, int column, int throws)
{
    if (throws + 1 >= best) {
        return;
    }
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (!is_inside(r, c) || board[r][c] == BLOCK) {
            continue;
        }
        while (is_inside(r, c) && board[r][c] != BLOCK && board[r][c] != GOAL) {
            r += DOWN[way];
            c += RIGHT[way];
        }
        if (is_inside(r, c) && board[r][c] == GOAL && throws + 1 < best) {
            best = throws + 1;
        } else if (is_inside(r, c) && board[r][c] == BLOCK) {
            board[r][c] = ICE; /* The block breaks, and the stone stops before it. */
            search(r - DOWN[way], c - RIGHT[way], throws + 1);
            board[r][c] = BLOCK; /* The next throw that we try must find it whole. */
        }
    }
}

int main(void)
{
    while (scanf("%d %d", &width, &height) == 2 && width > 0) {
        int start_row = 0, start_column = 0;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width && scanf("%d", &board[r][c]) == 1; c++) {
                if (board[r][c] == START) {
                    start_row = r;
                    start_column = c;
                }
            }
        }
        best = MOST_THROWS + 1;
        search(start_row, start_column, 0);
        printf("%d\n", best <= MOST_THROWS ? best : -1);
    }
    return 0;
}
