/* One run of someone's program on a batch of cases, judged. The caller does the running. */
#ifndef THINICE_TESTER_TEST_RUN_H
#define THINICE_TESTER_TEST_RUN_H

#include "problem/judge.h"
#include "puzzles/mistakes/model.h"
#include "puzzles/plan/plan.h"

/* Runs the program on the input for at most `seconds`, and fills `run`, whose buffers are empty.
 * False calls the whole examination off. */
typedef bool old_runner(void *context, const struct buffer *input, double seconds, struct run *run);

struct tested_program {
    old_runner *run;
    void *context;
    double time_limit;
    bool full_speed;    /* optimised machine code under the judge's limit, or a longer one */
    bool slow_start;    /* each run costs much, so make fewer */
    bool verdict_only;  /* stop at the first failure as it is, and look for no weakness */
    const char *source; /* its text, or NULL; it only chooses between mistakes that answer alike */

    /* Unless NULL, hears of a failure before that is shrunk and explained. */
    void (*on_failure)(void *context, enum verdict verdict);
};

/* A judged run, with its own copy of the cases. All zeros is an empty one. */
struct trial {
    thinice_board *boards; /* shallow copies: a board too large to hold itself must outlive them */
    int *truths, *answers;
    size_t count, capacity;
    struct buffer input;
    struct run run;
    enum run_end fault;
    size_t lines;       /* of the output, blank ones aside */
    size_t first_wrong; /* the first case without its right answer, or `count` */
};

void trial_release(struct trial *trial);

static inline struct batch trial_batch(const struct trial *trial)
{
    return (struct batch){trial->boards, trial->truths, trial->count};
}

/* A program under examination. All but the tested program starts as zeros. */
struct test_run {
    const struct tested_program *tested;
    struct trial latest;
    struct trial failure;  /* the simplest so far; it has always been seen to happen */
    thinice_status status; /* THINICE_UNKNOWN once called off, or an error; no more runs follow */
    double start_up;       /* seconds that the quickest faultless run took */
    double spent;          /* seconds in all runs */
};

/* Runs a batch, which is not empty and not part of `latest`, and leaves the outcome in `latest`.
 * Once the test run has stopped, nothing is run and every batch passes. */
enum run_end test_run_try(struct test_run *test, struct batch batch, double seconds);

/* The same, where `input` holds the cases in another layout than the judge's. */
enum run_end test_run_try_text(struct test_run *test, struct batch batch,
                               const struct buffer *input, double seconds);

/* Makes the latest trial the failure. The old failure's memory is reused by the next trial. */
void test_run_keep(struct test_run *test);

/* A limit that any sane program meets on a light file, and that keeps a hang cheap. */
double test_run_short_limit(const struct test_run *test);

#endif
