#include "grade/entering.h"

#include "messages/messages.h"
#include "puzzles/mistakes/truth.h"
#include "tester/report/pieces.h"
#include "tester/report/report.h"
#include "text/write.h"

#include <stdlib.h>

enum { SHOWN_CASES = 3, SHOWN_LINES = 6, SHOWN_BYTES = 200, DRAWING_WORK = 20000000 };

/* A run within this factor of the limit, either way, might go the other way on another machine. */
static const double CLOSE_TO_LIMIT = 1.2;

static void draw_board(struct buffer *svg, const struct problem *problem,
                       const thinice_board *board)
{
    thinice_solver *solver = problem_solver_new(problem);
    const char *picture = NULL;
    if (solver) {
        thinice_solver_set(solver, THINICE_OPTION_LANGUAGE, user_language());
        thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, DRAWING_WORK);
    }
    if (solver && problem_admits(problem, board) &&
        thinice_draw_svg(solver, board, NULL, 0, &picture) >= 0) {
        buffer_add_text(svg, picture);
    }
    thinice_solver_free(solver);
}

/* Shows the case at `wrong`, with all the others if they are few. */
static void enter_cases(struct failing_case *failure, const struct problem *problem,
                        struct batch batch, size_t wrong)
{
    wrong = wrong < batch.count ? wrong : batch.count - 1;
    draw_board(&failure->svg, problem, &batch.boards[wrong]);
    batch = batch.count <= SHOWN_CASES ? batch : batch_slice(batch, wrong, 1);
    for (size_t i = 0; i < batch.count; i++) {
        write_case(&failure->input, &batch.boards[i]);
        write_answer(&failure->expected, problem->puzzle,
                     batch.truths[i] > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE, batch.truths[i]);
        buffer_add_char(&failure->expected, '\n');
    }
}

static void enter_output(struct buffer *out, const struct source *source,
                         const struct buffer *output)
{
    const char *line = buffer_text(output);
    for (int shown = 0; *line && shown < SHOWN_LINES; shown++, line = next_line_start(line)) {
        size_t length = strcspn(line, "\r\n");
        add_foreign_text(out, source, line, length < SHOWN_BYTES ? length : SHOWN_BYTES);
        buffer_add_text(out, length > SHOWN_BYTES ? "...\n" : "\n");
    }
    buffer_add_text(out, *line ? "...\n" : "");
}

/* The shrunk failure if our own cases gave one, and else the first in the marked files. */
static void enter_failing_case(struct student *student, const struct assessment *assessment)
{
    const struct exam *exam = assessment->exam;
    const struct trial *trial = &assessment->findings.failure;
    if (trial->count > 0) {
        enter_cases(&student->failure, &exam->plan->problem, trial_batch(trial),
                    trial->first_wrong);
        if (trial->count <= SHOWN_CASES) {
            enter_output(&student->failure.printed, &assessment->build.source, &trial->run.output);
        }
        return;
    }
    size_t file = 0;
    while (assessment->marks[file].fault == RUN_OK) {
        file++;
    }
    enter_cases(&student->failure, &exam->plan->problem, exam->given[file].batch,
                assessment->marks[file].first_wrong);
}

static void enter_marks(struct student *student, const struct assessment *assessment)
{
    size_t count = assessment->exam->given_count;
    size_t close = 0;
    student->results = calloc(count, sizeof *student->results);
    student->notes.failed |= !student->results;
    for (size_t i = 0; i < count && student->results; i++) {
        double share = assessment->marks[i].seconds / assessment->time_limit;
        student->results[i] = verdict_of(assessment->marks[i].fault);
        close += share > 1 / CLOSE_TO_LIMIT && share < CLOSE_TO_LIMIT;
    }
    if (close > 0) {
        buffer_printf(&student->notes,
                      tr("Close to the time limit on %zu test%s, which a faster or slower machine "
                         "might mark differently.\n"),
                      close, PLURAL(close));
    }
}

void enter_assessment(struct student *student, const struct assessment *assessment)
{
    student->standing = STANDING_GRADED;
    student->verdict = assessment_verdict(assessment);
    if (assessment->marks && student->verdict != VERDICT_CE) {
        enter_marks(student, assessment);
        if (student->verdict != VERDICT_AC) {
            enter_failing_case(student, assessment);
        }
    }
    if (student->verdict != VERDICT_AC) {
        student->mistake = explanation_best(&assessment->findings.explanation);
        student->line = assessment_line(assessment);
    }
    write_report(&student->report, assessment, &(struct report_style){0});
}
