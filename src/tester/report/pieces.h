/* What the text, the table and the JSON share. */
#ifndef THINICE_TESTER_REPORT_PIECES_H
#define THINICE_TESTER_REPORT_PIECES_H

#include "tester/mistakes.h"

enum { INDENT = 4 };

void add_verdict_colour(struct buffer *out, enum verdict verdict, const char *text, bool colour);

/* Text from the source or the program, decoded and escaped. */
void add_foreign_text(struct buffer *out, const struct source *source, const char *text,
                      size_t size);

/* The same as indented lines, each cut short if it is long, and at most so many. */
void add_foreign_lines(struct buffer *out, const struct source *source, const char *text,
                       size_t size, size_t most);

/* A line of the user's own file, without its indentation. */
void add_source_line(struct buffer *out, const struct source *source, int line);

void add_warning_text(struct buffer *out, const struct weak_point *warning);

/* Whether there is a failing input that may be shown. */
static inline bool shows_failure(const struct assessment *assessment)
{
    return assessment_failure(assessment)->cases.count > 0 && !assessment->findings.withheld;
}

#endif
