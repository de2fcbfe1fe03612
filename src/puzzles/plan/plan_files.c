/* Which files a plan has, and in what order. */
#include "core/bits.h"
#include "generate/cases/layout.h"
#include "generate/cases/measures.h"
#include "puzzles/mistakes/diagnose.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/plan/planner.h"

#include <stdlib.h>

enum {
    MEDIUM_FACTOR = 20, /* a medium file takes the textbook method some hundredths of a second */
    HARD_FACTOR = 100,
    CUT_CASES = 40,
    HARD_CASES = 20,
    RIM_DRAWS = 60,
    FULL_TOURS = 3,
    LONG_ROUTE_NODES = 100000,
    LONG_ROUTE_DRAWS = 60,
    LIMIT_DRAWS = 150
};

/* The very first file has a single case, so that a program that cannot start fails simply. */
static void add_probes(struct planner *planner)
{
    thinice_board *boards = malloc(PLAN_PROBES * sizeof *boards);
    int expected[PLAN_PROBES];
    if (planner_succeeds(
            planner, boards ? probes_make(&planner->plan->problem, boards, expected, PLAN_PROBES)
                            : THINICE_ERROR_MEMORY)) {
        for (size_t index = 0; boards && index < PLAN_PROBES; index++) {
            if (index == 0 || index % PLAN_FILE_CASES == 1) {
                planner_begin_file(planner, ROLE_LIGHT);
            }
            planner_add(planner, &boards[index], expected[index]);
        }
    }
    free(boards);
}

/* Routes along every edge and into every corner of the largest board. */
static void add_rim_file(struct planner *planner)
{
    const struct problem *problem = &planner->plan->problem;
    long file_nodes = plan_light_nodes(problem->puzzle), nodes_left = file_nodes;
    thinice_board board, image;
    board_init(&image);
    planner_begin_file(planner, ROLE_LIGHT);
    for (int draw = 0; draw < RIM_DRAWS && planner_has_room(planner); draw++) {
        enum family family = draw % 2 ? FAMILY_CORNERS : FAMILY_LONGEST;
        bool light = planner_draw(planner, family, problem_largest(problem), true, &board);
        for (int symmetry = 0; light && symmetry < BOARD_SYMMETRIES; symmetry++) {
            board_turn(&image, &board, symmetry);
            light = nodes_left > file_nodes / CASE_SHARE && problem_admits(problem, &image) &&
                    planner_add_within(planner, &image, file_nodes, &nodes_left);
        }
    }
}

/* Adds long routes on a variant's largest boards. A program for the judge's own problem gets these
 * wrong, and they are too rare among light boards to leave to chance. */
static void add_variant_file(struct planner *planner)
{
    static const enum family BONE[] = {FAMILY_CORRIDOR, FAMILY_FULLEST, FAMILY_CORNERS};
    static const enum family CURLING[] = {FAMILY_UNDER_LIMIT, FAMILY_AT_LIMIT, FAMILY_OVER_LIMIT};
    const struct problem *problem = &planner->plan->problem;
    const enum family *families = problem->puzzle == THINICE_BONE ? BONE : CURLING;
    long file_nodes = plan_light_nodes(problem->puzzle), nodes_left = file_nodes;
    thinice_board board;
    planner_begin_file(planner, ROLE_LIGHT);
    for (int draw = 0;
         draw < LIMIT_DRAWS && planner_has_room(planner) && nodes_left > file_nodes / CASE_SHARE;
         draw++) {
        if (planner_draw(planner, families[draw % (int)COUNT_OF(BONE)], problem_largest(problem),
                         true, &board)) {
            planner_add_within(planner, &board, file_nodes, &nodes_left);
        }
    }
}

/* A node costs more on a board that is larger than the judge's, above all where it is copied. */
static long scaled_nodes(const struct problem *problem, int factor)
{
    const struct problem judges = judge_problem(problem->puzzle);
    long cells = (long)problem->max_rows * problem->max_columns;
    long judge_cells = (long)judges.max_rows * judges.max_columns;
    long nodes = factor * plan_light_nodes(problem->puzzle);
    return cells > judge_cells ? nodes / cells * judge_cells : nodes;
}

static void add_medium_file(struct planner *planner)
{
    long file_nodes = scaled_nodes(&planner->plan->problem, MEDIUM_FACTOR), nodes_left = file_nodes;
    planner_begin_file(planner, ROLE_MEDIUM);
    for (size_t index = 0; index < planner->heavy.count && nodes_left > file_nodes / CASE_SHARE;
         index++) {
        planner_add_within(planner, &planner->heavy.boards[index], file_nodes, &nodes_left);
    }
}

/* ---- Bone ------------------------------------------------------------------------------------ */

/* The largest open boards, with a T that one cut refutes and the other does not. */
static void add_cut_file(struct planner *planner, enum file_role role)
{
    const struct problem *problem = &planner->plan->problem;
    struct random *random = &planner->generator.random;
    int cells = problem->max_rows * problem->max_columns;
    thinice_board board;
    board_init(&board);
    planner_begin_file(planner, role);
    for (int added = 0, draws = 0;
         added < CUT_CASES && draws < CUT_CASES * CUT_CASES && planner_has_room(planner); draws++) {
        thinice_board_reset(&board, THINICE_BONE, problem->max_rows, problem->max_columns);
        place_ends(&board, random, random_free_place);
        board.steps = role == ROLE_PARITY
                          ? random_between(random, cells - 6, cells - 2)
                          : random_between(random, min_int(cells + 1, problem->max_steps),
                                           problem->max_steps);
        if (has_wrong_parity(&board) == (role == ROLE_PARITY)) {
            added += planner_add(planner, &board, ANSWER_NO);
        }
    }
}

/* No textbook search gets through an open board that is larger than the judge's. */
static struct board_size largest_open_size(const struct problem *problem)
{
    return (struct board_size){min_int(problem->max_rows, JUDGE_BONE_MAX_SIDE),
                               min_int(problem->max_columns, JUDGE_BONE_MAX_SIDE)};
}

/* Routes through nearly all of a large board, which the textbook search finds in every order. */
static void add_long_routes(struct planner *planner)
{
    const struct problem *problem = &planner->plan->problem;
    thinice_board board;
    planner_begin_file(planner, ROLE_HARD);
    for (int draw = 0; draw < LONG_ROUTE_DRAWS; draw++) {
        struct board_size size = largest_open_size(problem);
        size.rows -= draw % 8 == 1;
        size.columns -= draw % 8 == 2;
        enum family family = draw % 2 ? FAMILY_NEAR_LONGEST : FAMILY_LONGEST;
        if (planner_draw(planner, family, size, true, &board) &&
            textbook_cost(problem, &board, LONG_ROUTE_NODES) <= LONG_ROUTE_NODES &&
            !has_wrong_parity(&board) && !exceeds_open_cells(&board)) {
            planner_solve_and_add(planner, &board);
        }
    }
}

/* Routes through all of an open board, or nearly. Each has a file to itself, since a program that
 * misses the route searches the whole tree, and must have the time to give its wrong answer. */
static void add_full_tours(struct planner *planner)
{
    struct board_size size = largest_open_size(&planner->plan->problem);
    thinice_board board;
    board_init(&board);
    for (int spare = FULL_TOURS; spare > 0; spare--) {
        planner_begin_file(planner, ROLE_HARD);
        thinice_board_reset(&board, THINICE_BONE, size.rows, size.columns);
        thinice_board_set_cell(&board, 0, 0, THINICE_START);
        thinice_board_set_cell(&board, spare % 2 ? 0 : size.rows - 1, size.columns - 1,
                               THINICE_GOAL);
        board.steps = cells_of(&board) - spare;
        planner_solve_and_add(planner, &board);
    }
}

static void add_hard_bone_file(struct planner *planner)
{
    thinice_board board;
    planner_begin_file(planner, ROLE_HARD);
    for (int draw = 0; draw < HARD_CASES; draw++) {
        if (planner_draw(planner, FAMILY_HARD, largest_open_size(&planner->plan->problem), draw % 2,
                         &board) &&
            !exceeds_open_cells(&board)) {
            planner_solve_and_add(planner, &board);
        }
    }
}

/* ---- Curling --------------------------------------------------------------------------------- */

/* A hard board is slow to make, so each is used with its mirror images. With more throws than the
 * judge's, the search has no bound of its own, and the file gets one. */
static void add_hard_curling_file(struct planner *planner)
{
    enum { IMAGES = 4 };
    const struct problem *problem = &planner->plan->problem;
    long file_nodes = CASE_SHARE * HARD_FACTOR * plan_light_nodes(THINICE_CURLING) / IMAGES;
    long nodes_left = file_nodes;
    thinice_board board, image;
    board_init(&image);
    planner_begin_file(planner, ROLE_HARD);
    for (int draw = 0; draw < HARD_CASES / IMAGES; draw++) {
        bool usable =
            planner_draw(planner, FAMILY_HARD, problem_largest(problem), draw % 2, &board);
        for (int symmetry = 0; usable && symmetry < IMAGES; symmetry++) {
            board_turn(&image, &board, symmetry);
            if (problem->max_throws <= JUDGE_CURLING_MAX_THROWS) {
                planner_solve_and_add(planner, &image);
            } else {
                usable = nodes_left > file_nodes / 2 &&
                         planner_add_within(planner, &image, file_nodes, &nodes_left);
            }
        }
    }
}

/* ---- The order ------------------------------------------------------------------------------- */

static void add_trial_files(struct planner *planner)
{
    const struct problem *problem = &planner->plan->problem;
    planner_add_light_files(planner, ROLE_LIGHT, 6, true);
    planner_add_light_files(planner, ROLE_EXTRA, 24, true);
    planner_add_light_files(planner, ROLE_LIGHT, 8, false);
    add_rim_file(planner);
    if (problem_is_variant(problem)) { /* its light boards take longer to find */
        add_variant_file(planner);
    } else {
        planner_add_light_files(planner, ROLE_EXTRA, 16, false);
    }
    if (problem->puzzle == THINICE_CURLING) {
        add_medium_file(planner);
        add_hard_curling_file(planner);
        return;
    }
    add_cut_file(planner, ROLE_PARITY); /* first, as slowness here has a name */
    add_medium_file(planner);
    add_cut_file(planner, ROLE_CELL_COUNT);
    add_long_routes(planner);
    add_full_tours(planner);
    add_hard_bone_file(planner);
}

thinice_status plan_new(struct plan **plan, const struct problem *problem, uint64_t seed,
                        enum plan_scope scope)
{
    struct planner planner = {.plan = calloc(1, sizeof **plan),
                              .solver = problem_solver_new(problem)};
    generator_init(&planner.generator, problem, seed);
    if (planner.plan && planner.solver) {
        planner.plan->problem = *problem;
        if (problem_is_variant(problem)) { /* a board with more would not be kept */
            planner.generator.most_positions =
                (uint32_t)plan_light_nodes(problem->puzzle) / CASE_SHARE;
        }
        add_probes(&planner);
        if (scope == PLAN_WHOLE) {
            add_trial_files(&planner);
        } else if (problem->puzzle == THINICE_BONE) {
            add_cut_file(&planner, ROLE_PARITY);
        }
    } else {
        planner.status = THINICE_ERROR_MEMORY;
    }
    generator_release(&planner.generator);
    case_list_release(&planner.heavy);
    thinice_solver_free(planner.solver);
    if (planner.status != THINICE_OK) {
        plan_free(planner.plan);
        planner.plan = NULL;
    }
    *plan = planner.plan;
    return planner.status;
}
