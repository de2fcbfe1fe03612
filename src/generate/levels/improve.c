#include "generate/levels/improve.h"

#include "generate/levels/changes.h"
#include "messages/messages.h"

#include <stdlib.h>

enum { MOST_CHANGES_NAMED = 100 };

/* ---- Searching ------------------------------------------------------------------------------- */

static bool shuffle_cells(struct change_search *search)
{
    int columns = search->drawn.columns;
    search->cells = calloc((size_t)search->cell_count, sizeof *search->cells);
    if (!search->cells) {
        return level_context_close(&search->context, LEVEL_OUT_OF_MEMORY);
    }
    for (int i = 0; i < search->cell_count; i++) {
        int other = random_below(&search->context.random, i + 1);
        search->cells[i] = search->cells[other];
        search->cells[other] = (struct place){i / columns, i % columns};
    }
    return true;
}

/* A curling board with no route has no moves of its own, and may have any that the judge allows. */
static void keep_own_moves(struct change_search *search)
{
    struct level_context *context = &search->context;
    long *moves = &context->request.moves;
    if (search->drawn.puzzle == THINICE_BONE) {
        *moves = search->drawn.steps;
        return;
    }
    *moves = level_context_moves(context, &search->drawn, JUDGE_CURLING_MAX_THROWS);
    if (*moves == 0) {
        *moves = level_context_fewest_throws(context, &search->drawn);
    }
    search->any_moves = *moves == 0;
    *moves = search->any_moves ? JUDGE_CURLING_MAX_THROWS : *moves;
}

static enum level_outcome search_changes(struct change_search *search)
{
    struct level_context *context = &search->context;
    level_context_begin_level(context);
    if (context->request.moves == 0) {
        keep_own_moves(search);
    }
    if (!search->any_moves && !request_has_room(&context->request)) {
        return LEVEL_NO_ROOM;
    }
    search->drawn.steps = search->drawn.puzzle == THINICE_BONE ? context->request.moves : 0;
    if (level_context_verify(context, &search->drawn)) {
        return thinice_board_copy(search->best, &search->drawn) == THINICE_OK ? LEVEL_MADE
                                                                              : LEVEL_OUT_OF_MEMORY;
    }
    if (level_context_is_open(context) && shuffle_cells(search)) {
        enumerate_changes(search);
        anneal_changes(search);
    }
    if (!level_context_is_open(context) && context->stop != LEVEL_GAVE_UP) {
        return context->stop;
    }
    if (change_search_has_best(search)) {
        return LEVEL_MADE;
    }
    return search->least_changes > search->cell_count ? LEVEL_ALL_TRIED : LEVEL_GAVE_UP;
}

/* ---- Saying what changed --------------------------------------------------------------------- */

static const char *cell_name(thinice_language language, const thinice_board *board, int row,
                             int column)
{
    static const char *const BONE[] = {TR_LATER("floor"), TR_LATER("a wall"), TR_LATER("the start"),
                                       TR_LATER("the door")};
    static const char *const CURLING[] = {TR_LATER("ice"), TR_LATER("a block"),
                                          TR_LATER("the start"), TR_LATER("the goal")};
    thinice_cell cell = thinice_board_cell(board, row, column);
    return tr_in(language, board->puzzle == THINICE_BONE ? BONE[cell] : CURLING[cell]);
}

static void name_cells(struct buffer *out, thinice_language language, const thinice_board *drawn,
                       const thinice_board *level)
{
    const char *separator = language == THINICE_CHINESE ? "；" : "; ";
    int named = 0;
    for (int cell = 0; cell < level->rows * level->columns && named <= MOST_CHANGES_NAMED; cell++) {
        int row = cell / level->columns, column = cell % level->columns;
        if (thinice_board_cell(level, row, column) == thinice_board_cell(drawn, row, column)) {
            continue;
        }
        buffer_add_text(out, named > 0 ? separator : "");
        if (named++ == MOST_CHANGES_NAMED) {
            buffer_add_text(out, "...");
        } else {
            buffer_printf(out, tr_in(language, "row %d, column %d is now %s"), row + 1, column + 1,
                          cell_name(language, level, row, column));
        }
    }
}

static void tell_changes(struct buffer *out, thinice_language language, const thinice_board *drawn,
                         const thinice_board *level)
{
    int changes = board_distance(drawn, level);
    struct buffer cells = {0};
    name_cells(&cells, language, drawn, level);
    if (drawn->steps == level->steps && changes == 0) {
        buffer_add_text(out, tr_in(language, "unchanged, as it already meets the request"));
    } else if (drawn->steps == level->steps) {
        buffer_printf(out, tr_in(language, "changed %d cell%s: %s"), changes, PLURAL(changes),
                      buffer_text(&cells));
    } else if (changes == 0) {
        buffer_printf(out, tr_in(language, "set T to %ld, and changed no cell"), level->steps);
    } else {
        buffer_printf(out, tr_in(language, "set T to %ld, and changed %d cell%s: %s"), level->steps,
                      changes, PLURAL(changes), buffer_text(&cells));
    }
    out->failed |= cells.failed;
    buffer_release(&cells);
}

enum level_outcome improve_level(const struct level_request *request, const thinice_board *drawn,
                                 thinice_board *level, struct buffer *message)
{
    int cells = drawn->rows * drawn->columns;
    struct change_search search = {
        .cell_count = cells, .least_changes = 1, .best = level, .best_changes = cells + 1};
    board_init(&search.drawn);
    bool ready = level_context_init(&search.context, request) &&
                 thinice_board_copy(&search.drawn, drawn) == THINICE_OK;
    enum level_outcome outcome = ready ? search_changes(&search) : LEVEL_OUT_OF_MEMORY;
    if (outcome == LEVEL_MADE) {
        tell_changes(message, request->language, drawn, level);
    } else if (outcome == LEVEL_GAVE_UP && search.any_moves) {
        buffer_add_text(message,
                        tr_in(request->language, "gave up looking for changes that give "
                                                 "this level a solution; some may still exist"));
    } else {
        tell_outcome(message, &search.context.request, outcome, 0);
    }
    free(search.cells);
    board_release(&search.drawn);
    level_context_release(&search.context);
    return outcome;
}
