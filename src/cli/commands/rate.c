/* thinice rate: how hard each level is. */
#include "cli/case_loop.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WIDEST_DRAWN = 32, MOST_EFFORT = 1000000 };

struct rate_job {
    bool json;
    thinice_rating *rating;
    struct buffer text;
    struct scene scene;
};

static int draw_idle_pieces(struct rate_job *job, const thinice_board *board)
{
    struct scene *scene = &job->scene;
    thinice_status status = scene_unsolved(scene, board);
    scene->marks = calloc((size_t)board->rows, (size_t)board->columns);
    if (status != THINICE_OK || !scene->marks) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        thinice_piece piece =
            thinice_rating_piece(job->rating, cell / board->columns, cell % board->columns);
        scene->marks[cell] = piece == THINICE_PIECE_IDLE ? SCENE_IDLE : SCENE_UNMARKED;
    }
    return scene_has_mark(scene, SCENE_IDLE) ? print_scene_board(scene) : EXIT_DONE;
}

static int print_rating(struct rate_job *job, struct case_loop *loop, const thinice_board *board,
                        thinice_status status)
{
    uint64_t number = loop->timer.case_number;
    buffer_clear(&job->text);
    progress_clear();
    if (job->json) {
        buffer_printf(&job->text, "{\"case\":%" PRIu64 ",%s\n", number,
                      thinice_rating_json(job->rating) + 1);
        return print_buffer(&job->text);
    }
    write_case_heading(&job->text, number, number > 1);
    buffer_add_text(&job->text, thinice_rating_text(job->rating));
    int code = print_buffer(&job->text);
    if (code != EXIT_DONE || board->rows > WIDEST_DRAWN || board->columns > WIDEST_DRAWN) {
        return code;
    }
    return status == THINICE_IMPOSSIBLE
               ? print_picture(&(struct picture_request){.solver = loop->solver, .board = board},
                               "")
               : draw_idle_pieces(job, board);
}

static int rate_case(struct case_loop *loop, const thinice_board *board, void *context)
{
    struct rate_job *job = context;
    thinice_status status = thinice_rate(loop->solver, board, job->rating);
    if (status < THINICE_OK || interrupted()) {
        return status < THINICE_OK ? report_status(status) : EXIT_UNKNOWN;
    }
    int code = print_rating(job, loop, board, status);
    if (code == EXIT_DONE && status == THINICE_UNKNOWN) {
        return report(EXIT_UNKNOWN,
                      tr("case %" PRIu64 ": not solved within the limits; try a higher --effort"),
                      loop->timer.case_number);
    }
    return code;
}

static int run_rate(const struct arguments *arguments)
{
    uint64_t effort = 1;
    if (!flag_number(arguments, "effort", 1, MOST_EFFORT, &effort)) {
        return EXIT_BAD_INPUT;
    }
    struct rate_job job = {.json = flag_given(arguments, "json"),
                           .rating = thinice_rating_new(),
                           .scene = {.language = user_language()}};
    if (!job.rating) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    thinice_rating_set(job.rating, THINICE_RATING_EFFORT, 100 * effort);
    int code = case_loop_run(arguments, NULL, rate_case, &job);
    scene_release(&job.scene);
    buffer_release(&job.text);
    thinice_rating_free(job.rating);
    return code;
}

static const struct flag rate_flags[] = {
    {"json", NULL, TR_LATER("write one JSON object for each level"), 0},
    {"effort", "N", TR_LATER("work N times as long before settling for an estimate; default 1"), 0},
    {0}};

const struct command rate_command = {
    .name = "rate",
    .operands = "[FILE]",
    .summary = TR_LATER("say how hard each level is, and which walls or blocks do nothing"),
    .description = TR_LATER(
        "Gives each level's number of moves and of solutions, and the odds of solving it by "
        "random legal moves. Its difficulty is those odds in bits: a level of 5 bits is as hard "
        "to guess as 5 coin tosses.\n"
        "It also counts the wrong first moves, and says how long a player can go on after one. "
        "Last come the idle pieces. A wall or block is idle if removing it alone changes neither "
        "the number of moves nor the number of solutions.\n"
        "A figure is exact unless it says otherwise. One that would take more than about a second "
        "is an estimate, or UNKNOWN."),
    .examples = "thinice rate examples/curling.in\n"
                "thinice gen bone --moves 9-19 --unique | thinice rate --json",
    .flags = {rate_flags, puzzle_flags, limit_flags},
    .most_operands = 1,
    .run = run_rate};
