#include "cli/generating/job.h"
#include "cli/input.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>

struct level_job {
    struct gen_job *gen;
    thinice_generator *generator;
    uint64_t number; /* of the level in hand, from 1 */
};

static uint64_t option_of(const thinice_generator *generator, thinice_level_option option)
{
    uint64_t value = 0;
    thinice_generator_get(generator, option, &value);
    return value;
}

static int show_progress(void *context, const thinice_generator *generator)
{
    struct level_job *job = context;
    if (progress_is_due(&job->gen->next_progress)) {
        progress_show(tr("level %" PRIu64 ": %" PRIu64 " boards tried, %d%% of its effort"),
                      job->number, option_of(generator, THINICE_LEVEL_BOARDS_TRIED),
                      (int)option_of(generator, THINICE_LEVEL_PERCENT_SPENT));
    }
    return interrupted();
}

/* Without --size, the side that suits the moves, but no more than a variant's --max-size allows. */
static void set_side(const struct level_job *job, thinice_level_option option, int given, int most)
{
    const struct problem *problem = &job->gen->problem;
    const struct problem judges = judge_problem(problem->puzzle);
    bool resized =
        problem->max_rows != judges.max_rows || problem->max_columns != judges.max_columns;
    bool too_long = resized && option_of(job->generator, option) > (uint64_t)most;
    thinice_generator_set(job->generator, option,
                          (uint64_t)(given == 0 && too_long ? most : given));
}

static void set_request(struct level_job *job)
{
    const struct gen_job *gen = job->gen;
    thinice_generator *generator = job->generator;
    thinice_generator_set(generator, THINICE_LEVEL_MOVES, gen->moves);
    if (gen->last_moves > 0) {
        thinice_generator_set(generator, THINICE_LEVEL_LAST_MOVES, gen->last_moves);
        thinice_generator_set(generator, THINICE_LEVEL_COUNT, gen->count);
    }
    set_side(job, THINICE_LEVEL_ROWS, gen->size.rows, gen->problem.max_rows);
    set_side(job, THINICE_LEVEL_COLUMNS, gen->size.columns, gen->problem.max_columns);
    thinice_generator_set(generator, THINICE_LEVEL_UNIQUE, gen->unique);
    thinice_generator_set(generator, THINICE_LEVEL_SEED, gen->seed);
    thinice_generator_set(generator, THINICE_LEVEL_LANGUAGE, user_language());
    thinice_generator_set_callback(generator, show_progress, job);
}

static int tell_of_level(const struct level_job *job, int code)
{
    return report(code, tr("level %" PRIu64 ": %s"), job->number,
                  thinice_generator_message(job->generator));
}

static int print_level(const struct level_job *job)
{
    gen_add_board(job->gen);
    int code = flush_output(gen_print_added(job->gen));
    bool has_news = code == EXIT_DONE && thinice_generator_message(job->generator)[0] != '\0';
    return has_news ? tell_of_level(job, code) : code;
}

static int end_levels(struct gen_job *gen, int code)
{
    code = gen_end_file(gen, code);
    uint64_t most = gen->last_moves > 0 ? gen->last_moves : gen->moves;
    int limit = gen->problem.max_throws;
    if (gen->problem.puzzle == THINICE_CURLING && most > (uint64_t)limit && gen->written > 0) {
        report(code,
               most == gen->moves
                   ? tr("these levels need %" PRIu64 " throws, more than the judge's %d: solve, "
                        "show and count them with --max-throws none")
                   : tr("these levels need up to %" PRIu64 " throws, more than the judge's %d: "
                        "solve, show and rate them with --max-throws none"),
               most, limit);
    }
    return code;
}

static int print_new_levels(struct level_job *job)
{
    struct gen_job *gen = job->gen;
    thinice_status status = THINICE_OK;
    int code = EXIT_DONE;
    while (code == EXIT_DONE && status == THINICE_OK && gen->written < gen->count &&
           !interrupted()) {
        job->number++;
        status = thinice_generate_level(job->generator, &gen->board);
        code = status == THINICE_OK ? print_level(job) : code;
    }
    code = end_levels(gen, code);
    if (code != EXIT_DONE || status == THINICE_OK || interrupted()) {
        return code;
    }
    const char *message = thinice_generator_message(job->generator);
    if (status == THINICE_UNKNOWN) {
        return report(EXIT_UNKNOWN, tr("%s; try another --seed or a larger --size"), message);
    }
    return status == THINICE_IMPOSSIBLE ? report(EXIT_BAD_INPUT, "%s", message)
                                        : report_status(status);
}

/* A level that cannot be improved is named and left out. An impossible one decides the exit code.
 */
static int print_improved_levels(struct level_job *job)
{
    struct gen_job *gen = job->gen;
    struct input input;
    int code = input_open(&input, gen->from_path, gen->problem.puzzle, 0);
    if (code != EXIT_DONE) {
        return code;
    }
    int failure = EXIT_DONE;
    thinice_board drawn;
    board_init(&drawn);
    while (code == EXIT_DONE && !interrupted() && input_next(&input, &drawn)) {
        job->number++;
        thinice_status status = thinice_improve_level(job->generator, &drawn, &gen->board);
        if (status <= THINICE_OK) {
            code = status == THINICE_OK ? print_level(job) : report_status(status);
        } else if (!interrupted()) {
            bool impossible = status == THINICE_IMPOSSIBLE || failure == EXIT_BAD_INPUT;
            failure = tell_of_level(job, impossible ? EXIT_BAD_INPUT : EXIT_UNKNOWN);
        }
    }
    board_release(&drawn);
    int input_code = input_close(&input);
    gen->count = job->number + (input_code != EXIT_DONE);
    code = end_levels(gen, code);
    return code != EXIT_DONE ? code : input_code != EXIT_DONE ? input_code : failure;
}

int gen_print_levels(struct gen_job *job)
{
    struct level_job levels = {job, thinice_generator_new(job->problem.puzzle), 0};
    if (!levels.generator) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    set_request(&levels);
    int code = job->from_path ? print_improved_levels(&levels) : print_new_levels(&levels);
    thinice_generator_free(levels.generator);
    return code;
}
