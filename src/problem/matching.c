#include "problem/matching.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A NUL follows the end, so the byte at `at` may always be read. */
struct text_cursor {
    const char *at, *end;
};

bool is_white_from(const struct buffer *text, size_t offset)
{
    while (offset < text->size && is_white(text->bytes[offset])) {
        offset++;
    }
    return offset >= text->size;
}

void drop_carriage_returns(struct buffer *text)
{
    size_t kept = 0;
    for (size_t at = 0; at < text->size; at++) {
        if (text->bytes[at] != '\r' || text->bytes[at + 1] != '\n') {
            text->bytes[kept++] = text->bytes[at];
        }
    }
    buffer_truncate(text, kept);
}

static bool have_same_byte(const struct text_cursor *a, const struct text_cursor *b)
{
    return a->at < a->end && b->at < b->end && *a->at == *b->at;
}

static bool is_at_crlf(const struct text_cursor *text)
{
    return text->at[0] == '\r' && text->at[1] == '\n';
}

static bool bytes_match(const struct output_matching *matching, struct text_cursor *output,
                        struct text_cursor *answer)
{
    for (;; output->at++, answer->at++) {
        output->at += is_at_crlf(output) && (matching->prints_crlf || is_at_crlf(answer));
        answer->at += is_at_crlf(answer);
        if (!have_same_byte(output, answer)) {
            return output->at == output->end && answer->at == answer->end;
        }
    }
}

/* Where the next line begins, if the rest of this one is blank; else NULL. */
static const char *past_blank_rest(const struct text_cursor *text)
{
    const char *at = text->at + strspn(text->at, " \t\r");
    return at == text->end ? at : *at == '\n' ? at + 1 : NULL;
}

static bool lines_match(struct text_cursor *output, struct text_cursor *answer)
{
    while (output->at < output->end || answer->at < answer->end) {
        while (have_same_byte(output, answer)) {
            output->at++, answer->at++;
        }
        const char *next_output = past_blank_rest(output), *next_answer = past_blank_rest(answer);
        if (!next_output || !next_answer) {
            return false;
        }
        output->at = next_output, answer->at = next_answer;
    }
    return true;
}

/* Passes over white space, or else over a word, and returns it. */
static struct text_cursor take_run(struct text_cursor *text, bool white)
{
    struct text_cursor run = {text->at, text->at};
    while (run.end < text->end && is_white(*run.end) == white) {
        run.end++;
    }
    text->at = run.end;
    return run;
}

/* strtod alone would also take "nan", "inf" and hexadecimal. */
static bool read_real(struct text_cursor word, double *value)
{
    char *end;
    if (word.at == word.end || word.at + strspn(word.at, "0123456789+-.eE") != word.end) {
        return false;
    }
    *value = strtod(word.at, &end);
    return end == word.end && fabs(*value) <= DBL_MAX;
}

static bool same_word(const struct output_matching *matching, struct text_cursor given,
                      struct text_cursor right)
{
    double given_value, right_value;
    if (matching->has_tolerance && read_real(right, &right_value)) {
        return read_real(given, &given_value) &&
               (fabs(given_value - right_value) <= matching->absolute ||
                fabs(given_value - right_value) <= matching->relative * fabs(right_value));
    }
    while (given.at < given.end && right.at < right.end &&
           (matching->ignores_case
                ? tolower((unsigned char)*given.at) == tolower((unsigned char)*right.at)
                : *given.at == *right.at)) {
        given.at++, right.at++;
    }
    return given.at == given.end && right.at == right.end;
}

static bool words_match(const struct output_matching *matching, struct text_cursor *output,
                        struct text_cursor *answer)
{
    while (output->at < output->end || answer->at < answer->end) {
        struct text_cursor given = take_run(output, true), right = take_run(answer, true);
        bool same = !matching->blanks_matter || bytes_match(matching, &given, &right);
        if (same) {
            given = take_run(output, false), right = take_run(answer, false);
            same = same_word(matching, given, right);
        }
        if (!same) {
            output->at = given.at, answer->at = right.at;
            return false;
        }
    }
    return true;
}

bool outputs_match(const struct output_matching *matching, const struct buffer *output,
                   const struct buffer *answer, struct first_difference *where)
{
    const char *output_start = buffer_text(output), *answer_start = buffer_text(answer);
    struct text_cursor given = {output_start, output_start + output->size};
    struct text_cursor right = {answer_start, answer_start + answer->size};
    bool same = matching->unit == MATCH_LINES   ? lines_match(&given, &right)
                : matching->unit == MATCH_BYTES ? bytes_match(matching, &given, &right)
                                                : words_match(matching, &given, &right);
    if (where) {
        *where = (struct first_difference){(size_t)(given.at - output_start),
                                           (size_t)(right.at - answer_start)};
    }
    return same;
}
