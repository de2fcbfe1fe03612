#include "cli/case_loop.h"

#include "board/board.h"
#include "cli/input.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>

int case_loop_report_failure(const struct case_loop *loop, thinice_status status)
{
    if (status != THINICE_UNKNOWN) {
        return report_status(status);
    }
    if (interrupted()) {
        return EXIT_UNKNOWN;
    }
    return report(EXIT_UNKNOWN,
                  loop->timer.timed_out
                      ? tr("case %" PRIu64 ": the search ran past --time-limit")
                      : tr("case %" PRIu64 ": the search needs more than --memory-limit"),
                  loop->timer.case_number);
}

int case_loop_fail(const struct case_loop *loop, thinice_status status)
{
    if (status == THINICE_UNKNOWN && !interrupted()) {
        progress_clear();
        puts("UNKNOWN");
    }
    return case_loop_report_failure(loop, status);
}

static int answer_cases(struct case_loop *loop, struct input *input,
                        const struct arguments *arguments, const char *bone_only,
                        case_loop_answer *answer, void *context)
{
    thinice_board board;
    board_init(&board);
    int code = EXIT_DONE;
    for (uint64_t number = 1; (code == EXIT_DONE || code == EXIT_UNKNOWN) && !ferror(stdout) &&
                              !interrupted() && input_next(input, &board);
         number++) {
        case_timer_begin_case(&loop->timer, number);
        int case_code = bone_only && board.puzzle != THINICE_BONE
                            ? report_usage(arguments, "%s", bone_only)
                            : answer(loop, &board, context);
        code = case_code != EXIT_DONE ? case_code : code;
    }
    progress_clear();
    board_release(&board);
    return code;
}

int case_loop_run(const struct arguments *arguments, const char *bone_only,
                  case_loop_answer *answer, void *context)
{
    struct case_loop loop;
    thinice_puzzle puzzle = THINICE_ANY_PUZZLE;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &loop.limits)) {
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
    loop.solver = limits_new_solver(&loop.limits, &loop.timer);
    code = loop.solver ? answer_cases(&loop, &input, arguments, bone_only, answer, context)
                       : report_status(THINICE_ERROR_MEMORY);
    thinice_solver_free(loop.solver);
    int input_code = input_close(&input);
    return input_code != EXIT_DONE && code != EXIT_SYSTEM ? input_code : code;
}
