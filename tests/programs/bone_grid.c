/* A right solution that reads whole rows and sinks cells in the grid itself. */
#include <stdio.h>
#include <stdlib.h>

static const int ROW_STEP[4] = {0, 1, 0, -1}, COLUMN_STEP[4] = {1, 0, -1, 0};
static char grid[9][9];
static int rows, columns, limit, door_row, door_column, escaped, walls;

static void visit(int row, int column, int second)
{
    int spare = limit - second - abs(row - door_row) - abs(column - door_column);
    if (row == door_row && column == door_column && second == limit) {
        escaped = 1;
    }
    if (spare < 0 || spare % 2) {
        return;
    }
    for (int way = 0; way < 4 && !escaped; way++) {
        int r = row + ROW_STEP[way], c = column + COLUMN_STEP[way];
        if (r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] != 'X') {
            grid[r][c] = 'X';
            visit(r, c, second + 1);
            grid[r][c] = '.';
        }
    }
}

int main(void)
{
    while (scanf("%d %d %d", &rows, &columns, &limit) != EOF && rows) {
        int start_row = 0, start_column = 0;
        walls = 0;
        for (int r = 0; r < rows; r++) {
            scanf("%8s", grid[r]);
            for (int c = 0; c < columns; c++) {
                walls += grid[r][c] == 'X';
                if (grid[r][c] == 'S') {
                    start_row = r, start_column = c;
                } else if (grid[r][c] == 'D') {
                    door_row = r, door_column = c;
                }
            }
        }
        escaped = 0;
        grid[start_row][start_column] = 'X';
        if (rows * columns - walls > limit) {
            visit(start_row, start_column, 0);
        }
        puts(escaped ? "YES" : "NO");
    }
    return 0;
}
