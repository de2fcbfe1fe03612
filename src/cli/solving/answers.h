/* One line of `solve`'s output. */
#ifndef THINICE_CLI_SOLVING_ANSWERS_H
#define THINICE_CLI_SOLVING_ANSWERS_H

#include "cli/limits.h"
#include "core/buffer.h"

#include <string.h>

enum answer_style { ANSWER_BARE, ANSWER_WITH_ROUTE, ANSWER_AS_JSON };

/* The line for the solver's latest result, which was `status`, in the case that `watch` names. */
void write_answer_line(struct buffer *out, enum answer_style style, thinice_puzzle puzzle,
                       thinice_status status, const thinice_solver *solver,
                       const struct watch *watch);

enum { SHORT_LINE_SIZE = 8, MOST_SHORT_THROWS = 10 };

/* The bare line for a decided case of at most MOST_SHORT_THROWS throws, with no call and no branch.
 * `moves` is -1 if it is impossible. Stores SHORT_LINE_SIZE bytes, and returns the
 * line's length; a NUL follows it. */
static inline size_t put_short_line(char *out, bool bone, long moves)
{
    static const struct {
        char text[SHORT_LINE_SIZE];
        unsigned char size;
    } LINES[] = {{"NO\n", 3}, {"YES\n", 4}, {"-1\n", 3}, {"0\n", 2}, {"1\n", 2},
                 {"2\n", 2},  {"3\n", 2},   {"4\n", 2},  {"5\n", 2}, {"6\n", 2},
                 {"7\n", 2},  {"8\n", 2},   {"9\n", 2},  {"10\n", 3}};
    long index = bone ? moves >= 0 : moves + 3;
    memcpy(out, LINES[index].text, SHORT_LINE_SIZE);
    return LINES[index].size;
}

#endif
