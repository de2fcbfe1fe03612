/* One input can look like any of these by chance. So the program must do the same on each of a few
 * of the task's files, and where it can be done, the input is changed to see that the cause is the
 * one we name. */
#include "tester/case_loop.h"

#include "messages/messages.h"
#include "problem/matching.h"
#include "tester/clues/single_pass.h"
#include "tester/test_set.h"

#include <string.h>

enum { MOST_FILES = 4, FEW_CASES = 8 };

static const struct advice NO_OUTPUT = {
    "no-output", TR_LATER("ends without printing"),
    TR_LATER("Does the program reach a line that prints the answer, and does that line write to "
             "standard output?")};

static const struct advice ONE_CASE_ONLY = {
    "one-case-only", TR_LATER("answers the first case and stops"),
    TR_LATER("One input holds many cases. Read and answer them in a loop, and do not leave that "
             "loop after an answer.")};

const struct advice IGNORES_TERMINATOR = {
    "ignores-terminator", TR_LATER("does not stop at the zeros that end the input"),
    TR_LATER("The zeros that end the input are no case. Stop as soon as you have read them, and "
             "print nothing for them.")};

/* Files from the first half of the task's, which go from small to large. */
struct trial_files {
    struct cases items[MOST_FILES];
    size_t count;
};

static struct trial_files choose_files(const struct task *task)
{
    struct trial_files files = {0};
    const struct test_file *file;
    size_t total = 0;
    while (task->file(task, total, &file) == THINICE_OK) {
        total++;
    }
    size_t stride = total / (2 * (size_t)MOST_FILES) + 1;
    for (size_t index = 0; index < total && files.count < MOST_FILES; index += stride) {
        if (task->file(task, index, &file) == THINICE_OK && file->weight <= FILE_EXTRA &&
            file->cases.count > 0) {
            files.items[files.count++] = file->cases;
        }
    }
    return files;
}

/* ---- Lines, with blank ones left out --------------------------------------------------------- */

static const char *skip_white(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static size_t line_size(const char *line)
{
    size_t size = strcspn(line, "\n");
    while (size > 0 && is_white(line[size - 1])) {
        size--;
    }
    return size;
}

static bool same_line(const char *a, const char *b)
{
    return line_size(a) == line_size(b) && memcmp(a, b, line_size(a)) == 0;
}

static const char *line_after(const char *line)
{
    return skip_white(next_line_start(line));
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (text = skip_white(text); *text; text = line_after(text)) {
        count++;
    }
    return count;
}

static const char *line_at(const char *text, size_t index)
{
    for (text = skip_white(text); index > 0; index--) {
        text = line_after(text);
    }
    return text;
}

/* The lines that a run printed, those that were due, and how many of the first ones agree. */
struct tally {
    size_t printed, due, right;
};

static struct tally tally_of(const struct judged_run *judged)
{
    struct buffer expected = {0};
    write_expected(&expected, judged->cases);
    const char *printed = skip_white(buffer_text(&judged->run.output)),
               *due = skip_white(buffer_text(&expected));
    struct tally tally = {count_lines(printed), count_lines(due), 0};
    for (; *due && same_line(printed, due); printed = line_after(printed), due = line_after(due)) {
        tally.right++;
    }
    buffer_release(&expected);
    return tally;
}

static const struct judged_run *try_whole(struct judge *judge, struct cases cases)
{
    judge_try(judge, cases, 2 * judge_short_limit(judge));
    return &judge->latest;
}

/* Runs the cases again with only so many lines of the latest run's input. */
static const struct judged_run *try_cut_short(struct judge *judge, struct cases cases, size_t lines)
{
    const char *input = buffer_text(&judge->latest.input);
    struct buffer text = {0};
    buffer_add(&text, input, (size_t)(line_at(input, lines) - input));
    judge_try_text(judge, cases, &text, 2 * judge_short_limit(judge));
    buffer_release(&text);
    return &judge->latest;
}

/* ---- The mistakes ---------------------------------------------------------------------------- */

static bool is_silent(const struct judged_run *judged)
{
    return judged->run.end == RUN_OK && judged->run.exit_code == 0 &&
           is_white_from(&judged->run.output, 0);
}

static bool prints_nothing(struct judge *judge, const struct trial_files *files)
{
    bool silent = is_silent(&judge->failure);
    for (size_t index = 0; silent && index < files->count; index++) {
        silent = is_silent(try_whole(judge, files->items[index]));
    }
    return silent;
}

static bool prints_first_lines(const struct judged_run *judged, size_t lines)
{
    struct tally tally = tally_of(judged);
    return judged->run.end == RUN_OK && tally.printed == lines && tally.right == lines;
}

/* It prints the same few right lines whatever is due. On some file three times as many are due,
 * which rules out a loop that ends one case early. And it does not need the second half of that
 * file, which rules out an answer of many lines of which it prints only the first. */
static bool answers_one_case(struct judge *judge, const struct trial_files *files)
{
    struct tally failed = tally_of(&judge->failure);
    size_t lines = failed.printed;
    if (lines == 0 || lines >= failed.due || !prints_first_lines(&judge->failure, lines)) {
        return false;
    }
    bool ignores_rest = false;
    for (size_t index = 0; index < files->count; index++) {
        const struct judged_run *whole = try_whole(judge, files->items[index]);
        if (!prints_first_lines(whole, lines)) {
            return false;
        }
        if (!ignores_rest && tally_of(whole).due >= 3 * lines) {
            size_t half = (count_lines(buffer_text(&whole->input)) + 1) / 2;
            ignores_rest =
                prints_first_lines(try_cut_short(judge, files->items[index], half), lines);
        }
    }
    return ignores_rest;
}

/* Whether the input ends in a line of zeros, and the run failed only after every right answer. A
 * crash may lose what was printed. */
static bool fails_at_zeros(const struct judged_run *judged)
{
    const char *input = buffer_text(&judged->input);
    size_t lines = count_lines(input);
    struct tally tally = tally_of(judged);
    if (lines < 2 || judged->end == RUN_OK) {
        return false;
    }
    const char *last = line_at(input, lines - 1);
    return strspn(last, "0 ") >= line_size(last) &&
           (tally.right == tally.due || (judged->end == RUN_CRASHED && tally.printed == 0));
}

/* On every file, it either goes on printing after the zeros, or passes once they are left out. */
static bool runs_past_zeros(struct judge *judge, const struct trial_files *files)
{
    bool runs_past = files->count > 0 && fails_at_zeros(&judge->failure);
    for (size_t index = 0; runs_past && index < files->count; index++) {
        const struct judged_run *whole = try_whole(judge, files->items[index]);
        size_t lines = count_lines(buffer_text(&whole->input));
        struct tally tally = tally_of(whole);
        bool goes_on = whole->end >= RUN_FLOODED && tally.printed > tally.due;
        runs_past =
            fails_at_zeros(whole) &&
            (goes_on || try_cut_short(judge, files->items[index], lines - 1)->end == RUN_OK);
    }
    return runs_past;
}

/* ---- Beside other faults ----------------------------------------------------------------------
 */

/* The tests above need right answers. These two need none, but the task must be able to join cases.
 */

static bool prints_one_answer(const struct judged_run *judged)
{
    return judged->run.end == RUN_OK && judged->cases.count > 1 &&
           judged->comparison.answers == 1 && !judged->comparison.garbled;
}

/* A program that loses its place in the input may stop early too, but it has a loop for the cases.
 */
static bool has_no_loop(struct judge *judge)
{
    return judge->task->join && judge->failure.run.end == RUN_OK &&
           lacks_case_loop(&judge->runner.build->source) &&
           prints_one_answer(try_whole(judge, first_samples(judge->task, FEW_CASES)));
}

/* A program that loses its place may print without end too. This one keeps its place up to the
 * zeros: each case gets the same answer among others as alone, and those answers are not all alike.
 */
static bool floods_after_last_case(struct judge *judge)
{
    const struct cases cases = first_samples(judge->task, FEW_CASES);
    if (!judge->task->join || judge->failure.end != RUN_FLOODED ||
        try_whole(judge, cases)->end != RUN_FLOODED || judge->latest.comparison.garbled) {
        return false;
    }
    struct buffer together = {0};
    buffer_add_buffer(&together, &judge->latest.run.output);
    const char *first = skip_white(buffer_text(&together)), *line = first;
    bool keeps_place = true, varies = false;
    for (size_t index = 0; keeps_place && index < cases.count; index++, line = line_after(line)) {
        const struct judged_run *alone = try_whole(judge, cases_slice(cases, index, 1));
        keeps_place = alone->end == RUN_FLOODED &&
                      same_line(line, skip_white(buffer_text(&alone->run.output)));
        varies |= !same_line(line, first);
    }
    buffer_release(&together);
    return keeps_place && varies;
}

/* ---- The name -------------------------------------------------------------------------------- */

/* An access outside an array can end the loop, or keep it going, so each counts as a symptom. */
static void name(struct explanation *explanation, struct advice advice, const char *evidence)
{
    explanation_release(explanation);
    struct seen_mistake *seen = explanation_add(explanation, advice);
    seen->is_symptom = true;
    buffer_add_text(&seen->evidence, evidence);
}

void explain_case_loop(struct judge *judge, struct explanation *explanation)
{
    const struct trial_files files = choose_files(judge->task);
    if (prints_nothing(judge, &files)) {
        name(explanation, NO_OUTPUT, tr("as it prints nothing on any input that we tried"));
    } else if (answers_one_case(judge, &files) || has_no_loop(judge)) {
        name(explanation, ONE_CASE_ONLY,
             tr("as it prints the first answer alone, however many cases follow"));
    } else if (runs_past_zeros(judge, &files) || floods_after_last_case(judge)) {
        name(explanation, IGNORES_TERMINATOR, tr("as it goes on, or fails, once it reaches them"));
    }
}
