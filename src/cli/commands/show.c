/* thinice show: draws cases with their routes, or with the reason that they have none. */
#include "cli/files.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/report.h"
#include "cli/tester/shown_program.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>

struct showing {
    uint64_t only_case; /* 0 for all */
    const char *route, *svg_path, *sheet_path;
    struct shown_program *program; /* whose search is drawn, or NULL */
    bool as_json;
    unsigned flags;
    struct limits limits;
    struct case_timer timer;
    thinice_solver *solver;
    uint64_t cases_read;
    bool any_unknown;
    struct buffer boards; /* pointers to those for the sheet */
};

static thinice_board **sheet_boards(const struct showing *showing, size_t *count)
{
    *count = showing->boards.size / sizeof(thinice_board *);
    return (void *)showing->boards.bytes;
}

static int keep_for_sheet(struct showing *showing, const thinice_board *board)
{
    thinice_board *copy = thinice_board_new();
    if (copy && thinice_board_copy(copy, board) == THINICE_OK) {
        buffer_add(&showing->boards, (const void *)&copy, sizeof(thinice_board *));
        if (!showing->boards.failed) {
            return EXIT_DONE;
        }
    }
    thinice_board_free(copy);
    return report_status(THINICE_ERROR_MEMORY);
}

static int show_search(struct showing *showing, const thinice_board *board)
{
    struct census census;
    struct buffer text = {0};
    int code = shown_program_run(showing->program, board, &census);
    if (code == EXIT_DONE && !interrupted()) {
        if (showing->svg_path) {
            write_census_svg(&text, &census);
        } else if (showing->as_json) {
            write_census_json(&text, &census, showing->cases_read);
        } else {
            write_case_heading(&text, showing->cases_read,
                               showing->only_case == 0 && showing->cases_read > 1);
            write_census_text(&text, &census);
        }
        code = showing->svg_path ? file_create(showing->svg_path, &text)
                                 : flush_output(print_buffer(&text));
        showing->any_unknown |= !census.has_calls || census.is_cut;
    }
    buffer_release(&census.answer);
    buffer_release(&text);
    return code;
}

static int show_case(struct showing *showing, const thinice_board *board)
{
    if (showing->program) {
        return show_search(showing, board);
    }
    if (showing->sheet_path) {
        return keep_for_sheet(showing, board);
    }
    const struct picture_request request = {showing->solver, board, showing->route, showing->flags};
    case_timer_begin_case(&showing->timer, showing->cases_read);
    struct buffer heading = {0};
    write_case_heading(&heading, showing->cases_read,
                       showing->only_case == 0 && showing->cases_read > 1);
    int code = showing->svg_path ? save_picture(&request, showing->svg_path)
                                 : print_picture(&request, buffer_text(&heading));
    buffer_release(&heading);
    showing->any_unknown |= code == EXIT_UNKNOWN;
    return code == EXIT_UNKNOWN ? EXIT_DONE : code;
}

/* One call draws them all, so the time limit is one for each case, added up. */
static int show_sheet(struct showing *showing)
{
    size_t count = 0;
    thinice_board **boards = sheet_boards(showing, &count);
    if (count == 0) {
        return report(EXIT_BAD_INPUT, "%s", tr("the input holds no case to put on a sheet"));
    }
    showing->timer.seconds *= (double)count;
    case_timer_begin_case(&showing->timer, showing->cases_read);
    return save_sheet(showing->solver, boards, count, showing->flags, showing->sheet_path);
}

static int show_input(struct showing *showing, const char *path, thinice_puzzle puzzle)
{
    struct input input;
    int code = input_open(&input, path, puzzle, 0);
    if (code != EXIT_DONE) {
        return code;
    }
    uint64_t last = showing->only_case ? showing->only_case : UINT64_MAX;
    thinice_board board;
    board_init(&board);
    while (code == EXIT_DONE && showing->cases_read < last && !interrupted() &&
           input_next(&input, &board)) {
        if (++showing->cases_read >= showing->only_case) {
            code = show_case(showing, &board);
        }
    }
    board_release(&board);
    int input_code = input_close(&input);
    if (code != EXIT_DONE || input_code != EXIT_DONE || interrupted()) {
        return code != EXIT_DONE ? code : input_code;
    }
    if (showing->cases_read < showing->only_case) {
        return report(EXIT_BAD_INPUT, tr("there is no case %" PRIu64 ": the input has %" PRIu64),
                      showing->only_case, showing->cases_read);
    }
    if (showing->sheet_path) {
        return show_sheet(showing);
    }
    return showing->any_unknown ? EXIT_UNKNOWN : EXIT_DONE;
}

static int check_program_flags(const struct arguments *arguments, const struct showing *showing)
{
    if (!flag_given(arguments, "program")) {
        bool needs_program = showing->as_json || flag_given(arguments, "sandbox") ||
                             flag_given(arguments, "no-sandbox");
        return needs_program
                   ? report_usage(arguments, "%s",
                                  tr("--json, --sandbox and --no-sandbox go with --program"))
                   : EXIT_DONE;
    }
    if (showing->route || showing->sheet_path || showing->flags) {
        return report_usage(
            arguments, "%s",
            tr("--program draws a search, so leave out --route, --sheet and --unsolved"));
    }
    return showing->as_json && showing->svg_path
               ? report_usage(arguments, "%s", tr("give either --json or --svg, not both"))
               : EXIT_DONE;
}

static int show_program(struct showing *showing, const struct arguments *arguments,
                        thinice_puzzle puzzle)
{
    struct shown_program program = {0};
    showing->program = &program;
    interrupt_catch();
    int code = shown_program_open(&program, arguments, flag_text(arguments, "program"));
    code = code == EXIT_DONE ? show_input(showing, arguments->operands[0], puzzle) : code;
    shown_program_close(&program);
    showing->program = NULL;
    return code;
}

static int run_show(const struct arguments *arguments)
{
    struct showing showing = {.route = flag_text(arguments, "route"),
                              .svg_path = flag_text(arguments, "svg"),
                              .sheet_path = flag_text(arguments, "sheet"),
                              .as_json = flag_given(arguments, "json"),
                              .flags =
                                  flag_given(arguments, "unsolved") ? THINICE_DRAW_UNSOLVED : 0};
    showing.only_case = showing.route || showing.svg_path ? 1 : 0;
    if (showing.sheet_path && showing.only_case) {
        return report_usage(arguments, "%s",
                            tr("--sheet draws every case, so leave out --route and --svg"));
    }
    thinice_puzzle puzzle;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &showing.limits) ||
        !flag_number(arguments, "case", 1, UINT64_MAX, &showing.only_case)) {
        return EXIT_BAD_INPUT;
    }
    const char *path = showing.sheet_path ? showing.sheet_path : showing.svg_path;
    int code = check_program_flags(arguments, &showing);
    code = code == EXIT_DONE && path ? file_check_free(path) : code;
    if (code != EXIT_DONE) {
        return code;
    }
    if (flag_given(arguments, "program")) {
        return show_program(&showing, arguments, puzzle);
    }
    interrupt_catch_once();
    showing.solver = limits_new_solver(&showing.limits, &showing.timer);
    code = showing.solver ? show_input(&showing, arguments->operands[0], puzzle)
                          : report_status(THINICE_ERROR_MEMORY);
    size_t count = 0;
    for (thinice_board **boards = sheet_boards(&showing, &count); count > 0; count--) {
        thinice_board_free(boards[count - 1]);
    }
    buffer_release(&showing.boards);
    thinice_solver_free(showing.solver);
    return code;
}

static const struct flag show_flags[] = {
    {"case", "N", TR_LATER("draw only this case; default all, or the first with --route or --svg"),
     0},
    {"route", "ROUTE", TR_LATER("draw these moves (U, D, L, R) up to the first illegal one"), 0},
    {"svg", "FILE", TR_LATER("write the picture to this new file as SVG; - is standard output"), 0},
    {"sheet", "FILE", TR_LATER("write all the cases to this new file, as one A4 page of SVG"), 0},
    {"unsolved", NULL, TR_LATER("give nothing away: draw no answer, route or reason"), 0},
    {"program", "SOURCE", TR_LATER("draw this program's own search: how often it enters each cell"),
     0},
    {"json", NULL, TR_LATER("with --program: print a JSON object for each case"), 0},
    {"sandbox", NULL, TR_LATER("with --program: insist on the sandbox"), 0},
    {"no-sandbox", NULL, TR_LATER("with --program: run it with all your own rights"), 0},
    {0}};

const struct command show_command = {
    .name = "show",
    .operands = "[FILE]",
    .summary = TR_LATER("draw a board with its route, or with why it has none"),
    .description = TR_LATER(
        "Draws each case with its numbered steps or throws. Where the answer is NO or -1 it gives "
        "the reason, and draws it if it can: the chessboard colours, the cells in reach, the "
        "shortest or longest route, or the route that needs too many throws.\n"
        "Rows and columns count from 1."),
    .examples = "thinice show examples/bone.in\n"
                "thinice show examples/bone.in --case 2 --route RRDL\n"
                "thinice show examples/ladder/bone.in --program examples/ladder/bone_3_distance.c\n"
                "thinice show examples/curling.in --svg board.svg\n"
                "thinice show examples/curling.in --sheet puzzles.svg --unsolved",
    .flags = {show_flags, puzzle_flags, limit_flags},
    .most_operands = 1,
    .run = run_show};
