#include "cli/grading/marking.h"

#include "cli/new_folder.h"
#include "cli/report.h"
#include "grade/entering.h"
#include "messages/messages.h"
#include "os/error.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/scratch.h"
#include "text/write.h"

#include <stdlib.h>

/* One student's programs. */
struct desk {
    struct string_list paths; /* of the submission's files, in the scratch folder */
    struct mark *marks;       /* one for each program */
    size_t finished;
};

/* One of the session's submissions. */
struct marking_job {
    size_t student, file;
    struct mark *mark;
};

struct marking {
    const struct session *session;
    const struct roster *roster;
    struct cohort *cohort;
    struct desk *desks;
    struct marking_job *jobs;
    size_t students, finished; /* of those who have a program */
};

static void enter_failure_of_ours(struct mark *mark, const char *failure)
{
    mark->standing = STANDING_UNKNOWN;
    buffer_add_text(&mark->notes, tr("Not graded, through no fault of the student's: "));
    write_printable(&mark->notes, failure, strlen(failure));
    buffer_add_char(&mark->notes, '\n');
}

static void enter_program(const struct marking *marking, const struct marking_job *job,
                          const struct testee *testee)
{
    const struct submission *submission = &marking->roster->hand_ins[job->student].submission;
    const struct handed_file *main = &submission->files[job->file];
    buffer_add_text(&job->mark->file, main->shown);
    if (testee->assessment.build.lacks_old_tool) {
        enter_failure_of_ours(job->mark, tr("it is Python 2, which is not installed"));
    } else if (testee->assessment.has_verdict) {
        enter_assessment(job->mark, &testee->assessment);
    } else {
        enter_failure_of_ours(job->mark, buffer_text(&testee->program.failure));
    }
    for (size_t i = 0; i < submission->count; i++) {
        const char *path = marking->desks[job->student].paths.items[i];
        if (i == job->file || string_list_contains(&testee->program.built_from, path)) {
            enter_source(job->mark, &submission->files[i], main->language);
        }
    }
}

static void hear_step(void *context, const struct testee *testee, enum assessment_step step)
{
    struct marking *marking = context;
    if (step != STEP_DONE || interrupted()) {
        return;
    }
    const struct marking_job *job = &marking->jobs[testee - marking->session->submissions];
    const struct submission *submission = &marking->roster->hand_ins[job->student].submission;
    struct student *student = &marking->cohort->students[job->student];
    struct desk *desk = &marking->desks[job->student];
    enter_program(marking, job, testee);
    if (++desk->finished == submission->programs) {
        enter_best_mark(student, submission, desk->marks);
        report(EXIT_DONE, "[%zu/%zu] %s: %s", ++marking->finished, marking->students,
               student->who.label, mark_verdict(&student->mark));
    }
}

/* Writes the files, and lists their paths with links resolved. Returns 0 or an errno. */
static int lay_out(struct desk *desk, const struct submission *submission, const char *scratch,
                   size_t number)
{
    struct string_list paths = {0};
    int error = 0;
    for (size_t i = 0; i < submission->count && !error; i++) {
        const struct handed_file *file = &submission->files[i];
        const char *path =
            string_list_add(&paths, "%s/handed-in/%zu/%s", scratch, number, file->path);
        error = paths.failed ? ENOMEM : file_store_with_folders(path, &file->bytes, false);
        error = error || path_resolved(&desk->paths, path) ? error : ENOENT;
    }
    string_list_release(&paths);
    desk->marks = calloc(submission->programs, sizeof *desk->marks);
    return error || (desk->marks && !desk->paths.failed) ? error : ENOMEM;
}

static void add_jobs(struct marking *marking, struct session *session, const char *scratch,
                     size_t student)
{
    const struct submission *submission = &marking->roster->hand_ins[student].submission;
    struct desk *desk = &marking->desks[student];
    int error = lay_out(desk, submission, scratch, student);
    if (error) {
        enter_failure_of_ours(&marking->cohort->students[student].mark,
                              string_list_add(&desk->paths, tr("cannot write in %s: %s"),
                                              scratch_parent(), error_text(error)));
        return;
    }
    marking->students++;
    for (size_t file = 0, programs = 0; file < submission->count; file++) {
        if (submission->files[file].is_program) {
            struct testee *testee = &session->submissions[session->count];
            testee->name = last_part(submission->files[file].path);
            testee->path = desk->paths.items[file];
            testee->headers = &desk->paths;
            marking->jobs[session->count++] =
                (struct marking_job){student, file, &desk->marks[programs++]};
        }
    }
}

static int run_jobs(struct marking *marking, struct session *session)
{
    const char *scratch;
    int error = scratch_begin(&scratch);
    if (error) {
        return report(EXIT_SYSTEM, tr("cannot write in %s: %s"), scratch_parent(),
                      error_text(error));
    }
    for (size_t i = 0; i < marking->roster->count; i++) {
        if (marking->roster->hand_ins[i].submission.programs > 0) {
            add_jobs(marking, session, scratch, i);
        }
    }
    report(EXIT_DONE, tr("grading %zu program%s on %zu test%s"), session->count,
           PLURAL(session->count), session->given_count, PLURAL(session->given_count));
    /* Feedback comes from the cases of a plain `thinice test`, which owe nothing to the secret
     * seed, and which a student can run again. */
    session->seed = 1;
    session->every_file = true;
    session->on_step = hear_step;
    session->context = marking;
    int code = session->count > 0 ? session_run(session) : EXIT_DONE;
    session_release(session);
    session->context = NULL;
    scratch_end();
    return code;
}

int mark_class(struct session *session, const struct roster *roster, struct cohort *cohort)
{
    size_t programs = 0;
    for (size_t i = 0; i < roster->count; i++) {
        programs += roster->hand_ins[i].submission.programs;
    }
    struct marking marking = {.session = session,
                              .roster = roster,
                              .cohort = cohort,
                              .desks = calloc(roster->count + 1, sizeof *marking.desks),
                              .jobs = calloc(programs + 1, sizeof *marking.jobs)};
    session->submissions = calloc(programs + 1, sizeof *session->submissions);
    int code = marking.desks && marking.jobs && session->submissions
                   ? run_jobs(&marking, session)
                   : report_status(THINICE_ERROR_MEMORY);
    for (size_t i = 0; marking.desks && i < roster->count; i++) {
        struct desk *desk = &marking.desks[i];
        for (size_t each = 0; desk->marks && each < roster->hand_ins[i].submission.programs;
             each++) {
            mark_release(&desk->marks[each]);
        }
        free(desk->marks);
        string_list_release(&desk->paths);
    }
    free(marking.desks);
    free(marking.jobs);
    free(session->submissions);
    session->submissions = NULL;
    return code;
}
