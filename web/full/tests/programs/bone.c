#include <stdio.h>
#include <stdlib.h>

static const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
static char maze[8][8];
static int rows, columns, door_row, door_column;

static int escapes(int row, int column, int left)
{
    int slack = left - abs(row - door_row) - abs(column - door_column);
    if (slack < 0 || slack % 2 != 0)
        return 0;
    if (maze[row][column] == 'D')
        return left == 0;
    maze[row][column] = 'X';
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (r < 0 || r >= rows || c < 0 || c >= columns)
            continue;
        if (maze[r][c] != 'X' && escapes(r, c, left - 1))
            return 1;
    }
    maze[row][column] = '.';
    return 0;
}

int main(void)
{
    int seconds;
    while (scanf("%d %d %d", &rows, &columns, &seconds) == 3 && rows > 0) {
        int start_row = 0, start_column = 0, open = 0;
        for (int row = 0; row < rows; row++) {
            scanf("%s", maze[row]);
            for (int column = 0; column < columns; column++) {
                if (maze[row][column] == 'S')
                    start_row = row, start_column = column;
                if (maze[row][column] == 'D')
                    door_row = row, door_column = column;
                open += maze[row][column] != 'X';
            }
        }
        puts(seconds < open && escapes(start_row, start_column, seconds) ? "YES" : "NO");
    }
    return 0;
}
