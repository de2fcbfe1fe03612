/* Which family, size and answer each case of a stream gets. */
#include "core/bits.h"
#include "generate/cases/layout.h"
#include "generate/cases/makers.h"

enum { DRAWS_OF_A_KIND = 16, LONG_DROUGHT = 32 };

void case_stream_init(struct case_stream *stream, const struct problem *problem,
                      enum case_kind kind, struct board_size size, uint64_t seed)
{
    *stream = (struct case_stream){.kind = kind, .size = size};
    generator_init(&stream->generator, problem, seed);
    stream->shuffle = random_next(&stream->generator.random) >> 1;
}

void case_stream_release(struct case_stream *stream)
{
    generator_release(&stream->generator);
    case_set_release(&stream->seen);
}

static bool size_is_free(const struct case_stream *stream)
{
    return stream->size.rows == 0;
}

uint64_t case_stream_capacity(const struct case_stream *stream)
{
    enum { MOST_CELLS_COUNTED = 48 };
    uint64_t cells = (uint64_t)stream->size.rows * (uint64_t)stream->size.columns;
    if (size_is_free(stream) || cells > MOST_CELLS_COUNTED) {
        return UINT64_MAX;
    }
    uint64_t layouts = cells < 2 ? 0 : (cells * (cells - 1)) << (cells - 2);
    bool bone = stream->generator.problem.puzzle == THINICE_BONE;
    return layouts *
           (uint64_t)(bone ? most_steps_generated(&stream->generator.problem, stream->size) : 1);
}

/* One case in each pair has no route, in an order that cannot be guessed. Curling has many other
 * answers to show, so after the first pair it is one case in three. */
static bool wishes_route(const struct case_stream *stream, uint64_t number)
{
    uint64_t group = stream->generator.problem.puzzle == THINICE_BONE || number < 2 ? 2 : 3;
    uint64_t place = group == 3 ? number + 1 : number;
    return random_mix(stream->shuffle + place / group) % group != place % group;
}

static struct board_size any_size(struct generator *generator)
{
    int index = random_below(&generator->random, problem_size_count(&generator->problem));
    return problem_size(&generator->problem, index);
}

/* Small boards are never hard, so each side is the longest or nearly. */
static struct board_size hard_size(struct generator *generator)
{
    struct board_size size = problem_largest(&generator->problem);
    if (random_chance(&generator->random, 25)) {
        int *side = random_chance(&generator->random, 50) ? &size.rows : &size.columns;
        *side -= random_between(&generator->random, 1, max_int(1, *side / 5));
    }
    return size;
}

/* The stream opens with every edge family at each extreme size, the largest with both answers.
 * Those cases alternate with a tour of all the sizes, which then goes on alone. */
static void plan_edge(const struct case_stream *stream, uint64_t number, struct order *order)
{
    enum { EXTREMES = 5, TOUR_STRIDE = 137 /* a prime that divides no count of sizes */ };
    const struct problem *problem = &stream->generator.problem;
    int count;
    const enum family *families = edge_families(problem->puzzle, &count);
    uint64_t sizes = (uint64_t)problem_size_count(problem);
    uint64_t opening = EXTREMES * (uint64_t)count;
    if (number < 2 * opening && number % 2 == 0) {
        struct board_size least = problem_smallest(problem);
        struct board_size most = problem_largest(problem);
        const struct board_size extremes[EXTREMES] = {
            most, most, {least.rows, most.columns}, {most.rows, least.columns}, least};
        int family = (int)(number / 2) % count;
        int extreme = ((int)(number / 2) / count + family) % EXTREMES;
        order->family = families[family];
        order->size = extremes[extreme];
        order->solvable = extreme < 2 ? extreme == 0 : order->solvable;
        return;
    }
    uint64_t stop = number < 2 * opening ? number / 2 : number - opening;
    uint64_t turn = stream->shuffle % sizes + stop;
    order->family = families[(turn + turn / sizes) % (uint64_t)count];
    order->size = problem_size(problem, (int)(turn * TOUR_STRIDE % sizes));
    if (number == 1) { /* the first case has a route, and even two should be mixed */
        order->family = FAMILY_BARRIER;
        order->solvable = false;
    }
}

static struct order plan_case(struct case_stream *stream, int draw)
{
    struct generator *generator = &stream->generator;
    uint64_t number = stream->seen.count;
    struct order order = {.family = FAMILY_RANDOM, .solvable = wishes_route(stream, number)};
    if (stream->kind == KIND_HARD) {
        order.family = FAMILY_HARD;
        order.size = hard_size(generator);
    } else if (stream->kind == KIND_EDGE && draw < DRAWS_OF_A_KIND / 4) {
        plan_edge(stream, number, &order);
    } else {
        order.size = any_size(generator);
    }
    if (stream->kind == KIND_EDGE && draw >= DRAWS_OF_A_KIND / 4) {
        int count;
        const enum family *families = edge_families(generator->problem.puzzle, &count);
        order.family = families[random_below(&generator->random, count)];
    }
    if (!size_is_free(stream)) {
        order.size = stream->size;
    }
    return order;
}

/* Every case of the size is as likely as any other, so in time each one comes. */
static thinice_status draw_any_case(struct case_stream *stream, thinice_board *board)
{
    struct generator *generator = &stream->generator;
    struct board_size size = size_is_free(stream) ? any_size(generator) : stream->size;
    thinice_status status =
        thinice_board_reset(board, generator->problem.puzzle, size.rows, size.columns);
    if (status != THINICE_OK) {
        return status;
    }
    place_ends(board, &generator->random, random_place);
    scatter_walls(board, &generator->random, 50, 50);
    if (generator->problem.puzzle == THINICE_BONE) {
        board->steps = random_between(&generator->random, 1,
                                      (int)most_steps_generated(&generator->problem, size));
    }
    return THINICE_OK;
}

thinice_status case_stream_next(struct case_stream *stream, thinice_board *board)
{
    if (stream->seen.count >= case_stream_capacity(stream)) {
        return THINICE_END;
    }
    int draws_of_kind = stream->droughts < LONG_DROUGHT ? DRAWS_OF_A_KIND : 0;
    bool added = false;
    bool of_kind = false;
    thinice_status status = THINICE_OK;
    for (int draw = 0; status == THINICE_OK && !added; draw += of_kind) {
        of_kind = draw < draws_of_kind;
        if (of_kind) {
            struct order order = plan_case(stream, draw);
            status =
                generate_board(&stream->generator, order.family, order.size, order.solvable, board);
        } else {
            status = draw_any_case(stream, board);
        }
        if (status == THINICE_OK) {
            status = case_set_add(&stream->seen, board, &added);
        }
    }
    stream->droughts = of_kind ? 0 : stream->droughts + (draws_of_kind > 0);
    return status;
}

thinice_status generate_cases(struct case_list *list, const struct problem *problem,
                              enum case_kind kind, size_t count, uint64_t seed)
{
    struct case_stream stream;
    case_stream_init(&stream, problem, kind, (struct board_size){0, 0}, seed);
    thinice_board board;
    board_init(&board);
    thinice_status status = THINICE_OK;
    for (size_t i = 0; i < count && status == THINICE_OK; i++) {
        status = case_stream_next(&stream, &board);
        if (status == THINICE_OK) {
            status = case_list_add(list, &board, NULL);
        }
    }
    board_release(&board);
    case_stream_release(&stream);
    return status;
}
