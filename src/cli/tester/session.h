/* Builds and assesses the programs of one command, side by side. */
#ifndef THINICE_CLI_TESTER_SESSION_H
#define THINICE_CLI_TESTER_SESSION_H

#include "board/problem.h"
#include "cli/tester/own_problem.h"
#include "cli/tester/program.h"
#include "tester/assessment.h"

/* One program. The caller sets the first four members, and leaves the rest as zeros. */
struct testee {
    const char *name;                  /* in reports */
    const char *path;                  /* of its source or executable, unless it is a command */
    char *const *words;                /* of that command */
    const struct string_list *headers; /* as prepare_file takes them */

    struct program program;
    struct assessment assessment; /* with no verdict, we were interrupted or `program` says why */
};

/* The caller sets all but the last member. */
struct session {
    struct problem problem;  /* with THINICE_ANY_PUZZLE, each program's is worked out */
    struct own_problem *own; /* unless NULL, it takes the place of that */
    uint64_t seed;
    const struct test_file *given; /* these three are as in a test set */
    size_t given_count;
    bool every_file;
    double time_limit;             /* 0 for the judge's, with more for slower languages */
    int memory_mib;                /* 0 for the judge's; larger runtimes get more in either case */
    double locate_seconds;         /* for each program; 0 is off */
    const struct sandbox *sandbox; /* NULL for none */
    bool shows_progress;

    struct testee *submissions;
    size_t count;

    bool wants_early_verdict;

    /* Each may be NULL. They are called on any thread, but one call at a time. */
    void (*on_step)(void *context, const struct testee *submission, enum assessment_step step);
    thinice_puzzle (*ask_puzzle)(void *context, const struct testee *submission);
    void *context;

    struct session_task {
        struct task *task;
        struct test_set tests;
        thinice_status status;
    } tasks[2]; /* for bone or the user's own, and for curling; they start as zeros */
};

/* Assesses each submission, and leaves no process or file behind. After Ctrl-C some have no
 * verdict. Returns an exit code, and has reported the cause of any but EXIT_DONE; a failure that
 * concerns one program alone is in that program's `exit_code`. */
int session_run(struct session *session);

/* Releases what the submissions hold too, but not their array. */
void session_release(struct session *session);

#endif
