/* The one place where a program's mistakes are named and ranked, from what the stages have seen. */
#ifndef THINICE_TESTER_MISTAKES_H
#define THINICE_TESTER_MISTAKES_H

#include "tester/assessment.h"

/* A task's own experiments may see this one too. */
extern const struct advice EXTRA_OUTPUT;

struct named_mistake {
    struct advice advice;
    bool from_search; /* no earlier stage showed it */

    enum { SEEN_BY_EXPERIMENT, SEEN_OPENING, SEEN_UNOPTIMISED, SEEN_INDEXING, SEEN_IN_TRACE } how;
    const struct buffer *evidence; /* of an experiment */
    int line;                      /* of the opening or the indexing */
};

/* The best first. It points into the assessment, and needs no release. */
struct named_mistakes {
    struct named_mistake items[2 * MOST_MISTAKES];
    size_t count;
};

struct named_mistakes name_mistakes(const struct assessment *assessment);

/* The best of them; all NULL if there is none. */
struct advice best_mistake(const struct assessment *assessment);

/* The findings' explanation, or an empty one if the clues show that it means nothing. */
const struct explanation *trusted_explanation(const struct assessment *assessment);

/* "Your program behaves like one that ... (id), evidence." with no newline. */
void write_named_mistake(struct buffer *out, const struct named_mistake *named);

#endif
