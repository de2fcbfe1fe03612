#include "judge/export/test_builder.h"

#include "core/bits.h"
#include "judge/mistakes/effort.h"
#include "judge/mistakes/truth.h"
#include "text/write.h"

#include <string.h>

/* A third of what would strain the textbook search leaves room for a slower judge. */
enum { TEST_NODES = EFFORT_STRAIN / 3, TRIES_FOR_A_CASE = 200 };

void draft_init(struct draft *draft, thinice_puzzle puzzle, uint64_t seed)
{
    *draft = (struct draft){.puzzle = puzzle, .solver = thinice_solver_new()};
    draft->status = draft->solver ? THINICE_OK : THINICE_ERROR_MEMORY;
    generator_init(&draft->generator, puzzle, seed);
    board_init(&draft->next.board);
}

void draft_release(struct draft *draft)
{
    generator_release(&draft->generator);
    thinice_solver_free(draft->solver);
    case_set_release(&draft->seen);
    board_release(&draft->next.board);
}

/* ---- Candidates ------------------------------------------------------------------------------ */

bool draft_solve(struct draft *draft)
{
    if (draft->status == THINICE_OK) {
        draft->status = find_truth(draft->solver, &draft->next.board, &draft->next.answer);
    }
    return draft->status == THINICE_OK;
}

bool draft_generate(struct draft *draft, enum family family, struct board_size size, bool solvable)
{
    if (draft->status == THINICE_OK) {
        draft->status =
            generate_board(&draft->generator, family, size, solvable, &draft->next.board);
    }
    return draft_solve(draft);
}

bool draft_picture(struct draft *draft, const char *picture, long steps, int symmetry)
{
    if (draft->status != THINICE_OK) {
        return false;
    }
    const char *letters = puzzle_cell_letters(THINICE_BONE);
    int columns = (int)strcspn(picture, "/");
    int rows = ((int)strlen(picture) + 1) / (columns + 1);
    thinice_board upright;
    board_init(&upright);
    draft->status = thinice_board_reset(&upright, draft->puzzle, rows, columns);
    if (draft->status == THINICE_OK) {
        upright.steps = steps;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                const char *letter = strchr(letters, picture[row * (columns + 1) + column]);
                thinice_board_set_cell(&upright, row, column, (thinice_cell)(letter - letters));
            }
        }
        draft->status = board_turn(&draft->next.board, &upright, symmetry);
    }
    board_release(&upright);
    return draft_solve(draft);
}

struct board_size draft_size(struct draft *draft, int least, int most)
{
    struct board_size smallest = judge_size(draft->puzzle, 0);
    int longest = judge_size(draft->puzzle, judge_size_count(draft->puzzle) - 1).rows;
    struct random *random = &draft->generator.random;
    struct board_size size;
    most = min_int(most, longest);
    size.rows = random_between(random, max_int(least, smallest.rows), most);
    size.columns = random_between(random, max_int(least, smallest.columns), most);
    return size;
}

/* ---- Keeping them ---------------------------------------------------------------------------- */

bool draft_keep(struct draft *draft)
{
    bool is_new = false;
    if (draft->status == THINICE_OK && draft->count < DRAFT_MOST_CASES &&
        board_fits_judge(&draft->next.board)) {
        draft->status = case_set_add(&draft->seen, &draft->next.board, &is_new);
    }
    if (is_new) {
        draft->cases[draft->count++] = draft->next;
        draft->solvable_count += draft->next.answer > 0;
    }
    return is_new;
}

static long candidate_cost(const struct draft *draft, enum mistake mistake, long node_cap)
{
    if (mistake == MISTAKE_NONE) {
        return model_textbook_cost(&draft->next.board, node_cap);
    }
    if (!mistake_applies(mistake, draft->puzzle) || mistake_entry(mistake)->verdict != VERDICT_WA) {
        return 0;
    }
    struct model model = exported_model(draft->puzzle, mistake);
    return model_run(&model, &draft->next.board, 1, node_cap, NULL);
}

/* No case takes more than a small share of what is left, so there is always some for the next. */
bool draft_keep_if_quick(struct draft *draft)
{
    enum { SHARE = 12 };
    if (draft->status != THINICE_OK || !board_fits_judge(&draft->next.board)) {
        return false;
    }
    long costs[MISTAKE_COUNT + 1];
    for (int mistake = MISTAKE_NONE; mistake >= 0; mistake--) {
        long allowed = mistake == MISTAKE_NONE ? TEST_NODES : 2 * TEST_NODES;
        long node_cap = (allowed - draft->costs[mistake]) / SHARE;
        long cost = candidate_cost(draft, (enum mistake)mistake, node_cap + 1);
        if (cost > node_cap) {
            return false;
        }
        costs[mistake] = draft->costs[mistake] + cost;
    }
    if (!draft_keep(draft)) {
        return false;
    }
    memcpy(draft->costs, costs, sizeof costs);
    return true;
}

bool draft_add(struct draft *draft, enum family family, struct board_size size, bool solvable)
{
    for (int tries = 0; tries < TRIES_FOR_A_CASE && draft->count < DRAFT_MOST_CASES &&
                        draft_generate(draft, family, size, solvable);
         tries++) {
        if (draft_keep_if_quick(draft)) {
            return true;
        }
    }
    return false;
}

/* ---- The whole test -------------------------------------------------------------------------- */

/* Half of bone's answers should be YES. Curling has ten answers besides -1 to show, so two cases
 * in three should have a route. */
static int surplus_of_routes(const struct draft *draft)
{
    int impossible = draft->count - draft->solvable_count;
    return draft->solvable_count - (draft->puzzle == THINICE_BONE ? 1 : 2) * impossible;
}

bool draft_needs_route(const struct draft *draft)
{
    return surplus_of_routes(draft) <= 0;
}

void draft_balance(struct draft *draft)
{
    enum { LONGEST_SIDE = 8 };
    for (int tries = 0; tries < DRAFT_MOST_CASES && surplus_of_routes(draft) / 2 != 0; tries++) {
        draft_add(draft, FAMILY_RANDOM, draft_size(draft, 3, LONGEST_SIDE),
                  draft_needs_route(draft));
    }
}

void draft_shuffle(struct draft *draft)
{
    for (int last = draft->count - 1; last > 0; last--) {
        int other = random_below(&draft->generator.random, last + 1);
        struct draft_case held = draft->cases[last];
        draft->cases[last] = draft->cases[other];
        draft->cases[other] = held;
    }
}

void draft_finish(struct draft *draft, struct suite_test *test)
{
    for (int i = 0; i < draft->count; i++) {
        int answer = draft->cases[i].answer;
        write_case(&test->input, &draft->cases[i].board);
        write_answer(&test->answers, draft->puzzle,
                     answer > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE, answer);
        buffer_add_char(&test->answers, '\n');
    }
    write_terminator(&test->input, draft->puzzle);
    test->case_count = (size_t)draft->count;
    if (draft->status == THINICE_OK &&
        (test->input.failed || test->answers.failed || test->description.failed)) {
        draft->status = THINICE_ERROR_MEMORY;
    }
    draft->count = 0;
    draft->solvable_count = 0;
    memset(draft->costs, 0, sizeof draft->costs);
}
