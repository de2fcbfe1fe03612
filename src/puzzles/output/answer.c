#include "puzzles/output/answer.h"

#include "puzzles/output/lines.h"

#include <limits.h>
#include <string.h>

/* Whether the word is `capitals` in any mix of cases, perhaps with a mark such as '!' after it. */
static bool resembles(const char *word, size_t length, const char *capitals)
{
    length -= length > 0 && (word[length - 1] == '.' || word[length - 1] == '!');
    bool same = length == strlen(capitals);
    for (size_t at = 0; same && at < length; at++) {
        same = word[at] == capitals[at] || word[at] == capitals[at] - 'A' + 'a' ||
               (word[at] == '0' && capitals[at] == 'O');
    }
    return same;
}

static void read_yes_or_no(struct claim *claim, const char *word, size_t length)
{
    bool yes = resembles(word, length, "YES");
    if (yes || resembles(word, length, "NO")) {
        claim->status = yes ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
        claim->misspelt = strncmp(word, yes ? "YES" : "NO", length) != 0;
    }
}

static void read_throws(struct claim *claim, const char *word, size_t length)
{
    enum { MOST_DIGITS = 18 };
    size_t sign = word[0] == '+' || word[0] == '-';
    size_t digits = strspn(word + sign, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || sign + digits != length) {
        return;
    }
    for (size_t at = sign; at < length; at++) {
        claim->throws = claim->throws * 10 + (word[at] - '0');
    }
    claim->throws *= word[0] == '-' ? -1 : 1;
    claim->status = claim->throws == -1 ? THINICE_IMPOSSIBLE : THINICE_SOLVED;
    claim->misspelt = word[0] == '+' || (word[sign] == '0' && length > 1);
}

struct claim claim_parse(thinice_puzzle puzzle, const char *line)
{
    size_t length = strcspn(line, " ");
    struct claim claim = {.status = THINICE_ERROR_INPUT,
                          .route = line[length] == ' ' ? line + length + 1 : NULL};
    if (strcmp(line, "UNKNOWN") == 0) {
        claim.status = THINICE_UNKNOWN;
    } else if (claim.route && !strchr("UDLRudlr", claim.route[0])) {
        claim.route = NULL;
    } else if (puzzle == THINICE_BONE) {
        read_yes_or_no(&claim, line, length);
    } else {
        read_throws(&claim, line, length);
    }
    return claim;
}

int answer_parse_line(thinice_puzzle puzzle, const char *line, enum output_rules rules)
{
    struct claim claim = claim_parse(puzzle, line);
    bool yes = claim.status == THINICE_SOLVED;
    if ((!yes && claim.status != THINICE_IMPOSSIBLE) || (claim.route && rules == JUDGES_RULES)) {
        return ANSWER_GARBLED;
    }
    if (puzzle == THINICE_BONE && claim.misspelt) {
        return yes ? ANSWER_MISSPELT_YES : ANSWER_MISSPELT_NO;
    }
    if (puzzle == THINICE_BONE) {
        return yes ? ANSWER_YES : ANSWER_NO;
    }
    if (claim.misspelt) {
        return ANSWER_GARBLED;
    }
    return claim.throws < -1 || claim.throws > INT_MAX ? ANSWER_OUT_OF_RANGE : (int)claim.throws;
}

bool read_answers(thinice_puzzle puzzle, const char *output, size_t size, enum output_rules rules,
                  int *answers, size_t count, size_t *lines)
{
    struct memory_source source = {output, size};
    struct output_lines reader = {.source = read_from_memory, .context = &source};
    for (*lines = 0; output_lines_next(&reader); ++*lines) {
        if (*lines < count) {
            answers[*lines] = answer_parse_line(puzzle, buffer_text(&reader.text), rules);
        }
    }
    for (size_t index = *lines; index < count; index++) {
        answers[index] = ANSWER_MISSING;
    }
    if (rules == JUDGES_RULES && count > 0 && size > 0 && (unsigned char)output[0] >= 0x80) {
        answers[0] = ANSWER_GARBLED; /* a judge does not pass over a byte order mark */
    }
    bool failed = reader.text.failed;
    buffer_release(&reader.text);
    return !failed;
}

void write_output_line(struct buffer *out, const char *output, size_t size, size_t index)
{
    struct memory_source source = {output, size};
    struct output_lines reader = {.source = read_from_memory, .context = &source};
    while (output_lines_next(&reader) && index > 0) {
        index--;
    }
    buffer_add_text(out, buffer_text(&reader.text));
    out->failed |= reader.text.failed;
    buffer_release(&reader.text);
}
