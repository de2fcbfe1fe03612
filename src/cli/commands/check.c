/* thinice check: judges someone's output, and draws the first case that it gets wrong. */
#include "judge/output/check.h"
#include "cli/files.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/report.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

struct checking {
    const char *output_name, *svg_path;
    int output, read_error;
    struct limits limits;
    struct case_timer timer;
    thinice_solver *solver;
    struct checker *checker;
    thinice_board board; /* the latest case */
};

static size_t read_output(void *context, char *bytes, size_t size)
{
    struct checking *checking = context;
    ssize_t count = read(checking->output, bytes, size);
    if (count < 0) {
        checking->read_error = errno;
        return 0;
    }
    return (size_t)count;
}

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
    if (checking->read_error != 0) {
        return file_report("read", checking->output_name, checking->read_error);
    }
    return status != THINICE_OK ? report_status(status) : code;
}

/* A bad route is drawn as far as it goes; any other fault gets the right answer's picture. */
static int draw_wrong_case(struct checking *checking, const struct check_report *found)
{
    struct scene scene = {0};
    bool bad_route = found->fault == CHECK_BAD_ROUTE;
    int code = EXIT_DONE;
    if (bad_route) {
        thinice_status status = scene_replay(&scene, &checking->board, buffer_text(&found->route));
        code = status == THINICE_OK ? EXIT_DONE : report_status(status);
    } else {
        case_timer_begin_case(&checking->timer, found->case_number);
        code = picture_solve(&scene, &checking->board, checking->solver, &checking->limits);
    }
    if (code == EXIT_DONE) {
        progress_clear();
        putchar('\n');
        code = picture_print(&scene, bad_route);
    }
    if (code == EXIT_DONE && checking->svg_path) {
        code = picture_save(&scene, checking->svg_path);
    }
    scene_release(&scene);
    return code;
}

static int tell_fault(struct checking *checking, const struct check_report *found)
{
    if (found->fault == CHECK_EXTRA_LINE) {
        printf("Wrong after the last case");
    } else {
        printf("Wrong on case %" PRIu64, found->case_number);
    }
    if (found->line > 0) {
        printf(", at line %" PRIu64 " of the output", found->line);
    }
    printf(".\n%s\n", buffer_text(&found->why));
    int code = found->fault == CHECK_EXTRA_LINE ? EXIT_DONE : draw_wrong_case(checking, found);
    return code == EXIT_DONE ? EXIT_CHECK_FAILED : code;
}

static void tell_right(const struct check_report *found)
{
    printf("%" PRIu64 " answer%s right", found->right, found->right == 1 ? " is" : "s are");
    if (found->routes > 0) {
        printf(", %" PRIu64 " with a route", found->routes);
    }
    printf(".\n");
}

static int tell_outcome(struct checking *checking)
{
    const struct check_report *found = checker_report(checking->checker);
    progress_clear();
    int code = found->unknown > 0 ? EXIT_UNKNOWN : EXIT_DONE;
    if (found->fault != CHECK_NO_FAULT) {
        code = tell_fault(checking, found);
    } else {
        printf(code == EXIT_DONE ? "OK: " : "UNKNOWN: ");
        tell_right(found);
    }
    if (found->unknown > 0) {
        printf("Not judged, as the search reached a limit: case %" PRIu64, found->first_unknown);
        if (found->unknown > 1) {
            printf(" and %" PRIu64 " more", found->unknown - 1);
        }
        printf(".\n");
    }
    if (found->loose_line > 0) {
        report_located(code,
                       "%s:%" PRIu64 ": note: a blank or a blank line comes before this answer, "
                       "which a judge may call a presentation error",
                       checking->output_name, found->loose_line);
    }
    return code;
}

static int check_output(struct checking *checking, const char *input_path, thinice_puzzle puzzle)
{
    checking->solver = limits_new_solver(&checking->limits, &checking->timer);
    if (checking->solver) {
        checking->checker =
            checker_new(checking->solver, checking->limits.max_throws, read_output, checking);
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
    bool piped = strcmp(output_path, "-") == 0;
    struct checking checking = {.output_name = piped ? "<stdin>" : output_path,
                                .svg_path = flag_text(arguments, "svg")};
    thinice_puzzle puzzle;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &checking.limits)) {
        return EXIT_BAD_INPUT;
    }
    if (piped && strcmp(input_path, "-") == 0) {
        return report_usage(arguments, "INPUT and OUTPUT cannot both be standard input");
    }
    if (checking.svg_path && strcmp(checking.svg_path, "-") == 0) {
        return report_usage(arguments,
                            "--svg needs a file here: the verdict is on standard output");
    }
    int code = checking.svg_path ? file_check_free(checking.svg_path) : EXIT_DONE;
    if (code != EXIT_DONE) {
        return code;
    }
    checking.output = piped ? STDIN_FILENO : open(output_path, O_RDONLY | O_CLOEXEC);
    if (checking.output < 0) {
        return file_report("read", output_path, errno);
    }
    code = check_output(&checking, input_path, puzzle);
    if (!piped) {
        close(checking.output);
    }
    return code;
}

static const struct flag check_flags[] = {
    {"svg", "FILE", "also write the wrong case's picture to this new file as SVG", 0}, {0}};

const struct command check_command = {
    .name = "check",
    .operands = "INPUT OUTPUT",
    .summary = "judge an output, and draw the first wrong case",
    .description =
        "OUTPUT has a line for each case of INPUT: the judge's answer, which a blank and a route "
        "may follow. Any winning route is accepted in bone, and any shortest one in curling. "
        "Either file may be -, for standard input.\n"
        "The exit code is 0 if all is right, 1 at the first fault, and 3 if there is no fault but "
        "a limit kept some case from being judged.",
    .examples = "thinice check examples/bone.in mine.out\n"
                "./mine < examples/curling.in | thinice check examples/curling.in -",
    .flags = {check_flags, puzzle_flags, limit_flags},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_check};
