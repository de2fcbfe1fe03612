#include "generate/levels/changes.h"

enum { MOST_BOARDS = 100000, MOST_WORK = 30000000 };

struct change_enumeration {
    struct change_search *search;
    thinice_board board;
    uint64_t boards_left, last_work;
};

static bool meets_request(struct change_search *search, const thinice_board *board)
{
    struct level_context *context = &search->context;
    int moves = level_context_moves(context, board, (int)context->request.moves);
    if (moves == 0 || (moves != context->request.moves && !search->any_moves)) {
        return false;
    }
    return !context->request.unique || level_context_routes(context, board, moves, 2) == 1;
}

/* Each of the next four is false once the search is over, with a board found or too many tried. */

static bool try_board(struct change_enumeration *all)
{
    struct change_search *search = all->search;
    if (meets_request(search, &all->board) &&
        level_context_check(&search->context, thinice_board_copy(search->best, &all->board))) {
        search->best_changes = search->least_changes;
        return false;
    }
    return --all->boards_left > 0 && search->context.spent < all->last_work &&
           level_context_is_open(&search->context);
}

static bool is_an_end(const thinice_board *board, struct place place)
{
    return same_place(place, board->start) || same_place(place, board->goal);
}

static void toggle_wall(thinice_board *board, struct place place)
{
    board_set_wall(board, place.row, place.column, !board_is_wall(board, place.row, place.column));
}

/* Toggles every choice of `count` cells, from the one at `first` on. */
static bool try_toggles(struct change_enumeration *all, int first, int count)
{
    const struct change_search *search = all->search;
    bool going = count > 0 || try_board(all);
    for (int i = first; going && count > 0 && i + count <= search->cell_count; i++) {
        struct place place = search->cells[i];
        if (!is_an_end(&all->board, place) && !is_an_end(&search->drawn, place)) {
            toggle_wall(&all->board, place);
            going = try_toggles(all, i + 1, count - 1);
            toggle_wall(&all->board, place);
        }
    }
    return going;
}

/* An end that moves changes two cells, and may leave floor or a wall behind at the same price. */
static bool try_ends(struct change_enumeration *all, struct place start, struct place goal)
{
    struct change_search *search = all->search;
    const thinice_board *drawn = &search->drawn;
    const struct place homes[] = {drawn->start, drawn->goal};
    int changes = 2 * !same_place(start, drawn->start) + 2 * !same_place(goal, drawn->goal) -
                  same_place(start, drawn->goal) - same_place(goal, drawn->start);
    bool going = true;
    for (int walled = 0; going && changes <= search->least_changes && walled < 4; walled++) {
        bool fits = level_context_check(&search->context, thinice_board_copy(&all->board, drawn));
        thinice_board_set_cell(&all->board, start.row, start.column, THINICE_START);
        thinice_board_set_cell(&all->board, goal.row, goal.column, THINICE_GOAL);
        for (int end = 0; fits && end < 2; end++) {
            if (walled >> end & 1) {
                fits = !is_an_end(&all->board, homes[end]);
                thinice_board_set_cell(&all->board, homes[end].row, homes[end].column,
                                       THINICE_WALL);
            }
        }
        going = fits ? try_toggles(all, 0, search->least_changes - changes)
                     : level_context_is_open(&search->context);
    }
    return going;
}

/* The drawn ends come first, so that they move only if that saves a change. */
static bool try_all_with_least_changes(struct change_enumeration *all)
{
    const struct change_search *search = all->search;
    const thinice_board *drawn = &search->drawn;
    bool going = try_ends(all, drawn->start, drawn->goal);
    for (int i = 0; going && search->least_changes >= 2 && i < search->cell_count; i++) {
        for (int j = 0; going && j < search->cell_count; j++) {
            struct place start = search->cells[i], goal = search->cells[j];
            if (i != j && !(same_place(start, drawn->start) && same_place(goal, drawn->goal))) {
                going = try_ends(all, start, goal);
            }
        }
    }
    return going;
}

void enumerate_changes(struct change_search *search)
{
    const struct level_request *request = &search->context.request;
    struct change_enumeration all = {.search = search,
                                     .boards_left = at_effort(request, MOST_BOARDS),
                                     .last_work =
                                         search->context.spent + at_effort(request, MOST_WORK)};
    board_init(&all.board);
    while (search->least_changes <= search->cell_count && try_all_with_least_changes(&all)) {
        search->least_changes++;
    }
    board_release(&all.board);
}
