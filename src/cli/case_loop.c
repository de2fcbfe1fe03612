#include "cli/case_loop.h"

#include "board/board.h"
#include "cli/input.h"
#include "cli/report.h"
#include "os/interrupt.h"

#include <inttypes.h>

int casework_report_failure(const struct casework *casework, thinice_status status)
{
    if (status != THINICE_UNKNOWN) {
        return report_status(status);
    }
    if (interrupted()) {
        return EXIT_UNKNOWN;
    }
    return report(EXIT_UNKNOWN, "case %" PRIu64 ": %s", casework->watch.case_number,
                  casework->watch.timed_out ? "the search ran past --time-limit"
                                            : "the search needs more than --memory-limit");
}

int casework_fail(const struct casework *casework, thinice_status status)
{
    if (status == THINICE_UNKNOWN && !interrupted()) {
        progress_clear();
        puts("UNKNOWN");
    }
    return casework_report_failure(casework, status);
}

static int answer_cases(struct casework *casework, struct input *input,
                        const struct arguments *arguments, const char *bone_only,
                        casework_answer *answer, void *context)
{
    thinice_board board;
    board_init(&board);
    int code = EXIT_DONE;
    for (uint64_t number = 1; (code == EXIT_DONE || code == EXIT_UNKNOWN) && !ferror(stdout) &&
                              !interrupted() && input_next(input, &board);
         number++) {
        watch_begin_case(&casework->watch, number);
        int case_code = bone_only && board.puzzle != THINICE_BONE
                            ? report_usage(arguments, "%s", bone_only)
                            : answer(casework, &board, context);
        code = case_code != EXIT_DONE ? case_code : code;
    }
    progress_clear();
    board_release(&board);
    return code;
}

int casework_run(const struct arguments *arguments, const char *bone_only, casework_answer *answer,
                 void *context)
{
    struct casework casework;
    thinice_puzzle puzzle = THINICE_ANY_PUZZLE;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &casework.limits)) {
        return EXIT_BAD_INPUT;
    }
    if (bone_only && puzzle == THINICE_CURLING) {
        return report_usage(arguments, "%s", bone_only);
    }
    interrupt_catch_once();
    struct input input;
    int code = input_open(&input, arguments->operands[0], puzzle, 0);
    if (code != EXIT_DONE) {
        return code;
    }
    casework.solver = limits_new_solver(&casework.limits, &casework.watch);
    code = casework.solver ? answer_cases(&casework, &input, arguments, bone_only, answer, context)
                           : report_status(THINICE_ERROR_MEMORY);
    thinice_solver_free(casework.solver);
    int input_code = input_close(&input);
    return input_code != EXIT_DONE && code != EXIT_SYSTEM ? input_code : code;
}
