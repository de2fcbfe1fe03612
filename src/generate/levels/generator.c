/* The public handle: it keeps the options, and sends each call to the maker, a pack or the
 * improver.
 */
#include "generate/levels/improve.h"
#include "generate/levels/maker.h"
#include "generate/levels/pack.h"
#include "messages/messages.h"

#include <stdlib.h>

enum { OPTION_COUNT = THINICE_LEVEL_PERCENT_SPENT + 1, USUAL_PACK = 10, USUAL_EFFORT = 100 };

struct thinice_generator {
    thinice_puzzle puzzle;
    uint64_t options[OPTION_COUNT]; /* by thinice_level_option */
    thinice_generator_callback *callback;
    void *callback_context;

    struct level_maker maker; /* these two are set up on first use */
    struct level_pack *pack;
    thinice_status end; /* THINICE_OK for as long as there may be more levels */
    struct buffer end_message, message;
};

thinice_generator *thinice_generator_new(thinice_puzzle puzzle)
{
    bool known = puzzle == THINICE_BONE || puzzle == THINICE_CURLING;
    thinice_generator *generator = known ? calloc(1, sizeof *generator) : NULL;
    if (generator) {
        generator->puzzle = puzzle;
        generator->options[THINICE_LEVEL_COUNT] = USUAL_PACK;
        generator->options[THINICE_LEVEL_EFFORT] = USUAL_EFFORT;
    }
    return generator;
}

static void begin_again(thinice_generator *generator)
{
    level_maker_release(&generator->maker);
    level_pack_free(generator->pack);
    generator->pack = NULL;
    generator->end = THINICE_OK;
    generator->options[THINICE_LEVEL_MADE] = 0;
    buffer_clear(&generator->end_message);
    buffer_clear(&generator->message);
}

void thinice_generator_free(thinice_generator *generator)
{
    if (generator) {
        begin_again(generator);
        buffer_release(&generator->end_message);
        buffer_release(&generator->message);
        free(generator);
    }
}

/* ---- Options --------------------------------------------------------------------------------- */

static bool is_settable(thinice_level_option option, uint64_t value)
{
    enum { MOST_LEVELS = 1000000000, MOST_EFFORT = 100000000 };
    switch (option) {
    case THINICE_LEVEL_MOVES:
    case THINICE_LEVEL_LAST_MOVES:
        return value <= BOARD_MAX_STEPS;
    case THINICE_LEVEL_COUNT:
        return value <= MOST_LEVELS;
    case THINICE_LEVEL_ROWS:
    case THINICE_LEVEL_COLUMNS:
        return value <= BOARD_MAX_SIDE;
    case THINICE_LEVEL_UNIQUE:
    case THINICE_LEVEL_PORTABLE:
        return value <= 1;
    case THINICE_LEVEL_SEED:
        return true;
    case THINICE_LEVEL_EFFORT:
        return value >= 1 && value <= MOST_EFFORT;
    case THINICE_LEVEL_LANGUAGE:
        return value <= THINICE_CHINESE;
    case THINICE_LEVEL_MADE:
    case THINICE_LEVEL_BOARDS_TRIED:
    case THINICE_LEVEL_PERCENT_SPENT:
        break;
    }
    return false;
}

thinice_status thinice_generator_set(thinice_generator *generator, thinice_level_option option,
                                     uint64_t value)
{
    if (!is_settable(option, value)) {
        return THINICE_ERROR_ARGUMENT;
    }
    generator->options[option] = value;
    begin_again(generator);
    return THINICE_OK;
}

/* A square with room to spare, which suits the judge whenever the moves do. */
static uint64_t usual_side(const thinice_generator *generator)
{
    enum { SMALL_RINK = 8 };
    uint64_t last = generator->options[THINICE_LEVEL_LAST_MOVES];
    uint64_t moves = last > 0 ? last : generator->options[THINICE_LEVEL_MOVES];
    if (generator->puzzle == THINICE_CURLING) {
        uint64_t side = moves <= JUDGE_CURLING_MAX_THROWS ? SMALL_RINK : moves * 4 / 5;
        return side < BOARD_MAX_SIDE ? side : BOARD_MAX_SIDE;
    }
    uint64_t side = JUDGE_BONE_MAX_SIDE;
    if (moves >= side * side) {
        while (side < BOARD_MAX_SIDE && side * side < 2 * moves) {
            side++;
        }
    }
    return side;
}

static uint64_t option_value(const thinice_generator *generator, thinice_level_option option)
{
    bool is_side = option == THINICE_LEVEL_ROWS || option == THINICE_LEVEL_COLUMNS;
    uint64_t value = generator->options[option];
    return is_side && value == 0 ? usual_side(generator) : value;
}

thinice_status thinice_generator_get(const thinice_generator *generator,
                                     thinice_level_option option, uint64_t *value)
{
    if (option < THINICE_LEVEL_MOVES || (int)option >= OPTION_COUNT) {
        return THINICE_ERROR_ARGUMENT;
    }
    *value = option_value(generator, option);
    return THINICE_OK;
}

void thinice_generator_set_callback(thinice_generator *generator,
                                    thinice_generator_callback *callback, void *context)
{
    generator->callback = callback;
    generator->callback_context = context;
}

const char *thinice_generator_message(const thinice_generator *generator)
{
    return buffer_text(&generator->message);
}

/* ---- Levels ---------------------------------------------------------------------------------- */

static bool ask_callback(void *context, const struct level_progress *progress)
{
    thinice_generator *generator = context;
    generator->options[THINICE_LEVEL_BOARDS_TRIED] = progress->boards;
    generator->options[THINICE_LEVEL_PERCENT_SPENT] = (uint64_t)progress->percent;
    return generator->callback && generator->callback(generator->callback_context, generator) != 0;
}

static struct level_request request_of(thinice_generator *generator)
{
    const uint64_t *options = generator->options;
    return (struct level_request){.puzzle = generator->puzzle,
                                  .rows = (int)option_value(generator, THINICE_LEVEL_ROWS),
                                  .columns = (int)option_value(generator, THINICE_LEVEL_COLUMNS),
                                  .moves = (long)options[THINICE_LEVEL_MOVES],
                                  .unique = options[THINICE_LEVEL_UNIQUE],
                                  .portable = options[THINICE_LEVEL_PORTABLE],
                                  .seed = options[THINICE_LEVEL_SEED],
                                  .effort = options[THINICE_LEVEL_EFFORT],
                                  .language = (thinice_language)options[THINICE_LEVEL_LANGUAGE],
                                  .cancelled = ask_callback,
                                  .context = generator};
}

static thinice_status status_of(enum level_outcome outcome)
{
    switch (outcome) {
    case LEVEL_MADE:
        return THINICE_OK;
    case LEVEL_NO_ROOM:
    case LEVEL_ALL_TRIED:
        return THINICE_IMPOSSIBLE;
    case LEVEL_GAVE_UP:
    case LEVEL_CANCELLED:
        return THINICE_UNKNOWN;
    case LEVEL_OUT_OF_MEMORY:
        break;
    }
    return THINICE_ERROR_MEMORY;
}

static thinice_status next_of_pack(thinice_generator *generator,
                                   const struct level_request *request, thinice_board *level)
{
    const uint64_t *options = generator->options;
    if (options[THINICE_LEVEL_MADE] == options[THINICE_LEVEL_COUNT]) {
        return THINICE_END;
    }
    if (!generator->pack) {
        generator->pack = level_pack_new(request, (long)options[THINICE_LEVEL_LAST_MOVES],
                                         options[THINICE_LEVEL_COUNT]);
    }
    return generator->pack ? status_of(level_pack_next(generator->pack, level, &generator->message))
                           : THINICE_ERROR_MEMORY;
}

static thinice_status next_level(thinice_generator *generator, thinice_board *level)
{
    const struct level_request request = request_of(generator);
    long last_moves = (long)generator->options[THINICE_LEVEL_LAST_MOVES];
    if (request.moves == 0 || (last_moves > 0 && last_moves < request.moves)) {
        buffer_add_text(&generator->message,
                        tr_in(request.language, "the moves must be set, and a pack's last moves "
                                                "may not be fewer than its first"));
        return THINICE_ERROR_ARGUMENT;
    }
    if (last_moves > 0) {
        return next_of_pack(generator, &request, level);
    }
    uint64_t made = generator->options[THINICE_LEVEL_MADE];
    enum level_outcome outcome = made > 0 || level_maker_init(&generator->maker, &request)
                                     ? level_maker_next(&generator->maker, level)
                                     : LEVEL_OUT_OF_MEMORY;
    tell_outcome(&generator->message, &request, outcome, made);
    return status_of(outcome);
}

thinice_status thinice_generate_level(thinice_generator *generator, thinice_board *level)
{
    buffer_clear(&generator->message);
    if (generator->end != THINICE_OK) {
        buffer_add_text(&generator->message, buffer_text(&generator->end_message));
        return generator->end;
    }
    thinice_status status = next_level(generator, level);
    generator->end = generator->message.failed ? THINICE_ERROR_MEMORY : status;
    if (generator->end == THINICE_OK) {
        generator->options[THINICE_LEVEL_MADE]++;
    } else {
        buffer_add_text(&generator->end_message, buffer_text(&generator->message));
    }
    return generator->end;
}

thinice_status thinice_improve_level(thinice_generator *generator, const thinice_board *drawn,
                                     thinice_board *level)
{
    buffer_clear(&generator->message);
    if (drawn->puzzle != generator->puzzle || !board_is_complete(drawn) || drawn == level) {
        return THINICE_ERROR_ARGUMENT;
    }
    struct level_request request = request_of(generator);
    request.rows = drawn->rows;
    request.columns = drawn->columns;
    thinice_status status = status_of(improve_level(&request, drawn, level, &generator->message));
    return generator->message.failed ? THINICE_ERROR_MEMORY : status;
}
