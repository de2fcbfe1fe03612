/* A whole recorded run as JSON, for stepping through it. Set `wants_run` in the assessment, and
 * read `trace.run`. Its members are:
 *
 *   version              1
 *   from_start, to_end   whether the steps reach each end of the run
 *   visits               by number, each call of the search or round of its loop: `parent`, or 0,
 *                        and `cell` if known. A visit's ancestors are its route.
 *   steps                in order: `line`, `depth` of calls, and `reads` and `writes` as pairs of
 *                        place and value. Where they apply: a condition's `outcome`, the text
 *                        `printed`, the `visit`, the report's `text`, and `wrong`. */
#ifndef THINICE_TESTER_TRACE_RUN_JSON_H
#define THINICE_TESTER_TRACE_RUN_JSON_H

#include "tester/trace/story.h"

/* A longer run is cut down to so many steps round the one that went wrong. */
enum { MOST_RUN_STEPS = 5000 };

void write_run_json(struct buffer *out, const struct story *story);

#endif
