/* bone as the quickest accepted solutions have it: scanf, then depth-first search with the cuts
 * for distance, parity and the number of open cells. It counts its nodes on standard error. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 9 }; /* six cells, a ring of wall, and scanf's NUL */

static char maze[SIDE][SIDE];
static int door_row, door_column;
static unsigned long long nodes;

static bool reaches_door(int row, int column, int steps)
{
    nodes++;
    int distance = abs(row - door_row) + abs(column - door_column);
    if (distance == 0 || distance > steps || (steps - distance) % 2 != 0) {
        return distance == 0 && steps == 0;
    }
    maze[row][column] = 'X';
    bool found = (maze[row][column + 1] != 'X' && reaches_door(row, column + 1, steps - 1)) ||
                 (maze[row + 1][column] != 'X' && reaches_door(row + 1, column, steps - 1)) ||
                 (maze[row][column - 1] != 'X' && reaches_door(row, column - 1, steps - 1)) ||
                 (maze[row - 1][column] != 'X' && reaches_door(row - 1, column, steps - 1));
    maze[row][column] = '.';
    return found;
}

static bool read_and_solve(int rows, int columns, int steps)
{
    int start_row = 0;
    int start_column = 0;
    int open_cells = 0;
    memset(maze, 'X', sizeof maze);
    for (int row = 1; row <= rows && scanf("%6s", &maze[row][1]) == 1; row++) {
        maze[row][columns + 1] = 'X';
        for (int column = 1; column <= columns; column++) {
            open_cells += maze[row][column] != 'X';
            if (maze[row][column] == 'S') {
                start_row = row;
                start_column = column;
            } else if (maze[row][column] == 'D') {
                door_row = row;
                door_column = column;
            }
        }
    }
    return open_cells > steps && reaches_door(start_row, start_column, steps);
}

int main(void)
{
    int rows = 0;
    int columns = 0;
    int steps = 0;
    while (scanf("%d %d %d", &rows, &columns, &steps) == 3 && rows > 0) {
        puts(read_and_solve(rows, columns, steps) ? "YES" : "NO");
    }
    fprintf(stderr, "work %llu\n", nodes);
    return 0;
}
