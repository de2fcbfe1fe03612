/* Rating levels, and making them. */
#include "bridge.h"

#include "messages/messages.h"

#include <float.h>

enum { RATING_EFFORT = 50 }; /* in percent of the command's, as the user waits after each stroke */

static void reply_figure(struct bridge *bridge, const char *name, const thinice_rating *rating,
                         thinice_figure figure)
{
    static const char *const CERTAINTIES[] = {
        [THINICE_FIGURE_UNKNOWN] = "unknown",   [THINICE_FIGURE_EXACT] = "exact",
        [THINICE_FIGURE_ESTIMATE] = "estimate", [THINICE_FIGURE_AT_LEAST] = "at-least",
        [THINICE_FIGURE_NONE] = "none",
    };
    double value = 0;
    thinice_certainty certainty = thinice_rating_figure(rating, figure, &value);
    if (value > DBL_MAX) { /* JSON has no infinity */
        value = DBL_MAX;
        certainty = THINICE_FIGURE_AT_LEAST;
    }
    reply_key(bridge, name);
    buffer_printf(&bridge->reply, "{\"certainty\":\"%s\",\"value\":%.17g}", CERTAINTIES[certainty],
                  value);
}

static void reply_rating(struct bridge *bridge, const thinice_rating *rating)
{
    reply_figure(bridge, "solutions", rating, THINICE_FIGURE_SOLUTIONS);
    reply_figure(bridge, "odds", rating, THINICE_FIGURE_ODDS);
    reply_figure(bridge, "difficulty", rating, THINICE_FIGURE_DIFFICULTY);
    reply_figure(bridge, "idle", rating, THINICE_FIGURE_IDLE);
    reply_figure(bridge, "firstMoves", rating, THINICE_FIGURE_FIRST_MOVES);
    reply_figure(bridge, "wrongFirstMoves", rating, THINICE_FIGURE_WRONG_FIRST_MOVES);
    reply_figure(bridge, "trapDepth", rating, THINICE_FIGURE_TRAP_DEPTH);
    reply_key(bridge, "idleCells");
    buffer_add_char(&bridge->reply, '"');
    for (int row = 0; row < bridge->board->rows; row++) {
        for (int column = 0; column < bridge->board->columns; column++) {
            bool idle = thinice_rating_piece(rating, row, column) == THINICE_PIECE_IDLE;
            buffer_add_char(&bridge->reply, idle ? '1' : '0');
        }
    }
    buffer_add_char(&bridge->reply, '"');
}

thinice_status bridge_rate(struct bridge *bridge, double max_throws)
{
    set_limits(bridge, max_throws, -1);
    thinice_rating *rating = thinice_rating_new();
    if (!rating) {
        return THINICE_ERROR_MEMORY;
    }
    thinice_rating_set(rating, THINICE_RATING_EFFORT, RATING_EFFORT);
    thinice_status status = thinice_rate(bridge->solver, bridge->board, rating);
    if (status >= 0) {
        reply_rating(bridge, rating);
        status = reply_send(bridge);
    }
    thinice_rating_free(rating);
    return status;
}

/* What the page was last told of a search. */
struct told_progress {
    struct bridge *bridge;
    uint64_t made, percent;
};

static int send_progress(void *context, const thinice_generator *generator)
{
    struct told_progress *told = context;
    uint64_t made = 0;
    uint64_t percent = 0;
    thinice_generator_get(generator, THINICE_LEVEL_MADE, &made);
    thinice_generator_get(generator, THINICE_LEVEL_PERCENT_SPENT, &percent);
    if (made == told->made && percent == told->percent) {
        return 0;
    }
    told->made = made;
    told->percent = percent;
    reply_number(told->bridge, "made", (long long)made);
    reply_number(told->bridge, "percent", (long long)percent);
    return reply_send(told->bridge) != THINICE_OK;
}

/* NULL if out of memory. */
static thinice_generator *generator_for(thinice_puzzle puzzle, bool unique,
                                        struct told_progress *told)
{
    thinice_generator *generator = thinice_generator_new(puzzle);
    if (generator) {
        thinice_generator_set(generator, THINICE_LEVEL_UNIQUE, unique);
        thinice_generator_set(generator, THINICE_LEVEL_LANGUAGE, user_language());
        thinice_generator_set_callback(generator, send_progress, told);
    }
    return generator;
}

static thinice_status send_level(struct bridge *bridge, const thinice_board *level)
{
    reply_board(bridge, level);
    return reply_send(bridge);
}

/* Ends the generator's work, whose last call gave `status`, and frees it. */
static thinice_status send_message(struct bridge *bridge, thinice_generator *generator,
                                   thinice_status status)
{
    if (status >= 0) {
        reply_text(bridge, "message", thinice_generator_message(generator));
        status = reply_send(bridge);
    }
    thinice_generator_free(generator);
    return status;
}

thinice_status bridge_make_levels(struct bridge *bridge, thinice_puzzle puzzle, int rows,
                                  int columns, int moves, int last_moves, int count, bool unique,
                                  uint32_t seed)
{
    const struct {
        thinice_level_option option;
        uint64_t value;
    } request[] = {
        {THINICE_LEVEL_ROWS, (uint64_t)rows},
        {THINICE_LEVEL_COLUMNS, (uint64_t)columns},
        {THINICE_LEVEL_MOVES, (uint64_t)moves},
        {THINICE_LEVEL_LAST_MOVES, count > 1 ? (uint64_t)last_moves : 0},
        {THINICE_LEVEL_COUNT, (uint64_t)count},
        {THINICE_LEVEL_SEED, seed},
    };
    struct told_progress told = {.bridge = bridge};
    thinice_generator *generator = generator_for(puzzle, unique, &told);
    thinice_status status = generator ? THINICE_OK : THINICE_ERROR_MEMORY;
    for (size_t i = 0; status == THINICE_OK && i < COUNT_OF(request); i++) {
        status = thinice_generator_set(generator, request[i].option, request[i].value);
    }
    for (int made = 0; status == THINICE_OK && made < count; made++) {
        status = thinice_generate_level(generator, bridge->board);
        if (status == THINICE_OK) {
            status = send_level(bridge, bridge->board);
        }
    }
    return send_message(bridge, generator, status);
}

thinice_status bridge_make_unique(struct bridge *bridge)
{
    struct told_progress told = {.bridge = bridge};
    thinice_generator *generator = generator_for(bridge->board->puzzle, true, &told);
    thinice_board *level = thinice_board_new();
    thinice_status status = generator && level
                                ? thinice_improve_level(generator, bridge->board, level)
                                : THINICE_ERROR_MEMORY;
    if (status == THINICE_OK) {
        status = send_level(bridge, level);
    }
    thinice_board_free(level);
    return send_message(bridge, generator, status);
}
