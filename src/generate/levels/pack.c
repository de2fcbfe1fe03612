/* Each level of a pack is picked from a pool of candidates of its length, which are rated as `rate`
 * would rate them. The pick is two thirds of the way up, so that difficulty follows length, or
 * else the easiest that is harder than the last level. */
#include "generate/levels/pack.h"

#include "core/bits.h"
#include "generate/levels/maker.h"
#include "messages/messages.h"
#include "rate/rating.h"

#include <limits.h>
#include <stdlib.h>

enum {
    USUAL_CHOICE = 9, /* harder candidates to pick from, and one more for each level to come */
    MOST_CHOICE = 500,
    MOST_DRAWS = 600,      /* for one level */
    CLIMB_WORK = 80000000, /* for a harder candidate; each one found divides it by the next */
    CHOICE_THRIFT = 3,
    CHOICE_WORK = 3000000, /* but not below this */
    SOLUTION_WORK = 10,
    MOST_RATING_WORK = 10000000,
    STEPS_TO_A_BIT =
        64 /* difficulties are rounded, so that no sum's last digit can decide a pick */
};

#define UNRATED LONG_MAX

struct pack_candidate {
    thinice_board board;
    long difficulty; /* UNRATED counts as harder than any */
};

struct level_pack {
    struct level_request request; /* with the moves of the first level */
    long last_moves;
    uint64_t count;
    struct case_list levels;
    long moves, difficulty; /* of the latest level, and of the latest that was rated */

    struct level_maker maker;    /* for the length of the pool; its moves are 0 before the first */
    struct pack_candidate *pool; /* from the easiest, and equals in the order that they came */
    size_t pool_size;
    thinice_rating *rating;
    thinice_board turned;
};

struct level_pack *level_pack_new(const struct level_request *request, long last_moves,
                                  uint64_t count)
{
    struct level_pack *pack = calloc(1, sizeof *pack);
    if (!pack) {
        return NULL;
    }
    *pack = (struct level_pack){.request = *request,
                                .last_moves = last_moves,
                                .count = count,
                                .difficulty = -1,
                                .rating = thinice_rating_new()};
    board_init(&pack->turned);
    if (!pack->rating) {
        level_pack_free(pack);
        return NULL;
    }
    return pack;
}

static void empty_pool(struct level_pack *pack)
{
    while (pack->pool_size > 0) {
        board_release(&pack->pool[--pack->pool_size].board);
    }
    level_maker_release(&pack->maker);
}

void level_pack_free(struct level_pack *pack)
{
    if (pack) {
        empty_pool(pack);
        free(pack->pool);
        case_list_release(&pack->levels);
        thinice_rating_free(pack->rating);
        board_release(&pack->turned);
        free(pack);
    }
}

/* ---- Near twins ------------------------------------------------------------------------------ */

static int count_pieces(const thinice_board *board)
{
    int pieces = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            pieces += thinice_board_cell(board, row, column) != THINICE_FLOOR;
        }
    }
    return pieces;
}

/* Whether, turned some way, the board differs from one of the levels from `first` on in no more
 * than an eighth of its cells. Boards with few pieces cannot differ in many, and get a lower bar.
 */
static bool has_near_twin(struct level_pack *pack, const thinice_board *board, size_t first)
{
    struct level_context *context = &pack->maker.context;
    int cells = board->rows * board->columns;
    int near = max_int(2, min_int(cells / 8, count_pieces(board) * 2 / 3));
    for (int symmetry = 0; symmetry < board_symmetry_count(board); symmetry++) {
        if (!level_context_check(context, board_turn(&pack->turned, board, symmetry))) {
            return true;
        }
        for (size_t i = first; i < pack->levels.count; i++) {
            if (board_distance(&pack->turned, &pack->levels.boards[i]) <= near) {
                return true;
            }
        }
    }
    return false;
}

/* ---- The pool -------------------------------------------------------------------------------- */

/* Adds what it took to `work`, which at the judges' sizes is nominal, as all else there is. */
static long rate_candidate(struct level_pack *pack, const thinice_board *board, uint64_t *work)
{
    struct level_context *context = &pack->maker.context;
    long moves = context->request.moves;
    uint64_t counted = 0;
    thinice_solver_set(context->solver, THINICE_OPTION_MAX_THROWS, (uint64_t)moves);
    thinice_solver_set(context->solver, THINICE_OPTION_WORK_LIMIT, THINICE_UNLIMITED);
    level_context_check(context, rate_difficulty(context->solver, board, pack->rating, &counted));
    double solutions = 0, bits = 0;
    thinice_rating_figure(pack->rating, THINICE_FIGURE_SOLUTIONS, &solutions);
    thinice_certainty certainty =
        thinice_rating_figure(pack->rating, THINICE_FIGURE_DIFFICULTY, &bits);
    uint64_t nominal = solutions * SOLUTION_WORK < MOST_RATING_WORK
                           ? (uint64_t)solutions * SOLUTION_WORK
                           : MOST_RATING_WORK;
    *work += level_is_pinned(board, moves) ? nominal : counted;
    return certainty == THINICE_FIGURE_UNKNOWN ? UNRATED
                                               : ((long)(bits * 2 * STEPS_TO_A_BIT) + 1) / 2;
}

/* Takes the candidate's board. False if out of memory. */
static bool add_to_pool(struct level_pack *pack, const struct pack_candidate *candidate)
{
    struct pack_candidate *pool = realloc(pack->pool, (pack->pool_size + 1) * sizeof *pool);
    if (!pool) {
        return level_context_close(&pack->maker.context, LEVEL_OUT_OF_MEMORY);
    }
    pack->pool = pool;
    size_t at = pack->pool_size++;
    for (; at > 0 && pool[at - 1].difficulty > candidate->difficulty; at--) {
        pool[at] = pool[at - 1];
    }
    pool[at] = *candidate;
    return true;
}

static void draw_candidate(struct level_pack *pack, uint64_t *work)
{
    struct pack_candidate candidate;
    board_init(&candidate.board);
    bool usable = level_maker_next(&pack->maker, &candidate.board) == LEVEL_MADE &&
                  !has_near_twin(pack, &candidate.board, 0);
    *work += pack->maker.context.spent;
    if (usable) {
        candidate.difficulty = rate_candidate(pack, &candidate.board, work);
    }
    if (!usable || !add_to_pool(pack, &candidate)) {
        board_release(&candidate.board);
    }
}

/* They end the pool. Short levels have few different odds, so a pack with more than two levels to a
 * length would soon run out of harder ones. There, one as long and as hard as the last counts too.
 */
static size_t count_harder(const struct level_pack *pack)
{
    uint64_t lengths = (uint64_t)(pack->last_moves - pack->request.moves) + 1;
    bool may_equal = pack->count > 2 * lengths && pack->moves == pack->maker.context.request.moves;
    long least = pack->difficulty + !may_equal;
    size_t harder = 0;
    while (harder < pack->pool_size &&
           pack->pool[pack->pool_size - 1 - harder].difficulty >= least) {
        harder++;
    }
    return harder;
}

static void fill_pool(struct level_pack *pack, size_t choice)
{
    uint64_t work = 0;
    for (int draws = 0; draws < MOST_DRAWS && level_context_is_open(&pack->maker.context);
         draws++) {
        size_t harder = count_harder(pack);
        int usual = CLIMB_WORK;
        for (size_t i = 0; i < harder; i++) {
            usual = max_int(usual / CHOICE_THRIFT, CHOICE_WORK);
        }
        uint64_t allowed = at_effort(&pack->request, usual);
        if (harder >= choice || (pack->pool_size > 0 && work >= allowed)) {
            break;
        }
        draw_candidate(pack, &work);
    }
}

/* The newest level is its own twin, so it goes too. */
static void drop_twins_of_newest(struct level_pack *pack)
{
    size_t kept = 0;
    for (size_t i = 0; i < pack->pool_size; i++) {
        if (has_near_twin(pack, &pack->pool[i].board, pack->levels.count - 1)) {
            board_release(&pack->pool[i].board);
        } else {
            pack->pool[kept++] = pack->pool[i];
        }
    }
    pack->pool_size = kept;
}

/* ---- Picking --------------------------------------------------------------------------------- */

static long moves_of_level(const struct level_pack *pack, uint64_t index)
{
    uint64_t gaps = pack->count > 1 ? pack->count - 1 : 1;
    uint64_t rise = (uint64_t)(pack->last_moves - pack->request.moves);
    return pack->request.moves + (long)((2 * rise * index + gaps) / (2 * gaps));
}

/* The levels of the next one's length that are still to be made, that one included. */
static size_t levels_of_this_length(const struct level_pack *pack)
{
    uint64_t next = pack->levels.count;
    size_t count = 1;
    while (count < MOST_CHOICE && next + count < pack->count &&
           moves_of_level(pack, next + count) == moves_of_level(pack, next)) {
        count++;
    }
    return count;
}

static void begin_length(struct level_pack *pack, long moves)
{
    struct level_request request = pack->request;
    request.moves = moves;
    request.seed = random_mix(request.seed) + (uint64_t)moves;
    empty_pool(pack);
    if (!level_maker_init(&pack->maker, &request)) {
        level_context_close(&pack->maker.context, LEVEL_OUT_OF_MEMORY);
    }
}

static enum level_outcome pick_level(struct level_pack *pack, thinice_board *level,
                                     struct buffer *message)
{
    struct level_context *context = &pack->maker.context;
    size_t to_come = levels_of_this_length(pack);
    fill_pool(pack, USUAL_CHOICE + 2 * (to_come - 1));
    if (context->stop == LEVEL_CANCELLED || context->stop == LEVEL_OUT_OF_MEMORY ||
        (pack->pool_size == 0 && pack->maker.made.count == 0)) {
        return context->stop;
    }
    if (pack->pool_size == 0) {
        return LEVEL_GAVE_UP;
    }
    size_t harder = count_harder(pack);
    /* Where more of this length are to come, the first is lower down. */
    size_t usual = (pack->pool_size - 1) * (to_come + 1) / (3 * to_come);
    size_t easiest = pack->pool_size - (harder > 0 ? harder : 1);
    const struct pack_candidate *pick = &pack->pool[usual > easiest ? usual : easiest];
    if (harder == 0) {
        buffer_add_text(message, tr_in(pack->request.language,
                                       "no harder level of this length was found, so this one is "
                                       "no harder than the last"));
    }
    pack->moves = context->request.moves;
    pack->difficulty = pick->difficulty == UNRATED ? pack->difficulty : pick->difficulty;
    if (thinice_board_copy(level, &pick->board) != THINICE_OK ||
        case_list_add(&pack->levels, level, NULL) != THINICE_OK) {
        return LEVEL_OUT_OF_MEMORY;
    }
    drop_twins_of_newest(pack);
    return LEVEL_MADE;
}

enum level_outcome level_pack_next(struct level_pack *pack, thinice_board *level,
                                   struct buffer *message)
{
    struct level_request longest = pack->request;
    longest.moves = moves_of_level(pack, pack->count - 1);
    if (!request_has_room(&longest)) {
        tell_outcome(message, &longest, LEVEL_NO_ROOM, 0);
        return LEVEL_NO_ROOM;
    }
    const struct level_request *request = &pack->maker.context.request;
    long moves = moves_of_level(pack, pack->levels.count);
    if (moves != request->moves) {
        begin_length(pack, moves);
    }
    enum level_outcome outcome = pick_level(pack, level, message);
    if (outcome == LEVEL_GAVE_UP && pack->maker.made.count > 0) {
        buffer_printf(message,
                      tr_in(request->language, "gave up: every level of length %ld that was found "
                                               "is too like one already in the pack"),
                      moves);
    } else {
        tell_outcome(message, request, outcome, 0);
    }
    return outcome;
}
