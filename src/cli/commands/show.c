/* thinice show: draws cases with their routes, or with the reason that they have none. */
#include "cli/files.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>

struct showing {
    uint64_t only_case; /* 0 for all */
    const char *route, *svg_path, *sheet_path;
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

static int show_case(struct showing *showing, const thinice_board *board)
{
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

static int run_show(const struct arguments *arguments)
{
    struct showing showing = {.route = flag_text(arguments, "route"),
                              .svg_path = flag_text(arguments, "svg"),
                              .sheet_path = flag_text(arguments, "sheet"),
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
    int code = path ? file_check_free(path) : EXIT_DONE;
    if (code != EXIT_DONE) {
        return code;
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
                "thinice show examples/curling.in --svg board.svg\n"
                "thinice show examples/curling.in --sheet puzzles.svg --unsolved",
    .flags = {show_flags, puzzle_flags, limit_flags},
    .most_operands = 1,
    .run = run_show};
