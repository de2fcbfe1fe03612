/* Any judge's problem as a task, made from what the user has: tests, a reference, a shape, a
 * generator, validators and a checker. Each of its files holds one case. */
#ifndef THINICE_PROBLEM_ANY_ANY_H
#define THINICE_PROBLEM_ANY_ANY_H

#include "problem/any/jury.h"
#include "problem/shape/shape.h"

/* How a test is judged. An ICPC package may set these for each group of tests. */
struct test_rules {
    struct output_matching matching;             /* unless there is a checker */
    const char *validator_flags, *checker_flags; /* as the jury takes them, or NULL */
};

/* One of the user's tests, in the bytes that were saved. */
struct stored_test {
    const char *name;
    struct buffer input, answer;
    bool has_answer; /* if not, there must be a reference */
    bool is_sample;  /* the statement shows it */
    struct test_rules rules;
};

/* All that it points to must outlast the task. A shape or a generator needs a reference. */
struct any_setup {
    struct jury jury;
    const struct stored_test *tests;
    size_t test_count;
    bool tests_are_secret; /* then only the samples among them are the task's own files */

    const struct shape *shape; /* may be NULL */
    const char *shape_name;
    uint64_t seed;
    size_t most_random;      /* cases from the shape and from the generator; 0 leaves that to us */
    struct test_rules rules; /* for those */

    struct run_limits limits;   /* each is 0 if nobody has stated it */
    gbk_converter *convert_gbk; /* may be NULL */

    /* Unless NULL, takes or gives back a lock, for a task that several threads use. It gets the
     * jury's context. */
    void (*lock)(void *context, bool take);
};

/* Makes and answers every case, so that a fault of the jury's shows before any verdict. Stores a
 * task, or NULL with a status as in jury.h. */
thinice_status any_task_new(struct task **task, const struct any_setup *setup);

/* Accepts NULL. */
void any_task_free(struct task *task);

/* Stores a file for each of the user's tests, in their order, and then for each random case.
 * Returns how many there are of both. */
size_t any_task_files(const struct task *task, const struct test_file **files);

#endif
