/* Output that holds the answers and more. A program that loses its place in the input prints too
 * much as well, but its answers are not all there. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

#include <stdio.h>
#include <string.h>

enum { ASKED = 40 };

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Moves `*at` past the next place where the answer stands, even at the end of a prompt. Returns its
 * length, or 0 if there is no such place. */
static size_t pass_answer(const struct buffer *output, size_t *at, thinice_puzzle puzzle, int truth)
{
    char number[16];
    snprintf(number, sizeof number, "%d", truth);
    const char *answer = puzzle == THINICE_CURLING ? number : truth == ANSWER_YES ? "YES" : "NO";
    size_t length = strlen(answer);
    for (; *at + length <= output->size; ++*at) {
        const char *place = output->bytes + *at;
        bool in_number = puzzle == THINICE_CURLING &&
                         (is_digit(place[length]) || (*at > 0 && is_digit(place[-1])));
        if (!in_number && memcmp(place, answer, length) == 0) {
            *at += length;
            return length;
        }
    }
    return 0;
}

static bool holds_answers_and_more(const struct trial *trial)
{
    const struct buffer *output = &trial->run.output;
    size_t at = 0, in_answers = 0, printed = 0;
    for (size_t index = 0; index < trial->count; index++) {
        size_t length = pass_answer(output, &at, trial->boards[0].puzzle, trial->truths[index]);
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

/* Stores how many of the lines are answers. False if out of memory. */
static bool count_answer_lines(const struct trial *trial, size_t *count)
{
    enum { MOST_LINES = 16 * ASKED };
    int answers[MOST_LINES];
    size_t lines = 0;
    const struct buffer *output = &trial->run.output;
    bool read = read_answers(trial->boards[0].puzzle, output->bytes, output->size, JUDGES_RULES,
                             answers, MOST_LINES, &lines);
    *count = 0;
    for (size_t index = 0; index < MOST_LINES; index++) {
        *count += answers[index] != ANSWER_GARBLED && answers[index] != ANSWER_MISSING;
    }
    return read;
}

bool explain_extra_output(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    const struct trial *trial = &test->latest;
    if ((test->failure.fault != RUN_MALFORMED && test->failure.fault != RUN_FLOODED) ||
        inquiry_try(inquiry, batch_slice(inquiry->probes, 0, ASKED)) != RUN_MALFORMED) {
        return false;
    }
    size_t answer_lines = 0;
    if (!count_answer_lines(trial, &answer_lines)) {
        test->status = THINICE_ERROR_MEMORY;
    }
    if (trial->first_wrong == ASKED && trial->lines == ASKED + 1 && answer_lines == ASKED + 1) {
        buffer_add_text(&inquiry->explanation->cause,
                        tr("It prints one answer too many, after the last case. The zeros that end "
                           "the input are no case."));
        return true;
    }
    if (holds_answers_and_more(trial)) {
        explanation_add(inquiry->explanation, MISTAKE_EXTRA_OUTPUT, RANK_LAST,
                        tr("as the right answers to %d probes are all there, among other output"),
                        ASKED);
    } else if (answer_lines == ASKED && trial->lines > ASKED) {
        explanation_add(inquiry->explanation, MISTAKE_EXTRA_OUTPUT, RANK_LAST,
                        tr("as it prints other lines besides its answers to %d probes"), ASKED);
    }
    return explanation_names(inquiry->explanation, MISTAKE_EXTRA_OUTPUT);
}
