/* Plain iterative deepening, with its stack on the heap. */
#include "curling/curling.h"

#include "board/board.h"

#include <inttypes.h>

struct frame {
    struct place at, broken;
    int tried;
};

enum outcome { LOSES, BREAKS, WINS };

static const char LETTERS[] = "UDLR";

static enum outcome slide(const thinice_board *board, struct place from, int direction,
                          struct frame *to)
{
    static const struct place STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (struct place at = from; !same_place(at, board->goal);) {
        struct place next = {at.row + STEPS[direction].row, at.column + STEPS[direction].column};
        if (!board_contains(board, next.row, next.column)) {
            return LOSES;
        }
        if (board_is_wall(board, next.row, next.column)) {
            *to = (struct frame){at, next, 0};
            return same_place(at, from) ? LOSES : BREAKS;
        }
        at = next;
    }
    return WINS;
}

/* Counts the routes of `throws` throws. Says whether a line of play was cut short. */
static bool sweep(struct search *search, thinice_board *board, struct frame *frames, int throws,
                  const struct count_request *request, uint64_t *routes)
{
    bool cut = false;
    frames[0] = (struct frame){.at = board->start};
    for (int depth = 0; *routes < request->limit && budget_spend(&search->budget, 1);) {
        struct frame *frame = &frames[depth];
        struct frame next;
        if (frame->tried == 4) {
            if (depth-- == 0) {
                break;
            }
            board_set_wall(board, frame->broken.row, frame->broken.column, true);
            continue;
        }
        enum outcome outcome = slide(board, frame->at, frame->tried++, &next);
        if (outcome == WINS) {
            ++*routes;
            buffer_clear(&search->route);
            for (int i = 0; i <= depth; i++) {
                buffer_add_char(&search->route, LETTERS[frames[i].tried - 1]);
            }
            if (request->on_route && !search->route.failed) {
                request->on_route(request->context, search->route.bytes);
            }
        } else if (outcome == BREAKS && depth + 1 == throws) {
            cut = true;
        } else if (outcome == BREAKS) {
            board_set_wall(board, next.broken.row, next.broken.column, false);
            frames[++depth] = next;
        }
    }
    return cut;
}

static thinice_status deepen(struct search *search, const thinice_board *board,
                             const struct count_request *request, uint64_t *routes)
{
    thinice_board copy;
    board_init(&copy);
    struct frame *frames =
        budget_alloc(&search->budget, (size_t)(board->rows * board->columns), sizeof *frames);
    if (thinice_board_copy(&copy, board) != THINICE_OK) {
        budget_halt(&search->budget, BUDGET_SYSTEM_FAILED);
    }
    thinice_status status = THINICE_UNKNOWN;
    search->lower = search->lower < 1 ? 1 : search->lower;
    while (status == THINICE_UNKNOWN && !budget_stopped(&search->budget)) {
        if (search->lower > search->max_throws) {
            status = search_refute(search, "throw-limit", "No route has at most %d throws.",
                                   search->max_throws);
            break;
        }
        bool cut = sweep(search, &copy, frames, (int)search->lower, request, routes);
        if (budget_stopped(&search->budget)) {
            buffer_clear(&search->route);
        } else if (*routes > 0) {
            search->moves = search->upper = search->lower;
            status = THINICE_SOLVED;
        } else if (!cut) {
            search->lower = NO_BOUND;
            status = search_refute(search, "exhausted", "Every line of play misses the goal.");
        } else {
            search->lower++;
        }
    }
    budget_free(&search->budget, frames);
    board_release(&copy);
    return status;
}

thinice_status curling_solve(struct search *search, const thinice_board *board)
{
    uint64_t routes = 0;
    return deepen(search, board, &(struct count_request){.limit = 1}, &routes);
}

void curling_explain(struct search *search, const thinice_board *board)
{
    (void)board;
    search->lower = (long)search->max_throws + 1;
    search_refute(search, "throw-limit", "No route has at most %d throws.", search->max_throws);
}

thinice_status curling_count(struct search *search, const thinice_board *board,
                             const struct count_request *request)
{
    uint64_t routes = 0;
    thinice_status status = deepen(search, board, request, &routes);
    if (status != THINICE_UNKNOWN) {
        buffer_printf(&search->count, "%" PRIu64, routes);
    }
    return status;
}
