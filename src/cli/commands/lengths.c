/* thinice lengths: every T for which a bone board says YES. */
#include "cli/case_loop.h"
#include "cli/input.h"
#include "cli/report.h"
#include "messages/messages.h"

static int list_lengths(struct case_loop *loop, const thinice_board *board, void *context)
{
    (void)context;
    thinice_status status = thinice_find_lengths(loop->solver, board);
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        return case_loop_fail(loop, status);
    }
    size_t count = 0;
    const long *lengths = thinice_result_lengths(loop->solver, &count);
    progress_clear();
    for (size_t i = 0; i < count; i++) {
        printf("%s%ld", i > 0 ? " " : "", lengths[i]);
    }
    putchar('\n');
    return EXIT_DONE;
}

static int run(const struct arguments *arguments)
{
    return case_loop_run(arguments,
                         tr("lengths is for bone, and this input is curling; "
                            "'thinice solve --max-throws none' gives its fewest throws"),
                         list_lengths, NULL);
}

const struct command lengths_command = {
    .name = "lengths",
    .operands = "[FILE]",
    .summary = TR_LATER("list every T that works on a bone board"),
    .description = TR_LATER(
        "Prints a line for each bone case: every T for which the answer is YES, ascending, "
        "whatever the case's own T. The line is empty if the door cannot be reached. A case that "
        "runs out of time or memory is UNKNOWN, the next goes on, and the exit code is 3."),
    .examples = "thinice lengths examples/bone.in",
    .flags = {puzzle_flags, limit_flags},
    .most_operands = 1,
    .run = run};
