/* Every input comes from a tree of choices, which are made at random or copied from an earlier
 * input. A copied choice is moved into its range, so any change to the earlier choices still gives
 * an input that fits the shape. Shrinking rests on that, as it does in Hypothesis. */
#ifndef THINICE_PROBLEM_SHAPE_CHOICES_H
#define THINICE_PROBLEM_SHAPE_CHOICES_H

#include "core/buffer.h"
#include "core/random.h"

enum choice_role {
    CHOICE_COUNT,  /* a number that the length of some list depends on */
    CHOICE_NUMBER, /* any other number */
    CHOICE_SYMBOL, /* an index among characters, texts or branches */
    CHOICE_GROUP   /* holds the choices up to `end`; the value is the length if it is a list */
};

struct shape_choice {
    int64_t value;
    int64_t simplest; /* the value of its range that is nearest 0 */
    uint32_t end;     /* the index after this choice and all that it holds */
    enum choice_role role;
};

static inline struct shape_choice *choices_of(const struct buffer *choices)
{
    return (struct shape_choice *)(void *)choices->bytes;
}

static inline size_t choice_count(const struct buffer *choices)
{
    return choices->size / sizeof(struct shape_choice);
}

/* The earlier choices that are left in the current group. A list that has become shorter passes
 * over `to_drop` of them, once `before_drop` have been copied. */
struct choice_cursor {
    size_t at, end;
    int64_t before_drop, to_drop;
};

struct chooser {
    struct buffer *made;

    /* For random choices. The `mood` fixes how each item leans, so that it leans the same way
     * throughout one input. */
    struct random random;
    uint64_t mood;
    int size;

    /* For copied choices; else NULL. */
    const struct shape_choice *earlier;
    struct choice_cursor cursor;
    int64_t drop_at;            /* where a list that has become shorter loses its elements */
    bool has_dropped_elsewhere; /* than at its end, so a later `drop_at` would differ */
};

/* Makes and records a choice from `low` to `high`. Choices with the same `key` lean alike. */
int64_t choose(struct chooser *chooser, enum choice_role role, int64_t low, int64_t high, int key);

struct choice_group {
    size_t index;
    struct choice_cursor outer;
};

/* The choices between these two calls form a group. `length` is that of a list, or else 0. */
struct choice_group open_choices(struct chooser *chooser, int64_t length);
void close_choices(struct chooser *chooser, struct choice_group group);

/* Makes a list of numbers, and returns the index of its first choice. Distinct ones need a range
 * that is wide enough. Check `made` for failure before reading them. */
size_t choose_list(struct chooser *chooser, int64_t length, int64_t low, int64_t high, bool sorted,
                   bool distinct, int key);

#endif
