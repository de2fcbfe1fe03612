// A solution to bone that passes the problem's sample, and is wrong. To see why:
//     thinice examples/wrong_bone.cpp
#include <cstdio>

static char maze[8][8];
static int rows, columns, seconds;

static bool escapes(int row, int column, int clock)
{
    if (row < 0 || row >= rows || column < 0 || column >= columns || clock > seconds ||
        maze[row][column] == 'X') {
        return false;
    }
    if (maze[row][column] == 'D') {
        return clock <= seconds;
    }
    maze[row][column] = 'X';
    bool escaped = escapes(row - 1, column, clock + 1) || escapes(row + 1, column, clock + 1) ||
                   escapes(row, column - 1, clock + 1) || escapes(row, column + 1, clock + 1);
    maze[row][column] = '.';
    return escaped;
}

int main()
{
    while (std::scanf("%d %d %d", &rows, &columns, &seconds) == 3 && rows > 0) {
        int start = 0, colours = seconds, open = 0;
        for (int cell = 0; cell < rows * columns; cell++) {
            char *letter = &maze[cell / columns][cell % columns];
            if (std::scanf(" %c", letter) == 1 && *letter == 'S') {
                start = cell;
            }
            if (*letter == 'S' || *letter == 'D') {
                colours += cell / columns + cell % columns;
            }
            open += *letter != 'X';
        }
        bool possible = colours % 2 == 0 && seconds < open;
        std::puts(possible && escapes(start / columns, start % columns, 0) ? "YES" : "NO");
    }
}
