/* thinice check: judges someone's output, and draws the first case that it gets wrong. */
#include "puzzles/output/check.h"
#include "cli/files.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/piecewise.h"
#include "cli/report.h"
#include "messages/messages.h"

#include <string.h>

struct checking {
    const char *svg_path;
    struct piecewise_file output;
    struct limits limits;
    struct case_timer timer;
    thinice_solver *solver;
    struct checker *checker;
    thinice_board board; /* the latest case */
};

/* Judges cases until the first fault. Returns EXIT_DONE if the checker's report stands. */
static int judge_cases(struct checking *checking, const char *path, thinice_puzzle puzzle)
{
    struct input input;
    int code = input_open(&input, path, puzzle, 0);
    if (code != EXIT_DONE) {
        return code;
    }
    const struct check_report *found = checker_report(checking->checker);
    thinice_status status = THINICE_OK;
    for (uint64_t number = 1; status == THINICE_OK && found->fault == CHECK_NO_FAULT &&
                              input_next(&input, &checking->board);
         number++) {
        case_timer_begin_case(&checking->timer, number);
        status = checker_judge(checking->checker, &checking->board);
    }
    code = input_close(&input);
    if (code == EXIT_DONE && status == THINICE_OK) {
        status = checker_finish(checking->checker);
    }
    if (checking->output.error != 0) {
        return EXIT_SYSTEM; /* closing the file reports it */
    }
    return status != THINICE_OK ? report_status(status) : code;
}

/* A bad route is drawn as far as it goes; any other fault gets the right answer's picture. */
static int draw_wrong_case(struct checking *checking, const struct check_report *found)
{
    bool bad_route = found->fault == CHECK_BAD_ROUTE;
    const struct picture_request request = {checking->solver, &checking->board,
                                            bad_route ? buffer_text(&found->route) : NULL,
                                            bad_route ? THINICE_DRAW_BOARD_ONLY : 0};
    case_timer_begin_case(&checking->timer, found->case_number);
    int code = print_picture(&request, "\n");
    if ((code == EXIT_DONE || code == EXIT_UNKNOWN) && checking->svg_path) {
        code = save_picture(&request, checking->svg_path);
    }
    return code == EXIT_UNKNOWN ? EXIT_DONE : code;
}

static int tell_fault(struct checking *checking, const struct check_report *found)
{
    unsigned long long number = found->case_number, line = found->line;
    struct buffer text = {0};
    if (found->fault == CHECK_EXTRA_LINE) {
        buffer_printf(&text, tr("Wrong after the last case, at line %llu of the output."), line);
    } else if (line > 0) {
        buffer_printf(&text, tr("Wrong on case %llu, at line %llu of the output."), number, line);
    } else {
        buffer_printf(&text, tr("Wrong on case %llu."), number);
    }
    buffer_printf(&text, "\n%s\n", buffer_text(&found->why));
    int code = print_buffer(&text);
    buffer_release(&text);
    if (code == EXIT_DONE && found->fault != CHECK_EXTRA_LINE) {
        code = draw_wrong_case(checking, found);
    }
    return code == EXIT_DONE ? EXIT_CHECK_FAILED : code;
}

static void write_totals(struct buffer *out, const struct check_report *found)
{
    unsigned long long right = found->right, routes = found->routes, first = found->first_unknown;
    if (found->fault == CHECK_NO_FAULT) {
        buffer_add_text(out, found->unknown > 0 ? "UNKNOWN: " : "OK: ");
        buffer_printf(out, right == 1 ? tr("%llu answer is right") : tr("%llu answers are right"),
                      right);
        buffer_printf(out, routes > 0 ? tr(", %llu with a route.\n") : tr(".\n"), routes);
    }
    if (found->unknown > 0) {
        buffer_printf(
            out,
            found->unknown > 1
                ? tr("Not judged, as the search reached a limit: case %llu and %llu more.\n")
                : tr("Not judged, as the search reached a limit: case %llu.\n"),
            first, (unsigned long long)found->unknown - 1);
    }
}

static int tell_outcome(struct checking *checking)
{
    const struct check_report *found = checker_report(checking->checker);
    progress_clear();
    int code = found->unknown > 0 ? EXIT_UNKNOWN : EXIT_DONE;
    if (found->fault != CHECK_NO_FAULT) {
        code = tell_fault(checking, found);
    }
    struct buffer totals = {0};
    write_totals(&totals, found);
    code = print_buffer(&totals) == EXIT_DONE ? code : EXIT_SYSTEM;
    buffer_release(&totals);
    if (found->loose_line > 0) {
        report_located(code,
                       tr("%s:%llu: note: a blank or a blank line comes before this answer, "
                          "which a judge may call a presentation error"),
                       checking->output.name, (unsigned long long)found->loose_line);
    }
    return code;
}

static int check_output(struct checking *checking, const char *input_path, thinice_puzzle puzzle)
{
    checking->solver = limits_new_solver(&checking->limits, &checking->timer);
    if (checking->solver) {
        checking->checker = checker_new(checking->solver, checking->limits.max_throws,
                                        piecewise_read, &checking->output);
    }
    board_init(&checking->board);
    int code = checking->checker ? judge_cases(checking, input_path, puzzle)
                                 : report_status(THINICE_ERROR_MEMORY);
    if (code == EXIT_DONE) {
        code = tell_outcome(checking);
    }
    board_release(&checking->board);
    checker_free(checking->checker);
    thinice_solver_free(checking->solver);
    return code;
}

static int run_check(const struct arguments *arguments)
{
    const char *input_path = arguments->operands[0];
    const char *output_path = arguments->operands[1];
    struct checking checking = {.svg_path = flag_text(arguments, "svg")};
    thinice_puzzle puzzle;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &checking.limits)) {
        return EXIT_BAD_INPUT;
    }
    if (strcmp(output_path, "-") == 0 && strcmp(input_path, "-") == 0) {
        return report_usage(arguments, "%s", tr("INPUT and OUTPUT cannot both be standard input"));
    }
    if (checking.svg_path && names_standard_output(checking.svg_path)) {
        return report_usage(arguments, "%s",
                            tr("--svg needs a file here: the verdict is on standard output"));
    }
    int code = checking.svg_path ? file_check_free(checking.svg_path) : EXIT_DONE;
    if (code != EXIT_DONE) {
        return code;
    }
    code = piecewise_open(&checking.output, output_path);
    if (code != EXIT_DONE) {
        return code;
    }
    code = check_output(&checking, input_path, puzzle);
    int closed = piecewise_close(&checking.output);
    return closed == EXIT_DONE ? code : closed;
}

static const struct flag check_flags[] = {
    {"svg", "FILE", TR_LATER("also write the wrong case's picture to this new file as SVG"), 0},
    {0}};

const struct command check_command = {
    .name = "check",
    .operands = "INPUT OUTPUT",
    .summary = TR_LATER("give an input and your output; get the first wrong answer, drawn"),
    .description = TR_LATER(
        "Compares what your program printed with the right answers, and draws the first case that "
        "is wrong. It runs no program. INPUT is a bone or curling input, and OUTPUT has one "
        "answer a line. Either file may be -, for standard input.\n"
        "An answer may be followed by a blank and a route. Any winning route is accepted in bone, "
        "and any shortest one in curling.\n"
        "The exit code is 0 if every answer is right, and 1 if one is wrong. It is 3 if none is "
        "wrong but some case could not be solved within the time or memory limit."),
    .examples = "thinice check examples/bone.in mine.out\n"
                "./mine < examples/curling.in | thinice check examples/curling.in -",
    .flags = {check_flags, puzzle_flags, limit_flags},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_check};
