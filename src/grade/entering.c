#include "grade/entering.h"

#include "messages/messages.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/task.h"
#include "tester/report/pieces.h"
#include "tester/report/report.h"

#include <stdlib.h>

enum { SHOWN_CASES = 3, SHOWN_LINES = 6, SHOWN_BYTES = 200, DRAWING_WORK = 20000000 };

/* A run within this factor of the limit, either way, might go the other way on another machine. */
static const double CLOSE_TO_LIMIT = 1.2;

static void draw_board(struct buffer *svg, const struct problem *problem,
                       const struct test_case *drawn)
{
    thinice_board board;
    thinice_solver *solver = problem_solver_new(problem);
    const char *picture = NULL;
    if (solver) {
        thinice_solver_set(solver, THINICE_OPTION_LANGUAGE, user_language());
        thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, DRAWING_WORK);
    }
    if (solver && case_board(drawn, problem, &board) &&
        thinice_draw_svg(solver, &board, NULL, 0, &picture) >= 0) {
        buffer_add_text(svg, picture);
    }
    thinice_solver_free(solver);
}

/* Shows the case at `wrong`, with all the others if they are few. */
static void enter_cases(struct failing_case *failure, const struct problem *problem,
                        struct cases cases, size_t wrong)
{
    wrong = wrong < cases.count ? wrong : cases.count - 1;
    draw_board(&failure->svg, problem, &cases.items[wrong]);
    cases = cases.count <= SHOWN_CASES ? cases : cases_slice(cases, wrong, 1);
    for (size_t i = 0; i < cases.count; i++) {
        buffer_add_buffer(&failure->input, &cases.items[i].input);
    }
    write_expected(&failure->expected, cases);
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
    const struct problem *problem = &task_plan(assessment->tests->task)->problem;
    const struct judged_run *failure = assessment_failure(assessment);
    const struct marks *marks = &assessment->findings.marks;
    if (failure->cases.count == 0) {
        enter_cases(&student->failure, problem, assessment->tests->given[marks->first_failed].cases,
                    marks->files[marks->first_failed].first_wrong);
        return;
    }
    enter_cases(&student->failure, problem, failure->cases, failure->comparison.first_wrong);
    if (failure->cases.count <= SHOWN_CASES) {
        enter_output(&student->failure.printed, &assessment->build.source, &failure->run.output);
    }
}

static void enter_marks(struct student *student, const struct assessment *assessment)
{
    size_t count = assessment->tests->given_count;
    size_t close = 0;
    student->results = calloc(count, sizeof *student->results);
    student->notes.failed |= !student->results;
    for (size_t i = 0; i < count && student->results; i++) {
        double share =
            assessment->findings.marks.files[i].seconds / assessment->findings.marks.time_limit;
        student->results[i] = verdict_of(assessment->findings.marks.files[i].end);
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
    student->verdict = assessment->findings.verdict;
    if (assessment->findings.marks.files && student->verdict != VERDICT_CE) {
        enter_marks(student, assessment);
        if (student->verdict != VERDICT_AC) {
            enter_failing_case(student, assessment);
        }
    }
    if (student->verdict != VERDICT_AC) {
        student->mistake = best_mistake(assessment);
        student->line = assessment_line(assessment);
    }
    write_report(&student->report, assessment, &(struct report_style){0});
}
