/* What levels are asked for, and what can come of asking. */
#ifndef THINICE_GENERATE_LEVELS_REQUEST_H
#define THINICE_GENERATE_LEVELS_REQUEST_H

#include "core/buffer.h"
#include "thinice.h"

struct level_progress {
    uint64_t boards; /* tried for the next level */
    int percent;     /* of the effort allowed for it that is spent */
};

/* The members are as thinice_level_option describes them, and are all set. */
struct level_request {
    thinice_puzzle puzzle;
    int rows, columns;
    long moves;
    bool unique, portable;
    uint64_t seed;
    uint64_t effort; /* more effort never changes the levels that less would have made */
    thinice_language language;
    /* Called every few milliseconds or oftener. A return of true cancels. */
    bool (*cancelled)(void *context, const struct level_progress *progress);
    void *context;
};

enum level_outcome {
    LEVEL_MADE,
    LEVEL_NO_ROOM,   /* proven: the moves do not fit on the board */
    LEVEL_ALL_TRIED, /* proven: every board was tried, and no other meets the request */
    LEVEL_GAVE_UP,   /* the effort ran out; there may well be such a level */
    LEVEL_CANCELLED,
    LEVEL_OUT_OF_MEMORY
};

/* An amount of work at the usual effort, scaled to the request's. */
static inline uint64_t at_effort(const struct level_request *request, int work)
{
    return (uint64_t)work / 100 * request->effort;
}

/* Whether a board of the size could have that many moves. */
bool request_has_room(const struct level_request *request);

/* Says why no level came, after `made` of them, as thinice_generator_message does. */
void tell_outcome(struct buffer *out, const struct level_request *request,
                  enum level_outcome outcome, uint64_t made);

#endif
