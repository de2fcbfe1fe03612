/* This one stops a route when the door is too far away for the time that is left. */
#include <stdio.h>
#include <stdlib.h>

static const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};
static char maze[8][8];
static int rows, columns, seconds, door_row, door_column;

/* Whether the dog, on this cell at this second, can still escape. */
static int search(int row, int column, int clock)
{
    if (row == door_row && column == door_column) {
        return clock == seconds;
    }
    if (clock + abs(row - door_row) + abs(column - door_column) > seconds) {
        return 0;
    }
    int escaped = 0;
    maze[row][column] = 'X'; /* The floor sinks behind the dog. */
    for (int way = 0; way < 4 && !escaped; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (r >= 0 && r < rows && c >= 0 && c < columns && maze[r][c] != 'X') {
            escaped = search(r, c, clock + 1);
        }
    }
    maze[row][column] = '.'; /* Other routes may use this cell, so put it back. */
    return escaped;
}

int main(void)
{
    while (scanf("%d %d %d", &rows, &columns, &seconds) == 3 && rows > 0) {
        int start_row = 0, start_column = 0;
        for (int r = 0; r < rows && scanf("%7s", maze[r]) == 1; r++) {
            for (int c = 0; c < columns; c++) {
                if (maze[r][c] == 'S') {
                    start_row = r;
                    start_column = c;
                } else if (maze[r][c] == 'D') {
                    door_row = r;
                    door_column = c;
                }
            }
        }
        puts(search(start_row, start_column, 0) ? "YES" : "NO");
    }
    return 0;
}
