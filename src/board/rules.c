/* The rules of both puzzles: the one place that says what a move does. */
#include "board/board.h"

struct game {
    thinice_board board; /* sunken floor becomes wall, and broken blocks become ice */
    const thinice_board *original;
    struct place at;
};

static bool direction_of(char letter, struct place *direction)
{
    direction->row = (letter == 'D') - (letter == 'U');
    direction->column = (letter == 'R') - (letter == 'L');
    return direction->row != 0 || direction->column != 0;
}

static struct place beyond(struct place place, struct place direction)
{
    return (struct place){place.row + direction.row, place.column + direction.column};
}

/* This and `throw_stone` return THINICE_ROUTE_UNFINISHED for a legal move. */
static thinice_verdict take_step(struct game *game, struct place direction, struct place *broken)
{
    struct place next = beyond(game->at, direction);
    if (!board_contains(&game->board, next.row, next.column)) {
        return THINICE_ROUTE_OFF_BOARD;
    }
    if (board_is_wall(&game->board, next.row, next.column)) {
        return board_is_wall(game->original, next.row, next.column) ? THINICE_ROUTE_BLOCKED
                                                                    : THINICE_ROUTE_REVISITS;
    }
    *broken = game->at;
    board_set_wall(&game->board, broken->row, broken->column, true);
    game->at = next;
    return THINICE_ROUTE_UNFINISHED;
}

static thinice_verdict throw_stone(struct game *game, struct place direction, struct place *broken)
{
    struct place at = game->at;
    while (!same_place(at, game->board.goal)) {
        struct place next = beyond(at, direction);
        if (!board_contains(&game->board, next.row, next.column)) {
            return THINICE_ROUTE_OFF_BOARD;
        }
        if (board_is_wall(&game->board, next.row, next.column)) {
            if (same_place(at, game->at)) {
                return THINICE_ROUTE_BLOCKED;
            }
            *broken = next;
            board_set_wall(&game->board, next.row, next.column, false);
            break;
        }
        at = next;
    }
    game->at = at;
    return THINICE_ROUTE_UNFINISHED;
}

static thinice_verdict play(struct game *game, const char *route, thinice_move_callback *on_move,
                            void *context)
{
    bool bone = game->board.puzzle == THINICE_BONE;
    size_t moves = 0;
    for (; route[moves] != '\0'; moves++) {
        struct place direction;
        struct place broken = {NOWHERE, NOWHERE};
        if (!direction_of(route[moves], &direction)) {
            return THINICE_ROUTE_BAD_LETTER;
        }
        if (same_place(game->at, game->board.goal)) {
            return THINICE_ROUTE_PAST_GOAL;
        }
        thinice_verdict verdict =
            bone ? take_step(game, direction, &broken) : throw_stone(game, direction, &broken);
        if (verdict != THINICE_ROUTE_UNFINISHED) {
            return verdict;
        }
        if (on_move) {
            on_move(context, &(thinice_move){moves + 1, route[moves], game->at.row, game->at.column,
                                             broken.row, broken.column});
        }
    }
    if (!same_place(game->at, game->board.goal)) {
        return THINICE_ROUTE_UNFINISHED;
    }
    return bone && moves != (size_t)game->board.steps ? THINICE_ROUTE_WRONG_TIME
                                                      : THINICE_ROUTE_WINS;
}

thinice_status thinice_replay(const thinice_board *board, const char *route,
                              thinice_verdict *verdict, thinice_move_callback *on_move,
                              void *context)
{
    if (!board_is_complete(board)) {
        return THINICE_ERROR_ARGUMENT;
    }
    struct game game = {.original = board, .at = board->start};
    board_init(&game.board);
    thinice_status status = thinice_board_copy(&game.board, board);
    if (status == THINICE_OK) {
        *verdict = play(&game, route, on_move, context);
    }
    board_release(&game.board);
    return status;
}
