/* Exits with 42 if standard input is a valid input file, and with 43 if it is not. */

#include "strict.h"

enum { LEAST_SIDE = 2, MOST_ROWS = 6, MOST_COLUMNS = 6, MOST_SECONDS = 49 };

static void read_maze(int rows, int columns)
{
    int starts = 0, doors = 0, row, column;

    for (row = 0; row < rows; row++) {
        read_line_end();
        for (column = 0; column < columns; column++) {
            int cell = getchar();

            require(cell == '.' || cell == 'X' || cell == 'S' || cell == 'D',
                    "expected '.', 'X', 'S' or 'D'");
            starts += cell == 'S';
            doors += cell == 'D';
        }
    }
    require(starts == 1 && doors == 1, "a maze has one S and one D");
    read_line_end();
}

int main(void)
{
    for (;;) {
        int rows, columns, seconds;

        rows = read_number(MOST_ROWS);
        read_space();
        columns = read_number(MOST_COLUMNS);
        read_space();
        seconds = read_number(MOST_SECONDS);
        if (rows == 0 && columns == 0 && seconds == 0) {
            break;
        }
        require(rows >= LEAST_SIDE && columns >= LEAST_SIDE, "each side is at least 2");
        require(seconds >= 1, "T is at least 1");
        read_maze(rows, columns);
    }
    read_file_end();
    return INPUT_VALID;
}
