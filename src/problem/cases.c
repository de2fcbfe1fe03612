#include "problem/cases.h"

#include <stdlib.h>
#include <string.h>

/* The places past `count` keep their buffers, for the next cases to use. */
static bool make_room(struct cases *cases)
{
    if (cases->count < cases->capacity) {
        return true;
    }
    size_t capacity = 2 * cases->capacity + 4;
    struct test_case *items = realloc(cases->items, capacity * sizeof *items);
    if (items) {
        memset(items + cases->capacity, 0, (capacity - cases->capacity) * sizeof *items);
        cases->items = items;
        cases->capacity = capacity;
    }
    return items != NULL;
}

static struct buffer copy_into(struct buffer room, const struct buffer *text)
{
    buffer_clear(&room);
    if (text->size > 0 || text->failed) {
        buffer_add_buffer(&room, text);
    }
    return room;
}

void cases_add(struct cases *cases, const struct test_case *added)
{
    if (!make_room(cases)) {
        cases->failed = true;
        return;
    }
    struct test_case *place = &cases->items[cases->count++], copy = *added;
    copy.input = copy_into(place->input, &added->input);
    copy.expected = copy_into(place->expected, &added->expected);
    copy.recipe = copy_into(place->recipe, &added->recipe);
    *place = copy;
    cases->failed |= copy.input.failed || copy.expected.failed || copy.recipe.failed;
}

void cases_add_all(struct cases *cases, struct cases added)
{
    for (size_t index = 0; index < added.count; index++) {
        cases_add(cases, &added.items[index]);
    }
    cases->failed |= added.failed;
}

void cases_clear(struct cases *cases)
{
    cases->count = 0;
    cases->failed = false;
}

void test_case_release(struct test_case *released)
{
    buffer_release(&released->input);
    buffer_release(&released->expected);
    buffer_release(&released->recipe);
}

void cases_release(struct cases *cases)
{
    for (size_t index = 0; index < cases->capacity; index++) {
        test_case_release(&cases->items[index]);
    }
    free(cases->items);
    *cases = (struct cases){0};
}

bool same_input(const struct test_case *a, const struct test_case *b)
{
    return a->input.size == b->input.size &&
           memcmp(buffer_text(&a->input), buffer_text(&b->input), a->input.size) == 0;
}

void write_expected(struct buffer *out, struct cases cases)
{
    for (size_t index = 0; index < cases.count; index++) {
        buffer_add_buffer(out, &cases.items[index].expected);
    }
}
