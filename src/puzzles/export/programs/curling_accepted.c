/* Tries every line of play of one throw, then of two, and so on up to the limit.
 * This is C89, for the sake of old judges' compilers. */
#include <stdio.h>

/* Cells are numbered row by row, with a frame around the largest board. */
enum { MOST_SIDE = 20, STRIDE = MOST_SIDE + 2, CELLS = STRIDE * STRIDE, MOST_THROWS = 10 };
enum { ICE, BLOCK, START, GOAL, OUTSIDE };

static const int STEPS[4] = {-STRIDE, STRIDE, -1, 1};

struct rink {
    int cells[CELLS];
    int start, goal;
};

/* The winning throw starts in the goal's row or column. A stone that is in neither needs a throw
 * to get there, which must end at a block just past that row or column. */
static int is_too_far(const struct rink *rink, int at, int throws)
{
    int down = rink->goal / STRIDE - at / STRIDE;
    int across = rink->goal % STRIDE - at % STRIDE;

    if (throws > 2 || down == 0 || across == 0) {
        return 0;
    }
    return throws == 1 || (rink->cells[at + (down + (down > 0 ? 1 : -1)) * STRIDE] != BLOCK &&
                           rink->cells[at + across + (across > 0 ? 1 : -1)] != BLOCK);
}

/* Whether the stone can reach the goal from `at` in at most so many throws. */
static int wins(struct rink *rink, int at, int throws)
{
    int found = 0, way;

    if (throws == 0 || is_too_far(rink, at, throws)) {
        return 0;
    }
    for (way = 0; way < 4 && !found; way++) {
        int step = STEPS[way];
        int stop = at;

        while (rink->cells[stop + step] == ICE) {
            stop += step;
        }
        if (rink->cells[stop + step] == GOAL) {
            found = 1;
        } else if (rink->cells[stop + step] == BLOCK && stop != at) {
            rink->cells[stop + step] = ICE;
            found = wins(rink, stop, throws - 1);
            rink->cells[stop + step] = BLOCK;
        }
    }
    return found;
}

static int fewest_throws(struct rink *rink)
{
    int throws;

    for (throws = 1; throws <= MOST_THROWS; throws++) {
        if (wins(rink, rink->start, throws)) {
            return throws;
        }
    }
    return -1;
}

static int read_rink(struct rink *rink, int width, int height)
{
    int row, column, cell;

    for (cell = 0; cell < CELLS; cell++) {
        rink->cells[cell] = OUTSIDE;
    }
    for (row = 1; row <= height; row++) {
        for (column = 1; column <= width; column++) {
            cell = row * STRIDE + column;
            if (scanf("%d", &rink->cells[cell]) != 1) {
                return 0;
            }
            if (rink->cells[cell] == START) {
                rink->start = cell;
                rink->cells[cell] = ICE;
            } else if (rink->cells[cell] == GOAL) {
                rink->goal = cell;
            }
        }
    }
    return 1;
}

int main(void)
{
    static struct rink rink;
    int width, height;

    while (scanf("%d %d", &width, &height) == 2 && width != 0 && read_rink(&rink, width, height)) {
        printf("%d\n", fewest_throws(&rink));
    }
    return 0;
}
