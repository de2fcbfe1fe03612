/* Why a board has no route, or no answer. Switch on these with no default, so that the compiler
 * finds every place that a new one must be put into words. */
#ifndef THINICE_ENGINE_REASON_H
#define THINICE_ENGINE_REASON_H

#include "thinice.h"

enum reason {
    REASON_NONE,

    REASON_WALLED_OFF, /* bone */
    REASON_PARITY,
    REASON_TOO_FAR,
    REASON_TOO_LONG,
    REASON_RESIDUE,
    REASON_NO_SUCH_LENGTH,

    REASON_STUCK, /* curling */
    REASON_UNREACHABLE,
    REASON_EXHAUSTED,
    REASON_THROW_LIMIT,

    REASON_CANCELLED, /* an unknown result */
    REASON_WORK_LIMIT,
    REASON_MEMORY_LIMIT
};

/* As thinice_result_reason_kind: NULL for REASON_NONE. */
const char *reason_id(enum reason reason);

/* The reason of the solver's latest result. */
enum reason result_reason(const thinice_solver *solver);

#endif
