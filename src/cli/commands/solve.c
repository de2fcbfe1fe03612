/* thinice solve: a drop-in replacement for a judge's solution. */
#include "cli/report.h"
#include "cli/solving/workers.h"
#include "messages/messages.h"
#include "os/interrupt.h"
#include "os/terminal.h"

#include <inttypes.h>

static const struct flag solve_flags[] = {
    {"route", NULL, TR_LATER("add the route to each solved line, as in YES RDDRR"), 0},
    {"json", NULL, TR_LATER("write a JSON object for each case, with its route or its reason"), 0},
    {"stats", NULL, TR_LATER("report the work and the time on standard error"), 0},
    {0}};

static int solve_file(const char *path, thinice_puzzle puzzle, const struct limits *limits,
                      enum answer_style style, struct solve_totals *totals)
{
    struct input input;
    int code = input_open(&input, path, puzzle, 0);
    if (code != EXIT_DONE) {
        return code;
    }
    code = workers_solve(&input, limits, style, totals);
    int input_code = input_close(&input);
    return code != EXIT_DONE ? code : input_code;
}

static void report_stats(const struct solve_totals *totals, double seconds)
{
    report(EXIT_DONE,
           tr("%" PRIu64 " case%s (%" PRIu64 " solved, %" PRIu64 " impossible, %" PRIu64
              " unknown), work %" PRIu64 ", %.6f s, %d thread%s"),
           totals->cases, PLURAL(totals->cases), totals->solved,
           totals->cases - totals->solved - totals->unknown, totals->unknown, totals->work, seconds,
           totals->most_threads, PLURAL(totals->most_threads));
}

static int run(const struct arguments *arguments)
{
    static char output_buffer[1 << 16];
    struct limits limits;
    thinice_puzzle puzzle = THINICE_ANY_PUZZLE;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &limits)) {
        return EXIT_BAD_INPUT;
    }
    enum answer_style style = flag_given(arguments, "json")    ? ANSWER_AS_JSON
                              : flag_given(arguments, "route") ? ANSWER_WITH_ROUTE
                                                               : ANSWER_BARE;
    if (!stream_is_terminal(stdout)) {
        setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    }
    interrupt_catch_once();
    double began = clock_seconds();
    struct solve_totals totals = {.most_threads = 1};
    /* Stopping at a bad file keeps line N of the output the answer to case N. */
    int code = solve_file(arguments->operands[0], puzzle, &limits, style, &totals);
    for (int i = 1; i < arguments->operand_count && code == EXIT_DONE && !interrupted(); i++) {
        code = solve_file(arguments->operands[i], puzzle, &limits, style, &totals);
    }
    if (flag_given(arguments, "stats")) {
        report_stats(&totals, clock_seconds() - began);
    }
    return code == EXIT_DONE && totals.unknown > 0 ? EXIT_UNKNOWN : code;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "[FILE...]",
    .summary = TR_LATER("print what the judge expects, a line for each case"),
    .description = TR_LATER(
        "Prints exactly what the judge expects, a line for each case: YES or NO for bone, and the "
        "fewest throws or -1 for curling. Every answer is proven. A case that runs out of time or "
        "memory is UNKNOWN, the next goes on, and the exit code is 3.\n"
        "A route has a letter for each step or throw: U, D, L or R."),
    .examples = "thinice solve boards.in\n"
                "thinice solve --route --max-throws none --time-limit 10 deep.in",
    .flags = {solve_flags, puzzle_flags, limit_flags},
    .most_operands = -1,
    .run = run};
