/* thinice show: draws cases with their routes, or with the reason that they have none. */
#include "cli/files.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/report.h"

#include <inttypes.h>

struct showing {
    uint64_t only_case; /* 0 for all */
    const char *route, *svg_path;
    struct limits limits;
    struct case_timer timer;
    thinice_solver *solver;
    struct scene scene;
    uint64_t cases_read;
    bool any_unknown;
};

static int show_case(struct showing *showing, const thinice_board *board)
{
    struct scene *scene = &showing->scene;
    int code = EXIT_DONE;
    if (showing->route) {
        thinice_status status = scene_replay(scene, board, showing->route);
        code = status == THINICE_OK ? EXIT_DONE : report_status(status);
    } else {
        case_timer_begin_case(&showing->timer, showing->cases_read);
        code = picture_solve(scene, board, showing->solver, &showing->limits);
    }
    if (code != EXIT_DONE) {
        return code;
    }
    showing->any_unknown |= scene->status == THINICE_UNKNOWN;
    if (showing->svg_path) {
        return picture_save(scene, showing->svg_path);
    }
    progress_clear();
    bool follows_another = showing->only_case == 0 && showing->cases_read > 1;
    printf("%sCase %" PRIu64 "\n", follows_another ? "\n" : "", showing->cases_read);
    return picture_print(scene, false);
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
    while (code == EXIT_DONE && showing->cases_read < last && input_next(&input, &board)) {
        if (++showing->cases_read >= showing->only_case) {
            code = show_case(showing, &board);
        }
    }
    board_release(&board);
    int input_code = input_close(&input);
    if (code != EXIT_DONE || input_code != EXIT_DONE) {
        return code != EXIT_DONE ? code : input_code;
    }
    if (showing->cases_read < showing->only_case) {
        return report(EXIT_BAD_INPUT, "there is no case %" PRIu64 ": the input has %" PRIu64,
                      showing->only_case, showing->cases_read);
    }
    return showing->any_unknown ? EXIT_UNKNOWN : EXIT_DONE;
}

static int run_show(const struct arguments *arguments)
{
    struct showing showing = {.route = flag_text(arguments, "route"),
                              .svg_path = flag_text(arguments, "svg")};
    showing.only_case = showing.route || showing.svg_path ? 1 : 0;
    thinice_puzzle puzzle;
    if (!flag_puzzle(arguments, &puzzle) || !limits_parse(arguments, &showing.limits) ||
        !flag_number(arguments, "case", 1, UINT64_MAX, &showing.only_case)) {
        return EXIT_BAD_INPUT;
    }
    int code = showing.svg_path ? file_check_free(showing.svg_path) : EXIT_DONE;
    if (code != EXIT_DONE) {
        return code;
    }
    showing.solver = limits_new_solver(&showing.limits, &showing.timer);
    code = showing.solver ? show_input(&showing, arguments->operands[0], puzzle)
                          : report_status(THINICE_ERROR_MEMORY);
    scene_release(&showing.scene);
    thinice_solver_free(showing.solver);
    return code;
}

static const struct flag show_flags[] = {
    {"case", "N", "draw only this case; default all, or the first with --route or --svg", 0},
    {"route", "ROUTE", "draw these moves (U, D, L, R) up to the first illegal one", 0},
    {"svg", "FILE", "write the picture to this new file as SVG; - is standard output", 0},
    {0}};

const struct command show_command = {
    .name = "show",
    .operands = "[FILE]",
    .summary = "draw a board with its route, or with why it has none",
    .description =
        "Draws each case with its numbered steps or throws. Where the answer is NO or -1 it gives "
        "the reason, and draws it if it can: the chessboard colours, the cells in reach, the "
        "shortest or longest route, or the route that needs too many throws.\n"
        "Rows and columns count from 1.",
    .examples = "thinice show examples/bone.in\n"
                "thinice show examples/bone.in --case 2 --route RRDL\n"
                "thinice show examples/curling.in --svg board.svg",
    .flags = {show_flags, puzzle_flags, limit_flags},
    .most_operands = 1,
    .run = run_show};
