#include "problem/shape/choices.h"

#include <stdlib.h>

/* Faults hide in ties, in overflow and at the ends of a range, which even draws seldom reach. So
 * in each input each item leans one way. */
enum leaning {
    LEAN_NOWHERE,
    LEAN_SMALL,      /* near 0, so that values repeat */
    LEAN_MAGNITUDES, /* as many short numbers as long ones */
    LEAN_HIGH,
    LEAN_LOW,
    LEAN_ENDS, /* the two ends and 0, mixed */
    LEAN_FEW   /* three values, anywhere in the range */
};

/* The more often a leaning is listed, the more often it is taken. */
static const enum leaning COUNT_LEANINGS[] = {LEAN_NOWHERE, LEAN_NOWHERE, LEAN_NOWHERE,
                                              LEAN_NOWHERE, LEAN_NOWHERE, LEAN_HIGH,
                                              LEAN_HIGH,    LEAN_ENDS};
static const enum leaning NUMBER_LEANINGS[] = {
    LEAN_NOWHERE, LEAN_NOWHERE,    LEAN_NOWHERE, LEAN_NOWHERE, LEAN_SMALL, LEAN_SMALL,
    LEAN_SMALL,   LEAN_MAGNITUDES, LEAN_HIGH,    LEAN_LOW,     LEAN_ENDS,  LEAN_FEW};

/* How often, in 100 times, a text takes its favourite symbol without a draw. */
static const int FAVOUR[] = {0, 0, 0, 40, 40, 60, 80, 100};

/* In one input out of so many, every item leans high; in another, every item leans low. */
enum { EXTREME_EVERY = 24 };

static uint64_t distance(int64_t low, int64_t high)
{
    return (uint64_t)high - (uint64_t)low;
}

static int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static int64_t between(uint64_t word, int64_t low, int64_t high)
{
    uint64_t span = distance(low, high);
    return (int64_t)((uint64_t)low + (span == UINT64_MAX ? word : word % (span + 1)));
}

/* A value of the range that is within `reach` of `centre`. */
static int64_t around(uint64_t word, int64_t centre, uint64_t reach, int64_t low, int64_t high)
{
    return between(word, distance(low, centre) > reach ? (int64_t)((uint64_t)centre - reach) : low,
                   distance(centre, high) > reach ? (int64_t)((uint64_t)centre + reach) : high);
}

static uint64_t mood_of(const struct chooser *chooser, int key)
{
    return random_mix(chooser->mood + RANDOM_INCREMENT * (uint64_t)(key + 1));
}

static int64_t random_symbol(struct chooser *chooser, int64_t last, uint64_t mood)
{
    /* The first symbol is usually the empty cell, so it is the favourite more often. */
    int64_t favourite = mood >> 8 & 1 ? 0 : between(mood >> 9, 0, last);
    return random_below(&chooser->random, 100) < FAVOUR[mood % COUNT_OF(FAVOUR)]
               ? favourite
               : between(random_next(&chooser->random), 0, last);
}

static int64_t random_number(struct chooser *chooser, bool is_count, int64_t low, int64_t high,
                             uint64_t mood)
{
    int64_t simplest = clamp(0, low, high);
    if (is_count && distance(simplest, high) > (uint64_t)chooser->size) {
        high = simplest + chooser->size;
    }
    uint64_t extreme = chooser->mood % EXTREME_EVERY;
    if (extreme < 2) {
        return extreme == 0 ? high : low;
    }
    uint64_t word = random_next(&chooser->random);
    int roll = random_below(&chooser->random, 64);
    uint64_t slack = roll % 4 == 0 ? 2 : 0;
    switch (is_count ? COUNT_LEANINGS[mood % COUNT_OF(COUNT_LEANINGS)]
                     : NUMBER_LEANINGS[mood % COUNT_OF(NUMBER_LEANINGS)]) {
    case LEAN_NOWHERE:
        break;
    case LEAN_SMALL:
        return around(word, simplest, UINT64_C(2) << (mood >> 8) % 4, low, high);
    case LEAN_MAGNITUDES: {
        int bits = 1;
        while (bits < 64 && distance(low, high) >> bits) {
            bits++;
        }
        return around(word, simplest, UINT64_C(1) << roll % bits, low, high);
    }
    case LEAN_HIGH:
        return around(word, high, slack, low, high);
    case LEAN_LOW:
        return around(word, low, slack, low, high);
    case LEAN_ENDS:
        return around(word, (int64_t[]){low, high, simplest}[roll % 3], slack, low, high);
    case LEAN_FEW:
        word = random_mix(mood + (uint64_t)(roll % 3));
        break;
    }
    return between(word, low, high);
}

/* The next earlier choice of the current group, or NULL if it has no more. */
static const struct shape_choice *take_earlier(struct chooser *chooser)
{
    struct choice_cursor *cursor = &chooser->cursor;
    if (cursor->before_drop-- == 0) {
        for (; cursor->to_drop > 0 && cursor->at < cursor->end; cursor->to_drop--) {
            cursor->at = chooser->earlier[cursor->at].end;
        }
    }
    if (cursor->at >= cursor->end) {
        return NULL;
    }
    const struct shape_choice *choice = &chooser->earlier[cursor->at];
    cursor->at = choice->end;
    return choice;
}

static void record(struct chooser *chooser, enum choice_role role, int64_t value, int64_t simplest)
{
    struct shape_choice choice = {value, simplest, (uint32_t)choice_count(chooser->made) + 1, role};
    buffer_add(chooser->made, &choice, sizeof choice);
}

int64_t choose(struct chooser *chooser, enum choice_role role, int64_t low, int64_t high, int key)
{
    int64_t simplest = clamp(0, low, high), value = 0;
    if (chooser->earlier) {
        const struct shape_choice *earlier = take_earlier(chooser);
        value = earlier && earlier->role == role ? clamp(earlier->value, low, high) : simplest;
    } else if (role == CHOICE_SYMBOL) {
        value = random_symbol(chooser, high, mood_of(chooser, key));
    } else {
        value = random_number(chooser, role == CHOICE_COUNT, low, high, mood_of(chooser, key));
    }
    record(chooser, role, value, simplest);
    return value;
}

struct choice_group open_choices(struct chooser *chooser, int64_t length)
{
    const struct shape_choice *earlier = chooser->earlier ? take_earlier(chooser) : NULL;
    struct choice_group group = {choice_count(chooser->made), chooser->cursor};
    chooser->cursor = (struct choice_cursor){0};
    if (earlier && earlier->role == CHOICE_GROUP) {
        int64_t to_drop = earlier->value > length ? earlier->value - length : 0;
        chooser->cursor = (struct choice_cursor){(size_t)(earlier - chooser->earlier) + 1,
                                                 earlier->end, chooser->drop_at, to_drop};
        chooser->has_dropped_elsewhere |= to_drop > 0 && chooser->drop_at < length;
    }
    record(chooser, CHOICE_GROUP, length, length);
    return group;
}

void close_choices(struct chooser *chooser, struct choice_group group)
{
    chooser->cursor = group.outer;
    if (!chooser->made->failed) {
        choices_of(chooser->made)[group.index].end = (uint32_t)choice_count(chooser->made);
    }
}

/* Equal values keep their order, so that every qsort gives the same input. */
static int by_value(const void *left, const void *right)
{
    const struct shape_choice *a = left, *b = right;
    return a->value != b->value ? (a->value > b->value) - (a->value < b->value)
                                : (a->end > b->end) - (a->end < b->end);
}

static int by_place(const void *left, const void *right)
{
    const struct shape_choice *a = left, *b = right;
    return (a->end > b->end) - (a->end < b->end);
}

/* Moves sorted values apart: each rises above the one before, but leaves room for those after. */
static void separate(struct shape_choice *list, int64_t length, int64_t high)
{
    for (int64_t i = 0; i < length; i++) {
        int64_t least = i > 0 ? list[i - 1].value + 1 : INT64_MIN;
        list[i].value = clamp(list[i].value, least, high - (length - 1 - i));
    }
}

size_t choose_list(struct chooser *chooser, int64_t length, int64_t low, int64_t high, bool sorted,
                   bool distinct, int key)
{
    struct choice_group group = open_choices(chooser, length);
    for (int64_t i = 0; i < length; i++) {
        choose(chooser, CHOICE_NUMBER, low, high, key);
    }
    close_choices(chooser, group);
    size_t first = group.index + 1, count = (size_t)length;

    /* One random list in eight rises, and another falls. */
    uint64_t order = chooser->earlier ? 2 : (mood_of(chooser, key) >> 32) % 8;
    bool falls = order == 0 && !sorted;
    sorted |= order < 2;
    if (chooser->made->failed || !(sorted || distinct)) {
        return first;
    }
    struct shape_choice *list = choices_of(chooser->made) + first;
    qsort(list, count, sizeof *list, by_value);
    if (distinct) {
        separate(list, length, high);
    }
    for (size_t i = 0; sorted && i < count; i++) {
        list[i].end = (uint32_t)(first + 1 + (falls ? count - 1 - i : i));
    }
    qsort(list, count, sizeof *list, by_place);
    return first;
}
