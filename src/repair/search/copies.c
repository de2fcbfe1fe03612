#include "repair/search/copies.h"

#include "core/random.h"

#include <stdlib.h>

/* Copies differ in their subscripts, so what stands in square brackets is left out. */
static uint64_t hash_shape(uint64_t hash, const char *text, size_t size)
{
    int depth = 0;
    for (const char *at = text; at < text + size; at++) {
        depth -= *at == ']';
        hash = depth > 0 || *at == ' ' ? hash : random_mix(hash + (unsigned char)*at);
        depth += *at == '[';
    }
    return random_mix(hash + 1);
}

static const struct node *statement_changed(const struct mutation *mutation)
{
    return statement_of(mutation->patches[0].node);
}

/* Copies have the same shape. It is 0 for a mutation that can have none. */
static uint64_t shape_of(const struct mutation_list *list, const struct mutation *mutation)
{
    const struct node *statement = statement_changed(mutation);
    if (!statement || mutation->standalone || mutation->cost > COST_RARE) {
        return 0;
    }
    uint64_t hash = random_mix((uint64_t)mutation->op << 16 | (uint64_t)statement->kind << 8 |
                               (uint64_t)statement->parent->kind);
    hash = hash_shape(hash, statement->first->text, (size_t)statement->first->size);
    for (const struct patch *patch = mutation->patches;
         patch < mutation->patches + mutation->patch_count; patch++) {
        const char *text = patch_text(list, patch);
        hash = hash_shape(hash + patch->kind, text, strlen(text));
        if (patch->kind <= PATCH_DELETE) {
            hash = hash_shape(hash, patch->phrase.first->text, (size_t)phrase_size(patch->phrase));
        }
    }
    return hash | 1;
}

bool are_copies(const struct mutation_list *list, const struct mutation *a,
                const struct mutation *b)
{
    return a->op == b->op && statement_changed(a) != statement_changed(b) &&
           shape_of(list, a) != 0 && shape_of(list, a) == shape_of(list, b);
}

struct shaped_mutation {
    uint64_t shape;
    size_t turn; /* among those of its shape in its statement */
    const struct node *statement;
    size_t index;
};

static int compare_shapes(const void *left, const void *right)
{
    const struct shaped_mutation *a = left, *b = right;
    if (a->shape != b->shape) {
        return a->shape < b->shape ? -1 : 1;
    }
    if (a->turn != b->turn) {
        return a->turn < b->turn ? -1 : 1;
    }
    if (a->statement != b->statement) {
        return a->statement < b->statement ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static void add_if_compatible(const struct mutation_list *list, const struct shaped_mutation *first,
                              size_t count, struct buffer *mutants)
{
    struct mutant mutant = {0};
    bool compatible = count > 1 && count <= MOST_CHANGED_LINES;
    for (size_t index = 0; compatible && index < count; index++) {
        for (size_t other = 0; other < index; other++) {
            compatible &= !mutations_clash(list, &list->items[first[index].index],
                                           &list->items[first[other].index]);
        }
        mutant.mutations[mutant.count++] = first[index].index;
    }
    buffer_add(mutants, &mutant, compatible ? sizeof mutant : 0);
}

/* A statement may have several mutations of one shape. Each goes with those that have the same turn
 * in the other statements. */
void list_copies(const struct mutation_list *list, struct buffer *mutants)
{
    struct shaped_mutation *all = calloc(list->count + 1, sizeof *all);
    size_t count = 0;
    if (!all) {
        mutants->failed = true;
        return;
    }
    for (size_t index = 0; index < list->count; index++) {
        const struct mutation *mutation = &list->items[index];
        all[count] = (struct shaped_mutation){shape_of(list, mutation), 0,
                                              statement_changed(mutation), index};
        count += all[count].shape != 0;
    }
    qsort(all, count, sizeof *all, compare_shapes);
    for (size_t index = 1; index < count; index++) {
        const struct shaped_mutation *last = &all[index - 1];
        bool follows = last->shape == all[index].shape && last->statement == all[index].statement;
        all[index].turn = follows ? last->turn + 1 : 0;
    }
    qsort(all, count, sizeof *all, compare_shapes);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && all[end].shape == all[first].shape &&
               all[end].turn == all[first].turn) {
            end++;
        }
        add_if_compatible(list, all + first, end - first, mutants);
    }
    free(all);
}
