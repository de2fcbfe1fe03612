/* Runs one build of a program on a task's cases, and judges what it prints. The verdict, shrinking,
 * the experiments and the check of a fix all run programs through this. */
#ifndef THINICE_PROBLEM_JUDGE_H
#define THINICE_PROBLEM_JUDGE_H

#include "problem/task.h"

enum verdict verdict_of(enum run_end end);

/* A run with its own copy of the cases. All zeros is an empty one. */
struct judged_run {
    struct cases cases;
    struct buffer input;
    struct run run;
    struct comparison comparison;
    enum run_end end; /* from the run and the comparison together */
};

void judged_run_release(struct judged_run *judged);

/* A weakness that judges have let through. */
struct weak_point {
    const struct advice *advice;
    struct buffer detail; /* whole sentences, or empty */
    struct buffer input;  /* on which it was seen, or empty */
    int line;             /* or 0 */
};

enum { MOST_WARNINGS = 8 }; /* more than there are kinds */

/* Each kind at most once, in the order in which they were found. All zeros is an empty list. */
struct warnings {
    struct weak_point items[MOST_WARNINGS];
    size_t count;
};

bool warnings_have(const struct warnings *warnings, const struct advice *advice);

/* Adds a kind that is not there yet. `input` may be NULL. */
struct weak_point *warnings_add(struct warnings *warnings, const struct advice *advice,
                                const struct buffer *input);

void warnings_release(struct warnings *warnings);

/* The caller sets the first two members and perhaps the third, and leaves the rest as zeros. */
struct judge {
    const struct task *task;
    struct runner runner;
    double deadline; /* by the host's clock, or 0 for none. Reaching it calls the test off */

    thinice_status status; /* THINICE_UNKNOWN once called off, or an error; no more runs follow */
    struct judged_run latest;
    struct judged_run failure; /* the simplest that has been seen; it has no cases if none has */
    const char *failed_file;   /* the name of the user's file in which it was first seen, or NULL */
    bool has_shrunk;           /* the task's own shrinking has replaced it since */

    size_t runs;
    double spent;        /* seconds in all runs */
    double start_up;     /* seconds that the quickest passing run took */
    int first_exit_code; /* of the first run, if that ended well */
    bool paused;         /* some run ended in the prompt of system("pause") */

    /* These count only the files that the verdict rests on. */
    size_t files_tried, cases_tried;
    double slowest;
    struct warnings warnings;
};

void judge_release(struct judge *judge);

/* Runs some cases for at most `seconds`, and leaves the outcome in `latest`, of which they must not
 * be a slice. Once the judge has stopped, nothing is run and everything passes. */
enum run_end judge_try(struct judge *judge, struct cases cases, double seconds);

/* The same, where `input` holds the cases in another layout than the task's. */
enum run_end judge_try_text(struct judge *judge, struct cases cases, const struct buffer *input,
                            double seconds);

/* Makes the latest run the failure. */
void judge_keep(struct judge *judge);

/* A limit that any sane program meets on a light file, and that keeps a hang cheap. */
double judge_short_limit(const struct judge *judge);

/* These run one file, and all the task's own files, toward a verdict. They return false at a
 * failure, which is kept. True means a pass only if the status is still THINICE_OK. */
bool judge_file(struct judge *judge, const struct test_file *file);
bool judge_task(struct judge *judge);

#endif
