/* A problem that the user gives with --problem or --reference, in place of a built-in one. Each
 * call that returns an exit code has reported the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_TESTER_OWN_PROBLEM_H
#define THINICE_CLI_TESTER_OWN_PROBLEM_H

#include "cli/problem/flags.h"

struct own_problem;

/* Checks the flags, and reads the tests and the shape. Call it before any thread starts,
 * and free the problem whatever this returns. The seed chooses the random
 * cases. With `secret`, the tests are for marking, and are never shown. */
int own_problem_open(struct own_problem **made, const struct arguments *arguments, uint64_t seed,
                     bool secret);

/* Accepts NULL. */
void own_problem_free(struct own_problem *own);

/* The resolved paths that a program under test must not see. */
const struct string_list *own_problem_secrets(const struct own_problem *own);

/* Whether its package gives points to subtasks or single tests. */
bool own_problem_has_points(const struct own_problem *own);

/* At the first call, builds the jury's programs and makes the cases. NULL if that failed, or was
 * interrupted. Any thread may call it. */
const struct task *own_problem_task(struct own_problem *own);

/* Stores the files to mark on: the user's tests or, if there are none, some random cases from the
 * seed. Returns how many; 0 if there is no task. */
size_t own_problem_marked_files(struct own_problem *own, uint64_t seed,
                                const struct test_file **files);

/* That of the first failure of the jury's or of ours, or EXIT_DONE. */
int own_problem_exit_code(const struct own_problem *own);

#endif
