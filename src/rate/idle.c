/* Idle pieces: each wall or block is taken away in turn, and the level is solved again. */
#include "rate/stages.h"

#include <stdlib.h>
#include <string.h>

enum { IDLE_WORK = 24000000, MOST_LIMIT_DIGITS = 3 };

/* A bone route that passes through a cell enters it and leaves it by two different sides. */
static bool is_dead_end(const thinice_board *board, struct place wall)
{
    struct move_effect exits[DIRECTIONS];
    return board->puzzle == THINICE_BONE && legal_moves(board, wall, exits) < 2;
}

/* The rating's pieces are unknown until they are judged. NULL if there is no memory for them. */
static char *pieces_of(thinice_rating *rating)
{
    while (!rating->pieces.failed &&
           rating->pieces.size < (size_t)rating->rows * (size_t)rating->columns) {
        buffer_add_char(&rating->pieces, THINICE_PIECE_UNKNOWN);
    }
    return rating->pieces.failed ? NULL : rating->pieces.bytes;
}

/* Where a bone route turns, it goes round three cells of a square. If the fourth is a wall, then
 * without that wall the route could turn there instead, which would be one more solution. */
void note_walls_at_turns(struct rater *rater, const char *route)
{
    const thinice_board *level = rater->level;
    char *pieces = level->puzzle == THINICE_BONE ? pieces_of(rater->rating) : NULL;
    struct place before = level->start, at = level->start;
    for (; pieces && *route; route++) {
        struct move_effect step;
        judge_move(level, at, direction_of_letter(*route), &step);
        /* Where there is no turn, this is a cell of the route. */
        int row = before.row + step.to.row - at.row,
            column = before.column + step.to.column - at.column;
        if (board_is_wall(level, row, column)) {
            pieces[row * level->columns + column] = THINICE_PIECE_NEEDED;
        }
        before = at;
        at = step.to;
    }
}

/* The piece has been taken from the rater's board. */
static thinice_piece judge_removal(struct rater *rater)
{
    const thinice_rating *rating = rater->rating;
    bool solvable = rating->status == THINICE_SOLVED;
    /* Taking a wall away spoils no bone route, so only the count can change. */
    if (!solvable || rater->board.puzzle == THINICE_CURLING) {
        thinice_status status = rater_solve(rater, &rater->board, rater->moves);
        if (status == THINICE_UNKNOWN) {
            return THINICE_PIECE_UNKNOWN;
        }
        if (status != rating->status ||
            (solvable && thinice_result_moves(rater->solver) != rater->moves)) {
            return THINICE_PIECE_NEEDED;
        }
        if (!solvable) {
            return THINICE_PIECE_IDLE;
        }
    }
    const char *solutions = thinice_rating_solutions(rating);
    if (!solutions) {
        return THINICE_PIECE_UNKNOWN;
    }
    uint64_t limit = strlen(solutions) <= MOST_LIMIT_DIGITS ? strtoull(solutions, NULL, 10) + 1
                                                            : THINICE_UNLIMITED;
    if (rater_count(rater, &rater->board, limit, NULL, NULL) != THINICE_SOLVED) {
        return THINICE_PIECE_UNKNOWN;
    }
    return strcmp(thinice_result_count(rater->solver), solutions) == 0 ? THINICE_PIECE_IDLE
                                                                       : THINICE_PIECE_NEEDED;
}

static thinice_piece judge_piece(struct rater *rater, struct place place)
{
    thinice_board *board = &rater->board;
    if (!board_is_wall(board, place.row, place.column)) {
        return THINICE_PIECE_NONE;
    }
    if (is_dead_end(board, place)) {
        return THINICE_PIECE_IDLE;
    }
    if (rater->rating->status == THINICE_UNKNOWN) {
        return THINICE_PIECE_UNKNOWN;
    }
    board_set_wall(board, place.row, place.column, false);
    thinice_piece piece = judge_removal(rater);
    board_set_wall(board, place.row, place.column, true);
    return piece;
}

void find_idle_pieces(struct rater *rater)
{
    thinice_rating *rating = rater->rating;
    long idle = 0, undecided = 0;
    rater_begin_stage(rater, IDLE_WORK);
    char *piece = pieces_of(rating);
    for (int row = 0; piece && row < rating->rows; row++) {
        for (int column = 0; column < rating->columns; column++, piece++) {
            if (*piece == THINICE_PIECE_UNKNOWN) {
                *piece = (char)judge_piece(rater, (struct place){row, column});
            }
            idle += *piece == THINICE_PIECE_IDLE;
            undecided += *piece == THINICE_PIECE_UNKNOWN;
        }
    }
    if (undecided == 0 || idle > 0) {
        rating_set_figure(rating, THINICE_FIGURE_IDLE,
                          undecided == 0 ? THINICE_FIGURE_EXACT : THINICE_FIGURE_AT_LEAST,
                          (double)idle);
    }
}
