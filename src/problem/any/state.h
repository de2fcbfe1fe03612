/* What the parts of the task share. */
#ifndef THINICE_PROBLEM_ANY_STATE_H
#define THINICE_PROBLEM_ANY_STATE_H

#include "problem/any/any.h"

enum { REMEMBERED_CHECKS = 4096 };

/* No problem has this for an input or an answer. */
#define NONSENSE "\x01?\n\n-\n"

/* The hooks find their way back through this. */
struct task_face {
    struct task task;
    struct any_task *owner;
};

struct any_task {
    struct task_face strict, lenient;
    struct any_setup setup;

    struct cases cases;                  /* the user's tests, and then the random ones */
    struct test_file *files;             /* one for each case */
    const struct test_file **open_files; /* the task's own, from small to large */
    size_t open_count;
    size_t typical_bytes; /* of a small input */

    double reference_seconds; /* on its slowest case */

    /* Hashes of a case with an output that the checker refused, as many mutants print the same. */
    uint64_t refused[REMEMBERED_CHECKS];
};

/* The bytes of a case's recipe. */
struct any_recipe {
    const struct test_rules *rules;
    uint64_t seed;
    int size;               /* with which the shape drew it; 0 if it is not the shape's */
    unsigned skipped_under; /* as in a test file */
};

static inline struct any_recipe recipe_of(const struct test_case *made)
{
    struct any_recipe recipe;
    memcpy(&recipe, made->recipe.bytes, sizeof recipe);
    return recipe;
}

static inline struct any_task *owner_of(const struct task *task)
{
    return ((const struct task_face *)task)->owner;
}

static inline const char *flags_text(const char *flags)
{
    return flags ? flags : "";
}

static inline void hold_jury(struct any_task *any, bool take)
{
    if (any->setup.lock) {
        any->setup.lock(any->setup.jury.context, take);
    }
}

/* Never 0, which marks a free place in a table. */
static inline uint64_t hash_text(uint64_t hash, const struct buffer *text)
{
    return hash_bytes(hash, text->bytes, text->size) | 1;
}

/* Fills `cases`. */
thinice_status make_cases(struct any_task *any);

/* The task's hooks of these names. */
thinice_status compare_any(const struct task *task, struct cases cases, const struct buffer *output,
                           struct comparison *comparison, bool *right);
thinice_status shrink_any(const struct task *task, const struct test_case *from, case_trial *trial,
                          void *context);

#endif
