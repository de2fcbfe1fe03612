/* The problem's statement, from which every format's is rendered. */
#ifndef THINICE_PUZZLES_EXPORT_STATEMENT_STATEMENT_H
#define THINICE_PUZZLES_EXPORT_STATEMENT_STATEMENT_H

#include "board/problem.h"
#include "core/buffer.h"

/* The memory is more than the original judges give, so that Java and Python can start. */
enum { EXPORT_SECONDS = 1, EXPORT_MEMORY_MIB = 256 };

enum statement_part { PART_STORY, PART_INPUT, PART_OUTPUT, PART_PICTURE, PART_ORIGIN, PART_COUNT };

/* Each part is in a little of Markdown: a line is a paragraph or, after "- ", an item of a list.
 * Within it, `this` is code, *this* is stressed, and $this$ is TeX with no command but \le. */
struct statement {
    thinice_language language;
    const char *title, *source;
    const char *headings[PART_COUNT]; /* the story has none */
    struct buffer parts[PART_COUNT];
};

void statement_init(struct statement *statement, const struct problem *problem,
                    thinice_language language);
void statement_release(struct statement *statement);

#endif
