/* What an engine is asked, and where it leaves what it found.
 *
 * An engine returns THINICE_SOLVED or THINICE_IMPOSSIBLE only with a proof, and THINICE_UNKNOWN
 * only once its budget has stopped. The solver above it replays the route, words the reason for
 * an unknown result and turns a failed buffer into an error. */
#ifndef THINICE_ENGINE_SEARCH_H
#define THINICE_ENGINE_SEARCH_H

#include "core/budget.h"
#include "core/buffer.h"
#include "engine/reason.h"
#include "messages/messages.h"

#include <limits.h>

#define NO_THROW_LIMIT INT_MAX

enum { NO_BOUND = -1 };

struct search {
    struct budget budget;

    int max_throws;
    bool wants_route, wants_reason;
    thinice_language language;
    bool avx2; /* whether the engines may use it */
    uint64_t
        switched_off; /* for tests: engines and rules to skip, in bits that each solver names */
    int threads;      /* that search_together may use; at least 1 */
    thinice_job_runner *runner;
    void *runner_context;

    const char *stage;   /* static English; shown as progress */
    long lower, upper;   /* as thinice_result_lower; keep them current, for progress */
    long moves;          /* of the answer, once solved */
    struct buffer route; /* may be filled even if not wanted */
    enum reason reason_kind;
    struct buffer reason;
    struct buffer count; /* in decimal */
    long *lengths;       /* from the budget; the solver frees it before its next call */
    size_t length_count;
};

/* What thinice_count was asked. */
struct count_request {
    bool all_lengths;
    uint64_t limit;
    /* Unless NULL, hears of each route counted. On false the budget has stopped. */
    bool (*on_route)(void *context, const char *route);
    void *context;
};

/* Sets the defaults that the public header documents, and begins a search. */
void search_init(struct search *search);
void search_release(struct search *search);

/* Forgets the latest result and begins a search with the same options. */
void search_restart(struct search *search);

/* Runs jobs 0 to `count` - 1, at once if threads were lent, and returns when all have ended. Job 0
 * runs on the calling thread, and it alone may touch the search and its budget. No job may wait for
 * another, and no result, nor the work that is counted, may depend on search->threads. */
void search_together(const struct search *search, int count, thinice_job *job, void *argument);

static inline FORMAT_ARGUMENT(2) const
    char *search_tr(const struct search *search, const char *english)
{
    return search->wants_reason ? tr_in(search->language, english) : english;
}

/* Records the reason, if one is wanted, and returns THINICE_IMPOSSIBLE. The text is one or more
 * whole sentences, in a student's words. */
thinice_status search_refute(struct search *search, enum reason kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
