#include "judge/test/plan.h"

#include "generate/cases/generate.h"
#include "generate/cases/measures.h"
#include "judge/mistakes/diagnose.h"
#include "judge/mistakes/truth.h"

#include <stdlib.h>

enum {
    DRAWS_FOR_A_FILE = 2 * PLAN_FILE_CASES,
    DRAWS_FOR_A_CASE = 12,
    LARGEST_EVERY = 8,  /* arrays that are a little too small show on the largest size alone */
    SIZE_STRIDE = 137,  /* prime to both puzzles' numbers of sizes, so that every size comes up */
    MEDIUM_FACTOR = 20, /* a medium file takes the textbook method some hundredths of a second */
    CASE_SHARE = 10,    /* no case takes more than a tenth of its file's nodes */
    CUT_CASES = 40,
    HARD_CASES = 20,
    MEDIUM_DRAWS = 30,
    RIM_DRAWS = 60,
    FULL_TOURS = 3,
    LONG_ROUTE_NODES = 100000,
    LONG_ROUTE_DRAWS = 60
};

struct planner {
    struct plan *plan;
    struct generator generator;
    thinice_solver *solver;
    struct case_list heavy; /* drawn, but too much for a light file */
    int sizes_drawn;
    thinice_status status; /* the first error; nothing is added after it */
};

long plan_light_nodes(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? 200000 : 40000; /* a throw costs more than a step */
}

static bool succeeds(struct planner *planner, thinice_status status)
{
    if (planner->status == THINICE_OK) {
        planner->status = status;
    }
    return planner->status == THINICE_OK;
}

static void begin_file(struct planner *planner, enum file_role role)
{
    struct plan *plan = planner->plan;
    plan->files[plan->file_count++] = (struct planned_file){role, plan->cases.count, 0};
}

static bool file_has_room(const struct planner *planner)
{
    const struct plan *plan = planner->plan;
    return planner->status == THINICE_OK &&
           plan->files[plan->file_count - 1].count < PLAN_FILE_CASES;
}

/* False for a repeat, which is left out. */
static bool add_case(struct planner *planner, const thinice_board *board, int truth)
{
    struct plan *plan = planner->plan;
    bool added = false;
    if (file_has_room(planner) && succeeds(planner, case_list_add(&plan->cases, board, &added)) &&
        added) {
        plan->truths[plan->cases.count - 1] = truth;
        plan->files[plan->file_count - 1].count++;
    }
    return added;
}

static void solve_and_add(struct planner *planner, const thinice_board *board)
{
    int truth = 0;
    if (succeeds(planner, find_truth(planner->solver, board, &truth))) {
        add_case(planner, board, truth);
    }
}

/* Adds the board if its search fits a case's share of `file_nodes`, which is still left. */
static bool add_within(struct planner *planner, const thinice_board *board, long file_nodes,
                       long *nodes_left)
{
    struct model exhaustive = model_exhaustive(&planner->plan->problem);
    int truth = ANSWER_MISSING;
    long nodes = model_run(&exhaustive, board, 1, file_nodes / CASE_SHARE, &truth);
    if (truth != ANSWER_MISSING && add_case(planner, board, truth)) {
        *nodes_left -= nodes;
    }
    return truth != ANSWER_MISSING;
}

/* The very first file has a single case, so that a program that cannot start fails simply. */
static void add_probes(struct planner *planner)
{
    thinice_board *boards = malloc(PLAN_PROBES * sizeof *boards);
    int truths[PLAN_PROBES];
    if (succeeds(planner, boards ? probes_make(planner->plan->puzzle, boards, truths, PLAN_PROBES)
                                 : THINICE_ERROR_MEMORY)) {
        for (size_t index = 0; index < PLAN_PROBES; index++) {
            if (index == 0 || index % PLAN_FILE_CASES == 1) {
                begin_file(planner, ROLE_LIGHT);
            }
            add_case(planner, &boards[index], truths[index]);
        }
    }
    free(boards);
}

static struct board_size next_size(struct planner *planner, bool small)
{
    thinice_puzzle puzzle = planner->plan->puzzle;
    int count = judge_size_count(puzzle);
    for (;;) {
        planner->sizes_drawn = (planner->sizes_drawn + SIZE_STRIDE) % count;
        struct board_size size = judge_size(puzzle, planner->sizes_drawn);
        if (!small || size.rows * size.columns <= SMALL_CELLS) {
            return size;
        }
    }
}

static bool draw_board(struct planner *planner, struct board_size size, thinice_board *board)
{
    struct generator *generator = &planner->generator;
    int edge_count;
    const enum family *edges = edge_families(generator->problem.puzzle, &edge_count);
    int pick = random_below(&generator->random, 2 * edge_count);
    bool solvable = random_below(&generator->random, 3) != 0;
    enum family family = pick < edge_count ? edges[pick] : FAMILY_RANDOM;
    return succeeds(planner, generate_board(generator, family, size, solvable, board));
}

/* Draws until a board of this size is light enough, or it seems that none will be. */
static void add_light_case(struct planner *planner, struct board_size size, long *nodes_left)
{
    long file_nodes = plan_light_nodes(planner->plan->puzzle);
    thinice_board board;
    board_init(&board);
    for (int draw = 0; draw < DRAWS_FOR_A_CASE && draw_board(planner, size, &board) &&
                       !add_within(planner, &board, file_nodes, nodes_left);
         draw++) {
        if (planner->heavy.count < MEDIUM_DRAWS) {
            succeeds(planner, case_list_add(&planner->heavy, &board, NULL));
        }
    }
}

/* Sizes are mixed within a file, since what a large board leaves behind may spoil a small one. */
static void add_light_files(struct planner *planner, enum file_role role, int files, bool small)
{
    thinice_puzzle puzzle = planner->plan->puzzle;
    struct board_size largest = judge_size(puzzle, judge_size_count(puzzle) - 1);
    for (int file = 0; file < files; file++) {
        long nodes_left = plan_light_nodes(puzzle), reserve = nodes_left / CASE_SHARE;
        begin_file(planner, role);
        for (int draw = 0;
             draw < DRAWS_FOR_A_FILE && file_has_room(planner) && nodes_left > reserve; draw++) {
            bool at_largest = !small && draw % LARGEST_EVERY == 0;
            add_light_case(planner, at_largest ? largest : next_size(planner, small), &nodes_left);
        }
    }
}

/* Routes along every edge and into every corner of the largest board. */
static void add_rim_file(struct planner *planner)
{
    thinice_puzzle puzzle = planner->plan->puzzle;
    struct board_size largest = judge_size(puzzle, judge_size_count(puzzle) - 1);
    long file_nodes = plan_light_nodes(puzzle), nodes_left = file_nodes;
    thinice_board board, image;
    board_init(&board);
    board_init(&image);
    begin_file(planner, ROLE_LIGHT);
    for (int draw = 0; draw < RIM_DRAWS && file_has_room(planner); draw++) {
        enum family family = draw % 2 ? FAMILY_CORNERS : FAMILY_LONGEST;
        bool light =
            succeeds(planner, generate_board(&planner->generator, family, largest, true, &board));
        for (int symmetry = 0; light && symmetry < BOARD_SYMMETRIES; symmetry++) {
            board_turn(&image, &board, symmetry);
            light = nodes_left > file_nodes / CASE_SHARE &&
                    add_within(planner, &image, file_nodes, &nodes_left);
        }
    }
}

static void add_medium_file(struct planner *planner)
{
    long file_nodes = MEDIUM_FACTOR * plan_light_nodes(planner->plan->puzzle);
    long nodes_left = file_nodes;
    begin_file(planner, ROLE_MEDIUM);
    for (size_t index = 0; index < planner->heavy.count && nodes_left > file_nodes / CASE_SHARE;
         index++) {
        add_within(planner, &planner->heavy.boards[index], file_nodes, &nodes_left);
    }
}

/* The largest open boards, with a T that one cut refutes and the other does not. */
static void add_cut_file(struct planner *planner, enum file_role role)
{
    enum { SIDE = JUDGE_BONE_MAX_SIDE, CELLS = SIDE * SIDE };
    struct random *random = &planner->generator.random;
    thinice_board board;
    board_init(&board);
    begin_file(planner, role);
    for (int added = 0; added < CUT_CASES && file_has_room(planner);) {
        int start = random_below(random, CELLS);
        int door = (start + random_between(random, 1, CELLS - 1)) % CELLS;
        thinice_board_reset(&board, THINICE_BONE, SIDE, SIDE);
        thinice_board_set_cell(&board, start / SIDE, start % SIDE, THINICE_START);
        thinice_board_set_cell(&board, door / SIDE, door % SIDE, THINICE_GOAL);
        board.steps = role == ROLE_PARITY ? random_between(random, CELLS - 6, CELLS - 2)
                                          : random_between(random, CELLS + 1, JUDGE_BONE_MAX_STEPS);
        if (has_wrong_parity(&board) == (role == ROLE_PARITY)) {
            added += add_case(planner, &board, ANSWER_NO);
        }
    }
}

/* Routes through nearly all of a large board, which the textbook search finds in every order. */
static void add_long_routes(struct planner *planner)
{
    struct generator *generator = &planner->generator;
    thinice_board board;
    board_init(&board);
    begin_file(planner, ROLE_HARD);
    for (int draw = 0; draw < LONG_ROUTE_DRAWS; draw++) {
        struct board_size size = {JUDGE_BONE_MAX_SIDE - (draw % 8 == 1),
                                  JUDGE_BONE_MAX_SIDE - (draw % 8 == 2)};
        enum family family = draw % 2 ? FAMILY_NEAR_LONGEST : FAMILY_LONGEST;
        if (succeeds(planner, generate_board(generator, family, size, true, &board)) &&
            model_textbook_cost(&board, LONG_ROUTE_NODES) <= LONG_ROUTE_NODES &&
            !has_wrong_parity(&board) && !exceeds_open_cells(&board)) {
            solve_and_add(planner, &board);
        }
    }
}

/* Routes through all of the largest board, or nearly. Each has a file to itself, since a program
 * that misses the route searches the whole tree, and must have the time to give its wrong answer.
 */
static void add_full_tours(struct planner *planner)
{
    enum { SIDE = JUDGE_BONE_MAX_SIDE, CELLS = SIDE * SIDE };
    thinice_board board;
    board_init(&board);
    for (int spare = FULL_TOURS; spare > 0; spare--) {
        begin_file(planner, ROLE_HARD);
        thinice_board_reset(&board, THINICE_BONE, SIDE, SIDE);
        thinice_board_set_cell(&board, 0, 0, THINICE_START);
        thinice_board_set_cell(&board, spare % 2 ? 0 : SIDE - 1, SIDE - 1, THINICE_GOAL);
        board.steps = CELLS - spare;
        solve_and_add(planner, &board);
    }
}

/* A hard curling board is slow to make, so each is used with its mirror images. */
static void add_hard_file(struct planner *planner)
{
    thinice_puzzle puzzle = planner->plan->puzzle;
    struct board_size size = judge_size(puzzle, judge_size_count(puzzle) - 1);
    int images = puzzle == THINICE_CURLING ? 4 : 1;
    thinice_board board, image;
    board_init(&board);
    board_init(&image);
    begin_file(planner, ROLE_HARD);
    for (int draw = 0; draw < HARD_CASES / images; draw++) {
        bool usable = succeeds(planner, generate_board(&planner->generator, FAMILY_HARD, size,
                                                       draw % 2, &board)) &&
                      (puzzle == THINICE_CURLING || !exceeds_open_cells(&board));
        for (int symmetry = 0; usable && symmetry < images; symmetry++) {
            board_turn(&image, &board, symmetry);
            solve_and_add(planner, &image);
        }
    }
}

static void add_trial_files(struct planner *planner)
{
    add_light_files(planner, ROLE_LIGHT, 6, true);
    add_light_files(planner, ROLE_EXTRA, 24, true);
    add_light_files(planner, ROLE_LIGHT, 8, false);
    add_rim_file(planner);
    add_light_files(planner, ROLE_EXTRA, 16, false);
    bool bone = planner->plan->puzzle == THINICE_BONE;
    if (bone) {
        add_cut_file(planner, ROLE_PARITY); /* first, as slowness here has a name */
    }
    add_medium_file(planner);
    if (bone) {
        add_cut_file(planner, ROLE_CELL_COUNT);
        add_long_routes(planner);
        add_full_tours(planner);
    }
    add_hard_file(planner);
}

thinice_status(plan_new)(struct plan **plan, const struct problem *problem, uint64_t seed,
                         enum plan_scope scope)
{
    struct planner planner = {.plan = calloc(1, sizeof **plan),
                              .solver = problem_solver_new(problem)};
    thinice_puzzle puzzle = problem->puzzle;
    generator_init(&planner.generator, problem, seed);
    if (planner.plan && planner.solver) {
        planner.plan->puzzle = puzzle;
        planner.plan->problem = *problem;
        add_probes(&planner);
        if (scope == PLAN_WHOLE) {
            add_trial_files(&planner);
        } else if (puzzle == THINICE_BONE) {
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

void plan_free(struct plan *plan)
{
    if (plan) {
        case_list_release(&plan->cases);
        free(plan);
    }
}

static struct batch all_cases(const struct plan *plan)
{
    return (struct batch){plan->cases.boards, plan->truths, plan->cases.count};
}

struct batch plan_file(const struct plan *plan, size_t index)
{
    return batch_slice(all_cases(plan), plan->files[index].first, plan->files[index].count);
}

struct batch plan_probes(const struct plan *plan)
{
    return batch_slice(all_cases(plan), 0, PLAN_PROBES);
}

struct batch plan_file_for(const struct plan *plan, enum file_role role)
{
    for (size_t index = 0; index < plan->file_count; index++) {
        if (plan->files[index].role == role) {
            return plan_file(plan, index);
        }
    }
    return batch_slice(all_cases(plan), 0, 0);
}
