#include "support/brute_rating.h"

#include "support/brute.h"

#include <stdbool.h>

enum grid_square { SQUARE_OPEN, SQUARE_SOLID, SQUARE_GOAL, SQUARE_OUTSIDE };
enum { STRIDE = BRUTE_MAX_SIDE + 2 };

struct brute_grid {
    bool bone;
    unsigned char squares[STRIDE * STRIDE];
};

struct brute_games {
    uint64_t wins;
    double odds;
    int longest;
};

/* Where a move ends, or 0 if it is illegal. */
static int end_of_move(const struct brute_grid *grid, int from, int step)
{
    int at = from + step;
    if (grid->squares[at] == SQUARE_SOLID) {
        return 0;
    }
    while (!grid->bone && grid->squares[at] == SQUARE_OPEN &&
           grid->squares[at + step] != SQUARE_SOLID) {
        at += step;
    }
    return grid->squares[at] == SQUARE_OUTSIDE ? 0 : at;
}

/* Plays every game of at most `left` more moves. `first` is not NULL before the first move. */
static struct brute_games play_all(struct brute_grid *grid, int at, int left,
                                   struct brute_rating *first)
{
    static const int STEPS[] = {1, STRIDE, -1, -STRIDE};
    bool arrived = grid->squares[at] == SQUARE_GOAL;
    if (arrived || left == 0) {
        return (struct brute_games){arrived && left == 0, arrived && left == 0, 0};
    }
    struct brute_games all = {0};
    int legal = 0;
    for (int i = 0; i < 4; i++) {
        int end = end_of_move(grid, at, STEPS[i]);
        if (end == 0) {
            continue;
        }
        int changed = grid->bone ? at : grid->squares[end] == SQUARE_GOAL ? 0 : end + STEPS[i];
        unsigned char before = grid->squares[changed];
        grid->squares[changed] = grid->bone ? SQUARE_SOLID : SQUARE_OPEN;
        struct brute_games games = play_all(grid, end, left - 1, NULL);
        grid->squares[changed] = before;
        legal++;
        all.wins += games.wins;
        all.odds += games.odds;
        all.longest = games.longest >= all.longest ? games.longest + 1 : all.longest;
        if (first && games.wins == 0) {
            first->wrong_first_moves++;
            first->trap_depth =
                games.longest >= first->trap_depth ? games.longest + 1 : first->trap_depth;
        }
    }
    if (first) {
        first->first_moves = legal;
    }
    all.odds /= legal > 0 ? legal : 1;
    return all;
}

struct brute_rating brute_rate(const thinice_board *board, int max_throws)
{
    struct brute_grid grid = {.bone = thinice_board_puzzle(board) == THINICE_BONE};
    int rows = thinice_board_rows(board), columns = thinice_board_columns(board);
    int start = 0;
    for (int row = -1; row <= rows; row++) {
        for (int column = -1; column <= columns; column++) {
            int at = (row + 1) * STRIDE + column + 1;
            thinice_cell cell = thinice_board_cell(board, row, column);
            bool outside = row < 0 || row == rows || column < 0 || column == columns;
            grid.squares[at] = outside                ? SQUARE_OUTSIDE
                               : cell == THINICE_WALL ? SQUARE_SOLID
                               : cell == THINICE_GOAL ? SQUARE_GOAL
                                                      : SQUARE_OPEN;
            start = cell == THINICE_START ? at : start;
        }
    }
    int most = grid.bone ? (int)thinice_board_steps(board) : max_throws;
    for (int moves = grid.bone ? most : 1; moves <= most; moves++) {
        struct brute_rating rating = {.moves = moves};
        struct brute_games games = play_all(&grid, start, moves, &rating);
        rating.solutions = games.wins;
        rating.odds = games.odds;
        if (games.wins > 0) {
            return rating;
        }
    }
    return (struct brute_rating){.moves = -1};
}
