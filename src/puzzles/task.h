/* bone and curling as tasks for the tester. */
#ifndef THINICE_PUZZLES_TASK_H
#define THINICE_PUZZLES_TASK_H

#include "problem/task.h"
#include "puzzles/plan/plan.h"

/* Stores a new task, or NULL on an error. */
thinice_status puzzle_task_new(struct task **task, const struct problem *problem, uint64_t seed,
                               enum plan_scope scope);

/* Accepts NULL. */
void puzzle_task_free(struct task *task);

/* The boards behind a task that puzzle_task_new made, and the variant that they are for. */
const struct plan *task_plan(const struct task *task);

/* The judge's own limits. */
struct run_limits puzzle_limits(thinice_puzzle puzzle);

#endif
