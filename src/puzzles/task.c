#include "puzzles/task.h"

#include "core/bits.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "puzzles/experiments/explain_failure.h"
#include "puzzles/mistakes/model.h"
#include "puzzles/simplify.h"
#include "puzzles/walk/follow.h"
#include "puzzles/walk/routes_picture.h"
#include "text/write.h"

#include <stdlib.h>

struct puzzle_task {
    struct task task; /* comes first, so that a pointer to it is one to the whole */
    struct plan *plan;
    struct cases cases; /* those of the plan; the files and the samples are slices of it */
    struct test_file files[PLAN_MOST_FILES];
};

static const struct test_file FILE_FOR_ROLE[] = {
    [ROLE_LIGHT] = {.weight = FILE_LIGHT},
    [ROLE_EXTRA] = {.weight = FILE_EXTRA},
    [ROLE_MEDIUM] = {.weight = FILE_MEDIUM, .if_slow = &SLOW_ON_HARD_BOARDS},
    [ROLE_PARITY] = {.weight = FILE_LIGHT},
    /* A program with the cut answers this file at once, so we need not wait out the limit. */
    [ROLE_CELL_COUNT] = {.weight = FILE_HEAVY, .if_slow = &NO_CELL_COUNT_CUT, .patience = 0.4},
    [ROLE_HARD] = {.weight = FILE_HEAVY, .if_slow = &SLOW_ON_HARD_BOARDS}};

const struct plan *task_plan(const struct task *task)
{
    return ((const struct puzzle_task *)task)->plan;
}

static const struct problem *variant_of(const struct task *task)
{
    return &task_plan(task)->problem;
}

struct run_limits puzzle_limits(thinice_puzzle puzzle)
{
    return (struct run_limits){.seconds = 1, .memory_mib = puzzle == THINICE_BONE ? 32 : 64};
}

static thinice_status give_file(const struct task *task, size_t index,
                                const struct test_file **file)
{
    if (index >= task_plan(task)->file_count) {
        return THINICE_END;
    }
    *file = &((const struct puzzle_task *)task)->files[index];
    return THINICE_OK;
}

static void join_boards(const struct task *task, struct cases cases, struct buffer *input)
{
    for (size_t index = 0; index < cases.count; index++) {
        buffer_add_buffer(input, &cases.items[index].input);
    }
    write_terminator(input, variant_of(task)->puzzle);
}

static thinice_status compare_answers(const struct task *task, struct cases cases,
                                      const struct buffer *output, struct comparison *comparison,
                                      bool *right)
{
    struct comparison found = {.first_wrong = cases.count};
    int *answers = calloc(cases.count, sizeof *answers);
    bool read = answers && read_answers(variant_of(task)->puzzle, buffer_text(output), output->size,
                                        JUDGES_RULES, answers, cases.count, &found.answers);
    for (size_t index = cases.count; read && index-- > 0;) {
        bool is_right = answers[index] == case_answer(&cases.items[index]);
        found.garbled |= answers[index] == ANSWER_GARBLED;
        found.first_wrong = is_right ? found.first_wrong : index;
        if (right) {
            right[index] = is_right;
        }
    }
    found.end = found.garbled || found.answers != cases.count ? RUN_MALFORMED
                : found.first_wrong < cases.count             ? RUN_WRONG_ANSWER
                                                              : RUN_OK;
    *comparison = found;
    free(answers);
    return read ? THINICE_OK : THINICE_ERROR_MEMORY;
}

static thinice_status add_smaller(const struct task *task, const struct test_case *from,
                                  struct random *random, struct cases *smaller)
{
    thinice_board board;
    if (!case_board(from, variant_of(task), &board) || (random && from->is_tiny)) {
        return THINICE_OK;
    }
    thinice_board *boards = malloc(MOST_SIMPLER_BOARDS * sizeof *boards);
    if (!boards) {
        return THINICE_ERROR_MEMORY;
    }
    size_t count = random ? 0 : simpler_boards(variant_of(task), &board, boards);
    for (int draw = 0; random && draw < MOST_SIMPLER_BOARDS; draw++) {
        count += random_smaller_board(variant_of(task), &board, random, &boards[count]);
    }
    cases_add_boards(smaller, (struct batch){boards, NULL, count});
    free(boards);
    return smaller->failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

static thinice_status answer_by_model(const struct task *task, struct test_case *unanswered,
                                      bool for_slowest, double *share)
{
    enum { LIGHT_FILES_OF_WORK = 5 }; /* allowed for one case, unless slowness is being shrunk */
    const struct problem *problem = variant_of(task);
    thinice_board board;
    if (!case_board(unanswered, problem, &board)) {
        return THINICE_UNKNOWN;
    }
    struct model model = for_slowest ? model_exhaustive(problem) : model_pruned(problem, 0);
    long light = plan_light_nodes(problem->puzzle);
    int answer;
    long nodes =
        model_run(&model, &board, 1, light * (for_slowest ? 1 : LIGHT_FILES_OF_WORK), &answer);
    if (answer == ANSWER_MISSING) {
        return THINICE_UNKNOWN;
    }
    *share = (double)(nodes + 1) / (double)light;
    write_expected_line(&unanswered->expected, problem->puzzle, answer);
    return unanswered->expected.failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

static long count_positions(const struct task *task, const struct test_case *measured, long most)
{
    thinice_board board;
    struct model model = model_exhaustive(variant_of(task));
    return case_board(measured, variant_of(task), &board) ? model_run(&model, &board, 1, most, NULL)
                                                          : most + 1;
}

/* A medium file takes the textbook method a hundredth of the limit. A program that copies boards
 * takes most of it or a little more, by the speed of the machine. */
static bool fails_longer_file(const struct task *task, struct judge *judge, struct cases passed)
{
    struct lab lab;
    lab_init(&lab, judge, task_plan(task), NULL);
    return times_out_by_copying(&lab, passed);
}

static void explain(struct judge *judge, struct explanation *explanation)
{
    explain_failure(judge, task_plan(judge->task), explanation);
}

static void warn(struct judge *judge)
{
    struct lab lab;
    lab_init(&lab, judge, task_plan(judge->task), NULL);
    warn_of_no_depth_cut(&lab);
}

static struct advice name_sign(const struct task *task, enum sign sign)
{
    static const enum mistake MISTAKES[] = {[SIGN_OUTSIDE_GRID] = MISTAKE_OUTSIDE_BOARD,
                                            [SIGN_ENDLESS_WALK] = MISTAKE_NEVER_MARKS,
                                            [SIGN_LINE_END_AS_CELL] = MISTAKE_NEWLINE_AS_CELL};
    return mistake_advice(MISTAKES[sign], variant_of(task));
}

static void write_printed(const struct judged_run *failure, struct buffer *out)
{
    const struct buffer *output = &failure->run.output;
    write_output_line(out, buffer_text(output), output->size, failure->comparison.first_wrong);
}

static void follow(const struct task *task, struct story *story)
{
    follow_search(variant_of(task), story);
}

static void draw_case(const struct task *task, const struct test_case *drawn,
                      const struct trace *trace, bool colour, int indent, struct buffer *out)
{
    enum { DRAWING_WORK = 20000000 };
    const struct problem *problem = variant_of(task);
    const struct scene_limits limits = {
        .max_throws =
            (uint64_t)(problem->max_throws > 0 ? problem->max_throws : JUDGE_CURLING_MAX_THROWS),
        .work_limit = DRAWING_WORK};
    const struct text_style style = {.colour = colour, .indent = indent};
    struct scene scene = {.language = user_language()};
    thinice_board board;
    thinice_solver *solver = case_board(drawn, problem, &board) ? thinice_solver_new() : NULL;
    thinice_status status = solver ? scene_solve(&scene, &board, solver, &limits) : THINICE_UNKNOWN;
    if (status == THINICE_SOLVED || status == THINICE_IMPOSSIBLE) {
        buffer_add_char(out, '\n');
        draw_routes(out, &scene, trace, &style);
        buffer_add_char(out, '\n');
    }
    scene_release(&scene);
    thinice_solver_free(solver);
}

static const struct explainer EXPLAINER = {explain,       warn,   name_sign,
                                           write_printed, follow, draw_case};

static const char *coverage_of(const struct problem *problem)
{
    if (problem->puzzle == THINICE_BONE) {
        return TR_LATER("They cover every size, the fullest and emptiest boards, the shortest and "
                        "longest\nroutes, and every known mistake.\n");
    }
    return problem_is_variant(problem)
               ? TR_LATER("They cover the smallest and largest boards, the longest slides, optima "
                          "round\nthe limit on throws, and every known mistake.\n")
               : TR_LATER("They cover every size, the fullest and emptiest boards, the longest "
                          "slides,\noptima of 9, 10 and 11 throws, and every known mistake.\n");
}

static struct task task_for(const struct problem *problem)
{
    bool bone = problem->puzzle == THINICE_BONE;
    return (struct task){
        .name = puzzle_name(problem->puzzle),
        .title = bone ? "bone (HDU 1010)" : "curling (POJ 3009)",
        .coverage = coverage_of(problem),
        .limits = puzzle_limits(problem->puzzle),
        .constants = {.cells = puzzle_cell_letters(problem->puzzle),
                      .cells_are_numbers = !bone,
                      .yes = bone ? "YES" : NULL,
                      .no = bone ? "NO" : "-1",
                      .largest_side = max_int(problem->max_rows, problem->max_columns),
                      .most_moves = problem->max_throws,
                      .moves_are_in_input = bone},
        .cases_in_a_file = PLAN_FILE_CASES,
        .file = give_file,
        .compare = compare_answers,
        .join = join_boards,
        .smaller = add_smaller,
        .answer = answer_by_model,
        .positions = count_positions,
        .fails_longer_file = fails_longer_file,
        .explainer = &EXPLAINER,
        .steps_for_a_position = bone ? 100 : 300};
}

static thinice_status write_out_plan(struct puzzle_task *made)
{
    const struct plan *plan = made->plan;
    cases_add_boards(&made->cases,
                     (struct batch){plan->cases.boards, plan->expected, plan->cases.count});
    if (made->cases.failed) {
        return THINICE_ERROR_MEMORY;
    }
    for (size_t index = 0; index < plan->file_count; index++) {
        const struct planned_file *planned = &plan->files[index];
        made->files[index] = FILE_FOR_ROLE[planned->role];
        made->files[index].cases = cases_slice(made->cases, planned->first, planned->count);
    }
    size_t first_solvable = 0;
    while (plan->expected[first_solvable] <= 0) {
        first_solvable++;
    }
    made->task = task_for(&plan->problem);
    made->task.samples = cases_slice(made->cases, first_solvable, PLAN_PROBES - first_solvable);
    return THINICE_OK;
}

thinice_status puzzle_task_new(struct task **task, const struct problem *problem, uint64_t seed,
                               enum plan_scope scope)
{
    struct puzzle_task *made = calloc(1, sizeof *made);
    thinice_status status =
        made ? plan_new(&made->plan, problem, seed, scope) : THINICE_ERROR_MEMORY;
    if (status == THINICE_OK) {
        status = write_out_plan(made);
    }
    *task = made ? &made->task : NULL;
    if (status != THINICE_OK) {
        puzzle_task_free(*task);
        *task = NULL;
    }
    return status;
}

void puzzle_task_free(struct task *task)
{
    struct puzzle_task *made = (struct puzzle_task *)task;
    if (made) {
        plan_free(made->plan);
        cases_release(&made->cases);
        free(made);
    }
}
