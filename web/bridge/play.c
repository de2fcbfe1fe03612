/* Playing by hand: what a route does, and how to go on from it. */
#include "bridge.h"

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

static bool play_if_legal(thinice_board *board, char letter)
{
    thinice_verdict verdict;
    return thinice_board_play(board, letter, &verdict, NULL, NULL) == THINICE_OK &&
           (verdict == THINICE_ROUTE_UNFINISHED || verdict == THINICE_ROUTE_WINS ||
            verdict == THINICE_ROUTE_WRONG_TIME);
}

/* Whether no move can follow a legal route. This changes the board. */
static bool is_dead_end(thinice_board *board, const char *route)
{
    for (; *route != '\0'; route++) {
        play_if_legal(board, *route);
    }
    const char *letter = "UDLR";
    while (*letter != '\0' && !play_if_legal(board, *letter)) {
        letter++;
    }
    return *letter == '\0';
}

thinice_status bridge_replay(struct bridge *bridge, const char *route)
{
    thinice_verdict verdict;
    thinice_status status = thinice_replay(bridge->board, route, &verdict, pass_move_on, NULL);
    if (status != THINICE_OK) {
        return status;
    }
    reply_text(bridge, "verdict", verdict_name(verdict));
    reply_flag(bridge, "stuck",
               verdict == THINICE_ROUTE_UNFINISHED && is_dead_end(bridge->board, route));
    return reply_send(bridge);
}

thinice_status bridge_hint(struct bridge *bridge, const char *route, double max_throws)
{
    set_limits(bridge, max_throws, -1);
    char letter[2] = "";
    size_t undo = 0;
    thinice_status status = thinice_hint(bridge->solver, bridge->board, route, letter, &undo);
    if (status < 0) {
        return status;
    }
    if (status != THINICE_SOLVED) {
        reply_text(bridge, "kind", status == THINICE_UNKNOWN ? "unknown" : "hopeless");
    } else if (undo > 0) {
        reply_text(bridge, "kind", "undo");
        reply_number(bridge, "moves", (long long)undo);
    } else {
        reply_text(bridge, "kind", "move");
        reply_text(bridge, "direction", letter);
        reply_number(bridge, "moves", thinice_result_moves(bridge->solver));
    }
    return reply_send(bridge);
}
