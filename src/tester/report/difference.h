/* What a fix changes. */
#ifndef THINICE_TESTER_REPORT_DIFFERENCE_H
#define THINICE_TESTER_REPORT_DIFFERENCE_H

#include "source/source.h"

/* Adds the hunks of a unified diff with no context, from what was mended to `mended`. They are
 * decoded and safe to print. */
void write_difference(struct buffer *out, const struct source *source, const struct buffer *mended,
                      bool colour);

#endif
