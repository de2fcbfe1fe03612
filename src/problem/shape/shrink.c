/* Shrinks an input by changing the choices that made it, and drawing it again. */
#include "problem/shape/drawing.h"

/* Candidates that never reach the judge still take time. Shrinking ends once this many choices
 * have been drawn again, which takes a few seconds. */
#define MOST_REDRAWN_CHOICES INT64_C(60000000)

enum { REMEMBERED_REJECTS = 1024 };

struct shrinker {
    const struct shape *shape;
    struct shaped_input *best, candidate;
    struct buffer changed; /* a copy of the best choices, which a pass changes */
    shrink_judge *judge;
    void *context;
    int64_t work_left;
    uint64_t rejects[REMEMBERED_REJECTS]; /* hashes of texts, so that few are judged twice */
    bool has_improved, may_drop_later;
};

static uint64_t complexity(const struct shape_choice *choice)
{
    return choice->value < choice->simplest ? (uint64_t)choice->simplest - (uint64_t)choice->value
                                            : (uint64_t)choice->value - (uint64_t)choice->simplest;
}

/* Fewer choices are simpler, and then the first that differs decides. No endless chain of inputs
 * falls in this order, so shrinking ends. */
static bool is_simpler(const struct buffer *a, const struct buffer *b)
{
    for (size_t i = 0; a->size == b->size && i < choice_count(a); i++) {
        uint64_t left = complexity(&choices_of(a)[i]), right = complexity(&choices_of(b)[i]);
        if (left != right) {
            return left < right;
        }
    }
    return a->size < b->size;
}

static bool goes_on_at(const struct shrinker *shrinker, size_t index)
{
    return shrinker->work_left > 0 && index < choice_count(&shrinker->best->choices);
}

static struct shape_choice best_choice(const struct shrinker *shrinker, size_t index)
{
    return choices_of(&shrinker->best->choices)[index];
}

/* NULL if memory ran out. */
static struct shape_choice *copy_choices(struct shrinker *shrinker)
{
    buffer_clear(&shrinker->changed);
    buffer_add_buffer(&shrinker->changed, &shrinker->best->choices);
    shrinker->work_left -= (int64_t)choice_count(&shrinker->changed) + 100;
    return shrinker->changed.failed ? NULL : choices_of(&shrinker->changed);
}

/* Returns whether the changed choices gave the new best input. */
static bool try_changed(struct shrinker *shrinker, int64_t drop_at)
{
    struct shaped_input *candidate = &shrinker->candidate;
    if (!redraw(shrinker->shape, &shrinker->changed, drop_at, candidate,
                &shrinker->may_drop_later) ||
        !is_simpler(&candidate->choices, &shrinker->best->choices)) {
        return false;
    }
    uint64_t hash = 1;
    for (size_t i = 0; i < candidate->text.size; i++) {
        hash = random_mix(hash + (unsigned char)candidate->text.bytes[i]);
    }
    uint64_t *reject = &shrinker->rejects[hash % REMEMBERED_REJECTS];
    enum shrink_reply reply =
        *reject == hash ? SHRINK_REJECT : shrinker->judge(shrinker->context, &candidate->text);
    if (reply != SHRINK_ACCEPT) {
        *reject = hash;
        shrinker->work_left = reply == SHRINK_STOP ? 0 : shrinker->work_left;
        return false;
    }
    struct shaped_input former = *shrinker->best;
    *shrinker->best = *candidate;
    *candidate = former;
    shrinker->has_improved = true;
    return true;
}

/* Moves one choice `step` toward its simplest value. With `with_equals`, every number that equals
 * it moves too, as a vertex or a key must change everywhere at once. */
static bool try_lower(struct shrinker *shrinker, size_t index, uint64_t step, bool with_equals,
                      int64_t drop_at)
{
    struct shape_choice old = best_choice(shrinker, index), *choices = copy_choices(shrinker);
    if (!choices) {
        return shrinker->may_drop_later = false;
    }
    uint64_t value = (uint64_t)old.value + (old.value < old.simplest ? step : 0 - step);
    size_t end = with_equals ? choice_count(&shrinker->changed) : index + 1;
    for (size_t i = index; i < end; i++) {
        if (choices[i].role == old.role && choices[i].value == old.value) {
            choices[i].value = (int64_t)value;
        }
    }
    return try_changed(shrinker, drop_at);
}

/* Lowers each count. The lists that depend on it lose a run of elements, at each place in turn. */
static void shorten_lists(struct shrinker *shrinker)
{
    for (size_t i = 0; goes_on_at(shrinker, i); i++) {
        struct shape_choice count = best_choice(shrinker, i);
        uint64_t step = count.role == CHOICE_COUNT ? complexity(&count) : 0;
        for (int64_t drop_at = 0; step > 0 && goes_on_at(shrinker, i);) {
            bool is_kept = try_lower(shrinker, i, step, false, drop_at);
            count = best_choice(shrinker, i);
            if (is_kept ? complexity(&count) < step : !shrinker->may_drop_later) {
                step = complexity(&count) < step ? complexity(&count) : step / 2;
                drop_at = 0;
            } else if (!is_kept) {
                drop_at += (int64_t)step;
            }
        }
    }
}

/* Gives whole runs of numbers and symbols their simplest values. */
static void clear_runs(struct shrinker *shrinker)
{
    for (size_t run = choice_count(&shrinker->best->choices); run > 1; run = (run + 1) / 2) {
        for (size_t first = 0; goes_on_at(shrinker, first); first += run) {
            struct shape_choice *choices = copy_choices(shrinker);
            for (size_t i = first; choices && i < first + run && goes_on_at(shrinker, i); i++) {
                choices[i].value =
                    choices[i].role == CHOICE_COUNT ? choices[i].value : choices[i].simplest;
            }
            if (choices) {
                try_changed(shrinker, 0);
            }
        }
    }
}

/* Tries the few simplest values first, as one of them usually serves, and then halves the step. */
static void lower_value(struct shrinker *shrinker, size_t index, bool with_equals)
{
    enum { FEW = 6 };
    struct shape_choice choice = best_choice(shrinker, index);
    uint64_t whole = choice.role == CHOICE_COUNT ? 0 : complexity(&choice);
    for (uint64_t left = 0; left < whole && left < FEW && goes_on_at(shrinker, index); left++) {
        if (try_lower(shrinker, index, whole - left, with_equals, 0)) {
            return;
        }
    }
    for (uint64_t step = whole / 2; whole > FEW && step > 0 && goes_on_at(shrinker, index);) {
        choice = best_choice(shrinker, index);
        if (step > complexity(&choice) || !try_lower(shrinker, index, step, with_equals, 0)) {
            step /= 2;
        }
    }
}

void shape_shrink(const struct shape *shape, struct shaped_input *input, shrink_judge *judge,
                  void *context)
{
    struct shrinker shrinker = {.shape = shape,
                                .best = input,
                                .judge = judge,
                                .context = context,
                                .work_left = MOST_REDRAWN_CHOICES};
    do {
        shrinker.has_improved = false;
        shorten_lists(&shrinker);
        clear_runs(&shrinker);
        for (size_t i = 0; goes_on_at(&shrinker, i); i++) {
            lower_value(&shrinker, i, best_choice(&shrinker, i).role == CHOICE_NUMBER);
            if (goes_on_at(&shrinker, i)) {
                lower_value(&shrinker, i, false);
            }
        }
    } while (shrinker.has_improved && shrinker.work_left > 0);
    shaped_input_release(&shrinker.candidate);
    buffer_release(&shrinker.changed);
}
