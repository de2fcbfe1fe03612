/* The rules of both puzzles, one move at a time, for a caller that explores games of its own. */
#ifndef THINICE_BOARD_RULES_H
#define THINICE_BOARD_RULES_H

#include "board/direction.h"

struct move_effect {
    struct place to;
    struct place broken; /* the floor that sinks or the block that breaks; NOWHERE if none */
};

/* What a move from `from` would do. The verdict is THINICE_ROUTE_UNFINISHED if it is legal, and
 * otherwise THINICE_ROUTE_OFF_BOARD or THINICE_ROUTE_BLOCKED. */
thinice_verdict judge_move(const thinice_board *board, struct place from, int direction,
                           struct move_effect *effect);

/* Sinks the floor or breaks the block. A second call takes the move back. */
static inline void toggle_broken(thinice_board *board, const struct move_effect *effect)
{
    struct place broken = effect->broken;
    if (broken.row != NOWHERE) {
        board_set_wall(board, broken.row, broken.column,
                       !board_is_wall(board, broken.row, broken.column));
    }
}

#endif
