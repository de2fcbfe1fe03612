/* Plain iterative deepening for curling, with no limit on throws: the textbook search, repeated one
 * throw deeper each time. Usage: deepening_curling SECONDS < FILE. A case that takes more CPU time
 * than that is UNKNOWN. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ICE, BLOCK, START, GOAL, OUTSIDE };
enum { MOST_SIDE = 1024, NODES_PER_CLOCK = 1 << 14, NO_ROUTE = -1, OUT_OF_TIME = -2 };

struct deepening {
    unsigned char *start;
    int steps[4];
    unsigned long nodes;
    clock_t deadline;
    bool cut_short, out_of_time;
};

static bool wins_within(struct deepening *game, unsigned char *stone, int throws)
{
    if (++game->nodes % NODES_PER_CLOCK == 0 && clock() > game->deadline) {
        game->out_of_time = true;
    }
    game->cut_short |= throws == 0;
    for (int way = 0; way < 4 && throws > 0 && !game->out_of_time; way++) {
        int step = game->steps[way];
        unsigned char *stop = stone + step;
        while (*stop == ICE) {
            stop += step;
        }
        if (*stop == GOAL) {
            return true;
        }
        if (*stop == BLOCK && stop != stone + step) {
            *stop = ICE;
            bool wins = wins_within(game, stop - step, throws - 1);
            *stop = BLOCK;
            if (wins) {
                return true;
            }
        }
    }
    return false;
}

static int fewest_throws(struct deepening *game)
{
    for (int throws = 1;; throws++) {
        game->cut_short = false;
        if (wins_within(game, game->start, throws)) {
            return throws;
        }
        if (game->out_of_time || !game->cut_short) {
            return game->out_of_time ? OUT_OF_TIME : NO_ROUTE;
        }
    }
}

static bool read_game(struct deepening *game, unsigned char *cells)
{
    int width = 0;
    int height = 0;
    if (scanf("%d %d", &width, &height) != 2 || width < 1 || width > MOST_SIDE || height < 1 ||
        height > MOST_SIDE) {
        return false;
    }
    *game = (struct deepening){.steps = {-(width + 2), 1, width + 2, -1}};
    memset(cells, OUTSIDE, (size_t)(width + 2) * (size_t)(height + 2));
    for (int row = 1; row <= height; row++) {
        for (int column = 1; column <= width; column++) {
            unsigned char *cell = &cells[row * (width + 2) + column];
            if (scanf("%hhu", cell) != 1) {
                return false;
            }
            if (*cell == START) {
                *cell = ICE;
                game->start = cell;
            }
        }
    }
    return game->start != NULL;
}

int main(int argc, char **argv)
{
    static unsigned char cells[(MOST_SIDE + 2) * (MOST_SIDE + 2)];
    if (argc != 2) {
        fputs("usage: deepening_curling SECONDS < FILE\n", stderr);
        return 2;
    }
    for (struct deepening game; read_game(&game, cells);) {
        game.deadline = clock() + (clock_t)(strtod(argv[1], NULL) * CLOCKS_PER_SEC);
        int throws = fewest_throws(&game);
        if (throws == OUT_OF_TIME) {
            puts("UNKNOWN");
        } else {
            printf("%d\n", throws);
        }
    }
    return 0;
}
