/* Output that holds the answers and more. A program that loses its place in the input prints too
 * much as well, but its answers are not all there. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "tester/case_loop.h"
#include "tester/mistakes.h"

#include <string.h>

enum { ASKED = 40 };

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Moves `*at` past the next place where the answer stands, even at the end of a prompt. Returns its
 * length, or 0 if there is no such place. */
static size_t pass_answer(const struct buffer *output, size_t *at, const struct buffer *expected)
{
    const char *answer = buffer_text(expected);
    size_t length = strcspn(answer, "\n");
    for (; *at + length <= output->size; ++*at) {
        const char *place = output->bytes + *at;
        bool in_number = is_digit(answer[length - 1]) &&
                         (is_digit(place[length]) || (*at > 0 && is_digit(place[-1])));
        if (!in_number && memcmp(place, answer, length) == 0) {
            *at += length;
            return length;
        }
    }
    return 0;
}

static bool holds_answers_and_more(const struct judged_run *judged)
{
    const struct buffer *output = &judged->run.output;
    size_t at = 0, in_answers = 0, printed = 0;
    for (size_t index = 0; index < judged->cases.count; index++) {
        size_t length = pass_answer(output, &at, &judged->cases.items[index].expected);
        if (length == 0) {
            return false;
        }
        in_answers += length;
    }
    for (at = 0; at < output->size; at++) {
        printed += (unsigned char)output->bytes[at] > ' ';
    }
    return printed > in_answers;
}

static size_t count_answer_lines(struct lab *lab, const struct judged_run *judged)
{
    enum { MOST_LINES = 16 * ASKED };
    int answers[MOST_LINES];
    size_t count = 0;
    lab_read_answers(lab, judged, answers, MOST_LINES);
    for (size_t index = 0; index < MOST_LINES; index++) {
        count += answers[index] != ANSWER_GARBLED && answers[index] != ANSWER_MISSING;
    }
    return count;
}

/* Returns the buffer for the evidence. */
static struct buffer *name_extra_output(struct lab *lab)
{
    return &explanation_add(lab->explanation, EXTRA_OUTPUT)->evidence;
}

bool explain_extra_output(struct lab *lab)
{
    struct judge *judge = lab->judge;
    const struct judged_run *judged = &judge->latest;
    if ((judge->failure.end != RUN_MALFORMED && judge->failure.end != RUN_FLOODED) ||
        lab_try(lab, batch_slice(lab->probes, 0, ASKED)) != RUN_MALFORMED) {
        return false;
    }
    size_t answer_lines = count_answer_lines(lab, judged);
    if (judged->comparison.first_wrong == ASKED && judged->comparison.answers == ASKED + 1 &&
        answer_lines == ASKED + 1) {
        buffer_add_text(&explanation_add(lab->explanation, IGNORES_TERMINATOR)->evidence,
                        tr("as it prints one answer too many, after the last case"));
        return true;
    }
    if (holds_answers_and_more(judged)) {
        buffer_printf(name_extra_output(lab),
                      tr("as the right answers to %d probes are all there, among other output"),
                      ASKED);
    } else if (answer_lines == ASKED && judged->comparison.answers > ASKED) {
        buffer_printf(name_extra_output(lab),
                      tr("as it prints other lines besides its answers to %d probes"), ASKED);
    }
    return explanation_has(lab->explanation, EXTRA_OUTPUT.id);
}
