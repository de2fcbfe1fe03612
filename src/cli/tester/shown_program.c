#include "cli/tester/shown_program.h"

#include "cli/report.h"
#include "cli/tester/prepare.h"
#include "cli/tester/sandbox_choice.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "os/error.h"
#include "os/interrupt.h"
#include "os/scratch.h"
#include "puzzles/task.h"

int shown_program_open(struct shown_program *shown, const struct arguments *arguments,
                       const char *path)
{
    if (language_of(path) == LANGUAGE_COMMAND) {
        return report_usage(
            arguments,
            tr("--program needs a source that ends in .c, .cpp, .py or .java, and %s does not"),
            path);
    }
    const char *scratch;
    int error = scratch_begin(&scratch);
    if (error) {
        return report(EXIT_SYSTEM, tr("cannot write in %s: %s"), scratch_parent(),
                      error_text(error));
    }
    shown->has_scratch = true;
    struct string_list paths = {0};
    string_list_add(&paths, "%s", path);
    int code = sandbox_choose(arguments, &paths, &shown->sandbox);
    string_list_release(&paths);
    shown->program = (struct program){.name = path, .sandbox = shown->sandbox};
    shown->build.source = (struct source){.name = path, .convert_gbk = convert_gbk};
    shown->build.host = &shown->program.host;
    if (code != EXIT_DONE) {
        return code;
    }
    if (program_open(&shown->program, scratch)) {
        prepare_file(&shown->program, &shown->build, path, NULL);
    }
    if (shown->program.exit_code == EXIT_DONE && !interrupted() &&
        shown->build.commands[BUILD_OPTIMISED].count == 0) {
        return report(EXIT_BAD_INPUT, tr("%s does not compile; 'thinice test %s' shows the errors"),
                      path, path);
    }
    return shown->program.exit_code;
}

int shown_program_run(struct shown_program *shown, const thinice_board *board,
                      struct census *census)
{
    *census = (struct census){0};
    if (board->rows > LARGEST_CENSUS_SIDE || board->columns > LARGEST_CENSUS_SIDE) {
        return report(EXIT_BAD_INPUT, tr("--program draws boards of at most %dx%d"),
                      LARGEST_CENSUS_SIDE, LARGEST_CENSUS_SIDE);
    }
    thinice_status status = shown->has_taker
                                ? THINICE_OK
                                : census_open(&shown->taker, &shown->build, board->puzzle,
                                              puzzle_limits(board->puzzle));
    shown->has_taker = true;
    if (status == THINICE_OK) {
        status = census_take(&shown->taker, board, census);
    }
    return status < 0 ? report_status(status) : shown->program.exit_code;
}

void shown_program_close(struct shown_program *shown)
{
    census_close(&shown->taker);
    build_release(&shown->build);
    if (shown->program.host.folder) {
        program_close(&shown->program);
    }
    program_release(&shown->program);
    sandbox_free(shown->sandbox);
    if (shown->has_scratch) {
        scratch_end();
    }
}
