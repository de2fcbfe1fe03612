#include "cli/tester/stored_answers.h"

#include "cli/report.h"
#include "core/bits.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/path.h"
#include "puzzles/mistakes/truth.h"
#include "puzzles/output/answer.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STORED_BYTES = 64 << 20, MOST_REPORTED = 5, LEAST_THROWS = 3 };

/* All zeros if the file has none. */
struct stored_file {
    struct buffer path, text;
    int *answers; /* for each case */
    size_t lines;
};

static void load_stored(struct stored_file *stored, const struct given_file *file)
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
            stored->answers = calloc(file->batch.count, sizeof *stored->answers);
        }
    }
    if (stored->answers &&
        !read_answers(file->batch.boards[0].puzzle, buffer_text(&stored->text), stored->text.size,
                      ROUTES_ALLOWED, stored->answers, file->batch.count, &stored->lines)) {
        free(stored->answers);
        stored->answers = NULL;
    }
}

/* The index of the first case that differs, or the number of cases. */
static size_t first_difference(const struct stored_file *stored, struct batch batch)
{
    size_t index = 0;
    while (index < batch.count && stored->answers[index] == batch.truths[index]) {
        index++;
    }
    return index;
}

static void report_difference(const struct stored_file *stored, struct batch batch)
{
    size_t index = first_difference(stored, batch);
    if (stored->lines != batch.count) {
        report(EXIT_DONE, tr("note: %s holds %zu answer%s for %zu case%s; our answers are used"),
               stored->path.bytes, stored->lines, PLURAL(stored->lines), batch.count,
               PLURAL(batch.count));
        return;
    }
    struct buffer theirs = {0}, ours = {0};
    int truth = batch.truths[index];
    write_output_line(&theirs, buffer_text(&stored->text), stored->text.size, index);
    write_answer(&ours, batch.boards[0].puzzle, truth > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE,
                 truth);
    report(EXIT_DONE,
           tr("note: %s disagrees with us: for case %zu it says %.40s, but the answer is %s; our "
              "answers are used"),
           stored->path.bytes, index + 1, buffer_text(&theirs), buffer_text(&ours));
    buffer_release(&theirs);
    buffer_release(&ours);
}

/* If any limit gives the stored answers, the largest of those answers does. 0 if none does. */
static int explaining_limit(const struct given_file *files, const struct stored_file *stored,
                            size_t count, struct problem problem)
{
    problem.max_throws = LEAST_THROWS;
    for (size_t file = 0; file < count; file++) {
        for (size_t index = 0; stored[file].answers && index < files[file].batch.count; index++) {
            problem.max_throws = max_int(problem.max_throws, stored[file].answers[index]);
        }
    }
    thinice_solver *solver =
        problem.max_throws <= VARIANT_CURLING_MAX_THROWS ? problem_solver_new(&problem) : NULL;
    bool explains = solver;
    for (size_t file = 0; file < count; file++) {
        const struct batch batch = files[file].batch;
        for (size_t index = 0; explains && stored[file].answers && index < batch.count; index++) {
            int truth;
            explains = find_truth(solver, &batch.boards[index], &truth) == THINICE_OK &&
                       truth == stored[file].answers[index];
        }
    }
    thinice_solver_free(solver);
    return explains ? problem.max_throws : 0;
}

void compare_stored_answers(const struct given_file *files, size_t count,
                            const struct problem *problem)
{
    struct stored_file *stored = calloc(count, sizeof *stored);
    size_t differing = 0;
    bool answers_differ = false;
    for (size_t index = 0; stored && index < count; index++) {
        const struct batch batch = files[index].batch;
        load_stored(&stored[index], &files[index]);
        bool differs =
            stored[index].answers && first_difference(&stored[index], batch) < batch.count;
        answers_differ |= differs;
        if ((differs || (stored[index].answers && stored[index].lines != batch.count)) &&
            differing++ < MOST_REPORTED) {
            report_difference(&stored[index], batch);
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
    for (size_t index = 0; stored && index < count; index++) {
        buffer_release(&stored[index].path);
        buffer_release(&stored[index].text);
        free(stored[index].answers);
    }
    free(stored);
}
