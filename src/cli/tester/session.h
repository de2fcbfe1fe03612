/* Builds and assesses the programs of one command, side by side. */
#ifndef THINICE_CLI_TESTER_SESSION_H
#define THINICE_CLI_TESTER_SESSION_H

#include "cli/tester/program.h"
#include "tester/assessment.h"

/* One program. The caller sets the first four members, and leaves the rest as zeros. */
struct entrant {
    const char *name;                  /* in reports */
    const char *path;                  /* of its source or executable, unless it is a command */
    char *const *words;                /* of that command */
    const struct string_list *headers; /* as prepare_file takes them */

    struct program program;
    struct assessment assessment;
    bool has_verdict; /* else we were interrupted, or failed with the program's `exit_code` */
};

enum session_step {
    STEP_VERDICT, /* is known */
    STEP_CLUES,   /* are in, and the search for the line comes next */
    STEP_DONE     /* with or without a verdict */
};

/* The caller sets all but the last member. */
struct session {
    struct problem problem; /* with THINICE_ANY_PUZZLE, each program's is worked out */
    uint64_t seed;
    struct exam exam;              /* but for its plan */
    double locate_seconds;         /* for each program; 0 is off */
    const struct sandbox *sandbox; /* NULL for none */
    bool shows_progress;

    struct entrant *entrants;
    size_t count;

    /* Unless NULL, is given to each assessment, with `context`. */
    void (*on_early_verdict)(void *context);

    /* Each may be NULL. They are called on any thread, but one call at a time. */
    void (*on_step)(void *context, const struct entrant *entrant, enum session_step step);
    thinice_puzzle (*ask_puzzle)(void *context, const struct entrant *entrant);
    void *context;

    struct session_exam {
        struct task *task;
        struct exam exam;
        thinice_status status;
    } exams[2]; /* for bone and curling; they start as zeros */
};

/* Assesses each entrant, and leaves no process or file behind. After Ctrl-C some have no verdict.
 * Returns an exit code, and has reported the cause of any but EXIT_DONE; a failure that concerns
 * one program alone is in that program's `exit_code`. */
int session_run(struct session *session);

/* Releases what the entrants hold too, but not their array. */
void session_release(struct session *session);

#endif
