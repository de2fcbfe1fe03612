/* A whole recorded run as JSON, for stepping through it. docs/what-it-did.md has the format. */
#ifndef THINICE_TESTER_TRACE_RUN_JSON_H
#define THINICE_TESTER_TRACE_RUN_JSON_H

#include "tester/trace/story.h"

/* A longer run is cut down to so many steps round the one that went wrong. */
enum { MOST_RUN_STEPS = 5000 };

void write_run_json(struct buffer *out, const struct story *story);

#endif
