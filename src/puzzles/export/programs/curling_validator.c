/* Exits with 42 if standard input is a valid input file, and with 43 if it is not. */

#include "strict.h"

enum { LEAST_WIDTH = 2, LEAST_HEIGHT = 1, MOST_ROWS = 20, MOST_COLUMNS = 20, MOST_CASES = 100 };
enum { START = 2, GOAL = 3 };

static void read_rink(int width, int height)
{
    int starts = 0, goals = 0, row, column;

    for (row = 0; row < height; row++) {
        read_line_end();
        for (column = 0; column < width; column++) {
            int cell;

            if (column > 0) {
                read_space();
            }
            cell = read_number(GOAL);
            starts += cell == START;
            goals += cell == GOAL;
        }
    }
    require(starts == 1 && goals == 1, "a rink has one 2 and one 3");
    read_line_end();
}

int main(void)
{
    int cases;

    for (cases = 1;; cases++) {
        int width, height;

        width = read_number(MOST_COLUMNS);
        read_space();
        height = read_number(MOST_ROWS);
        if (width == 0 && height == 0) {
            break;
        }
        require(cases <= MOST_CASES, "there are at most 100 cases");
        require(width >= LEAST_WIDTH, "the width is at least 2");
        require(height >= LEAST_HEIGHT, "the height is at least 1");
        read_rink(width, height);
    }
    read_file_end();
    return INPUT_VALID;
}
