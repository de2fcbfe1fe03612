/* Two checks on a single write, for values that the language let go wrong in silence. */
#ifndef THINICE_TESTER_TRACE_OVERFLOW_H
#define THINICE_TESTER_TRACE_OVERFLOW_H

#include "tester/trace/recording.h"

/* Whether what was stored is the exact result of its sum or product, cut down to 32 bits. */
bool has_overflowed(const struct recording *recording, int write, int64_t *exact);

/* Whether nothing can have set the declared variable without a record. */
bool is_surely_unset(const struct recording *recording, int declaration);

#endif
