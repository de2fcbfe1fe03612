/* The tests that are aimed at no one mistake, and so catch those that nobody has listed. */
#include "judge/export/recipes.h"

#include "core/compiler.h"

/* Any loop that waits for chance ends after so many draws. */
enum { MOST_DRAWS = 10 * BUILDER_MOST_CASES };

static struct board_size largest_size(const struct test_builder *builder)
{
    return judge_size(builder->puzzle, judge_size_count(builder->puzzle) - 1);
}

static void add_picture(struct test_builder *builder, const char *picture, long steps, int symmetry)
{
    if (builder_picture(builder, picture, steps, symmetry)) {
        builder_keep_if_quick(builder);
    }
}

void build_sample(struct test_builder *builder)
{
    if (builder->puzzle == THINICE_BONE) {
        add_picture(builder, "S..X/.X../...D", 5, 0);
        add_picture(builder, "S..X/.X../...D", 6, 0);
        add_picture(builder, "SD./...", 5, 0);
        add_picture(builder, "S.X/.XD", 3, 0);
    } else {
        add_picture(builder, "S..X/..../..D.", 0, 0);
        add_picture(builder, "S.XXD", 0, 0);
        add_picture(builder, "SX./..D", 0, 0);
    }
}

/* Draws until a case with this T is kept. */
static void add_with_steps(struct test_builder *builder, enum family family, bool solvable,
                           long steps)
{
    for (int draws = 0;
         draws < MOST_DRAWS && builder_generate(builder, family, largest_size(builder), solvable);
         draws++) {
        if (builder->next.board.steps == steps && builder_keep_if_quick(builder)) {
            return;
        }
    }
}

void build_limits(struct test_builder *builder)
{
    struct board_size least = judge_size(builder->puzzle, 0);
    struct board_size most = largest_size(builder);
    if (builder->puzzle == THINICE_BONE) {
        add_with_steps(builder, FAMILY_LONGEST, true, most.rows * most.columns - 1);
        add_with_steps(builder, FAMILY_EXTREME_STEPS, true, JUDGE_BONE_MIN_STEPS);
        add_with_steps(builder, FAMILY_EXTREME_STEPS, false, JUDGE_BONE_MAX_STEPS);
    }
    const struct board_size extremes[] = {
        least, {least.rows, most.columns}, {most.rows, least.columns}, most};
    int count;
    const enum family *families = edge_families(builder->puzzle, &count);
    for (size_t extreme = 0; extreme < COUNT_OF(extremes); extreme++) {
        for (int i = 0; i < 2 * count; i++) {
            builder_add(builder, families[i / 2], extremes[extreme], i % 2 == 0);
        }
    }
    /* Slides from edge to edge, enough to go in every direction. */
    for (int i = 0; i < BUILDER_MOST_CASES && builder->puzzle == THINICE_CURLING; i++) {
        builder_add(builder, FAMILY_LONGEST, i % 3 == 0 ? most : extremes[i % 3], true);
    }
    builder_shuffle(builder);
}

/* Bone has few enough sizes for each to come four times. Curling has each width and each height,
 * paired in several ways. */
void build_every_size(struct test_builder *builder)
{
    enum { STRIDE = 61 }; /* a prime that divides no count of sizes */
    int sizes = judge_size_count(builder->puzzle);
    for (int i = 0; i < MOST_DRAWS && builder->count < BUILDER_MOST_CASES; i++) {
        builder_add(builder, FAMILY_RANDOM, judge_size(builder->puzzle, i * STRIDE % sizes),
                    builder_needs_route(builder));
    }
    builder_shuffle(builder);
}

static void fill(struct test_builder *builder, const enum family *families, int count,
                 int least_side, int most_side)
{
    for (int i = 0; i < MOST_DRAWS && builder->count < BUILDER_MOST_CASES; i++) {
        struct board_size size = builder_size(builder, least_side, most_side);
        builder_add(builder, families[random_below(&builder->generator.random, count)], size,
                    builder_needs_route(builder));
    }
    builder_shuffle(builder);
}

void build_edges(struct test_builder *builder)
{
    int count;
    const enum family *families = edge_families(builder->puzzle, &count);
    fill(builder, families, count, 1, 10);
}

void build_long_routes(struct test_builder *builder)
{
    static const enum family BONE[] = {FAMILY_NEAR_LONGEST};
    static const enum family CURLING[] = {FAMILY_NINE_THROWS, FAMILY_TEN_THROWS,
                                          FAMILY_ELEVEN_THROWS};
    if (builder->puzzle == THINICE_BONE) {
        fill(builder, BONE, COUNT_OF(BONE), 4, JUDGE_BONE_MAX_SIDE);
    } else {
        fill(builder, CURLING, COUNT_OF(CURLING), 5, JUDGE_CURLING_MAX_SIDE);
    }
}

void build_random(struct test_builder *builder)
{
    static const enum family RANDOM[] = {FAMILY_RANDOM};
    fill(builder, RANDOM, COUNT_OF(RANDOM), 3, 12);
}

/* These are too rare for chance to be trusted with them. */
void build_false_shortcuts(struct test_builder *builder)
{
    static const char *const PICTURES[] = {
        "DXS.X/.....",                             /* never reversing; remembering cells */
        ".XXX/DX../XX.S",                          /* remembering a cell with its throw */
        "XXX..D./X....X./XX.SXXX/..X.XXX",         /* remembering the broken blocks alone */
        "S.XD/....",                               /* a bound from the board as it was at first */
        ".XXX.XX/X..X.../...X.../.DXX..X/S...XXX", /* a route on the board as it was at first */
        "..X./DX../...X/X..S"};                    /* never crossing a broken block sideways */
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        for (int symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++) {
            add_picture(builder, PICTURES[i], 0, symmetry);
        }
    }
    builder_balance(builder);
    builder_shuffle(builder);
}

/* ---- Harsh tests ----------------------------------------------------------------------------- */

/* T has the right parity, so only a count of the cells cuts the search short. */
void build_too_few_cells(struct test_builder *builder)
{
    struct board_size size = largest_size(builder);
    int cells = size.rows * size.columns;
    thinice_board *board = &builder->next.board;
    while (builder->count < BUILDER_MOST_CASES / 2 &&
           builder_generate(builder, FAMILY_EMPTIEST, size, true)) {
        int detours = random_below(&builder->generator.random, (JUDGE_BONE_MAX_STEPS - cells) / 2);
        board->steps = cells + (cells + board->steps) % 2 + 2 * detours;
        if (builder_solve(builder)) {
            builder_keep(builder);
        }
    }
    for (int left = builder->count; left > 0; left--) {
        builder_add(builder, FAMILY_EMPTIEST, size, true);
    }
    builder_shuffle(builder);
}

void build_hard(struct test_builder *builder)
{
    while (builder->count < BUILDER_MOST_CASES &&
           builder_generate(builder, FAMILY_HARD, largest_size(builder),
                            builder_needs_route(builder))) {
        builder_keep(builder);
    }
    builder_shuffle(builder);
}

void build_a_few(struct test_builder *builder)
{
    enum { FEW = 12 };
    for (int i = 0; i < FEW; i++) {
        builder_add(builder, FAMILY_RANDOM, builder_size(builder, 3, 8),
                    builder_needs_route(builder));
    }
    builder_shuffle(builder);
}
