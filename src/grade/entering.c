#include "grade/entering.h"

#include "grade/fingerprint.h"
#include "messages/messages.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/task.h"
#include "tester/report/pieces.h"
#include "tester/report/report.h"

#include <stdlib.h>

enum { SHOWN_CASES = 3, SHOWN_LINES = 6, SHOWN_BYTES = 200, DRAWING_WORK = 20000000 };

/* A run within this factor of the limit, either way, might go the other way on another machine. */
static const double CLOSE_TO_LIMIT = 1.2;

static void draw_board(struct buffer *svg, const struct task *task, const struct test_case *drawn)
{
    if (!task->name) { /* only the built-in puzzles have boards */
        return;
    }
    const struct problem *problem = &task_plan(task)->problem;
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
static void enter_cases(struct failing_case *failure, const struct task *task, struct cases cases,
                        size_t wrong)
{
    wrong = wrong < cases.count ? wrong : cases.count - 1;
    draw_board(&failure->svg, task, &cases.items[wrong]);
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
static void enter_failing_case(struct mark *mark, const struct assessment *assessment)
{
    const struct task *task = assessment->tests->task;
    const struct judged_run *failure = assessment_failure(assessment);
    const struct marks *marks = &assessment->findings.marks;
    if (failure->cases.count == 0) {
        enter_cases(&mark->failure, task, assessment->tests->given[marks->first_failed].cases,
                    marks->files[marks->first_failed].first_wrong);
        return;
    }
    enter_cases(&mark->failure, task, failure->cases, failure->comparison.first_wrong);
    if (failure->cases.count <= SHOWN_CASES) {
        enter_output(&mark->failure.printed, &assessment->build.source, &failure->run.output);
    }
}

static void enter_marks(struct mark *mark, const struct assessment *assessment)
{
    size_t count = assessment->tests->given_count;
    size_t close = 0;
    mark->results = calloc(count, sizeof *mark->results);
    mark->notes.failed |= !mark->results;
    for (size_t i = 0; i < count && mark->results; i++) {
        double share =
            assessment->findings.marks.files[i].seconds / assessment->findings.marks.time_limit;
        mark->results[i] = verdict_of(assessment->findings.marks.files[i].end);
        mark->passed += mark->results[i] == VERDICT_AC;
        close += share > 1 / CLOSE_TO_LIMIT && share < CLOSE_TO_LIMIT;
    }
    /* It is rounded, but only a program that passes every test gets 100. */
    size_t nearest = (100 * mark->passed + count / 2) / count;
    mark->score = (double)(nearest == 100 && mark->passed < count ? 99 : nearest);
    if (close > 0) {
        buffer_printf(&mark->notes,
                      tr("Close to the time limit on %zu test%s, which a faster or slower machine "
                         "might mark differently.\n"),
                      close, PLURAL(close));
    }
    if (assessment->findings.marks.is_refuted) {
        buffer_add_text(&mark->notes, tr("It passes every marked test, but fails on other input, "
                                         "which thinice test shows.\n"));
    }
}

void enter_assessment(struct mark *mark, const struct assessment *assessment)
{
    mark->standing = STANDING_GRADED;
    mark->has_score = true;
    mark->verdict = assessment->findings.verdict;
    if (assessment->findings.marks.files && mark->verdict != VERDICT_CE) {
        enter_marks(mark, assessment);
        if (mark->verdict != VERDICT_AC) {
            enter_failing_case(mark, assessment);
        }
    }
    if (mark->verdict != VERDICT_AC) {
        const struct advice mistake = best_mistake(assessment);
        buffer_add_text(&mark->mistake, mistake.id ? mistake.id : "");
        buffer_add_text(&mark->behaviour, mistake.id ? tr(mistake.behaviour) : "");
        mark->line = assessment_line(assessment);
    }
    write_report(&mark->report, assessment, &(struct report_style){0});
}

/* The fingerprints are summed, so that the files' names and order do not count. */
void enter_source(struct mark *mark, const struct handed_file *file, enum language language)
{
    buffer_add_buffer(package_add(&mark->sources, "%s", file->path), &file->bytes);
    mark->fingerprint += fingerprint_of(&file->text, language);
}

/* ---- The mark that counts -------------------------------------------------------------------- */

/* Of two with one score, a program that runs has more to tell its author than one that does not. */
static size_t merit(const struct mark *mark)
{
    return !mark->has_score ? 0 : mark->verdict == VERDICT_CE ? 1 : 2 + mark->passed;
}

static void note_programs(struct buffer *notes, const struct mark *marks, size_t count)
{
    buffer_printf(notes, tr("%zu programs were marked, and the best counts: "), count);
    for (size_t i = 0; i < count; i++) {
        buffer_printf(notes, "%s%s (%s", i > 0 ? ", " : "", buffer_text(&marks[i].file),
                      mark_verdict(&marks[i]));
        buffer_printf(notes, marks[i].has_score ? " %g)" : ")", marks[i].score);
    }
    buffer_add_text(notes, "\n");
}

/* A stray word after a script, such as "Thanks", is found only when it runs. */
static bool may_be_cut_wrongly(const struct handed_file *file, const struct mark *mark)
{
    bool always_crashes = mark->verdict == VERDICT_RE && mark->passed == 0;
    return file->is_typed && mark->has_score &&
           (mark->verdict == VERDICT_CE ||
            (always_crashes && traits_of(file->language)->is_interpreted));
}

void enter_best_mark(struct student *student, const struct submission *submission,
                     struct mark *marks)
{
    struct mark *best = marks, *each = marks;
    bool best_is_typed = false, is_miscut = false;
    for (size_t i = 0; i < submission->count; i++) {
        const struct handed_file *file = &submission->files[i];
        if (file->is_program) {
            if (each == marks || merit(each) > merit(best) ||
                (merit(each) == merit(best) && best_is_typed && !file->is_typed)) {
                best = each;
                best_is_typed = file->is_typed;
            }
            is_miscut |= may_be_cut_wrongly(file, each);
            each++;
        }
    }
    if (submission->programs > 1) {
        note_programs(&student->notes, marks, submission->programs);
    }
    bool some_unseen = submission->hides_work;
    for (each = marks; each < marks + submission->programs; each++) {
        some_unseen |= !each->has_score;
        if (!each->has_score && each != best) {
            buffer_add_buffer(&student->notes, &each->notes);
        }
    }
    student->mark = *best;
    *best = (struct mark){0};
    struct mark *mark = &student->mark;
    if (!mark->has_score || mark->verdict == VERDICT_AC || !(is_miscut || some_unseen)) {
        return;
    }
    if (is_miscut) {
        buffer_add_text(&mark->notes, tr("The typed program does not run, but we may have cut it "
                                         "from the text wrongly.\n"));
    }
    if (!is_miscut || mark->passed > 0) {
        buffer_printf(&mark->notes,
                      tr("%s would score %g, but what was not marked may be better.\n"),
                      buffer_text(&mark->file), mark->score);
    }
    mark->standing = STANDING_UNKNOWN;
    mark->has_score = false;
}
