#include "repair/search/printed.h"

#include "repair/mutations/rewording.h"
#include "run/languages/languages.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_OUTPUT = 4000, FEW_TRANSCRIPTS = 4, PROBE_SECONDS = 2 };

static const char DIGITS[] = "0123456789";

/* Whether two outputs differ in the values of whole numbers alone. A leading zero or the number of
 * decimals belongs to the text. */
static bool has_same_text(const char *a, const char *b)
{
    for (bool decimals = false; *a || *b;) {
        size_t in_a = strspn(a, DIGITS), in_b = strspn(b, DIGITS);
        if (in_a > 0 && in_b > 0 && (in_a == in_b || (!decimals && *a != '0' && *b != '0'))) {
            a += in_a;
            b += in_b;
        } else if (*a == '\r' || *b == '\r') {
            *(*a == '\r' ? &a : &b) += 1;
        } else if (*a++ != *b++) {
            return false;
        } else {
            decimals = a[-1] == '.';
        }
    }
    return true;
}

static void add_without_returns(struct buffer *out, const struct buffer *text)
{
    for (const char *at = buffer_text(text); *at; at++) {
        buffer_add(out, at, *at != '\r');
    }
}

static bool has_input(const struct transcripts *transcripts, const struct buffer *input)
{
    for (int index = 0; index < transcripts->count; index++) {
        if (strcmp(buffer_text(&transcripts->items[index].input), buffer_text(input)) == 0) {
            return true;
        }
    }
    return false;
}

/* Runs the probe on a case, unless there are enough. False if it does not end well. */
static bool add_transcript(struct subject *subject, struct transcripts *transcripts,
                           struct cases one)
{
    struct runner runner = subject->request->runner;
    struct buffer input = {0};
    struct run run = {0};
    runner.kind = BUILD_CANDIDATE;
    write_input(subject->request->task, one, &input);
    bool wanted = transcripts->count < (runner.slow_start ? FEW_TRANSCRIPTS : MOST_TRANSCRIPTS) &&
                  one.items->expected.size < LONGEST_OUTPUT && !has_input(transcripts, &input);
    if (wanted && subject_goes_on(subject)) {
        subject->status = runner_run(&runner, &input, PROBE_SECONDS, &run);
    }
    bool ended_well = subject_goes_on(subject) && run.end == RUN_OK;
    if (wanted && ended_well) {
        struct transcript *added = &transcripts->items[transcripts->count++];
        buffer_add_buffer(&added->input, &input);
        add_without_returns(&added->marked, &run.output);
        add_without_returns(&added->expected, &one.items->expected);
    }
    buffer_release(&input);
    run_release(&run);
    return ended_well;
}

/* The task is asked whether it accepts the expected output with a blank line after it. */
static bool ends_are_free(struct subject *subject, struct cases one)
{
    const struct task *task = subject->request->task;
    struct comparison comparison = {0};
    struct buffer padded = {0};
    buffer_printf(&padded, "%s \n", buffer_text(&one.items->expected));
    subject->status = task->compare(task, one, &padded, &comparison, NULL);
    buffer_release(&padded);
    return comparison.end == RUN_OK;
}

static void run_probe(struct subject *subject, const struct prints *prints)
{
    struct transcripts transcripts = {0};
    struct cases failed = cases_slice(subject->failure->cases, 0, 1);
    struct cases others = subject->groups.broad->cases;
    bool ran = add_transcript(subject, &transcripts, failed);
    for (size_t index = 0; ran && index < others.count; index++) {
        ran = add_transcript(subject, &transcripts, cases_slice(others, index, 1));
    }
    if (transcripts.count > 0 && subject_goes_on(subject)) {
        transcripts.ends_are_free = ends_are_free(subject, failed);
        mutations_add_rewordings(&subject->mutations, prints, &transcripts);
    }
    for (int index = 0; index < transcripts.count; index++) {
        buffer_release(&transcripts.items[index].input);
        buffer_release(&transcripts.items[index].marked);
        buffer_release(&transcripts.items[index].expected);
    }
}

/* A program that hung or crashed shows its text only once an earlier stage has mended that. */
static bool may_print_wrong_text(const struct subject *subject)
{
    const struct judged_run *failure = subject->request->failure;
    if (failure->end != RUN_WRONG_ANSWER && failure->end != RUN_MALFORMED) {
        return subject->revision.change_count > 0;
    }
    return !has_same_text(buffer_text(&failure->run.output),
                          buffer_text(&failure->cases.items[0].expected));
}

void add_reprints(struct subject *subject)
{
    /* A task that names its answers has mutations for them already. */
    if (subject->request->task->constants.no || !subject->failure || !subject->groups.broad ||
        !may_print_wrong_text(subject)) {
        return;
    }
    struct prints *prints = malloc(sizeof *prints);
    struct buffer probe = {0}, messages = {0};
    if (prints) {
        find_prints(&subject->tree, prints);
        write_text_probe(&subject->tree, prints, &probe);
    }
    if (!prints || probe.failed) {
        subject->status = THINICE_ERROR_MEMORY;
    } else if (build_text(subject->build, BUILD_CANDIDATE, &probe, subject_seconds_left(subject),
                          &messages)) {
        run_probe(subject, prints);
    }
    buffer_release(&probe);
    buffer_release(&messages);
    free(prints);
}
