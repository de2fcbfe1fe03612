/* The test that is aimed at one known mistake. */
#include "puzzles/export/suite/witnesses.h"
#include "core/bits.h"
#include "generate/cases/layout.h"
#include "generate/cases/measures.h"

#include <stdlib.h>

enum {
    FEWEST_WITNESSES = 8,
    WITNESSES_OF_A_FORM = 3, /* a real program differs a little from any model */
    MOST_WITNESSES = BUILDER_MOST_CASES / 2,
    MOST_DRAWS = 100000,
    TRIAL_NODES = 200000
};

/* ---- Wrong answers --------------------------------------------------------------------------- */

struct form {
    struct model model;
    int witnesses;
    bool fails_candidate;
};

/* Small boards come first, as a student can follow them by hand. */
static bool draw_candidate(struct test_builder *builder, int draws)
{
    struct random *random = &builder->generator.random;
    int family_count;
    const enum family *families = edge_families(builder->problem->puzzle, &family_count);
    enum family family =
        random_chance(random, 70) ? FAMILY_RANDOM : families[random_below(random, family_count)];
    struct board_size size = builder_size(builder, 1, min_int(4 + draws / 150, 10));
    return builder_generate(builder, family, size, random_chance(random, 60));
}

/* Tries the forms that still need witnesses. Returns how many fail, and counts them in `needy`. */
static int try_forms(const struct test_builder *builder, struct form *forms, int count, int *needy)
{
    int failing = 0;
    *needy = 0;
    for (struct form *form = forms; form < forms + count; form++) {
        form->fails_candidate = false;
        if (form->witnesses < WITNESSES_OF_A_FORM || builder->count < FEWEST_WITNESSES) {
            int answer = model_answer(&form->model, &builder->next.board, TRIAL_NODES);
            form->fails_candidate = answer != builder->next.answer && answer != ANSWER_MISSING;
            failing += form->fails_candidate;
            ++*needy;
        }
    }
    return failing;
}

/* To keep the test short, a witness must fail a good share of the forms that need one. The share
 * falls the longer that none comes. */
static void gather_witnesses(struct test_builder *builder, struct form *forms, int count)
{
    int needy = count;
    for (int draws = 0, waited = 0;
         draws < MOST_DRAWS && needy > 0 && builder->count < MOST_WITNESSES &&
         draw_candidate(builder, draws);
         draws++, waited++) {
        int failing = try_forms(builder, forms, count, &needy);
        if (failing > 0 && failing * (2 + waited / 100) >= needy &&
            builder_keep_if_quick(builder)) {
            for (int i = 0; i < count; i++) {
                forms[i].witnesses += forms[i].fails_candidate;
            }
            waited = 0;
        }
    }
}

static void build_wrong_answers(struct test_builder *builder, enum mistake mistake)
{
    int count = model_form_count(builder->problem->puzzle, mistake);
    struct form *forms = calloc((size_t)count, sizeof *forms);
    if (!forms) {
        builder->status = THINICE_ERROR_MEMORY;
        return;
    }
    for (int i = 0; i < count; i++) {
        forms[i].model = model_form(builder->problem, mistake, i);
    }
    gather_witnesses(builder, forms, count);
    free(forms);
    builder_balance(builder);
    builder_shuffle(builder);
}

/* ---- Mistakes that no one case shows --------------------------------------------------------- */

/* A large board leaves most behind, and a small one after it overwrites least. */
static void build_large_then_small(struct test_builder *builder)
{
    enum { PAIRS = 20 };
    bool bone = builder->problem->puzzle == THINICE_BONE;
    struct random *random = &builder->generator.random;
    for (int pair = 0; pair < PAIRS; pair++) {
        enum family family = pair % 4 == 3 ? FAMILY_FULLEST : FAMILY_RANDOM;
        bool first_has_route = pair == 0 || random_chance(random, 70);
        builder_add(builder, family, builder_size(builder, bone ? 5 : 7, bone ? 6 : 12),
                    first_has_route);
        builder_add(builder, FAMILY_RANDOM, builder_size(builder, 2, bone ? 4 : 6),
                    pair > 0 && builder_needs_route(builder));
    }
}

/* The most routes begin in a corner or beside one. */
static bool starts_far_from_centre(const thinice_board *board)
{
    struct place start = board->start;
    return min_int(start.row, board->rows - 1 - start.row) +
               min_int(start.column, board->columns - 1 - start.column) <=
           1;
}

/* With T of the wrong parity and just under the open cells, a search without the parity cut tries
 * nearly every route on the board, in any order of directions. Boards that look the same but have
 * a route stand between them. */
static void build_wrong_parity(struct test_builder *builder)
{
    const struct board_size size = open_board_size(builder->problem);
    const int cells = size.rows * size.columns;
    thinice_board *board = &builder->next.board;
    for (int draws = 0; draws < MOST_DRAWS && builder->count < BUILDER_MOST_CASES / 2 &&
                        builder_generate(builder, FAMILY_EMPTIEST, size, true);
         draws++) {
        board->steps = cells - 1;
        board->steps -= !has_wrong_parity(board);
        if (starts_far_from_centre(board) && builder_solve(builder)) {
            builder_keep_if_quick(builder);
        }
    }
    for (int left = builder->count; left > 0; left--) {
        builder_add(builder, FAMILY_EMPTIEST, size, true);
    }
    builder_shuffle(builder);
}

void build_for_mistake(struct test_builder *builder, enum mistake mistake)
{
    if (mistake == MISTAKE_STALE_STATE) {
        build_large_then_small(builder);
    } else if (mistake == MISTAKE_NO_PARITY_CUT) {
        build_wrong_parity(builder);
    } else {
        build_wrong_answers(builder, mistake);
    }
}
