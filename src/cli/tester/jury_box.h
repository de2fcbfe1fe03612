/* The jury's programs as processes: each has a scratch folder that no other program sees. */
#ifndef THINICE_CLI_TESTER_JURY_BOX_H
#define THINICE_CLI_TESTER_JURY_BOX_H

#include "cli/tester/program.h"
#include "os/thread.h"
#include "problem/any/jury.h"

struct juror {
    const char *path, *role;
    struct jury_program *seat; /* where it goes once it is built */
    struct program program;
    struct build build;
};

/* Set the lock, and leave the rest as zeros. It must not move. */
struct jury_box {
    struct mutex lock;
    struct sandbox *sandbox;
    struct juror jurors[MOST_VALIDATORS + 3];
    size_t count;
    int exit_code; /* of the first fault */
};

/* Adds a program, which `name` stands for in messages. `role` is as "the reference". */
void jury_box_add(struct jury_box *box, const char *path, const char *name, const char *role,
                  struct jury_program *seat);

/* Builds them all, side by side. With `confined`, sources run in a sandbox if there is one. False
 * after a failure, which has been reported, or after Ctrl-C. */
bool jury_box_build(struct jury_box *box, const char *scratch, bool confined);

int jury_box_exit_code(const struct jury_box *box);
void jury_box_release(struct jury_box *box);

/* For a jury whose context is the box. */
void jury_box_report(void *context, const struct jury_fault *fault);
void jury_box_lock(void *context, bool take);

#endif
