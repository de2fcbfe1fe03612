/* The telling of one recorded run: which events become steps, and which lines are blamed. A task
 * that knows the right solution tells its part through this. */
#ifndef THINICE_TESTER_TRACE_STORY_H
#define THINICE_TESTER_TRACE_STORY_H

#include "tester/trace/tracer.h"
#include "tester/trace/visits.h"

struct story {
    const struct judged_run *failure;
    struct run_tracer *tracer; /* for experiments on other inputs */
    const struct recording *recording;
    struct trace *trace;

    int print;         /* the step that printed the first wrong token, or 0 */
    const char *token; /* that token, in the recording's output */
    int first_case;    /* the first event of the first case, and of the one that failed */
    int present_case;

    /* A wrong value has been traced to its writer. The lines that went on to use it behaved
     * rightly on wrong data, so from now on they are told and not blamed. */
    bool has_cause;

    /* A task may fill these. `write_way` adds the moves that led to a visit, as in "right, down".
     */
    struct visits visits;
    void (*write_way)(struct buffer *out, const struct visits *visits, int visit);
};

/* Makes an event a step, if there is room. What matters most must be told first. */
void tell(struct story *story, int event);

/* The same, and adds a sentence to the step. */
void tell_more(struct story *story, int event, const char *format, ...) PRINTF_LIKE(3, 4);

/* Tells an event, and makes its line a suspect for the reason given. The likeliest comes first. */
void blame(struct story *story, int event, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same for a line that has no event, such as the declaration of a global. */
void blame_line(struct story *story, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/* ---- Slices ---------------------------------------------------------------------------------- */

/* Whether the event is a write in a statement that reads the input. */
bool is_from_input(const struct recording *recording, int event);

/* Tells at most so many events of the backward slice from this one, the nearest first. */
void tell_slice(struct story *story, int event, int most);

/* Blames the writes in that slice whose values have no right to be there: those left by an earlier
 * case or an abandoned branch, those that overflowed, and variables that were never set. It looks
 * so many dependences deep, or with 0 through all. Returns whether it found one, which is then
 * the story's cause. */
bool blame_bad_values(struct story *story, int event, int depth);

/* Blames the macros and the helper functions that gave a condition its value. */
void blame_helpers(struct story *story, int event);

/* The statements that computed the values which an event used. The second function blames them. */
struct inputs sources_of(const struct story *story, int event, int depth);
void blame_sources(struct story *story, int event, int depth);

/* The latest test of the `if` round an assignment's target, if the assignment never ran in this
 * case before `until`; else 0. The second function blames that test. */
int never_passed(const struct story *story, const struct node *target, int until);
void blame_skipping(struct story *story, int test, const struct node *target);

/* Follows the printed value back to where the search produced it. Returns that event, or 0. */
int answer_origin(const struct story *story);

#endif
