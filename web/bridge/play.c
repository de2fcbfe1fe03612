/* Playing by hand: what a route does, and how to go on from it. */
#include "bridge.h"

#include <string.h>

static const char *verdict_name(thinice_verdict verdict)
{
    static const char *const NAMES[] = {
        [THINICE_ROUTE_WINS] = "wins",
        [THINICE_ROUTE_UNFINISHED] = "unfinished",
        [THINICE_ROUTE_BAD_LETTER] = "bad-letter",
        [THINICE_ROUTE_OFF_BOARD] = "off-board",
        [THINICE_ROUTE_BLOCKED] = "blocked",
        [THINICE_ROUTE_REVISITS] = "revisits",
        [THINICE_ROUTE_WRONG_TIME] = "wrong-time",
        [THINICE_ROUTE_PAST_GOAL] = "past-goal",
    };
    return NAMES[verdict];
}

static void pass_move_on(void *context, const thinice_move *move)
{
    (void)context;
    page_receive_move(move->row, move->column, move->broken_row, move->broken_column);
}

thinice_status bridge_replay(struct bridge *bridge, const char *route)
{
    thinice_verdict verdict;
    thinice_status status = thinice_replay(bridge->board, route, &verdict, pass_move_on, NULL);
    if (status != THINICE_OK) {
        return status;
    }
    reply_text(bridge, "verdict", verdict_name(verdict));
    return reply_send(bridge);
}

/* The board as the first `played` moves of a route leave it, as a case of its own. */
struct play_position {
    thinice_board board;
    size_t played;
};

static void apply_move(void *context, const thinice_move *move)
{
    struct play_position *position = context;
    if (move->number > position->played) {
        return;
    }
    thinice_board *board = &position->board;
    thinice_board_set_cell(board, move->row, move->column, THINICE_START);
    if (move->broken_row != NOWHERE) {
        thinice_cell left_behind = board->puzzle == THINICE_BONE ? THINICE_WALL : THINICE_FLOOR;
        thinice_board_set_cell(board, move->broken_row, move->broken_column, left_behind);
    }
}

/* Solves what is left of the game after `played` moves of the route. */
static thinice_status solve_rest(struct bridge *bridge, const char *route, size_t played,
                                 double max_throws)
{
    bool bone = bridge->board->puzzle == THINICE_BONE;
    double allowed = bone ? (double)bridge->board->steps : max_throws;
    double left = allowed - (double)played;
    if (allowed >= 0 && left <= 0) {
        return THINICE_IMPOSSIBLE;
    }
    set_limits(bridge, left, -1);
    thinice_solver_set(bridge->solver, THINICE_OPTION_ROUTE, 1);

    struct play_position position = {.played = played};
    board_init(&position.board);
    thinice_verdict verdict;
    thinice_status status = thinice_board_copy(&position.board, bridge->board);
    if (status == THINICE_OK) {
        status = thinice_replay(bridge->board, route, &verdict, apply_move, &position);
    }
    if (status == THINICE_OK && bone) {
        status = thinice_board_set_steps(&position.board, (long)left);
    }
    if (status == THINICE_OK) {
        /* A player who stands on the goal has covered it, and cannot arrive again. */
        status = board_is_complete(&position.board) ? thinice_solve(bridge->solver, &position.board)
                                                    : THINICE_IMPOSSIBLE;
    }
    board_release(&position.board);
    return status;
}

/* Finds the most moves of the route after which a win is still possible. If it is possible after
 * some move it was before that move too, so a bisection finds the place. */
thinice_status bridge_hint(struct bridge *bridge, const char *route, double max_throws)
{
    long played = (long)strlen(route);
    long won = -1;
    long lost = played + 1;
    char next[2] = "";
    long moves_left = 0;
    thinice_status status = THINICE_OK;
    for (long kept = played; lost - won > 1 && status != THINICE_UNKNOWN; kept = (won + lost) / 2) {
        status = solve_rest(bridge, route, (size_t)kept, max_throws);
        if (status < 0) {
            return status;
        }
        if (status == THINICE_SOLVED) {
            won = kept;
            next[0] = thinice_result_route(bridge->solver)[0];
            moves_left = thinice_result_moves(bridge->solver);
        } else {
            lost = kept;
        }
    }
    if (status == THINICE_UNKNOWN || won < 0) {
        reply_text(bridge, "kind", status == THINICE_UNKNOWN ? "unknown" : "hopeless");
    } else if (won < played) {
        reply_text(bridge, "kind", "undo");
        reply_number(bridge, "moves", played - won);
    } else {
        reply_text(bridge, "kind", "move");
        reply_text(bridge, "direction", next);
        reply_number(bridge, "moves", moves_left);
    }
    return reply_send(bridge);
}
