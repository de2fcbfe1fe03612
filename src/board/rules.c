/* The rules of both puzzles: the one place that says what a move does. */
#include "board/rules.h"

static thinice_verdict judge_step(const thinice_board *board, struct place from, int direction,
                                  struct move_effect *effect)
{
    struct place next = place_toward(from, direction);
    if (!board_contains(board, next.row, next.column)) {
        return THINICE_ROUTE_OFF_BOARD;
    }
    if (board_is_wall(board, next.row, next.column)) {
        return THINICE_ROUTE_BLOCKED;
    }
    *effect = (struct move_effect){next, from};
    return THINICE_ROUTE_UNFINISHED;
}

static thinice_verdict judge_throw(const thinice_board *board, struct place from, int direction,
                                   struct move_effect *effect)
{
    struct place at = from;
    while (!same_place(at, board->goal)) {
        struct place next = place_toward(at, direction);
        if (!board_contains(board, next.row, next.column)) {
            return THINICE_ROUTE_OFF_BOARD;
        }
        if (board_is_wall(board, next.row, next.column)) {
            *effect = (struct move_effect){at, next};
            return same_place(at, from) ? THINICE_ROUTE_BLOCKED : THINICE_ROUTE_UNFINISHED;
        }
        at = next;
    }
    *effect = (struct move_effect){at, {NOWHERE, NOWHERE}};
    return THINICE_ROUTE_UNFINISHED;
}

thinice_verdict judge_move(const thinice_board *board, struct place from, int direction,
                           struct move_effect *effect)
{
    return board->puzzle == THINICE_BONE ? judge_step(board, from, direction, effect)
                                         : judge_throw(board, from, direction, effect);
}

static void announce(thinice_move_callback *on_move, void *context, size_t number, char letter,
                     const struct move_effect *effect)
{
    if (on_move) {
        on_move(context, &(thinice_move){number, letter, effect->to.row, effect->to.column,
                                         effect->broken.row, effect->broken.column});
    }
}

static thinice_verdict judge_arrival(const thinice_board *board, struct place at, size_t moves)
{
    if (!same_place(at, board->goal)) {
        return THINICE_ROUTE_UNFINISHED;
    }
    return board->puzzle == THINICE_BONE && moves != (size_t)board->steps ? THINICE_ROUTE_WRONG_TIME
                                                                          : THINICE_ROUTE_WINS;
}

/* `board` begins as a copy of `original`. */
static thinice_verdict play_route(thinice_board *board, const thinice_board *original,
                                  const char *route, thinice_move_callback *on_move, void *context)
{
    struct place at = board->start;
    size_t moves = 0;
    for (; route[moves] != '\0'; moves++) {
        int direction = direction_of_letter(route[moves]);
        if (direction == DIRECTIONS) {
            return THINICE_ROUTE_BAD_LETTER;
        }
        if (same_place(at, board->goal)) {
            return THINICE_ROUTE_PAST_GOAL;
        }
        struct move_effect effect;
        thinice_verdict verdict = judge_move(board, at, direction, &effect);
        if (verdict == THINICE_ROUTE_BLOCKED) {
            struct place wall = place_toward(at, direction);
            return board_is_wall(original, wall.row, wall.column) ? verdict
                                                                  : THINICE_ROUTE_REVISITS;
        }
        if (verdict != THINICE_ROUTE_UNFINISHED) {
            return verdict;
        }
        toggle_broken(board, &effect);
        at = effect.to;
        announce(on_move, context, moves + 1, route[moves], &effect);
    }
    return judge_arrival(board, at, moves);
}

thinice_status thinice_replay(const thinice_board *board, const char *route,
                              thinice_verdict *verdict, thinice_move_callback *on_move,
                              void *context)
{
    if (!board_is_complete(board)) {
        return THINICE_ERROR_ARGUMENT;
    }
    thinice_board copy;
    board_init(&copy);
    thinice_status status = thinice_board_copy(&copy, board);
    if (status == THINICE_OK) {
        *verdict = play_route(&copy, board, route, on_move, context);
    }
    board_release(&copy);
    return status;
}

thinice_status thinice_board_play(thinice_board *board, char letter, thinice_verdict *verdict,
                                  thinice_move_callback *on_move, void *context)
{
    if (!board_is_complete(board)) {
        return THINICE_ERROR_ARGUMENT;
    }
    int direction = direction_of_letter(letter);
    struct move_effect effect;
    *verdict = direction == DIRECTIONS ? THINICE_ROUTE_BAD_LETTER
                                       : judge_move(board, board->start, direction, &effect);
    if (*verdict != THINICE_ROUTE_UNFINISHED) {
        return THINICE_OK;
    }
    *verdict = judge_arrival(board, effect.to, 1);
    thinice_board_set_cell(board, effect.to.row, effect.to.column, THINICE_START);
    toggle_broken(board, &effect);
    board->steps -= board->steps > 0;
    announce(on_move, context, 1, letter, &effect);
    return THINICE_OK;
}
