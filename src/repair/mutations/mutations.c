#include "repair/mutations/offer.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

static void drop_reference(struct mutation_list *list)
{
    if (list->reference) {
        tree_release(list->reference);
    }
    free(list->reference);
    list->reference = NULL;
}

static void parse_reference(struct mutation_list *list, const struct source *source)
{
    list->reference = calloc(1, sizeof *list->reference);
    thinice_status status = list->reference
                                ? tree_parse(list->reference, &source->text, source->language)
                                : THINICE_ERROR_MEMORY;
    list->failed |= status != THINICE_OK && status != THINICE_UNKNOWN;
    if (status != THINICE_OK) {
        drop_reference(list);
    }
}

void mutations_release(struct mutation_list *list)
{
    drop_reference(list);
    free(list->items);
    buffer_release(&list->texts);
    *list = (struct mutation_list){0};
}

bool mutations_add_removal(struct mutation_list *list, const struct node *const *statements,
                           int count)
{
    struct mutation mutation = {.op = OP_DELETE_DEBUG_PRINTS, .standalone = true};
    for (int index = 0; index < count; index++) {
        patch_delete(list, &mutation, statements[index]);
    }
    size_t before = list->count;
    offer(list, &mutation);
    return list->count > before;
}

/* ---- The list -------------------------------------------------------------------------------- */

/* Of two mutations with one cost, the one that was offered first has the earlier text. */
static int compare_mutations(const void *left, const void *right)
{
    const struct mutation *a = left, *b = right;
    if (a->cost != b->cost) {
        return a->cost - b->cost;
    }
    return (a->patches[0].text > b->patches[0].text) - (a->patches[0].text < b->patches[0].text);
}

static uint64_t hash_mutation(const struct mutation_list *list, const struct mutation *mutation)
{
    uint64_t sum = 0;
    for (const struct patch *patch = mutation->patches;
         patch < mutation->patches + mutation->patch_count; patch++) {
        const struct token *tokens = list->tree->tokens.items;
        uint64_t hash = random_mix((uint64_t)(patch->phrase.first - tokens) << 32 |
                                   (uint64_t)(patch->phrase.end - tokens) << 2 | patch->kind);
        for (const char *at = patch_text(list, patch); *at; at++) {
            hash = *at == ' ' && !strchr(patch_text(list, patch), '"')
                       ? hash
                       : random_mix(hash + (unsigned char)*at);
        }
        sum += hash;
    }
    return sum | 1;
}

static void keep_the_cheapest_of_each(struct mutation_list *list)
{
    qsort(list->items, list->count, sizeof *list->items, compare_mutations);
    size_t places = 2 * list->count + 1, kept = 0;
    uint64_t *seen = calloc(places, sizeof *seen); /* a hash table, in which 0 is an empty place */
    for (size_t index = 0; seen && index < list->count; index++) {
        uint64_t hash = hash_mutation(list, &list->items[index]);
        size_t place = (size_t)(hash % places);
        while (seen[place] != 0 && seen[place] != hash) {
            place = (place + 1) % places;
        }
        if (seen[place] == 0) {
            seen[place] = hash;
            list->items[kept++] = list->items[index];
        }
    }
    list->count = kept;
    list->failed |= !seen;
    free(seen);
}

void mutations_list(struct mutation_list *list, const struct tree *tree,
                    const struct task_constants *constants)
{
    *list = (struct mutation_list){tree, find_roles(tree), constants, .capacity = 256};
    list->items = malloc(list->capacity * sizeof *list->items);
    if (!list->items) {
        list->failed = true;
        return;
    }
    if (constants->reference) {
        parse_reference(list, constants->reference);
    }
    const struct node *unused = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        unused = is_unused(tree, node) ? node : unused;
        if (list->count == MOST_MUTATIONS || node_holds(unused, node)) {
            continue;
        }
        if (is_expression(node)) {
            offer_expression_mutations(list, node);
            offer_literal_mutations(list, node);
            offer_rule_mutations(list, node);
        }
        offer_name_mutations(list, node);
        offer_statement_mutations(list, node);
        offer_reset_mutations(list, node);
        offer_declaration_mutations(list, node);
        offer_loop_mutations(list, node);
        offer_first_value_mutations(list, node);
        offer_number_type_mutations(list, node);
        offer_misreading_mutations(list, node);
        offer_all_cases_mutations(list, node);
        offer_edge_case_mutations(list, node);
        offer_own_code_mutations(list, node);
        offer_reading_mutations(list, node);
        offer_reference_mutations(list, node);
        if (node->parent ? node->parent->kind == NODE_FUNCTION : tree->traits->is_interpreted) {
            offer_cell_mutations(list, node);
            offer_guard_mutations(list, node);
            offer_axis_mutations(list, node);
            offer_cut_mutations(list, node);
        }
    }
    offer_parity_cuts(list);
    /* These come last, so that they take no room from the others. */
    FOR_EACH_NODE (node, constants->cells ? NULL : tree->nodes) {
        unused = is_unused(tree, node) ? node : unused;
        if (list->count < MOST_WITH_BLIND && !node_holds(unused, node)) {
            offer_blind_mutations(list, node);
        }
    }
    keep_the_cheapest_of_each(list);
    list->failed |= list->texts.failed;
}
