#include "generate/cases/cases.h"

#include "core/random.h"
#include "text/write.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

void case_set_release(struct case_set *set)
{
    free(set->slots);
    *set = (struct case_set){0};
}

/* The slot that holds the key, or the free one where it belongs. */
static uint64_t *slot_for(const struct case_set *set, uint64_t key)
{
    size_t mask = set->capacity - 1;
    size_t at = (size_t)(random_mix(key) & mask);
    while (set->slots[at] != 0 && set->slots[at] != key) {
        at = (at + 1) & mask;
    }
    return &set->slots[at];
}

static bool grow_set(struct case_set *set)
{
    struct case_set grown = {.count = set->count,
                             .capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i] != 0) {
            *slot_for(&grown, set->slots[i]) = set->slots[i];
        }
    }
    free(set->slots);
    *set = grown;
    return true;
}

thinice_status case_set_add_key(struct case_set *set, uint64_t key, bool *added)
{
    if (set->count >= set->capacity / 4 * 3 && !grow_set(set)) {
        return THINICE_ERROR_MEMORY;
    }
    uint64_t *slot = slot_for(set, key);
    bool is_new = *slot == 0;
    *slot = key;
    set->count += is_new;
    if (added) {
        *added = is_new;
    }
    return THINICE_OK;
}

thinice_status case_set_add(struct case_set *set, const thinice_board *board, bool *added)
{
    uint64_t hash = board_hash(board);
    return case_set_add_key(set, hash != 0 ? hash : 1, added);
}

void case_list_release(struct case_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        board_release(&list->boards[i]);
    }
    free(list->boards);
    case_set_release(&list->seen);
    *list = (struct case_list){0};
}

static bool grow_list(struct case_list *list)
{
    size_t capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
    if (capacity > SIZE_MAX / sizeof *list->boards) {
        return false;
    }
    thinice_board *boards = realloc(list->boards, capacity * sizeof *boards);
    if (!boards) {
        return false;
    }
    list->boards = boards;
    list->capacity = capacity;
    return true;
}

thinice_status case_list_add(struct case_list *list, const thinice_board *board, bool *added)
{
    if (list->count == list->capacity && !grow_list(list)) {
        return THINICE_ERROR_MEMORY;
    }
    thinice_board *copy = &list->boards[list->count];
    board_init(copy);
    bool is_new = false;
    thinice_status status = thinice_board_copy(copy, board);
    if (status == THINICE_OK) {
        status = case_set_add(&list->seen, board, &is_new);
    }
    if (is_new) {
        list->count++;
    } else {
        board_release(copy);
    }
    if (added) {
        *added = is_new;
    }
    return status;
}

void write_cases(struct buffer *out, thinice_puzzle puzzle, const thinice_board *boards,
                 size_t count)
{
    for (size_t i = 0; i < count; i++) {
        write_case(out, &boards[i]);
    }
    write_terminator(out, puzzle);
}
