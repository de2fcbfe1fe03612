#include "cli/limits.h"
#include "cli/report.h"
#include "core/bits.h"
#include "generate/cases/generate.h"
#include "generate/levels/levels.h"
#include "os/interrupt.h"
#include "text/write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_CASES = 100, USUAL_LEVELS = 10, BATCH_BYTES = 1 << 20 };

struct job {
    thinice_puzzle puzzle;
    struct board_size size; /* zeros if not given */
    int kind;
    uint64_t seed, count, moves;
    bool wants_levels, unique, count_given;

    thinice_board board;
    struct buffer text;
    uint64_t written;
    double next_progress;
};

/* ---- Flags ----------------------------------------------------------------------------------- */

/* Returns the text after the side, or NULL if it does not begin with one. */
static const char *read_side(const char *text, int *side)
{
    for (*side = 0; *text >= '0' && *text <= '9' && *side <= BOARD_MAX_SIDE; text++) {
        *side = *side * 10 + (*text - '0');
    }
    return *side >= 1 && *side <= BOARD_MAX_SIDE ? text : NULL;
}

static bool flag_size(const struct arguments *arguments, struct board_size *size)
{
    const char *text = flag_text(arguments, "size");
    if (!text) {
        return true;
    }
    const char *rest = read_side(text, &size->rows);
    rest = rest && (*rest == 'x' || *rest == 'X') ? read_side(rest + 1, &size->columns) : NULL;
    if (!rest || *rest != '\0') {
        report_usage(arguments, "--size takes ROWSxCOLS, each from 1 to %d, as in 6x8; not '%s'",
                     BOARD_MAX_SIDE, text);
        return false;
    }
    if (size->rows * size->columns == 1) {
        report_usage(arguments, "a 1x1 board has no room for both a start and a goal");
        return false;
    }
    return true;
}

static bool read_flags(const struct arguments *arguments, struct job *job)
{
    job->wants_levels = flag_given(arguments, "moves");
    job->unique = flag_given(arguments, "unique");
    job->count_given = flag_given(arguments, "count");
    job->count = job->wants_levels ? USUAL_LEVELS : USUAL_CASES;
    if (job->unique && !job->wants_levels) {
        report_usage(arguments, "--unique needs --moves N");
        return false;
    }
    if (job->wants_levels && flag_given(arguments, "kind")) {
        report_usage(arguments, "--moves makes levels of its own kind, so leave out --kind");
        return false;
    }
    return operand_puzzle(arguments, &job->puzzle) && flag_size(arguments, &job->size) &&
           flag_choice(arguments, "kind", &job->kind) &&
           flag_number(arguments, "seed", 0, UINT64_MAX, &job->seed) &&
           flag_number(arguments, "count", 0, UINT64_MAX, &job->count) &&
           flag_number(arguments, "moves", 1, BOARD_MAX_STEPS, &job->moves);
}

/* Short enough to type again. */
static uint64_t pick_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    uint64_t moment = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return random_mix(moment ^ random_mix((uint64_t)getpid())) % 1000000000;
}

/* ---- Output ---------------------------------------------------------------------------------- */

static bool progress_is_due(struct job *job)
{
    double now = clock_seconds();
    if (now < job->next_progress) {
        return false;
    }
    job->next_progress = now + 0.1;
    return true;
}

static void add_board(struct job *job)
{
    write_case(&job->text, &job->board);
    job->written++;
}

static int print_added(struct job *job)
{
    int code = print_buffer(&job->text);
    buffer_clear(&job->text);
    return code;
}

/* However the work ended, the cases already written stay a whole input file. */
static int end_file(struct job *job, int code)
{
    if (ferror(stdout) || (job->written == 0 && job->count > 0)) {
        return code;
    }
    write_terminator(&job->text, job->puzzle);
    int printed = print_added(job);
    return printed == EXIT_DONE ? code : printed;
}

/* ---- Test cases ------------------------------------------------------------------------------ */

static int refuse_count(const struct job *job, uint64_t capacity)
{
    char steps[48] = "";
    if (job->puzzle == THINICE_BONE) {
        snprintf(steps, sizeof steps, " with T from 1 to %ld", generated_steps_limit(job->size));
    }
    return report(EXIT_BAD_INPUT,
                  "there are only %" PRIu64 " different %dx%d %s cases%s; "
                  "lower --count or raise --size",
                  capacity, job->size.rows, job->size.columns, puzzle_name(job->puzzle), steps);
}

static int print_cases(struct job *job)
{
    struct case_stream stream;
    case_stream_init(&stream, job->puzzle, (enum case_kind)job->kind, job->size, job->seed);
    uint64_t capacity = case_stream_capacity(&stream);
    if (job->count > capacity && !job->count_given) {
        job->count = capacity;
    }
    int code = job->count > capacity ? refuse_count(job, capacity) : EXIT_DONE;
    while (code == EXIT_DONE && job->written < job->count && !interrupted()) {
        thinice_status status = case_stream_next(&stream, &job->board);
        if (status != THINICE_OK) {
            code = report_status(status);
            break;
        }
        add_board(job);
        /* Printing rubs out the line of progress, so it is done in batches. */
        if (job->text.size >= BATCH_BYTES || progress_is_due(job)) {
            code = print_added(job);
            progress_show("%" PRIu64 " of %" PRIu64 " cases", job->written, job->count);
        }
    }
    case_stream_release(&stream);
    return end_file(job, code);
}

/* ---- Levels ---------------------------------------------------------------------------------- */

/* A square with room to spare, which suits the judge whenever the moves do. */
static int side_for_moves(const struct job *job)
{
    if (job->puzzle == THINICE_CURLING) {
        return job->moves <= JUDGE_CURLING_MAX_THROWS
                   ? 8
                   : min_int(BOARD_MAX_SIDE, (int)(job->moves * 4 / 5));
    }
    int side = JUDGE_BONE_MAX_SIDE;
    if (job->moves >= (uint64_t)side * (uint64_t)side) {
        while (side < BOARD_MAX_SIDE && (uint64_t)side * (uint64_t)side < 2 * job->moves) {
            side++;
        }
    }
    return side;
}

static bool case_timer_levels(void *context, const struct level_progress *progress)
{
    struct job *job = context;
    if (progress_is_due(job)) {
        progress_show("level %" PRIu64 " of %" PRIu64 ": %" PRIu64
                      " boards tried, %d%% of its effort",
                      progress->made + 1, job->count, progress->boards, progress->percent);
    }
    return interrupted();
}

static int report_outcome(const struct level_maker *maker, enum level_outcome outcome)
{
    switch (outcome) {
    case LEVEL_MADE:
    case LEVEL_CANCELLED:
        return EXIT_DONE;
    case LEVEL_GAVE_UP:
        return report(EXIT_UNKNOWN, "%s; try another --seed or a larger --size",
                      level_maker_message(maker));
    case LEVEL_OUT_OF_MEMORY:
        return report_status(THINICE_ERROR_MEMORY);
    default:
        return report(EXIT_BAD_INPUT, "%s", level_maker_message(maker));
    }
}

static int print_levels(struct job *job)
{
    if (job->size.rows == 0) {
        job->size.rows = job->size.columns = side_for_moves(job);
    }
    struct level_maker *maker =
        level_maker_new(&(struct level_request){.puzzle = job->puzzle,
                                                .rows = job->size.rows,
                                                .columns = job->size.columns,
                                                .moves = (long)job->moves,
                                                .unique = job->unique,
                                                .seed = job->seed,
                                                .portable = portable_code_forced(),
                                                .cancelled = case_timer_levels,
                                                .context = job});
    if (!maker) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    enum level_outcome outcome = LEVEL_MADE;
    int code = EXIT_DONE;
    while (code == EXIT_DONE && outcome == LEVEL_MADE && job->written < job->count) {
        outcome = interrupted() ? LEVEL_CANCELLED : level_maker_next(maker, &job->board);
        if (outcome == LEVEL_MADE) {
            add_board(job);
            code = flush_output(print_added(job));
        }
    }
    code = end_file(job, code);
    if (job->puzzle == THINICE_CURLING && job->moves > JUDGE_CURLING_MAX_THROWS &&
        job->written > 0) {
        report(code,
               "these levels need %" PRIu64 " throws, more than the judge's %d: "
               "solve, show and count them with --max-throws none",
               job->moves, JUDGE_CURLING_MAX_THROWS);
    }
    if (code == EXIT_DONE) {
        code = report_outcome(maker, outcome);
    }
    level_maker_free(maker);
    return code;
}

static int run_gen(const struct arguments *arguments)
{
    struct job job = {.kind = KIND_RANDOM, .next_progress = clock_seconds() + 0.5};
    if (!read_flags(arguments, &job)) {
        return EXIT_BAD_INPUT;
    }
    if (!flag_given(arguments, "seed")) {
        job.seed = pick_seed();
        report(EXIT_DONE, "using --seed %" PRIu64, job.seed);
    }
    interrupt_catch_once();
    board_init(&job.board);
    int code = job.wants_levels ? print_levels(&job) : print_cases(&job);
    progress_clear();
    board_release(&job.board);
    buffer_release(&job.text);
    return code;
}

static const struct flag gen_flags[] = {
    {"seed", "N", "the same seed gives the same bytes; by default it picks one and says which", 0},
    {"count", "N", "how many cases; default 100, or 10 with --moves", 0},
    {"size", "ROWSxCOLS", "the size of every board; by default, sizes that the judge allows", 0},
    {"kind", "random|edge|hard", "what sort of test cases; default random", 0},
    {"moves", "N", "make levels solvable in exactly (bone) or at best (curling) N moves", 0},
    {"unique", NULL, "with --moves: each level has just one solution", 0},
    {0}};

const struct command gen_command = {
    .name = "gen",
    .operands = "PUZZLE",
    .summary = "write test cases, or levels of a given length",
    .description =
        "Writes an input file for bone or curling, with no case repeated. It is valid for the "
        "judge unless --size, --count or --moves goes past the judge's limits.\n"
        "Test cases have mixed answers. The edge kind goes through every size, the fullest and "
        "emptiest boards, corners, and the longest routes and slides. The hard kind is slow for "
        "the textbook search.\n"
        "With --moves, no two levels are rotations or mirror images. A request that cannot be met "
        "exits with 2, and a search that gives up exits with 3; levels already made are kept.",
    .examples = "thinice gen bone --kind edge --seed 7 > edge.in\n"
                "thinice gen curling --size 8x8 --moves 8 --unique --count 10 > levels.txt",
    .flags = {gen_flags},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_gen};
