/* Assessments in words. Whatever came from a program, its source or its name is escaped here. */
#ifndef THINICE_TESTER_REPORT_REPORT_H
#define THINICE_TESTER_REPORT_REPORT_H

#include "tester/assessment.h"

/* All zeros is plain text that offers nothing and does not give the fix away. */
struct report_style {
    bool colour;
    bool offers_flags; /* mentions --fix and --locate, where they would help */
    bool offers_saving;
    bool shows_fix;
};

/* The whole report on one program. */
void write_report(struct buffer *out, const struct assessment *assessment,
                  const struct report_style *style);

/* The same in parts: one for each step of an assessment. */
void write_early_verdict(struct buffer *out, const struct assessment *assessment, bool colour);
void write_verdict(struct buffer *out, const struct assessment *assessment,
                   const struct report_style *style);
void write_mistakes(struct buffer *out, const struct assessment *assessment, bool colour);
void write_suspects(struct buffer *out, const struct assessment *assessment,
                    const struct report_style *style);

/* Two sentences of the report, for a page that lays out the rest itself. The first tells how the
 * program failed. The second tells why the search for the line fell short, and may be empty. */
void write_what_happened(struct buffer *out, const struct assessment *assessment);
void write_search_shortfall(struct buffer *out, const struct assessment *assessment);

/* One line of JSON. */
void write_report_json(struct buffer *out, const struct assessment *assessment, bool shows_fix);

/* A row for each program; a NULL assessment is one that was not tested. */
struct report_row {
    const char *name;
    const struct assessment *assessment;
};
void write_report_table(struct buffer *out, const struct report_row *rows, size_t count,
                        bool colour);

/* "Wrong answer" and so on, in the user's language. */
const char *verdict_title(enum verdict verdict);

#endif
