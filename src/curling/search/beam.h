/* A beam search for a short route. It proves nothing but the route that it finds. */
#ifndef THINICE_CURLING_SEARCH_BEAM_H
#define THINICE_CURLING_SEARCH_BEAM_H

#include "core/buffer.h"
#include "curling/bounds/bounds.h"

enum beam_end {
    BEAM_FOUND,
    BEAM_MISSED,
    BEAM_PAUSED /* by its allowance, the budget, or a refusal of memory */
};

/* Keeps `width` lines of play at each throw, up to `limit` throws. The bounds have just been built
 * for that limit. A route that it finds replaces `route`. It leaves the rink as it found it. */
enum beam_end beam_search(struct bounds *bounds, int width, int limit, uint64_t allowance,
                          struct buffer *route);

#endif
