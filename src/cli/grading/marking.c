#include "cli/grading/marking.h"

#include "cli/report.h"
#include "grade/entering.h"
#include "messages/messages.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "text/write.h"

#include <stdlib.h>

struct marking {
    const struct session *session;
    const struct roster *roster;
    struct gradebook *book;
    size_t finished;
};

static void enter_failure_of_ours(struct student *student, const struct program *program)
{
    student->standing = STANDING_UNKNOWN;
    buffer_add_text(&student->notes, tr("Not graded, through no fault of the student's: "));
    write_printable(&student->notes, buffer_text(&program->failure), program->failure.size);
    buffer_add_char(&student->notes, '\n');
}

static void hear_step(void *context, const struct testee *submission, enum assessment_step step)
{
    struct marking *marking = context;
    if (step != STEP_DONE || interrupted()) {
        return;
    }
    size_t index = marking->roster->entries[submission - marking->session->submissions].student;
    struct student *student = &marking->book->students[index];
    if (submission->assessment.has_verdict) {
        enter_assessment(student, &submission->assessment);
    } else {
        enter_failure_of_ours(student, &submission->program);
    }
    report(EXIT_DONE, "[%zu/%zu] %s: %s", ++marking->finished, marking->roster->count,
           buffer_text(&student->name), student_verdict(student));
}

int mark_class(struct session *session, const struct roster *roster, struct gradebook *book)
{
    struct testee *submissions = calloc(roster->count + 1, sizeof *submissions);
    if (!submissions) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    for (size_t i = 0; i < roster->count; i++) {
        const struct roster_entry *entry = &roster->entries[i];
        submissions[i].name = path_name(buffer_text(&book->students[entry->student].file));
        submissions[i].path = buffer_text(&entry->source_path);
        submissions[i].headers = &entry->headers;
    }
    struct marking marking = {session, roster, book, 0};
    /* Feedback comes from the cases of a plain `thinice test`, which owe nothing to the secret
     * seed, and which a student can run again. */
    session->seed = 1;
    session->every_file = true;
    session->submissions = submissions;
    session->count = roster->count;
    session->on_step = hear_step;
    session->context = &marking;
    int code = roster->count > 0 ? session_run(session) : EXIT_DONE;
    session_release(session);
    free(submissions);
    session->submissions = NULL;
    session->context = NULL;
    return code;
}
