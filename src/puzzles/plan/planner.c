#include "puzzles/plan/planner.h"

#include "puzzles/mistakes/expected.h"

enum {
    DRAWS_FOR_A_FILE = 2 * PLAN_FILE_CASES,
    DRAWS_FOR_A_CASE = 12,
    LARGEST_EVERY = 8, /* arrays that are a little too small show on the largest size alone */
    SIZE_STRIDE = 137, /* a prime past any side, so that every size comes up */
    MOST_HEAVY = 30
};

bool planner_succeeds(struct planner *planner, thinice_status status)
{
    if (planner->status == THINICE_OK) {
        planner->status = status;
    }
    return planner->status == THINICE_OK;
}

bool planner_draw(struct planner *planner, enum family family, struct board_size size,
                  bool solvable, thinice_board *board)
{
    board_init(board);
    return planner_succeeds(planner,
                            generate_board(&planner->generator, family, size, solvable, board));
}

void planner_begin_file(struct planner *planner, enum file_role role)
{
    struct plan *plan = planner->plan;
    plan->file_count -= plan->file_count > 0 && plan->files[plan->file_count - 1].count == 0;
    plan->files[plan->file_count++] = (struct planned_file){role, plan->cases.count, 0};
}

bool planner_has_room(const struct planner *planner)
{
    const struct plan *plan = planner->plan;
    return planner->status == THINICE_OK &&
           plan->files[plan->file_count - 1].count < PLAN_FILE_CASES;
}

bool planner_add(struct planner *planner, const thinice_board *board, int expected)
{
    struct plan *plan = planner->plan;
    bool added = false;
    if (planner_has_room(planner) &&
        planner_succeeds(planner, case_list_add(&plan->cases, board, &added)) && added) {
        plan->expected[plan->cases.count - 1] = expected;
        plan->files[plan->file_count - 1].count++;
    }
    return added;
}

void planner_solve_and_add(struct planner *planner, const thinice_board *board)
{
    int expected = 0;
    if (planner_succeeds(planner, find_expected(planner->solver, board, &expected))) {
        planner_add(planner, board, expected);
    }
}

bool planner_add_within(struct planner *planner, const thinice_board *board, long file_nodes,
                        long *nodes_left)
{
    struct model exhaustive = model_exhaustive(&planner->plan->problem);
    int expected = ANSWER_MISSING;
    long nodes = model_run(&exhaustive, board, 1, file_nodes / CASE_SHARE, &expected);
    if (expected != ANSWER_MISSING && planner_add(planner, board, expected)) {
        *nodes_left -= nodes;
    }
    return expected != ANSWER_MISSING;
}

static struct board_size next_size(struct planner *planner, bool small)
{
    const struct problem *problem = &planner->plan->problem;
    for (;;) {
        planner->sizes_drawn = (planner->sizes_drawn + SIZE_STRIDE) % problem_size_count(problem);
        struct board_size size = problem_size(problem, planner->sizes_drawn);
        if (!small || size.rows * size.columns <= SMALL_CELLS) {
            return size;
        }
    }
}

static bool draw_any_family(struct planner *planner, struct board_size size, thinice_board *board)
{
    struct generator *generator = &planner->generator;
    int edge_count;
    const enum family *edges = edge_families(generator->problem.puzzle, &edge_count);
    int pick = random_below(&generator->random, 2 * edge_count);
    bool solvable = random_below(&generator->random, 3) != 0;
    return planner_draw(planner, pick < edge_count ? edges[pick] : FAMILY_RANDOM, size, solvable,
                        board);
}

/* Draws until a board of this size is light enough, or it seems that none will be. */
static void add_light_case(struct planner *planner, struct board_size size, long *nodes_left)
{
    long file_nodes = plan_light_nodes(planner->plan->problem.puzzle);
    thinice_board board;
    for (int draw = 0; draw < DRAWS_FOR_A_CASE && draw_any_family(planner, size, &board) &&
                       !planner_add_within(planner, &board, file_nodes, nodes_left);
         draw++) {
        if (planner->heavy.count < MOST_HEAVY) {
            planner_succeeds(planner, case_list_add(&planner->heavy, &board, NULL));
        }
    }
}

/* Sizes are mixed within a file, since what a large board leaves behind may spoil a small one. */
void planner_add_light_files(struct planner *planner, enum file_role role, int files, bool small)
{
    const struct problem *problem = &planner->plan->problem;
    for (int file = 0; file < files; file++) {
        long nodes_left = plan_light_nodes(problem->puzzle), reserve = nodes_left / CASE_SHARE;
        planner_begin_file(planner, role);
        for (int draw = 0;
             draw < DRAWS_FOR_A_FILE && planner_has_room(planner) && nodes_left > reserve; draw++) {
            bool at_largest = !small && draw % LARGEST_EVERY == 0;
            add_light_case(planner,
                           at_largest ? problem_largest(problem) : next_size(planner, small),
                           &nodes_left);
        }
    }
}
