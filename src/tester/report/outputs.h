/* What a report says of a task that has no explainer, whose outputs may be any text. */
#ifndef THINICE_TESTER_REPORT_OUTPUTS_H
#define THINICE_TESTER_REPORT_OUTPUTS_H

#include "tester/assessment.h"

/* Adds the failing run's output and the answer, and where they first differ. */
void add_differing_outputs(struct buffer *out, const struct assessment *assessment);

/* Adds only the last part of that: the first difference, or what the checker says. */
void add_how_outputs_differ(struct buffer *out, const struct assessment *assessment);

/* Adds the format, whose one %s stands for what the task's files are, as "your 8 tests". */
void add_naming_files(struct buffer *out, const struct assessment *assessment, const char *format);

#endif
