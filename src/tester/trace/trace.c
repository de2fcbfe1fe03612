/* Records the failing run, finds where its output went wrong, and tells what serves any problem. */
#include "tester/trace/trace.h"

#include "messages/messages.h"
#include "source/syntax/roles.h"
#include "tester/explainer.h"
#include "tester/trace/run_json.h"

#include <ctype.h>

static const char BLANKS[] = " \t\r\n";

enum { FEW_STEPS = 4 };

void trace_release(struct trace *trace)
{
    for (size_t index = 0; index < trace->step_count; index++) {
        buffer_release(&trace->steps[index].text);
    }
    suspects_release(&trace->suspects);
    buffer_release(&trace->missed_route);
    buffer_release(&trace->run);
    *trace = (struct trace){0};
}

/* ---- The first wrong print ------------------------------------------------------------------- */

enum mismatch { MISMATCH_TOKEN, MISMATCH_SPACING, MISMATCH_TOO_MUCH, MISMATCH_TOO_LITTLE };

/* Stores the first place in the output that differs, and the expected token that belongs there. */
static enum mismatch find_mismatch(const char *output, const char *expected, const char **place,
                                   struct buffer *wanted)
{
    const char *ours = output, *theirs = expected;
    for (;;) {
        ours += strspn(ours, BLANKS);
        theirs += strspn(theirs, BLANKS);
        size_t size = strcspn(ours, BLANKS);
        *place = ours;
        if (!*ours && !*theirs) {
            break;
        }
        if (!*ours || !*theirs) {
            return *ours ? MISMATCH_TOO_MUCH : MISMATCH_TOO_LITTLE;
        }
        if (size != strcspn(theirs, BLANKS) || memcmp(ours, theirs, size) != 0) {
            buffer_add(wanted, theirs, strcspn(theirs, BLANKS));
            return MISMATCH_TOKEN;
        }
        ours += size;
        theirs += size;
    }
    for (; *output && (*output == *expected || *output == '\r'); output++) {
        expected += *output == *expected;
    }
    *place = output - (!*output && output != *place);
    return MISMATCH_SPACING;
}

static bool prints(const struct event *step)
{
    return step->kind == EVENT_STEP && is_output_statement(step->node);
}

/* The step that printed the byte at this offset, or 0. */
static int printing_step(const struct recording *recording, int offset)
{
    const struct event *events = recording->events;
    int last = 1;
    while (last + 1 < recording->count && events[last + 1].printed <= offset) {
        last++;
    }
    if (recording->is_cut && last + 1 == recording->count) {
        return 0;
    }
    for (int step = events[last].step; step;
         step = recording->frames[events[step].frame].call_step) {
        if (prints(&events[step])) {
            return step;
        }
    }
    /* The program keeps its output in a buffer of its own, so we take a print for each line. */
    int lines = 0;
    for (int at = 0; at < offset; at++) {
        lines += recording->output.bytes[at] == '\n';
    }
    for (int step = 1; step <= last; step++) {
        if (prints(&events[step]) && lines-- == 0) {
            return step;
        }
    }
    return events[last].step;
}

/* A case is a round of the outermost loop that reads, provided that the round before it printed. */
static void find_cases(struct story *story, int until)
{
    const struct recording *recording = story->recording;
    const struct node *loop = find_roles(recording->tree).case_loop;
    int printed = 0;
    for (int at = 1; at <= until; at++) {
        const struct event *event = &recording->events[at];
        bool begins = loop && (event->node == loop->condition
                                   ? event->kind == EVENT_STEP
                                   : event->node == loop && event->kind == EVENT_ROUND);
        if (begins && (!story->first_case || printed > story->present_case)) {
            story->first_case = story->first_case ? story->first_case : at;
            story->present_case = at;
        }
        printed = prints(event) ? at : printed;
    }
}

/* ---- Runs that end wrongly ------------------------------------------------------------------- */

/* The latest outcome of a condition up to an event, or 0. With a loop, it is that loop's. */
static int latest_branch(const struct recording *recording, int until, const struct node *loop)
{
    for (int at = until; at > 0; at--) {
        const struct event *event = &recording->events[at];
        if (event->kind == EVENT_BRANCH && (!loop || event->node == loop->condition)) {
            return at;
        }
    }
    return 0;
}

/* The latest test in a step's own call that looked at a value which the step uses; or 0. */
static int guard_of(const struct recording *recording, int step)
{
    const struct event *events = recording->events;
    struct inputs used = inputs_of(recording, step);
    for (int at = events[step].before, count = 0; at && count < 2 * FEW_STEPS;
         at = events[at].before, count++) {
        int test = events[events[at].source].kind == EVENT_BRANCH ? events[at].source : 0;
        struct inputs tested = test ? inputs_of(recording, test) : (struct inputs){0};
        for (int pair = 0; pair < used.count * tested.count; pair++) {
            const struct event *input = &events[used.items[pair / tested.count]];
            if (has_number(input) && input->source &&
                input->source == events[tested.items[pair % tested.count]].source) {
                return test;
            }
        }
    }
    return 0;
}

static void tell_crash(struct story *story)
{
    const struct recording *recording = story->recording;
    int last = recording->count - 1, step = recording->events[last].step;
    if (recording->is_cut) {
        tell_more(story, step, "%s", tr("It was still running when the recording stopped."));
    } else {
        tell_more(story, step, "%s", tr("This was the last statement that it began."));
        story->trace->explains_crash =
            story->trace->suspects.count == 0 && blame_bad_values(story, step, FEW_STEPS);
        story->trace->wrong = story->trace->wrong ? story->trace->wrong : step;
        int guard = guard_of(recording, step);
        blame(story, guard, tr("This test let line %d run with these values."),
              event_line(recording, step));
        /* A test of bounds that lets a subscript through is likelier to be wrong than its use. */
        if (guard && !story->has_cause &&
            node_mentions(recording->events[guard].node, "< > <= >=") &&
            node_mentions(recording->events[step].node, "[")) {
            story->trace->explains_crash = true;
            story->trace->wrong = guard;
        }
    }
    tell(story, recording->frames[recording->events[step].frame].enter);
    tell_slice(story, step, 2 * FEW_STEPS);
}

/* Whether a test ends a loop that has gone round with nothing printed, which is no fault of the
 * test's. */
static bool ends_silent_loop(const struct recording *recording, int branch)
{
    const struct node *loop = recording->events[branch].node->parent;
    for (int at = 1; at < branch && recording->output.size == 0; at++) {
        if (recording->events[at].kind == EVENT_ROUND && recording->events[at].node == loop) {
            return true;
        }
    }
    return false;
}

static void tell_early_end(struct story *story)
{
    const struct recording *recording = story->recording;
    int last = recording->events[recording->count - 1].step;
    int branch = latest_branch(recording, recording->count - 1, NULL), reading = 0;
    const struct node *loop = find_roles(recording->tree).case_loop;
    tell_more(story, last, "%s", tr("Then it ended, though more output was due."));
    for (int at = 1; at < recording->count && !reading; at++) {
        const struct event *event = &recording->events[at];
        reading = is_write(event) && is_from_input(recording, at) ? event->step : 0;
    }
    if (reading && (!loop || !node_holds(loop, recording->events[reading].node)) &&
        recording->output.size > 0 && story->failure->cases.count > 1) {
        blame(story, reading, "%s", tr("This begins to read a case, and it never ran again."));
    } else if (branch && !ends_silent_loop(recording, branch)) {
        blame(story, deciding_clause(recording, branch), "%s",
              tr("After this test it ended, though more output was due."));
        blame_sources(story, deciding_clause(recording, branch), 1);
    }
    tell_slice(story, deciding_clause(recording, branch), FEW_STEPS);
}

static void tell_extra_output(struct story *story)
{
    const struct recording *recording = story->recording;
    const struct node *loop = find_roles(recording->tree).case_loop;
    int branch = loop && loop->condition ? latest_branch(recording, story->print, loop) : 0;
    tell_more(story, story->print, "%s", tr("All the answers had been printed by then."));
    if (branch && story->present_case > story->first_case && branch >= story->present_case) {
        blame(story, branch, "%s", tr("This let it go round again after the last case."));
        blame_sources(story, branch, 1);
    }
    blame(story, story->print, "%s", tr("This printed more after the last answer."));
}

static bool quotes(const struct node *root, const char *word)
{
    struct buffer string = {0};
    bool found = false;
    for (const struct token *at = root->first; at < root->end && !found; at++) {
        buffer_clear(&string);
        buffer_add(&string, at->text, at->kind == TOKEN_STRING ? (size_t)at->size : 0);
        found = strstr(buffer_text(&string), word);
    }
    buffer_release(&string);
    return found;
}

/* It printed one fixed message where another was due, and that one is nowhere in the source. */
static void blame_missing_message(struct story *story, const char *wanted)
{
    const struct recording *recording = story->recording;
    struct buffer printed = {0};
    buffer_add(&printed, story->token, strcspn(story->token, BLANKS));
    if (isalpha((unsigned char)*wanted) && isalpha((unsigned char)*story->token) &&
        quotes(recording->events[story->print].node, buffer_text(&printed)) &&
        !quotes(recording->tree->nodes, wanted) &&
        !strstr(buffer_text(&story->failure->input), wanted)) {
        blame(story, story->print, tr("The answer has `%s` here, which your program never prints."),
              wanted);
    }
    buffer_release(&printed);
}

/* ---- The stage ------------------------------------------------------------------------------- */

static void tell_run(struct story *story, const struct task *task)
{
    const struct recording *recording = story->recording;
    struct buffer expected = {0}, wanted = {0};
    write_expected(&expected, story->failure->cases);
    enum mismatch mismatch = find_mismatch(buffer_text(&recording->output), buffer_text(&expected),
                                           &story->token, &wanted);
    buffer_release(&expected);
    bool has_printed = mismatch != MISMATCH_TOO_LITTLE && recording->output.size > 0 &&
                       story->failure->end != RUN_CRASHED;
    story->print =
        has_printed ? printing_step(recording, (int)(story->token - recording->output.bytes)) : 0;
    find_cases(story, story->print ? story->print : recording->count - 1);
    tell(story, story->print);
    if (task->explainer) {
        task->explainer->follow(task, story);
    }
    if (!story->print) {
        (story->failure->end == RUN_CRASHED || recording->is_cut ? tell_crash
                                                                 : tell_early_end)(story);
    } else if (mismatch == MISMATCH_TOO_MUCH) {
        tell_extra_output(story);
    } else if (mismatch == MISMATCH_SPACING) {
        blame(story, story->print, "%s",
              tr("The words and numbers are right, but the blanks or line ends differ here."));
    } else if (story->failure->comparison.garbled) {
        blame(story, story->print, "%s",
              tr("This printed the first text that differs from the answers."));
    } else if (story->trace->suspects.count == 0 && !blame_bad_values(story, story->print, 0)) {
        blame_missing_message(story, buffer_text(&wanted));
    }
    buffer_release(&wanted);
    if (story->print) {
        tell_slice(story, story->print, story->trace->step_count > 2 ? 2 : MOST_STEPS - 2);
    }
}

thinice_status trace_failure(const struct judge *judge, bool wants_run, struct trace *trace)
{
    const struct judged_run *failure = &judge->failure;
    const struct host *host = judge->runner.build->host;
    struct run_tracer tracer;
    struct recording recording = {0};
    struct story story = {
        .failure = failure, .tracer = &tracer, .recording = &recording, .trace = trace};
    thinice_status status = tracer_open(&tracer, judge->runner);
    if (status == THINICE_OK) {
        status = tracer_build(&tracer, NULL, MOST_RECORDS, failure->run.end == RUN_FLOODED);
    }
    if (status == THINICE_OK) {
        status = tracer_record(&tracer, &failure->input, true, &recording);
    }
    if (status == THINICE_OK && recording.count > 1 &&
        tracer_agrees(&tracer, &recording, &failure->run)) {
        tell_run(&story, judge->task);
        if (wants_run) {
            write_run_json(&trace->run, &story);
        }
    }
    visits_release(&story.visits);
    recording_release(&recording);
    tracer_close(&tracer);
    return status < 0                                         ? status
           : trace->suspects.failed || trace->run.failed      ? THINICE_ERROR_MEMORY
           : host->progress(host->context, STAGE_CHECKING, 0) ? THINICE_OK
                                                              : THINICE_UNKNOWN;
}
