/* What a program's output says. `check`, `test`, `audit` and the playground all read it here. */
#ifndef THINICE_PUZZLES_OUTPUT_ANSWER_H
#define THINICE_PUZZLES_OUTPUT_ANSWER_H

#include "core/buffer.h"
#include "thinice.h"

/* What one line claims: an answer, then perhaps a blank and a route. */
struct claim {
    thinice_status status; /* THINICE_ERROR_INPUT if the line is no answer */
    int64_t throws;
    bool misspelt;     /* "Yes", "YES!", "N0", "+4", "04" */
    const char *route; /* the end of the line, or NULL */
};

/* The line is as puzzles/output/lines.h gives it. */
struct claim claim_parse(thinice_puzzle puzzle, const char *line);

/* An answer in one int is curling's number, -1 included, or one of these. */
enum {
    ANSWER_NO = 0,
    ANSWER_YES = 1,
    ANSWER_MISSPELT_NO = -2,
    ANSWER_MISSPELT_YES = -3,
    ANSWER_GARBLED = -4,     /* a line that no judge would take for an answer */
    ANSWER_MISSING = -5,     /* no line; from a model, the search passed its cap */
    ANSWER_OUT_OF_RANGE = -6 /* a number below -1, or past any int */
};

/* A route may follow an answer for `check`, but not for a judge. */
enum output_rules { JUDGES_RULES, ROUTES_ALLOWED };

int answer_parse_line(thinice_puzzle puzzle, const char *line, enum output_rules rules);

/* Stores the answers on the first `count` lines that are not blank, and ANSWER_MISSING where there
 * are fewer. `lines` hears how many there are in all. False if out of memory. */
bool read_answers(thinice_puzzle puzzle, const char *output, size_t size, enum output_rules rules,
                  int *answers, size_t count, size_t *lines);

/* Adds the line that has this index among those that are not blank, if there is one. */
void write_output_line(struct buffer *out, const char *output, size_t size, size_t index);

#endif
