/* The tests that are aimed at no one mistake, and so catch those that nobody has listed. */
#include "judge/export/recipes.h"

#include "core/compiler.h"

/* Any loop that waits for chance ends after so many draws. */
enum { MOST_DRAWS = 10 * DRAFT_MOST_CASES };

static struct board_size largest_size(const struct draft *draft)
{
    return judge_size(draft->puzzle, judge_size_count(draft->puzzle) - 1);
}

static void add_picture(struct draft *draft, const char *picture, long steps, int symmetry)
{
    if (draft_picture(draft, picture, steps, symmetry)) {
        draft_keep_if_quick(draft);
    }
}

void draft_sample(struct draft *draft)
{
    if (draft->puzzle == THINICE_BONE) {
        add_picture(draft, "S..X/.X../...D", 5, 0);
        add_picture(draft, "S..X/.X../...D", 6, 0);
        add_picture(draft, "SD./...", 5, 0);
        add_picture(draft, "S.X/.XD", 3, 0);
    } else {
        add_picture(draft, "S..X/..../..D.", 0, 0);
        add_picture(draft, "S.XXD", 0, 0);
        add_picture(draft, "SX./..D", 0, 0);
    }
}

/* Draws until a case with this T is kept. */
static void add_with_steps(struct draft *draft, enum family family, bool solvable, long steps)
{
    for (int draws = 0;
         draws < MOST_DRAWS && draft_generate(draft, family, largest_size(draft), solvable);
         draws++) {
        if (draft->next.board.steps == steps && draft_keep_if_quick(draft)) {
            return;
        }
    }
}

void draft_limits(struct draft *draft)
{
    struct board_size least = judge_size(draft->puzzle, 0);
    struct board_size most = largest_size(draft);
    if (draft->puzzle == THINICE_BONE) {
        add_with_steps(draft, FAMILY_LONGEST, true, most.rows * most.columns - 1);
        add_with_steps(draft, FAMILY_EXTREME_STEPS, true, JUDGE_BONE_MIN_STEPS);
        add_with_steps(draft, FAMILY_EXTREME_STEPS, false, JUDGE_BONE_MAX_STEPS);
    }
    const struct board_size extremes[] = {
        least, {least.rows, most.columns}, {most.rows, least.columns}, most};
    int count;
    const enum family *families = edge_families(draft->puzzle, &count);
    for (size_t extreme = 0; extreme < COUNT_OF(extremes); extreme++) {
        for (int i = 0; i < 2 * count; i++) {
            draft_add(draft, families[i / 2], extremes[extreme], i % 2 == 0);
        }
    }
    /* Slides from edge to edge, enough to go in every direction. */
    for (int i = 0; i < DRAFT_MOST_CASES && draft->puzzle == THINICE_CURLING; i++) {
        draft_add(draft, FAMILY_LONGEST, i % 3 == 0 ? most : extremes[i % 3], true);
    }
    draft_shuffle(draft);
}

/* Bone has few enough sizes for each to come four times. Curling has each width and each height,
 * paired in several ways. */
void draft_every_size(struct draft *draft)
{
    enum { STRIDE = 61 }; /* a prime that divides no count of sizes */
    int sizes = judge_size_count(draft->puzzle);
    for (int i = 0; i < MOST_DRAWS && draft->count < DRAFT_MOST_CASES; i++) {
        draft_add(draft, FAMILY_RANDOM, judge_size(draft->puzzle, i * STRIDE % sizes),
                  draft_needs_route(draft));
    }
    draft_shuffle(draft);
}

static void fill(struct draft *draft, const enum family *families, int count, int least_side,
                 int most_side)
{
    for (int i = 0; i < MOST_DRAWS && draft->count < DRAFT_MOST_CASES; i++) {
        struct board_size size = draft_size(draft, least_side, most_side);
        draft_add(draft, families[random_below(&draft->generator.random, count)], size,
                  draft_needs_route(draft));
    }
    draft_shuffle(draft);
}

void draft_edges(struct draft *draft)
{
    int count;
    const enum family *families = edge_families(draft->puzzle, &count);
    fill(draft, families, count, 1, 10);
}

void draft_long_routes(struct draft *draft)
{
    static const enum family BONE[] = {FAMILY_NEAR_LONGEST};
    static const enum family CURLING[] = {FAMILY_NINE_THROWS, FAMILY_TEN_THROWS,
                                          FAMILY_ELEVEN_THROWS};
    if (draft->puzzle == THINICE_BONE) {
        fill(draft, BONE, COUNT_OF(BONE), 4, JUDGE_BONE_MAX_SIDE);
    } else {
        fill(draft, CURLING, COUNT_OF(CURLING), 5, JUDGE_CURLING_MAX_SIDE);
    }
}

void draft_random(struct draft *draft)
{
    static const enum family RANDOM[] = {FAMILY_RANDOM};
    fill(draft, RANDOM, COUNT_OF(RANDOM), 3, 12);
}

/* These are too rare for chance to be trusted with them. */
void draft_false_shortcuts(struct draft *draft)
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
            add_picture(draft, PICTURES[i], 0, symmetry);
        }
    }
    draft_balance(draft);
    draft_shuffle(draft);
}

/* ---- Harsh tests ----------------------------------------------------------------------------- */

/* T has the right parity, so only a count of the cells cuts the search short. */
void draft_too_few_cells(struct draft *draft)
{
    struct board_size size = largest_size(draft);
    int cells = size.rows * size.columns;
    thinice_board *board = &draft->next.board;
    while (draft->count < DRAFT_MOST_CASES / 2 &&
           draft_generate(draft, FAMILY_EMPTIEST, size, true)) {
        int detours = random_below(&draft->generator.random, (JUDGE_BONE_MAX_STEPS - cells) / 2);
        board->steps = cells + (cells + board->steps) % 2 + 2 * detours;
        if (draft_solve(draft)) {
            draft_keep(draft);
        }
    }
    for (int left = draft->count; left > 0; left--) {
        draft_add(draft, FAMILY_EMPTIEST, size, true);
    }
    draft_shuffle(draft);
}

void draft_hard(struct draft *draft)
{
    while (draft->count < DRAFT_MOST_CASES &&
           draft_generate(draft, FAMILY_HARD, largest_size(draft), draft_needs_route(draft))) {
        draft_keep(draft);
    }
    draft_shuffle(draft);
}

void draft_a_few(struct draft *draft)
{
    enum { FEW = 12 };
    for (int i = 0; i < FEW; i++) {
        draft_add(draft, FAMILY_RANDOM, draft_size(draft, 3, 8), draft_needs_route(draft));
    }
    draft_shuffle(draft);
}
