/* The problem's statement, from which every format's is rendered. */
#ifndef THINICE_PUZZLES_EXPORT_STATEMENT_STATEMENT_H
#define THINICE_PUZZLES_EXPORT_STATEMENT_STATEMENT_H

#include "board/problem.h"
#include "core/buffer.h"

/* The memory is more than the original judges give, so that Java and Python can start. */
enum { EXPORT_SECONDS = 1, EXPORT_MEMORY_MIB = 256 };

/* What a teacher may choose. All zeros is the usual. */
struct statement_choices {
    const char *title; /* printable UTF-8, or NULL */
    double time_limit; /* for every language alike; or 0 */
};

enum statement_part { PART_STORY, PART_INPUT, PART_OUTPUT, PART_PICTURE, PART_CLOSING, PART_COUNT };

/* Each part is in a little of Markdown: a line is a paragraph or, after "- ", an item of a list.
 * Within it, `this` is code, *this* is stressed, and $this$ is TeX with no command but \le. */
struct statement {
    thinice_language language;
    struct statement_choices choices;
    const char *title;  /* plain text, as is the next */
    const char *source; /* NULL for a variant, whose students should not look up the original */
    double seconds;
    const char *headings[PART_COUNT]; /* the story has none */
    struct buffer parts[PART_COUNT];
};

void statement_init(struct statement *statement, const struct problem *problem,
                    const struct statement_choices *choices, thinice_language language);
void statement_release(struct statement *statement);

#endif
