/* Events in words, with the program's own names and values. */
#ifndef THINICE_TESTER_TRACE_WORDS_H
#define THINICE_TESTER_TRACE_WORDS_H

#include "tester/trace/recording.h"

/* The place that an event is about, with its subscripts' values: "seen[1][0]". */
void write_place(struct buffer *out, const struct recording *recording, int event);

/* Such as "3", "'X'" or "true"; nothing if it is not known. */
void write_value(struct buffer *out, const struct recording *recording, int event);

/* One sentence on a step that printed this text. */
void write_print(struct buffer *out, const struct recording *recording, int step, const char *text,
                 int size);

/* One sentence on what happened. */
void write_event(struct buffer *out, const struct recording *recording, int event);

#endif
