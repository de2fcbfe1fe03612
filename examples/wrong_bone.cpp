// A solution to bone that passes the problem's sample, and is wrong. To see why:
//     thinice test bone examples/wrong_bone.cpp
#include <cstdio>

static char maze[8][8];
static int rows, columns;

static bool escapes(int row, int column, int seconds_left)
{
    if (row < 0 || row >= rows || column < 0 || column >= columns || seconds_left < 0 ||
        maze[row][column] == 'X') {
        return false;
    }
    if (maze[row][column] == 'D') {
        return true;
    }
    maze[row][column] = 'X';
    bool escaped =
        escapes(row - 1, column, seconds_left - 1) || escapes(row + 1, column, seconds_left - 1) ||
        escapes(row, column - 1, seconds_left - 1) || escapes(row, column + 1, seconds_left - 1);
    maze[row][column] = '.';
    return escaped;
}

int main()
{
    for (int seconds; std::scanf("%d %d %d", &rows, &columns, &seconds) == 3 && rows > 0;) {
        int start = 0;
        for (int cell = 0; cell < rows * columns; cell++) {
            char *letter = &maze[cell / columns][cell % columns];
            if (std::scanf(" %c", letter) == 1 && *letter == 'S') {
                start = cell;
            }
        }
        std::puts(escapes(start / columns, start % columns, seconds) ? "YES" : "NO");
    }
}
