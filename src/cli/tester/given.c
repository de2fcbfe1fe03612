#include "cli/tester/given.h"

#include "cli/files.h"
#include "cli/input.h"
#include "cli/limits.h"
#include "cli/report.h"
#include "cli/tester/stored_answers.h"
#include "messages/messages.h"
#include "os/path.h"
#include "puzzles/mistakes/truth.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LOOSE_BYTES = 16 << 20 };

/* Repeats are kept, as they are part of what the file asks of a program. */
struct given_cases {
    thinice_board *boards;
    int *truths;
    size_t count, capacity;
};

static void release_cases(struct given_cases *cases)
{
    for (size_t index = 0; index < cases->count; index++) {
        board_release(&cases->boards[index]);
    }
    free(cases->boards);
    free(cases->truths);
    *cases = (struct given_cases){0};
}

static bool make_room(struct given_cases *cases)
{
    if (cases->count < cases->capacity) {
        return true;
    }
    size_t capacity = 2 * cases->capacity + 16;
    thinice_board *boards = realloc(cases->boards, capacity * sizeof *boards);
    cases->boards = boards ? boards : cases->boards;
    int *truths = boards ? realloc(cases->truths, capacity * sizeof *truths) : NULL;
    if (truths) {
        cases->truths = truths;
        cases->capacity = capacity;
    }
    return truths != NULL;
}

/* Takes over the board's memory. */
static int add_case(struct given_cases *cases, thinice_board *board, thinice_solver *solver,
                    const char *name)
{
    if (!make_room(cases)) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    thinice_status status = find_truth(solver, board, &cases->truths[cases->count]);
    if (status != THINICE_OK) {
        const char *reason = thinice_result_reason_text(solver);
        return reason ? report(EXIT_UNKNOWN, tr("%s: case %zu: %s"), name, cases->count + 1, reason)
                      : report_status(status);
    }
    cases->boards[cases->count++] = *board;
    board_init(board);
    return EXIT_DONE;
}

static int read_cases(struct given_cases *cases, const char *path, struct problem *problem)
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
    code = solver ? EXIT_DONE : report_status(THINICE_ERROR_MEMORY);
    while (code == EXIT_DONE && input_next(&input, &board)) {
        if (problem->puzzle == THINICE_ANY_PUZZLE) {
            *problem = judge_problem(board.puzzle);
        }
        case_timer_begin_case(&timer, cases->count + 1);
        code = add_case(cases, &board, solver, input.name);
    }
    board_release(&board);
    thinice_solver_free(solver);
    int closed = input_close(&input);
    return code != EXIT_DONE ? code : closed;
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

static int keep_loose_text(struct given_file *file, thinice_puzzle puzzle)
{
    struct path_facts facts;
    if (strcmp(file->name, "-") == 0 || path_examine(file->name, &facts) != 0 ||
        facts.kind != PATH_FILE || facts.size > MOST_LOOSE_BYTES) {
        return EXIT_DONE;
    }
    struct buffer clean = {0};
    write_cases(&clean, puzzle, file->batch.boards, file->batch.count);
    int code = file_read(file->name, MOST_LOOSE_BYTES, &file->loose_text);
    const char *saved = buffer_text(&file->loose_text);
    if (strcmp(saved, buffer_text(&clean)) == 0 || !same_words(saved, buffer_text(&clean))) {
        buffer_release(&file->loose_text);
    }
    buffer_release(&clean);
    return code;
}

static void note_excess(const struct given_file *file, const struct problem *problem)
{
    for (size_t index = 0; file->batch.boards && index < file->batch.count; index++) {
        if (!problem_admits(problem, &file->batch.boards[index])) {
            report(
                EXIT_DONE,
                tr("note: case %zu of %s is past the judge's limits, so a program that the judge "
                   "accepts may fail it; --max-size sets other limits"),
                index + 1, file->name);
            return;
        }
    }
}

int given_load(struct given_set *set, const char *path, struct problem *problem)
{
    int code = listing_add(&set->listing, path);
    if (code != EXIT_DONE) {
        return code;
    }
    set->files = calloc(set->listing.count, sizeof *set->files);
    set->cases = calloc(set->listing.count, sizeof *set->cases);
    if (!set->files || !set->cases) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (size_t index = 0; index < set->listing.count && code == EXIT_DONE; index++) {
        struct given_cases *cases = &set->cases[set->count];
        code = read_cases(cases, set->listing.paths[index], problem);
        if (code != EXIT_DONE || cases->count == 0) {
            release_cases(cases);
            continue;
        }
        struct given_file *file = &set->files[set->count++];
        file->name = set->listing.paths[index];
        file->batch = (struct batch){cases->boards, cases->truths, cases->count};
        note_excess(file, problem);
        code = keep_loose_text(file, problem->puzzle);
    }
    if (code == EXIT_DONE && set->count == 0) {
        return report(EXIT_BAD_INPUT, tr("%s holds no case to test with"), path);
    }
    if (code == EXIT_DONE) {
        compare_stored_answers(set->files, set->count, problem);
    }
    return code;
}

void given_release(struct given_set *set)
{
    for (size_t index = 0; index < set->count; index++) {
        release_cases(&set->cases[index]);
        buffer_release(&set->files[index].loose_text);
    }
    free(set->files);
    free(set->cases);
    listing_release(&set->listing);
}
