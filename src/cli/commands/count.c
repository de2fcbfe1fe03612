/* thinice count: how many routes a case has, and which. */
#include "cli/case_loop.h"
#include "cli/input.h"
#include "cli/report.h"
#include "engine/reason.h"
#include "messages/messages.h"
#include "os/interrupt.h"
#include "os/terminal.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct counting {
    unsigned flags;
    uint64_t limit;
    bool lists_routes;
    uint64_t limited_cases, first_limited_case; /* those whose count reached the limit */
};

static int print_route(void *context, const char *route)
{
    (void)context;
    putchar(' ');
    fputs(route, stdout);
    return ferror(stdout) || interrupted();
}

/* The count comes first on the line, so the routes take a second search. They are written as they
 * are found, as there may be more than any memory would hold. */
static int finish_with_routes(struct case_loop *loop, const thinice_board *board,
                              const struct counting *counting)
{
    if (stream_is_terminal(stdout)) {
        loop->timer.shown = DBL_MAX; /* progress would write over the unfinished line */
    }
    thinice_status status =
        thinice_count(loop->solver, board, counting->flags, counting->limit, print_route, NULL);
    loop->timer.shown = 0;
    puts(status == THINICE_SOLVED ? "" : " UNKNOWN");
    if (status == THINICE_SOLVED || ferror(stdout)) {
        return EXIT_DONE; /* a failed write is reported when the output is flushed */
    }
    return case_loop_report_failure(loop, status);
}

static void note_hidden_routes(const struct case_loop *loop)
{
    if (result_reason(loop->solver) != REASON_THROW_LIMIT) {
        return;
    }
    uint64_t limit = loop->limits.max_throws;
    long throws = thinice_result_upper(loop->solver);
    if (throws > 0) {
        report(EXIT_DONE,
               tr("case %" PRIu64 ": the limit of %" PRIu64
                  " throw%s hides a route of %ld; --max-throws none lifts it"),
               loop->timer.case_number, limit, PLURAL(limit), throws);
    } else {
        report(EXIT_DONE,
               tr("case %" PRIu64 ": the limit of %" PRIu64
                  " throw%s may hide a longer route; --max-throws none lifts it"),
               loop->timer.case_number, limit, PLURAL(limit));
    }
}

static int count_routes(struct case_loop *loop, const thinice_board *board, void *context)
{
    struct counting *counting = context;
    thinice_solver *solver = loop->solver;
    thinice_solver_set(solver, THINICE_OPTION_REASON,
                       thinice_board_puzzle(board) == THINICE_CURLING);
    thinice_status status =
        thinice_count(solver, board, counting->flags, counting->limit, NULL, NULL);
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        return case_loop_fail(loop, status);
    }
    const char *count = thinice_result_count(solver);
    if (counting->limit != THINICE_UNLIMITED && strtoull(count, NULL, 10) == counting->limit &&
        counting->limited_cases++ == 0) {
        counting->first_limited_case = loop->timer.case_number;
    }
    progress_clear();
    fputs(count, stdout);
    if (status == THINICE_SOLVED && counting->lists_routes) {
        return finish_with_routes(loop, board, counting);
    }
    putchar('\n');
    note_hidden_routes(loop);
    return EXIT_DONE;
}

static void note_limited_cases(const struct counting *counting)
{
    if (counting->limited_cases == 1) {
        report(EXIT_DONE,
               tr("case %" PRIu64 " reached --limit %" PRIu64 ", and may have more routes"),
               counting->first_limited_case, counting->limit);
    } else if (counting->limited_cases > 1) {
        report(EXIT_DONE,
               tr("%" PRIu64 " cases reached --limit %" PRIu64
                  ", and may have more routes; the first is case %" PRIu64),
               counting->limited_cases, counting->limit, counting->first_limited_case);
    }
}

static int run(const struct arguments *arguments)
{
    bool all_lengths = flag_given(arguments, "all-lengths");
    struct counting counting = {.flags = all_lengths ? THINICE_COUNT_ALL_LENGTHS : 0,
                                .limit = THINICE_UNLIMITED,
                                .lists_routes = flag_given(arguments, "routes")};
    if (!flag_number(arguments, "limit", 1, THINICE_UNLIMITED - 1, &counting.limit)) {
        return EXIT_BAD_INPUT;
    }
    const char *bone_only =
        tr("--all-lengths is for bone, and this input is curling, where only the "
           "shortest routes are counted");
    int code = case_loop_run(arguments, all_lengths ? bone_only : NULL, count_routes, &counting);
    note_limited_cases(&counting);
    return code;
}

static const struct flag count_flags[] = {
    {"limit", "N",
     TR_LATER("stop at N routes; 2 is a quick test of uniqueness (default: no limit)"), 0},
    {"all-lengths", NULL, TR_LATER("bone: count the routes of any length, whatever T is"), 0},
    {"routes", NULL, TR_LATER("list the routes after the count, on its line"), 0},
    {0}};

const struct command count_command = {
    .name = "count",
    .operands = "[FILE]",
    .summary = TR_LATER("count the routes of each case, exactly"),
    .description = TR_LATER(
        "Prints a line for each case with its exact number of solutions, however large: bone's "
        "routes of T steps, or curling's shortest routes.\n"
        "A case that runs out of time or memory is UNKNOWN, the next goes on, and the exit code "
        "is 3. A list of routes that is cut short ends in UNKNOWN."),
    .examples = "thinice count examples/bone.in\n"
                "thinice count --limit 2 --routes --max-throws none examples/curling.in",
    .flags = {count_flags, puzzle_flags, limit_flags},
    .most_operands = 1,
    .run = run};
