#include "cli/tester/given.h"

#include "cli/files.h"
#include "cli/input.h"
#include "cli/limits.h"
#include "cli/report.h"
#include "cli/tester/stored_answers.h"
#include "messages/messages.h"
#include "os/path.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/plan/batch.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LOOSE_BYTES = 16 << 20 };

/* Repeats are kept, as they are part of what the file asks of a program. */
static int add_case(struct cases *cases, const thinice_board *board, thinice_solver *solver,
                    const char *name)
{
    int expected;
    thinice_status status = find_expected(solver, board, &expected);
    if (status != THINICE_OK) {
        const char *reason = thinice_result_reason_text(solver);
        return reason ? report(EXIT_UNKNOWN, tr("%s: case %zu: %s"), name, cases->count + 1, reason)
                      : report_status(status);
    }
    cases_add_boards(cases, (struct batch){board, &expected, 1});
    return cases->failed ? report_status(THINICE_ERROR_MEMORY) : EXIT_DONE;
}

static int read_cases(struct cases *cases, const char *path, struct problem *problem)
{
    int max_throws = problem->max_throws > 0 ? problem->max_throws : JUDGE_CURLING_MAX_THROWS;
    const struct limits limits = {
        .max_throws = (uint64_t)max_throws, .memory_bytes = UINT64_C(1) << 30, .jobs = 1};
    struct case_timer timer;
    struct input input;
    int code = input_open(&input, path, problem->puzzle, 0);
    if (code != EXIT_DONE) {
        return code;
    }
    thinice_solver *solver = limits_new_solver(&limits, &timer);
    thinice_board board;
    board_init(&board);
    size_t first_excess = 0;
    code = solver ? EXIT_DONE : report_status(THINICE_ERROR_MEMORY);
    while (code == EXIT_DONE && input_next(&input, &board)) {
        if (problem->puzzle == THINICE_ANY_PUZZLE) {
            *problem = judge_problem(board.puzzle);
        }
        case_timer_begin_case(&timer, cases->count + 1);
        code = add_case(cases, &board, solver, input.name);
        if (first_excess == 0 && !problem_admits(problem, &board)) {
            first_excess = cases->count;
        }
    }
    board_release(&board);
    thinice_solver_free(solver);
    int closed = input_close(&input);
    code = code != EXIT_DONE ? code : closed;
    if (code == EXIT_DONE && first_excess > 0) {
        report(EXIT_DONE,
               tr("note: case %zu of %s is past the judge's limits, so a program that the judge "
                  "accepts may fail it; --max-size sets other limits"),
               first_excess, path);
    }
    return code;
}

static bool same_words(const char *a, const char *b)
{
    static const char BLANKS[] = " \t\r\n";
    for (size_t length = 1; length > 0; a += length, b += length) {
        a += strspn(a, BLANKS);
        b += strspn(b, BLANKS);
        length = strcspn(a, BLANKS);
        if (length != strcspn(b, BLANKS) || strncmp(a, b, length) != 0) {
            return false;
        }
    }
    return true;
}

static int keep_as_saved(struct test_file *file, thinice_puzzle puzzle)
{
    struct path_facts facts;
    if (strcmp(file->name, "-") == 0 || path_examine(file->name, &facts) != 0 ||
        facts.kind != PATH_FILE || facts.size > MOST_LOOSE_BYTES) {
        return EXIT_DONE;
    }
    struct buffer clean = {0};
    for (size_t index = 0; index < file->cases.count; index++) {
        buffer_add_buffer(&clean, &file->cases.items[index].input);
    }
    write_terminator(&clean, puzzle);
    int code = file_read(file->name, MOST_LOOSE_BYTES, &file->as_saved);
    const char *saved = buffer_text(&file->as_saved);
    if (strcmp(saved, buffer_text(&clean)) == 0 || !same_words(saved, buffer_text(&clean))) {
        buffer_release(&file->as_saved);
    }
    buffer_release(&clean);
    return code;
}

int given_load(struct given_set *set, const char *path, struct problem *problem)
{
    int code = listing_add(&set->listing, path);
    if (code != EXIT_DONE) {
        return code;
    }
    set->files = calloc(set->listing.count, sizeof *set->files);
    if (!set->files) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (size_t index = 0; index < set->listing.count && code == EXIT_DONE; index++) {
        struct cases *cases = &set->files[set->count].cases;
        code = read_cases(cases, set->listing.paths[index], problem);
        if (code != EXIT_DONE || cases->count == 0) {
            cases_release(cases);
            continue;
        }
        struct test_file *file = &set->files[set->count++];
        file->name = set->listing.paths[index];

        code = keep_as_saved(file, problem->puzzle);
    }
    if (code == EXIT_DONE && set->count == 0) {
        return report(EXIT_BAD_INPUT, tr("%s holds no case to test with"), path);
    }
    return code == EXIT_DONE
               ? compare_stored_answers(set->files, set->count, problem, set->answers_must_agree)
               : code;
}

void given_release(struct given_set *set)
{
    for (size_t index = 0; index < set->count; index++) {
        cases_release(&set->files[index].cases);
        buffer_release(&set->files[index].as_saved);
    }
    free(set->files);

    listing_release(&set->listing);
}
