/* Depth-first search over routes, cut short by parity and by counting the cells still in reach.
 * This is C89, for the sake of old judges' compilers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Cells are numbered row by row, with a frame of walls around the largest board. */
enum { MOST_SIDE = 6, STRIDE = MOST_SIDE + 2, CELLS = STRIDE * STRIDE };

static const int STEPS[4] = {-STRIDE, STRIDE, -1, 1};

struct maze {
    char is_free[CELLS]; /* neither a wall nor a cell that the route has used */
    int start, door;
};

static int colour(int cell)
{
    return (cell / STRIDE + cell % STRIDE) % 2;
}

static int distance(int from, int to)
{
    return abs(from / STRIDE - to / STRIDE) + abs(from % STRIDE - to % STRIDE);
}

/* Steps alternate between the colours of a chessboard. So the rest of the route needs the door in
 * reach, and with it enough free cells of each colour, starting with the one that `at` is not. */
static int has_room(const struct maze *maze, int at, int seconds)
{
    char unseen[CELLS];
    int queue[CELLS];
    int count[2] = {0, 0};
    int head, tail = 0, way;

    memcpy(unseen, maze->is_free, sizeof unseen);
    queue[tail++] = at;
    for (head = 0; head < tail; head++) {
        for (way = 0; way < 4 && queue[head] != maze->door; way++) {
            int next = queue[head] + STEPS[way];

            if (unseen[next]) {
                unseen[next] = 0;
                count[colour(next)]++;
                queue[tail++] = next;
            }
        }
    }
    return !unseen[maze->door] && count[!colour(at)] >= (seconds + 1) / 2 &&
           count[colour(at)] >= seconds / 2;
}

/* Whether a route that has just entered `at` can stand on the door after exactly `seconds` more. */
static int escapes(struct maze *maze, int at, int seconds)
{
    int spare = seconds - distance(at, maze->door);
    int found = 0, way;

    if (at == maze->door) {
        return seconds == 0;
    }
    /* Each step away from the door costs another to come back, so spare time goes in twos. */
    if (spare < 0 || spare % 2 != 0) {
        return 0;
    }
    maze->is_free[at] = 0;
    if (has_room(maze, at, seconds)) {
        for (way = 0; way < 4 && !found; way++) {
            found = maze->is_free[at + STEPS[way]] && escapes(maze, at + STEPS[way], seconds - 1);
        }
    }
    maze->is_free[at] = 1;
    return found;
}

static int read_maze(struct maze *maze, int rows, int columns)
{
    int row, column;

    memset(maze, 0, sizeof *maze);
    for (row = 1; row <= rows; row++) {
        for (column = 1; column <= columns; column++) {
            int cell = row * STRIDE + column;
            char letter;

            if (scanf(" %c", &letter) != 1) {
                return 0;
            }
            maze->is_free[cell] = (char)(letter != 'X');
            if (letter == 'S') {
                maze->start = cell;
            } else if (letter == 'D') {
                maze->door = cell;
            }
        }
    }
    return 1;
}

int main(void)
{
    struct maze maze;
    int rows, columns, seconds;

    while (scanf("%d %d %d", &rows, &columns, &seconds) == 3 && rows != 0 &&
           read_maze(&maze, rows, columns)) {
        puts(escapes(&maze, maze.start, seconds) ? "YES" : "NO");
    }
    return 0;
}
