#include "cli/tester/stored_answers.h"

#include "cli/report.h"
#include "core/bits.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/path.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/output/answer.h"
#include "puzzles/plan/batch.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STORED_BYTES = 64 << 20, MOST_REPORTED = 5, LEAST_THROWS = 3 };

/* All zeros if the file has none. */
struct stored_file {
    struct buffer path, text;
    int *answers; /* for each case */
    size_t lines;
};

static void load_stored(struct stored_file *stored, const struct test_file *file,
                        thinice_puzzle puzzle)
{
    static const char *const ENDINGS[] = {".out", ".ans"};
    int stem = (int)(strlen(file->name) - strlen(path_suffix(file->name)));
    for (size_t index = 0; index < COUNT_OF(ENDINGS) && !stored->answers; index++) {
        buffer_clear(&stored->path);
        buffer_clear(&stored->text);
        buffer_printf(&stored->path, "%.*s%s", stem, file->name, ENDINGS[index]);
        const char *path = buffer_text(&stored->path);
        if (strcmp(path, file->name) != 0 && path_kind(path) == PATH_FILE &&
            file_load(path, MOST_STORED_BYTES, &stored->text) == 0) {
            stored->answers = calloc(file->cases.count, sizeof *stored->answers);
        }
    }
    if (stored->answers &&
        !read_answers(puzzle, buffer_text(&stored->text), stored->text.size, ROUTES_ALLOWED,
                      stored->answers, file->cases.count, &stored->lines)) {
        free(stored->answers);
        stored->answers = NULL;
    }
}

/* The index of the first case that differs, or the number of cases. */
static size_t first_difference(const struct stored_file *stored, struct cases cases)
{
    size_t index = 0;
    while (index < cases.count && stored->answers[index] == case_answer(&cases.items[index])) {
        index++;
    }
    return index;
}

static void report_difference(const struct stored_file *stored, struct cases cases,
                              const char *ending)
{
    if (stored->lines != cases.count) {
        report(EXIT_DONE, tr("note: %s holds %zu answer%s for %zu case%s%s"), stored->path.bytes,
               stored->lines, PLURAL(stored->lines), cases.count, PLURAL(cases.count), ending);
        return;
    }
    size_t index = first_difference(stored, cases);
    const char *ours = buffer_text(&cases.items[index].expected);
    struct buffer theirs = {0};
    write_output_line(&theirs, buffer_text(&stored->text), stored->text.size, index);
    report(EXIT_DONE,
           tr("note: %s disagrees with us: for case %zu it says %.40s, but the answer is %.*s%s"),
           stored->path.bytes, index + 1, buffer_text(&theirs), (int)strcspn(ours, "\n"), ours,
           ending);
    buffer_release(&theirs);
}

/* If any limit gives the stored answers, the largest of those answers does. 0 if none does. */
static int explaining_limit(const struct test_file *files, const struct stored_file *stored,
                            size_t count, struct problem problem)
{
    problem = resized_problem(THINICE_CURLING, VARIANT_CURLING_MAX_SIDE, VARIANT_CURLING_MAX_SIDE);
    problem.max_throws = LEAST_THROWS;
    for (size_t file = 0; file < count; file++) {
        for (size_t index = 0; stored[file].answers && index < files[file].cases.count; index++) {
            problem.max_throws = max_int(problem.max_throws, stored[file].answers[index]);
        }
    }
    thinice_solver *solver =
        problem.max_throws <= VARIANT_CURLING_MAX_THROWS ? problem_solver_new(&problem) : NULL;
    bool explains = solver;
    thinice_board board;

    for (size_t file = 0; file < count; file++) {
        const struct cases cases = files[file].cases;
        for (size_t index = 0; explains && stored[file].answers && index < cases.count; index++) {
            int expected;
            explains = case_board(&cases.items[index], &problem, &board) &&
                       find_expected(solver, &board, &expected) == THINICE_OK &&
                       expected == stored[file].answers[index];
        }
    }

    thinice_solver_free(solver);
    return explains ? problem.max_throws : 0;
}

int compare_stored_answers(const struct test_file *files, size_t count,
                           const struct problem *problem, bool must_agree)
{
    struct stored_file *stored = calloc(count, sizeof *stored);
    if (!stored) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    size_t differing = 0;
    bool answers_differ = false;
    for (size_t index = 0; index < count; index++) {
        const struct cases cases = files[index].cases;
        load_stored(&stored[index], &files[index], problem->puzzle);
        bool differs =
            stored[index].answers && first_difference(&stored[index], cases) < cases.count;
        answers_differ |= differs;
        if ((differs || (stored[index].answers && stored[index].lines != cases.count)) &&
            differing++ < MOST_REPORTED) {
            report_difference(&stored[index], cases,
                              must_agree ? "" : tr("; our answers are used"));
        }
    }
    if (differing > MOST_REPORTED) {
        report(EXIT_DONE, tr("note: %zu files of answers disagree with us in all"), differing);
    }
    int limit = answers_differ && problem->puzzle == THINICE_CURLING
                    ? explaining_limit(files, stored, count, *problem)
                    : 0;
    if (limit) {
        report(EXIT_DONE,
               tr("note: the stored answers are right for a limit of %d throws; if that is the "
                  "problem you set, add --max-throws %d"),
               limit, limit);
    }
    for (size_t index = 0; index < count; index++) {
        buffer_release(&stored[index].path);
        buffer_release(&stored[index].text);
        free(stored[index].answers);
    }
    free(stored);
    if (must_agree && differing > 0) {
        return report(EXIT_BAD_INPUT, "%s",
                      tr("the stored answers disagree with ours, so nothing was marked; set the "
                         "problem that they are for, or remove them"));
    }
    return EXIT_DONE;
}
