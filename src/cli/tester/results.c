#include "cli/tester/results.h"

#include "cli/files.h"
#include "cli/report.h"
#include "core/bits.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/terminal.h"
#include "tester/report/report.h"

#include <stdlib.h>

enum { LONGEST_REPLY = 64 };

static void note_code(struct results *results, int code)
{
    results->exit_code = max_int(results->exit_code, code);
}

static void print_and_release(struct results *results, struct buffer *text)
{
    note_code(results, flush_output(print_buffer(text)));
    buffer_release(text);
}

static struct report_style style_of(const struct results *results)
{
    return (struct report_style){.colour = stream_takes_colour(stdout),
                                 .offers_flags = true,
                                 .offers_saving = !results->save_path,
                                 .shows_fix = results->fix_path != NULL};
}

static void save_failure(struct results *results, const struct assessment *assessment)
{
    const struct judged_run *failure = assessment_failure(assessment);
    if (failure->cases.count == 0) {
        report(EXIT_DONE, tr("no input failed, so %s was not written"), results->save_path);
    } else {
        note_code(results, file_create(results->save_path, &failure->input));
    }
}

/* Headers that were supplied go first, so that it compiles as it is. */
static void save_fix(struct results *results, const struct assessment *assessment)
{
    if (!assessment->location.answers_fixed) {
        report(EXIT_DONE,
               assessment->findings.verdict == VERDICT_AC
                   ? tr("there is nothing to mend, so %s was not written")
                   : tr("no fix was found, so %s was not written"),
               results->fix_path);
        return;
    }
    struct buffer text = {0}, saved = {0};
    buffer_add_buffer(&text, &assessment->build.prelude);
    buffer_add_buffer(&text, &assessment->location.mended);
    source_encode(&assessment->build.source, &saved, &text);
    note_code(results, file_create(results->fix_path, &saved));
    buffer_release(&text);
    buffer_release(&saved);
}

void print_step(void *context, const struct testee *submission, enum assessment_step step)
{
    struct results *results = context;
    const struct assessment *assessment = &submission->assessment;
    const struct report_style style = style_of(results);
    struct buffer text = {0};
    if (results->as_json || results->session->count > 1 ||
        (!assessment->has_verdict && step != STEP_EARLY_VERDICT)) {
        return;
    }
    if (step == STEP_EARLY_VERDICT) {
        write_early_verdict(&text, assessment, style.colour);
    } else if (step == STEP_VERDICT) {
        write_verdict(&text, assessment, &style);
    } else if (step == STEP_CLUES) {
        write_mistakes(&text, assessment, style.colour);
    } else {
        write_suspects(&text, assessment, &style);
    }
    print_and_release(results, &text);
}

/* Lines that were searched for follow the table. */
static void print_table(struct results *results)
{
    const struct session *session = results->session;
    struct report_row *rows = calloc(session->count, sizeof *rows);
    struct buffer text = {.failed = !rows};
    for (size_t index = 0; rows && index < session->count; index++) {
        const struct testee *submission = &session->submissions[index];
        rows[index] = (struct report_row){
            submission->name, submission->assessment.has_verdict ? &submission->assessment : NULL};
    }
    if (rows) {
        write_report_table(&text, rows, session->count, stream_takes_colour(stdout));
    }
    for (size_t index = 0; rows && index < session->count; index++) {
        const struct assessment *assessment = rows[index].assessment;
        if (assessment && assessment->searched && assessment_line(assessment)) {
            write_suspects(&text, assessment,
                           &(struct report_style){.colour = stream_takes_colour(stdout)});
        }
    }
    print_and_release(results, &text);
    free(rows);
}

int results_finish(struct results *results)
{
    const struct session *session = results->session;
    for (size_t index = 0; index < session->count; index++) {
        const struct testee *submission = &session->submissions[index];
        bool passed = submission->assessment.has_verdict &&
                      submission->assessment.findings.verdict == VERDICT_AC;
        note_code(results, passed ? EXIT_DONE : EXIT_CHECK_FAILED);
        note_code(results, submission->program.exit_code);
        if (results->as_json && submission->assessment.has_verdict) {
            struct buffer text = {0};
            write_report_json(&text, &submission->assessment, results->fix_path != NULL);
            print_and_release(results, &text);
        }
    }
    if (!results->as_json && session->count > 1) {
        print_table(results);
    }
    if (results->save_path && session->submissions->assessment.has_verdict) {
        save_failure(results, &session->submissions->assessment);
    }
    if (results->fix_path && session->submissions->assessment.has_verdict) {
        save_fix(results, &session->submissions->assessment);
    }
    return results->exit_code;
}

thinice_puzzle ask_puzzle(void *context, const struct testee *submission)
{
    (void)context;
    char reply[LONGEST_REPLY];
    size_t size = 0;
    if (!stream_is_terminal(stdin) || !stream_is_terminal(stderr)) {
        return THINICE_ANY_PUZZLE;
    }
    report(EXIT_DONE,
           tr("%s answers neither puzzle's input. Which is it for? Type bone (HDU 1010) or curling "
              "(POJ 3009), then Enter"),
           submission->name);
    if (!interrupt_wait_for_input(STANDARD_INPUT) ||
        file_read_some(STANDARD_INPUT, reply, sizeof reply - 1, &size) != 0) {
        return THINICE_ANY_PUZZLE;
    }
    reply[size] = '\0';
    reply[strcspn(reply, " \r\n")] = '\0';
    return puzzle_named(reply);
}
