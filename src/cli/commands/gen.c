/* thinice gen: writes test cases, levels, or the inputs of a shape. */
#include "cli/generating/job.h"
#include "cli/report.h"
#include "cli/shape_file.h"
#include "cli/variant.h"
#include "generate/cases/generate.h"
#include "messages/messages.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <inttypes.h>
#include <string.h>

enum {
    USUAL_CASES = 100,
    USUAL_LEVELS = 10,
    LARGEST_PACK = 1000000,
    SEEDS_PICKED = 1000000000 /* short enough to type again */
};

/* Returns the text after a number from 1 to `most`, or NULL if it does not begin with one. */
static const char *read_number(const char *text, uint64_t most, uint64_t *number)
{
    for (*number = 0; *text >= '0' && *text <= '9' && *number <= most; text++) {
        *number = *number * 10 + (uint64_t)(*text - '0');
    }
    return *number >= 1 && *number <= most ? text : NULL;
}

static bool flag_size(const struct arguments *arguments, struct board_size *size)
{
    const char *text = flag_text(arguments, "size");
    if (!text) {
        return true;
    }
    uint64_t rows = 0, columns = 0;
    const char *rest = read_number(text, BOARD_MAX_SIDE, &rows);
    rest = rest && (*rest == 'x' || *rest == 'X') ? read_number(rest + 1, BOARD_MAX_SIDE, &columns)
                                                  : NULL;
    if (!rest || *rest != '\0') {
        report_usage(arguments,
                     tr("--size takes ROWSxCOLS, each from 1 to %d, as in 6x8; not '%s'"),
                     BOARD_MAX_SIDE, text);
        return false;
    }
    if (rows * columns == 1) {
        report_usage(arguments, "%s", tr("a 1x1 board has no room for both a start and a goal"));
        return false;
    }
    *size = (struct board_size){(int)rows, (int)columns};
    return true;
}

static bool flag_moves(const struct arguments *arguments, struct gen_job *job)
{
    const char *text = flag_text(arguments, "moves");
    if (!text) {
        return true;
    }
    const char *rest = read_number(text, BOARD_MAX_STEPS, &job->moves);
    if (rest && *rest == '-') {
        rest = read_number(rest + 1, BOARD_MAX_STEPS, &job->last_moves);
    }
    if (!rest || *rest != '\0' || (job->last_moves > 0 && job->last_moves < job->moves)) {
        report_usage(arguments,
                     tr("--moves takes a number from 1 to %d, or a rising range of them, as in "
                        "4-10; not '%s'"),
                     BOARD_MAX_STEPS, text);
        return false;
    }
    return true;
}

/* What is wrong with the flags together, or NULL. */
static const char *find_conflict(const struct arguments *arguments, const struct gen_job *job)
{
    if (job->from_path &&
        (job->count_given || job->size.rows > 0 || flag_given(arguments, "kind"))) {
        return tr("--from keeps the levels of its file, so leave out --count, --size and --kind");
    }
    if (job->from_path && job->last_moves > 0) {
        return tr("--from takes one number for --moves, not a range");
    }
    if (job->unique && job->moves == 0 && !job->from_path) {
        return tr("--unique needs --moves N or --from FILE");
    }
    if (job->moves > 0 && flag_given(arguments, "kind")) {
        return tr("--moves makes levels of its own kind, so leave out --kind");
    }
    return NULL;
}

static bool read_flags(const struct arguments *arguments, struct gen_job *job)
{
    job->unique = flag_given(arguments, "unique");
    job->count_given = flag_given(arguments, "count");
    job->count = flag_given(arguments, "moves") ? USUAL_LEVELS : USUAL_CASES;
    job->from_path = flag_text(arguments, "from");
    thinice_puzzle puzzle = THINICE_ANY_PUZZLE;
    if (!operand_puzzle(arguments, &puzzle) || !flag_problem(arguments, puzzle, &job->problem) ||
        !flag_size(arguments, &job->size) || !flag_moves(arguments, job) ||
        !flag_choice(arguments, "kind", &job->kind) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &job->seed) ||
        !flag_number(arguments, "count", 0, job->last_moves > 0 ? LARGEST_PACK : UINT64_MAX,
                     &job->count)) {
        return false;
    }
    const char *conflict = find_conflict(arguments, job);
    if (conflict) {
        report_usage(arguments, "%s", conflict);
    }
    return !conflict;
}

static uint64_t pick_seed(void)
{
    uint64_t seed = clock_entropy() % SEEDS_PICKED;
    report(EXIT_DONE, tr("using --seed %" PRIu64), seed);
    return seed;
}

/* `mode` is "shape" or "sample". Neither has anything to do with a puzzle. */
static int run_for_any_problem(const struct arguments *arguments, const char *mode)
{
    bool draws = strcmp(mode, "shape") == 0;
    if (arguments->operand_count > 0) {
        return report_usage(arguments, tr("'%s' is one argument too many"), arguments->operands[0]);
    }
    const struct flag *flag = NULL;
    for (int index = 0; (flag = command_flag(arguments->command, index)); index++) {
        bool belongs = strcmp(flag->name, mode) == 0 || strcmp(flag->name, "lang") == 0 ||
                       (draws && strcmp(flag->name, "seed") == 0);
        if (!belongs && flag_given(arguments, flag->name)) {
            return report_usage(arguments, tr("--%s does not go with --%s"), flag->name, mode);
        }
    }
    uint64_t seed = 0;
    if (!flag_number(arguments, "seed", 0, UINT64_MAX, &seed)) {
        return EXIT_BAD_INPUT;
    }
    const char *path = flag_text(arguments, mode);
    return draws ? shape_file_print_input(path, flag_given(arguments, "seed") ? seed : pick_seed())
                 : shape_file_print_guess(path);
}

static int run_gen(const struct arguments *arguments)
{
    if (flag_given(arguments, "shape") || flag_given(arguments, "sample")) {
        return run_for_any_problem(arguments, flag_given(arguments, "shape") ? "shape" : "sample");
    }
    if (arguments->operand_count == 0) {
        return report_usage(arguments, tr("%s needs %.*s"), "gen", -1, "PUZZLE");
    }
    struct gen_job job = {.kind = KIND_RANDOM, .next_progress = clock_seconds() + 0.5};
    if (!read_flags(arguments, &job)) {
        return EXIT_BAD_INPUT;
    }
    if (!flag_given(arguments, "seed")) {
        job.seed = pick_seed();
    }
    interrupt_catch_once();
    board_init(&job.board);
    int code = job.moves > 0 || job.from_path ? gen_print_levels(&job) : gen_print_cases(&job);
    progress_clear();
    board_release(&job.board);
    buffer_release(&job.text);
    return code;
}

static const struct flag gen_flags[] = {
    {"seed", "N",
     TR_LATER("the same seed gives the same bytes; by default it picks one and says which"), 0},
    {"count", "N", TR_LATER("how many cases; default 100, or 10 with --moves"), 0},
    {"size", "ROWSxCOLS",
     TR_LATER("the size of every board; by default, sizes that the judge allows"), 0},
    {"kind", "random|edge|hard", TR_LATER("what sort of test cases; default random"), 0},
    {"moves", "N",
     TR_LATER("make levels solvable in exactly (bone) or at best (curling) N moves; "
              "A-B makes a pack that climbs from A moves to B"),
     0},
    {"unique", NULL, TR_LATER("with --moves or --from: each level has just one solution"), 0},
    {"from", "FILE",
     TR_LATER("change as few cells as possible in the levels of this file, so that "
              "they meet --moves and --unique; - is standard input"),
     0},
    {"shape", "FILE", TR_LATER("print one random input of any problem, as this file describes"), 0},
    {"sample", "FILE", TR_LATER("print a first guess at the shape of this sample input"), 0},
    {0}};

const struct command gen_command = {
    .name = "gen",
    .operands = "PUZZLE\n--shape FILE\n--sample FILE",
    .summary = TR_LATER("make test cases, levels, or random inputs for any problem"),
    .description = TR_LATER(
        "Writes an input file for bone or curling, with no case repeated. It is valid for the "
        "judge unless --size, --count or --moves goes past the judge's limits.\n"
        "By default it makes test cases, with a mix of answers. --kind edge covers every size, "
        "the fullest and emptiest boards, corners, and the longest routes and slides. --kind hard "
        "makes cases that are slow for the textbook search.\n"
        "--moves makes levels to play. No level is a rotation or mirror image of another. A range "
        "of moves makes a pack, in which each level is harder than the last and no two look "
        "alike. --from changes your own levels, and says which cells it changed. Each keeps its "
        "number of moves unless you give --moves.\n"
        "The exit code is 2 if a level cannot exist, and 3 if the search for one gave up. The "
        "other levels are still written.\n"
        "--shape makes an input for any other problem. Each line of a shape file describes a line "
        "of input. 1..9 is a random integer, and n=1..9 also names it. ints(n, 1..100) is n "
        "integers, word(n, \"ab\") is n letters, and grid(h, w, \".#\", \"S\") is a board with "
        "one S. The lines between 'repeat n' and 'end' come n times. Any other word stands for "
        "itself."),
    .examples = "thinice gen bone --kind edge --seed 7 > edge.in\n"
                "thinice gen curling --size 8x8 --moves 4-10 --unique --count 10 > pack.txt\n"
                "thinice gen bone --from examples/bone.in --unique > unique.txt\n"
                "thinice gen --sample sample.in > shape.txt\n"
                "thinice gen --shape shape.txt --seed 7",
    .flags = {gen_flags, variant_flags},
    .least_operands = 0,
    .most_operands = 1,
    .run = run_gen};
