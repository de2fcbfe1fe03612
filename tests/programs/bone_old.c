/* A right solution in the C of before 1989, which takes `char` to be signed. */
#include <stdio.h>

char maze[9][9], down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};
int rows, columns, seconds, found;

walk(row, column, left)
{
    int way, class = maze[row][column];
    if (class == 'D' || left == 0) {
        found |= class == 'D' && left == 0;
        return;
    }
    maze[row][column] = 'X';
    for (way = 0; way < 4 && !found; way++) {
        int r = row + down[way], c = column + across[way];
        if (r >= 0 && c >= 0 && r < rows && c < columns && maze[r][c] != 'X') {
            walk(r, c, left - 1);
        }
    }
    maze[row][column] = class;
}

main()
{
    int cell, start, colours;
    while (scanf("%d%d%d", &rows, &columns, &seconds) == 3 && rows) {
        colours = seconds;
        for (cell = 0; cell < rows * columns; cell++) {
            char *letter = &maze[cell / columns][cell % columns];
            scanf(" %c", letter);
            start = *letter == 'S' ? cell : start;
            colours += *letter == 'S' || *letter == 'D' ? cell / columns + cell % columns : 0;
        }
        found = 0;
        if (colours % 2 == 0 && seconds < rows * columns) {
            walk(start / columns, start % columns, seconds);
        }
        puts(found ? "YES" : "NO");
    }
}
